// The repository on a person's own machine. Unlike a job's checkout, it includes what is not committed yet.
import { lstatSync, mkdirSync, readlinkSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { getExecOutput } from '@actions/exec';
import { unique } from '../../core/collections.ts';
import { code } from '../../core/markdown.ts';
import { Failure } from '../../core/outcome.ts';
import { missingFiles } from '../../core/stacks/gaps.ts';
import { isStateOrCache } from '../../core/stacks/paths.ts';
import {
  parseSettingsFile,
  SETTINGS_FILE,
  type SettingsFile,
} from '../../core/stacks/settings/settings-file.ts';
import { SourceTree } from '../../core/stacks/source-tree.ts';
import { readText } from '../runner/machine.ts';
import { loadHclParser } from './checkout.ts';
import { runGit } from './git.ts';
import { MISNAMED, misnamedSettings } from './settings-file.ts';

export interface WorkingCopy {
  root: string;
  tree: SourceTree;
  /** As far as git knows it without asking the server. */
  defaultBranch: string;
  /** The address of `origin`, if there is one. */
  remote: string | undefined;
  /** Also for a file that git ignores. */
  read: (path: string) => string | undefined;
  write: (path: string, text: string) => void;
  /** Undefined when there is no such file. Throws for one that cannot be used. */
  readSettings: () => SettingsFile | undefined;
}

export async function openWorkingCopy(directory: string): Promise<WorkingCopy> {
  const root = await findRoot(directory);
  const list = async (...flags: string[]): Promise<string[]> =>
    (await runGit(root, ['ls-files', '-z', ...flags])).split('\0').filter(Boolean);
  const deleted = new Set(await list('--deleted'));
  const paths = unique(await list('--cached', '--others', '--exclude-standard'))
    .filter((path) => !deleted.has(path) && !isStateOrCache(path) && !path.endsWith('/'))
    .sort();
  const links = new Map(
    paths
      .filter((path) => lstatSync(join(root, path), { throwIfNoEntry: false })?.isSymbolicLink())
      .map((path) => [path, readlinkSync(join(root, path))]),
  );
  const read = (path: string): string | undefined => readText(join(root, path));
  // A link may lead to a file that is not there yet. Only a listed file can be missing.
  const listed = new Set(paths);
  const readListed = (path: string): string | undefined =>
    read(path) ?? (listed.has(path) && !links.has(path) ? undefined : '');
  return {
    root,
    tree: new SourceTree(paths, links, readListed, await loadHclParser()),
    defaultBranch: await findDefaultBranch(root),
    remote:
      (await runGit(root, ['config', '--default=', '--get', 'remote.origin.url'])).trim() ||
      undefined,
    read,
    write: (path, text) => writeFile(join(root, path), text),
    readSettings() {
      const text = read(SETTINGS_FILE);
      if (text !== undefined) return parseSettingsFile(text);
      if (listed.has(SETTINGS_FILE)) throw missingFiles([SETTINGS_FILE]);
      if (listed.has(MISNAMED)) throw misnamedSettings();
      return undefined;
    },
  };
}

async function findRoot(directory: string): Promise<string> {
  const options = { cwd: directory, silent: true, ignoreReturnCode: true };
  const { exitCode, stdout, stderr } = await getExecOutput(
    'git',
    ['rev-parse', '--show-toplevel'],
    options,
  ).catch((error: unknown) => {
    throw new Failure({
      reason: 'unsupported',
      cause: `git could not be started: ${code((error as Error).message)}.`,
      next: 'Install git, and run this again.',
    });
  });
  if (exitCode === 0) return stdout.replace(/\r?\n$/, '');
  throw new Failure({
    reason: 'bad-input',
    cause: `${code(directory)} is not in a git repository that can be read. git says ${code(stderr.trim().split('\n')[0] ?? '')}.`,
    next: 'Run this in a clone of the repository that holds your Terraform code.',
  });
}

/** A clone notes its server's default branch. Without that, the usual names come before the branch that is checked out. */
async function findDefaultBranch(root: string): Promise<string> {
  const usual = ['refs/remotes/origin/', 'refs/heads/'].flatMap((at) => [
    `${at}main`,
    `${at}master`,
  ]);
  const format = '--format=%(refname) %(symref)';
  const lines = await runGit(root, ['for-each-ref', format, 'refs/remotes/origin/HEAD', ...usual]);
  const refs = new Map(lines.split('\n').map((line) => line.split(' ') as [string, string]));
  const found = refs.get('refs/remotes/origin/HEAD') || usual.find((ref) => refs.has(ref));
  const current = (await runGit(root, ['branch', '--show-current'])).trim();
  return found?.replace(/^refs\/(remotes\/origin|heads)\//, '') ?? (current || 'main');
}

/** A link in the file's place is replaced, and never written through. */
function writeFile(file: string, text: string): void {
  try {
    mkdirSync(dirname(file), { recursive: true });
    if (lstatSync(file, { throwIfNoEntry: false })?.isSymbolicLink()) rmSync(file);
    writeFileSync(file, text);
  } catch (error) {
    throw new Failure({
      reason: 'unsupported',
      cause: `${code(file)} could not be written: ${code((error as Error).message)}.`,
      next: 'Correct that, and run this again.',
    });
  }
}
