// A plan holds all of the base branch's code. So it also carries out whatever reached that branch
// since the stack's last apply: a direct push, or a pull request that was merged without its approval.

import type { Checkout } from '../../adapters/git/checkout.ts';
import type { Comparison } from '../../adapters/github/commits.ts';
import { type CarriedWork, editsStack } from '../../core/approval/makers.ts';
import {
  hasPassedGate,
  hasUnaskedChanges,
  listPlanApprovers,
} from '../../core/approval/own-work.ts';
import type { BranchMove } from '../../core/approval/pushes.ts';
import { unique } from '../../core/collections.ts';
import { issueAsPull, type Pull } from '../../core/events/pull.ts';
import type { Planned, Recorded } from '../../core/ledger/events.ts';
import { mayHaveStack } from '../../core/ledger/signpost.ts';
import type { Snapshot } from '../../core/ledger/snapshot.ts';
import { findLastSettling, stackHistory } from '../../core/ledger/state.ts';
import type { StackPlace } from '../../core/stacks/settings/stack-list.ts';
import type { Job } from '../job/services.ts';
import { readIndex } from './branch-index.ts';
import { addSettingsEdit } from './changes.ts';
import { readPeople } from './people.ts';
import { onceForTips, type OtherPull, recallOtherPulls } from './pulls.ts';
import { mayHavePushed, readPushers, type Suspects } from './pushers.ts';

/** Each costs a request. Beyond these, a person's direct pushes are taken to touch the stack. */
const MAX_PUSHES_COMPARED = 30;
const MAX_PULLS_SEARCHED = 10;

/** The past of a pull request's base branch, as far as some suspects had a part in it. */
export class BranchReader {
  private readonly job: Job;
  private readonly checkout: Checkout;
  private readonly snapshot: Snapshot;
  private readonly suspects: Suspects;

  constructor(job: Job, checkout: Checkout, snapshot: Snapshot, suspects: Suspects) {
    this.job = job;
    this.checkout = checkout;
    this.snapshot = snapshot;
    this.suspects = suspects;
  }

  /** Whether another pull request has settled the stack since that time. */
  async wasSettledSince(stack: string, time: number): Promise<boolean> {
    return time < Infinity && (await this.findLastSettled(stack, time)) > time;
  }

  async listCarriedWork(plan: Recorded<Planned>, place: StackPlace): Promise<CarriedWork[]> {
    const { snapshot, suspects } = this;
    const pushes = suspects.moves
      .filter(
        ({ branch, kind }) => branch === snapshot.base && (kind === 'push' || kind === 'creation'),
      )
      .sort((a, b) => b.at - a.at);
    const unapplied = (await this.listMerged()).filter((other) =>
      mayBeUnapplied(other, plan.stack, suspects),
    );
    if (pushes.length + unapplied.length === 0) return [];

    const own =
      snapshot.pull?.state === 'merged' ? findSettledTime(snapshot, plan.stack) : -Infinity;
    const since = await this.findLastSettled(plan.stack, own);
    const carried = await this.findDirectWork(
      plan,
      place,
      pushes.filter(({ at }) => at >= since),
    );
    for (const { pull } of unapplied) {
      if ((pull.mergedAt ?? Infinity) >= since) {
        carried.push(...(await this.findMergedWork(plan, place, pull)));
      }
    }
    return carried;
  }

  private async listMerged(): Promise<OtherPull[]> {
    return this.suspects.logins.length === 0
      ? []
      : recallOtherPulls(this.job, this.snapshot, 'merged');
  }

  /** The latest such time of the other merged pull requests. Nothing before `earliest` is looked for. */
  private async findLastSettled(stack: string, earliest: number): Promise<number> {
    const newestFirst = (await this.listMerged())
      .flatMap(({ pull, signpost }) =>
        signpost && mayHaveStack(signpost, stack) ? { pull, until: signpost.until } : [],
      )
      .sort((a, b) => b.until - a.until);
    let since = earliest;
    for (const { pull, until } of newestFirst.slice(0, MAX_PULLS_SEARCHED)) {
      if (until <= since) break;
      since = Math.max(
        since,
        findSettledTime(await this.job.ledgers.recallPull(pull.number), stack),
      );
    }
    // A direct push is often applied from the overview.
    const { index } = this.suspects.moves.some(
      ({ branch, at }) => branch === this.snapshot.base && at > since,
    )
      ? await readIndex(this.job, this.snapshot)
      : {};
    for (const { number, commit, until = Infinity } of index?.issues ?? []) {
      if (until <= since) continue;
      const ledger = await this.job.ledgers.recallLedger({
        pull: issueAsPull(number, commit, this.snapshot.base ?? ''),
        commits: [],
      });
      since = Math.max(since, findSettledTime({ records: ledger }, stack));
    }
    return since;
  }

  private async findDirectWork(
    plan: Recorded<Planned>,
    place: StackPlace,
    pushes: BranchMove[],
  ): Promise<CarriedWork[]> {
    const pushers = new Set<string>();
    for (const [index, { by, before, after }] of pushes.entries()) {
      if (pushers.has(by)) continue;
      const changes = index < MAX_PUSHES_COMPARED ? await this.compare(before, after) : undefined;
      if (editsStack(changes, this.checkout, plan.scope, place)) pushers.add(by);
    }
    return [...pushers].map((by) => ({ pull: undefined, by: [by], approvedBy: [] }));
  }

  /** Empty unless that pull request has work on the stack that no apply has covered. */
  private async findMergedWork(
    plan: Recorded<Planned>,
    place: StackPlace,
    other: Pull,
  ): Promise<CarriedWork[]> {
    const { job, checkout, snapshot, suspects } = this;
    const { records, conversation } = await job.ledgers.recallPull(other.number);
    const history = stackHistory(records, plan.stack);
    if (hasPassedGate(history)) return [];
    const changes = await this.compare(other.baseSha, other.head);
    if (!editsStack(changes, checkout, plan.scope, place) && !hasUnaskedChanges(history)) return [];

    const planIds = history.flatMap((record) => (record.kind === 'planned' ? record.planId : []));
    const people = await readPeople(job.github, conversation.events, planIds);
    const pushers = await onceForTips(
      job,
      snapshot,
      ['pushers', suspects.logins, other.number],
      () => readPushers(job.github, other, changes.commits, suspects),
    );
    const by = unique([other.author, ...(pushers ?? suspects.logins)]);
    return [{ pull: other.number, by, approvedBy: listPlanApprovers(records, plan.stack, people) }];
  }

  private async compare(from: string, to: string): Promise<Comparison> {
    const { github, once } = this.job;
    return once(['changes', from, to], async () =>
      addSettingsEdit(github, await github.compareCommits(from, to)),
    );
  }
}

/** The time up to which the branch's work is known to be in the stack's state. A plan is applied only if it lacks nothing of the base, so it holds all that came before it. */
function findSettledTime({ records }: Pick<Snapshot, 'records'>, stack: string): number {
  const plan = findLastSettling(stackHistory(records, stack));
  const checkedAt = plan?.kind === 'empty' ? plan.checkedAt : undefined;
  return checkedAt ?? plan?.at ?? -Infinity;
}

function mayBeUnapplied({ pull, signpost }: OtherPull, stack: string, suspects: Suspects): boolean {
  if (signpost?.isDone) return false;
  if (signpost && mayHaveStack(signpost, stack)) return true;
  // The stack was never planned there, as with `[skip ci]` or a cancelled job.
  return suspects.logins.includes(pull.author) || mayHavePushed(pull, suspects);
}
