// Translates the projects of `atlantis.yaml` into stacks, and lists what has no counterpart.
import { join } from 'node:path/posix';
import picomatch from 'picomatch';
import * as v from 'valibot';
import { groupBy, unique } from '../../collections.ts';
import { code, codeList } from '../../markdown.ts';
import {
  cleanGlob,
  isConfiguration,
  isNote,
  parentDirectories,
  resolveFrom,
} from '../../stacks/paths.ts';
import { globMatcher } from '../../stacks/scope.ts';
import type { SourceTree } from '../../stacks/source-tree.ts';
import type { StackCode } from '../../stacks/stack.ts';
import { parseVersion } from '../../stacks/versions/ranges.ts';
import { type Draft, type DraftStack, joinDrafts, type Keys } from '../draft.ts';
import { readDirectoryLayout } from '../layouts/directories.ts';
import { draftFromLayout } from '../layouts/layouts.ts';
import { findStageWord, toEnvironmentName } from '../stages.ts';
import { type AtlantisFile, fileSchema, type Project, projectSchema } from './file.ts';
import { translateWorkflow } from './workflow.ts';

/** Why a key needs no counterpart. Any other is left for a person to look at. */
const NEEDLESS = new Map([
  ['automerge', 'the merge comes first here'],
  ['parallel_plan', 'stacks are always planned side by side'],
  ['parallel_apply', 'stacks are applied side by side unless one comes after another'],
  ['import_requirements', 'an `import` block is reviewed like any change'],
  ['repo_locks', 'an apply makes other plans stale instead'],
  ['repo_locking', 'an apply makes other plans stale instead'],
]);

interface Translated {
  project: Project;
  stack: DraftStack;
  /** Each completes "Not translated:". */
  left: string[];
}

export function draftFromAtlantis(
  tree: SourceTree,
  roots: StackCode[],
  { path, content }: AtlantisFile,
  defaultBranch: string,
): Draft {
  const directories = unique(tree.index.paths.filter(isConfiguration).map((it) => join(it, '..')));
  const listed = content.projects.flatMap((project) => expandProject(project, directories, roots));
  const named = listed.filter(({ dir }) => directories.includes(dir));

  // Atlantis looks for further projects only when the file has none, or asks for that.
  const { mode = 'auto', ignore_paths: ignoredPaths } = content.autodiscover;
  const discovers = mode === 'enabled' || (mode === 'auto' && listed.length === 0);
  const isLeftOut = globMatcher(ignoredPaths);
  const unlisted = roots.filter(({ directory }) => !named.some(({ dir }) => dir === directory));
  const discovered = unlisted.filter(({ directory }) => discovers && !isLeftOut(directory));
  const ignored = unlisted.filter((root) => !discovered.includes(root)).map((it) => it.directory);

  // A workflow called `default` says how those are planned. Without one, their layout does.
  const [byWorkflow, byLayout] =
    'default' in content.workflows ? [discovered, []] : [[], discovered];
  const projects = [
    ...named,
    ...byWorkflow.map(({ directory }) => v.parse(projectSchema, { dir: directory })),
  ];
  const environments = chooseEnvironments(projects);
  const translated = projects.map((project, at) =>
    translateProject(tree, content, project, environments[at] ?? '', defaultBranch),
  );
  const isOrdered = projects.some(
    (it) => it.execution_order_group !== 0 || it.depends_on.length > 0,
  );

  const left = [
    ...listUnknownKeys(content, Object.keys(fileSchema.entries)).map((what) => ({ what, of: '' })),
    ...listed
      .filter((project) => !projects.includes(project))
      .map(({ dir }) => ({ what: 'a project whose directory has no configuration', of: dir })),
    ...translated.flatMap(({ project, left: all }) =>
      all.map((what) => ({ what, of: project.name ?? project.dir })),
    ),
    ...listUnknownDependencies(projects),
  ];
  const waivesApproval = projects.some(
    (it) => it.apply_requirements?.includes('approved') === false,
  );
  const choices = [
    `The stacks are the projects of ${code(path)}.`,
    'Atlantis applies before the merge, and Planseal by the merge. To go on applying first, put `apply: before-merge` under `defaults` in the settings file.',
    `Every plan needs an approval${waivesApproval ? ', also where `apply_requirements` asks for none' : ''}, and a branch that is up to date for its stack.`,
    ...[...NEEDLESS]
      .filter(([key]) => [content, ...projects].some((it) => isSet(it, key)))
      .map(([key, why]) => `${code(key)} is not translated, since ${why}.`),
    !isOrdered &&
      unique(environments.filter(Boolean)).length > 1 &&
      'The file gives no order, so the environments are applied side by side. To have one wait for another, use `after`.',
    ignored.length > 0 && `Atlantis does not plan ${codeList(ignored)}, so each got \`ignore\`.`,
  ];
  return joinDrafts(
    {
      stacks: translated.map((it) => withOrder(it, translated)),
      ignored,
      choices: choices.filter((it) => it !== false),
      tasks: [...groupBy(left, ({ what }) => what)].map(([what, all]) => {
        const owners = unique(all.map(({ of }) => of)).filter(Boolean);
        return `Not translated${owners.length > 0 ? `, for ${codeList(owners, 3)}` : ''}: ${what}.`;
      }),
    },
    draftFromLayout(tree, byLayout),
  );
}

