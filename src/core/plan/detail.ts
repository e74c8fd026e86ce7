// What may be said about one value's change.
import { compactDigest } from '../digest.ts';
import { jsonText, type Json } from '../json.ts';
import { clip } from '../markdown.ts';
import { HIDDEN, type Secrets } from '../secrets/secrets.ts';
import { findEdits } from './edits.ts';

/** No variant can carry a secret. `whole` is a digest of scrubbed text that is too long to show. */
export type Detail =
  | { kind: 'values'; before?: string; after?: string; whole?: string }
  | { kind: 'lines'; lines: string[]; base64?: true; whole?: string }
  | { kind: 'unknown'; before?: string }
  | { kind: 'hidden' | 'withheld' | 'formatting' };

const MAX_LENGTH = 300;
/** How much of their common start two long values keep. */
const LEAD = 40;
const CONTEXT_LINES = 2;

/** A scalar as it is written, with its secrets hidden. Undefined for null. */
function scrubbedValue(value: Json | undefined, secrets: Secrets): string | undefined {
  if (value === undefined || value === null) return undefined;
  const raw = typeof value === 'string' ? value : jsonText(value);
  const text = secrets.scrub(raw);
  if (text !== raw && text.replaceAll(HIDDEN, '').trim() === '') return HIDDEN;
  return typeof value === 'string' ? JSON.stringify(text) : text;
}

export function unknownDetail(before: Json | undefined, secrets: Secrets): Detail {
  const text = scrubbedValue(before, secrets);
  return { kind: 'unknown', before: text && clip(text, MAX_LENGTH) };
}

export function scalarDetail(
  before: Json | undefined,
  after: Json | undefined,
  secrets: Secrets,
): Detail {
  const was = scrubbedValue(before, secrets);
  const is = scrubbedValue(after, secrets);
  if (was === HIDDEN || is === HIDDEN) return { kind: 'hidden' };
  return (
    textDetail(before ?? '', after ?? '', secrets) ?? {
      kind: 'values',
      before: was && excerpt(was, is),
      after: is && excerpt(is, was),
      whole: digestIfClipped([was, is]),
    }
  );
}

/** For texts that are read line by line. Undefined for other values. */
function textDetail(before: Json, after: Json, secrets: Secrets): Detail | undefined {
  if (typeof before !== 'string' || typeof after !== 'string') return undefined;
  const was = decoded(before);
  const is = decoded(after);
  if (was === undefined || is === undefined) {
    return (before + after).includes('\n') ? linesDetail(before, after, secrets) : undefined;
  }
  // Decoding would undo the hiding of a secret that is itself base64.
  const holdsSecret = [before, after].some((text) => secrets.scrub(text) !== text);
  return holdsSecret ? { kind: 'hidden' } : { ...linesDetail(was, is, secrets), base64: true };
}

/** The text behind base64, such as a start-up script. Undefined for anything else. */
function decoded(text: string): string | undefined {
  if (text === '') return '';
  if (text.length < 24 || text.length % 4 !== 0 || /[^A-Za-z0-9+/=]/.test(text)) return undefined;
  const plain = Buffer.from(text, 'base64').toString();
  return /[^\P{Cc}\n\r\t]|\uFFFD/u.test(plain) || !/\s/.test(plain) ? undefined : plain;
}

/** A long text is cut around its first difference from `other`, or the two would look the same. */
function excerpt(text: string, other = ''): string {
  if (Math.max(text.length, other.length) <= MAX_LENGTH) return text;
  let common = 0;
  while (common < text.length && text[common] === other[common]) common++;
  return clip(common > 2 * LEAD ? `…${text.slice(common - LEAD)}` : text, MAX_LENGTH);
}

function digestIfClipped(texts: (string | undefined)[]): string | undefined {
  return texts.some((text = '') => text.length > MAX_LENGTH)
    ? compactDigest(JSON.stringify(texts))
    : undefined;
}

/** Lines that start with `-`, `+` or a space. They are compared as they are, and shown scrubbed. */
function linesDetail(
  before: string,
  after: string,
  secrets: Secrets,
): Extract<Detail, { kind: 'lines' }> {
  const split = (text: string): string[] => (text === '' ? [] : text.split('\n'));
  const [was, is] = [split(secrets.scrub(before)), split(secrets.scrub(after))];
  const context = (start: number, end: number): string[] =>
    is.slice(start, end).map((line) => ` ${clip(line, MAX_LENGTH)}`);
  const edits = findEdits(split(before), split(after));
  let next = 0;
  const lines = edits.flatMap(({ from, to, removed, added }, index) => {
    const [gone, come] = [was.slice(from, from + removed), is.slice(to, to + added)];
    const start = Math.max(next, to - CONTEXT_LINES);
    const gap = start > next ? [' …'] : [];
    next = Math.min(
      to + added + CONTEXT_LINES,
      edits[index + 1]?.to ?? is.length - (is.at(-1) === '' ? 1 : 0),
    );
    return [
      ...gap,
      ...context(start, to),
      ...gone.map((line, at) => `-${excerpt(line, come[at])}`),
      ...come.map((line, at) => `+${excerpt(line, gone[at])}`),
      ...context(to + added, next),
    ];
  });
  return { kind: 'lines', lines, whole: digestIfClipped([...was, ...is]) };
}
