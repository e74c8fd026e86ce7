// `npm run simulate -- 1000` plays the seeds up to 1,000, and `-- 1000 --from 501` the second half of them.
// `npm run simulate -- --seed 7` tells one seed's story, and `--logs` adds what each job printed.
// `--without NAME` takes that check out of the gate, and stops at the first seed that notices.
// `--no-shortcuts` runs the source without the memory of `__tests__/simulator/shortcuts.js`.
import { spawnSync } from 'node:child_process';
import { readFileSync, rmSync } from 'node:fs';
import { join, relative } from 'node:path';
import { pathToFileURL } from 'node:url';
import { build } from 'esbuild';
import { SHORTCUTS } from '../__tests__/simulator/shortcuts.js';
import { binOf, ROOT } from './tools.js';

const args = process.argv.slice(2).filter((it) => it !== '--no-shortcuts');
const shortcuts = process.argv.includes('--no-shortcuts') ? {} : SHORTCUTS;
const SHORTCUTS_FILE = JSON.stringify(join(ROOT, '__tests__/simulator/shortcuts.js'));

function load({ path }) {
  const file = relative(ROOT, path);
  // A file that finds others from its own place must still find them from the bundle.
  const lines = [
    readFileSync(path, 'utf8').replaceAll('import.meta.url', JSON.stringify(pathToFileURL(path))),
  ];
  if (shortcuts[file]) {
    lines.push(`import { keepAnswers as __keepAnswers } from ${SHORTCUTS_FILE};`);
  }
  for (const name of Object.keys(shortcuts[file] ?? {})) {
    lines.push(`${name} = __keepAnswers(${name}, '${file}', '${name}');`);
  }
  return { loader: 'ts', contents: lines.join('\n') };
}

// One bundle runs faster than the same files under tsx. It lies where it can find the packages.
const outfile = join(ROOT, 'node_modules/.cache/simulator', `${process.pid}.mjs`);
await build({
  entryPoints: [join(ROOT, '__tests__/simulator/main.ts')],
  outfile,
  bundle: true,
  packages: 'external',
  platform: 'node',
  format: 'esm',
  sourcemap: 'inline',
  plugins: [{ name: 'shortcuts', setup: (it) => it.onLoad({ filter: /\.[jt]s$/ }, load) }],
});
// Nearly all that a seed allocates is garbage by its end, so a large young heap saves time.
const flags = ['--enable-source-maps', '--min-semi-space-size=128', '--max-semi-space-size=128'];
const { status } = spawnSync(join(binOf('nodejs'), 'node'), [...flags, outfile, ...args], {
  stdio: 'inherit',
});
rmSync(outfile);
process.exitCode = status ?? 1;
