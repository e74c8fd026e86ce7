import { existsSync, lstatSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { compactDigest } from '../../core/digest.ts';
import { createHclParser } from '../../core/stacks/hcl.ts';
import { LOCK_FILE } from '../../core/stacks/paths.ts';
import { buildScope, type Scope, type ScopeSpec } from '../../core/stacks/scope.ts';
import { SourceTree } from '../../core/stacks/source-tree.ts';
import { readStackCode, type StackCode } from '../../core/stacks/stack.ts';
import type { CheckedOutCommit } from '../../core/trigger/access.ts';
import { findCheckoutRoot, readText } from '../runner/machine.ts';
import { runGit } from './git.ts';

/** Tracked files by path: each one's git mode and blob id. */
type Entries = Map<string, { mode: string; blob: string }>;

const LINK_MODE = '120000';
const SUBMODULE_MODE = '160000';

/** A stack's files as they were at one moment: each path's mode and blob id. */
export type Fingerprint = Record<string, string>;

/** The git checkout that the job works in. Only tracked files count as its code. */
export interface Checkout extends CheckedOutCommit {
  root: string;
  tree: SourceTree;
  getBlobId: (path: string) => string | undefined;
  readStackCode(directory: string): StackCode;
  buildScope(spec: ScopeSpec): Scope;
  /** One digest of a stack's files, as they are committed. */
  digestCommitted(spec: ScopeSpec): string;
  /** A stack's files as this step found them, with any edits by earlier steps. */
  fingerprintAsFound(spec: ScopeSpec): Fingerprint;
  /** The same, but looking at the disk again. */
  fingerprintNow(spec: ScopeSpec): Promise<Fingerprint>;
}

/** Reads the checkout that holds a directory of the workspace. */
export async function openCheckout(workingDirectory: string): Promise<Checkout> {
  const root = findCheckoutRoot(workingDirectory) ?? '.';
  const commit = await readHead(root);
  const committed = await listCommitted(root);
  const asFound = await withLocalEdits(root, committed);

  const wasm = (name: string): Buffer => readFileSync(new URL(name, import.meta.url));
  const parseHcl = await createHclParser(
    wasm('web-tree-sitter.wasm'),
    wasm('tree-sitter-hcl.wasm'),
  );
  const read = (path: string): string => readText(join(root, path)) ?? '';
  const tree = new SourceTree(
    [...committed.keys()],
    await readLinks(root, committed),
    read,
    parseHcl,
  );

  const scope = (spec: ScopeSpec): Scope =>
    buildScope(tree, readStackCode(tree, spec.directory), spec);
  const fingerprint = (entries: Entries, spec: ScopeSpec): Fingerprint => {
    const files = scope(spec)(tree.index).flatMap((path) => {
      const entry = entries.get(path);
      return entry ? [[path, `${entry.mode} ${entry.blob}`] as const] : [];
    });
    return Object.fromEntries(files);
  };

  return {
    ...commit,
    root,
    tree,
    getBlobId: (path) => committed.get(path)?.blob,
    readStackCode: (directory) => readStackCode(tree, directory),
    buildScope: scope,
    digestCommitted: (spec) => compactDigest(JSON.stringify(fingerprint(committed, spec))),
    fingerprintAsFound: (spec) => fingerprint(asFound, spec),
    fingerprintNow: async (spec) => fingerprint(await withLocalEdits(root, committed), spec),
  };
}

async function readHead(root: string): Promise<CheckedOutCommit> {
  const head = (await runGit(root, ['rev-parse', '--verify', 'HEAD'])).trim();
  // A shallow clone hides its parents from `git log`, but the commit itself still names them.
  const [header = ''] = (await runGit(root, ['cat-file', 'commit', head])).split('\n\n');
  const parents = header
    .split('\n')
    .filter((line) => line.startsWith('parent '))
    .map((line) => line.slice('parent '.length));
  return { head, parents };
}

async function listFiles(root: string, flag: '--stage' | '--modified'): Promise<string[]> {
  return (await runGit(root, ['ls-files', flag, '-z'])).split('\0').filter(Boolean);
}

async function listCommitted(root: string): Promise<Entries> {
  const entries: Entries = new Map();
  // Each line is `MODE BLOB STAGE`, a tab, and the path.
  for (const line of await listFiles(root, '--stage')) {
    const [mode = '', blob = ''] = line.split(' ');
    entries.set(line.slice(line.indexOf('\t') + 1), { mode, blob });
  }
  return entries;
}

/** Each symbolic link's target. They are read from git, since Windows may check a link out as a plain file. */
async function readLinks(root: string, entries: Entries): Promise<Map<string, string>> {
  const links = [...entries].filter(([, { mode }]) => mode === LINK_MODE);
  if (links.length === 0) return new Map();
  const blobs = links.map(([, { blob }]) => blob);
  // For each blob, git prints a header line and then the content.
  const lines = (await runGit(root, ['cat-file', '--batch'], blobs)).split('\n');
  return new Map(links.map(([path], index) => [path, lines[index * 2 + 1] ?? '']));
}

/** The entries as they are on disk. git does the hashing, so that line endings count the same on every system. */
async function withLocalEdits(root: string, committed: Entries): Promise<Entries> {
  const entries = new Map(committed);
  const toHash: { path: string; mode: string }[] = [];
  for (const path of await listFiles(root, '--modified')) {
    const entry = committed.get(path);
    // Any `init` may add this platform's hashes to a lock file, and the plan carries its own copy.
    if (!entry || basename(path) === LOCK_FILE) continue;
    const file = join(root, path);
    if (!existsSync(file)) entries.delete(path);
    else if (entry.mode !== SUBMODULE_MODE && lstatSync(file).isFile()) {
      toHash.push({ path, mode: entry.mode });
    } else entries.set(path, { ...entry, blob: 'edited' });
  }
  if (toHash.length === 0) return entries;
  const paths = toHash.map(({ path }) => path);
  const blobs = (await runGit(root, ['hash-object', '--stdin-paths'], paths)).split('\n');
  toHash.forEach(({ path, mode }, index) => entries.set(path, { mode, blob: blobs[index] ?? '' }));
  return entries;
}
