'use strict';
const __module_url = require('url').pathToFileURL(__filename).href;
"use strict";
var __create2 = Object.create;
var __defProp2 = Object.defineProperty;
var __getOwnPropDesc2 = Object.getOwnPropertyDescriptor;
var __getOwnPropNames2 = Object.getOwnPropertyNames;
var __getProtoOf2 = Object.getPrototypeOf;
var __hasOwnProp2 = Object.prototype.hasOwnProperty;
var __esm = (fn, res, err2) => function __init() {
  if (err2) throw err2[0];
  try {
    return fn && (res = (0, fn[__getOwnPropNames2(fn)[0]])(fn = 0)), res;
  } catch (e) {
    throw err2 = [e], e;
  }
};
var __commonJS2 = (cb, mod) => function __require() {
  try {
    return mod || (0, cb[__getOwnPropNames2(cb)[0]])((mod = { exports: {} }).exports, mod), mod.exports;
  } catch (e) {
    throw mod = 0, e;
  }
};
var __export2 = (target, all) => {
  for (var name2 in all)
    __defProp2(target, name2, { get: all[name2], enumerable: true });
};
var __copyProps2 = (to, from, except, desc) => {
  if (from && typeof from === "object" || typeof from === "function") {
    for (let key of __getOwnPropNames2(from))
      if (!__hasOwnProp2.call(to, key) && key !== except)
        __defProp2(to, key, { get: () => from[key], enumerable: !(desc = __getOwnPropDesc2(from, key)) || desc.enumerable });
  }
  return to;
};
var __toESM2 = (mod, isNodeMode, target) => (target = mod != null ? __create2(__getProtoOf2(mod)) : {}, __copyProps2(
  // If the importer is in node compatibility mode or this is not an ESM
  // file that has been converted to a CommonJS file using a Babel-
  // compatible transform (i.e. "__esModule" has not been set), then set
  // "default" to the CommonJS "module.exports" for node compatibility.
  isNodeMode || !mod || !mod.__esModule ? __defProp2(target, "default", { value: mod, enumerable: true }) : target,
  mod
));
var __toCommonJS2 = (mod) => __copyProps2(__defProp2({}, "__esModule", { value: true }), mod);

// node_modules/@noble/hashes/utils.js
function isBytes(a) {
  return a instanceof Uint8Array || ArrayBuffer.isView(a) && a.constructor.name === "Uint8Array" && "BYTES_PER_ELEMENT" in a && a.BYTES_PER_ELEMENT === 1;
}
function anumber(n, title = "") {
  if (typeof n !== "number")
    throw new TypeError(atitle(title) + "expected number, got " + typeof n);
  if (!Number.isSafeInteger(n) || n < 0)
    throw new RangeError(atitle(title) + "expected integer >= 0, got " + n);
  return n;
}
function _checkOutputLength(length, title = "outputLen") {
  anumber(length, title);
  if (length >= 2 ** 29)
    throw new RangeError(atitle(title) + "expected fewer than 2^29 bytes");
  return length;
}
function abool(value, title = "") {
  if (typeof value !== "boolean")
    throw new TypeError(atitle(title) + "expected boolean, got type=" + typeof value);
  return value;
}
function abytes(value, length, title = "") {
  if (isBytes(value) && (length === void 0 || value.length === length))
    return value;
  if (length !== void 0)
    anumber(length, "length");
  const bytes = isBytes(value);
  const ofLen = length !== void 0 ? ` of length ${length}` : "";
  const got = bytes ? `length=${value.length}` : `type=${typeof value}`;
  const message2 = atitle(title) + "expected Uint8Array" + ofLen + ", got " + got;
  if (!bytes)
    throw new TypeError(message2);
  throw new RangeError(message2);
}
function copyBytes(bytes) {
  return Uint8Array.from(abytes(bytes));
}
function ahash(h) {
  if (typeof h !== "function" || typeof h.create !== "function")
    throw new TypeError("expected hash wrapped by utils.createHasher");
  if (Object.prototype.hasOwnProperty.call(h, "tupleMode") && h.tupleMode)
    throw new TypeError("expected a byte-stream hash");
  anumber(h.outputLen);
  anumber(h.blockLen);
  if (h.outputLen < 1 || h.blockLen < 1)
    throw new Error("hash blockLen / outputLen must be >= 1");
}
function aexists(instance2, checkFinished = true) {
  if (checkFinished !== true && checkFinished !== false)
    throw new TypeError('"checkFinished" expected boolean, got type=' + typeof checkFinished);
  if (instance2.destroyed)
    throw new Error("hash was destroyed");
  if (checkFinished && instance2.finished)
    throw new Error("digest() was already called");
}
function aoutput(out2, instance2) {
  abytes(out2, void 0, "output");
  const min = instance2.outputLen;
  if (!(out2.length >= min)) {
    throw new RangeError('"output" expected length >= ' + min);
  }
}
function _i32(arr) {
  return new Int32Array(arr.buffer, arr.byteOffset, Math.floor(arr.byteLength / 4));
}
function clean(...arrays) {
  for (let i2 = 0; i2 < arrays.length; i2++) {
    arrays[i2].fill(0);
  }
}
function createView(arr) {
  return new DataView(arr.buffer, arr.byteOffset, arr.byteLength);
}
function byteSwap(word) {
  return word << 24 & 4278190080 | word << 8 & 16711680 | word >>> 8 & 65280 | word >>> 24 & 255;
}
function byteSwap32(arr) {
  for (let i2 = 0; i2 < arr.length; i2++) {
    arr[i2] = byteSwap(arr[i2]);
  }
  return arr;
}
function utf8ToBytes(str) {
  if (typeof str !== "string")
    throw new TypeError("string expected");
  const encoded = new TextEncoder().encode(str);
  try {
    return new Uint8Array(encoded);
  } finally {
    clean(encoded);
  }
}
function kdfInputToBytes(data, errorTitle = "") {
  if (typeof data === "string")
    return utf8ToBytes(data);
  return abytes(data, void 0, errorTitle);
}
function checkOpts(defaults, opts, title = "opts", keys = []) {
  aopts(defaults, "defaults");
  if (opts !== void 0)
    aopts(opts, title);
  const merged2 = Object.assign(/* @__PURE__ */ Object.create(null), defaults, opts);
  if (opts === void 0)
    return merged2;
  const proto = Object.getPrototypeOf(opts);
  if ((proto === Object.prototype || proto === null) && Object.getOwnPropertyNames(opts).length === Object.keys(opts).length)
    return merged2;
  for (const k of keys.concat(Object.keys(defaults))) {
    if (hasOwn(opts, k)) {
      if (!Object.prototype.propertyIsEnumerable.call(opts, k))
        merged2[k] = opts[k];
    } else if (k in opts) {
      for (let p = proto; p !== null; p = Object.getPrototypeOf(p)) {
        if (!hasOwn(p, k))
          continue;
        if (p === Object.prototype)
          break;
        throw new TypeError(`"${k}" option must be an own property`);
      }
    }
  }
  return merged2;
}
function _hashOnce(hash3, message2) {
  try {
    _checkOutputLength(hash3.outputLen);
    return hash3.update(message2).digest();
  } catch (error2) {
    hash3.destroy();
    throw error2;
  }
}
function _digestOutput(hash3) {
  let out2;
  try {
    out2 = new Uint8Array(_checkOutputLength(hash3.outputLen));
    hash3.digestInto(out2);
    return out2;
  } catch (error2) {
    if (out2)
      clean(out2);
    hash3.destroy();
    throw error2;
  }
}
function _wrapShortHash(stateful, maxLen, direct, onlyDefaultOpts = false) {
  const U8_PROTOTYPE = Uint8Array.prototype;
  const GET_PROTOTYPE = Object.getPrototypeOf;
  const IS_VIEW = ArrayBuffer.isView;
  const HAS_OWN = Object.prototype.hasOwnProperty;
  const GET_TAG = Object.getOwnPropertyDescriptor(GET_PROTOTYPE(U8_PROTOTYPE), Symbol.toStringTag).get;
  const oneShot = (msg, opts) => (
    // These intrinsic checks cannot invoke input-controlled code: Proxies fail isView before
    // getPrototypeOf, while subclasses, Buffer, cross-realm views, and forged metadata stay on the
    // stateful path. Passing all checks guarantees a plain Uint8Array, so abytes(msg) is skipped.
    onlyDefaultOpts && opts !== void 0 || !IS_VIEW(msg) || GET_PROTOTYPE(msg) !== U8_PROTOTYPE || GET_TAG.call(msg) !== "Uint8Array" || HAS_OWN.call(msg, "length") || HAS_OWN.call(msg, "buffer") || HAS_OWN.call(msg, "byteOffset") || HAS_OWN.call(msg, "byteLength") || msg.length > maxLen ? stateful(msg, opts) : direct(msg, msg.length)
  );
  return Object.freeze(Object.assign(oneShot, stateful));
}
function _initHasher(hashC, hashCons, info3) {
  const tmp = hashCons(void 0);
  hashC.outputLen = tmp.outputLen;
  hashC.blockLen = tmp.blockLen;
  hashC.canXOF = tmp.canXOF;
  hashC.create = (opts) => hashCons(opts);
  if (info3)
    Object.assign(hashC, info3);
  return Object.freeze(hashC);
}
function _createHasher(hashCons, info3) {
  const hashC = (msg, opts) => {
    const h = hashCons(opts);
    try {
      return h.update(msg).digest();
    } catch (error2) {
      h.destroy();
      throw error2;
    }
  };
  return _initHasher(hashC, hashCons, info3);
}
function randomBytes(bytesLength = 32) {
  anumber(bytesLength, "bytesLength");
  const cr = typeof globalThis === "object" ? globalThis.crypto : null;
  if (typeof cr?.getRandomValues !== "function")
    throw new Error("crypto.getRandomValues must be defined");
  if (bytesLength > 65536)
    throw new RangeError(`"bytesLength" expected <= 65536, got ${bytesLength}`);
  return cr.getRandomValues(new Uint8Array(bytesLength));
}
var atitle, hasOwn, aobject, aopts, isLE, swap32IfBE, oidNist;
var init_utils = __esm({
  "node_modules/@noble/hashes/utils.js"() {
    atitle = (title) => title ? `"${title}" ` : "";
    hasOwn = (o, k) => Object.prototype.hasOwnProperty.call(o, k);
    aobject = (value, label) => {
      if (value === null || typeof value !== "object" || Array.isArray(value) || Object.prototype.toString.call(value) !== "[object Object]")
        throw new TypeError(atitle(label === "object" ? "" : label) + "expected object, got type=" + typeof value);
    };
    aopts = (value, label) => {
      aobject(value, label);
      if (ArrayBuffer.isView(value))
        throw new TypeError(`"${label}" expected object, got ArrayBuffer view`);
      if (hasOwn(value, "__proto__"))
        throw new TypeError(`"${label}.__proto__" is not allowed`);
    };
    isLE = /* @__PURE__ */ (() => new Uint8Array(new Uint32Array([287454020]).buffer)[0] === 68)();
    swap32IfBE = isLE ? (u) => u : byteSwap32;
    oidNist = (suffix) => ({
      // Current NIST hashAlgs suffixes used here fit in one DER subidentifier octet.
      // Larger suffix values would need base-128 OID encoding and a different length byte.
      oid: Uint8Array.from([6, 9, 96, 134, 72, 1, 101, 3, 4, 2, suffix])
    });
  }
});

// node_modules/@noble/hashes/hmac.js
var _HMAC, hmac;
var init_hmac = __esm({
  "node_modules/@noble/hashes/hmac.js"() {
    init_utils();
    _HMAC = class {
      oHash;
      iHash;
      blockLen;
      outputLen;
      canXOF = false;
      finished = false;
      destroyed = false;
      constructor(hash3, key) {
        ahash(hash3);
        abytes(key, void 0, "key");
        this.iHash = hash3.create();
        if (typeof this.iHash.update !== "function")
          throw new Error("expected Hash instance");
        this.blockLen = this.iHash.blockLen;
        this.outputLen = this.iHash.outputLen;
        const blockLen = this.blockLen;
        const pad = new Uint8Array(blockLen);
        let hashedKey;
        let oHash;
        try {
          if (key.length > blockLen) {
            const keyHash = hash3.create();
            try {
              hashedKey = new Uint8Array(_checkOutputLength(keyHash.outputLen));
              keyHash.update(key).digestInto(hashedKey);
            } finally {
              keyHash.destroy();
            }
          }
          pad.set(hashedKey ?? key);
          for (let i2 = 0; i2 < pad.length; i2++)
            pad[i2] ^= 54;
          this.iHash.update(pad);
          this.oHash = oHash = hash3.create();
          for (let i2 = 0; i2 < pad.length; i2++)
            pad[i2] ^= 54 ^ 92;
          oHash.update(pad);
        } catch (error2) {
          this.iHash.destroy();
          oHash?.destroy();
          throw error2;
        } finally {
          clean(pad);
          if (hashedKey)
            clean(hashedKey);
        }
      }
      update(buf) {
        aexists(this);
        this.iHash.update(buf);
        return this;
      }
      digestInto(out2) {
        aexists(this);
        aoutput(out2, this);
        this.finished = true;
        const buf = out2.subarray(0, this.outputLen);
        this.iHash.digestInto(buf);
        this.oHash.update(buf);
        this.oHash.digestInto(buf);
        this.destroy();
      }
      digest() {
        aexists(this);
        return _digestOutput(this);
      }
      _cloneInto(to) {
        const existing = to;
        to ||= Object.create(Object.getPrototypeOf(this), {});
        const { oHash, iHash, finished, destroyed, blockLen, outputLen, canXOF } = this;
        to = to;
        to.finished = finished;
        to.destroyed = destroyed;
        to.blockLen = blockLen;
        to.outputLen = outputLen;
        to.canXOF = canXOF;
        to.oHash = oHash._cloneInto(existing?.oHash);
        to.iHash = iHash._cloneInto(existing?.iHash);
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
    hmac = /* @__PURE__ */ (() => {
      const hmac_ = ((hash3, key, message2) => _hashOnce(new _HMAC(hash3, key), message2));
      hmac_.create = (hash3, key) => new _HMAC(hash3, key);
      return hmac_;
    })();
  }
});

// node_modules/@noble/hashes/hkdf.js
function extract(hash3, ikm, salt) {
  ahash(hash3);
  if (salt === void 0)
    salt = new Uint8Array(hash3.outputLen);
  return hmac(hash3, salt, ikm);
}
function expand(hash3, prk, info3, length = 32, _recycled) {
  ahash(hash3);
  anumber(length, "length");
  abytes(prk, void 0, "prk");
  const olen = hash3.outputLen;
  if (prk.length < olen)
    throw new Error('"prk" must be at least HashLen octets');
  if (length > 255 * olen)
    throw new Error("Length must be <= 255*HashLen");
  const blocks2 = Math.ceil(length / olen);
  if (info3 === void 0)
    info3 = EMPTY_BUFFER;
  else
    abytes(info3, void 0, "info");
  if (!blocks2) {
    if (_recycled)
      clean(prk);
    return new Uint8Array();
  }
  const okm = _recycled && blocks2 === 1 ? prk : new Uint8Array(blocks2 * olen);
  const { iHash, oHash } = hmac.create(hash3, prk);
  const T = _recycled ? prk : new Uint8Array(olen);
  const worker = blocks2 > 1 ? _recycled?.iHash || hash3.create() : void 0;
  for (let counter = 0; counter < blocks2 - 1; counter++) {
    HKDF_COUNTER[0] = counter + 1;
    const iWork = iHash._cloneInto(worker);
    if (counter)
      iWork.update(T);
    iWork.update(info3).update(HKDF_COUNTER).digestInto(T);
    oHash._cloneInto(worker).update(T).digestInto(T);
    okm.set(T, olen * counter);
  }
  HKDF_COUNTER[0] = blocks2;
  if (blocks2 > 1)
    iHash.update(T);
  iHash.update(info3).update(HKDF_COUNTER).digestInto(T);
  oHash.update(T).digestInto(T);
  okm.set(T, olen * (blocks2 - 1));
  iHash.destroy();
  oHash.destroy();
  worker?.destroy();
  if (T !== okm)
    clean(T);
  clean(HKDF_COUNTER);
  if (length === okm.length)
    return okm;
  const res = okm.slice(0, length);
  clean(okm);
  return res;
}
var HKDF_COUNTER, EMPTY_BUFFER, hkdf;
var init_hkdf = __esm({
  "node_modules/@noble/hashes/hkdf.js"() {
    init_hmac();
    init_utils();
    HKDF_COUNTER = /* @__PURE__ */ Uint8Array.of(0);
    EMPTY_BUFFER = /* @__PURE__ */ Uint8Array.of();
    hkdf = (hash3, ikm, salt, info3, length) => {
      ahash(hash3);
      anumber(length, "length");
      if (salt === void 0)
        salt = new Uint8Array(hash3.outputLen);
      const HMAC = hmac.create(hash3, salt).update(ikm);
      return expand(hash3, HMAC.digest(), info3, length, HMAC);
    };
  }
});

// node_modules/@noble/hashes/_u64.js
function setU64FromNum(view, byteOffset, n, isLE2) {
  const h = fromNumH(n);
  const l = fromNumL(n);
  view.setUint32(byteOffset, isLE2 ? l : h, isLE2);
  view.setUint32(byteOffset + 4, isLE2 ? h : l, isLE2);
}
var fromNumH, fromNumL;
var init_u64 = __esm({
  "node_modules/@noble/hashes/_u64.js"() {
    fromNumH = (n) => n / 2 ** 32 | 0;
    fromNumL = (n) => n >>> 0;
  }
});

// node_modules/@noble/hashes/_md.js
function _primeRoots(out2, fn, check2) {
  let h = 0;
  for (let p = 2, i2 = 0; i2 < out2.length; p++) {
    let d = 2;
    while (p % d)
      d++;
    if (d === p) {
      const w = fn(p) % 1 * 2 ** 32 | 0;
      out2[i2++] = w;
      h = (h << 5) - h + w | 0;
    }
  }
  if (h !== check2)
    throw new Error("invalid SHA2 constants");
  return out2;
}
var HashMD, SHA256_IV;
var init_md = __esm({
  "node_modules/@noble/hashes/_md.js"() {
    init_u64();
    init_utils();
    HashMD = class {
      blockLen;
      outputLen;
      canXOF = false;
      padOffset;
      isLE;
      // For partial updates less than block size
      buffer;
      view;
      finished = false;
      length = 0;
      pos = 0;
      destroyed = false;
      constructor(blockLen, outputLen, padOffset, isLE2) {
        anumber(blockLen, "blockLen");
        anumber(outputLen, "outputLen");
        anumber(padOffset, "padOffset");
        abool(isLE2, "isLE");
        this.blockLen = blockLen;
        this.outputLen = outputLen;
        this.padOffset = padOffset;
        this.isLE = isLE2;
        this.buffer = new Uint8Array(blockLen);
        this.view = createView(this.buffer);
      }
      update(data) {
        aexists(this);
        abytes(data);
        const { view, buffer, blockLen } = this;
        const len = data.length;
        let processed = false;
        for (let pos = 0; pos < len; ) {
          const take = Math.min(blockLen - this.pos, len - pos);
          if (take === blockLen) {
            if (len - pos < 2 * blockLen && data.byteLength - pos >= blockLen) {
              buffer.set(len === blockLen ? data : data.subarray(pos, pos + blockLen));
              this.process(view, 0);
              buffer.fill(0);
              pos += blockLen;
              processed = true;
              continue;
            }
            const dataView = createView(data);
            for (; blockLen <= len - pos; pos += blockLen)
              this.process(dataView, pos);
            processed = true;
            continue;
          }
          buffer.set(pos === 0 && take === len ? data : data.subarray(pos, pos + take), this.pos);
          this.pos += take;
          pos += take;
          if (this.pos === blockLen) {
            this.process(view, 0);
            this.pos = 0;
            processed = true;
          }
        }
        this.length += data.length;
        if (processed)
          this.roundClean();
        return this;
      }
      digestInto(out2) {
        aexists(this);
        aoutput(out2, this);
        this.finished = true;
        const { buffer, view, blockLen, isLE: isLE2 } = this;
        let { pos } = this;
        buffer[pos++] = 128;
        buffer.fill(0, pos);
        if (this.padOffset > blockLen - pos) {
          this.process(view, 0);
          buffer.fill(0);
        }
        setU64FromNum(view, blockLen - 8, this.length * 8, isLE2);
        this.process(view, 0);
        this.roundClean();
        const len = this.outputLen;
        const outLen = len / 4;
        const state = this.get();
        if (len % 4 || outLen > state.length)
          throw new Error("invalid outputLen");
        for (let i2 = 0, p = 0; i2 < outLen; i2++, p += 4) {
          const w = state[i2];
          if (isLE2) {
            out2[p] = w;
            out2[p + 1] = w >>> 8;
            out2[p + 2] = w >>> 16;
            out2[p + 3] = w >>> 24;
          } else {
            out2[p] = w >>> 24;
            out2[p + 1] = w >>> 16;
            out2[p + 2] = w >>> 8;
            out2[p + 3] = w;
          }
        }
      }
      digest() {
        const { buffer, outputLen } = this;
        this.digestInto(buffer);
        const res = buffer.slice(0, outputLen);
        this.destroy();
        return res;
      }
      _cloneIntoMeta(to) {
        const { buffer, length, finished, destroyed, pos } = this;
        to.destroyed = destroyed;
        to.finished = finished;
        to.length = length;
        to.pos = pos;
        if (pos)
          to.buffer.set(buffer);
        return to;
      }
      clone() {
        return this._cloneInto();
      }
    };
    SHA256_IV = /* @__PURE__ */ _primeRoots(
      /* @__PURE__ */ new Uint32Array(8),
      Math.sqrt,
      -1516613119
    );
  }
});

// node_modules/@noble/hashes/sha2.js
function setBig32(out2, pos, word) {
  out2[pos] = word >>> 24;
  out2[pos + 1] = word >>> 16;
  out2[pos + 2] = word >>> 8;
  out2[pos + 3] = word;
}
function sha256Compress(S, W) {
  let A = S[0], B = S[1], C2 = S[2], D = S[3], E = S[4], F = S[5], G = S[6], H = S[7];
  let T1 = 0, T2 = 0;
  for (let i2 = 0; i2 < 64; i2 += 2) {
    const j = i2 & 15;
    let w0 = W[j];
    if (i2 >= 16) {
      const W15 = W[j + 1 & 15], W2 = W[j + 14 & 15];
      w0 = (w0 + ((W15 >>> 7 | W15 << 25) ^ (W15 >>> 18 | W15 << 14) ^ W15 >>> 3) | 0) + (W[j + 9 & 15] + ((W2 >>> 17 | W2 << 15) ^ (W2 >>> 19 | W2 << 13) ^ W2 >>> 10) | 0) | 0;
      W[j] = w0;
    }
    T1 = ((H + SHA256_K[i2] | 0) + w0 | 0) + (G ^ E & (F ^ G)) | 0;
    T1 = T1 + ((E >>> 6 | E << 26) ^ (E >>> 11 | E << 21) ^ (E >>> 25 | E << 7)) | 0;
    T2 = ((A >>> 2 | A << 30) ^ (A >>> 13 | A << 19) ^ (A >>> 22 | A << 10)) + (A & B ^ C2 & (A ^ B)) | 0;
    H = G;
    G = F;
    F = E;
    E = D + T1 | 0;
    D = C2;
    C2 = B;
    B = A;
    A = T1 + T2 | 0;
    const j1 = i2 + 1 & 15;
    let w1 = W[j1];
    if (i2 >= 16) {
      const W15 = W[j1 + 1 & 15], W2 = W[j1 + 14 & 15];
      w1 = (w1 + ((W15 >>> 7 | W15 << 25) ^ (W15 >>> 18 | W15 << 14) ^ W15 >>> 3) | 0) + (W[j1 + 9 & 15] + ((W2 >>> 17 | W2 << 15) ^ (W2 >>> 19 | W2 << 13) ^ W2 >>> 10) | 0) | 0;
      W[j1] = w1;
    }
    T1 = ((H + SHA256_K[i2 + 1] | 0) + w1 | 0) + (G ^ E & (F ^ G)) | 0;
    T1 = T1 + ((E >>> 6 | E << 26) ^ (E >>> 11 | E << 21) ^ (E >>> 25 | E << 7)) | 0;
    T2 = ((A >>> 2 | A << 30) ^ (A >>> 13 | A << 19) ^ (A >>> 22 | A << 10)) + (A & B ^ C2 & (A ^ B)) | 0;
    H = G;
    G = F;
    F = E;
    E = D + T1 | 0;
    D = C2;
    C2 = B;
    B = A;
    A = T1 + T2 | 0;
  }
  S[0] = A + S[0] | 0;
  S[1] = B + S[1] | 0;
  S[2] = C2 + S[2] | 0;
  S[3] = D + S[3] | 0;
  S[4] = E + S[4] | 0;
  S[5] = F + S[5] | 0;
  S[6] = G + S[6] | 0;
  S[7] = H + S[7] | 0;
}
function sha256OneShotCore(input, len, IV, outputLen, W, S) {
  S.set(IV);
  for (let start2 = 0; ; start2 += 64) {
    const blockLen = Math.min(64, Math.max(0, len - start2));
    let pos = 0;
    for (; pos + 4 <= blockLen; pos += 4) {
      const offset = start2 + pos;
      W[pos >>> 2] = input[offset] << 24 | input[offset + 1] << 16 | input[offset + 2] << 8 | input[offset + 3];
    }
    for (let i2 = pos >>> 2; i2 < 16; i2++)
      W[i2] = 0;
    let word = 0;
    let shift = 24;
    for (; pos < blockLen; pos++, shift -= 8)
      word |= input[start2 + pos] << shift;
    if (len >= start2 && blockLen < 64)
      W[pos >>> 2] = word | 128 << shift;
    const last = len - start2 < 56;
    if (last)
      W[15] = len * 8;
    sha256Compress(S, W);
    if (last)
      break;
  }
  const out2 = new Uint8Array(outputLen);
  for (let pos = 0; pos < outputLen; pos += 4)
    setBig32(out2, pos, S[pos >>> 2]);
  return out2;
}
function sha256HashOneShot(input, len, IV, outputLen) {
  const shared = !sha256OneShotBusy;
  const W = shared ? SHA256_W : new Int32Array(16);
  const S = shared ? SHA256_S : new Int32Array(8);
  if (shared)
    sha256OneShotBusy = true;
  try {
    return sha256OneShotCore(input, len, IV, outputLen, W, S);
  } finally {
    for (let i2 = 0; i2 < 16; i2++)
      W[i2] = 0;
    for (let i2 = 0; i2 < 8; i2++)
      S[i2] = 0;
    if (shared)
      sha256OneShotBusy = false;
  }
}
function sha256Wrap(stateful, IV) {
  const outputLen = stateful.outputLen;
  return _wrapShortHash(stateful, 119, (input, len) => sha256HashOneShot(input, len, IV, outputLen));
}
var SHA256_K, SHA256_W, sha256OneShotBusy, SHA256_S, SHA2_32B, _SHA256, sha256;
var init_sha2 = __esm({
  "node_modules/@noble/hashes/sha2.js"() {
    init_md();
    init_utils();
    SHA256_K = /* @__PURE__ */ _primeRoots(
      /* @__PURE__ */ new Int32Array(64),
      Math.cbrt,
      -366505483
    );
    SHA256_W = /* @__PURE__ */ new Int32Array(/* @__PURE__ */ new ArrayBuffer(64));
    sha256OneShotBusy = false;
    SHA256_S = /* @__PURE__ */ new Int32Array(8);
    SHA2_32B = class extends HashMD {
      // Chaining value in one Int32Array(8), updated in place by the shared sha256Compress().
      S;
      constructor(outputLen, IV) {
        super(64, outputLen, 8, false);
        const S = new Int32Array(8);
        S.set(IV);
        this.S = S;
      }
      get() {
        return this.S;
      }
      _cloneInto(to) {
        (to ||= new this.constructor()).S.set(this.S);
        return this._cloneIntoMeta(to);
      }
      process(view, offset) {
        for (let i2 = 0; i2 < 16; i2++, offset += 4)
          SHA256_W[i2] = view.getInt32(offset, false);
        sha256Compress(this.S, SHA256_W);
      }
      roundClean() {
        for (let i2 = 0; i2 < 16; i2++)
          SHA256_W[i2] = 0;
      }
      destroy() {
        this.destroyed = true;
        this.buffer.fill(0);
        for (let i2 = 0; i2 < 8; i2++)
          this.S[i2] = 0;
      }
    };
    _SHA256 = class extends SHA2_32B {
      constructor() {
        super(32, SHA256_IV);
      }
    };
    sha256 = /* @__PURE__ */ sha256Wrap(
      /* @__PURE__ */ _createHasher(() => new _SHA256(), /* @__PURE__ */ oidNist(1)),
      SHA256_IV
    );
  }
});

// node_modules/@scure/base/index.js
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
  const encode2 = args2.map((x) => x.encode).reduceRight(wrap, id);
  const decode2 = args2.map((x) => x.decode).reduce(wrap, id);
  return { encode: encode2, decode: decode2 };
}
function u8ToNumArr(u8, len = u8.length) {
  const res = new Array(len);
  for (let i2 = 0; i2 < len; i2++)
    res[i2] = u8[i2];
  return res;
}
function charcodesToString(codes) {
  const len = codes.length;
  if (asciiDecoder !== void 0 && len >= 12)
    return asciiDecoder.decode(codes);
  if (len <= B2S_CHUNK)
    return String.fromCharCode.apply(null, codes);
  let res = "";
  for (let i2 = 0; i2 < len; i2 += B2S_CHUNK)
    res += String.fromCharCode.apply(null, codes.subarray(i2, i2 + B2S_CHUNK));
  return res;
}
function radix2(bits) {
  anumber2(bits);
  if (bits <= 0 || bits > 8)
    throw new RangeError("radix2: bits should be in (0..8]");
  const mask = powers[bits] - 1;
  return {
    encode: (bytes) => {
      abytes2(bytes);
      const len = bytes.length;
      const res = new Uint8Array(Math.ceil(len * 8 / bits));
      let carry = 0;
      let pos = 0;
      let j = 0;
      for (let i2 = 0; i2 < len; ) {
        if (i2 + 2 < len) {
          carry = carry << 24 | bytes[i2] << 16 | bytes[i2 + 1] << 8 | bytes[i2 + 2];
          pos += 24;
          i2 += 3;
        } else {
          carry = (carry << 8 | bytes[i2]) & 65535;
          pos += 8;
          i2++;
        }
        for (; ; ) {
          pos -= bits;
          res[j++] = carry >> pos & mask;
          if (pos < bits)
            break;
        }
      }
      if (pos > 0)
        res[j] = carry << bits - pos & mask;
      return res;
    },
    decode: (digits) => {
      const len = digits.length;
      const res = new Uint8Array(Math.floor(len * bits / 8));
      let carry = 0;
      let pos = 0;
      let j = 0;
      for (let i2 = 0; i2 < len; i2++) {
        carry = (carry << bits | digits[i2]) & 65535;
        pos += bits;
        for (; pos >= 8; pos -= 8)
          res[j++] = carry >> pos - 8 & 255;
      }
      carry = carry << 8 - pos & 255;
      if (pos >= bits)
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
  for (let i2 = 0; i2 < len; i2++) {
    const code2 = letters.charCodeAt(i2);
    if (letters.codePointAt(i2) !== code2 || code2 > 127)
      throw new Error("alphabet: single-char ASCII letters only");
    encTable[i2] = code2;
    decTable[code2] = i2;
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
      for (let i2 = 0; i2 < digits.length; i2++) {
        const d = digits[i2];
        const code2 = encTable[d];
        if (code2 === void 0)
          throw new Error(`alphabet.encode: invalid digit ${d}`);
        codes[i2] = code2;
      }
      return charcodesToString(codes);
    },
    decode: (input) => {
      astr("decode", input);
      const slen = input.length;
      const digits = new Uint8Array(slen);
      for (let i2 = 0; i2 < slen; i2++) {
        const code2 = input.charCodeAt(i2);
        const digit = code2 < 128 ? decTable[code2] : -1;
        if (digit === -1)
          throw new Error(`Unknown letter "${input[i2]}". Allowed: ${letters}`);
        digits[i2] = digit;
      }
      return digits;
    }
  };
}
function padding(bits, chr = "=") {
  anumber2(bits);
  astr("padding", chr);
  return {
    encode(data) {
      while (data.length * bits % 8)
        data += chr;
      return data;
    },
    decode(input) {
      astr("decode", input);
      let end2 = input.length;
      if (end2 * bits % 8)
        throw new Error("padding: invalid length");
      for (; end2 > 0 && input[end2 - 1] === chr; end2--) {
        const byte = (end2 - 1) * bits;
        if (byte % 8 === 0)
          throw new Error("padding: excess padding");
      }
      return input.slice(0, end2);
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
function assertBech32Printable(label, value) {
  for (let i2 = 0; i2 < value.length; i2++) {
    const c = value.charCodeAt(i2);
    if (c < 33 || c > 126)
      throw new Error(`${label}: printable ASCII expected`);
  }
}
function wordsToU8(words) {
  const len = words.length;
  const res = new Uint8Array(len);
  for (let i2 = 0; i2 < len; i2++) {
    const w = words[i2];
    if (w < 0 || w >= 32)
      throw new Error(`alphabet.encode: invalid digit ${w}`);
    res[i2] = w;
  }
  return res;
}
function bech32Polymod(pre) {
  const b = pre >> 25;
  let chk = (pre & 33554431) << 5;
  for (let i2 = 0; i2 < POLYMOD_GENERATORS.length; i2++) {
    if ((b >> i2 & 1) === 1)
      chk ^= POLYMOD_GENERATORS[i2];
  }
  return chk;
}
function bechChecksum(prefix, words, encodingConst = 1) {
  const len = prefix.length;
  let chk = 1;
  for (let i2 = 0; i2 < len; i2++) {
    const c = prefix.charCodeAt(i2);
    if (c < 33 || c > 126)
      throw new Error(`Invalid prefix (${prefix})`);
    chk = bech32Polymod(chk) ^ c >> 5;
  }
  chk = bech32Polymod(chk);
  for (let i2 = 0; i2 < len; i2++)
    chk = bech32Polymod(chk) ^ prefix.charCodeAt(i2) & 31;
  for (let v of words)
    chk = bech32Polymod(chk) ^ v;
  for (let i2 = 0; i2 < 6; i2++)
    chk = bech32Polymod(chk);
  chk ^= encodingConst;
  const sum = new Uint8Array(6);
  for (let i2 = 0; i2 < 6; i2++)
    sum[i2] = chk >>> 5 * (5 - i2) & 31;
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
    for (let i2 = 0; i2 < len; i2++) {
      carry = carry << 8 | from[i2];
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
    for (let i2 = 0; i2 < len; i2++) {
      const w = to[i2];
      if (w < 0 || w >= 32)
        throw new Error(`convertRadix2: invalid word=${w}`);
      digits[i2] = w;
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
var freeze, powers, asciiDecoder, B2S_CHUNK, hasBase64Builtin, ASCII_WHITESPACE, decodeBase64Builtin, base64Fallback, base64, base64nopad, BECH_ALPHABET, BECH_UPPERCASE_PRINTABLE, POLYMOD_GENERATORS, bech32;
var init_base = __esm({
  "node_modules/@scure/base/index.js"() {
    freeze = (fn) => Object.freeze(fn());
    powers = /* @__PURE__ */ (() => {
      let res = [];
      for (let i2 = 0; i2 < 40; i2++)
        res.push(2 ** i2);
      return res;
    })();
    asciiDecoder = /* @__PURE__ */ (() => {
      try {
        const decoder = new TextDecoder();
        return decoder.decode(Uint8Array.of(65, 48, 43, 127)) === "A0+\x7F" ? decoder : void 0;
      } catch (e) {
        return void 0;
      }
    })();
    B2S_CHUNK = 8192;
    hasBase64Builtin = /* @__PURE__ */ (() => typeof Uint8Array.from([]).toBase64 === "function" && typeof Uint8Array.fromBase64 === "function")();
    ASCII_WHITESPACE = /[\t\n\f\r ]/;
    decodeBase64Builtin = (s, isUrl) => {
      astr("base64", s);
      const alphabet2 = isUrl ? "base64url" : "base64";
      if (s.length > 0 && ASCII_WHITESPACE.test(s))
        throw new Error("invalid base64");
      return Uint8Array.fromBase64(s, { alphabet: alphabet2, lastChunkHandling: "strict" });
    };
    base64Fallback = /* @__PURE__ */ freeze(() => chain(radix2(6), alphabet("ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/"), padding(6)));
    base64 = /* @__PURE__ */ freeze(() => hasBase64Builtin ? {
      encode(b) {
        abytes2(b);
        return b.toBase64();
      },
      decode(s) {
        return decodeBase64Builtin(s, false);
      }
    } : base64Fallback);
    base64nopad = /* @__PURE__ */ freeze(() => chain(radix2(6), alphabet("ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/")));
    BECH_ALPHABET = /* @__PURE__ */ alphabet("qpzry9x8gf2tvdw0s3jn54khce6mua7l");
    BECH_UPPERCASE_PRINTABLE = /^[\x21-\x60\x7b-\x7e]+$/;
    POLYMOD_GENERATORS = [996825010, 642813549, 513874426, 1027748829, 705979059];
    bech32 = /* @__PURE__ */ freeze(() => genBech32("bech32"));
  }
});

// node_modules/@noble/hashes/scrypt.js
function scryptPbkdf2(password, salt, dkLen, out2) {
  const p = kdfInputToBytes(password, "password");
  try {
    const s = kdfInputToBytes(salt, "salt");
    try {
      const DK = out2 ?? new Uint8Array(dkLen);
      const { iHash, oHash, outputLen } = hmac.create(scryptSha256, p);
      const u = new Uint8Array(outputLen);
      const counter = new Uint8Array(4);
      const view = createView(counter);
      const salted = iHash._cloneInto().update(s);
      const work = oHash._cloneInto();
      void iHash._cloneInto;
      void oHash._cloneInto;
      for (let ti = 1, pos = 0; pos < dkLen; ti++, pos += outputLen) {
        const Ti = DK.subarray(pos, pos + outputLen);
        view.setInt32(0, ti, false);
        salted._cloneInto(work).update(counter).digestInto(u);
        oHash._cloneInto(work).update(u).digestInto(u);
        Ti.set(u.subarray(0, Ti.length));
      }
      iHash.destroy();
      oHash.destroy();
      salted.destroy();
      work.destroy();
      clean(u);
      return DK;
    } finally {
      if (typeof salt === "string")
        clean(s);
    }
  } finally {
    if (typeof password === "string")
      clean(p);
  }
}
function BlockMix(input, ii, out2, oi, r) {
  let head = oi;
  let tail = oi + 16 * r;
  const si = ii + (2 * r - 1) * 16;
  let s00 = input[si], s01 = input[si + 1];
  let s02 = input[si + 2], s03 = input[si + 3];
  let s04 = input[si + 4], s05 = input[si + 5];
  let s06 = input[si + 6], s07 = input[si + 7];
  let s08 = input[si + 8], s09 = input[si + 9];
  let s10 = input[si + 10], s11 = input[si + 11];
  let s12 = input[si + 12], s13 = input[si + 13];
  let s14 = input[si + 14], s15 = input[si + 15];
  for (let block = 0; block < 2 * r; block++) {
    s00 ^= input[ii];
    s01 ^= input[ii + 1];
    s02 ^= input[ii + 2];
    s03 ^= input[ii + 3];
    s04 ^= input[ii + 4];
    s05 ^= input[ii + 5];
    s06 ^= input[ii + 6];
    s07 ^= input[ii + 7];
    s08 ^= input[ii + 8];
    s09 ^= input[ii + 9];
    s10 ^= input[ii + 10];
    s11 ^= input[ii + 11];
    s12 ^= input[ii + 12];
    s13 ^= input[ii + 13];
    s14 ^= input[ii + 14];
    s15 ^= input[ii + 15];
    ii += 16;
    let x00 = s00, x01 = s01, x02 = s02, x03 = s03, x04 = s04, x05 = s05, x06 = s06, x07 = s07, x08 = s08, x09 = s09, x10 = s10, x11 = s11, x12 = s12, x13 = s13, x14 = s14, x15 = s15;
    for (let round = 0; round < 4; round++) {
      {
        const t = x00 + x12 | 0;
        x04 ^= t << 7 | t >>> 25;
      }
      {
        const t = x04 + x00 | 0;
        x08 ^= t << 9 | t >>> 23;
      }
      {
        const t = x08 + x04 | 0;
        x12 ^= t << 13 | t >>> 19;
      }
      {
        const t = x12 + x08 | 0;
        x00 ^= t << 18 | t >>> 14;
      }
      {
        const t = x05 + x01 | 0;
        x09 ^= t << 7 | t >>> 25;
      }
      {
        const t = x09 + x05 | 0;
        x13 ^= t << 9 | t >>> 23;
      }
      {
        const t = x13 + x09 | 0;
        x01 ^= t << 13 | t >>> 19;
      }
      {
        const t = x01 + x13 | 0;
        x05 ^= t << 18 | t >>> 14;
      }
      {
        const t = x10 + x06 | 0;
        x14 ^= t << 7 | t >>> 25;
      }
      {
        const t = x14 + x10 | 0;
        x02 ^= t << 9 | t >>> 23;
      }
      {
        const t = x02 + x14 | 0;
        x06 ^= t << 13 | t >>> 19;
      }
      {
        const t = x06 + x02 | 0;
        x10 ^= t << 18 | t >>> 14;
      }
      {
        const t = x15 + x11 | 0;
        x03 ^= t << 7 | t >>> 25;
      }
      {
        const t = x03 + x15 | 0;
        x07 ^= t << 9 | t >>> 23;
      }
      {
        const t = x07 + x03 | 0;
        x11 ^= t << 13 | t >>> 19;
      }
      {
        const t = x11 + x07 | 0;
        x15 ^= t << 18 | t >>> 14;
      }
      {
        const t = x00 + x03 | 0;
        x01 ^= t << 7 | t >>> 25;
      }
      {
        const t = x01 + x00 | 0;
        x02 ^= t << 9 | t >>> 23;
      }
      {
        const t = x02 + x01 | 0;
        x03 ^= t << 13 | t >>> 19;
      }
      {
        const t = x03 + x02 | 0;
        x00 ^= t << 18 | t >>> 14;
      }
      {
        const t = x05 + x04 | 0;
        x06 ^= t << 7 | t >>> 25;
      }
      {
        const t = x06 + x05 | 0;
        x07 ^= t << 9 | t >>> 23;
      }
      {
        const t = x07 + x06 | 0;
        x04 ^= t << 13 | t >>> 19;
      }
      {
        const t = x04 + x07 | 0;
        x05 ^= t << 18 | t >>> 14;
      }
      {
        const t = x10 + x09 | 0;
        x11 ^= t << 7 | t >>> 25;
      }
      {
        const t = x11 + x10 | 0;
        x08 ^= t << 9 | t >>> 23;
      }
      {
        const t = x08 + x11 | 0;
        x09 ^= t << 13 | t >>> 19;
      }
      {
        const t = x09 + x08 | 0;
        x10 ^= t << 18 | t >>> 14;
      }
      {
        const t = x15 + x14 | 0;
        x12 ^= t << 7 | t >>> 25;
      }
      {
        const t = x12 + x15 | 0;
        x13 ^= t << 9 | t >>> 23;
      }
      {
        const t = x13 + x12 | 0;
        x14 ^= t << 13 | t >>> 19;
      }
      {
        const t = x14 + x13 | 0;
        x15 ^= t << 18 | t >>> 14;
      }
    }
    const o = block & 1 ? tail : head;
    s00 = s00 + x00 | 0;
    out2[o] = s00;
    s01 = s01 + x01 | 0;
    out2[o + 1] = s01;
    s02 = s02 + x02 | 0;
    out2[o + 2] = s02;
    s03 = s03 + x03 | 0;
    out2[o + 3] = s03;
    s04 = s04 + x04 | 0;
    out2[o + 4] = s04;
    s05 = s05 + x05 | 0;
    out2[o + 5] = s05;
    s06 = s06 + x06 | 0;
    out2[o + 6] = s06;
    s07 = s07 + x07 | 0;
    out2[o + 7] = s07;
    s08 = s08 + x08 | 0;
    out2[o + 8] = s08;
    s09 = s09 + x09 | 0;
    out2[o + 9] = s09;
    s10 = s10 + x10 | 0;
    out2[o + 10] = s10;
    s11 = s11 + x11 | 0;
    out2[o + 11] = s11;
    s12 = s12 + x12 | 0;
    out2[o + 12] = s12;
    s13 = s13 + x13 | 0;
    out2[o + 13] = s13;
    s14 = s14 + x14 | 0;
    out2[o + 14] = s14;
    s15 = s15 + x15 | 0;
    out2[o + 15] = s15;
    if (block & 1)
      tail += 16;
    else
      head += 16;
  }
}
function scryptInit(password, salt, _opts) {
  const opts = checkOpts({
    dkLen: 32,
    asyncTick: 10,
    maxmem: SCRYPT_DEFAULT_MAXMEM
  }, _opts, "opts", ["N", "r", "p", "onProgress"]);
  const { N, r, p, dkLen, asyncTick, maxmem, onProgress } = opts;
  anumber(N, "N");
  anumber(r, "r");
  anumber(p, "p");
  anumber(dkLen, "dkLen");
  anumber(asyncTick, "asyncTick");
  anumber(maxmem, "maxmem");
  if (onProgress !== void 0 && typeof onProgress !== "function")
    throw new TypeError('"onProgress" must be a function');
  if (r < 1)
    throw new Error('"r" expected integer >= 1');
  const blockSize = 128 * r;
  const blockSize32 = blockSize / 4;
  const pow32 = Math.pow(2, 32);
  if (N <= 1 || (N & N - 1) !== 0 || N > pow32)
    throw new Error('"N" expected a power of 2, and 2^1 <= N <= 2^32');
  if (p < 1 || p > (pow32 - 1) * 32 / blockSize)
    throw new Error('"p" expected integer 1..((2^32 - 1) * 32) / (128 * r)');
  if (dkLen < 1 || dkLen > (pow32 - 1) * 32)
    throw new RangeError('"dkLen" expected integer 1..(2^32 - 1) * 32');
  _checkOutputLength(dkLen, "dkLen");
  const memUsed = blockSize * (N + p + 1);
  if (memUsed > maxmem)
    throw new RangeError('"maxmem" limit was hit: memUsed(128*r*(N+p+1))=' + memUsed + ", maxmem=" + maxmem);
  if (dkLen > maxmem)
    throw new RangeError('"maxmem" limit was hit: dkLen=' + dkLen + ", maxmem=" + maxmem);
  const bytes = kdfInputToBytes(password, "password");
  if (typeof salt !== "string")
    abytes(salt, void 0, "salt");
  const pwd = typeof password === "string" ? bytes : copyBytes(bytes);
  let B;
  let V;
  let tmp;
  try {
    const workspace = new Uint8Array(blockSize * p);
    B = workspace;
    scryptPbkdf2(pwd, salt, workspace.length, workspace);
    V = new Int32Array(blockSize32 * N);
    tmp = new Int32Array(blockSize32);
  } catch (error2) {
    clean(pwd);
    if (B)
      clean(B);
    throw error2;
  }
  const B32 = _i32(B);
  let blockMixCb;
  if (onProgress) {
    const totalBlockMix = 2 * N * p;
    const callbackPer = Math.max(Math.floor(totalBlockMix / 1e4), 1);
    let blockMixCnt = 0;
    blockMixCb = () => {
      blockMixCnt++;
      if (onProgress && (!(blockMixCnt % callbackPer) || blockMixCnt === totalBlockMix)) {
        try {
          onProgress(blockMixCnt / totalBlockMix);
        } catch (e) {
          clean(B, V, tmp, pwd);
          throw e;
        }
      }
    };
  }
  return { N, r, p, dkLen, blockSize32, V, B32, B, tmp, pwd, blockMixCb, asyncTick };
}
function scryptOutput(pwd, dkLen, B, V, tmp) {
  try {
    return scryptPbkdf2(pwd, B, dkLen);
  } finally {
    clean(B, V, tmp, pwd);
  }
}
function scrypt(password, salt, opts) {
  const { N, r, p, dkLen, blockSize32, V, B32, B, tmp, pwd, blockMixCb } = scryptInit(password, salt, opts);
  swapWordsIfBE(B32);
  const mask = N - 1;
  for (let pi = 0; pi < p; pi++) {
    const Pi = blockSize32 * pi;
    for (let i2 = 0; i2 < blockSize32; i2++)
      V[i2] = B32[Pi + i2];
    for (let i2 = 0, pos = 0; i2 < N - 1; i2++) {
      BlockMix(V, pos, V, pos += blockSize32, r);
      if (blockMixCb)
        blockMixCb();
    }
    BlockMix(V, (N - 1) * blockSize32, B32, Pi, r);
    if (blockMixCb)
      blockMixCb();
    let cur = B32;
    let curOff = Pi;
    let next = tmp;
    let nextOff = 0;
    for (let i2 = 0; i2 < N; i2++) {
      const j = (cur[curOff + blockSize32 - 16] & mask) >>> 0;
      const vj = j * blockSize32;
      for (let k = 0; k < blockSize32; k += 8) {
        const cp = curOff + k;
        const vp = vj + k;
        cur[cp] ^= V[vp];
        cur[cp + 1] ^= V[vp + 1];
        cur[cp + 2] ^= V[vp + 2];
        cur[cp + 3] ^= V[vp + 3];
        cur[cp + 4] ^= V[vp + 4];
        cur[cp + 5] ^= V[vp + 5];
        cur[cp + 6] ^= V[vp + 6];
        cur[cp + 7] ^= V[vp + 7];
      }
      BlockMix(cur, curOff, next, nextOff, r);
      const ta = cur;
      cur = next;
      next = ta;
      const to = curOff;
      curOff = nextOff;
      nextOff = to;
      if (blockMixCb)
        blockMixCb();
    }
  }
  swapWordsIfBE(B32);
  return scryptOutput(pwd, dkLen, B, V, tmp);
}
var swapWordsIfBE, scryptSha256, SCRYPT_DEFAULT_MAXMEM;
var init_scrypt = __esm({
  "node_modules/@noble/hashes/scrypt.js"() {
    init_hmac();
    init_sha2();
    init_utils();
    swapWordsIfBE = swap32IfBE;
    scryptSha256 = /* @__PURE__ */ _createHasher(() => new _SHA256());
    SCRYPT_DEFAULT_MAXMEM = 1073743872;
  }
});

// src/envelope/primitives.ts
function chacha20poly1305(key, nonce) {
  const options = { authTagLength: TAG_BYTES };
  return {
    encrypt(plain) {
      const cipher = (0, import_node_crypto.createCipheriv)(CIPHER, key, nonce, options);
      return Buffer.concat([cipher.update(plain), cipher.final(), cipher.getAuthTag()]);
    },
    decrypt(sealed) {
      const decipher = (0, import_node_crypto.createDecipheriv)(CIPHER, key, nonce, options);
      decipher.setAuthTag(sealed.subarray(-TAG_BYTES));
      return Buffer.concat([decipher.update(sealed.subarray(0, -TAG_BYTES)), decipher.final()]);
    }
  };
}
var import_node_crypto, CIPHER, TAG_BYTES, x25519;
var init_primitives = __esm({
  "src/envelope/primitives.ts"() {
    import_node_crypto = require("node:crypto");
    CIPHER = "chacha20-poly1305";
    TAG_BYTES = 16;
    x25519 = { GuBytes: new Uint8Array(32).fill(9, 0, 1) };
  }
});

// on-demand:@noble/post-quantum/hybrid.js
var require_hybrid = __commonJS2({
  "on-demand:@noble/post-quantum/hybrid.js"(exports2) {
    for (const name2 of ["KitchenSinkMLKEM768X25519", "KitchenSink_ml_kem768_x25519", "MLKEM1024P384", "MLKEM768P256", "MLKEM768X25519", "QSF", "QSFMLKEM1024P384", "QSFMLKEM768P256", "QSF_ml_kem1024_p384", "QSF_ml_kem768_p256", "XWing", "combineKEMS", "combineSigners", "createKitchenSink", "ecSigner", "ecdhKem", "expandSeedXof", "ml_kem1024_p384", "ml_kem768_p256", "ml_kem768_x25519"]) {
      const get = () => require("./post-quantum.js")[name2];
      Object.defineProperty(exports2, name2, { get, enumerable: true });
    }
  }
});

// on-demand:@noble/curves/nist.js
var require_nist = __commonJS2({
  "on-demand:@noble/curves/nist.js"(exports2) {
    for (const name2 of ["p256", "p256_FROST", "p256_hasher", "p256_oprf", "p384", "p384_hasher", "p384_oprf", "p521", "p521_hasher", "p521_oprf"]) {
      const get = () => require("./p256.js")[name2];
      Object.defineProperty(exports2, name2, { get, enumerable: true });
    }
  }
});

// node_modules/age-encryption/dist/x25519.js
async function webCryptoFallback(func2, fallback) {
  if (webCryptoOff) {
    return await fallback();
  }
  try {
    return await func2();
  } catch (error2) {
    if (error2 instanceof ReferenceError || error2 instanceof DOMException && error2.name === "NotSupportedError") {
      return await fallback();
    } else {
      throw error2;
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
var exportable, webCryptoOff, pkcs8Prefix;
var init_x25519 = __esm({
  "node_modules/age-encryption/dist/x25519.js"() {
    init_primitives();
    exportable = false;
    webCryptoOff = false;
    pkcs8Prefix = /* @__PURE__ */ new Uint8Array([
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
  }
});

// node_modules/age-encryption/dist/io.js
function asciiString(bytes) {
  bytes.forEach((b) => {
    if (b < 32 || b > 126) {
      throw Error("invalid non-ASCII byte in header");
    }
  });
  return new TextDecoder().decode(bytes);
}
function flatten(arr) {
  const len = arr.reduce(((sum, line2) => sum + line2.length), 0);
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
var LineReader;
var init_io = __esm({
  "node_modules/age-encryption/dist/io.js"() {
    LineReader = class {
      s;
      transcript = [];
      buf = new Uint8Array(0);
      constructor(stream2) {
        this.s = stream2.getReader();
      }
      async readLine() {
        const line2 = [];
        while (true) {
          const i2 = this.buf.indexOf("\n".charCodeAt(0));
          if (i2 >= 0) {
            line2.push(this.buf.subarray(0, i2));
            this.transcript.push(this.buf.subarray(0, i2 + 1));
            this.buf = this.buf.subarray(i2 + 1);
            return asciiString(flatten(line2));
          }
          if (this.buf.length > 0) {
            line2.push(this.buf);
            this.transcript.push(this.buf);
          }
          const next = await this.s.read();
          if (next.done) {
            this.buf = flatten(line2);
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
  }
});

// node_modules/age-encryption/dist/format.js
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
    const line2 = base64nopad.decode(nextLine);
    if (line2.length > 48) {
      throw Error("invalid stanza");
    }
    bodyLines.push(line2);
    if (line2.length < 48) {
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
    for (let i2 = 0; i2 < s.body.length; i2 += 48) {
      let end2 = i2 + 48;
      if (end2 > s.body.length)
        end2 = s.body.length;
      lines2.push(base64nopad.encode(s.body.subarray(i2, end2)) + "\n");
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
var Stanza;
var init_format = __esm({
  "node_modules/age-encryption/dist/format.js"() {
    init_base();
    init_io();
    Stanza = class {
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
  }
});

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
    const recipient2 = import_hybrid.MLKEM768X25519.getPublicKey(res.bytes);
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
  return extract(sha256, labeledIKM, salt);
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
  return expand(sha256, prk, labeledInfo, length);
}
function hpkeDHKEMP256Encapsulate(recipient) {
  if (recipient.length !== import_nist.p256.lengths.publicKeyUncompressed) {
    recipient = import_nist.p256.Point.fromBytes(recipient).toBytes(false);
  }
  const ephemeral = import_nist.p256.utils.randomSecretKey();
  const encapsulatedKey = import_nist.p256.getPublicKey(ephemeral, false);
  const ss = import_nist.p256.getSharedSecret(ephemeral, recipient, true).subarray(1);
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
var import_hybrid, import_nist, HybridRecipient, HybridIdentity, hpkeMLKEM768X25519, hpkeMLKEM768P256, hpkeDHKEMP256, TagRecipient, HybridTagRecipient, X25519Recipient, X25519Identity, ScryptRecipient, ScryptIdentity;
var init_recipients = __esm({
  "node_modules/age-encryption/dist/recipients.js"() {
    init_base();
    init_hkdf();
    init_sha2();
    init_scrypt();
    init_primitives();
    import_hybrid = __toESM2(require_hybrid(), 1);
    import_nist = __toESM2(require_nist(), 1);
    init_utils();
    init_base();
    init_x25519();
    init_format();
    init_dist();
    HybridRecipient = class {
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
        const { cipherText: encapsulatedKey, sharedSecret } = import_hybrid.MLKEM768X25519.encapsulate(this.recipient);
        const label = new TextEncoder().encode("age-encryption.org/mlkem768x25519");
        const { key, nonce } = hpkeContext(hpkeMLKEM768X25519, sharedSecret, label);
        const ciphertext = chacha20poly1305(key, nonce).encrypt(fileKey);
        return [new Stanza(["mlkem768x25519", base64nopad.encode(encapsulatedKey)], ciphertext)];
      }
    };
    HybridIdentity = class {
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
          const sharedSecret = import_hybrid.MLKEM768X25519.decapsulate(share, this.identity);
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
    hpkeMLKEM768X25519 = 25722;
    hpkeMLKEM768P256 = 80;
    hpkeDHKEMP256 = 16;
    TagRecipient = class {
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
          const recipientHash = sha256(this.recipient).subarray(0, 4);
          const ikm = new Uint8Array(encapsulatedKey.length + recipientHash.length);
          ikm.set(encapsulatedKey, 0);
          ikm.set(recipientHash, encapsulatedKey.length);
          return extract(sha256, ikm, label).subarray(0, 4);
        })();
        const { key, nonce } = hpkeContext(hpkeDHKEMP256, sharedSecret, label);
        const ciphertext = chacha20poly1305(key, nonce).encrypt(fileKey);
        return [new Stanza(["p256tag", base64nopad.encode(tag), base64nopad.encode(encapsulatedKey)], ciphertext)];
      }
    };
    HybridTagRecipient = class {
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
        const { cipherText: encapsulatedKey, sharedSecret } = import_hybrid.MLKEM768P256.encapsulate(this.recipient);
        const label = new TextEncoder().encode("age-encryption.org/mlkem768p256tag");
        const tag = (() => {
          const recipientHash = sha256(this.recipient.subarray(1184)).subarray(0, 4);
          const ikm = new Uint8Array(encapsulatedKey.length + recipientHash.length);
          ikm.set(encapsulatedKey, 0);
          ikm.set(recipientHash, encapsulatedKey.length);
          return extract(sha256, ikm, label).subarray(0, 4);
        })();
        const { key, nonce } = hpkeContext(hpkeMLKEM768P256, sharedSecret, label);
        const ciphertext = chacha20poly1305(key, nonce).encrypt(fileKey);
        return [new Stanza(["mlkem768p256tag", base64nopad.encode(tag), base64nopad.encode(encapsulatedKey)], ciphertext)];
      }
    };
    X25519Recipient = class {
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
        const key = hkdf(sha256, secret, salt, label, 32);
        return [new Stanza(["X25519", base64nopad.encode(share)], encryptFileKey(fileKey, key))];
      }
    };
    X25519Identity = class {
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
          const key = hkdf(sha256, secret, salt, label, 32);
          const fileKey = decryptFileKey(s.body, key);
          if (fileKey !== null)
            return fileKey;
        }
        return null;
      }
    };
    ScryptRecipient = class {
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
    ScryptIdentity = class {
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
  }
});

// node_modules/age-encryption/dist/stream.js
function decryptSTREAM(key) {
  const streamNonce = new Uint8Array(12);
  const incNonce = () => {
    for (let i2 = streamNonce.length - 2; i2 >= 0; i2--) {
      streamNonce[i2]++;
      if (streamNonce[i2] !== 0)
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
    for (let i2 = streamNonce.length - 2; i2 >= 0; i2--) {
      streamNonce[i2]++;
      if (streamNonce[i2] !== 0)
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
var chacha20poly1305Overhead, chunkSize, chunkSizeWithOverhead;
var init_stream = __esm({
  "node_modules/age-encryption/dist/stream.js"() {
    init_primitives();
    chacha20poly1305Overhead = 16;
    chunkSize = /* @__PURE__ */ (() => 64 * 1024)();
    chunkSizeWithOverhead = /* @__PURE__ */ (() => chunkSize + chacha20poly1305Overhead)();
  }
});

// node_modules/age-encryption/dist/armor.js
var armor_exports = {};
__export2(armor_exports, {
  decode: () => decode,
  encode: () => encode
});
function encode(file) {
  const lines2 = [];
  lines2.push("-----BEGIN AGE ENCRYPTED FILE-----\n");
  for (let i2 = 0; i2 < file.length; i2 += 48) {
    let end2 = i2 + 48;
    if (end2 > file.length)
      end2 = file.length;
    lines2.push(base64.encode(file.subarray(i2, end2)) + "\n");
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
  function isLineLengthValid(i2, l) {
    if (i2 === lines2.length - 1) {
      return l.length > 0 && l.length <= 64 && l.length % 4 === 0;
    }
    return l.length === 64;
  }
  if (!lines2.every((l, i2) => isLineLengthValid(i2, l))) {
    throw Error("invalid line length");
  }
  if (!lines2.every((l) => /^[A-Za-z0-9+/=]+$/.test(l))) {
    throw Error("invalid base64");
  }
  return base64.decode(lines2.join(""));
}
var init_armor = __esm({
  "node_modules/age-encryption/dist/armor.js"() {
    init_base();
    init_dist();
  }
});

// node_modules/age-encryption/dist/cbor.js
var init_cbor = __esm({
  "node_modules/age-encryption/dist/cbor.js"() {
  }
});

// node_modules/age-encryption/dist/webauthn.js
var init_webauthn = __esm({
  "node_modules/age-encryption/dist/webauthn.js"() {
    init_dist();
    init_format();
    init_recipients();
    init_cbor();
    init_dist();
  }
});

// node_modules/age-encryption/dist/index.js
function compareBytes(a, b) {
  if (a.length !== b.length) {
    return false;
  }
  let acc = 0;
  for (let i2 = 0; i2 < a.length; i2++) {
    acc |= a[i2] ^ b[i2];
  }
  return acc === 0;
}
function isCryptoKey3(key) {
  return typeof CryptoKey !== "undefined" && key instanceof CryptoKey;
}
var Encrypter, Decrypter;
var init_dist = __esm({
  "node_modules/age-encryption/dist/index.js"() {
    init_hmac();
    init_hkdf();
    init_sha2();
    init_utils();
    init_recipients();
    init_recipients();
    init_recipients();
    init_recipients();
    init_format();
    init_stream();
    init_io();
    init_armor();
    init_webauthn();
    init_recipients();
    Encrypter = class {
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
        const hmacKey = hkdf(sha256, fileKey, void 0, labelHeader, 32);
        const mac = hmac(sha256, hmacKey, encodeHeaderNoMAC(stanzas));
        const header = encodeHeader(stanzas, mac);
        const nonce = randomBytes(16);
        const labelPayload = new TextEncoder().encode("payload");
        const streamKey = hkdf(sha256, fileKey, nonce, labelPayload, 32);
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
    Decrypter = class {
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
        const streamKey = hkdf(sha256, fileKey, nonce, label, 32);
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
        const hmacKey = hkdf(sha256, fileKey, void 0, label, 32);
        const mac = hmac(sha256, hmacKey, h.headerNoMAC);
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
  }
});

// node_modules/universal-user-agent/index.js
function getUserAgent() {
  if (typeof navigator === "object" && "userAgent" in navigator) {
    return navigator.userAgent;
  }
  if (typeof process === "object" && process.version !== void 0) {
    return `Node.js/${process.version.substr(1)} (${process.platform}; ${process.arch})`;
  }
  return "<environment undetectable>";
}
var init_universal_user_agent = __esm({
  "node_modules/universal-user-agent/index.js"() {
  }
});

// node_modules/before-after-hook/lib/register.js
function register(state, name2, method, options) {
  if (typeof method !== "function") {
    throw new Error("method for before hook must be a function");
  }
  if (!options) {
    options = {};
  }
  if (Array.isArray(name2)) {
    return name2.reverse().reduce((callback, name3) => {
      return register.bind(null, state, name3, callback, options);
    }, method)();
  }
  return Promise.resolve().then(() => {
    if (!state.registry[name2]) {
      return method(options);
    }
    return state.registry[name2].reduce((method2, registered) => {
      return registered.hook.bind(null, method2, options);
    }, method)();
  });
}
var init_register = __esm({
  "node_modules/before-after-hook/lib/register.js"() {
  }
});

// node_modules/before-after-hook/lib/add.js
function addHook(state, kind, name2, hook2) {
  const orig = hook2;
  if (!state.registry[name2]) {
    state.registry[name2] = [];
  }
  if (kind === "before") {
    hook2 = (method, options) => {
      return Promise.resolve().then(orig.bind(null, options)).then(method.bind(null, options));
    };
  }
  if (kind === "after") {
    hook2 = (method, options) => {
      let result;
      return Promise.resolve().then(method.bind(null, options)).then((result_) => {
        result = result_;
        return orig(result, options);
      }).then(() => {
        return result;
      });
    };
  }
  if (kind === "error") {
    hook2 = (method, options) => {
      return Promise.resolve().then(method.bind(null, options)).catch((error2) => {
        return orig(error2, options);
      });
    };
  }
  state.registry[name2].push({
    hook: hook2,
    orig
  });
}
var init_add = __esm({
  "node_modules/before-after-hook/lib/add.js"() {
  }
});

// node_modules/before-after-hook/lib/remove.js
function removeHook(state, name2, method) {
  if (!state.registry[name2]) {
    return;
  }
  const index = state.registry[name2].map((registered) => {
    return registered.orig;
  }).indexOf(method);
  if (index === -1) {
    return;
  }
  state.registry[name2].splice(index, 1);
}
var init_remove = __esm({
  "node_modules/before-after-hook/lib/remove.js"() {
  }
});

// node_modules/before-after-hook/index.js
function bindApi(hook2, state, name2) {
  const removeHookRef = bindable(removeHook, null).apply(
    null,
    name2 ? [state, name2] : [state]
  );
  hook2.api = { remove: removeHookRef };
  hook2.remove = removeHookRef;
  ["before", "error", "after", "wrap"].forEach((kind) => {
    const args2 = name2 ? [state, kind, name2] : [state, kind];
    hook2[kind] = hook2.api[kind] = bindable(addHook, null).apply(null, args2);
  });
}
function Singular() {
  const singularHookName = /* @__PURE__ */ Symbol("Singular");
  const singularHookState = {
    registry: {}
  };
  const singularHook = register.bind(null, singularHookState, singularHookName);
  bindApi(singularHook, singularHookState, singularHookName);
  return singularHook;
}
function Collection() {
  const state = {
    registry: {}
  };
  const hook2 = register.bind(null, state);
  bindApi(hook2, state);
  return hook2;
}
var bind, bindable, before_after_hook_default;
var init_before_after_hook = __esm({
  "node_modules/before-after-hook/index.js"() {
    init_register();
    init_add();
    init_remove();
    bind = Function.bind;
    bindable = bind.bind(bind);
    before_after_hook_default = { Singular, Collection };
  }
});

// node_modules/@octokit/endpoint/dist-bundle/index.js
function lowercaseKeys(object3) {
  if (!object3) {
    return {};
  }
  return Object.keys(object3).reduce((newObj, key) => {
    newObj[key.toLowerCase()] = object3[key];
    return newObj;
  }, {});
}
function isPlainObject(value) {
  if (typeof value !== "object" || value === null) return false;
  if (Object.prototype.toString.call(value) !== "[object Object]") return false;
  const proto = Object.getPrototypeOf(value);
  if (proto === null) return true;
  const Ctor = Object.prototype.hasOwnProperty.call(proto, "constructor") && proto.constructor;
  return typeof Ctor === "function" && Ctor instanceof Ctor && Function.prototype.call(Ctor) === Function.prototype.call(value);
}
function mergeDeep(defaults, options) {
  const result = Object.assign({}, defaults);
  Object.keys(options).forEach((key) => {
    if (isPlainObject(options[key])) {
      if (!(key in defaults)) Object.assign(result, { [key]: options[key] });
      else result[key] = mergeDeep(defaults[key], options[key]);
    } else {
      Object.assign(result, { [key]: options[key] });
    }
  });
  return result;
}
function removeUndefinedProperties(obj) {
  for (const key in obj) {
    if (obj[key] === void 0) {
      delete obj[key];
    }
  }
  return obj;
}
function merge(defaults, route, options) {
  if (typeof route === "string") {
    let [method, url3] = route.split(" ");
    options = Object.assign(url3 ? { method, url: url3 } : { url: method }, options);
  } else {
    options = Object.assign({}, route);
  }
  options.headers = lowercaseKeys(options.headers);
  removeUndefinedProperties(options);
  removeUndefinedProperties(options.headers);
  const mergedOptions = mergeDeep(defaults || {}, options);
  if (options.url === "/graphql") {
    if (defaults && defaults.mediaType.previews?.length) {
      mergedOptions.mediaType.previews = defaults.mediaType.previews.filter(
        (preview) => !mergedOptions.mediaType.previews.includes(preview)
      ).concat(mergedOptions.mediaType.previews);
    }
    mergedOptions.mediaType.previews = (mergedOptions.mediaType.previews || []).map((preview) => preview.replace(/-preview/, ""));
  }
  return mergedOptions;
}
function addQueryParameters(url3, parameters) {
  const separator = /\?/.test(url3) ? "&" : "?";
  const names2 = Object.keys(parameters);
  if (names2.length === 0) {
    return url3;
  }
  return url3 + separator + names2.map((name2) => {
    if (name2 === "q") {
      return "q=" + parameters.q.split("+").map(encodeURIComponent).join("+");
    }
    return `${name2}=${encodeURIComponent(parameters[name2])}`;
  }).join("&");
}
function removeNonChars(variableName) {
  return variableName.replace(/(?:^\W+)|(?:(?<!\W)\W+$)/g, "").split(/,/);
}
function extractUrlVariableNames(url3) {
  const matches3 = url3.match(urlVariableRegex);
  if (!matches3) {
    return [];
  }
  return matches3.map(removeNonChars).reduce((a, b) => a.concat(b), []);
}
function omit(object3, keysToOmit) {
  const result = { __proto__: null };
  for (const key of Object.keys(object3)) {
    if (keysToOmit.indexOf(key) === -1) {
      result[key] = object3[key];
    }
  }
  return result;
}
function encodeReserved(str) {
  return str.split(/(%[0-9A-Fa-f]{2})/g).map(function(part) {
    if (!/%[0-9A-Fa-f]/.test(part)) {
      part = encodeURI(part).replace(/%5B/g, "[").replace(/%5D/g, "]");
    }
    return part;
  }).join("");
}
function encodeUnreserved(str) {
  return encodeURIComponent(str).replace(/[!'()*]/g, function(c) {
    return "%" + c.charCodeAt(0).toString(16).toUpperCase();
  });
}
function encodeValue(operator, value, key) {
  value = operator === "+" || operator === "#" ? encodeReserved(value) : encodeUnreserved(value);
  if (key) {
    return encodeUnreserved(key) + "=" + value;
  } else {
    return value;
  }
}
function isDefined(value) {
  return value !== void 0 && value !== null;
}
function isKeyOperator(operator) {
  return operator === ";" || operator === "&" || operator === "?";
}
function getValues(context, operator, key, modifier) {
  var value = context[key], result = [];
  if (isDefined(value) && value !== "") {
    if (typeof value === "string" || typeof value === "number" || typeof value === "bigint" || typeof value === "boolean") {
      value = value.toString();
      if (modifier && modifier !== "*") {
        value = value.substring(0, parseInt(modifier, 10));
      }
      result.push(
        encodeValue(operator, value, isKeyOperator(operator) ? key : "")
      );
    } else {
      if (modifier === "*") {
        if (Array.isArray(value)) {
          value.filter(isDefined).forEach(function(value2) {
            result.push(
              encodeValue(operator, value2, isKeyOperator(operator) ? key : "")
            );
          });
        } else {
          Object.keys(value).forEach(function(k) {
            if (isDefined(value[k])) {
              result.push(encodeValue(operator, value[k], k));
            }
          });
        }
      } else {
        const tmp = [];
        if (Array.isArray(value)) {
          value.filter(isDefined).forEach(function(value2) {
            tmp.push(encodeValue(operator, value2));
          });
        } else {
          Object.keys(value).forEach(function(k) {
            if (isDefined(value[k])) {
              tmp.push(encodeUnreserved(k));
              tmp.push(encodeValue(operator, value[k].toString()));
            }
          });
        }
        if (isKeyOperator(operator)) {
          result.push(encodeUnreserved(key) + "=" + tmp.join(","));
        } else if (tmp.length !== 0) {
          result.push(tmp.join(","));
        }
      }
    }
  } else {
    if (operator === ";") {
      if (isDefined(value)) {
        result.push(encodeUnreserved(key));
      }
    } else if (value === "" && (operator === "&" || operator === "?")) {
      result.push(encodeUnreserved(key) + "=");
    } else if (value === "") {
      result.push("");
    }
  }
  return result;
}
function parseUrl(template) {
  return {
    expand: expand2.bind(null, template)
  };
}
function expand2(template, context) {
  var operators = ["+", "#", ".", "/", ";", "?", "&"];
  template = template.replace(
    /\{([^\{\}]+)\}|([^\{\}]+)/g,
    function(_, expression, literal3) {
      if (expression) {
        let operator = "";
        const values = [];
        if (operators.indexOf(expression.charAt(0)) !== -1) {
          operator = expression.charAt(0);
          expression = expression.substr(1);
        }
        expression.split(/,/g).forEach(function(variable) {
          var tmp = /([^:\*]*)(?::(\d+)|(\*))?/.exec(variable);
          values.push(
            ...getValues(context, operator, tmp[1], tmp[2] || tmp[3])
          );
        });
        if (operator && operator !== "+") {
          var separator = ",";
          if (operator === "?") {
            separator = "&";
          } else if (operator !== "#") {
            separator = operator;
          }
          return (values.length !== 0 ? operator : "") + values.join(separator);
        } else {
          return values.join(",");
        }
      } else {
        return encodeReserved(literal3);
      }
    }
  );
  if (template === "/") {
    return template;
  } else {
    return template.replace(/\/$/, "");
  }
}
function parse(options) {
  let method = options.method.toUpperCase();
  let url3 = (options.url || "/").replace(/:([a-z]\w+)/g, "{$1}");
  let headers = Object.assign({}, options.headers);
  let body2;
  let parameters = omit(options, [
    "method",
    "baseUrl",
    "url",
    "headers",
    "request",
    "mediaType"
  ]);
  const urlVariableNames = extractUrlVariableNames(url3);
  url3 = parseUrl(url3).expand(parameters);
  if (!/^http/.test(url3)) {
    url3 = options.baseUrl + url3;
  }
  const omittedParameters = Object.keys(options).filter((option) => urlVariableNames.includes(option)).concat("baseUrl");
  const remainingParameters = omit(parameters, omittedParameters);
  const isBinaryRequest = /application\/octet-stream/i.test(headers.accept);
  if (!isBinaryRequest) {
    if (options.mediaType.format) {
      headers.accept = headers.accept.split(/,/).map(
        (format) => format.replace(
          /application\/vnd(\.\w+)(\.v3)?(\.\w+)?(\+json)?$/,
          `application/vnd$1$2.${options.mediaType.format}`
        )
      ).join(",");
    }
    if (url3.endsWith("/graphql")) {
      if (options.mediaType.previews?.length) {
        const previewsFromAcceptHeader = headers.accept.match(/(?<![\w-])[\w-]+(?=-preview)/g) || [];
        headers.accept = previewsFromAcceptHeader.concat(options.mediaType.previews).map((preview) => {
          const format = options.mediaType.format ? `.${options.mediaType.format}` : "+json";
          return `application/vnd.github.${preview}-preview${format}`;
        }).join(",");
      }
    }
  }
  if (["GET", "HEAD"].includes(method)) {
    url3 = addQueryParameters(url3, remainingParameters);
  } else {
    if ("data" in remainingParameters) {
      body2 = remainingParameters.data;
    } else {
      if (Object.keys(remainingParameters).length) {
        body2 = remainingParameters;
      }
    }
  }
  if (!headers["content-type"] && typeof body2 !== "undefined") {
    headers["content-type"] = "application/json; charset=utf-8";
  }
  if (["PATCH", "PUT"].includes(method) && typeof body2 === "undefined") {
    body2 = "";
  }
  return Object.assign(
    { method, url: url3, headers },
    typeof body2 !== "undefined" ? { body: body2 } : null,
    options.request ? { request: options.request } : null
  );
}
function endpointWithDefaults(defaults, route, options) {
  return parse(merge(defaults, route, options));
}
function withDefaults(oldDefaults, newDefaults) {
  const DEFAULTS2 = merge(oldDefaults, newDefaults);
  const endpoint2 = endpointWithDefaults.bind(null, DEFAULTS2);
  return Object.assign(endpoint2, {
    DEFAULTS: DEFAULTS2,
    defaults: withDefaults.bind(null, DEFAULTS2),
    merge: merge.bind(null, DEFAULTS2),
    parse
  });
}
var VERSION, userAgent, DEFAULTS, urlVariableRegex, endpoint;
var init_dist_bundle = __esm({
  "node_modules/@octokit/endpoint/dist-bundle/index.js"() {
    init_universal_user_agent();
    VERSION = "0.0.0-development";
    userAgent = `octokit-endpoint.js/${VERSION} ${getUserAgent()}`;
    DEFAULTS = {
      method: "GET",
      baseUrl: "https://api.github.com",
      headers: {
        accept: "application/vnd.github.v3+json",
        "user-agent": userAgent
      },
      mediaType: {
        format: ""
      }
    };
    urlVariableRegex = /\{[^{}}]+\}/g;
    endpoint = withDefaults(null, DEFAULTS);
  }
});

// node_modules/content-type/dist/index.js
function parse2(header, options) {
  const stopFlags = SEMI_FLAG | (options?.comma === true ? COMMA_FLAG : 0);
  const len = header.length;
  let valueStart = options?.start ?? 0;
  while ((CHAR_MAP[header.charCodeAt(valueStart)] & OWS) !== 0) {
    valueStart++;
  }
  let index = valueStart;
  let typeFlags = 0;
  let whitespace = -1;
  let stop2 = options?.parameters === false ? COMMA_FLAG : 0;
  while (index < len) {
    const code2 = header.charCodeAt(index);
    const flags2 = CHAR_MAP[code2];
    if ((flags2 & stopFlags) !== 0) {
      stop2 |= flags2 & COMMA_FLAG;
      break;
    }
    if ((flags2 & OWS) !== 0) {
      if (whitespace === -1)
        whitespace = index;
    } else {
      whitespace = -1;
    }
    typeFlags |= code2 & NON_ASCII | flags2;
    index++;
  }
  const valueEnd = whitespace === -1 ? index : whitespace;
  const value = header.slice(valueStart, valueEnd);
  const type = (typeFlags & CASE_FLAGS) === 0 ? value : value.toLowerCase();
  if (index === len || stop2 !== 0) {
    return { type, index, parameters: new NullObject() };
  }
  return parseParameters(header, type, index, len, stopFlags);
}
function parseParameters(header, type, index, len, stopFlags) {
  const parameters = new NullObject();
  parameter: while (index < len) {
    index++;
    while ((CHAR_MAP[header.charCodeAt(index)] & OWS) !== 0) {
      index++;
    }
    const keyStart = index;
    let keyFlags = 0;
    let keyWhitespace = -1;
    while (index < len) {
      const code2 = header.charCodeAt(index);
      const flags2 = CHAR_MAP[code2];
      if ((flags2 & stopFlags) !== 0) {
        if ((flags2 & COMMA_FLAG) !== 0)
          break parameter;
        continue parameter;
      }
      if (code2 === EQ) {
        const keyEnd = keyWhitespace === -1 ? index : keyWhitespace;
        const value = header.slice(keyStart, keyEnd);
        const key = (keyFlags & CASE_FLAGS) === 0 ? value : value.toLowerCase();
        index++;
        while ((CHAR_MAP[header.charCodeAt(index)] & OWS) !== 0) {
          index++;
        }
        if (index < len && header.charCodeAt(index) === DQUOTE) {
          const quotedStart = ++index;
          let escaped = false;
          while (index < len) {
            const code3 = header.charCodeAt(index);
            if (code3 === DQUOTE) {
              if (parameters[key] === void 0) {
                parameters[key] = escaped ? unescapeQuotedPairs(header, quotedStart, index) : header.slice(quotedStart, index);
              }
              index++;
              let stop3 = 0;
              while (index < len) {
                const code4 = header.charCodeAt(index);
                const flags3 = CHAR_MAP[code4];
                if ((flags3 & stopFlags) !== 0) {
                  stop3 = flags3 & COMMA_FLAG;
                  break;
                }
                index++;
              }
              if (stop3 !== 0)
                break parameter;
              continue parameter;
            }
            if (code3 === BSLASH && index + 1 < len) {
              escaped = true;
              index += 2;
              continue;
            }
            index++;
          }
          continue parameter;
        }
        const valueStart = index;
        let stop2 = 0;
        let valueWhitespace = -1;
        while (index < len) {
          const code3 = header.charCodeAt(index);
          const flags3 = CHAR_MAP[code3];
          if ((flags3 & stopFlags) !== 0) {
            stop2 = flags3 & COMMA_FLAG;
            break;
          }
          if ((flags3 & OWS) !== 0) {
            if (valueWhitespace === -1)
              valueWhitespace = index;
          } else {
            valueWhitespace = -1;
          }
          index++;
        }
        if (parameters[key] === void 0) {
          const valueEnd = valueWhitespace === -1 ? index : valueWhitespace;
          parameters[key] = header.slice(valueStart, valueEnd);
        }
        if (stop2 !== 0)
          break parameter;
        continue parameter;
      }
      if ((flags2 & OWS) !== 0) {
        if (keyWhitespace === -1)
          keyWhitespace = index;
      } else {
        keyWhitespace = -1;
      }
      keyFlags |= code2 & NON_ASCII | flags2;
      index++;
    }
  }
  return { type, index, parameters };
}
function unescapeQuotedPairs(str, start2, end2) {
  let result = "";
  for (let index = start2; index < end2; index++) {
    if (str.charCodeAt(index) === BSLASH) {
      result += str.slice(start2, index);
      start2 = ++index;
    }
  }
  return result + str.slice(start2, end2);
}
var SP, HTAB, SEMI, EQ, DQUOTE, BSLASH, COMMA, LOWER_CASE, OWS, SEMI_FLAG, COMMA_FLAG, TOKEN_FLAG, NON_ASCII, CASE_FLAGS, CHAR_MAP, NullObject;
var init_dist2 = __esm({
  "node_modules/content-type/dist/index.js"() {
    SP = 32;
    HTAB = 9;
    SEMI = 59;
    EQ = 61;
    DQUOTE = 34;
    BSLASH = 92;
    COMMA = 44;
    LOWER_CASE = 1;
    OWS = 2;
    SEMI_FLAG = 4;
    COMMA_FLAG = 8;
    TOKEN_FLAG = 16;
    NON_ASCII = 65280;
    CASE_FLAGS = LOWER_CASE | NON_ASCII;
    CHAR_MAP = new Uint8Array(256);
    CHAR_MAP[HTAB] |= OWS;
    CHAR_MAP[SP] |= OWS;
    CHAR_MAP[SEMI] |= SEMI_FLAG;
    CHAR_MAP[COMMA] |= COMMA_FLAG;
    for (let code2 = 128; code2 <= 255; code2++) {
      CHAR_MAP[code2] |= LOWER_CASE;
    }
    for (const char of "!#$%&'*+-.^_`|~") {
      CHAR_MAP[char.charCodeAt(0)] |= TOKEN_FLAG;
    }
    for (let code2 = 48; code2 <= 57; code2++) {
      CHAR_MAP[code2] |= TOKEN_FLAG;
    }
    for (let code2 = 65; code2 <= 90; code2++) {
      CHAR_MAP[code2] |= LOWER_CASE | TOKEN_FLAG;
    }
    for (let code2 = 97; code2 <= 122; code2++) {
      CHAR_MAP[code2] |= TOKEN_FLAG;
    }
    NullObject = /* @__PURE__ */ (() => {
      const C2 = function() {
      };
      C2.prototype = /* @__PURE__ */ Object.create(null);
      return C2;
    })();
  }
});

// node_modules/json-with-bigint/json-with-bigint.js
var intRegex, noiseValue, originalStringify, originalParse, customFormat, bigIntsStringify, noiseStringify, isUnstringifiable, isRawJSON, decodeMarkedString, applyUserReviver, stringifyIteratively, createStringifyReplacer, JSONStringify, featureCache, isContextSourceSupported, convertMarkedBigIntsReviver, JSONParseV2, MAX_INT, MAX_DIGITS, stringsOrLargeNumbers, noiseValueWithQuotes, jsonWhitespace, isFollowedByColon, applyReviverIteratively, serializeBigInts, createGuardedReviver, JSONParse;
var init_json_with_bigint = __esm({
  "node_modules/json-with-bigint/json-with-bigint.js"() {
    intRegex = /^-?\d+$/;
    noiseValue = /^-?\d+n+$/;
    originalStringify = JSON.stringify;
    originalParse = JSON.parse;
    customFormat = /^-?\d+n$/;
    bigIntsStringify = /([\[:])?"(-?\d+)n"($|\s*[,\}\]])/g;
    noiseStringify = /([\[:])?("-?\d+n+)n("$|"\s*[,\}\]])/g;
    isUnstringifiable = (val) => val === void 0 || typeof val === "function" || typeof val === "symbol";
    isRawJSON = (val) => typeof JSON.isRawJSON === "function" && JSON.isRawJSON(val);
    decodeMarkedString = (value) => {
      if (typeof value !== "string") return value;
      if (customFormat.test(value)) return BigInt(value.slice(0, -1));
      if (noiseValue.test(value)) return value.slice(0, -1);
      return value;
    };
    applyUserReviver = (reviver, thisArg, key, value, context) => {
      if (typeof reviver !== "function") return value;
      return reviver.call(thisArg, key, value, context);
    };
    stringifyIteratively = (rootValue, replacer, spaceParam) => {
      let space = "";
      if (typeof spaceParam === "number") {
        space = " ".repeat(Math.min(10, Math.max(0, Math.floor(spaceParam))));
      } else if (typeof spaceParam === "string") {
        space = spaceParam.slice(0, 10);
      }
      const isFunctionReplacer = typeof replacer === "function";
      const propertyList = Array.isArray(replacer) ? new Set(replacer.map(String)) : null;
      const supportsRawJSON = "rawJSON" in JSON;
      const prepareVal = (parent, key, val) => {
        const isObject3 = val !== null && typeof val === "object";
        const hasToJSON = isObject3 && typeof val.toJSON === "function";
        if (hasToJSON) {
          val = val.toJSON(key);
        }
        if (isFunctionReplacer) {
          val = replacer.call(parent, key, val);
        }
        const isPostReplacerObject = val !== null && typeof val === "object";
        if (isPostReplacerObject) {
          const isPrimitiveWrapper = val instanceof Number || val instanceof String || val instanceof Boolean;
          if (isPrimitiveWrapper) {
            val = val.valueOf();
          }
        }
        if (!supportsRawJSON && typeof val === "string" && noiseValue.test(val)) {
          return val + "n";
        }
        if (typeof val === "bigint") {
          if (supportsRawJSON) return JSON.rawJSON(val.toString());
          return val.toString() + "n";
        }
        return val;
      };
      const rootProcessed = prepareVal({ "": rootValue }, "", rootValue);
      if (isUnstringifiable(rootProcessed)) {
        return void 0;
      }
      const isRootPrimitive = rootProcessed === null || typeof rootProcessed !== "object";
      const isRootNativeRawJSON = isRawJSON(rootProcessed);
      if (isRootPrimitive || isRootNativeRawJSON) {
        return originalStringify(rootProcessed);
      }
      const createStackNode = (parent, key, val) => {
        const isArray = Array.isArray(val);
        return {
          parent,
          key,
          val,
          isArray,
          length: isArray ? val.length : 0,
          keys: isArray ? null : Object.keys(val),
          index: 0,
          first: true
        };
      };
      const chunks = [];
      let level = 0;
      const stack = [createStackNode({ "": rootProcessed }, "", rootProcessed)];
      const visited = new WeakSet([rootProcessed]);
      while (stack.length > 0) {
        const node = stack[stack.length - 1];
        if (node.index === 0) {
          chunks.push(node.isArray ? "[" : "{");
          level++;
        }
        let isDone = false;
        if (node.isArray) {
          if (node.index < node.length) {
            if (!node.first) chunks.push(",");
            if (space) chunks.push("\n" + space.repeat(level));
            const childRaw = node.val[node.index];
            const childVal = prepareVal(node.val, String(node.index), childRaw);
            if (isUnstringifiable(childVal)) {
              chunks.push("null");
              node.first = false;
              node.index++;
            } else {
              const isComplexObject = childVal !== null && typeof childVal === "object";
              const isNativeRaw = isRawJSON(childVal);
              if (isComplexObject && !isNativeRaw) {
                if (visited.has(childVal)) {
                  throw new TypeError("Converting circular structure to JSON");
                }
                visited.add(childVal);
                stack.push(createStackNode(node.val, String(node.index), childVal));
                node.first = false;
                node.index++;
              } else {
                chunks.push(originalStringify(childVal));
                node.first = false;
                node.index++;
              }
            }
          } else {
            isDone = true;
          }
        } else {
          while (node.index < node.keys.length) {
            const k = node.keys[node.index++];
            const isFilteredOutByArray = propertyList && !propertyList.has(k);
            if (isFilteredOutByArray) continue;
            const childRaw = node.val[k];
            const childVal = prepareVal(node.val, k, childRaw);
            if (isUnstringifiable(childVal)) continue;
            if (!node.first) chunks.push(",");
            if (space) {
              chunks.push("\n" + space.repeat(level) + originalStringify(k) + ": ");
            } else {
              chunks.push(originalStringify(k) + ":");
            }
            const isComplexObject = childVal !== null && typeof childVal === "object";
            const isNativeRaw = isRawJSON(childVal);
            if (isComplexObject && !isNativeRaw) {
              if (visited.has(childVal)) {
                throw new TypeError("Converting circular structure to JSON");
              }
              visited.add(childVal);
              stack.push(createStackNode(node.val, k, childVal));
              node.first = false;
              break;
            } else {
              chunks.push(originalStringify(childVal));
              node.first = false;
            }
          }
          const isNodeFullyProcessed = node.index >= node.keys.length && stack[stack.length - 1] === node;
          if (isNodeFullyProcessed) {
            isDone = true;
          }
        }
        if (isDone) {
          level--;
          if (!node.first && space) chunks.push("\n" + space.repeat(level));
          chunks.push(node.isArray ? "]" : "}");
          visited.delete(node.val);
          stack.pop();
        }
      }
      return chunks.join("");
    };
    createStringifyReplacer = (replacer, mapBigInt, markNoise) => {
      const isFunctionReplacer = typeof replacer === "function";
      const propertyList = Array.isArray(replacer) ? new Set(replacer.map(String)) : null;
      let isTopLevel = true;
      return function(key, val) {
        const isPlainHolderObject = typeof this === "object" && this !== null && !Array.isArray(this);
        const isFilteredKey = !isTopLevel && propertyList !== null && isPlainHolderObject && !propertyList.has(String(key));
        isTopLevel = false;
        if (isFilteredKey) return void 0;
        if (isFunctionReplacer) {
          val = replacer.call(this, key, val);
        }
        if (markNoise && typeof val === "string" && noiseValue.test(val)) {
          return val + "n";
        }
        if (typeof val === "bigint") {
          return mapBigInt(val);
        }
        return val;
      };
    };
    JSONStringify = (value, replacer, space) => {
      try {
        const supportsRawJSON = "rawJSON" in JSON;
        if (supportsRawJSON) {
          return originalStringify(
            value,
            createStringifyReplacer(
              replacer,
              (val) => JSON.rawJSON(val.toString()),
              false
            ),
            space
          );
        }
        if (!value && typeof value !== "bigint") {
          return originalStringify(value, replacer, space);
        }
        const convertedToCustomJSON = originalStringify(
          value,
          createStringifyReplacer(replacer, (val) => val.toString() + "n", true),
          space
        );
        if (convertedToCustomJSON === void 0) return void 0;
        const processedJSON = convertedToCustomJSON.replace(
          bigIntsStringify,
          "$1$2$3"
        );
        return processedJSON.replace(noiseStringify, "$1$2$3");
      } catch (error2) {
        if (error2 instanceof RangeError) {
          const convertedJSON = stringifyIteratively(value, replacer, space);
          if (convertedJSON === void 0) return void 0;
          const supportsRawJSON = "rawJSON" in JSON;
          if (supportsRawJSON) return convertedJSON;
          const processedJSON = convertedJSON.replace(bigIntsStringify, "$1$2$3");
          return processedJSON.replace(noiseStringify, "$1$2$3");
        }
        throw error2;
      }
    };
    featureCache = /* @__PURE__ */ new Map();
    isContextSourceSupported = () => {
      const parseFingerprint = JSON.parse.toString();
      if (featureCache.has(parseFingerprint)) {
        return featureCache.get(parseFingerprint);
      }
      try {
        const result = JSON.parse(
          "1",
          (_, __, context) => !!context?.source && context.source === "1"
        );
        featureCache.set(parseFingerprint, result);
        return result;
      } catch {
        featureCache.set(parseFingerprint, false);
        return false;
      }
    };
    convertMarkedBigIntsReviver = function(key, value, context, userReviver) {
      value = decodeMarkedString(value);
      return applyUserReviver(userReviver, this, key, value, context);
    };
    JSONParseV2 = (text2, reviver) => {
      return JSON.parse(text2, function(key, value, context) {
        const isNumber2 = typeof value === "number";
        const isBigNumber = isNumber2 && (value > Number.MAX_SAFE_INTEGER || value < Number.MIN_SAFE_INTEGER);
        const hasSource = context !== void 0 && typeof context.source === "string";
        const isIntSource = hasSource && intRegex.test(context.source);
        const isBigInt = isBigNumber && isIntSource;
        if (isBigInt) value = BigInt(context.source);
        return applyUserReviver(reviver, this, key, value, context);
      });
    };
    MAX_INT = Number.MAX_SAFE_INTEGER.toString();
    MAX_DIGITS = MAX_INT.length;
    stringsOrLargeNumbers = /"(?:[^"\\]|\\.)*"|-?(0|[1-9][0-9]*)(\.[0-9]+)?([eE][+-]?[0-9]+)?/g;
    noiseValueWithQuotes = /^"-?\d+n+"$/;
    jsonWhitespace = /* @__PURE__ */ new Set([" ", "	", "\r", "\n"]);
    isFollowedByColon = (text2, startIndex) => {
      let index = startIndex;
      while (jsonWhitespace.has(text2[index])) {
        index++;
      }
      return text2[index] === ":";
    };
    applyReviverIteratively = (parsed2, userReviver) => {
      const rootHolder = { "": parsed2 };
      const stack = [{ parent: rootHolder, key: "", visited: false }];
      while (stack.length > 0) {
        const node = stack[stack.length - 1];
        if (!node.visited) {
          node.visited = true;
          const value = node.parent[node.key];
          const isComplexObject = value !== null && typeof value === "object";
          if (isComplexObject) {
            const keys = Object.keys(value);
            for (let i2 = keys.length - 1; i2 >= 0; i2--) {
              stack.push({ parent: value, key: keys[i2], visited: false });
            }
          }
        } else {
          const { parent, key } = node;
          let value = decodeMarkedString(parent[key]);
          value = applyUserReviver(userReviver, parent, key, value);
          const isDeleted = value === void 0;
          if (isDeleted) {
            Reflect.deleteProperty(parent, key);
          } else {
            Reflect.defineProperty(parent, key, {
              value,
              writable: true,
              enumerable: true,
              configurable: true
            });
          }
          stack.pop();
        }
      }
      return rootHolder[""];
    };
    serializeBigInts = (text2) => {
      return text2.replace(
        stringsOrLargeNumbers,
        (match, digits, fractional, exponential, offset) => {
          const isString = match[0] === '"';
          const isNoise = isString && noiseValueWithQuotes.test(match);
          if (isNoise) {
            const afterMatch = offset + match.length;
            const isPropertyName = isFollowedByColon(text2, afterMatch);
            if (isPropertyName) return match;
            return match.slice(0, -1) + 'n"';
          }
          const hasFractionalOrExponential = fractional || exponential;
          const isLessThanMaxSafeInt = digits && (digits.length < MAX_DIGITS || digits.length === MAX_DIGITS && digits <= MAX_INT);
          const isStandardValue = isString || hasFractionalOrExponential || isLessThanMaxSafeInt;
          if (isStandardValue) return match;
          return '"' + match + 'n"';
        }
      );
    };
    createGuardedReviver = (reviver, onError) => {
      if (typeof reviver !== "function") return reviver;
      return function(...args2) {
        try {
          return Reflect.apply(reviver, this, args2);
        } catch (error2) {
          onError();
          throw error2;
        }
      };
    };
    JSONParse = (text2, reviver) => {
      if (typeof text2 !== "string" || !text2) return originalParse(text2, reviver);
      let reviverFailed = false;
      const guardedReviver = createGuardedReviver(reviver, () => {
        reviverFailed = true;
      });
      try {
        if (isContextSourceSupported()) return JSONParseV2(text2, guardedReviver);
        const serializedData = serializeBigInts(text2);
        return originalParse(serializedData, function(key, value, context) {
          return convertMarkedBigIntsReviver.call(
            this,
            key,
            value,
            context,
            guardedReviver
          );
        });
      } catch (error2) {
        if (error2 instanceof RangeError && !reviverFailed) {
          const serializedData = serializeBigInts(text2);
          const parsed2 = originalParse(serializedData);
          return applyReviverIteratively(parsed2, reviver);
        }
        throw error2;
      }
    };
  }
});

// node_modules/@octokit/request-error/dist-src/index.js
var RequestError;
var init_dist_src = __esm({
  "node_modules/@octokit/request-error/dist-src/index.js"() {
    RequestError = class extends Error {
      name;
      /**
       * http status code
       */
      status;
      /**
       * Request options that lead to the error.
       */
      request;
      /**
       * Response object if a response was received
       */
      response;
      constructor(message2, statusCode, options) {
        super(message2, { cause: options.cause });
        this.name = "HttpError";
        this.status = Number.parseInt(statusCode);
        if (Number.isNaN(this.status)) {
          this.status = 0;
        }
        if ("response" in options) {
          this.response = options.response;
        }
        const requestCopy = Object.assign({}, options.request);
        if (options.request.headers.authorization) {
          requestCopy.headers = Object.assign({}, options.request.headers, {
            authorization: options.request.headers.authorization.replace(
              /(?<! ) .*$/,
              " [REDACTED]"
            )
          });
        }
        requestCopy.url = requestCopy.url.replace(/\bclient_secret=\w+/g, "client_secret=[REDACTED]").replace(/\baccess_token=\w+/g, "access_token=[REDACTED]");
        this.request = requestCopy;
      }
    };
  }
});

// node_modules/@octokit/request/dist-bundle/index.js
function isPlainObject2(value) {
  if (typeof value !== "object" || value === null) return false;
  if (Object.prototype.toString.call(value) !== "[object Object]") return false;
  const proto = Object.getPrototypeOf(value);
  if (proto === null) return true;
  const Ctor = Object.prototype.hasOwnProperty.call(proto, "constructor") && proto.constructor;
  return typeof Ctor === "function" && Ctor instanceof Ctor && Function.prototype.call(Ctor) === Function.prototype.call(value);
}
async function fetchWrapper(requestOptions) {
  const fetch2 = requestOptions.request?.fetch || globalThis.fetch;
  if (!fetch2) {
    throw new Error(
      "fetch is not set. Please pass a fetch implementation as new Octokit({ request: { fetch }}). Learn more at https://github.com/octokit/octokit.js/#fetch-missing"
    );
  }
  const log = requestOptions.request?.log || console;
  const parseSuccessResponseBody = requestOptions.request?.parseSuccessResponseBody !== false;
  const body2 = isPlainObject2(requestOptions.body) || Array.isArray(requestOptions.body) ? JSONStringify(requestOptions.body) : requestOptions.body;
  const requestHeaders = Object.fromEntries(
    Object.entries(requestOptions.headers).map(([name2, value]) => [
      name2,
      String(value)
    ])
  );
  let fetchResponse;
  try {
    fetchResponse = await fetch2(requestOptions.url, {
      method: requestOptions.method,
      body: body2,
      redirect: requestOptions.request?.redirect,
      headers: requestHeaders,
      signal: requestOptions.request?.signal,
      // duplex must be set if request.body is ReadableStream or Async Iterables.
      // See https://fetch.spec.whatwg.org/#dom-requestinit-duplex.
      ...requestOptions.body && { duplex: "half" }
    });
  } catch (error2) {
    let message2 = "Unknown Error";
    if (error2 instanceof Error) {
      if (error2.name === "AbortError") {
        error2.status = 500;
        throw error2;
      }
      message2 = error2.message;
      if (error2.name === "TypeError" && "cause" in error2) {
        if (error2.cause instanceof Error) {
          message2 = error2.cause.message;
        } else if (typeof error2.cause === "string") {
          message2 = error2.cause;
        }
      }
    }
    const requestError = new RequestError(message2, 500, {
      request: requestOptions
    });
    requestError.cause = error2;
    throw requestError;
  }
  const status = fetchResponse.status;
  const url3 = fetchResponse.url;
  const responseHeaders = Object.fromEntries(fetchResponse.headers);
  const octokitResponse = {
    url: url3,
    status,
    headers: responseHeaders,
    data: ""
  };
  if ("deprecation" in responseHeaders) {
    const matches3 = responseHeaders.link && responseHeaders.link.match(/<([^<>]+)>; rel="deprecation"/);
    const deprecationLink = matches3 && matches3.pop();
    log.warn(
      `[@octokit/request] "${requestOptions.method} ${requestOptions.url}" is deprecated. It is scheduled to be removed on ${responseHeaders.sunset}${deprecationLink ? `. See ${deprecationLink}` : ""}`
    );
  }
  if (status === 204 || status === 205) {
    return octokitResponse;
  }
  if (requestOptions.method === "HEAD") {
    if (status < 400) {
      return octokitResponse;
    }
    throw new RequestError(fetchResponse.statusText, status, {
      response: octokitResponse,
      request: requestOptions
    });
  }
  if (status === 304) {
    octokitResponse.data = await getResponseData(fetchResponse);
    throw new RequestError("Not modified", status, {
      response: octokitResponse,
      request: requestOptions
    });
  }
  if (status >= 400) {
    octokitResponse.data = await getResponseData(fetchResponse);
    throw new RequestError(toErrorMessage(octokitResponse.data), status, {
      response: octokitResponse,
      request: requestOptions
    });
  }
  octokitResponse.data = parseSuccessResponseBody ? await getResponseData(fetchResponse) : fetchResponse.body;
  return octokitResponse;
}
async function getResponseData(response) {
  const contentType = response.headers.get("content-type");
  if (!contentType) {
    return response.text().catch(noop);
  }
  const mimetype = parse2(contentType);
  if (isJSONResponse(mimetype)) {
    let text2 = "";
    try {
      text2 = await response.text();
      return JSONParse(text2);
    } catch (err2) {
      return text2;
    }
  } else if (mimetype.type.startsWith("text/") || // `application/octet-stream` is the canonical "arbitrary binary" type
  // (RFC 2046) and must never be decoded as text, even when the response
  // carries a (misleading) `charset=utf-8` parameter — see #751.
  mimetype.parameters.charset?.toLowerCase() === "utf-8" && mimetype.type !== "application/octet-stream") {
    return response.text().catch(noop);
  } else {
    return response.arrayBuffer().catch(
      /* v8 ignore next -- @preserve */
      () => new ArrayBuffer(0)
    );
  }
}
function isJSONResponse(mimetype) {
  return mimetype.type === "application/json" || mimetype.type === "application/graphql-response+json" || mimetype.type === "application/scim+json";
}
function toErrorMessage(data) {
  if (typeof data === "string") {
    return data;
  }
  if (data instanceof ArrayBuffer) {
    return "Unknown error";
  }
  if (typeof data === "object" && data !== null && "message" in data) {
    const objectData = data;
    const suffix = "documentation_url" in objectData ? ` - ${objectData.documentation_url}` : "";
    return Array.isArray(objectData.errors) ? `${objectData.message}: ${objectData.errors.map((v) => JSONStringify(v)).join(", ")}${suffix}` : `${objectData.message}${suffix}`;
  }
  return `Unknown error: ${JSONStringify(data)}`;
}
function withDefaults2(oldEndpoint, newDefaults) {
  const endpoint2 = oldEndpoint.defaults(newDefaults);
  const newApi = function(route, parameters) {
    const endpointOptions = endpoint2.merge(route, parameters);
    if (!endpointOptions.request || !endpointOptions.request.hook) {
      return fetchWrapper(endpoint2.parse(endpointOptions));
    }
    const request2 = (route2, parameters2) => {
      return fetchWrapper(
        endpoint2.parse(endpoint2.merge(route2, parameters2))
      );
    };
    Object.assign(request2, {
      endpoint: endpoint2,
      defaults: withDefaults2.bind(null, endpoint2)
    });
    return endpointOptions.request.hook(request2, endpointOptions);
  };
  return Object.assign(newApi, {
    endpoint: endpoint2,
    defaults: withDefaults2.bind(null, endpoint2)
  });
}
var VERSION2, defaults_default, noop, request;
var init_dist_bundle2 = __esm({
  "node_modules/@octokit/request/dist-bundle/index.js"() {
    init_dist_bundle();
    init_universal_user_agent();
    init_dist2();
    init_json_with_bigint();
    init_dist_src();
    VERSION2 = "10.0.19";
    defaults_default = {
      headers: {
        "user-agent": `octokit-request.js/${VERSION2} ${getUserAgent()}`
      }
    };
    noop = () => "";
    request = withDefaults2(endpoint, defaults_default);
  }
});

// node_modules/@octokit/graphql/dist-bundle/index.js
function _buildMessageForResponseErrors(data) {
  return `Request failed due to following response errors:
` + data.errors.map((e) => ` - ${e.message}`).join("\n");
}
function graphql(request2, query, options) {
  if (options) {
    if (typeof query === "string" && "query" in options) {
      return Promise.reject(
        new Error(`[@octokit/graphql] "query" cannot be used as variable name`)
      );
    }
    for (const key in options) {
      if (!FORBIDDEN_VARIABLE_OPTIONS.includes(key)) continue;
      return Promise.reject(
        new Error(
          `[@octokit/graphql] "${key}" cannot be used as variable name`
        )
      );
    }
  }
  const parsedOptions = typeof query === "string" ? Object.assign({ query }, options) : query;
  const requestOptions = Object.keys(
    parsedOptions
  ).reduce((result, key) => {
    if (NON_VARIABLE_OPTIONS.includes(key)) {
      result[key] = parsedOptions[key];
      return result;
    }
    if (!result.variables) {
      result.variables = {};
    }
    result.variables[key] = parsedOptions[key];
    return result;
  }, {});
  const baseUrl = parsedOptions.baseUrl || request2.endpoint.DEFAULTS.baseUrl;
  if (GHES_V3_SUFFIX_REGEX.test(baseUrl)) {
    requestOptions.url = baseUrl.replace(GHES_V3_SUFFIX_REGEX, "/api/graphql");
  }
  return request2(requestOptions).then((response) => {
    if (response.data.errors) {
      const headers = {};
      for (const key of Object.keys(response.headers)) {
        headers[key] = response.headers[key];
      }
      throw new GraphqlResponseError(
        requestOptions,
        headers,
        response.data
      );
    }
    return response.data.data;
  });
}
function withDefaults3(request2, newDefaults) {
  const newRequest = request2.defaults(newDefaults);
  const newApi = (query, options) => {
    return graphql(newRequest, query, options);
  };
  return Object.assign(newApi, {
    defaults: withDefaults3.bind(null, newRequest),
    endpoint: newRequest.endpoint
  });
}
function withCustomRequest(customRequest) {
  return withDefaults3(customRequest, {
    method: "POST",
    url: "/graphql"
  });
}
var VERSION3, GraphqlResponseError, NON_VARIABLE_OPTIONS, FORBIDDEN_VARIABLE_OPTIONS, GHES_V3_SUFFIX_REGEX, graphql2;
var init_dist_bundle3 = __esm({
  "node_modules/@octokit/graphql/dist-bundle/index.js"() {
    init_dist_bundle2();
    init_universal_user_agent();
    VERSION3 = "0.0.0-development";
    GraphqlResponseError = class extends Error {
      constructor(request2, headers, response) {
        super(_buildMessageForResponseErrors(response));
        this.request = request2;
        this.headers = headers;
        this.response = response;
        this.errors = response.errors;
        this.data = response.data;
        if (Error.captureStackTrace) {
          Error.captureStackTrace(this, this.constructor);
        }
      }
      request;
      headers;
      response;
      name = "GraphqlResponseError";
      errors;
      data;
    };
    NON_VARIABLE_OPTIONS = [
      "method",
      "baseUrl",
      "url",
      "headers",
      "request",
      "query",
      "mediaType",
      "operationName"
    ];
    FORBIDDEN_VARIABLE_OPTIONS = ["query", "method", "url"];
    GHES_V3_SUFFIX_REGEX = /\/api\/v3\/?$/;
    graphql2 = withDefaults3(request, {
      headers: {
        "user-agent": `octokit-graphql.js/${VERSION3} ${getUserAgent()}`
      },
      method: "POST",
      url: "/graphql"
    });
  }
});

// node_modules/@octokit/auth-token/dist-bundle/index.js
async function auth(token) {
  const isApp = isJWT(token);
  const isInstallation = token.startsWith("v1.") || token.startsWith("ghs_");
  const isUserToServer = token.startsWith("ghu_");
  const tokenType = isApp ? "app" : isInstallation ? "installation" : isUserToServer ? "user-to-server" : "oauth";
  return {
    type: "token",
    token,
    tokenType
  };
}
function withAuthorizationPrefix(token) {
  if (token.split(/\./).length === 3) {
    return `bearer ${token}`;
  }
  return `token ${token}`;
}
async function hook(token, request2, route, parameters) {
  const endpoint2 = request2.endpoint.merge(
    route,
    parameters
  );
  endpoint2.headers.authorization = withAuthorizationPrefix(token);
  return request2(endpoint2);
}
var b64url, sep, jwtRE, isJWT, createTokenAuth;
var init_dist_bundle4 = __esm({
  "node_modules/@octokit/auth-token/dist-bundle/index.js"() {
    b64url = "(?:[a-zA-Z0-9_-]+)";
    sep = "\\.";
    jwtRE = new RegExp(`^${b64url}${sep}${b64url}${sep}${b64url}$`);
    isJWT = jwtRE.test.bind(jwtRE);
    createTokenAuth = function createTokenAuth2(token) {
      if (!token) {
        throw new Error("[@octokit/auth-token] No token passed to createTokenAuth");
      }
      if (typeof token !== "string") {
        throw new Error(
          "[@octokit/auth-token] Token passed to createTokenAuth is not a string"
        );
      }
      token = token.replace(/^(token|bearer) +/i, "");
      return Object.assign(auth.bind(null, token), {
        hook: hook.bind(null, token)
      });
    };
  }
});

// node_modules/@octokit/core/dist-src/version.js
var VERSION4;
var init_version = __esm({
  "node_modules/@octokit/core/dist-src/version.js"() {
    VERSION4 = "7.0.8";
  }
});

// node_modules/@octokit/core/dist-src/index.js
function createLogger(logger = {}) {
  if (typeof logger.debug !== "function") {
    logger.debug = noop2;
  }
  if (typeof logger.info !== "function") {
    logger.info = noop2;
  }
  if (typeof logger.warn !== "function") {
    logger.warn = consoleWarn;
  }
  if (typeof logger.error !== "function") {
    logger.error = consoleError;
  }
  return logger;
}
var noop2, consoleWarn, consoleError, userAgentTrail, Octokit;
var init_dist_src2 = __esm({
  "node_modules/@octokit/core/dist-src/index.js"() {
    init_universal_user_agent();
    init_before_after_hook();
    init_dist_bundle2();
    init_dist_bundle3();
    init_dist_bundle4();
    init_version();
    noop2 = () => {
    };
    consoleWarn = console.warn.bind(console);
    consoleError = console.error.bind(console);
    userAgentTrail = `octokit-core.js/${VERSION4} ${getUserAgent()}`;
    Octokit = class {
      static VERSION = VERSION4;
      static defaults(defaults) {
        const OctokitWithDefaults = class extends this {
          constructor(...args2) {
            const options = args2[0] || {};
            if (typeof defaults === "function") {
              super(defaults(options));
              return;
            }
            super(
              Object.assign(
                {},
                defaults,
                options,
                options.userAgent && defaults.userAgent ? {
                  userAgent: `${options.userAgent} ${defaults.userAgent}`
                } : null
              )
            );
          }
        };
        return OctokitWithDefaults;
      }
      static plugins = [];
      /**
       * Attach a plugin (or many) to your Octokit instance.
       *
       * @example
       * const API = Octokit.plugin(plugin1, plugin2, plugin3, ...)
       */
      static plugin(...newPlugins) {
        const currentPlugins = this.plugins;
        const NewOctokit = class extends this {
          static plugins = currentPlugins.concat(
            newPlugins.filter((plugin) => !currentPlugins.includes(plugin))
          );
        };
        return NewOctokit;
      }
      constructor(options = {}) {
        const hook2 = new before_after_hook_default.Collection();
        const requestDefaults = {
          baseUrl: request.endpoint.DEFAULTS.baseUrl,
          headers: {},
          request: Object.assign({}, options.request, {
            // @ts-ignore internal usage only, no need to type
            hook: hook2.bind(null, "request")
          }),
          mediaType: {
            previews: [],
            format: ""
          }
        };
        requestDefaults.headers["user-agent"] = options.userAgent ? `${options.userAgent} ${userAgentTrail}` : userAgentTrail;
        if (options.baseUrl) {
          requestDefaults.baseUrl = options.baseUrl;
        }
        if (options.previews) {
          requestDefaults.mediaType.previews = options.previews;
        }
        if (options.timeZone) {
          requestDefaults.headers["time-zone"] = options.timeZone;
        }
        this.request = request.defaults(requestDefaults);
        this.graphql = withCustomRequest(this.request).defaults(requestDefaults);
        this.log = createLogger(options.log);
        this.hook = hook2;
        if (!options.authStrategy) {
          if (!options.auth) {
            this.auth = async () => ({
              type: "unauthenticated"
            });
          } else {
            const auth2 = createTokenAuth(options.auth);
            hook2.wrap("request", auth2.hook);
            this.auth = auth2;
          }
        } else {
          const { authStrategy, ...otherOptions } = options;
          const auth2 = authStrategy(
            Object.assign(
              {
                request: this.request,
                log: this.log,
                // we pass the current octokit instance as well as its constructor options
                // to allow for authentication strategies that return a new octokit instance
                // that shares the same internal state as the current one. The original
                // requirement for this was the "event-octokit" authentication strategy
                // of https://github.com/probot/octokit-auth-probot.
                octokit: this,
                octokitOptions: otherOptions
              },
              options.auth
            )
          );
          hook2.wrap("request", auth2.hook);
          this.auth = auth2;
        }
        const classConstructor = this.constructor;
        for (let i2 = 0; i2 < classConstructor.plugins.length; ++i2) {
          Object.assign(this, classConstructor.plugins[i2](this, options));
        }
      }
      // assigned during constructor
      request;
      graphql;
      log;
      hook;
      // TODO: type `octokit.auth` based on passed options.authStrategy
      auth;
    };
  }
});

// node_modules/@octokit/plugin-paginate-rest/dist-bundle/index.js
function normalizePaginatedListResponse(response) {
  if (!response.data) {
    return {
      ...response,
      data: []
    };
  }
  const responseNeedsNormalization = ("total_count" in response.data || "total_commits" in response.data) && !("url" in response.data);
  if (!responseNeedsNormalization) return response;
  const incompleteResults = response.data.incomplete_results;
  const repositorySelection = response.data.repository_selection;
  const totalCount = response.data.total_count;
  const totalCommits = response.data.total_commits;
  delete response.data.incomplete_results;
  delete response.data.repository_selection;
  delete response.data.total_count;
  delete response.data.total_commits;
  const namespaceKey = Object.keys(response.data)[0];
  const data = response.data[namespaceKey];
  response.data = data;
  if (typeof incompleteResults !== "undefined") {
    response.data.incomplete_results = incompleteResults;
  }
  if (typeof repositorySelection !== "undefined") {
    response.data.repository_selection = repositorySelection;
  }
  response.data.total_count = totalCount;
  response.data.total_commits = totalCommits;
  return response;
}
function iterator(octokit, route, parameters) {
  const options = typeof route === "function" ? route.endpoint(parameters) : octokit.request.endpoint(route, parameters);
  const requestMethod = typeof route === "function" ? route : octokit.request;
  const method = options.method;
  const headers = options.headers;
  let url3 = options.url;
  return {
    [Symbol.asyncIterator]: () => ({
      async next() {
        if (!url3) return { done: true };
        try {
          const response = await requestMethod({ method, url: url3, headers });
          const normalizedResponse = normalizePaginatedListResponse(response);
          url3 = ((normalizedResponse.headers.link || "").match(
            /<([^<>]+)>;\s*rel="next"/
          ) || [])[1];
          if (!url3 && "total_commits" in normalizedResponse.data) {
            const parsedUrl = new URL(normalizedResponse.url);
            const params = parsedUrl.searchParams;
            const page = parseInt(params.get("page") || "1", 10);
            const per_page = parseInt(params.get("per_page") || "250", 10);
            if (page * per_page < normalizedResponse.data.total_commits) {
              params.set("page", String(page + 1));
              url3 = parsedUrl.toString();
            }
          }
          return { value: normalizedResponse };
        } catch (error2) {
          if (error2.status !== 409) throw error2;
          url3 = "";
          return {
            value: {
              status: 200,
              headers: {},
              data: []
            }
          };
        }
      }
    })
  };
}
function paginate(octokit, route, parameters, mapFn) {
  if (typeof parameters === "function") {
    mapFn = parameters;
    parameters = void 0;
  }
  return gather(
    octokit,
    [],
    iterator(octokit, route, parameters)[Symbol.asyncIterator](),
    mapFn
  );
}
function gather(octokit, results, iterator2, mapFn) {
  return iterator2.next().then((result) => {
    if (result.done) {
      return results;
    }
    let earlyExit = false;
    function done() {
      earlyExit = true;
    }
    results = results.concat(
      mapFn ? mapFn(result.value, done) : result.value.data
    );
    if (earlyExit) {
      return results;
    }
    return gather(octokit, results, iterator2, mapFn);
  });
}
function paginateRest(octokit) {
  return {
    paginate: Object.assign(paginate.bind(null, octokit), {
      iterator: iterator.bind(null, octokit)
    })
  };
}
var VERSION5, composePaginateRest;
var init_dist_bundle5 = __esm({
  "node_modules/@octokit/plugin-paginate-rest/dist-bundle/index.js"() {
    VERSION5 = "0.0.0-development";
    composePaginateRest = Object.assign(paginate, {
      iterator
    });
    paginateRest.VERSION = VERSION5;
  }
});

// src/markdown.ts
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
  const line2 = clip(visible(text2), 500).replace(/`{16,}/g, (run2) => `(${run2.length} backticks)`);
  const ticks = backticksAround(line2, 1);
  const padding2 = /^[` ]|[` ]$|^$/.test(line2) ? " " : "";
  return `${ticks}${padding2}${line2}${padding2}${ticks}`;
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
function folded(title, body2, open3 = false) {
  return `<details${open3 ? " open" : ""}><summary>${title}</summary>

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
  return `${String(count2).replace(/\B(?=(\d{3})+$)/g, ",")} ${count2 === 1 ? noun : plural}`;
}
function andMore(left) {
  return left > 0 ? ` and ${left} more` : "";
}
function codeList(items, limit = 5) {
  const parts2 = items.slice(0, limit).map((item) => code(clip(visible(item), 200)));
  if (items.length > limit) parts2.push(`${items.length - limit} more`);
  const last = parts2.pop() ?? "";
  return parts2.length > 0 ? `${parts2.join(", ")} and ${last}` : last;
}
var INVISIBLE;
var init_markdown = __esm({
  "src/markdown.ts"() {
    "use strict";
    INVISIBLE = new RegExp("[^\\P{Cc}\\t]|[\\u2028\\u2029\\u202a-\\u202e\\u2066-\\u2069]|\\p{Cs}|<(?=!-- planseal)", "gu");
  }
});

// src/outcome.ts
function isStop(value) {
  return "reason" in value && "cause" in value;
}
function skipped(message2) {
  return { outcome: "skipped", message: message2 };
}
var OUTCOME_OF, Failure;
var init_outcome = __esm({
  "src/outcome.ts"() {
    "use strict";
    OUTCOME_OF = {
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
    Failure = class extends Error {
      stop;
      constructor(stop2) {
        super(stop2.cause);
        this.stop = stop2;
      }
    };
  }
});

// src/github/errors.ts
function waitAfter(error2, now) {
  const { status, message: message2, response } = error2;
  const headers = response?.headers ?? {};
  if (status !== 403 && status !== 429) return void 0;
  if (headers["retry-after"]) return Number(headers["retry-after"]) * 1e3;
  if (headers["x-ratelimit-remaining"] === "0") {
    return Math.max(0, Number(headers["x-ratelimit-reset"]) * 1e3 - now) + 1e3;
  }
  return status === 429 || /rate limit/i.test(message2) ? 6e4 : void 0;
}
function remedyFor(request2, status, limited) {
  if (limited) {
    return "The token\u2019s rate limit is used up. Re-run this job within the hour\u2019s next allowance.";
  }
  if (status === 401) return "Give a `token` that is valid and has not expired.";
  const permission = status === 403 && permissionFor(request2);
  return permission ? `Add ${code(permission)} to this job\u2019s \`permissions\`, or grant it to the \`token\`.` : "Re-run this job.";
}
function permissionFor(request2) {
  const scopes = [
    [/\/statuses/, "statuses"],
    [/\/actions\//, "actions"],
    [/\/pulls|\/comments/, "pull-requests"],
    [/\/issues/, "issues"],
    [/\/(compare|git)\//, "contents"]
  ];
  const scope = scopes.find(([route]) => route.test(request2))?.[1];
  if (scope === void 0) return void 0;
  return `${scope}: ${scope === "contents" || scope === "actions" && request2.startsWith("GET") ? "read" : "write"}`;
}
function ignoreMissing(error2) {
  if (error2 instanceof GitHubFailure && (error2.status === 404 || error2.status === 410)) {
    return void 0;
  }
  throw error2;
}
var GitHubFailure;
var init_errors = __esm({
  "src/github/errors.ts"() {
    "use strict";
    init_markdown();
    init_outcome();
    GitHubFailure = class extends Failure {
      status;
      /** Asking again may work, and this request may have been carried out all the same. */
      transient;
      constructor(request2, error2) {
        const { status, message: message2, response } = error2;
        const answered = response ? status : void 0;
        super({
          reason: "github",
          cause: `GitHub ${answered ? `answered ${answered} to` : "did not answer"} ${code(request2)}: ${code(message2.split(" - https")[0] ?? "")}.`,
          next: remedyFor(request2, answered, waitAfter(error2, 0) !== void 0)
        });
        this.status = answered;
        this.transient = answered === void 0 || answered >= 500;
      }
    };
  }
});

// src/github/routes.ts
var REPOSITORY;
var init_routes = __esm({
  "src/github/routes.ts"() {
    "use strict";
    REPOSITORY = "/repos/{owner}/{repo}";
  }
});

// node_modules/@actions/http-client/lib/proxy.js
function getProxyUrl(reqUrl) {
  const usingSsl = reqUrl.protocol === "https:";
  if (checkBypass(reqUrl)) {
    return void 0;
  }
  const proxyVar = (() => {
    if (usingSsl) {
      return process.env["https_proxy"] || process.env["HTTPS_PROXY"];
    } else {
      return process.env["http_proxy"] || process.env["HTTP_PROXY"];
    }
  })();
  if (proxyVar) {
    try {
      return new DecodedURL(proxyVar);
    } catch (_a) {
      if (!proxyVar.startsWith("http://") && !proxyVar.startsWith("https://"))
        return new DecodedURL(`http://${proxyVar}`);
    }
  } else {
    return void 0;
  }
}
function checkBypass(reqUrl) {
  if (!reqUrl.hostname) {
    return false;
  }
  const reqHost = reqUrl.hostname;
  if (isLoopbackAddress(reqHost)) {
    return true;
  }
  const noProxy = process.env["no_proxy"] || process.env["NO_PROXY"] || "";
  if (!noProxy) {
    return false;
  }
  let reqPort;
  if (reqUrl.port) {
    reqPort = Number(reqUrl.port);
  } else if (reqUrl.protocol === "http:") {
    reqPort = 80;
  } else if (reqUrl.protocol === "https:") {
    reqPort = 443;
  }
  const upperReqHosts = [reqUrl.hostname.toUpperCase()];
  if (typeof reqPort === "number") {
    upperReqHosts.push(`${upperReqHosts[0]}:${reqPort}`);
  }
  for (const upperNoProxyItem of noProxy.split(",").map((x) => x.trim().toUpperCase()).filter((x) => x)) {
    if (upperNoProxyItem === "*" || upperReqHosts.some((x) => x === upperNoProxyItem || x.endsWith(`.${upperNoProxyItem}`) || upperNoProxyItem.startsWith(".") && x.endsWith(`${upperNoProxyItem}`))) {
      return true;
    }
  }
  return false;
}
function isLoopbackAddress(host) {
  const hostLower = host.toLowerCase();
  return hostLower === "localhost" || hostLower.startsWith("127.") || hostLower.startsWith("[::1]") || hostLower.startsWith("[0:0:0:0:0:0:0:1]");
}
var DecodedURL;
var init_proxy = __esm({
  "node_modules/@actions/http-client/lib/proxy.js"() {
    DecodedURL = class extends URL {
      constructor(url3, base) {
        super(url3, base);
        this._decodedUsername = decodeURIComponent(super.username);
        this._decodedPassword = decodeURIComponent(super.password);
      }
      get username() {
        return this._decodedUsername;
      }
      get password() {
        return this._decodedPassword;
      }
    };
  }
});

// node_modules/tunnel/lib/tunnel.js
var require_tunnel = __commonJS2({
  "node_modules/tunnel/lib/tunnel.js"(exports2) {
    "use strict";
    var net = require("net");
    var tls = require("tls");
    var http3 = require("http");
    var https3 = require("https");
    var events2 = require("events");
    var assert = require("assert");
    var util = require("util");
    exports2.httpOverHttp = httpOverHttp2;
    exports2.httpsOverHttp = httpsOverHttp2;
    exports2.httpOverHttps = httpOverHttps2;
    exports2.httpsOverHttps = httpsOverHttps2;
    function httpOverHttp2(options) {
      var agent = new TunnelingAgent(options);
      agent.request = http3.request;
      return agent;
    }
    function httpsOverHttp2(options) {
      var agent = new TunnelingAgent(options);
      agent.request = http3.request;
      agent.createSocket = createSecureSocket;
      agent.defaultPort = 443;
      return agent;
    }
    function httpOverHttps2(options) {
      var agent = new TunnelingAgent(options);
      agent.request = https3.request;
      return agent;
    }
    function httpsOverHttps2(options) {
      var agent = new TunnelingAgent(options);
      agent.request = https3.request;
      agent.createSocket = createSecureSocket;
      agent.defaultPort = 443;
      return agent;
    }
    function TunnelingAgent(options) {
      var self2 = this;
      self2.options = options || {};
      self2.proxyOptions = self2.options.proxy || {};
      self2.maxSockets = self2.options.maxSockets || http3.Agent.defaultMaxSockets;
      self2.requests = [];
      self2.sockets = [];
      self2.on("free", function onFree(socket, host, port, localAddress) {
        var options2 = toOptions(host, port, localAddress);
        for (var i2 = 0, len = self2.requests.length; i2 < len; ++i2) {
          var pending = self2.requests[i2];
          if (pending.host === options2.host && pending.port === options2.port) {
            self2.requests.splice(i2, 1);
            pending.request.onSocket(socket);
            return;
          }
        }
        socket.destroy();
        self2.removeSocket(socket);
      });
    }
    util.inherits(TunnelingAgent, events2.EventEmitter);
    TunnelingAgent.prototype.addRequest = function addRequest(req, host, port, localAddress) {
      var self2 = this;
      var options = mergeOptions({ request: req }, self2.options, toOptions(host, port, localAddress));
      if (self2.sockets.length >= this.maxSockets) {
        self2.requests.push(options);
        return;
      }
      self2.createSocket(options, function(socket) {
        socket.on("free", onFree);
        socket.on("close", onCloseOrRemove);
        socket.on("agentRemove", onCloseOrRemove);
        req.onSocket(socket);
        function onFree() {
          self2.emit("free", socket, options);
        }
        function onCloseOrRemove(err2) {
          self2.removeSocket(socket);
          socket.removeListener("free", onFree);
          socket.removeListener("close", onCloseOrRemove);
          socket.removeListener("agentRemove", onCloseOrRemove);
        }
      });
    };
    TunnelingAgent.prototype.createSocket = function createSocket(options, cb) {
      var self2 = this;
      var placeholder = {};
      self2.sockets.push(placeholder);
      var connectOptions = mergeOptions({}, self2.proxyOptions, {
        method: "CONNECT",
        path: options.host + ":" + options.port,
        agent: false,
        headers: {
          host: options.host + ":" + options.port
        }
      });
      if (options.localAddress) {
        connectOptions.localAddress = options.localAddress;
      }
      if (connectOptions.proxyAuth) {
        connectOptions.headers = connectOptions.headers || {};
        connectOptions.headers["Proxy-Authorization"] = "Basic " + new Buffer(connectOptions.proxyAuth).toString("base64");
      }
      debug2("making CONNECT request");
      var connectReq = self2.request(connectOptions);
      connectReq.useChunkedEncodingByDefault = false;
      connectReq.once("response", onResponse);
      connectReq.once("upgrade", onUpgrade);
      connectReq.once("connect", onConnect);
      connectReq.once("error", onError);
      connectReq.end();
      function onResponse(res) {
        res.upgrade = true;
      }
      function onUpgrade(res, socket, head) {
        process.nextTick(function() {
          onConnect(res, socket, head);
        });
      }
      function onConnect(res, socket, head) {
        connectReq.removeAllListeners();
        socket.removeAllListeners();
        if (res.statusCode !== 200) {
          debug2(
            "tunneling socket could not be established, statusCode=%d",
            res.statusCode
          );
          socket.destroy();
          var error2 = new Error("tunneling socket could not be established, statusCode=" + res.statusCode);
          error2.code = "ECONNRESET";
          options.request.emit("error", error2);
          self2.removeSocket(placeholder);
          return;
        }
        if (head.length > 0) {
          debug2("got illegal response body from proxy");
          socket.destroy();
          var error2 = new Error("got illegal response body from proxy");
          error2.code = "ECONNRESET";
          options.request.emit("error", error2);
          self2.removeSocket(placeholder);
          return;
        }
        debug2("tunneling connection has established");
        self2.sockets[self2.sockets.indexOf(placeholder)] = socket;
        return cb(socket);
      }
      function onError(cause) {
        connectReq.removeAllListeners();
        debug2(
          "tunneling socket could not be established, cause=%s\n",
          cause.message,
          cause.stack
        );
        var error2 = new Error("tunneling socket could not be established, cause=" + cause.message);
        error2.code = "ECONNRESET";
        options.request.emit("error", error2);
        self2.removeSocket(placeholder);
      }
    };
    TunnelingAgent.prototype.removeSocket = function removeSocket(socket) {
      var pos = this.sockets.indexOf(socket);
      if (pos === -1) {
        return;
      }
      this.sockets.splice(pos, 1);
      var pending = this.requests.shift();
      if (pending) {
        this.createSocket(pending, function(socket2) {
          pending.request.onSocket(socket2);
        });
      }
    };
    function createSecureSocket(options, cb) {
      var self2 = this;
      TunnelingAgent.prototype.createSocket.call(self2, options, function(socket) {
        var hostHeader = options.request.getHeader("host");
        var tlsOptions = mergeOptions({}, self2.options, {
          socket,
          servername: hostHeader ? hostHeader.replace(/:.*$/, "") : options.host
        });
        var secureSocket = tls.connect(0, tlsOptions);
        self2.sockets[self2.sockets.indexOf(socket)] = secureSocket;
        cb(secureSocket);
      });
    }
    function toOptions(host, port, localAddress) {
      if (typeof host === "string") {
        return {
          host,
          port,
          localAddress
        };
      }
      return host;
    }
    function mergeOptions(target) {
      for (var i2 = 1, len = arguments.length; i2 < len; ++i2) {
        var overrides = arguments[i2];
        if (typeof overrides === "object") {
          var keys = Object.keys(overrides);
          for (var j = 0, keyLen = keys.length; j < keyLen; ++j) {
            var k = keys[j];
            if (overrides[k] !== void 0) {
              target[k] = overrides[k];
            }
          }
        }
      }
      return target;
    }
    var debug2;
    if (process.env.NODE_DEBUG && /\btunnel\b/.test(process.env.NODE_DEBUG)) {
      debug2 = function() {
        var args2 = Array.prototype.slice.call(arguments);
        if (typeof args2[0] === "string") {
          args2[0] = "TUNNEL: " + args2[0];
        } else {
          args2.unshift("TUNNEL:");
        }
        console.error.apply(console, args2);
      };
    } else {
      debug2 = function() {
      };
    }
    exports2.debug = debug2;
  }
});

// node_modules/tunnel/index.js
var require_tunnel2 = __commonJS2({
  "node_modules/tunnel/index.js"(exports2, module2) {
    module2.exports = require_tunnel();
  }
});

// on-demand:undici
var require_undici = __commonJS2({
  "on-demand:undici"(exports2) {
    for (const name2 of ["Agent", "BalancedPool", "Client", "CloseEvent", "DecoratorHandler", "Dispatcher", "EnvHttpProxyAgent", "ErrorEvent", "EventSource", "File", "FileReader", "FormData", "Headers", "MessageEvent", "MockAgent", "MockClient", "MockPool", "Pool", "ProxyAgent", "RedirectHandler", "Request", "Response", "RetryAgent", "RetryHandler", "WebSocket", "buildConnector", "caches", "connect", "createRedirectInterceptor", "default", "deleteCookie", "errors", "fetch", "getCookies", "getGlobalDispatcher", "getGlobalOrigin", "getSetCookies", "interceptors", "mockErrors", "parseMIMEType", "pipeline", "request", "serializeAMimeType", "setCookie", "setGlobalDispatcher", "setGlobalOrigin", "stream", "upgrade", "util"]) {
      const get = () => require("./undici.js")[name2];
      Object.defineProperty(exports2, name2, { get, enumerable: true });
    }
  }
});

// node_modules/@actions/http-client/lib/index.js
function getProxyUrl2(serverUrl) {
  const proxyUrl = getProxyUrl(new URL(serverUrl));
  return proxyUrl ? proxyUrl.href : "";
}
var http, https, tunnel, import_undici, __awaiter, HttpCodes, Headers, MediaTypes, HttpRedirectCodes, HttpResponseRetryCodes, RetryableHttpVerbs, ExponentialBackoffCeiling, ExponentialBackoffTimeSlice, HttpClientError, HttpClientResponse, HttpClient, lowercaseKeys2;
var init_lib = __esm({
  "node_modules/@actions/http-client/lib/index.js"() {
    http = __toESM2(require("http"), 1);
    https = __toESM2(require("https"), 1);
    init_proxy();
    tunnel = __toESM2(require_tunnel2(), 1);
    import_undici = __toESM2(require_undici(), 1);
    __awaiter = function(thisArg, _arguments, P, generator) {
      function adopt(value) {
        return value instanceof P ? value : new P(function(resolve11) {
          resolve11(value);
        });
      }
      return new (P || (P = Promise))(function(resolve11, reject) {
        function fulfilled(value) {
          try {
            step(generator.next(value));
          } catch (e) {
            reject(e);
          }
        }
        function rejected2(value) {
          try {
            step(generator["throw"](value));
          } catch (e) {
            reject(e);
          }
        }
        function step(result) {
          result.done ? resolve11(result.value) : adopt(result.value).then(fulfilled, rejected2);
        }
        step((generator = generator.apply(thisArg, _arguments || [])).next());
      });
    };
    (function(HttpCodes2) {
      HttpCodes2[HttpCodes2["OK"] = 200] = "OK";
      HttpCodes2[HttpCodes2["MultipleChoices"] = 300] = "MultipleChoices";
      HttpCodes2[HttpCodes2["MovedPermanently"] = 301] = "MovedPermanently";
      HttpCodes2[HttpCodes2["ResourceMoved"] = 302] = "ResourceMoved";
      HttpCodes2[HttpCodes2["SeeOther"] = 303] = "SeeOther";
      HttpCodes2[HttpCodes2["NotModified"] = 304] = "NotModified";
      HttpCodes2[HttpCodes2["UseProxy"] = 305] = "UseProxy";
      HttpCodes2[HttpCodes2["SwitchProxy"] = 306] = "SwitchProxy";
      HttpCodes2[HttpCodes2["TemporaryRedirect"] = 307] = "TemporaryRedirect";
      HttpCodes2[HttpCodes2["PermanentRedirect"] = 308] = "PermanentRedirect";
      HttpCodes2[HttpCodes2["BadRequest"] = 400] = "BadRequest";
      HttpCodes2[HttpCodes2["Unauthorized"] = 401] = "Unauthorized";
      HttpCodes2[HttpCodes2["PaymentRequired"] = 402] = "PaymentRequired";
      HttpCodes2[HttpCodes2["Forbidden"] = 403] = "Forbidden";
      HttpCodes2[HttpCodes2["NotFound"] = 404] = "NotFound";
      HttpCodes2[HttpCodes2["MethodNotAllowed"] = 405] = "MethodNotAllowed";
      HttpCodes2[HttpCodes2["NotAcceptable"] = 406] = "NotAcceptable";
      HttpCodes2[HttpCodes2["ProxyAuthenticationRequired"] = 407] = "ProxyAuthenticationRequired";
      HttpCodes2[HttpCodes2["RequestTimeout"] = 408] = "RequestTimeout";
      HttpCodes2[HttpCodes2["Conflict"] = 409] = "Conflict";
      HttpCodes2[HttpCodes2["Gone"] = 410] = "Gone";
      HttpCodes2[HttpCodes2["TooManyRequests"] = 429] = "TooManyRequests";
      HttpCodes2[HttpCodes2["InternalServerError"] = 500] = "InternalServerError";
      HttpCodes2[HttpCodes2["NotImplemented"] = 501] = "NotImplemented";
      HttpCodes2[HttpCodes2["BadGateway"] = 502] = "BadGateway";
      HttpCodes2[HttpCodes2["ServiceUnavailable"] = 503] = "ServiceUnavailable";
      HttpCodes2[HttpCodes2["GatewayTimeout"] = 504] = "GatewayTimeout";
    })(HttpCodes || (HttpCodes = {}));
    (function(Headers2) {
      Headers2["Accept"] = "accept";
      Headers2["ContentType"] = "content-type";
    })(Headers || (Headers = {}));
    (function(MediaTypes2) {
      MediaTypes2["ApplicationJson"] = "application/json";
    })(MediaTypes || (MediaTypes = {}));
    HttpRedirectCodes = [
      HttpCodes.MovedPermanently,
      HttpCodes.ResourceMoved,
      HttpCodes.SeeOther,
      HttpCodes.TemporaryRedirect,
      HttpCodes.PermanentRedirect
    ];
    HttpResponseRetryCodes = [
      HttpCodes.BadGateway,
      HttpCodes.ServiceUnavailable,
      HttpCodes.GatewayTimeout
    ];
    RetryableHttpVerbs = ["OPTIONS", "GET", "DELETE", "HEAD"];
    ExponentialBackoffCeiling = 10;
    ExponentialBackoffTimeSlice = 5;
    HttpClientError = class _HttpClientError extends Error {
      constructor(message2, statusCode) {
        super(message2);
        this.name = "HttpClientError";
        this.statusCode = statusCode;
        Object.setPrototypeOf(this, _HttpClientError.prototype);
      }
    };
    HttpClientResponse = class {
      constructor(message2) {
        this.message = message2;
      }
      readBody() {
        return __awaiter(this, void 0, void 0, function* () {
          return new Promise((resolve11) => __awaiter(this, void 0, void 0, function* () {
            let output = Buffer.alloc(0);
            this.message.on("data", (chunk) => {
              output = Buffer.concat([output, chunk]);
            });
            this.message.on("end", () => {
              resolve11(output.toString());
            });
          }));
        });
      }
      readBodyBuffer() {
        return __awaiter(this, void 0, void 0, function* () {
          return new Promise((resolve11) => __awaiter(this, void 0, void 0, function* () {
            const chunks = [];
            this.message.on("data", (chunk) => {
              chunks.push(chunk);
            });
            this.message.on("end", () => {
              resolve11(Buffer.concat(chunks));
            });
          }));
        });
      }
    };
    HttpClient = class {
      constructor(userAgent2, handlers, requestOptions) {
        this._ignoreSslError = false;
        this._allowRedirects = true;
        this._allowRedirectDowngrade = false;
        this._maxRedirects = 50;
        this._allowRetries = false;
        this._maxRetries = 1;
        this._keepAlive = false;
        this._disposed = false;
        this.userAgent = this._getUserAgentWithOrchestrationId(userAgent2);
        this.handlers = handlers || [];
        this.requestOptions = requestOptions;
        if (requestOptions) {
          if (requestOptions.ignoreSslError != null) {
            this._ignoreSslError = requestOptions.ignoreSslError;
          }
          this._socketTimeout = requestOptions.socketTimeout;
          if (requestOptions.allowRedirects != null) {
            this._allowRedirects = requestOptions.allowRedirects;
          }
          if (requestOptions.allowRedirectDowngrade != null) {
            this._allowRedirectDowngrade = requestOptions.allowRedirectDowngrade;
          }
          if (requestOptions.maxRedirects != null) {
            this._maxRedirects = Math.max(requestOptions.maxRedirects, 0);
          }
          if (requestOptions.keepAlive != null) {
            this._keepAlive = requestOptions.keepAlive;
          }
          if (requestOptions.allowRetries != null) {
            this._allowRetries = requestOptions.allowRetries;
          }
          if (requestOptions.maxRetries != null) {
            this._maxRetries = requestOptions.maxRetries;
          }
        }
      }
      options(requestUrl, additionalHeaders) {
        return __awaiter(this, void 0, void 0, function* () {
          return this.request("OPTIONS", requestUrl, null, additionalHeaders || {});
        });
      }
      get(requestUrl, additionalHeaders) {
        return __awaiter(this, void 0, void 0, function* () {
          return this.request("GET", requestUrl, null, additionalHeaders || {});
        });
      }
      del(requestUrl, additionalHeaders) {
        return __awaiter(this, void 0, void 0, function* () {
          return this.request("DELETE", requestUrl, null, additionalHeaders || {});
        });
      }
      post(requestUrl, data, additionalHeaders) {
        return __awaiter(this, void 0, void 0, function* () {
          return this.request("POST", requestUrl, data, additionalHeaders || {});
        });
      }
      patch(requestUrl, data, additionalHeaders) {
        return __awaiter(this, void 0, void 0, function* () {
          return this.request("PATCH", requestUrl, data, additionalHeaders || {});
        });
      }
      put(requestUrl, data, additionalHeaders) {
        return __awaiter(this, void 0, void 0, function* () {
          return this.request("PUT", requestUrl, data, additionalHeaders || {});
        });
      }
      head(requestUrl, additionalHeaders) {
        return __awaiter(this, void 0, void 0, function* () {
          return this.request("HEAD", requestUrl, null, additionalHeaders || {});
        });
      }
      sendStream(verb, requestUrl, stream2, additionalHeaders) {
        return __awaiter(this, void 0, void 0, function* () {
          return this.request(verb, requestUrl, stream2, additionalHeaders);
        });
      }
      /**
       * Gets a typed object from an endpoint
       * Be aware that not found returns a null.  Other errors (4xx, 5xx) reject the promise
       */
      getJson(requestUrl_1) {
        return __awaiter(this, arguments, void 0, function* (requestUrl, additionalHeaders = {}) {
          additionalHeaders[Headers.Accept] = this._getExistingOrDefaultHeader(additionalHeaders, Headers.Accept, MediaTypes.ApplicationJson);
          const res = yield this.get(requestUrl, additionalHeaders);
          return this._processResponse(res, this.requestOptions);
        });
      }
      postJson(requestUrl_1, obj_1) {
        return __awaiter(this, arguments, void 0, function* (requestUrl, obj, additionalHeaders = {}) {
          const data = JSON.stringify(obj, null, 2);
          additionalHeaders[Headers.Accept] = this._getExistingOrDefaultHeader(additionalHeaders, Headers.Accept, MediaTypes.ApplicationJson);
          additionalHeaders[Headers.ContentType] = this._getExistingOrDefaultContentTypeHeader(additionalHeaders, MediaTypes.ApplicationJson);
          const res = yield this.post(requestUrl, data, additionalHeaders);
          return this._processResponse(res, this.requestOptions);
        });
      }
      putJson(requestUrl_1, obj_1) {
        return __awaiter(this, arguments, void 0, function* (requestUrl, obj, additionalHeaders = {}) {
          const data = JSON.stringify(obj, null, 2);
          additionalHeaders[Headers.Accept] = this._getExistingOrDefaultHeader(additionalHeaders, Headers.Accept, MediaTypes.ApplicationJson);
          additionalHeaders[Headers.ContentType] = this._getExistingOrDefaultContentTypeHeader(additionalHeaders, MediaTypes.ApplicationJson);
          const res = yield this.put(requestUrl, data, additionalHeaders);
          return this._processResponse(res, this.requestOptions);
        });
      }
      patchJson(requestUrl_1, obj_1) {
        return __awaiter(this, arguments, void 0, function* (requestUrl, obj, additionalHeaders = {}) {
          const data = JSON.stringify(obj, null, 2);
          additionalHeaders[Headers.Accept] = this._getExistingOrDefaultHeader(additionalHeaders, Headers.Accept, MediaTypes.ApplicationJson);
          additionalHeaders[Headers.ContentType] = this._getExistingOrDefaultContentTypeHeader(additionalHeaders, MediaTypes.ApplicationJson);
          const res = yield this.patch(requestUrl, data, additionalHeaders);
          return this._processResponse(res, this.requestOptions);
        });
      }
      /**
       * Makes a raw http request.
       * All other methods such as get, post, patch, and request ultimately call this.
       * Prefer get, del, post and patch
       */
      request(verb, requestUrl, data, headers) {
        return __awaiter(this, void 0, void 0, function* () {
          if (this._disposed) {
            throw new Error("Client has already been disposed.");
          }
          const parsedUrl = new URL(requestUrl);
          let info3 = this._prepareRequest(verb, parsedUrl, headers);
          const maxTries = this._allowRetries && RetryableHttpVerbs.includes(verb) ? this._maxRetries + 1 : 1;
          let numTries = 0;
          let response;
          do {
            response = yield this.requestRaw(info3, data);
            if (response && response.message && response.message.statusCode === HttpCodes.Unauthorized) {
              let authenticationHandler;
              for (const handler of this.handlers) {
                if (handler.canHandleAuthentication(response)) {
                  authenticationHandler = handler;
                  break;
                }
              }
              if (authenticationHandler) {
                return authenticationHandler.handleAuthentication(this, info3, data);
              } else {
                return response;
              }
            }
            let redirectsRemaining = this._maxRedirects;
            while (response.message.statusCode && HttpRedirectCodes.includes(response.message.statusCode) && this._allowRedirects && redirectsRemaining > 0) {
              const redirectUrl = response.message.headers["location"];
              if (!redirectUrl) {
                break;
              }
              const parsedRedirectUrl = new URL(redirectUrl);
              if (parsedUrl.protocol === "https:" && parsedUrl.protocol !== parsedRedirectUrl.protocol && !this._allowRedirectDowngrade) {
                throw new Error("Redirect from HTTPS to HTTP protocol. This downgrade is not allowed for security reasons. If you want to allow this behavior, set the allowRedirectDowngrade option to true.");
              }
              yield response.readBody();
              if (parsedRedirectUrl.hostname !== parsedUrl.hostname) {
                for (const header in headers) {
                  if (header.toLowerCase() === "authorization") {
                    delete headers[header];
                  }
                }
              }
              info3 = this._prepareRequest(verb, parsedRedirectUrl, headers);
              response = yield this.requestRaw(info3, data);
              redirectsRemaining--;
            }
            if (!response.message.statusCode || !HttpResponseRetryCodes.includes(response.message.statusCode)) {
              return response;
            }
            numTries += 1;
            if (numTries < maxTries) {
              yield response.readBody();
              yield this._performExponentialBackoff(numTries);
            }
          } while (numTries < maxTries);
          return response;
        });
      }
      /**
       * Needs to be called if keepAlive is set to true in request options.
       */
      dispose() {
        if (this._agent) {
          this._agent.destroy();
        }
        this._disposed = true;
      }
      /**
       * Raw request.
       * @param info
       * @param data
       */
      requestRaw(info3, data) {
        return __awaiter(this, void 0, void 0, function* () {
          return new Promise((resolve11, reject) => {
            function callbackForResult(err2, res) {
              if (err2) {
                reject(err2);
              } else if (!res) {
                reject(new Error("Unknown error"));
              } else {
                resolve11(res);
              }
            }
            this.requestRawWithCallback(info3, data, callbackForResult);
          });
        });
      }
      /**
       * Raw request with callback.
       * @param info
       * @param data
       * @param onResult
       */
      requestRawWithCallback(info3, data, onResult) {
        if (typeof data === "string") {
          if (!info3.options.headers) {
            info3.options.headers = {};
          }
          info3.options.headers["Content-Length"] = Buffer.byteLength(data, "utf8");
        }
        let callbackCalled = false;
        function handleResult(err2, res) {
          if (!callbackCalled) {
            callbackCalled = true;
            onResult(err2, res);
          }
        }
        const req = info3.httpModule.request(info3.options, (msg) => {
          const res = new HttpClientResponse(msg);
          handleResult(void 0, res);
        });
        let socket;
        req.on("socket", (sock) => {
          socket = sock;
        });
        req.setTimeout(this._socketTimeout || 3 * 6e4, () => {
          if (socket) {
            socket.end();
          }
          handleResult(new Error(`Request timeout: ${info3.options.path}`));
        });
        req.on("error", function(err2) {
          handleResult(err2);
        });
        if (data && typeof data === "string") {
          req.write(data, "utf8");
        }
        if (data && typeof data !== "string") {
          data.on("close", function() {
            req.end();
          });
          data.pipe(req);
        } else {
          req.end();
        }
      }
      /**
       * Gets an http agent. This function is useful when you need an http agent that handles
       * routing through a proxy server - depending upon the url and proxy environment variables.
       * @param serverUrl  The server URL where the request will be sent. For example, https://api.github.com
       */
      getAgent(serverUrl) {
        const parsedUrl = new URL(serverUrl);
        return this._getAgent(parsedUrl);
      }
      getAgentDispatcher(serverUrl) {
        const parsedUrl = new URL(serverUrl);
        const proxyUrl = getProxyUrl(parsedUrl);
        const useProxy = proxyUrl && proxyUrl.hostname;
        if (!useProxy) {
          return;
        }
        return this._getProxyAgentDispatcher(parsedUrl, proxyUrl);
      }
      _prepareRequest(method, requestUrl, headers) {
        const info3 = {};
        info3.parsedUrl = requestUrl;
        const usingSsl = info3.parsedUrl.protocol === "https:";
        info3.httpModule = usingSsl ? https : http;
        const defaultPort = usingSsl ? 443 : 80;
        info3.options = {};
        info3.options.host = info3.parsedUrl.hostname;
        info3.options.port = info3.parsedUrl.port ? parseInt(info3.parsedUrl.port) : defaultPort;
        info3.options.path = (info3.parsedUrl.pathname || "") + (info3.parsedUrl.search || "");
        info3.options.method = method;
        info3.options.headers = this._mergeHeaders(headers);
        if (this.userAgent != null) {
          info3.options.headers["user-agent"] = this.userAgent;
        }
        info3.options.agent = this._getAgent(info3.parsedUrl);
        if (this.handlers) {
          for (const handler of this.handlers) {
            handler.prepareRequest(info3.options);
          }
        }
        return info3;
      }
      _mergeHeaders(headers) {
        if (this.requestOptions && this.requestOptions.headers) {
          return Object.assign({}, lowercaseKeys2(this.requestOptions.headers), lowercaseKeys2(headers || {}));
        }
        return lowercaseKeys2(headers || {});
      }
      /**
       * Gets an existing header value or returns a default.
       * Handles converting number header values to strings since HTTP headers must be strings.
       * Note: This returns string | string[] since some headers can have multiple values.
       * For headers that must always be a single string (like Content-Type), use the
       * specialized _getExistingOrDefaultContentTypeHeader method instead.
       */
      _getExistingOrDefaultHeader(additionalHeaders, header, _default) {
        let clientHeader;
        if (this.requestOptions && this.requestOptions.headers) {
          const headerValue = lowercaseKeys2(this.requestOptions.headers)[header];
          if (headerValue) {
            clientHeader = typeof headerValue === "number" ? headerValue.toString() : headerValue;
          }
        }
        const additionalValue = additionalHeaders[header];
        if (additionalValue !== void 0) {
          return typeof additionalValue === "number" ? additionalValue.toString() : additionalValue;
        }
        if (clientHeader !== void 0) {
          return clientHeader;
        }
        return _default;
      }
      /**
       * Specialized version of _getExistingOrDefaultHeader for Content-Type header.
       * Always returns a single string (not an array) since Content-Type should be a single value.
       * Converts arrays to comma-separated strings and numbers to strings to ensure type safety.
       * This was split from _getExistingOrDefaultHeader to provide stricter typing for callers
       * that assign the result to places expecting a string (e.g., additionalHeaders[Headers.ContentType]).
       */
      _getExistingOrDefaultContentTypeHeader(additionalHeaders, _default) {
        let clientHeader;
        if (this.requestOptions && this.requestOptions.headers) {
          const headerValue = lowercaseKeys2(this.requestOptions.headers)[Headers.ContentType];
          if (headerValue) {
            if (typeof headerValue === "number") {
              clientHeader = String(headerValue);
            } else if (Array.isArray(headerValue)) {
              clientHeader = headerValue.join(", ");
            } else {
              clientHeader = headerValue;
            }
          }
        }
        const additionalValue = additionalHeaders[Headers.ContentType];
        if (additionalValue !== void 0) {
          if (typeof additionalValue === "number") {
            return String(additionalValue);
          } else if (Array.isArray(additionalValue)) {
            return additionalValue.join(", ");
          } else {
            return additionalValue;
          }
        }
        if (clientHeader !== void 0) {
          return clientHeader;
        }
        return _default;
      }
      _getAgent(parsedUrl) {
        let agent;
        const proxyUrl = getProxyUrl(parsedUrl);
        const useProxy = proxyUrl && proxyUrl.hostname;
        if (this._keepAlive && useProxy) {
          agent = this._proxyAgent;
        }
        if (!useProxy) {
          agent = this._agent;
        }
        if (agent) {
          return agent;
        }
        const usingSsl = parsedUrl.protocol === "https:";
        let maxSockets = 100;
        if (this.requestOptions) {
          maxSockets = this.requestOptions.maxSockets || http.globalAgent.maxSockets;
        }
        if (proxyUrl && proxyUrl.hostname) {
          const agentOptions = {
            maxSockets,
            keepAlive: this._keepAlive,
            proxy: Object.assign(Object.assign({}, (proxyUrl.username || proxyUrl.password) && {
              proxyAuth: `${proxyUrl.username}:${proxyUrl.password}`
            }), { host: proxyUrl.hostname, port: proxyUrl.port })
          };
          let tunnelAgent;
          const overHttps = proxyUrl.protocol === "https:";
          if (usingSsl) {
            tunnelAgent = overHttps ? tunnel.httpsOverHttps : tunnel.httpsOverHttp;
          } else {
            tunnelAgent = overHttps ? tunnel.httpOverHttps : tunnel.httpOverHttp;
          }
          agent = tunnelAgent(agentOptions);
          this._proxyAgent = agent;
        }
        if (!agent) {
          const options = { keepAlive: this._keepAlive, maxSockets };
          agent = usingSsl ? new https.Agent(options) : new http.Agent(options);
          this._agent = agent;
        }
        if (usingSsl && this._ignoreSslError) {
          agent.options = Object.assign(agent.options || {}, {
            rejectUnauthorized: false
          });
        }
        return agent;
      }
      _getProxyAgentDispatcher(parsedUrl, proxyUrl) {
        let proxyAgent;
        if (this._keepAlive) {
          proxyAgent = this._proxyAgentDispatcher;
        }
        if (proxyAgent) {
          return proxyAgent;
        }
        const usingSsl = parsedUrl.protocol === "https:";
        proxyAgent = new import_undici.ProxyAgent(Object.assign({ uri: proxyUrl.href, pipelining: !this._keepAlive ? 0 : 1 }, (proxyUrl.username || proxyUrl.password) && {
          token: `Basic ${Buffer.from(`${proxyUrl.username}:${proxyUrl.password}`).toString("base64")}`
        }));
        this._proxyAgentDispatcher = proxyAgent;
        if (usingSsl && this._ignoreSslError) {
          proxyAgent.options = Object.assign(proxyAgent.options.requestTls || {}, {
            rejectUnauthorized: false
          });
        }
        return proxyAgent;
      }
      _getUserAgentWithOrchestrationId(userAgent2) {
        const baseUserAgent = userAgent2 || "actions/http-client";
        const orchId = process.env["ACTIONS_ORCHESTRATION_ID"];
        if (orchId) {
          const sanitizedId = orchId.replace(/[^a-z0-9_.-]/gi, "_");
          return `${baseUserAgent} actions_orchestration_id/${sanitizedId}`;
        }
        return baseUserAgent;
      }
      _performExponentialBackoff(retryNumber) {
        return __awaiter(this, void 0, void 0, function* () {
          retryNumber = Math.min(ExponentialBackoffCeiling, retryNumber);
          const ms = ExponentialBackoffTimeSlice * Math.pow(2, retryNumber);
          return new Promise((resolve11) => setTimeout(() => resolve11(), ms));
        });
      }
      _processResponse(res, options) {
        return __awaiter(this, void 0, void 0, function* () {
          return new Promise((resolve11, reject) => __awaiter(this, void 0, void 0, function* () {
            const statusCode = res.message.statusCode || 0;
            const response = {
              statusCode,
              result: null,
              headers: {}
            };
            if (statusCode === HttpCodes.NotFound) {
              resolve11(response);
            }
            function dateTimeDeserializer(key, value) {
              if (typeof value === "string") {
                const a = new Date(value);
                if (!isNaN(a.valueOf())) {
                  return a;
                }
              }
              return value;
            }
            let obj;
            let contents;
            try {
              contents = yield res.readBody();
              if (contents && contents.length > 0) {
                if (options && options.deserializeDates) {
                  obj = JSON.parse(contents, dateTimeDeserializer);
                } else {
                  obj = JSON.parse(contents);
                }
                response.result = obj;
              }
              response.headers = res.message.headers;
            } catch (err2) {
            }
            if (statusCode > 299) {
              let msg;
              if (obj && obj.message) {
                msg = obj.message;
              } else if (contents && contents.length > 0) {
                msg = contents;
              } else {
                msg = `Failed request: (${statusCode})`;
              }
              const err2 = new HttpClientError(msg, statusCode);
              err2.result = response.result;
              reject(err2);
            } else {
              resolve11(response);
            }
          }));
        });
      }
    };
    lowercaseKeys2 = (obj) => Object.keys(obj).reduce((c, k) => (c[k.toLowerCase()] = obj[k], c), {});
  }
});

// src/github/transport.ts
async function fetchWhole(url3, request2, redirects = 0) {
  const answer = await exchange(url3, request2);
  const location = answer.headers.get("location");
  if (answer.status < 300 || answer.status >= 400 || location === void 0) return answer;
  if (redirects === MAX_REDIRECTS) throw new Error("too many redirects");
  const next = new URL(location, url3);
  const headers = { ...request2.headers };
  if (next.origin !== new URL(url3).origin) delete headers.authorization;
  const seeOther = answer.status === 303 && { method: "GET", body: void 0 };
  return fetchWhole(next.href, { ...request2, headers, ...seeOther }, redirects + 1);
}
function exchange(url3, { method, headers, body: body2, signal }) {
  const length = body2 === void 0 ? {} : { "content-length": Buffer.byteLength(body2) };
  const options = {
    method,
    headers: { ...headers, ...length, "accept-encoding": "gzip" },
    signal,
    agent: getProxyUrl2(url3) ? new HttpClient().getAgent(url3) : void 0
  };
  return new Promise((resolve11, reject) => {
    signal?.addEventListener("abort", () => reject(signal.reason));
    const outgoing = (url3.startsWith("https:") ? https2 : http2).request(url3, options);
    outgoing.on("response", (response) => void answerOf(url3, response).then(resolve11, reject));
    outgoing.on("error", reject).end(body2);
  });
}
async function answerOf(url3, response) {
  const chunks = [];
  for await (const chunk of response) chunks.push(chunk);
  const received = Buffer.concat(chunks);
  const zipped = response.headers["content-encoding"] === "gzip" && received.length > 0;
  const content = zipped ? (0, import_node_zlib.gunzipSync)(received) : received;
  return {
    url: url3,
    status: response.statusCode ?? 0,
    headers: new Map(Object.entries(response.headers).map(([name2, it]) => [name2, String(it)])),
    text: () => Promise.resolve(content.toString()),
    arrayBuffer: () => Promise.resolve(new Uint8Array(content).buffer)
  };
}
var http2, https2, import_node_zlib, MAX_REDIRECTS;
var init_transport = __esm({
  "src/github/transport.ts"() {
    "use strict";
    http2 = __toESM2(require("node:http"), 1);
    https2 = __toESM2(require("node:https"), 1);
    import_node_zlib = require("node:zlib");
    init_lib();
    MAX_REDIRECTS = 5;
  }
});

// src/github/client.ts
function inFull(route) {
  return route.replace(" ", ` ${REPOSITORY}`);
}
async function retrying(work, findEarlier) {
  for (let attempt = 0; ; attempt++) {
    try {
      return await work(attempt);
    } catch (error2) {
      if (!(error2 instanceof GitHubFailure && error2.transient)) throw error2;
      const pause = BACKOFF_MS[attempt];
      if (pause !== void 0) await (0, import_promises.setTimeout)(pause);
      const earlier = await findEarlier?.();
      if (earlier !== void 0) return earlier;
      if (pause === void 0) throw error2;
    }
  }
}
var import_promises, BACKOFF_MS, MAX_RATE_LIMIT_WAIT_MS, MAX_RATE_LIMIT_WAITS, TIMEOUT_MS, DOWNLOAD_TIMEOUT_MS, API_VERSION, GitHub;
var init_client = __esm({
  "src/github/client.ts"() {
    "use strict";
    import_promises = require("node:timers/promises");
    init_dist_src2();
    init_dist_bundle5();
    init_errors();
    init_routes();
    init_transport();
    BACKOFF_MS = [500, 2e3, 5e3];
    MAX_RATE_LIMIT_WAIT_MS = 18e4;
    MAX_RATE_LIMIT_WAITS = 5;
    TIMEOUT_MS = 3e4;
    DOWNLOAD_TIMEOUT_MS = 3e5;
    API_VERSION = "2022-11-28";
    GitHub = class {
      run;
      /** GitHub's clock at its latest answer, in milliseconds. The runner's clock is never trusted. */
      now = Number.NaN;
      octokit;
      repo;
      login;
      constructor(token, run2) {
        const [owner = "", repo = ""] = run2.repository.split("/");
        this.repo = { owner, repo };
        this.run = run2;
        this.octokit = new Octokit({
          auth: token,
          baseUrl: run2.apiUrl,
          userAgent: "planseal",
          request: { fetch: fetchWhole }
        });
        this.octokit.hook.wrap("request", (request2, options) => {
          const route = options.url.replace(/^https?:\/\/[^/]+|\?.*/g, "");
          const name2 = `${options.method} ${route.replace(REPOSITORY, "")}`;
          const timeout = name2.endsWith("{archive_format}") ? DOWNLOAD_TIMEOUT_MS : TIMEOUT_MS;
          options.headers["x-github-api-version"] = API_VERSION;
          const send = () => this.withinRateLimits(name2, async () => {
            options.request = { ...options.request, signal: AbortSignal.timeout(timeout) };
            const response = await request2(options);
            this.setClock(response.headers.date);
            return response;
          });
          return options.method === "POST" && !name2.endsWith("/graphql") ? send() : retrying(send);
        });
      }
      async request(route, parameters) {
        const answer = await this.octokit.request(inFull(route), { ...this.repo, ...parameters });
        return answer.data;
      }
      /** Every page of a list, or those up to the first that is `enough`. */
      async list(route, parameters, enough) {
        const query = { ...this.repo, ...parameters, per_page: 100 };
        const items = [];
        for await (const { data } of composePaginateRest.iterator(this.octokit, inFull(route), query)) {
          items.push(...data);
          if (enough?.(data)) break;
        }
        return items;
      }
      /** `$owner` and `$repo` are filled in. */
      query(query, variables) {
        return this.octokit.graphql(query, { ...this.repo, ...variables });
      }
      /** The token's login, in lower case, as it appears on what the token makes. */
      identity() {
        return this.login ??= this.askIdentity();
      }
      async askIdentity() {
        const { viewer } = await this.octokit.graphql(
          "query { viewer { login } }"
        );
        const login = viewer.login.toLowerCase();
        if (login.endsWith("[bot]")) return login;
        return this.octokit.request("GET /user").then(
          () => login,
          (error2) => {
            if (error2 instanceof GitHubFailure && error2.status === 403) return `${login}[bot]`;
            throw error2;
          }
        );
      }
      setClock(date) {
        this.now = Date.parse(date ?? "") || this.now;
      }
      /** A request that was turned away was not carried out, so even a POST may be sent again. */
      async withinRateLimits(name2, send) {
        for (let waited = 0, waits = 0; ; waits++) {
          try {
            return await send();
          } catch (error2) {
            this.setClock(error2.response?.headers.date);
            const wait = waitAfter(error2, this.now) ?? Infinity;
            waited += wait;
            const patient = waits < MAX_RATE_LIMIT_WAITS && waited <= MAX_RATE_LIMIT_WAIT_MS;
            if (!patient) throw new GitHubFailure(name2, error2);
            await (0, import_promises.setTimeout)(wait);
          }
        }
      }
    };
  }
});

// src/collections.ts
function groupBy(items, keyOf) {
  const groups = /* @__PURE__ */ new Map();
  items.forEach((item, index) => {
    const key = keyOf(item, index);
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
var init_collections = __esm({
  "src/collections.ts"() {
    "use strict";
  }
});

// src/digest.ts
function sha2562(content) {
  return (0, import_node_crypto2.hash)("sha256", content);
}
function compactDigest(content) {
  return sha2562(content).slice(0, 32);
}
function shortId(planId) {
  return planId.slice(0, SHORT_ID_LENGTH);
}
var import_node_crypto2, SHORT_ID_LENGTH;
var init_digest = __esm({
  "src/digest.ts"() {
    "use strict";
    import_node_crypto2 = require("node:crypto");
    SHORT_ID_LENGTH = 12;
  }
});

// node_modules/web-tree-sitter/web-tree-sitter.cjs
var require_web_tree_sitter2 = __commonJS2({
  "node_modules/web-tree-sitter/web-tree-sitter.cjs"(exports, module) {
    "use strict";
    var __create = Object.create;
    var __defProp = Object.defineProperty;
    var __getOwnPropDesc = Object.getOwnPropertyDescriptor;
    var __getOwnPropNames = Object.getOwnPropertyNames;
    var __getProtoOf = Object.getPrototypeOf;
    var __hasOwnProp = Object.prototype.hasOwnProperty;
    var __name = (target, value) => __defProp(target, "name", { value, configurable: true });
    var __commonJS = (cb, mod) => function __require() {
      try {
        return mod || (0, cb[__getOwnPropNames(cb)[0]])((mod = { exports: {} }).exports, mod), mod.exports;
      } catch (e) {
        throw mod = 0, e;
      }
    };
    var __export = (target, all) => {
      for (var name2 in all)
        __defProp(target, name2, { get: all[name2], enumerable: true });
    };
    var __copyProps = (to, from, except, desc) => {
      if (from && typeof from === "object" || typeof from === "function") {
        for (let key of __getOwnPropNames(from))
          if (!__hasOwnProp.call(to, key) && key !== except)
            __defProp(to, key, { get: () => from[key], enumerable: !(desc = __getOwnPropDesc(from, key)) || desc.enumerable });
      }
      return to;
    };
    var __toESM = (mod, isNodeMode, target) => (target = mod != null ? __create(__getProtoOf(mod)) : {}, __copyProps(
      // If the importer is in node compatibility mode or this is not an ESM
      // file that has been converted to a CommonJS file using a Babel-
      // compatible transform (i.e. "__esModule" has not been set), then set
      // "default" to the CommonJS "module.exports" for node compatibility.
      isNodeMode || !mod || !mod.__esModule ? __defProp(target, "default", { value: mod, enumerable: true }) : target,
      mod
    ));
    var __toCommonJS = (mod) => __copyProps(__defProp({}, "__esModule", { value: true }), mod);
    var require_web_tree_sitter = __commonJS({
      "lib/web-tree-sitter.cjs"(exports, module) {
        "use strict";
        var Module = (() => {
          var _scriptName = typeof document != "undefined" ? document.currentScript?.src : void 0;
          return async function(moduleArg = {}) {
            var moduleRtn;
            var Module = moduleArg;
            var ENVIRONMENT_IS_WEB = typeof window == "object";
            var ENVIRONMENT_IS_WORKER = typeof WorkerGlobalScope != "undefined";
            var ENVIRONMENT_IS_NODE = typeof process == "object" && process.versions?.node && process.type != "renderer";
            Module.currentQueryProgressCallback = null;
            Module.currentProgressCallback = null;
            Module.currentLogCallback = null;
            Module.currentParseCallback = null;
            var arguments_ = [];
            var thisProgram = "./this.program";
            var quit_ = /* @__PURE__ */ __name((status, toThrow) => {
              throw toThrow;
            }, "quit_");
            if (typeof __filename != "undefined") {
              _scriptName = __filename;
            } else if (ENVIRONMENT_IS_WORKER) {
              _scriptName = self.location.href;
            }
            var scriptDirectory = "";
            function locateFile(path7) {
              if (Module["locateFile"]) {
                return Module["locateFile"](path7, scriptDirectory);
              }
              return scriptDirectory + path7;
            }
            __name(locateFile, "locateFile");
            var readAsync, readBinary;
            if (ENVIRONMENT_IS_NODE) {
              var fs = require("fs");
              scriptDirectory = __dirname + "/";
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
                    return new Promise((resolve11, reject) => {
                      var xhr = new XMLHttpRequest();
                      xhr.open("GET", url3, true);
                      xhr.responseType = "arraybuffer";
                      xhr.onload = () => {
                        if (xhr.status == 200 || xhr.status == 0 && xhr.response) {
                          resolve11(xhr.response);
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
              return locateFile("web-tree-sitter.wasm");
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
              } catch (reason) {
                err(`failed to asynchronously prepare wasm: ${reason}`);
                abort(reason);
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
                } catch (reason) {
                  err(`wasm streaming compile failed: ${reason}`);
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
                return new Promise((resolve11, reject) => {
                  Module["instantiateWasm"](info22, (mod, inst) => {
                    resolve11(receiveInstance(mod, inst));
                  });
                });
              }
              wasmBinaryFile ??= findWasmBinary();
              var result = await instantiateAsync(wasmBinary, wasmBinaryFile, info22);
              var exports2 = receiveInstantiationResult(result);
              return exports2;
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
              var end2 = 0;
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
                end2 = binary2.length;
              } else {
                var int32View = new Uint32Array(new Uint8Array(binary2.subarray(0, 24)).buffer);
                var magicNumberFound = int32View[0] == 1836278016 || int32View[0] == 6386541;
                failIf(!magicNumberFound, "need to see wasm magic number");
                failIf(binary2[8] !== 0, "need the dylink section to be first");
                offset = 9;
                var section_size = getLEB();
                end2 = offset + section_size;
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
              while (offset < end2) {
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
              var end2 = ret + alignMemory(size, 16);
              ___heap_base = end2;
              GOT["__heap_base"].value = end2;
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
                for (var i2 = offset; i2 < offset + count2; i2++) {
                  var item = getWasmTableEntry(i2);
                  if (item) {
                    functionsInTableMap.set(item, i2);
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
              } catch (err2) {
                if (!(err2 instanceof TypeError)) {
                  throw err2;
                }
                var wrapped = convertJsFunctionToWasm(func2, sig);
                setWasmTableEntry(ret, wrapped);
              }
              functionsInTableMap.set(func2, ret);
              return ret;
            }, "addFunction");
            var updateGOT = /* @__PURE__ */ __name((exports2, replace) => {
              for (var symName in exports2) {
                if (isInternalSym(symName)) {
                  continue;
                }
                var value = exports2[symName];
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
            var relocateExports = /* @__PURE__ */ __name((exports2, memoryBase2, replace) => {
              var relocated = {};
              for (var e in exports2) {
                var value = exports2[e];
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
            var mergeLibSymbols = /* @__PURE__ */ __name((exports2, libName2) => {
              for (var [sym, exp] of Object.entries(exports2)) {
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
              function moduleLoaded(exports2) {
                if (dso.global) {
                  mergeLibSymbols(exports2, libName2);
                } else if (localScope2) {
                  Object.assign(localScope2, exports2);
                }
                dso.exports = exports2;
              }
              __name(moduleLoaded, "moduleLoaded");
              if (flags2.loadAsync) {
                return getExports().then((exports2) => {
                  moduleLoaded(exports2);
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
            var _fd_close = /* @__PURE__ */ __name((fd) => 52, "_fd_close");
            _fd_close.sig = "ii";
            var INT53_MAX = 9007199254740992;
            var INT53_MIN = -9007199254740992;
            var bigintToI53Checked = /* @__PURE__ */ __name((num) => num < INT53_MIN || num > INT53_MAX ? NaN : Number(num), "bigintToI53Checked");
            function _fd_seek(fd, offset, whence, newOffset) {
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
            var _fd_write = /* @__PURE__ */ __name((fd, iov, iovcnt, pnum) => {
              var num = 0;
              for (var i2 = 0; i2 < iovcnt; i2++) {
                var ptr = LE_HEAP_LOAD_U32((iov >> 2) * 4);
                var len = LE_HEAP_LOAD_U32((iov + 4 >> 2) * 4);
                iov += 8;
                for (var j = 0; j < len; j++) {
                  printChar(fd, HEAPU8[ptr + j]);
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
              for (var i2 = 0; i2 < str.length; ++i2) {
                var c = str.charCodeAt(i2);
                if (c <= 127) {
                  len++;
                } else if (c <= 2047) {
                  len += 2;
                } else if (c >= 55296 && c <= 57343) {
                  len += 4;
                  ++i2;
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
              for (var i2 = 0; i2 < str.length; ++i2) {
                var u = str.codePointAt(i2);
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
                  i2++;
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
              for (var i2 = 0; i2 < numCharsToWrite; ++i2) {
                var codeUnit = str.charCodeAt(i2);
                LE_HEAP_STORE_I16((outPtr >> 1) * 2, codeUnit);
                outPtr += 2;
              }
              LE_HEAP_STORE_I16((outPtr >> 1) * 2, 0);
              return outPtr - startPtr;
            }, "stringToUTF16");
            LE_ATOMICS_NATIVE_BYTE_ORDER = new Int8Array(new Int16Array([1]).buffer)[0] === 1 ? [
              /* little endian */
              ((x) => x),
              ((x) => x),
              void 0,
              ((x) => x)
            ] : [
              /* big endian */
              ((x) => x),
              ((x) => ((x & 65280) << 8 | (x & 255) << 24) >> 16),
              void 0,
              ((x) => x >> 24 & 255 | x >> 8 & 65280 | (x & 65280) << 8 | (x & 255) << 24)
            ];
            function LE_HEAP_UPDATE() {
              HEAPU16.unsigned = ((x) => x & 65535);
              HEAPU32.unsigned = ((x) => x >>> 0);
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
              moduleRtn = new Promise((resolve11, reject) => {
                readyPromiseResolve = resolve11;
                readyPromiseReject = reject;
              });
            }
            return moduleRtn;
          };
        })();
        if (typeof exports === "object" && typeof module === "object") {
          module.exports = Module;
          module.exports.default = Module;
        } else if (typeof define === "function" && define["amd"])
          define([], () => Module);
      }
    });
    var index_exports = {};
    __export(index_exports, {
      CaptureQuantifier: () => CaptureQuantifier,
      Edit: () => Edit,
      LANGUAGE_VERSION: () => LANGUAGE_VERSION,
      Language: () => Language,
      LookaheadIterator: () => LookaheadIterator,
      MIN_COMPATIBLE_VERSION: () => MIN_COMPATIBLE_VERSION,
      Node: () => Node,
      Parser: () => Parser,
      Query: () => Query,
      Tree: () => Tree,
      TreeCursor: () => TreeCursor
    });
    module.exports = __toCommonJS(index_exports);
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
    function assertInternal(x) {
      if (x !== INTERNAL) throw new Error("Illegal constructor");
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
          for (let i2 = 0; i2 < count2; i2++) {
            result[i2] = unmarshalRange(address);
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
          for (let i2 = 0; i2 < count2; i2++) {
            result[i2] = unmarshalRange(address);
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
          for (let i2 = 0; i2 < count2; i2++) {
            result[i2] = unmarshalNode(this.tree, address);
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
            for (let i2 = 0; i2 < count2; i2++) {
              this._children[i2] = unmarshalNode(this.tree, address);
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
            for (let i2 = 0; i2 < count2; i2++) {
              this._namedChildren[i2] = unmarshalNode(this.tree, address);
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
        for (let i2 = 0, n = typesBySymbol.length; i2 < n; i2++) {
          if (types.includes(typesBySymbol[i2])) {
            symbols.push(i2);
          }
        }
        if (types.includes("ERROR")) {
          symbols.push(65535);
        }
        const symbolsAddress = C._malloc(SIZE_OF_INT * symbols.length);
        for (let i2 = 0, n = symbols.length; i2 < n; i2++) {
          C.setValue(symbolsAddress + i2 * SIZE_OF_INT, symbols[i2], "i32");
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
          for (let i2 = 0; i2 < descendantCount; i2++) {
            result[i2] = unmarshalNode(this.tree, address);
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
      descendantForIndex(start2, end2 = start2) {
        if (typeof start2 !== "number" || typeof end2 !== "number") {
          throw new Error("Arguments must be numbers");
        }
        marshalNode(this);
        const address = TRANSFER_BUFFER + SIZE_OF_NODE;
        C.setValue(address, start2, "i32");
        C.setValue(address + SIZE_OF_INT, end2, "i32");
        C._ts_node_descendant_for_index_wasm(this.tree[0]);
        return unmarshalNode(this.tree);
      }
      /** Get the smallest named node within this node that spans the given byte range. */
      namedDescendantForIndex(start2, end2 = start2) {
        if (typeof start2 !== "number" || typeof end2 !== "number") {
          throw new Error("Arguments must be numbers");
        }
        marshalNode(this);
        const address = TRANSFER_BUFFER + SIZE_OF_NODE;
        C.setValue(address, start2, "i32");
        C.setValue(address + SIZE_OF_INT, end2, "i32");
        C._ts_node_named_descendant_for_index_wasm(this.tree[0]);
        return unmarshalNode(this.tree);
      }
      /** Get the smallest node within this node that spans the given point range. */
      descendantForPosition(start2, end2 = start2) {
        if (!isPoint(start2) || !isPoint(end2)) {
          throw new Error("Arguments must be {row, column} objects");
        }
        marshalNode(this);
        const address = TRANSFER_BUFFER + SIZE_OF_NODE;
        marshalPoint(address, start2);
        marshalPoint(address + SIZE_OF_POINT, end2);
        C._ts_node_descendant_for_position_wasm(this.tree[0]);
        return unmarshalNode(this.tree);
      }
      /** Get the smallest named node within this node that spans the given point range. */
      namedDescendantForPosition(start2, end2 = start2) {
        if (!isPoint(start2) || !isPoint(end2)) {
          throw new Error("Arguments must be {row, column} objects");
        }
        marshalNode(this);
        const address = TRANSFER_BUFFER + SIZE_OF_NODE;
        marshalPoint(address, start2);
        marshalPoint(address + SIZE_OF_POINT, end2);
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
      for (let i2 = 0, n = result.length; i2 < n; i2++) {
        const captureIndex = C.getValue(address, "i32");
        address += SIZE_OF_INT;
        const node = unmarshalNode(tree, address);
        address += SIZE_OF_NODE;
        result[i2] = { patternIndex, name: query.captureNames[captureIndex], node };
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
        for (let i2 = 0, n = this.types.length; i2 < n; i2++) {
          if (C._ts_language_symbol_type(this[0], i2) < 2) {
            this.types[i2] = C.UTF8ToString(C._ts_language_symbol_name(this[0], i2));
          }
        }
        this.fields = new Array(C._ts_language_field_count(this[0]) + 1);
        for (let i2 = 0, n = this.fields.length; i2 < n; i2++) {
          const fieldName = C._ts_language_field_name_for_id(this[0], i2);
          if (fieldName !== 0) {
            this.fields[i2] = C.UTF8ToString(fieldName);
          } else {
            this.fields[i2] = null;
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
          for (let i2 = 0; i2 < count2; i2++) {
            result[i2] = C.getValue(address, "i16");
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
          for (let i2 = 0; i2 < count2; i2++) {
            result[i2] = C.getValue(address, "i16");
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
          const fs22 = await Promise.resolve().then(() => __toESM2(require("fs/promises")));
          binary2 = await fs22.readFile(input);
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
          } catch (reason) {
            console.error("wasm streaming compile failed:", reason);
            console.error("falling back to ArrayBuffer instantiation");
            binary2 = new Uint8Array(await retryResp.arrayBuffer());
          }
        }
        const mod = await C.loadWebAssemblyModule(binary2, { loadAsync: true });
        return _Language.loadFromWasmExports(mod, { sync: false });
      }
      static loadFromWasmExports(mod, { sync }) {
        const symbolNames = Object.keys(mod);
        const functionName = symbolNames.find((key) => LANGUAGE_FUNCTION_REGEX.test(key) && !key.includes("external_scanner_"));
        if (!functionName) {
          console.log(`Couldn't find language function in Wasm file. Symbols:
${JSON.stringify(symbolNames, null, 2)}`);
          throw new Error(`Language.${sync ? "loadSync" : "load"} failed: no language function found in Wasm file`);
        }
        const languageAddress = mod[functionName]();
        return new _Language(INTERNAL, languageAddress);
      }
      /**
       * Load a language synchronously from a pre-compiled WebAssembly module.
       * Use this when the host environment provides a `WebAssembly.Module` directly.
       */
      static loadSync(wasmModule) {
        const mod = C.loadWebAssemblyModule(wasmModule, { loadAsync: false });
        return _Language.loadFromWasmExports(mod, { sync: true });
      }
    };
    var import_web_tree_sitter = __toESM(require_web_tree_sitter(), 1);
    var Module2 = null;
    async function initializeBinding(moduleOptions) {
      return Module2 ??= await (0, import_web_tree_sitter.default)(moduleOptions);
    }
    __name(initializeBinding, "initializeBinding");
    function checkModule() {
      return !!Module2;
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
          for (let i2 = 0; i2 < rangeCount; i2++) {
            marshalRange(address, options.includedRanges[i2]);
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
          for (let i2 = 0; i2 < count2; i2++) {
            result[i2] = unmarshalRange(address);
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
          const compare2 = /* @__PURE__ */ __name((n1, n2, positive) => {
            return positive ? n1.text === n2.text : n1.text !== n2.text;
          }, "compare");
          return matchAll ? nodes1.every((n1) => nodes2.some((n2) => compare2(n1, n2, isPositive))) : nodes1.some((n1) => nodes2.some((n2) => compare2(n1, n2, isPositive)));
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
        for (let i2 = 0; i2 < captureCount; i2++) {
          const nameAddress = C._ts_query_capture_name_for_id(
            address,
            i2,
            TRANSFER_BUFFER
          );
          const nameLength = C.getValue(TRANSFER_BUFFER, "i32");
          captureNames[i2] = C.UTF8ToString(nameAddress, nameLength);
        }
        for (let i2 = 0; i2 < patternCount; i2++) {
          const captureQuantifiersArray = new Array(captureCount);
          for (let j = 0; j < captureCount; j++) {
            const quantifier = C._ts_query_capture_quantifier_for_id(address, i2, j);
            captureQuantifiersArray[j] = quantifier;
          }
          captureQuantifiers[i2] = captureQuantifiersArray;
        }
        for (let i2 = 0; i2 < stringCount; i2++) {
          const valueAddress = C._ts_query_string_value_for_id(
            address,
            i2,
            TRANSFER_BUFFER
          );
          const nameLength = C.getValue(TRANSFER_BUFFER, "i32");
          stringValues[i2] = C.UTF8ToString(valueAddress, nameLength);
        }
        const setProperties = new Array(patternCount);
        const assertedProperties = new Array(patternCount);
        const refutedProperties = new Array(patternCount);
        const predicates = new Array(patternCount);
        const textPredicates = new Array(patternCount);
        for (let i2 = 0; i2 < patternCount; i2++) {
          const predicatesAddress = C._ts_query_predicates_for_pattern(address, i2, TRANSFER_BUFFER);
          const stepCount = C.getValue(TRANSFER_BUFFER, "i32");
          predicates[i2] = [];
          textPredicates[i2] = [];
          const steps2 = new Array();
          let stepAddress = predicatesAddress;
          for (let j = 0; j < stepCount; j++) {
            const stepType = C.getValue(stepAddress, "i32");
            stepAddress += SIZE_OF_INT;
            const stepValueId = C.getValue(stepAddress, "i32");
            stepAddress += SIZE_OF_INT;
            parsePattern(
              i2,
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
          Object.freeze(textPredicates[i2]);
          Object.freeze(predicates[i2]);
          Object.freeze(setProperties[i2]);
          Object.freeze(assertedProperties[i2]);
          Object.freeze(refutedProperties[i2]);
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
        for (let i2 = 0; i2 < rawCount; i2++) {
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
        for (let i2 = 0; i2 < count2; i2++) {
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
    module.exports.default = module.exports;
  }
});

// src/stacks/expression.ts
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
  if ("items" in expression) for (const item of expression.items) yield* descendants(item);
  if ("entries" in expression) {
    for (const entry of expression.entries.values()) yield* descendants(entry);
  }
}
function* expressionsOf(body2) {
  for (const expression of body2.attributes.values()) yield* descendants(expression);
  for (const block of body2.blocks) yield* expressionsOf(block);
}
function blocksOf(bodies, type) {
  return bodies.flatMap((body2) => body2.blocks.filter((block) => block.type === type));
}
function isLiteral(expression, text2) {
  return expression?.kind === "literal" && expression.text === text2;
}
function localOf(bodies, name2) {
  return blocksOf(bodies, "locals").map((block) => block.attributes.get(name2)).find(Boolean);
}
var MAX_DEPTH;
var init_expression = __esm({
  "src/stacks/expression.ts"() {
    "use strict";
    MAX_DEPTH = 16;
  }
});

// src/stacks/hcl.ts
async function createHclParser(runtime, grammar) {
  await import_web_tree_sitter2.Parser.init({ wasmBinary: runtime });
  const parser = new import_web_tree_sitter2.Parser().setLanguage(await import_web_tree_sitter2.Language.load(grammar));
  return (text2) => {
    const tree = parser.parse(text2);
    if (!tree) return void 0;
    try {
      return tree.rootNode.hasError ? void 0 : bodyIn(tree.rootNode.namedChildren);
    } finally {
      tree.delete();
    }
  };
}
function bodyIn(nodes) {
  const body2 = { attributes: /* @__PURE__ */ new Map(), blocks: [] };
  for (const node of nodes.find(({ type }) => type === "body")?.namedChildren ?? []) {
    if (node.type === "block") body2.blocks.push(blockOf(node));
    if (node.type !== "attribute") continue;
    const [name2, value] = partsOf(node);
    if (name2 && value) body2.attributes.set(name2.text, expressionOf(value));
  }
  return body2;
}
function blockOf(node) {
  const parts2 = node.namedChildren;
  const [type = "", ...labels] = parts2.filter((part) => part.type === "identifier" || part.type === "string_lit").map((part) => part.text.replace(/^"|"$/g, ""));
  return { type, labels, ...bodyIn(HEADER_ONLY.has(type) ? [] : parts2) };
}
function partsOf(node) {
  return node.namedChildren.filter(({ type }) => !/^comment$|_(start|end|identifier)$/.test(type));
}
function expressionOf(node) {
  const parts2 = partsOf(node);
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
      return { kind: "template", items: parts2.map(expressionOf) };
    case "function_call":
      return {
        kind: "call",
        name: first?.text ?? "",
        items: second ? partsOf(second).map(expressionOf) : []
      };
    case "object":
      return { kind: "object", entries: new Map(parts2.flatMap(entryOf)) };
    case "tuple":
      return { kind: "other", items: parts2.map(expressionOf) };
  }
  if (first?.type === "variable_expr") return { kind: "reference", name: node.text };
  return first && !second ? expressionOf(first) : { kind: "other", items: parts2.map(expressionOf) };
}
function entryOf(node) {
  const [key, value] = partsOf(node);
  return key && value ? [[key.text.replace(/^"|"$/g, ""), expressionOf(value)]] : [];
}
function unescaped(text2) {
  return text2.replace(
    /\\(?:u([\da-fA-F]{4})|(.))/g,
    (_, hex, plain) => hex ? String.fromCharCode(parseInt(hex, 16)) : ESCAPES[plain] ?? plain
  ).replace(/([$%])\1\{/g, "$1{");
}
var import_web_tree_sitter2, HEADER_ONLY, ESCAPES;
var init_hcl = __esm({
  "src/stacks/hcl.ts"() {
    "use strict";
    import_web_tree_sitter2 = __toESM2(require_web_tree_sitter2(), 1);
    init_expression();
    HEADER_ONLY = /* @__PURE__ */ new Set(["resource", "output", "provider", "check", "validation"]);
    ESCAPES = { n: "\n", r: "\r", t: "	" };
  }
});

// src/stacks/paths.ts
function isModuleFile(path7) {
  return /(^|\/)[^./][^/]*\.(tf|tofu)(\.json)?$/.test(path7);
}
function isConfiguration(path7) {
  return isModuleFile(path7) || (0, import_posix.basename)(path7) === TERRAGRUNT_FILE;
}
function resolveFrom(directory, path7) {
  const joined = (0, import_posix.join)(directory, path7.replaceAll("\\", "/")).replace(/(.)\/$/, "$1");
  return /^([/\\]|[a-z]:)/i.test(path7) || /^\.\.(\/|$)/.test(joined) ? void 0 : joined;
}
function resolveWithin(directory, path7) {
  return (0, import_posix.resolve)("/", directory, path7).slice(1) || ".";
}
function ancestorsOf(path7) {
  const ancestors = [];
  for (let at = path7; at !== (0, import_posix.dirname)(at); at = (0, import_posix.dirname)(at)) ancestors.push((0, import_posix.dirname)(at));
  return ancestors;
}
var import_posix, TERRAGRUNT_FILE, LOCK_FILE, PathIndex;
var init_paths = __esm({
  "src/stacks/paths.ts"() {
    "use strict";
    import_posix = require("node:path/posix");
    init_collections();
    TERRAGRUNT_FILE = "terragrunt.hcl";
    LOCK_FILE = ".terraform.lock.hcl";
    PathIndex = class {
      paths;
      /** The files directly in a directory. */
      filesIn = memoized(
        (directory) => this.under(directory).filter((path7) => (0, import_posix.dirname)(path7) === directory)
      );
      owned;
      beneath;
      /** `others` are further paths of the repository, which help to tell where its modules are. */
      constructor(paths, others = []) {
        const modules = new Set([...paths, ...others].filter(isConfiguration).map(import_posix.dirname));
        const ownerOf = memoized(
          (directory) => [directory, ...ancestorsOf(directory)].find((at) => modules.has(at)) ?? ""
        );
        this.paths = paths;
        this.owned = groupBy(paths, (path7) => ownerOf((0, import_posix.dirname)(path7)));
        this.beneath = groupBy(
          paths.flatMap((path7) => [path7, ...ancestorsOf(path7)].map((at) => ({ at, path: path7 }))),
          ({ at }) => at
        );
      }
      /** A module's files: all beneath its directory, less those of the modules nested there. */
      ownedBy(directory) {
        return this.owned.get(directory) ?? [];
      }
      /** The file of this name, or all beneath the directory of this name. */
      under(path7) {
        return (this.beneath.get(path7) ?? []).map((entry) => entry.path);
      }
      hasFile(path7) {
        return this.beneath.get(path7)?.[0]?.path === path7;
      }
    };
  }
});

// node_modules/picomatch/lib/constants.js
var require_constants = __commonJS2({
  "node_modules/picomatch/lib/constants.js"(exports2, module2) {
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
var require_utils = __commonJS2({
  "node_modules/picomatch/lib/utils.js"(exports2) {
    "use strict";
    var {
      REGEX_BACKSLASH,
      REGEX_REMOVE_BACKSLASH,
      REGEX_SPECIAL_CHARS,
      REGEX_SPECIAL_CHARS_GLOBAL
    } = require_constants();
    exports2.isObject = (val) => val !== null && typeof val === "object" && !Array.isArray(val);
    exports2.hasRegexChars = (str) => REGEX_SPECIAL_CHARS.test(str);
    exports2.isRegexChar = (str) => str.length === 1 && exports2.hasRegexChars(str);
    exports2.escapeRegex = (str) => str.replace(REGEX_SPECIAL_CHARS_GLOBAL, "\\$1");
    exports2.toPosixSlashes = (str) => str.replace(REGEX_BACKSLASH, "/");
    exports2.isWindows = () => {
      if (typeof navigator !== "undefined" && navigator.platform) {
        const platform2 = navigator.platform.toLowerCase();
        return platform2 === "win32" || platform2 === "windows";
      }
      if (typeof process !== "undefined" && process.platform) {
        return process.platform === "win32";
      }
      return false;
    };
    exports2.removeBackslashes = (str) => {
      return str.replace(REGEX_REMOVE_BACKSLASH, (match) => {
        return match === "\\" ? "" : match;
      });
    };
    exports2.escapeLast = (input, char, lastIdx) => {
      const idx = input.lastIndexOf(char, lastIdx);
      if (idx === -1) return input;
      if (input[idx - 1] === "\\") return exports2.escapeLast(input, char, idx - 1);
      return `${input.slice(0, idx)}\\${input.slice(idx)}`;
    };
    exports2.removePrefix = (input, state = {}) => {
      let output = input;
      if (output.startsWith("./")) {
        output = output.slice(2);
        state.prefix = "./";
      }
      return output;
    };
    exports2.wrapOutput = (input, state = {}, options = {}) => {
      const prepend2 = options.contains ? "" : "^";
      const append = options.contains ? "" : "$";
      let output = `${prepend2}(?:${input})${append}`;
      if (state.negated === true) {
        output = `(?:^(?!${output}).*$)`;
      }
      return output;
    };
    exports2.basename = (path7, { windows } = {}) => {
      const segs = path7.split(windows ? /[\\/]/ : "/");
      const last = segs[segs.length - 1];
      if (last === "") {
        return segs[segs.length - 2];
      }
      return last;
    };
  }
});

// node_modules/picomatch/lib/scan.js
var require_scan = __commonJS2({
  "node_modules/picomatch/lib/scan.js"(exports2, module2) {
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
      const opts = options || {};
      const length = input.length - 1;
      const scanToEnd = opts.parts === true || opts.tokens === true || opts.scanToEnd === true;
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
        if (opts.noext !== true) {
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
        if (opts.nonegate !== true && code2 === CHAR_EXCLAMATION_MARK && index === start2) {
          negated = token.negated = true;
          start2++;
          continue;
        }
        if (opts.noparen !== true && code2 === CHAR_LEFT_PARENTHESES) {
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
      if (opts.noext === true) {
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
      if (opts.unescape === true) {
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
      if (opts.tokens === true) {
        state.maxDepth = 0;
        if (!isPathSeparator(code2)) {
          tokens.push(token);
        }
        state.tokens = tokens;
      }
      if (opts.parts === true || opts.tokens === true) {
        let prevIndex;
        for (let idx = 0; idx < slashes.length; idx++) {
          const n2 = prevIndex !== void 0 ? prevIndex + 1 : start2;
          const i2 = slashes[idx];
          const value2 = input.slice(n2, i2);
          if (opts.tokens) {
            if (idx === 0 && start2 !== 0) {
              tokens[idx].isPrefix = true;
              tokens[idx].value = prefix;
            } else {
              tokens[idx].value = value2;
            }
            depth(tokens[idx]);
            state.maxDepth += tokens[idx].depth;
          }
          if (i2 >= start2) {
            parts2.push(value2);
            prevIndex = i2;
          }
        }
        const n = prevIndex !== void 0 ? prevIndex + 1 : start2;
        const value = input.slice(n);
        parts2.push(value);
        if (opts.tokens && prevIndex && prevIndex + 1 < input.length) {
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
var require_parse = __commonJS2({
  "node_modules/picomatch/lib/parse.js"(exports2, module2) {
    "use strict";
    var constants4 = require_constants();
    var utils = require_utils();
    var {
      MAX_LENGTH: MAX_LENGTH2,
      POSIX_REGEX_SOURCE,
      REGEX_NON_SPECIAL_CHARS,
      REGEX_SPECIAL_CHARS_BACKREF,
      REPLACEMENTS
    } = constants4;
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
      for (let i2 = 0; i2 < values.length; i2++) {
        for (let j = i2 + 1; j < values.length; j++) {
          const a = values[i2];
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
      for (let i2 = 1; i2 < pattern.length; i2++) {
        const ch = pattern[i2];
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
            if (requireEnd === true && i2 !== pattern.length - 1) {
              return;
            }
            return {
              type: pattern[0],
              body: pattern.slice(2, i2),
              end: i2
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
      const max = typeof options.maxExtglobRecursion === "number" ? options.maxExtglobRecursion : constants4.DEFAULT_MAX_EXTGLOB_RECURSION;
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
        if (repeatedExtglobRecursion(branch) > max) {
          return { risky: true };
        }
      }
      if (sawStarSequence) {
        return combinable ? { risky: true, safeOutput: buildCharClassStar([...new Set(safeChars)]) } : { risky: true };
      }
      return { risky: false };
    };
    var parse4 = (input, options) => {
      if (typeof input !== "string") {
        throw new TypeError("Expected a string");
      }
      input = REPLACEMENTS[input] || input;
      const opts = { ...options };
      const max = typeof opts.maxLength === "number" ? Math.min(MAX_LENGTH2, opts.maxLength) : MAX_LENGTH2;
      let len = input.length;
      if (len > max) {
        throw new SyntaxError(`Input length: ${len}, exceeds maximum allowed length: ${max}`);
      }
      const bos = { type: "bos", value: "", output: opts.prepend || "" };
      const tokens = [bos];
      const capture = opts.capture ? "" : "?:";
      const PLATFORM_CHARS = constants4.globChars(opts.windows);
      const EXTGLOB_CHARS = constants4.extglobChars(PLATFORM_CHARS);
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
      const globstar = (opts2) => {
        return `(${capture}(?:(?!${START_ANCHOR}${opts2.dot ? DOTS_SLASH : DOT_LITERAL}).)*?)`;
      };
      const nodot = opts.dot ? "" : NO_DOT;
      const qmarkNoDot = opts.dot ? QMARK : QMARK_NO_DOT;
      let star = opts.bash === true ? globstar(opts) : STAR;
      if (opts.capture) {
        star = `(${star})`;
      }
      if (typeof opts.noext === "boolean") {
        opts.noextglob = opts.noext;
      }
      const state = {
        input,
        index: -1,
        start: 0,
        dot: opts.dot === true,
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
        const output = (opts.capture ? "(" : "") + token.open;
        increment("parens");
        push({ type, value: value2, output: state.output ? "" : ONE_CHAR });
        push({ type: "paren", extglob: true, value: advance(), output });
        extglobs.push(token);
      };
      const extglobClose = (token) => {
        const literal3 = input.slice(token.startIndex, state.index + 1);
        const body2 = input.slice(token.startIndex + 2, state.index);
        const analysis = analyzeRepeatedExtglob(body2, opts);
        if ((token.type === "plus" || token.type === "star") && analysis.risky) {
          const safeOutput = analysis.safeOutput ? (token.output ? "" : ONE_CHAR) + (opts.capture ? `(${analysis.safeOutput})` : analysis.safeOutput) : void 0;
          const open3 = tokens[token.tokensIndex];
          open3.type = "text";
          open3.value = literal3;
          open3.output = safeOutput || utils.escapeRegex(literal3);
          for (let i2 = token.tokensIndex + 1; i2 < tokens.length; i2++) {
            tokens[i2].value = "";
            tokens[i2].output = "";
            delete tokens[i2].suffix;
          }
          state.output = token.output + open3.output;
          state.backtrack = true;
          push({ type: "paren", extglob: true, value, output: "" });
          decrement("parens");
          return;
        }
        let output = token.close + (opts.capture ? ")" : "");
        let rest;
        if (token.type === "negate") {
          let extglobStar = star;
          if (token.inner && token.inner.length > 1 && token.inner.includes("/")) {
            extglobStar = globstar(opts);
          }
          if (extglobStar !== star || eos() || /^\)+$/.test(remaining())) {
            output = token.close = `)$))${extglobStar}`;
          }
          if (token.inner.includes("*") && (rest = remaining()) && /^\.[^\\/.]+$/.test(rest)) {
            const expression = parse4(rest, { ...options, fastpaths: false }).output;
            output = token.close = `)${expression})${extglobStar})`;
          }
          if (token.prev.type === "bos") {
            state.negatedExtglob = true;
          }
        }
        push({ type: "paren", extglob: true, value, output });
        decrement("parens");
      };
      if (opts.fastpaths !== false && !/(^[*!]|[/()[\]{}"])/.test(input)) {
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
          if (opts.unescape === true) {
            output = output.replace(/\\/g, "");
          } else {
            output = output.replace(/\\+/g, (m) => {
              return m.length % 2 === 0 ? "\\\\" : m ? "\\" : "";
            });
          }
        }
        if (output === input && opts.contains === true) {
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
          if (next === "/" && opts.bash !== true) {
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
          if (opts.unescape === true) {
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
          if (opts.posix !== false && value === ":") {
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
          if (opts.posix === true && value === "!" && prev.value === "[") {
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
          if (opts.keepQuotes === true) {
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
          if (state.parens === 0 && opts.strictBrackets === true) {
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
          if (opts.nobracket === true || !remaining().includes("]")) {
            if (opts.nobracket !== true && opts.strictBrackets === true) {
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
          if (opts.nobracket === true || prev && prev.type === "bracket" && prev.value.length === 1) {
            push({ type: "text", value, output: `\\${value}` });
            continue;
          }
          if (state.brackets === 0) {
            if (opts.strictBrackets === true) {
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
          if (opts.literalBrackets === false || utils.hasRegexChars(prevValue)) {
            continue;
          }
          const escaped = utils.escapeRegex(prev.value);
          state.output = state.output.slice(0, -prev.value.length);
          if (opts.literalBrackets === true) {
            state.output += escaped;
            prev.value = escaped;
            continue;
          }
          prev.value = `(${capture}${escaped}|${prev.value})`;
          state.output += prev.value;
          continue;
        }
        if (value === "{" && opts.nobrace !== true) {
          increment("braces");
          const open3 = {
            type: "brace",
            value,
            output: "(",
            outputIndex: state.output.length,
            tokensIndex: state.tokens.length
          };
          braces.push(open3);
          push(open3);
          continue;
        }
        if (value === "}") {
          const brace = braces[braces.length - 1];
          if (opts.nobrace === true || !brace) {
            push({ type: "text", value, output: value });
            continue;
          }
          let output = ")";
          if (brace.dots === true) {
            const arr = tokens.slice();
            const range = [];
            for (let i2 = arr.length - 1; i2 >= 0; i2--) {
              tokens.pop();
              if (arr[i2].type === "brace") {
                break;
              }
              if (arr[i2].type !== "dots") {
                range.unshift(arr[i2].value);
              }
            }
            output = expandRange(range, opts);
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
          if (!isGroup && opts.noextglob !== true && peek() === "(" && peek(2) !== "?") {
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
          if (opts.dot !== true && (prev.type === "slash" || prev.type === "bos")) {
            push({ type: "qmark", value, output: QMARK_NO_DOT });
            continue;
          }
          push({ type: "qmark", value, output: QMARK });
          continue;
        }
        if (value === "!") {
          if (opts.noextglob !== true && peek() === "(") {
            if (peek(2) !== "?" || !/[!=<:]/.test(peek(3))) {
              extglobOpen("negate", value);
              continue;
            }
          }
          if (opts.nonegate !== true && state.index === 0) {
            negate();
            continue;
          }
        }
        if (value === "+") {
          if (opts.noextglob !== true && peek() === "(" && peek(2) !== "?") {
            extglobOpen("plus", value);
            continue;
          }
          if (prev && prev.value === "(" || opts.regex === false) {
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
          if (opts.noextglob !== true && peek() === "(" && peek(2) !== "?") {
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
        if (opts.noextglob !== true && /^\([^?]/.test(rest)) {
          extglobOpen("star", value);
          continue;
        }
        if (prev.type === "star") {
          if (opts.noglobstar === true) {
            consume(value);
            continue;
          }
          const prior = prev.prev;
          const before = prior.prev;
          const isStart = prior.type === "slash" || prior.type === "bos";
          const afterStar = before && (before.type === "star" || before.type === "globstar");
          if (opts.bash === true && (!isStart || rest[0] && rest[0] !== "/")) {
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
            prev.output = globstar(opts);
            state.output = prev.output;
            state.globstar = true;
            consume(value);
            continue;
          }
          if (prior.type === "slash" && prior.prev.type !== "bos" && !afterStar && isEnd) {
            state.output = state.output.slice(0, -(prior.output + prev.output).length);
            prior.output = `(?:${prior.output}`;
            prev.type = "globstar";
            prev.output = globstar(opts) + (opts.strictSlashes ? ")" : "|$)");
            prev.value += value;
            state.globstar = true;
            state.output += prior.output + prev.output;
            consume(value);
            continue;
          }
          if (prior.type === "slash" && prior.prev.type !== "bos" && rest[0] === "/") {
            const end2 = rest[1] !== void 0 ? "|$" : "";
            state.output = state.output.slice(0, -(prior.output + prev.output).length);
            prior.output = `(?:${prior.output}`;
            prev.type = "globstar";
            prev.output = `${globstar(opts)}${SLASH_LITERAL}|${SLASH_LITERAL}${end2})`;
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
            prev.output = `(?:^|${SLASH_LITERAL}|${globstar(opts)}${SLASH_LITERAL})`;
            state.output = prev.output;
            state.globstar = true;
            consume(value + advance());
            push({ type: "slash", value: "/", output: "" });
            continue;
          }
          state.output = state.output.slice(0, -prev.output.length);
          prev.type = "globstar";
          prev.output = globstar(opts);
          prev.value += value;
          state.output += prev.output;
          state.globstar = true;
          consume(value);
          continue;
        }
        const token = { type: "star", value, output: star };
        if (opts.bash === true) {
          token.output = ".*?";
          if (prev.type === "bos" || prev.type === "slash") {
            token.output = nodot + token.output;
          }
          push(token);
          continue;
        }
        if (prev && (prev.type === "bracket" || prev.type === "paren") && opts.regex === true) {
          token.output = value;
          push(token);
          continue;
        }
        if (state.index === state.start || prev.type === "slash" || prev.type === "dot") {
          if (prev.type === "dot") {
            state.output += NO_DOT_SLASH;
            prev.output += NO_DOT_SLASH;
          } else if (opts.dot === true) {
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
        if (opts.strictBrackets === true) throw new SyntaxError(syntaxError("closing", "]"));
        state.output = utils.escapeLast(state.output, "[");
        decrement("brackets");
      }
      while (state.parens > 0) {
        if (opts.strictBrackets === true) throw new SyntaxError(syntaxError("closing", ")"));
        state.output = utils.escapeLast(state.output, "(");
        decrement("parens");
      }
      while (state.braces > 0) {
        if (opts.strictBrackets === true) throw new SyntaxError(syntaxError("closing", "}"));
        state.output = utils.escapeLast(state.output, "{");
        decrement("braces");
      }
      if (opts.strictSlashes !== true && (prev.type === "star" || prev.type === "bracket")) {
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
    parse4.fastpaths = (input, options) => {
      const opts = { ...options };
      const max = typeof opts.maxLength === "number" ? Math.min(MAX_LENGTH2, opts.maxLength) : MAX_LENGTH2;
      const len = input.length;
      if (len > max) {
        throw new SyntaxError(`Input length: ${len}, exceeds maximum allowed length: ${max}`);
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
      } = constants4.globChars(opts.windows);
      const nodot = opts.dot ? NO_DOTS : NO_DOT;
      const slashDot = opts.dot ? NO_DOTS_SLASH : NO_DOT;
      const capture = opts.capture ? "" : "?:";
      const state = { negated: false, prefix: "" };
      let star = opts.bash === true ? ".*?" : STAR;
      if (opts.capture) {
        star = `(${star})`;
      }
      const globstar = (opts2) => {
        if (opts2.noglobstar === true) return star;
        return `(${capture}(?:(?!${START_ANCHOR}${opts2.dot ? DOTS_SLASH : DOT_LITERAL}).)*?)`;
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
            return nodot + globstar(opts);
          case "**/*":
            return `(?:${nodot}${globstar(opts)}${SLASH_LITERAL})?${slashDot}${ONE_CHAR}${star}`;
          case "**/*.*":
            return `(?:${nodot}${globstar(opts)}${SLASH_LITERAL})?${slashDot}${star}${DOT_LITERAL}${ONE_CHAR}${star}`;
          case "**/.*":
            return `(?:${nodot}${globstar(opts)}${SLASH_LITERAL})?${DOT_LITERAL}${ONE_CHAR}${star}`;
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
      if (source && opts.strictSlashes !== true) {
        source += `${SLASH_LITERAL}?`;
      }
      return source;
    };
    module2.exports = parse4;
  }
});

// node_modules/picomatch/lib/picomatch.js
var require_picomatch = __commonJS2({
  "node_modules/picomatch/lib/picomatch.js"(exports2, module2) {
    "use strict";
    var scan = require_scan();
    var parse4 = require_parse();
    var utils = require_utils();
    var constants4 = require_constants();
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
      const opts = options || {};
      const posix = opts.windows;
      const regex2 = isState ? picomatch3.compileRe(glob, options) : picomatch3.makeRe(glob, options, false, true);
      const state = regex2.state;
      delete regex2.state;
      let isIgnored = () => false;
      if (opts.ignore) {
        const ignoreOpts = { ...options, ignore: null, onMatch: null, onResult: null };
        isIgnored = picomatch3(opts.ignore, ignoreOpts, returnState);
      }
      const matcher = (input, returnObject = false) => {
        const { isMatch, match, output } = picomatch3.test(input, regex2, options, { glob, posix });
        const result = { glob, state, regex: regex2, posix, input, output, match, isMatch };
        if (typeof opts.onResult === "function") {
          opts.onResult(result);
        }
        if (isMatch === false) {
          result.isMatch = false;
          return returnObject ? result : false;
        }
        if (isIgnored(input)) {
          if (typeof opts.onIgnore === "function") {
            opts.onIgnore(result);
          }
          result.isMatch = false;
          return returnObject ? result : false;
        }
        if (typeof opts.onMatch === "function") {
          opts.onMatch(result);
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
      const opts = options || {};
      const format = opts.format || (posix ? utils.toPosixSlashes : null);
      let match = input === glob;
      let output = match && format ? format(input) : input;
      if (match === false) {
        output = format ? format(input) : input;
        match = output === glob;
      }
      if (match === false || opts.capture === true) {
        if (opts.matchBase === true || opts.basename === true) {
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
      return parse4(pattern, { ...options, fastpaths: false });
    };
    picomatch3.scan = (input, options) => scan(input, options);
    picomatch3.compileRe = (state, options, returnOutput = false, returnState = false) => {
      if (returnOutput === true) {
        return state.output;
      }
      const opts = options || {};
      const prepend2 = opts.contains ? "" : "^";
      const append = opts.contains ? "" : "$";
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
      let parsed2 = { negated: false, fastpaths: true };
      if (options.fastpaths !== false && (input[0] === "." || input[0] === "*")) {
        parsed2.output = parse4.fastpaths(input, options);
      }
      if (!parsed2.output) {
        parsed2 = parse4(input, options);
      }
      return picomatch3.compileRe(parsed2, options, returnOutput, returnState);
    };
    picomatch3.toRegex = (source, options) => {
      try {
        const opts = options || {};
        return new RegExp(source, opts.flags || (opts.nocase ? "i" : ""));
      } catch (err2) {
        if (options && options.debug === true) throw err2;
        return /$^/;
      }
    };
    picomatch3.constants = constants4;
    module2.exports = picomatch3;
  }
});

// node_modules/picomatch/index.js
var require_picomatch2 = __commonJS2({
  "node_modules/picomatch/index.js"(exports2, module2) {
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

// src/stacks/scope.ts
function splitGlobs(globs) {
  return {
    wanted: globs.filter((glob) => !glob.startsWith("!")),
    excluded: globs.filter((glob) => glob.startsWith("!")).map((glob) => glob.slice(1))
  };
}
function globMatcher(globs) {
  const { wanted, excluded } = splitGlobs(globs);
  const [isWanted, isExcluded] = [matcherFor(wanted), matcherFor(excluded)];
  return (path7) => isWanted(path7) && !isExcluded(path7);
}
function matcherFor(globs) {
  const matches3 = matcherOf(globs.flatMap((glob) => [glob, `${glob}/**`]).join("\n"));
  return (path7) => matches3(path7);
}
function watched(paths, watch) {
  if (watch.length === 0) return [];
  const spelledOut = globMatcher(watch.filter((glob) => NOT_CODE.test(glob)));
  return paths.paths.filter(globMatcher(watch)).filter((path7) => !NOT_CODE.test(path7) || spelledOut(path7));
}
function scopeOf(tree, stack, extras) {
  const own = stack.modules.flatMap((module2) => tree.index.ownedBy(module2));
  const named = unique([...stack.references, ...extras.paths]);
  const inside = [...own, ...named.flatMap((path7) => tree.index.under(path7))];
  const linked = [...named, ...inside].flatMap((path7) => tree.followLinks(path7).slice(1));
  const references = [...named, ...linked];
  const excluded = matcherFor(splitGlobs(extras.watch).excluded);
  return (paths) => {
    const exact = [...stack.modules, ...references].flatMap((path7) => [path7, ...ancestorsOf(path7)]).filter((path7) => paths.hasFile(path7));
    const beneath = [
      ...stack.modules.flatMap((module2) => paths.ownedBy(module2)),
      ...references.flatMap((path7) => paths.under(path7))
    ].filter((path7) => !NOT_CODE.test(path7));
    return unique([...exact, ...beneath, ...watched(paths, extras.watch)]).filter((path7) => !STATE_OR_CACHE.test(path7) && !excluded(path7)).sort();
  };
}
var import_picomatch, STATE_OR_CACHE, NOT_CODE, matcherOf;
var init_scope = __esm({
  "src/stacks/scope.ts"() {
    "use strict";
    import_picomatch = __toESM2(require_picomatch2(), 1);
    init_collections();
    init_paths();
    STATE_OR_CACHE = /(^|\/)(\.terraform|\.terragrunt-cache)\/|\.tfstate(\.backup)?$/;
    NOT_CODE = /\.(md|markdown)$|^\.github\//i;
    matcherOf = memoized(
      (globs) => globs === "" ? () => false : (0, import_picomatch.default)(globs.split("\n"), { dot: true })
    );
  }
});

// src/stacks/json-syntax.ts
function parseJsonSyntax(text2, kind) {
  try {
    const value = JSON.parse(text2.replace(/^\uFEFF/, ""));
    return typeof value === "object" && value !== null ? bodyOf(value, kind) : void 0;
  } catch {
    return void 0;
  }
}
function bodyOf(value, kind) {
  const body2 = { attributes: /* @__PURE__ */ new Map(), blocks: [] };
  for (const [key, item] of Object.entries(value)) {
    const labels = LABELS[kind]?.[key];
    if (typeof labels === "number") body2.blocks.push(...labelled(item, key, [], labels));
    else body2.attributes.set(key, expressionOf2(item));
  }
  return body2;
}
function labelled(value, type, labels, wanted) {
  if (Array.isArray(value)) return value.flatMap((item) => labelled(item, type, labels, wanted));
  if (typeof value !== "object" || value === null) return [];
  if (labels.length === wanted) return [{ type, labels, ...bodyOf(value, type) }];
  return Object.entries(value).flatMap(
    ([label, item]) => labelled(item, type, [...labels, label], wanted)
  );
}
function expressionOf2(value) {
  if (Array.isArray(value)) return { kind: "other", items: value.map(expressionOf2) };
  if (value === null) return { kind: "other", items: [] };
  if (typeof value === "object") {
    const entries = Object.entries(value).map(([key, item]) => [key, expressionOf2(item)]);
    return { kind: "object", entries: new Map(entries) };
  }
  if (typeof value !== "string") return literal(JSON.stringify(value));
  if (!value.includes("${")) return literal(value);
  const items = value.split(/\$\{([^}]*)\}/).map(
    (part, index) => index % 2 ? { kind: "reference", name: part } : literal(part)
  );
  return { kind: "template", items };
}
var LABELS;
var init_json_syntax = __esm({
  "src/stacks/json-syntax.ts"() {
    "use strict";
    init_expression();
    LABELS = {
      file: { terraform: 0, locals: 0, module: 1, variable: 1, resource: 2, data: 2 },
      terraform: { backend: 1, cloud: 0 },
      backend: { workspaces: 0 },
      cloud: { workspaces: 0 }
    };
  }
});

// src/stacks/source-tree.ts
function bodiesOf(files) {
  return files.flatMap((file) => file.body ?? []);
}
var import_posix2, SourceTree;
var init_source_tree = __esm({
  "src/stacks/source-tree.ts"() {
    "use strict";
    import_posix2 = require("node:path/posix");
    init_collections();
    init_json_syntax();
    init_paths();
    SourceTree = class {
      index;
      file;
      parse;
      links;
      /** `links` maps each symbolic link to the text of its target. */
      constructor(paths, links, read2, parseHcl) {
        this.index = new PathIndex(paths);
        this.links = links;
        this.parse = (path7, text2) => path7.endsWith(".json") ? parseJsonSyntax(text2, isModuleFile(path7) ? "file" : "variables") : parseHcl(text2);
        this.file = memoized((path7) => {
          const text2 = read2(path7);
          return { path: path7, text: text2, body: this.parse(path7, text2) };
        });
      }
      moduleFiles(directory) {
        return this.index.ownedBy(directory).filter((path7) => (0, import_posix2.dirname)(path7) === directory && isModuleFile(path7)).map(this.file);
      }
      /** `path`, then each path that following its symbolic links leads through. */
      followLinks(path7) {
        const chain2 = [path7];
        for (let at = path7; at && this.links.size > 0 && chain2.length < 16; ) {
          const from = at;
          const link = [from, ...ancestorsOf(from)].findLast((candidate) => this.links.has(candidate));
          if (link === void 0) break;
          at = resolveFrom((0, import_posix2.dirname)(link), `${this.links.get(link) ?? ""}${from.slice(link.length)}`);
          if (at) chain2.push(at);
        }
        return chain2;
      }
    };
  }
});

// src/stacks/named-paths.ts
function referencesOf({ fixed, computed }, own, index) {
  const path7 = resolveWithin(".", computed ? (0, import_posix3.dirname)(`${fixed}x`) : fixed);
  if (own.includes(path7)) return [];
  if (!own.some((directory) => ancestorsOf(directory).includes(path7))) return [path7];
  return computed ? index.filesIn(path7).filter((file) => !isConfiguration(file) && !/\.md$|(^|\/)\.[^/]*$/.test(file)) : [];
}
function pathsNamedIn(text2, anchorOf, except) {
  return WRITTEN.flatMap((pattern) => [...text2.matchAll(pattern)]).flatMap(
    ({ groups: { anchor, tail = "", next = "" } = {} }) => {
      const start2 = anchorOf(anchor ?? "path.root");
      if (!start2?.startsWith("/") || anchor === void 0 && except.has(tail)) return [];
      return { fixed: `${start2}/${tail}`, computed: /[$*%]/.test(next) };
    }
  );
}
var import_posix3, TAIL, WRITTEN;
var init_named_paths = __esm({
  "src/stacks/named-paths.ts"() {
    "use strict";
    import_posix3 = require("node:path/posix");
    init_paths();
    TAIL = String.raw`(?<tail>[^"'\s$*%]*)(?<next>.?)`;
    WRITTEN = [
      String.raw`\$\{(?<anchor>(?:path|local)\.[\w-]+)\}/${TAIL}`,
      String.raw`"%s/${TAIL}(?=[^\n,]*, *(?<anchor>(?:path|local)\.[\w-]+))`,
      String.raw`"(?=\.\.?/)${TAIL}`
    ].map((source) => new RegExp(source, "g"));
  }
});

// src/stacks/state-address.ts
function stateAddressOf(backend, settings, directory, bindings) {
  const [nameKey, ...storeKeys] = SETTINGS[backend ?? ""] ?? [];
  if (backend === void 0 || nameKey === void 0) return void 0;
  const given = settings.get(nameKey);
  let name2 = evaluate(given?.kind === "object" ? given.entries.get("name") : given, bindings);
  if (backend === "local") {
    name2 = given ? name2 : "terraform.tfstate";
    name2 &&= (0, import_posix4.resolve)("/", directory, name2);
  }
  const store2 = storeKeys.map((key) => [key, evaluate(settings.get(key), bindings)]);
  return name2 === void 0 ? void 0 : { backend, name: name2, store: Object.fromEntries(store2) };
}
function settingsOf(body2) {
  const nested = body2.blocks.map(
    ({ type, attributes }) => [type, { kind: "object", entries: attributes }]
  );
  return new Map([...body2.attributes, ...nested]);
}
function configuredAddress(body2, directory, bindings) {
  const config2 = body2.attributes.get("config");
  const settings = config2?.kind === "object" ? config2.entries : /* @__PURE__ */ new Map();
  const backend = evaluate(body2.attributes.get("backend"), bindings);
  return stateAddressOf(backend, settings, directory, bindings);
}
function mayShareStore(a, b) {
  return Object.entries(a.store).every(
    ([key, value]) => value === void 0 || (b.store[key] ?? value) === value
  );
}
var import_posix4, SETTINGS;
var init_state_address = __esm({
  "src/stacks/state-address.ts"() {
    "use strict";
    import_posix4 = require("node:path/posix");
    init_expression();
    SETTINGS = {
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
  }
});

// src/stacks/terragrunt-bindings.ts
function unitBindings(context, file, body2, hops = 0) {
  const { tree, directory } = context;
  const functions = functionsOf(context, file);
  const foreignLocal = (path7, key) => {
    if (hops >= MAX_HOPS) return void 0;
    const named = evaluate(path7, unitBindings(context, file, body2, hops + 1));
    const other = resolveWithin(directory, named ?? "");
    const theirs = tree.index.hasFile(other) ? tree.file(other).body : void 0;
    const value = theirs && evaluate(localOf([theirs], key), unitBindings(context, other, theirs, hops + 1));
    return value === void 0 ? void 0 : literal(value);
  };
  return {
    call: (name2, args2) => Object.hasOwn(functions, name2) ? functions[name2]?.(...args2) : void 0,
    reference(reference) {
      const [root, name2 = "", locals, key = ""] = reference.split(".");
      const local = root === "local" ? localOf([body2], name2) : void 0;
      if (locals !== "locals") return locals === void 0 ? local : void 0;
      if (local?.kind === "call" && local.name === "read_terragrunt_config") {
        return foreignLocal(local.items[0], key);
      }
      const include = root === "include" ? blocksOf([body2], "include").find(({ labels }) => labels[0] === name2) : void 0;
      return include && foreignLocal(include.attributes.get("path"), key);
    }
  };
}
function functionsOf({ tree, directory, searched }, file) {
  const here = (0, import_posix5.resolve)("/", directory);
  const parent = (0, import_posix5.resolve)("/", (0, import_posix5.dirname)(file));
  return {
    find_in_parent_folders(name2 = TERRAGRUNT_FILE, fallback) {
      for (const candidate of ancestorsOf(directory).map((above) => (0, import_posix5.join)(above, name2))) {
        if (tree.index.under(candidate).length > 0) return `/${candidate}`;
        searched.push(candidate);
      }
      return fallback;
    },
    get_terragrunt_dir: () => here,
    get_original_terragrunt_dir: () => here,
    get_parent_terragrunt_dir: () => parent,
    get_repo_root: () => "/.",
    get_path_to_repo_root: () => (0, import_posix5.relative)(here, "/") || ".",
    get_path_from_repo_root: () => directory,
    path_relative_to_include: () => (0, import_posix5.relative)(parent, here) || ".",
    path_relative_from_include: () => (0, import_posix5.relative)(here, parent) || ".",
    dirname: (path7 = "") => (0, import_posix5.dirname)(path7),
    basename: (path7 = "") => (0, import_posix5.basename)(path7),
    format: (pattern = "", ...args2) => pattern.replace(/%[sv]/g, () => args2.shift() ?? "")
  };
}
var import_posix5, MAX_HOPS;
var init_terragrunt_bindings = __esm({
  "src/stacks/terragrunt-bindings.ts"() {
    "use strict";
    import_posix5 = require("node:path/posix");
    init_expression();
    init_paths();
    MAX_HOPS = 4;
  }
});

// src/stacks/terragrunt.ts
function readUnit(tree, directory) {
  const own = (0, import_posix6.join)(directory, TERRAGRUNT_FILE);
  const unit = {
    files: [tree.file(own)],
    includes: [],
    references: [],
    source: void 0,
    dependencies: [],
    state: void 0,
    doubts: []
  };
  for (const { path: path7, body: body2 } of unit.files) {
    if (!body2) continue;
    const bindings = unitBindings({ tree, directory, searched: unit.references }, path7, body2);
    const pathOf = (expression, what) => {
      const value = evaluate(expression, bindings);
      if (value === void 0) unit.doubts.push(`${path7} computes ${what}`);
      return value === void 0 ? [] : [resolveWithin(directory, value)];
    };
    unit.includes.push(
      ...blocksOf([body2], "include").flatMap(
        (it) => pathOf(it.attributes.get("path"), "the path of an include")
      )
    );
    if (path7 === own || unit.includes.includes(path7)) {
      readSettings(unit, body2, directory, bindings, pathOf);
    }
    if (path7 === own || unit.includes.includes(path7) || (0, import_posix6.basename)(path7) !== TERRAGRUNT_FILE) {
      unit.dependencies.push(...dependenciesIn(body2, bindings, pathOf));
    }
    for (const named of filesNamedIn(body2, bindings, directory, tree)) {
      unit.references.push(named);
      const isNew = named.endsWith(".hcl") && tree.index.hasFile(named) && !unit.files.some((file) => file.path === named);
      if (isNew) unit.files.push(tree.file(named));
    }
  }
  return unit;
}
function readSettings(unit, body2, directory, bindings, pathOf) {
  const source = blocksOf([body2], "terraform")[0]?.attributes.get("source");
  if (source && !unit.source) {
    const remote = [...descendants(source)].some(
      (part) => REMOTE_SOURCE.test(evaluate(part, bindings) ?? "")
    );
    const [local] = remote ? [] : pathOf(source, "its source");
    unit.source = local === void 0 ? { kind: "remote" } : { kind: "local", directory: local };
  }
  const [remoteState] = blocksOf([body2], "remote_state");
  if (remoteState) unit.state ??= configuredAddress(remoteState, directory, bindings);
}
function dependenciesIn(body2, bindings, pathOf) {
  const unitsAt = (path7) => pathOf(path7, "the path of a dependency").map(
    (it) => (0, import_posix6.basename)(it) === TERRAGRUNT_FILE ? (0, import_posix6.dirname)(it) : it
  );
  const read2 = blocksOf([body2], "dependency").filter(({ attributes }) => !isLiteral(attributes.get("enabled"), "false")).flatMap(({ labels: [name2 = ""], attributes }) => {
    const readsOutputs = !isLiteral(attributes.get("skip_outputs"), "true");
    return unitsAt(attributes.get("config_path")).map((directory) => ({
      name: name2,
      directory,
      readsOutputs
    }));
  });
  const ordered = blocksOf([body2], "dependencies").flatMap(({ attributes }) => {
    const given = attributes.get("paths");
    const list = given?.kind === "reference" ? bindings.reference(given.name) : given;
    return (list?.kind === "other" ? list.items : [list]).flatMap(unitsAt);
  });
  return [...read2, ...ordered.map((directory) => ({ name: "", directory, readsOutputs: false }))];
}
function filesNamedIn(body2, bindings, directory, { index }) {
  const blocks2 = body2.blocks.filter(({ type }) => type !== "dependency" && type !== "dependencies");
  const expressions = [...expressionsOf({ ...body2, blocks: blocks2 })];
  const fragments = new Set(
    expressions.flatMap(
      (it) => it.kind === "template" ? it.items.filter(({ kind }) => kind !== "other") : []
    )
  );
  return expressions.filter((expression) => !fragments.has(expression)).flatMap((expression) => {
    const { fixed, computed } = writtenPart(expression, bindings);
    const written = fixed.replace(/^-(var-file|backend-config)=/, "");
    const path7 = resolveWithin(directory, written);
    if (!computed && index.hasFile(path7)) return [path7];
    if (!/^(\.\.)?\//.test(written)) return [];
    const absolute = written.startsWith("/") ? written : `/${directory}/${written}`;
    return referencesOf({ fixed: absolute, computed }, [directory], index).filter(
      (it) => !index.under(it).some(isConfiguration)
    );
  });
}
function writtenPart(expression, bindings) {
  const values = (expression.kind === "template" ? expression.items : [expression]).map(
    (it) => evaluate(it, bindings)
  );
  const end2 = values.indexOf(void 0);
  return { fixed: (end2 < 0 ? values : values.slice(0, end2)).join(""), computed: end2 >= 0 };
}
var import_posix6, REMOTE_SOURCE;
var init_terragrunt = __esm({
  "src/stacks/terragrunt.ts"() {
    "use strict";
    import_posix6 = require("node:path/posix");
    init_expression();
    init_named_paths();
    init_paths();
    init_state_address();
    init_terragrunt_bindings();
    REMOTE_SOURCE = /^(\w+::|\w+:\/\/|git@|github\.com\/|bitbucket\.org\/)|\?(ref|version)=/;
  }
});

// src/stacks/stack.ts
function isUnit(tree, directory) {
  return tree.index.hasFile((0, import_posix7.join)(directory, TERRAGRUNT_FILE));
}
function backendOf(bodies) {
  const settings = blocksOf(bodies, "terraform");
  const [block] = [...blocksOf(settings, "backend"), ...blocksOf(settings, "cloud")];
  return block && { type: block.labels[0] ?? "remote", body: block };
}
function readStack(tree, directory) {
  const unit = isUnit(tree, directory) ? readUnit(tree, directory) : void 0;
  const sourceDirectory = unit?.source?.kind === "local" ? unit.source.directory : directory;
  const roots = unique([directory, sourceDirectory]);
  const rootFiles = roots.flatMap((root) => tree.moduleFiles(root));
  const rootBodies = bodiesOf(rootFiles);
  const backend = backendOf(rootBodies);
  const rootBindings = bindingsOf(rootBodies, directory, directory);
  const stack = {
    directory,
    sourceDirectory,
    modules: roots,
    references: [...unit?.references ?? []],
    files: [...unit?.files ?? []],
    remoteModules: [],
    variables: blocksOf(
      rootFiles.flatMap((file) => file.body ?? salvagedVariables(tree, file)),
      "variable"
    ).map(({ labels, attributes }) => ({
      name: labels[0] ?? "",
      sensitive: isLiteral(attributes.get("sensitive"), "true"),
      ephemeral: isLiteral(attributes.get("ephemeral"), "true"),
      default: attributes.get("default")
    })),
    backend: backend?.type,
    state: unit?.state ?? (backend ? stateAddressOf(backend.type, settingsOf(backend.body), directory, rootBindings) : stateAddressOf("local", /* @__PURE__ */ new Map(), directory, rootBindings)),
    reads: [],
    unit,
    doubts: [...unit?.doubts ?? []]
  };
  for (const module2 of stack.modules) readModule(tree, stack, module2);
  for (const { path: path7, body: body2 } of stack.files) if (!body2) stack.doubts.push(`${path7} does not parse`);
  return { ...stack, references: unique(stack.references) };
}
function salvagedVariables(tree, { path: path7, text: text2 }) {
  return (text2.match(/^variable (?:.*\}[ \t]*$|[^]*?^\})/gm) ?? []).flatMap(
    (block) => tree.parse(path7, block) ?? []
  );
}
function readModule(tree, stack, directory) {
  const files = tree.moduleFiles(directory);
  const bodies = bodiesOf(files);
  const bindings = bindingsOf(bodies, directory, stack.directory);
  const call = (target) => {
    for (const module2 of target === void 0 ? [] : tree.followLinks(target)) {
      if (!stack.modules.includes(module2)) stack.modules.push(module2);
    }
  };
  stack.files.push(...files);
  call(directory);
  const sources = /* @__PURE__ */ new Set();
  for (const { labels, attributes } of blocksOf(bodies, "module")) {
    const name2 = labels[0] ?? "";
    if (!attributes.has("source")) continue;
    const source = evaluate(attributes.get("source"), bindings);
    if (source === void 0) {
      stack.doubts.push(`module ${name2} in ${directory} computes its source`);
    } else if (/^\.\.?[/\\]/.test(source)) {
      sources.add(source);
      call(resolveFrom(directory, source));
    } else {
      const version = evaluate(attributes.get("version"), bindings);
      stack.remoteModules.push({ name: name2, source, version });
    }
  }
  for (const block of blocksOf(bodies, "data")) {
    if (block.labels[0] !== "terraform_remote_state") continue;
    stack.reads.push(configuredAddress(block, stack.directory, bindings));
  }
  const anchorOf = (name2) => evaluate({ kind: "reference", name: name2 }, bindings);
  for (const path7 of files.flatMap(({ text: text2 }) => pathsNamedIn(text2, anchorOf, sources))) {
    stack.references.push(...referencesOf(path7, [directory, stack.directory], tree.index));
  }
}
function bindingsOf(bodies, module2, root) {
  return {
    reference(reference) {
      const [kind, name2 = "", ...rest] = reference.split(".");
      if (rest.length > 0) return void 0;
      if (kind === "path") return literal(`/${name2 === "module" ? module2 : root}`);
      if (kind === "local") return localOf(bodies, name2);
      if (kind !== "var") return void 0;
      const variable = blocksOf(bodies, "variable").find(({ labels }) => labels[0] === name2);
      return variable?.attributes.get("default");
    }
  };
}
var import_posix7;
var init_stack = __esm({
  "src/stacks/stack.ts"() {
    "use strict";
    import_posix7 = require("node:path/posix");
    init_collections();
    init_expression();
    init_named_paths();
    init_paths();
    init_source_tree();
    init_state_address();
    init_terragrunt();
  }
});

// src/runner/machine.ts
function workspaceDirectory() {
  return import_node_fs.realpathSync.native(process.env.GITHUB_WORKSPACE ?? process.cwd());
}
function portablePath(from, to, system = path) {
  return system.relative(from, to).split(system.sep).join("/") || ".";
}
function isInside(root, target) {
  const relative3 = portablePath(root, target);
  return !/^\.\.(\/|$)/.test(relative3) && !path.isAbsolute(relative3);
}
function resolveDirectory(given) {
  const directory = path.resolve(workspaceDirectory(), given.replaceAll("\\", "/"));
  return (0, import_node_fs.existsSync)(directory) ? import_node_fs.realpathSync.native(directory) : directory;
}
function isDirectory(directory) {
  return (0, import_node_fs.existsSync)(directory) && (0, import_node_fs.statSync)(directory).isDirectory();
}
function readText(file) {
  try {
    return (0, import_node_fs.readFileSync)(file, "utf8");
  } catch {
    return void 0;
  }
}
function checkoutRootOf(given) {
  const workspace = workspaceDirectory();
  let found;
  for (let at = resolveDirectory(given); isInside(workspace, at); at = path.dirname(at)) {
    if ((0, import_node_fs.existsSync)(path.join(at, ".git"))) found = at;
    if (at === workspace) break;
  }
  return found;
}
function candidatesFor(command, environment, cwd, system = path) {
  const name2 = system.sep === "\\" && !/\.exe$/i.test(command) ? `${command}.exe` : command;
  if (/[/\\]/.test(command)) return [system.resolve(cwd, name2)];
  const directories = (environment.PATH ?? environment.Path ?? "").split(system.delimiter).filter(Boolean);
  return directories.map((directory) => system.resolve(cwd, directory, name2));
}
function isExecutable(file) {
  try {
    (0, import_node_fs.accessSync)(file, import_node_fs.constants.X_OK);
    return (0, import_node_fs.statSync)(file).isFile();
  } catch {
    return false;
  }
}
function findProgram(command) {
  const name2 = /^(terraform|tofu)$/.exec(command)?.[0];
  const home = name2 && process.env[`${name2.toUpperCase()}_CLI_PATH`];
  for (const file of candidatesFor(command, process.env, workspaceDirectory())) {
    const real = file.replace(/(?<=[/\\](?:terraform|tofu))(\.exe)?$/, "-bin$1");
    if (isExecutable(real)) return real;
    if (!isExecutable(file)) continue;
    const atHome = home && path.join(home, path.basename(real));
    return atHome && (0, import_node_fs.statSync)(file).size < MAX_WRAPPER_BYTES && isExecutable(atHome) ? atHome : file;
  }
  return void 0;
}
var import_node_fs, path, MAX_WRAPPER_BYTES, machine;
var init_machine = __esm({
  "src/runner/machine.ts"() {
    "use strict";
    import_node_fs = require("node:fs");
    path = __toESM2(require("node:path"), 1);
    MAX_WRAPPER_BYTES = 8 * 1024 * 1024;
    machine = {
      hasProgram: (command) => findProgram(command) !== void 0,
      locate(given) {
        const [directory, root] = [resolveDirectory(given), checkoutRootOf(given)];
        return { path: root && portablePath(root, directory), exists: isDirectory(directory) };
      }
    };
  }
});

// src/runner/git.ts
function git(root, args2, lines2 = []) {
  return new Promise((resolve11, reject) => {
    const file = findProgram("git");
    if (file === void 0) throw unreadableCheckout("git is not on PATH.");
    const { stdin } = (0, import_node_child_process.execFile)(
      file,
      ["-c", "safe.directory=*", ...args2],
      { cwd: root, maxBuffer: Infinity },
      (error2, stdout, stderr) => error2 ? reject(unreadableCheckout(stderr || error2.message)) : resolve11(stdout)
    );
    stdin?.on("error", () => void 0).end(lines2.map((line2) => `${line2}
`).join(""));
  });
}
function unreadableCheckout(detail) {
  return new Failure({
    reason: "unsupported",
    cause: "git could not read the checkout.",
    next: "Install git on the runner, and run `actions/checkout` before this step.",
    detail: fence(detail, "text", 1e3)
  });
}
var import_node_child_process;
var init_git = __esm({
  "src/runner/git.ts"() {
    "use strict";
    import_node_child_process = require("node:child_process");
    init_markdown();
    init_outcome();
    init_machine();
  }
});

// src/runner/checkout.ts
async function loadCheckout(root) {
  const wasm = (name2) => (0, import_node_fs2.readFileSync)(new URL(name2, __module_url));
  const [{ entries, onDisk }, commit, parseHcl] = await Promise.all([
    listFiles(root),
    git(root, ["cat-file", "--batch"], ["HEAD"]),
    createHclParser(wasm("web-tree-sitter.wasm"), wasm("tree-sitter-hcl.wasm"))
  ]);
  const [, head] = /^(\w+) commit /.exec(commit) ?? [];
  if (head === void 0) throw unreadableCheckout("The checkout has no commit.");
  const read2 = (path7) => readText((0, import_node_path.join)(root, path7)) ?? "";
  const tree = new SourceTree([...entries.keys()], await linksIn(root, entries), read2, parseHcl);
  const stack = memoized((directory) => readStack(tree, directory));
  const filesOf = (from) => (scope) => Object.fromEntries(
    scope(tree.index).flatMap((path7) => {
      const entry = from.get(path7);
      return entry ? [[path7, `${entry.mode} ${entry.blob}`]] : [];
    })
  );
  return {
    root,
    head,
    // A shallow clone hides its parents from `git log`, but not here.
    parents: [...(commit.split("\n\n")[0] ?? "").matchAll(/^parent (\w+)$/gm)].map(
      ([, sha = ""]) => sha
    ),
    tree,
    blobOf: (path7) => entries.get(path7)?.blob,
    stack,
    scope: ({ dir = ".", paths = [], watch = [] }) => scopeOf(tree, stack(dir), { paths, watch }),
    digest: (scope) => compactDigest(JSON.stringify(filesOf(entries)(scope))),
    asFound: filesOf(onDisk),
    asNow: async () => filesOf((await listFiles(root)).onDisk)
  };
}
async function listFiles(root) {
  const entries = /* @__PURE__ */ new Map();
  const edited = [];
  for (const [, tag, mode = "", blob = "", path7 = ""] of (await git(root, LIST)).matchAll(LISTED)) {
    if (tag === "C") edited.push(path7);
    else entries.set(path7, { mode, blob });
  }
  return { entries, onDisk: await withEdits(root, entries, edited) };
}
async function linksIn(root, entries) {
  const links = [...entries].filter(([, { mode }]) => mode === LINK);
  if (links.length === 0) return /* @__PURE__ */ new Map();
  const blobs = links.map(([, { blob }]) => blob);
  const lines2 = (await git(root, ["cat-file", "--batch"], blobs)).split("\n");
  return new Map(links.map(([path7], index) => [path7, lines2[index * 2 + 1] ?? ""]));
}
async function withEdits(root, committed, changed) {
  const entries = new Map(committed);
  const edited = [];
  for (const path7 of changed) {
    const entry = committed.get(path7);
    if (!entry || (0, import_node_path.basename)(path7) === LOCK_FILE) continue;
    if (!(0, import_node_fs2.existsSync)((0, import_node_path.join)(root, path7))) entries.delete(path7);
    else if (entry.mode === SUBMODULE || !(0, import_node_fs2.lstatSync)((0, import_node_path.join)(root, path7)).isFile()) {
      entries.set(path7, { ...entry, blob: "edited" });
    } else edited.push([path7, entry.mode]);
  }
  if (edited.length === 0) return entries;
  const paths = edited.map(([path7]) => path7);
  const blobs = (await git(root, ["hash-object", "--stdin-paths"], paths)).split("\n");
  edited.forEach(([path7, mode], index) => entries.set(path7, { mode, blob: blobs[index] ?? "" }));
  return entries;
}
var import_node_fs2, import_node_path, LIST, LISTED, LINK, SUBMODULE;
var init_checkout = __esm({
  "src/runner/checkout.ts"() {
    "use strict";
    import_node_fs2 = require("node:fs");
    import_node_path = require("node:path");
    init_collections();
    init_digest();
    init_hcl();
    init_paths();
    init_scope();
    init_source_tree();
    init_stack();
    init_git();
    init_machine();
    LIST = ["ls-files", "--stage", "--modified", "-t", "-z"];
    LISTED = /(\S) (\d+) (\w+) \d\t([^\0]+)\0/g;
    LINK = "120000";
    SUBMODULE = "160000";
  }
});

// src/modes/job.ts
function openCheckout({ settings }) {
  return loadCheckout(checkoutRootOf(settings.stack.given) ?? ".");
}
function stopFor(error2, log) {
  if (error2 instanceof Failure) return error2.stop;
  return {
    reason: "internal",
    cause: "Planseal met an error that it did not expect.",
    next: "Re-run this job, and report the text below if it happens again.",
    detail: fence(
      log.secrets.scrub(error2 instanceof Error ? error2.stack ?? error2.message : String(error2)),
      "text",
      3e3
    )
  };
}
async function bestEffort({ log }, failed, work) {
  try {
    await work();
    return true;
  } catch (error2) {
    const { cause, next, reason } = stopFor(error2, log);
    log.warn(
      [failed, cause, reason === "github" && next.startsWith("Add") && next].filter(Boolean).join(" ")
    );
    return false;
  }
}
function inBackground(work) {
  work.catch(() => void 0);
  return work;
}
var init_job = __esm({
  "src/modes/job.ts"() {
    "use strict";
    init_markdown();
    init_outcome();
    init_checkout();
    init_machine();
  }
});

// node_modules/valibot/dist/index.mjs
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
// @__NO_SIDE_EFFECTS__
function getGlobalMessage(lang) {
  return store$3?.get(lang);
}
// @__NO_SIDE_EFFECTS__
function getSchemaMessage(lang) {
  return store$2?.get(lang);
}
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
  const issue2 = {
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
  const message$1 = other?.message ?? context.message ?? /* @__PURE__ */ getSpecificMessage(context.reference, issue2.lang) ?? (isSchema ? /* @__PURE__ */ getSchemaMessage(issue2.lang) : null) ?? config$1.message ?? /* @__PURE__ */ getGlobalMessage(issue2.lang);
  if (message$1 !== void 0) issue2.message = typeof message$1 === "function" ? message$1(issue2) : message$1;
  if (isSchema) dataset.typed = false;
  if (dataset.issues) dataset.issues.push(issue2);
  else dataset.issues = [issue2];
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
            for (const issue2 of itemDataset.issues) {
              if (issue2.path) issue2.path.unshift(pathItem);
              else issue2.path = [pathItem];
              dataset.issues?.push(issue2);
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
              for (const issue2 of valueDataset.issues) {
                if (issue2.path) issue2.path.unshift(pathItem);
                else issue2.path = [pathItem];
                dataset.issues?.push(issue2);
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
            for (const issue2 of itemDataset.issues) {
              if (issue2.path) issue2.path.unshift(pathItem);
              else issue2.path = [pathItem];
              dataset.issues?.push(issue2);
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
  if (datasets) for (const dataset of datasets) if (issues) for (const issue2 of dataset.issues) issues.push(issue2);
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
var store$4, DEFAULT_CONFIG, store$3, store$2, store$1, EMOJI_REGEX;
var init_dist3 = __esm({
  "node_modules/valibot/dist/index.mjs"() {
    DEFAULT_CONFIG = {
      lang: void 0,
      message: void 0,
      abortEarly: void 0,
      abortPipeEarly: void 0
    };
    EMOJI_REGEX = new RegExp("^(?:[\\u{1F1E6}-\\u{1F1FF}]{2}|\\u{1F3F4}[\\u{E0061}-\\u{E007A}]{2}[\\u{E0030}-\\u{E0039}\\u{E0061}-\\u{E007A}]{1,3}\\u{E007F}|(?:\\p{Emoji}\\uFE0F\\u20E3?|\\p{Emoji_Modifier_Base}\\p{Emoji_Modifier}?|(?![\\p{Emoji_Modifier_Base}\\u{1F1E6}-\\u{1F1FF}])\\p{Emoji_Presentation})(?:\\u200D(?:\\p{Emoji}\\uFE0F\\u20E3?|\\p{Emoji_Modifier_Base}\\p{Emoji_Modifier}?|(?![\\p{Emoji_Modifier_Base}\\u{1F1E6}-\\u{1F1FF}])\\p{Emoji_Presentation}))*)+$", "u");
  }
});

// node_modules/lossless-json/lib/esm/config.js
var init_config = __esm({
  "node_modules/lossless-json/lib/esm/config.js"() {
  }
});

// node_modules/lossless-json/lib/esm/utils.js
function isInteger(value) {
  return INTEGER_REGEX.test(value);
}
function isNumber(value) {
  return NUMBER_REGEX.test(value);
}
function isSafeNumber(value, config2) {
  if (isInteger(value)) {
    return Number.isSafeInteger(Number.parseInt(value, 10));
  }
  const num = Number.parseFloat(value);
  if (Number.isInteger(num) && !Number.isSafeInteger(num)) {
    return false;
  }
  const parsed2 = String(num);
  if (value === parsed2) {
    return true;
  }
  const valueDigits = extractSignificantDigits(value);
  const parsedDigits = extractSignificantDigits(parsed2);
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
    end: end2
  } = getSignificantDigitRange(value);
  const digits = value.substring(start2, end2);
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
  let end2 = value.lastIndexOf("e");
  if (end2 === -1) {
    end2 = value.lastIndexOf("E");
  }
  if (end2 === -1) {
    end2 = value.length;
  }
  while ((value[end2 - 1] === "0" || value[end2 - 1] === ".") && end2 > start2) {
    end2--;
  }
  return {
    start: start2,
    end: end2
  };
}
var INTEGER_REGEX, NUMBER_REGEX, UnsafeNumberReason;
var init_utils2 = __esm({
  "node_modules/lossless-json/lib/esm/utils.js"() {
    INTEGER_REGEX = /^-?[0-9]+$/;
    NUMBER_REGEX = /^-?(?:0|[1-9]\d*)(?:\.\d+)?(?:[eE][+-]?\d+)?$/;
    UnsafeNumberReason = /* @__PURE__ */ (function(UnsafeNumberReason2) {
      UnsafeNumberReason2["underflow"] = "underflow";
      UnsafeNumberReason2["overflow"] = "overflow";
      UnsafeNumberReason2["truncate_integer"] = "truncate_integer";
      UnsafeNumberReason2["truncate_float"] = "truncate_float";
      return UnsafeNumberReason2;
    })({});
  }
});

// node_modules/lossless-json/lib/esm/LosslessNumber.js
function isLosslessNumber(value) {
  return value !== null && typeof value === "object" && value[losslessNumberMarker] === true;
}
var losslessNumberMarker, LosslessNumber;
var init_LosslessNumber = __esm({
  "node_modules/lossless-json/lib/esm/LosslessNumber.js"() {
    init_utils2();
    losslessNumberMarker = /* @__PURE__ */ Symbol.for("lossless-json.LosslessNumber");
    LosslessNumber = class {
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
  }
});

// node_modules/lossless-json/lib/esm/numberParsers.js
function parseLosslessNumber(value) {
  return new LosslessNumber(value);
}
var init_numberParsers = __esm({
  "node_modules/lossless-json/lib/esm/numberParsers.js"() {
    init_LosslessNumber();
    init_utils2();
  }
});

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
function reviveObject(object3, reviver) {
  for (const key of Object.keys(object3)) {
    const value = reviveValue(object3, key, object3[key], reviver);
    if (value !== void 0) {
      object3[key] = value;
    } else {
      delete object3[key];
    }
  }
  return object3;
}
function reviveArray(array2, reviver) {
  for (let i2 = 0; i2 < array2.length; i2++) {
    const value = reviveValue(array2, String(i2), array2[i2], reviver);
    if (value === void 0) {
      delete array2[i2];
    } else {
      array2[i2] = value;
    }
  }
  return array2;
}
var init_revive = __esm({
  "node_modules/lossless-json/lib/esm/revive.js"() {
    init_LosslessNumber();
  }
});

// node_modules/lossless-json/lib/esm/parse.js
function parse3(text2, reviver, options) {
  const optionsObj = typeof options === "function" ? {
    parseNumber: options
  } : options;
  const parseNumber = optionsObj?.parseNumber ?? parseLosslessNumber;
  const onDuplicateKey = optionsObj?.onDuplicateKey ?? throwDuplicateKey;
  let i2 = 0;
  const value = parseValue();
  expectValue(value);
  expectEndOfInput();
  return reviver ? revive(value, reviver) : value;
  function parseObject() {
    if (text2.charCodeAt(i2) === codeOpeningBrace) {
      i2++;
      skipWhitespace();
      const object3 = {};
      let initial = true;
      while (i2 < text2.length && text2.charCodeAt(i2) !== codeClosingBrace) {
        if (!initial) {
          eatComma();
          skipWhitespace();
        } else {
          initial = false;
        }
        const start2 = i2;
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
        if (Object.prototype.hasOwnProperty.call(object3, key) && !isDeepEqual(value2, object3[key])) {
          const returnedValue = onDuplicateKey({
            key,
            position: start2 + 1,
            oldValue: object3[key],
            newValue: value2
          });
          if (returnedValue !== void 0) {
            setObjectKey(object3, key, returnedValue);
          }
        } else {
          setObjectKey(object3, key, value2);
        }
      }
      if (text2.charCodeAt(i2) !== codeClosingBrace) {
        throwObjectKeyOrEndExpected();
      }
      i2++;
      return object3;
    }
  }
  function parseArray() {
    if (text2.charCodeAt(i2) === codeOpeningBracket) {
      i2++;
      skipWhitespace();
      const array2 = [];
      let initial = true;
      while (i2 < text2.length && text2.charCodeAt(i2) !== codeClosingBracket) {
        if (!initial) {
          eatComma();
        } else {
          initial = false;
        }
        const value2 = parseValue();
        expectArrayItem(value2);
        array2.push(value2);
      }
      if (text2.charCodeAt(i2) !== codeClosingBracket) {
        throwArrayItemOrEndExpected();
      }
      i2++;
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
    if (text2.slice(i2, i2 + name2.length) === name2) {
      i2 += name2.length;
      return value2;
    }
  }
  function skipWhitespace() {
    while (isWhitespace(text2.charCodeAt(i2))) {
      i2++;
    }
  }
  function parseString() {
    if (text2.charCodeAt(i2) === codeDoubleQuote) {
      i2++;
      let result = "";
      while (i2 < text2.length && text2.charCodeAt(i2) !== codeDoubleQuote) {
        if (text2.charCodeAt(i2) === codeBackslash) {
          const char = text2[i2 + 1];
          const escapeChar = escapeCharacters[char];
          if (escapeChar !== void 0) {
            result += escapeChar;
            i2++;
          } else if (char === "u") {
            if (isHex(text2.charCodeAt(i2 + 2)) && isHex(text2.charCodeAt(i2 + 3)) && isHex(text2.charCodeAt(i2 + 4)) && isHex(text2.charCodeAt(i2 + 5))) {
              result += String.fromCharCode(Number.parseInt(text2.slice(i2 + 2, i2 + 6), 16));
              i2 += 5;
            } else {
              throwInvalidUnicodeCharacter(i2);
            }
          } else {
            throwInvalidEscapeCharacter(i2);
          }
        } else {
          if (isValidStringCharacter(text2.charCodeAt(i2))) {
            result += text2[i2];
          } else {
            throwInvalidCharacter(text2[i2]);
          }
        }
        i2++;
      }
      expectEndOfString();
      i2++;
      return result;
    }
  }
  function parseNumeric() {
    const start2 = i2;
    if (text2.charCodeAt(i2) === codeMinus) {
      i2++;
      expectDigit(start2);
    }
    if (text2.charCodeAt(i2) === codeZero) {
      i2++;
    } else if (isNonZeroDigit(text2.charCodeAt(i2))) {
      i2++;
      while (isDigit(text2.charCodeAt(i2))) {
        i2++;
      }
    } else {
      return void 0;
    }
    if (text2.charCodeAt(i2) === codeDot) {
      i2++;
      expectDigit(start2);
      while (isDigit(text2.charCodeAt(i2))) {
        i2++;
      }
    }
    if (text2.charCodeAt(i2) === codeLowercaseE || text2.charCodeAt(i2) === codeUppercaseE) {
      i2++;
      if (text2.charCodeAt(i2) === codeMinus || text2.charCodeAt(i2) === codePlus) {
        i2++;
      }
      expectDigit(start2);
      while (isDigit(text2.charCodeAt(i2))) {
        i2++;
      }
    }
    if (i2 > start2) {
      return parseNumber(text2.slice(start2, i2));
    }
  }
  function eatComma() {
    if (text2.charCodeAt(i2) !== codeComma) {
      throw new SyntaxError(`Comma ',' expected after value ${gotAt()}`);
    }
    i2++;
  }
  function eatColon() {
    if (text2.charCodeAt(i2) !== codeColon) {
      throw new SyntaxError(`Colon ':' expected after property name ${gotAt()}`);
    }
    i2++;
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
    if (i2 < text2.length) {
      throw new SyntaxError(`Expected end of input ${gotAt()}`);
    }
  }
  function expectDigit(start2) {
    if (!isDigit(text2.charCodeAt(i2))) {
      const numSoFar = text2.slice(start2, i2);
      throw new SyntaxError(`Invalid number '${numSoFar}', expecting a digit ${gotAt()}`);
    }
  }
  function expectEndOfString() {
    if (text2.charCodeAt(i2) !== codeDoubleQuote) {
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
    return `at position ${i2}`;
  }
  function got() {
    return i2 < text2.length ? `but got '${text2[i2]}'` : "but reached end of input";
  }
  function gotAt() {
    return `${got()} ${pos()}`;
  }
}
function setObjectKey(object3, key, value) {
  if (key === "__proto__") {
    Object.defineProperty(object3, key, {
      value,
      writable: true,
      enumerable: true,
      configurable: true
    });
  } else {
    object3[key] = value;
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
var escapeCharacters, codeBackslash, codeOpeningBrace, codeClosingBrace, codeOpeningBracket, codeClosingBracket, codeSpace, codeNewline, codeTab, codeReturn, codeDoubleQuote, codePlus, codeMinus, codeZero, codeOne, codeNine, codeComma, codeDot, codeColon, codeUppercaseA, codeLowercaseA, codeUppercaseE, codeLowercaseE, codeUppercaseF, codeLowercaseF;
var init_parse = __esm({
  "node_modules/lossless-json/lib/esm/parse.js"() {
    init_numberParsers();
    init_revive();
    escapeCharacters = {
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
    codeBackslash = 92;
    codeOpeningBrace = 123;
    codeClosingBrace = 125;
    codeOpeningBracket = 91;
    codeClosingBracket = 93;
    codeSpace = 32;
    codeNewline = 10;
    codeTab = 9;
    codeReturn = 13;
    codeDoubleQuote = 34;
    codePlus = 43;
    codeMinus = 45;
    codeZero = 48;
    codeOne = 49;
    codeNine = 57;
    codeComma = 44;
    codeDot = 46;
    codeColon = 58;
    codeUppercaseA = 65;
    codeLowercaseA = 97;
    codeUppercaseE = 69;
    codeLowercaseE = 101;
    codeUppercaseF = 70;
    codeLowercaseF = 102;
  }
});

// node_modules/lossless-json/lib/esm/reviveDate.js
var init_reviveDate = __esm({
  "node_modules/lossless-json/lib/esm/reviveDate.js"() {
  }
});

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
    for (let i2 = 0; i2 < array2.length; i2++) {
      const item = typeof replacer === "function" ? replacer.call(array2, String(i2), array2[i2]) : array2[i2];
      if (resolvedSpace) {
        str += childIndent;
      }
      if (typeof item !== "undefined" && typeof item !== "function") {
        const serialized = stringifyValue(item, childIndent);
        str += serialized === void 0 ? "null" : serialized;
      } else {
        str += "null";
      }
      if (i2 < array2.length - 1) {
        str += resolvedSpace ? ",\n" : ",";
      }
    }
    str += resolvedSpace ? `
${indent}]` : "]";
    return str;
  }
  function stringifyObject(object3, indent) {
    if (typeof object3.toJSON === "function") {
      return stringifyValue(object3.toJSON(), indent);
    }
    const keys = Array.isArray(replacer) ? [...new Set(replacer.map(String))] : Object.keys(object3);
    if (keys.length === 0) {
      return "{}";
    }
    const childIndent = resolvedSpace ? indent + resolvedSpace : void 0;
    let first = true;
    let str = resolvedSpace ? "{\n" : "{";
    for (const key of keys) {
      const value2 = typeof replacer === "function" ? replacer.call(object3, key, object3[key]) : object3[key];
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
var MAX_SPACE_LENGTH;
var init_stringify = __esm({
  "node_modules/lossless-json/lib/esm/stringify.js"() {
    init_LosslessNumber();
    init_utils2();
    MAX_SPACE_LENGTH = 10;
  }
});

// node_modules/lossless-json/lib/esm/types.js
var init_types = __esm({
  "node_modules/lossless-json/lib/esm/types.js"() {
  }
});

// node_modules/lossless-json/lib/esm/index.js
var init_esm = __esm({
  "node_modules/lossless-json/lib/esm/index.js"() {
    init_config();
    init_LosslessNumber();
    init_numberParsers();
    init_parse();
    init_reviveDate();
    init_stringify();
    init_types();
    init_utils2();
  }
});

// src/plan/json.ts
function parseJson(text2) {
  try {
    if (!LONG_NUMBER.test(text2)) return JSON.parse(text2);
    return parse3(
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
function childOf(value, key) {
  if (!isContainer(value) || !Object.hasOwn(value, key)) return void 0;
  return value[key];
}
function isEmpty(value) {
  return isContainer(value) ? Object.keys(value).length === 0 : (value ?? "") === "";
}
function essenceOf(value) {
  if (Array.isArray(value)) return `[${value.map(essenceOf).join()}]`;
  if (!isObject2(value)) return jsonText(value);
  const entries = Object.entries(value).filter(([, item]) => !isEmpty(item));
  return `{${entries.map(([key, item]) => `${JSON.stringify(key)}:${essenceOf(item)}`).sort().join()}}`;
}
function marksAny(marks) {
  return marks === true || isContainer(marks) && Object.values(marks).some(marksAny);
}
function* leavesOf(value) {
  if (isContainer(value)) for (const item of Object.values(value)) yield* leavesOf(item);
  else if (value !== void 0 && value !== null) yield value.toString();
}
var LONG_NUMBER;
var init_json = __esm({
  "src/plan/json.ts"() {
    "use strict";
    init_esm();
    LONG_NUMBER = /[:,[]\s*-?(?:[\d.]{16}|[\d.]+[eE][+-]?\d{3})/;
  }
});

// src/plan/schema.ts
function readAs(schema, input) {
  const result = safeParse(schema, input, { abortEarly: true });
  return result.success ? result.output : void 0;
}
function recordOf(value) {
  return pipe(
    custom((input) => isObject2(input)),
    transform((input) => Object.entries(input)),
    array(tuple([string(), value])),
    transform((entries) => Object.fromEntries(entries))
  );
}
var anyJson, numeral;
var init_schema = __esm({
  "src/plan/schema.ts"() {
    "use strict";
    init_dist3();
    init_json();
    anyJson = optional(unknown());
    numeral = pipe(string(), transform(Number), safeInteger());
  }
});

// src/report/comment.ts
function composeComment({ marker, heading, status, review }) {
  const fields2 = Object.entries(marker).filter(
    ([, value]) => value !== void 0
  );
  const query = new URLSearchParams(
    fields2.map(([key, value]) => [key, String(value)])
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
  const marker = readAs(markerFields, Object.fromEntries(new URLSearchParams(query)));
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
function sealOf({ heading, review }) {
  return sha2562(`${heading.trim()}
${review.trim()}`);
}
function sealShownIn(page) {
  const markup = page.status.replace(/^(`{3,})[a-z]*\n[^]*?\n\1$/gm, "").replace(/(?<![`\\])(`+)(?!`).+?(?<!`)\1(?!`)/g, "");
  return /<[a-z!?/]|```|~~~/i.test(markup) ? void 0 : sealOf(page);
}
function atBothLengths(render, runUrl, reserved = 0) {
  return {
    review: render(REVIEW_LIMIT - reserved, `[The job summary](${runUrl}) has more.`),
    fullReview: render(SUMMARY_REVIEW_LIMIT, "The job\u2019s log lists every address.")
  };
}
function pageText({ heading, status, review }) {
  return blocks(heading, status, review);
}
var COMMENT_LIMIT, STATUS_LIMIT, REVIEW_LIMIT, SUMMARY_REVIEW_LIMIT, MARKER, STATUS, REVIEW, markerFields;
var init_comment = __esm({
  "src/report/comment.ts"() {
    "use strict";
    init_dist3();
    init_digest();
    init_markdown();
    init_schema();
    COMMENT_LIMIT = 65536;
    STATUS_LIMIT = 1e4;
    REVIEW_LIMIT = COMMENT_LIMIT - STATUS_LIMIT - 4e3;
    SUMMARY_REVIEW_LIMIT = Math.floor(1024 * 1024 / 3) - STATUS_LIMIT - 4e3;
    MARKER = /^<!-- planseal:v1 (\S*) -->\n/;
    STATUS = "<!-- planseal:status -->";
    REVIEW = "<!-- planseal:review -->";
    markerFields = object({
      kind: picklist(["plan", "summary", "drift"]),
      stack: optional(string(), ""),
      plan: optional(string()),
      artifact: optional(numeral),
      /** Drift issues: a digest of what the issue reports. */
      digest: optional(string())
    });
  }
});

// src/github/comments.ts
async function readConversation(github, pull) {
  if (pull === void 0) return { own: [], remarks: [] };
  const [me, comments] = await Promise.all([
    github.identity(),
    github.list("GET /issues/{issue_number}/comments", { issue_number: pull })
  ]);
  return {
    own: comments.filter(({ user }) => user?.login.toLowerCase() === me).flatMap((comment) => postedOf(comment) ?? []),
    remarks: comments.flatMap(
      ({ user, body: body2 = "", created_at: created, updated_at: updated }) => user?.type === "User" ? {
        login: user.login.toLowerCase(),
        kind: "comment",
        body: body2,
        at: Date.parse(created),
        edited: updated !== created
      } : []
    )
  };
}
function postedOf(raw) {
  const comment = parseComment(raw.body ?? "");
  return comment && { ...comment, id: raw.id, url: raw.html_url };
}
function planComment({ own }, stack) {
  return own.findLast(({ marker }) => marker.kind === "plan" && marker.stack === stack);
}
function overviewComment({ own }) {
  return own.findLast(({ marker }) => marker.kind === "summary" && marker.stack === "");
}
async function rereadComment(github, id) {
  const raw = await github.request("GET /issues/comments/{comment_id}", { comment_id: id }).catch(ignoreMissing);
  return raw && postedOf(raw);
}
async function editComment(github, id, comment) {
  const raw = await github.request("PATCH /issues/comments/{comment_id}", {
    comment_id: id,
    body: composeComment(comment)
  }).catch(ignoreMissing);
  return raw && { ...comment, id, url: raw.html_url };
}
async function putComment(github, pull, existing, comment) {
  const body2 = composeComment(comment);
  const create = async () => {
    const raw = await github.request("POST /issues/{issue_number}/comments", {
      issue_number: pull,
      body: body2
    });
    return { ...comment, id: raw.id, url: raw.html_url };
  };
  const findEarlier = async () => (await readConversation(github, pull)).own.find((posted) => composeComment(posted) === body2);
  return (existing && await editComment(github, existing.id, comment)) ?? retrying(create, findEarlier);
}
async function acknowledge(github, comment) {
  await retrying(
    () => github.request("POST /issues/comments/{comment_id}/reactions", {
      comment_id: comment,
      content: "eyes"
    })
  );
}
var init_comments = __esm({
  "src/github/comments.ts"() {
    "use strict";
    init_comment();
    init_client();
    init_errors();
  }
});

// src/gate/record.ts
function contextOf(stack) {
  return stack === "" ? CONTEXT : `${CONTEXT}/${stack}`;
}
function toStatus(stack, { plan: plan2, ...entry }, words, runUrl, nonce) {
  const fragment = new URLSearchParams({ [CONTEXT]: String(RECORD_VERSION) });
  for (const [key, value] of Object.entries(entry)) {
    const encoded = Array.isArray(value) ? value.join("\n") : String(value ?? "");
    if (encoded !== "") fragment.set(key, encoded);
  }
  fragment.set("n", nonce);
  const ending = plan2 === void 0 ? "" : ` - ${plan2}`;
  return {
    context: contextOf(stack),
    state: entry.reason ? "failure" : STATUS_OF[entry.state],
    description: clip(words, MAX_DESCRIPTION - ending.length) + ending,
    target_url: `${runUrl}#${fragment.toString()}`
  };
}
function fromStatus(status, commit) {
  const [runUrl = "", fragment] = (status.target_url ?? "").split("#");
  const values = Object.fromEntries(new URLSearchParams(fragment));
  const stack = status.context.slice(CONTEXT.length + 1);
  if (status.context !== contextOf(stack) || values[CONTEXT] === void 0) return void 0;
  const entry = values[CONTEXT] === String(RECORD_VERSION) ? readAs(fields, values) : void 0;
  if (!entry) {
    throw new Failure({
      reason: "unsupported",
      cause: "This commit has a record in a format that this release of Planseal cannot read.",
      next: "Use the same release of Planseal in every job."
    });
  }
  const plan2 = / - ([\da-f]{64})$/.exec(status.description ?? "")?.[1];
  return {
    ...entry,
    plan: plan2,
    id: status.id,
    stack,
    commit,
    at: Date.parse(status.created_at),
    runUrl
  };
}
var RECORD_VERSION, CONTEXT, MAX_DESCRIPTION, STATUS_OF, number2, text, lines, fields;
var init_record = __esm({
  "src/gate/record.ts"() {
    "use strict";
    init_dist3();
    init_markdown();
    init_outcome();
    init_schema();
    RECORD_VERSION = 1;
    CONTEXT = "planseal";
    MAX_DESCRIPTION = 140;
    STATUS_OF = {
      planned: "success",
      empty: "success",
      /** A planning attempt that gave no plan. */
      failed: "failure",
      stale: "failure",
      started: "pending",
      /** A start that provably changed nothing. */
      withdrawn: "success",
      applied: "success",
      /** An apply that ran and did not finish. */
      incomplete: "failure",
      /** A merge queue's commit was checked against the reviewed plan. */
      queued: "success",
      /** The comment for all stacks was written. */
      summary: "success"
    };
    number2 = optional(numeral);
    text = optional(string());
    lines = optional(
      pipe(
        string(),
        transform((joined) => joined.split("\n"))
      )
    );
    fields = object({
      state: picklist(Object.keys(STATUS_OF)),
      pr: number2,
      reason: optional(picklist(Object.keys(OUTCOME_OF))),
      /** Planning attempts: the stack's directory, the rest of its scope, and the digest of that code. */
      dir: text,
      paths: lines,
      watch: lines,
      code: text,
      /** Plans: digests of the redacted changes, and of the state's lineage and serial. */
      changes: text,
      serial: text,
      /** Empty plans: 1 when the pull request edits the stack, so that a change of state can give it work. */
      edits: number2,
      /** The ids of the envelope's artifact, and of the report for `summary` mode. */
      artifact: number2,
      report: number2,
      /** Stale: the pull request whose apply moved the state, or 0 for a run without one. */
      by: number2,
      /** Withdrawn: the id of the start that it takes back. */
      of: number2,
      /** Summary: the digest of its review, and the id of the newest planning attempt that it shows. */
      review: text,
      upto: number2
    });
  }
});

// src/settings/problems.ts
function missingDirectory(given) {
  return `names ${code(given)}, which is no directory. It takes a path from the workspace, after \`actions/checkout\``;
}
function missingProgram(program) {
  return `names ${code(program)}, which is neither on \`PATH\` nor an executable file. Install it in an earlier step`;
}
function badInputs(problems, { afterMerge = false } = {}) {
  const [only, another] = problems;
  return new Failure({
    reason: "bad-input",
    cause: another === void 0 ? `The input ${only ?? ""}` : `${problems.length} inputs are wrong.`,
    detail: another && problems.map((problem) => `- ${problem}`).join("\n"),
    next: afterMerge ? `${CORRECT} ${THEN_APPLY}` : CORRECT
  });
}
var CORRECT, THEN_APPLY;
var init_problems = __esm({
  "src/settings/problems.ts"() {
    "use strict";
    init_markdown();
    init_outcome();
    CORRECT = "If a secret or variable is at fault, correct it and re-run this job. If the workflow is, commit the fix, since a re-run repeats the old one.";
    THEN_APPLY = "Pushing a fix to the workflow applies nothing, so then comment `/approve ID`, with the plan\u2019s id, on the merged pull request.";
  }
});

// src/settings/pull.ts
function pullOf(raw, repository2) {
  const { number: number3, head, base, merged_at: mergedAt } = raw;
  const from = head.repo === null ? "" : head.repo?.full_name ?? repository2;
  return {
    number: number3,
    state: mergedAt ? "merged" : raw.state === "open" ? "open" : "closed",
    author: raw.user?.login.toLowerCase() ?? "",
    head: head.sha,
    headBranch: head.ref,
    base: base.ref,
    baseSha: base.sha,
    mergeCommit: mergedAt ? raw.merge_commit_sha ?? void 0 : void 0,
    fork: from.toLowerCase() !== repository2.toLowerCase()
  };
}
var end, pullSchema;
var init_pull = __esm({
  "src/settings/pull.ts"() {
    "use strict";
    init_dist3();
    end = object({
      ref: optional(string(), ""),
      sha: optional(string(), ""),
      repo: nullish(object({ full_name: optional(string()) }))
    });
    pullSchema = object({
      number: number(),
      state: optional(string(), "open"),
      merged_at: nullish(string()),
      merge_commit_sha: nullish(string()),
      user: nullish(object({ login: string() })),
      head: end,
      base: end
    });
  }
});

// src/github/pulls.ts
function parsed({ run: run2 }, raw) {
  const pull = readAs(pullSchema, raw);
  if (!pull) throw new Error("GitHub described a pull request in an unknown form.");
  return pullOf(pull, run2.repository);
}
async function getPull(github, number3) {
  const raw = await github.request("GET /pulls/{pull_number}", { pull_number: number3 }).catch(ignoreMissing);
  if (!raw) {
    throw badInputs([`\`pr-number\` is ${number3}, and this token can see no such pull request.`]);
  }
  return parsed(github, raw);
}
async function pullsOfCommit(github, commit) {
  const pulls = await github.request("GET /commits/{commit_sha}/pulls", {
    commit_sha: commit,
    per_page: 100
  });
  return pulls.map((raw) => parsed(github, raw));
}
async function recentlyMerged(github, base) {
  const pulls = await github.request("GET /pulls", {
    base,
    state: "closed",
    sort: "updated",
    direction: "desc",
    per_page: 100
  });
  return pulls.map((raw) => parsed(github, raw)).filter(({ state }) => state === "merged");
}
async function readReviews(github, pull) {
  const reviews = await github.list("GET /pulls/{pull_number}/reviews", { pull_number: pull });
  return reviews.flatMap(({ user, state, body: body2, submitted_at: submitted, commit_id: commit }) => {
    const kind = REVIEW_KINDS[state];
    return kind && submitted && user?.type === "User" ? { login: user.login.toLowerCase(), kind, body: body2, at: Date.parse(submitted), commit } : [];
  });
}
async function canWrite(github, username) {
  const access2 = await github.request("GET /collaborators/{username}/permission", { username }).catch(ignoreMissing);
  return access2?.permission === "write" || access2?.permission === "admin";
}
async function pullsWithPlans(github, base, stack) {
  const { repository: repository2 } = await github.query(OPEN_PULLS, { base, context: contextOf(stack) });
  return repository2.pullRequests.nodes.filter(
    ({ commits }) => /&(state=planned|state=withdrawn|edits=1)&/.test(
      commits.nodes[0]?.commit.status?.context?.targetUrl ?? ""
    )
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
var REVIEW_KINDS, OPEN_PULLS;
var init_pulls = __esm({
  "src/github/pulls.ts"() {
    "use strict";
    init_record();
    init_schema();
    init_problems();
    init_pull();
    init_errors();
    REVIEW_KINDS = {
      APPROVED: "approval",
      CHANGES_REQUESTED: "change-request",
      DISMISSED: "dismissed"
    };
    OPEN_PULLS = `query ($owner: String!, $repo: String!, $base: String!, $context: String!) {
  repository(owner: $owner, name: $repo) {
    pullRequests(states: OPEN, baseRefName: $base, first: 100, orderBy: { field: UPDATED_AT, direction: DESC }) {
      nodes {
        number headRefOid headRefName baseRefOid isCrossRepository author { login }
        commits(last: 1) { nodes { commit { status { context(name: $context) { targetUrl } } } } }
      }
    }
  }
}`;
  }
});

// src/settings/commands.ts
function spokenLines(body2) {
  if (body2.startsWith("<!-- planseal")) return [];
  return body2.replace(/<!--[^]*?(-->|$)/g, "").replace(/(?<=^|\n)[ \t]*(```|~~~)[^]*?(\n[ \t]*\1|$)/g, "").split(/\r?\n/).map((line2) => line2.replaceAll("`", "").trim()).filter((line2) => !line2.startsWith(">"));
}
function commandsIn(body2) {
  return spokenLines(body2).flatMap((line2) => {
    const [, word, rest = ""] = /^\/(approve|replan|apply)(?:\s+(.*))?$/i.exec(line2) ?? [];
    const name2 = word?.toLowerCase();
    if (name2 === "approve") return [{ name: name2, ids: idsIn(rest) }];
    return name2 === "replan" || name2 === "apply" ? [{ name: name2, stack: rest || void 0 }] : [];
  });
}
function isForStack(command, stack) {
  const typed = command.stack ?? stack;
  return typed === stack || typed.replace(/^\.\/(?=.)|(?<=.)\/$/g, "") === stack;
}
function idsIn(text2) {
  return text2.toLowerCase().match(new RegExp(`\\b${ID}`, "g")) ?? [];
}
function isAmong(planId, ids) {
  return ids.some((id) => planId.startsWith(id));
}
function approves(body2, planId) {
  return commandsIn(body2).some(
    (command) => command.name === "approve" && isAmong(planId, command.ids)
  );
}
function names(body2, planId) {
  return isAmong(planId, spokenLines(body2).flatMap(idsIn));
}
function allowsDestroy(body2, planId) {
  const phrases = spokenLines(body2).join("\n").match(new RegExp(`(?<![\\w-])allow-destroy[ \\t]+${ID}`, "gi"));
  return isAmong(planId, (phrases ?? []).flatMap(idsIn));
}
var ID;
var init_commands = __esm({
  "src/settings/commands.ts"() {
    "use strict";
    init_digest();
    ID = `[\\da-f]{${SHORT_ID_LENGTH},64}\\b`;
  }
});

// node_modules/shlex/shlex.js
function split(s) {
  return Array.from(new Shlexer(s));
}
var Shlexer;
var init_shlex = __esm({
  "node_modules/shlex/shlex.js"() {
    "use strict";
    Shlexer = class {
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
            "([\\\\'\"?])": (x) => x,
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
            "([0-7]{1,3})": (x) => String.fromCharCode(parseInt(x, 8)),
            // Hexadecimal bytes
            "x([0-9a-fA-F]{1,2})": (x) => String.fromCharCode(parseInt(x, 16)),
            // Unicode code units
            "u([0-9a-fA-F]{1,4})": (x) => String.fromCharCode(parseInt(x, 16)),
            "U([0-9a-fA-F]{1,8})": (x) => String.fromCharCode(parseInt(x, 16)),
            // Control characters
            // https://en.wikipedia.org/wiki/Control_character#How_control_characters_map_to_keyboards
            "c(.)": (x) => {
              if (x === "?") {
                return "\x7F";
              } else if (x === "@") {
                return "\0";
              } else {
                return String.fromCharCode(x.charCodeAt(0) & 31);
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
  }
});

// src/settings/inputs.ts
var SECONDS, Inputs;
var init_inputs = __esm({
  "src/settings/inputs.ts"() {
    "use strict";
    init_shlex();
    init_markdown();
    SECONDS = { s: 1, m: 60, h: 3600, d: 86400 };
    Inputs = class {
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
        return lines2.map((line2) => line2.trim()).filter(Boolean);
      }
      /** Globs from the repository's root, without a leading `./` or a trailing slash. */
      globs(name2) {
        return this.list(name2).flatMap((glob) => {
          const clean2 = glob.replaceAll("\\", "/").replace(/^(!?)\.?\/(?=.)/, "$1").replace(/(.)\/+$/, "$1");
          if (!/^!?\.\.(\/|$)|^!$/.test(clean2)) return clean2;
          this.complain(name2, `takes globs from the repository\u2019s root, not ${code(glob)}`);
          return [];
        });
      }
      keyword(name2, choices) {
        return this.parsed(
          name2,
          `one of ${codeList(choices, Infinity).replace(" and ", " or ")}`,
          (text2) => choices.find((choice) => choice === text2.toLowerCase())
        );
      }
      boolean(name2) {
        return this.keyword(name2, ["true", "false"]) === "true";
      }
      /** Undefined stands for `auto`. */
      automatic(name2) {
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
          return split((text2 ?? "").replace(/\\\r?\n/g, " "));
        } catch {
          this.complain(name2, "has a quote that is not closed. Quote its words as in a shell");
          return [];
        }
      }
      parsed(name2, accepts, parse4) {
        const text2 = this.text(name2);
        const value = text2 === void 0 ? void 0 : parse4(text2);
        if (text2 !== void 0 && value === void 0) {
          this.complain(name2, `takes ${accepts}, not ${code(text2)}`);
        }
        return value;
      }
    };
  }
});

// src/modes/screen.ts
function forkStop(number3) {
  return {
    reason: "fork",
    cause: "This pull request comes from a fork. Planning runs its code with the job\u2019s credentials, and a fork\u2019s run has no key and may not comment.",
    next: `Read the code, then push it to a branch of this repository and open a pull request from there: ${code(`git fetch origin pull/${number3}/head && git push origin FETCH_HEAD:refs/heads/fork-${number3}`)}.`
  };
}
function forkRefusal({ trigger, actor }, environment) {
  const inputs = new Inputs(environment);
  const mode = inputs.text("mode")?.toLowerCase();
  if (trigger.kind !== "pull" || mode === "discover") return void 0;
  if (trigger.pull.fork) return forkStop(trigger.pull.number);
  const lacksKey = (mode === "plan" || mode === "apply") && !inputs.text("encryption-key");
  if (actor !== "dependabot[bot]" || !lacksKey) return void 0;
  return {
    reason: "fork",
    cause: "GitHub treats Dependabot\u2019s runs like a fork\u2019s, so this one has no `encryption-key`.",
    next: "Add the key as a Dependabot secret, have `encryption-key` read that secret, and comment `@dependabot rebase`."
  };
}
function commandsOf({ run: { trigger } }) {
  return trigger.kind === "comment" ? commandsIn(trigger.body) : [];
}
async function screen(job, wants) {
  const { trigger } = job.run;
  if (trigger.kind === "ignored") return skipped(trigger.why);
  if (trigger.kind !== "comment") return void 0;
  const command = commandsOf(job).find(wants);
  if (!command) return skipped("The comment holds no command for this job.");
  if (!await canWrite(job.github, trigger.author)) {
    return {
      reason: "not-allowed",
      cause: `${code(trigger.author)} has no write access to this repository.`,
      next: `Ask someone who has to comment ${code(`/${command.name}`)}.`
    };
  }
  const { mode, comment } = job.settings;
  if (mode === "discover" || mode !== "summary" && comment !== "summary") {
    await bestEffort(
      job,
      "The command could not be acknowledged.",
      () => acknowledge(job.github, trigger.id)
    );
  }
  return void 0;
}
var init_screen = __esm({
  "src/modes/screen.ts"() {
    "use strict";
    init_comments();
    init_pulls();
    init_markdown();
    init_outcome();
    init_commands();
    init_inputs();
    init_job();
  }
});

// src/plan/telltales.ts
function isHarmless(name2, value) {
  return value.startsWith("arn:") || /^authorization$/i.test(name2) && /^[A-Z_]+$/.test(value);
}
function isNamedSecret(parent, key) {
  if (typeof key === "number") return false;
  const label = key.toLowerCase() === "value" ? ["name", "Name", "key", "Key"].map((it) => childOf(parent, it)).find(Boolean) : key;
  if (typeof label !== "string" || !isSecretName(label)) return false;
  const value = childOf(parent, key);
  if (typeof value === "number") return /pass|pwd/i.test(label);
  if (typeof value === "string" && isHarmless(label, value)) return false;
  if (Array.isArray(value) && value.every((item) => [...leavesOf(item)].some((leaf) => isHarmless(label, leaf)))) {
    return false;
  }
  return isContainer(value) ? !isEmpty(value) : typeof value !== "boolean" && !isEmpty(value);
}
function telltaleSpans(text2) {
  if (text2.length < 8) return [];
  const spans = [];
  for (const { index, 0: match } of text2.search(SHAPE) < 0 ? [] : text2.matchAll(SHAPE)) {
    spans.push([index, index + match.length]);
  }
  for (const assignment of HINT.test(text2) ? ASSIGNMENTS : []) {
    for (const { groups: { name: name2 = "", value = "" } = {}, indices } of text2.matchAll(assignment)) {
      const [start2 = 0, end2 = 0] = indices?.groups?.value ?? [];
      const quote = /^(["']).*\1$/.test(value) ? 1 : 0;
      if (isSecretName(name2) && !isHarmless(name2, value.slice(quote))) {
        spans.push([start2 + quote, end2 - quote]);
      }
    }
  }
  return spans;
}
var KEY_KINDS, WORDS, ENCODINGS, ENDS_SECRET, HOLDS_SECRET, DESCRIBES_SECRET, ONLY_SOUNDS_SECRET, isSecretName, SHAPES, SHAPE, NAME, QUOTED, VALUE, ASSIGNMENTS, HINT;
var init_telltales = __esm({
  "src/plan/telltales.ts"() {
    "use strict";
    init_collections();
    init_json();
    KEY_KINDS = "api|access|private|secret|signing|master|shared|license|account|primary|secondary|client|auth|app";
    WORDS = `pass(?:word|wd|phrase)|pwd|secret|token|credential|(?:${KEY_KINDS})_?key|connection_?string|authorization|(?<=^|_)(?:pass|dsn|kube_?config|webhook_url)`;
    ENCODINGS = "string|value|data|base|base64|b64|pem|pkcs8|openssh|hash|binary|raw|json|old|new|\\d+";
    ENDS_SECRET = new RegExp(`(?:${WORDS})s?(?:_(?:${ENCODINGS}))*$`);
    HOLDS_SECRET = new RegExp(`(?:${WORDS}|encryption_key)(?:_|$)`);
    DESCRIBES_SECRET = /_(id|arn|name|url|uri|endpoint|file|path|dir|ttl|length|type|version|enabled|expiry|seconds)s?$/;
    ONLY_SOUNDS_SECRET = /^(http_tokens|creation_token|client_token|idempotency_token)$/;
    isSecretName = memoized((name2) => {
      const words = name2.replace(/([a-z])([A-Z])/g, "$1_$2").replace(/[\s.:/-]/g, "_").toLowerCase();
      const shouted = name2 === name2.toUpperCase() && HOLDS_SECRET.test(words) && !DESCRIBES_SECRET.test(words);
      return shouted || ENDS_SECRET.test(words) && !ONLY_SOUNDS_SECRET.test(words);
    });
    SHAPES = [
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
    SHAPE = new RegExp(SHAPES.map((shape) => shape.source).join("|"), "g");
    NAME = String.raw`(?<name>[A-Za-z_][\w.-]{1,60})`;
    QUOTED = String.raw`"[^"\n]{1,4000}"|'[^'\n]{1,4000}'`;
    VALUE = String.raw`(?<value>${QUOTED}|[^\s"';&]{1,4000})`;
    ASSIGNMENTS = [
      String.raw`(?<![\w.])${NAME}["']?[ \t]*(?:=|:(?=[ \t]*["']))[ \t]*(?=${VALUE})`,
      String.raw`(?<=\s--)${NAME} (?=(?!-)${VALUE})`,
      String.raw`(?<![\w.])${NAME}:[ \t]+(?<value>\S{1,4000})(?=[ \t]*(?:[ \t]#.*)?$)`,
      String.raw`^(?<indent>[ ]{0,80})${NAME}:[ \t]+[|>][+-]?\r?\n(?=(?<value>(?:\k<indent>[ ].*\r?\n?)+))`,
      String.raw`\bname:[ \t]+["']?${NAME}["']?\r?\n[ \t]+value:[ \t]+(?<value>.+)`
    ].map((source) => new RegExp(source, "gmd"));
    HINT = /pass|pwd|secret|token|credential|key|connection|authorization|dsn|kube|webhook/i;
  }
});

// src/plan/secrets.ts
function openingAt(text2, start2) {
  let opening = 0;
  for (let at = start2; at < start2 + AS_WORD; at++) {
    opening = opening << 7 | text2.charCodeAt(at) & 127;
  }
  return opening;
}
function secretPartsOf(value) {
  if (typeof value === "string") return /^(?=.*\d)(?=.*\D).{8}|.{16}/s.test(value) ? [value] : [];
  if (!isContainer(value)) return [];
  return Object.entries(value).flatMap(
    ([key, item]) => isNamedSecret(value, key) ? [...leavesOf(item)] : secretPartsOf(item)
  );
}
function blank(text2) {
  return text2.replace(/[^\n]+/g, HIDDEN);
}
function merged(unsorted) {
  const spans = [];
  for (const [start2, end2] of unsorted.toSorted(([a], [b]) => a - b)) {
    const last = spans.at(-1);
    if (last && start2 <= last[1]) last[1] = Math.max(last[1], end2);
    else spans.push([start2, end2]);
  }
  return spans;
}
function formsOf(value) {
  const lines2 = value.split("\n").map((line2) => line2.trim()).filter((line2) => line2.length >= AS_WORD && !TRIVIAL.test(line2));
  const bytes = Buffer.from(value);
  const quoted = JSON.stringify(value).slice(1, -1);
  const hashes = ["md5", "sha1", "sha256", "sha512"].map((name2) => (0, import_node_crypto3.hash)(name2, bytes, "buffer"));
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
  ).filter((core) => core.length >= AS_SUBSTRING);
}
var import_node_crypto3, HIDDEN, AS_WORD, AS_SUBSTRING, TRIVIAL, WORD_CHARACTER, Secrets;
var init_secrets = __esm({
  "src/plan/secrets.ts"() {
    "use strict";
    import_node_crypto3 = require("node:crypto");
    init_json();
    init_telltales();
    HIDDEN = "(hidden)";
    AS_WORD = 4;
    AS_SUBSTRING = 8;
    TRIVIAL = /^(true|false|null|[\d\p{P}\p{S}]{0,3})$/u;
    WORD_CHARACTER = /[\p{L}\p{N}]/u;
    Secrets = class {
      given = /* @__PURE__ */ new Set();
      forms = /* @__PURE__ */ new Set();
      /** For the first characters of each form, the lengths worth trying. One pass finds them all. */
      lengths = /* @__PURE__ */ new Map();
      constructor(values = []) {
        this.add(values);
      }
      get values() {
        return [...this.given];
      }
      add(values) {
        for (const value of values) {
          if (this.given.has(value) || TRIVIAL.test(value.trim())) continue;
          this.given.add(value);
          for (const form of formsOf(value)) this.index(form);
          this.add(secretPartsOf(embeddedJson(value)));
        }
      }
      /** The text with each secret replaced. It keeps its number of lines. */
      scrub(text2) {
        if (this.forms.has(text2)) return blank(text2);
        const spans = this.spansIn(text2).concat(telltaleSpans(text2));
        if (spans.length === 0) return text2;
        let result = "";
        let done = 0;
        for (const [start2, end2] of merged(spans)) {
          result += text2.slice(done, start2) + blank(text2.slice(start2, end2));
          done = end2;
        }
        return result + text2.slice(done);
      }
      /** Only an address's instance keys can hold data. Its names stand in the code. */
      scrubAddress(address) {
        if (!address.includes('["')) return address;
        return address.replace(/(?<=\[")(?:[^"\\]|\\.)*(?="\])/g, (key) => this.scrub(key));
      }
      index(form) {
        this.forms.add(form);
        if (form.length < AS_WORD) return;
        const start2 = openingAt(form, 0);
        this.lengths.set(start2, (this.lengths.get(start2) ?? /* @__PURE__ */ new Set()).add(form.length));
      }
      spansIn(text2) {
        const spans = [];
        for (let start2 = 0; start2 + AS_WORD <= text2.length; start2++) {
          this.lengths.get(openingAt(text2, start2))?.forEach((length) => {
            const end2 = start2 + length;
            if (end2 > text2.length || !this.forms.has(text2.slice(start2, end2))) return;
            const inWord = WORD_CHARACTER.test(text2.charAt(start2 - 1) + text2.charAt(end2));
            if (length >= AS_SUBSTRING || !inWord) spans.push([start2, end2]);
          });
        }
        return spans;
      }
    };
  }
});

// src/report/status.ts
function toolName({ engine, version }) {
  return `${engine === "tofu" ? "OpenTofu" : "Terraform"} ${/^[\w.+-]+$/.test(version) ? version : code(version)}`;
}
function line(...parts2) {
  return parts2.filter(Boolean).join(" \xB7 ");
}
function planLink(planId, runUrl) {
  return line(planId && `plan ${code(shortId(planId))}`, `[run](${runUrl})`);
}
function dateText(time) {
  const [, day = "", month = "", , clock = ""] = new Date(time).toUTCString().split(" ");
  return `${Number(day)} ${month} ${clock.slice(0, 5)} UTC`;
}
function waitingStatus({
  planId,
  commit,
  tool,
  expiresAt,
  runUrl,
  protectedCount,
  naming
}) {
  const id = shortId(planId);
  const what = protectedCount === 1 ? "a protected resource" : counted(protectedCount, "protected resource");
  return blocks(
    line(
      "**Waiting for approval**, not applied",
      `plan ${code(id)}`,
      `commit ${commitCode(commit)}`,
      toolName(tool),
      `expires ${dateText(expiresAt)}`,
      `[run](${runUrl})`
    ),
    protectedCount > 0 && alert(
      "CAUTION",
      `This plan destroys ${what}. To allow that, approve with \`allow-destroy ${id}\`.`
    ),
    naming === "replaces" && `It replaces a different plan of the same commit, so an approval by review must name it: \`/approve ${id}\`.`,
    naming === "merged" && `The pull request has merged. Approve the deployment or, where reviews approve, comment \`/approve ${id}\`.`
  );
}
function emptyStatus({ commit, tool, runUrl }, appliedPlan) {
  const applied2 = appliedPlan && `plan ${code(shortId(appliedPlan))} was applied earlier`;
  return line(
    "**Nothing to apply**",
    applied2,
    `commit ${commitCode(commit)}`,
    toolName(tool),
    `[run](${runUrl})`
  );
}
function applyingStatus(planId, runUrl) {
  return blocks(
    line("**Applying**", planLink(planId, runUrl)),
    "If that run has ended and this still stands, its runner was lost: part of the plan may have been applied, and the state may be locked. Check the run, then plan again."
  );
}
function appliedStatus(planId, runUrl, approvers, notes) {
  return blocks(
    line(
      "\u2705 **Applied**",
      approvers.length > 0 && `approved by ${codeList(approvers)}`,
      planLink(planId, runUrl)
    ),
    ...notes
  );
}
function headlineOf({ reason }) {
  if (reason === "partial") return "Partly applied.";
  if (reason === "interrupted") return "Interrupted.";
  if (reason === "state-not-saved") return "The state was not saved.";
  return { stale: "Stale: re-plan needed.", refused: "Refused.", failed: "Failed." }[OUTCOME_OF[reason]];
}
function stopText(stop2) {
  const untouched2 = OUTCOME_OF[stop2.reason] !== "failed" && stop2.reason !== "already-started";
  return `${stop2.cause}${untouched2 ? " Nothing was applied." : ""} ${stop2.next}`;
}
function stopStatus(stop2, planId, runUrl) {
  const start2 = `${OUTCOME_OF[stop2.reason] === "failed" ? "\u274C" : "\u26A0\uFE0F"} **${headlineOf(stop2)}** ${stopText(stop2)}`;
  const end2 = line(code(stop2.reason), planLink(planId, runUrl));
  const whole = blocks(start2, stop2.detail, end2, stop2.detail && planId && "---");
  return whole.length <= STATUS_LIMIT ? whole : blocks(start2, "The details are in the run\u2019s log.", end2);
}
var init_status = __esm({
  "src/report/status.ts"() {
    "use strict";
    init_digest();
    init_markdown();
    init_outcome();
    init_comment();
  }
});

// node_modules/@actions/core/lib/utils.js
function toCommandValue(input) {
  if (input === null || input === void 0) {
    return "";
  } else if (typeof input === "string" || input instanceof String) {
    return input;
  }
  return JSON.stringify(input);
}
function toCommandProperties(annotationProperties) {
  if (!Object.keys(annotationProperties).length) {
    return {};
  }
  return {
    title: annotationProperties.title,
    file: annotationProperties.file,
    line: annotationProperties.startLine,
    endLine: annotationProperties.endLine,
    col: annotationProperties.startColumn,
    endColumn: annotationProperties.endColumn
  };
}
var init_utils3 = __esm({
  "node_modules/@actions/core/lib/utils.js"() {
  }
});

// node_modules/@actions/core/lib/command.js
function issueCommand(command, properties, message2) {
  const cmd = new Command(command, properties, message2);
  process.stdout.write(cmd.toString() + os.EOL);
}
function issue(name2, message2 = "") {
  issueCommand(name2, {}, message2);
}
function escapeData(s) {
  return toCommandValue(s).replace(/%/g, "%25").replace(/\r/g, "%0D").replace(/\n/g, "%0A");
}
function escapeProperty(s) {
  return toCommandValue(s).replace(/%/g, "%25").replace(/\r/g, "%0D").replace(/\n/g, "%0A").replace(/:/g, "%3A").replace(/,/g, "%2C");
}
var os, CMD_STRING, Command;
var init_command = __esm({
  "node_modules/@actions/core/lib/command.js"() {
    os = __toESM2(require("os"), 1);
    init_utils3();
    CMD_STRING = "::";
    Command = class {
      constructor(command, properties, message2) {
        if (!command) {
          command = "missing.command";
        }
        this.command = command;
        this.properties = properties;
        this.message = message2;
      }
      toString() {
        let cmdStr = CMD_STRING + this.command;
        if (this.properties && Object.keys(this.properties).length > 0) {
          cmdStr += " ";
          let first = true;
          for (const key in this.properties) {
            if (this.properties.hasOwnProperty(key)) {
              const val = this.properties[key];
              if (val) {
                if (first) {
                  first = false;
                } else {
                  cmdStr += ",";
                }
                cmdStr += `${key}=${escapeProperty(val)}`;
              }
            }
          }
        }
        cmdStr += `${CMD_STRING}${escapeData(this.message)}`;
        return cmdStr;
      }
    };
  }
});

// node_modules/@actions/core/lib/file-command.js
function issueFileCommand(command, message2) {
  const filePath = process.env[`GITHUB_${command}`];
  if (!filePath) {
    throw new Error(`Unable to find environment variable for file command ${command}`);
  }
  if (!fs2.existsSync(filePath)) {
    throw new Error(`Missing file at path: ${filePath}`);
  }
  fs2.appendFileSync(filePath, `${toCommandValue(message2)}${os2.EOL}`, {
    encoding: "utf8"
  });
}
function prepareKeyValueMessage(key, value) {
  const delimiter3 = `ghadelimiter_${crypto2.randomUUID()}`;
  const convertedValue = toCommandValue(value);
  if (key.includes(delimiter3)) {
    throw new Error(`Unexpected input: name should not contain the delimiter "${delimiter3}"`);
  }
  if (convertedValue.includes(delimiter3)) {
    throw new Error(`Unexpected input: value should not contain the delimiter "${delimiter3}"`);
  }
  return `${key}<<${delimiter3}${os2.EOL}${convertedValue}${os2.EOL}${delimiter3}`;
}
var crypto2, fs2, os2;
var init_file_command = __esm({
  "node_modules/@actions/core/lib/file-command.js"() {
    crypto2 = __toESM2(require("crypto"), 1);
    fs2 = __toESM2(require("fs"), 1);
    os2 = __toESM2(require("os"), 1);
    init_utils3();
  }
});

// node_modules/@actions/http-client/lib/auth.js
var __awaiter2, BearerCredentialHandler;
var init_auth = __esm({
  "node_modules/@actions/http-client/lib/auth.js"() {
    __awaiter2 = function(thisArg, _arguments, P, generator) {
      function adopt(value) {
        return value instanceof P ? value : new P(function(resolve11) {
          resolve11(value);
        });
      }
      return new (P || (P = Promise))(function(resolve11, reject) {
        function fulfilled(value) {
          try {
            step(generator.next(value));
          } catch (e) {
            reject(e);
          }
        }
        function rejected2(value) {
          try {
            step(generator["throw"](value));
          } catch (e) {
            reject(e);
          }
        }
        function step(result) {
          result.done ? resolve11(result.value) : adopt(result.value).then(fulfilled, rejected2);
        }
        step((generator = generator.apply(thisArg, _arguments || [])).next());
      });
    };
    BearerCredentialHandler = class {
      constructor(token) {
        this.token = token;
      }
      // currently implements pre-authorization
      // TODO: support preAuth = false where it hooks on 401
      prepareRequest(options) {
        if (!options.headers) {
          throw Error("The request has no headers");
        }
        options.headers["Authorization"] = `Bearer ${this.token}`;
      }
      // This handler cannot handle 401
      canHandleAuthentication() {
        return false;
      }
      handleAuthentication() {
        return __awaiter2(this, void 0, void 0, function* () {
          throw new Error("not implemented");
        });
      }
    };
  }
});

// node_modules/@actions/core/lib/oidc-utils.js
var __awaiter3, OidcClient;
var init_oidc_utils = __esm({
  "node_modules/@actions/core/lib/oidc-utils.js"() {
    init_lib();
    init_auth();
    init_core();
    __awaiter3 = function(thisArg, _arguments, P, generator) {
      function adopt(value) {
        return value instanceof P ? value : new P(function(resolve11) {
          resolve11(value);
        });
      }
      return new (P || (P = Promise))(function(resolve11, reject) {
        function fulfilled(value) {
          try {
            step(generator.next(value));
          } catch (e) {
            reject(e);
          }
        }
        function rejected2(value) {
          try {
            step(generator["throw"](value));
          } catch (e) {
            reject(e);
          }
        }
        function step(result) {
          result.done ? resolve11(result.value) : adopt(result.value).then(fulfilled, rejected2);
        }
        step((generator = generator.apply(thisArg, _arguments || [])).next());
      });
    };
    OidcClient = class _OidcClient {
      static createHttpClient(allowRetry = true, maxRetry = 10) {
        const requestOptions = {
          allowRetries: allowRetry,
          maxRetries: maxRetry
        };
        return new HttpClient("actions/oidc-client", [new BearerCredentialHandler(_OidcClient.getRequestToken())], requestOptions);
      }
      static getRequestToken() {
        const token = process.env["ACTIONS_ID_TOKEN_REQUEST_TOKEN"];
        if (!token) {
          throw new Error("Unable to get ACTIONS_ID_TOKEN_REQUEST_TOKEN env variable");
        }
        return token;
      }
      static getIDTokenUrl() {
        const runtimeUrl = process.env["ACTIONS_ID_TOKEN_REQUEST_URL"];
        if (!runtimeUrl) {
          throw new Error("Unable to get ACTIONS_ID_TOKEN_REQUEST_URL env variable");
        }
        return runtimeUrl;
      }
      static getCall(id_token_url) {
        return __awaiter3(this, void 0, void 0, function* () {
          var _a;
          const httpclient = _OidcClient.createHttpClient();
          const res = yield httpclient.getJson(id_token_url).catch((error2) => {
            throw new Error(`Failed to get ID Token. 
 
        Error Code : ${error2.statusCode}
 
        Error Message: ${error2.message}`);
          });
          const id_token = (_a = res.result) === null || _a === void 0 ? void 0 : _a.value;
          if (!id_token) {
            throw new Error("Response json body do not have ID Token field");
          }
          return id_token;
        });
      }
      static getIDToken(audience) {
        return __awaiter3(this, void 0, void 0, function* () {
          try {
            let id_token_url = _OidcClient.getIDTokenUrl();
            if (audience) {
              const encodedAudience = encodeURIComponent(audience);
              id_token_url = `${id_token_url}&audience=${encodedAudience}`;
            }
            debug(`ID token url is ${id_token_url}`);
            const id_token = yield _OidcClient.getCall(id_token_url);
            setSecret(id_token);
            return id_token;
          } catch (error2) {
            throw new Error(`Error message: ${error2.message}`);
          }
        });
      }
    };
  }
});

// node_modules/@actions/core/lib/summary.js
var import_os, import_fs, __awaiter4, access, appendFile, writeFile, SUMMARY_ENV_VAR, Summary, _summary, markdownSummary, summary;
var init_summary = __esm({
  "node_modules/@actions/core/lib/summary.js"() {
    import_os = require("os");
    import_fs = require("fs");
    __awaiter4 = function(thisArg, _arguments, P, generator) {
      function adopt(value) {
        return value instanceof P ? value : new P(function(resolve11) {
          resolve11(value);
        });
      }
      return new (P || (P = Promise))(function(resolve11, reject) {
        function fulfilled(value) {
          try {
            step(generator.next(value));
          } catch (e) {
            reject(e);
          }
        }
        function rejected2(value) {
          try {
            step(generator["throw"](value));
          } catch (e) {
            reject(e);
          }
        }
        function step(result) {
          result.done ? resolve11(result.value) : adopt(result.value).then(fulfilled, rejected2);
        }
        step((generator = generator.apply(thisArg, _arguments || [])).next());
      });
    };
    ({ access, appendFile, writeFile } = import_fs.promises);
    SUMMARY_ENV_VAR = "GITHUB_STEP_SUMMARY";
    Summary = class {
      constructor() {
        this._buffer = "";
      }
      /**
       * Finds the summary file path from the environment, rejects if env var is not found or file does not exist
       * Also checks r/w permissions.
       *
       * @returns step summary file path
       */
      filePath() {
        return __awaiter4(this, void 0, void 0, function* () {
          if (this._filePath) {
            return this._filePath;
          }
          const pathFromEnv = process.env[SUMMARY_ENV_VAR];
          if (!pathFromEnv) {
            throw new Error(`Unable to find environment variable for $${SUMMARY_ENV_VAR}. Check if your runtime environment supports job summaries.`);
          }
          try {
            yield access(pathFromEnv, import_fs.constants.R_OK | import_fs.constants.W_OK);
          } catch (_a) {
            throw new Error(`Unable to access summary file: '${pathFromEnv}'. Check if the file has correct read/write permissions.`);
          }
          this._filePath = pathFromEnv;
          return this._filePath;
        });
      }
      /**
       * Wraps content in an HTML tag, adding any HTML attributes
       *
       * @param {string} tag HTML tag to wrap
       * @param {string | null} content content within the tag
       * @param {[attribute: string]: string} attrs key-value list of HTML attributes to add
       *
       * @returns {string} content wrapped in HTML element
       */
      wrap(tag, content, attrs = {}) {
        const htmlAttrs = Object.entries(attrs).map(([key, value]) => ` ${key}="${value}"`).join("");
        if (!content) {
          return `<${tag}${htmlAttrs}>`;
        }
        return `<${tag}${htmlAttrs}>${content}</${tag}>`;
      }
      /**
       * Writes text in the buffer to the summary buffer file and empties buffer. Will append by default.
       *
       * @param {SummaryWriteOptions} [options] (optional) options for write operation
       *
       * @returns {Promise<Summary>} summary instance
       */
      write(options) {
        return __awaiter4(this, void 0, void 0, function* () {
          const overwrite = !!(options === null || options === void 0 ? void 0 : options.overwrite);
          const filePath = yield this.filePath();
          const writeFunc = overwrite ? writeFile : appendFile;
          yield writeFunc(filePath, this._buffer, { encoding: "utf8" });
          return this.emptyBuffer();
        });
      }
      /**
       * Clears the summary buffer and wipes the summary file
       *
       * @returns {Summary} summary instance
       */
      clear() {
        return __awaiter4(this, void 0, void 0, function* () {
          return this.emptyBuffer().write({ overwrite: true });
        });
      }
      /**
       * Returns the current summary buffer as a string
       *
       * @returns {string} string of summary buffer
       */
      stringify() {
        return this._buffer;
      }
      /**
       * If the summary buffer is empty
       *
       * @returns {boolen} true if the buffer is empty
       */
      isEmptyBuffer() {
        return this._buffer.length === 0;
      }
      /**
       * Resets the summary buffer without writing to summary file
       *
       * @returns {Summary} summary instance
       */
      emptyBuffer() {
        this._buffer = "";
        return this;
      }
      /**
       * Adds raw text to the summary buffer
       *
       * @param {string} text content to add
       * @param {boolean} [addEOL=false] (optional) append an EOL to the raw text (default: false)
       *
       * @returns {Summary} summary instance
       */
      addRaw(text2, addEOL = false) {
        this._buffer += text2;
        return addEOL ? this.addEOL() : this;
      }
      /**
       * Adds the operating system-specific end-of-line marker to the buffer
       *
       * @returns {Summary} summary instance
       */
      addEOL() {
        return this.addRaw(import_os.EOL);
      }
      /**
       * Adds an HTML codeblock to the summary buffer
       *
       * @param {string} code content to render within fenced code block
       * @param {string} lang (optional) language to syntax highlight code
       *
       * @returns {Summary} summary instance
       */
      addCodeBlock(code2, lang) {
        const attrs = Object.assign({}, lang && { lang });
        const element = this.wrap("pre", this.wrap("code", code2), attrs);
        return this.addRaw(element).addEOL();
      }
      /**
       * Adds an HTML list to the summary buffer
       *
       * @param {string[]} items list of items to render
       * @param {boolean} [ordered=false] (optional) if the rendered list should be ordered or not (default: false)
       *
       * @returns {Summary} summary instance
       */
      addList(items, ordered = false) {
        const tag = ordered ? "ol" : "ul";
        const listItems = items.map((item) => this.wrap("li", item)).join("");
        const element = this.wrap(tag, listItems);
        return this.addRaw(element).addEOL();
      }
      /**
       * Adds an HTML table to the summary buffer
       *
       * @param {SummaryTableCell[]} rows table rows
       *
       * @returns {Summary} summary instance
       */
      addTable(rows) {
        const tableBody = rows.map((row) => {
          const cells = row.map((cell) => {
            if (typeof cell === "string") {
              return this.wrap("td", cell);
            }
            const { header, data, colspan, rowspan } = cell;
            const tag = header ? "th" : "td";
            const attrs = Object.assign(Object.assign({}, colspan && { colspan }), rowspan && { rowspan });
            return this.wrap(tag, data, attrs);
          }).join("");
          return this.wrap("tr", cells);
        }).join("");
        const element = this.wrap("table", tableBody);
        return this.addRaw(element).addEOL();
      }
      /**
       * Adds a collapsable HTML details element to the summary buffer
       *
       * @param {string} label text for the closed state
       * @param {string} content collapsable content
       *
       * @returns {Summary} summary instance
       */
      addDetails(label, content) {
        const element = this.wrap("details", this.wrap("summary", label) + content);
        return this.addRaw(element).addEOL();
      }
      /**
       * Adds an HTML image tag to the summary buffer
       *
       * @param {string} src path to the image you to embed
       * @param {string} alt text description of the image
       * @param {SummaryImageOptions} options (optional) addition image attributes
       *
       * @returns {Summary} summary instance
       */
      addImage(src, alt, options) {
        const { width, height } = options || {};
        const attrs = Object.assign(Object.assign({}, width && { width }), height && { height });
        const element = this.wrap("img", null, Object.assign({ src, alt }, attrs));
        return this.addRaw(element).addEOL();
      }
      /**
       * Adds an HTML section heading element
       *
       * @param {string} text heading text
       * @param {number | string} [level=1] (optional) the heading level, default: 1
       *
       * @returns {Summary} summary instance
       */
      addHeading(text2, level) {
        const tag = `h${level}`;
        const allowedTag = ["h1", "h2", "h3", "h4", "h5", "h6"].includes(tag) ? tag : "h1";
        const element = this.wrap(allowedTag, text2);
        return this.addRaw(element).addEOL();
      }
      /**
       * Adds an HTML thematic break (<hr>) to the summary buffer
       *
       * @returns {Summary} summary instance
       */
      addSeparator() {
        const element = this.wrap("hr", null);
        return this.addRaw(element).addEOL();
      }
      /**
       * Adds an HTML line break (<br>) to the summary buffer
       *
       * @returns {Summary} summary instance
       */
      addBreak() {
        const element = this.wrap("br", null);
        return this.addRaw(element).addEOL();
      }
      /**
       * Adds an HTML blockquote to the summary buffer
       *
       * @param {string} text quote text
       * @param {string} cite (optional) citation url
       *
       * @returns {Summary} summary instance
       */
      addQuote(text2, cite) {
        const attrs = Object.assign({}, cite && { cite });
        const element = this.wrap("blockquote", text2, attrs);
        return this.addRaw(element).addEOL();
      }
      /**
       * Adds an HTML anchor tag to the summary buffer
       *
       * @param {string} text link text/content
       * @param {string} href hyperlink
       *
       * @returns {Summary} summary instance
       */
      addLink(text2, href) {
        const element = this.wrap("a", text2, { href });
        return this.addRaw(element).addEOL();
      }
    };
    _summary = new Summary();
    markdownSummary = _summary;
    summary = _summary;
  }
});

// node_modules/@actions/core/lib/path-utils.js
function toPosixPath(pth) {
  return pth.replace(/[\\]/g, "/");
}
function toWin32Path(pth) {
  return pth.replace(/[/]/g, "\\");
}
function toPlatformPath(pth) {
  return pth.replace(/[/\\]/g, path2.sep);
}
var path2;
var init_path_utils = __esm({
  "node_modules/@actions/core/lib/path-utils.js"() {
    path2 = __toESM2(require("path"), 1);
  }
});

// node_modules/@actions/io/lib/io-util.js
function exists(fsPath) {
  return __awaiter5(this, void 0, void 0, function* () {
    try {
      yield stat(fsPath);
    } catch (err2) {
      if (err2.code === "ENOENT") {
        return false;
      }
      throw err2;
    }
    return true;
  });
}
function isRooted(p) {
  p = normalizeSeparators(p);
  if (!p) {
    throw new Error('isRooted() parameter "p" cannot be empty');
  }
  if (IS_WINDOWS) {
    return p.startsWith("\\") || /^[A-Z]:/i.test(p);
  }
  return p.startsWith("/");
}
function tryGetExecutablePath(filePath, extensions) {
  return __awaiter5(this, void 0, void 0, function* () {
    let stats = void 0;
    try {
      stats = yield stat(filePath);
    } catch (err2) {
      if (err2.code !== "ENOENT") {
        console.log(`Unexpected error attempting to determine if executable file exists '${filePath}': ${err2}`);
      }
    }
    if (stats && stats.isFile()) {
      if (IS_WINDOWS) {
        const upperExt = path3.extname(filePath).toUpperCase();
        if (extensions.some((validExt) => validExt.toUpperCase() === upperExt)) {
          return filePath;
        }
      } else {
        if (isUnixExecutable(stats)) {
          return filePath;
        }
      }
    }
    const originalFilePath = filePath;
    for (const extension of extensions) {
      filePath = originalFilePath + extension;
      stats = void 0;
      try {
        stats = yield stat(filePath);
      } catch (err2) {
        if (err2.code !== "ENOENT") {
          console.log(`Unexpected error attempting to determine if executable file exists '${filePath}': ${err2}`);
        }
      }
      if (stats && stats.isFile()) {
        if (IS_WINDOWS) {
          try {
            const directory = path3.dirname(filePath);
            const upperName = path3.basename(filePath).toUpperCase();
            for (const actualName of yield readdir(directory)) {
              if (upperName === actualName.toUpperCase()) {
                filePath = path3.join(directory, actualName);
                break;
              }
            }
          } catch (err2) {
            console.log(`Unexpected error attempting to determine the actual case of the file '${filePath}': ${err2}`);
          }
          return filePath;
        } else {
          if (isUnixExecutable(stats)) {
            return filePath;
          }
        }
      }
    }
    return "";
  });
}
function normalizeSeparators(p) {
  p = p || "";
  if (IS_WINDOWS) {
    p = p.replace(/\//g, "\\");
    return p.replace(/\\\\+/g, "\\");
  }
  return p.replace(/\/\/+/g, "/");
}
function isUnixExecutable(stats) {
  return (stats.mode & 1) > 0 || (stats.mode & 8) > 0 && process.getgid !== void 0 && stats.gid === process.getgid() || (stats.mode & 64) > 0 && process.getuid !== void 0 && stats.uid === process.getuid();
}
var fs3, path3, __awaiter5, chmod, copyFile, lstat, mkdir, open, readdir, rename, rm, rmdir, stat, symlink, unlink, IS_WINDOWS, READONLY;
var init_io_util = __esm({
  "node_modules/@actions/io/lib/io-util.js"() {
    fs3 = __toESM2(require("fs"), 1);
    path3 = __toESM2(require("path"), 1);
    __awaiter5 = function(thisArg, _arguments, P, generator) {
      function adopt(value) {
        return value instanceof P ? value : new P(function(resolve11) {
          resolve11(value);
        });
      }
      return new (P || (P = Promise))(function(resolve11, reject) {
        function fulfilled(value) {
          try {
            step(generator.next(value));
          } catch (e) {
            reject(e);
          }
        }
        function rejected2(value) {
          try {
            step(generator["throw"](value));
          } catch (e) {
            reject(e);
          }
        }
        function step(result) {
          result.done ? resolve11(result.value) : adopt(result.value).then(fulfilled, rejected2);
        }
        step((generator = generator.apply(thisArg, _arguments || [])).next());
      });
    };
    ({ chmod, copyFile, lstat, mkdir, open, readdir, rename, rm, rmdir, stat, symlink, unlink } = fs3.promises);
    IS_WINDOWS = process.platform === "win32";
    READONLY = fs3.constants.O_RDONLY;
  }
});

// node_modules/@actions/io/lib/io.js
function which(tool, check2) {
  return __awaiter6(this, void 0, void 0, function* () {
    if (!tool) {
      throw new Error("parameter 'tool' is required");
    }
    if (check2) {
      const result = yield which(tool, false);
      if (!result) {
        if (IS_WINDOWS) {
          throw new Error(`Unable to locate executable file: ${tool}. Please verify either the file path exists or the file can be found within a directory specified by the PATH environment variable. Also verify the file has a valid extension for an executable file.`);
        } else {
          throw new Error(`Unable to locate executable file: ${tool}. Please verify either the file path exists or the file can be found within a directory specified by the PATH environment variable. Also check the file mode to verify the file is executable.`);
        }
      }
      return result;
    }
    const matches3 = yield findInPath(tool);
    if (matches3 && matches3.length > 0) {
      return matches3[0];
    }
    return "";
  });
}
function findInPath(tool) {
  return __awaiter6(this, void 0, void 0, function* () {
    if (!tool) {
      throw new Error("parameter 'tool' is required");
    }
    const extensions = [];
    if (IS_WINDOWS && process.env["PATHEXT"]) {
      for (const extension of process.env["PATHEXT"].split(path4.delimiter)) {
        if (extension) {
          extensions.push(extension);
        }
      }
    }
    if (isRooted(tool)) {
      const filePath = yield tryGetExecutablePath(tool, extensions);
      if (filePath) {
        return [filePath];
      }
      return [];
    }
    if (tool.includes(path4.sep)) {
      return [];
    }
    const directories = [];
    if (process.env.PATH) {
      for (const p of process.env.PATH.split(path4.delimiter)) {
        if (p) {
          directories.push(p);
        }
      }
    }
    const matches3 = [];
    for (const directory of directories) {
      const filePath = yield tryGetExecutablePath(path4.join(directory, tool), extensions);
      if (filePath) {
        matches3.push(filePath);
      }
    }
    return matches3;
  });
}
var path4, __awaiter6;
var init_io2 = __esm({
  "node_modules/@actions/io/lib/io.js"() {
    path4 = __toESM2(require("path"), 1);
    init_io_util();
    __awaiter6 = function(thisArg, _arguments, P, generator) {
      function adopt(value) {
        return value instanceof P ? value : new P(function(resolve11) {
          resolve11(value);
        });
      }
      return new (P || (P = Promise))(function(resolve11, reject) {
        function fulfilled(value) {
          try {
            step(generator.next(value));
          } catch (e) {
            reject(e);
          }
        }
        function rejected2(value) {
          try {
            step(generator["throw"](value));
          } catch (e) {
            reject(e);
          }
        }
        function step(result) {
          result.done ? resolve11(result.value) : adopt(result.value).then(fulfilled, rejected2);
        }
        step((generator = generator.apply(thisArg, _arguments || [])).next());
      });
    };
  }
});

// node_modules/@actions/exec/lib/toolrunner.js
function argStringToArray(argString) {
  const args2 = [];
  let inQuotes = false;
  let escaped = false;
  let arg = "";
  function append(c) {
    if (escaped && c !== '"') {
      arg += "\\";
    }
    arg += c;
    escaped = false;
  }
  for (let i2 = 0; i2 < argString.length; i2++) {
    const c = argString.charAt(i2);
    if (c === '"') {
      if (!escaped) {
        inQuotes = !inQuotes;
      } else {
        append(c);
      }
      continue;
    }
    if (c === "\\" && escaped) {
      append(c);
      continue;
    }
    if (c === "\\" && inQuotes) {
      escaped = true;
      continue;
    }
    if (c === " " && !inQuotes) {
      if (arg.length > 0) {
        args2.push(arg);
        arg = "";
      }
      continue;
    }
    append(c);
  }
  if (arg.length > 0) {
    args2.push(arg.trim());
  }
  return args2;
}
var os3, events, child, path5, import_timers, __awaiter7, IS_WINDOWS2, ToolRunner, ExecState;
var init_toolrunner = __esm({
  "node_modules/@actions/exec/lib/toolrunner.js"() {
    os3 = __toESM2(require("os"), 1);
    events = __toESM2(require("events"), 1);
    child = __toESM2(require("child_process"), 1);
    path5 = __toESM2(require("path"), 1);
    init_io2();
    init_io_util();
    import_timers = require("timers");
    __awaiter7 = function(thisArg, _arguments, P, generator) {
      function adopt(value) {
        return value instanceof P ? value : new P(function(resolve11) {
          resolve11(value);
        });
      }
      return new (P || (P = Promise))(function(resolve11, reject) {
        function fulfilled(value) {
          try {
            step(generator.next(value));
          } catch (e) {
            reject(e);
          }
        }
        function rejected2(value) {
          try {
            step(generator["throw"](value));
          } catch (e) {
            reject(e);
          }
        }
        function step(result) {
          result.done ? resolve11(result.value) : adopt(result.value).then(fulfilled, rejected2);
        }
        step((generator = generator.apply(thisArg, _arguments || [])).next());
      });
    };
    IS_WINDOWS2 = process.platform === "win32";
    ToolRunner = class extends events.EventEmitter {
      constructor(toolPath, args2, options) {
        super();
        if (!toolPath) {
          throw new Error("Parameter 'toolPath' cannot be null or empty.");
        }
        this.toolPath = toolPath;
        this.args = args2 || [];
        this.options = options || {};
      }
      _debug(message2) {
        if (this.options.listeners && this.options.listeners.debug) {
          this.options.listeners.debug(message2);
        }
      }
      _getCommandString(options, noPrefix) {
        const toolPath = this._getSpawnFileName();
        const args2 = this._getSpawnArgs(options);
        let cmd = noPrefix ? "" : "[command]";
        if (IS_WINDOWS2) {
          if (this._isCmdFile()) {
            cmd += toolPath;
            for (const a of args2) {
              cmd += ` ${a}`;
            }
          } else if (options.windowsVerbatimArguments) {
            cmd += `"${toolPath}"`;
            for (const a of args2) {
              cmd += ` ${a}`;
            }
          } else {
            cmd += this._windowsQuoteCmdArg(toolPath);
            for (const a of args2) {
              cmd += ` ${this._windowsQuoteCmdArg(a)}`;
            }
          }
        } else {
          cmd += toolPath;
          for (const a of args2) {
            cmd += ` ${a}`;
          }
        }
        return cmd;
      }
      _processLineBuffer(data, strBuffer, onLine) {
        try {
          let s = strBuffer + data.toString();
          let n = s.indexOf(os3.EOL);
          while (n > -1) {
            const line2 = s.substring(0, n);
            onLine(line2);
            s = s.substring(n + os3.EOL.length);
            n = s.indexOf(os3.EOL);
          }
          return s;
        } catch (err2) {
          this._debug(`error processing line. Failed with error ${err2}`);
          return "";
        }
      }
      _getSpawnFileName() {
        if (IS_WINDOWS2) {
          if (this._isCmdFile()) {
            return process.env["COMSPEC"] || "cmd.exe";
          }
        }
        return this.toolPath;
      }
      _getSpawnArgs(options) {
        if (IS_WINDOWS2) {
          if (this._isCmdFile()) {
            let argline = `/D /S /C "${this._windowsQuoteCmdArg(this.toolPath)}`;
            for (const a of this.args) {
              argline += " ";
              argline += options.windowsVerbatimArguments ? a : this._windowsQuoteCmdArg(a);
            }
            argline += '"';
            return [argline];
          }
        }
        return this.args;
      }
      _endsWith(str, end2) {
        return str.endsWith(end2);
      }
      _isCmdFile() {
        const upperToolPath = this.toolPath.toUpperCase();
        return this._endsWith(upperToolPath, ".CMD") || this._endsWith(upperToolPath, ".BAT");
      }
      _windowsQuoteCmdArg(arg) {
        if (!this._isCmdFile()) {
          return this._uvQuoteCmdArg(arg);
        }
        if (!arg) {
          return '""';
        }
        const cmdSpecialChars = [
          " ",
          "	",
          "&",
          "(",
          ")",
          "[",
          "]",
          "{",
          "}",
          "^",
          "=",
          ";",
          "!",
          "'",
          "+",
          ",",
          "`",
          "~",
          "|",
          "<",
          ">",
          '"'
        ];
        let needsQuotes = false;
        for (const char of arg) {
          if (cmdSpecialChars.some((x) => x === char)) {
            needsQuotes = true;
            break;
          }
        }
        if (!needsQuotes) {
          return arg;
        }
        let reverse = '"';
        let quoteHit = true;
        for (let i2 = arg.length; i2 > 0; i2--) {
          reverse += arg[i2 - 1];
          if (quoteHit && arg[i2 - 1] === "\\") {
            reverse += "\\";
          } else if (arg[i2 - 1] === '"') {
            quoteHit = true;
            reverse += '"';
          } else {
            quoteHit = false;
          }
        }
        reverse += '"';
        return reverse.split("").reverse().join("");
      }
      _uvQuoteCmdArg(arg) {
        if (!arg) {
          return '""';
        }
        if (!arg.includes(" ") && !arg.includes("	") && !arg.includes('"')) {
          return arg;
        }
        if (!arg.includes('"') && !arg.includes("\\")) {
          return `"${arg}"`;
        }
        let reverse = '"';
        let quoteHit = true;
        for (let i2 = arg.length; i2 > 0; i2--) {
          reverse += arg[i2 - 1];
          if (quoteHit && arg[i2 - 1] === "\\") {
            reverse += "\\";
          } else if (arg[i2 - 1] === '"') {
            quoteHit = true;
            reverse += "\\";
          } else {
            quoteHit = false;
          }
        }
        reverse += '"';
        return reverse.split("").reverse().join("");
      }
      _cloneExecOptions(options) {
        options = options || {};
        const result = {
          cwd: options.cwd || process.cwd(),
          env: options.env || process.env,
          silent: options.silent || false,
          windowsVerbatimArguments: options.windowsVerbatimArguments || false,
          failOnStdErr: options.failOnStdErr || false,
          ignoreReturnCode: options.ignoreReturnCode || false,
          delay: options.delay || 1e4
        };
        result.outStream = options.outStream || process.stdout;
        result.errStream = options.errStream || process.stderr;
        return result;
      }
      _getSpawnOptions(options, toolPath) {
        options = options || {};
        const result = {};
        result.cwd = options.cwd;
        result.env = options.env;
        result["windowsVerbatimArguments"] = options.windowsVerbatimArguments || this._isCmdFile();
        if (options.windowsVerbatimArguments) {
          result.argv0 = `"${toolPath}"`;
        }
        return result;
      }
      /**
       * Exec a tool.
       * Output will be streamed to the live console.
       * Returns promise with return code
       *
       * @param     tool     path to tool to exec
       * @param     options  optional exec options.  See ExecOptions
       * @returns   number
       */
      exec() {
        return __awaiter7(this, void 0, void 0, function* () {
          if (!isRooted(this.toolPath) && (this.toolPath.includes("/") || IS_WINDOWS2 && this.toolPath.includes("\\"))) {
            this.toolPath = path5.resolve(process.cwd(), this.options.cwd || process.cwd(), this.toolPath);
          }
          this.toolPath = yield which(this.toolPath, true);
          return new Promise((resolve11, reject) => __awaiter7(this, void 0, void 0, function* () {
            this._debug(`exec tool: ${this.toolPath}`);
            this._debug("arguments:");
            for (const arg of this.args) {
              this._debug(`   ${arg}`);
            }
            const optionsNonNull = this._cloneExecOptions(this.options);
            if (!optionsNonNull.silent && optionsNonNull.outStream) {
              optionsNonNull.outStream.write(this._getCommandString(optionsNonNull) + os3.EOL);
            }
            const state = new ExecState(optionsNonNull, this.toolPath);
            state.on("debug", (message2) => {
              this._debug(message2);
            });
            if (this.options.cwd && !(yield exists(this.options.cwd))) {
              return reject(new Error(`The cwd: ${this.options.cwd} does not exist!`));
            }
            const fileName = this._getSpawnFileName();
            const cp = child.spawn(fileName, this._getSpawnArgs(optionsNonNull), this._getSpawnOptions(this.options, fileName));
            let stdbuffer = "";
            if (cp.stdout) {
              cp.stdout.on("data", (data) => {
                if (this.options.listeners && this.options.listeners.stdout) {
                  this.options.listeners.stdout(data);
                }
                if (!optionsNonNull.silent && optionsNonNull.outStream) {
                  optionsNonNull.outStream.write(data);
                }
                stdbuffer = this._processLineBuffer(data, stdbuffer, (line2) => {
                  if (this.options.listeners && this.options.listeners.stdline) {
                    this.options.listeners.stdline(line2);
                  }
                });
              });
            }
            let errbuffer = "";
            if (cp.stderr) {
              cp.stderr.on("data", (data) => {
                state.processStderr = true;
                if (this.options.listeners && this.options.listeners.stderr) {
                  this.options.listeners.stderr(data);
                }
                if (!optionsNonNull.silent && optionsNonNull.errStream && optionsNonNull.outStream) {
                  const s = optionsNonNull.failOnStdErr ? optionsNonNull.errStream : optionsNonNull.outStream;
                  s.write(data);
                }
                errbuffer = this._processLineBuffer(data, errbuffer, (line2) => {
                  if (this.options.listeners && this.options.listeners.errline) {
                    this.options.listeners.errline(line2);
                  }
                });
              });
            }
            cp.on("error", (err2) => {
              state.processError = err2.message;
              state.processExited = true;
              state.processClosed = true;
              state.CheckComplete();
            });
            cp.on("exit", (code2) => {
              state.processExitCode = code2;
              state.processExited = true;
              this._debug(`Exit code ${code2} received from tool '${this.toolPath}'`);
              state.CheckComplete();
            });
            cp.on("close", (code2) => {
              state.processExitCode = code2;
              state.processExited = true;
              state.processClosed = true;
              this._debug(`STDIO streams have closed for tool '${this.toolPath}'`);
              state.CheckComplete();
            });
            state.on("done", (error2, exitCode) => {
              if (stdbuffer.length > 0) {
                this.emit("stdline", stdbuffer);
              }
              if (errbuffer.length > 0) {
                this.emit("errline", errbuffer);
              }
              cp.removeAllListeners();
              if (error2) {
                reject(error2);
              } else {
                resolve11(exitCode);
              }
            });
            if (this.options.input) {
              if (!cp.stdin) {
                throw new Error("child process missing stdin");
              }
              cp.stdin.end(this.options.input);
            }
          }));
        });
      }
    };
    ExecState = class _ExecState extends events.EventEmitter {
      constructor(options, toolPath) {
        super();
        this.processClosed = false;
        this.processError = "";
        this.processExitCode = 0;
        this.processExited = false;
        this.processStderr = false;
        this.delay = 1e4;
        this.done = false;
        this.timeout = null;
        if (!toolPath) {
          throw new Error("toolPath must not be empty");
        }
        this.options = options;
        this.toolPath = toolPath;
        if (options.delay) {
          this.delay = options.delay;
        }
      }
      CheckComplete() {
        if (this.done) {
          return;
        }
        if (this.processClosed) {
          this._setResult();
        } else if (this.processExited) {
          this.timeout = (0, import_timers.setTimeout)(_ExecState.HandleTimeout, this.delay, this);
        }
      }
      _debug(message2) {
        this.emit("debug", message2);
      }
      _setResult() {
        let error2;
        if (this.processExited) {
          if (this.processError) {
            error2 = new Error(`There was an error when attempting to execute the process '${this.toolPath}'. This may indicate the process failed to start. Error: ${this.processError}`);
          } else if (this.processExitCode !== 0 && !this.options.ignoreReturnCode) {
            error2 = new Error(`The process '${this.toolPath}' failed with exit code ${this.processExitCode}`);
          } else if (this.processStderr && this.options.failOnStdErr) {
            error2 = new Error(`The process '${this.toolPath}' failed because one or more lines were written to the STDERR stream`);
          }
        }
        if (this.timeout) {
          clearTimeout(this.timeout);
          this.timeout = null;
        }
        this.done = true;
        this.emit("done", error2, this.processExitCode);
      }
      static HandleTimeout(state) {
        if (state.done) {
          return;
        }
        if (!state.processClosed && state.processExited) {
          const message2 = `The STDIO streams did not close within ${state.delay / 1e3} seconds of the exit event from process '${state.toolPath}'. This may indicate a child process inherited the STDIO streams and has not yet exited.`;
          state._debug(message2);
        }
        state._setResult();
      }
    };
  }
});

// node_modules/@actions/exec/lib/exec.js
function exec(commandLine, args2, options) {
  return __awaiter8(this, void 0, void 0, function* () {
    const commandArgs = argStringToArray(commandLine);
    if (commandArgs.length === 0) {
      throw new Error(`Parameter 'commandLine' cannot be null or empty.`);
    }
    const toolPath = commandArgs[0];
    args2 = commandArgs.slice(1).concat(args2 || []);
    const runner = new ToolRunner(toolPath, args2, options);
    return runner.exec();
  });
}
function getExecOutput(commandLine, args2, options) {
  return __awaiter8(this, void 0, void 0, function* () {
    var _a, _b;
    let stdout = "";
    let stderr = "";
    const stdoutDecoder = new import_string_decoder.StringDecoder("utf8");
    const stderrDecoder = new import_string_decoder.StringDecoder("utf8");
    const originalStdoutListener = (_a = options === null || options === void 0 ? void 0 : options.listeners) === null || _a === void 0 ? void 0 : _a.stdout;
    const originalStdErrListener = (_b = options === null || options === void 0 ? void 0 : options.listeners) === null || _b === void 0 ? void 0 : _b.stderr;
    const stdErrListener = (data) => {
      stderr += stderrDecoder.write(data);
      if (originalStdErrListener) {
        originalStdErrListener(data);
      }
    };
    const stdOutListener = (data) => {
      stdout += stdoutDecoder.write(data);
      if (originalStdoutListener) {
        originalStdoutListener(data);
      }
    };
    const listeners = Object.assign(Object.assign({}, options === null || options === void 0 ? void 0 : options.listeners), { stdout: stdOutListener, stderr: stdErrListener });
    const exitCode = yield exec(commandLine, args2, Object.assign(Object.assign({}, options), { listeners }));
    stdout += stdoutDecoder.end();
    stderr += stderrDecoder.end();
    return {
      exitCode,
      stdout,
      stderr
    };
  });
}
var import_string_decoder, __awaiter8;
var init_exec = __esm({
  "node_modules/@actions/exec/lib/exec.js"() {
    import_string_decoder = require("string_decoder");
    init_toolrunner();
    __awaiter8 = function(thisArg, _arguments, P, generator) {
      function adopt(value) {
        return value instanceof P ? value : new P(function(resolve11) {
          resolve11(value);
        });
      }
      return new (P || (P = Promise))(function(resolve11, reject) {
        function fulfilled(value) {
          try {
            step(generator.next(value));
          } catch (e) {
            reject(e);
          }
        }
        function rejected2(value) {
          try {
            step(generator["throw"](value));
          } catch (e) {
            reject(e);
          }
        }
        function step(result) {
          result.done ? resolve11(result.value) : adopt(result.value).then(fulfilled, rejected2);
        }
        step((generator = generator.apply(thisArg, _arguments || [])).next());
      });
    };
  }
});

// node_modules/@actions/core/lib/platform.js
var platform_exports = {};
__export2(platform_exports, {
  arch: () => arch,
  getDetails: () => getDetails,
  isLinux: () => isLinux,
  isMacOS: () => isMacOS,
  isWindows: () => isWindows,
  platform: () => platform
});
function getDetails() {
  return __awaiter9(this, void 0, void 0, function* () {
    return Object.assign(Object.assign({}, yield isWindows ? getWindowsInfo() : isMacOS ? getMacOsInfo() : getLinuxInfo()), {
      platform,
      arch,
      isWindows,
      isMacOS,
      isLinux
    });
  });
}
var import_os2, __awaiter9, getWindowsInfo, getMacOsInfo, getLinuxInfo, platform, arch, isWindows, isMacOS, isLinux;
var init_platform = __esm({
  "node_modules/@actions/core/lib/platform.js"() {
    import_os2 = __toESM2(require("os"), 1);
    init_exec();
    __awaiter9 = function(thisArg, _arguments, P, generator) {
      function adopt(value) {
        return value instanceof P ? value : new P(function(resolve11) {
          resolve11(value);
        });
      }
      return new (P || (P = Promise))(function(resolve11, reject) {
        function fulfilled(value) {
          try {
            step(generator.next(value));
          } catch (e) {
            reject(e);
          }
        }
        function rejected2(value) {
          try {
            step(generator["throw"](value));
          } catch (e) {
            reject(e);
          }
        }
        function step(result) {
          result.done ? resolve11(result.value) : adopt(result.value).then(fulfilled, rejected2);
        }
        step((generator = generator.apply(thisArg, _arguments || [])).next());
      });
    };
    getWindowsInfo = () => __awaiter9(void 0, void 0, void 0, function* () {
      const { stdout: version } = yield getExecOutput('powershell -command "(Get-CimInstance -ClassName Win32_OperatingSystem).Version"', void 0, {
        silent: true
      });
      const { stdout: name2 } = yield getExecOutput('powershell -command "(Get-CimInstance -ClassName Win32_OperatingSystem).Caption"', void 0, {
        silent: true
      });
      return {
        name: name2.trim(),
        version: version.trim()
      };
    });
    getMacOsInfo = () => __awaiter9(void 0, void 0, void 0, function* () {
      var _a, _b, _c, _d;
      const { stdout } = yield getExecOutput("sw_vers", void 0, {
        silent: true
      });
      const version = (_b = (_a = stdout.match(/ProductVersion:\s*(.+)/)) === null || _a === void 0 ? void 0 : _a[1]) !== null && _b !== void 0 ? _b : "";
      const name2 = (_d = (_c = stdout.match(/ProductName:\s*(.+)/)) === null || _c === void 0 ? void 0 : _c[1]) !== null && _d !== void 0 ? _d : "";
      return {
        name: name2,
        version
      };
    });
    getLinuxInfo = () => __awaiter9(void 0, void 0, void 0, function* () {
      const { stdout } = yield getExecOutput("lsb_release", ["-i", "-r", "-s"], {
        silent: true
      });
      const [name2, version] = stdout.trim().split("\n");
      return {
        name: name2,
        version
      };
    });
    platform = import_os2.default.platform();
    arch = import_os2.default.arch();
    isWindows = platform === "win32";
    isMacOS = platform === "darwin";
    isLinux = platform === "linux";
  }
});

// node_modules/@actions/core/lib/core.js
var core_exports = {};
__export2(core_exports, {
  ExitCode: () => ExitCode,
  addPath: () => addPath,
  debug: () => debug,
  endGroup: () => endGroup,
  error: () => error,
  exportVariable: () => exportVariable,
  getBooleanInput: () => getBooleanInput,
  getIDToken: () => getIDToken,
  getInput: () => getInput,
  getMultilineInput: () => getMultilineInput,
  getState: () => getState,
  group: () => group,
  info: () => info2,
  isDebug: () => isDebug,
  markdownSummary: () => markdownSummary,
  notice: () => notice,
  platform: () => platform_exports,
  saveState: () => saveState,
  setCommandEcho: () => setCommandEcho,
  setFailed: () => setFailed,
  setOutput: () => setOutput,
  setSecret: () => setSecret,
  startGroup: () => startGroup,
  summary: () => summary,
  toPlatformPath: () => toPlatformPath,
  toPosixPath: () => toPosixPath,
  toWin32Path: () => toWin32Path,
  warning: () => warning
});
function exportVariable(name2, val) {
  const convertedVal = toCommandValue(val);
  process.env[name2] = convertedVal;
  const filePath = process.env["GITHUB_ENV"] || "";
  if (filePath) {
    return issueFileCommand("ENV", prepareKeyValueMessage(name2, val));
  }
  issueCommand("set-env", { name: name2 }, convertedVal);
}
function setSecret(secret) {
  issueCommand("add-mask", {}, secret);
}
function addPath(inputPath) {
  const filePath = process.env["GITHUB_PATH"] || "";
  if (filePath) {
    issueFileCommand("PATH", inputPath);
  } else {
    issueCommand("add-path", {}, inputPath);
  }
  process.env["PATH"] = `${inputPath}${path6.delimiter}${process.env["PATH"]}`;
}
function getInput(name2, options) {
  const val = process.env[`INPUT_${name2.replace(/ /g, "_").toUpperCase()}`] || "";
  if (options && options.required && !val) {
    throw new Error(`Input required and not supplied: ${name2}`);
  }
  if (options && options.trimWhitespace === false) {
    return val;
  }
  return val.trim();
}
function getMultilineInput(name2, options) {
  const inputs = getInput(name2, options).split("\n").filter((x) => x !== "");
  if (options && options.trimWhitespace === false) {
    return inputs;
  }
  return inputs.map((input) => input.trim());
}
function getBooleanInput(name2, options) {
  const trueValue = ["true", "True", "TRUE"];
  const falseValue = ["false", "False", "FALSE"];
  const val = getInput(name2, options);
  if (trueValue.includes(val))
    return true;
  if (falseValue.includes(val))
    return false;
  throw new TypeError(`Input does not meet YAML 1.2 "Core Schema" specification: ${name2}
Support boolean input list: \`true | True | TRUE | false | False | FALSE\``);
}
function setOutput(name2, value) {
  const filePath = process.env["GITHUB_OUTPUT"] || "";
  if (filePath) {
    return issueFileCommand("OUTPUT", prepareKeyValueMessage(name2, value));
  }
  process.stdout.write(os5.EOL);
  issueCommand("set-output", { name: name2 }, toCommandValue(value));
}
function setCommandEcho(enabled) {
  issue("echo", enabled ? "on" : "off");
}
function setFailed(message2) {
  process.exitCode = ExitCode.Failure;
  error(message2);
}
function isDebug() {
  return process.env["RUNNER_DEBUG"] === "1";
}
function debug(message2) {
  issueCommand("debug", {}, message2);
}
function error(message2, properties = {}) {
  issueCommand("error", toCommandProperties(properties), message2 instanceof Error ? message2.toString() : message2);
}
function warning(message2, properties = {}) {
  issueCommand("warning", toCommandProperties(properties), message2 instanceof Error ? message2.toString() : message2);
}
function notice(message2, properties = {}) {
  issueCommand("notice", toCommandProperties(properties), message2 instanceof Error ? message2.toString() : message2);
}
function info2(message2) {
  process.stdout.write(message2 + os5.EOL);
}
function startGroup(name2) {
  issue("group", name2);
}
function endGroup() {
  issue("endgroup");
}
function group(name2, fn) {
  return __awaiter10(this, void 0, void 0, function* () {
    startGroup(name2);
    let result;
    try {
      result = yield fn();
    } finally {
      endGroup();
    }
    return result;
  });
}
function saveState(name2, value) {
  const filePath = process.env["GITHUB_STATE"] || "";
  if (filePath) {
    return issueFileCommand("STATE", prepareKeyValueMessage(name2, value));
  }
  issueCommand("save-state", { name: name2 }, toCommandValue(value));
}
function getState(name2) {
  return process.env[`STATE_${name2}`] || "";
}
function getIDToken(aud) {
  return __awaiter10(this, void 0, void 0, function* () {
    return yield OidcClient.getIDToken(aud);
  });
}
var os5, path6, __awaiter10, ExitCode;
var init_core = __esm({
  "node_modules/@actions/core/lib/core.js"() {
    init_command();
    init_file_command();
    init_utils3();
    os5 = __toESM2(require("os"), 1);
    path6 = __toESM2(require("path"), 1);
    init_oidc_utils();
    init_summary();
    init_summary();
    init_path_utils();
    init_platform();
    __awaiter10 = function(thisArg, _arguments, P, generator) {
      function adopt(value) {
        return value instanceof P ? value : new P(function(resolve11) {
          resolve11(value);
        });
      }
      return new (P || (P = Promise))(function(resolve11, reject) {
        function fulfilled(value) {
          try {
            step(generator.next(value));
          } catch (e) {
            reject(e);
          }
        }
        function rejected2(value) {
          try {
            step(generator["throw"](value));
          } catch (e) {
            reject(e);
          }
        }
        function step(result) {
          result.done ? resolve11(result.value) : adopt(result.value).then(fulfilled, rejected2);
        }
        step((generator = generator.apply(thisArg, _arguments || [])).next());
      });
    };
    (function(ExitCode2) {
      ExitCode2[ExitCode2["Success"] = 0] = "Success";
      ExitCode2[ExitCode2["Failure"] = 1] = "Failure";
    })(ExitCode || (ExitCode = {}));
  }
});

// src/runner/outputs.ts
function setOutputs(outputs) {
  for (const [name2, value] of Object.entries(outputs)) {
    if (value !== void 0) setOutput(name2, String(value));
  }
}
function setCounts(counts) {
  for (const kind of ["add", "change", "destroy", "replace", "import", "move", "forget"]) {
    setOutput(`to-${kind}`, String(counts[kind]));
  }
}
function setResult(result) {
  const outcome = isStop(result) ? OUTCOME_OF[result.reason] : result.outcome;
  setOutput("outcome", outcome);
  setOutput("reason", isStop(result) ? result.reason : "");
  setOutput(
    "replan-required",
    String(isStop(result) && (outcome === "stale" || result.spent === true))
  );
}
var import_node_fs4, Summary2;
var init_outputs = __esm({
  "src/runner/outputs.ts"() {
    "use strict";
    import_node_fs4 = require("node:fs");
    init_core();
    init_outcome();
    Summary2 = class {
      page;
      show(page) {
        this.page = page;
      }
      write(fallback) {
        const file = process.env.GITHUB_STEP_SUMMARY;
        if (file) (0, import_node_fs4.appendFileSync)(file, `${this.page ?? fallback}
`);
      }
    };
  }
});

// src/gate/ending.ts
function has(errors, summary3) {
  return errors.some((error2) => summary3.test(error2.summary));
}
function obstacleIn(errors) {
  if (has(errors, LOCKED)) return "locked";
  return has(errors, NO_SAVED_PLANS) ? "unsupported" : void 0;
}
function isLockError({ summary: summary3 }) {
  return LOCKED.test(summary3);
}
function endingOf(transcript, { code: code2, interrupted }) {
  const { errors, acted, concluded } = transcript;
  if (has(errors, STATE_NOT_SAVED)) return { kind: "incomplete", reason: "state-not-saved" };
  if (errors.length === 0 && (code2 === 0 || code2 === null && concluded)) {
    return { kind: "applied" };
  }
  const endedByItself = code2 !== null || errors.length > 0;
  if (acted || concluded || !endedByItself) {
    return { kind: "incomplete", reason: interrupted || code2 === null ? "interrupted" : "partial" };
  }
  if (has(errors, STALE)) return { kind: "rejected", reason: "state-changed" };
  if (has(errors, OTHER_LINEAGE)) return { kind: "rejected", reason: "state-lineage" };
  if (has(errors, OTHER_PROVIDERS)) return { kind: "rejected", reason: "providers-changed" };
  if (errors.length === 0 && transcript.tool && !interrupted) {
    return { kind: "incomplete", reason: "partial" };
  }
  return {
    kind: "untouched",
    reason: interrupted ? "interrupted" : obstacleIn(errors) ?? "apply"
  };
}
var STALE, OTHER_LINEAGE, OTHER_PROVIDERS, STATE_NOT_SAVED, LOCKED, NO_SAVED_PLANS;
var init_ending = __esm({
  "src/gate/ending.ts"() {
    "use strict";
    STALE = /^Saved plan is stale/;
    OTHER_LINEAGE = /^Saved plan does not match the given state/;
    OTHER_PROVIDERS = /^Inconsistent dependency lock file/;
    STATE_NOT_SAVED = /^(Failed to (save|persist) state|Error saving state)/;
    LOCKED = /^Error (acquiring the state lock|locking state)/;
    NO_SAVED_PLANS = /^(Saving a generated|Applying a saved) plan is currently not supported/;
  }
});

// src/report/diagnostics.ts
function scrubbed(diagnostic, secrets) {
  const { summary: summary3, detail, address } = diagnostic;
  return {
    ...diagnostic,
    summary: secrets.scrub(summary3),
    detail: secrets.scrub(detail),
    address: address && secrets.scrubAddress(address)
  };
}
function diagnosticText({
  severity,
  summary: summary3,
  detail,
  address,
  file,
  line: line2
}) {
  const place = [address, file !== void 0 && `${file} line ${line2 ?? 1}`].filter(Boolean).join(", ");
  const title = `${severity === "error" ? "Error" : "Warning"}: ${summary3}`;
  return [title, place && `  at ${place}`, clip(detail, 3e3)].filter(Boolean).join("\n");
}
function diagnosticsBlock(diagnostics, limit = 4e3) {
  return diagnostics.length > 0 ? fence(diagnostics.map(diagnosticText).join("\n\n"), "text", limit) : void 0;
}
var init_diagnostics = __esm({
  "src/report/diagnostics.ts"() {
    "use strict";
    init_markdown();
  }
});

// src/settings/approval.ts
function byReview({ kind }) {
  return kind === "review" || kind === "both";
}
function byEnvironment({ kind }) {
  return kind === "environment" || kind === "both";
}
function readApproval(inputs) {
  const environment = inputs.text("environment");
  const kind = inputs.keyword("approval", ["environment", "review", "both", "none"]) ?? (environment === void 0 ? "review" : "environment");
  if (environment === void 0 && byEnvironment({ kind })) {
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
var init_approval = __esm({
  "src/settings/approval.ts"() {
    "use strict";
    init_markdown();
  }
});

// src/report/next-steps.ts
function needsPull({ pull, policy }) {
  return !pull && byReview(policy);
}
function planTheTip({ pull, base }) {
  const branch = base === void 0 ? "the branch" : code(base);
  return pull ? `Plan the tip of ${branch}: run the planning workflow by hand with \`pr-number\` ${pull.number}, and approve the new plan.` : `Plan the tip of ${branch}: run the planning workflow by hand or push to it, and approve the new plan.`;
}
function updateBranch({ base }) {
  return `Update this branch from ${code(base ?? "its base")}. That push makes a new plan to approve.`;
}
function replan(situation) {
  const { pull, plan: plan2, plansMergedCode } = situation;
  if (pull?.state === "closed") return "Reopen the pull request, which plans it again.";
  if (pull?.state === "merged" && !plansMergedCode) return planTheTip(situation);
  if (plan2) {
    return `To get a new plan, re-run all jobs of [the planning run](${plan2.runUrl}), and approve that plan.`;
  }
  return pull ? "To get a new plan, push a commit to the pull request." : planTheTip(situation);
}
function thenReplan(situation) {
  return `Then ${lowerFirst(replan(situation)).replace(/^to get a new plan, /, "")}`;
}
function afterEdit(situation) {
  if (situation.pull?.state !== "merged") return "Push that change, which plans again.";
  return `Merge that change, and ${lowerFirst(planTheTip(situation))}`;
}
function lowerFirst(sentence) {
  return sentence.charAt(0).toLowerCase() + sentence.slice(1);
}
var RERUN;
var init_next_steps = __esm({
  "src/report/next-steps.ts"() {
    "use strict";
    init_markdown();
    init_approval();
    RERUN = "re-run this job";
  }
});

// src/report/faults.ts
function lockedStop(errors, program, now) {
  const detail = errors.find(isLockError)?.detail ?? "";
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
function commandStop(reason, command, errors) {
  const known = INPUT_FAULTS.find(([fault]) => errors.some(({ summary: summary3 }) => fault.test(summary3)));
  return {
    reason,
    cause: `${code(command)} failed.`,
    next: known?.[1] ?? "Mend what it reports: put a fix to the code in an open pull request, or re-run this job if the fault lay elsewhere.",
    detail: diagnosticsBlock(errors)
  };
}
function untouchedStop(errors) {
  const variable = errors.some(
    ({ summary: summary3 }) => /required variable|Unable to compute static value/i.test(summary3)
  );
  return {
    reason: "apply",
    cause: "The tool stopped before it changed anything, so the plan and its approval are still good.",
    next: variable ? `Give this job the variable that is named below, in \`var\` or as \`TF_VAR_\`, and ${RERUN}. If that takes an edit to the workflow, commit it and plan again.` : `Mend what it reports, and ${RERUN}.`,
    detail: diagnosticsBlock(errors)
  };
}
function incompleteStop(wreckage, situation) {
  const { reason, receipt, errors, killed, program, errored, backup } = wreckage;
  const finished = receipt.filter(({ status }) => status === "finished").length;
  const progress = `${finished} of ${counted(receipt.length, "change")} finished, and nothing was rolled back.`;
  const then = thenReplan(situation);
  const evidence = blocks(receiptBlock(receipt), diagnosticsBlock(errors, 2500));
  const ways = [
    "**Ways forward**",
    "- **Fix and plan again.** The new plan holds only what is left, and replaces what is tainted.",
    "- **Revert and plan again,** to undo what finished.",
    `- **Restore the state,** only if it is damaged, from ${backup && "artifact" in backup ? `the artifact ${code(backup.artifact)} or ` : ""}your backend\u2019s versions. That changes no real object.`,
    "- **Restore data** from the service\u2019s own backups. No plan brings back what a destroyed object held."
  ].join("\n");
  if (reason === "state-not-saved") {
    return {
      reason,
      cause: `The backend did not take the new state, so it does not know what this apply changed. ${progress}`,
      next: errored ? `Before anyone plans or applies this stack, push the saved state as shown below. ${then}` : `The tool left no \`errored.tfstate\`, so import what the receipt shows as created. ${then}`,
      detail: blocks(errored && pushSteps(errored, program), evidence)
    };
  }
  const detail = blocks(evidence, ways);
  if (reason === "partial") {
    return {
      reason,
      cause: `The apply failed part of the way. ${progress}`,
      next: `If the fault is in the code, ${situation.pull?.state === "merged" ? "open a pull request with the fix" : "push a fix"}, which plans what is left. If not, mend it. ${then}`,
      detail
    };
  }
  return killed ? {
    reason,
    cause: `The tool was killed before it could save its state or release the lock. ${progress}`,
    next: `Release the lock, and import what the state lacks of the receipt. ${then}`,
    detail
  } : {
    reason,
    cause: `The job was cancelled, and the tool stopped and saved its state. ${progress}`,
    next: replan(situation),
    detail
  };
}
function receiptBlock(receipt) {
  const groups = groupBy(receipt, ({ status }) => status);
  const titles = [
    ["failed", "-", "Failed"],
    ["half", "-", "Half replaced"],
    ["unfinished", "!", "Under way when the tool stopped"],
    ["finished", "+", "Finished"],
    ["not-started", " ", "Never started"]
  ];
  const lines2 = titles.flatMap(([status, sign, title]) => {
    const group2 = groups.get(status) ?? [];
    const shown = group2.slice(0, 12).map(({ address, steps: steps2, tainted }) => {
      const what = status === "half" ? `only ${DONE[steps2[0] ?? ""] ?? ""}` : steps2.length > 1 ? "replace" : steps2.join().replace("delete", "destroy");
      return `${sign} ${address}  (${what}${tainted ? ", now tainted" : ""})`;
    });
    const more = group2.length > shown.length ? [`# and ${group2.length - shown.length} more, in the log`] : [];
    return group2.length > 0 ? [`# ${title}: ${group2.length}`, ...shown, ...more] : [];
  });
  return lines2.length > 0 ? fence(lines2.join("\n"), "diff", 4e3) : void 0;
}
function pushSteps(state, program) {
  const steps2 = [
    "artifact" in state && `gh run download ${state.runId} --name ${state.artifact}`,
    state.encrypted && `age --decrypt --identity key.txt --output errored.tfstate ${state.file}  # with a passphrase, no --identity`,
    `${program} force-unlock LOCK_ID  # only if the push reports this run's lock`,
    `${program} state push errored.tfstate`
  ];
  const where = "keptAt" in state ? `The upload failed too. The file is on the runner at ${code(state.keptAt)}${state.encrypted ? ", and in the log as text" : ""}. ` : "";
  return blocks(
    `${where}In the stack\u2019s directory and workspace, after \`init\`:`,
    fence(steps2.filter(Boolean).join("\n"), "sh")
  );
}
var NO_SAVED_PLANS2, CANCELLED, INPUT_FAULTS, DONE;
var init_faults = __esm({
  "src/report/faults.ts"() {
    "use strict";
    init_collections();
    init_ending();
    init_markdown();
    init_diagnostics();
    init_next_steps();
    NO_SAVED_PLANS2 = {
      reason: "unsupported",
      cause: "This `remote` or `cloud` backend runs plans on its own servers, so there is no plan file to seal.",
      next: "Set the workspace\u2019s execution mode to Local, so that it only stores the state, and run this job again."
    };
    CANCELLED = {
      reason: "interrupted",
      cause: "The job was cancelled before anything was changed.",
      next: "Re-run this job."
    };
    INPUT_FAULTS = [
      [
        /^No configuration files/,
        "Set `working-directory` to the root module\u2019s directory, and commit that."
      ],
      [
        /^No value for required variable/,
        "Give this job the variable that is named below, in `var`, in a `var-file` or as `TF_VAR_`, and commit that."
      ]
    ];
    DONE = {
      create: "created",
      delete: "destroyed",
      update: "changed"
    };
  }
});

// src/runner/process.ts
function cancellation() {
  const controller = new AbortController();
  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) {
    process.on(signal, () => controller.abort());
  }
  return controller.signal;
}
function childEnvironment() {
  return Object.fromEntries(Object.entries(process.env).filter(([name2]) => !WITHHELD.test(name2)));
}
function withoutColours(output) {
  return output.replace(new RegExp("\\p{Cc}\\[[\\d;]*m", "gu"), "");
}
var import_node_child_process2, import_node_fs6, import_node_path2, import_node_string_decoder, import_promises2, POLL_MS, POLLS_PER_READ, HAS_SIGNALS, Execution, WITHHELD;
var init_process = __esm({
  "src/runner/process.ts"() {
    "use strict";
    import_node_child_process2 = require("node:child_process");
    import_node_fs6 = require("node:fs");
    import_node_path2 = require("node:path");
    import_node_string_decoder = require("node:string_decoder");
    import_promises2 = require("node:timers/promises");
    init_markdown();
    init_outcome();
    init_faults();
    init_machine();
    POLL_MS = 50;
    POLLS_PER_READ = 4;
    HAS_SIGNALS = process.platform !== "win32";
    Execution = class {
      folder;
      stdoutFile;
      constructor(folder) {
        this.folder = folder;
        this.stdoutFile = (0, import_node_path2.join)(folder, "stdout");
      }
      get stdout() {
        return readText(this.stdoutFile) ?? "";
      }
      get stderr() {
        return readText((0, import_node_path2.join)(this.folder, "stderr")) ?? "";
      }
      get started() {
        return (0, import_node_fs6.existsSync)((0, import_node_path2.join)(this.folder, "target"));
      }
      /** True only on proof: the folder is there, and the program's output is not. */
      get neverStarted() {
        return (0, import_node_fs6.existsSync)(this.folder) && !(0, import_node_fs6.existsSync)(this.stdoutFile);
      }
      async run(program, cancelled, onLines) {
        if (cancelled.aborted) throw new Failure(CANCELLED);
        const files = ["stdout", "stderr"].map((name2) => (0, import_node_fs6.openSync)((0, import_node_path2.join)(this.folder, name2), "w", 384));
        const interrupt = () => this.interruptOnce();
        const ended = new Promise((resolve11, reject) => {
          const { file, args: args2, cwd, env, asGroup } = program;
          const child2 = (0, import_node_child_process2.spawn)(file, args2, {
            cwd,
            env,
            stdio: ["ignore", ...files],
            detached: HAS_SIGNALS
          });
          child2.on("exit", resolve11).on("error", reject);
          if (child2.pid) {
            (0, import_node_fs6.writeFileSync)(
              (0, import_node_path2.join)(this.folder, "target"),
              String(asGroup && HAS_SIGNALS ? -child2.pid : child2.pid)
            );
          }
        });
        cancelled.addEventListener("abort", interrupt);
        try {
          return { code: await this.follow(ended, onLines), interrupted: cancelled.aborted };
        } catch (error2) {
          if (this.started) throw error2;
          throw new Failure({
            reason: "bad-input",
            cause: `${code(program.file)} could not be started: ${code(error2.code ?? "unknown")}.`,
            next: "Check that it is a program for this runner, and move any very long `var` into a `var-file`."
          });
        } finally {
          cancelled.removeEventListener("abort", interrupt);
          for (const file of files) (0, import_node_fs6.closeSync)(file);
        }
      }
      /** In the post step: stops a program that outlived the main step, and reads all that it said. */
      async adopt(patienceMs, onLines) {
        const wait = async () => {
          for (let waited = 0; this.isAlive() && waited < patienceMs; waited += POLL_MS) {
            await (0, import_promises2.setTimeout)(POLL_MS);
          }
        };
        if (this.isAlive()) this.interruptOnce();
        await this.follow(wait(), onLines);
        return { code: null, interrupted: true };
      }
      get target() {
        return Number(readText((0, import_node_path2.join)(this.folder, "target")));
      }
      /** A second interrupt makes the tool drop what is in flight, so the first leaves a mark on disk. */
      interruptOnce() {
        try {
          (0, import_node_fs6.writeFileSync)((0, import_node_path2.join)(this.folder, "interrupted"), "", { flag: "wx" });
          if (HAS_SIGNALS) process.kill(this.target, "SIGINT");
        } catch {
        }
      }
      isAlive() {
        try {
          process.kill(this.target, 0);
          return !/\) Z /.test(readText(`/proc/${Math.abs(this.target)}/stat`) ?? "");
        } catch {
          return false;
        }
      }
      async follow(ended, onLines) {
        if (!onLines || !(0, import_node_fs6.existsSync)(this.stdoutFile)) return ended;
        const file = (0, import_node_fs6.openSync)(this.stdoutFile, "r");
        const [decoder, buffer] = [new import_node_string_decoder.StringDecoder(), Buffer.alloc(1 << 16)];
        let rest = "";
        let position2 = 0;
        const drain = () => {
          for (let size; (size = (0, import_node_fs6.readSync)(file, buffer)) > 0; position2 += size) {
            const lines2 = (rest + decoder.write(buffer.subarray(0, size))).split(/\r?\n/);
            rest = lines2.pop() ?? "";
            onLines(lines2);
          }
        };
        let polls = 0;
        const timer = setInterval(() => {
          if (++polls % POLLS_PER_READ === 0 || (0, import_node_fs6.fstatSync)(file).size - position2 > buffer.length) {
            drain();
          }
        }, POLL_MS);
        try {
          const result = await ended;
          drain();
          if (rest !== "") onLines([rest]);
          return result;
        } finally {
          clearInterval(timer);
          (0, import_node_fs6.closeSync)(file);
        }
      }
    };
    WITHHELD = /^(INPUT_|STATE_scratch$|TF_CLI_ARGS|ACTIONS_(RUNTIME|RESULTS|CACHE)_|GITHUB_(OUTPUT|ENV|PATH|STATE|STEP_SUMMARY)$)/i;
  }
});

// src/settings/arguments.ts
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
      args2.variables.push({ name: name2, value });
    }
  };
  const addFlags = (source, command, words) => {
    for (const { name: name2, value, word } of flagsIn(words)) {
      const refusal = refusalOf(name2, value, command, source.startsWith("TF_"));
      if (refusal !== void 0) inputs.complain(source, refusal);
      else if (name2 === "var") addVariable(source, value ?? "", "one of its `-var` flags");
      else if (name2 === "var-file") args2.variables.push({ file: value ?? "" });
      else if (name2 === "backend-config") args2.backendConfig.push(value ?? "");
      else if (!REDUNDANT.has(name2) && !(command === "apply" && name2 === "auto-approve")) {
        args2[command].push(word);
      }
    }
  };
  for (const command of commands) {
    for (const source of ["TF_CLI_ARGS", `TF_CLI_ARGS_${command}`]) {
      addFlags(source, command, inputs.words(source, environment[source] ?? ""));
    }
  }
  args2.backendConfig.push(...inputs.list("backend-config"));
  args2.variables.push(...inputs.list("var-file").map((file) => ({ file })));
  inputs.list("var").forEach((line2, index) => addVariable("var", line2, `item ${index + 1}`));
  args2.plan.push(
    ...["target", "replace"].flatMap((name2) => inputs.list(name2).map((it) => `-${name2}=${it}`))
  );
  args2.plan.push(
    ...["destroy", "refresh-only"].filter((name2) => inputs.boolean(name2)).map((name2) => `-${name2}`)
  );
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
function* flagsIn(words) {
  for (let at = 0; at < words.length; at++) {
    const [, name2 = "", attached] = /^--?([a-z][\w-]*)(?:=([^]*))?$/i.exec(words[at] ?? "") ?? [];
    const value = attached ?? (TAKES_VALUE.test(name2) ? words[++at] ?? "" : void 0);
    yield { name: name2, value, word: value === void 0 ? `-${name2}` : `-${name2}=${value}` };
  }
}
function refusalOf(name2, value, command, fromJob) {
  if (name2 === "") {
    return "takes only flags, and holds another word. Write each as `-flag` or `-flag=value`";
  }
  if (fromJob && command === "apply" && name2 === "auto-approve") return void 0;
  const why = command === "apply" && PLAN_ONLY.has(name2) ? "a saved plan is applied whole, so give it to the plan job" : command === "apply" && name2 === "lock" && !/^(1|t|true)$/i.test(value ?? "true") ? "without the lock two applies can overwrite each other, so remove it" : REFUSED.get(name2);
  return why && `may not hold ${code(`-${name2}`)}: ${why}`;
}
var SET_BY_PLANSEAL, OTHER_STATE, REWRITES_STATE, REFUSED, REDUNDANT, PLAN_ONLY, TAKES_VALUE;
var init_arguments = __esm({
  "src/settings/arguments.ts"() {
    "use strict";
    init_markdown();
    SET_BY_PLANSEAL = "Planseal sets it, so remove it";
    OTHER_STATE = "it would use a state other than the backend\u2019s, so remove it";
    REWRITES_STATE = "it rewrites state without a reviewed plan, so run that by hand";
    REFUSED = /* @__PURE__ */ new Map([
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
    REDUNDANT = /* @__PURE__ */ new Set(["no-color", "input", "detailed-exitcode"]);
    PLAN_ONLY = /* @__PURE__ */ new Set([
      "target",
      "exclude",
      "replace",
      "destroy",
      "refresh",
      "refresh-only",
      "invoke"
    ]);
    TAKES_VALUE = /^(var|var-file|backend-config|target|target-file|exclude|exclude-file|replace|invoke|parallelism|lock-timeout|lockfile|plugin-dir|test-directory|out|state|state-out|backup|chdir|from-module|generate-config-out)$/;
  }
});

// node_modules/diff/libesm/diff/base.js
var Diff;
var init_base2 = __esm({
  "node_modules/diff/libesm/diff/base.js"() {
    Diff = class {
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
        var _a;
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
        const maxExecutionTime = (_a = options.timeout) !== null && _a !== void 0 ? _a : Infinity;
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
            const removePath = bestPath[diagonalPath - 1], addPath2 = bestPath[diagonalPath + 1];
            if (removePath) {
              bestPath[diagonalPath - 1] = void 0;
            }
            let canAdd = false;
            if (addPath2) {
              const addPathNewPos = addPath2.oldPos - diagonalPath;
              canAdd = addPath2 && 0 <= addPathNewPos && addPathNewPos < newLen;
            }
            const canRemove = removePath && removePath.oldPos + 1 < oldLen;
            if (!canAdd && !canRemove) {
              bestPath[diagonalPath] = void 0;
              continue;
            }
            if (!canRemove || canAdd && removePath.oldPos < addPath2.oldPos) {
              basePath = this.addToPath(addPath2, true, false, 0, options);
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
          (function exec2() {
            setTimeout(function() {
              if (editLength > maxEditLength || Date.now() > abortAfterTimestamp) {
                return callback(void 0);
              }
              if (!execEditLength()) {
                exec2();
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
      addToPath(path7, added, removed, oldPosInc, options) {
        const last = path7.lastComponent;
        if (last && !options.oneChangePerToken && last.added === added && last.removed === removed) {
          return {
            oldPos: path7.oldPos + oldPosInc,
            lastComponent: { count: last.count + 1, added, removed, previousComponent: last.previousComponent }
          };
        } else {
          return {
            oldPos: path7.oldPos + oldPosInc,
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
        for (let i2 = 0; i2 < array2.length; i2++) {
          if (array2[i2]) {
            ret.push(array2[i2]);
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
              value = value.map(function(value2, i2) {
                const oldValue = oldTokens[oldPos + i2];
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
  }
});

// node_modules/diff/libesm/util/string.js
function hasOnlyWinLineEndings(string2) {
  return string2.includes("\r\n") && !string2.startsWith("\n") && !string2.match(/[^\r]\n/);
}
function hasOnlyUnixLineEndings(string2) {
  return !string2.includes("\r\n") && string2.includes("\n");
}
var init_string = __esm({
  "node_modules/diff/libesm/util/string.js"() {
  }
});

// node_modules/diff/libesm/diff/array.js
function diffArrays(oldArr, newArr, options) {
  return arrayDiff.diff(oldArr, newArr, options);
}
var ArrayDiff, arrayDiff;
var init_array = __esm({
  "node_modules/diff/libesm/diff/array.js"() {
    init_base2();
    ArrayDiff = class extends Diff {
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
    arrayDiff = new ArrayDiff();
  }
});

// node_modules/diff/libesm/patch/line-endings.js
function unixToWin(patch) {
  if (Array.isArray(patch)) {
    return patch.map((p) => unixToWin(p));
  }
  return Object.assign(Object.assign({}, patch), { hunks: patch.hunks.map((hunk) => Object.assign(Object.assign({}, hunk), { lines: hunk.lines.map((line2, i2) => {
    var _a;
    return line2.startsWith("\\") || line2.endsWith("\r") || ((_a = hunk.lines[i2 + 1]) === null || _a === void 0 ? void 0 : _a.startsWith("\\")) ? line2 : line2 + "\r";
  }) })) });
}
function winToUnix(patch) {
  if (Array.isArray(patch)) {
    return patch.map((p) => winToUnix(p));
  }
  return Object.assign(Object.assign({}, patch), { hunks: patch.hunks.map((hunk) => Object.assign(Object.assign({}, hunk), { lines: hunk.lines.map((line2) => line2.endsWith("\r") ? line2.substring(0, line2.length - 1) : line2) })) });
}
function isUnix(patch) {
  if (!Array.isArray(patch)) {
    patch = [patch];
  }
  return !patch.some((index) => index.hunks.some((hunk) => hunk.lines.some((line2) => !line2.startsWith("\\") && line2.endsWith("\r"))));
}
function isWin(patch) {
  if (!Array.isArray(patch)) {
    patch = [patch];
  }
  return patch.some((index) => index.hunks.some((hunk) => hunk.lines.some((line2) => line2.endsWith("\r")))) && patch.every((index) => index.hunks.every((hunk) => hunk.lines.every((line2, i2) => {
    var _a;
    return line2.startsWith("\\") || line2.endsWith("\r") || ((_a = hunk.lines[i2 + 1]) === null || _a === void 0 ? void 0 : _a.startsWith("\\"));
  })));
}
var init_line_endings = __esm({
  "node_modules/diff/libesm/patch/line-endings.js"() {
  }
});

// node_modules/diff/libesm/patch/parse.js
function parsePatch(uniDiff) {
  const diffstr = uniDiff.split(/\n/), list = [];
  let i2 = 0;
  function parseIndex() {
    const index = {};
    list.push(index);
    while (i2 < diffstr.length) {
      const line2 = diffstr[i2];
      if (/^(---|\+\+\+|@@)\s/.test(line2)) {
        break;
      }
      const headerMatch = /^(?:Index:|diff(?: -r \w+)+)\s+/.exec(line2);
      if (headerMatch) {
        index.index = line2.substring(headerMatch[0].length).trim();
      }
      i2++;
    }
    parseFileHeader(index);
    parseFileHeader(index);
    index.hunks = [];
    while (i2 < diffstr.length) {
      const line2 = diffstr[i2];
      if (/^(Index:\s|diff\s|---\s|\+\+\+\s|===================================================================)/.test(line2)) {
        break;
      } else if (/^@@/.test(line2)) {
        index.hunks.push(parseHunk());
      } else if (line2) {
        throw new Error("Unknown line " + (i2 + 1) + " " + JSON.stringify(line2));
      } else {
        i2++;
      }
    }
  }
  function parseFileHeader(index) {
    const fileHeaderMatch = /^(---|\+\+\+)\s+/.exec(diffstr[i2]);
    if (fileHeaderMatch) {
      const prefix = fileHeaderMatch[1], data = diffstr[i2].substring(3).trim().split("	", 2), header = (data[1] || "").trim();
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
      i2++;
    }
  }
  function parseHunk() {
    var _a;
    const chunkHeaderIndex = i2, chunkHeaderLine = diffstr[i2++], chunkHeader = chunkHeaderLine.split(/@@ -(\d+)(?:,(\d+))? \+(\d+)(?:,(\d+))? @@/);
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
    for (; i2 < diffstr.length && (removeCount < hunk.oldLines || addCount < hunk.newLines || ((_a = diffstr[i2]) === null || _a === void 0 ? void 0 : _a.startsWith("\\"))); i2++) {
      const operation = diffstr[i2].length == 0 && i2 != diffstr.length - 1 ? " " : diffstr[i2][0];
      if (operation === "+" || operation === "-" || operation === " " || operation === "\\") {
        hunk.lines.push(diffstr[i2]);
        if (operation === "+") {
          addCount++;
        } else if (operation === "-") {
          removeCount++;
        } else if (operation === " ") {
          addCount++;
          removeCount++;
        }
      } else {
        throw new Error(`Hunk at line ${chunkHeaderIndex + 1} contained invalid line ${diffstr[i2]}`);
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
  while (i2 < diffstr.length) {
    parseIndex();
  }
  return list;
}
var init_parse2 = __esm({
  "node_modules/diff/libesm/patch/parse.js"() {
  }
});

// node_modules/diff/libesm/util/distance-iterator.js
function distance_iterator_default(start2, minLine, maxLine) {
  let wantForward = true, backwardExhausted = false, forwardExhausted = false, localOffset = 1;
  return function iterator2() {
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
      return iterator2();
    }
    return void 0;
  };
}
var init_distance_iterator = __esm({
  "node_modules/diff/libesm/util/distance-iterator.js"() {
  }
});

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
  const lines2 = source.split("\n"), hunks = patch.hunks, compareLine = options.compareLine || ((lineNumber, line2, operation, patchContent) => line2 === patchContent), fuzzFactor = options.fuzzFactor || 0;
  let minLine = 0;
  if (fuzzFactor < 0 || !Number.isInteger(fuzzFactor)) {
    throw new Error("fuzzFactor must be a non-negative integer");
  }
  if (!hunks.length) {
    return source;
  }
  let prevLine = "", removeEOFNL = false, addEOFNL = false;
  for (let i2 = 0; i2 < hunks[hunks.length - 1].lines.length; i2++) {
    const line2 = hunks[hunks.length - 1].lines[i2];
    if (line2[0] == "\\") {
      if (prevLine[0] == "+") {
        removeEOFNL = true;
      } else if (prevLine[0] == "-") {
        addEOFNL = true;
      }
    }
    prevLine = line2;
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
  for (let i2 = 0; i2 < hunks.length; i2++) {
    const hunk = hunks[i2];
    let hunkResult;
    const maxLine = lines2.length - hunk.oldLines + fuzzFactor;
    let toPos;
    for (let maxErrors = 0; maxErrors <= fuzzFactor; maxErrors++) {
      toPos = hunk.oldStart + prevHunkOffset - 1;
      const iterator2 = distance_iterator_default(toPos, minLine, maxLine);
      for (; toPos !== void 0; toPos = iterator2()) {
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
    for (let i3 = minLine; i3 < toPos; i3++) {
      resultLines.push(lines2[i3]);
    }
    for (let i3 = 0; i3 < hunkResult.patchedLines.length; i3++) {
      const line2 = hunkResult.patchedLines[i3];
      resultLines.push(line2);
    }
    minLine = hunkResult.oldLineLastI + 1;
    prevHunkOffset = toPos + 1 - hunk.oldStart;
  }
  for (let i2 = minLine; i2 < lines2.length; i2++) {
    resultLines.push(lines2[i2]);
  }
  return resultLines.join("\n");
}
var init_apply = __esm({
  "node_modules/diff/libesm/patch/apply.js"() {
    init_string();
    init_line_endings();
    init_parse2();
    init_distance_iterator();
  }
});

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
var init_reverse = __esm({
  "node_modules/diff/libesm/patch/reverse.js"() {
  }
});

// node_modules/diff/libesm/index.js
var init_libesm = __esm({
  "node_modules/diff/libesm/index.js"() {
    init_array();
    init_apply();
    init_parse2();
    init_reverse();
  }
});

// src/stacks/changed-files.ts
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
var init_changed_files = __esm({
  "src/stacks/changed-files.ts"() {
    "use strict";
    init_libesm();
    init_paths();
  }
});

// src/gate/base.ts
function lackingOf(gain, scope, { tree, blobOf }) {
  const different = gain.files.filter(({ path: path7, blob }) => blob !== blobOf(path7));
  const files = scope(changedPaths(different, tree));
  return files.length > 0 || !gain.complete ? { files, pulls: gain.pulls } : void 0;
}
var init_base3 = __esm({
  "src/gate/base.ts"() {
    "use strict";
    init_changed_files();
  }
});

// src/report/approval.ts
function thenApply(pull) {
  return pull?.state === "merged" ? `. If that starts no apply, ${RERUN}.` : `, then ${RERUN}.`;
}
function unapprovedWords(objection, situation) {
  const { plan: plan2, pull, policy } = situation;
  const { shortfall, destroysProtected } = objection;
  const id = shortId(plan2?.id ?? "");
  const allow = destroysProtected ? ` allow-destroy ${id}` : "";
  const command = code(`/approve ${id}${allow}`);
  const environment = code(policy.environment);
  const saying = destroysProtected ? ` with the comment ${code(allow.trim())}` : "";
  switch (shortfall.kind) {
    case "unpublished":
      return {
        cause: "The comment for all stacks does not show this plan yet, so nobody can have approved it there.",
        next: `Run the \`summary\` job, have the plan approved, and ${RERUN}.`
      };
    case "other-environment":
      return {
        cause: `This run was approved for ${codeList(shortfall.approved)}, and the input \`environment\` is ${environment}.`,
        next: `If the input and the job\u2019s \`environment:\` differ, make them the same. ${afterEdit(situation)} If they do not, give ${environment} required reviewers, then ${RERUN} and approve it${saying}.`
      };
    case "environment":
      return {
        none: {
          cause: `This run has no approval for the environment ${environment}.`,
          next: `Give ${environment} required reviewers, then ${RERUN} and approve it${saying}. If the job\u2019s \`environment:\` names another, correct that in a new commit instead.`
        },
        "before-plan": {
          cause: `This run\u2019s approval for ${environment} was given before the plan was made.`,
          next: `Read the plan, then ${RERUN} and approve it${saying}.`
        },
        "other-run": {
          cause: `The plan was published after this run began, so the approval for ${environment} may have been meant for another.`,
          next: `Read the plan, then ${RERUN} and approve it with the comment ${code(allow.trim() || id)}.`
        },
        "not-listed": {
          cause: `Nobody among the \`approvers\` approved this run for ${environment}.`,
          next: `Have ${codeList(policy.approvers).replace(" and ", " or ")} ${RERUN} and approve it${saying}.`
        }
      }[shortfall.why];
    case "changes-requested":
      return {
        cause: `A request for changes by ${codeList(shortfall.by)} still stands.`,
        next: `Have them comment ${command}${thenApply(pull)}`
      };
    case "reviews": {
      const missing = policy.required - shortfall.have;
      const who = policy.approvers.length > 0 ? `${missing} of ${codeList(policy.approvers)}` : `${counted(missing, "person", "people")} with write access`;
      const canReview = pull?.state === "open" && !objection.mustBeNamed && !destroysProtected;
      const alone = !policy.allowSelf && policy.required === 1 ? " If you work alone, set `allow-self-approval: true` and write that comment yourself." : "";
      return {
        cause: `The plan has ${shortfall.have} of the ${counted(policy.required, "approval")} that it needs.`,
        next: `Have ${who} ${canReview ? "approve the pull request or " : ""}comment ${command}${thenApply(pull)}${alone}`,
        detail: shortfall.ignored.slice(0, 20).map(({ login, why }) => `- Not counted: ${code(login)} ${IGNORED[why]}.`).join("\n")
      };
    }
  }
}
function protectedWords(addresses, { plan: plan2, pull, policy }) {
  const id = shortId(plan2?.id ?? "");
  const words = `allow-destroy ${id}`;
  const byDeployment = `If that is meant, ${RERUN} and approve it with the comment ${code(words)}.`;
  const byReview2 = `If that is meant, have a reviewer comment ${code(`/approve ${id} ${words}`)}${thenApply(pull)}`;
  const byWriter = pull ? `If that is meant, have someone with write access comment ${code(words)}, then ${RERUN}.` : "If that is meant, take it out of `protect` in both jobs and push, since there is no pull request to comment on.";
  return {
    cause: `The plan destroys ${codeList(addresses)}, which \`protect\` covers, and no approval allows that.`,
    next: { environment: byDeployment, review: byReview2, both: byReview2, none: byWriter }[policy.kind]
  };
}
var IGNORED;
var init_approval2 = __esm({
  "src/report/approval.ts"() {
    "use strict";
    init_digest();
    init_markdown();
    init_next_steps();
    IGNORED = {
      author: "is the pull request\u2019s author",
      "no-write-access": "has no write access",
      "not-listed": "is not among the `approvers`",
      "before-plan": "approved before this plan was published",
      "other-commit": "approved another commit",
      unnamed: "did not name this plan, which replaces a different one of the same commit",
      edited: "has a comment that was edited"
    };
  }
});

// src/plan/edits.ts
function editsOf(before, after) {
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
var MAX_EDITS;
var init_edits = __esm({
  "src/plan/edits.ts"() {
    "use strict";
    init_libesm();
    MAX_EDITS = 500;
  }
});

// src/plan/detail.ts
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
    whole: wholeOf([was, is])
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
function wholeOf(texts) {
  return texts.some((text2 = "") => text2.length > MAX_LENGTH) ? compactDigest(JSON.stringify(texts)) : void 0;
}
function linesDetail(before, after, secrets) {
  const split2 = (text2) => text2 === "" ? [] : text2.split("\n");
  const [was, is] = [split2(secrets.scrub(before)), split2(secrets.scrub(after))];
  const context = (start2, end2) => is.slice(start2, end2).map((line2) => ` ${clip(line2, MAX_LENGTH)}`);
  const edits = editsOf(split2(before), split2(after));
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
      ...gone.map((line2, at) => `-${excerpt(line2, come[at])}`),
      ...come.map((line2, at) => `+${excerpt(line2, gone[at])}`),
      ...context(to + added, next)
    ];
  });
  return { kind: "lines", lines: lines2, whole: wholeOf([...was, ...is]) };
}
var MAX_LENGTH, LEAD, CONTEXT_LINES;
var init_detail = __esm({
  "src/plan/detail.ts"() {
    "use strict";
    init_digest();
    init_markdown();
    init_edits();
    init_json();
    init_secrets();
    MAX_LENGTH = 300;
    LEAD = 40;
    CONTEXT_LINES = 2;
  }
});

// src/plan/diff.ts
function diffOf(change2, redaction) {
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
  const { path: path7, steps: steps2, before, after } = node;
  const detail = scalarDetail(before.value, after.value, walk.redaction.secrets);
  const inner = {
    path: `${path7}(json)`,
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
function descend(walk, { path: path7, steps: steps2, before, after }) {
  const { redaction, changes } = walk;
  const isList = Array.isArray(before.value) || Array.isArray(after.value);
  for (const { from, to } of isList ? alignedIndexes(before, after) : sharedKeys(before, after)) {
    const step = to ?? from ?? "";
    const child2 = {
      path: pathTo(path7, typeof step === "string" ? redaction.secrets.scrub(step) : step),
      steps: steps2.concat(step),
      before: sideAt(before, from),
      after: sideAt(after, to)
    };
    const count2 = changes.length;
    visit(walk, child2);
    const comesOrGoes = (from === void 0 || to === void 0) && isObject2(child2.before.value ?? child2.after.value);
    if (comesOrGoes && changes.slice(count2).every(({ noise }) => noise)) {
      const detail = { kind: "values", [to === void 0 ? "before" : "after"]: "{}" };
      changes.splice(count2, Infinity, { ...changeAt(walk, child2, detail), noise: false });
    }
  }
}
function report(walk, node, detail) {
  walk.changes.push(changeAt(walk, node, detail));
}
function changeAt({ forcing }, { path: path7, steps: steps2, before, after }, detail) {
  const gone = (after.value ?? null) === null && detail.kind !== "unknown";
  return {
    path: path7,
    action: (before.value ?? null) === null ? "add" : gone ? "remove" : "change",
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
    value: childOf(side.value, step),
    sensitive: isNamedSecret(side.value, step) || childOf(side.sensitive, step),
    unknown: childOf(side.unknown, step)
  };
}
function sharedKeys(before, after) {
  const keys = keysOf(before.value).concat(keysOf(after.value), keysOf(after.unknown));
  return unique(keys).sort().map((key) => ({ from: key, to: key }));
}
function keysOf(value) {
  return isObject2(value) ? Object.keys(value) : [];
}
function alignedIndexes(before, after) {
  const essences = ({ value, unknown: unknown2 }) => (Array.isArray(value) ? value : []).map(
    (item, index) => `${essenceOf(item)}${marksAny(childOf(unknown2, index)) ? "?" : ""}`
  );
  return editsOf(essences(before), essences(after)).flatMap(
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
var ABSENT, MAX_DEPTH2;
var init_diff = __esm({
  "src/plan/diff.ts"() {
    "use strict";
    init_collections();
    init_markdown();
    init_detail();
    init_edits();
    init_json();
    init_telltales();
    ABSENT = { value: void 0 };
    MAX_DEPTH2 = 64;
  }
});

// src/plan/changes.ts
function actionOf({ change: change2 }) {
  return ACTIONS.get(change2.actions.join()) ?? "other";
}
function changesOf(document2, redaction) {
  return document2.resource_changes.filter(({ mode }) => mode !== "ephemeral").filter(
    (it) => actionOf(it) !== "none" || it.previous_address !== void 0 || it.change.importing
  ).map((resource) => changeOf(resource, redaction)).sort((a, b) => ORDER.indexOf(a.action) - ORDER.indexOf(b.action));
}
function changeOf(resource, redaction) {
  const { secrets } = redaction;
  const { change: change2, previous_address: previous } = resource;
  const forcedBy = (change2.replace_paths ?? []).map(
    (steps2) => steps2.reduce(
      (path7, step) => pathTo(path7, typeof step === "string" ? secrets.scrub(step) : step),
      ""
    )
  );
  return {
    address: secrets.scrubAddress(resource.address),
    type: resource.type,
    action: actionOf(resource),
    steps: change2.actions,
    reason: resource.action_reason,
    movedFrom: previous === void 0 || previous === resource.address ? void 0 : secrets.scrubAddress(previous),
    imported: Boolean(change2.importing),
    deposed: resource.deposed,
    forcedBy: unique(forcedBy),
    attributes: attributesOf(resource, redaction)
  };
}
function attributesOf({ type, change: change2 }, redaction) {
  const { before_sensitive: before, after_sensitive: after } = change2;
  if (type !== "terraform_data" || !(marksAny(before) || marksAny(after))) {
    return diffOf(change2, redaction);
  }
  const marks = { before_sensitive: mirrored(before), after_sensitive: mirrored(after) };
  return diffOf({ ...change2, ...marks }, redaction);
}
function mirrored(marks) {
  const input = childOf(marks, "input");
  return isObject2(marks) && input && marksAny(input) ? { ...marks, output: input } : marks;
}
function destroys(change2) {
  return change2.steps.includes("delete");
}
function countsOf(changes) {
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
var count, countsSchema, ACTIONS, ORDER;
var init_changes = __esm({
  "src/plan/changes.ts"() {
    "use strict";
    init_dist3();
    init_collections();
    init_diff();
    init_json();
    count = number();
    countsSchema = object({
      add: count,
      change: count,
      destroy: count,
      replace: count,
      import: count,
      move: count,
      forget: count,
      other: count
    });
    ACTIONS = /* @__PURE__ */ new Map([
      ["no-op", "none"],
      ["create", "create"],
      ["read", "read"],
      ["update", "update"],
      ["delete", "delete"],
      ["forget", "forget"],
      ["delete,create", "replace"],
      ["create,delete", "replace"]
    ]);
    ORDER = [
      "delete",
      "replace",
      "forget",
      "other",
      "update",
      "create",
      "read",
      "none"
    ];
  }
});

// src/plan/renames.ts
function renamesOf(document2) {
  const candidates = document2.resource_changes.filter((it) => it.mode === "managed" && !it.deposed);
  const pairs = [...groupBy(candidates, ({ type }) => type).values()].flatMap((resources) => {
    const gone = resources.filter(
      (it) => actionOf(it) === "delete" && it.previous_address === void 0
    );
    const fresh = resources.filter((it) => actionOf(it) === "create" && !it.change.importing);
    if (gone.length === 0 || fresh.length === 0) return [];
    const shapes = [...groupBy(fresh, (it) => knownAttributes(it).join()).values()];
    const identical = (shapes.length > MAX_SHAPES ? [] : shapes).flatMap(
      (group2) => matches(gone, group2, knownAttributes(group2[0]))
    );
    const taken = new Set(identical.flat());
    const left = (it) => !taken.has(it);
    const named = fresh.filter(left).filter((it) => IDENTITY.some((key) => !isEmpty(childOf(it.change.after, key))));
    return unambiguous([
      ...identical,
      ...matches(gone.filter(left), named, IDENTITY).filter(mostlyAlike)
    ]);
  });
  return wholeResources(pairs, candidates);
}
function knownAttributes({ change: change2 }) {
  const after = isObject2(change2.after) ? change2.after : {};
  return Object.keys(after).filter((key) => !marksAny(childOf(change2.after_unknown, key)));
}
function projection(values, keys) {
  return essenceOf(Object.fromEntries(keys.map((key) => [key, childOf(values, key) ?? null])));
}
function matches(gone, fresh, keys) {
  const goneByValue = groupBy(gone, (it) => projection(it.change.before, keys));
  const keyOf = (it) => splitInstance(it.address)[1];
  return [...groupBy(fresh, (it) => projection(it.change.after, keys))].flatMap(
    ([value, created]) => {
      const destroyed = goneByValue.get(value);
      if (!destroyed) return [];
      if (destroyed.length === 1 && created.length === 1) return [[destroyed[0], created[0]]];
      const destroyedByKey = groupBy(destroyed, keyOf);
      return [...groupBy(created, keyOf)].flatMap(([key, [only, another]]) => {
        const [twin, rival] = destroyedByKey.get(key) ?? [];
        return key !== "" && twin && !rival && !another ? [[twin, only]] : [];
      });
    }
  );
}
function mostlyAlike([gone, fresh]) {
  const set = knownAttributes(fresh).filter((key) => !isEmpty(childOf(fresh.change.after, key)));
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
    const keepKeys = group2.every((rename2) => rename2.to === to + splitInstance(rename2.from)[1]);
    const complete = [from, to].every(
      (resource) => instances.get(resource)?.length === group2.length
    );
    return keepKeys && complete ? [{ from, to }] : group2;
  });
}
var IDENTITY, MAX_SHAPES;
var init_renames = __esm({
  "src/plan/renames.ts"() {
    "use strict";
    init_collections();
    init_changes();
    init_json();
    IDENTITY = [
      "name",
      "identifier",
      "cluster_identifier",
      "bucket",
      "function_name",
      "filename"
    ];
    MAX_SHAPES = 50;
  }
});

// src/report/attributes.ts
function linesOf({ path: path7, action, detail, forcesReplacement }) {
  const start2 = `${SIGNS[action]} ${path7}`;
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
        ...detail.lines.map((line2) => `${line2.charAt(0)}   \u2502 ${line2.slice(1)}`)
      ];
    case "unknown":
      return [`${start2} = ${transition(detail.before, UNKNOWN)}${note}`];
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
    for (const line2 of linesOf(attribute)) {
      room -= line2.length + 1;
      if (room < 0) {
        return [
          ...lines2,
          `# cut for size, with ${counted(attributes.length - begun, "more attribute")}`
        ];
      }
      if (lines2.length === first) begun++;
      lines2.push(line2);
    }
  }
  return lines2;
}
function changeLines({ action, attributes }, limit) {
  const leaves = action === "delete" || action === "forget";
  const onlyNoise = action === "update" && attributes.every(({ noise }) => noise);
  const isQuiet = ({ path: path7, noise, forcesReplacement }) => leaves ? noise || !NAMING.includes(path7) : noise && !onlyNoise && !forcesReplacement;
  const isUnknown = ({ detail, forcesReplacement }) => detail.kind === "unknown" && !leaves && action !== "update" && !forcesReplacement;
  const telling = attributes.filter((it) => !isQuiet(it));
  const forcing = telling.filter((it) => it.forcesReplacement);
  const known = telling.filter((it) => !it.forcesReplacement && !isUnknown(it));
  const unknown2 = telling.filter(isUnknown).map(({ path: path7 }) => path7);
  const quiet = attributes.length - telling.length;
  const lines2 = attributeLines(forcing.concat(known), limit);
  if (unknown2.length > 0) {
    lines2.push(
      `# known after apply: ${unknown2.slice(0, MAX_UNKNOWN).join(", ")}${andMore(unknown2.length - MAX_UNKNOWN)}`
    );
  }
  if (quiet > 0) {
    lines2.push(`# and ${counted(quiet, leaves ? "more attribute" : "empty attribute")}`);
  }
  return lines2;
}
function attributeFolds(changes, limit, each) {
  const groups = groupsOf(changes);
  const items = [];
  let room = limit;
  for (const group2 of groups) {
    if (room <= 0) break;
    const fold = foldOf(group2, each, groups.length <= 5);
    items.push(fold);
    room -= Math.min(fold.length, SMALL_FOLD);
  }
  return { items, beyond: groups.length - items.length };
}
function foldOf(group2, limit, open3) {
  const { change: change2, text: text2 } = group2[0];
  const addresses = collapsed(group2.map((it) => it.change.address));
  const title = `${verbOf(change2)} ${htmlCode(addresses[0] ?? "")}${andMore(addresses.length - 1)}`;
  const same = group2.length > 1 && `The same change to ${counted(group2.length, "object")}: ${codeList(addresses)}.`;
  const shown = text2.length < limit ? text2 : changeLines(change2, limit).join("\n");
  const body2 = fence(shown || "# no value changes, only whether one is sensitive", "diff");
  return folded(title, blocks(same, body2), open3);
}
function verbOf({ action, imported }) {
  return action === "none" ? imported ? "import" : "move" : VERBS[action];
}
function collapsed(addresses) {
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
function inline({ path: path7, detail }) {
  if (detail.kind !== "values") return code(path7);
  const side = (value) => value === void 0 ? "unset" : code(clip(value, 60));
  return `${code(path7)} ${side(detail.before)} \u2192 ${side(detail.after)}`;
}
var SIGNS, UNKNOWN, MIN_RUN, SMALL_FOLD, NAMING, MAX_UNKNOWN, groupsOf, VERBS;
var init_attributes = __esm({
  "src/report/attributes.ts"() {
    "use strict";
    init_collections();
    init_markdown();
    init_changes();
    init_renames();
    init_secrets();
    SIGNS = { add: "+", remove: "-", change: "!" };
    UNKNOWN = "(known after apply)";
    MIN_RUN = 4;
    SMALL_FOLD = 300;
    NAMING = ["id", "arn", ...IDENTITY];
    MAX_UNKNOWN = 4;
    groupsOf = memoized((changes) => {
      const detailed = changes.filter(({ action, attributes }) => attributes.length > 0 || action === "update").map((change2) => ({ change: change2, text: changeLines(change2, Infinity).join("\n") }));
      const keyOf = ({ change: change2, text: text2 }) => `${change2.steps.join()} ${change2.type}
${text2}`;
      return [...groupBy(detailed, keyOf).values()];
    });
    VERBS = {
      delete: "destroy",
      create: "add",
      update: "change",
      replace: "replace",
      forget: "forget",
      read: "read",
      other: "other"
    };
  }
});

// src/report/drift.ts
function driftLine({ address, deleted, attributes }) {
  if (deleted) return `- ${code(address)} was deleted.`;
  const more = andMore(attributes.length - MAX_ATTRIBUTES);
  return `- ${code(address)}: ${attributes.slice(0, MAX_ATTRIBUTES).map(inline).join(", ")}${more}.`;
}
function effectOf({ effect, deleted }, plan2) {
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
      items: drift2.filter(matters).map((it) => `${driftLine(it)} ${effectOf(it, plan2)}`),
      wrap: (lines2) => blocks("**Changed outside Terraform**", lines2.join("\n"), choices)
    },
    {
      priority: 8,
      noun: "unused outside change",
      items: drift2.filter((it) => !matters(it)).map(driftLine),
      wrap: (lines2) => folded(
        `${counted(lines2.length, "object")} changed outside Terraform in ways that nothing uses`,
        lines2.join("\n")
      )
    }
  ];
}
var MAX_ATTRIBUTES;
var init_drift = __esm({
  "src/report/drift.ts"() {
    "use strict";
    init_markdown();
    init_attributes();
    MAX_ATTRIBUTES = 4;
  }
});

// src/report/objections.ts
function explain(objection, situation) {
  return { reason: objection.reason, next: replan(situation), ...wordsFor(objection, situation) };
}
function wordsFor(objection, situation) {
  const then = thenReplan(situation);
  const open3 = situation.pull?.state === "open";
  switch (objection.reason) {
    case "already-started":
      return objection.ending ? {
        cause: `[Another run](${objection.start.runUrl}) applied part of this plan, and a plan is never applied twice.`
      } : {
        cause: `[Another run](${objection.start.runUrl}) began to apply this plan and has not recorded how that ended. A plan is never applied twice.`,
        next: `If that run has ended, check what it changed and whether it left the state locked. ${then}`
      };
    case "superseded": {
      const { plan: plan2, runUrl } = objection.by;
      return plan2 === void 0 ? {
        cause: "A newer plan has replaced this one, and has no changes.",
        next: `Leave this run, and see [the newer one](${runUrl}).`
      } : {
        cause: `Plan ${code(shortId(plan2))} has replaced this one.`,
        next: `Review and approve that plan, from [its own run](${runUrl}).`
      };
    }
    case "no-plan":
      if (objection.why === "deleted") return { cause: "The plan\u2019s artifact has been deleted." };
      if (objection.why === "failed") {
        const { reason, runUrl } = objection.attempt;
        const cause = `[The latest attempt to plan](${runUrl}) ended in ${code(reason ?? "failed")}, and an older plan is never used.`;
        return {
          cause,
          next: reason === "base-moved" && open3 ? updateBranch(situation) : `Mend what it reports. ${then}`
        };
      }
      return objection.stranger === void 0 ? {
        cause: "No such plan is recorded for this stack and commit.",
        ...needsPull(situation) && {
          next: "A review needs a pull request. Open one that touches the stack, if only by a comment, and approve its plan."
        }
      } : {
        cause: `The only records here were made by ${code(objection.stranger)}, and this job\u2019s token is someone else.`,
        next: `Give the plan job and the apply job the same \`token\`. ${afterEdit(situation)}`
      };
    case "expired":
      return { cause: "The plan is older than `retention-days` or `max-age` allows." };
    case "state-changed": {
      const { by: pull = 0, runUrl } = objection.by ?? {};
      if (runUrl === void 0) return { cause: "The state changed after this plan was made." };
      const cause = `The state changed after this plan was made: ${pull > 0 ? `#${pull}` : "another plan"} moved it, in [this run](${runUrl}).`;
      return open3 && pull > 0 ? {
        cause,
        next: `Once #${pull} has merged, ${lowerFirst(updateBranch(situation))} If it is up to date already, re-run its plan.`
      } : { cause };
    }
    case "state-lineage":
      return {
        cause: "The state is not the one that this plan was made from: it has another lineage.",
        next: `First check that the backend and the workspace are the right ones, and that nobody replaced or deleted the state. ${then}`
      };
    case "tampered":
      return {
        cause: objection.what === "envelope" ? "The stored envelope is not the one that the plan id names." : "The review in the plan\u2019s comment was edited or deleted after the plan was sealed.",
        next: `Find out who did that. ${then}`
      };
    case "wrong-key": {
      const { planned, given } = objection.keys;
      const planJob = `Give the plan job the matching \`encryption-key\`. ${afterEdit(situation)}`;
      if (planned === "none") {
        return { cause: "The plan is not encrypted, and this job has a key.", next: planJob };
      }
      if (planned === "passphrase" && given === "age") {
        return {
          cause: "The plan job took its key for a passphrase, and this job has an age key.",
          next: planJob
        };
      }
      return {
        cause: "This job\u2019s `encryption-key` does not open the plan.",
        next: `Put the private key or passphrase that matches the plan job\u2019s in its secret, and ${RERUN}. The plan is still good.`
      };
    }
    case "wrong-stack": {
      const { what, planned, requested } = objection;
      const cause = `The plan was made for the ${what} ${code(planned)}, and this job is for ${code(requested)}.`;
      if (what === "repository" || what === "commit") return { cause };
      return {
        cause,
        next: `Set this job\u2019s \`${what}\` to match the plan, or give it the \`plan-id\` of its own stack. ${afterEdit(situation)}`
      };
    }
    case "untrusted-origin": {
      const { runId, event, commit, ownCode } = objection.origin;
      const from = ownCode ? `a ${code(event)} run of commit ${commitCode(commit)}` : "a fork";
      return {
        cause: `The plan was uploaded by run ${runId}, ${from}, whose workflow is not known to be the reviewed one.`,
        next: `Find out who started that run. ${open3 ? "Then push a commit to the pull request, which plans again." : planTheTip(situation)}`
      };
    }
    case "pr-closed":
      return { cause: "The pull request was closed without merging." };
    case "new-commit":
      return {
        cause: `The pull request has moved on to commit ${commitCode(objection.head)}, which has no plan yet.`,
        next: open3 ? "Approve the plan of that commit when it appears. If none does, push again." : planTheTip(situation)
      };
    case "code-changed": {
      const { what, names: names2 } = objection;
      const subject = what === "files" ? "The stack\u2019s files" : "The stack\u2019s remote modules";
      const cause = `${subject} are not those that were planned${names2.length > 0 ? `: ${codeList(names2)}` : ""}.`;
      if (situation.laterPlan) {
        return {
          cause,
          next: `This run is older than that plan, so leave it, and apply by commenting ${code(`/approve ${shortId(situation.plan?.id ?? "")}`)} if that is still to do.`
        };
      }
      return open3 && what === "files" ? {
        cause,
        next: "To get a new plan, push a commit to the pull request or update its branch."
      } : { cause };
    }
    case "base-moved": {
      const { files, pulls } = objection.lacking;
      const base = code(situation.base ?? "the base branch");
      const since = pulls.length > 0 ? ` It has since gained ${pulls.slice(0, 5).map((it) => `#${it}`).join(", ")}${pulls.length > 5 ? " and more" : ""}.` : "";
      return {
        cause: files.length > 0 ? `${base} has changes to ${codeList(files)} that this checkout lacks, so a plan of it could undo them.${since}` : `${base} has more changes that this checkout lacks than GitHub can list.`,
        next: open3 ? updateBranch(situation) : planTheTip(situation)
      };
    }
    case "tool-version":
      return {
        cause: `The plan was made by ${toolName(objection.planned)}, and this job has ${toolName(objection.found)}.`,
        next: `Pin the same version in both jobs. ${afterEdit(situation)}`
      };
    case "providers-changed":
      return {
        cause: "The providers that this job can install are not those that the plan was made with."
      };
    case "unapproved":
      return unapprovedWords(objection, situation);
    case "protected":
      return protectedWords(objection.addresses, situation);
    case "live-drift": {
      const { drift: drift2 } = objection;
      const more = drift2.length > 10 ? [`- And ${drift2.length - 10} more.`] : [];
      return {
        cause: "Objects that this plan touches have changed outside Terraform since it was made.",
        next: `If those changes must stay, put them in the code. ${then}`,
        detail: [...drift2.slice(0, 10).map(driftLine), ...more].join("\n")
      };
    }
    case "upstream-changed": {
      const { upstream, outputs } = objection;
      return outputs === "mocked" ? {
        cause: `The plan was made with mock outputs for ${code(upstream)}.`,
        next: `Apply that stack if it has not been. ${then}`
      } : {
        cause: `The plan read ${codeList(outputs)} from ${code(upstream)}, where an apply has since changed that.`
      };
    }
  }
}
var init_objections = __esm({
  "src/report/objections.ts"() {
    "use strict";
    init_digest();
    init_markdown();
    init_approval2();
    init_drift();
    init_next_steps();
    init_status();
  }
});

// src/github/commits.ts
async function compare(github, from, to) {
  if (from === void 0) return UNKNOWN2;
  const comparison = await github.request("GET /compare/{basehead}", { basehead: `${from}...${to}` }).catch(ignoreMissing);
  if (!comparison) return UNKNOWN2;
  const { files: listed = [], commits, status, merge_base_commit: parting } = comparison;
  const files = listed.flatMap(
    ({ filename: path7, previous_filename: old, status: how, sha, patch }) => [
      {
        path: path7,
        blob: how === "removed" ? void 0 : sha ?? "",
        added: how === "added" || old !== void 0,
        patch
      },
      ...how === "renamed" && old !== void 0 ? [{ path: old, blob: void 0, added: false, patch, renamedTo: path7 }] : []
    ]
  );
  const rest = listed.length < MAX_FILES ? [] : await differenceOfTrees(github, parting.sha, commits.at(-1)?.sha ?? to);
  const known = new Set(files.map(({ path: path7 }) => path7));
  return {
    files: [...files, ...(rest ?? []).filter(({ path: path7 }) => !known.has(path7))],
    complete: rest !== void 0,
    pulls: unique(commits.flatMap(({ commit }) => pullNamedIn(commit.message))),
    commits: commits.map(({ sha }) => sha),
    contains: status === "ahead" || status === "identical"
  };
}
async function isOnBranch(github, commit, branch) {
  const ref = await github.request("GET /git/ref/{ref}", { ref: `heads/${branch}` }).catch(ignoreMissing);
  const tip = ref?.object.sha;
  return tip !== void 0 && (tip === commit || (await compare(github, commit, tip)).contains);
}
function pullNamedIn(message2) {
  const [, merged2, squashed] = /^(?:Merge pull request #(\d+)|.*\(#(\d+)\)(?:\n|$))/.exec(message2) ?? [];
  return (merged2 ?? squashed) === void 0 ? [] : [Number(merged2 ?? squashed)];
}
async function differenceOfTrees(github, from, to) {
  const [before, after] = await Promise.all(
    [from, to].map(async (commit) => {
      const listing = await github.request("GET /git/trees/{tree_sha}", { tree_sha: commit, recursive: "true" }).catch(ignoreMissing);
      if (!listing || listing.truncated) return void 0;
      return new Map(
        listing.tree.filter(({ type }) => type !== "tree").map(({ path: path7, sha }) => [path7, sha])
      );
    })
  );
  if (!before || !after) return void 0;
  return unique([...before.keys(), ...after.keys()]).filter((path7) => before.get(path7) !== after.get(path7)).map((path7) => ({ path: path7, blob: after.get(path7), added: !before.has(path7) }));
}
var MAX_FILES, UNKNOWN2;
var init_commits = __esm({
  "src/github/commits.ts"() {
    "use strict";
    init_collections();
    init_errors();
    MAX_FILES = 300;
    UNKNOWN2 = { files: [], complete: false, pulls: [], commits: [], contains: false };
  }
});

// src/modes/changes.ts
async function* landingsOf(job, tip) {
  let known;
  const all = () => known ??= splitPush(job, tip);
  yield { pull: tip, changes: async () => (await all())[0].changes() };
  yield* (await all()).slice(1);
}
async function splitPush(job, tip) {
  const { run: run2, github } = job;
  const push = await readPush(job);
  const merged2 = push.commits.length > 1 ? await recentlyMerged(github, run2.branch ?? "") : [];
  const earlier = push.commits.filter((commit) => commit !== run2.sha).flatMap((commit) => merged2.find((pull) => pull.mergeCommit === commit) ?? []).reverse();
  if (earlier.length === 0) return [{ pull: tip, changes: () => Promise.resolve(push) }];
  const landing = (pull, end2, previous) => ({
    pull,
    changes: () => compare(github, previous?.mergeCommit ?? startOfPush(job), end2)
  });
  return [
    landing(tip, run2.sha, earlier[0]),
    ...earlier.map((pull, at) => landing(pull, pull.mergeCommit ?? run2.sha, earlier[at + 1]))
  ];
}
function startOfPush({ run: { trigger } }) {
  return trigger.kind === "push" ? trigger.before : void 0;
}
async function readPush(job) {
  const push = await compare(job.github, startOfPush(job), job.run.sha);
  return { ...push, complete: push.complete && push.contains };
}
async function readChanges(job, pull) {
  const { github, run: run2 } = job;
  const { trigger, sha } = run2;
  if (trigger.kind === "queue") return compare(github, trigger.baseSha, sha);
  if (pull) return compare(github, pull.baseSha, pull.head);
  return trigger.kind === "push" ? readPush(job) : void 0;
}
async function readGainOfBase({ github }, { base }, { head, parents }) {
  if (base === void 0) return void 0;
  const gain = await compare(github, head, base);
  return gain.complete || gain.files.length > 0 ? gain : compare(github, parents[0], base);
}
var init_changes2 = __esm({
  "src/modes/changes.ts"() {
    "use strict";
    init_commits();
    init_pulls();
  }
});

// src/plan/document.ts
function listOf(item) {
  return optional(array(item), []);
}
function parsePlanDocument(text2) {
  const document2 = readAs(planDocument, parseJson(text2));
  if (document2) return document2;
  throw new Failure({
    reason: "unsupported",
    cause: "The output of `show -json` is not a plan in format 1.x.",
    next: "Use a supported version of Terraform or OpenTofu, with no wrapper that alters its output."
  });
}
function priorResources(document2) {
  const within = (module2) => [
    ...module2.resources,
    ...module2.child_modules.flatMap(within)
  ];
  const root = document2.prior_state?.values?.root_module;
  return root ? within(root) : [];
}
function variablesOf(document2, without) {
  return Object.fromEntries(
    Object.entries(document2.variables).filter(([name2]) => !without.includes(name2)).map(([name2, { value }]) => [name2, value ?? null])
  );
}
var MAX_PLAN_JSON_BYTES, steps, change, resourceChange, stateResource, stateModule, configuredModule, planDocument;
var init_document = __esm({
  "src/plan/document.ts"() {
    "use strict";
    init_dist3();
    init_outcome();
    init_json();
    init_schema();
    MAX_PLAN_JSON_BYTES = 256 * 1024 * 1024;
    steps = array(union([string(), number()]));
    change = object({
      actions: array(string()),
      before: anyJson,
      after: anyJson,
      after_unknown: anyJson,
      before_sensitive: anyJson,
      after_sensitive: anyJson,
      replace_paths: optional(array(steps)),
      importing: anyJson
    });
    resourceChange = object({
      address: string(),
      previous_address: optional(string()),
      mode: string(),
      type: string(),
      deposed: optional(string()),
      action_reason: optional(string()),
      change
    });
    stateResource = object({
      address: string(),
      mode: string(),
      type: string(),
      name: string(),
      deposed_key: optional(string()),
      values: anyJson,
      sensitive_values: anyJson
    });
    stateModule = object({
      resources: listOf(stateResource),
      child_modules: listOf(lazy(() => stateModule))
    });
    configuredModule = object({
      variables: optional(
        recordOf(object({ sensitive: optional(boolean()), default: anyJson })),
        {}
      ),
      module_calls: optional(
        recordOf(object({ module: optional(lazy(() => configuredModule)) })),
        {}
      )
    });
    planDocument = object({
      format_version: pipe(string(), startsWith("1.")),
      variables: optional(recordOf(object({ value: anyJson })), {}),
      resource_changes: listOf(resourceChange),
      resource_drift: listOf(resourceChange),
      relevant_attributes: listOf(object({ resource: string(), attribute: nullish(steps) })),
      output_changes: optional(recordOf(change), {}),
      action_invocations: listOf(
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
      checks: listOf(
        object({
          address: object({ to_display: string() }),
          status: string(),
          instances: listOf(object({ problems: listOf(object({ message: string() })) }))
        })
      ),
      prior_state: optional(object({ values: optional(object({ root_module: stateModule })) })),
      configuration: optional(object({ root_module: optional(configuredModule) }))
    });
  }
});

// src/plan/findings.ts
function findingsOf(document2, { tree, stack, changed, lockFile }) {
  const changes = new Map(changed.map((file) => [file.path, file]));
  const before = (path7) => {
    const change2 = changes.get(path7);
    return change2 ? textBefore(change2, tree) : tree.file(path7).text;
  };
  const lockPath = (0, import_posix8.join)(stack.directory, LOCK_FILE);
  const committed = tree.index.hasFile(lockPath);
  const [was, is] = [committed ? before(lockPath) : "", lockFile].map(
    (text2) => lockedVersions(text2 ?? "")
  );
  const stateIsEmpty = !priorResources(document2).some(({ mode }) => mode === "managed");
  return {
    providerChanges: (Object.keys(was).length > 0 ? differingKeys(was, is) : []).map(
      (provider) => ({
        provider: provider.replace(/^registry\.(terraform\.io|opentofu\.org)\//, ""),
        from: was[provider],
        to: is[provider]
      })
    ),
    editsResources: stack.files.some(
      ({ path: path7, text: text2 }) => changes.has(path7) && withoutVersions(text2) !== withoutVersions(before(path7) ?? "")
    ),
    lockFileMissing: !committed && Object.keys(is).length > 0,
    unpinnedModules: stack.remoteModules.filter((module2) => !isPinned(module2)).map(({ name: name2 }) => name2),
    missingFromState: stateIsEmpty && document2.resource_changes.length > 0 ? tree.moduleFiles(stack.directory).flatMap(({ path: path7 }) => declaredIn(tree.parse(path7, before(path7) ?? ""))) : []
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
function declaredIn(body2) {
  const bodies = body2 ? [body2] : [];
  return [
    ...blocksOf(bodies, "resource").map(({ labels }) => labels.join(".")),
    ...blocksOf(bodies, "module").map(({ labels }) => ["module", ...labels].join("."))
  ];
}
var import_posix8;
var init_findings = __esm({
  "src/plan/findings.ts"() {
    "use strict";
    import_posix8 = require("node:path/posix");
    init_collections();
    init_changed_files();
    init_expression();
    init_paths();
    init_document();
  }
});

// src/plan/upstream.ts
function digestsOf(outputs) {
  const entries = Object.entries(isObject2(outputs) ? outputs : {});
  return Object.fromEntries(entries.map(([name2, value]) => [name2, sha2562(jsonText(value))]));
}
function outputsNamedIn(code2, reference) {
  const uses = new RegExp(
    `\\b${reference.replaceAll(".", "\\.")}(?![\\w-])(?:\\[[^\\]]*\\])?(?:\\.outputs(?:\\.([\\w-]+)|\\["([^"$]+)"\\]))?`,
    "g"
  );
  const names2 = code2.flatMap(
    (text2) => [...text2.matchAll(uses)].map(([, plain, quoted]) => plain ?? quoted)
  );
  return names2.length > 0 && names2.every((name2) => name2 !== void 0) ? unique(names2) : null;
}
function remoteStatesOf(document2, code2) {
  return priorResources(document2).filter(({ mode, type }) => mode === "data" && type === "terraform_remote_state").map(({ address, name: name2, values }) => {
    const settings = {};
    for (const key of ["backend", "config", "workspace", "defaults"]) {
      settings[key] = childOf(values, key) ?? null;
    }
    return {
      name: address,
      source: { kind: "state", settings: jsonText(settings) },
      used: outputsNamedIn(code2, `terraform_remote_state.${name2}`),
      outputs: digestsOf(childOf(values, "outputs"))
    };
  });
}
function changedOutputs({ used, outputs }, now) {
  return differingKeys(outputs, now).filter((name2) => used?.includes(name2) ?? true);
}
function isMocked({ source, outputs }) {
  return source.kind === "unit" && Object.keys(outputs).length === 0;
}
var init_upstream = __esm({
  "src/plan/upstream.ts"() {
    "use strict";
    init_collections();
    init_digest();
    init_document();
    init_json();
  }
});

// src/runner/policy.ts
async function runPolicy({ log, scratch, cancelled }, [command = "", ...args2], json) {
  const file = scratch.write("plan.json", json);
  const execution = new Execution(scratch.folder("policy"));
  const program = {
    file: findProgram(command) ?? command,
    args: [...args2, file],
    cwd: workspaceDirectory(),
    env: childEnvironment(),
    asGroup: true
  };
  const exit = await execution.run(program, cancelled);
  if (exit.interrupted) throw new Failure(CANCELLED);
  const printed = withoutColours(execution.stdout + execution.stderr).replaceAll(file, "plan.json");
  const output = log.secrets.scrub(printed).trim();
  log.fold("Policy", output);
  const refusal = {
    reason: "policy",
    cause: `${code(command)} rejected the plan, with exit code ${exit.code ?? "none"}.`,
    next: "Change the code, in an open pull request, until the policy passes.",
    detail: output && fence(output, "text", 6e3)
  };
  return { output, refusal: exit.code === 0 ? void 0 : refusal };
}
var init_policy = __esm({
  "src/runner/policy.ts"() {
    "use strict";
    init_markdown();
    init_outcome();
    init_faults();
    init_machine();
    init_process();
  }
});

// on-demand:fflate
var require_fflate = __commonJS2({
  "on-demand:fflate"(exports2) {
    for (const name2 of ["AsyncCompress", "AsyncDecompress", "AsyncDeflate", "AsyncGunzip", "AsyncGzip", "AsyncInflate", "AsyncUnzipInflate", "AsyncUnzlib", "AsyncZipDeflate", "AsyncZlib", "Compress", "DecodeUTF8", "Decompress", "Deflate", "EncodeUTF8", "FlateErrorCode", "Gunzip", "Gzip", "Inflate", "Unzip", "UnzipInflate", "UnzipPassThrough", "Unzlib", "Zip", "ZipDeflate", "ZipPassThrough", "Zlib", "compress", "compressSync", "decompress", "decompressSync", "deflate", "deflateSync", "gunzip", "gunzipSync", "gzip", "gzipSync", "inflate", "inflateSync", "strFromU8", "strToU8", "unzip", "unzipSync", "unzlib", "unzlibSync", "zip", "zipSync", "zlib", "zlibSync"]) {
      const get = () => require("./zip.js")[name2];
      Object.defineProperty(exports2, name2, { get, enumerable: true });
    }
  }
});

// src/envelope/archive.ts
function unzip(bytes, limit, wanted = () => true) {
  let total = 0;
  try {
    const entries = (0, import_fflate.unzipSync)(bytes, {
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
var import_fflate;
var init_archive = __esm({
  "src/envelope/archive.ts"() {
    "use strict";
    import_fflate = __toESM2(require_fflate(), 1);
  }
});

// src/envelope/cipher.ts
function keyKindOf(bytes) {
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
  return bytesOf(encrypter.encrypt(streamOf(bytes)));
}
async function decrypt(bytes, key) {
  if (key.kind === "none") return keyKindOf(bytes) === "none" ? bytes : void 0;
  const decrypter = new Decrypter();
  if (key.kind === "passphrase") decrypter.addPassphrase(key.passphrase);
  else for (const identity of key.identities) decrypter.addIdentity(identity);
  return bytesOf(decrypter.decrypt(streamOf(bytes))).catch(() => void 0);
}
function streamOf(bytes) {
  return new ReadableStream({
    start(controller) {
      controller.enqueue(bytes);
      controller.close();
    }
  });
}
async function bytesOf(stream2) {
  const chunks = [];
  for await (const chunk of await stream2) chunks.push(chunk);
  return Buffer.concat(chunks);
}
function armored(encrypted) {
  return armor_exports.encode(encrypted);
}
var AGE_HEADER;
var init_cipher = __esm({
  "src/envelope/cipher.ts"() {
    "use strict";
    init_dist();
    init_collections();
    AGE_HEADER = "age-encryption.org/v1\n";
  }
});

// src/envelope/manifest.ts
var MANIFEST_VERSION, digests, strings, pathInCheckout, manifestSchema;
var init_manifest = __esm({
  "src/envelope/manifest.ts"() {
    "use strict";
    init_dist3();
    init_changes();
    init_schema();
    init_paths();
    MANIFEST_VERSION = 1;
    digests = recordOf(string());
    strings = array(string());
    pathInCheckout = pipe(
      string(),
      check(
        (path7) => resolveFrom(".", path7) === path7 && !/(^|\/)(\.git[. ]*|git~1)(\/|$)/i.test(path7)
      )
    );
    manifestSchema = object({
      version: literal2(MANIFEST_VERSION),
      /** Makes every envelope's id its own, even without encryption. */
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
      /** Where the tool ran: absolute, and from the checkout's root. They differ under Terragrunt. */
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
          object({ setting: string() }),
          object({ name: string(), content: string() })
        ])
      ),
      ephemeralVariables: strings,
      /** Null when OpenTofu encrypted the plan: what it protects is not repeated beside it. */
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
  }
});

// src/envelope/envelope.ts
async function seal({
  manifest,
  plan: plan2,
  lockFile,
  carried
}, key) {
  const listed = carried.map(({ path: path7, mode, content }) => ({
    path: path7,
    mode,
    digest: sha2562(content)
  }));
  const full = { version: MANIFEST_VERSION, ...manifest, carried: listed };
  const entries = {
    "manifest.json": new TextEncoder().encode(JSON.stringify(full)),
    "plan.tfplan": plan2,
    ...lockFile && { [LOCK_FILE]: lockFile },
    ...Object.fromEntries(carried.map(({ path: path7, content }) => [`files/${path7}`, content]))
  };
  const bytes = await encrypt((0, import_fflate2.zipSync)(entries, { level: 0 }), key);
  return { id: sha2562(bytes), bytes };
}
async function open2({ id, bytes }, key) {
  if (sha2562(bytes) !== id) return { status: "altered" };
  const archive = await decrypt(bytes, key);
  if (!archive) {
    return { status: "wrong-key", keys: { planned: keyKindOf(bytes), given: key.kind } };
  }
  const entries = unzip(archive, MAX_ENVELOPE_BYTES) ?? {};
  const stored = parseJson(new TextDecoder().decode(entries["manifest.json"]));
  const version = childOf(stored, "version");
  if (typeof version === "number" && version > MANIFEST_VERSION) {
    throw new Failure({
      reason: "unsupported",
      cause: `The plan was sealed by a later release of Planseal, in envelope format ${version}.`,
      next: "Use the same release of Planseal in the apply job as in the plan job."
    });
  }
  const manifest = readAs(manifestSchema, stored);
  const plan2 = entries["plan.tfplan"];
  if (!manifest || !plan2) return { status: "altered" };
  const carried = [];
  for (const { path: path7, mode, digest } of manifest.carried) {
    const content = entries[`files/${path7}`];
    if (!content || sha2562(content) !== digest) return { status: "altered" };
    carried.push({ path: path7, mode, content });
  }
  return { status: "open", contents: { manifest, plan: plan2, lockFile: entries[LOCK_FILE], carried } };
}
var import_fflate2, MAX_CARRIED_BYTES, MAX_CARRIED_FILES, MAX_ENVELOPE_BYTES;
var init_envelope = __esm({
  "src/envelope/envelope.ts"() {
    "use strict";
    import_fflate2 = __toESM2(require_fflate(), 1);
    init_digest();
    init_outcome();
    init_json();
    init_schema();
    init_paths();
    init_archive();
    init_cipher();
    init_manifest();
    MAX_CARRIED_BYTES = 256 * 1024 * 1024;
    MAX_CARRIED_FILES = 2e4;
    MAX_ENVELOPE_BYTES = 1024 * 1024 * 1024;
  }
});

// src/runner/files.ts
async function filesBeneath(root, prefix = "") {
  const entries = await (0, import_promises3.readdir)((0, import_node_path4.join)(root, prefix), { withFileTypes: true }).catch(() => []);
  const found = await Promise.all(
    entries.map(async (entry) => {
      const path7 = prefix + entry.name;
      if (NOT_SEARCHED.test(path7)) return [];
      if (entry.isDirectory()) return filesBeneath(root, `${path7}/`);
      const stats = entry.isFile() ? await (0, import_promises3.lstat)((0, import_node_path4.join)(root, path7)).catch(() => void 0) : void 0;
      return stats ? [{ path: path7, stats }] : [];
    })
  );
  return found.flat();
}
async function filesToCarry(root, since, include, isOwn) {
  const all = (await filesBeneath(root)).filter(
    ({ path: path7 }) => !NEVER_CARRIED.test(path7) && !REGENERATED.test(path7) && !isOwn((0, import_node_path4.join)(root, path7))
  );
  const paths = all.map(({ path: path7 }) => path7);
  const unmatched = splitGlobs(include).wanted.filter((glob) => !paths.some(globMatcher([glob])));
  if (unmatched.length > 0) {
    throw badInputs([
      `\`include\` has ${codeList(unmatched)}, which matches no file from the repository\u2019s root.`
    ]);
  }
  const included = globMatcher(include);
  const notExcluded = globMatcher(["**", ...include]);
  const chosen = all.filter(
    ({ path: path7, stats }) => included(path7) || stats.ctimeMs > since && notExcluded(path7)
  );
  const bytes = chosen.reduce((sum, { stats }) => sum + stats.size, 0);
  if (bytes > MAX_CARRIED_BYTES || chosen.length > MAX_CARRIED_FILES) {
    const largest = chosen.toSorted((a, b) => b.stats.size - a.stats.size).map(({ path: path7 }) => path7);
    throw new Failure({
      reason: "unsupported",
      cause: `The plan would carry ${counted(chosen.length, "file")} of ${Math.ceil(bytes / 2 ** 20)} MiB, and the limit is ${counted(MAX_CARRIED_FILES, "file")} of ${MAX_CARRIED_BYTES / 2 ** 20} MiB. The largest: ${codeList(largest, 3)}.`,
      next: "Publish large builds to a bucket or registry and refer to them there, or leave files out with `!` in `include`."
    });
  }
  const carried = [];
  for (const { path: path7, stats } of chosen) {
    carried.push({ path: path7, mode: stats.mode & 511, content: await (0, import_promises3.readFile)((0, import_node_path4.join)(root, path7)) });
  }
  return carried;
}
function restoreFile(root, { path: path7, mode, content }) {
  const file = (0, import_node_path4.join)(root, path7);
  let existing = (0, import_node_path4.dirname)(file);
  while (!(0, import_node_fs8.existsSync)(existing)) existing = (0, import_node_path4.dirname)(existing);
  const real = import_node_fs8.realpathSync.native(existing);
  if (!isInside(root, real) || isInside((0, import_node_path4.join)(root, ".git"), real)) {
    throw new Failure({
      reason: "tampered",
      cause: `Restoring ${code(path7)} would write outside the checkout, through a link.`,
      next: "Remove that link, and re-run this job."
    });
  }
  (0, import_node_fs8.mkdirSync)((0, import_node_path4.dirname)(file), { recursive: true });
  (0, import_node_fs8.rmSync)(file, { force: true });
  (0, import_node_fs8.writeFileSync)(file, content, { flag: "wx" });
  (0, import_node_fs8.chmodSync)(file, mode);
}
var import_node_fs8, import_promises3, import_node_path4, NOT_SEARCHED, NEVER_CARRIED, REGENERATED;
var init_files = __esm({
  "src/runner/files.ts"() {
    "use strict";
    import_node_fs8 = require("node:fs");
    import_promises3 = require("node:fs/promises");
    import_node_path4 = require("node:path");
    init_envelope();
    init_markdown();
    init_outcome();
    init_problems();
    init_scope();
    init_machine();
    NOT_SEARCHED = /(^|\/)(\.git|\.terraform\/providers)$/;
    NEVER_CARRIED = /\.tfstate(\.|$)|(^|\/)(\.terraform\.lock\.hcl|crash\.log|\.terraform\/(environment|modules\/modules\.json))$/;
    REGENERATED = /(^|\/)\.terragrunt-cache\/.*(\.(tf|tofu|hcl|tfvars)(\.json)?|\/\.terragrunt-[\w-]+)$/;
  }
});

// src/terraform/cli.ts
function isTerragrunt(command) {
  return /^terragrunt/i.test((0, import_node_path5.basename)(command));
}
function programFor(command, args2, cwd, workspace, extra = {}) {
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
function documentIn(output, key) {
  const start2 = output.search(new RegExp(`\\{\\s*"${key}":`));
  if (start2 < 0) return "";
  const closing = /^\{\r?\n/.test(output.slice(start2, start2 + 3)) ? "\n}" : "}\n";
  const end2 = output.indexOf(closing, start2);
  return output.slice(start2, end2 < 0 ? void 0 : end2 + closing.length);
}
var import_node_path5;
var init_cli = __esm({
  "src/terraform/cli.ts"() {
    "use strict";
    import_node_path5 = require("node:path");
    init_machine();
    init_process();
    init_problems();
  }
});

// src/terraform/layout.ts
async function engineDirectory({ setup: { command, directory } }) {
  if (!isTerragrunt(command)) return directory;
  const cache = (0, import_node_path6.resolve)(directory, process.env.TG_DOWNLOAD_DIR ?? ".terragrunt-cache");
  const [newest] = (await filesBeneath(cache)).filter(({ path: path7 }) => (0, import_node_path6.basename)(path7) === TERRAGRUNT_FILE && !path7.includes("/.terraform/")).sort((a, b) => b.stats.ctimeMs - a.stats.ctimeMs);
  return newest ? (0, import_node_path6.join)(cache, (0, import_node_path6.dirname)(newest.path)) : directory;
}
function withoutCache(path7) {
  return path7.replace(CACHE, "");
}
function inOwnCache(path7, was, is) {
  const upToCache = new RegExp(`^.*${CACHE.source}`);
  const [from, to] = [was, is].map((directory) => upToCache.exec(`${directory}/`)?.[0]);
  return from && to && path7.startsWith(from) ? to + path7.slice(from.length) : path7;
}
function dataDirectory(directory) {
  return (0, import_node_path6.resolve)(directory, process.env.TF_DATA_DIR ?? ".terraform");
}
function workspaceFile(directory) {
  return (0, import_node_path6.join)(dataDirectory(directory), "environment");
}
function localStateFile(directory) {
  const backend = childOf(
    parseJson(readText((0, import_node_path6.join)(dataDirectory(directory), "terraform.tfstate")) ?? ""),
    "backend"
  );
  if ((childOf(backend, "type") ?? "local") !== "local") return void 0;
  const path7 = childOf(childOf(backend, "config"), "path");
  return (0, import_node_path6.resolve)(directory, typeof path7 === "string" ? path7 : "terraform.tfstate");
}
function installedModules(directory) {
  const downloads = (0, import_node_path6.join)(dataDirectory(directory), "modules");
  const listed = readAs(moduleList, parseJson(readText((0, import_node_path6.join)(downloads, "modules.json")) ?? ""));
  const modules = { local: [], remote: /* @__PURE__ */ new Map() };
  for (const { Key: key, Source: source, Dir } of listed?.Modules ?? []) {
    const path7 = (0, import_node_path6.resolve)(directory, Dir);
    if (!isInside(downloads, path7)) modules.local.push(path7);
    else if (!/^\.\.?[/\\]/.test(source)) {
      modules.remote.set(
        `module.${key}`,
        isInside((0, import_node_path6.join)(downloads, key), path7) ? (0, import_node_path6.join)(downloads, key) : path7
      );
    }
  }
  return modules;
}
async function digestOfDirectory(directory, counts) {
  const paths = (await filesBeneath(directory)).map(({ path: path7 }) => path7).filter((path7) => counts((0, import_node_path6.join)(directory, path7)));
  const lines2 = [];
  for (const path7 of paths.sort()) {
    const content = (await (0, import_promises4.readFile)((0, import_node_path6.join)(directory, path7), "latin1")).replaceAll("\r\n", "\n");
    lines2.push(`${sha2562(content)} ${path7}`);
  }
  return sha2562(lines2.join("\n"));
}
async function remoteModuleDigests(directory, remoteSource, carried) {
  const digests2 = {};
  for (const [name2, path7] of installedModules(directory).remote) {
    digests2[name2] = await digestOfDirectory(path7, (file) => !carried.has(file));
  }
  if (remoteSource) {
    const generated = /\.(tf|tofu|hcl|tfvars|tfstate|md)(\.\w+)?$|[/\\]\.terra[^/\\]*([/\\]|$)/;
    digests2[UNIT_SOURCE] = await digestOfDirectory(
      directory,
      (file) => !carried.has(file) && !generated.test(file.slice(directory.length))
    );
  }
  return digests2;
}
var import_promises4, import_node_path6, UNIT_SOURCE, moduleList, CACHE;
var init_layout = __esm({
  "src/terraform/layout.ts"() {
    "use strict";
    import_promises4 = require("node:fs/promises");
    import_node_path6 = require("node:path");
    init_dist3();
    init_digest();
    init_json();
    init_schema();
    init_files();
    init_machine();
    init_paths();
    init_cli();
    UNIT_SOURCE = "terraform.source";
    moduleList = object({
      Modules: array(object({ Key: string(), Source: string(), Dir: string() }))
    });
    CACHE = /\.terragrunt-cache\/[^/]+\/[^/]+\//;
  }
});

// src/plan/harvest.ts
function secretsInPlan(document2) {
  const found = /* @__PURE__ */ new Set();
  const root = document2.configuration?.root_module;
  for (const [name2, { value }] of Object.entries(document2.variables)) {
    collect({ [name2]: value ?? null }, root?.variables[name2]?.sensitive, found);
  }
  if (root) collectDefaults(root, found);
  for (const { type, change: change2 } of [...document2.resource_changes, ...document2.resource_drift]) {
    if (!isPlainParameter(type, change2.before)) {
      collect(change2.before, change2.before_sensitive, found);
    }
    if (!isPlainParameter(type, change2.after)) collect(change2.after, change2.after_sensitive, found);
  }
  for (const [name2, change2] of Object.entries(document2.output_changes)) {
    collect({ [name2]: change2.before ?? null }, { [name2]: change2.before_sensitive ?? null }, found);
    collect({ [name2]: change2.after ?? null }, { [name2]: change2.after_sensitive ?? null }, found);
  }
  for (const { type, values, sensitive_values } of priorResources(document2)) {
    if (!isPlainParameter(type, values)) collect(values, sensitive_values, found);
  }
  for (const { config_values, config_sensitive } of document2.action_invocations) {
    collect(config_values, config_sensitive, found);
  }
  return found;
}
function isPlainParameter(type, values) {
  const kind = childOf(values, "type");
  return type === "aws_ssm_parameter" && (kind === "String" || kind === "StringList") && !isNamedSecret(values, "value");
}
function collect(value, marks, found) {
  if (marks === true) {
    for (const leaf of leavesOf(value)) found.add(leaf);
    return;
  }
  const container = embeddedJson(value) ?? value;
  if (!isContainer(container)) return;
  for (const key of Object.keys(container)) {
    const item = childOf(container, key);
    const named = typeof item === "string" && item.length >= AS_SUBSTRING && isNamedSecret(container, key);
    collect(item, named || childOf(marks, key), found);
  }
}
function collectDefaults(module2, found) {
  for (const variable of Object.values(module2.variables)) {
    collect(variable.default, variable.sensitive, found);
  }
  for (const call of Object.values(module2.module_calls)) {
    if (call.module) collectDefaults(call.module, found);
  }
}
function secretsInVariables(declared, given, files) {
  const marked = new Set(
    declared.filter((it) => it.sensitive || it.ephemeral).map((it) => it.name)
  );
  const isSecret = (name2, value) => marked.has(name2) || isSecretName(name2) && value.length >= AS_SUBSTRING;
  const written = [
    ...declared.map((variable) => [
      variable.name,
      variable.default
    ]),
    ...files.flatMap((body2) => [...body2.attributes])
  ];
  return [
    ...given.flatMap(
      ({ name: name2, value }) => isSecret(name2, value) ? [value, ...quotedIn(value)] : []
    ),
    ...written.flatMap(([name2, value]) => literalsIn(value).filter((text2) => isSecret(name2, text2)))
  ];
}
function literalsIn(expression) {
  const parts2 = expression ? [...descendants(expression)] : [];
  return parts2.flatMap((part) => part.kind === "literal" ? part.text : []);
}
function quotedIn(value) {
  if (!/^\s*[[{]/.test(value)) return [];
  return [...value.matchAll(/"((?:[^"\\]|\\.)*)"(\s*[:=])?/g)].flatMap(
    ([, text2 = "", isKey]) => isKey ? [] : text2
  );
}
var init_harvest = __esm({
  "src/plan/harvest.ts"() {
    "use strict";
    init_expression();
    init_document();
    init_json();
    init_secrets();
    init_telltales();
  }
});

// src/terraform/variables.ts
function variableFlags(sources) {
  return sources.map(
    (it) => "file" in it ? `-var-file=${it.file}` : `-var=${it.name}=${it.value}`
  );
}
function locateFile2(directory, given) {
  return (0, import_node_path7.resolve)(directory, given.replaceAll("\\", "/"));
}
function locateVariables(directory, sources, reason) {
  return sources.map(
    (it) => "file" in it ? { file: readable(directory, it.file, "var-file", reason) } : it
  );
}
function readable(directory, given, input, reason) {
  const file = locateFile2(directory, given);
  const text2 = readText(file);
  const fault = (what, next) => new Failure({ reason, cause: `The \`${input}\` ${code(given)} ${what}.`, next });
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
function givenSecrets(directory, sources, stack, tree) {
  const automatic = (0, import_node_fs9.existsSync)(directory) ? (0, import_node_fs9.readdirSync)(directory).filter((name2) => /(^terraform|\.auto)\.tfvars(\.json)?$/.test(name2)) : [];
  const files = [...automatic, ...sources.flatMap((it) => "file" in it ? it.file : [])];
  const fromEnvironment = Object.entries(process.env).flatMap(
    ([name2, value = ""]) => name2.startsWith("TF_VAR_") ? { name: name2.slice("TF_VAR_".length), value } : []
  );
  return secretsInVariables(
    stack.variables,
    [...fromEnvironment, ...sources.flatMap((it) => "file" in it ? [] : it)],
    files.flatMap((file) => tree.parse(file, readText(locateFile2(directory, file)) ?? "") ?? [])
  );
}
function readBackendConfig(directory, items) {
  return items.map(
    (item) => item.includes("=") ? { setting: item } : {
      name: (0, import_node_path7.basename)(item),
      content: readText(readable(directory, item, "backend-config", "init")) ?? ""
    }
  );
}
function backendFlags(config2, scratch) {
  return config2.map(
    (it) => `-backend-config=${"setting" in it ? it.setting : scratch.write((0, import_node_path7.basename)(it.name), it.content)}`
  );
}
function backendCredentials(config2) {
  const settings = config2.flatMap(
    (it) => "setting" in it ? [/^([^=]*?)\s*=([^]*)$/.exec(it.setting) ?? []] : [...it.content.matchAll(/"?([\w-]+)"?\s*[=:]\s*"([^"]*)"/g)]
  );
  return new Map(
    settings.flatMap(
      ([, name2 = "", value = ""]) => value && (isSecretName(name2) || name2 === "conn_str") ? [[name2, value]] : []
    )
  );
}
var import_node_fs9, import_node_path7;
var init_variables = __esm({
  "src/terraform/variables.ts"() {
    "use strict";
    import_node_fs9 = require("node:fs");
    import_node_path7 = require("node:path");
    init_markdown();
    init_outcome();
    init_harvest();
    init_telltales();
    init_machine();
  }
});

// src/github/artifacts.ts
function artifactClient() {
  return loading ??= Promise.resolve().then(() => __toESM2(require("./artifact.js"), 1)).then((module2) => {
    Reflect.get(globalThis, "FormData");
    return new module2.DefaultArtifactClient();
  });
}
function translated(request2) {
  return (error2) => {
    if (!/quota/i.test(error2.message)) throw new GitHubFailure(request2, error2);
    throw new Failure({
      reason: "github",
      cause: "The artifact storage quota is used up.",
      next: "Delete old artifacts or raise the spending limit, and re-run this job once GitHub has recounted, which can take 12 hours."
    });
  };
}
function allowedRetention(days) {
  return Math.min(days, Number(process.env.GITHUB_RETENTION_DAYS) || Infinity);
}
async function uploadArtifact(scratch, { name: name2, file, bytes, retentionDays }) {
  const client = await artifactClient();
  const path7 = scratch.write(file, bytes);
  let tried = name2;
  return retrying(
    async (attempt) => {
      tried = attempt === 0 ? name2 : `${name2}-${attempt + 1}`;
      const { id = 0 } = await client.uploadArtifact(tried, [path7], (0, import_node_path8.dirname)(path7), { retentionDays, compressionLevel: 0 }).catch(translated("upload an artifact"));
      return { id, name: tried };
    },
    async () => {
      const listed = await client.listArtifacts().catch(() => void 0);
      return listed?.artifacts.findLast((artifact) => artifact.name === tried);
    }
  );
}
function artifactOf({ now }, raw) {
  const expired = raw.expired || Date.parse(raw.expires_at ?? "") <= now;
  return { id: raw.id, runId: raw.workflow_run?.id ?? 0, expired, size: raw.size_in_bytes };
}
async function getArtifact(github, id) {
  if (id === void 0) return void 0;
  const raw = await github.request("GET /actions/artifacts/{artifact_id}", { artifact_id: id }).catch(ignoreMissing);
  return raw && artifactOf(github, raw);
}
async function findArtifact(github, name2) {
  const { artifacts } = await github.request("GET /actions/artifacts", { name: name2, per_page: 100 });
  const [first] = artifacts.toSorted((a, b) => a.id - b.id);
  return first && artifactOf(github, first);
}
function fileIn(archive, file) {
  return unzip(archive, MAX_ENVELOPE_BYTES, (name2) => name2 === file)?.[file];
}
async function downloadFile(github, id, file) {
  const archive = await github.request("GET /actions/artifacts/{artifact_id}/{archive_format}", {
    artifact_id: id,
    archive_format: "zip"
  });
  return fileIn(new Uint8Array(archive), file);
}
async function downloadOwnFile(scratch, id, file) {
  const client = await artifactClient();
  return retrying(async () => {
    const path7 = scratch.folder("download");
    await client.downloadArtifact(id, { path: path7, skipDecompress: true }).catch(translated("download an artifact"));
    return fileIn((0, import_node_fs10.readFileSync)((0, import_node_path8.join)(path7, (0, import_node_fs10.readdirSync)(path7)[0] ?? "")), file);
  });
}
async function deleteArtifact(github, id) {
  if (id !== void 0) {
    await github.request("DELETE /actions/artifacts/{artifact_id}", { artifact_id: id }).catch(ignoreMissing);
  }
}
var import_node_fs10, import_node_path8, loading;
var init_artifacts = __esm({
  "src/github/artifacts.ts"() {
    "use strict";
    import_node_fs10 = require("node:fs");
    import_node_path8 = require("node:path");
    init_archive();
    init_envelope();
    init_outcome();
    init_client();
    init_errors();
  }
});

// src/plan/state.ts
function parseState(text2) {
  return text2.trim() === "" ? { serial: 0, lineage: "" } : readAs(stateFile, parseJson(text2));
}
function stateVersionOf({ serial, lineage }) {
  return compactDigest(serial === 0 ? "" : `${lineage} ${serial}`).slice(0, 16);
}
function outputsOf(state) {
  return Object.fromEntries(
    Object.entries(state.outputs ?? {}).map(([name2, { value }]) => [name2, value ?? null])
  );
}
function secretsInState(state) {
  const found = /* @__PURE__ */ new Set();
  for (const { value, sensitive } of Object.values(state.outputs ?? {})) {
    collect(value, sensitive, found);
  }
  const objects = (state.resources ?? []).flatMap(
    ({ type, instances }) => instances.filter(({ attributes }) => !isPlainParameter(type, attributes))
  );
  for (const { attributes, sensitive_attributes } of objects) {
    collect(attributes, void 0, found);
    for (const path7 of sensitive_attributes ?? []) {
      const marked = path7.reduce((value, step) => {
        const key = childOf(step.value, "value") ?? step.value;
        return typeof key === "string" || typeof key === "number" ? childOf(value, key) : value;
      }, attributes);
      collect(marked, true, found);
    }
  }
  return found;
}
function taintedIn(state) {
  return (state.resources ?? []).flatMap(
    ({ module: module2, type, name: name2, instances }) => instances.filter(({ status }) => status === "tainted").map(
      ({ index_key: key }) => `${module2 ? `${module2}.` : ""}${type}.${name2}${key === void 0 ? "" : `[${JSON.stringify(key)}]`}`
    )
  );
}
var stateFile;
var init_state = __esm({
  "src/plan/state.ts"() {
    "use strict";
    init_dist3();
    init_digest();
    init_harvest();
    init_json();
    init_schema();
    stateFile = object({
      serial: number(),
      lineage: string(),
      outputs: nullish(recordOf(object({ value: anyJson, sensitive: optional(boolean()) }))),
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
  }
});

// src/terraform/refresh.ts
function planFailed({ code: code2, transcript }) {
  return transcript.errors.length > 0 || code2 !== 0 && code2 !== 2;
}
async function refresh(tool, title, { quietly = false } = {}) {
  const run2 = await tool.plan(title, ["-refresh-only", "-lock=false"]);
  if (planFailed(run2)) {
    throw tool.failure(
      "apply",
      "plan -refresh-only",
      quietly ? [] : tool.disclose(run2.transcript.errors)
    );
  }
  return tool.show(run2.file);
}
async function plannedStateVersion(plan2, tool) {
  const entry = unzip(plan2, MAX_PLAN_JSON_BYTES, (name2) => name2 === "tfstate")?.tfstate;
  const header = /"serial":\s*\d+,\s*"lineage":\s*"[^"]*"/.exec(
    new TextDecoder().decode(entry?.subarray(0, 1e3))
  );
  return stateVersionOf((header && parseState(`{${header[0]}}`)) ?? (await tool.pullState()).state);
}
var init_refresh = __esm({
  "src/terraform/refresh.ts"() {
    "use strict";
    init_archive();
    init_document();
    init_state();
  }
});

// src/terraform/upstreams.ts
async function outputsOfUnit(tool, root, directory) {
  const upstream = tool.with({
    directory: (0, import_node_path9.join)(root, directory),
    sourceDirectory: directory,
    variables: []
  });
  return digestsOf(outputsOf((await upstream.pullState()).state));
}
async function readDependencies(tool, root, unit) {
  const code2 = unit?.files.map(({ text: text2 }) => text2) ?? [];
  const upstreams = [];
  for (const { name: name2, directory } of unit?.dependencies.filter(({ readsOutputs }) => readsOutputs) ?? []) {
    const outputs = await outputsOfUnit(tool, root, directory);
    upstreams.push({
      name: directory,
      source: { kind: "unit", directory },
      used: outputsNamedIn(code2, `dependency.${name2}`),
      outputs
    });
  }
  return upstreams;
}
async function currentOutputs(step, tool, root, upstreams) {
  const outputs = /* @__PURE__ */ new Map();
  const states = [];
  for (const { name: name2, source } of upstreams) {
    if (source.kind === "unit") {
      outputs.set(name2, await outputsOfUnit(tool, root, source.directory));
    } else states.push([name2, source.settings]);
  }
  if (states.length === 0) return outputs;
  const read2 = await readAlone(step, tool, states).catch(async (error2) => {
    if (!(error2 instanceof Failure)) throw error2;
    step.log.info(
      "The remote states cannot be read alone, so the stack is refreshed to read them."
    );
    const resources = priorResources((await refresh(tool, "Read upstream outputs")).document);
    return new Map(resources.map(({ address, values }) => [address, values]));
  });
  for (const [name2] of states) outputs.set(name2, digestsOf(childOf(read2.get(name2), "outputs")));
  return outputs;
}
async function readAlone(step, tool, states) {
  const directory = await engineDirectory(tool);
  const blocks2 = Object.fromEntries(
    states.map(([, settings], index) => [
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
    directory: (0, import_node_path9.dirname)(step.scratch.write("main.tf.json", text2)),
    workspace: "default",
    variables: []
  });
  const resources = priorResources(
    (await refresh(probe, "Read upstream outputs", { quietly: true })).document
  );
  return new Map(
    states.map(([name2], index) => [name2, resources.find((it) => it.name === `s${index}`)?.values])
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
    const given = childOf(block.config, key);
    return [key, (0, import_node_path9.resolve)(directory, typeof given === "string" ? given : fallback)];
  });
  return { ...block, config: Object.fromEntries(paths) };
}
var import_node_path9;
var init_upstreams = __esm({
  "src/terraform/upstreams.ts"() {
    "use strict";
    import_node_path9 = require("node:path");
    init_outcome();
    init_document();
    init_json();
    init_state();
    init_upstream();
    init_cli();
    init_layout();
    init_refresh();
  }
});

// src/plan/transcript.ts
function errorsAmong(diagnostics) {
  return diagnostics.filter(({ severity }) => severity === "error");
}
function diagnosticsInText(text2) {
  const parts2 = text2.replace(/^[│╷╵] ?/gm, "").split(/^(Error|Warning): /m).slice(1);
  const diagnostics = [];
  for (let at = 0; at < parts2.length; at += 2) {
    const [summary3 = "", ...lines2] = (parts2[at + 1] ?? "").split(/\r?\n/);
    const body2 = lines2.join("\n");
    const [snippet = "", file, line2] = /^ {2}on (.+?) line (\d+)[,:][^\n]*(?:\n[^\n]+)*/m.exec(body2) ?? [];
    diagnostics.push({
      severity: parts2[at] === "Error" ? "error" : "warning",
      summary: summary3,
      detail: body2.replace(snippet, "").trim(),
      ...file === void 0 ? {} : { file, line: Number(line2) }
    });
  }
  return diagnostics;
}
function isAtLeast({ version }, minor) {
  const [major = 0, actual = 0] = version.split(".").map(Number);
  return major > 1 || major === 1 && actual >= minor;
}
var position, message, Transcript;
var init_transcript = __esm({
  "src/plan/transcript.ts"() {
    "use strict";
    init_dist3();
    init_json();
    init_schema();
    position = object({ line: number() });
    message = object({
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
      outputs: optional(recordOf(object({ sensitive: boolean(), value: anyJson }))),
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
    Transcript = class {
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
        return errorsAmong(this.diagnostics);
      }
      /** Takes in a line, and returns the progress to show for it. Diagnostics wait for the end. */
      read(line2) {
        const start2 = line2.indexOf('{"@level"');
        const stray = start2 < 0 ? line2 : line2.slice(0, start2);
        const shown = stray.trim() === "" || stray.startsWith('{"') ? [] : [stray];
        const json = parseJson(line2.slice(Math.max(start2, 0)));
        const plain = childOf(json, "type") === "planned_change" && childOf(json, "@message");
        const text2 = typeof plain === "string" ? plain : this.take(readAs(message, json));
        return text2 ? [...shown, text2] : shown;
      }
      take(parsed2) {
        if (!parsed2) return void 0;
        const { type = "", hook: hook2, diagnostic, ...rest } = parsed2;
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
        const stage = /^apply_(start|complete|errored)$/.exec(type)?.[1];
        if (stage && hook2?.resource && typeof hook2.action === "string" && hook2.action !== "read") {
          this.acted = true;
          const steps2 = this.steps.get(hook2.resource.addr) ?? /* @__PURE__ */ new Map();
          this.steps.set(hook2.resource.addr, steps2.set(hook2.action, stage));
        }
        return hook2 ? rest["@message"].replace(/(?<=\.\.\.|after \w+) \[\w+=[^]*\]$/, "") : rest["@message"];
      }
    };
  }
});

// src/terraform/diagnostics.ts
function disclose(log, sourceDirectory, diagnostics) {
  const annotated = { error: 0, warning: 0 };
  return diagnostics.map((raw) => {
    const diagnostic = scrubbed(raw, log.secrets);
    const { severity, summary: summary3, detail, line: line2, endLine } = diagnostic;
    const file = diagnostic.file && resolveFrom(sourceDirectory, diagnostic.file);
    log.info(diagnosticText(diagnostic));
    if (file && !file.includes(".terraform/") && annotated[severity]++ < MAX_ANNOTATIONS) {
      log.annotate(severity, detail || summary3, {
        title: summary3,
        file,
        startLine: line2,
        endLine
      });
    }
    return diagnostic;
  });
}
function errorsIn({ stderr }) {
  const text2 = withoutColours(stderr);
  const errors = errorsAmong(diagnosticsInText(text2));
  const lastLines = text2.trim().split("\n").slice(-30).join("\n");
  return errors.length > 0 ? errors : [{ severity: "error", summary: "The command failed", detail: lastLines }];
}
var MAX_ANNOTATIONS;
var init_diagnostics2 = __esm({
  "src/terraform/diagnostics.ts"() {
    "use strict";
    init_transcript();
    init_diagnostics();
    init_process();
    init_paths();
    MAX_ANNOTATIONS = 9;
  }
});

// src/terraform/tool.ts
var import_node_fs11, import_node_path10, NO_SUCH_WORKSPACE, PLAN, Tool;
var init_tool = __esm({
  "src/terraform/tool.ts"() {
    "use strict";
    import_node_fs11 = require("node:fs");
    import_node_path10 = require("node:path");
    init_ending();
    init_markdown();
    init_outcome();
    init_document();
    init_harvest();
    init_state();
    init_transcript();
    init_faults();
    init_process();
    init_cli();
    init_diagnostics2();
    NO_SUCH_WORKSPACE = /^Currently selected workspace .* does not exist/;
    PLAN = ["plan", "-json", "-input=false", "-detailed-exitcode"];
    Tool = class _Tool {
      setup;
      step;
      known;
      constructor(step, setup, known) {
        this.step = step;
        this.setup = setup;
        this.known = known;
      }
      with(changes) {
        return new _Tool(
          this.step,
          { ...this.setup, ...changes },
          changes.command ? void 0 : this.known
        );
      }
      /** What a person would type. */
      get name() {
        return (0, import_node_path10.basename)(this.setup.command).replace(/^terragrunt.*/i, "terragrunt run --");
      }
      async version() {
        if (this.known) return this.known;
        const { stdout } = await this.checked("unsupported", ["version"]);
        const [, name2, version] = /(Terraform|OpenTofu) v(\S+)/.exec(stdout) ?? [];
        if (version === void 0) {
          const cause = `${code(this.setup.command)} is neither Terraform nor OpenTofu.`;
          throw new Failure({
            reason: "bad-input",
            cause,
            next: "Set `tool` to `terraform`, `tofu`, `terragrunt` or a path to one of them."
          });
        }
        return this.known = { engine: name2 === "OpenTofu" ? "tofu" : "terraform", version };
      }
      /** Returns the errors, scrubbed and logged, and none when it worked. */
      init(flags2, { createWorkspace = false } = {}) {
        const { log } = this.step;
        const { workspace, variables } = this.setup;
        const args2 = ["init", "-input=false", "-no-color", ...variables, ...flags2];
        return log.group("Initialise", async () => {
          const { errors } = await this.attempt(args2, (lines2) => log.relay(lines2));
          const missing = errors.some(({ summary: summary3 }) => NO_SUCH_WORKSPACE.test(summary3));
          if (!missing || !createWorkspace) return this.disclose(errors);
          await this.with({ workspace: "default" }).checked("init", args2);
          await this.checked("init", ["workspace", "new", ...await this.earlyVariables(), workspace]);
          log.warn(`The workspace ${workspace} did not exist, and has been created.`);
          return [];
        });
      }
      async plan(title, flags2) {
        const folder = this.step.scratch.folder("plan");
        const file = (0, import_node_path10.join)(folder, "plan.tfplan");
        const args2 = [...PLAN, `-out=${file}`, ...this.setup.variables, ...flags2];
        const execution = new Execution(folder);
        const run2 = await this.stream(
          title,
          execution,
          (onLines) => this.run(execution, args2, onLines)
        );
        return { ...run2, file };
      }
      apply(execution, file, flags2, env) {
        const args2 = ["apply", "-json", "-input=false", ...flags2, file];
        return this.stream("Apply", execution, (onLines) => this.run(execution, args2, onLines, env));
      }
      /** Follows a JSON stream, showing progress as it comes. */
      stream(title, execution, run2) {
        const transcript = new Transcript();
        return this.step.log.group(title, async () => {
          const exit = await run2(
            (lines2) => this.step.log.relay(lines2.flatMap((line2) => transcript.read(line2)))
          );
          this.known ??= transcript.tool;
          if (!transcript.tool && exit.code) transcript.diagnostics.push(...errorsIn(execution));
          return { ...exit, transcript };
        });
      }
      async show(planFile) {
        const variables = await this.earlyVariables();
        const execution = await this.checked("plan", ["show", "-json", ...variables, planFile]);
        if ((0, import_node_fs11.statSync)(execution.stdoutFile).size > MAX_PLAN_JSON_BYTES) {
          const cause = `The plan\u2019s JSON is larger than the limit of ${MAX_PLAN_JSON_BYTES / 2 ** 20} MiB.`;
          throw new Failure({
            reason: "unsupported",
            cause,
            next: "Split the stack into smaller ones."
          });
        }
        const json = () => documentIn(execution.stdout, "format_version");
        const document2 = parsePlanDocument(json());
        const secrets = [...secretsInPlan(document2)];
        this.step.log.hide(secrets);
        return { document: document2, json, secrets };
      }
      async pullState() {
        const variables = await this.earlyVariables();
        const { stdout } = await this.checked("init", ["state", "pull", ...variables]);
        const text2 = documentIn(stdout, "version");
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
      disclose(diagnostics) {
        return disclose(this.step.log, this.setup.sourceDirectory, diagnostics);
      }
      /** `errors` are scrubbed. */
      failure(reason, command, errors) {
        if (this.step.cancelled.aborted) return new Failure(CANCELLED);
        const obstacle = obstacleIn(errors);
        if (obstacle === "locked") return new Failure(lockedStop(errors, this.name, Date.now()));
        if (obstacle === "unsupported") return new Failure(NO_SAVED_PLANS2);
        return new Failure(commandStop(reason, `${this.name} ${command}`, errors));
      }
      async earlyVariables() {
        if (this.setup.variables.length === 0) return [];
        const tool = await this.version();
        return tool.engine === "tofu" && isAtLeast(tool, 8) ? this.setup.variables : [];
      }
      run(execution, args2, onLines, env) {
        const { command, directory, workspace } = this.setup;
        return execution.run(
          programFor(command, args2, directory, workspace, env),
          this.step.cancelled,
          onLines
        );
      }
      async attempt(args2, onLines) {
        const execution = new Execution(this.step.scratch.folder("run"));
        const exit = await this.run(execution, args2, onLines);
        return { execution, errors: exit.code === 0 ? [] : errorsIn(execution) };
      }
      async checked(reason, args2) {
        const { execution, errors } = await this.attempt(args2);
        if (errors.length > 0) throw this.failure(reason, args2[0] ?? "", this.disclose(errors));
        return execution;
      }
    };
  }
});

// src/modes/planning/site.ts
function siteOf({ settings }, checkout) {
  const { variables, backendConfig } = settings.args;
  const directory = (0, import_node_path11.join)(checkout.root, settings.stack.directory);
  const files = [
    ...variables.flatMap((it) => "file" in it ? it.file : []),
    ...backendConfig.filter((it) => !it.includes("="))
  ].map((file) => locateFile2(directory, file));
  const extras = {
    paths: pathsIn(checkout, files),
    watch: settings.watch
  };
  const stack = checkout.stack(settings.stack.directory);
  return {
    checkout,
    stack,
    directory,
    extras,
    scope: checkout.scope({ dir: stack.directory, ...extras })
  };
}
function pathsIn({ root }, files) {
  return files.filter((file) => isInside(root, file)).map((file) => portablePath(root, file));
}
async function initialise(job, { checkout, stack, directory }) {
  const { settings, log, scratch } = job;
  const { workspace, stated, given } = settings.stack;
  if (!isDirectory(directory)) {
    throw badInputs([`\`working-directory\` ${missingDirectory(given)}.`]);
  }
  const selected = readText(workspaceFile(directory))?.trim() ?? "default";
  if (workspace === "default" && selected !== workspace && stack.backend !== "remote") {
    const fix = stated.workspace ? "Remove that step" : `Set \`workspace: ${selected}\`, which also names the stack`;
    throw badInputs([
      `\`workspace\` is \`default\`, but an earlier step selected ${code(selected)}. ${fix}.`
    ]);
  }
  const variables = locateVariables(directory, settings.args.variables, "plan");
  const backendConfig = readBackendConfig(directory, settings.args.backendConfig);
  log.hide([
    ...givenSecrets(directory, variables, stack, checkout.tree),
    ...backendCredentials(backendConfig).values()
  ]);
  const command = settings.tool ?? "terraform";
  const tool = new Tool(job, {
    command,
    directory,
    sourceDirectory: stack.sourceDirectory,
    workspace,
    variables: variableFlags(variables)
  });
  const errors = await tool.init([...backendFlags(backendConfig, scratch), ...settings.args.init], {
    createWorkspace: settings.mode === "plan"
  });
  if (errors.length > 0) throw tool.failure("init", "init", errors);
  return { tool, backendConfig };
}
var import_node_path11;
var init_site = __esm({
  "src/modes/planning/site.ts"() {
    "use strict";
    import_node_path11 = require("node:path");
    init_markdown();
    init_machine();
    init_problems();
    init_layout();
    init_tool();
    init_variables();
  }
});

// src/gate/origin.ts
function isTrusted(origin, claimedRun, reviewedCommit) {
  const reviewed = TRUNK_EVENTS.includes(origin.event) || origin.commit === reviewedCommit || origin.onTrunk;
  return origin.runId === claimedRun && origin.ownCode && reviewed;
}
var TRUNK_EVENTS;
var init_origin = __esm({
  "src/gate/origin.ts"() {
    "use strict";
    TRUNK_EVENTS = [
      "issue_comment",
      "pull_request_target",
      "schedule",
      "repository_dispatch",
      "workflow_run"
    ];
  }
});

// src/github/runs.ts
async function readDeployments(github) {
  const reviews = await github.request("GET /actions/runs/{run_id}/approvals", {
    run_id: github.run.id
  });
  return reviews.filter(({ state }) => state === "approved").map(({ user, comment, environments }) => ({
    login: user.login.toLowerCase(),
    comment,
    environments: environments.map(({ name: name2 = "" }) => name2.toLowerCase())
  }));
}
async function runCreatedAt(github) {
  const run2 = await github.request("GET /actions/runs/{run_id}", { run_id: github.run.id });
  return Date.parse(run2.created_at);
}
async function originOf(github, runId, reviewedCommit, base) {
  const run2 = await github.request("GET /actions/runs/{run_id}", { run_id: runId });
  const from = run2.head_repository;
  const origin = {
    runId,
    event: run2.event,
    commit: run2.head_sha,
    ownCode: from?.id === run2.repository.id,
    onTrunk: false
  };
  if (isTrusted(origin, runId, reviewedCommit)) return origin;
  const branch = run2.head_branch ?? "";
  const named = branch === base || branch === (await repositoryFacts(github)).defaultBranch;
  return { ...origin, onTrunk: named && await isOnBranch(github, origin.commit, branch) };
}
async function repositoryFacts(github) {
  const { run: run2 } = github;
  if (run2.private !== void 0 && run2.defaultBranch !== void 0) {
    return { private: run2.private, defaultBranch: run2.defaultBranch };
  }
  const repository2 = await github.request("GET ", {});
  return { private: repository2.private, defaultBranch: repository2.default_branch };
}
async function dispatch(github, workflow, ref, inputs) {
  await github.request("POST /actions/workflows/{workflow_id}/dispatches", {
    workflow_id: workflow,
    ref,
    inputs
  });
}
var init_runs = __esm({
  "src/github/runs.ts"() {
    "use strict";
    init_origin();
    init_commits();
  }
});

// src/plan/drift.ts
function driftOf(document2, redaction) {
  if (document2.resource_drift.length === 0) return [];
  const planned = new Map(
    document2.resource_changes.filter((it) => !it.deposed).map((it) => [it.address, it])
  );
  const relevant = groupBy(document2.relevant_attributes, ({ resource }) => resource);
  return document2.resource_drift.flatMap((drift2) => {
    const address = redaction.secrets.scrubAddress(drift2.address);
    const plan2 = planned.get(drift2.address);
    if (actionOf(drift2) === "delete") {
      return [
        {
          address,
          deleted: true,
          attributes: [],
          effect: plan2 && actionOf(plan2) === "create" ? "undone" : "none"
        }
      ];
    }
    const all = meaningful(attributesOf(drift2, redaction));
    const rewrites = plan2 && plan2.change.after ? meaningful(attributesOf(plan2, redaction)) : [];
    const written = rewrites.filter((it) => it.detail.kind !== "unknown").map(({ path: path7 }) => path7);
    const read2 = (relevant.get(drift2.address) ?? []).map(
      ({ attribute }) => (attribute ?? []).reduce(pathTo, "")
    );
    const [hit, used] = [overlapping(all, written), overlapping(all, read2)];
    if (plan2 && hit.length > 0) {
      const undone = hit.every(({ path: path7 }) => restores(plan2, drift2, path7));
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
  const stemOf = (path7) => path7.replace(/(\[\d|\(json\)).*/s, "");
  const above = (stem) => [
    "",
    ...[...stem.matchAll(/[.[]/g)].map(({ index }) => stem.slice(0, index))
  ];
  const stems = new Set(paths.map(stemOf));
  const parents = new Set([...stems].flatMap(above));
  return attributes.filter(({ path: path7 }) => {
    const stem = stemOf(path7);
    return stems.has(stem) || parents.has(stem) || above(stem).some((parent) => stems.has(parent));
  });
}
function restores(plan2, drift2, path7) {
  const [attribute = ""] = path7.split(/[.[(]/);
  return isSame(childOf(drift2.change.before, attribute), childOf(plan2.change.after, attribute));
}
function liveDriftOf(saved, refreshed, redaction) {
  const live = new Map(
    priorResources(refreshed).filter((it) => !it.deposed_key).map((it) => [it.address, it])
  );
  return saved.resource_changes.filter((it) => !["none", "create", "read", "forget"].includes(actionOf(it))).filter((it) => it.mode === "managed" && !it.deposed && !it.change.importing).flatMap((resource) => {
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
    const attributes = meaningful(attributesOf({ ...resource, change: change2 }, redaction)).filter(
      ({ path: path7 }) => !VOLATILE.test(path7)
    );
    return attributes.length > 0 ? [{ address, deleted: false, attributes, effect: "overwritten" }] : [];
  });
}
var VOLATILE;
var init_drift2 = __esm({
  "src/plan/drift.ts"() {
    "use strict";
    init_collections();
    init_changes();
    init_diff();
    init_document();
    init_json();
    VOLATILE = /^(latest_restorable_time|earliest_restore_date|last_(accessed|used|seen)\w*|size_in_bytes)\b/;
  }
});

// src/plan/review.ts
function reviewOf(document2, redaction) {
  const { secrets } = redaction;
  const changes = changesOf(document2, redaction);
  return {
    changes,
    counts: countsOf(changes),
    outputs: Object.entries(document2.output_changes).filter(([, { actions }]) => actions.join() !== "no-op").map(([name2, { actions, ...change2 }]) => {
      const parts2 = Object.entries(change2).map(
        ([part, value]) => [part, { [name2]: value }]
      );
      return {
        name: name2,
        action: actions.join(),
        attributes: diffOf(Object.fromEntries(parts2), redaction)
      };
    }),
    invocations: document2.action_invocations.map(
      ({ lifecycle_action_trigger: trigger, ...it }) => ({
        address: secrets.scrubAddress(it.address),
        trigger: trigger && {
          address: secrets.scrubAddress(trigger.triggering_resource_address),
          event: trigger.action_trigger_event
        },
        attributes: diffOf(
          {
            after: it.config_values,
            after_sensitive: it.config_sensitive,
            after_unknown: it.config_unknown
          },
          redaction
        )
      })
    ),
    drift: driftOf(document2, redaction),
    // A block with a hidden key could not be pasted.
    renames: renamesOf(document2).filter(
      ({ from, to }) => [from, to].every((it) => secrets.scrubAddress(it) === it)
    ),
    failedChecks: document2.checks.filter(({ status }) => status === "fail" || status === "error").map(({ address, instances }) => ({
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
function signaturesOf({ changes, outputs, invocations, drift: drift2 }) {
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
    signatures[name2] = digestOf(same);
  });
  return signatures;
}
function digestOf(value) {
  return compactDigest(JSON.stringify(value)).slice(0, 16);
}
var init_review = __esm({
  "src/plan/review.ts"() {
    "use strict";
    init_collections();
    init_digest();
    init_changes();
    init_diff();
    init_drift2();
    init_renames();
  }
});

// src/modes/planning/survey.ts
async function runPlan({ settings, cancelled }, tool, flags2 = []) {
  const run2 = await tool.plan("Plan", [
    `-lock-timeout=${settings.lockTimeout}s`,
    ...settings.args.plan,
    ...flags2
  ]);
  if (!planFailed(run2) && !run2.interrupted) return run2;
  if ((0, import_node_fs12.existsSync)(run2.file) && !cancelled.aborted) await tool.show(run2.file).catch(() => void 0);
  throw tool.failure("plan", "plan", errorsAmong(tool.disclose(run2.transcript.diagnostics)));
}
async function surveyOf(job, tool, run2) {
  const { settings, log, github } = job;
  const shown = await tool.show(run2.file);
  const showValues = settings.showValues ?? (await repositoryFacts(github)).private;
  const review = reviewOf(shown.document, { secrets: log.secrets, showValues });
  return {
    ...shown,
    hasChanges: run2.code === 2 || review.counts.other > 0,
    dossier: {
      review,
      showValues,
      protect: settings.protect,
      warnings: tool.disclose(run2.transcript.diagnostics)
    }
  };
}
var import_node_fs12;
var init_survey = __esm({
  "src/modes/planning/survey.ts"() {
    "use strict";
    import_node_fs12 = require("node:fs");
    init_runs();
    init_review();
    init_transcript();
    init_refresh();
  }
});

// src/modes/planning/make.ts
async function makePlan(job, site) {
  const { settings, scratch } = job;
  const { checkout, stack, directory } = site;
  const { tool, backendConfig } = await initialise(job, site);
  const unit = isTerragrunt(tool.setup.command) ? stack.unit : void 0;
  const dependencies = await readDependencies(tool, checkout.root, unit);
  const since = (0, import_node_fs13.statSync)(scratch.write("start", "")).ctimeMs;
  const run2 = await runPlan(job, tool);
  const plan2 = (0, import_node_fs13.readFileSync)(run2.file);
  if (!isZip(plan2) && plan2.includes('"remote_plan_format"')) throw new Failure(NO_SAVED_PLANS2);
  const debugLog = (0, import_node_path12.resolve)(directory, process.env.TF_LOG_PATH ?? "");
  const isOwn = (file) => isInside(scratch.directory, file) || file === debugLog;
  const [survey, carried, after, serial, where] = await Promise.all([
    surveyOf(job, tool, run2),
    filesToCarry(checkout.root, since, settings.include, isOwn),
    checkout.asNow(),
    plannedStateVersion(plan2, tool),
    engineDirectory(tool),
    // `show` leaves a core free, so this is the time to load it.
    run2.code === 2 && artifactClient()
  ]);
  const installed = unit ? [] : pathsIn(checkout, installedModules(where).local);
  const revealed = installed.filter((module2) => !stack.modules.includes(module2));
  const extras = { ...site.extras, paths: unique([...site.extras.paths, ...revealed]) };
  const scope = checkout.scope({ dir: stack.directory, ...extras });
  const lockPath = (0, import_node_path12.join)(directory, LOCK_FILE);
  return {
    tool,
    where,
    plan: plan2,
    survey,
    serial,
    carried,
    backendConfig,
    dependencies,
    extras,
    scope,
    lockFile: (0, import_node_fs13.existsSync)(lockPath) ? (0, import_node_fs13.readFileSync)(lockPath) : void 0,
    hasRemoteSource: unit?.source?.kind === "remote",
    files: { before: checkout.asFound(scope), after: after(scope) }
  };
}
var import_node_fs13, import_node_path12;
var init_make = __esm({
  "src/modes/planning/make.ts"() {
    "use strict";
    import_node_fs13 = require("node:fs");
    import_node_path12 = require("node:path");
    init_collections();
    init_archive();
    init_artifacts();
    init_outcome();
    init_faults();
    init_files();
    init_machine();
    init_paths();
    init_cli();
    init_layout();
    init_refresh();
    init_upstreams();
    init_site();
    init_survey();
  }
});

// src/modes/planning/particulars.ts
async function particularsOf({ settings }, { checkout: { root }, stack }, made, findings) {
  const { tool, where, survey, files } = made;
  const { document: document2, dossier } = survey;
  const carried = new Set(made.carried.map(({ path: path7 }) => (0, import_node_path13.join)(root, path7)));
  const rewritten = differingKeys(files.before, files.after);
  const ephemeral = stack.variables.filter((it) => it.ephemeral).map(({ name: name2 }) => name2);
  const code2 = stack.files.map(({ text: text2 }) => text2);
  const plaintext = {
    variables: jsonText(variablesOf(document2, ephemeral)),
    secrets: [...survey.secrets, ...settings.redact]
  };
  return {
    stack: settings.stack.name,
    directory: stack.directory,
    workspace: settings.stack.workspace,
    tool: { command: tool.setup.command, ...await tool.version() },
    code: {
      ...made.extras,
      files: files.before,
      rewritten: Object.fromEntries(rewritten.map((path7) => [path7, files.after[path7] ?? ""])),
      remoteModules: await remoteModuleDigests(where, made.hasRemoteSource, carried)
    },
    location: { checkout: root, toolDirectory: portablePath(root, where) },
    changes: plannedSteps(document2),
    counts: dossier.review.counts,
    protect: settings.protect,
    changesProviders: changesVersions(findings.providerChanges),
    computesOutputs: Object.values(document2.output_changes).some(
      (it) => marksAny(it.after_unknown)
    ),
    showValues: dossier.showValues,
    initArgs: settings.args.init,
    backendConfig: made.backendConfig,
    ephemeralVariables: ephemeral,
    plaintext: isZip(made.plan) ? plaintext : null,
    upstreams: [...made.dependencies, ...remoteStatesOf(document2, code2)]
  };
}
function plannedSteps(document2) {
  return document2.resource_changes.filter(({ mode, change: change2 }) => mode === "managed" && change2.actions.join() !== "no-op").map(({ address, type, change: change2, previous_address: movedFrom }) => ({
    address,
    type,
    steps: change2.actions,
    movedFrom
  }));
}
var import_node_path13;
var init_particulars = __esm({
  "src/modes/planning/particulars.ts"() {
    "use strict";
    import_node_path13 = require("node:path");
    init_collections();
    init_archive();
    init_document();
    init_findings();
    init_json();
    init_upstream();
    init_machine();
    init_layout();
  }
});

// src/modes/planning/draft.ts
async function draftPlan(job, site, pending) {
  const { policyCommand } = job.settings;
  const { checkout, stack } = site;
  warnOfPrivateKey(job);
  const made = await makePlan(job, site);
  const { plan: plan2, lockFile, carried, survey, extras, scope } = made;
  const policy = policyCommand.length > 0 ? await runPolicy(job, policyCommand, survey.json()) : void 0;
  const changes = await pending;
  const findings = findingsOf(survey.document, {
    tree: checkout.tree,
    stack,
    changed: changes?.files ?? [],
    lockFile: lockFile?.toString()
  });
  const edits = !survey.hasChanges && touches(changes, scope, checkout.tree) ? 1 : void 0;
  return {
    plan: plan2,
    lockFile,
    carried,
    hasChanges: survey.hasChanges,
    refusal: policy?.refusal,
    entry: {
      dir: stack.directory,
      ...extras,
      code: checkout.digest(scope),
      serial: made.serial,
      edits
    },
    particulars: await particularsOf(job, site, made, findings),
    dossier: {
      ...survey.dossier,
      policyOutput: policy?.refusal ? void 0 : policy?.output,
      circumstances: circumstancesOf(job, site, made, findings)
    }
  };
}
function warnOfPrivateKey({ settings: { key }, log }) {
  if (key.kind === "age" && key.identities.length > 0) {
    log.warn(
      "This job has a private key, and plan needs only the public one. Unless this job also applies, give it the output of `age-keygen -y`. If the private key has been in a variable, make a new pair."
    );
  }
}
function circumstancesOf({ settings, log: { secrets } }, { checkout: { root } }, made, findings) {
  const { where, survey, backendConfig, dependencies, carried } = made;
  const stateFile2 = localStateFile(where);
  const stray = archivesOf(survey.document).filter((file) => !isInside(root, (0, import_node_path14.resolve)(where, file)));
  return {
    ...findings,
    planArgs: settings.args.plan.map((arg) => secrets.scrubAddress(arg)),
    stateInCheckout: stateFile2 !== void 0 && isInside(root, stateFile2),
    frozenCredentials: [...backendCredentials(backendConfig).keys()],
    mockedDependencies: dependencies.filter(isMocked).map(({ name: name2 }) => name2),
    strayFiles: stray.map((file) => secrets.scrub(file)),
    carriedFiles: carried.map(({ path: path7 }) => secrets.scrub(withoutCache(path7)))
  };
}
function archivesOf(document2) {
  return priorResources(document2).filter(({ mode, type }) => mode === "data" && type === "archive_file").map(({ values }) => childOf(values, "output_path")).filter((path7) => typeof path7 === "string");
}
var import_node_path14;
var init_draft = __esm({
  "src/modes/planning/draft.ts"() {
    "use strict";
    import_node_path14 = require("node:path");
    init_document();
    init_findings();
    init_json();
    init_upstream();
    init_machine();
    init_policy();
    init_changed_files();
    init_layout();
    init_variables();
    init_make();
    init_particulars();
  }
});

// src/gate/history.ts
function historyOf(records, stack) {
  return records.filter((record3) => record3.stack === stack);
}
function isAttempt({ state }) {
  return state === "planned" || state === "empty" || state === "failed";
}
function latestAttempt(history) {
  return history.findLast(isAttempt);
}
function stateHasMoved(reason) {
  return reason === "state-changed" || reason === "state-lineage";
}
function progressOf(history, attempt) {
  const events2 = history.filter(
    ({ id, plan: plan2 }) => attempt && plan2 === attempt.plan && id > attempt.id
  );
  const applied2 = events2.find(({ state }) => state === "applied");
  if (applied2) return { kind: "applied", record: applied2 };
  const withdrawn2 = new Set(events2.map((record3) => record3.of));
  const start2 = events2.find(({ state, id }) => state === "started" && !withdrawn2.has(id));
  if (start2) {
    return {
      kind: "started",
      record: start2,
      ending: events2.find(({ state }) => state === "incomplete")
    };
  }
  const dead = events2.find(({ reason }) => stateHasMoved(reason));
  if (dead) return { kind: "dead", record: dead };
  return { kind: "waiting", stale: events2.findLast(({ state }) => state === "stale") };
}
function outdatedBy(applied2, startId, history) {
  const attempt = latestAttempt(history);
  if (!attempt || progressOf(history, attempt).kind !== "waiting") return void 0;
  const fromOldState = attempt.id < startId || attempt.serial === applied2.serial;
  return fromOldState && (attempt.plan !== void 0 || attempt.edits) ? attempt : void 0;
}
function mustBeNamed(history, plan2) {
  return history.some(
    (earlier) => earlier.id < plan2.id && earlier.commit === plan2.commit && (earlier.state === "planned" || earlier.state === "empty") && earlier.changes !== plan2.changes
  );
}
var init_history = __esm({
  "src/gate/history.ts"() {
    "use strict";
  }
});

// src/github/statuses.ts
async function readLedger(github, commit, after = 0) {
  const [me, statuses] = await Promise.all([
    github.identity(),
    github.list(
      "GET /commits/{ref}/statuses",
      { ref: commit },
      (page) => page.some(({ id }) => id <= after)
    )
  ]);
  const named = statuses.filter(({ context }) => /^planseal(\/|$)/.test(context));
  const isMine = (status) => status.creator?.login.toLowerCase() === me;
  return {
    records: named.filter(isMine).flatMap((status) => fromStatus(status, commit) ?? []).sort((a, b) => a.id - b.id),
    stranger: named.find((status) => !isMine(status))?.creator?.login
  };
}
async function writeRecord(github, { commit, stack, entry, words }) {
  const status = toStatus(stack, entry, words, github.run.url, (0, import_node_crypto4.randomBytes)(4).toString("hex"));
  return retrying(
    async () => (await github.request("POST /statuses/{sha}", { sha: commit, ...status })).id,
    async () => {
      const newest = await github.request("GET /commits/{ref}/statuses", {
        ref: commit,
        per_page: 100
      });
      return newest.find(({ target_url: url3 }) => url3 === status.target_url)?.id;
    }
  );
}
var import_node_crypto4;
var init_statuses = __esm({
  "src/github/statuses.ts"() {
    "use strict";
    import_node_crypto4 = require("node:crypto");
    init_record();
    init_client();
  }
});

// src/plan/protect.ts
function isProtected(change2, patterns) {
  if (!destroys(change2)) return false;
  const addresses = [change2.address, change2.movedFrom ?? change2.address];
  return patterns.some(
    (pattern) => pattern === "@stateful" ? STATEFUL_TYPES.has(change2.type) : (
      // A resource covers its instances, and a module its contents.
      [pattern, `${pattern}[*`, `${pattern}.*`].some(
        (it) => addresses.some((address) => matches2(it, address))
      )
    )
  );
}
function matches2(pattern, address) {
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
var STATEFUL_TYPES;
var init_protect = __esm({
  "src/plan/protect.ts"() {
    "use strict";
    init_changes();
    STATEFUL_TYPES = new Set(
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
  }
});

// src/report/changes.ts
function tally(counts) {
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
function summaryOf(review, hasChanges) {
  const { counts, invocations, outputs, drift: drift2 } = review;
  if (!hasChanges) return "no changes";
  const main2 = [
    tally(counts),
    invocations.length > 0 && `${counted(invocations.length, "action")} to run`
  ].filter(Boolean).join(", ");
  if (main2 !== "") return main2;
  if (outputs.length > 0) return `${counted(outputs.length, "output")} to change`;
  return drift2.length > 0 ? `${counted(drift2.length, "outside change")} to record` : "the state to refresh";
}
function isLoss(change2) {
  return destroys(change2) || change2.action === "forget" || change2.action === "other";
}
function whyOf({ action, steps: steps2, reason, deposed, forcedBy, movedFrom }) {
  if (action === "other") return `an action that Planseal does not know: ${code(steps2.join(", "))}`;
  if (action === "forget") return "leaves the state; the real object stays, unmanaged";
  if (deposed !== void 0) {
    return `deposed object ${code(deposed)}, left by an earlier replacement`;
  }
  const known = REASONS[reason ?? ""];
  const forced = forcedBy.length > 0 && `${codeList(forcedBy)} cannot be changed in place`;
  const other = reason === void 0 ? "the plan destroys it on request" : code(reason);
  return [
    known ?? (forced || other),
    steps2[0] === "create" && "the new one is created first",
    movedFrom !== void 0 && `moved from ${code(movedFrom)}`
  ].filter(Boolean).join("; ");
}
function lossesOf(changes, protect) {
  const losses = changes.filter(isLoss).map((change2) => ({
    verb: verbOf(change2),
    address: change2.address,
    why: whyOf(change2),
    protected: isProtected(change2, protect)
  })).sort((a, b) => Number(b.protected) - Number(a.protected));
  if (losses.length <= MAX_SINGLE_LOSSES) return losses;
  return [
    ...groupBy(losses, (loss) => `${loss.verb} ${String(loss.protected)} ${loss.why}`).values()
  ].flatMap(
    (alike) => collapsed(alike.map(({ address }) => address)).map((address) => ({ ...alike[0], address }))
  );
}
function lossCells(loss) {
  const icon = loss.verb === "destroy" ? "\u{1F534}" : loss.verb === "replace" ? "\u{1F7E0}" : "\u{1F7E1}";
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
function noteOn({ action, imported, movedFrom, reason }) {
  const wait = reason === "read_because_config_unknown" ? "its arguments are not known yet" : "it waits for other changes";
  const notes = [
    imported && "imported",
    movedFrom !== void 0 && `moved from ${movedFrom}`,
    action === "read" && `read during apply, since ${wait}`
  ];
  return notes.filter(Boolean).join(", ");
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
var REASONS, MAX_SINGLE_LOSSES, MAX_OPEN_ADDRESSES, SIGNS2, addressLines;
var init_changes3 = __esm({
  "src/report/changes.ts"() {
    "use strict";
    init_collections();
    init_markdown();
    init_changes();
    init_protect();
    init_attributes();
    REASONS = {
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
    MAX_SINGLE_LOSSES = 100;
    MAX_OPEN_ADDRESSES = 30;
    SIGNS2 = { create: "+", update: "!" };
    addressLines = memoized(({ changes, invocations }) => {
      const entries = changes.filter((change2) => !isLoss(change2)).map((change2) => ({
        sign: SIGNS2[change2.action] ?? " ",
        address: change2.address,
        note: noteOn(change2)
      }));
      const lines2 = [...groupBy(entries, ({ sign, note }) => sign + note).values()].flatMap((alike) => {
        const addresses = alike.map(({ address }) => address);
        const [{ sign, note }] = alike;
        return (entries.length > MAX_OPEN_ADDRESSES ? collapsed(addresses) : addresses).map(
          (address) => `${sign} ${address}${note && `  # ${note}`}`
        );
      });
      const actions = invocations.map(({ address, trigger }) => {
        const when = trigger ? `${trigger.event.replace(/\B[A-Z]/g, " $&").toLowerCase()} of ${trigger.address}` : "on request";
        return `! ${address}  # action, runs ${when}`;
      });
      return [...actions, ...lines2].map((line2) => clip(visible(line2), 600));
    });
  }
});

// src/report/difference.ts
function signatureBlock(signatures) {
  const few = Object.keys(signatures).length <= MAX_SIGNATURES;
  const packed = few ? Buffer.from((0, import_fflate3.deflateSync)((0, import_fflate3.strToU8)(JSON.stringify(signatures)))).toString("base64") : "";
  return `<!-- planseal:changes ${digestOf(signatures)} ${packed.length <= MAX_PACKED_LENGTH ? packed : ""} -->`;
}
function predecessorIn(review, id) {
  const [, digest, packed] = BLOCK.exec(`
${review}`) ?? [];
  try {
    const text2 = (0, import_fflate3.strFromU8)((0, import_fflate3.inflateSync)(Buffer.from(packed ?? "", "base64")));
    return { id, digest, signatures: readAs(recordOf(string()), parseJson(text2)) };
  } catch {
    return { id, digest };
  }
}
function differenceFrom({ id, digest, signatures: before }, now) {
  const plan2 = `plan ${code(shortId(id))}`;
  const caveat = "Hidden values were not compared.";
  if (digest === digestOf(now)) return `**Same changes as ${plan2}.** ${caveat}`;
  if (!before) return `**Differs from ${plan2},** which it replaces. Read it afresh.`;
  const names2 = differingKeys(before, now);
  const parts2 = Object.entries({
    added: names2.filter((name2) => !(name2 in before)),
    dropped: names2.filter((name2) => !(name2 in now)),
    altered: names2.filter((name2) => name2 in before && name2 in now)
  }).flatMap(([how, which2]) => which2.length > 0 ? `${how} ${codeList(which2)}` : []);
  return `**Differs from ${plan2}:** ${parts2.join("; ")}. ${caveat}`;
}
var import_fflate3, BLOCK, MAX_PACKED_LENGTH, MAX_SIGNATURES;
var init_difference = __esm({
  "src/report/difference.ts"() {
    "use strict";
    import_fflate3 = __toESM2(require_fflate(), 1);
    init_dist3();
    init_collections();
    init_digest();
    init_markdown();
    init_json();
    init_review();
    init_schema();
    BLOCK = /\n<!-- planseal:changes ([\da-f]{16}) ([\w+/=]*) -->$/;
    MAX_PACKED_LENGTH = 5950;
    MAX_SIGNATURES = 1e3;
  }
});

// src/report/cautions.ts
function blindSpots(facts) {
  const { planArgs, missingFromState, frozenCredentials, mockedDependencies, strayFiles } = facts;
  const valuesOf = (name2) => planArgs.flatMap((arg) => name2.test(arg) ? arg.replace(name2, "") : []);
  const [targets, excluded] = [valuesOf(/^-target(-file)?=/), valuesOf(/^-exclude(-file)?=/)];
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
var init_cautions = __esm({
  "src/report/cautions.ts"() {
    "use strict";
    init_markdown();
    init_findings();
    init_arguments();
  }
});

// src/report/layout.ts
function fit(sections, limit, elsewhere) {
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
var SLACK;
var init_layout2 = __esm({
  "src/report/layout.ts"() {
    "use strict";
    init_markdown();
    SLACK = 400;
  }
});

// src/report/review.ts
function headingOf(stack, summary3) {
  return `### ${code(stack)}: ${summary3}`;
}
function renderReview(dossier, limit, elsewhere) {
  const { review, circumstances, policyOutput } = dossier;
  const refreshOnly = hasFlag(circumstances.planArgs, "refresh-only");
  const [drift2, noise] = driftSections(review.drift, {
    plan: "This plan",
    all: refreshOnly,
    advice: true
  });
  return fit(
    [
      paragraphs(1, "note", [dossier.difference, blindSpotAlert(circumstances)]),
      lossSection(lossesOf(review.changes, dossier.protect)),
      renameSection(review.renames),
      addressSection(review),
      drift2,
      paragraphs(2, "note", [...review.failedChecks.map(checkNote), ...supplyNotes(circumstances)]),
      ...detailSections(dossier, limit),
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
      moved.length === 1 ? "**This looks like a rename.** To keep the object, add this to the root module:" : "**These look like renames.** To keep the objects, add this to the root module:",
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
  const distinct = [...groupBy(warnings, ({ summary: summary3, detail }) => summary3 + detail).values()];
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
var init_review2 = __esm({
  "src/report/review.ts"() {
    "use strict";
    init_collections();
    init_markdown();
    init_arguments();
    init_attributes();
    init_cautions();
    init_changes3();
    init_diagnostics();
    init_drift();
    init_layout2();
  }
});

// src/report/plan-page.ts
function renderPlan({ dossier, hasChanges }, stack, predecessor, runUrl) {
  const signatures = signaturesOf(dossier.review);
  const difference = predecessor && hasChanges ? differenceFrom(predecessor, signatures) : void 0;
  const summary3 = summaryOf(dossier.review, hasChanges);
  const block = signatureBlock(signatures);
  const { review, fullReview } = atBothLengths(
    (limit, elsewhere) => renderReview({ ...dossier, difference }, limit, elsewhere),
    runUrl,
    block.length
  );
  return {
    summary: summary3,
    heading: headingOf(stack, summary3),
    review: blocks(review, block),
    fullReview,
    digest: digestOf(signatures)
  };
}
var init_plan_page = __esm({
  "src/report/plan-page.ts"() {
    "use strict";
    init_markdown();
    init_review();
    init_changes3();
    init_comment();
    init_difference();
    init_review2();
  }
});

// src/modes/target.ts
function targetOf({ run: run2 }, pull, commit) {
  return { pull, commit: pull?.head ?? commit, base: pull?.base ?? run2.branch };
}
async function namedPull({ run: { trigger }, settings, github }, { fresh }) {
  const own = trigger.kind === "pull" ? trigger.pull : void 0;
  const number3 = "number" in trigger ? trigger.number : settings.prNumber ?? own?.number;
  if (number3 === void 0) return void 0;
  return own?.number === number3 && !fresh ? own : getPull(github, number3);
}
async function pushedPull({ run: run2, github }, giveUp) {
  const { trigger, branch, sha } = run2;
  if (trigger.kind !== "push" || branch === void 0) return void 0;
  const pick = (pulls) => pulls.find(({ state, base }) => state === "merged" && base === branch) ?? pulls.find(
    ({ state, head, headBranch, fork }) => state === "open" && head === sha && headBranch === branch && !fork
  );
  let pull = pick(await pullsOfCommit(github, sha));
  if (pull || await giveUp?.()) return pull;
  pull = (await recentlyMerged(github, branch)).find(({ mergeCommit }) => mergeCommit === sha);
  for (const wait of LOOKUP_WAITS_MS) {
    pull ??= await (0, import_promises5.setTimeout)(wait).then(async () => pick(await pullsOfCommit(github, sha)));
  }
  return pull;
}
function holdsPull({ head, parents }, pull) {
  return head === pull.head || parents.length > 1 && parents.includes(pull.head);
}
function wrongCheckout({ run: run2 }, checkout, pull, onBase) {
  if (!pull || pull.state === "merged" && onBase) return void 0;
  if (pull.fork) return forkStop(pull.number);
  if (holdsPull(checkout, pull)) return void 0;
  const ref = pull.state === "merged" ? pull.base : `refs/pull/${pull.number}/merge`;
  return {
    reason: "bad-input",
    cause: `The checkout is at ${commitCode(checkout.head)}, which is not the code of #${pull.number}.`,
    next: run2.event === "workflow_dispatch" ? `Run the workflow again, from the branch ${code(pull.state === "merged" ? pull.base : pull.headBranch)}.` : `Give \`actions/checkout\` ${code(`ref: ${ref}`)} for this pull request, and start a new run.`
  };
}
function situationOf({ run: run2, settings }, { pull, base }, plan2) {
  return {
    pull,
    base,
    plan: plan2 && { id: plan2.plan, runUrl: plan2.runUrl },
    plansMergedCode: plan2?.runUrl === run2.url && run2.trigger.kind !== "pull",
    laterPlan: run2.trigger.kind === "push" && plan2?.plan !== void 0 && Number(plan2.runUrl.split("/").at(-1)) > run2.id,
    policy: settings.approval
  };
}
function recordsOf({ pull }, records) {
  return records.filter(({ pr }) => pr === pull?.number);
}
async function readHistory({ github }, target, stack, after) {
  const { records } = await readLedger(github, target.commit, after);
  return historyOf(recordsOf(target, records), stack);
}
async function withFreshPull({ github }, target) {
  const { pull } = target;
  return pull?.state === "open" ? { ...target, pull: await getPull(github, pull.number) } : target;
}
var import_promises5, LOOKUP_WAITS_MS;
var init_target = __esm({
  "src/modes/target.ts"() {
    "use strict";
    import_promises5 = require("node:timers/promises");
    init_history();
    init_pulls();
    init_statuses();
    init_markdown();
    init_screen();
    LOOKUP_WAITS_MS = [1e3, 2e3];
  }
});

// src/gate/approval.ts
function approvalOf(facts) {
  const { policy, plan: plan2 } = facts;
  const parts2 = {
    none: () => [writersComments(facts)],
    environment: () => [environmentApproval(facts)],
    review: () => [reviewApproval(facts)],
    both: () => [environmentApproval(facts), reviewApproval(facts)]
  }[policy.kind]();
  const voices = parts2.flatMap((part) => part.voices);
  const unpublished = policy.kind !== "none" && plan2.publishedAt === void 0;
  return {
    shortfall: unpublished ? { kind: "unpublished" } : parts2.find((part) => part.shortfall)?.shortfall,
    approvers: policy.kind === "none" ? [] : unique(voices.map(({ login }) => login)),
    allowsDestroy: voices.some(({ body: body2 }) => allowsDestroy(body2, plan2.id))
  };
}
function bearsOn({ kind, body: body2 }, planId) {
  return kind === "comment" ? approves(body2, planId) || allowsDestroy(body2, planId) : kind !== "dismissed";
}
function signatureOf({ login, comment, environments }) {
  return JSON.stringify([login, comment, environments.toSorted()]);
}
function isListed({ approvers }, login) {
  return approvers.length === 0 || approvers.includes(login);
}
function writersComments({ policy, remarks, writers }) {
  const usable = remarks.filter(
    ({ kind, edited }) => (kind === "comment" || kind === "approval") && !edited
  );
  return {
    voices: usable.filter(({ login }) => writers.includes(login) && isListed(policy, login))
  };
}
function environmentApproval({ policy, plan: plan2, run: run2, deployments }) {
  const given = deployments.filter(
    ({ environments }) => environments.includes(policy.environment.toLowerCase())
  );
  if (given.length === 0 && deployments.length > 0) {
    const approved2 = unique(deployments.flatMap(({ environments }) => environments));
    return { voices: [], shortfall: { kind: "other-environment", approved: approved2 } };
  }
  const listed = given.filter(({ login }) => isListed(policy, login));
  let counting = listed;
  if (plan2.run.id !== run2.id) {
    const publishedFirst = (plan2.publishedAt ?? Infinity) < (run2.createdAt ?? -Infinity);
    counting = listed.filter(({ comment }) => publishedFirst || names(comment, plan2.id));
  } else {
    const since = [...groupBy(given, signatureOf)].flatMap(
      ([signature, same]) => same.slice(plan2.run.approvals.filter((earlier) => earlier === signature).length)
    );
    if (plan2.run.attempt === run2.attempt || since.length > 0) {
      counting = listed.filter((it) => since.includes(it));
    }
  }
  if (counting.length > 0) {
    return { voices: counting.map(({ login, comment }) => ({ login, body: comment })) };
  }
  const tooEarly = plan2.run.id === run2.id ? "before-plan" : "other-run";
  const why = given.length === 0 ? "none" : listed.length === 0 ? "not-listed" : tooEarly;
  return { voices: [], shortfall: { kind: "environment", why } };
}
function reviewApproval(facts) {
  const { policy, plan: plan2, pull, writers } = facts;
  const voices = [];
  const ignored = [];
  const objectors = [];
  const rank = ({ kind }) => kind === "comment" ? 0 : 1;
  const remarks = facts.remarks.filter(({ kind, body: body2 }) => kind !== "comment" || approves(body2, plan2.id)).toSorted((a, b) => a.at - b.at || rank(a) - rank(b));
  for (const [login, theirs] of groupBy(remarks, (remark) => remark.login)) {
    const reset = theirs.findLastIndex(
      ({ kind }) => kind === "change-request" || kind === "dismissed"
    );
    const since = theirs.slice(reset + 1);
    const objects = theirs[reset]?.kind === "change-request" && since.every(({ edited }) => edited);
    if (objects && writers.includes(login) && login !== pull?.author) objectors.push(login);
    const flaws = since.map((remark) => flawOf(remark, facts));
    const counting = since.filter((_, index) => flaws[index] === void 0);
    const why = flaws.at(-1);
    voices.push(...counting);
    if (counting.length === 0 && why) ignored.push({ login, why });
  }
  const have = unique(voices.map(({ login }) => login)).length;
  if (objectors.length > 0) {
    return { voices, shortfall: { kind: "changes-requested", by: objectors } };
  }
  return {
    voices,
    shortfall: have < policy.required ? { kind: "reviews", have, ignored } : void 0
  };
}
function flawOf(remark, { policy, plan: plan2, pull, writers }) {
  if (remark.login === pull?.author && !policy.allowSelf) return "author";
  if (!writers.includes(remark.login)) return "no-write-access";
  if (!isListed(policy, remark.login)) return "not-listed";
  if (remark.kind === "comment") return remark.edited ? "edited" : void 0;
  if (remark.at <= (plan2.publishedAt ?? Infinity)) return "before-plan";
  if (remark.commit !== pull?.head) return "other-commit";
  return plan2.mustBeNamed && !names(remark.body, plan2.id) ? "unnamed" : void 0;
}
var init_approval3 = __esm({
  "src/gate/approval.ts"() {
    "use strict";
    init_collections();
    init_commands();
  }
});

// src/modes/planning/standing.ts
async function readStanding(job, planned) {
  const { github, settings } = job;
  const comments = settings.comment === "always" || settings.comment === "changes";
  const [target, history, conversation, deployments] = await Promise.all([
    withFreshPull(job, planned),
    readHistory(job, planned, settings.stack.name),
    readConversation(github, comments ? planned.pull?.number : void 0),
    readDeployments(github)
  ]);
  const comment = planComment(conversation, settings.stack.name);
  const predecessor = await predecessorOf(job, { target, history, comment });
  return { target, history, comment, predecessor, approvals: deployments.map(signatureOf) };
}
async function predecessorOf(job, { target, history, comment }) {
  const { plan: plan2, artifact } = comment?.marker ?? {};
  if (comment && plan2 !== void 0) return { ...predecessorIn(comment.review, plan2), artifact };
  const { trigger } = job.run;
  const commit = trigger.kind === "pull" && !comment && history.length === 0 && trigger.before;
  const attempt = latestAttempt(
    commit ? await readHistory(job, { ...target, commit }, job.settings.stack.name) : history
  );
  if (attempt?.plan === void 0) return void 0;
  return { id: attempt.plan, digest: attempt.changes, artifact: attempt.artifact };
}
function commentsOn({ settings }, { target, comment }, { worthNew }) {
  const wanted = settings.comment === "always" || settings.comment === "changes" && (worthNew || comment !== void 0);
  return wanted && target.pull !== void 0;
}
var init_standing = __esm({
  "src/modes/planning/standing.ts"() {
    "use strict";
    init_approval3();
    init_history();
    init_comments();
    init_runs();
    init_difference();
    init_target();
  }
});

// src/report/brief.ts
function briefOf({ review, protect, circumstances, showValues }) {
  const lines2 = addressLines(review);
  const attributes = review.changes.slice(0, MAX_DETAILED).flatMap((change2) => [
    `@@ ${verbOf(change2)} ${change2.address} @@`,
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
    summary: summaryOf(review, true),
    counts: review.counts,
    losses: lossesOf(review.changes, protect).slice(0, MAX_LOSSES),
    addresses: [
      ...lines2.slice(0, 15),
      ...lines2.length > 15 ? [`# and ${lines2.length - 15} more`] : []
    ].join("\n"),
    attributes: text2.length > 3e3 || review.changes.length > MAX_DETAILED ? `${clip(text2, 3e3)}
# the full review has more` : text2,
    conceals: !showValues || JSON.stringify(review).includes("hidden"),
    cautions: [
      ...blindSpots(circumstances),
      providerNote(circumstances),
      ...review.failedChecks.slice(0, 5).map(({ address }) => `**Check failed:** ${code(address)}`),
      review.renames.length > 0 && "**This looks like a rename.** The full review has the `moved` block.",
      drifted && "**It overwrites a change made outside Terraform.**"
    ].filter((text3) => text3 !== false)
  };
}
function parseBrief(text2) {
  return readAs(briefSchema, parseJson(text2));
}
var MAX_LOSSES, MAX_DETAILED, briefSchema;
var init_brief = __esm({
  "src/report/brief.ts"() {
    "use strict";
    init_dist3();
    init_markdown();
    init_changes();
    init_json();
    init_schema();
    init_attributes();
    init_cautions();
    init_changes3();
    MAX_LOSSES = 2e3;
    MAX_DETAILED = 50;
    briefSchema = object({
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
  }
});

// src/modes/storage.ts
function envelopeName(planId) {
  return `planseal-${planId}`;
}
function briefName(planId) {
  return `planseal-brief-${shortId(planId)}`;
}
function stateName(kind, planId, attempt) {
  return `planseal-state-v1-${kind}-${shortId(planId)}-${attempt}`;
}
async function fetchEnvelope({ github, settings }, artifact, id) {
  if (artifact.size > MAX_ENVELOPE_BYTES) return { status: "altered" };
  const bytes = await downloadFile(github, artifact.id, ENVELOPE_FILE);
  return bytes ? open2({ id, bytes }, settings.key) : { status: "altered" };
}
var ENVELOPE_FILE, BRIEF_FILE;
var init_storage = __esm({
  "src/modes/storage.ts"() {
    "use strict";
    init_digest();
    init_envelope();
    init_artifacts();
    ENVELOPE_FILE = "envelope.age";
    BRIEF_FILE = "brief.json";
  }
});

// src/modes/planning/store.ts
async function store(job, standing, draft, rendered) {
  const { settings, run: run2, scratch } = job;
  const { target, approvals } = standing;
  const retentionDays = allowedRetention(settings.retentionDays);
  const lifetime = Math.min(retentionDays * DAY_SECONDS, settings.maxAge ?? Infinity);
  const manifest = {
    ...draft.particulars,
    nonce: (0, import_node_crypto5.randomUUID)(),
    repository: run2.repository,
    pullRequest: target.pull?.number ?? null,
    commit: target.commit,
    run: { id: run2.id, attempt: run2.attempt, approvals },
    lifetime,
    review: commentsOn(job, standing, { worthNew: true }) ? sealOf(rendered) : null
  };
  const { id: plan2, bytes } = await seal({ ...draft, manifest }, settings.key);
  const upload = async (name2, file, content) => (await uploadArtifact(scratch, { name: name2, file, bytes: content, retentionDays })).id;
  const brief = settings.comment === "summary" && JSON.stringify(briefOf(draft.dossier));
  const report2 = brief ? await upload(briefName(plan2), BRIEF_FILE, Buffer.from(brief)) : void 0;
  return {
    plan: plan2,
    report: report2,
    lifetime,
    artifact: await upload(envelopeName(plan2), ENVELOPE_FILE, bytes)
  };
}
var import_node_crypto5, DAY_SECONDS;
var init_store = __esm({
  "src/modes/planning/store.ts"() {
    "use strict";
    import_node_crypto5 = require("node:crypto");
    init_envelope();
    init_artifacts();
    init_brief();
    init_comment();
    init_storage();
    init_standing();
    DAY_SECONDS = 86400;
  }
});

// src/modes/planning/publish.ts
async function publish(job, target, attempt) {
  const standing = await readStanding(job, target);
  const { pull } = standing.target;
  const situation = situationOf(job, standing.target, void 0);
  if (pull && pull.head !== target.commit) {
    return skipped("A newer commit has overtaken this run, so it publishes nothing.");
  }
  if (pull?.state === "closed") return explain({ reason: "pr-closed" }, situation);
  if (isStop(attempt)) return publishFailure(job, standing, attempt);
  if ("dossier" in attempt) return publishDraft(job, standing, attempt);
  const behind = explain({ reason: "base-moved", ...attempt }, situation);
  return pull?.state === "merged" ? behind : publishFailure(job, standing, behind);
}
async function publishDraft(job, standing, draft) {
  const { review } = draft.dossier;
  const rendered = renderPlan(draft, job.settings.stack.name, standing.predecessor, job.run.url);
  setCounts(review.counts);
  setOutputs({ drifted: significantDrift(review).length });
  if (draft.refusal) return publishFailure(job, standing, draft.refusal, rendered);
  let stored;
  try {
    if (!draft.hasChanges) return await publishEmpty(job, standing, draft, rendered);
    stored = await job.log.group("Store the plan", () => store(job, standing, draft, rendered));
    return await publishPlan(job, standing, draft, rendered, stored);
  } catch (error2) {
    await bestEffort(
      job,
      "The unpublished envelope could not be deleted.",
      () => deleteArtifact(job.github, stored?.artifact)
    );
    return publishFailure(job, standing, stopFor(error2, job.log));
  }
}
async function publishPlan(job, standing, draft, rendered, { lifetime, ...stored }) {
  const { plan: plan2, artifact } = stored;
  const { pull, commit } = standing.target;
  const { tool, changes, protect } = draft.particulars;
  const { digest, summary: summary3 } = rendered;
  const replaces = pull && mustBeNamed(standing.history, { id: Infinity, commit, changes: digest });
  const status = waitingStatus({
    planId: plan2,
    commit,
    tool,
    runUrl: job.run.url,
    expiresAt: job.github.now + lifetime * 1e3,
    protectedCount: changes.filter((change2) => isProtected(change2, protect)).length,
    naming: pull?.state === "merged" ? "merged" : replaces ? "replaces" : void 0
  });
  const entry = { state: "planned", ...draft.entry, ...stored, changes: digest };
  await show(job, standing, { ...rendered, status }, { plan: plan2, artifact });
  await record(job, standing, entry, `Planned: ${summary3}`);
  setOutputs({ "has-changes": true, "plan-id": plan2 });
  return { outcome: "planned", message: `Plan ${code(shortId(plan2))}: ${summary3}.` };
}
async function publishEmpty(job, standing, draft, rendered) {
  const applied2 = standing.history.findLast(({ state }) => state === "applied")?.plan;
  const status = emptyStatus(
    { commit: standing.target.commit, tool: draft.particulars.tool, runUrl: job.run.url },
    applied2
  );
  await show(job, standing, { ...rendered, status }, { worthNew: false });
  const entry = { state: "empty", ...draft.entry, changes: rendered.digest };
  await record(job, standing, entry, "No changes");
  return { outcome: "no-changes", message: "There is nothing to apply." };
}
async function publishFailure(job, standing, stop2, rendered) {
  const { settings, run: run2 } = job;
  const page = {
    heading: headingOf(settings.stack.name, "no plan"),
    review: "",
    fullReview: "",
    ...rendered,
    status: stopStatus(stop2, void 0, run2.url)
  };
  const entry = {
    state: "failed",
    reason: stop2.reason,
    dir: settings.stack.directory,
    watch: settings.watch
  };
  await Promise.all([
    bestEffort(
      job,
      "The failure could not be recorded.",
      () => record(job, standing, entry, `No plan: ${stop2.reason}`)
    ),
    bestEffort(
      job,
      "The failure could not be put in the comment.",
      () => show(job, standing, page)
    )
  ]);
  return stop2;
}
async function show(job, standing, page, { worthNew = true, ...marks } = {}) {
  job.summary.show(pageText({ ...page, review: page.fullReview }));
  const { target, comment } = standing;
  if (!target.pull || !commentsOn(job, standing, { worthNew })) return;
  const marker = { kind: "plan", stack: job.settings.stack.name, ...marks };
  standing.comment = await putComment(job.github, target.pull.number, comment, { ...page, marker });
  setOutputs({ "comment-url": standing.comment.url });
}
async function record(job, { target, predecessor }, entry, words) {
  await writeRecord(job.github, {
    commit: target.commit,
    stack: job.settings.stack.name,
    entry: { ...entry, pr: target.pull?.number },
    words
  });
  await bestEffort(
    job,
    "The replaced plan can no longer be applied, but its artifact stays until it expires.",
    () => deleteArtifact(job.github, predecessor?.artifact)
  );
}
var init_publish = __esm({
  "src/modes/planning/publish.ts"() {
    "use strict";
    init_digest();
    init_history();
    init_artifacts();
    init_comments();
    init_statuses();
    init_markdown();
    init_outcome();
    init_protect();
    init_review();
    init_comment();
    init_objections();
    init_plan_page();
    init_review2();
    init_status();
    init_outputs();
    init_job();
    init_target();
    init_standing();
    init_store();
  }
});

// src/gate/identity.ts
function unplanned({
  request: { stack },
  siblings,
  overlooked,
  stranger
}) {
  const { directory, workspace, stated } = stack;
  if (overlooked !== void 0) {
    return {
      reason: "wrong-stack",
      what: "working-directory",
      planned: overlooked,
      requested: directory
    };
  }
  const sibling = siblings.find((name2) => name2 === directory || name2.startsWith(`${directory}:`));
  if (stated.name || sibling === void 0) {
    return { reason: "no-plan", why: "unplanned", stranger };
  }
  const planned = sibling.slice(directory.length + 1) || "default";
  return { reason: "wrong-stack", what: "workspace", planned, requested: workspace };
}
function recordedForThisStack({
  subject,
  request: { stack }
}) {
  if (stack.stated.name && stack.name !== subject.stack) {
    return { reason: "wrong-stack", what: "stack", planned: subject.stack, requested: stack.name };
  }
  if (stack.stated.directory && stack.directory !== subject.dir) {
    return {
      reason: "wrong-stack",
      what: "working-directory",
      planned: subject.dir ?? "",
      requested: stack.directory
    };
  }
  return void 0;
}
function madeForThisStack({
  manifest,
  subject,
  request: request2,
  pull
}) {
  const { stack, repository: repository2 } = request2;
  const pairs = [
    ["repository", manifest.repository.toLowerCase(), repository2.toLowerCase()],
    ["stack", manifest.stack, subject.stack],
    ["working-directory", manifest.directory, subject.dir ?? ""],
    [
      "workspace",
      manifest.workspace,
      stack.stated.workspace ? stack.workspace : manifest.workspace
    ],
    [
      "commit",
      `${manifest.commit} #${manifest.pullRequest ?? "-"}`,
      `${subject.commit} #${pull?.number ?? "-"}`
    ]
  ];
  const mismatch = pairs.find(([, planned, requested]) => planned !== requested);
  return mismatch && {
    reason: "wrong-stack",
    what: mismatch[0],
    planned: mismatch[1],
    requested: mismatch[2]
  };
}
var init_identity = __esm({
  "src/gate/identity.ts"() {
    "use strict";
  }
});

// src/gate/verdict.ts
function verdictOf(facts) {
  const { subject, envelope } = facts;
  if (!subject) return object2(unplanned(facts));
  const known = { ...facts, subject };
  const otherStack = recordedForThisStack(known);
  if (otherStack) return object2(otherStack);
  const done = nothingToDo(known);
  if (done) return done;
  const early = objectionInRecord(known) ?? notSettledForOtherCode(known);
  if (early) return object2(early);
  if (envelope.status !== "open") return object2(unopened(envelope));
  const full = { ...known, ...envelope };
  const objection = youngEnough(full) ?? reviewIntact(full) ?? madeForThisStack(full) ?? madeByTrustedRun(full) ?? pullRequestUnmoved(full) ?? sameCode(full) ?? baseIncluded(full) ?? sameTool(full);
  return objection ? object2(objection) : approved(full);
}
function object2(objection) {
  return { kind: "object", objection };
}
function isSettled({ subject, history }) {
  const { kind } = progressOf(history, subject);
  return kind === "applied" || subject.state === "empty" && kind !== "dead";
}
function nothingToDo(facts) {
  const { subject, code: code2, pull } = facts;
  const current = subject.plan !== void 0 || subject.commit === (pull?.head ?? subject.commit);
  if (!isSettled(facts) || subject.code !== code2 || !current) return void 0;
  return { kind: subject.state === "empty" ? "no-changes" : "already-applied" };
}
function notSettledForOtherCode(facts) {
  if (!isSettled(facts)) return void 0;
  return pullRequestUnmoved(facts) ?? { reason: "code-changed", what: "files", names: [] };
}
function notStarted({ history, subject }) {
  const progress = progressOf(history, subject);
  return progress.kind === "started" ? { reason: "already-started", start: progress.record, ending: progress.ending } : void 0;
}
function notReplaced({ history, subject }) {
  const latest = latestAttempt(history) ?? subject;
  return latest.id !== subject.id && latest.state !== "failed" ? { reason: "superseded", by: latest } : void 0;
}
function latestAttemptSucceeded({ history, subject }) {
  const attempt = latestAttempt(history) ?? subject;
  return attempt.state === "failed" ? { reason: "no-plan", why: "failed", attempt } : void 0;
}
function stateNotKnownToHaveMoved({ history, subject }) {
  const progress = progressOf(history, subject);
  if (progress.kind !== "dead") return void 0;
  const { record: record3 } = progress;
  if (record3.reason === "state-lineage") return { reason: "state-lineage" };
  return { reason: "state-changed", by: record3.by === void 0 ? void 0 : record3 };
}
function unopened(envelope) {
  switch (envelope.status) {
    case "missing":
      return { reason: "no-plan", why: "deleted" };
    case "expired":
      return { reason: "expired" };
    case "altered":
      return { reason: "tampered", what: "envelope" };
    case "wrong-key":
      return { reason: "wrong-key", keys: envelope.keys };
  }
}
function youngEnough({ now, subject, manifest, request: request2 }) {
  const lifetime = Math.min(manifest.lifetime, request2.maxAge ?? Infinity);
  return now - subject.at <= lifetime * 1e3 ? void 0 : { reason: "expired" };
}
function reviewIntact({ review }) {
  return review && review.shown !== review.sealed ? { reason: "tampered", what: "comment" } : void 0;
}
function madeByTrustedRun({ origin, manifest, subject }) {
  return isTrusted(origin, manifest.run.id, subject.commit) ? void 0 : { reason: "untrusted-origin", origin };
}
function pullRequestUnmoved({
  pull,
  subject
}) {
  if (pull?.state === "closed") return { reason: "pr-closed" };
  return pull && pull.head !== subject.commit ? { reason: "new-commit", head: pull.head } : void 0;
}
function sameCode({ manifest: { code: code2 }, files }) {
  const names2 = differingKeys(code2.files, files).filter(
    (path7) => !(Object.hasOwn(code2.rewritten, path7) && code2.rewritten[path7] === files[path7])
  );
  return names2.length > 0 ? { reason: "code-changed", what: "files", names: names2 } : void 0;
}
function baseIncluded({ lacking }) {
  return lacking && { reason: "base-moved", lacking };
}
function sameTool({ manifest, tool }) {
  return tool && otherTool(manifest.tool, tool);
}
function otherTool(planned, found) {
  const same = found.engine === planned.engine && found.version === planned.version;
  return same ? void 0 : { reason: "tool-version", planned, found };
}
function approved({ manifest, subject, history, request: request2, publishedAt, people }) {
  const plan2 = {
    id: subject.plan ?? "",
    publishedAt,
    mustBeNamed: mustBeNamed(history, subject),
    run: manifest.run
  };
  const { shortfall, approvers, allowsDestroy: allowsDestroy2 } = approvalOf({ ...people, plan: plan2 });
  const patterns = [...manifest.protect, ...request2.protect];
  const addresses = manifest.changes.filter((change2) => isProtected(change2, patterns)).map(({ address }) => address);
  const destroysProtected = addresses.length > 0;
  if (shortfall) {
    return object2({
      reason: "unapproved",
      shortfall,
      mustBeNamed: plan2.mustBeNamed,
      destroysProtected
    });
  }
  if (destroysProtected && !allowsDestroy2) return object2({ reason: "protected", addresses });
  return { kind: "apply", approvers };
}
function objectionInRecord(past) {
  return notStarted(past) ?? notReplaced(past) ?? latestAttemptSucceeded(past) ?? stateNotKnownToHaveMoved(past);
}
var init_verdict = __esm({
  "src/gate/verdict.ts"() {
    "use strict";
    init_collections();
    init_protect();
    init_approval3();
    init_history();
    init_identity();
    init_origin();
  }
});

// src/gate/queue.ts
function queueVerdictOf({ history, touched, code: code2, envelope }) {
  const subject = latestAttempt(history);
  const object3 = (objection) => ({ kind: "object", objection });
  if (!touched && subject?.plan === void 0) {
    return { kind: subject?.state === "empty" ? "no-changes" : "skipped" };
  }
  if (!subject) return object3({ reason: "no-plan", why: "unplanned" });
  const recorded = objectionInRecord({ history, subject });
  if (recorded) return object3(recorded);
  if (subject.code !== code2) return object3({ reason: "code-changed", what: "files", names: [] });
  if (subject.state === "empty" || progressOf(history, subject).kind === "applied") {
    return { kind: "no-changes" };
  }
  if (envelope === "stored") return { kind: "fits", plan: subject };
  return object3(
    envelope === "expired" ? { reason: "expired" } : { reason: "no-plan", why: "deleted" }
  );
}
var init_queue = __esm({
  "src/gate/queue.ts"() {
    "use strict";
    init_history();
    init_verdict();
  }
});

// src/modes/planning/queue.ts
async function checkQueue(job) {
  const { github, run: run2, settings } = job;
  const result = await judge(job);
  const entry = {
    state: "queued",
    dir: settings.stack.directory,
    reason: isStop(result) ? result.reason : void 0
  };
  const words = isStop(result) ? `The reviewed plan would not apply: ${result.reason}` : result.message;
  await writeRecord(github, { commit: run2.sha, stack: settings.stack.name, entry, words });
  return result;
}
async function judge(job) {
  const { github, run: run2, settings } = job;
  const [checkout, pull, changes] = await Promise.all([
    openCheckout(job),
    namedPull(job, { fresh: true }),
    readChanges(job, void 0)
  ]);
  const target = targetOf(job, pull, run2.sha);
  const site = siteOf(job, checkout);
  const history = await readHistory(job, target, settings.stack.name);
  const attempt = latestAttempt(history);
  const artifact = await getArtifact(github, attempt?.artifact);
  const tooOld = github.now - (attempt?.at ?? 0) > (settings.maxAge ?? Infinity) * 1e3;
  const verdict = queueVerdictOf({
    history,
    touched: touches(changes, site.scope, checkout.tree),
    code: attempt ? checkout.digest(checkout.scope(attempt)) : "",
    envelope: !artifact ? "missing" : artifact.expired || tooOld ? "expired" : "stored"
  });
  const object3 = (objection) => {
    const stop2 = explain(objection, situationOf(job, target, attempt));
    const ahead = "Once what is ahead in the queue has merged and been applied, update this branch, approve its new plan, and queue it again.";
    return objection.reason === "code-changed" ? { ...stop2, next: ahead } : stop2;
  };
  switch (verdict.kind) {
    case "skipped":
      return skipped("The queued change does not touch the stack.");
    case "no-changes":
      return { outcome: "no-changes", message: "There is nothing to apply." };
    case "object":
      return object3(verdict.objection);
    case "fits": {
      const { tool } = await initialise(job, site);
      if (stateVersionOf((await tool.pullState()).state) !== verdict.plan.serial) {
        return object3({ reason: "state-changed" });
      }
      setOutputs({ "has-changes": true, "plan-id": verdict.plan.plan });
      return { outcome: "planned", message: "The reviewed plan still fits." };
    }
  }
}
var init_queue2 = __esm({
  "src/modes/planning/queue.ts"() {
    "use strict";
    init_history();
    init_queue();
    init_artifacts();
    init_statuses();
    init_outcome();
    init_state();
    init_objections();
    init_outputs();
    init_changed_files();
    init_changes2();
    init_job();
    init_target();
    init_site();
  }
});

// src/modes/plan.ts
var plan_exports = {};
__export2(plan_exports, {
  plan: () => plan
});
async function plan(job) {
  setOutputs({ "has-changes": false });
  const declined = await screen(
    job,
    (it) => it.name === "replan" && isForStack(it, job.settings.stack.name)
  );
  if (declined) return declined;
  if (job.run.trigger.kind === "queue") return checkQueue(job);
  const identity = inBackground(job.github.identity());
  const [checkout, pull] = await Promise.all([
    openCheckout(job),
    namedPull(job, { fresh: false }).then((named) => named ?? pushedPull(job))
  ]);
  const target = targetOf(job, pull, checkout.head);
  if (pull?.state === "closed") {
    return explain({ reason: "pr-closed" }, situationOf(job, target, void 0));
  }
  const [gain] = await Promise.all([readGainOfBase(job, target, checkout), identity]);
  const refusal = wrongCheckout(job, checkout, pull, gain?.contains ?? false);
  if (refusal) return refusal;
  const site = siteOf(job, checkout);
  const lacking = gain && lackingOf(gain, site.scope, checkout);
  if (lacking) return publish(job, target, { lacking });
  const changes = inBackground(readChanges(job, pull));
  const attempt = await draftPlan(job, site, changes).catch(
    (error2) => stopFor(error2, job.log)
  );
  return publish(job, target, attempt);
}
var init_plan = __esm({
  "src/modes/plan.ts"() {
    "use strict";
    init_base3();
    init_objections();
    init_outputs();
    init_commands();
    init_changes2();
    init_job();
    init_draft();
    init_publish();
    init_queue2();
    init_site();
    init_screen();
    init_target();
  }
});

// src/plan/receipt.ts
function receiptOf(planned, transcript, taintedAddresses, secrets) {
  const scrubbed2 = (address) => secrets.scrubAddress(address);
  const progress = new Map(
    [...transcript.steps].map(([address, steps2]) => [scrubbed2(address), steps2])
  );
  const blamed = new Set(transcript.errors.map(({ address }) => scrubbed2(address ?? "")));
  const tainted = new Set(taintedAddresses.map(scrubbed2));
  return planned.flatMap((change2) => {
    const address = scrubbed2(change2.address);
    const steps2 = change2.steps.filter((step) => REPORTED_STEPS.includes(step));
    const stages = steps2.map((step) => progress.get(address)?.get(step));
    const done = steps2.filter((_, index) => stages[index] === "complete");
    const line2 = (status, named = steps2) => [
      { address, status, steps: named, tainted: status !== "not-started" && tainted.has(address) }
    ];
    if (steps2.length === 0) return [];
    if (done.length === steps2.length) return line2("finished");
    if (done.length > 0) return line2("half", done);
    if (stages.includes("errored") || blamed.has(address)) return line2("failed");
    return line2(stages.includes("start") ? "unfinished" : "not-started");
  });
}
var REPORTED_STEPS;
var init_receipt = __esm({
  "src/plan/receipt.ts"() {
    "use strict";
    REPORTED_STEPS = ["create", "update", "delete"];
  }
});

// src/modes/applying/docket.ts
function record2({ github }, { target, stack, subject }, entry, words) {
  return writeRecord(github, {
    commit: subject?.commit ?? target.commit,
    stack,
    entry: { ...entry, pr: target.pull?.number, plan: subject?.plan },
    words
  });
}
function showInSummary({ summary: summary3 }, { stack, subject, comment }, status) {
  const own = comment && comment.marker.plan === subject?.plan ? comment : void 0;
  summary3.show(pageText({ heading: headingOf(stack, "apply"), review: "", ...own, status }));
}
async function deliver(job, docket, notice2, { reread = false } = {}) {
  const { record: writing, status, discard } = notice2;
  const [recorded, commented, discarded] = await Promise.all([
    !writing || bestEffort(
      job,
      "The commit status could not be written.",
      () => record2(job, docket, writing.entry, writing.words)
    ),
    status === void 0 || bestEffort(
      job,
      "The comment could not be updated.",
      () => setStatus(job, docket, status, reread)
    ),
    !discard || bestEffort(
      job,
      "The plan\u2019s artifact could not be deleted, and stays until it expires.",
      () => deleteArtifact(job.github, docket.subject?.artifact)
    )
  ]);
  return {
    ...!recorded && { record: writing },
    ...!commented && { status },
    ...!discarded && { discard }
  };
}
async function setStatus({ github, settings }, { target, stack, subject, comment }, status, reread) {
  if (!target.pull || settings.comment === "never") return;
  const current = comment && reread ? await rereadComment(github, comment.id) : comment;
  let posted;
  if (current && (!subject || current.marker.plan === subject.plan)) {
    posted = await editComment(github, current.id, { ...current, status });
  } else if (!comment && subject?.plan === void 0 && settings.comment !== "summary") {
    const page = { heading: headingOf(stack, "no plan"), status, review: "" };
    posted = await putComment(github, target.pull.number, void 0, {
      ...page,
      marker: { kind: "plan", stack }
    });
  }
  setOutputs({ "comment-url": posted?.url });
}
var init_docket = __esm({
  "src/modes/applying/docket.ts"() {
    "use strict";
    init_artifacts();
    init_comments();
    init_statuses();
    init_comment();
    init_review2();
    init_outputs();
    init_job();
  }
});

// src/modes/applying/turn-down.ts
async function turnDown(job, docket, objection, options) {
  const stop2 = await stopOf(job, docket, objection);
  const notice2 = noticeOf(job, docket, stop2);
  const quiet = concernsOnlyThisJob(job, docket, objection);
  const known = objection.reason === "state-changed" && objection.by !== void 0;
  if (!quiet) await deliver(job, docket, known ? { status: notice2.status } : notice2, options);
  return stop2;
}
function concernsOnlyThisJob(job, { target, subject, applied: applied2 }, objection) {
  switch (objection.reason) {
    case "superseded":
    case "wrong-stack":
    case "already-started":
      return true;
    case "no-plan":
      return objection.why === "failed" || objection.why === "unplanned" && job.settings.planId !== void 0;
    case "code-changed":
      return applied2 || situationOf(job, target, subject).laterPlan;
    default:
      return applied2;
  }
}
function newPlanHelps(objection, situation) {
  switch (objection.reason) {
    case "state-changed":
    case "expired":
    case "live-drift":
    case "providers-changed":
      return true;
    case "code-changed":
      return !situation.laterPlan;
    case "base-moved":
      return situation.pull?.state !== "open";
    case "no-plan":
      return objection.why === "deleted" || objection.why === "unplanned" && objection.stranger === void 0;
    case "upstream-changed":
      return objection.outputs !== "mocked" || situation.pull?.state === "merged";
    default:
      return false;
  }
}
async function reportFailure(job, docket, failure) {
  const stop2 = mayNeedCommit(job, docket, failure) ? { ...failure, next: `${failure.next} ${THEN_APPLY}` } : failure;
  await deliver(job, docket, noticeOf(job, docket, stop2), { reread: true });
  return stop2;
}
function mayNeedCommit({ run: run2, settings }, { target }, { reason }) {
  const afterMerge = run2.trigger.kind === "push" && target.pull?.state === "merged";
  return afterMerge && settings.planId === void 0 && ["bad-input", "init"].includes(reason);
}
function noticeOf(job, docket, stop2) {
  const { reason } = stop2;
  const status = stopStatus(stop2, docket.subject?.plan, job.run.url);
  showInSummary(job, docket, status);
  if (OUTCOME_OF[reason] !== "stale") return { status };
  return {
    status,
    record: { entry: { state: "stale", reason }, words: `Stale, re-plan needed: ${reason}` },
    discard: stateHasMoved(reason)
  };
}
async function stopOf(job, { target, stack, subject }, objection) {
  const { settings, run: run2, github } = job;
  const { replanWorkflow: workflow } = settings;
  const { pull, base } = target;
  const situation = situationOf(job, target, subject);
  const stop2 = explain(objection, situation);
  const ref = pull?.state === "open" ? pull.headBranch : base;
  const helps = newPlanHelps(objection, situation) && !needsPull(situation);
  const byPerson = ["pull", "push", "comment"].includes(run2.trigger.kind);
  if (workflow === void 0 || ref === void 0 || !helps || !byPerson) return stop2;
  const inputs = { "pr-number": String(pull?.number ?? ""), stack };
  const sent = await bestEffort(
    job,
    `${code(workflow)} could not be dispatched.`,
    () => dispatch(github, workflow, ref, inputs)
  );
  return sent ? {
    ...stop2,
    next: `${code(workflow)} has been asked for a new plan. Review and approve it when it appears.`
  } : stop2;
}
var init_turn_down = __esm({
  "src/modes/applying/turn-down.ts"() {
    "use strict";
    init_history();
    init_runs();
    init_markdown();
    init_outcome();
    init_next_steps();
    init_objections();
    init_status();
    init_problems();
    init_job();
    init_target();
    init_docket();
  }
});

// src/modes/applying/conclusion.ts
async function conclude(job, started, aftermath) {
  const { ending } = aftermath;
  switch (ending.kind) {
    case "applied":
      return applied(job, started);
    case "rejected":
      return rejected(job, started, await stopOf(job, started.docket, { reason: ending.reason }));
    case "untouched":
      return withdrawn(job, started, untouched(ending.reason, aftermath));
    case "incomplete":
      return incomplete(job, started, ending.reason, aftermath);
  }
}
function applied(job, { docket, planId, approvers, backup }) {
  const notes = backup && "artifact" in backup ? [`The state from before this apply is in the artifact ${code(backup.artifact)}.`] : [];
  const status = appliedStatus(planId, job.run.url, approvers, notes);
  showInSummary(job, docket, status);
  return {
    result: { outcome: "applied", message: `Plan ${code(shortId(planId))} was applied.` },
    notice: { status, record: { entry: { state: "applied" }, words: "Applied" }, discard: true }
  };
}
function rejected(job, { docket, startId }, result) {
  const notice2 = noticeOf(job, docket, result);
  if (notice2.record) notice2.record.entry.of = startId;
  return { result, notice: notice2 };
}
function withdrawn(job, { docket, startId }, result) {
  const record3 = {
    entry: { state: "withdrawn", of: startId },
    words: `Planned, not applied: ${result.reason}`
  };
  return { result, notice: { ...noticeOf(job, docket, result), record: record3 } };
}
function untouched(reason, { errors, program }) {
  switch (reason) {
    case "locked": {
      const stop2 = lockedStop(errors, program, Date.now());
      return { ...stop2, next: `${stop2.next} The plan and its approval are still good.` };
    }
    case "apply":
      return untouchedStop(errors);
    case "interrupted":
      return CANCELLED;
    case "unsupported":
      return NO_SAVED_PLANS2;
  }
}
function incomplete(job, { docket, changes, backup }, reason, { transcript, state, errors, killed, program, errored }) {
  const receipt = receiptOf(changes, transcript, state ? taintedIn(state) : [], job.log.secrets);
  job.log.fold("Receipt", receipt.map(({ status, address }) => `${status}: ${address}`).join("\n"));
  const wreckage = { reason, receipt, errors, killed, program, errored, backup };
  const situation = situationOf(job, docket.target, docket.subject);
  const result = { ...incompleteStop(wreckage, situation), spent: true };
  const record3 = {
    entry: { state: "incomplete", reason },
    words: `Not fully applied: ${reason}`
  };
  return { result, notice: { ...noticeOf(job, docket, result), record: record3, discard: true } };
}
var init_conclusion = __esm({
  "src/modes/applying/conclusion.ts"() {
    "use strict";
    init_digest();
    init_markdown();
    init_receipt();
    init_state();
    init_faults();
    init_status();
    init_target();
    init_docket();
    init_turn_down();
  }
});

// src/plan/outputs.ts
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
var init_outputs2 = __esm({
  "src/plan/outputs.ts"() {
    "use strict";
    init_json();
    init_telltales();
  }
});

// src/modes/applying/states.ts
function sealedName({ settings }, file) {
  const encrypted = settings.key.kind !== "none";
  return { file: encrypted ? `${file}.age` : file, encrypted };
}
async function backUpState(job, tool, planId) {
  const { text: text2, state } = await tool.pullState();
  if (state.serial === 0) return void 0;
  const sealed = sealedName(job, "terraform.tfstate");
  const retentionDays = allowedRetention(BACKUP_DAYS);
  const upload = {
    name: stateName("backup", planId, job.run.attempt),
    file: sealed.file,
    retentionDays
  };
  const bytes = await encrypt(Buffer.from(text2), job.settings.key);
  const { name: name2 } = await job.log.group(
    "Back up the state",
    () => uploadArtifact(job.scratch, { ...upload, bytes })
  );
  return { ...sealed, artifact: name2, runId: job.run.id };
}
async function rescueState(job, directory, planId) {
  const path7 = (0, import_node_path15.join)(directory, "errored.tfstate");
  if (!(0, import_node_fs14.existsSync)(path7)) return void 0;
  const plain = (0, import_node_fs14.readFileSync)(path7);
  const state = parseState(plain.toString());
  if (state) job.log.hide(secretsInState(state));
  const sealed = sealedName(job, "errored.tfstate");
  const bytes = await encrypt(plain, job.settings.key);
  const keptAt = (0, import_node_path15.join)(directory, sealed.file);
  (0, import_node_fs14.writeFileSync)(keptAt, bytes);
  if (sealed.encrypted) (0, import_node_fs14.rmSync)(path7);
  let saved = { ...sealed, keptAt };
  const upload = {
    name: stateName("errored", planId, job.run.attempt),
    file: sealed.file,
    bytes,
    retentionDays: AS_LONG_AS_ALLOWED
  };
  const uploaded = await bestEffort(job, "The state could not be uploaded.", async () => {
    saved = {
      ...sealed,
      artifact: (await uploadArtifact(job.scratch, upload)).name,
      runId: job.run.id
    };
    (0, import_node_fs14.rmSync)(keptAt);
  });
  if (!uploaded && sealed.encrypted && bytes.length <= MAX_LOGGED_BYTES) {
    job.log.info(armored(bytes));
  }
  return { saved, state };
}
var import_node_fs14, import_node_path15, BACKUP_DAYS, AS_LONG_AS_ALLOWED, MAX_LOGGED_BYTES;
var init_states = __esm({
  "src/modes/applying/states.ts"() {
    "use strict";
    import_node_fs14 = require("node:fs");
    import_node_path15 = require("node:path");
    init_cipher();
    init_artifacts();
    init_state();
    init_job();
    init_storage();
    BACKUP_DAYS = 30;
    AS_LONG_AS_ALLOWED = 0;
    MAX_LOGGED_BYTES = 8 * 1024 * 1024;
  }
});

// src/modes/applying/aftermath.ts
async function readAftermath(job, { where, planId, computesOutputs }, tool, run2) {
  const { transcript } = run2;
  const ending = endingOf(transcript, run2);
  const reason = ending.kind === "incomplete" ? ending.reason : void 0;
  const rescued = reason === "state-not-saved" ? await rescueState(job, where, planId) : void 0;
  const showsNewText = computesOutputs || transcript.diagnostics.length > 0;
  const needsState = ending.kind === "applied" ? showsNewText : reason === "partial";
  let state = rescued?.state;
  const knowsSecrets = !needsState || await bestEffort(
    job,
    "The new state could not be read, so `outputs` is not set.",
    async () => {
      ({ state } = await tool.pullState());
    }
  );
  const errors = errorsAmong(tool.disclose(transcript.diagnostics));
  const killed = run2.code === null && errors.length === 0;
  return {
    ending,
    transcript,
    errors,
    killed,
    program: tool.name,
    state,
    knowsSecrets,
    errored: rescued?.saved
  };
}
var init_aftermath = __esm({
  "src/modes/applying/aftermath.ts"() {
    "use strict";
    init_ending();
    init_transcript();
    init_job();
    init_states();
  }
});

// src/modes/applying/neighbours.ts
async function warnNeighbours(job, docket, startId) {
  const { target, stack, subject } = docket;
  const { base } = target;
  if (base === void 0 || !subject) return;
  const failed = "Other pull requests could not be told that their plans are stale.";
  await bestEffort(job, failed, async () => {
    const waiting = await pullsWithPlans(job.github, base, stack);
    const others = waiting.filter(({ number: number3 }) => number3 !== target.pull?.number);
    for (const pull of others.slice(0, MAX_WARNED)) {
      await warn(job, targetOf(job, pull, pull.head), subject, startId);
    }
    const left = others.length - MAX_WARNED;
    if (left > 0) {
      job.log.info(`${left} more pull requests were not told that their plans are stale.`);
    }
  });
}
async function warn(job, target, applied2, startId) {
  const { github, run: run2 } = job;
  const { stack, pr: by = 0 } = applied2;
  const subject = outdatedBy(applied2, startId, await readHistory(job, target, stack));
  if (!subject) return;
  const conversation = await readConversation(github, target.pull?.number);
  const objection = { reason: "state-changed", by: { by, runUrl: run2.url } };
  const stop2 = explain(objection, situationOf(job, target, subject));
  const words = `Stale, re-plan needed: ${by > 0 ? `#${by}` : "an apply"} changed the state`;
  const record3 = { entry: { state: "stale", reason: "state-changed", by }, words };
  const docket = { target, stack, subject, comment: void 0, applied: false };
  await deliver(job, docket, { record: record3, discard: true });
  const comment = planComment(conversation, stack);
  const overview = subject.report === void 0 ? void 0 : overviewComment(conversation);
  if (comment && comment.marker.plan === subject.plan) {
    const status = stopStatus(stop2, subject.plan, run2.url);
    await editComment(github, comment.id, { ...comment, status });
  } else if (overview && !overview.status.includes(run2.url)) {
    const entry = { state: "summary", pr: subject.pr, reason: "incomplete" };
    await writeRecord(github, { commit: target.commit, stack: "", entry, words });
    const cause = `${code(stack)}, and any other stack whose check is red: ${stop2.cause}`;
    const status = stopStatus({ ...stop2, cause }, void 0, run2.url);
    await editComment(github, overview.id, { ...overview, status });
  }
}
var MAX_WARNED;
var init_neighbours = __esm({
  "src/modes/applying/neighbours.ts"() {
    "use strict";
    init_history();
    init_comments();
    init_pulls();
    init_statuses();
    init_markdown();
    init_objections();
    init_status();
    init_job();
    init_target();
    init_docket();
    MAX_WARNED = 20;
  }
});

// src/modes/applying/settle.ts
async function settle(job, started, tool, run2) {
  const { docket, startId } = started;
  const aftermath = await readAftermath(job, started, tool, run2);
  const { ending, transcript, state, knowsSecrets } = aftermath;
  const succeeded = ending.kind === "applied";
  if (succeeded && knowsSecrets) {
    setOutputs({ outputs: jsonText(publicOutputs(transcript, job.log.secrets)) });
  }
  const conclusion = await conclude(job, started, aftermath);
  if (!await announce(job, { docket, ...conclusion }) && succeeded) {
    job.log.warn("The apply succeeded, and only the report of it failed. Do not apply again.");
  }
  const partial = ending.kind === "incomplete" && ending.reason === "partial";
  const movedState = succeeded || partial && state && stateVersionOf(state) !== docket.subject?.serial;
  if (movedState && !run2.interrupted) await warnNeighbours(job, docket, startId);
  return conclusion.result;
}
async function announce(job, unreported) {
  job.journal.write({ unreported });
  job.scratch.inUse = false;
  const notice2 = await deliver(job, unreported.docket, unreported.notice, { reread: true });
  const complete = Object.keys(notice2).length === 0;
  if (complete) job.journal.clear();
  else job.journal.write({ unreported: { ...unreported, notice: notice2 } });
  return complete;
}
var init_settle = __esm({
  "src/modes/applying/settle.ts"() {
    "use strict";
    init_json();
    init_outputs2();
    init_state();
    init_outputs();
    init_aftermath();
    init_conclusion();
    init_docket();
    init_neighbours();
  }
});

// src/modes/applying/execute.ts
async function execute(job, docket, ready, approvers) {
  const { manifest, tool, planFile, flags: flags2, env, where } = ready;
  const { changes, computesOutputs, changesProviders } = manifest;
  const planId = docket.subject.plan ?? "";
  const backup = job.settings.backupState ?? changesProviders ? await backUpState(job, tool, planId) : void 0;
  if (job.cancelled.aborted) throw new Failure(CANCELLED);
  const startId = await record2(job, docket, { state: "started" }, "Applying");
  const started = {
    docket,
    planId,
    startId,
    approvers,
    changes,
    computesOutputs,
    where,
    backup
  };
  const execution = new Execution(job.scratch.folder("apply"));
  const running = {
    started,
    setup: tool.setup,
    folder: execution.folder,
    secrets: job.log.secrets.values
  };
  job.journal.write({ running });
  job.scratch.inUse = true;
  try {
    const beaten = await yieldToOthers(job, docket, startId);
    if (beaten) return beaten;
    const [run2] = await Promise.all([
      tool.apply(execution, planFile, flags2, env),
      deliver(job, docket, { status: applyingStatus(planId, job.run.url) }, { reread: true })
    ]);
    return await settle(job, started, tool, run2);
  } catch (error2) {
    const stop2 = stopFor(error2, job.log);
    if (!execution.started) await announce(job, { docket, ...withdrawn(job, started, stop2) });
    return stop2;
  }
}
async function yieldToOthers(job, docket, startId) {
  const { target, stack, subject } = docket;
  const [records, now] = await Promise.all([
    readHistory(job, { ...target, commit: subject.commit }, stack, subject.id),
    withFreshPull(job, target)
  ]);
  const history = records.filter(({ state, id }) => state !== "started" || id < startId);
  const objection = objectionInRecord({ history, subject }) ?? pullRequestUnmoved({ pull: now.pull, subject });
  const done = progressOf(history, subject).kind === "applied";
  const result = done ? ALREADY_APPLIED : objection && explain(objection, situationOf(job, now, subject));
  if (!result) return void 0;
  const { reason } = objection ?? {};
  const staysRed = !done && (reason === "no-plan" || stateHasMoved(reason));
  const entry = { state: "withdrawn", of: startId, reason: staysRed ? reason : void 0 };
  await announce(job, {
    docket,
    result,
    notice: { record: { entry, words: done ? "Applied" : "Left to another run" } }
  });
  return result;
}
var ALREADY_APPLIED;
var init_execute = __esm({
  "src/modes/applying/execute.ts"() {
    "use strict";
    init_history();
    init_verdict();
    init_outcome();
    init_faults();
    init_objections();
    init_status();
    init_process();
    init_job();
    init_target();
    init_conclusion();
    init_docket();
    init_settle();
    init_states();
    ALREADY_APPLIED = {
      outcome: "already-applied",
      message: "This plan has been applied already."
    };
  }
});

// src/gate/visibility.ts
function visibilityOf(subject, records, sealed, { own, overview }) {
  if (sealed !== null) return { review: { shown: own?.seal, sealed }, publishedAt: subject.at };
  const showing = records.filter(
    ({ state, upto = 0, review }) => state === "summary" && upto >= subject.id && review !== void 0
  );
  const [first, latest] = [showing[0], showing.at(-1)];
  if (subject.report === void 0 || !first && !overview) {
    return { review: void 0, publishedAt: subject.at };
  }
  return {
    review: latest && { shown: overview?.seal, sealed: latest.review ?? "" },
    publishedAt: first?.at
  };
}
var init_visibility = __esm({
  "src/gate/visibility.ts"() {
    "use strict";
  }
});

// src/modes/applying/people.ts
async function readPeople({ settings, run: run2, github }, { target: { pull }, subject }, conversation) {
  const policy = settings.approval;
  if (!pull && byReview(policy)) {
    throw badInputs([
      `\`approval\` is \`${policy.kind}\`, and this plan has no pull request to review. Set \`environment\` to approve the deployment instead.`
    ]);
  }
  const [reviews, deployments, createdAt] = await Promise.all([
    pull && policy.kind !== "environment" ? readReviews(github, pull.number) : [],
    byEnvironment(policy) ? readDeployments(github) : [],
    byEnvironment(policy) && subject.runUrl !== run2.url ? runCreatedAt(github) : void 0
  ]);
  const remarks = policy.kind === "environment" ? [] : [...reviews, ...(await conversation).remarks];
  const bearing = remarks.filter((remark) => bearsOn(remark, subject.plan ?? ""));
  const writers = [];
  for (const login of unique(bearing.map((remark) => remark.login))) {
    if (await canWrite(github, login)) writers.push(login);
  }
  return {
    policy,
    pull,
    remarks,
    writers,
    deployments,
    run: { id: run2.id, attempt: run2.attempt, createdAt }
  };
}
var init_people = __esm({
  "src/modes/applying/people.ts"() {
    "use strict";
    init_collections();
    init_approval3();
    init_pulls();
    init_runs();
    init_approval();
    init_problems();
  }
});

// src/modes/applying/evidence.ts
async function examine(job, checkout, found, pending) {
  const { github, settings, log } = job;
  const { target, subject, records } = found;
  const askVersion = harmlessVersions(job, checkout, subject.dir ?? ".");
  void askVersion(settings.tool ?? "terraform");
  const asking = inBackground(readPeople(job, found, pending));
  const comparing = inBackground(readGainOfBase(job, target, checkout));
  const artifact = await getArtifact(github, subject.artifact);
  if (!artifact || artifact.expired) {
    return { envelope: { status: artifact ? "expired" : "missing" } };
  }
  const [opened, origin] = await Promise.all([
    fetchEnvelope(job, artifact, subject.plan ?? ""),
    originOf(github, artifact.runId, subject.commit, target.base)
  ]);
  if (opened.status !== "open") return { envelope: opened };
  const { contents } = opened;
  const { manifest } = contents;
  log.hide(manifest.plaintext?.secrets ?? []);
  const setup = setupFor(job, checkout, manifest);
  const scope = checkout.scope({ dir: manifest.directory, ...manifest.code });
  const [people, gain, conversation] = await Promise.all([asking, comparing, pending]);
  const evidence = {
    manifest,
    origin,
    people,
    ...visibilityOf(subject, records, manifest.review, {
      own: onShow(planComment(conversation, subject.stack)),
      overview: onShow(overviewComment(conversation))
    }),
    files: checkout.asFound(scope),
    lacking: gain && lackingOf(gain, scope, checkout),
    tool: await askVersion(setup.command)
  };
  return {
    envelope: { status: "open", ...evidence },
    opened: { contents, tool: new Tool(job, setup, evidence.tool) }
  };
}
function onShow(comment) {
  return comment && { seal: sealShownIn(comment) };
}
function harmlessVersions(job, { root }, path7) {
  const directory = (0, import_node_path16.join)(root, resolveFrom(".", path7) ?? ".");
  return memoized((command) => {
    const harmless = /^(terraform|tofu)$/.test(command) && isDirectory(directory);
    const setup = { command, directory, sourceDirectory: ".", workspace: "default", variables: [] };
    return harmless ? inBackground(new Tool(job, setup).version()) : Promise.resolve(void 0);
  });
}
function setupFor({ settings }, checkout, manifest) {
  const { tool, directory, workspace } = manifest;
  return {
    command: settings.tool ?? tool.command,
    directory: (0, import_node_path16.join)(checkout.root, directory),
    sourceDirectory: checkout.stack(directory).sourceDirectory,
    workspace,
    variables: []
  };
}
var import_node_path16;
var init_evidence = __esm({
  "src/modes/applying/evidence.ts"() {
    "use strict";
    import_node_path16 = require("node:path");
    init_collections();
    init_base3();
    init_visibility();
    init_artifacts();
    init_comments();
    init_runs();
    init_comment();
    init_machine();
    init_paths();
    init_tool();
    init_changes2();
    init_job();
    init_storage();
    init_people();
  }
});

// src/modes/applying/locate.ts
async function locatePlan(job, checkout, named) {
  const { settings, run: run2 } = job;
  if (named && run2.trigger.kind === "comment") return fromComment(job, checkout, named);
  if (named) return lookUp(job, named, run2.trigger.kind === "pull" ? [run2.trigger.pull.head] : []);
  const commits = [checkout.head, run2.sha];
  let own;
  const hasOwnPlan = async () => (own = await lookUp(job, void 0, commits)).subject !== void 0;
  const pushed = await pushedPull(job, hasOwnPlan);
  if (own?.subject) return own;
  if (settings.planId === void 0 && run2.trigger.kind === "push") {
    return fromPush(job, checkout, pushed);
  }
  const located = pushed ? await lookUp(job, pushed) : own ?? await lookUp(job, void 0, commits);
  return located.subject ? located : await fromEnvelope(job) ?? located;
}
async function lookUp(job, pull, commits = []) {
  const { planId, stack } = job.settings;
  const target = targetOf(job, pull, commits[0] ?? job.run.sha);
  const ledgers = await Promise.all(
    unique([target.commit, ...commits]).map((commit) => readLedger(job.github, commit))
  );
  const records = recordsOf(
    target,
    ledgers.flatMap((ledger) => ledger.records)
  ).sort((a, b) => a.id - b.id);
  const subject = planId === void 0 ? latestAttempt(historyOf(records, stack.name)) : plansAmong(records, [planId]).at(-1);
  return {
    target,
    records,
    subject,
    stranger: ledgers.map(({ stranger }) => stranger).find(Boolean)
  };
}
function overlookedDirectory({ settings }, checkout, { subject, records }) {
  const { stated, directory } = settings.stack;
  if (subject || stated.name || stated.directory || settings.planId !== void 0) return void 0;
  if (checkout.stack(directory).files.length > 0) return void 0;
  return records.findLast(({ state, dir }) => state === "planned" && dir !== directory)?.dir;
}
function plansAmong(records, ids) {
  return records.filter(({ state, plan: plan2 }) => state === "planned" && isAmong(plan2 ?? "", ids));
}
async function fromPush(job, checkout, tip) {
  for await (const { pull, changes } of landingsOf(job, tip)) {
    const located = await lookUp(job, pull);
    const { subject } = located;
    if (subject?.plan !== void 0 || overlookedDirectory(job, checkout, located)) return located;
    const scope = subject ? checkout.scope(subject) : siteOf(job, checkout).scope;
    if (touches(await changes(), scope, checkout.tree)) return located;
  }
  return skipped(`The push brings nothing for the stack ${code(job.settings.stack.name)}.`);
}
async function fromComment(job, checkout, pull) {
  const commands = commandsOf(job);
  const stack = job.settings.stack.name;
  const applies = commands.flatMap((command) => command.name === "apply" ? command : []);
  if (applies.some((command) => isForStack(command, stack))) {
    return (pull.state === "open" ? wrongCheckout(job, checkout, pull, false) : void 0) ?? lookUp(job, pull);
  }
  if (pull.state === "open" && (applies.length > 0 || !holdsPull(checkout, pull))) {
    return skipped("The comment approves, and does not ask to apply this stack.");
  }
  const located = await lookUp(job, pull);
  const named = plansAmong(
    located.records,
    commands.flatMap((command) => command.name === "approve" ? command.ids : [])
  );
  const subject = historyOf(named, stack).at(-1);
  if (subject) return { ...located, subject };
  if (named.length > 0) return skipped("The comment approves no plan of this stack.");
  const current = located.subject?.plan;
  if (current === void 0) return located;
  return {
    reason: "unapproved",
    cause: "The comment names no plan of this pull request\u2019s newest commit.",
    next: `Read the current plan, and comment ${code(`/approve ${shortId(current)}`)}.`
  };
}
async function fromEnvelope(job) {
  const { planId = "" } = job.settings;
  const artifact = planId.length === 64 ? await findArtifact(job.github, envelopeName(planId)) : void 0;
  if (!artifact) return void 0;
  const opened = artifact.expired ? { status: "expired" } : await fetchEnvelope(job, artifact, planId);
  if (opened.status === "open") {
    const { pullRequest, commit } = opened.contents.manifest;
    const pull = pullRequest === null ? void 0 : await getPull(job.github, pullRequest);
    return lookUp(job, pull, [commit]);
  }
  return explain(
    unopened(opened),
    situationOf(job, targetOf(job, void 0, job.run.sha), void 0)
  );
}
var init_locate = __esm({
  "src/modes/applying/locate.ts"() {
    "use strict";
    init_collections();
    init_digest();
    init_history();
    init_verdict();
    init_artifacts();
    init_pulls();
    init_statuses();
    init_markdown();
    init_outcome();
    init_objections();
    init_commands();
    init_changed_files();
    init_changes2();
    init_site();
    init_screen();
    init_storage();
    init_target();
  }
});

// src/modes/applying/facts.ts
async function gatherFacts(job, checkout, located) {
  const { settings, run: run2, github } = job;
  const { target, records, subject, stranger } = located;
  const stack = subject?.stack ?? settings.stack.name;
  const history = historyOf(records, stack);
  const progress = progressOf(history, subject).kind;
  const conversation = inBackground(readConversation(github, target.pull?.number));
  const { envelope, opened } = subject?.plan !== void 0 && progress === "waiting" && !objectionInRecord({ history, subject }) ? await examine(job, checkout, { ...located, subject }, conversation) : { envelope: { status: "missing" } };
  const comment = planComment(await conversation, stack);
  const { protect, maxAge, planId } = settings;
  const siblings = records.filter(
    ({ state, dir }) => state === "planned" && dir === settings.stack.directory
  );
  const facts = {
    request: { repository: run2.repository, stack: settings.stack, protect, maxAge },
    history,
    subject,
    siblings: planId === void 0 ? siblings.map((it) => it.stack) : [],
    overlooked: overlookedDirectory(job, checkout, located),
    stranger: history.length === 0 ? stranger : void 0,
    code: subject ? checkout.digest(checkout.scope(subject)) : "",
    pull: target.pull,
    now: github.now,
    envelope
  };
  const docket = { target, stack, subject, comment, applied: progress === "applied" };
  return { facts, opened, docket };
}
var init_facts = __esm({
  "src/modes/applying/facts.ts"() {
    "use strict";
    init_history();
    init_verdict();
    init_comments();
    init_job();
    init_evidence();
    init_locate();
  }
});

// src/modes/applying/last-checks.ts
async function checkUpstreams(job, { root }, { upstreams }, tool) {
  const now = await currentOutputs(job, tool, root, upstreams);
  for (const upstream of upstreams) {
    const outputs = changedOutputs(upstream, now.get(upstream.name) ?? {});
    if (outputs.length > 0) {
      return {
        reason: "upstream-changed",
        upstream: job.log.secrets.scrubAddress(upstream.name),
        outputs
      };
    }
  }
  return void 0;
}
async function checkPlan(job, { manifest, plan: plan2 }, tool, shown) {
  const { settings, log } = job;
  const refusal = settings.policyCommand.length > 0 ? (await runPolicy(job, settings.policyCommand, shown.json())).refusal : void 0;
  if (refusal) throw new Failure(refusal);
  if (!settings.verifyLive) return void 0;
  const live = await refresh(tool, "Verify the live objects");
  const drift2 = liveDriftOf(shown.document, live.document, {
    secrets: log.secrets,
    showValues: settings.showValues ?? manifest.showValues
  });
  if (drift2.length === 0) return void 0;
  const byAnotherApply = await plannedStateVersion(plan2, tool) !== stateVersionOf((await tool.pullState()).state);
  return byAnotherApply ? { reason: "state-changed" } : { reason: "live-drift", drift: drift2 };
}
var init_last_checks = __esm({
  "src/modes/applying/last-checks.ts"() {
    "use strict";
    init_outcome();
    init_drift2();
    init_state();
    init_upstream();
    init_policy();
    init_refresh();
    init_upstreams();
  }
});

// src/modes/applying/reinstate.ts
async function reinstate(job, checkout, contents, tool) {
  const { root } = checkout;
  const { code: planned, location } = contents.manifest;
  if (!await initialiseAsPlanned(job, checkout, contents, tool)) {
    return { reason: "providers-changed" };
  }
  const where = await engineDirectory(tool);
  const carried = contents.carried.map((file) => ({
    ...file,
    path: inOwnCache(file.path, location.toolDirectory, portablePath(root, where))
  }));
  const modules = await remoteModuleDigests(
    where,
    isTerragrunt(tool.setup.command) && UNIT_SOURCE in planned.remoteModules,
    new Set(carried.map(({ path: path7 }) => (0, import_node_path17.join)(root, path7)))
  );
  const names2 = differingKeys(planned.remoteModules, modules);
  if (names2.length > 0) return { reason: "code-changed", what: "modules", names: names2 };
  const restoreFiles = () => carried.forEach((file) => restoreFile(root, file));
  restoreFiles();
  return { where, restoreFiles };
}
async function initialiseAsPlanned({ settings, scratch, log }, { root }, { manifest, lockFile }, tool) {
  const path7 = resolveFrom(manifest.directory, LOCK_FILE) ?? LOCK_FILE;
  if (lockFile) restoreFile(root, { path: path7, mode: 420, content: lockFile });
  else (0, import_node_fs15.rmSync)((0, import_node_path17.join)(root, path7), { force: true });
  (0, import_node_fs15.rmSync)(workspaceFile(tool.setup.directory), { force: true });
  const backendConfig = [
    ...manifest.backendConfig,
    ...readBackendConfig(tool.setup.directory, settings.args.backendConfig)
  ];
  log.hide(backendCredentials(backendConfig).values());
  const flags2 = [...manifest.initArgs, ...settings.args.init].filter(
    (flag) => !/^-(upgrade|lockfile)\b/.test(flag)
  );
  const locked = lockFile ? ["-lockfile=readonly"] : [];
  const errors = await tool.init([...backendFlags(backendConfig, scratch), ...flags2, ...locked], {
    createWorkspace: true
  });
  if (errors.length === 0) return true;
  const texts = errors.map(({ summary: summary3, detail }) => `${summary3} ${detail}`.replace(/\s+/g, " "));
  if (texts.some((text2) => OTHER_PROVIDERS2.test(text2))) return false;
  throw tool.failure("init", "init", errors);
}
var import_node_fs15, import_node_path17, OTHER_PROVIDERS2;
var init_reinstate = __esm({
  "src/modes/applying/reinstate.ts"() {
    "use strict";
    import_node_fs15 = require("node:fs");
    import_node_path17 = require("node:path");
    init_collections();
    init_files();
    init_machine();
    init_paths();
    init_cli();
    init_layout();
    init_variables();
    OTHER_PROVIDERS2 = /match any of the checksums|locked provider|previously-selected version|lock file is read-only|Inconsistent dependency lock/i;
  }
});

// src/modes/applying/variables.ts
function variablesFor({ settings, scratch, log }, checkout, manifest, planned) {
  const { directory, ephemeralVariables: ephemeral } = manifest;
  const wanted = settings.args.variables.filter(
    (it) => planned === void 0 || ("file" in it ? ephemeral.length > 0 : ephemeral.includes(it.name))
  );
  const absolute = (0, import_node_path18.join)(checkout.root, directory);
  const own = locateVariables(absolute, wanted, "bad-input");
  log.hide(givenSecrets(absolute, own, checkout.stack(directory), checkout.tree));
  const file = planned === void 0 || planned === "{}" ? [] : [{ file: scratch.write("plan.tfvars.json", planned) }];
  return variableFlags([...own, ...file]);
}
function applyArguments({ settings }, manifest, tool, variables) {
  const flags2 = [`-lock-timeout=${settings.lockTimeout}s`, ...settings.args.apply];
  const isTofu = manifest.tool.engine === "tofu";
  if (manifest.ephemeralVariables.length > 0 || isTofu && isAtLeast(manifest.tool, 11)) {
    return { flags: [...flags2, ...tool.setup.variables], env: {} };
  }
  const values = isTofu ? parseJson(variables) : void 0;
  const strings2 = Object.entries(isObject2(values) ? values : {}).flatMap(
    ([name2, value]) => typeof value === "string" && value.length < MAX_ENVIRONMENT_VALUE && !value.includes("\0") ? [[`TF_VAR_${name2}`, value]] : []
  );
  return { flags: flags2, env: Object.fromEntries(strings2) };
}
var import_node_path18, MAX_ENVIRONMENT_VALUE;
var init_variables2 = __esm({
  "src/modes/applying/variables.ts"() {
    "use strict";
    import_node_path18 = require("node:path");
    init_json();
    init_transcript();
    init_variables();
    MAX_ENVIRONMENT_VALUE = 3e4;
  }
});

// src/modes/applying/prepare.ts
async function prepare(job, checkout, contents, bare) {
  const { settings, scratch } = job;
  const { manifest } = contents;
  const { plaintext, upstreams } = manifest;
  const mocked = upstreams.find(isMocked);
  if (mocked) return { reason: "upstream-changed", upstream: mocked.name, outputs: "mocked" };
  const mismatch = otherTool(manifest.tool, await bare.version());
  if (mismatch) return mismatch;
  const toolWith = (variables2) => bare.with({ variables: variablesFor(job, checkout, manifest, variables2) });
  const reader = toolWith(plaintext?.variables);
  const place = await reinstate(job, checkout, contents, reader);
  if ("reason" in place) return place;
  const planFile = scratch.write("plan.tfplan", contents.plan);
  const readsPlan = !plaintext || settings.verifyLive || settings.policyCommand.length > 0;
  const shown = readsPlan ? await reader.show(planFile) : void 0;
  const variables = plaintext?.variables ?? jsonText(shown ? variablesOf(shown.document, manifest.ephemeralVariables) : {});
  const tool = plaintext ? reader : toolWith(variables);
  const objection = await checkUpstreams(job, checkout, manifest, tool) ?? (shown && await checkPlan(job, contents, tool, shown));
  if (objection) return objection;
  if (settings.verifyLive || upstreams.length > 0) place.restoreFiles();
  warnOfOtherPath(job, checkout, manifest);
  const { flags: flags2, env } = applyArguments(job, manifest, tool, variables);
  return { manifest, tool, planFile, flags: flags2, env, where: place.where };
}
function warnOfOtherPath({ log }, checkout, { location, directory }) {
  const { files } = checkout.stack(directory);
  const usesPath = files.some(({ text: text2 }) => /\babspath\(|\bpath\.cwd\b/.test(text2));
  if (checkout.root === location.checkout || !usesPath) return;
  log.warn(
    `The plan was made in ${code(location.checkout)}, and this checkout is ${code(checkout.root)}. The code uses \`abspath\` or \`path.cwd\`, so the apply may fail part of the way. Use \`path.module\`, or the same path in both jobs.`
  );
}
var init_prepare = __esm({
  "src/modes/applying/prepare.ts"() {
    "use strict";
    init_verdict();
    init_markdown();
    init_document();
    init_json();
    init_upstream();
    init_last_checks();
    init_reinstate();
    init_variables2();
  }
});

// src/modes/apply.ts
var apply_exports = {};
__export2(apply_exports, {
  apply: () => apply
});
async function apply(job) {
  const { settings, run: run2, github } = job;
  const declined = await screen(
    job,
    (it) => it.name === "approve" || it.name === "apply" && isForStack(it, settings.stack.name)
  );
  if (declined) return declined;
  if (run2.trigger.kind === "queue") {
    return skipped("The plan is applied when the queue has merged it.");
  }
  const [checkout, pull] = await Promise.all([
    openCheckout(job),
    namedPull(job, { fresh: true }),
    github.identity()
  ]);
  const located = await locatePlan(job, checkout, pull);
  if (!("target" in located)) return located;
  const { facts, docket, opened } = await gatherFacts(job, checkout, located);
  const { subject, comment } = docket;
  const planId = subject?.plan;
  setOutputs({ "plan-id": planId, "comment-url": comment?.url, "has-changes": Boolean(planId) });
  if (opened) setCounts(opened.contents.manifest.counts);
  const verdict = verdictOf(facts);
  switch (verdict.kind) {
    case "no-changes":
      return { outcome: "no-changes", message: "The plan is empty, so there is nothing to apply." };
    case "already-applied":
      return ALREADY_APPLIED;
    case "object":
      return turnDown(job, docket, verdict.objection);
    case "apply":
      if (!subject || !opened) throw new Error("The gate passed a plan that was never opened.");
      try {
        const ready = await prepare(job, checkout, opened.contents, opened.tool);
        if ("reason" in ready) return await turnDown(job, docket, ready, { reread: true });
        return await execute(job, { ...docket, subject }, ready, verdict.approvers);
      } catch (error2) {
        return reportFailure(job, docket, stopFor(error2, job.log));
      }
  }
}
var init_apply2 = __esm({
  "src/modes/apply.ts"() {
    "use strict";
    init_verdict();
    init_outcome();
    init_outputs();
    init_commands();
    init_execute();
    init_facts();
    init_locate();
    init_prepare();
    init_turn_down();
    init_job();
    init_screen();
    init_target();
  }
});

// src/github/issues.ts
async function findDriftIssue(github, stack, state) {
  const creator = await github.identity();
  const query = { creator, state, sort: "updated", per_page: 100 };
  const issues = state === "open" ? await github.list("GET /issues", query) : await github.request("GET /issues", query);
  for (const { number: number3, html_url: url3, body: body2, user, pull_request: isPull } of issues) {
    const page = !isPull && user?.login.toLowerCase() === creator ? parseComment(body2 ?? "") : void 0;
    if (page?.marker.kind === "drift" && page.marker.stack === stack) {
      return { ...page, number: number3, url: url3 };
    }
  }
  return void 0;
}
function openIssue(github, title, page) {
  const issue2 = { title, body: composeComment(page) };
  return retrying(
    async () => (await github.request("POST /issues", issue2)).html_url,
    async () => (await findDriftIssue(github, page.marker.stack, "open"))?.url
  );
}
async function updateIssue(github, number3, title, page, state) {
  const issue2 = { issue_number: number3, title, body: composeComment(page), state };
  return (await github.request("PATCH /issues/{issue_number}", issue2)).html_url;
}
var init_issues = __esm({
  "src/github/issues.ts"() {
    "use strict";
    init_comment();
    init_client();
  }
});

// src/report/drift-issue.ts
function driftFindingOf(review, hasChanges) {
  if (!hasChanges) return { state: "in-sync", drifted: 0, digest: void 0 };
  const drift2 = significantDrift(review);
  return {
    state: drift2.length > 0 ? "drifted" : "pending",
    drifted: drift2.length,
    digest: compactDigest(JSON.stringify([drift2, signaturesOf({ ...review, drift: [] })]))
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
function renderDrift(state, dossier, limit, elsewhere) {
  if (state === "in-sync") return "The real objects match the code.";
  const { review } = dossier;
  const [drift2, noise] = driftSections(review.drift, { plan: "A plan", all: false, advice: false });
  const sections = [
    { ...drift2, priority: 0 },
    paragraphs(0, "note", [
      state === "drifted" ? CHOICES : PENDING,
      `**A plan now has** ${summaryOf(review, true)}.`
    ]),
    lossSection(lossesOf(review.changes, dossier.protect)),
    addressSection(review),
    ...detailSections(dossier, limit),
    noise
  ];
  return fit(sections, limit, elsewhere);
}
var DRIFT_WORDS, CHOICES, PENDING;
var init_drift_issue = __esm({
  "src/report/drift-issue.ts"() {
    "use strict";
    init_digest();
    init_markdown();
    init_review();
    init_changes3();
    init_drift();
    init_layout2();
    init_review2();
    DRIFT_WORDS = {
      "in-sync": "in sync",
      drifted: "changed outside Terraform",
      pending: "merged code has not been applied"
    };
    CHOICES = [
      "**The choices**",
      "- **Correct the code,** if the change is right: open a pull request that says the same.",
      "- **Restore the object,** if it is wrong: plan and apply this stack.",
      "- **Record an emergency change,** if it must stay for now: comment here with an owner and an expiry date.",
      "- **Ignore the attribute,** if something else manages it: add it to `ignore_changes`."
    ].join("\n");
    PENDING = "Nothing that the code manages has changed outside Terraform. To catch up, plan and apply this stack, or revert the code.";
  }
});

// src/modes/drift.ts
var drift_exports = {};
__export2(drift_exports, {
  drift: () => drift
});
async function drift(job) {
  const { settings, run: run2 } = job;
  const stack = settings.stack.name;
  const checkout = await openCheckout(job);
  const { tool } = await initialise(job, siteOf(job, checkout));
  const planned = await runPlan(job, tool, ["-lock=false"]);
  const { dossier, hasChanges } = await surveyOf(job, tool, planned);
  const { state, drifted, digest } = driftFindingOf(dossier.review, hasChanges);
  setCounts(dossier.review.counts);
  setOutputs({ "has-changes": hasChanges, drifted });
  const page = {
    heading: headingOf(stack, DRIFT_WORDS[state]),
    status: driftStatus(state, checkout.head, run2.url),
    ...atBothLengths((limit, elsewhere) => renderDrift(state, dossier, limit, elsewhere), run2.url)
  };
  job.summary.show(pageText({ ...page, review: page.fullReview }));
  if (settings.comment !== "never") {
    const url3 = await keepIssue(job, state, { ...page, marker: { kind: "drift", stack, digest } });
    setOutputs({ "comment-url": url3 });
  }
  return { outcome: state, message: `${code(stack)}: ${DRIFT_WORDS[state]}.` };
}
async function keepIssue({ github }, state, page) {
  const { stack, digest } = page.marker;
  const title = `Drift in ${stack}: ${DRIFT_WORDS[state]}`;
  const open3 = await findDriftIssue(github, stack, "open");
  if (state === "in-sync") return open3 && updateIssue(github, open3.number, title, page, "closed");
  const issue2 = open3 ?? await findDriftIssue(github, stack, "closed");
  if (!issue2) return openIssue(github, title, page);
  return issue2.marker.digest === digest ? issue2.url : updateIssue(github, issue2.number, title, page, "open");
}
var init_drift3 = __esm({
  "src/modes/drift.ts"() {
    "use strict";
    init_issues();
    init_markdown();
    init_comment();
    init_drift_issue();
    init_review2();
    init_outputs();
    init_job();
    init_site();
    init_survey();
  }
});

// src/report/discovery.ts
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
    rows.length > 0 && [tableHead("Stack", "Wave"), ...rows].join("\n")
  );
}
function tooManyStacks({ affected }) {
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
var MAX_MATRIX;
var init_discovery = __esm({
  "src/report/discovery.ts"() {
    "use strict";
    init_collections();
    init_markdown();
    MAX_MATRIX = 256;
  }
});

// src/stacks/waves.ts
function upstreamsOf(stacks) {
  const keyOf = (state) => JSON.stringify([state?.backend, state?.name]);
  const byState = groupBy(stacks, (stack) => keyOf(stack.state));
  const ownerOf = (read2) => {
    if (!read2) return void 0;
    const possible = (byState.get(keyOf(read2)) ?? []).filter(
      ({ state }) => state && mayShareStore(read2, state)
    );
    const exact = possible.filter(
      ({ state }) => JSON.stringify(state?.store) === JSON.stringify(read2.store)
    );
    return [possible, exact].find(({ length }) => length === 1) ?? (possible.length === 0 ? [] : void 0);
  };
  return new Map(
    stacks.map((stack) => {
      const owners = stack.reads.map(ownerOf);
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
function wavesOf(affected, upstreams) {
  const waves = /* @__PURE__ */ new Map();
  const trail = [];
  const waveOf = (directory) => {
    const known = waves.get(directory);
    if (known !== void 0) return known;
    if (trail.includes(directory)) {
      throw cycle([...trail.slice(trail.indexOf(directory)), directory]);
    }
    trail.push(directory);
    const after = (upstreams.get(directory)?.directories ?? []).map(
      (upstream) => waveOf(upstream) + (affected.has(upstream) ? 1 : 0)
    );
    trail.pop();
    waves.set(directory, Math.max(0, ...after));
    return waveOf(directory);
  };
  return new Map([...affected].map((directory) => [directory, waveOf(directory)]));
}
function cycle(directories) {
  return new Failure({
    reason: "bad-input",
    cause: `These stacks depend on each other in a cycle: ${directories.map(code).join(" \u2192 ")}.`,
    next: "Remove one of those dependencies, for example by moving what they share into a stack of its own."
  });
}
var init_waves = __esm({
  "src/stacks/waves.ts"() {
    "use strict";
    init_collections();
    init_markdown();
    init_outcome();
    init_state_address();
  }
});

// src/stacks/discovery.ts
function discoverStacks(tree, changes, { within, globs, watch }) {
  const wanted = directoryMatcher(within, globs);
  const stacks = findStacks(tree, wanted, splitGlobs(globs).wanted.length > 0);
  const changed = changedPaths(changes?.files ?? [], tree);
  const all = !changes?.complete || watched(changed, watch).length > 0;
  const extras = { paths: [], watch: watch.filter((glob) => glob.startsWith("!")) };
  const affected = stacks.filter(
    (stack) => all || stack.doubts.length > 0 || scopeOf(tree, stack, extras)(changed).length > 0
  );
  const upstreams = upstreamsOf(stacks);
  const waves = wavesOf(new Set(affected.map((stack) => stack.directory)), upstreams);
  const unread = tree.index.paths.filter(
    (path7) => /(^|\/)terragrunt\.(hcl\.json|stack\.hcl)$/.test(path7)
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
function notesOn({ directory, doubts }, uncertain) {
  const notes = [];
  if (doubts.length > 0) {
    notes.push(`${code(directory)} is included to be safe: ${codeList(doubts)}.`);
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
  return (directory) => [directory, ...ancestorsOf(directory)].includes(within) && (wanted.length === 0 || matches3(directory)) && !excludes(directory);
}
function findStacks(tree, wanted, listed) {
  const hasUnits = tree.index.paths.some((path7) => (0, import_posix9.basename)(path7) === TERRAGRUNT_FILE);
  const isRoot = (directory) => {
    const files = tree.moduleFiles(directory);
    const unreadable = files.some(({ body: body2, text: text2 }) => !body2 && /\b(backend|cloud)\b/.test(text2));
    const backend = backendOf(bodiesOf(files));
    const awaitsUnit = hasUnits && backend?.body.attributes.size === 0 && /(^|\/)modules\//.test(directory);
    return isUnit(tree, directory) || unreadable || backend !== void 0 && !awaitsUnit;
  };
  const stacks = unique(tree.index.paths.filter(isConfiguration).map(import_posix9.dirname)).filter((directory) => wanted(directory) && (listed || isRoot(directory))).sort().map((directory) => readStack(tree, directory));
  const parts2 = new Set(
    stacks.flatMap(
      ({ directory, sourceDirectory, unit }) => [
        ...(unit?.includes ?? []).filter((path7) => (0, import_posix9.basename)(path7) === TERRAGRUNT_FILE).map(import_posix9.dirname),
        sourceDirectory
      ].filter((part) => part !== directory)
    )
  );
  return stacks.filter(({ directory }) => !parts2.has(directory));
}
function deletedStacks(tree, changes) {
  const gone = changes.files.filter((file) => {
    if (file.blob !== void 0 || !isConfiguration(file.path)) return false;
    const directory = (0, import_posix9.dirname)(file.path);
    if (isUnit(tree, directory) || tree.moduleFiles(directory).length > 0) return false;
    if ((0, import_posix9.basename)(file.path) === TERRAGRUNT_FILE) return true;
    const text2 = textBefore(file, tree);
    const body2 = text2 === void 0 ? void 0 : tree.parse(file.path, text2);
    return !body2 || backendOf([body2]) !== void 0;
  });
  return unique(gone.map((file) => (0, import_posix9.dirname)(file.path))).sort();
}
var import_posix9, import_picomatch2;
var init_discovery2 = __esm({
  "src/stacks/discovery.ts"() {
    "use strict";
    import_posix9 = require("node:path/posix");
    import_picomatch2 = __toESM2(require_picomatch2(), 1);
    init_collections();
    init_markdown();
    init_changed_files();
    init_paths();
    init_scope();
    init_source_tree();
    init_stack();
    init_waves();
  }
});

// src/modes/discover.ts
var discover_exports = {};
__export2(discover_exports, {
  discover: () => discover
});
async function discover(job) {
  const { settings, log } = job;
  setOutputs({ matrix: '{"include":[]}', "has-changes": false });
  const declined = await screen(job, () => true);
  if (declined) return declined;
  const [asked] = settings.stack.stated.name ? [settings.stack.name] : commandsOf(job).map((it) => "stack" in it ? it.stack : void 0);
  const [checkout, changes] = await Promise.all([
    openCheckout(job),
    asked === void 0 ? namedPull(job, { fresh: false }).then((pull) => readChanges(job, pull)) : void 0
  ]);
  const found = discoverStacks(checkout.tree, changes, settings.search);
  const affected = found.affected.filter(
    ({ directory }) => isForStack({ stack: asked?.replace(/:[^/]*$/, "") }, directory)
  );
  if (asked !== void 0 && affected.length === 0) {
    throw badInputs([
      `\`stack\` is ${code(asked)}, and there is no root module in that directory.`
    ]);
  }
  const discovery = { ...found, affected };
  for (const note of discoveryNotes(discovery)) log.warn(note);
  if (affected.length > MAX_MATRIX) return tooManyStacks(discovery);
  const include = affected.map(({ directory, wave }) => ({
    stack: directory,
    "working-directory": portablePath(workspaceDirectory(), (0, import_node_path19.join)(checkout.root, directory)),
    wave
  }));
  job.summary.show(discoveryPage(discovery));
  setOutputs({ matrix: JSON.stringify({ include }), "has-changes": include.length > 0 });
  return { outcome: "discovered", message: `${counted(include.length, "stack")} to run.` };
}
var import_node_path19;
var init_discover = __esm({
  "src/modes/discover.ts"() {
    "use strict";
    import_node_path19 = require("node:path");
    init_markdown();
    init_discovery();
    init_machine();
    init_outputs();
    init_commands();
    init_problems();
    init_discovery2();
    init_changes2();
    init_job();
    init_screen();
    init_target();
  }
});

// src/report/overview.ts
function troubleOf({ attempt, progress }) {
  if (!attempt) return "never reported";
  if (attempt.state === "failed") return `failed: ${code(attempt.reason ?? "plan")}`;
  if (progress.kind === "applied") return void 0;
  if (progress.kind === "started") {
    return progress.ending ? `partly applied: ${code(progress.ending.reason ?? "partial")}` : "started, with no result";
  }
  const stale = progress.kind === "waiting" ? progress.stale : progress.record;
  return stale && `stale, re-plan needed: ${code(stale.reason ?? "stale")}`;
}
function riskOf({ attempt, brief }) {
  const { destroy, forget, other, change: change2, add } = brief?.counts ?? NONE;
  const unknown2 = attempt?.state !== "planned" || !brief;
  return [
    Number(unknown2),
    Number(brief?.losses.some((loss) => loss.protected) ?? 0),
    destroy,
    forget + other,
    change2,
    add
  ];
}
function riskiestFirst(legs) {
  const ranked = legs.map((leg) => ({ leg, risk: riskOf(leg) }));
  ranked.sort(
    (a, b) => b.risk.map((value, index) => value - (a.risk[index] ?? 0)).find(Boolean) ?? (a.leg.stack < b.leg.stack ? -1 : 1)
  );
  return ranked.map(({ leg }) => leg);
}
function renderOverview(all, notes, limit) {
  const legs = riskiestFirst(all.filter(({ attempt }) => attempt?.state !== "empty"));
  const empty = all.filter(({ attempt }) => attempt?.state === "empty").map(({ stack }) => stack);
  const total = { ...NONE };
  for (const { brief } of legs) {
    for (const key of Object.keys(NONE)) total[key] += brief?.counts[key] ?? 0;
  }
  const sections = [
    paragraphs(1, "note", notes),
    stackSection(legs),
    sharedLossSection(legs),
    paragraphs(2, "note", [
      ...cautionsOf(legs),
      empty.length > 0 && `**No changes:** ${codeList(empty, 20)}.`
    ]),
    approvalSection(legs),
    paragraphs(4, "group", changeGroups(legs))
  ];
  return {
    heading: `### ${counted(all.length, "stack")}: ${tally(total) || (legs.length > 0 ? "see below" : "no changes")}`,
    review: fit(sections, limit, "Each stack\u2019s full review is in its run\u2019s summary.")
  };
}
function stackSection(legs) {
  const runs = unique(legs.flatMap(({ attempt }) => attempt?.runUrl ?? []));
  const row = (leg) => {
    const { stack, attempt, brief } = leg;
    const link = attempt && `[${attempt.plan ? code(shortId(attempt.plan)) : "run"}][${runs.indexOf(attempt.runUrl)}]`;
    const changes = attempt?.state === "planned" ? brief?.summary ?? "see its review" : `\u274C **${troubleOf(leg) ?? ""}**`;
    return tableRow(code(stack), brief?.counts.destroy ? `**${changes}**` : changes, link ?? "");
  };
  return {
    priority: 0,
    noun: "stack",
    items: legs.map(row),
    wrap: (rows) => blocks(
      [tableHead("Stack", "Changes", "Full review"), ...rows].join("\n"),
      runs.map((url3, index) => `[${index}]: ${url3}`).join("\n")
    )
  };
}
function stacksOf(entries, limit) {
  return codeList(
    entries.map(({ stack }) => stack),
    limit
  );
}
function sharedLossSection(legs) {
  const losses = legs.flatMap(
    ({ stack, brief }) => (brief?.losses ?? []).map((loss) => ({ stack, cells: lossCells(loss) }))
  );
  return {
    priority: 1,
    noun: "destructive change",
    items: [...groupBy(losses, ({ cells }) => cells.join()).values()].map(
      (same) => tableRow(...same[0].cells, stacksOf(same, 256))
    ),
    wrap: (rows) => [tableHead("Action", "Resource", "Why", "In"), ...rows].join("\n")
  };
}
function cautionsOf(legs) {
  const cautions = legs.flatMap(
    ({ stack, brief }) => (brief?.cautions ?? []).map((text2) => ({ stack, text: text2 }))
  );
  return [...groupBy(cautions, ({ text: text2 }) => text2)].map(
    ([text2, same]) => alert("WARNING", `${stacksOf(same, 5)}: ${text2}`)
  );
}
function approvalSection(legs) {
  const ids = (which2) => which2.flatMap(({ attempt }) => attempt?.plan ? shortId(attempt.plan) : []);
  const guarded = legs.filter(({ brief }) => brief?.losses.some((loss) => loss.protected));
  const allow = ids(guarded).map((id) => `allow-destroy ${id}`).join("\n");
  return paragraphs(0, "command", [
    guarded.length > 0 && alert(
      "CAUTION",
      blocks(
        `Protected resources are destroyed in ${stacksOf(guarded, 5)}. To allow that, approve with:`,
        fence(allow)
      )
    ),
    ids(legs).length > 0 && folded("Approve by comment", fence(`/approve ${ids(legs).join(" ")}`))
  ]);
}
function changeGroups(legs) {
  const briefed = legs.flatMap(
    ({ stack, attempt, brief }) => brief ? { stack, brief, digest: attempt?.changes } : []
  );
  const groups = [...groupBy(briefed, ({ digest }) => digest).values()];
  const hasCrowd = groups.some((group2) => group2.length > 1);
  return groups.map((group2) => {
    const [{ brief }] = group2;
    const title = group2.length > 1 ? `**The same in ${group2.length} stacks:** ${stacksOf(group2, 8)}${brief.conceals ? ". Hidden values were not compared." : ""}` : `**${hasCrowd ? "Only in " : "In "}${stacksOf(group2, 1)}**`;
    return blocks(
      title,
      brief.addresses && fence(brief.addresses, "diff"),
      brief.attributes && folded("Attribute changes", fence(brief.attributes, "diff"))
    );
  });
}
function overviewStatus(legs, commit, runUrl) {
  const plans = legs.filter(({ attempt }) => attempt?.state === "planned");
  const applied2 = plans.filter(({ progress }) => progress.kind === "applied");
  const waiting = plans.filter((leg) => leg.progress.kind === "waiting" && !troubleOf(leg));
  const troubles = [...groupBy(legs.filter(troubleOf), troubleOf)];
  const headline = applied2.length > 0 ? `${applied2.length === plans.length ? "\u2705 " : ""}**Applied ${applied2.length} of ${plans.length}**` : troubles.length > 0 ? "\u274C **Not ready**, not applied" : plans.length > 0 ? "**Waiting for approval**, not applied" : "**Nothing to apply**";
  const lines2 = [
    ...troubles.slice(0, 8).map(([trouble, same]) => `- \u274C ${stacksOf(same, 4)}: ${trouble ?? ""}`),
    applied2.length > 0 && waiting.length > 0 && `- Not applied: ${stacksOf(waiting, 4)}`,
    applied2.length > 0 && `- Applied: ${stacksOf(applied2, 4)}`
  ];
  return blocks(
    `${headline} \xB7 commit ${commitCode(commit)} \xB7 [run](${runUrl})`,
    lines2.filter(Boolean).join("\n")
  );
}
var NONE;
var init_overview = __esm({
  "src/report/overview.ts"() {
    "use strict";
    init_collections();
    init_digest();
    init_markdown();
    init_changes3();
    init_layout2();
    NONE = {
      add: 0,
      change: 0,
      destroy: 0,
      replace: 0,
      import: 0,
      move: 0,
      forget: 0,
      other: 0
    };
  }
});

// src/modes/summary.ts
var summary_exports = {};
__export2(summary_exports, {
  summary: () => summary2
});
async function summary2(job) {
  const { trigger } = job.run;
  const declined = await screen(job, () => true);
  if (declined) return declined;
  const [checkout, named] = await Promise.all([
    openCheckout(job),
    trigger.kind === "queue" ? void 0 : namedPull(job, { fresh: true })
  ]);
  if (trigger.kind === "pull" && named && named.head !== trigger.pull.head) {
    return skipped("A newer commit has overtaken this run.");
  }
  const pulls = [];
  if (named || trigger.kind !== "push") pulls.push(named);
  else for await (const { pull } of landingsOf(job, await pushedPull(job))) pulls.push(pull);
  const results = [];
  for (const pull of pulls.reverse()) {
    results.push(await summarize(job, checkout, targetOf(job, pull, checkout.head)));
  }
  return results.find(isStop) ?? results.at(-1);
}
async function summarize(job, checkout, target) {
  const { settings, github, run: run2 } = job;
  const { pull, commit } = target;
  const posts = pull && settings.comment !== "never" ? pull : void 0;
  const [changes, ledger, conversation] = await Promise.all([
    readChanges(job, pull),
    readLedger(github, commit),
    readConversation(github, posts?.number)
  ]);
  const discovery = discoverStacks(checkout.tree, changes, settings.search);
  const records = recordsOf(target, ledger.records);
  const legs = legsOf(
    records,
    discovery.affected.map(({ directory }) => directory),
    run2.trigger.kind === "queue"
  );
  const upto = Math.max(0, ...legs.map(({ attempt }) => attempt?.id ?? 0));
  const existing = overviewComment(conversation);
  const last = records.findLast(({ state }) => state === "summary");
  const kept = existing && last?.upto === upto && last.review === sealShownIn(existing) ? existing : void 0;
  const sealed = kept ?? renderOverview(await withBriefs(job, legs), discoveryNotes(discovery), REVIEW_LIMIT);
  const page = { ...sealed, status: overviewStatus(legs, commit, run2.url) };
  job.summary.show(pageText(page));
  const worthPosting = existing !== void 0 || legs.length > 0 || discovery.deleted.length > 0;
  const posted = posts && worthPosting ? await putComment(github, posts.number, existing, {
    ...page,
    marker: { kind: "summary", stack: "" }
  }) : void 0;
  const troubled = legs.filter(troubleOf).map(({ stack }) => stack);
  const entry = {
    state: "summary",
    pr: pull?.number,
    upto,
    review: posted && sealOf(page),
    reason: troubled.length > 0 ? "incomplete" : void 0
  };
  const message2 = `${counted(legs.length, "stack")}${troubled.length > 0 ? `, of which ${troubled.length} failed, went stale or never reported` : ""}`;
  await writeRecord(github, { commit, stack: "", entry, words: message2 });
  setOutputs({
    "comment-url": posted?.url,
    "has-changes": legs.some(
      ({ attempt, progress }) => attempt?.plan !== void 0 && progress.kind === "waiting"
    )
  });
  if (troubled.length === 0) return { outcome: "summarized", message: `${message2}.` };
  return {
    reason: "incomplete",
    cause: `${message2}: ${codeList(troubled)}.`,
    next: "Open those stacks\u2019 jobs and follow the next step that each gives, then run this job again."
  };
}
function legsOf(records, affected, queued) {
  const attempts = queued ? records.filter(({ state }) => state === "queued").map((it) => ({ ...it, state: it.reason ? "failed" : "empty" })) : records.filter(isAttempt);
  const reported = new Set(attempts.map(({ dir }) => dir));
  return unique([
    ...attempts.map(({ stack }) => stack),
    ...affected.filter((directory) => !reported.has(directory))
  ]).map((stack) => {
    const attempt = historyOf(attempts, stack).at(-1);
    return { stack, attempt, progress: progressOf(historyOf(records, stack), attempt) };
  });
}
function withBriefs(job, legs) {
  return job.log.group("Fetch the stacks\u2019 reports", async () => {
    const briefed = [];
    for (let at = 0; at < legs.length; at += DOWNLOADS_AT_ONCE) {
      const batch = legs.slice(at, at + DOWNLOADS_AT_ONCE);
      briefed.push(
        ...await Promise.all(
          batch.map(async (leg) => ({ ...leg, brief: await briefFor(job, leg.attempt) }))
        )
      );
    }
    return briefed;
  });
}
async function briefFor({ github, scratch, run: run2 }, attempt) {
  if (attempt?.report === void 0) return void 0;
  const id = attempt.report;
  const isOwn = attempt.runUrl === run2.url && run2.attempt === 1;
  const bytes = await (isOwn ? downloadOwnFile(scratch, id, BRIEF_FILE) : downloadFile(github, id, BRIEF_FILE).catch(ignoreMissing));
  return bytes && parseBrief(new TextDecoder().decode(bytes));
}
var DOWNLOADS_AT_ONCE;
var init_summary2 = __esm({
  "src/modes/summary.ts"() {
    "use strict";
    init_collections();
    init_history();
    init_artifacts();
    init_comments();
    init_errors();
    init_statuses();
    init_markdown();
    init_outcome();
    init_brief();
    init_comment();
    init_discovery();
    init_overview();
    init_outputs();
    init_discovery2();
    init_changes2();
    init_job();
    init_screen();
    init_storage();
    init_target();
    DOWNLOADS_AT_ONCE = 8;
  }
});

// src/modes/resume.ts
var resume_exports = {};
__export2(resume_exports, {
  resume: () => resume
});
async function resume(job) {
  const note = job.journal.read();
  if ("unreported" in note) {
    await announce(job, note.unreported);
    return note.unreported.result;
  }
  const { started, setup, folder, secrets } = note.running;
  job.log.secrets.add(secrets);
  const execution = new Execution(folder);
  if (execution.neverStarted) {
    await announce(job, { docket: started.docket, ...withdrawn(job, started, CANCELLED) });
    return CANCELLED;
  }
  const tool = new Tool(job, setup);
  const run2 = await tool.stream(
    "Apply, from the start",
    execution,
    (onLines) => execution.adopt(PATIENCE_MS, onLines)
  );
  return settle(job, started, tool, run2);
}
var PATIENCE_MS;
var init_resume = __esm({
  "src/modes/resume.ts"() {
    "use strict";
    init_faults();
    init_process();
    init_tool();
    init_conclusion();
    init_settle();
    PATIENCE_MS = 4 * 6e4;
  }
});

// src/main.ts
var main_exports = {};
__export2(main_exports, {
  finish: () => finish,
  main: () => main
});
module.exports = __toCommonJS2(main_exports);

// src/envelope/key.ts
init_dist();
var MIN_PASSPHRASE_LENGTH = 16;
var LIKE_AGE = /^age1|age1[a-z0-9]{20}|SECRET-KEY-|AGE-SECRET|AGE-PLUGIN-|(?=\w*[g-z])[02-9ac-hj-np-z]{50}/i;
var OTHER_KEY = /^(ssh-(ed25519|rsa) |-----BEGIN )/m;
function parseKey(input) {
  const text2 = input.trim();
  if (text2 === "") {
    return {
      problem: "is empty. Check the name of the secret or variable, and that this job can read it"
    };
  }
  if (text2.toLowerCase() === "none") return { kind: "none" };
  if (OTHER_KEY.test(text2)) {
    return { problem: "is an SSH or PEM key. Make an age key with `age-keygen`" };
  }
  if (LIKE_AGE.test(text2)) return parseAgeKeys(text2);
  if (/[\r\n]/.test(text2)) {
    return { problem: "has several lines but no age key. A passphrase is one line" };
  }
  if (text2.length < MIN_PASSPHRASE_LENGTH) {
    return {
      problem: `is too short for a passphrase, which needs ${MIN_PASSPHRASE_LENGTH} characters or more`
    };
  }
  return { kind: "passphrase", passphrase: text2 };
}
function parseAgeKeys(text2) {
  const key = { kind: "age", recipients: [], identities: [] };
  for (const [index, raw] of text2.split(/\r\n?|\n/).entries()) {
    const line2 = raw.trim().replace(/^Public key: /, "");
    if (line2 === "" || line2.startsWith("#")) continue;
    try {
      if (line2.startsWith("AGE-")) new Decrypter().addIdentity(line2);
      else new Encrypter().addRecipient(line2);
    } catch {
      return {
        problem: `holds a damaged age key on line ${index + 1}. Copy it again from \`age-keygen\`, one key a line, without quotes`
      };
    }
    (line2.startsWith("AGE-") ? key.identities : key.recipients).push(line2);
  }
  if (key.recipients.length + key.identities.length > 0) return key;
  return { problem: "holds only comments. Give the key itself, on a line of its own" };
}
function privateParts(key) {
  if (key.kind === "none") return [];
  return key.kind === "passphrase" ? [key.passphrase] : key.identities;
}

// src/main.ts
init_client();
init_markdown();
init_job();
init_screen();
init_outcome();
init_json();
init_secrets();
init_telltales();
init_status();

// src/runner/journal.ts
var import_node_fs3 = require("node:fs");
var Journal = class {
  file;
  constructor({ directory }) {
    this.file = `${directory}.json`;
  }
  exists() {
    return (0, import_node_fs3.existsSync)(this.file);
  }
  read() {
    return JSON.parse((0, import_node_fs3.readFileSync)(this.file, "utf8"));
  }
  /** The note is whole at every moment. */
  write(note) {
    (0, import_node_fs3.writeFileSync)(`${this.file}.new`, JSON.stringify(note), { mode: 384 });
    (0, import_node_fs3.renameSync)(`${this.file}.new`, this.file);
  }
  clear() {
    for (const file of [this.file, `${this.file}.new`]) (0, import_node_fs3.rmSync)(file, { force: true });
  }
};

// src/runner/log.ts
init_core();
init_secrets();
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
      for (const line2 of value.split(/\r?\n/).map((it) => it.trim())) {
        if (line2.length < AS_SUBSTRING || this.masked.has(line2) || this.masked.size >= MAX_RUNNER_MASKS) {
          continue;
        }
        this.masked.add(line2);
        setSecret(line2);
      }
    }
  }
  /** Text that is already free of secrets. */
  info(text2) {
    info2(inert(text2));
  }
  /** Lines from another program. A private key arrives a line at a time, so it is tracked here. */
  relay(lines2) {
    const shown = lines2.map((line2) => {
      const hidden = this.inPrivateKey;
      if (/-----BEGIN [A-Z ]*PRIVATE KEY/.test(line2)) this.inPrivateKey = true;
      if (/-----END |complete after|errored after/.test(line2)) this.inPrivateKey = false;
      return hidden ? HIDDEN : this.secrets.scrub(line2);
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

// src/main.ts
init_machine();
init_outputs();

// src/runner/post-step.ts
var import_node_fs5 = require("node:fs");
init_core();
function requestPostStep(scratch) {
  saveState("scratch", scratch.directory);
  exportVariable("PLANSEAL_UNFINISHED", "true");
}
function waivePostStepIfDone(scratch) {
  const file = process.env.GITHUB_ENV;
  if (file && !scratch.inUse && !new Journal(scratch).exists()) (0, import_node_fs5.truncateSync)(file);
}

// src/main.ts
init_process();

// src/runner/scratch.ts
var import_node_fs7 = require("node:fs");
var import_node_os = require("node:os");
var import_node_path3 = require("node:path");
var Scratch = class _Scratch {
  directory;
  /** While an apply may be writing here, removing it is left to the post step. */
  inUse = false;
  constructor(directory) {
    this.directory = directory;
  }
  static create() {
    return new _Scratch((0, import_node_fs7.mkdtempSync)((0, import_node_path3.join)(process.env.RUNNER_TEMP ?? (0, import_node_os.tmpdir)(), "planseal-")));
  }
  /** In the post step: the main step's directory, which may be gone. */
  static inherited() {
    const directory = process.env.STATE_scratch;
    return directory ? new _Scratch(directory) : void 0;
  }
  reopen() {
    (0, import_node_fs7.mkdirSync)(this.directory, { recursive: true, mode: 448 });
    return this;
  }
  /** A directory within, so that two runs of one command keep their files apart. */
  folder(purpose) {
    return (0, import_node_fs7.mkdtempSync)((0, import_node_path3.join)(this.directory, `${purpose}-`));
  }
  write(name2, content) {
    const path7 = (0, import_node_path3.join)(this.folder("file"), name2);
    (0, import_node_fs7.writeFileSync)(path7, content, { mode: 384 });
    return path7;
  }
  remove() {
    (0, import_node_fs7.rmSync)(this.directory, { recursive: true, force: true, maxRetries: 3 });
  }
};

// src/settings/event.ts
init_dist3();
init_outcome();
init_schema();
init_pull();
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
  GITHUB_RUN_ID: numeral,
  GITHUB_RUN_ATTEMPT: optional(numeral, "1"),
  GITHUB_EVENT_NAME: string(),
  GITHUB_SHA: string(),
  GITHUB_REF: optional(string(), ""),
  GITHUB_ACTOR: optional(string(), ""),
  GITHUB_SERVER_URL: optional(url2, "https://github.com"),
  GITHUB_API_URL: optional(url2, "https://api.github.com")
});
function readRun(environment, payload) {
  const [env, event] = [readAs(runnerEnvironment, environment), readAs(eventPayload, payload)];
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
    trigger: triggerOf(env.GITHUB_EVENT_NAME, event, place.repository),
    actor: env.GITHUB_ACTOR,
    sha: env.GITHUB_SHA,
    branch: branchOf(env.GITHUB_REF),
    private: event.repository?.private,
    defaultBranch: event.repository?.default_branch
  };
}
function branchOf(ref) {
  return /^refs\/heads\/(.+)/.exec(ref)?.[1];
}
function triggerOf(name2, event, repositoryName) {
  const { pull_request: pull, issue: issue2, comment, merge_group: group2 } = event;
  if (pull) return { kind: "pull", pull: pullOf(pull, repositoryName), before: event.before };
  if (name2 === "issue_comment") {
    if (!issue2?.pull_request || !comment) {
      return { kind: "ignored", why: "The comment is not on a pull request." };
    }
    if (event.action !== "created") {
      return { kind: "ignored", why: "Only a new comment can hold a command." };
    }
    return {
      kind: "comment",
      number: issue2.number,
      id: comment.id,
      author: comment.user.login,
      body: comment.body
    };
  }
  if (group2) {
    const number3 = Number(/\/pr-(\d+)-[\da-f]+$/.exec(group2.head_ref)?.[1]);
    return {
      kind: "queue",
      number: number3,
      base: branchOf(group2.base_ref) ?? group2.base_ref,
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

// src/settings/settings.ts
init_markdown();
init_approval();
init_arguments();
init_inputs();
init_problems();

// src/settings/stack-choice.ts
init_markdown();
init_problems();
var MAX_STACK_NAME = 200;
function readStackChoice(inputs, environment, locate) {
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
  return { name: stack, directory, given: given ?? ".", workspace, stated };
}

// src/settings/settings.ts
var MODES = ["plan", "apply", "drift", "discover", "summary"];
var MAX_WATCH_LENGTH = 1e3;
function readSettings2(environment, machine2) {
  const inputs = new Inputs(environment);
  if (inputs.text("mode") === void 0) {
    inputs.complain("mode", `is required: ${MODES.map(code).join(", ")}`);
  }
  const mode = inputs.keyword("mode", MODES);
  const plans = mode === "plan" || mode === "drift";
  const stack = readStackChoice(inputs, environment, machine2.locate);
  const watch = inputs.globs("watch");
  const settings = {
    mode: mode ?? "plan",
    token: inputs.text("token") ?? "",
    stack,
    tool: inputs.text("tool")?.replace(/^(terraform|tofu|terragrunt)$/i, (name2) => name2.toLowerCase()),
    args: readToolArguments(
      inputs,
      environment,
      mode === "apply" ? ["init", "apply"] : plans ? ["init", "plan"] : []
    ),
    lockTimeout: inputs.duration("lock-timeout") ?? 300,
    key: mode === "plan" || mode === "apply" ? readKey(inputs, mode) : { kind: "none" },
    retentionDays: inputs.integer("retention-days", 1, 400) ?? 3,
    maxAge: inputs.duration("max-age"),
    include: inputs.globs("include"),
    watch,
    protect: readProtect(inputs),
    policyCommand: inputs.words("policy-command"),
    comment: inputs.keyword("comment", ["always", "changes", "summary", "never"]) ?? "always",
    showValues: inputs.automatic("show-values"),
    redact: inputs.list("redact"),
    planId: inputs.parsed(
      "plan-id",
      "the plan job\u2019s `plan-id` output, or its first 12 characters",
      (text2) => /^[\da-f]{12,64}$/i.test(text2) ? text2.toLowerCase() : void 0
    ),
    approval: readApproval(inputs),
    verifyLive: inputs.boolean("verify-live"),
    backupState: inputs.automatic("backup-state"),
    replanWorkflow: inputs.parsed(
      "replan-workflow",
      "the name of a workflow file, such as `plan.yml`",
      (text2) => /^(?:(?:\.\/)?\.github\/workflows\/)?([^/\\]+\.ya?ml)$/.exec(text2)?.[1]
    ),
    search: { within: stack.directory, globs: inputs.globs("stacks"), watch },
    prNumber: inputs.parsed(
      "pr-number",
      "the number of a pull request",
      (text2) => /^#?[1-9]\d{0,9}$/.test(text2) ? Number(text2.replace("#", "")) : void 0
    )
  };
  if (settings.token === "") {
    inputs.complain("token", "is empty. Leave it out to use the workflow\u2019s token");
  }
  if (watch.join().length > MAX_WATCH_LENGTH) {
    inputs.complain(
      "watch",
      `is longer than ${MAX_WATCH_LENGTH} characters. Use fewer, wider globs`
    );
  }
  const programs = {
    tool: settings.tool ?? (plans ? "terraform" : void 0),
    "policy-command": settings.policyCommand[0]
  };
  for (const [name2, program] of plans || mode === "apply" ? Object.entries(programs) : []) {
    if (program !== void 0 && !machine2.hasProgram(program)) {
      inputs.complain(name2, missingProgram(program));
    }
  }
  const afterMerge = mode === "apply" && environment.GITHUB_EVENT_NAME === "push" && !settings.planId;
  if (inputs.problems.length > 0) throw badInputs(inputs.problems, { afterMerge });
  return settings;
}
var KEYS_TAKEN = {
  plan: "age public keys (`age1\u2026`)",
  apply: "age private keys (`AGE-SECRET-KEY-\u2026`)"
};
var NAMES_A_KEY = /^(\$?\{+\s*)?(vars|secrets|env)\.[\w-]+[\s}]*$|^[\w./\\:~-]+\.(txt|key|pub)$/;
function readKey(inputs, mode) {
  const complain = (problem) => inputs.complain("encryption-key", problem);
  const key = parseKey(inputs.text("encryption-key") ?? "");
  if ("problem" in key) {
    complain(
      `${key.problem}. In ${mode} it takes ${KEYS_TAKEN[mode]}, a passphrase, or the word \`none\``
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
function readProtect(inputs) {
  const patterns = inputs.list("protect").map((it) => /^(@\w+|none)$/i.test(it) ? it.toLowerCase() : it);
  if (patterns.join() === "none") return [];
  for (const pattern of patterns) {
    const bare = pattern.replace(/"(?:[^"\\]|\\.)*"/g, "");
    if (pattern !== "@stateful" && (pattern === "none" || /[@,\s]/.test(bare) || !/[.*]/.test(bare))) {
      inputs.complain(
        "protect",
        `takes \`none\` alone, or one address pattern or \`@stateful\` a line, not ${code(pattern)}`
      );
    }
  }
  return patterns.length > 0 ? patterns : ["@stateful"];
}

// src/main.ts
var MODES2 = {
  plan: async (job) => (await Promise.resolve().then(() => (init_plan(), plan_exports))).plan(job),
  apply: async (job) => (await Promise.resolve().then(() => (init_apply2(), apply_exports))).apply(job),
  drift: async (job) => (await Promise.resolve().then(() => (init_drift3(), drift_exports))).drift(job),
  discover: async (job) => (await Promise.resolve().then(() => (init_discover(), discover_exports))).discover(job),
  summary: async (job) => (await Promise.resolve().then(() => (init_summary2(), summary_exports))).summary(job)
};
function main() {
  const scratch = Scratch.create();
  requestPostStep(scratch);
  return runStep(scratch, (job) => MODES2[job.settings.mode](job));
}
function finish(scratch) {
  return runStep(scratch.reopen(), async (job) => (await Promise.resolve().then(() => (init_resume(), resume_exports))).resume(job));
}
async function runStep(scratch, work) {
  process.exitCode = 1;
  const step = { log: new Log(), summary: new Summary2(), scratch, cancelled: cancellation() };
  const { log } = step;
  let run2;
  let result;
  try {
    run2 = readRun(process.env, parseJson(readText(process.env.GITHUB_EVENT_PATH ?? "") ?? "{}"));
    result = forkRefusal(run2, process.env) ?? await Promise.race([work(jobOf(run2, step)), crash()]);
  } catch (error2) {
    result = stopFor(error2, log);
  } finally {
    if (!scratch.inUse) scratch.remove();
  }
  setResult(result);
  step.summary.write(
    isStop(result) ? blocks("### Planseal", stopStatus(result, void 0, run2?.url ?? "")) : result.message
  );
  if (isStop(result)) {
    log.annotate("error", blocks(stopText(result), result.detail), {
      title: `Planseal: ${result.reason}`
    });
  } else log.info(result.message);
  waivePostStepIfDone(scratch);
  process.stdout.write("", () => process.exit(isStop(result) ? 1 : 0));
}
function crash() {
  return new Promise((_, reject) => process.on("uncaughtException", reject));
}
function jobOf(run2, step) {
  const settings = readSettings2(process.env, machine);
  if (isEnterpriseServer(run2) && ["plan", "apply", "summary"].includes(settings.mode)) {
    throw new Failure({
      reason: "unsupported",
      cause: "This is GitHub Enterprise Server, which lacks the artifact service that plans are stored in.",
      next: "Run this workflow on github.com or GitHub Enterprise Cloud."
    });
  }
  step.log.hide([settings.token, ...privateParts(settings.key), ...settings.redact]);
  step.log.secrets.add(
    Object.entries(process.env).flatMap(
      ([name2, value = ""]) => isSecretName(name2) && !/^(OLD)?PWD$/.test(name2) && value.length >= AS_SUBSTRING ? value : []
    )
  );
  return {
    ...step,
    run: run2,
    settings,
    github: new GitHub(settings.token, run2),
    journal: new Journal(step.scratch)
  };
}
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  finish,
  main
});
