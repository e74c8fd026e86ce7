// What a stack's code says that the plan's JSON leaves out: `lifecycle` blocks, and function calls.
import { allExpressions, type Body, type Expression, findBlocks } from '../../stacks/expression.ts';
import { isModuleFile } from '../../stacks/paths.ts';
import { splitModule } from '../plan/configuration.ts';
import { splitInstance } from '../plan/instances.ts';
import type { ValuePath } from '../plan/value-paths.ts';

/** The parsed files of each module that `init` installed, by its key: '' for the root, or such as `app.db`. Override files come last. */
export type ModuleCode = Map<string, Body[]>;

/** A module's files, in the order in which the tool reads them. */
export function orderModuleFiles(names: string[]): string[] {
  const isOverride = (name: string): boolean => /(^|[/_])override\.(tf|tofu)(\.json)?$/.test(name);
  return names
    .filter(isModuleFile)
    .sort()
    .sort((a, b) => Number(isOverride(a)) - Number(isOverride(b)));
}

/** Terragrunt's hooks are among these. */
const BLOCKS_THAT_RUN = new Set(['provisioner', 'action', 'before_hook', 'after_hook']);

export function allBodies(code: ModuleCode): Body[] {
  return [...code.values()].flat();
}

function hasExpression(bodies: Body[], test: (expression: Expression) => boolean): boolean {
  return bodies.some((body) => [...allExpressions(body)].some(test));
}

export function callsFunction(bodies: Body[], name: string): boolean {
  return hasExpression(bodies, (it) => it.kind === 'call' && it.name === name);
}

export function usesAbsolutePaths(bodies: Body[]): boolean {
  return (
    callsFunction(bodies, 'abspath') ||
    hasExpression(bodies, (it) => it.kind === 'reference' && it.steps.join('.') === 'path.cwd')
  );
}

/** Whether the code starts a program, which may then read files that the code does not name. */
export function runsPrograms(bodies: Body[]): boolean {
  const hasBlock = ({ blocks }: Body): boolean =>
    blocks.some(
      (block) =>
        BLOCKS_THAT_RUN.has(block.type) ||
        (block.type === 'data' && block.labels[0] === 'external') ||
        hasBlock(block),
    );
  return bodies.some(hasBlock) || callsFunction(bodies, 'run_cmd');
}

/** The attributes in a resource's `ignore_changes`. The empty path stands for `all`. */
export function listIgnoredAttributes(code: ModuleCode, address: string): ValuePath[] {
  const { key, local } = splitModule(address);
  const [name] = splitInstance(local);
  const resources = findBlocks(code.get(key) ?? [], 'resource').filter(
    ({ labels }) => labels.join('.') === name,
  );
  return findBlocks(resources, 'lifecycle')
    .flatMap(({ attributes }) => attributes.get('ignore_changes') ?? [])
    .flatMap((list) => (list.kind === 'tuple' ? list.items : [list]))
    .flatMap((item): ValuePath[] => {
      if (item.kind === 'literal') return [item.text.split('.')];
      return item.kind === 'reference' ? [item.steps.filter((step) => step !== undefined)] : [];
    })
    .map((path) => (path.join() === 'all' ? [] : path));
}
