// The documented workflows, run by act.
import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { expect, test } from '@jest/globals';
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
    roles: [['read-app', 'read-network'], ['write-network'], ['read-app'], ['write-app']],
    comment: expect.stringContaining('**Applied 2 of 2**'),
    states: [{ service: 'v1-new' }],
    violations: [],
  });
});

test('the post step runs after a success, a kill and a failure', async () => {
  expect(await play('post')).toEqual({
    posts: ['done', 'earlier', 'killed', 'later'],
    violations: [],
  });
});
