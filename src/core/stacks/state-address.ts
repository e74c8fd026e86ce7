import { resolve } from 'node:path/posix';
import type { Body, Expression } from './expression.ts';
import { evaluate, REPOSITORY_ROOT, type Names } from './values.ts';

/** Where a state is kept, as far as the code alone says. */
export interface StateAddress {
  backend: string;
  /** The setting that tells this state from its neighbours, such as an S3 key. */
  name: string;
  /** The settings that say which store it is in. Partial configuration leaves some out. */
  store: Record<string, string | undefined>;
}

/** For each backend, the setting that names a state, and those that name its store. */
export const STATE_SETTINGS: Record<string, [name: string, ...store: string[]]> = {
  local: ['path'],
  s3: ['key', 'bucket'],
  oss: ['key', 'bucket', 'prefix'],
  cos: ['key', 'bucket', 'prefix'],
  oci: ['key', 'bucket'],
  gcs: ['prefix', 'bucket'],
  azurerm: ['key', 'storage_account_name', 'container_name'],
  consul: ['path', 'address'],
  http: ['address'],
  pg: ['schema_name'],
  kubernetes: ['secret_suffix', 'namespace'],
  remote: ['workspaces', 'organization'],
};

export function toStateAddress(
  backend: string | undefined,
  settings: Map<string, Expression>,
  directory: string,
  names: Names,
): StateAddress | undefined {
  const [nameKey, ...storeKeys] = STATE_SETTINGS[backend ?? ''] ?? [];
  if (backend === undefined || nameKey === undefined) return undefined;
  const given = settings.get(nameKey);
  let name = evaluate(given?.kind === 'object' ? given.entries.get('name') : given, names);
  if (backend === 'local') {
    name = given ? name : 'terraform.tfstate';
    name &&= resolve('/', directory, name.replace(REPOSITORY_ROOT, '/'));
  }
  const store = storeKeys.map((key) => [key, evaluate(settings.get(key), names)] as const);
  return name === undefined ? undefined : { backend, name, store: Object.fromEntries(store) };
}

/** A block's attributes, with each nested block as an object. */
export function blockSettings(body: Body): Map<string, Expression> {
  const nested = body.blocks.map(
    ({ type, attributes }) => [type, { kind: 'object', entries: attributes }] as const,
  );
  return new Map<string, Expression>([...body.attributes, ...nested]);
}

/** The `backend` and `config` attributes of a remote state data source, or of Terragrunt's block. */
export function configuredAddress(
  body: Body,
  directory: string,
  names: Names,
): StateAddress | undefined {
  const config = body.attributes.get('config');
  const settings = config?.kind === 'object' ? config.entries : new Map<string, Expression>();
  const backend = evaluate(body.attributes.get('backend'), names);
  return toStateAddress(backend, settings, directory, names);
}

export function mayShareStore(a: StateAddress, b: StateAddress): boolean {
  return Object.entries(a.store).every(
    ([key, value]) => value === undefined || (b.store[key] ?? value) === value,
  );
}
