import type { GitHub } from '../../adapters/github/client.ts';
import type { Step } from '../../adapters/runner/step.ts';
import type { Run } from '../../core/trigger/event.ts';

/** A command's ways to the outside. Only the commands take this whole; their helpers take the parts that they use. */
export interface Services {
  run: Run;
  github: GitHub;
  step: Step;
}
