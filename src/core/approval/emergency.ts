// `/emergency ID REASON` stands in for the reviews of one plan, and passes a freeze. It waives nothing else.
import { findEmergencyReason } from '../events/commands.ts';
import type { ApprovalEvent } from '../ledger/snapshot.ts';
import {
  type Approvals,
  findCommentFlaw,
  type IgnoredApproval,
  isAmong,
  type PlanUnderReview,
} from './approval.ts';

export interface Emergency {
  login: string;
  /** In the person's own words. */
  reason: string;
  at: number;
}

/** The first `/emergency` that counts for the plan, and those that do not. */
export function findEmergency(
  approvals: Approvals,
  plan: PlanUnderReview,
): { emergency: Emergency | undefined; ignored: IgnoredApproval[] } {
  const { policy, events, writers, teams } = approvals;
  const ignored: IgnoredApproval[] = [];

  const findFlaw = (event: ApprovalEvent, reason: string): IgnoredApproval['why'] | undefined => {
    if (!writers.includes(event.login)) return 'no-write-access';
    if (!isAmong(policy.emergencyApprovers, event.login, teams)) return 'not-for-emergencies';
    return reason === '' ? 'no-reason' : findCommentFlaw(event, plan);
  };

  for (const event of events.filter(({ kind }) => kind === 'comment')) {
    const reason = findEmergencyReason(event.body, plan.id);
    if (reason === undefined) continue;

    const why = findFlaw(event, reason);
    if (why === undefined) {
      return { emergency: { login: event.login, reason, at: event.at }, ignored };
    }
    ignored.push({ login: event.login, why });
  }
  return { emergency: undefined, ignored };
}
