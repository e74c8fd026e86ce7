import type { IgnoredApproval, Maker, MissingApproval } from '../approval/approval.ts';
import type { OtherPlan } from '../approval/same-plans.ts';
import { unique } from '../collections.ts';
import { shortId } from '../digest.ts';
import type { RefusalFor } from '../gate/refusal.ts';
import { code, codeChoices, codeList, counted } from '../markdown.ts';
import type { Message } from '../outcome.ts';
import type { NextStepContext } from '../rounds/next-step-context.ts';
import { isTeam, needsReview } from '../stacks/settings/approval.ts';
import { RERUN, stepAfterEdit, type Words } from './next-steps.ts';

const IGNORED: Record<IgnoredApproval['why'], string> = {
  'no-write-access': 'has no write access',
  'not-listed': 'is not among the `approvers`',
  'before-plan': 'approved before this plan was published',
  'other-commit': 'approved another commit',
  unnamed: 'did not name this plan, which replaces a different one of the same commit',
  edited: 'has a comment that was edited',
  'before-restore': 'spoke before an edited or deleted review was put back',
  'not-for-emergencies': 'is not among the `emergency-approvers`',
  'no-reason': 'gave no reason after `/emergency ID`',
};

const NOT_KEPT: Record<OtherPlan['why'], string> = {
  state: 'the state has moved',
  started: 'an apply of that plan has begun',
  changes: 'the changes differ',
  files: 'the stack’s files differ',
  inputs:
    'something differs that the review does not show, such as a secret, a variable, a data source, a module, a provider or `.github/`',
  'no-proof':
    'the two cannot be proved the same, as with a stack that has no state yet or an encrypted one',
  'edited-review': 'its review was edited or deleted',
};

function describeMaker(maker: Maker): string {
  switch (maker.why) {
    case 'author':
      return 'is the pull request’s author';
    case 'pushed':
      return 'pushed a change of their own to this pull request';
    case 'asked':
      return 'asked for this plan';
    case 'asked-upstream':
      return 'asked for an earlier plan, whose outputs this one may read';
    case 'direct-push':
      return 'pushed a change straight to the base branch, which this plan carries';
    case 'unapproved-merge':
      return `is behind #${maker.pull}, which was merged without its approval, and which this plan carries`;
    case 'unknown-pusher':
      return 'may have pushed to this pull request, since GitHub does not say who did';
    case 'unknown-asker':
      return 'may have asked for this plan, since Planseal cannot tell who did';
  }
}

/** A sentence for each approval that did not count. */
export function explainUncounted({
  ignored,
  makers = [],
  notKept,
}: {
  ignored: IgnoredApproval[];
  makers?: Maker[];
  notKept?: OtherPlan;
}): string[] {
  const sentences = [
    ...makers.map((maker) => `Not counted: ${code(maker.login)} ${describeMaker(maker)}.`),
    ...ignored.map(({ login, why }) => `Not counted: ${code(login)} ${IGNORED[why]}.`),
  ].slice(0, 20);
  if (makers.length > 1) {
    sentences.push('Each of them counts for the others, and not for their own part.');
  } else if (makers.some(({ why }) => why !== 'author')) {
    sentences.push(
      'That part needs someone else’s approval. The author can give it with `/approve`.',
    );
  }
  if (notKept) {
    sentences.push(
      `No approval of plan ${code(shortId(notKept.planId))} is kept, because ${NOT_KEPT[notKept.why]}.`,
    );
  }
  return unique(sentences);
}

function asList(sentences: string[]): string {
  return sentences.map((sentence) => `- ${sentence}`).join('\n');
}

/** Ends a sentence that asks for an approval. After the merge that comment may start an apply, which a re-run would race. */
function thenApply({ pull, replanCommand }: NextStepContext): string {
  if (replanCommand !== undefined) return '.';
  return pull?.state === 'merged' ? `. If that starts no apply, ${RERUN}.` : `, then ${RERUN}.`;
}

