// Where a value ends, in a text whose format is not known: a script, a properties file, a connection string.
import type { Span } from './layers.ts';

/** A name and the sign after it. */
export interface Assignment {
  name: string;
  sign: string;
  /** Where the name starts. */
  start: number;
  /** Where the value starts. */
  end: number;
}

/** What may stand before a name that is the first thing on its line. A provisioner's output has a label. */
const LINE_START =
  /(?:^|\n|\\n|-exec\): )[^\p{L}\n{,;&?<(]*(?:(?:export|set|setx|ENV|ARG|local|readonly|Environment=)[ "]*|\$env:)?$/u;
/** What follows `NAME=value` when that only sets a variable for a command. */
const COMMAND_FOLLOWS = /^\S*(?:;\s|[^\n]*?\s(?:--?[a-zA-Z]|\.?\/\w|&&|\|\|?\s|\\$|[\w.]+=))/m;

/** In each, the first group is the value. */
const QUOTED = [
  /"""([^]*?)(?:"""|$)/dy,
  /'''(?!')([^]*?)(?:'''(?!')|$)/dy,
  /<<[-~]?["']?(?=\w+["']?\r?\n)(?<end>\w+)["']?\r?\n(?<body>[^]*?)(?:\n[ \t]*\k<end>\b|$)/dy,
  /"([^"\\]*(?:(?:\\[^]|"")[^"\\]*)*)"(?!\w)/dy,
  /'([^']*(?:(?:'\\''|'"'"'|''|(?<=\\)'(?=\w))[^']*)*)'(?!\w)/dy,
  /\\"(.*?)(?:(?<!\\)\\"|$)/dmy,
  /&quot;(.*?)(?:&quot;|$)/dmy,
];
/** A backslash at its end carries a line over to the next. */
const REST_OF_LINE = /(?:\\\r?\n|[^\r\n])*?(?=[ \t]#|\r?\n|$)/y;
const REST_OF_ESCAPED_LINE = /.*?(?=\\n|$)/my;
const REST_OF_LINE_OR_SETTING =
  /(?:\\\r?\n|[^\r\n])*?(?=[ \t]#|[;&] ?[A-Za-z][\w .-]{1,40}=|;?\r?\n|;?$)/y;
const CONNECTION_SETTING = /\{(?:[^}\n]|\}\})*\}?|[^;\n]*/y;
const FLOW_VALUE = /[^,}\]\n]*/y;
const QUERY_VALUE = /[^\s&"'#]*/y;
const SHELL_WORD =
  /(?:\\.|"[^"\n]{0,500}"|'[^'\n]{0,500}'|'(?=\w)|[;&](?![\s&]|$|[\w .-]{1,40}=)|[^\s;&"'])*/y;
const LAST_WORD = /\S{1,4000}(?=[ \t]*$|[ \t]+#)/my;

function matchAt(pattern: RegExp, text: string, start: number): RegExpExecArray | null {
  pattern.lastIndex = start;
  return pattern.exec(text);
}

/** Where the value stands, without its quotes. Undefined when the name is only part of a sentence. */
export function readValue(text: string, assignment: Assignment): Span | undefined {
  const { end: start } = assignment;
  for (const quoted of QUOTED) {
    const indices = matchAt(quoted, text, start)?.indices;
    if (indices) return indices.groups?.body ?? indices[1];
  }
  const value = matchAt(chooseEnding(text, assignment), text, start)?.[0];
  return value === undefined ? undefined : [start, start + value.trimEnd().length];
}

/** A value without quotes may have spaces in it. What stands before its name tells what would end it. */
function chooseEnding(text: string, assignment: Assignment): RegExp {
  const { name, sign, start, end } = assignment;
  const before = text.slice(Math.max(0, start - 100), start);
  if (sign === ' ') return SHELL_WORD;
  if (before.endsWith('\\') && name.startsWith('n')) return REST_OF_ESCAPED_LINE;
  if (startsLine(text, assignment) && !name.startsWith('-')) {
    if (sign !== '=' || text[end - 1] !== '=') return REST_OF_LINE;
    if (text[end] === '{') return CONNECTION_SETTING;
    const [rest = ''] = text.slice(end, end + 300).split('\n');
    return COMMAND_FOLLOWS.test(rest) ? SHELL_WORD : REST_OF_LINE_OR_SETTING;
  }
  if (/[{,(]\s*["']?$/.test(before) && (sign !== '=' || text[end - 1] !== '=')) return FLOW_VALUE;
  if (sign === ':') return LAST_WORD;
  // A shell has `; ` between its commands too, and writes its variables in one case.
  const followsSetting =
    /;(?:\w[\w ]{0,20} )?$/.test(before) || (/; $/.test(before) && /^[A-Z][a-z]/.test(name));
  if (followsSetting) return CONNECTION_SETTING;
  return /[?&]$/.test(before) ? QUERY_VALUE : SHELL_WORD;
}

export function startsLine(text: string, { start }: Assignment): boolean {
  // The letter keeps the edge of the window from counting as the start of a line.
  return LINE_START.test(start > 100 ? `x${text.slice(start - 100, start)}` : text.slice(0, start));
}

/** The end of the lines after `from` that are indented further than the name. */
export function skipIndentedLines(text: string, { start }: Assignment, from: number): number {
  const column = start - text.lastIndexOf('\n', start) - 1;
  const line = /(?:[ \t]*\r?\n)+([ \t]*)\S[^\r\n]*/y;
  let end = from;
  for (let next = matchAt(line, text, end); next; next = matchAt(line, text, end)) {
    if ((next[1] ?? '').length <= column) break;
    end = line.lastIndex;
  }
  return end;
}

/** The values in the list or object that opens at `start`, and where it closes. */
export function readBrackets(text: string, start: number): { values: Span[]; end: number } {
  const token =
    /(?:"((?:[^"\\\n]|\\.)*)"?|'([^'\n]*)'?|([^\s"'[\]{},:=]+))([ \t]*[:=](?![=\n]))?|[[\]{}]/dgy;
  const values: Span[] = [];
  let depth = 0;
  let end = start;
  do {
    const match = matchAt(token, text, end);
    end = match ? token.lastIndex : end + 1;
    const value = match?.indices?.[1] ?? match?.indices?.[2] ?? match?.indices?.[3];
    const isKey = match?.[4] !== undefined;
    if (value && !isKey) values.push(value);
    if (match && !value) depth += '[{'.includes(match[0]) ? 1 : -1;
  } while (depth > 0 && end < text.length);
  return { values, end };
}
