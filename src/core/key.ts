import { Decrypter, Encrypter } from 'age-encryption';

export type Key =
  | { kind: 'none' }
  | { kind: 'passphrase'; passphrase: string }
  | { kind: 'age'; recipients: string[]; identities: string[] };

/** `problem` completes a sentence that starts with the input's name. It never quotes the input. */
export interface InvalidKey {
  kind: 'invalid';
  problem: string;
}

const MIN_PASSPHRASE_LENGTH = 16;

/**
 * Anything that resembles an age key is held to that format. Were a quoted or clipped public key
 * taken for a passphrase, everyone who can read the public key could read the plans.
 */
const LIKE_AGE =
  /^age1|age1[a-z0-9]{20}|SECRET-KEY-|AGE-SECRET|AGE-PLUGIN-|(?=\w*[g-z])[02-9ac-hj-np-z]{50}/i;
const OTHER_KEY = /^(ssh-(ed25519|rsa) |-----BEGIN )/m;

export function parseKey(input: string): Key | InvalidKey {
  const text = input.trim();
  if (text === '') {
    return {
      kind: 'invalid',
      problem: 'is empty. Check the name of the secret or variable, and that this job can read it',
    };
  }
  if (text.toLowerCase() === 'none') return { kind: 'none' };
  if (OTHER_KEY.test(text)) {
    return { kind: 'invalid', problem: 'is an SSH or PEM key. Make an age key with `age-keygen`' };
  }
  if (LIKE_AGE.test(text)) return parseAgeKeys(text);
  if (/[\r\n]/.test(text)) {
    return {
      kind: 'invalid',
      problem: 'has several lines but no age key. A passphrase is one line',
    };
  }
  if (text.length < MIN_PASSPHRASE_LENGTH) {
    return {
      kind: 'invalid',
      problem: `is too short for a passphrase, which needs ${MIN_PASSPHRASE_LENGTH} characters or more`,
    };
  }
  return { kind: 'passphrase', passphrase: text };
}

function parseAgeKeys(text: string): Key | InvalidKey {
  const key: Key = { kind: 'age', recipients: [], identities: [] };
  for (const [index, raw] of text.split(/\r\n?|\n/).entries()) {
    const line = raw.trim().replace(/^Public key: /, '');
    if (line === '' || line.startsWith('#')) continue;
    try {
      if (line.startsWith('AGE-')) new Decrypter().addIdentity(line);
      else new Encrypter().addRecipient(line);
    } catch {
      return {
        kind: 'invalid',
        problem: `holds a damaged age key on line ${index + 1}. Copy it again from \`age-keygen\`, one key a line, without quotes`,
      };
    }
    (line.startsWith('AGE-') ? key.identities : key.recipients).push(line);
  }
  if (key.recipients.length + key.identities.length > 0) return key;
  return {
    kind: 'invalid',
    problem: 'holds only comments. Give the key itself, on a line of its own',
  };
}

/** The parts of a key that must stay out of the log. */
export function privateParts(key: Key): string[] {
  if (key.kind === 'none') return [];
  return key.kind === 'passphrase' ? [key.passphrase] : key.identities;
}
