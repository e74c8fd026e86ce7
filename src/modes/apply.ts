import { verdictOf } from '../gate/verdict.ts';
import { skipped, type Result } from '../outcome.ts';
import { setCounts, setOutputs } from '../runner/outputs.ts';
import { isForStack } from '../settings/commands.ts';
import { ALREADY_APPLIED, execute } from './applying/execute.ts';
import { gatherFacts } from './applying/facts.ts';
import { locatePlan } from './applying/locate.ts';
import { prepare } from './applying/prepare.ts';
import { reportFailure, turnDown } from './applying/turn-down.ts';
import { openCheckout, stopFor, type Job } from './job.ts';
import { screen } from './screen.ts';
import { namedPull } from './target.ts';

/** Applies one saved plan, if the gate lets it through. */
export async function apply(job: Job): Promise<Result> {
  const { settings, run, github } = job;
  const declined = await screen(
    job,
    (it) => it.name === 'approve' || (it.name === 'apply' && isForStack(it, settings.stack.name)),
  );
  if (declined) return declined;
  if (run.trigger.kind === 'queue') {
    return skipped('The plan is applied when the queue has merged it.');
  }

  const [checkout, pull] = await Promise.all([
    openCheckout(job),
    namedPull(job, { fresh: true }),
    github.identity(),
  ]);
  const located = await locatePlan(job, checkout, pull);
  if (!('target' in located)) return located;
  const { facts, docket, opened } = await gatherFacts(job, checkout, located);
  const { subject, comment } = docket;
  const planId = subject?.plan;
  setOutputs({ 'plan-id': planId, 'comment-url': comment?.url, 'has-changes': Boolean(planId) });
  if (opened) setCounts(opened.contents.manifest.counts);

  const verdict = verdictOf(facts);
  switch (verdict.kind) {
    case 'no-changes':
      return { outcome: 'no-changes', message: 'The plan is empty, so there is nothing to apply.' };
    case 'already-applied':
      return ALREADY_APPLIED;
    case 'object':
      return turnDown(job, docket, verdict.objection);
    case 'apply':
      if (!subject || !opened) throw new Error('The gate passed a plan that was never opened.');
      try {
        const ready = await prepare(job, checkout, opened.contents, opened.tool);
        if ('reason' in ready) return await turnDown(job, docket, ready, { reread: true });
        return await execute(job, { ...docket, subject }, ready, verdict.approvers);
      } catch (error) {
        return reportFailure(job, docket, stopFor(error, job.log));
      }
  }
}
