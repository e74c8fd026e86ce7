// Under `keep-approvals`, an approval passes to a later plan that is provably the same. Each plan's
// event holds a proof, and two plans are the same when their proofs are. `plan/proof.ts` makes them.
import { isAttempt, type Planned, type Recorded } from '../ledger/events.ts';
import { listClaims, stackHistory } from '../ledger/state.ts';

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
}

export function findSamePlans(plan: Recorded<Planned>, ledger: Recorded[]): EarlierPlans {
  const history = stackHistory(ledger, plan.stack);
  const attempts = history.filter(isAttempt).filter(({ id }) => id < plan.id);
  const seals = attempts.map((attempt) => (attempt.kind === 'planned' ? attempt.seal : undefined));
  const showings = history.filter((record) => record.kind === 'shown');
  const same: Recorded<Planned>[] = [];

  for (const attempt of attempts.toReversed()) {
    // A failure to plan showed nothing that anyone could have approved instead.
    if (attempt.kind === 'failed') continue;
    if (attempt.kind === 'empty') break;

    // The next attempt took this plan's place in the comment, and its job recorded what that showed until then.
    const { foundSeal = '' } = showings.find(({ upTo }) => upTo > attempt.id) ?? {};
    const wasEdited = attempt.seal !== undefined && !seals.includes(foundSeal);

    const why = findDifference(attempt, plan, history) ?? (wasEdited ? 'edited-review' : undefined);
    if (why) return { same, other: { planId: attempt.planId, why } };
    same.push(attempt);
  }
  return { same, other: undefined };
}

function findDifference(
  earlier: Recorded<Planned>,
  plan: Recorded<Planned>,
  history: Recorded[],
): OtherPlan['why'] | undefined {
  if (earlier.stateVersion !== plan.stateVersion) return 'state';
  if (listClaims(history).some(({ planId }) => planId === earlier.planId)) return 'started';
  if (earlier.proof !== undefined && earlier.proof === plan.proof) return undefined;

  // The plans are not the same. The other digests only help to say why.
  if (earlier.changesDigest !== plan.changesDigest) return 'changes';
  if (earlier.codeDigest !== plan.codeDigest) return 'files';
  return earlier.proof === undefined || plan.proof === undefined ? 'no-proof' : 'inputs';
}

/** The plans that an approval could name and still count, or be worth an explanation. */
export function listApprovablePlanIds(plan: Recorded<Planned>, ledger: Recorded[]): string[] {
  const { same, other } = findSamePlans(plan, ledger);
  return [plan, ...same, ...(other ? [other] : [])].map(({ planId }) => planId);
}
