// What a planning job publishes. Planning takes minutes, so the pull request is read again first.
import { unique } from '../collections.ts';
import type { CommentMode } from '../config/settings.ts';
import { checkPolicy } from '../gate/after-init.ts';
import type { MissingBaseChanges } from '../gate/base.ts';
import type { Refusal } from '../gate/refusal.ts';
import type { Message } from '../outcome.ts';
import type { PlanResult } from '../plan/result.ts';
import type { Deferral } from '../rounds/deferral.ts';
import { getPlanId, type Planned, type Recorded } from './events.ts';
import { latestAttempt, planState } from './state.ts';
import type { Target } from './target.ts';

/** What a record says of the code that was planned. */
export type PlanFacts = Pick<Planned, 'scope' | 'codeDigest' | 'stateVersion' | 'statePlace'>;

/** What came of trying to plan a stack. */
export type Planning =
  | { kind: 'made'; result: PlanResult }
  | { kind: 'failed'; message: Message }
  | { kind: 'deferred'; deferral: Deferral }
  /** Terragrunt's `exclude` block keeps the unit from being planned. */
  | { kind: 'excluded'; facts: PlanFacts }
  /** Nothing was planned, because the checkout lacks changes of the base branch. */
  | { kind: 'behind-base'; missing: MissingBaseChanges }
  /** Or those of a pull request that was applied and has not merged. */
  | { kind: 'behind-apply'; pull: number }
  /** Another stack uses the same state. */
  | { kind: 'shared-state'; twin: string };

export type Publication =
  /** The pull request has a newer commit, whose own run will publish. */
  | { kind: 'overtaken' }
  /** The job is red, and the record and the comment stay as they are. */
  | { kind: 'refuse'; refusal: Refusal }
  /** The job is red, and so are the record and the comment. That ends the stack's earlier plan. */
  | { kind: 'publish-refusal'; refusal: Refusal; result?: PlanResult }
  | { kind: 'publish-failure'; message: Message }
  | { kind: 'publish-deferral'; deferral: Deferral }
  | { kind: 'publish-excluded'; facts: PlanFacts }
  | { kind: 'publish-empty'; result: PlanResult }
  | { kind: 'publish-plan'; result: PlanResult };

/** The target's commit and base are what was planned, and its pull request is as it is now. */
export function decidePublication(planning: Planning, { pull, commit, base }: Target): Publication {
  if (pull && pull.head !== commit) return { kind: 'overtaken' };
  if (pull?.state === 'closed') return { kind: 'refuse', refusal: { reason: 'pr-closed' } };
  if (pull && base !== undefined && pull.base !== base) {
    return {
      kind: 'refuse',
      refusal: { reason: 'base-moved', why: 'retargeted', planned: base, current: pull.base },
    };
  }

  switch (planning.kind) {
    case 'excluded':
      return { kind: 'publish-excluded', facts: planning.facts };
    case 'failed':
      return { kind: 'publish-failure', message: planning.message };
    case 'deferred':
      return { kind: 'publish-deferral', deferral: planning.deferral };
    case 'behind-base': {
      const refusal: Refusal = { reason: 'base-moved', why: 'behind', missing: planning.missing };
      // After the merge this is an old run that someone re-ran. It must not end a good plan of the tip.
      return { kind: pull?.state === 'merged' ? 'refuse' : 'publish-refusal', refusal };
    }
    case 'behind-apply':
      return {
        kind: 'publish-refusal',
        refusal: { reason: 'unmerged-apply', pull: planning.pull },
      };
    case 'shared-state':
      return {
        kind: 'publish-refusal',
        refusal: { reason: 'bad-input', why: 'shared-state', twin: planning.twin },
      };
    case 'made': {
      const { result } = planning;
      const refusal = result.policy && checkPolicy(result.policy);
      if (refusal) return { kind: 'publish-refusal', refusal, result };
      return { kind: result.hasChanges ? 'publish-plan' : 'publish-empty', result };
    }
  }
}

/** Whether a plan is shown in a comment of the stack's own. */
export function getsOwnComment(
  mode: CommentMode,
  plan: { isEmpty: boolean; hasComment: boolean },
): boolean {
  if (mode === 'changes') return !plan.isEmpty || plan.hasComment;
  return mode === 'always';
}

/**
 * Two jobs of one run that plan a directory with different var files mean two stacks. Under one name,
 * the second plan would replace the first without a word. `earlier` are the records before this job's own.
 */
export function isNameTaken(
  earlier: Recorded[],
  own: { runUrl: string; job: Planned['job'] },
): boolean {
  const other = latestAttempt(earlier);
  if (other?.kind !== 'planned' || planState(earlier, other).kind !== 'waiting') return false;
  const isSameRun = other.runUrl === own.runUrl && other.job?.attempt === own.job?.attempt;
  return isSameRun && other.job?.inputs !== own.job?.inputs;
}

/**
 * The artifacts that can be deleted once a job has published. `seen` is the stack's history before it
 * did, and `now` that of the pull request's head afterwards. `previous` is the plan that it meant to replace.
 */
export function findReplacedArtifacts(facts: {
  seen: Recorded[];
  now: Recorded[];
  head: string;
  previous: { id: string; artifact: number | undefined; commit: string | undefined } | undefined;
}): number[] {
  const { seen, now, head, previous } = facts;
  const latest = latestAttempt(now);
  const lastSeen = seen.at(-1)?.id ?? 0;
  const replaced = now
    .filter((record) => record.kind === 'planned')
    .filter((plan) => plan !== latest && (plan.id > lastSeen || plan.planId === previous?.id))
    .map((plan) => plan.envelopeArtifact);
  // A plan of the head that has no record yet is one whose job is still publishing, and it may turn out the latest.
  const isOfOlderCommit = previous && previous.commit !== head && previous.id !== getPlanId(latest);
  return unique([
    ...replaced,
    ...(isOfOlderCommit && previous.artifact !== undefined ? [previous.artifact] : []),
  ]);
}
