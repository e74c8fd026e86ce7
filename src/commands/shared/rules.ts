// Reads the versions of the settings file and of CODEOWNERS that a plan is judged by.
// `config/rule-history.ts` says why there are several.
import type { Checkout } from '../../adapters/git/checkout.ts';
import { listBranchMoves } from '../../adapters/github/activity.ts';
import { GitHub } from '../../adapters/github/client.ts';
import { readFileAt, readFirstParent } from '../../adapters/github/commits.ts';
import { readRepository } from '../../adapters/github/runs.ts';
import { unique } from '../../core/collections.ts';
import { namesCodeOwners } from '../../core/config/approval.ts';
import {
  CODE_OWNERS_FILES,
  parseCodeOwners,
  resolveOwners,
  type OwnersRule,
} from '../../core/config/code-owners.ts';
import {
  listStackVersions,
  type RuleHistory,
  type SettingsVersion,
} from '../../core/config/rule-history.ts';
import { NO_SETTINGS_FILE, SETTINGS_FILE } from '../../core/config/settings-file.ts';
import type { Settings } from '../../core/config/settings.ts';
import type { ListedStack } from '../../core/config/stack-list.ts';
import type { Rules } from '../../core/config/stack-spec.ts';
import type { BranchMove } from '../../core/gate/pushes.ts';
import type { Target } from '../../core/lifecycle/target.ts';
import {
  listMovedDirectories,
  mayEdit,
  type ChangedFiles,
} from '../../core/stacks/changed-files.ts';
import type { Pull } from '../../core/trigger/pull.ts';
import { readSettingsAt } from './changes.ts';

/** `changes` are the pull request's. */
export async function readRuleHistory(
  github: GitHub,
  { pull, base }: Pick<Target, 'pull' | 'base'>,
  changes: ChangedFiles | undefined,
): Promise<RuleHistory> {
  const { defaultBranch } = await readRepository(github);
  const editsRules = pull && mayEdit(changes, [SETTINGS_FILE, ...CODE_OWNERS_FILES]);
  const isMerged = pull?.state === 'merged';

  // A bare name could be a tag's, which any writer can make.
  const readBranch = async (branch: string): Promise<SettingsVersion> => {
    const ref = `refs/heads/${branch}`;
    // A file that does not parse waives nothing. The built-in rules can be met, so it does not block its own repair.
    const file = (await readSettingsAt(github, ref)) ?? NO_SETTINGS_FILE;
    return { file, ref, holdsPull: Boolean(isMerged && editsRules && branch === base) };
  };
  const versions: RuleHistory['versions'] = [await readBranch(defaultBranch)];
  if (pull && pull.base !== defaultBranch) versions.push(await readBranch(pull.base));

  for (const ref of isMerged && editsRules ? await listCommitsBeforeMerge(github, pull) : []) {
    const file = await readSettingsAt(github, ref);
    if (file) versions.push({ file, ref, holdsPull: false });
  }
  return {
    defaultBranch,
    versions,
    ownRef: editsRules && !isMerged ? pull.head : `refs/heads/${base ?? defaultBranch}`,
    moved: pull ? listMovedDirectories(changes) : [],
  };
}

/**
 * The base branch as it was just before a pull request merged. The branch's activity says so exactly.
 * Without that, a merge by rebase has an unknown number of commits, so the last base that the pull
 * request itself knew counts too.
 */
export async function listCommitsBeforeMerge(github: GitHub, pull: Pull): Promise<string[]> {
  const { base, baseSha, mergeCommit } = pull;
  if (mergeCommit === undefined) return [baseSha];
  const isMerge = ({ kind, after }: BranchMove): boolean =>
    kind === 'merge' && after === mergeCommit;
  const merge = (await listBranchMoves(github, base, () => true)).find(isMerge);
  if (merge) return [merge.before];
  return unique([(await readFirstParent(github, mergeCommit)) ?? baseSha, baseSha]);
}

/** All the rules that a stack's plans must pass. */
export interface StackRules {
  /** The checkout's. */
  own: Rules;
  /** Those of the other versions, where they differ. */
  others: Rules[];
}

/** Returns a function that gives the rules of any of these stacks, with their code owners filled in. */
export async function readStackRules(
  github: GitHub,
  { tree }: Pick<Checkout, 'tree'>,
  { file, readSpecOf }: Pick<Settings, 'file' | 'readSpecOf'>,
  history: RuleHistory,
  stacks: ListedStack[],
): Promise<(stack: ListedStack) => StackRules> {
  // A rule with a wrong value reads as its default, so the others still hold.
  const readRules = (stack: ListedStack): Rules => readSpecOf(stack).spec.rules;
  const listOthers = (stack: ListedStack): { stack: ListedStack; ref: string }[] =>
    listStackVersions(file, history, stack).map((it) => ({ stack: it.stack, ref: it.version.ref }));

  const owners = new Map<string, OwnersRule[]>();
  for (const own of stacks) {
    for (const { stack, ref } of [{ stack: own, ref: history.ownRef }, ...listOthers(own)]) {
      if (!owners.has(ref) && namesCodeOwners(readRules(stack).approval)) {
        owners.set(ref, await readCodeOwners(github, ref));
      }
    }
  }

  const withOwners = (stack: ListedStack, ref: string): Rules => {
    const rules = readRules(stack);
    const approval = resolveOwners(
      rules.approval,
      stack.directory,
      owners.get(ref) ?? [],
      tree.index,
    );
    return { ...rules, approval };
  };
  return (stack) => {
    const own = withOwners(stack, history.ownRef);
    const others = listOthers(stack).map((it) => withOwners(it.stack, it.ref));
    const distinct = new Map(others.map((rules) => [JSON.stringify(rules), rules]));
    distinct.delete(JSON.stringify(own));
    return { own, others: [...distinct.values()] };
  };
}

async function readCodeOwners(github: GitHub, ref: string): Promise<OwnersRule[]> {
  for (const path of CODE_OWNERS_FILES) {
    const text = await readFileAt(github, ref, path);
    if (text !== undefined) return parseCodeOwners(text);
  }
  return [];
}
