import type { ApprovalRefusal } from '../approval/consent.ts';
import type { KeyKinds } from '../envelope/envelope.ts';
import type { PolicyRun } from '../envelope/plan-result.ts';
import type { Empty, Failed, Planned, Recorded } from '../ledger/events.ts';
import type { PlanState } from '../ledger/state.ts';
import type { Reason } from '../outcome.ts';
import type { CheckoutSetting } from '../review/findings/missing-content.ts';
import type { Drift } from '../review/plan/drift.ts';
import type { ToolVersion } from '../review/plan/transcript.ts';
import type { ApprovalPolicy } from '../stacks/settings/approval.ts';
import type { Preview } from '../stacks/settings/rule-history.ts';
import type { MissingBaseChanges } from './base.ts';
import type { Origin } from './origin.ts';

/** Why a plan may not be applied, as data. `render/refusals.ts` puts it into words. */
export type Refusal =
  /** `isOtherPlan` says that another plan of the stack is being applied. */
  | { reason: 'already-started'; startedIn: string; partlyApplied: boolean; isOtherPlan?: boolean }
  /** A round may apply an open pull request's plan only under `apply: before-merge`. */
  | { reason: 'bad-input'; why: 'not-before-merge' }
  /** A destroy for a stack that is being retired, and that the base branch still has or wants left alone. */
  | { reason: 'base-moved'; why: 'not-retired' }
  | { reason: 'superseded'; by: Recorded<Planned | Empty>; byState: PlanState['kind'] }
  /** `otherWriter` is another token's login, when only that one has made records here. */
  | { reason: 'no-plan'; why: 'unplanned'; otherWriter?: string }
  | { reason: 'no-plan'; why: 'failed'; attempt: Recorded<Failed> }
  | { reason: 'no-plan'; why: 'deleted' }
  | { reason: 'expired' }
  /** `by` is the apply that moved the state, where that is known. */
  | { reason: 'state-changed'; by?: { pull: number; runUrl: string } }
  | { reason: 'state-lineage' }
  /** Another pull request was applied and has not merged, and this checkout lacks its changes. */
  | { reason: 'unmerged-apply'; pull: number }
  | { reason: 'tampered'; what: 'envelope' | 'comment' | 'proof' }
  | { reason: 'tampered'; what: 'review'; flaw: ReviewFlaw }
  | { reason: 'wrong-key'; keys: KeyKinds }
  | {
      reason: 'wrong-stack';
      what: 'stack' | 'working-directory' | 'workspace' | 'repository' | 'commit';
      planned: string;
      requested: string;
    }
  | { reason: 'wrong-branch'; preview: Preview }
  | { reason: 'untrusted-origin'; origin: Origin }
  | { reason: 'pr-closed' }
  | { reason: 'new-commit'; head: string }
  /** `names` is empty when only a digest was compared. */
  | { reason: 'code-changed'; what: 'files' | 'modules'; names: string[] }
  /** The files differ because the two jobs check them out in different ways. */
  | { reason: 'code-changed'; what: 'checkout'; names: string[]; setting: CheckoutSetting }
  | { reason: 'base-moved'; why: 'behind'; missing: MissingBaseChanges }
  | { reason: 'base-moved'; why: 'retargeted'; planned: string; current: string }
  | { reason: 'tool-version'; planned: ToolVersion; found: ToolVersion }
  | { reason: 'providers-changed' }
  | { reason: 'bad-input'; why: 'no-pull-to-review'; kind: ApprovalPolicy['kind'] }
  /** Another job of the same run has planned under this stack's name, with other inputs. */
  | { reason: 'bad-input'; why: 'name-taken'; stack: string }
  /** `twin` is another stack that uses the same state. */
  | { reason: 'bad-input'; why: 'shared-state'; twin: string }
  | { reason: 'bad-input'; why: 'no-owner'; directory: string }
  /** The verdict depends on who is in these teams, and there is no `members-token`. */
  | { reason: 'bad-input'; why: 'unknown-team'; teams: string[] }
  | ApprovalRefusal
  | {
      reason: 'upstream-pending';
      why: 'after' | 'outputs';
      upstream: string;
      hasPlan: boolean;
      leftBy?: string[];
    }
  | { reason: 'policy'; run: PolicyRun }
  | { reason: 'live-drift'; drift: Drift[] }
  | { reason: 'upstream-changed'; why: 'mocked'; upstream: string }
  | { reason: 'upstream-changed'; why: 'outputs'; upstream: string; outputs: string[] };

export type RefusalFor<R extends Reason> = Extract<Refusal, { reason: R }>;

/** The part of a plan that its review got wrong, or left out without saying so. */
export type ReviewFlaw =
  | { part: 'counts' | 'sealed' }
  | { part: 'destroy' | 'risk' | 'provisioner' | 'change' | 'attribute'; address: string };

export interface Refused {
  kind: 'refused';
  refusal: Refusal;
}

/** A pass carries what has been established for the next step. */
export type Verdict<Established = unknown> = ({ kind: 'pass' } & Established) | Refused;

export function refuse(refusal: Refusal): Refused {
  return { kind: 'refused', refusal };
}
