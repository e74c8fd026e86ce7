import type { Environment } from '../../environment.ts';
import { code } from '../../markdown.ts';
import type { Inputs } from './inputs.ts';
import { missingDirectory } from './problems.ts';

/** Which stack a job is for. The name is its identity: records and comments are kept under it. */
export interface StackIdentity {
  name: string;
  /** From the repository's root. */
  directory: string;
  /** The same directory as it was typed, from the workspace. */
  workingDirectory: string;
  workspace: string;
  /** Which of these the job gave. With a `plan-id`, apply takes the others from the plan. */
  stated: { name: boolean; directory: boolean; workspace: boolean };
}

/** Where a directory of the workspace is. `path` is from the repository's root, and undefined outside any checkout. */
export type Locate = (directory: string | undefined) => {
  path: string | undefined;
  exists: boolean;
};

const MAX_STACK_NAME = 200;

export function readStackIdentity(
  inputs: Inputs,
  environment: Environment,
  locate: Locate,
  listed: { name: string | undefined; workingDirectory: string } | undefined,
): StackIdentity {
  const given = inputs.text('working-directory') ?? listed?.workingDirectory;
  const name = inputs.text('stack') ?? listed?.name;
  const located = locate(given);
  // A comment's run checks out the default branch, which lacks a stack that its pull request adds.
  if (!located.exists && environment.GITHUB_EVENT_NAME !== 'issue_comment') {
    inputs.complain('working-directory', missingDirectory(given ?? '.'));
  } else if (located.path === undefined) {
    inputs.complain(
      'working-directory',
      `names ${code(given ?? '.')}, which is not in a git checkout in the workspace. Run \`actions/checkout\` first, with git installed`,
    );
  }
  const directory = located.path ?? '.';
  const chosen = inputs.text('workspace') ?? (environment.TF_WORKSPACE?.trim() || undefined);
  const workspace = chosen ?? 'default';
  if (!/^[\w.~$&+=:@][\w.~$&+=:@-]*$/.test(workspace)) {
    inputs.complain(
      'workspace',
      `takes a name of letters, digits, \`-\` and \`_\`, not ${code(workspace)}`,
    );
  }
  const stack = name ?? (workspace === 'default' ? directory : `${directory}:${workspace}`);
  if (stack.includes('\n')) {
    inputs.complain(
      'stack',
      'takes several names only in plan, apply and drift, and then without `working-directory` or `plan-id`',
    );
  }
  // GitHub refuses longer contexts, and characters beyond U+FFFF.
  else if (stack.length > MAX_STACK_NAME || /[\p{Cc}\u{10000}-\u{10ffff}]/u.test(stack)) {
    inputs.complain(
      'stack',
      `takes one line of up to ${MAX_STACK_NAME} characters without emoji, not ${code(stack)}`,
    );
  }
  const stated = {
    name: inputs.text('stack') !== undefined,
    directory: inputs.text('working-directory') !== undefined,
    workspace: chosen !== undefined,
  };
  return { name: stack, directory, workingDirectory: given ?? '.', workspace, stated };
}
