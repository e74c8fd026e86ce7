// What a plan's surroundings say about it: providers, modules, and the state that it started from.
import { join } from 'node:path/posix';
import { differingKeys } from '../../collections.ts';
import { type ChangedFile, textBefore } from '../../stacks/changed-files.ts';
import { type Body, findBlocks } from '../../stacks/expression.ts';
import type { RemoteModule } from '../../stacks/modules.ts';
import { LOCK_FILE } from '../../stacks/paths.ts';
import type { IdleRule } from '../../stacks/settings/idle-rules.ts';
import type { Preview } from '../../stacks/settings/rule-history.ts';
import type { SourceTree } from '../../stacks/source-tree.ts';
import type { StackCode } from '../../stacks/stack.ts';
import type { Explanation } from '../causes/explanation.ts';
import { type PlanDocument, priorResources } from '../plan/document.ts';
import type { Provisioner } from '../plan/provisioners.ts';
import type { Review } from '../plan/review.ts';
import type { Diagnostic } from '../plan/transcript.ts';
import type { UnlockedBackend } from './locking.ts';

export interface ProviderChange {
  provider: string;
  from: string | undefined;
  to: string | undefined;
}

/** What the code, and the pull request's change to it, show. */
export interface CodeFindings {
  providerChanges: ProviderChange[];
  /** The change also edits configuration, so a provider is not the only possible cause. */
  editsResources: boolean;
  lockFileMissing: boolean;
  unpinnedModules: string[];
  /** Resources and modules that the base branch declares, when the state holds nothing. */
  missingFromState: string[];
}

/** What a reviewer should know about how a plan was made, beyond its changes. */
export interface Findings extends CodeFindings {
  planArgs: string[];
  /** The flags among those that a comment asked for, and its writer. */
  request: FlagRequest | undefined;
  /** Set when the base is not the branch that applies the stack. */
  preview: Preview | undefined;
  /** A pull request that was applied and then closed, and whose changes this checkout lacks. */
  undoesPull: number | undefined;
  /** The stack's rules that the pull request edits in the settings file. */
  changedRules: string[];
  idleRules: IdleRule[];
  /** The variables that hold secrets, and were given an empty value. */
  emptySecrets: string[];
  /** Whether the state is a file that is deleted with the runner. */
  stateOnRunner: boolean;
  unlockedBackend: UnlockedBackend | undefined;
  /** The names of `backend-config` settings that look like credentials. */
  frozenCredentials: string[];
  mockedDependencies: string[];
  /** Files that the plan wrote outside the checkout. */
  strayFiles: string[];
  /** The commands of `after-apply`, and whether the plan is stored only so that they run again. */
  afterApply: string;
  onlyVerifies: boolean;
  /** Whether it is stored only so that OpenTofu writes the state with other encryption. */
  onlyEncrypts: boolean;
  /** Files that the code names, and that neither git nor the plan has. */
  leftBehind: string[];
  /** Files that travel with the plan. */
  carriedFiles: string[];
}

export interface Surroundings {
  tree: SourceTree;
  stack: StackCode;
  /** The files that the pull request or push changes. */
  changed: ChangedFile[];
  /** The lock file after `init`. */
  lockFile: string | undefined;
}

export function inspectCode(
  document: PlanDocument,
  { tree, stack, changed, lockFile }: Surroundings,
): CodeFindings {
  const changes = new Map(changed.map((file) => [file.path, file]));
  const before = (path: string): string | undefined => {
    const change = changes.get(path);
    return change ? textBefore(change, tree) : tree.file(path).text;
  };
  const lockPath = join(stack.directory, LOCK_FILE);
  const committed = tree.index.hasFile(lockPath);
  const was = lockedVersions(committed ? (before(lockPath) ?? '') : '');
  const is = lockedVersions(lockFile ?? '');
  const stateIsEmpty = !priorResources(document).some(({ mode }) => mode === 'managed');

  return {
    providerChanges: (Object.keys(was).length > 0 ? differingKeys(was, is) : []).map(
      (provider) => ({
        provider: provider.replace(/^registry\.(terraform\.io|opentofu\.org)\//, ''),
        from: was[provider],
        to: is[provider],
      }),
    ),
    editsResources: stack.files.some(
      ({ path, text }) =>
        changes.has(path) && withoutVersions(text) !== withoutVersions(before(path) ?? ''),
    ),
    lockFileMissing: !committed && Object.keys(is).length > 0,
    unpinnedModules: stack.remoteModules
      .filter((module) => !isPinned(module))
      .map(({ name }) => name),
    missingFromState:
      stateIsEmpty && document.resource_changes.length > 0
        ? tree
            .moduleFiles(stack.directory)
            .flatMap(({ path }) => declaredAddresses(tree.parse(path, before(path) ?? '').body))
        : [],
  };
}

/** Whether a provider that was there before is now another version. */
export function changesVersions(changes: ProviderChange[]): boolean {
  return changes.some(({ from, to }) => from !== undefined && to !== undefined);
}

type Versions = Record<string, string>;

function lockedVersions(lockFile: string): Versions {
  const entries = lockFile.matchAll(/^provider "([^"]+)" \{\s+version\s*=\s*"([^"]+)"/gm);
  return Object.fromEntries(
    [...entries].map(([, provider = '', version = '']) => [provider, version]),
  );
}

/** Raising a provider means editing its constraint, which is no edit to a resource. */
function withoutVersions(text: string): string {
  return text.replace(/\bversion\s*=\s*"[^"]*"/g, '');
}

function isPinned({ source, version }: RemoteModule): boolean {
  if (version !== undefined) return /^=?\s*v?\d+\.\d+\.\d+\S*$/.test(version.trim());
  const ref = /[?&](?:ref|rev|version|tag|digest|checksum)=([^&]+)/.exec(source)?.[1];
  if (ref !== undefined) return /\d+\.\d+|[\da-f]{7}|^v\d/.test(ref);
  return /\d+\.\d+.*\.(zip|tgz|tar\.\w+)\b/.test(source);
}

function declaredAddresses(body: Body): string[] {
  const bodies = [body];
  return [
    ...findBlocks(bodies, 'resource').map(({ labels }) => labels.join('.')),
    ...findBlocks(bodies, 'module').map(({ labels }) => ['module', ...labels].join('.')),
  ];
}

export interface FlagRequest {
  by: string;
  flags: string[];
}

/** A plan and all that is said about it. Nothing in it is secret. */
export interface ReviewInput {
  review: Review;
  /** Why its resources change. Left out where there is no pull request to set it beside. */
  explanation?: Explanation;
  findings: Findings;
  provisioners: Provisioner[];
  warnings: Diagnostic[];
  protect: string[];
  showValues: boolean;
  /** How it differs from the plan that it replaces. */
  difference?: string;
  /** What `policy-command` printed when it passed. */
  policyOutput?: string;
}
