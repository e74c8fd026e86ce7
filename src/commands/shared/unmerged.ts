// Reads and keeps the markers of pull requests that were applied before their merge. `gate/unmerged.ts` has the rule.
import type { Checkout } from '../../adapters/git/checkout.ts';
import type { GitHub } from '../../adapters/github/client.ts';
import { writeStatus } from '../../adapters/github/statuses.ts';
import { readCommitStatuses, readUnmergedStatuses } from '../../adapters/github/unmerged.ts';
import { encodeAppliedMarker } from '../../core/formats/applied-marker.ts';
import { listUnmergedApplies, type UnmergedApply, wouldUndo } from '../../core/gate/unmerged.ts';
import type { PlanRef, Target } from '../../core/lifecycle/target.ts';
import type { ScopeSpec } from '../../core/stacks/scope.ts';
import { readBaseDiff } from './changes.ts';

export async function readUnmergedApplies(
  github: GitHub,
  { base }: Target,
  stack: string,
): Promise<UnmergedApply[]> {
  return base === undefined
    ? []
    : listUnmergedApplies(await readUnmergedStatuses(github, base, stack));
}

/** For a plan job. Only a pull request's latest commits are searched, so its own marker is also moved up to its head. */
export async function refreshUnmergedApplies(
  github: GitHub,
  { base, pull, commit }: Target,
  stack: string,
): Promise<UnmergedApply[]> {
  if (base === undefined) return [];
  const { trigger, url } = github.run;

  const pulls = await readUnmergedStatuses(github, base, stack);
  const commits = pulls.find((it) => it.pull === pull?.number)?.commits ?? [];
  const before = trigger.kind === 'pull' ? trigger.before : undefined;
  if (before !== undefined && !commits.some((it) => it.commit === before)) {
    commits.unshift(await readCommitStatuses(github, before, stack));
  }

  const applies = listUnmergedApplies(pulls);
  const own = applies.find((it) => it.pull === pull?.number);
  const isOnHead = own?.foundOn === commit && commits.at(-1)?.marker !== undefined;
  if (own && !isOnHead) {
    await writeStatus(
      github,
      commit,
      encodeAppliedMarker(stack, { pull: own.pull, apply: own }, url),
    );
  }
  return applies;
}

/** The stack's latest apply, if that was another pull request's and a plan of this checkout would undo it. */
export async function findUndoneApply(
  github: GitHub,
  checkout: Checkout,
  { pull }: Target,
  scope: ScopeSpec,
  applies: UnmergedApply[],
): Promise<UnmergedApply | undefined> {
  const latest = applies.at(-1);
  if (!latest || latest.pull === pull?.number) return undefined;

  const diff = await readBaseDiff(github, { pull, base: latest.commit }, checkout);
  return diff && wouldUndo(diff, checkout.buildScope(scope), checkout) ? latest : undefined;
}

/** After an apply that ran: it is now the stack's latest, and those of other pull requests no longer are. */
export async function markLatestApply(
  github: GitHub,
  { target, stack, unmergedApplies = [] }: PlanRef,
): Promise<void> {
  const { pull, commit } = target;
  const { url } = github.run;

  if (pull?.state === 'open') {
    await writeStatus(
      github,
      commit,
      encodeAppliedMarker(stack, { pull: pull.number, apply: { commit, at: github.now } }, url),
    );
  }
  for (const other of unmergedApplies.filter((it) => it.pull !== pull?.number)) {
    await writeStatus(
      github,
      other.foundOn,
      encodeAppliedMarker(stack, { pull: other.pull, apply: undefined }, url),
    );
  }
}
