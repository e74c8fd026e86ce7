// What gives a secret away when nothing marks it: its name, or its shape.
import { memoized } from '../collections.ts';
import { childOf, isEmpty, type Json } from './json.ts';

const KEY_KINDS =
  'api|access|private|secret|signing|master|shared|license|account|primary|secondary|client|auth|app';
const WORDS = `pass(?:word|wd|phrase)|pwd|secret|token|credential|(?:${KEY_KINDS})[_-]?key|connection[_-]?string|authorization`;
const ENCODINGS =
  'string|value|data|base|base64|b64|pem|pkcs8|openssh|hash|binary|raw|json|old|new|\\d+';
const SECRET_NAME = new RegExp(
  `(?:${WORDS}|(?:^|_)(?:pass|dsn|kube_?config|webhook_url))s?(?:_(?:${ENCODINGS}))*$`,
);

export const isSecretName = memoized((name) => {
  const words = name
    .replace(/([a-z])([A-Z])/g, '$1_$2')
    .replace(/[\s.:/-]/g, '_')
    .toLowerCase();
  return SECRET_NAME.test(words) && words !== 'http_tokens';
});

/** Whether `parent[key]` is named like a secret, itself or as the `value` beside such a `name`. */
export function isNamedSecret(parent: Json | undefined, key: string | number): boolean {
  if (typeof key === 'number') return false;
  const label = key === 'value' ? (childOf(parent, 'name') ?? childOf(parent, 'key')) : key;
  if (typeof label !== 'string' || !isSecretName(label)) return false;
  const value = childOf(parent, key);
  if (typeof value === 'number') return /pass|pwd/i.test(label);
  if (typeof value === 'string' && value.startsWith('arn:')) return false;
  return typeof value !== 'boolean' && !isEmpty(value);
}

const SHAPES = [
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
  /(?<=[?&]sig=)[\w%+/=-]{16,}/,
];
const SHAPE = new RegExp(SHAPES.map((shape) => shape.source).join('|'), 'g');

/** `password=…`, `"api_key": "…"` and the like, inside scripts and connection strings. */
const ASSIGNMENT = new RegExp(
  `(?:${WORDS})["']?(?:[ \\t]*=[ \\t]*|:[ \\t]*(?=["'])|:[ \\t]+(?=\\S+[ \\t]*$))(?!["']?arn:)(?:"([^"\\n]+)"|'([^'\\n]+)'|([^\\s"';&,]+))`,
  'gimd',
);

/** The start and end of each stretch of the text that looks like a secret. */
export function telltaleSpans(text: string): [number, number][] {
  if (text.length < 8) return [];
  const spans: [number, number][] = [];
  for (const { index, 0: match } of text.matchAll(SHAPE)) spans.push([index, index + match.length]);
  for (const { indices } of text.matchAll(ASSIGNMENT)) {
    const value = indices?.slice(1).find(Boolean);
    if (value) spans.push(value);
  }
  return spans;
}
