import type { PathIndex } from '../stacks/paths.ts';
import type { SettingsFile } from '../stacks/settings/settings-file.ts';
import { listStacksIn } from '../stacks/settings/stack-list.ts';
import { findGeneratingStackFile } from '../stacks/terragrunt/stack-file.ts';
import type { Attempt, Recorded } from './events.ts';

/** Another stack of the settings file whose plan was made from the same state. */
export function findTwinInRecords(
  { file, index }: { file: SettingsFile; index: PathIndex },
  records: Recorded[],
  { stack, statePlace, retiresFrom }: { stack: string; statePlace?: string; retiresFrom?: string },
): string | undefined {
  if (statePlace === undefined) return undefined;
  // A stack that has been renamed since it was planned has left its state to the new one.
  const isThere = ({ stack: name, scope: { directory } }: Recorded<Attempt>): boolean =>
    (index.under(directory).length > 0 ||
      findGeneratingStackFile(index, directory) !== undefined) &&
    listStacksIn(file, directory).some((it) => it.name === name);
  const plans = records.filter((record) => record.kind === 'planned' || record.kind === 'empty');
  return (
    [...new Map(plans.map((plan) => [plan.stack, plan])).values()]
      .filter(
        (other) =>
          other.stack !== stack &&
          other.statePlace === statePlace &&
          other.retiresFrom === undefined,
      )
      // A stack is retired in a checkout of the base, whose settings do not know of the stack that has taken its state.
      .find((other) => retiresFrom !== undefined || isThere(other))?.stack
  );
}
