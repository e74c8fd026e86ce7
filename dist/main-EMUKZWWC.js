import { createRequire as __require_from } from 'node:module';
const require = __require_from(import.meta.url);
import {
  finish,
  main
} from "./chunk-T4PTI64L.js";
import "./chunk-EKJCAX3J.js";
import "./chunk-DF7SFL44.js";
import "./chunk-NUX5RBOX.js";
export {
  finish,
  main
};
