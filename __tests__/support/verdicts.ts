// Puts the facts of `approvedFacts` to the gate, in the order in which the apply command does.
import { judgeApproval } from '../../src/core/approval/consent.ts';
import { findRefusal } from '../../src/core/gate/checks.ts';
import { refuseUnopened } from '../../src/core/gate/envelope.ts';
import { judgeRecord, recordedForThisStack, refuseUnplanned } from '../../src/core/gate/record.ts';
import { refuse } from '../../src/core/gate/refusal.ts';
import { isProtected } from '../../src/core/review/plan/protect.ts';

/** What any job can know of a plan's approval. The earlier plans count as shown when they were made. */
export function toConsentFacts(facts, plan) {
  const showings = facts.earlierRecords
    .filter(({ shownIn }) => shownIn === 'comment')
    .map(({ id, stack, commit, at }) => ({ kind: 'shown', id, upTo: id, stack, commit, at }));
  return {
    ...facts,
    plan: { ...plan, proof: facts.proof },
    ledger: [...facts.earlierRecords, ...showings, ...facts.history],
  };
}

export function judge(facts) {
  const { attempt, history, stack, manifest, job, approvals, missingBaseChanges: missing } = facts;
  if (!attempt) return refuseUnplanned({ ...facts, records: history, directoryHasCode: true });
  const wrongStack = recordedForThisStack(attempt, stack);
  if (wrongStack) return refuse(wrongStack);

  const { pull, now, codeDigest: digest } = facts;
  const known = { attempt, history, pull, now, maxAge: job.maxAge, code: { digest } };
  const recorded = judgeRecord(known);
  if (recorded.kind !== 'pass') return recorded;
  if (facts.envelope.kind !== 'open') return refuseUnopened(facts.envelope);

  const protect = [...job.protect, ...manifest.protect];
  const approval = judgeApproval({
    ...toConsentFacts(facts, {
      ...attempt,
      destroysProtected: manifest.changes.some((it) => isProtected(it, protect)),
    }),
    freeze: job.freeze,
    deployment: {
      given: approvals.deployments,
      barred: approvals.barredFromDeployment,
      run: approvals.run,
      planningRun: manifest.run,
    },
  });
  const refusal = findRefusal({
    ...known,
    isStored: true,
    place: { preview: facts.preview },
    review: facts,
    code: { digest, behind: missing && { missing, digest: 'other' } },
    sealed: {
      ...facts,
      repository: job.repository,
      policies: [approvals.policy, ...facts.basePolicies],
    },
    tool: facts.tool,
    approval,
  });
  return refusal ? refuse(refusal) : { kind: 'pass', consent: approval.consent };
}
