// Which plan an apply is about. It is found in the record, never by searching for the latest artifact.
import { unique } from '../../collections.ts';
import { shortId } from '../../digest.ts';
import { historyOf, latestAttempt } from '../../gate/history.ts';
import type { Recorded } from '../../gate/record.ts';
import { unopened } from '../../gate/verdict.ts';
import { findArtifact } from '../../github/artifacts.ts';
import { getPull } from '../../github/pulls.ts';
import { readLedger, type Ledger } from '../../github/statuses.ts';
import { code } from '../../markdown.ts';
import { skipped, type Result } from '../../outcome.ts';
import { explain } from '../../report/objections.ts';
import type { Checkout } from '../../runner/checkout.ts';
import { isAmong, isForStack } from '../../settings/commands.ts';
import type { Pull } from '../../settings/pull.ts';
import { touches } from '../../stacks/changed-files.ts';
import { landingsOf } from '../changes.ts';
import type { Job } from '../job.ts';
import { siteOf } from '../planning/site.ts';
import { commandsOf } from '../screen.ts';
import { envelopeName, fetchEnvelope } from '../storage.ts';
import {
  holdsPull,
  pushedPull,
  recordsOf,
  situationOf,
  targetOf,
  wrongCheckout,
  type Target,
} from '../target.ts';

export interface Located extends Ledger {
  target: Target;
  /** The planning attempt in question. */
  subject: Recorded | undefined;
}

export type Found = Located & { subject: Recorded };

/** `named` is the pull request that the event or `pr-number` names. */
export async function locatePlan(
  job: Job,
  checkout: Checkout,
  named: Pull | undefined,
): Promise<Located | Result> {
  const { settings, run } = job;
  if (named && run.trigger.kind === 'comment') return fromComment(job, checkout, named);
  if (named) return lookUp(job, named, run.trigger.kind === 'pull' ? [run.trigger.pull.head] : []);

  const commits = [checkout.head, run.sha];
  let own: Located | undefined;
  const hasOwnPlan = async (): Promise<boolean> =>
    (own = await lookUp(job, undefined, commits)).subject !== undefined;
  const pushed = await pushedPull(job, hasOwnPlan);
  if (own?.subject) return own;
  if (settings.planId === undefined && run.trigger.kind === 'push') {
    return fromPush(job, checkout, pushed);
  }
  const located = pushed
    ? await lookUp(job, pushed)
    : (own ?? (await lookUp(job, undefined, commits)));
  return located.subject ? located : ((await fromEnvelope(job)) ?? located);
}

/** Reads the records of the pull request's head, and of any further commits. */
async function lookUp(job: Job, pull: Pull | undefined, commits: string[] = []): Promise<Located> {
  const { planId, stack } = job.settings;
  const target = targetOf(job, pull, commits[0] ?? job.run.sha);
  const ledgers = await Promise.all(
    unique([target.commit, ...commits]).map((commit) => readLedger(job.github, commit)),
  );
  const records = recordsOf(
    target,
    ledgers.flatMap((ledger) => ledger.records),
  ).sort((a, b) => a.id - b.id);
  const subject =
    planId === undefined
      ? latestAttempt(historyOf(records, stack.name))
      : plansAmong(records, [planId]).at(-1);
  return {
    target,
    records,
    subject,
    stranger: ledgers.map(({ stranger }) => stranger).find(Boolean),
  };
}

/** The directory of a plan that this job must have been meant for: it names none, and the root holds no code. */
export function overlookedDirectory(
  { settings }: Job,
  checkout: Checkout,
  { subject, records }: Located,
): string | undefined {
  const { stated, directory } = settings.stack;
  if (subject || stated.name || stated.directory || settings.planId !== undefined) return undefined;
  if (checkout.stack(directory).files.length > 0) return undefined;
  return records.findLast(({ state, dir }) => state === 'planned' && dir !== directory)?.dir;
}

function plansAmong(records: Recorded[], ids: string[]): Recorded[] {
  return records.filter(({ state, plan }) => state === 'planned' && isAmong(plan ?? '', ids));
}

/** The newest pull request of the push that has a plan with changes for the stack, or changed its files. */
async function fromPush(
  job: Job,
  checkout: Checkout,
  tip: Pull | undefined,
): Promise<Located | Result> {
  for await (const { pull, changes } of landingsOf(job, tip)) {
    const located = await lookUp(job, pull);
    const { subject } = located;
    if (subject?.plan !== undefined || overlookedDirectory(job, checkout, located)) return located;
    const scope = subject ? checkout.scope(subject) : siteOf(job, checkout).scope;
    if (touches(await changes(), scope, checkout.tree)) return located;
  }
  return skipped(`The push brings nothing for the stack ${code(job.settings.stack.name)}.`);
}

async function fromComment(job: Job, checkout: Checkout, pull: Pull): Promise<Located | Result> {
  const commands = commandsOf(job);
  const stack = job.settings.stack.name;
  const applies = commands.flatMap((command) => (command.name === 'apply' ? command : []));
  if (applies.some((command) => isForStack(command, stack))) {
    return (
      (pull.state === 'open' ? wrongCheckout(job, checkout, pull, false) : undefined) ??
      lookUp(job, pull)
    );
  }
  // Before the merge, an approval applies only in a workflow that checks out the pull request for it.
  if (pull.state === 'open' && (applies.length > 0 || !holdsPull(checkout, pull))) {
    return skipped('The comment approves, and does not ask to apply this stack.');
  }

  const located = await lookUp(job, pull);
  const named = plansAmong(
    located.records,
    commands.flatMap((command) => (command.name === 'approve' ? command.ids : [])),
  );
  const subject = historyOf(named, stack).at(-1);
  if (subject) return { ...located, subject };
  if (named.length > 0) return skipped('The comment approves no plan of this stack.');
  const current = located.subject?.plan;
  if (current === undefined) return located;
  return {
    reason: 'unapproved',
    cause: 'The comment names no plan of this pull request’s newest commit.',
    next: `Read the current plan, and comment ${code(`/approve ${shortId(current)}`)}.`,
  };
}

/** A `plan-id` from a pull request that this event knows nothing of. The envelope says where its record is. */
async function fromEnvelope(job: Job): Promise<Located | Result | undefined> {
  const { planId = '' } = job.settings;
  const artifact =
    planId.length === 64 ? await findArtifact(job.github, envelopeName(planId)) : undefined;
  if (!artifact) return undefined;
  const opened = artifact.expired
    ? ({ status: 'expired' } as const)
    : await fetchEnvelope(job, artifact, planId);
  if (opened.status === 'open') {
    const { pullRequest, commit } = opened.contents.manifest;
    const pull = pullRequest === null ? undefined : await getPull(job.github, pullRequest);
    return lookUp(job, pull, [commit]);
  }
  return explain(
    unopened(opened),
    situationOf(job, targetOf(job, undefined, job.run.sha), undefined),
  );
}
