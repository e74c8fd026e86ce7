// Secrets and harmless settings, in containers and encodings that are composed at random.
// A review leaks nothing if it has the same words whichever of two secrets the plan holds.
import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { changeLines } from '../../src/core/render/attributes.ts';
import { Secrets } from '../../src/core/review/secrets/secrets.ts';
import { change, reviewOfChanges } from '../support/documents.ts';
import {
  chainOf,
  CONTAINERS,
  ENCODINGS,
  FORMATS,
  HOLDERS,
  nameIn,
  SPLICES,
} from '../support/wrappers.ts';

const check = (property) => fc.assert(property, { seed: 1, numRuns: 300 });

/** Two secrets with the same punctuation, and no letter in common. */
function twoSecrets(...joints) {
  const words = fc.array(fc.stringMatching(/^[g-p]{5,8}$/), { minLength: 2, maxLength: 4 });
  const shift = (word) => word.replace(/./g, (it) => String.fromCharCode(it.charCodeAt(0) + 10));
  return fc
    .tuple(words, fc.constantFrom(...joints))
    .map(([parts, joint]) => [parts.join(joint), parts.map(shift).join(joint)]);
}
const anySecrets = twoSecrets('', ' ', '7', '"\\<', "'é&=", '%41+', '\\n', '\n');

function show(before, after, rest = {}) {
  const { changes } = reviewOfChanges([change('t.a', 'update', before, after)], rest);
  return changeLines(changes[0], Infinity).join('\n');
}

function declare(secret) {
  return {
    variables: { v: { value: secret } },
    configuration: { root_module: { variables: { v: { sensitive: true } } } },
  };
}

/** The comment cuts long values, and a log does not, so both are looked at. */
function expectNoLeak(secrets, write, holder, give?) {
  const [one, other] = secrets.map((secret) => {
    const given = give ? [give(secret)] : [];
    const [old, text] = [write('nothing'), write(secret)];
    const rest = give && declare(given[0]);
    const shown = [
      new Secrets(given).scrub(text),
      show({}, { a: HOLDERS[holder](text) }, rest),
      show({ a: HOLDERS[holder](old) }, { a: HOLDERS[holder](text) }, rest),
    ].join('\n');
    return { shown, words: shown.match(/[A-Za-z\d]{6,}|[g-z]{5}/g) ?? [] };
  });
  const harmless = other.shown + write('nothing');
  expect(one.words.filter((word) => !harmless.includes(word))).toEqual([]);
  expect(one.shown).toContain('(hidden)');
}

test('a known secret is hidden in any nesting of containers and encodings', () => {
  const chain = chainOf([CONTAINERS, ENCODINGS, SPLICES], 5);
  check(
    fc.property(anySecrets, chain, nameIn(HOLDERS), (secrets, { apply }, holder) =>
      expectNoLeak(secrets, apply, holder, (secret) => secret),
    ),
  );
});

test('a secret that was given encoded is hidden when it turns up decoded, or encoded otherwise', () => {
  const [given, used] = [chainOf([ENCODINGS], 3), chainOf([CONTAINERS, ENCODINGS], 2)];
  check(
    fc.property(anySecrets, given, used, (secrets, encode, { apply }) =>
      expectNoLeak(secrets, apply, 'attribute', encode.apply),
    ),
  );
});

const secretName = fc.constantFrom(
  'password',
  'DB_PASSWORD',
  'apiKey',
  'client-secret',
  'auth_token',
);
const plainSecrets = twoSecrets('', ' ', '7', '/', '-');

test('a value with a secret’s name is hidden whole, in any format and any nesting', () => {
  const chain = chainOf([CONTAINERS, ENCODINGS], 3);
  check(
    fc.property(
      plainSecrets,
      secretName,
      nameIn(FORMATS),
      chain,
      nameIn(HOLDERS),
      (secrets, name, format, { apply }, holder) => {
        const write = (secret) =>
          apply(FORMATS[format]({ size: '2', [name]: secret, mode: 'fast' }));
        expectNoLeak(secrets, write, holder);
      },
    ),
  );
});

