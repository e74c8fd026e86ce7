import type { Git } from '../../adapters/git/checkout.ts';
import type { Log } from '../../adapters/runner/log.ts';
import type { Runner } from '../../adapters/runner/runner.ts';
import type { Environment } from '../../core/environment.ts';
import { refuseRunWithoutSecrets } from '../../core/events/access.ts';
import { isEnterpriseServer, type Run } from '../../core/events/event.ts';
import { privateParts } from '../../core/key.ts';
import { Failure } from '../../core/outcome.ts';
import { secretsInEnvironment } from '../../core/review/secrets/collect.ts';
import { listStacksForName } from '../../core/stacks/roots.ts';
import { readGivenSecrets } from '../../core/stacks/settings/env.ts';
import { Inputs } from '../../core/stacks/settings/inputs.ts';
import { NO_SETTINGS_FILE } from '../../core/stacks/settings/settings-file.ts';
import {
  readSettings,
  type RepositorySettings,
  type Settings,
} from '../../core/stacks/settings/settings.ts';

/** Returns the step's settings, having hidden the secrets among them. Throws when the step cannot run as given. */
export async function readInputs(
  { git, machine }: Pick<Runner<unknown>, 'git' | 'machine'>,
  environment: Environment,
  run: Run,
  log: Log,
): Promise<Settings> {
  const withoutSecrets = refuseRunWithoutSecrets(run, environment);
  if (withoutSecrets) throw new Failure(withoutSecrets);

  const settings = readSettings(
    environment,
    machine,
    await readRepositorySettings(git, environment, run),
  );
  if (isEnterpriseServer(run) && ['plan', 'apply', 'summary'].includes(settings.mode)) {
    throw new Failure({
      reason: 'unsupported',
      cause:
        'This is GitHub Enterprise Server, which lacks the artifact service that plans are stored in.',
      next: 'Run this workflow on github.com or GitHub Enterprise Cloud.',
    });
  }

  log.hide([
    settings.token,
    settings.membersToken ?? '',
    ...privateParts(settings.key),
    ...settings.redact,
    ...readGivenSecrets(environment).values(),
  ]);
  // The job's cloud credentials can turn up in an error, and the runner does not mask comments.
  log.secrets.add(secretsInEnvironment(environment));
  return settings;
}

async function readRepositorySettings(
  git: Git,
  environment: Environment,
  run: Run,
): Promise<RepositorySettings> {
  const inputs = new Inputs(environment);
  const directory = inputs.text('working-directory');
  const file = await git.readSettings(directory ?? '.', run);
  if (!file) return { file: NO_SETTINGS_FILE };

  const isForOneStack = inputs.keyword('mode', ['plan', 'apply', 'drift']) !== undefined;
  const hasOnlyName = inputs.text('stack') !== undefined && directory === undefined;
  if (!isForOneStack || (file === NO_SETTINGS_FILE && !hasOnlyName)) return { file };

  const { tree, path } = await git.open(directory ?? '.', run);
  const stacks = listStacksForName(tree, file, inputs.text('stack'));
  return { file, listing: { stacks, index: tree.index, path } };
}
