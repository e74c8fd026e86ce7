// Two stacks that use one state overwrite each other: staging's values would be applied to production's resources.
import { sha256 } from '../digest.ts';
import type { Environment } from '../environment.ts';
import { getChild, type Json, leafValues } from '../json.ts';
import { descendants } from './expression.ts';
import { STATE_KEYS } from './settings/keys.ts';
import type { SettingsFile } from './settings/settings-file.ts';
import {
  describeStack,
  type ListedStack,
  listStacksIn,
  pickSettings,
  type StackPlace,
} from './settings/stack-list.ts';
import type { StackCode } from './stack.ts';
import { STATE_SETTINGS } from './states/address.ts';

/** With these settings, the backend's own say where the state is. For any other, the job's environment may. */
const SELF_CONTAINED: Partial<Record<string, string[]>> = {
  local: [],
  s3: ['bucket'],
  gcs: ['bucket'],
  azurerm: ['storage_account_name'],
  oss: ['bucket'],
  cos: ['bucket'],
};

/** Another environment of the directory that has the same state, as far as the settings and the code show that. */
export function findTwinInSettings(
  file: SettingsFile,
  place: StackPlace,
  { backend, backendSettings, unit }: StackCode,
): string | undefined {
  const isFixed = [...backendSettings.values()].every((value) =>
    [...descendants(value)].every(({ kind }) => kind !== 'reference' && kind !== 'call'),
  );
  // A store that the code leaves open may be given by the job's environment.
  const namesStore = SELF_CONTAINED[backend ?? '']?.every((key) => backendSettings.has(key));
  if (unit || !namesStore || !isFixed) return undefined;
  const describe = (stack: ListedStack): string =>
    JSON.stringify([
      pickSettings(stack, STATE_KEYS),
      Object.entries(stack.env).filter(([name]) => name.includes('ENDPOINT')),
    ]);
  const own = describe(describeStack(file, place));
  return listStacksIn(file, place.directory).find(
    (other) => other.environment !== place.environment && describe(other) === own,
  )?.name;
}

export interface ResolvedState {
  /** What `init` has noted of the backend: its `type` and its `config`. */
  backend: Json | undefined;
  /** The state's file, if it is one. It starts at the repository's root when it lies in the checkout. */
  file: string | undefined;
  workspace: string;
  version: { lineage: string; serial: number };
}

/** Equal for two stacks that use one state. Undefined when that cannot be told. */
export function digestStatePlace(
  { backend, file, workspace, version }: ResolvedState,
  environment: Environment,
): string | undefined {
  const [type = 'local'] = leafValues(getChild(backend, 'type'));
  const config = getChild(backend, 'config');
  const digest = (place: unknown): string => sha256(JSON.stringify(place)).slice(0, 12);
  if (file !== undefined) return digest(file);

  // Only the settings that name a place go in. The others may be credentials, and anyone can read a record.
  const keys = [...(STATE_SETTINGS[type] ?? []), 'workspace_key_prefix', 'endpoint', 'endpoints'];
  const place = [type, workspace, keys.map((key) => getChild(config, key) ?? null)];
  if (SELF_CONTAINED[type]?.every((key) => getChild(config, key))) {
    return digest([place, environment.AWS_ENDPOINT_URL_S3 ?? environment.AWS_ENDPOINT_URL]);
  }
  // The same settings may lead to another server, so the state itself has to be the same one.
  return version.serial === 0 ? undefined : digest([place, version.lineage]);
}
