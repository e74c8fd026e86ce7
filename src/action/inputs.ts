import { findRepositoryRoot, openCheckout } from '../adapters/git/checkout.ts';
import { readSettingsFile } from '../adapters/git/settings-file.ts';
import type { Log } from '../adapters/runner/log.ts';
import { machine, portablePath, workspaceDirectory } from '../adapters/runner/machine.ts';
import { Inputs, type Environment } from '../core/config/inputs.ts';
import { NO_SETTINGS_FILE } from '../core/config/settings-file.ts';
import { readSettings, type RepositorySettings, type Settings } from '../core/config/settings.ts';
import { privateParts } from '../core/formats/key.ts';
import { Failure } from '../core/outcome.ts';
import { secretsInEnvironment } from '../core/secrets/collect.ts';
import { listStacksForName } from '../core/stacks/roots.ts';
import { refuseRunWithoutSecrets } from '../core/trigger/access.ts';
import { isEnterpriseServer, type Run } from '../core/trigger/event.ts';

/** Returns the step's settings, having hidden the secrets among them. Throws when the step cannot run as given. */
export async function readInputs(environment: Environment, run: Run, log: Log): Promise<Settings> {
  const withoutSecrets = refuseRunWithoutSecrets(run, environment);
  if (withoutSecrets) throw new Failure(withoutSecrets);

  const settings = readSettings(
    environment,
    machine,
    await readRepositorySettings(environment, run),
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
  ]);
  // The job's cloud credentials can turn up in an error, and the runner does not mask comments.
  log.secrets.add(secretsInEnvironment(environment));
  return settings;
}

async function readRepositorySettings(
  environment: Environment,
  run: Run,
): Promise<RepositorySettings> {
  const inputs = new Inputs(environment);
  const directory = inputs.text('working-directory');
  const root = await findRepositoryRoot(directory ?? '.', run);
  if (root === undefined) return { file: NO_SETTINGS_FILE };
  const file = await readSettingsFile(root);

  const isForOneStack = inputs.keyword('mode', ['plan', 'apply', 'drift']) !== undefined;
  const hasOnlyName = inputs.text('stack') !== undefined && directory === undefined;
  if (!isForOneStack || (file === NO_SETTINGS_FILE && !hasOnlyName)) return { file };
  const { tree } = await openCheckout(root, run);
  const path = portablePath(workspaceDirectory(), root);
  const stacks = listStacksForName(tree, file, inputs.text('stack'));
  return { file, listing: { stacks, index: tree.index, path } };
}
