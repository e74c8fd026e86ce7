// What is on disk is not always what git tracks. Git LFS may have left a pointer, a sparse checkout
// nothing, and a submodule an empty folder, while `git status` calls all of them unchanged. The tool
// reads the disk, so a fingerprint is taken of the bytes there.
import { existsSync, lstatSync, readdirSync, readlinkSync } from 'node:fs';
import { basename, join } from 'node:path';
import { differingKeys } from '../../core/collections.ts';
import { compactDigest } from '../../core/digest.ts';
import type {
  CheckoutSetting,
  MissingContent,
} from '../../core/review/findings/missing-content.ts';
import { LOCK_FILE } from '../../core/stacks/paths.ts';
import { readText } from '../runner/machine.ts';
import { type IndexEntries, readHeadCommit, readIndex, runGit, SUBMODULE_MODE } from './git.ts';

/** Files by path: each one's git mode, and the blob id of its content. A file that is not on disk is left out. */
export type Fingerprint = Record<string, string>;

const LFS_POINTER = 'version https://git-lfs.github.com/spec/';
const MAX_POINTER_BYTES = 1024;

/** With `asGitSees`, a file counts as its committed self whenever git would call it unchanged. */
export async function takeFingerprint(
  root: string,
  index: IndexEntries,
  paths: string[],
  { asGitSees = false } = {},
): Promise<Fingerprint> {
  const blobs = new Map<string, string>();
  const plainFiles: string[] = [];
  for (const path of paths) {
    const entry = index.get(path);
    const stats = lstatSync(join(root, path), { throwIfNoEntry: false });
    if (!entry) continue;
    // Any `init` may add this platform's hashes to a lock file, and the plan carries its own copy.
    if (basename(path) === LOCK_FILE) blobs.set(path, entry.blob);
    else if (stats?.isFile()) plainFiles.push(path);
    else if (stats?.isSymbolicLink()) blobs.set(path, await hashLink(root, path));
    else if (stats && entry.mode !== SUBMODULE_MODE) blobs.set(path, 'not-a-file');
    else if (stats) blobs.set(path, await hashSubmodule(join(root, path), entry.blob, asGitSees));
  }

  const raw = await hashFiles(root, plainFiles, ['--no-filters']);
  // `autocrlf` changes line ends on the way to the disk, so git is asked to undo that. It would also
  // run a filter such as LFS's, which turns content back into its pointer, so those files keep their raw hash.
  const differing = plainFiles.filter((path) => raw.get(path) !== index.get(path)?.blob);
  const filters = asGitSees ? new Map<string, string>() : await readFilters(root, differing);
  const converted = await hashFiles(
    root,
    differing.filter((path) => !filters.has(path)),
    [],
  );
  for (const [path, blob] of [...raw, ...converted]) blobs.set(path, blob);

  return Object.fromEntries(
    paths
      .filter((path) => blobs.has(path))
      .map((path) => [path, `${index.get(path)?.mode ?? ''} ${blobs.get(path) ?? ''}`]),
  );
}

async function hashFiles(
  root: string,
  paths: string[],
  flags: string[],
): Promise<Map<string, string>> {
  if (paths.length === 0) return new Map();
  // git reads a path in double quotes as C does, which lets it hold any character.
  const input = paths
    .map((path) => `"${path.replace(/["\\]/g, '\\$&').replaceAll('\n', '\\n')}"\n`)
    .join('');
  const blobs = (await runGit(root, ['hash-object', ...flags, '--stdin-paths'], input)).split('\n');
  return new Map(paths.map((path, index) => [path, blobs[index] ?? '']));
}

async function hashLink(root: string, path: string): Promise<string> {
  const target = readlinkSync(join(root, path)).replaceAll('\\', '/');
  return (await runGit(root, ['hash-object', '--stdin'], target)).trim();
}

