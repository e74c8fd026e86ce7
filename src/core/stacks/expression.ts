/** As much of an HCL expression as can matter without running the tool. `items` are the expressions inside it. */
export type Expression =
  | { kind: 'literal'; text: string }
  /** `a.b["c"][d]` has the steps a, b, c and undefined, since only the tool knows `d`. */
  | { kind: 'reference'; steps: (string | undefined)[]; items: Expression[] }
  | { kind: 'call'; name: string; items: Expression[] }
  | { kind: 'object'; entries: Map<string, Expression>; spans?: Map<string, Span> }
  /** The items of a `conditional` are its condition and its two results. */
  | { kind: 'template' | 'tuple' | 'conditional'; items: Expression[] }
  /** `comparison` is set when it does no more than compare its two items. */
  | { kind: 'other'; items: Expression[]; comparison?: '==' | '!=' };

export type Reference = Extract<Expression, { kind: 'reference' }>;
export type Call = Extract<Expression, { kind: 'call' }>;

/** Where a value starts and ends in its file's text. A file in JSON gives none. */
export type Span = [start: number, end: number];

export interface Body {
  attributes: Map<string, Expression>;
  spans?: Map<string, Span>;
  blocks: Block[];
}

export interface Block extends Body {
  type: string;
  labels: string[];
  /** The block as it is written, and where that starts. */
  text: string;
  start?: number;
}

export function literal(text: string): Expression {
  return { kind: 'literal', text };
}

export function childExpressions(expression: Expression): Expression[] {
  if (expression.kind === 'literal') return [];
  return expression.kind === 'object' ? [...expression.entries.values()] : expression.items;
}

/** The expression and everything inside it. */
export function* descendants(expression: Expression): Generator<Expression> {
  yield expression;
  for (const child of childExpressions(expression)) yield* descendants(child);
}

/** Every expression of a body and its nested blocks, and everything inside those. */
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
