// The project's own files: workflows, docs, and the installer.
import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { expect, test } from '@jest/globals';
import { zipSync } from 'fflate';
import { parse } from 'yaml';
import { installRelease } from '../../scripts/download.js';
import { ROOT } from '../../scripts/tools.js';
import { OUTCOME_OF } from '../../src/outcome.ts';
import { STATEFUL_TYPES } from '../../src/plan/protect.ts';
import { ACTION, program } from '../support/runner.ts';

const read = (path) => readFileSync(join(ROOT, path), 'utf8');
const filesIn = (directory, ending) =>
  readdirSync(join(ROOT, directory))
    .filter((name) => name.endsWith(ending))
    .map((name) => `${directory}/${name}`);
const WORKFLOWS = [...filesIn('docs/workflows', '.yml'), ...filesIn('.github/workflows', '.yml')];

test.each([
  ['actionlint', []],
  ['zizmor', ['--offline', '--config=.github/zizmor.yml']],
])('every workflow passes %s', (linter, args) => {
  const { status, stdout } = spawnSync(program(linter), [...args, ...WORKFLOWS], {
    cwd: ROOT,
    encoding: 'utf8',
  });
  expect(status === 0 || stdout).toBe(true);
});

test('the workflows use only inputs that exist, and the README’s is the one in docs', () => {
  const steps = WORKFLOWS.flatMap((path) =>
    Object.values(parse(read(path)).jobs).flatMap((job) => job.steps ?? []),
  );
  const used = steps
    .filter(({ uses }) => /planseal|^\.\/$/.test(uses))
    .flatMap((step) => Object.keys(step.with));
  expect(Object.keys(ACTION.inputs)).toEqual(expect.arrayContaining(used));
  expect(read('README.md')).toContain(read('docs/workflows/approve-deployment.yml'));
});

test('the docs have a heading for each reason, and name each stateful type', () => {
  expect(
    [...read('docs/troubleshooting.md').matchAll(/^### `(.*)`$/gm)]
      .map(([, reason]) => reason)
      .sort(),
  ).toEqual(Object.keys(OUTCOME_OF).sort());
  const listed = [
    ...read('docs/reference.md').matchAll(/^- `(aws|google|azurerm)_` (.*)/gm),
  ].flatMap(([, provider, types]) =>
    types.split(', ').map((type) => `${provider}_${type.replaceAll('`', '')}`),
  );
  expect(listed).toEqual([...STATEFUL_TYPES]);
});

test('every link between the docs leads to a file', () => {
  const links = ['README.md', ...filesIn('docs', '.md')].flatMap((page) =>
    [...read(page).matchAll(/\]\((?!http|#)([^)#]+)/g)].map(([, target]) =>
      join(dirname(page), target),
    ),
  );
  expect(links.length).toBeGreaterThan(10);
  expect(links.filter((path) => !existsSync(join(ROOT, path)))).toEqual([]);
});

test('a release archive is installed only when it matches its checksum', async () => {
  const archive = zipSync({ tool: Buffer.from('#!/bin/sh\necho installed\n') });
  const files = {
    '/tool.zip': archive,
    '/good': `0000  other.zip\n${createHash('sha256').update(archive).digest('hex')}  tool.zip\n`,
    '/bad': `${'0'.repeat(64)}  tool.zip\n`,
  };
  const server = createServer((request, response) => response.end(files[request.url]));
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
  const home = mkdtempSync(join(tmpdir(), 'planseal-test-'));
  const release = { base: `http://127.0.0.1:${server.address().port}`, file: 'tool.zip' };
  try {
    await expect(installRelease({ ...release, sums: 'bad' }, home)).rejects.toThrow(
      'does not match its checksum',
    );
    expect(readdirSync(home)).toEqual([]);
    await installRelease({ ...release, sums: 'good' }, home);
    expect(spawnSync(join(home, 'bin', 'tool'), { encoding: 'utf8' }).stdout).toBe('installed\n');
  } finally {
    server.close();
    rmSync(home, { recursive: true });
  }
});
