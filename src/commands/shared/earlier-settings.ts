// A pull request cannot loosen the rules that it is judged by. So the settings file is also read as it
// would be without that pull request.
import type { GitHub } from '../../adapters/github/client.ts';
import { readFileAt } from '../../adapters/github/commits.ts';
import {
  parseEarlierSettings,
  SETTINGS_FILE,
  type SettingsFile,
} from '../../core/config/settings-file.ts';
import type { RuleHistory } from '../../core/config/stack-list.ts';
import {
  listMovedDirectories,
  textBefore,
  type ChangedFile,
  type ChangedFiles,
} from '../../core/stacks/changed-files.ts';
import type { SourceTree } from '../../core/stacks/source-tree.ts';
import type { Pull } from '../../core/trigger/pull.ts';

export interface SettingsHistory {
  pull: Pull | undefined;
  /** What the pull request changes. */
  changes: ChangedFiles | undefined;
  /** What the base branch has that the checkout lacks. */
  baseDiff?: ChangedFiles;
}

export async function readRuleHistory(
  github: GitHub,
  tree: SourceTree,
  history: SettingsHistory,
): Promise<RuleHistory> {
  return {
    earlier: await readEarlierSettings(github, tree, history),
    moved: history.pull ? listMovedDirectories(history.changes) : [],
  };
}

/** The other versions of the file that count. One that does not parse is left out, so that it cannot block its own repair. */
async function readEarlierSettings(
  github: GitHub,
  tree: SourceTree,
  { pull, changes, baseDiff }: SettingsHistory,
): Promise<SettingsFile[]> {
  if (!pull) return [];
  const findChange = (list: ChangedFiles | undefined): ChangedFile | undefined =>
    list?.files.find(({ path }) => path === SETTINGS_FILE);
  const mayHold = (list: ChangedFiles | undefined): boolean =>
    list?.complete === false || findChange(list) !== undefined;
  const isBehind = pull.state === 'open' && mayHold(baseDiff);
  if (!mayHold(changes) && !isBehind) return [];

  const change = isBehind ? undefined : findChange(changes);
  const undone = change && textBefore(change, tree);
  const text =
    undone ??
    (await readFileAt(github, pull.state === 'open' ? pull.base : pull.baseSha, SETTINGS_FILE));
  const file = parseEarlierSettings(text ?? '');
  return file ? [file] : [];
}
