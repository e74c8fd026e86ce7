import { shortId } from '../digest.ts';
import type { PolicyRun } from '../envelope/plan-result.ts';
import type { Refusal, RefusalFor } from '../gate/refusal.ts';
import { NO_PULL } from '../ledger/events.ts';
import { code, fence } from '../markdown.ts';
import type { Message } from '../outcome.ts';
import { isOpen, lacksPullToReview, type NextStepContext } from '../rounds/next-step-context.ts';
import type { ApprovalPolicy } from '../stacks/settings/approval.ts';
import { badInputs } from '../stacks/settings/problems.ts';
import { SETTINGS_FILE } from '../stacks/settings/settings-file.ts';
import {
  explainFrozen,
  explainNoOwner,
  explainProtected,
  explainUnapproved,
  explainUnknownTeams,
} from './approval.ts';
import { baseMoved, codeChanged, newCommit } from './changed-code.ts';
import { explainLiveDrift } from './live-drift.ts';
import {
  afterAnApply,
  capitalize,
  planTheTip,
  replan,
  stepAfterEdit,
  thenReplan,
  turnCheckGreen,
  updateBranch,
  type Words,
} from './next-steps.ts';
import { explainWrongBranch } from './previews.ts';
import { toolName } from './status.ts';
import { tampered, untrustedOrigin, wrongKey, wrongStack } from './untrusted-plans.ts';
import { upstreamChanged, upstreamPending } from './upstreams.ts';

/** A refusal in words: its cause, and the one next step that works in this situation. */
export function explainRefusal(refusal: Refusal, situation: NextStepContext): Message {
  return { reason: refusal.reason, next: replan(situation), ...chooseWords(refusal, situation) };
}

function chooseWords(refusal: Refusal, situation: NextStepContext): Words {
  switch (refusal.reason) {
    case 'already-started':
      return alreadyStarted(refusal, afterAnApply(situation));
    case 'superseded':
      return superseded(refusal, situation);
    case 'no-plan':
      return noPlan(refusal, situation);
    case 'expired':
      return { cause: 'The plan is older than `retention-days` or `max-age` allows.' };
    case 'state-changed':
      return stateChanged(refusal, situation);
    case 'state-lineage':
      return {
        cause: 'The state is not the one that this plan was made from: it has another lineage.',
        next: `First check that the backend and the workspace are the right ones, and that nobody replaced or deleted the state. ${thenReplan(situation)}`,
      };
    case 'unmerged-apply':
      return unmergedApply(refusal, situation);
    case 'frozen':
      return underPolicy(refusal.basePolicy, situation, (it) => explainFrozen(refusal, it));
    case 'tampered':
      return tampered(refusal, situation);
    case 'wrong-key':
      return wrongKey(refusal, situation);
    case 'wrong-stack':
      return wrongStack(refusal, situation);
    case 'wrong-branch':
      return explainWrongBranch(refusal.preview);
    case 'untrusted-origin':
      return untrustedOrigin(refusal, situation);
    case 'pr-closed':
      return { cause: 'The pull request was closed without merging.' };
    case 'new-commit':
      return newCommit(refusal, situation);
    case 'code-changed':
      return codeChanged(refusal, situation);
    case 'base-moved':
      if (refusal.why !== 'not-retired') return baseMoved(refusal, situation);
      return {
        cause:
          'This plan retires its stack. But the base branch has that stack, ignores it or has another on its state, or the plan does more than destroy.',
      };
    case 'tool-version':
      return {
        cause: `The plan was made by ${toolName(refusal.planned)}, and this job has ${toolName(refusal.found)}.`,
        next: `Pin the same version in both jobs. ${stepAfterEdit(situation)}`,
      };
    case 'providers-changed':
      return {
        cause: 'The providers that this job can install are not those that the plan was made with.',
      };
    case 'bad-input':
      if (refusal.why === 'not-before-merge') {
        return {
          cause:
            'The pull request has not merged, and not every version of the stack’s rules says `apply: before-merge`.',
          next: 'Merge the pull request, which applies the plan.',
        };
      }
      if (refusal.why === 'name-taken') return nameTaken(refusal.stack);
      if (refusal.why === 'shared-state') return sharedState(refusal.twin);
      if (refusal.why === 'no-owner') return explainNoOwner(refusal.directory, situation);
      if (refusal.why === 'unknown-team') return explainUnknownTeams(refusal.teams, situation);
      return badInputs([
        `\`approval\` is \`${refusal.kind}\`, here or in the default branch’s settings, and this plan has no pull request to review. Set \`environment\` to approve the deployment instead.`,
      ]).explanation;
    case 'unapproved':
      return underPolicy(refusal.basePolicy, situation, (it) => explainUnapproved(refusal, it));
    case 'protected':
      return underPolicy(refusal.basePolicy, situation, (it) =>
        explainProtected(refusal.addresses, it),
      );
    case 'policy':
      return rejectedByPolicy(refusal.run);
    case 'upstream-pending':
      return upstreamPending(refusal, situation);
    case 'live-drift':
      return explainLiveDrift(refusal, situation);
    case 'upstream-changed':
      return upstreamChanged(refusal, situation);
  }
}

function underPolicy(
  basePolicy: ApprovalPolicy | undefined,
  situation: NextStepContext,
  explain: (situation: NextStepContext) => Words,
): Words {
  if (!basePolicy) return explain(situation);
  const words = explain({ ...situation, policy: basePolicy });
  return {
    ...words,
    cause: `The default branch’s and the base branch’s rules hold for this plan, whatever the checkout’s ${code(SETTINGS_FILE)} or \`CODEOWNERS\` says. ${words.cause}`,
  };
}

