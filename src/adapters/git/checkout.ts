import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { remember } from '../../core/collections.ts';
import { digestFiles } from '../../core/digest.ts';
import type { CheckedOutCommit } from '../../core/events/access.ts';
import type { Run } from '../../core/events/event.ts';
import type { CommittedCode } from '../../core/gate/evidence.ts';
import { codeList } from '../../core/markdown.ts';
import type { CheckoutSetting } from '../../core/review/findings/missing-content.ts';
import { createHclParser, type HclParser } from '../../core/stacks/hcl.ts';
import { PathIndex } from '../../core/stacks/paths.ts';
import { buildScope, type Scope, type ScopeSpec } from '../../core/stacks/scope.ts';
import { badInputs } from '../../core/stacks/settings/problems.ts';
import type { SettingsFile } from '../../core/stacks/settings/settings-file.ts';
import { SourceTree } from '../../core/stacks/source-tree.ts';
import { readStackCode } from '../../core/stacks/stack.ts';
import {
  findCheckoutRoot,
  listCheckoutsInWorkspace,
  pathsInside,
  portablePath,
  readText,
  workspaceDirectory,
} from '../runner/machine.ts';
import {
  committedFingerprint,
  findCheckoutSettings,
  type Fingerprint,
  takeFingerprint,
} from './fingerprint.ts';
import {
  type IndexEntries,
  LINK_MODE,
  readGitConfig,
  readHeadCommit,
  readIndex,
  runGit,
} from './git.ts';
import { readSettingsFile } from './settings-file.ts';

/** The git checkout that the job works in. Only tracked files count as its code. */
export interface Checkout extends CheckedOutCommit, CommittedCode {
  root: string;
  /** The same, from the workspace. */
  path: string;
  index: IndexEntries;
  /** A stack's tracked files. */
  listFiles(spec: ScopeSpec): string[];
  /** Those files as they are on the disk. `fingerprint.ts` says how that can differ. */
  takeFingerprint(paths: string[], options: { asGitSees: boolean }): Promise<Fingerprint>;
  findSettings(paths: string[]): Promise<Record<string, CheckoutSetting>>;
}

/** How a job gets at its checkout. Both take a directory of the workspace. The tests have a fake of this. */
export interface Git {
  open: (workingDirectory: string, run: Run) => Promise<Checkout>;
  /** Undefined when the workspace has no checkout. */
  readSettings: (workingDirectory: string, run: Run) => Promise<SettingsFile | undefined>;
}

export const git: Git = {
  open: openCheckout,
  async readSettings(workingDirectory, run) {
    const root = await findRepositoryRoot(workingDirectory, run);
    return root === undefined ? undefined : readSettingsFile(root);
  },
};

let parser: Promise<HclParser> | undefined;

export function loadHclParser(): Promise<HclParser> {
  const wasm = (name: string): Buffer => readFileSync(new URL(name, import.meta.url));
  return (parser ??= createHclParser(wasm('web-tree-sitter.wasm'), wasm('tree-sitter-hcl.wasm')));
}

async function openCheckout(workingDirectory: string, run: Run): Promise<Checkout> {
  const root = findCheckoutRoot(workingDirectory) ?? (await chooseCheckout(run));
  const commit = await readCommit(root);
  const index = await readIndex(root);
  const parseHcl = await loadHclParser();
  // A link may lead to a file that is not tracked, or not there yet. Only a tracked file can be missing.
  const read = (path: string): string | undefined =>
    readText(join(root, path)) ?? (index.has(path) && !isLink(index, path) ? undefined : '');
  const tree = new SourceTree([...index.keys()], await readLinks(root, index), read, parseHcl);
  return {
    ...commit,
    ...describeCommitted(index, tree),
    root,
    path: portablePath(workspaceDirectory(), root),
    takeFingerprint: (paths, options) => takeFingerprint(root, index, paths, options),
    findSettings: (paths) => findCheckoutSettings(root, index, paths),
  };
}

