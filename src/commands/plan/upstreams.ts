// What a plan job needs to know of the pull request's other stacks.
import { join } from 'node:path/posix';
import type { Checkout } from '../../adapters/git/checkout.ts';
import { bestEffort } from '../../adapters/runner/best-effort.ts';
import { ToolFailure } from '../../adapters/terraform/tool.ts';
import { createPreviewFinder } from '../../core/gate/branch.ts';
import {
  type AwaitedRead,
  decideDataDeferral,
  decideDeferral,
  type Deferral,
  listOutputsSeen,
} from '../../core/rounds/deferral.ts';
import { holdsOthersBack } from '../../core/rounds/position.ts';
import { assessStacks, findAllStacks } from '../../core/rounds/stack-status.ts';
import type { Settings } from '../../core/stacks/settings/settings.ts';
import { describeStack, listAfter } from '../../core/stacks/settings/stack-list.ts';
import { readStackCode } from '../../core/stacks/stack.ts';
import { listDeclaredOutputs } from '../../core/stacks/used-outputs.ts';
import type { Services } from '../job/services.ts';
import type { PlanFacts } from './facts.ts';

/** Returns undefined unless planning failed only for lack of what an upstream is about to create. */
export async function findDeferral(
  { run, log, terraform }: Services,
  settings: Settings,
  checkout: Checkout,
  { snapshot, changes, history, behind }: PlanFacts,
  error: unknown,
): Promise<Deferral | undefined> {
  const { tree } = checkout;
  const { stack } = settings;
  const own = readStackCode(tree, stack.directory);
  const hasUpstreams =
    own.reads.length > 0 ||
    own.unit !== undefined ||
    listAfter(settings.file, describeStack(settings.file, stack)).length > 0;
  if (!(error instanceof ToolFailure) || !snapshot.pull || !hasUpstreams) {
    return undefined;
  }

  const effort = await bestEffort(
    log,
    'The other stacks could not be looked at, so this failure may only be a matter of order.',
    async () => {
      const { records } = snapshot;
      const {
        discovery: { all },
        graph,
        touched,
      } = findAllStacks(tree, records, { file: settings.file, changes, history });
      const stackStatuses = assessStacks({
        graph,
        touched,
        records,
        findPreview: createPreviewFinder(settings, history, snapshot, run),
      });
      const hasWork = (name: string): boolean =>
        behind.includes(name) || holdsOthersBack(stackStatuses.find((it) => it.stack === name));
      const links = (graph.get(stack.name) ?? graph.get(stack.directory))?.upstreams ?? [];
      const reads: AwaitedRead[] = [];
      for (const { name: upstream, reads: places } of links) {
        const found = all.find(
          ({ listed }) => listed.directory === graph.get(upstream)?.directory,
        )?.stackCode;
        if (!found || !hasWork(upstream)) continue;
        for (const place of places) {
          const present = own.reads.some(({ name }) => name === place.source)
            ? listOutputsSeen(place.source, error.errors, error.partialPlan)
            : await terraform.listUnitOutputs(checkout, stack, found);
          if (present) {
            reads.push({ ...place, upstream, present, declared: listDeclaredOutputs(tree, found) });
          }
        }
      }
      const ofOutputs = decideDeferral(
        error.errors,
        reads,
        ({ file = '', line = 0, endLine = line }) => {
          const source = own.files.find(({ path }) => path === join(own.sourceDirectory, file));
          return (
            source?.text
              .split('\n')
              .slice(line - 1, endLine)
              .join('\n') ?? ''
          );
        },
      );
      return (
        ofOutputs ??
        decideDataDeferral(
          error.errors,
          links.find(({ name, isOrdered }) => isOrdered && hasWork(name))?.name,
        )
      );
    },
  );
  return effort.kind === 'done' ? effort.value : undefined;
}
