import { createRequire as __require_from } from 'node:module';
const require = __require_from(import.meta.url);
import {
  finish,
  main
} from "./chunk-3CTLIX75.js";
import "./chunk-Y7BTRZ4E.js";
import "./chunk-H4QOWCS4.js";
import "./chunk-ISUUYROL.js";
export {
  finish,
  main
};
