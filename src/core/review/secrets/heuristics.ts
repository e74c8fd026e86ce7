// What a name says about its value, when nothing marks that value as sensitive.
import { getChild, isContainer, isEmpty, isObject, type Json, leafValues } from '../../json.ts';

const KEY_KINDS =
  'api|access|private|secret|signing|master|shared|licen[cs]e|account|primary|secondary|client|auth|app|encryption|hmac|session|subscription|tls|ssl';
const WORDS = `pass_?(?:word|wd|phrase|code)|pwd|secret|token|credential|(?:${KEY_KINDS})_?key|connection_?string|authorization|access_?signature|(?<=^|_)(?:(?:db|store|key|require|ssh)?pass|(?:bind|root)?pw|psk|dsn|creds|kube_?config|webhook_url)`;
const QUALIFIERS =
  'string|value|data|base|base64|b64|hex|pem|pkcs8|openssh|hash|binary|raw|plain|plaintext|json|old|new|prod|production|staging|dev|\\d+';
const ENDS_SECRET = new RegExp(`(?:${WORDS})s?(?:_(?:${QUALIFIERS}))*$`);
/** Environment variables qualify a name at either end, as in `DB_PASSWORD_PROD`. */
const HOLDS_SECRET = new RegExp(`(?:${WORDS})(?:_|$)`);
/** A text without one of these has no secret's name in it. It spares most texts a closer look. */
export const MENTIONS_SECRET =
  /pass|pw|psk|secret|token|cred|key|auth|dsn|connection|signature|kube.?config|webhook/i;

/** The last word of a setting that is about a secret, as in `TOKEN_TTL`. */
const DESCRIBES_SECRET =
  /(?:^|_)(?:id|arn|name|namespace|ref|url|uri|endpoint|host|port|region|file|path|dir|location|source|provider|backend|type|kind|format|encoding|version|mode|method|strategy|policy|algorithm|alg|issuer|audience|scope|prefix|header|field|enabled|disabled|required|ttl|lifetime|validity|expiry|expiration|expires_in|encryption|validation|verification|timeout|interval|duration|period|window|schedule|rotation|age|ms|sec|second|minute|hour|day|length|len|size|bit|byte|char|count|limit|min|max|attempt|round|cost|history|complexity)s?$/;
/** A word that makes a switch or a limit of a name, as in `MAX_TOKENS`. */
const GOVERNS_SECRET =
  /(?:^|_)(?:requires?|allow|enable|disable|use|skip|force|rotate|verify|max|min|num)_/;
const ONLY_SOUNDS_SECRET = /^(http_tokens|creation_token|client_token|idempotency_token)$/;

