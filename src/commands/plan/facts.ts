import { deserialize, serialize } from 'node:v8';
import type { Checkout } from '../../adapters/git/checkout.ts';
import type { Comparison } from '../../adapters/github/commits.ts';
import { unique } from '../../core/collections.ts';
import { randomWord } from '../../core/digest.ts';
import { FACTS_FILE, FACTS_PREFIX } from '../../core/envelope/artifact-names.ts';
import type { CheckedOutCommit } from '../../core/events/access.ts';
import { isEnterpriseServer } from '../../core/events/event.ts';
import type { UnmergedApply } from '../../core/gate/base.ts';
import { NO_PULL, type Retirement } from '../../core/ledger/events.ts';
import type { Snapshot } from '../../core/ledger/snapshot.ts';
import { isUnverified } from '../../core/ledger/state.ts';
import type { Branch } from '../../core/rounds/branch.ts';
import type { Debt } from '../../core/rounds/debts.ts';
import type { Settings } from '../../core/stacks/settings/settings.ts';
import { REPORT_DAYS } from '../job/deliver.ts';
import type { Job } from '../job/services.ts';
import { readBaseDiff } from '../shared/changes.ts';
import { type PolicySources, readPolicyBases } from '../shared/policies.ts';
import { readChangesAndRules } from '../shared/rules.ts';
import { readUnmergedApplies } from '../shared/unmerged.ts';
// All that planning needs to know of GitHub. In a round, `discover` reads it once and leaves it in an
// artifact, so that the plan jobs make no request and need no permission.
//
// Any job of the run could replace that artifact. Nothing rests on it: apply reads GitHub for itself.

export interface PlanFacts extends PolicySources {
  stacks: string[];
  /** The commit that is to be planned. */
  ref: string;
  changes: Comparison | undefined;
  /** What the base branch has that this commit lacks, and when that was looked at, in milliseconds. */
  baseDiff: Comparison | undefined;
  checkedAt: number;
  /** By stack. */
  unmergedApplies: Map<string, UnmergedApply>;
  isPrivate: boolean;
  /** The id of the newest event that was known, in any ledger. */
  seen: number;
  /** The stacks that are behind their branch, and those whose last apply has not passed `after-apply`. */
  behind: string[];
  unverified: string[];
  /** For each stack, the merged pull requests whose changes to its code are not applied. */
  waiting: Map<string, number[]>;
  /** For each stack that is being retired, the commit that its destroy is planned from. */
  retiring: Map<string, string>;
}

export async function readPlanFacts(
  job: Job,
  commit: CheckedOutCommit,
  snapshot: Snapshot,
  stacks: string[],
): Promise<PlanFacts> {
  const { github, run } = job;
  const applies = new Map(
    snapshot.records.filter((record) => record.kind === 'applied').map((it) => [it.stack, it]),
  );
  const isQueue = run.trigger.kind === 'queue';
  return {
    ...(await readChangesAndRules(job, snapshot, commit)),
    snapshot,
    stacks,
    ref: commit.head,
    baseDiff: isQueue ? undefined : await readBaseDiff(github, snapshot, commit),
    checkedAt: snapshot.readAt,
    seen: snapshot.ledger.at(-1)?.id ?? 0,
    behind: [],
    waiting: new Map(),
    unverified: [...applies]
      .filter(([, it]) => isUnverified(snapshot.records, it))
      .map(([stack]) => stack),
    retiring: new Map(),
    unmergedApplies: isQueue
      ? new Map<string, UnmergedApply>()
      : await readUnmergedApplies(job, commit, snapshot, stacks),
    isPrivate: await github.isPrivate(),
  };
}

function namePrefix(pull: number | undefined): string {
  return `${FACTS_PREFIX}${pull ?? NO_PULL}-`;
}

export async function leavePlanFacts(
  job: Job,
  { file }: Settings,
  checkout: Checkout,
  snapshot: Snapshot,
  {
    ref,
    stacks,
    branch,
    retirements,
  }: Pick<PlanFacts, 'ref' | 'stacks'> & { branch: Branch; retirements: Retirement[] },
): Promise<void> {
  const { store, log, github, run } = job;
  if (isEnterpriseServer(run)) return;
  const isCheckedOut = ref === checkout.head;
  const facts = await readPlanFacts(
    job,
    isCheckedOut ? checkout : { head: ref, parents: [] },
    snapshot,
    stacks,
  );

  const hasPolicy = [file, ...facts.history.versions.map((it) => it.file)].some(({ text }) =>
    text.includes('policy-command'),
  );
  const policyBases =
    hasPolicy && isCheckedOut ? await readPolicyBases(github, checkout, facts) : undefined;
  const listOwing = (isWanted: (debt: Debt) => boolean): string[] =>
    [...branch.standings].filter(([, { debts }]) => debts.some(isWanted)).map(([stack]) => stack);
  const left: PlanFacts = {
    ...facts,
    policyBases,
    seen: Math.max(facts.seen, ...branch.works.map(({ ledger }) => ledger.at(-1)?.id ?? 0)),
    behind: listOwing(({ kind }) => kind !== 'verification'),
    waiting: new Map(
      [...branch.standings].map(([stack, { debts }]) => [
        stack,
        unique(
          debts.flatMap(({ kind, work }) => (kind === 'code' ? (work.pull?.number ?? []) : [])),
        ),
      ]),
    ),
    unverified: unique([
      ...(snapshot.pull?.state === 'open' ? facts.unverified : []),
      ...listOwing(({ kind }) => kind === 'verification'),
    ]),
    retiring: new Map(retirements.map((it) => [it.name, it.ref])),
    snapshot: { ...snapshot, conversation: { own: [], events: [] } },
  };
  const upload = {
    name: namePrefix(snapshot.pull?.number) + randomWord(),
    files: { [FACTS_FILE]: serialize(left) },
    retentionDays: store.allowedRetention(REPORT_DAYS),
  };
  await log.group('Store the round’s facts', () => store.upload(upload));
}

/** Undefined unless this job is one of a round. */
export async function findPlanFacts(
  { store, once }: Job,
  { stack, comment, prNumber }: Settings,
): Promise<PlanFacts | undefined> {
  if (comment !== 'summary' || !stack.stated.name) return undefined;
  const all = await once(['facts'], async () => {
    const artifacts = (await store.listOwn()).filter(({ name }) =>
      name.startsWith(namePrefix(prNumber)),
    );
    const found: PlanFacts[] = [];
    for (const { id } of artifacts.sort((a, b) => a.id - b.id)) {
      const bytes = (await store.readOwn(id))[FACTS_FILE];
      if (bytes) found.push(deserialize(bytes) as PlanFacts);
    }
    return found;
  });
  return all.findLast(({ stacks }) => stacks.includes(stack.name));
}
