import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  runMainStep
} from "./chunk-BL64YCYI.js";
import "./chunk-YCWQC2KC.js";
import "./chunk-JUOPVTR5.js";
import "./chunk-FJ2QFBOB.js";
import "./chunk-VLDCFU7S.js";
import "./chunk-MY6FBDNA.js";
import "./chunk-3ENLBBT5.js";
import "./chunk-NV5WPINZ.js";

// src/index.ts
await runMainStep();
