// Words for a plan whose code, pull request or base branch has moved on since it was made.
import { shortId } from '../digest.ts';
import type { RefusalFor } from '../gate/refusal.ts';
import { andMore, code, codeList, commitCode } from '../markdown.ts';
import type { CheckoutSetting } from '../review/findings/missing-content.ts';
import { isOpen, type NextStepContext } from '../rounds/next-step-context.ts';
import { capitalize, planTheTip, stepAfterEdit, updateBranch, type Words } from './next-steps.ts';
export function newCommit({ head }: RefusalFor<'new-commit'>, situation: NextStepContext): Words {
  const cause = `The pull request has moved on to commit ${commitCode(head)}, which has no plan yet.`;
  if (!isOpen(situation)) return { cause };
  return {
    cause,
    next: 'Approve the plan of that commit when it appears. If none does, push again.',
  };
}

const CHECKOUT_ADVICE: Record<CheckoutSetting, { why: string; fix: string }> = {
  lfs: {
    why: 'Git LFS gives only a pointer to a job that does not ask for the content',
    fix: '`lfs: true`',
  },
  'sparse-checkout': {
    why: 'This job’s sparse checkout leaves some of them out',
    fix: 'the same `sparse-checkout`',
  },
  submodules: {
    why: 'A submodule is not checked out in the same way in both jobs',
    fix: '`submodules: recursive`',
  },
};

export function codeChanged(
  refusal: RefusalFor<'code-changed'>,
  situation: NextStepContext,
): Words {
  const { what, names } = refusal;
  const subject = what === 'modules' ? 'The stack’s remote modules' : 'The stack’s files';
  const which = names.length > 0 ? `: ${codeList(names)}` : '';
  const cause = `${subject} are not those that were planned${which}.`;
  if (refusal.what === 'checkout') {
    const { why, fix } = CHECKOUT_ADVICE[refusal.setting];
    return {
      cause: `${cause} ${why}.`,
      next: `Give \`actions/checkout\` ${fix} in both the plan job and the apply job. ${stepAfterEdit(situation)}`,
    };
  }
  if (situation.hasLaterPlan) {
    const command = code(`/approve ${shortId(situation.plan?.id ?? '')}`);
    return {
      cause,
      next: `This run is older than that plan, so it cannot apply it. If the plan is still waiting, apply it by commenting ${command}.`,
    };
  }
  // A re-run would plan the old files again.
  if (isOpen(situation) && what === 'files') {
    return {
      cause,
      next: 'To get a new plan, push a commit to the pull request or update its branch.',
    };
  }
  return { cause };
}

export function baseMoved(
  refusal: Exclude<RefusalFor<'base-moved'>, { why: 'not-retired' }>,
  situation: NextStepContext,
): Words {
  if (refusal.why === 'retargeted') {
    const cause = `The plan was made against ${code(refusal.planned)}, and the pull request’s base is now ${code(refusal.current)}. It may hold code that was never merged there.`;
    // A re-run would plan the merge with the old base again.
    return isOpen(situation)
      ? {
          cause,
          next: 'To get a new plan, push a commit to the pull request or update its branch.',
        }
      : { cause };
  }
  const { files, pulls } = refusal.missing;
  const base = code(situation.base ?? 'the base branch');
  const next = capitalize(isOpen(situation) ? updateBranch(situation) : planTheTip(situation));
  if (files.length === 0) {
    return {
      cause: `${base} has changes that this checkout lacks. GitHub cannot list them all, so they may be to this stack.`,
      next,
    };
  }
  const named = pulls.slice(0, 5).map((number) => `#${number}`);
  const gained =
    named.length > 0 ? ` It has since gained ${named.join(', ')}${andMore(pulls.length - 5)}.` : '';
  return {
    cause: `${base} has changes to ${codeList(files)} that this checkout lacks, so a plan of it could undo them.${gained}`,
    next,
  };
}
