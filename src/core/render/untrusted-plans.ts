// Words for a stored plan that apply cannot open, or cannot take for the one that was reviewed.
import type { RefusalFor, ReviewFlaw } from '../gate/refusal.ts';
import { code, commitCode } from '../markdown.ts';
import { isOpen, type NextStepContext } from '../rounds/next-step-context.ts';
import { planTheTip, RERUN, stepAfterEdit, thenReplan, type Words } from './next-steps.ts';
function describeFlaw(flaw: ReviewFlaw): string {
  switch (flaw.part) {
    case 'sealed':
      return 'its changes are not those that the plan job reported';
    case 'counts':
      return 'the counts differ';
    case 'destroy':
      return `the review leaves out the loss of ${code(flaw.address)}`;
    case 'risk':
      return `the review leaves ${code(flaw.address)} out of "Check these"`;
    case 'provisioner':
      return `the review leaves out a provisioner of ${code(flaw.address)}`;
    case 'change':
      return `the review leaves out ${code(flaw.address)}`;
    case 'attribute':
      return `the review leaves out an attribute of ${code(flaw.address)}`;
  }
}

export function tampered(refusal: RefusalFor<'tampered'>, situation: NextStepContext): Words {
  if (refusal.what === 'review') {
    return {
      cause: `The plan file is not what its review showed: ${describeFlaw(refusal.flaw)}.`,
      next: `Find out what ran in the plan job, such as a provider, a module or a wrapper of the tool, and remove it. ${thenReplan(situation)}`,
      planSpent: true,
    };
  }
  const causes = {
    envelope: 'The stored plan is not the one that the plan id names.',
    proof: 'The plan claims to be the same as one that was approved, and its file is not.',
    comment: 'The review in the plan’s comment was edited or deleted after the plan was stored.',
  };
  return { cause: causes[refusal.what], next: `Find out who did that. ${thenReplan(situation)}` };
}

export function wrongKey(
  { keys: { planned, given } }: RefusalFor<'wrong-key'>,
  situation: NextStepContext,
): Words {
  const next = `Give the plan job the matching \`encryption-key\`. ${stepAfterEdit(situation)}`;
  if (planned === 'none') {
    return { cause: 'The plan is not encrypted, and this job has a key.', next };
  }
  if (planned === 'passphrase' && given === 'age') {
    return {
      cause: 'The plan job took its key for a passphrase, and this job has an age key.',
      next,
    };
  }
  return {
    cause: 'This job’s `encryption-key` does not open the plan.',
    next: `Put the private key or passphrase that matches the plan job’s in its secret, and ${RERUN}. The plan is still good.`,
  };
}

export function wrongStack(
  { what, planned, requested }: RefusalFor<'wrong-stack'>,
  situation: NextStepContext,
): Words {
  const cause = `The plan was made for the ${what} ${code(planned)}, and this job is for ${code(requested)}.`;
  if (what === 'repository' || what === 'commit') return { cause };
  return {
    cause,
    next: `Set this job’s \`${what}\` to match the plan, or give it the \`plan-id\` of its own stack. ${stepAfterEdit(situation)}`,
  };
}

export function untrustedOrigin(
  { origin }: RefusalFor<'untrusted-origin'>,
  situation: NextStepContext,
): Words {
  const from = origin.fromFork
    ? 'a fork'
    : `a ${code(origin.event)} run of commit ${commitCode(origin.commit)}`;
  const step = isOpen(situation)
    ? 'push a commit to the pull request, which plans again.'
    : planTheTip(situation);
  return {
    cause: `The plan was uploaded by run ${origin.runId}, ${from}, whose workflow is not known to be the reviewed one.`,
    next: `Find out who started that run. Then ${step}`,
  };
}
