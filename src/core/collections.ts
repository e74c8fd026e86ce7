/** Like `Map.groupBy`, but its type says that no group is empty, and it runs on the Node 20 that the unit tests allow. */
export function groupBy<T, K>(
  items: readonly T[],
  getKey: (item: T, index: number) => K,
): Map<K, [T, ...T[]]> {
  const groups = new Map<K, [T, ...T[]]>();
  items.forEach((item, index) => {
    const key = getKey(item, index);
    const group = groups.get(key);
    if (group) group.push(item);
    else groups.set(key, [item]);
  });
  return groups;
}

export function unique<T>(items: Iterable<T>): T[] {
  return [...new Set(items)];
}

/** The keys whose values differ, or that only one side has. */
export function differingKeys(a: Record<string, string>, b: Record<string, string>): string[] {
  return unique([...Object.keys(a), ...Object.keys(b)])
    .filter((key) => a[key] !== b[key])
    .sort();
}

/** `compute`, called at most once for each key. */
export function memoized<T, Key extends string = string>(
  compute: (key: Key) => T,
): (key: Key) => T {
  const known = new Map<Key, T>();
  return (key) => remember(known, key, () => compute(key));
}

/** The map's value for the key, which is computed and stored if it has none. */
export function remember<K, T>(
  known: { has(key: K): boolean; get(key: K): T | undefined; set(key: K, value: T): unknown },
  key: K,
  compute: () => T,
): T {
  if (!known.has(key)) known.set(key, compute());
  return known.get(key) as T;
}

/** The starting points, and all that any number of steps leads to from them. */
export function reachable<T>(from: T[], step: (item: T) => T[]): Set<T> {
  const reached = new Set(from);
  // The set grows while it is walked.
  for (const item of reached) for (const next of step(item)) reached.add(next);
  return reached;
}
