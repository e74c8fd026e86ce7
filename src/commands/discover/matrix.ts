// From the rounds that `discover` has begun to its outputs.

import { posix } from 'node:path';
import type { Checkout } from '../../adapters/git/checkout.ts';
import type { Log } from '../../adapters/runner/log.ts';
import type { Pull } from '../../core/events/pull.ts';
import type { Retirement } from '../../core/ledger/events.ts';
import { blocks, counted } from '../../core/markdown.ts';
import { Failure, green, type Result } from '../../core/outcome.ts';
import { discoveryNotes, discoveryPage, explainTooManyJobs } from '../../core/render/discovery.ts';
import { buildMatrix, type StackJob } from '../../core/rounds/jobs.ts';
import type { RoundJobs } from '../../core/rounds/round.ts';
import { type Discovery, putInWaves, type WaveStack } from '../../core/stacks/discovery.ts';
import type { RemovedStack } from '../../core/stacks/removed.ts';
import { MAX_MATRIX, MAX_STACKS_THAT_STORE } from '../../core/stacks/settings/settings.ts';
import type { ListedStack } from '../../core/stacks/settings/stack-list.ts';
import { LATEST, type ToolVersions } from '../../core/stacks/versions/ranges.ts';
import { findVersions, withEveryKey } from '../../core/stacks/versions/versions.ts';

const MAX_FILE_ANNOTATIONS = 10;

/** What one pull request, or a commit without one, adds to the run. */
export interface Contribution {
  discovery: Discovery;
  /** What becomes of the stacks that the change takes away. Undefined without a ledger, since only rounds retire a stack. */
  removed?: RemovedStack[];
  /** The stacks for the output `matrix`, and those for this round's jobs. */
  listed: string[];
  round: RoundJobs;
  setUp: { pull: Pull | undefined; ref: string };
  /** Those of its jobs' stacks that are being retired, as the commit that each checks out describes them. */
  retiring?: (ListedStack & Pick<Retirement, 'ref' | 'versions'>)[];
  /** For each stack that is to be applied, the versions that made its plan. */
  plannedWith?: Map<string, ToolVersions | undefined>;
  /** Set for other work on the branch than the event's own. */
  isOther?: boolean;
}

export function describeJobs(
  found: Contribution[],
  checkout: Checkout,
  maxJobs: number,
  log: Log,
): Result {
  const listJobs = (pick: (contribution: Contribution) => string[]): StackJob[] =>
    found.flatMap((it) => {
      // A stack's wave is its place among all that the event is about, whichever of them have a job now.
      const names = new Set(pick(it));
      const stacks = new Map(it.discovery.all.map((stack) => [stack.listed.name, stack]));
      // A build of Terragrunt that does not say its version leaves that to the settings.
      const asPlanned = (
        name: string,
        found: ToolVersions | undefined,
      ): ToolVersions | undefined => {
        const planned = it.plannedWith?.get(name);
        return planned
          ? { 'terragrunt-version': found?.['terragrunt-version'], ...planned }
          : found;
      };
      const inWaves = putInWaves(it.discovery, [...it.listed, ...names])
        .filter(({ name }) => names.has(name))
        .map((stack) => {
          const code = stacks.get(stack.name);
          const versions = asPlanned(stack.name, code && findVersions(checkout.tree, code));
          return toStackJob(stack, checkout, it.setUp, versions);
        });
      const retiring = (it.retiring ?? [])
        .filter(({ name }) => names.has(name))
        .map(({ ref, versions, ...stack }) =>
          toStackJob(
            { ...stack, wave: 0 },
            checkout,
            { ...it.setUp, ref },
            asPlanned(stack.name, versions),
          ),
        );
      return [...inWaves, ...retiring];
    });
  const [plans, applies] = [
    listJobs(({ round }) => round.plan),
    listJobs(({ round }) => round.apply),
  ];
  const listed = [...new Map(listJobs((it) => it.listed).map((job) => [job.stack, job])).values()];
  const include = buildMatrix(listed, maxJobs);
  if (include.length > MAX_MATRIX) throw new Failure(explainTooManyJobs(include.length));

  const pages = found
    .filter(({ isOther }) => !isOther)
    .map((it) => ({
      ...it,
      discovery: { ...it.discovery, affected: putInWaves(it.discovery, it.listed) },
    }));
  for (const page of pages) warnOfUnplanned(log, page);
  return {
    ...green(
      'discovered',
      `${counted(listed.length, 'stack')} affected. This round plans ${plans.length} and applies ${applies.length}.`,
    ),
    outputs: {
      matrix: JSON.stringify({ include }),
      hasChanges: include.length > 0,
      planMatrix: encodeRoundMatrix(plans, maxJobs),
      applyMatrix: encodeRoundMatrix(applies, maxJobs),
    },
    jobSummary: blocks(...pages.map(({ discovery, removed }) => discoveryPage(discovery, removed))),
  };
}

function warnOfUnplanned(log: Log, { discovery, removed }: Contribution): void {
  for (const note of discoveryNotes(discovery, removed)) log.warn(note);
  // An annotation on a file shows in the pull request's diff, also in a workflow that has no summary job.
  for (const path of discovery.unowned.slice(0, MAX_FILE_ANNOTATIONS)) {
    log.annotate(
      'notice',
      'This file belongs to no stack, so nothing is planned for this change.',
      { file: path },
    );
  }
}

function toStackJob(
  { name, directory, environment, inputs, matrix, wave }: WaveStack,
  { path }: Checkout,
  { pull, ref }: Contribution['setUp'],
  versions: ToolVersions = { 'terraform-version': LATEST },
): StackJob {
  return {
    stack: name,
    directory: posix.join(path, directory),
    wave,
    setUp: {
      environment: inputs.environment?.text ?? environment,
      'pr-number': pull?.number ?? '',
      ref,
      ...withEveryKey(versions),
    },
    matrix,
  };
}

/** GitHub rejects a matrix with no entry, or with too many. */
function encodeRoundMatrix(stacks: StackJob[], maxJobs: number): string {
  const include = buildMatrix(stacks, maxJobs, MAX_STACKS_THAT_STORE);
  if (include.length > MAX_MATRIX) throw new Failure(explainTooManyJobs(include.length));
  return include.length > 0 ? JSON.stringify({ include }) : '';
}
