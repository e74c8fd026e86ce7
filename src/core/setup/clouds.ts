// The clouds that a stack uses, and what a job needs in order to log in to each.
import { unique } from '../collections.ts';
import { type Expression, findBlocks } from '../stacks/expression.ts';
import { parsedBodies } from '../stacks/source-tree.ts';
import type { StackCode } from '../stacks/stack.ts';
import { blockSettings } from '../stacks/states/address.ts';
import { sha256 } from '../digest.ts';

export type Cloud = keyof typeof CLOUDS;

/** `planKey` and `applyKey` are the `matrix` keys that hold its two roles. */
export const CLOUDS = {
  aws: {
    title: 'AWS',
    backend: 's3',
    providers: ['aws', 'awscc'],
    planKey: 'plan-role',
    applyKey: 'apply-role',
  },
  azure: {
    title: 'Azure',
    backend: 'azurerm',
    providers: ['azurerm', 'azuread', 'azapi'],
    planKey: 'azure-plan-client',
    applyKey: 'azure-apply-client',
  },
  google: {
    title: 'Google Cloud',
    backend: 'gcs',
    providers: ['google', 'google-beta'],
    planKey: 'google-plan-account',
    applyKey: 'google-apply-account',
  },
};
export const CLOUD_NAMES = Object.keys(CLOUDS) as Cloud[];

/** These work without a login, or take theirs from another provider's resources. */
const NEEDS_NO_LOGIN =
  'terraform null random local time tls archive external template cloudinit http dns kubernetes kubectl helm';

export function listClouds(stackCode: StackCode): Cloud[] {
  const providers = listProviders(stackCode);
  // Other makers' storage speaks S3 too, at an endpoint of its own.
  const isElsewhere = ['endpoint', 'endpoints'].some((key) => stackCode.backendSettings.has(key));
  const backend = isElsewhere ? undefined : findBackendType(stackCode);
  return CLOUD_NAMES.filter(
    (name) =>
      CLOUDS[name].backend === backend ||
      CLOUDS[name].providers.some((it) => providers.includes(it)),
  );
}

export function findBackendType({ unit, backend }: StackCode): string | undefined {
  const [remoteState] = findBlocks(parsedBodies(unit?.files ?? []), 'remote_state');
  return literalText(remoteState?.attributes.get('backend')) ?? backend;
}

/** The providers that need credentials, and that the workflow has no login for. */
export function listOtherProviders(stackCode: StackCode): string[] {
  const known = [
    ...NEEDS_NO_LOGIN.split(' '),
    ...CLOUD_NAMES.flatMap((it) => CLOUDS[it].providers),
  ];
  return listProviders(stackCode).filter((name) => !known.includes(name));
}

function listProviders({ files, remoteModules }: StackCode): string[] {
  const bodies = parsedBodies(files);
  const blocks = ['provider', 'resource', 'data'].flatMap((type) => findBlocks(bodies, type));
  const required = findBlocks(findBlocks(bodies, 'terraform'), 'required_providers');
  return unique([
    ...blocks.map(({ labels: [name = ''] }) => name.split('_')[0] ?? ''),
    ...required.flatMap((block) => [...blockSettings(block).keys()]),
    // A registry's module is `NAMESPACE/NAME/PROVIDER`.
    ...remoteModules.flatMap(
      ({ source }) => /^[\w-]+\/[\w-]+\/(\w+)(\/\/|$)/.exec(source)?.[1] ?? [],
    ),
  ]);
}

/** The region that the code or its backend's settings spell out for AWS, if they do. */
export function findAwsRegion(
  { files, backend }: StackCode,
  backendSettings: Map<string, Expression>,
): string | undefined {
  const provider = findBlocks(parsedBodies(files), 'provider').find(
    ({ labels, attributes }) => labels[0] === 'aws' && !attributes.has('alias'),
  );
  return (
    literalText(provider?.attributes.get('region')) ??
    (backend === 's3' ? literalText(backendSettings.get('region')) : undefined)
  );
}

/** Whether the code logs in to AWS in a way of its own, which would pass over the job's role. */
export function choosesOwnAwsLogin({ files, unit, backendSettings }: StackCode): boolean {
  const providers = findBlocks(parsedBodies(files), 'provider').filter(
    ({ labels }) => labels[0] === 'aws',
  );
  const configs = findBlocks(parsedBodies(unit?.files ?? []), 'remote_state').flatMap((block) => {
    const config = block.attributes.get('config');
    return config?.kind === 'object' ? [config.entries] : [];
  });
  return [backendSettings, ...configs, ...providers.map(blockSettings)].some((settings) =>
    ['profile', 'role_arn', 'assume_role'].some((key) => settings.has(key)),
  );
}

function literalText(expression: Expression | undefined): string | undefined {
  return expression?.kind === 'literal' ? expression.text : undefined;
}

/** Google allows a service account 30 characters, of which `planseal-` and `-apply` take half. */
const MAX_SLUG = 15;

/** How the names of an environment's two roles start, in every cloud. */
export function nameRoles(environment: string): string {
  const slug = environment.toLowerCase().replace(/[^a-z\d]+/g, '-');
  const isWhole = slug === environment && slug.length <= MAX_SLUG;
  return `planseal-${isWhole ? slug : `${slug.slice(0, MAX_SLUG - 5)}-${sha256(environment).slice(0, 4)}`}`;
}

/** The `matrix` values of an environment, with a blank for each id. */
export function draftLogin(cloud: Cloud, environment: string): Record<string, string> {
  const name = nameRoles(environment);
  const { planKey, applyKey } = CLOUDS[cloud];
  switch (cloud) {
    case 'aws':
      return {
        [planKey]: `arn:aws:iam::ACCOUNT_ID:role/${name}-plan`,
        [applyKey]: `arn:aws:iam::ACCOUNT_ID:role/${name}-apply`,
      };
    case 'azure':
      return {
        [planKey]: 'PLAN_CLIENT_ID',
        [applyKey]: 'APPLY_CLIENT_ID',
        'azure-tenant': 'TENANT_ID',
        'azure-subscription': 'SUBSCRIPTION_ID',
      };
    case 'google':
      return {
        [planKey]: `${name}-plan@PROJECT_ID.iam.gserviceaccount.com`,
        [applyKey]: `${name}-apply@PROJECT_ID.iam.gserviceaccount.com`,
        'google-provider':
          'projects/PROJECT_NUMBER/locations/global/workloadIdentityPools/planseal/providers/github',
      };
  }
}
