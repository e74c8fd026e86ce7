import type { Log } from '../adapters/runner/log.ts';
import { machine } from '../adapters/runner/machine.ts';
import { readSettings, type Settings } from '../core/config/settings.ts';
import { privateParts } from '../core/formats/key.ts';
import { Failure } from '../core/outcome.ts';
import { secretsInEnvironment } from '../core/secrets/collect.ts';
import { refuseRunWithoutSecrets } from '../core/trigger/access.ts';
import { isEnterpriseServer, type Run } from '../core/trigger/event.ts';

/** Returns the step's settings, having hidden the secrets among them. Throws when the step cannot run as given. */
export function readInputs(run: Run, log: Log): Settings {
  const withoutSecrets = refuseRunWithoutSecrets(run, process.env);
  if (withoutSecrets) throw new Failure(withoutSecrets);

  const settings = readSettings(process.env, machine);
  if (isEnterpriseServer(run) && ['plan', 'apply', 'summary'].includes(settings.mode)) {
    throw new Failure({
      reason: 'unsupported',
      cause:
        'This is GitHub Enterprise Server, which lacks the artifact service that plans are stored in.',
      next: 'Run this workflow on github.com or GitHub Enterprise Cloud.',
    });
  }
  log.hide([settings.token, ...privateParts(settings.key), ...settings.redact]);
  // The job's cloud credentials can turn up in an error, and the runner does not mask comments.
  log.secrets.add(secretsInEnvironment(process.env));
  return settings;
}
