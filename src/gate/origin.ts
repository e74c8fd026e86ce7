/** What GitHub says about the run that uploaded an envelope. The envelope's own word is no proof. */
export interface Origin {
  runId: number;
  event: string;
  commit: string;
  /** False for a run of a fork's pull request. */
  ownCode: boolean;
  /** Whether `commit` is in the history of the default branch or the base branch. */
  onTrunk: boolean;
}

/** Events for which GitHub always takes the workflow from the default or base branch. */
const TRUNK_EVENTS = [
  'issue_comment',
  'pull_request_target',
  'schedule',
  'repository_dispatch',
  'workflow_run',
];

/** Whether the plan came from the run that it claims, and that run's workflow from reviewed code. */
export function isTrusted(origin: Origin, claimedRun: number, reviewedCommit: string): boolean {
  const reviewed =
    TRUNK_EVENTS.includes(origin.event) || origin.commit === reviewedCommit || origin.onTrunk;
  return origin.runId === claimedRun && origin.ownCode && reviewed;
}