/** Its commit, if all its files are as that commit has them. */
async function hashSubmodule(
  directory: string,
  pinned: string,
  asGitSees: boolean,
): Promise<string> {
  if (!existsSync(join(directory, '.git'))) return asGitSees ? pinned : `${pinned}-not-checked-out`;
  const commit = await readHeadCommit(directory);
  const index = await readIndex(directory);
  const paths = [...index.keys()];
  const files = await takeFingerprint(directory, index, paths, { asGitSees });
  const differing = differingKeys(committedFingerprint(index, paths), files);
  return differing.length === 0
    ? commit
    : `${commit}-${compactDigest(JSON.stringify(differing.map((path) => [path, files[path]])))}`;
}

/** The fingerprint that the paths would have, were they on disk exactly as git tracks them. */
export function committedFingerprint(index: IndexEntries, paths: string[]): Fingerprint {
  return Object.fromEntries(
    paths.flatMap((path) => {
      const entry = index.get(path);
      return entry ? [[path, `${entry.mode} ${entry.blob}`]] : [];
    }),
  );
}

/** The `filter` attribute of those paths that have one. */
async function readFilters(root: string, paths: string[]): Promise<Map<string, string>> {
  const filters = new Map<string, string>();
  if (paths.length === 0) return filters;
  // For each path, git prints the path, the attribute's name and its value.
  const fields = (
    await runGit(root, ['check-attr', '-z', '--stdin', 'filter'], `${paths.join('\0')}\0`)
  ).split('\0');
  for (const [index, path] of paths.entries()) {
    const value = fields[index * 3 + 2] ?? '';
    if (value !== 'unspecified' && value !== 'unset') filters.set(path, value);
  }
  return filters;
}

/** For those of the paths that depend on how `actions/checkout` was set up: the setting that decides. */
export async function findCheckoutSettings(
  root: string,
  index: IndexEntries,
  paths: string[],
): Promise<Record<string, CheckoutSetting>> {
  const tracked = paths.filter((path) => index.has(path));
  const filters = await readFilters(root, tracked);
  const skipped = (await runGit(root, ['ls-files', '-t', '-z']))
    .split('\0')
    .filter((entry) => entry.startsWith('S '));
  const sparse = new Set(skipped.map((entry) => entry.slice(2)));
  const settings: Record<string, CheckoutSetting> = {};
  for (const path of tracked) {
    if (sparse.has(path) && !existsSync(join(root, path))) settings[path] = 'sparse-checkout';
    else if (index.get(path)?.mode === SUBMODULE_MODE) settings[path] = 'submodules';
    else if (filters.get(path) === 'lfs' || isLfsPointer(join(root, path))) settings[path] = 'lfs';
  }
  return settings;
}

/** Those of the tracked paths whose content is not on disk, and the pointers within the submodules among them. */
export async function listMissingContent(
  root: string,
  index: IndexEntries,
  paths: string[],
): Promise<MissingContent[]> {
  const missing: MissingContent[] = [];
  const absent: string[] = [];
  for (const path of paths) {
    const file = join(root, path);
    if (!lstatSync(file, { throwIfNoEntry: false })) absent.push(path);
    else if (isLfsPointer(file)) missing.push({ path, setting: 'lfs' });
    else if (index.get(path)?.mode === SUBMODULE_MODE) {
      missing.push(...(await listMissingInSubmodule(root, path)));
    }
  }
  if (absent.length === 0) return missing;

  // A file that an earlier step deleted is absent on purpose.
  const settings = await findCheckoutSettings(root, index, absent);
  const leftOut = absent.filter((path) => settings[path] === 'sparse-checkout');
  return [...missing, ...leftOut.map((path) => ({ path, setting: 'sparse-checkout' as const }))];
}

async function listMissingInSubmodule(root: string, path: string): Promise<MissingContent[]> {
  const directory = join(root, path);
  if (readdirSync(directory).length === 0) return [{ path, setting: 'submodules' }];
  if (!existsSync(join(directory, '.git'))) return [];
  const index = await readIndex(directory);
  const within = await listMissingContent(directory, index, [...index.keys()]);
  return within.map((it) => ({ ...it, path: `${path}/${it.path}` }));
}

function isLfsPointer(file: string): boolean {
  const stats = lstatSync(file, { throwIfNoEntry: false });
  return (
    stats?.isFile() === true &&
    stats.size < MAX_POINTER_BYTES &&
    readText(file)?.startsWith(LFS_POINTER) === true
  );
}