/** A project's `dir` may be a glob, or a folder of units for Terragrunt's `--all`. */
function expandProject(project: Project, directories: string[], roots: StackCode[]): Project[] {
  const dir = resolveFrom('.', cleanGlob(project.dir)) ?? project.dir;
  const units = roots.filter(
    ({ directory, unit }) => unit && parentDirectories(directory).includes(dir),
  );
  const isRoot = roots.some(({ directory }) => directory === dir);
  if (!isRoot && units.length > 0) {
    return units.map(({ directory }) => ({ ...project, dir: directory, name: undefined }));
  }
  if (directories.includes(dir) || !picomatch.scan(dir).isGlob) return [{ ...project, dir }];
  const matches = picomatch(dir);
  return directories
    .filter((it) => matches(it))
    .map((it) => ({ ...project, dir: it, name: undefined }));
}

/** Several projects of one directory are its environments, so each needs a name that the others lack. */
function chooseEnvironments(projects: Project[]): string[] {
  const placeOf = readDirectoryLayout(unique(projects.map(({ dir }) => dir)));
  const inDirectory = groupBy(projects, ({ dir }) => dir);
  const ways: ((project: Project) => string | undefined)[] = [
    ({ workspace }) => findStageWord(workspace) && workspace,
    ({ workflow = '' }) => findStageWord(workflow),
    ({ name = '' }) => findStageWord(name),
    ({ workspace }) => workspace,
    ({ workflow }) => workflow,
    ({ name }) => name,
  ];
  return projects.map((project) => {
    const group = inDirectory.get(project.dir) ?? [project];
    if (group.length === 1) {
      return toEnvironmentName(ways[0]?.(project) ?? '') || placeOf(project.dir).environment;
    }
    const names = ways
      .map((way) => group.map((it) => toEnvironmentName(way(it) ?? '')))
      .find((all) => all.every(Boolean) && unique(all).length === all.length);
    return names?.[group.indexOf(project)] ?? `project-${group.indexOf(project) + 1}`;
  });
}

