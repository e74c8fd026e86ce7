import { Language, Parser, type TreeCursor } from 'web-tree-sitter';
import { literal, type Block, type Body, type Expression, type Span } from './expression.ts';

/** A file that the grammar rejects still gives what could be made out, with `valid: false`. */
export interface ParsedFile {
  body: Body;
  valid: boolean;
}

export type HclParser = (text: string) => ParsedFile;

export async function createHclParser(
  runtime: Uint8Array,
  grammar: Uint8Array,
): Promise<HclParser> {
  await Parser.init({ wasmBinary: runtime });
  const parser = new Parser().setLanguage(await Language.load(grammar));
  return (text) => {
    const tree = parser.parse(text);
    if (!tree) throw new Error('The HCL parser has no grammar.');
    const cursor = tree.walk();
    try {
      return { body: toBody(copyNode(cursor, text).children), valid: !tree.rootNode.hasError };
    } finally {
      cursor.delete();
      tree.delete();
    }
  };
}

/** A node of the syntax tree. Each look at the parser's own nodes is a call into WebAssembly, so they are copied out once. */
interface Node {
  type: string;
  start: number;
  end: number;
  text: string;
  children: Node[];
}

/** The grammar's names for nodes that carry meaning. The rest is punctuation and comments. */
const MEANINGFUL =
  /^template_for_start$|^(?!comment$)(ERROR|[a-z]+(_[a-z]+)*)(?<!_start|_end|^for|^in|^if|^else|^endif|^endfor)$/;
const LEAVES = new Set([
  'identifier',
  'string_lit',
  'numeric_lit',
  'bool_lit',
  'null_lit',
  'variable_expr',
  'get_attr',
]);

function copyNode(cursor: TreeCursor, source: string, type = cursor.nodeType): Node {
  const { startIndex: start, endIndex: end } = cursor;
  const children: Node[] = [];
  if (!LEAVES.has(type) && cursor.gotoFirstChild()) {
    do {
      const childType = cursor.nodeType;
      if (MEANINGFUL.test(childType)) children.push(copyNode(cursor, source, childType));
    } while (cursor.gotoNextSibling());
    cursor.gotoParent();
  }
  return { type, start, end, text: source.slice(start, end), children };
}

function toBody(
  nodes: Node[],
  body: Body = { attributes: new Map(), spans: new Map(), blocks: [] },
): Body {
  for (const node of nodes) {
    const [name, ...value] = node.children;
    if (node.type === 'body' || node.type === 'ERROR') toBody(node.children, body);
    else if (node.type === 'block') body.blocks.push(toBlock(node));
    else if (node.type === 'attribute' && name) {
      body.attributes.set(name.text, toExpression(value));
      body.spans?.set(name.text, [value[0]?.start ?? node.start, node.end]);
    } else if (node.type !== 'identifier') {
      // What is left over from a part that did not parse may still name files.
      body.attributes.set(`#${node.start}`, toTerm(node));
    }
  }
  return body;
}

function toBlock({ children, start, text: source }: Node): Block {
  const isHeader = ({ type }: Node): boolean => type === 'identifier' || type === 'string_lit';
  const [type = '', ...labels] = children.filter(isHeader).map(({ text }) => unquote(text));
  return {
    type,
    labels,
    text: source,
    start,
    ...toBody(children.filter((child) => !isHeader(child))),
  };
}

/** The grammar lists `a.b[0] + c` flat, as `a`, `.b`, `[0]` and `c`. This joins each step to the term before it. */
function toExpression(nodes: Node[]): Expression {
  const terms: Expression[] = [];
  for (const node of nodes) {
    const isStep = node.type === 'get_attr' || node.type === 'index' || node.type === 'splat';
    const previous = isStep ? terms.pop() : undefined;
    terms.push(previous ? addStep(previous, node) : toTerm(node));
  }
  const [only] = terms;
  return only && terms.length === 1 ? only : { kind: 'other', items: terms };
}

function addStep(term: Expression, step: Node): Expression {
  const key = step.type === 'get_attr' ? literal(step.text.slice(1).trim()) : toIndex(step);
  if (term.kind !== 'reference') return { kind: 'call', name: 'lookup', items: [term, key] };
  if (key.kind === 'literal') return { ...term, steps: [...term.steps, key.text] };
  return { ...term, steps: [...term.steps, undefined], items: [...term.items, key] };
}

