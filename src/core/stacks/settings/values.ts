// What is wrong with one key's value, where that shows without knowing the stack.
import { parseKey } from '../../key.ts';
import { code } from '../../markdown.ts';
import { VERSION_KEYS, parseVersion } from '../versions/ranges.ts';
import { namesSecret } from './env.ts';

/** git allows none of these characters in a name, and a list or a pattern would match no branch. */
const BRANCH_NAME = /^(?!refs\/)[^\s~^:?*[\\,]+$/;

/** A sentence without its full stop. Undefined for a good value. */
export function findValueMistake(key: string, text: string): string | undefined {
  if (namesSecret(text)) {
    return `${code(key)} names a secret, and only \`env\` can. Give it a variable there, such as \`TF_VAR_name\``;
  }
  if (key === 'branch' && !BRANCH_NAME.test(text)) {
    return '`branch` takes the plain name of one branch, such as `production` or `env/{environment}`';
  }
  if (VERSION_KEYS.some((it) => it === key) && parseVersion(text) === undefined) {
    return `${code(key)} takes a version such as \`1.9.8\`, a constraint such as \`~> 1.9\`, or \`latest\`, not ${code(text)}`;
  }
  return key === 'public-key' ? findKeyMistake(text) : undefined;
}

/** It never quotes the value, which may be a private key or a passphrase. */
function findKeyMistake(text: string): string | undefined {
  const key = parseKey(text);
  if (key.kind === 'age' && key.identities.length > 0) {
    return '`public-key` holds a private key. Now that it is committed, make a new pair, and give this key the output of `age-keygen -y`';
  }
  return key.kind === 'age'
    ? undefined
    : '`public-key` takes age public keys, which start with `age1`. Copy it again from `age-keygen -y`';
}
