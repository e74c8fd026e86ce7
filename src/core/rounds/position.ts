// Where a stack stands for one pull request.

import type { Planned, Recorded } from '../ledger/events.ts';
import type { Work } from '../ledger/work.ts';
import type { Reason } from '../outcome.ts';
import type { Preview } from '../stacks/settings/rule-history.ts';

export type Position =
  | {
      kind: 'applied';
      approvers: string[];
      isEmergency?: boolean;
      keptState?: { artifact: string; runUrl: string };
    }
  | { kind: 'empty' }
  /** It has a plan that can be applied. */
  | { kind: 'planned'; plan: Recorded<Planned> }
  /** `isLost` says that the run which began the apply has ended without a result. */
  | { kind: 'applying'; plan: Recorded<Planned>; isLost: boolean }
  /** Its plan was applied, and `after-apply` has not passed. */
  | { kind: 'unverified' }
  /** It reads an output that `upstream` changes. Its plan, if it has one, was made too early. */
  | { kind: 'provisional'; upstream: string }
  /** It has no plan, and will need one if the plan of `upstream` is applied. */
  | { kind: 'needs-plan-later'; upstream: string }
  /** The pull request touches it, and no job has recorded anything for it. */
  | { kind: 'unplanned' }
  /** Its plan is done with, but a comment had limited that plan to a part of the work, or to a destroy. */
  | { kind: 'limited' }
  /** The pull request's base is not the branch that applies it, so its plan is only for reading. */
  | { kind: 'preview'; preview: Preview }
  /** Its work goes on with other work. `plan` is the one that is on offer there, and `setback` is what had gone wrong here. */
  | { kind: 'carried'; by: Work; plan: Recorded<Planned> | undefined; setback: Reason | undefined }
  /** Another pull request or issue has settled it. */
  | { kind: 'finished'; by: number; setback: Reason | undefined }
  /** It is no stack any more, and nothing of it is to be destroyed. */
  | { kind: 'gone' }
  | { kind: 'stale' | 'failed' | 'partly-applied'; reason: Reason };

/** Settled means that it needs nothing more from this pull request. */
export function isSettled({ kind }: Position): boolean {
  return ['applied', 'empty', 'finished', 'gone'].includes(kind);
}

export function holdsOthersBack(position: Position | undefined): boolean {
  return (
    position !== undefined &&
    !['needs-plan-later', 'preview'].includes(position.kind) &&
    !isSettled(position)
  );
}

export function needsPlan({ kind }: Position): boolean {
  return ['unplanned', 'provisional', 'limited', 'stale', 'failed', 'partly-applied'].includes(
    kind,
  );
}

export function getUsablePlan(position: Position): Recorded<Planned> | undefined {
  return position.kind === 'planned' || position.kind === 'applying' ? position.plan : undefined;
}

/** The plan that is going to settle it, here or with other work. */
export function getComingPlan(position: Position): Recorded<Planned> | undefined {
  return position.kind === 'carried' ? position.plan : getUsablePlan(position);
}
