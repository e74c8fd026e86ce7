// Text that Planseal did not write enters Markdown only through `code` or `fence`. Inside those,
// GitHub sees no markup, mention, link or emoji.

import { memoized } from './collections.ts';

/** Control characters, and those that reorder or hide the text around them. */
const INVISIBLE = /[^\P{Cc}\t]|[\u2028\u2029\u202a-\u202e\u2066-\u2069]|\p{Cs}|<(?=!-- planseal)/gu;

/** One line in which nothing is invisible, and nothing reads as one of Planseal's markers. */
export function visible(text: string): string {
  return text.replace(INVISIBLE, (character) =>
    character === '\n' ? '\\n' : `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
}

export function visibleLines(text: string): string {
  return text.split(/\r?\n/).map(visible).join('\n');
}

function backticksAround(text: string, atLeast: number): string {
  const longest = (text.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length), 0);
  return '`'.repeat(Math.max(atLeast, longest + 1));
}

/** An inline code span that no text can break out of. */
export function code(text: string): string {
  // Parsers stop honouring a span's delimiters beyond some length, so long runs are spelled out.
  const line = clip(visible(text), 500).replace(/`{16,}/g, (run) => `(${run.length} backticks)`);
  const ticks = backticksAround(line, 1);
  const padding = /^[` ]|[` ]$|^$/.test(line) ? ' ' : '';
  return `${ticks}${padding}${line}${padding}${ticks}`;
}

export function commitCode(sha: string): string {
  return code(sha.slice(0, 7));
}

/** A code block that no text can break out of. */
export function fence(text: string, language = 'text', limit = Infinity): string {
  const body = clip(visibleLines(text), limit).replace(
    /`{64,}/g,
    (run) => `(${run.length} backticks)`,
  );
  const ticks = backticksAround(body, 3);
  return `${ticks}${language}\n${body}\n${ticks}`;
}

export function tableRow(...cells: string[]): string {
  return `| ${cells.map((cell) => cell.replaceAll('|', '\\|')).join(' | ')} |`;
}

export function tableHead(...titles: string[]): string {
  return `${tableRow(...titles)}\n${tableRow(...titles.map(() => '---'))}`;
}

export function alert(kind: 'CAUTION' | 'WARNING' | 'NOTE', text: string): string {
  return `> [!${kind}]\n${text.replace(/^/gm, '> ')}`;
}

/** `title` is HTML, so others' text enters it through `htmlCode`. */
export function folded(title: string, body: string, open = false): string {
  return `<details${open ? ' open' : ''}><summary>${title}</summary>\n\n${body}\n\n</details>`;
}

export function htmlCode(text: string): string {
  const escaped = clip(visible(text), 200).replace(
    /[&<>"]/g,
    (character) => `&#${character.charCodeAt(0)};`,
  );
  return `<code>${escaped}</code>`;
}

/** Joins paragraphs, leaving out those that are empty, false or undefined. */
export function blocks(...parts: (string | false | undefined)[]): string {
  return parts.filter(Boolean).join('\n\n');
}

/** The text, cut to `limit` characters with an ellipsis, and never in the middle of a surrogate pair. */
export function clip(text: string, limit: number): string {
  return text.length > limit ? `${text.slice(0, limit - 1).replace(/\p{Cs}$/u, '')}…` : text;
}

export function counted(count: number, noun: string, plural = `${noun}s`): string {
  return `${count.toLocaleString('en-GB')} ${count === 1 ? noun : plural}`;
}

/** " and 3 more", or nothing when none is left. */
export function andMore(left: number): string {
  return left > 0 ? ` and ${left} more` : '';
}

const listFormatOf = memoized(
  (type: Intl.ListFormatType) => new Intl.ListFormat('en-GB', { type }),
);

/** "`a`, `b` and 3 more" */
export function codeList(
  items: readonly string[],
  limit = 5,
  type: Intl.ListFormatType = 'conjunction',
): string {
  const parts = items.slice(0, limit).map((item) => code(clip(visible(item), 200)));
  if (items.length > limit) parts.push(`${items.length - limit} more`);
  return listFormatOf(type).format(parts);
}

/** "`a`, `b` or `c`" */
export function codeChoices(items: readonly string[]): string {
  return codeList(items, 10, 'disjunction');
}

/** "28 Dec 10:00 UTC" */
export function formatTime(time: number): string {
  const [, day = '', month = '', , clock = ''] = new Date(time).toUTCString().split(' ');
  return `${Number(day)} ${month} ${clock.slice(0, 5)} UTC`;
}
