import { cpSync, lstatSync, mkdirSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { LINK_MODE } from '../git/git.ts';
import type { Scratch } from './scratch.ts';

/** A path of the checkout, and what is to stand there for a while. Without `content`, nothing is. */
export interface Swap {
  path: string;
  /** As git writes it. */
  mode?: string;
  content?: Buffer;
}

/** Does the work while the checkout holds other files, and then puts its own back. */
export async function withSwappedFiles<T>(
  scratch: Scratch,
  root: string,
  swaps: Swap[],
  work: () => Promise<T>,
): Promise<T> {
  const aside = scratch.folder('swapped');
  const copy = (from: string, to: string): void =>
    cpSync(from, to, { recursive: true, verbatimSymlinks: true, preserveTimestamps: true });
  const remove = (path: string): void => rmSync(join(root, path), { recursive: true, force: true });

  // A link can stand where the other version has a folder. It sorts first, and so is gone before anything is written through it.
  const sorted = swaps.toSorted((a, b) => (a.path < b.path ? -1 : 1));
  const own: string[] = [];
  for (const { path } of sorted) {
    if (!exists(join(root, path))) continue;
    copy(join(root, path), join(aside, path));
    own.push(path);
    remove(path);
  }
  const written = sorted.filter(({ content }) => content !== undefined);
  try {
    for (const { path, mode, content = '' } of written) {
      const file = join(root, path);
      mkdirSync(dirname(file), { recursive: true });
      if (mode === LINK_MODE) symlinkSync(content, file);
      else writeFileSync(file, content, { mode: mode === '100755' ? 0o755 : 0o644 });
    }
    return await work();
  } finally {
    for (const path of [...written.map((swap) => swap.path), ...own]) remove(path);
    for (const path of own) copy(join(aside, path), join(root, path));
  }
}

function exists(file: string): boolean {
  return lstatSync(file, { throwIfNoEntry: false }) !== undefined;
}
