// What the tool's errors and exit code prove. Terraform and OpenTofu give their errors no codes, so
// this is the one place that has to recognise them by their text.
import type { Diagnostic, Transcript } from './transcript.ts';

/** How the tool's process ended. The code is null when a signal killed it, or nobody saw it end. */
export interface Exit {
  code: number | null;
  interrupted: boolean;
}

export type ApplyEnding =
  | { kind: 'applied' }
  /** The tool refused the plan file. */
  | { kind: 'rejected'; reason: 'state-changed' | 'state-lineage' | 'providers-changed' }
  /** The tool provably changed nothing, so the plan is still good. */
  | { kind: 'untouched'; reason: 'locked' | 'apply' | 'interrupted' | 'unsupported' }
  | { kind: 'incomplete'; reason: 'partial' | 'interrupted' | 'state-not-saved' };

const SUMMARIES = {
  stale: /^Saved plan is stale/,
  'other-lineage': /^Saved plan does not match the given state/,
  'other-lock-file': /^Inconsistent dependency lock file/,
  'state-not-saved': /^(Failed to (save|persist) state|Error saving state)/,
  locked: /^Error (acquiring the state lock|locking state)/,
  'no-saved-plans': /^(Saving a generated|Applying a saved) plan is currently not supported/,
  'no-such-workspace': /^Currently selected workspace .* does not exist/,
  'no-configuration': /^No configuration files/,
  'no-remote-state': /Unable to (find|read) remote state$/,
  'missing-key': /^(Unsupported attribute|Invalid index)$/,
  'missing-variable': /required variable/i,
  'missing-early-variable': /Unable to compute static value/i,
};

export function findError(
  errors: Diagnostic[],
  kind: keyof typeof SUMMARIES,
): Diagnostic | undefined {
  return errors.find((error) => SUMMARIES[kind].test(error.summary));
}

const PROVIDER_MISMATCHES = [
  'match any of the checksums',
  'locked provider',
  'previously-selected version',
  'lock file is read-only',
  'inconsistent dependency lock',
];

/** Whether an error of `init` says that the providers on offer are not those of the lock file. */
export function isProviderMismatch({ summary, detail }: Diagnostic): boolean {
  // The tool wraps its text at the terminal's width.
  const text = `${summary} ${detail}`.replace(/\s+/g, ' ').toLowerCase();
  return PROVIDER_MISMATCHES.some((phrase) => text.includes(phrase));
}

/** Each backend has its own words for it, so this goes by those that they share. */
export function isCredentialError({ summary, detail }: Diagnostic): boolean {
  return /\b40[13]\b|expired|credential|unauthori[sz]ed|forbidden|denied|auth(entication|orization)?\b|InvalidAccessKey|InvalidToken/i.test(
    `${summary} ${detail}`,
  );
}

/** An apply counts as having changed nothing only on proof. Without proof it is incomplete. */
export function classifyApply(transcript: Transcript, { code, interrupted }: Exit): ApplyEnding {
  const { errors, acted, concluded } = transcript;
  if (findError(errors, 'state-not-saved')) {
    return { kind: 'incomplete', reason: 'state-not-saved' };
  }

  // The post step never sees an exit code, so it goes by the tool's closing summary.
  const succeeded = code === null ? concluded : code === 0;
  if (succeeded && errors.length === 0) return { kind: 'applied' };

  const killed = code === null && errors.length === 0;
  if (acted || concluded || killed) {
    return { kind: 'incomplete', reason: interrupted || code === null ? 'interrupted' : 'partial' };
  }
  if (findError(errors, 'stale')) return { kind: 'rejected', reason: 'state-changed' };
  if (findError(errors, 'other-lineage')) return { kind: 'rejected', reason: 'state-lineage' };
  if (findError(errors, 'other-lock-file')) {
    return { kind: 'rejected', reason: 'providers-changed' };
  }
  if (interrupted) return { kind: 'untouched', reason: 'interrupted' };

  // The tool started, and failed without an error: it crashed, and may have lost its last messages.
  if (transcript.tool && errors.length === 0) return { kind: 'incomplete', reason: 'partial' };
  if (findError(errors, 'locked')) return { kind: 'untouched', reason: 'locked' };
  if (findError(errors, 'no-saved-plans')) return { kind: 'untouched', reason: 'unsupported' };
  return { kind: 'untouched', reason: 'apply' };
}

/** Terragrunt gives its errors as one text. Returns the attributes that it found missing, or undefined for any other error. */
export function findMissingDependencyOutputs({ detail }: Diagnostic): string[] | undefined {
  const listed = [...detail.matchAll(/^\* (.*)/gm)].map(([, line = '']) => line);
  const names = listed.flatMap(
    (line) => /does not have an attribute named "([^"]+)"/.exec(line)?.[1] ?? [],
  );
  const forLackOfState = listed.filter((line) =>
    /detected no outputs|no variable named "dependency"/.test(line),
  );
  return listed.length > 0 && names.length + forLackOfState.length === listed.length
    ? names
    : undefined;
}