export function explainUnapproved(
  refusal: RefusalFor<'unapproved'>,
  situation: NextStepContext,
): Words {
  const { missing, destroysProtected } = refusal;
  const id = shortId(situation.plan?.id ?? '');
  const command = code(destroysProtected ? `/approve ${id} allow-destroy ${id}` : `/approve ${id}`);

  switch (missing.kind) {
    case 'unpublished':
      return {
        cause: 'The comment does not show this plan yet, so nobody can have approved it there.',
        next: `Under \`comment: summary\`, run the \`summary\` job. Then have the plan approved, and ${RERUN}.`,
      };
    case 'environment':
    case 'other-environment':
      return missingDeploymentApproval(missing, situation, { id, destroysProtected });
    case 'changes-requested':
      return {
        cause: `A request for changes by ${codeList(missing.by)} still stands.`,
        next: `Have them comment ${command}${thenApply(situation)}`,
      };
    case 'reviews': {
      const reviewWouldCount =
        situation.pull?.state === 'open' && !refusal.mustBeNamed && !destroysProtected;
      const how = reviewWouldCount
        ? `approve the pull request or comment ${command}`
        : `comment ${command}`;
      return missingReviews(missing, situation, how);
    }
  }
}

function missingDeploymentApproval(
  missing: Extract<MissingApproval, { kind: 'environment' | 'other-environment' }>,
  situation: NextStepContext,
  { id, destroysProtected }: { id: string; destroysProtected: boolean },
): Words {
  const { policy } = situation;
  const environment = code(policy.environment);
  const approveNaming = `${RERUN} and approve it with the comment ${code(destroysProtected ? `allow-destroy ${id}` : id)}.`;
  const approve = destroysProtected ? approveNaming : `${RERUN} and approve it.`;

  if (missing.kind === 'other-environment') {
    return {
      cause: `This run was approved for ${codeList(missing.approved)}, and the input \`environment\` is ${environment}.`,
      next: `If the input and the job’s \`environment:\` differ, make them the same. ${stepAfterEdit(situation)} If they do not, give ${environment} required reviewers, then ${approve}`,
    };
  }
  switch (missing.why) {
    case 'none':
      return {
        cause: `This run has no approval for the environment ${environment}.`,
        next: `Give ${environment} required reviewers, then ${approve} If the job’s \`environment:\` names another, correct that in a new commit instead.`,
      };
    case 'before-plan':
      return {
        cause: `This run’s approval for ${environment} was given before the plan was made.`,
        next: `Read the plan, then ${approve}`,
      };
    case 'other-run':
      return {
        cause: `The plan was published after this run began, so the approval for ${environment} may have been meant for another plan.`,
        next: `Read the plan, then ${approveNaming}`,
      };
    case 'self-review':
      return {
        cause: `${environment} prevents self-review, and this run was approved by the person whose plan it applies.`,
        next: `Have someone else ${approve}`,
      };
    case 'not-listed':
      return {
        cause: `Nobody among the \`approvers\` approved this run for ${environment}.`,
        next: `Have ${codeChoices(policy.approvers)} ${approve}`,
      };
  }
}

function missingReviews(
  missing: Extract<MissingApproval, { kind: 'reviews' }>,
  situation: NextStepContext,
  how: string,
): Words {
  const { policy } = situation;
  const have = missing.have.length;
  const needed = policy.required - have;
  const cause = `The plan has ${have} of the ${counted(policy.required, 'approval')} that it needs.`;
  const detail = asList(explainUncounted(missing));
  if (missing.candidates && !canBeEnough(missing.candidates, needed)) {
    return {
      cause: `${cause} Too few of the \`approvers\` are left to give the rest${policy.allowSelf ? '' : ', since nobody counts for their own change'}.`,
      next: 'Have someone who is not among them open the pull request, or ask for the plan. Or else name more approvers or owners, or set `allow-self-approval`, in a pull request of its own, and plan this one again.',
      detail,
    };
  }
  const who = missing.candidates
    ? `${needed} of ${codeList(missing.candidates)}`
    : `${counted(needed, 'person', 'people')} with write access`;
  const alone =
    !policy.allowSelf && policy.required === 1
      ? ' If you work alone, set `allow-self-approval: true` and write that comment yourself.'
      : '';
  return { cause, next: `Have ${who} ${how}${thenApply(situation)}${alone}`, detail };
}

