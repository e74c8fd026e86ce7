// Particular forms of secret that nothing marks, and settings that only look like them.
import { gzipSync } from 'node:zlib';
import { expect, test } from '@jest/globals';
import { changeLines } from '../../src/core/render/attributes.ts';
import { Secrets } from '../../src/core/review/secrets/secrets.ts';
import { change, reviewOfChanges } from '../support/documents.ts';

const scrub = (text) => new Secrets().scrub(text);

function diff(before, after, ...others) {
  const { changes } = reviewOfChanges([change('a.b', 'update', before, after), ...others]);
  return changeLines(changes[0], Infinity);
}

const marked = (value) =>
  change('a.source', 'create', null, { value }, { after_sensitive: { value: true } });

// What stands between « and » is to be hidden, and nothing else.
test.each([
  ['YAML', 'user: app\npassword: «three plain words»\nport: 1\n'],
  ['one line of YAML', 'password: «three plain words»'],
  ['YAML that goes on', 'password: «three plain\n  words»\nport: 1\n'],
  ['a YAML block', 'password: «>-\n  three\n\n  words»\nport: 1\n'],
  ['flow YAML', 'db: { password: «three plain words», port: 1 }'],
  ['a YAML list', 'tokens:\n  - «made up»\n  - «up made»\nport: 1\n'],
  ['a YAML alias', 'shared: &word «made up words»\npassword: *word\n'],
  ['a template of YAML', '{{- if .on }}\npassword: «three plain words»\n{{- end }}\n'],
  [
    'a Secret beside a ConfigMap',
    'kind: ConfigMap\ndata:\n  a: shown\n---\ndata:\n  a: «bWFkZQ==»\nkind: Secret\n',
  ],
  ['a Secret in HCL', 'manifest = {\n kind = "Secret"\n stringData = { a = "«made up»" }\n}'],
  ['a provisioner’s output', 'a.b (local-exec): password: «three plain words»'],
  ['a properties file', 'db.password=«made;up words»\ndb.pwd:«made-up»\nport=1'],
  ['a continued line', 'db.password = «made \\\n  up»\nport = 1'],
  ['a command’s variable', 'PGPASSWORD=«made-up» psql -h db'],
  ['a variable in quotes', 'docker run -e "DB_PASSWORD=«made up»" app'],
  ['a here document', 'password = <<EOT\n«made up»\nEOT\nport = 1'],
  ['a list in TOML', 'api_keys = ["«made»", "«up»"]\nport = 1'],
  ['Hadoop’s XML', '<property><name>db.password</name><value>«made up»</value></property>'],
  ['a named XML element', '<entry key="password">«made up»</entry>'],
  ['CDATA', '<password><![CDATA[«made<up»]]></password>'],
  ['.netrc', 'machine example.com login app password «made-up»'],
  ['.netrc in lines', 'machine git\n  login app\n  password «madeup»\n'],
  ['.pgpass', 'db.example.com:5432:*:app:«made up»\n*:*:*:root:«up\\:made»'],
  [
    '.npmrc',
    '//registry.example.com/:_authToken=«made-up»\n_auth=«YXBwOm1hZGU=»\nalways-auth=true',
  ],
  ['.pypirc', '[pypi]\nusername = __token__\npassword = «made-up»'],
  ['Docker’s config.json', `{"auths":{"example.com":{"auth":"«${btoa('app:made/up')}»"}}}`],
  [
    'a kubeconfig',
    'users:\n- name: app\n  user:\n    client-key-data: «bWFkZS11cA==»\n    token: «made up»\n',
  ],
  ['AWS credentials', '[default]\naws_secret_access_key = «made/up»\nregion = eu-west-1'],
  ['htpasswd', 'app:«$apr1$madeup$madeupmadeupmadeup»\nold:«{SHA}madeupmadeupmadeupmadeup=»'],
  ['.git-credentials', 'https://app:«made%20up»@example.com'],
  ['ADO', 'Server=db;User ID=app;Password=«made up»;Encrypt=true'],
  ['ODBC', 'Driver={SQL};Pwd=«{made;up}»;Uid=app'],
  ['JDBC', 'jdbc:postgresql://db/app?user=app&password=«made-up»&ssl=true'],
  ['Oracle’s JDBC', 'jdbc:oracle:thin:app/«made-up»@db:1521/app'],
  ['libpq', "host=db password='«made up»' dbname=app"],
  ['Go’s MySQL', 'app:«made-up»@tcp(db:3306)/app'],
  ['Azure storage', 'AccountName=app;AccountKey=«bWFkZS11cA==»;EndpointSuffix=core.windows.net'],
  ['a header', 'curl -H "Authorization: «Token madeup»" -H \'X-Api-Key: «made up»\' example.com'],
  ['PuTTY', 'Public-Lines: 1\nAAAA\n«Private-Lines: 1\nmadeup\nPrivate-MAC: 00ff»\n'],
  ['PGP', '«-----BEGIN PGP PRIVATE KEY BLOCK-----\n\nmadeup\n-----END PGP PRIVATE KEY BLOCK-----»'],
  ['a key in base64', `tls.crt: «${btoa('-----BEGIN OPENSSH PRIVATE KEY-----\nmadeup')}»`],
  ['a login in base64', `«${btoa('deploy:made-up-word')}»`],
  ['flags', '--password «made-up» --token=«up-made» --user app'],
  ['a list of flags in a script', 'CMD ["run", "--password", "«made up»", "--fast"]'],
  [
    'short flags',
    'mysql -u app -p«made-up» app; sshpass -p «made-up» ssh; curl -u app:«made-up» x',
  ],
  ['ADO with spaces', 'Server=db; Password=«made up»; Encrypt=true'],
  ['a bracket at the start', 'password = «[made]up»'],
  ['a quote in a word', "run PASSWORD=«made'up» now"],
  ['a Dockerfile', 'ENV DB_PASSWORD «made up»\nENV PORT 80'],
  ['PHP', "define('DB_PASSWORD', '«made up»');"],
  ['kubectl', 'kubectl create secret generic a --from-literal=greeting=«made-up» -n app'],
  ['a cookie', 'Cookie: session=«made-up-word»'],
  ['an old htpasswd', 'app:«Made0up0Made0»'],
  ['redis.conf', 'port 6379\nrequirepass «made-up»'],
  ['SQL', "CREATE USER app WITH PASSWORD '«made up»';"],
])('%s', (_, text) => {
  const expected = text.replace(/«([^»]*)»/g, (_, secret) => secret.replace(/[^\n]+/g, '(hidden)'));
  expect(scrub(text.replace(/[«»]/g, ''))).toBe(expected);
});

