// What gives a secret away when nothing marks it: its name, or its shape.
import { getChild, isContainer, isEmpty, isObject, leafValues, type Json } from '../json.ts';

const KEY_KINDS =
  'api|access|private|secret|signing|master|shared|license|account|primary|secondary|client|auth|app';
const WORDS = `pass(?:word|wd|phrase)|pwd|secret|token|credential|(?:${KEY_KINDS})_?key|connection_?string|authorization|(?<=^|_)(?:pass|dsn|kube_?config|webhook_url)`;
const ENCODINGS =
  'string|value|data|base|base64|b64|pem|pkcs8|openssh|hash|binary|raw|json|old|new|\\d+';
const ENDS_SECRET = new RegExp(`(?:${WORDS})s?(?:_(?:${ENCODINGS}))*$`);
/** Environment variables qualify a name at either end, as in `DB_PASSWORD_PROD`. */
const HOLDS_SECRET = new RegExp(`(?:${WORDS}|encryption_key)(?:_|$)`);
const DESCRIBES_SECRET =
  /_(id|arn|name|url|uri|endpoint|file|path|dir|ttl|length|type|version|enabled|expiry|seconds)s?$/;
const ONLY_SOUNDS_SECRET = /^(http_tokens|creation_token|client_token|idempotency_token)$/;