function alreadyStarted(
  { startedIn, partlyApplied, isOtherPlan }: RefusalFor<'already-started'>,
  situation: NextStepContext,
): Words {
  const run = `[Another run](${startedIn})`;
  if (isOtherPlan) {
    return {
      cause: `${run} is applying another plan of this stack, so nothing was applied here.`,
      next: `Wait until it has ended. ${thenReplan(situation)}`,
    };
  }
  if (partlyApplied) {
    return {
      cause: `${run} applied part of this plan, and a plan is never applied twice.`,
      next: replan(situation),
    };
  }
  return {
    cause: `${run} began to apply this plan and has not recorded how that ended. A plan is never applied twice.`,
    next: `If that run has ended, check what it changed and whether it left the state locked. ${thenReplan(situation)}`,
  };
}

function superseded({ by, byState }: RefusalFor<'superseded'>, situation: NextStepContext): Words {
  const turnGreen = turnCheckGreen(situation);
  if (by.kind === 'planned' && byState === 'applied') {
    return {
      cause: `Plan ${code(shortId(by.planId))} has replaced this one, and has been applied in [its own run](${by.runUrl}).`,
      next: turnGreen,
    };
  }
  if (by.kind === 'empty') {
    return {
      cause: `[A newer plan](${by.runUrl}) has replaced this one, and has no changes.`,
      next: turnGreen,
    };
  }
  return {
    cause: `Plan ${code(shortId(by.planId))} has replaced this one.`,
    next: `Review and approve that plan, from [its own run](${by.runUrl}).`,
  };
}

function noPlan(refusal: RefusalFor<'no-plan'>, situation: NextStepContext): Words {
  if (refusal.why === 'deleted') return { cause: 'The plan’s artifact has been deleted.' };
  if (refusal.why === 'failed') {
    const { reason, runUrl, deferredTo } = refusal.attempt;
    if (deferredTo !== undefined) {
      return {
        cause: `This stack could not be planned yet, because it reads an output that ${code(deferredTo)} has yet to create.`,
        next: `Apply that stack. ${thenReplan(situation)}`,
      };
    }
    const cause = `[The latest attempt to plan](${runUrl}) ended in ${code(reason)}, and an older plan is never used.`;
    if (reason === 'base-moved' && isOpen(situation)) {
      return { cause, next: capitalize(updateBranch(situation)) };
    }
    return { cause, next: `Fix the error that it reports. ${thenReplan(situation)}` };
  }
  if (refusal.otherWriter !== undefined) {
    return {
      cause: `Planseal trusts only the records that its own token wrote, and those here were written by ${code(refusal.otherWriter)}.`,
      next: `Give the plan job and the apply job the same \`token\`. ${stepAfterEdit(situation)}`,
    };
  }
  const cause = 'No such plan is recorded for this stack and commit.';
  if (!lacksPullToReview(situation)) return { cause };
  return {
    cause,
    next: 'A review needs a pull request. Open one that touches the stack, if only by a comment, and approve its plan.',
  };
}

function stateChanged({ by }: RefusalFor<'state-changed'>, situation: NextStepContext): Words {
  if (!by) return { cause: 'The state changed after this plan was made.' };
  if (by.pull === situation.pull?.number) {
    return {
      cause: `Another commit of this pull request has been applied since, in [this run](${by.runUrl}), so the state no longer matches this one.`,
    };
  }
  const who = by.pull === NO_PULL ? 'another plan' : `#${by.pull}`;
  const cause = `The state changed after this plan was made: ${who} moved it, in [this run](${by.runUrl}).`;
  if (!isOpen(situation) || by.pull === NO_PULL) return { cause };
  return {
    cause,
    next: `Once #${by.pull} has merged, ${updateBranch(situation)} If it is up to date already, re-run its plan.`,
  };
}

function unmergedApply({ pull }: RefusalFor<'unmerged-apply'>, situation: NextStepContext): Words {
  const afterMerge = isOpen(situation) ? updateBranch(situation) : planTheTip(situation);
  return {
    cause: `#${pull} has been applied to this stack and has not merged. This checkout lacks its changes, so a plan of it would undo them.`,
    next: `Once #${pull} has merged, ${afterMerge} To undo its work instead, close it and plan again.`,
  };
}

function nameTaken(stack: string): Words {
  return {
    cause: `Another job of this run has planned the stack ${code(stack)} with other variables or another backend. A stack has one plan, so this job’s would replace that one.`,
    next: 'Give each of those jobs its own `stack`, and the same name to its apply job, and commit that.',
  };
}

function sharedState(twin: string): Words {
  return {
    cause: `This stack and ${code(twin)} use the same state, so applying one would overwrite the other’s resources.`,
    next: `Give each a \`workspace\` or a \`backend-config\` of its own, such as ${code("workspace: '{environment}'")} in ${code(SETTINGS_FILE)}, and commit that. The one whose resources exist must keep its present state.`,
  };
}

function rejectedByPolicy({ program, exitCode, output }: PolicyRun): Words {
  return {
    cause: `${code(program)} rejected the plan, with exit code ${exitCode ?? 'none'}.`,
    next: 'Change the code, in an open pull request, until the policy passes.',
    detail: output && fence(output, 'text', 6000),
  };
}
