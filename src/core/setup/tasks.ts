// The steps that every repository still needs after `init`, in the order in which to take them.
import { unique } from '../collections.ts';
import { code, codeList } from '../markdown.ts';
import { toSecretName } from '../stacks/settings/env.ts';
import { SETTINGS_FILE } from '../stacks/settings/settings-file.ts';
import { findAtlantisFile } from './atlantis/file.ts';
import type { Survey } from './survey.ts';

/** Once GitHub is set up, its own check names the secrets that are missing. */
export function listLastTasks({ tree, stacks }: Survey, isGitHubSetUp: boolean): string[] {
  const secrets = unique(stacks.flatMap((stack) => stack.secrets)).map(toSecretName);
  const atlantis = findAtlantisFile(tree);
  return [
    !isGitHubSetUp &&
      secrets.length > 0 &&
      `Store ${codeList(secrets, 20)} with \`gh secret set NAME\`. \`env\` in ${code(SETTINGS_FILE)} says which variable each is for.`,
    !isGitHubSetUp &&
      'Run this command again with `--github`, which makes the environments, their keys and the branch’s rules.',
    'Commit these files on a branch, and open a pull request. For stacks that are already deployed, its plans should have no changes. If you edit them first, run `planseal check`.',
    atlantis !== undefined &&
      `Before you merge that, turn off Atlantis’s webhook and its required checks, so that only one of the two applies. ${code(atlantis)} can then be deleted.`,
  ].filter((task) => task !== false);
}
