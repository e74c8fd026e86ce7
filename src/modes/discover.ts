import { join } from 'node:path';
import { code, counted } from '../markdown.ts';
import type { Result } from '../outcome.ts';
import { discoveryNotes, discoveryPage, MAX_MATRIX, tooManyStacks } from '../report/discovery.ts';
import { portablePath, workspaceDirectory } from '../runner/machine.ts';
import { setOutputs } from '../runner/outputs.ts';
import { isForStack } from '../settings/commands.ts';
import { badInputs } from '../settings/problems.ts';
import { discoverStacks } from '../stacks/discovery.ts';
import { readChanges } from './changes.ts';
import { openCheckout, type Job } from './job.ts';
import { commandsOf, screen } from './screen.ts';
import { namedPull } from './target.ts';

/** Lists the stacks that the event affects, as a matrix. It runs no tool and needs no credentials. */
export async function discover(job: Job): Promise<Result> {
  const { settings, log } = job;
  setOutputs({ matrix: '{"include":[]}', 'has-changes': false });
  const declined = await screen(job, () => true);
  if (declined) return declined;

  // One stack that is asked for by name is listed, affected or not.
  const [asked] = settings.stack.stated.name
    ? [settings.stack.name]
    : commandsOf(job).map((it) => ('stack' in it ? it.stack : undefined));
  const [checkout, changes] = await Promise.all([
    openCheckout(job),
    asked === undefined
      ? namedPull(job, { fresh: false }).then((pull) => readChanges(job, pull))
      : undefined,
  ]);
  const found = discoverStacks(checkout.tree, changes, settings.search);
  const affected = found.affected.filter(({ directory }) =>
    isForStack({ stack: asked?.replace(/:[^/]*$/, '') }, directory),
  );
  if (asked !== undefined && affected.length === 0) {
    throw badInputs([
      `\`stack\` is ${code(asked)}, and there is no root module in that directory.`,
    ]);
  }

  const discovery = { ...found, affected };
  for (const note of discoveryNotes(discovery)) log.warn(note);
  if (affected.length > MAX_MATRIX) return tooManyStacks(discovery);
  const include = affected.map(({ directory, wave }) => ({
    stack: directory,
    'working-directory': portablePath(workspaceDirectory(), join(checkout.root, directory)),
    wave,
  }));
  job.summary.show(discoveryPage(discovery));
  setOutputs({ matrix: JSON.stringify({ include }), 'has-changes': include.length > 0 });
  return { outcome: 'discovered', message: `${counted(include.length, 'stack')} to run.` };
}
