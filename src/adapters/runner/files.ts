// The files that travel from plan to apply.
import {
  chmodSync,
  constants,
  copyFileSync,
  createReadStream,
  existsSync,
  mkdirSync,
  realpathSync,
  rmSync,
  type Stats,
} from 'node:fs';
import { lstat, readdir } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import {
  type CarriedFile,
  MAX_CARRIED_BYTES,
  MAX_CARRIED_FILES,
} from '../../core/envelope/envelope.ts';
import { code, codeList, counted } from '../../core/markdown.ts';
import { Failure } from '../../core/outcome.ts';
import { globMatcher, splitGlobs } from '../../core/stacks/scope.ts';
import { badInputs } from '../../core/stacks/settings/problems.ts';
import { isInside } from './machine.ts';
import type { Scratch } from './scratch.ts';

export interface FoundFile {
  /** From the directory that was searched, with forward slashes. */
  path: string;
  stats: Stats;
}

const NOT_SEARCHED = /(^|\/)(\.git|\.terraform\/providers)$/;
/** What the tools keep for themselves. State above all must never be put back from a plan. */
const NEVER_CARRIED =
  /\.tfstate(\.|$)|(^|\/)(\.terraform\.lock\.hcl|crash\.log|\.terraform\/(environment|modules\/modules\.json))$/;
/** What Terragrunt writes into its cache afresh in every job. */
const REGENERATED =
  /(^|\/)\.terragrunt-cache\/.*(\.(tf|tofu|hcl|tfvars)(\.json)?|\/\.terragrunt-[\w-]+)$/;

/** Every regular file beneath a directory. Links are not followed. */
export async function listFilesBeneath(root: string, prefix = ''): Promise<FoundFile[]> {
  const entries = await readdir(join(root, prefix), { withFileTypes: true }).catch(() => []);
  const found = await Promise.all(
    entries.map(async (entry): Promise<FoundFile[]> => {
      const path = prefix + entry.name;
      if (NOT_SEARCHED.test(path)) return [];
      if (entry.isDirectory()) return listFilesBeneath(root, `${path}/`);
      const stats = entry.isFile()
        ? await lstat(join(root, path)).catch(() => undefined)
        : undefined;
      return stats ? [{ path, stats }] : [];
    }),
  );
  return found.flat();
}

/** The checkout's files, but for those that the tools keep for themselves. */
export async function listCarriableFiles(root: string): Promise<FoundFile[]> {
  return (await listFilesBeneath(root)).filter(
    ({ path }) => !NEVER_CARRIED.test(path) && !REGENERATED.test(path),
  );
}

/** Copies of those among `all` that are wanted, or that `include` names. Sizes are checked before any is read. */
export async function copyFilesToCarry(
  scratch: Scratch,
  root: string,
  all: FoundFile[],
  wanted: Set<string>,
  include: string[],
): Promise<CarriedFile[]> {
  const paths = all.map(({ path }) => path);
  const unmatched = splitGlobs(include).wanted.filter((glob) => !paths.some(globMatcher([glob])));
  if (unmatched.length > 0) {
    throw badInputs([
      `\`include\` has ${codeList(unmatched)}, which matches no file from the repository’s root.`,
    ]);
  }

  const included = globMatcher(include);
  const notExcluded = globMatcher(['**', ...include]);
  const chosen = all.filter(
    ({ path }) => included(path) || (wanted.has(path) && notExcluded(path)),
  );
  const bytes = chosen.reduce((sum, { stats }) => sum + stats.size, 0);
  if (bytes > MAX_CARRIED_BYTES || chosen.length > MAX_CARRIED_FILES) {
    const largest = chosen.toSorted((a, b) => b.stats.size - a.stats.size).map(({ path }) => path);
    throw new Failure({
      reason: 'unsupported',
      cause: `The plan would carry ${counted(chosen.length, 'file')} of ${Math.ceil(bytes / 2 ** 20)} MiB, and the limit is ${counted(MAX_CARRIED_FILES, 'file')} of ${MAX_CARRIED_BYTES / 2 ** 20} MiB. The largest: ${codeList(largest, 3)}.`,
      next: 'Publish large builds to a bucket or registry and refer to them there, or leave files out with `!` in `include`.',
    });
  }
  const carried: CarriedFile[] = [];
  for (const { path, stats } of chosen) {
    const copy = await scratch.spool(createReadStream(join(root, path)));
    carried.push({ ...copy, path, mode: stats.mode & 0o777 });
  }
  return carried;
}

/** Never writes outside the checkout or into `.git`, whatever links lie on the way. */
export function restoreFiles(root: string, files: Omit<CarriedFile, 'digest'>[]): void {
  for (const file of files) restoreFile(root, file);
}

function restoreFile(root: string, { path, mode, location }: Omit<CarriedFile, 'digest'>): void {
  const file = join(root, path);
  let existing = dirname(file);
  while (!existsSync(existing)) existing = dirname(existing);
  const real = realpathSync.native(existing);
  if (!isInside(root, real) || isInside(join(root, '.git'), real)) {
    throw new Failure({
      reason: 'tampered',
      cause: `Restoring ${code(path)} would write outside the checkout, through a link.`,
      next: 'Remove that link, and re-run this job.',
    });
  }
  mkdirSync(dirname(file), { recursive: true });
  rmSync(file, { force: true });
  copyFileSync(location, file, constants.COPYFILE_EXCL);
  chmodSync(file, mode);
}
