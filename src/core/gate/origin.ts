// Anyone who has the public key can seal a valid envelope, and anyone with write access can run a
// workflow of their own on a branch. So the gate asks GitHub which run uploaded the envelope.

/** What GitHub says about that run. */
export interface Origin {
  runId: number;
  event: string;
  /** Who started it. */
  actor: string | undefined;
  commit: string;
  fromFork: boolean;
  /** Whether `commit` is in the history of the default branch or the base branch. */
  onTrunk: boolean;
}

/** For these events GitHub always takes the workflow from the default or base branch. */
const TRUNK_EVENTS = [
  'issue_comment',
  'pull_request_target',
  'schedule',
  'repository_dispatch',
  'workflow_run',
];

/** Whether the run's workflow file came from merged code, or from the very commit that is under review. */
export function ranReviewedWorkflow(origin: Origin, reviewedCommit: string): boolean {
  if (origin.fromFork) return false;
  return TRUNK_EVENTS.includes(origin.event) || origin.commit === reviewedCommit || origin.onTrunk;
}
