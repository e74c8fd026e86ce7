import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  runPostStep
} from "./chunk-SWTX4SHC.js";
import "./chunk-MT6CWYH4.js";
import "./chunk-JUOPVTR5.js";
import "./chunk-FJ2QFBOB.js";
import "./chunk-TMCAPVNA.js";
import "./chunk-Z7S3KAN4.js";
import "./chunk-3ENLBBT5.js";
import "./chunk-NV5WPINZ.js";

// src/post.ts
await runPostStep();
