import type { ChangedFiles } from '../stacks/changed-files.ts';
import type { PathIndex } from '../stacks/paths.ts';
import { isStackFile } from '../stacks/paths.ts';
import type { SettingsFile } from '../stacks/settings/settings-file.ts';
import { listStacksIn } from '../stacks/settings/stack-list.ts';
import { findGeneratingStackFile } from '../stacks/terragrunt/stack-file.ts';
import type { Attempt, Recorded } from './events.ts';

export interface TwinFacts {
  file: SettingsFile;
  /** The checkout's files. */
  index: PathIndex;
  /** What the branch has gained since the checkout, where that is known. */
  since?: ChangedFiles;
}

/** Another stack of the settings file whose plan was made from the same state. */
export function findTwinInRecords(
  { file, index, since }: TwinFacts,
  records: Recorded[],
  { stack, statePlace, retiresFrom }: { stack: string; statePlace?: string; retiresFrom?: string },
): string | undefined {
  if (statePlace === undefined) return undefined;
  // A stack that has been renamed since it was planned has left its state to the new one.
  const isThere = ({ stack: name, scope: { directory } }: Recorded<Attempt>): boolean =>
    (index.under(directory).length > 0 ||
      findGeneratingStackFile(index, directory) !== undefined) &&
    listStacksIn(file, directory).some((it) => it.name === name);
  // A stack is retired in a checkout of the base, whose settings do not know of the stack that has taken its state.
  const mayBeOnBranch = ({ scope: { directory } }: Recorded<Attempt>): boolean =>
    !since?.complete ||
    index.under(directory).length > 0 ||
    findGeneratingStackFile(index, directory) !== undefined ||
    since.files.some(
      ({ path, blob }) =>
        blob !== undefined && (path.startsWith(`${directory}/`) || isStackFile(path)),
    );
  const plans = records.filter((record) => record.kind === 'planned' || record.kind === 'empty');
  return [...new Map(plans.map((plan) => [plan.stack, plan])).values()]
    .filter(
      (other) =>
        other.stack !== stack && other.statePlace === statePlace && other.retiresFrom === undefined,
    )
    .find(retiresFrom === undefined ? isThere : mayBeOnBranch)?.stack;
}
