// A plan holds all of the base branch's code. So it also carries out whatever reached that branch
// since the stack's last apply: a direct push, or a pull request that was merged without its approval.
import type { Checkout } from '../../adapters/git/checkout.ts';
import { GitHub } from '../../adapters/github/client.ts';
import { readConversation } from '../../adapters/github/comments.ts';
import { compareCommits, type Comparison } from '../../adapters/github/commits.ts';
import { listMergedPulls, type MergedPull } from '../../adapters/github/merged.ts';
import { readRecords } from '../../adapters/github/statuses.ts';
import { remember, unique } from '../../core/collections.ts';
import type { StackPlace } from '../../core/config/stack-list.ts';
import { showsSettled, showsWholeSummary } from '../../core/formats/record.ts';
import { editsStack, type CarriedWork } from '../../core/gate/makers.ts';
import {
  hasPassedGate,
  hasUnaskedChanges,
  listOutputChanges,
  listPlanApprovers,
} from '../../core/gate/own-work.ts';
import type { BranchMove } from '../../core/gate/pushes.ts';
import { SUMMARY_STACK, type Planned, type Recorded } from '../../core/lifecycle/events.ts';
import { findLastSettling, stackHistory } from '../../core/lifecycle/state.ts';
import { pullTarget, targetRecords } from '../../core/lifecycle/target.ts';
import type { Pull } from '../../core/trigger/pull.ts';
import { addSettingsEdit } from './changes.ts';
import { readPeople } from './people.ts';
import { mayHavePushed, readPushers, type Suspects } from './pushers.ts';

/** Each costs a request. Beyond these, a person's direct pushes are taken to touch the stack. */
const MAX_PUSHES_COMPARED = 30;
const MAX_PULLS_SEARCHED = 10;

interface StackPlan {
  plan: Recorded<Planned>;
  place: StackPlace;
}

/** What has happened to a stack on the base branch. */
export interface BranchPast {
  carried: CarriedWork[];
  /** Whether another pull request has settled the stack since this one merged, and since it last changed an output. */
  coversPull: boolean;
}

interface PastRequest {
  pull: Pull;
  records: Recorded[];
  plans: StackPlan[];
  suspects: Suspects;
}

/** By stack. */
export async function readBranchPast(
  github: GitHub,
  checkout: Checkout,
  { pull, records, plans, suspects }: PastRequest,
): Promise<Map<string, BranchPast>> {
  const past = new Map<string, BranchPast>();
  if (suspects.logins.length === 0) return past;

  const pushes = suspects.moves
    .filter(({ branch, kind }) => branch === pull.base && (kind === 'push' || kind === 'creation'))
    .sort((a, b) => b.at - a.at);
  const stacks = plans.map(({ plan }) => plan.stack);
  const merged = await listMergedPulls(github, pull.base, [SUMMARY_STACK, ...stacks]);
  const branch = new BranchReader(github, checkout, suspects);

  const others = merged.filter((it) => it.pull.number !== pull.number);

  for (const own of plans) {
    const { stack } = own.plan;
    const changedAt = listOutputChanges(records, stack).at(-1)?.applied.at ?? 0;
    const lastActedAt = Math.max(pull.mergedAt ?? Infinity, changedAt);
    const coversPull = (await branch.findLastSettled(others, stack, lastActedAt)) > lastActedAt;
    const carried: CarriedWork[] = [];
    past.set(stack, { carried, coversPull });
    const unapplied = others.filter((it) => mayBeUnapplied(it, stack, suspects));
    if (pushes.length + unapplied.length === 0) continue;

    const since = await branch.findLastSettled(merged, stack, -Infinity);
    carried.push(
      ...(await branch.findDirectWork(
        own,
        pushes.filter(({ at }) => at >= since),
      )),
    );
    for (const { pull: other } of unapplied) {
      if ((other.mergedAt ?? Infinity) >= since) {
        carried.push(...(await branch.findMergedWork(own, other)));
      }
    }
  }
  return past;
}

