// The forms in which a secret may turn up: whole, in parts, encoded or hashed.
import { hash } from 'node:crypto';
import {
  isContainer,
  isObject,
  jsonText,
  leafValues,
  MAX_COMPARED_LENGTH,
  type Json,
} from '../json.ts';
import { isNamedSecret } from './heuristics.ts';

/** Shorter secrets are hidden only as whole values. */
export const MIN_WORD_SECRET = 4;
/** Shorter secrets are hidden only as whole words. */
export const MIN_SUBSTRING_SECRET = 8;

/** A value of this form could be a credential, whatever its name. */
const COULD_BE_CREDENTIAL = /^(?=.*\d)(?=.*\D).{8}|.{16}/s;

/** Finding one of these elsewhere says nothing, and hiding it everywhere would make the review unreadable. */
export function isTrivial(value: string): boolean {
  return /^(true|false|null|[\d\p{P}\p{S}]{0,3})$/u.test(value.trim());
}

/** `document` is the JSON or YAML that the value holds. */
export function listSpellings(value: string, document: Json | undefined): string[] {
  const lines = value
    .split('\n')
    .map((line) => line.trim())
    .filter((line) => line.length >= MIN_WORD_SECRET && !isTrivial(line))
    .filter((line) => document === undefined || !isTrivialSetting(line));
  // An encoded copy would be longer still, and a value of that size is never shown.
  if (value.length > MAX_COMPARED_LENGTH) return [value, ...lines];

  const bytes = Buffer.from(value);
  const quoted = JSON.stringify(value).slice(1, -1);
  return [
    value,
    ...lines,
    ...listSettings(document),
    quoted,
    // Go, and so `jsonencode`, escapes these three as well.
    quoted.replace(/[<>&]/g, (character) => `\\u00${character.charCodeAt(0).toString(16)}`),
    encodeURIComponent(bytes.toString()),
    new URLSearchParams({ '': value }).toString().slice(1),
    bytes.toString('base64'),
    ...base64Cores(bytes),
    ...listDigests(value),
  ];
}

/** Such as `auth:` or `public: false`. */
function isTrivialSetting(line: string): boolean {
  const [, name, value] = /^(?:- )?"?([\w./-]+)"?:(?: (.*?),?)?$/.exec(line) ?? [];
  return name !== undefined && isTrivial(value ?? '');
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
function listSettings(value: Json | undefined): string[] {
  if (!isContainer(value)) return [];
  return Object.entries(value).flatMap(([key, item]) => {
    const isPlainList = Array.isArray(item) && !item.some(isContainer);
    if (isContainer(item) && !isPlainList) return listSettings(item);
    const text = [...leafValues(item)].join(', ');
    if (!isObject(value) || isTrivial(text)) return [];
    return [
      spellSetting(key, item),
      `"${key}": ${jsonText(item)}`,
      `${key}: ${jsonText(item)}`,
      `${key}: ${text}`,
    ];
  });
}

/** The values in a document that have a secret's name. */
export function findNamedParts(value: Json | undefined): string[] {
  if (!isContainer(value)) return [];
  return Object.entries(value).flatMap(([key, item]) =>
    isNamedSecret(value, key) ? [...leafValues(item)] : findNamedParts(item),
  );
}

/** The parts of a secret document that are hidden on their own too. Short ones, such as a port, would shred the review. */
export function findSecretParts(document: Json | undefined): string[] {
  const long = [...leafValues(document)].filter((leaf) => COULD_BE_CREDENTIAL.test(leaf));
  return [...findNamedParts(document), ...long];
}
