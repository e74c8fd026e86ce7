import { unique } from '../../../core/collections.ts';
import { leafValues } from '../../../core/json.ts';
import { Failure } from '../../../core/outcome.ts';
import { explainMissingContent } from '../../../core/render/job-setup.ts';
import { findUsedContent } from '../../../core/review/findings/missing-content.ts';
import { allBodies, type ModuleCode } from '../../../core/review/findings/module-code.ts';
import {
  listWrittenTexts,
  type PlanDocument,
  plannedVariables,
} from '../../../core/review/plan/document.ts';
import type { ScopeSpec } from '../../../core/stacks/scope.ts';
import { parsedBodies } from '../../../core/stacks/source-tree.ts';
import { readStackCode } from '../../../core/stacks/stack.ts';
import type { Checkout } from '../../git/checkout.ts';
import { listMissingContent } from '../../git/fingerprint.ts';
import { SUBMODULE_MODE } from '../../git/git.ts';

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
