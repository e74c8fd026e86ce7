import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  runMainStep
} from "./chunk-7K4JWXRM.js";
import "./chunk-7VH5PD7S.js";

// src/index.ts
await runMainStep();
