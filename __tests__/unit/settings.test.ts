import { win32 } from 'node:path';
import { describe, expect, test } from '@jest/globals';
import { generateX25519Identity, identityToRecipient } from 'age-encryption';
import { candidatePaths, portablePath } from '../../src/adapters/runner/machine.ts';
import { parseCommands } from '../../src/core/events/commands.ts';
import { parseKey } from '../../src/core/key.ts';
import { readSettings } from '../../src/core/stacks/settings/settings.ts';

const identity = await generateX25519Identity();
const recipient = await identityToRecipient(identity);
const machine = { locate: (path = '.') => ({ path, exists: true }), hasProgram: () => true };

function read(inputs, env = {}) {
  const all = Object.entries({ mode: 'plan', token: 'token', 'encryption-key': 'none', ...inputs });
  return readSettings(
    {
      ...env,
      ...Object.fromEntries(all.map(([name, value]) => [`INPUT_${name.toUpperCase()}`, value])),
    },
    machine,
  );
}

describe('inputs', () => {
  test.each([
    [
      {},
      {
        comment: 'always',
        stack: {
          name: '.',
          lockTimeout: 300,
          retentionDays: 3,
          rules: { protect: ['@stateful'], approval: { kind: 'review', required: 1 } },
        },
      },
    ],
    [
      { mode: ' Apply\n', tool: 'Tofu', comment: 'NEVER', 'verify-live': 'True' },
      { mode: 'apply', comment: 'never', stack: { tool: 'tofu', rules: { verifyLive: true } } },
    ],
    [
      { 'max-age': '1h 30M', 'lock-timeout': '0', 'pr-number': '#12' },
      { stack: { maxAge: 5400, lockTimeout: 0 }, prNumber: 12 },
    ],
    [{ 'working-directory': 'infra', workspace: 'prod' }, { stack: { name: 'infra:prod' } }],
    [
      { var: '\r\n a=1,2 \r\n\r\nb= x=y' },
      {
        stack: {
          args: {
            variables: [
              { name: 'a', value: '1,2' },
              { name: 'b', value: ' x=y' },
            ],
          },
        },
      },
    ],
    [
      { 'plan-args': `--target 'a.b["c d"]' \\\n -no-color -var=x=$HOME` },
      {
        stack: {
          args: { plan: ['-target=a.b["c d"]'], variables: [{ name: 'x', value: '$HOME' }] },
        },
      },
    ],
    [{ watch: './a/\n/b\\c\n!./d' }, { stack: { watch: ['a', 'b/c', '!d'] } }],
    [{ mode: 'apply', 'encryption-key': 'vars.PLAN_PUBLIC_KEY' }, { key: { kind: 'passphrase' } }],
    [{ protect: 'None' }, { stack: { rules: { protect: [] } } }],
    [
      { protect: '@Stateful\na.b["x, y"]' },
      { stack: { rules: { protect: ['@stateful', 'a.b["x, y"]'] } } },
    ],
    [{ environment: 'production' }, { stack: { rules: { approval: { kind: 'environment' } } } }],
    [{ 'replan-workflow': '.github/workflows/plan.yml' }, { replanWorkflow: 'plan.yml' }],
  ])('%j is read', (inputs, expected) => {
    expect(read(inputs)).toMatchObject(expected);
  });

  test.each([
    [{ mode: '' }, '`mode` is required'],
    [{ destroy: 'yes' }, '`destroy` takes one of `true` or `false`, not `yes`'],
    [{ destroy: 'true', 'plan-args': '-refresh-only' }, 'two kinds of plan'],
    [{ 'retention-days': '1.5' }, 'a whole number from 1 to 400'],
    [{ 'max-age': '30' }, 'such as `90s`'],
    [{ 'plan-id': 'null' }, '`plan-id` takes'],
    [{ var: 'name = secret-value' }, 'no space before the `=`, and item 1'],
    [{ 'plan-args': '-var "a=b' }, 'quote that is not closed'],
    [{ 'plan-args': '-out plan' }, 'may not hold `-out`'],
    [{ 'plan-args': 'secret-value' }, 'takes only flags'],
    [{ 'apply-args': '-auto-approve' }, 'may not hold `-auto-approve`'],
    [{ 'apply-args': '-target=a.b' }, 'applied whole'],
    [{ 'apply-args': '-lock=false' }, 'may not hold `-lock`'],
    [{ 'init-args': '-backend=false' }, 'may not hold `-backend`'],
    [{ protect: 'a.b, c.d' }, 'one address pattern'],
    [{ protect: 'stateful' }, 'one address pattern'],
    [{ protect: '@databases' }, 'one address pattern'],
    [{ approvers: 'one, two' }, 'one login, `@org/team` or `CODEOWNERS` a line'],
    [{ approvers: 'one', 'required-approvals': '2' }, 'more than the number of `approvers`'],
    [{ approval: 'both' }, '`environment` is required'],
    [{ include: '../x' }, 'from the repository’s root'],
    [{ stack: 'prod 🚀' }, 'without emoji'],
    [{ workspace: 'a/b' }, '`workspace` takes'],
    [{ token: '' }, '`token` is empty'],
    [{ 'encryption-key': '' }, 'In plan it takes age public keys'],
    [{ 'encryption-key': 'vars.PLAN_PUBLIC_KEY' }, 'and not the key in it'],
    [{ 'encryption-key': '{{ secrets.PLAN_KEY }}' }, 'and not the key in it'],
    [{ 'encryption-key': '/home/runner/key.txt' }, 'and not the key in it'],
    [{ mode: 'apply', 'encryption-key': recipient }, 'only a public key'],
  ])('%j is refused', (inputs, words) => {
    const refusal = expect(() => read(inputs));
    refusal.toThrow(words);
    refusal.not.toThrow('secret-value');
  });

  test('TF_WORKSPACE is the default workspace', () => {
    expect(read({}, { TF_WORKSPACE: 'blue' }).stack).toMatchObject({
      name: '.:blue',
      stated: { workspace: true },
    });
    expect(read({ workspace: 'green' }, { TF_WORKSPACE: 'blue' }).stack.workspace).toBe('green');
  });
});

