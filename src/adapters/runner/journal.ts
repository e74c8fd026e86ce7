import { existsSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import type { Scratch } from './scratch.ts';

/** The main step's note to the post step, of what is left to do should the main step die now. */
export interface Journal<Note> {
  /** Returns undefined when nothing is left to do. */
  read: () => Note | undefined;
  /** The note is kept as JSON, so it must be plain data. */
  write: (note: Note) => void;
  clear: () => void;
}

export class FileJournal<Note> implements Journal<Note> {
  private readonly file: string;

  /** The note lies beside the scratch directory, not in it, because it may outlast it. */
  constructor({ directory }: Scratch) {
    this.file = `${directory}.json`;
  }

  read(): Note | undefined {
    return existsSync(this.file)
      ? (JSON.parse(readFileSync(this.file, 'utf8')) as Note)
      : undefined;
  }

  /** The file is replaced in one move, so a kill never leaves half a note. */
  write(note: Note): void {
    writeFileSync(`${this.file}.new`, JSON.stringify(note), { mode: 0o600 });
    renameSync(`${this.file}.new`, this.file);
  }

  clear(): void {
    for (const file of [this.file, `${this.file}.new`]) rmSync(file, { force: true });
  }
}
