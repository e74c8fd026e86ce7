// The words for what goes wrong while the tool runs.
import { code, counted } from '../markdown.ts';
import type { Message, Reason } from '../outcome.ts';
import { type ApplyEnding, findError, isCredentialError } from '../review/plan/ending.ts';
import type { Diagnostic } from '../review/plan/transcript.ts';
import { diagnosticsBlock } from './diagnostics.ts';
import { RERUN } from './next-steps.ts';

export const NO_SAVED_PLANS: Message = {
  reason: 'unsupported',
  cause:
    'This `remote` or `cloud` backend runs plans on its own servers, so there is no plan file to seal.',
  next: 'Set the workspace’s execution mode to Local, so that it only stores the state, and run this job again.',
};

export const CANCELLED: Message = {
  reason: 'interrupted',
  cause: 'The job was cancelled before anything was changed.',
  next: 'Re-run this job.',
};

/** `program` is the command that a person would type, such as `tofu`. */
function explainLock(errors: Diagnostic[], program: string, now: number): Message {
  const detail = findError(errors, 'locked')?.detail ?? '';
  const field = (name: string): string | undefined =>
    new RegExp(`^\\s*${name}:[ \\t]+(\\S.*)$`, 'm').exec(detail)?.[1];
  const [id, who, operation] = [field('ID'), field('Who'), field('Operation')];
  if (id === undefined) {
    return {
      reason: 'locked',
      cause: 'The state could not be locked, so nothing was changed.',
      next: `Check that this job may take the lock and that nothing else holds it, then ${RERUN}.`,
      detail: diagnosticsBlock(errors),
      credentialRefused: errors.some(isCredentialError),
    };
  }
  // The tool writes the time as `2026-01-02 03:04:05.678 +0000 UTC`.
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

/** The tool's `command` failed. Where the error is of a known kind, the message is about that. */
export function explainFailedCommand(
  reason: Reason,
  errors: Diagnostic[],
  { program, command, now }: { program: string; command: string; now: number },
): Message {
  if (findError(errors, 'locked')) return explainLock(errors, program, now);
  if (findError(errors, 'no-saved-plans')) return NO_SAVED_PLANS;
  return {
    reason,
    cause: `${code(`${program} ${command}`)} failed.`,
    next: howToFix(errors),
    credentialRefused: errors.some(isCredentialError),
    detail: diagnosticsBlock(errors),
  };
}

function howToFix(errors: Diagnostic[]): string {
  if (findError(errors, 'no-configuration')) {
    return 'Set `working-directory` to the root module’s directory, and commit that.';
  }
  if (findError(errors, 'missing-variable')) {
    return 'Give this job the variable that is named below, in `var`, in a `var-file` or as `TF_VAR_`, and commit that.';
  }
  return 'Fix the error below. If it is in the code, put the fix in an open pull request. If it lay elsewhere, re-run this job.';
}

/** An apply that stopped before it changed anything. */
export function explainUntouched(
  reason: Extract<ApplyEnding, { kind: 'untouched' }>['reason'],
  errors: Diagnostic[],
  program: string,
  now: number,
): Message {
  if (reason === 'interrupted') return CANCELLED;
  if (reason === 'unsupported') return NO_SAVED_PLANS;
  if (reason === 'locked') {
    const message = explainLock(errors, program, now);
    return { ...message, next: `${message.next} The plan and its approval are still good.` };
  }
  const lacksVariable =
    findError(errors, 'missing-variable') ?? findError(errors, 'missing-early-variable');
  return {
    reason,
    cause:
      'The tool stopped before it changed anything, so the plan and its approval are still good.',
    next: lacksVariable
      ? `Give this job the variable that is named below, in \`var\` or as \`TF_VAR_\`, and ${RERUN}. If that takes an edit to the workflow, commit it and plan again.`
      : `Fix the error below, and ${RERUN}.`,
    credentialRefused: errors.some(isCredentialError),
    detail: diagnosticsBlock(errors),
  };
}
