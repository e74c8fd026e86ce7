// What a plan job needs to know of the pull request's other stacks.
import { join } from 'node:path/posix';
import type { Checkout } from '../../adapters/git/checkout.ts';
import { bestEffort } from '../../adapters/runner/best-effort.ts';
import { ToolFailure } from '../../adapters/terraform/tool.ts';
import { createPreviewFinder } from '../../core/gate/branch.ts';
import {
  type AwaitedRead,
  decideDeferral,
  type Deferral,
  listDeclaredOutputs,
  listOutputsSeen,
} from '../../core/rounds/deferral.ts';
import { assessPull, holdsOthersBack } from '../../core/rounds/stack-status.ts';
import type { Settings } from '../../core/stacks/settings/settings.ts';
import { readStackCode } from '../../core/stacks/stack.ts';
import type { Services } from '../job/services.ts';
import type { PlanFacts } from './facts.ts';

/** Returns undefined unless planning failed only for lack of outputs that this pull request is about to create. */
export async function findDeferral(
  { run, log, terraform }: Services,
  settings: Settings,
  checkout: Checkout,
  { snapshot, changes, history }: PlanFacts,
  error: unknown,
): Promise<Deferral | undefined> {
  const { tree } = checkout;
  const { stack } = settings;
  const own = readStackCode(tree, stack.directory);
  if (!(error instanceof ToolFailure) || !snapshot.pull || (own.reads.length === 0 && !own.unit)) {
    return undefined;
  }

  const effort = await bestEffort(
    log,
    'The other stacks could not be looked at, so this failure may only be a matter of order.',
    async () => {
      const { all, graph, stackStatuses } = assessPull(tree, settings.file, {
        changes,
        history,
        records: snapshot.records,
        findPreview: createPreviewFinder(settings, history, snapshot, run),
      });
      const links = (graph.get(stack.name) ?? graph.get(stack.directory))?.upstreams ?? [];
      const reads: AwaitedRead[] = [];
      for (const { name: upstream, reads: places } of links) {
        const status = stackStatuses.find((it) => it.stack === upstream);
        const found = all.find(({ listed }) => listed.directory === status?.directory)?.stackCode;
        if (!found || !holdsOthersBack(status)) continue;
        for (const place of places) {
          const present = own.reads.some(({ name }) => name === place.source)
            ? listOutputsSeen(place.source, error.errors, error.partialPlan)
            : await terraform.listUnitOutputs(checkout, stack, found);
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
