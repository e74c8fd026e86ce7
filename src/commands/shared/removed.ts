// The code that a retired stack is destroyed with.

import type { GitHub } from '../../adapters/github/github.ts';
import type { Pull } from '../../core/events/pull.ts';
import { isConfiguration, PathIndex } from '../../core/stacks/paths.ts';
import type { RemovedStack } from '../../core/stacks/removed.ts';
import { listStacksIn } from '../../core/stacks/settings/stack-list.ts';
import { findGeneratingStackFile } from '../../core/stacks/terragrunt/stack-file.ts';
import { readSettingsAt } from './changes.ts';
import { listCommitsBeforeMerge } from './rules.ts';

/** The last commit of the base branch that can have the code of the stacks which a pull request takes away. */
export async function findRetirementRef(
  github: GitHub,
  pull: Pull,
  baseTip: string | undefined,
): Promise<string> {
  const beforeMerge = pull.state === 'merged' ? await listCommitsBeforeMerge(github, pull) : [];
  return beforeMerge[0] ?? baseTip ?? pull.baseSha;
}

/** Leaves out the stacks that were gone at `ref` already. Whatever took them away first retires them. */
export async function keepThoseAt(
  github: GitHub,
  ref: string,
  removed: RemovedStack[],
): Promise<RemovedStack[]> {
  if (!removed.some(({ fate }) => fate === 'destroyed')) return removed;
  const [tree, file] = [await github.listTree(ref), await readSettingsAt(github, ref)];
  const index = tree && new PathIndex([...tree.keys()]);
  const hasCode = (directory: string): boolean =>
    !index ||
    index.filesIn(directory).some(isConfiguration) ||
    findGeneratingStackFile(index, directory) !== undefined;
  const isThere = ({ directory, environment }: RemovedStack): boolean =>
    hasCode(directory) &&
    (!file || listStacksIn(file, directory).some((it) => it.environment === environment));
  return removed.filter((stack) => stack.fate !== 'destroyed' || isThere(stack));
}
