// What the main step of an apply leaves for the post step. It is written as JSON, so it is plain data.
import { Journal } from '../../adapters/runner/journal.ts';
import type { Scratch } from '../../adapters/runner/scratch.ts';
import type { Step } from '../../adapters/runner/step.ts';
import type { ToolSetup } from '../../adapters/terraform/cli.ts';
import type { Manifest } from '../../core/formats/manifest.ts';
import type { Receipt } from '../../core/formats/receipt.ts';
import type { Consent } from '../../core/gate/consent.ts';
import type { SavedState, Start } from '../../core/lifecycle/apply-result.ts';
import type { Entry } from '../../core/lifecycle/consequences.ts';
import type { PlanRef } from '../../core/lifecycle/target.ts';
import type { Result } from '../../core/outcome.ts';
import type { IssueText } from '../../core/report/emergency-issue.ts';
import type { PreparedApply } from './prepare.ts';

/** An apply whose start has been recorded. The tool may be running. */
export interface RunningApply {
  kind: 'running';
  ref: PlanRef;
  start: Start;
  consent: Consent;
  serialBefore: number;
  backup: SavedState | undefined;
  changes: Manifest['changes'];
  computesOutputs: boolean;
  setup: ToolSetup;
  toolDirectory: string;
  stateOnRunner: string | undefined;
  /** Where the tool's output goes. */
  folder: string;
  /** The values that the log hides. */
  secrets: string[];
}

/** What GitHub is to be told about a plan. What is left out is not done. */
export interface Updates {
  record?: Entry;
  /** The comment's new status. */
  status?: string;
  /** Whether that tells how this job's own apply ended, as opposed to why it did not apply. */
  isResult?: boolean;
  /** The id of the envelope's artifact. */
  deleteArtifact?: number;
  receipt?: Receipt;
  emergencyIssue?: IssueText;
}

/** An apply that has ended, and the part of its report that has not reached GitHub yet. */
export interface UnreportedApply {
  kind: 'unreported';
  ref: PlanRef;
  result: Result;
  updates: Updates;
}

export type ApplyNote = RunningApply | UnreportedApply;

export function openApplyJournal(scratch: Scratch): Journal<ApplyNote> {
  return new Journal(scratch);
}

export function describeRunningApply(
  { scratch, log }: Step,
  { manifest, tool, toolDirectory, stateOnRunner, serialBefore }: PreparedApply,
  started: Pick<RunningApply, 'ref' | 'start' | 'consent' | 'backup'>,
): RunningApply {
  return {
    kind: 'running',
    ...started,
    serialBefore,
    changes: manifest.changes,
    computesOutputs: manifest.computesOutputs,
    setup: tool.setup,
    toolDirectory,
    stateOnRunner,
    folder: scratch.folder('apply'),
    secrets: log.secrets.list(),
  };
}
