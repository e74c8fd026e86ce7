import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  runMainStep
} from "./chunk-A3566CUS.js";
import "./chunk-Y5RJPAJ3.js";
import "./chunk-JUOPVTR5.js";
import "./chunk-FJ2QFBOB.js";
import "./chunk-YLLZW2G6.js";
import "./chunk-LILSISKW.js";
import "./chunk-3ENLBBT5.js";
import "./chunk-NV5WPINZ.js";

// src/index.ts
await runMainStep();
