// What may be said about one value's change.
import { compactDigest } from '../digest.ts';
import { clip } from '../markdown.ts';
import { editsOf } from './edits.ts';
import { jsonText, type Json } from './json.ts';
import { HIDDEN, type Secrets } from './secrets.ts';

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
  const texts = [scrubbedValue(before, secrets), scrubbedValue(after, secrets)];
  if (texts.includes(HIDDEN)) return { kind: 'hidden' };
  const [was, is] = [before ?? '', after ?? ''];
  if (typeof was === 'string' && typeof is === 'string') {
    const [plainWas, plainIs] = [decoded(was), decoded(is)];
    if (plainWas !== undefined && plainIs !== undefined) {
      // Decoding would undo the hiding of a secret that is itself base64.
      const holdsSecret = [was, is].some((text) => secrets.scrub(text) !== text);
      return holdsSecret
        ? { kind: 'hidden' }
        : { ...linesDetail(plainWas, plainIs, secrets), base64: true };
    }
    if (was.includes('\n') || is.includes('\n')) return linesDetail(was, is, secrets);
  }
  const [from, to] = excerpts(texts[0] ?? '', texts[1] ?? '');
  return { kind: 'values', before: texts[0] && from, after: texts[1] && to, whole: wholeOf(texts) };
}

/** The text behind base64, such as a start-up script. Undefined for anything else. */
function decoded(text: string): string | undefined {
  if (text === '') return '';
  if (text.length < 24 || text.length % 4 !== 0 || /[^A-Za-z0-9+/=]/.test(text)) return undefined;
  const plain = Buffer.from(text, 'base64').toString();
  return /[^\P{Cc}\n\r\t]|\uFFFD/u.test(plain) || !/\s/.test(plain) ? undefined : plain;
}

/** Long texts are cut around their first difference, or they would look the same. */
function excerpts(before: string, after: string): [string, string] {
  let common = 0;
  while (common < before.length && before[common] === after[common]) common++;
  const skip =
    Math.max(before.length, after.length) > MAX_LENGTH && common > 2 * LEAD ? common - LEAD : 0;
  const cut = (text: string): string => clip(skip > 0 ? `…${text.slice(skip)}` : text, MAX_LENGTH);
  return [cut(before), cut(after)];
}

function wholeOf(texts: (string | undefined)[]): string | undefined {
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
  const edits = editsOf(split(before), split(after));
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
      ...gone.map((line, at) => `-${excerpts(line, come[at] ?? '')[0]}`),
      ...come.map((line, at) => `+${excerpts(gone[at] ?? '', line)[1]}`),
      ...context(to + added, next),
    ];
  });
  return { kind: 'lines', lines, whole: wholeOf([...was, ...is]) };
}
