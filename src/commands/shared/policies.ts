import { hash } from 'node:crypto';
import { join } from 'node:path';
import pMap from 'p-map';
import type { Checkout } from '../../adapters/git/checkout.ts';
import { SUBMODULE_MODE, type IndexEntries } from '../../adapters/git/git.ts';
import { GitHub } from '../../adapters/github/client.ts';
import { listTree, readBlob, readBranchTip } from '../../adapters/github/commits.ts';
import { pathsInside, readText, workspaceDirectory } from '../../adapters/runner/machine.ts';
import { runPolicy } from '../../adapters/runner/policy.ts';
import { withSwappedFiles, type Swap } from '../../adapters/runner/swap.ts';
import { unique } from '../../core/collections.ts';
import { listStackVersions, type RuleHistory } from '../../core/config/rule-history.ts';
import type { Settings } from '../../core/config/settings.ts';
import { describeStack, type ListedStack, type StackPlace } from '../../core/config/stack-list.ts';
import type { PolicyRun } from '../../core/gate/refusal.ts';
import type { Target } from '../../core/lifecycle/target.ts';
import { commitCode } from '../../core/markdown.ts';
import { Failure } from '../../core/outcome.ts';
import { textBefore, type ChangedFiles } from '../../core/stacks/changed-files.ts';
import type { Pull } from '../../core/trigger/pull.ts';
import { listCommitsBeforeMerge } from './rules.ts';
import type { Services } from './services.ts';
// A pull request must not be able to edit the policy that judges it. So while a policy of the base
// branch runs, the checkout's tracked files are as that branch has them without the pull request.

const DOWNLOADS_AT_ONCE = 4;

export interface PolicySources {
  target: Target;
  /** What the pull request changes. */
  changes: ChangedFiles | undefined;
  history: RuleHistory;
  place: StackPlace;
}

export interface PlanToJudge {
  readJson: () => string;
  hasChanges: boolean;
  /** The files that came with the plan. They are the plan job's word, so no policy gets to see them. */
  carried: string[];
}

/** Returns the first run that rejects the plan, or else the last one. Undefined when there is no policy. */
export type RunPolicies = (plan: PlanToJudge) => Promise<PolicyRun | undefined>;

export function createPolicyRunner(
  { github, step }: Pick<Services, 'github' | 'step'>,
  checkout: Checkout,
  { file, readSpecOf }: Pick<Settings, 'file' | 'readSpecOf'>,
  { target: { pull }, changes, history, place }: PolicySources,
): RunPolicies {
  const commandOf = (stack: ListedStack): string[] => readSpecOf(stack).spec.rules.policyCommand;
  const own = commandOf(describeStack(file, place));
  const versions = listStackVersions(file, history, place).map(({ stack, version }) => ({
    command: commandOf(stack),
    holdsPull: version.holdsPull,
  }));

  return async ({ readJson, hasChanges, carried }) => {
    // An empty plan is not held to a policy that its pull request takes away, which may not be installed any more.
    const commands = [own, ...(hasChanges ? versions.map(({ command }) => command) : [])];
    const distinct = [...new Map(commands.map((it) => [it.join('\n'), it])).values()].filter(
      ({ length }) => length > 0,
    );
    if (distinct.length === 0) return undefined;

    const readSwaps = (wanted: IndexEntries, paths: string[]): Promise<Swap[]> =>
      pMap(
        unique([...paths, ...carried]),
        (path) => readSwap(github, checkout, changes, path, wanted),
        {
          concurrency: DOWNLOADS_AT_ONCE,
        },
      );
    const ofCheckout = await readSwaps(checkout.index, []);
    const bases = await pMap(pull ? await listBaseTrees(github, pull) : [], async (tree) => ({
      tree,
      swaps: await readSwaps(
        tree,
        listDiffering(checkout.index, tree, pull?.state === 'merged' ? changes : undefined),
      ),
    }));

    let run: PolicyRun | undefined;
    for (const command of distinct) {
      const isOfBase = versions.some(
        (it) => !it.holdsPull && it.command.join('\n') === command.join('\n'),
      );
      const earlier = bases.filter((base) => isOfBase && !isFirstPolicy(checkout, command, base));
      // After the merge, the checkout is the branch as it is now, and that holds too.
      const isJudgedByCheckout = earlier.length === 0 || pull?.state === 'merged';
      const sets = [
        ...earlier.map(({ swaps }) => swaps),
        ...(isJudgedByCheckout ? [ofCheckout] : []),
      ];
      for (const swaps of sets) {
        run = await withSwappedFiles(step.scratch, checkout.root, swaps, () =>
          runPolicy(step, command, readJson()),
        );
        if (run.exitCode !== 0) return run;
      }
    }
    return run;
  };
}

/** The base branch's files without the pull request. */
async function listBaseTrees(github: GitHub, pull: Pull): Promise<IndexEntries[]> {
  const commits =
    pull.state === 'merged'
      ? await listCommitsBeforeMerge(github, pull)
      : [(await readBranchTip(github, pull.base)) ?? pull.baseSha];
  return pMap(commits, async (commit) => {
    const tree = await listTree(github, commit);
    if (tree) return tree;
    throw new Failure({
      reason: 'unsupported',
      cause: `\`policy-command\` runs on the base branch’s files, and GitHub cannot list all those of ${commitCode(commit)}.`,
      next: 'GitHub lists up to 100,000 files. Move the stacks into a smaller repository, or run the policy in a step of your own.',
    });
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

async function readSwap(
  github: GitHub,
  { tree }: Checkout,
  changes: ChangedFiles | undefined,
  path: string,
  wanted: IndexEntries,
): Promise<Swap> {
  const entry = wanted.get(path);
  if (!entry || entry.mode === SUBMODULE_MODE) return { path };
  // Undoing a file's patch saves a request. Its result counts only if it has the blob's own id.
  const change = changes?.files.find((it) => it.path === path);
  const guess = Buffer.from((change && textBefore(change, tree)) ?? '');
  const isRight =
    hash('sha1', Buffer.concat([Buffer.from(`blob ${guess.length}\0`), guess])) === entry.blob;
  return { path, mode: entry.mode, content: isRight ? guess : await readBlob(github, entry.blob) };
}

/**
 * A step's input reads the same for every branch. So a pull request that brings the first policy is
 * known by this: the base has none of the files that the command names, and none of its workflows has one.
 */
function isFirstPolicy(
  { root, index }: Checkout,
  command: string[],
  { tree, swaps }: { tree: IndexEntries; swaps: Swap[] },
): boolean {
  const holds = (entries: IndexEntries, path: string): boolean =>
    [...entries.keys()].some((file) => file === path || file.startsWith(`${path}/`));
  const named = pathsInside(
    root,
    command.map((word) => join(workspaceDirectory(), word.replace(/^-[\w-]+=/, ''))),
  ).filter((path) => holds(index, path));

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
