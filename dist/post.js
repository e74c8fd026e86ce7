import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  runPostStep
} from "./chunk-D4M22CJR.js";
import "./chunk-7VH5PD7S.js";

// src/post.ts
await runPostStep();
