import { createRequire as __require_from } from 'node:module';
const require = __require_from(import.meta.url);
import {
  __toESM,
  require_node_fs,
  require_node_os,
  require_node_path
} from "./chunk-ISUUYROL.js";

// src/runner/journal.ts
var import_node_fs = __toESM(require_node_fs(), 1);
var Journal = class {
  file;
  constructor({ directory }) {
    this.file = `${directory}.json`;
  }
  exists() {
    return (0, import_node_fs.existsSync)(this.file);
  }
  read() {
    return JSON.parse((0, import_node_fs.readFileSync)(this.file, "utf8"));
  }
  /** The note is whole at every moment. */
  write(note) {
    (0, import_node_fs.writeFileSync)(`${this.file}.new`, JSON.stringify(note), { mode: 384 });
    (0, import_node_fs.renameSync)(`${this.file}.new`, this.file);
  }
  clear() {
    for (const file of [this.file, `${this.file}.new`]) (0, import_node_fs.rmSync)(file, { force: true });
  }
};

// src/runner/scratch.ts
var import_node_fs2 = __toESM(require_node_fs(), 1);
var import_node_os = __toESM(require_node_os(), 1);
var import_node_path = __toESM(require_node_path(), 1);
var Scratch = class _Scratch {
  directory;
  /** While an apply may be writing here, removing it is left to the post step. */
  inUse = false;
  constructor(directory) {
    this.directory = directory;
  }
  static create() {
    return new _Scratch((0, import_node_fs2.mkdtempSync)((0, import_node_path.join)(process.env.RUNNER_TEMP ?? (0, import_node_os.tmpdir)(), "planseal-")));
  }
  /** In the post step: the main step's directory, which may be gone. */
  static inherited() {
    const directory = process.env.STATE_scratch;
    return directory ? new _Scratch(directory) : void 0;
  }
  reopen() {
    (0, import_node_fs2.mkdirSync)(this.directory, { recursive: true, mode: 448 });
    return this;
  }
  /** A directory within, so that two runs of one command keep their files apart. */
  folder(purpose) {
    return (0, import_node_fs2.mkdtempSync)((0, import_node_path.join)(this.directory, `${purpose}-`));
  }
  write(name, content) {
    const path = (0, import_node_path.join)(this.folder("file"), name);
    (0, import_node_fs2.writeFileSync)(path, content, { mode: 384 });
    return path;
  }
  remove() {
    (0, import_node_fs2.rmSync)(this.directory, { recursive: true, force: true, maxRetries: 3 });
  }
};

export {
  Journal,
  Scratch
};
