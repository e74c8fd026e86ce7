// What a job has still to tell or to do. The main step writes this down as it goes, so that the post
// step can take over should it be killed. It is kept as JSON, so it is plain data.

import type { Journal } from '../../adapters/runner/journal.ts';
import type { ApprovedApply } from '../../adapters/terraform/apply/result.ts';
import type { LedgerEvent, Started } from '../../core/ledger/events.ts';
import type { EventText, Report } from '../../core/ledger/report.ts';
import type { Target } from '../../core/ledger/target.ts';
import type { IssueText } from '../../core/render/emergency-issue.ts';
import type { PlanRef } from '../../core/rounds/apply-result.ts';
import type { Receipt } from '../../core/rounds/receipt.ts';

/**
 * How far a job takes its own news. In a round, a plan job only leaves a `report`, and an apply job
 * also adds a `record` to the ledger. Any other job must `publish` as well, since no summary may follow.
 */
export type Delivery = 'report' | 'record' | 'publish';

/** What one stack's turn has come to. */
export interface Entry {
  target: Target;
  stack: string;
  events: LedgerEvent[];
  /** The job's own words on the last of those. */
  text?: EventText;
  delivery: Delivery;
  /** For how many days its words may be needed, if that is longer than usual. */
  days?: number;
}

/** Entries that have been gathered into a report. Its key stays the same however often it is sent. */
export interface Letter extends Pick<Entry, 'target' | 'delivery'> {
  report: Report;
  days: number;
}

export type Chore =
  | { kind: 'delete'; artifact: number }
  | { kind: 'receipt'; receipt: Receipt }
  | { kind: 'issue'; issue: IssueText };

/** A claim that may be in the ledger, and that has no result yet. */
export interface Claim extends Pick<Entry, 'target' | 'stack' | 'delivery'> {
  event: Started;
}

export interface RunningApply {
  /** The turn's number in its job. */
  turn: number;
  ref: PlanRef;
  approved: ApprovedApply;
  /** The values that the log hides. */
  secrets: string[];
}

export interface JobNotes {
  entries: Entry[];
  letters: Letter[];
  chores: Chore[];
  claims: Claim[];
  running: RunningApply[];
}

export class Notebook {
  notes: JobNotes;
  private readonly journal: Journal<JobNotes>;

  constructor(journal: Journal<JobNotes>) {
    this.journal = journal;
    this.notes = journal.read() ?? {
      entries: [],
      letters: [],
      chores: [],
      claims: [],
      running: [],
    };
  }

  /** All of one change is written down together. */
  update(change: Partial<JobNotes>): void {
    this.notes = { ...this.notes, ...change };
    const isEmpty = Object.values<unknown[]>({ ...this.notes }).every(({ length }) => length === 0);
    if (isEmpty) this.journal.clear();
    else this.journal.write(this.notes);
  }

  add(entry: Entry): void {
    this.update({ entries: [...this.notes.entries, entry] });
  }
}
