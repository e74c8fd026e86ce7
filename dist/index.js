import { createRequire as __require_from } from 'node:module';
const require = __require_from(import.meta.url);
import {
  main
} from "./chunk-WHOBQDWU.js";
import "./chunk-EKJCAX3J.js";
import "./chunk-HAQQXAYT.js";
import "./chunk-NUX5RBOX.js";

// src/index.ts
await main();
