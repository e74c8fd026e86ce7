import { createRequire as __require_from } from 'node:module';
const require = __require_from(import.meta.url);
import {
  Journal,
  Scratch
} from "./chunk-EKJCAX3J.js";
import "./chunk-NUX5RBOX.js";

// src/post.ts
var scratch = Scratch.inherited();
if (scratch) {
  const journal = new Journal(scratch);
  if (journal.exists()) await (await import("./main-OFO73MZ5.js")).finish(scratch);
  journal.clear();
  scratch.remove();
}
