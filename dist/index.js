import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  runMainStep
} from "./chunk-RRIAOI7L.js";
import "./chunk-OHBKTTZ6.js";

// src/index.ts
await runMainStep();
