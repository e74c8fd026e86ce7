// Reads and adds to ledgers. `core/ledger/pages.ts` says how they are stored.

import type { GitHub } from '../../adapters/github/github.ts';
import type { ListedPull } from '../../adapters/github/pull-queries.ts';
import { remember } from '../../core/collections.ts';
import type { Run } from '../../core/events/event.ts';
import type { Batch, Recorded } from '../../core/ledger/events.ts';
import { chooseHome, decodeHome, locateLedger, mayHoldEvents } from '../../core/ledger/locate.ts';
import {
  decodeSignpost,
  encodeSignpost,
  mergeRecords,
  toRecords,
} from '../../core/ledger/pages.ts';
import { cutIntoPages } from '../../core/ledger/paging.ts';
import { describeLedger, saysAsMuch } from '../../core/ledger/signpost.ts';
import type { Snapshot } from '../../core/ledger/snapshot.ts';
import { listNewBatches, selectRecords } from '../../core/ledger/state.ts';
import {
  type CommitStatus,
  type CommitStatuses,
  LEDGER_CONTEXT,
  type ListedStatus,
} from '../../core/ledger/statuses.ts';
import { pullTarget, type Target } from '../../core/ledger/target.ts';

type LedgerContents = Pick<Snapshot, 'ledger' | 'homes' | 'otherWriter'>;

export class Ledgers {
  private readonly github: GitHub;
  private readonly run: Run;
  /** By commit. Statuses are never changed, so each is fetched once. */
  private readonly listed = new Map<string, ListedStatus[]>();
  private readonly latest = new Map<number, Snapshot>();
  /** The ledgers that have been read since `lookAgain`, by their number and their head. */
  private readonly fresh = new Map<string, Recorded[]>();
  /** By the commit, the pull request and the number of statuses, which are only ever added to. */
  private readonly decoded = new Map<string, Recorded[]>();
  /** Goes up with each `lookAgain`. Whatever is remembered about other pull requests is kept under it. */
  look = 0;

  constructor(github: GitHub, run: Run) {
    this.github = github;
    this.run = run;
  }

  /** The target as it is now. A pull request may have another head by then. */
  async read(target: Target): Promise<Snapshot> {
    if (target.pull) return this.readPull(target.pull.number);
    const { commit, base } = target;
    const contents = await this.readHomes([commit], undefined, []);
    const login = await this.github.getLogin();
    const readAt = this.github.now();
    const own = (this.listed.get(commit) ?? []).filter(({ creator }) => creator === login);
    return {
      ...(await this.github.readTips(base)),
      ...contents,
      readAt,
      pull: undefined,
      commit,
      base,
      records: contents.ledger,
      conversation: { own: [], events: [] },
      statuses: [...new Map(own.map((status) => [status.context, status])).values()],
    };
  }

  async readPull(number: number): Promise<Snapshot> {
    const login = await this.github.getLogin();
    const readAt = this.github.now();
    const { pull, commits, ...rest } = await this.github.readPull(number);
    const contents = await this.readLedger({ pull, commits });
    const ofHead = commits.find(({ commit }) => commit === pull.head)?.statuses ?? [];
    const snapshot: Snapshot = {
      ...rest,
      ...pullTarget(pull),
      ...contents,
      readAt,
      records: selectRecords(contents.ledger, pull.head),
      statuses: ofHead.filter(({ creator }) => creator === login),
    };
    this.latest.set(number, snapshot);
    return snapshot;
  }

  /** The pull request as this job last read it. */
  async recallPull(number: number): Promise<Snapshot> {
    return this.latest.get(number) ?? this.readPull(number);
  }

  /** The ledger alone, of a pull request that a list has given. It costs no query, and at most a request for each home. */
  async recallLedger(listed: ListedPull): Promise<Recorded[]> {
    return (
      this.fresh.get(`${listed.pull.number} ${listed.pull.head}`) ??
      (await this.readLedger(listed)).ledger
    );
  }

