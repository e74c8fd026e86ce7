import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  runPostStep
} from "./chunk-HVMBPWZE.js";
import "./chunk-SFZTPJ4K.js";

// src/post.ts
await runPostStep();
