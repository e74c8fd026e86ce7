import type { Run } from '../events/event.ts';
import type { Pull } from '../events/pull.ts';

/** The pull request, or else the commit, that a run is about. */
export interface Target {
  pull: Pull | undefined;
  /** The commit that its plans are for: the pull request's head, if there is one. */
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
