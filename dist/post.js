import { createRequire as __require_from } from 'node:module';
const require = __require_from(import.meta.url);
import {
  Journal,
  Scratch
} from "./chunk-Y7BTRZ4E.js";
import "./chunk-ISUUYROL.js";

// src/post.ts
var scratch = Scratch.inherited();
if (scratch) {
  const journal = new Journal(scratch);
  if (journal.exists()) await (await import("./main-KBUISGE6.js")).finish(scratch);
  journal.clear();
  scratch.remove();
}
