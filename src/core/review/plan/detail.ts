// What may be said about one value's change.
import { type Json, jsonText, MAX_COMPARED_LENGTH } from '../../json.ts';
import { clip } from '../../markdown.ts';
import { HIDDEN, type Secrets } from '../secrets/secrets.ts';
import { diffLines, digestIfClipped, excerpt, type LineDiff } from './lines.ts';

/** No variant can carry a secret. `whole` is a digest of scrubbed text that is too long to show. */
export type Detail =
  | { kind: 'values'; before?: string; after?: string; whole?: string }
  | ({ kind: 'lines'; base64?: true } & LineDiff)
  | { kind: 'unknown'; before?: string }
  | { kind: 'formatting'; language: 'json' | 'yaml' }
  | { kind: 'moved'; from: number; to: number }
  | { kind: 'hidden' | 'withheld' | 'too-large' };

/** A long old value would push "known after apply" out of sight. */
const MAX_LENGTH_BEFORE_UNKNOWN = 60;

export function isTooLarge(value: Json | undefined): boolean {
  return typeof value === 'string' && value.length > MAX_COMPARED_LENGTH;
}

/** A scalar as it is written, with its secrets hidden. Undefined for null. */
function scrubbedValue(value: Json | undefined, secrets: Secrets): string | undefined {
  if (value === undefined || value === null) return undefined;
  const raw = typeof value === 'string' ? value : jsonText(value);
  const text = secrets.scrub(raw);
  if (text !== raw && text.replaceAll(HIDDEN, '').trim() === '') return HIDDEN;
  return typeof value === 'string' ? JSON.stringify(text) : text;
}

export function unknownDetail(before: Json | undefined, secrets: Secrets): Detail {
  const text = isTooLarge(before) ? undefined : scrubbedValue(before, secrets);
  return { kind: 'unknown', before: text && clip(text, MAX_LENGTH_BEFORE_UNKNOWN) };
}

/** For one empty value that becomes another. */
export function emptyDetail(before: Json | undefined, after: Json | undefined): Detail {
  return { kind: 'values', before: jsonText(before ?? null), after: jsonText(after ?? null) };
}

export function scalarDetail(
  before: Json | undefined,
  after: Json | undefined,
  secrets: Secrets,
): Detail {
  if (isTooLarge(before) || isTooLarge(after)) return { kind: 'too-large' };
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
    return (before + after).includes('\n')
      ? { kind: 'lines', ...diffLines(before, after, secrets) }
      : undefined;
  }
  // Decoding would undo the hiding of a secret that is itself base64.
  const holdsSecret = [before, after].some((text) => secrets.scrub(text) !== text);
  return holdsSecret
    ? { kind: 'hidden' }
    : { kind: 'lines', ...diffLines(was, is, secrets), base64: true };
}

/** The text behind base64, such as a start-up script. Undefined for anything else. */
function decoded(text: string): string | undefined {
  if (text === '') return '';
  if (text.length < 24 || text.length % 4 !== 0 || /[^A-Za-z0-9+/=]/.test(text)) return undefined;
  const plain = Buffer.from(text, 'base64').toString();
  return /[^\P{Cc}\n\r\t]|\uFFFD/u.test(plain) || !/\s/.test(plain) ? undefined : plain;
}
