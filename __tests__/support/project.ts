// The project's own files.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../../scripts/tools.js';

export const read = (path) => readFileSync(join(ROOT, path), 'utf8');
export const filesIn = (directory, ending) =>
  readdirSync(join(ROOT, directory))
    .filter((name) => name.endsWith(ending))
    .map((name) => `${directory}/${name}`);

export const WORKFLOWS = [
  ...filesIn('docs/workflows', '.yml'),
  ...filesIn('.github/workflows', '.yml'),
];