describe('keys', () => {
  const file = `# created: 2026-01-01T00:00:00Z\n# public key: ${recipient}\n${identity}\n`;

  test.each([
    file,
    `\uFEFF${file}`,
    file.replaceAll('\n', '\r\n'),
    file.replaceAll('\n', '\r'),
    file.replaceAll('\n', ' \n\n\t'),
  ])('key file %#', (text) => {
    expect(parseKey(text)).toEqual({ kind: 'age', identities: [identity], recipients: [] });
  });

  test('a public key may come with the label that age-keygen prints', () => {
    expect(parseKey(`Public key: ${recipient}`)).toEqual({
      kind: 'age',
      identities: [],
      recipients: [recipient],
    });
  });

  test.each([
    ['', 'is empty'],
    ['fifteen letters', 'too short'],
    [recipient.slice(0, -1), 'damaged'],
    [recipient.slice(2), 'damaged'],
    [recipient.slice(0, 18), 'damaged'],
    [`"${recipient}"`, 'damaged'],
    [`${recipient},${recipient}`, 'damaged'],
    [identity.slice(1), 'damaged'],
    [file.replaceAll('\n', ' '), 'only comments'],
    ['ssh-ed25519 AAAAC3NzaC1lZDI1NTE5', 'SSH or PEM'],
  ])('bad key %# is never taken for a passphrase', (text, words) => {
    const { problem } = parseKey(text);
    expect(problem).toContain(words);
    expect(problem).not.toContain(identity.slice(20, 40));
  });

  test('a random hex passphrase is a passphrase', () => {
    expect(parseKey('0a'.repeat(32)).kind).toBe('passphrase');
  });
});

test.each([
  ['/replan', [{ name: 'replan', flags: [] }]],
  ['Thanks!\r\n  /APPLY envs/prod  ', [{ name: 'apply', stack: 'envs/prod' }]],
  [
    '`/approve 0123456789ab, 0123456789AC`',
    [{ name: 'approve', ids: ['0123456789ab', '0123456789ac'] }],
  ],
  ['/replanning\n> /apply\n~~~\n/apply\n~~~', []],
  ['<!-- planseal:v1 -->\n/apply', []],
])('the commands in %j', (body, commands) => {
  expect(parseCommands(body)).toEqual(commands);
});

describe('on Windows', () => {
  test('a stack has the same name', () => {
    expect(portablePath('D:\\a\\infra', 'd:\\a\\infra\\envs\\prod', win32)).toBe('envs/prod');
    expect(portablePath('D:\\a\\infra', 'D:\\a\\infra\\', win32)).toBe('.');
  });

  test('a program is looked for with its extension', () => {
    expect(
      candidatePaths('tofu', { Path: 'C:\\Program Files\\tofu;D:\\bin' }, 'D:\\a', win32),
    ).toEqual(['C:\\Program Files\\tofu\\tofu.exe', 'D:\\bin\\tofu.exe']);
    expect(candidatePaths('./bin/tofu.EXE', {}, 'D:\\a', win32)).toEqual(['D:\\a\\bin\\tofu.EXE']);
  });
});
