// The gate's checks that need only a plan's record and a checkout. With these, a stale plan is known
// before a job is started to apply it.
import { digestPlanSettings } from '../config/stack-list.ts';
import type { StackSettings } from '../config/stack-spec.ts';
import type { Empty, Planned, Recorded } from '../lifecycle/events.ts';
import { findExpiry } from '../lifecycle/state.ts';
import type { Reason } from '../outcome.ts';
import { hasNewPattern } from '../plan/protect.ts';
import type { Scope, ScopeSpec } from '../stacks/scope.ts';
import { SourceTree } from '../stacks/source-tree.ts';
import { holdsPull, type CheckedOutCommit } from '../trigger/access.ts';
import type { Pull } from '../trigger/pull.ts';
import { findMissingBaseChanges, type BaseDiff } from './base.ts';
import { pullUnchanged } from './record.ts';

export interface MisfitFacts {
  pull: Pull | undefined;
  /** GitHub's time, in milliseconds. */
  now: number;
  spec: Pick<StackSettings, 'maxAge' | 'fileSettings' | 'rules'>;
  /** Undefined when the job has another branch's code. */
  checkout?: CheckedOutCommit & {
    tree: SourceTree;
    getBlobId: (path: string) => string | undefined;
    buildScope(spec: ScopeSpec): Scope;
    digestCommitted(spec: ScopeSpec): string;
  };
  /** What the base branch has that the checkout lacks, if that was read. */
  baseDiff: BaseDiff | undefined;
  /** What the stack's own comment shows now, if the comments were read. */
  ownSeal?: string;
  /** Another stack that uses the same state, if the records were searched for one. */
  twin?: string;
}

export function findMisfit(
  attempt: Recorded<Planned | Empty>,
  { pull, now, spec, checkout, baseDiff, ownSeal, twin }: MisfitFacts,
): Reason | undefined {
  if (attempt.kind === 'planned' && now > findExpiry(attempt, spec.maxAge)) return 'expired';
  if (pull?.state !== 'open' && pull?.state !== 'merged') return undefined;
  const moved = pullUnchanged(pull, attempt);
  if (moved) return moved.reason;
  if (twin !== undefined) return 'bad-input';

  const seal = attempt.kind === 'planned' && pull.state === 'open' ? attempt.seal : undefined;
  if (seal !== undefined && seal !== (ownSeal ?? seal)) return 'tampered';

  if (!checkout) return undefined;

  // Version 1 of the record counted other files. And once a pull request has merged, later changes to a
  // stack for which it had nothing to apply are other pull requests' work.
  const holdsCode = pull.state === 'open' ? holdsPull(checkout, pull) : attempt.kind === 'planned';
  if (attempt.version === 1 || !holdsCode) return undefined;
  // Only the envelope says what the plan destroys. A new plan tells, before the merge, whether a new pattern covers it.
  const checked = attempt.kind === 'planned' && pull.state === 'open' && attempt.checkedPatterns;
  if (checked && hasNewPattern(spec.rules.protect, checked)) return 'code-changed';
  const settingsDigest = digestPlanSettings(spec.fileSettings);
  if (
    attempt.codeDigest !== checkout.digestCommitted(attempt.scope) ||
    (attempt.settingsDigest ?? settingsDigest) !== settingsDigest
  ) {
    return 'code-changed';
  }
  return (
    baseDiff &&
    findMissingBaseChanges(baseDiff, checkout.buildScope(attempt.scope), checkout) &&
    'base-moved'
  );
}
