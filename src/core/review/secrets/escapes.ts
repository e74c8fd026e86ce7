// Undoes the escaping of JSON, YAML, shells, URLs and XML, and keeps track of where each character was.
import { findLastAtMost, type Layer, type Span } from './layers.ts';

export interface Escaping {
  pattern: RegExp;
  decode: (escape: string) => string;
}

const CONTROLS: Record<string, string> = { n: '\n', r: '\r', t: '\t', b: '\b', f: '\f' };
const ENTITIES: Record<string, string> = { amp: '&', lt: '<', gt: '>', quot: '"', apos: "'" };

function fromCodePoint(code: number): string {
  return code <= 0x10ffff ? String.fromCodePoint(code) : '\uFFFD';
}

export const BACKSLASHES: Escaping = {
  pattern: /\\(?:u[\da-fA-F]{4}|U[\da-fA-F]{8}|(?:x[\da-fA-F]{2}\\)*x[\da-fA-F]{2}|\r?\n[ \t]*|.)/g,
  decode(escape) {
    if (escape.length === 2 && escape !== '\\\n') {
      return CONTROLS[escape.charAt(1)] ?? escape.charAt(1);
    }
    if (escape.includes('\n')) return '';
    if (escape[1] !== 'x') return fromCodePoint(parseInt(escape.slice(2), 16));
    // A shell means bytes by these, and YAML means characters.
    const bytes = Buffer.from(escape.replaceAll('\\x', ''), 'hex');
    return bytes.toString(bytes.toString().includes('\uFFFD') ? 'latin1' : 'utf8');
  },
};

const PERCENTS: Escaping = {
  pattern: /%[c-f][\da-f](?:%[89ab][\da-f]){1,3}|%[\da-f]{2}/gi,
  decode: (escape) => Buffer.from(escape.replaceAll('%', ''), 'hex').toString(),
};

/** A form, and Terraform's `urlencode`, also write a space as a plus. */
export const FORM: Escaping = {
  pattern: new RegExp(`${PERCENTS.pattern.source}|\\+`, 'gi'),
  decode: (escape) => (escape === '+' ? ' ' : PERCENTS.decode(escape)),
};

export const XML_ENTITIES: Escaping = {
  pattern: /&(?:amp|lt|gt|quot|apos|#\d{1,7}|#[xX][\da-fA-F]{1,6});/g,
  decode: (escape) =>
    ENTITIES[escape.slice(1, -1)] ?? fromCodePoint(Number(`0${escape.slice(2, -1)}`)),
};

/** A quote inside single quotes, as YAML, SQL and shells write it, and what HCL doubles in a template. */
export const DOUBLINGS: Escaping = {
  pattern: /'\\''|'"'"'|''|\$\$(?=\{)|%%(?=\{)/g,
  decode: (escape) => escape.charAt(0),
};

/** YAML breaks a long string at a space. There an empty line stands for a line break. */
const FOLDS: Escaping = {
  pattern: /(?:\r?\n[ \t]*)+/g,
  decode: (escape) => escape.replace(/[^\n]/g, '').slice(1) || ' ',
};

/** Several ways of escaping that apply to one string at once. */
function combine(...escapings: Escaping[]): Escaping {
  const tests = escapings.map(({ pattern }) => new RegExp(`^(?:${pattern.source})`));
  return {
    pattern: new RegExp(escapings.map(({ pattern }) => pattern.source).join('|'), 'g'),
    decode: (escape) =>
      escapings[tests.findIndex((it) => it.test(escape))]?.decode(escape) ?? escape,
  };
}

export function unescape(text: string, { pattern, decode }: Escaping): string {
  return text.replace(pattern, decode);
}

/** A stretch of the text as a text of its own, unescaped if a way is given. */
export function cutLayer(outer: string, span: Span, escaping?: Escaping): Layer {
  const [offset] = span;
  const source = outer.slice(...span);
  if (!escaping) {
    return { span, text: source, locate: ([start, end]) => [offset + start, offset + end] };
  }
  // Few layers hold a secret, so the positions are worked out only on demand.
  let toSource: ((position: number) => number) | undefined;
  return {
    span,
    text: unescape(source, escaping),
    locate([start, end]) {
      toSource ??= mapPositions(source, escaping);
      return [offset + toSource(start), offset + toSource(end)];
    },
  };
}

/** Returns a function from a position in the unescaped text to the same one in `source`. */
function mapPositions(source: string, { pattern, decode }: Escaping): (position: number) => number {
  const starts = [0];
  const shifts = [0];
  let shift = 0;
  for (const { index, 0: escape } of source.matchAll(pattern)) {
    shift += escape.length - decode(escape).length;
    starts.push(index + escape.length - shift);
    shifts.push(shift);
  }
  return (position) => position + (shifts[findLastAtMost(starts, position)] ?? 0);
}

export const ESCAPINGS = [BACKSLASHES, PERCENTS, XML_ENTITIES, DOUBLINGS];

/** Each line that has escapes, once for each way of escaping. A secret may itself look like one of them, so they are not undone together. */
export function listUnescapedLines(text: string): Layer[] {
  if (!/[\\%&]|''|'"'|\$\$/.test(text)) return [];
  return [...text.matchAll(/[^\n]+/g)].flatMap(({ index, 0: line }) => {
    const escapings = ESCAPINGS.filter(({ pattern }) => line.search(pattern) >= 0);
    if (escapings.includes(PERCENTS) && line.includes('+')) escapings.push(FORM);
    return escapings.map((escaping) => cutLayer(text, [index, index + line.length], escaping));
  });
}

export const DOUBLE_QUOTED = combine(BACKSLASHES, FOLDS);
export const SINGLE_QUOTED = combine(DOUBLINGS, FOLDS);

/** YAML and shells break a long string over several lines, perhaps in the middle of a secret. */
export function listUnfolded(text: string): Layer[] {
  if (!/\n[ \t]|\\\r?\n/.test(text)) return [];
  const escapings = text.includes('\\') ? [FOLDS, DOUBLE_QUOTED] : [FOLDS];
  return escapings.map((escaping) => cutLayer(text, [0, text.length], escaping));
}
