// The values that have a secret's name, in a text of any format.
import {
  isLoginName,
  isNameKey,
  isSecretDataKey,
  isSecretName,
  isSecretSetting,
  isSwitchOrPointer,
  isValueKey,
  MENTIONS_SECRET,
  takesSecret,
  type Setting,
} from './heuristics.ts';
import { listMatches, type Span } from './layers.ts';
import {
  readBrackets,
  readValue,
  skipIndentedLines,
  startsLine,
  type Assignment,
} from './values.ts';

/** `name = `, `"name": `, `['name'] => ` and `--name `. */
const ASSIGNMENT =
  /(?<![\w.-])(?:(?<name>[\w.-]+)(?:\\?["']|&quot;)?\]?[ \t]{0,80}(?<sign>=>|:=|=(?!= )|:)|(?<flag>--?[A-Za-z][\w.-]*)(?:["'],[ \t]*(?=["'])|[ \t]+\\\r?\n|(?=[ \t])))[ \t]*/g;
const KUBERNETES_SECRET = /\bkind["']?[ \t]*[:=][ \t]*["']?Secret\b/;
/** What parts one pair of a name and a value from the next. */
const ENDS_PAIR = /[{}<>[]|\n[ \t]*(?:-[ \t]|\r?\n)/;
const MAX_PAIR_DISTANCE = 1000;

/** Returns whether a name and the start of its value both stand in a string that is searched by itself. */
export type IsInString = (span: Span) => boolean;

/** With `isDocument`, a parser has read the lists, mappings and long values of YAML or JSON already. */
export function findAssignedSecrets(
  text: string,
  isDocument: boolean,
  isInString: IsInString,
): Span[] {
  if (!MENTIONS_SECRET.test(text)) return [];
  const assignments = listAssignments(text).filter(
    ({ start, end }) => !isInString([start, end + 1]),
  );
  const holdsSecretData = !isDocument && KUBERNETES_SECRET.test(text);
  const found: Span[][] = [];
  let done = 0;
  assignments.forEach((assignment, index) => {
    if (assignment.start < done) return;
    const isParsed = isDocument && assignment.sign === ':';
    const isData = holdsSecretData && isSecretDataKey(assignment.name);
    const label =
      isValueKey(assignment.name) && !isParsed ? findLabel(text, assignments, index) : '';
    const name = isData ? 'secret' : [label, assignment.name].find(couldNameSecret);
    const value = name === undefined ? undefined : readSecret(text, assignment, name, isParsed);
    if (!value) return;
    found.push(value.spans);
    done = value.end;
  });
  return found.flat().concat(findSecretElements(text), findSecretArguments(text));
}

/** Calls and commands that take a name and then its value, with no sign between them. */
const NAME_THEN_VALUE = [
  /\b(?:ENV|SetEnv|setenv|setx) (?<name>\w{1,100})[ \t]+(?<value>[^\s=].*)/dg,
  /\(["'](?<name>[\w.-]{1,100})["'], ?["'](?<value>(?:[^"'\\\n]|\\.){1,1000})["']/dg,
];

function findSecretArguments(text: string): Span[] {
  return NAME_THEN_VALUE.flatMap((pattern) => listMatches(text, pattern)).flatMap(
    ({ groups: { name = '', value = '' } = {}, indices }) => {
      const span = indices?.groups?.value;
      return span && isSecretSetting(name, value.replace(/^"|"$/g, '')) ? [span] : [];
    },
  );
}

function couldNameSecret(name: string): boolean {
  return isSecretName(name) || isLoginName(name);
}

/** The settings of a file such as .env, INI or HCL, which has one on each line. */
export function listLineSettings(text: string): Setting[] {
  const assignments = listAssignments(text);
  let done = 0;
  return assignments.flatMap((assignment, index) => {
    const span =
      assignment.start >= done && startsLine(text, assignment) && readValue(text, assignment);
    if (!span) return [];
    done = span[1];
    const label = isValueKey(assignment.name) ? findLabel(text, assignments, index) : '';
    return { name: label || assignment.name, text: text.slice(...span).trim() };
  });
}

function listAssignments(text: string): Assignment[] {
  return listMatches(text, ASSIGNMENT).map(({ index, 0: match, groups = {} }) => ({
    name: groups.name ?? groups.flag ?? '',
    sign: groups.sign ?? ' ',
    start: index,
    end: index + match.length,
  }));
}

/** The secret parts of a value that has a secret's name, and where the value ends. */
function readSecret(
  text: string,
  assignment: Assignment,
  name: string,
  isParsed: boolean,
): { spans: Span[]; end: number } | undefined {
  const { sign, end: start } = assignment;
  const ahead = text.slice(start, start + 200);
  if (sign === ' ' && !takesSecret(name, ahead.replace(/^["']/, ''))) return undefined;
  const isLine = sign === ':' && startsLine(text, assignment);
  // ARNs, scopes and images have colons too. A properties file may have `password:value`.
  const isBareColon = sign === ':' && /^[^"']:[^\s"'[{]/.test(text.slice(start - 2, start + 1));
  if (isBareColon && !(isLine && /pass|pwd/i.test(name))) return undefined;

  const isSpaced = sign !== '=' || text[start - 1] !== '=';
  const opensBrackets = isSpaced && /^(?:\[|\{(?!\{))/.test(ahead);
  const opensBlock =
    sign === ':' && /^(?:[&*!]\S*\s*|[|>][+\d-]*[ \t]*)?(?:#.*)?(?:\r?\n|$)/.test(ahead);
  if (opensBrackets || opensBlock) {
    const isMount = /^[\s[{"']*secret_?name\b/i.test(ahead);
    if (isParsed || isMount || !isSecretName(name)) return undefined;
  }
  if (opensBrackets) {
    const { values, end } = readBrackets(text, start);
    // Otherwise the bracket is only the first character of a plain value.
    if (/^[\s,;)\]}"'\\]?$/.test(text.charAt(end))) {
      return { spans: values.filter((span) => !isSwitchOrPointer(text.slice(...span))), end };
    }
    const whole: Span = [start, readValue(text, { ...assignment, end })?.[1] ?? end];
    return { spans: [whole], end: whole[1] };
  }

  const span = readValue(text, assignment);
  if (!span) return undefined;
  const end = isLine && !isParsed ? skipIndentedLines(text, assignment, span[1]) : span[1];
  // A switch may be followed by the comma or bracket of what holds it.
  const value = text
    .slice(span[0], end)
    .trim()
    .replace(/(?<=^\w{1,9})[,;)\]} ]{1,9}$/, '');
  return isSecretSetting(name, value) ? { spans: [[span[0], end]], end } : undefined;
}

/** The name that the other half of a pair gives to a `value`. It may come before or after. */
function findLabel(text: string, assignments: Assignment[], index: number): string {
  const value = assignments[index];
  for (const step of [-1, -2, -3, 1, 2, 3]) {
    const other = assignments[index + step];
    if (!value || !other || !isNameKey(other.name)) continue;
    const [start, end] = step < 0 ? [other.end, value.start] : [value.end, other.start];
    if (end - start > MAX_PAIR_DISTANCE) continue;
    if (ENDS_PAIR.test(text.slice(start, end).replace(/"(?:[^"\\\n]|\\.)*"(?!\w)/g, ''))) continue;
    return /^\\?["']?([\w.:/-]*)/.exec(text.slice(other.end, other.end + 200))?.[1] ?? '';
  }
  return '';
}

const CONTENT = String.raw`(?:\s*<!\[CDATA\[(?<data>[^]*?)(?:\]\]>|$)|(?<text>[^<]*)(?=</))`;
/** An element is named by its tag, by an attribute, or by the element before it. */
const ELEMENTS = [
  String.raw`<(?<name>[\w.:-]+)(?:\s[^<>]*)?>`,
  String.raw`\s(?:name|key)=["'](?<name>[^"'<>]{1,200})["'][^<>]{0,500}(?<!/)>(?:\s*<value>)?`,
  String.raw`<(?:[\w-]{0,20}[Nn]ame|[Kk]ey)>(?<name>[^<>]{1,200})</[\w-]+>\s*<(?:[\w-]{0,20}[Vv]alue|string)>`,
].map((opening) => new RegExp(opening + CONTENT, 'gd'));

function findSecretElements(text: string): Span[] {
  if (!text.includes('</')) return [];
  return ELEMENTS.flatMap((element) =>
    listMatches(text, element).flatMap(({ groups = {}, indices }): Span[] => {
      const span = indices?.groups?.data ?? indices?.groups?.text;
      return span && isSecretSetting(groups.name ?? '', text.slice(...span).trim()) ? [span] : [];
    }),
  );
}
