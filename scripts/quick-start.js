// The tests start the action thousands of times, each for about a second. These flags for Node take
// about a quarter off that, and change nothing that the action can see.
import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { binOf } from './tools.js';

const SNAPSHOT = join(binOf('nodejs'), '..', 'start-up.blob');

export const QUICK_START = [
  // So short a process ends before these extra compilers, or a thread for garbage, pay for themselves.
  // The last optimising compiler stays on: a passphrase takes many times as long without it.
  '--no-maglev',
  '--liftoff-only',
  '--single-threaded-gc',
  '--min-semi-space-size=32',
  // conda-forge builds Node without a snapshot of its own started state.
  `--snapshot-blob=${SNAPSHOT}`,
];

/** Takes a snapshot of the pinned Node, with nothing loaded in it. It fits only the flags it was taken with. */
export function prepareQuickStart() {
  const emptyScript = `${SNAPSHOT}.cjs`;
  writeFileSync(emptyScript, '');
  execFileSync(join(binOf('nodejs'), 'node'), [...QUICK_START, '--build-snapshot', emptyScript]);
}
