// A plan can hold paths that were true only on the plan job's machine. The tool finds that out part of
// the way through the apply, or takes whatever file lies there now.
import { resolve } from 'node:path';
import type { Manifest } from '../../../core/envelope/manifest.ts';
import { code } from '../../../core/markdown.ts';
import { Failure } from '../../../core/outcome.ts';
import { explainOtherPath, explainStrayArchives } from '../../../core/render/job-setup.ts';
import { isUsedByChanges, listArchives } from '../../../core/review/findings/archives.ts';
import { findChangesWithPath } from '../../../core/review/findings/checkout-path.ts';
import {
  allBodies,
  type ModuleCode,
  runsPrograms,
  usesAbsolutePaths,
} from '../../../core/review/findings/module-code.ts';
import type { PlanDocument } from '../../../core/review/plan/document.ts';
import type { Checkout } from '../../git/checkout.ts';
import type { Log } from '../../runner/log.ts';
import { isInside } from '../../runner/machine.ts';
import { isAsPlanned } from '../archives.ts';
import { planWithoutApplying } from '../refresh.ts';
import { type Tool, ToolFailure } from '../tool.ts';

/** The tool evaluates `abspath` and `path.cwd` again during the apply. Throws when a change holds the old result. */
export function checkCheckoutPath(
  log: Log,
  { root }: Checkout,
  { location }: Manifest,
  document: PlanDocument,
  readCode: () => ModuleCode,
): void {
  if (root === location.checkout || !usesAbsolutePaths(allBodies(readCode()))) return;
  const addresses = findChangesWithPath(document, location.checkout);
  if (addresses.length > 0) {
    const shown = addresses.map((address) => log.secrets.scrubAddress(address));
    throw new Failure(explainOtherPath(shown, { planned: location.checkout, current: root }));
  }
  log.warn(
    `The plan was made in ${code(location.checkout)}, and this checkout is ${code(root)}. The code uses \`abspath\` or \`path.cwd\`. No planned value holds the old path, but the tool will stop at one that was worked out from it. Use \`path.module\`, or the same path in both jobs.`,
  );
}

/** Only files within the checkout travel with a plan. This builds the other archives again, and throws if one differs. */
export async function rebuildStrayArchives(
  log: Log,
  tool: Tool,
  { root }: Checkout,
  plan: { document: PlanDocument; toolDirectory: string; readCode: () => ModuleCode },
): Promise<void> {
  const { document, toolDirectory } = plan;
  const missing = listArchives(document)
    .filter(({ path }) => !isInside(root, resolve(toolDirectory, path)))
    .filter((it) => !isAsPlanned(toolDirectory, it))
    .filter((it) => isUsedByChanges(it, document) || runsPrograms(allBodies(plan.readCode())));
  if (missing.length === 0) return;

  // The tool refuses `-target` beside a `moved` block that it leaves out, so the whole stack is tried next.
  const targets = missing.map(({ address }) => `-target=${address}`);
  const attempts = [targets, []].map((flags) => [...flags, '-refresh=false']);
  try {
    await planWithoutApplying(tool, 'Build the archives again', attempts);
  } catch (error) {
    // The errors are in the log, and the files show whether the plan came far enough.
    if (!(error instanceof ToolFailure)) throw error;
  }
  const wrong = missing.filter((it) => !isAsPlanned(toolDirectory, it));
  if (wrong.length === 0) return;
  throw new Failure(explainStrayArchives(wrong.map(({ path }) => log.secrets.scrub(path))));
}
