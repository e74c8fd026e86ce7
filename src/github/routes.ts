// The REST routes of a repository, as GitHub describes them, less their common start.
import type { Endpoints } from '@octokit/types';

export const REPOSITORY = '/repos/{owner}/{repo}';

type Routes = {
  [
    Full in keyof Endpoints as Full extends `${infer Method} ${typeof REPOSITORY}${infer Path}`
      ? `${Method} ${Path}`
      : never
  ]: Endpoints[Full];
};

/** Such as `GET /pulls/{pull_number}`. */
export type Route = keyof Routes;
export type ParametersOf<R extends Route> = Omit<Routes[R]['parameters'], 'owner' | 'repo'>;
export type AnswerTo<R extends Route> = Routes[R]['response']['data'];
