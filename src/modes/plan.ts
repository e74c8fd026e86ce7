import { lackingOf } from '../gate/base.ts';
import type { Result } from '../outcome.ts';
import { explain } from '../report/objections.ts';
import { setOutputs } from '../runner/outputs.ts';
import { isForStack } from '../settings/commands.ts';
import { readChanges, readGainOfBase } from './changes.ts';
import { inBackground, openCheckout, stopFor, type Job } from './job.ts';
import { draftPlan } from './planning/draft.ts';
import { publish } from './planning/publish.ts';
import { checkQueue } from './planning/queue.ts';
import { siteOf } from './planning/site.ts';
import { screen } from './screen.ts';
import { namedPull, pushedPull, situationOf, targetOf, wrongCheckout } from './target.ts';

/** Makes a plan, seals it, and publishes its review. */
export async function plan(job: Job): Promise<Result> {
  setOutputs({ 'has-changes': false });
  const declined = await screen(
    job,
    (it) => it.name === 'replan' && isForStack(it, job.settings.stack.name),
  );
  if (declined) return declined;
  if (job.run.trigger.kind === 'queue') return checkQueue(job);

  const identity = inBackground(job.github.identity());
  const [checkout, pull] = await Promise.all([
    openCheckout(job),
    namedPull(job, { fresh: false }).then((named) => named ?? pushedPull(job)),
  ]);
  const target = targetOf(job, pull, checkout.head);
  if (pull?.state === 'closed') {
    return explain({ reason: 'pr-closed' }, situationOf(job, target, undefined));
  }
  const [gain] = await Promise.all([readGainOfBase(job, target, checkout), identity]);
  const refusal = wrongCheckout(job, checkout, pull, gain?.contains ?? false);
  if (refusal) return refusal;

  const site = siteOf(job, checkout);
  const lacking = gain && lackingOf(gain, site.scope, checkout);
  if (lacking) return publish(job, target, { lacking });
  const changes = inBackground(readChanges(job, pull));
  const attempt = await draftPlan(job, site, changes).catch((error: unknown) =>
    stopFor(error, job.log),
  );
  return publish(job, target, attempt);
}
