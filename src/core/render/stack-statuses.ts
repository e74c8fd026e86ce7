// The commit statuses that people see. They are made from the ledger, and no decision reads them back.

import { groupBy } from '../collections.ts';
import {
  type Attempt,
  getPlanId,
  NO_PULL,
  NO_STACK,
  type Recorded,
  type Stale,
} from '../ledger/events.ts';
import type { Snapshot } from '../ledger/snapshot.ts';
import {
  findJobFailure,
  findLastWord,
  latestAttempt,
  stateHasMoved,
  stillHolds,
} from '../ledger/state.ts';
import { type CommitStatus, MAX_DESCRIPTION, statusContext } from '../ledger/statuses.ts';
import { clip } from '../markdown.ts';
import { RED_OUTCOMES } from '../outcome.ts';

type StatusText = Pick<CommitStatus, 'state' | 'description'>;

const RED_WORDS = { stale: 'Stale, re-plan needed', refused: 'Refused', failed: 'Failed' };

export function renderStatus(
  context: string,
  { state, description }: StatusText,
  link: string,
): CommitStatus {
  return {
    context,
    state,
    description: clip(description.replaceAll('`', ''), MAX_DESCRIPTION),
    link,
  };
}

/** GitHub lets a token write 500 times an hour. With more stacks than this, those in the summary comment get no status of their own. */
const MAX_STACK_STATUSES = 20;

export function renderStackStatuses(
  { records, statuses }: Snapshot,
  stacks: string[],
): CommitStatus[] {
  const histories = groupBy(
    records.filter(({ stack }) => stack !== NO_STACK),
    ({ stack }) => stack,
  );
  const shown = new Set(statuses.map(({ context }) => context));
  return stacks.flatMap((stack) => {
    const history = histories.get(stack) ?? [];
    const isAlone = (latestAttempt(history)?.shownIn ?? 'summary') !== 'summary';
    const isWanted =
      histories.size <= MAX_STACK_STATUSES || isAlone || shown.has(statusContext(stack));
    return (isWanted ? renderStackStatus(history) : undefined) ?? [];
  });
}

/** The status `planseal/STACK`, whose description ends with the plan's id. Undefined when there is nothing to say. */
function renderStackStatus(history: Recorded[]): CommitStatus | undefined {
  const attempt = latestAttempt(history);
  const event = attempt
    ? findStatusEvent(history, attempt)
    : history.findLast(({ kind }) => kind === 'queued' || kind === 'job-failed');
  if (!event) return undefined;

  const { state, description } = describeEvent(event, attempt);
  const planId = getPlanId(attempt);
  const ending = planId === undefined ? '' : ` - ${planId}`;
  const text = { state, description: clip(description, MAX_DESCRIPTION - ending.length) + ending };
  return renderStatus(statusContext(event.stack), text, event.runUrl);
}

/** A stack's own comment tells of a red job that left the plan good. Its status is for the plan, and stays green. */
function findStatusEvent(history: Recorded[], attempt: Recorded<Attempt>): Recorded {
  const note = history.findLast((it) => it.kind === 'finished' && it.upTo >= attempt.id);
  if (note && !stillHolds(history, attempt)) return note;
  const failure = findJobFailure(history);
  const counts =
    failure?.planSpent === true ||
    failure?.reason === 'after-apply' ||
    (attempt.shownIn === 'summary' && !failure?.isEarly);
  return findLastWord(
    counts ? history : history.filter(({ kind }) => kind !== 'job-failed'),
    attempt,
  );
}

function describeEvent(event: Recorded, attempt: Attempt | undefined): StatusText {
  const green = (description: string): StatusText => ({ state: 'success', description });
  const red = (description: string): StatusText => ({ state: 'failure', description });
  switch (event.kind) {
    case 'planned':
      return green(`Planned: ${event.summary}`);
    case 'empty':
      return green(event.isExcluded ? 'Excluded by Terragrunt' : 'No changes');
    case 'failed':
      if (event.deferredTo === undefined) return red(`No plan: ${event.reason}`);
      return { state: 'pending', description: `Deferred until ${event.deferredTo} is applied` };
    case 'started':
      if (event.planId === getPlanId(attempt)) return { state: 'pending', description: 'Applying' };
      return red(`${RED_WORDS.stale}: another plan was applied`);
    case 'applied':
      return green('Applied');
    case 'finished':
      return green(event.by === undefined ? 'No longer a stack' : `Finished by #${event.by}`);
    case 'partly-applied':
      return red(`Not fully applied: ${event.reason}`);
    case 'stale':
      return red(describeStale(event));
    case 'job-failed':
      if (event.isSilent) return red('Its job ended without a report');
      return red(`${RED_WORDS[RED_OUTCOMES[event.reason]]}: ${event.reason}`);
    case 'queued':
      return event.reason
        ? red(`The reviewed plan would not apply: ${event.reason}`)
        : green('The reviewed plan still fits');
    default:
      throw new Error(`An event of the kind ${event.kind} has no status.`);
  }
}

export function describeStale({ reason, byPull }: Stale): string {
  if (byPull === undefined) return `${RED_WORDS.stale}: ${reason}`;
  if (reason === 'base-moved') {
    return `${RED_WORDS.stale}: ${byPull === NO_PULL ? 'a push' : `#${byPull}`} changed its code`;
  }
  const who = byPull === NO_PULL ? 'an apply' : `#${byPull}`;
  return `${RED_WORDS.stale}: ${who} changed ${stateHasMoved(reason) ? 'the state' : 'an output that it reads'}`;
}
