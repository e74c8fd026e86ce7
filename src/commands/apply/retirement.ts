// `discover` gave this job a destroy because the branch had dropped a stack. The branch may have moved
// on since: it can have that stack again, or another that uses its state. So apply looks for itself.

import { basename, dirname } from 'node:path/posix';
import type { Comparison } from '../../adapters/github/commits.ts';
import { unique } from '../../core/collections.ts';
import type { Planned, Recorded } from '../../core/ledger/events.ts';
import type { Snapshot } from '../../core/ledger/snapshot.ts';
import { findTwinInRecords } from '../../core/ledger/twins.ts';
import { EVERYWHERE } from '../../core/rounds/stack-status.ts';
import { discoverUnordered } from '../../core/stacks/discovery.ts';
import { isConfiguration, isToolFile, LOCK_FILE } from '../../core/stacks/paths.ts';
import { isRetiredOnBase } from '../../core/stacks/removed.ts';
import type { SettingsFile } from '../../core/stacks/settings/settings-file.ts';
import {
  type ListedStack,
  listNamedFiles,
  listStacksIn,
} from '../../core/stacks/settings/stack-list.ts';
import type { SourceTree } from '../../core/stacks/source-tree.ts';
import { readStackCode } from '../../core/stacks/stack.ts';
import { findStateClaim, findUserOfState } from '../../core/stacks/states/owners.ts';
import { describeStates } from '../../core/stacks/states/states.ts';
import { readSettingsAt } from '../shared/changes.ts';
import type { ApplyTurn } from './turn.ts';
import { assessOrder, type UpstreamRequest } from './upstreams.ts';

interface Destroy extends UpstreamRequest {
  plan: Recorded<Planned>;
  listed: ListedStack;
  /** What leads from the checkout, which still has the stack, to the branch's tip. */
  baseDiff: Comparison | undefined;
}

/** Whether the branch has taken the stack away, and has no use for its state. */
export async function isStillRetired(
  turn: ApplyTurn,
  snapshot: Snapshot,
  { plan, listed, baseDiff, changes, history }: Destroy,
): Promise<boolean> {
  const { tree } = turn.checkout;
  const { pull, baseTip } = snapshot;
  if (pull?.state !== 'merged' || !baseDiff?.contains || baseTip === undefined) return false;
  const file = await readSettingsAt(turn.services.github, baseTip);
  if (!file || !isRetiredOnBase(listed, tree, baseDiff, file)) return false;

  // The code shows most moves of a state.
  const stackCode = readStackCode(tree, listed.directory);
  const states = describeStates(tree, listed, stackCode, () => []);
  const tip = await readStackFilesAt(turn, baseTip, baseDiff, file);
  const { all } = discoverUnordered(tip, EVERYWHERE, {
    changes: { files: [], complete: true },
    file,
  });
  if (findUserOfState(all, findStateClaim({ listed, stackCode, states }))) return false;

  // Where a step's own `backend-config` names the state, only the plans do.
  const { branch } = await assessOrder(turn, snapshot, { changes, history });
  const merged = branch.works.flatMap(({ landing, records }) => (landing ? records : []));
  return !findTwinInRecords({ file, index: tree.index, since: baseDiff }, merged, plan);
}

/** The checkout, with the files that can say where a state is as a later commit has them. Each that differs costs a request. */
async function readStackFilesAt(
  { services: { github }, checkout: { tree } }: ApplyTurn,
  commit: string,
  { files }: Comparison,
  file: SettingsFile,
): Promise<SourceTree> {
  const paths = [...tree.index.paths, ...files.map(({ path }) => path)];
  const named = unique(paths.filter(isConfiguration).map(dirname))
    .flatMap((directory) => listStacksIn(file, directory))
    .flatMap(listNamedFiles);
  // A Terragrunt unit can include a file of any name.
  const mayNameState = (path: string): boolean =>
    isToolFile(path) ||
    named.includes(path) ||
    (path.endsWith('.hcl') && basename(path) !== LOCK_FILE);
  const texts = new Map<string, string | undefined>();
  for (const { path, blob } of files) {
    if (blob === undefined) texts.set(path, undefined);
    else if (mayNameState(path)) texts.set(path, await github.readFile(commit, path));
  }
  return tree.withFiles(texts);
}
