// The words for an apply that began and did not finish: how far it got, and the ways forward.
import type { IncompleteApply, SavedState } from '../lifecycle/apply-result.ts';
import type { Situation } from '../lifecycle/situation.ts';
import { blocks, code, counted, fence } from '../markdown.ts';
import type { Message } from '../outcome.ts';
import type { ReceiptLine } from '../plan/receipt.ts';
import { describeConsent } from './consent.ts';
import { diagnosticsBlock } from './diagnostics.ts';
import { capitalize, replan, thenReplan } from './next-steps.ts';

export function explainIncomplete(result: IncompleteApply, situation: Situation): Message {
  const { reason, receipt, errors, killed, program, errored, backup } = result;
  const finished = receipt.filter(({ status }) => status === 'finished').length;
  const progress = `${finished} of ${counted(receipt.length, 'change')} finished, and nothing was rolled back.`;
  const then = thenReplan(situation);
  const declared = result.consent.emergency && `${capitalize(describeConsent(result.consent))}.`;
  const evidence = blocks(declared, renderReceipt(receipt), diagnosticsBlock(errors, 2500));

  if (reason === 'state-not-saved') {
    return {
      reason,
      cause: `The backend did not take the new state, so it does not know what this apply changed. ${progress}`,
      next: errored
        ? `Before anyone plans or applies this stack, push the saved state as shown below. ${then}`
        : `The tool left no \`errored.tfstate\`, so import what the receipt shows as created. ${then}`,
      detail: blocks(errored && renderPushSteps(errored, program), evidence),
    };
  }
  const detail = blocks(evidence, renderWaysForward(backup));
  if (reason === 'partial') {
    const fix =
      situation.pull?.state === 'merged' ? 'open a pull request with the fix' : 'push a fix';
    return {
      reason,
      cause: `The apply failed part of the way. ${progress}`,
      next: `If the fault is in the code, ${fix}, which plans what is left. If it lies elsewhere, fix it there. ${then}`,
      detail,
    };
  }
  if (killed) {
    return {
      reason,
      cause: `The tool was killed before it could save its state or release the lock. ${progress}`,
      next: `Release the lock, and import the resources that the receipt shows as created and the state lacks. ${then}`,
      detail,
    };
  }
  return {
    reason,
    cause: `The job was cancelled, and the tool stopped and saved its state. ${progress}`,
    next: replan(situation),
    detail,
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

function renderPushSteps(state: SavedState, program: string): string {
  const steps = [
    state.kind === 'artifact' && `gh run download ${state.runId} --name ${state.name}`,
    state.encrypted &&
      `age --decrypt --identity key.txt --output errored.tfstate ${state.file}  # with a passphrase, no --identity`,
    `${program} force-unlock LOCK_ID  # only if the push reports this run's lock`,
    `${program} state push errored.tfstate`,
  ];
  const inLog = state.encrypted ? ', and in the log as text' : '';
  const where =
    state.kind === 'on-runner'
      ? `The upload failed too. The file is on the runner at ${code(state.path)}${inLog}. `
      : '';
  return blocks(
    `${where}In the stack’s directory and workspace, after \`init\`:`,
    fence(steps.filter(Boolean).join('\n'), 'sh'),
  );
}