function toIndex(step: Node): Expression {
  const inner = toExpression(step.children);
  return step.type === 'index' ? inner : { kind: 'other', items: [inner] };
}

function toTerm(node: Node): Expression {
  const { type, text, children } = node;
  switch (type) {
    case 'numeric_lit':
    case 'bool_lit':
    case 'template_literal':
      return literal(text);
    case 'string_lit':
      return literal(unescape(unquote(text)));
    case 'variable_expr':
      return { kind: 'reference', steps: [text], items: [] };
    case 'quoted_template':
      return toTemplate(node, node.start + 1, node.end - 1, unescape);
    case 'heredoc_template': {
      const [opening, closing] = children.filter((child) => child.type === 'heredoc_identifier');
      return toTemplate(
        node,
        opening?.end ?? node.start,
        closing?.start ?? node.end,
        unescapeMarkers,
      );
    }
    case 'function_call': {
      const args = children.find((child) => child.type === 'function_arguments')?.children ?? [];
      return {
        kind: 'call',
        name: text.slice(0, text.indexOf('(')).trim(),
        items: args.map(toTerm),
      };
    }
    case 'object':
      return {
        kind: 'object',
        entries: new Map(children.flatMap(toEntries)),
        spans: new Map(children.flatMap(toSpan)),
      };
    case 'tuple':
    case 'conditional':
      return { kind: type, items: children.map(toTerm) };
    case 'binary_operation':
      return toOperation(node);
    case 'unary_operation':
    case 'for_expr':
      return { kind: 'other', items: [toExpression(children)] };
    default:
      return toExpression(children);
  }
}

/** The operator is no node of its own, so it is taken from the text between the terms. */
function toOperation({ start, text, children }: Node): Expression {
  const between = children
    .slice(1)
    .map((child, at) => text.slice((children[at]?.end ?? start) - start, child.start - start))
    .join('')
    .replace(/[()\s]/g, '');
  const operation = toExpression(children);
  return operation.kind === 'other' && (between === '==' || between === '!=')
    ? { ...operation, comparison: between }
    : operation;
}

/** The grammar drops the spaces around interpolations, so the text between them is taken from the source. */
function toTemplate(
  node: Node,
  start: number,
  end: number,
  decode: (text: string) => string,
): Expression {
  const items: Expression[] = [];
  let at = start;
  const addText = (upTo: number): void => {
    if (upTo > at) items.push(literal(decode(node.text.slice(at - node.start, upTo - node.start))));
  };
  for (const part of node.children) {
    if (part.type === 'template_literal' || part.type === 'heredoc_identifier') continue;
    addText(part.start);
    const inner = toExpression(part.children.filter(({ type }) => type !== 'strip_marker'));
    items.push(part.type === 'template_interpolation' ? inner : { kind: 'other', items: [inner] });
    at = part.end;
  }
  addText(end);
  return { kind: 'template', items };
}

/** A key that is computed is kept as an entry of its own, since it may name an output or a file. */
function toEntries({ children: [key, value] }: Node): [string, Expression][] {
  if (!key || !value) return [];
  const entry: [string, Expression] = [unquote(key.text), toTerm(value)];
  return /^("[^$]*"|[\w-]+)$/.test(key.text) ? [entry] : [entry, [`#${key.start}`, toTerm(key)]];
}

function toSpan({ children: [key, value] }: Node): [string, Span][] {
  return key && value ? [[unquote(key.text), [value.start, value.end]]] : [];
}

function unquote(text: string): string {
  return text.replace(/^"|"$/g, '');
}

const ESCAPES: Record<string, string> = { n: '\n', r: '\r', t: '\t' };

function unescape(text: string): string {
  const plain = text.replace(
    /\\(?:u([\da-fA-F]{4})|(.))/g,
    (_, hex: string | undefined, character: string) =>
      hex ? String.fromCharCode(parseInt(hex, 16)) : (ESCAPES[character] ?? character),
  );
  return unescapeMarkers(plain);
}

/** `$${` and `%%{` stand for a plain `${` and `%{`. */
function unescapeMarkers(text: string): string {
  return text.replace(/([$%])\1\{/g, '$1{');
}
