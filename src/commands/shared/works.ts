// Finds the pieces of work on a branch, other than the job's own pull request, and reads their ledgers.

import type { Checkout } from '../../adapters/git/checkout.ts';
import type { Comparison } from '../../adapters/github/commits.ts';
import { issueAsPull, type Pull } from '../../core/events/pull.ts';
import type { BranchIndex } from '../../core/ledger/branch-index.ts';
import type { Effect, Recorded } from '../../core/ledger/events.ts';
import { buildGraph } from '../../core/ledger/graph.ts';
import { mayHaveStack } from '../../core/ledger/signpost.ts';
import type { Snapshot } from '../../core/ledger/snapshot.ts';
import { isFinished, selectRecords } from '../../core/ledger/state.ts';
import {
  buildWork,
  findPlannedEffect,
  findRecordedEffect,
  type Work,
} from '../../core/ledger/work.ts';
import { describeEffect } from '../../core/rounds/effect.ts';
import type { Lag } from '../../core/rounds/lag.ts';
import { discoverUnordered, type Search } from '../../core/stacks/discovery.ts';
import { findRemovedStacks, listEditedAndGone } from '../../core/stacks/removed.ts';
import type { SettingsFile } from '../../core/stacks/settings/settings-file.ts';
import type { Settings } from '../../core/stacks/settings/settings.ts';
import type { Job } from '../job/services.ts';
import { type IndexReading, listNewMoves } from './branch-index.ts';
import { addSettingsEdit, readPush } from './changes.ts';
import { type OtherPull, recallMergedPulls, recallOtherPulls } from './pulls.ts';
import { findRetirementRef, keepThoseAt } from './removed.ts';

export class WorkReader {
  private readonly job: Job;
  private readonly file: SettingsFile;
  private readonly checkout: Checkout;
  private readonly snapshot: Snapshot;
  private readonly search: Search;
  private readonly lag: Lag;
  private readonly reading: IndexReading;

  constructor(
    job: Job,
    { file }: Pick<Settings, 'file'>,
    checkout: Checkout,
    snapshot: Snapshot,
    { search, lag }: { search: Search; lag: Lag },
    reading: IndexReading,
  ) {
    this.job = job;
    this.file = file;
    this.checkout = checkout;
    this.snapshot = snapshot;
    this.search = search;
    this.lag = lag;
    this.reading = reading;
  }

  async readUnfinished(): Promise<Work[]> {
    const { job, snapshot, reading } = this;
    const { index } = reading;
    const listed = await this.listPulls();
    const isUnfinished = ({ pull, signpost }: OtherPull): boolean => {
      if (signpost) return !signpost.isDone && (pull.state === 'merged' || signpost.hasApplies);
      // No run has recorded anything, as after `[skip ci]`, or GitHub's retention has ended the ledger.
      return (
        index !== undefined &&
        pull.state === 'merged' &&
        (index.pulls.includes(pull.number) || (pull.mergedAt ?? 0) >= index.upTo.at)
      );
    };

    const works: Work[] = [];
    for (const other of listed.filter(isUnfinished)) {
      works.push(await this.describePull(other.pull, await job.ledgers.recallLedger(other)));
    }

    works.push(...(await this.readIssues(({ until }) => until === undefined)));

    for (const { before, commit, by, ...landing } of index?.pushes ?? []) {
      works.push(pushAsWork({ before, commit, by }, landing));
    }
    const merges = [snapshot.pull, ...listed.map(({ pull }) => pull)].map(
      (pull) => pull?.mergeCommit,
    );
    for (const { kind, before, after: commit, by, at } of listNewMoves(reading, job.run)) {
      if (
        kind !== 'push' ||
        merges.includes(commit) ||
        works.some(({ push }) => push?.commit === commit)
      ) {
        continue;
      }
      const effect = await this.findEffect(
        commit,
        () => readPush(job.github, before, commit),
        () => Promise.resolve(before),
      );
      works.push(pushAsWork({ before, commit, by }, { ...effect, at }));
    }
    return works;
  }

