import { type Page, pageText, REVIEW_LIMIT, SUMMARY_REVIEW_LIMIT } from '../ledger/comment.ts';
import { blocks, counted } from '../markdown.ts';

export interface Section {
  /** Sections with lower numbers get room first. */
  priority: number;
  items: string[];
  /** How many further items were never rendered, since they could not fit. */
  beyond?: number;
  /** What one item is, to say how many were left out. */
  noun: string;
  wrap(items: string[]): string;
}

/** Spare room for each section, since its frame can grow with its items, as a code fence does. */
const SLACK = 400;

/** The sections in their order, within `limit` characters. `elsewhere` says where to read the rest. */
export function fitSections(sections: Section[], limit: number, elsewhere: string): string {
  const present = sections.filter(({ items }) => items.length > 0);
  const omission = ({ noun }: Section, count: number): string =>
    `_Left out for size: ${counted(count, noun)}. ${elsewhere}_`;
  const kept = new Map<Section, string[]>();
  let room = present.reduce(
    (left, it) => left - omission(it, it.items.length + (it.beyond ?? 0)).length - 4,
    limit,
  );

  for (const section of present.toSorted((a, b) => a.priority - b.priority)) {
    const items: string[] = [];
    let cost = section.wrap([]).length + SLACK;
    for (const item of section.items) {
      if (cost + item.length + 2 > room) continue;
      items.push(item);
      cost += item.length + 2;
    }
    kept.set(section, items);
    if (items.length > 0) room -= cost;
  }
  return blocks(
    ...present.flatMap((section) => {
      const items = kept.get(section) ?? [];
      const left = section.items.length + (section.beyond ?? 0) - items.length;
      return [items.length > 0 && section.wrap(items), left > 0 && omission(section, left)];
    }),
  );
}

/** A section of plain paragraphs. Those that are false or undefined are left out. */
export function paragraphs(
  priority: number,
  noun: string,
  items: (string | false | undefined)[],
): Section {
  return {
    priority,
    noun,
    items: items.flatMap((item) => item || []),
    wrap: (kept) => blocks(...kept),
  };
}

/** A review as a comment can hold it, and as the job summary can. */
export interface ReviewLengths {
  review: string;
  fullReview: string;
}

/** `render` is given its room, and the words that say where the rest is. `reserved` is kept free in the comment. */
export function atBothLengths(
  render: (limit: number, elsewhere: string) => string,
  runUrl: string,
  reserved = 0,
): ReviewLengths {
  return {
    review: render(REVIEW_LIMIT - reserved, `[The job summary](${runUrl}) has more.`),
    fullReview: render(SUMMARY_REVIEW_LIMIT, 'The job’s log lists every address.'),
  };
}

export function jobSummaryText(page: Page & ReviewLengths): string {
  return pageText({ ...page, review: page.fullReview });
}
