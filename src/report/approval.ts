import { shortId } from '../digest.ts';
import type { Ignored } from '../gate/approval.ts';
import type { Objection } from '../gate/objection.ts';
import { code, codeList, counted } from '../markdown.ts';
import type { Stop } from '../outcome.ts';
import { afterEdit, RERUN, type Situation } from './next-steps.ts';

type Words = Omit<Stop, 'reason'>;

const IGNORED: Record<Ignored['why'], string> = {
  author: 'is the pull request’s author',
  'no-write-access': 'has no write access',
  'not-listed': 'is not among the `approvers`',
  'before-plan': 'approved before this plan was published',
  'other-commit': 'approved another commit',
  unnamed: 'did not name this plan, which replaces a different one of the same commit',
  edited: 'has a comment that was edited',
};

/** After the merge, a workflow may listen for the comment, and a re-run would race it. */
function thenApply(pull: Situation['pull']): string {
  return pull?.state === 'merged' ? `. If that starts no apply, ${RERUN}.` : `, then ${RERUN}.`;
}

export function unapprovedWords(
  objection: Extract<Objection, { reason: 'unapproved' }>,
  situation: Situation,
): Words {
  const { plan, pull, policy } = situation;
  const { shortfall, destroysProtected } = objection;
  const id = shortId(plan?.id ?? '');
  const allow = destroysProtected ? ` allow-destroy ${id}` : '';
  const command = code(`/approve ${id}${allow}`);
  const environment = code(policy.environment);
  const saying = destroysProtected ? ` with the comment ${code(allow.trim())}` : '';

  switch (shortfall.kind) {
    case 'unpublished':
      return {
        cause:
          'The comment for all stacks does not show this plan yet, so nobody can have approved it there.',
        next: `Run the \`summary\` job, have the plan approved, and ${RERUN}.`,
      };
    case 'other-environment':
      return {
        cause: `This run was approved for ${codeList(shortfall.approved)}, and the input \`environment\` is ${environment}.`,
        next: `If the input and the job’s \`environment:\` differ, make them the same. ${afterEdit(situation)} If they do not, give ${environment} required reviewers, then ${RERUN} and approve it${saying}.`,
      };
    case 'environment':
      return {
        none: {
          cause: `This run has no approval for the environment ${environment}.`,
          next: `Give ${environment} required reviewers, then ${RERUN} and approve it${saying}. If the job’s \`environment:\` names another, correct that in a new commit instead.`,
        },
        'before-plan': {
          cause: `This run’s approval for ${environment} was given before the plan was made.`,
          next: `Read the plan, then ${RERUN} and approve it${saying}.`,
        },
        'other-run': {
          cause: `The plan was published after this run began, so the approval for ${environment} may have been meant for another.`,
          next: `Read the plan, then ${RERUN} and approve it with the comment ${code(allow.trim() || id)}.`,
        },
        'not-listed': {
          cause: `Nobody among the \`approvers\` approved this run for ${environment}.`,
          next: `Have ${codeList(policy.approvers).replace(' and ', ' or ')} ${RERUN} and approve it${saying}.`,
        },
      }[shortfall.why];
    case 'changes-requested':
      return {
        cause: `A request for changes by ${codeList(shortfall.by)} still stands.`,
        next: `Have them comment ${command}${thenApply(pull)}`,
      };
    case 'reviews': {
      const missing = policy.required - shortfall.have;
      const who =
        policy.approvers.length > 0
          ? `${missing} of ${codeList(policy.approvers)}`
          : `${counted(missing, 'person', 'people')} with write access`;
      const canReview = pull?.state === 'open' && !objection.mustBeNamed && !destroysProtected;
      const alone =
        !policy.allowSelf && policy.required === 1
          ? ' If you work alone, set `allow-self-approval: true` and write that comment yourself.'
          : '';
      return {
        cause: `The plan has ${shortfall.have} of the ${counted(policy.required, 'approval')} that it needs.`,
        next: `Have ${who} ${canReview ? 'approve the pull request or ' : ''}comment ${command}${thenApply(pull)}${alone}`,
        detail: shortfall.ignored
          .slice(0, 20)
          .map(({ login, why }) => `- Not counted: ${code(login)} ${IGNORED[why]}.`)
          .join('\n'),
      };
    }
  }
}

export function protectedWords(addresses: string[], { plan, pull, policy }: Situation): Words {
  const id = shortId(plan?.id ?? '');
  const words = `allow-destroy ${id}`;
  const byDeployment = `If that is meant, ${RERUN} and approve it with the comment ${code(words)}.`;
  const byReview = `If that is meant, have a reviewer comment ${code(`/approve ${id} ${words}`)}${thenApply(pull)}`;
  const byWriter = pull
    ? `If that is meant, have someone with write access comment ${code(words)}, then ${RERUN}.`
    : 'If that is meant, take it out of `protect` in both jobs and push, since there is no pull request to comment on.';
  return {
    cause: `The plan destroys ${codeList(addresses)}, which \`protect\` covers, and no approval allows that.`,
    next: { environment: byDeployment, review: byReview, both: byReview, none: byWriter }[
      policy.kind
    ],
  };
}
