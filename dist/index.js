import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  runMainStep
} from "./chunk-HVMBPWZE.js";
import "./chunk-SFZTPJ4K.js";

// src/index.ts
await runMainStep();
