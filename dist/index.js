import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  runMainStep
} from "./chunk-3FWME4CQ.js";
import "./chunk-OHBKTTZ6.js";

// src/index.ts
await runMainStep();
