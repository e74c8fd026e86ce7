import { latestAttempt } from '../../gate/history.ts';
import type { Objection } from '../../gate/objection.ts';
import { queueVerdictOf } from '../../gate/queue.ts';
import { getArtifact } from '../../github/artifacts.ts';
import { writeRecord } from '../../github/statuses.ts';
import { isStop, skipped, type Result } from '../../outcome.ts';
import { stateVersionOf } from '../../plan/state.ts';
import { explain } from '../../report/objections.ts';
import { setOutputs } from '../../runner/outputs.ts';
import { touches } from '../../stacks/changed-files.ts';
import { readChanges } from '../changes.ts';
import { openCheckout, type Job } from '../job.ts';
import { namedPull, readHistory, situationOf, targetOf } from '../target.ts';
import { initialise, siteOf } from './site.ts';

/** Says on a merge queue's commit whether the reviewed plan still fits. It makes no plan of its own. */
export async function checkQueue(job: Job): Promise<Result> {
  const { github, run, settings } = job;
  const result = await judge(job);
  const entry = {
    state: 'queued',
    dir: settings.stack.directory,
    reason: isStop(result) ? result.reason : undefined,
  } as const;
  const words = isStop(result)
    ? `The reviewed plan would not apply: ${result.reason}`
    : result.message;
  await writeRecord(github, { commit: run.sha, stack: settings.stack.name, entry, words });
  return result;
}

async function judge(job: Job): Promise<Result> {
  const { github, run, settings } = job;
  const [checkout, pull, changes] = await Promise.all([
    openCheckout(job),
    namedPull(job, { fresh: true }),
    readChanges(job, undefined),
  ]);
  const target = targetOf(job, pull, run.sha);
  const site = siteOf(job, checkout);
  const history = await readHistory(job, target, settings.stack.name);
  const attempt = latestAttempt(history);
  const artifact = await getArtifact(github, attempt?.artifact);
  const tooOld = github.now - (attempt?.at ?? 0) > (settings.maxAge ?? Infinity) * 1000;
  const verdict = queueVerdictOf({
    history,
    touched: touches(changes, site.scope, checkout.tree),
    code: attempt ? checkout.digest(checkout.scope(attempt)) : '',
    envelope: !artifact ? 'missing' : artifact.expired || tooOld ? 'expired' : 'stored',
  });
  const object = (objection: Objection): Result => {
    const stop = explain(objection, situationOf(job, target, attempt));
    const ahead =
      'Once what is ahead in the queue has merged and been applied, update this branch, approve its new plan, and queue it again.';
    return objection.reason === 'code-changed' ? { ...stop, next: ahead } : stop;
  };

  switch (verdict.kind) {
    case 'skipped':
      return skipped('The queued change does not touch the stack.');
    case 'no-changes':
      return { outcome: 'no-changes', message: 'There is nothing to apply.' };
    case 'object':
      return object(verdict.objection);
    case 'fits': {
      const { tool } = await initialise(job, site);
      if (stateVersionOf((await tool.pullState()).state) !== verdict.plan.serial) {
        return object({ reason: 'state-changed' });
      }
      setOutputs({ 'has-changes': true, 'plan-id': verdict.plan.plan });
      return { outcome: 'planned', message: 'The reviewed plan still fits.' };
    }
  }
}
