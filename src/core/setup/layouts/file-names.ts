// Which environment a var file or a backend file is for, going by its name and by what it sets.
import { groupBy, unique } from '../../collections.ts';
import { findStageWord, maskStage, rankStage, toEnvironmentName } from '../stages.ts';
import { ENVIRONMENT_FOLDER } from './directories.ts';

/** A file that the tool reads only when it is told to. */
export interface PassedFile {
  path: string;
  key: 'var-file' | 'backend-config';
  /** Empty for a file that every environment takes. */
  environment: string;
}

export interface FoundFile extends Omit<PassedFile, 'environment'> {
  /** The part of its path that can name an environment. */
  inner: string;
  /** The names that it gives values. */
  sets: string[];
}

/** Words that say what a file is, and not which environment it is for. */
const PLAIN_WORDS =
  /^(envs?|environments?|(tf)?vars?|variables|values|inputs|params|settings|conf(ig)?s?|(tf)?backends?|(tf)?state|terraform|auto|s3|gcs|azurerm|json|hcl|common|shared|global|defaults?|base|all)$/i;

/** What is left of a path without its plain words: `prod` and `eu` of both `env/prod/eu.tfvars` and `backend-prod.eu.hcl`. */
export function listNames(path: string): string[] {
  return path
    .split(/[/.]/)
    .map((part) => part.replace(/[a-z\d]+/gi, (word) => (PLAIN_WORDS.test(word) ? '' : word)))
    .map((rest) => toEnvironmentName(rest.replace(/^[_-]+|[_-]+$/g, '')))
    .filter(Boolean);
}

/** A file that several environments share is listed for each. */
export function assignEnvironments(files: FoundFile[]): PassedFile[] {
  const named = files.map((file) => {
    const names = listNames(file.inner);
    const first = names.find((name) => findStageWord(name)) ?? names[0] ?? '';
    return { ...file, first, rest: names.filter((name) => name !== first).join('-') };
  });
  type Named = (typeof named)[number];

  // `eu.tfvars` and `us.tfvars` are two environments, and `dns.tfvars` and `tags.tfvars` two parts of one.
  // The difference is that the first two set the same variables.
  const hasAlternative = (file: Named, among: Named[], part: 'first' | 'rest'): boolean =>
    file[part] !== '' &&
    among.some(
      (other) =>
        other.key === file.key &&
        ![file[part], ''].includes(other[part]) &&
        other.sets.some((name) => file.sets.includes(name)),
    );
  const isEnvironment = (file: Named): boolean =>
    findStageWord(file.first) !== undefined ||
    ENVIRONMENT_FOLDER.test(file.inner.split('/')[0] ?? '') ||
    hasAlternative(file, named, 'first');

  const assigned = [...groupBy(named, ({ first }) => first)].flatMap(([first, group]) => {
    const name = group.some(isEnvironment) ? first : '';
    // An environment may be divided again, as by region.
    const parts = unique(
      group.filter((it) => name && hasAlternative(it, group, 'rest')).map((it) => it.rest),
    );
    return group
      .toSorted((a, b) => a.rest.length - b.rest.length)
      .flatMap(({ path, key, rest }) => {
        const own = parts.includes(rest) ? [rest] : parts;
        const environments = parts.length > 0 ? own.map((part) => `${name}-${part}`) : [name];
        return environments.map((environment) => ({ path, key, environment }));
      });
  });
  return assigned.map((file) => ({ ...file, environment: findVarFilesName(file, assigned) }));
}

/** A backend file may spell its environment otherwise than the var file does, as `production` for `prod`. */
function findVarFilesName({ key, environment }: PassedFile, all: PassedFile[]): string {
  const listOf = (kind: PassedFile['key']): string[] =>
    all.filter((it) => it.key === kind).map((it) => it.environment);
  if (key === 'var-file' || listOf('var-file').includes(environment)) return environment;
  const synonym = listOf('var-file').find(
    (name) =>
      !listOf('backend-config').includes(name) &&
      maskStage(name) === maskStage(environment) &&
      rankStage(name) === rankStage(environment),
  );
  return synonym ?? environment;
}
