import { execFile } from 'node:child_process';
import { fence } from '../markdown.ts';
import { Failure } from '../outcome.ts';
import { findProgram } from './machine.ts';

/** Runs git in a checkout, with `lines` as its input, and returns what it printed. */
export function git(root: string, args: string[], lines: string[] = []): Promise<string> {
  return new Promise((resolve, reject) => {
    // By its full path, since Windows would look in the checkout first.
    const file = findProgram('git');
    if (file === undefined) throw unreadableCheckout('git is not on PATH.');
    // In a container job the checkout belongs to another user, which git takes for a threat.
    const { stdin } = execFile(
      file,
      ['-c', 'safe.directory=*', ...args],
      { cwd: root, maxBuffer: Infinity },
      (error, stdout, stderr) =>
        error ? reject(unreadableCheckout(stderr || error.message)) : resolve(stdout),
    );
    // If git ends without reading, its exit code says why.
    stdin?.on('error', () => undefined).end(lines.map((line) => `${line}\n`).join(''));
  });
}

export function unreadableCheckout(detail: string): Failure {
  return new Failure({
    reason: 'unsupported',
    cause: 'git could not read the checkout.',
    next: 'Install git on the runner, and run `actions/checkout` before this step.',
    detail: fence(detail, 'text', 1000),
  });
}
