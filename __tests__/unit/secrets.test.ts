// What is hidden, and what stays in view.
import { expect, test } from '@jest/globals';
import { digestEachChange } from '../../src/core/plan/review.ts';
import { Secrets } from '../../src/core/secrets/secrets.ts';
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
    /engine = "postgres"[^]*Value = \(hidden\)\n\+ port = 5432\n\+ url = "user \(hidden\)"/,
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
