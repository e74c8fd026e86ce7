import { lackingOf } from '../gate/base.ts';
import { isStop, skipped, type Result } from '../outcome.ts';
import { explain } from '../report/objections.ts';
import { setOutputs } from '../runner/outputs.ts';
import { isForStack } from '../settings/commands.ts';
import { readChanges, readGainOfBase } from './changes.ts';
import { inBackground, openCheckout, stopFor, type Job } from './job.ts';
import { draftPlan } from './planning/draft.ts';
import { publishDraft, publishFailure } from './planning/publish.ts';
import { checkQueue } from './planning/queue.ts';
import { siteOf } from './planning/site.ts';
import { readStanding } from './planning/standing.ts';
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
  const draft =
    lacking ??
    (await draftPlan(job, site, inBackground(readChanges(job, pull))).catch((error: unknown) =>
      stopFor(error, job.log),
    ));

  const standing = await readStanding(job, target);
  const now = standing.target.pull;
  const situation = situationOf(job, standing.target, undefined);
  if (now && now.head !== target.commit) {
    return skipped('A newer commit has overtaken this run, so it publishes nothing.');
  }
  if (now?.state === 'closed') return explain({ reason: 'pr-closed' }, situation);
  if (isStop(draft)) return publishFailure(job, standing, draft);
  if ('dossier' in draft) return publishDraft(job, standing, draft);
  // An old run, repeated after the merge, must not end a good plan of the tip.
  const behind = explain({ reason: 'base-moved', lacking: draft }, situation);
  return now?.state === 'merged' ? behind : publishFailure(job, standing, behind);
}
