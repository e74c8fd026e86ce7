// What a stack's backend is told, by its block and by `backend-config` together.
import type { Expression } from '../stacks/expression.ts';
import type { SourceTree } from '../stacks/source-tree.ts';
import type { StackCode } from '../stacks/stack.ts';
import { readBackendItem } from '../stacks/states/states.ts';

/** Without these, the usual backends cannot start. */
const REQUIRED: Partial<Record<string, string[]>> = {
  s3: ['bucket', 'key'],
  gcs: ['bucket'],
  azurerm: ['storage_account_name', 'container_name', 'key'],
};

/** A file that cannot be read adds nothing. */
export function readBackendSettings(
  tree: SourceTree,
  { directory, backendSettings }: StackCode,
  backendConfig: string[],
): Map<string, Expression> {
  const given = backendConfig.flatMap((item) => [
    ...(readBackendItem(tree, directory, item) ?? []),
  ]);
  return new Map([...backendSettings, ...given]);
}

export function listMissingBackendKeys(
  tree: SourceTree,
  root: StackCode,
  backendConfig: string[],
): string[] {
  const settings = readBackendSettings(tree, root, backendConfig);
  return (REQUIRED[root.backend ?? ''] ?? []).filter((key) => !settings.has(key));
}
