// Every stack of a repository, as `discover` would find it, with what it needs of a workflow and of GitHub.
import { unique } from '../collections.ts';
import { type Discovery, discoverStacks } from '../stacks/discovery.ts';
import type { FoundStack } from '../stacks/roots.ts';
import { listMissingSecrets } from '../stacks/settings/env.ts';
import { Inputs } from '../stacks/settings/inputs.ts';
import type { SettingsFile } from '../stacks/settings/settings-file.ts';
import { readStackIdentity } from '../stacks/settings/stack-identity.ts';
import { readStackSettings, type StackSettings } from '../stacks/settings/stack-spec.ts';
import type { SourceTree } from '../stacks/source-tree.ts';
import { type ToolVersions, VERSION_KEYS, type VersionKey } from '../stacks/versions/ranges.ts';
import { findVersions } from '../stacks/versions/versions.ts';
import { type Cloud, CLOUDS, listClouds } from './clouds.ts';

/** The GitHub environment of a stack that has none of its own. */
export const USUAL_ENVIRONMENT = 'production';

export interface SurveyedStack extends FoundStack {
  spec: StackSettings;
  /** What is wrong with its keys. Each is a sentence. */
  problems: string[];
  wave: number;
  upstreams: string[];
  versions: ToolVersions;
  clouds: Cloud[];
  /** The `PLANSEAL_SECRET_` variables that its jobs need. */
  secrets: string[];
  gitHubEnvironment: string;
  /** The branch whose merges apply it. */
  branch: string;
}

export interface Survey {
  tree: SourceTree;
  file: SettingsFile;
  defaultBranch: string;
  discovery: Discovery;
  /** In the order of their waves. */
  stacks: SurveyedStack[];
}

/** Throws for a mistake that leaves no list of stacks, such as a cycle. */
export function surveyStacks(tree: SourceTree, file: SettingsFile, defaultBranch: string): Survey {
  const discovery = discoverStacks(
    tree,
    { within: '.', globs: [], watch: [] },
    {
      changes: undefined,
      file,
      terragrunt: { kind: 'unavailable', why: 'that would run the repository’s code' },
    },
  );
  const found = new Map(discovery.all.map((stack) => [stack.listed.name, stack]));
  const stacks = discovery.affected.flatMap(({ name, wave }) => {
    const stack = found.get(name);
    if (!stack) return [];
    const { listed, stackCode } = stack;
    const inputs = new Inputs({}, listed.inputs);
    const spec = readStackSettings(inputs, {}, [], listed);
    readStackIdentity(inputs, {}, (path) => ({ path, exists: true }), {
      name,
      workingDirectory: listed.directory,
    });
    const { reads = [], after = [] } = discovery.predecessors.get(name) ?? {};
    return {
      ...stack,
      spec,
      problems: inputs.problems,
      wave,
      upstreams: unique([...reads, ...after].map((it) => it.name)),
      versions: findVersions(tree, stack),
      clouds: listClouds(stackCode),
      secrets: listMissingSecrets(Object.values(listed.env), {}),
      gitHubEnvironment: spec.rules.approval.environment || USUAL_ENVIRONMENT,
      branch: inputs.text('branch') ?? defaultBranch,
    };
  });
  return { tree, file, defaultBranch, discovery, stacks };
}

export function listPrograms(stacks: SurveyedStack[]): VersionKey[] {
  return VERSION_KEYS.filter((key) => stacks.some(({ versions }) => versions[key]));
}

/** The default branch first. */
export function listBranches({ defaultBranch }: Survey, stacks: SurveyedStack[]): string[] {
  return unique([defaultBranch, ...stacks.map(({ branch }) => branch)]);
}

/** Whether its code uses that cloud, or the settings file gives it a role there. */
export function logsInTo({ clouds, listed }: SurveyedStack, cloud: Cloud): boolean {
  return clouds.includes(cloud) || CLOUDS[cloud].planKey in listed.matrix;
}

export function nameStacks(stacks: SurveyedStack[]): string[] {
  return stacks.map(({ listed }) => listed.name);
}
