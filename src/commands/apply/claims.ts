// A plan must never be applied twice. So a job adds a claim to the ledger before it starts the tool,
// and then reads the ledger again. Of two jobs, the one whose claim was recorded first goes on.

import { randomWord } from '../../core/digest.ts';
import { parseRunId } from '../../core/events/event.ts';
import { buildBatch, type Planned, type Recorded } from '../../core/ledger/events.ts';
import { mayHaveStack, type Signpost } from '../../core/ledger/signpost.ts';
import type { Snapshot } from '../../core/ledger/snapshot.ts';
import {
  findWaitingPlan,
  listClaims,
  listOpenClaims,
  stackHistory,
} from '../../core/ledger/state.ts';
import { Failure } from '../../core/outcome.ts';
import type { PlanRef } from '../../core/rounds/apply-result.ts';
import { tryToDeliver } from '../job/deliver.ts';
import type { Claim } from '../job/notes.ts';
import type { Services } from '../job/services.ts';
import { listAppliers } from './upstreams.ts';

/**
 * A claim costs a write, of which a token has 500 an hour. So a round's job claims several of its plans
 * at once, and takes back those that it does not use. Should its runner be lost, they need new plans.
 */
const CLAIMS_AT_ONCE = 10;

/** Returns the pull request as it is once the claim is in its ledger. Throws when that cannot be made sure of. */
export async function claimPlan(
  services: Services,
  ref: PlanRef,
  plan: Recorded<Planned>,
  known: Snapshot,
): Promise<Snapshot> {
  const { run, ledgers, notebook } = services;
  const { target } = ref;
  const findOwn = (): Claim | undefined =>
    notebook.notes.claims.find(({ event }) => event.planId === plan.planId);

  if (!findOwn()) {
    // The results of the last claims go first, so that a lost runner takes few of them with it.
    if (ref.inRound && notebook.notes.entries.length > 0) await tryToDeliver(services);
    const delivery = ref.inRound ? 'record' : 'publish';
    const claims = [plan, ...(ref.inRound ? listPlansAhead(services, known) : [])].map(
      ({ stack, planId, stateVersion }): Claim => ({
        target,
        stack,
        delivery,
        event: { kind: 'started', planId, stateVersion, claim: randomWord() },
      }),
    );
    // An answer can be lost, so the claims are noted before they are sent.
    notebook.update({ claims: [...notebook.notes.claims, ...claims] });
    await ledgers.append(known, [
      buildBatch(
        run,
        target.commit,
        claims.map(({ stack, event }) => [stack, event]),
      ),
    ]);
    ledgers.lookAgain();
  }

  const snapshot = await ledgers.read(target);
  if (listClaims(snapshot.ledger).some(({ claim }) => claim === findOwn()?.event.claim)) {
    return snapshot;
  }
  throw new Failure({
    reason: 'github',
    cause:
      'GitHub does not list the commit status with which this job claimed the plan, so nothing was applied.',
    next: 'Re-run this job.',
  });
}

function listPlansAhead(
  { stacks, turn, notebook }: Services,
  { records }: Snapshot,
): Recorded<Planned>[] {
  const isClaimed = (stack: string): boolean =>
    notebook.notes.claims.some((claim) => claim.stack === stack);
  return stacks
    .slice(turn + 1, turn + CLAIMS_AT_ONCE)
    .filter((stack) => !isClaimed(stack))
    .flatMap((stack) => findWaitingPlan(stackHistory(records, stack)) ?? []);
}

/** The id of the event with which this run claimed the plan. */
export function findOwnClaim(
  { run }: Services,
  { ledger }: Snapshot,
  planId: string,
): number | undefined {
  return listClaims(ledger).find((claim) => claim.planId === planId && claim.runUrl === run.url)
    ?.id;
}

/** No job runs for longer than this, even on a runner of one's own. */
const LONGEST_JOB_MS = 5 * 86_400_000;

/** The run that claimed another plan of the stack first, on any pull request, and is still at work. `claimed` has this job's own claim. */
export async function findRival(
  services: Services,
  claimed: Snapshot,
  { stack, planId }: Recorded<Planned>,
): Promise<string | undefined> {
  const { github, ledgers } = services;
  const own = findOwnClaim(services, claimed, planId) ?? Infinity;
  const mayBeAtWork = (until: number, signpost?: Signpost): boolean =>
    signpost
      ? until > github.now() - LONGEST_JOB_MS && !signpost.isDone && mayHaveStack(signpost, stack)
      : until === Infinity;
  const all = [claimed.ledger];
  for (const other of await listAppliers(services, claimed, mayBeAtWork)) {
    all.push(await ledgers.recallLedger(other));
  }

  for (const claim of all.flatMap(listOpenClaims)) {
    if (claim.stack !== stack || claim.planId === planId || claim.id > own) continue;
    const theirs = await github.readRun(parseRunId(claim.runUrl));
    if (theirs && !theirs.hasEnded && theirs.attempt === claim.runAttempt) return claim.runUrl;
  }
  return undefined;
}
