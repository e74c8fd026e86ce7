// The project's own files, checked with real programs: the workflows and the installer.
import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { zipSync } from 'fflate';
import { installRelease } from '../../scripts/download.js';
import { ROOT } from '../../scripts/tools.js';
import { WORKFLOWS } from '../support/project.ts';
import { program } from '../support/runner.ts';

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
