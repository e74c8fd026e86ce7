// What discovery could not be sure of, in words.
import { unique } from '../collections.ts';
import { code, codeList } from '../markdown.ts';
import { Failure } from '../outcome.ts';
import { listDeclaredUnits } from './roots.ts';
import { SETTINGS_FILE } from './settings/settings-file.ts';
import type { SourceTree } from './source-tree.ts';
import type { StackCode } from './stack.ts';
import type { TerragruntAnswer } from './terragrunt/answers.ts';

/** For files that git tracks and the checkout lacks. Taking them for empty would drop stacks, or plan to destroy their resources. */
export function missingFiles(paths: string[]): Failure {
  return new Failure({
    reason: 'bad-input',
    cause: `The checkout lacks ${codeList(paths)}, which git tracks. That happens with a sparse checkout, and Planseal cannot tell what is in those files.`,
    next: 'Add their directories to `sparse-checkout` in this job’s `actions/checkout` step, or remove that setting, and commit that.',
  });
}

export function describeTerragruntGaps(
  tree: SourceTree,
  answer: TerragruntAnswer | undefined,
  affected: StackCode[],
): string[] {
  if (answer?.kind !== 'unavailable') return [];
  const unlisted = listDeclaredUnits(tree).filter(({ directory }) => directory === undefined);
  const files = unique(unlisted.flatMap(({ stackFiles }) => stackFiles[0]?.path ?? []));
  return [
    affected.some(({ unit }) => unit) &&
      `Terragrunt was not asked, because ${answer.why}. So every unit that may be affected is listed, and their order may be incomplete.`,
    files.length > 0 &&
      `**Some units of ${codeList(files)} are not listed, and will not be planned.** Only Terragrunt can tell which they are, and it was not asked, because ${answer.why}.`,
  ].filter((note) => note !== false);
}

export function describeUncertainties(
  { directory, uncertainties }: StackCode,
  hasUnknownUpstream: boolean,
): string[] {
  return [
    uncertainties.length > 0 &&
      `${code(directory)} is included to be safe: ${codeList(uncertainties)}.`,
    hasUnknownUpstream &&
      `${code(directory)} depends on a stack that its code does not clearly name, so its wave may be too low. To settle that, add ${code(`- { dirs: ${directory}, after: STACK }`)} under \`stacks\` in ${code(SETTINGS_FILE)}.`,
  ].filter((note) => note !== false);
}
