// The layouts with a var file or a backend file for each environment, such as `staging.tfvars`,
// `env/prod/backend.tfvars`, or `variables/prod/orders.tfvars` beside the root modules.
import { basename, dirname, extname, relative } from 'node:path/posix';
import { groupBy, unique } from '../../collections.ts';
import { isAutomaticVarFile, isVarFile, parentDirectories } from '../../stacks/paths.ts';
import type { SourceTree } from '../../stacks/source-tree.ts';
import type { StackCode } from '../../stacks/stack.ts';
import { STATE_SETTINGS } from '../../stacks/states/address.ts';
import { listMissingBackendKeys } from '../backends.ts';
import { findStageWord, toEnvironmentName } from '../stages.ts';
import { ENVIRONMENT_FOLDER } from './directories.ts';
import { assignEnvironments, type FoundFile, listNames, type PassedFile } from './file-names.ts';

export const SAMPLE_FILE =
  /(^|[/._-])(examples?|samples?|templates?|fixtures?|testdata|tests)([/._-]|$)/i;

/** Returns a function that lists a root module's files, from its directory. Those that more environments share come first. */
export function readFileLayout(
  tree: SourceTree,
  roots: StackCode[],
): (root: StackCode) => PassedFile[] {
  const owned = new Set(
    roots.flatMap(({ modules }) => modules.flatMap((it) => tree.index.ownedBy(it))),
  );
  const outside = tree.index.paths.filter((path) => !owned.has(path) && !isAutomaticVarFile(path));
  const outsideByName = groupBy(outside.filter(isVarFile), (path) => basename(path).split('.')[0]);
  const namesakes = groupBy(roots, ({ directory }) => basename(directory));

  return (root) => {
    const { directory } = root;
    const describe = (paths: string[], from: string): FoundFile[] =>
      paths.flatMap((path) => {
        const inner = relative(from, path);
        const key = SAMPLE_FILE.test(inner) ? undefined : findKey(tree, root, path, inner);
        return key ? { path, key, inner, sets: [...tree.file(path).body.attributes.keys()] } : [];
      });
    const own = describe(
      tree.index
        .ownedBy(directory)
        .filter((path) => !(dirname(path) === directory && isAutomaticVarFile(path))),
      directory,
    );
    const isUnique = namesakes.get(basename(directory))?.length === 1;
    const central = listCentralFiles(
      tree,
      isUnique ? (outsideByName.get(basename(directory)) ?? []) : [],
    );

    // The files outside can only be meant for this root module if there is no other. A backend file above it may serve all.
    const lacksBackend =
      listMissingBackendKeys(tree, root, []).length > 0 &&
      !own.some(({ key }) => key === 'backend-config');
    const above = parentDirectories(directory).flatMap((it) =>
      lacksBackend ? tree.index.filesIn(it) : [],
    );
    const others =
      roots.length === 1 && central.length === 0
        ? describe(outside, '.')
        : describe(above, '.').filter(
            ({ key, sets }) => key === 'backend-config' && !sets.includes('key'),
          );
    return [...central, ...assignEnvironments([...others, ...own])]
      .map((file) => ({ ...file, path: relative(directory, file.path) }))
      .toSorted((a, b) => Number(a.environment !== '') - Number(b.environment !== ''));
  };
}

/** Undefined for a file that is neither. A backend file is known by its name and by what it sets. */
function findKey(
  tree: SourceTree,
  root: StackCode,
  path: string,
  inner: string,
): PassedFile['key'] | undefined {
  if (extname(path) === '.tfbackend') return 'backend-config';
  const mayBeBackend = /\.(hcl|conf|config|backend|tfvars)$/.test(path);
  if (mayBeBackend && (/backend|state/i.test(inner) || !isVarFile(path))) {
    const { attributes } = tree.file(path).body;
    if (STATE_SETTINGS[root.backend ?? '']?.some((key) => attributes.has(key))) {
      return 'backend-config';
    }
  }
  return isVarFile(path) ? 'var-file' : undefined;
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
      .filter((it) => isVarFile(it) && listNames(basename(it)).length === 0);
    return unique([...common, path]).map((it) => ({
      path: it,
      key: 'var-file' as const,
      environment: toEnvironmentName(basename(folder)),
    }));
  });
}
