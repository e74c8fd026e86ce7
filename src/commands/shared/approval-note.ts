import type { GitHub } from '../../adapters/github/client.ts';
import {
  type Conversation,
  editComment,
  findStackComment,
  rereadComment,
} from '../../adapters/github/comments.ts';
import type { Foresight } from '../../core/gate/foresight.ts';
import type { Planned, Recorded } from '../../core/lifecycle/events.ts';
import type { Target } from '../../core/lifecycle/target.ts';
import { withApprovalNote } from '../../core/report/consent.ts';
import { settleComment } from './settle-comment.ts';

/** Brings the line about its approval up to date in a plan's own comment, while that plan is waiting. */
export async function noteApproval(
  github: GitHub,
  target: Target,
  conversation: Conversation,
  plan: Recorded<Planned>,
  foresight: Foresight,
): Promise<void> {
  const { pull } = target;
  const seen = findStackComment(conversation, plan.stack, plan.planId);
  if (
    !pull ||
    seen?.marker.plan !== plan.planId ||
    withApprovalNote(seen.status, foresight) === seen.status
  ) {
    return;
  }

  // An apply, or a newer plan, may have written the comment since this job read it.
  const current = await rereadComment(github, seen.id);
  if (current?.marker.plan !== plan.planId) return;

  const written = await editComment(github, current.id, {
    ...current,
    status: withApprovalNote(current.status, foresight),
  });
  if (written) await settleComment(github, { ...target, pull }, written);
}
