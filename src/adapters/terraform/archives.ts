// The files that `archive_file` data sources read and write.
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import type { Archive } from '../../core/review/findings/archives.ts';

/** Whether the archive is on disk as the plan built it. `directory` is where the tool runs. */
export function isAsPlanned(directory: string, { path, sha1 }: Archive): boolean {
  const file = resolve(directory, path);
  return existsSync(file) && createHash('sha1').update(readFileSync(file)).digest('hex') === sha1;
}

/**
 * What an archive packs may have been built in the plan job alone, and a plan fails without it. This
 * puts an empty file in place of each missing source while `work` runs, so the archives that it builds
 * are not the planned ones, and must be restored afterwards.
 */
export async function withArchiveSources<T>(
  directory: string,
  archives: Archive[],
  work: () => Promise<T>,
): Promise<T> {
  const created: string[] = [];
  const createFile = (file: string): void => {
    created.push(mkdirSync(dirname(file), { recursive: true }) ?? file);
    writeFileSync(file, '');
  };
  const isMissing = (path: string | undefined): path is string =>
    path !== undefined && !existsSync(resolve(directory, path));
  try {
    for (const { sourceDirectory, sourceFile } of archives) {
      if (isMissing(sourceFile)) createFile(resolve(directory, sourceFile));
      if (isMissing(sourceDirectory)) {
        createFile(join(resolve(directory, sourceDirectory), 'empty'));
      }
    }
    return await work();
  } finally {
    for (const path of created) rmSync(path, { recursive: true, force: true });
  }
}
