import { isObject, jsonText, parseJson, type Json, type JsonObject } from '../json.ts';
import { literal, type Block, type Body, type Expression } from './expression.ts';
import type { HclParser, ParsedFile } from './hcl.ts';

/** JSON does not tell a block from an attribute, so the blocks are listed, with how many labels each has. */
const LABELS: Record<string, Record<string, number>> = {
  file: {
    terraform: 0,
    locals: 0,
    module: 1,
    variable: 1,
    output: 1,
    resource: 2,
    data: 2,
    removed: 0,
  },
  terraform: { backend: 1, cloud: 0 },
  backend: { workspaces: 0 },
  cloud: { workspaces: 0 },
  resource: { provisioner: 1 },
  removed: { provisioner: 1 },
};

/** Reads `.tf.json` or `.tfvars.json`. In the first, each string is an HCL template. */
export function parseJsonSyntax(
  text: string,
  kind: 'file' | 'variables',
  parseHcl: HclParser,
): ParsedFile {
  const value = parseJson(text.replace(/^\uFEFF/, ''));
  let valid = isObject(value);

  const readString = (string: string): Expression => {
    if (kind === 'variables' || !/[$%]\{/.test(string)) return literal(string);
    const heredoc = parseHcl(`value = <<END_OF_STRING\n${string}\nEND_OF_STRING\n`);
    valid &&= heredoc.valid;
    return trimTemplate(heredoc.body.attributes.get('value') ?? literal(string));
  };
  const body = toBody(isObject(value) ? value : {}, kind, readString);
  return { body, valid };
}

type ReadString = (text: string) => Expression;

function toBody(value: JsonObject, kind: string, readString: ReadString): Body {
  const body: Body = { attributes: new Map(), blocks: [] };
  for (const [key, item] of Object.entries(value)) {
    const labelCount = LABELS[kind]?.[key];
    if (typeof labelCount === 'number') {
      body.blocks.push(...toBlocks(item, key, [], labelCount, readString));
    } else body.attributes.set(key, jsonToExpression(item, readString));
  }
  return body;
}

function toBlocks(
  value: Json,
  type: string,
  labels: string[],
  labelCount: number,
  readString: ReadString,
): Block[] {
  if (Array.isArray(value)) {
    return value.flatMap((item) => toBlocks(item, type, labels, labelCount, readString));
  }
  if (!isObject(value)) return [];
  if (labels.length === labelCount) {
    const text = [type, ...labels.map(jsonText), jsonText(value)].join(' ');
    return [{ type, labels, text, ...toBody(value, type, readString) }];
  }
  return Object.entries(value).flatMap(([label, item]) =>
    toBlocks(item, type, [...labels, label], labelCount, readString),
  );
}

export function jsonToExpression(value: Json, readString: ReadString = literal): Expression {
  if (value === null) return { kind: 'other', items: [] };
  if (Array.isArray(value)) {
    return { kind: 'tuple', items: value.map((item) => jsonToExpression(item, readString)) };
  }
  if (isObject(value)) {
    const entries = Object.entries(value).map(
      ([key, item]) => [key, jsonToExpression(item, readString)] as const,
    );
    return { kind: 'object', entries: new Map(entries) };
  }
  return typeof value === 'string' ? readString(value) : literal(jsonText(value));
}

/** Takes off the two line ends that wrapping a string in a heredoc has added. */
function trimTemplate(template: Expression): Expression {
  if (template.kind !== 'template') return template;
  const items = template.items.map((item, index, all) => {
    if (item.kind !== 'literal') return item;
    return literal(item.text.slice(index === 0 ? 1 : 0, index === all.length - 1 ? -1 : undefined));
  });
  return { kind: 'template', items };
}