function mayBeUnapplied(
  { pull, statuses }: MergedPull,
  stack: string,
  suspects: Suspects,
): boolean {
  const status = statuses.get(stack);
  if (status) return !showsSettled(status.targetUrl);
  // The stack was never planned there, as with `[skip ci]` or a cancelled job. Only a summary that missed no plan shows that none was due.
  if (showsWholeSummary(statuses.get(SUMMARY_STACK)?.targetUrl ?? null)) return false;
  return suspects.logins.includes(pull.author) || mayHavePushed(pull, suspects);
}

/** Many stacks ask the same questions about a branch's past. This keeps GitHub's answers to the common ones. */
class BranchReader {
  private readonly github: GitHub;
  private readonly checkout: Checkout;
  private readonly suspects: Suspects;
  private readonly comparisons = new Map<string, Promise<Comparison>>();
  private readonly records = new Map<number, Promise<Recorded[]>>();
  private readonly authors = new Map<number, Promise<string[]>>();

  constructor(github: GitHub, checkout: Checkout, suspects: Suspects) {
    this.github = github;
    this.checkout = checkout;
    this.suspects = suspects;
  }

  /**
   * The time up to which the branch's work is known to be in the stack's state. A plan is applied only
   * if it lacks nothing of the base, so it holds all that came before it. Nothing before `earliest` is looked for.
   */
  async findLastSettled(merged: MergedPull[], stack: string, earliest: number): Promise<number> {
    const writtenAt = ({ statuses }: MergedPull): number =>
      Date.parse(statuses.get(stack)?.createdAt ?? '');
    const newestFirst = merged
      .filter(({ statuses }) => statuses.has(stack))
      .sort((a, b) => writtenAt(b) - writtenAt(a));

    let since = earliest;
    for (const it of newestFirst.slice(0, MAX_PULLS_SEARCHED)) {
      if (writtenAt(it) <= since) break;
      const plan = findLastSettling(await this.readHistory(it.pull, stack));
      const checkedAt = plan?.kind === 'empty' ? plan.checkedAt : undefined;
      since = Math.max(since, checkedAt ?? plan?.at ?? since);
    }
    return since;
  }

  async findDirectWork({ plan, place }: StackPlan, pushes: BranchMove[]): Promise<CarriedWork[]> {
    const pushers = new Set<string>();
    for (const [index, { by, before, after }] of pushes.entries()) {
      if (pushers.has(by)) continue;
      const changes = index < MAX_PUSHES_COMPARED ? await this.compare(before, after) : undefined;
      if (editsStack(changes, this.checkout, plan.scope, place)) pushers.add(by);
    }
    return [...pushers].map((by) => ({ pull: undefined, by: [by], approvedBy: [] }));
  }

  /** Empty unless that pull request has work on the stack that no apply has begun. */
  async findMergedWork({ plan, place }: StackPlan, other: Pull): Promise<CarriedWork[]> {
    const { github, checkout } = this;
    const history = await this.readHistory(other, plan.stack);
    const changes = await this.compare(other.baseSha, other.head);
    const isItsWork =
      editsStack(changes, checkout, plan.scope, place) || hasUnaskedChanges(history);
    if (!isItsWork || hasPassedGate(history)) return [];

    const people = await readPeople(github, {
      pull: other.number,
      planIds: history.flatMap((record) => (record.kind === 'planned' ? record.planId : [])),
      conversation: await readConversation(github, other.number),
    });
    const by = await this.readMakers(other, changes.commits);
    return [{ pull: other.number, by, approvedBy: listPlanApprovers(history, people) }];
  }

  private readMakers(pull: Pull, commits: string[]): Promise<string[]> {
    return remember(this.authors, pull.number, async () => {
      const pushers = await readPushers(this.github, pull, commits, this.suspects);
      return unique([pull.author, ...(pushers ?? this.suspects.logins)]);
    });
  }

  private compare(from: string, to: string): Promise<Comparison> {
    return remember(this.comparisons, `${from} ${to}`, async () =>
      addSettingsEdit(this.github, await compareCommits(this.github, from, to)),
    );
  }

  private async readHistory(pull: Pull, stack: string): Promise<Recorded[]> {
    const records = await remember(this.records, pull.number, async () =>
      targetRecords(pullTarget(pull), (await readRecords(this.github, pull.head)).records),
    );
    return stackHistory(records, stack);
  }
}
