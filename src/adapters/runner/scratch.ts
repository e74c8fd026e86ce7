import { getState, saveState } from '@actions/core';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

/** A private directory outside the checkout. It is the only place where a plan lies unencrypted. */
export class Scratch {
  readonly directory: string;

  private constructor(directory: string) {
    this.directory = directory;
  }

  /** For the main step. The post step is told the directory at once, in case this step is killed. */
  static create(): Scratch {
    const directory = mkdtempSync(join(process.env.RUNNER_TEMP ?? tmpdir(), 'planseal-'));
    saveState('scratch', directory);
    return new Scratch(directory);
  }

  /** For the post step: the main step's directory, made anew if it is gone. Undefined if that step never got so far. */
  static reopen(): Scratch | undefined {
    const directory = getState('scratch');
    if (directory === '') return undefined;
    mkdirSync(directory, { recursive: true, mode: 0o700 });
    return new Scratch(directory);
  }

  /** The directory within that has this name. The post step finds it again by the same name. */
  part(name: string): Scratch {
    const directory = join(this.directory, name);
    mkdirSync(directory, { recursive: true });
    return new Scratch(directory);
  }

  /** Makes a new directory within, so that two runs of one command keep their files apart. */
  folder(purpose: string): string {
    return mkdtempSync(join(this.directory, `${purpose}-`));
  }

  /** Returns the file's path. */
  write(name: string, content: string | Uint8Array): string {
    const path = join(this.folder('file'), name);
    writeFileSync(path, content, { mode: 0o600 });
    return path;
  }

  remove(): void {
    rmSync(this.directory, { recursive: true, force: true, maxRetries: 3 });
  }
}
