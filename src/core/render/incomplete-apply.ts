// The words for an apply that began and did not finish: how far it got, and the ways forward.
import { blocks, code, counted, fence } from '../markdown.ts';
import type { Message } from '../outcome.ts';
import type { ReceiptLine } from '../review/plan/receipt.ts';
import type { PartialApply, SavedState } from '../rounds/apply-result.ts';
import type { NextStepContext } from '../rounds/next-step-context.ts';
import { describeConsent } from './consent.ts';
import { diagnosticsBlock } from './diagnostics.ts';
import { afterAnApply, capitalize, replan, thenReplan } from './next-steps.ts';
import { renderErroredState, renderLocalState } from './saved-state.ts';

export function explainIncomplete(result: PartialApply, situation: NextStepContext): Message {
  const { reason, receipt, errors, program, errored, backup, localState } = result;
  const finished = receipt.filter(({ status }) => status === 'finished').length;
  const progress = `${finished} of ${counted(receipt.length, 'change')} finished, and nothing was rolled back.`;
  const then = thenReplan(afterAnApply(situation));
  const declared = result.consent.emergency && `${capitalize(describeConsent(result.consent))}.`;
  const evidence = blocks(declared, renderReceipt(receipt), diagnosticsBlock(errors, 2500));
  const keptState = localState && renderLocalState(localState, program);

  if (reason === 'state-not-saved' && localState?.kind === 'on-runner') {
    return {
      reason,
      cause: `The state is only a file on the runner, and it could not be stored as an artifact. ${progress}`,
      next: `Before anyone plans or applies this stack, move the state to a backend as shown below. ${then}`,
      detail: blocks(keptState, evidence),
    };
  }
  if (reason === 'state-not-saved') {
    return {
      reason,
      cause: `The backend did not take the new state, so it does not know what this apply changed. ${progress}`,
      next: errored
        ? `Before anyone plans or applies this stack, push the saved state as shown below. ${then}`
        : `The tool left no \`errored.tfstate\`, so import what the receipt shows as created. ${then}`,
      detail: blocks(errored && renderErroredState(errored, program), keptState, evidence),
    };
  }
  const { cause, next } = explainStop(result, afterAnApply(situation));
  const first = localState && 'Before all else, move the state to a backend as shown below.';
  return {
    reason,
    cause: `${cause} ${progress}`,
    next: first ? `${first} ${next}` : next,
    detail: blocks(keptState, evidence, renderWaysForward(backup)),
  };
}

function explainStop(
  { reason, killed }: PartialApply,
  situation: NextStepContext,
): Pick<Message, 'cause' | 'next'> {
  const then = thenReplan(situation);
  if (reason === 'partial') {
    const fix =
      situation.pull?.state === 'merged' ? 'open a pull request with the fix' : 'push a fix';
    return {
      cause: 'The apply failed part of the way.',
      next: `If the fault is in the code, ${fix}, which plans what is left. If it lies elsewhere, fix it there. ${then}`,
    };
  }
  if (killed) {
    return {
      cause: 'The tool was killed before it could save its state or release the lock.',
      next: `Release the lock, and import the resources that the receipt shows as created and the state lacks. ${then}`,
    };
  }
  return {
    cause: 'The job was cancelled, and the tool stopped and saved its state.',
    next: replan(situation),
  };
}

function renderWaysForward(backup: SavedState | undefined): string {
  const artifact = backup?.kind === 'artifact' ? `the artifact ${code(backup.name)} or ` : '';
  return [
    '**Ways forward**',
    '- **Fix and plan again.** The new plan holds only what is left, and replaces what is tainted.',
    '- **Revert and plan again,** to undo what finished.',
    `- **Restore the state,** only if it is damaged, from ${artifact}your backend’s versions. That changes no real resource.`,
    '- **Restore data** from the service’s own backups. No plan brings back what a destroyed resource held.',
  ].join('\n');
}

const RECEIPT_GROUPS = [
  { status: 'failed', sign: '-', title: 'Failed' },
  { status: 'half', sign: '-', title: 'Half replaced' },
  { status: 'unfinished', sign: '!', title: 'Under way when the tool stopped' },
  { status: 'finished', sign: '+', title: 'Finished' },
  { status: 'not-started', sign: ' ', title: 'Never started' },
] as const;
const MAX_LINES_PER_GROUP = 12;

function renderReceipt(receipt: ReceiptLine[]): string | undefined {
  const lines: string[] = [];
  for (const { status, sign, title } of RECEIPT_GROUPS) {
    const group = receipt.filter((line) => line.status === status);
    if (group.length === 0) continue;
    lines.push(`# ${title}: ${group.length}`);
    for (const line of group.slice(0, MAX_LINES_PER_GROUP)) {
      lines.push(
        `${sign} ${line.address}  (${describeSteps(line)}${line.tainted ? ', now tainted' : ''})`,
      );
    }
    if (group.length > MAX_LINES_PER_GROUP) {
      lines.push(`# and ${group.length - MAX_LINES_PER_GROUP} more, in the log`);
    }
  }
  return lines.length > 0 ? fence(lines.join('\n'), 'diff', 4000) : undefined;
}

function describeSteps({ status, steps }: ReceiptLine): string {
  const [step = ''] = steps;
  if (status === 'half') return step === 'delete' ? 'only destroyed' : 'only created';
  if (steps.length > 1) return 'replace';
  return step === 'delete' ? 'destroy' : step;
}
