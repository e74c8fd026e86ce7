// The stored form of a comment or issue: a marker, a heading, a status and a review. Only the status
// changes as a plan moves on. The heading and the review are sealed.
import * as v from 'valibot';
import { sha256 } from '../digest.ts';
import { OWN_MARKER } from '../events/own-words.ts';
import { blocks } from '../markdown.ts';
import { parseAs } from '../schema.ts';
import { type Attempt, getPlanId, type Recorded } from './events.ts';

export const COMMENT_LIMIT = 65_536;
/** Kept free beside the review, so that any later status fits. */
export const STATUS_LIMIT = 10_000;
/** The rest of a comment, less its marker and heading. */
export const REVIEW_LIMIT = COMMENT_LIMIT - STATUS_LIMIT - 4000;
/** A job summary may have 1 MiB, and a UTF-16 unit takes up to three bytes. */
export const SUMMARY_REVIEW_LIMIT = Math.floor((1024 * 1024) / 3) - STATUS_LIMIT - 4000;

const STATUS = '<!-- planseal:status -->';
const REVIEW = '<!-- planseal:review -->';

/** In the summary's table, the rest of a row says where the stack stands. Like the status, that is not sealed. */
export const STATUS_CELL = '<!-- planseal:now -->';
const STATUS_CELLS = new RegExp(`(?<=${STATUS_CELL}).*`, 'g');

const markerFields = v.object({
  kind: v.picklist(['plan', 'summary', 'drift', 'emergency', 'overview', 'notice']),
  stack: v.optional(v.string(), ''),
  plan: v.optional(v.string()),
  /** A stack's comment: the kind and the commit of the attempt that it shows, and the event that its status tells of. */
  attempt: v.optional(v.string()),
  event: v.optional(v.string()),
  /** A digest of what an issue or a notice reports, or of the stacks that have a row in the summary. */
  digest: v.optional(v.string()),
  /** An issue that takes commands: the commit that holds its ledger, and its branch unless that is the default one. */
  commit: v.optional(v.string()),
  branch: v.optional(v.string()),
  /** A drift issue: when its findings were made, in milliseconds. */
  at: v.optional(v.string()),
});

export type Marker = v.InferOutput<typeof markerFields>;

export interface Page {
  heading: string;
  status: string;
  review: string;
}

export interface Comment extends Page {
  marker: Marker;
}

export interface PostedComment extends Comment {
  id: number;
  url: string;
}

export function composeComment({ marker, heading, status, review }: Comment): string {
  const fields = Object.entries<string | number | undefined>(marker).filter(
    ([, value]) => value !== undefined,
  );
  const query = new URLSearchParams(
    fields.map(([key, value]): [string, string] => [key, String(value)]),
  );
  return blocks(
    `<!-- planseal:v1 ${query.toString()} -->\n${heading}`,
    STATUS,
    status,
    REVIEW,
    review,
  );
}

/** Undefined for a text that does not start with Planseal's marker, as a quoted comment does not. */
export function parseComment(body: string): Comment | undefined {
  const text = body.replaceAll('\r\n', '\n');
  const [first = '', query] = OWN_MARKER.exec(text) ?? [];
  const marker = parseAs(markerFields, Object.fromEntries(new URLSearchParams(query)));
  if (!marker) return undefined;
  const [heading, rest] = splitAt(text.slice(first.length), STATUS);
  const [status, review] = splitAt(rest, REVIEW);
  return { marker, heading, status, review };
}

function splitAt(text: string, divider: string): [string, string] {
  const at = text.indexOf(`\n${divider}`);
  return at < 0
    ? [text.trim(), '']
    : [text.slice(0, at).trim(), text.slice(at + 1 + divider.length).trim()];
}

/** A review's seal: a digest that changes when the heading or the review is edited. */
export function sealPage({ heading, review }: Pick<Page, 'heading' | 'review'>): string {
  return sha256(`${heading.trim()}\n${review.trim().replace(STATUS_CELLS, '')}`);
}

/**
 * The seal of what a reader really sees. The status is not sealed, so someone could open an HTML tag
 * or a code block there that hides the review below. For such a page this returns undefined.
 */
export function sealVisiblePage(page: Page): string | undefined {
  const outsideCode = [page.status, ...(page.review.match(STATUS_CELLS) ?? [])]
    .join('\n')
    .replace(/^(`{3,})[a-z]*\n[^]*?\n\1$/gm, '')
    .replace(/(?<![`\\])(`+)(?!`).+?(?<!`)\1(?!`)/g, '');
  return /<[a-z!?/]|```|~~~/i.test(outsideCode) ? undefined : sealPage(page);
}

/** The ledger has little room, so it holds only the start of a seal. A review that is gone or hidden has the seal `none`. */
export function shortSeal(seal: string | undefined): string {
  return seal?.slice(0, 32) ?? 'none';
}

export function pageText({ heading, status, review }: Page): string {
  return blocks(heading, status, review);
}

export function sealFoundPage(page: Page | undefined): string {
  return shortSeal(page && sealVisiblePage(page));
}

/** `lastWord` is the event that the comment's status tells of. */
export function buildMarker(attempt: Recorded<Attempt> | undefined, lastWord: Recorded): Marker {
  return {
    kind: 'plan',
    stack: lastWord.stack,
    plan: getPlanId(attempt),
    attempt: attempt && `${attempt.kind}-${attempt.commit}`,
    event: `${lastWord.kind}-${lastWord.key}`,
  };
}

/** An attempt that stored no plan has no id, so its comment is known by its kind and its commit. */
export function showsSameAttempt(found: Marker, wanted: Marker): boolean {
  return found.plan === wanted.plan && (found.attempt ?? wanted.attempt) === wanted.attempt;
}
