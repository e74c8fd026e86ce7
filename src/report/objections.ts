import { shortId } from '../digest.ts';
import type { Objection } from '../gate/objection.ts';
import { code, codeList, commitCode } from '../markdown.ts';
import type { Stop } from '../outcome.ts';
import { protectedWords, unapprovedWords } from './approval.ts';
import { driftLine } from './drift.ts';
import {
  afterEdit,
  lowerFirst,
  needsPull,
  planTheTip,
  replan,
  RERUN,
  thenReplan,
  updateBranch,
  type Situation,
} from './next-steps.ts';
import { toolName } from './status.ts';

/** An objection in words: its cause, and the one next step that works in this situation. */
export function explain(objection: Objection, situation: Situation): Stop {
  return { reason: objection.reason, next: replan(situation), ...wordsFor(objection, situation) };
}

/** Where `next` is left out, the step is to plan again. */
function wordsFor(objection: Objection, situation: Situation): Pick<Stop, 'cause'> & Partial<Stop> {
  const then = thenReplan(situation);
  const open = situation.pull?.state === 'open';

  switch (objection.reason) {
    case 'already-started':
      return objection.ending
        ? {
            cause: `[Another run](${objection.start.runUrl}) applied part of this plan, and a plan is never applied twice.`,
          }
        : {
            cause: `[Another run](${objection.start.runUrl}) began to apply this plan and has not recorded how that ended. A plan is never applied twice.`,
            next: `If that run has ended, check what it changed and whether it left the state locked. ${then}`,
          };
    case 'superseded': {
      const { plan, runUrl } = objection.by;
      return plan === undefined
        ? {
            cause: 'A newer plan has replaced this one, and has no changes.',
            next: `Leave this run, and see [the newer one](${runUrl}).`,
          }
        : {
            cause: `Plan ${code(shortId(plan))} has replaced this one.`,
            next: `Review and approve that plan, from [its own run](${runUrl}).`,
          };
    }
    case 'no-plan':
      if (objection.why === 'deleted') return { cause: 'The plan’s artifact has been deleted.' };
      if (objection.why === 'failed') {
        const { reason, runUrl } = objection.attempt;
        const cause = `[The latest attempt to plan](${runUrl}) ended in ${code(reason ?? 'failed')}, and an older plan is never used.`;
        return {
          cause,
          next:
            reason === 'base-moved' && open
              ? updateBranch(situation)
              : `Mend what it reports. ${then}`,
        };
      }
      return objection.stranger === undefined
        ? {
            cause: 'No such plan is recorded for this stack and commit.',
            ...(needsPull(situation) && {
              next: 'A review needs a pull request. Open one that touches the stack, if only by a comment, and approve its plan.',
            }),
          }
        : {
            cause: `The only records here were made by ${code(objection.stranger)}, and this job’s token is someone else.`,
            next: `Give the plan job and the apply job the same \`token\`. ${afterEdit(situation)}`,
          };
    case 'expired':
      return { cause: 'The plan is older than `retention-days` or `max-age` allows.' };
    case 'state-changed': {
      const { by: pull = 0, runUrl } = objection.by ?? {};
      if (runUrl === undefined) return { cause: 'The state changed after this plan was made.' };
      const cause = `The state changed after this plan was made: ${pull > 0 ? `#${pull}` : 'another plan'} moved it, in [this run](${runUrl}).`;
      return open && pull > 0
        ? {
            cause,
            next: `Once #${pull} has merged, ${lowerFirst(updateBranch(situation))} If it is up to date already, re-run its plan.`,
          }
        : { cause };
    }
    case 'state-lineage':
      return {
        cause: 'The state is not the one that this plan was made from: it has another lineage.',
        next: `First check that the backend and the workspace are the right ones, and that nobody replaced or deleted the state. ${then}`,
      };
    case 'tampered':
      return {
        cause:
          objection.what === 'envelope'
            ? 'The stored envelope is not the one that the plan id names.'
            : 'The review in the plan’s comment was edited or deleted after the plan was sealed.',
        next: `Find out who did that. ${then}`,
      };
    case 'wrong-key': {
      const { planned, given } = objection.keys;
      const planJob = `Give the plan job the matching \`encryption-key\`. ${afterEdit(situation)}`;
      if (planned === 'none') {
        return { cause: 'The plan is not encrypted, and this job has a key.', next: planJob };
      }
      if (planned === 'passphrase' && given === 'age') {
        return {
          cause: 'The plan job took its key for a passphrase, and this job has an age key.',
          next: planJob,
        };
      }
      return {
        cause: 'This job’s `encryption-key` does not open the plan.',
        next: `Put the private key or passphrase that matches the plan job’s in its secret, and ${RERUN}. The plan is still good.`,
      };
    }
    case 'wrong-stack': {
      const { what, planned, requested } = objection;
      const cause = `The plan was made for the ${what} ${code(planned)}, and this job is for ${code(requested)}.`;
      if (what === 'repository' || what === 'commit') return { cause };
      return {
        cause,
        next: `Set this job’s \`${what}\` to match the plan, or give it the \`plan-id\` of its own stack. ${afterEdit(situation)}`,
      };
    }
    case 'untrusted-origin': {
      const { runId, event, commit, ownCode } = objection.origin;
      const from = ownCode ? `a ${code(event)} run of commit ${commitCode(commit)}` : 'a fork';
      return {
        cause: `The plan was uploaded by run ${runId}, ${from}, whose workflow is not known to be the reviewed one.`,
        next: `Find out who started that run. ${open ? 'Then push a commit to the pull request, which plans again.' : planTheTip(situation)}`,
      };
    }
    case 'pr-closed':
      return { cause: 'The pull request was closed without merging.' };
    case 'new-commit':
      return {
        cause: `The pull request has moved on to commit ${commitCode(objection.head)}, which has no plan yet.`,
        next: open
          ? 'Approve the plan of that commit when it appears. If none does, push again.'
          : planTheTip(situation),
      };
    case 'code-changed': {
      const { what, names } = objection;
      const subject = what === 'files' ? 'The stack’s files' : 'The stack’s remote modules';
      const cause = `${subject} are not those that were planned${names.length > 0 ? `: ${codeList(names)}` : ''}.`;
      if (situation.laterPlan) {
        return {
          cause,
          next: `This run is older than that plan, so leave it, and apply by commenting ${code(`/approve ${shortId(situation.plan?.id ?? '')}`)} if that is still to do.`,
        };
      }
      // A re-run would plan the old files again.
      return open && what === 'files'
        ? {
            cause,
            next: 'To get a new plan, push a commit to the pull request or update its branch.',
          }
        : { cause };
    }
    case 'base-moved': {
      const { files, pulls } = objection.lacking;
      const base = code(situation.base ?? 'the base branch');
      const since =
        pulls.length > 0
          ? ` It has since gained ${pulls
              .slice(0, 5)
              .map((it) => `#${it}`)
              .join(', ')}${pulls.length > 5 ? ' and more' : ''}.`
          : '';
      return {
        cause:
          files.length > 0
            ? `${base} has changes to ${codeList(files)} that this checkout lacks, so a plan of it could undo them.${since}`
            : `${base} has more changes that this checkout lacks than GitHub can list.`,
        next: open ? updateBranch(situation) : planTheTip(situation),
      };
    }
    case 'tool-version':
      return {
        cause: `The plan was made by ${toolName(objection.planned)}, and this job has ${toolName(objection.found)}.`,
        next: `Pin the same version in both jobs. ${afterEdit(situation)}`,
      };
    case 'providers-changed':
      return {
        cause: 'The providers that this job can install are not those that the plan was made with.',
      };
    case 'unapproved':
      return unapprovedWords(objection, situation);
    case 'protected':
      return protectedWords(objection.addresses, situation);
    case 'live-drift': {
      const { drift } = objection;
      const more = drift.length > 10 ? [`- And ${drift.length - 10} more.`] : [];
      return {
        cause: 'Objects that this plan touches have changed outside Terraform since it was made.',
        next: `If those changes must stay, put them in the code. ${then}`,
        detail: [...drift.slice(0, 10).map(driftLine), ...more].join('\n'),
      };
    }
    case 'upstream-changed': {
      const { upstream, outputs } = objection;
      return outputs === 'mocked'
        ? {
            cause: `The plan was made with mock outputs for ${code(upstream)}.`,
            next: `Apply that stack if it has not been. ${then}`,
          }
        : {
            cause: `The plan read ${codeList(outputs)} from ${code(upstream)}, where an apply has since changed that.`,
          };
    }
  }
}
