// Where the secrets stand in a text that is YAML or JSON.
import { isAlias, isMap, isScalar, isSeq, parseAllDocuments, type Scalar } from 'yaml';
import { embeddedJson, getChild, isContainer, type Json, MAX_COMPARED_LENGTH } from '../../json.ts';
import { cutLayer, DOUBLE_QUOTED, SINGLE_QUOTED } from './escapes.ts';
import { isNamedSecret, markNamedSecrets, MENTIONS_SECRET } from './heuristics.ts';
import { findLastAtMost, type Layer, listMatches, type Reading, type Span } from './layers.ts';

export interface DocumentReading extends Reading {
  /** Whether the whole text is a mapping or a list, without errors. */
  isDocument: boolean;
}

/** A part of a document, with what it means and where it stands. */
interface Part {
  value: Json;
  scalar?: Scalar;
  children: [key: string, part: Part][];
  /** What an alias stands for. */
  target?: Part;
}

const NO_DOCUMENT: DocumentReading = { spans: [], layers: [], isDocument: false };
const STARTS_A_DOCUMENT = /^[ \t]*(?:- )*["']?[\w./-]+["']?:\s/m;
/** A string in quotes that goes on in the next line. Only the parser can tell where it ends. */
const FOLDED_STRING = /[:-] (?:"(?:[^"\\\n]|\\.)*\\?|'(?:[^'\n]|'')*)\n/;

/** The parser reads on after an error, so the secrets of a template that is not quite YAML are found too. */
export function readDocument(text: string): DocumentReading {
  const couldBeDocument =
    /^\s*[[{]/.test(text) || (text.includes('\n') && STARTS_A_DOCUMENT.test(text));
  if (text.length > MAX_COMPARED_LENGTH || !couldBeDocument) return NO_DOCUMENT;
  if (!MENTIONS_SECRET.test(text) && !FOLDED_STRING.test(text)) return NO_DOCUMENT;
  // JSON's own parser is many times faster, and positions are needed only if there is a secret.
  const json = embeddedJson(text);
  if (json !== undefined && !holdsNamedSecret(json)) return { ...NO_DOCUMENT, isDocument: true };
  try {
    // The check for repeated keys takes quadratic time. The failsafe schema keeps each value as it is written.
    const options = { schema: 'failsafe', uniqueKeys: false, prettyErrors: false } as const;
    const documents = parseAllDocuments(text, { ...options, logLevel: 'silent' });
    const roots = documents.map(({ contents }) => describe(contents, new Map()));
    const isDocument =
      documents.every(({ errors }) => errors.length === 0) &&
      roots.every(({ scalar }) => !scalar?.source);
    const { secret, plain } = sortScalars(roots);
    return {
      spans: secret.map((scalar) => locateValue(text, scalar)),
      layers: isDocument ? plain.flatMap((scalar) => readLongString(text, scalar)) : [],
      isDocument,
    };
  } catch {
    // It is nested too deeply for the parser.
    return NO_DOCUMENT;
  }
}

function holdsNamedSecret(value: Json): boolean {
  if (!isContainer(value)) return false;
  return Object.entries(value).some(
    ([key, item]) => isNamedSecret(value, key) || holdsNamedSecret(item),
  );
}

function describe(node: unknown, anchors: Map<string, Part>): Part {
  if (isAlias(node)) {
    const target = anchors.get(node.source);
    // Aliases of aliases can grow without bound, so a collection is not copied.
    return { value: target?.scalar ? target.value : '*', children: [], target };
  }
  const part: Part = { value: null, children: [] };
  if (isScalar(node)) {
    Object.assign(part, { value: node.source ?? null, scalar: node });
  } else if (isSeq(node)) {
    part.children = node.items.map((item, index) => [String(index), describe(item, anchors)]);
    part.value = part.children.map(([, { value }]) => value);
  } else if (isMap(node)) {
    part.children = node.items.map(({ key, value }) => [
      isScalar(key) ? (key.source ?? '') : '',
      describe(value, anchors),
    ]);
    part.value = Object.fromEntries(part.children.map(([key, { value }]) => [key, value]));
  } else {
    return part;
  }
  if (node.anchor) anchors.set(node.anchor, part);
  return part;
}

function sortScalars(roots: Part[]): { secret: Scalar[]; plain: Scalar[] } {
  const secret: Scalar[] = [];
  const plain: Scalar[] = [];
  const hidden = new Set<Part>();
  const visit = (part: Part, marks: Json | undefined): void => {
    if (hidden.has(part)) return;
    if (marks === true) hidden.add(part);
    if (marks === true && part.target) visit(part.target, true);
    if (part.scalar) (marks === true ? secret : plain).push(part.scalar);
    for (const [key, child] of part.children) {
      // A sentence that ends in "secret:" is a key to the parser.
      const isSentence = /\s\S+\s/.test(key);
      const inherited = marks === true || getChild(marks, key);
      visit(child, inherited || (!isSentence && markNamedSecrets(part.value, key)));
    }
  };
  for (const root of roots) visit(root, false);
  return { secret, plain };
}

/** Without its quotes, and without the line break that ends a block. */
function locateValue(text: string, { range, type }: Scalar): Span {
  const [start = 0, end = 0] = range ?? [];
  if (type === 'QUOTE_DOUBLE' || type === 'QUOTE_SINGLE') return [start + 1, end - 1];
  return [start, start + text.slice(start, end).trimEnd().length];
}

/** A string of several lines may be a script or a document of its own. */
function readLongString(text: string, scalar: Scalar): Layer[] {
  const { type = 'PLAIN' } = scalar;
  const [start, end] = locateValue(text, scalar);
  const firstBreak = text.slice(start, end).indexOf('\n');
  if (firstBreak < 0) return [];
  if (type === 'QUOTE_DOUBLE') return [cutLayer(text, [start, end], DOUBLE_QUOTED)];
  if (type === 'QUOTE_SINGLE') return [cutLayer(text, [start, end], SINGLE_QUOTED)];
  const body: Span = [type === 'PLAIN' ? start : start + firstBreak + 1, end];
  return [alignLayer(text, body, scalar.source ?? '')];
}

/** Without quotes, a string differs from what is written only in its white space. */
function alignLayer(outer: string, span: Span, text: string): Layer {
  const listVisible = (part: string): number[] =>
    listMatches(part, /\S/g).map(({ index }) => index);
  let positions: [inner: number[], written: number[]] | undefined;
  return {
    span,
    text,
    locate([start, end]) {
      const [inner, written] = (positions ??= [
        listVisible(text),
        listVisible(outer.slice(...span)),
      ]);
      const first = written[findLastAtMost(inner, start - 1) + 1];
      const last = written[findLastAtMost(inner, end - 1)];
      return first === undefined || last === undefined
        ? span
        : [span[0] + first, span[0] + last + 1];
    },
  };
}
