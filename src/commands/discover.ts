import { join } from 'node:path';
import { openCheckout } from '../adapters/git/checkout.ts';
import type { GitHub } from '../adapters/github/client.ts';
import { readConversation } from '../adapters/github/comments.ts';
import { portablePath, workspaceDirectory } from '../adapters/runner/machine.ts';
import { unique } from '../core/collections.ts';
import { badInputs, findNearest } from '../core/config/problems.ts';
import type { Settings } from '../core/config/settings.ts';
import type { PostedComment } from '../core/formats/comment.ts';
import { code, counted } from '../core/markdown.ts';
import { green, red, type Result } from '../core/outcome.ts';
import {
  discoveryNotes,
  discoveryPage,
  explainTooManyStacks,
  MAX_MATRIX,
} from '../core/report/discovery.ts';
import { discoverStacks, type Discovery } from '../core/stacks/discovery.ts';
import { isForStack } from '../core/trigger/commands.ts';
import type { Run, Trigger } from '../core/trigger/event.ts';
import type { Pull } from '../core/trigger/pull.ts';
import { authorizeTrigger } from './shared/authorize.ts';
import { readChanges, splitPush } from './shared/changes.ts';
import { findAffectedStacks, surveyUnits } from './shared/discovery.ts';
import { findPushedPull, readEventPull } from './shared/pulls.ts';
import type { Services } from './shared/services.ts';

/** Lists the stacks that the event affects, as a matrix. It needs no credentials. */
export async function discover(
  { stack, search, prNumber, file, readSpecOf }: Settings,
  { run, github, step }: Services,
): Promise<Result> {
  const { trigger } = run;
  const declined = await authorizeTrigger(github, step.log, trigger, {
    accepts: () => true,
    acknowledges: true,
  });
  if (declined) return declined;

  const checkout = await openCheckout(stack.workingDirectory, run);
  const pull = await readEventPull(github, trigger, prNumber);
  const terragrunt = await surveyUnits(step, checkout, pull, stack.tool);

  // Stacks that are asked for by name are listed whether the change affects them or not.
  const { names, alsoAffected } = stack.stated.name
    ? { names: [stack.name], alsoAffected: false }
    : findCommandedStacks(trigger);
  const comments = alsoAffected ? await readOwnComments(github, run, pull) : [];
  const changes = alsoAffected ? await readChanges(github, run, pull, checkout) : undefined;
  const discovery = await findAffectedStacks(github, checkout.tree, {
    search,
    changes,
    comments,
    terragrunt,
    file,
  });
  if (names.length > 0) {
    const all = alsoAffected
      ? discoverStacks(checkout.tree, search, { changes: undefined, terragrunt, file })
      : discovery;
    discovery.affected = selectNamedStacks(all, names, alsoAffected ? discovery : undefined);
  }

  // A wrong value is reported here, once, and not by each job of the matrix.
  const problems = unique(discovery.affected.flatMap((listed) => readSpecOf(listed).problems));
  if (problems.length > 0) throw badInputs(problems);

  for (const note of discoveryNotes(discovery)) step.log.warn(note);
  // An annotation on a file shows in the pull request's diff, also in a workflow that has no summary job.
  for (const path of discovery.unowned.slice(0, MAX_FILE_ANNOTATIONS)) {
    step.log.annotate(
      'notice',
      'This file belongs to no stack, so nothing is planned for this change.',
      { file: path },
    );
  }
  if (discovery.affected.length > MAX_MATRIX) return red(explainTooManyStacks(discovery));
  const include = discovery.affected.map(
    ({ name, directory, environment, inputs, matrix, wave }) => ({
      stack: name,
      'working-directory': portablePath(workspaceDirectory(), join(checkout.root, directory)),
      environment: inputs.environment?.text ?? environment,
      wave,
      ...matrix,
    }),
  );
  return {
    ...green('discovered', `${counted(include.length, 'stack')} to run.`),
    outputs: { matrix: JSON.stringify({ include }), hasChanges: include.length > 0 },
    jobSummary: discoveryPage(discovery),
  };
}

const MAX_FILE_ANNOTATIONS = 10;

/** The stacks that a comment's commands name. A command without a name, like any other event, is for the affected ones. */
function findCommandedStacks(trigger: Trigger): { names: string[]; alsoAffected: boolean } {
  if (trigger.kind !== 'comment') return { names: [], alsoAffected: true };
  const named = trigger.commands.map((command) =>
    command.name === 'approve' ? undefined : command.stack,
  );
  return {
    names: named.filter((name) => name !== undefined),
    alsoAffected: named.includes(undefined),
  };
}

function selectNamedStacks(
  all: Discovery,
  names: string[],
  affected: Discovery | undefined,
): Discovery['affected'] {
  const selected = new Set(affected?.affected.map(({ name }) => name));
  for (const typed of names) {
    // A directory stands for all its stacks. A suffix that the settings file does not know is a workspace.
    const withoutWorkspace = typed.replace(/:[^/]*$/, '');
    const matches = [
      all.affected.filter(({ name }) => isForStack({ stack: typed }, name)),
      all.affected.filter(({ directory }) => isForStack({ stack: typed }, directory)),
      all.affected.filter(({ name }) => isForStack({ stack: withoutWorkspace }, name)),
    ].find(({ length }) => length > 0);
    if (!matches) {
      const nearest = findNearest(
        typed,
        all.affected.map(({ name }) => name),
      );
      throw badInputs([
        `\`stack\` is ${code(typed)}, and there is no root module in that directory, nor a stack of that name. The nearest is ${code(nearest)}.`,
      ]);
    }
    for (const { name } of matches) selected.add(name);
  }
  return all.affected.filter(({ name }) => selected.has(name));
}

/** Planseal's comments on the pull request that the event names, or on those that a push has merged. */
async function readOwnComments(
  github: GitHub,
  run: Run,
  named: Pull | undefined,
): Promise<PostedComment[]> {
  const { trigger } = run;
  let pulls = trigger.kind === 'queue' ? [] : [named];
  if (!named && trigger.kind === 'push') {
    pulls = (await splitPush(github, run, trigger.before, await findPushedPull(github, run))).map(
      ({ pull }) => pull,
    );
  }
  const conversations = await Promise.all(
    pulls.map((pull) => readConversation(github, pull?.number)),
  );
  return conversations.flatMap(({ own }) => own);
}
