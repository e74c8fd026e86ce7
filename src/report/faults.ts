// The words for what goes wrong while the tool runs.
import { groupBy } from '../collections.ts';
import { isLockError, type Ending } from '../gate/ending.ts';
import { blocks, code, counted, fence } from '../markdown.ts';
import type { Reason, Stop } from '../outcome.ts';
import type { ReceiptLine } from '../plan/receipt.ts';
import type { Diagnostic } from '../plan/transcript.ts';
import { diagnosticsBlock } from './diagnostics.ts';
import { replan, RERUN, thenReplan, type Situation } from './next-steps.ts';

/** An encrypted copy of a state, and where it went. */
export type SavedState = { file: string; encrypted: boolean } & (
  { artifact: string; runId: number } | { keptAt: string }
);

export const NO_SAVED_PLANS: Stop = {
  reason: 'unsupported',
  cause:
    'This `remote` or `cloud` backend runs plans on its own servers, so there is no plan file to seal.',
  next: 'Set the workspace’s execution mode to Local, so that it only stores the state, and run this job again.',
};

export const CANCELLED: Stop = {
  reason: 'interrupted',
  cause: 'The job was cancelled before anything was changed.',
  next: 'Re-run this job.',
};

/** `program` is the command that a person would type, such as `tofu`. */
export function lockedStop(errors: Diagnostic[], program: string, now: number): Stop {
  const detail = errors.find(isLockError)?.detail ?? '';
  const field = (name: string): string | undefined =>
    new RegExp(`^\\s*${name}:[ \\t]+(\\S.*)$`, 'm').exec(detail)?.[1];
  const [id, who, operation] = [field('ID'), field('Who'), field('Operation')];
  if (id === undefined) {
    return {
      reason: 'locked',
      cause: 'The state could not be locked, so nothing was changed.',
      next: `Check that this job may take the lock and that nothing else holds it, then ${RERUN}.`,
      detail: diagnosticsBlock(errors),
    };
  }
  const created = Date.parse(
    (field('Created') ?? '').replace(/^(\S+) ([\d:]+)\S* \+0000.*/, '$1T$2Z'),
  );
  const minutes = Math.max(0, Math.round((now - created) / 60_000));
  const age = Number.isNaN(minutes) ? '' : `, taken ${counted(minutes, 'minute')} ago`;
  return {
    reason: 'locked',
    cause: `The state was still locked after \`lock-timeout\`, so nothing was changed. Lock ${code(id)} is held by ${code(who ?? 'unknown')} for ${code(operation ?? 'unknown')}${age}.`,
    next: `When the holder has finished, ${RERUN}.`,
    detail: `Only if you have confirmed that the holder is no longer running, anywhere, release the lock with ${code(`${program} force-unlock ${id}`)}.`,
  };
}

/** Errors that the workflow mends, and not the code. */
const INPUT_FAULTS: [summary: RegExp, next: string][] = [
  [
    /^No configuration files/,
    'Set `working-directory` to the root module’s directory, and commit that.',
  ],
  [
    /^No value for required variable/,
    'Give this job the variable that is named below, in `var`, in a `var-file` or as `TF_VAR_`, and commit that.',
  ],
];

export function commandStop(reason: Reason, command: string, errors: Diagnostic[]): Stop {
  const known = INPUT_FAULTS.find(([fault]) => errors.some(({ summary }) => fault.test(summary)));
  return {
    reason,
    cause: `${code(command)} failed.`,
    next:
      known?.[1] ??
      'Mend what it reports: put a fix to the code in an open pull request, or re-run this job if the fault lay elsewhere.',
    detail: diagnosticsBlock(errors),
  };
}

export function untouchedStop(errors: Diagnostic[]): Stop {
  const variable = errors.some(({ summary }) =>
    /required variable|Unable to compute static value/i.test(summary),
  );
  return {
    reason: 'apply',
    cause:
      'The tool stopped before it changed anything, so the plan and its approval are still good.',
    next: variable
      ? `Give this job the variable that is named below, in \`var\` or as \`TF_VAR_\`, and ${RERUN}. If that takes an edit to the workflow, commit it and plan again.`
      : `Mend what it reports, and ${RERUN}.`,
    detail: diagnosticsBlock(errors),
  };
}

export interface Wreckage {
  reason: Extract<Ending, { kind: 'incomplete' }>['reason'];
  receipt: ReceiptLine[];
  errors: Diagnostic[];
  /** Whether the tool was killed, with no chance to save its state. */
  killed: boolean;
  program: string;
  errored: SavedState | undefined;
  backup: SavedState | undefined;
}

