// A person's clone, and the built `planseal` command in it.
import { execFile } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../../scripts/tools.js';
import { RepositorySettings } from './github/administration.ts';
import { git, writeFiles } from './repository.ts';

/** Resolves to `{ status, stdout, stderr }`, whatever the status. */
export function run(program, args, options) {
  return new Promise((resolve) => {
    execFile(program, args, { maxBuffer: 1 << 26, ...options }, (error, stdout, stderr) =>
      resolve({ status: error ? error.code : 0, stdout, stderr }),
    );
  });
}

export class Clone {
  /** `files` are pushed to main first. The person administers the repository. */
  constructor(world, files) {
    const { github, repository } = world;
    world.push(files);
    this.directory = join(world.directory, `clone-${github.nextId()}`);
    git(world.directory, 'clone', '--quiet', '--branch=main', repository.directory, this.directory);
    this.git('remote', 'set-url', 'origin', `git@github.com:${github.name}.git`);
    github.settings ??= new RepositorySettings();
    const permissions = { administration: 'write', actions: 'read', contents: 'read' };
    github.tokens.set('administrator-token', { login: 'author', permissions });
    this.env = {
      ...world.environment(),
      GITHUB_API_URL: github.url,
      GH_TOKEN: 'administrator-token',
    };
  }

  git(...args) {
    return git(this.directory, ...args);
  }

  planseal(...args) {
    const options = { cwd: this.directory, env: this.env };
    return run(process.execPath, [join(ROOT, 'dist/cli.js'), ...args], options);
  }

  /** What `check --json` prints, with its exit code. */
  async check(...args) {
    const { status, stdout } = await this.planseal('check', '--json', ...args);
    return { status, ...JSON.parse(stdout) };
  }

  read(path) {
    const file = join(this.directory, path);
    return existsSync(file) ? readFileSync(file, 'utf8') : undefined;
  }

  write(files) {
    writeFiles(this.directory, files);
  }

  /** What is not committed, in the form that `openPull` takes. */
  get changes() {
    const paths = this.git('ls-files', '-z', '--modified', '--others', '--exclude-standard');
    return Object.fromEntries(
      paths
        .split('\0')
        .filter(Boolean)
        .map((path) => [path, this.read(path) ?? null]),
    );
  }
}
