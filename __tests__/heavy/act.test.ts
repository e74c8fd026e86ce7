// The documented workflows, run by act.
import { expect, test } from '@jest/globals';
import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { ROOT } from '../../scripts/tools.js';
import { program } from '../support/runner.ts';

async function play(name) {
  const inside = [
    'sh',
    '-c',
    'ip link set lo up && exec "$@"',
    'sh',
    program('nodejs', 'node'),
    '__tests__/support/under-act.ts',
    name,
  ];
  const { stdout } = await promisify(execFile)('unshare', ['--net', '--map-root-user', ...inside], {
    cwd: ROOT,
  });
  return JSON.parse(stdout);
}

test('the README’s workflow plans and applies', async () => {
  expect(await play('readme')).toEqual({
    comment: expect.stringContaining('**Applied**'),
    states: [{ service: 2 }],
    violations: [],
  });
});

test('the team workflow applies a network, and plans and applies its reader in later rounds', async () => {
  expect(await play('team')).toEqual({
    roles: [['read-app', 'read-network'], ['write-network'], ['read-app'], ['write-app']].map(
      (roles) => roles.map((role) => `${role} in us-east-1`),
    ),
    comment: expect.stringContaining('**Applied 2 of 2**'),
    states: [{ service: 'v1-new' }],
    violations: [],
  });
});

test('the team workflow installs each stack’s tools, passes its secret and applies its build', async () => {
  const { comment, ...rest } = await play('tools');
  const others = ['opentofu 1.11.5', 'opentofu 1.9.1'];
  expect(rest).toEqual({
    installed: [
      [...others, 'terraform >=1.5.0', 'terragrunt 1.0.6'],
      [...others, 'terraform 1.14.9', 'terragrunt 1.0.6'],
    ],
    ready: 'success',
    caches: [3, 0],
    roles: ['read in eu-west-1'],
    states: [{ service: 'correct-horse-battery' }, 'built\n', { service: 3 }],
    violations: [],
  });
  expect(comment).toContain('**Applied 3 of 3**');
  expect(comment).not.toContain('horse');
});

test('what `init --github` makes of an atlantis.yaml goes from its own pull request to an apply', async () => {
  expect(await play('init')).toEqual({
    comment: expect.stringContaining('**Applied 2 of 2**'),
    applied: 'staging 1\nproduction 3\n',
    violations: [],
  });
});

test('the post step runs after a success, a kill and a failure', async () => {
  expect(await play('post')).toEqual({
    posts: ['done', 'earlier', 'killed', 'later'],
    violations: [],
  });
});
