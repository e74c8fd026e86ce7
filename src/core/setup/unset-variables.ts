import { isAutomaticVarFile, resolveFrom } from '../stacks/paths.ts';
import type { SourceTree } from '../stacks/source-tree.ts';
import type { Variable } from '../stacks/stack.ts';
import type { SurveyedStack } from './survey.ts';

/**
 * The variables without a default that nothing in the repository sets, so that a plan would stop at them.
 * Empty where that cannot be told: Terragrunt, a build or a missing var file may set any.
 */
export function listUnsetVariables(
  tree: SourceTree,
  { listed, stackCode, spec }: SurveyedStack,
): Variable[] {
  const given = spec.args.variables;
  const paths = [
    ...tree.index.filesIn(listed.directory).filter(isAutomaticVarFile),
    ...given.flatMap((it) =>
      it.kind === 'file' ? (resolveFrom(listed.directory, it.file) ?? '') : [],
    ),
  ];
  const isReadable = (path: string): boolean => tree.index.hasFile(path) && tree.file(path).valid;
  if (stackCode.unit || spec.beforePlan || !paths.every(isReadable)) return [];

  const set = new Set([
    ...paths.flatMap((path) => [...tree.file(path).body.attributes.keys()]),
    ...given.flatMap((it) => (it.kind === 'value' ? it.name : [])),
    // An override file can give a variable its default.
    ...stackCode.variables.filter((it) => it.default).map(({ name }) => name),
  ]);
  return stackCode.variables.filter(
    ({ name }) => !set.has(name) && !(`TF_VAR_${name}` in listed.env),
  );
}