export function incompleteStop(wreckage: Wreckage, situation: Situation): Stop {
  const { reason, receipt, errors, killed, program, errored, backup } = wreckage;
  const finished = receipt.filter(({ status }) => status === 'finished').length;
  const progress = `${finished} of ${counted(receipt.length, 'change')} finished, and nothing was rolled back.`;
  const then = thenReplan(situation);
  const evidence = blocks(receiptBlock(receipt), diagnosticsBlock(errors, 2500));
  const ways = [
    '**Ways forward**',
    '- **Fix and plan again.** The new plan holds only what is left, and replaces what is tainted.',
    '- **Revert and plan again,** to undo what finished.',
    `- **Restore the state,** only if it is damaged, from ${backup && 'artifact' in backup ? `the artifact ${code(backup.artifact)} or ` : ''}your backend’s versions. That changes no real object.`,
    '- **Restore data** from the service’s own backups. No plan brings back what a destroyed object held.',
  ].join('\n');

  if (reason === 'state-not-saved') {
    return {
      reason,
      cause: `The backend did not take the new state, so it does not know what this apply changed. ${progress}`,
      next: errored
        ? `Before anyone plans or applies this stack, push the saved state as shown below. ${then}`
        : `The tool left no \`errored.tfstate\`, so import what the receipt shows as created. ${then}`,
      detail: blocks(errored && pushSteps(errored, program), evidence),
    };
  }
  const detail = blocks(evidence, ways);
  if (reason === 'partial') {
    return {
      reason,
      cause: `The apply failed part of the way. ${progress}`,
      next: `If the fault is in the code, ${situation.pull?.state === 'merged' ? 'open a pull request with the fix' : 'push a fix'}, which plans what is left. If not, mend it. ${then}`,
      detail,
    };
  }
  return killed
    ? {
        reason,
        cause: `The tool was killed before it could save its state or release the lock. ${progress}`,
        next: `Release the lock, and import what the state lacks of the receipt. ${then}`,
        detail,
      }
    : {
        reason,
        cause: `The job was cancelled, and the tool stopped and saved its state. ${progress}`,
        next: replan(situation),
        detail,
      };
}

const DONE: Record<string, string | undefined> = {
  create: 'created',
  delete: 'destroyed',
  update: 'changed',
};

function receiptBlock(receipt: ReceiptLine[]): string | undefined {
  const groups = groupBy(receipt, ({ status }) => status);
  const titles = [
    ['failed', '-', 'Failed'],
    ['half', '-', 'Half replaced'],
    ['unfinished', '!', 'Under way when the tool stopped'],
    ['finished', '+', 'Finished'],
    ['not-started', ' ', 'Never started'],
  ] as const;
  const lines = titles.flatMap(([status, sign, title]) => {
    const group = groups.get(status) ?? [];
    const shown = group.slice(0, 12).map(({ address, steps, tainted }) => {
      const what =
        status === 'half'
          ? `only ${DONE[steps[0] ?? ''] ?? ''}`
          : steps.length > 1
            ? 'replace'
            : steps.join().replace('delete', 'destroy');
      return `${sign} ${address}  (${what}${tainted ? ', now tainted' : ''})`;
    });
    const more =
      group.length > shown.length ? [`# and ${group.length - shown.length} more, in the log`] : [];
    return group.length > 0 ? [`# ${title}: ${group.length}`, ...shown, ...more] : [];
  });
  return lines.length > 0 ? fence(lines.join('\n'), 'diff', 4000) : undefined;
}

function pushSteps(state: SavedState, program: string): string {
  const steps = [
    'artifact' in state && `gh run download ${state.runId} --name ${state.artifact}`,
    state.encrypted &&
      `age --decrypt --identity key.txt --output errored.tfstate ${state.file}  # with a passphrase, no --identity`,
    `${program} force-unlock LOCK_ID  # only if the push reports this run's lock`,
    `${program} state push errored.tfstate`,
  ];
  const where =
    'keptAt' in state
      ? `The upload failed too. The file is on the runner at ${code(state.keptAt)}${state.encrypted ? ', and in the log as text' : ''}. `
      : '';
  return blocks(
    `${where}In the stack’s directory and workspace, after \`init\`:`,
    fence(steps.filter(Boolean).join('\n'), 'sh'),
  );
}
