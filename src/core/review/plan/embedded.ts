// Strings that hold a document, such as a policy or a Helm release's values.
import { embeddedJson, isEmpty, isSame, type Json } from '../../json.ts';
import { embeddedYaml } from '../../yaml.ts';
import { decodeText } from '../secrets/encodings.ts';
import { HIDDEN, type Secrets } from '../secrets/secrets.ts';
import { type Detail, isTooLarge } from './detail.ts';
import { diffLines, type LineDiff } from './lines.ts';

export interface EmbeddedDocuments {
  language: 'json' | 'yaml';
  before: Json | undefined;
  after: Json | undefined;
  /** How the comments differ, if they do. One such as `#cloud-config` has a meaning. */
  comments?: LineDiff;
}

/** Returns undefined when comparing the two values by structure could hide a change, or show a secret. */
export function readDocuments(
  before: Json | undefined,
  after: Json | undefined,
  secrets: Secrets,
): EmbeddedDocuments | undefined {
  const json = { before: embeddedJson(before), after: embeddedJson(after) };
  if ((json.before ?? isEmpty(before)) && (json.after ?? isEmpty(after))) {
    return { language: 'json', ...json };
  }

  // A new or removed YAML document reads best as its own lines.
  if (typeof before !== 'string' || typeof after !== 'string') return undefined;
  const was = embeddedYaml(before);
  const is = was && embeddedYaml(after);
  if (!was || !is || !isSame(was.spellings, is.spellings)) return undefined;
  // A secret may span several keys, and would not be recognised in pieces.
  if (secrets.occursIn(before) || secrets.occursIn(after)) return undefined;
  // The parser drops carriage returns, and the program that gets the text may not.
  if (before.includes('\r') !== after.includes('\r')) return undefined;

  const comments = isSame(was.comments, is.comments)
    ? undefined
    : diffLines(was.comments.join('\n'), is.comments.join('\n'), secrets);
  return { language: 'yaml', before: was.value, after: is.value, comments };
}

/**
 * One secret in a base64 script hides all of that base64, and gzip shows nothing anyway. The decoded
 * lines show the rest of the change. Returns undefined for other values.
 */
export function diffEncodedTexts(
  before: Json | undefined,
  after: Json | undefined,
  secrets: Secrets,
): Detail | undefined {
  const [was, is] = [before, after].map((value) => readEncodedText(value ?? '', secrets));
  if (was === undefined || is === undefined || was === is) return undefined;
  return { kind: 'lines', ...diffLines(was, is, secrets), base64: true };
}

function readEncodedText(value: Json, secrets: Secrets): string | undefined {
  if (value === '') return '';
  if (typeof value !== 'string' || isTooLarge(value) || !/^[A-Za-z\d+/]{22,}={0,2}$/.test(value)) {
    return undefined;
  }
  const text = /^[\da-f]+$/i.test(value) ? undefined : decodeText(value);
  if (text === undefined || isTooLarge(text) || !/\s/.test(text)) return undefined;
  if (secrets.scrub(value) === value) return text;
  // Decoding must not undo the hiding, and a text that is secret as a whole has nothing to show.
  const scrubbed = secrets.scrub(text);
  return scrubbed === text || scrubbed.replaceAll(HIDDEN, '').trim() === '' ? undefined : text;
}
