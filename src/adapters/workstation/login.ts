// Which repository on GitHub a person means, and their token for it.
import { getExecOutput } from '@actions/exec';
import type { Environment } from '../../core/environment.ts';
import { code } from '../../core/markdown.ts';
import { Failure } from '../../core/outcome.ts';
import type { Administration } from '../github/administration.ts';

/** `given` is the flag `--repo`. The token goes only to github.com, or to the address in `GITHUB_API_URL`. */
export async function logIn(
  given: string | undefined,
  remote: string | undefined,
  environment: Environment,
): Promise<Administration> {
  const apiUrl = environment.GITHUB_API_URL || undefined;
  const [, host, path] =
    /^(?:\w+:\/\/)?(?:[^@/]+@)?([\w.-]+)(?::\d+)?[:/]([\w.-]+\/[\w.-]+?)(?:\.git)?\/?$/.exec(
      remote ?? '',
    ) ?? [];
  const ofRemote = apiUrl !== undefined || host === 'github.com' ? path : undefined;
  const repository = given ?? ofRemote ?? environment.GITHUB_REPOSITORY;
  if (!repository) {
    throw new Failure({
      reason: 'bad-input',
      cause: host
        ? `The remote \`origin\` is on ${code(host)}, and not on github.com.`
        : 'This repository has no remote `origin` on GitHub.',
      next: 'Name the repository with `--repo OWNER/NAME`. For another host, also set `GITHUB_API_URL`.',
    });
  }
  const token =
    environment.GH_TOKEN || environment.GITHUB_TOKEN || (apiUrl ? undefined : await askGitHubCli());
  if (!token) {
    throw new Failure({
      reason: 'bad-input',
      cause: '`--github` needs a token, and found none.',
      next: 'Put an administrator’s token in `GH_TOKEN`. For github.com, `gh auth login` serves too.',
    });
  }
  // Only `--github` needs GitHub's client, which takes a while to load.
  const { openAdministration } = await import('../github/administration.ts');
  return openAdministration(token, repository, apiUrl ?? 'https://api.github.com');
}

function askGitHubCli(): Promise<string | undefined> {
  return getExecOutput('gh', ['auth', 'token', '--hostname', 'github.com'], { silent: true }).then(
    ({ stdout }) => stdout.trim(),
    () => undefined,
  );
}
