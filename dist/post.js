'use strict';
const __module_url = require('url').pathToFileURL(__filename).href;
"use strict";
var __create = Object.create;
var __defProp = Object.defineProperty;
var __getOwnPropDesc = Object.getOwnPropertyDescriptor;
var __getOwnPropNames = Object.getOwnPropertyNames;
var __getProtoOf = Object.getPrototypeOf;
var __hasOwnProp = Object.prototype.hasOwnProperty;
var __copyProps = (to, from, except, desc) => {
  if (from && typeof from === "object" || typeof from === "function") {
    for (let key of __getOwnPropNames(from))
      if (!__hasOwnProp.call(to, key) && key !== except)
        __defProp(to, key, { get: () => from[key], enumerable: !(desc = __getOwnPropDesc(from, key)) || desc.enumerable });
  }
  return to;
};
var __toESM = (mod, isNodeMode, target) => (target = mod != null ? __create(__getProtoOf(mod)) : {}, __copyProps(
  // If the importer is in node compatibility mode or this is not an ESM
  // file that has been converted to a CommonJS file using a Babel-
  // compatible transform (i.e. "__esModule" has not been set), then set
  // "default" to the CommonJS "module.exports" for node compatibility.
  isNodeMode || !mod || !mod.__esModule ? __defProp(target, "default", { value: mod, enumerable: true }) : target,
  mod
));

// src/runner/journal.ts
var import_node_fs = require("node:fs");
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
var import_node_fs2 = require("node:fs");
var import_node_os = require("node:os");
var import_node_path = require("node:path");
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

// src/post.ts
async function tidy(scratch2) {
  const journal = new Journal(scratch2);
  if (journal.exists()) await (await Promise.resolve().then(() => __toESM(require("./main.js"), 1))).finish(scratch2);
  journal.clear();
  scratch2.remove();
}
var scratch = Scratch.inherited();
if (scratch) void tidy(scratch);
