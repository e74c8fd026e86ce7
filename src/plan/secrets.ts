import { hash } from 'node:crypto';
import { embeddedJson, isContainer, leavesOf, type Json } from './json.ts';
import { isNamedSecret, telltaleSpans, type Span } from './telltales.ts';

export const HIDDEN = '(hidden)';

/** Shorter secrets are hidden only as whole values. */
const AS_WORD = 4;
/** Shorter secrets are hidden only as whole words. */
export const AS_SUBSTRING = 8;
/** Finding one of these elsewhere says nothing, and hiding it everywhere would shred the review. */
const TRIVIAL = /^(true|false|null|[\d\p{P}\p{S}]{0,3})$/u;
const WORD_CHARACTER = /[\p{L}\p{N}]/u;

/** The values that must not be shown, and the means to find them in any text. */
export class Secrets {
  private readonly given = new Set<string>();
  private readonly forms = new Set<string>();
  /** For the first characters of each form, the lengths worth trying. One pass finds them all. */
  private readonly lengths = new Map<number, Set<number>>();

  constructor(values: Iterable<string> = []) {
    this.add(values);
  }

  get values(): string[] {
    return [...this.given];
  }

  add(values: Iterable<string>): void {
    for (const value of values) {
      if (this.given.has(value) || TRIVIAL.test(value.trim())) continue;
      this.given.add(value);
      for (const form of formsOf(value)) this.index(form);
      this.add(secretPartsOf(embeddedJson(value)));
    }
  }

  /** The text with each secret replaced. It keeps its number of lines. */
  scrub(text: string): string {
    if (this.forms.has(text)) return blank(text);
    const spans = this.spansIn(text).concat(telltaleSpans(text));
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
    if (!address.includes('["')) return address;
    return address.replace(/(?<=\[")(?:[^"\\]|\\.)*(?="\])/g, (key) => this.scrub(key));
  }

  private index(form: string): void {
    this.forms.add(form);
    if (form.length < AS_WORD) return;
    const start = openingAt(form, 0);
    this.lengths.set(start, (this.lengths.get(start) ?? new Set<number>()).add(form.length));
  }

  private spansIn(text: string): Span[] {
    const spans: Span[] = [];
    for (let start = 0; start + AS_WORD <= text.length; start++) {
      this.lengths.get(openingAt(text, start))?.forEach((length) => {
        const end = start + length;
        if (end > text.length || !this.forms.has(text.slice(start, end))) return;
        const inWord = WORD_CHARACTER.test(text.charAt(start - 1) + text.charAt(end));
        if (length >= AS_SUBSTRING || !inWord) spans.push([start, end]);
      });
    }
    return spans;
  }
}

/** The next `AS_WORD` characters as a small number, which costs less to look up than a string. */
function openingAt(text: string, start: number): number {
  let opening = 0;
  for (let at = start; at < start + AS_WORD; at++) {
    opening = (opening << 7) | (text.charCodeAt(at) & 0x7f);
  }
  return opening;
}

/** A secret document also holds plain settings, such as a port or an engine, that stand all over a plan. */
function secretPartsOf(value: Json | undefined): string[] {
  if (typeof value === 'string') return /^(?=.*\d)(?=.*\D).{8}|.{16}/s.test(value) ? [value] : [];
  if (!isContainer(value)) return [];
  return Object.entries(value).flatMap(([key, item]) =>
    isNamedSecret(value, key) ? [...leavesOf(item)] : secretPartsOf(item),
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
function formsOf(value: string): string[] {
  const lines = value
    .split('\n')
    .map((line) => line.trim())
    .filter((line) => line.length >= AS_WORD && !TRIVIAL.test(line));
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
    .filter((core) => core.length >= AS_SUBSTRING);
}
