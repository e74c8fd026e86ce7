import { getExecOutput } from '@actions/exec';
import { fence } from '../../core/markdown.ts';
import { Failure } from '../../core/outcome.ts';

/** Runs git in a checkout, with `lines` as its input, and returns what it printed. Throws when git fails. */
export async function runGit(root: string, args: string[], lines: string[] = []): Promise<string> {
  // In a container job the checkout belongs to another user, which git would refuse to read.
  const trusting = ['-c', 'safe.directory=*', ...args];
  // An empty input is left out: writing it to a git that has already ended raises an uncaught EPIPE.
  const input = lines.length > 0 ? Buffer.from(`${lines.join('\n')}\n`) : undefined;
  const options = { cwd: root, input, silent: true, ignoreReturnCode: true };
  const { exitCode, stdout, stderr } = await getExecOutput('git', trusting, options).catch(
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
