import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  runMainStep
} from "./chunk-D4M22CJR.js";
import "./chunk-7VH5PD7S.js";

// src/index.ts
await runMainStep();