/** These hold the name of a secret that is kept elsewhere. */
const POINTS_TO_SECRET = /(^|_)(existing_(\w+_)?secret(_\w+)?|(image_)?pull_secrets?)$/;
/** ARNs, and the like references of other secret stores. */
const REFERENCE =
  /^(arn:|projects\/[^/]+\/secrets\/|@Microsoft\.KeyVault\(|https:\/\/[\w-]+\.vault\.azure\.net\/|\{\{resolve:|op:\/\/)/;

export function isSecretName(name: string): boolean {
  const words = name
    .replace(/([a-z])([A-Z])/g, '$1_$2')
    .replace(/[\s.:/-]/g, '_')
    .toLowerCase();
  if (POINTS_TO_SECRET.test(words)) return false;
  const isSecretVariable =
    name === name.toUpperCase() && HOLDS_SECRET.test(words) && !DESCRIBES_SECRET.test(words);
  // Terraform reads a registry's token from `TF_TOKEN_`, followed by the host.
  return (
    name.startsWith('TF_TOKEN_') ||
    isSecretVariable ||
    (ENDS_SECRET.test(words) && !ONLY_SOUNDS_SECRET.test(words))
  );
}

/** A reference points to a secret, and `NONE` or `AWS_IAM` is a choice of method. */
function isHarmless(name: string, value: string): boolean {
  return REFERENCE.test(value) || (/^authorization$/i.test(name) && /^[A-Z_]+$/.test(value));
}

/** Whether `parent[key]` is named like a secret, itself or as the `value` beside such a `name`. */
export function isNamedSecret(parent: Json | undefined, key: string | number): boolean {
  if (typeof key === 'number') return false;
  const label =
    key.toLowerCase() === 'value'
      ? ['name', 'Name', 'key', 'Key'].map((it) => getChild(parent, it)).find(Boolean)
      : key;
  if (typeof label !== 'string' || !isSecretName(label)) return false;
  const value = getChild(parent, key);
  if (label === 'secret' && namesStoredSecret(parent, value)) return false;
  if (typeof value === 'number') return /pass|pwd/i.test(label);
  if (typeof value === 'string' && isHarmless(label, value)) return false;
  // A list of pointers is shown whole. A map may mix them with secrets.
  if (
    Array.isArray(value) &&
    value.every((item) => [...leafValues(item)].some((leaf) => isHarmless(label, leaf)))
  ) {
    return false;
  }
  return isContainer(value) ? !isEmpty(value) : typeof value !== 'boolean' && !isEmpty(value);
}

/** Kubernetes mounts `secret { secret_name }`, and Cloud Run reads `{ secret, version }`. */
function namesStoredSecret(parent: Json | undefined, value: Json | undefined): boolean {
  const block = Array.isArray(value) ? value[0] : value;
  const isMount = isObject(block) && ('secret_name' in block || 'secretName' in block);
  return isMount || (isObject(parent) && Object.keys(parent).sort().join() === 'secret,version');
}

/** Private keys, well-known tokens, and the secret parts of URLs and headers. */
const SHAPES = [
  /-----BEGIN [A-Z ]{0,30}PRIVATE KEY[A-Z ]{0,10}-----[^]*?(?:-----END [A-Z ]{0,50}-----|$)/,
  /AGE-SECRET-KEY-[A-Z0-9-]{20,}/,
  /\b(?:AKIA|ASIA)[A-Z0-9]{16}\b/,
  /\bgh[pousr]_[\w-]+\.[\w-]{8,}\.[\w-]+/,
  /\b(?:gh[pousr]_|github_pat_|glpat-|npm_|hvs\.|dop_v1_|AIza|ya29\.|sk-(?:ant|proj)-)[\w-]{20,}/,
  /\b(?:xox[abeprs]-|[sr]k_(?:live|test)_)[\w-]{10,}/,
  /(?<![\w-])eyJ[\w-]{8,}\.eyJ[\w-]{8,}\.[\w-]*/,
  /\b\w{14}\.atlasv1\.[\w-]{20,}/,
  /(?<=hooks\.slack\.com\/services\/)[\w/]+/,
  // A token in the place of a URL's user: alone, or long and before a password.
  /(?<=https?:\/\/)(?:[^\s:/@"']{8,500}|[^\s:/@"']{20,500}:[^\s/@]{0,500})(?=@[^\s:/@"']*(?:[\s/"']|:\d+\b(?!\S*@)|$))/,
  // A URL's password reaches to the last `@`. A port before a path is none.
  /(?<=:\/\/[^\s:/"']{0,100}:)(?!\d{1,5}\/)[^\s"]{1,500}(?=@)/,
  /(?<=\b(?:Bearer|Basic) )(?=[a-z]*[A-Z0-9])[\w.~+/=-]{16,}/,
  /(?<=[?&]sig=)[\w%+/=-]{16,}/,
];
const SHAPE = new RegExp(SHAPES.map((shape) => shape.source).join('|'), 'g');

const NAME = String.raw`(?<name>[A-Za-z_][\w.-]{1,60})`;
const QUOTED = String.raw`"[^"\n]{1,4000}"|'[^'\n]{1,4000}'`;
const VALUE = String.raw`(?<value>${QUOTED}|[^\s"';&]{1,4000})`;
/** The ways in which scripts, connection strings, JSON and YAML give a name its value. */
const ASSIGNMENTS = [
  String.raw`(?<![\w.])${NAME}["']?[ \t]*(?:=|:(?=[ \t]*["']))[ \t]*(?=${VALUE})`,
  String.raw`(?<=\s--)${NAME} (?=(?!-)${VALUE})`,
  String.raw`(?<![\w.])${NAME}:[ \t]+(?<value>\S{1,4000})(?=[ \t]*(?:[ \t]#.*)?$)`,
  String.raw`^(?<indent>[ ]{0,80})${NAME}:[ \t]+[|>][+-]?\r?\n(?=(?<value>(?:\k<indent>[ ].*\r?\n?)+))`,
  String.raw`\bname:[ \t]+["']?${NAME}["']?\r?\n[ \t]+value:[ \t]+(?<value>.+)`,
].map((source) => new RegExp(source, 'gmd'));

export type Span = [start: number, end: number];

/** The stretches of the text that look like secrets. */
export function findLikelySecrets(text: string): Span[] {
  if (text.length < 8) return [];
  const spans: Span[] = [];
  for (const { index, 0: match } of text.matchAll(SHAPE)) {
    spans.push([index, index + match.length]);
  }
  for (const assignment of ASSIGNMENTS) {
    for (const { groups: { name = '', value = '' } = {}, indices } of text.matchAll(assignment)) {
      const [start = 0, end = 0] = indices?.groups?.value ?? [];
      const quote = /^(["']).*\1$/.test(value) ? 1 : 0;
      if (isSecretName(name) && !isHarmless(name, value.slice(quote))) {
        spans.push([start + quote, end - quote]);
      }
    }
  }
  return spans;
}
