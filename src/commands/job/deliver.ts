// Gets a job's notes to GitHub. What cannot be sent stays in them, for the post step to try again.

import { bestEffort } from '../../adapters/runner/best-effort.ts';
import { AS_LONG_AS_ALLOWED } from '../../adapters/store/store.ts';
import { groupBy, unique } from '../../core/collections.ts';
import { randomWord } from '../../core/digest.ts';
import {
  RECEIPT_FILE,
  receiptArtifactName,
  REPORT_FILE,
  REPORT_PREFIX,
} from '../../core/envelope/artifact-names.ts';
import { buildBatch, type LedgerEvent, type StackEvent } from '../../core/ledger/events.ts';
import { nameText } from '../../core/ledger/report.ts';
import type { Snapshot } from '../../core/ledger/snapshot.ts';
import { record } from '../publish.ts';
import { publishStacks } from '../publish/stacks.ts';
import type { Chore, Claim, Letter } from './notes.ts';
import type { Job } from './services.ts';

/** A run can be repeated for 30 days. */
export const REPORT_DAYS = 30;

/** Sends all that the job has noted. Returns the last target as it is afterwards, if that was published. */
export async function deliver(job: Job): Promise<Snapshot | undefined> {
  const { notebook, ledgers } = job;
  notebook.update({ entries: [], letters: [...notebook.notes.letters, ...gatherLetters(job)] });

  let published: Snapshot | undefined;
  for (const letter of notebook.notes.letters) {
    const { target, delivery, report } = letter;
    job.reports.keep(report);
    // A job that records its own events can do without its report, which serves other jobs.
    if (delivery === 'report') await storeReport(job, letter);
    else {
      await bestEffort(job.log, 'This job’s report could not be stored.', () =>
        storeReport(job, letter),
      );
    }

    if (delivery === 'record' && target.pull) {
      await ledgers.append(await ledgers.recallPull(target.pull.number), [report.batch]);
    } else if (delivery === 'publish') {
      const recorded = await record(job, await ledgers.read(target), [report.batch]);
      published = await publishStacks(job, recorded, report.stacks);
    }
    notebook.update({ letters: notebook.notes.letters.filter((it) => it !== letter) });
  }
  return published;
}

function gatherLetters({ run, notebook }: Job): Letter[] {
  const groups = groupBy(notebook.notes.entries, ({ target, delivery }) =>
    [delivery, target.pull?.number, target.commit].join(),
  );
  return [...groups.values()].map((entries) => {
    const [{ target, delivery }] = entries;
    const events = entries.flatMap(({ stack, events: own }) =>
      own.map((event): StackEvent => [stack, event]),
    );
    const texts = entries.flatMap(({ stack, events: own, text }) => {
      const last = own.at(-1);
      return last && text ? [[nameText(stack, last.kind), text] as const] : [];
    });
    return {
      target,
      delivery,
      days: Math.max(REPORT_DAYS, ...entries.map(({ days = 0 }) => days)),
      report: {
        version: 1,
        pull: target.pull?.number,
        batch: buildBatch(run, target.commit, events),
        stacks: unique(entries.map(({ stack }) => stack)),
        texts: Object.fromEntries(texts),
      },
    };
  });
}

/** The batch is given its artifact's id, so the ledger leads to the words. */
async function storeReport({ store, log, notebook }: Job, { report, days }: Letter): Promise<void> {
  if (report.batch.report !== undefined) return;
  const upload = {
    name: REPORT_PREFIX + randomWord(),
    files: { [REPORT_FILE]: JSON.stringify(report) },
    retentionDays: store.allowedRetention(days),
  };
  report.batch.report = (await log.group('Store the report', () => store.upload(upload))).id;
  notebook.update({});
}

const CHORE_WARNINGS: Record<Chore['kind'], string> = {
  delete: 'The plan’s artifact could not be deleted, and stays until it expires.',
  receipt: 'The receipt could not be stored. It is still in the output `receipt`.',
  issue: 'The issue that asks for a review of this emergency could not be opened.',
};

/** Each is tried whatever becomes of the others. */
export async function doChores(job: Job, chores: Chore[]): Promise<void> {
  const { notebook } = job;
  for (const chore of chores) {
    const effort = await bestEffort(job.log, CHORE_WARNINGS[chore.kind], () => doChore(job, chore));
    if (effort.kind === 'done') {
      notebook.update({ chores: notebook.notes.chores.filter((it) => it !== chore) });
    }
  }
}

function doChore({ github, store, log }: Job, chore: Chore): Promise<unknown> {
  if (chore.kind === 'delete') return store.remove(chore.artifact);
  if (chore.kind === 'issue') return github.openIssue(chore.issue.title, chore.issue.page);
  const upload = {
    name: receiptArtifactName(chore.receipt['plan-id']),
    files: { [RECEIPT_FILE]: `${JSON.stringify(chore.receipt, null, 2)}\n` },
    retentionDays: AS_LONG_AS_ALLOWED,
  };
  return log.group('Store the receipt', () => store.upload(upload));
}

/** For news that must not change a step's outcome. An apply that has changed real resources is not made red by its report. */
export async function tryToDeliver(job: Job): Promise<Snapshot | undefined> {
  const { entries, letters } = job.notebook.notes;
  const kinds = [
    ...entries.flatMap(({ events }) => events.map(({ kind }) => kind)),
    ...letters.flatMap(({ report }) => report.batch.events.map(([, { kind }]) => kind)),
  ];
  const warning = kinds.includes('applied')
    ? 'The apply succeeded, and only the report of it failed. Do not apply again.'
    : 'GitHub could not be told how this job ended.';
  const effort = await bestEffort(job.log, warning, () => deliver(job));
  return effort.kind === 'done' ? effort.value : undefined;
}

/** Takes back the claims that the job has not used, and sends what is left. With `retries`, also what has failed before. */
export async function closeJob(job: Job, { retries }: { retries: boolean }): Promise<void> {
  const { notebook } = job;
  const { claims, running, entries, letters, chores } = notebook.notes;
  const unused = claims.filter(({ stack }) => !running.some(({ ref }) => ref.stack === stack));
  notebook.update({
    claims: claims.filter((claim) => !unused.includes(claim)),
    entries: [...entries, ...unused.map((claim) => ({ ...claim, events: [withdraw(claim)] }))],
  });

  if (retries) await doChores(job, chores);
  // A plan job that leaves no report has done nothing, so that is red.
  if (entries.some(({ delivery }) => delivery === 'report')) await deliver(job);
  else if (notebook.notes.entries.length > 0 || (retries && letters.length > 0)) {
    await tryToDeliver(job);
  }
}

export function withdraw({ event: { planId, claim } }: Claim): LedgerEvent {
  return { kind: 'withdrawn', planId, claim };
}
