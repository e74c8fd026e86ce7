// After an apply has moved the state, the stack's plans on other pull requests are dead. Say so now.
import { historyOf, latestAttempt, progressOf } from '../../gate/history.ts';
import type { Recorded } from '../../gate/record.ts';
import { commentFor, editComment, readConversation } from '../../github/comments.ts';
import { pullsWithPlans } from '../../github/pulls.ts';
import { readLedger, writeRecord } from '../../github/statuses.ts';
import { code } from '../../markdown.ts';
import { explain } from '../../report/objections.ts';
import { stopStatus } from '../../report/status.ts';
import { bestEffort, type Job } from '../job.ts';
import { recordsOf, situationOf, type Target } from '../target.ts';
import { deliver, type Docket } from './docket.ts';

/** Each costs about five requests. Any beyond this learn that they are stale when they are applied. */
const MAX_WARNED = 20;

export async function warnNeighbours(job: Job, docket: Docket, startId: number): Promise<void> {
  const { target, stack, subject } = docket;
  const { base } = target;
  if (base === undefined || !subject) return;
  await bestEffort(
    job,
    'Other pull requests could not be told that their plans are stale.',
    async () => {
      const others = (await pullsWithPlans(job.github, base, stack)).filter(
        ({ number }) => number !== target.pull?.number,
      );
      for (const { number, head } of others.slice(0, MAX_WARNED)) {
        const pull = {
          number,
          head,
          state: 'open',
          base,
          author: '',
          headBranch: '',
          baseSha: '',
          mergeCommit: undefined,
          fork: false,
        } as const;
        await warn(job, { pull, commit: head, base }, subject, startId);
      }
      if (others.length > MAX_WARNED) {
        job.log.info(
          `${others.length - MAX_WARNED} more pull requests were not told that their plans are stale.`,
        );
      }
    },
  );
}

async function warn(job: Job, target: Target, applied: Recorded, startId: number): Promise<void> {
  const { github, run } = job;
  const { stack, serial, pr: by = 0 } = applied;
  const history = historyOf(
    recordsOf(target, (await readLedger(github, target.commit)).records),
    stack,
  );
  const subject = latestAttempt(history);
  // A plan that was made since the apply, from the new state, is good.
  const outdated = subject && (subject.id < startId || subject.serial === serial);
  if (
    !outdated ||
    (subject.plan === undefined && !subject.edits) ||
    progressOf(history, subject).kind !== 'waiting'
  ) {
    return;
  }

  const conversation = await readConversation(github, target.pull?.number);
  const stop = explain(
    { reason: 'state-changed', by: { by, runUrl: run.url } },
    situationOf(job, target, subject),
  );
  const comment = commentFor(conversation, { kind: 'plan', stack });
  const overview =
    subject.report === undefined
      ? undefined
      : commentFor(conversation, { kind: 'summary', stack: '' });
  const record = {
    entry: { state: 'stale', reason: 'state-changed', by },
    words: `Stale, re-plan needed: ${by > 0 ? `#${by}` : 'an apply'} changed the state`,
  } as const;
  await deliver(
    job,
    { target, stack, subject, comment: undefined, applied: false },
    { record, discard: true },
  );
  if (comment && comment.marker.plan === subject.plan) {
    await editComment(github, comment.id, {
      ...comment,
      status: stopStatus(stop, subject.plan, run.url),
    });
  } else if (overview && !overview.status.includes(run.url)) {
    const entry = { state: 'summary', pr: subject.pr, reason: 'incomplete' } as const;
    await writeRecord(github, { commit: target.commit, stack: '', entry, words: record.words });
    const cause = `${code(stack)}, and any other stack whose check is red: ${stop.cause}`;
    await editComment(github, overview.id, {
      ...overview,
      status: stopStatus({ ...stop, cause }, undefined, run.url),
    });
  }
}
