// In a green job, action.yml runs the post step only if the main step left a variable set.
import { truncateSync } from 'node:fs';
import { exportVariable, saveState } from '@actions/core';
import { Journal } from './journal.ts';
import type { Scratch } from './scratch.ts';

/** Called before any work, so that it holds if the step is killed. */
export function requestPostStep(scratch: Scratch): void {
  saveState('scratch', scratch.directory);
  exportVariable('PLANSEAL_UNFINISHED', 'true');
}

/**
 * The runner reads this step's variables only when it ends, so emptying their file takes the request
 * back. Another Planseal step's request stands, and later steps see no new variable.
 */
export function waivePostStepIfDone(scratch: Scratch): void {
  const file = process.env.GITHUB_ENV;
  if (file && !scratch.inUse && !new Journal(scratch).exists()) truncateSync(file);
}
