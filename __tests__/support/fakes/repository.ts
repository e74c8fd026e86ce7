// A git repository in memory, with the same methods as the real one in ../repository.ts.

import { hash } from 'node:crypto';
import { applyPatch, createPatch, structuredPatch } from 'diff';
import { remember, unique } from '../../../src/core/collections.ts';
const blobId = (bytes) =>
  hash('sha1', Buffer.concat([Buffer.from(`blob ${bytes.length}\0`), bytes]));

export class MemoryRepository {
  #commits = new Map();
  #ids = [];
  #branches = new Map();
  #blobs = new Map();
  #merges = new Map();
  #changes = new Map();

  constructor() {
    this.#branches.set('main', this.#add([], new Map(), 'Start'));
  }

  #add(parents, tree, message) {
    const id = hash('sha1', `commit ${this.#commits.size}`);
    const number = this.#commits.size;
    // One bit for each commit of its history, itself included.
    const ancestors = parents.reduce(
      (bits, parent) => bits | this.#commits.get(parent).ancestors,
      1n << BigInt(number),
    );
    this.#commits.set(id, { id, parents, tree, message, ancestors, number });
    this.#ids.push(id);
    return id;
  }

  #store(content) {
    const bytes = Buffer.from(content.target ?? content);
    const blob = blobId(bytes);
    this.#blobs.set(blob, bytes);
    const mode = content.startsWith?.('#!') ? '100755' : '100644';
    return { mode: content.target ? '120000' : mode, blob };
  }

  /** Its `id`, `parents`, `message` and `tree`. */
  get(name) {
    return this.#commits.get(this.resolve(name));
  }

  resolve(name) {
    return this.#commits.has(name) ? name : this.#branches.get(name.replace('refs/heads/', ''));
  }

  setBranch(branch, commit) {
    this.#branches.set(branch, this.resolve(commit));
  }

  readBlob(blob) {
    return this.#blobs.get(blob);
  }

  readFile(commit, path) {
    return this.readBlob(this.get(commit)?.tree.get(path)?.blob)?.toString();
  }

  contains(descendant, ancestor) {
    const number = this.get(ancestor)?.number;
    return number !== undefined && ((this.get(descendant).ancestors >> BigInt(number)) & 1n) === 1n;
  }

  listCommits(base, head) {
    const bits = (this.get(head).ancestors & ~this.get(base).ancestors).toString(2);
    return [...bits.matchAll(/1/g)]
      .map(({ index }) => this.#ids[bits.length - 1 - index])
      .reverse();
  }

  findParting(one, other) {
    return this.#ids[(this.get(one).ancestors & this.get(other).ancestors).toString(2).length - 1];
  }

  commit(parent, files, message) {
    const tree = new Map(this.get(parent).tree);
    for (const [path, content] of Object.entries(files)) {
      for (const old of tree.keys()) {
        if (old === path || old.startsWith(`${path}/`)) tree.delete(old);
      }
      if (content !== null) tree.set(path, this.#store(content));
    }
    return this.#add(
      [this.resolve(parent)],
      new Map([...tree].sort(([a], [b]) => (a < b ? -1 : 1))),
      message,
    );
  }

  /** Throws for a conflict. */
  merge(baseName, headName, method, message) {
    const [base, head] = [this.resolve(baseName), this.resolve(headName)];
    return remember(this.#merges, [base, head, method, message].join(), () => {
      if (method !== 'rebase') {
        return this.#add(
          method === 'merge' ? [base, head] : [base],
          this.#mergeTrees(this.findParting(base, head), base, head),
          message,
        );
      }
      const own = this.listCommits(base, head)
        .map((id) => this.get(id))
        .filter(({ parents }) => parents.length === 1);
      return own.reduce(
        (onto, commit) =>
          this.#add([onto], this.#mergeTrees(commit.parents[0], onto, commit.id), commit.message),
        base,
      );
    });
  }

  #mergeTrees(...commits) {
    const trees = commits.map((commit) => this.get(commit).tree);
    const paths = unique(trees.flatMap((tree) => [...tree.keys()])).sort();
    const merged = paths.map((path) => {
      const [old, ours, theirs] = trees.map((tree) => tree.get(path));
      if (old?.blob === ours?.blob) return [path, theirs];
      if (old?.blob === theirs?.blob || ours?.blob === theirs?.blob) return [path, ours];
      if (!old || !ours || !theirs) throw new Error(`There is a conflict in ${path}.`);
      const [before, own, other] = [old, ours, theirs].map(({ blob }) =>
        this.readBlob(blob).toString(),
      );
      const text = applyPatch(
        own,
        structuredPatch(path, path, before, other, '', '', { context: 1 }),
      );
      if (text === false) throw new Error(`There is a conflict in ${path}.`);
      return [path, this.#store(text)];
    });
    return new Map(merged.filter(([, entry]) => entry));
  }

  /** What the second commit has that the first has not. Unlike git, it sees no renames. */
  listChanges(from, to) {
    const commits = [from, to].map((name) => this.get(name));
    return remember(this.#changes, commits.map(({ id }) => id).join(), () =>
      this.#compareTrees(...commits.map(({ tree }) => tree)),
    );
  }

  #compareTrees(before, after) {
    const text = (entry) => this.readBlob(entry?.blob)?.toString() ?? '';
    return unique([...before.keys(), ...after.keys()])
      .sort()
      .filter((path) => before.get(path)?.blob !== after.get(path)?.blob)
      .map((path) => {
        const patch = createPatch(path, text(before.get(path)), text(after.get(path)), '', '', {
          context: 3,
        });
        return {
          path,
          blob: after.get(path)?.blob,
          added: !before.has(path),
          patch: /^@@[^]*/m
            .exec(patch)?.[0]
            .replace(/\n$/, '')
            .replace(/^@@.*/gm, (header) => header.replaceAll(',1 ', ' ')),
        };
      });
  }
}
