import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

/** A private directory outside the checkout. It is the only place where a plan lies unencrypted. */
export class Scratch {
  readonly directory: string;
  /** While an apply may be writing here, removing it is left to the post step. */
  inUse = false;

  private constructor(directory: string) {
    this.directory = directory;
  }

  static create(): Scratch {
    return new Scratch(mkdtempSync(join(process.env.RUNNER_TEMP ?? tmpdir(), 'planseal-')));
  }

  /** In the post step: the main step's directory, which may be gone. */
  static inherited(): Scratch | undefined {
    // Read directly, since loading @actions/core would take most of the post step's time.
    const directory = process.env.STATE_scratch;
    return directory ? new Scratch(directory) : undefined;
  }

  reopen(): this {
    mkdirSync(this.directory, { recursive: true, mode: 0o700 });
    return this;
  }

  /** A directory within, so that two runs of one command keep their files apart. */
  folder(purpose: string): string {
    return mkdtempSync(join(this.directory, `${purpose}-`));
  }

  write(name: string, content: string | Uint8Array): string {
    const path = join(this.folder('file'), name);
    writeFileSync(path, content, { mode: 0o600 });
    return path;
  }

  remove(): void {
    rmSync(this.directory, { recursive: true, force: true, maxRetries: 3 });
  }
}
