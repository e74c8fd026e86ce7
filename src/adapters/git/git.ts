import { getExecOutput } from '@actions/exec';
import { fence } from '../../core/markdown.ts';
import { Failure } from '../../core/outcome.ts';

/** Runs git at the root of a checkout, and returns what it printed. Throws when git fails. */
export async function runGit(root: string, args: string[], input = ''): Promise<string> {
  // In a container job the checkout belongs to another user, and git refuses to discover such a
  // repository. Older versions ignore `safe.directory` on the command line, but all accept being told where it is.
  const located = ['--git-dir=.git', '--work-tree=.', ...args];
  // An empty input is left out: writing it to a git that has already ended raises an uncaught EPIPE.
  const options = {
    cwd: root,
    input: input ? Buffer.from(input) : undefined,
    silent: true,
    ignoreReturnCode: true,
  };
  const { exitCode, stdout, stderr } = await getExecOutput('git', located, options).catch(
    (error: unknown) => {
      throw unreadableCheckout((error as Error).message);
    },
  );
  if (exitCode !== 0) throw unreadableCheckout(stderr);
  return stdout;
}

function unreadableCheckout(detail: string): Failure {
  return new Failure({
    reason: 'unsupported',
    cause: 'git could not read the checkout.',
    next: 'Install git on the runner, and run `actions/checkout` before this step.',
    detail: fence(detail, 'text', 1000),
  });
}

/** Tracked files by path: each one's git mode and blob id. */
export type IndexEntries = Map<string, { mode: string; blob: string }>;

export const LINK_MODE = '120000';
export const SUBMODULE_MODE = '160000';

export async function readIndex(root: string): Promise<IndexEntries> {
  const entries: IndexEntries = new Map();
  // Each entry is `MODE BLOB STAGE`, a tab, and the path.
  for (const entry of (await runGit(root, ['ls-files', '--stage', '-z']))
    .split('\0')
    .filter(Boolean)) {
    const [mode = '', blob = ''] = entry.split(' ');
    entries.set(entry.slice(entry.indexOf('\t') + 1), { mode, blob });
  }
  return entries;
}

export async function readHeadCommit(root: string): Promise<string> {
  return (await runGit(root, ['rev-parse', '--verify', 'HEAD'])).trim();
}

/** The repository's own settings, with those of the files that it includes. */
export async function readGitConfig(root: string): Promise<[name: string, value: string][]> {
  const entries = (await runGit(root, ['config', '--local', '--includes', '--list', '-z']))
    .split('\0')
    .filter(Boolean);
  return entries.map((entry) => {
    const [name = '', ...value] = entry.split('\n');
    return [name, value.join('\n')];
  });
}
