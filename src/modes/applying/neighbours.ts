// After an apply has moved the state, the stack's plans on other pull requests are dead. Say so now.
import { outdatedBy } from '../../gate/history.ts';
import type { Recorded } from '../../gate/record.ts';
import {
  editComment,
  overviewComment,
  planComment,
  readConversation,
} from '../../github/comments.ts';
import { pullsWithPlans } from '../../github/pulls.ts';
import { writeRecord } from '../../github/statuses.ts';
import { code } from '../../markdown.ts';
import { explain } from '../../report/objections.ts';
import { stopStatus } from '../../report/status.ts';
import { bestEffort, type Job } from '../job.ts';
import { readHistory, situationOf, targetOf, type Target } from '../target.ts';
import { deliver, type Docket } from './docket.ts';

/** Each costs about five requests. Any beyond this learn that they are stale when they are applied. */
const MAX_WARNED = 20;

export async function warnNeighbours(job: Job, docket: Docket, startId: number): Promise<void> {
  const { target, stack, subject } = docket;
  const { base } = target;
  if (base === undefined || !subject) return;
  const failed = 'Other pull requests could not be told that their plans are stale.';
  await bestEffort(job, failed, async () => {
    const waiting = await pullsWithPlans(job.github, base, stack);
    const others = waiting.filter(({ number }) => number !== target.pull?.number);
    for (const pull of others.slice(0, MAX_WARNED)) {
      await warn(job, targetOf(job, pull, pull.head), subject, startId);
    }
    const left = others.length - MAX_WARNED;
    if (left > 0) {
      job.log.info(`${left} more pull requests were not told that their plans are stale.`);
    }
  });
}

async function warn(job: Job, target: Target, applied: Recorded, startId: number): Promise<void> {
  const { github, run } = job;
  const { stack, pr: by = 0 } = applied;
  const subject = outdatedBy(applied, startId, await readHistory(job, target, stack));
  if (!subject) return;

  const conversation = await readConversation(github, target.pull?.number);
  const objection = { reason: 'state-changed', by: { by, runUrl: run.url } } as const;
  const stop = explain(objection, situationOf(job, target, subject));
  const words = `Stale, re-plan needed: ${by > 0 ? `#${by}` : 'an apply'} changed the state`;
  const record = { entry: { state: 'stale', reason: 'state-changed', by }, words } as const;
  const docket = { target, stack, subject, comment: undefined, applied: false };
  await deliver(job, docket, { record, discard: true });

  const comment = planComment(conversation, stack);
  const overview = subject.report === undefined ? undefined : overviewComment(conversation);
  if (comment && comment.marker.plan === subject.plan) {
    const status = stopStatus(stop, subject.plan, run.url);
    await editComment(github, comment.id, { ...comment, status });
  } else if (overview && !overview.status.includes(run.url)) {
    const entry = { state: 'summary', pr: subject.pr, reason: 'incomplete' } as const;
    await writeRecord(github, { commit: target.commit, stack: '', entry, words });
    const cause = `${code(stack)}, and any other stack whose check is red: ${stop.cause}`;
    const status = stopStatus({ ...stop, cause }, undefined, run.url);
    await editComment(github, overview.id, { ...overview, status });
  }
}
