import { hash } from 'node:crypto';
import { embeddedJson, isContainer, leafValues, type Json } from '../json.ts';
import { findLikelySecrets, isNamedSecret, type Span } from './heuristics.ts';

export const HIDDEN = '(hidden)';

/** Shorter secrets are hidden only as whole values. */
const MIN_WORD_SECRET = 4;
/** Shorter secrets are hidden only as whole words. */
export const MIN_SUBSTRING_SECRET = 8;
/** Finding one of these elsewhere says nothing, and hiding it everywhere would make the review unreadable. */
const TRIVIAL = /^(true|false|null|[\d\p{P}\p{S}]{0,3})$/u;
const WORD_CHARACTER = /[\p{L}\p{N}]/u;

/** The values that must not be shown, and the means to find them in any text. */
export class Secrets {
  private readonly given = new Set<string>();
  /** Each secret in every spelling that it may turn up in. */
  private readonly forms = new Set<string>();
  /** The lengths of the forms, by their first characters. With this, one pass over a text finds every secret in it. */
  private readonly lengths = new Map<string, Set<number>>();

  constructor(values: Iterable<string> = []) {
    this.add(values);
  }

  list(): string[] {
    return [...this.given];
  }

  add(values: Iterable<string>): void {
    for (const value of values) {
      if (this.given.has(value) || TRIVIAL.test(value.trim())) continue;
      this.given.add(value);
      for (const form of possibleSpellings(value)) this.index(form);
      this.add(findSecretParts(embeddedJson(value)));
    }
  }

  /** The text with each secret replaced. It keeps its number of lines. */
  scrub(text: string): string {
    if (this.forms.has(text)) return blank(text);
    const spans = this.spansIn(text).concat(findLikelySecrets(text));
    if (spans.length === 0) return text;
    let result = '';
    let done = 0;
    for (const [start, end] of merged(spans)) {
      result += text.slice(done, start) + blank(text.slice(start, end));
      done = end;
    }
    return result + text.slice(done);
  }

  /** Only an address's instance keys can hold data. Its names stand in the code. */
  scrubAddress(address: string): string {
    return address.replace(/(?<=\[")(?:[^"\\]|\\.)*(?="\])/g, (key) => this.scrub(key));
  }

  private index(form: string): void {
    this.forms.add(form);
    if (form.length < MIN_WORD_SECRET) return;
    const start = form.slice(0, MIN_WORD_SECRET);
    this.lengths.set(start, (this.lengths.get(start) ?? new Set<number>()).add(form.length));
  }

  private spansIn(text: string): Span[] {
    const spans: Span[] = [];
    for (let start = 0; start + MIN_WORD_SECRET <= text.length; start++) {
      this.lengths.get(text.slice(start, start + MIN_WORD_SECRET))?.forEach((length) => {
        const end = start + length;
        if (end > text.length || !this.forms.has(text.slice(start, end))) return;
        const inWord = WORD_CHARACTER.test(text.charAt(start - 1) + text.charAt(end));
        if (length >= MIN_SUBSTRING_SECRET || !inWord) spans.push([start, end]);
      });
    }
    return spans;
  }
}

/**
 * The parts of a secret JSON document that are hidden on their own too. Such a document also holds
 * plain settings, such as a port, so only the long values and those with a secret's name count.
 */
function findSecretParts(value: Json | undefined): string[] {
  if (typeof value === 'string') return /^(?=.*\d)(?=.*\D).{8}|.{16}/s.test(value) ? [value] : [];
  if (!isContainer(value)) return [];
  return Object.entries(value).flatMap(([key, item]) =>
    isNamedSecret(value, key) ? [...leafValues(item)] : findSecretParts(item),
  );
}

function blank(text: string): string {
  return text.replace(/[^\n]+/g, HIDDEN);
}

function merged(unsorted: Span[]): Span[] {
  const spans: Span[] = [];
  for (const [start, end] of unsorted.toSorted(([a], [b]) => a - b)) {
    const last = spans.at(-1);
    if (last && start <= last[1]) last[1] = Math.max(last[1], end);
    else spans.push([start, end]);
  }
  return spans;
}

/** A secret as it may turn up: whole, line by line, encoded, or hashed. */
function possibleSpellings(value: string): string[] {
  const lines = value
    .split('\n')
    .map((line) => line.trim())
    .filter((line) => line.length >= MIN_WORD_SECRET && !TRIVIAL.test(line));
  const bytes = Buffer.from(value);
  const quoted = JSON.stringify(value).slice(1, -1);
  const hashes = ['md5', 'sha1', 'sha256', 'sha512'].map((name) => hash(name, bytes, 'buffer'));
  return [
    value,
    ...lines,
    quoted,
    // Go, and so `jsonencode`, escapes these three as well.
    quoted.replace(/[<>&]/g, (character) => `\\u00${character.charCodeAt(0).toString(16)}`),
    encodeURIComponent(bytes.toString()),
    new URLSearchParams({ '': value }).toString().slice(1),
    bytes.toString('base64'),
    ...base64Cores(bytes),
    ...hashes.flatMap((it) => [it.toString('hex'), it.toString('base64')]),
  ];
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
