// The rules stand in files that a pull request can edit, and that any branch can have its own copy of.
// So a plan must pass them as the checkout has them, as its base branch has them without the pull
// request, and as the default branch has them now.
import { differingKeys, unique } from '../../collections.ts';
import { RULE_KEYS } from './keys.ts';
import type { SettingsFile } from './settings-file.ts';
import {
  describeStack,
  listAfter,
  type ListedStack,
  listStacksIn,
  pickSettings,
  type StackPlace,
} from './stack-list.ts';

/** The settings file as a branch or a commit has it. */
export interface SettingsVersion {
  file: SettingsFile;
  /** Where it was read, and where the CODEOWNERS that goes with it is. */
  ref: string;
  /** Whether the pull request's own edits are in it, as they are in its base once it has merged. */
  holdsPull: boolean;
}

export interface RuleHistory {
  defaultBranch: string;
  /** The default branch's version, and then the others that hold beside the checkout's. */
  versions: [SettingsVersion, ...SettingsVersion[]];
  /** Where the CODEOWNERS is that goes with the checkout's settings. */
  ownRef: string;
  /** The directories that the pull request moves. A stack keeps the rules of the one that it came from. */
  moved: { from: string; to: string }[];
}

/** A stack as one version of the file describes it. */
export interface StackVersion {
  stack: ListedStack;
  version: SettingsVersion;
}

/** The stack in each version of the file but the checkout's, which is `present`. */
export function listStackVersions(
  present: SettingsFile,
  { versions, moved }: Pick<RuleHistory, 'moved'> & { versions: SettingsVersion[] },
  place: StackPlace,
): StackVersion[] {
  const origins = unique(moved.filter(({ to }) => to === place.directory).map(({ from }) => from));
  return versions.flatMap((version) =>
    [place.directory, ...(version.holdsPull ? [] : origins)]
      .flatMap((directory) => findInVersion(version.file, present, { ...place, directory }))
      .map((stack) => ({ stack, version })),
  );
}

/** An environment that the directory has since lost may have been renamed to this one, so it counts too. */
function findInVersion(
  file: SettingsFile,
  present: SettingsFile,
  place: StackPlace,
): ListedStack[] {
  const before = listStacksIn(file, place.directory);
  const same = before.filter(({ environment }) => environment === place.environment);
  if (same.length > 0) return same;
  const kept = listStacksIn(present, place.directory).map(({ environment }) => environment);
  return [
    describeStack(file, place),
    ...before.filter(({ environment }) => !kept.includes(environment)),
  ];
}

/** The keys of a stack's rules in which the checkout differs from another version. */
export function findChangedRules(
  present: SettingsFile,
  history: RuleHistory,
  place: StackPlace,
): string[] {
  const pickRules = (file: SettingsFile, stack: ListedStack): Record<string, string> => ({
    ...pickSettings(stack, RULE_KEYS),
    after: listAfter(file, stack).sort().join('\n'),
  });
  const now = pickRules(present, describeStack(present, place));
  return unique(
    listStackVersions(present, history, place).flatMap(({ stack, version }) =>
      differingKeys(pickRules(version.file, stack), now),
    ),
  );
}

/** A plan for a base branch whose merges do not apply its stack. */
export interface Preview {
  /** Undefined for a tag. */
  base: string | undefined;
  /** The branch whose merges do. */
  branch: string;
  /** Whether the pull request's own run may apply it all the same, since an environment's reviewers approve that run. */
  allowsOwnRun: boolean;
  /** Whether a run that is itself on the base may, since the settings say nothing of branches. */
  allowsRunOnBase: boolean;
}
