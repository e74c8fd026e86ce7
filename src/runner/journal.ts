import { existsSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import type { Scratch } from './scratch.ts';

/** The main step's note to the post step, of what is left to do should it die now. */
export class Journal {
  private readonly file: string;

  constructor({ directory }: Scratch) {
    this.file = `${directory}.json`;
  }

  exists(): boolean {
    return existsSync(this.file);
  }

  read(): unknown {
    return JSON.parse(readFileSync(this.file, 'utf8'));
  }

  /** The note is whole at every moment. */
  write(note: object): void {
    writeFileSync(`${this.file}.new`, JSON.stringify(note), { mode: 0o600 });
    renameSync(`${this.file}.new`, this.file);
  }

  clear(): void {
    for (const file of [this.file, `${this.file}.new`]) rmSync(file, { force: true });
  }
}
