import type { KeyKinds } from '../envelope/envelope.ts';
import type { Drift } from '../plan/drift.ts';
import type { ToolVersion } from '../plan/transcript.ts';
import type { Shortfall } from './approval.ts';
import type { Origin } from './origin.ts';
import type { Recorded } from './record.ts';

/** Why a plan may not be applied, with the facts that its message needs. */
export type Objection =
  | { reason: 'already-started'; start: Recorded; ending: Recorded | undefined }
  | { reason: 'superseded'; by: Recorded }
  | { reason: 'no-plan'; why: 'unplanned'; stranger?: string }
  | { reason: 'no-plan'; why: 'failed'; attempt: Recorded }
  | { reason: 'no-plan'; why: 'deleted' }
  | { reason: 'expired' }
  | { reason: 'state-changed'; by?: Pick<Recorded, 'by' | 'runUrl'> }
  | { reason: 'state-lineage' }
  | { reason: 'tampered'; what: 'envelope' | 'comment' }
  | { reason: 'wrong-key'; keys: KeyKinds }
  | {
      reason: 'wrong-stack';
      what: 'stack' | 'working-directory' | 'workspace' | 'repository' | 'commit';
      planned: string;
      requested: string;
    }
  | { reason: 'untrusted-origin'; origin: Origin }
  | { reason: 'pr-closed' }
  | { reason: 'new-commit'; head: string }
  | { reason: 'code-changed'; what: 'files' | 'modules'; names: string[] }
  | { reason: 'base-moved'; lacking: Lacking }
  | { reason: 'tool-version'; planned: ToolVersion; found: ToolVersion }
  | { reason: 'providers-changed' }
  | { reason: 'unapproved'; shortfall: Shortfall; mustBeNamed: boolean; destroysProtected: boolean }
  | { reason: 'protected'; addresses: string[] }
  | { reason: 'live-drift'; drift: Drift[] }
  | { reason: 'upstream-changed'; upstream: string; outputs: string[] | 'mocked' };

/** The stack's files that the base branch has changed, and this checkout has not. */
export interface Lacking {
  /** Empty when GitHub could not list the changes. */
  files: string[];
  /** The pull requests that the base branch's new commits name. */
  pulls: number[];
}
