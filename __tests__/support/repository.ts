import { execFileSync } from 'node:child_process';
import { chmodSync, mkdirSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';

export const GIT_ENV = {
  GIT_CONFIG_GLOBAL: '/dev/null',
  GIT_CONFIG_NOSYSTEM: '1',
  GIT_AUTHOR_NAME: 'author',
  GIT_AUTHOR_EMAIL: 'author@example.com',
  GIT_COMMITTER_NAME: 'author',
  GIT_COMMITTER_EMAIL: 'author@example.com',
};

export function git(cwd, ...args) {
  const env = { PATH: process.env.PATH, ...GIT_ENV };
  return execFileSync('git', args, {
    cwd,
    env,
    encoding: 'utf8',
    stdio: 'pipe',
    maxBuffer: 1 << 28,
  }).replace(/\n$/, '');
}

/** Writes `{ path: content }`. Null removes, `{ target }` is a symbolic link, and `#!` makes a file executable. */
export function writeFiles(root, files) {
  for (const [path, content] of Object.entries(files)) {
    const file = join(root, path);
    rmSync(file, { force: true, recursive: true });
    if (content === null) continue;
    mkdirSync(dirname(file), { recursive: true });
    if (content.target) symlinkSync(content.target, file);
    else writeFileSync(file, content);
    if (content.startsWith?.('#!')) chmodSync(file, 0o755);
  }
}

/** The real git repository behind the stand-in. */
export class Repository {
  /** Starting git holds up every other request, so what cannot change is asked only once. */
  #known = new Map();
  #branches = new Map();

  constructor(directory) {
    this.directory = directory;
    mkdirSync(directory, { recursive: true });
    this.git('init', '--quiet', '--initial-branch=main');
    this.git('config', 'uploadpack.allowAnySHA1InWant', 'true');
    this.git('commit', '--quiet', '--allow-empty', '--message=Start');
    this.#branches.set('main', this.resolve('HEAD'));
  }

  git(...args) {
    return git(this.directory, ...args);
  }

  /** Undefined when git fails, as it does for an unknown name or a conflict. */
  attempt(...args) {
    try {
      return this.git(...args);
    } catch {
      return undefined;
    }
  }

  /** The same, for a question about commits that are given by their ids. */
  ask(...args) {
    const key = args.join(' ');
    this.#known.set(key, this.#known.get(key) ?? this.attempt(...args));
    return this.#known.get(key);
  }

  resolve(name) {
    const args = ['rev-parse', '--verify', '--quiet', `${name}^{commit}`];
    if (/^[\da-f]{40}$/.test(name)) return this.ask(...args);
    return this.#branches.get(name.replace('refs/heads/', '')) ?? this.attempt(...args);
  }

  readBlob(blob) {
    return execFileSync('git', ['cat-file', 'blob', blob], {
      cwd: this.directory,
      maxBuffer: 1 << 28,
    });
  }

  contains(descendant, ancestor) {
    return this.attempt('merge-base', '--is-ancestor', ancestor, descendant) !== undefined;
  }

  /** The commits that only `head` has, oldest first. */
  listCommits(base, head) {
    return this.ask('rev-list', '--reverse', `${base}..${head}`).split('\n').filter(Boolean);
  }

  /** Returns the new commit. No branch moves. */
  commit(parent, files, message) {
    this.git('checkout', '--quiet', '--force', '--detach', parent);
    writeFiles(this.directory, files);
    this.git('add', '--all', '--force');
    this.git('commit', '--quiet', '--allow-empty', `--message=${message}`);
    return this.resolve('HEAD');
  }

  /** The commit that merging gives, by one of GitHub's three methods. */
  merge(base, head, method, message) {
    if (method === 'rebase') {
      this.git('checkout', '--quiet', '--force', '--detach', head);
      this.git('rebase', '--quiet', '--force-rebase', '--signoff', base);
      return this.resolve('HEAD');
    }
    const tree = this.git('merge-tree', '--write-tree', base, head);
    return this.git(
      'commit-tree',
      tree,
      '-p',
      base,
      ...(method === 'merge' ? ['-p', head] : []),
      '-m',
      message,
    );
  }

  setBranch(branch, commit) {
    this.git('checkout', '--quiet', '--detach');
    this.git('update-ref', `refs/heads/${branch}`, commit);
    this.#branches.set(branch, this.resolve(commit));
  }

  /** What actions/checkout leaves: one commit, with no history and no remote. */
  checkOut(commit, directory) {
    mkdirSync(directory, { recursive: true });
    git(directory, 'init', '--quiet');
    git(directory, 'fetch', '--quiet', '--depth=1', `file://${this.directory}`, commit);
    git(directory, 'checkout', '--quiet', 'FETCH_HEAD');
  }
}
