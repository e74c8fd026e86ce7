import { bestEffort } from '../../adapters/runner/best-effort.ts';
import type { Command } from '../../core/events/commands.ts';
import { code } from '../../core/markdown.ts';
import { green, red, type Result } from '../../core/outcome.ts';
import type { Job } from '../job/services.ts';

export interface Listener {
  /** Whether a command in a comment is meant for this step. */
  accepts: (command: Command) => boolean;
  /** Whether this step reacts to the comment. In a matrix only `discover` does, for all. */
  acknowledges: boolean;
}

/**
 * Turns away the events that a step should not act on: those that Planseal ignores, comments with no
 * command for it, and commands from people without write access. Returns undefined when it should go on.
 */
export async function authorizeTrigger(
  { run: { trigger }, github, log }: Job,
  listener: Listener,
): Promise<Result | undefined> {
  if (trigger.kind === 'ignored') return green('skipped', trigger.why);
  if (trigger.kind !== 'comment') return undefined;

  const command = trigger.commands.find(listener.accepts);
  if (!command) return green('skipped', 'The comment holds no command for this job.');
  if (!(await github.hasWriteAccess(trigger.author))) {
    return red({
      reason: 'not-allowed',
      cause: `${code(trigger.author)} has no write access to this repository.`,
      next: `Ask someone with write access to comment ${code(`/${command.name}`)}.`,
    });
  }
  if (listener.acknowledges) {
    await bestEffort(log, 'The command could not be acknowledged.', () =>
      github.acknowledge(trigger.id),
    );
  }
  return undefined;
}
