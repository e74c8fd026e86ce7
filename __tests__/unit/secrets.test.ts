// What is hidden, and what stays in view.
import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { stringify } from 'yaml';
import { digestEachChange } from '../../src/core/review/plan/review.ts';
import { secretsInEnvironment } from '../../src/core/review/secrets/collect.ts';
import { Secrets } from '../../src/core/review/secrets/secrets.ts';
import { change, documentOf, render, reviewOfChanges } from '../support/documents.ts';

const secrets = new Secrets([
  'p@ss "w<rd>/1',
  'abcd',
  'xy',
  'true',
  '1',
  '{"inner":"from-json-2"}',
]);
test.each([
  ['a p@ss "w<rd>/1.', 'a (hidden).'],
  [JSON.stringify('p@ss "w<rd>/1'), '"(hidden)"'],
  ['p@ss \\"w\\u003crd\\u003e/1', '(hidden)'],
  [`?q=${encodeURIComponent('p@ss "w<rd>/1')}`, '?q=(hidden)'],
  ['pin abcd, not abcdef', 'pin (hidden), not abcdef'],
  ['xy', '(hidden)'],
  ['proxy xy is true for 1', 'proxy xy is true for 1'],
  ['it is from-json-2', 'it is (hidden)'],
  ['md5 e2fc714c4727ee9395f324cd2e7f331f', 'md5 (hidden)'],
  ['Server=db;Password=unmarked;Port=1', 'Server=db;Password=(hidden);Port=1'],
  ['env:\n  API_KEY: unmarked\n  MODE: fast', 'env:\n  API_KEY: (hidden)\n  MODE: fast'],
  [
    'a\n-----BEGIN RSA PRIVATE KEY-----\nMIIE\n-----END RSA PRIVATE KEY-----\nb',
    'a\n(hidden)\n(hidden)\n(hidden)\nb',
  ],
  ['password: unmarked # rotate', 'password: (hidden) # rotate'],
  ['- name: DB_PASSWORD\n  value: unmarked', '- name: DB_PASSWORD\n  value: (hidden)'],
  ['apiKey: |\n  unmarked\nnext: 1', 'apiKey: (hidden)\n(hidden)\nnext: 1'],
  [
    'DB_PASS=ab,cd GITHUB_TOKEN_CI="e f" TOKEN_TTL=60 run --password unmarked --token-file f',
    'DB_PASS=(hidden) GITHUB_TOKEN_CI="(hidden)" TOKEN_TTL=60 run --password (hidden) --token-file f',
  ],
  [
    'git clone https://a1b2c3d4e5f6@git.example.com/m.git',
    'git clone https://(hidden)@git.example.com/m.git',
  ],
  [
    "unable to access 'https://a1b2c3d4e5f6a1b2c3d4e5f6:x-oauth-basic@example.com/'",
    "unable to access 'https://(hidden)@example.com/'",
  ],
  ['postgres://app:ab/cd@ef@db.example.com/app', 'postgres://app:(hidden)@db.example.com/app'],
  [
    'https://registry.example.com:5000/app@sha256:0 git@example.com:a',
    'https://registry.example.com:5000/app@sha256:0 git@example.com:a',
  ],
  [
    `use ${['ghs', '12345', 'eyJhbGciOiJ9.payloadpayload.signature-1'].join('_')} now`,
    'use (hidden) now',
  ],
  ['Error reading secret: access was denied', 'Error reading secret: access was denied'],
  ['arn:aws:secretsmanager:eu:1:secret:db-AbC', 'arn:aws:secretsmanager:eu:1:secret:db-AbC'],
])('%j is shown as %j', (text, shown) => {
  expect(secrets.scrub(text)).toBe(shown);
});

test('settings that only sound secret stay in view', () => {
  const after = {
    http_tokens: 'required',
    password_length: 32,
    secret_id: 'db',
    manage_password: true,
    max_tokens: 100,
    kms_key_id: 'alias/a',
    authorization: 'NONE',
    creation_token: 'shop-prod',
    existingSecret: 'postgres-credentials',
    set: [{ name: 'auth.existingSecret', value: 'postgres-credentials' }],
    imagePullSecrets: [{ name: 'registry-login' }],
    volume: [{ secret: [{ secret_name: 'tls-certificate' }] }],
    secret_key_ref: [{ secret: 'orders-database', version: 'latest' }],
    secrets: [{ name: 'DB', valueFrom: 'arn:aws:ssm:prod' }],
  };
  expect(render(documentOf([change('a.b', 'create', null, after)]))).not.toContain('(hidden)');
});

