// Under `keep-approvals`, an approval passes to a later plan that is provably the same. Each plan's
// record holds a proof, and two plans are the same when their proofs are. `plan/proof.ts` makes them.
import { isAttempt, type Planned, type Recorded } from '../lifecycle/events.ts';
import { planState, stackHistory } from '../lifecycle/state.ts';

/** The latest earlier plan whose approvals cannot be kept. */
export interface OtherPlan {
  planId: string;
  why: 'no-proof' | 'state' | 'files' | 'changes' | 'inputs' | 'started' | 'edited-review';
}

export interface EarlierPlans {
  /** The unbroken run of the same plan before this one, newest first. */
  same: Recorded<Planned>[];
  /** What broke that run, if it was a plan with changes. */
  other: OtherPlan | undefined;
  /** Whether the run's start was found, so that no older commit can add to it. */
  isComplete: boolean;
}

/** `records` are those of the plan's own commit and of earlier ones, oldest first. */
export function findSamePlans(plan: Recorded<Planned>, records: Recorded[]): EarlierPlans {
  const history = stackHistory(records, plan.stack);
  const attempts = history.filter(isAttempt).filter(({ id }) => id < plan.id);
  const seals = attempts.map((attempt) => (attempt.kind === 'planned' ? attempt.seal : undefined));
  const same: Recorded<Planned>[] = [];

  for (const [index, attempt] of [...attempts.entries()].reverse()) {
    // A failure to plan showed nothing that anyone could have approved instead.
    if (attempt.kind === 'failed') continue;
    if (attempt.kind === 'empty') return { same, other: undefined, isComplete: true };

    // The next attempt overwrote this plan's comment, and recorded what that showed until then.
    const { foundSeal = '' } = attempts[index + 1] ?? plan;
    const wasEdited = attempt.seal !== undefined && !seals.includes(foundSeal);

    const why = findDifference(attempt, plan, history) ?? (wasEdited ? 'edited-review' : undefined);
    if (why) return { same, other: { planId: attempt.planId, why }, isComplete: true };
    same.push(attempt);
  }
  return { same, other: undefined, isComplete: false };
}

function findDifference(
  earlier: Recorded<Planned>,
  plan: Recorded<Planned>,
  history: Recorded[],
): OtherPlan['why'] | undefined {
  if (earlier.stateVersion !== plan.stateVersion) return 'state';
  if (!['waiting', 'outdated'].includes(planState(history, earlier).kind)) return 'started';
  if (earlier.proof !== undefined && earlier.proof === plan.proof) return undefined;

  // The plans are not the same. The other digests only help to say why.
  if (earlier.changesDigest !== plan.changesDigest) return 'changes';
  if (earlier.codeDigest !== plan.codeDigest) return 'files';
  return earlier.proof === undefined || plan.proof === undefined ? 'no-proof' : 'inputs';
}
