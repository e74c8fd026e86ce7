import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { expect, test } from '@jest/globals';
import { ROOT } from '../../scripts/tools.js';

test('the demo runs to its end, and shows a held production and the overview', async () => {
  const { stdout } = await promisify(execFile)(
    process.execPath,
    ['--import', 'tsx', 'scripts/demo.ts'],
    { cwd: ROOT },
  );
  expect(stdout).toMatch(
    /approved; held[^]*1 stack does not match `main`[^]*All stacks match `main`/,
  );
}, 900_000);
