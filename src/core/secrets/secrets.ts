import { isObject, type Json } from '../json.ts';
import { embeddedDocument } from '../yaml.ts';
import { findLikelySecrets, type Span } from './heuristics.ts';
import {
  findSecretParts,
  isTrivial,
  listSpellings,
  MIN_SUBSTRING_SECRET,
  MIN_WORD_SECRET,
  spellSetting,
} from './spellings.ts';

export const HIDDEN = '(hidden)';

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
      if (this.given.has(value) || isTrivial(value)) continue;
      this.given.add(value);
      const document = embeddedDocument(value);
      for (const form of listSpellings(value, document)) this.index(form);
      this.add(findSecretParts(document));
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

  /** Whether a known secret stands in the text. What only looks like one does not count. */
  occursIn(text: string): boolean {
    return this.spansIn(text).length > 0;
  }

  /** Whether a secret document has this value under this key. */
  hasSetting(key: string, value: Json | undefined): boolean {
    return value !== undefined && !isObject(value) && this.forms.has(spellSetting(key, value));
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
