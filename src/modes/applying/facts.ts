// Gathers what the gate asks about. Nothing here decides.
import type { Facts } from '../../gate/facts.ts';
import { historyOf, progressOf } from '../../gate/history.ts';
import { objectionInRecord } from '../../gate/verdict.ts';
import { planComment, readConversation } from '../../github/comments.ts';
import type { Checkout } from '../../runner/checkout.ts';
import { inBackground, type Job } from '../job.ts';
import type { Docket } from './docket.ts';
import { examine, type Examined } from './evidence.ts';
import { overlookedDirectory, type Located } from './locate.ts';

export interface Gathered extends Pick<Examined, 'opened'> {
  facts: Facts;
  docket: Docket;
}

export async function gatherFacts(
  job: Job,
  checkout: Checkout,
  located: Located,
): Promise<Gathered> {
  const { settings, run, github } = job;
  const { target, records, subject, stranger } = located;
  const stack = subject?.stack ?? settings.stack.name;
  const history = historyOf(records, stack);
  const progress = progressOf(history, subject).kind;
  const conversation = inBackground(readConversation(github, target.pull?.number));
  // Where the record alone settles the matter, nothing more is fetched.
  const { envelope, opened }: Examined =
    subject?.plan !== undefined &&
    progress === 'waiting' &&
    !objectionInRecord({ history, subject })
      ? await examine(job, checkout, { ...located, subject }, conversation)
      : { envelope: { status: 'missing' } };
  const comment = planComment(await conversation, stack);

  const { protect, maxAge, planId } = settings;
  const siblings = records.filter(
    ({ state, dir }) => state === 'planned' && dir === settings.stack.directory,
  );
  const facts: Facts = {
    request: { repository: run.repository, stack: settings.stack, protect, maxAge },
    history,
    subject,
    siblings: planId === undefined ? siblings.map((it) => it.stack) : [],
    overlooked: overlookedDirectory(job, checkout, located),
    stranger: history.length === 0 ? stranger : undefined,
    code: subject ? checkout.digest(checkout.scope(subject)) : '',
    pull: target.pull,
    now: github.now,
    envelope,
  };
  const docket = { target, stack, subject, comment, applied: progress === 'applied' };
  return { facts, opened, docket };
}
