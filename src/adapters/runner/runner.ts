import { setTimeout as sleep } from 'node:timers/promises';
import type { Environment } from '../../core/environment.ts';
// What a job's step has of the machine that it runs on. The tests have a fake of this, so that the
// real commands can run in one process.

import type { Run } from '../../core/events/event.ts';
import { parseJson } from '../../core/json.ts';
import type { Machine } from '../../core/stacks/settings/settings.ts';
import { type Git, git } from '../git/checkout.ts';
import { Client } from '../github/client.ts';
import { createGitHub, type GitHub } from '../github/github.ts';
import { createStore, type Store } from '../store/store.ts';
import { createTerraform, type Terraform } from '../terraform/terraform.ts';
import { FileJournal, type Journal } from './journal.ts';
import { Log } from './log.ts';
import { machine, readText } from './machine.ts';
import { listenForCancellation } from './process.ts';
import type { Scratch } from './scratch.ts';

/** What one stack's turn works with. */
export interface Workplace {
  store: Store;
  terraform: Terraform;
}

export interface Connection {
  github: GitHub;
  /** The post step finds a turn's files again under the same name. */
  openWorkplace: (name: string, log: Log) => Workplace;
}

export interface Runner<Notes> {
  environment: Environment;
  /** The event's payload. */
  event: unknown;
  machine: Machine;
  git: Git;
  /** Aborts when the runner cancels the step. */
  cancelled: AbortSignal;
  journal: Journal<Notes>;
  createLog: () => Log;
  connect: (token: string, run: Run) => Connection;
  /** Deletes a turn's files, which hold its plan in the clear. */
  clearWorkplace: (name: string) => void;
  sleep: (milliseconds: number) => Promise<void>;
  /** Rejects too with what a library throws from an event handler, which no `catch` could reach. */
  guard: <T>(work: Promise<T>) => Promise<T>;
}

export function createRunner<Notes>(scratch: Scratch): Runner<Notes> {
  const cancelled = listenForCancellation();
  return {
    environment: process.env,
    event: parseJson(readText(process.env.GITHUB_EVENT_PATH ?? '') ?? '{}'),
    machine,
    git,
    cancelled,
    journal: new FileJournal(scratch),
    createLog: () => new Log(),
    connect(token, run) {
      const client = new Client(token, run);
      return {
        github: createGitHub(client),
        openWorkplace(name, log) {
          const part = scratch.part(name);
          return {
            store: createStore(client, part),
            terraform: createTerraform({ log, scratch: part, cancelled }),
          };
        },
      };
    },
    clearWorkplace: (name) => scratch.part(name).remove(),
    sleep,
    guard(work) {
      process.removeAllListeners('uncaughtException');
      return Promise.race([
        work,
        new Promise<never>((_, reject) => process.on('uncaughtException', reject)),
      ]);
    },
  };
}
