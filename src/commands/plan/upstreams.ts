// What a plan job needs to know of the pull request's other stacks.
import { join } from 'node:path/posix';
import type { Checkout } from '../../adapters/git/checkout.ts';
import type { GitHub } from '../../adapters/github/client.ts';
import { readRecords } from '../../adapters/github/statuses.ts';
import type { Step } from '../../adapters/runner/step.ts';
import { ToolFailure } from '../../adapters/terraform/tool.ts';
import { readUnitOutputs } from '../../adapters/terraform/upstreams.ts';
import type { Settings } from '../../core/config/settings.ts';
import { createPreviewFinder } from '../../core/gate/branch.ts';
import { findMisfit } from '../../core/gate/misfit.ts';
import { targetRecords, type Target } from '../../core/lifecycle/target.ts';
import {
  decideDeferral,
  listDeclaredOutputs,
  listOutputsSeen,
  type AwaitedRead,
  type Deferral,
} from '../../core/rounds/deferral.ts';
import { needsPlan } from '../../core/rounds/round.ts';
import { assessPull, holdsOthersBack } from '../../core/rounds/stack-status.ts';
import { readStackCode } from '../../core/stacks/stack.ts';
import { bestEffort } from '../shared/best-effort.ts';
import { readChanges } from '../shared/changes.ts';
import { readRuleHistory } from '../shared/rules.ts';
import { createTool } from '../shared/stack.ts';

type StackInFile = Pick<Settings, 'stack' | 'file' | 'readSpecOf'>;

async function assessTarget(
  github: GitHub,
  checkout: Checkout,
  { stack, file, readSpecOf }: StackInFile,
  target: Target,
): Promise<ReturnType<typeof assessPull>> {
  const { pull } = target;
  const changes = await readChanges(github, github.run, pull, checkout);
  const records = targetRecords(target, (await readRecords(github, target.commit)).records);
  const history = await readRuleHistory(github, target, changes);
  return assessPull(checkout.tree, file, {
    changes,
    history,
    findPreview: createPreviewFinder({ file, readSpecOf }, history, target, github.run),
    records,
    findMisfit: (attempt) =>
      attempt.stack === stack.name
        ? findMisfit(attempt, { pull, now: github.now, spec: stack, checkout, baseDiff: undefined })
        : undefined,
  });
}

/** After the merge, `/approve` starts a round, which may have plans to make. It must never replace a good one. */
export async function isDueForPlan(
  github: GitHub,
  checkout: Checkout,
  settings: StackInFile,
  target: Target,
): Promise<boolean> {
  if (target.pull?.state !== 'merged') return false;
  const { stackStatuses } = await assessTarget(github, checkout, settings, target);
  const own = stackStatuses.find(({ stack }) => stack === settings.stack.name);
  return !own || needsPlan(own);
}

/** Returns undefined unless planning failed only for lack of outputs that this pull request is about to create. */
export async function findDeferral(
  github: GitHub,
  step: Step,
  checkout: Checkout,
  settings: StackInFile,
  { target, error }: { target: Target; error: unknown },
): Promise<Deferral | undefined> {
  const { tree, root } = checkout;
  const { stack } = settings;
  const own = readStackCode(tree, stack.directory);
  if (!(error instanceof ToolFailure) || !target.pull || (own.reads.length === 0 && !own.unit)) {
    return undefined;
  }

  const effort = await bestEffort(
    step.log,
    'The other stacks could not be looked at, so this failure may only be a matter of order.',
    async () => {
      const { all, graph, stackStatuses } = await assessTarget(github, checkout, settings, target);
      const links = (graph.get(stack.name) ?? graph.get(stack.directory))?.upstreams ?? [];
      const reads: AwaitedRead[] = [];
      for (const { name: upstream, reads: places } of links) {
        const status = stackStatuses.find((it) => it.stack === upstream);
        const found = all.find(({ listed }) => listed.directory === status?.directory)?.stackCode;
        if (!found || !holdsOthersBack(status)) continue;
        for (const place of places) {
          const present = own.reads.some(({ name }) => name === place.source)
            ? listOutputsSeen(place.source, error.errors, error.partialPlan)
            : Object.keys(
                await readUnitOutputs(createTool(step, checkout, stack, own), root, found),
              );
          if (present) {
            reads.push({ ...place, upstream, present, declared: listDeclaredOutputs(tree, found) });
          }
        }
      }
      return decideDeferral(error.errors, reads, ({ file = '', line = 0, endLine = line }) => {
        const source = own.files.find(({ path }) => path === join(own.sourceDirectory, file));
        return (
          source?.text
            .split('\n')
            .slice(line - 1, endLine)
            .join('\n') ?? ''
        );
      });
    },
  );
  return effort.kind === 'done' ? effort.value : undefined;
}
