import type { Diagnostic, Transcript } from '../plan/transcript.ts';

/** How the tool's process ended. The code is null when a signal killed it, or nobody saw it end. */
export interface Exit {
  code: number | null;
  interrupted: boolean;
}

export type Ending =
  | { kind: 'applied' }
  /** The tool refused the plan file. */
  | { kind: 'rejected'; reason: 'state-changed' | 'state-lineage' | 'providers-changed' }
  /** The tool provably changed nothing, so the plan is still good. */
  | { kind: 'untouched'; reason: 'locked' | 'apply' | 'interrupted' | 'unsupported' }
  | { kind: 'incomplete'; reason: 'partial' | 'interrupted' | 'state-not-saved' };

// The tools give their errors no codes, so these match the summaries.
const STALE = /^Saved plan is stale/;
const OTHER_LINEAGE = /^Saved plan does not match the given state/;
const OTHER_PROVIDERS = /^Inconsistent dependency lock file/;
const STATE_NOT_SAVED = /^(Failed to (save|persist) state|Error saving state)/;
const LOCKED = /^Error (acquiring the state lock|locking state)/;
const NO_SAVED_PLANS = /^(Saving a generated|Applying a saved) plan is currently not supported/;

function has(errors: Diagnostic[], summary: RegExp): boolean {
  return errors.some((error) => summary.test(error.summary));
}

/** The faults that any of the tool's commands can meet. */
export function obstacleIn(errors: Diagnostic[]): 'locked' | 'unsupported' | undefined {
  if (has(errors, LOCKED)) return 'locked';
  return has(errors, NO_SAVED_PLANS) ? 'unsupported' : undefined;
}

export function isLockError({ summary }: Diagnostic): boolean {
  return LOCKED.test(summary);
}

/** What an apply's messages and exit prove. Where they prove nothing, things may have changed. */
export function endingOf(transcript: Transcript, { code, interrupted }: Exit): Ending {
  const { errors, acted, concluded } = transcript;
  if (has(errors, STATE_NOT_SAVED)) return { kind: 'incomplete', reason: 'state-not-saved' };
  if (errors.length === 0 && (code === 0 || (code === null && concluded))) {
    return { kind: 'applied' };
  }

  const endedByItself = code !== null || errors.length > 0;
  if (acted || concluded || !endedByItself) {
    return { kind: 'incomplete', reason: interrupted || code === null ? 'interrupted' : 'partial' };
  }
  if (has(errors, STALE)) return { kind: 'rejected', reason: 'state-changed' };
  if (has(errors, OTHER_LINEAGE)) return { kind: 'rejected', reason: 'state-lineage' };
  if (has(errors, OTHER_PROVIDERS)) return { kind: 'rejected', reason: 'providers-changed' };
  // A crash can swallow the last messages, so silence after a first word is no proof.
  if (errors.length === 0 && transcript.tool && !interrupted) {
    return { kind: 'incomplete', reason: 'partial' };
  }
  return {
    kind: 'untouched',
    reason: interrupted ? 'interrupted' : (obstacleIn(errors) ?? 'apply'),
  };
}
