import { hash } from 'node:crypto';
import { join } from 'node:path';
import pMap from 'p-map';
import type { Checkout } from '../../adapters/git/checkout.ts';
import { type IndexEntries, SUBMODULE_MODE } from '../../adapters/git/git.ts';
import type { GitHub } from '../../adapters/github/github.ts';
import { readText } from '../../adapters/runner/machine.ts';
import { listNamedPaths } from '../../adapters/runner/policy.ts';
import type { Swap } from '../../adapters/runner/swap.ts';
import type { RunPolicies } from '../../adapters/terraform/plan/make-plan.ts';
import { unique } from '../../core/collections.ts';
import type { PolicyRun } from '../../core/envelope/plan-result.ts';
import type { Snapshot } from '../../core/ledger/snapshot.ts';
import { commitCode } from '../../core/markdown.ts';
import { Failure } from '../../core/outcome.ts';
import { type ChangedFiles, textBefore } from '../../core/stacks/changed-files.ts';
import { listStackVersions, type RuleHistory } from '../../core/stacks/settings/rule-history.ts';
import type { Settings } from '../../core/stacks/settings/settings.ts';
import {
  describeStack,
  type ListedStack,
  type StackPlace,
} from '../../core/stacks/settings/stack-list.ts';
import type { Services } from '../job/services.ts';
import { listCommitsBeforeMerge } from './rules.ts';
// A pull request must not be able to edit the policy that judges it. So while a policy of the base
// branch runs, the checkout's tracked files are as that branch has them without the pull request.

const DOWNLOADS_AT_ONCE = 4;

/** The base branch's files, and the content of those in which a checkout differs from it. */
export interface PolicyBase {
  tree: IndexEntries;
  swaps: Swap[];
}

export interface PolicySources {
  snapshot: Snapshot;
  /** What the pull request changes. */
  changes: ChangedFiles | undefined;
  history: RuleHistory;
  /** Set when `discover` has read them. */
  policyBases?: PolicyBase[];
}

export function createPolicyRunner(
  { github, terraform }: Services,
  checkout: Checkout,
  { file, readSpecOf }: Pick<Settings, 'file' | 'readSpecOf'>,
  sources: PolicySources,
  place: StackPlace,
): RunPolicies {
  const commandOf = (stack: ListedStack): string[] => readSpecOf(stack).spec.rules.policyCommand;
  const listed = describeStack(file, place);
  const own = commandOf(listed);
  const versions = listStackVersions(file, sources.history, place).map(({ stack, version }) => ({
    command: commandOf(stack),
    env: stack.env,
    holdsPull: version.holdsPull,
  }));

  return async ({ readJson, hasChanges, carried }) => {
    // An empty plan is not held to a policy that its pull request takes away, which may not be installed any more.
    const commands = [own, ...(hasChanges ? versions.map(({ command }) => command) : [])];
    const distinct = [...new Map(commands.map((it) => [it.join('\n'), it])).values()].filter(
      ({ length }) => length > 0,
    );
    if (distinct.length === 0) return undefined;

    const ofCheckout = await readSwaps(github, checkout, sources.changes, checkout.index, carried);
    const bases =
      sources.policyBases ?? (await readPolicyBases(github, checkout, sources, carried));
    let run: PolicyRun | undefined;
    for (const command of distinct) {
      const ofBase = versions.find(
        (it) => !it.holdsPull && it.command.join('\n') === command.join('\n'),
      );
      const earlier = bases.filter((base) => ofBase && !isFirstPolicy(checkout, command, base));
      // A variable can change what a program does, so the base's policy gets the base's `env`.
      const { env } = ofBase && earlier.length > 0 ? ofBase : listed;
      // After the merge, the checkout is the branch as it is now, and that holds too.
      const isJudgedByCheckout = earlier.length === 0 || sources.snapshot.pull?.state === 'merged';
      for (const swaps of [
        ...earlier.map((base) => base.swaps),
        ...(isJudgedByCheckout ? [ofCheckout] : []),
      ]) {
        run = await terraform.runPolicy(checkout, swaps, command, readJson(), env);
        if (run.exitCode !== 0) return run;
      }
    }
    return run;
  };
}

/** `carried` are further paths that must be as the base has them. */
export async function readPolicyBases(
  github: GitHub,
  checkout: Checkout,
  { snapshot: { pull, baseTip }, changes }: PolicySources,
  carried: string[] = [],
): Promise<PolicyBase[]> {
  if (!pull) return [];
  const isMerged = pull.state === 'merged';
  const commits = isMerged ? await listCommitsBeforeMerge(github, pull) : [baseTip ?? pull.baseSha];
  return pMap(commits, async (commit) => {
    const tree = await github.listTree(commit);
    if (!tree) {
      throw new Failure({
        reason: 'unsupported',
        cause: `\`policy-command\` runs on the base branch’s files, and GitHub cannot list all those of ${commitCode(commit)}.`,
        next: 'GitHub lists up to 100,000 files. Move the stacks into a smaller repository, or run the policy in a step of your own.',
      });
    }
    const paths = listDiffering(checkout.index, tree, isMerged ? changes : undefined);
    return {
      tree,
      swaps: await readSwaps(github, checkout, changes, tree, [...paths, ...carried]),
    };
  });
}

/** With `only`, later pull requests' work is left as it is. */
function listDiffering(
  own: IndexEntries,
  base: IndexEntries,
  only: ChangedFiles | undefined,
): string[] {
  const paths = only?.complete
    ? only.files.map(({ path }) => path)
    : [...own.keys(), ...base.keys()];
  return paths.filter((path) => JSON.stringify(own.get(path)) !== JSON.stringify(base.get(path)));
}

function readSwaps(
  github: GitHub,
  { tree }: Checkout,
  changes: ChangedFiles | undefined,
  wanted: IndexEntries,
  paths: string[],
): Promise<Swap[]> {
  const readSwap = async (path: string): Promise<Swap> => {
    const entry = wanted.get(path);
    if (!entry || entry.mode === SUBMODULE_MODE) return { path };
    // Undoing a file's patch saves a request. Its result counts only if it has the blob's own id.
    const change = changes?.files.find((it) => it.path === path);
    const guess = Buffer.from((change && textBefore(change, tree)) ?? '');
    const isRight =
      hash('sha1', Buffer.concat([Buffer.from(`blob ${guess.length}\0`), guess])) === entry.blob;
    return { path, mode: entry.mode, content: isRight ? guess : await github.readBlob(entry.blob) };
  };
  return pMap(unique(paths), readSwap, { concurrency: DOWNLOADS_AT_ONCE });
}

/**
 * A step's input reads the same for every branch. So a pull request that brings the first policy is
 * known by this: the base has none of the files that the command names, and none of its workflows has one.
 */
function isFirstPolicy(
  { root, index }: Checkout,
  command: string[],
  { tree, swaps }: PolicyBase,
): boolean {
  const holds = (entries: IndexEntries, path: string): boolean =>
    [...entries.keys()].some((file) => file === path || file.startsWith(`${path}/`));
  const named = listNamedPaths(root, command).filter((path) => holds(index, path));
  const mentionsPolicy = (path: string): boolean => {
    const text =
      swaps.find((it) => it.path === path)?.content?.toString() ?? readText(join(root, path));
    return text?.includes('policy-command') ?? true;
  };
  return (
    named.length > 0 &&
    !named.some((path) => holds(tree, path)) &&
    ![...tree.keys()].some((path) => path.startsWith('.github/') && mentionsPolicy(path))
  );
}
