// A plan holds all of the base branch's code. So it also carries out whatever reached that branch
// since the stack's last apply: a direct push, or a pull request that was merged without its approval.
import type { Checkout } from '../../adapters/git/checkout.ts';
import { listBranchMoves } from '../../adapters/github/activity.ts';
import { GitHub } from '../../adapters/github/client.ts';
import { readConversation } from '../../adapters/github/comments.ts';
import { compareCommits, type Comparison } from '../../adapters/github/commits.ts';
import { listMergedPulls, type MergedPull } from '../../adapters/github/merged.ts';
import { readRunCreationTime } from '../../adapters/github/runs.ts';
import { readRecords } from '../../adapters/github/statuses.ts';
import { memoized, unique } from '../../core/collections.ts';
import type { StackPlace } from '../../core/config/stack-list.ts';
import { splitLink } from '../../core/formats/record.ts';
import type { ApprovalEvent } from '../../core/gate/approval.ts';
import { editsStack, type CarriedWork } from '../../core/gate/makers.ts';
import type { BranchMove } from '../../core/gate/pushes.ts';
import { SUMMARY_STACK, type Planned, type Recorded } from '../../core/lifecycle/events.ts';
import { findLastSettling, stackHistory } from '../../core/lifecycle/state.ts';
import { pullTarget, targetRecords } from '../../core/lifecycle/target.ts';
import { approves } from '../../core/trigger/commands.ts';
import { parseRunId } from '../../core/trigger/event.ts';
import type { Pull } from '../../core/trigger/pull.ts';
import { addSettingsEdit } from './changes.ts';
import { readPeople } from './people.ts';
import { readPushers } from './pushers.ts';

/** Each costs a request. Beyond these, a person's direct pushes are taken to touch the stack. */
const MAX_PUSHES_COMPARED = 30;
const MAX_PULLS_SEARCHED = 10;

interface CarriedWorkRequest {
  pull: Pull;
  plans: { plan: Recorded<Planned>; place: StackPlace }[];
  /** The people to look for. */
  logins: string[];
}

/** By stack. */
export async function readCarriedWork(
  github: GitHub,
  checkout: Checkout,
  { pull, plans, logins }: CarriedWorkRequest,
): Promise<Map<string, CarriedWork[]>> {
  const carried = new Map<string, CarriedWork[]>();
  if (logins.length === 0 || plans.length === 0) return carried;

  const pushes = await listDirectPushes(github, pull.base, logins);
  const stacks = plans.map(({ plan }) => plan.stack);
  const merged = await listMergedPulls(github, pull.base, [SUMMARY_STACK, ...stacks]);
  const branch = new BranchReader(github);

  for (const { plan, place } of plans) {
    const suspects = merged.filter(
      (it) => it.pull.number !== pull.number && mayBeUnapplied(it, plan.stack, logins),
    );
    if (pushes.length + suspects.length === 0) continue;
    const since = await branch.findLastSettled(merged, plan.stack);
    const touchesStack = async (from: string, to: string): Promise<boolean> =>
      editsStack(await branch.compare(`${from} ${to}`), checkout, plan.scope, place);

    const work: CarriedWork[] = [];
    for (const [index, { by, before, after }] of pushes.filter(({ at }) => at >= since).entries()) {
      if (work.some((it) => it.by.includes(by))) continue;
      if (index >= MAX_PUSHES_COMPARED || (await touchesStack(before, after))) {
        work.push({ pull: undefined, by: [by], approvedBy: [] });
      }
    }
    for (const { pull: other } of suspects.filter(({ mergedAt }) => mergedAt >= since)) {
      if (!(await touchesStack(other.baseSha, other.head))) continue;
      const history = stackHistory(await branch.listRecords(other), plan.stack);
      // An apply begins only once the plan has its approval.
      if (history.some(({ kind }) => kind === 'started')) continue;
      const pushers = (await readPushers(github, other, logins)) ?? logins;
      work.push({
        pull: other.number,
        by: unique([other.author, ...pushers]),
        approvedBy: await readApprovers(github, other, history),
      });
    }
    carried.set(plan.stack, work);
  }
  return carried;
}

/** Those of the last 90 days, newest first. */
async function listDirectPushes(
  github: GitHub,
  base: string,
  logins: string[],
): Promise<BranchMove[]> {
  const lists = await Promise.all(
    logins.map(async (actor) => {
      const moves = await listBranchMoves(github, base, () => false, {
        actor,
        time_period: 'quarter',
      });
      return moves.filter(
        ({ kind, by }) => by === actor && (kind === 'push' || kind === 'creation'),
      );
    }),
  );
  return lists.flat().sort((a, b) => b.at - a.at);
}

/** A pull request that Planseal never saw, as with `[skip ci]`, has no status at all. */
function mayBeUnapplied({ pull, statuses }: MergedPull, stack: string, logins: string[]): boolean {
  const status = statuses.get(stack);
  if (!status) return !statuses.has(SUMMARY_STACK) && logins.includes(pull.author);
  return !['applied', 'empty'].includes(splitLink(status.targetUrl).values.state ?? '');
}

async function readApprovers(github: GitHub, pull: Pull, history: Recorded[]): Promise<string[]> {
  const planIds = history.flatMap((record) => (record.kind === 'planned' ? record.planId : []));
  const { events, writers } = await readPeople(github, {
    pull: pull.number,
    planIds,
    conversation: await readConversation(github, pull.number),
  });
  const isApproval = (event: ApprovalEvent): boolean =>
    event.kind === 'comment'
      ? !event.edited && planIds.some((id) => approves(event.body, id))
      : event.kind === 'approval' && event.commit === pull.head;
  return writers.filter((login) => events.some((it) => it.login === login && isApproval(it)));
}

/** Many stacks ask the same questions about a branch's past. This asks GitHub each of them once. */
class BranchReader {
  private readonly github: GitHub;
  private readonly records = new Map<number, Promise<Recorded[]>>();
  private readonly readRunStart: (runUrl: string) => Promise<number | undefined>;
  /** Takes two commits, with a space between. */
  readonly compare: (range: string) => Promise<Comparison>;

  constructor(github: GitHub) {
    this.github = github;
    this.readRunStart = memoized((runUrl) => readRunCreationTime(github, parseRunId(runUrl)));
    this.compare = memoized(async (range) => {
      const [from, to = ''] = range.split(' ');
      return addSettingsEdit(github, await compareCommits(github, from, to));
    });
  }

  listRecords(pull: Pull): Promise<Recorded[]> {
    const known =
      this.records.get(pull.number) ??
      readRecords(this.github, pull.head).then(({ records }) =>
        targetRecords(pullTarget(pull), records),
      );
    this.records.set(pull.number, known);
    return known;
  }

  /**
   * The time up to which the branch's work is known to be in the stack's state. A job checks that it
   * lacks nothing of the base before it applies or plans, so that is when its run began.
   */
  async findLastSettled(merged: MergedPull[], stack: string): Promise<number> {
    const writtenAt = ({ statuses }: MergedPull): number =>
      Date.parse(statuses.get(stack)?.createdAt ?? '');
    const newestFirst = merged
      .filter(({ statuses }) => statuses.has(stack))
      .sort((a, b) => writtenAt(b) - writtenAt(a));

    let since = -Infinity;
    for (const it of newestFirst.slice(0, MAX_PULLS_SEARCHED)) {
      if (writtenAt(it) <= since) break;
      const settling = findLastSettling(stackHistory(await this.listRecords(it.pull), stack));
      if (settling) since = Math.max(since, (await this.readRunStart(settling.runUrl)) ?? since);
    }
    return since;
  }
}
