import type { Checkout } from '../../adapters/git/checkout.ts';
import { listMissingContent } from '../../adapters/git/fingerprint.ts';
import { SUBMODULE_MODE } from '../../adapters/git/git.ts';
import { unique } from '../../core/collections.ts';
import { findUsedContent } from '../../core/findings/missing-content.ts';
import { allBodies, type ModuleCode } from '../../core/findings/module-code.ts';
import { leafValues } from '../../core/json.ts';
import { Failure } from '../../core/outcome.ts';
import { listWrittenTexts, plannedVariables, type PlanDocument } from '../../core/plan/document.ts';
import { explainMissingContent } from '../../core/report/job-setup.ts';
import type { ScopeSpec } from '../../core/stacks/scope.ts';
import { parsedBodies } from '../../core/stacks/source-tree.ts';
import { readStackCode } from '../../core/stacks/stack.ts';

/** Throws when the checkout has a Git LFS pointer, an empty submodule or nothing at all in place of something that the stack uses. */
export async function requireRealContent(
  checkout: Checkout,
  scope: ScopeSpec,
  document: PlanDocument,
  readCode: () => ModuleCode,
): Promise<void> {
  const { root, index, tree } = checkout;
  const files = checkout.listFiles(scope);
  // A glob can lead into a submodule without matching the submodule's own path.
  const submodules = [...index].flatMap(([path, { mode }]) =>
    mode === SUBMODULE_MODE ? path : [],
  );
  const missing = await listMissingContent(root, index, unique([...files, ...submodules]));
  if (missing.length === 0) return;

  const variables = plannedVariables(document, []);
  const code = readStackCode(tree, scope.directory, { ...scope, variables });
  const used = findUsedContent(missing, {
    code,
    scope,
    files,
    bodies: [...parsedBodies(code.files), ...allBodies(readCode())],
    values: [...leafValues(variables), ...listWrittenTexts(document).map(({ text }) => text)],
  });
  if (used.length > 0) throw new Failure(explainMissingContent(used));
}
