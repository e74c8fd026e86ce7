import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  runPostStep
} from "./chunk-P5FCVDCR.js";
import "./chunk-RRQHAEKS.js";
import "./chunk-JUOPVTR5.js";
import "./chunk-FJ2QFBOB.js";
import "./chunk-5FGLCYTC.js";
import "./chunk-O4HCNKKF.js";
import "./chunk-3ENLBBT5.js";
import "./chunk-NV5WPINZ.js";

// src/post.ts
await runPostStep();
