// Which stacks each root module has, going by how the repository is laid out.
import { basename, join } from 'node:path/posix';
import { groupBy, unique } from '../../collections.ts';
import { code, codeList } from '../../markdown.ts';
import { descendants } from '../../stacks/expression.ts';
import type { SourceTree } from '../../stacks/source-tree.ts';
import type { StackCode } from '../../stacks/stack.ts';
import { STATE_SETTINGS } from '../../stacks/states/address.ts';
import { listMissingBackendKeys } from '../backends.ts';
import { type Draft, type DraftStack, joinDrafts, type Keys } from '../draft.ts';
import { listStagesBefore, toEnvironmentName } from '../stages.ts';
import { type DirectoryPlace, readDirectoryLayout } from './directories.ts';
import type { PassedFile } from './file-names.ts';
import { readFileLayout } from './files.ts';
import { listWorkspaces } from './workspaces.ts';

const SAMPLE_FOLDER = /(^|\/)(_?examples?|samples?|_?templates?|fixtures|testdata)(\/|$)/i;

/** What `init` noticed about one root module. Each is said once, for all that it holds for. */
type Observation = keyof typeof OBSERVATIONS;

const OBSERVATIONS = {
  files: ['choices', 'Var files or backend files give the environments of DIRS.'],
  workspaces: ['choices', 'The workspaces that the code names are the environments of DIRS.'],
  directories: ['choices', 'The path gives the environment of DIRS.'],
  commonFiles: ['choices', 'A file that names no environment is passed to every stack of DIRS.'],
  addedWorkspaces: [
    'tasks',
    'Nothing in the repository gives each environment of DIRS a state of its own, so each got a workspace of its name. If yours are kept apart in another way, correct `workspace` or `backend-config`.',
  ],
  guessedWorkspaces: [
    'tasks',
    'The `cloud` block of DIRS chooses its workspaces by tags, so their names are a guess. Correct `workspace`: in a new one, the first plan would create everything anew.',
  ],
  guessedState: [
    'tasks',
    'Nothing was found that says where the state of DIRS is. Correct `backend-config`: with a wrong key, the first plan would create everything anew.',
  ],
  unnamedWorkspaces: [
    'tasks',
    "The code of DIRS reads `terraform.workspace`, and may have workspaces that it does not name. List each under `environments`, with `workspace: '{environment}'`.",
  ],
} as const;

/** For the settings of a backend that only the team knows. */
const STORE_BLANKS: Partial<Record<string, string>> = {
  bucket: 'STATE_BUCKET',
  storage_account_name: 'STATE_ACCOUNT',
  container_name: 'STATE_CONTAINER',
};

export function draftFromLayout(tree: SourceTree, all: StackCode[]): Draft {
  const samples = all.filter(({ directory }) => SAMPLE_FOLDER.test(directory));
  const roots = all.filter((root) => !samples.includes(root));
  const placeOf = readDirectoryLayout(roots.map(({ directory }) => directory));
  const listFiles = readFileLayout(tree, roots);
  const drafted = roots.map((root) =>
    // Terragrunt passes a unit's files itself.
    root.unit
      ? draftUnit(root, placeOf(root.directory))
      : draftRoot(tree, root, placeOf(root.directory), listFiles(root)),
  );

  const stacks = drafted.flatMap((it) => it.stacks);
  const remarks = Object.entries(OBSERVATIONS).map(([name, [kind, text]]) => {
    const directories = roots
      .filter((_, at) => drafted[at]?.observed.includes(name as Observation))
      .map(({ directory }) => directory);
    return directories.length > 0
      ? { [kind]: [text.replace('DIRS', () => codeList(directories))] }
      : {};
  });
  const ignored = samples.map(({ directory }) => directory);
  const choices =
    ignored.length > 0 ? [`Examples are no stacks: ${codeList(ignored)} got \`ignore\`.`] : [];
  return joinDrafts({ stacks, ignored }, ...remarks, orderEnvironments(stacks), { choices });
}

interface DraftedRoot {
  stacks: DraftStack[];
  observed: Observation[];
}

function draftUnit({ directory }: StackCode, { environment, after }: DirectoryPlace): DraftedRoot {
  return {
    stacks: [{ directory, environment, keys: { after } }],
    observed: environment ? ['directories'] : [],
  };
}

