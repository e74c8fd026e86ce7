import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterEach, expect, jest, test } from '@jest/globals';
import { Execution } from '../../src/adapters/runner/process.ts';

const folder = mkdtempSync(join(tmpdir(), 'planseal-'));

afterEach(() => {
  jest.restoreAllMocks();
  rmSync(folder, { recursive: true });
});

test('the post step signals nothing when the main step could not write the tool’s process id', async () => {
  // A real signal to the id 0 would reach the test run itself.
  const kill = jest.spyOn(process, 'kill').mockReturnValue(true);
  writeFileSync(join(folder, 'target'), '');
  writeFileSync(join(folder, 'stdout'), 'Creating...\n');

  const lines = [];
  const exit = await new Execution(folder).adopt(0, (read) => lines.push(...read));

  expect(kill).not.toHaveBeenCalled();
  expect(lines).toEqual(['Creating...']);
  expect(exit).toEqual({ code: null, interrupted: true });
});
