// Whose code may be planned, and whether the checkout holds the code that it should.
import type { Environment } from '../environment.ts';
import { code, commitCode } from '../markdown.ts';
import type { Message } from '../outcome.ts';
import { Inputs } from '../stacks/settings/inputs.ts';
import type { Run } from './event.ts';
import type { Pull } from './pull.ts';

export function explainFork(number: number): Message {
  return {
    reason: 'fork',
    cause:
      'This pull request comes from a fork. Planning runs its code with the job’s credentials, and a fork’s run has no key and may not comment.',
    next: `Read the code, then push it to a branch of this repository and open a pull request from there: ${code(`git fetch origin pull/${number}/head && git push origin FETCH_HEAD:refs/heads/fork-${number}`)}.`,
  };
}

/**
 * GitHub gives no secrets to the runs of forks and of Dependabot. Their inputs would be reported as
 * an empty key, which is not the real trouble, so this is asked before the inputs are checked.
 */
export function refuseRunWithoutSecrets(
  { trigger, actor }: Run,
  environment: Environment,
): Message | undefined {
  const inputs = new Inputs(environment);
  const mode = inputs.text('mode')?.toLowerCase();
  if (trigger.kind !== 'pull' || mode === 'discover') return undefined;
  if (trigger.pull.fork) return explainFork(trigger.pull.number);

  const lacksKey = (mode === 'plan' || mode === 'apply') && !inputs.text('encryption-key');
  if (actor !== 'dependabot[bot]' || !lacksKey) return undefined;
  return {
    reason: 'fork',
    cause:
      'GitHub gives Dependabot’s runs none of the repository’s or an environment’s secrets, so this one has no `encryption-key`.',
    next: 'Read the change, then push to its branch, or close and reopen the pull request. A run that a person starts gets the key.',
  };
}

export interface CheckedOutCommit {
  head: string;
  parents: string[];
}

/** Whether the checkout is the pull request's head, or a merge of that head, as GitHub's test merge is. */
export function holdsPull({ head, parents }: CheckedOutCommit, pull: Pull): boolean {
  return head === pull.head || (parents.length > 1 && parents.includes(pull.head));
}

/** The checkout must be the pull request's code, or after its merge a commit of the base branch. */
export function refuseWrongCheckout(
  pull: Pull,
  checkout: CheckedOutCommit & { isOnBase: boolean },
  eventName: string,
): Message | undefined {
  const merged = pull.state === 'merged';
  if (merged && checkout.isOnBase) return undefined;
  if (pull.fork) return explainFork(pull.number);
  if (holdsPull(checkout, pull)) return undefined;

  const branch = merged ? pull.base : pull.headBranch;
  const ref = merged ? pull.base : `refs/pull/${pull.number}/merge`;
  return {
    reason: 'bad-input',
    cause: `The checkout is at ${commitCode(checkout.head)}, which is not the code of #${pull.number}.`,
    next:
      eventName === 'workflow_dispatch'
        ? `Run the workflow again, from the branch ${code(branch)}.`
        : `Give \`actions/checkout\` ${code(`ref: ${ref}`)} for this pull request, and start a new run.`,
  };
}
