// The layout with a workspace for each environment. Only the backend knows the workspaces, but code
// that tells them apart has to name them.
import { unique } from '../../collections.ts';
import {
  allExpressions,
  type Body,
  childExpressions,
  type Expression,
  findBlocks,
  findLocal,
} from '../../stacks/expression.ts';
import { parsedBodies, type SourceTree } from '../../stacks/source-tree.ts';

/** Undefined when the root module does not look at its workspace. Empty when it does, and names none. */
export function listWorkspaces(tree: SourceTree, directory: string): string[] | undefined {
  const bodies = parsedBodies(tree.moduleFiles(directory));
  const expressions = bodies.flatMap((body) => [...allExpressions(body)]);
  const isWorkspace = (expression: Expression): boolean =>
    refersToWorkspace(expression) || refersToWorkspace(lookUp(bodies, expression));
  if (!expressions.some(refersToWorkspace)) return undefined;

  const listNamed = (expression: Expression): string[] => {
    const items = childExpressions(expression);
    if (!items.some(isWorkspace)) return [];
    if (expression.kind === 'other' && expression.comparison) return items.flatMap(listNames);
    if (expression.kind === 'reference') return listNames(lookUp(bodies, expression, true));
    const [first] = items;
    const takesCollection =
      expression.kind === 'call' && /^(lookup|contains)$/.test(expression.name);
    return takesCollection && first ? listNames(lookUp(bodies, first) ?? first) : [];
  };
  return unique(expressions.flatMap(listNamed)).filter((name) => /^\w[\w.-]*$/.test(name));
}

function refersToWorkspace(expression: Expression | undefined): boolean {
  return expression?.kind === 'reference' && expression.steps.join('.') === 'terraform.workspace';
}

/** The value of a local or a variable's default. With `toIndex`, the one that a computed key is then looked up in. */
function lookUp(bodies: Body[], reference: Expression, toIndex = false): Expression | undefined {
  if (reference.kind !== 'reference') return undefined;
  const { steps } = reference;
  const [kind, name = '', ...keys] = toIndex ? steps.slice(0, steps.indexOf(undefined)) : steps;
  const declared = findBlocks(bodies, 'variable').find(({ labels }) => labels[0] === name);
  const starts: Partial<Record<string, Expression>> = {
    local: findLocal(bodies, name),
    var: declared?.attributes.get('default'),
  };
  return keys.reduce(
    (outer, key) => (outer?.kind === 'object' ? outer.entries.get(key ?? '') : undefined),
    starts[kind ?? ''],
  );
}

/** A text, the items of a list, or the keys of a map. */
function listNames(expression: Expression | undefined): string[] {
  if (expression?.kind === 'literal') return [expression.text];
  if (expression?.kind === 'object') return [...expression.entries.keys()];
  return expression?.kind === 'tuple' ? expression.items.flatMap(listNames) : [];
}
