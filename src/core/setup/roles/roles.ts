// The Terraform for each cloud's two roles, and what a person has to know before applying it.
import { groupBy, unique } from '../../collections.ts';
import { code, codeList } from '../../markdown.ts';
import { findBlocks } from '../../stacks/expression.ts';
import { ROLES_FOLDER } from '../../stacks/paths.ts';
import { parsedBodies } from '../../stacks/source-tree.ts';
import type { StackCode } from '../../stacks/stack.ts';
import type { StateAddress } from '../../stacks/states/address.ts';
import { asText, NO_MEANINGS, valueOf } from '../../stacks/states/exact.ts';
import { choosesOwnAwsLogin, type Cloud, CLOUDS, findBackendType, nameRoles } from '../clouds.ts';
import { listBranches, logsInTo, type Survey, type SurveyedStack } from '../survey.ts';
import { writeAwsRoles } from './aws.ts';
import { writeAzureRoles } from './azure.ts';
import { writeGoogleRoles } from './google.ts';
import type { RoleEnvironment } from './hcl.ts';

export interface RolesFile {
  path: string;
  text: string;
  tasks: string[];
}

/** The roles are applied by hand, in the repository, just before its files are committed. */
export const ROLES_IGNORE_FILE = {
  path: `${ROLES_FOLDER}/.gitignore`,
  text: '.terraform/\n*.tfstate*\n',
};

export function writeRoles(survey: Survey, cloud: Cloud): RolesFile {
  const stacks = survey.stacks.filter((stack) => logsInTo(stack, cloud));
  const environments = [...groupBy(stacks, (it) => it.gitHubEnvironment)].map(([name, group]) =>
    describeEnvironment(cloud, name, group),
  );
  const writers = {
    aws: () => writeAwsRoles(environments),
    azure: () => writeAzureRoles(environments, listBranches(survey, stacks)),
    google: () => writeGoogleRoles(environments),
  };
  const folder = `${ROLES_FOLDER}/${cloud}`;
  return {
    path: `${folder}/roles.tf`,
    text: writers[cloud](),
    tasks: [
      `Make the roles in ${CLOUDS[cloud].title}: as an administrator, run \`terraform init\` and \`terraform apply\` in ${code(folder)}. It prints each environment’s \`matrix\` values for the settings file. git ignores its state, so give it a backend, or keep that file safe.`,
      ...(cloud === 'aws' ? listAwsTasks(stacks) : []),
    ],
  };
}

function describeEnvironment(cloud: Cloud, name: string, stacks: SurveyedStack[]): RoleEnvironment {
  const { backend } = CLOUDS[cloud];
  const nameStore = (store: Partial<Record<string, string>> = {}): string =>
    cloud === 'azure'
      ? `${store.storage_account_name ?? 'STATE_ACCOUNT'}/${store.container_name ?? 'STATE_CONTAINER'}`
      : (store.bucket ?? 'STATE_BUCKET');
  const own = stacks
    .filter(({ stackCode }) => findBackendType(stackCode) === backend)
    .map(({ states, stackCode }) => states.getOwn() ?? readStoreAlone(stackCode));
  // A store that a reader computes is most often one that the environment has anyway.
  const read = stacks
    .flatMap(({ states }) => states.getReads())
    .filter(({ place }) => place?.backend === backend && Object.values(place.store).every(Boolean));
  return {
    name,
    roles: nameRoles(name),
    stores: unique(
      [...own, ...read.map(({ place }) => place)].map((it) => nameStore(it?.store)),
    ).sort(),
    lockTables: unique(own.flatMap((state) => state.lockTable?.split('/').at(-1) ?? [])).sort(),
  };
}

/** For a state whose own name is not known. Its store may be spelled out all the same. */
function readStoreAlone({ backendSettings }: StackCode): Pick<StateAddress, 'store' | 'lockTable'> {
  const texts = [...backendSettings].map(
    ([key, value]) => [key, asText(valueOf(value, NO_MEANINGS))] as const,
  );
  const store = Object.fromEntries(texts);
  return { store, lockTable: store.dynamodb_table };
}

function listAwsTasks(stacks: SurveyedStack[]): string[] {
  const listDirectories = (holds: (stack: SurveyedStack) => boolean): string[] =>
    unique(stacks.filter(holds).map(({ listed }) => listed.directory));
  const ownLogins = listDirectories(
    ({ stackCode, spec }) =>
      choosesOwnAwsLogin(stackCode) ||
      spec.args.backendConfig.some((it) => /^(profile|role_arn|assume_role)=/.test(it)),
  );
  const readData = listDirectories(({ stackCode }) =>
    ['resource', 'data']
      .flatMap((type) => findBlocks(parsedBodies(stackCode.files), type))
      .some(({ labels: [type = ''] }) =>
        /^aws_(s3_(bucket_)?object|dynamodb_table_item)$/.test(type),
      ),
  );
  return [
    ownLogins.length > 0 &&
      `An AWS profile or role is named for ${codeList(ownLogins)}. A job has no profiles, and its plan role may assume no other, since unreviewed code would get that one’s rights. Take those settings out, so that the job’s own role is used.`,
    readData.length > 0 &&
      `The plan role reads no data in buckets or tables, and ${codeList(readData)} would need some. Name those objects in the roles’ variable \`readable_data\`.`,
  ].filter((it) => it !== false);
}
