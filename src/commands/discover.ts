import { join } from 'node:path';
import { openCheckout } from '../adapters/git/checkout.ts';
import { portablePath, workspaceDirectory } from '../adapters/runner/machine.ts';
import { badInputs } from '../core/config/problems.ts';
import type { Settings } from '../core/config/settings.ts';
import { code, counted } from '../core/markdown.ts';
import { green, red, type Result } from '../core/outcome.ts';
import {
  discoveryNotes,
  discoveryPage,
  explainTooManyStacks,
  MAX_MATRIX,
} from '../core/report/discovery.ts';
import { discoverStacks } from '../core/stacks/discovery.ts';
import { isForStack } from '../core/trigger/commands.ts';
import type { Trigger } from '../core/trigger/event.ts';
import { authorizeTrigger } from './shared/authorize.ts';
import { readChanges } from './shared/changes.ts';
import { readEventPull } from './shared/pulls.ts';
import type { Services } from './shared/services.ts';

/** Lists the stacks that the event affects, as a matrix. It runs no tool and needs no credentials. */
export async function discover(
  { stack, search, prNumber }: Pick<Settings, 'stack' | 'search' | 'prNumber'>,
  { run, github, step }: Services,
): Promise<Result> {
  const { trigger } = run;
  const declined = await authorizeTrigger(github, step.log, trigger, {
    accepts: () => true,
    acknowledges: true,
  });
  if (declined) return declined;

  // A stack that is asked for by name is listed whether the change affects it or not.
  const asked = stack.stated.name ? stack.name : findCommandedStack(trigger);
  const checkout = await openCheckout(stack.workingDirectory);
  const changes =
    asked === undefined
      ? await readChanges(github, run, await readEventPull(github, trigger, prNumber))
      : undefined;
  const discovery = discoverStacks(checkout.tree, changes, search);
  if (asked !== undefined) {
    const withoutWorkspace = asked.replace(/:[^/]*$/, '');
    discovery.affected = discovery.affected.filter(({ directory }) =>
      isForStack({ stack: withoutWorkspace }, directory),
    );
    if (discovery.affected.length === 0) {
      throw badInputs([
        `\`stack\` is ${code(asked)}, and there is no root module in that directory.`,
      ]);
    }
  }

  for (const note of discoveryNotes(discovery)) step.log.warn(note);
  if (discovery.affected.length > MAX_MATRIX) return red(explainTooManyStacks(discovery));
  const include = discovery.affected.map(({ directory, wave }) => ({
    stack: directory,
    'working-directory': portablePath(workspaceDirectory(), join(checkout.root, directory)),
    wave,
  }));
  return {
    ...green('discovered', `${counted(include.length, 'stack')} to run.`),
    outputs: { matrix: JSON.stringify({ include }), hasChanges: include.length > 0 },
    jobSummary: discoveryPage(discovery),
  };
}

/** The stack that a comment's first command names. */
function findCommandedStack(trigger: Trigger): string | undefined {
  const command = trigger.kind === 'comment' ? trigger.commands[0] : undefined;
  return command?.name === 'approve' ? undefined : command?.stack;
}
