import { createRequire as __require_from } from 'node:module';
const require = __require_from(import.meta.url);

// src/runner/journal.ts
import { existsSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
var Journal = class {
  file;
  constructor({ directory }) {
    this.file = `${directory}.json`;
  }
  exists() {
    return existsSync(this.file);
  }
  read() {
    return JSON.parse(readFileSync(this.file, "utf8"));
  }
  /** The note is whole at every moment. */
  write(note) {
    writeFileSync(`${this.file}.new`, JSON.stringify(note), { mode: 384 });
    renameSync(`${this.file}.new`, this.file);
  }
  clear() {
    for (const file of [this.file, `${this.file}.new`]) rmSync(file, { force: true });
  }
};

// src/runner/scratch.ts
import { mkdirSync, mkdtempSync, rmSync as rmSync2, writeFileSync as writeFileSync2 } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
var Scratch = class _Scratch {
  directory;
  /** While an apply may be writing here, removing it is left to the post step. */
  inUse = false;
  constructor(directory) {
    this.directory = directory;
  }
  static create() {
    return new _Scratch(mkdtempSync(join(process.env.RUNNER_TEMP ?? tmpdir(), "planseal-")));
  }
  /** In the post step: the main step's directory, which may be gone. */
  static inherited() {
    const directory = process.env.STATE_scratch;
    return directory ? new _Scratch(directory) : void 0;
  }
  reopen() {
    mkdirSync(this.directory, { recursive: true, mode: 448 });
    return this;
  }
  /** A directory within, so that two runs of one command keep their files apart. */
  folder(purpose) {
    return mkdtempSync(join(this.directory, `${purpose}-`));
  }
  write(name, content) {
    const path = join(this.folder("file"), name);
    writeFileSync2(path, content, { mode: 384 });
    return path;
  }
  remove() {
    rmSync2(this.directory, { recursive: true, force: true, maxRetries: 3 });
  }
};

export {
  Journal,
  Scratch
};
