import { Language, Parser, type Node } from 'web-tree-sitter';
import { literal, type Block, type Body, type Expression } from './expression.ts';

/** Returns undefined for text that is not valid HCL. */
export type HclParser = (text: string) => Body | undefined;

/** Blocks that say nothing about a stack's shape. Their bodies are most of the text. */
const HEADER_ONLY = new Set(['resource', 'output', 'provider', 'check', 'validation']);

export async function createHclParser(
  runtime: Uint8Array,
  grammar: Uint8Array,
): Promise<HclParser> {
  await Parser.init({ wasmBinary: runtime });
  const parser = new Parser().setLanguage(await Language.load(grammar));
  return (text) => {
    const tree = parser.parse(text);
    if (!tree) return undefined;
    try {
      return tree.rootNode.hasError ? undefined : toBody(tree.rootNode.namedChildren);
    } finally {
      tree.delete();
    }
  };
}

function toBody(nodes: Node[]): Body {
  const body: Body = { attributes: new Map(), blocks: [] };
  for (const node of nodes.find(({ type }) => type === 'body')?.namedChildren ?? []) {
    if (node.type === 'block') body.blocks.push(toBlock(node));
    if (node.type !== 'attribute') continue;
    const [name, value] = significantChildren(node);
    if (name && value) body.attributes.set(name.text, toExpression(value));
  }
  return body;
}

function toBlock(node: Node): Block {
  const parts = node.namedChildren;
  const [type = '', ...labels] = parts
    .filter((part) => part.type === 'identifier' || part.type === 'string_lit')
    .map((part) => part.text.replace(/^"|"$/g, ''));
  return { type, labels, ...toBody(HEADER_ONLY.has(type) ? [] : parts) };
}

function significantChildren(node: Node): Node[] {
  return node.namedChildren.filter(({ type }) => !/^comment$|_(start|end|identifier)$/.test(type));
}

function toExpression(node: Node): Expression {
  const parts = significantChildren(node);
  const [first, second] = parts;
  switch (node.type) {
    case 'numeric_lit':
    case 'bool_lit':
      return literal(node.text);
    case 'template_literal':
      return literal(node.parent?.type === 'heredoc_template' ? node.text : unescaped(node.text));
    case 'string_lit':
      return literal(unescaped(node.text.slice(1, -1)));
    case 'quoted_template':
    case 'heredoc_template':
      return { kind: 'template', items: parts.map(toExpression) };
    case 'function_call':
      return {
        kind: 'call',
        name: first?.text ?? '',
        items: second ? significantChildren(second).map(toExpression) : [],
      };
    case 'object':
      return { kind: 'object', entries: new Map(parts.flatMap(toEntry)) };
    case 'tuple':
      return { kind: 'other', items: parts.map(toExpression) };
  }
  if (first?.type === 'variable_expr') return { kind: 'reference', name: node.text };
  return first && !second ? toExpression(first) : { kind: 'other', items: parts.map(toExpression) };
}

function toEntry(node: Node): [string, Expression][] {
  const [key, value] = significantChildren(node);
  return key && value ? [[key.text.replace(/^"|"$/g, ''), toExpression(value)]] : [];
}

const ESCAPES: Record<string, string> = { n: '\n', r: '\r', t: '\t' };

function unescaped(text: string): string {
  return text
    .replace(/\\(?:u([\da-fA-F]{4})|(.))/g, (_, hex: string | undefined, plain: string) =>
      hex ? String.fromCharCode(parseInt(hex, 16)) : (ESCAPES[plain] ?? plain),
    )
    .replace(/([$%])\1\{/g, '$1{');
}
