// The layouts with a var file or a backend file for each environment, such as `staging.tfvars`,
// `env/prod/backend.tfvars`, or `variables/prod/orders.tfvars` beside the root modules.
import { basename, dirname, extname, relative } from 'node:path/posix';
import { groupBy, unique } from '../../collections.ts';
import { isAutomaticVarFile, isVarFile, parentDirectories } from '../../stacks/paths.ts';
import type { SourceTree } from '../../stacks/source-tree.ts';
import type { StackCode } from '../../stacks/stack.ts';
import { STATE_SETTINGS } from '../../stacks/states/address.ts';
import { findStageWord, toEnvironmentName } from '../stages.ts';
import { ENVIRONMENT_FOLDER } from './directories.ts';

/** A file that the tool reads only when it is told to. */
export interface PassedFile {
  /** From the root module's directory. */
  path: string;
  key: 'var-file' | 'backend-config';
  /** Empty for a file that every environment takes. */
  environment: string;
}

/** Words that say what a file is, and not which environment it is for. */
const PLAIN_WORDS =
  /^(envs?|environments?|(tf)?vars?|variables|values|inputs|params|settings|conf(ig)?s?|(tf)?backends?|(tf)?state|terraform|auto|s3|gcs|azurerm|json|hcl|common|shared|global|defaults?|base|all)$/i;
const SAMPLE = /(^|[/._-])(examples?|samples?|templates?|fixtures|testdata|tests)([/._-]|$)/i;

/** Returns a function that lists a root module's files, those for every environment first. */
export function readFileLayout(
  tree: SourceTree,
  roots: StackCode[],
): (root: StackCode) => PassedFile[] {
  const rootDirectories = new Set(roots.map(({ directory }) => directory));
  const outside = tree.index.paths.filter(
    (path) => isVarFile(path) && !parentDirectories(path).some((it) => rootDirectories.has(it)),
  );
  const outsideByName = groupBy(outside, (path) => basename(path).split('.')[0]);
  const namesakes = groupBy(roots, ({ directory }) => basename(directory));

  return (root) => {
    const { directory } = root;
    const own = tree.index
      .ownedBy(directory)
      .filter((path) => !(dirname(path) === directory && isAutomaticVarFile(path)))
      .flatMap((path) => {
        const key = findKey(tree, root, path);
        const inner = relative(directory, path);
        return key && !SAMPLE.test(inner) ? { path, key, environment: findName(inner) } : [];
      });
    const named =
      namesakes.get(basename(directory))?.length === 1
        ? (outsideByName.get(basename(directory)) ?? [])
        : [];
    const files = [...listCentralFiles(tree, named), ...keepAlternatives(tree, directory, own)];
    return files
      .map((file) => ({ ...file, path: relative(directory, file.path) }))
      .toSorted((a, b) => Number(a.environment !== '') - Number(b.environment !== ''));
  };
}

/** Undefined for a file that is neither. A backend file is known by its name and by what it sets. */
function findKey(tree: SourceTree, root: StackCode, path: string): PassedFile['key'] | undefined {
  if (extname(path) === '.tfbackend') return 'backend-config';
  const mayBeBackend = /\.(hcl|conf|config|backend|tfvars)$/.test(path);
  const isCalledSo = /backend|state/i.test(relative(root.directory, path));
  if (mayBeBackend && (isCalledSo || !isVarFile(path))) {
    const { attributes } = tree.file(path).body;
    if (STATE_SETTINGS[root.backend ?? '']?.some((key) => attributes.has(key))) {
      return 'backend-config';
    }
  }
  return isVarFile(path) ? 'var-file' : undefined;
}

/** What is left of a path without its plain words: `prod` of both `env/prod/backend.tfvars` and `backend-prod.hcl`. */
function findName(path: string): string {
  const names = path
    .split('/')
    .map((segment) => segment.replace(/[a-z\d]+/gi, (word) => (PLAIN_WORDS.test(word) ? '' : word)))
    .map((rest) => toEnvironmentName(rest.replace(/^[._-]+|[._-]+$/g, '')))
    .filter(Boolean);
  return names.find((name) => findStageWord(name)) ?? names[0] ?? '';
}

/**
 * `eu.tfvars` and `us.tfvars` are two environments, and `dns.tfvars` and `tags.tfvars` two parts of one.
 * The difference is that the first two set the same variables.
 */
function keepAlternatives(tree: SourceTree, directory: string, files: PassedFile[]): PassedFile[] {
  const listSet = ({ path }: PassedFile): string[] => [...tree.file(path).body.attributes.keys()];
  const isEnvironment = (file: PassedFile): boolean =>
    findStageWord(file.environment) !== undefined ||
    ENVIRONMENT_FOLDER.test(relative(directory, file.path).split('/')[0] ?? '') ||
    files.some(
      (other) =>
        other.key === file.key &&
        ![file.environment, ''].includes(other.environment) &&
        listSet(other).some((name) => listSet(file).includes(name)),
    );
  const environments = unique(files.filter(isEnvironment).map((file) => file.environment));
  return files.map((file) =>
    environments.includes(file.environment) ? file : { ...file, environment: '' },
  );
}

/** `named` are called after the root module. Each that lies in an environment's folder brings that folder's common files. */
function listCentralFiles(tree: SourceTree, named: string[]): PassedFile[] {
  return named.flatMap((path) => {
    const folder = dirname(path);
    const isInEnvironment =
      findStageWord(basename(folder)) !== undefined ||
      ENVIRONMENT_FOLDER.test(basename(dirname(folder)));
    if (!isInEnvironment) return [];
    const common = tree.index
      .filesIn(folder)
      .filter((it) => isVarFile(it) && findName(basename(it)) === '');
    return unique([...common, path]).map((it) => ({
      path: it,
      key: 'var-file' as const,
      environment: toEnvironmentName(basename(folder)),
    }));
  });
}
