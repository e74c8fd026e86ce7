/** `Map.groupBy`, which Node 20 lacks. */
export function groupBy<T, K>(
  items: readonly T[],
  keyOf: (item: T, index: number) => K,
): Map<K, [T, ...T[]]> {
  const groups = new Map<K, [T, ...T[]]>();
  items.forEach((item, index) => {
    const key = keyOf(item, index);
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

export function memoized<T, K = string>(compute: (key: K) => T): (key: K) => T {
  const known = new Map<K, T>();
  return (key) => {
    if (!known.has(key)) known.set(key, compute(key));
    return known.get(key) as T;
  };
}
