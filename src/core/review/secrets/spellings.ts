// The forms in which a secret is looked for. A search decodes the text that it is given, so these
// are only the forms that decoding would not bring back: lines, settings, digests and cut pieces.
import { hash } from 'node:crypto';
import {
  isContainer,
  isObject,
  type Json,
  jsonText,
  leafValues,
  MAX_COMPARED_LENGTH,
} from '../../json.ts';
import { decodeBytes } from './encodings.ts';

/** Shorter secrets are hidden only as whole values. */
export const MIN_WORD_SECRET = 4;
/** Shorter secrets are hidden only as whole words. */
export const MIN_SUBSTRING_SECRET = 8;

/** Finding one of these elsewhere says nothing, and hiding it everywhere would make the review unreadable. */
export function isTrivial(value: string): boolean {
  return /^(true|false|null|[\d\p{P}\p{S}]{0,3})$/u.test(value.trim());
}

/** `document` is the JSON or YAML that the value holds, and `ordinary` the values in it that are no secret. */
export function listSpellings(
  value: string,
  document: Json | undefined,
  ordinary: Set<string>,
): string[] {
  const isFile = value.trim().includes('\n');
  const lines = value
    .split('\n')
    .map((line) => line.trim())
    .filter((line) => line.length >= MIN_WORD_SECRET && !isTrivial(line))
    .filter((line) => !isFile || !isOrdinaryLine(line, ordinary));
  // An encoded copy would be longer still, and a value of that size is never shown.
  if (value.length > MAX_COMPARED_LENGTH) return [value, ...lines];

  const bytes = Buffer.from(value);
  return [
    value,
    ...lines,
    // In a URL a plus may be a space or a plus, so the search leaves it as it is.
    ...[value, ...lines].map((text) => text.replaceAll(' ', '+')),
    ...listSettings(document, ordinary),
    bytes.toString('base64'),
    bytes.toString('base64url'),
    ...(bytes.length < MIN_SUBSTRING_SECRET ? [bytes.toString('hex')] : []),
    ...base64Cores(bytes),
    ...listOtherEncodings(value),
    ...listDigests(value),
  ];
}

/** Such as `auth:`, `[default]`, `public = false` or `region: eu-west-1`. */
function isOrdinaryLine(line: string, ordinary: Set<string>): boolean {
  // The last line of a key in base64 ends in `=`.
  if (/^[\w+/]+=+$/.test(line)) return false;
  if (/^(?:\[[a-z .-]+\]|<\/?[A-Za-z]+>|[a-z_]+ \{)$/.test(line)) return true;
  const value = line.replace(/^(?:- |export )?(?:"?[\w./-]+"?(?::(?= |$)| *=) *)?/, '');
  const unquoted = value.replace(/^["']{1,3}|["']{0,3},?$/g, '');
  return isTrivial(unquoted) || ordinary.has(unquoted);
}

/** A random key stands for no text. It is given in one of these, and may be used in another. */
function listOtherEncodings(value: string): string[] {
  const bytes = decodeBytes(value);
  if (!bytes || bytes.length < MIN_SUBSTRING_SECRET) return [];
  const hex = bytes.toString('hex');
  return [
    hex,
    hex.toUpperCase(),
    bytes.toString('base64').replace(/=+$/, ''),
    bytes.toString('base64url'),
  ];
}

export function listDigests(value: string): string[] {
  return ['md5', 'sha1', 'sha256', 'sha512']
    .map((name) => hash(name, value, 'buffer'))
    .flatMap((digest) => [digest.toString('hex'), digest.toString('base64')]);
}

/** Inside a longer base64 text, a secret has one of three spellings, by where it starts. */
function base64Cores(bytes: Buffer): string[] {
  return [0, 1, 2]
    .map((offset) =>
      Buffer.concat([Buffer.alloc(offset), bytes])
        .toString('base64')
        .slice(Math.ceil((offset * 4) / 3), Math.floor(((offset + bytes.length) * 4) / 3)),
    )
    .filter((core) => core.length >= MIN_SUBSTRING_SECRET);
}

/** A key with its value, as compact JSON has them. */
export function spellSetting(key: string, value: Json): string {
  return `${JSON.stringify(key)}:${jsonText(value)}`;
}

/** A provider may copy a document in another format. There a short value is known by its key. */
function listSettings(value: Json | undefined, ordinary: Set<string>): string[] {
  if (!isContainer(value)) return [];
  return Object.entries(value).flatMap(([key, item]) => {
    const isPlainList = Array.isArray(item) && !item.some(isContainer);
    if (isContainer(item) && !isPlainList) return listSettings(item, ordinary);
    const text = [...leafValues(item)].join(', ');
    if (!isObject(value) || isTrivial(text)) return [];
    if ([...leafValues(item)].every((leaf) => ordinary.has(leaf))) return [];
    return [
      spellSetting(key, item),
      `"${key}": ${jsonText(item)}`,
      `${key}: ${jsonText(item)}`,
      `${key}: ${text}`,
    ];
  });
}
