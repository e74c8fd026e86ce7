// `discover` gave this job a destroy because the branch had dropped a stack. The branch may have moved
// on since: it can have that stack again, or another that uses its state. So apply looks for itself.

import { basename, dirname } from 'node:path/posix';
import { LINK_MODE } from '../../adapters/git/git.ts';
import type { Comparison } from '../../adapters/github/commits.ts';
import type { GitHub } from '../../adapters/github/github.ts';
import { unique } from '../../core/collections.ts';
import type { Planned, Recorded } from '../../core/ledger/events.ts';
import type { Snapshot } from '../../core/ledger/snapshot.ts';
import { findTwinInRecords } from '../../core/ledger/twins.ts';
import { commitCode } from '../../core/markdown.ts';
import { Failure } from '../../core/outcome.ts';
import { EVERYWHERE } from '../../core/rounds/stack-status.ts';
import type { ChangedFile } from '../../core/stacks/changed-files.ts';
import { discoverUnordered } from '../../core/stacks/discovery.ts';
import { isConfiguration, isToolFile, LOCK_FILE } from '../../core/stacks/paths.ts';
import { describeLeftState, findHeirOfState, isRetiredOnBase } from '../../core/stacks/removed.ts';
import type { SettingsFile } from '../../core/stacks/settings/settings-file.ts';
import {
  type ListedStack,
  listNamedFiles,
  listStacksIn,
} from '../../core/stacks/settings/stack-list.ts';
import type { SourceTree } from '../../core/stacks/source-tree.ts';
import { readSettingsAt } from '../shared/changes.ts';
import { onceForTips } from '../shared/pulls.ts';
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
  const present = await onceForTips(turn.services, snapshot, ['stacks at the tip'], async () => {
    const tip = await readStackFilesAt(turn, baseTip, baseDiff, file);
    const facts = { changes: { files: [], complete: true }, file };
    return { tree: tip, file, stacks: discoverUnordered(tip, EVERYWHERE, facts).all };
  });
  if (findHeirOfState(present, describeLeftState(tree, listed))) return false;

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
  const links = await readLinksAt(github, tree, commit, files);
  const linked = tree.withFiles(new Map(), links);
  const wanted = new Set(paths.filter(mayNameState).flatMap((path) => linked.followLinks(path)));

  const texts = new Map<string, string | undefined>();
  for (const { path, blob } of files) {
    if (blob === undefined) texts.set(path, undefined);
    else if (wanted.has(path)) {
      texts.set(path, links.get(path) ?? (await github.readFile(commit, path)));
    } else if (basename(path) === LOCK_FILE && !tree.index.hasFile(path)) {
      // A new lock file can make its directory a stack. Its text does not matter, so it is not fetched.
      texts.set(path, '');
    }
  }
  return tree.withFiles(texts, links);
}

/** The symbolic links of a commit that differs from `tree` in these files. A comparison does not say which files are links. */
async function readLinksAt(
  github: GitHub,
  tree: SourceTree,
  commit: string,
  files: ChangedFile[],
): Promise<Map<string, string>> {
  const links = new Map(tree.links);
  for (const { path } of files) links.delete(path);
  const written = files.filter(({ blob }) => blob !== undefined);
  if (written.length === 0) return links;

  const entries = await github.listTree(commit);
  if (!entries) {
    throw new Failure({
      reason: 'unsupported',
      cause: `Nothing was destroyed. A destroy first checks that no other stack has taken its state, and GitHub cannot list all the files of ${commitCode(commit)}.`,
      next: 'GitHub lists up to 100,000 files. Give the stack’s directory `ignore: true` in the settings file, and destroy its resources by hand.',
    });
  }
  for (const { path } of written) {
    const entry = entries.get(path);
    if (entry?.mode === LINK_MODE) links.set(path, (await github.readBlob(entry.blob)).toString());
  }
  return links;
}
