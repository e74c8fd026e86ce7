// Terraform checks a saved plan against the state only while it holds the lock. Without locking, two
// applies can both pass that check, and the second then overwrites what the first wrote.
import type { Environment } from '../../environment.ts';
import { getChild, type Json } from '../../json.ts';

/** A backend that does not lock, and the setting that would make it. */
export interface UnlockedBackend {
  type: string;
  setting: string;
}

/** For the backends on which locking is optional: the settings that turn it on, the one to suggest first. */
const LOCK_SETTINGS: Partial<Record<string, [string, ...string[]]>> = {
  s3: ['use_lockfile', 'dynamodb_table'],
  http: ['lock_address'],
  oss: ['tablestore_table'],
};

/** `backend` is what `init` has noted of it: its `type` and its whole `config`. */
export function findUnlockedBackend(
  backend: Json | undefined,
  environment: Environment,
): UnlockedBackend | undefined {
  const type = getChild(backend, 'type');
  const config = getChild(backend, 'config');
  if (typeof type !== 'string') return undefined;
  if (type === 'consul') {
    return getChild(config, 'lock') === false ? { type, setting: 'lock' } : undefined;
  }
  if (type === 'http' && environment.TF_HTTP_LOCK_ADDRESS) return undefined;
  const settings = LOCK_SETTINGS[type];
  if (!settings || settings.some((name) => getChild(config, name))) return undefined;
  return { type, setting: settings[0] };
}
