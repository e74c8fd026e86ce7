// The secrets inside a secret: what it decodes to, and the credentials in it if it is a document.
import { getChild, isContainer, type Json, MAX_COMPARED_LENGTH } from '../../json.ts';
import { listLineSettings } from './assignments.ts';
import { decodeFully, decodeText } from './encodings.ts';
import { ESCAPINGS, FORM, unescape } from './escapes.ts';
import {
  isKubernetesSecretData,
  listMarked,
  listNames,
  markNamedSecrets,
  type Setting,
} from './heuristics.ts';
import { findLikelySecrets } from './likely.ts';
import { couldBeCredential, isOrdinarySetting, isPublicSetting } from './neighbours.ts';
import { readLoginPassword } from './shapes.ts';

/** What a secret holds. */
export interface Contents {
  /** The values that are hidden on their own too. Short ones, such as a port, would shred the review. */
  parts: string[];
  /** The values of its ordinary settings, which may be shown where another resource has them too. */
  ordinary: Set<string>;
}

/** `document` is the JSON or YAML that the value holds. */
export function readContents(value: string, document: Json | undefined): Contents {
  if (value.length > MAX_COMPARED_LENGTH) return { parts: [], ordinary: new Set() };
  const isFile = value.trim().includes('\n');
  const lineSettings = isFile && document === undefined ? listLineSettings(value) : [];
  const settings = document === undefined ? lineSettings : listSettings(document);
  // An ordinary setting, such as a URL, can still have a password in it.
  const named =
    document === undefined
      ? findLikelyParts(value)
      : findNamedParts(document).concat(settings.flatMap(({ text }) => findLikelyParts(text)));

  // Without a part that is plainly the secret, nearly any part may be.
  const isOrdinary = named.length > 0 ? isOrdinarySetting : isPublicSetting;
  const ordinary = new Set(
    settings
      .filter(({ name, text }) => isOrdinary({ name, text: decodeFully(text) }))
      .map(({ text }) => text),
  );
  const unnamed = settings
    .map(({ text }) => text)
    .filter((text) => couldBeCredential(text) && !ordinary.has(text));
  return { parts: [named, unnamed, listDecodings(value, document)].flat(), ordinary };
}

/** A secret may be given encoded, and used decoded. */
function listDecodings(value: string, document: Json | undefined): string[] {
  const decoded = decodeText(value);
  const login = readLoginPassword(decoded ?? value);
  const credentials = /^(?:Basic|Bearer) (\S+)$/.exec(value)?.[1];
  // The escapes in a document belong to its strings, and a plus in base64 is no space.
  const isWord = document === undefined && decoded === undefined && !value.includes('\n');
  const escapings = isWord ? [...ESCAPINGS, FORM] : [];
  return [
    decoded,
    decoded?.trim(),
    login !== undefined && (decoded !== undefined || couldBeCredential(login)) ? login : undefined,
    credentials,
    /^"(.+)"$/.exec(value)?.[1],
    ...escapings.map((escaping) => unescape(value, escaping)),
  ].filter(
    (text): text is string => text !== undefined && text !== value && !text.includes('\uFFFD'),
  );
}

export function findLikelyParts(text: string): string[] {
  return findLikelySecrets(text).map((span) => text.slice(...span));
}

/** The values in a document that have a secret's name, or are the data of a Kubernetes Secret. */
export function findNamedParts(value: Json | undefined): string[] {
  if (!isContainer(value)) return [];
  return Object.entries(value).flatMap(([key, item]) => {
    const parts = listNamedValues(value, key);
    return parts.length > 0 ? parts : findNamedParts(item);
  });
}

/** Those in `parent[key]`. A Kubernetes Secret often holds a host or a user's name beside the password. */
export function listNamedValues(parent: Json, key: string): string[] {
  const marks = markNamedSecrets(parent, key);
  if (marks === false) return [];
  const settings = listMarked(getChild(parent, key), marks, key);
  const isMixed = isKubernetesSecretData(parent, key);
  return settings
    .filter(({ name, text }) => !isMixed || !isOrdinarySetting({ name, text: decodeFully(text) }))
    .map(({ text }) => text);
}

/** Each string and number of a document, with its name. */
function listSettings(value: Json, name = ''): Setting[] {
  if (!isContainer(value)) return listMarked(value, true, name);
  return Object.entries(value).flatMap(([key, item]) =>
    listSettings(item, listNames(value, key).at(-1) ?? name),
  );
}
