import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  runMainStep
} from "./chunk-JPB4RAQZ.js";
import "./chunk-S32FQM6K.js";
import "./chunk-JUOPVTR5.js";
import "./chunk-FJ2QFBOB.js";
import "./chunk-YLLZW2G6.js";
import "./chunk-LILSISKW.js";
import "./chunk-3ENLBBT5.js";
import "./chunk-NV5WPINZ.js";

// src/index.ts
await runMainStep();