test.each([
  'REQUIRE_TOKEN = "true"',
  '<cors allow-credentials="false"/>',
  'PASSWORD_MIN_CHARS = "4"',
  'TOKEN_ISSUER=https://login.example.com\nACCESS_TOKEN_LIFETIME=86400\nPASSWORD_HASH_ALGORITHM=bcrypt',
  'REQUIRE_TOKEN=true run\nTOKEN_REFRESH=3600\nPASSWORD_ENCRYPTION=scram-sha-256',
  'encryption_key = "00000000-0000-0000-0000-000000000000"\nssl_key = "server.key"',
  'kubectl create configmap a --from-literal=greeting=hello',
  'Access-Control-Allow-Credentials: true',
  'automountServiceAccountToken: false\nsecret:\n  create: true\n  name: login\n',
  'volumes:\n  - secret:\n      secretName: tls-certificate\n',
  'auth: oidc\nimage: vault/token:1.2\n',
  'export DB_PASSWORD=$DB_PASSWORD\nGOOGLE_APPLICATION_CREDENTIALS=/etc/app/key.json',
  'psql --no-password orders; docker login --password-stdin example.com; ssh -p 2222 host',
  'Could not login with password authentication on this machine',
  'fe80:1234:abcd:12:34:56:78:9a',
  'kind: ConfigMap\ndata:\n  greeting: hello there\n',
  '{"Action":["secretsmanager:GetSecretValue"],"Resource":"arn:aws:secretsmanager:eu:1:secret:db"}',
])('%j stays in view', (text) => {
  expect(scrub(text)).toBe(text);
});

test('a Kubernetes Secret shows which keys change, and its data is hidden elsewhere too', () => {
  const secret = (text) => ({
    kind: 'Secret',
    data: { greeting: btoa(text), user: btoa('postgres') },
  });
  expect(
    diff(
      { m: secret('made up once') },
      { m: secret('made up twice'), a: 'made up twice', b: 'postgres' },
    ),
  ).toEqual(['+ a = (hidden)', '+ b = "postgres"', '! m.data.greeting = (hidden)']);
});

