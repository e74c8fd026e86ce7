// The flags with which to make a saved plan again. Its JSON does not list them, but shows their effects.
import { unique } from '../../collections.ts';
import { classifyAction, isReportable } from './changes.ts';
import type { PlanDocument } from './document.ts';

/**
 * The sets of flags to try, in order. The first plans the whole stack. The saved plan may have used
 * `-target` because the rest cannot be planned, so the second takes only what that plan is about.
 */
export function listRepeatFlags(saved: PlanDocument): string[][] {
  const changes = saved.resource_changes.filter(isReportable);
  const managed = changes.filter(({ mode, deposed }) => mode === 'managed' && !deposed);
  // The tool gives a reason for every delete, except in a destroy plan.
  const isDestroy = managed.some((it) => classifyAction(it) === 'delete' && !it.action_reason);
  const replaced = managed.filter(({ action_reason: reason }) => reason === 'replace_by_request');
  const isOnlyDeletes = managed.every((it) => !it.change.after);
  const flags =
    isDestroy && isOnlyDeletes ? ['-destroy'] : replaced.map((it) => `-replace=${it.address}`);

  // A moved resource must be targeted under both of its addresses.
  const targets = unique([
    ...changes.flatMap(({ address, previous_address: from }) => (from ? [address, from] : address)),
    ...saved.relevant_attributes.map(({ resource }) => resource),
  ]);
  if (targets.length === 0) return [flags];
  return [flags, [...flags, ...targets.map((address) => `-target=${address}`)]];
}
