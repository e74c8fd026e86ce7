// A text can hold another, escaped or encoded, and that one a third. A search goes through them all,
// so no combination of encodings has to be foreseen.

export type Span = [start: number, end: number];

/** A text that stands inside another. */
export interface Layer {
  /** Where it stands in the outer text. */
  span: Span;
  /** Undefined when it is too large to unpack. */
  text: string | undefined;
  /** Where a stretch of it stands in the outer text. Without this, only the whole can be told. */
  locate?: (inner: Span) => Span;
}

/** What one text shows by itself, and the texts inside it. */
export interface Reading {
  spans: Span[];
  layers: Layer[];
}

/** All layers together may be this many times as long as the text, and this much longer. */
const MAX_GROWTH = 60;
const ALLOWANCE = 500_000;

/** The stretches of the text in which `read` finds something, at any depth. A layer that cannot be searched counts as found. */
export function searchLayers(outermost: string, read: (text: string) => Reading): Span[] {
  const searched = new Map<string, Span[]>();
  let budget = MAX_GROWTH * outermost.length + ALLOWANCE;

  const searchLayer = ({ span, text, locate }: Layer): Span[] => {
    if (text === undefined || (text.length > budget && !searched.has(text))) return [span];
    const found = searched.get(text) ?? search(text);
    if (found.length === 0) return [];
    return locate ? found.map(locate) : [span];
  };
  const search = (text: string): Span[] => {
    budget -= text.length;
    const { spans, layers } = read(text);
    const found = mergeSpans(spans.concat(layers.flatMap(searchLayer)));
    searched.set(text, found);
    return found;
  };
  return search(outermost);
}

/** In order, with those that touch joined. */
export function mergeSpans(unsorted: Span[]): Span[] {
  const spans: Span[] = [];
  for (const [start, end] of unsorted.toSorted(([a], [b]) => a - b)) {
    const last = spans.at(-1);
    if (last && start <= last[1]) last[1] = Math.max(last[1], end);
    else if (end > start) spans.push([start, end]);
  }
  return spans;
}

/** The index of the last of the sorted numbers that is not above `limit`, or -1. */
export function findLastAtMost(sorted: number[], limit: number): number {
  let [low, high] = [0, sorted.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if ((sorted[middle] ?? Infinity) <= limit) low = middle + 1;
    else high = middle;
  }
  return low - 1;
}

/** `matchAll` copies its pattern at each call, which takes longer than searching a short text. */
export function listMatches(text: string, pattern: RegExp): RegExpExecArray[] {
  const matches: RegExpExecArray[] = [];
  for (let match = pattern.exec(text); match; match = pattern.exec(text)) matches.push(match);
  return matches;
}
