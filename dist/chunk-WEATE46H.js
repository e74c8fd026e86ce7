import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  HttpClient,
  __commonJS,
  __export,
  __toESM,
  core_exports,
  endGroup,
  getExecOutput,
  getOctokit,
  getState,
  group,
  info as info2,
  require_undici,
  saveState,
  setOutput,
  setSecret,
  startGroup
} from "./chunk-7VH5PD7S.js";

// node_modules/picomatch/lib/constants.js
var require_constants = __commonJS({
  "node_modules/picomatch/lib/constants.js"(exports, module2) {
    "use strict";
    var WIN_SLASH = "\\\\/";
    var WIN_NO_SLASH = `[^${WIN_SLASH}]`;
    var DEFAULT_MAX_EXTGLOB_RECURSION = 0;
    var DOT_LITERAL = "\\.";
    var PLUS_LITERAL = "\\+";
    var QMARK_LITERAL = "\\?";
    var SLASH_LITERAL = "\\/";
    var ONE_CHAR = "(?=.)";
    var QMARK = "[^/]";
    var END_ANCHOR = `(?:${SLASH_LITERAL}|$)`;
    var START_ANCHOR = `(?:^|${SLASH_LITERAL})`;
    var DOTS_SLASH = `${DOT_LITERAL}{1,2}${END_ANCHOR}`;
    var NO_DOT = `(?!${DOT_LITERAL})`;
    var NO_DOTS = `(?!${START_ANCHOR}${DOTS_SLASH})`;
    var NO_DOT_SLASH = `(?!${DOT_LITERAL}{0,1}${END_ANCHOR})`;
    var NO_DOTS_SLASH = `(?!${DOTS_SLASH})`;
    var QMARK_NO_DOT = `[^.${SLASH_LITERAL}]`;
    var STAR = `${QMARK}*?`;
    var SEP = "/";
    var POSIX_CHARS = {
      DOT_LITERAL,
      PLUS_LITERAL,
      QMARK_LITERAL,
      SLASH_LITERAL,
      ONE_CHAR,
      QMARK,
      END_ANCHOR,
      DOTS_SLASH,
      NO_DOT,
      NO_DOTS,
      NO_DOT_SLASH,
      NO_DOTS_SLASH,
      QMARK_NO_DOT,
      STAR,
      START_ANCHOR,
      SEP
    };
    var WINDOWS_CHARS = {
      ...POSIX_CHARS,
      SLASH_LITERAL: `[${WIN_SLASH}]`,
      QMARK: WIN_NO_SLASH,
      STAR: `${WIN_NO_SLASH}*?`,
      DOTS_SLASH: `${DOT_LITERAL}{1,2}(?:[${WIN_SLASH}]|$)`,
      NO_DOT: `(?!${DOT_LITERAL})`,
      NO_DOTS: `(?!(?:^|[${WIN_SLASH}])${DOT_LITERAL}{1,2}(?:[${WIN_SLASH}]|$))`,
      NO_DOT_SLASH: `(?!${DOT_LITERAL}{0,1}(?:[${WIN_SLASH}]|$))`,
      NO_DOTS_SLASH: `(?!${DOT_LITERAL}{1,2}(?:[${WIN_SLASH}]|$))`,
      QMARK_NO_DOT: `[^.${WIN_SLASH}]`,
      START_ANCHOR: `(?:^|[${WIN_SLASH}])`,
      END_ANCHOR: `(?:[${WIN_SLASH}]|$)`,
      SEP: "\\"
    };
    var POSIX_REGEX_SOURCE = {
      __proto__: null,
      alnum: "a-zA-Z0-9",
      alpha: "a-zA-Z",
      ascii: "\\x00-\\x7F",
      blank: " \\t",
      cntrl: "\\x00-\\x1F\\x7F",
      digit: "0-9",
      graph: "\\x21-\\x7E",
      lower: "a-z",
      print: "\\x20-\\x7E ",
      punct: "\\-!\"#$%&'()\\*+,./:;<=>?@[\\]^_`{|}~",
      space: " \\t\\r\\n\\v\\f",
      upper: "A-Z",
      word: "A-Za-z0-9_",
      xdigit: "A-Fa-f0-9"
    };
    module2.exports = {
      DEFAULT_MAX_EXTGLOB_RECURSION,
      MAX_LENGTH: 1024 * 64,
      POSIX_REGEX_SOURCE,
      // regular expressions
      REGEX_BACKSLASH: /\\(?![*+?^${}(|)[\]])/g,
      REGEX_NON_SPECIAL_CHARS: /^[^@![\].,$*+?^{}()|\\/]+/,
      REGEX_SPECIAL_CHARS: /[-*+?.^${}(|)[\]]/,
      REGEX_SPECIAL_CHARS_BACKREF: /(\\?)((\W)(\3*))/g,
      REGEX_SPECIAL_CHARS_GLOBAL: /([-*+?.^${}(|)[\]])/g,
      REGEX_REMOVE_BACKSLASH: /(?:\[.*?[^\\]\]|\\(?=.))/g,
      // Replace globs with equivalent patterns to reduce parsing time.
      REPLACEMENTS: {
        __proto__: null,
        "***": "*",
        "**/**": "**",
        "**/**/**": "**"
      },
      // Digits
      CHAR_0: 48,
      /* 0 */
      CHAR_9: 57,
      /* 9 */
      // Alphabet chars.
      CHAR_UPPERCASE_A: 65,
      /* A */
      CHAR_LOWERCASE_A: 97,
      /* a */
      CHAR_UPPERCASE_Z: 90,
      /* Z */
      CHAR_LOWERCASE_Z: 122,
      /* z */
      CHAR_LEFT_PARENTHESES: 40,
      /* ( */
      CHAR_RIGHT_PARENTHESES: 41,
      /* ) */
      CHAR_ASTERISK: 42,
      /* * */
      // Non-alphabetic chars.
      CHAR_AMPERSAND: 38,
      /* & */
      CHAR_AT: 64,
      /* @ */
      CHAR_BACKWARD_SLASH: 92,
      /* \ */
      CHAR_CARRIAGE_RETURN: 13,
      /* \r */
      CHAR_CIRCUMFLEX_ACCENT: 94,
      /* ^ */
      CHAR_COLON: 58,
      /* : */
      CHAR_COMMA: 44,
      /* , */
      CHAR_DOT: 46,
      /* . */
      CHAR_DOUBLE_QUOTE: 34,
      /* " */
      CHAR_EQUAL: 61,
      /* = */
      CHAR_EXCLAMATION_MARK: 33,
      /* ! */
      CHAR_FORM_FEED: 12,
      /* \f */
      CHAR_FORWARD_SLASH: 47,
      /* / */
      CHAR_GRAVE_ACCENT: 96,
      /* ` */
      CHAR_HASH: 35,
      /* # */
      CHAR_HYPHEN_MINUS: 45,
      /* - */
      CHAR_LEFT_ANGLE_BRACKET: 60,
      /* < */
      CHAR_LEFT_CURLY_BRACE: 123,
      /* { */
      CHAR_LEFT_SQUARE_BRACKET: 91,
      /* [ */
      CHAR_LINE_FEED: 10,
      /* \n */
      CHAR_NO_BREAK_SPACE: 160,
      /* \u00A0 */
      CHAR_PERCENT: 37,
      /* % */
      CHAR_PLUS: 43,
      /* + */
      CHAR_QUESTION_MARK: 63,
      /* ? */
      CHAR_RIGHT_ANGLE_BRACKET: 62,
      /* > */
      CHAR_RIGHT_CURLY_BRACE: 125,
      /* } */
      CHAR_RIGHT_SQUARE_BRACKET: 93,
      /* ] */
      CHAR_SEMICOLON: 59,
      /* ; */
      CHAR_SINGLE_QUOTE: 39,
      /* ' */
      CHAR_SPACE: 32,
      /*   */
      CHAR_TAB: 9,
      /* \t */
      CHAR_UNDERSCORE: 95,
      /* _ */
      CHAR_VERTICAL_LINE: 124,
      /* | */
      CHAR_ZERO_WIDTH_NOBREAK_SPACE: 65279,
      /* \uFEFF */
      /**
       * Create EXTGLOB_CHARS
       */
      extglobChars(chars) {
        return {
          "!": { type: "negate", open: "(?:(?!(?:", close: `))${chars.STAR})` },
          "?": { type: "qmark", open: "(?:", close: ")?" },
          "+": { type: "plus", open: "(?:", close: ")+" },
          "*": { type: "star", open: "(?:", close: ")*" },
          "@": { type: "at", open: "(?:", close: ")" }
        };
      },
      /**
       * Create GLOB_CHARS
       */
      globChars(win32) {
        return win32 === true ? WINDOWS_CHARS : POSIX_CHARS;
      }
    };
  }
});

// node_modules/picomatch/lib/utils.js
var require_utils = __commonJS({
  "node_modules/picomatch/lib/utils.js"(exports) {
    "use strict";
    var {
      REGEX_BACKSLASH,
      REGEX_REMOVE_BACKSLASH,
      REGEX_SPECIAL_CHARS,
      REGEX_SPECIAL_CHARS_GLOBAL
    } = require_constants();
    exports.isObject = (val) => val !== null && typeof val === "object" && !Array.isArray(val);
    exports.hasRegexChars = (str) => REGEX_SPECIAL_CHARS.test(str);
    exports.isRegexChar = (str) => str.length === 1 && exports.hasRegexChars(str);
    exports.escapeRegex = (str) => str.replace(REGEX_SPECIAL_CHARS_GLOBAL, "\\$1");
    exports.toPosixSlashes = (str) => str.replace(REGEX_BACKSLASH, "/");
    exports.isWindows = () => {
      if (typeof navigator !== "undefined" && navigator.platform) {
        const platform = navigator.platform.toLowerCase();
        return platform === "win32" || platform === "windows";
      }
      if (typeof process !== "undefined" && process.platform) {
        return process.platform === "win32";
      }
      return false;
    };
    exports.removeBackslashes = (str) => {
      return str.replace(REGEX_REMOVE_BACKSLASH, (match) => {
        return match === "\\" ? "" : match;
      });
    };
    exports.escapeLast = (input, char, lastIdx) => {
      const idx = input.lastIndexOf(char, lastIdx);
      if (idx === -1) return input;
      if (input[idx - 1] === "\\") return exports.escapeLast(input, char, idx - 1);
      return `${input.slice(0, idx)}\\${input.slice(idx)}`;
    };
    exports.removePrefix = (input, state = {}) => {
      let output = input;
      if (output.startsWith("./")) {
        output = output.slice(2);
        state.prefix = "./";
      }
      return output;
    };
    exports.wrapOutput = (input, state = {}, options = {}) => {
      const prepend2 = options.contains ? "" : "^";
      const append = options.contains ? "" : "$";
      let output = `${prepend2}(?:${input})${append}`;
      if (state.negated === true) {
        output = `(?:^(?!${output}).*$)`;
      }
      return output;
    };
    exports.basename = (path2, { windows } = {}) => {
      const segs = path2.split(windows ? /[\\/]/ : "/");
      const last = segs[segs.length - 1];
      if (last === "") {
        return segs[segs.length - 2];
      }
      return last;
    };
  }
});

// node_modules/picomatch/lib/scan.js
var require_scan = __commonJS({
  "node_modules/picomatch/lib/scan.js"(exports, module2) {
    "use strict";
    var utils = require_utils();
    var {
      CHAR_ASTERISK,
      /* * */
      CHAR_AT,
      /* @ */
      CHAR_BACKWARD_SLASH,
      /* \ */
      CHAR_COMMA,
      /* , */
      CHAR_DOT,
      /* . */
      CHAR_EXCLAMATION_MARK,
      /* ! */
      CHAR_FORWARD_SLASH,
      /* / */
      CHAR_LEFT_CURLY_BRACE,
      /* { */
      CHAR_LEFT_PARENTHESES,
      /* ( */
      CHAR_LEFT_SQUARE_BRACKET,
      /* [ */
      CHAR_PLUS,
      /* + */
      CHAR_QUESTION_MARK,
      /* ? */
      CHAR_RIGHT_CURLY_BRACE,
      /* } */
      CHAR_RIGHT_PARENTHESES,
      /* ) */
      CHAR_RIGHT_SQUARE_BRACKET
      /* ] */
    } = require_constants();
    var isPathSeparator = (code2) => {
      return code2 === CHAR_FORWARD_SLASH || code2 === CHAR_BACKWARD_SLASH;
    };
    var depth = (token) => {
      if (token.isPrefix !== true) {
        token.depth = token.isGlobstar ? Infinity : 1;
      }
    };
    var scan = (input, options) => {
      const opts2 = options || {};
      const length = input.length - 1;
      const scanToEnd = opts2.parts === true || opts2.tokens === true || opts2.scanToEnd === true;
      const slashes = [];
      const tokens = [];
      const parts2 = [];
      let str = input;
      let index = -1;
      let start2 = 0;
      let lastIndex = 0;
      let isBrace = false;
      let isBracket = false;
      let isGlob = false;
      let isExtglob = false;
      let isGlobstar = false;
      let braceEscaped = false;
      let backslashes = false;
      let negated = false;
      let negatedExtglob = false;
      let finished = false;
      let braces = 0;
      let prev;
      let code2;
      let token = { value: "", depth: 0, isGlob: false };
      const eos = () => index >= length;
      const peek = () => str.charCodeAt(index + 1);
      const advance = () => {
        prev = code2;
        return str.charCodeAt(++index);
      };
      while (index < length) {
        code2 = advance();
        let next;
        if (code2 === CHAR_BACKWARD_SLASH) {
          backslashes = token.backslashes = true;
          code2 = advance();
          if (code2 === CHAR_LEFT_CURLY_BRACE) {
            braceEscaped = true;
          }
          continue;
        }
        if (braceEscaped === true || code2 === CHAR_LEFT_CURLY_BRACE) {
          braces++;
          while (eos() !== true && (code2 = advance())) {
            if (code2 === CHAR_BACKWARD_SLASH) {
              backslashes = token.backslashes = true;
              advance();
              continue;
            }
            if (code2 === CHAR_LEFT_CURLY_BRACE) {
              braces++;
              continue;
            }
            if (braceEscaped !== true && code2 === CHAR_DOT && (code2 = advance()) === CHAR_DOT) {
              isBrace = token.isBrace = true;
              isGlob = token.isGlob = true;
              finished = true;
              if (scanToEnd === true) {
                continue;
              }
              break;
            }
            if (braceEscaped !== true && code2 === CHAR_COMMA) {
              isBrace = token.isBrace = true;
              isGlob = token.isGlob = true;
              finished = true;
              if (scanToEnd === true) {
                continue;
              }
              break;
            }
            if (code2 === CHAR_RIGHT_CURLY_BRACE) {
              braces--;
              if (braces === 0) {
                braceEscaped = false;
                isBrace = token.isBrace = true;
                finished = true;
                break;
              }
            }
          }
          if (scanToEnd === true) {
            continue;
          }
          break;
        }
        if (code2 === CHAR_FORWARD_SLASH) {
          slashes.push(index);
          tokens.push(token);
          token = { value: "", depth: 0, isGlob: false };
          if (finished === true) continue;
          if (prev === CHAR_DOT && index === start2 + 1) {
            start2 += 2;
            continue;
          }
          lastIndex = index + 1;
          continue;
        }
        if (opts2.noext !== true) {
          const isExtglobChar = code2 === CHAR_PLUS || code2 === CHAR_AT || code2 === CHAR_ASTERISK || code2 === CHAR_QUESTION_MARK || code2 === CHAR_EXCLAMATION_MARK;
          if (isExtglobChar === true && peek() === CHAR_LEFT_PARENTHESES) {
            isGlob = token.isGlob = true;
            isExtglob = token.isExtglob = true;
            finished = true;
            if (code2 === CHAR_EXCLAMATION_MARK && index === start2) {
              negatedExtglob = true;
            }
            if (scanToEnd === true) {
              let parens = 0;
              while (eos() !== true && (code2 = advance())) {
                if (code2 === CHAR_BACKWARD_SLASH) {
                  backslashes = token.backslashes = true;
                  advance();
                  continue;
                }
                if (code2 === CHAR_LEFT_PARENTHESES) {
                  parens++;
                  continue;
                }
                if (code2 === CHAR_RIGHT_PARENTHESES && --parens === 0) {
                  finished = true;
                  break;
                }
              }
              continue;
            }
            break;
          }
        }
        if (code2 === CHAR_ASTERISK) {
          if (prev === CHAR_ASTERISK) isGlobstar = token.isGlobstar = true;
          isGlob = token.isGlob = true;
          finished = true;
          if (scanToEnd === true) {
            continue;
          }
          break;
        }
        if (code2 === CHAR_QUESTION_MARK) {
          isGlob = token.isGlob = true;
          finished = true;
          if (scanToEnd === true) {
            continue;
          }
          break;
        }
        if (code2 === CHAR_LEFT_SQUARE_BRACKET) {
          while (eos() !== true && (next = advance())) {
            if (next === CHAR_BACKWARD_SLASH) {
              backslashes = token.backslashes = true;
              advance();
              continue;
            }
            if (next === CHAR_RIGHT_SQUARE_BRACKET) {
              isBracket = token.isBracket = true;
              isGlob = token.isGlob = true;
              finished = true;
              break;
            }
          }
          if (scanToEnd === true) {
            continue;
          }
          break;
        }
        if (opts2.nonegate !== true && code2 === CHAR_EXCLAMATION_MARK && index === start2) {
          negated = token.negated = true;
          start2++;
          continue;
        }
        if (opts2.noparen !== true && code2 === CHAR_LEFT_PARENTHESES) {
          isGlob = token.isGlob = true;
          if (scanToEnd === true) {
            let parens = 1;
            while (eos() !== true && (code2 = advance())) {
              if (code2 === CHAR_BACKWARD_SLASH) {
                backslashes = token.backslashes = true;
                advance();
                continue;
              }
              if (code2 === CHAR_LEFT_PARENTHESES) {
                parens++;
                continue;
              }
              if (code2 === CHAR_RIGHT_PARENTHESES && --parens === 0) {
                finished = true;
                break;
              }
            }
            continue;
          }
          break;
        }
        if (isGlob === true) {
          finished = true;
          if (scanToEnd === true) {
            continue;
          }
          break;
        }
      }
      if (opts2.noext === true) {
        isExtglob = false;
        isGlob = false;
      }
      let base = str;
      let prefix = "";
      let glob = "";
      if (start2 > 0) {
        prefix = str.slice(0, start2);
        str = str.slice(start2);
        lastIndex -= start2;
      }
      if (base && isGlob === true && lastIndex > 0) {
        base = str.slice(0, lastIndex);
        glob = str.slice(lastIndex);
      } else if (isGlob === true) {
        base = "";
        glob = str;
      } else {
        base = str;
      }
      if (base && base !== "" && base !== "/" && base !== str) {
        if (isPathSeparator(base.charCodeAt(base.length - 1))) {
          base = base.slice(0, -1);
        }
      }
      if (opts2.unescape === true) {
        if (glob) glob = utils.removeBackslashes(glob);
        if (base && backslashes === true) {
          base = utils.removeBackslashes(base);
        }
      }
      const state = {
        prefix,
        input,
        start: start2,
        base,
        glob,
        isBrace,
        isBracket,
        isGlob,
        isExtglob,
        isGlobstar,
        negated,
        negatedExtglob
      };
      if (opts2.tokens === true) {
        state.maxDepth = 0;
        if (!isPathSeparator(code2)) {
          tokens.push(token);
        }
        state.tokens = tokens;
      }
      if (opts2.parts === true || opts2.tokens === true) {
        let prevIndex;
        for (let idx = 0; idx < slashes.length; idx++) {
          const n2 = prevIndex !== void 0 ? prevIndex + 1 : start2;
          const i3 = slashes[idx];
          const value2 = input.slice(n2, i3);
          if (opts2.tokens) {
            if (idx === 0 && start2 !== 0) {
              tokens[idx].isPrefix = true;
              tokens[idx].value = prefix;
            } else {
              tokens[idx].value = value2;
            }
            depth(tokens[idx]);
            state.maxDepth += tokens[idx].depth;
          }
          if (i3 >= start2) {
            parts2.push(value2);
            prevIndex = i3;
          }
        }
        const n = prevIndex !== void 0 ? prevIndex + 1 : start2;
        const value = input.slice(n);
        parts2.push(value);
        if (opts2.tokens && prevIndex && prevIndex + 1 < input.length) {
          tokens[tokens.length - 1].value = value;
          depth(tokens[tokens.length - 1]);
          state.maxDepth += tokens[tokens.length - 1].depth;
        }
        state.slashes = slashes;
        state.parts = parts2;
      }
      return state;
    };
    module2.exports = scan;
  }
});

// node_modules/picomatch/lib/parse.js
var require_parse = __commonJS({
  "node_modules/picomatch/lib/parse.js"(exports, module2) {
    "use strict";
    var constants2 = require_constants();
    var utils = require_utils();
    var {
      MAX_LENGTH: MAX_LENGTH2,
      POSIX_REGEX_SOURCE,
      REGEX_NON_SPECIAL_CHARS,
      REGEX_SPECIAL_CHARS_BACKREF,
      REPLACEMENTS
    } = constants2;
    var expandRange = (args2, options) => {
      if (typeof options.expandRange === "function") {
        return options.expandRange(...args2, options);
      }
      args2.sort();
      const value = `[${args2.join("-")}]`;
      try {
        new RegExp(value);
      } catch (ex) {
        return args2.map((v) => utils.escapeRegex(v)).join("..");
      }
      return value;
    };
    var syntaxError = (type, char) => {
      return `Missing ${type}: "${char}" - use "\\\\${char}" to match literal characters`;
    };
    var splitTopLevel = (input) => {
      const parts2 = [];
      let bracket = 0;
      let paren = 0;
      let quote = 0;
      let value = "";
      let escaped = false;
      for (const ch of input) {
        if (escaped === true) {
          value += ch;
          escaped = false;
          continue;
        }
        if (ch === "\\") {
          value += ch;
          escaped = true;
          continue;
        }
        if (ch === '"') {
          quote = quote === 1 ? 0 : 1;
          value += ch;
          continue;
        }
        if (quote === 0) {
          if (ch === "[") {
            bracket++;
          } else if (ch === "]" && bracket > 0) {
            bracket--;
          } else if (bracket === 0) {
            if (ch === "(") {
              paren++;
            } else if (ch === ")" && paren > 0) {
              paren--;
            } else if (ch === "|" && paren === 0) {
              parts2.push(value);
              value = "";
              continue;
            }
          }
        }
        value += ch;
      }
      parts2.push(value);
      return parts2;
    };
    var isPlainBranch = (branch) => {
      let escaped = false;
      for (const ch of branch) {
        if (escaped === true) {
          escaped = false;
          continue;
        }
        if (ch === "\\") {
          escaped = true;
          continue;
        }
        if (/[?*+@!()[\]{}]/.test(ch)) {
          return false;
        }
      }
      return true;
    };
    var normalizeSimpleBranch = (branch) => {
      let value = branch.trim();
      let changed = true;
      while (changed === true) {
        changed = false;
        if (/^@\([^\\()[\]{}|]+\)$/.test(value)) {
          value = value.slice(2, -1);
          changed = true;
        }
      }
      if (!isPlainBranch(value)) {
        return;
      }
      return value.replace(/\\(.)/g, "$1");
    };
    var hasRepeatedCharPrefixOverlap = (branches) => {
      const values = branches.map(normalizeSimpleBranch).filter(Boolean);
      for (let i3 = 0; i3 < values.length; i3++) {
        for (let j = i3 + 1; j < values.length; j++) {
          const a = values[i3];
          const b = values[j];
          const char = a[0];
          if (!char || a !== char.repeat(a.length) || b !== char.repeat(b.length)) {
            continue;
          }
          if (a === b || a.startsWith(b) || b.startsWith(a)) {
            return true;
          }
        }
      }
      return false;
    };
    var parseRepeatedExtglob = (pattern, requireEnd = true) => {
      if (pattern[0] !== "+" && pattern[0] !== "*" || pattern[1] !== "(") {
        return;
      }
      let bracket = 0;
      let paren = 0;
      let quote = 0;
      let escaped = false;
      for (let i3 = 1; i3 < pattern.length; i3++) {
        const ch = pattern[i3];
        if (escaped === true) {
          escaped = false;
          continue;
        }
        if (ch === "\\") {
          escaped = true;
          continue;
        }
        if (ch === '"') {
          quote = quote === 1 ? 0 : 1;
          continue;
        }
        if (quote === 1) {
          continue;
        }
        if (ch === "[") {
          bracket++;
          continue;
        }
        if (ch === "]" && bracket > 0) {
          bracket--;
          continue;
        }
        if (bracket > 0) {
          continue;
        }
        if (ch === "(") {
          paren++;
          continue;
        }
        if (ch === ")") {
          paren--;
          if (paren === 0) {
            if (requireEnd === true && i3 !== pattern.length - 1) {
              return;
            }
            return {
              type: pattern[0],
              body: pattern.slice(2, i3),
              end: i3
            };
          }
        }
      }
    };
    var buildCharClassStar = (chars) => {
      const source = chars.length === 1 ? utils.escapeRegex(chars[0]) : `[${chars.map((ch) => utils.escapeRegex(ch)).join("")}]`;
      return `${source}*`;
    };
    var getStarExtglobSequenceChars = (pattern) => {
      let index = 0;
      const chars = [];
      while (index < pattern.length) {
        const match = parseRepeatedExtglob(pattern.slice(index), false);
        if (!match || match.type !== "*") {
          return;
        }
        const branches = splitTopLevel(match.body).map((branch2) => branch2.trim());
        if (branches.length !== 1) {
          return;
        }
        const branch = normalizeSimpleBranch(branches[0]);
        if (!branch || branch.length !== 1) {
          return;
        }
        chars.push(branch);
        index += match.end + 1;
      }
      if (chars.length < 1) {
        return;
      }
      return chars;
    };
    var repeatedExtglobRecursion = (pattern) => {
      let depth = 0;
      let value = pattern.trim();
      let match = parseRepeatedExtglob(value);
      while (match) {
        depth++;
        value = match.body.trim();
        match = parseRepeatedExtglob(value);
      }
      return depth;
    };
    var analyzeRepeatedExtglob = (body2, options) => {
      if (options.maxExtglobRecursion === false) {
        return { risky: false };
      }
      const max2 = typeof options.maxExtglobRecursion === "number" ? options.maxExtglobRecursion : constants2.DEFAULT_MAX_EXTGLOB_RECURSION;
      const branches = splitTopLevel(body2).map((branch) => branch.trim());
      if (branches.length > 1) {
        if (branches.some((branch) => branch === "") || branches.some((branch) => /^[*?]+$/.test(branch)) || hasRepeatedCharPrefixOverlap(branches)) {
          return { risky: true };
        }
      }
      const safeChars = [];
      let sawStarSequence = false;
      let combinable = true;
      for (const branch of branches) {
        const chars = getStarExtglobSequenceChars(branch);
        if (chars) {
          sawStarSequence = true;
          safeChars.push(...chars);
          continue;
        }
        const literal3 = normalizeSimpleBranch(branch);
        if (literal3 && literal3.length === 1) {
          safeChars.push(literal3);
          continue;
        }
        combinable = false;
        if (repeatedExtglobRecursion(branch) > max2) {
          return { risky: true };
        }
      }
      if (sawStarSequence) {
        return combinable ? { risky: true, safeOutput: buildCharClassStar([...new Set(safeChars)]) } : { risky: true };
      }
      return { risky: false };
    };
    var parse2 = (input, options) => {
      if (typeof input !== "string") {
        throw new TypeError("Expected a string");
      }
      input = REPLACEMENTS[input] || input;
      const opts2 = { ...options };
      const max2 = typeof opts2.maxLength === "number" ? Math.min(MAX_LENGTH2, opts2.maxLength) : MAX_LENGTH2;
      let len = input.length;
      if (len > max2) {
        throw new SyntaxError(`Input length: ${len}, exceeds maximum allowed length: ${max2}`);
      }
      const bos = { type: "bos", value: "", output: opts2.prepend || "" };
      const tokens = [bos];
      const capture = opts2.capture ? "" : "?:";
      const PLATFORM_CHARS = constants2.globChars(opts2.windows);
      const EXTGLOB_CHARS = constants2.extglobChars(PLATFORM_CHARS);
      const {
        DOT_LITERAL,
        PLUS_LITERAL,
        SLASH_LITERAL,
        ONE_CHAR,
        DOTS_SLASH,
        NO_DOT,
        NO_DOT_SLASH,
        NO_DOTS_SLASH,
        QMARK,
        QMARK_NO_DOT,
        STAR,
        START_ANCHOR
      } = PLATFORM_CHARS;
      const globstar = (opts3) => {
        return `(${capture}(?:(?!${START_ANCHOR}${opts3.dot ? DOTS_SLASH : DOT_LITERAL}).)*?)`;
      };
      const nodot = opts2.dot ? "" : NO_DOT;
      const qmarkNoDot = opts2.dot ? QMARK : QMARK_NO_DOT;
      let star = opts2.bash === true ? globstar(opts2) : STAR;
      if (opts2.capture) {
        star = `(${star})`;
      }
      if (typeof opts2.noext === "boolean") {
        opts2.noextglob = opts2.noext;
      }
      const state = {
        input,
        index: -1,
        start: 0,
        dot: opts2.dot === true,
        consumed: "",
        output: "",
        prefix: "",
        backtrack: false,
        negated: false,
        brackets: 0,
        braces: 0,
        parens: 0,
        quotes: 0,
        globstar: false,
        tokens
      };
      input = utils.removePrefix(input, state);
      len = input.length;
      const extglobs = [];
      const braces = [];
      const stack = [];
      let prev = bos;
      let value;
      const eos = () => state.index === len - 1;
      const peek = state.peek = (n = 1) => input[state.index + n];
      const advance = state.advance = () => input[++state.index] || "";
      const remaining = () => input.slice(state.index + 1);
      const consume = (value2 = "", num = 0) => {
        state.consumed += value2;
        state.index += num;
      };
      const append = (token) => {
        state.output += token.output != null ? token.output : token.value;
        consume(token.value);
      };
      const negate = () => {
        let count2 = 1;
        while (peek() === "!" && (peek(2) !== "(" || peek(3) === "?")) {
          advance();
          state.start++;
          count2++;
        }
        if (count2 % 2 === 0) {
          return false;
        }
        state.negated = true;
        state.start++;
        return true;
      };
      const increment = (type) => {
        state[type]++;
        stack.push(type);
      };
      const decrement = (type) => {
        state[type]--;
        stack.pop();
      };
      const push = (tok) => {
        if (prev.type === "globstar") {
          const isBrace = state.braces > 0 && (tok.type === "comma" || tok.type === "brace");
          const isExtglob = tok.extglob === true || extglobs.length && (tok.type === "pipe" || tok.type === "paren");
          if (tok.type !== "slash" && tok.type !== "paren" && !isBrace && !isExtglob) {
            state.output = state.output.slice(0, -prev.output.length);
            prev.type = "star";
            prev.value = "*";
            prev.output = star;
            state.output += prev.output;
          }
        }
        if (extglobs.length && tok.type !== "paren") {
          extglobs[extglobs.length - 1].inner += tok.value;
        }
        if (tok.value || tok.output) append(tok);
        if (prev && prev.type === "text" && tok.type === "text") {
          prev.output = (prev.output || prev.value) + tok.value;
          prev.value += tok.value;
          return;
        }
        tok.prev = prev;
        tokens.push(tok);
        prev = tok;
      };
      const extglobOpen = (type, value2) => {
        const token = { ...EXTGLOB_CHARS[value2], conditions: 1, inner: "" };
        token.prev = prev;
        token.parens = state.parens;
        token.output = state.output;
        token.startIndex = state.index;
        token.tokensIndex = tokens.length;
        const output = (opts2.capture ? "(" : "") + token.open;
        increment("parens");
        push({ type, value: value2, output: state.output ? "" : ONE_CHAR });
        push({ type: "paren", extglob: true, value: advance(), output });
        extglobs.push(token);
      };
      const extglobClose = (token) => {
        const literal3 = input.slice(token.startIndex, state.index + 1);
        const body2 = input.slice(token.startIndex + 2, state.index);
        const analysis = analyzeRepeatedExtglob(body2, opts2);
        if ((token.type === "plus" || token.type === "star") && analysis.risky) {
          const safeOutput = analysis.safeOutput ? (token.output ? "" : ONE_CHAR) + (opts2.capture ? `(${analysis.safeOutput})` : analysis.safeOutput) : void 0;
          const open = tokens[token.tokensIndex];
          open.type = "text";
          open.value = literal3;
          open.output = safeOutput || utils.escapeRegex(literal3);
          for (let i3 = token.tokensIndex + 1; i3 < tokens.length; i3++) {
            tokens[i3].value = "";
            tokens[i3].output = "";
            delete tokens[i3].suffix;
          }
          state.output = token.output + open.output;
          state.backtrack = true;
          push({ type: "paren", extglob: true, value, output: "" });
          decrement("parens");
          return;
        }
        let output = token.close + (opts2.capture ? ")" : "");
        let rest;
        if (token.type === "negate") {
          let extglobStar = star;
          if (token.inner && token.inner.length > 1 && token.inner.includes("/")) {
            extglobStar = globstar(opts2);
          }
          if (extglobStar !== star || eos() || /^\)+$/.test(remaining())) {
            output = token.close = `)$))${extglobStar}`;
          }
          if (token.inner.includes("*") && (rest = remaining()) && /^\.[^\\/.]+$/.test(rest)) {
            const expression = parse2(rest, { ...options, fastpaths: false }).output;
            output = token.close = `)${expression})${extglobStar})`;
          }
          if (token.prev.type === "bos") {
            state.negatedExtglob = true;
          }
        }
        push({ type: "paren", extglob: true, value, output });
        decrement("parens");
      };
      if (opts2.fastpaths !== false && !/(^[*!]|[/()[\]{}"])/.test(input)) {
        let backslashes = false;
        let output = input.replace(REGEX_SPECIAL_CHARS_BACKREF, (m, esc, chars, first, rest, index) => {
          if (first === "\\") {
            backslashes = true;
            return m;
          }
          if (first === "?") {
            if (esc) {
              return esc + first + (rest ? QMARK.repeat(rest.length) : "");
            }
            if (index === 0) {
              return qmarkNoDot + (rest ? QMARK.repeat(rest.length) : "");
            }
            return QMARK.repeat(chars.length);
          }
          if (first === ".") {
            return DOT_LITERAL.repeat(chars.length);
          }
          if (first === "*") {
            if (esc) {
              return esc + first + (rest ? star : "");
            }
            return star;
          }
          return esc ? m : `\\${m}`;
        });
        if (backslashes === true) {
          if (opts2.unescape === true) {
            output = output.replace(/\\/g, "");
          } else {
            output = output.replace(/\\+/g, (m) => {
              return m.length % 2 === 0 ? "\\\\" : m ? "\\" : "";
            });
          }
        }
        if (output === input && opts2.contains === true) {
          state.output = input;
          return state;
        }
        state.output = utils.wrapOutput(output, state, options);
        return state;
      }
      while (!eos()) {
        value = advance();
        if (value === "\0") {
          continue;
        }
        if (value === "\\") {
          const next = peek();
          if (next === "/" && opts2.bash !== true) {
            continue;
          }
          if (next === "." || next === ";") {
            continue;
          }
          if (!next) {
            value += "\\";
            push({ type: "text", value });
            continue;
          }
          const match = /^\\+/.exec(remaining());
          let slashes = 0;
          if (match && match[0].length > 2) {
            slashes = match[0].length;
            state.index += slashes;
            if (slashes % 2 !== 0) {
              value += "\\";
            }
          }
          if (opts2.unescape === true) {
            value = advance();
          } else {
            value += advance();
          }
          if (state.brackets === 0) {
            push({ type: "text", value });
            continue;
          }
        }
        if (state.brackets > 0 && (value !== "]" || prev.value === "[" || prev.value === "[^")) {
          if (opts2.posix !== false && value === ":") {
            const inner = prev.value.slice(1);
            if (inner.includes("[")) {
              prev.posix = true;
              if (inner.includes(":")) {
                const idx = prev.value.lastIndexOf("[");
                const pre = prev.value.slice(0, idx);
                const rest2 = prev.value.slice(idx + 2);
                const posix = POSIX_REGEX_SOURCE[rest2];
                if (posix) {
                  prev.value = pre + posix;
                  state.backtrack = true;
                  advance();
                  if (!bos.output && tokens.indexOf(prev) === 1) {
                    bos.output = ONE_CHAR;
                  }
                  continue;
                }
              }
            }
          }
          if (value === "[" && peek() !== ":" || value === "-" && peek() === "]") {
            value = `\\${value}`;
          }
          if (value === "]" && (prev.value === "[" || prev.value === "[^")) {
            value = `\\${value}`;
          }
          if (opts2.posix === true && value === "!" && prev.value === "[") {
            value = "^";
          }
          prev.value += value;
          append({ value });
          continue;
        }
        if (state.quotes === 1 && value !== '"') {
          value = utils.escapeRegex(value);
          prev.value += value;
          append({ value });
          continue;
        }
        if (value === '"') {
          state.quotes = state.quotes === 1 ? 0 : 1;
          if (opts2.keepQuotes === true) {
            push({ type: "text", value });
          }
          continue;
        }
        if (value === "(") {
          increment("parens");
          push({ type: "paren", value });
          continue;
        }
        if (value === ")") {
          if (state.parens === 0 && opts2.strictBrackets === true) {
            throw new SyntaxError(syntaxError("opening", "("));
          }
          const extglob = extglobs[extglobs.length - 1];
          if (extglob && state.parens === extglob.parens + 1) {
            extglobClose(extglobs.pop());
            continue;
          }
          push({ type: "paren", value, output: state.parens ? ")" : "\\)" });
          decrement("parens");
          continue;
        }
        if (value === "[") {
          if (opts2.nobracket === true || !remaining().includes("]")) {
            if (opts2.nobracket !== true && opts2.strictBrackets === true) {
              throw new SyntaxError(syntaxError("closing", "]"));
            }
            value = `\\${value}`;
          } else {
            increment("brackets");
          }
          push({ type: "bracket", value });
          continue;
        }
        if (value === "]") {
          if (opts2.nobracket === true || prev && prev.type === "bracket" && prev.value.length === 1) {
            push({ type: "text", value, output: `\\${value}` });
            continue;
          }
          if (state.brackets === 0) {
            if (opts2.strictBrackets === true) {
              throw new SyntaxError(syntaxError("opening", "["));
            }
            push({ type: "text", value, output: `\\${value}` });
            continue;
          }
          decrement("brackets");
          const prevValue = prev.value.slice(1);
          if (prev.posix !== true && prevValue[0] === "^" && !prevValue.includes("/")) {
            value = `/${value}`;
          }
          prev.value += value;
          append({ value });
          if (opts2.literalBrackets === false || utils.hasRegexChars(prevValue)) {
            continue;
          }
          const escaped = utils.escapeRegex(prev.value);
          state.output = state.output.slice(0, -prev.value.length);
          if (opts2.literalBrackets === true) {
            state.output += escaped;
            prev.value = escaped;
            continue;
          }
          prev.value = `(${capture}${escaped}|${prev.value})`;
          state.output += prev.value;
          continue;
        }
        if (value === "{" && opts2.nobrace !== true) {
          increment("braces");
          const open = {
            type: "brace",
            value,
            output: "(",
            outputIndex: state.output.length,
            tokensIndex: state.tokens.length
          };
          braces.push(open);
          push(open);
          continue;
        }
        if (value === "}") {
          const brace = braces[braces.length - 1];
          if (opts2.nobrace === true || !brace) {
            push({ type: "text", value, output: value });
            continue;
          }
          let output = ")";
          if (brace.dots === true) {
            const arr = tokens.slice();
            const range = [];
            for (let i3 = arr.length - 1; i3 >= 0; i3--) {
              tokens.pop();
              if (arr[i3].type === "brace") {
                break;
              }
              if (arr[i3].type !== "dots") {
                range.unshift(arr[i3].value);
              }
            }
            output = expandRange(range, opts2);
            state.backtrack = true;
          }
          if (brace.comma !== true && brace.dots !== true) {
            const out2 = state.output.slice(0, brace.outputIndex);
            const toks = state.tokens.slice(brace.tokensIndex);
            brace.value = brace.output = "\\{";
            value = output = "\\}";
            state.output = out2;
            for (const t of toks) {
              state.output += t.output || t.value;
            }
          }
          push({ type: "brace", value, output });
          decrement("braces");
          braces.pop();
          continue;
        }
        if (value === "|") {
          if (extglobs.length > 0) {
            extglobs[extglobs.length - 1].conditions++;
          }
          push({ type: "text", value });
          continue;
        }
        if (value === ",") {
          let output = value;
          const brace = braces[braces.length - 1];
          if (brace && stack[stack.length - 1] === "braces") {
            brace.comma = true;
            output = "|";
          }
          push({ type: "comma", value, output });
          continue;
        }
        if (value === "/") {
          if (prev.type === "dot" && state.index === state.start + 1) {
            state.start = state.index + 1;
            state.consumed = "";
            state.output = "";
            tokens.pop();
            prev = bos;
            continue;
          }
          push({ type: "slash", value, output: SLASH_LITERAL });
          continue;
        }
        if (value === ".") {
          if (state.braces > 0 && prev.type === "dot") {
            if (prev.value === ".") prev.output = DOT_LITERAL;
            const brace = braces[braces.length - 1];
            prev.type = "dots";
            prev.output += value;
            prev.value += value;
            brace.dots = true;
            continue;
          }
          if (state.braces + state.parens === 0 && prev.type !== "bos" && prev.type !== "slash") {
            push({ type: "text", value, output: DOT_LITERAL });
            continue;
          }
          push({ type: "dot", value, output: DOT_LITERAL });
          continue;
        }
        if (value === "?") {
          const isGroup = prev && prev.value === "(";
          if (!isGroup && opts2.noextglob !== true && peek() === "(" && peek(2) !== "?") {
            extglobOpen("qmark", value);
            continue;
          }
          if (prev && prev.type === "paren") {
            const next = peek();
            let output = value;
            if (prev.value === "(" && !/[!=<:]/.test(next) || next === "<" && !/<([!=]|\w+>)/.test(remaining())) {
              output = `\\${value}`;
            }
            push({ type: "text", value, output });
            continue;
          }
          if (opts2.dot !== true && (prev.type === "slash" || prev.type === "bos")) {
            push({ type: "qmark", value, output: QMARK_NO_DOT });
            continue;
          }
          push({ type: "qmark", value, output: QMARK });
          continue;
        }
        if (value === "!") {
          if (opts2.noextglob !== true && peek() === "(") {
            if (peek(2) !== "?" || !/[!=<:]/.test(peek(3))) {
              extglobOpen("negate", value);
              continue;
            }
          }
          if (opts2.nonegate !== true && state.index === 0) {
            negate();
            continue;
          }
        }
        if (value === "+") {
          if (opts2.noextglob !== true && peek() === "(" && peek(2) !== "?") {
            extglobOpen("plus", value);
            continue;
          }
          if (prev && prev.value === "(" || opts2.regex === false) {
            push({ type: "plus", value, output: PLUS_LITERAL });
            continue;
          }
          if (prev && (prev.type === "bracket" || prev.type === "paren" || prev.type === "brace") || state.parens > 0) {
            push({ type: "plus", value });
            continue;
          }
          push({ type: "plus", value: PLUS_LITERAL });
          continue;
        }
        if (value === "@") {
          if (opts2.noextglob !== true && peek() === "(" && peek(2) !== "?") {
            push({ type: "at", extglob: true, value, output: "" });
            continue;
          }
          push({ type: "text", value });
          continue;
        }
        if (value !== "*") {
          if (value === "$" || value === "^") {
            value = `\\${value}`;
          }
          const match = REGEX_NON_SPECIAL_CHARS.exec(remaining());
          if (match) {
            value += match[0];
            state.index += match[0].length;
          }
          push({ type: "text", value });
          continue;
        }
        if (prev && (prev.type === "globstar" || prev.star === true)) {
          prev.type = "star";
          prev.star = true;
          prev.value += value;
          prev.output = star;
          state.backtrack = true;
          state.globstar = true;
          consume(value);
          continue;
        }
        let rest = remaining();
        if (opts2.noextglob !== true && /^\([^?]/.test(rest)) {
          extglobOpen("star", value);
          continue;
        }
        if (prev.type === "star") {
          if (opts2.noglobstar === true) {
            consume(value);
            continue;
          }
          const prior = prev.prev;
          const before = prior.prev;
          const isStart = prior.type === "slash" || prior.type === "bos";
          const afterStar = before && (before.type === "star" || before.type === "globstar");
          if (opts2.bash === true && (!isStart || rest[0] && rest[0] !== "/")) {
            push({ type: "star", value, output: "" });
            continue;
          }
          const isBrace = state.braces > 0 && (prior.type === "comma" || prior.type === "brace");
          const isExtglob = extglobs.length && (prior.type === "pipe" || prior.type === "paren");
          if (!isStart && prior.type !== "paren" && !isBrace && !isExtglob) {
            push({ type: "star", value, output: "" });
            continue;
          }
          while (rest.slice(0, 3) === "/**") {
            const after = input[state.index + 4];
            if (after && after !== "/") {
              break;
            }
            rest = rest.slice(3);
            consume("/**", 3);
          }
          const isEnd = eos() || state.parens > 0 && rest === ")".repeat(state.parens) && !extglobs.some((extglob) => extglob.type === "negate");
          if (prior.type === "bos" && eos()) {
            prev.type = "globstar";
            prev.value += value;
            prev.output = globstar(opts2);
            state.output = prev.output;
            state.globstar = true;
            consume(value);
            continue;
          }
          if (prior.type === "slash" && prior.prev.type !== "bos" && !afterStar && isEnd) {
            state.output = state.output.slice(0, -(prior.output + prev.output).length);
            prior.output = `(?:${prior.output}`;
            prev.type = "globstar";
            prev.output = globstar(opts2) + (opts2.strictSlashes ? ")" : "|$)");
            prev.value += value;
            state.globstar = true;
            state.output += prior.output + prev.output;
            consume(value);
            continue;
          }
          if (prior.type === "slash" && prior.prev.type !== "bos" && rest[0] === "/") {
            const end = rest[1] !== void 0 ? "|$" : "";
            state.output = state.output.slice(0, -(prior.output + prev.output).length);
            prior.output = `(?:${prior.output}`;
            prev.type = "globstar";
            prev.output = `${globstar(opts2)}${SLASH_LITERAL}|${SLASH_LITERAL}${end})`;
            prev.value += value;
            state.output += prior.output + prev.output;
            state.globstar = true;
            consume(value + advance());
            push({ type: "slash", value: "/", output: "" });
            continue;
          }
          if (prior.type === "bos" && rest[0] === "/") {
            prev.type = "globstar";
            prev.value += value;
            prev.output = `(?:^|${SLASH_LITERAL}|${globstar(opts2)}${SLASH_LITERAL})`;
            state.output = prev.output;
            state.globstar = true;
            consume(value + advance());
            push({ type: "slash", value: "/", output: "" });
            continue;
          }
          state.output = state.output.slice(0, -prev.output.length);
          prev.type = "globstar";
          prev.output = globstar(opts2);
          prev.value += value;
          state.output += prev.output;
          state.globstar = true;
          consume(value);
          continue;
        }
        const token = { type: "star", value, output: star };
        if (opts2.bash === true) {
          token.output = ".*?";
          if (prev.type === "bos" || prev.type === "slash") {
            token.output = nodot + token.output;
          }
          push(token);
          continue;
        }
        if (prev && (prev.type === "bracket" || prev.type === "paren") && opts2.regex === true) {
          token.output = value;
          push(token);
          continue;
        }
        if (state.index === state.start || prev.type === "slash" || prev.type === "dot") {
          if (prev.type === "dot") {
            state.output += NO_DOT_SLASH;
            prev.output += NO_DOT_SLASH;
          } else if (opts2.dot === true) {
            state.output += NO_DOTS_SLASH;
            prev.output += NO_DOTS_SLASH;
          } else {
            state.output += nodot;
            prev.output += nodot;
          }
          if (peek() !== "*") {
            state.output += ONE_CHAR;
            prev.output += ONE_CHAR;
          }
        }
        push(token);
      }
      while (state.brackets > 0) {
        if (opts2.strictBrackets === true) throw new SyntaxError(syntaxError("closing", "]"));
        state.output = utils.escapeLast(state.output, "[");
        decrement("brackets");
      }
      while (state.parens > 0) {
        if (opts2.strictBrackets === true) throw new SyntaxError(syntaxError("closing", ")"));
        state.output = utils.escapeLast(state.output, "(");
        decrement("parens");
      }
      while (state.braces > 0) {
        if (opts2.strictBrackets === true) throw new SyntaxError(syntaxError("closing", "}"));
        state.output = utils.escapeLast(state.output, "{");
        decrement("braces");
      }
      if (opts2.strictSlashes !== true && (prev.type === "star" || prev.type === "bracket")) {
        push({ type: "maybe_slash", value: "", output: `${SLASH_LITERAL}?` });
      }
      if (state.backtrack === true) {
        state.output = "";
        for (const token of state.tokens) {
          state.output += token.output != null ? token.output : token.value;
          if (token.suffix) {
            state.output += token.suffix;
          }
        }
      }
      return state;
    };
    parse2.fastpaths = (input, options) => {
      const opts2 = { ...options };
      const max2 = typeof opts2.maxLength === "number" ? Math.min(MAX_LENGTH2, opts2.maxLength) : MAX_LENGTH2;
      const len = input.length;
      if (len > max2) {
        throw new SyntaxError(`Input length: ${len}, exceeds maximum allowed length: ${max2}`);
      }
      input = REPLACEMENTS[input] || input;
      const {
        DOT_LITERAL,
        SLASH_LITERAL,
        ONE_CHAR,
        DOTS_SLASH,
        NO_DOT,
        NO_DOTS,
        NO_DOTS_SLASH,
        STAR,
        START_ANCHOR
      } = constants2.globChars(opts2.windows);
      const nodot = opts2.dot ? NO_DOTS : NO_DOT;
      const slashDot = opts2.dot ? NO_DOTS_SLASH : NO_DOT;
      const capture = opts2.capture ? "" : "?:";
      const state = { negated: false, prefix: "" };
      let star = opts2.bash === true ? ".*?" : STAR;
      if (opts2.capture) {
        star = `(${star})`;
      }
      const globstar = (opts3) => {
        if (opts3.noglobstar === true) return star;
        return `(${capture}(?:(?!${START_ANCHOR}${opts3.dot ? DOTS_SLASH : DOT_LITERAL}).)*?)`;
      };
      const create = (str) => {
        switch (str) {
          case "*":
            return `${nodot}${ONE_CHAR}${star}`;
          case ".*":
            return `${DOT_LITERAL}${ONE_CHAR}${star}`;
          case "*.*":
            return `${nodot}${star}${DOT_LITERAL}${ONE_CHAR}${star}`;
          case "*/*":
            return `${nodot}${star}${SLASH_LITERAL}${ONE_CHAR}${slashDot}${star}`;
          case "**":
            return nodot + globstar(opts2);
          case "**/*":
            return `(?:${nodot}${globstar(opts2)}${SLASH_LITERAL})?${slashDot}${ONE_CHAR}${star}`;
          case "**/*.*":
            return `(?:${nodot}${globstar(opts2)}${SLASH_LITERAL})?${slashDot}${star}${DOT_LITERAL}${ONE_CHAR}${star}`;
          case "**/.*":
            return `(?:${nodot}${globstar(opts2)}${SLASH_LITERAL})?${DOT_LITERAL}${ONE_CHAR}${star}`;
          default: {
            const match = /^(.*?)\.(\w+)$/.exec(str);
            if (!match) return;
            const source2 = create(match[1]);
            if (!source2) return;
            return source2 + DOT_LITERAL + match[2];
          }
        }
      };
      const output = utils.removePrefix(input, state);
      let source = create(output);
      if (source && opts2.strictSlashes !== true) {
        source += `${SLASH_LITERAL}?`;
      }
      return source;
    };
    module2.exports = parse2;
  }
});

// node_modules/picomatch/lib/picomatch.js
var require_picomatch = __commonJS({
  "node_modules/picomatch/lib/picomatch.js"(exports, module2) {
    "use strict";
    var scan = require_scan();
    var parse2 = require_parse();
    var utils = require_utils();
    var constants2 = require_constants();
    var isObject3 = (val) => val && typeof val === "object" && !Array.isArray(val);
    var picomatch3 = (glob, options, returnState = false) => {
      if (Array.isArray(glob)) {
        const fns = glob.map((input) => picomatch3(input, options, returnState));
        const arrayMatcher = (str) => {
          for (const isMatch of fns) {
            const state2 = isMatch(str);
            if (state2) return state2;
          }
          return false;
        };
        return arrayMatcher;
      }
      const isState = isObject3(glob) && glob.tokens && glob.input;
      if (glob === "" || typeof glob !== "string" && !isState) {
        throw new TypeError("Expected pattern to be a non-empty string");
      }
      const opts2 = options || {};
      const posix = opts2.windows;
      const regex2 = isState ? picomatch3.compileRe(glob, options) : picomatch3.makeRe(glob, options, false, true);
      const state = regex2.state;
      delete regex2.state;
      let isIgnored = () => false;
      if (opts2.ignore) {
        const ignoreOpts = { ...options, ignore: null, onMatch: null, onResult: null };
        isIgnored = picomatch3(opts2.ignore, ignoreOpts, returnState);
      }
      const matcher = (input, returnObject = false) => {
        const { isMatch, match, output } = picomatch3.test(input, regex2, options, { glob, posix });
        const result = { glob, state, regex: regex2, posix, input, output, match, isMatch };
        if (typeof opts2.onResult === "function") {
          opts2.onResult(result);
        }
        if (isMatch === false) {
          result.isMatch = false;
          return returnObject ? result : false;
        }
        if (isIgnored(input)) {
          if (typeof opts2.onIgnore === "function") {
            opts2.onIgnore(result);
          }
          result.isMatch = false;
          return returnObject ? result : false;
        }
        if (typeof opts2.onMatch === "function") {
          opts2.onMatch(result);
        }
        return returnObject ? result : true;
      };
      if (returnState) {
        matcher.state = state;
      }
      return matcher;
    };
    picomatch3.test = (input, regex2, options, { glob, posix } = {}) => {
      if (typeof input !== "string") {
        throw new TypeError("Expected input to be a string");
      }
      if (input === "") {
        return { isMatch: false, output: "" };
      }
      const opts2 = options || {};
      const format = opts2.format || (posix ? utils.toPosixSlashes : null);
      let match = input === glob;
      let output = match && format ? format(input) : input;
      if (match === false) {
        output = format ? format(input) : input;
        match = output === glob;
      }
      if (match === false || opts2.capture === true) {
        if (opts2.matchBase === true || opts2.basename === true) {
          match = picomatch3.matchBase(input, regex2, options, posix);
        } else {
          match = regex2.exec(output);
        }
      }
      return { isMatch: Boolean(match), match, output };
    };
    picomatch3.matchBase = (input, glob, options, posix = options && options.windows) => {
      const regex2 = glob instanceof RegExp ? glob : picomatch3.makeRe(glob, options);
      return regex2.test(utils.basename(input, { windows: posix }));
    };
    picomatch3.isMatch = (str, patterns, options) => picomatch3(patterns, options)(str);
    picomatch3.parse = (pattern, options) => {
      if (Array.isArray(pattern)) return pattern.map((p) => picomatch3.parse(p, options));
      return parse2(pattern, { ...options, fastpaths: false });
    };
    picomatch3.scan = (input, options) => scan(input, options);
    picomatch3.compileRe = (state, options, returnOutput = false, returnState = false) => {
      if (returnOutput === true) {
        return state.output;
      }
      const opts2 = options || {};
      const prepend2 = opts2.contains ? "" : "^";
      const append = opts2.contains ? "" : "$";
      let source = `${prepend2}(?:${state.output})${append}`;
      if (state && state.negated === true) {
        source = `^(?!${source}).*$`;
      }
      const regex2 = picomatch3.toRegex(source, options);
      if (returnState === true) {
        regex2.state = state;
      }
      return regex2;
    };
    picomatch3.makeRe = (input, options = {}, returnOutput = false, returnState = false) => {
      if (!input || typeof input !== "string") {
        throw new TypeError("Expected a non-empty string");
      }
      let parsed = { negated: false, fastpaths: true };
      if (options.fastpaths !== false && (input[0] === "." || input[0] === "*")) {
        parsed.output = parse2.fastpaths(input, options);
      }
      if (!parsed.output) {
        parsed = parse2(input, options);
      }
      return picomatch3.compileRe(parsed, options, returnOutput, returnState);
    };
    picomatch3.toRegex = (source, options) => {
      try {
        const opts2 = options || {};
        return new RegExp(source, opts2.flags || (opts2.nocase ? "i" : ""));
      } catch (err3) {
        if (options && options.debug === true) throw err3;
        return /$^/;
      }
    };
    picomatch3.constants = constants2;
    module2.exports = picomatch3;
  }
});

// node_modules/picomatch/index.js
var require_picomatch2 = __commonJS({
  "node_modules/picomatch/index.js"(exports, module2) {
    "use strict";
    var pico = require_picomatch();
    var utils = require_utils();
    function picomatch3(glob, options, returnState = false) {
      if (options && (options.windows === null || options.windows === void 0)) {
        options = { ...options, windows: utils.isWindows() };
      }
      return pico(glob, options, returnState);
    }
    Object.assign(picomatch3, pico);
    module2.exports = picomatch3;
  }
});

// src/adapters/github/client.ts
import { setTimeout as sleep } from "node:timers/promises";

// src/core/markdown.ts
var INVISIBLE = new RegExp("[^\\P{Cc}\\t]|[\\u2028\\u2029\\u202a-\\u202e\\u2066-\\u2069]|\\p{Cs}|<(?=!-- planseal)", "gu");
function visible(text2) {
  return text2.replace(
    INVISIBLE,
    (character) => character === "\n" ? "\\n" : `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`
  );
}
function visibleLines(text2) {
  return text2.split(/\r?\n/).map(visible).join("\n");
}
function backticksAround(text2, atLeast) {
  const longest = (text2.match(/`+/g) ?? []).reduce((most, run2) => Math.max(most, run2.length), 0);
  return "`".repeat(Math.max(atLeast, longest + 1));
}
function code(text2) {
  const line = clip(visible(text2), 500).replace(/`{16,}/g, (run2) => `(${run2.length} backticks)`);
  const ticks = backticksAround(line, 1);
  const padding2 = /^[` ]|[` ]$|^$/.test(line) ? " " : "";
  return `${ticks}${padding2}${line}${padding2}${ticks}`;
}
function commitCode(sha) {
  return code(sha.slice(0, 7));
}
function fence(text2, language = "text", limit = Infinity) {
  const body2 = clip(visibleLines(text2), limit).replace(
    /`{64,}/g,
    (run2) => `(${run2.length} backticks)`
  );
  const ticks = backticksAround(body2, 3);
  return `${ticks}${language}
${body2}
${ticks}`;
}
function tableRow(...cells) {
  return `| ${cells.map((cell) => cell.replaceAll("|", "\\|")).join(" | ")} |`;
}
function tableHead(...titles) {
  return `${tableRow(...titles)}
${tableRow(...titles.map(() => "---"))}`;
}
function alert(kind, text2) {
  return `> [!${kind}]
${text2.replace(/^/gm, "> ")}`;
}
function folded(title, body2, open = false) {
  return `<details${open ? " open" : ""}><summary>${title}</summary>

${body2}

</details>`;
}
function htmlCode(text2) {
  const escaped = clip(visible(text2), 200).replace(
    /[&<>"]/g,
    (character) => `&#${character.charCodeAt(0)};`
  );
  return `<code>${escaped}</code>`;
}
function blocks(...parts2) {
  return parts2.filter(Boolean).join("\n\n");
}
function clip(text2, limit) {
  return text2.length > limit ? `${text2.slice(0, limit - 1).replace(new RegExp("\\p{Cs}$", "u"), "")}\u2026` : text2;
}
function counted(count2, noun, plural = `${noun}s`) {
  return `${count2.toLocaleString("en-GB")} ${count2 === 1 ? noun : plural}`;
}
function andMore(left) {
  return left > 0 ? ` and ${left} more` : "";
}
function codeList(items, limit = 5, type = "conjunction") {
  const parts2 = items.slice(0, limit).map((item) => code(clip(visible(item), 200)));
  if (items.length > limit) parts2.push(`${items.length - limit} more`);
  return new Intl.ListFormat("en-GB", { type }).format(parts2);
}
function codeChoices(items) {
  return codeList(items, 10, "disjunction");
}
function formatTime(time) {
  const [, day = "", month = "", , clock = ""] = new Date(time).toUTCString().split(" ");
  return `${Number(day)} ${month} ${clock.slice(0, 5)} UTC`;
}

// src/core/outcome.ts
var RED_OUTCOMES = {
  "state-changed": "stale",
  "state-lineage": "stale",
  "new-commit": "stale",
  "code-changed": "stale",
  "base-moved": "stale",
  expired: "stale",
  "no-plan": "stale",
  "tool-version": "stale",
  "providers-changed": "stale",
  "already-started": "stale",
  "live-drift": "stale",
  "upstream-changed": "stale",
  unapproved: "refused",
  protected: "refused",
  policy: "refused",
  superseded: "refused",
  tampered: "refused",
  "untrusted-origin": "refused",
  "wrong-key": "refused",
  "wrong-stack": "refused",
  "pr-closed": "refused",
  fork: "refused",
  "not-allowed": "refused",
  "bad-input": "failed",
  unsupported: "failed",
  init: "failed",
  plan: "failed",
  locked: "failed",
  apply: "failed",
  partial: "failed",
  interrupted: "failed",
  "state-not-saved": "failed",
  github: "failed",
  incomplete: "failed",
  internal: "failed"
};
function green(outcome, text2) {
  return { kind: "green", outcome, text: text2 };
}
function red(message2) {
  return { kind: "red", message: message2 };
}
var Failure = class extends Error {
  explanation;
  constructor(explanation) {
    super(explanation.cause);
    this.explanation = explanation;
  }
};

// src/adapters/github/errors.ts
var GitHubFailure = class extends Failure {
  status;
  /** Asking again may work, and this request may have been carried out all the same. */
  transient;
  /** The line that the job's `permissions` lack, if that is the cause. */
  missingPermission;
  /** `limitedUntil` is set when the cause is a rate limit. */
  constructor(route, error, limitedUntil) {
    const { message: message2, response } = error;
    const status = response && error.status;
    const permission = status === 403 && limitedUntil === void 0 ? requiredPermission(route) : void 0;
    const what = status ? `responded with ${status} to` : "did not respond to";
    const [words = ""] = message2.split(" - https");
    super({
      reason: "github",
      cause: `GitHub ${what} ${code(route)}: ${code(words)}.`,
      next: chooseNextStep(status, permission, limitedUntil)
    });
    this.status = status;
    this.transient = status === void 0 || status >= 500;
    this.missingPermission = permission;
  }
};
function chooseNextStep(status, permission, limitedUntil) {
  if (limitedUntil !== void 0) {
    const nextMinute = Math.ceil(limitedUntil / 6e4) * 6e4;
    return `The token\u2019s rate limit is used up. Re-run this job after ${formatTime(nextMinute)}, when the limit resets.`;
  }
  if (permission) {
    return `Add ${code(permission)} to this job\u2019s \`permissions\`, or grant it to the \`token\`.`;
  }
  return status === 401 ? "Give a `token` that is valid and has not expired." : "Re-run this job.";
}
function requiredPermission(route) {
  const has = (...parts2) => parts2.some((part) => route.includes(part));
  if (has("/statuses")) return "statuses: write";
  if (has("/actions/")) return route.startsWith("GET") ? "actions: read" : "actions: write";
  if (has("/pulls", "/comments")) return "pull-requests: write";
  if (has("/issues")) return "issues: write";
  if (has("/compare/", "/git/")) return "contents: read";
  return void 0;
}
function rateLimitWait(error, now) {
  const { status, message: message2, response } = error;
  const headers = response?.headers ?? {};
  if (status !== 403 && status !== 429) return void 0;
  if (headers["retry-after"]) return Number(headers["retry-after"]) * 1e3;
  if (headers["x-ratelimit-remaining"] === "0") {
    return Math.max(0, Number(headers["x-ratelimit-reset"]) * 1e3 - now) + 1e3;
  }
  return status === 429 || /rate limit/i.test(message2) ? 6e4 : void 0;
}
function ignoreMissing(error) {
  if (error instanceof GitHubFailure && (error.status === 404 || error.status === 410)) {
    return void 0;
  }
  throw error;
}

// src/adapters/github/fetch.ts
var import_undici = __toESM(require_undici(), 1);
var dispatcher = new import_undici.Agent({
  factory: (origin) => new HttpClient().getAgentDispatcher(String(origin)) ?? new import_undici.Pool(origin)
});
async function fetchWhole(url3, request) {
  const response = await (0, import_undici.fetch)(url3, { ...request, dispatcher });
  await response.clone().arrayBuffer();
  return response;
}

// src/adapters/github/client.ts
var BACKOFF_MS = [500, 2e3, 5e3];
var MAX_RATE_LIMIT_WAIT_MS = 18e4;
var MAX_RATE_LIMIT_WAITS = 5;
var TIMEOUT_MS = 3e4;
var DOWNLOAD_TIMEOUT_MS = 3e5;
var API_VERSION = "2022-11-28";
var GitHub = class {
  run;
  /** The parameters that nearly every route takes. */
  repo;
  rest;
  paginate;
  graphql;
  /** GitHub's clock at its latest response, in milliseconds. The runner's clock is never trusted. */
  now = Number.NaN;
  login;
  constructor(token, run2) {
    const [owner = "", repo = ""] = run2.repository.split("/");
    const octokit = getOctokit(token, {
      baseUrl: run2.apiUrl,
      userAgent: "planseal",
      request: { fetch: fetchWhole }
    });
    octokit.hook.wrap("request", (request, options) => {
      const route = describeRoute(options.method, options.url);
      const timeout = route.endsWith("{archive_format}") ? DOWNLOAD_TIMEOUT_MS : TIMEOUT_MS;
      options.headers["x-github-api-version"] = API_VERSION;
      const send = () => this.withinRateLimits(route, async () => {
        options.request = { ...options.request, signal: AbortSignal.timeout(timeout) };
        const response = await request(options);
        this.setClock(response.headers.date);
        return response;
      });
      const creates = options.method === "POST" && !route.endsWith("/graphql");
      return creates ? send() : withRetries(send);
    });
    this.run = run2;
    this.repo = { owner, repo };
    this.rest = octokit.rest;
    this.paginate = octokit.paginate;
    this.graphql = octokit.graphql;
  }
  /** The token's login, in lower case, as it appears on what the token creates. Asked for once. */
  getLogin() {
    return this.login ??= this.requestLogin();
  }
  async requestLogin() {
    const { viewer } = await this.graphql(
      "query { viewer { login } }"
    );
    const login = viewer.login.toLowerCase();
    if (login.endsWith("[bot]")) return login;
    try {
      await this.rest.users.getAuthenticated();
      return login;
    } catch (error) {
      if (error instanceof GitHubFailure && error.status === 403) return `${login}[bot]`;
      throw error;
    }
  }
  setClock(date) {
    this.now = Date.parse(date ?? "") || this.now;
  }
  /** A request that a rate limit turned away was not carried out, so even a POST may be sent again. */
  async withinRateLimits(route, send) {
    let waited = 0;
    for (let waits = 0; ; waits++) {
      try {
        return await send();
      } catch (error) {
        this.setClock(error.response?.headers.date);
        const wait = rateLimitWait(error, this.now);
        if (wait === void 0) throw new GitHubFailure(route, error);
        waited += wait;
        if (waits === MAX_RATE_LIMIT_WAITS || waited > MAX_RATE_LIMIT_WAIT_MS) {
          throw new GitHubFailure(route, error, this.now + wait);
        }
        await sleep(wait);
      }
    }
  }
};
function describeRoute(method, url3) {
  const path2 = url3.replace(/^https?:\/\/[^/]+|\?.*/g, "");
  return `${method} ${path2.replace("/repos/{owner}/{repo}", "")}`;
}
async function withRetries(work, findEarlier) {
  for (let attempt = 0; ; attempt++) {
    try {
      return await work(attempt);
    } catch (error) {
      if (!(error instanceof GitHubFailure && error.transient)) throw error;
      const pause = BACKOFF_MS[attempt];
      if (pause !== void 0) await sleep(pause);
      const earlier = await findEarlier?.();
      if (earlier !== void 0) return earlier;
      if (pause === void 0) throw error;
    }
  }
}

// src/core/secrets/secrets.ts
import { hash } from "node:crypto";

// node_modules/lossless-json/lib/esm/utils.js
function isInteger(value) {
  return INTEGER_REGEX.test(value);
}
var INTEGER_REGEX = /^-?[0-9]+$/;
function isNumber(value) {
  return NUMBER_REGEX.test(value);
}
var NUMBER_REGEX = /^-?(?:0|[1-9]\d*)(?:\.\d+)?(?:[eE][+-]?\d+)?$/;
function isSafeNumber(value, config2) {
  if (isInteger(value)) {
    return Number.isSafeInteger(Number.parseInt(value, 10));
  }
  const num = Number.parseFloat(value);
  if (Number.isInteger(num) && !Number.isSafeInteger(num)) {
    return false;
  }
  const parsed = String(num);
  if (value === parsed) {
    return true;
  }
  const valueDigits = extractSignificantDigits(value);
  const parsedDigits = extractSignificantDigits(parsed);
  if (valueDigits === parsedDigits) {
    return true;
  }
  if (config2?.approx === true) {
    const requiredDigits = 14;
    if (parsedDigits.length >= requiredDigits && valueDigits.startsWith(parsedDigits.substring(0, requiredDigits))) {
      return true;
    }
  }
  return false;
}
var UnsafeNumberReason = /* @__PURE__ */ (function(UnsafeNumberReason2) {
  UnsafeNumberReason2["underflow"] = "underflow";
  UnsafeNumberReason2["overflow"] = "overflow";
  UnsafeNumberReason2["truncate_integer"] = "truncate_integer";
  UnsafeNumberReason2["truncate_float"] = "truncate_float";
  return UnsafeNumberReason2;
})({});
function getUnsafeNumberReason(value) {
  if (isSafeNumber(value, {
    approx: false
  })) {
    return void 0;
  }
  if (isInteger(value)) {
    return UnsafeNumberReason.truncate_integer;
  }
  const num = Number.parseFloat(value);
  if (!Number.isFinite(num)) {
    return UnsafeNumberReason.overflow;
  }
  if (num === 0) {
    return UnsafeNumberReason.underflow;
  }
  return UnsafeNumberReason.truncate_float;
}
function extractSignificantDigits(value) {
  const {
    start: start2,
    end
  } = getSignificantDigitRange(value);
  const digits = value.substring(start2, end);
  const dot = digits.indexOf(".");
  if (dot === -1) {
    return digits;
  }
  return digits.substring(0, dot) + digits.substring(dot + 1);
}
function getSignificantDigitRange(value) {
  let start2 = 0;
  if (value[0] === "-") {
    start2++;
  }
  while (value[start2] === "0" || value[start2] === ".") {
    start2++;
  }
  let end = value.lastIndexOf("e");
  if (end === -1) {
    end = value.lastIndexOf("E");
  }
  if (end === -1) {
    end = value.length;
  }
  while ((value[end - 1] === "0" || value[end - 1] === ".") && end > start2) {
    end--;
  }
  return {
    start: start2,
    end
  };
}

// node_modules/lossless-json/lib/esm/LosslessNumber.js
var losslessNumberMarker = /* @__PURE__ */ Symbol.for("lossless-json.LosslessNumber");
var LosslessNumber = class {
  // numeric value as string
  value;
  /**
   * @deprecated Use the isLosslessNumber(value) function instead.
   *
   * Ordinary objects may also have an isLosslessNumber property, so this
   * field cannot reliably identify lossless numbers.
   */
  isLosslessNumber = true;
  get [losslessNumberMarker]() {
    return true;
  }
  constructor(value) {
    if (!isNumber(value)) {
      throw new Error(`Invalid number (value: "${value}")`);
    }
    this.value = value;
  }
  /**
   * Get the value of the LosslessNumber as number or bigint.
   *
   * - a number is returned for safe numbers and decimal values that only lose some insignificant digits
   * - a bigint is returned for big integer numbers
   * - an Error is thrown for values that will overflow or underflow
   *
   * Note that you can implement your own strategy for conversion by just getting the value as string
   * via .toString(), and using util functions like isInteger, isSafeNumber, getUnsafeNumberReason,
   * and toSafeNumberOrThrow to convert it to a numeric value.
   */
  valueOf() {
    const unsafeReason = getUnsafeNumberReason(this.value);
    if (unsafeReason === void 0 || unsafeReason === UnsafeNumberReason.truncate_float) {
      return Number.parseFloat(this.value);
    }
    if (isInteger(this.value)) {
      return BigInt(this.value);
    }
    throw new Error(`Cannot safely convert to number: the value '${this.value}' would ${unsafeReason} and become ${Number.parseFloat(this.value)}`);
  }
  /**
   * Get the value of the LosslessNumber as string.
   */
  toString() {
    return this.value;
  }
  // Note: we do NOT implement a .toJSON() method, and you should not implement
  // or use that, it cannot safely turn the numeric value in the string into
  // stringified JSON since it has to be parsed into a number first.
};
function isLosslessNumber(value) {
  return value !== null && typeof value === "object" && value[losslessNumberMarker] === true;
}

// node_modules/lossless-json/lib/esm/numberParsers.js
function parseLosslessNumber(value) {
  return new LosslessNumber(value);
}

// node_modules/lossless-json/lib/esm/revive.js
function revive(json, reviver) {
  return reviveValue({
    "": json
  }, "", json, reviver);
}
function reviveValue(context, key, value, reviver) {
  if (Array.isArray(value)) {
    return reviver.call(context, key, reviveArray(value, reviver));
  }
  if (value && typeof value === "object" && !isLosslessNumber(value)) {
    return reviver.call(context, key, reviveObject(value, reviver));
  }
  return reviver.call(context, key, value);
}
function reviveObject(object2, reviver) {
  for (const key of Object.keys(object2)) {
    const value = reviveValue(object2, key, object2[key], reviver);
    if (value !== void 0) {
      object2[key] = value;
    } else {
      delete object2[key];
    }
  }
  return object2;
}
function reviveArray(array2, reviver) {
  for (let i3 = 0; i3 < array2.length; i3++) {
    const value = reviveValue(array2, String(i3), array2[i3], reviver);
    if (value === void 0) {
      delete array2[i3];
    } else {
      array2[i3] = value;
    }
  }
  return array2;
}

// node_modules/lossless-json/lib/esm/parse.js
function parse(text2, reviver, options) {
  const optionsObj = typeof options === "function" ? {
    parseNumber: options
  } : options;
  const parseNumber = optionsObj?.parseNumber ?? parseLosslessNumber;
  const onDuplicateKey = optionsObj?.onDuplicateKey ?? throwDuplicateKey;
  let i3 = 0;
  const value = parseValue();
  expectValue(value);
  expectEndOfInput();
  return reviver ? revive(value, reviver) : value;
  function parseObject() {
    if (text2.charCodeAt(i3) === codeOpeningBrace) {
      i3++;
      skipWhitespace();
      const object2 = {};
      let initial = true;
      while (i3 < text2.length && text2.charCodeAt(i3) !== codeClosingBrace) {
        if (!initial) {
          eatComma();
          skipWhitespace();
        } else {
          initial = false;
        }
        const start2 = i3;
        const key = parseString();
        if (key === void 0) {
          throwObjectKeyExpected();
          return;
        }
        skipWhitespace();
        eatColon();
        const value2 = parseValue();
        if (value2 === void 0) {
          throwObjectValueExpected();
          return;
        }
        if (Object.prototype.hasOwnProperty.call(object2, key) && !isDeepEqual(value2, object2[key])) {
          const returnedValue = onDuplicateKey({
            key,
            position: start2 + 1,
            oldValue: object2[key],
            newValue: value2
          });
          if (returnedValue !== void 0) {
            setObjectKey(object2, key, returnedValue);
          }
        } else {
          setObjectKey(object2, key, value2);
        }
      }
      if (text2.charCodeAt(i3) !== codeClosingBrace) {
        throwObjectKeyOrEndExpected();
      }
      i3++;
      return object2;
    }
  }
  function parseArray() {
    if (text2.charCodeAt(i3) === codeOpeningBracket) {
      i3++;
      skipWhitespace();
      const array2 = [];
      let initial = true;
      while (i3 < text2.length && text2.charCodeAt(i3) !== codeClosingBracket) {
        if (!initial) {
          eatComma();
        } else {
          initial = false;
        }
        const value2 = parseValue();
        expectArrayItem(value2);
        array2.push(value2);
      }
      if (text2.charCodeAt(i3) !== codeClosingBracket) {
        throwArrayItemOrEndExpected();
      }
      i3++;
      return array2;
    }
  }
  function parseValue() {
    skipWhitespace();
    const value2 = parseString() ?? parseNumeric() ?? parseObject() ?? parseArray() ?? parseKeyword("true", true) ?? parseKeyword("false", false) ?? parseKeyword("null", null);
    skipWhitespace();
    return value2;
  }
  function parseKeyword(name2, value2) {
    if (text2.slice(i3, i3 + name2.length) === name2) {
      i3 += name2.length;
      return value2;
    }
  }
  function skipWhitespace() {
    while (isWhitespace(text2.charCodeAt(i3))) {
      i3++;
    }
  }
  function parseString() {
    if (text2.charCodeAt(i3) === codeDoubleQuote) {
      i3++;
      let result = "";
      while (i3 < text2.length && text2.charCodeAt(i3) !== codeDoubleQuote) {
        if (text2.charCodeAt(i3) === codeBackslash) {
          const char = text2[i3 + 1];
          const escapeChar = escapeCharacters[char];
          if (escapeChar !== void 0) {
            result += escapeChar;
            i3++;
          } else if (char === "u") {
            if (isHex(text2.charCodeAt(i3 + 2)) && isHex(text2.charCodeAt(i3 + 3)) && isHex(text2.charCodeAt(i3 + 4)) && isHex(text2.charCodeAt(i3 + 5))) {
              result += String.fromCharCode(Number.parseInt(text2.slice(i3 + 2, i3 + 6), 16));
              i3 += 5;
            } else {
              throwInvalidUnicodeCharacter(i3);
            }
          } else {
            throwInvalidEscapeCharacter(i3);
          }
        } else {
          if (isValidStringCharacter(text2.charCodeAt(i3))) {
            result += text2[i3];
          } else {
            throwInvalidCharacter(text2[i3]);
          }
        }
        i3++;
      }
      expectEndOfString();
      i3++;
      return result;
    }
  }
  function parseNumeric() {
    const start2 = i3;
    if (text2.charCodeAt(i3) === codeMinus) {
      i3++;
      expectDigit(start2);
    }
    if (text2.charCodeAt(i3) === codeZero) {
      i3++;
    } else if (isNonZeroDigit(text2.charCodeAt(i3))) {
      i3++;
      while (isDigit(text2.charCodeAt(i3))) {
        i3++;
      }
    } else {
      return void 0;
    }
    if (text2.charCodeAt(i3) === codeDot) {
      i3++;
      expectDigit(start2);
      while (isDigit(text2.charCodeAt(i3))) {
        i3++;
      }
    }
    if (text2.charCodeAt(i3) === codeLowercaseE || text2.charCodeAt(i3) === codeUppercaseE) {
      i3++;
      if (text2.charCodeAt(i3) === codeMinus || text2.charCodeAt(i3) === codePlus) {
        i3++;
      }
      expectDigit(start2);
      while (isDigit(text2.charCodeAt(i3))) {
        i3++;
      }
    }
    if (i3 > start2) {
      return parseNumber(text2.slice(start2, i3));
    }
  }
  function eatComma() {
    if (text2.charCodeAt(i3) !== codeComma) {
      throw new SyntaxError(`Comma ',' expected after value ${gotAt()}`);
    }
    i3++;
  }
  function eatColon() {
    if (text2.charCodeAt(i3) !== codeColon) {
      throw new SyntaxError(`Colon ':' expected after property name ${gotAt()}`);
    }
    i3++;
  }
  function expectValue(value2) {
    if (value2 === void 0) {
      throw new SyntaxError(`JSON value expected ${gotAt()}`);
    }
  }
  function expectArrayItem(value2) {
    if (value2 === void 0) {
      throw new SyntaxError(`Array item expected ${gotAt()}`);
    }
  }
  function expectEndOfInput() {
    if (i3 < text2.length) {
      throw new SyntaxError(`Expected end of input ${gotAt()}`);
    }
  }
  function expectDigit(start2) {
    if (!isDigit(text2.charCodeAt(i3))) {
      const numSoFar = text2.slice(start2, i3);
      throw new SyntaxError(`Invalid number '${numSoFar}', expecting a digit ${gotAt()}`);
    }
  }
  function expectEndOfString() {
    if (text2.charCodeAt(i3) !== codeDoubleQuote) {
      throw new SyntaxError(`End of string '"' expected ${gotAt()}`);
    }
  }
  function throwObjectKeyExpected() {
    throw new SyntaxError(`Quoted object key expected ${gotAt()}`);
  }
  function throwDuplicateKey({
    key,
    position: position2
  }) {
    throw new SyntaxError(`Duplicate key '${key}' encountered at position ${position2}`);
  }
  function throwObjectKeyOrEndExpected() {
    throw new SyntaxError(`Quoted object key or end of object '}' expected ${gotAt()}`);
  }
  function throwArrayItemOrEndExpected() {
    throw new SyntaxError(`Array item or end of array ']' expected ${gotAt()}`);
  }
  function throwInvalidCharacter(char) {
    throw new SyntaxError(`Invalid character '${char}' ${pos()}`);
  }
  function throwInvalidEscapeCharacter(start2) {
    const chars = text2.slice(start2, start2 + 2);
    throw new SyntaxError(`Invalid escape character '${chars}' ${pos()}`);
  }
  function throwObjectValueExpected() {
    throw new SyntaxError(`Object value expected after ':' ${pos()}`);
  }
  function throwInvalidUnicodeCharacter(start2) {
    const chars = text2.slice(start2, start2 + 6);
    throw new SyntaxError(`Invalid unicode character '${chars}' ${pos()}`);
  }
  function pos() {
    return `at position ${i3}`;
  }
  function got() {
    return i3 < text2.length ? `but got '${text2[i3]}'` : "but reached end of input";
  }
  function gotAt() {
    return `${got()} ${pos()}`;
  }
}
function setObjectKey(object2, key, value) {
  if (key === "__proto__") {
    Object.defineProperty(object2, key, {
      value,
      writable: true,
      enumerable: true,
      configurable: true
    });
  } else {
    object2[key] = value;
  }
}
function isWhitespace(code2) {
  return code2 === codeSpace || code2 === codeNewline || code2 === codeTab || code2 === codeReturn;
}
function isHex(code2) {
  return code2 >= codeZero && code2 <= codeNine || code2 >= codeUppercaseA && code2 <= codeUppercaseF || code2 >= codeLowercaseA && code2 <= codeLowercaseF;
}
function isDigit(code2) {
  return code2 >= codeZero && code2 <= codeNine;
}
function isNonZeroDigit(code2) {
  return code2 >= codeOne && code2 <= codeNine;
}
function isValidStringCharacter(code2) {
  return code2 >= 32 && code2 <= 1114111;
}
function isDeepEqual(a, b) {
  if (a === b) {
    return true;
  }
  if (Array.isArray(a) && Array.isArray(b)) {
    return a.length === b.length && a.every((item, index) => isDeepEqual(item, b[index]));
  }
  if (isObject(a) && isObject(b)) {
    const keys = [.../* @__PURE__ */ new Set([...Object.keys(a), ...Object.keys(b)])];
    return keys.every((key) => isDeepEqual(a[key], b[key]));
  }
  return false;
}
function isObject(value) {
  return typeof value === "object" && value !== null;
}
var escapeCharacters = {
  '"': '"',
  "\\": "\\",
  "/": "/",
  b: "\b",
  f: "\f",
  n: "\n",
  r: "\r",
  t: "	"
  // note that \u is handled separately in parseString()
};
var codeBackslash = 92;
var codeOpeningBrace = 123;
var codeClosingBrace = 125;
var codeOpeningBracket = 91;
var codeClosingBracket = 93;
var codeSpace = 32;
var codeNewline = 10;
var codeTab = 9;
var codeReturn = 13;
var codeDoubleQuote = 34;
var codePlus = 43;
var codeMinus = 45;
var codeZero = 48;
var codeOne = 49;
var codeNine = 57;
var codeComma = 44;
var codeDot = 46;
var codeColon = 58;
var codeUppercaseA = 65;
var codeLowercaseA = 97;
var codeUppercaseE = 69;
var codeLowercaseE = 101;
var codeUppercaseF = 70;
var codeLowercaseF = 102;

// node_modules/lossless-json/lib/esm/stringify.js
function stringify(value, replacer, space, numberStringifiers) {
  const resolvedSpace = resolveSpace(space);
  const replacedValue = typeof replacer === "function" ? replacer.call({
    "": value
  }, "", value) : value;
  return stringifyValue(replacedValue, "");
  function stringifyValue(value2, indent) {
    if (Array.isArray(numberStringifiers)) {
      const stringifier = numberStringifiers.find((item) => item.test(value2));
      if (stringifier) {
        const str = stringifier.stringify(value2);
        if (typeof str !== "string" || !isNumber(str)) {
          throw new Error(`Invalid JSON number: output of a number stringifier must be a string containing a JSON number (output: ${str})`);
        }
        return str;
      }
    }
    if (typeof value2 === "boolean" || typeof value2 === "number" || typeof value2 === "string" || value2 === null || value2 instanceof Date || value2 instanceof Boolean || value2 instanceof Number || value2 instanceof String) {
      return JSON.stringify(value2);
    }
    if (isLosslessNumber(value2)) {
      return value2.toString();
    }
    if (typeof value2 === "bigint") {
      return value2.toString();
    }
    if (Array.isArray(value2)) {
      return stringifyArray(value2, indent);
    }
    if (value2 && typeof value2 === "object") {
      return stringifyObject(value2, indent);
    }
    return void 0;
  }
  function stringifyArray(array2, indent) {
    if (array2.length === 0) {
      return "[]";
    }
    const childIndent = resolvedSpace ? indent + resolvedSpace : void 0;
    let str = resolvedSpace ? "[\n" : "[";
    for (let i3 = 0; i3 < array2.length; i3++) {
      const item = typeof replacer === "function" ? replacer.call(array2, String(i3), array2[i3]) : array2[i3];
      if (resolvedSpace) {
        str += childIndent;
      }
      if (typeof item !== "undefined" && typeof item !== "function") {
        const serialized = stringifyValue(item, childIndent);
        str += serialized === void 0 ? "null" : serialized;
      } else {
        str += "null";
      }
      if (i3 < array2.length - 1) {
        str += resolvedSpace ? ",\n" : ",";
      }
    }
    str += resolvedSpace ? `
${indent}]` : "]";
    return str;
  }
  function stringifyObject(object2, indent) {
    if (typeof object2.toJSON === "function") {
      return stringifyValue(object2.toJSON(), indent);
    }
    const keys = Array.isArray(replacer) ? [...new Set(replacer.map(String))] : Object.keys(object2);
    if (keys.length === 0) {
      return "{}";
    }
    const childIndent = resolvedSpace ? indent + resolvedSpace : void 0;
    let first = true;
    let str = resolvedSpace ? "{\n" : "{";
    for (const key of keys) {
      const value2 = typeof replacer === "function" ? replacer.call(object2, key, object2[key]) : object2[key];
      if (includeProperty(key, value2)) {
        const serialized = stringifyValue(value2, childIndent);
        if (serialized === void 0) {
          continue;
        }
        if (first) {
          first = false;
        } else {
          str += resolvedSpace ? ",\n" : ",";
        }
        const keyStr = JSON.stringify(key);
        str += resolvedSpace ? `${childIndent + keyStr}: ` : `${keyStr}:`;
        str += serialized;
      }
    }
    str += resolvedSpace ? `
${indent}}` : "}";
    return str;
  }
  function includeProperty(_key, value2) {
    return typeof value2 !== "undefined" && typeof value2 !== "function" && typeof value2 !== "symbol";
  }
}
var MAX_SPACE_LENGTH = 10;
function resolveSpace(space) {
  if (typeof space === "number") {
    const count2 = Math.min(Math.trunc(space), MAX_SPACE_LENGTH);
    return count2 >= 1 ? " ".repeat(count2) : void 0;
  }
  if (typeof space === "string" && space !== "") {
    return space.slice(0, MAX_SPACE_LENGTH);
  }
  return void 0;
}

// src/core/json.ts
var LONG_NUMBER = /[:,[]\s*-?(?:[\d.]{16}|[\d.]+[eE][+-]?\d{3})/;
function parseJson(text2) {
  try {
    if (!LONG_NUMBER.test(text2)) return JSON.parse(text2);
    return parse(
      text2,
      null,
      (digits) => String(Number(digits)) === digits ? Number(digits) : new LosslessNumber(digits)
    );
  } catch {
    return void 0;
  }
}
function embeddedJson(value) {
  return typeof value === "string" && /^\s*[[{]/.test(value) ? parseJson(value) : void 0;
}
function jsonText(value) {
  if (value instanceof LosslessNumber) return value.toString();
  return typeof value === "object" ? stringify(value) ?? "" : JSON.stringify(value);
}
function isSame(a, b) {
  if (a === b) return true;
  return typeof (a ?? null) === typeof (b ?? null) && jsonText(a ?? null) === jsonText(b ?? null);
}
function isObject2(value) {
  return isContainer(value) && !Array.isArray(value);
}
function isContainer(value) {
  return typeof value === "object" && value !== null && !(value instanceof LosslessNumber);
}
function getChild(value, key) {
  if (!isContainer(value) || !Object.hasOwn(value, key)) return void 0;
  return value[key];
}
function isEmpty(value) {
  return isContainer(value) ? Object.keys(value).length === 0 : (value ?? "") === "";
}
function canonicalText(value) {
  if (Array.isArray(value)) return `[${value.map(canonicalText).join()}]`;
  if (!isObject2(value)) return jsonText(value);
  const entries = Object.entries(value).filter(([, item]) => !isEmpty(item));
  return `{${entries.map(([key, item]) => `${JSON.stringify(key)}:${canonicalText(item)}`).sort().join()}}`;
}
function marksAny(marks) {
  return marks === true || isContainer(marks) && Object.values(marks).some(marksAny);
}
function* leafValues(value) {
  if (isContainer(value)) for (const item of Object.values(value)) yield* leafValues(item);
  else if (value !== void 0 && value !== null) yield value.toString();
}

// src/core/secrets/heuristics.ts
var KEY_KINDS = "api|access|private|secret|signing|master|shared|license|account|primary|secondary|client|auth|app";
var WORDS = `pass(?:word|wd|phrase)|pwd|secret|token|credential|(?:${KEY_KINDS})_?key|connection_?string|authorization|(?<=^|_)(?:pass|dsn|kube_?config|webhook_url)`;
var ENCODINGS = "string|value|data|base|base64|b64|pem|pkcs8|openssh|hash|binary|raw|json|old|new|\\d+";
var ENDS_SECRET = new RegExp(`(?:${WORDS})s?(?:_(?:${ENCODINGS}))*$`);
var HOLDS_SECRET = new RegExp(`(?:${WORDS}|encryption_key)(?:_|$)`);
var DESCRIBES_SECRET = /_(id|arn|name|url|uri|endpoint|file|path|dir|ttl|length|type|version|enabled|expiry|seconds)s?$/;
var ONLY_SOUNDS_SECRET = /^(http_tokens|creation_token|client_token|idempotency_token)$/;
function isSecretName(name2) {
  const words = name2.replace(/([a-z])([A-Z])/g, "$1_$2").replace(/[\s.:/-]/g, "_").toLowerCase();
  const isSecretVariable = name2 === name2.toUpperCase() && HOLDS_SECRET.test(words) && !DESCRIBES_SECRET.test(words);
  return isSecretVariable || ENDS_SECRET.test(words) && !ONLY_SOUNDS_SECRET.test(words);
}
function isHarmless(name2, value) {
  return value.startsWith("arn:") || /^authorization$/i.test(name2) && /^[A-Z_]+$/.test(value);
}
function isNamedSecret(parent, key) {
  if (typeof key === "number") return false;
  const label = key.toLowerCase() === "value" ? ["name", "Name", "key", "Key"].map((it) => getChild(parent, it)).find(Boolean) : key;
  if (typeof label !== "string" || !isSecretName(label)) return false;
  const value = getChild(parent, key);
  if (typeof value === "number") return /pass|pwd/i.test(label);
  if (typeof value === "string" && isHarmless(label, value)) return false;
  if (Array.isArray(value) && value.every((item) => [...leafValues(item)].some((leaf) => isHarmless(label, leaf)))) {
    return false;
  }
  return isContainer(value) ? !isEmpty(value) : typeof value !== "boolean" && !isEmpty(value);
}
var SHAPES = [
  /-----BEGIN [A-Z ]{0,30}PRIVATE KEY[A-Z ]{0,10}-----[^]*?(?:-----END [A-Z ]{0,50}-----|$)/,
  /AGE-SECRET-KEY-[A-Z0-9-]{20,}/,
  /\b(?:AKIA|ASIA)[A-Z0-9]{16}\b/,
  /\b(?:gh[pousr]_|github_pat_|glpat-|npm_|hvs\.|dop_v1_|AIza|ya29\.|sk-(?:ant|proj)-)[\w-]{20,}/,
  /\b(?:xox[abeprs]-|[sr]k_(?:live|test)_)[\w-]{10,}/,
  /(?<![\w-])eyJ[\w-]{8,}\.eyJ[\w-]{8,}\.[\w-]*/,
  /\b\w{14}\.atlasv1\.[\w-]{20,}/,
  /(?<=hooks\.slack\.com\/services\/)[\w/]+/,
  /(?<=:\/\/[^\s:/@]{0,100}:)[^\s/@]{1,500}(?=@)/,
  /(?<=\b(?:Bearer|Basic) )(?=[a-z]*[A-Z0-9])[\w.~+/=-]{16,}/,
  /(?<=[?&]sig=)[\w%+/=-]{16,}/
];
var SHAPE = new RegExp(SHAPES.map((shape) => shape.source).join("|"), "g");
var NAME = String.raw`(?<name>[A-Za-z_][\w.-]{1,60})`;
var QUOTED = String.raw`"[^"\n]{1,4000}"|'[^'\n]{1,4000}'`;
var VALUE = String.raw`(?<value>${QUOTED}|[^\s"';&]{1,4000})`;
var ASSIGNMENTS = [
  String.raw`(?<![\w.])${NAME}["']?[ \t]*(?:=|:(?=[ \t]*["']))[ \t]*(?=${VALUE})`,
  String.raw`(?<=\s--)${NAME} (?=(?!-)${VALUE})`,
  String.raw`(?<![\w.])${NAME}:[ \t]+(?<value>\S{1,4000})(?=[ \t]*(?:[ \t]#.*)?$)`,
  String.raw`^(?<indent>[ ]{0,80})${NAME}:[ \t]+[|>][+-]?\r?\n(?=(?<value>(?:\k<indent>[ ].*\r?\n?)+))`,
  String.raw`\bname:[ \t]+["']?${NAME}["']?\r?\n[ \t]+value:[ \t]+(?<value>.+)`
].map((source) => new RegExp(source, "gmd"));
function findLikelySecrets(text2) {
  if (text2.length < 8) return [];
  const spans = [];
  for (const { index, 0: match } of text2.matchAll(SHAPE)) {
    spans.push([index, index + match.length]);
  }
  for (const assignment of ASSIGNMENTS) {
    for (const { groups: { name: name2 = "", value = "" } = {}, indices } of text2.matchAll(assignment)) {
      const [start2 = 0, end = 0] = indices?.groups?.value ?? [];
      const quote = /^(["']).*\1$/.test(value) ? 1 : 0;
      if (isSecretName(name2) && !isHarmless(name2, value.slice(quote))) {
        spans.push([start2 + quote, end - quote]);
      }
    }
  }
  return spans;
}

// src/core/secrets/secrets.ts
var HIDDEN = "(hidden)";
var MIN_WORD_SECRET = 4;
var MIN_SUBSTRING_SECRET = 8;
var TRIVIAL = /^(true|false|null|[\d\p{P}\p{S}]{0,3})$/u;
var WORD_CHARACTER = /[\p{L}\p{N}]/u;
var Secrets = class {
  given = /* @__PURE__ */ new Set();
  /** Each secret in every spelling that it may turn up in. */
  forms = /* @__PURE__ */ new Set();
  /** The lengths of the forms, by their first characters. With this, one pass over a text finds every secret in it. */
  lengths = /* @__PURE__ */ new Map();
  constructor(values = []) {
    this.add(values);
  }
  list() {
    return [...this.given];
  }
  add(values) {
    for (const value of values) {
      if (this.given.has(value) || TRIVIAL.test(value.trim())) continue;
      this.given.add(value);
      for (const form of possibleSpellings(value)) this.index(form);
      this.add(findSecretParts(embeddedJson(value)));
    }
  }
  /** The text with each secret replaced. It keeps its number of lines. */
  scrub(text2) {
    if (this.forms.has(text2)) return blank(text2);
    const spans = this.spansIn(text2).concat(findLikelySecrets(text2));
    if (spans.length === 0) return text2;
    let result = "";
    let done = 0;
    for (const [start2, end] of merged(spans)) {
      result += text2.slice(done, start2) + blank(text2.slice(start2, end));
      done = end;
    }
    return result + text2.slice(done);
  }
  /** Only an address's instance keys can hold data. Its names stand in the code. */
  scrubAddress(address) {
    return address.replace(/(?<=\[")(?:[^"\\]|\\.)*(?="\])/g, (key) => this.scrub(key));
  }
  index(form) {
    this.forms.add(form);
    if (form.length < MIN_WORD_SECRET) return;
    const start2 = form.slice(0, MIN_WORD_SECRET);
    this.lengths.set(start2, (this.lengths.get(start2) ?? /* @__PURE__ */ new Set()).add(form.length));
  }
  spansIn(text2) {
    const spans = [];
    for (let start2 = 0; start2 + MIN_WORD_SECRET <= text2.length; start2++) {
      this.lengths.get(text2.slice(start2, start2 + MIN_WORD_SECRET))?.forEach((length) => {
        const end = start2 + length;
        if (end > text2.length || !this.forms.has(text2.slice(start2, end))) return;
        const inWord = WORD_CHARACTER.test(text2.charAt(start2 - 1) + text2.charAt(end));
        if (length >= MIN_SUBSTRING_SECRET || !inWord) spans.push([start2, end]);
      });
    }
    return spans;
  }
};
function findSecretParts(value) {
  if (typeof value === "string") return /^(?=.*\d)(?=.*\D).{8}|.{16}/s.test(value) ? [value] : [];
  if (!isContainer(value)) return [];
  return Object.entries(value).flatMap(
    ([key, item]) => isNamedSecret(value, key) ? [...leafValues(item)] : findSecretParts(item)
  );
}
function blank(text2) {
  return text2.replace(/[^\n]+/g, HIDDEN);
}
function merged(unsorted) {
  const spans = [];
  for (const [start2, end] of unsorted.toSorted(([a], [b]) => a - b)) {
    const last = spans.at(-1);
    if (last && start2 <= last[1]) last[1] = Math.max(last[1], end);
    else spans.push([start2, end]);
  }
  return spans;
}
function possibleSpellings(value) {
  const lines2 = value.split("\n").map((line) => line.trim()).filter((line) => line.length >= MIN_WORD_SECRET && !TRIVIAL.test(line));
  const bytes = Buffer.from(value);
  const quoted = JSON.stringify(value).slice(1, -1);
  const hashes = ["md5", "sha1", "sha256", "sha512"].map((name2) => hash(name2, bytes, "buffer"));
  return [
    value,
    ...lines2,
    quoted,
    // Go, and so `jsonencode`, escapes these three as well.
    quoted.replace(/[<>&]/g, (character) => `\\u00${character.charCodeAt(0).toString(16)}`),
    encodeURIComponent(bytes.toString()),
    new URLSearchParams({ "": value }).toString().slice(1),
    bytes.toString("base64"),
    ...base64Cores(bytes),
    ...hashes.flatMap((it) => [it.toString("hex"), it.toString("base64")])
  ];
}
function base64Cores(bytes) {
  return [0, 1, 2].map(
    (offset) => Buffer.concat([Buffer.alloc(offset), bytes]).toString("base64").slice(Math.ceil(offset * 4 / 3), Math.floor((offset + bytes.length) * 4 / 3))
  ).filter((core) => core.length >= MIN_SUBSTRING_SECRET);
}

// src/adapters/runner/log.ts
var MAX_RUNNER_MASKS = 500;
function inert(text2) {
  return text2.replace(/\r\n?/g, "\n").replace(/[^\P{Cc}\n\t]/gu, "").replace(/^([^\S\n]*):(?=:)/gm, "$1: ").replaceAll("##[", "## [");
}
var Log = class {
  secrets = new Secrets();
  masked = /* @__PURE__ */ new Set();
  inPrivateKey = false;
  /** Hides values from here on, and asks the runner to hide them in the job's later steps. */
  hide(values) {
    for (const value of values) {
      this.secrets.add([value]);
      for (const line of value.split(/\r?\n/).map((it) => it.trim())) {
        if (line.length < MIN_SUBSTRING_SECRET || this.masked.has(line) || this.masked.size >= MAX_RUNNER_MASKS) {
          continue;
        }
        this.masked.add(line);
        setSecret(line);
      }
    }
  }
  /** Text that is already free of secrets. */
  info(text2) {
    info2(inert(text2));
  }
  /** Lines from another program. A private key arrives a line at a time, so it is tracked here. */
  relay(lines2) {
    const shown = lines2.map((line) => {
      const hidden = this.inPrivateKey;
      if (/-----BEGIN [A-Z ]*PRIVATE KEY/.test(line)) this.inPrivateKey = true;
      if (/-----END |complete after|errored after/.test(line)) this.inPrivateKey = false;
      return hidden ? HIDDEN : this.secrets.scrub(line);
    });
    if (shown.length > 0) this.info(shown.join("\n"));
  }
  annotate(severity, text2, place) {
    core_exports[severity](inert(text2), place && { ...place, title: place.title && inert(place.title) });
  }
  warn(text2) {
    this.annotate("warning", text2);
  }
  /** Text that is already free of secrets, folded under a title. */
  fold(title, text2) {
    startGroup(inert(title));
    this.info(text2);
    endGroup();
  }
  group(title, work) {
    return group(inert(title), work);
  }
};

// src/adapters/runner/machine.ts
import { accessSync, constants, existsSync, readFileSync, realpathSync, statSync } from "node:fs";
import * as path from "node:path";
var MAX_WRAPPER_BYTES = 8 * 1024 * 1024;
function workspaceDirectory() {
  return realpathSync.native(process.env.GITHUB_WORKSPACE ?? process.cwd());
}
function portablePath(from, to, system = path) {
  return system.relative(from, to).split(system.sep).join("/") || ".";
}
function isInside(root, target) {
  const relative2 = portablePath(root, target);
  return !/^\.\.(\/|$)/.test(relative2) && !path.isAbsolute(relative2);
}
function pathsInside(root, files) {
  return files.filter((file) => isInside(root, file)).map((file) => portablePath(root, file));
}
function resolveDirectory(given) {
  const directory = path.resolve(workspaceDirectory(), given.replaceAll("\\", "/"));
  return existsSync(directory) ? realpathSync.native(directory) : directory;
}
function isDirectory(directory) {
  return existsSync(directory) && statSync(directory).isDirectory();
}
function readText(file) {
  try {
    return readFileSync(file, "utf8");
  } catch {
    return void 0;
  }
}
function findCheckoutRoot(given) {
  const workspace = workspaceDirectory();
  let found;
  for (let at = resolveDirectory(given); isInside(workspace, at); at = path.dirname(at)) {
    if (existsSync(path.join(at, ".git"))) found = at;
    if (at === workspace) break;
  }
  return found;
}
function candidatePaths(command, environment, cwd, system = path) {
  const name2 = system.sep === "\\" && !/\.exe$/i.test(command) ? `${command}.exe` : command;
  if (/[/\\]/.test(command)) return [system.resolve(cwd, name2)];
  const directories = (environment.PATH ?? environment.Path ?? "").split(system.delimiter).filter(Boolean);
  return directories.map((directory) => system.resolve(cwd, directory, name2));
}
function isExecutable(file) {
  try {
    accessSync(file, constants.X_OK);
    return statSync(file).isFile();
  } catch {
    return false;
  }
}
function findProgram(command) {
  const name2 = /^(terraform|tofu)$/.exec(command)?.[0];
  const home = name2 && process.env[`${name2.toUpperCase()}_CLI_PATH`];
  for (const file of candidatePaths(command, process.env, workspaceDirectory())) {
    const real = file.replace(/(?<=[/\\](?:terraform|tofu))(\.exe)?$/, "-bin$1");
    if (isExecutable(real)) return real;
    if (!isExecutable(file)) continue;
    const atHome = home && path.join(home, path.basename(real));
    return atHome && statSync(file).size < MAX_WRAPPER_BYTES && isExecutable(atHome) ? atHome : file;
  }
  return void 0;
}
var machine = {
  hasProgram: (command) => findProgram(command) !== void 0,
  locate(given) {
    const [directory, root] = [resolveDirectory(given), findCheckoutRoot(given)];
    return { path: root && portablePath(root, directory), exists: isDirectory(directory) };
  }
};

// src/adapters/runner/process.ts
import { spawn } from "node:child_process";
import { closeSync, existsSync as existsSync2, openSync, readSync, writeFileSync } from "node:fs";
import { join as join2 } from "node:path";
import { StringDecoder } from "node:string_decoder";
import { setTimeout as sleep2 } from "node:timers/promises";

// src/core/plan/ending.ts
var SUMMARIES = {
  stale: /^Saved plan is stale/,
  "other-lineage": /^Saved plan does not match the given state/,
  "other-lock-file": /^Inconsistent dependency lock file/,
  "state-not-saved": /^(Failed to (save|persist) state|Error saving state)/,
  locked: /^Error (acquiring the state lock|locking state)/,
  "no-saved-plans": /^(Saving a generated|Applying a saved) plan is currently not supported/,
  "no-such-workspace": /^Currently selected workspace .* does not exist/,
  "no-configuration": /^No configuration files/,
  "missing-variable": /required variable/i,
  "missing-early-variable": /Unable to compute static value/i
};
function findError(errors, kind) {
  return errors.find((error) => SUMMARIES[kind].test(error.summary));
}
var PROVIDER_MISMATCHES = [
  "match any of the checksums",
  "locked provider",
  "previously-selected version",
  "lock file is read-only",
  "inconsistent dependency lock"
];
function isProviderMismatch({ summary: summary2, detail }) {
  const text2 = `${summary2} ${detail}`.replace(/\s+/g, " ").toLowerCase();
  return PROVIDER_MISMATCHES.some((phrase) => text2.includes(phrase));
}
function classifyApply(transcript, { code: code2, interrupted }) {
  const { errors, acted, concluded } = transcript;
  if (findError(errors, "state-not-saved")) {
    return { kind: "incomplete", reason: "state-not-saved" };
  }
  const succeeded = code2 === null ? concluded : code2 === 0;
  if (succeeded && errors.length === 0) return { kind: "applied" };
  const killed = code2 === null && errors.length === 0;
  if (acted || concluded || killed) {
    return { kind: "incomplete", reason: interrupted || code2 === null ? "interrupted" : "partial" };
  }
  if (findError(errors, "stale")) return { kind: "rejected", reason: "state-changed" };
  if (findError(errors, "other-lineage")) return { kind: "rejected", reason: "state-lineage" };
  if (findError(errors, "other-lock-file")) {
    return { kind: "rejected", reason: "providers-changed" };
  }
  if (interrupted) return { kind: "untouched", reason: "interrupted" };
  if (transcript.tool && errors.length === 0) return { kind: "incomplete", reason: "partial" };
  if (findError(errors, "locked")) return { kind: "untouched", reason: "locked" };
  if (findError(errors, "no-saved-plans")) return { kind: "untouched", reason: "unsupported" };
  return { kind: "untouched", reason: "apply" };
}

// src/core/report/diagnostics.ts
function scrubDiagnostic(diagnostic, secrets) {
  const { summary: summary2, detail, address } = diagnostic;
  return {
    ...diagnostic,
    summary: secrets.scrub(summary2),
    detail: secrets.scrub(detail),
    address: address && secrets.scrubAddress(address)
  };
}
function diagnosticText({
  severity,
  summary: summary2,
  detail,
  address,
  file,
  line
}) {
  const place = [address, file !== void 0 && `${file} line ${line ?? 1}`].filter(Boolean).join(", ");
  const title = `${severity === "error" ? "Error" : "Warning"}: ${summary2}`;
  return [title, place && `  at ${place}`, clip(detail, 3e3)].filter(Boolean).join("\n");
}
function diagnosticsBlock(diagnostics, limit = 4e3) {
  return diagnostics.length > 0 ? fence(diagnostics.map(diagnosticText).join("\n\n"), "text", limit) : void 0;
}

// src/core/report/next-steps.ts
var RERUN = "re-run this job";
function planTheTip({ pull, base }) {
  const branch = base === void 0 ? "the branch" : code(base);
  const how = pull ? `with \`pr-number\` ${pull.number}` : "or push to it";
  return `plan the tip of ${branch}: run the planning workflow by hand ${how}, and approve the new plan.`;
}
function updateBranch({ base }) {
  return `update this branch from ${code(base ?? "its base")}. That push makes a new plan to approve.`;
}
function getNewPlan(situation) {
  const { pull, plan: plan2, plansMergedCode } = situation;
  if (pull?.state === "closed") return "reopen the pull request, which plans it again.";
  if (pull?.state === "merged" && !plansMergedCode) return planTheTip(situation);
  if (plan2) return `re-run all jobs of [the planning run](${plan2.runUrl}), and approve that plan.`;
  return pull ? "push a commit to the pull request." : planTheTip(situation);
}
function replan(situation) {
  if (situation.pull?.state === "closed") return capitalize(getNewPlan(situation));
  return `To get a new plan, ${getNewPlan(situation)}`;
}
function thenReplan(situation) {
  return `Then ${getNewPlan(situation)}`;
}
function stepAfterEdit(situation) {
  if (situation.pull?.state !== "merged") return "Push that change, which plans again.";
  return `Merge that change, and ${planTheTip(situation)}`;
}
function capitalize(clause) {
  return clause.charAt(0).toUpperCase() + clause.slice(1);
}

// src/core/report/tool-errors.ts
var NO_SAVED_PLANS = {
  reason: "unsupported",
  cause: "This `remote` or `cloud` backend runs plans on its own servers, so there is no plan file to seal.",
  next: "Set the workspace\u2019s execution mode to Local, so that it only stores the state, and run this job again."
};
var CANCELLED = {
  reason: "interrupted",
  cause: "The job was cancelled before anything was changed.",
  next: "Re-run this job."
};
function explainLock(errors, program, now) {
  const detail = findError(errors, "locked")?.detail ?? "";
  const field = (name2) => new RegExp(`^\\s*${name2}:[ \\t]+(\\S.*)$`, "m").exec(detail)?.[1];
  const [id, who, operation] = [field("ID"), field("Who"), field("Operation")];
  if (id === void 0) {
    return {
      reason: "locked",
      cause: "The state could not be locked, so nothing was changed.",
      next: `Check that this job may take the lock and that nothing else holds it, then ${RERUN}.`,
      detail: diagnosticsBlock(errors)
    };
  }
  const created = Date.parse(
    (field("Created") ?? "").replace(/^(\S+) ([\d:]+)\S* \+0000.*/, "$1T$2Z")
  );
  const minutes = Math.max(0, Math.round((now - created) / 6e4));
  const age = Number.isNaN(minutes) ? "" : `, taken ${counted(minutes, "minute")} ago`;
  return {
    reason: "locked",
    cause: `The state was still locked after \`lock-timeout\`, so nothing was changed. Lock ${code(id)} is held by ${code(who ?? "unknown")} for ${code(operation ?? "unknown")}${age}.`,
    next: `When the holder has finished, ${RERUN}.`,
    detail: `Only if you have confirmed that the holder is no longer running, anywhere, release the lock with ${code(`${program} force-unlock ${id}`)}.`
  };
}
function explainFailedCommand(reason2, errors, { program, command, now }) {
  if (findError(errors, "locked")) return explainLock(errors, program, now);
  if (findError(errors, "no-saved-plans")) return NO_SAVED_PLANS;
  return {
    reason: reason2,
    cause: `${code(`${program} ${command}`)} failed.`,
    next: howToFix(errors),
    detail: diagnosticsBlock(errors)
  };
}
function howToFix(errors) {
  if (findError(errors, "no-configuration")) {
    return "Set `working-directory` to the root module\u2019s directory, and commit that.";
  }
  if (findError(errors, "missing-variable")) {
    return "Give this job the variable that is named below, in `var`, in a `var-file` or as `TF_VAR_`, and commit that.";
  }
  return "Fix the error below. If it is in the code, put the fix in an open pull request. If it lay elsewhere, re-run this job.";
}
function explainUntouched(reason2, errors, program, now) {
  if (reason2 === "interrupted") return CANCELLED;
  if (reason2 === "unsupported") return NO_SAVED_PLANS;
  if (reason2 === "locked") {
    const message2 = explainLock(errors, program, now);
    return { ...message2, next: `${message2.next} The plan and its approval are still good.` };
  }
  const lacksVariable = findError(errors, "missing-variable") ?? findError(errors, "missing-early-variable");
  return {
    reason: reason2,
    cause: "The tool stopped before it changed anything, so the plan and its approval are still good.",
    next: lacksVariable ? `Give this job the variable that is named below, in \`var\` or as \`TF_VAR_\`, and ${RERUN}. If that takes an edit to the workflow, commit it and plan again.` : `Fix the error below, and ${RERUN}.`,
    detail: diagnosticsBlock(errors)
  };
}

// src/adapters/runner/process.ts
var POLL_MS = 100;
var HAS_SIGNALS = process.platform !== "win32";
function listenForCancellation() {
  const controller = new AbortController();
  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) {
    process.on(signal, () => controller.abort());
  }
  return controller.signal;
}
var Execution = class {
  folder;
  stdoutFile;
  constructor(folder) {
    this.folder = folder;
    this.stdoutFile = join2(folder, "stdout");
  }
  readStdout() {
    return readText(this.stdoutFile) ?? "";
  }
  readStderr() {
    return readText(join2(this.folder, "stderr")) ?? "";
  }
  hasStarted() {
    return existsSync2(join2(this.folder, "target"));
  }
  /** True only on proof: the folder is there, and the program's output is not. */
  provablyNeverStarted() {
    return existsSync2(this.folder) && !existsSync2(this.stdoutFile);
  }
  async run(program, cancelled, onLines) {
    if (cancelled.aborted) throw new Failure(CANCELLED);
    const files = ["stdout", "stderr"].map((name2) => openSync(join2(this.folder, name2), "w", 384));
    const interrupt = () => this.interruptOnce();
    const ended2 = new Promise((resolve9, reject) => {
      const { file, args: args2, cwd, env, asGroup } = program;
      const child = spawn(file, args2, {
        cwd,
        env,
        stdio: ["ignore", ...files],
        detached: HAS_SIGNALS
      });
      child.on("exit", resolve9).on("error", reject);
      if (child.pid) {
        writeFileSync(
          join2(this.folder, "target"),
          String(asGroup && HAS_SIGNALS ? -child.pid : child.pid)
        );
      }
    });
    cancelled.addEventListener("abort", interrupt);
    try {
      return { code: await this.follow(ended2, onLines), interrupted: cancelled.aborted };
    } catch (error) {
      if (this.hasStarted()) throw error;
      throw new Failure({
        reason: "bad-input",
        cause: `${code(program.file)} could not be started: ${code(error.code ?? "unknown")}.`,
        next: "Check that it is a program for this runner, and move any very long `var` into a `var-file`."
      });
    } finally {
      cancelled.removeEventListener("abort", interrupt);
      for (const file of files) closeSync(file);
    }
  }
  /** In the post step: stops a program that outlived the main step, and reads all that it said. */
  async adopt(patienceMs, onLines) {
    const wait = async () => {
      for (let waited = 0; this.isAlive() && waited < patienceMs; waited += POLL_MS) {
        await sleep2(POLL_MS);
      }
    };
    if (this.isAlive()) this.interruptOnce();
    await this.follow(wait(), onLines);
    return { code: null, interrupted: true };
  }
  /** The id to signal: the process's, or with a minus sign its group's. */
  readTarget() {
    return Number(readText(join2(this.folder, "target")));
  }
  /** A second interrupt would make the tool abandon its work in flight. So the first leaves a file, which the post step sees too. */
  interruptOnce() {
    try {
      writeFileSync(join2(this.folder, "interrupted"), "", { flag: "wx" });
      if (HAS_SIGNALS) process.kill(this.readTarget(), "SIGINT");
    } catch {
    }
  }
  isAlive() {
    try {
      process.kill(this.readTarget(), 0);
      return !/\) Z /.test(readText(`/proc/${Math.abs(this.readTarget())}/stat`) ?? "");
    } catch {
      return false;
    }
  }
  /** Passes on each line of the output as it is written, until `ended`. */
  async follow(ended2, onLines) {
    if (!onLines || !existsSync2(this.stdoutFile)) return ended2;
    const file = openSync(this.stdoutFile, "r");
    const decoder = new StringDecoder();
    const buffer = Buffer.alloc(64 * 1024);
    let rest = "";
    const drain = () => {
      for (let size = readSync(file, buffer); size > 0; size = readSync(file, buffer)) {
        const lines2 = (rest + decoder.write(buffer.subarray(0, size))).split(/\r?\n/);
        rest = lines2.pop() ?? "";
        onLines(lines2);
      }
    };
    const timer = setInterval(drain, POLL_MS);
    try {
      const result = await ended2;
      drain();
      if (rest !== "") onLines([rest]);
      return result;
    } finally {
      clearInterval(timer);
      closeSync(file);
    }
  }
};
var WITHHELD = /^(INPUT_|STATE_scratch$|TF_CLI_ARGS|ACTIONS_(RUNTIME|RESULTS|CACHE)_|GITHUB_(OUTPUT|ENV|PATH|STATE|STEP_SUMMARY)$)/i;
function childEnvironment() {
  return Object.fromEntries(Object.entries(process.env).filter(([name2]) => !WITHHELD.test(name2)));
}

// src/adapters/runner/scratch.ts
import { mkdirSync, mkdtempSync, rmSync, writeFileSync as writeFileSync2 } from "node:fs";
import { tmpdir } from "node:os";
import { join as join3 } from "node:path";
var Scratch = class _Scratch {
  directory;
  constructor(directory) {
    this.directory = directory;
  }
  /** For the main step. The post step is told the directory at once, in case this step is killed. */
  static create() {
    const directory = mkdtempSync(join3(process.env.RUNNER_TEMP ?? tmpdir(), "planseal-"));
    saveState("scratch", directory);
    return new _Scratch(directory);
  }
  /** For the post step: the main step's directory, made anew if it is gone. Undefined if that step never got so far. */
  static reopen() {
    const directory = getState("scratch");
    if (directory === "") return void 0;
    mkdirSync(directory, { recursive: true, mode: 448 });
    return new _Scratch(directory);
  }
  /** Makes a new directory within, so that two runs of one command keep their files apart. */
  folder(purpose) {
    return mkdtempSync(join3(this.directory, `${purpose}-`));
  }
  /** Returns the file's path. */
  write(name2, content) {
    const path2 = join3(this.folder("file"), name2);
    writeFileSync2(path2, content, { mode: 384 });
    return path2;
  }
  remove() {
    rmSync(this.directory, { recursive: true, force: true, maxRetries: 3 });
  }
};

// src/adapters/git/checkout.ts
import { existsSync as existsSync3, lstatSync, readFileSync as readFileSync2 } from "node:fs";
import { basename as basename5, join as join8 } from "node:path";

// src/core/digest.ts
import { hash as hash2 } from "node:crypto";
var PLAN_ID_LENGTH = 64;
var SHORT_ID_LENGTH = 12;
function sha256(content) {
  return hash2("sha256", content);
}
function compactDigest(content) {
  return sha256(content).slice(0, 32);
}
function shortId(planId) {
  return planId.slice(0, SHORT_ID_LENGTH);
}

// node_modules/web-tree-sitter/web-tree-sitter.js
var __defProp = Object.defineProperty;
var __name = (target, value) => __defProp(target, "name", { value, configurable: true });
var Edit = class {
  static {
    __name(this, "Edit");
  }
  /** The start position of the change. */
  startPosition;
  /** The end position of the change before the edit. */
  oldEndPosition;
  /** The end position of the change after the edit. */
  newEndPosition;
  /** The start index of the change. */
  startIndex;
  /** The end index of the change before the edit. */
  oldEndIndex;
  /** The end index of the change after the edit. */
  newEndIndex;
  constructor({
    startIndex,
    oldEndIndex,
    newEndIndex,
    startPosition,
    oldEndPosition,
    newEndPosition
  }) {
    this.startIndex = startIndex >>> 0;
    this.oldEndIndex = oldEndIndex >>> 0;
    this.newEndIndex = newEndIndex >>> 0;
    this.startPosition = startPosition;
    this.oldEndPosition = oldEndPosition;
    this.newEndPosition = newEndPosition;
  }
  /**
   * Edit a point and index to keep it in-sync with source code that has been edited.
   *
   * This function updates a single point's byte offset and row/column position
   * based on an edit operation. This is useful for editing points without
   * requiring a tree or node instance.
   */
  editPoint(point, index) {
    let newIndex = index;
    const newPoint = { ...point };
    if (index >= this.oldEndIndex) {
      newIndex = this.newEndIndex + (index - this.oldEndIndex);
      const originalRow = point.row;
      newPoint.row = this.newEndPosition.row + (point.row - this.oldEndPosition.row);
      newPoint.column = originalRow === this.oldEndPosition.row ? this.newEndPosition.column + (point.column - this.oldEndPosition.column) : point.column;
    } else if (index > this.startIndex) {
      newIndex = this.newEndIndex;
      newPoint.row = this.newEndPosition.row;
      newPoint.column = this.newEndPosition.column;
    }
    return { point: newPoint, index: newIndex };
  }
  /**
   * Edit a range to keep it in-sync with source code that has been edited.
   *
   * This function updates a range's start and end positions based on an edit
   * operation. This is useful for editing ranges without requiring a tree
   * or node instance.
   */
  editRange(range) {
    const newRange = {
      startIndex: range.startIndex,
      startPosition: { ...range.startPosition },
      endIndex: range.endIndex,
      endPosition: { ...range.endPosition }
    };
    if (range.endIndex >= this.oldEndIndex) {
      if (range.endIndex !== Number.MAX_SAFE_INTEGER) {
        newRange.endIndex = this.newEndIndex + (range.endIndex - this.oldEndIndex);
        newRange.endPosition = {
          row: this.newEndPosition.row + (range.endPosition.row - this.oldEndPosition.row),
          column: range.endPosition.row === this.oldEndPosition.row ? this.newEndPosition.column + (range.endPosition.column - this.oldEndPosition.column) : range.endPosition.column
        };
        if (newRange.endIndex < this.newEndIndex) {
          newRange.endIndex = Number.MAX_SAFE_INTEGER;
          newRange.endPosition = { row: Number.MAX_SAFE_INTEGER, column: Number.MAX_SAFE_INTEGER };
        }
      }
    } else if (range.endIndex > this.startIndex) {
      newRange.endIndex = this.startIndex;
      newRange.endPosition = { ...this.startPosition };
    }
    if (range.startIndex >= this.oldEndIndex) {
      newRange.startIndex = this.newEndIndex + (range.startIndex - this.oldEndIndex);
      newRange.startPosition = {
        row: this.newEndPosition.row + (range.startPosition.row - this.oldEndPosition.row),
        column: range.startPosition.row === this.oldEndPosition.row ? this.newEndPosition.column + (range.startPosition.column - this.oldEndPosition.column) : range.startPosition.column
      };
      if (newRange.startIndex < this.newEndIndex) {
        newRange.startIndex = Number.MAX_SAFE_INTEGER;
        newRange.startPosition = { row: Number.MAX_SAFE_INTEGER, column: Number.MAX_SAFE_INTEGER };
      }
    } else if (range.startIndex > this.startIndex) {
      newRange.startIndex = this.startIndex;
      newRange.startPosition = { ...this.startPosition };
    }
    return newRange;
  }
};
var SIZE_OF_SHORT = 2;
var SIZE_OF_INT = 4;
var SIZE_OF_CURSOR = 4 * SIZE_OF_INT;
var SIZE_OF_NODE = 5 * SIZE_OF_INT;
var SIZE_OF_POINT = 2 * SIZE_OF_INT;
var SIZE_OF_RANGE = 2 * SIZE_OF_INT + 2 * SIZE_OF_POINT;
var ZERO_POINT = { row: 0, column: 0 };
var INTERNAL = /* @__PURE__ */ Symbol("INTERNAL");
function assertInternal(x2) {
  if (x2 !== INTERNAL) throw new Error("Illegal constructor");
}
__name(assertInternal, "assertInternal");
function isPoint(point) {
  return !!point && typeof point.row === "number" && typeof point.column === "number";
}
__name(isPoint, "isPoint");
function setModule(module2) {
  C = module2;
}
__name(setModule, "setModule");
var C;
function newFinalizer(handler) {
  try {
    return new FinalizationRegistry(handler);
  } catch (e) {
    console.error("Unsupported FinalizationRegistry:", e);
    return;
  }
}
__name(newFinalizer, "newFinalizer");
var finalizer = newFinalizer((address) => {
  C._ts_lookahead_iterator_delete(address);
});
var LookaheadIterator = class {
  static {
    __name(this, "LookaheadIterator");
  }
  /** @internal */
  [0] = 0;
  // Internal handle for Wasm
  /** @internal */
  language;
  /** @internal */
  positioned = false;
  /** @internal */
  constructor(internal, address, language) {
    assertInternal(internal);
    this[0] = address;
    this.language = language;
    finalizer?.register(this, address, this);
  }
  /**
   * Get the current symbol of the lookahead iterator.
   *
   * Returns `null` if the iterator is not positioned on a symbol:
   *
   * - Before the first iteration step
   * - After the iterator is exhausted
   * - After a {@link reset} or {@link resetState} call
   */
  get currentTypeId() {
    return this.positioned ? C._ts_lookahead_iterator_current_symbol(this[0]) : null;
  }
  /**
   * Get the current symbol name of the lookahead iterator.
   *
   * Returns `null` if the iterator is not positioned on a symbol.
   */
  get currentType() {
    const id = this.currentTypeId;
    if (id === null) return null;
    return this.language.types[id] ?? C.UTF8ToString(C._ts_language_symbol_name(this.language[0], id));
  }
  /** Delete the lookahead iterator, freeing its resources. */
  delete() {
    finalizer?.unregister(this);
    C._ts_lookahead_iterator_delete(this[0]);
    this[0] = 0;
  }
  /**
   * Reset the lookahead iterator.
   *
   * This returns `true` if the language was set successfully and `false`
   * otherwise.
   */
  reset(language, stateId) {
    if (C._ts_lookahead_iterator_reset(this[0], language[0], stateId)) {
      this.language = language;
      this.positioned = false;
      return true;
    }
    return false;
  }
  /**
   * Reset the lookahead iterator to another state.
   *
   * This returns `true` if the iterator was reset to the given state and
   * `false` otherwise.
   */
  resetState(stateId) {
    if (!C._ts_lookahead_iterator_reset_state(this[0], stateId)) return false;
    this.positioned = false;
    return true;
  }
  /**
   * Returns an iterator that iterates over the symbols of the lookahead iterator.
   *
   * The iterator will yield the current symbol name as a string for each step
   * until there are no more symbols to iterate over.
   */
  [Symbol.iterator]() {
    return {
      next: /* @__PURE__ */ __name(() => {
        this.positioned = Boolean(C._ts_lookahead_iterator_next(this[0]));
        const value = this.currentType;
        return value === null ? { done: true, value: "" } : { done: false, value };
      }, "next")
    };
  }
};
function getText(tree, startIndex, endIndex, startPosition) {
  const length = endIndex - startIndex;
  let result = tree.textCallback(startIndex, startPosition);
  if (result) {
    startIndex += result.length;
    while (startIndex < endIndex) {
      const string2 = tree.textCallback(startIndex, startPosition);
      if (string2 && string2.length > 0) {
        startIndex += string2.length;
        result += string2;
      } else {
        break;
      }
    }
    if (startIndex > endIndex) {
      result = result.slice(0, length);
    }
  }
  return result ?? "";
}
__name(getText, "getText");
var finalizer2 = newFinalizer((address) => {
  C._ts_tree_delete(address);
});
var Tree = class _Tree {
  static {
    __name(this, "Tree");
  }
  /** @internal */
  [0] = 0;
  // Internal handle for Wasm
  /** @internal */
  textCallback;
  /** The language that was used to parse the syntax tree. */
  language;
  /** @internal */
  constructor(internal, address, language, textCallback) {
    assertInternal(internal);
    this[0] = address;
    this.language = language;
    this.textCallback = textCallback;
    finalizer2?.register(this, address, this);
  }
  /** Create a shallow copy of the syntax tree. This is very fast. */
  copy() {
    const address = C._ts_tree_copy(this[0]);
    return new _Tree(INTERNAL, address, this.language, this.textCallback);
  }
  /** Delete the syntax tree, freeing its resources. */
  delete() {
    finalizer2?.unregister(this);
    C._ts_tree_delete(this[0]);
    this[0] = 0;
  }
  /** Get the root node of the syntax tree. */
  get rootNode() {
    C._ts_tree_root_node_wasm(this[0]);
    return unmarshalNode(this);
  }
  /**
   * Get the root node of the syntax tree, but with its position shifted
   * forward by the given offset.
   */
  rootNodeWithOffset(offsetBytes, offsetExtent) {
    const address = TRANSFER_BUFFER + SIZE_OF_NODE;
    C.setValue(address, offsetBytes, "i32");
    marshalPoint(address + SIZE_OF_INT, offsetExtent);
    C._ts_tree_root_node_with_offset_wasm(this[0]);
    return unmarshalNode(this);
  }
  /**
   * Edit the syntax tree to keep it in sync with source code that has been
   * edited.
   *
   * You must describe the edit both in terms of byte offsets and in terms of
   * row/column coordinates.
   */
  edit(edit) {
    marshalEdit(edit);
    C._ts_tree_edit_wasm(this[0]);
  }
  /** Create a new {@link TreeCursor} starting from the root of the tree. */
  walk() {
    return this.rootNode.walk();
  }
  /**
   * Compare this old edited syntax tree to a new syntax tree representing
   * the same document, returning a sequence of ranges whose syntactic
   * structure has changed.
   *
   * For this to work correctly, this syntax tree must have been edited such
   * that its ranges match up to the new tree. Generally, you'll want to
   * call this method right after calling one of the [`Parser::parse`]
   * functions. Call it on the old tree that was passed to parse, and
   * pass the new tree that was returned from `parse`.
   */
  getChangedRanges(other) {
    if (!(other instanceof _Tree)) {
      throw new TypeError("Argument must be a Tree");
    }
    C._ts_tree_get_changed_ranges_wasm(this[0], other[0]);
    const count2 = C.getValue(TRANSFER_BUFFER, "i32");
    const buffer = C.getValue(TRANSFER_BUFFER + SIZE_OF_INT, "i32");
    const result = new Array(count2);
    if (count2 > 0) {
      let address = buffer;
      for (let i22 = 0; i22 < count2; i22++) {
        result[i22] = unmarshalRange(address);
        address += SIZE_OF_RANGE;
      }
      C._free(buffer);
    }
    return result;
  }
  /** Get the included ranges that were used to parse the syntax tree. */
  getIncludedRanges() {
    C._ts_tree_included_ranges_wasm(this[0]);
    const count2 = C.getValue(TRANSFER_BUFFER, "i32");
    const buffer = C.getValue(TRANSFER_BUFFER + SIZE_OF_INT, "i32");
    const result = new Array(count2);
    if (count2 > 0) {
      let address = buffer;
      for (let i22 = 0; i22 < count2; i22++) {
        result[i22] = unmarshalRange(address);
        address += SIZE_OF_RANGE;
      }
      C._free(buffer);
    }
    return result;
  }
};
var finalizer3 = newFinalizer((handles) => {
  marshalTreeCursor({ handles });
  C._ts_tree_cursor_delete_wasm(0);
});
var TreeCursor = class _TreeCursor {
  static {
    __name(this, "TreeCursor");
  }
  /** @internal */
  handles = [0, 0, 0, 0];
  // Internal handles for Wasm, shared with the finalizer.
  /** @internal */
  tree;
  /** @internal */
  constructor(internal, tree) {
    assertInternal(internal);
    this.tree = tree;
    unmarshalTreeCursor(this);
    finalizer3?.register(this, this.handles, this);
  }
  /** Creates a deep copy of the tree cursor. This allocates new memory. */
  copy() {
    marshalTreeCursor(this);
    C._ts_tree_cursor_copy_wasm(this.tree[0]);
    return new _TreeCursor(INTERNAL, this.tree);
  }
  /** Delete the tree cursor, freeing its resources. */
  delete() {
    finalizer3?.unregister(this);
    marshalTreeCursor(this);
    C._ts_tree_cursor_delete_wasm(this.tree[0]);
    this.handles.fill(0);
  }
  /** Get the tree cursor's current {@link Node}. */
  get currentNode() {
    marshalTreeCursor(this);
    C._ts_tree_cursor_current_node_wasm(this.tree[0]);
    return unmarshalNode(this.tree);
  }
  /**
   * Get the numerical field id of this tree cursor's current node.
   *
   * See also {@link TreeCursor#currentFieldName}.
   */
  get currentFieldId() {
    marshalTreeCursor(this);
    return C._ts_tree_cursor_current_field_id_wasm(this.tree[0]);
  }
  /** Get the field name of this tree cursor's current node. */
  get currentFieldName() {
    return this.tree.language.fields[this.currentFieldId];
  }
  /**
   * Get the depth of the cursor's current node relative to the original
   * node that the cursor was constructed with.
   */
  get currentDepth() {
    marshalTreeCursor(this);
    return C._ts_tree_cursor_current_depth_wasm(this.tree[0]);
  }
  /**
   * Get the index of the cursor's current node out of all of the
   * descendants of the original node that the cursor was constructed with.
   */
  get currentDescendantIndex() {
    marshalTreeCursor(this);
    return C._ts_tree_cursor_current_descendant_index_wasm(this.tree[0]);
  }
  /** Get the type of the cursor's current node. */
  get nodeType() {
    return this.tree.language.types[this.nodeTypeId] || "ERROR";
  }
  /** Get the type id of the cursor's current node. */
  get nodeTypeId() {
    marshalTreeCursor(this);
    return C._ts_tree_cursor_current_node_type_id_wasm(this.tree[0]);
  }
  /** Get the state id of the cursor's current node. */
  get nodeStateId() {
    marshalTreeCursor(this);
    return C._ts_tree_cursor_current_node_state_id_wasm(this.tree[0]);
  }
  /** Get the id of the cursor's current node. */
  get nodeId() {
    marshalTreeCursor(this);
    return C._ts_tree_cursor_current_node_id_wasm(this.tree[0]);
  }
  /**
   * Check if the cursor's current node is *named*.
   *
   * Named nodes correspond to named rules in the grammar, whereas
   * *anonymous* nodes correspond to string literals in the grammar.
   */
  get nodeIsNamed() {
    marshalTreeCursor(this);
    return C._ts_tree_cursor_current_node_is_named_wasm(this.tree[0]) === 1;
  }
  /**
   * Check if the cursor's current node is *missing*.
   *
   * Missing nodes are inserted by the parser in order to recover from
   * certain kinds of syntax errors.
   */
  get nodeIsMissing() {
    marshalTreeCursor(this);
    return C._ts_tree_cursor_current_node_is_missing_wasm(this.tree[0]) === 1;
  }
  /** Get the string content of the cursor's current node. */
  get nodeText() {
    marshalTreeCursor(this);
    const startIndex = C._ts_tree_cursor_start_index_wasm(this.tree[0]);
    const endIndex = C._ts_tree_cursor_end_index_wasm(this.tree[0]);
    C._ts_tree_cursor_start_position_wasm(this.tree[0]);
    const startPosition = unmarshalPoint(TRANSFER_BUFFER);
    return getText(this.tree, startIndex, endIndex, startPosition);
  }
  /** Get the start position of the cursor's current node. */
  get startPosition() {
    marshalTreeCursor(this);
    C._ts_tree_cursor_start_position_wasm(this.tree[0]);
    return unmarshalPoint(TRANSFER_BUFFER);
  }
  /** Get the end position of the cursor's current node. */
  get endPosition() {
    marshalTreeCursor(this);
    C._ts_tree_cursor_end_position_wasm(this.tree[0]);
    return unmarshalPoint(TRANSFER_BUFFER);
  }
  /** Get the start index of the cursor's current node. */
  get startIndex() {
    marshalTreeCursor(this);
    return C._ts_tree_cursor_start_index_wasm(this.tree[0]);
  }
  /** Get the end index of the cursor's current node. */
  get endIndex() {
    marshalTreeCursor(this);
    return C._ts_tree_cursor_end_index_wasm(this.tree[0]);
  }
  /**
   * Move this cursor to the first child of its current node.
   *
   * This returns `true` if the cursor successfully moved, and returns
   * `false` if there were no children.
   */
  gotoFirstChild() {
    marshalTreeCursor(this);
    const result = C._ts_tree_cursor_goto_first_child_wasm(this.tree[0]);
    unmarshalTreeCursor(this);
    return result === 1;
  }
  /**
   * Move this cursor to the last child of its current node.
   *
   * This returns `true` if the cursor successfully moved, and returns
   * `false` if there were no children.
   *
   * Note that this function may be slower than
   * {@link TreeCursor#gotoFirstChild} because it needs to
   * iterate through all the children to compute the child's position.
   */
  gotoLastChild() {
    marshalTreeCursor(this);
    const result = C._ts_tree_cursor_goto_last_child_wasm(this.tree[0]);
    unmarshalTreeCursor(this);
    return result === 1;
  }
  /**
   * Move this cursor to the parent of its current node.
   *
   * This returns `true` if the cursor successfully moved, and returns
   * `false` if there was no parent node (the cursor was already on the
   * root node).
   *
   * Note that the node the cursor was constructed with is considered the root
   * of the cursor, and the cursor cannot walk outside this node.
   */
  gotoParent() {
    marshalTreeCursor(this);
    const result = C._ts_tree_cursor_goto_parent_wasm(this.tree[0]);
    unmarshalTreeCursor(this);
    return result === 1;
  }
  /**
   * Move this cursor to the next sibling of its current node.
   *
   * This returns `true` if the cursor successfully moved, and returns
   * `false` if there was no next sibling node.
   *
   * Note that the node the cursor was constructed with is considered the root
   * of the cursor, and the cursor cannot walk outside this node.
   */
  gotoNextSibling() {
    marshalTreeCursor(this);
    const result = C._ts_tree_cursor_goto_next_sibling_wasm(this.tree[0]);
    unmarshalTreeCursor(this);
    return result === 1;
  }
  /**
   * Move this cursor to the previous sibling of its current node.
   *
   * This returns `true` if the cursor successfully moved, and returns
   * `false` if there was no previous sibling node.
   *
   * Note that this function may be slower than
   * {@link TreeCursor#gotoNextSibling} due to how node
   * positions are stored. In the worst case, this will need to iterate
   * through all the children up to the previous sibling node to recalculate
   * its position. Also note that the node the cursor was constructed with is
   * considered the root of the cursor, and the cursor cannot walk outside this node.
   */
  gotoPreviousSibling() {
    marshalTreeCursor(this);
    const result = C._ts_tree_cursor_goto_previous_sibling_wasm(this.tree[0]);
    unmarshalTreeCursor(this);
    return result === 1;
  }
  /**
   * Move the cursor to the node that is the nth descendant of
   * the original node that the cursor was constructed with, where
   * zero represents the original node itself.
   */
  gotoDescendant(goalDescendantIndex) {
    marshalTreeCursor(this);
    C._ts_tree_cursor_goto_descendant_wasm(this.tree[0], goalDescendantIndex);
    unmarshalTreeCursor(this);
  }
  /**
   * Move this cursor to the first child of its current node that contains or
   * starts after the given byte offset.
   *
   * This returns `true` if the cursor successfully moved to a child node, and returns
   * `false` if no such child was found.
   */
  gotoFirstChildForIndex(goalIndex) {
    marshalTreeCursor(this);
    C.setValue(TRANSFER_BUFFER + SIZE_OF_CURSOR, goalIndex, "i32");
    const result = C._ts_tree_cursor_goto_first_child_for_index_wasm(this.tree[0]);
    unmarshalTreeCursor(this);
    return result === 1;
  }
  /**
   * Move this cursor to the first child of its current node that contains or
   * starts after the given position.
   *
   * This returns `true` if the cursor successfully moved to a child node, and returns
   * `false` if no such child was found.
   */
  gotoFirstChildForPosition(goalPosition) {
    marshalTreeCursor(this);
    marshalPoint(TRANSFER_BUFFER + SIZE_OF_CURSOR, goalPosition);
    const result = C._ts_tree_cursor_goto_first_child_for_position_wasm(this.tree[0]);
    unmarshalTreeCursor(this);
    return result === 1;
  }
  /**
   * Re-initialize this tree cursor to start at the original node that the
   * cursor was constructed with.
   */
  reset(node) {
    marshalNode(node);
    marshalTreeCursor(this, TRANSFER_BUFFER + SIZE_OF_NODE);
    C._ts_tree_cursor_reset_wasm(node.tree[0]);
    unmarshalTreeCursor(this);
    this.tree = node.tree;
  }
  /**
   * Re-initialize a tree cursor to the same position as another cursor.
   *
   * Unlike {@link TreeCursor#reset}, this will not lose parent
   * information and allows reusing already created cursors.
   */
  resetTo(cursor) {
    marshalTreeCursor(this, TRANSFER_BUFFER);
    marshalTreeCursor(cursor, TRANSFER_BUFFER + SIZE_OF_CURSOR);
    C._ts_tree_cursor_reset_to_wasm(this.tree[0], cursor.tree[0]);
    unmarshalTreeCursor(this);
    this.tree = cursor.tree;
  }
};
var Node = class {
  static {
    __name(this, "Node");
  }
  /** @internal */
  // @ts-expect-error: never read
  [0] = 0;
  // Internal handle for Wasm
  /** @internal */
  _children;
  /** @internal */
  _namedChildren;
  /** @internal */
  constructor(internal, {
    id,
    tree,
    startIndex,
    startPosition,
    other
  }) {
    assertInternal(internal);
    this[0] = other;
    this.id = id;
    this.tree = tree;
    this.startIndex = startIndex;
    this.startPosition = startPosition;
  }
  /**
   * The numeric id for this node that is unique.
   *
   * Within a given syntax tree, no two nodes have the same id. However:
   *
   * * If a new tree is created based on an older tree, and a node from the old tree is reused in
   *   the process, then that node will have the same id in both trees.
   *
   * * A node not marked as having changes does not guarantee it was reused.
   *
   * * If a node is marked as having changed in the old tree, it will not be reused.
   */
  id;
  /** The byte index where this node starts. */
  startIndex;
  /** The position where this node starts. */
  startPosition;
  /** The tree that this node belongs to. */
  tree;
  /** Get this node's type as a numerical id. */
  get typeId() {
    marshalNode(this);
    return C._ts_node_symbol_wasm(this.tree[0]);
  }
  /**
   * Get the node's type as a numerical id as it appears in the grammar,
   * ignoring aliases.
   */
  get grammarId() {
    marshalNode(this);
    return C._ts_node_grammar_symbol_wasm(this.tree[0]);
  }
  /** Get this node's type as a string. */
  get type() {
    return this.tree.language.types[this.typeId] || "ERROR";
  }
  /**
   * Get this node's symbol name as it appears in the grammar, ignoring
   * aliases as a string.
   */
  get grammarType() {
    return this.tree.language.types[this.grammarId] || "ERROR";
  }
  /**
   * Check if this node is *named*.
   *
   * Named nodes correspond to named rules in the grammar, whereas
   * *anonymous* nodes correspond to string literals in the grammar.
   */
  get isNamed() {
    marshalNode(this);
    return C._ts_node_is_named_wasm(this.tree[0]) === 1;
  }
  /**
   * Check if this node is *extra*.
   *
   * Extra nodes represent things like comments, which are not required
   * by the grammar, but can appear anywhere.
   */
  get isExtra() {
    marshalNode(this);
    return C._ts_node_is_extra_wasm(this.tree[0]) === 1;
  }
  /**
   * Check if this node represents a syntax error.
   *
   * Syntax errors represent parts of the code that could not be incorporated
   * into a valid syntax tree.
   */
  get isError() {
    marshalNode(this);
    return C._ts_node_is_error_wasm(this.tree[0]) === 1;
  }
  /**
   * Check if this node is *missing*.
   *
   * Missing nodes are inserted by the parser in order to recover from
   * certain kinds of syntax errors.
   */
  get isMissing() {
    marshalNode(this);
    return C._ts_node_is_missing_wasm(this.tree[0]) === 1;
  }
  /** Check if this node has been edited. */
  get hasChanges() {
    marshalNode(this);
    return C._ts_node_has_changes_wasm(this.tree[0]) === 1;
  }
  /**
   * Check if this node represents a syntax error or contains any syntax
   * errors anywhere within it.
   */
  get hasError() {
    marshalNode(this);
    return C._ts_node_has_error_wasm(this.tree[0]) === 1;
  }
  /** Get the byte index where this node ends. */
  get endIndex() {
    marshalNode(this);
    return C._ts_node_end_index_wasm(this.tree[0]);
  }
  /** Get the position where this node ends. */
  get endPosition() {
    marshalNode(this);
    C._ts_node_end_point_wasm(this.tree[0]);
    return unmarshalPoint(TRANSFER_BUFFER);
  }
  /** Get the string content of this node. */
  get text() {
    return getText(this.tree, this.startIndex, this.endIndex, this.startPosition);
  }
  /** Get this node's parse state. */
  get parseState() {
    marshalNode(this);
    return C._ts_node_parse_state_wasm(this.tree[0]);
  }
  /** Get the parse state after this node. */
  get nextParseState() {
    marshalNode(this);
    return C._ts_node_next_parse_state_wasm(this.tree[0]);
  }
  /** Check if this node is equal to another node. */
  equals(other) {
    return this.tree === other.tree && this.id === other.id;
  }
  /**
   * Get the node's child at the given index, where zero represents the first child.
   *
   * This method is fairly fast, but its cost is technically log(n), so if
   * you might be iterating over a long list of children, you should use
   * {@link Node#children} instead.
   */
  child(index) {
    marshalNode(this);
    C._ts_node_child_wasm(this.tree[0], index);
    return unmarshalNode(this.tree);
  }
  /**
   * Get this node's *named* child at the given index.
   *
   * See also {@link Node#isNamed}.
   * This method is fairly fast, but its cost is technically log(n), so if
   * you might be iterating over a long list of children, you should use
   * {@link Node#namedChildren} instead.
   */
  namedChild(index) {
    marshalNode(this);
    C._ts_node_named_child_wasm(this.tree[0], index);
    return unmarshalNode(this.tree);
  }
  /**
   * Get this node's child with the given numerical field id.
   *
   * See also {@link Node#childForFieldName}. You can
   * convert a field name to an id using {@link Language#fieldIdForName}.
   */
  childForFieldId(fieldId) {
    marshalNode(this);
    C._ts_node_child_by_field_id_wasm(this.tree[0], fieldId);
    return unmarshalNode(this.tree);
  }
  /**
   * Get the first child with the given field name.
   *
   * If multiple children may have the same field name, access them using
   * {@link Node#childrenForFieldName}.
   */
  childForFieldName(fieldName) {
    const fieldId = this.tree.language.fields.indexOf(fieldName);
    if (fieldId !== -1) return this.childForFieldId(fieldId);
    return null;
  }
  /** Get the field name of this node's child at the given index. */
  fieldNameForChild(index) {
    marshalNode(this);
    const address = C._ts_node_field_name_for_child_wasm(this.tree[0], index);
    if (!address) return null;
    return C.AsciiToString(address);
  }
  /** Get the field name of this node's named child at the given index. */
  fieldNameForNamedChild(index) {
    marshalNode(this);
    const address = C._ts_node_field_name_for_named_child_wasm(this.tree[0], index);
    if (!address) return null;
    return C.AsciiToString(address);
  }
  /**
   * Get an array of this node's children with a given field name.
   *
   * See also {@link Node#children}.
   */
  childrenForFieldName(fieldName) {
    const fieldId = this.tree.language.fields.indexOf(fieldName);
    if (fieldId !== -1 && fieldId !== 0) return this.childrenForFieldId(fieldId);
    return [];
  }
  /**
    * Get an array of this node's children with a given field id.
    *
    * See also {@link Node#childrenForFieldName}.
    */
  childrenForFieldId(fieldId) {
    marshalNode(this);
    C._ts_node_children_by_field_id_wasm(this.tree[0], fieldId);
    const count2 = C.getValue(TRANSFER_BUFFER, "i32");
    const buffer = C.getValue(TRANSFER_BUFFER + SIZE_OF_INT, "i32");
    const result = new Array(count2);
    if (count2 > 0) {
      let address = buffer;
      for (let i22 = 0; i22 < count2; i22++) {
        result[i22] = unmarshalNode(this.tree, address);
        address += SIZE_OF_NODE;
      }
      C._free(buffer);
    }
    return result;
  }
  /** Get the node's first child that contains or starts after the given byte offset. */
  firstChildForIndex(index) {
    marshalNode(this);
    const address = TRANSFER_BUFFER + SIZE_OF_NODE;
    C.setValue(address, index, "i32");
    C._ts_node_first_child_for_byte_wasm(this.tree[0]);
    return unmarshalNode(this.tree);
  }
  /** Get the node's first named child that contains or starts after the given byte offset. */
  firstNamedChildForIndex(index) {
    marshalNode(this);
    const address = TRANSFER_BUFFER + SIZE_OF_NODE;
    C.setValue(address, index, "i32");
    C._ts_node_first_named_child_for_byte_wasm(this.tree[0]);
    return unmarshalNode(this.tree);
  }
  /** Get this node's number of children. */
  get childCount() {
    marshalNode(this);
    return C._ts_node_child_count_wasm(this.tree[0]);
  }
  /**
   * Get this node's number of *named* children.
   *
   * See also {@link Node#isNamed}.
   */
  get namedChildCount() {
    marshalNode(this);
    return C._ts_node_named_child_count_wasm(this.tree[0]);
  }
  /** Get this node's first child. */
  get firstChild() {
    return this.child(0);
  }
  /**
   * Get this node's first named child.
   *
   * See also {@link Node#isNamed}.
   */
  get firstNamedChild() {
    return this.namedChild(0);
  }
  /** Get this node's last child. */
  get lastChild() {
    return this.child(this.childCount - 1);
  }
  /**
   * Get this node's last named child.
   *
   * See also {@link Node#isNamed}.
   */
  get lastNamedChild() {
    return this.namedChild(this.namedChildCount - 1);
  }
  /**
   * Iterate over this node's children.
   *
   * If you're walking the tree recursively, you may want to use the
   * {@link TreeCursor} APIs directly instead.
   */
  get children() {
    if (!this._children) {
      marshalNode(this);
      C._ts_node_children_wasm(this.tree[0]);
      const count2 = C.getValue(TRANSFER_BUFFER, "i32");
      const buffer = C.getValue(TRANSFER_BUFFER + SIZE_OF_INT, "i32");
      this._children = new Array(count2);
      if (count2 > 0) {
        let address = buffer;
        for (let i22 = 0; i22 < count2; i22++) {
          this._children[i22] = unmarshalNode(this.tree, address);
          address += SIZE_OF_NODE;
        }
        C._free(buffer);
      }
    }
    return this._children;
  }
  /**
   * Iterate over this node's named children.
   *
   * See also {@link Node#children}.
   */
  get namedChildren() {
    if (!this._namedChildren) {
      marshalNode(this);
      C._ts_node_named_children_wasm(this.tree[0]);
      const count2 = C.getValue(TRANSFER_BUFFER, "i32");
      const buffer = C.getValue(TRANSFER_BUFFER + SIZE_OF_INT, "i32");
      this._namedChildren = new Array(count2);
      if (count2 > 0) {
        let address = buffer;
        for (let i22 = 0; i22 < count2; i22++) {
          this._namedChildren[i22] = unmarshalNode(this.tree, address);
          address += SIZE_OF_NODE;
        }
        C._free(buffer);
      }
    }
    return this._namedChildren;
  }
  /**
   * Get the descendants of this node that are the given type, or in the given types array.
   *
   * The types array should contain node type strings, which can be retrieved from {@link Language#types}.
   *
   * Additionally, a `startPosition` and `endPosition` can be passed in to restrict the search to a byte range.
   */
  descendantsOfType(types, startPosition = ZERO_POINT, endPosition = ZERO_POINT) {
    if (!Array.isArray(types)) types = [types];
    const symbols = [];
    const typesBySymbol = this.tree.language.types;
    for (let i22 = 0, n = typesBySymbol.length; i22 < n; i22++) {
      if (types.includes(typesBySymbol[i22])) {
        symbols.push(i22);
      }
    }
    if (types.includes("ERROR")) {
      symbols.push(65535);
    }
    const symbolsAddress = C._malloc(SIZE_OF_INT * symbols.length);
    for (let i22 = 0, n = symbols.length; i22 < n; i22++) {
      C.setValue(symbolsAddress + i22 * SIZE_OF_INT, symbols[i22], "i32");
    }
    marshalNode(this);
    C._ts_node_descendants_of_type_wasm(
      this.tree[0],
      symbolsAddress,
      symbols.length,
      startPosition.row,
      startPosition.column,
      endPosition.row,
      endPosition.column
    );
    const descendantCount = C.getValue(TRANSFER_BUFFER, "i32");
    const descendantAddress = C.getValue(TRANSFER_BUFFER + SIZE_OF_INT, "i32");
    const result = new Array(descendantCount);
    if (descendantCount > 0) {
      let address = descendantAddress;
      for (let i22 = 0; i22 < descendantCount; i22++) {
        result[i22] = unmarshalNode(this.tree, address);
        address += SIZE_OF_NODE;
      }
    }
    C._free(descendantAddress);
    C._free(symbolsAddress);
    return result;
  }
  /** Get this node's next sibling. */
  get nextSibling() {
    marshalNode(this);
    C._ts_node_next_sibling_wasm(this.tree[0]);
    return unmarshalNode(this.tree);
  }
  /** Get this node's previous sibling. */
  get previousSibling() {
    marshalNode(this);
    C._ts_node_prev_sibling_wasm(this.tree[0]);
    return unmarshalNode(this.tree);
  }
  /**
   * Get this node's next *named* sibling.
   *
   * See also {@link Node#isNamed}.
   */
  get nextNamedSibling() {
    marshalNode(this);
    C._ts_node_next_named_sibling_wasm(this.tree[0]);
    return unmarshalNode(this.tree);
  }
  /**
   * Get this node's previous *named* sibling.
   *
   * See also {@link Node#isNamed}.
   */
  get previousNamedSibling() {
    marshalNode(this);
    C._ts_node_prev_named_sibling_wasm(this.tree[0]);
    return unmarshalNode(this.tree);
  }
  /** Get the node's number of descendants, including one for the node itself. */
  get descendantCount() {
    marshalNode(this);
    return C._ts_node_descendant_count_wasm(this.tree[0]);
  }
  /**
   * Get this node's immediate parent.
   * Prefer {@link Node#childWithDescendant} for iterating over this node's ancestors.
   */
  get parent() {
    marshalNode(this);
    C._ts_node_parent_wasm(this.tree[0]);
    return unmarshalNode(this.tree);
  }
  /**
   * Get the node that contains `descendant`.
   *
   * Note that this can return `descendant` itself.
   */
  childWithDescendant(descendant) {
    marshalNode(this);
    marshalNode(descendant, 1);
    C._ts_node_child_with_descendant_wasm(this.tree[0]);
    return unmarshalNode(this.tree);
  }
  /** Get the smallest node within this node that spans the given byte range. */
  descendantForIndex(start2, end = start2) {
    if (typeof start2 !== "number" || typeof end !== "number") {
      throw new Error("Arguments must be numbers");
    }
    marshalNode(this);
    const address = TRANSFER_BUFFER + SIZE_OF_NODE;
    C.setValue(address, start2, "i32");
    C.setValue(address + SIZE_OF_INT, end, "i32");
    C._ts_node_descendant_for_index_wasm(this.tree[0]);
    return unmarshalNode(this.tree);
  }
  /** Get the smallest named node within this node that spans the given byte range. */
  namedDescendantForIndex(start2, end = start2) {
    if (typeof start2 !== "number" || typeof end !== "number") {
      throw new Error("Arguments must be numbers");
    }
    marshalNode(this);
    const address = TRANSFER_BUFFER + SIZE_OF_NODE;
    C.setValue(address, start2, "i32");
    C.setValue(address + SIZE_OF_INT, end, "i32");
    C._ts_node_named_descendant_for_index_wasm(this.tree[0]);
    return unmarshalNode(this.tree);
  }
  /** Get the smallest node within this node that spans the given point range. */
  descendantForPosition(start2, end = start2) {
    if (!isPoint(start2) || !isPoint(end)) {
      throw new Error("Arguments must be {row, column} objects");
    }
    marshalNode(this);
    const address = TRANSFER_BUFFER + SIZE_OF_NODE;
    marshalPoint(address, start2);
    marshalPoint(address + SIZE_OF_POINT, end);
    C._ts_node_descendant_for_position_wasm(this.tree[0]);
    return unmarshalNode(this.tree);
  }
  /** Get the smallest named node within this node that spans the given point range. */
  namedDescendantForPosition(start2, end = start2) {
    if (!isPoint(start2) || !isPoint(end)) {
      throw new Error("Arguments must be {row, column} objects");
    }
    marshalNode(this);
    const address = TRANSFER_BUFFER + SIZE_OF_NODE;
    marshalPoint(address, start2);
    marshalPoint(address + SIZE_OF_POINT, end);
    C._ts_node_named_descendant_for_position_wasm(this.tree[0]);
    return unmarshalNode(this.tree);
  }
  /**
   * Create a new {@link TreeCursor} starting from this node.
   *
   * Note that the given node is considered the root of the cursor,
   * and the cursor cannot walk outside this node.
   */
  walk() {
    marshalNode(this);
    C._ts_tree_cursor_new_wasm(this.tree[0]);
    return new TreeCursor(INTERNAL, this.tree);
  }
  /**
   * Edit this node to keep it in-sync with source code that has been edited.
   *
   * This function is only rarely needed. When you edit a syntax tree with
   * the {@link Tree#edit} method, all of the nodes that you retrieve from
   * the tree afterward will already reflect the edit. You only need to
   * use {@link Node#edit} when you have a specific {@link Node} instance that
   * you want to keep and continue to use after an edit.
   */
  edit(edit) {
    const { point, index } = edit.editPoint(this.startPosition, this.startIndex);
    this.startPosition = point;
    this.startIndex = index;
  }
  /** Get the S-expression representation of this node. */
  toString() {
    marshalNode(this);
    const address = C._ts_node_to_string_wasm(this.tree[0]);
    const result = C.AsciiToString(address);
    C._free(address);
    return result;
  }
};
function unmarshalCaptures(query, tree, address, patternIndex, result) {
  for (let i22 = 0, n = result.length; i22 < n; i22++) {
    const captureIndex = C.getValue(address, "i32");
    address += SIZE_OF_INT;
    const node = unmarshalNode(tree, address);
    address += SIZE_OF_NODE;
    result[i22] = { patternIndex, name: query.captureNames[captureIndex], node };
  }
  return address;
}
__name(unmarshalCaptures, "unmarshalCaptures");
function marshalNode(node, index = 0) {
  let address = TRANSFER_BUFFER + index * SIZE_OF_NODE;
  C.setValue(address, node.id, "i32");
  address += SIZE_OF_INT;
  C.setValue(address, node.startIndex, "i32");
  address += SIZE_OF_INT;
  C.setValue(address, node.startPosition.row, "i32");
  address += SIZE_OF_INT;
  C.setValue(address, node.startPosition.column, "i32");
  address += SIZE_OF_INT;
  C.setValue(address, node[0], "i32");
}
__name(marshalNode, "marshalNode");
function unmarshalNode(tree, address = TRANSFER_BUFFER) {
  const id = C.getValue(address, "i32");
  address += SIZE_OF_INT;
  if (id === 0) return null;
  const index = C.getValue(address, "i32");
  address += SIZE_OF_INT;
  const row = C.getValue(address, "i32");
  address += SIZE_OF_INT;
  const column = C.getValue(address, "i32");
  address += SIZE_OF_INT;
  const other = C.getValue(address, "i32");
  const result = new Node(INTERNAL, {
    id,
    tree,
    startIndex: index,
    startPosition: { row, column },
    other
  });
  return result;
}
__name(unmarshalNode, "unmarshalNode");
function marshalTreeCursor({ handles }, address = TRANSFER_BUFFER) {
  C.setValue(address + 0 * SIZE_OF_INT, handles[0], "i32");
  C.setValue(address + 1 * SIZE_OF_INT, handles[1], "i32");
  C.setValue(address + 2 * SIZE_OF_INT, handles[2], "i32");
  C.setValue(address + 3 * SIZE_OF_INT, handles[3], "i32");
}
__name(marshalTreeCursor, "marshalTreeCursor");
function unmarshalTreeCursor({ handles }) {
  handles[0] = C.getValue(TRANSFER_BUFFER + 0 * SIZE_OF_INT, "i32");
  handles[1] = C.getValue(TRANSFER_BUFFER + 1 * SIZE_OF_INT, "i32");
  handles[2] = C.getValue(TRANSFER_BUFFER + 2 * SIZE_OF_INT, "i32");
  handles[3] = C.getValue(TRANSFER_BUFFER + 3 * SIZE_OF_INT, "i32");
}
__name(unmarshalTreeCursor, "unmarshalTreeCursor");
function marshalPoint(address, point) {
  C.setValue(address, point.row, "i32");
  C.setValue(address + SIZE_OF_INT, point.column, "i32");
}
__name(marshalPoint, "marshalPoint");
function unmarshalPoint(address) {
  const result = {
    row: C.getValue(address, "i32") >>> 0,
    column: C.getValue(address + SIZE_OF_INT, "i32") >>> 0
  };
  return result;
}
__name(unmarshalPoint, "unmarshalPoint");
function marshalRange(address, range) {
  marshalPoint(address, range.startPosition);
  address += SIZE_OF_POINT;
  marshalPoint(address, range.endPosition);
  address += SIZE_OF_POINT;
  C.setValue(address, range.startIndex, "i32");
  address += SIZE_OF_INT;
  C.setValue(address, range.endIndex, "i32");
  address += SIZE_OF_INT;
}
__name(marshalRange, "marshalRange");
function unmarshalRange(address) {
  const result = {};
  result.startPosition = unmarshalPoint(address);
  address += SIZE_OF_POINT;
  result.endPosition = unmarshalPoint(address);
  address += SIZE_OF_POINT;
  result.startIndex = C.getValue(address, "i32") >>> 0;
  address += SIZE_OF_INT;
  result.endIndex = C.getValue(address, "i32") >>> 0;
  return result;
}
__name(unmarshalRange, "unmarshalRange");
function marshalEdit(edit, address = TRANSFER_BUFFER) {
  marshalPoint(address, edit.startPosition);
  address += SIZE_OF_POINT;
  marshalPoint(address, edit.oldEndPosition);
  address += SIZE_OF_POINT;
  marshalPoint(address, edit.newEndPosition);
  address += SIZE_OF_POINT;
  C.setValue(address, edit.startIndex, "i32");
  address += SIZE_OF_INT;
  C.setValue(address, edit.oldEndIndex, "i32");
  address += SIZE_OF_INT;
  C.setValue(address, edit.newEndIndex, "i32");
  address += SIZE_OF_INT;
}
__name(marshalEdit, "marshalEdit");
function unmarshalLanguageMetadata(address) {
  const major_version = C.getValue(address, "i32");
  const minor_version = C.getValue(address += SIZE_OF_INT, "i32");
  const patch_version = C.getValue(address += SIZE_OF_INT, "i32");
  return { major_version, minor_version, patch_version };
}
__name(unmarshalLanguageMetadata, "unmarshalLanguageMetadata");
var LANGUAGE_FUNCTION_REGEX = /^tree_sitter_\w+$/;
var Language = class _Language {
  static {
    __name(this, "Language");
  }
  /** @internal */
  [0] = 0;
  // Internal handle for Wasm
  /**
   * A list of all node types in the language. The index of each type in this
   * array is its node type id.
   */
  types;
  /**
   * A list of all field names in the language. The index of each field name in
   * this array is its field id.
   */
  fields;
  /** @internal */
  constructor(internal, address) {
    assertInternal(internal);
    this[0] = address;
    this.types = new Array(C._ts_language_symbol_count(this[0]));
    for (let i22 = 0, n = this.types.length; i22 < n; i22++) {
      if (C._ts_language_symbol_type(this[0], i22) < 2) {
        this.types[i22] = C.UTF8ToString(C._ts_language_symbol_name(this[0], i22));
      }
    }
    this.fields = new Array(C._ts_language_field_count(this[0]) + 1);
    for (let i22 = 0, n = this.fields.length; i22 < n; i22++) {
      const fieldName = C._ts_language_field_name_for_id(this[0], i22);
      if (fieldName !== 0) {
        this.fields[i22] = C.UTF8ToString(fieldName);
      } else {
        this.fields[i22] = null;
      }
    }
  }
  /**
   * Gets the name of the language.
   */
  get name() {
    const ptr = C._ts_language_name(this[0]);
    if (ptr === 0) return null;
    return C.UTF8ToString(ptr);
  }
  /**
   * Gets the ABI version of the language.
   */
  get abiVersion() {
    return C._ts_language_abi_version(this[0]);
  }
  /**
  * Get the metadata for this language. This information is generated by the
  * CLI, and relies on the language author providing the correct metadata in
  * the language's `tree-sitter.json` file.
  */
  get metadata() {
    C._ts_language_metadata_wasm(this[0]);
    const length = C.getValue(TRANSFER_BUFFER, "i32");
    if (length === 0) return null;
    return unmarshalLanguageMetadata(TRANSFER_BUFFER + SIZE_OF_INT);
  }
  /**
   * Gets the number of fields in the language.
   */
  get fieldCount() {
    return this.fields.length - 1;
  }
  /**
   * Gets the number of states in the language.
   */
  get stateCount() {
    return C._ts_language_state_count(this[0]);
  }
  /**
   * Get the field id for a field name.
   */
  fieldIdForName(fieldName) {
    const result = this.fields.indexOf(fieldName);
    return result !== -1 ? result : null;
  }
  /**
   * Get the field name for a field id.
   */
  fieldNameForId(fieldId) {
    return this.fields[fieldId] ?? null;
  }
  /**
   * Get the node type id for a node type name.
   */
  idForNodeType(type, named) {
    const typeLength = C.lengthBytesUTF8(type);
    const typeAddress = C._malloc(typeLength + 1);
    C.stringToUTF8(type, typeAddress, typeLength + 1);
    const result = C._ts_language_symbol_for_name(this[0], typeAddress, typeLength, named ? 1 : 0);
    C._free(typeAddress);
    return result || null;
  }
  /**
   * Gets the number of node types in the language.
   */
  get nodeTypeCount() {
    return C._ts_language_symbol_count(this[0]);
  }
  /**
   * Get the node type name for a node type id.
   */
  nodeTypeForId(typeId) {
    const name2 = C._ts_language_symbol_name(this[0], typeId);
    return name2 ? C.UTF8ToString(name2) : null;
  }
  /**
   * Check if a node type is named.
   *
   * @see {@link https://tree-sitter.github.io/tree-sitter/using-parsers/2-basic-parsing.html#named-vs-anonymous-nodes}
   */
  nodeTypeIsNamed(typeId) {
    return C._ts_language_type_is_named_wasm(this[0], typeId) ? true : false;
  }
  /**
   * Check if a node type is visible.
   */
  nodeTypeIsVisible(typeId) {
    return C._ts_language_type_is_visible_wasm(this[0], typeId) ? true : false;
  }
  /**
   * Get the supertypes ids of this language.
   *
   * @see {@link https://tree-sitter.github.io/tree-sitter/using-parsers/6-static-node-types.html?highlight=supertype#supertype-nodes}
   */
  get supertypes() {
    C._ts_language_supertypes_wasm(this[0]);
    const count2 = C.getValue(TRANSFER_BUFFER, "i32");
    const buffer = C.getValue(TRANSFER_BUFFER + SIZE_OF_INT, "i32");
    const result = new Array(count2);
    if (count2 > 0) {
      let address = buffer;
      for (let i22 = 0; i22 < count2; i22++) {
        result[i22] = C.getValue(address, "i16");
        address += SIZE_OF_SHORT;
      }
    }
    return result;
  }
  /**
   * Get the subtype ids for a given supertype node id.
   */
  subtypes(supertype) {
    C._ts_language_subtypes_wasm(this[0], supertype);
    const count2 = C.getValue(TRANSFER_BUFFER, "i32");
    const buffer = C.getValue(TRANSFER_BUFFER + SIZE_OF_INT, "i32");
    const result = new Array(count2);
    if (count2 > 0) {
      let address = buffer;
      for (let i22 = 0; i22 < count2; i22++) {
        result[i22] = C.getValue(address, "i16");
        address += SIZE_OF_SHORT;
      }
    }
    return result;
  }
  /**
   * Get the next state id for a given state id and node type id.
   */
  nextState(stateId, typeId) {
    return C._ts_language_next_state(this[0], stateId, typeId);
  }
  /**
   * Create a new lookahead iterator for this language and parse state.
   *
   * This returns `null` if state is invalid for this language.
   *
   * Iterating {@link LookaheadIterator} will yield valid symbols in the given
   * parse state. A newly created iterator is not positioned on a symbol, so
   * {@link LookaheadIterator#currentType} returns `null` until the first
   * iteration step.
   *
   * Lookahead iterators can be useful for generating suggestions and improving
   * syntax error diagnostics. To get symbols valid in an `ERROR` node, use the
   * lookahead iterator on its first leaf node state. For `MISSING` nodes, a
   * lookahead iterator created on the previous non-extra leaf node may be
   * appropriate.
   */
  lookaheadIterator(stateId) {
    const address = C._ts_lookahead_iterator_new(this[0], stateId);
    if (address) return new LookaheadIterator(INTERNAL, address, this);
    return null;
  }
  /**
   * Load a language from a WebAssembly module.
   * The module can be provided as a path to a file, a `URL` to a file, or as a
   * buffer.
   */
  static async load(input) {
    let binary2;
    if (input instanceof Uint8Array) {
      binary2 = input;
    } else if (globalThis.process?.versions.node) {
      const fs2 = await import("fs/promises");
      binary2 = await fs2.readFile(input);
    } else {
      const response = await fetch(input);
      if (!response.ok) {
        const body2 = await response.text();
        throw new Error(`Language.load failed with status ${response.status}.

${body2}`);
      }
      const retryResp = response.clone();
      try {
        binary2 = await WebAssembly.compileStreaming(response);
      } catch (reason2) {
        console.error("wasm streaming compile failed:", reason2);
        console.error("falling back to ArrayBuffer instantiation");
        binary2 = new Uint8Array(await retryResp.arrayBuffer());
      }
    }
    const mod3 = await C.loadWebAssemblyModule(binary2, { loadAsync: true });
    return _Language.loadFromWasmExports(mod3, { sync: false });
  }
  static loadFromWasmExports(mod3, { sync }) {
    const symbolNames = Object.keys(mod3);
    const functionName = symbolNames.find((key) => LANGUAGE_FUNCTION_REGEX.test(key) && !key.includes("external_scanner_"));
    if (!functionName) {
      console.log(`Couldn't find language function in Wasm file. Symbols:
${JSON.stringify(symbolNames, null, 2)}`);
      throw new Error(`Language.${sync ? "loadSync" : "load"} failed: no language function found in Wasm file`);
    }
    const languageAddress = mod3[functionName]();
    return new _Language(INTERNAL, languageAddress);
  }
  /**
   * Load a language synchronously from a pre-compiled WebAssembly module.
   * Use this when the host environment provides a `WebAssembly.Module` directly.
   */
  static loadSync(wasmModule) {
    const mod3 = C.loadWebAssemblyModule(wasmModule, { loadAsync: false });
    return _Language.loadFromWasmExports(mod3, { sync: true });
  }
};
async function Module2(moduleArg = {}) {
  var moduleRtn;
  var Module = moduleArg;
  var ENVIRONMENT_IS_WEB = typeof window == "object";
  var ENVIRONMENT_IS_WORKER = typeof WorkerGlobalScope != "undefined";
  var ENVIRONMENT_IS_NODE = typeof process == "object" && process.versions?.node && process.type != "renderer";
  if (ENVIRONMENT_IS_NODE) {
    const { createRequire: createRequire2 } = await import("module");
    var require = createRequire2(import.meta.url);
  }
  Module.currentQueryProgressCallback = null;
  Module.currentProgressCallback = null;
  Module.currentLogCallback = null;
  Module.currentParseCallback = null;
  var arguments_ = [];
  var thisProgram = "./this.program";
  var quit_ = /* @__PURE__ */ __name((status, toThrow) => {
    throw toThrow;
  }, "quit_");
  var _scriptName = import.meta.url;
  var scriptDirectory = "";
  function locateFile(path2) {
    if (Module["locateFile"]) {
      return Module["locateFile"](path2, scriptDirectory);
    }
    return scriptDirectory + path2;
  }
  __name(locateFile, "locateFile");
  var readAsync, readBinary;
  if (ENVIRONMENT_IS_NODE) {
    var fs = require("fs");
    if (_scriptName.startsWith("file:")) {
      scriptDirectory = require("path").dirname(require("url").fileURLToPath(_scriptName)) + "/";
    }
    readBinary = /* @__PURE__ */ __name((filename) => {
      filename = isFileURI(filename) ? new URL(filename) : filename;
      var ret = fs.readFileSync(filename);
      return ret;
    }, "readBinary");
    readAsync = /* @__PURE__ */ __name(async (filename, binary2 = true) => {
      filename = isFileURI(filename) ? new URL(filename) : filename;
      var ret = fs.readFileSync(filename, binary2 ? void 0 : "utf8");
      return ret;
    }, "readAsync");
    if (process.argv.length > 1) {
      thisProgram = process.argv[1].replace(/\\/g, "/");
    }
    arguments_ = process.argv.slice(2);
    quit_ = /* @__PURE__ */ __name((status, toThrow) => {
      process.exitCode = status;
      throw toThrow;
    }, "quit_");
  } else if (ENVIRONMENT_IS_WEB || ENVIRONMENT_IS_WORKER) {
    try {
      scriptDirectory = new URL(".", _scriptName).href;
    } catch {
    }
    {
      if (ENVIRONMENT_IS_WORKER) {
        readBinary = /* @__PURE__ */ __name((url3) => {
          var xhr = new XMLHttpRequest();
          xhr.open("GET", url3, false);
          xhr.responseType = "arraybuffer";
          xhr.send(null);
          return new Uint8Array(
            /** @type{!ArrayBuffer} */
            xhr.response
          );
        }, "readBinary");
      }
      readAsync = /* @__PURE__ */ __name(async (url3) => {
        if (isFileURI(url3)) {
          return new Promise((resolve9, reject) => {
            var xhr = new XMLHttpRequest();
            xhr.open("GET", url3, true);
            xhr.responseType = "arraybuffer";
            xhr.onload = () => {
              if (xhr.status == 200 || xhr.status == 0 && xhr.response) {
                resolve9(xhr.response);
                return;
              }
              reject(xhr.status);
            };
            xhr.onerror = reject;
            xhr.send(null);
          });
        }
        var response = await fetch(url3, {
          credentials: "same-origin"
        });
        if (response.ok) {
          return response.arrayBuffer();
        }
        throw new Error(response.status + " : " + response.url);
      }, "readAsync");
    }
  } else {
  }
  var out = console.log.bind(console);
  var err = console.error.bind(console);
  var dynamicLibraries = [];
  var wasmBinary;
  var ABORT = false;
  var EXITSTATUS;
  var isFileURI = /* @__PURE__ */ __name((filename) => filename.startsWith("file://"), "isFileURI");
  var readyPromiseResolve, readyPromiseReject;
  var wasmMemory;
  var HEAP8, HEAPU8, HEAP16, HEAPU16, HEAP32, HEAPU32, HEAPF32, HEAPF64;
  var HEAP64, HEAPU64;
  var HEAP_DATA_VIEW;
  var runtimeInitialized = false;
  function updateMemoryViews() {
    var b = wasmMemory.buffer;
    Module["HEAP8"] = HEAP8 = new Int8Array(b);
    Module["HEAP16"] = HEAP16 = new Int16Array(b);
    Module["HEAPU8"] = HEAPU8 = new Uint8Array(b);
    Module["HEAPU16"] = HEAPU16 = new Uint16Array(b);
    Module["HEAP32"] = HEAP32 = new Int32Array(b);
    Module["HEAPU32"] = HEAPU32 = new Uint32Array(b);
    Module["HEAPF32"] = HEAPF32 = new Float32Array(b);
    Module["HEAPF64"] = HEAPF64 = new Float64Array(b);
    Module["HEAP64"] = HEAP64 = new BigInt64Array(b);
    Module["HEAPU64"] = HEAPU64 = new BigUint64Array(b);
    Module["HEAP_DATA_VIEW"] = HEAP_DATA_VIEW = new DataView(b);
    LE_HEAP_UPDATE();
  }
  __name(updateMemoryViews, "updateMemoryViews");
  function initMemory() {
    if (Module["wasmMemory"]) {
      wasmMemory = Module["wasmMemory"];
    } else {
      var INITIAL_MEMORY = Module["INITIAL_MEMORY"] || 33554432;
      wasmMemory = new WebAssembly.Memory({
        "initial": INITIAL_MEMORY / 65536,
        // In theory we should not need to emit the maximum if we want "unlimited"
        // or 4GB of memory, but VMs error on that atm, see
        // https://github.com/emscripten-core/emscripten/issues/14130
        // And in the pthreads case we definitely need to emit a maximum. So
        // always emit one.
        "maximum": 32768
      });
    }
    updateMemoryViews();
  }
  __name(initMemory, "initMemory");
  var __RELOC_FUNCS__ = [];
  function preRun() {
    if (Module["preRun"]) {
      if (typeof Module["preRun"] == "function") Module["preRun"] = [Module["preRun"]];
      while (Module["preRun"].length) {
        addOnPreRun(Module["preRun"].shift());
      }
    }
    callRuntimeCallbacks(onPreRuns);
  }
  __name(preRun, "preRun");
  function initRuntime() {
    runtimeInitialized = true;
    callRuntimeCallbacks(__RELOC_FUNCS__);
    wasmExports["__wasm_call_ctors"]();
    callRuntimeCallbacks(onPostCtors);
  }
  __name(initRuntime, "initRuntime");
  function preMain() {
  }
  __name(preMain, "preMain");
  function postRun() {
    if (Module["postRun"]) {
      if (typeof Module["postRun"] == "function") Module["postRun"] = [Module["postRun"]];
      while (Module["postRun"].length) {
        addOnPostRun(Module["postRun"].shift());
      }
    }
    callRuntimeCallbacks(onPostRuns);
  }
  __name(postRun, "postRun");
  function abort(what) {
    Module["onAbort"]?.(what);
    what = "Aborted(" + what + ")";
    err(what);
    ABORT = true;
    what += ". Build with -sASSERTIONS for more info.";
    var e = new WebAssembly.RuntimeError(what);
    readyPromiseReject?.(e);
    throw e;
  }
  __name(abort, "abort");
  var wasmBinaryFile;
  function findWasmBinary() {
    if (Module["locateFile"]) {
      return locateFile("web-tree-sitter.wasm");
    }
    return new URL("web-tree-sitter.wasm", import.meta.url).href;
  }
  __name(findWasmBinary, "findWasmBinary");
  function getBinarySync(file) {
    if (file == wasmBinaryFile && wasmBinary) {
      return new Uint8Array(wasmBinary);
    }
    if (readBinary) {
      return readBinary(file);
    }
    throw "both async and sync fetching of the wasm failed";
  }
  __name(getBinarySync, "getBinarySync");
  async function getWasmBinary(binaryFile) {
    if (!wasmBinary) {
      try {
        var response = await readAsync(binaryFile);
        return new Uint8Array(response);
      } catch {
      }
    }
    return getBinarySync(binaryFile);
  }
  __name(getWasmBinary, "getWasmBinary");
  async function instantiateArrayBuffer(binaryFile, imports) {
    try {
      var binary2 = await getWasmBinary(binaryFile);
      var instance2 = await WebAssembly.instantiate(binary2, imports);
      return instance2;
    } catch (reason2) {
      err(`failed to asynchronously prepare wasm: ${reason2}`);
      abort(reason2);
    }
  }
  __name(instantiateArrayBuffer, "instantiateArrayBuffer");
  async function instantiateAsync(binary2, binaryFile, imports) {
    if (!binary2 && !isFileURI(binaryFile) && !ENVIRONMENT_IS_NODE) {
      try {
        var response = fetch(binaryFile, {
          credentials: "same-origin"
        });
        var instantiationResult = await WebAssembly.instantiateStreaming(response, imports);
        return instantiationResult;
      } catch (reason2) {
        err(`wasm streaming compile failed: ${reason2}`);
        err("falling back to ArrayBuffer instantiation");
      }
    }
    return instantiateArrayBuffer(binaryFile, imports);
  }
  __name(instantiateAsync, "instantiateAsync");
  function getWasmImports() {
    return {
      "env": wasmImports,
      "wasi_snapshot_preview1": wasmImports,
      "GOT.mem": new Proxy(wasmImports, GOTHandler),
      "GOT.func": new Proxy(wasmImports, GOTHandler)
    };
  }
  __name(getWasmImports, "getWasmImports");
  async function createWasm() {
    function receiveInstance(instance2, module2) {
      wasmExports = instance2.exports;
      wasmExports = relocateExports(wasmExports, 1024);
      var metadata2 = getDylinkMetadata(module2);
      if (metadata2.neededDynlibs) {
        dynamicLibraries = metadata2.neededDynlibs.concat(dynamicLibraries);
      }
      mergeLibSymbols(wasmExports, "main");
      LDSO.init();
      loadDylibs();
      __RELOC_FUNCS__.push(wasmExports["__wasm_apply_data_relocs"]);
      assignWasmExports(wasmExports);
      return wasmExports;
    }
    __name(receiveInstance, "receiveInstance");
    function receiveInstantiationResult(result2) {
      return receiveInstance(result2["instance"], result2["module"]);
    }
    __name(receiveInstantiationResult, "receiveInstantiationResult");
    var info22 = getWasmImports();
    if (Module["instantiateWasm"]) {
      return new Promise((resolve9, reject) => {
        Module["instantiateWasm"](info22, (mod3, inst) => {
          resolve9(receiveInstance(mod3, inst));
        });
      });
    }
    wasmBinaryFile ??= findWasmBinary();
    var result = await instantiateAsync(wasmBinary, wasmBinaryFile, info22);
    var exports = receiveInstantiationResult(result);
    return exports;
  }
  __name(createWasm, "createWasm");
  class ExitStatus {
    static {
      __name(this, "ExitStatus");
    }
    name = "ExitStatus";
    constructor(status) {
      this.message = `Program terminated with exit(${status})`;
      this.status = status;
    }
  }
  var GOT = {};
  var currentModuleWeakSymbols = /* @__PURE__ */ new Set([]);
  var GOTHandler = {
    get(obj, symName) {
      var rtn = GOT[symName];
      if (!rtn) {
        rtn = GOT[symName] = new WebAssembly.Global({
          "value": "i32",
          "mutable": true
        });
      }
      if (!currentModuleWeakSymbols.has(symName)) {
        rtn.required = true;
      }
      return rtn;
    }
  };
  var LE_ATOMICS_NATIVE_BYTE_ORDER = [];
  var LE_HEAP_LOAD_F32 = /* @__PURE__ */ __name((byteOffset) => HEAP_DATA_VIEW.getFloat32(byteOffset, true), "LE_HEAP_LOAD_F32");
  var LE_HEAP_LOAD_F64 = /* @__PURE__ */ __name((byteOffset) => HEAP_DATA_VIEW.getFloat64(byteOffset, true), "LE_HEAP_LOAD_F64");
  var LE_HEAP_LOAD_I16 = /* @__PURE__ */ __name((byteOffset) => HEAP_DATA_VIEW.getInt16(byteOffset, true), "LE_HEAP_LOAD_I16");
  var LE_HEAP_LOAD_I32 = /* @__PURE__ */ __name((byteOffset) => HEAP_DATA_VIEW.getInt32(byteOffset, true), "LE_HEAP_LOAD_I32");
  var LE_HEAP_LOAD_I64 = /* @__PURE__ */ __name((byteOffset) => HEAP_DATA_VIEW.getBigInt64(byteOffset, true), "LE_HEAP_LOAD_I64");
  var LE_HEAP_LOAD_U32 = /* @__PURE__ */ __name((byteOffset) => HEAP_DATA_VIEW.getUint32(byteOffset, true), "LE_HEAP_LOAD_U32");
  var LE_HEAP_STORE_F32 = /* @__PURE__ */ __name((byteOffset, value) => HEAP_DATA_VIEW.setFloat32(byteOffset, value, true), "LE_HEAP_STORE_F32");
  var LE_HEAP_STORE_F64 = /* @__PURE__ */ __name((byteOffset, value) => HEAP_DATA_VIEW.setFloat64(byteOffset, value, true), "LE_HEAP_STORE_F64");
  var LE_HEAP_STORE_I16 = /* @__PURE__ */ __name((byteOffset, value) => HEAP_DATA_VIEW.setInt16(byteOffset, value, true), "LE_HEAP_STORE_I16");
  var LE_HEAP_STORE_I32 = /* @__PURE__ */ __name((byteOffset, value) => HEAP_DATA_VIEW.setInt32(byteOffset, value, true), "LE_HEAP_STORE_I32");
  var LE_HEAP_STORE_I64 = /* @__PURE__ */ __name((byteOffset, value) => HEAP_DATA_VIEW.setBigInt64(byteOffset, value, true), "LE_HEAP_STORE_I64");
  var LE_HEAP_STORE_U32 = /* @__PURE__ */ __name((byteOffset, value) => HEAP_DATA_VIEW.setUint32(byteOffset, value, true), "LE_HEAP_STORE_U32");
  var callRuntimeCallbacks = /* @__PURE__ */ __name((callbacks) => {
    while (callbacks.length > 0) {
      callbacks.shift()(Module);
    }
  }, "callRuntimeCallbacks");
  var onPostRuns = [];
  var addOnPostRun = /* @__PURE__ */ __name((cb) => onPostRuns.push(cb), "addOnPostRun");
  var onPreRuns = [];
  var addOnPreRun = /* @__PURE__ */ __name((cb) => onPreRuns.push(cb), "addOnPreRun");
  var UTF8Decoder = typeof TextDecoder != "undefined" ? new TextDecoder() : void 0;
  var findStringEnd = /* @__PURE__ */ __name((heapOrArray, idx, maxBytesToRead, ignoreNul) => {
    var maxIdx = idx + maxBytesToRead;
    if (ignoreNul) return maxIdx;
    while (heapOrArray[idx] && !(idx >= maxIdx)) ++idx;
    return idx;
  }, "findStringEnd");
  var UTF8ArrayToString = /* @__PURE__ */ __name((heapOrArray, idx = 0, maxBytesToRead, ignoreNul) => {
    var endPtr = findStringEnd(heapOrArray, idx, maxBytesToRead, ignoreNul);
    if (endPtr - idx > 16 && heapOrArray.buffer && UTF8Decoder) {
      return UTF8Decoder.decode(heapOrArray.subarray(idx, endPtr));
    }
    var str = "";
    while (idx < endPtr) {
      var u0 = heapOrArray[idx++];
      if (!(u0 & 128)) {
        str += String.fromCharCode(u0);
        continue;
      }
      var u1 = heapOrArray[idx++] & 63;
      if ((u0 & 224) == 192) {
        str += String.fromCharCode((u0 & 31) << 6 | u1);
        continue;
      }
      var u2 = heapOrArray[idx++] & 63;
      if ((u0 & 240) == 224) {
        u0 = (u0 & 15) << 12 | u1 << 6 | u2;
      } else {
        u0 = (u0 & 7) << 18 | u1 << 12 | u2 << 6 | heapOrArray[idx++] & 63;
      }
      if (u0 < 65536) {
        str += String.fromCharCode(u0);
      } else {
        var ch = u0 - 65536;
        str += String.fromCharCode(55296 | ch >> 10, 56320 | ch & 1023);
      }
    }
    return str;
  }, "UTF8ArrayToString");
  var getDylinkMetadata = /* @__PURE__ */ __name((binary2) => {
    var offset = 0;
    var end = 0;
    function getU8() {
      return binary2[offset++];
    }
    __name(getU8, "getU8");
    function getLEB() {
      var ret = 0;
      var mul = 1;
      while (1) {
        var byte = binary2[offset++];
        ret += (byte & 127) * mul;
        mul *= 128;
        if (!(byte & 128)) break;
      }
      return ret;
    }
    __name(getLEB, "getLEB");
    function getString() {
      var len = getLEB();
      offset += len;
      return UTF8ArrayToString(binary2, offset - len, len);
    }
    __name(getString, "getString");
    function getStringList() {
      var count22 = getLEB();
      var rtn = [];
      while (count22--) rtn.push(getString());
      return rtn;
    }
    __name(getStringList, "getStringList");
    function failIf(condition, message2) {
      if (condition) throw new Error(message2);
    }
    __name(failIf, "failIf");
    if (binary2 instanceof WebAssembly.Module) {
      var dylinkSection = WebAssembly.Module.customSections(binary2, "dylink.0");
      failIf(dylinkSection.length === 0, "need dylink section");
      binary2 = new Uint8Array(dylinkSection[0]);
      end = binary2.length;
    } else {
      var int32View = new Uint32Array(new Uint8Array(binary2.subarray(0, 24)).buffer);
      var magicNumberFound = int32View[0] == 1836278016 || int32View[0] == 6386541;
      failIf(!magicNumberFound, "need to see wasm magic number");
      failIf(binary2[8] !== 0, "need the dylink section to be first");
      offset = 9;
      var section_size = getLEB();
      end = offset + section_size;
      var name2 = getString();
      failIf(name2 !== "dylink.0");
    }
    var customSection = {
      neededDynlibs: [],
      tlsExports: /* @__PURE__ */ new Set(),
      weakImports: /* @__PURE__ */ new Set(),
      runtimePaths: []
    };
    var WASM_DYLINK_MEM_INFO = 1;
    var WASM_DYLINK_NEEDED = 2;
    var WASM_DYLINK_EXPORT_INFO = 3;
    var WASM_DYLINK_IMPORT_INFO = 4;
    var WASM_DYLINK_RUNTIME_PATH = 5;
    var WASM_SYMBOL_TLS = 256;
    var WASM_SYMBOL_BINDING_MASK = 3;
    var WASM_SYMBOL_BINDING_WEAK = 1;
    while (offset < end) {
      var subsectionType = getU8();
      var subsectionSize = getLEB();
      if (subsectionType === WASM_DYLINK_MEM_INFO) {
        customSection.memorySize = getLEB();
        customSection.memoryAlign = getLEB();
        customSection.tableSize = getLEB();
        customSection.tableAlign = getLEB();
      } else if (subsectionType === WASM_DYLINK_NEEDED) {
        customSection.neededDynlibs = getStringList();
      } else if (subsectionType === WASM_DYLINK_EXPORT_INFO) {
        var count2 = getLEB();
        while (count2--) {
          var symname = getString();
          var flags2 = getLEB();
          if (flags2 & WASM_SYMBOL_TLS) {
            customSection.tlsExports.add(symname);
          }
        }
      } else if (subsectionType === WASM_DYLINK_IMPORT_INFO) {
        var count2 = getLEB();
        while (count2--) {
          var modname = getString();
          var symname = getString();
          var flags2 = getLEB();
          if ((flags2 & WASM_SYMBOL_BINDING_MASK) == WASM_SYMBOL_BINDING_WEAK) {
            customSection.weakImports.add(symname);
          }
        }
      } else if (subsectionType === WASM_DYLINK_RUNTIME_PATH) {
        customSection.runtimePaths = getStringList();
      } else {
        offset += subsectionSize;
      }
    }
    return customSection;
  }, "getDylinkMetadata");
  function getValue(ptr, type = "i8") {
    if (type.endsWith("*")) type = "*";
    switch (type) {
      case "i1":
        return HEAP8[ptr];
      case "i8":
        return HEAP8[ptr];
      case "i16":
        return LE_HEAP_LOAD_I16((ptr >> 1) * 2);
      case "i32":
        return LE_HEAP_LOAD_I32((ptr >> 2) * 4);
      case "i64":
        return LE_HEAP_LOAD_I64((ptr >> 3) * 8);
      case "float":
        return LE_HEAP_LOAD_F32((ptr >> 2) * 4);
      case "double":
        return LE_HEAP_LOAD_F64((ptr >> 3) * 8);
      case "*":
        return LE_HEAP_LOAD_U32((ptr >> 2) * 4);
      default:
        abort(`invalid type for getValue: ${type}`);
    }
  }
  __name(getValue, "getValue");
  var newDSO = /* @__PURE__ */ __name((name2, handle2, syms) => {
    var dso = {
      refcount: Infinity,
      name: name2,
      exports: syms,
      global: true
    };
    LDSO.loadedLibsByName[name2] = dso;
    if (handle2 != void 0) {
      LDSO.loadedLibsByHandle[handle2] = dso;
    }
    return dso;
  }, "newDSO");
  var LDSO = {
    loadedLibsByName: {},
    loadedLibsByHandle: {},
    init() {
      newDSO("__main__", 0, wasmImports);
    }
  };
  var ___heap_base = 82240;
  var alignMemory = /* @__PURE__ */ __name((size, alignment) => Math.ceil(size / alignment) * alignment, "alignMemory");
  var getMemory = /* @__PURE__ */ __name((size) => {
    if (runtimeInitialized) {
      return _calloc(size, 1);
    }
    var ret = ___heap_base;
    var end = ret + alignMemory(size, 16);
    ___heap_base = end;
    GOT["__heap_base"].value = end;
    return ret;
  }, "getMemory");
  var isInternalSym = /* @__PURE__ */ __name((symName) => ["__cpp_exception", "__c_longjmp", "__wasm_apply_data_relocs", "__dso_handle", "__tls_size", "__tls_align", "__set_stack_limits", "_emscripten_tls_init", "__wasm_init_tls", "__wasm_call_ctors", "__start_em_asm", "__stop_em_asm", "__start_em_js", "__stop_em_js"].includes(symName) || symName.startsWith("__em_js__"), "isInternalSym");
  var uleb128EncodeWithLen = /* @__PURE__ */ __name((arr) => {
    const n = arr.length;
    return [n % 128 | 128, n >> 7, ...arr];
  }, "uleb128EncodeWithLen");
  var wasmTypeCodes = {
    "i": 127,
    // i32
    "p": 127,
    // i32
    "j": 126,
    // i64
    "f": 125,
    // f32
    "d": 124,
    // f64
    "e": 111
  };
  var generateTypePack = /* @__PURE__ */ __name((types) => uleb128EncodeWithLen(Array.from(types, (type) => {
    var code2 = wasmTypeCodes[type];
    return code2;
  })), "generateTypePack");
  var convertJsFunctionToWasm = /* @__PURE__ */ __name((func2, sig) => {
    var bytes = Uint8Array.of(
      0,
      97,
      115,
      109,
      // magic ("\0asm")
      1,
      0,
      0,
      0,
      // version: 1
      1,
      ...uleb128EncodeWithLen([
        1,
        // count: 1
        96,
        // param types
        ...generateTypePack(sig.slice(1)),
        // return types (for now only supporting [] if `void` and single [T] otherwise)
        ...generateTypePack(sig[0] === "v" ? "" : sig[0])
      ]),
      // The rest of the module is static
      2,
      7,
      // import section
      // (import "e" "f" (func 0 (type 0)))
      1,
      1,
      101,
      1,
      102,
      0,
      0,
      7,
      5,
      // export section
      // (export "f" (func 0 (type 0)))
      1,
      1,
      102,
      0,
      0
    );
    var module2 = new WebAssembly.Module(bytes);
    var instance2 = new WebAssembly.Instance(module2, {
      "e": {
        "f": func2
      }
    });
    var wrappedFunc = instance2.exports["f"];
    return wrappedFunc;
  }, "convertJsFunctionToWasm");
  var wasmTableMirror = [];
  var wasmTable = new WebAssembly.Table({
    "initial": 31,
    "element": "anyfunc"
  });
  var getWasmTableEntry = /* @__PURE__ */ __name((funcPtr) => {
    var func2 = wasmTableMirror[funcPtr];
    if (!func2) {
      wasmTableMirror[funcPtr] = func2 = wasmTable.get(funcPtr);
    }
    return func2;
  }, "getWasmTableEntry");
  var updateTableMap = /* @__PURE__ */ __name((offset, count2) => {
    if (functionsInTableMap) {
      for (var i22 = offset; i22 < offset + count2; i22++) {
        var item = getWasmTableEntry(i22);
        if (item) {
          functionsInTableMap.set(item, i22);
        }
      }
    }
  }, "updateTableMap");
  var functionsInTableMap;
  var getFunctionAddress = /* @__PURE__ */ __name((func2) => {
    if (!functionsInTableMap) {
      functionsInTableMap = /* @__PURE__ */ new WeakMap();
      updateTableMap(0, wasmTable.length);
    }
    return functionsInTableMap.get(func2) || 0;
  }, "getFunctionAddress");
  var freeTableIndexes = [];
  var getEmptyTableSlot = /* @__PURE__ */ __name(() => {
    if (freeTableIndexes.length) {
      return freeTableIndexes.pop();
    }
    return wasmTable["grow"](1);
  }, "getEmptyTableSlot");
  var setWasmTableEntry = /* @__PURE__ */ __name((idx, func2) => {
    wasmTable.set(idx, func2);
    wasmTableMirror[idx] = wasmTable.get(idx);
  }, "setWasmTableEntry");
  var addFunction = /* @__PURE__ */ __name((func2, sig) => {
    var rtn = getFunctionAddress(func2);
    if (rtn) {
      return rtn;
    }
    var ret = getEmptyTableSlot();
    try {
      setWasmTableEntry(ret, func2);
    } catch (err22) {
      if (!(err22 instanceof TypeError)) {
        throw err22;
      }
      var wrapped = convertJsFunctionToWasm(func2, sig);
      setWasmTableEntry(ret, wrapped);
    }
    functionsInTableMap.set(func2, ret);
    return ret;
  }, "addFunction");
  var updateGOT = /* @__PURE__ */ __name((exports, replace) => {
    for (var symName in exports) {
      if (isInternalSym(symName)) {
        continue;
      }
      var value = exports[symName];
      GOT[symName] ||= new WebAssembly.Global({
        "value": "i32",
        "mutable": true
      });
      if (replace || GOT[symName].value == 0) {
        if (typeof value == "function") {
          GOT[symName].value = addFunction(value);
        } else if (typeof value == "number") {
          GOT[symName].value = value;
        } else {
          err(`unhandled export type for '${symName}': ${typeof value}`);
        }
      }
    }
  }, "updateGOT");
  var relocateExports = /* @__PURE__ */ __name((exports, memoryBase2, replace) => {
    var relocated = {};
    for (var e in exports) {
      var value = exports[e];
      if (typeof value == "object") {
        value = value.value;
      }
      if (typeof value == "number") {
        value += memoryBase2;
      }
      relocated[e] = value;
    }
    updateGOT(relocated, replace);
    return relocated;
  }, "relocateExports");
  var isSymbolDefined = /* @__PURE__ */ __name((symName) => {
    var existing = wasmImports[symName];
    if (!existing || existing.stub) {
      return false;
    }
    return true;
  }, "isSymbolDefined");
  var dynCall = /* @__PURE__ */ __name((sig, ptr, args2 = [], promising = false) => {
    var func2 = getWasmTableEntry(ptr);
    var rtn = func2(...args2);
    function convert(rtn2) {
      return rtn2;
    }
    __name(convert, "convert");
    return convert(rtn);
  }, "dynCall");
  var stackSave = /* @__PURE__ */ __name(() => _emscripten_stack_get_current(), "stackSave");
  var stackRestore = /* @__PURE__ */ __name((val) => __emscripten_stack_restore(val), "stackRestore");
  var createInvokeFunction = /* @__PURE__ */ __name((sig) => (ptr, ...args2) => {
    var sp = stackSave();
    try {
      return dynCall(sig, ptr, args2);
    } catch (e) {
      stackRestore(sp);
      if (e !== e + 0) throw e;
      _setThrew(1, 0);
      if (sig[0] == "j") return 0n;
    }
  }, "createInvokeFunction");
  var resolveGlobalSymbol = /* @__PURE__ */ __name((symName, direct = false) => {
    var sym;
    if (isSymbolDefined(symName)) {
      sym = wasmImports[symName];
    } else if (symName.startsWith("invoke_")) {
      sym = wasmImports[symName] = createInvokeFunction(symName.split("_")[1]);
    }
    return {
      sym,
      name: symName
    };
  }, "resolveGlobalSymbol");
  var onPostCtors = [];
  var addOnPostCtor = /* @__PURE__ */ __name((cb) => onPostCtors.push(cb), "addOnPostCtor");
  var UTF8ToString = /* @__PURE__ */ __name((ptr, maxBytesToRead, ignoreNul) => ptr ? UTF8ArrayToString(HEAPU8, ptr, maxBytesToRead, ignoreNul) : "", "UTF8ToString");
  var loadWebAssemblyModule = /* @__PURE__ */ __name((binary, flags, libName, localScope, handle) => {
    var metadata = getDylinkMetadata(binary);
    function loadModule() {
      var memAlign = Math.pow(2, metadata.memoryAlign);
      var memoryBase = metadata.memorySize ? alignMemory(getMemory(metadata.memorySize + memAlign), memAlign) : 0;
      var tableBase = metadata.tableSize ? wasmTable.length : 0;
      if (handle) {
        HEAP8[handle + 8] = 1;
        LE_HEAP_STORE_U32((handle + 12 >> 2) * 4, memoryBase);
        LE_HEAP_STORE_I32((handle + 16 >> 2) * 4, metadata.memorySize);
        LE_HEAP_STORE_U32((handle + 20 >> 2) * 4, tableBase);
        LE_HEAP_STORE_I32((handle + 24 >> 2) * 4, metadata.tableSize);
      }
      if (metadata.tableSize) {
        wasmTable.grow(metadata.tableSize);
      }
      var moduleExports;
      function resolveSymbol(sym) {
        var resolved = resolveGlobalSymbol(sym).sym;
        if (!resolved && localScope) {
          resolved = localScope[sym];
        }
        if (!resolved) {
          resolved = moduleExports[sym];
        }
        return resolved;
      }
      __name(resolveSymbol, "resolveSymbol");
      var proxyHandler = {
        get(stubs, prop) {
          switch (prop) {
            case "__memory_base":
              return memoryBase;
            case "__table_base":
              return tableBase;
          }
          if (prop in wasmImports && !wasmImports[prop].stub) {
            var res = wasmImports[prop];
            return res;
          }
          if (!(prop in stubs)) {
            var resolved;
            stubs[prop] = (...args2) => {
              resolved ||= resolveSymbol(prop);
              return resolved(...args2);
            };
          }
          return stubs[prop];
        }
      };
      var proxy = new Proxy({}, proxyHandler);
      currentModuleWeakSymbols = metadata.weakImports;
      var info = {
        "GOT.mem": new Proxy({}, GOTHandler),
        "GOT.func": new Proxy({}, GOTHandler),
        "env": proxy,
        "wasi_snapshot_preview1": proxy
      };
      function postInstantiation(module, instance) {
        updateTableMap(tableBase, metadata.tableSize);
        moduleExports = relocateExports(instance.exports, memoryBase);
        if (!flags.allowUndefined) {
          reportUndefinedSymbols();
        }
        function addEmAsm(addr, body) {
          var args = [];
          var arity = 0;
          for (; arity < 16; arity++) {
            if (body.indexOf("$" + arity) != -1) {
              args.push("$" + arity);
            } else {
              break;
            }
          }
          args = args.join(",");
          var func = `(${args}) => { ${body} };`;
          ASM_CONSTS[start] = eval(func);
        }
        __name(addEmAsm, "addEmAsm");
        if ("__start_em_asm" in moduleExports) {
          var start = moduleExports["__start_em_asm"];
          var stop = moduleExports["__stop_em_asm"];
          while (start < stop) {
            var jsString = UTF8ToString(start);
            addEmAsm(start, jsString);
            start = HEAPU8.indexOf(0, start) + 1;
          }
        }
        function addEmJs(name, cSig, body) {
          var jsArgs = [];
          cSig = cSig.slice(1, -1);
          if (cSig != "void") {
            cSig = cSig.split(",");
            for (var i in cSig) {
              var jsArg = cSig[i].split(" ").pop();
              jsArgs.push(jsArg.replace("*", ""));
            }
          }
          var func = `(${jsArgs}) => ${body};`;
          moduleExports[name] = eval(func);
        }
        __name(addEmJs, "addEmJs");
        for (var name in moduleExports) {
          if (name.startsWith("__em_js__")) {
            var start = moduleExports[name];
            var jsString = UTF8ToString(start);
            var parts = jsString.split("<::>");
            addEmJs(name.replace("__em_js__", ""), parts[0], parts[1]);
            delete moduleExports[name];
          }
        }
        var applyRelocs = moduleExports["__wasm_apply_data_relocs"];
        if (applyRelocs) {
          if (runtimeInitialized) {
            applyRelocs();
          } else {
            __RELOC_FUNCS__.push(applyRelocs);
          }
        }
        var init = moduleExports["__wasm_call_ctors"];
        if (init) {
          if (runtimeInitialized) {
            init();
          } else {
            addOnPostCtor(init);
          }
        }
        return moduleExports;
      }
      __name(postInstantiation, "postInstantiation");
      if (flags.loadAsync) {
        return (async () => {
          var instance2;
          if (binary instanceof WebAssembly.Module) {
            instance2 = new WebAssembly.Instance(binary, info);
          } else {
            ({ module: binary, instance: instance2 } = await WebAssembly.instantiate(binary, info));
          }
          return postInstantiation(binary, instance2);
        })();
      }
      var module = binary instanceof WebAssembly.Module ? binary : new WebAssembly.Module(binary);
      var instance = new WebAssembly.Instance(module, info);
      return postInstantiation(module, instance);
    }
    __name(loadModule, "loadModule");
    flags = {
      ...flags,
      rpath: {
        parentLibPath: libName,
        paths: metadata.runtimePaths
      }
    };
    if (flags.loadAsync) {
      return metadata.neededDynlibs.reduce((chain2, dynNeeded) => chain2.then(() => loadDynamicLibrary(dynNeeded, flags, localScope)), Promise.resolve()).then(loadModule);
    }
    metadata.neededDynlibs.forEach((needed) => loadDynamicLibrary(needed, flags, localScope));
    return loadModule();
  }, "loadWebAssemblyModule");
  var mergeLibSymbols = /* @__PURE__ */ __name((exports, libName2) => {
    for (var [sym, exp] of Object.entries(exports)) {
      const setImport = /* @__PURE__ */ __name((target) => {
        if (!isSymbolDefined(target)) {
          wasmImports[target] = exp;
        }
      }, "setImport");
      setImport(sym);
      const main_alias = "__main_argc_argv";
      if (sym == "main") {
        setImport(main_alias);
      }
      if (sym == main_alias) {
        setImport("main");
      }
    }
  }, "mergeLibSymbols");
  var asyncLoad = /* @__PURE__ */ __name(async (url3) => {
    var arrayBuffer = await readAsync(url3);
    return new Uint8Array(arrayBuffer);
  }, "asyncLoad");
  function loadDynamicLibrary(libName2, flags2 = {
    global: true,
    nodelete: true
  }, localScope2, handle2) {
    var dso = LDSO.loadedLibsByName[libName2];
    if (dso) {
      if (!flags2.global) {
        if (localScope2) {
          Object.assign(localScope2, dso.exports);
        }
      } else if (!dso.global) {
        dso.global = true;
        mergeLibSymbols(dso.exports, libName2);
      }
      if (flags2.nodelete && dso.refcount !== Infinity) {
        dso.refcount = Infinity;
      }
      dso.refcount++;
      if (handle2) {
        LDSO.loadedLibsByHandle[handle2] = dso;
      }
      return flags2.loadAsync ? Promise.resolve(true) : true;
    }
    dso = newDSO(libName2, handle2, "loading");
    dso.refcount = flags2.nodelete ? Infinity : 1;
    dso.global = flags2.global;
    function loadLibData() {
      if (handle2) {
        var data = LE_HEAP_LOAD_U32((handle2 + 28 >> 2) * 4);
        var dataSize = LE_HEAP_LOAD_U32((handle2 + 32 >> 2) * 4);
        if (data && dataSize) {
          var libData = HEAP8.slice(data, data + dataSize);
          return flags2.loadAsync ? Promise.resolve(libData) : libData;
        }
      }
      var libFile = locateFile(libName2);
      if (flags2.loadAsync) {
        return asyncLoad(libFile);
      }
      if (!readBinary) {
        throw new Error(`${libFile}: file not found, and synchronous loading of external files is not available`);
      }
      return readBinary(libFile);
    }
    __name(loadLibData, "loadLibData");
    function getExports() {
      if (flags2.loadAsync) {
        return loadLibData().then((libData) => loadWebAssemblyModule(libData, flags2, libName2, localScope2, handle2));
      }
      return loadWebAssemblyModule(loadLibData(), flags2, libName2, localScope2, handle2);
    }
    __name(getExports, "getExports");
    function moduleLoaded(exports) {
      if (dso.global) {
        mergeLibSymbols(exports, libName2);
      } else if (localScope2) {
        Object.assign(localScope2, exports);
      }
      dso.exports = exports;
    }
    __name(moduleLoaded, "moduleLoaded");
    if (flags2.loadAsync) {
      return getExports().then((exports) => {
        moduleLoaded(exports);
        return true;
      });
    }
    moduleLoaded(getExports());
    return true;
  }
  __name(loadDynamicLibrary, "loadDynamicLibrary");
  var reportUndefinedSymbols = /* @__PURE__ */ __name(() => {
    for (var [symName, entry] of Object.entries(GOT)) {
      if (entry.value == 0) {
        var value = resolveGlobalSymbol(symName, true).sym;
        if (!value && !entry.required) {
          continue;
        }
        if (typeof value == "function") {
          entry.value = addFunction(value, value.sig);
        } else if (typeof value == "number") {
          entry.value = value;
        } else {
          throw new Error(`bad export type for '${symName}': ${typeof value}`);
        }
      }
    }
  }, "reportUndefinedSymbols");
  var runDependencies = 0;
  var dependenciesFulfilled = null;
  var removeRunDependency = /* @__PURE__ */ __name((id) => {
    runDependencies--;
    Module["monitorRunDependencies"]?.(runDependencies);
    if (runDependencies == 0) {
      if (dependenciesFulfilled) {
        var callback = dependenciesFulfilled;
        dependenciesFulfilled = null;
        callback();
      }
    }
  }, "removeRunDependency");
  var addRunDependency = /* @__PURE__ */ __name((id) => {
    runDependencies++;
    Module["monitorRunDependencies"]?.(runDependencies);
  }, "addRunDependency");
  var loadDylibs = /* @__PURE__ */ __name(async () => {
    if (!dynamicLibraries.length) {
      reportUndefinedSymbols();
      return;
    }
    addRunDependency("loadDylibs");
    for (var lib of dynamicLibraries) {
      await loadDynamicLibrary(lib, {
        loadAsync: true,
        global: true,
        nodelete: true,
        allowUndefined: true
      });
    }
    reportUndefinedSymbols();
    removeRunDependency("loadDylibs");
  }, "loadDylibs");
  var noExitRuntime = true;
  function setValue(ptr, value, type = "i8") {
    if (type.endsWith("*")) type = "*";
    switch (type) {
      case "i1":
        HEAP8[ptr] = value;
        break;
      case "i8":
        HEAP8[ptr] = value;
        break;
      case "i16":
        LE_HEAP_STORE_I16((ptr >> 1) * 2, value);
        break;
      case "i32":
        LE_HEAP_STORE_I32((ptr >> 2) * 4, value);
        break;
      case "i64":
        LE_HEAP_STORE_I64((ptr >> 3) * 8, BigInt(value));
        break;
      case "float":
        LE_HEAP_STORE_F32((ptr >> 2) * 4, value);
        break;
      case "double":
        LE_HEAP_STORE_F64((ptr >> 3) * 8, value);
        break;
      case "*":
        LE_HEAP_STORE_U32((ptr >> 2) * 4, value);
        break;
      default:
        abort(`invalid type for setValue: ${type}`);
    }
  }
  __name(setValue, "setValue");
  var ___memory_base = new WebAssembly.Global({
    "value": "i32",
    "mutable": false
  }, 1024);
  var ___stack_high = 82240;
  var ___stack_low = 16704;
  var ___stack_pointer = new WebAssembly.Global({
    "value": "i32",
    "mutable": true
  }, 82240);
  var ___table_base = new WebAssembly.Global({
    "value": "i32",
    "mutable": false
  }, 1);
  var __abort_js = /* @__PURE__ */ __name(() => abort(""), "__abort_js");
  __abort_js.sig = "v";
  var getHeapMax = /* @__PURE__ */ __name(() => (
    // Stay one Wasm page short of 4GB: while e.g. Chrome is able to allocate
    // full 4GB Wasm memories, the size will wrap back to 0 bytes in Wasm side
    // for any code that deals with heap sizes, which would require special
    // casing all heap size related code to treat 0 specially.
    2147483648
  ), "getHeapMax");
  var growMemory = /* @__PURE__ */ __name((size) => {
    var oldHeapSize = wasmMemory.buffer.byteLength;
    var pages = (size - oldHeapSize + 65535) / 65536 | 0;
    try {
      wasmMemory.grow(pages);
      updateMemoryViews();
      return 1;
    } catch (e) {
    }
  }, "growMemory");
  var _emscripten_resize_heap = /* @__PURE__ */ __name((requestedSize) => {
    var oldSize = HEAPU8.length;
    requestedSize >>>= 0;
    var maxHeapSize = getHeapMax();
    if (requestedSize > maxHeapSize) {
      return false;
    }
    for (var cutDown = 1; cutDown <= 4; cutDown *= 2) {
      var overGrownHeapSize = oldSize * (1 + 0.2 / cutDown);
      overGrownHeapSize = Math.min(overGrownHeapSize, requestedSize + 100663296);
      var newSize = Math.min(maxHeapSize, alignMemory(Math.max(requestedSize, overGrownHeapSize), 65536));
      var replacement = growMemory(newSize);
      if (replacement) {
        return true;
      }
    }
    return false;
  }, "_emscripten_resize_heap");
  _emscripten_resize_heap.sig = "ip";
  var _fd_close = /* @__PURE__ */ __name((fd2) => 52, "_fd_close");
  _fd_close.sig = "ii";
  var INT53_MAX = 9007199254740992;
  var INT53_MIN = -9007199254740992;
  var bigintToI53Checked = /* @__PURE__ */ __name((num) => num < INT53_MIN || num > INT53_MAX ? NaN : Number(num), "bigintToI53Checked");
  function _fd_seek(fd2, offset, whence, newOffset) {
    offset = bigintToI53Checked(offset);
    return 70;
  }
  __name(_fd_seek, "_fd_seek");
  _fd_seek.sig = "iijip";
  var printCharBuffers = [null, [], []];
  var printChar = /* @__PURE__ */ __name((stream2, curr) => {
    var buffer = printCharBuffers[stream2];
    if (curr === 0 || curr === 10) {
      (stream2 === 1 ? out : err)(UTF8ArrayToString(buffer));
      buffer.length = 0;
    } else {
      buffer.push(curr);
    }
  }, "printChar");
  var _fd_write = /* @__PURE__ */ __name((fd2, iov, iovcnt, pnum) => {
    var num = 0;
    for (var i22 = 0; i22 < iovcnt; i22++) {
      var ptr = LE_HEAP_LOAD_U32((iov >> 2) * 4);
      var len = LE_HEAP_LOAD_U32((iov + 4 >> 2) * 4);
      iov += 8;
      for (var j = 0; j < len; j++) {
        printChar(fd2, HEAPU8[ptr + j]);
      }
      num += len;
    }
    LE_HEAP_STORE_U32((pnum >> 2) * 4, num);
    return 0;
  }, "_fd_write");
  _fd_write.sig = "iippp";
  function _tree_sitter_log_callback(isLexMessage, messageAddress) {
    if (Module.currentLogCallback) {
      const message2 = UTF8ToString(messageAddress);
      Module.currentLogCallback(message2, isLexMessage !== 0);
    }
  }
  __name(_tree_sitter_log_callback, "_tree_sitter_log_callback");
  function _tree_sitter_parse_callback(inputBufferAddress, index, row, column, lengthAddress) {
    const INPUT_BUFFER_SIZE = 10 * 1024;
    const string2 = Module.currentParseCallback(index, {
      row,
      column
    });
    if (typeof string2 === "string") {
      setValue(lengthAddress, string2.length, "i32");
      stringToUTF16(string2, inputBufferAddress, INPUT_BUFFER_SIZE);
    } else {
      setValue(lengthAddress, 0, "i32");
    }
  }
  __name(_tree_sitter_parse_callback, "_tree_sitter_parse_callback");
  function _tree_sitter_progress_callback(currentOffset, hasError) {
    if (Module.currentProgressCallback) {
      return Module.currentProgressCallback({
        currentOffset,
        hasError
      });
    }
    return false;
  }
  __name(_tree_sitter_progress_callback, "_tree_sitter_progress_callback");
  function _tree_sitter_query_progress_callback(currentOffset) {
    if (Module.currentQueryProgressCallback) {
      return Module.currentQueryProgressCallback({
        currentOffset
      });
    }
    return false;
  }
  __name(_tree_sitter_query_progress_callback, "_tree_sitter_query_progress_callback");
  var runtimeKeepaliveCounter = 0;
  var keepRuntimeAlive = /* @__PURE__ */ __name(() => noExitRuntime || runtimeKeepaliveCounter > 0, "keepRuntimeAlive");
  var _proc_exit = /* @__PURE__ */ __name((code2) => {
    EXITSTATUS = code2;
    if (!keepRuntimeAlive()) {
      Module["onExit"]?.(code2);
      ABORT = true;
    }
    quit_(code2, new ExitStatus(code2));
  }, "_proc_exit");
  _proc_exit.sig = "vi";
  var exitJS = /* @__PURE__ */ __name((status, implicit) => {
    EXITSTATUS = status;
    _proc_exit(status);
  }, "exitJS");
  var handleException = /* @__PURE__ */ __name((e) => {
    if (e instanceof ExitStatus || e == "unwind") {
      return EXITSTATUS;
    }
    quit_(1, e);
  }, "handleException");
  var lengthBytesUTF8 = /* @__PURE__ */ __name((str) => {
    var len = 0;
    for (var i22 = 0; i22 < str.length; ++i22) {
      var c = str.charCodeAt(i22);
      if (c <= 127) {
        len++;
      } else if (c <= 2047) {
        len += 2;
      } else if (c >= 55296 && c <= 57343) {
        len += 4;
        ++i22;
      } else {
        len += 3;
      }
    }
    return len;
  }, "lengthBytesUTF8");
  var stringToUTF8Array = /* @__PURE__ */ __name((str, heap, outIdx, maxBytesToWrite) => {
    if (!(maxBytesToWrite > 0)) return 0;
    var startIdx = outIdx;
    var endIdx = outIdx + maxBytesToWrite - 1;
    for (var i22 = 0; i22 < str.length; ++i22) {
      var u = str.codePointAt(i22);
      if (u <= 127) {
        if (outIdx >= endIdx) break;
        heap[outIdx++] = u;
      } else if (u <= 2047) {
        if (outIdx + 1 >= endIdx) break;
        heap[outIdx++] = 192 | u >> 6;
        heap[outIdx++] = 128 | u & 63;
      } else if (u <= 65535) {
        if (outIdx + 2 >= endIdx) break;
        heap[outIdx++] = 224 | u >> 12;
        heap[outIdx++] = 128 | u >> 6 & 63;
        heap[outIdx++] = 128 | u & 63;
      } else {
        if (outIdx + 3 >= endIdx) break;
        heap[outIdx++] = 240 | u >> 18;
        heap[outIdx++] = 128 | u >> 12 & 63;
        heap[outIdx++] = 128 | u >> 6 & 63;
        heap[outIdx++] = 128 | u & 63;
        i22++;
      }
    }
    heap[outIdx] = 0;
    return outIdx - startIdx;
  }, "stringToUTF8Array");
  var stringToUTF8 = /* @__PURE__ */ __name((str, outPtr, maxBytesToWrite) => stringToUTF8Array(str, HEAPU8, outPtr, maxBytesToWrite), "stringToUTF8");
  var stackAlloc = /* @__PURE__ */ __name((sz) => __emscripten_stack_alloc(sz), "stackAlloc");
  var stringToUTF8OnStack = /* @__PURE__ */ __name((str) => {
    var size = lengthBytesUTF8(str) + 1;
    var ret = stackAlloc(size);
    stringToUTF8(str, ret, size);
    return ret;
  }, "stringToUTF8OnStack");
  var AsciiToString = /* @__PURE__ */ __name((ptr) => {
    var str = "";
    while (1) {
      var ch = HEAPU8[ptr++];
      if (!ch) return str;
      str += String.fromCharCode(ch);
    }
  }, "AsciiToString");
  var stringToUTF16 = /* @__PURE__ */ __name((str, outPtr, maxBytesToWrite) => {
    maxBytesToWrite ??= 2147483647;
    if (maxBytesToWrite < 2) return 0;
    maxBytesToWrite -= 2;
    var startPtr = outPtr;
    var numCharsToWrite = maxBytesToWrite < str.length * 2 ? maxBytesToWrite / 2 : str.length;
    for (var i22 = 0; i22 < numCharsToWrite; ++i22) {
      var codeUnit = str.charCodeAt(i22);
      LE_HEAP_STORE_I16((outPtr >> 1) * 2, codeUnit);
      outPtr += 2;
    }
    LE_HEAP_STORE_I16((outPtr >> 1) * 2, 0);
    return outPtr - startPtr;
  }, "stringToUTF16");
  LE_ATOMICS_NATIVE_BYTE_ORDER = new Int8Array(new Int16Array([1]).buffer)[0] === 1 ? [
    /* little endian */
    ((x2) => x2),
    ((x2) => x2),
    void 0,
    ((x2) => x2)
  ] : [
    /* big endian */
    ((x2) => x2),
    ((x2) => ((x2 & 65280) << 8 | (x2 & 255) << 24) >> 16),
    void 0,
    ((x2) => x2 >> 24 & 255 | x2 >> 8 & 65280 | (x2 & 65280) << 8 | (x2 & 255) << 24)
  ];
  function LE_HEAP_UPDATE() {
    HEAPU16.unsigned = ((x2) => x2 & 65535);
    HEAPU32.unsigned = ((x2) => x2 >>> 0);
  }
  __name(LE_HEAP_UPDATE, "LE_HEAP_UPDATE");
  {
    initMemory();
    if (Module["noExitRuntime"]) noExitRuntime = Module["noExitRuntime"];
    if (Module["print"]) out = Module["print"];
    if (Module["printErr"]) err = Module["printErr"];
    if (Module["dynamicLibraries"]) dynamicLibraries = Module["dynamicLibraries"];
    if (Module["wasmBinary"]) wasmBinary = Module["wasmBinary"];
    if (Module["arguments"]) arguments_ = Module["arguments"];
    if (Module["thisProgram"]) thisProgram = Module["thisProgram"];
    if (Module["preInit"]) {
      if (typeof Module["preInit"] == "function") Module["preInit"] = [Module["preInit"]];
      while (Module["preInit"].length > 0) {
        Module["preInit"].shift()();
      }
    }
  }
  Module["setValue"] = setValue;
  Module["getValue"] = getValue;
  Module["UTF8ToString"] = UTF8ToString;
  Module["stringToUTF8"] = stringToUTF8;
  Module["lengthBytesUTF8"] = lengthBytesUTF8;
  Module["AsciiToString"] = AsciiToString;
  Module["stringToUTF16"] = stringToUTF16;
  Module["loadWebAssemblyModule"] = loadWebAssemblyModule;
  Module["LE_HEAP_STORE_I64"] = LE_HEAP_STORE_I64;
  var ASM_CONSTS = {};
  var _malloc, _calloc, _realloc, _free, _ts_range_edit, _memcmp, _ts_language_symbol_count, _ts_language_state_count, _ts_language_abi_version, _ts_language_name, _ts_language_field_count, _ts_language_next_state, _ts_language_symbol_name, _ts_language_symbol_for_name, _strncmp, _strlen, _ts_language_symbol_type, _ts_language_field_name_for_id, _ts_lookahead_iterator_new, _ts_lookahead_iterator_delete, _ts_lookahead_iterator_reset_state, _ts_lookahead_iterator_reset, _ts_lookahead_iterator_next, _ts_lookahead_iterator_current_symbol, _ts_point_edit, _ts_parser_delete, _ts_parser_reset, _ts_parser_set_language, _ts_parser_set_included_ranges, _ts_query_new, _ts_query_delete, _iswspace, _iswalnum, _ts_query_copy, _ts_query_pattern_count, _ts_query_capture_count, _ts_query_string_count, _ts_query_capture_name_for_id, _ts_query_capture_quantifier_for_id, _ts_query_string_value_for_id, _ts_query_predicates_for_pattern, _ts_query_start_byte_for_pattern, _ts_query_end_byte_for_pattern, _ts_query_is_pattern_rooted, _ts_query_is_pattern_non_local, _ts_query_is_pattern_guaranteed_at_step, _ts_query_disable_capture, _ts_query_disable_pattern, _ts_tree_copy, _ts_tree_delete, _ts_init, _ts_parser_new_wasm, _ts_parser_enable_logger_wasm, _ts_parser_parse_wasm, _ts_parser_included_ranges_wasm, _ts_language_type_is_named_wasm, _ts_language_type_is_visible_wasm, _ts_language_metadata_wasm, _ts_language_supertypes_wasm, _ts_language_subtypes_wasm, _ts_tree_root_node_wasm, _ts_tree_root_node_with_offset_wasm, _ts_tree_edit_wasm, _ts_tree_included_ranges_wasm, _ts_tree_get_changed_ranges_wasm, _ts_tree_cursor_new_wasm, _ts_tree_cursor_copy_wasm, _ts_tree_cursor_delete_wasm, _ts_tree_cursor_reset_wasm, _ts_tree_cursor_reset_to_wasm, _ts_tree_cursor_goto_first_child_wasm, _ts_tree_cursor_goto_last_child_wasm, _ts_tree_cursor_goto_first_child_for_index_wasm, _ts_tree_cursor_goto_first_child_for_position_wasm, _ts_tree_cursor_goto_next_sibling_wasm, _ts_tree_cursor_goto_previous_sibling_wasm, _ts_tree_cursor_goto_descendant_wasm, _ts_tree_cursor_goto_parent_wasm, _ts_tree_cursor_current_node_type_id_wasm, _ts_tree_cursor_current_node_state_id_wasm, _ts_tree_cursor_current_node_is_named_wasm, _ts_tree_cursor_current_node_is_missing_wasm, _ts_tree_cursor_current_node_id_wasm, _ts_tree_cursor_start_position_wasm, _ts_tree_cursor_end_position_wasm, _ts_tree_cursor_start_index_wasm, _ts_tree_cursor_end_index_wasm, _ts_tree_cursor_current_field_id_wasm, _ts_tree_cursor_current_depth_wasm, _ts_tree_cursor_current_descendant_index_wasm, _ts_tree_cursor_current_node_wasm, _ts_node_symbol_wasm, _ts_node_field_name_for_child_wasm, _ts_node_field_name_for_named_child_wasm, _ts_node_children_by_field_id_wasm, _ts_node_first_child_for_byte_wasm, _ts_node_first_named_child_for_byte_wasm, _ts_node_grammar_symbol_wasm, _ts_node_child_count_wasm, _ts_node_named_child_count_wasm, _ts_node_child_wasm, _ts_node_named_child_wasm, _ts_node_child_by_field_id_wasm, _ts_node_next_sibling_wasm, _ts_node_prev_sibling_wasm, _ts_node_next_named_sibling_wasm, _ts_node_prev_named_sibling_wasm, _ts_node_descendant_count_wasm, _ts_node_parent_wasm, _ts_node_child_with_descendant_wasm, _ts_node_descendant_for_index_wasm, _ts_node_named_descendant_for_index_wasm, _ts_node_descendant_for_position_wasm, _ts_node_named_descendant_for_position_wasm, _ts_node_start_point_wasm, _ts_node_end_point_wasm, _ts_node_start_index_wasm, _ts_node_end_index_wasm, _ts_node_to_string_wasm, _ts_node_children_wasm, _ts_node_named_children_wasm, _ts_node_descendants_of_type_wasm, _ts_node_is_named_wasm, _ts_node_has_changes_wasm, _ts_node_has_error_wasm, _ts_node_is_error_wasm, _ts_node_is_missing_wasm, _ts_node_is_extra_wasm, _ts_node_parse_state_wasm, _ts_node_next_parse_state_wasm, _ts_query_matches_wasm, _ts_query_captures_wasm, _memset, _memcpy, _memmove, _iswalpha, _iswblank, _iswdigit, _iswlower, _iswpunct, _iswupper, _iswxdigit, _memchr, _strcmp, _strncat, _strncpy, _towlower, _towupper, _setThrew, __emscripten_stack_restore, __emscripten_stack_alloc, _emscripten_stack_get_current, ___wasm_apply_data_relocs;
  function assignWasmExports(wasmExports2) {
    Module["_malloc"] = _malloc = wasmExports2["malloc"];
    Module["_calloc"] = _calloc = wasmExports2["calloc"];
    Module["_realloc"] = _realloc = wasmExports2["realloc"];
    Module["_free"] = _free = wasmExports2["free"];
    Module["_ts_range_edit"] = _ts_range_edit = wasmExports2["ts_range_edit"];
    Module["_memcmp"] = _memcmp = wasmExports2["memcmp"];
    Module["_ts_language_symbol_count"] = _ts_language_symbol_count = wasmExports2["ts_language_symbol_count"];
    Module["_ts_language_state_count"] = _ts_language_state_count = wasmExports2["ts_language_state_count"];
    Module["_ts_language_abi_version"] = _ts_language_abi_version = wasmExports2["ts_language_abi_version"];
    Module["_ts_language_name"] = _ts_language_name = wasmExports2["ts_language_name"];
    Module["_ts_language_field_count"] = _ts_language_field_count = wasmExports2["ts_language_field_count"];
    Module["_ts_language_next_state"] = _ts_language_next_state = wasmExports2["ts_language_next_state"];
    Module["_ts_language_symbol_name"] = _ts_language_symbol_name = wasmExports2["ts_language_symbol_name"];
    Module["_ts_language_symbol_for_name"] = _ts_language_symbol_for_name = wasmExports2["ts_language_symbol_for_name"];
    Module["_strncmp"] = _strncmp = wasmExports2["strncmp"];
    Module["_strlen"] = _strlen = wasmExports2["strlen"];
    Module["_ts_language_symbol_type"] = _ts_language_symbol_type = wasmExports2["ts_language_symbol_type"];
    Module["_ts_language_field_name_for_id"] = _ts_language_field_name_for_id = wasmExports2["ts_language_field_name_for_id"];
    Module["_ts_lookahead_iterator_new"] = _ts_lookahead_iterator_new = wasmExports2["ts_lookahead_iterator_new"];
    Module["_ts_lookahead_iterator_delete"] = _ts_lookahead_iterator_delete = wasmExports2["ts_lookahead_iterator_delete"];
    Module["_ts_lookahead_iterator_reset_state"] = _ts_lookahead_iterator_reset_state = wasmExports2["ts_lookahead_iterator_reset_state"];
    Module["_ts_lookahead_iterator_reset"] = _ts_lookahead_iterator_reset = wasmExports2["ts_lookahead_iterator_reset"];
    Module["_ts_lookahead_iterator_next"] = _ts_lookahead_iterator_next = wasmExports2["ts_lookahead_iterator_next"];
    Module["_ts_lookahead_iterator_current_symbol"] = _ts_lookahead_iterator_current_symbol = wasmExports2["ts_lookahead_iterator_current_symbol"];
    Module["_ts_point_edit"] = _ts_point_edit = wasmExports2["ts_point_edit"];
    Module["_ts_parser_delete"] = _ts_parser_delete = wasmExports2["ts_parser_delete"];
    Module["_ts_parser_reset"] = _ts_parser_reset = wasmExports2["ts_parser_reset"];
    Module["_ts_parser_set_language"] = _ts_parser_set_language = wasmExports2["ts_parser_set_language"];
    Module["_ts_parser_set_included_ranges"] = _ts_parser_set_included_ranges = wasmExports2["ts_parser_set_included_ranges"];
    Module["_ts_query_new"] = _ts_query_new = wasmExports2["ts_query_new"];
    Module["_ts_query_delete"] = _ts_query_delete = wasmExports2["ts_query_delete"];
    Module["_iswspace"] = _iswspace = wasmExports2["iswspace"];
    Module["_iswalnum"] = _iswalnum = wasmExports2["iswalnum"];
    Module["_ts_query_copy"] = _ts_query_copy = wasmExports2["ts_query_copy"];
    Module["_ts_query_pattern_count"] = _ts_query_pattern_count = wasmExports2["ts_query_pattern_count"];
    Module["_ts_query_capture_count"] = _ts_query_capture_count = wasmExports2["ts_query_capture_count"];
    Module["_ts_query_string_count"] = _ts_query_string_count = wasmExports2["ts_query_string_count"];
    Module["_ts_query_capture_name_for_id"] = _ts_query_capture_name_for_id = wasmExports2["ts_query_capture_name_for_id"];
    Module["_ts_query_capture_quantifier_for_id"] = _ts_query_capture_quantifier_for_id = wasmExports2["ts_query_capture_quantifier_for_id"];
    Module["_ts_query_string_value_for_id"] = _ts_query_string_value_for_id = wasmExports2["ts_query_string_value_for_id"];
    Module["_ts_query_predicates_for_pattern"] = _ts_query_predicates_for_pattern = wasmExports2["ts_query_predicates_for_pattern"];
    Module["_ts_query_start_byte_for_pattern"] = _ts_query_start_byte_for_pattern = wasmExports2["ts_query_start_byte_for_pattern"];
    Module["_ts_query_end_byte_for_pattern"] = _ts_query_end_byte_for_pattern = wasmExports2["ts_query_end_byte_for_pattern"];
    Module["_ts_query_is_pattern_rooted"] = _ts_query_is_pattern_rooted = wasmExports2["ts_query_is_pattern_rooted"];
    Module["_ts_query_is_pattern_non_local"] = _ts_query_is_pattern_non_local = wasmExports2["ts_query_is_pattern_non_local"];
    Module["_ts_query_is_pattern_guaranteed_at_step"] = _ts_query_is_pattern_guaranteed_at_step = wasmExports2["ts_query_is_pattern_guaranteed_at_step"];
    Module["_ts_query_disable_capture"] = _ts_query_disable_capture = wasmExports2["ts_query_disable_capture"];
    Module["_ts_query_disable_pattern"] = _ts_query_disable_pattern = wasmExports2["ts_query_disable_pattern"];
    Module["_ts_tree_copy"] = _ts_tree_copy = wasmExports2["ts_tree_copy"];
    Module["_ts_tree_delete"] = _ts_tree_delete = wasmExports2["ts_tree_delete"];
    Module["_ts_init"] = _ts_init = wasmExports2["ts_init"];
    Module["_ts_parser_new_wasm"] = _ts_parser_new_wasm = wasmExports2["ts_parser_new_wasm"];
    Module["_ts_parser_enable_logger_wasm"] = _ts_parser_enable_logger_wasm = wasmExports2["ts_parser_enable_logger_wasm"];
    Module["_ts_parser_parse_wasm"] = _ts_parser_parse_wasm = wasmExports2["ts_parser_parse_wasm"];
    Module["_ts_parser_included_ranges_wasm"] = _ts_parser_included_ranges_wasm = wasmExports2["ts_parser_included_ranges_wasm"];
    Module["_ts_language_type_is_named_wasm"] = _ts_language_type_is_named_wasm = wasmExports2["ts_language_type_is_named_wasm"];
    Module["_ts_language_type_is_visible_wasm"] = _ts_language_type_is_visible_wasm = wasmExports2["ts_language_type_is_visible_wasm"];
    Module["_ts_language_metadata_wasm"] = _ts_language_metadata_wasm = wasmExports2["ts_language_metadata_wasm"];
    Module["_ts_language_supertypes_wasm"] = _ts_language_supertypes_wasm = wasmExports2["ts_language_supertypes_wasm"];
    Module["_ts_language_subtypes_wasm"] = _ts_language_subtypes_wasm = wasmExports2["ts_language_subtypes_wasm"];
    Module["_ts_tree_root_node_wasm"] = _ts_tree_root_node_wasm = wasmExports2["ts_tree_root_node_wasm"];
    Module["_ts_tree_root_node_with_offset_wasm"] = _ts_tree_root_node_with_offset_wasm = wasmExports2["ts_tree_root_node_with_offset_wasm"];
    Module["_ts_tree_edit_wasm"] = _ts_tree_edit_wasm = wasmExports2["ts_tree_edit_wasm"];
    Module["_ts_tree_included_ranges_wasm"] = _ts_tree_included_ranges_wasm = wasmExports2["ts_tree_included_ranges_wasm"];
    Module["_ts_tree_get_changed_ranges_wasm"] = _ts_tree_get_changed_ranges_wasm = wasmExports2["ts_tree_get_changed_ranges_wasm"];
    Module["_ts_tree_cursor_new_wasm"] = _ts_tree_cursor_new_wasm = wasmExports2["ts_tree_cursor_new_wasm"];
    Module["_ts_tree_cursor_copy_wasm"] = _ts_tree_cursor_copy_wasm = wasmExports2["ts_tree_cursor_copy_wasm"];
    Module["_ts_tree_cursor_delete_wasm"] = _ts_tree_cursor_delete_wasm = wasmExports2["ts_tree_cursor_delete_wasm"];
    Module["_ts_tree_cursor_reset_wasm"] = _ts_tree_cursor_reset_wasm = wasmExports2["ts_tree_cursor_reset_wasm"];
    Module["_ts_tree_cursor_reset_to_wasm"] = _ts_tree_cursor_reset_to_wasm = wasmExports2["ts_tree_cursor_reset_to_wasm"];
    Module["_ts_tree_cursor_goto_first_child_wasm"] = _ts_tree_cursor_goto_first_child_wasm = wasmExports2["ts_tree_cursor_goto_first_child_wasm"];
    Module["_ts_tree_cursor_goto_last_child_wasm"] = _ts_tree_cursor_goto_last_child_wasm = wasmExports2["ts_tree_cursor_goto_last_child_wasm"];
    Module["_ts_tree_cursor_goto_first_child_for_index_wasm"] = _ts_tree_cursor_goto_first_child_for_index_wasm = wasmExports2["ts_tree_cursor_goto_first_child_for_index_wasm"];
    Module["_ts_tree_cursor_goto_first_child_for_position_wasm"] = _ts_tree_cursor_goto_first_child_for_position_wasm = wasmExports2["ts_tree_cursor_goto_first_child_for_position_wasm"];
    Module["_ts_tree_cursor_goto_next_sibling_wasm"] = _ts_tree_cursor_goto_next_sibling_wasm = wasmExports2["ts_tree_cursor_goto_next_sibling_wasm"];
    Module["_ts_tree_cursor_goto_previous_sibling_wasm"] = _ts_tree_cursor_goto_previous_sibling_wasm = wasmExports2["ts_tree_cursor_goto_previous_sibling_wasm"];
    Module["_ts_tree_cursor_goto_descendant_wasm"] = _ts_tree_cursor_goto_descendant_wasm = wasmExports2["ts_tree_cursor_goto_descendant_wasm"];
    Module["_ts_tree_cursor_goto_parent_wasm"] = _ts_tree_cursor_goto_parent_wasm = wasmExports2["ts_tree_cursor_goto_parent_wasm"];
    Module["_ts_tree_cursor_current_node_type_id_wasm"] = _ts_tree_cursor_current_node_type_id_wasm = wasmExports2["ts_tree_cursor_current_node_type_id_wasm"];
    Module["_ts_tree_cursor_current_node_state_id_wasm"] = _ts_tree_cursor_current_node_state_id_wasm = wasmExports2["ts_tree_cursor_current_node_state_id_wasm"];
    Module["_ts_tree_cursor_current_node_is_named_wasm"] = _ts_tree_cursor_current_node_is_named_wasm = wasmExports2["ts_tree_cursor_current_node_is_named_wasm"];
    Module["_ts_tree_cursor_current_node_is_missing_wasm"] = _ts_tree_cursor_current_node_is_missing_wasm = wasmExports2["ts_tree_cursor_current_node_is_missing_wasm"];
    Module["_ts_tree_cursor_current_node_id_wasm"] = _ts_tree_cursor_current_node_id_wasm = wasmExports2["ts_tree_cursor_current_node_id_wasm"];
    Module["_ts_tree_cursor_start_position_wasm"] = _ts_tree_cursor_start_position_wasm = wasmExports2["ts_tree_cursor_start_position_wasm"];
    Module["_ts_tree_cursor_end_position_wasm"] = _ts_tree_cursor_end_position_wasm = wasmExports2["ts_tree_cursor_end_position_wasm"];
    Module["_ts_tree_cursor_start_index_wasm"] = _ts_tree_cursor_start_index_wasm = wasmExports2["ts_tree_cursor_start_index_wasm"];
    Module["_ts_tree_cursor_end_index_wasm"] = _ts_tree_cursor_end_index_wasm = wasmExports2["ts_tree_cursor_end_index_wasm"];
    Module["_ts_tree_cursor_current_field_id_wasm"] = _ts_tree_cursor_current_field_id_wasm = wasmExports2["ts_tree_cursor_current_field_id_wasm"];
    Module["_ts_tree_cursor_current_depth_wasm"] = _ts_tree_cursor_current_depth_wasm = wasmExports2["ts_tree_cursor_current_depth_wasm"];
    Module["_ts_tree_cursor_current_descendant_index_wasm"] = _ts_tree_cursor_current_descendant_index_wasm = wasmExports2["ts_tree_cursor_current_descendant_index_wasm"];
    Module["_ts_tree_cursor_current_node_wasm"] = _ts_tree_cursor_current_node_wasm = wasmExports2["ts_tree_cursor_current_node_wasm"];
    Module["_ts_node_symbol_wasm"] = _ts_node_symbol_wasm = wasmExports2["ts_node_symbol_wasm"];
    Module["_ts_node_field_name_for_child_wasm"] = _ts_node_field_name_for_child_wasm = wasmExports2["ts_node_field_name_for_child_wasm"];
    Module["_ts_node_field_name_for_named_child_wasm"] = _ts_node_field_name_for_named_child_wasm = wasmExports2["ts_node_field_name_for_named_child_wasm"];
    Module["_ts_node_children_by_field_id_wasm"] = _ts_node_children_by_field_id_wasm = wasmExports2["ts_node_children_by_field_id_wasm"];
    Module["_ts_node_first_child_for_byte_wasm"] = _ts_node_first_child_for_byte_wasm = wasmExports2["ts_node_first_child_for_byte_wasm"];
    Module["_ts_node_first_named_child_for_byte_wasm"] = _ts_node_first_named_child_for_byte_wasm = wasmExports2["ts_node_first_named_child_for_byte_wasm"];
    Module["_ts_node_grammar_symbol_wasm"] = _ts_node_grammar_symbol_wasm = wasmExports2["ts_node_grammar_symbol_wasm"];
    Module["_ts_node_child_count_wasm"] = _ts_node_child_count_wasm = wasmExports2["ts_node_child_count_wasm"];
    Module["_ts_node_named_child_count_wasm"] = _ts_node_named_child_count_wasm = wasmExports2["ts_node_named_child_count_wasm"];
    Module["_ts_node_child_wasm"] = _ts_node_child_wasm = wasmExports2["ts_node_child_wasm"];
    Module["_ts_node_named_child_wasm"] = _ts_node_named_child_wasm = wasmExports2["ts_node_named_child_wasm"];
    Module["_ts_node_child_by_field_id_wasm"] = _ts_node_child_by_field_id_wasm = wasmExports2["ts_node_child_by_field_id_wasm"];
    Module["_ts_node_next_sibling_wasm"] = _ts_node_next_sibling_wasm = wasmExports2["ts_node_next_sibling_wasm"];
    Module["_ts_node_prev_sibling_wasm"] = _ts_node_prev_sibling_wasm = wasmExports2["ts_node_prev_sibling_wasm"];
    Module["_ts_node_next_named_sibling_wasm"] = _ts_node_next_named_sibling_wasm = wasmExports2["ts_node_next_named_sibling_wasm"];
    Module["_ts_node_prev_named_sibling_wasm"] = _ts_node_prev_named_sibling_wasm = wasmExports2["ts_node_prev_named_sibling_wasm"];
    Module["_ts_node_descendant_count_wasm"] = _ts_node_descendant_count_wasm = wasmExports2["ts_node_descendant_count_wasm"];
    Module["_ts_node_parent_wasm"] = _ts_node_parent_wasm = wasmExports2["ts_node_parent_wasm"];
    Module["_ts_node_child_with_descendant_wasm"] = _ts_node_child_with_descendant_wasm = wasmExports2["ts_node_child_with_descendant_wasm"];
    Module["_ts_node_descendant_for_index_wasm"] = _ts_node_descendant_for_index_wasm = wasmExports2["ts_node_descendant_for_index_wasm"];
    Module["_ts_node_named_descendant_for_index_wasm"] = _ts_node_named_descendant_for_index_wasm = wasmExports2["ts_node_named_descendant_for_index_wasm"];
    Module["_ts_node_descendant_for_position_wasm"] = _ts_node_descendant_for_position_wasm = wasmExports2["ts_node_descendant_for_position_wasm"];
    Module["_ts_node_named_descendant_for_position_wasm"] = _ts_node_named_descendant_for_position_wasm = wasmExports2["ts_node_named_descendant_for_position_wasm"];
    Module["_ts_node_start_point_wasm"] = _ts_node_start_point_wasm = wasmExports2["ts_node_start_point_wasm"];
    Module["_ts_node_end_point_wasm"] = _ts_node_end_point_wasm = wasmExports2["ts_node_end_point_wasm"];
    Module["_ts_node_start_index_wasm"] = _ts_node_start_index_wasm = wasmExports2["ts_node_start_index_wasm"];
    Module["_ts_node_end_index_wasm"] = _ts_node_end_index_wasm = wasmExports2["ts_node_end_index_wasm"];
    Module["_ts_node_to_string_wasm"] = _ts_node_to_string_wasm = wasmExports2["ts_node_to_string_wasm"];
    Module["_ts_node_children_wasm"] = _ts_node_children_wasm = wasmExports2["ts_node_children_wasm"];
    Module["_ts_node_named_children_wasm"] = _ts_node_named_children_wasm = wasmExports2["ts_node_named_children_wasm"];
    Module["_ts_node_descendants_of_type_wasm"] = _ts_node_descendants_of_type_wasm = wasmExports2["ts_node_descendants_of_type_wasm"];
    Module["_ts_node_is_named_wasm"] = _ts_node_is_named_wasm = wasmExports2["ts_node_is_named_wasm"];
    Module["_ts_node_has_changes_wasm"] = _ts_node_has_changes_wasm = wasmExports2["ts_node_has_changes_wasm"];
    Module["_ts_node_has_error_wasm"] = _ts_node_has_error_wasm = wasmExports2["ts_node_has_error_wasm"];
    Module["_ts_node_is_error_wasm"] = _ts_node_is_error_wasm = wasmExports2["ts_node_is_error_wasm"];
    Module["_ts_node_is_missing_wasm"] = _ts_node_is_missing_wasm = wasmExports2["ts_node_is_missing_wasm"];
    Module["_ts_node_is_extra_wasm"] = _ts_node_is_extra_wasm = wasmExports2["ts_node_is_extra_wasm"];
    Module["_ts_node_parse_state_wasm"] = _ts_node_parse_state_wasm = wasmExports2["ts_node_parse_state_wasm"];
    Module["_ts_node_next_parse_state_wasm"] = _ts_node_next_parse_state_wasm = wasmExports2["ts_node_next_parse_state_wasm"];
    Module["_ts_query_matches_wasm"] = _ts_query_matches_wasm = wasmExports2["ts_query_matches_wasm"];
    Module["_ts_query_captures_wasm"] = _ts_query_captures_wasm = wasmExports2["ts_query_captures_wasm"];
    Module["_memset"] = _memset = wasmExports2["memset"];
    Module["_memcpy"] = _memcpy = wasmExports2["memcpy"];
    Module["_memmove"] = _memmove = wasmExports2["memmove"];
    Module["_iswalpha"] = _iswalpha = wasmExports2["iswalpha"];
    Module["_iswblank"] = _iswblank = wasmExports2["iswblank"];
    Module["_iswdigit"] = _iswdigit = wasmExports2["iswdigit"];
    Module["_iswlower"] = _iswlower = wasmExports2["iswlower"];
    Module["_iswpunct"] = _iswpunct = wasmExports2["iswpunct"];
    Module["_iswupper"] = _iswupper = wasmExports2["iswupper"];
    Module["_iswxdigit"] = _iswxdigit = wasmExports2["iswxdigit"];
    Module["_memchr"] = _memchr = wasmExports2["memchr"];
    Module["_strcmp"] = _strcmp = wasmExports2["strcmp"];
    Module["_strncat"] = _strncat = wasmExports2["strncat"];
    Module["_strncpy"] = _strncpy = wasmExports2["strncpy"];
    Module["_towlower"] = _towlower = wasmExports2["towlower"];
    Module["_towupper"] = _towupper = wasmExports2["towupper"];
    _setThrew = wasmExports2["setThrew"];
    __emscripten_stack_restore = wasmExports2["_emscripten_stack_restore"];
    __emscripten_stack_alloc = wasmExports2["_emscripten_stack_alloc"];
    _emscripten_stack_get_current = wasmExports2["emscripten_stack_get_current"];
    ___wasm_apply_data_relocs = wasmExports2["__wasm_apply_data_relocs"];
  }
  __name(assignWasmExports, "assignWasmExports");
  var wasmImports = {
    /** @export */
    __heap_base: ___heap_base,
    /** @export */
    __indirect_function_table: wasmTable,
    /** @export */
    __memory_base: ___memory_base,
    /** @export */
    __stack_high: ___stack_high,
    /** @export */
    __stack_low: ___stack_low,
    /** @export */
    __stack_pointer: ___stack_pointer,
    /** @export */
    __table_base: ___table_base,
    /** @export */
    _abort_js: __abort_js,
    /** @export */
    emscripten_resize_heap: _emscripten_resize_heap,
    /** @export */
    fd_close: _fd_close,
    /** @export */
    fd_seek: _fd_seek,
    /** @export */
    fd_write: _fd_write,
    /** @export */
    memory: wasmMemory,
    /** @export */
    tree_sitter_log_callback: _tree_sitter_log_callback,
    /** @export */
    tree_sitter_parse_callback: _tree_sitter_parse_callback,
    /** @export */
    tree_sitter_progress_callback: _tree_sitter_progress_callback,
    /** @export */
    tree_sitter_query_progress_callback: _tree_sitter_query_progress_callback
  };
  function callMain(args2 = []) {
    var entryFunction = resolveGlobalSymbol("main").sym;
    if (!entryFunction) return;
    args2.unshift(thisProgram);
    var argc = args2.length;
    var argv = stackAlloc((argc + 1) * 4);
    var argv_ptr = argv;
    args2.forEach((arg) => {
      LE_HEAP_STORE_U32((argv_ptr >> 2) * 4, stringToUTF8OnStack(arg));
      argv_ptr += 4;
    });
    LE_HEAP_STORE_U32((argv_ptr >> 2) * 4, 0);
    try {
      var ret = entryFunction(argc, argv);
      exitJS(
        ret,
        /* implicit = */
        true
      );
      return ret;
    } catch (e) {
      return handleException(e);
    }
  }
  __name(callMain, "callMain");
  function run(args2 = arguments_) {
    if (runDependencies > 0) {
      dependenciesFulfilled = run;
      return;
    }
    preRun();
    if (runDependencies > 0) {
      dependenciesFulfilled = run;
      return;
    }
    function doRun() {
      Module["calledRun"] = true;
      if (ABORT) return;
      initRuntime();
      preMain();
      readyPromiseResolve?.(Module);
      Module["onRuntimeInitialized"]?.();
      var noInitialRun = Module["noInitialRun"] || false;
      if (!noInitialRun) callMain(args2);
      postRun();
    }
    __name(doRun, "doRun");
    if (Module["setStatus"]) {
      Module["setStatus"]("Running...");
      setTimeout(() => {
        setTimeout(() => Module["setStatus"](""), 1);
        doRun();
      }, 1);
    } else {
      doRun();
    }
  }
  __name(run, "run");
  var wasmExports;
  wasmExports = await createWasm();
  run();
  if (runtimeInitialized) {
    moduleRtn = Module;
  } else {
    moduleRtn = new Promise((resolve9, reject) => {
      readyPromiseResolve = resolve9;
      readyPromiseReject = reject;
    });
  }
  return moduleRtn;
}
__name(Module2, "Module");
var web_tree_sitter_default = Module2;
var Module3 = null;
async function initializeBinding(moduleOptions) {
  return Module3 ??= await web_tree_sitter_default(moduleOptions);
}
__name(initializeBinding, "initializeBinding");
function checkModule() {
  return !!Module3;
}
__name(checkModule, "checkModule");
var TRANSFER_BUFFER;
var LANGUAGE_VERSION;
var MIN_COMPATIBLE_VERSION;
var finalizer4 = newFinalizer((addresses) => {
  C._ts_parser_delete(addresses[0]);
  C._free(addresses[1]);
});
var Parser = class {
  static {
    __name(this, "Parser");
  }
  /** @internal */
  [0] = 0;
  // Internal handle for Wasm
  /** @internal */
  [1] = 0;
  // Internal handle for Wasm
  /** @internal */
  logCallback = null;
  /** The parser's current language. */
  language = null;
  /**
   * This must always be called before creating a Parser.
   *
   * You can optionally pass in options to configure the Wasm module, the most common
   * one being `locateFile` to help the module find the `.wasm` file.
   */
  static async init(moduleOptions) {
    setModule(await initializeBinding(moduleOptions));
    TRANSFER_BUFFER = C._ts_init();
    LANGUAGE_VERSION = C.getValue(TRANSFER_BUFFER, "i32");
    MIN_COMPATIBLE_VERSION = C.getValue(TRANSFER_BUFFER + SIZE_OF_INT, "i32");
  }
  /**
   * Create a new parser.
   */
  constructor() {
    this.initialize();
    finalizer4?.register(this, [this[0], this[1]], this);
  }
  /** @internal */
  initialize() {
    if (!checkModule()) {
      throw new Error("cannot construct a Parser before calling `init()`");
    }
    C._ts_parser_new_wasm();
    this[0] = C.getValue(TRANSFER_BUFFER, "i32");
    this[1] = C.getValue(TRANSFER_BUFFER + SIZE_OF_INT, "i32");
  }
  /** Delete the parser, freeing its resources. */
  delete() {
    finalizer4?.unregister(this);
    C._ts_parser_delete(this[0]);
    C._free(this[1]);
    this[0] = 0;
    this[1] = 0;
  }
  /**
   * Set the language that the parser should use for parsing.
   *
   * If the language was not successfully assigned, an error will be thrown.
   * This happens if the language was generated with an incompatible
   * version of the Tree-sitter CLI. Check the language's version using
   * {@link Language#version} and compare it to this library's
   * {@link LANGUAGE_VERSION} and {@link MIN_COMPATIBLE_VERSION} constants.
   */
  setLanguage(language) {
    let address;
    if (!language) {
      address = 0;
      this.language = null;
    } else if (language.constructor === Language) {
      address = language[0];
      const version = C._ts_language_abi_version(address);
      if (version < MIN_COMPATIBLE_VERSION || LANGUAGE_VERSION < version) {
        throw new Error(
          `Incompatible language version ${version}. Compatibility range ${MIN_COMPATIBLE_VERSION} through ${LANGUAGE_VERSION}.`
        );
      }
      this.language = language;
    } else {
      throw new Error("Argument must be a Language");
    }
    C._ts_parser_set_language(this[0], address);
    return this;
  }
  /**
   * Parse a slice of UTF8 text.
   *
   * @param {string | ParseCallback} callback - The UTF8-encoded text to parse or a callback function.
   *
   * @param {Tree | null} [oldTree] - A previous syntax tree parsed from the same document. If the text of the
   *   document has changed since `oldTree` was created, then you must edit `oldTree` to match
   *   the new text using {@link Tree#edit}.
   *
   * @param {ParseOptions} [options] - Options for parsing the text.
   *  This can be used to set the included ranges, or a progress callback.
   *
   * @returns {Tree | null} A {@link Tree} if parsing succeeded, or `null` if:
   *  - The parser has not yet had a language assigned with {@link Parser#setLanguage}.
   *  - The progress callback returned true.
   */
  parse(callback, oldTree, options) {
    if (typeof callback === "string") {
      C.currentParseCallback = (index) => callback.slice(index);
    } else if (typeof callback === "function") {
      C.currentParseCallback = callback;
    } else {
      throw new Error("Argument must be a string or a function");
    }
    if (options?.progressCallback) {
      C.currentProgressCallback = options.progressCallback;
    } else {
      C.currentProgressCallback = null;
    }
    if (this.logCallback) {
      C.currentLogCallback = this.logCallback;
      C._ts_parser_enable_logger_wasm(this[0], 1);
    } else {
      C.currentLogCallback = null;
      C._ts_parser_enable_logger_wasm(this[0], 0);
    }
    let rangeCount = 0;
    let rangeAddress = 0;
    if (options?.includedRanges) {
      rangeCount = options.includedRanges.length;
      rangeAddress = C._calloc(rangeCount, SIZE_OF_RANGE);
      let address = rangeAddress;
      for (let i22 = 0; i22 < rangeCount; i22++) {
        marshalRange(address, options.includedRanges[i22]);
        address += SIZE_OF_RANGE;
      }
    }
    const treeAddress = C._ts_parser_parse_wasm(
      this[0],
      this[1],
      oldTree ? oldTree[0] : 0,
      rangeAddress,
      rangeCount
    );
    if (!treeAddress) {
      C.currentParseCallback = null;
      C.currentLogCallback = null;
      C.currentProgressCallback = null;
      return null;
    }
    if (!this.language) {
      throw new Error("Parser must have a language to parse");
    }
    const result = new Tree(INTERNAL, treeAddress, this.language, C.currentParseCallback);
    C.currentParseCallback = null;
    C.currentLogCallback = null;
    C.currentProgressCallback = null;
    return result;
  }
  /**
   * Instruct the parser to start the next parse from the beginning.
   *
   * If the parser previously failed because of a callback, 
   * then by default, it will resume where it left off on the
   * next call to {@link Parser#parse} or other parsing functions.
   * If you don't want to resume, and instead intend to use this parser to
   * parse some other document, you must call `reset` first.
   */
  reset() {
    C._ts_parser_reset(this[0]);
  }
  /** Get the ranges of text that the parser will include when parsing. */
  getIncludedRanges() {
    C._ts_parser_included_ranges_wasm(this[0]);
    const count2 = C.getValue(TRANSFER_BUFFER, "i32");
    const buffer = C.getValue(TRANSFER_BUFFER + SIZE_OF_INT, "i32");
    const result = new Array(count2);
    if (count2 > 0) {
      let address = buffer;
      for (let i22 = 0; i22 < count2; i22++) {
        result[i22] = unmarshalRange(address);
        address += SIZE_OF_RANGE;
      }
      C._free(buffer);
    }
    return result;
  }
  /** Set the logging callback that a parser should use during parsing. */
  setLogger(callback) {
    if (!callback) {
      this.logCallback = null;
    } else if (typeof callback !== "function") {
      throw new Error("Logger callback must be a function");
    } else {
      this.logCallback = callback;
    }
    return this;
  }
  /** Get the parser's current logger. */
  getLogger() {
    return this.logCallback;
  }
};
var PREDICATE_STEP_TYPE_CAPTURE = 1;
var PREDICATE_STEP_TYPE_STRING = 2;
var QUERY_WORD_REGEX = /[\w-]+/g;
var CaptureQuantifier = {
  Zero: 0,
  ZeroOrOne: 1,
  ZeroOrMore: 2,
  One: 3,
  OneOrMore: 4
};
var isCaptureStep = /* @__PURE__ */ __name((step) => step.type === "capture", "isCaptureStep");
var isStringStep = /* @__PURE__ */ __name((step) => step.type === "string", "isStringStep");
var QueryErrorKind = {
  Syntax: 1,
  NodeName: 2,
  FieldName: 3,
  CaptureName: 4,
  PatternStructure: 5
};
var QueryError = class _QueryError extends Error {
  constructor(kind, info22, index, length) {
    super(_QueryError.formatMessage(kind, info22));
    this.kind = kind;
    this.info = info22;
    this.index = index;
    this.length = length;
    this.name = "QueryError";
  }
  kind;
  info;
  index;
  length;
  static {
    __name(this, "QueryError");
  }
  /** Formats an error message based on the error kind and info */
  static formatMessage(kind, info22) {
    switch (kind) {
      case QueryErrorKind.NodeName:
        return `Bad node name '${info22.word}'`;
      case QueryErrorKind.FieldName:
        return `Bad field name '${info22.word}'`;
      case QueryErrorKind.CaptureName:
        return `Bad capture name @${info22.word}`;
      case QueryErrorKind.PatternStructure:
        return `Bad pattern structure at offset ${info22.suffix}`;
      case QueryErrorKind.Syntax:
        return `Bad syntax at offset ${info22.suffix}`;
    }
  }
};
function parseAnyPredicate(steps2, index, operator, textPredicates) {
  if (steps2.length !== 3) {
    throw new Error(
      `Wrong number of arguments to \`#${operator}\` predicate. Expected 2, got ${steps2.length - 1}`
    );
  }
  if (!isCaptureStep(steps2[1])) {
    throw new Error(
      `First argument of \`#${operator}\` predicate must be a capture. Got "${steps2[1].value}"`
    );
  }
  const isPositive = operator === "eq?" || operator === "any-eq?";
  const matchAll = !operator.startsWith("any-");
  if (isCaptureStep(steps2[2])) {
    const captureName1 = steps2[1].name;
    const captureName2 = steps2[2].name;
    textPredicates[index].push((captures) => {
      const nodes1 = [];
      const nodes2 = [];
      for (const c of captures) {
        if (c.name === captureName1) nodes1.push(c.node);
        if (c.name === captureName2) nodes2.push(c.node);
      }
      const compare = /* @__PURE__ */ __name((n1, n2, positive) => {
        return positive ? n1.text === n2.text : n1.text !== n2.text;
      }, "compare");
      return matchAll ? nodes1.every((n1) => nodes2.some((n2) => compare(n1, n2, isPositive))) : nodes1.some((n1) => nodes2.some((n2) => compare(n1, n2, isPositive)));
    });
  } else {
    const captureName = steps2[1].name;
    const stringValue = steps2[2].value;
    const matches3 = /* @__PURE__ */ __name((n) => n.text === stringValue, "matches");
    const doesNotMatch = /* @__PURE__ */ __name((n) => n.text !== stringValue, "doesNotMatch");
    textPredicates[index].push((captures) => {
      const nodes = [];
      for (const c of captures) {
        if (c.name === captureName) nodes.push(c.node);
      }
      const test = isPositive ? matches3 : doesNotMatch;
      return matchAll ? nodes.every(test) : nodes.some(test);
    });
  }
}
__name(parseAnyPredicate, "parseAnyPredicate");
function parseMatchPredicate(steps2, index, operator, textPredicates) {
  if (steps2.length !== 3) {
    throw new Error(
      `Wrong number of arguments to \`#${operator}\` predicate. Expected 2, got ${steps2.length - 1}.`
    );
  }
  if (steps2[1].type !== "capture") {
    throw new Error(
      `First argument of \`#${operator}\` predicate must be a capture. Got "${steps2[1].value}".`
    );
  }
  if (steps2[2].type !== "string") {
    throw new Error(
      `Second argument of \`#${operator}\` predicate must be a string. Got @${steps2[2].name}.`
    );
  }
  const isPositive = operator === "match?" || operator === "any-match?";
  const matchAll = !operator.startsWith("any-");
  const captureName = steps2[1].name;
  const regex2 = new RegExp(steps2[2].value);
  textPredicates[index].push((captures) => {
    const nodes = [];
    for (const c of captures) {
      if (c.name === captureName) nodes.push(c.node.text);
    }
    const test = /* @__PURE__ */ __name((text2, positive) => {
      return positive ? regex2.test(text2) : !regex2.test(text2);
    }, "test");
    if (nodes.length === 0) return !isPositive;
    return matchAll ? nodes.every((text2) => test(text2, isPositive)) : nodes.some((text2) => test(text2, isPositive));
  });
}
__name(parseMatchPredicate, "parseMatchPredicate");
function parseAnyOfPredicate(steps2, index, operator, textPredicates) {
  if (steps2.length < 2) {
    throw new Error(
      `Wrong number of arguments to \`#${operator}\` predicate. Expected at least 1. Got ${steps2.length - 1}.`
    );
  }
  if (steps2[1].type !== "capture") {
    throw new Error(
      `First argument of \`#${operator}\` predicate must be a capture. Got "${steps2[1].value}".`
    );
  }
  const isPositive = operator === "any-of?";
  const captureName = steps2[1].name;
  const stringSteps = steps2.slice(2);
  if (!stringSteps.every(isStringStep)) {
    throw new Error(
      `Arguments to \`#${operator}\` predicate must be strings.".`
    );
  }
  const values = stringSteps.map((s) => s.value);
  textPredicates[index].push((captures) => {
    const nodes = [];
    for (const c of captures) {
      if (c.name === captureName) nodes.push(c.node.text);
    }
    if (nodes.length === 0) return !isPositive;
    return nodes.every((text2) => values.includes(text2)) === isPositive;
  });
}
__name(parseAnyOfPredicate, "parseAnyOfPredicate");
function parseIsPredicate(steps2, index, operator, assertedProperties, refutedProperties) {
  if (steps2.length < 2 || steps2.length > 3) {
    throw new Error(
      `Wrong number of arguments to \`#${operator}\` predicate. Expected 1 or 2. Got ${steps2.length - 1}.`
    );
  }
  if (!steps2.every(isStringStep)) {
    throw new Error(
      `Arguments to \`#${operator}\` predicate must be strings.".`
    );
  }
  const properties = operator === "is?" ? assertedProperties : refutedProperties;
  if (!properties[index]) properties[index] = {};
  properties[index][steps2[1].value] = steps2[2]?.value ?? null;
}
__name(parseIsPredicate, "parseIsPredicate");
function parseSetDirective(steps2, index, setProperties) {
  if (steps2.length < 2 || steps2.length > 3) {
    throw new Error(`Wrong number of arguments to \`#set!\` predicate. Expected 1 or 2. Got ${steps2.length - 1}.`);
  }
  if (!steps2.every(isStringStep)) {
    throw new Error(`Arguments to \`#set!\` predicate must be strings.".`);
  }
  if (!setProperties[index]) setProperties[index] = {};
  setProperties[index][steps2[1].value] = steps2[2]?.value ?? null;
}
__name(parseSetDirective, "parseSetDirective");
function parsePattern(index, stepType, stepValueId, captureNames, stringValues, steps2, textPredicates, predicates, setProperties, assertedProperties, refutedProperties) {
  if (stepType === PREDICATE_STEP_TYPE_CAPTURE) {
    const name2 = captureNames[stepValueId];
    steps2.push({ type: "capture", name: name2 });
  } else if (stepType === PREDICATE_STEP_TYPE_STRING) {
    steps2.push({ type: "string", value: stringValues[stepValueId] });
  } else if (steps2.length > 0) {
    if (steps2[0].type !== "string") {
      throw new Error("Predicates must begin with a literal value");
    }
    const operator = steps2[0].value;
    switch (operator) {
      case "any-not-eq?":
      case "not-eq?":
      case "any-eq?":
      case "eq?":
        parseAnyPredicate(steps2, index, operator, textPredicates);
        break;
      case "any-not-match?":
      case "not-match?":
      case "any-match?":
      case "match?":
        parseMatchPredicate(steps2, index, operator, textPredicates);
        break;
      case "not-any-of?":
      case "any-of?":
        parseAnyOfPredicate(steps2, index, operator, textPredicates);
        break;
      case "is?":
      case "is-not?":
        parseIsPredicate(steps2, index, operator, assertedProperties, refutedProperties);
        break;
      case "set!":
        parseSetDirective(steps2, index, setProperties);
        break;
      default:
        predicates[index].push({ operator, operands: steps2.slice(1) });
    }
    steps2.length = 0;
  }
}
__name(parsePattern, "parsePattern");
function indexForByteOffset(source, byteOffset) {
  return new TextEncoder().encodeInto(source, new Uint8Array(byteOffset)).read;
}
__name(indexForByteOffset, "indexForByteOffset");
var finalizer5 = newFinalizer((address) => {
  C._ts_query_delete(address);
});
var Query = class {
  static {
    __name(this, "Query");
  }
  /** @internal */
  [0] = 0;
  // Internal handle for Wasm
  /** @internal */
  exceededMatchLimit;
  /** @internal */
  textPredicates;
  /** @internal */
  source;
  /** The names of the captures used in the query. */
  captureNames;
  /** The quantifiers of the captures used in the query. */
  captureQuantifiers;
  /**
   * The other user-defined predicates associated with the given index.
   *
   * This includes predicates with operators other than:
   * - `match?`
   * - `eq?` and `not-eq?`
   * - `any-of?` and `not-any-of?`
   * - `is?` and `is-not?`
   * - `set!`
   */
  predicates;
  /** The properties for predicates with the operator `set!`. */
  setProperties;
  /** The properties for predicates with the operator `is?`. */
  assertedProperties;
  /** The properties for predicates with the operator `is-not?`. */
  refutedProperties;
  /** The maximum number of in-progress matches for this cursor. */
  matchLimit;
  /**
   * Create a new query from a string containing one or more S-expression
   * patterns.
   *
   * The query is associated with a particular language, and can only be run
   * on syntax nodes parsed with that language. References to Queries can be
   * shared between multiple threads.
   *
   * @link {@see https://tree-sitter.github.io/tree-sitter/using-parsers/queries}
   */
  constructor(language, source) {
    const sourceLength = C.lengthBytesUTF8(source);
    const sourceAddress = C._malloc(sourceLength + 1);
    C.stringToUTF8(source, sourceAddress, sourceLength + 1);
    const address = C._ts_query_new(
      language[0],
      sourceAddress,
      sourceLength,
      TRANSFER_BUFFER,
      TRANSFER_BUFFER + SIZE_OF_INT
    );
    if (!address) {
      const errorId = C.getValue(TRANSFER_BUFFER + SIZE_OF_INT, "i32");
      const errorByte = C.getValue(TRANSFER_BUFFER, "i32");
      const errorIndex = C.UTF8ToString(sourceAddress, errorByte).length;
      const suffix = source.slice(errorIndex, errorIndex + 100).split("\n")[0];
      const word = suffix.match(QUERY_WORD_REGEX)?.[0] ?? "";
      C._free(sourceAddress);
      switch (errorId) {
        case QueryErrorKind.Syntax:
          throw new QueryError(QueryErrorKind.Syntax, { suffix: `${errorIndex}: '${suffix}'...` }, errorIndex, 0);
        case QueryErrorKind.NodeName:
          throw new QueryError(errorId, { word }, errorIndex, word.length);
        case QueryErrorKind.FieldName:
          throw new QueryError(errorId, { word }, errorIndex, word.length);
        case QueryErrorKind.CaptureName:
          throw new QueryError(errorId, { word }, errorIndex, word.length);
        case QueryErrorKind.PatternStructure:
          throw new QueryError(errorId, { suffix: `${errorIndex}: '${suffix}'...` }, errorIndex, 0);
      }
    }
    const stringCount = C._ts_query_string_count(address);
    const captureCount = C._ts_query_capture_count(address);
    const patternCount = C._ts_query_pattern_count(address);
    const captureNames = new Array(captureCount);
    const captureQuantifiers = new Array(patternCount);
    const stringValues = new Array(stringCount);
    for (let i22 = 0; i22 < captureCount; i22++) {
      const nameAddress = C._ts_query_capture_name_for_id(
        address,
        i22,
        TRANSFER_BUFFER
      );
      const nameLength = C.getValue(TRANSFER_BUFFER, "i32");
      captureNames[i22] = C.UTF8ToString(nameAddress, nameLength);
    }
    for (let i22 = 0; i22 < patternCount; i22++) {
      const captureQuantifiersArray = new Array(captureCount);
      for (let j = 0; j < captureCount; j++) {
        const quantifier = C._ts_query_capture_quantifier_for_id(address, i22, j);
        captureQuantifiersArray[j] = quantifier;
      }
      captureQuantifiers[i22] = captureQuantifiersArray;
    }
    for (let i22 = 0; i22 < stringCount; i22++) {
      const valueAddress = C._ts_query_string_value_for_id(
        address,
        i22,
        TRANSFER_BUFFER
      );
      const nameLength = C.getValue(TRANSFER_BUFFER, "i32");
      stringValues[i22] = C.UTF8ToString(valueAddress, nameLength);
    }
    const setProperties = new Array(patternCount);
    const assertedProperties = new Array(patternCount);
    const refutedProperties = new Array(patternCount);
    const predicates = new Array(patternCount);
    const textPredicates = new Array(patternCount);
    for (let i22 = 0; i22 < patternCount; i22++) {
      const predicatesAddress = C._ts_query_predicates_for_pattern(address, i22, TRANSFER_BUFFER);
      const stepCount = C.getValue(TRANSFER_BUFFER, "i32");
      predicates[i22] = [];
      textPredicates[i22] = [];
      const steps2 = new Array();
      let stepAddress = predicatesAddress;
      for (let j = 0; j < stepCount; j++) {
        const stepType = C.getValue(stepAddress, "i32");
        stepAddress += SIZE_OF_INT;
        const stepValueId = C.getValue(stepAddress, "i32");
        stepAddress += SIZE_OF_INT;
        parsePattern(
          i22,
          stepType,
          stepValueId,
          captureNames,
          stringValues,
          steps2,
          textPredicates,
          predicates,
          setProperties,
          assertedProperties,
          refutedProperties
        );
      }
      Object.freeze(textPredicates[i22]);
      Object.freeze(predicates[i22]);
      Object.freeze(setProperties[i22]);
      Object.freeze(assertedProperties[i22]);
      Object.freeze(refutedProperties[i22]);
    }
    C._free(sourceAddress);
    this[0] = address;
    this.captureNames = captureNames;
    this.captureQuantifiers = captureQuantifiers;
    this.textPredicates = textPredicates;
    this.source = source;
    this.predicates = predicates;
    this.setProperties = setProperties;
    this.assertedProperties = assertedProperties;
    this.refutedProperties = refutedProperties;
    this.exceededMatchLimit = false;
    finalizer5?.register(this, address, this);
  }
  /** Delete the query, freeing its resources. */
  delete() {
    finalizer5?.unregister(this);
    C._ts_query_delete(this[0]);
    this[0] = 0;
  }
  /**
   * Iterate over all of the matches in the order that they were found.
   *
   * Each match contains the index of the pattern that matched, and a list of
   * captures. Because multiple patterns can match the same set of nodes,
   * one match may contain captures that appear *before* some of the
   * captures from a previous match.
   *
   * @param {Node} node - The node to execute the query on.
   *
   * @param {QueryOptions} options - Options for query execution.
   */
  matches(node, options = {}) {
    const startPosition = options.startPosition ?? ZERO_POINT;
    const endPosition = options.endPosition ?? ZERO_POINT;
    const startIndex = options.startIndex ?? 0;
    const endIndex = options.endIndex ?? 0;
    const startContainingPosition = options.startContainingPosition ?? ZERO_POINT;
    const endContainingPosition = options.endContainingPosition ?? ZERO_POINT;
    const startContainingIndex = options.startContainingIndex ?? 0;
    const endContainingIndex = options.endContainingIndex ?? 0;
    const matchLimit = options.matchLimit ?? 4294967295;
    const maxStartDepth = options.maxStartDepth ?? 4294967295;
    const progressCallback = options.progressCallback;
    if (typeof matchLimit !== "number") {
      throw new Error("Arguments must be numbers");
    }
    this.matchLimit = matchLimit;
    if (endIndex !== 0 && startIndex > endIndex) {
      throw new Error("`startIndex` cannot be greater than `endIndex`");
    }
    if (endPosition !== ZERO_POINT && (startPosition.row > endPosition.row || startPosition.row === endPosition.row && startPosition.column > endPosition.column)) {
      throw new Error("`startPosition` cannot be greater than `endPosition`");
    }
    if (endContainingIndex !== 0 && startContainingIndex > endContainingIndex) {
      throw new Error("`startContainingIndex` cannot be greater than `endContainingIndex`");
    }
    if (endContainingPosition !== ZERO_POINT && (startContainingPosition.row > endContainingPosition.row || startContainingPosition.row === endContainingPosition.row && startContainingPosition.column > endContainingPosition.column)) {
      throw new Error("`startContainingPosition` cannot be greater than `endContainingPosition`");
    }
    if (progressCallback) {
      C.currentQueryProgressCallback = progressCallback;
    }
    marshalNode(node);
    C._ts_query_matches_wasm(
      this[0],
      node.tree[0],
      startPosition.row,
      startPosition.column,
      endPosition.row,
      endPosition.column,
      startIndex,
      endIndex,
      startContainingPosition.row,
      startContainingPosition.column,
      endContainingPosition.row,
      endContainingPosition.column,
      startContainingIndex,
      endContainingIndex,
      matchLimit,
      maxStartDepth
    );
    const rawCount = C.getValue(TRANSFER_BUFFER, "i32");
    const startAddress = C.getValue(TRANSFER_BUFFER + SIZE_OF_INT, "i32");
    const didExceedMatchLimit = C.getValue(TRANSFER_BUFFER + 2 * SIZE_OF_INT, "i32");
    const result = new Array(rawCount);
    this.exceededMatchLimit = Boolean(didExceedMatchLimit);
    let filteredCount = 0;
    let address = startAddress;
    for (let i22 = 0; i22 < rawCount; i22++) {
      const patternIndex = C.getValue(address, "i32");
      address += SIZE_OF_INT;
      const captureCount = C.getValue(address, "i32");
      address += SIZE_OF_INT;
      const captures = new Array(captureCount);
      address = unmarshalCaptures(this, node.tree, address, patternIndex, captures);
      if (this.textPredicates[patternIndex].every((p) => p(captures))) {
        result[filteredCount] = { patternIndex, captures };
        const setProperties = this.setProperties[patternIndex];
        result[filteredCount].setProperties = setProperties;
        const assertedProperties = this.assertedProperties[patternIndex];
        result[filteredCount].assertedProperties = assertedProperties;
        const refutedProperties = this.refutedProperties[patternIndex];
        result[filteredCount].refutedProperties = refutedProperties;
        filteredCount++;
      }
    }
    result.length = filteredCount;
    C._free(startAddress);
    C.currentQueryProgressCallback = null;
    return result;
  }
  /**
   * Iterate over all of the individual captures in the order that they
   * appear.
   *
   * This is useful if you don't care about which pattern matched, and just
   * want a single, ordered sequence of captures.
   *
   * @param {Node} node - The node to execute the query on.
   *
   * @param {QueryOptions} options - Options for query execution.
   */
  captures(node, options = {}) {
    const startPosition = options.startPosition ?? ZERO_POINT;
    const endPosition = options.endPosition ?? ZERO_POINT;
    const startIndex = options.startIndex ?? 0;
    const endIndex = options.endIndex ?? 0;
    const startContainingPosition = options.startContainingPosition ?? ZERO_POINT;
    const endContainingPosition = options.endContainingPosition ?? ZERO_POINT;
    const startContainingIndex = options.startContainingIndex ?? 0;
    const endContainingIndex = options.endContainingIndex ?? 0;
    const matchLimit = options.matchLimit ?? 4294967295;
    const maxStartDepth = options.maxStartDepth ?? 4294967295;
    const progressCallback = options.progressCallback;
    if (typeof matchLimit !== "number") {
      throw new Error("Arguments must be numbers");
    }
    this.matchLimit = matchLimit;
    if (endIndex !== 0 && startIndex > endIndex) {
      throw new Error("`startIndex` cannot be greater than `endIndex`");
    }
    if (endPosition !== ZERO_POINT && (startPosition.row > endPosition.row || startPosition.row === endPosition.row && startPosition.column > endPosition.column)) {
      throw new Error("`startPosition` cannot be greater than `endPosition`");
    }
    if (endContainingIndex !== 0 && startContainingIndex > endContainingIndex) {
      throw new Error("`startContainingIndex` cannot be greater than `endContainingIndex`");
    }
    if (endContainingPosition !== ZERO_POINT && (startContainingPosition.row > endContainingPosition.row || startContainingPosition.row === endContainingPosition.row && startContainingPosition.column > endContainingPosition.column)) {
      throw new Error("`startContainingPosition` cannot be greater than `endContainingPosition`");
    }
    if (progressCallback) {
      C.currentQueryProgressCallback = progressCallback;
    }
    marshalNode(node);
    C._ts_query_captures_wasm(
      this[0],
      node.tree[0],
      startPosition.row,
      startPosition.column,
      endPosition.row,
      endPosition.column,
      startIndex,
      endIndex,
      startContainingPosition.row,
      startContainingPosition.column,
      endContainingPosition.row,
      endContainingPosition.column,
      startContainingIndex,
      endContainingIndex,
      matchLimit,
      maxStartDepth
    );
    const count2 = C.getValue(TRANSFER_BUFFER, "i32");
    const startAddress = C.getValue(TRANSFER_BUFFER + SIZE_OF_INT, "i32");
    const didExceedMatchLimit = C.getValue(TRANSFER_BUFFER + 2 * SIZE_OF_INT, "i32");
    const result = new Array();
    this.exceededMatchLimit = Boolean(didExceedMatchLimit);
    const captures = new Array();
    let address = startAddress;
    for (let i22 = 0; i22 < count2; i22++) {
      const patternIndex = C.getValue(address, "i32");
      address += SIZE_OF_INT;
      const captureCount = C.getValue(address, "i32");
      address += SIZE_OF_INT;
      const captureIndex = C.getValue(address, "i32");
      address += SIZE_OF_INT;
      captures.length = captureCount;
      address = unmarshalCaptures(this, node.tree, address, patternIndex, captures);
      if (this.textPredicates[patternIndex].every((p) => p(captures))) {
        const capture = captures[captureIndex];
        const setProperties = this.setProperties[patternIndex];
        capture.setProperties = setProperties;
        const assertedProperties = this.assertedProperties[patternIndex];
        capture.assertedProperties = assertedProperties;
        const refutedProperties = this.refutedProperties[patternIndex];
        capture.refutedProperties = refutedProperties;
        result.push(capture);
      }
    }
    C._free(startAddress);
    C.currentQueryProgressCallback = null;
    return result;
  }
  /** Get the predicates for a given pattern. */
  predicatesForPattern(patternIndex) {
    return this.predicates[patternIndex];
  }
  /**
   * Disable a certain capture within a query.
   *
   * This prevents the capture from being returned in matches, and also
   * avoids any resource usage associated with recording the capture.
   */
  disableCapture(captureName) {
    const captureNameLength = C.lengthBytesUTF8(captureName);
    const captureNameAddress = C._malloc(captureNameLength + 1);
    C.stringToUTF8(captureName, captureNameAddress, captureNameLength + 1);
    C._ts_query_disable_capture(this[0], captureNameAddress, captureNameLength);
    C._free(captureNameAddress);
  }
  /**
   * Disable a certain pattern within a query.
   *
   * This prevents the pattern from matching, and also avoids any resource
   * usage associated with the pattern. This throws an error if the pattern
   * index is out of bounds.
   */
  disablePattern(patternIndex) {
    if (patternIndex >= this.predicates.length) {
      throw new Error(
        `Pattern index is ${patternIndex} but the pattern count is ${this.predicates.length}`
      );
    }
    C._ts_query_disable_pattern(this[0], patternIndex);
  }
  /**
   * Check if, on its last execution, this cursor exceeded its maximum number
   * of in-progress matches.
   */
  didExceedMatchLimit() {
    return this.exceededMatchLimit;
  }
  /** Get the index where the given pattern starts in the query's source. */
  startIndexForPattern(patternIndex) {
    if (patternIndex >= this.predicates.length) {
      throw new Error(
        `Pattern index is ${patternIndex} but the pattern count is ${this.predicates.length}`
      );
    }
    const byteOffset = C._ts_query_start_byte_for_pattern(this[0], patternIndex);
    return indexForByteOffset(this.source, byteOffset);
  }
  /** Get the index where the given pattern ends in the query's source. */
  endIndexForPattern(patternIndex) {
    if (patternIndex >= this.predicates.length) {
      throw new Error(
        `Pattern index is ${patternIndex} but the pattern count is ${this.predicates.length}`
      );
    }
    const byteOffset = C._ts_query_end_byte_for_pattern(this[0], patternIndex);
    return indexForByteOffset(this.source, byteOffset);
  }
  /** Get the number of patterns in the query. */
  patternCount() {
    return C._ts_query_pattern_count(this[0]);
  }
  /** Get the index for a given capture name. */
  captureIndexForName(captureName) {
    return this.captureNames.indexOf(captureName);
  }
  /** Check if a given pattern within a query has a single root node. */
  isPatternRooted(patternIndex) {
    return C._ts_query_is_pattern_rooted(this[0], patternIndex) === 1;
  }
  /** Check if a given pattern within a query has a single root node. */
  isPatternNonLocal(patternIndex) {
    return C._ts_query_is_pattern_non_local(this[0], patternIndex) === 1;
  }
  /**
   * Check if the step at the given index in the query's source is 'definite'.
   *
   * A query step is 'definite' if its parent pattern will be guaranteed to
   * match successfully once it reaches the step.
   */
  isPatternGuaranteedAtStep(index) {
    const byteOffset = C.lengthBytesUTF8(this.source.slice(0, index));
    return C._ts_query_is_pattern_guaranteed_at_step(this[0], byteOffset) === 1;
  }
};

// src/core/stacks/expression.ts
var MAX_DEPTH = 16;
function literal(text2) {
  return { kind: "literal", text: text2 };
}
function evaluate(expression, bindings, depth = 0) {
  if (!expression || depth > MAX_DEPTH) return void 0;
  const all = (items) => {
    const values = items.map((item) => evaluate(item, bindings, depth + 1));
    return values.every((value) => value !== void 0) ? values : void 0;
  };
  switch (expression.kind) {
    case "literal":
      return expression.text;
    case "template":
      return all(expression.items)?.join("");
    case "reference":
      return evaluate(bindings.reference(expression.name), bindings, depth + 1);
    case "call": {
      const args2 = all(expression.items);
      return args2 && bindings.call?.(expression.name, args2);
    }
    default:
      return void 0;
  }
}
function* descendants(expression) {
  yield expression;
  if (expression.kind === "literal" || expression.kind === "reference") return;
  const children = expression.kind === "object" ? expression.entries.values() : expression.items;
  for (const child of children) yield* descendants(child);
}
function* allExpressions(body2) {
  for (const expression of body2.attributes.values()) yield* descendants(expression);
  for (const block of body2.blocks) yield* allExpressions(block);
}
function findBlocks(bodies, type) {
  return bodies.flatMap((body2) => body2.blocks.filter((block) => block.type === type));
}
function isLiteral(expression, text2) {
  return expression?.kind === "literal" && expression.text === text2;
}
function findLocal(bodies, name2) {
  return findBlocks(bodies, "locals").map((block) => block.attributes.get(name2)).find(Boolean);
}

// src/core/stacks/hcl.ts
var HEADER_ONLY = /* @__PURE__ */ new Set(["resource", "output", "provider", "check", "validation"]);
async function createHclParser(runtime, grammar) {
  await Parser.init({ wasmBinary: runtime });
  const parser = new Parser().setLanguage(await Language.load(grammar));
  return (text2) => {
    const tree = parser.parse(text2);
    if (!tree) return void 0;
    try {
      return tree.rootNode.hasError ? void 0 : toBody(tree.rootNode.namedChildren);
    } finally {
      tree.delete();
    }
  };
}
function toBody(nodes) {
  const body2 = { attributes: /* @__PURE__ */ new Map(), blocks: [] };
  for (const node of nodes.find(({ type }) => type === "body")?.namedChildren ?? []) {
    if (node.type === "block") body2.blocks.push(toBlock(node));
    if (node.type !== "attribute") continue;
    const [name2, value] = significantChildren(node);
    if (name2 && value) body2.attributes.set(name2.text, toExpression(value));
  }
  return body2;
}
function toBlock(node) {
  const parts2 = node.namedChildren;
  const [type = "", ...labels] = parts2.filter((part) => part.type === "identifier" || part.type === "string_lit").map((part) => part.text.replace(/^"|"$/g, ""));
  return { type, labels, ...toBody(HEADER_ONLY.has(type) ? [] : parts2) };
}
function significantChildren(node) {
  return node.namedChildren.filter(({ type }) => !/^comment$|_(start|end|identifier)$/.test(type));
}
function toExpression(node) {
  const parts2 = significantChildren(node);
  const [first, second] = parts2;
  switch (node.type) {
    case "numeric_lit":
    case "bool_lit":
      return literal(node.text);
    case "template_literal":
      return literal(node.parent?.type === "heredoc_template" ? node.text : unescaped(node.text));
    case "string_lit":
      return literal(unescaped(node.text.slice(1, -1)));
    case "quoted_template":
    case "heredoc_template":
      return { kind: "template", items: parts2.map(toExpression) };
    case "function_call":
      return {
        kind: "call",
        name: first?.text ?? "",
        items: second ? significantChildren(second).map(toExpression) : []
      };
    case "object":
      return { kind: "object", entries: new Map(parts2.flatMap(toEntry)) };
    case "tuple":
      return { kind: "other", items: parts2.map(toExpression) };
  }
  if (first?.type === "variable_expr") return { kind: "reference", name: node.text };
  return first && !second ? toExpression(first) : { kind: "other", items: parts2.map(toExpression) };
}
function toEntry(node) {
  const [key, value] = significantChildren(node);
  return key && value ? [[key.text.replace(/^"|"$/g, ""), toExpression(value)]] : [];
}
var ESCAPES = { n: "\n", r: "\r", t: "	" };
function unescaped(text2) {
  return text2.replace(
    /\\(?:u([\da-fA-F]{4})|(.))/g,
    (_, hex, plain) => hex ? String.fromCharCode(parseInt(hex, 16)) : ESCAPES[plain] ?? plain
  ).replace(/([$%])\1\{/g, "$1{");
}

// src/core/stacks/paths.ts
import { basename as basename2, dirname as dirname2, join as join4, resolve as resolve2 } from "node:path/posix";

// src/core/collections.ts
function groupBy(items, getKey) {
  const groups = /* @__PURE__ */ new Map();
  items.forEach((item, index) => {
    const key = getKey(item, index);
    const group2 = groups.get(key);
    if (group2) group2.push(item);
    else groups.set(key, [item]);
  });
  return groups;
}
function unique(items) {
  return [...new Set(items)];
}
function differingKeys(a, b) {
  return unique([...Object.keys(a), ...Object.keys(b)]).filter((key) => a[key] !== b[key]).sort();
}
function memoized(compute) {
  const known = /* @__PURE__ */ new Map();
  return (key) => {
    if (!known.has(key)) known.set(key, compute(key));
    return known.get(key);
  };
}

// src/core/stacks/paths.ts
var TERRAGRUNT_FILE = "terragrunt.hcl";
var LOCK_FILE = ".terraform.lock.hcl";
function isModuleFile(path2) {
  return /(^|\/)[^./][^/]*\.(tf|tofu)(\.json)?$/.test(path2);
}
function isConfiguration(path2) {
  return isModuleFile(path2) || basename2(path2) === TERRAGRUNT_FILE;
}
function resolveFrom(directory, path2) {
  const joined = join4(directory, path2.replaceAll("\\", "/")).replace(/(.)\/$/, "$1");
  return /^([/\\]|[a-z]:)/i.test(path2) || /^\.\.(\/|$)/.test(joined) ? void 0 : joined;
}
function resolveWithin(directory, path2) {
  return resolve2("/", directory, path2).slice(1) || ".";
}
function parentDirectories(path2) {
  const ancestors = [];
  for (let at = path2; at !== dirname2(at); at = dirname2(at)) ancestors.push(dirname2(at));
  return ancestors;
}
var PathIndex = class {
  paths;
  owned;
  beneath;
  /** `others` are further paths of the repository, which help to tell where its modules are. */
  constructor(paths, others = []) {
    const modules = new Set([...paths, ...others].filter(isConfiguration).map(dirname2));
    const nearestModule = memoized(
      (directory) => [directory, ...parentDirectories(directory)].find((at) => modules.has(at)) ?? ""
    );
    this.paths = paths;
    this.owned = groupBy(paths, (path2) => nearestModule(dirname2(path2)));
    this.beneath = groupBy(
      paths.flatMap((path2) => [path2, ...parentDirectories(path2)].map((at) => ({ at, path: path2 }))),
      ({ at }) => at
    );
  }
  /** A module's files: all beneath its directory, less those of the modules nested there. */
  ownedBy(directory) {
    return this.owned.get(directory) ?? [];
  }
  /** The file of this name, or all beneath the directory of this name. */
  under(path2) {
    return (this.beneath.get(path2) ?? []).map((entry) => entry.path);
  }
  /** The files directly in a directory. */
  filesIn(directory) {
    return this.under(directory).filter((path2) => dirname2(path2) === directory);
  }
  hasFile(path2) {
    return this.beneath.get(path2)?.[0]?.path === path2;
  }
};

// src/core/stacks/scope.ts
var import_picomatch = __toESM(require_picomatch2(), 1);
var STATE_OR_CACHE = /(^|\/)(\.terraform|\.terragrunt-cache)\/|\.tfstate(\.backup)?$/;
var NOT_CODE = /\.(md|markdown)$|^\.github\//i;
function splitGlobs(globs) {
  return {
    wanted: globs.filter((glob) => !glob.startsWith("!")),
    excluded: globs.filter((glob) => glob.startsWith("!")).map((glob) => glob.slice(1))
  };
}
function globMatcher(globs) {
  const { wanted, excluded } = splitGlobs(globs);
  const [isWanted, isExcluded] = [matchWithContents(wanted), matchWithContents(excluded)];
  return (path2) => isWanted(path2) && !isExcluded(path2);
}
function matchWithContents(globs) {
  const matches3 = (0, import_picomatch.default)(
    globs.flatMap((glob) => [glob, `${glob}/**`]),
    { dot: true }
  );
  return (path2) => matches3(path2);
}
function watched(paths, watch) {
  if (watch.length === 0) return [];
  const spelledOut = globMatcher(watch.filter((glob) => NOT_CODE.test(glob)));
  return paths.paths.filter(globMatcher(watch)).filter((path2) => !NOT_CODE.test(path2) || spelledOut(path2));
}
function buildScope(tree, stack, extras) {
  const own = stack.modules.flatMap((module2) => tree.index.ownedBy(module2));
  const named = unique([...stack.references, ...extras.paths]);
  const inside = [...own, ...named.flatMap((path2) => tree.index.under(path2))];
  const linked = [...named, ...inside].flatMap((path2) => tree.followLinks(path2).slice(1));
  const references = [...named, ...linked];
  const excluded = matchWithContents(splitGlobs(extras.watch).excluded);
  return (paths) => {
    const exact = [...stack.modules, ...references].flatMap((path2) => [path2, ...parentDirectories(path2)]).filter((path2) => paths.hasFile(path2));
    const beneath = [
      ...stack.modules.flatMap((module2) => paths.ownedBy(module2)),
      ...references.flatMap((path2) => paths.under(path2))
    ].filter((path2) => !NOT_CODE.test(path2));
    return unique([...exact, ...beneath, ...watched(paths, extras.watch)]).filter((path2) => !STATE_OR_CACHE.test(path2) && !excluded(path2)).sort();
  };
}

// src/core/stacks/source-tree.ts
import { dirname as dirname3 } from "node:path/posix";

// src/core/stacks/json-syntax.ts
var LABELS = {
  file: { terraform: 0, locals: 0, module: 1, variable: 1, resource: 2, data: 2 },
  terraform: { backend: 1, cloud: 0 },
  backend: { workspaces: 0 },
  cloud: { workspaces: 0 }
};
function parseJsonSyntax(text2, kind) {
  try {
    const value = JSON.parse(text2.replace(/^\uFEFF/, ""));
    return typeof value === "object" && value !== null ? toBody2(value, kind) : void 0;
  } catch {
    return void 0;
  }
}
function toBody2(value, kind) {
  const body2 = { attributes: /* @__PURE__ */ new Map(), blocks: [] };
  for (const [key, item] of Object.entries(value)) {
    const labels = LABELS[kind]?.[key];
    if (typeof labels === "number") body2.blocks.push(...labelled(item, key, [], labels));
    else body2.attributes.set(key, toExpression2(item));
  }
  return body2;
}
function labelled(value, type, labels, wanted) {
  if (Array.isArray(value)) return value.flatMap((item) => labelled(item, type, labels, wanted));
  if (typeof value !== "object" || value === null) return [];
  if (labels.length === wanted) return [{ type, labels, ...toBody2(value, type) }];
  return Object.entries(value).flatMap(
    ([label, item]) => labelled(item, type, [...labels, label], wanted)
  );
}
function toExpression2(value) {
  if (Array.isArray(value)) return { kind: "other", items: value.map(toExpression2) };
  if (value === null) return { kind: "other", items: [] };
  if (typeof value === "object") {
    const entries = Object.entries(value).map(([key, item]) => [key, toExpression2(item)]);
    return { kind: "object", entries: new Map(entries) };
  }
  if (typeof value !== "string") return literal(JSON.stringify(value));
  if (!value.includes("${")) return literal(value);
  const items = value.split(/\$\{([^}]*)\}/).map(
    (part, index) => index % 2 ? { kind: "reference", name: part } : literal(part)
  );
  return { kind: "template", items };
}

// src/core/stacks/source-tree.ts
var SourceTree = class {
  index;
  file;
  parse;
  links;
  /** `links` maps each symbolic link to the text of its target. */
  constructor(paths, links, read2, parseHcl) {
    this.index = new PathIndex(paths);
    this.links = links;
    this.parse = (path2, text2) => path2.endsWith(".json") ? parseJsonSyntax(text2, isModuleFile(path2) ? "file" : "variables") : parseHcl(text2);
    this.file = memoized((path2) => {
      const text2 = read2(path2);
      return { path: path2, text: text2, body: this.parse(path2, text2) };
    });
  }
  moduleFiles(directory) {
    return this.index.ownedBy(directory).filter((path2) => dirname3(path2) === directory && isModuleFile(path2)).map(this.file);
  }
  /** `path`, then each path that following its symbolic links leads through. */
  followLinks(path2) {
    const chain2 = [path2];
    for (let at = path2; at && this.links.size > 0 && chain2.length < 16; ) {
      const from = at;
      const link = [from, ...parentDirectories(from)].findLast(
        (candidate) => this.links.has(candidate)
      );
      if (link === void 0) break;
      at = resolveFrom(dirname3(link), `${this.links.get(link) ?? ""}${from.slice(link.length)}`);
      if (at) chain2.push(at);
    }
    return chain2;
  }
};
function parsedBodies(files) {
  return files.flatMap((file) => file.body ?? []);
}

// src/core/stacks/stack.ts
import { join as join7 } from "node:path/posix";

// src/core/stacks/named-paths.ts
import { dirname as dirname4 } from "node:path/posix";
function resolveNamedPath({ fixed, computed }, own, index) {
  const path2 = resolveWithin(".", computed ? dirname4(`${fixed}x`) : fixed);
  if (own.includes(path2)) return [];
  if (!own.some((directory) => parentDirectories(directory).includes(path2))) return [path2];
  return computed ? index.filesIn(path2).filter((file) => !isConfiguration(file) && !/\.md$|(^|\/)\.[^/]*$/.test(file)) : [];
}
var TAIL = String.raw`(?<tail>[^"'\s$*%]*)(?<next>.?)`;
var WRITTEN = [
  String.raw`\$\{(?<anchor>(?:path|local)\.[\w-]+)\}/${TAIL}`,
  String.raw`"%s/${TAIL}(?=[^\n,]*, *(?<anchor>(?:path|local)\.[\w-]+))`,
  String.raw`"(?=\.\.?/)${TAIL}`
].map((source) => new RegExp(source, "g"));
function findNamedPaths(text2, resolveAnchor, except) {
  return WRITTEN.flatMap((pattern) => [...text2.matchAll(pattern)]).flatMap(
    ({ groups: { anchor, tail = "", next = "" } = {} }) => {
      const start2 = resolveAnchor(anchor ?? "path.root");
      if (!start2?.startsWith("/") || anchor === void 0 && except.has(tail)) return [];
      return { fixed: `${start2}/${tail}`, computed: /[$*%]/.test(next) };
    }
  );
}

// src/core/stacks/state-address.ts
import { resolve as resolve3 } from "node:path/posix";
var SETTINGS = {
  local: ["path"],
  s3: ["key", "bucket"],
  oss: ["key", "bucket", "prefix"],
  cos: ["key", "bucket", "prefix"],
  oci: ["key", "bucket"],
  gcs: ["prefix", "bucket"],
  azurerm: ["key", "storage_account_name", "container_name"],
  consul: ["path", "address"],
  http: ["address"],
  pg: ["schema_name"],
  kubernetes: ["secret_suffix", "namespace"],
  remote: ["workspaces", "organization"]
};
function toStateAddress(backend, settings, directory, bindings) {
  const [nameKey, ...storeKeys] = SETTINGS[backend ?? ""] ?? [];
  if (backend === void 0 || nameKey === void 0) return void 0;
  const given = settings.get(nameKey);
  let name2 = evaluate(given?.kind === "object" ? given.entries.get("name") : given, bindings);
  if (backend === "local") {
    name2 = given ? name2 : "terraform.tfstate";
    name2 &&= resolve3("/", directory, name2);
  }
  const store = storeKeys.map((key) => [key, evaluate(settings.get(key), bindings)]);
  return name2 === void 0 ? void 0 : { backend, name: name2, store: Object.fromEntries(store) };
}
function blockSettings(body2) {
  const nested = body2.blocks.map(
    ({ type, attributes }) => [type, { kind: "object", entries: attributes }]
  );
  return new Map([...body2.attributes, ...nested]);
}
function configuredAddress(body2, directory, bindings) {
  const config2 = body2.attributes.get("config");
  const settings = config2?.kind === "object" ? config2.entries : /* @__PURE__ */ new Map();
  const backend = evaluate(body2.attributes.get("backend"), bindings);
  return toStateAddress(backend, settings, directory, bindings);
}
function mayShareStore(a, b) {
  return Object.entries(a.store).every(
    ([key, value]) => value === void 0 || (b.store[key] ?? value) === value
  );
}

// src/core/stacks/terragrunt.ts
import { basename as basename4, dirname as dirname6, join as join6 } from "node:path/posix";

// src/core/stacks/terragrunt-bindings.ts
import { basename as basename3, dirname as dirname5, join as join5, relative, resolve as resolve4 } from "node:path/posix";
var MAX_HOPS = 4;
function unitBindings(context, file, body2, hops = 0) {
  const { tree, directory } = context;
  const functions = pathFunctions(context, file);
  const foreignLocal = (path2, key) => {
    if (hops >= MAX_HOPS) return void 0;
    const named = evaluate(path2, unitBindings(context, file, body2, hops + 1));
    const other = resolveWithin(directory, named ?? "");
    const theirs = tree.index.hasFile(other) ? tree.file(other).body : void 0;
    const value = theirs && evaluate(findLocal([theirs], key), unitBindings(context, other, theirs, hops + 1));
    return value === void 0 ? void 0 : literal(value);
  };
  return {
    call: (name2, args2) => Object.hasOwn(functions, name2) ? functions[name2]?.(...args2) : void 0,
    reference(reference) {
      const [root, name2 = "", locals, key = ""] = reference.split(".");
      const local = root === "local" ? findLocal([body2], name2) : void 0;
      if (locals !== "locals") return locals === void 0 ? local : void 0;
      if (local?.kind === "call" && local.name === "read_terragrunt_config") {
        return foreignLocal(local.items[0], key);
      }
      const include = root === "include" ? findBlocks([body2], "include").find(({ labels }) => labels[0] === name2) : void 0;
      return include && foreignLocal(include.attributes.get("path"), key);
    }
  };
}
function pathFunctions({ tree, directory, searched }, file) {
  const here = resolve4("/", directory);
  const parent = resolve4("/", dirname5(file));
  return {
    find_in_parent_folders(name2 = TERRAGRUNT_FILE, fallback) {
      for (const candidate of parentDirectories(directory).map((above) => join5(above, name2))) {
        if (tree.index.under(candidate).length > 0) return `/${candidate}`;
        searched.push(candidate);
      }
      return fallback;
    },
    get_terragrunt_dir: () => here,
    get_original_terragrunt_dir: () => here,
    get_parent_terragrunt_dir: () => parent,
    get_repo_root: () => "/.",
    get_path_to_repo_root: () => relative(here, "/") || ".",
    get_path_from_repo_root: () => directory,
    path_relative_to_include: () => relative(parent, here) || ".",
    path_relative_from_include: () => relative(here, parent) || ".",
    dirname: (path2 = "") => dirname5(path2),
    basename: (path2 = "") => basename3(path2),
    format: (pattern = "", ...args2) => pattern.replace(/%[sv]/g, () => args2.shift() ?? "")
  };
}

// src/core/stacks/terragrunt.ts
var REMOTE_SOURCE = /^(\w+::|\w+:\/\/|git@|github\.com\/|bitbucket\.org\/)|\?(ref|version)=/;
function readUnit(tree, directory) {
  const own = join6(directory, TERRAGRUNT_FILE);
  const unit = {
    files: [tree.file(own)],
    includes: [],
    references: [],
    source: void 0,
    dependencies: [],
    state: void 0,
    uncertainties: []
  };
  for (const { path: path2, body: body2 } of unit.files) {
    if (!body2) continue;
    const bindings = unitBindings({ tree, directory, searched: unit.references }, path2, body2);
    const evaluatePath = (expression, what) => {
      const value = evaluate(expression, bindings);
      if (value === void 0) unit.uncertainties.push(`${path2} computes ${what}`);
      return value === void 0 ? [] : [resolveWithin(directory, value)];
    };
    unit.includes.push(
      ...findBlocks([body2], "include").flatMap(
        (it) => evaluatePath(it.attributes.get("path"), "the path of an include")
      )
    );
    if (path2 === own || unit.includes.includes(path2)) {
      readSettings(unit, body2, directory, bindings, evaluatePath);
    }
    if (path2 === own || unit.includes.includes(path2) || basename4(path2) !== TERRAGRUNT_FILE) {
      unit.dependencies.push(...findDependencies(body2, bindings, evaluatePath));
    }
    for (const named of findNamedFiles(body2, bindings, directory, tree)) {
      unit.references.push(named);
      const isNew = named.endsWith(".hcl") && tree.index.hasFile(named) && !unit.files.some((file) => file.path === named);
      if (isNew) unit.files.push(tree.file(named));
    }
  }
  return unit;
}
function readSettings(unit, body2, directory, bindings, evaluatePath) {
  const source = findBlocks([body2], "terraform")[0]?.attributes.get("source");
  if (source && !unit.source) {
    const remote = [...descendants(source)].some(
      (part) => REMOTE_SOURCE.test(evaluate(part, bindings) ?? "")
    );
    const [local] = remote ? [] : evaluatePath(source, "its source");
    unit.source = local === void 0 ? { kind: "remote" } : { kind: "local", directory: local };
  }
  const [remoteState] = findBlocks([body2], "remote_state");
  if (remoteState) unit.state ??= configuredAddress(remoteState, directory, bindings);
}
function findDependencies(body2, bindings, evaluatePath) {
  const unitsAt = (path2) => evaluatePath(path2, "the path of a dependency").map(
    (it) => basename4(it) === TERRAGRUNT_FILE ? dirname6(it) : it
  );
  const read2 = findBlocks([body2], "dependency").filter(({ attributes }) => !isLiteral(attributes.get("enabled"), "false")).flatMap(({ labels: [name2 = ""], attributes }) => {
    const readsOutputs = !isLiteral(attributes.get("skip_outputs"), "true");
    return unitsAt(attributes.get("config_path")).map((directory) => ({
      name: name2,
      directory,
      readsOutputs
    }));
  });
  const ordered = findBlocks([body2], "dependencies").flatMap(({ attributes }) => {
    const given = attributes.get("paths");
    const list = given?.kind === "reference" ? bindings.reference(given.name) : given;
    return (list?.kind === "other" ? list.items : [list]).flatMap(unitsAt);
  });
  return [...read2, ...ordered.map((directory) => ({ name: "", directory, readsOutputs: false }))];
}
function findNamedFiles(body2, bindings, directory, { index }) {
  const blocks2 = body2.blocks.filter(({ type }) => type !== "dependency" && type !== "dependencies");
  const expressions = [...allExpressions({ ...body2, blocks: blocks2 })];
  const fragments = new Set(
    expressions.flatMap(
      (it) => it.kind === "template" ? it.items.filter(({ kind }) => kind !== "other") : []
    )
  );
  return expressions.filter((expression) => !fragments.has(expression)).flatMap((expression) => {
    const { fixed, computed } = writtenPart(expression, bindings);
    const written = fixed.replace(/^-(var-file|backend-config)=/, "");
    const path2 = resolveWithin(directory, written);
    if (!computed && index.hasFile(path2)) return [path2];
    if (!/^(\.\.)?\//.test(written)) return [];
    const absolute = written.startsWith("/") ? written : `/${directory}/${written}`;
    return resolveNamedPath({ fixed: absolute, computed }, [directory], index).filter(
      (it) => !index.under(it).some(isConfiguration)
    );
  });
}
function writtenPart(expression, bindings) {
  const values = (expression.kind === "template" ? expression.items : [expression]).map(
    (it) => evaluate(it, bindings)
  );
  const end = values.indexOf(void 0);
  return { fixed: (end < 0 ? values : values.slice(0, end)).join(""), computed: end >= 0 };
}

// src/core/stacks/stack.ts
function isUnit(tree, directory) {
  return tree.index.hasFile(join7(directory, TERRAGRUNT_FILE));
}
function findBackend(bodies) {
  const settings = findBlocks(bodies, "terraform");
  const [block] = [...findBlocks(settings, "backend"), ...findBlocks(settings, "cloud")];
  return block && { type: block.labels[0] ?? "remote", body: block };
}
function readStackCode(tree, directory) {
  const unit = isUnit(tree, directory) ? readUnit(tree, directory) : void 0;
  const sourceDirectory = unit?.source?.kind === "local" ? unit.source.directory : directory;
  const roots = unique([directory, sourceDirectory]);
  const rootFiles = roots.flatMap((root) => tree.moduleFiles(root));
  const rootBodies = parsedBodies(rootFiles);
  const backend = findBackend(rootBodies);
  const rootBindings = moduleBindings(rootBodies, directory, directory);
  const stack = {
    directory,
    sourceDirectory,
    modules: roots,
    references: [...unit?.references ?? []],
    files: [...unit?.files ?? []],
    remoteModules: [],
    variables: findBlocks(
      rootFiles.flatMap((file) => file.body ?? salvagedVariables(tree, file)),
      "variable"
    ).map(({ labels, attributes }) => ({
      name: labels[0] ?? "",
      sensitive: isLiteral(attributes.get("sensitive"), "true"),
      ephemeral: isLiteral(attributes.get("ephemeral"), "true"),
      default: attributes.get("default")
    })),
    backend: backend?.type,
    state: unit?.state ?? (backend ? toStateAddress(backend.type, blockSettings(backend.body), directory, rootBindings) : toStateAddress("local", /* @__PURE__ */ new Map(), directory, rootBindings)),
    reads: [],
    unit,
    uncertainties: [...unit?.uncertainties ?? []]
  };
  for (const module2 of stack.modules) readModule(tree, stack, module2);
  for (const { path: path2, body: body2 } of stack.files) {
    if (!body2) stack.uncertainties.push(`${path2} does not parse`);
  }
  return { ...stack, references: unique(stack.references) };
}
function salvagedVariables(tree, { path: path2, text: text2 }) {
  return (text2.match(/^variable (?:.*\}[ \t]*$|[^]*?^\})/gm) ?? []).flatMap(
    (block) => tree.parse(path2, block) ?? []
  );
}
function readModule(tree, stack, directory) {
  const files = tree.moduleFiles(directory);
  const bodies = parsedBodies(files);
  const bindings = moduleBindings(bodies, directory, stack.directory);
  const call = (target) => {
    for (const module2 of target === void 0 ? [] : tree.followLinks(target)) {
      if (!stack.modules.includes(module2)) stack.modules.push(module2);
    }
  };
  stack.files.push(...files);
  call(directory);
  const sources = /* @__PURE__ */ new Set();
  for (const { labels, attributes } of findBlocks(bodies, "module")) {
    const name2 = labels[0] ?? "";
    if (!attributes.has("source")) continue;
    const source = evaluate(attributes.get("source"), bindings);
    if (source === void 0) {
      stack.uncertainties.push(`module ${name2} in ${directory} computes its source`);
    } else if (/^\.\.?[/\\]/.test(source)) {
      sources.add(source);
      call(resolveFrom(directory, source));
    } else {
      const version = evaluate(attributes.get("version"), bindings);
      stack.remoteModules.push({ name: name2, source, version });
    }
  }
  for (const block of findBlocks(bodies, "data")) {
    if (block.labels[0] !== "terraform_remote_state") continue;
    stack.reads.push(configuredAddress(block, stack.directory, bindings));
  }
  const resolveAnchor = (name2) => evaluate({ kind: "reference", name: name2 }, bindings);
  for (const path2 of files.flatMap(({ text: text2 }) => findNamedPaths(text2, resolveAnchor, sources))) {
    stack.references.push(...resolveNamedPath(path2, [directory, stack.directory], tree.index));
  }
}
function moduleBindings(bodies, module2, root) {
  return {
    reference(reference) {
      const [kind, name2 = "", ...rest] = reference.split(".");
      if (rest.length > 0) return void 0;
      if (kind === "path") return literal(`/${name2 === "module" ? module2 : root}`);
      if (kind === "local") return findLocal(bodies, name2);
      if (kind !== "var") return void 0;
      const variable = findBlocks(bodies, "variable").find(({ labels }) => labels[0] === name2);
      return variable?.attributes.get("default");
    }
  };
}

// src/adapters/git/git.ts
async function runGit(root, args2, lines2 = []) {
  const trusting = ["-c", "safe.directory=*", ...args2];
  const input = lines2.length > 0 ? Buffer.from(`${lines2.join("\n")}
`) : void 0;
  const options = { cwd: root, input, silent: true, ignoreReturnCode: true };
  const { exitCode, stdout, stderr } = await getExecOutput("git", trusting, options).catch(
    (error) => {
      throw unreadableCheckout(error.message);
    }
  );
  if (exitCode !== 0) throw unreadableCheckout(stderr);
  return stdout;
}
function unreadableCheckout(detail) {
  return new Failure({
    reason: "unsupported",
    cause: "git could not read the checkout.",
    next: "Install git on the runner, and run `actions/checkout` before this step.",
    detail: fence(detail, "text", 1e3)
  });
}

// src/adapters/git/checkout.ts
var LINK_MODE = "120000";
var SUBMODULE_MODE = "160000";
async function openCheckout(workingDirectory) {
  const root = findCheckoutRoot(workingDirectory) ?? ".";
  const commit = await readHead(root);
  const committed = await listCommitted(root);
  const asFound = await withLocalEdits(root, committed);
  const wasm = (name2) => readFileSync2(new URL(name2, import.meta.url));
  const parseHcl = await createHclParser(
    wasm("web-tree-sitter.wasm"),
    wasm("tree-sitter-hcl.wasm")
  );
  const read2 = (path2) => readText(join8(root, path2)) ?? "";
  const tree = new SourceTree(
    [...committed.keys()],
    await readLinks(root, committed),
    read2,
    parseHcl
  );
  const scope = (spec) => buildScope(tree, readStackCode(tree, spec.directory), spec);
  const fingerprint = (entries, spec) => {
    const files = scope(spec)(tree.index).flatMap((path2) => {
      const entry = entries.get(path2);
      return entry ? [[path2, `${entry.mode} ${entry.blob}`]] : [];
    });
    return Object.fromEntries(files);
  };
  return {
    ...commit,
    root,
    tree,
    getBlobId: (path2) => committed.get(path2)?.blob,
    readStackCode: (directory) => readStackCode(tree, directory),
    buildScope: scope,
    digestCommitted: (spec) => compactDigest(JSON.stringify(fingerprint(committed, spec))),
    fingerprintAsFound: (spec) => fingerprint(asFound, spec),
    fingerprintNow: async (spec) => fingerprint(await withLocalEdits(root, committed), spec)
  };
}
async function readHead(root) {
  const head = (await runGit(root, ["rev-parse", "--verify", "HEAD"])).trim();
  const [header = ""] = (await runGit(root, ["cat-file", "commit", head])).split("\n\n");
  const parents = header.split("\n").filter((line) => line.startsWith("parent ")).map((line) => line.slice("parent ".length));
  return { head, parents };
}
async function listFiles(root, flag) {
  return (await runGit(root, ["ls-files", flag, "-z"])).split("\0").filter(Boolean);
}
async function listCommitted(root) {
  const entries = /* @__PURE__ */ new Map();
  for (const line of await listFiles(root, "--stage")) {
    const [mode = "", blob = ""] = line.split(" ");
    entries.set(line.slice(line.indexOf("	") + 1), { mode, blob });
  }
  return entries;
}
async function readLinks(root, entries) {
  const links = [...entries].filter(([, { mode }]) => mode === LINK_MODE);
  if (links.length === 0) return /* @__PURE__ */ new Map();
  const blobs = links.map(([, { blob }]) => blob);
  const lines2 = (await runGit(root, ["cat-file", "--batch"], blobs)).split("\n");
  return new Map(links.map(([path2], index) => [path2, lines2[index * 2 + 1] ?? ""]));
}
async function withLocalEdits(root, committed) {
  const entries = new Map(committed);
  const toHash = [];
  for (const path2 of await listFiles(root, "--modified")) {
    const entry = committed.get(path2);
    if (!entry || basename5(path2) === LOCK_FILE) continue;
    const file = join8(root, path2);
    if (!existsSync3(file)) entries.delete(path2);
    else if (entry.mode !== SUBMODULE_MODE && lstatSync(file).isFile()) {
      toHash.push({ path: path2, mode: entry.mode });
    } else entries.set(path2, { ...entry, blob: "edited" });
  }
  if (toHash.length === 0) return entries;
  const paths = toHash.map(({ path: path2 }) => path2);
  const blobs = (await runGit(root, ["hash-object", "--stdin-paths"], paths)).split("\n");
  toHash.forEach(({ path: path2, mode }, index) => entries.set(path2, { mode, blob: blobs[index] ?? "" }));
  return entries;
}

// src/adapters/github/artifacts.ts
import { readdirSync, readFileSync as readFileSync3 } from "node:fs";
import { dirname as dirname7, join as join9 } from "node:path";

// node_modules/fflate/esm/index.mjs
import { createRequire } from "module";
var require2 = createRequire("/");
var _a;
var Worker;
var isMarkedAsUntransferable;
try {
  _a = require2("worker_threads"), Worker = _a.Worker, isMarkedAsUntransferable = _a.isMarkedAsUntransferable;
} catch (e) {
}
var u8 = Uint8Array;
var u16 = Uint16Array;
var i32 = Int32Array;
var fleb = new u8([
  0,
  0,
  0,
  0,
  0,
  0,
  0,
  0,
  1,
  1,
  1,
  1,
  2,
  2,
  2,
  2,
  3,
  3,
  3,
  3,
  4,
  4,
  4,
  4,
  5,
  5,
  5,
  5,
  0,
  /* unused */
  0,
  0,
  /* impossible */
  0
]);
var fdeb = new u8([
  0,
  0,
  0,
  0,
  1,
  1,
  2,
  2,
  3,
  3,
  4,
  4,
  5,
  5,
  6,
  6,
  7,
  7,
  8,
  8,
  9,
  9,
  10,
  10,
  11,
  11,
  12,
  12,
  13,
  13,
  /* unused */
  0,
  0
]);
var clim = new u8([16, 17, 18, 0, 8, 7, 9, 6, 10, 5, 11, 4, 12, 3, 13, 2, 14, 1, 15]);
var freb = function(eb, start2) {
  var b = new u16(31);
  for (var i3 = 0; i3 < 31; ++i3) {
    b[i3] = start2 += 1 << eb[i3 - 1];
  }
  var r = new i32(b[30]);
  for (var i3 = 1; i3 < 30; ++i3) {
    for (var j = b[i3]; j < b[i3 + 1]; ++j) {
      r[j] = j - b[i3] << 5 | i3;
    }
  }
  return { b, r };
};
var _a = freb(fleb, 2);
var fl = _a.b;
var revfl = _a.r;
fl[28] = 258, revfl[258] = 28;
var _b = freb(fdeb, 0);
var fd = _b.b;
var revfd = _b.r;
var rev = new u16(32768);
for (i2 = 0; i2 < 32768; ++i2) {
  x = (i2 & 43690) >> 1 | (i2 & 21845) << 1;
  x = (x & 52428) >> 2 | (x & 13107) << 2;
  x = (x & 61680) >> 4 | (x & 3855) << 4;
  rev[i2] = ((x & 65280) >> 8 | (x & 255) << 8) >> 1;
}
var x;
var i2;
var hMap = (function(cd, mb, r) {
  var s = cd.length;
  var i3 = 0;
  var l = new u16(mb);
  for (; i3 < s; ++i3) {
    if (cd[i3])
      ++l[cd[i3] - 1];
  }
  var le = new u16(mb);
  for (i3 = 1; i3 < mb; ++i3) {
    le[i3] = le[i3 - 1] + l[i3 - 1] << 1;
  }
  var co;
  if (r) {
    co = new u16(1 << mb);
    var rvb = 15 - mb;
    for (i3 = 0; i3 < s; ++i3) {
      if (cd[i3]) {
        var sv = i3 << 4 | cd[i3];
        var r_1 = mb - cd[i3];
        var v = le[cd[i3] - 1]++ << r_1;
        for (var m = v | (1 << r_1) - 1; v <= m; ++v) {
          co[rev[v] >> rvb] = sv;
        }
      }
    }
  } else {
    co = new u16(s);
    for (i3 = 0; i3 < s; ++i3) {
      if (cd[i3]) {
        co[i3] = rev[le[cd[i3] - 1]++] >> 15 - cd[i3];
      }
    }
  }
  return co;
});
var flt = new u8(288);
for (i2 = 0; i2 < 144; ++i2)
  flt[i2] = 8;
var i2;
for (i2 = 144; i2 < 256; ++i2)
  flt[i2] = 9;
var i2;
for (i2 = 256; i2 < 280; ++i2)
  flt[i2] = 7;
var i2;
for (i2 = 280; i2 < 288; ++i2)
  flt[i2] = 8;
var i2;
var fdt = new u8(32);
for (i2 = 0; i2 < 32; ++i2)
  fdt[i2] = 5;
var i2;
var flm = /* @__PURE__ */ hMap(flt, 9, 0);
var flrm = /* @__PURE__ */ hMap(flt, 9, 1);
var fdm = /* @__PURE__ */ hMap(fdt, 5, 0);
var fdrm = /* @__PURE__ */ hMap(fdt, 5, 1);
var max = function(a) {
  var m = a[0];
  for (var i3 = 1; i3 < a.length; ++i3) {
    if (a[i3] > m)
      m = a[i3];
  }
  return m;
};
var bits = function(d, p, m) {
  var o = p / 8 | 0;
  return (d[o] | d[o + 1] << 8) >> (p & 7) & m;
};
var bits16 = function(d, p) {
  var o = p / 8 | 0;
  return (d[o] | d[o + 1] << 8 | d[o + 2] << 16) >> (p & 7);
};
var shft = function(p) {
  return (p + 7) / 8 | 0;
};
var slc = function(v, s, e) {
  if (s == null || s < 0)
    s = 0;
  if (e == null || e > v.length)
    e = v.length;
  return new u8(v.subarray(s, e));
};
var ec = [
  "unexpected EOF",
  "invalid block type",
  "invalid length/literal",
  "invalid distance",
  "stream finished",
  "no stream handler",
  ,
  // determined by compression function
  "no callback",
  "invalid UTF-8 data",
  "invalid extra field",
  "date not in range 1980-2099",
  "filename too long",
  "stream finishing",
  "invalid zip data",
  // determined by unknown compression method
  "comment too long"
];
var err2 = function(ind, msg, nt) {
  var e = new Error(msg || ec[ind]);
  e.code = ind;
  if (Error.captureStackTrace)
    Error.captureStackTrace(e, err2);
  if (!nt)
    throw e;
  return e;
};
var inflt = function(dat, st, buf, dict) {
  var sl = dat.length, dl = dict ? dict.length : 0, tbts = sl * 8;
  var noBuf = !buf, fst = st.i;
  var resize = noBuf || fst != 2;
  var final = st.f || 0, pos = st.p || 0, bt = st.b || 0, lm = st.l, dm = st.d, lbt = st.m, dbt = st.n;
  if (!sl || final && !lm)
    return noBuf ? new u8(0) : buf.subarray(0, st.b || 0);
  if (noBuf)
    buf = new u8(sl * 3);
  var cbuf = function(l2) {
    var bl = buf.length;
    if (l2 > bl) {
      var nbuf = new u8(Math.max(bl * 2, l2));
      nbuf.set(buf);
      buf = nbuf;
    }
  };
  do {
    if (!lm) {
      final = bits(dat, pos, 1);
      var type = bits(dat, pos + 1, 3);
      pos += 3;
      if (!type) {
        var s = shft(pos) + 4, l = dat[s - 4] | dat[s - 3] << 8, t = s + l;
        if (t > sl) {
          if (fst)
            err2(0);
          break;
        }
        if (resize)
          cbuf(bt + l);
        buf.set(dat.subarray(s, Math.min(t, s + buf.length - bt)), bt);
        st.b = bt += l, st.p = pos = t * 8, st.f = final;
        continue;
      } else if (type == 1)
        lm = flrm, dm = fdrm, lbt = 9, dbt = 5;
      else if (type == 2) {
        var hLit = bits(dat, pos, 31) + 257, hcLen = bits(dat, pos + 10, 15) + 4;
        var tl = hLit + bits(dat, pos + 5, 31) + 1;
        pos += 14;
        var ldt = new u8(tl);
        var clt = new u8(19);
        for (var i3 = 0; i3 < hcLen; ++i3) {
          clt[clim[i3]] = bits(dat, pos + i3 * 3, 7);
        }
        pos += hcLen * 3;
        var clb = max(clt), clbmsk = (1 << clb) - 1;
        var clm = hMap(clt, clb, 1);
        for (var i3 = 0; i3 < tl; ) {
          var r = clm[bits(dat, pos, clbmsk)];
          pos += r & 15;
          var s = r >> 4;
          if (s < 16) {
            ldt[i3++] = s;
          } else {
            var c = 0, n = 0;
            if (s == 16)
              n = 3 + bits(dat, pos, 3), pos += 2, c = ldt[i3 - 1];
            else if (s == 17)
              n = 3 + bits(dat, pos, 7), pos += 3;
            else if (s == 18)
              n = 11 + bits(dat, pos, 127), pos += 7;
            while (n--)
              ldt[i3++] = c;
          }
        }
        var lt = ldt.subarray(0, hLit), dt = ldt.subarray(hLit);
        lbt = max(lt);
        dbt = max(dt);
        lm = hMap(lt, lbt, 1);
        dm = hMap(dt, dbt, 1);
      } else
        err2(1);
      if (pos > tbts) {
        if (fst)
          err2(0);
        break;
      }
    }
    if (resize)
      cbuf(bt + 131072);
    var lms = (1 << lbt) - 1, dms = (1 << dbt) - 1;
    var lpos = pos;
    for (; ; lpos = pos) {
      var c = lm[bits16(dat, pos) & lms], sym = c >> 4;
      pos += c & 15;
      if (pos > tbts) {
        if (fst)
          err2(0);
        break;
      }
      if (!c)
        err2(2);
      if (sym < 256)
        buf[bt++] = sym;
      else if (sym == 256) {
        lpos = pos, lm = null;
        break;
      } else {
        var add2 = sym - 254;
        if (sym > 264) {
          var i3 = sym - 257, b = fleb[i3];
          add2 = bits(dat, pos, (1 << b) - 1) + fl[i3];
          pos += b;
        }
        var d = dm[bits16(dat, pos) & dms], dsym = d >> 4;
        if (!d)
          err2(3);
        pos += d & 15;
        var dt = fd[dsym];
        if (dsym > 3) {
          var b = fdeb[dsym];
          dt += bits16(dat, pos) & (1 << b) - 1, pos += b;
        }
        if (pos > tbts) {
          if (fst)
            err2(0);
          break;
        }
        if (resize)
          cbuf(bt + 131072);
        var end = bt + add2;
        if (bt < dt) {
          var shift = dl - dt, dend = Math.min(dt, end);
          if (shift + bt < 0)
            err2(3);
          for (; bt < dend; ++bt)
            buf[bt] = dict[shift + bt];
        }
        for (; bt < end; ++bt)
          buf[bt] = buf[bt - dt];
      }
    }
    st.l = lm, st.p = lpos, st.b = bt, st.f = final;
    if (lm)
      final = 1, st.m = lbt, st.d = dm, st.n = dbt;
  } while (!final && (resize || bt < buf.length));
  return bt != buf.length && noBuf ? slc(buf, 0, bt) : buf.subarray(0, bt);
};
var wbits = function(d, p, v) {
  v <<= p & 7;
  var o = p / 8 | 0;
  d[o] |= v;
  d[o + 1] |= v >> 8;
};
var wbits16 = function(d, p, v) {
  v <<= p & 7;
  var o = p / 8 | 0;
  d[o] |= v;
  d[o + 1] |= v >> 8;
  d[o + 2] |= v >> 16;
};
var hTree = function(d, mb) {
  var t = [];
  for (var i3 = 0; i3 < d.length; ++i3) {
    if (d[i3])
      t.push({ s: i3, f: d[i3] });
  }
  var s = t.length;
  var t2 = t.slice();
  if (s <= 1) {
    var c = s && t[0].s;
    var v = new u8(c + 1);
    v[c] = 1;
    return { t: v, l: 1 };
  }
  t.sort(function(a, b) {
    return a.f - b.f;
  });
  t.push({ s: -1, f: 25001 });
  var l = t[0], r = t[1], i0 = 0, i1 = 1, i22 = 2;
  t[0] = { s: -1, f: l.f + r.f, l, r };
  while (i1 != s - 1) {
    l = t[t[i0].f < t[i22].f ? i0++ : i22++];
    r = t[i0 != i1 && t[i0].f < t[i22].f ? i0++ : i22++];
    t[i1++] = { s: -1, f: l.f + r.f, l, r };
  }
  var maxSym = t2[0].s;
  for (var i3 = 1; i3 < s; ++i3) {
    if (t2[i3].s > maxSym)
      maxSym = t2[i3].s;
  }
  var tr = new u16(maxSym + 1);
  var mbt = ln(t[i1 - 1], tr, 0);
  if (mbt > mb) {
    var i3 = 0, dt = 0;
    var lft = mbt - mb, cst = 1 << lft;
    t2.sort(function(a, b) {
      return tr[b.s] - tr[a.s] || a.f - b.f;
    });
    for (; i3 < s; ++i3) {
      var i2_1 = t2[i3].s;
      if (tr[i2_1] > mb) {
        dt += cst - (1 << mbt - tr[i2_1]);
        tr[i2_1] = mb;
      } else
        break;
    }
    dt >>= lft;
    while (dt > 0) {
      var i2_2 = t2[i3].s;
      if (tr[i2_2] < mb)
        dt -= 1 << mb - tr[i2_2]++ - 1;
      else
        ++i3;
    }
    for (; i3 >= 0 && dt; --i3) {
      var i2_3 = t2[i3].s;
      if (tr[i2_3] == mb) {
        --tr[i2_3];
        ++dt;
      }
    }
    mbt = mb;
  }
  return { t: new u8(tr), l: mbt };
};
var ln = function(n, l, d) {
  return n.s == -1 ? Math.max(ln(n.l, l, d + 1), ln(n.r, l, d + 1)) : l[n.s] = d;
};
var lc = function(c) {
  var s = c.length;
  while (s && !c[--s])
    ;
  var cl = new u16(++s);
  var cli = 0, cln = c[0], cls = 1;
  var w = function(v) {
    cl[cli++] = v;
  };
  for (var i3 = 1; i3 <= s; ++i3) {
    if (c[i3] == cln && i3 != s)
      ++cls;
    else {
      if (!cln && cls > 2) {
        for (; cls > 138; cls -= 138)
          w(32754);
        if (cls > 2) {
          w(cls > 10 ? cls - 11 << 5 | 28690 : cls - 3 << 5 | 12305);
          cls = 0;
        }
      } else if (cls > 3) {
        w(cln), --cls;
        for (; cls > 6; cls -= 6)
          w(8304);
        if (cls > 2)
          w(cls - 3 << 5 | 8208), cls = 0;
      }
      while (cls--)
        w(cln);
      cls = 1;
      cln = c[i3];
    }
  }
  return { c: cl.subarray(0, cli), n: s };
};
var clen = function(cf, cl) {
  var l = 0;
  for (var i3 = 0; i3 < cl.length; ++i3)
    l += cf[i3] * cl[i3];
  return l;
};
var wfblk = function(out2, pos, dat) {
  var s = dat.length;
  var o = shft(pos + 2);
  out2[o] = s;
  out2[o + 1] = s >> 8;
  out2[o + 2] = out2[o] ^ 255;
  out2[o + 3] = out2[o + 1] ^ 255;
  for (var i3 = 0; i3 < s; ++i3)
    out2[o + i3 + 4] = dat[i3];
  return (o + 4 + s) * 8;
};
var wblk = function(dat, out2, final, syms, lf, df, eb, li, bs, bl, p) {
  wbits(out2, p++, final);
  ++lf[256];
  var _a2 = hTree(lf, 15), dlt = _a2.t, mlb = _a2.l;
  var _b2 = hTree(df, 15), ddt = _b2.t, mdb = _b2.l;
  var _c = lc(dlt), lclt = _c.c, nlc = _c.n;
  var _d = lc(ddt), lcdt = _d.c, ndc = _d.n;
  var lcfreq = new u16(19);
  for (var i3 = 0; i3 < lclt.length; ++i3)
    ++lcfreq[lclt[i3] & 31];
  for (var i3 = 0; i3 < lcdt.length; ++i3)
    ++lcfreq[lcdt[i3] & 31];
  var _e = hTree(lcfreq, 7), lct = _e.t, mlcb = _e.l;
  var nlcc = 19;
  for (; nlcc > 4 && !lct[clim[nlcc - 1]]; --nlcc)
    ;
  var flen = bl + 5 << 3;
  var ftlen = clen(lf, flt) + clen(df, fdt) + eb;
  var dtlen = clen(lf, dlt) + clen(df, ddt) + eb + 14 + 3 * nlcc + clen(lcfreq, lct) + 2 * lcfreq[16] + 3 * lcfreq[17] + 7 * lcfreq[18];
  if (bs >= 0 && flen <= ftlen && flen <= dtlen)
    return wfblk(out2, p, dat.subarray(bs, bs + bl));
  var lm, ll, dm, dl;
  wbits(out2, p, 1 + (dtlen < ftlen)), p += 2;
  if (dtlen < ftlen) {
    lm = hMap(dlt, mlb, 0), ll = dlt, dm = hMap(ddt, mdb, 0), dl = ddt;
    var llm = hMap(lct, mlcb, 0);
    wbits(out2, p, nlc - 257);
    wbits(out2, p + 5, ndc - 1);
    wbits(out2, p + 10, nlcc - 4);
    p += 14;
    for (var i3 = 0; i3 < nlcc; ++i3)
      wbits(out2, p + 3 * i3, lct[clim[i3]]);
    p += 3 * nlcc;
    var lcts = [lclt, lcdt];
    for (var it = 0; it < 2; ++it) {
      var clct = lcts[it];
      for (var i3 = 0; i3 < clct.length; ++i3) {
        var len = clct[i3] & 31;
        wbits(out2, p, llm[len]), p += lct[len];
        if (len > 15)
          wbits(out2, p, clct[i3] >> 5 & 127), p += clct[i3] >> 12;
      }
    }
  } else {
    lm = flm, ll = flt, dm = fdm, dl = fdt;
  }
  for (var i3 = 0; i3 < li; ++i3) {
    var sym = syms[i3];
    if (sym > 255) {
      var len = sym >> 18 & 31;
      wbits16(out2, p, lm[len + 257]), p += ll[len + 257];
      if (len > 7)
        wbits(out2, p, sym >> 23 & 31), p += fleb[len];
      var dst = sym & 31;
      wbits16(out2, p, dm[dst]), p += dl[dst];
      if (dst > 3)
        wbits16(out2, p, sym >> 5 & 8191), p += fdeb[dst];
    } else {
      wbits16(out2, p, lm[sym]), p += ll[sym];
    }
  }
  wbits16(out2, p, lm[256]);
  return p + ll[256];
};
var deo = /* @__PURE__ */ new i32([65540, 131080, 131088, 131104, 262176, 1048704, 1048832, 2114560, 2117632]);
var et = /* @__PURE__ */ new u8(0);
var dflt = function(dat, lvl, plvl, pre, post, st) {
  var s = st.z == null ? dat.length : st.z;
  var o = new u8(pre + s + 5 * (1 + Math.ceil(s / 7e3)) + post);
  var w = o.subarray(pre, o.length - post);
  var lst = st.l;
  var pos = (st.r || 0) & 7, wi = st.w || 0;
  if (lvl) {
    if (pos)
      w[0] = st.r >> 3;
    var opt = deo[lvl - 1];
    var n = opt >> 13, c = opt & 8191;
    var msk_1 = (1 << plvl) - 1;
    var prev = st.p || new u16(32768), head = st.h || new u16(msk_1 + 1);
    var bs1_1 = Math.ceil(plvl / 3), bs2_1 = 2 * bs1_1;
    var hsh = function(i4) {
      return (dat[i4] ^ dat[i4 + 1] << bs1_1 ^ dat[i4 + 2] << bs2_1) & msk_1;
    };
    var syms = new i32(25e3);
    var lf = new u16(288), df = new u16(32);
    var lc_1 = 0, eb = 0, i3 = st.i || 0, li = 0, bs = wi;
    for (; i3 + 2 < s; ++i3) {
      var hv = hsh(i3);
      var imod = i3 & 32767, pimod = head[hv];
      prev[imod] = pimod;
      head[hv] = imod;
      if (wi <= i3) {
        var rem = s - i3;
        if ((lc_1 > 7e3 || li > 24576) && (rem > 423 || !lst)) {
          pos = wblk(dat, w, 0, syms, lf, df, eb, li, bs, i3 - bs, pos);
          li = lc_1 = eb = 0, bs = i3;
          for (var j = 0; j < 286; ++j)
            lf[j] = 0;
          for (var j = 0; j < 30; ++j)
            df[j] = 0;
        }
        var l = 2, d = 0, ch_1 = c, dif = imod - pimod & 32767;
        if (rem > 2 && hv == hsh(i3 - dif)) {
          var maxn = Math.min(n, rem) - 1;
          var maxd = Math.min(32767, i3);
          var ml = Math.min(258, rem);
          while (dif <= maxd && --ch_1 && imod != pimod) {
            if (dat[i3 + l] == dat[i3 + l - dif]) {
              var nl = 0;
              for (; nl < ml && dat[i3 + nl] == dat[i3 + nl - dif]; ++nl)
                ;
              if (nl > l) {
                l = nl, d = dif;
                if (nl > maxn)
                  break;
                var mmd = Math.min(dif, nl - 2);
                var md = 0;
                for (var j = 0; j < mmd; ++j) {
                  var ti = i3 - dif + j & 32767;
                  var pti = prev[ti];
                  var cd = ti - pti & 32767;
                  if (cd > md)
                    md = cd, pimod = ti;
                }
              }
            }
            imod = pimod, pimod = prev[imod];
            dif += imod - pimod & 32767;
          }
        }
        if (d) {
          syms[li++] = 268435456 | revfl[l] << 18 | revfd[d];
          var lin = revfl[l] & 31, din = revfd[d] & 31;
          eb += fleb[lin] + fdeb[din];
          ++lf[257 + lin];
          ++df[din];
          wi = i3 + l;
          ++lc_1;
        } else {
          syms[li++] = dat[i3];
          ++lf[dat[i3]];
        }
      }
    }
    for (i3 = Math.max(i3, wi); i3 < s; ++i3) {
      syms[li++] = dat[i3];
      ++lf[dat[i3]];
    }
    pos = wblk(dat, w, lst, syms, lf, df, eb, li, bs, i3 - bs, pos);
    if (!lst) {
      st.r = pos & 7 | w[pos / 8 | 0] << 3;
      pos -= 7;
      st.h = head, st.p = prev, st.i = i3;
    }
  } else {
    var z = Math.max(s, wi + lst);
    for (var i3 = wi; i3 < z; i3 += 65535) {
      var e = i3 + 65535;
      if (e >= s) {
        w[pos / 8 | 0] = lst;
        e = s;
      }
      pos = wfblk(w, pos + 1, dat.subarray(i3, e));
    }
    st.i = s;
  }
  return slc(o, 0, pre + shft(pos) + post);
};
var crct = /* @__PURE__ */ (function() {
  var t = new Int32Array(256);
  for (var i3 = 0; i3 < 256; ++i3) {
    var c = i3, k = 9;
    while (--k)
      c = (c & 1 && -306674912) ^ c >>> 1;
    t[i3] = c;
  }
  return t;
})();
var crc = function() {
  var c = -1;
  return {
    p: function(d) {
      var cr = c;
      for (var i3 = 0; i3 < d.length; ++i3)
        cr = crct[cr & 255 ^ d[i3]] ^ cr >>> 8;
      c = cr;
    },
    d: function() {
      return ~c;
    }
  };
};
var dopt = function(dat, opt, pre, post, st) {
  if (!st) {
    st = { l: 1 };
    if (opt.dictionary) {
      var dict = opt.dictionary.subarray(-32768);
      var newDat = new u8(dict.length + dat.length);
      newDat.set(dict);
      newDat.set(dat, dict.length);
      dat = newDat;
      st.w = dict.length;
    }
  }
  return dflt(dat, opt.level == null ? 6 : opt.level, opt.mem == null ? st.l ? Math.ceil(Math.max(8, Math.min(13, Math.log(dat.length))) * 1.5) : 20 : 12 + opt.mem, pre, post, st);
};
var mrg = function(a, b) {
  var o = {};
  for (var k in a)
    o[k] = a[k];
  for (var k in b)
    o[k] = b[k];
  return o;
};
var b2 = function(d, b) {
  return d[b] | d[b + 1] << 8;
};
var b4 = function(d, b) {
  return (d[b] | d[b + 1] << 8 | d[b + 2] << 16 | d[b + 3] << 24) >>> 0;
};
var b8 = function(d, b) {
  return b4(d, b) + b4(d, b + 4) * 4294967296;
};
var wbytes = function(d, b, v) {
  for (; v; ++b)
    d[b] = v, v >>>= 8;
};
var wbytes8 = function(d, b, v) {
  for (; v; ++b)
    v -= d[b] = v % 256, v /= 256;
};
function deflateSync(data, opts2) {
  return dopt(data, opts2 || {}, 0, 0);
}
function inflateSync(data, opts2) {
  return inflt(data, { i: 2 }, opts2 && opts2.out, opts2 && opts2.dictionary);
}
var fltn = function(d, p, t, o) {
  for (var k in d) {
    var val = d[k], n = p + k, op = o;
    if (Array.isArray(val))
      op = mrg(o, val[1]), val = val[0];
    if (ArrayBuffer.isView(val))
      t[n] = [val, op];
    else {
      t[n += "/"] = [new u8(0), op];
      fltn(val, n, t, o);
    }
  }
};
var te = typeof TextEncoder != "undefined" && /* @__PURE__ */ new TextEncoder();
var td = typeof TextDecoder != "undefined" && /* @__PURE__ */ new TextDecoder();
var tds = 0;
try {
  td.decode(et, { stream: true });
  tds = 1;
} catch (e) {
}
var dutf8 = function(d) {
  for (var r = "", i3 = 0; ; ) {
    var c = d[i3++];
    var eb = (c > 127) + (c > 223) + (c > 239);
    if (i3 + eb > d.length)
      return { s: r, r: slc(d, i3 - 1) };
    if (!eb)
      r += String.fromCharCode(c);
    else if (eb == 3) {
      c = ((c & 15) << 18 | (d[i3++] & 63) << 12 | (d[i3++] & 63) << 6 | d[i3++] & 63) - 65536, r += String.fromCharCode(55296 | c >> 10, 56320 | c & 1023);
    } else if (eb & 1)
      r += String.fromCharCode((c & 31) << 6 | d[i3++] & 63);
    else
      r += String.fromCharCode((c & 15) << 12 | (d[i3++] & 63) << 6 | d[i3++] & 63);
  }
};
function strToU8(str, latin1) {
  if (latin1) {
    var ar_1 = new u8(str.length);
    for (var i3 = 0; i3 < str.length; ++i3)
      ar_1[i3] = str.charCodeAt(i3);
    return ar_1;
  }
  if (te)
    return te.encode(str);
  var l = str.length;
  var ar = new u8(str.length + (str.length >> 1));
  var ai = 0;
  var w = function(v) {
    ar[ai++] = v;
  };
  for (var i3 = 0; i3 < l; ++i3) {
    if (ai + 5 > ar.length) {
      var n = new u8(ai + 8 + (l - i3 << 1));
      n.set(ar);
      ar = n;
    }
    var c = str.charCodeAt(i3);
    if (c < 128 || latin1)
      w(c);
    else if (c < 2048)
      w(192 | c >> 6), w(128 | c & 63);
    else if (c > 55295 && c < 57344)
      c = 65536 + ((c & 1023) << 10) | str.charCodeAt(++i3) & 1023, w(240 | c >> 18), w(128 | c >> 12 & 63), w(128 | c >> 6 & 63), w(128 | c & 63);
    else
      w(224 | c >> 12), w(128 | c >> 6 & 63), w(128 | c & 63);
  }
  return slc(ar, 0, ai);
}
function strFromU8(dat, latin1) {
  if (latin1) {
    var r = "";
    for (var i3 = 0; i3 < dat.length; i3 += 16384)
      r += String.fromCharCode.apply(null, dat.subarray(i3, i3 + 16384));
    return r;
  } else if (td) {
    return td.decode(dat);
  } else {
    var _a2 = dutf8(dat), s = _a2.s, r = _a2.r;
    if (r.length)
      err2(8);
    return s;
  }
}
var slzh = function(d, b) {
  return b + 30 + b2(d, b + 26) + b2(d, b + 28);
};
var dzs = function(d, u, c) {
  return u ? strFromU8(d) : c ? c(d) : strFromU8(d, true);
};
var rzd = function(e) {
  return new Date((e >> 25) + 1980, (e >> 21 & 15) - 1, e >> 16 & 31, e >> 11 & 31, e >> 5 & 63, (e & 31) << 1);
};
var zh = function(d, b, c) {
  var fnl = b2(d, b + 28), efl = b2(d, b + 30), fn = dzs(d.subarray(b + 46, b + 46 + fnl), b2(d, b + 8) & 2048, c), es = b + 46 + fnl;
  var _a2 = z64hs(d, es, efl, b4(d, b + 20), b4(d, b + 24), b4(d, b + 42)), sc = _a2[0], su = _a2[1], off = _a2[2];
  return [b2(d, b + 10), rzd(b4(d, b + 12)), sc, su, fn, es + efl + b2(d, b + 32), b4(d, b + 38), off];
};
var z64hs = function(d, b, l, sc, su, off) {
  var nsc = sc == 4294967295, nsu = su == 4294967295, noff = off == 4294967295, e = b + l;
  var nf = nsc + nsu + noff;
  if (nf) {
    for (; b + 4 < e; b += 4 + b2(d, b + 2)) {
      if (b2(d, b) == 1) {
        return [
          nsc ? b8(d, b + 4 + 8 * nsu) : sc,
          nsu ? b8(d, b + 4) : su,
          noff ? b8(d, b + 4 + 8 * (nsu + nsc)) : off,
          1
        ];
      }
    }
  }
  return [sc, su, off, 0];
};
var exfl = function(ex) {
  var le = 0;
  if (ex) {
    for (var k in ex) {
      var l = ex[k].length;
      le += l + 4;
    }
  }
  if (le > 65535)
    err2(9);
  return le;
};
var z64es = function(su, sc, lh) {
  return Math.max(su, sc, lh) > 4294967295 ? lh < 0 ? 20 : 28 : 0;
};
var wzh = function(d, b, f, fn, u, c, ce, co) {
  var fl2 = fn.length, col = co && co.length;
  var ex = f.extra, su = f.size;
  if (ex && ex[1])
    err2(9);
  wbytes(d, b, ce >= 0 ? 33639248 : 67324752), b += 4;
  if (ce >= 0)
    d[b++] = 20, d[b++] = f.os;
  d[b] = 20, b += 2;
  d[b++] = f.flag << 1 | (c < 0 && 8), d[b++] = u && 8;
  d[b++] = f.compression, d[b++] = f.compression >> 8;
  var dt = new Date(f.mtime == null ? Date.now() : f.mtime), y = dt.getFullYear() - 1980;
  if (y < 0 || y > 119)
    err2(10);
  wbytes(d, b, y << 25 | dt.getMonth() + 1 << 21 | dt.getDate() << 16 | dt.getHours() << 11 | dt.getMinutes() << 5 | dt.getSeconds() >> 1), b += 4;
  if (c >= 0) {
    var z64s = z64es(su, c, ce);
    if (z64s) {
      var z64e = new u8(z64s - 4);
      ex = mrg(ex || {}, { 1: z64e });
      wbytes8(z64e, 0, su);
      wbytes8(z64e, 8, c);
      if (ce >= 0) {
        wbytes8(z64e, 16, ce);
        ce = 4294967295;
      }
      su = c = 4294967295;
    }
    wbytes(d, b, f.crc);
    wbytes(d, b + 4, c);
    wbytes(d, b + 8, su);
  }
  wbytes(d, b + 12, fl2);
  wbytes(d, b + 14, exfl(ex)), b += 16;
  if (ce >= 0) {
    wbytes(d, b, col);
    wbytes(d, b + 6, f.attrs);
    wbytes(d, b + 10, ce), b += 14;
  }
  d.set(fn, b);
  b += fl2;
  for (var k in ex) {
    var exf = ex[k], l = exf.length;
    wbytes(d, b, +k);
    wbytes(d, b + 2, l);
    d.set(exf, b + 4), b += 4 + l;
  }
  if (col)
    d.set(co, b), b += col;
  return b;
};
var zfl = function(c, e) {
  return c > 65535 || e > 4294967295 ? 98 : 22;
};
var wzf = function(o, b, p, c, d, e) {
  if (c > 65535 || e > 4294967295) {
    wbytes(o, b, 101075792);
    o[b + 4] = 44;
    o[b + 12] = o[b + 14] = 45;
    wbytes8(o, b + 24, c);
    wbytes8(o, b + 32, c);
    wbytes8(o, b + 40, d);
    wbytes8(o, b + 48, e);
    wbytes(o, b + 56, 117853008);
    wbytes8(o, b + 64, b + p);
    o[b + 72] = 1;
    c = 65535, d = e = 4294967295, b += 76;
  }
  wbytes(o, b, 101010256);
  wbytes(o, b + 8, c);
  wbytes(o, b + 10, c);
  wbytes(o, b + 12, d);
  wbytes(o, b + 16, e);
};
function zipSync(data, opts2) {
  if (!opts2)
    opts2 = {};
  var r = /* @__PURE__ */ Object.create(null);
  var files = [];
  fltn(data, "", r, opts2);
  var o = 0;
  var tot = 0;
  for (var fn in r) {
    var _a2 = r[fn], file = _a2[0], p = _a2[1];
    var compression = p.level == 0 ? 0 : 8;
    var f = strToU8(fn), s = f.length;
    var com = p.comment, m = com && strToU8(com), ms = m ? m.length : 0;
    var exl = exfl(p.extra);
    if (s > 65535)
      err2(11);
    if (ms > 65535)
      err2(15);
    var d = compression ? deflateSync(file, p) : file, l = d.length;
    var c = crc();
    c.p(file);
    files.push(mrg(p, {
      size: file.length,
      crc: c.d(),
      c: d,
      f,
      m,
      u: s != fn.length || m && com.length != ms,
      o,
      compression
    }));
    var linc = 30 + s + exl + z64es(file.length, l, -1) + l;
    tot += linc + 46 + s + exl + z64es(file.length, l, o) + ms;
    o += linc;
  }
  var out2 = new u8(tot + zfl(files.length, o)), oe = o, cdl = tot - o;
  for (var i3 = 0; i3 < files.length; ++i3) {
    var f = files[i3];
    out2.set(f.c, wzh(out2, f.o, f, f.f, f.u, f.c.length, -1));
    o = wzh(out2, o, f, f.f, f.u, f.c.length, f.o, f.m);
  }
  wzf(out2, o, 0, files.length, cdl, oe);
  return out2;
}
function unzipSync(data, opts2) {
  var files = /* @__PURE__ */ Object.create(null);
  var l = data.length;
  var e = l - 22;
  for (; b4(data, e) != 101010256; --e) {
    if (e < 0 || l - e > 65558)
      err2(13);
  }
  ;
  var c = b2(data, e + 8);
  var o = b4(data, e + 16);
  if (b4(data, e - 20) == 117853008) {
    var ze = b8(data, e - 12);
    if (b4(data, ze) == 101075792) {
      c = b4(data, ze + 32);
      o = b8(data, ze + 48);
    }
  }
  if (!c)
    return files;
  var fltr = opts2 && opts2.filter;
  var fnd = opts2 && opts2.filenameDecoder;
  for (var i3 = 0; i3 < c; ++i3) {
    var _a2 = zh(data, o, fnd), c_1 = _a2[0], mtm = _a2[1], sc = _a2[2], su = _a2[3], fn = _a2[4], no = _a2[5], ea = _a2[6], off = _a2[7], b = slzh(data, off);
    o = no;
    if (o > l || b + sc > l || c_1 == 8 && su > sc * 1032)
      err2(13);
    if (!fltr || fltr({
      name: fn,
      compression: c_1,
      mtime: mtm,
      attrs: ea,
      size: sc,
      originalSize: su
    })) {
      if (!c_1)
        files[fn] = slc(data, b, b + sc);
      else if (c_1 == 8)
        files[fn] = inflateSync(data.subarray(b, b + sc), { out: new u8(su) });
      else
        err2(14, "unknown compression type " + c_1);
    }
  }
  return files;
}

// src/core/formats/archive.ts
function unzip(bytes, limit, wanted = () => true) {
  let total = 0;
  try {
    const entries = unzipSync(bytes, {
      filter: ({ name: name2, originalSize }) => wanted(name2) && (total += originalSize) <= limit
    });
    return total <= limit ? entries : void 0;
  } catch {
    return void 0;
  }
}
function isZip(bytes) {
  return bytes[0] === 80 && bytes[1] === 75;
}

// src/core/formats/artifact-names.ts
var ENVELOPE_FILE = "envelope.age";
var BRIEF_FILE = "brief.json";
function envelopeArtifactName(planId) {
  return `planseal-${planId}`;
}
function briefArtifactName(planId) {
  return `planseal-brief-${shortId(planId)}`;
}
function stateArtifactName(kind, planId, attempt) {
  return `planseal-state-v1-${kind}-${shortId(planId)}-${attempt}`;
}

// node_modules/valibot/dist/index.mjs
var store$4;
var DEFAULT_CONFIG = {
  lang: void 0,
  message: void 0,
  abortEarly: void 0,
  abortPipeEarly: void 0
};
// @__NO_SIDE_EFFECTS__
function getGlobalConfig(config$1) {
  if (!config$1 && !store$4) return DEFAULT_CONFIG;
  return {
    lang: config$1?.lang ?? store$4?.lang,
    message: config$1?.message,
    abortEarly: config$1?.abortEarly ?? store$4?.abortEarly,
    abortPipeEarly: config$1?.abortPipeEarly ?? store$4?.abortPipeEarly
  };
}
var store$3;
// @__NO_SIDE_EFFECTS__
function getGlobalMessage(lang) {
  return store$3?.get(lang);
}
var store$2;
// @__NO_SIDE_EFFECTS__
function getSchemaMessage(lang) {
  return store$2?.get(lang);
}
var store$1;
// @__NO_SIDE_EFFECTS__
function getSpecificMessage(reference, lang) {
  return store$1?.get(reference)?.get(lang);
}
// @__NO_SIDE_EFFECTS__
function _stringify(input) {
  const type = typeof input;
  if (type === "string") return `"${input}"`;
  if (type === "number" || type === "bigint" || type === "boolean") return `${input}`;
  if (type === "object" || type === "function") return (input && Object.getPrototypeOf(input)?.constructor?.name) ?? "null";
  return type;
}
function _addIssue(context, label, dataset, config$1, other) {
  const input = other && "input" in other ? other.input : dataset.value;
  const expected = other?.expected ?? context.expects ?? null;
  const received = other?.received ?? /* @__PURE__ */ _stringify(input);
  const issue = {
    kind: context.kind,
    type: context.type,
    input,
    expected,
    received,
    message: `Invalid ${label}: ${expected ? `Expected ${expected} but r` : "R"}eceived ${received}`,
    requirement: context.requirement,
    path: other?.path,
    issues: other?.issues,
    lang: config$1.lang,
    abortEarly: config$1.abortEarly,
    abortPipeEarly: config$1.abortPipeEarly
  };
  const isSchema = context.kind === "schema";
  const message$1 = other?.message ?? context.message ?? /* @__PURE__ */ getSpecificMessage(context.reference, issue.lang) ?? (isSchema ? /* @__PURE__ */ getSchemaMessage(issue.lang) : null) ?? config$1.message ?? /* @__PURE__ */ getGlobalMessage(issue.lang);
  if (message$1 !== void 0) issue.message = typeof message$1 === "function" ? message$1(issue) : message$1;
  if (isSchema) dataset.typed = false;
  if (dataset.issues) dataset.issues.push(issue);
  else dataset.issues = [issue];
}
// @__NO_SIDE_EFFECTS__
function _isSameValueZero(value1, value2) {
  return value1 === value2 || Number.isNaN(value1) && Number.isNaN(value2);
}
// @__NO_SIDE_EFFECTS__
function _joinExpects(values$1, separator) {
  const list = [...new Set(values$1)];
  if (list.length > 1) return `(${list.join(` ${separator} `)})`;
  return list[0] ?? "never";
}
function _standardSchema(schema) {
  schema["~standard"] = {
    version: 1,
    vendor: "valibot",
    validate: (value$1) => schema["~run"]({ value: value$1 }, /* @__PURE__ */ getGlobalConfig())
  };
  return schema;
}
var EMOJI_REGEX = new RegExp("^(?:[\\u{1F1E6}-\\u{1F1FF}]{2}|\\u{1F3F4}[\\u{E0061}-\\u{E007A}]{2}[\\u{E0030}-\\u{E0039}\\u{E0061}-\\u{E007A}]{1,3}\\u{E007F}|(?:\\p{Emoji}\\uFE0F\\u20E3?|\\p{Emoji_Modifier_Base}\\p{Emoji_Modifier}?|(?![\\p{Emoji_Modifier_Base}\\u{1F1E6}-\\u{1F1FF}])\\p{Emoji_Presentation})(?:\\u200D(?:\\p{Emoji}\\uFE0F\\u20E3?|\\p{Emoji_Modifier_Base}\\p{Emoji_Modifier}?|(?![\\p{Emoji_Modifier_Base}\\u{1F1E6}-\\u{1F1FF}])\\p{Emoji_Presentation}))*)+$", "u");
// @__NO_SIDE_EFFECTS__
function check(requirement, message$1) {
  return {
    kind: "validation",
    type: "check",
    reference: check,
    async: false,
    expects: null,
    requirement,
    message: message$1,
    "~run"(dataset, config$1) {
      if (dataset.typed && !this.requirement(dataset.value)) _addIssue(this, "input", dataset, config$1);
      return dataset;
    }
  };
}
// @__NO_SIDE_EFFECTS__
function integer(message$1) {
  return {
    kind: "validation",
    type: "integer",
    reference: integer,
    async: false,
    expects: null,
    requirement: Number.isInteger,
    message: message$1,
    "~run"(dataset, config$1) {
      if (dataset.typed && !this.requirement(dataset.value)) _addIssue(this, "integer", dataset, config$1);
      return dataset;
    }
  };
}
// @__NO_SIDE_EFFECTS__
function maxValue(requirement, message$1) {
  return {
    kind: "validation",
    type: "max_value",
    reference: maxValue,
    async: false,
    expects: `<=${requirement instanceof Date ? requirement.toJSON() : /* @__PURE__ */ _stringify(requirement)}`,
    requirement,
    message: message$1,
    "~run"(dataset, config$1) {
      if (dataset.typed && !(dataset.value <= this.requirement)) _addIssue(this, "value", dataset, config$1, { received: dataset.value instanceof Date ? dataset.value.toJSON() : /* @__PURE__ */ _stringify(dataset.value) });
      return dataset;
    }
  };
}
// @__NO_SIDE_EFFECTS__
function minValue(requirement, message$1) {
  return {
    kind: "validation",
    type: "min_value",
    reference: minValue,
    async: false,
    expects: `>=${requirement instanceof Date ? requirement.toJSON() : /* @__PURE__ */ _stringify(requirement)}`,
    requirement,
    message: message$1,
    "~run"(dataset, config$1) {
      if (dataset.typed && !(dataset.value >= this.requirement)) _addIssue(this, "value", dataset, config$1, { received: dataset.value instanceof Date ? dataset.value.toJSON() : /* @__PURE__ */ _stringify(dataset.value) });
      return dataset;
    }
  };
}
// @__NO_SIDE_EFFECTS__
function regex(requirement, message$1) {
  return {
    kind: "validation",
    type: "regex",
    reference: regex,
    async: false,
    expects: `${requirement}`,
    requirement,
    message: message$1,
    "~run"(dataset, config$1) {
      if (dataset.typed && !this.requirement.test(dataset.value)) _addIssue(this, "format", dataset, config$1);
      return dataset;
    }
  };
}
// @__NO_SIDE_EFFECTS__
function safeInteger(message$1) {
  return {
    kind: "validation",
    type: "safe_integer",
    reference: safeInteger,
    async: false,
    expects: null,
    requirement: Number.isSafeInteger,
    message: message$1,
    "~run"(dataset, config$1) {
      if (dataset.typed && !this.requirement(dataset.value)) _addIssue(this, "safe integer", dataset, config$1);
      return dataset;
    }
  };
}
// @__NO_SIDE_EFFECTS__
function startsWith(requirement, message$1) {
  return {
    kind: "validation",
    type: "starts_with",
    reference: startsWith,
    async: false,
    expects: `"${requirement}"`,
    requirement,
    message: message$1,
    "~run"(dataset, config$1) {
      if (dataset.typed && !dataset.value.startsWith(this.requirement)) _addIssue(this, "start", dataset, config$1, { received: `"${dataset.value.slice(0, this.requirement.length)}"` });
      return dataset;
    }
  };
}
// @__NO_SIDE_EFFECTS__
function transform(operation) {
  return {
    kind: "transformation",
    type: "transform",
    reference: transform,
    async: false,
    operation,
    "~run"(dataset) {
      dataset.value = this.operation(dataset.value);
      return dataset;
    }
  };
}
// @__NO_SIDE_EFFECTS__
function url(message$1) {
  return {
    kind: "validation",
    type: "url",
    reference: url,
    async: false,
    expects: null,
    requirement(input) {
      try {
        if (URL.canParse) return URL.canParse(input);
        new URL(input);
        return true;
      } catch {
        return false;
      }
    },
    message: message$1,
    "~run"(dataset, config$1) {
      if (dataset.typed && !this.requirement(dataset.value)) _addIssue(this, "URL", dataset, config$1);
      return dataset;
    }
  };
}
var ABORT_EARLY_CONFIG = { abortEarly: true };
// @__NO_SIDE_EFFECTS__
function getFallback(schema, dataset, config$1) {
  return typeof schema.fallback === "function" ? schema.fallback(dataset, config$1) : schema.fallback;
}
// @__NO_SIDE_EFFECTS__
function getDefault(schema, dataset, config$1) {
  return typeof schema.default === "function" ? schema.default(dataset, config$1) : schema.default;
}
// @__NO_SIDE_EFFECTS__
function array(item, message$1) {
  return _standardSchema({
    kind: "schema",
    type: "array",
    reference: array,
    expects: "Array",
    async: false,
    item,
    message: message$1,
    "~run"(dataset, config$1) {
      const input = dataset.value;
      if (Array.isArray(input)) {
        dataset.typed = true;
        dataset.value = [];
        for (let key = 0; key < input.length; key++) {
          const value$1 = input[key];
          const itemDataset = this.item["~run"]({ value: value$1 }, config$1);
          if (itemDataset.issues) {
            const pathItem = {
              type: "array",
              origin: "value",
              input,
              key,
              value: value$1
            };
            for (const issue of itemDataset.issues) {
              if (issue.path) issue.path.unshift(pathItem);
              else issue.path = [pathItem];
              dataset.issues?.push(issue);
            }
            if (!dataset.issues) dataset.issues = itemDataset.issues;
            if (config$1.abortEarly) {
              dataset.typed = false;
              break;
            }
          }
          if (!itemDataset.typed) dataset.typed = false;
          dataset.value.push(itemDataset.value);
        }
      } else _addIssue(this, "type", dataset, config$1);
      return dataset;
    }
  });
}
// @__NO_SIDE_EFFECTS__
function boolean(message$1) {
  return _standardSchema({
    kind: "schema",
    type: "boolean",
    reference: boolean,
    expects: "boolean",
    async: false,
    message: message$1,
    "~run"(dataset, config$1) {
      if (typeof dataset.value === "boolean") dataset.typed = true;
      else _addIssue(this, "type", dataset, config$1);
      return dataset;
    }
  });
}
// @__NO_SIDE_EFFECTS__
function custom(check$1, message$1) {
  return _standardSchema({
    kind: "schema",
    type: "custom",
    reference: custom,
    expects: "unknown",
    async: false,
    check: check$1,
    message: message$1,
    "~run"(dataset, config$1) {
      if (this.check(dataset.value)) dataset.typed = true;
      else _addIssue(this, "type", dataset, config$1);
      return dataset;
    }
  });
}
// @__NO_SIDE_EFFECTS__
function lazy(getter) {
  return _standardSchema({
    kind: "schema",
    type: "lazy",
    reference: lazy,
    expects: "unknown",
    async: false,
    getter,
    "~run"(dataset, config$1) {
      return this.getter(dataset.value)["~run"](dataset, config$1);
    }
  });
}
// @__NO_SIDE_EFFECTS__
function literal2(literal_, message$1) {
  return _standardSchema({
    kind: "schema",
    type: "literal",
    reference: literal2,
    expects: /* @__PURE__ */ _stringify(literal_),
    async: false,
    literal: literal_,
    message: message$1,
    "~run"(dataset, config$1) {
      if (/* @__PURE__ */ _isSameValueZero(dataset.value, this.literal)) dataset.typed = true;
      else _addIssue(this, "type", dataset, config$1);
      return dataset;
    }
  });
}
// @__NO_SIDE_EFFECTS__
function nullable(wrapped, default_) {
  return _standardSchema({
    kind: "schema",
    type: "nullable",
    reference: nullable,
    expects: `(${wrapped.expects} | null)`,
    async: false,
    wrapped,
    default: default_,
    "~run"(dataset, config$1) {
      if (dataset.value === null) {
        if (this.default !== void 0) dataset.value = /* @__PURE__ */ getDefault(this, dataset, config$1);
        if (dataset.value === null) {
          dataset.typed = true;
          return dataset;
        }
      }
      return this.wrapped["~run"](dataset, config$1);
    }
  });
}
// @__NO_SIDE_EFFECTS__
function nullish(wrapped, default_) {
  return _standardSchema({
    kind: "schema",
    type: "nullish",
    reference: nullish,
    expects: `(${wrapped.expects} | null | undefined)`,
    async: false,
    wrapped,
    default: default_,
    "~run"(dataset, config$1) {
      if (dataset.value === null || dataset.value === void 0) {
        if (this.default !== void 0) dataset.value = /* @__PURE__ */ getDefault(this, dataset, config$1);
        if (dataset.value === null || dataset.value === void 0) {
          dataset.typed = true;
          return dataset;
        }
      }
      return this.wrapped["~run"](dataset, config$1);
    }
  });
}
// @__NO_SIDE_EFFECTS__
function number(message$1) {
  return _standardSchema({
    kind: "schema",
    type: "number",
    reference: number,
    expects: "number",
    async: false,
    message: message$1,
    "~run"(dataset, config$1) {
      if (typeof dataset.value === "number" && !isNaN(dataset.value)) dataset.typed = true;
      else _addIssue(this, "type", dataset, config$1);
      return dataset;
    }
  });
}
// @__NO_SIDE_EFFECTS__
function object(entries$1, message$1) {
  return _standardSchema({
    kind: "schema",
    type: "object",
    reference: object,
    expects: "Object",
    async: false,
    entries: entries$1,
    message: message$1,
    "~run"(dataset, config$1) {
      const input = dataset.value;
      if (input && typeof input === "object") {
        dataset.typed = true;
        dataset.value = {};
        for (const key in this.entries) {
          const valueSchema = this.entries[key];
          const isKeyPresent = key in input;
          if (isKeyPresent || (valueSchema.type === "exact_optional" || valueSchema.type === "optional" || valueSchema.type === "nullish") && valueSchema.default !== void 0) {
            const value$1 = isKeyPresent ? input[key] : /* @__PURE__ */ getDefault(valueSchema);
            const valueDataset = valueSchema["~run"]({ value: value$1 }, config$1);
            if (valueDataset.issues) {
              const pathItem = {
                type: "object",
                origin: "value",
                input,
                key,
                value: value$1
              };
              for (const issue of valueDataset.issues) {
                if (issue.path) issue.path.unshift(pathItem);
                else issue.path = [pathItem];
                dataset.issues?.push(issue);
              }
              if (!dataset.issues) dataset.issues = valueDataset.issues;
              if (config$1.abortEarly) {
                dataset.typed = false;
                break;
              }
            }
            if (!valueDataset.typed) dataset.typed = false;
            dataset.value[key] = valueDataset.value;
          } else if (valueSchema.fallback !== void 0) dataset.value[key] = /* @__PURE__ */ getFallback(valueSchema);
          else if (valueSchema.type !== "exact_optional" && valueSchema.type !== "optional" && valueSchema.type !== "nullish") {
            _addIssue(this, "key", dataset, config$1, {
              input: void 0,
              expected: `"${key}"`,
              path: [{
                type: "object",
                origin: "key",
                input,
                key,
                value: input[key]
              }]
            });
            if (config$1.abortEarly) break;
          }
        }
      } else _addIssue(this, "type", dataset, config$1);
      return dataset;
    }
  });
}
// @__NO_SIDE_EFFECTS__
function optional(wrapped, default_) {
  return _standardSchema({
    kind: "schema",
    type: "optional",
    reference: optional,
    expects: `(${wrapped.expects} | undefined)`,
    async: false,
    wrapped,
    default: default_,
    "~run"(dataset, config$1) {
      if (dataset.value === void 0) {
        if (this.default !== void 0) dataset.value = /* @__PURE__ */ getDefault(this, dataset, config$1);
        if (dataset.value === void 0) {
          dataset.typed = true;
          return dataset;
        }
      }
      return this.wrapped["~run"](dataset, config$1);
    }
  });
}
// @__NO_SIDE_EFFECTS__
function picklist(options, message$1) {
  return _standardSchema({
    kind: "schema",
    type: "picklist",
    reference: picklist,
    expects: /* @__PURE__ */ _joinExpects(options.map(_stringify), "|"),
    async: false,
    options,
    message: message$1,
    "~run"(dataset, config$1) {
      if (this.options.includes(dataset.value)) dataset.typed = true;
      else _addIssue(this, "type", dataset, config$1);
      return dataset;
    }
  });
}
// @__NO_SIDE_EFFECTS__
function string(message$1) {
  return _standardSchema({
    kind: "schema",
    type: "string",
    reference: string,
    expects: "string",
    async: false,
    message: message$1,
    "~run"(dataset, config$1) {
      if (typeof dataset.value === "string") dataset.typed = true;
      else _addIssue(this, "type", dataset, config$1);
      return dataset;
    }
  });
}
// @__NO_SIDE_EFFECTS__
function tuple(items, message$1) {
  return _standardSchema({
    kind: "schema",
    type: "tuple",
    reference: tuple,
    expects: "Array",
    async: false,
    items,
    message: message$1,
    "~run"(dataset, config$1) {
      const input = dataset.value;
      if (Array.isArray(input)) {
        dataset.typed = true;
        dataset.value = [];
        for (let key = 0; key < this.items.length; key++) {
          const value$1 = input[key];
          const itemDataset = this.items[key]["~run"]({ value: value$1 }, config$1);
          if (itemDataset.issues) {
            const pathItem = {
              type: "array",
              origin: "value",
              input,
              key,
              value: value$1
            };
            for (const issue of itemDataset.issues) {
              if (issue.path) issue.path.unshift(pathItem);
              else issue.path = [pathItem];
              dataset.issues?.push(issue);
            }
            if (!dataset.issues) dataset.issues = itemDataset.issues;
            if (config$1.abortEarly) {
              dataset.typed = false;
              break;
            }
          }
          if (!itemDataset.typed) dataset.typed = false;
          dataset.value.push(itemDataset.value);
        }
      } else _addIssue(this, "type", dataset, config$1);
      return dataset;
    }
  });
}
// @__NO_SIDE_EFFECTS__
function _subIssues(datasets) {
  let issues;
  if (datasets) for (const dataset of datasets) if (issues) for (const issue of dataset.issues) issues.push(issue);
  else issues = dataset.issues;
  return issues;
}
// @__NO_SIDE_EFFECTS__
function union(options, message$1) {
  return _standardSchema({
    kind: "schema",
    type: "union",
    reference: union,
    expects: /* @__PURE__ */ _joinExpects(options.map((option) => option.expects), "|"),
    async: false,
    options,
    message: message$1,
    "~run"(dataset, config$1) {
      let validDataset;
      let typedDatasets;
      let untypedDatasets;
      for (const schema of this.options) {
        const optionDataset = schema["~run"]({ value: dataset.value }, config$1);
        if (optionDataset.typed) if (optionDataset.issues) if (typedDatasets) typedDatasets.push(optionDataset);
        else typedDatasets = [optionDataset];
        else {
          validDataset = optionDataset;
          break;
        }
        else if (untypedDatasets) untypedDatasets.push(optionDataset);
        else untypedDatasets = [optionDataset];
      }
      if (validDataset) return validDataset;
      if (typedDatasets) {
        if (typedDatasets.length === 1) return typedDatasets[0];
        _addIssue(this, "type", dataset, config$1, { issues: /* @__PURE__ */ _subIssues(typedDatasets) });
        dataset.typed = true;
      } else if (untypedDatasets?.length === 1) return untypedDatasets[0];
      else _addIssue(this, "type", dataset, config$1, { issues: /* @__PURE__ */ _subIssues(untypedDatasets) });
      return dataset;
    }
  });
}
// @__NO_SIDE_EFFECTS__
function unknown() {
  return _standardSchema({
    kind: "schema",
    type: "unknown",
    reference: unknown,
    expects: "unknown",
    async: false,
    "~run"(dataset) {
      dataset.typed = true;
      return dataset;
    }
  });
}
// @__NO_SIDE_EFFECTS__
function variant(key, options, message$1) {
  return _standardSchema({
    kind: "schema",
    type: "variant",
    reference: variant,
    expects: "Object",
    async: false,
    key,
    options,
    message: message$1,
    "~run"(dataset, config$1) {
      const input = dataset.value;
      if (input && typeof input === "object") {
        let outputDataset;
        let maxDiscriminatorPriority = 0;
        let invalidDiscriminatorKey = this.key;
        let expectedDiscriminators = [];
        const parseOptions = (variant$1, allKeys) => {
          for (const schema of variant$1.options) {
            if (schema.type === "variant") parseOptions(schema, new Set(allKeys).add(schema.key));
            else {
              let keysAreValid = true;
              let currentPriority = 0;
              for (const currentKey of allKeys) {
                const discriminatorSchema = schema.entries[currentKey];
                if (currentKey in input ? discriminatorSchema["~run"]({
                  typed: false,
                  value: input[currentKey]
                }, ABORT_EARLY_CONFIG).issues : discriminatorSchema.type !== "exact_optional" && discriminatorSchema.type !== "optional" && discriminatorSchema.type !== "nullish") {
                  keysAreValid = false;
                  if (invalidDiscriminatorKey !== currentKey && (maxDiscriminatorPriority < currentPriority || maxDiscriminatorPriority === currentPriority && currentKey in input && !(invalidDiscriminatorKey in input))) {
                    maxDiscriminatorPriority = currentPriority;
                    invalidDiscriminatorKey = currentKey;
                    expectedDiscriminators = [];
                  }
                  if (invalidDiscriminatorKey === currentKey) expectedDiscriminators.push(schema.entries[currentKey].expects);
                  break;
                }
                currentPriority++;
              }
              if (keysAreValid) {
                const optionDataset = schema["~run"]({ value: input }, config$1);
                if (!outputDataset || !outputDataset.typed && optionDataset.typed) outputDataset = optionDataset;
              }
            }
            if (outputDataset && !outputDataset.issues) break;
          }
        };
        parseOptions(this, /* @__PURE__ */ new Set([this.key]));
        if (outputDataset) return outputDataset;
        _addIssue(this, "type", dataset, config$1, {
          input: input[invalidDiscriminatorKey],
          expected: /* @__PURE__ */ _joinExpects(expectedDiscriminators, "|"),
          path: [{
            type: "object",
            origin: "value",
            input,
            key: invalidDiscriminatorKey,
            value: input[invalidDiscriminatorKey]
          }]
        });
      } else _addIssue(this, "type", dataset, config$1);
      return dataset;
    }
  });
}
// @__NO_SIDE_EFFECTS__
function pipe(...pipe$1) {
  return _standardSchema({
    ...pipe$1[0],
    pipe: pipe$1,
    "~run"(dataset, config$1) {
      for (const item of pipe$1) if (item.kind !== "metadata") {
        if (dataset.issues && (item.kind === "schema" || item.kind === "transformation")) {
          dataset.typed = false;
          break;
        }
        if (!dataset.issues || !config$1.abortEarly && !config$1.abortPipeEarly) dataset = item["~run"](dataset, config$1);
      }
      return dataset;
    }
  });
}
// @__NO_SIDE_EFFECTS__
function safeParse(schema, input, config$1) {
  const dataset = schema["~run"]({ value: input }, /* @__PURE__ */ getGlobalConfig(config$1));
  return {
    typed: dataset.typed,
    success: !dataset.issues,
    output: dataset.value,
    issues: dataset.issues
  };
}

// src/core/schema.ts
function parseAs(schema, input) {
  const result = safeParse(schema, input, { abortEarly: true });
  return result.success ? result.output : void 0;
}
var anyJson = optional(unknown());
var numericString = pipe(string(), transform(Number), safeInteger());
function dictionary(value) {
  return pipe(
    custom((input) => isObject2(input)),
    transform((input) => Object.entries(input)),
    array(tuple([string(), value])),
    transform((entries) => Object.fromEntries(entries))
  );
}

// node_modules/@noble/hashes/utils.js
function isBytes(a) {
  return a instanceof Uint8Array || ArrayBuffer.isView(a) && a.constructor.name === "Uint8Array";
}
function anumber(n, title = "") {
  if (!Number.isSafeInteger(n) || n < 0) {
    const prefix = title && `"${title}" `;
    throw new Error(`${prefix}expected integer >= 0, got ${n}`);
  }
}
function abytes(value, length, title = "") {
  const bytes = isBytes(value);
  const len = value?.length;
  const needsLen = length !== void 0;
  if (!bytes || needsLen && len !== length) {
    const prefix = title && `"${title}" `;
    const ofLen = needsLen ? ` of length ${length}` : "";
    const got = bytes ? `length=${len}` : `type=${typeof value}`;
    throw new Error(prefix + "expected Uint8Array" + ofLen + ", got " + got);
  }
  return value;
}
function ahash(h) {
  if (typeof h !== "function" || typeof h.create !== "function")
    throw new Error("Hash must wrapped by utils.createHasher");
  anumber(h.outputLen);
  anumber(h.blockLen);
}
function aexists(instance2, checkFinished = true) {
  if (instance2.destroyed)
    throw new Error("Hash instance has been destroyed");
  if (checkFinished && instance2.finished)
    throw new Error("Hash#digest() has already been called");
}
function aoutput(out2, instance2) {
  abytes(out2, void 0, "digestInto() output");
  const min = instance2.outputLen;
  if (out2.length < min) {
    throw new Error('"digestInto() output" expected to be of length >=' + min);
  }
}
function u32(arr) {
  return new Uint32Array(arr.buffer, arr.byteOffset, Math.floor(arr.byteLength / 4));
}
function clean(...arrays) {
  for (let i3 = 0; i3 < arrays.length; i3++) {
    arrays[i3].fill(0);
  }
}
function createView(arr) {
  return new DataView(arr.buffer, arr.byteOffset, arr.byteLength);
}
function rotr(word, shift) {
  return word << 32 - shift | word >>> shift;
}
function rotl(word, shift) {
  return word << shift | word >>> 32 - shift >>> 0;
}
var isLE = /* @__PURE__ */ (() => new Uint8Array(new Uint32Array([287454020]).buffer)[0] === 68)();
function byteSwap(word) {
  return word << 24 & 4278190080 | word << 8 & 16711680 | word >>> 8 & 65280 | word >>> 24 & 255;
}
function byteSwap32(arr) {
  for (let i3 = 0; i3 < arr.length; i3++) {
    arr[i3] = byteSwap(arr[i3]);
  }
  return arr;
}
var swap32IfBE = isLE ? (u) => u : byteSwap32;
var hasHexBuiltin = /* @__PURE__ */ (() => (
  // @ts-ignore
  typeof Uint8Array.from([]).toHex === "function" && typeof Uint8Array.fromHex === "function"
))();
var hexes = /* @__PURE__ */ Array.from({ length: 256 }, (_, i3) => i3.toString(16).padStart(2, "0"));
function bytesToHex(bytes) {
  abytes(bytes);
  if (hasHexBuiltin)
    return bytes.toHex();
  let hex = "";
  for (let i3 = 0; i3 < bytes.length; i3++) {
    hex += hexes[bytes[i3]];
  }
  return hex;
}
var asciis = { _0: 48, _9: 57, A: 65, F: 70, a: 97, f: 102 };
function asciiToBase16(ch) {
  if (ch >= asciis._0 && ch <= asciis._9)
    return ch - asciis._0;
  if (ch >= asciis.A && ch <= asciis.F)
    return ch - (asciis.A - 10);
  if (ch >= asciis.a && ch <= asciis.f)
    return ch - (asciis.a - 10);
  return;
}
function hexToBytes(hex) {
  if (typeof hex !== "string")
    throw new Error("hex string expected, got " + typeof hex);
  if (hasHexBuiltin)
    return Uint8Array.fromHex(hex);
  const hl = hex.length;
  const al = hl / 2;
  if (hl % 2)
    throw new Error("hex string expected, got unpadded hex of length " + hl);
  const array2 = new Uint8Array(al);
  for (let ai = 0, hi = 0; ai < al; ai++, hi += 2) {
    const n1 = asciiToBase16(hex.charCodeAt(hi));
    const n2 = asciiToBase16(hex.charCodeAt(hi + 1));
    if (n1 === void 0 || n2 === void 0) {
      const char = hex[hi] + hex[hi + 1];
      throw new Error('hex string expected, got non-hex character "' + char + '" at index ' + hi);
    }
    array2[ai] = n1 * 16 + n2;
  }
  return array2;
}
function utf8ToBytes(str) {
  if (typeof str !== "string")
    throw new Error("string expected");
  return new Uint8Array(new TextEncoder().encode(str));
}
function kdfInputToBytes(data, errorTitle = "") {
  if (typeof data === "string")
    return utf8ToBytes(data);
  return abytes(data, void 0, errorTitle);
}
function concatBytes(...arrays) {
  let sum = 0;
  for (let i3 = 0; i3 < arrays.length; i3++) {
    const a = arrays[i3];
    abytes(a);
    sum += a.length;
  }
  const res = new Uint8Array(sum);
  for (let i3 = 0, pad = 0; i3 < arrays.length; i3++) {
    const a = arrays[i3];
    res.set(a, pad);
    pad += a.length;
  }
  return res;
}
function checkOpts(defaults, opts2) {
  if (opts2 !== void 0 && {}.toString.call(opts2) !== "[object Object]")
    throw new Error("options must be object or undefined");
  const merged2 = Object.assign(defaults, opts2);
  return merged2;
}
function createHasher(hashCons, info3 = {}) {
  const hashC = (msg, opts2) => hashCons(opts2).update(msg).digest();
  const tmp = hashCons(void 0);
  hashC.outputLen = tmp.outputLen;
  hashC.blockLen = tmp.blockLen;
  hashC.create = (opts2) => hashCons(opts2);
  Object.assign(hashC, info3);
  return Object.freeze(hashC);
}
function randomBytes(bytesLength = 32) {
  const cr = typeof globalThis === "object" ? globalThis.crypto : null;
  if (typeof cr?.getRandomValues !== "function")
    throw new Error("crypto.getRandomValues must be defined");
  return cr.getRandomValues(new Uint8Array(bytesLength));
}
var oidNist = (suffix) => ({
  oid: Uint8Array.from([6, 9, 96, 134, 72, 1, 101, 3, 4, 2, suffix])
});

// node_modules/@noble/hashes/hmac.js
var _HMAC = class {
  oHash;
  iHash;
  blockLen;
  outputLen;
  finished = false;
  destroyed = false;
  constructor(hash3, key) {
    ahash(hash3);
    abytes(key, void 0, "key");
    this.iHash = hash3.create();
    if (typeof this.iHash.update !== "function")
      throw new Error("Expected instance of class which extends utils.Hash");
    this.blockLen = this.iHash.blockLen;
    this.outputLen = this.iHash.outputLen;
    const blockLen = this.blockLen;
    const pad = new Uint8Array(blockLen);
    pad.set(key.length > blockLen ? hash3.create().update(key).digest() : key);
    for (let i3 = 0; i3 < pad.length; i3++)
      pad[i3] ^= 54;
    this.iHash.update(pad);
    this.oHash = hash3.create();
    for (let i3 = 0; i3 < pad.length; i3++)
      pad[i3] ^= 54 ^ 92;
    this.oHash.update(pad);
    clean(pad);
  }
  update(buf) {
    aexists(this);
    this.iHash.update(buf);
    return this;
  }
  digestInto(out2) {
    aexists(this);
    abytes(out2, this.outputLen, "output");
    this.finished = true;
    this.iHash.digestInto(out2);
    this.oHash.update(out2);
    this.oHash.digestInto(out2);
    this.destroy();
  }
  digest() {
    const out2 = new Uint8Array(this.oHash.outputLen);
    this.digestInto(out2);
    return out2;
  }
  _cloneInto(to) {
    to ||= Object.create(Object.getPrototypeOf(this), {});
    const { oHash, iHash, finished, destroyed, blockLen, outputLen } = this;
    to = to;
    to.finished = finished;
    to.destroyed = destroyed;
    to.blockLen = blockLen;
    to.outputLen = outputLen;
    to.oHash = oHash._cloneInto(to.oHash);
    to.iHash = iHash._cloneInto(to.iHash);
    return to;
  }
  clone() {
    return this._cloneInto();
  }
  destroy() {
    this.destroyed = true;
    this.oHash.destroy();
    this.iHash.destroy();
  }
};
var hmac = (hash3, key, message2) => new _HMAC(hash3, key).update(message2).digest();
hmac.create = (hash3, key) => new _HMAC(hash3, key);

// node_modules/@noble/hashes/hkdf.js
function extract(hash3, ikm, salt) {
  ahash(hash3);
  if (salt === void 0)
    salt = new Uint8Array(hash3.outputLen);
  return hmac(hash3, salt, ikm);
}
var HKDF_COUNTER = /* @__PURE__ */ Uint8Array.of(0);
var EMPTY_BUFFER = /* @__PURE__ */ Uint8Array.of();
function expand(hash3, prk, info3, length = 32) {
  ahash(hash3);
  anumber(length, "length");
  const olen = hash3.outputLen;
  if (length > 255 * olen)
    throw new Error("Length must be <= 255*HashLen");
  const blocks2 = Math.ceil(length / olen);
  if (info3 === void 0)
    info3 = EMPTY_BUFFER;
  else
    abytes(info3, void 0, "info");
  const okm = new Uint8Array(blocks2 * olen);
  const HMAC = hmac.create(hash3, prk);
  const HMACTmp = HMAC._cloneInto();
  const T = new Uint8Array(HMAC.outputLen);
  for (let counter = 0; counter < blocks2; counter++) {
    HKDF_COUNTER[0] = counter + 1;
    HMACTmp.update(counter === 0 ? EMPTY_BUFFER : T).update(info3).update(HKDF_COUNTER).digestInto(T);
    okm.set(T, olen * counter);
    HMAC._cloneInto(HMACTmp);
  }
  HMAC.destroy();
  HMACTmp.destroy();
  clean(T, HKDF_COUNTER);
  return okm.slice(0, length);
}
var hkdf = (hash3, ikm, salt, info3, length) => expand(hash3, extract(hash3, ikm, salt), info3, length);

// node_modules/@noble/hashes/_md.js
function Chi(a, b, c) {
  return a & b ^ ~a & c;
}
function Maj(a, b, c) {
  return a & b ^ a & c ^ b & c;
}
var HashMD = class {
  blockLen;
  outputLen;
  padOffset;
  isLE;
  // For partial updates less than block size
  buffer;
  view;
  finished = false;
  length = 0;
  pos = 0;
  destroyed = false;
  constructor(blockLen, outputLen, padOffset, isLE3) {
    this.blockLen = blockLen;
    this.outputLen = outputLen;
    this.padOffset = padOffset;
    this.isLE = isLE3;
    this.buffer = new Uint8Array(blockLen);
    this.view = createView(this.buffer);
  }
  update(data) {
    aexists(this);
    abytes(data);
    const { view, buffer, blockLen } = this;
    const len = data.length;
    for (let pos = 0; pos < len; ) {
      const take = Math.min(blockLen - this.pos, len - pos);
      if (take === blockLen) {
        const dataView = createView(data);
        for (; blockLen <= len - pos; pos += blockLen)
          this.process(dataView, pos);
        continue;
      }
      buffer.set(data.subarray(pos, pos + take), this.pos);
      this.pos += take;
      pos += take;
      if (this.pos === blockLen) {
        this.process(view, 0);
        this.pos = 0;
      }
    }
    this.length += data.length;
    this.roundClean();
    return this;
  }
  digestInto(out2) {
    aexists(this);
    aoutput(out2, this);
    this.finished = true;
    const { buffer, view, blockLen, isLE: isLE3 } = this;
    let { pos } = this;
    buffer[pos++] = 128;
    clean(this.buffer.subarray(pos));
    if (this.padOffset > blockLen - pos) {
      this.process(view, 0);
      pos = 0;
    }
    for (let i3 = pos; i3 < blockLen; i3++)
      buffer[i3] = 0;
    view.setBigUint64(blockLen - 8, BigInt(this.length * 8), isLE3);
    this.process(view, 0);
    const oview = createView(out2);
    const len = this.outputLen;
    if (len % 4)
      throw new Error("_sha2: outputLen must be aligned to 32bit");
    const outLen = len / 4;
    const state = this.get();
    if (outLen > state.length)
      throw new Error("_sha2: outputLen bigger than state");
    for (let i3 = 0; i3 < outLen; i3++)
      oview.setUint32(4 * i3, state[i3], isLE3);
  }
  digest() {
    const { buffer, outputLen } = this;
    this.digestInto(buffer);
    const res = buffer.slice(0, outputLen);
    this.destroy();
    return res;
  }
  _cloneInto(to) {
    to ||= new this.constructor();
    to.set(...this.get());
    const { blockLen, buffer, length, finished, destroyed, pos } = this;
    to.destroyed = destroyed;
    to.finished = finished;
    to.length = length;
    to.pos = pos;
    if (length % blockLen)
      to.buffer.set(buffer);
    return to;
  }
  clone() {
    return this._cloneInto();
  }
};
var SHA256_IV = /* @__PURE__ */ Uint32Array.from([
  1779033703,
  3144134277,
  1013904242,
  2773480762,
  1359893119,
  2600822924,
  528734635,
  1541459225
]);
var SHA384_IV = /* @__PURE__ */ Uint32Array.from([
  3418070365,
  3238371032,
  1654270250,
  914150663,
  2438529370,
  812702999,
  355462360,
  4144912697,
  1731405415,
  4290775857,
  2394180231,
  1750603025,
  3675008525,
  1694076839,
  1203062813,
  3204075428
]);

// node_modules/@noble/hashes/_u64.js
var U32_MASK64 = /* @__PURE__ */ BigInt(2 ** 32 - 1);
var _32n = /* @__PURE__ */ BigInt(32);
function fromBig(n, le = false) {
  if (le)
    return { h: Number(n & U32_MASK64), l: Number(n >> _32n & U32_MASK64) };
  return { h: Number(n >> _32n & U32_MASK64) | 0, l: Number(n & U32_MASK64) | 0 };
}
function split(lst, le = false) {
  const len = lst.length;
  let Ah = new Uint32Array(len);
  let Al = new Uint32Array(len);
  for (let i3 = 0; i3 < len; i3++) {
    const { h, l } = fromBig(lst[i3], le);
    [Ah[i3], Al[i3]] = [h, l];
  }
  return [Ah, Al];
}
var shrSH = (h, _l, s) => h >>> s;
var shrSL = (h, l, s) => h << 32 - s | l >>> s;
var rotrSH = (h, l, s) => h >>> s | l << 32 - s;
var rotrSL = (h, l, s) => h << 32 - s | l >>> s;
var rotrBH = (h, l, s) => h << 64 - s | l >>> s - 32;
var rotrBL = (h, l, s) => h >>> s - 32 | l << 64 - s;
var rotlSH = (h, l, s) => h << s | l >>> 32 - s;
var rotlSL = (h, l, s) => l << s | h >>> 32 - s;
var rotlBH = (h, l, s) => l << s - 32 | h >>> 64 - s;
var rotlBL = (h, l, s) => h << s - 32 | l >>> 64 - s;
function add(Ah, Al, Bh, Bl) {
  const l = (Al >>> 0) + (Bl >>> 0);
  return { h: Ah + Bh + (l / 2 ** 32 | 0) | 0, l: l | 0 };
}
var add3L = (Al, Bl, Cl) => (Al >>> 0) + (Bl >>> 0) + (Cl >>> 0);
var add3H = (low, Ah, Bh, Ch) => Ah + Bh + Ch + (low / 2 ** 32 | 0) | 0;
var add4L = (Al, Bl, Cl, Dl) => (Al >>> 0) + (Bl >>> 0) + (Cl >>> 0) + (Dl >>> 0);
var add4H = (low, Ah, Bh, Ch, Dh) => Ah + Bh + Ch + Dh + (low / 2 ** 32 | 0) | 0;
var add5L = (Al, Bl, Cl, Dl, El) => (Al >>> 0) + (Bl >>> 0) + (Cl >>> 0) + (Dl >>> 0) + (El >>> 0);
var add5H = (low, Ah, Bh, Ch, Dh, Eh) => Ah + Bh + Ch + Dh + Eh + (low / 2 ** 32 | 0) | 0;

// node_modules/@noble/hashes/sha2.js
var SHA256_K = /* @__PURE__ */ Uint32Array.from([
  1116352408,
  1899447441,
  3049323471,
  3921009573,
  961987163,
  1508970993,
  2453635748,
  2870763221,
  3624381080,
  310598401,
  607225278,
  1426881987,
  1925078388,
  2162078206,
  2614888103,
  3248222580,
  3835390401,
  4022224774,
  264347078,
  604807628,
  770255983,
  1249150122,
  1555081692,
  1996064986,
  2554220882,
  2821834349,
  2952996808,
  3210313671,
  3336571891,
  3584528711,
  113926993,
  338241895,
  666307205,
  773529912,
  1294757372,
  1396182291,
  1695183700,
  1986661051,
  2177026350,
  2456956037,
  2730485921,
  2820302411,
  3259730800,
  3345764771,
  3516065817,
  3600352804,
  4094571909,
  275423344,
  430227734,
  506948616,
  659060556,
  883997877,
  958139571,
  1322822218,
  1537002063,
  1747873779,
  1955562222,
  2024104815,
  2227730452,
  2361852424,
  2428436474,
  2756734187,
  3204031479,
  3329325298
]);
var SHA256_W = /* @__PURE__ */ new Uint32Array(64);
var SHA2_32B = class extends HashMD {
  constructor(outputLen) {
    super(64, outputLen, 8, false);
  }
  get() {
    const { A, B, C: C2, D, E, F: F2, G, H } = this;
    return [A, B, C2, D, E, F2, G, H];
  }
  // prettier-ignore
  set(A, B, C2, D, E, F2, G, H) {
    this.A = A | 0;
    this.B = B | 0;
    this.C = C2 | 0;
    this.D = D | 0;
    this.E = E | 0;
    this.F = F2 | 0;
    this.G = G | 0;
    this.H = H | 0;
  }
  process(view, offset) {
    for (let i3 = 0; i3 < 16; i3++, offset += 4)
      SHA256_W[i3] = view.getUint32(offset, false);
    for (let i3 = 16; i3 < 64; i3++) {
      const W15 = SHA256_W[i3 - 15];
      const W2 = SHA256_W[i3 - 2];
      const s0 = rotr(W15, 7) ^ rotr(W15, 18) ^ W15 >>> 3;
      const s1 = rotr(W2, 17) ^ rotr(W2, 19) ^ W2 >>> 10;
      SHA256_W[i3] = s1 + SHA256_W[i3 - 7] + s0 + SHA256_W[i3 - 16] | 0;
    }
    let { A, B, C: C2, D, E, F: F2, G, H } = this;
    for (let i3 = 0; i3 < 64; i3++) {
      const sigma1 = rotr(E, 6) ^ rotr(E, 11) ^ rotr(E, 25);
      const T1 = H + sigma1 + Chi(E, F2, G) + SHA256_K[i3] + SHA256_W[i3] | 0;
      const sigma0 = rotr(A, 2) ^ rotr(A, 13) ^ rotr(A, 22);
      const T2 = sigma0 + Maj(A, B, C2) | 0;
      H = G;
      G = F2;
      F2 = E;
      E = D + T1 | 0;
      D = C2;
      C2 = B;
      B = A;
      A = T1 + T2 | 0;
    }
    A = A + this.A | 0;
    B = B + this.B | 0;
    C2 = C2 + this.C | 0;
    D = D + this.D | 0;
    E = E + this.E | 0;
    F2 = F2 + this.F | 0;
    G = G + this.G | 0;
    H = H + this.H | 0;
    this.set(A, B, C2, D, E, F2, G, H);
  }
  roundClean() {
    clean(SHA256_W);
  }
  destroy() {
    this.set(0, 0, 0, 0, 0, 0, 0, 0);
    clean(this.buffer);
  }
};
var _SHA256 = class extends SHA2_32B {
  // We cannot use array here since array allows indexing by variable
  // which means optimizer/compiler cannot use registers.
  A = SHA256_IV[0] | 0;
  B = SHA256_IV[1] | 0;
  C = SHA256_IV[2] | 0;
  D = SHA256_IV[3] | 0;
  E = SHA256_IV[4] | 0;
  F = SHA256_IV[5] | 0;
  G = SHA256_IV[6] | 0;
  H = SHA256_IV[7] | 0;
  constructor() {
    super(32);
  }
};
var K512 = /* @__PURE__ */ (() => split([
  "0x428a2f98d728ae22",
  "0x7137449123ef65cd",
  "0xb5c0fbcfec4d3b2f",
  "0xe9b5dba58189dbbc",
  "0x3956c25bf348b538",
  "0x59f111f1b605d019",
  "0x923f82a4af194f9b",
  "0xab1c5ed5da6d8118",
  "0xd807aa98a3030242",
  "0x12835b0145706fbe",
  "0x243185be4ee4b28c",
  "0x550c7dc3d5ffb4e2",
  "0x72be5d74f27b896f",
  "0x80deb1fe3b1696b1",
  "0x9bdc06a725c71235",
  "0xc19bf174cf692694",
  "0xe49b69c19ef14ad2",
  "0xefbe4786384f25e3",
  "0x0fc19dc68b8cd5b5",
  "0x240ca1cc77ac9c65",
  "0x2de92c6f592b0275",
  "0x4a7484aa6ea6e483",
  "0x5cb0a9dcbd41fbd4",
  "0x76f988da831153b5",
  "0x983e5152ee66dfab",
  "0xa831c66d2db43210",
  "0xb00327c898fb213f",
  "0xbf597fc7beef0ee4",
  "0xc6e00bf33da88fc2",
  "0xd5a79147930aa725",
  "0x06ca6351e003826f",
  "0x142929670a0e6e70",
  "0x27b70a8546d22ffc",
  "0x2e1b21385c26c926",
  "0x4d2c6dfc5ac42aed",
  "0x53380d139d95b3df",
  "0x650a73548baf63de",
  "0x766a0abb3c77b2a8",
  "0x81c2c92e47edaee6",
  "0x92722c851482353b",
  "0xa2bfe8a14cf10364",
  "0xa81a664bbc423001",
  "0xc24b8b70d0f89791",
  "0xc76c51a30654be30",
  "0xd192e819d6ef5218",
  "0xd69906245565a910",
  "0xf40e35855771202a",
  "0x106aa07032bbd1b8",
  "0x19a4c116b8d2d0c8",
  "0x1e376c085141ab53",
  "0x2748774cdf8eeb99",
  "0x34b0bcb5e19b48a8",
  "0x391c0cb3c5c95a63",
  "0x4ed8aa4ae3418acb",
  "0x5b9cca4f7763e373",
  "0x682e6ff3d6b2b8a3",
  "0x748f82ee5defb2fc",
  "0x78a5636f43172f60",
  "0x84c87814a1f0ab72",
  "0x8cc702081a6439ec",
  "0x90befffa23631e28",
  "0xa4506cebde82bde9",
  "0xbef9a3f7b2c67915",
  "0xc67178f2e372532b",
  "0xca273eceea26619c",
  "0xd186b8c721c0c207",
  "0xeada7dd6cde0eb1e",
  "0xf57d4f7fee6ed178",
  "0x06f067aa72176fba",
  "0x0a637dc5a2c898a6",
  "0x113f9804bef90dae",
  "0x1b710b35131c471b",
  "0x28db77f523047d84",
  "0x32caab7b40c72493",
  "0x3c9ebe0a15c9bebc",
  "0x431d67c49c100d4c",
  "0x4cc5d4becb3e42b6",
  "0x597f299cfc657e2a",
  "0x5fcb6fab3ad6faec",
  "0x6c44198c4a475817"
].map((n) => BigInt(n))))();
var SHA512_Kh = /* @__PURE__ */ (() => K512[0])();
var SHA512_Kl = /* @__PURE__ */ (() => K512[1])();
var SHA512_W_H = /* @__PURE__ */ new Uint32Array(80);
var SHA512_W_L = /* @__PURE__ */ new Uint32Array(80);
var SHA2_64B = class extends HashMD {
  constructor(outputLen) {
    super(128, outputLen, 16, false);
  }
  // prettier-ignore
  get() {
    const { Ah, Al, Bh, Bl, Ch, Cl, Dh, Dl, Eh, El, Fh, Fl, Gh, Gl, Hh, Hl } = this;
    return [Ah, Al, Bh, Bl, Ch, Cl, Dh, Dl, Eh, El, Fh, Fl, Gh, Gl, Hh, Hl];
  }
  // prettier-ignore
  set(Ah, Al, Bh, Bl, Ch, Cl, Dh, Dl, Eh, El, Fh, Fl, Gh, Gl, Hh, Hl) {
    this.Ah = Ah | 0;
    this.Al = Al | 0;
    this.Bh = Bh | 0;
    this.Bl = Bl | 0;
    this.Ch = Ch | 0;
    this.Cl = Cl | 0;
    this.Dh = Dh | 0;
    this.Dl = Dl | 0;
    this.Eh = Eh | 0;
    this.El = El | 0;
    this.Fh = Fh | 0;
    this.Fl = Fl | 0;
    this.Gh = Gh | 0;
    this.Gl = Gl | 0;
    this.Hh = Hh | 0;
    this.Hl = Hl | 0;
  }
  process(view, offset) {
    for (let i3 = 0; i3 < 16; i3++, offset += 4) {
      SHA512_W_H[i3] = view.getUint32(offset);
      SHA512_W_L[i3] = view.getUint32(offset += 4);
    }
    for (let i3 = 16; i3 < 80; i3++) {
      const W15h = SHA512_W_H[i3 - 15] | 0;
      const W15l = SHA512_W_L[i3 - 15] | 0;
      const s0h = rotrSH(W15h, W15l, 1) ^ rotrSH(W15h, W15l, 8) ^ shrSH(W15h, W15l, 7);
      const s0l = rotrSL(W15h, W15l, 1) ^ rotrSL(W15h, W15l, 8) ^ shrSL(W15h, W15l, 7);
      const W2h = SHA512_W_H[i3 - 2] | 0;
      const W2l = SHA512_W_L[i3 - 2] | 0;
      const s1h = rotrSH(W2h, W2l, 19) ^ rotrBH(W2h, W2l, 61) ^ shrSH(W2h, W2l, 6);
      const s1l = rotrSL(W2h, W2l, 19) ^ rotrBL(W2h, W2l, 61) ^ shrSL(W2h, W2l, 6);
      const SUMl = add4L(s0l, s1l, SHA512_W_L[i3 - 7], SHA512_W_L[i3 - 16]);
      const SUMh = add4H(SUMl, s0h, s1h, SHA512_W_H[i3 - 7], SHA512_W_H[i3 - 16]);
      SHA512_W_H[i3] = SUMh | 0;
      SHA512_W_L[i3] = SUMl | 0;
    }
    let { Ah, Al, Bh, Bl, Ch, Cl, Dh, Dl, Eh, El, Fh, Fl, Gh, Gl, Hh, Hl } = this;
    for (let i3 = 0; i3 < 80; i3++) {
      const sigma1h = rotrSH(Eh, El, 14) ^ rotrSH(Eh, El, 18) ^ rotrBH(Eh, El, 41);
      const sigma1l = rotrSL(Eh, El, 14) ^ rotrSL(Eh, El, 18) ^ rotrBL(Eh, El, 41);
      const CHIh = Eh & Fh ^ ~Eh & Gh;
      const CHIl = El & Fl ^ ~El & Gl;
      const T1ll = add5L(Hl, sigma1l, CHIl, SHA512_Kl[i3], SHA512_W_L[i3]);
      const T1h = add5H(T1ll, Hh, sigma1h, CHIh, SHA512_Kh[i3], SHA512_W_H[i3]);
      const T1l = T1ll | 0;
      const sigma0h = rotrSH(Ah, Al, 28) ^ rotrBH(Ah, Al, 34) ^ rotrBH(Ah, Al, 39);
      const sigma0l = rotrSL(Ah, Al, 28) ^ rotrBL(Ah, Al, 34) ^ rotrBL(Ah, Al, 39);
      const MAJh = Ah & Bh ^ Ah & Ch ^ Bh & Ch;
      const MAJl = Al & Bl ^ Al & Cl ^ Bl & Cl;
      Hh = Gh | 0;
      Hl = Gl | 0;
      Gh = Fh | 0;
      Gl = Fl | 0;
      Fh = Eh | 0;
      Fl = El | 0;
      ({ h: Eh, l: El } = add(Dh | 0, Dl | 0, T1h | 0, T1l | 0));
      Dh = Ch | 0;
      Dl = Cl | 0;
      Ch = Bh | 0;
      Cl = Bl | 0;
      Bh = Ah | 0;
      Bl = Al | 0;
      const All = add3L(T1l, sigma0l, MAJl);
      Ah = add3H(All, T1h, sigma0h, MAJh);
      Al = All | 0;
    }
    ({ h: Ah, l: Al } = add(this.Ah | 0, this.Al | 0, Ah | 0, Al | 0));
    ({ h: Bh, l: Bl } = add(this.Bh | 0, this.Bl | 0, Bh | 0, Bl | 0));
    ({ h: Ch, l: Cl } = add(this.Ch | 0, this.Cl | 0, Ch | 0, Cl | 0));
    ({ h: Dh, l: Dl } = add(this.Dh | 0, this.Dl | 0, Dh | 0, Dl | 0));
    ({ h: Eh, l: El } = add(this.Eh | 0, this.El | 0, Eh | 0, El | 0));
    ({ h: Fh, l: Fl } = add(this.Fh | 0, this.Fl | 0, Fh | 0, Fl | 0));
    ({ h: Gh, l: Gl } = add(this.Gh | 0, this.Gl | 0, Gh | 0, Gl | 0));
    ({ h: Hh, l: Hl } = add(this.Hh | 0, this.Hl | 0, Hh | 0, Hl | 0));
    this.set(Ah, Al, Bh, Bl, Ch, Cl, Dh, Dl, Eh, El, Fh, Fl, Gh, Gl, Hh, Hl);
  }
  roundClean() {
    clean(SHA512_W_H, SHA512_W_L);
  }
  destroy() {
    clean(this.buffer);
    this.set(0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0);
  }
};
var _SHA384 = class extends SHA2_64B {
  Ah = SHA384_IV[0] | 0;
  Al = SHA384_IV[1] | 0;
  Bh = SHA384_IV[2] | 0;
  Bl = SHA384_IV[3] | 0;
  Ch = SHA384_IV[4] | 0;
  Cl = SHA384_IV[5] | 0;
  Dh = SHA384_IV[6] | 0;
  Dl = SHA384_IV[7] | 0;
  Eh = SHA384_IV[8] | 0;
  El = SHA384_IV[9] | 0;
  Fh = SHA384_IV[10] | 0;
  Fl = SHA384_IV[11] | 0;
  Gh = SHA384_IV[12] | 0;
  Gl = SHA384_IV[13] | 0;
  Hh = SHA384_IV[14] | 0;
  Hl = SHA384_IV[15] | 0;
  constructor() {
    super(48);
  }
};
var sha2562 = /* @__PURE__ */ createHasher(
  () => new _SHA256(),
  /* @__PURE__ */ oidNist(1)
);
var sha384 = /* @__PURE__ */ createHasher(
  () => new _SHA384(),
  /* @__PURE__ */ oidNist(2)
);

// node_modules/@scure/base/index.js
var freeze = (fn) => Object.freeze(fn());
function isBytes2(a) {
  return a instanceof Uint8Array || ArrayBuffer.isView(a) && a.constructor.name === "Uint8Array" && "BYTES_PER_ELEMENT" in a && a.BYTES_PER_ELEMENT === 1;
}
function abytes2(b) {
  if (!isBytes2(b))
    throw new TypeError("Uint8Array expected");
}
function isArrayOf(isString, arr) {
  if (!Array.isArray(arr))
    return false;
  if (arr.length === 0)
    return true;
  if (isString) {
    return arr.every((item) => typeof item === "string");
  } else {
    return arr.every((item) => Number.isSafeInteger(item));
  }
}
function afn(input) {
  if (typeof input !== "function")
    throw new TypeError("function expected");
  return true;
}
function astr(label, input) {
  if (typeof input !== "string")
    throw new TypeError(`${label}: string expected`);
  return true;
}
function anumber2(n, title = "number") {
  if (typeof n !== "number")
    throw new TypeError(`${title}: expected number, got ${typeof n}`);
  if (!Number.isSafeInteger(n))
    throw new RangeError(`${title}: expected safe integer, got ${n}`);
}
function anumArr(label, input) {
  if (!isArrayOf(false, input))
    throw new TypeError(`${label}: array of numbers expected`);
}
function chain(...args2) {
  const id = (a) => a;
  const wrap = (a, b) => (c) => a(b(c));
  const encode2 = args2.map((x2) => x2.encode).reduceRight(wrap, id);
  const decode2 = args2.map((x2) => x2.decode).reduce(wrap, id);
  return { encode: encode2, decode: decode2 };
}
var powers = /* @__PURE__ */ (() => {
  let res = [];
  for (let i3 = 0; i3 < 40; i3++)
    res.push(2 ** i3);
  return res;
})();
function u8ToNumArr(u82, len = u82.length) {
  const res = new Array(len);
  for (let i3 = 0; i3 < len; i3++)
    res[i3] = u82[i3];
  return res;
}
var asciiDecoder = /* @__PURE__ */ (() => {
  try {
    const decoder = new TextDecoder();
    return decoder.decode(Uint8Array.of(65, 48, 43, 127)) === "A0+\x7F" ? decoder : void 0;
  } catch (e) {
    return void 0;
  }
})();
var B2S_CHUNK = 8192;
function charcodesToString(codes) {
  const len = codes.length;
  if (asciiDecoder !== void 0 && len >= 12)
    return asciiDecoder.decode(codes);
  if (len <= B2S_CHUNK)
    return String.fromCharCode.apply(null, codes);
  let res = "";
  for (let i3 = 0; i3 < len; i3 += B2S_CHUNK)
    res += String.fromCharCode.apply(null, codes.subarray(i3, i3 + B2S_CHUNK));
  return res;
}
function radix2(bits2) {
  anumber2(bits2);
  if (bits2 <= 0 || bits2 > 8)
    throw new RangeError("radix2: bits should be in (0..8]");
  const mask = powers[bits2] - 1;
  return {
    encode: (bytes) => {
      abytes2(bytes);
      const len = bytes.length;
      const res = new Uint8Array(Math.ceil(len * 8 / bits2));
      let carry = 0;
      let pos = 0;
      let j = 0;
      for (let i3 = 0; i3 < len; ) {
        if (i3 + 2 < len) {
          carry = carry << 24 | bytes[i3] << 16 | bytes[i3 + 1] << 8 | bytes[i3 + 2];
          pos += 24;
          i3 += 3;
        } else {
          carry = (carry << 8 | bytes[i3]) & 65535;
          pos += 8;
          i3++;
        }
        for (; ; ) {
          pos -= bits2;
          res[j++] = carry >> pos & mask;
          if (pos < bits2)
            break;
        }
      }
      if (pos > 0)
        res[j] = carry << bits2 - pos & mask;
      return res;
    },
    decode: (digits) => {
      const len = digits.length;
      const res = new Uint8Array(Math.floor(len * bits2 / 8));
      let carry = 0;
      let pos = 0;
      let j = 0;
      for (let i3 = 0; i3 < len; i3++) {
        carry = (carry << bits2 | digits[i3]) & 65535;
        pos += bits2;
        for (; pos >= 8; pos -= 8)
          res[j++] = carry >> pos - 8 & 255;
      }
      carry = carry << 8 - pos & 255;
      if (pos >= bits2)
        throw new Error("Excess padding");
      if (carry > 0)
        throw new Error(`Non-zero padding: ${carry}`);
      return res;
    }
  };
}
function alphabet(letters, aliases) {
  const len = letters.length;
  if (len > 128)
    throw new Error("alphabet: max 128 letters");
  const encTable = new Uint8Array(len);
  const decTable = new Int8Array(128).fill(-1);
  for (let i3 = 0; i3 < len; i3++) {
    const code2 = letters.charCodeAt(i3);
    if (letters.codePointAt(i3) !== code2 || code2 > 127)
      throw new Error("alphabet: single-char ASCII letters only");
    encTable[i3] = code2;
    decTable[code2] = i3;
  }
  if (aliases !== void 0) {
    for (const alias of Object.keys(aliases)) {
      const code2 = alias.charCodeAt(0);
      const target = decTable[aliases[alias].charCodeAt(0)];
      if (alias.length !== 1 || code2 > 127 || target === void 0 || target === -1)
        throw new Error(`alphabet: invalid alias ${alias}`);
      decTable[code2] = target;
    }
  }
  return {
    encode: (digits) => {
      const codes = new Uint8Array(digits.length);
      for (let i3 = 0; i3 < digits.length; i3++) {
        const d = digits[i3];
        const code2 = encTable[d];
        if (code2 === void 0)
          throw new Error(`alphabet.encode: invalid digit ${d}`);
        codes[i3] = code2;
      }
      return charcodesToString(codes);
    },
    decode: (input) => {
      astr("decode", input);
      const slen = input.length;
      const digits = new Uint8Array(slen);
      for (let i3 = 0; i3 < slen; i3++) {
        const code2 = input.charCodeAt(i3);
        const digit = code2 < 128 ? decTable[code2] : -1;
        if (digit === -1)
          throw new Error(`Unknown letter "${input[i3]}". Allowed: ${letters}`);
        digits[i3] = digit;
      }
      return digits;
    }
  };
}
function padding(bits2, chr = "=") {
  anumber2(bits2);
  astr("padding", chr);
  return {
    encode(data) {
      while (data.length * bits2 % 8)
        data += chr;
      return data;
    },
    decode(input) {
      astr("decode", input);
      let end = input.length;
      if (end * bits2 % 8)
        throw new Error("padding: invalid length");
      for (; end > 0 && input[end - 1] === chr; end--) {
        const byte = (end - 1) * bits2;
        if (byte % 8 === 0)
          throw new Error("padding: excess padding");
      }
      return input.slice(0, end);
    }
  };
}
function unsafeWrapper(fn) {
  afn(fn);
  return function(...args2) {
    try {
      return fn.apply(null, args2);
    } catch (e) {
    }
  };
}
var hasBase64Builtin = /* @__PURE__ */ (() => typeof Uint8Array.from([]).toBase64 === "function" && typeof Uint8Array.fromBase64 === "function")();
var ASCII_WHITESPACE = /[\t\n\f\r ]/;
var decodeBase64Builtin = (s, isUrl) => {
  astr("base64", s);
  const alphabet2 = isUrl ? "base64url" : "base64";
  if (s.length > 0 && ASCII_WHITESPACE.test(s))
    throw new Error("invalid base64");
  return Uint8Array.fromBase64(s, { alphabet: alphabet2, lastChunkHandling: "strict" });
};
var base64Fallback = /* @__PURE__ */ freeze(() => chain(radix2(6), alphabet("ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/"), padding(6)));
var base64 = /* @__PURE__ */ freeze(() => hasBase64Builtin ? {
  encode(b) {
    abytes2(b);
    return b.toBase64();
  },
  decode(s) {
    return decodeBase64Builtin(s, false);
  }
} : base64Fallback);
var base64nopad = /* @__PURE__ */ freeze(() => chain(radix2(6), alphabet("ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/")));
var BECH_ALPHABET = /* @__PURE__ */ alphabet("qpzry9x8gf2tvdw0s3jn54khce6mua7l");
var BECH_UPPERCASE_PRINTABLE = /^[\x21-\x60\x7b-\x7e]+$/;
function assertBech32Printable(label, value) {
  for (let i3 = 0; i3 < value.length; i3++) {
    const c = value.charCodeAt(i3);
    if (c < 33 || c > 126)
      throw new Error(`${label}: printable ASCII expected`);
  }
}
function wordsToU8(words) {
  const len = words.length;
  const res = new Uint8Array(len);
  for (let i3 = 0; i3 < len; i3++) {
    const w = words[i3];
    if (w < 0 || w >= 32)
      throw new Error(`alphabet.encode: invalid digit ${w}`);
    res[i3] = w;
  }
  return res;
}
var POLYMOD_GENERATORS = [996825010, 642813549, 513874426, 1027748829, 705979059];
function bech32Polymod(pre) {
  const b = pre >> 25;
  let chk = (pre & 33554431) << 5;
  for (let i3 = 0; i3 < POLYMOD_GENERATORS.length; i3++) {
    if ((b >> i3 & 1) === 1)
      chk ^= POLYMOD_GENERATORS[i3];
  }
  return chk;
}
function bechChecksum(prefix, words, encodingConst = 1) {
  const len = prefix.length;
  let chk = 1;
  for (let i3 = 0; i3 < len; i3++) {
    const c = prefix.charCodeAt(i3);
    if (c < 33 || c > 126)
      throw new Error(`Invalid prefix (${prefix})`);
    chk = bech32Polymod(chk) ^ c >> 5;
  }
  chk = bech32Polymod(chk);
  for (let i3 = 0; i3 < len; i3++)
    chk = bech32Polymod(chk) ^ prefix.charCodeAt(i3) & 31;
  for (let v of words)
    chk = bech32Polymod(chk) ^ v;
  for (let i3 = 0; i3 < 6; i3++)
    chk = bech32Polymod(chk);
  chk ^= encodingConst;
  const sum = new Uint8Array(6);
  for (let i3 = 0; i3 < 6; i3++)
    sum[i3] = chk >>> 5 * (5 - i3) & 31;
  return BECH_ALPHABET.encode(sum);
}
function genBech32(encoding) {
  const ENCODING_CONST = encoding === "bech32" ? 1 : 734539939;
  const _words = radix2(5);
  const toWords = (from) => {
    abytes2(from);
    const len = from.length;
    const res = new Array(Math.ceil(len * 8 / 5));
    let carry = 0;
    let pos = 0;
    let j = 0;
    for (let i3 = 0; i3 < len; i3++) {
      carry = carry << 8 | from[i3];
      pos += 8;
      for (; pos >= 5; pos -= 5)
        res[j++] = carry >> pos - 5 & 31;
    }
    if (pos > 0)
      res[j] = carry << 5 - pos & 31;
    return res;
  };
  const fromWords = (to) => {
    anumArr("radix2.decode", to);
    const len = to.length;
    const digits = new Uint8Array(len);
    for (let i3 = 0; i3 < len; i3++) {
      const w = to[i3];
      if (w < 0 || w >= 32)
        throw new Error(`convertRadix2: invalid word=${w}`);
      digits[i3] = w;
    }
    return _words.decode(digits);
  };
  const fromWordsUnsafe = unsafeWrapper(fromWords);
  function encode2(prefix, words, limit = 90) {
    astr("bech32.encode prefix", prefix);
    if (limit !== false)
      anumber2(limit, "limit");
    if (isBytes2(words))
      words = u8ToNumArr(words);
    anumArr("bech32.encode", words);
    const plen = prefix.length;
    if (plen === 0)
      throw new TypeError(`Invalid prefix length ${plen}`);
    const actualLength = plen + 7 + words.length;
    if (limit !== false && actualLength > limit)
      throw new TypeError(`Length ${actualLength} exceeds limit ${limit}`);
    assertBech32Printable("bech32.encode prefix", prefix);
    const lowered = prefix.toLowerCase();
    const sum = bechChecksum(lowered, words, ENCODING_CONST);
    return `${lowered}1${BECH_ALPHABET.encode(wordsToU8(words))}${sum}`;
  }
  function decode2(str, limit = 90) {
    astr("bech32.decode input", str);
    if (limit !== false)
      anumber2(limit, "limit");
    const slen = str.length;
    if (slen < 8 || limit !== false && slen > limit)
      throw new TypeError(`invalid string length ${slen}, expected (8..${limit})`);
    const lowered = str.toLowerCase();
    if (str !== lowered) {
      if (!BECH_UPPERCASE_PRINTABLE.test(str)) {
        assertBech32Printable("bech32.decode input", str);
        throw new Error(`mixed-case string not allowed`);
      }
    }
    const sepIndex = lowered.lastIndexOf("1");
    if (sepIndex === 0 || sepIndex === -1)
      throw new Error(`invalid separator "1"`);
    const prefix = lowered.slice(0, sepIndex);
    const data = lowered.slice(sepIndex + 1);
    if (data.length < 6)
      throw new Error("invalid data length");
    const digits = BECH_ALPHABET.decode(data);
    const words = u8ToNumArr(digits, digits.length - 6);
    const sum = bechChecksum(prefix, words, ENCODING_CONST);
    if (!data.endsWith(sum))
      throw new Error(`Invalid checksum in ${str}`);
    return { prefix, words };
  }
  const decodeUnsafe = unsafeWrapper(decode2);
  function decodeToBytes(str, limit = 90) {
    const { prefix, words } = decode2(str, limit);
    return {
      prefix,
      words,
      bytes: fromWords(words)
    };
  }
  function encodeFromBytes(prefix, bytes) {
    return encode2(prefix, toWords(bytes));
  }
  return {
    encode: encode2,
    decode: decode2,
    encodeFromBytes,
    decodeToBytes,
    decodeUnsafe,
    fromWords,
    fromWordsUnsafe,
    toWords
  };
}
var bech32 = /* @__PURE__ */ freeze(() => genBech32("bech32"));

// node_modules/@noble/hashes/pbkdf2.js
function pbkdf2Init(hash3, _password, _salt, _opts) {
  ahash(hash3);
  const opts2 = checkOpts({ dkLen: 32, asyncTick: 10 }, _opts);
  const { c, dkLen, asyncTick } = opts2;
  anumber(c, "c");
  anumber(dkLen, "dkLen");
  anumber(asyncTick, "asyncTick");
  if (c < 1)
    throw new Error("iterations (c) must be >= 1");
  const password = kdfInputToBytes(_password, "password");
  const salt = kdfInputToBytes(_salt, "salt");
  const DK = new Uint8Array(dkLen);
  const PRF = hmac.create(hash3, password);
  const PRFSalt = PRF._cloneInto().update(salt);
  return { c, dkLen, asyncTick, DK, PRF, PRFSalt };
}
function pbkdf2Output(PRF, PRFSalt, DK, prfW, u) {
  PRF.destroy();
  PRFSalt.destroy();
  if (prfW)
    prfW.destroy();
  clean(u);
  return DK;
}
function pbkdf2(hash3, password, salt, opts2) {
  const { c, dkLen, DK, PRF, PRFSalt } = pbkdf2Init(hash3, password, salt, opts2);
  let prfW;
  const arr = new Uint8Array(4);
  const view = createView(arr);
  const u = new Uint8Array(PRF.outputLen);
  for (let ti = 1, pos = 0; pos < dkLen; ti++, pos += PRF.outputLen) {
    const Ti = DK.subarray(pos, pos + PRF.outputLen);
    view.setInt32(0, ti, false);
    (prfW = PRFSalt._cloneInto(prfW)).update(arr).digestInto(u);
    Ti.set(u.subarray(0, Ti.length));
    for (let ui = 1; ui < c; ui++) {
      PRF._cloneInto(prfW).update(u).digestInto(u);
      for (let i3 = 0; i3 < Ti.length; i3++)
        Ti[i3] ^= u[i3];
    }
  }
  return pbkdf2Output(PRF, PRFSalt, DK, prfW, u);
}

// node_modules/@noble/hashes/scrypt.js
function XorAndSalsa(prev, pi, input, ii, out2, oi) {
  let y00 = prev[pi++] ^ input[ii++], y01 = prev[pi++] ^ input[ii++];
  let y02 = prev[pi++] ^ input[ii++], y03 = prev[pi++] ^ input[ii++];
  let y04 = prev[pi++] ^ input[ii++], y05 = prev[pi++] ^ input[ii++];
  let y06 = prev[pi++] ^ input[ii++], y07 = prev[pi++] ^ input[ii++];
  let y08 = prev[pi++] ^ input[ii++], y09 = prev[pi++] ^ input[ii++];
  let y10 = prev[pi++] ^ input[ii++], y11 = prev[pi++] ^ input[ii++];
  let y12 = prev[pi++] ^ input[ii++], y13 = prev[pi++] ^ input[ii++];
  let y14 = prev[pi++] ^ input[ii++], y15 = prev[pi++] ^ input[ii++];
  let x00 = y00, x01 = y01, x02 = y02, x03 = y03, x04 = y04, x05 = y05, x06 = y06, x07 = y07, x08 = y08, x09 = y09, x10 = y10, x11 = y11, x12 = y12, x13 = y13, x14 = y14, x15 = y15;
  for (let i3 = 0; i3 < 8; i3 += 2) {
    x04 ^= rotl(x00 + x12 | 0, 7);
    x08 ^= rotl(x04 + x00 | 0, 9);
    x12 ^= rotl(x08 + x04 | 0, 13);
    x00 ^= rotl(x12 + x08 | 0, 18);
    x09 ^= rotl(x05 + x01 | 0, 7);
    x13 ^= rotl(x09 + x05 | 0, 9);
    x01 ^= rotl(x13 + x09 | 0, 13);
    x05 ^= rotl(x01 + x13 | 0, 18);
    x14 ^= rotl(x10 + x06 | 0, 7);
    x02 ^= rotl(x14 + x10 | 0, 9);
    x06 ^= rotl(x02 + x14 | 0, 13);
    x10 ^= rotl(x06 + x02 | 0, 18);
    x03 ^= rotl(x15 + x11 | 0, 7);
    x07 ^= rotl(x03 + x15 | 0, 9);
    x11 ^= rotl(x07 + x03 | 0, 13);
    x15 ^= rotl(x11 + x07 | 0, 18);
    x01 ^= rotl(x00 + x03 | 0, 7);
    x02 ^= rotl(x01 + x00 | 0, 9);
    x03 ^= rotl(x02 + x01 | 0, 13);
    x00 ^= rotl(x03 + x02 | 0, 18);
    x06 ^= rotl(x05 + x04 | 0, 7);
    x07 ^= rotl(x06 + x05 | 0, 9);
    x04 ^= rotl(x07 + x06 | 0, 13);
    x05 ^= rotl(x04 + x07 | 0, 18);
    x11 ^= rotl(x10 + x09 | 0, 7);
    x08 ^= rotl(x11 + x10 | 0, 9);
    x09 ^= rotl(x08 + x11 | 0, 13);
    x10 ^= rotl(x09 + x08 | 0, 18);
    x12 ^= rotl(x15 + x14 | 0, 7);
    x13 ^= rotl(x12 + x15 | 0, 9);
    x14 ^= rotl(x13 + x12 | 0, 13);
    x15 ^= rotl(x14 + x13 | 0, 18);
  }
  out2[oi++] = y00 + x00 | 0;
  out2[oi++] = y01 + x01 | 0;
  out2[oi++] = y02 + x02 | 0;
  out2[oi++] = y03 + x03 | 0;
  out2[oi++] = y04 + x04 | 0;
  out2[oi++] = y05 + x05 | 0;
  out2[oi++] = y06 + x06 | 0;
  out2[oi++] = y07 + x07 | 0;
  out2[oi++] = y08 + x08 | 0;
  out2[oi++] = y09 + x09 | 0;
  out2[oi++] = y10 + x10 | 0;
  out2[oi++] = y11 + x11 | 0;
  out2[oi++] = y12 + x12 | 0;
  out2[oi++] = y13 + x13 | 0;
  out2[oi++] = y14 + x14 | 0;
  out2[oi++] = y15 + x15 | 0;
}
function BlockMix(input, ii, out2, oi, r) {
  let head = oi + 0;
  let tail = oi + 16 * r;
  for (let i3 = 0; i3 < 16; i3++)
    out2[tail + i3] = input[ii + (2 * r - 1) * 16 + i3];
  for (let i3 = 0; i3 < r; i3++, head += 16, ii += 16) {
    XorAndSalsa(out2, tail, input, ii, out2, head);
    if (i3 > 0)
      tail += 16;
    XorAndSalsa(out2, head, input, ii += 16, out2, tail);
  }
}
function scryptInit(password, salt, _opts) {
  const opts2 = checkOpts({
    dkLen: 32,
    asyncTick: 10,
    maxmem: 1024 ** 3 + 1024
  }, _opts);
  const { N: N2, r, p, dkLen, asyncTick, maxmem, onProgress } = opts2;
  anumber(N2, "N");
  anumber(r, "r");
  anumber(p, "p");
  anumber(dkLen, "dkLen");
  anumber(asyncTick, "asyncTick");
  anumber(maxmem, "maxmem");
  if (onProgress !== void 0 && typeof onProgress !== "function")
    throw new Error("progressCb must be a function");
  const blockSize = 128 * r;
  const blockSize32 = blockSize / 4;
  const pow32 = Math.pow(2, 32);
  if (N2 <= 1 || (N2 & N2 - 1) !== 0 || N2 > pow32)
    throw new Error('"N" expected a power of 2, and 2^1 <= N <= 2^32');
  if (p < 1 || p > (pow32 - 1) * 32 / blockSize)
    throw new Error('"p" expected integer 1..((2^32 - 1) * 32) / (128 * r)');
  if (dkLen < 1 || dkLen > (pow32 - 1) * 32)
    throw new Error('"dkLen" expected integer 1..(2^32 - 1) * 32');
  const memUsed = blockSize * (N2 + p);
  if (memUsed > maxmem)
    throw new Error('"maxmem" limit was hit, expected 128*r*(N+p) <= "maxmem"=' + maxmem);
  const B = pbkdf2(sha2562, password, salt, { c: 1, dkLen: blockSize * p });
  const B32 = u32(B);
  const V = u32(new Uint8Array(blockSize * N2));
  const tmp = u32(new Uint8Array(blockSize));
  let blockMixCb = () => {
  };
  if (onProgress) {
    const totalBlockMix = 2 * N2 * p;
    const callbackPer = Math.max(Math.floor(totalBlockMix / 1e4), 1);
    let blockMixCnt = 0;
    blockMixCb = () => {
      blockMixCnt++;
      if (onProgress && (!(blockMixCnt % callbackPer) || blockMixCnt === totalBlockMix))
        onProgress(blockMixCnt / totalBlockMix);
    };
  }
  return { N: N2, r, p, dkLen, blockSize32, V, B32, B, tmp, blockMixCb, asyncTick };
}
function scryptOutput(password, dkLen, B, V, tmp) {
  const res = pbkdf2(sha2562, password, B, { c: 1, dkLen });
  clean(B, V, tmp);
  return res;
}
function scrypt(password, salt, opts2) {
  const { N: N2, r, p, dkLen, blockSize32, V, B32, B, tmp, blockMixCb } = scryptInit(password, salt, opts2);
  swap32IfBE(B32);
  for (let pi = 0; pi < p; pi++) {
    const Pi = blockSize32 * pi;
    for (let i3 = 0; i3 < blockSize32; i3++)
      V[i3] = B32[Pi + i3];
    for (let i3 = 0, pos = 0; i3 < N2 - 1; i3++) {
      BlockMix(V, pos, V, pos += blockSize32, r);
      blockMixCb();
    }
    BlockMix(V, (N2 - 1) * blockSize32, B32, Pi, r);
    blockMixCb();
    for (let i3 = 0; i3 < N2; i3++) {
      const j = (B32[Pi + blockSize32 - 16] & N2 - 1) >>> 0;
      for (let k = 0; k < blockSize32; k++)
        tmp[k] = B32[Pi + k] ^ V[j * blockSize32 + k];
      BlockMix(tmp, 0, B32, Pi, r);
      blockMixCb();
    }
  }
  swap32IfBE(B32);
  return scryptOutput(password, dkLen, B, V, tmp);
}

// node_modules/@noble/ciphers/utils.js
function isBytes3(a) {
  return a instanceof Uint8Array || ArrayBuffer.isView(a) && a.constructor.name === "Uint8Array" && "BYTES_PER_ELEMENT" in a && a.BYTES_PER_ELEMENT === 1;
}
var atitle = (title) => title ? `"${title}" ` : "";
function abool(value, title = "") {
  if (typeof value !== "boolean")
    throw new TypeError(atitle(title) + "expected boolean, got type=" + typeof value);
  return value;
}
function anumber3(n, title = "") {
  if (typeof n !== "number")
    throw new TypeError(atitle(title) + "expected number, got " + typeof n);
  if (!Number.isSafeInteger(n) || n < 0)
    throw new RangeError(atitle(title) + "expected integer >= 0, got " + n);
  return n;
}
function abytes3(value, length, title = "") {
  if (isBytes3(value) && (length === void 0 || value.length === length))
    return value;
  if (length !== void 0)
    anumber3(length, "length");
  const bytes = isBytes3(value);
  const ofLen = length !== void 0 ? ` of length ${length}` : "";
  const got = bytes ? `length=${value.length}` : `type=${typeof value}`;
  const message2 = atitle(title) + "expected Uint8Array" + ofLen + ", got " + got;
  if (!bytes)
    throw new TypeError(message2);
  throw new RangeError(message2);
}
function u322(arr) {
  return new Uint32Array(arr.buffer, arr.byteOffset, Math.floor(arr.byteLength / 4));
}
var isLE2 = /* @__PURE__ */ (() => new Uint8Array(new Uint32Array([287454020]).buffer)[0] === 68)();
function byteSwap2(word) {
  return word << 24 & 4278190080 | word << 8 & 16711680 | word >>> 8 & 65280 | word >>> 24 & 255;
}
function byteSwap322(arr) {
  for (let i3 = 0; i3 < arr.length; i3++) {
    arr[i3] = byteSwap2(arr[i3]);
  }
  return arr;
}
var swap32IfBE2 = isLE2 ? (u) => u : byteSwap322;
function overlapBytes(a, b) {
  if (!a.byteLength || !b.byteLength)
    return false;
  return a.buffer === b.buffer && // best we can do, may fail with an obscure Proxy
  a.byteOffset < b.byteOffset + b.byteLength && // a starts before b end
  b.byteOffset < a.byteOffset + a.byteLength;
}
function equalBytes(a, b) {
  a = abytes3(a);
  b = abytes3(b);
  if (a.length !== b.length)
    return false;
  let diff = 0;
  for (let i3 = 0; i3 < a.length; i3++)
    diff |= a[i3] ^ b[i3];
  return diff === 0;
}
function _checkExtraAAD(args2, withAAD, start2 = 0) {
  for (let i3 = start2; i3 < args2.length; i3++) {
    if (isBytes3(args2[i3]))
      throw new TypeError(withAAD ? "AAD expected as a single argument" : "AAD not supported");
  }
}
function _consumeEncryption(consumed) {
  if (!consumed)
    return true;
  const error = new Error("cannot encrypt() twice with same key + nonce");
  Object.defineProperty(error, "code", { value: "ERR_CIPHER_ENCRYPT_TWICE" });
  throw error;
}
var wrapCipher = /* @__NO_SIDE_EFFECTS__ */ (params, constructor) => {
  function wrappedCipher(key, ...args2) {
    abytes3(key, void 0, "key");
    if (params.nonceLength !== void 0) {
      const nonce = args2[0];
      abytes3(nonce, params.varSizeNonce ? void 0 : params.nonceLength, "nonce");
      args2[0] = copyBytes(nonce);
    }
    const tagl = params.tagLength;
    const aadStart = params.nonceLength !== void 0 ? 1 : 0;
    if (!params.withAAD)
      _checkExtraAAD(args2, false, aadStart);
    if (params.withAAD && args2[aadStart] !== void 0)
      abytes3(args2[aadStart], void 0, "AAD");
    const cipher = constructor(key, ...args2);
    const checkOutput = (fnLength, output) => {
      if (output !== void 0) {
        if (fnLength !== 2)
          throw new TypeError("cipher output not supported");
        abytes3(output, void 0, "output");
      }
    };
    let consumed = false;
    const wrCipher = {
      encrypt(data, output) {
        consumed = _consumeEncryption(consumed);
        abytes3(data, void 0, "data");
        checkOutput(cipher.encrypt.length, output);
        return cipher.encrypt(data, output);
      },
      decrypt(data, output) {
        abytes3(data, void 0, "data");
        if (tagl && data.length < tagl)
          throw new Error('"ciphertext" expected length >= tagLength=' + tagl);
        checkOutput(cipher.decrypt.length, output);
        return cipher.decrypt(data, output);
      }
    };
    return wrCipher;
  }
  Object.assign(wrappedCipher, params);
  return wrappedCipher;
};
function getOutput(expectedLength, out2, onlyAligned = true) {
  anumber3(expectedLength, "expectedLength");
  abool(onlyAligned, "onlyAligned");
  if (out2 === void 0)
    return new Uint8Array(expectedLength);
  abytes3(out2, expectedLength, "output");
  if (onlyAligned && !isAligned32(out2))
    throw new Error("invalid output, must be aligned");
  return out2;
}
function isAligned32(bytes) {
  return bytes.byteOffset % 4 === 0;
}
function copyBytes(bytes) {
  abytes3(bytes);
  const res = new Uint8Array(bytes.length);
  res.set(bytes);
  return res;
}

// node_modules/@noble/ciphers/_arx.js
function rotl2(a, b) {
  return a << b | a >>> 32 - b;
}
function _getPoly1305Output(length, output, key, nonce, AAD) {
  const out2 = getOutput(length, output, false);
  if (output && (overlapBytes(out2, key) || overlapBytes(out2, nonce)))
    throw new RangeError("output overlapping key or nonce is not supported");
  if (output && AAD && overlapBytes(out2, AAD))
    throw new RangeError("output overlapping AAD is not supported");
  return out2;
}

// node_modules/@noble/ciphers/_poly1305.js
var TWO_22 = 4194304;
var INV_22 = 1 / 4194304;
var INV_32 = 1 / 4294967296;
function polyCarryFold(st, off) {
  let c = 0;
  for (let i3 = 0; i3 < 5; i3++) {
    const v = st[off + i3] + c;
    c = Math.floor(v * INV_22);
    st[off + i3] = v - c * TWO_22;
  }
  let h5 = st[off + 5] + c;
  c = Math.floor(h5 / 1048576);
  st[off + 5] = h5 - c * 1048576;
  let h0 = st[off] + c * 5;
  c = Math.floor(h0 * INV_22);
  st[off] = h0 - c * TWO_22;
  for (let i3 = 1; i3 < 5; i3++) {
    const v = st[off + i3] + c;
    c = v >>> 22;
    st[off + i3] = v & 4194303;
  }
  h5 = st[off + 5] + c;
  c = h5 >>> 20;
  st[off + 5] = h5 & 1048575;
  h0 = st[off] + c * 5;
  c = h0 >>> 22;
  st[off] = h0 & 4194303;
  st[off + 1] += c;
}
function _polyInitR2(st) {
  const r0 = st[6];
  const r1 = st[7];
  const r2 = st[8];
  const r3 = st[9];
  const r4 = st[10];
  const r5 = st[11];
  const s1 = 20 * r1;
  const s2 = 20 * r2;
  const s3 = 20 * r3;
  const s4 = 20 * r4;
  const s5 = 20 * r5;
  st[12] = r0 * r0 + r1 * s5 + r2 * s4 + r3 * s3 + r4 * s2 + r5 * s1;
  st[13] = r0 * r1 + r1 * r0 + r2 * s5 + r3 * s4 + r4 * s3 + r5 * s2;
  st[14] = r0 * r2 + r1 * r1 + r2 * r0 + r3 * s5 + r4 * s4 + r5 * s3;
  st[15] = r0 * r3 + r1 * r2 + r2 * r1 + r3 * r0 + r4 * s5 + r5 * s4;
  st[16] = r0 * r4 + r1 * r3 + r2 * r2 + r3 * r1 + r4 * r0 + r5 * s5;
  st[17] = r0 * r5 + r1 * r4 + r2 * r3 + r3 * r2 + r4 * r1 + r5 * r0;
  polyCarryFold(st, 12);
}
function _polyBlocks2Way(st, m32, n32) {
  let h0 = st[0];
  let h1 = st[1];
  let h2 = st[2];
  let h3 = st[3];
  let h4 = st[4];
  let h5 = st[5];
  const r0 = st[6];
  const r1 = st[7];
  const r2 = st[8];
  const r3 = st[9];
  const r4 = st[10];
  const r5 = st[11];
  const q0 = st[12];
  const q1 = st[13];
  const q2 = st[14];
  const q3 = st[15];
  const q4 = st[16];
  const q5 = st[17];
  const s1 = 20 * r1;
  const s2 = 20 * r2;
  const s3 = 20 * r3;
  const s4 = 20 * r4;
  const s5 = 20 * r5;
  const p1 = 20 * q1;
  const p2 = 20 * q2;
  const p3 = 20 * q3;
  const p4 = 20 * q4;
  const p5 = 20 * q5;
  for (let i3 = 0; i3 < n32; i3 += 8) {
    const a0 = m32[i3];
    const a1 = m32[i3 + 1];
    const a2 = m32[i3 + 2];
    const a3 = m32[i3 + 3];
    const b0 = m32[i3 + 4];
    const b1 = m32[i3 + 5];
    const b22 = m32[i3 + 6];
    const b3 = m32[i3 + 7];
    h0 += a0 & 4194303;
    h1 += (a0 >>> 22 | a1 << 10) & 4194303;
    h2 += (a1 >>> 12 | a2 << 20) & 4194303;
    h3 += a2 >>> 2 & 4194303;
    h4 += (a2 >>> 24 | a3 << 8) & 4194303;
    h5 += a3 >>> 14 | 262144;
    const m0 = b0 & 4194303;
    const m1 = (b0 >>> 22 | b1 << 10) & 4194303;
    const m2 = (b1 >>> 12 | b22 << 20) & 4194303;
    const m3 = b22 >>> 2 & 4194303;
    const m4 = (b22 >>> 24 | b3 << 8) & 4194303;
    const m5 = b3 >>> 14 | 262144;
    const d0 = h0 * q0 + h1 * p5 + h2 * p4 + h3 * p3 + h4 * p2 + h5 * p1 + m0 * r0 + m1 * s5 + m2 * s4 + m3 * s3 + m4 * s2 + m5 * s1;
    const d1 = h0 * q1 + h1 * q0 + h2 * p5 + h3 * p4 + h4 * p3 + h5 * p2 + m0 * r1 + m1 * r0 + m2 * s5 + m3 * s4 + m4 * s3 + m5 * s2;
    const d2 = h0 * q2 + h1 * q1 + h2 * q0 + h3 * p5 + h4 * p4 + h5 * p3 + m0 * r2 + m1 * r1 + m2 * r0 + m3 * s5 + m4 * s4 + m5 * s3;
    const d3 = h0 * q3 + h1 * q2 + h2 * q1 + h3 * q0 + h4 * p5 + h5 * p4 + m0 * r3 + m1 * r2 + m2 * r1 + m3 * r0 + m4 * s5 + m5 * s4;
    const d4 = h0 * q4 + h1 * q3 + h2 * q2 + h3 * q1 + h4 * q0 + h5 * p5 + m0 * r4 + m1 * r3 + m2 * r2 + m3 * r1 + m4 * r0 + m5 * s5;
    const d5 = h0 * q5 + h1 * q4 + h2 * q3 + h3 * q2 + h4 * q1 + h5 * q0 + m0 * r5 + m1 * r4 + m2 * r3 + m3 * r2 + m4 * r1 + m5 * r0;
    const c0 = d0 * INV_22 | 0;
    const c1 = d1 * INV_22 | 0;
    const c2 = d2 * INV_22 | 0;
    const c3 = d3 * INV_22 | 0;
    const c4 = d4 * INV_22 | 0;
    const c5 = d5 * INV_22 | 0;
    const t0 = (d0 & 4194303) + c5 * 20;
    const t1 = (d1 & 4194303) + c0;
    const t2 = (d2 & 4194303) + c1;
    const t3 = (d3 & 4194303) + c2;
    const t4 = (d4 & 4194303) + c3;
    const t5 = (d5 & 4194303) + c4;
    h0 = (t0 & 4194303) + (t5 >>> 22) * 20;
    h1 = (t1 & 4194303) + (t0 >>> 22);
    h2 = (t2 & 4194303) + (t1 >>> 22);
    h3 = (t3 & 4194303) + (t2 >>> 22);
    h4 = (t4 & 4194303) + (t3 >>> 22);
    h5 = (t5 & 4194303) + (t4 >>> 22);
  }
  st[0] = h0;
  st[1] = h1;
  st[2] = h2;
  st[3] = h3;
  st[4] = h4;
  st[5] = h5;
}
function _polyStep1(st, w0, w1, w2, w3, hibit = 262144) {
  const r0 = st[6];
  const r1 = st[7];
  const r2 = st[8];
  const r3 = st[9];
  const r4 = st[10];
  const r5 = st[11];
  const s1 = 20 * r1;
  const s2 = 20 * r2;
  const s3 = 20 * r3;
  const s4 = 20 * r4;
  const s5 = 20 * r5;
  const h0 = st[0] + (w0 & 4194303);
  const h1 = st[1] + ((w0 >>> 22 | w1 << 10) & 4194303);
  const h2 = st[2] + ((w1 >>> 12 | w2 << 20) & 4194303);
  const h3 = st[3] + (w2 >>> 2 & 4194303);
  const h4 = st[4] + ((w2 >>> 24 | w3 << 8) & 4194303);
  const h5 = st[5] + (w3 >>> 14 | hibit);
  const d0 = h0 * r0 + h1 * s5 + h2 * s4 + h3 * s3 + h4 * s2 + h5 * s1;
  const d1 = h0 * r1 + h1 * r0 + h2 * s5 + h3 * s4 + h4 * s3 + h5 * s2;
  const d2 = h0 * r2 + h1 * r1 + h2 * r0 + h3 * s5 + h4 * s4 + h5 * s3;
  const d3 = h0 * r3 + h1 * r2 + h2 * r1 + h3 * r0 + h4 * s5 + h5 * s4;
  const d4 = h0 * r4 + h1 * r3 + h2 * r2 + h3 * r1 + h4 * r0 + h5 * s5;
  const d5 = h0 * r5 + h1 * r4 + h2 * r3 + h3 * r2 + h4 * r1 + h5 * r0;
  const c0 = d0 * INV_22 | 0;
  const c1 = d1 * INV_22 | 0;
  const c2 = d2 * INV_22 | 0;
  const c3 = d3 * INV_22 | 0;
  const c4 = d4 * INV_22 | 0;
  const c5 = d5 * INV_22 | 0;
  const t0 = (d0 & 4194303) + c5 * 20;
  const t1 = (d1 & 4194303) + c0;
  const t2 = (d2 & 4194303) + c1;
  const t3 = (d3 & 4194303) + c2;
  const t4 = (d4 & 4194303) + c3;
  const t5 = (d5 & 4194303) + c4;
  st[0] = (t0 & 4194303) + (t5 >>> 22) * 20;
  st[1] = (t1 & 4194303) + (t0 >>> 22);
  st[2] = (t2 & 4194303) + (t1 >>> 22);
  st[3] = (t3 & 4194303) + (t2 >>> 22);
  st[4] = (t4 & 4194303) + (t3 >>> 22);
  st[5] = (t5 & 4194303) + (t4 >>> 22);
}
function _polyInitKey(st, k0, k1, k2, k3, wantR2) {
  k0 &= 268435455;
  k1 &= 268435452;
  k2 &= 268435452;
  k3 &= 268435452;
  st.fill(0, 0, 6);
  st[6] = k0 & 4194303;
  st[7] = (k0 >>> 22 | k1 << 10) & 4194303;
  st[8] = (k1 >>> 12 | k2 << 20) & 4194303;
  st[9] = k2 >>> 2 & 4194303;
  st[10] = (k2 >>> 24 | k3 << 8) & 4194303;
  st[11] = k3 >>> 14;
  if (wantR2)
    _polyInitR2(st);
}
function _polyFinalize(st, pad, out2, off) {
  polyCarryFold(st, 0);
  let h0 = st[0];
  let h1 = st[1];
  let h2 = st[2];
  let h3 = st[3];
  let h4 = st[4];
  let h5 = st[5];
  let g0 = h0 + 5;
  let c = g0 >>> 22;
  g0 &= 4194303;
  let g1 = h1 + c;
  c = g1 >>> 22;
  g1 &= 4194303;
  let g2 = h2 + c;
  c = g2 >>> 22;
  g2 &= 4194303;
  let g3 = h3 + c;
  c = g3 >>> 22;
  g3 &= 4194303;
  let g4 = h4 + c;
  c = g4 >>> 22;
  g4 &= 4194303;
  let g5 = h5 + c;
  c = g5 >>> 20;
  g5 &= 1048575;
  const mask = -c;
  const nmask = ~mask;
  h0 = h0 & nmask | g0 & mask;
  h1 = h1 & nmask | g1 & mask;
  h2 = h2 & nmask | g2 & mask;
  h3 = h3 & nmask | g3 & mask;
  h4 = h4 & nmask | g4 & mask;
  h5 = h5 & nmask | g5 & mask;
  let f = 0;
  for (let i3 = 0; i3 < 4; i3++) {
    const oi = i3 === 0 ? (h0 | h1 << 22) >>> 0 : i3 === 1 ? (h1 >>> 10 | h2 << 12) >>> 0 : i3 === 2 ? (h2 >>> 20 | h3 << 2 | h4 << 24) >>> 0 : (h4 >>> 8 | h5 << 14) >>> 0;
    f = oi + pad[i3] + Math.floor(f * INV_32);
    const w = f | 0;
    out2[off + i3 * 4] = w;
    out2[off + i3 * 4 + 1] = w >>> 8;
    out2[off + i3 * 4 + 2] = w >>> 16;
    out2[off + i3 * 4 + 3] = w >>> 24;
  }
}

// node_modules/@noble/ciphers/chacha.js
function chachaCore(s, k, n, out2, cnt, rounds = 20) {
  let y00 = s[0], y01 = s[1], y02 = s[2], y03 = s[3], y04 = k[0], y05 = k[1], y06 = k[2], y07 = k[3], y08 = k[4], y09 = k[5], y10 = k[6], y11 = k[7], y12 = cnt, y13 = n[0], y14 = n[1], y15 = n[2];
  let x00 = y00, x01 = y01, x02 = y02, x03 = y03, x04 = y04, x05 = y05, x06 = y06, x07 = y07, x08 = y08, x09 = y09, x10 = y10, x11 = y11, x12 = y12, x13 = y13, x14 = y14, x15 = y15;
  for (let r = 0; r < rounds; r += 2) {
    x00 = x00 + x04 | 0;
    x12 = rotl2(x12 ^ x00, 16);
    x08 = x08 + x12 | 0;
    x04 = rotl2(x04 ^ x08, 12);
    x00 = x00 + x04 | 0;
    x12 = rotl2(x12 ^ x00, 8);
    x08 = x08 + x12 | 0;
    x04 = rotl2(x04 ^ x08, 7);
    x01 = x01 + x05 | 0;
    x13 = rotl2(x13 ^ x01, 16);
    x09 = x09 + x13 | 0;
    x05 = rotl2(x05 ^ x09, 12);
    x01 = x01 + x05 | 0;
    x13 = rotl2(x13 ^ x01, 8);
    x09 = x09 + x13 | 0;
    x05 = rotl2(x05 ^ x09, 7);
    x02 = x02 + x06 | 0;
    x14 = rotl2(x14 ^ x02, 16);
    x10 = x10 + x14 | 0;
    x06 = rotl2(x06 ^ x10, 12);
    x02 = x02 + x06 | 0;
    x14 = rotl2(x14 ^ x02, 8);
    x10 = x10 + x14 | 0;
    x06 = rotl2(x06 ^ x10, 7);
    x03 = x03 + x07 | 0;
    x15 = rotl2(x15 ^ x03, 16);
    x11 = x11 + x15 | 0;
    x07 = rotl2(x07 ^ x11, 12);
    x03 = x03 + x07 | 0;
    x15 = rotl2(x15 ^ x03, 8);
    x11 = x11 + x15 | 0;
    x07 = rotl2(x07 ^ x11, 7);
    x00 = x00 + x05 | 0;
    x15 = rotl2(x15 ^ x00, 16);
    x10 = x10 + x15 | 0;
    x05 = rotl2(x05 ^ x10, 12);
    x00 = x00 + x05 | 0;
    x15 = rotl2(x15 ^ x00, 8);
    x10 = x10 + x15 | 0;
    x05 = rotl2(x05 ^ x10, 7);
    x01 = x01 + x06 | 0;
    x12 = rotl2(x12 ^ x01, 16);
    x11 = x11 + x12 | 0;
    x06 = rotl2(x06 ^ x11, 12);
    x01 = x01 + x06 | 0;
    x12 = rotl2(x12 ^ x01, 8);
    x11 = x11 + x12 | 0;
    x06 = rotl2(x06 ^ x11, 7);
    x02 = x02 + x07 | 0;
    x13 = rotl2(x13 ^ x02, 16);
    x08 = x08 + x13 | 0;
    x07 = rotl2(x07 ^ x08, 12);
    x02 = x02 + x07 | 0;
    x13 = rotl2(x13 ^ x02, 8);
    x08 = x08 + x13 | 0;
    x07 = rotl2(x07 ^ x08, 7);
    x03 = x03 + x04 | 0;
    x14 = rotl2(x14 ^ x03, 16);
    x09 = x09 + x14 | 0;
    x04 = rotl2(x04 ^ x09, 12);
    x03 = x03 + x04 | 0;
    x14 = rotl2(x14 ^ x03, 8);
    x09 = x09 + x14 | 0;
    x04 = rotl2(x04 ^ x09, 7);
  }
  let oi = 0;
  out2[oi++] = y00 + x00 | 0;
  out2[oi++] = y01 + x01 | 0;
  out2[oi++] = y02 + x02 | 0;
  out2[oi++] = y03 + x03 | 0;
  out2[oi++] = y04 + x04 | 0;
  out2[oi++] = y05 + x05 | 0;
  out2[oi++] = y06 + x06 | 0;
  out2[oi++] = y07 + x07 | 0;
  out2[oi++] = y08 + x08 | 0;
  out2[oi++] = y09 + x09 | 0;
  out2[oi++] = y10 + x10 | 0;
  out2[oi++] = y11 + x11 | 0;
  out2[oi++] = y12 + x12 | 0;
  out2[oi++] = y13 + x13 | 0;
  out2[oi++] = y14 + x14 | 0;
  out2[oi++] = y15 + x15 | 0;
}
var SIGMA32 = /* @__PURE__ */ Uint32Array.of(1634760805, 857760878, 2036477234, 1797285236);
var AEAD_K = /* @__PURE__ */ new Uint32Array(8);
var AEAD_N = /* @__PURE__ */ new Uint32Array(3);
var AEAD_I = /* @__PURE__ */ new Uint32Array(4);
var AEAD_I1 = /* @__PURE__ */ (() => AEAD_I.subarray(1))();
var BLK_U8 = /* @__PURE__ */ new Uint8Array(64);
var BLK_U32 = /* @__PURE__ */ (() => new Uint32Array(BLK_U8.buffer))();
var CHUNK_U8 = /* @__PURE__ */ new Uint8Array(4096);
var CHUNK_I32 = /* @__PURE__ */ (() => new Int32Array(CHUNK_U8.buffer))();
var POLY_ST = /* @__PURE__ */ new Float64Array(18);
var POLY_PAD = /* @__PURE__ */ new Uint32Array(4);
var TAG_BUF = /* @__PURE__ */ new Uint8Array(16);
function i32le(b, i3) {
  return b[i3] | b[i3 + 1] << 8 | b[i3 + 2] << 16 | b[i3 + 3] << 24;
}
var MAX_AEAD_LENGTH = 4294967294 * 64;
function checkAeadLength(len) {
  if (len > MAX_AEAD_LENGTH)
    throw new Error("arx: counter overflow");
}
function loadAeadKeyNonce(key, nonce, isX) {
  if (key.length !== 32)
    abytes3(key, 32, "arx key");
  for (let i3 = 0; i3 < 8; i3++)
    AEAD_K[i3] = i32le(key, i3 * 4);
  if (isX) {
    if (nonce.length !== 24)
      throw new Error("arx: extended nonce must be 24 bytes");
    for (let i3 = 0; i3 < 4; i3++)
      AEAD_I[i3] = i32le(nonce, i3 * 4);
    chachaCore(SIGMA32, AEAD_K, AEAD_I1, BLK_U32, AEAD_I[0]);
    AEAD_K[0] = BLK_U32[0] - SIGMA32[0] | 0;
    AEAD_K[1] = BLK_U32[1] - SIGMA32[1] | 0;
    AEAD_K[2] = BLK_U32[2] - SIGMA32[2] | 0;
    AEAD_K[3] = BLK_U32[3] - SIGMA32[3] | 0;
    AEAD_K[4] = BLK_U32[12] - AEAD_I[0] | 0;
    AEAD_K[5] = BLK_U32[13] - AEAD_I[1] | 0;
    AEAD_K[6] = BLK_U32[14] - AEAD_I[2] | 0;
    AEAD_K[7] = BLK_U32[15] - AEAD_I[3] | 0;
    AEAD_N[0] = 0;
    AEAD_N[1] = i32le(nonce, 16);
    AEAD_N[2] = i32le(nonce, 20);
  } else {
    if (nonce.length !== 12)
      throw new Error("arx: nonce must be 12 or 16 bytes");
    AEAD_N[0] = i32le(nonce, 0);
    AEAD_N[1] = i32le(nonce, 4);
    AEAD_N[2] = i32le(nonce, 8);
  }
}
function xorAeadPayload(src, dst) {
  const len = src.length;
  const fullBytes = len - len % 64;
  let cnt = 1;
  if (fullBytes > 0) {
    if (isLE2 && ((src.byteOffset | dst.byteOffset) & 3) === 0) {
      const d32 = u322(src);
      const o32 = u322(dst);
      const fullWords = fullBytes / 4;
      for (let p = 0; p < fullWords; p += 16, cnt++) {
        chachaCore(SIGMA32, AEAD_K, AEAD_N, BLK_U32, cnt);
        for (let j = 0; j < 16; j++)
          o32[p + j] = d32[p + j] ^ BLK_U32[j];
      }
    } else {
      for (let pos = 0; pos < fullBytes; pos += 64, cnt++) {
        chachaCore(SIGMA32, AEAD_K, AEAD_N, BLK_U32, cnt);
        if (!isLE2)
          swap32IfBE2(BLK_U32);
        for (let j = 0; j < 64; j++)
          dst[pos + j] = src[pos + j] ^ BLK_U8[j];
      }
    }
  }
  const rem = len - fullBytes;
  if (rem > 0) {
    chachaCore(SIGMA32, AEAD_K, AEAD_N, BLK_U32, cnt);
    if (!isLE2)
      swap32IfBE2(BLK_U32);
    for (let j = 0; j < rem; j++)
      dst[fullBytes + j] = src[fullBytes + j] ^ BLK_U8[j];
  }
}
function absorbPadded(buf) {
  const len = buf.length;
  let pos = 0;
  if (len >= 128 && isLE2) {
    const full32 = len - len % 32;
    if ((buf.byteOffset & 3) === 0) {
      _polyBlocks2Way(POLY_ST, new Int32Array(buf.buffer, buf.byteOffset, full32 / 4), full32 / 4);
      pos = full32;
    } else {
      for (; pos < full32; ) {
        const take = Math.min(4096, full32 - pos);
        CHUNK_U8.set(buf.subarray(pos, pos + take));
        _polyBlocks2Way(POLY_ST, CHUNK_I32, take >>> 2);
        pos += take;
      }
      CHUNK_I32.fill(0);
    }
  }
  const full16 = len - len % 16;
  for (; pos < full16; pos += 16) {
    _polyStep1(POLY_ST, i32le(buf, pos), i32le(buf, pos + 4), i32le(buf, pos + 8), i32le(buf, pos + 12));
  }
  const rem = len - full16;
  if (rem > 0) {
    BLK_U32.fill(0, 0, 4);
    for (let j = 0; j < rem; j++)
      BLK_U8[j] = buf[full16 + j];
    _polyStep1(POLY_ST, i32le(BLK_U8, 0), i32le(BLK_U8, 4), i32le(BLK_U8, 8), i32le(BLK_U8, 12));
  }
}
function computeTag(ct, aad, tagOut, off, authKey) {
  const aadLen = aad ? aad.length : 0;
  const wantR2 = isLE2 && (ct.length >= 128 || aadLen >= 128);
  if (authKey) {
    for (let i3 = 0; i3 < 4; i3++)
      POLY_PAD[i3] = i32le(authKey, 16 + i3 * 4) >>> 0;
    _polyInitKey(POLY_ST, i32le(authKey, 0), i32le(authKey, 4), i32le(authKey, 8), i32le(authKey, 12), wantR2);
  } else {
    chachaCore(SIGMA32, AEAD_K, AEAD_N, BLK_U32, 0);
    POLY_PAD[0] = BLK_U32[4];
    POLY_PAD[1] = BLK_U32[5];
    POLY_PAD[2] = BLK_U32[6];
    POLY_PAD[3] = BLK_U32[7];
    _polyInitKey(POLY_ST, BLK_U32[0] | 0, BLK_U32[1] | 0, BLK_U32[2] | 0, BLK_U32[3] | 0, wantR2);
  }
  if (aadLen > 0)
    absorbPadded(aad);
  if (ct.length > 0)
    absorbPadded(ct);
  _polyStep1(POLY_ST, aadLen | 0, Math.floor(aadLen / 4294967296) | 0, ct.length | 0, Math.floor(ct.length / 4294967296) | 0);
  _polyFinalize(POLY_ST, POLY_PAD, tagOut, off);
}
function wipeAead(clearTag) {
  AEAD_K.fill(0);
  AEAD_N.fill(0);
  AEAD_I.fill(0);
  BLK_U32.fill(0);
  POLY_ST.fill(0);
  POLY_PAD.fill(0);
  if (clearTag)
    TAG_BUF.fill(0);
}
function pinAAD(AAD) {
  return AAD === void 0 ? void 0 : abytes3(AAD, void 0, "AAD").subarray(0, AAD.length);
}
function makeAead(isX) {
  return (key, nonce, AAD, ...extra) => {
    _checkExtraAAD(extra, true);
    return {
      encrypt(plaintext, output) {
        const aad = pinAAD(AAD);
        const plength = plaintext.length;
        checkAeadLength(plength);
        const out2 = _getPoly1305Output(plength + 16, output, key, nonce, aad);
        const oPlain = out2.subarray(0, plength);
        try {
          loadAeadKeyNonce(key, nonce, isX);
          let src = plaintext;
          if (output && overlapBytes(plaintext, oPlain) && plaintext.byteOffset < oPlain.byteOffset) {
            oPlain.set(plaintext);
            src = oPlain;
          }
          xorAeadPayload(src, oPlain);
          computeTag(oPlain, aad, out2, plength);
          return out2;
        } finally {
          wipeAead(false);
        }
      },
      decrypt(ciphertext, output) {
        const aad = pinAAD(AAD);
        const plength = ciphertext.length - 16;
        checkAeadLength(plength);
        const out2 = _getPoly1305Output(plength, output, key, nonce);
        const data = ciphertext.subarray(0, plength);
        const passedTag = ciphertext.subarray(plength);
        try {
          loadAeadKeyNonce(key, nonce, isX);
          computeTag(data, aad, TAG_BUF, 0);
          if (!equalBytes(passedTag, TAG_BUF))
            throw new Error("invalid tag");
          let src = data;
          if (output && overlapBytes(data, out2) && data.byteOffset < out2.byteOffset) {
            out2.set(data);
            src = out2;
          }
          xorAeadPayload(src, out2);
          return out2;
        } finally {
          wipeAead(true);
        }
      }
    };
  };
}
var chacha20poly1305 = /* @__PURE__ */ wrapCipher(
  { blockSize: 64, nonceLength: 12, tagLength: 16, withAAD: true },
  /* @__PURE__ */ makeAead(false)
);

// node_modules/@noble/curves/utils.js
var _0n = /* @__PURE__ */ BigInt(0);
var _1n = /* @__PURE__ */ BigInt(1);
function abool2(value, title = "") {
  if (typeof value !== "boolean") {
    const prefix = title && `"${title}" `;
    throw new Error(prefix + "expected boolean, got type=" + typeof value);
  }
  return value;
}
function abignumber(n) {
  if (typeof n === "bigint") {
    if (!isPosBig(n))
      throw new Error("positive bigint expected, got " + n);
  } else
    anumber(n);
  return n;
}
function numberToHexUnpadded(num) {
  const hex = abignumber(num).toString(16);
  return hex.length & 1 ? "0" + hex : hex;
}
function hexToNumber(hex) {
  if (typeof hex !== "string")
    throw new Error("hex string expected, got " + typeof hex);
  return hex === "" ? _0n : BigInt("0x" + hex);
}
function bytesToNumberBE(bytes) {
  return hexToNumber(bytesToHex(bytes));
}
function bytesToNumberLE(bytes) {
  return hexToNumber(bytesToHex(copyBytes2(abytes(bytes)).reverse()));
}
function numberToBytesBE(n, len) {
  anumber(len);
  n = abignumber(n);
  const res = hexToBytes(n.toString(16).padStart(len * 2, "0"));
  if (res.length !== len)
    throw new Error("number too large");
  return res;
}
function numberToBytesLE(n, len) {
  return numberToBytesBE(n, len).reverse();
}
function copyBytes2(bytes) {
  return Uint8Array.from(bytes);
}
function asciiToBytes(ascii) {
  return Uint8Array.from(ascii, (c, i3) => {
    const charCode = c.charCodeAt(0);
    if (c.length !== 1 || charCode > 127) {
      throw new Error(`string contains non-ASCII character "${ascii[i3]}" with code ${charCode} at position ${i3}`);
    }
    return charCode;
  });
}
var isPosBig = (n) => typeof n === "bigint" && _0n <= n;
function inRange(n, min, max2) {
  return isPosBig(n) && isPosBig(min) && isPosBig(max2) && min <= n && n < max2;
}
function aInRange(title, n, min, max2) {
  if (!inRange(n, min, max2))
    throw new Error("expected valid " + title + ": " + min + " <= n < " + max2 + ", got " + n);
}
function bitLen(n) {
  let len;
  for (len = 0; n > _0n; n >>= _1n, len += 1)
    ;
  return len;
}
var bitMask = (n) => (_1n << BigInt(n)) - _1n;
function createHmacDrbg(hashLen, qByteLen, hmacFn) {
  anumber(hashLen, "hashLen");
  anumber(qByteLen, "qByteLen");
  if (typeof hmacFn !== "function")
    throw new Error("hmacFn must be a function");
  const u8n = (len) => new Uint8Array(len);
  const NULL = Uint8Array.of();
  const byte0 = Uint8Array.of(0);
  const byte1 = Uint8Array.of(1);
  const _maxDrbgIters = 1e3;
  let v = u8n(hashLen);
  let k = u8n(hashLen);
  let i3 = 0;
  const reset = () => {
    v.fill(1);
    k.fill(0);
    i3 = 0;
  };
  const h = (...msgs) => hmacFn(k, concatBytes(v, ...msgs));
  const reseed = (seed = NULL) => {
    k = h(byte0, seed);
    v = h();
    if (seed.length === 0)
      return;
    k = h(byte1, seed);
    v = h();
  };
  const gen = () => {
    if (i3++ >= _maxDrbgIters)
      throw new Error("drbg: tried max amount of iterations");
    let len = 0;
    const out2 = [];
    while (len < qByteLen) {
      v = h();
      const sl = v.slice();
      out2.push(sl);
      len += v.length;
    }
    return concatBytes(...out2);
  };
  const genUntil = (seed, pred) => {
    reset();
    reseed(seed);
    let res = void 0;
    while (!(res = pred(gen())))
      reseed();
    reset();
    return res;
  };
  return genUntil;
}
function validateObject(object2, fields = {}, optFields = {}) {
  if (!object2 || typeof object2 !== "object")
    throw new Error("expected valid options object");
  function checkField(fieldName, expectedType, isOpt) {
    const val = object2[fieldName];
    if (isOpt && val === void 0)
      return;
    const current = typeof val;
    if (current !== expectedType || val === null)
      throw new Error(`param "${fieldName}" is invalid: expected ${expectedType}, got ${current}`);
  }
  const iter = (f, isOpt) => Object.entries(f).forEach(([k, v]) => checkField(k, v, isOpt));
  iter(fields, false);
  iter(optFields, true);
}
function memoized2(fn) {
  const map = /* @__PURE__ */ new WeakMap();
  return (arg, ...args2) => {
    const val = map.get(arg);
    if (val !== void 0)
      return val;
    const computed = fn(arg, ...args2);
    map.set(arg, computed);
    return computed;
  };
}

// node_modules/@noble/curves/abstract/modular.js
var _0n2 = /* @__PURE__ */ BigInt(0);
var _1n2 = /* @__PURE__ */ BigInt(1);
var _2n = /* @__PURE__ */ BigInt(2);
var _3n = /* @__PURE__ */ BigInt(3);
var _4n = /* @__PURE__ */ BigInt(4);
var _5n = /* @__PURE__ */ BigInt(5);
var _7n = /* @__PURE__ */ BigInt(7);
var _8n = /* @__PURE__ */ BigInt(8);
var _9n = /* @__PURE__ */ BigInt(9);
var _16n = /* @__PURE__ */ BigInt(16);
function mod(a, b) {
  const result = a % b;
  return result >= _0n2 ? result : b + result;
}
function pow2(x2, power, modulo) {
  let res = x2;
  while (power-- > _0n2) {
    res *= res;
    res %= modulo;
  }
  return res;
}
function invert(number2, modulo) {
  if (number2 === _0n2)
    throw new Error("invert: expected non-zero number");
  if (modulo <= _0n2)
    throw new Error("invert: expected positive modulus, got " + modulo);
  let a = mod(number2, modulo);
  let b = modulo;
  let x2 = _0n2, y = _1n2, u = _1n2, v = _0n2;
  while (a !== _0n2) {
    const q = b / a;
    const r = b % a;
    const m = x2 - u * q;
    const n = y - v * q;
    b = a, a = r, x2 = u, y = v, u = m, v = n;
  }
  const gcd = b;
  if (gcd !== _1n2)
    throw new Error("invert: does not exist");
  return mod(x2, modulo);
}
function assertIsSquare(Fp, root, n) {
  if (!Fp.eql(Fp.sqr(root), n))
    throw new Error("Cannot find square root");
}
function sqrt3mod4(Fp, n) {
  const p1div4 = (Fp.ORDER + _1n2) / _4n;
  const root = Fp.pow(n, p1div4);
  assertIsSquare(Fp, root, n);
  return root;
}
function sqrt5mod8(Fp, n) {
  const p5div8 = (Fp.ORDER - _5n) / _8n;
  const n2 = Fp.mul(n, _2n);
  const v = Fp.pow(n2, p5div8);
  const nv = Fp.mul(n, v);
  const i3 = Fp.mul(Fp.mul(nv, _2n), v);
  const root = Fp.mul(nv, Fp.sub(i3, Fp.ONE));
  assertIsSquare(Fp, root, n);
  return root;
}
function sqrt9mod16(P) {
  const Fp_ = Field(P);
  const tn = tonelliShanks(P);
  const c1 = tn(Fp_, Fp_.neg(Fp_.ONE));
  const c2 = tn(Fp_, c1);
  const c3 = tn(Fp_, Fp_.neg(c1));
  const c4 = (P + _7n) / _16n;
  return (Fp, n) => {
    let tv1 = Fp.pow(n, c4);
    let tv2 = Fp.mul(tv1, c1);
    const tv3 = Fp.mul(tv1, c2);
    const tv4 = Fp.mul(tv1, c3);
    const e1 = Fp.eql(Fp.sqr(tv2), n);
    const e2 = Fp.eql(Fp.sqr(tv3), n);
    tv1 = Fp.cmov(tv1, tv2, e1);
    tv2 = Fp.cmov(tv4, tv3, e2);
    const e3 = Fp.eql(Fp.sqr(tv2), n);
    const root = Fp.cmov(tv1, tv2, e3);
    assertIsSquare(Fp, root, n);
    return root;
  };
}
function tonelliShanks(P) {
  if (P < _3n)
    throw new Error("sqrt is not defined for small field");
  let Q2 = P - _1n2;
  let S = 0;
  while (Q2 % _2n === _0n2) {
    Q2 /= _2n;
    S++;
  }
  let Z = _2n;
  const _Fp = Field(P);
  while (FpLegendre(_Fp, Z) === 1) {
    if (Z++ > 1e3)
      throw new Error("Cannot find square root: probably non-prime P");
  }
  if (S === 1)
    return sqrt3mod4;
  let cc = _Fp.pow(Z, Q2);
  const Q1div2 = (Q2 + _1n2) / _2n;
  return function tonelliSlow(Fp, n) {
    if (Fp.is0(n))
      return n;
    if (FpLegendre(Fp, n) !== 1)
      throw new Error("Cannot find square root");
    let M = S;
    let c = Fp.mul(Fp.ONE, cc);
    let t = Fp.pow(n, Q2);
    let R = Fp.pow(n, Q1div2);
    while (!Fp.eql(t, Fp.ONE)) {
      if (Fp.is0(t))
        return Fp.ZERO;
      let i3 = 1;
      let t_tmp = Fp.sqr(t);
      while (!Fp.eql(t_tmp, Fp.ONE)) {
        i3++;
        t_tmp = Fp.sqr(t_tmp);
        if (i3 === M)
          throw new Error("Cannot find square root");
      }
      const exponent = _1n2 << BigInt(M - i3 - 1);
      const b = Fp.pow(c, exponent);
      M = i3;
      c = Fp.sqr(b);
      t = Fp.mul(t, c);
      R = Fp.mul(R, b);
    }
    return R;
  };
}
function FpSqrt(P) {
  if (P % _4n === _3n)
    return sqrt3mod4;
  if (P % _8n === _5n)
    return sqrt5mod8;
  if (P % _16n === _9n)
    return sqrt9mod16(P);
  return tonelliShanks(P);
}
var FIELD_FIELDS = [
  "create",
  "isValid",
  "is0",
  "neg",
  "inv",
  "sqrt",
  "sqr",
  "eql",
  "add",
  "sub",
  "mul",
  "pow",
  "div",
  "addN",
  "subN",
  "mulN",
  "sqrN"
];
function validateField(field) {
  const initial = {
    ORDER: "bigint",
    BYTES: "number",
    BITS: "number"
  };
  const opts2 = FIELD_FIELDS.reduce((map, val) => {
    map[val] = "function";
    return map;
  }, initial);
  validateObject(field, opts2);
  return field;
}
function FpPow(Fp, num, power) {
  if (power < _0n2)
    throw new Error("invalid exponent, negatives unsupported");
  if (power === _0n2)
    return Fp.ONE;
  if (power === _1n2)
    return num;
  let p = Fp.ONE;
  let d = num;
  while (power > _0n2) {
    if (power & _1n2)
      p = Fp.mul(p, d);
    d = Fp.sqr(d);
    power >>= _1n2;
  }
  return p;
}
function FpInvertBatch(Fp, nums, passZero = false) {
  const inverted = new Array(nums.length).fill(passZero ? Fp.ZERO : void 0);
  const multipliedAcc = nums.reduce((acc, num, i3) => {
    if (Fp.is0(num))
      return acc;
    inverted[i3] = acc;
    return Fp.mul(acc, num);
  }, Fp.ONE);
  const invertedAcc = Fp.inv(multipliedAcc);
  nums.reduceRight((acc, num, i3) => {
    if (Fp.is0(num))
      return acc;
    inverted[i3] = Fp.mul(acc, inverted[i3]);
    return Fp.mul(acc, num);
  }, invertedAcc);
  return inverted;
}
function FpLegendre(Fp, n) {
  const p1mod2 = (Fp.ORDER - _1n2) / _2n;
  const powered = Fp.pow(n, p1mod2);
  const yes = Fp.eql(powered, Fp.ONE);
  const zero = Fp.eql(powered, Fp.ZERO);
  const no = Fp.eql(powered, Fp.neg(Fp.ONE));
  if (!yes && !zero && !no)
    throw new Error("invalid Legendre symbol result");
  return yes ? 1 : zero ? 0 : -1;
}
function nLength(n, nBitLength) {
  if (nBitLength !== void 0)
    anumber(nBitLength);
  const _nBitLength = nBitLength !== void 0 ? nBitLength : n.toString(2).length;
  const nByteLength = Math.ceil(_nBitLength / 8);
  return { nBitLength: _nBitLength, nByteLength };
}
var _Field = class {
  ORDER;
  BITS;
  BYTES;
  isLE;
  ZERO = _0n2;
  ONE = _1n2;
  _lengths;
  _sqrt;
  // cached sqrt
  _mod;
  constructor(ORDER2, opts2 = {}) {
    if (ORDER2 <= _0n2)
      throw new Error("invalid field: expected ORDER > 0, got " + ORDER2);
    let _nbitLength = void 0;
    this.isLE = false;
    if (opts2 != null && typeof opts2 === "object") {
      if (typeof opts2.BITS === "number")
        _nbitLength = opts2.BITS;
      if (typeof opts2.sqrt === "function")
        this.sqrt = opts2.sqrt;
      if (typeof opts2.isLE === "boolean")
        this.isLE = opts2.isLE;
      if (opts2.allowedLengths)
        this._lengths = opts2.allowedLengths?.slice();
      if (typeof opts2.modFromBytes === "boolean")
        this._mod = opts2.modFromBytes;
    }
    const { nBitLength, nByteLength } = nLength(ORDER2, _nbitLength);
    if (nByteLength > 2048)
      throw new Error("invalid field: expected ORDER of <= 2048 bytes");
    this.ORDER = ORDER2;
    this.BITS = nBitLength;
    this.BYTES = nByteLength;
    this._sqrt = void 0;
    Object.preventExtensions(this);
  }
  create(num) {
    return mod(num, this.ORDER);
  }
  isValid(num) {
    if (typeof num !== "bigint")
      throw new Error("invalid field element: expected bigint, got " + typeof num);
    return _0n2 <= num && num < this.ORDER;
  }
  is0(num) {
    return num === _0n2;
  }
  // is valid and invertible
  isValidNot0(num) {
    return !this.is0(num) && this.isValid(num);
  }
  isOdd(num) {
    return (num & _1n2) === _1n2;
  }
  neg(num) {
    return mod(-num, this.ORDER);
  }
  eql(lhs, rhs) {
    return lhs === rhs;
  }
  sqr(num) {
    return mod(num * num, this.ORDER);
  }
  add(lhs, rhs) {
    return mod(lhs + rhs, this.ORDER);
  }
  sub(lhs, rhs) {
    return mod(lhs - rhs, this.ORDER);
  }
  mul(lhs, rhs) {
    return mod(lhs * rhs, this.ORDER);
  }
  pow(num, power) {
    return FpPow(this, num, power);
  }
  div(lhs, rhs) {
    return mod(lhs * invert(rhs, this.ORDER), this.ORDER);
  }
  // Same as above, but doesn't normalize
  sqrN(num) {
    return num * num;
  }
  addN(lhs, rhs) {
    return lhs + rhs;
  }
  subN(lhs, rhs) {
    return lhs - rhs;
  }
  mulN(lhs, rhs) {
    return lhs * rhs;
  }
  inv(num) {
    return invert(num, this.ORDER);
  }
  sqrt(num) {
    if (!this._sqrt)
      this._sqrt = FpSqrt(this.ORDER);
    return this._sqrt(this, num);
  }
  toBytes(num) {
    return this.isLE ? numberToBytesLE(num, this.BYTES) : numberToBytesBE(num, this.BYTES);
  }
  fromBytes(bytes, skipValidation = false) {
    abytes(bytes);
    const { _lengths: allowedLengths, BYTES, isLE: isLE3, ORDER: ORDER2, _mod: modFromBytes } = this;
    if (allowedLengths) {
      if (!allowedLengths.includes(bytes.length) || bytes.length > BYTES) {
        throw new Error("Field.fromBytes: expected " + allowedLengths + " bytes, got " + bytes.length);
      }
      const padded = new Uint8Array(BYTES);
      padded.set(bytes, isLE3 ? 0 : padded.length - bytes.length);
      bytes = padded;
    }
    if (bytes.length !== BYTES)
      throw new Error("Field.fromBytes: expected " + BYTES + " bytes, got " + bytes.length);
    let scalar = isLE3 ? bytesToNumberLE(bytes) : bytesToNumberBE(bytes);
    if (modFromBytes)
      scalar = mod(scalar, ORDER2);
    if (!skipValidation) {
      if (!this.isValid(scalar))
        throw new Error("invalid field element: outside of range 0..ORDER");
    }
    return scalar;
  }
  // TODO: we don't need it here, move out to separate fn
  invertBatch(lst) {
    return FpInvertBatch(this, lst);
  }
  // We can't move this out because Fp6, Fp12 implement it
  // and it's unclear what to return in there.
  cmov(a, b, condition) {
    return condition ? b : a;
  }
};
function Field(ORDER2, opts2 = {}) {
  return new _Field(ORDER2, opts2);
}
function getFieldBytesLength(fieldOrder) {
  if (typeof fieldOrder !== "bigint")
    throw new Error("field order must be bigint");
  const bitLength = fieldOrder.toString(2).length;
  return Math.ceil(bitLength / 8);
}
function getMinHashLength(fieldOrder) {
  const length = getFieldBytesLength(fieldOrder);
  return length + Math.ceil(length / 2);
}
function mapHashToField(key, fieldOrder, isLE3 = false) {
  abytes(key);
  const len = key.length;
  const fieldLen = getFieldBytesLength(fieldOrder);
  const minLen = getMinHashLength(fieldOrder);
  if (len < 16 || len < minLen || len > 1024)
    throw new Error("expected " + minLen + "-1024 bytes of input, got " + len);
  const num = isLE3 ? bytesToNumberLE(key) : bytesToNumberBE(key);
  const reduced = mod(num, fieldOrder - _1n2) + _1n2;
  return isLE3 ? numberToBytesLE(reduced, fieldLen) : numberToBytesBE(reduced, fieldLen);
}

// node_modules/@noble/curves/abstract/curve.js
var _0n3 = /* @__PURE__ */ BigInt(0);
var _1n3 = /* @__PURE__ */ BigInt(1);
function negateCt(condition, item) {
  const neg = item.negate();
  return condition ? neg : item;
}
function normalizeZ(c, points) {
  const invertedZs = FpInvertBatch(c.Fp, points.map((p) => p.Z));
  return points.map((p, i3) => c.fromAffine(p.toAffine(invertedZs[i3])));
}
function validateW(W, bits2) {
  if (!Number.isSafeInteger(W) || W <= 0 || W > bits2)
    throw new Error("invalid window size, expected [1.." + bits2 + "], got W=" + W);
}
function calcWOpts(W, scalarBits) {
  validateW(W, scalarBits);
  const windows = Math.ceil(scalarBits / W) + 1;
  const windowSize = 2 ** (W - 1);
  const maxNumber = 2 ** W;
  const mask = bitMask(W);
  const shiftBy = BigInt(W);
  return { windows, windowSize, mask, maxNumber, shiftBy };
}
function calcOffsets(n, window2, wOpts) {
  const { windowSize, mask, maxNumber, shiftBy } = wOpts;
  let wbits2 = Number(n & mask);
  let nextN = n >> shiftBy;
  if (wbits2 > windowSize) {
    wbits2 -= maxNumber;
    nextN += _1n3;
  }
  const offsetStart = window2 * windowSize;
  const offset = offsetStart + Math.abs(wbits2) - 1;
  const isZero = wbits2 === 0;
  const isNeg = wbits2 < 0;
  const isNegF = window2 % 2 !== 0;
  const offsetF = offsetStart;
  return { nextN, offset, isZero, isNeg, isNegF, offsetF };
}
var pointPrecomputes = /* @__PURE__ */ new WeakMap();
var pointWindowSizes = /* @__PURE__ */ new WeakMap();
function getW(P) {
  return pointWindowSizes.get(P) || 1;
}
function assert0(n) {
  if (n !== _0n3)
    throw new Error("invalid wNAF");
}
var wNAF = class {
  BASE;
  ZERO;
  Fn;
  bits;
  // Parametrized with a given Point class (not individual point)
  constructor(Point, bits2) {
    this.BASE = Point.BASE;
    this.ZERO = Point.ZERO;
    this.Fn = Point.Fn;
    this.bits = bits2;
  }
  // non-const time multiplication ladder
  _unsafeLadder(elm, n, p = this.ZERO) {
    let d = elm;
    while (n > _0n3) {
      if (n & _1n3)
        p = p.add(d);
      d = d.double();
      n >>= _1n3;
    }
    return p;
  }
  /**
   * Creates a wNAF precomputation window. Used for caching.
   * Default window size is set by `utils.precompute()` and is equal to 8.
   * Number of precomputed points depends on the curve size:
   * 2^(𝑊−1) * (Math.ceil(𝑛 / 𝑊) + 1), where:
   * - 𝑊 is the window size
   * - 𝑛 is the bitlength of the curve order.
   * For a 256-bit curve and window size 8, the number of precomputed points is 128 * 33 = 4224.
   * @param point Point instance
   * @param W window size
   * @returns precomputed point tables flattened to a single array
   */
  precomputeWindow(point, W) {
    const { windows, windowSize } = calcWOpts(W, this.bits);
    const points = [];
    let p = point;
    let base = p;
    for (let window2 = 0; window2 < windows; window2++) {
      base = p;
      points.push(base);
      for (let i3 = 1; i3 < windowSize; i3++) {
        base = base.add(p);
        points.push(base);
      }
      p = base.double();
    }
    return points;
  }
  /**
   * Implements ec multiplication using precomputed tables and w-ary non-adjacent form.
   * More compact implementation:
   * https://github.com/paulmillr/noble-secp256k1/blob/47cb1669b6e506ad66b35fe7d76132ae97465da2/index.ts#L502-L541
   * @returns real and fake (for const-time) points
   */
  wNAF(W, precomputes, n) {
    if (!this.Fn.isValid(n))
      throw new Error("invalid scalar");
    let p = this.ZERO;
    let f = this.BASE;
    const wo = calcWOpts(W, this.bits);
    for (let window2 = 0; window2 < wo.windows; window2++) {
      const { nextN, offset, isZero, isNeg, isNegF, offsetF } = calcOffsets(n, window2, wo);
      n = nextN;
      if (isZero) {
        f = f.add(negateCt(isNegF, precomputes[offsetF]));
      } else {
        p = p.add(negateCt(isNeg, precomputes[offset]));
      }
    }
    assert0(n);
    return { p, f };
  }
  /**
   * Implements ec unsafe (non const-time) multiplication using precomputed tables and w-ary non-adjacent form.
   * @param acc accumulator point to add result of multiplication
   * @returns point
   */
  wNAFUnsafe(W, precomputes, n, acc = this.ZERO) {
    const wo = calcWOpts(W, this.bits);
    for (let window2 = 0; window2 < wo.windows; window2++) {
      if (n === _0n3)
        break;
      const { nextN, offset, isZero, isNeg } = calcOffsets(n, window2, wo);
      n = nextN;
      if (isZero) {
        continue;
      } else {
        const item = precomputes[offset];
        acc = acc.add(isNeg ? item.negate() : item);
      }
    }
    assert0(n);
    return acc;
  }
  getPrecomputes(W, point, transform2) {
    let comp = pointPrecomputes.get(point);
    if (!comp) {
      comp = this.precomputeWindow(point, W);
      if (W !== 1) {
        if (typeof transform2 === "function")
          comp = transform2(comp);
        pointPrecomputes.set(point, comp);
      }
    }
    return comp;
  }
  cached(point, scalar, transform2) {
    const W = getW(point);
    return this.wNAF(W, this.getPrecomputes(W, point, transform2), scalar);
  }
  unsafe(point, scalar, transform2, prev) {
    const W = getW(point);
    if (W === 1)
      return this._unsafeLadder(point, scalar, prev);
    return this.wNAFUnsafe(W, this.getPrecomputes(W, point, transform2), scalar, prev);
  }
  // We calculate precomputes for elliptic curve point multiplication
  // using windowed method. This specifies window size and
  // stores precomputed values. Usually only base point would be precomputed.
  createCache(P, W) {
    validateW(W, this.bits);
    pointWindowSizes.set(P, W);
    pointPrecomputes.delete(P);
  }
  hasCache(elm) {
    return getW(elm) !== 1;
  }
};
function mulEndoUnsafe(Point, point, k1, k2) {
  let acc = point;
  let p1 = Point.ZERO;
  let p2 = Point.ZERO;
  while (k1 > _0n3 || k2 > _0n3) {
    if (k1 & _1n3)
      p1 = p1.add(acc);
    if (k2 & _1n3)
      p2 = p2.add(acc);
    acc = acc.double();
    k1 >>= _1n3;
    k2 >>= _1n3;
  }
  return { p1, p2 };
}
function createField(order, field, isLE3) {
  if (field) {
    if (field.ORDER !== order)
      throw new Error("Field.ORDER must match order: Fp == p, Fn == n");
    validateField(field);
    return field;
  } else {
    return Field(order, { isLE: isLE3 });
  }
}
function createCurveFields(type, CURVE, curveOpts = {}, FpFnLE) {
  if (FpFnLE === void 0)
    FpFnLE = type === "edwards";
  if (!CURVE || typeof CURVE !== "object")
    throw new Error(`expected valid ${type} CURVE object`);
  for (const p of ["p", "n", "h"]) {
    const val = CURVE[p];
    if (!(typeof val === "bigint" && val > _0n3))
      throw new Error(`CURVE.${p} must be positive bigint`);
  }
  const Fp = createField(CURVE.p, curveOpts.Fp, FpFnLE);
  const Fn = createField(CURVE.n, curveOpts.Fn, FpFnLE);
  const _b2 = type === "weierstrass" ? "b" : "d";
  const params = ["Gx", "Gy", "a", _b2];
  for (const p of params) {
    if (!Fp.isValid(CURVE[p]))
      throw new Error(`CURVE.${p} must be valid field element of CURVE.Fp`);
  }
  CURVE = Object.freeze(Object.assign({}, CURVE));
  return { CURVE, Fp, Fn };
}
function createKeygen(randomSecretKey, getPublicKey) {
  return function keygen(seed) {
    const secretKey = randomSecretKey(seed);
    return { secretKey, publicKey: getPublicKey(secretKey) };
  };
}

// node_modules/@noble/curves/abstract/montgomery.js
var _0n4 = BigInt(0);
var _1n4 = BigInt(1);
var _2n2 = BigInt(2);
function validateOpts(curve) {
  validateObject(curve, {
    adjustScalarBytes: "function",
    powPminus2: "function"
  });
  return Object.freeze({ ...curve });
}
function montgomery(curveDef) {
  const CURVE = validateOpts(curveDef);
  const { P, type, adjustScalarBytes: adjustScalarBytes2, powPminus2, randomBytes: rand } = CURVE;
  const is25519 = type === "x25519";
  if (!is25519 && type !== "x448")
    throw new Error("invalid type");
  const randomBytes_ = rand || randomBytes;
  const montgomeryBits = is25519 ? 255 : 448;
  const fieldLen = is25519 ? 32 : 56;
  const Gu = is25519 ? BigInt(9) : BigInt(5);
  const a24 = is25519 ? BigInt(121665) : BigInt(39081);
  const minScalar = is25519 ? _2n2 ** BigInt(254) : _2n2 ** BigInt(447);
  const maxAdded = is25519 ? BigInt(8) * _2n2 ** BigInt(251) - _1n4 : BigInt(4) * _2n2 ** BigInt(445) - _1n4;
  const maxScalar = minScalar + maxAdded + _1n4;
  const modP = (n) => mod(n, P);
  const GuBytes = encodeU(Gu);
  function encodeU(u) {
    return numberToBytesLE(modP(u), fieldLen);
  }
  function decodeU(u) {
    const _u = copyBytes2(abytes(u, fieldLen, "uCoordinate"));
    if (is25519)
      _u[31] &= 127;
    return modP(bytesToNumberLE(_u));
  }
  function decodeScalar(scalar) {
    return bytesToNumberLE(adjustScalarBytes2(copyBytes2(abytes(scalar, fieldLen, "scalar"))));
  }
  function scalarMult2(scalar, u) {
    const pu = montgomeryLadder(decodeU(u), decodeScalar(scalar));
    if (pu === _0n4)
      throw new Error("invalid private or public key received");
    return encodeU(pu);
  }
  function scalarMultBase2(scalar) {
    return scalarMult2(scalar, GuBytes);
  }
  const getPublicKey = scalarMultBase2;
  const getSharedSecret = scalarMult2;
  function cswap(swap, x_2, x_3) {
    const dummy = modP(swap * (x_2 - x_3));
    x_2 = modP(x_2 - dummy);
    x_3 = modP(x_3 + dummy);
    return { x_2, x_3 };
  }
  function montgomeryLadder(u, scalar) {
    aInRange("u", u, _0n4, P);
    aInRange("scalar", scalar, minScalar, maxScalar);
    const k = scalar;
    const x_1 = u;
    let x_2 = _1n4;
    let z_2 = _0n4;
    let x_3 = u;
    let z_3 = _1n4;
    let swap = _0n4;
    for (let t = BigInt(montgomeryBits - 1); t >= _0n4; t--) {
      const k_t = k >> t & _1n4;
      swap ^= k_t;
      ({ x_2, x_3 } = cswap(swap, x_2, x_3));
      ({ x_2: z_2, x_3: z_3 } = cswap(swap, z_2, z_3));
      swap = k_t;
      const A = x_2 + z_2;
      const AA = modP(A * A);
      const B = x_2 - z_2;
      const BB = modP(B * B);
      const E = AA - BB;
      const C2 = x_3 + z_3;
      const D = x_3 - z_3;
      const DA = modP(D * A);
      const CB = modP(C2 * B);
      const dacb = DA + CB;
      const da_cb = DA - CB;
      x_3 = modP(dacb * dacb);
      z_3 = modP(x_1 * modP(da_cb * da_cb));
      x_2 = modP(AA * BB);
      z_2 = modP(E * (AA + modP(a24 * E)));
    }
    ({ x_2, x_3 } = cswap(swap, x_2, x_3));
    ({ x_2: z_2, x_3: z_3 } = cswap(swap, z_2, z_3));
    const z2 = powPminus2(z_2);
    return modP(x_2 * z2);
  }
  const lengths = {
    secretKey: fieldLen,
    publicKey: fieldLen,
    seed: fieldLen
  };
  const randomSecretKey = (seed = randomBytes_(fieldLen)) => {
    abytes(seed, lengths.seed, "seed");
    return seed;
  };
  const utils = { randomSecretKey };
  return Object.freeze({
    keygen: createKeygen(randomSecretKey, getPublicKey),
    getSharedSecret,
    getPublicKey,
    scalarMult: scalarMult2,
    scalarMultBase: scalarMultBase2,
    utils,
    GuBytes: GuBytes.slice(),
    lengths
  });
}

// node_modules/@noble/curves/abstract/weierstrass.js
var divNearest = (num, den) => (num + (num >= 0 ? den : -den) / _2n3) / den;
function _splitEndoScalar(k, basis, n) {
  const [[a1, b1], [a2, b22]] = basis;
  const c1 = divNearest(b22 * k, n);
  const c2 = divNearest(-b1 * k, n);
  let k1 = k - c1 * a1 - c2 * a2;
  let k2 = -c1 * b1 - c2 * b22;
  const k1neg = k1 < _0n5;
  const k2neg = k2 < _0n5;
  if (k1neg)
    k1 = -k1;
  if (k2neg)
    k2 = -k2;
  const MAX_NUM = bitMask(Math.ceil(bitLen(n) / 2)) + _1n5;
  if (k1 < _0n5 || k1 >= MAX_NUM || k2 < _0n5 || k2 >= MAX_NUM) {
    throw new Error("splitScalar (endomorphism): failed, k=" + k);
  }
  return { k1neg, k1, k2neg, k2 };
}
function validateSigFormat(format) {
  if (!["compact", "recovered", "der"].includes(format))
    throw new Error('Signature format must be "compact", "recovered", or "der"');
  return format;
}
function validateSigOpts(opts2, def) {
  const optsn = {};
  for (let optName of Object.keys(def)) {
    optsn[optName] = opts2[optName] === void 0 ? def[optName] : opts2[optName];
  }
  abool2(optsn.lowS, "lowS");
  abool2(optsn.prehash, "prehash");
  if (optsn.format !== void 0)
    validateSigFormat(optsn.format);
  return optsn;
}
var DERErr = class extends Error {
  constructor(m = "") {
    super(m);
  }
};
var DER = {
  // asn.1 DER encoding utils
  Err: DERErr,
  // Basic building block is TLV (Tag-Length-Value)
  _tlv: {
    encode: (tag, data) => {
      const { Err: E } = DER;
      if (tag < 0 || tag > 256)
        throw new E("tlv.encode: wrong tag");
      if (data.length & 1)
        throw new E("tlv.encode: unpadded data");
      const dataLen = data.length / 2;
      const len = numberToHexUnpadded(dataLen);
      if (len.length / 2 & 128)
        throw new E("tlv.encode: long form length too big");
      const lenLen = dataLen > 127 ? numberToHexUnpadded(len.length / 2 | 128) : "";
      const t = numberToHexUnpadded(tag);
      return t + lenLen + len + data;
    },
    // v - value, l - left bytes (unparsed)
    decode(tag, data) {
      const { Err: E } = DER;
      let pos = 0;
      if (tag < 0 || tag > 256)
        throw new E("tlv.encode: wrong tag");
      if (data.length < 2 || data[pos++] !== tag)
        throw new E("tlv.decode: wrong tlv");
      const first = data[pos++];
      const isLong = !!(first & 128);
      let length = 0;
      if (!isLong)
        length = first;
      else {
        const lenLen = first & 127;
        if (!lenLen)
          throw new E("tlv.decode(long): indefinite length not supported");
        if (lenLen > 4)
          throw new E("tlv.decode(long): byte length is too big");
        const lengthBytes = data.subarray(pos, pos + lenLen);
        if (lengthBytes.length !== lenLen)
          throw new E("tlv.decode: length bytes not complete");
        if (lengthBytes[0] === 0)
          throw new E("tlv.decode(long): zero leftmost byte");
        for (const b of lengthBytes)
          length = length << 8 | b;
        pos += lenLen;
        if (length < 128)
          throw new E("tlv.decode(long): not minimal encoding");
      }
      const v = data.subarray(pos, pos + length);
      if (v.length !== length)
        throw new E("tlv.decode: wrong value length");
      return { v, l: data.subarray(pos + length) };
    }
  },
  // https://crypto.stackexchange.com/a/57734 Leftmost bit of first byte is 'negative' flag,
  // since we always use positive integers here. It must always be empty:
  // - add zero byte if exists
  // - if next byte doesn't have a flag, leading zero is not allowed (minimal encoding)
  _int: {
    encode(num) {
      const { Err: E } = DER;
      if (num < _0n5)
        throw new E("integer: negative integers are not allowed");
      let hex = numberToHexUnpadded(num);
      if (Number.parseInt(hex[0], 16) & 8)
        hex = "00" + hex;
      if (hex.length & 1)
        throw new E("unexpected DER parsing assertion: unpadded hex");
      return hex;
    },
    decode(data) {
      const { Err: E } = DER;
      if (data[0] & 128)
        throw new E("invalid signature integer: negative");
      if (data[0] === 0 && !(data[1] & 128))
        throw new E("invalid signature integer: unnecessary leading zero");
      return bytesToNumberBE(data);
    }
  },
  toSig(bytes) {
    const { Err: E, _int: int, _tlv: tlv } = DER;
    const data = abytes(bytes, void 0, "signature");
    const { v: seqBytes, l: seqLeftBytes } = tlv.decode(48, data);
    if (seqLeftBytes.length)
      throw new E("invalid signature: left bytes after parsing");
    const { v: rBytes, l: rLeftBytes } = tlv.decode(2, seqBytes);
    const { v: sBytes, l: sLeftBytes } = tlv.decode(2, rLeftBytes);
    if (sLeftBytes.length)
      throw new E("invalid signature: left bytes after parsing");
    return { r: int.decode(rBytes), s: int.decode(sBytes) };
  },
  hexFromSig(sig) {
    const { _tlv: tlv, _int: int } = DER;
    const rs = tlv.encode(2, int.encode(sig.r));
    const ss = tlv.encode(2, int.encode(sig.s));
    const seq = rs + ss;
    return tlv.encode(48, seq);
  }
};
var _0n5 = BigInt(0);
var _1n5 = BigInt(1);
var _2n3 = BigInt(2);
var _3n2 = BigInt(3);
var _4n2 = BigInt(4);
function weierstrass(params, extraOpts = {}) {
  const validated = createCurveFields("weierstrass", params, extraOpts);
  const { Fp, Fn } = validated;
  let CURVE = validated.CURVE;
  const { h: cofactor, n: CURVE_ORDER } = CURVE;
  validateObject(extraOpts, {}, {
    allowInfinityPoint: "boolean",
    clearCofactor: "function",
    isTorsionFree: "function",
    fromBytes: "function",
    toBytes: "function",
    endo: "object"
  });
  const { endo } = extraOpts;
  if (endo) {
    if (!Fp.is0(CURVE.a) || typeof endo.beta !== "bigint" || !Array.isArray(endo.basises)) {
      throw new Error('invalid endo: expected "beta": bigint and "basises": array');
    }
  }
  const lengths = getWLengths(Fp, Fn);
  function assertCompressionIsSupported() {
    if (!Fp.isOdd)
      throw new Error("compression is not supported: Field does not have .isOdd()");
  }
  function pointToBytes(_c, point, isCompressed) {
    const { x: x2, y } = point.toAffine();
    const bx = Fp.toBytes(x2);
    abool2(isCompressed, "isCompressed");
    if (isCompressed) {
      assertCompressionIsSupported();
      const hasEvenY = !Fp.isOdd(y);
      return concatBytes(pprefix(hasEvenY), bx);
    } else {
      return concatBytes(Uint8Array.of(4), bx, Fp.toBytes(y));
    }
  }
  function pointFromBytes(bytes) {
    abytes(bytes, void 0, "Point");
    const { publicKey: comp, publicKeyUncompressed: uncomp } = lengths;
    const length = bytes.length;
    const head = bytes[0];
    const tail = bytes.subarray(1);
    if (length === comp && (head === 2 || head === 3)) {
      const x2 = Fp.fromBytes(tail);
      if (!Fp.isValid(x2))
        throw new Error("bad point: is not on curve, wrong x");
      const y2 = weierstrassEquation(x2);
      let y;
      try {
        y = Fp.sqrt(y2);
      } catch (sqrtError) {
        const err3 = sqrtError instanceof Error ? ": " + sqrtError.message : "";
        throw new Error("bad point: is not on curve, sqrt error" + err3);
      }
      assertCompressionIsSupported();
      const evenY = Fp.isOdd(y);
      const evenH = (head & 1) === 1;
      if (evenH !== evenY)
        y = Fp.neg(y);
      return { x: x2, y };
    } else if (length === uncomp && head === 4) {
      const L = Fp.BYTES;
      const x2 = Fp.fromBytes(tail.subarray(0, L));
      const y = Fp.fromBytes(tail.subarray(L, L * 2));
      if (!isValidXY(x2, y))
        throw new Error("bad point: is not on curve");
      return { x: x2, y };
    } else {
      throw new Error(`bad point: got length ${length}, expected compressed=${comp} or uncompressed=${uncomp}`);
    }
  }
  const encodePoint = extraOpts.toBytes || pointToBytes;
  const decodePoint = extraOpts.fromBytes || pointFromBytes;
  function weierstrassEquation(x2) {
    const x22 = Fp.sqr(x2);
    const x3 = Fp.mul(x22, x2);
    return Fp.add(Fp.add(x3, Fp.mul(x2, CURVE.a)), CURVE.b);
  }
  function isValidXY(x2, y) {
    const left = Fp.sqr(y);
    const right = weierstrassEquation(x2);
    return Fp.eql(left, right);
  }
  if (!isValidXY(CURVE.Gx, CURVE.Gy))
    throw new Error("bad curve params: generator point");
  const _4a3 = Fp.mul(Fp.pow(CURVE.a, _3n2), _4n2);
  const _27b2 = Fp.mul(Fp.sqr(CURVE.b), BigInt(27));
  if (Fp.is0(Fp.add(_4a3, _27b2)))
    throw new Error("bad curve params: a or b");
  function acoord(title, n, banZero = false) {
    if (!Fp.isValid(n) || banZero && Fp.is0(n))
      throw new Error(`bad point coordinate ${title}`);
    return n;
  }
  function aprjpoint(other) {
    if (!(other instanceof Point))
      throw new Error("Weierstrass Point expected");
  }
  function splitEndoScalarN(k) {
    if (!endo || !endo.basises)
      throw new Error("no endo");
    return _splitEndoScalar(k, endo.basises, Fn.ORDER);
  }
  const toAffineMemo = memoized2((p, iz) => {
    const { X, Y, Z } = p;
    if (Fp.eql(Z, Fp.ONE))
      return { x: X, y: Y };
    const is0 = p.is0();
    if (iz == null)
      iz = is0 ? Fp.ONE : Fp.inv(Z);
    const x2 = Fp.mul(X, iz);
    const y = Fp.mul(Y, iz);
    const zz = Fp.mul(Z, iz);
    if (is0)
      return { x: Fp.ZERO, y: Fp.ZERO };
    if (!Fp.eql(zz, Fp.ONE))
      throw new Error("invZ was invalid");
    return { x: x2, y };
  });
  const assertValidMemo = memoized2((p) => {
    if (p.is0()) {
      if (extraOpts.allowInfinityPoint && !Fp.is0(p.Y))
        return;
      throw new Error("bad point: ZERO");
    }
    const { x: x2, y } = p.toAffine();
    if (!Fp.isValid(x2) || !Fp.isValid(y))
      throw new Error("bad point: x or y not field elements");
    if (!isValidXY(x2, y))
      throw new Error("bad point: equation left != right");
    if (!p.isTorsionFree())
      throw new Error("bad point: not in prime-order subgroup");
    return true;
  });
  function finishEndo(endoBeta, k1p, k2p, k1neg, k2neg) {
    k2p = new Point(Fp.mul(k2p.X, endoBeta), k2p.Y, k2p.Z);
    k1p = negateCt(k1neg, k1p);
    k2p = negateCt(k2neg, k2p);
    return k1p.add(k2p);
  }
  class Point {
    // base / generator point
    static BASE = new Point(CURVE.Gx, CURVE.Gy, Fp.ONE);
    // zero / infinity / identity point
    static ZERO = new Point(Fp.ZERO, Fp.ONE, Fp.ZERO);
    // 0, 1, 0
    // math field
    static Fp = Fp;
    // scalar field
    static Fn = Fn;
    X;
    Y;
    Z;
    /** Does NOT validate if the point is valid. Use `.assertValidity()`. */
    constructor(X, Y, Z) {
      this.X = acoord("x", X);
      this.Y = acoord("y", Y, true);
      this.Z = acoord("z", Z);
      Object.freeze(this);
    }
    static CURVE() {
      return CURVE;
    }
    /** Does NOT validate if the point is valid. Use `.assertValidity()`. */
    static fromAffine(p) {
      const { x: x2, y } = p || {};
      if (!p || !Fp.isValid(x2) || !Fp.isValid(y))
        throw new Error("invalid affine point");
      if (p instanceof Point)
        throw new Error("projective point not allowed");
      if (Fp.is0(x2) && Fp.is0(y))
        return Point.ZERO;
      return new Point(x2, y, Fp.ONE);
    }
    static fromBytes(bytes) {
      const P = Point.fromAffine(decodePoint(abytes(bytes, void 0, "point")));
      P.assertValidity();
      return P;
    }
    static fromHex(hex) {
      return Point.fromBytes(hexToBytes(hex));
    }
    get x() {
      return this.toAffine().x;
    }
    get y() {
      return this.toAffine().y;
    }
    /**
     *
     * @param windowSize
     * @param isLazy true will defer table computation until the first multiplication
     * @returns
     */
    precompute(windowSize = 8, isLazy = true) {
      wnaf.createCache(this, windowSize);
      if (!isLazy)
        this.multiply(_3n2);
      return this;
    }
    // TODO: return `this`
    /** A point on curve is valid if it conforms to equation. */
    assertValidity() {
      assertValidMemo(this);
    }
    hasEvenY() {
      const { y } = this.toAffine();
      if (!Fp.isOdd)
        throw new Error("Field doesn't support isOdd");
      return !Fp.isOdd(y);
    }
    /** Compare one point to another. */
    equals(other) {
      aprjpoint(other);
      const { X: X1, Y: Y1, Z: Z1 } = this;
      const { X: X2, Y: Y2, Z: Z2 } = other;
      const U1 = Fp.eql(Fp.mul(X1, Z2), Fp.mul(X2, Z1));
      const U2 = Fp.eql(Fp.mul(Y1, Z2), Fp.mul(Y2, Z1));
      return U1 && U2;
    }
    /** Flips point to one corresponding to (x, -y) in Affine coordinates. */
    negate() {
      return new Point(this.X, Fp.neg(this.Y), this.Z);
    }
    // Renes-Costello-Batina exception-free doubling formula.
    // There is 30% faster Jacobian formula, but it is not complete.
    // https://eprint.iacr.org/2015/1060, algorithm 3
    // Cost: 8M + 3S + 3*a + 2*b3 + 15add.
    double() {
      const { a, b } = CURVE;
      const b3 = Fp.mul(b, _3n2);
      const { X: X1, Y: Y1, Z: Z1 } = this;
      let X3 = Fp.ZERO, Y3 = Fp.ZERO, Z3 = Fp.ZERO;
      let t0 = Fp.mul(X1, X1);
      let t1 = Fp.mul(Y1, Y1);
      let t2 = Fp.mul(Z1, Z1);
      let t3 = Fp.mul(X1, Y1);
      t3 = Fp.add(t3, t3);
      Z3 = Fp.mul(X1, Z1);
      Z3 = Fp.add(Z3, Z3);
      X3 = Fp.mul(a, Z3);
      Y3 = Fp.mul(b3, t2);
      Y3 = Fp.add(X3, Y3);
      X3 = Fp.sub(t1, Y3);
      Y3 = Fp.add(t1, Y3);
      Y3 = Fp.mul(X3, Y3);
      X3 = Fp.mul(t3, X3);
      Z3 = Fp.mul(b3, Z3);
      t2 = Fp.mul(a, t2);
      t3 = Fp.sub(t0, t2);
      t3 = Fp.mul(a, t3);
      t3 = Fp.add(t3, Z3);
      Z3 = Fp.add(t0, t0);
      t0 = Fp.add(Z3, t0);
      t0 = Fp.add(t0, t2);
      t0 = Fp.mul(t0, t3);
      Y3 = Fp.add(Y3, t0);
      t2 = Fp.mul(Y1, Z1);
      t2 = Fp.add(t2, t2);
      t0 = Fp.mul(t2, t3);
      X3 = Fp.sub(X3, t0);
      Z3 = Fp.mul(t2, t1);
      Z3 = Fp.add(Z3, Z3);
      Z3 = Fp.add(Z3, Z3);
      return new Point(X3, Y3, Z3);
    }
    // Renes-Costello-Batina exception-free addition formula.
    // There is 30% faster Jacobian formula, but it is not complete.
    // https://eprint.iacr.org/2015/1060, algorithm 1
    // Cost: 12M + 0S + 3*a + 3*b3 + 23add.
    add(other) {
      aprjpoint(other);
      const { X: X1, Y: Y1, Z: Z1 } = this;
      const { X: X2, Y: Y2, Z: Z2 } = other;
      let X3 = Fp.ZERO, Y3 = Fp.ZERO, Z3 = Fp.ZERO;
      const a = CURVE.a;
      const b3 = Fp.mul(CURVE.b, _3n2);
      let t0 = Fp.mul(X1, X2);
      let t1 = Fp.mul(Y1, Y2);
      let t2 = Fp.mul(Z1, Z2);
      let t3 = Fp.add(X1, Y1);
      let t4 = Fp.add(X2, Y2);
      t3 = Fp.mul(t3, t4);
      t4 = Fp.add(t0, t1);
      t3 = Fp.sub(t3, t4);
      t4 = Fp.add(X1, Z1);
      let t5 = Fp.add(X2, Z2);
      t4 = Fp.mul(t4, t5);
      t5 = Fp.add(t0, t2);
      t4 = Fp.sub(t4, t5);
      t5 = Fp.add(Y1, Z1);
      X3 = Fp.add(Y2, Z2);
      t5 = Fp.mul(t5, X3);
      X3 = Fp.add(t1, t2);
      t5 = Fp.sub(t5, X3);
      Z3 = Fp.mul(a, t4);
      X3 = Fp.mul(b3, t2);
      Z3 = Fp.add(X3, Z3);
      X3 = Fp.sub(t1, Z3);
      Z3 = Fp.add(t1, Z3);
      Y3 = Fp.mul(X3, Z3);
      t1 = Fp.add(t0, t0);
      t1 = Fp.add(t1, t0);
      t2 = Fp.mul(a, t2);
      t4 = Fp.mul(b3, t4);
      t1 = Fp.add(t1, t2);
      t2 = Fp.sub(t0, t2);
      t2 = Fp.mul(a, t2);
      t4 = Fp.add(t4, t2);
      t0 = Fp.mul(t1, t4);
      Y3 = Fp.add(Y3, t0);
      t0 = Fp.mul(t5, t4);
      X3 = Fp.mul(t3, X3);
      X3 = Fp.sub(X3, t0);
      t0 = Fp.mul(t3, t1);
      Z3 = Fp.mul(t5, Z3);
      Z3 = Fp.add(Z3, t0);
      return new Point(X3, Y3, Z3);
    }
    subtract(other) {
      return this.add(other.negate());
    }
    is0() {
      return this.equals(Point.ZERO);
    }
    /**
     * Constant time multiplication.
     * Uses wNAF method. Windowed method may be 10% faster,
     * but takes 2x longer to generate and consumes 2x memory.
     * Uses precomputes when available.
     * Uses endomorphism for Koblitz curves.
     * @param scalar by which the point would be multiplied
     * @returns New point
     */
    multiply(scalar) {
      const { endo: endo2 } = extraOpts;
      if (!Fn.isValidNot0(scalar))
        throw new Error("invalid scalar: out of range");
      let point, fake;
      const mul = (n) => wnaf.cached(this, n, (p) => normalizeZ(Point, p));
      if (endo2) {
        const { k1neg, k1, k2neg, k2 } = splitEndoScalarN(scalar);
        const { p: k1p, f: k1f } = mul(k1);
        const { p: k2p, f: k2f } = mul(k2);
        fake = k1f.add(k2f);
        point = finishEndo(endo2.beta, k1p, k2p, k1neg, k2neg);
      } else {
        const { p, f } = mul(scalar);
        point = p;
        fake = f;
      }
      return normalizeZ(Point, [point, fake])[0];
    }
    /**
     * Non-constant-time multiplication. Uses double-and-add algorithm.
     * It's faster, but should only be used when you don't care about
     * an exposed secret key e.g. sig verification, which works over *public* keys.
     */
    multiplyUnsafe(sc) {
      const { endo: endo2 } = extraOpts;
      const p = this;
      if (!Fn.isValid(sc))
        throw new Error("invalid scalar: out of range");
      if (sc === _0n5 || p.is0())
        return Point.ZERO;
      if (sc === _1n5)
        return p;
      if (wnaf.hasCache(this))
        return this.multiply(sc);
      if (endo2) {
        const { k1neg, k1, k2neg, k2 } = splitEndoScalarN(sc);
        const { p1, p2 } = mulEndoUnsafe(Point, p, k1, k2);
        return finishEndo(endo2.beta, p1, p2, k1neg, k2neg);
      } else {
        return wnaf.unsafe(p, sc);
      }
    }
    /**
     * Converts Projective point to affine (x, y) coordinates.
     * @param invertedZ Z^-1 (inverted zero) - optional, precomputation is useful for invertBatch
     */
    toAffine(invertedZ) {
      return toAffineMemo(this, invertedZ);
    }
    /**
     * Checks whether Point is free of torsion elements (is in prime subgroup).
     * Always torsion-free for cofactor=1 curves.
     */
    isTorsionFree() {
      const { isTorsionFree } = extraOpts;
      if (cofactor === _1n5)
        return true;
      if (isTorsionFree)
        return isTorsionFree(Point, this);
      return wnaf.unsafe(this, CURVE_ORDER).is0();
    }
    clearCofactor() {
      const { clearCofactor } = extraOpts;
      if (cofactor === _1n5)
        return this;
      if (clearCofactor)
        return clearCofactor(Point, this);
      return this.multiplyUnsafe(cofactor);
    }
    isSmallOrder() {
      return this.multiplyUnsafe(cofactor).is0();
    }
    toBytes(isCompressed = true) {
      abool2(isCompressed, "isCompressed");
      this.assertValidity();
      return encodePoint(Point, this, isCompressed);
    }
    toHex(isCompressed = true) {
      return bytesToHex(this.toBytes(isCompressed));
    }
    toString() {
      return `<Point ${this.is0() ? "ZERO" : this.toHex()}>`;
    }
  }
  const bits2 = Fn.BITS;
  const wnaf = new wNAF(Point, extraOpts.endo ? Math.ceil(bits2 / 2) : bits2);
  Point.BASE.precompute(8);
  return Point;
}
function pprefix(hasEvenY) {
  return Uint8Array.of(hasEvenY ? 2 : 3);
}
function getWLengths(Fp, Fn) {
  return {
    secretKey: Fn.BYTES,
    publicKey: 1 + Fp.BYTES,
    publicKeyUncompressed: 1 + 2 * Fp.BYTES,
    publicKeyHasPrefix: true,
    signature: 2 * Fn.BYTES
  };
}
function ecdh(Point, ecdhOpts = {}) {
  const { Fn } = Point;
  const randomBytes_ = ecdhOpts.randomBytes || randomBytes;
  const lengths = Object.assign(getWLengths(Point.Fp, Fn), { seed: getMinHashLength(Fn.ORDER) });
  function isValidSecretKey(secretKey) {
    try {
      const num = Fn.fromBytes(secretKey);
      return Fn.isValidNot0(num);
    } catch (error) {
      return false;
    }
  }
  function isValidPublicKey(publicKey, isCompressed) {
    const { publicKey: comp, publicKeyUncompressed } = lengths;
    try {
      const l = publicKey.length;
      if (isCompressed === true && l !== comp)
        return false;
      if (isCompressed === false && l !== publicKeyUncompressed)
        return false;
      return !!Point.fromBytes(publicKey);
    } catch (error) {
      return false;
    }
  }
  function randomSecretKey(seed = randomBytes_(lengths.seed)) {
    return mapHashToField(abytes(seed, lengths.seed, "seed"), Fn.ORDER);
  }
  function getPublicKey(secretKey, isCompressed = true) {
    return Point.BASE.multiply(Fn.fromBytes(secretKey)).toBytes(isCompressed);
  }
  function isProbPub(item) {
    const { secretKey, publicKey, publicKeyUncompressed } = lengths;
    if (!isBytes(item))
      return void 0;
    if ("_lengths" in Fn && Fn._lengths || secretKey === publicKey)
      return void 0;
    const l = abytes(item, void 0, "key").length;
    return l === publicKey || l === publicKeyUncompressed;
  }
  function getSharedSecret(secretKeyA, publicKeyB, isCompressed = true) {
    if (isProbPub(secretKeyA) === true)
      throw new Error("first arg must be private key");
    if (isProbPub(publicKeyB) === false)
      throw new Error("second arg must be public key");
    const s = Fn.fromBytes(secretKeyA);
    const b = Point.fromBytes(publicKeyB);
    return b.multiply(s).toBytes(isCompressed);
  }
  const utils = {
    isValidSecretKey,
    isValidPublicKey,
    randomSecretKey
  };
  const keygen = createKeygen(randomSecretKey, getPublicKey);
  return Object.freeze({ getPublicKey, getSharedSecret, keygen, Point, utils, lengths });
}
function ecdsa(Point, hash3, ecdsaOpts = {}) {
  ahash(hash3);
  validateObject(ecdsaOpts, {}, {
    hmac: "function",
    lowS: "boolean",
    randomBytes: "function",
    bits2int: "function",
    bits2int_modN: "function"
  });
  ecdsaOpts = Object.assign({}, ecdsaOpts);
  const randomBytes5 = ecdsaOpts.randomBytes || randomBytes;
  const hmac2 = ecdsaOpts.hmac || ((key, msg) => hmac(hash3, key, msg));
  const { Fp, Fn } = Point;
  const { ORDER: CURVE_ORDER, BITS: fnBits } = Fn;
  const { keygen, getPublicKey, getSharedSecret, utils, lengths } = ecdh(Point, ecdsaOpts);
  const defaultSigOpts = {
    prehash: true,
    lowS: typeof ecdsaOpts.lowS === "boolean" ? ecdsaOpts.lowS : true,
    format: "compact",
    extraEntropy: false
  };
  const hasLargeCofactor = CURVE_ORDER * _2n3 < Fp.ORDER;
  function isBiggerThanHalfOrder(number2) {
    const HALF = CURVE_ORDER >> _1n5;
    return number2 > HALF;
  }
  function validateRS(title, num) {
    if (!Fn.isValidNot0(num))
      throw new Error(`invalid signature ${title}: out of range 1..Point.Fn.ORDER`);
    return num;
  }
  function assertSmallCofactor() {
    if (hasLargeCofactor)
      throw new Error('"recovered" sig type is not supported for cofactor >2 curves');
  }
  function validateSigLength(bytes, format) {
    validateSigFormat(format);
    const size = lengths.signature;
    const sizer = format === "compact" ? size : format === "recovered" ? size + 1 : void 0;
    return abytes(bytes, sizer);
  }
  class Signature {
    r;
    s;
    recovery;
    constructor(r, s, recovery) {
      this.r = validateRS("r", r);
      this.s = validateRS("s", s);
      if (recovery != null) {
        assertSmallCofactor();
        if (![0, 1, 2, 3].includes(recovery))
          throw new Error("invalid recovery id");
        this.recovery = recovery;
      }
      Object.freeze(this);
    }
    static fromBytes(bytes, format = defaultSigOpts.format) {
      validateSigLength(bytes, format);
      let recid;
      if (format === "der") {
        const { r: r2, s: s2 } = DER.toSig(abytes(bytes));
        return new Signature(r2, s2);
      }
      if (format === "recovered") {
        recid = bytes[0];
        format = "compact";
        bytes = bytes.subarray(1);
      }
      const L = lengths.signature / 2;
      const r = bytes.subarray(0, L);
      const s = bytes.subarray(L, L * 2);
      return new Signature(Fn.fromBytes(r), Fn.fromBytes(s), recid);
    }
    static fromHex(hex, format) {
      return this.fromBytes(hexToBytes(hex), format);
    }
    assertRecovery() {
      const { recovery } = this;
      if (recovery == null)
        throw new Error("invalid recovery id: must be present");
      return recovery;
    }
    addRecoveryBit(recovery) {
      return new Signature(this.r, this.s, recovery);
    }
    recoverPublicKey(messageHash) {
      const { r, s } = this;
      const recovery = this.assertRecovery();
      const radj = recovery === 2 || recovery === 3 ? r + CURVE_ORDER : r;
      if (!Fp.isValid(radj))
        throw new Error("invalid recovery id: sig.r+curve.n != R.x");
      const x2 = Fp.toBytes(radj);
      const R = Point.fromBytes(concatBytes(pprefix((recovery & 1) === 0), x2));
      const ir = Fn.inv(radj);
      const h = bits2int_modN(abytes(messageHash, void 0, "msgHash"));
      const u1 = Fn.create(-h * ir);
      const u2 = Fn.create(s * ir);
      const Q2 = Point.BASE.multiplyUnsafe(u1).add(R.multiplyUnsafe(u2));
      if (Q2.is0())
        throw new Error("invalid recovery: point at infinify");
      Q2.assertValidity();
      return Q2;
    }
    // Signatures should be low-s, to prevent malleability.
    hasHighS() {
      return isBiggerThanHalfOrder(this.s);
    }
    toBytes(format = defaultSigOpts.format) {
      validateSigFormat(format);
      if (format === "der")
        return hexToBytes(DER.hexFromSig(this));
      const { r, s } = this;
      const rb = Fn.toBytes(r);
      const sb = Fn.toBytes(s);
      if (format === "recovered") {
        assertSmallCofactor();
        return concatBytes(Uint8Array.of(this.assertRecovery()), rb, sb);
      }
      return concatBytes(rb, sb);
    }
    toHex(format) {
      return bytesToHex(this.toBytes(format));
    }
  }
  const bits2int = ecdsaOpts.bits2int || function bits2int_def(bytes) {
    if (bytes.length > 8192)
      throw new Error("input is too large");
    const num = bytesToNumberBE(bytes);
    const delta = bytes.length * 8 - fnBits;
    return delta > 0 ? num >> BigInt(delta) : num;
  };
  const bits2int_modN = ecdsaOpts.bits2int_modN || function bits2int_modN_def(bytes) {
    return Fn.create(bits2int(bytes));
  };
  const ORDER_MASK = bitMask(fnBits);
  function int2octets(num) {
    aInRange("num < 2^" + fnBits, num, _0n5, ORDER_MASK);
    return Fn.toBytes(num);
  }
  function validateMsgAndHash(message2, prehash) {
    abytes(message2, void 0, "message");
    return prehash ? abytes(hash3(message2), void 0, "prehashed message") : message2;
  }
  function prepSig(message2, secretKey, opts2) {
    const { lowS, prehash, extraEntropy } = validateSigOpts(opts2, defaultSigOpts);
    message2 = validateMsgAndHash(message2, prehash);
    const h1int = bits2int_modN(message2);
    const d = Fn.fromBytes(secretKey);
    if (!Fn.isValidNot0(d))
      throw new Error("invalid private key");
    const seedArgs = [int2octets(d), int2octets(h1int)];
    if (extraEntropy != null && extraEntropy !== false) {
      const e = extraEntropy === true ? randomBytes5(lengths.secretKey) : extraEntropy;
      seedArgs.push(abytes(e, void 0, "extraEntropy"));
    }
    const seed = concatBytes(...seedArgs);
    const m = h1int;
    function k2sig(kBytes) {
      const k = bits2int(kBytes);
      if (!Fn.isValidNot0(k))
        return;
      const ik = Fn.inv(k);
      const q = Point.BASE.multiply(k).toAffine();
      const r = Fn.create(q.x);
      if (r === _0n5)
        return;
      const s = Fn.create(ik * Fn.create(m + r * d));
      if (s === _0n5)
        return;
      let recovery = (q.x === r ? 0 : 2) | Number(q.y & _1n5);
      let normS = s;
      if (lowS && isBiggerThanHalfOrder(s)) {
        normS = Fn.neg(s);
        recovery ^= 1;
      }
      return new Signature(r, normS, hasLargeCofactor ? void 0 : recovery);
    }
    return { seed, k2sig };
  }
  function sign(message2, secretKey, opts2 = {}) {
    const { seed, k2sig } = prepSig(message2, secretKey, opts2);
    const drbg = createHmacDrbg(hash3.outputLen, Fn.BYTES, hmac2);
    const sig = drbg(seed, k2sig);
    return sig.toBytes(opts2.format);
  }
  function verify(signature, message2, publicKey, opts2 = {}) {
    const { lowS, prehash, format } = validateSigOpts(opts2, defaultSigOpts);
    publicKey = abytes(publicKey, void 0, "publicKey");
    message2 = validateMsgAndHash(message2, prehash);
    if (!isBytes(signature)) {
      const end = signature instanceof Signature ? ", use sig.toBytes()" : "";
      throw new Error("verify expects Uint8Array signature" + end);
    }
    validateSigLength(signature, format);
    try {
      const sig = Signature.fromBytes(signature, format);
      const P = Point.fromBytes(publicKey);
      if (lowS && sig.hasHighS())
        return false;
      const { r, s } = sig;
      const h = bits2int_modN(message2);
      const is = Fn.inv(s);
      const u1 = Fn.create(h * is);
      const u2 = Fn.create(r * is);
      const R = Point.BASE.multiplyUnsafe(u1).add(P.multiplyUnsafe(u2));
      if (R.is0())
        return false;
      const v = Fn.create(R.x);
      return v === r;
    } catch (e) {
      return false;
    }
  }
  function recoverPublicKey(signature, message2, opts2 = {}) {
    const { prehash } = validateSigOpts(opts2, defaultSigOpts);
    message2 = validateMsgAndHash(message2, prehash);
    return Signature.fromBytes(signature, "recovered").recoverPublicKey(message2).toBytes();
  }
  return Object.freeze({
    keygen,
    getPublicKey,
    getSharedSecret,
    utils,
    lengths,
    Point,
    sign,
    verify,
    recoverPublicKey,
    Signature,
    hash: hash3
  });
}

// node_modules/@noble/curves/ed25519.js
var _1n6 = BigInt(1);
var _2n4 = BigInt(2);
var _3n3 = /* @__PURE__ */ BigInt(3);
var _5n2 = BigInt(5);
var _8n2 = BigInt(8);
var ed25519_CURVE_p = BigInt("0x7fffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffed");
function ed25519_pow_2_252_3(x2) {
  const _10n = BigInt(10), _20n = BigInt(20), _40n = BigInt(40), _80n = BigInt(80);
  const P = ed25519_CURVE_p;
  const x22 = x2 * x2 % P;
  const b22 = x22 * x2 % P;
  const b42 = pow2(b22, _2n4, P) * b22 % P;
  const b5 = pow2(b42, _1n6, P) * x2 % P;
  const b10 = pow2(b5, _5n2, P) * b5 % P;
  const b20 = pow2(b10, _10n, P) * b10 % P;
  const b40 = pow2(b20, _20n, P) * b20 % P;
  const b80 = pow2(b40, _40n, P) * b40 % P;
  const b160 = pow2(b80, _80n, P) * b80 % P;
  const b240 = pow2(b160, _80n, P) * b80 % P;
  const b250 = pow2(b240, _10n, P) * b10 % P;
  const pow_p_5_8 = pow2(b250, _2n4, P) * x2 % P;
  return { pow_p_5_8, b2: b22 };
}
function adjustScalarBytes(bytes) {
  bytes[0] &= 248;
  bytes[31] &= 127;
  bytes[31] |= 64;
  return bytes;
}
var x25519 = /* @__PURE__ */ (() => {
  const P = ed25519_CURVE_p;
  return montgomery({
    P,
    type: "x25519",
    powPminus2: (x2) => {
      const { pow_p_5_8, b2: b22 } = ed25519_pow_2_252_3(x2);
      return mod(pow2(pow_p_5_8, _3n3, P) * b22, P);
    },
    adjustScalarBytes
  });
})();

// node_modules/@noble/curves/nist.js
var p256_CURVE = /* @__PURE__ */ (() => ({
  p: BigInt("0xffffffff00000001000000000000000000000000ffffffffffffffffffffffff"),
  n: BigInt("0xffffffff00000000ffffffffffffffffbce6faada7179e84f3b9cac2fc632551"),
  h: BigInt(1),
  a: BigInt("0xffffffff00000001000000000000000000000000fffffffffffffffffffffffc"),
  b: BigInt("0x5ac635d8aa3a93e7b3ebbd55769886bc651d06b0cc53b0f63bce3c3e27d2604b"),
  Gx: BigInt("0x6b17d1f2e12c4247f8bce6e563a440f277037d812deb33a0f4a13945d898c296"),
  Gy: BigInt("0x4fe342e2fe1a7f9b8ee7eb4a7c0f9e162bce33576b315ececbb6406837bf51f5")
}))();
var p384_CURVE = /* @__PURE__ */ (() => ({
  p: BigInt("0xfffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffeffffffff0000000000000000ffffffff"),
  n: BigInt("0xffffffffffffffffffffffffffffffffffffffffffffffffc7634d81f4372ddf581a0db248b0a77aecec196accc52973"),
  h: BigInt(1),
  a: BigInt("0xfffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffeffffffff0000000000000000fffffffc"),
  b: BigInt("0xb3312fa7e23ee7e4988e056be3f82d19181d9c6efe8141120314088f5013875ac656398d8a2ed19d2a85c8edd3ec2aef"),
  Gx: BigInt("0xaa87ca22be8b05378eb1c71ef320ad746e1d3b628ba79b9859f741e082542a385502f25dbf55296c3a545e3872760ab7"),
  Gy: BigInt("0x3617de4a96262c6f5d9e98bf9292dc29f8f41dbd289a147ce9da3113b5f0b8c00a60b1ce1d7e819d7a431d7c90ea0e5f")
}))();
var p256_Point = /* @__PURE__ */ weierstrass(p256_CURVE);
var p256 = /* @__PURE__ */ ecdsa(p256_Point, sha2562);
var p384_Point = /* @__PURE__ */ weierstrass(p384_CURVE);
var p384 = /* @__PURE__ */ ecdsa(p384_Point, sha384);

// node_modules/@noble/hashes/sha3.js
var _0n6 = BigInt(0);
var _1n7 = BigInt(1);
var _2n5 = BigInt(2);
var _7n2 = BigInt(7);
var _256n = BigInt(256);
var _0x71n = BigInt(113);
var SHA3_PI = [];
var SHA3_ROTL = [];
var _SHA3_IOTA = [];
for (let round = 0, R = _1n7, x2 = 1, y = 0; round < 24; round++) {
  [x2, y] = [y, (2 * x2 + 3 * y) % 5];
  SHA3_PI.push(2 * (5 * y + x2));
  SHA3_ROTL.push((round + 1) * (round + 2) / 2 % 64);
  let t = _0n6;
  for (let j = 0; j < 7; j++) {
    R = (R << _1n7 ^ (R >> _7n2) * _0x71n) % _256n;
    if (R & _2n5)
      t ^= _1n7 << (_1n7 << BigInt(j)) - _1n7;
  }
  _SHA3_IOTA.push(t);
}
var IOTAS = split(_SHA3_IOTA, true);
var SHA3_IOTA_H = IOTAS[0];
var SHA3_IOTA_L = IOTAS[1];
var rotlH = (h, l, s) => s > 32 ? rotlBH(h, l, s) : rotlSH(h, l, s);
var rotlL = (h, l, s) => s > 32 ? rotlBL(h, l, s) : rotlSL(h, l, s);
function keccakP(s, rounds = 24) {
  const B = new Uint32Array(5 * 2);
  for (let round = 24 - rounds; round < 24; round++) {
    for (let x2 = 0; x2 < 10; x2++)
      B[x2] = s[x2] ^ s[x2 + 10] ^ s[x2 + 20] ^ s[x2 + 30] ^ s[x2 + 40];
    for (let x2 = 0; x2 < 10; x2 += 2) {
      const idx1 = (x2 + 8) % 10;
      const idx0 = (x2 + 2) % 10;
      const B0 = B[idx0];
      const B1 = B[idx0 + 1];
      const Th = rotlH(B0, B1, 1) ^ B[idx1];
      const Tl = rotlL(B0, B1, 1) ^ B[idx1 + 1];
      for (let y = 0; y < 50; y += 10) {
        s[x2 + y] ^= Th;
        s[x2 + y + 1] ^= Tl;
      }
    }
    let curH = s[2];
    let curL = s[3];
    for (let t = 0; t < 24; t++) {
      const shift = SHA3_ROTL[t];
      const Th = rotlH(curH, curL, shift);
      const Tl = rotlL(curH, curL, shift);
      const PI = SHA3_PI[t];
      curH = s[PI];
      curL = s[PI + 1];
      s[PI] = Th;
      s[PI + 1] = Tl;
    }
    for (let y = 0; y < 50; y += 10) {
      for (let x2 = 0; x2 < 10; x2++)
        B[x2] = s[y + x2];
      for (let x2 = 0; x2 < 10; x2++)
        s[y + x2] ^= ~B[(x2 + 2) % 10] & B[(x2 + 4) % 10];
    }
    s[0] ^= SHA3_IOTA_H[round];
    s[1] ^= SHA3_IOTA_L[round];
  }
  clean(B);
}
var Keccak = class _Keccak {
  state;
  pos = 0;
  posOut = 0;
  finished = false;
  state32;
  destroyed = false;
  blockLen;
  suffix;
  outputLen;
  enableXOF = false;
  rounds;
  // NOTE: we accept arguments in bytes instead of bits here.
  constructor(blockLen, suffix, outputLen, enableXOF = false, rounds = 24) {
    this.blockLen = blockLen;
    this.suffix = suffix;
    this.outputLen = outputLen;
    this.enableXOF = enableXOF;
    this.rounds = rounds;
    anumber(outputLen, "outputLen");
    if (!(0 < blockLen && blockLen < 200))
      throw new Error("only keccak-f1600 function is supported");
    this.state = new Uint8Array(200);
    this.state32 = u32(this.state);
  }
  clone() {
    return this._cloneInto();
  }
  keccak() {
    swap32IfBE(this.state32);
    keccakP(this.state32, this.rounds);
    swap32IfBE(this.state32);
    this.posOut = 0;
    this.pos = 0;
  }
  update(data) {
    aexists(this);
    abytes(data);
    const { blockLen, state } = this;
    const len = data.length;
    for (let pos = 0; pos < len; ) {
      const take = Math.min(blockLen - this.pos, len - pos);
      for (let i3 = 0; i3 < take; i3++)
        state[this.pos++] ^= data[pos++];
      if (this.pos === blockLen)
        this.keccak();
    }
    return this;
  }
  finish() {
    if (this.finished)
      return;
    this.finished = true;
    const { state, suffix, pos, blockLen } = this;
    state[pos] ^= suffix;
    if ((suffix & 128) !== 0 && pos === blockLen - 1)
      this.keccak();
    state[blockLen - 1] ^= 128;
    this.keccak();
  }
  writeInto(out2) {
    aexists(this, false);
    abytes(out2);
    this.finish();
    const bufferOut = this.state;
    const { blockLen } = this;
    for (let pos = 0, len = out2.length; pos < len; ) {
      if (this.posOut >= blockLen)
        this.keccak();
      const take = Math.min(blockLen - this.posOut, len - pos);
      out2.set(bufferOut.subarray(this.posOut, this.posOut + take), pos);
      this.posOut += take;
      pos += take;
    }
    return out2;
  }
  xofInto(out2) {
    if (!this.enableXOF)
      throw new Error("XOF is not possible for this instance");
    return this.writeInto(out2);
  }
  xof(bytes) {
    anumber(bytes);
    return this.xofInto(new Uint8Array(bytes));
  }
  digestInto(out2) {
    aoutput(out2, this);
    if (this.finished)
      throw new Error("digest() was already called");
    this.writeInto(out2);
    this.destroy();
    return out2;
  }
  digest() {
    return this.digestInto(new Uint8Array(this.outputLen));
  }
  destroy() {
    this.destroyed = true;
    clean(this.state);
  }
  _cloneInto(to) {
    const { blockLen, suffix, outputLen, rounds, enableXOF } = this;
    to ||= new _Keccak(blockLen, suffix, outputLen, enableXOF, rounds);
    to.state32.set(this.state32);
    to.pos = this.pos;
    to.posOut = this.posOut;
    to.finished = this.finished;
    to.rounds = rounds;
    to.suffix = suffix;
    to.outputLen = outputLen;
    to.enableXOF = enableXOF;
    to.destroyed = this.destroyed;
    return to;
  }
};
var genKeccak = (suffix, blockLen, outputLen, info3 = {}) => createHasher(() => new Keccak(blockLen, suffix, outputLen), info3);
var sha3_256 = /* @__PURE__ */ genKeccak(
  6,
  136,
  32,
  /* @__PURE__ */ oidNist(8)
);
var sha3_512 = /* @__PURE__ */ genKeccak(
  6,
  72,
  64,
  /* @__PURE__ */ oidNist(10)
);
var genShake = (suffix, blockLen, outputLen, info3 = {}) => createHasher((opts2 = {}) => new Keccak(blockLen, suffix, opts2.dkLen === void 0 ? outputLen : opts2.dkLen, true), info3);
var shake128 = /* @__PURE__ */ genShake(31, 168, 16, /* @__PURE__ */ oidNist(11));
var shake256 = /* @__PURE__ */ genShake(31, 136, 32, /* @__PURE__ */ oidNist(12));

// node_modules/@noble/curves/abstract/fft.js
function checkU32(n) {
  if (!Number.isSafeInteger(n) || n < 0 || n > 4294967295)
    throw new Error("wrong u32 integer:" + n);
  return n;
}
function isPowerOfTwo(x2) {
  checkU32(x2);
  return (x2 & x2 - 1) === 0 && x2 !== 0;
}
function reverseBits(n, bits2) {
  checkU32(n);
  let reversed = 0;
  for (let i3 = 0; i3 < bits2; i3++, n >>>= 1)
    reversed = reversed << 1 | n & 1;
  return reversed;
}
function log2(n) {
  checkU32(n);
  return 31 - Math.clz32(n);
}
function bitReversalInplace(values) {
  const n = values.length;
  if (n < 2 || !isPowerOfTwo(n))
    throw new Error("n must be a power of 2 and greater than 1. Got " + n);
  const bits2 = log2(n);
  for (let i3 = 0; i3 < n; i3++) {
    const j = reverseBits(i3, bits2);
    if (i3 < j) {
      const tmp = values[i3];
      values[i3] = values[j];
      values[j] = tmp;
    }
  }
  return values;
}
var FFTCore = (F2, coreOpts) => {
  const { N: N2, roots, dit, invertButterflies = false, skipStages = 0, brp = true } = coreOpts;
  const bits2 = log2(N2);
  if (!isPowerOfTwo(N2))
    throw new Error("FFT: Polynomial size should be power of two");
  const isDit = dit !== invertButterflies;
  isDit;
  return (values) => {
    if (values.length !== N2)
      throw new Error("FFT: wrong Polynomial length");
    if (dit && brp)
      bitReversalInplace(values);
    for (let i3 = 0, g = 1; i3 < bits2 - skipStages; i3++) {
      const s = dit ? i3 + 1 + skipStages : bits2 - i3;
      const m = 1 << s;
      const m2 = m >> 1;
      const stride = N2 >> s;
      for (let k = 0; k < N2; k += m) {
        for (let j = 0, grp = g++; j < m2; j++) {
          const rootPos = invertButterflies ? dit ? N2 - grp : grp : j * stride;
          const i0 = k + j;
          const i1 = k + j + m2;
          const omega = roots[rootPos];
          const b = values[i1];
          const a = values[i0];
          if (isDit) {
            const t = F2.mul(b, omega);
            values[i0] = F2.add(a, t);
            values[i1] = F2.sub(a, t);
          } else if (invertButterflies) {
            values[i0] = F2.add(b, a);
            values[i1] = F2.mul(F2.sub(b, a), omega);
          } else {
            values[i0] = F2.add(a, b);
            values[i1] = F2.mul(F2.sub(a, b), omega);
          }
        }
      }
    }
    if (!dit && brp)
      bitReversalInplace(values);
    return values;
  };
};

// node_modules/@noble/post-quantum/utils.js
var randomBytes3 = randomBytes;
function equalBytes2(a, b) {
  if (a.length !== b.length)
    return false;
  let diff = 0;
  for (let i3 = 0; i3 < a.length; i3++)
    diff |= a[i3] ^ b[i3];
  return diff === 0;
}
function copyBytes3(bytes) {
  return Uint8Array.from(bytes);
}
function splitCoder(label, ...lengths) {
  const getLength = (c) => typeof c === "number" ? c : c.bytesLen;
  const bytesLen = lengths.reduce((sum, a) => sum + getLength(a), 0);
  return {
    bytesLen,
    encode: (bufs) => {
      const res = new Uint8Array(bytesLen);
      for (let i3 = 0, pos = 0; i3 < lengths.length; i3++) {
        const c = lengths[i3];
        const l = getLength(c);
        const b = typeof c === "number" ? bufs[i3] : c.encode(bufs[i3]);
        abytes(b, l, label);
        res.set(b, pos);
        if (typeof c !== "number")
          b.fill(0);
        pos += l;
      }
      return res;
    },
    decode: (buf) => {
      abytes(buf, bytesLen, label);
      const res = [];
      for (const c of lengths) {
        const l = getLength(c);
        const b = buf.subarray(0, l);
        res.push(typeof c === "number" ? b : c.decode(b));
        buf = buf.subarray(l);
      }
      return res;
    }
  };
}
function vecCoder(c, vecLen) {
  const bytesLen = vecLen * c.bytesLen;
  return {
    bytesLen,
    encode: (u) => {
      if (u.length !== vecLen)
        throw new Error(`vecCoder.encode: wrong length=${u.length}. Expected: ${vecLen}`);
      const res = new Uint8Array(bytesLen);
      for (let i3 = 0, pos = 0; i3 < u.length; i3++) {
        const b = c.encode(u[i3]);
        res.set(b, pos);
        b.fill(0);
        pos += b.length;
      }
      return res;
    },
    decode: (a) => {
      abytes(a, bytesLen);
      const r = [];
      for (let i3 = 0; i3 < a.length; i3 += c.bytesLen)
        r.push(c.decode(a.subarray(i3, i3 + c.bytesLen)));
      return r;
    }
  };
}
function cleanBytes(...list) {
  for (const t of list) {
    if (Array.isArray(t))
      for (const b of t)
        b.fill(0);
    else
      t.fill(0);
  }
}
function getMask(bits2) {
  return (1 << bits2) - 1;
}
var EMPTY = Uint8Array.of();

// node_modules/@noble/post-quantum/_crystals.js
var genCrystals = (opts2) => {
  const { newPoly, N: N2, Q: Q2, F: F2, ROOT_OF_UNITY: ROOT_OF_UNITY2, brvBits, isKyber } = opts2;
  const mod3 = (a, modulo = Q2) => {
    const result = a % modulo | 0;
    return (result >= 0 ? result | 0 : modulo + result | 0) | 0;
  };
  const smod = (a, modulo = Q2) => {
    const r = mod3(a, modulo) | 0;
    return (r > modulo >> 1 ? r - modulo | 0 : r) | 0;
  };
  function getZettas() {
    const out2 = newPoly(N2);
    for (let i3 = 0; i3 < N2; i3++) {
      const b = reverseBits(i3, brvBits);
      const p = BigInt(ROOT_OF_UNITY2) ** BigInt(b) % BigInt(Q2);
      out2[i3] = Number(p) | 0;
    }
    return out2;
  }
  const nttZetas2 = getZettas();
  const field = {
    add: (a, b) => mod3((a | 0) + (b | 0)) | 0,
    sub: (a, b) => mod3((a | 0) - (b | 0)) | 0,
    mul: (a, b) => mod3((a | 0) * (b | 0)) | 0,
    inv: (_a2) => {
      throw new Error("not implemented");
    }
  };
  const nttOpts = {
    N: N2,
    roots: nttZetas2,
    invertButterflies: true,
    skipStages: isKyber ? 1 : 0,
    brp: false
  };
  const dif = FFTCore(field, { dit: false, ...nttOpts });
  const dit = FFTCore(field, { dit: true, ...nttOpts });
  const NTT2 = {
    encode: (r) => {
      return dif(r);
    },
    decode: (r) => {
      dit(r);
      for (let i3 = 0; i3 < r.length; i3++)
        r[i3] = mod3(F2 * r[i3]);
      return r;
    }
  };
  const bitsCoder2 = (d, c) => {
    const mask = getMask(d);
    const bytesLen = d * (N2 / 8);
    return {
      bytesLen,
      encode: (poly) => {
        const r = new Uint8Array(bytesLen);
        for (let i3 = 0, buf = 0, bufLen = 0, pos = 0; i3 < poly.length; i3++) {
          buf |= (c.encode(poly[i3]) & mask) << bufLen;
          bufLen += d;
          for (; bufLen >= 8; bufLen -= 8, buf >>= 8)
            r[pos++] = buf & getMask(bufLen);
        }
        return r;
      },
      decode: (bytes) => {
        const r = newPoly(N2);
        for (let i3 = 0, buf = 0, bufLen = 0, pos = 0; i3 < bytes.length; i3++) {
          buf |= bytes[i3] << bufLen;
          bufLen += 8;
          for (; bufLen >= d; bufLen -= d, buf >>= d)
            r[pos++] = c.decode(buf & mask);
        }
        return r;
      }
    };
  };
  return { mod: mod3, smod, nttZetas: nttZetas2, NTT: NTT2, bitsCoder: bitsCoder2 };
};
var createXofShake = (shake) => (seed, blockLen) => {
  if (!blockLen)
    blockLen = shake.blockLen;
  const _seed = new Uint8Array(seed.length + 2);
  _seed.set(seed);
  const seedLen = seed.length;
  const buf = new Uint8Array(blockLen);
  let h = shake.create({});
  let calls = 0;
  let xofs = 0;
  return {
    stats: () => ({ calls, xofs }),
    get: (x2, y) => {
      _seed[seedLen + 0] = x2;
      _seed[seedLen + 1] = y;
      h.destroy();
      h = shake.create({}).update(_seed);
      calls++;
      return () => {
        xofs++;
        return h.xofInto(buf);
      };
    },
    clean: () => {
      h.destroy();
      cleanBytes(buf, _seed);
    }
  };
};
var XOF128 = /* @__PURE__ */ createXofShake(shake128);

// node_modules/@noble/post-quantum/ml-kem.js
var N = 256;
var Q = 3329;
var F = 3303;
var ROOT_OF_UNITY = 17;
var { mod: mod2, nttZetas, NTT, bitsCoder } = genCrystals({
  N,
  Q,
  F,
  ROOT_OF_UNITY,
  newPoly: (n) => new Uint16Array(n),
  brvBits: 7,
  isKyber: true
});
var PARAMS = {
  512: { N, Q, K: 2, ETA1: 3, ETA2: 2, du: 10, dv: 4, RBGstrength: 128 },
  768: { N, Q, K: 3, ETA1: 2, ETA2: 2, du: 10, dv: 4, RBGstrength: 192 },
  1024: { N, Q, K: 4, ETA1: 2, ETA2: 2, du: 11, dv: 5, RBGstrength: 256 }
};
var compress = (d) => {
  if (d >= 12)
    return { encode: (i3) => i3, decode: (i3) => i3 };
  const a = 2 ** (d - 1);
  return {
    // const compress = (i: number) => round((2 ** d / Q) * i) % 2 ** d;
    encode: (i3) => ((i3 << d) + Q / 2) / Q,
    // const decompress = (i: number) => round((Q / 2 ** d) * i);
    decode: (i3) => i3 * Q + a >>> d
  };
};
var polyCoder = (d) => bitsCoder(d, compress(d));
function polyAdd(a, b) {
  for (let i3 = 0; i3 < N; i3++)
    a[i3] = mod2(a[i3] + b[i3]);
}
function polySub(a, b) {
  for (let i3 = 0; i3 < N; i3++)
    a[i3] = mod2(a[i3] - b[i3]);
}
function BaseCaseMultiply(a0, a1, b0, b1, zeta) {
  const c0 = mod2(a1 * b1 * zeta + a0 * b0);
  const c1 = mod2(a0 * b1 + a1 * b0);
  return { c0, c1 };
}
function MultiplyNTTs(f, g) {
  for (let i3 = 0; i3 < N / 2; i3++) {
    let z = nttZetas[64 + (i3 >> 1)];
    if (i3 & 1)
      z = -z;
    const { c0, c1 } = BaseCaseMultiply(f[2 * i3 + 0], f[2 * i3 + 1], g[2 * i3 + 0], g[2 * i3 + 1], z);
    f[2 * i3 + 0] = c0;
    f[2 * i3 + 1] = c1;
  }
  return f;
}
function SampleNTT(xof) {
  const r = new Uint16Array(N);
  for (let j = 0; j < N; ) {
    const b = xof();
    if (b.length % 3)
      throw new Error("SampleNTT: unaligned block");
    for (let i3 = 0; j < N && i3 + 3 <= b.length; i3 += 3) {
      const d1 = (b[i3 + 0] >> 0 | b[i3 + 1] << 8) & 4095;
      const d2 = (b[i3 + 1] >> 4 | b[i3 + 2] << 4) & 4095;
      if (d1 < Q)
        r[j++] = d1;
      if (j < N && d2 < Q)
        r[j++] = d2;
    }
  }
  return r;
}
function sampleCBD(PRF, seed, nonce, eta) {
  const buf = PRF(eta * N / 4, seed, nonce);
  const r = new Uint16Array(N);
  const b32 = u32(buf);
  let len = 0;
  for (let i3 = 0, p = 0, bb = 0, t0 = 0; i3 < b32.length; i3++) {
    let b = b32[i3];
    for (let j = 0; j < 32; j++) {
      bb += b & 1;
      b >>= 1;
      len += 1;
      if (len === eta) {
        t0 = bb;
        bb = 0;
      } else if (len === 2 * eta) {
        r[p++] = mod2(t0 - bb);
        bb = 0;
        len = 0;
      }
    }
  }
  if (len)
    throw new Error(`sampleCBD: leftover bits: ${len}`);
  return r;
}
var genKPKE = (opts2) => {
  const { K, PRF, XOF, HASH512, ETA1, ETA2, du, dv } = opts2;
  const poly1 = polyCoder(1);
  const polyV = polyCoder(dv);
  const polyU = polyCoder(du);
  const publicCoder = splitCoder("publicKey", vecCoder(polyCoder(12), K), 32);
  const secretCoder = vecCoder(polyCoder(12), K);
  const cipherCoder = splitCoder("ciphertext", vecCoder(polyU, K), polyV);
  const seedCoder = splitCoder("seed", 32, 32);
  return {
    secretCoder,
    lengths: {
      secretKey: secretCoder.bytesLen,
      publicKey: publicCoder.bytesLen,
      cipherText: cipherCoder.bytesLen
    },
    keygen: (seed) => {
      abytes(seed, 32, "seed");
      const seedDst = new Uint8Array(33);
      seedDst.set(seed);
      seedDst[32] = K;
      const seedHash = HASH512(seedDst);
      const [rho, sigma] = seedCoder.decode(seedHash);
      const sHat = [];
      const tHat = [];
      for (let i3 = 0; i3 < K; i3++)
        sHat.push(NTT.encode(sampleCBD(PRF, sigma, i3, ETA1)));
      const x2 = XOF(rho);
      for (let i3 = 0; i3 < K; i3++) {
        const e = NTT.encode(sampleCBD(PRF, sigma, K + i3, ETA1));
        for (let j = 0; j < K; j++) {
          const aji = SampleNTT(x2.get(j, i3));
          polyAdd(e, MultiplyNTTs(aji, sHat[j]));
        }
        tHat.push(e);
      }
      x2.clean();
      const res = {
        publicKey: publicCoder.encode([tHat, rho]),
        secretKey: secretCoder.encode(sHat)
      };
      cleanBytes(rho, sigma, sHat, tHat, seedDst, seedHash);
      return res;
    },
    encrypt: (publicKey, msg, seed) => {
      const [tHat, rho] = publicCoder.decode(publicKey);
      const rHat = [];
      for (let i3 = 0; i3 < K; i3++)
        rHat.push(NTT.encode(sampleCBD(PRF, seed, i3, ETA1)));
      const x2 = XOF(rho);
      const tmp2 = new Uint16Array(N);
      const u = [];
      for (let i3 = 0; i3 < K; i3++) {
        const e1 = sampleCBD(PRF, seed, K + i3, ETA2);
        const tmp = new Uint16Array(N);
        for (let j = 0; j < K; j++) {
          const aij = SampleNTT(x2.get(i3, j));
          polyAdd(tmp, MultiplyNTTs(aij, rHat[j]));
        }
        polyAdd(e1, NTT.decode(tmp));
        u.push(e1);
        polyAdd(tmp2, MultiplyNTTs(tHat[i3], rHat[i3]));
        cleanBytes(tmp);
      }
      x2.clean();
      const e2 = sampleCBD(PRF, seed, 2 * K, ETA2);
      polyAdd(e2, NTT.decode(tmp2));
      const v = poly1.decode(msg);
      polyAdd(v, e2);
      cleanBytes(tHat, rHat, tmp2, e2);
      return cipherCoder.encode([u, v]);
    },
    decrypt: (cipherText, privateKey) => {
      const [u, v] = cipherCoder.decode(cipherText);
      const sk = secretCoder.decode(privateKey);
      const tmp = new Uint16Array(N);
      for (let i3 = 0; i3 < K; i3++)
        polyAdd(tmp, MultiplyNTTs(sk[i3], NTT.encode(u[i3])));
      polySub(v, NTT.decode(tmp));
      cleanBytes(tmp, sk, u);
      return poly1.encode(v);
    }
  };
};
function createKyber(opts2) {
  const KPKE = genKPKE(opts2);
  const { HASH256, HASH512, KDF } = opts2;
  const { secretCoder: KPKESecretCoder, lengths } = KPKE;
  const secretCoder = splitCoder("secretKey", lengths.secretKey, lengths.publicKey, 32, 32);
  const msgLen = 32;
  const seedLen = 64;
  return {
    info: { type: "ml-kem" },
    lengths: {
      ...lengths,
      seed: 64,
      msg: msgLen,
      msgRand: msgLen,
      secretKey: secretCoder.bytesLen
    },
    keygen: (seed = randomBytes3(seedLen)) => {
      abytes(seed, seedLen, "seed");
      const { publicKey, secretKey: sk } = KPKE.keygen(seed.subarray(0, 32));
      const publicKeyHash = HASH256(publicKey);
      const secretKey = secretCoder.encode([sk, publicKey, publicKeyHash, seed.subarray(32)]);
      cleanBytes(sk, publicKeyHash);
      return { publicKey, secretKey };
    },
    getPublicKey: (secretKey) => {
      const [_sk, publicKey, _publicKeyHash, _z] = secretCoder.decode(secretKey);
      return Uint8Array.from(publicKey);
    },
    encapsulate: (publicKey, msg = randomBytes3(msgLen)) => {
      abytes(publicKey, lengths.publicKey, "publicKey");
      abytes(msg, msgLen, "message");
      const eke = publicKey.subarray(0, 384 * opts2.K);
      const ek = KPKESecretCoder.encode(KPKESecretCoder.decode(copyBytes3(eke)));
      if (!equalBytes2(ek, eke)) {
        cleanBytes(ek);
        throw new Error("ML-KEM.encapsulate: wrong publicKey modulus");
      }
      cleanBytes(ek);
      const kr = HASH512.create().update(msg).update(HASH256(publicKey)).digest();
      const cipherText = KPKE.encrypt(publicKey, msg, kr.subarray(32, 64));
      cleanBytes(kr.subarray(32));
      return { cipherText, sharedSecret: kr.subarray(0, 32) };
    },
    decapsulate: (cipherText, secretKey) => {
      abytes(secretKey, secretCoder.bytesLen, "secretKey");
      abytes(cipherText, lengths.cipherText, "cipherText");
      const k768 = secretCoder.bytesLen - 96;
      const start2 = k768 + 32;
      const test = HASH256(secretKey.subarray(k768 / 2, start2));
      if (!equalBytes2(test, secretKey.subarray(start2, start2 + 32)))
        throw new Error("invalid secretKey: hash check failed");
      const [sk, publicKey, publicKeyHash, z] = secretCoder.decode(secretKey);
      const msg = KPKE.decrypt(cipherText, sk);
      const kr = HASH512.create().update(msg).update(publicKeyHash).digest();
      const Khat = kr.subarray(0, 32);
      const cipherText2 = KPKE.encrypt(publicKey, msg, kr.subarray(32, 64));
      const isValid = equalBytes2(cipherText, cipherText2);
      const Kbar = KDF.create({ dkLen: 32 }).update(z).update(cipherText).digest();
      cleanBytes(msg, cipherText2, !isValid ? Khat : Kbar);
      return isValid ? Khat : Kbar;
    }
  };
}
function shakePRF(dkLen, key, nonce) {
  return shake256.create({ dkLen }).update(key).update(new Uint8Array([nonce])).digest();
}
var opts = {
  HASH256: sha3_256,
  HASH512: sha3_512,
  KDF: shake256,
  XOF: XOF128,
  PRF: shakePRF
};
var ml_kem512 = /* @__PURE__ */ createKyber({
  ...opts,
  ...PARAMS[512]
});
var ml_kem768 = /* @__PURE__ */ createKyber({
  ...opts,
  ...PARAMS[768]
});
var ml_kem1024 = /* @__PURE__ */ createKyber({
  ...opts,
  ...PARAMS[1024]
});

// node_modules/@noble/post-quantum/hybrid.js
function ecKeygen(curve, allowZeroKey = false) {
  const lengths = curve.lengths;
  let keygen = curve.keygen;
  if (allowZeroKey) {
    const wCurve = curve;
    const Fn = wCurve.Point.Fn;
    if (!Fn)
      throw new Error("No Point.Fn");
    keygen = (seed = randomBytes3(lengths.seed)) => {
      abytes(seed, lengths.seed, "seed");
      const seedScalar = Fn.isLE ? bytesToNumberLE(seed) : bytesToNumberBE(seed);
      const secretKey = Fn.toBytes(Fn.create(seedScalar));
      return { secretKey, publicKey: curve.getPublicKey(secretKey) };
    };
  }
  return {
    lengths: { secretKey: lengths.secretKey, publicKey: lengths.publicKey, seed: lengths.seed },
    keygen,
    getPublicKey: (secretKey) => curve.getPublicKey(secretKey)
  };
}
function ecdhKem(curve, allowZeroKey = false) {
  const kg = ecKeygen(curve, allowZeroKey);
  if (!curve.getSharedSecret)
    throw new Error("wrong curve");
  return {
    lengths: { ...kg.lengths, msg: kg.lengths.seed, cipherText: kg.lengths.publicKey },
    keygen: kg.keygen,
    getPublicKey: kg.getPublicKey,
    encapsulate(publicKey, rand = randomBytes3(curve.lengths.seed)) {
      const ek = this.keygen(rand).secretKey;
      const sharedSecret = this.decapsulate(publicKey, ek);
      const cipherText = curve.getPublicKey(ek);
      cleanBytes(ek);
      return { sharedSecret, cipherText };
    },
    decapsulate(cipherText, secretKey) {
      const res = curve.getSharedSecret(secretKey, cipherText);
      return curve.lengths.publicKeyHasPrefix ? res.subarray(1) : res;
    }
  };
}
function splitLengths(lst, name2) {
  return splitCoder(name2, ...lst.map((i3) => {
    if (typeof i3.lengths[name2] !== "number")
      throw new Error("wrong length: " + name2);
    return i3.lengths[name2];
  }));
}
function expandSeedXof(xof) {
  return (seed, seedLen) => xof(seed, { dkLen: seedLen });
}
function combineKeys(realSeedLen, expandSeed, ...ck) {
  const seedCoder = splitLengths(ck, "seed");
  const pkCoder = splitLengths(ck, "publicKey");
  if (realSeedLen === void 0)
    realSeedLen = seedCoder.bytesLen;
  anumber(realSeedLen);
  function expandDecapsulationKey(seed) {
    abytes(seed, realSeedLen);
    const expanded = seedCoder.decode(expandSeed(seed, seedCoder.bytesLen));
    const keys = ck.map((i3, j) => i3.keygen(expanded[j]));
    const secretKey = keys.map((i3) => i3.secretKey);
    const publicKey = keys.map((i3) => i3.publicKey);
    return { secretKey, publicKey };
  }
  return {
    info: { lengths: { seed: realSeedLen, publicKey: pkCoder.bytesLen, secretKey: realSeedLen } },
    getPublicKey(secretKey) {
      return this.keygen(secretKey).publicKey;
    },
    keygen(seed = randomBytes3(realSeedLen)) {
      const { publicKey: pk, secretKey } = expandDecapsulationKey(seed);
      const publicKey = pkCoder.encode(pk);
      cleanBytes(pk);
      cleanBytes(secretKey);
      return { secretKey: seed, publicKey };
    },
    expandDecapsulationKey,
    realSeedLen
  };
}
function combineKEMS(realSeedLen, realMsgLen, expandSeed, combiner, ...kems) {
  const keys = combineKeys(realSeedLen, expandSeed, ...kems);
  const ctCoder = splitLengths(kems, "cipherText");
  const pkCoder = splitLengths(kems, "publicKey");
  const msgCoder = splitLengths(kems, "msg");
  if (realMsgLen === void 0)
    realMsgLen = msgCoder.bytesLen;
  anumber(realMsgLen);
  return {
    lengths: {
      ...keys.info.lengths,
      msg: realMsgLen,
      msgRand: msgCoder.bytesLen,
      cipherText: ctCoder.bytesLen
    },
    getPublicKey: keys.getPublicKey,
    keygen: keys.keygen,
    encapsulate(pk, randomness = randomBytes3(msgCoder.bytesLen)) {
      const pks = pkCoder.decode(pk);
      const rand = msgCoder.decode(randomness);
      const enc = kems.map((i3, j) => i3.encapsulate(pks[j], rand[j]));
      const sharedSecret = enc.map((i3) => i3.sharedSecret);
      const cipherText = enc.map((i3) => i3.cipherText);
      const res = {
        sharedSecret: combiner(pks, cipherText, sharedSecret),
        cipherText: ctCoder.encode(cipherText)
      };
      cleanBytes(sharedSecret, cipherText);
      return res;
    },
    decapsulate(ct, seed) {
      const cts = ctCoder.decode(ct);
      const { publicKey, secretKey } = keys.expandDecapsulationKey(seed);
      const sharedSecret = kems.map((i3, j) => i3.decapsulate(cts[j], secretKey[j]));
      return combiner(publicKey, cts, sharedSecret);
    }
  };
}
function QSF(label, pqc, curveKEM, xof, kdf) {
  ahash(xof);
  ahash(kdf);
  return combineKEMS(32, 32, expandSeedXof(xof), (pk, ct, ss) => kdf(concatBytes(ss[0], ss[1], ct[1], pk[1], asciiToBytes(label))), pqc, curveKEM);
}
var QSF_ml_kem768_p256 = QSF("QSF-KEM(ML-KEM-768,P-256)-XOF(SHAKE256)-KDF(SHA3-256)", ml_kem768, ecdhKem(p256, true), shake256, sha3_256);
var QSF_ml_kem1024_p384 = QSF("QSF-KEM(ML-KEM-1024,P-384)-XOF(SHAKE256)-KDF(SHA3-256)", ml_kem1024, ecdhKem(p384, true), shake256, sha3_256);
function createKitchenSink(label, pqc, curveKEM, xof, hash3) {
  ahash(xof);
  ahash(hash3);
  return combineKEMS(32, 32, expandSeedXof(xof), (pk, ct, ss) => {
    const preimage = concatBytes(ss[0], ss[1], ct[0], pk[0], ct[1], pk[1], asciiToBytes(label));
    const len = 32;
    const ikm = concatBytes(asciiToBytes("hybrid_prk"), preimage);
    const prk = extract(hash3, ikm);
    const info3 = concatBytes(numberToBytesBE(len, 2), asciiToBytes("shared_secret"), asciiToBytes(""));
    const res = expand(hash3, prk, info3, len);
    cleanBytes(prk, info3, ikm, preimage);
    return res;
  }, pqc, curveKEM);
}
var x25519kem = ecdhKem(x25519);
var KitchenSink_ml_kem768_x25519 = createKitchenSink("KitchenSink-KEM(ML-KEM-768,X25519)-XOF(SHAKE256)-KDF(HKDF-SHA-256)", ml_kem768, x25519kem, shake256, sha2562);
var ml_kem768_x25519 = /* @__PURE__ */ (() => combineKEMS(
  32,
  32,
  expandSeedXof(shake256),
  // Awesome label, so much escaping hell in a single line.
  (pk, ct, ss) => sha3_256(concatBytes(ss[0], ss[1], ct[1], pk[1], asciiToBytes("\\.//^\\"))),
  ml_kem768,
  x25519kem
))();
function nistCurveKem(curve, scalarLen, elemLen, nseed) {
  const Fn = curve.Point.Fn;
  if (!Fn)
    throw new Error("no Point.Fn");
  function rejectionSampling(seed) {
    let sk;
    for (let start2 = 0, end = scalarLen; ; start2 = end, end += scalarLen) {
      if (end > seed.length)
        throw new Error("rejection sampling failed");
      sk = Fn.fromBytes(seed.subarray(start2, end), true);
      if (Fn.isValidNot0(sk))
        break;
    }
    const secretKey = Fn.toBytes(Fn.create(sk));
    const publicKey = curve.getPublicKey(secretKey, false);
    return { secretKey, publicKey };
  }
  return {
    lengths: {
      secretKey: scalarLen,
      publicKey: elemLen,
      seed: nseed,
      msg: nseed,
      cipherText: elemLen
    },
    keygen(seed = randomBytes3(nseed)) {
      abytes(seed, nseed, "seed");
      return rejectionSampling(seed);
    },
    getPublicKey(secretKey) {
      return curve.getPublicKey(secretKey, false);
    },
    encapsulate(publicKey, rand = randomBytes3(nseed)) {
      abytes(rand, nseed, "rand");
      const { secretKey: ek } = rejectionSampling(rand);
      const sharedSecret = this.decapsulate(publicKey, ek);
      const cipherText = curve.getPublicKey(ek, false);
      cleanBytes(ek);
      return { sharedSecret, cipherText };
    },
    decapsulate(cipherText, secretKey) {
      const full = curve.getSharedSecret(secretKey, cipherText);
      return full.subarray(1);
    }
  };
}
function concreteHybridKem(label, mlkem, curve, nseed) {
  const { secretKey: scalarLen, publicKeyUncompressed: elemLen } = curve.lengths;
  if (!scalarLen || !elemLen)
    throw new Error("wrong curve");
  const curveKem = nistCurveKem(curve, scalarLen, elemLen, nseed);
  const mlkemSeedLen = 64;
  const totalSeedLen = mlkemSeedLen + nseed;
  return combineKEMS(32, 32, (seed) => {
    abytes(seed, 32);
    const expanded = shake256(seed, { dkLen: totalSeedLen });
    const mlkemSeed = expanded.subarray(0, mlkemSeedLen);
    const curveSeed = expanded.subarray(mlkemSeedLen, totalSeedLen);
    return concatBytes(mlkemSeed, curveSeed);
  }, (pk, ct, ss) => sha3_256(concatBytes(ss[0], ss[1], ct[1], pk[1], asciiToBytes(label))), mlkem, curveKem);
}
var ml_kem768_p256 = /* @__PURE__ */ (() => concreteHybridKem("MLKEM768-P256", ml_kem768, p256, 128))();
var MLKEM768X25519 = ml_kem768_x25519;
var MLKEM768P256 = ml_kem768_p256;

// node_modules/age-encryption/dist/x25519.js
var exportable = false;
var webCryptoOff = false;
async function webCryptoFallback(func2, fallback) {
  if (webCryptoOff) {
    return await fallback();
  }
  try {
    return await func2();
  } catch (error) {
    if (error instanceof ReferenceError || error instanceof DOMException && error.name === "NotSupportedError") {
      return await fallback();
    } else {
      throw error;
    }
  }
}
async function scalarMult(scalar, u) {
  return await webCryptoFallback(async () => {
    const key = isCryptoKey(scalar) ? scalar : await importX25519Key(scalar);
    const peer = await crypto.subtle.importKey("raw", domBuffer(u), { name: "X25519" }, exportable, []);
    return new Uint8Array(await crypto.subtle.deriveBits({ name: "X25519", public: peer }, key, 256));
  }, () => {
    if (isCryptoKey(scalar)) {
      throw new Error("CryptoKey provided but X25519 WebCrypto is not supported");
    }
    return x25519.scalarMult(scalar, u);
  });
}
async function scalarMultBase(scalar) {
  return await webCryptoFallback(async () => {
    return scalarMult(scalar, x25519.GuBytes);
  }, () => {
    if (isCryptoKey(scalar)) {
      throw new Error("CryptoKey provided but X25519 WebCrypto is not supported");
    }
    return x25519.scalarMultBase(scalar);
  });
}
var pkcs8Prefix = /* @__PURE__ */ new Uint8Array([
  48,
  46,
  2,
  1,
  0,
  48,
  5,
  6,
  3,
  43,
  101,
  110,
  4,
  34,
  4,
  32
]);
async function importX25519Key(key) {
  if (key.length !== 32) {
    throw new Error("X25519 private key must be 32 bytes");
  }
  const pkcs8 = new Uint8Array([...pkcs8Prefix, ...key]);
  return crypto.subtle.importKey("pkcs8", pkcs8, { name: "X25519" }, exportable, ["deriveBits"]);
}
function isCryptoKey(key) {
  return typeof CryptoKey !== "undefined" && key instanceof CryptoKey;
}
function domBuffer(arr) {
  return arr;
}

// node_modules/age-encryption/dist/io.js
var LineReader = class {
  s;
  transcript = [];
  buf = new Uint8Array(0);
  constructor(stream2) {
    this.s = stream2.getReader();
  }
  async readLine() {
    const line = [];
    while (true) {
      const i3 = this.buf.indexOf("\n".charCodeAt(0));
      if (i3 >= 0) {
        line.push(this.buf.subarray(0, i3));
        this.transcript.push(this.buf.subarray(0, i3 + 1));
        this.buf = this.buf.subarray(i3 + 1);
        return asciiString(flatten(line));
      }
      if (this.buf.length > 0) {
        line.push(this.buf);
        this.transcript.push(this.buf);
      }
      const next = await this.s.read();
      if (next.done) {
        this.buf = flatten(line);
        return null;
      }
      this.buf = next.value;
    }
  }
  close() {
    this.s.releaseLock();
    return { rest: this.buf, transcript: flatten(this.transcript) };
  }
};
function asciiString(bytes) {
  bytes.forEach((b) => {
    if (b < 32 || b > 126) {
      throw Error("invalid non-ASCII byte in header");
    }
  });
  return new TextDecoder().decode(bytes);
}
function flatten(arr) {
  const len = arr.reduce(((sum, line) => sum + line.length), 0);
  const out2 = new Uint8Array(len);
  let n = 0;
  for (const a of arr) {
    out2.set(a, n);
    n += a.length;
  }
  return out2;
}
function prepend(s, ...prefixes) {
  return s.pipeThrough(new TransformStream({
    start(controller) {
      for (const p of prefixes) {
        controller.enqueue(p);
      }
    }
  }));
}
function stream(a) {
  return new ReadableStream({
    start(controller) {
      controller.enqueue(a);
      controller.close();
    }
  });
}
async function readAll(stream2) {
  if (!(stream2 instanceof ReadableStream)) {
    throw new Error("readAll expects a ReadableStream<Uint8Array>");
  }
  return new Uint8Array(await new Response(stream2).arrayBuffer());
}
async function readAllString(stream2) {
  if (!(stream2 instanceof ReadableStream)) {
    throw new Error("readAllString expects a ReadableStream<Uint8Array>");
  }
  return await new Response(stream2).text();
}
async function read(stream2, n) {
  const reader = stream2.getReader();
  const chunks = [];
  let readBytes = 0;
  while (readBytes < n) {
    const { done, value } = await reader.read();
    if (done) {
      throw Error("stream ended before reading " + n.toString() + " bytes");
    }
    chunks.push(value);
    readBytes += value.length;
  }
  reader.releaseLock();
  const buf = flatten(chunks);
  const data = buf.subarray(0, n);
  const rest = prepend(stream2, buf.subarray(n));
  return { data, rest };
}

// node_modules/age-encryption/dist/format.js
var Stanza = class {
  /**
   * All space-separated arguments on the first line of the stanza.
   * Each argument is a string that does not contain spaces.
   * The first argument is often a recipient type, which should look like
   * `example.com/...` to avoid collisions.
   */
  args;
  /**
   * The raw body of the stanza. This is automatically base64-encoded and
   * split into lines of 48 characters each.
   */
  body;
  constructor(args2, body2) {
    this.args = args2;
    this.body = body2;
  }
};
async function parseNextStanza(hdr) {
  const argsLine = await hdr.readLine();
  if (argsLine === null) {
    throw Error("invalid stanza");
  }
  const args2 = argsLine.split(" ");
  if (args2.length < 2 || args2.shift() !== "->") {
    return { next: argsLine };
  }
  for (const arg of args2) {
    if (arg.length === 0) {
      throw Error("invalid stanza");
    }
  }
  const bodyLines = [];
  for (; ; ) {
    const nextLine = await hdr.readLine();
    if (nextLine === null) {
      throw Error("invalid stanza");
    }
    const line = base64nopad.decode(nextLine);
    if (line.length > 48) {
      throw Error("invalid stanza");
    }
    bodyLines.push(line);
    if (line.length < 48) {
      break;
    }
  }
  const body2 = flatten(bodyLines);
  return { s: new Stanza(args2, body2) };
}
async function parseHeader(header) {
  const hdr = new LineReader(header);
  const versionLine = await hdr.readLine();
  if (versionLine !== "age-encryption.org/v1") {
    throw Error("invalid version " + (versionLine ?? "line"));
  }
  const stanzas = [];
  for (; ; ) {
    const { s, next: macLine } = await parseNextStanza(hdr);
    if (s !== void 0) {
      stanzas.push(s);
      continue;
    }
    if (!macLine.startsWith("--- ")) {
      throw Error("invalid header");
    }
    const MAC = base64nopad.decode(macLine.slice(4));
    const { rest, transcript } = hdr.close();
    const headerNoMAC = transcript.slice(0, transcript.length - 1 - macLine.length + 3);
    return { stanzas, headerNoMAC, MAC, headerSize: transcript.length, rest: prepend(header, rest) };
  }
}
function encodeHeaderNoMAC(recipients) {
  const lines2 = [];
  lines2.push("age-encryption.org/v1\n");
  for (const s of recipients) {
    lines2.push("-> " + s.args.join(" ") + "\n");
    for (let i3 = 0; i3 < s.body.length; i3 += 48) {
      let end = i3 + 48;
      if (end > s.body.length)
        end = s.body.length;
      lines2.push(base64nopad.encode(s.body.subarray(i3, end)) + "\n");
    }
    if (s.body.length % 48 === 0)
      lines2.push("\n");
  }
  lines2.push("---");
  return new TextEncoder().encode(lines2.join(""));
}
function encodeHeader(recipients, MAC) {
  return flatten([
    encodeHeaderNoMAC(recipients),
    new TextEncoder().encode(" " + base64nopad.encode(MAC) + "\n")
  ]);
}

// node_modules/age-encryption/dist/recipients.js
async function identityToRecipient(identity) {
  let scalar;
  if (isCryptoKey2(identity)) {
    scalar = identity;
  } else if (identity.startsWith("AGE-SECRET-KEY-PQ-1")) {
    const res = bech32.decodeToBytes(identity);
    if (res.prefix.toUpperCase() !== "AGE-SECRET-KEY-PQ-" || res.bytes.length !== 32) {
      throw Error("invalid identity");
    }
    const recipient2 = MLKEM768X25519.getPublicKey(res.bytes);
    return bech32.encode("age1pq", bech32.toWords(recipient2), false);
  } else {
    const res = bech32.decodeToBytes(identity);
    if (!identity.startsWith("AGE-SECRET-KEY-1") || res.prefix.toUpperCase() !== "AGE-SECRET-KEY-" || res.bytes.length !== 32) {
      throw Error("invalid identity");
    }
    scalar = res.bytes;
  }
  const recipient = await scalarMultBase(scalar);
  return bech32.encodeFromBytes("age", recipient);
}
var HybridRecipient = class {
  recipient;
  constructor(s) {
    const { prefix, words } = bech32.decode(s, false);
    const bytes = bech32.fromWords(words);
    if (!s.startsWith("age1pq1") || prefix.toLowerCase() !== "age1pq" || bytes.length !== 1216) {
      throw Error("invalid recipient");
    }
    this.recipient = bytes;
  }
  wrapFileKey(fileKey) {
    const { cipherText: encapsulatedKey, sharedSecret } = MLKEM768X25519.encapsulate(this.recipient);
    const label = new TextEncoder().encode("age-encryption.org/mlkem768x25519");
    const { key, nonce } = hpkeContext(hpkeMLKEM768X25519, sharedSecret, label);
    const ciphertext = chacha20poly1305(key, nonce).encrypt(fileKey);
    return [new Stanza(["mlkem768x25519", base64nopad.encode(encapsulatedKey)], ciphertext)];
  }
};
var HybridIdentity = class {
  identity;
  constructor(s) {
    const res = bech32.decodeToBytes(s);
    if (!s.startsWith("AGE-SECRET-KEY-PQ-1") || res.prefix.toUpperCase() !== "AGE-SECRET-KEY-PQ-" || res.bytes.length !== 32) {
      throw Error("invalid identity");
    }
    this.identity = res.bytes;
  }
  unwrapFileKey(stanzas) {
    for (const s of stanzas) {
      if (s.args.length < 1 || s.args[0] !== "mlkem768x25519") {
        continue;
      }
      if (s.args.length !== 2) {
        throw Error("invalid mlkem768x25519 stanza");
      }
      const share = base64nopad.decode(s.args[1]);
      if (share.length !== 1120) {
        throw Error("invalid mlkem768x25519 stanza");
      }
      if (s.body.length !== 32) {
        throw Error("invalid mlkem768x25519 stanza");
      }
      const sharedSecret = MLKEM768X25519.decapsulate(share, this.identity);
      const label = new TextEncoder().encode("age-encryption.org/mlkem768x25519");
      const { key, nonce } = hpkeContext(hpkeMLKEM768X25519, sharedSecret, label);
      try {
        return chacha20poly1305(key, nonce).decrypt(s.body);
      } catch {
        continue;
      }
    }
    return null;
  }
};
var hpkeMLKEM768X25519 = 25722;
var hpkeMLKEM768P256 = 80;
var hpkeDHKEMP256 = 16;
function hpkeContext(kemID, sharedSecret, info3) {
  const suiteID = hpkeSuiteID(kemID);
  const pskIDHash = hpkeLabeledExtract(suiteID, void 0, "psk_id_hash", new Uint8Array(0));
  const infoHash = hpkeLabeledExtract(suiteID, void 0, "info_hash", info3);
  const ksContext = new Uint8Array(1 + pskIDHash.length + infoHash.length);
  ksContext[0] = 0;
  ksContext.set(pskIDHash, 1);
  ksContext.set(infoHash, 1 + pskIDHash.length);
  const secret = hpkeLabeledExtract(suiteID, sharedSecret, "secret", new Uint8Array(0));
  const key = hpkeLabeledExpand(suiteID, secret, "key", ksContext, 32);
  const nonce = hpkeLabeledExpand(suiteID, secret, "base_nonce", ksContext, 12);
  return { key, nonce };
}
function hpkeSuiteID(kemID) {
  const suiteID = new Uint8Array(10);
  suiteID.set(new TextEncoder().encode("HPKE"), 0);
  suiteID[4] = kemID >> 8 & 255;
  suiteID[5] = kemID & 255;
  suiteID[6] = 0;
  suiteID[7] = 1;
  suiteID[8] = 0;
  suiteID[9] = 3;
  return suiteID;
}
function hpkeLabeledExtract(suiteID, salt, label, ikm) {
  const labeledIKM = new Uint8Array(7 + suiteID.length + label.length + ikm.length);
  let offset = 0;
  labeledIKM.set(new TextEncoder().encode("HPKE-v1"), offset);
  offset += "HPKE-v1".length;
  labeledIKM.set(suiteID, offset);
  offset += suiteID.length;
  labeledIKM.set(new TextEncoder().encode(label), offset);
  offset += label.length;
  labeledIKM.set(ikm, offset);
  return extract(sha2562, labeledIKM, salt);
}
function hpkeLabeledExpand(suiteID, prk, label, info3, length) {
  const labeledInfo = new Uint8Array(2 + 7 + suiteID.length + label.length + info3.length);
  let offset = 0;
  labeledInfo[offset] = length >> 8 & 255;
  labeledInfo[offset + 1] = length & 255;
  offset += 2;
  labeledInfo.set(new TextEncoder().encode("HPKE-v1"), offset);
  offset += "HPKE-v1".length;
  labeledInfo.set(suiteID, offset);
  offset += suiteID.length;
  labeledInfo.set(new TextEncoder().encode(label), offset);
  offset += label.length;
  labeledInfo.set(info3, offset);
  return expand(sha2562, prk, labeledInfo, length);
}
function hpkeDHKEMP256Encapsulate(recipient) {
  if (recipient.length !== p256.lengths.publicKeyUncompressed) {
    recipient = p256.Point.fromBytes(recipient).toBytes(false);
  }
  const ephemeral = p256.utils.randomSecretKey();
  const encapsulatedKey = p256.getPublicKey(ephemeral, false);
  const ss = p256.getSharedSecret(ephemeral, recipient, true).subarray(1);
  const kemContext = new Uint8Array(encapsulatedKey.length + recipient.length);
  kemContext.set(encapsulatedKey, 0);
  kemContext.set(recipient, encapsulatedKey.length);
  const suiteID = new Uint8Array(5);
  suiteID.set(new TextEncoder().encode("KEM"), 0);
  suiteID[3] = hpkeDHKEMP256 >> 8;
  suiteID[4] = hpkeDHKEMP256 & 255;
  const eaePRK = hpkeLabeledExtract(suiteID, void 0, "eae_prk", ss);
  const sharedSecret = hpkeLabeledExpand(suiteID, eaePRK, "shared_secret", kemContext, 32);
  return { encapsulatedKey, sharedSecret };
}
var TagRecipient = class {
  recipient;
  constructor(s) {
    const res = bech32.decodeToBytes(s);
    if (!s.startsWith("age1tag1") || res.prefix.toLowerCase() !== "age1tag" || res.bytes.length !== 33) {
      throw Error("invalid recipient");
    }
    this.recipient = res.bytes;
  }
  wrapFileKey(fileKey) {
    const { encapsulatedKey, sharedSecret } = hpkeDHKEMP256Encapsulate(this.recipient);
    const label = new TextEncoder().encode("age-encryption.org/p256tag");
    const tag = (() => {
      const recipientHash = sha2562(this.recipient).subarray(0, 4);
      const ikm = new Uint8Array(encapsulatedKey.length + recipientHash.length);
      ikm.set(encapsulatedKey, 0);
      ikm.set(recipientHash, encapsulatedKey.length);
      return extract(sha2562, ikm, label).subarray(0, 4);
    })();
    const { key, nonce } = hpkeContext(hpkeDHKEMP256, sharedSecret, label);
    const ciphertext = chacha20poly1305(key, nonce).encrypt(fileKey);
    return [new Stanza(["p256tag", base64nopad.encode(tag), base64nopad.encode(encapsulatedKey)], ciphertext)];
  }
};
var HybridTagRecipient = class {
  recipient;
  constructor(s) {
    const { prefix, words } = bech32.decode(s, false);
    const bytes = bech32.fromWords(words);
    if (!s.startsWith("age1tagpq1") || prefix.toLowerCase() !== "age1tagpq" || bytes.length !== 1249) {
      throw Error("invalid recipient");
    }
    this.recipient = bytes;
  }
  wrapFileKey(fileKey) {
    const { cipherText: encapsulatedKey, sharedSecret } = MLKEM768P256.encapsulate(this.recipient);
    const label = new TextEncoder().encode("age-encryption.org/mlkem768p256tag");
    const tag = (() => {
      const recipientHash = sha2562(this.recipient.subarray(1184)).subarray(0, 4);
      const ikm = new Uint8Array(encapsulatedKey.length + recipientHash.length);
      ikm.set(encapsulatedKey, 0);
      ikm.set(recipientHash, encapsulatedKey.length);
      return extract(sha2562, ikm, label).subarray(0, 4);
    })();
    const { key, nonce } = hpkeContext(hpkeMLKEM768P256, sharedSecret, label);
    const ciphertext = chacha20poly1305(key, nonce).encrypt(fileKey);
    return [new Stanza(["mlkem768p256tag", base64nopad.encode(tag), base64nopad.encode(encapsulatedKey)], ciphertext)];
  }
};
var X25519Recipient = class {
  recipient;
  constructor(s) {
    const res = bech32.decodeToBytes(s);
    if (!s.startsWith("age1") || res.prefix.toLowerCase() !== "age" || res.bytes.length !== 32) {
      throw Error("invalid recipient");
    }
    this.recipient = res.bytes;
  }
  async wrapFileKey(fileKey) {
    const ephemeral = randomBytes(32);
    const share = await scalarMultBase(ephemeral);
    const secret = await scalarMult(ephemeral, this.recipient);
    const salt = new Uint8Array(share.length + this.recipient.length);
    salt.set(share);
    salt.set(this.recipient, share.length);
    const label = new TextEncoder().encode("age-encryption.org/v1/X25519");
    const key = hkdf(sha2562, secret, salt, label, 32);
    return [new Stanza(["X25519", base64nopad.encode(share)], encryptFileKey(fileKey, key))];
  }
};
var X25519Identity = class {
  identity;
  recipient;
  constructor(s) {
    if (isCryptoKey2(s)) {
      this.identity = s;
      this.recipient = scalarMultBase(s);
      return;
    }
    const res = bech32.decodeToBytes(s);
    if (!s.startsWith("AGE-SECRET-KEY-1") || res.prefix.toUpperCase() !== "AGE-SECRET-KEY-" || res.bytes.length !== 32) {
      throw Error("invalid identity");
    }
    this.identity = res.bytes;
    this.recipient = scalarMultBase(res.bytes);
  }
  async unwrapFileKey(stanzas) {
    for (const s of stanzas) {
      if (s.args.length < 1 || s.args[0] !== "X25519") {
        continue;
      }
      if (s.args.length !== 2) {
        throw Error("invalid X25519 stanza");
      }
      const share = base64nopad.decode(s.args[1]);
      if (share.length !== 32) {
        throw Error("invalid X25519 stanza");
      }
      const secret = await scalarMult(this.identity, share);
      const recipient = await this.recipient;
      const salt = new Uint8Array(share.length + recipient.length);
      salt.set(share);
      salt.set(recipient, share.length);
      const label = new TextEncoder().encode("age-encryption.org/v1/X25519");
      const key = hkdf(sha2562, secret, salt, label, 32);
      const fileKey = decryptFileKey(s.body, key);
      if (fileKey !== null)
        return fileKey;
    }
    return null;
  }
};
var ScryptRecipient = class {
  passphrase;
  logN;
  constructor(passphrase, logN) {
    this.passphrase = passphrase;
    this.logN = logN;
  }
  wrapFileKey(fileKey) {
    const salt = randomBytes(16);
    const label = "age-encryption.org/v1/scrypt";
    const labelAndSalt = new Uint8Array(label.length + 16);
    labelAndSalt.set(new TextEncoder().encode(label));
    labelAndSalt.set(salt, label.length);
    const key = scrypt(this.passphrase, labelAndSalt, { N: 2 ** this.logN, r: 8, p: 1, dkLen: 32 });
    return [new Stanza(["scrypt", base64nopad.encode(salt), this.logN.toString()], encryptFileKey(fileKey, key))];
  }
};
var ScryptIdentity = class {
  passphrase;
  constructor(passphrase) {
    this.passphrase = passphrase;
  }
  unwrapFileKey(stanzas) {
    for (const s of stanzas) {
      if (s.args.length < 1 || s.args[0] !== "scrypt") {
        continue;
      }
      if (stanzas.length !== 1) {
        throw Error("scrypt recipient is not the only one in the header");
      }
      if (s.args.length !== 3) {
        throw Error("invalid scrypt stanza");
      }
      if (!/^[1-9][0-9]*$/.test(s.args[2])) {
        throw Error("invalid scrypt stanza");
      }
      const salt = base64nopad.decode(s.args[1]);
      if (salt.length !== 16) {
        throw Error("invalid scrypt stanza");
      }
      const logN = Number(s.args[2]);
      if (logN > 20) {
        throw Error("scrypt work factor is too high");
      }
      const label = "age-encryption.org/v1/scrypt";
      const labelAndSalt = new Uint8Array(label.length + 16);
      labelAndSalt.set(new TextEncoder().encode(label));
      labelAndSalt.set(salt, label.length);
      const key = scrypt(this.passphrase, labelAndSalt, { N: 2 ** logN, r: 8, p: 1, dkLen: 32 });
      const fileKey = decryptFileKey(s.body, key);
      if (fileKey !== null)
        return fileKey;
    }
    return null;
  }
};
function encryptFileKey(fileKey, key) {
  const nonce = new Uint8Array(12);
  return chacha20poly1305(key, nonce).encrypt(fileKey);
}
function decryptFileKey(body2, key) {
  if (body2.length !== 32) {
    throw Error("invalid stanza");
  }
  const nonce = new Uint8Array(12);
  try {
    return chacha20poly1305(key, nonce).decrypt(body2);
  } catch {
    return null;
  }
}
function isCryptoKey2(key) {
  return typeof CryptoKey !== "undefined" && key instanceof CryptoKey;
}

// node_modules/age-encryption/dist/stream.js
var chacha20poly1305Overhead = 16;
var chunkSize = /* @__PURE__ */ (() => 64 * 1024)();
var chunkSizeWithOverhead = /* @__PURE__ */ (() => chunkSize + chacha20poly1305Overhead)();
function decryptSTREAM(key) {
  const streamNonce = new Uint8Array(12);
  const incNonce = () => {
    for (let i3 = streamNonce.length - 2; i3 >= 0; i3--) {
      streamNonce[i3]++;
      if (streamNonce[i3] !== 0)
        break;
    }
  };
  let firstChunk = true;
  const ciphertextBuffer = new Uint8Array(chunkSizeWithOverhead);
  let ciphertextBufferUsed = 0;
  return new TransformStream({
    transform(chunk, controller) {
      while (chunk.length > 0) {
        if (ciphertextBufferUsed === ciphertextBuffer.length) {
          const decryptedChunk = chacha20poly1305(key, streamNonce).decrypt(ciphertextBuffer);
          controller.enqueue(decryptedChunk);
          incNonce();
          ciphertextBufferUsed = 0;
          firstChunk = false;
        }
        const n = Math.min(ciphertextBuffer.length - ciphertextBufferUsed, chunk.length);
        ciphertextBuffer.set(chunk.subarray(0, n), ciphertextBufferUsed);
        ciphertextBufferUsed += n;
        chunk = chunk.subarray(n);
      }
    },
    flush(controller) {
      streamNonce[11] = 1;
      const decryptedChunk = chacha20poly1305(key, streamNonce).decrypt(ciphertextBuffer.subarray(0, ciphertextBufferUsed));
      if (!firstChunk && decryptedChunk.length === 0) {
        throw new Error("final chunk is empty");
      }
      controller.enqueue(decryptedChunk);
    }
  });
}
function plaintextSize(ciphertextSize2) {
  if (ciphertextSize2 < chacha20poly1305Overhead) {
    throw Error("ciphertext is too small");
  }
  if (ciphertextSize2 === chacha20poly1305Overhead) {
    return 0;
  }
  const fullChunks = Math.floor(ciphertextSize2 / chunkSizeWithOverhead);
  const lastChunk = ciphertextSize2 % chunkSizeWithOverhead;
  if (0 < lastChunk && lastChunk <= chacha20poly1305Overhead) {
    throw Error("ciphertext size is invalid");
  }
  let size = ciphertextSize2;
  size -= fullChunks * chacha20poly1305Overhead;
  size -= lastChunk > 0 ? chacha20poly1305Overhead : 0;
  return size;
}
function encryptSTREAM(key) {
  const streamNonce = new Uint8Array(12);
  const incNonce = () => {
    for (let i3 = streamNonce.length - 2; i3 >= 0; i3--) {
      streamNonce[i3]++;
      if (streamNonce[i3] !== 0)
        break;
    }
  };
  const plaintextBuffer = new Uint8Array(chunkSize);
  let plaintextBufferUsed = 0;
  return new TransformStream({
    transform(chunk, controller) {
      while (chunk.length > 0) {
        if (plaintextBufferUsed === plaintextBuffer.length) {
          const encryptedChunk = chacha20poly1305(key, streamNonce).encrypt(plaintextBuffer);
          controller.enqueue(encryptedChunk);
          incNonce();
          plaintextBufferUsed = 0;
        }
        const n = Math.min(plaintextBuffer.length - plaintextBufferUsed, chunk.length);
        plaintextBuffer.set(chunk.subarray(0, n), plaintextBufferUsed);
        plaintextBufferUsed += n;
        chunk = chunk.subarray(n);
      }
    },
    flush(controller) {
      streamNonce[11] = 1;
      const encryptedChunk = chacha20poly1305(key, streamNonce).encrypt(plaintextBuffer.subarray(0, plaintextBufferUsed));
      controller.enqueue(encryptedChunk);
    }
  });
}
function ciphertextSize(plaintextSize2) {
  const chunks = Math.max(1, Math.ceil(plaintextSize2 / chunkSize));
  return plaintextSize2 + chacha20poly1305Overhead * chunks;
}

// node_modules/age-encryption/dist/armor.js
var armor_exports = {};
__export(armor_exports, {
  decode: () => decode,
  encode: () => encode
});
function encode(file) {
  const lines2 = [];
  lines2.push("-----BEGIN AGE ENCRYPTED FILE-----\n");
  for (let i3 = 0; i3 < file.length; i3 += 48) {
    let end = i3 + 48;
    if (end > file.length)
      end = file.length;
    lines2.push(base64.encode(file.subarray(i3, end)) + "\n");
  }
  lines2.push("-----END AGE ENCRYPTED FILE-----\n");
  return lines2.join("");
}
function decode(file) {
  const lines2 = file.trim().replaceAll("\r\n", "\n").split("\n");
  if (lines2.shift() !== "-----BEGIN AGE ENCRYPTED FILE-----") {
    throw Error("invalid header");
  }
  if (lines2.pop() !== "-----END AGE ENCRYPTED FILE-----") {
    throw Error("invalid footer");
  }
  function isLineLengthValid(i3, l) {
    if (i3 === lines2.length - 1) {
      return l.length > 0 && l.length <= 64 && l.length % 4 === 0;
    }
    return l.length === 64;
  }
  if (!lines2.every((l, i3) => isLineLengthValid(i3, l))) {
    throw Error("invalid line length");
  }
  if (!lines2.every((l) => /^[A-Za-z0-9+/=]+$/.test(l))) {
    throw Error("invalid base64");
  }
  return base64.decode(lines2.join(""));
}

// node_modules/age-encryption/dist/index.js
var Encrypter = class {
  passphrase = null;
  scryptWorkFactor = 18;
  recipients = [];
  /**
   * Set the passphrase to encrypt the file(s) with. This method can only be
   * called once, and can't be called if {@link Encrypter.addRecipient} has
   * been called.
   *
   * The passphrase is passed through the scrypt key derivation function, but
   * it needs to have enough entropy to resist offline brute-force attacks.
   * You should use at least 8-10 random alphanumeric characters, or 4-5
   * random words from a list of at least 2000 words.
   *
   * @param s - The passphrase to encrypt the file with.
   */
  setPassphrase(s) {
    if (this.passphrase !== null) {
      throw new Error("can encrypt to at most one passphrase");
    }
    if (this.recipients.length !== 0) {
      throw new Error("can't encrypt to both recipients and passphrases");
    }
    this.passphrase = s;
  }
  /**
   * Set the scrypt work factor to use when encrypting the file(s) with a
   * passphrase. The default is 18. Using a lower value will require stronger
   * passphrases to resist offline brute-force attacks.
   *
   * @param logN - The base-2 logarithm of the scrypt work factor.
   */
  setScryptWorkFactor(logN) {
    this.scryptWorkFactor = logN;
  }
  /**
   * Add a recipient to encrypt the file(s) for. This method can be called
   * multiple times to encrypt the file(s) for multiple recipients.
   *
   * This version supports native X25519 recipients (`age1...`), hybrid
   * post-quantum recipients (`age1pq1...`), tag recipients (`age1tag1...`),
   * and hybrid tag recipients (`age1tagpq1...`).
   *
   * @param s - The recipient to encrypt the file for. Either a string
   * beginning with `age1...` or an object implementing the {@link Recipient}
   * interface.
   */
  addRecipient(s) {
    if (this.passphrase !== null) {
      throw new Error("can't encrypt to both recipients and passphrases");
    }
    if (typeof s === "string") {
      if (s.startsWith("age1pq1")) {
        this.recipients.push(new HybridRecipient(s));
      } else if (s.startsWith("age1tag1")) {
        this.recipients.push(new TagRecipient(s));
      } else if (s.startsWith("age1tagpq1")) {
        this.recipients.push(new HybridTagRecipient(s));
      } else if (s.startsWith("age1")) {
        this.recipients.push(new X25519Recipient(s));
      } else {
        throw new Error("unrecognized recipient type");
      }
    } else {
      this.recipients.push(s);
    }
  }
  async encrypt(file) {
    const fileKey = randomBytes(16);
    const stanzas = [];
    let recipients = this.recipients;
    if (this.passphrase !== null) {
      recipients = [new ScryptRecipient(this.passphrase, this.scryptWorkFactor)];
    }
    for (const recipient of recipients) {
      stanzas.push(...await recipient.wrapFileKey(fileKey));
    }
    const labelHeader = new TextEncoder().encode("header");
    const hmacKey = hkdf(sha2562, fileKey, void 0, labelHeader, 32);
    const mac = hmac(sha2562, hmacKey, encodeHeaderNoMAC(stanzas));
    const header = encodeHeader(stanzas, mac);
    const nonce = randomBytes(16);
    const labelPayload = new TextEncoder().encode("payload");
    const streamKey = hkdf(sha2562, fileKey, nonce, labelPayload, 32);
    const encrypter = encryptSTREAM(streamKey);
    if (!(file instanceof ReadableStream)) {
      if (typeof file === "string")
        file = new TextEncoder().encode(file);
      return await readAll(prepend(stream(file).pipeThrough(encrypter), header, nonce));
    }
    return Object.assign(prepend(file.pipeThrough(encrypter), header, nonce), {
      size: (size) => ciphertextSize(size) + header.length + nonce.length
    });
  }
};
var Decrypter = class {
  identities = [];
  /**
   * Add a passphrase to decrypt password-encrypted file(s) with. This method
   * can be called multiple times to try multiple passphrases.
   *
   * @param s - The passphrase to decrypt the file with.
   */
  addPassphrase(s) {
    this.identities.push(new ScryptIdentity(s));
  }
  /**
   * Add an identity to decrypt file(s) with. This method can be called
   * multiple times to try multiple identities.
   *
   * @param s - The identity to decrypt the file with. Either a string
   * beginning with `AGE-SECRET-KEY-PQ-1...` or `AGE-SECRET-KEY-1...`, an
   * X25519 private
   * {@link https://developer.mozilla.org/en-US/docs/Web/API/CryptoKey | CryptoKey}
   * object, or an object implementing the {@link Identity} interface.
   *
   * A CryptoKey object must have
   * {@link https://developer.mozilla.org/en-US/docs/Web/API/CryptoKey/type | type}
   * `private`,
   * {@link https://developer.mozilla.org/en-US/docs/Web/API/CryptoKey/algorithm | algorithm}
   * `{name: 'X25519'}`, and
   * {@link https://developer.mozilla.org/en-US/docs/Web/API/CryptoKey/usages | usages}
   * `["deriveBits"]`. For example:
   * ```js
   * const keyPair = await crypto.subtle.generateKey({ name: "X25519" }, false, ["deriveBits"])
   * decrypter.addIdentity(key.privateKey)
   * ```
   */
  addIdentity(s) {
    if (isCryptoKey3(s)) {
      this.identities.push(new X25519Identity(s));
    } else if (typeof s === "string") {
      if (s.startsWith("AGE-SECRET-KEY-1")) {
        this.identities.push(new X25519Identity(s));
      } else if (s.startsWith("AGE-SECRET-KEY-PQ-1")) {
        this.identities.push(new HybridIdentity(s));
      } else {
        throw new Error("unrecognized identity type");
      }
    } else {
      this.identities.push(s);
    }
  }
  async decrypt(file, outputFormat) {
    const s = file instanceof ReadableStream ? file : stream(file);
    const { fileKey, headerSize, rest } = await this.decryptHeaderInternal(s);
    const { data: nonce, rest: payload } = await read(rest, 16);
    const label = new TextEncoder().encode("payload");
    const streamKey = hkdf(sha2562, fileKey, nonce, label, 32);
    const decrypter = decryptSTREAM(streamKey);
    const out2 = payload.pipeThrough(decrypter);
    const outWithSize = Object.assign(out2, {
      size: (size) => plaintextSize(size - headerSize - nonce.length)
    });
    if (file instanceof ReadableStream)
      return outWithSize;
    if (outputFormat === "text")
      return await readAllString(out2);
    return await readAll(out2);
  }
  /**
   * Decrypt the file key from a detached header. This is a low-level
   * function that can be used to implement delegated decryption logic.
   * Most users won't need this.
   *
   * It is the caller's responsibility to keep track of what file the
   * returned file key decrypts, and to ensure the file key is not used
   * for any other purpose.
   *
   * @param header - The file's textual header, including the MAC.
   *
   * @returns The file key used to encrypt the file.
   */
  async decryptHeader(header) {
    return (await this.decryptHeaderInternal(stream(header))).fileKey;
  }
  async decryptHeaderInternal(file) {
    const h = await parseHeader(file);
    const fileKey = await this.unwrapFileKey(h.stanzas);
    if (fileKey === null)
      throw Error("no identity matched any of the file's recipients");
    const label = new TextEncoder().encode("header");
    const hmacKey = hkdf(sha2562, fileKey, void 0, label, 32);
    const mac = hmac(sha2562, hmacKey, h.headerNoMAC);
    if (!compareBytes(h.MAC, mac))
      throw Error("invalid header HMAC");
    return { fileKey, headerSize: h.headerSize, rest: h.rest };
  }
  async unwrapFileKey(stanzas) {
    for (const identity of this.identities) {
      const fileKey = await identity.unwrapFileKey(stanzas);
      if (fileKey !== null)
        return fileKey;
    }
    return null;
  }
};
function compareBytes(a, b) {
  if (a.length !== b.length) {
    return false;
  }
  let acc = 0;
  for (let i3 = 0; i3 < a.length; i3++) {
    acc |= a[i3] ^ b[i3];
  }
  return acc === 0;
}
function isCryptoKey3(key) {
  return typeof CryptoKey !== "undefined" && key instanceof CryptoKey;
}

// src/core/formats/cipher.ts
var AGE_HEADER = "age-encryption.org/v1\n";
function detectKeyKind(bytes) {
  const start2 = new TextDecoder().decode(bytes.subarray(0, 40));
  if (!start2.startsWith(AGE_HEADER)) return "none";
  return start2.startsWith(`${AGE_HEADER}-> scrypt `) ? "passphrase" : "age";
}
async function encrypt(bytes, key) {
  if (key.kind === "none") return bytes;
  const encrypter = new Encrypter();
  if (key.kind === "passphrase") {
    encrypter.setPassphrase(key.passphrase);
  } else {
    const derived = await Promise.all(
      key.identities.map((identity) => identityToRecipient(identity))
    );
    for (const recipient of unique([...key.recipients, ...derived])) {
      encrypter.addRecipient(recipient);
    }
  }
  return encrypter.encrypt(bytes);
}
async function decrypt(bytes, key) {
  if (key.kind === "none") return detectKeyKind(bytes) === "none" ? bytes : void 0;
  const decrypter = new Decrypter();
  if (key.kind === "passphrase") decrypter.addPassphrase(key.passphrase);
  else for (const identity of key.identities) decrypter.addIdentity(identity);
  return decrypter.decrypt(bytes).catch(() => void 0);
}
function toArmoredText(encrypted) {
  return armor_exports.encode(encrypted);
}

// src/core/plan/counts.ts
var count = number();
var countsSchema = object({
  add: count,
  change: count,
  destroy: count,
  replace: count,
  import: count,
  move: count,
  forget: count,
  other: count
});

// src/core/formats/manifest.ts
var MANIFEST_VERSION = 1;
var digests = dictionary(string());
var strings = array(string());
var pathInCheckout = pipe(
  string(),
  check(
    (path2) => resolveFrom(".", path2) === path2 && !/(^|\/)(\.git[. ]*|git~1)(\/|$)/i.test(path2)
  )
);
var manifestSchema = object({
  version: literal2(MANIFEST_VERSION),
  /** A random value, so that two envelopes never share an id, even without encryption. */
  nonce: string(),
  repository: string(),
  pullRequest: nullable(number()),
  /** The commit that holds the record: the pull request's head, or else the planned commit. */
  commit: string(),
  stack: string(),
  directory: pathInCheckout,
  workspace: string(),
  tool: object({
    command: string(),
    engine: picklist(["terraform", "tofu"]),
    version: string()
  }),
  run: object({ id: number(), attempt: number(), approvals: strings }),
  /** Seconds from the record's time for which the plan may be applied. */
  lifetime: number(),
  /** The digest of the review in the plan's own comment. Null when it has no such comment. */
  review: nullable(string()),
  code: object({
    paths: strings,
    watch: strings,
    /** The fingerprint: each file's mode and git object id. */
    files: digests,
    /** The same for those files that `init` and `plan` themselves rewrote. */
    rewritten: digests,
    remoteModules: digests
  }),
  /** The checkout's absolute path, and the directory within it where Terraform itself ran. */
  location: object({ checkout: string(), toolDirectory: string() }),
  changes: array(
    object({
      address: string(),
      type: string(),
      steps: strings,
      movedFrom: optional(string())
    })
  ),
  counts: countsSchema,
  protect: strings,
  changesProviders: boolean(),
  /** Whether some root output gets its value only during the apply. */
  computesOutputs: boolean(),
  showValues: boolean(),
  initArgs: strings,
  backendConfig: array(
    union([
      // The stored form need not have `kind`. It is filled in on reading.
      object({ kind: optional(literal2("setting"), "setting"), setting: string() }),
      object({
        kind: optional(literal2("file"), "file"),
        name: string(),
        content: string()
      })
    ])
  ),
  ephemeralVariables: strings,
  /** The plan's variables and secrets. Null when OpenTofu encrypted the plan, which would be pointless if they stood here. */
  plaintext: nullable(object({ variables: string(), secrets: strings })),
  upstreams: array(
    object({
      name: string(),
      source: union([
        object({ kind: literal2("state"), settings: string() }),
        object({ kind: literal2("unit"), directory: pathInCheckout })
      ]),
      used: nullable(strings),
      outputs: digests
    })
  ),
  carried: array(
    object({
      path: pathInCheckout,
      mode: pipe(number(), integer(), minValue(0), maxValue(511)),
      digest: string()
    })
  )
});

// src/core/formats/envelope.ts
var MAX_CARRIED_BYTES = 256 * 1024 * 1024;
var MAX_CARRIED_FILES = 2e4;
var MAX_ENVELOPE_BYTES = 1024 * 1024 * 1024;
async function sealEnvelope({
  manifest,
  plan: plan2,
  lockFile,
  carried
}, key) {
  const listed = carried.map(({ path: path2, mode, content }) => ({
    path: path2,
    mode,
    digest: sha256(content)
  }));
  const full = { version: MANIFEST_VERSION, ...manifest, carried: listed };
  const entries = {
    "manifest.json": new TextEncoder().encode(JSON.stringify(full)),
    "plan.tfplan": plan2,
    ...lockFile && { [LOCK_FILE]: lockFile },
    ...Object.fromEntries(carried.map(({ path: path2, content }) => [`files/${path2}`, content]))
  };
  const bytes = await encrypt(zipSync(entries, { level: 0 }), key);
  return { id: sha256(bytes), bytes };
}
async function openEnvelope({ id, bytes }, key) {
  if (sha256(bytes) !== id) return { kind: "altered" };
  const archive = await decrypt(bytes, key);
  if (!archive) {
    return { kind: "wrong-key", keys: { planned: detectKeyKind(bytes), given: key.kind } };
  }
  const entries = unzip(archive, MAX_ENVELOPE_BYTES) ?? {};
  const stored = parseJson(new TextDecoder().decode(entries["manifest.json"]));
  const version = getChild(stored, "version");
  if (typeof version === "number" && version > MANIFEST_VERSION) {
    throw new Failure({
      reason: "unsupported",
      cause: `The plan was sealed by a later release of Planseal, in envelope format ${version}.`,
      next: "Use the same release of Planseal in the apply job as in the plan job."
    });
  }
  const manifest = parseAs(manifestSchema, stored);
  const plan2 = entries["plan.tfplan"];
  if (!manifest || !plan2) return { kind: "altered" };
  const carried = [];
  for (const { path: path2, mode, digest } of manifest.carried) {
    const content = entries[`files/${path2}`];
    if (!content || sha256(content) !== digest) return { kind: "altered" };
    carried.push({ path: path2, mode, content });
  }
  return { kind: "open", contents: { manifest, plan: plan2, lockFile: entries[LOCK_FILE], carried } };
}

// src/adapters/github/artifacts.ts
async function loadArtifactClient() {
  return (await import("./artifact-UVCAVVIF.js")).default;
}
function rethrowAsFailure(action, error) {
  if (!/quota/i.test(error.message)) throw new GitHubFailure(action, error);
  throw new Failure({
    reason: "github",
    cause: "The artifact storage quota is used up.",
    next: "Delete old artifacts or raise the spending limit, and re-run this job once GitHub has recounted, which can take 12 hours."
  });
}
function allowedRetention(days) {
  return Math.min(days, Number(process.env.GITHUB_RETENTION_DAYS) || Infinity);
}
async function uploadArtifact(scratch, { name: name2, file, bytes, retentionDays }) {
  const client = await loadArtifactClient();
  const path2 = scratch.write(file, bytes);
  let nameTried = name2;
  return withRetries(
    async (attempt) => {
      nameTried = attempt === 0 ? name2 : `${name2}-${attempt + 1}`;
      const { id = 0 } = await client.uploadArtifact(nameTried, [path2], dirname7(path2), { retentionDays, compressionLevel: 0 }).catch((error) => rethrowAsFailure("upload an artifact", error));
      return { id, name: nameTried };
    },
    async () => {
      const listed = await client.listArtifacts().catch(() => void 0);
      return listed?.artifacts.findLast((artifact) => artifact.name === nameTried);
    }
  );
}
function toArtifact(raw, now) {
  const expired = raw.expired || Date.parse(raw.expires_at ?? "") <= now;
  return { id: raw.id, runId: raw.workflow_run?.id ?? 0, expired, size: raw.size_in_bytes };
}
async function getArtifact(github, id) {
  const response = await github.rest.actions.getArtifact({ ...github.repo, artifact_id: id }).catch(ignoreMissing);
  return response && toArtifact(response.data, github.now);
}
async function findArtifact(github, name2) {
  const { data } = await github.rest.actions.listArtifactsForRepo({
    ...github.repo,
    name: name2,
    per_page: 100
  });
  const [oldest] = data.artifacts.toSorted((a, b) => a.id - b.id);
  return oldest && toArtifact(oldest, github.now);
}
function extractFile(archive, file) {
  return unzip(archive, MAX_ENVELOPE_BYTES, (name2) => name2 === file)?.[file];
}
async function downloadFile(github, id, file) {
  const { data } = await github.rest.actions.downloadArtifact({
    ...github.repo,
    artifact_id: id,
    archive_format: "zip"
  });
  return extractFile(new Uint8Array(data), file);
}
async function downloadOwnFile(scratch, id, file) {
  const client = await loadArtifactClient();
  return withRetries(async () => {
    const path2 = scratch.folder("download");
    await client.downloadArtifact(id, { path: path2, skipDecompress: true }).catch((error) => rethrowAsFailure("download an artifact", error));
    const [archive = ""] = readdirSync(path2);
    return extractFile(readFileSync3(join9(path2, archive)), file);
  });
}
async function fetchEnvelope(github, artifact, planId, key) {
  if (!artifact) return { kind: "missing" };
  if (artifact.expired) return { kind: "expired" };
  if (artifact.size > MAX_ENVELOPE_BYTES) return { kind: "altered" };
  const bytes = await downloadFile(github, artifact.id, ENVELOPE_FILE);
  if (!bytes) return { kind: "altered" };
  const opened = await openEnvelope({ id: planId, bytes }, key);
  return opened.kind === "open" ? { ...opened, uploadedByRun: artifact.runId } : opened;
}
async function deleteArtifact(github, id) {
  await github.rest.actions.deleteArtifact({ ...github.repo, artifact_id: id }).catch(ignoreMissing);
}

// src/core/formats/comment.ts
var COMMENT_LIMIT = 65536;
var STATUS_LIMIT = 1e4;
var REVIEW_LIMIT = COMMENT_LIMIT - STATUS_LIMIT - 4e3;
var SUMMARY_REVIEW_LIMIT = Math.floor(1024 * 1024 / 3) - STATUS_LIMIT - 4e3;
var MARKER = /^<!-- planseal:v1 (\S*) -->\n/;
var STATUS = "<!-- planseal:status -->";
var REVIEW = "<!-- planseal:review -->";
var markerFields = object({
  kind: picklist(["plan", "summary", "drift"]),
  stack: optional(string(), ""),
  plan: optional(string()),
  artifact: optional(numericString),
  /** Drift issues: a digest of what the issue reports. */
  digest: optional(string())
});
function composeComment({ marker, heading, status, review }) {
  const fields = Object.entries(marker).filter(
    ([, value]) => value !== void 0
  );
  const query = new URLSearchParams(
    fields.map(([key, value]) => [key, String(value)])
  );
  return blocks(
    `<!-- planseal:v1 ${query.toString()} -->
${heading}`,
    STATUS,
    status,
    REVIEW,
    review
  );
}
function parseComment(body2) {
  const text2 = body2.replaceAll("\r\n", "\n");
  const [first = "", query] = MARKER.exec(text2) ?? [];
  const marker = parseAs(markerFields, Object.fromEntries(new URLSearchParams(query)));
  if (!marker) return void 0;
  const [heading, rest] = splitAt(text2.slice(first.length), STATUS);
  const [status, review] = splitAt(rest, REVIEW);
  return { marker, heading, status, review };
}
function splitAt(text2, divider) {
  const at = text2.indexOf(`
${divider}`);
  return at < 0 ? [text2.trim(), ""] : [text2.slice(0, at).trim(), text2.slice(at + 1 + divider.length).trim()];
}
function sealPage({ heading, review }) {
  return sha256(`${heading.trim()}
${review.trim()}`);
}
function sealVisiblePage(page) {
  const outsideCode = page.status.replace(/^(`{3,})[a-z]*\n[^]*?\n\1$/gm, "").replace(/(?<![`\\])(`+)(?!`).+?(?<!`)\1(?!`)/g, "");
  return /<[a-z!?/]|```|~~~/i.test(outsideCode) ? void 0 : sealPage(page);
}
function pageText({ heading, status, review }) {
  return blocks(heading, status, review);
}

// src/adapters/github/comments.ts
async function readConversation(github, pull) {
  const conversation = { own: [], byPeople: [] };
  if (pull === void 0) return conversation;
  const ownLogin = await github.getLogin();
  const comments = await github.paginate(github.rest.issues.listComments, {
    ...github.repo,
    issue_number: pull,
    per_page: 100
  });
  for (const comment of comments) {
    const { user, body: body2 = "", created_at: created, updated_at: updated } = comment;
    if (!user) continue;
    const login = user.login.toLowerCase();
    const posted = login === ownLogin ? toPostedComment(comment) : void 0;
    if (posted) conversation.own.push(posted);
    if (user.type === "User") {
      conversation.byPeople.push({
        kind: "comment",
        login,
        body: body2,
        at: Date.parse(created),
        edited: updated !== created
      });
    }
  }
  return conversation;
}
function toPostedComment(raw) {
  const comment = parseComment(raw.body ?? "");
  return comment && { ...comment, id: raw.id, url: raw.html_url };
}
function findStackComment({ own }, stack) {
  return own.findLast(({ marker }) => marker.kind === "plan" && marker.stack === stack);
}
function findSummaryComment({ own }) {
  return own.findLast(({ marker }) => marker.kind === "summary" && marker.stack === "");
}
async function rereadComment(github, id) {
  const response = await github.rest.issues.getComment({ ...github.repo, comment_id: id }).catch(ignoreMissing);
  return response && toPostedComment(response.data);
}
async function editComment(github, id, comment) {
  const response = await github.rest.issues.updateComment({ ...github.repo, comment_id: id, body: composeComment(comment) }).catch(ignoreMissing);
  return response && { ...comment, id, url: response.data.html_url };
}
async function putComment(github, pull, existing, comment) {
  const edited = existing && await editComment(github, existing.id, comment);
  if (edited) return edited;
  const body2 = composeComment(comment);
  return withRetries(
    async () => {
      const { data } = await github.rest.issues.createComment({
        ...github.repo,
        issue_number: pull,
        body: body2
      });
      return { ...comment, id: data.id, url: data.html_url };
    },
    async () => {
      const { own } = await readConversation(github, pull);
      return own.find((posted) => composeComment(posted) === body2);
    }
  );
}
async function acknowledge(github, commentId) {
  await withRetries(
    () => github.rest.reactions.createForIssueComment({
      ...github.repo,
      comment_id: commentId,
      content: "eyes"
    })
  );
}

// src/adapters/github/statuses.ts
import { randomBytes as randomBytes4 } from "node:crypto";

// src/core/formats/record.ts
var RECORD_VERSION = "1";
var CONTEXT = "planseal";
var MAX_DESCRIPTION = 140;
function statusContext(stack) {
  return stack === "" ? CONTEXT : `${CONTEXT}/${stack}`;
}
function isRecordContext(context) {
  return context === CONTEXT || context.startsWith(`${CONTEXT}/`);
}
function encodeRecord({ event, description }, { stack, pull }, runUrl, nonce) {
  const { plan: plan2, ...fields } = encodeFields(event);
  const fragment = new URLSearchParams({ [CONTEXT]: RECORD_VERSION, state: event.kind });
  for (const [name2, value = ""] of Object.entries({ ...fields, pr: pull, n: nonce })) {
    if (value !== "") fragment.set(name2, String(value));
  }
  const ending = plan2 === void 0 ? "" : ` - ${plan2}`;
  const colour = event.kind === "started" ? "pending" : "success";
  return {
    context: statusContext(stack),
    state: fields.reason === void 0 ? colour : "failure",
    description: clip(description, MAX_DESCRIPTION - ending.length) + ending,
    target_url: `${runUrl}#${fragment.toString()}`
  };
}
function encodeFields(event) {
  switch (event.kind) {
    case "planned":
      return {
        ...encodePlan(event),
        plan: event.planId,
        artifact: event.envelopeArtifact,
        report: event.briefArtifact
      };
    case "empty":
      return { ...encodePlan(event), edits: event.editsStack ? 1 : void 0 };
    case "failed":
      return { reason: event.reason, ...encodeScope(event.scope) };
    case "stale":
      return { plan: event.planId, reason: event.reason, by: event.byPull, of: event.cancelsStart };
    case "started":
    case "applied":
      return { plan: event.planId };
    case "withdrawn":
      return { plan: event.planId, of: event.cancelsStart, reason: event.reason };
    case "incomplete":
      return { plan: event.planId, reason: event.reason };
    case "queued":
      return { dir: event.directory, reason: event.reason };
    case "summary":
      return { upto: event.newestAttempt, review: event.seal, reason: event.reason };
  }
}
function encodeScope({ directory, paths, watch }) {
  return { dir: directory, paths: paths.join("\n"), watch: watch.join("\n") };
}
function encodePlan({ scope, codeDigest, stateVersion, changesDigest }) {
  return { ...encodeScope(scope), code: codeDigest, serial: stateVersion, changes: changesDigest };
}
var text = string();
var optionalNumber = optional(numericString);
var reason = picklist(Object.keys(RED_OUTCOMES));
var lines = pipe(
  optional(text, ""),
  transform((joined) => joined.split("\n").filter(Boolean))
);
var scopeFields = { dir: text, paths: lines, watch: lines };
var planFields = { ...scopeFields, code: text, changes: text, serial: text };
var storedFields = variant("state", [
  object({
    state: literal2("planned"),
    ...planFields,
    plan: text,
    // No artifact has the id 0, so a record without one reads as a plan that has been deleted.
    artifact: optional(numericString, "0"),
    report: optionalNumber
  }),
  object({ state: literal2("empty"), ...planFields, edits: optionalNumber }),
  object({ state: literal2("failed"), ...scopeFields, reason }),
  object({
    state: literal2("stale"),
    plan: optional(text),
    reason,
    by: optionalNumber,
    of: optionalNumber
  }),
  object({ state: picklist(["started", "applied"]), plan: text }),
  object({
    state: literal2("withdrawn"),
    plan: text,
    of: numericString,
    reason: optional(reason)
  }),
  object({ state: literal2("incomplete"), plan: text, reason }),
  object({ state: literal2("queued"), dir: text, reason: optional(reason) }),
  object({
    state: literal2("summary"),
    upto: optionalNumber,
    review: optional(text),
    reason: optional(reason)
  })
]);
function decodeFields(fields) {
  switch (fields.state) {
    case "planned":
      return {
        kind: "planned",
        ...decodePlan(fields),
        planId: fields.plan,
        envelopeArtifact: fields.artifact,
        briefArtifact: fields.report
      };
    case "empty":
      return { kind: "empty", ...decodePlan(fields), editsStack: fields.edits === 1 };
    case "failed":
      return { kind: "failed", reason: fields.reason, scope: decodeScope(fields) };
    case "stale":
      return {
        kind: "stale",
        planId: fields.plan,
        reason: fields.reason,
        byPull: fields.by,
        cancelsStart: fields.of
      };
    case "started":
    case "applied":
      return { kind: fields.state, planId: fields.plan };
    case "withdrawn":
      return {
        kind: "withdrawn",
        planId: fields.plan,
        cancelsStart: fields.of,
        reason: fields.reason
      };
    case "incomplete":
      return { kind: "incomplete", planId: fields.plan, reason: fields.reason };
    case "queued":
      return { kind: "queued", directory: fields.dir, reason: fields.reason };
    case "summary":
      return {
        kind: "summary",
        newestAttempt: fields.upto,
        seal: fields.review,
        reason: fields.reason
      };
  }
}
function decodeScope({ dir, paths, watch }) {
  return { directory: dir, paths, watch };
}
function decodePlan(fields) {
  const { code: codeDigest, changes: changesDigest, serial: stateVersion } = fields;
  return { scope: decodeScope(fields), codeDigest, changesDigest, stateVersion };
}
function splitLink(link) {
  const [runUrl = "", fragment] = (link ?? "").split("#");
  return { runUrl, values: Object.fromEntries(new URLSearchParams(fragment)) };
}
function decodeRecord(status, commit) {
  const { runUrl, values } = splitLink(status.target_url);
  if (!isRecordContext(status.context) || values[CONTEXT] === void 0) return void 0;
  const plan2 = / - ([\da-f]{64})$/.exec(status.description ?? "")?.[1];
  const fields = parseAs(storedFields, { ...values, plan: plan2 });
  if (values[CONTEXT] !== RECORD_VERSION || !fields) {
    throw new Failure({
      reason: "unsupported",
      cause: "This commit has a record in a format that this release of Planseal cannot read.",
      next: "Use the same release of Planseal in every job."
    });
  }
  return {
    ...decodeFields(fields),
    id: status.id,
    stack: status.context.slice(CONTEXT.length + 1),
    commit,
    pull: parseAs(numericString, values.pr),
    at: Date.parse(status.created_at),
    runUrl
  };
}
function mayHoldWaitingPlan(link) {
  const { state, edits } = splitLink(link).values;
  return state === "planned" || state === "withdrawn" || edits === "1";
}

// src/core/lifecycle/events.ts
function isAttempt(record) {
  return record.kind === "planned" || record.kind === "empty" || record.kind === "failed";
}
function isProgress(record) {
  return ["stale", "started", "withdrawn", "applied", "incomplete"].includes(record.kind);
}
function getPlanId(attempt) {
  return attempt?.kind === "planned" ? attempt.planId : void 0;
}

// src/core/lifecycle/state.ts
function stackHistory(records, stack) {
  return records.filter((record) => record.stack === stack);
}
function latestAttempt(history) {
  return history.findLast(isAttempt);
}
function stateHasMoved(reason2) {
  return reason2 === "state-changed" || reason2 === "state-lineage";
}
function planState(history, attempt) {
  const events = history.filter(isProgress).filter((event) => event.planId === getPlanId(attempt) && event.id > attempt.id);
  if (events.some((event) => event.kind === "applied")) return { kind: "applied" };
  const cancelled = events.filter((event) => event.kind === "withdrawn" || event.kind === "stale").map((event) => event.cancelsStart);
  const start2 = events.filter((event) => event.kind === "started").find((event) => !cancelled.includes(event.id));
  if (start2) {
    const end = events.find((event) => event.kind === "incomplete");
    return end ? { kind: "incomplete", start: start2, end } : { kind: "applying", start: start2 };
  }
  const stale = events.filter((event) => event.kind === "stale");
  const final = stale.find((event) => stateHasMoved(event.reason));
  return final ? { kind: "outdated", stale: final } : { kind: "waiting", lastStale: stale.at(-1) };
}
function findOutdatedPlan(history, change2) {
  const attempt = latestAttempt(history);
  if (!attempt || attempt.kind === "failed") return void 0;
  if (planState(history, attempt).kind !== "waiting") return void 0;
  if (attempt.kind === "empty" && !attempt.editsStack) return void 0;
  const madeFromOldState = attempt.id < change2.startId || attempt.stateVersion === change2.from;
  return madeFromOldState ? attempt : void 0;
}
function replacesOtherChanges(earlier, plan2) {
  return earlier.filter((record) => record.kind === "planned" || record.kind === "empty").some((record) => record.commit === plan2.commit && record.changesDigest !== plan2.changesDigest);
}

// src/core/lifecycle/target.ts
function pullTarget(pull) {
  return { pull, commit: pull.head, base: pull.base };
}
function chooseTarget(run2, pull, commit) {
  return pull ? pullTarget(pull) : { pull, commit, base: run2.branch };
}
function targetRecords(target, records) {
  return records.filter((record) => record.pull === target.pull?.number);
}

// src/adapters/github/statuses.ts
async function readRecords(github, commit, oldestNeeded = 0) {
  const ownLogin = await github.getLogin();
  const statuses = await github.paginate(
    github.rest.repos.listCommitStatusesForRef,
    { ...github.repo, ref: commit, per_page: 100 },
    ({ data: page }, stop2) => {
      if (page.some(({ id }) => id <= oldestNeeded)) stop2();
      return page.filter(({ context }) => isRecordContext(context));
    }
  );
  const isOwn = (status) => status.creator?.login.toLowerCase() === ownLogin;
  return {
    records: statuses.filter(isOwn).flatMap((status) => decodeRecord(status, commit) ?? []).sort((a, b) => a.id - b.id),
    otherWriter: statuses.find((status) => !isOwn(status))?.creator?.login
  };
}
async function readHistory(github, target, stack, oldestNeeded) {
  const { records } = await readRecords(github, target.commit, oldestNeeded);
  return stackHistory(targetRecords(target, records), stack);
}
async function writeRecord(github, target, stack, entry) {
  const { repos } = github.rest;
  const nonce = randomBytes4(4).toString("hex");
  const status = encodeRecord(entry, { stack, pull: target.pull?.number }, github.run.url, nonce);
  return withRetries(
    async () => (await repos.createCommitStatus({ ...github.repo, sha: target.commit, ...status })).data.id,
    async () => {
      const newest = await repos.listCommitStatusesForRef({
        ...github.repo,
        ref: target.commit,
        per_page: 100
      });
      return newest.data.find(({ target_url: url3 }) => url3 === status.target_url)?.id;
    }
  );
}

// src/core/trigger/commands.ts
var ID = `[\\da-f]{${SHORT_ID_LENGTH},64}\\b`;
function spokenLines(body2) {
  if (body2.startsWith("<!-- planseal")) return [];
  return body2.replace(/<!--[^]*?(-->|$)/g, "").replace(/(?<=^|\n)[ \t]*(```|~~~)[^]*?(\n[ \t]*\1|$)/g, "").split(/\r?\n/).map((line) => line.replaceAll("`", "").trim()).filter((line) => !line.startsWith(">"));
}
function parseCommands(body2) {
  return spokenLines(body2).flatMap((line) => {
    const [, word, rest = ""] = /^\/(approve|replan|apply)(?:\s+(.*))?$/i.exec(line) ?? [];
    const name2 = word?.toLowerCase();
    if (name2 === "approve") return [{ name: name2, ids: parseIds(rest) }];
    return name2 === "replan" || name2 === "apply" ? [{ name: name2, stack: rest || void 0 }] : [];
  });
}
function isForStack(command, stack) {
  const typed = command.stack ?? stack;
  return typed === stack || typed.replace(/^\.\/(?=.)|(?<=.)\/$/g, "") === stack;
}
function parseIds(text2) {
  return text2.toLowerCase().match(new RegExp(`\\b${ID}`, "g")) ?? [];
}
function matchesAnyId(planId, ids) {
  return ids.some((id) => planId.startsWith(id));
}
function approves(body2, planId) {
  return parseCommands(body2).some(
    (command) => command.name === "approve" && matchesAnyId(planId, command.ids)
  );
}
function namesPlan(body2, planId) {
  return matchesAnyId(planId, spokenLines(body2).flatMap(parseIds));
}
function allowsDestroy(body2, planId) {
  const phrases = spokenLines(body2).join("\n").match(new RegExp(`(?<![\\w-])allow-destroy[ \\t]+${ID}`, "gi"));
  return matchesAnyId(planId, (phrases ?? []).flatMap(parseIds));
}

// src/core/lifecycle/selection.ts
function selectAttempt(records, { stack, planId }) {
  if (planId === void 0) return latestAttempt(stackHistory(records, stack));
  return plansWithIds(records, [planId]).at(-1);
}
function plansWithIds(records, ids) {
  return records.filter((record) => record.kind === "planned").filter((plan2) => matchesAnyId(plan2.planId, ids));
}
function interpretComment(commands, stack, pull) {
  const applies = commands.filter((command) => command.name === "apply");
  if (applies.some((command) => isForStack(command, stack))) return { kind: "apply" };
  if (pull.isOpen && (applies.length > 0 || !pull.isCheckedOut)) return { kind: "nothing" };
  const ids = commands.flatMap((command) => command.name === "approve" ? command.ids : []);
  return { kind: "apply-approved", ids };
}
function selectApprovedPlan(records, ids, query) {
  const named = plansWithIds(records, ids);
  const own = named.findLast((plan2) => plan2.stack === query.stack);
  if (own) return { kind: "selected", attempt: own };
  if (named.length > 0) return { kind: "other-stacks" };
  const current = selectAttempt(records, query);
  if (current?.kind === "planned") return { kind: "unknown-ids", currentPlanId: current.planId };
  return { kind: "selected", attempt: current };
}
function findOverlookedDirectory(records, stack, job) {
  const namesSomething = stack.stated.name || stack.stated.directory || job.planId !== void 0;
  if (namesSomething || job.directoryHasCode) return void 0;
  return records.filter((record) => record.kind === "planned").map((plan2) => plan2.scope.directory).findLast((directory) => directory !== stack.directory);
}
function selectPushedPull(candidates, branch, commit) {
  const wasMerged = (pull) => pull.state === "merged" && pull.base === branch;
  const wasUpdated = (pull) => pull.state === "open" && pull.head === commit && pull.headBranch === branch && !pull.fork;
  return candidates.find(wasMerged) ?? candidates.find(wasUpdated);
}
function concernsStack(change2) {
  const { attempt, overlookedDirectory, touchesStack } = change2;
  return attempt?.kind === "planned" || !attempt && overlookedDirectory !== void 0 || touchesStack;
}

// src/core/gate/verdict.ts
function refuse(refusal) {
  return { kind: "refused", refusal };
}
function firstRefusal(checks, facts) {
  for (const check2 of checks) {
    const refusal = check2(facts);
    if (refusal) return refusal;
  }
  return void 0;
}

// src/core/gate/record.ts
function checkRecord(facts) {
  const { attempt, history, pull } = facts;
  const wrongStack2 = recordedForThisStack(facts);
  if (wrongStack2) return refuse(wrongStack2);
  if (attempt.kind === "failed") return refuse({ reason: "no-plan", why: "failed", attempt });
  const state = planState(history, attempt).kind;
  if (attempt.codeDigest === facts.codeDigest) {
    if (state === "applied") return { kind: "already-applied" };
    const isOfNewestCommit = pull === void 0 || pull.head === attempt.commit;
    if (attempt.kind === "empty" && state !== "outdated" && isOfNewestCommit) {
      return { kind: "no-changes" };
    }
  }
  const refusal = checkHistory(facts);
  if (refusal) return refuse(refusal);
  if (attempt.kind === "planned" && state === "waiting") return { kind: "pass", plan: attempt };
  return refuse(
    pullUnchanged(pull, attempt) ?? { reason: "code-changed", what: "files", names: [] }
  );
}
var HISTORY_CHECKS = [
  neverStarted,
  isLatestAttempt,
  stateNotKnownToHaveMoved
];
function checkHistory(facts) {
  return firstRefusal(HISTORY_CHECKS, facts);
}
function neverStarted({ history, attempt }) {
  const state = planState(history, attempt);
  if (state.kind !== "applying" && state.kind !== "incomplete") return void 0;
  return {
    reason: "already-started",
    startedIn: state.start.runUrl,
    partlyApplied: state.kind === "incomplete"
  };
}
function isLatestAttempt({ history, attempt }) {
  const latest = latestAttempt(history) ?? attempt;
  if (latest.kind === "failed") return { reason: "no-plan", why: "failed", attempt: latest };
  return latest.id === attempt.id ? void 0 : { reason: "superseded", by: latest };
}
function stateNotKnownToHaveMoved({ history, attempt }) {
  const state = planState(history, attempt);
  if (state.kind !== "outdated") return void 0;
  const { reason: reason2, byPull, runUrl } = state.stale;
  if (reason2 === "state-lineage") return { reason: reason2 };
  return {
    reason: "state-changed",
    by: byPull === void 0 ? void 0 : { pull: byPull, runUrl }
  };
}
function pullUnchanged(pull, planned) {
  if (pull === void 0) return void 0;
  if (pull.state === "closed") return { reason: "pr-closed" };
  return pull.head === planned.commit ? void 0 : { reason: "new-commit", head: pull.head };
}
function recordedForThisStack({ attempt, stack }) {
  if (stack.stated.name && stack.name !== attempt.stack) {
    return { reason: "wrong-stack", what: "stack", planned: attempt.stack, requested: stack.name };
  }
  const planned = attempt.scope.directory;
  if (stack.stated.directory && stack.directory !== planned) {
    return {
      reason: "wrong-stack",
      what: "working-directory",
      planned,
      requested: stack.directory
    };
  }
  return void 0;
}
function refuseUnplanned(facts) {
  const { stack, records, planId } = facts;
  const overlooked = findOverlookedDirectory(records, stack, facts);
  if (overlooked !== void 0) {
    return refuse({
      reason: "wrong-stack",
      what: "working-directory",
      planned: overlooked,
      requested: stack.directory
    });
  }
  const inOtherWorkspace = records.filter((record) => record.kind === "planned" && record.scope.directory === stack.directory).find((plan2) => `${plan2.stack}:`.startsWith(`${stack.directory}:`));
  if (inOtherWorkspace && !stack.stated.name && planId === void 0) {
    const planned = inOtherWorkspace.stack.slice(stack.directory.length + 1) || "default";
    return refuse({
      reason: "wrong-stack",
      what: "workspace",
      planned,
      requested: stack.workspace
    });
  }
  const hasOwnRecords = stackHistory(records, stack.name).length > 0;
  const otherWriter = hasOwnRecords ? void 0 : facts.otherWriter;
  return refuse({ reason: "no-plan", why: "unplanned", otherWriter });
}

// src/core/gate/after-start.ts
function checkAfterStart(facts) {
  const { plan: plan2, startId, pull } = facts;
  const history = facts.history.filter(
    (record) => record.kind !== "started" || record.id < startId
  );
  if (planState(history, plan2).kind === "applied") return { kind: "already-applied" };
  const refusal = checkHistory({ attempt: plan2, history }) ?? pullUnchanged(pull, plan2);
  return refusal ? refuse(refusal) : { kind: "pass" };
}

// src/core/config/approval.ts
function needsReview({ kind }) {
  return kind === "review" || kind === "both";
}
function needsDeploymentApproval({ kind }) {
  return kind === "environment" || kind === "both";
}
function readApprovalPolicy(inputs) {
  const environment = inputs.text("environment");
  const kind = inputs.keyword("approval", ["environment", "review", "both", "none"]) ?? (environment === void 0 ? "review" : "environment");
  if (environment === void 0 && needsDeploymentApproval({ kind })) {
    inputs.complain(
      "environment",
      `is required under \`approval: ${kind}\`. Give the name of the job\u2019s environment`
    );
  }
  const approvers = inputs.list("approvers").map((login) => login.replace(/^@/, "").toLowerCase());
  for (const login of approvers.filter((it) => !/^[\w-]+$/.test(it))) {
    inputs.complain("approvers", `takes one person\u2019s login a line, not ${code(login)}`);
  }
  const required = inputs.integer("required-approvals", 1, 100) ?? 1;
  if (approvers.length > 0 && required > approvers.length) {
    inputs.complain(
      "required-approvals",
      "is more than the number of `approvers`. Lower it, or name more people"
    );
  }
  return {
    kind,
    environment: environment ?? "",
    required,
    approvers,
    allowSelf: inputs.boolean("allow-self-approval")
  };
}

// src/core/lifecycle/situation.ts
function assessSituation(run2, policy, { pull, base }, attempt) {
  const planningRunId = Number(attempt?.runUrl.split("/").at(-1));
  return {
    pull,
    base,
    plan: attempt && { id: getPlanId(attempt), runUrl: attempt.runUrl },
    plansMergedCode: attempt?.runUrl === run2.url && run2.trigger.kind !== "pull",
    hasLaterPlan: run2.trigger.kind === "push" && attempt?.kind === "planned" && planningRunId > run2.id,
    policy
  };
}
function lacksPullToReview({ pull, policy }) {
  return pull === void 0 && needsReview(policy);
}

// node_modules/diff/libesm/diff/base.js
var Diff = class {
  diff(oldStr, newStr, options = {}) {
    let callback;
    if (typeof options === "function") {
      callback = options;
      options = {};
    } else if ("callback" in options) {
      callback = options.callback;
    }
    const oldString = this.castInput(oldStr, options);
    const newString = this.castInput(newStr, options);
    const oldTokens = this.removeEmpty(this.tokenize(oldString, options));
    const newTokens = this.removeEmpty(this.tokenize(newString, options));
    return this.diffWithOptionsObj(oldTokens, newTokens, options, callback);
  }
  diffWithOptionsObj(oldTokens, newTokens, options, callback) {
    var _a2;
    const done = (value) => {
      value = this.postProcess(value, options);
      if (callback) {
        setTimeout(function() {
          callback(value);
        }, 0);
        return void 0;
      } else {
        return value;
      }
    };
    const newLen = newTokens.length, oldLen = oldTokens.length;
    let editLength = 1;
    let maxEditLength = newLen + oldLen;
    if (options.maxEditLength != null) {
      maxEditLength = Math.min(maxEditLength, options.maxEditLength);
    }
    const maxExecutionTime = (_a2 = options.timeout) !== null && _a2 !== void 0 ? _a2 : Infinity;
    const abortAfterTimestamp = Date.now() + maxExecutionTime;
    const bestPath = [{ oldPos: -1, lastComponent: void 0 }];
    let newPos = this.extractCommon(bestPath[0], newTokens, oldTokens, 0, options);
    if (bestPath[0].oldPos + 1 >= oldLen && newPos + 1 >= newLen) {
      return done(this.buildValues(bestPath[0].lastComponent, newTokens, oldTokens));
    }
    let minDiagonalToConsider = -Infinity, maxDiagonalToConsider = Infinity;
    const execEditLength = () => {
      for (let diagonalPath = Math.max(minDiagonalToConsider, -editLength); diagonalPath <= Math.min(maxDiagonalToConsider, editLength); diagonalPath += 2) {
        let basePath;
        const removePath = bestPath[diagonalPath - 1], addPath = bestPath[diagonalPath + 1];
        if (removePath) {
          bestPath[diagonalPath - 1] = void 0;
        }
        let canAdd = false;
        if (addPath) {
          const addPathNewPos = addPath.oldPos - diagonalPath;
          canAdd = addPath && 0 <= addPathNewPos && addPathNewPos < newLen;
        }
        const canRemove = removePath && removePath.oldPos + 1 < oldLen;
        if (!canAdd && !canRemove) {
          bestPath[diagonalPath] = void 0;
          continue;
        }
        if (!canRemove || canAdd && removePath.oldPos < addPath.oldPos) {
          basePath = this.addToPath(addPath, true, false, 0, options);
        } else {
          basePath = this.addToPath(removePath, false, true, 1, options);
        }
        newPos = this.extractCommon(basePath, newTokens, oldTokens, diagonalPath, options);
        if (basePath.oldPos + 1 >= oldLen && newPos + 1 >= newLen) {
          return done(this.buildValues(basePath.lastComponent, newTokens, oldTokens)) || true;
        } else {
          bestPath[diagonalPath] = basePath;
          if (basePath.oldPos + 1 >= oldLen) {
            maxDiagonalToConsider = Math.min(maxDiagonalToConsider, diagonalPath - 1);
          }
          if (newPos + 1 >= newLen) {
            minDiagonalToConsider = Math.max(minDiagonalToConsider, diagonalPath + 1);
          }
        }
      }
      editLength++;
    };
    if (callback) {
      (function exec() {
        setTimeout(function() {
          if (editLength > maxEditLength || Date.now() > abortAfterTimestamp) {
            return callback(void 0);
          }
          if (!execEditLength()) {
            exec();
          }
        }, 0);
      })();
    } else {
      while (editLength <= maxEditLength && Date.now() <= abortAfterTimestamp) {
        const ret = execEditLength();
        if (ret) {
          return ret;
        }
      }
    }
  }
  addToPath(path2, added, removed, oldPosInc, options) {
    const last = path2.lastComponent;
    if (last && !options.oneChangePerToken && last.added === added && last.removed === removed) {
      return {
        oldPos: path2.oldPos + oldPosInc,
        lastComponent: { count: last.count + 1, added, removed, previousComponent: last.previousComponent }
      };
    } else {
      return {
        oldPos: path2.oldPos + oldPosInc,
        lastComponent: { count: 1, added, removed, previousComponent: last }
      };
    }
  }
  extractCommon(basePath, newTokens, oldTokens, diagonalPath, options) {
    const newLen = newTokens.length, oldLen = oldTokens.length;
    let oldPos = basePath.oldPos, newPos = oldPos - diagonalPath, commonCount = 0;
    while (newPos + 1 < newLen && oldPos + 1 < oldLen && this.equals(oldTokens[oldPos + 1], newTokens[newPos + 1], options)) {
      newPos++;
      oldPos++;
      commonCount++;
      if (options.oneChangePerToken) {
        basePath.lastComponent = { count: 1, previousComponent: basePath.lastComponent, added: false, removed: false };
      }
    }
    if (commonCount && !options.oneChangePerToken) {
      basePath.lastComponent = { count: commonCount, previousComponent: basePath.lastComponent, added: false, removed: false };
    }
    basePath.oldPos = oldPos;
    return newPos;
  }
  equals(left, right, options) {
    if (options.comparator) {
      return options.comparator(left, right);
    } else {
      return left === right || !!options.ignoreCase && left.toLowerCase() === right.toLowerCase();
    }
  }
  removeEmpty(array2) {
    const ret = [];
    for (let i3 = 0; i3 < array2.length; i3++) {
      if (array2[i3]) {
        ret.push(array2[i3]);
      }
    }
    return ret;
  }
  // eslint-disable-next-line @typescript-eslint/no-unused-vars
  castInput(value, options) {
    return value;
  }
  // eslint-disable-next-line @typescript-eslint/no-unused-vars
  tokenize(value, options) {
    return Array.from(value);
  }
  join(chars) {
    return chars.join("");
  }
  postProcess(changeObjects, options) {
    return changeObjects;
  }
  get useLongestToken() {
    return false;
  }
  buildValues(lastComponent, newTokens, oldTokens) {
    const components = [];
    let nextComponent;
    while (lastComponent) {
      components.push(lastComponent);
      nextComponent = lastComponent.previousComponent;
      delete lastComponent.previousComponent;
      lastComponent = nextComponent;
    }
    components.reverse();
    const componentLen = components.length;
    let componentPos = 0, newPos = 0, oldPos = 0;
    for (; componentPos < componentLen; componentPos++) {
      const component = components[componentPos];
      if (!component.removed) {
        if (!component.added && this.useLongestToken) {
          let value = newTokens.slice(newPos, newPos + component.count);
          value = value.map(function(value2, i3) {
            const oldValue = oldTokens[oldPos + i3];
            return oldValue.length > value2.length ? oldValue : value2;
          });
          component.value = this.join(value);
        } else {
          component.value = this.join(newTokens.slice(newPos, newPos + component.count));
        }
        newPos += component.count;
        if (!component.added) {
          oldPos += component.count;
        }
      } else {
        component.value = this.join(oldTokens.slice(oldPos, oldPos + component.count));
        oldPos += component.count;
      }
    }
    return components;
  }
};

// node_modules/diff/libesm/util/string.js
function hasOnlyWinLineEndings(string2) {
  return string2.includes("\r\n") && !string2.startsWith("\n") && !string2.match(/[^\r]\n/);
}
function hasOnlyUnixLineEndings(string2) {
  return !string2.includes("\r\n") && string2.includes("\n");
}

// node_modules/diff/libesm/diff/array.js
var ArrayDiff = class extends Diff {
  tokenize(value) {
    return value.slice();
  }
  join(value) {
    return value;
  }
  removeEmpty(value) {
    return value;
  }
};
var arrayDiff = new ArrayDiff();
function diffArrays(oldArr, newArr, options) {
  return arrayDiff.diff(oldArr, newArr, options);
}

// node_modules/diff/libesm/patch/line-endings.js
function unixToWin(patch) {
  if (Array.isArray(patch)) {
    return patch.map((p) => unixToWin(p));
  }
  return Object.assign(Object.assign({}, patch), { hunks: patch.hunks.map((hunk) => Object.assign(Object.assign({}, hunk), { lines: hunk.lines.map((line, i3) => {
    var _a2;
    return line.startsWith("\\") || line.endsWith("\r") || ((_a2 = hunk.lines[i3 + 1]) === null || _a2 === void 0 ? void 0 : _a2.startsWith("\\")) ? line : line + "\r";
  }) })) });
}
function winToUnix(patch) {
  if (Array.isArray(patch)) {
    return patch.map((p) => winToUnix(p));
  }
  return Object.assign(Object.assign({}, patch), { hunks: patch.hunks.map((hunk) => Object.assign(Object.assign({}, hunk), { lines: hunk.lines.map((line) => line.endsWith("\r") ? line.substring(0, line.length - 1) : line) })) });
}
function isUnix(patch) {
  if (!Array.isArray(patch)) {
    patch = [patch];
  }
  return !patch.some((index) => index.hunks.some((hunk) => hunk.lines.some((line) => !line.startsWith("\\") && line.endsWith("\r"))));
}
function isWin(patch) {
  if (!Array.isArray(patch)) {
    patch = [patch];
  }
  return patch.some((index) => index.hunks.some((hunk) => hunk.lines.some((line) => line.endsWith("\r")))) && patch.every((index) => index.hunks.every((hunk) => hunk.lines.every((line, i3) => {
    var _a2;
    return line.startsWith("\\") || line.endsWith("\r") || ((_a2 = hunk.lines[i3 + 1]) === null || _a2 === void 0 ? void 0 : _a2.startsWith("\\"));
  })));
}

// node_modules/diff/libesm/patch/parse.js
function parsePatch(uniDiff) {
  const diffstr = uniDiff.split(/\n/), list = [];
  let i3 = 0;
  function parseIndex() {
    const index = {};
    list.push(index);
    while (i3 < diffstr.length) {
      const line = diffstr[i3];
      if (/^(---|\+\+\+|@@)\s/.test(line)) {
        break;
      }
      const headerMatch = /^(?:Index:|diff(?: -r \w+)+)\s+/.exec(line);
      if (headerMatch) {
        index.index = line.substring(headerMatch[0].length).trim();
      }
      i3++;
    }
    parseFileHeader(index);
    parseFileHeader(index);
    index.hunks = [];
    while (i3 < diffstr.length) {
      const line = diffstr[i3];
      if (/^(Index:\s|diff\s|---\s|\+\+\+\s|===================================================================)/.test(line)) {
        break;
      } else if (/^@@/.test(line)) {
        index.hunks.push(parseHunk());
      } else if (line) {
        throw new Error("Unknown line " + (i3 + 1) + " " + JSON.stringify(line));
      } else {
        i3++;
      }
    }
  }
  function parseFileHeader(index) {
    const fileHeaderMatch = /^(---|\+\+\+)\s+/.exec(diffstr[i3]);
    if (fileHeaderMatch) {
      const prefix = fileHeaderMatch[1], data = diffstr[i3].substring(3).trim().split("	", 2), header = (data[1] || "").trim();
      let fileName = data[0].replace(/\\\\/g, "\\");
      if (fileName.startsWith('"') && fileName.endsWith('"')) {
        fileName = fileName.substr(1, fileName.length - 2);
      }
      if (prefix === "---") {
        index.oldFileName = fileName;
        index.oldHeader = header;
      } else {
        index.newFileName = fileName;
        index.newHeader = header;
      }
      i3++;
    }
  }
  function parseHunk() {
    var _a2;
    const chunkHeaderIndex = i3, chunkHeaderLine = diffstr[i3++], chunkHeader = chunkHeaderLine.split(/@@ -(\d+)(?:,(\d+))? \+(\d+)(?:,(\d+))? @@/);
    const hunk = {
      oldStart: +chunkHeader[1],
      oldLines: typeof chunkHeader[2] === "undefined" ? 1 : +chunkHeader[2],
      newStart: +chunkHeader[3],
      newLines: typeof chunkHeader[4] === "undefined" ? 1 : +chunkHeader[4],
      lines: []
    };
    if (hunk.oldLines === 0) {
      hunk.oldStart += 1;
    }
    if (hunk.newLines === 0) {
      hunk.newStart += 1;
    }
    let addCount = 0, removeCount = 0;
    for (; i3 < diffstr.length && (removeCount < hunk.oldLines || addCount < hunk.newLines || ((_a2 = diffstr[i3]) === null || _a2 === void 0 ? void 0 : _a2.startsWith("\\"))); i3++) {
      const operation = diffstr[i3].length == 0 && i3 != diffstr.length - 1 ? " " : diffstr[i3][0];
      if (operation === "+" || operation === "-" || operation === " " || operation === "\\") {
        hunk.lines.push(diffstr[i3]);
        if (operation === "+") {
          addCount++;
        } else if (operation === "-") {
          removeCount++;
        } else if (operation === " ") {
          addCount++;
          removeCount++;
        }
      } else {
        throw new Error(`Hunk at line ${chunkHeaderIndex + 1} contained invalid line ${diffstr[i3]}`);
      }
    }
    if (!addCount && hunk.newLines === 1) {
      hunk.newLines = 0;
    }
    if (!removeCount && hunk.oldLines === 1) {
      hunk.oldLines = 0;
    }
    if (addCount !== hunk.newLines) {
      throw new Error("Added line count did not match for hunk at line " + (chunkHeaderIndex + 1));
    }
    if (removeCount !== hunk.oldLines) {
      throw new Error("Removed line count did not match for hunk at line " + (chunkHeaderIndex + 1));
    }
    return hunk;
  }
  while (i3 < diffstr.length) {
    parseIndex();
  }
  return list;
}

// node_modules/diff/libesm/util/distance-iterator.js
function distance_iterator_default(start2, minLine, maxLine) {
  let wantForward = true, backwardExhausted = false, forwardExhausted = false, localOffset = 1;
  return function iterator() {
    if (wantForward && !forwardExhausted) {
      if (backwardExhausted) {
        localOffset++;
      } else {
        wantForward = false;
      }
      if (start2 + localOffset <= maxLine) {
        return start2 + localOffset;
      }
      forwardExhausted = true;
    }
    if (!backwardExhausted) {
      if (!forwardExhausted) {
        wantForward = true;
      }
      if (minLine <= start2 - localOffset) {
        return start2 - localOffset++;
      }
      backwardExhausted = true;
      return iterator();
    }
    return void 0;
  };
}

// node_modules/diff/libesm/patch/apply.js
function applyPatch(source, patch, options = {}) {
  let patches;
  if (typeof patch === "string") {
    patches = parsePatch(patch);
  } else if (Array.isArray(patch)) {
    patches = patch;
  } else {
    patches = [patch];
  }
  if (patches.length > 1) {
    throw new Error("applyPatch only works with a single input.");
  }
  return applyStructuredPatch(source, patches[0], options);
}
function applyStructuredPatch(source, patch, options = {}) {
  if (options.autoConvertLineEndings || options.autoConvertLineEndings == null) {
    if (hasOnlyWinLineEndings(source) && isUnix(patch)) {
      patch = unixToWin(patch);
    } else if (hasOnlyUnixLineEndings(source) && isWin(patch)) {
      patch = winToUnix(patch);
    }
  }
  const lines2 = source.split("\n"), hunks = patch.hunks, compareLine = options.compareLine || ((lineNumber, line, operation, patchContent) => line === patchContent), fuzzFactor = options.fuzzFactor || 0;
  let minLine = 0;
  if (fuzzFactor < 0 || !Number.isInteger(fuzzFactor)) {
    throw new Error("fuzzFactor must be a non-negative integer");
  }
  if (!hunks.length) {
    return source;
  }
  let prevLine = "", removeEOFNL = false, addEOFNL = false;
  for (let i3 = 0; i3 < hunks[hunks.length - 1].lines.length; i3++) {
    const line = hunks[hunks.length - 1].lines[i3];
    if (line[0] == "\\") {
      if (prevLine[0] == "+") {
        removeEOFNL = true;
      } else if (prevLine[0] == "-") {
        addEOFNL = true;
      }
    }
    prevLine = line;
  }
  if (removeEOFNL) {
    if (addEOFNL) {
      if (!fuzzFactor && lines2[lines2.length - 1] == "") {
        return false;
      }
    } else if (lines2[lines2.length - 1] == "") {
      lines2.pop();
    } else if (!fuzzFactor) {
      return false;
    }
  } else if (addEOFNL) {
    if (lines2[lines2.length - 1] != "") {
      lines2.push("");
    } else if (!fuzzFactor) {
      return false;
    }
  }
  function applyHunk(hunkLines, toPos, maxErrors, hunkLinesI = 0, lastContextLineMatched = true, patchedLines = [], patchedLinesLength = 0) {
    let nConsecutiveOldContextLines = 0;
    let nextContextLineMustMatch = false;
    for (; hunkLinesI < hunkLines.length; hunkLinesI++) {
      const hunkLine = hunkLines[hunkLinesI], operation = hunkLine.length > 0 ? hunkLine[0] : " ", content = hunkLine.length > 0 ? hunkLine.substr(1) : hunkLine;
      if (operation === "-") {
        if (compareLine(toPos + 1, lines2[toPos], operation, content)) {
          toPos++;
          nConsecutiveOldContextLines = 0;
        } else {
          if (!maxErrors || lines2[toPos] == null) {
            return null;
          }
          patchedLines[patchedLinesLength] = lines2[toPos];
          return applyHunk(hunkLines, toPos + 1, maxErrors - 1, hunkLinesI, false, patchedLines, patchedLinesLength + 1);
        }
      }
      if (operation === "+") {
        if (!lastContextLineMatched) {
          return null;
        }
        patchedLines[patchedLinesLength] = content;
        patchedLinesLength++;
        nConsecutiveOldContextLines = 0;
        nextContextLineMustMatch = true;
      }
      if (operation === " ") {
        nConsecutiveOldContextLines++;
        patchedLines[patchedLinesLength] = lines2[toPos];
        if (compareLine(toPos + 1, lines2[toPos], operation, content)) {
          patchedLinesLength++;
          lastContextLineMatched = true;
          nextContextLineMustMatch = false;
          toPos++;
        } else {
          if (nextContextLineMustMatch || !maxErrors) {
            return null;
          }
          return lines2[toPos] && (applyHunk(hunkLines, toPos + 1, maxErrors - 1, hunkLinesI + 1, false, patchedLines, patchedLinesLength + 1) || applyHunk(hunkLines, toPos + 1, maxErrors - 1, hunkLinesI, false, patchedLines, patchedLinesLength + 1)) || applyHunk(hunkLines, toPos, maxErrors - 1, hunkLinesI + 1, false, patchedLines, patchedLinesLength);
        }
      }
    }
    patchedLinesLength -= nConsecutiveOldContextLines;
    toPos -= nConsecutiveOldContextLines;
    patchedLines.length = patchedLinesLength;
    return {
      patchedLines,
      oldLineLastI: toPos - 1
    };
  }
  const resultLines = [];
  let prevHunkOffset = 0;
  for (let i3 = 0; i3 < hunks.length; i3++) {
    const hunk = hunks[i3];
    let hunkResult;
    const maxLine = lines2.length - hunk.oldLines + fuzzFactor;
    let toPos;
    for (let maxErrors = 0; maxErrors <= fuzzFactor; maxErrors++) {
      toPos = hunk.oldStart + prevHunkOffset - 1;
      const iterator = distance_iterator_default(toPos, minLine, maxLine);
      for (; toPos !== void 0; toPos = iterator()) {
        hunkResult = applyHunk(hunk.lines, toPos, maxErrors);
        if (hunkResult) {
          break;
        }
      }
      if (hunkResult) {
        break;
      }
    }
    if (!hunkResult) {
      return false;
    }
    for (let i4 = minLine; i4 < toPos; i4++) {
      resultLines.push(lines2[i4]);
    }
    for (let i4 = 0; i4 < hunkResult.patchedLines.length; i4++) {
      const line = hunkResult.patchedLines[i4];
      resultLines.push(line);
    }
    minLine = hunkResult.oldLineLastI + 1;
    prevHunkOffset = toPos + 1 - hunk.oldStart;
  }
  for (let i3 = minLine; i3 < lines2.length; i3++) {
    resultLines.push(lines2[i3]);
  }
  return resultLines.join("\n");
}

// node_modules/diff/libesm/patch/reverse.js
function reversePatch(structuredPatch) {
  if (Array.isArray(structuredPatch)) {
    return structuredPatch.map((patch) => reversePatch(patch)).reverse();
  }
  return Object.assign(Object.assign({}, structuredPatch), { oldFileName: structuredPatch.newFileName, oldHeader: structuredPatch.newHeader, newFileName: structuredPatch.oldFileName, newHeader: structuredPatch.oldHeader, hunks: structuredPatch.hunks.map((hunk) => {
    return {
      oldLines: hunk.newLines,
      oldStart: hunk.newStart,
      newLines: hunk.oldLines,
      newStart: hunk.oldStart,
      lines: hunk.lines.map((l) => {
        if (l.startsWith("-")) {
          return `+${l.slice(1)}`;
        }
        if (l.startsWith("+")) {
          return `-${l.slice(1)}`;
        }
        return l;
      })
    };
  }) });
}

// src/core/plan/edits.ts
var MAX_EDITS = 500;
function findEdits(before, after) {
  const parts2 = before.length > 0 && after.length > 0 && diffArrays(before, after, { maxEditLength: MAX_EDITS });
  if (!parts2) return [{ from: 0, to: 0, removed: before.length, added: after.length }];
  const edits = [{ from: 0, to: 0, removed: 0, added: 0 }];
  for (const { added, removed, count: count2 } of parts2) {
    const edit = edits.at(-1);
    if (added) edit.added += count2;
    else if (removed) edit.removed += count2;
    else {
      edits.push({
        from: edit.from + edit.removed + count2,
        to: edit.to + edit.added + count2,
        removed: 0,
        added: 0
      });
    }
  }
  return edits.filter((edit) => edit.added + edit.removed > 0);
}

// src/core/plan/detail.ts
var MAX_LENGTH = 300;
var LEAD = 40;
var CONTEXT_LINES = 2;
function scrubbedValue(value, secrets) {
  if (value === void 0 || value === null) return void 0;
  const raw = typeof value === "string" ? value : jsonText(value);
  const text2 = secrets.scrub(raw);
  if (text2 !== raw && text2.replaceAll(HIDDEN, "").trim() === "") return HIDDEN;
  return typeof value === "string" ? JSON.stringify(text2) : text2;
}
function unknownDetail(before, secrets) {
  const text2 = scrubbedValue(before, secrets);
  return { kind: "unknown", before: text2 && clip(text2, MAX_LENGTH) };
}
function scalarDetail(before, after, secrets) {
  const was = scrubbedValue(before, secrets);
  const is = scrubbedValue(after, secrets);
  if (was === HIDDEN || is === HIDDEN) return { kind: "hidden" };
  return textDetail(before ?? "", after ?? "", secrets) ?? {
    kind: "values",
    before: was && excerpt(was, is),
    after: is && excerpt(is, was),
    whole: digestIfClipped([was, is])
  };
}
function textDetail(before, after, secrets) {
  if (typeof before !== "string" || typeof after !== "string") return void 0;
  const was = decoded(before);
  const is = decoded(after);
  if (was === void 0 || is === void 0) {
    return (before + after).includes("\n") ? linesDetail(before, after, secrets) : void 0;
  }
  const holdsSecret = [before, after].some((text2) => secrets.scrub(text2) !== text2);
  return holdsSecret ? { kind: "hidden" } : { ...linesDetail(was, is, secrets), base64: true };
}
function decoded(text2) {
  if (text2 === "") return "";
  if (text2.length < 24 || text2.length % 4 !== 0 || /[^A-Za-z0-9+/=]/.test(text2)) return void 0;
  const plain = Buffer.from(text2, "base64").toString();
  return /[^\P{Cc}\n\r\t]|\uFFFD/u.test(plain) || !/\s/.test(plain) ? void 0 : plain;
}
function excerpt(text2, other = "") {
  if (Math.max(text2.length, other.length) <= MAX_LENGTH) return text2;
  let common = 0;
  while (common < text2.length && text2[common] === other[common]) common++;
  return clip(common > 2 * LEAD ? `\u2026${text2.slice(common - LEAD)}` : text2, MAX_LENGTH);
}
function digestIfClipped(texts) {
  return texts.some((text2 = "") => text2.length > MAX_LENGTH) ? compactDigest(JSON.stringify(texts)) : void 0;
}
function linesDetail(before, after, secrets) {
  const split3 = (text2) => text2 === "" ? [] : text2.split("\n");
  const [was, is] = [split3(secrets.scrub(before)), split3(secrets.scrub(after))];
  const context = (start2, end) => is.slice(start2, end).map((line) => ` ${clip(line, MAX_LENGTH)}`);
  const edits = findEdits(split3(before), split3(after));
  let next = 0;
  const lines2 = edits.flatMap(({ from, to, removed, added }, index) => {
    const [gone, come] = [was.slice(from, from + removed), is.slice(to, to + added)];
    const start2 = Math.max(next, to - CONTEXT_LINES);
    const gap = start2 > next ? [" \u2026"] : [];
    next = Math.min(
      to + added + CONTEXT_LINES,
      edits[index + 1]?.to ?? is.length - (is.at(-1) === "" ? 1 : 0)
    );
    return [
      ...gap,
      ...context(start2, to),
      ...gone.map((line, at) => `-${excerpt(line, come[at])}`),
      ...come.map((line, at) => `+${excerpt(line, gone[at])}`),
      ...context(to + added, next)
    ];
  });
  return { kind: "lines", lines: lines2, whole: digestIfClipped([...was, ...is]) };
}

// src/core/plan/diff.ts
var ABSENT = { value: void 0 };
var MAX_DEPTH2 = 64;
function diffAttributes(change2, redaction) {
  const walk = { redaction, forcing: change2.replace_paths ?? [], changes: [] };
  visit(walk, {
    path: "",
    steps: [],
    before: { value: change2.before, sensitive: change2.before_sensitive },
    after: {
      value: change2.after,
      sensitive: change2.after_sensitive,
      unknown: change2.after_unknown
    }
  });
  return walk.changes;
}
function visit(walk, node) {
  const { secrets, showValues } = walk.redaction;
  const { before, after } = node;
  const hidden = before.sensitive === true || after.sensitive === true;
  const tooDeep = node.steps.length >= MAX_DEPTH2;
  if (after.unknown === true) {
    const known = showValues && !hidden && !isContainer(before.value) && !isEmpty(before.value);
    report(walk, node, unknownDetail(known ? before.value : void 0, secrets));
  } else if (!hidden && !tooDeep && canDescend(node)) {
    descend(walk, node);
  } else if (isSame(before.value, after.value)) {
    if (marksAny(after.unknown)) report(walk, node, { kind: "unknown" });
  } else if (hidden || tooDeep) {
    report(walk, node, { kind: "hidden" });
  } else if (hasChildren(before) || hasChildren(after)) {
    visit(walk, { ...node, after: ABSENT });
    visit(walk, { ...node, before: ABSENT });
  } else if (showValues) {
    visitLeaf(walk, node);
  } else {
    report(walk, node, { kind: "withheld" });
  }
}
function visitLeaf(walk, node) {
  const { path: path2, steps: steps2, before, after } = node;
  const detail = scalarDetail(before.value, after.value, walk.redaction.secrets);
  const inner = {
    path: `${path2}(json)`,
    steps: steps2,
    before: { value: embeddedJson(before.value) },
    after: { value: embeddedJson(after.value) }
  };
  const isJson = (inner.before.value ?? isEmpty(before.value)) && (inner.after.value ?? isEmpty(after.value));
  if (detail.kind === "hidden" || !isJson || !canDescend(inner)) {
    report(walk, node, detail);
  } else {
    const count2 = walk.changes.length;
    descend(walk, inner);
    if (walk.changes.length === count2) report(walk, node, { kind: "formatting" });
  }
}
function descend(walk, { path: path2, steps: steps2, before, after }) {
  const { redaction, changes } = walk;
  const isList = Array.isArray(before.value) || Array.isArray(after.value);
  for (const { from, to } of isList ? alignedIndexes(before, after) : sharedKeys(before, after)) {
    const step = to ?? from ?? "";
    const child = {
      path: pathTo(path2, typeof step === "string" ? redaction.secrets.scrub(step) : step),
      steps: steps2.concat(step),
      before: sideAt(before, from),
      after: sideAt(after, to)
    };
    const count2 = changes.length;
    visit(walk, child);
    const comesOrGoes = (from === void 0 || to === void 0) && isObject2(child.before.value ?? child.after.value);
    if (comesOrGoes && changes.slice(count2).every(({ noise }) => noise)) {
      const detail = { kind: "values", [to === void 0 ? "before" : "after"]: "{}" };
      changes.splice(count2, Infinity, { ...changeAt(walk, child, detail), noise: false });
    }
  }
}
function report(walk, node, detail) {
  walk.changes.push(changeAt(walk, node, detail));
}
function changeAt({ forcing }, { path: path2, steps: steps2, before, after }, detail) {
  const gone = (after.value ?? null) === null && detail.kind !== "unknown";
  const ifExisted = gone ? "remove" : "change";
  return {
    path: path2,
    action: (before.value ?? null) === null ? "add" : ifExisted,
    detail,
    forcesReplacement: forcing.some(
      (other) => other.every((step, index) => (steps2[index] ?? step) === step)
    ),
    noise: detail.kind !== "unknown" && isEmpty(before.value) && isEmpty(after.value)
  };
}
function hasChildren({ value, unknown: unknown2 }) {
  if (!isContainer(value) && (value ?? null) !== null) return false;
  return !isEmpty(value) || isContainer(unknown2) && marksAny(unknown2);
}
function canDescend({ before, after }) {
  if (!hasChildren(before) && !hasChildren(after)) return false;
  const values = [before.value ?? null, after.value ?? null].filter((value) => value !== null);
  return values.every(isObject2) || values.every(Array.isArray);
}
function sideAt(side, step) {
  if (step === void 0) return ABSENT;
  return {
    value: getChild(side.value, step),
    sensitive: isNamedSecret(side.value, step) || getChild(side.sensitive, step),
    unknown: getChild(side.unknown, step)
  };
}
function sharedKeys(before, after) {
  const keys = objectKeys(before.value).concat(objectKeys(after.value), objectKeys(after.unknown));
  return unique(keys).sort().map((key) => ({ from: key, to: key }));
}
function objectKeys(value) {
  return isObject2(value) ? Object.keys(value) : [];
}
function alignedIndexes(before, after) {
  const comparableItems = ({ value, unknown: unknown2 }) => (Array.isArray(value) ? value : []).map(
    (item, index) => `${canonicalText(item)}${marksAny(getChild(unknown2, index)) ? "?" : ""}`
  );
  return findEdits(comparableItems(before), comparableItems(after)).flatMap(
    ({ from, to, removed, added }) => Array.from({ length: Math.max(removed, added) }, (_, offset) => ({
      from: offset < removed ? from + offset : void 0,
      to: offset < added ? to + offset : void 0
    }))
  );
}
function pathTo(parent, step) {
  if (typeof step === "number") return `${parent}[${step}]`;
  if (!/^[A-Za-z_][\w-]*$/.test(step)) return `${parent}[${clip(JSON.stringify(step), 120)}]`;
  return parent === "" ? step : `${parent}.${step}`;
}

// src/core/plan/changes.ts
var ACTIONS = /* @__PURE__ */ new Map([
  ["no-op", "none"],
  ["create", "create"],
  ["read", "read"],
  ["update", "update"],
  ["delete", "delete"],
  ["forget", "forget"],
  ["delete,create", "replace"],
  ["create,delete", "replace"]
]);
var ORDER = [
  "delete",
  "replace",
  "forget",
  "other",
  "update",
  "create",
  "read",
  "none"
];
function classifyAction({ change: change2 }) {
  return ACTIONS.get(change2.actions.join()) ?? "other";
}
function describeChanges(document, redaction) {
  return document.resource_changes.filter(({ mode }) => mode !== "ephemeral").filter(
    (it) => classifyAction(it) !== "none" || it.previous_address !== void 0 || it.change.importing
  ).map((resource) => describeChange(resource, redaction)).sort((a, b) => ORDER.indexOf(a.action) - ORDER.indexOf(b.action));
}
function describeChange(resource, redaction) {
  const { secrets } = redaction;
  const { change: change2, previous_address: previous } = resource;
  const forcedBy = (change2.replace_paths ?? []).map(
    (steps2) => steps2.reduce(
      (path2, step) => pathTo(path2, typeof step === "string" ? secrets.scrub(step) : step),
      ""
    )
  );
  return {
    address: secrets.scrubAddress(resource.address),
    type: resource.type,
    action: classifyAction(resource),
    steps: change2.actions,
    reason: resource.action_reason,
    movedFrom: previous === void 0 || previous === resource.address ? void 0 : secrets.scrubAddress(previous),
    imported: Boolean(change2.importing),
    deposed: resource.deposed,
    forcedBy: unique(forcedBy),
    attributes: diffResource(resource, redaction)
  };
}
function diffResource({ type, change: change2 }, redaction) {
  const { before_sensitive: before, after_sensitive: after } = change2;
  if (type !== "terraform_data" || !(marksAny(before) || marksAny(after))) {
    return diffAttributes(change2, redaction);
  }
  const marks = { before_sensitive: mirrored(before), after_sensitive: mirrored(after) };
  return diffAttributes({ ...change2, ...marks }, redaction);
}
function mirrored(marks) {
  const input = getChild(marks, "input");
  return isObject2(marks) && input && marksAny(input) ? { ...marks, output: input } : marks;
}
function destroys(change2) {
  return change2.steps.includes("delete");
}
function countChanges(changes) {
  const count2 = (test) => changes.filter(test).length;
  return {
    add: count2(({ steps: steps2 }) => steps2.includes("create")),
    change: count2(({ steps: steps2 }) => steps2.includes("update")),
    destroy: count2(destroys),
    replace: count2(({ action }) => action === "replace"),
    import: count2(({ imported }) => imported),
    move: count2(({ movedFrom }) => movedFrom !== void 0),
    forget: count2(({ steps: steps2 }) => steps2.includes("forget")),
    other: count2(({ action }) => action === "other")
  };
}
function splitInstance(address) {
  const key = /\[(\d+|"(?:[^"\\]|\\.)*")\]$/.exec(address)?.[0] ?? "";
  return [address.slice(0, address.length - key.length), key];
}

// src/core/plan/protect.ts
var STATEFUL_TYPES = new Set(
  Object.entries({
    aws: `backup_vault cloudhsm_v2_cluster cloudwatch_log_group codecommit_repository cognito_user_pool
      db_cluster_snapshot db_instance db_snapshot docdb_cluster dynamodb_global_table dynamodb_table
      ebs_snapshot ebs_volume ecr_repository efs_file_system elasticache_cluster
      elasticache_replication_group elasticache_serverless_cache elasticsearch_domain
      fsx_lustre_file_system fsx_ontap_file_system fsx_ontap_volume fsx_openzfs_file_system
      fsx_windows_file_system glacier_vault keyspaces_table kinesis_stream kms_external_key kms_key
      kms_replica_key memorydb_cluster mq_broker msk_cluster neptune_cluster opensearch_domain
      rds_cluster rds_global_cluster redshift_cluster redshiftserverless_namespace route53_zone
      s3_bucket s3_directory_bucket secretsmanager_secret timestreamwrite_database timestreamwrite_table`,
    google: `alloydb_cluster artifact_registry_repository bigquery_dataset bigquery_table
      bigtable_instance bigtable_table compute_disk compute_region_disk compute_snapshot
      dns_managed_zone filestore_instance firestore_database kms_crypto_key kms_key_ring project
      redis_cluster redis_instance secret_manager_secret spanner_database spanner_instance
      sql_database sql_database_instance storage_bucket`,
    azurerm: `container_registry cosmosdb_account cosmosdb_mongo_database cosmosdb_sql_container
      cosmosdb_sql_database data_protection_backup_vault dns_zone key_vault key_vault_key
      key_vault_secret kusto_cluster log_analytics_workspace managed_disk mssql_database
      mssql_managed_instance mssql_server mysql_flexible_database mysql_flexible_server netapp_volume
      postgresql_flexible_server postgresql_flexible_server_database postgresql_server
      recovery_services_vault redis_cache resource_group storage_account storage_container
      storage_share synapse_workspace`
  }).flatMap(([provider, types]) => types.split(/\s+/).map((type) => `${provider}_${type}`))
);
function isProtected(change2, patterns) {
  if (!destroys(change2)) return false;
  const addresses = [change2.address, change2.movedFrom ?? change2.address];
  return patterns.some(
    (pattern) => pattern === "@stateful" ? STATEFUL_TYPES.has(change2.type) : (
      // A resource covers its instances, and a module its contents.
      [pattern, `${pattern}[*`, `${pattern}.*`].some(
        (it) => addresses.some((address) => matches(it, address))
      )
    )
  );
}
function matches(pattern, address) {
  const [first = "", ...rest] = pattern.split("*");
  const last = rest.pop();
  if (last === void 0) return pattern === address;
  let at = first.length;
  for (const part of rest) {
    const found = address.indexOf(part, at);
    if (found < 0) return false;
    at = found + part.length;
  }
  return address.startsWith(first) && address.endsWith(last) && at <= address.length - last.length;
}

// src/core/gate/approval.ts
function judgeApprovals(approvals, plan2) {
  const { policy } = approvals;
  const allows = ({ body: body2 }) => allowsDestroy(body2, plan2.id);
  if (policy.kind === "none") {
    return {
      missing: void 0,
      approvers: [],
      destroyAllowed: wordsOfWriters(approvals).some(allows)
    };
  }
  const tallies = [];
  if (needsDeploymentApproval(policy)) tallies.push(tallyDeployments(approvals, plan2));
  if (needsReview(policy)) tallies.push(tallyReviews(approvals, plan2));
  const counting = tallies.flatMap((tally) => tally.counted);
  const missing = tallies.find((tally) => tally.missing)?.missing;
  return {
    missing: plan2.publishedAt === void 0 ? { kind: "unpublished" } : missing,
    approvers: unique(counting.map(({ login }) => login)),
    destroyAllowed: counting.some(allows)
  };
}
function couldAffectPlan({ kind, body: body2 }, planId) {
  if (kind === "comment") return approves(body2, planId) || allowsDestroy(body2, planId);
  return kind !== "dismissed";
}
function fingerprintApproval({ login, comment, environments }) {
  return JSON.stringify([login, comment, environments.toSorted()]);
}
function isListed({ approvers }, login) {
  return approvers.length === 0 || approvers.includes(login);
}
function isEdited(event) {
  return event.kind === "comment" && event.edited;
}
function wordsOfWriters({ policy, events, writers }) {
  return events.filter((event) => (event.kind === "comment" || event.kind === "approval") && !isEdited(event)).filter(({ login }) => writers.includes(login) && isListed(policy, login));
}
function tallyDeployments({ policy, run: run2, deployments }, plan2) {
  const lacking = (missing) => ({ counted: [], missing });
  if (deployments.length === 0) return lacking({ kind: "environment", why: "none" });
  const given = deployments.filter(
    ({ environments }) => environments.includes(policy.environment.toLowerCase())
  );
  if (given.length === 0) {
    const approved = unique(deployments.flatMap(({ environments }) => environments));
    return lacking({ kind: "other-environment", approved });
  }
  const byListedPerson = ({ login }) => isListed(policy, login);
  if (!given.some(byListedPerson)) return lacking({ kind: "environment", why: "not-listed" });
  const sameRun = plan2.run.id === run2.id;
  const timely = sameRun ? givenSincePlanning(given, plan2, run2) : meantForPlan(given, plan2, run2);
  const counting = timely.filter(byListedPerson);
  if (counting.length === 0) {
    return lacking({ kind: "environment", why: sameRun ? "before-plan" : "other-run" });
  }
  return { counted: counting.map(({ login, comment }) => ({ login, body: comment })) };
}
function givenSincePlanning(given, plan2, run2) {
  const newer = [...groupBy(given, fingerprintApproval)].flatMap(([fingerprint, alike]) => {
    const countAtPlanning = plan2.run.approvals.filter((old) => old === fingerprint).length;
    return alike.slice(countAtPlanning);
  });
  const listWasReset = plan2.run.attempt !== run2.attempt && newer.length === 0;
  return listWasReset ? given : newer;
}
function meantForPlan(given, { id, publishedAt }, { createdAt }) {
  const beganLater = publishedAt !== void 0 && createdAt !== void 0 && publishedAt < createdAt;
  return given.filter(({ comment }) => beganLater || namesPlan(comment, id));
}
function tallyReviews(approvals, plan2) {
  const counting = [];
  const ignored = [];
  const objectors = [];
  const tieBreak = ({ kind }) => kind === "comment" ? 0 : 1;
  const events = approvals.events.filter(({ kind, body: body2 }) => kind !== "comment" || approves(body2, plan2.id)).toSorted((a, b) => a.at - b.at || tieBreak(a) - tieBreak(b));
  for (const [login, theirs] of groupBy(events, (event) => event.login)) {
    const lastReset = theirs.findLastIndex(
      ({ kind }) => kind === "change-request" || kind === "dismissed"
    );
    const approvalsSince = theirs.slice(lastReset + 1);
    const stillObjects = theirs[lastReset]?.kind === "change-request" && approvalsSince.every(isEdited);
    if (stillObjects && approvals.writers.includes(login) && login !== plan2.pull?.author) {
      objectors.push(login);
    }
    const flaws = approvalsSince.map((event) => findFlaw(event, approvals, plan2));
    const valid = approvalsSince.filter((_, index) => flaws[index] === void 0);
    const lastFlaw = flaws.at(-1);
    counting.push(...valid);
    if (valid.length === 0 && lastFlaw) ignored.push({ login, why: lastFlaw });
  }
  if (objectors.length > 0) {
    return { counted: counting, missing: { kind: "changes-requested", by: objectors } };
  }
  const have = unique(counting.map(({ login }) => login)).length;
  if (have < approvals.policy.required) {
    return { counted: counting, missing: { kind: "reviews", have, ignored } };
  }
  return { counted: counting };
}
function findFlaw(event, { policy, writers }, plan2) {
  if (event.login === plan2.pull?.author && !policy.allowSelf) return "author";
  if (!writers.includes(event.login)) return "no-write-access";
  if (!isListed(policy, event.login)) return "not-listed";
  if (event.kind === "comment") return event.edited ? "edited" : void 0;
  if (plan2.publishedAt === void 0 || event.at <= plan2.publishedAt) return "before-plan";
  if (event.commit !== plan2.pull?.head) return "other-commit";
  if (plan2.mustBeNamed && !namesPlan(event.body, plan2.id)) return "unnamed";
  return void 0;
}

// src/core/gate/origin.ts
var TRUNK_EVENTS = [
  "issue_comment",
  "pull_request_target",
  "schedule",
  "repository_dispatch",
  "workflow_run"
];
function ranReviewedWorkflow(origin, reviewedCommit) {
  if (origin.fromFork) return false;
  return TRUNK_EVENTS.includes(origin.event) || origin.commit === reviewedCommit || origin.onTrunk;
}

// src/core/gate/envelope.ts
var CHECKS = [
  hasPullIfReviewed,
  notExpired,
  reviewUnedited,
  sealedForThisStack,
  uploadedByTrustedRun,
  ({ pull, plan: plan2 }) => pullUnchanged(pull, plan2),
  filesUnchanged,
  baseIncluded,
  ({ manifest, tool }) => tool && sameTool(manifest.tool, tool)
];
function checkEnvelope(facts) {
  const refusal = firstRefusal(CHECKS, facts);
  return refusal ? refuse(refusal) : checkApproval(facts);
}
function refuseUnopened(envelope) {
  switch (envelope.kind) {
    case "missing":
      return refuse({ reason: "no-plan", why: "deleted" });
    case "expired":
      return refuse({ reason: "expired" });
    case "altered":
      return refuse({ reason: "tampered", what: "envelope" });
    case "wrong-key":
      return refuse({ reason: "wrong-key", keys: envelope.keys });
  }
}
function hasPullIfReviewed({ pull, approvals }) {
  if (!lacksPullToReview({ pull, policy: approvals.policy })) return void 0;
  return { reason: "bad-input", why: "no-pull-to-review" };
}
function notExpired({ now, plan: plan2, manifest, job }) {
  const lifetimeSeconds = Math.min(manifest.lifetime, job.maxAge ?? Infinity);
  return now - plan2.at <= lifetimeSeconds * 1e3 ? void 0 : { reason: "expired" };
}
function reviewUnedited({ review }) {
  if (review.kind !== "in-comment" || review.currentSeal === review.originalSeal) return void 0;
  return { reason: "tampered", what: "comment" };
}
function sealedForThisStack({ manifest, plan: plan2, job, pull }) {
  const workspace = job.stack.stated.workspace ? job.stack.workspace : manifest.workspace;
  const comparisons = [
    {
      what: "repository",
      planned: manifest.repository.toLowerCase(),
      requested: job.repository.toLowerCase()
    },
    { what: "stack", planned: manifest.stack, requested: plan2.stack },
    { what: "working-directory", planned: manifest.directory, requested: plan2.scope.directory },
    { what: "workspace", planned: manifest.workspace, requested: workspace },
    {
      what: "commit",
      planned: `${manifest.commit} #${manifest.pullRequest ?? "-"}`,
      requested: `${plan2.commit} #${pull?.number ?? "-"}`
    }
  ];
  const mismatch = comparisons.find(({ planned, requested }) => planned !== requested);
  return mismatch && { reason: "wrong-stack", ...mismatch };
}
function uploadedByTrustedRun({ origin, manifest, plan: plan2 }) {
  const trusted = origin.runId === manifest.run.id && ranReviewedWorkflow(origin, plan2.commit);
  return trusted ? void 0 : { reason: "untrusted-origin", origin };
}
function filesUnchanged({ manifest, files }) {
  const { rewritten } = manifest.code;
  const isAsPlanLeftIt = (path2) => Object.hasOwn(rewritten, path2) && rewritten[path2] === files[path2];
  const names = differingKeys(manifest.code.files, files).filter((path2) => !isAsPlanLeftIt(path2));
  return names.length > 0 ? { reason: "code-changed", what: "files", names } : void 0;
}
function baseIncluded({ missingBaseChanges: missing }) {
  return missing && { reason: "base-moved", missing };
}
function sameTool(planned, found) {
  const same = found.engine === planned.engine && found.version === planned.version;
  return same ? void 0 : { reason: "tool-version", planned, found };
}
function checkApproval(facts) {
  const { plan: plan2, history, manifest, job, pull, review, approvals } = facts;
  const earlier = history.filter((record) => record.id < plan2.id);
  const mustBeNamed = replacesOtherChanges(earlier, plan2);
  const { missing, approvers, destroyAllowed } = judgeApprovals(approvals, {
    id: plan2.planId,
    pull,
    publishedAt: review.kind === "unpublished" ? void 0 : review.publishedAt,
    mustBeNamed,
    run: manifest.run
  });
  const patterns = [...manifest.protect, ...job.protect];
  const addresses = manifest.changes.filter((change2) => isProtected(change2, patterns)).map((change2) => change2.address);
  const destroysProtected2 = addresses.length > 0;
  if (missing) return refuse({ reason: "unapproved", missing, mustBeNamed, destroysProtected: destroysProtected2 });
  if (destroysProtected2 && !destroyAllowed) return refuse({ reason: "protected", addresses });
  return { kind: "pass", approvers };
}

// src/core/report/errors.ts
function explainError(error, secrets) {
  if (error instanceof Failure) return error.explanation;
  const text2 = error instanceof Error ? error.stack ?? error.message : String(error);
  return {
    reason: "internal",
    cause: "Planseal met an error that it did not expect.",
    next: "Re-run this job, and report the text below if it happens again.",
    detail: fence(secrets.scrub(text2), "text", 3e3)
  };
}

// src/core/config/problems.ts
function missingDirectory(given) {
  return `names ${code(given)}, which is no directory. It takes a path from the workspace, after \`actions/checkout\``;
}
function missingProgram(program) {
  return `names ${code(program)}, which is neither on \`PATH\` nor an executable file. Install it in an earlier step`;
}
var CORRECT = "If a secret or variable is at fault, correct it and re-run this job. If the workflow is at fault, commit the fix, because a re-run uses the old workflow.";
var APPLY_AFTER_FIX = "A push that only fixes the workflow applies nothing, so push the fix and then comment `/approve ID`, with the plan\u2019s id, on the merged pull request.";
function badInputs(problems, { afterMerge = false } = {}) {
  const next = afterMerge ? `${CORRECT} ${APPLY_AFTER_FIX}` : CORRECT;
  if (problems.length === 1) {
    return new Failure({ reason: "bad-input", cause: `The input ${problems.join()}`, next });
  }
  const detail = problems.map((problem) => `- ${problem}`).join("\n");
  return new Failure({
    reason: "bad-input",
    cause: `${problems.length} inputs are wrong.`,
    next,
    detail
  });
}

// src/core/trigger/pull.ts
var branchEnd = object({
  ref: optional(string(), ""),
  sha: optional(string(), ""),
  repo: nullish(object({ full_name: optional(string()) }))
});
var pullSchema = object({
  number: number(),
  state: optional(string(), "open"),
  merged_at: nullish(string()),
  merge_commit_sha: nullish(string()),
  user: nullish(object({ login: string() })),
  head: branchEnd,
  base: branchEnd
});
function toPull(raw, repository2) {
  const { number: number2, head, base, merged_at: mergedAt } = raw;
  const from = head.repo === null ? "" : head.repo?.full_name ?? repository2;
  const unmergedState = raw.state === "open" ? "open" : "closed";
  return {
    number: number2,
    state: mergedAt ? "merged" : unmergedState,
    author: raw.user?.login.toLowerCase() ?? "",
    head: head.sha,
    headBranch: head.ref,
    base: base.ref,
    baseSha: base.sha,
    mergeCommit: mergedAt ? raw.merge_commit_sha ?? void 0 : void 0,
    fork: from.toLowerCase() !== repository2.toLowerCase()
  };
}

// src/adapters/github/pulls.ts
function parsePull(github, raw) {
  const pull = parseAs(pullSchema, raw);
  if (!pull) throw new Error("GitHub described a pull request in an unknown form.");
  return toPull(pull, github.run.repository);
}
async function getPull(github, number2) {
  const response = await github.rest.pulls.get({ ...github.repo, pull_number: number2 }).catch(ignoreMissing);
  if (!response) {
    throw badInputs([`\`pr-number\` is ${number2}, and this token can see no such pull request.`]);
  }
  return parsePull(github, response.data);
}
async function listPullsOfCommit(github, commit) {
  const { data } = await github.rest.repos.listPullRequestsAssociatedWithCommit({
    ...github.repo,
    commit_sha: commit,
    per_page: 100
  });
  return data.map((raw) => parsePull(github, raw));
}
async function listRecentlyMerged(github, base) {
  const { data } = await github.rest.pulls.list({
    ...github.repo,
    base,
    state: "closed",
    sort: "updated",
    direction: "desc",
    per_page: 100
  });
  return data.map((raw) => parsePull(github, raw)).filter(({ state }) => state === "merged");
}
var REVIEW_KINDS = {
  APPROVED: "approval",
  CHANGES_REQUESTED: "change-request",
  DISMISSED: "dismissed"
};
async function readReviews(github, pull) {
  const reviews = await github.paginate(github.rest.pulls.listReviews, {
    ...github.repo,
    pull_number: pull,
    per_page: 100
  });
  return reviews.flatMap(({ user, state, body: body2, submitted_at: submitted, commit_id: commit }) => {
    const kind = REVIEW_KINDS[state];
    if (!kind || !submitted || user?.type !== "User") return [];
    return { kind, login: user.login.toLowerCase(), body: body2, at: Date.parse(submitted), commit };
  });
}
async function hasWriteAccess(github, username) {
  const response = await github.rest.repos.getCollaboratorPermissionLevel({ ...github.repo, username }).catch(ignoreMissing);
  const permission = response?.data.permission;
  return permission === "write" || permission === "admin";
}
var OPEN_PULLS = `query ($owner: String!, $repo: String!, $base: String!, $context: String!) {
  repository(owner: $owner, name: $repo) {
    pullRequests(states: OPEN, baseRefName: $base, first: 100, orderBy: { field: UPDATED_AT, direction: DESC }) {
      nodes {
        number headRefOid headRefName baseRefOid isCrossRepository author { login }
        commits(last: 1) { nodes { commit { status { context(name: $context) { targetUrl } } } } }
      }
    }
  }
}`;
async function listPullsWithPlans(github, base, stack) {
  const { repository: repository2 } = await github.graphql(OPEN_PULLS, { ...github.repo, base, context: statusContext(stack) });
  return repository2.pullRequests.nodes.filter(
    ({ commits }) => mayHoldWaitingPlan(commits.nodes[0]?.commit.status?.context?.targetUrl ?? null)
  ).map((pull) => ({
    number: pull.number,
    state: "open",
    author: pull.author?.login.toLowerCase() ?? "",
    head: pull.headRefOid,
    headBranch: pull.headRefName,
    base,
    baseSha: pull.baseRefOid,
    mergeCommit: void 0,
    fork: pull.isCrossRepository
  }));
}

// src/adapters/github/commits.ts
var MAX_FILES = 300;
var UNKNOWN = { files: [], complete: false, pulls: [], commits: [], contains: false };
async function compareCommits(github, from, to) {
  if (from === void 0) return UNKNOWN;
  const response = await github.rest.repos.compareCommitsWithBasehead({ ...github.repo, basehead: `${from}...${to}` }).catch(ignoreMissing);
  if (!response) return UNKNOWN;
  const { files: listed = [], commits, status, merge_base_commit: mergeBase } = response.data;
  const files = listed.flatMap(toChangedFiles);
  const wasCutShort = listed.length >= MAX_FILES;
  const fromTrees = wasCutShort ? await compareTrees(github, mergeBase.sha, commits.at(-1)?.sha ?? to) : [];
  const known = new Set(files.map(({ path: path2 }) => path2));
  return {
    files: [...files, ...(fromTrees ?? []).filter(({ path: path2 }) => !known.has(path2))],
    complete: fromTrees !== void 0,
    pulls: unique(commits.flatMap(({ commit }) => parseMergedPullNumber(commit.message) ?? [])),
    commits: commits.map(({ sha }) => sha),
    contains: status === "ahead" || status === "identical"
  };
}
function toChangedFiles({
  filename: path2,
  previous_filename: oldPath,
  status,
  sha,
  patch
}) {
  const blob = status === "removed" ? void 0 : sha ?? "";
  const file = { path: path2, blob, added: status === "added" || oldPath !== void 0, patch };
  if (status !== "renamed" || oldPath === void 0) return [file];
  return [file, { path: oldPath, blob: void 0, added: false, patch, renamedTo: path2 }];
}
function parseMergedPullNumber(message2) {
  const [subject = ""] = message2.split("\n");
  const match = /^Merge pull request #(\d+)/.exec(subject) ?? /\(#(\d+)\)$/.exec(subject);
  return match ? Number(match[1]) : void 0;
}
async function compareTrees(github, from, to) {
  const [before, after] = await Promise.all([listTree(github, from), listTree(github, to)]);
  if (!before || !after) return void 0;
  return unique([...before.keys(), ...after.keys()]).filter((path2) => before.get(path2) !== after.get(path2)).map((path2) => ({ path: path2, blob: after.get(path2), added: !before.has(path2) }));
}
async function listTree(github, commit) {
  const response = await github.rest.git.getTree({ ...github.repo, tree_sha: commit, recursive: "true" }).catch(ignoreMissing);
  if (!response || response.data.truncated) return void 0;
  const files = response.data.tree.filter(({ type }) => type !== "tree");
  return new Map(files.map(({ path: path2, sha }) => [path2, sha]));
}
async function isOnBranch(github, commit, branch) {
  const response = await github.rest.git.getRef({ ...github.repo, ref: `heads/${branch}` }).catch(ignoreMissing);
  if (!response) return false;
  const tip = response.data.object.sha;
  return tip === commit || (await compareCommits(github, commit, tip)).contains;
}

// src/adapters/github/runs.ts
async function readDeploymentApprovals(github) {
  const { data } = await github.rest.actions.getReviewsForRun({
    ...github.repo,
    run_id: github.run.id
  });
  return data.filter(({ state }) => state === "approved").map(({ user, comment, environments }) => ({
    login: user.login.toLowerCase(),
    comment,
    environments: environments.map(({ name: name2 = "" }) => name2.toLowerCase())
  }));
}
async function readRunCreationTime(github) {
  const { data } = await github.rest.actions.getWorkflowRun({
    ...github.repo,
    run_id: github.run.id
  });
  return Date.parse(data.created_at);
}
async function readOrigin(github, runId, plan2) {
  const { data: run2 } = await github.rest.actions.getWorkflowRun({ ...github.repo, run_id: runId });
  const source = run2.head_repository;
  const origin = {
    runId,
    event: run2.event,
    commit: run2.head_sha,
    fromFork: source?.id !== run2.repository.id,
    onTrunk: false
  };
  if (ranReviewedWorkflow(origin, plan2.commit)) return origin;
  const branch = run2.head_branch ?? "";
  const hasTrunkName = branch === plan2.base || branch === (await readRepository(github)).defaultBranch;
  return { ...origin, onTrunk: hasTrunkName && await isOnBranch(github, origin.commit, branch) };
}
async function readRepository(github) {
  const { run: run2 } = github;
  if (run2.private !== void 0 && run2.defaultBranch !== void 0) {
    return { private: run2.private, defaultBranch: run2.defaultBranch };
  }
  const { data } = await github.rest.repos.get(github.repo);
  return { private: data.private, defaultBranch: data.default_branch };
}
async function dispatchWorkflow(github, workflow, ref, inputs) {
  await github.rest.actions.createWorkflowDispatch({
    ...github.repo,
    workflow_id: workflow,
    ref,
    inputs
  });
}

// src/core/stacks/changed-files.ts
function changedPaths(files, tree) {
  const paths = files.map((file) => file.path);
  return new PathIndex(paths, tree.index.paths);
}
function textBefore(change2, tree) {
  if (change2.added) return "";
  const now = change2.renamedTo ?? change2.path;
  const text2 = tree.index.hasFile(now) ? tree.file(now).text : "";
  if (change2.patch === void 0) return change2.renamedTo === void 0 ? void 0 : text2;
  try {
    const [patch] = parsePatch(change2.patch);
    const before = patch ? applyPatch(text2, reversePatch(patch)) : false;
    return before === false ? void 0 : before;
  } catch {
    return void 0;
  }
}
function touches(changes, scope, tree) {
  return !changes?.complete || scope(changedPaths(changes.files, tree)).length > 0;
}

// src/core/gate/base.ts
function findMissingBaseChanges(diff, scope, checkout) {
  const different = diff.files.filter(({ path: path2, blob }) => blob !== checkout.getBlobId(path2));
  const files = scope(changedPaths(different, checkout.tree));
  return files.length > 0 || !diff.complete ? { files, pulls: diff.pulls } : void 0;
}

// src/core/gate/publication.ts
function locateReview(facts) {
  const { plan: plan2, records, ownSeal, ownComment, summaryComment } = facts;
  if (ownSeal !== null) {
    const currentSeal = ownComment && sealVisiblePage(ownComment);
    return { kind: "in-comment", publishedAt: plan2.at, originalSeal: ownSeal, currentSeal };
  }
  if (plan2.briefArtifact === void 0) return { kind: "in-job-summary", publishedAt: plan2.at };
  const showingPlan = records.filter((record) => record.kind === "summary").filter(({ newestAttempt = 0, seal }) => newestAttempt >= plan2.id && seal !== void 0);
  const first = showingPlan[0];
  const originalSeal = showingPlan.at(-1)?.seal;
  if (first && originalSeal !== void 0) {
    const currentSeal = summaryComment && sealVisiblePage(summaryComment);
    return { kind: "in-comment", publishedAt: first.at, originalSeal, currentSeal };
  }
  return summaryComment ? { kind: "unpublished" } : { kind: "in-job-summary", publishedAt: plan2.at };
}

// src/commands/shared/changes.ts
async function readChanges(github, run2, pull) {
  const { trigger } = run2;
  if (trigger.kind === "queue") return compareCommits(github, trigger.baseSha, run2.sha);
  if (pull) return compareCommits(github, pull.baseSha, pull.head);
  return trigger.kind === "push" ? readPush(github, trigger.before, run2.sha) : void 0;
}
async function readPush(github, before, after) {
  const push = await compareCommits(github, before, after);
  return { ...push, complete: push.complete && push.contains };
}
async function splitPush(github, { sha, branch = "" }, before, tip) {
  const push = await readPush(github, before, sha);
  const merged2 = push.commits.length > 1 ? await listRecentlyMerged(github, branch) : [];
  const earlier = push.commits.filter((commit) => commit !== sha).flatMap((commit) => merged2.find((pull) => pull.mergeCommit === commit) ?? []);
  if (earlier.length === 0) return [{ pull: tip, changes: push }];
  const stretches = [];
  let start2 = before;
  for (const pull of [...earlier, tip]) {
    const end = pull === tip ? sha : pull?.mergeCommit ?? sha;
    stretches.unshift({ pull, changes: await compareCommits(github, start2, end) });
    start2 = end;
  }
  return stretches;
}
async function readBaseDiff(github, base, { head, parents }) {
  if (base === void 0) return void 0;
  const diff = await compareCommits(github, head, base);
  if (diff.complete || diff.files.length > 0) return diff;
  return compareCommits(github, parents[0], base);
}

// src/commands/apply/evidence.ts
async function gatherEnvelopeFacts(github, checkout, tool, { stack, target, records, plan: plan2, envelope, conversation }) {
  const { manifest } = envelope.contents;
  const scope = {
    directory: manifest.directory,
    paths: manifest.code.paths,
    watch: manifest.code.watch
  };
  const origin = await readOrigin(github, envelope.uploadedByRun, {
    commit: plan2.commit,
    base: target.base
  });
  const approvals = await readApprovals(github, stack.rules.approval, plan2, conversation);
  const baseDiff = await readBaseDiff(github, target.base, checkout);
  return {
    plan: plan2,
    history: stackHistory(records, plan2.stack),
    manifest,
    job: {
      repository: github.run.repository,
      stack,
      protect: stack.rules.protect,
      maxAge: stack.maxAge
    },
    pull: target.pull,
    now: github.now,
    origin,
    review: locateReview({
      plan: plan2,
      records,
      ownSeal: manifest.review,
      ownComment: findStackComment(conversation, plan2.stack),
      summaryComment: findSummaryComment(conversation)
    }),
    files: checkout.fingerprintAsFound(scope),
    missingBaseChanges: baseDiff && findMissingBaseChanges(baseDiff, checkout.buildScope(scope), checkout),
    tool: isSafeToAsk(tool.setup) ? await tool.version() : void 0,
    approvals
  };
}
function isSafeToAsk({ command, directory }) {
  return (command === "terraform" || command === "tofu") && isDirectory(directory);
}
async function readApprovals(github, policy, plan2, conversation) {
  const events = [];
  if (plan2.pull !== void 0 && policy.kind !== "environment") {
    events.push(...await readReviews(github, plan2.pull), ...conversation.byPeople);
  }
  const writers = [];
  const relevant = events.filter((event) => couldAffectPlan(event, plan2.planId));
  for (const login of unique(relevant.map((event) => event.login))) {
    if (await hasWriteAccess(github, login)) writers.push(login);
  }
  const { id, attempt, url: url3 } = github.run;
  const byDeployment = needsDeploymentApproval(policy);
  const deployments = byDeployment ? await readDeploymentApprovals(github) : [];
  const createdAt = byDeployment && plan2.runUrl !== url3 ? await readRunCreationTime(github) : void 0;
  return { policy, events, writers, deployments, run: { id, attempt, createdAt } };
}

// src/core/report/approval.ts
var IGNORED = {
  author: "is the pull request\u2019s author",
  "no-write-access": "has no write access",
  "not-listed": "is not among the `approvers`",
  "before-plan": "approved before this plan was published",
  "other-commit": "approved another commit",
  unnamed: "did not name this plan, which replaces a different one of the same commit",
  edited: "has a comment that was edited"
};
function thenApply(pull) {
  return pull?.state === "merged" ? `. If that starts no apply, ${RERUN}.` : `, then ${RERUN}.`;
}
function explainUnapproved(refusal, situation) {
  const { missing, destroysProtected: destroysProtected2 } = refusal;
  const id = shortId(situation.plan?.id ?? "");
  const command = code(destroysProtected2 ? `/approve ${id} allow-destroy ${id}` : `/approve ${id}`);
  switch (missing.kind) {
    case "unpublished":
      return {
        cause: "The summary comment does not show this plan yet, so nobody can have approved it there.",
        next: `Run the \`summary\` job, have the plan approved, and ${RERUN}.`
      };
    case "environment":
    case "other-environment":
      return missingDeploymentApproval(missing, situation, { id, destroysProtected: destroysProtected2 });
    case "changes-requested":
      return {
        cause: `A request for changes by ${codeList(missing.by)} still stands.`,
        next: `Have them comment ${command}${thenApply(situation.pull)}`
      };
    case "reviews": {
      const reviewWouldCount = situation.pull?.state === "open" && !refusal.mustBeNamed && !destroysProtected2;
      const how = reviewWouldCount ? `approve the pull request or comment ${command}` : `comment ${command}`;
      return missingReviews(missing, situation, how);
    }
  }
}
function missingDeploymentApproval(missing, situation, { id, destroysProtected: destroysProtected2 }) {
  const { policy } = situation;
  const environment = code(policy.environment);
  const approveNaming = `${RERUN} and approve it with the comment ${code(destroysProtected2 ? `allow-destroy ${id}` : id)}.`;
  const approve = destroysProtected2 ? approveNaming : `${RERUN} and approve it.`;
  if (missing.kind === "other-environment") {
    return {
      cause: `This run was approved for ${codeList(missing.approved)}, and the input \`environment\` is ${environment}.`,
      next: `If the input and the job\u2019s \`environment:\` differ, make them the same. ${stepAfterEdit(situation)} If they do not, give ${environment} required reviewers, then ${approve}`
    };
  }
  switch (missing.why) {
    case "none":
      return {
        cause: `This run has no approval for the environment ${environment}.`,
        next: `Give ${environment} required reviewers, then ${approve} If the job\u2019s \`environment:\` names another, correct that in a new commit instead.`
      };
    case "before-plan":
      return {
        cause: `This run\u2019s approval for ${environment} was given before the plan was made.`,
        next: `Read the plan, then ${approve}`
      };
    case "other-run":
      return {
        cause: `The plan was published after this run began, so the approval for ${environment} may have been meant for another plan.`,
        next: `Read the plan, then ${approveNaming}`
      };
    case "not-listed":
      return {
        cause: `Nobody among the \`approvers\` approved this run for ${environment}.`,
        next: `Have ${codeChoices(policy.approvers)} ${approve}`
      };
  }
}
function missingReviews({ have, ignored }, { pull, policy }, how) {
  const needed = policy.required - have;
  const who = policy.approvers.length > 0 ? `${needed} of ${codeList(policy.approvers)}` : `${counted(needed, "person", "people")} with write access`;
  const alone = !policy.allowSelf && policy.required === 1 ? " If you work alone, set `allow-self-approval: true` and write that comment yourself." : "";
  return {
    cause: `The plan has ${have} of the ${counted(policy.required, "approval")} that it needs.`,
    next: `Have ${who} ${how}${thenApply(pull)}${alone}`,
    detail: ignored.slice(0, 20).map(({ login, why }) => `- Not counted: ${code(login)} ${IGNORED[why]}.`).join("\n")
  };
}
function explainProtected(addresses, situation) {
  return {
    cause: `The plan destroys ${codeList(addresses)}, which \`protect\` covers, and no approval allows that.`,
    next: `If that is meant, ${howToAllowDestroy(situation)}`
  };
}
function howToAllowDestroy({ plan: plan2, pull, policy }) {
  const id = shortId(plan2?.id ?? "");
  const words = `allow-destroy ${id}`;
  if (needsReview(policy)) {
    return `have a reviewer comment ${code(`/approve ${id} ${words}`)}${thenApply(pull)}`;
  }
  if (policy.kind === "environment") {
    return `${RERUN} and approve it with the comment ${code(words)}.`;
  }
  if (pull) return `have someone with write access comment ${code(words)}, then ${RERUN}.`;
  return "take it out of `protect` in both jobs and push, since there is no pull request to comment on.";
}
function explainUnknownIds(currentPlanId) {
  return {
    reason: "unapproved",
    cause: "The comment names no plan of this pull request\u2019s newest commit.",
    next: `Read the current plan, and comment ${code(`/approve ${shortId(currentPlanId)}`)}.`
  };
}

// src/core/plan/renames.ts
var NAMING_ATTRIBUTES = [
  "name",
  "identifier",
  "cluster_identifier",
  "bucket",
  "function_name",
  "filename"
];
var MAX_SHAPES = 50;
function findRenames(document) {
  const candidates = document.resource_changes.filter((it) => it.mode === "managed" && !it.deposed);
  const pairs = [...groupBy(candidates, ({ type }) => type).values()].flatMap((resources) => {
    const gone = resources.filter(
      (it) => classifyAction(it) === "delete" && it.previous_address === void 0
    );
    const fresh = resources.filter((it) => classifyAction(it) === "create" && !it.change.importing);
    if (gone.length === 0 || fresh.length === 0) return [];
    const shapes = [...groupBy(fresh, (it) => knownAttributes(it).join()).values()];
    const identical = (shapes.length > MAX_SHAPES ? [] : shapes).flatMap(
      (group2) => matches2(gone, group2, knownAttributes(group2[0]))
    );
    const taken = new Set(identical.flat());
    const left = (it) => !taken.has(it);
    const named = fresh.filter(left).filter((it) => NAMING_ATTRIBUTES.some((key) => !isEmpty(getChild(it.change.after, key))));
    return unambiguous([
      ...identical,
      ...matches2(gone.filter(left), named, NAMING_ATTRIBUTES).filter(mostlyAlike)
    ]);
  });
  return wholeResources(pairs, candidates);
}
function knownAttributes({ change: change2 }) {
  const after = isObject2(change2.after) ? change2.after : {};
  return Object.keys(after).filter((key) => !marksAny(getChild(change2.after_unknown, key)));
}
function projection(values, keys) {
  return canonicalText(Object.fromEntries(keys.map((key) => [key, getChild(values, key) ?? null])));
}
function matches2(gone, fresh, keys) {
  const goneByValue = groupBy(gone, (it) => projection(it.change.before, keys));
  const instanceKey = (it) => splitInstance(it.address)[1];
  return [...groupBy(fresh, (it) => projection(it.change.after, keys))].flatMap(
    ([value, created]) => {
      const destroyed = goneByValue.get(value);
      if (!destroyed) return [];
      if (destroyed.length === 1 && created.length === 1) return [[destroyed[0], created[0]]];
      const destroyedByKey = groupBy(destroyed, instanceKey);
      return [...groupBy(created, instanceKey)].flatMap(([key, [only, another]]) => {
        const [twin, rival] = destroyedByKey.get(key) ?? [];
        return key !== "" && twin && !rival && !another ? [[twin, only]] : [];
      });
    }
  );
}
function mostlyAlike([gone, fresh]) {
  const set = knownAttributes(fresh).filter((key) => !isEmpty(getChild(fresh.change.after, key)));
  const same = set.filter(
    (key) => projection(gone.change.before, [key]) === projection(fresh.change.after, [key])
  );
  return same.length * 3 >= set.length * 2;
}
function unambiguous(pairs) {
  return [...groupBy(pairs, ([gone]) => gone).values()].flatMap(
    (group2) => group2.length === 1 ? group2 : []
  );
}
function wholeResources(pairs, all) {
  if (pairs.length === 0) return [];
  const instances = groupBy(all, ({ address }) => splitInstance(address)[0]);
  const renames = pairs.map(([gone, fresh]) => ({ from: gone.address, to: fresh.address }));
  return [...groupBy(renames, ({ from }) => splitInstance(from)[0])].flatMap(([from, group2]) => {
    const [to] = splitInstance(group2[0].to);
    const keepKeys = group2.every((rename) => rename.to === to + splitInstance(rename.from)[1]);
    const complete = [from, to].every(
      (resource) => instances.get(resource)?.length === group2.length
    );
    return keepKeys && complete ? [{ from, to }] : group2;
  });
}

// src/core/report/attributes.ts
var SIGNS = { add: "+", remove: "-", change: "!" };
var UNKNOWN2 = "(known after apply)";
var MIN_RUN = 4;
var SMALL_FOLD = 300;
function renderAttribute({ path: path2, action, detail, forcesReplacement }) {
  const start2 = `${SIGNS[action]} ${path2}`;
  const note = forcesReplacement ? "  # forces replacement" : "";
  switch (detail.kind) {
    case "withheld":
      return [start2 + note];
    case "hidden":
      return [`${start2} = ${HIDDEN}${note}`];
    case "formatting":
      return [`${start2}: the same JSON, written differently${note}`];
    case "lines":
      return [
        `${start2}${detail.base64 ? "(base64)" : ""}:${note}`,
        ...detail.lines.map((line) => `${line.charAt(0)}   \u2502 ${line.slice(1)}`)
      ];
    case "unknown":
      return [`${start2} = ${transition(detail.before, UNKNOWN2)}${note}`];
    case "values":
      return [`${start2} = ${transition(detail.before, detail.after)}${note}`];
  }
}
function transition(before, after) {
  return before === void 0 || after === void 0 ? before ?? after ?? "" : `${before} \u2192 ${after}`;
}
function attributeLines(attributes, limit) {
  const lines2 = [];
  let room = limit;
  let begun = 0;
  for (const attribute of attributes) {
    const first = lines2.length;
    for (const line of renderAttribute(attribute)) {
      room -= line.length + 1;
      if (room < 0) {
        return [
          ...lines2,
          `# cut for size, with ${counted(attributes.length - begun, "more attribute")}`
        ];
      }
      if (lines2.length === first) begun++;
      lines2.push(line);
    }
  }
  return lines2;
}
var NAMING = ["id", "arn", ...NAMING_ATTRIBUTES];
var MAX_UNKNOWN = 4;
function changeLines({ action, attributes }, limit) {
  const goesAway = action === "delete" || action === "forget";
  const onlyNoise = action === "update" && attributes.every(({ noise }) => noise);
  const isQuiet = ({ path: path2, noise, forcesReplacement }) => {
    if (goesAway) return noise || !NAMING.includes(path2);
    return noise && !onlyNoise && !forcesReplacement;
  };
  const isUnknown = ({ detail, forcesReplacement }) => detail.kind === "unknown" && !goesAway && action !== "update" && !forcesReplacement;
  const listed = attributes.filter((it) => !isQuiet(it));
  const forcing = listed.filter((it) => it.forcesReplacement);
  const known = listed.filter((it) => !it.forcesReplacement && !isUnknown(it));
  const unknown2 = listed.filter(isUnknown).map(({ path: path2 }) => path2);
  const quiet = attributes.length - listed.length;
  const lines2 = attributeLines(forcing.concat(known), limit);
  if (unknown2.length > 0) {
    lines2.push(
      `# known after apply: ${unknown2.slice(0, MAX_UNKNOWN).join(", ")}${andMore(unknown2.length - MAX_UNKNOWN)}`
    );
  }
  if (quiet > 0) {
    lines2.push(`# and ${counted(quiet, goesAway ? "more attribute" : "empty attribute")}`);
  }
  return lines2;
}
function groupAlikeChanges(changes) {
  const detailed = changes.filter(({ action, attributes }) => attributes.length > 0 || action === "update").map((change2) => ({ change: change2, text: changeLines(change2, Infinity).join("\n") }));
  const groups = groupBy(
    detailed,
    ({ change: change2, text: text2 }) => `${change2.steps.join()} ${change2.type}
${text2}`
  );
  return [...groups.values()];
}
function attributeFolds(changes, limit, each) {
  const groups = groupAlikeChanges(changes);
  const items = [];
  let room = limit;
  for (const group2 of groups) {
    if (room <= 0) break;
    const fold = renderFold(group2, each, groups.length <= 5);
    items.push(fold);
    room -= Math.min(fold.length, SMALL_FOLD);
  }
  return { items, beyond: groups.length - items.length };
}
function renderFold(group2, limit, open) {
  const { change: change2, text: text2 } = group2[0];
  const addresses = collapseRanges(group2.map((it) => it.change.address));
  const title = `${actionVerb(change2)} ${htmlCode(addresses[0] ?? "")}${andMore(addresses.length - 1)}`;
  const same = group2.length > 1 && `The same change to ${counted(group2.length, "resource")}: ${codeList(addresses)}.`;
  const shown = text2.length < limit ? text2 : changeLines(change2, limit).join("\n");
  const body2 = fence(shown || "# no value changes, only whether one is sensitive", "diff");
  return folded(title, blocks(same, body2), open);
}
var VERBS = {
  delete: "destroy",
  create: "add",
  update: "change",
  replace: "replace",
  forget: "forget",
  read: "read",
  other: "other"
};
function actionVerb({ action, imported }) {
  if (action !== "none") return VERBS[action];
  return imported ? "import" : "move";
}
function collapseRanges(addresses) {
  if (addresses.length < 2) return addresses;
  const instances = addresses.map((address) => {
    const [resource, key] = splitInstance(address);
    return /^\[\d/.test(key) ? { address, resource, index: Number(key.slice(1, -1)) } : { address, resource: address, index: 0 };
  });
  return [...groupBy(instances, ({ resource }) => resource)].flatMap(([resource, siblings]) => {
    const sorted = siblings.toSorted((a, b) => a.index - b.index);
    const runs = groupBy(sorted, ({ index }, position2) => index - position2);
    return [...runs.values()].flatMap(
      (run2) => run2.length < MIN_RUN ? run2.map(({ address }) => address) : `${resource}[${run2[0].index}\u2026${run2[0].index + run2.length - 1}]`
    );
  });
}
function inlineAttribute({ path: path2, detail }) {
  if (detail.kind !== "values") return code(path2);
  const side = (value) => value === void 0 ? "unset" : code(clip(value, 60));
  return `${code(path2)} ${side(detail.before)} \u2192 ${side(detail.after)}`;
}

// src/core/report/drift.ts
var MAX_ATTRIBUTES = 4;
function driftLine({ address, deleted, attributes }) {
  if (deleted) return `- ${code(address)} was deleted.`;
  const more = andMore(attributes.length - MAX_ATTRIBUTES);
  return `- ${code(address)}: ${attributes.slice(0, MAX_ATTRIBUTES).map(inlineAttribute).join(", ")}${more}.`;
}
function describeEffect({ effect, deleted }, plan2) {
  if (effect === "undone") return `**${plan2} ${deleted ? "creates it again" : "undoes that"}.**`;
  if (effect === "overwritten") return `**${plan2} overwrites that.**`;
  return effect === "used" ? `${plan2} keeps that, and passes it on.` : `${plan2} records that in the state.`;
}
function driftSections(drift2, { plan: plan2, all, advice }) {
  const matters = (it) => all || it.effect !== "none";
  const choices = advice && drift2.some(({ effect }) => effect === "undone" || effect === "overwritten") && "To keep such a change, put it in the code. To drop it, apply. If something else manages the attribute, add it to `ignore_changes`.";
  return [
    {
      priority: 3,
      noun: "outside change",
      items: drift2.filter(matters).map((it) => `${driftLine(it)} ${describeEffect(it, plan2)}`),
      wrap: (lines2) => blocks("**Changed outside Terraform**", lines2.join("\n"), choices)
    },
    {
      priority: 8,
      noun: "unused outside change",
      items: drift2.filter((it) => !matters(it)).map(driftLine),
      wrap: (lines2) => folded(
        `${counted(lines2.length, "resource")} changed outside Terraform in ways that nothing uses`,
        lines2.join("\n")
      )
    }
  ];
}

// src/core/report/status.ts
function toolName({ engine, version }) {
  return `${engine === "tofu" ? "OpenTofu" : "Terraform"} ${/^[\w.+-]+$/.test(version) ? version : code(version)}`;
}
function joinWithDots(...parts2) {
  return parts2.filter(Boolean).join(" \xB7 ");
}
function planLink(planId, runUrl) {
  return joinWithDots(planId && `plan ${code(shortId(planId))}`, `[run](${runUrl})`);
}
function waitingStatus({
  planId,
  commit,
  tool,
  expiresAt,
  runUrl,
  protectedCount,
  pullState,
  replacesOtherChanges: replacesOtherChanges2
}) {
  const id = shortId(planId);
  const what = protectedCount === 1 ? "a protected resource" : counted(protectedCount, "protected resource");
  return blocks(
    joinWithDots(
      "**Waiting for approval**, not applied",
      `plan ${code(id)}`,
      `commit ${commitCode(commit)}`,
      toolName(tool),
      `expires ${formatTime(expiresAt)}`,
      `[run](${runUrl})`
    ),
    protectedCount > 0 && alert(
      "CAUTION",
      `This plan destroys ${what}. To allow that, approve with \`allow-destroy ${id}\`.`
    ),
    pullState === "open" && replacesOtherChanges2 && `It replaces a different plan of the same commit, so an approval by review must name it: \`/approve ${id}\`.`,
    pullState === "merged" && `The pull request has merged. Approve the deployment or, where reviews approve, comment \`/approve ${id}\`.`
  );
}
function emptyStatus({ commit, tool, runUrl }, appliedPlan) {
  const applied = appliedPlan && `plan ${code(shortId(appliedPlan))} was applied earlier`;
  return joinWithDots(
    "**Nothing to apply**",
    applied,
    `commit ${commitCode(commit)}`,
    toolName(tool),
    `[run](${runUrl})`
  );
}
function applyingStatus(planId, runUrl) {
  return blocks(
    joinWithDots("**Applying**", planLink(planId, runUrl)),
    "If that run has ended and this text is still here, its runner was lost: part of the plan may have been applied, and the state may be locked. Check the run, then plan again."
  );
}
function appliedStatus({ start: start2, approvers, backup }, runUrl) {
  return blocks(
    joinWithDots(
      "\u2705 **Applied**",
      approvers.length > 0 && `approved by ${codeList(approvers)}`,
      planLink(start2.planId, runUrl)
    ),
    backup?.kind === "artifact" && `The state from before this apply is in the artifact ${code(backup.name)}.`
  );
}
var HEADLINES = {
  partial: "\u274C **Partly applied.**",
  interrupted: "\u274C **Interrupted.**",
  "state-not-saved": "\u274C **The state was not saved.**"
};
var GENERAL_HEADLINES = {
  stale: "\u26A0\uFE0F **Stale: re-plan needed.**",
  refused: "\u26A0\uFE0F **Refused.**",
  failed: "\u274C **Failed.**"
};
function messageText({ reason: reason2, cause, next }) {
  const nothingApplied = RED_OUTCOMES[reason2] !== "failed" && reason2 !== "already-started";
  return nothingApplied ? `${cause} Nothing was applied. ${next}` : `${cause} ${next}`;
}
function redStatus(message2, planId, runUrl) {
  const { reason: reason2, detail } = message2;
  const start2 = `${HEADLINES[reason2] ?? GENERAL_HEADLINES[RED_OUTCOMES[reason2]]} ${messageText(message2)}`;
  const end = joinWithDots(code(reason2), planLink(planId, runUrl));
  const whole = blocks(start2, detail, end, detail && planId && "---");
  return whole.length <= STATUS_LIMIT ? whole : blocks(start2, "The details are in the run\u2019s log.", end);
}

// src/core/report/refusals.ts
function explainRefusal(refusal, situation) {
  return { reason: refusal.reason, next: replan(situation), ...chooseWords(refusal, situation) };
}
function chooseWords(refusal, situation) {
  switch (refusal.reason) {
    case "already-started":
      return alreadyStarted(refusal, situation);
    case "superseded":
      return superseded(refusal);
    case "no-plan":
      return noPlan(refusal, situation);
    case "expired":
      return { cause: "The plan is older than `retention-days` or `max-age` allows." };
    case "state-changed":
      return stateChanged(refusal, situation);
    case "state-lineage":
      return {
        cause: "The state is not the one that this plan was made from: it has another lineage.",
        next: `First check that the backend and the workspace are the right ones, and that nobody replaced or deleted the state. ${thenReplan(situation)}`
      };
    case "tampered":
      return tampered(refusal, situation);
    case "wrong-key":
      return wrongKey(refusal, situation);
    case "wrong-stack":
      return wrongStack(refusal, situation);
    case "untrusted-origin":
      return untrustedOrigin(refusal, situation);
    case "pr-closed":
      return { cause: "The pull request was closed without merging." };
    case "new-commit":
      return newCommit(refusal, situation);
    case "code-changed":
      return codeChanged(refusal, situation);
    case "base-moved":
      return baseMoved(refusal, situation);
    case "tool-version":
      return {
        cause: `The plan was made by ${toolName(refusal.planned)}, and this job has ${toolName(refusal.found)}.`,
        next: `Pin the same version in both jobs. ${stepAfterEdit(situation)}`
      };
    case "providers-changed":
      return {
        cause: "The providers that this job can install are not those that the plan was made with."
      };
    case "bad-input":
      return badInputs([
        `\`approval\` is \`${situation.policy.kind}\`, and this plan has no pull request to review. Set \`environment\` to approve the deployment instead.`
      ]).explanation;
    case "unapproved":
      return explainUnapproved(refusal, situation);
    case "protected":
      return explainProtected(refusal.addresses, situation);
    case "policy":
      return rejectedByPolicy(refusal.run);
    case "live-drift":
      return liveDrift(refusal.drift, situation);
    case "upstream-changed":
      return upstreamChanged(refusal, situation);
  }
}
function isOpen({ pull }) {
  return pull?.state === "open";
}
function alreadyStarted({ startedIn, partlyApplied }, situation) {
  const run2 = `[Another run](${startedIn})`;
  if (partlyApplied) {
    return { cause: `${run2} applied part of this plan, and a plan is never applied twice.` };
  }
  return {
    cause: `${run2} began to apply this plan and has not recorded how that ended. A plan is never applied twice.`,
    next: `If that run has ended, check what it changed and whether it left the state locked. ${thenReplan(situation)}`
  };
}
function superseded({ by }) {
  if (by.kind === "empty") {
    return {
      cause: "A newer plan has replaced this one, and has no changes.",
      next: `This run needs nothing more. See [the newer one](${by.runUrl}).`
    };
  }
  return {
    cause: `Plan ${code(shortId(by.planId))} has replaced this one.`,
    next: `Review and approve that plan, from [its own run](${by.runUrl}).`
  };
}
function noPlan(refusal, situation) {
  if (refusal.why === "deleted") return { cause: "The plan\u2019s artifact has been deleted." };
  if (refusal.why === "failed") {
    const { reason: reason2, runUrl } = refusal.attempt;
    const cause2 = `[The latest attempt to plan](${runUrl}) ended in ${code(reason2)}, and an older plan is never used.`;
    if (reason2 === "base-moved" && isOpen(situation)) {
      return { cause: cause2, next: capitalize(updateBranch(situation)) };
    }
    return { cause: cause2, next: `Fix the error that it reports. ${thenReplan(situation)}` };
  }
  if (refusal.otherWriter !== void 0) {
    return {
      cause: `Planseal trusts only the records that its own token wrote, and those here were written by ${code(refusal.otherWriter)}.`,
      next: `Give the plan job and the apply job the same \`token\`. ${stepAfterEdit(situation)}`
    };
  }
  const cause = "No such plan is recorded for this stack and commit.";
  if (!lacksPullToReview(situation)) return { cause };
  return {
    cause,
    next: "A review needs a pull request. Open one that touches the stack, if only by a comment, and approve its plan."
  };
}
function stateChanged({ by }, situation) {
  if (!by) return { cause: "The state changed after this plan was made." };
  const who = by.pull > 0 ? `#${by.pull}` : "another plan";
  const cause = `The state changed after this plan was made: ${who} moved it, in [this run](${by.runUrl}).`;
  if (!isOpen(situation) || by.pull === 0) return { cause };
  return {
    cause,
    next: `Once #${by.pull} has merged, ${updateBranch(situation)} If it is up to date already, re-run its plan.`
  };
}
function tampered({ what }, situation) {
  const causes = {
    envelope: "The stored plan is not the one that the plan id names.",
    comment: "The review in the plan\u2019s comment was edited or deleted after the plan was stored."
  };
  return { cause: causes[what], next: `Find out who did that. ${thenReplan(situation)}` };
}
function wrongKey({ keys: { planned, given } }, situation) {
  const next = `Give the plan job the matching \`encryption-key\`. ${stepAfterEdit(situation)}`;
  if (planned === "none") {
    return { cause: "The plan is not encrypted, and this job has a key.", next };
  }
  if (planned === "passphrase" && given === "age") {
    return {
      cause: "The plan job took its key for a passphrase, and this job has an age key.",
      next
    };
  }
  return {
    cause: "This job\u2019s `encryption-key` does not open the plan.",
    next: `Put the private key or passphrase that matches the plan job\u2019s in its secret, and ${RERUN}. The plan is still good.`
  };
}
function wrongStack({ what, planned, requested }, situation) {
  const cause = `The plan was made for the ${what} ${code(planned)}, and this job is for ${code(requested)}.`;
  if (what === "repository" || what === "commit") return { cause };
  return {
    cause,
    next: `Set this job\u2019s \`${what}\` to match the plan, or give it the \`plan-id\` of its own stack. ${stepAfterEdit(situation)}`
  };
}
function untrustedOrigin({ origin }, situation) {
  const from = origin.fromFork ? "a fork" : `a ${code(origin.event)} run of commit ${commitCode(origin.commit)}`;
  const step = isOpen(situation) ? "push a commit to the pull request, which plans again." : planTheTip(situation);
  return {
    cause: `The plan was uploaded by run ${origin.runId}, ${from}, whose workflow is not known to be the reviewed one.`,
    next: `Find out who started that run. Then ${step}`
  };
}
function newCommit({ head }, situation) {
  const cause = `The pull request has moved on to commit ${commitCode(head)}, which has no plan yet.`;
  if (!isOpen(situation)) return { cause };
  return {
    cause,
    next: "Approve the plan of that commit when it appears. If none does, push again."
  };
}
function codeChanged({ what, names }, situation) {
  const subject = what === "files" ? "The stack\u2019s files" : "The stack\u2019s remote modules";
  const which = names.length > 0 ? `: ${codeList(names)}` : "";
  const cause = `${subject} are not those that were planned${which}.`;
  if (situation.hasLaterPlan) {
    const command = code(`/approve ${shortId(situation.plan?.id ?? "")}`);
    return {
      cause,
      next: `This run is older than that plan, so it cannot apply it. If the plan is still waiting, apply it by commenting ${command}.`
    };
  }
  if (isOpen(situation) && what === "files") {
    return {
      cause,
      next: "To get a new plan, push a commit to the pull request or update its branch."
    };
  }
  return { cause };
}
function baseMoved({ missing: { files, pulls } }, situation) {
  const base = code(situation.base ?? "the base branch");
  const next = capitalize(isOpen(situation) ? updateBranch(situation) : planTheTip(situation));
  if (files.length === 0) {
    return {
      cause: `${base} has changes that this checkout lacks. GitHub cannot list them all, so they may be to this stack.`,
      next
    };
  }
  const named = pulls.slice(0, 5).map((number2) => `#${number2}`);
  const gained = named.length > 0 ? ` It has since gained ${named.join(", ")}${andMore(pulls.length - 5)}.` : "";
  return {
    cause: `${base} has changes to ${codeList(files)} that this checkout lacks, so a plan of it could undo them.${gained}`,
    next
  };
}
function rejectedByPolicy({ program, exitCode, output }) {
  return {
    cause: `${code(program)} rejected the plan, with exit code ${exitCode ?? "none"}.`,
    next: "Change the code, in an open pull request, until the policy passes.",
    detail: output && fence(output, "text", 6e3)
  };
}
function liveDrift(drifted, situation) {
  const lines2 = drifted.slice(0, 10).map(driftLine);
  if (drifted.length > lines2.length) lines2.push(`- And ${drifted.length - lines2.length} more.`);
  return {
    cause: "Resources that this plan touches have changed outside Terraform since it was made.",
    next: `If those changes must stay, put them in the code. ${thenReplan(situation)}`,
    detail: lines2.join("\n")
  };
}
function upstreamChanged(refusal, situation) {
  const upstream = code(refusal.upstream);
  if (refusal.why === "outputs") {
    return {
      cause: `The plan read ${codeList(refusal.outputs)} from ${upstream}, and an apply has changed that since.`
    };
  }
  return {
    cause: `The plan was made with mock outputs for ${upstream}.`,
    next: `Apply that stack if it has not been applied yet. ${thenReplan(situation)}`
  };
}

// node_modules/shlex/shlex.js
var Shlexer = class {
  constructor(string2) {
    this.i = 0;
    this.string = string2;
    this.whitespace = " 	\r\n";
    this.quotes = `'"`;
    this.escapes = "\\";
    this.escapedQuotes = '"';
    this.ansiCQuotes = true;
    this.localeQuotes = true;
    this.debug = false;
  }
  readChar() {
    return this.string.charAt(this.i++);
  }
  processEscapes(string2, quote, isAnsiCQuote) {
    if (!isAnsiCQuote && !this.escapedQuotes.includes(quote)) {
      return string2;
    }
    const anyEscape = "[" + this.escapes.replace(/(.)/g, "\\$1") + "]";
    if (!isAnsiCQuote && this.escapedQuotes.includes(quote)) {
      const re = new RegExp(
        anyEscape + "(" + anyEscape + "|\\" + quote + ")",
        "g"
      );
      return string2.replace(re, "$1");
    }
    if (isAnsiCQuote) {
      const patterns = {
        // Literal characters
        "([\\\\'\"?])": (x2) => x2,
        // Non-printable ASCII characters
        "a": () => "\x07",
        "b": () => "\b",
        "e|E": () => "\x1B",
        "f": () => "\f",
        "n": () => "\n",
        "r": () => "\r",
        "t": () => "	",
        "v": () => "\v",
        // Octal bytes
        "([0-7]{1,3})": (x2) => String.fromCharCode(parseInt(x2, 8)),
        // Hexadecimal bytes
        "x([0-9a-fA-F]{1,2})": (x2) => String.fromCharCode(parseInt(x2, 16)),
        // Unicode code units
        "u([0-9a-fA-F]{1,4})": (x2) => String.fromCharCode(parseInt(x2, 16)),
        "U([0-9a-fA-F]{1,8})": (x2) => String.fromCharCode(parseInt(x2, 16)),
        // Control characters
        // https://en.wikipedia.org/wiki/Control_character#How_control_characters_map_to_keyboards
        "c(.)": (x2) => {
          if (x2 === "?") {
            return "\x7F";
          } else if (x2 === "@") {
            return "\0";
          } else {
            return String.fromCharCode(x2.charCodeAt(0) & 31);
          }
        }
      };
      const re = new RegExp(
        anyEscape + "(" + Object.keys(patterns).join("|") + ")",
        "g"
      );
      return string2.replace(re, function(m, p1) {
        for (const matched in patterns) {
          const mm = new RegExp("^" + matched + "$").exec(p1);
          if (mm === null) {
            continue;
          }
          return patterns[matched].apply(null, mm.slice(1));
        }
      });
    }
    return void 0;
  }
  *[Symbol.iterator]() {
    let inQuote = false;
    let inDollarQuote = false;
    let escaped = false;
    let lastDollar = -2;
    let token;
    if (this.debug) {
      console.log("full input:", ">" + this.string + "<");
    }
    while (true) {
      const pos = this.i;
      const char = this.readChar();
      if (this.debug) {
        console.log(
          "position:",
          pos,
          "input:",
          ">" + char + "<",
          "accumulated:",
          token,
          "inQuote:",
          inQuote,
          "inDollarQuote:",
          inDollarQuote,
          "lastDollar:",
          lastDollar,
          "escaped:",
          escaped
        );
      }
      if (char === "") {
        if (inQuote) {
          throw new Error("Got EOF while in a quoted string");
        }
        if (escaped) {
          throw new Error("Got EOF while in an escape sequence");
        }
        if (token !== void 0) {
          yield token;
        }
        return;
      }
      if (escaped) {
        if (char === "\n") {
        } else if (inQuote) {
          token = (token || "") + escaped + char;
        } else {
          token = (token || "") + char;
        }
        escaped = false;
        continue;
      }
      if (this.escapes.includes(char)) {
        if (!inQuote || inDollarQuote !== false || this.escapedQuotes.includes(inQuote)) {
          escaped = char;
          continue;
        } else {
        }
      }
      if (inQuote !== false) {
        if (char === inQuote) {
          token = this.processEscapes(token, inQuote, inDollarQuote === "'");
          inQuote = false;
          inDollarQuote = false;
          continue;
        }
        token = (token || "") + char;
        continue;
      }
      if (this.quotes.includes(char)) {
        inQuote = char;
        if (lastDollar === pos - 1) {
          if (char === "'" && !this.ansiCQuotes) {
          } else if (char === '"' && !this.localeQuotes) {
          } else {
            inDollarQuote = char;
          }
        }
        token = token || "";
        if (inDollarQuote !== false) {
          token = token.slice(0, -1);
        }
        continue;
      }
      if (inQuote === false && char === "$") {
        lastDollar = pos;
      }
      if (this.whitespace.includes(char)) {
        if (token !== void 0) {
          yield token;
        }
        token = void 0;
        continue;
      }
      token = (token || "") + char;
    }
  }
};
function split2(s) {
  return Array.from(new Shlexer(s));
}

// src/core/config/inputs.ts
var SECONDS = { s: 1, m: 60, h: 3600, d: 86400 };
var Inputs = class {
  problems = [];
  environment;
  constructor(environment) {
    this.environment = environment;
  }
  complain(name2, problem) {
    this.problems.push(`\`${name2}\` ${problem}.`);
  }
  text(name2) {
    return this.environment[`INPUT_${name2.toUpperCase()}`]?.trim() || void 0;
  }
  list(name2) {
    const lines2 = (this.text(name2) ?? "").split(/\r\n?|\n/);
    return lines2.map((line) => line.trim()).filter(Boolean);
  }
  /** Globs from the repository's root, without a leading `./` or a trailing slash. */
  globs(name2) {
    return this.list(name2).flatMap((glob) => {
      const clean3 = glob.replaceAll("\\", "/").replace(/^(!?)\.?\/(?=.)/, "$1").replace(/(.)\/+$/, "$1");
      if (!/^!?\.\.(\/|$)|^!$/.test(clean3)) return clean3;
      this.complain(name2, `takes globs from the repository\u2019s root, not ${code(glob)}`);
      return [];
    });
  }
  keyword(name2, choices) {
    return this.parsed(
      name2,
      `one of ${codeChoices(choices)}`,
      (text2) => choices.find((choice) => choice === text2.toLowerCase())
    );
  }
  boolean(name2) {
    return this.keyword(name2, ["true", "false"]) === "true";
  }
  /** Undefined stands for `auto`. */
  booleanOrAuto(name2) {
    const choice = this.keyword(name2, ["auto", "true", "false"]) ?? "auto";
    return choice === "auto" ? void 0 : choice === "true";
  }
  integer(name2, least, most) {
    return this.parsed(
      name2,
      `a whole number from ${least} to ${most}`,
      (text2) => /^\d+$/.test(text2) && Number(text2) >= least && Number(text2) <= most ? Number(text2) : void 0
    );
  }
  /** In seconds. */
  duration(name2) {
    return this.parsed(name2, "a duration such as `90s`, `30m` or `12h`", (text2) => {
      const compact = text2.toLowerCase().replaceAll(" ", "");
      if (!/^(0|(\d{1,7}[smhd])+)$/.test(compact)) return void 0;
      const parts2 = [...compact.matchAll(/(\d+)([smhd])/g)];
      return parts2.reduce(
        (sum, [, count2, unit]) => sum + Number(count2) * SECONDS[unit],
        0
      );
    });
  }
  /** Words quoted as in a shell. Nothing is expanded. */
  words(name2, text2 = this.text(name2)) {
    try {
      return split2((text2 ?? "").replace(/\\\r?\n/g, " "));
    } catch {
      this.complain(name2, "has a quote that is not closed. Quote its words as in a shell");
      return [];
    }
  }
  /** Undefined when the input is left out, or when `parse` rejects it, which adds a complaint. */
  parsed(name2, accepts, parse2) {
    const text2 = this.text(name2);
    const value = text2 === void 0 ? void 0 : parse2(text2);
    if (text2 !== void 0 && value === void 0) {
      this.complain(name2, `takes ${accepts}, not ${code(text2)}`);
    }
    return value;
  }
};

// src/core/trigger/access.ts
function explainFork(number2) {
  return {
    reason: "fork",
    cause: "This pull request comes from a fork. Planning runs its code with the job\u2019s credentials, and a fork\u2019s run has no key and may not comment.",
    next: `Read the code, then push it to a branch of this repository and open a pull request from there: ${code(`git fetch origin pull/${number2}/head && git push origin FETCH_HEAD:refs/heads/fork-${number2}`)}.`
  };
}
function refuseRunWithoutSecrets({ trigger, actor }, environment) {
  const inputs = new Inputs(environment);
  const mode = inputs.text("mode")?.toLowerCase();
  if (trigger.kind !== "pull" || mode === "discover") return void 0;
  if (trigger.pull.fork) return explainFork(trigger.pull.number);
  const lacksKey = (mode === "plan" || mode === "apply") && !inputs.text("encryption-key");
  if (actor !== "dependabot[bot]" || !lacksKey) return void 0;
  return {
    reason: "fork",
    cause: "GitHub treats Dependabot\u2019s runs like a fork\u2019s, so this one has no `encryption-key`.",
    next: "Add the key as a Dependabot secret, have `encryption-key` read that secret, and comment `@dependabot rebase`."
  };
}
function holdsPull({ head, parents }, pull) {
  return head === pull.head || parents.length > 1 && parents.includes(pull.head);
}
function refuseWrongCheckout(pull, checkout, eventName) {
  const merged2 = pull.state === "merged";
  if (merged2 && checkout.isOnBase) return void 0;
  if (pull.fork) return explainFork(pull.number);
  if (holdsPull(checkout, pull)) return void 0;
  const branch = merged2 ? pull.base : pull.headBranch;
  const ref = merged2 ? pull.base : `refs/pull/${pull.number}/merge`;
  return {
    reason: "bad-input",
    cause: `The checkout is at ${commitCode(checkout.head)}, which is not the code of #${pull.number}.`,
    next: eventName === "workflow_dispatch" ? `Run the workflow again, from the branch ${code(branch)}.` : `Give \`actions/checkout\` ${code(`ref: ${ref}`)} for this pull request, and start a new run.`
  };
}

// src/commands/shared/pulls.ts
import { setTimeout as sleep3 } from "node:timers/promises";

// src/core/trigger/event.ts
var repository = object({
  private: optional(boolean()),
  default_branch: optional(string())
});
var eventPayload = object({
  action: nullish(string()),
  repository: optional(repository),
  before: optional(string()),
  deleted: optional(boolean()),
  pull_request: optional(pullSchema),
  issue: optional(object({ number: number(), pull_request: optional(unknown()) })),
  comment: optional(
    object({ id: number(), body: string(), user: object({ login: string() }) })
  ),
  merge_group: optional(
    object({ head_ref: string(), base_ref: string(), base_sha: string() })
  )
});
var url2 = pipe(string(), url());
var runnerEnvironment = object({
  GITHUB_REPOSITORY: pipe(string(), regex(/^[^/]+\/[^/]+$/)),
  GITHUB_RUN_ID: numericString,
  GITHUB_RUN_ATTEMPT: optional(numericString, "1"),
  GITHUB_EVENT_NAME: string(),
  GITHUB_SHA: string(),
  GITHUB_REF: optional(string(), ""),
  GITHUB_ACTOR: optional(string(), ""),
  GITHUB_SERVER_URL: optional(url2, "https://github.com"),
  GITHUB_API_URL: optional(url2, "https://api.github.com")
});
function readRun(environment, payload) {
  const [env, event] = [parseAs(runnerEnvironment, environment), parseAs(eventPayload, payload)];
  if (!env || !event) {
    throw new Failure({
      reason: "unsupported",
      cause: "The `GITHUB_*` variables or the event file are missing or malformed.",
      next: "Run Planseal as a step of a GitHub Actions workflow."
    });
  }
  const place = { serverUrl: env.GITHUB_SERVER_URL, repository: env.GITHUB_REPOSITORY };
  return {
    ...place,
    apiUrl: env.GITHUB_API_URL,
    id: env.GITHUB_RUN_ID,
    attempt: env.GITHUB_RUN_ATTEMPT,
    url: `${place.serverUrl}/${place.repository}/actions/runs/${env.GITHUB_RUN_ID}`,
    event: env.GITHUB_EVENT_NAME,
    trigger: parseTrigger(env.GITHUB_EVENT_NAME, event, place.repository),
    actor: env.GITHUB_ACTOR,
    sha: env.GITHUB_SHA,
    branch: branchName(env.GITHUB_REF),
    private: event.repository?.private,
    defaultBranch: event.repository?.default_branch
  };
}
function branchName(ref) {
  return /^refs\/heads\/(.+)/.exec(ref)?.[1];
}
function parseTrigger(name2, event, repositoryName) {
  const { pull_request: pull, issue, comment, merge_group: group2 } = event;
  if (pull) return { kind: "pull", pull: toPull(pull, repositoryName), before: event.before };
  if (name2 === "issue_comment") {
    if (!issue?.pull_request || !comment) {
      return { kind: "ignored", why: "The comment is not on a pull request." };
    }
    if (event.action !== "created") {
      return { kind: "ignored", why: "Only a new comment can hold a command." };
    }
    return {
      kind: "comment",
      number: issue.number,
      id: comment.id,
      author: comment.user.login,
      commands: parseCommands(comment.body)
    };
  }
  if (group2) {
    const number2 = Number(/\/pr-(\d+)-[\da-f]+$/.exec(group2.head_ref)?.[1]);
    return {
      kind: "queue",
      number: number2,
      base: branchName(group2.base_ref) ?? group2.base_ref,
      baseSha: group2.base_sha
    };
  }
  if (name2 !== "push") return { kind: "other" };
  if (event.deleted) return { kind: "ignored", why: "The push deletes a branch or tag." };
  return { kind: "push", before: /^0*$/.test(event.before ?? "") ? void 0 : event.before };
}
function isEnterpriseServer({ serverUrl }) {
  return !/^github\.com$|\.ghe\.com$|\.localhost$/i.test(new URL(serverUrl).hostname);
}
function namedPullNumber(trigger, prNumber) {
  if (trigger.kind === "comment" || trigger.kind === "queue") return trigger.number;
  return prNumber ?? (trigger.kind === "pull" ? trigger.pull.number : void 0);
}

// src/commands/shared/pulls.ts
var LOOKUP_WAITS_MS = [1e3, 2e3];
async function readNamedPull(github, trigger, prNumber) {
  const number2 = namedPullNumber(trigger, prNumber);
  return number2 === void 0 ? void 0 : getPull(github, number2);
}
async function readEventPull(github, trigger, prNumber) {
  const isOwn = trigger.kind === "pull" && trigger.pull.number === namedPullNumber(trigger, prNumber);
  return isOwn ? trigger.pull : readNamedPull(github, trigger, prNumber);
}
async function lookUpPushedPull(github, { trigger, branch, sha }) {
  if (trigger.kind !== "push" || branch === void 0) return void 0;
  return selectPushedPull(await listPullsOfCommit(github, sha), branch, sha);
}
async function waitForPushedPull(github, run2) {
  if (run2.trigger.kind !== "push" || run2.branch === void 0) return void 0;
  const merged2 = await listRecentlyMerged(github, run2.branch);
  let pull = merged2.find(({ mergeCommit }) => mergeCommit === run2.sha);
  for (const wait of LOOKUP_WAITS_MS) {
    if (pull) break;
    await sleep3(wait);
    pull = await lookUpPushedPull(github, run2);
  }
  return pull;
}
async function findPushedPull(github, run2) {
  return await lookUpPushedPull(github, run2) ?? waitForPushedPull(github, run2);
}
async function refreshTarget(github, target) {
  const { pull } = target;
  return pull?.state === "open" ? { ...target, pull: await getPull(github, pull.number) } : target;
}

// src/commands/shared/stack.ts
import { join as join13 } from "node:path";

// src/adapters/terraform/layout.ts
import { readFile as readFile2 } from "node:fs/promises";
import { basename as basename7, dirname as dirname9, join as join11, resolve as resolve5 } from "node:path";

// src/adapters/runner/files.ts
import {
  chmodSync,
  existsSync as existsSync4,
  mkdirSync as mkdirSync2,
  realpathSync as realpathSync2,
  rmSync as rmSync2,
  writeFileSync as writeFileSync3
} from "node:fs";
import { lstat, readdir, readFile } from "node:fs/promises";
import { dirname as dirname8, join as join10 } from "node:path";
var NOT_SEARCHED = /(^|\/)(\.git|\.terraform\/providers)$/;
var NEVER_CARRIED = /\.tfstate(\.|$)|(^|\/)(\.terraform\.lock\.hcl|crash\.log|\.terraform\/(environment|modules\/modules\.json))$/;
var REGENERATED = /(^|\/)\.terragrunt-cache\/.*(\.(tf|tofu|hcl|tfvars)(\.json)?|\/\.terragrunt-[\w-]+)$/;
async function listFilesBeneath(root, prefix = "") {
  const entries = await readdir(join10(root, prefix), { withFileTypes: true }).catch(() => []);
  const found = await Promise.all(
    entries.map(async (entry) => {
      const path2 = prefix + entry.name;
      if (NOT_SEARCHED.test(path2)) return [];
      if (entry.isDirectory()) return listFilesBeneath(root, `${path2}/`);
      const stats = entry.isFile() ? await lstat(join10(root, path2)).catch(() => void 0) : void 0;
      return stats ? [{ path: path2, stats }] : [];
    })
  );
  return found.flat();
}
async function collectFilesToCarry(root, since, include, isOwn) {
  const all = (await listFilesBeneath(root)).filter(
    ({ path: path2 }) => !NEVER_CARRIED.test(path2) && !REGENERATED.test(path2) && !isOwn(join10(root, path2))
  );
  const paths = all.map(({ path: path2 }) => path2);
  const unmatched = splitGlobs(include).wanted.filter((glob) => !paths.some(globMatcher([glob])));
  if (unmatched.length > 0) {
    throw badInputs([
      `\`include\` has ${codeList(unmatched)}, which matches no file from the repository\u2019s root.`
    ]);
  }
  const included = globMatcher(include);
  const notExcluded = globMatcher(["**", ...include]);
  const chosen = all.filter(
    ({ path: path2, stats }) => included(path2) || stats.ctimeMs > since && notExcluded(path2)
  );
  const bytes = chosen.reduce((sum, { stats }) => sum + stats.size, 0);
  if (bytes > MAX_CARRIED_BYTES || chosen.length > MAX_CARRIED_FILES) {
    const largest = chosen.toSorted((a, b) => b.stats.size - a.stats.size).map(({ path: path2 }) => path2);
    throw new Failure({
      reason: "unsupported",
      cause: `The plan would carry ${counted(chosen.length, "file")} of ${Math.ceil(bytes / 2 ** 20)} MiB, and the limit is ${counted(MAX_CARRIED_FILES, "file")} of ${MAX_CARRIED_BYTES / 2 ** 20} MiB. The largest: ${codeList(largest, 3)}.`,
      next: "Publish large builds to a bucket or registry and refer to them there, or leave files out with `!` in `include`."
    });
  }
  const carried = [];
  for (const { path: path2, stats } of chosen) {
    carried.push({ path: path2, mode: stats.mode & 511, content: await readFile(join10(root, path2)) });
  }
  return carried;
}
function restoreFiles(root, files) {
  for (const file of files) restoreFile(root, file);
}
function restoreFile(root, { path: path2, mode, content }) {
  const file = join10(root, path2);
  let existing = dirname8(file);
  while (!existsSync4(existing)) existing = dirname8(existing);
  const real = realpathSync2.native(existing);
  if (!isInside(root, real) || isInside(join10(root, ".git"), real)) {
    throw new Failure({
      reason: "tampered",
      cause: `Restoring ${code(path2)} would write outside the checkout, through a link.`,
      next: "Remove that link, and re-run this job."
    });
  }
  mkdirSync2(dirname8(file), { recursive: true });
  rmSync2(file, { force: true });
  writeFileSync3(file, content, { flag: "wx" });
  chmodSync(file, mode);
}

// src/adapters/terraform/cli.ts
import { basename as basename6 } from "node:path";
function isTerragrunt(command) {
  return /^terragrunt/i.test(basename6(command));
}
function buildProgram(command, args2, cwd, workspace, extra = {}) {
  const file = findProgram(command);
  if (file === void 0) throw badInputs([`\`tool\` ${missingProgram(command)}.`]);
  const inherited = Object.entries(childEnvironment()).filter(
    // The debug log holds secrets. It is kept only when the job sends it to a file of its own.
    ([name2]) => name2 !== "TF_WORKSPACE" && (!name2.startsWith("TF_LOG") || process.env.TF_LOG_PATH)
  );
  const env = {
    ...Object.fromEntries(inherited),
    // A `cloud` block that names its workspace refuses any TF_WORKSPACE but that name.
    ...workspace !== "default" && { TF_WORKSPACE: workspace },
    TF_IN_AUTOMATION: "1",
    TF_INPUT: "0",
    CHECKPOINT_DISABLE: "1",
    ...extra
  };
  if (!isTerragrunt(command)) return { file, args: args2, cwd, env };
  const quiet = { TG_NON_INTERACTIVE: "true", TG_NO_COLOR: "true", TG_TF_FORWARD_STDOUT: "true" };
  return {
    file,
    args: ["run", "--", ...args2],
    cwd,
    env: { ...env, ...quiet, ...unwrappedEngine() },
    asGroup: true
  };
}
function unwrappedEngine() {
  const chosen = process.env.TG_TF_PATH;
  const file = chosen ? findProgram(chosen) : findProgram("tofu") ?? findProgram("terraform");
  return file !== void 0 && /-bin(\.exe)?$/.test(file) ? { TG_TF_PATH: file } : {};
}
function extractDocument(output, key) {
  const start2 = output.search(new RegExp(`\\{\\s*"${key}":`));
  if (start2 < 0) return "";
  const closing = /^\{\r?\n/.test(output.slice(start2, start2 + 3)) ? "\n}" : "}\n";
  const end = output.indexOf(closing, start2);
  return output.slice(start2, end < 0 ? void 0 : end + closing.length);
}

// src/adapters/terraform/layout.ts
var UNIT_SOURCE = "terraform.source";
var moduleList = object({
  Modules: array(object({ Key: string(), Source: string(), Dir: string() }))
});
async function findToolDirectory({ command, directory }) {
  if (!isTerragrunt(command)) return directory;
  const cache = resolve5(directory, process.env.TG_DOWNLOAD_DIR ?? ".terragrunt-cache");
  const [newest] = (await listFilesBeneath(cache)).filter(({ path: path2 }) => basename7(path2) === TERRAGRUNT_FILE && !path2.includes("/.terraform/")).sort((a, b) => b.stats.ctimeMs - a.stats.ctimeMs);
  return newest ? join11(cache, dirname9(newest.path)) : directory;
}
var CACHE = /\.terragrunt-cache\/[^/]+\/[^/]+\//;
function withoutCache(path2) {
  return path2.replace(CACHE, "");
}
function moveToOwnCache(path2, was, is) {
  const upToCache = new RegExp(`^.*${CACHE.source}`);
  const [from, to] = [was, is].map((directory) => upToCache.exec(`${directory}/`)?.[0]);
  return from && to && path2.startsWith(from) ? to + path2.slice(from.length) : path2;
}
function dataDirectory(directory) {
  return resolve5(directory, process.env.TF_DATA_DIR ?? ".terraform");
}
function workspaceFile(directory) {
  return join11(dataDirectory(directory), "environment");
}
function findLocalStateFile(directory) {
  const backend = getChild(
    parseJson(readText(join11(dataDirectory(directory), "terraform.tfstate")) ?? ""),
    "backend"
  );
  if ((getChild(backend, "type") ?? "local") !== "local") return void 0;
  const path2 = getChild(getChild(backend, "config"), "path");
  return resolve5(directory, typeof path2 === "string" ? path2 : "terraform.tfstate");
}
function readInstalledModules(directory) {
  const downloads = join11(dataDirectory(directory), "modules");
  const listed = parseAs(moduleList, parseJson(readText(join11(downloads, "modules.json")) ?? ""));
  const modules = { local: [], remote: /* @__PURE__ */ new Map() };
  for (const { Key: key, Source: source, Dir } of listed?.Modules ?? []) {
    const path2 = resolve5(directory, Dir);
    if (!isInside(downloads, path2)) modules.local.push(path2);
    else if (!/^\.\.?[/\\]/.test(source)) {
      modules.remote.set(
        `module.${key}`,
        isInside(join11(downloads, key), path2) ? join11(downloads, key) : path2
      );
    }
  }
  return modules;
}
async function digestOfDirectory(directory, counts) {
  const paths = (await listFilesBeneath(directory)).map(({ path: path2 }) => path2).filter((path2) => counts(join11(directory, path2)));
  const lines2 = [];
  for (const path2 of paths.sort()) {
    const content = (await readFile2(join11(directory, path2), "latin1")).replaceAll("\r\n", "\n");
    lines2.push(`${sha256(content)} ${path2}`);
  }
  return sha256(lines2.join("\n"));
}
async function digestRemoteModules(directory, { includeUnitSource, except }) {
  const carried = new Set(except);
  const digests2 = {};
  for (const [name2, path2] of readInstalledModules(directory).remote) {
    digests2[name2] = await digestOfDirectory(path2, (file) => !carried.has(file));
  }
  if (includeUnitSource) {
    const generated = /\.(tf|tofu|hcl|tfvars|tfstate|md)(\.\w+)?$|[/\\]\.terra[^/\\]*([/\\]|$)/;
    digests2[UNIT_SOURCE] = await digestOfDirectory(
      directory,
      (file) => !carried.has(file) && !generated.test(file.slice(directory.length))
    );
  }
  return digests2;
}

// src/adapters/terraform/tool.ts
import { statSync as statSync2 } from "node:fs";
import { basename as basename8, join as join12 } from "node:path";

// src/core/plan/document.ts
var MAX_PLAN_JSON_BYTES = 256 * 1024 * 1024;
function optionalList(item) {
  return optional(array(item), []);
}
var steps = array(union([string(), number()]));
var change = object({
  actions: array(string()),
  before: anyJson,
  after: anyJson,
  after_unknown: anyJson,
  before_sensitive: anyJson,
  after_sensitive: anyJson,
  replace_paths: optional(array(steps)),
  importing: anyJson
});
var resourceChange = object({
  address: string(),
  previous_address: optional(string()),
  mode: string(),
  type: string(),
  deposed: optional(string()),
  action_reason: optional(string()),
  change
});
var stateResource = object({
  address: string(),
  mode: string(),
  type: string(),
  name: string(),
  deposed_key: optional(string()),
  values: anyJson,
  sensitive_values: anyJson
});
var stateModule = object({
  resources: optionalList(stateResource),
  child_modules: optionalList(lazy(() => stateModule))
});
var configuredModule = object({
  variables: optional(
    dictionary(object({ sensitive: optional(boolean()), default: anyJson })),
    {}
  ),
  module_calls: optional(
    dictionary(object({ module: optional(lazy(() => configuredModule)) })),
    {}
  )
});
var planDocument = object({
  format_version: pipe(string(), startsWith("1.")),
  variables: optional(dictionary(object({ value: anyJson })), {}),
  resource_changes: optionalList(resourceChange),
  resource_drift: optionalList(resourceChange),
  relevant_attributes: optionalList(
    object({ resource: string(), attribute: nullish(steps) })
  ),
  output_changes: optional(dictionary(change), {}),
  action_invocations: optionalList(
    object({
      address: string(),
      config_values: anyJson,
      config_sensitive: anyJson,
      config_unknown: anyJson,
      lifecycle_action_trigger: optional(
        object({ triggering_resource_address: string(), action_trigger_event: string() })
      )
    })
  ),
  checks: optionalList(
    object({
      address: object({ to_display: string() }),
      status: string(),
      instances: optionalList(
        object({ problems: optionalList(object({ message: string() })) })
      )
    })
  ),
  prior_state: optional(object({ values: optional(object({ root_module: stateModule })) })),
  configuration: optional(object({ root_module: optional(configuredModule) }))
});
function parsePlanDocument(text2) {
  const document = parseAs(planDocument, parseJson(text2));
  if (document) return document;
  throw new Failure({
    reason: "unsupported",
    cause: "The output of `show -json` is not a plan in format 1.x.",
    next: "Use a supported version of Terraform or OpenTofu, with no wrapper that alters its output."
  });
}
function priorResources(document) {
  const within = (module2) => [
    ...module2.resources,
    ...module2.child_modules.flatMap(within)
  ];
  const root = document.prior_state?.values?.root_module;
  return root ? within(root) : [];
}
function plannedVariables(document, without) {
  return Object.fromEntries(
    Object.entries(document.variables).filter(([name2]) => !without.includes(name2)).map(([name2, { value }]) => [name2, value ?? null])
  );
}

// src/core/secrets/collect.ts
function secretsInPlan(document) {
  const found = /* @__PURE__ */ new Set();
  const root = document.configuration?.root_module;
  for (const [name2, { value }] of Object.entries(document.variables)) {
    collectSecrets({ [name2]: value ?? null }, root?.variables[name2]?.sensitive, found);
  }
  if (root) collectDefaults(root, found);
  for (const { type, change: change2 } of [...document.resource_changes, ...document.resource_drift]) {
    if (!isPlainParameter(type, change2.before)) {
      collectSecrets(change2.before, change2.before_sensitive, found);
    }
    if (!isPlainParameter(type, change2.after)) {
      collectSecrets(change2.after, change2.after_sensitive, found);
    }
  }
  for (const [name2, change2] of Object.entries(document.output_changes)) {
    collectSecrets(
      { [name2]: change2.before ?? null },
      { [name2]: change2.before_sensitive ?? null },
      found
    );
    collectSecrets(
      { [name2]: change2.after ?? null },
      { [name2]: change2.after_sensitive ?? null },
      found
    );
  }
  for (const { type, values, sensitive_values } of priorResources(document)) {
    if (!isPlainParameter(type, values)) collectSecrets(values, sensitive_values, found);
  }
  for (const { config_values, config_sensitive } of document.action_invocations) {
    collectSecrets(config_values, config_sensitive, found);
  }
  return found;
}
function isPlainParameter(type, values) {
  const kind = getChild(values, "type");
  return type === "aws_ssm_parameter" && (kind === "String" || kind === "StringList") && !isNamedSecret(values, "value");
}
function collectSecrets(value, marks, found) {
  if (marks === true) {
    for (const leaf of leafValues(value)) found.add(leaf);
    return;
  }
  const container = embeddedJson(value) ?? value;
  if (!isContainer(container)) return;
  for (const key of Object.keys(container)) {
    const item = getChild(container, key);
    const named = typeof item === "string" && item.length >= MIN_SUBSTRING_SECRET && isNamedSecret(container, key);
    collectSecrets(item, named || getChild(marks, key), found);
  }
}
function collectDefaults(module2, found) {
  for (const variable of Object.values(module2.variables)) {
    collectSecrets(variable.default, variable.sensitive, found);
  }
  for (const call of Object.values(module2.module_calls)) {
    if (call.module) collectDefaults(call.module, found);
  }
}
function secretsInVariables(declared, given, files) {
  const marked = new Set(
    declared.filter((it) => it.sensitive || it.ephemeral).map((it) => it.name)
  );
  const isSecret = (name2, value) => marked.has(name2) || isSecretName(name2) && value.length >= MIN_SUBSTRING_SECRET;
  const written = [
    ...declared.map((variable) => [
      variable.name,
      variable.default
    ]),
    ...files.flatMap((body2) => [...body2.attributes])
  ];
  return [
    ...given.flatMap(
      ({ name: name2, value }) => isSecret(name2, value) ? [value, ...quotedStrings(value)] : []
    ),
    ...written.flatMap(
      ([name2, value]) => stringLiterals(value).filter((text2) => isSecret(name2, text2))
    )
  ];
}
function stringLiterals(expression) {
  const parts2 = expression ? [...descendants(expression)] : [];
  return parts2.flatMap((part) => part.kind === "literal" ? part.text : []);
}
function quotedStrings(value) {
  if (!/^\s*[[{]/.test(value)) return [];
  return [...value.matchAll(/"((?:[^"\\]|\\.)*)"(\s*[:=])?/g)].flatMap(
    ([, text2 = "", isKey]) => isKey ? [] : text2
  );
}
function secretsInEnvironment(environment) {
  return Object.entries(environment).filter(([name2]) => isSecretName(name2) && name2 !== "PWD" && name2 !== "OLDPWD").map(([, value = ""]) => value).filter((value) => value.length >= MIN_SUBSTRING_SECRET);
}

// src/core/plan/state.ts
var stateFile = object({
  serial: number(),
  lineage: string(),
  outputs: nullish(dictionary(object({ value: anyJson, sensitive: optional(boolean()) }))),
  resources: nullish(
    array(
      object({
        module: optional(string()),
        type: string(),
        name: string(),
        instances: array(
          object({
            index_key: optional(union([string(), number()])),
            status: optional(string()),
            attributes: anyJson,
            sensitive_attributes: nullish(array(array(object({ value: anyJson }))))
          })
        )
      })
    )
  )
});
function parseState(text2) {
  return text2.trim() === "" ? { serial: 0, lineage: "" } : parseAs(stateFile, parseJson(text2));
}
function digestStateVersion({ serial, lineage }) {
  return compactDigest(serial === 0 ? "" : `${lineage} ${serial}`).slice(0, 16);
}
function stateOutputs(state) {
  return Object.fromEntries(
    Object.entries(state.outputs ?? {}).map(([name2, { value }]) => [name2, value ?? null])
  );
}
function secretsInState(state) {
  const found = /* @__PURE__ */ new Set();
  for (const { value, sensitive } of Object.values(state.outputs ?? {})) {
    collectSecrets(value, sensitive, found);
  }
  const instances = (state.resources ?? []).flatMap(
    (resource) => resource.instances.filter(({ attributes }) => !isPlainParameter(resource.type, attributes))
  );
  for (const { attributes, sensitive_attributes } of instances) {
    collectSecrets(attributes, void 0, found);
    for (const path2 of sensitive_attributes ?? []) {
      const marked = path2.reduce((value, step) => {
        const key = getChild(step.value, "value") ?? step.value;
        return typeof key === "string" || typeof key === "number" ? getChild(value, key) : value;
      }, attributes);
      collectSecrets(marked, true, found);
    }
  }
  return found;
}
function taintedAddresses(state) {
  return (state.resources ?? []).flatMap(({ module: module2, type, name: name2, instances }) => {
    const resource = [module2, type, name2].filter(Boolean).join(".");
    return instances.filter(({ status }) => status === "tainted").map(
      ({ index_key: key }) => key === void 0 ? resource : `${resource}[${JSON.stringify(key)}]`
    );
  });
}

// src/core/plan/transcript.ts
var position = object({ line: number() });
var message = object({
  "@message": optional(string(), ""),
  type: optional(string()),
  terraform: optional(string()),
  tofu: optional(string()),
  changes: optional(object({ operation: optional(string()) })),
  hook: optional(
    object({
      resource: optional(object({ addr: string() })),
      action: optional(unknown())
    })
  ),
  outputs: optional(dictionary(object({ sensitive: boolean(), value: anyJson }))),
  // The snippet is not read: it quotes var files, and the values of variables.
  diagnostic: optional(
    object({
      severity: string(),
      summary: string(),
      detail: optional(string(), ""),
      address: optional(string()),
      range: nullish(object({ filename: string(), start: position, end: position }))
    })
  )
});
var STAGES = /* @__PURE__ */ new Map([
  ["apply_start", "start"],
  ["apply_complete", "complete"],
  ["apply_errored", "errored"]
]);
var Transcript = class {
  tool;
  outputs = {};
  diagnostics = [];
  /** For each address, how far each of its steps (create, delete, …) has come. */
  steps = /* @__PURE__ */ new Map();
  /** Whether the tool began anything with side effects. */
  acted = false;
  /** Whether the tool printed its closing summary, which a failed apply never does. */
  concluded = false;
  get errors() {
    return onlyErrors(this.diagnostics);
  }
  /** Takes in a line, and returns the progress to show for it. Diagnostics wait for the end. */
  read(line) {
    const start2 = line.indexOf('{"@level"');
    const stray = start2 < 0 ? line : line.slice(0, start2);
    const shown = stray.trim() === "" || stray.startsWith('{"') ? [] : [stray];
    const text2 = this.take(parseAs(message, parseJson(line.slice(Math.max(start2, 0)))));
    return text2 ? [...shown, text2] : shown;
  }
  take(parsed) {
    if (!parsed) return void 0;
    const { type = "", hook, diagnostic, ...rest } = parsed;
    if (diagnostic) {
      const { severity, range, ...text2 } = diagnostic;
      const place = range && {
        file: range.filename,
        line: range.start.line,
        endLine: range.end.line
      };
      this.diagnostics.push({
        severity: severity === "error" ? "error" : "warning",
        ...text2,
        ...place
      });
      return void 0;
    }
    if (type === "version") {
      this.tool = {
        engine: rest.tofu ? "tofu" : "terraform",
        version: rest.tofu ?? rest.terraform ?? ""
      };
    }
    if (type === "outputs") this.outputs = rest.outputs ?? {};
    if (type === "change_summary") this.concluded = rest.changes?.operation !== "plan";
    if (type === "action_start" || type === "provision_start") this.acted = true;
    const stage = STAGES.get(type);
    if (stage && hook?.resource && typeof hook.action === "string" && hook.action !== "read") {
      this.acted = true;
      const steps2 = this.steps.get(hook.resource.addr) ?? /* @__PURE__ */ new Map();
      this.steps.set(hook.resource.addr, steps2.set(hook.action, stage));
    }
    return hook ? rest["@message"].replace(/(?<=\.\.\.|after \w+) \[\w+=[^]*\]$/, "") : rest["@message"];
  }
};
function onlyErrors(diagnostics) {
  return diagnostics.filter(({ severity }) => severity === "error");
}
function diagnosticsInText(text2) {
  const parts2 = text2.replace(/^[│╷╵] ?/gm, "").split(/^(Error|Warning): /m).slice(1);
  const diagnostics = [];
  for (let at = 0; at < parts2.length; at += 2) {
    const [summary2 = "", ...lines2] = (parts2[at + 1] ?? "").split(/\r?\n/);
    const body2 = lines2.join("\n");
    const [snippet = "", file, line] = /^ {2}on (.+?) line (\d+)[,:][^\n]*(?:\n[^\n]+)*/m.exec(body2) ?? [];
    diagnostics.push({
      severity: parts2[at] === "Error" ? "error" : "warning",
      summary: summary2,
      detail: body2.replace(snippet, "").trim(),
      ...file === void 0 ? {} : { file, line: Number(line) }
    });
  }
  return diagnostics;
}
function isAtLeast({ version }, minor) {
  const [major = 0, actual = 0] = version.split(".").map(Number);
  return major > 1 || major === 1 && actual >= minor;
}

// src/adapters/terraform/diagnostics.ts
import { stripVTControlCharacters } from "node:util";
var MAX_ANNOTATIONS = 9;
function reportDiagnostics(log, sourceDirectory, diagnostics) {
  const annotated = { error: 0, warning: 0 };
  return diagnostics.map((raw) => {
    const diagnostic = scrubDiagnostic(raw, log.secrets);
    const { severity, summary: summary2, detail, line, endLine } = diagnostic;
    const file = diagnostic.file && resolveFrom(sourceDirectory, diagnostic.file);
    log.info(diagnosticText(diagnostic));
    if (file && !file.includes(".terraform/") && annotated[severity]++ < MAX_ANNOTATIONS) {
      log.annotate(severity, detail || summary2, {
        title: summary2,
        file,
        startLine: line,
        endLine
      });
    }
    return diagnostic;
  });
}
function readErrors(execution) {
  const text2 = stripVTControlCharacters(execution.readStderr());
  const errors = onlyErrors(diagnosticsInText(text2));
  const lastLines = text2.trim().split("\n").slice(-30).join("\n");
  return errors.length > 0 ? errors : [{ severity: "error", summary: "The command failed", detail: lastLines }];
}

// src/adapters/terraform/tool.ts
var PLAN = ["plan", "-json", "-input=false", "-detailed-exitcode"];
var Tool = class _Tool {
  setup;
  step;
  /** Learned from the first command that says it. */
  knownVersion;
  constructor(step, setup, known) {
    this.step = step;
    this.setup = setup;
    this.knownVersion = known;
  }
  /** The same tool for another directory, workspace or set of variables. */
  with(changes) {
    return new _Tool(
      this.step,
      { ...this.setup, ...changes },
      changes.command ? void 0 : this.knownVersion
    );
  }
  /** What a person would type. */
  get name() {
    return basename8(this.setup.command).replace(/^terragrunt.*/i, "terragrunt run --");
  }
  async version() {
    if (this.knownVersion) return this.knownVersion;
    const stdout = (await this.runOrThrow("unsupported", ["version"])).readStdout();
    const [, name2, version] = /(Terraform|OpenTofu) v(\S+)/.exec(stdout) ?? [];
    if (version === void 0) {
      const cause = `${code(this.setup.command)} is neither Terraform nor OpenTofu.`;
      throw new Failure({
        reason: "bad-input",
        cause,
        next: "Set `tool` to `terraform`, `tofu`, `terragrunt` or a path to one of them."
      });
    }
    return this.knownVersion = { engine: name2 === "OpenTofu" ? "tofu" : "terraform", version };
  }
  /** Returns the errors, scrubbed and logged, and none when it worked. */
  init(flags2, { createWorkspace = false } = {}) {
    const { log } = this.step;
    const { workspace, variables } = this.setup;
    const args2 = ["init", "-input=false", "-no-color", ...variables, ...flags2];
    return log.group("Initialise", async () => {
      const { errors } = await this.attempt(args2, (lines2) => log.relay(lines2));
      const missing = findError(errors, "no-such-workspace");
      if (!missing || !createWorkspace) return this.reportDiagnostics(errors);
      await this.with({ workspace: "default" }).runOrThrow("init", args2);
      await this.runOrThrow("init", [
        "workspace",
        "new",
        ...await this.earlyVariables(),
        workspace
      ]);
      log.warn(`The workspace ${workspace} did not exist, and has been created.`);
      return [];
    });
  }
  async plan(title, flags2) {
    const folder = this.step.scratch.folder("plan");
    const file = join12(folder, "plan.tfplan");
    const args2 = [...PLAN, `-out=${file}`, ...this.setup.variables, ...flags2];
    const execution = new Execution(folder);
    const run2 = await this.follow(
      title,
      execution,
      (onLines) => this.run(execution, args2, onLines)
    );
    return { ...run2, file };
  }
  apply(execution, file, flags2, env) {
    const args2 = ["apply", "-json", "-input=false", ...flags2, file];
    return this.follow("Apply", execution, (onLines) => this.run(execution, args2, onLines, env));
  }
  /** Follows a JSON stream, showing progress as it comes. */
  follow(title, execution, run2) {
    const transcript = new Transcript();
    return this.step.log.group(title, async () => {
      const exit2 = await run2(
        (lines2) => this.step.log.relay(lines2.flatMap((line) => transcript.read(line)))
      );
      this.knownVersion ??= transcript.tool;
      if (!transcript.tool && exit2.code) transcript.diagnostics.push(...readErrors(execution));
      return { ...exit2, transcript };
    });
  }
  async show(planFile) {
    const variables = await this.earlyVariables();
    const execution = await this.runOrThrow("plan", ["show", "-json", ...variables, planFile]);
    if (statSync2(execution.stdoutFile).size > MAX_PLAN_JSON_BYTES) {
      const cause = `The plan\u2019s JSON is larger than the limit of ${MAX_PLAN_JSON_BYTES / 2 ** 20} MiB.`;
      throw new Failure({
        reason: "unsupported",
        cause,
        next: "Split the stack into smaller ones."
      });
    }
    const readJson = () => extractDocument(execution.readStdout(), "format_version");
    const document = parsePlanDocument(readJson());
    const secrets = [...secretsInPlan(document)];
    this.step.log.hide(secrets);
    return { document, readJson, secrets };
  }
  async pullState() {
    const variables = await this.earlyVariables();
    const execution = await this.runOrThrow("init", ["state", "pull", ...variables]);
    const text2 = extractDocument(execution.readStdout(), "version");
    const state = parseState(text2);
    if (!state) {
      throw new Failure({
        reason: "unsupported",
        cause: "`state pull` printed no state that Planseal can read.",
        next: "Use a supported version of Terraform or OpenTofu."
      });
    }
    this.step.log.hide(secretsInState(state));
    return { state, text: text2 };
  }
  async readStateVersion() {
    return digestStateVersion((await this.pullState()).state);
  }
  /** Logs and annotates them, and returns them scrubbed. */
  reportDiagnostics(diagnostics) {
    return reportDiagnostics(this.step.log, this.setup.sourceDirectory, diagnostics);
  }
  /** The failure to throw for a command that ended in `errors`, which are already scrubbed. */
  failure(reason2, command, errors) {
    if (this.step.cancelled.aborted) return new Failure(CANCELLED);
    return new Failure(
      explainFailedCommand(reason2, errors, { program: this.name, command, now: Date.now() })
    );
  }
  /** OpenTofu 1.8 and later can use variables in the backend and in encryption, so it needs them for every command. */
  async earlyVariables() {
    if (this.setup.variables.length === 0) return [];
    const tool = await this.version();
    return tool.engine === "tofu" && isAtLeast(tool, 8) ? this.setup.variables : [];
  }
  run(execution, args2, onLines, env) {
    const { command, directory, workspace } = this.setup;
    return execution.run(
      buildProgram(command, args2, directory, workspace, env),
      this.step.cancelled,
      onLines
    );
  }
  async attempt(args2, onLines) {
    const execution = new Execution(this.step.scratch.folder("run"));
    const exit2 = await this.run(execution, args2, onLines);
    return { execution, errors: exit2.code === 0 ? [] : readErrors(execution) };
  }
  /** Runs a command, and throws a failure with this reason unless it works. */
  async runOrThrow(reason2, args2) {
    const { execution, errors } = await this.attempt(args2);
    if (errors.length > 0) {
      throw this.failure(reason2, args2[0] ?? "", this.reportDiagnostics(errors));
    }
    return execution;
  }
};

// src/adapters/terraform/variables.ts
import { existsSync as existsSync5, readdirSync as readdirSync2 } from "node:fs";
import { basename as basename9, resolve as resolve6 } from "node:path";
function variableFlags(sources) {
  return sources.map(
    (it) => it.kind === "file" ? `-var-file=${it.file}` : `-var=${it.name}=${it.value}`
  );
}
function locateFile2(directory, given) {
  return resolve6(directory, given.replaceAll("\\", "/"));
}
function locateVariables(directory, sources, reason2) {
  return sources.map(
    (it) => it.kind === "file" ? { kind: "file", file: checkTextFile(directory, it.file, "var-file", reason2) } : it
  );
}
function checkTextFile(directory, given, input, reason2) {
  const file = locateFile2(directory, given);
  const text2 = readText(file);
  const fault = (what, next) => new Failure({ reason: reason2, cause: `The \`${input}\` ${code(given)} ${what}.`, next });
  if (text2 === void 0) {
    const list = `List one file a line${given.includes(",") ? ", without commas" : ""}.`;
    throw fault(
      "does not exist",
      `Correct the path, which starts at \`working-directory\`. ${list}`
    );
  }
  if (text2.includes("\0")) throw fault("is saved as UTF-16, or is not text", "Save it as UTF-8.");
  if (/\r(?!\n)/.test(text2)) {
    throw fault(
      "has lines that end in a bare carriage return",
      "Save it with LF or CRLF line ends."
    );
  }
  return file;
}
function findGivenSecrets(directory, sources, stack, tree) {
  const automatic = existsSync5(directory) ? readdirSync2(directory).filter((name2) => /(^terraform|\.auto)\.tfvars(\.json)?$/.test(name2)) : [];
  const files = [...automatic, ...sources.flatMap((it) => it.kind === "file" ? it.file : [])];
  const fromEnvironment = Object.entries(process.env).flatMap(
    ([name2, value = ""]) => name2.startsWith("TF_VAR_") ? { name: name2.slice("TF_VAR_".length), value } : []
  );
  return secretsInVariables(
    stack.variables,
    [...fromEnvironment, ...sources.flatMap((it) => it.kind === "file" ? [] : it)],
    files.flatMap((file) => tree.parse(file, readText(locateFile2(directory, file)) ?? "") ?? [])
  );
}
function readBackendConfig(directory, items) {
  return items.map(
    (item) => item.includes("=") ? { kind: "setting", setting: item } : {
      kind: "file",
      name: basename9(item),
      content: readText(checkTextFile(directory, item, "backend-config", "init")) ?? ""
    }
  );
}
function backendFlags(config2, scratch) {
  return config2.map(
    (it) => `-backend-config=${it.kind === "setting" ? it.setting : scratch.write(basename9(it.name), it.content)}`
  );
}
function backendCredentials(config2) {
  const settings = config2.flatMap(
    (it) => it.kind === "setting" ? [/^([^=]*?)\s*=([^]*)$/.exec(it.setting) ?? []] : [...it.content.matchAll(/"?([\w-]+)"?\s*[=:]\s*"([^"]*)"/g)]
  );
  return new Map(
    settings.flatMap(
      ([, name2 = "", value = ""]) => value && (isSecretName(name2) || name2 === "conn_str") ? [[name2, value]] : []
    )
  );
}

// src/commands/shared/stack.ts
function resolveStack(checkout, spec) {
  const path2 = join13(checkout.root, spec.directory);
  const varFiles = spec.args.variables.filter((source) => source.kind === "file").map(({ file }) => file);
  const backendFiles = spec.args.backendConfig.filter((item) => !item.includes("="));
  const files = [...varFiles, ...backendFiles].map((file) => locateFile2(path2, file));
  return {
    spec,
    code: checkout.readStackCode(spec.directory),
    path: path2,
    scope: {
      directory: spec.directory,
      paths: pathsInside(checkout.root, files),
      watch: spec.watch
    }
  };
}
async function initialiseStack(step, tree, stack, options) {
  const { spec, path: path2 } = stack;
  if (!isDirectory(path2)) {
    throw badInputs([`\`working-directory\` ${missingDirectory(spec.workingDirectory)}.`]);
  }
  refuseSelectedWorkspace(stack);
  const variables = locateVariables(path2, spec.args.variables, "plan");
  const backendConfig = readBackendConfig(path2, spec.args.backendConfig);
  step.log.hide(findGivenSecrets(path2, variables, stack.code, tree));
  step.log.hide(backendCredentials(backendConfig).values());
  const tool = new Tool(step, {
    command: spec.tool ?? "terraform",
    directory: path2,
    sourceDirectory: stack.code.sourceDirectory,
    workspace: spec.workspace,
    variables: variableFlags(variables)
  });
  const errors = await tool.init(
    [...backendFlags(backendConfig, step.scratch), ...spec.args.init],
    options
  );
  if (errors.length > 0) throw tool.failure("init", "init", errors);
  return { tool, backendConfig };
}
function refuseSelectedWorkspace({ spec, code: stackCode, path: path2 }) {
  if (spec.workspace !== "default" || stackCode.backend === "remote") return;
  const selected = readText(workspaceFile(path2))?.trim() ?? "default";
  if (selected === "default") return;
  const fix = spec.stated.workspace ? "Remove that step" : `Set \`workspace: ${selected}\`, which also names the stack`;
  throw badInputs([
    `\`workspace\` is \`default\`, but an earlier step selected ${code(selected)}. ${fix}.`
  ]);
}

// src/commands/apply/find-plan.ts
async function findPlan(github, checkout, run2, { stack, planId, prNumber, key }) {
  const { trigger } = run2;
  const query = { stack: stack.name, planId };
  const named = await readNamedPull(github, trigger, prNumber);
  if (named && trigger.kind === "comment") {
    return findForComment(github, checkout, trigger.commands, named, query);
  }
  if (named) {
    return lookUp(
      github,
      pullTarget(named),
      query,
      trigger.kind === "pull" ? trigger.pull.head : void 0
    );
  }
  let pushed = await lookUpPushedPull(github, run2);
  const onCommit = pushed ? void 0 : await lookUp(github, chooseTarget(run2, void 0, checkout.head), query, run2.sha);
  if (onCommit?.attempt) return onCommit;
  pushed ??= await waitForPushedPull(github, run2);
  if (trigger.kind === "push" && planId === void 0) {
    return findInPush(github, checkout, run2, stack, { before: trigger.before, tip: pushed });
  }
  const found = !pushed && onCommit ? onCommit : await lookUp(github, chooseTarget(run2, pushed, run2.sha), query);
  if (found.attempt || planId?.length !== PLAN_ID_LENGTH) return found;
  const artifact = await findArtifact(github, envelopeArtifactName(planId));
  const envelope = await fetchEnvelope(github, artifact, planId, key);
  if (envelope.kind === "missing") return found;
  if (envelope.kind !== "open") {
    const situation = assessSituation(
      run2,
      stack.rules.approval,
      chooseTarget(run2, void 0, run2.sha)
    );
    return ended(red(explainRefusal(refuseUnopened(envelope).refusal, situation)));
  }
  const { pullRequest, commit } = envelope.contents.manifest;
  const pull = pullRequest === null ? void 0 : await getPull(github, pullRequest);
  return lookUp(github, chooseTarget(run2, pull, commit), query, commit);
}
function ended(result) {
  return { kind: "ended", result };
}
async function lookUp(github, target, query, otherCommit = target.commit) {
  const commits = unique([target.commit, otherCommit]);
  const lists = await Promise.all(commits.map((commit) => readRecords(github, commit)));
  const all = lists.flatMap((list) => list.records).sort((a, b) => a.id - b.id);
  const records = targetRecords(target, all);
  return {
    kind: "found",
    target,
    records,
    attempt: selectAttempt(records, query),
    otherWriter: lists.find((list) => list.otherWriter)?.otherWriter
  };
}
async function findForComment(github, checkout, commands, pull, query) {
  const isOpen2 = pull.state === "open";
  const request = interpretComment(commands, query.stack, {
    isOpen: isOpen2,
    isCheckedOut: holdsPull(checkout, pull)
  });
  if (request.kind === "nothing") {
    return ended(green("skipped", "The comment approves, and does not ask to apply this stack."));
  }
  if (request.kind === "apply") {
    const wrongCheckout = isOpen2 && refuseWrongCheckout(pull, { ...checkout, isOnBase: false }, "issue_comment");
    return wrongCheckout ? ended(red(wrongCheckout)) : lookUp(github, pullTarget(pull), query);
  }
  const found = await lookUp(github, pullTarget(pull), query);
  const selection = selectApprovedPlan(found.records, request.ids, query);
  switch (selection.kind) {
    case "selected":
      return { ...found, attempt: selection.attempt };
    case "other-stacks":
      return ended(green("skipped", "The comment approves no plan of this stack."));
    case "unknown-ids":
      return ended(red(explainUnknownIds(selection.currentPlanId)));
  }
}
async function findInPush(github, checkout, run2, stack, { before, tip }) {
  const lookUpPull = (pull) => lookUp(github, chooseTarget(run2, pull, run2.sha), { stack: stack.name, planId: void 0 });
  const job = { planId: void 0, directoryHasCode: hasCode(checkout, stack) };
  const atTip = await lookUpPull(tip);
  if (atTip.attempt?.kind === "planned") return atTip;
  for (const { pull, changes } of await splitPush(github, run2, before, tip)) {
    const found = pull === tip ? atTip : await lookUpPull(pull);
    const { attempt, records } = found;
    const scope = checkout.buildScope(attempt?.scope ?? resolveStack(checkout, stack).scope);
    const touchesStack = touches(changes, scope, checkout.tree);
    const overlookedDirectory = findOverlookedDirectory(records, stack, job);
    if (concernsStack({ attempt, overlookedDirectory, touchesStack })) return found;
  }
  return ended(green("skipped", `The push brings nothing for the stack ${code(stack.name)}.`));
}
function hasCode(checkout, stack) {
  return checkout.readStackCode(stack.directory).files.length > 0;
}
function buildPlanRef({ target, records, attempt }, job, conversation) {
  const stack = attempt?.stack ?? job.name;
  return {
    target: { ...target, commit: attempt?.commit ?? target.commit },
    stack,
    attempt,
    wasApplied: attempt !== void 0 && planState(stackHistory(records, stack), attempt).kind === "applied",
    comment: findStackComment(conversation, stack)
  };
}

// src/adapters/runner/journal.ts
import { existsSync as existsSync6, readFileSync as readFileSync4, renameSync, rmSync as rmSync3, writeFileSync as writeFileSync4 } from "node:fs";
var Journal = class {
  file;
  /** The note lies beside the scratch directory, not in it, because it may outlast it. */
  constructor({ directory }) {
    this.file = `${directory}.json`;
  }
  /** Returns undefined when nothing is left to do. */
  read() {
    return existsSync6(this.file) ? JSON.parse(readFileSync4(this.file, "utf8")) : void 0;
  }
  /** The file is replaced in one move, so a kill never leaves half a note. */
  write(note) {
    writeFileSync4(`${this.file}.new`, JSON.stringify(note), { mode: 384 });
    renameSync(`${this.file}.new`, this.file);
  }
  clear() {
    for (const file of [this.file, `${this.file}.new`]) rmSync3(file, { force: true });
  }
};

// src/commands/apply/journal.ts
function openApplyJournal(scratch) {
  return new Journal(scratch);
}
function describeRunningApply({ scratch, log }, { manifest, tool, toolDirectory }, started) {
  return {
    kind: "running",
    ...started,
    changes: manifest.changes,
    computesOutputs: manifest.computesOutputs,
    setup: tool.setup,
    toolDirectory,
    folder: scratch.folder("apply"),
    secrets: log.secrets.list()
  };
}

// src/commands/apply/prepare.ts
import { join as join17 } from "node:path";

// src/adapters/runner/policy.ts
import { stripVTControlCharacters as stripVTControlCharacters2 } from "node:util";
async function runPolicy({ log, scratch, cancelled }, [program = "", ...args2], planJson) {
  const file = scratch.write("plan.json", planJson);
  const execution = new Execution(scratch.folder("policy"));
  const exit2 = await execution.run(
    {
      file: findProgram(program) ?? program,
      args: [...args2, file],
      cwd: workspaceDirectory(),
      env: childEnvironment(),
      asGroup: true
    },
    cancelled
  );
  if (exit2.interrupted) throw new Failure(CANCELLED);
  const printed = stripVTControlCharacters2(execution.readStdout() + execution.readStderr());
  const output = log.secrets.scrub(printed.replaceAll(file, "plan.json")).trim();
  log.fold("Policy", output);
  return { program, exitCode: exit2.code, output };
}

// src/adapters/terraform/refresh.ts
function planFailed({ code: code2, transcript }) {
  return transcript.errors.length > 0 || code2 !== 0 && code2 !== 2;
}
async function refresh(tool, title, { quietly = false } = {}) {
  const run2 = await tool.plan(title, ["-refresh-only", "-lock=false"]);
  if (planFailed(run2)) {
    const errors = quietly ? [] : tool.reportDiagnostics(run2.transcript.errors);
    throw tool.failure("apply", "plan -refresh-only", errors);
  }
  return tool.show(run2.file);
}
async function readPlannedStateVersion(planFile, tool) {
  const entry = unzip(planFile, MAX_PLAN_JSON_BYTES, (name2) => name2 === "tfstate")?.tfstate;
  const state = entry && parseState(new TextDecoder().decode(entry));
  return state ? digestStateVersion(state) : tool.readStateVersion();
}

// src/adapters/terraform/upstreams.ts
import { dirname as dirname10, join as join14, resolve as resolve7 } from "node:path";

// src/core/plan/upstream.ts
function digestOutputs(outputs) {
  const entries = Object.entries(isObject2(outputs) ? outputs : {});
  return Object.fromEntries(entries.map(([name2, value]) => [name2, sha256(jsonText(value))]));
}
function findUsedOutputs(code2, reference) {
  const uses = new RegExp(
    `\\b${reference.replaceAll(".", "\\.")}(?![\\w-])(?:\\[[^\\]]*\\])?(?:\\.outputs(?:\\.([\\w-]+)|\\["([^"$]+)"\\]))?`,
    "g"
  );
  const names = code2.flatMap(
    (text2) => [...text2.matchAll(uses)].map(([, plain, quoted]) => plain ?? quoted)
  );
  return names.length > 0 && names.every((name2) => name2 !== void 0) ? unique(names) : null;
}
function findRemoteStates(document, code2) {
  return priorResources(document).filter(({ mode, type }) => mode === "data" && type === "terraform_remote_state").map(({ address, name: name2, values }) => {
    const settings = {};
    for (const key of ["backend", "config", "workspace", "defaults"]) {
      settings[key] = getChild(values, key) ?? null;
    }
    return {
      name: address,
      source: { kind: "state", settings: jsonText(settings) },
      used: findUsedOutputs(code2, `terraform_remote_state.${name2}`),
      outputs: digestOutputs(getChild(values, "outputs"))
    };
  });
}
function changedOutputs({ used, outputs }, now) {
  return differingKeys(outputs, now).filter((name2) => used?.includes(name2) ?? true);
}
function isMocked({ source, outputs }) {
  return source.kind === "unit" && Object.keys(outputs).length === 0;
}

// src/adapters/terraform/upstreams.ts
async function readUnitOutputs(tool, root, directory) {
  const upstream = tool.with({
    directory: join14(root, directory),
    sourceDirectory: directory,
    variables: []
  });
  return digestOutputs(stateOutputs((await upstream.pullState()).state));
}
async function readDependencies(tool, root, unit) {
  const code2 = unit.files.map(({ text: text2 }) => text2);
  const upstreams = [];
  for (const { name: name2, directory } of unit.dependencies.filter(({ readsOutputs }) => readsOutputs)) {
    upstreams.push({
      name: directory,
      source: { kind: "unit", directory },
      used: findUsedOutputs(code2, `dependency.${name2}`),
      outputs: await readUnitOutputs(tool, root, directory)
    });
  }
  return upstreams;
}
async function readUpstreams(step, tool, root, upstreams) {
  const states = upstreams.flatMap(
    ({ name: name2, source }) => source.kind === "state" ? [{ address: name2, settings: source.settings }] : []
  );
  const values = states.length > 0 ? await readRemoteStates(step, tool, states) : void 0;
  const readings = [];
  for (const upstream of upstreams) {
    const { name: name2, source } = upstream;
    const current = source.kind === "unit" ? await readUnitOutputs(tool, root, source.directory) : digestOutputs(getChild(values?.get(name2), "outputs"));
    readings.push({ upstream, current });
  }
  return readings;
}
async function readRemoteStates(step, tool, states) {
  try {
    return await readAlone(step, tool, states);
  } catch (error) {
    if (!(error instanceof Failure)) throw error;
    step.log.info(
      "The remote states cannot be read alone, so the stack is refreshed to read them."
    );
    const resources = priorResources((await refresh(tool, "Read upstream outputs")).document);
    return new Map(resources.map(({ address, values }) => [address, values]));
  }
}
async function readAlone(step, tool, states) {
  const directory = await findToolDirectory(tool.setup);
  const blocks2 = Object.fromEntries(
    states.map(({ settings }, index) => [
      `s${index}`,
      withAbsolutePaths(parseJson(settings), directory)
    ])
  );
  const text2 = jsonText({ data: { terraform_remote_state: blocks2 } }).replace(
    /[$%]\{/g,
    (start2) => start2.charAt(0) + start2
  );
  const { command } = tool.setup;
  const probe = tool.with({
    command: isTerragrunt(command) ? process.env.TG_TF_PATH ?? (await tool.version()).engine : command,
    directory: dirname10(step.scratch.write("main.tf.json", text2)),
    workspace: "default",
    variables: []
  });
  const resources = priorResources(
    (await refresh(probe, "Read upstream outputs", { quietly: true })).document
  );
  return new Map(
    states.map(({ address }, index) => [
      address,
      resources.find((it) => it.name === `s${index}`)?.values
    ])
  );
}
function withAbsolutePaths(settings, directory) {
  const block = Object.fromEntries(
    Object.entries(isObject2(settings) ? settings : {}).filter(([, value]) => value !== null)
  );
  if (block.backend !== "local") return block;
  const paths = Object.entries({
    path: "terraform.tfstate",
    workspace_dir: "terraform.tfstate.d"
  }).map(([key, fallback]) => {
    const given = getChild(block.config, key);
    return [key, resolve7(directory, typeof given === "string" ? given : fallback)];
  });
  return { ...block, config: Object.fromEntries(paths) };
}

// src/core/gate/after-init.ts
function checkNoMocks({ upstreams }) {
  const mocked = upstreams.find(isMocked);
  return mocked && { reason: "upstream-changed", why: "mocked", upstream: mocked.name };
}
function checkProviders(initErrors) {
  return initErrors.some(isProviderMismatch) ? { reason: "providers-changed" } : void 0;
}
function checkRemoteModules(planned, installed) {
  const names = differingKeys(planned, installed);
  return names.length > 0 ? { reason: "code-changed", what: "modules", names } : void 0;
}
function checkUpstreams(readings, secrets) {
  for (const { upstream, current } of readings) {
    const outputs = changedOutputs(upstream, current);
    if (outputs.length > 0) {
      return {
        reason: "upstream-changed",
        why: "outputs",
        upstream: secrets.scrubAddress(upstream.name),
        outputs
      };
    }
  }
  return void 0;
}
function checkPolicy(run2) {
  return run2.exitCode === 0 ? void 0 : { reason: "policy", run: run2 };
}
function checkLiveResources({ drift: drift2, stateVersion }) {
  if (drift2.length === 0) return void 0;
  if (stateVersion.planned !== stateVersion.current) return { reason: "state-changed" };
  return { reason: "live-drift", drift: drift2 };
}

// src/core/plan/drift.ts
function describeDrift(document, redaction) {
  const planned = new Map(
    document.resource_changes.filter((it) => !it.deposed).map((it) => [it.address, it])
  );
  const relevant = groupBy(document.relevant_attributes, ({ resource }) => resource);
  return document.resource_drift.flatMap((drift2) => {
    const address = redaction.secrets.scrubAddress(drift2.address);
    const plan2 = planned.get(drift2.address);
    if (classifyAction(drift2) === "delete") {
      return [
        {
          address,
          deleted: true,
          attributes: [],
          effect: plan2 && classifyAction(plan2) === "create" ? "undone" : "none"
        }
      ];
    }
    const all = meaningful(diffResource(drift2, redaction));
    const rewrites = plan2 && plan2.change.after ? meaningful(diffResource(plan2, redaction)) : [];
    const written = rewrites.filter((it) => it.detail.kind !== "unknown").map(({ path: path2 }) => path2);
    const read2 = (relevant.get(drift2.address) ?? []).map(
      ({ attribute }) => (attribute ?? []).reduce(pathTo, "")
    );
    const hit = overlapping(all, written);
    const used = overlapping(all, read2);
    if (plan2 && hit.length > 0) {
      const undone = hit.every(({ path: path2 }) => restores(plan2, drift2, path2));
      return [
        { address, deleted: false, attributes: hit, effect: undone ? "undone" : "overwritten" }
      ];
    }
    if (used.length > 0) return [{ address, deleted: false, attributes: used, effect: "used" }];
    return all.length > 0 ? [{ address, deleted: false, attributes: all, effect: "none" }] : [];
  });
}
function meaningful(attributes) {
  return attributes.filter(({ noise, detail }) => !noise && detail.kind !== "formatting");
}
function overlapping(attributes, paths) {
  const pathStem = (path2) => path2.replace(/(\[\d|\(json\)).*/s, "");
  const above = (stem) => [
    "",
    ...[...stem.matchAll(/[.[]/g)].map(({ index }) => stem.slice(0, index))
  ];
  const stems = new Set(paths.map(pathStem));
  const parents = new Set([...stems].flatMap(above));
  return attributes.filter(({ path: path2 }) => {
    const stem = pathStem(path2);
    return stems.has(stem) || parents.has(stem) || above(stem).some((parent) => stems.has(parent));
  });
}
function restores(plan2, drift2, path2) {
  const [attribute = ""] = path2.split(/[.[(]/);
  return isSame(getChild(drift2.change.before, attribute), getChild(plan2.change.after, attribute));
}
var VOLATILE = /^(latest_restorable_time|earliest_restore_date|last_(accessed|used|seen)\w*|size_in_bytes)\b/;
function findLiveDrift(saved, refreshed, redaction) {
  const live = new Map(
    priorResources(refreshed).filter((it) => !it.deposed_key).map((it) => [it.address, it])
  );
  return saved.resource_changes.filter((it) => !["none", "create", "read", "forget"].includes(classifyAction(it))).filter((it) => it.mode === "managed" && !it.deposed && !it.change.importing).flatMap((resource) => {
    const address = redaction.secrets.scrubAddress(resource.address);
    const now = live.get(resource.address) ?? live.get(resource.previous_address ?? "");
    if (!now) return [{ address, deleted: true, attributes: [], effect: "overwritten" }];
    const { before, before_sensitive } = resource.change;
    const change2 = {
      actions: [],
      before,
      before_sensitive,
      after: now.values,
      after_sensitive: now.sensitive_values
    };
    const attributes = meaningful(diffResource({ ...resource, change: change2 }, redaction)).filter(
      ({ path: path2 }) => !VOLATILE.test(path2)
    );
    return attributes.length > 0 ? [{ address, deleted: false, attributes, effect: "overwritten" }] : [];
  });
}

// src/commands/apply/restore.ts
import { rmSync as rmSync4 } from "node:fs";
import { join as join15 } from "node:path";
async function restoreWorkingDirectory(step, root, args2, contents, tool) {
  const { manifest } = contents;
  const errors = await initialiseAsPlanned(step, root, args2, contents, tool);
  const otherProviders = checkProviders(errors);
  if (otherProviders) return refuse(otherProviders);
  if (errors.length > 0) throw tool.failure("init", "init", errors);
  const toolDirectory = await findToolDirectory(tool.setup);
  const carried = contents.carried.map((file) => ({
    ...file,
    path: moveToOwnCache(
      file.path,
      manifest.location.toolDirectory,
      portablePath(root, toolDirectory)
    )
  }));
  const plannedModules = manifest.code.remoteModules;
  const installed = await digestRemoteModules(toolDirectory, {
    includeUnitSource: isTerragrunt(tool.setup.command) && Object.hasOwn(plannedModules, UNIT_SOURCE),
    except: carried.map(({ path: path2 }) => join15(root, path2))
  });
  const otherModules = checkRemoteModules(plannedModules, installed);
  if (otherModules) return refuse(otherModules);
  restoreFiles(root, carried);
  return { kind: "pass", toolDirectory, carried };
}
function initialiseAsPlanned({ scratch, log }, root, args2, { manifest, lockFile }, tool) {
  const lockPath = resolveFrom(manifest.directory, LOCK_FILE) ?? LOCK_FILE;
  if (lockFile) restoreFiles(root, [{ path: lockPath, mode: 420, content: lockFile }]);
  else rmSync4(join15(root, lockPath), { force: true });
  rmSync4(workspaceFile(tool.setup.directory), { force: true });
  const backendConfig = [
    ...manifest.backendConfig,
    ...readBackendConfig(tool.setup.directory, args2.backendConfig)
  ];
  log.hide(backendCredentials(backendConfig).values());
  const flags2 = [...manifest.initArgs, ...args2.init].filter(
    (flag) => !/^-(upgrade|lockfile)\b/.test(flag)
  );
  if (lockFile) flags2.push("-lockfile=readonly");
  return tool.init([...backendFlags(backendConfig, scratch), ...flags2], { createWorkspace: true });
}

// src/commands/apply/variables.ts
import { join as join16 } from "node:path";
var MAX_ENVIRONMENT_VALUE = 3e4;
function buildVariableFlags({ scratch, log }, checkout, stack, { directory, ephemeralVariables: ephemeral }, planned) {
  const maySetEphemeral = (source) => source.kind === "file" ? ephemeral.length > 0 : ephemeral.includes(source.name);
  const wanted = stack.args.variables.filter(
    (source) => planned === void 0 || maySetEphemeral(source)
  );
  const path2 = join16(checkout.root, directory);
  const sources = locateVariables(path2, wanted, "bad-input");
  log.hide(findGivenSecrets(path2, sources, checkout.readStackCode(directory), checkout.tree));
  if (planned !== void 0 && planned !== "{}") {
    sources.push({ kind: "file", file: scratch.write("plan.tfvars.json", planned) });
  }
  return variableFlags(sources);
}
function buildApplyArguments(stack, { tool, ephemeralVariables }, variableArgs, planned) {
  const flags2 = [`-lock-timeout=${stack.lockTimeout}s`, ...stack.args.apply];
  const isTofu = tool.engine === "tofu";
  if (ephemeralVariables.length > 0 || isTofu && isAtLeast(tool, 11)) {
    return { flags: [...flags2, ...variableArgs], env: {} };
  }
  return { flags: flags2, env: isTofu ? asEnvironment(parseJson(planned)) : {} };
}
function asEnvironment(variables) {
  const env = {};
  for (const [name2, value] of Object.entries(isObject2(variables) ? variables : {})) {
    const fits = typeof value === "string" && value.length < MAX_ENVIRONMENT_VALUE && !value.includes("\0");
    if (fits) env[`TF_VAR_${name2}`] = value;
  }
  return env;
}

// src/commands/apply/prepare.ts
function createPlannedTool(step, checkout, stack, manifest) {
  return new Tool(step, {
    command: stack.tool ?? manifest.tool.command,
    directory: join17(checkout.root, manifest.directory),
    sourceDirectory: checkout.readStackCode(manifest.directory).sourceDirectory,
    workspace: manifest.workspace,
    variables: []
  });
}
async function prepareApply(step, checkout, stack, contents, plannedTool) {
  const { manifest } = contents;
  const { policyCommand, verifyLive } = stack.rules;
  const unusable = checkNoMocks(manifest) ?? sameTool(manifest.tool, await plannedTool.version());
  if (unusable) return refuse(unusable);
  const withVariables = (planned) => plannedTool.with({ variables: buildVariableFlags(step, checkout, stack, manifest, planned) });
  let variables = manifest.plaintext?.variables;
  let tool = withVariables(variables);
  const restored = await restoreWorkingDirectory(step, checkout.root, stack.args, contents, tool);
  if (restored.kind !== "pass") return restored;
  const planFile = step.scratch.write("plan.tfplan", contents.plan);
  let shown = verifyLive || policyCommand.length > 0 ? await tool.show(planFile) : void 0;
  if (variables === void 0) {
    shown ??= await tool.show(planFile);
    variables = jsonText(plannedVariables(shown.document, manifest.ephemeralVariables));
    tool = withVariables(variables);
  }
  const readings = await readUpstreams(step, tool, checkout.root, manifest.upstreams);
  let refusal = checkUpstreams(readings, step.log.secrets);
  if (shown && policyCommand.length > 0) {
    refusal ??= checkPolicy(await runPolicy(step, policyCommand, shown.readJson()));
  }
  if (shown && verifyLive) {
    const redaction = {
      secrets: step.log.secrets,
      showValues: stack.showValues ?? manifest.showValues
    };
    refusal ??= checkLiveResources(
      await gatherLiveFacts(tool, contents.plan, shown.document, redaction)
    );
  }
  if (refusal) return refuse(refusal);
  if (verifyLive || readings.length > 0) restoreFiles(checkout.root, restored.carried);
  warnOfOtherPath(step.log, checkout, manifest);
  const { flags: flags2, env } = buildApplyArguments(stack, manifest, tool.setup.variables, variables);
  return {
    kind: "pass",
    manifest,
    tool,
    planFile,
    flags: flags2,
    env,
    toolDirectory: restored.toolDirectory
  };
}
async function gatherLiveFacts(tool, planFile, planned, redaction) {
  const live = await refresh(tool, "Verify the live resources");
  return {
    drift: findLiveDrift(planned, live.document, redaction),
    stateVersion: {
      planned: await readPlannedStateVersion(planFile, tool),
      current: await tool.readStateVersion()
    }
  };
}
function warnOfOtherPath(log, checkout, { location, directory }) {
  if (checkout.root === location.checkout) return;
  const { files } = checkout.readStackCode(directory);
  if (!files.some(({ text: text2 }) => /\babspath\(|\bpath\.cwd\b/.test(text2))) return;
  log.warn(
    `The plan was made in ${code(location.checkout)}, and this checkout is ${code(checkout.root)}. The code uses \`abspath\` or \`path.cwd\`, so the apply may fail part of the way. Use \`path.module\`, or the same path in both jobs.`
  );
}

// src/core/lifecycle/apply-result.ts
function hasStarted(result) {
  return !["no-changes", "already-applied", "refused", "failed"].includes(result.kind);
}

// src/core/lifecycle/consequences.ts
function decideConsequences(result, context) {
  switch (result.kind) {
    case "no-changes":
    case "already-applied":
      return {};
    case "failed":
      return { updateComment: true };
    case "refused":
      return afterRefusal(result.refusal, context);
    case "yielded":
      return { record: stepAside(result.start, result.verdict) };
    case "rejected": {
      const { refusal, start: start2 } = result;
      return {
        ...markStale(refusal.reason, start2.planId, start2.startId),
        requestNewPlan: shouldRequestNewPlan(refusal, context)
      };
    }
    case "untouched": {
      const description = `Planned, not applied: ${result.message.reason}`;
      return { record: { event: withdraw(result.start), description }, updateComment: true };
    }
    case "applied":
      return {
        record: { event: { kind: "applied", planId: result.start.planId }, description: "Applied" },
        updateComment: true,
        deleteEnvelope: true,
        // A cancelled job has only seconds left, and needs them for its own report.
        invalidateOtherPlans: result.cancelled ? void 0 : result.start
      };
    case "incomplete": {
      const { start: start2, reason: reason2, stateVersion = start2.from } = result;
      return {
        record: {
          event: { kind: "incomplete", planId: start2.planId, reason: reason2 },
          description: `Not fully applied: ${reason2}`
        },
        updateComment: true,
        deleteEnvelope: true,
        invalidateOtherPlans: reason2 === "partial" && stateVersion !== start2.from ? start2 : void 0
      };
    }
  }
}
function afterRefusal(refusal, context) {
  const requestNewPlan = shouldRequestNewPlan(refusal, context);
  if (concernsOnlyThisJob(refusal, context)) return { requestNewPlan };
  const alreadyRecorded = refusal.reason === "state-changed" && refusal.by !== void 0;
  if (RED_OUTCOMES[refusal.reason] !== "stale" || alreadyRecorded) {
    return { updateComment: true, requestNewPlan };
  }
  return { ...markStale(refusal.reason, context.situation.plan?.id), requestNewPlan };
}
function markStale(reason2, planId, cancelsStart) {
  return {
    record: {
      event: { kind: "stale", planId, reason: reason2, cancelsStart },
      description: `Stale, re-plan needed: ${reason2}`
    },
    updateComment: true,
    deleteEnvelope: stateHasMoved(reason2)
  };
}
function concernsOnlyThisJob(refusal, context) {
  switch (refusal.reason) {
    case "superseded":
    case "wrong-stack":
    case "already-started":
      return true;
    case "no-plan":
      return refusal.why === "failed" || refusal.why === "unplanned" && context.askedById;
    case "code-changed":
      return context.wasApplied || context.situation.hasLaterPlan;
    default:
      return context.wasApplied;
  }
}
function shouldRequestNewPlan(refusal, { situation, trigger }) {
  const startedByPerson = trigger === "pull" || trigger === "push" || trigger === "comment";
  return startedByPerson && newPlanWouldHelp(refusal, situation) && !lacksPullToReview(situation);
}
function newPlanWouldHelp(refusal, { pull, hasLaterPlan }) {
  switch (refusal.reason) {
    case "state-changed":
    case "expired":
    case "live-drift":
    case "providers-changed":
      return true;
    case "code-changed":
      return !hasLaterPlan;
    case "base-moved":
      return pull?.state !== "open";
    case "no-plan":
      if (refusal.why === "unplanned") return refusal.otherWriter === void 0;
      return refusal.why === "deleted";
    case "upstream-changed":
      return refusal.why === "outputs" || pull?.state === "merged";
    default:
      return false;
  }
}
function withdraw({ planId, startId }) {
  return { kind: "withdrawn", planId, cancelsStart: startId };
}
function stepAside(start2, verdict) {
  if (verdict.kind === "already-applied") return { event: withdraw(start2), description: "Applied" };
  const { reason: reason2 } = verdict.refusal;
  const staysRed = reason2 === "no-plan" || stateHasMoved(reason2);
  return {
    event: { ...withdraw(start2), reason: staysRed ? reason2 : void 0 },
    description: "Left to another run"
  };
}

// src/core/report/incomplete-apply.ts
function explainIncomplete(result, situation) {
  const { reason: reason2, receipt, errors, killed, program, errored, backup } = result;
  const finished = receipt.filter(({ status }) => status === "finished").length;
  const progress = `${finished} of ${counted(receipt.length, "change")} finished, and nothing was rolled back.`;
  const then = thenReplan(situation);
  const evidence = blocks(renderReceipt(receipt), diagnosticsBlock(errors, 2500));
  if (reason2 === "state-not-saved") {
    return {
      reason: reason2,
      cause: `The backend did not take the new state, so it does not know what this apply changed. ${progress}`,
      next: errored ? `Before anyone plans or applies this stack, push the saved state as shown below. ${then}` : `The tool left no \`errored.tfstate\`, so import what the receipt shows as created. ${then}`,
      detail: blocks(errored && renderPushSteps(errored, program), evidence)
    };
  }
  const detail = blocks(evidence, renderWaysForward(backup));
  if (reason2 === "partial") {
    const fix = situation.pull?.state === "merged" ? "open a pull request with the fix" : "push a fix";
    return {
      reason: reason2,
      cause: `The apply failed part of the way. ${progress}`,
      next: `If the fault is in the code, ${fix}, which plans what is left. If it lies elsewhere, fix it there. ${then}`,
      detail
    };
  }
  if (killed) {
    return {
      reason: reason2,
      cause: `The tool was killed before it could save its state or release the lock. ${progress}`,
      next: `Release the lock, and import the resources that the receipt shows as created and the state lacks. ${then}`,
      detail
    };
  }
  return {
    reason: reason2,
    cause: `The job was cancelled, and the tool stopped and saved its state. ${progress}`,
    next: replan(situation),
    detail
  };
}
function renderWaysForward(backup) {
  const artifact = backup?.kind === "artifact" ? `the artifact ${code(backup.name)} or ` : "";
  return [
    "**Ways forward**",
    "- **Fix and plan again.** The new plan holds only what is left, and replaces what is tainted.",
    "- **Revert and plan again,** to undo what finished.",
    `- **Restore the state,** only if it is damaged, from ${artifact}your backend\u2019s versions. That changes no real resource.`,
    "- **Restore data** from the service\u2019s own backups. No plan brings back what a destroyed resource held."
  ].join("\n");
}
var RECEIPT_GROUPS = [
  { status: "failed", sign: "-", title: "Failed" },
  { status: "half", sign: "-", title: "Half replaced" },
  { status: "unfinished", sign: "!", title: "Under way when the tool stopped" },
  { status: "finished", sign: "+", title: "Finished" },
  { status: "not-started", sign: " ", title: "Never started" }
];
var MAX_LINES_PER_GROUP = 12;
function renderReceipt(receipt) {
  const lines2 = [];
  for (const { status, sign, title } of RECEIPT_GROUPS) {
    const group2 = receipt.filter((line) => line.status === status);
    if (group2.length === 0) continue;
    lines2.push(`# ${title}: ${group2.length}`);
    for (const line of group2.slice(0, MAX_LINES_PER_GROUP)) {
      lines2.push(
        `${sign} ${line.address}  (${describeSteps(line)}${line.tainted ? ", now tainted" : ""})`
      );
    }
    if (group2.length > MAX_LINES_PER_GROUP) {
      lines2.push(`# and ${group2.length - MAX_LINES_PER_GROUP} more, in the log`);
    }
  }
  return lines2.length > 0 ? fence(lines2.join("\n"), "diff", 4e3) : void 0;
}
function describeSteps({ status, steps: steps2 }) {
  const [step = ""] = steps2;
  if (status === "half") return step === "delete" ? "only destroyed" : "only created";
  if (steps2.length > 1) return "replace";
  return step === "delete" ? "destroy" : step;
}
function renderPushSteps(state, program) {
  const steps2 = [
    state.kind === "artifact" && `gh run download ${state.runId} --name ${state.name}`,
    state.encrypted && `age --decrypt --identity key.txt --output errored.tfstate ${state.file}  # with a passphrase, no --identity`,
    `${program} force-unlock LOCK_ID  # only if the push reports this run's lock`,
    `${program} state push errored.tfstate`
  ];
  const inLog = state.encrypted ? ", and in the log as text" : "";
  const where = state.kind === "on-runner" ? `The upload failed too. The file is on the runner at ${code(state.path)}${inLog}. ` : "";
  return blocks(
    `${where}In the stack\u2019s directory and workspace, after \`init\`:`,
    fence(steps2.filter(Boolean).join("\n"), "sh")
  );
}

// src/core/config/arguments.ts
var SET_BY_PLANSEAL = "Planseal sets it, so remove it";
var OTHER_STATE = "it would use a state other than the backend\u2019s, so remove it";
var REWRITES_STATE = "it rewrites state without a reviewed plan, so run that by hand";
var REFUSED = /* @__PURE__ */ new Map([
  ["out", SET_BY_PLANSEAL],
  ["json", SET_BY_PLANSEAL],
  ["json-into", "it would leave secrets on the runner, so remove it"],
  ["show-sensitive", "it would print secrets, so remove it"],
  ["auto-approve", "approval comes from the `approval` input, so remove it"],
  ["chdir", "use `working-directory`"],
  ["state", OTHER_STATE],
  ["state-out", OTHER_STATE],
  ["backend", OTHER_STATE],
  ["backup", "it would leave state on the runner, so use `backup-state`"],
  ["migrate-state", REWRITES_STATE],
  ["force-copy", REWRITES_STATE],
  ["from-module", "it would plan code that is not in the repository, so remove it"],
  ["generate-config-out", "it would plan code that is not in the repository, so run that by hand"],
  ["help", "the command would do nothing, so remove it"],
  ["h", "the command would do nothing, so remove it"],
  ["version", "the command would do nothing, so remove it"],
  ["v", "the command would do nothing, so remove it"]
]);
var REDUNDANT = /* @__PURE__ */ new Set(["no-color", "input", "detailed-exitcode"]);
var PLAN_ONLY = /* @__PURE__ */ new Set([
  "target",
  "exclude",
  "replace",
  "destroy",
  "refresh",
  "refresh-only",
  "invoke"
]);
var TAKES_VALUE = new Set(
  `var var-file backend-config target target-file exclude exclude-file replace invoke parallelism
  lock-timeout lockfile plugin-dir test-directory out state state-out backup chdir from-module
  generate-config-out`.split(/\s+/)
);
function readToolArguments(inputs, environment, commands) {
  const args2 = { variables: [], backendConfig: [], init: [], plan: [], apply: [] };
  const addVariable = (source, assignment, position2) => {
    const [, name2, value] = /^([\p{L}_][\p{L}\p{N}_-]*)\s*=([^]*)$/u.exec(assignment) ?? [];
    if (name2 === void 0 || value === void 0 || !assignment.startsWith(`${name2}=`)) {
      inputs.complain(
        source,
        `takes \`name=value\` with no space before the \`=\`, and ${position2} is not that`
      );
    } else {
      args2.variables.push({ kind: "value", name: name2, value });
    }
  };
  const addFlags = (source, command, words, fromJob = false) => {
    for (const { name: name2, value, word } of parseFlags(words)) {
      const refusal = explainForbiddenFlag(name2, value, command, fromJob);
      if (refusal !== void 0) inputs.complain(source, refusal);
      else if (name2 === "var") addVariable(source, value ?? "", "one of its `-var` flags");
      else if (name2 === "var-file") args2.variables.push({ kind: "file", file: value ?? "" });
      else if (name2 === "backend-config") args2.backendConfig.push(value ?? "");
      else if (!REDUNDANT.has(name2) && !(command === "apply" && name2 === "auto-approve")) {
        args2[command].push(word);
      }
    }
  };
  for (const command of commands) {
    for (const source of ["TF_CLI_ARGS", `TF_CLI_ARGS_${command}`]) {
      addFlags(source, command, inputs.words(source, environment[source] ?? ""), true);
    }
  }
  args2.backendConfig.push(...inputs.list("backend-config"));
  for (const file of inputs.list("var-file")) args2.variables.push({ kind: "file", file });
  inputs.list("var").forEach((line, index) => addVariable("var", line, `item ${index + 1}`));
  for (const name2 of ["target", "replace"]) {
    args2.plan.push(...inputs.list(name2).map((address) => `-${name2}=${address}`));
  }
  for (const name2 of ["destroy", "refresh-only"]) {
    if (inputs.boolean(name2)) args2.plan.push(`-${name2}`);
  }
  for (const command of ["init", "plan", "apply"]) {
    addFlags(`${command}-args`, command, inputs.words(`${command}-args`));
  }
  if (hasFlag(args2.plan, "destroy") && hasFlag(args2.plan, "refresh-only")) {
    inputs.complain("destroy", "and `refresh-only` are two kinds of plan. Set only one");
  }
  return args2;
}
function hasFlag(args2, name2, value = "true") {
  return args2.includes(`-${name2}=${value}`) || value === "true" && args2.includes(`-${name2}`);
}
function* parseFlags(words) {
  for (let at = 0; at < words.length; at++) {
    const [, name2 = "", attached] = /^--?([a-z][\w-]*)(?:=([^]*))?$/i.exec(words[at] ?? "") ?? [];
    let value = attached;
    if (value === void 0 && TAKES_VALUE.has(name2)) value = words[++at] ?? "";
    yield { name: name2, value, word: value === void 0 ? `-${name2}` : `-${name2}=${value}` };
  }
}
function explainForbiddenFlag(name2, value, command, fromJob) {
  if (name2 === "") {
    return "takes only flags, and holds another word. Write each as `-flag` or `-flag=value`";
  }
  const forbid = (why2) => `may not hold ${code(`-${name2}`)}: ${why2}`;
  if (command === "apply") {
    if (fromJob && name2 === "auto-approve") return void 0;
    if (PLAN_ONLY.has(name2)) {
      return forbid("a saved plan is applied whole, so give it to the plan job");
    }
    if (name2 === "lock" && !["1", "t", "true"].includes(value?.toLowerCase() ?? "true")) {
      return forbid("without the lock two applies can overwrite each other, so remove it");
    }
  }
  const why = REFUSED.get(name2);
  return why && forbid(why);
}

// src/core/findings/findings.ts
import { join as join18 } from "node:path/posix";
function inspectCode(document, { tree, stack, changed, lockFile }) {
  const changes = new Map(changed.map((file) => [file.path, file]));
  const before = (path2) => {
    const change2 = changes.get(path2);
    return change2 ? textBefore(change2, tree) : tree.file(path2).text;
  };
  const lockPath = join18(stack.directory, LOCK_FILE);
  const committed = tree.index.hasFile(lockPath);
  const was = lockedVersions(committed ? before(lockPath) ?? "" : "");
  const is = lockedVersions(lockFile ?? "");
  const stateIsEmpty = !priorResources(document).some(({ mode }) => mode === "managed");
  return {
    providerChanges: (Object.keys(was).length > 0 ? differingKeys(was, is) : []).map(
      (provider) => ({
        provider: provider.replace(/^registry\.(terraform\.io|opentofu\.org)\//, ""),
        from: was[provider],
        to: is[provider]
      })
    ),
    editsResources: stack.files.some(
      ({ path: path2, text: text2 }) => changes.has(path2) && withoutVersions(text2) !== withoutVersions(before(path2) ?? "")
    ),
    lockFileMissing: !committed && Object.keys(is).length > 0,
    unpinnedModules: stack.remoteModules.filter((module2) => !isPinned(module2)).map(({ name: name2 }) => name2),
    missingFromState: stateIsEmpty && document.resource_changes.length > 0 ? tree.moduleFiles(stack.directory).flatMap(({ path: path2 }) => declaredAddresses(tree.parse(path2, before(path2) ?? ""))) : []
  };
}
function changesVersions(changes) {
  return changes.some(({ from, to }) => from !== void 0 && to !== void 0);
}
function lockedVersions(lockFile) {
  const entries = lockFile.matchAll(/^provider "([^"]+)" \{\s+version\s*=\s*"([^"]+)"/gm);
  return Object.fromEntries(
    [...entries].map(([, provider = "", version = ""]) => [provider, version])
  );
}
function withoutVersions(text2) {
  return text2.replace(/\bversion\s*=\s*"[^"]*"/g, "");
}
function isPinned({ source, version }) {
  if (version !== void 0) return /^=?\s*v?\d+\.\d+\.\d+\S*$/.test(version.trim());
  const ref = /[?&](?:ref|rev|version|tag|digest|checksum)=([^&]+)/.exec(source)?.[1];
  if (ref !== void 0) return /\d+\.\d+|[\da-f]{7}|^v\d/.test(ref);
  return /\d+\.\d+.*\.(zip|tgz|tar\.\w+)\b/.test(source);
}
function declaredAddresses(body2) {
  const bodies = body2 ? [body2] : [];
  return [
    ...findBlocks(bodies, "resource").map(({ labels }) => labels.join(".")),
    ...findBlocks(bodies, "module").map(({ labels }) => ["module", ...labels].join("."))
  ];
}
function archivePaths(document) {
  return priorResources(document).filter(({ mode, type }) => mode === "data" && type === "archive_file").map(({ values }) => getChild(values, "output_path")).filter((path2) => typeof path2 === "string");
}

// src/core/report/cautions.ts
function blindSpots(facts) {
  const { planArgs, missingFromState, frozenCredentials, mockedDependencies, strayFiles } = facts;
  const flagValues = (name2) => planArgs.flatMap((arg) => name2.test(arg) ? arg.replace(name2, "") : []);
  const [targets, excluded] = [flagValues(/^-target(-file)?=/), flagValues(/^-exclude(-file)?=/)];
  return [
    hasFlag(planArgs, "destroy") && "**This is a destroy plan.** It removes what the stack manages, whatever the code says.",
    facts.stateInCheckout && "**The state is a file in the checkout,** so what apply writes is lost with the runner. Configure a backend first.",
    missingFromState.length > 0 && `**The state is empty,** yet the base branch already declares ${codeList(missingFromState, 3)}. Unless this is the first apply, the backend or the workspace is wrong.`,
    mockedDependencies.length > 0 && `**This plan uses mock outputs** for ${codeList(mockedDependencies)}, and cannot be applied. Apply that first, then plan again.`,
    targets.length > 0 && `**Only part of the stack was planned:** ${codeList(targets)}. Changes to anything else are not shown.`,
    excluded.length > 0 && `**Part of the stack was left out:** ${codeList(excluded)}.`,
    hasFlag(planArgs, "refresh", "false") && "**Nothing was refreshed** (`-refresh=false`), so changes made outside Terraform are not seen.",
    hasFlag(planArgs, "lock", "false") && "**The state was not locked** (`-lock=false`), so an apply may have been changing it.",
    frozenCredentials.length > 0 && `**A credential is frozen into the plan file:** ${codeList(frozenCredentials)} from \`backend-config\`. Apply will use it, and fail if it is read-only or has expired. Pass it in the environment instead.`,
    strayFiles.length > 0 && `**The plan wrote outside the checkout,** and apply will not get ${codeList(strayFiles)}. Write under \`path.module\` instead.`
  ].filter((text2) => text2 !== false);
}
function blindSpotAlert(facts) {
  const spots = blindSpots(facts);
  return spots.length > 0 ? alert("WARNING", spots.join("\n\n")) : void 0;
}
function providerNote({ providerChanges, editsResources }) {
  const version = (text2) => text2 === void 0 ? "none" : code(text2);
  const changes = providerChanges.slice(0, 20).map(({ provider, from, to }) => `${code(provider)} ${version(from)} \u2192 ${version(to)}`);
  const mixed = editsResources && changesVersions(providerChanges) ? " The code changes too, so a difference here may come from either. A pull request for the upgrade alone would tell them apart." : "";
  return changes.length > 0 && `**Providers:** ${changes.join(", ")}.${mixed}`;
}
function supplyNotes(facts) {
  const { lockFileMissing, unpinnedModules, carriedFiles } = facts;
  return [
    providerNote(facts),
    lockFileMissing && "**No lock file is committed.** This plan carries its own, but the next may pick other providers. Commit `.terraform.lock.hcl`.",
    unpinnedModules.length > 0 && `**No exact version** is set for module ${codeList(unpinnedModules)}, so its code can change without a pull request.`,
    carriedFiles.length > 0 && `**Carried to the apply job:** ${codeList(carriedFiles, 3)}.`
  ].filter((text2) => text2 !== false);
}

// src/core/report/changes.ts
var REASONS = {
  delete_because_no_resource_config: "no longer in the configuration",
  delete_because_no_module: "its module is no longer in the configuration",
  delete_because_count_index: "`count` no longer reaches this index",
  delete_because_each_key: "`for_each` no longer has this key",
  delete_because_wrong_repetition: "its `count` or `for_each` was added, removed or swapped",
  delete_because_no_move_target: "it was moved to an address that is not in the configuration",
  replace_because_tainted: "tainted by an earlier failure",
  replace_by_request: "requested with `replace`",
  replace_by_triggers: "its `replace_triggered_by` fired"
};
var MAX_SINGLE_LOSSES = 100;
var MAX_OPEN_ADDRESSES = 30;
function describeCounts(counts) {
  const parts2 = [
    [counts.destroy - counts.replace, "to destroy"],
    [counts.replace, "to replace"],
    [counts.forget, "to forget"],
    [counts.other, "with another action"],
    [counts.change, "to change"],
    [counts.add - counts.replace, "to add"],
    [counts.import, "to import"],
    [counts.move, "to move"]
  ];
  return parts2.flatMap(([count2, words]) => count2 > 0 ? counted(count2, words, words) : []).join(", ");
}
function summarizePlan(review, hasChanges) {
  const { counts, invocations, outputs, drift: drift2 } = review;
  if (!hasChanges) return "no changes";
  const main = [
    describeCounts(counts),
    invocations.length > 0 && `${counted(invocations.length, "action")} to run`
  ].filter(Boolean).join(", ");
  if (main !== "") return main;
  if (outputs.length > 0) return `${counted(outputs.length, "output")} to change`;
  return drift2.length > 0 ? `${counted(drift2.length, "outside change")} to record` : "the state to refresh";
}
function isLoss(change2) {
  return destroys(change2) || change2.action === "forget" || change2.action === "other";
}
function explainLoss({ action, steps: steps2, reason: reason2, deposed, forcedBy, movedFrom }) {
  if (action === "other") return `an action that Planseal does not know: ${code(steps2.join(", "))}`;
  if (action === "forget") return "leaves the state; the real resource stays, unmanaged";
  if (deposed !== void 0) {
    return `deposed object ${code(deposed)}, left by an earlier replacement`;
  }
  const known = REASONS[reason2 ?? ""];
  const forced = forcedBy.length > 0 && `${codeList(forcedBy)} cannot be changed in place`;
  const other = reason2 === void 0 ? "the plan destroys it on request" : code(reason2);
  return [
    known ?? (forced || other),
    steps2[0] === "create" && "the new one is created first",
    movedFrom !== void 0 && `moved from ${code(movedFrom)}`
  ].filter(Boolean).join("; ");
}
function listLosses(changes, protect) {
  const losses = changes.filter(isLoss).map((change2) => ({
    verb: actionVerb(change2),
    address: change2.address,
    why: explainLoss(change2),
    protected: isProtected(change2, protect)
  })).sort((a, b) => Number(b.protected) - Number(a.protected));
  if (losses.length <= MAX_SINGLE_LOSSES) return losses;
  return [
    ...groupBy(losses, (loss) => `${loss.verb} ${String(loss.protected)} ${loss.why}`).values()
  ].flatMap(
    (alike) => collapseRanges(alike.map(({ address }) => address)).map((address) => ({
      ...alike[0],
      address
    }))
  );
}
var ICONS = { destroy: "\u{1F534}", replace: "\u{1F7E0}" };
function lossCells(loss) {
  const icon = ICONS[loss.verb] ?? "\u{1F7E1}";
  return [
    `${icon}&nbsp;**${loss.verb}**`,
    `${code(loss.address)}${loss.protected ? " **protected**" : ""}`,
    loss.why
  ];
}
function lossSection(losses) {
  return {
    priority: 0,
    noun: "destructive change",
    items: losses.map((loss) => tableRow(...lossCells(loss))),
    wrap: (rows) => [tableHead("Action", "Resource", "Why"), ...rows].join("\n")
  };
}
var SIGNS2 = { create: "+", update: "!" };
function describeAside({ action, imported, movedFrom, reason: reason2 }) {
  const wait = reason2 === "read_because_config_unknown" ? "its arguments are not known yet" : "it waits for other changes";
  const notes = [
    imported && "imported",
    movedFrom !== void 0 && `moved from ${movedFrom}`,
    action === "read" && `read during apply, since ${wait}`
  ];
  return notes.filter(Boolean).join(", ");
}
function addressLines({ changes, invocations }) {
  const entries = changes.filter((change2) => !isLoss(change2)).map((change2) => ({
    sign: SIGNS2[change2.action] ?? " ",
    address: change2.address,
    note: describeAside(change2)
  }));
  const lines2 = [...groupBy(entries, ({ sign, note }) => sign + note).values()].flatMap((alike) => {
    const addresses = alike.map(({ address }) => address);
    const [{ sign, note }] = alike;
    return (entries.length > MAX_OPEN_ADDRESSES ? collapseRanges(addresses) : addresses).map(
      (address) => `${sign} ${address}${note && `  # ${note}`}`
    );
  });
  const actions = invocations.map(({ address, trigger }) => {
    const when = trigger ? `${trigger.event.replace(/\B[A-Z]/g, " $&").toLowerCase()} of ${trigger.address}` : "on request";
    return `! ${address}  # action, runs ${when}`;
  });
  return [...actions, ...lines2].map((line) => clip(visible(line), 600));
}
function addressSection(review) {
  return {
    priority: 4,
    noun: "further change",
    items: addressLines(review),
    wrap: (lines2) => {
      const rest = lines2.slice(MAX_OPEN_ADDRESSES);
      return blocks(
        review.changes.some(isLoss) && "**Other changes**",
        fence(lines2.slice(0, MAX_OPEN_ADDRESSES).join("\n"), "diff"),
        rest.length > 0 && folded(
          counted(rest.length, "more address", "more addresses"),
          fence(rest.join("\n"), "diff")
        )
      );
    }
  };
}

// src/core/report/layout.ts
var SLACK = 400;
function fitSections(sections, limit, elsewhere) {
  const present = sections.filter(({ items }) => items.length > 0);
  const omission = ({ noun }, count2) => `_Left out for size: ${counted(count2, noun)}. ${elsewhere}_`;
  const kept = /* @__PURE__ */ new Map();
  let room = present.reduce(
    (left, it) => left - omission(it, it.items.length + (it.beyond ?? 0)).length - 4,
    limit
  );
  for (const section of present.toSorted((a, b) => a.priority - b.priority)) {
    const items = [];
    let cost = section.wrap([]).length + SLACK;
    for (const item of section.items) {
      if (cost + item.length + 2 > room) continue;
      items.push(item);
      cost += item.length + 2;
    }
    kept.set(section, items);
    if (items.length > 0) room -= cost;
  }
  return blocks(
    ...present.flatMap((section) => {
      const items = kept.get(section) ?? [];
      const left = section.items.length + (section.beyond ?? 0) - items.length;
      return [items.length > 0 && section.wrap(items), left > 0 && omission(section, left)];
    })
  );
}
function paragraphs(priority, noun, items) {
  return {
    priority,
    noun,
    items: items.flatMap((item) => item || []),
    wrap: (kept) => blocks(...kept)
  };
}
function atBothLengths(render, runUrl, reserved = 0) {
  return {
    review: render(REVIEW_LIMIT - reserved, `[The job summary](${runUrl}) has more.`),
    fullReview: render(SUMMARY_REVIEW_LIMIT, "The job\u2019s log lists every address.")
  };
}
function jobSummaryText(page) {
  return pageText({ ...page, review: page.fullReview });
}

// src/core/report/review.ts
function stackHeading(stack, summary2) {
  return `### ${code(stack)}: ${summary2}`;
}
function renderReview(input, limit, elsewhere) {
  const { review, findings, policyOutput } = input;
  const refreshOnly = hasFlag(findings.planArgs, "refresh-only");
  const [drift2, noise] = driftSections(review.drift, {
    plan: "This plan",
    all: refreshOnly,
    advice: true
  });
  return fitSections(
    [
      paragraphs(1, "note", [input.difference, blindSpotAlert(findings)]),
      lossSection(listLosses(review.changes, input.protect)),
      renameSection(review.renames),
      addressSection(review),
      drift2,
      paragraphs(2, "note", [...review.failedChecks.map(checkNote), ...supplyNotes(findings)]),
      ...detailSections(input, limit),
      paragraphs(5, "policy report", [
        policyOutput && folded("Policy passed", fence(policyOutput, "text", 4e3))
      ]),
      noise
    ],
    limit,
    elsewhere
  );
}
function checkNote({ address, messages }) {
  return `**Check failed:** ${code(address)} ${messages.slice(0, 3).map(code).join(" ")}`.trim();
}
function renameSection(renames) {
  return {
    priority: 2,
    noun: "suggested `moved` block",
    items: renames.map(
      ({ from, to }) => `moved {
  from = ${visible(from)}
  to   = ${visible(to)}
}`
    ),
    wrap: (moved) => blocks(
      moved.length === 1 ? "**This looks like a rename.** To keep the resource, add this to the root module:" : "**These look like renames.** To keep the resources, add this to the root module:",
      fence(moved.join("\n\n"), "hcl")
    )
  };
}
function detailSections({ review, warnings, showValues }, limit) {
  const each = Math.floor(limit / 8);
  const { items, beyond } = attributeFolds(review.changes, limit, each);
  const actions = review.invocations.filter(({ attributes }) => attributes.length > 0).map(
    ({ address, attributes }) => folded(
      `run ${htmlCode(address)}`,
      fence(attributeLines(attributes, each).join("\n"), "diff")
    )
  );
  const outputs = review.outputs.map(
    ({ name: name2, attributes }) => attributeLines(attributes, each).join("\n") || `! ${name2}`
  );
  const distinct = [...groupBy(warnings, ({ summary: summary2, detail }) => summary2 + detail).values()];
  return [
    {
      priority: 7,
      noun: "attribute diff",
      items: [...items, ...actions],
      beyond,
      wrap: (folds) => folded(
        `Attribute changes${showValues ? "" : " (names only: <code>show-values</code> is off)"}`,
        blocks(...folds)
      )
    },
    {
      priority: 6,
      noun: "output",
      items: outputs.map(visibleLines),
      wrap: (lines2) => folded(
        `Outputs (${lines2.length})`,
        fence(lines2.join("\n"), "diff"),
        review.changes.length === 0
      )
    },
    {
      priority: 5,
      noun: "warning",
      items: distinct.map(
        (same) => fence(
          diagnosticText(same[0]) + (same.length > 1 ? `
(and ${counted(same.length - 1, "more place")})` : ""),
          "text",
          each
        )
      ),
      wrap: (texts) => folded(`Warnings (${texts.length})`, blocks(...texts))
    }
  ];
}

// src/core/report/apply.ts
function describeApply(ref, ending, context, { runUrl, dispatched }) {
  const planId = getPlanId(ref.attempt);
  let result = toResult(ending, context);
  if (result.kind === "red" && dispatched !== void 0) {
    const next = `${code(dispatched)} has been asked for a new plan. Review and approve it when it appears.`;
    result = red({ ...result.message, next });
  }
  let status;
  if (result.kind === "red") status = redStatus(result.message, planId, runUrl);
  if (ending.kind === "applied") status = appliedStatus(ending, runUrl);
  const outputs = {
    planId,
    hasChanges: planId !== void 0,
    counts: ref.counts,
    rootOutputs: ending.kind === "applied" ? ending.rootOutputs : void 0
  };
  return {
    result: { ...result, outputs, jobSummary: status && renderJobSummary(ref, status) },
    status
  };
}
function toResult(ending, context) {
  switch (ending.kind) {
    case "applied":
      return green("applied", `Plan ${code(shortId(ending.start.planId))} was applied.`);
    case "already-applied":
      return green("already-applied", "This plan has been applied already.");
    case "no-changes":
      return green("no-changes", "The plan is empty, so there is nothing to apply.");
    case "refused":
    case "rejected":
      return red(explainRefusal(ending.refusal, context.situation));
    case "yielded":
      return toResult(ending.verdict, context);
    case "failed":
      return red(withStepAfterWorkflowFix(ending.message, context));
    case "untouched":
      return red(ending.message);
    case "incomplete":
      return red({ ...explainIncomplete(ending, context.situation), planSpent: true });
  }
}
function withStepAfterWorkflowFix(message2, { trigger, situation, askedById }) {
  const startedByMerge = trigger === "push" && situation.pull?.state === "merged" && !askedById;
  const mayBeWorkflow = message2.reason === "bad-input" || message2.reason === "init";
  return startedByMerge && mayBeWorkflow ? { ...message2, next: `${message2.next} ${APPLY_AFTER_FIX}` } : message2;
}
function renderJobSummary({ stack, attempt, comment }, status) {
  if (comment && comment.marker.plan === getPlanId(attempt)) {
    return pageText({ ...comment, status });
  }
  return pageText({ heading: stackHeading(stack, "apply"), status, review: "" });
}

// src/commands/shared/best-effort.ts
async function bestEffort(log, warning, work) {
  try {
    return { kind: "done", value: await work() };
  } catch (error) {
    const { cause, next } = explainError(error, log.secrets);
    const lacksPermission = error instanceof GitHubFailure && error.missingPermission !== void 0;
    log.warn(lacksPermission ? `${warning} ${cause} ${next}` : `${warning} ${cause}`);
    return { kind: "failed" };
  }
}

// src/commands/apply/other-plans.ts
var MAX_PULLS_TOLD = 20;
async function invalidateOtherPlans(github, log, applied, change2, policy) {
  const { target, stack } = applied;
  const { base } = target;
  if (base === void 0) return;
  const by = { pull: target.pull?.number ?? 0, runUrl: github.run.url };
  await bestEffort(
    log,
    "Other pull requests could not be told that their plans are stale.",
    async () => {
      const waiting = await listPullsWithPlans(github, base, stack);
      const others = waiting.filter(({ number: number2 }) => number2 !== by.pull);
      for (const other of others.slice(0, MAX_PULLS_TOLD).map(pullTarget)) {
        const records = targetRecords(other, (await readRecords(github, other.commit)).records);
        const plan2 = findOutdatedPlan(stackHistory(records, stack), change2);
        if (!plan2) continue;
        const message2 = explainRefusal(
          { reason: "state-changed", by },
          assessSituation(github.run, policy, other, plan2)
        );
        await markOutdated(github, log, { target: other, plan: plan2, records }, by.pull, message2);
      }
      if (others.length > MAX_PULLS_TOLD) {
        log.info(
          `${others.length - MAX_PULLS_TOLD} more pull requests were not told that their plans are stale.`
        );
      }
    }
  );
}
async function markOutdated(github, log, {
  target,
  plan: plan2,
  records
}, byPull, message2) {
  const { stack } = plan2;
  const planId = getPlanId(plan2);
  const runUrl = github.run.url;
  const description = `Stale, re-plan needed: ${byPull > 0 ? `#${byPull}` : "an apply"} changed the state`;
  await bestEffort(
    log,
    "The commit status could not be written.",
    () => writeRecord(github, target, stack, {
      event: { kind: "stale", planId, reason: "state-changed", byPull },
      description
    })
  );
  if (plan2.kind === "planned") {
    await bestEffort(
      log,
      "The plan\u2019s artifact could not be deleted, and stays until it expires.",
      () => deleteArtifact(github, plan2.envelopeArtifact)
    );
  }
  const conversation = await readConversation(github, target.pull?.number);
  const ownComment = findStackComment(conversation, stack);
  if (ownComment && ownComment.marker.plan === planId) {
    await editComment(github, ownComment.id, {
      ...ownComment,
      status: redStatus(message2, planId, runUrl)
    });
    return;
  }
  const summaryComment = findSummaryComment(conversation);
  const isInSummary = plan2.kind === "planned" && plan2.briefArtifact !== void 0;
  const alreadyMarked = records.findLast(({ kind }) => kind === "summary")?.runUrl === runUrl;
  if (!summaryComment || !isInSummary || alreadyMarked) return;
  const event = {
    kind: "summary",
    newestAttempt: void 0,
    seal: void 0,
    reason: "incomplete"
  };
  await writeRecord(github, target, "", { event, description });
  const cause = `${code(stack)}, and any other stack whose check is red: ${message2.cause}`;
  const status = redStatus({ ...message2, cause }, void 0, runUrl);
  await editComment(github, summaryComment.id, { ...summaryComment, status });
}

// src/commands/apply/reporter.ts
var ApplyReporter = class {
  github;
  log;
  journal;
  settings;
  constructor(github, log, journal, settings) {
    this.github = github;
    this.log = log;
    this.journal = journal;
    this.settings = settings;
  }
  /** Throws when the record cannot be written: without it, nothing would stop a second apply. */
  async recordStart(ref, { planId, stateVersion }) {
    const entry = { event: { kind: "started", planId }, description: "Applying" };
    const startId = await writeRecord(this.github, ref.target, ref.stack, entry);
    return { planId, startId, from: stateVersion };
  }
  async showApplying(ref, { planId }) {
    await this.sendUpdates(ref, { status: applyingStatus(planId, this.github.run.url) });
  }
  /** Carries out all that follows from the way an apply ended, and returns the step's result. */
  async reportApply(ref, ending) {
    const { github, log, settings } = this;
    const { run: run2 } = github;
    const policy = settings.stack.rules.approval;
    const context = {
      situation: assessSituation(run2, policy, ref.target, ref.attempt),
      trigger: run2.trigger.kind,
      wasApplied: ref.wasApplied,
      askedById: settings.planId !== void 0
    };
    const consequences = decideConsequences(ending, context);
    const dispatched = consequences.requestNewPlan ? await this.requestNewPlan(ref) : void 0;
    const { result, status } = describeApply(ref, ending, context, { runUrl: run2.url, dispatched });
    const envelope = ref.attempt?.kind === "planned" ? ref.attempt.envelopeArtifact : void 0;
    const updates = {
      record: consequences.record,
      status: consequences.updateComment ? status : void 0,
      deleteArtifact: consequences.deleteEnvelope ? envelope : void 0
    };
    const sent = hasStarted(ending) ? await this.sendOrLeaveToPostStep({ kind: "unreported", ref, result, updates }) : await this.sendUpdates(ref, updates);
    if (ending.kind === "applied" && sent.unsent) {
      log.warn("The apply succeeded, and only the report of it failed. Do not apply again.");
    }
    if (consequences.invalidateOtherPlans) {
      await invalidateOtherPlans(github, log, ref, consequences.invalidateOtherPlans, policy);
    }
    return {
      ...result,
      outputs: { ...result.outputs, commentUrl: sent.commentUrl ?? ref.comment?.url }
    };
  }
  /** A start with no recorded end blocks its plan for good, so what cannot be sent now stays in the journal. */
  async sendOrLeaveToPostStep(note) {
    this.journal.write(note);
    const sent = await this.sendUpdates(note.ref, note.updates);
    if (sent.unsent) this.journal.write({ ...note, updates: sent.unsent });
    else this.journal.clear();
    return sent;
  }
  /** Returns the workflow's name if it was dispatched. */
  async requestNewPlan({
    target: { pull, base },
    stack
  }) {
    const workflow = this.settings.replanWorkflow;
    const branch = pull?.state === "open" ? pull.headBranch : base;
    if (workflow === void 0 || branch === void 0) return void 0;
    const inputs = { "pr-number": String(pull?.number ?? ""), stack };
    const effort = await bestEffort(
      this.log,
      `${code(workflow)} could not be dispatched.`,
      () => dispatchWorkflow(this.github, workflow, branch, inputs)
    );
    return effort.kind === "done" ? workflow : void 0;
  }
  /** Each update is tried whatever becomes of the others. */
  async sendUpdates(ref, { record, status, deleteArtifact: artifact }) {
    const { github, log } = this;
    const [recorded, commented, deleted] = await Promise.all([
      bestEffort(log, "The commit status could not be written.", async () => {
        if (record) await writeRecord(github, ref.target, ref.stack, record);
      }),
      bestEffort(
        log,
        "The comment could not be updated.",
        async () => status === void 0 ? void 0 : this.updateComment(ref, status)
      ),
      bestEffort(
        log,
        "The plan\u2019s artifact could not be deleted, and stays until it expires.",
        async () => {
          if (artifact !== void 0) await deleteArtifact(github, artifact);
        }
      )
    ]);
    const unsent = {};
    if (recorded.kind === "failed") unsent.record = record;
    if (commented.kind === "failed") unsent.status = status;
    if (deleted.kind === "failed") unsent.deleteArtifact = artifact;
    return {
      unsent: [recorded, commented, deleted].some(({ kind }) => kind === "failed") ? unsent : void 0,
      commentUrl: commented.kind === "done" ? commented.value?.url : void 0
    };
  }
  /** Rewrites the comment's status, and leaves its review as it is. */
  async updateComment({ target, stack, attempt, comment }, status) {
    const { github, settings } = this;
    if (!target.pull || settings.comment === "never") return void 0;
    const planId = getPlanId(attempt);
    if (!comment) {
      if (planId !== void 0 || settings.comment === "summary") return void 0;
      const page = { heading: stackHeading(stack, "no plan"), status, review: "" };
      return putComment(github, target.pull.number, void 0, {
        ...page,
        marker: { kind: "plan", stack }
      });
    }
    const current = await rereadComment(github, comment.id);
    if (!current || attempt && current.marker.plan !== planId) return void 0;
    return editComment(github, current.id, { ...current, status });
  }
};

// src/core/plan/outputs.ts
function publicOutputs({ outputs }, secrets) {
  const holdsSecret = (value) => {
    if (isContainer(value)) {
      return Object.entries(value).some(
        ([key, item]) => isNamedSecret(value, key) || holdsSecret(key) || holdsSecret(item)
      );
    }
    const text2 = typeof value === "string" ? value : jsonText(value);
    return secrets.scrub(text2) !== text2;
  };
  return Object.fromEntries(
    Object.entries(outputs).flatMap(
      ([name2, { sensitive, value = null }]) => sensitive || holdsSecret({ [name2]: value }) ? [] : [[name2, value]]
    )
  );
}

// src/core/plan/receipt.ts
var REPORTED_STEPS = ["create", "update", "delete"];
function buildReceipt(planned, transcript, taintedAddresses2, secrets) {
  const scrub = (address) => secrets.scrubAddress(address);
  const progress = new Map(
    [...transcript.steps].map(([address, steps2]) => [scrub(address), steps2])
  );
  const blamed = new Set(transcript.errors.map(({ address }) => scrub(address ?? "")));
  const tainted = new Set(taintedAddresses2.map(scrub));
  return planned.flatMap((change2) => {
    const address = scrub(change2.address);
    const steps2 = change2.steps.filter((step) => REPORTED_STEPS.includes(step));
    const stages = steps2.map((step) => progress.get(address)?.get(step));
    const done = steps2.filter((_, index) => stages[index] === "complete");
    const line = (status, named = steps2) => [
      { address, status, steps: named, tainted: status !== "not-started" && tainted.has(address) }
    ];
    if (steps2.length === 0) return [];
    if (done.length === steps2.length) return line("finished");
    if (done.length > 0) return line("half", done);
    if (stages.includes("errored") || blamed.has(address)) return line("failed");
    return line(stages.includes("start") ? "unfinished" : "not-started");
  });
}

// src/commands/apply/state-copies.ts
import { existsSync as existsSync7, readFileSync as readFileSync5, rmSync as rmSync5, writeFileSync as writeFileSync5 } from "node:fs";
import { join as join19 } from "node:path";
var BACKUP_DAYS = 30;
var AS_LONG_AS_ALLOWED = 0;
var MAX_LOGGED_BYTES = 8 * 1024 * 1024;
function nameCopy(file, key) {
  return key.kind === "none" ? { file, encrypted: false } : { file: `${file}.age`, encrypted: true };
}
async function backUpState({ log, scratch }, tool, { run: run2, planId, key }) {
  const { text: text2, state } = await tool.pullState();
  if (state.serial === 0) return void 0;
  const copy = nameCopy("terraform.tfstate", key);
  const upload = {
    name: stateArtifactName("backup", planId, run2.attempt),
    file: copy.file,
    bytes: await encrypt(Buffer.from(text2), key),
    retentionDays: allowedRetention(BACKUP_DAYS)
  };
  const { name: name2 } = await log.group("Back up the state", () => uploadArtifact(scratch, upload));
  return { kind: "artifact", ...copy, name: name2, runId: run2.id };
}
async function rescueState({ log, scratch }, directory, { run: run2, planId, key }) {
  const plainPath = join19(directory, "errored.tfstate");
  if (!existsSync7(plainPath)) return void 0;
  const plain = readFileSync5(plainPath);
  const state = parseState(plain.toString());
  if (state) log.hide(secretsInState(state));
  const copy = nameCopy("errored.tfstate", key);
  const bytes = await encrypt(plain, key);
  const path2 = join19(directory, copy.file);
  writeFileSync5(path2, bytes);
  if (copy.encrypted) rmSync5(plainPath);
  const name2 = stateArtifactName("errored", planId, run2.attempt);
  const upload = await bestEffort(
    log,
    "The state could not be uploaded.",
    () => uploadArtifact(scratch, { name: name2, file: copy.file, bytes, retentionDays: AS_LONG_AS_ALLOWED })
  );
  if (upload.kind === "done") {
    rmSync5(path2);
    return { saved: { kind: "artifact", ...copy, name: upload.value.name, runId: run2.id }, state };
  }
  if (copy.encrypted && bytes.length <= MAX_LOGGED_BYTES) log.info(toArmoredText(bytes));
  return { saved: { kind: "on-runner", ...copy, path: path2 }, state };
}

// src/commands/apply/result.ts
async function readApplyResult(step, tool, running, toolRun, storage) {
  const { log } = step;
  const { start: start2, approvers, backup } = running;
  const { transcript } = toolRun;
  const ending = classifyApply(transcript, toolRun);
  const reportErrors = () => onlyErrors(tool.reportDiagnostics(transcript.diagnostics));
  const readNewState = () => bestEffort(
    log,
    "The new state could not be read, so `outputs` is not set.",
    () => tool.pullState()
  );
  switch (ending.kind) {
    case "rejected":
      reportErrors();
      return { kind: "rejected", start: start2, refusal: { reason: ending.reason } };
    case "untouched":
      return {
        kind: "untouched",
        start: start2,
        message: explainUntouched(ending.reason, reportErrors(), tool.name, Date.now())
      };
    case "applied": {
      const showsNewText = running.computesOutputs || transcript.diagnostics.length > 0;
      const knowsSecrets = !showsNewText || (await readNewState()).kind === "done";
      reportErrors();
      const rootOutputs = knowsSecrets ? jsonText(publicOutputs(transcript, log.secrets)) : void 0;
      return {
        kind: "applied",
        start: start2,
        approvers,
        backup,
        rootOutputs,
        cancelled: toolRun.interrupted
      };
    }
    case "incomplete": {
      const { reason: reason2 } = ending;
      const rescued = reason2 === "state-not-saved" ? await rescueState(step, running.toolDirectory, { ...storage, planId: start2.planId }) : void 0;
      const pulled = reason2 === "partial" ? await readNewState() : void 0;
      const backendState = pulled?.kind === "done" ? pulled.value.state : void 0;
      const state = rescued?.state ?? backendState;
      const errors = reportErrors();
      const receipt = buildReceipt(
        running.changes,
        transcript,
        state ? taintedAddresses(state) : [],
        log.secrets
      );
      log.fold("Receipt", receipt.map(({ status, address }) => `${status}: ${address}`).join("\n"));
      return {
        kind: "incomplete",
        start: start2,
        reason: reason2,
        receipt,
        errors,
        killed: toolRun.code === null && errors.length === 0,
        program: tool.name,
        stateVersion: backendState && digestStateVersion(backendState),
        errored: rescued?.saved,
        backup
      };
    }
  }
}

// src/commands/shared/authorize.ts
async function authorizeTrigger(github, log, trigger, listener) {
  if (trigger.kind === "ignored") return green("skipped", trigger.why);
  if (trigger.kind !== "comment") return void 0;
  const command = trigger.commands.find(listener.accepts);
  if (!command) return green("skipped", "The comment holds no command for this job.");
  if (!await hasWriteAccess(github, trigger.author)) {
    return red({
      reason: "not-allowed",
      cause: `${code(trigger.author)} has no write access to this repository.`,
      next: `Ask someone with write access to comment ${code(`/${command.name}`)}.`
    });
  }
  if (listener.acknowledges) {
    await bestEffort(
      log,
      "The command could not be acknowledged.",
      () => acknowledge(github, trigger.id)
    );
  }
  return void 0;
}

// src/commands/apply.ts
async function apply(settings, { run: run2, github, step }) {
  const { stack, key } = settings;
  const declined = await authorizeTrigger(github, step.log, run2.trigger, {
    accepts: (command) => command.name === "approve" || command.name === "apply" && isForStack(command, stack.name),
    acknowledges: settings.comment !== "summary"
  });
  if (declined) return declined;
  if (run2.trigger.kind === "queue") {
    return green("skipped", "The plan is applied when the queue has merged it.");
  }
  const checkout = await openCheckout(stack.workingDirectory);
  const search = await findPlan(github, checkout, run2, settings);
  if (search.kind === "ended") return search.result;
  const { target, records, attempt } = search;
  const conversation = await readConversation(github, target.pull?.number);
  const ref = buildPlanRef(search, stack, conversation);
  const journal = openApplyJournal(step.scratch);
  const reporter = new ApplyReporter(github, step.log, journal, settings);
  const finish = (result) => reporter.reportApply(ref, result);
  if (!attempt) {
    const directoryHasCode = hasCode(checkout, stack);
    return finish(refuseUnplanned({ ...search, stack, planId: settings.planId, directoryHasCode }));
  }
  const history = stackHistory(records, attempt.stack);
  const codeDigest = checkout.digestCommitted(attempt.scope);
  const onRecord = checkRecord({ attempt, history, stack, codeDigest, pull: target.pull });
  if (onRecord.kind !== "pass") return finish(onRecord);
  const { plan: plan2 } = onRecord;
  const artifact = await getArtifact(github, plan2.envelopeArtifact);
  const envelope = await fetchEnvelope(github, artifact, plan2.planId, key);
  if (envelope.kind !== "open") return finish(refuseUnopened(envelope));
  const { manifest } = envelope.contents;
  step.log.hide(manifest.plaintext?.secrets ?? []);
  ref.counts = manifest.counts;
  const tool = createPlannedTool(step, checkout, stack, manifest);
  const onEnvelope = checkEnvelope(
    await gatherEnvelopeFacts(github, checkout, tool, {
      stack,
      target,
      records,
      plan: plan2,
      envelope,
      conversation
    })
  );
  if (onEnvelope.kind !== "pass") return finish(onEnvelope);
  let running;
  try {
    const prepared = await prepareApply(step, checkout, stack, envelope.contents, tool);
    if (prepared.kind !== "pass") return await finish(prepared);
    const wantsBackup = stack.backupState ?? manifest.changesProviders;
    const backup = wantsBackup ? await backUpState(step, prepared.tool, { run: run2, key, planId: plan2.planId }) : void 0;
    if (step.cancelled.aborted) throw new Failure(CANCELLED);
    const start2 = await reporter.recordStart(ref, plan2);
    running = describeRunningApply(step, prepared, {
      ref,
      start: start2,
      backup,
      approvers: onEnvelope.approvers
    });
    journal.write(running);
    const historyNow = await readHistory(github, ref.target, plan2.stack, plan2.id);
    ref.target = await refreshTarget(github, ref.target);
    const afterStart = checkAfterStart({
      plan: plan2,
      startId: start2.startId,
      history: historyNow,
      pull: ref.target.pull
    });
    if (afterStart.kind !== "pass") {
      return await finish({ kind: "yielded", start: start2, verdict: afterStart });
    }
    const [toolRun] = await Promise.all([
      prepared.tool.apply(
        new Execution(running.folder),
        prepared.planFile,
        prepared.flags,
        prepared.env
      ),
      reporter.showApplying(ref, plan2)
    ]);
    return await finish(await readApplyResult(step, prepared.tool, running, toolRun, { run: run2, key }));
  } catch (error) {
    const message2 = explainError(error, step.log.secrets);
    if (!running) return finish({ kind: "failed", message: message2 });
    if (new Execution(running.folder).hasStarted()) throw error;
    return finish({ kind: "untouched", start: running.start, message: message2 });
  }
}

// src/commands/discover.ts
import { join as join20 } from "node:path";

// src/core/report/discovery.ts
var MAX_MATRIX = 256;
function discoveryNotes({ deleted, notes }) {
  const gone = `**The code of ${codeList(deleted, 10)} is deleted or moved, and that destroys nothing.** Unless its state moved with it, its resources remain. To remove them, restore the code and plan with \`destroy: true\` first.`;
  return [...deleted.length > 0 ? [gone] : [], ...notes];
}
function discoveryPage(discovery) {
  const rows = discovery.affected.map(
    ({ directory, wave }) => tableRow(code(directory), String(wave))
  );
  return blocks(
    `### ${counted(rows.length, "stack")} to run`,
    ...discoveryNotes(discovery).slice(0, 100),
    rows.length > 0 && [tableHead("StackCode", "Wave"), ...rows].join("\n")
  );
}
function explainTooManyStacks({ affected }) {
  const directories = affected.map(({ directory }) => directory);
  const groupsAt = (depth) => [
    ...groupBy(directories, (it) => it.split("/").slice(0, depth).join("/"))
  ];
  const groups = [1, 2, 3, 4].map(groupsAt).find((level) => level.every(([, members]) => members.length <= MAX_MATRIX)) ?? [];
  const example = groups.length <= 12 ? groups.map(([prefix, members]) => `- ${code(`${prefix}/**`)}: ${members.length}`).join("\n") : "";
  return {
    reason: "bad-input",
    cause: `${counted(directories.length, "stack")} are affected, and a matrix holds at most ${MAX_MATRIX}.`,
    next: "Split them between several `discover` steps, each with its own `stacks` globs and its own matrix job.",
    detail: example
  };
}

// src/core/stacks/discovery.ts
var import_picomatch2 = __toESM(require_picomatch2(), 1);
import { basename as basename10, dirname as dirname11 } from "node:path/posix";

// src/core/stacks/waves.ts
function findUpstreams(stacks) {
  const stateKey = (state) => JSON.stringify([state?.backend, state?.name]);
  const byState = groupBy(stacks, (stack) => stateKey(stack.state));
  const findOwner = (read2) => {
    if (!read2) return void 0;
    const possible = (byState.get(stateKey(read2)) ?? []).filter(
      ({ state }) => state && mayShareStore(read2, state)
    );
    const exact = possible.filter(
      ({ state }) => JSON.stringify(state?.store) === JSON.stringify(read2.store)
    );
    return [possible, exact].find(({ length }) => length === 1) ?? (possible.length === 0 ? [] : void 0);
  };
  return new Map(
    stacks.map((stack) => {
      const owners = stack.reads.map(findOwner);
      const upstream = [
        ...owners.flatMap((it) => it ?? []).filter((it) => it !== stack),
        ...stack.unit?.dependencies ?? []
      ];
      return [
        stack.directory,
        {
          directories: unique(upstream.map(({ directory }) => directory)),
          uncertain: owners.includes(void 0)
        }
      ];
    })
  );
}
function assignWaves(affected, upstreams) {
  const waves = /* @__PURE__ */ new Map();
  const trail = [];
  const computeWave = (directory) => {
    const known = waves.get(directory);
    if (known !== void 0) return known;
    if (trail.includes(directory)) {
      throw cycle([...trail.slice(trail.indexOf(directory)), directory]);
    }
    trail.push(directory);
    const after = (upstreams.get(directory)?.directories ?? []).map(
      (upstream) => computeWave(upstream) + (affected.has(upstream) ? 1 : 0)
    );
    trail.pop();
    waves.set(directory, Math.max(0, ...after));
    return computeWave(directory);
  };
  return new Map([...affected].map((directory) => [directory, computeWave(directory)]));
}
function cycle(directories) {
  return new Failure({
    reason: "bad-input",
    cause: `These stacks depend on each other in a cycle: ${directories.map(code).join(" \u2192 ")}.`,
    next: "Remove one of those dependencies, for example by moving what they share into a stack of its own."
  });
}

// src/core/stacks/discovery.ts
function discoverStacks(tree, changes, { within, globs, watch }) {
  const wanted = directoryMatcher(within, globs);
  const stacks = findStacks(tree, wanted, splitGlobs(globs).wanted.length > 0);
  const changed = changedPaths(changes?.files ?? [], tree);
  const all = !changes?.complete || watched(changed, watch).length > 0;
  const extras = { paths: [], watch: watch.filter((glob) => glob.startsWith("!")) };
  const affected = stacks.filter(
    (stack) => all || stack.uncertainties.length > 0 || buildScope(tree, stack, extras)(changed).length > 0
  );
  const upstreams = findUpstreams(stacks);
  const waves = assignWaves(new Set(affected.map((stack) => stack.directory)), upstreams);
  const unread = tree.index.paths.filter(
    (path2) => /(^|\/)terragrunt\.(hcl\.json|stack\.hcl)$/.test(path2)
  );
  return {
    affected: [...waves].map(([directory, wave]) => ({ directory, wave })).sort((a, b) => a.wave - b.wave),
    deleted: changes ? deletedStacks(tree, changes).filter(wanted) : [],
    notes: [
      ...changes?.complete === false ? ["GitHub could not list every changed file, so every stack is included."] : [],
      ...unread.length > 0 ? [`No stack is listed for ${codeList(unread)}: only \`terragrunt.hcl\` is read.`] : [],
      ...affected.flatMap(
        (stack) => notesOn(stack, upstreams.get(stack.directory)?.uncertain ?? false)
      )
    ]
  };
}
function notesOn({ directory, uncertainties }, uncertain) {
  const notes = [];
  if (uncertainties.length > 0) {
    notes.push(`${code(directory)} is included to be safe: ${codeList(uncertainties)}.`);
  }
  if (uncertain) {
    notes.push(
      `${code(directory)} reads a remote state that its code does not tie to one stack, so its wave may be too low.`
    );
  }
  return notes;
}
function directoryMatcher(within, globs) {
  const { wanted, excluded } = splitGlobs(globs);
  const [matches3, excludes] = [
    (0, import_picomatch2.default)(wanted, { dot: true }),
    (0, import_picomatch2.default)(excluded, { dot: true })
  ];
  return (directory) => [directory, ...parentDirectories(directory)].includes(within) && (wanted.length === 0 || matches3(directory)) && !excludes(directory);
}
function findStacks(tree, wanted, listed) {
  const hasUnits = tree.index.paths.some((path2) => basename10(path2) === TERRAGRUNT_FILE);
  const isRoot = (directory) => {
    const files = tree.moduleFiles(directory);
    const unreadable = files.some(({ body: body2, text: text2 }) => !body2 && /\b(backend|cloud)\b/.test(text2));
    const backend = findBackend(parsedBodies(files));
    const awaitsUnit = hasUnits && backend?.body.attributes.size === 0 && /(^|\/)modules\//.test(directory);
    return isUnit(tree, directory) || unreadable || backend !== void 0 && !awaitsUnit;
  };
  const stacks = unique(tree.index.paths.filter(isConfiguration).map(dirname11)).filter((directory) => wanted(directory) && (listed || isRoot(directory))).sort().map((directory) => readStackCode(tree, directory));
  const parts2 = new Set(
    stacks.flatMap(
      ({ directory, sourceDirectory, unit }) => [
        ...(unit?.includes ?? []).filter((path2) => basename10(path2) === TERRAGRUNT_FILE).map(dirname11),
        sourceDirectory
      ].filter((part) => part !== directory)
    )
  );
  return stacks.filter(({ directory }) => !parts2.has(directory));
}
function deletedStacks(tree, changes) {
  const gone = changes.files.filter((file) => {
    if (file.blob !== void 0 || !isConfiguration(file.path)) return false;
    const directory = dirname11(file.path);
    if (isUnit(tree, directory) || tree.moduleFiles(directory).length > 0) return false;
    if (basename10(file.path) === TERRAGRUNT_FILE) return true;
    const text2 = textBefore(file, tree);
    const body2 = text2 === void 0 ? void 0 : tree.parse(file.path, text2);
    return !body2 || findBackend([body2]) !== void 0;
  });
  return unique(gone.map((file) => dirname11(file.path))).sort();
}

// src/commands/discover.ts
async function discover({ stack, search, prNumber }, { run: run2, github, step }) {
  const { trigger } = run2;
  const declined = await authorizeTrigger(github, step.log, trigger, {
    accepts: () => true,
    acknowledges: true
  });
  if (declined) return declined;
  const asked = stack.stated.name ? stack.name : findCommandedStack(trigger);
  const checkout = await openCheckout(stack.workingDirectory);
  const changes = asked === void 0 ? await readChanges(github, run2, await readEventPull(github, trigger, prNumber)) : void 0;
  const discovery = discoverStacks(checkout.tree, changes, search);
  if (asked !== void 0) {
    const withoutWorkspace = asked.replace(/:[^/]*$/, "");
    discovery.affected = discovery.affected.filter(
      ({ directory }) => isForStack({ stack: withoutWorkspace }, directory)
    );
    if (discovery.affected.length === 0) {
      throw badInputs([
        `\`stack\` is ${code(asked)}, and there is no root module in that directory.`
      ]);
    }
  }
  for (const note of discoveryNotes(discovery)) step.log.warn(note);
  if (discovery.affected.length > MAX_MATRIX) return red(explainTooManyStacks(discovery));
  const include = discovery.affected.map(({ directory, wave }) => ({
    stack: directory,
    "working-directory": portablePath(workspaceDirectory(), join20(checkout.root, directory)),
    wave
  }));
  return {
    ...green("discovered", `${counted(include.length, "stack")} to run.`),
    outputs: { matrix: JSON.stringify({ include }), hasChanges: include.length > 0 },
    jobSummary: discoveryPage(discovery)
  };
}
function findCommandedStack(trigger) {
  const command = trigger.kind === "comment" ? trigger.commands[0] : void 0;
  return command?.name === "approve" ? void 0 : command?.stack;
}

// src/adapters/github/issues.ts
async function findDriftIssue(github, stack, state) {
  const creator = await github.getLogin();
  const { listForRepo } = github.rest.issues;
  const query = { ...github.repo, creator, state, sort: "updated", per_page: 100 };
  const issues = state === "open" ? await github.paginate(listForRepo, query) : (await listForRepo(query)).data;
  for (const issue of issues) {
    if (issue.pull_request || issue.user?.login.toLowerCase() !== creator) continue;
    const page = parseComment(issue.body ?? "");
    if (page?.marker.kind === "drift" && page.marker.stack === stack) {
      return { ...page, number: issue.number, url: issue.html_url };
    }
  }
  return void 0;
}
function openIssue(github, title, page) {
  const issue = { ...github.repo, title, body: composeComment(page) };
  return withRetries(
    async () => (await github.rest.issues.create(issue)).data.html_url,
    async () => (await findDriftIssue(github, page.marker.stack, "open"))?.url
  );
}
async function updateIssue(github, number2, title, page, state) {
  const issue = { ...github.repo, issue_number: number2, title, body: composeComment(page), state };
  return (await github.rest.issues.update(issue)).data.html_url;
}

// src/core/plan/review.ts
function buildReview(document, redaction) {
  const { secrets } = redaction;
  const changes = describeChanges(document, redaction);
  return {
    changes,
    counts: countChanges(changes),
    outputs: Object.entries(document.output_changes).filter(([, { actions }]) => actions.join() !== "no-op").map(([name2, { actions, ...change2 }]) => {
      const parts2 = Object.entries(change2).map(
        ([part, value]) => [part, { [name2]: value }]
      );
      return {
        name: name2,
        action: actions.join(),
        attributes: diffAttributes(Object.fromEntries(parts2), redaction)
      };
    }),
    invocations: document.action_invocations.map(
      ({ lifecycle_action_trigger: trigger, ...it }) => ({
        address: secrets.scrubAddress(it.address),
        trigger: trigger && {
          address: secrets.scrubAddress(trigger.triggering_resource_address),
          event: trigger.action_trigger_event
        },
        attributes: diffAttributes(
          {
            after: it.config_values,
            after_sensitive: it.config_sensitive,
            after_unknown: it.config_unknown
          },
          redaction
        )
      })
    ),
    drift: describeDrift(document, redaction),
    // A block with a hidden key could not be pasted.
    renames: findRenames(document).filter(
      ({ from, to }) => [from, to].every((it) => secrets.scrubAddress(it) === it)
    ),
    failedChecks: document.checks.filter(({ status }) => status === "fail" || status === "error").map(({ address, instances }) => ({
      address: address.to_display,
      messages: unique(
        instances.flatMap(
          ({ problems }) => problems.map(({ message: message2 }) => secrets.scrub(message2))
        )
      )
    }))
  };
}
function significantDrift({ drift: drift2 }) {
  return drift2.filter(({ effect }) => effect !== "none");
}
function digestEachChange({ changes, outputs, invocations, drift: drift2 }) {
  const entries = [
    ...changes.map((it) => [
      it.deposed ? `${it.address} (deposed ${it.deposed})` : it.address,
      it
    ]),
    ...outputs.map((it) => [`output.${it.name}`, it]),
    ...invocations.map((it) => [it.address, it]),
    // A refresh-only plan has no changes but the drift that it records.
    ...(changes.length === 0 ? drift2 : []).map((it) => [it.address, it])
  ];
  const signatures = {};
  groupBy(entries, (entry) => entry[0]).forEach((same, name2) => {
    signatures[name2] = shortDigest(same);
  });
  return signatures;
}
function shortDigest(value) {
  return compactDigest(JSON.stringify(value)).slice(0, 16);
}

// src/core/report/drift-issue.ts
var DRIFT_WORDS = {
  "in-sync": "in sync",
  drifted: "changed outside Terraform",
  pending: "merged code has not been applied"
};
var CHOICES = [
  "**The choices**",
  "- **Correct the code,** if the change is right: open a pull request that says the same.",
  "- **Restore the resource,** if it is wrong: plan and apply this stack.",
  "- **Record an emergency change,** if it must stay for now: comment here with an owner and an expiry date.",
  "- **Ignore the attribute,** if something else manages it: add it to `ignore_changes`."
].join("\n");
var PENDING = "Nothing that the code manages has changed outside Terraform. To catch up, plan and apply this stack, or revert the code.";
function classifyDrift(review, hasChanges) {
  if (!hasChanges) return { state: "in-sync", drifted: 0, digest: void 0 };
  const drift2 = significantDrift(review);
  return {
    state: drift2.length > 0 ? "drifted" : "pending",
    drifted: drift2.length,
    digest: compactDigest(JSON.stringify([drift2, digestEachChange({ ...review, drift: [] })]))
  };
}
function driftStatus(state, commit, runUrl) {
  const headline = {
    "in-sync": "\u2705 **In sync**",
    drifted: "\u26A0\uFE0F **Drifted**",
    pending: "\u26A0\uFE0F **Pending**"
  }[state];
  return `${headline} \xB7 commit ${commitCode(commit)} \xB7 [run](${runUrl})`;
}
function renderDrift(state, input, limit, elsewhere) {
  if (state === "in-sync") return "The real resources match the code.";
  const { review } = input;
  const [drift2, noise] = driftSections(review.drift, { plan: "A plan", all: false, advice: false });
  const sections = [
    { ...drift2, priority: 0 },
    paragraphs(0, "note", [
      state === "drifted" ? CHOICES : PENDING,
      `**A plan now has** ${summarizePlan(review, true)}.`
    ]),
    lossSection(listLosses(review.changes, input.protect)),
    addressSection(review),
    ...detailSections(input, limit),
    noise
  ];
  return fitSections(sections, limit, elsewhere);
}

// src/commands/shared/run-plan.ts
import { existsSync as existsSync8 } from "node:fs";
async function runPlan(tool, stack, extraFlags = []) {
  const run2 = await tool.plan("Plan", [
    `-lock-timeout=${stack.lockTimeout}s`,
    ...stack.args.plan,
    ...extraFlags
  ]);
  if (!planFailed(run2) && !run2.interrupted) return run2;
  if (existsSync8(run2.file) && !run2.interrupted) await tool.show(run2.file).catch(() => void 0);
  throw tool.failure(
    "plan",
    "plan",
    onlyErrors(tool.reportDiagnostics(run2.transcript.diagnostics))
  );
}
async function resolveShowValues(github, stack) {
  return stack.showValues ?? (await readRepository(github)).private;
}
async function readPlan(tool, run2, redaction) {
  const shown = await tool.show(run2.file);
  const review = buildReview(shown.document, redaction);
  return {
    shown,
    review,
    warnings: tool.reportDiagnostics(run2.transcript.diagnostics),
    // An action that Planseal does not know counts as a change, whatever the exit code says.
    hasChanges: run2.code === 2 || review.counts.other > 0
  };
}

// src/commands/drift.ts
async function drift({ stack, comment }, { run: run2, github, step }) {
  const checkout = await openCheckout(stack.workingDirectory);
  const { tool } = await initialiseStack(step, checkout.tree, resolveStack(checkout, stack), {
    createWorkspace: false
  });
  const planRun = await runPlan(tool, stack, ["-lock=false"]);
  const showValues = await resolveShowValues(github, stack);
  const { review, warnings, hasChanges } = await readPlan(tool, planRun, {
    secrets: step.log.secrets,
    showValues
  });
  const { state, drifted, digest } = classifyDrift(review, hasChanges);
  const input = { review, warnings, showValues, protect: stack.rules.protect };
  const page = {
    heading: stackHeading(stack.name, DRIFT_WORDS[state]),
    status: driftStatus(state, checkout.head, run2.url),
    ...atBothLengths((limit, elsewhere) => renderDrift(state, input, limit, elsewhere), run2.url)
  };
  const marker = { kind: "drift", stack: stack.name, digest };
  const commentUrl = comment === "never" ? void 0 : await syncIssue(github, state, { ...page, marker });
  return {
    ...green(state, `${code(stack.name)}: ${DRIFT_WORDS[state]}.`),
    outputs: { hasChanges, drifted, counts: review.counts, commentUrl },
    jobSummary: jobSummaryText(page)
  };
}
async function syncIssue(github, state, page) {
  const { stack, digest } = page.marker;
  const title = `Drift in ${stack}: ${DRIFT_WORDS[state]}`;
  const open = await findDriftIssue(github, stack, "open");
  if (state === "in-sync") return open && updateIssue(github, open.number, title, page, "closed");
  const issue = open ?? await findDriftIssue(github, stack, "closed");
  if (!issue) return openIssue(github, title, page);
  if (issue.marker.digest === digest) return issue.url;
  return updateIssue(github, issue.number, title, page, "open");
}

// src/core/lifecycle/publishing.ts
function decidePublication(planning, { pull, commit }) {
  if (pull && pull.head !== commit) return { kind: "overtaken" };
  if (pull?.state === "closed") return { kind: "refuse", refusal: { reason: "pr-closed" } };
  switch (planning.kind) {
    case "failed":
      return { kind: "publish-failure", message: planning.message };
    case "behind-base": {
      const refusal = { reason: "base-moved", missing: planning.missing };
      return { kind: pull?.state === "merged" ? "refuse" : "publish-refusal", refusal };
    }
    case "made": {
      const { result } = planning;
      const refusal = result.policy && checkPolicy(result.policy);
      if (refusal) return { kind: "publish-refusal", refusal, result };
      return { kind: result.hasChanges ? "publish-plan" : "publish-empty", result };
    }
  }
}
function getsOwnComment(mode, plan2) {
  if (mode === "changes") return !plan2.isEmpty || plan2.hasComment;
  return mode === "always";
}

// src/commands/plan/make-plan.ts
import { existsSync as existsSync9, readFileSync as readFileSync6, statSync as statSync3 } from "node:fs";
import { join as join21, resolve as resolve8 } from "node:path";
async function makePlan(step, checkout, stack, { changes, showValues }) {
  const { spec } = stack;
  const { root, tree } = checkout;
  const { secrets } = step.log;
  const { tool, backendConfig } = await initialiseStack(step, tree, stack, {
    createWorkspace: true
  });
  const unit = isTerragrunt(tool.setup.command) ? stack.code.unit : void 0;
  const dependencies = unit ? await readDependencies(tool, root, unit) : [];
  const startedAt = statSync3(step.scratch.write("start", "")).ctimeMs;
  const run2 = await runPlan(tool, spec);
  const planFile = readFileSync6(run2.file);
  if (isRemoteRunBookmark(planFile)) throw new Failure(NO_SAVED_PLANS);
  const { shown, review, warnings, hasChanges } = await readPlan(tool, run2, {
    secrets,
    showValues
  });
  const { document } = shown;
  const debugLog = resolve8(stack.path, process.env.TF_LOG_PATH ?? "");
  const isOurOwn = (file) => isInside(step.scratch.directory, file) || file === debugLog;
  const carried = await collectFilesToCarry(root, startedAt, spec.include, isOurOwn);
  const lockPath = join21(stack.path, LOCK_FILE);
  const lockFile = existsSync9(lockPath) ? readFileSync6(lockPath) : void 0;
  const toolDirectory = await findToolDirectory(tool.setup);
  const installed = unit ? [] : pathsInside(root, readInstalledModules(toolDirectory).local);
  const revealed = installed.filter((module2) => !stack.code.modules.includes(module2));
  const scope = { ...stack.scope, paths: unique([...stack.scope.paths, ...revealed]) };
  const files = {
    before: checkout.fingerprintAsFound(scope),
    after: await checkout.fingerprintNow(scope)
  };
  const { policyCommand, protect } = spec.rules;
  const policy = policyCommand.length > 0 ? await runPolicy(step, policyCommand, shown.readJson()) : void 0;
  const stateFile2 = findLocalStateFile(toolDirectory);
  const strayFiles = archivePaths(document).filter(
    (file) => !isInside(root, resolve8(toolDirectory, file))
  );
  const findings = {
    ...inspectCode(document, {
      tree,
      stack: stack.code,
      changed: changes?.files ?? [],
      lockFile: lockFile?.toString()
    }),
    planArgs: spec.args.plan.map((arg) => secrets.scrubAddress(arg)),
    stateInCheckout: stateFile2 !== void 0 && isInside(root, stateFile2),
    frozenCredentials: [...backendCredentials(backendConfig).keys()],
    mockedDependencies: dependencies.filter(isMocked).map(({ name: name2 }) => name2),
    strayFiles: strayFiles.map((file) => secrets.scrub(file)),
    carriedFiles: carried.map(({ path: path2 }) => secrets.scrub(withoutCache(path2)))
  };
  const policyOutput = policy?.exitCode === 0 ? policy.output : void 0;
  return {
    hasChanges,
    planFile,
    document,
    secrets: shown.secrets,
    reviewInput: { review, warnings, findings, protect, showValues, policyOutput },
    policy,
    tool: { command: tool.setup.command, ...await tool.version() },
    location: { checkout: root, toolDirectory: portablePath(root, toolDirectory) },
    stateVersion: await readPlannedStateVersion(planFile, tool),
    backendConfig,
    lockFile,
    carried,
    upstreams: [
      ...dependencies,
      ...findRemoteStates(
        document,
        stack.code.files.map(({ text: text2 }) => text2)
      )
    ],
    ephemeralVariables: stack.code.variables.filter(({ ephemeral }) => ephemeral).map(({ name: name2 }) => name2),
    scope,
    codeDigest: checkout.digestCommitted(scope),
    files,
    remoteModules: await digestRemoteModules(toolDirectory, {
      includeUnitSource: unit?.source?.kind === "remote",
      except: carried.map(({ path: path2 }) => join21(root, path2))
    }),
    editsStack: touches(changes, checkout.buildScope(scope), tree)
  };
}
function isRemoteRunBookmark(planFile) {
  return !isZip(planFile) && planFile.includes('"remote_plan_format"');
}

// src/commands/plan/publisher.ts
import { randomUUID } from "node:crypto";

// src/core/formats/build-manifest.ts
function buildManifest(header, stack, result, redact) {
  const { document, reviewInput, scope, files, ephemeralVariables } = result;
  const rewritten = differingKeys(files.before, files.after);
  const plaintext = {
    variables: jsonText(plannedVariables(document, ephemeralVariables)),
    secrets: [...result.secrets, ...redact]
  };
  return {
    ...header,
    stack: stack.name,
    directory: stack.directory,
    workspace: stack.workspace,
    tool: result.tool,
    code: {
      paths: scope.paths,
      watch: scope.watch,
      files: files.before,
      rewritten: Object.fromEntries(rewritten.map((path2) => [path2, files.after[path2] ?? ""])),
      remoteModules: result.remoteModules
    },
    location: result.location,
    changes: plannedSteps(document),
    counts: reviewInput.review.counts,
    protect: stack.rules.protect,
    changesProviders: changesVersions(reviewInput.findings.providerChanges),
    computesOutputs: Object.values(document.output_changes).some(
      (output) => marksAny(output.after_unknown)
    ),
    showValues: reviewInput.showValues,
    initArgs: stack.args.init,
    backendConfig: result.backendConfig,
    ephemeralVariables,
    // A plan file is a zip, unless OpenTofu has encrypted it.
    plaintext: isZip(result.planFile) ? plaintext : null,
    upstreams: result.upstreams
  };
}
function plannedSteps(document) {
  return document.resource_changes.filter(({ mode, change: change2 }) => mode === "managed" && change2.actions.join() !== "no-op").map(({ address, type, change: change2, previous_address: movedFrom }) => ({
    address,
    type,
    steps: change2.actions,
    movedFrom
  }));
}

// src/core/report/brief.ts
var MAX_LOSSES = 2e3;
var MAX_DETAILED = 50;
function buildBrief({ review, protect, findings, showValues }) {
  const lines2 = addressLines(review);
  const attributes = review.changes.slice(0, MAX_DETAILED).flatMap((change2) => [
    `@@ ${actionVerb(change2)} ${change2.address} @@`,
    ...changeLines(change2, 1e3)
  ]);
  const text2 = [
    ...attributes,
    ...review.outputs.flatMap((it) => [
      `@@ output ${it.name} @@`,
      ...attributeLines(it.attributes, 300)
    ])
  ].join("\n");
  const drifted = review.drift.some(
    ({ effect }) => effect === "undone" || effect === "overwritten"
  );
  return {
    version: 1,
    summary: summarizePlan(review, true),
    counts: review.counts,
    losses: listLosses(review.changes, protect).slice(0, MAX_LOSSES),
    addresses: [
      ...lines2.slice(0, 15),
      ...lines2.length > 15 ? [`# and ${lines2.length - 15} more`] : []
    ].join("\n"),
    attributes: text2.length > 3e3 || review.changes.length > MAX_DETAILED ? `${clip(text2, 3e3)}
# the full review has more` : text2,
    conceals: !showValues || hidesValues(review),
    cautions: [
      ...blindSpots(findings),
      providerNote(findings),
      ...review.failedChecks.slice(0, 5).map(({ address }) => `**Check failed:** ${code(address)}`),
      review.renames.length > 0 && "**This looks like a rename.** The full review has the `moved` block.",
      drifted && "**It overwrites a change made outside Terraform.**"
    ].filter((text3) => text3 !== false)
  };
}
function hidesValues({ changes, outputs, invocations, drift: drift2 }) {
  return [...changes, ...outputs, ...invocations, ...drift2].flatMap(({ attributes }) => attributes).some(
    ({ path: path2, detail }) => detail.kind === "hidden" || JSON.stringify([path2, detail]).includes(HIDDEN)
  );
}

// src/core/report/difference.ts
var BLOCK = /\n<!-- planseal:changes ([\da-f]{16}) ([\w+/=]*) -->$/;
var MAX_PACKED_LENGTH = 5950;
var MAX_SIGNATURES = 1e3;
function changeDigestBlock(signatures) {
  const few = Object.keys(signatures).length <= MAX_SIGNATURES;
  const packed = few ? Buffer.from(deflateSync(strToU8(JSON.stringify(signatures)))).toString("base64") : "";
  return `<!-- planseal:changes ${shortDigest(signatures)} ${packed.length <= MAX_PACKED_LENGTH ? packed : ""} -->`;
}
function parsePreviousPlan(review, id) {
  const [, digest, packed] = BLOCK.exec(`
${review}`) ?? [];
  try {
    const text2 = strFromU8(inflateSync(Buffer.from(packed ?? "", "base64")));
    return { id, digest, signatures: parseAs(dictionary(string()), parseJson(text2)) };
  } catch {
    return { id, digest };
  }
}
function describeDifference({ id, digest, signatures: before }, now) {
  const plan2 = `plan ${code(shortId(id))}`;
  const caveat = "Hidden values were not compared.";
  if (digest === shortDigest(now)) return `**Same changes as ${plan2}.** ${caveat}`;
  if (!before) return `**Differs from ${plan2},** which it replaces. Read it afresh.`;
  const names = differingKeys(before, now);
  const parts2 = Object.entries({
    added: names.filter((name2) => !(name2 in before)),
    dropped: names.filter((name2) => !(name2 in now)),
    altered: names.filter((name2) => name2 in before && name2 in now)
  }).flatMap(([how, which]) => which.length > 0 ? `${how} ${codeList(which)}` : []);
  return `**Differs from ${plan2}:** ${parts2.join("; ")}. ${caveat}`;
}

// src/core/report/plan-page.ts
function renderPlan({ reviewInput: input, hasChanges }, stack, previous, runUrl) {
  const signatures = digestEachChange(input.review);
  const difference = previous && hasChanges ? describeDifference(previous, signatures) : void 0;
  const summary2 = summarizePlan(input.review, hasChanges);
  const block = changeDigestBlock(signatures);
  const { review, fullReview } = atBothLengths(
    (limit, elsewhere) => renderReview({ ...input, difference }, limit, elsewhere),
    runUrl,
    block.length
  );
  return {
    summary: summary2,
    heading: stackHeading(stack, summary2),
    review: blocks(review, block),
    fullReview,
    digest: shortDigest(signatures)
  };
}

// src/commands/plan/publisher.ts
var DAY_SECONDS = 86400;
var PlanPublisher = class {
  github;
  step;
  settings;
  snapshot;
  /** The stack's comment, once there is one. */
  comment;
  constructor(github, step, settings, snapshot) {
    this.github = github;
    this.step = step;
    this.settings = settings;
    this.snapshot = snapshot;
    this.comment = snapshot.comment;
  }
  /** A plan counts only once its record exists. The record is written last, so a failure on the way leaves no plan. */
  async publishPlan(result) {
    const { github, step, snapshot } = this;
    const rendered = this.render(result);
    let stored;
    try {
      stored = await step.log.group("Store the plan", () => this.store(result, rendered));
      const { lifetimeSeconds, ...artifacts } = stored;
      const { planId, envelopeArtifact } = artifacts;
      const { pull, commit } = snapshot.target;
      const status = waitingStatus({
        planId,
        commit,
        tool: result.tool,
        runUrl: github.run.url,
        expiresAt: github.now + lifetimeSeconds * 1e3,
        protectedCount: countProtected(result.document, this.settings.stack.rules.protect),
        pullState: pull?.state,
        replacesOtherChanges: replacesOtherChanges(snapshot.history, {
          commit,
          changesDigest: rendered.digest
        })
      });
      const page = { ...rendered, status };
      const commentUrl = await this.showInComment(page, {
        isEmpty: false,
        plan: planId,
        artifact: envelopeArtifact
      });
      const event = {
        kind: "planned",
        ...describeAttempt(result, rendered),
        ...artifacts
      };
      await this.record({ event, description: `Planned: ${rendered.summary}` });
      return {
        ...green("planned", `Plan ${code(shortId(planId))}: ${rendered.summary}.`),
        outputs: { ...reviewOutputs(result), hasChanges: true, planId, commentUrl },
        jobSummary: jobSummaryText(page)
      };
    } catch (error) {
      await bestEffort(step.log, "The unpublished envelope could not be deleted.", async () => {
        if (stored) await deleteArtifact(github, stored.envelopeArtifact);
      });
      return this.publishFailure(explainError(error, step.log.secrets));
    }
  }
  async publishEmpty(result) {
    const { target, history } = this.snapshot;
    const rendered = this.render(result);
    const applied = history.findLast((record) => record.kind === "applied");
    const status = emptyStatus(
      { commit: target.commit, tool: result.tool, runUrl: this.github.run.url },
      applied?.planId
    );
    const page = { ...rendered, status };
    try {
      const commentUrl = await this.showInComment(page, { isEmpty: true });
      const event = {
        kind: "empty",
        ...describeAttempt(result, rendered),
        editsStack: result.editsStack
      };
      await this.record({ event, description: "No changes" });
      return {
        ...green("no-changes", "There is nothing to apply."),
        outputs: { ...reviewOutputs(result), commentUrl },
        jobSummary: jobSummaryText(page)
      };
    } catch (error) {
      return this.publishFailure(explainError(error, this.step.log.secrets));
    }
  }
  /** Records the attempt as failed, which ends the earlier plan. `rejected` is a plan that the policy turned down. */
  async publishFailure(message2, rejected) {
    const { log } = this.step;
    const { name: name2, directory, watch } = this.settings.stack;
    const noReview = { heading: stackHeading(name2, "no plan"), review: "", fullReview: "" };
    const page = {
      ...rejected ? this.render(rejected) : noReview,
      status: redStatus(message2, void 0, this.github.run.url)
    };
    const event = {
      kind: "failed",
      reason: message2.reason,
      scope: { directory, paths: [], watch }
    };
    await bestEffort(
      log,
      "The failure could not be recorded.",
      () => this.record({ event, description: `No plan: ${message2.reason}` })
    );
    const shown = await bestEffort(
      log,
      "The failure could not be put in the comment.",
      () => this.showInComment(page, { isEmpty: false })
    );
    const commentUrl = shown.kind === "done" ? shown.value : void 0;
    return {
      ...red(message2),
      outputs: { ...rejected && reviewOutputs(rejected), commentUrl },
      jobSummary: jobSummaryText(page)
    };
  }
  render(result) {
    return renderPlan(
      result,
      this.settings.stack.name,
      this.snapshot.previous,
      this.github.run.url
    );
  }
  /** Seals the plan together with the digest of its review, and uploads it. */
  async store(result, rendered) {
    const { stack, key, redact, comment } = this.settings;
    const { target, approvals } = this.snapshot;
    const { run: run2 } = this.github;
    const retentionDays = allowedRetention(stack.retentionDays);
    const lifetimeSeconds = Math.min(retentionDays * DAY_SECONDS, stack.maxAge ?? Infinity);
    const header = {
      nonce: randomUUID(),
      repository: run2.repository,
      pullRequest: target.pull?.number ?? null,
      commit: target.commit,
      run: { id: run2.id, attempt: run2.attempt, approvals },
      lifetime: lifetimeSeconds,
      review: this.pullToCommentOn({ isEmpty: false }) ? sealPage(rendered) : null
    };
    const manifest = buildManifest(header, stack, result, redact);
    const { planFile, lockFile, carried } = result;
    const envelope = await sealEnvelope({ manifest, plan: planFile, lockFile, carried }, key);
    const upload = async (name2, file, bytes) => (await uploadArtifact(this.step.scratch, { name: name2, file, bytes, retentionDays })).id;
    let briefArtifact;
    if (comment === "summary") {
      const brief = Buffer.from(JSON.stringify(buildBrief(result.reviewInput)));
      briefArtifact = await upload(briefArtifactName(envelope.id), BRIEF_FILE, brief);
    }
    const envelopeArtifact = await upload(
      envelopeArtifactName(envelope.id),
      ENVELOPE_FILE,
      envelope.bytes
    );
    return { planId: envelope.id, envelopeArtifact, briefArtifact, lifetimeSeconds };
  }
  pullToCommentOn({ isEmpty: isEmpty2 }) {
    const wanted = getsOwnComment(this.settings.comment, {
      isEmpty: isEmpty2,
      hasComment: this.comment !== void 0
    });
    return wanted ? this.snapshot.target.pull : void 0;
  }
  /** Returns the comment's URL, or undefined when this attempt gets no comment. */
  async showInComment(page, { isEmpty: isEmpty2, ...plan2 }) {
    const pull = this.pullToCommentOn({ isEmpty: isEmpty2 });
    if (!pull) return void 0;
    const marker = { kind: "plan", stack: this.settings.stack.name, ...plan2 };
    this.comment = await putComment(this.github, pull.number, this.comment, { ...page, marker });
    return this.comment.url;
  }
  /** Writes the record. That ends the previous plan, whose envelope is then deleted. */
  async record(entry) {
    const { target, previous } = this.snapshot;
    await writeRecord(this.github, target, this.settings.stack.name, entry);
    const replaced = previous?.artifact;
    if (replaced === void 0) return;
    await bestEffort(
      this.step.log,
      "The replaced plan can no longer be applied, but its artifact stays until it expires.",
      () => deleteArtifact(this.github, replaced)
    );
  }
};
function describeAttempt({ scope, codeDigest, stateVersion }, rendered) {
  return { scope, codeDigest, stateVersion, changesDigest: rendered.digest };
}
function reviewOutputs({ reviewInput: { review } }) {
  return { counts: review.counts, drifted: significantDrift(review).length };
}
function countProtected(document, patterns) {
  return plannedSteps(document).filter((change2) => isProtected(change2, patterns)).length;
}

// src/core/gate/queue.ts
function checkQueuedRecord({
  history,
  touchesStack,
  latest,
  now,
  maxAge
}) {
  if (!touchesStack && latest?.attempt.kind !== "planned") {
    return latest?.attempt.kind === "empty" ? { kind: "no-changes" } : { kind: "skipped" };
  }
  if (!latest) return refuse({ reason: "no-plan", why: "unplanned" });
  const { attempt, codeDigest, artifact } = latest;
  if (attempt.kind === "failed") return refuse({ reason: "no-plan", why: "failed", attempt });
  const refusal = checkHistory({ attempt, history });
  if (refusal) return refuse(refusal);
  if (attempt.codeDigest !== codeDigest) {
    return refuse({ reason: "code-changed", what: "files", names: [] });
  }
  if (attempt.kind === "empty" || planState(history, attempt).kind === "applied") {
    return { kind: "no-changes" };
  }
  if (!artifact) return refuse({ reason: "no-plan", why: "deleted" });
  const tooOld = maxAge !== void 0 && now - attempt.at > maxAge * 1e3;
  if (artifact.expired || tooOld) return refuse({ reason: "expired" });
  return { kind: "pass", plan: attempt };
}
function checkQueuedState(plan2, stateVersion) {
  return stateVersion === plan2.stateVersion ? { kind: "pass", plan: plan2 } : refuse({ reason: "state-changed" });
}

// src/commands/plan/queue.ts
async function checkMergeQueue(github, step, checkout, stack, pullNumber) {
  const { run: run2 } = github;
  const { spec } = stack;
  const target = pullTarget(await getPull(github, pullNumber));
  const changes = await readChanges(github, run2, void 0);
  const history = await readHistory(github, target, spec.name);
  const attempt = latestAttempt(history);
  const artifact = attempt?.kind === "planned" ? await getArtifact(github, attempt.envelopeArtifact) : void 0;
  let verdict = checkQueuedRecord({
    history,
    touchesStack: touches(changes, checkout.buildScope(stack.scope), checkout.tree),
    latest: attempt && { attempt, codeDigest: checkout.digestCommitted(attempt.scope), artifact },
    now: github.now,
    maxAge: spec.maxAge
  });
  if (verdict.kind === "pass") {
    const { tool } = await initialiseStack(step, checkout.tree, stack, { createWorkspace: true });
    verdict = checkQueuedState(verdict.plan, await tool.readStateVersion());
  }
  const result = describeQueueVerdict(
    verdict,
    assessSituation(run2, spec.rules.approval, target, attempt)
  );
  const reason2 = verdict.kind === "refused" ? verdict.refusal.reason : void 0;
  await writeRecord(github, chooseTarget(run2, void 0, run2.sha), spec.name, {
    event: { kind: "queued", directory: spec.directory, reason: reason2 },
    description: result.kind === "green" ? result.text : `The reviewed plan would not apply: ${result.message.reason}`
  });
  return result;
}
function describeQueueVerdict(verdict, situation) {
  switch (verdict.kind) {
    case "skipped":
      return green("skipped", "The queued change does not touch the stack.");
    case "no-changes":
      return green("no-changes", "There is nothing to apply.");
    case "pass":
      return {
        ...green("planned", "The reviewed plan still fits."),
        outputs: { hasChanges: true, planId: verdict.plan.planId }
      };
    case "refused": {
      const message2 = explainRefusal(verdict.refusal, situation);
      if (message2.reason !== "code-changed") return red(message2);
      const next = "Once what is ahead in the queue has merged and been applied, update this branch, approve its new plan, and queue it again.";
      return red({ ...message2, next });
    }
  }
}

// src/commands/plan/snapshot.ts
async function readPullSnapshot(github, planned, stack, commentMode) {
  const hasOwnComments = commentMode === "always" || commentMode === "changes";
  const [target, history, conversation, deployments] = await Promise.all([
    refreshTarget(github, planned),
    readHistory(github, planned, stack),
    readConversation(github, hasOwnComments ? planned.pull?.number : void 0),
    readDeploymentApprovals(github)
  ]);
  const comment = findStackComment(conversation, stack);
  const previous = await findPreviousPlan(github, stack, { target, history, comment });
  return { target, history, comment, previous, approvals: deployments.map(fingerprintApproval) };
}
async function findPreviousPlan(github, stack, { target, history, comment }) {
  if (comment?.marker.plan !== void 0) {
    return {
      ...parsePreviousPlan(comment.review, comment.marker.plan),
      artifact: comment.marker.artifact
    };
  }
  const { trigger } = github.run;
  const before = trigger.kind === "pull" && !comment && history.length === 0 ? trigger.before : void 0;
  const attempt = latestAttempt(
    before ? await readHistory(github, { ...target, commit: before }, stack) : history
  );
  if (attempt?.kind !== "planned") return void 0;
  return { id: attempt.planId, digest: attempt.changesDigest, artifact: attempt.envelopeArtifact };
}

// src/commands/plan.ts
async function plan(settings, { run: run2, github, step }) {
  const { stack: spec } = settings;
  const explain = (refusal, about) => explainRefusal(refusal, assessSituation(run2, spec.rules.approval, about));
  const declined = await authorizeTrigger(github, step.log, run2.trigger, {
    accepts: (command) => command.name === "replan" && isForStack(command, spec.name),
    acknowledges: settings.comment !== "summary"
  });
  if (declined) return declined;
  const checkout = await openCheckout(spec.workingDirectory);
  if (run2.trigger.kind === "queue") {
    return checkMergeQueue(
      github,
      step,
      checkout,
      resolveStack(checkout, spec),
      run2.trigger.number
    );
  }
  const pull = await readEventPull(github, run2.trigger, settings.prNumber) ?? await findPushedPull(github, run2);
  const target = chooseTarget(run2, pull, checkout.head);
  if (pull?.state === "closed") return red(explain({ reason: "pr-closed" }, target));
  const baseDiff = await readBaseDiff(github, target.base, checkout);
  const isOnBase = baseDiff?.contains ?? false;
  const wrongCheckout = pull && refuseWrongCheckout(pull, { ...checkout, isOnBase }, run2.event);
  if (wrongCheckout) return red(wrongCheckout);
  const stack = resolveStack(checkout, spec);
  const missing = baseDiff && findMissingBaseChanges(baseDiff, checkout.buildScope(stack.scope), checkout);
  let planning;
  if (missing) {
    planning = { kind: "behind-base", missing };
  } else {
    warnOfPrivateKey(step.log, settings.key);
    try {
      const changes = await readChanges(github, run2, pull);
      const showValues = await resolveShowValues(github, spec);
      planning = {
        kind: "made",
        result: await makePlan(step, checkout, stack, { changes, showValues })
      };
    } catch (error) {
      planning = { kind: "failed", message: explainError(error, step.log.secrets) };
    }
  }
  const snapshot = await readPullSnapshot(github, target, spec.name, settings.comment);
  const publisher = new PlanPublisher(github, step, settings, snapshot);
  const publication = decidePublication(planning, snapshot.target);
  switch (publication.kind) {
    case "overtaken":
      return green("skipped", "A newer commit has overtaken this run, so it publishes nothing.");
    case "refuse":
      return red(explain(publication.refusal, snapshot.target));
    case "publish-refusal":
      return publisher.publishFailure(
        explain(publication.refusal, snapshot.target),
        publication.result
      );
    case "publish-failure":
      return publisher.publishFailure(publication.message);
    case "publish-empty":
      return publisher.publishEmpty(publication.result);
    case "publish-plan":
      return publisher.publishPlan(publication.result);
  }
}
function warnOfPrivateKey(log, key) {
  if (key.kind !== "age" || key.identities.length === 0) return;
  log.warn(
    "This job has a private key, and plan needs only the public one. Unless this job also applies, give it the output of `age-keygen -y`. If the private key has been in a variable, make a new pair."
  );
}

// src/commands/resume.ts
var MAX_WAIT_MS = 4 * 6e4;
async function resumeApply(note, settings, { run: run2, github, step }) {
  const reporter = new ApplyReporter(github, step.log, openApplyJournal(step.scratch), settings);
  if (note.kind === "unreported") {
    await reporter.sendOrLeaveToPostStep(note);
    return note.result;
  }
  step.log.secrets.add(note.secrets);
  const execution = new Execution(note.folder);
  if (execution.provablyNeverStarted()) {
    return reporter.reportApply(note.ref, {
      kind: "untouched",
      start: note.start,
      message: CANCELLED
    });
  }
  const tool = new Tool(step, note.setup);
  const toolRun = await tool.follow(
    "Apply, from the start",
    execution,
    (onLines) => execution.adopt(MAX_WAIT_MS, onLines)
  );
  const result = await readApplyResult(step, tool, note, toolRun, { run: run2, key: settings.key });
  return reporter.reportApply(note.ref, result);
}

// node_modules/p-map/index.js
function pMap(iterable, mapper, options) {
  return mapConcurrently(iterable, mapper, options, false);
}
async function mapConcurrently(iterable, mapper, {
  concurrency = Number.POSITIVE_INFINITY,
  stopOnError = true,
  signal
} = {}, isSettled) {
  return new Promise((resolve_, reject_) => {
    validateOptions(iterable, mapper, concurrency);
    const result = [];
    const errors = [];
    let skippedCount = 0;
    let isResolved = false;
    let isIterableDone = false;
    let doneIndex = Number.POSITIVE_INFINITY;
    let currentIndex = 0;
    let finishedCount = 0;
    const iterator = getIterator(iterable);
    const signalListener = () => {
      reject(signal.reason);
    };
    const cleanup = () => {
      signal?.removeEventListener("abort", signalListener);
    };
    const resolve9 = (value) => {
      resolve_(value);
      cleanup();
    };
    const reject = (reason2) => {
      if (isResolved) {
        return;
      }
      isResolved = true;
      reject_(reason2);
      cleanup();
      if (!isIterableDone) {
        closeIterator(iterator);
      }
    };
    if (signal) {
      if (signal.aborted) {
        reject(signal.reason);
        return;
      }
      signal.addEventListener("abort", signalListener, { once: true });
    }
    const pull = createPuller(iterator);
    const settleIfFinished = () => {
      if (isResolved || doneIndex === Number.POSITIVE_INFINITY) {
        return;
      }
      while (finishedCount < doneIndex && (Object.hasOwn(result, finishedCount) || Object.hasOwn(errors, finishedCount))) {
        finishedCount++;
      }
      if (finishedCount < doneIndex) {
        return;
      }
      if (!stopOnError) {
        const collectedErrors = [];
        for (let index = 0; index < Math.min(doneIndex, errors.length); index++) {
          if (Object.hasOwn(errors, index)) {
            collectedErrors.push(errors[index]);
          }
        }
        if (collectedErrors.length > 0) {
          reject(new AggregateError(collectedErrors));
          return;
        }
      }
      isResolved = true;
      if (!isIterableDone) {
        closeIterator(iterator);
      }
      const lastIndex = Math.min(doneIndex, result.length);
      if (lastIndex === result.length && skippedCount === 0) {
        resolve9(result);
        return;
      }
      resolve9(result.slice(0, lastIndex).filter((value) => value !== pMapSkip));
    };
    const next = async () => {
      if (isResolved || currentIndex >= doneIndex) {
        return;
      }
      const index = currentIndex++;
      let nextItem;
      try {
        nextItem = await pull();
      } catch (error) {
        if (index < doneIndex) {
          throw error;
        }
        settleIfFinished();
        return;
      }
      if (nextItem.done) {
        doneIndex = Math.min(doneIndex, index);
        isIterableDone = true;
        settleIfFinished();
        return;
      }
      const runner = (async () => {
        try {
          const element = await nextItem.value;
          if (isResolved || index >= doneIndex) {
            return;
          }
          const value = await mapper(element, index);
          if (index >= doneIndex) {
            return;
          }
          if (value === pMapStop) {
            doneIndex = index;
            return;
          }
          if (value === pMapSkip) {
            skippedCount++;
          }
          result[index] = isSettled && value !== pMapSkip ? { status: "fulfilled", value } : value;
        } catch (error) {
          if (index >= doneIndex) {
            return;
          }
          if (isSettled) {
            result[index] = { status: "rejected", reason: error };
          } else if (stopOnError) {
            reject(error);
            return;
          } else {
            errors[index] = error;
          }
        } finally {
          settleIfFinished();
        }
        try {
          await next();
        } catch (error) {
          reject(error);
        }
      })();
      runner.then(() => new Promise(() => {
      })).then(resolve_);
    };
    (async () => {
      for (let index = 0; index < concurrency; index++) {
        try {
          await next();
        } catch (error) {
          reject(error);
          break;
        }
        if (isResolved || currentIndex >= doneIndex) {
          break;
        }
      }
    })();
  });
}
var pMapSkip = /* @__PURE__ */ Symbol("skip");
var pMapStop = /* @__PURE__ */ Symbol("stop");
function validateOptions(iterable, mapper, concurrency) {
  if (iterable?.[Symbol.iterator] === void 0 && iterable?.[Symbol.asyncIterator] === void 0) {
    throw new TypeError(`Expected \`input\` to be either an \`Iterable\` or \`AsyncIterable\`, got (${typeof iterable})`);
  }
  if (typeof mapper !== "function") {
    throw new TypeError("Mapper function is required");
  }
  if (!isLimit(concurrency, 1)) {
    throw new TypeError(`Expected \`concurrency\` to be an integer from 1 and up or \`Infinity\`, got \`${concurrency}\` (${typeof concurrency})`);
  }
}
function isLimit(value, minimum) {
  return Number.isSafeInteger(value) && value >= minimum || value === Number.POSITIVE_INFINITY;
}
function getIterator(iterable) {
  return iterable[Symbol.asyncIterator] === void 0 ? iterable[Symbol.iterator]() : iterable[Symbol.asyncIterator]();
}
async function closeIterator(iterator) {
  try {
    await iterator.return?.();
  } catch {
  }
}
function createPuller(iterator) {
  let isSourceDone = false;
  const markDone = (item) => {
    if (item?.done) {
      isSourceDone = true;
    }
  };
  return () => {
    if (isSourceDone) {
      return { done: true };
    }
    const result = iterator.next();
    markDone(result);
    if (typeof result?.then !== "function") {
      return result;
    }
    const promise = Promise.resolve(result);
    promise.then(markDone, () => {
    });
    return promise;
  };
}

// src/core/formats/brief.ts
var briefSchema = object({
  version: literal2(1),
  summary: string(),
  counts: countsSchema,
  losses: array(
    object({ verb: string(), address: string(), why: string(), protected: boolean() })
  ),
  /** Lines of a `diff` block: the addresses, and then the attributes. */
  addresses: string(),
  attributes: string(),
  cautions: array(string()),
  /** Whether some values are not shown, and so cannot be compared between stacks. */
  conceals: boolean()
});
function parseBrief(text2) {
  return parseAs(briefSchema, parseJson(text2));
}

// src/core/lifecycle/stack-status.ts
function listStackStatuses(records, affected, inQueue) {
  const reports = inQueue ? records.filter((record) => record.kind === "queued") : records.filter(isAttempt);
  const latest = new Map(reports.map((report2) => [report2.stack, report2]));
  const reported = [...latest].map(([stack, report2]) => {
    if (report2.kind === "queued") return { stack, kind: "queued", check: report2 };
    const state = planState(stackHistory(records, stack), report2);
    return { stack, kind: "attempted", attempt: report2, state };
  });
  const directories = new Set(
    reports.map((report2) => report2.kind === "queued" ? report2.directory : report2.scope.directory)
  );
  const unreported = affected.filter((directory) => !directories.has(directory) && !latest.has(directory)).map((stack) => ({ stack, kind: "unreported" }));
  return [...reported, ...unreported];
}
function getLatestReport(status) {
  if (status.kind === "unreported") return void 0;
  return status.kind === "queued" ? status.check : status.attempt;
}
function getStoredPlan(status) {
  const report2 = getLatestReport(status);
  return report2?.kind === "planned" ? report2 : void 0;
}
function isInState(status, kind) {
  return status.kind === "attempted" && status.state.kind === kind;
}
function findTrouble(status) {
  if (status.kind === "unreported") return { kind: "unreported" };
  if (status.kind === "queued") {
    return status.check.reason && { kind: "failed", reason: status.check.reason };
  }
  const { attempt, state } = status;
  if (attempt.kind === "failed") return { kind: "failed", reason: attempt.reason };
  switch (state.kind) {
    case "applied":
      return void 0;
    case "applying":
      return { kind: "no-result" };
    case "incomplete":
      return { kind: "incomplete", reason: state.end.reason };
    case "outdated":
      return { kind: "stale", reason: state.stale.reason };
    case "waiting":
      return state.lastStale && { kind: "stale", reason: state.lastStale.reason };
  }
}

// src/core/report/summary-comment.ts
var NONE = {
  add: 0,
  change: 0,
  destroy: 0,
  replace: 0,
  import: 0,
  move: 0,
  forget: 0,
  other: 0
};
function describeTrouble(status) {
  const trouble = findTrouble(status);
  switch (trouble?.kind) {
    case void 0:
      return void 0;
    case "unreported":
      return "never reported";
    case "no-result":
      return "started, with no result";
    case "failed":
      return `failed: ${code(trouble.reason)}`;
    case "incomplete":
      return `partly applied: ${code(trouble.reason)}`;
    case "stale":
      return `stale, re-plan needed: ${code(trouble.reason)}`;
  }
}
function hasNothingToShow(status) {
  const report2 = getLatestReport(status);
  return report2?.kind === "empty" || report2?.kind === "queued" && report2.reason === void 0;
}
function destroysProtected({ brief }) {
  return brief?.losses.some((loss) => loss.protected) ?? false;
}
function riskRank(row) {
  const { destroy, forget, other, change: change2, add: add2 } = row.brief?.counts ?? NONE;
  return [Number(!row.brief), Number(destroysProtected(row)), destroy, forget + other, change2, add2];
}
function riskiestFirst(a, b) {
  const rankOfA = riskRank(a);
  const differences = riskRank(b).map((value, index) => value - (rankOfA[index] ?? 0));
  return differences.find((difference) => difference !== 0) ?? (a.stack < b.stack ? -1 : 1);
}
function renderSummaryReview(all, notes, limit) {
  const rows = all.filter((row) => !hasNothingToShow(row)).sort(riskiestFirst);
  const empty = all.filter(hasNothingToShow).map(({ stack }) => stack);
  const total = { ...NONE };
  for (const { brief } of rows) {
    for (const key of Object.keys(NONE)) total[key] += brief?.counts[key] ?? 0;
  }
  const sections = [
    paragraphs(1, "note", notes),
    stackSection(rows),
    sharedLossSection(rows),
    paragraphs(2, "note", [
      ...sharedCautions(rows),
      empty.length > 0 && `**No changes:** ${codeList(empty, 20)}.`
    ]),
    approvalSection(rows),
    paragraphs(4, "group", changeGroups(rows))
  ];
  const withoutCounts = rows.length > 0 ? "see below" : "no changes";
  return {
    heading: `### ${counted(all.length, "stack")}: ${describeCounts(total) || withoutCounts}`,
    review: fitSections(sections, limit, "Each stack\u2019s full review is in its run\u2019s summary.")
  };
}
function stackSection(rows) {
  const runs = unique(rows.flatMap((row) => getLatestReport(row)?.runUrl ?? []));
  const renderRow = (row) => {
    const { stack, brief } = row;
    const report2 = getLatestReport(row);
    const link = (text2) => report2 ? `[${text2}][${runs.indexOf(report2.runUrl)}]` : "";
    if (report2?.kind !== "planned") {
      return tableRow(code(stack), `\u274C **${describeTrouble(row) ?? ""}**`, link("run"));
    }
    const changes = brief?.summary ?? "see its review";
    return tableRow(
      code(stack),
      brief?.counts.destroy ? `**${changes}**` : changes,
      link(code(shortId(report2.planId)))
    );
  };
  return {
    priority: 0,
    noun: "stack",
    items: rows.map(renderRow),
    wrap: (lines2) => blocks(
      [tableHead("Stack", "Changes", "Full review"), ...lines2].join("\n"),
      runs.map((url3, index) => `[${index}]: ${url3}`).join("\n")
    )
  };
}
function listStacks(entries, limit) {
  return codeList(
    entries.map(({ stack }) => stack),
    limit
  );
}
function sharedLossSection(rows) {
  const losses = rows.flatMap(
    ({ stack, brief }) => (brief?.losses ?? []).map((loss) => ({ stack, cells: lossCells(loss) }))
  );
  return {
    priority: 1,
    noun: "destructive change",
    items: [...groupBy(losses, ({ cells }) => cells.join()).values()].map(
      (same) => tableRow(...same[0].cells, listStacks(same, 256))
    ),
    wrap: (lines2) => [tableHead("Action", "Resource", "Why", "In"), ...lines2].join("\n")
  };
}
function sharedCautions(rows) {
  const cautions = rows.flatMap(
    ({ stack, brief }) => (brief?.cautions ?? []).map((text2) => ({ stack, text: text2 }))
  );
  return [...groupBy(cautions, ({ text: text2 }) => text2)].map(
    ([text2, same]) => alert("WARNING", `${listStacks(same, 5)}: ${text2}`)
  );
}
function approvalSection(rows) {
  const ids = (which) => which.flatMap((row) => getStoredPlan(row) ?? []).map(({ planId }) => shortId(planId));
  const guarded = rows.filter(destroysProtected);
  const allow = ids(guarded).map((id) => `allow-destroy ${id}`).join("\n");
  return paragraphs(0, "command", [
    guarded.length > 0 && alert(
      "CAUTION",
      blocks(
        `Protected resources are destroyed in ${listStacks(guarded, 5)}. To allow that, approve with:`,
        fence(allow)
      )
    ),
    ids(rows).length > 0 && folded("Approve by comment", fence(`/approve ${ids(rows).join(" ")}`))
  ]);
}
function changeGroups(rows) {
  const briefed = rows.flatMap(
    (row) => row.brief ? { stack: row.stack, brief: row.brief, digest: getStoredPlan(row)?.changesDigest } : []
  );
  const groups = [...groupBy(briefed, ({ digest }) => digest).values()];
  const inOne = groups.some((group2) => group2.length > 1) ? "Only in" : "In";
  return groups.map((group2) => {
    const [{ brief }] = group2;
    const caveat = brief.conceals ? ". Hidden values were not compared." : "";
    const title = group2.length > 1 ? `**The same in ${group2.length} stacks:** ${listStacks(group2, 8)}${caveat}` : `**${inOne} ${listStacks(group2, 1)}**`;
    return blocks(
      title,
      brief.addresses && fence(brief.addresses, "diff"),
      brief.attributes && folded("Attribute changes", fence(brief.attributes, "diff"))
    );
  });
}
function renderSummaryStatus(statuses, commit, runUrl) {
  const plans = statuses.filter(getStoredPlan);
  const applied = plans.filter((status) => isInState(status, "applied"));
  const waiting = plans.filter((status) => isInState(status, "waiting") && !findTrouble(status));
  const troubles = [...groupBy(statuses.filter(findTrouble), describeTrouble)];
  const lines2 = [
    ...troubles.slice(0, 8).map(([trouble = "", same]) => `- \u274C ${listStacks(same, 4)}: ${trouble}`),
    applied.length > 0 && waiting.length > 0 && `- Not applied: ${listStacks(waiting, 4)}`,
    applied.length > 0 && `- Applied: ${listStacks(applied, 4)}`
  ];
  const headline = chooseHeadline(plans.length, applied.length, troubles.length > 0);
  return blocks(
    `${headline} \xB7 commit ${commitCode(commit)} \xB7 [run](${runUrl})`,
    lines2.filter(Boolean).join("\n")
  );
}
function chooseHeadline(plans, applied, hasTrouble) {
  if (applied > 0) return `${applied === plans ? "\u2705 " : ""}**Applied ${applied} of ${plans}**`;
  if (hasTrouble) return "\u274C **Not ready**, not applied";
  return plans > 0 ? "**Waiting for approval**, not applied" : "**Nothing to apply**";
}

// src/commands/summary.ts
var DOWNLOADS_AT_ONCE = 8;
async function summary(settings, { run: run2, github, step }) {
  const { trigger } = run2;
  const declined = await authorizeTrigger(github, step.log, trigger, {
    accepts: () => true,
    acknowledges: false
  });
  if (declined) return declined;
  const checkout = await openCheckout(settings.stack.workingDirectory);
  const named = trigger.kind === "queue" ? void 0 : await readNamedPull(github, trigger, settings.prNumber);
  if (trigger.kind === "pull" && named && named.head !== trigger.pull.head) {
    return green("skipped", "A newer commit has overtaken this run.");
  }
  const summarizePull = (pull) => summarize(github, step, checkout.tree, chooseTarget(run2, pull, checkout.head), settings);
  if (named || trigger.kind !== "push") return summarizePull(named);
  const tip = await findPushedPull(github, run2);
  const [, ...earlier] = await splitPush(github, run2, trigger.before, tip);
  const results = await pMap(earlier.toReversed(), ({ pull }) => summarizePull(pull), {
    concurrency: 1
  });
  const last = await summarizePull(tip);
  return {
    ...last,
    ...results.find(({ kind }) => kind === "red") ?? last,
    outputs: last.outputs
  };
}
async function summarize(github, step, tree, target, settings) {
  const { run: run2 } = github;
  const commentOn = settings.comment === "never" ? void 0 : target.pull;
  const discovery = discoverStacks(
    tree,
    await readChanges(github, run2, target.pull),
    settings.search
  );
  const records = targetRecords(target, (await readRecords(github, target.commit)).records);
  const affected = discovery.affected.map(({ directory }) => directory);
  const statuses = listStackStatuses(records, affected, run2.trigger.kind === "queue");
  const newestAttempt = Math.max(0, ...statuses.map((status) => getLatestReport(status)?.id ?? 0));
  const existing = findSummaryComment(await readConversation(github, commentOn?.number));
  const lastSummary = records.findLast((record) => record.kind === "summary");
  const isCurrent = existing && lastSummary?.newestAttempt === newestAttempt && lastSummary.seal === sealVisiblePage(existing);
  const review = isCurrent ? existing : renderSummaryReview(
    await fetchBriefs(github, step, statuses),
    discoveryNotes(discovery),
    REVIEW_LIMIT
  );
  const page = { ...review, status: renderSummaryStatus(statuses, target.commit, run2.url) };
  const worthPosting = existing !== void 0 || statuses.length > 0 || discovery.deleted.length > 0;
  const marker = { kind: "summary", stack: "" };
  const posted = commentOn && worthPosting ? await putComment(github, commentOn.number, existing, { ...page, marker }) : void 0;
  const troubled = statuses.filter(findTrouble).map(({ stack }) => stack);
  const reason2 = troubled.length > 0 ? "incomplete" : void 0;
  const total = counted(statuses.length, "stack");
  const description = reason2 ? `${total}, of which ${troubled.length} failed, went stale or never reported` : total;
  const event = {
    kind: "summary",
    newestAttempt,
    seal: posted && sealPage(page),
    reason: reason2
  };
  await writeRecord(github, target, "", { event, description });
  const next = "Open those stacks\u2019 jobs and follow the next step that each gives, then run this job again.";
  const hasChanges = statuses.some(
    (status) => getStoredPlan(status) && isInState(status, "waiting")
  );
  return {
    ...reason2 ? red({ reason: reason2, cause: `${description}: ${codeList(troubled)}.`, next }) : green("summarized", `${description}.`),
    outputs: { commentUrl: posted?.url, hasChanges },
    jobSummary: pageText(page)
  };
}
function fetchBriefs(github, { log, scratch }, statuses) {
  const addBrief = async (status) => ({
    ...status,
    brief: await fetchBrief(github, scratch, getStoredPlan(status))
  });
  return log.group(
    "Fetch the stacks\u2019 briefs",
    () => pMap(statuses, addBrief, { concurrency: DOWNLOADS_AT_ONCE })
  );
}
async function fetchBrief(github, scratch, stored) {
  if (stored?.briefArtifact === void 0) return void 0;
  const isOwn = stored.runUrl === github.run.url && github.run.attempt === 1;
  const bytes = isOwn ? await downloadOwnFile(scratch, stored.briefArtifact, BRIEF_FILE) : await downloadFile(github, stored.briefArtifact, BRIEF_FILE).catch(ignoreMissing);
  return bytes && parseBrief(new TextDecoder().decode(bytes));
}

// src/core/formats/key.ts
var MIN_PASSPHRASE_LENGTH = 16;
var LIKE_AGE = /^age1|age1[a-z0-9]{20}|SECRET-KEY-|AGE-SECRET|AGE-PLUGIN-|(?=\w*[g-z])[02-9ac-hj-np-z]{50}/i;
var OTHER_KEY = /^(ssh-(ed25519|rsa) |-----BEGIN )/m;
function parseKey(input) {
  const text2 = input.trim();
  if (text2 === "") {
    return {
      kind: "invalid",
      problem: "is empty. Check the name of the secret or variable, and that this job can read it"
    };
  }
  if (text2.toLowerCase() === "none") return { kind: "none" };
  if (OTHER_KEY.test(text2)) {
    return { kind: "invalid", problem: "is an SSH or PEM key. Make an age key with `age-keygen`" };
  }
  if (LIKE_AGE.test(text2)) return parseAgeKeys(text2);
  if (/[\r\n]/.test(text2)) {
    return {
      kind: "invalid",
      problem: "has several lines but no age key. A passphrase is one line"
    };
  }
  if (text2.length < MIN_PASSPHRASE_LENGTH) {
    return {
      kind: "invalid",
      problem: `is too short for a passphrase, which needs ${MIN_PASSPHRASE_LENGTH} characters or more`
    };
  }
  return { kind: "passphrase", passphrase: text2 };
}
function parseAgeKeys(text2) {
  const key = { kind: "age", recipients: [], identities: [] };
  for (const [index, raw] of text2.split(/\r\n?|\n/).entries()) {
    const line = raw.trim().replace(/^Public key: /, "");
    if (line === "" || line.startsWith("#")) continue;
    try {
      if (line.startsWith("AGE-")) new Decrypter().addIdentity(line);
      else new Encrypter().addRecipient(line);
    } catch {
      return {
        kind: "invalid",
        problem: `holds a damaged age key on line ${index + 1}. Copy it again from \`age-keygen\`, one key a line, without quotes`
      };
    }
    (line.startsWith("AGE-") ? key.identities : key.recipients).push(line);
  }
  if (key.recipients.length + key.identities.length > 0) return key;
  return {
    kind: "invalid",
    problem: "holds only comments. Give the key itself, on a line of its own"
  };
}
function privateParts(key) {
  if (key.kind === "none") return [];
  return key.kind === "passphrase" ? [key.passphrase] : key.identities;
}

// src/core/config/stack-identity.ts
var MAX_STACK_NAME = 200;
function readStackIdentity(inputs, environment, locate) {
  const [given, name2] = [inputs.text("working-directory"), inputs.text("stack")];
  const located = locate(given ?? ".");
  if (!located.exists && environment.GITHUB_EVENT_NAME !== "issue_comment") {
    inputs.complain("working-directory", missingDirectory(given ?? "."));
  } else if (located.path === void 0) {
    inputs.complain(
      "working-directory",
      `names ${code(given ?? ".")}, which is not in a git checkout in the workspace. Run \`actions/checkout\` first, with git installed`
    );
  }
  const directory = located.path ?? ".";
  const chosen = inputs.text("workspace") ?? (environment.TF_WORKSPACE?.trim() || void 0);
  const workspace = chosen ?? "default";
  if (!/^[\w.~$&+=:@][\w.~$&+=:@-]*$/.test(workspace)) {
    inputs.complain(
      "workspace",
      `takes a name of letters, digits, \`-\` and \`_\`, not ${code(workspace)}`
    );
  }
  const stack = name2 ?? (workspace === "default" ? directory : `${directory}:${workspace}`);
  if (stack.length > MAX_STACK_NAME || /[\p{Cc}\u{10000}-\u{10ffff}]/u.test(stack)) {
    inputs.complain(
      "stack",
      `takes one line of up to ${MAX_STACK_NAME} characters without emoji, not ${code(stack)}`
    );
  }
  const stated = {
    name: name2 !== void 0,
    directory: given !== void 0,
    workspace: chosen !== void 0
  };
  return { name: stack, directory, workingDirectory: given ?? ".", workspace, stated };
}

// src/core/config/stack-spec.ts
var MAX_WATCH_LENGTH = 1e3;
function readStackSpec(inputs, environment, locate, commands) {
  const watch = inputs.globs("watch");
  if (watch.join().length > MAX_WATCH_LENGTH) {
    inputs.complain(
      "watch",
      `is longer than ${MAX_WATCH_LENGTH} characters. Use fewer, wider globs`
    );
  }
  return {
    ...readStackIdentity(inputs, environment, locate),
    tool: readTool(inputs),
    args: readToolArguments(inputs, environment, commands),
    lockTimeout: inputs.duration("lock-timeout") ?? 300,
    maxAge: inputs.duration("max-age"),
    retentionDays: inputs.integer("retention-days", 1, 400) ?? 3,
    include: inputs.globs("include"),
    watch,
    showValues: inputs.booleanOrAuto("show-values"),
    backupState: inputs.booleanOrAuto("backup-state"),
    rules: {
      approval: readApprovalPolicy(inputs),
      protect: readProtect(inputs),
      policyCommand: inputs.words("policy-command"),
      verifyLive: inputs.boolean("verify-live")
    }
  };
}
function readTool(inputs) {
  const given = inputs.text("tool");
  return ["terraform", "tofu", "terragrunt"].find((name2) => name2 === given?.toLowerCase()) ?? given;
}
function readProtect(inputs) {
  const patterns = inputs.list("protect").map((pattern) => /^(@\w+|none)$/i.test(pattern) ? pattern.toLowerCase() : pattern);
  if (patterns.join() === "none") return [];
  for (const pattern of patterns) {
    if (pattern === "@stateful" || couldMatchAnAddress(pattern)) continue;
    inputs.complain(
      "protect",
      `takes \`none\` alone, or one address pattern or \`@stateful\` a line, not ${code(pattern)}`
    );
  }
  return patterns.length > 0 ? patterns : ["@stateful"];
}
function couldMatchAnAddress(pattern) {
  const outsideInstanceKeys = pattern.replace(/"(?:[^"\\]|\\.)*"/g, "");
  return /[.*]/.test(outsideInstanceKeys) && !/[@,\s]/.test(outsideInstanceKeys);
}

// src/core/config/settings.ts
var MODES = ["plan", "apply", "drift", "discover", "summary"];
var COMMENT_MODES = ["always", "changes", "summary", "never"];
var TOOL_COMMANDS = {
  plan: ["init", "plan"],
  drift: ["init", "plan"],
  apply: ["init", "apply"],
  discover: [],
  summary: []
};
function readSettings2(environment, machine2) {
  const inputs = new Inputs(environment);
  if (inputs.text("mode") === void 0) {
    inputs.complain("mode", `is required: ${MODES.map(code).join(", ")}`);
  }
  const mode = inputs.keyword("mode", MODES);
  const commands = mode ? TOOL_COMMANDS[mode] : [];
  const stack = readStackSpec(inputs, environment, machine2.locate, commands);
  const settings = {
    token: inputs.text("token") ?? "",
    key: readKey(inputs, mode),
    stack,
    comment: inputs.keyword("comment", COMMENT_MODES) ?? "always",
    redact: inputs.list("redact"),
    planId: inputs.parsed(
      "plan-id",
      "the plan job\u2019s `plan-id` output, or its first 12 characters",
      parsePlanId
    ),
    prNumber: inputs.parsed("pr-number", "the number of a pull request", parsePullNumber),
    replanWorkflow: inputs.parsed(
      "replan-workflow",
      "the name of a workflow file, such as `plan.yml`",
      parseWorkflowName
    ),
    search: { within: stack.directory, globs: inputs.globs("stacks"), watch: stack.watch }
  };
  if (settings.token === "") {
    inputs.complain("token", "is empty. Leave it out to use the workflow\u2019s token");
  }
  const requireProgram = (input, program) => {
    if (program !== void 0 && !machine2.hasProgram(program)) {
      inputs.complain(input, missingProgram(program));
    }
  };
  if (commands.length > 0) {
    requireProgram("tool", mode === "apply" ? stack.tool : stack.tool ?? "terraform");
    requireProgram("policy-command", stack.rules.policyCommand[0]);
  }
  if (mode === void 0 || inputs.problems.length > 0) {
    const afterMerge = mode === "apply" && environment.GITHUB_EVENT_NAME === "push" && !settings.planId;
    throw badInputs(inputs.problems, { afterMerge });
  }
  return { mode, ...settings };
}
function parsePlanId(text2) {
  return /^[\da-f]{12,64}$/i.test(text2) ? text2.toLowerCase() : void 0;
}
function parsePullNumber(text2) {
  return /^#?[1-9]\d{0,9}$/.test(text2) ? Number(text2.replace("#", "")) : void 0;
}
function parseWorkflowName(text2) {
  return /^(?:(?:\.\/)?\.github\/workflows\/)?([^/\\]+\.ya?ml)$/.exec(text2)?.[1];
}
var ACCEPTED_KEYS = {
  plan: "age public keys (`age1\u2026`)",
  apply: "age private keys (`AGE-SECRET-KEY-\u2026`)"
};
var NAMES_A_KEY = /^(\$?\{+\s*)?(vars|secrets|env)\.[\w-]+[\s}]*$|^[\w./\\:~-]+\.(txt|key|pub)$/;
function readKey(inputs, mode) {
  if (mode !== "plan" && mode !== "apply") return { kind: "none" };
  const complain = (problem) => inputs.complain("encryption-key", problem);
  const key = parseKey(inputs.text("encryption-key") ?? "");
  if (key.kind === "invalid") {
    complain(
      `${key.problem}. In ${mode} it takes ${ACCEPTED_KEYS[mode]}, a passphrase, or the word \`none\``
    );
    return { kind: "none" };
  }
  if (mode === "plan" && key.kind === "passphrase" && NAMES_A_KEY.test(key.passphrase)) {
    complain(
      "holds the name of a variable, secret or file, and not the key in it. Write it as `${{ vars.NAME }}`"
    );
  }
  if (mode === "apply" && key.kind === "age" && key.identities.length === 0) {
    complain(
      "holds only a public key. Apply needs the private one, which starts with `AGE-SECRET-KEY-`. If the two were swapped, make a new pair"
    );
  }
  return key;
}

// src/action/inputs.ts
function readInputs(run2, log) {
  const withoutSecrets = refuseRunWithoutSecrets(run2, process.env);
  if (withoutSecrets) throw new Failure(withoutSecrets);
  const settings = readSettings2(process.env, machine);
  if (isEnterpriseServer(run2) && ["plan", "apply", "summary"].includes(settings.mode)) {
    throw new Failure({
      reason: "unsupported",
      cause: "This is GitHub Enterprise Server, which lacks the artifact service that plans are stored in.",
      next: "Run this workflow on github.com or GitHub Enterprise Cloud."
    });
  }
  log.hide([settings.token, ...privateParts(settings.key), ...settings.redact]);
  log.secrets.add(secretsInEnvironment(process.env));
  return settings;
}

// src/action/outputs.ts
import { appendFileSync } from "node:fs";
function writeOutputs({ counts, ...outputs }) {
  const named = {
    "has-changes": outputs.hasChanges,
    "plan-id": outputs.planId,
    "to-add": counts?.add,
    "to-change": counts?.change,
    "to-destroy": counts?.destroy,
    "to-replace": counts?.replace,
    "to-import": counts?.import,
    "to-move": counts?.move,
    "to-forget": counts?.forget,
    drifted: outputs.drifted,
    "comment-url": outputs.commentUrl,
    outputs: outputs.rootOutputs,
    matrix: outputs.matrix
  };
  for (const [name2, value] of Object.entries(named)) {
    if (value !== void 0) setOutput(name2, String(value));
  }
}
function writeResult(result, log, runUrl) {
  writeOutputs(result.outputs ?? {});
  if (result.kind === "green") {
    writeOutcome(result.outcome, "", false);
    writeJobSummary(result.jobSummary ?? result.text);
    log.info(result.text);
    return;
  }
  const { message: message2 } = result;
  const outcome = RED_OUTCOMES[message2.reason];
  writeOutcome(outcome, message2.reason, outcome === "stale" || message2.planSpent === true);
  writeJobSummary(
    result.jobSummary ?? blocks("### Planseal", redStatus(message2, void 0, runUrl))
  );
  log.annotate("error", blocks(messageText(message2), message2.detail), {
    title: `Planseal: ${message2.reason}`
  });
}
function writeOutcome(outcome, reason2, replanRequired) {
  setOutput("outcome", outcome);
  setOutput("reason", reason2);
  setOutput("replan-required", String(replanRequired));
}
function writeJobSummary(markdown) {
  const file = process.env.GITHUB_STEP_SUMMARY;
  if (file) appendFileSync(file, `${markdown}
`);
}

// src/action/main.ts
var COMMANDS = {
  plan,
  apply,
  drift,
  discover,
  summary
};
var DEFAULT_OUTPUTS = {
  plan: { hasChanges: false },
  discover: { hasChanges: false, matrix: '{"include":[]}' }
};
async function runMainStep() {
  const scratch = Scratch.create();
  const result = await runStep(scratch, (settings, services) => {
    writeOutputs(DEFAULT_OUTPUTS[settings.mode] ?? {});
    return COMMANDS[settings.mode](settings, services);
  });
  if (openApplyJournal(scratch).read()?.kind !== "running") scratch.remove();
  exit(result);
}
async function runPostStep() {
  const scratch = Scratch.reopen();
  if (!scratch) return;
  const journal = openApplyJournal(scratch);
  const note = journal.read();
  const result = note && await runStep(scratch, (settings, services) => resumeApply(note, settings, services));
  journal.clear();
  scratch.remove();
  if (result) exit(result);
}
async function runStep(scratch, command) {
  const step = { log: new Log(), scratch, cancelled: listenForCancellation() };
  let run2;
  let result;
  try {
    run2 = readRun(process.env, parseJson(readText(process.env.GITHUB_EVENT_PATH ?? "") ?? "{}"));
    const settings = readInputs(run2, step.log);
    const services = { run: run2, step, github: new GitHub(settings.token, run2) };
    result = await Promise.race([command(settings, services), uncaughtException()]);
  } catch (error) {
    result = red(explainError(error, step.log.secrets));
  }
  writeResult(result, step.log, run2?.url ?? "");
  return result;
}
function uncaughtException() {
  return new Promise((_, reject) => process.on("uncaughtException", reject));
}
function exit(result) {
  process.stdout.write("", () => process.exit(result.kind === "green" ? 0 : 1));
}

export {
  runMainStep,
  runPostStep
};