  /** `questions` gives, for each stack, the time from which its applies and plans matter. */
  async readFinished(questions: Map<string, number>, known: Work[]): Promise<Work[]> {
    const earliest = Math.min(...questions.values());
    const bearsOnOne = ({ pull, signpost }: OtherPull): boolean =>
      signpost !== undefined &&
      signpost.until > earliest &&
      (pull.state === 'merged' || signpost.hasApplies) &&
      !known.some((work) => work.pull?.number === pull.number) &&
      [...questions].some(
        ([stack, since]) => signpost.until > since && mayHaveStack(signpost, stack),
      );

    const works = await this.readIssues(({ until = -Infinity }) => until > earliest);
    for (const other of (await this.listPulls()).filter(bearsOnOne)) {
      const ledger = await this.job.ledgers.recallLedger(other);
      works.push({
        ...buildWork(
          other.pull,
          ledger,
          findRecordedEffect(selectRecords(ledger, other.pull.head)),
        ),
        isFinished: true,
      });
    }
    return works;
  }

  /** What other open pull requests have applied is of no concern to an open one, until it is told. */
  private async listPulls(): Promise<OtherPull[]> {
    const { job, snapshot } = this;
    const merged = await recallMergedPulls(job, snapshot, this.reading.index);
    if (snapshot.pull?.state === 'open') return merged;
    // One that has merged between the two queries is in both.
    const unmerged = await recallOtherPulls(job, snapshot, 'unmerged');
    return [
      ...merged,
      ...unmerged.filter(({ pull }) => !merged.some((it) => it.pull.number === pull.number)),
    ];
  }

  private async readIssues(
    isWanted: (entry: BranchIndex['issues'][number]) => boolean,
  ): Promise<Work[]> {
    const { pull: own, base = '' } = this.snapshot;
    const works: Work[] = [];
    for (const { number, commit } of (this.reading.index?.issues ?? []).filter(isWanted)) {
      if (number === own?.number && commit === own.head) continue;
      const pull = issueAsPull(number, commit, base);
      works.push(
        buildWork(pull, await this.job.ledgers.recallLedger({ pull, commits: [] }), undefined),
      );
    }
    return works;
  }

  private async describePull(pull: Pull, ledger: Recorded[]): Promise<Work> {
    const { github } = this.job;
    const records = selectRecords(ledger, pull.head);
    const known = findRecordedEffect(records) ?? findPlannedEffect(records);
    if (known || pull.state !== 'merged' || isFinished(records)) {
      return buildWork(pull, ledger, known);
    }
    const findRef = (): Promise<string> => findRetirementRef(github, pull, undefined);
    return buildWork(
      pull,
      ledger,
      await this.findEffect(
        pull.head,
        () => github.compareCommits(pull.baseSha, pull.head),
        findRef,
      ),
    );
  }

  /** For a change that no round has looked at. */
  private findEffect(
    commit: string,
    compare: () => Promise<Comparison>,
    findRef: () => Promise<string>,
  ): Promise<Effect> {
    const {
      job,
      file,
      search,
      lag: { knowsStacks },
      checkout: { tree },
    } = this;
    return job.once(['effect', commit, search, knowsStacks], async () => {
      const changes = await addSettingsEdit(job.github, await compare());
      const discovery = discoverUnordered(tree, search, { changes, file });
      const found = findRemovedStacks(tree, search, file, changes, discovery);
      const ref = found.length > 0 ? await findRef() : '';
      const removed = await keepThoseAt(job.github, ref, found);
      return describeEffect({
        ...buildGraph(discovery, []),
        gone: knowsStacks ? listEditedAndGone(tree, file, changes) : [],
        reverted: [],
        removed,
        ref,
        ledger: [],
        records: [],
      });
    });
  }
}

function pushAsWork(push: Work['push'], landing: Work['landing']): Work {
  return { pull: undefined, push, landing, ledger: [], records: [], isFinished: false };
}