test('plain parameters, and the settings in a secret document, shred nothing', () => {
  const marked = (address, after) =>
    change(address, 'create', null, after, { after_sensitive: { value: true } });
  const text = render(
    documentOf([
      marked('aws_ssm_parameter.stage', { type: 'String', name: '/stage', value: 'production' }),
      marked('aws_ssm_parameter.db', {
        type: 'SecureString',
        value: JSON.stringify({ engine: 'postgres', port: 5432, password: 'brief' }),
      }),
      change('db.main["production"]', 'create', null, {
        engine: 'postgres',
        port: 5432,
        url: 'user brief',
        env: [{ Name: 'API_TOKEN', Value: 'x' }],
      }),
    ]),
  );
  expect(text).toContain('+ db.main["production"]');
  expect(text).toMatch(
    /engine = "postgres"[^]*Value = \(hidden\)\n\+ +port = 5432\n\+ +url = "user \(hidden\)"/,
  );
});

test('a hidden value leaves no trace in what later plans are compared by', () => {
  const signatures = (secret) =>
    digestEachChange(
      reviewOfChanges([
        change('a.b', 'create', null, { s: secret }, { after_sensitive: { s: true } }),
      ]),
    );
  expect(signatures('one secret')).toEqual(signatures('another secret'));
});

test('of a service account’s key file, only the key is a secret', () => {
  const file = JSON.stringify({
    project_id: 'shop-production-1',
    private_key: '-----BEGIN PRIVATE KEY-----\nMIIEvQIBADAN\n-----END PRIVATE KEY-----\n',
  });
  const fromJob = new Secrets(secretsInEnvironment({ GOOGLE_CREDENTIALS: file }));
  expect(fromJob.scrub('shop-production-1 MIIEvQIBADAN')).toBe('shop-production-1 (hidden)');

  const variable = {
    variables: { v: { value: file } },
    configuration: { root_module: { variables: { v: { sensitive: true } } } },
  };
  const text = render(
    documentOf(
      [change('a.b', 'create', null, { project: 'shop-production-1', copy: file })],
      variable,
    ),
  );
  expect([text.includes('project = "shop-production-1"'), text.includes('MIIE')]).toEqual([
    true,
    false,
  ]);
});

const word = (letters) => fc.stringMatching(new RegExp(`^[${letters}]{5,20}$`));
const settingsOf = (letters) =>
  fc.dictionary(fc.stringMatching(/^k[a-f]{1,2}$/), word(letters), {
    minKeys: 2,
    maxKeys: 4,
    noNullPrototype: true,
  });
const format = fc.constantFrom(
  (value) => stringify(value),
  (value) => JSON.stringify(value),
  (value) => JSON.stringify(value, null, 2),
);
const release = (name, before, after, marks) =>
  change(`helm_release.${name}`, 'update', { values: [before] }, { values: [after] }, marks);
const MARKED = { before_sensitive: { values: [true] }, after_sensitive: { values: [true] } };

test('no value of a secret document is shown in an unmarked copy, in any format', () => {
  const holds = fc.property(settingsOf('G-Z'), format, format, (settings, write, copy) => {
    const text = render(
      documentOf([
        release('a', '', write({ app: settings }), MARKED),
        change('helm_release.copy', 'create', null, {
          metadata: copy({ more: 'plain', app: settings }),
        }),
      ]),
    );
    expect(Object.values(settings).filter((value) => text.includes(value))).toEqual([]);
    expect(text).toContain('(hidden)');
  });
  fc.assert(holds, { seed: 1, numRuns: 200 });
});

test('no ordinary value is hidden because it stood beside a known secret', () => {
  const holds = fc.property(
    settingsOf('g-z'),
    fc.stringMatching(/^[G-Z]{8,16}$/),
    format,
    (settings, secret, write) => {
      const withSecret = (isPublic) => write({ ...settings, login: secret, public: isPublic });
      const text = render(
        documentOf(
          [
            release('a', withSecret(false), withSecret(true), MARKED),
            release('b', write({ public: false }), write({ ...settings, public: true })),
            change('t.copy', 'create', null, { text: withSecret(true) }),
          ],
          {
            variables: { v: { value: secret } },
            configuration: { root_module: { variables: { v: { sensitive: true } } } },
          },
        ),
      );
      const [b] = /^! helm_release\.b[^]*?\n(\n|```)/m.exec(text);
      expect(b).toContain('.public = false → true');
      expect(Object.values(settings).filter((value) => !b.includes(value))).toEqual([]);
      expect(text).not.toContain(secret);
    },
  );
  fc.assert(holds, { seed: 1, numRuns: 200 });
});

test('a switch is shown even when a document that is secret as a whole has it too', () => {
  const values = (isPublic) => `service:\n  public: ${isPublic}\n`;
  const secret = `${values(false)}licence: abcdef\n`;
  expect(
    render(
      documentOf([
        release('a', secret, `${secret}n: 1\n`, MARKED),
        release('b', values(false), values(true)),
      ]),
    ),
  ).toContain('values[0](yaml).service.public = false → true');
});
