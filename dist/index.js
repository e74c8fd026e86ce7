import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  runMainStep
} from "./chunk-2BR54LRY.js";
import "./chunk-QLK2RCIC.js";
import "./chunk-JUOPVTR5.js";
import "./chunk-FJ2QFBOB.js";
import "./chunk-SHXWWVUW.js";
import "./chunk-7EAPEFKN.js";
import "./chunk-3ENLBBT5.js";
import "./chunk-NV5WPINZ.js";

// src/index.ts
await runMainStep();
