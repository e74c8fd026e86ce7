// Whether a stack's comment agrees with its records, and what to put in it if it does not.
import { unique } from '../collections.ts';
import { sha256 } from '../digest.ts';
import { composeComment, type Comment, type Marker } from '../formats/comment.ts';
import { getPlanId, type Attempt, type Recorded } from './events.ts';
import { latestAttempt, planState, type PlanState } from './state.ts';

export interface CommentFacts {
  /** The stack's oldest comment, which is the one that stays, and any others. */
  kept: Comment;
  duplicates: Comment[];
  /** What this job wrote, and whether that tells how its own apply ended. */
  written: Comment;
  isResult: boolean;
  /** The stack's history on the pull request's head. */
  history: Recorded[];
}

export type CommentRepair =
  | { kind: 'none' }
  /** Another comment, or this job's own text, shows the latest attempt. */
  | { kind: 'copy'; comment: Comment }
  /** The review is the right one, but this job's status has covered how the plan ended. */
  | { kind: 'restate'; comment: Comment; attempt: Recorded<Attempt>; state: PlanState }
  /** The latest attempt's text has been overwritten, and has to be fetched or made anew. */
  | { kind: 'rebuild'; attempt: Recorded<Attempt>; state: PlanState };

export function decideCommentRepair({
  kept,
  duplicates,
  written,
  isResult,
  history,
}: CommentFacts): CommentRepair {
  const attempt = latestAttempt(history);
  // The head's own run has yet to publish, and it will write the comment.
  if (!attempt) return { kind: 'none' };
  const state = planState(history, attempt);

  if (!showsAttempt(kept.marker, attempt)) {
    const comment = [written, ...duplicates].find(({ marker }) => showsAttempt(marker, attempt));
    return comment ? { kind: 'copy', comment } : { kind: 'rebuild', attempt, state };
  }
  const isOwnText = composeComment(kept) === composeComment(written);
  const hasEnded = state.kind === 'applied' || state.kind === 'incomplete';
  return isOwnText && hasEnded && !isResult
    ? { kind: 'restate', comment: kept, attempt, state }
    : { kind: 'none' };
}

/** An attempt that stored no plan has no id, so its comment is known by its kind and its commit. */
function attemptKey({ kind, commit }: Attempt & { commit: string }): string {
  return `${kind}-${commit}`;
}

export function buildMarker(stack: string, attempt: Attempt & { commit: string }): Marker {
  const stored = attempt.kind === 'planned' ? attempt : undefined;
  return {
    kind: 'plan',
    stack,
    plan: stored?.planId,
    artifact: stored?.envelopeArtifact,
    attempt: attemptKey(attempt),
    open:
      attempt.kind === 'empty'
        ? ''
        : digestOpenStacks([{ name: stack, directory: attempt.scope.directory }]),
  };
}

function showsAttempt(marker: Marker, attempt: Recorded<Attempt>): boolean {
  return (
    marker.plan === getPlanId(attempt) &&
    (marker.attempt ?? attemptKey(attempt)) === attemptKey(attempt)
  );
}

/** The commit whose attempt a comment shows. Undefined for a comment by an earlier release. */
export function markedCommit(marker: Marker): string | undefined {
  return marker.attempt?.split('-')[1];
}

/** A marker has little room, so it lists a stack as short digests of its name and its directory. */
export function digestOpenStacks(stacks: { name: string; directory: string }[]): string {
  return stacks
    .map(({ name, directory }) => unique([name, directory]).map(digestName).join('-'))
    .join('.');
}

function digestName(name: string): string {
  return sha256(name).slice(0, 6);
}

/**
 * Whether the comment has a plan, or a failure to make one, that no empty plan has followed. It must
 * be of a stack that has each of these as its name or its directory.
 */
export function showsPlanOf(marker: Marker, ...names: string[]): boolean {
  if (marker.open === undefined) {
    return marker.plan !== undefined && names.every((name) => name === marker.stack);
  }
  const digests = names.map(digestName);
  return marker.open
    .split('.')
    .some((stack) => digests.every((digest) => stack.split('-').includes(digest)));
}
