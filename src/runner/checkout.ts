import { existsSync, lstatSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { memoized } from '../collections.ts';
import { compactDigest } from '../digest.ts';
import { createHclParser } from '../stacks/hcl.ts';
import { LOCK_FILE } from '../stacks/paths.ts';
import { scopeOf, type Extras, type Scope } from '../stacks/scope.ts';
import { SourceTree } from '../stacks/source-tree.ts';
import { readStack, type Stack } from '../stacks/stack.ts';
import { git, unreadableCheckout } from './git.ts';
import { readText } from './machine.ts';

interface Entry {
  mode: string;
  blob: string;
}

const STAGED = /(\d+) (\w+) \d\t([^\0]+)\0/g;
const LINK = '120000';
const SUBMODULE = '160000';

/** A stack's files as they were at one moment: each path's mode and git object id. */
export type Snapshot = (scope: Scope) => Record<string, string>;

/** The git checkout that the job works in. Only tracked files count as its code. */
export interface Checkout {
  root: string;
  head: string;
  parents: string[];
  tree: SourceTree;
  blobOf: (path: string) => string | undefined;
  stack(directory: string): Stack;
  /** The files that count for the stack in `dir`. A record holds these fields. */
  scope(of: { dir?: string } & Partial<Extras>): Scope;
  /** The digest of a stack's files as committed. */
  digest(scope: Scope): string;
  /** The files as they are on disk now, with any edits by earlier steps. */
  snapshot(): Promise<Snapshot>;
}

export async function loadCheckout(root: string): Promise<Checkout> {
  const wasm = (name: string): Promise<Buffer> => readFile(new URL(name, import.meta.url));
  const [listing, commit, parseHcl] = await Promise.all([
    git(root, ['ls-files', '--stage', '-z']),
    git(root, ['cat-file', '--batch'], ['HEAD']),
    Promise.all([wasm('web-tree-sitter.wasm'), wasm('tree-sitter-hcl.wasm')]).then((files) =>
      createHclParser(...files),
    ),
  ]);
  const [, head] = /^(\w+) commit /.exec(commit) ?? [];
  if (head === undefined) throw unreadableCheckout('The checkout has no commit.');
  const entries = new Map<string, Entry>();
  for (const [, mode = '', blob = '', path = ''] of listing.matchAll(STAGED)) {
    entries.set(path, { mode, blob });
  }
  const read = (path: string): string => readText(join(root, path)) ?? '';
  const tree = new SourceTree([...entries.keys()], await linksIn(root, entries), read, parseHcl);
  const stack = memoized((directory) => readStack(tree, directory));
  const filesOf =
    (from: Map<string, Entry>): Snapshot =>
    (scope) =>
      Object.fromEntries(
        scope(tree.index).flatMap((path) => {
          const entry = from.get(path);
          return entry ? [[path, `${entry.mode} ${entry.blob}`]] : [];
        }),
      );

  return {
    root,
    head,
    // A shallow clone hides its parents from `git log`, but not here.
    parents: [...(commit.split('\n\n')[0] ?? '').matchAll(/^parent (\w+)$/gm)].map(
      ([, sha = '']) => sha,
    ),
    tree,
    blobOf: (path) => entries.get(path)?.blob,
    stack,
    scope: ({ dir = '.', paths = [], watch = [] }) => scopeOf(tree, stack(dir), { paths, watch }),
    digest: (scope) => compactDigest(JSON.stringify(filesOf(entries)(scope))),
    snapshot: async () => filesOf(await withEdits(root, entries)),
  };
}

/** Read from git, since Windows may have checked a link out as a plain file. */
async function linksIn(root: string, entries: Map<string, Entry>): Promise<Map<string, string>> {
  const links = [...entries].filter(([, { mode }]) => mode === LINK);
  if (links.length === 0) return new Map();
  const blobs = links.map(([, { blob }]) => blob);
  const lines = (await git(root, ['cat-file', '--batch'], blobs)).split('\n');
  return new Map(links.map(([path], index) => [path, lines[index * 2 + 1] ?? '']));
}

/** git does the hashing, so that line endings count the same on every system. */
async function withEdits(root: string, committed: Map<string, Entry>): Promise<Map<string, Entry>> {
  const entries = new Map(committed);
  const edited: [string, string][] = [];
  for (const path of (await git(root, ['ls-files', '--modified', '-z'])).split('\0')) {
    const entry = committed.get(path);
    // Any `init` may add this platform's hashes to a lock file, and the plan carries its own.
    if (!entry || basename(path) === LOCK_FILE) continue;
    if (!existsSync(join(root, path))) entries.delete(path);
    else if (entry.mode === SUBMODULE || !lstatSync(join(root, path)).isFile()) {
      entries.set(path, { ...entry, blob: 'edited' });
    } else edited.push([path, entry.mode]);
  }
  if (edited.length === 0) return entries;
  const paths = edited.map(([path]) => path);
  const blobs = (await git(root, ['hash-object', '--stdin-paths'], paths)).split('\n');
  edited.forEach(([path, mode], index) => entries.set(path, { mode, blob: blobs[index] ?? '' }));
  return entries;
}
