import { openCheckout } from '../adapters/git/checkout.ts';
import type { Log } from '../adapters/runner/log.ts';
import type { Settings } from '../core/config/settings.ts';
import type { Key } from '../core/formats/key.ts';
import { findMissingBaseChanges } from '../core/gate/base.ts';
import type { Refusal } from '../core/gate/refusal.ts';
import { decidePublication, type Planning } from '../core/lifecycle/publishing.ts';
import { assessSituation } from '../core/lifecycle/situation.ts';
import { chooseTarget, type Target } from '../core/lifecycle/target.ts';
import { green, red, type Message, type Result } from '../core/outcome.ts';
import { explainError } from '../core/report/errors.ts';
import { explainRefusal } from '../core/report/refusals.ts';
import { refuseWrongCheckout } from '../core/trigger/access.ts';
import { isForStack } from '../core/trigger/commands.ts';
import { makePlan } from './plan/make-plan.ts';
import { PlanPublisher } from './plan/publisher.ts';
import { checkMergeQueue } from './plan/queue.ts';
import { readPullSnapshot } from './plan/snapshot.ts';
import { authorizeTrigger } from './shared/authorize.ts';
import { readBaseDiff, readChanges } from './shared/changes.ts';
import { findPushedPull, readEventPull } from './shared/pulls.ts';
import { resolveShowValues } from './shared/run-plan.ts';
import type { Services } from './shared/services.ts';
import { resolveStack } from './shared/stack.ts';

/** Makes a plan, seals it, and publishes its review. */
export async function plan(settings: Settings, { run, github, step }: Services): Promise<Result> {
  const { stack: spec } = settings;
  const explain = (refusal: Refusal, about: Target): Message =>
    explainRefusal(refusal, assessSituation(run, spec.rules.approval, about));

  // Decide whether this event asks for a plan at all.
  const declined = await authorizeTrigger(github, step.log, run.trigger, {
    accepts: (command) => command.name === 'replan' && isForStack(command, spec.name),
    acknowledges: settings.comment !== 'summary',
  });
  if (declined) return declined;
  const checkout = await openCheckout(spec.workingDirectory);
  if (run.trigger.kind === 'queue') {
    return checkMergeQueue(
      github,
      step,
      checkout,
      resolveStack(checkout, spec),
      run.trigger.number,
    );
  }

  // Make sure that the checkout holds the code that the plan will be said to be of.
  const pull =
    (await readEventPull(github, run.trigger, settings.prNumber)) ??
    (await findPushedPull(github, run));
  const target = chooseTarget(run, pull, checkout.head);
  if (pull?.state === 'closed') return red(explain({ reason: 'pr-closed' }, target));
  const baseDiff = await readBaseDiff(github, target.base, checkout);
  const isOnBase = baseDiff?.contains ?? false;
  const wrongCheckout = pull && refuseWrongCheckout(pull, { ...checkout, isOnBase }, run.event);
  if (wrongCheckout) return red(wrongCheckout);

  // Plan, unless the checkout is behind its base. A failure is published too, since it ends the earlier plan.
  const stack = resolveStack(checkout, spec);
  const missing =
    baseDiff && findMissingBaseChanges(baseDiff, checkout.buildScope(stack.scope), checkout);
  let planning: Planning;
  if (missing) {
    planning = { kind: 'behind-base', missing };
  } else {
    warnOfPrivateKey(step.log, settings.key);
    try {
      const changes = await readChanges(github, run, pull);
      const showValues = await resolveShowValues(github, spec);
      planning = {
        kind: 'made',
        result: await makePlan(step, checkout, stack, { changes, showValues }),
      };
    } catch (error) {
      planning = { kind: 'failed', message: explainError(error, step.log.secrets) };
    }
  }

  // Read the pull request again, and publish what still holds for it.
  const snapshot = await readPullSnapshot(github, target, spec.name, settings.comment);
  const publisher = new PlanPublisher(github, step, settings, snapshot);
  const publication = decidePublication(planning, snapshot.target);
  switch (publication.kind) {
    case 'overtaken':
      return green('skipped', 'A newer commit has overtaken this run, so it publishes nothing.');
    case 'refuse':
      return red(explain(publication.refusal, snapshot.target));
    case 'publish-refusal':
      return publisher.publishFailure(
        explain(publication.refusal, snapshot.target),
        publication.result,
      );
    case 'publish-failure':
      return publisher.publishFailure(publication.message);
    case 'publish-empty':
      return publisher.publishEmpty(publication.result);
    case 'publish-plan':
      return publisher.publishPlan(publication.result);
  }
}

function warnOfPrivateKey(log: Log, key: Key): void {
  if (key.kind !== 'age' || key.identities.length === 0) return;
  log.warn(
    'This job has a private key, and plan needs only the public one. Unless this job also applies, give it the output of `age-keygen -y`. If the private key has been in a variable, make a new pair.',
  );
}
