// A fixed set of seeds. They run in a process of their own, which is much faster than jest's sandbox.
import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { expect, test } from '@jest/globals';
import { ROOT } from '../../scripts/tools.js';

async function simulate(...args) {
  const command = ['scripts/simulate.js', ...args];
  const { stdout, stderr } = await promisify(execFile)(process.execPath, command, {
    cwd: ROOT,
    maxBuffer: 1 << 28,
  }).catch((error) => error);
  return stdout + stderr;
}

test('100 seeds keep every promise', async () => {
  expect(await simulate('100')).toMatch(/^Seeds 1 to 100: .* 0 failures/);
});

test('a seed tells the same story each time', async () => {
  const first = await simulate('--seed', '3');
  expect(first).toContain('Every promise was kept.');
  expect(await simulate('--seed', '3')).toBe(first);
});

test('the shortcuts change nothing that a job does or prints', async () => {
  for (const seed of ['3', '12', '102752']) {
    const story = await simulate('--seed', seed, '--logs');
    expect(story).toContain('Every promise was kept.');
    expect(await simulate('--seed', seed, '--logs', '--no-shortcuts')).toBe(story);
  }
});

// Each search starts at a seed that is known to notice. A change of the code's requests can move that.
test.each([
  ['stillStored', 12, /was ready/],
  ['notClaimed', 325, /given to the tool again/],
  ['codeUnchanged', 3, /other code than main’s/],
  ['baseIncluded', 103, /other code than main’s/],
  // Apply itself stops at a plan that has come this far without its approval.
  ['approved', 3, /unexpected error/],
])('without the check %s, some seed breaks a promise', async (name, from, expected) => {
  expect(await simulate(String(from + 400), '--from', String(from), '--without', name)).toMatch(
    expected,
  );
});
