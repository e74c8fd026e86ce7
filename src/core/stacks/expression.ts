/** As much of an HCL expression as can matter without running the tool. */
export type Expression =
  | { kind: 'literal'; text: string }
  | { kind: 'template'; items: Expression[] }
  | { kind: 'reference'; name: string }
  | { kind: 'call'; name: string; items: Expression[] }
  | { kind: 'object'; entries: Map<string, Expression> }
  | { kind: 'other'; items: Expression[] };

export interface Body {
  attributes: Map<string, Expression>;
  blocks: Block[];
}

export interface Block extends Body {
  type: string;
  labels: string[];
}

export interface Bindings {
  reference(name: string): Expression | undefined;
  call?(name: string, args: string[]): string | undefined;
}

const MAX_DEPTH = 16;

export function literal(text: string): Expression {
  return { kind: 'literal', text };
}

/** The expression's value as a string, or undefined when only the tool can know it. */
export function evaluate(
  expression: Expression | undefined,
  bindings: Bindings,
  depth = 0,
): string | undefined {
  if (!expression || depth > MAX_DEPTH) return undefined;
  const all = (items: Expression[]): string[] | undefined => {
    const values = items.map((item) => evaluate(item, bindings, depth + 1));
    return values.every((value) => value !== undefined) ? values : undefined;
  };
  switch (expression.kind) {
    case 'literal':
      return expression.text;
    case 'template':
      return all(expression.items)?.join('');
    case 'reference':
      return evaluate(bindings.reference(expression.name), bindings, depth + 1);
    case 'call': {
      const args = all(expression.items);
      return args && bindings.call?.(expression.name, args);
    }
    default:
      return undefined;
  }
}

/** The expression and everything inside it. */
export function* descendants(expression: Expression): Generator<Expression> {
  yield expression;
  if (expression.kind === 'literal' || expression.kind === 'reference') return;
  const children = expression.kind === 'object' ? expression.entries.values() : expression.items;
  for (const child of children) yield* descendants(child);
}

export function* allExpressions(body: Body): Generator<Expression> {
  for (const expression of body.attributes.values()) yield* descendants(expression);
  for (const block of body.blocks) yield* allExpressions(block);
}

export function findBlocks(bodies: Body[], type: string): Block[] {
  return bodies.flatMap((body) => body.blocks.filter((block) => block.type === type));
}

export function isLiteral(expression: Expression | undefined, text: string): boolean {
  return expression?.kind === 'literal' && expression.text === text;
}

/** The value of `local.NAME` among these bodies. */
export function findLocal(bodies: Body[], name: string): Expression | undefined {
  return findBlocks(bodies, 'locals')
    .map((block) => block.attributes.get(name))
    .find(Boolean);
}
