import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  runMainStep
} from "./chunk-XTV5NA2S.js";
import "./chunk-SFZTPJ4K.js";

// src/index.ts
await runMainStep();
