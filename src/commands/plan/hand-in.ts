// The two ways in which a plan job hands in its attempt.

import type { Checkout } from '../../adapters/git/checkout.ts';
import { bestEffort } from '../../adapters/runner/best-effort.ts';
import type { Refusal } from '../../core/gate/refusal.ts';
import { getPlanId, isAttempt } from '../../core/ledger/events.ts';
import { findComment, type Snapshot } from '../../core/ledger/snapshot.ts';
import { stackHistory } from '../../core/ledger/state.ts';
import type { Target } from '../../core/ledger/target.ts';
import { Failure, green, type Message, red, type Result } from '../../core/outcome.ts';
import { explainError } from '../../core/render/errors.ts';
import { explainRefusal } from '../../core/render/refusals.ts';
import { buildNextStepContext } from '../../core/rounds/next-step-context.ts';
import { isNameTaken, type Planning } from '../../core/rounds/publishing.ts';
import { keepsApprovals } from '../../core/stacks/settings/approval.ts';
import type { Settings } from '../../core/stacks/settings/settings.ts';
import { deliver, tryToDeliver } from '../job/deliver.ts';
import type { Services } from '../job/services.ts';
import { type Display, publish } from '../publish.ts';
import { displayStacks } from '../publish/stacks.ts';
import { assess } from '../shared/assessment.ts';
import { describeAttempt, digestInputs, type MadeAttempt } from './attempt.ts';

const OVERTAKEN = 'A newer commit or plan has overtaken this run, so it publishes nothing.';

/** In a round, the job only notes it for its report. The summary job does the rest. */
export async function reportAttempt(
  services: Services,
  settings: Settings,
  made: MadeAttempt,
): Promise<Result> {
  const { entry, result } = await describeAttempt(services, settings, made, {
    now: made.facts.snapshot,
    delivery: 'report',
  });
  services.notebook.add(entry);
  return result;
}

/** Planning takes minutes, so a job on its own reads the pull request again, and publishes what still holds for it. */
export async function publishAttempt(
  services: Services,
  settings: Settings,
  checkout: Checkout,
  made: MadeAttempt,
): Promise<Result> {
  const { run, log, ledgers, notebook, store } = services;
  const { stack } = settings;
  const planned = made.facts.snapshot;
  const now = await ledgers.read(planned);
  const explain = (refusal: Refusal): Message =>
    explainRefusal(refusal, buildNextStepContext(run, stack, now));
  const nameTaken = explain({ reason: 'bad-input', why: 'name-taken', stack: stack.name });
  const inputsDigest = digestInputs(stack, log.secrets);

  if (now.commit !== planned.commit) return green('skipped', OVERTAKEN);
  const refusal = findWhyUnpublishable(made.planning, planned, now);
  if (refusal) return red(explain(refusal));
  if (isNameTaken(stackHistory(now.records, stack.name), run, inputsDigest)) return red(nameTaken);

  const { entry, result } = await describeAttempt(services, settings, made, {
    now,
    delivery: 'publish',
  });
  const [event] = entry.events;
  notebook.add(entry);
  if (event?.kind === 'failed') {
    return withCommentUrl(result, await tryToDeliver(services), stack.name);
  }

  try {
    const published = (await deliver(services)) ?? now;
    const history = stackHistory(published.records, stack.name);
    const own = history.findLastIndex(
      (it) =>
        isAttempt(it) &&
        it.runUrl === run.url &&
        it.seen === made.occasion.seen &&
        getPlanId(it) === result.outputs?.planId,
    );
    if (own < 0) return green('skipped', OVERTAKEN);
    // Two jobs that publish at the same moment see each other only now.
    if (isNameTaken(history.slice(0, own), run, inputsDigest)) throw new Failure(nameTaken);

    if (
      event?.kind === 'planned' &&
      keepsApprovals(stack.rules.approval) &&
      findComment(now.conversation, stack.name)
    ) {
      await noteKeptApproval(services, settings, checkout, published);
    }
    return withCommentUrl(result, published, stack.name);
  } catch (error) {
    // A red job must leave no plan that could be applied.
    notebook.update({ letters: [] });
    await bestEffort(log, 'The unpublished plan could not be deleted.', async () => {
      if (event?.kind === 'planned') await store.remove(event.envelopeArtifact);
    });
    const planning: Planning = { kind: 'failed', message: explainError(error, log.secrets) };
    const failure = await describeAttempt(
      services,
      settings,
      { ...made, planning },
      { now, delivery: 'publish' },
    );
    notebook.add(failure.entry);
    return withCommentUrl(failure.result, await tryToDeliver(services), stack.name);
  }
}

/** The job is red for these, and the ledger and the comment stay as they are. */
function findWhyUnpublishable(
  planning: Planning,
  planned: Target,
  { pull }: Target,
): Refusal | undefined {
  if (pull?.state === 'closed') return { reason: 'pr-closed' };
  if (pull && planned.base !== undefined && pull.base !== planned.base) {
    return { reason: 'base-moved', why: 'retargeted', planned: planned.base, current: pull.base };
  }
  // After the merge this is an old run that someone re-ran. It must not end a good plan of the tip.
  const isBehind = planning.kind === 'refused' && planning.refusal.reason === 'base-moved';
  return isBehind && pull?.state === 'merged' ? planning.refusal : undefined;
}

function withCommentUrl(result: Result, snapshot: Snapshot | undefined, stack: string): Result {
  const commentUrl = snapshot && findComment(snapshot.conversation, stack)?.url;
  return { ...result, outputs: { ...result.outputs, commentUrl } };
}

/** A workflow may have no summary job. So the plan job itself says in its comment whose approval is kept, or why none is. */
async function noteKeptApproval(
  services: Services,
  settings: Settings,
  checkout: Checkout,
  first: Snapshot,
): Promise<void> {
  const { name } = settings.stack;
  const render = async (snapshot: Snapshot): Promise<Display> => {
    const { stackStatuses, getApproval } = await assess(services, settings, checkout, snapshot, {
      terragrunt: undefined,
      checksStore: false,
      retires: false,
    });
    const own = stackStatuses.find(({ stack }) => stack === name);
    return displayStacks(services, snapshot, [name], () =>
      own?.kind === 'planned' ? getApproval(own.plan) : undefined,
    );
  };
  await bestEffort(services.log, 'The comment could not say whether an approval is kept.', () =>
    publish(services, first, render),
  );
}
