// What a person can read in a review's Markdown. A comment can hold text that GitHub does not show,
// such as an HTML comment, so it is read with a parser.
import { Lexer, type MarkedToken, type Token, type Tokens } from 'marked';
import { groupBy } from '../collections.ts';
import { visible } from '../markdown.ts';
import { splitInstance } from '../review/plan/instances.ts';
import { HIDDEN } from '../review/secrets/secrets.ts';
import { matchesWildcards } from '../wildcards.ts';

export interface VisibleReview {
  /** The rows of its tables. */
  rows: VisibleCell[][];
  /** Its code blocks, each with the paragraph before it. */
  blocks: { language: string; text: string; intro: string }[];
  paragraphs: string[];
}

export interface VisibleCell {
  text: string;
  /** The first piece of code in it. */
  code: string;
}

export function readVisibleReview(markdown: string): VisibleReview {
  const review: VisibleReview = { rows: [], blocks: [], paragraphs: [] };
  for (const token of Lexer.lex(markdown) as MarkedToken[]) {
    if (token.type === 'table') {
      for (const cells of token.rows) review.rows.push(cells.map(readCell));
    } else if (token.type === 'code') {
      const intro = review.paragraphs.at(-1) ?? '';
      review.blocks.push({ language: token.lang ?? '', text: token.text, intro });
    } else if (token.type === 'paragraph') {
      review.paragraphs.push(readText(token.tokens));
    }
  }
  return review;
}

function readCell({ tokens }: Tokens.TableCell): VisibleCell {
  const span = (tokens as MarkedToken[]).find((token) => token.type === 'codespan');
  return { text: readText(tokens), code: span?.text ?? '' };
}

function readText(tokens: Token[]): string {
  return (tokens as MarkedToken[])
    .map((token) => {
      if (token.type === 'strong' || token.type === 'em' || token.type === 'link') {
        return readText(token.tokens);
      }
      return token.type === 'text' || token.type === 'codespan' ? token.text : ' ';
    })
    .join('');
}

/** Whether what a review shows could stand for this text, once secrets are hidden and a long text is cut. */
export function couldShow(shown: string, text: string, cutAfter: number): boolean {
  const squeeze = (it: string): string => it.replace(/\s+/g, '');
  const isCut = shown.endsWith('…') && shown.length >= cutAfter;
  // The cut may fall inside the words that stand for something else, which are in brackets.
  const kept = isCut ? shown.replace(/(\([\w ]{0,16})?…$/, HIDDEN) : shown;
  const pattern = kept.replace(/\(\d+ backticks\)/g, HIDDEN);
  return matchesWildcards(squeeze(pattern), squeeze(text), HIDDEN);
}

/** A review writes an address in full, with a hidden key, cut short, or as part of a range such as `web[0…9]`. */
export class ShownAddresses<Entry> {
  private readonly exact: Map<string, Entry[]>;
  private readonly inexact: { shown: string; entry: Entry }[];

  constructor(entries: { shown: string; entry: Entry }[]) {
    this.exact = new Map(
      [...groupBy(entries, ({ shown }) => shown)].map(([shown, same]) => [
        shown,
        same.map(({ entry }) => entry),
      ]),
    );
    this.inexact = entries.filter(({ shown }) => /…|\(hidden\)|backticks\)/.test(shown));
  }

  has(address: string, fits: (entry: Entry) => boolean): boolean {
    const text = visible(address);
    if (this.exact.get(text)?.some(fits)) return true;
    return this.inexact.some(
      ({ shown, entry }) => fits(entry) && (isInRange(shown, text) || couldShow(shown, text, 450)),
    );
  }
}

function isInRange(shown: string, address: string): boolean {
  const [, resource, from, to] = /^(.*)\[(\d+)…(\d+)\]$/.exec(shown) ?? [];
  const [own, key] = splitInstance(address);
  const index = /^\[\d/.test(key) ? Number(key.slice(1, -1)) : Number.NaN;
  return (
    resource !== undefined &&
    index >= Number(from) &&
    index <= Number(to) &&
    couldShow(resource, own, Infinity)
  );
}
