// The layout with a directory for each environment, such as `envs/staging/orders`. Terragrunt's is one too.
import { groupBy } from '../../collections.ts';
import {
  findStageWord,
  isProduction,
  listTwinsBefore,
  maskStage,
  toEnvironmentName,
} from '../stages.ts';

/** Whatever lies directly in one of these is an environment, whatever it is called. */
export const ENVIRONMENT_FOLDER = /^(envs?|environments?|accounts|stages)$/i;

export interface DirectoryPlace {
  /** Empty when the path names none. */
  environment: string;
  /** The same directory in the environment before it. */
  after: string[];
}

/** Returns a function that says what a root module's path shows. `roots` are all of them. */
export function readDirectoryLayout(roots: string[]): (directory: string) => DirectoryPlace {
  const twins = groupBy(roots, maskStage);
  const segments = new Set(roots.flatMap((root) => root.split('/')));
  const segmentTwins = groupBy([...segments], maskStage);

  // `load-test` and `dev-tools` are no environments, unless `load-prod` or `prod-tools` exists too.
  const namesStage = (segment: string): boolean =>
    findStageWord(segment) !== undefined &&
    (isProduction(segment) || (segmentTwins.get(maskStage(segment))?.length ?? 0) > 1);

  // A lone `integration` or `test` is more often a part of the system.
  const stages = [...segments].filter((segment) => findStageWord(segment) === segment);
  const isStage = (segment: string): boolean =>
    stages.includes(segment) &&
    (stages.length > 1 || !/^(integration|test|testing)$/i.test(segment));

  return (directory) => {
    const path = directory.split('/');
    const name =
      path.find((_, at) => ENVIRONMENT_FOLDER.test(path[at - 1] ?? '')) ??
      path.findLast(isStage) ??
      path.findLast(namesStage);
    return {
      environment: toEnvironmentName(name ?? ''),
      after: listTwinsBefore(directory, twins.get(maskStage(directory)) ?? []),
    };
  };
}
