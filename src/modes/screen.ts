// Events that a mode turns away before it does any work.
import { acknowledge } from '../github/comments.ts';
import { canWrite } from '../github/pulls.ts';
import { code } from '../markdown.ts';
import { skipped, type Result, type Stop } from '../outcome.ts';
import { commandsIn, type Command } from '../settings/commands.ts';
import type { Run } from '../settings/event.ts';
import { Inputs, type Environment } from '../settings/inputs.ts';
import { bestEffort, type Job } from './job.ts';

export function forkStop(number: number): Stop {
  return {
    reason: 'fork',
    cause:
      'This pull request comes from a fork. Planning runs its code with the job’s credentials, and a fork’s run has no key and may not comment.',
    next: `Read the code, then push it to a branch of this repository and open a pull request from there: ${code(`git fetch origin pull/${number}/head && git push origin FETCH_HEAD:refs/heads/fork-${number}`)}.`,
  };
}

/** Asked before the inputs are read: these runs get no secrets, and an empty key is not their real trouble. */
export function forkRefusal({ trigger, actor }: Run, environment: Environment): Stop | undefined {
  const inputs = new Inputs(environment);
  const mode = inputs.text('mode')?.toLowerCase();
  if (trigger.kind !== 'pull' || mode === 'discover') return undefined;
  if (trigger.pull.fork) return forkStop(trigger.pull.number);
  const lacksKey = (mode === 'plan' || mode === 'apply') && !inputs.text('encryption-key');
  if (actor !== 'dependabot[bot]' || !lacksKey) return undefined;
  return {
    reason: 'fork',
    cause: 'GitHub treats Dependabot’s runs like a fork’s, so this one has no `encryption-key`.',
    next: 'Add the key as a Dependabot secret, have `encryption-key` read that secret, and comment `@dependabot rebase`.',
  };
}

/** The commands in the comment that started this run. */
export function commandsOf({ run: { trigger } }: Job): Command[] {
  return trigger.kind === 'comment' ? commandsIn(trigger.body) : [];
}

/** Undefined when the mode should go on. A comment must hold a command that it `wants`, from a writer. */
export async function screen(
  job: Job,
  wants: (command: Command) => boolean,
): Promise<Result | undefined> {
  const { trigger } = job.run;
  if (trigger.kind === 'ignored') return skipped(trigger.why);
  if (trigger.kind !== 'comment') return undefined;
  const command = commandsOf(job).find(wants);
  if (!command) return skipped('The comment holds no command for this job.');
  if (!(await canWrite(job.github, trigger.author))) {
    return {
      reason: 'not-allowed',
      cause: `${code(trigger.author)} has no write access to this repository.`,
      next: `Ask someone who has to comment ${code(`/${command.name}`)}.`,
    };
  }
  // In a matrix, `discover` answers for all.
  const { mode, comment } = job.settings;
  if (mode === 'discover' || (mode !== 'summary' && comment !== 'summary')) {
    await bestEffort(job, 'The command could not be acknowledged.', () =>
      acknowledge(job.github, trigger.id),
    );
  }
  return undefined;
}
