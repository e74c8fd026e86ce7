import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  runMainStep
} from "./chunk-ECHFNYDH.js";
import "./chunk-EFAQQKTD.js";
import "./chunk-JUOPVTR5.js";
import "./chunk-FJ2QFBOB.js";
import "./chunk-RRB56IBU.js";
import "./chunk-N4MWWZMZ.js";
import "./chunk-3ENLBBT5.js";
import "./chunk-NV5WPINZ.js";

// src/index.ts
await runMainStep();
