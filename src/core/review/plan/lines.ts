// The difference between two texts, line by line.
import { compactDigest } from '../../digest.ts';
import { clip, counted } from '../../markdown.ts';
import type { Secrets } from '../secrets/secrets.ts';
import { findEdits } from './edits.ts';

/** A longer value or line is cut. */
const MAX_SHOWN_LENGTH = 300;
/** How much of their common start two long values keep. */
const LEAD = 40;
const CONTEXT_LINES = 2;

export interface LineDiff {
  /** Each starts with `-`, `+` or a space. */
  lines: string[];
  /** What lines cannot show. */
  notes: string[];
  /** A digest of the scrubbed text, when it is too long to show. */
  whole?: string;
}

/** The texts are compared as they are, and shown scrubbed. */
export function diffLines(before: string, after: string, secrets: Secrets): LineDiff {
  const notes = before === '' || after === '' ? [] : describeLineEnds(before, after);
  const ending =
    findLineEnding(before) !== 'mixed' && findLineEnding(after) !== 'mixed' ? /\r?\n/ : '\n';
  const split = (text: string): string[] =>
    text === '' ? [] : text.replace(/\r?\n$/, '').split(ending);
  const [was, is] = [split(secrets.scrub(before)), split(secrets.scrub(after))];

  const edits = findEdits(split(before), split(after));
  if (!edits) {
    const note = `too many changes to compare here: ${counted(was.length, 'line')} → ${counted(is.length, 'line')}`;
    return { lines: [], notes: [...notes, note], whole: compactDigest(JSON.stringify([was, is])) };
  }

  const context = (start: number, end: number): string[] =>
    is.slice(start, end).map((line) => ` ${clip(line, MAX_SHOWN_LENGTH)}`);
  let next = 0;
  const lines = edits.flatMap(({ from, to, removed, added }, index) => {
    const [gone, come] = [was.slice(from, from + removed), is.slice(to, to + added)];
    const start = Math.max(next, to - CONTEXT_LINES);
    const gap = start > next ? [' …'] : [];
    next = Math.min(to + added + CONTEXT_LINES, edits[index + 1]?.to ?? is.length);
    return [
      ...gap,
      ...context(start, to),
      ...gone.map((line, at) => `-${showLine(line, come[at])}`),
      ...come.map((line, at) => `+${showLine(line, gone[at])}`),
      ...context(to + added, next),
    ];
  });
  return { lines, notes, whole: digestIfClipped([...was, ...is]) };
}

function findLineEnding(text: string): 'LF' | 'CRLF' | 'mixed' | undefined {
  const hasLf = /(?<!\r)\n/.test(text);
  if (text.includes('\r\n')) return hasLf ? 'mixed' : 'CRLF';
  return hasLf ? 'LF' : undefined;
}

function describeLineEnds(before: string, after: string): string[] {
  const [was, is] = [findLineEnding(before), findLineEnding(after)];
  const notes = was && is && was !== is ? [`line endings change from ${was} to ${is}`] : [];
  if (before.endsWith('\n') !== after.endsWith('\n')) {
    notes.push(`the newline at the end is ${after.endsWith('\n') ? 'added' : 'removed'}`);
  }
  return notes;
}

/** Two lines that differ only in the spaces at their ends would look the same, so those are put in quotes. */
function showLine(line: string, other: string | undefined): string {
  const looksSame = other !== undefined && line !== other && line.trimEnd() === other.trimEnd();
  return looksSame ? excerpt(JSON.stringify(line), JSON.stringify(other)) : excerpt(line, other);
}

/** A long text is cut around its first difference from `other`, or the two would look the same. */
export function excerpt(text: string, other = ''): string {
  if (Math.max(text.length, other.length) <= MAX_SHOWN_LENGTH) return text;
  let common = 0;
  while (common < text.length && text[common] === other[common]) common++;
  return clip(common > 2 * LEAD ? `…${text.slice(common - LEAD)}` : text, MAX_SHOWN_LENGTH);
}

export function digestIfClipped(texts: (string | undefined)[]): string | undefined {
  return texts.some((text = '') => text.length > MAX_SHOWN_LENGTH)
    ? compactDigest(JSON.stringify(texts))
    : undefined;
}
