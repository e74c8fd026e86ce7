// What discovery could not be sure of, in words.
import { unique } from '../collections.ts';
import { code, codeList } from '../markdown.ts';
import { Failure } from '../outcome.ts';
import { type FoundStack, listDeclaredUnits } from './roots.ts';
import { SETTINGS_FILE } from './settings/settings-file.ts';
import type { SourceTree } from './source-tree.ts';
import type { StackCode } from './stack.ts';
import type { TerragruntAnswer } from './terragrunt/answers.ts';
import type { Upstreams } from './upstreams.ts';
import { listDeclaredOutputs } from './used-outputs.ts';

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

export function describeUncertainties({ directory, uncertainties }: StackCode): string[] {
  return uncertainties.length > 0
    ? [`${code(directory)} is included to be safe: ${codeList(uncertainties)}.`]
    : [];
}

/** For each stack whose code does not show an upstream: when the change affects that stack, or one that has an output which it uses. */
export function describeUnplacedReads(
  tree: SourceTree,
  stacks: FoundStack[],
  affected: FoundStack[],
  upstreams: Map<string, Upstreams>,
): string[] {
  const readers = stacks.filter(
    ({ listed }) => upstreams.get(listed.name)?.unplaced !== undefined && listed.after.length === 0,
  );
  const offers = (readers.length > 0 ? unique(affected.map(({ stackCode }) => stackCode)) : []).map(
    (stackCode) => ({ from: stackCode.directory, outputs: listDeclaredOutputs(tree, stackCode) }),
  );
  const isAffected = new Set(affected.map(({ listed }) => listed.directory));

  const notes = readers.flatMap(({ listed: { name, directory } }) => {
    const settle = (upstream: string): string =>
      `To settle that, add ${code(`- { dirs: ${directory}, after: ${upstream} }`)} under \`stacks\` in ${code(SETTINGS_FILE)}.`;
    const lead = `${code(directory)} depends on a stack that its code does not clearly name`;
    if (isAffected.has(directory)) return `${lead}, so its wave may be too low. ${settle('STACK')}`;
    const used = upstreams.get(name)?.unplaced;
    const { from } =
      offers.find(({ outputs }) => outputs.some((it) => used?.includes(it) ?? true)) ?? {};
    return from === undefined
      ? []
      : `${lead}. If that is ${code(from)}, it may need a new plan after this change, and gets none. ${settle(from)}`;
  });
  return unique(notes);
}