test('a flag names the argument after it, and a pair’s name its value', () => {
  const after = {
    args: ['--password', 'made', '--fast'],
    p: { ParameterKey: 'DbPassword', ParameterValue: 'up' },
  };
  expect(diff({}, after)).toEqual([
    '+ args[0] = "--password"',
    '+ args[1] = (hidden)',
    '+ args[2] = "--fast"',
    '+ p.ParameterKey = "DbPassword"',
    '+ p.ParameterValue = (hidden)',
  ]);
});

test('the settings in a block with a secret’s name are shown, and the rest of it is not', () => {
  const block = (enabled, ttl, text) => ({ token: { enabled, ttl, text } });
  expect(diff(block(true, 60, 'made'), block(false, 3600, 'up'))).toEqual([
    '! token.enabled = true → false',
    '! token.text = (hidden)',
    '! token.ttl = 60 → 3600',
  ]);
});

test('a marked switch stays hidden', () => {
  const marks = { after_sensitive: { token: { enabled: true } } };
  const after = { token: { enabled: 'yes', ttl: 1, text: 'up' } };
  const [{ attributes }] = reviewOfChanges([change('a.b', 'create', null, after, marks)]).changes;
  expect(attributes.map(({ detail }) => detail.kind)).toEqual(['hidden', 'hidden', 'values']);
});

test.each([
  ['a document', JSON.stringify({ region: 'eu-west-1', login: 'made-up-word-7' })],
  ['an object', { region: 'eu-west-1', login: 'made-up-word-7' }],
  ['an INI file', '[app]\nregion = eu-west-1\nlogin = made-up-word-7\n'],
  ['a URL', 'postgres://app:made-up-word-7@db/app?region=eu-west-1'],
  ['a login in base64', btoa('app:made-up-word-7')],
  ['an escaped word', 'made%2Dup%2Dword%2D7'],
])('%s that is marked hides its secret elsewhere, and not its region', (_, value) => {
  expect(diff({}, { copy: 'made-up-word-7', zone: 'eu-west-1a' }, marked(value))).toEqual([
    '+ copy = (hidden)',
    '+ zone = "eu-west-1a"',
  ]);
});

test('a variable that is declared sensitive is hidden, however ordinary it looks', () => {
  const { changes } = reviewOfChanges([change('a.b', 'create', null, { copy: 'eu-west-1' })], {
    variables: { region: { value: 'eu-west-1' } },
    configuration: { root_module: { variables: { region: { sensitive: true } } } },
  });
  expect(changes[0].attributes[0].detail).toEqual({ kind: 'hidden' });
});

test('a random key that was given in base64 is hidden in hex', () => {
  const key = Buffer.from(Array.from({ length: 16 }, (_, index) => 255 - index * 7));
  expect(new Secrets([key.toString('base64')]).scrub(`k ${key.toString('hex')}`)).toBe(
    'k (hidden)',
  );
});

test.each([
  ['base64', btoa],
  ['gzip', (text) => gzipSync(text).toString('base64')],
])('a script in %s shows its change, and not its secret', (_, encode) => {
  const script = (flag) => ({ s: encode(`DB_PASSWORD=made-up\nREQUIRE_TOKEN=${flag}\n`) });
  expect(diff(script(true), script(false)).slice(1)).toEqual([
    '    │ DB_PASSWORD=(hidden)',
    '-   │ REQUIRE_TOKEN=true',
    '+   │ REQUIRE_TOKEN=false',
  ]);
});

test('a secret that a shell or YAML broke over two lines is hidden', () => {
  const secrets = new Secrets(['made up\\word']);
  expect(secrets.scrub('a: made\n  up\\word')).toBe('a: (hidden)\n(hidden)');
  expect(secrets.scrub('a "made u\\\n  p\\\\word"')).toBe('a "(hidden)\n(hidden)"');
});

test('a long text with escapes of every kind is searched to its end, and not hidden for its size', () => {
  const line = (n) => `echo "a \\"b\\" %20+&amp; ''" ${n}`;
  const script = Array.from({ length: 2000 }, (_, n) => `  ${line(n)}`).join('\n');
  const text = (end) => JSON.stringify({ inner: JSON.stringify({ script }), end });
  expect(new Secrets(['made-up-word']).scrub(text('made-up-word'))).toBe(text('(hidden)'));
});

test('what is too large to unpack is hidden', () => {
  expect(scrub(`x ${gzipSync('a'.repeat(5e6)).toString('base64')}`)).toBe('x (hidden)');
});