function draftRoot(
  tree: SourceTree,
  root: StackCode,
  place: DirectoryPlace,
  files: PassedFile[],
): DraftedRoot {
  const workspaces = listWorkspaces(tree, root.directory);
  const ofFiles = unique(files.map((file) => file.environment)).filter(Boolean);
  // A path that names the environment outweighs shared code that tells workspaces apart.
  const ofCode = place.environment ? [] : (workspaces ?? []).filter((it) => it !== 'default');
  const named = ofFiles.length > 0 ? ofFiles : ofCode;
  const listFiles = (key: PassedFile['key'], environment: string): string[] =>
    files
      .filter((file) => file.key === key && [environment, ''].includes(file.environment))
      .map(({ path }) => path);

  const environments = named.length > 0 ? named : [place.environment];
  const listMissing = (environment: string): string[] =>
    listMissingBackendKeys(tree, root, listFiles('backend-config', environment));
  const missing = environments.flatMap(listMissing);

  const hasOwnBackendFiles = files.some((it) => it.key === 'backend-config' && it.environment);
  const usesWorkspaces = named.length > 0 && workspaces !== undefined;
  const sharesState =
    named.length > 1 && !hasOwnBackendFiles && !missing.includes('key') && !computesBackend(root);

  const stacks = environments.map((environment) => {
    const guessedKey = join(usesWorkspaces ? '' : environment, root.directory, 'terraform.tfstate');
    const keys: Keys = {
      workspace:
        guessHcpWorkspace(root, environment) ?? (usesWorkspaces || sharesState ? environment : ''),
      'var-file': listFiles('var-file', environment),
      'backend-config': [
        ...listFiles('backend-config', environment),
        ...listMissing(environment).map((key) => `${key}=${STORE_BLANKS[key] ?? guessedKey}`),
      ],
      after: place.after,
    };
    return { directory: root.directory, environment, keys };
  });
  const observed: Record<Observation, boolean> = {
    files: ofFiles.length > 0,
    workspaces: ofFiles.length === 0 && ofCode.length > 0,
    directories: named.length === 0 && place.environment !== '',
    commonFiles: files.some(({ environment }) => environment === ''),
    addedWorkspaces: sharesState && !usesWorkspaces && !choosesByTags(root),
    guessedWorkspaces: choosesByTags(root),
    guessedState: missing.length > 0,
    unnamedWorkspaces: workspaces !== undefined && ofFiles.length === 0 && ofCode.length < 2,
  };
  return {
    stacks,
    observed: (Object.keys(observed) as Observation[]).filter((it) => observed[it]),
  };
}

function choosesByTags({ backend, backendSettings }: StackCode): boolean {
  const workspaces = backendSettings.get('workspaces');
  return backend === 'remote' && workspaces?.kind === 'object' && workspaces.entries.has('tags');
}

/** Such a workspace's name is unique in its whole organisation, so the environment's alone will not do. */
function guessHcpWorkspace(root: StackCode, environment: string): string | undefined {
  const parts = [toEnvironmentName(basename(root.directory)), environment];
  return choosesByTags(root) ? unique(parts.filter(Boolean)).join('-') : undefined;
}

/** OpenTofu can take the state's name from a variable. */
function computesBackend({ backend = '', backendSettings }: StackCode): boolean {
  return (STATE_SETTINGS[backend] ?? []).some((key) => {
    const value = backendSettings.get(key);
    return value && [...descendants(value)].some(({ kind }) => kind === 'reference');
  });
}

/** An environment's `after` orders the stacks of one directory, so only environments that share one get it. */
function orderEnvironments(stacks: DraftStack[]): Partial<Draft> {
  const shared = [...groupBy(stacks, ({ directory }) => directory).values()].filter(
    (group) => group.length > 1,
  );
  const names = unique(shared.flat().map(({ environment }) => environment));
  const ordered = names
    .map((name) => [name, { after: listStagesBefore(name, names) }] as const)
    .filter(([, { after }]) => after.length > 0);
  const waiting = stacks.filter(({ keys }) => Array.isArray(keys.after) && keys.after.length > 0);
  const choices = [
    ...ordered.map(([name, { after }]) => `${code(name)} comes after ${codeList(after)}.`),
    waiting.length > 0 &&
      `The same directory in an earlier environment comes before ${codeList(unique(waiting.map((it) => it.directory)))}.`,
  ];
  return { environments: new Map(ordered), choices: choices.filter((it) => it !== false) };
}
