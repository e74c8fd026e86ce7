import type { GitHub } from '../../adapters/github/github.ts';
import type { Log } from '../../adapters/runner/log.ts';
import type { Runner, Workplace } from '../../adapters/runner/runner.ts';
import type { Store } from '../../adapters/store/store.ts';
import type { Run } from '../../core/events/event.ts';
import type { CommentMode } from '../../core/stacks/settings/settings.ts';
import type { Ledgers } from './ledgers.ts';
import type { Once } from './memory.ts';
import type { JobNotes, Notebook } from './notes.ts';
import type { Reports } from './reports.ts';

/** What the stacks of one job share. */
export interface Job extends Pick<Runner<JobNotes>, 'git' | 'cancelled' | 'sleep'> {
  run: Run;
  github: GitHub;
  /** GitHub with another token. */
  connectAs: (token: string) => GitHub;
  store: Store;
  log: Log;
  comment: CommentMode;
  once: Once;
  ledgers: Ledgers;
  reports: Reports;
  notebook: Notebook;
  /** The seal of what this job last wrote into each comment, by the comment's id. */
  written: Map<number, string>;
  /** The names of its stacks, when there are several. */
  stacks: string[];
}

/** A command's ways to the outside, for one stack's turn. */
export interface Services extends Job, Workplace {
  turn: number;
}
