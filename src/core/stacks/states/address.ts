import { resolve } from 'node:path/posix';
import type { Body, Expression } from '../expression.ts';
import { REPOSITORY_ROOT } from '../values.ts';
import { asText, type Fields, isFields, type Meanings, stepInto, valueOf } from './exact.ts';

/** Where a state is kept, as far as the code alone says. */
export interface StateAddress {
  backend: string;
  /** The setting that tells this state from its neighbours, such as an S3 key. */
  name: string;
  /** The settings that say which store it is in. Partial configuration leaves some out. */
  store: Record<string, string | undefined>;
  /** For S3 and the local backend: where the workspaces other than `default` are. */
  workspaces?: string;
  /** For S3: the DynamoDB table that locks it. */
  lockTable?: string;
}

/** A state in its backend. `workspace` is undefined when the repository does not show it. */
export interface StatePlace extends StateAddress {
  workspace: string | undefined;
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
  pg: ['schema_name', 'table_name'],
  kubernetes: ['secret_suffix', 'namespace'],
  remote: ['workspaces', 'organization'],
};

export function toStateAddress(
  backend: string | undefined,
  { entries, isOpen }: Fields,
  directory: string,
): StateAddress | undefined {
  const [nameKey, ...storeKeys] = STATE_SETTINGS[backend ?? ''] ?? [];
  if (backend === undefined || nameKey === undefined) return undefined;
  const read = (key: string, usual?: string): string | undefined =>
    entries.has(key) || isOpen ? asText(entries.get(key)) : usual;
  const readPath = (key: string, usual: string): string | undefined => {
    const path = read(key, usual);
    return path && resolve('/', directory, path.replace(REPOSITORY_ROOT, '/'));
  };

  const name =
    backend === 'local'
      ? readPath('path', 'terraform.tfstate')
      : (read(nameKey) ?? asText(stepInto(entries.get(nameKey), ['name'])));
  if (name === undefined) return undefined;
  return {
    backend,
    name,
    store: Object.fromEntries(storeKeys.map((key) => [key, read(key)])),
    workspaces:
      backend === 'local'
        ? readPath('workspace_dir', 'terraform.tfstate.d')
        : read('workspace_key_prefix', 'env:'),
    lockTable: read('dynamodb_table'),
  };
}

/**
 * What the state is called in its store, so that a reader who spells out a workspace's key is
 * known to read that workspace. Undefined when that cannot be told.
 */
export function locateState({
  backend,
  name,
  workspace,
  workspaces,
}: StatePlace): string | undefined {
  if (workspace === undefined) return undefined;
  if (workspace === 'default') return name;
  switch (backend) {
    case 'local':
      return workspaces && `${workspaces}/${workspace}/terraform.tfstate`;
    case 's3':
      return workspaces && `${workspaces}/${workspace}/${name}`;
    case 'azurerm':
      return `${name}env:${workspace}`;
    case 'consul':
      return `${name}-env:${workspace}`;
    default:
      return `${name}\n${workspace}`;
  }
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
  { attributes }: Body,
  directory: string,
  meanings: Meanings,
): StateAddress | undefined {
  const config = valueOf(
    attributes.get('config') ?? { kind: 'object', entries: new Map() },
    meanings,
  );
  const backend = asText(valueOf(attributes.get('backend'), meanings));
  return isFields(config) ? toStateAddress(backend, config, directory) : undefined;
}

export function mayShareStore(a: StateAddress, b: StateAddress): boolean {
  return Object.entries(a.store).every(
    ([key, value]) => value === undefined || (b.store[key] ?? value) === value,
  );
}
