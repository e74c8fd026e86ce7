// Reads the versions of the settings file and of CODEOWNERS that a plan is judged by.
// `core/stacks/settings/rule-history.ts` says why there are several.
import type { Checkout } from '../../adapters/git/checkout.ts';
import type { Comparison } from '../../adapters/github/commits.ts';
import type { GitHub } from '../../adapters/github/github.ts';
import type { BranchMove } from '../../core/approval/pushes.ts';
import { unique } from '../../core/collections.ts';
import type { CheckedOutCommit } from '../../core/events/access.ts';
import type { Pull } from '../../core/events/pull.ts';
import type { Snapshot } from '../../core/ledger/snapshot.ts';
import {
  type ChangedFiles,
  listMovedDirectories,
  mayEdit,
} from '../../core/stacks/changed-files.ts';
import { type ApprovalPolicy, namesCodeOwners } from '../../core/stacks/settings/approval.ts';
import {
  CODE_OWNERS_FILES,
  type OwnersRule,
  parseCodeOwners,
  resolveOwners,
} from '../../core/stacks/settings/code-owners.ts';
import {
  listStackVersions,
  type RuleHistory,
  type SettingsVersion,
} from '../../core/stacks/settings/rule-history.ts';
import { NO_SETTINGS_FILE, SETTINGS_FILE } from '../../core/stacks/settings/settings-file.ts';
import type { Settings } from '../../core/stacks/settings/settings.ts';
import type { ListedStack } from '../../core/stacks/settings/stack-list.ts';
import type { Rules } from '../../core/stacks/settings/stack-spec.ts';
import type { Job } from '../job/services.ts';
import { readChanges, readSettingsAt } from './changes.ts';
import { onceForTips } from './pulls.ts';

/** `changes` are the pull request's. */
async function readRuleHistory(
  github: GitHub,
  { pull, base, baseTip, defaultBranch, defaultTip }: Snapshot,
  changes: ChangedFiles | undefined,
): Promise<RuleHistory> {
  const editsRules = pull && mayEdit(changes, [SETTINGS_FILE, ...CODE_OWNERS_FILES]);
  const isMerged = pull?.state === 'merged';

  const readBranch = async (branch: string, ref: string): Promise<SettingsVersion> => {
    // A file that does not parse waives nothing. The built-in rules can be met, so it does not block its own repair.
    const file = (await readSettingsAt(github, ref)) ?? NO_SETTINGS_FILE;
    return { file, ref, holdsPull: Boolean(isMerged && editsRules && branch === base) };
  };
  const versions: RuleHistory['versions'] = [await readBranch(defaultBranch, defaultTip)];
  if (pull && pull.base !== defaultBranch) {
    versions.push(await readBranch(pull.base, baseTip ?? pull.baseSha));
  }

  for (const ref of isMerged && editsRules ? await listCommitsBeforeMerge(github, pull) : []) {
    const file = await readSettingsAt(github, ref);
    if (file) versions.push({ file, ref, holdsPull: false });
  }
  return {
    defaultBranch,
    versions,
    ownRef: editsRules && !isMerged ? pull.head : (baseTip ?? defaultTip),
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
  const merge = (await github.listBranchMoves(base, 'latest')).find(isMerge);
  if (merge) return [merge.before];
  return unique([(await github.readFirstParent(mergeCommit)) ?? baseSha, baseSha]);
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
    const text = await github.readFile(ref, path);
    if (text !== undefined) return parseCodeOwners(text);
  }
  return [];
}

/** The checkout's approval rules, and then those of the other versions. */
export function listPolicies({ own, others }: StackRules): [ApprovalPolicy, ...ApprovalPolicy[]] {
  return [own.approval, ...others.map(({ approval }) => approval)];
}

/** What the rules of a pull request's stacks are read from. */
export async function readChangesAndRules(
  job: Job,
  snapshot: Snapshot,
  checkout: CheckedOutCommit,
): Promise<{ changes: Comparison | undefined; history: RuleHistory }> {
  return onceForTips(job, snapshot, ['rules', checkout.head], async () => {
    const changes = await readChanges(job, snapshot.pull, checkout);
    return { changes, history: await readRuleHistory(job.github, snapshot, changes) };
  });
}
