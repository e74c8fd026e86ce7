// Which outputs of another stack the code reads. A change to any other does not make its plan stale.
import { unique } from '../collections.ts';
import {
  allExpressions,
  descendants,
  type Expression,
  findBlocks,
  isLiteral,
  type Reference,
} from './expression.ts';
import { parsedBodies, type SourceFile, type SourceTree } from './source-tree.ts';
import type { StackCode } from './stack.ts';

/** Finds `reference`, such as `dependency.vpc`, in the files. Returns null when they may read every output. */
export function findUsedOutputs(files: SourceFile[], reference: string[]): string[] | null {
  if (files.some(({ valid }) => !valid)) return null;
  const expressions = files.flatMap(({ body }) => [...allExpressions(body)]);
  // `read_terragrunt_config(…).dependency` is no reference, and where it leads is not followed.
  if (expressions.some((it) => it.kind === 'call' && isLiteral(it.items[1], reference[0] ?? ''))) {
    return null;
  }
  const names = expressions
    .filter((expression) => expression.kind === 'reference')
    .flatMap(({ steps }) => outputsInReference(steps, reference));
  return names.every((name) => name !== undefined) ? unique(names) : null;
}

/** Empty when the steps lead elsewhere. Holds undefined when they do not come down to one output. */
export function outputsInReference(
  steps: Reference['steps'],
  reference: string[],
): (string | undefined)[] {
  // Terragrunt reaches an included file's dependencies through a prefix, such as `include.root`.
  const start = steps.indexOf(reference[0]);
  if (start < 0) return [];
  const own = steps.slice(start);
  if (reference.some((step, index) => (own[index] ?? step) !== step)) return [];
  // With `count` or `for_each`, an instance's key comes before `outputs`.
  const rest = own.slice(reference.length);
  const outputs = rest.slice(0, 2).lastIndexOf('outputs');
  return [outputs < 0 ? undefined : rest[rest[0] === 'outputs' ? 1 : 2]];
}

/** The outputs without which the code cannot be planned: those that it reads from `source` outside `try` and `can`, and that have no default. */
export function findRequiredOutputs(files: SourceFile[], source: string): string[] {
  const bodies = parsedBodies(files);
  const blocks = [...findBlocks(bodies, 'data'), ...findBlocks(bodies, 'dependency')].filter(
    ({ labels }) => labels.at(-1) === source,
  );
  if (
    blocks.some(({ attributes }) => attributes.has('defaults') || attributes.has('mock_outputs'))
  ) {
    return [];
  }
  const expressions = bodies.flatMap((body) => [...allExpressions(body)]);
  const mayBeSkipped = (it: Expression): boolean =>
    it.kind === 'conditional' || (it.kind === 'call' && ['try', 'can'].includes(it.name));
  const guarded = new Set(expressions.filter(mayBeSkipped).flatMap((it) => [...descendants(it)]));
  const names = expressions
    .filter((expression) => expression.kind === 'reference')
    .filter((reference) => !guarded.has(reference))
    .flatMap(({ steps }) =>
      ['terraform_remote_state', 'dependency'].flatMap((type) =>
        outputsInReference(steps, [type, source]),
      ),
    );
  return unique(names.filter((name) => name !== undefined));
}

export function listDeclaredOutputs(tree: SourceTree, { sourceDirectory }: StackCode): string[] {
  return findBlocks(parsedBodies(tree.moduleFiles(sourceDirectory)), 'output').flatMap(
    ({ labels }) => labels,
  );
}
