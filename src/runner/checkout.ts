import { existsSync, lstatSync, readFileSync } from 'node:fs';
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

/** By path. */
type Entries = Map<string, { mode: string; blob: string }>;

/** Each file is listed once as committed, and again with the tag `C` if it has been edited. */
const LIST = ['ls-files', '--stage', '--modified', '-t', '-z'];
const LISTED = /(\S) (\d+) (\w+) \d\t([^\0]+)\0/g;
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
  /** The files as this step found them, with any edits by earlier steps. */
  asFound: Snapshot;
  asNow(): Promise<Snapshot>;
}

export async function loadCheckout(root: string): Promise<Checkout> {
  const wasm = (name: string): Buffer => readFileSync(new URL(name, import.meta.url));
  const [{ entries, onDisk }, commit, parseHcl] = await Promise.all([
    listFiles(root),
    git(root, ['cat-file', '--batch'], ['HEAD']),
    createHclParser(wasm('web-tree-sitter.wasm'), wasm('tree-sitter-hcl.wasm')),
  ]);
  const [, head] = /^(\w+) commit /.exec(commit) ?? [];
  if (head === undefined) throw unreadableCheckout('The checkout has no commit.');
  const read = (path: string): string => readText(join(root, path)) ?? '';
  const tree = new SourceTree([...entries.keys()], await linksIn(root, entries), read, parseHcl);
  const stack = memoized((directory) => readStack(tree, directory));
  const filesOf =
    (from: Entries): Snapshot =>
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
    asFound: filesOf(onDisk),
    asNow: async () => filesOf((await listFiles(root)).onDisk),
  };
}

async function listFiles(root: string): Promise<Record<'entries' | 'onDisk', Entries>> {
  const entries: Entries = new Map();
  const edited: string[] = [];
  for (const [, tag, mode = '', blob = '', path = ''] of (await git(root, LIST)).matchAll(LISTED)) {
    if (tag === 'C') edited.push(path);
    else entries.set(path, { mode, blob });
  }
  return { entries, onDisk: await withEdits(root, entries, edited) };
}

/** Read from git, since Windows may have checked a link out as a plain file. */
async function linksIn(root: string, entries: Entries): Promise<Map<string, string>> {
  const links = [...entries].filter(([, { mode }]) => mode === LINK);
  if (links.length === 0) return new Map();
  const blobs = links.map(([, { blob }]) => blob);
  const lines = (await git(root, ['cat-file', '--batch'], blobs)).split('\n');
  return new Map(links.map(([path], index) => [path, lines[index * 2 + 1] ?? '']));
}

/** git does the hashing, so that line endings count the same on every system. */
async function withEdits(root: string, committed: Entries, changed: string[]): Promise<Entries> {
  const entries = new Map(committed);
  const edited: [string, string][] = [];
  for (const path of changed) {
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
