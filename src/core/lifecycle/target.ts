import type { ApprovalPolicy } from '../config/approval.ts';
import type { PostedComment } from '../formats/comment.ts';
import type { Counts } from '../plan/counts.ts';
import type { Run } from '../trigger/event.ts';
import type { Pull } from '../trigger/pull.ts';
import type { Attempt, Recorded } from './events.ts';

/** The pull request, or else the commit, that a run is about. */
export interface Target {
  pull: Pull | undefined;
  /** The commit that holds the records: the pull request's head, if there is one. */
  commit: string;
  /** The branch that the code lands on. Undefined for a tag. */
  base: string | undefined;
}

export function pullTarget(pull: Pull): Target {
  return { pull, commit: pull.head, base: pull.base };
}

/** `commit` and the run's branch are used only when there is no pull request. */
export function chooseTarget(
  run: Pick<Run, 'branch'>,
  pull: Pull | undefined,
  commit: string,
): Target {
  return pull ? pullTarget(pull) : { pull, commit, base: run.branch };
}

/** One commit can be the head of two pull requests, and be planned by a push too. Each has its own records. */
export function targetRecords(target: Target, records: Recorded[]): Recorded[] {
  return records.filter((record) => record.pull === target.pull?.number);
}

/** The plan that an apply is about. It is plain data, so that the post step can be handed it. */
export interface PlanRef {
  target: Target;
  stack: string;
  /** Undefined when the stack has no record. */
  attempt: Recorded<Attempt> | undefined;
  /** The stack's records, as they were when this job began. */
  history: Recorded[];
  /** The stack's own comment, whichever plan it shows. */
  comment: PostedComment | undefined;
  /** Whether the planning run has other stacks too. */
  sharesRun: boolean;
  /** Known once the envelope is open. */
  counts?: Counts;
  policy?: ApprovalPolicy;
  /** The names of the `backend-config` settings in the plan that look like credentials. */
  frozenCredentials?: string[];
  /** The stack's applies from pull requests that have not merged, which this apply follows. */
  unmergedApplies?: { pull: number; foundOn: string }[];
}