/** All of a checkout that follows from its tracked files. */
export function describeCommitted(
  index: IndexEntries,
  tree: SourceTree,
): CommittedCode & Pick<Checkout, 'index' | 'listFiles'> {
  const scopes = new Map<string, Scope>();
  const scope = (spec: ScopeSpec): Scope =>
    remember(scopes, JSON.stringify(spec), () =>
      buildScope(tree, readStackCode(tree, spec.directory, spec), spec),
    );
  const listFiles = (spec: ScopeSpec): string[] => scope(spec)(tree.index);
  return {
    index,
    tree,
    getBlobId: (path) => index.get(path)?.blob,
    buildScope: scope,
    listFiles,
    digestCommitted(spec, changes) {
      if (!changes) return digestFiles(committedFingerprint(index, listFiles(spec)));
      const entries = new Map(index);
      for (const { path, blob } of changes) {
        if (blob === undefined) entries.delete(path);
        else entries.set(path, { mode: index.get(path)?.mode ?? '100644', blob });
      }
      return digestFiles(
        committedFingerprint(entries, scope(spec)(new PathIndex([...entries.keys()]))),
      );
    },
  };
}

/** Undefined when the workspace has no checkout. */
async function findRepositoryRoot(
  workingDirectory: string,
  run: Pick<Run, 'repository' | 'sha'>,
): Promise<string | undefined> {
  return (
    findCheckoutRoot(workingDirectory) ??
    (listCheckoutsInWorkspace().length > 0 ? chooseCheckout(run) : undefined)
  );
}

/** `actions/checkout` was given a `path`, and this step no directory. Among several checkouts, this repository's is meant. */
async function chooseCheckout(run: Pick<Run, 'repository' | 'sha'>): Promise<string> {
  const all = listCheckoutsInWorkspace();
  const own: string[] = [];
  for (const root of all) {
    const origin =
      (await readGitConfig(root)).find(([name]) => name === 'remote.origin.url')?.[1] ?? '';
    const isOwnOrigin = origin
      .replace(/\.git$/, '')
      .toLowerCase()
      .endsWith(`/${run.repository.toLowerCase()}`);
    if (all.length === 1 || isOwnOrigin || (await readHeadCommit(root)) === run.sha) own.push(root);
  }
  const [only, another] = own;
  if (only !== undefined && another === undefined) return only;
  const names = pathsInside(workspaceDirectory(), all);
  throw badInputs([
    `\`working-directory\` is needed, since the workspace has the checkouts ${codeList(names)}. Give the stack’s path from the workspace.`,
  ]);
}

async function readCommit(root: string): Promise<CheckedOutCommit> {
  const head = await readHeadCommit(root);
  // A shallow clone hides its parents from `git log`, but the commit itself still names them.
  const [header = ''] = (await runGit(root, ['cat-file', 'commit', head])).split('\n\n');
  const parents = header
    .split('\n')
    .filter((line) => line.startsWith('parent '))
    .map((line) => line.slice('parent '.length));
  return { head, parents };
}

function isLink(index: IndexEntries, path: string): boolean {
  return index.get(path)?.mode === LINK_MODE;
}

/** Each symbolic link's target. They are read from git, since Windows may check a link out as a plain file. */
async function readLinks(root: string, index: IndexEntries): Promise<Map<string, string>> {
  const links = [...index].filter(([path]) => isLink(index, path));
  if (links.length === 0) return new Map();
  const blobs = links.map(([, { blob }]) => `${blob}\n`).join('');
  // For each blob, git prints a header line and then the content.
  const lines = (await runGit(root, ['cat-file', '--batch'], blobs)).split('\n');
  return new Map(links.map(([path], at) => [path, lines[at * 2 + 1] ?? '']));
}

/** Whether `actions/checkout` has left its token in git's settings, where any code that runs here can read it. */
export async function holdsGitCredentials(root: string): Promise<boolean> {
  return (await readGitConfig(root)).some(
    ([name, value]) =>
      name.endsWith('.extraheader') || (name.endsWith('.url') && /^https?:\/\/[^/]*@/.test(value)),
  );
}
