import { createHash, randomUUID } from 'node:crypto';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { getState, saveState } from '@actions/core';
import type { SpooledFile } from '../../core/envelope/envelope.ts';
import { Failure } from '../../core/outcome.ts';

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

  /** Writes a stream to a new file. The stream's own error is thrown on. */
  async spool(stream: AsyncIterable<Uint8Array>): Promise<SpooledFile> {
    const location = join(this.directory, randomUUID());
    const hash = createHash('sha256');
    async function* hashed(): AsyncIterable<Uint8Array> {
      for await (const chunk of stream) {
        hash.update(chunk);
        yield chunk;
      }
    }
    await writeFile(location, hashed(), { mode: 0o600 }).catch((error: unknown) => {
      if ((error as NodeJS.ErrnoException).code !== 'ENOSPC') throw error;
      throw new Failure({
        reason: 'unsupported',
        cause: 'The disk that holds `RUNNER_TEMP` has no room for the plan’s files.',
        next: 'Make room there for four times their size, and re-run this job.',
      });
    });
    return { location, digest: hash.digest('hex') };
  }

  remove(): void {
    rmSync(this.directory, { recursive: true, force: true, maxRetries: 3 });
  }
}