/** These hold the name of a secret that is kept elsewhere. */
const POINTS_TO_SECRET = /(^|_)(existing_(\w+_)?secret(_\w+)?|(image_)?pull_secrets?)$/;
/** ARNs, and the like references of other secret stores. */
const REFERENCE =
  /^(arn:|alias\/|projects\/[^/]+\/(secrets|locations)\/|@Microsoft\.KeyVault\(|https:\/\/[\w-]+\.vault\.azure\.net\/|\{\{resolve:|op:\/\/)/;
/** A variable of a shell, of a template or of Terraform, or the path of a file. */
const PLACEHOLDER =
  /^(\$\{[\w.]+\}|\$\([A-Z_]+\)|\$[A-Z]+_[A-Z_]+|\$(PASSWORD|TOKEN|SECRET)|\$?\{\{ ?[\w.]+ ?\}\}|(var|local)\.\w+|\/(etc|var|run|home|root|opt|mnt|tmp|usr|secrets)\/[\w./-]+)$/;

const NAMES_A_KEY = /^[\w./-]{1,200}\.(?:pem|key|json)$/;
/** The id of a key in KMS, or a choice such as `AWS_OWNED_KMS_KEY`. */
const NAMES_A_MANAGED_KEY =
  /^(?:[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}|mrk-[\da-f]{32}|AWS_[A-Z_]+)$/;

const SWITCH =
  /^(true|false|yes|no|on|off|[01]|enabled?|disabled?|required|optional|always|never|auto|inherit|none|null)$/i;
const SMALL_NUMBER = /^-?\d{1,3}(\.\d{1,2})?$|^(\d{1,5}(ms|[smhd]))+$/;

/** The keys that name the value beside them, in snake case, camel case and Pascal case. */
const NAME_KEYS = ['', 'parameter', 'option', 'header', 'variable', 'env', 'setting', 'property']
  .flatMap((prefix) => [`${prefix}_name`, `${prefix}_key`])
  .map((name) => name.replace(/^_/, ''))
  .flatMap((name) => {
    const camel = name.replace(/_(.)/, (_, letter: string) => letter.toUpperCase());
    return [name, camel, camel.charAt(0).toUpperCase() + camel.slice(1)];
  });

/** `dbPassword` and `db.password` are both `db_password`. */
export function toWords(name: string): string {
  return name
    .slice(-120)
    .replace(/([a-z])([A-Z])/g, '$1_$2')
    .replace(/[\s.:/-]/g, '_')
    .toLowerCase();
}

export function isSecretName(name: string): boolean {
  if (!MENTIONS_SECRET.test(name)) return false;
  const words = toWords(name);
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

/** Docker and npm keep `user:password` under `auth`. Elsewhere that name chooses a method. */
export function isLoginName(name: string): boolean {
  return /(?:^|[_.-]|basic|master)auth$/i.test(name);
}

/** Whether the text is a switch, or stands for a value that is kept elsewhere. */
export function isSwitchOrPointer(value: string): boolean {
  return SWITCH.test(value) || REFERENCE.test(value) || PLACEHOLDER.test(value);
}

/** Whether a value that has a secret's name is no secret all the same. */
export function isHarmless(name: string, value: string): boolean {
  if (value === '' || isSwitchOrPointer(value)) return true;
  const words = toWords(name);
  // In a script, a command may follow a switch.
  if (GOVERNS_SECRET.test(words) && /^(?:\d{1,9}|true|false)(?: |$)/i.test(value)) return true;
  // A name such as `TOKEN_REFRESH` may be a secret's or a setting's.
  if (!ENDS_SECRET.test(words) && /^\d{1,5}$/.test(value)) return true;
  if (words.endsWith('key') && NAMES_A_KEY.test(value)) return true;
  if (words.endsWith('encryption_key') && NAMES_A_MANAGED_KEY.test(value)) return true;
  // A poor password can be a small number.
  if (SMALL_NUMBER.test(value)) {
    return GOVERNS_SECRET.test(words) || !/(pass|pw)[a-z]*$/.test(words);
  }
  // `AWS_IAM` is a choice of method.
  return words === 'authorization' && /^[A-Z_]+$/.test(value);
}

/** Whether a text under this name is to be hidden. */
export function isSecretSetting(name: string, value: string): boolean {
  if (isLoginName(name)) {
    return /^(?:[\w.@-]+:[^\s/]\S*|(?=.*[a-z])(?=.+[A-Z\d])(?:[\w+/]{4}){2,}[\w+/]{2}[\w+/=]{2})$/.test(
      value.slice(0, 4000),
    );
  }
  return isSecretName(name) && !isHarmless(name, value);
}

/** Whether `parent[key]` is, or holds, a secret by its name or its place. */
export function isNamedSecret(parent: Json | undefined, key: string | number): boolean {
  return markNamedSecrets(parent, key) !== false;
}

/** The secrets in `parent[key]`, in the form of Terraform's own marks: true, false, or a tree of those. */
export function markNamedSecrets(parent: Json | undefined, key: string | number): Json {
  const value = getChild(parent, key);
  if (value === undefined || typeof value === 'boolean' || isEmpty(value)) return false;
  if (isKubernetesSecretData(parent, key)) {
    return isObject(value) ? Object.fromEntries(Object.keys(value).map((it) => [it, true])) : true;
  }

  const names = listNames(parent, key);
  if (!isContainer(value)) {
    const [text = ''] = leafValues(value);
    // A number under a name such as `tokens` is a count, unless it is long.
    const isCount = (name: string): boolean =>
      typeof value === 'number' && text.length < 7 && !/pass|pw/i.test(name);
    const isPointer = key === 'secret' && namesStoredSecret(parent, value);
    return !isPointer && names.some((name) => isSecretSetting(name, text) && !isCount(name));
  }
  if (!names.some(isSecretName) || (key === 'secret' && namesStoredSecret(parent, value))) {
    return false;
  }
  // A list of pointers is shown whole. A map may mix them with secrets.
  const holdsPointer = (item: Json): boolean =>
    [...leafValues(item)].some((leaf) => REFERENCE.test(leaf));
  return Array.isArray(value) && value.every(holdsPointer) ? false : markContents(value);
}

/** A block with a secret's name may have settings too, such as `enabled` or `ttl`. Those stay in view. */
function markContents(value: Json, key = ''): Json {
  if (!isContainer(value)) {
    const [text = ''] = leafValues(value);
    const isSetting =
      DESCRIBES_SECRET.test(toWords(key)) && /^([a-zA-Z_-]{1,15}|\d{1,8}[a-z]{0,2})$/.test(text);
    return !(isSetting || isSwitchOrPointer(text));
  }
  const marks = Object.entries(value).map(([name, item]): [string, Json | undefined] => [
    name,
    isEmpty(item) ? undefined : markContents(item, name),
  ]);
  const filled = marks.filter((entry): entry is [string, Json] => entry[1] !== undefined);
  if (filled.every(([, mark]) => mark === false)) return false;
  // The keys of such a map can be secrets as well.
  return filled.every(([, mark]) => mark === true) || Object.fromEntries(filled);
}

export function isKubernetesSecretData(parent: Json | undefined, key: string | number): boolean {
  return isSecretDataKey(String(key)) && getChild(parent, 'kind') === 'Secret';
}

export function isSecretDataKey(key: string): boolean {
  return /^(data|stringData|string_data|binaryData)$/.test(key);
}

/** In a pair such as `{ name, value }` or `{ ParameterKey, ParameterValue }`, one half names the other. */
export function isValueKey(key: string): boolean {
  return /value$/i.test(key);
}

export function isNameKey(key: string): boolean {
  return NAME_KEYS.includes(key);
}

/** A value is named by its key, by the other half of its pair, or by the flag before it in a list of arguments. */
export function listNames(parent: Json | undefined, key: string | number): string[] {
  if (Array.isArray(parent)) {
    const [flag, value] = [parent[Number(key) - 1], parent[Number(key)]];
    const isFlag = typeof flag === 'string' && /^--?[\w.-]+$/.test(flag);
    return isFlag && typeof value === 'string' && takesSecret(flag, value) ? [flag] : [];
  }
  if (!isObject(parent) || !isValueKey(String(key))) return [String(key)];
  const labels = NAME_KEYS.map((name) => getChild(parent, name));
  return [String(key), ...labels.filter((label) => typeof label === 'string')];
}

/** Whether what follows a flag is its value. A flag such as `--no-password` has none. */
export function takesSecret(flag: string, next: string): boolean {
  return (
    !/^--?(no|ask|skip|use|with|allow|require|generate)-/.test(flag) &&
    !/^(--[a-z]|-[a-zA-Z]\b)/.test(next)
  );
}

/** Kubernetes mounts `secret { secret_name }`, and Cloud Run reads `{ secret, version }`. */
function namesStoredSecret(parent: Json | undefined, value: Json | undefined): boolean {
  const block = Array.isArray(value) ? value[0] : value;
  const isMount = isObject(block) && ('secret_name' in block || 'secretName' in block);
  return isMount || (isObject(parent) && Object.keys(parent).sort().join() === 'secret,version');
}

/** The strings and numbers that a tree of marks covers, each with the key that it stands under. */
export function listMarked(value: Json | undefined, marks: Json | undefined, key = ''): Setting[] {
  if (!marks) return [];
  if (!isContainer(value)) return [...leafValues(value)].map((text) => ({ name: key, text }));
  return Object.entries(value).flatMap(([name, item]) =>
    listMarked(item, marks === true || getChild(marks, name), Array.isArray(value) ? key : name),
  );
}

export interface Setting {
  name: string;
  text: string;
}
