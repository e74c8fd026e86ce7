// Finds and unpacks base64 and hex, and the gzip inside them.
import { Decompress } from 'fflate';
import { findLastAtMost, listMatches, type Layer, type Span } from './layers.ts';

/** Random bytes are often readable for a shorter stretch. */
const READABLE = /[^\0-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\uFFFD]{6,}/g; // eslint-disable-line no-control-regex
const UNREADABLE = /[^\P{Cc}\n\r\t]|\uFFFD/u;

const MIN_ENCODED_LENGTH = 8;
/** A shorter line of base64 is not taken to go on in the next. */
const MIN_WRAP_WIDTH = 16;
const USUAL_WRAP_WIDTH = 60;
const NEXT_LINE = /[ \t]*\\?(?:\r?\n[ \t]*){1,2}([\w+/-]+={0,2}|={1,2})/y;
const HEX = /[\da-f]{12,}|(?<![\da-f])(?:[\da-f]{2}[ :\n]){5,}[\da-f]{2}/gi;

const GZIP_START = Buffer.from([0x1f, 0x8b, 0x08]);
const MIN_PACKED_LENGTH = 14;
/** Text rarely shrinks to a tenth. What grows much more is not unpacked. */
const MAX_INFLATION = 100;
const INFLATED_CHUNK = 1024;

/** The texts that the base64 and hex in a text stand for. */
export function listDecoded(text: string, isWanted: (span: Span) => boolean = () => true): Layer[] {
  const layers: Layer[] = [];
  const decode = (span: Span, digits: string, encoding: 'base64' | 'hex'): void => {
    if (!isWanted(span)) return;
    // What stands before the encoded part may look the same, so its start is not known.
    for (let skipped = 0; skipped < (encoding === 'hex' ? 2 : 4); skipped++) {
      const bytes = unpack(Buffer.from(digits.slice(skipped), encoding));
      const parts = bytes ? listReadable(bytes) : [undefined];
      for (const part of parts) layers.push({ span, text: part });
    }
  };
  const wrappedHex: Span[] = [];
  for (const span of findBase64(text)) {
    const digits = text.slice(...span).replace(/[\s\\]/g, '');
    const isWrapped = digits.length < span[1] - span[0];
    if (isWrapped && /^[\da-f]+$/i.test(digits)) wrappedHex.push(span);
    decode(span, digits, wrappedHex.at(-1) === span ? 'hex' : 'base64');
  }
  const starts = wrappedHex.map(([start]) => start);
  for (const { index, 0: run } of listMatches(text, HEX)) {
    // One line alone would end in the middle of a word.
    if (index < (wrappedHex[findLastAtMost(starts, index)]?.[1] ?? 0)) continue;
    decode([index, index + run.length], run.replace(/[ :\n]/g, ''), 'hex');
  }
  return layers;
}

/** Plain or URL-safe, on one line or wrapped. */
function findBase64(text: string): Span[] {
  const spans: Span[] = [];
  const run = new RegExp(`[\\w+/-]{${MIN_ENCODED_LENGTH - 2},}={0,2}`, 'g');
  for (let match = run.exec(text); match; match = run.exec(text)) {
    let line = match[0];
    let width = MIN_WRAP_WIDTH;
    for (let lines = 1; line.length >= width && !line.endsWith('='); lines++) {
      const next = readNextLine(text, run.lastIndex);
      if (!next) break;
      // What stands before the first line may have made it longer or shorter than the others.
      if (lines > 1) width = line.length;
      else if (line.length >= USUAL_WRAP_WIDTH) width = USUAL_WRAP_WIDTH;
      line = next.digits;
      run.lastIndex = next.end;
    }
    if (run.lastIndex - match.index >= MIN_ENCODED_LENGTH) spans.push([match.index, run.lastIndex]);
  }
  return spans;
}

/** The base64 at the start of the next line. A name or a command there is none. */
function readNextLine(text: string, from: number): { digits: string; end: number } | undefined {
  NEXT_LINE.lastIndex = from;
  const digits = NEXT_LINE.exec(text)?.[1];
  if (digits === undefined) return undefined;
  const end = NEXT_LINE.lastIndex;
  const rest = text.slice(end, end + 2);
  const isWord = /^(?::| [\w=])/.test(rest) || (digits.endsWith('=') && /^[\w"']\w/.test(rest));
  const isComplete = digits.length % 4 === 0 && /[a-z].*[A-Z\d]/.test(digits.slice(0, 80));
  return isWord && !isComplete ? undefined : { digits, end };
}

/** The bytes, inflated if they are gzip or zlib. Undefined when they would grow too large. */
function unpack(bytes: Buffer, limit = MAX_INFLATION * bytes.length): Buffer | undefined {
  if (bytes.length < MIN_PACKED_LENGTH) return bytes;
  const isZlib = bytes[0] === 0x78 && [0x01, 0x5e, 0x9c, 0xda].includes(bytes[1] ?? 0);
  const start = isZlib ? 0 : bytes.indexOf(GZIP_START);
  if (start < 0) return bytes;

  const chunks: Uint8Array[] = [];
  let size = 0;
  const stream = new Decompress((chunk) => {
    chunks.push(chunk);
    size += chunk.length;
  });
  try {
    for (let at = start; at < bytes.length && size <= limit; at += INFLATED_CHUNK) {
      stream.push(bytes.subarray(at, at + INFLATED_CHUNK));
    }
  } catch {
    // Other bytes can start as gzip does. What was inflated up to the fault is still searched.
  }
  if (size > limit) return undefined;
  if (size === 0) return bytes;
  return unpack(
    Buffer.concat(isZlib ? chunks : [bytes.subarray(0, start), ...chunks]),
    limit - size,
  );
}

/** The stretches of the bytes that are text, in UTF-8 or in UTF-16. */
function listReadable(bytes: Buffer): string[] {
  const text = bytes.toString();
  const wide = text.includes('\0') ? bytes.toString('latin1').match(/(?:[^\0]\0){6,}/g) : null;
  const narrowed = (wide ?? []).map((part) => part.replaceAll('\0', ''));
  return narrowed.concat(text.match(READABLE) ?? []);
}

/** PowerShell and `textencodebase64` use UTF-16. */
function toText(bytes: Buffer): string {
  const body = bytes[0] === 0xff && bytes[1] === 0xfe ? bytes.subarray(2) : bytes;
  return body.toString(body[1] === 0 && body[3] === 0 ? 'utf16le' : 'utf8');
}

/** The bytes behind a value that is base64 or hex from end to end. */
export function decodeBytes(value: string): Buffer | undefined {
  const digits = value.trim().replace(/\r?\n/g, '');
  if (digits.length < MIN_ENCODED_LENGTH) return undefined;
  if (digits.length % 2 === 0 && /^[\da-f]+$/i.test(digits)) return Buffer.from(digits, 'hex');
  return /^[\w+/-]+={0,2}$/.test(digits) ? Buffer.from(digits, 'base64') : undefined;
}

/** The text behind such a value. Undefined when it stands for no text. */
export function decodeText(value: string): string | undefined {
  const bytes = decodeBytes(value);
  const unpacked = bytes && unpack(bytes);
  const text = unpacked && toText(unpacked);
  return text === undefined || UNREADABLE.test(text) ? undefined : text;
}

/** The value with all base64, hex and gzip around it taken off. */
export function decodeFully(value: string): string {
  const text = decodeText(value);
  return text === undefined ? value : decodeFully(text);
}
