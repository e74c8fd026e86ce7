import type { SettingsFile } from '../stacks/settings/settings-file.ts';
import { listStacksIn } from '../stacks/settings/stack-list.ts';
import type { Recorded } from './events.ts';

/** Another stack of the settings file whose plan was made from the same state. */
export function findTwinInRecords(
  file: SettingsFile,
  records: Recorded[],
  { stack, statePlace, retiresFrom }: { stack: string; statePlace?: string; retiresFrom?: string },
): string | undefined {
  if (statePlace === undefined) return undefined;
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
      .find(
        (other) =>
          retiresFrom !== undefined ||
          listStacksIn(file, other.scope.directory).some(({ name }) => name === other.stack),
      )?.stack
  );
}
