import { literal, type Block, type Body, type Expression } from './expression.ts';

/** JSON does not tell a block from an attribute, so the blocks are listed, with their labels. */
const LABELS: Record<string, Record<string, number>> = {
  file: { terraform: 0, locals: 0, module: 1, variable: 1, resource: 2, data: 2 },
  terraform: { backend: 1, cloud: 0 },
  backend: { workspaces: 0 },
  cloud: { workspaces: 0 },
};

/** Reads `.tf.json` or `.tfvars.json`. Returns undefined for text that is not a JSON object. */
export function parseJsonSyntax(text: string, kind: 'file' | 'variables'): Body | undefined {
  try {
    const value: unknown = JSON.parse(text.replace(/^\uFEFF/, ''));
    return typeof value === 'object' && value !== null ? toBody(value, kind) : undefined;
  } catch {
    return undefined;
  }
}

function toBody(value: object, kind: string): Body {
  const body: Body = { attributes: new Map(), blocks: [] };
  for (const [key, item] of Object.entries(value)) {
    const labels = LABELS[kind]?.[key];
    if (typeof labels === 'number') body.blocks.push(...labelled(item, key, [], labels));
    else body.attributes.set(key, toExpression(item));
  }
  return body;
}

function labelled(value: unknown, type: string, labels: string[], wanted: number): Block[] {
  if (Array.isArray(value)) return value.flatMap((item) => labelled(item, type, labels, wanted));
  if (typeof value !== 'object' || value === null) return [];
  if (labels.length === wanted) return [{ type, labels, ...toBody(value, type) }];
  return Object.entries(value).flatMap(([label, item]) =>
    labelled(item, type, [...labels, label], wanted),
  );
}

function toExpression(value: unknown): Expression {
  if (Array.isArray(value)) return { kind: 'other', items: value.map(toExpression) };
  if (value === null) return { kind: 'other', items: [] };
  if (typeof value === 'object') {
    const entries = Object.entries(value).map(([key, item]) => [key, toExpression(item)] as const);
    return { kind: 'object', entries: new Map(entries) };
  }
  if (typeof value !== 'string') return literal(JSON.stringify(value));
  if (!value.includes('${')) return literal(value);
  const items = value
    .split(/\$\{([^}]*)\}/)
    .map((part, index): Expression =>
      index % 2 ? { kind: 'reference', name: part } : literal(part),
    );
  return { kind: 'template', items };
}