test('the data of a Kubernetes Secret is hidden under any key, in any nesting', () => {
  const nestings = fc.constantFrom(
    (secret) => secret,
    (secret) => ({ kind: 'List', items: [{ kind: 'Service' }, secret] }),
    (secret) => ({ extraObjects: [secret] }),
  );
  const field = fc.constantFrom('data', 'stringData');
  const format = fc.constantFrom('YAML', 'flow YAML', 'JSON');
  const chain = chainOf([CONTAINERS, ENCODINGS], 2);
  check(
    fc.property(
      anySecrets,
      field,
      nestings,
      format,
      chain,
      (secrets, key, nest, name, { apply }) => {
        const manifest = (text) =>
          nest({
            [key]: { greeting: key === 'data' ? ENCODINGS.base64(text) : text },
            kind: 'Secret',
          });
        expectNoLeak(secrets, (text) => apply(FORMATS[name](manifest(text))), 'attribute');
        const [one, other] = secrets.map((text) => show({}, { manifest: manifest(text) }));
        expect(one).toBe(other);
      },
    ),
  );
});

const harmlessChange = fc.oneof(
  fc.tuple(
    fc.constantFrom(
      'REQUIRE_TOKEN',
      'allow-credentials',
      'usePassword',
      'SECRET_SCANNING',
      'token',
    ),
    fc.constantFrom(['false', 'true'], ['no', 'yes'], ['0', '1'], ['disabled', 'enabled']),
  ),
  fc.tuple(
    fc.constantFrom('PASSWORD_MIN_CHARS', 'MAX_TOKENS', 'TOKEN_TTL', 'secret_rotation_days'),
    fc.constantFrom(['12', '4'], ['3600', '86400'], ['15m', '12h']),
  ),
);

test('a switch or a limit about secrets is never hidden, in any format and any nesting', () => {
  const chain = chainOf([CONTAINERS, ENCODINGS], 3);
  check(
    fc.property(
      harmlessChange,
      nameIn(FORMATS),
      chain,
      nameIn(HOLDERS),
      ([name, values], format, { apply }, holder) => {
        const [before, after] = values.map((value) => ({
          a: HOLDERS[holder](apply(FORMATS[format]({ size: '2', [name]: value, mode: 'fast' }))),
          b: { [name]: value },
          c: [{ name, value }],
        }));
        expect(show(before, after) + show({}, after)).not.toContain('(hidden)');
      },
    ),
  );
});

test('beside a secret, such a change can still be seen', () => {
  const chain = chainOf([CONTAINERS], 2);
  check(
    fc.property(
      harmlessChange,
      plainSecrets,
      nameIn(FORMATS),
      chain,
      ([name, values], [secret], format, { apply }) => {
        const [before, after] = values.map((value) =>
          new Secrets().scrub(apply(FORMATS[format]({ password: secret, [name]: value }))),
        );
        expect(before).not.toBe(after);
      },
    ),
  );
});

test('a secret document hides its secret elsewhere, and none of its ordinary settings', () => {
  const neighbour = fc.constantFrom(
    ['region', 'eu-west-1'],
    ['primary', 'europe-west4'],
    ['host', 'orders-db-1.example.com'],
    ['cluster_name', 'shop-production-blue'],
    ['engine_version', '8.0.mysql_aurora.3'],
  );
  check(
    fc.property(
      neighbour,
      plainSecrets,
      nameIn(FORMATS),
      nameIn(FORMATS),
      chainOf([ENCODINGS], 1),
      ([name, value], [secret], format, copy, { apply }) => {
        const given = declare(apply(FORMATS[format]({ [name]: value, password: secret })));
        const others = { a: value, b: `${value}a`, c: FORMATS[copy]({ [name]: `${value}a` }) };
        expect(show({}, others, given)).not.toContain('(hidden)');
        expect(show({}, { note: secret }, given)).toBe('+ note = (hidden)');
      },
    ),
  );
});
