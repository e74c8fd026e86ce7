import { isObject, type Json } from '../../json.ts';
import { embeddedDocument } from '../../yaml.ts';
import { listDecoded } from './encodings.ts';
import { listUnescapedLines, listUnfolded } from './escapes.ts';
import { mergeSpans, searchLayers, type Span } from './layers.ts';
import { findLikelySecrets } from './likely.ts';
import { readContents } from './parts.ts';
import {
  isTrivial,
  listSpellings,
  MIN_SUBSTRING_SECRET,
  MIN_WORD_SECRET,
  spellSetting,
} from './spellings.ts';

export const HIDDEN = '(hidden)';

const WORD_CHARACTER = /[\p{L}\p{N}]/u;
/** How many characters of scrubbed texts are remembered. */
const MAX_REMEMBERED = 8_000_000;
/** A secret with escapes of several kinds can be decoded in many ways. One that is given is followed this deep. */
const MAX_PART_DEPTH = 8;

/** The values that must not be shown, and the means to find them in any text. */
export class Secrets {
  private readonly given = new Set<string>();
  /** Each secret in every spelling that it may turn up in. */
  private readonly forms = new Set<string>();
  /** The lengths of the forms, by a hash of their first characters. With this, one pass over a text finds every secret in it. */
  private readonly lengths = new Map<number, Set<number>>();
  /** A plan repeats its keys and many of its values, and each is scrubbed several times. */
  private readonly scrubbed = new Map<string, string>();
  private remembered = 0;

  constructor(values: Iterable<string> = []) {
    this.add(values);
  }

  list(): string[] {
    return [...this.given];
  }

  add(values: Iterable<string>): void {
    let pending = [...values];
    for (let depth = 0; depth <= MAX_PART_DEPTH; depth++) {
      pending = pending.flatMap((value) => this.addOne(value));
    }
  }

  /** The text with each secret replaced. It keeps its number of lines. */
  scrub(text: string): string {
    if (this.forms.has(text)) return blank(text);
    const known = this.scrubbed.get(text);
    if (known !== undefined) return known;

    let result = '';
    let done = 0;
    for (const [start, end] of mergeSpans(this.findKnown(text).concat(findLikelySecrets(text)))) {
      result += text.slice(done, start) + blank(text.slice(start, end));
      done = end;
    }
    result += text.slice(done);

    if (this.remembered > MAX_REMEMBERED) this.forgetScrubbed();
    this.remembered += text.length;
    this.scrubbed.set(text, result);
    return result;
  }

  /** Whether a known secret stands in the text. What only looks like one does not count. */
  occursIn(text: string): boolean {
    return this.findKnown(text).length > 0;
  }

  /** Whether a secret document has this value under this key. */
  hasSetting(key: string, value: Json | undefined): boolean {
    return value !== undefined && !isObject(value) && this.forms.has(spellSetting(key, value));
  }

  /** Only an address's instance keys can hold data. Its names stand in the code. */
  scrubAddress(address: string): string {
    return address.replace(/(?<=\[")(?:[^"\\]|\\.)*(?="\])/g, (key) => this.scrub(key));
  }

  /** Returns the secrets inside the value, which are still to be added. */
  private addOne(value: string): string[] {
    if (this.given.has(value) || isTrivial(value)) return [];
    this.given.add(value);
    this.forgetScrubbed();
    const document = embeddedDocument(value);
    const { parts, ordinary } = readContents(value, document);
    for (const form of listSpellings(value, document, ordinary)) this.index(form);
    return parts;
  }

  private forgetScrubbed(): void {
    this.scrubbed.clear();
    this.remembered = 0;
  }

  private findKnown(text: string): Span[] {
    if (this.forms.size === 0) return [];
    return searchLayers(text, (layer) => ({
      spans: this.spansIn(layer),
      layers: [listDecoded(layer), listUnescapedLines(layer), listUnfolded(layer)].flat(),
    }));
  }

  private index(form: string): void {
    this.forms.add(form);
    if (form.length < MIN_WORD_SECRET) return;
    const start = hashStart(form, 0);
    this.lengths.set(start, (this.lengths.get(start) ?? new Set<number>()).add(form.length));
  }

  private spansIn(text: string): Span[] {
    const spans: Span[] = [];
    for (let start = 0; start + MIN_WORD_SECRET <= text.length; start++) {
      this.lengths.get(hashStart(text, start))?.forEach((length) => {
        const end = start + length;
        if (end > text.length || !this.forms.has(text.slice(start, end))) return;
        const inWord = WORD_CHARACTER.test(text.charAt(start - 1) + text.charAt(end));
        if (length >= MIN_SUBSTRING_SECRET || !inWord) spans.push([start, end]);
      });
    }
    return spans;
  }
}

/** Unlike a slice, a small number costs no memory, and one is needed for each character of a plan. */
function hashStart(text: string, start: number): number {
  let hash = 0;
  for (let at = start; at < start + MIN_WORD_SECRET; at++) hash = (hash << 7) ^ text.charCodeAt(at);
  return hash;
}

function blank(text: string): string {
  return text.replace(/[^\n]+/g, HIDDEN);
}
