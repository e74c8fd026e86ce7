import type { Checkout } from '../../adapters/git/checkout.ts';
import type { CheckedOutCommit } from '../../core/events/access.ts';
import { type UnmergedApply, wouldUndo } from '../../core/gate/base.ts';
import type { Recorded } from '../../core/ledger/events.ts';
import { mayHaveStack } from '../../core/ledger/signpost.ts';
import type { Snapshot } from '../../core/ledger/snapshot.ts';
import { listOpenClaims, stackHistory } from '../../core/ledger/state.ts';
import { findLatestClaim } from '../../core/rounds/outdated.ts';
import type { ScopeSpec } from '../../core/stacks/scope.ts';
import type { Job } from '../job/services.ts';
import { readBaseDiff } from './changes.ts';
import { recallOtherPulls } from './pulls.ts';

/**
 * For each of the stacks, its latest apply, if that was made from another pull request that has not merged.
 * `ownClaim` is the id of this job's claim. A job that claimed later gives way to this one, so it does not count.
 */
export async function readUnmergedApplies(
  job: Job,
  checkout: CheckedOutCommit,
  snapshot: Snapshot,
  stacks: string[],
  ownClaim = Infinity,
): Promise<Map<string, UnmergedApply>> {
  const ledgers = [snapshot];
  for (const { pull, signpost } of await recallOtherPulls(job, snapshot, 'unmerged')) {
    if (signpost?.hasApplies && stacks.some((stack) => mayHaveStack(signpost, stack))) {
      ledgers.push(await job.ledgers.recallPull(pull.number));
    }
  }

  const applies = new Map<string, UnmergedApply>();
  for (const stack of ledgers.length > 1 ? stacks : []) {
    const latest = ledgers
      .flatMap(({ pull, ledger }) => {
        const history = stackHistory(ledger, stack);
        const later: Recorded[] = listOpenClaims(history).filter(({ id }) => id > ownClaim);
        const claim = findLatestClaim(history.filter((record) => !later.includes(record)));
        return claim ? { pull, claim } : [];
      })
      .sort((a, b) => a.claim.id - b.claim.id)
      .at(-1);
    if (!latest?.pull || latest.pull === snapshot.pull) continue;
    const diff = await readBaseDiff(
      job.github,
      { ...snapshot, baseTip: latest.claim.commit },
      checkout,
    );
    if (diff) applies.set(stack, { pull: latest.pull, claim: latest.claim, diff });
  }
  return applies;
}

/** That apply, if a plan of this checkout would undo it. */
export function findUndoneApply(
  checkout: Checkout,
  scope: ScopeSpec,
  apply: UnmergedApply | undefined,
): UnmergedApply | undefined {
  return apply && wouldUndo(apply, checkout.buildScope(scope), checkout) ? apply : undefined;
}
