import { shortId } from '../digest.ts';
import type { Comment } from '../ledger/comment.ts';
import { blocks, code, fence } from '../markdown.ts';
import type { Receipt } from '../rounds/receipt.ts';
import { stackHeading } from './review.ts';

export interface IssueText {
  title: string;
  page: Comment;
}

/** Asks for the review that an emergency went without. Undefined for any other apply. */
export function renderEmergencyIssue(receipt: Receipt): IssueText | undefined {
  const { stack, emergency, changes, 'plan-id': planId, 'pr-number': pull } = receipt;
  if (!emergency) return undefined;

  const result = receipt.outcome === 'applied' ? 'was applied' : 'was partly applied';
  return {
    title: `Review the emergency apply of ${stack}`,
    page: {
      marker: { kind: 'emergency', stack, plan: planId },
      heading: stackHeading(stack, 'an emergency apply needs a review'),
      status: blocks(
        `Plan ${code(shortId(planId))} of #${pull ?? ''} ${result} in [this run](${receipt.run}), because ${code(emergency.login)} declared an emergency:`,
        fence(emergency.reason, 'text', 2000),
        '**Next:** someone else reads that pull request and its plan, and then closes this issue or has the change reverted.',
      ),
      review: fence(
        changes.map(({ action, address }) => `${action} ${address}`).join('\n') ||
          'No resource changes.',
        'text',
        20_000,
      ),
    },
  };
}