  /** From now on, other pull requests and their ledgers are read anew. */
  lookAgain(): void {
    this.look++;
    this.fresh.clear();
  }

  private async readLedger({ pull, commits }: ListedPull): Promise<LedgerContents> {
    const homes = pull.isIssue
      ? [pull.head]
      : locateLedger(pull, commits, await this.github.getLogin())?.homes;
    const contents = await this.readHomes(homes ?? [], pull.number, commits);
    this.fresh.set(`${pull.number} ${pull.head}`, contents.ledger);
    return contents;
  }

  /** Adds the batches that the ledger lacks, and keeps the signpost on the head true. */
  async append(snapshot: Snapshot, batches: Batch[]): Promise<void> {
    const { github, run } = this;
    const { pull, commit: head, ledger } = snapshot;
    const added = listNewBatches(ledger, batches);
    if (added.length === 0 && (ledger.length === 0 || !pull || pull.isIssue)) return;

    const countPages = (commit: string): number =>
      this.listed.get(commit)?.filter(({ context }) => context === LEDGER_CONTEXT).length ?? 0;
    const { home, homes } = chooseHome(snapshot, countPages);
    const now = added.length > 0 ? github.now() : (ledger.at(-1)?.at ?? 0);
    const written = added.flatMap((batch) =>
      toRecords(batch, { id: Infinity, at: now, runUrl: run.url }),
    );
    const signpost = describeLedger([...ledger, ...written], {
      homes: added.length > 0 ? homes : snapshot.homes,
      head,
      now,
    });
    const encode = (commit: string): CommitStatus =>
      encodeSignpost(signpost, { pull: pull?.number, commit }, run.url);

    if (added.length > 0) {
      for (const page of cutIntoPages(added, encode(home))) await github.createStatus(home, page);
      if (home === head) return;
    }
    const onHead = snapshot.statuses.find(({ context }) => context === LEDGER_CONTEXT);
    const found = onHead && decodeSignpost(onHead, { pull: pull?.number, commit: head });
    if (!found || !saysAsMuch(found, signpost)) await github.createStatus(head, encode(head));
  }

  /** `newest` are the statuses that a query has just given. A home that has none that is new is not listed again. */
  private async readHomes(
    start: string[],
    pull: number | undefined,
    newest: CommitStatuses[],
  ): Promise<LedgerContents> {
    const login = await this.github.getLogin();
    const contents: LedgerContents = { ledger: [], homes: [], otherWriter: undefined };
    const commits = new Set(start);
    for (const commit of commits) {
      const known = this.listed.get(commit) ?? [];
      const isCurrent = newest
        .find((it) => it.commit === commit)
        ?.statuses.filter((status) => mayHoldEvents(status, pull))
        .every(({ link, at }) => known.some((status) => status.link === link && status.at === at));
      const added =
        isCurrent && known.length > 0
          ? []
          : await this.github.listStatuses(commit, known.at(-1)?.id ?? 0);
      const statuses = [...known, ...added];
      this.listed.set(commit, statuses);

      const own = statuses.filter(({ creator }) => creator === login);
      const records = remember(this.decoded, [commit, pull, own.length].join(), () =>
        decodeHome(own, { pull, commit }),
      );
      contents.ledger = contents.ledger.concat(records);
      if (records.length > 0) contents.homes.push(commit);
      contents.otherWriter ??= statuses.find(
        (it) => it.creator !== login && mayHoldEvents(it, pull),
      )?.creator;
      if (records.length > 0) continue;
      // This commit was only in doubt. A signpost on it leads further, and the set grows while it is walked.
      const signposts = own.flatMap((status) => decodeSignpost(status, { pull, commit }) ?? []);
      for (const home of signposts.at(-1)?.homes ?? []) commits.add(home);
    }
    return { ...contents, ledger: mergeRecords(contents.ledger) };
  }
}