/** A team may have any number of members. */
export function canBeEnough(candidates: string[], needed: number): boolean {
  return candidates.some(isTeam) || candidates.length >= needed;
}

export function explainProtected(addresses: string[], situation: NextStepContext): Words {
  return {
    cause: `The plan destroys ${codeList(addresses)}, which \`protect\` covers, and no approval allows that.`,
    next: `If that is meant, ${howToAllowDestroy(situation)}`,
  };
}

function howToAllowDestroy(situation: NextStepContext): string {
  const { plan, pull, policy } = situation;
  const id = shortId(plan?.id ?? '');
  const words = `allow-destroy ${id}`;
  if (needsReview(policy)) {
    const who = policy.allowSelf
      ? 'a reviewer'
      : 'a reviewer who neither made nor asked for the plan, or two who did,';
    return `have ${who} comment ${code(`/approve ${id} ${words}`)}${thenApply(situation)}`;
  }
  if (policy.kind === 'environment') {
    return `${RERUN} and approve it with the comment ${code(words)}.`;
  }
  if (pull) return `have someone with write access comment ${code(words)}, then ${RERUN}.`;
  return 'take it out of `protect` in both jobs and push, since there is no pull request to comment on.';
}

/** For an `/approve` whose ids are those of no current plan. */
export function explainUnknownIds(currentPlanId: string): Message {
  return {
    reason: 'unapproved',
    cause: 'The comment names no plan of this pull request’s newest commit.',
    next: `Read the current plan, and comment ${code(`/approve ${shortId(currentPlanId)}`)}.`,
  };
}

export function explainFrozen(
  { text, ignored }: RefusalFor<'frozen'>,
  { policy, plan, pull, replanCommand }: NextStepContext,
): Words {
  const retry = replanCommand === undefined ? RERUN : 'comment `/apply`';
  const emergency =
    pull && policy.emergencyApprovers.length > 0
      ? ` If it cannot wait, have ${codeChoices(policy.emergencyApprovers)} comment ${code(`/emergency ${shortId(plan?.id ?? '')} REASON`)}.`
      : '';

  return {
    cause: `Applies are frozen: ${code(text)}.`,
    next: `The plan and its approval are still good. When the freeze is lifted, ${retry}.${emergency}`,
    detail: asList(explainUncounted({ ignored })),
  };
}

export function explainNoOwner(
  directory: string,
  situation?: Pick<NextStepContext, 'pull' | 'replanCommand'>,
): Required<Pick<Words, 'cause' | 'next'>> {
  // A merged pull request that edited the file is always judged by the file from before it.
  const then =
    situation?.pull?.state === 'merged'
      ? `plan and apply the stack from that pull request${situation.replanCommand ? `, by commenting ${code(situation.replanCommand)} there` : ''}`
      : 'run this again';
  return {
    cause: `\`approvers\` has \`CODEOWNERS\`, and the default branch’s file, the base’s or this pull request’s gives ${code(directory)} no person or team as its owner.`,
    next: `Give it one in a pull request of its own, since a pull request’s own edit of that file does not count. Once that has merged, ${then}.`,
  };
}

export function explainUnknownTeams(teams: string[], situation: NextStepContext): Words {
  return {
    cause: `Whether the plan is approved depends on who is in ${codeList(teams)}, and the workflow’s token cannot read teams.`,
    next: `Give this step a \`members-token\` with the organisation’s permission \`members: read\`. If that takes only a new secret, ${RERUN}. If it takes an edit of the workflow: ${stepAfterEdit(situation)}`,
  };
}
