import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  runMainStep
} from "./chunk-4PQWPRV2.js";
import "./chunk-SFZTPJ4K.js";

// src/index.ts
await runMainStep();