function translateProject(
  tree: SourceTree,
  { workflows }: AtlantisFile['content'],
  project: Project,
  environment: string,
  defaultBranch: string,
): Translated {
  const { dir, name, workspace, autoplan } = project;
  const workflow = new Map(Object.entries(workflows)).get(project.workflow ?? 'default');
  const steps = translateWorkflow(workflow ?? {}, project);
  const env = steps.keys.env as Record<string, string>;
  const usesTofu =
    project.terraform_distribution === 'opentofu' ||
    [steps.keys.tool, env.TG_TF_PATH].includes('tofu');
  const isUnit = tree.index.hasFile(join(dir, 'terragrunt.hcl'));
  const version = project.terraform_version && parseVersion(project.terraform_version);
  const [, branch] = /^\/\^?((?:[\w-]|\\?[./])+)\$?\/$/.exec(project.branch ?? '') ?? [];
  const branchName = branch?.replaceAll('\\', '') ?? defaultBranch;
  // Atlantis passes this file without being told to.
  const ownFile = `env/${workspace}.tfvars`;

  const keys: Keys = {
    ...(name && { name }),
    // A version of Terraform's must not be taken for one of OpenTofu's.
    ...((usesTofu || version) && !isUnit && { tool: usesTofu ? 'tofu' : 'terraform' }),
    ...(version && { [usesTofu ? 'opentofu-version' : 'terraform-version']: version }),
    workspace: workspace === 'default' ? '' : workspace,
    ...steps.keys,
    ...(usesTofu && isUnit && !version && { env: { ...env, TG_TF_PATH: 'tofu' } }),
    'var-file': unique([
      ...(steps.keys['var-file'] as string[]),
      ...(tree.index.hasFile(join(dir, ownFile)) ? [ownFile] : []),
    ]),
    watch: autoplan.when_modified.flatMap((glob) => translateGlob(tree, dir, glob)),
    branch: branchName === defaultBranch ? '' : branchName,
  };
  const left = [
    project.workflow &&
      !workflow &&
      `the workflow ${code(project.workflow)}, which only the server’s \`repos.yaml\` has. Copy it under \`workflows\`, delete the settings file, and run this again`,
    project.terraform_version && !version && `the version ${code(project.terraform_version)}`,
    project.branch &&
      !branch &&
      !/^\/\^?\.[*+]\$?\/$/.test(project.branch) &&
      `the pattern ${code(project.branch)}. \`branch\` takes one name`,
    /^(false|no|off)$/i.test(autoplan.enabled ?? '') &&
      '`autoplan.enabled: false`. A stack that a change touches is planned, and `apply: on-command` holds its apply',
  ];
  return {
    project,
    stack: { directory: dir, environment, keys },
    left: [
      ...left.flatMap((it) => it || []),
      ...steps.left,
      ...listUnknownKeys(project, Object.keys(projectSchema.entries)),
    ],
  };
}

/** `when_modified` starts at the project, and `watch` at the repository's root. A stack's own files need no glob. */
function translateGlob(tree: SourceTree, directory: string, glob: string): string[] {
  const sign = glob.startsWith('!') ? '!' : '';
  const fromRoot = resolveFrom(directory, glob.slice(sign.length).trim());
  if (fromRoot === undefined) return [];
  const translated = fromRoot.replace(/\*\*(?=[^/])/g, '**/*');
  if (sign || glob.includes('../')) return [sign + translated];
  const own = new Set(tree.index.ownedBy(directory).filter((path) => !isNote(path)));
  const matches = globMatcher([translated]);
  return tree.index.under(directory).some((path) => matches(path) && !own.has(path))
    ? [translated]
    : [];
}

/** A project comes after those that it depends on, and after the whole group before its own. */
function withOrder({ project, stack }: Translated, all: Translated[]): DraftStack {
  const own = project.execution_order_group;
  const groupBefore = Math.max(
    ...all.map((it) => it.project.execution_order_group).filter((it) => it < own),
  );
  const upstreams = all.filter(
    ({ project: other }) =>
      other.execution_order_group === groupBefore || project.depends_on.includes(other.name ?? ''),
  );
  const after = upstreams.map(({ project: { name, dir }, stack: { environment } }) => {
    const isAlone = all.filter((it) => it.project.dir === dir).length === 1;
    return name ?? (isAlone ? dir : `${dir}:${environment}`);
  });
  return { ...stack, keys: { ...stack.keys, after } };
}

function listUnknownDependencies(projects: Project[]): { what: string; of: string }[] {
  const names = new Set(projects.map(({ name }) => name));
  return projects.flatMap(({ name, dir, depends_on: wanted }) =>
    wanted
      .filter((it) => !names.has(it))
      .map((it) => ({
        what: `the dependency on ${code(it)}, which is no project`,
        of: name ?? dir,
      })),
  );
}

function listUnknownKeys(settings: Record<string, unknown>, known: string[]): string[] {
  return Object.keys(settings)
    .filter((key) => !known.includes(key) && !NEEDLESS.has(key) && isSet(settings, key))
    .map((key) => `the key ${code(key)}, which Planseal has nothing for`);
}

function isSet(settings: Record<string, unknown>, key: string): boolean {
  return ![undefined, 'false'].includes(settings[key] as string | undefined);
}
