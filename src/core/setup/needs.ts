// Adds to a draft what its stacks need in order to be planned: a version, their secrets and a login.
import { basename } from 'node:path/posix';
import { groupBy, unique } from '../collections.ts';
import { code, codeList } from '../markdown.ts';
import { isSecretName } from '../review/secrets/heuristics.ts';
import { LATEST, VERSION_KEYS, type VersionKey } from '../stacks/versions/ranges.ts';
import { readBackendSettings } from './backends.ts';
import { CLOUD_NAMES, draftLogin, findAwsRegion, listOtherProviders } from './clouds.ts';
import { type Draft, joinDrafts, type Keys } from './draft.ts';
import { PROGRAMS } from './programs.ts';
import type { Survey, SurveyedStack } from './survey.ts';
import { findInstalledVersion, installsOnlyOpenTofu } from './tools.ts';
import { listUnsetVariables } from './unset-variables.ts';
import type { Workflow } from './workflows.ts';

/** `survey` is of the draft as it is. */
export function addNeeds(draft: Draft, survey: Survey, workflows: Workflow[]): Draft {
  const pins = choosePins(survey, workflows);
  const listSecrets = findSecrets(survey);
  const surveyed = groupBy(
    survey.stacks,
    ({ listed }) => `${listed.directory}\n${listed.environment}`,
  );
  const stacks = draft.stacks.map((stack) => {
    const [found] = surveyed.get(`${stack.directory}\n${stack.environment}`) ?? [];
    if (!found) return stack;
    const env = { ...listSecrets(found), ...found.listed.env };
    return { ...stack, keys: { ...stack.keys, ...pins.listOwn(found), env } };
  });
  const providers = unique(survey.stacks.flatMap(({ stackCode }) => listOtherProviders(stackCode)));
  const onHcp = survey.stacks.filter(usesHcpTerraform).map(({ listed }) => listed.directory);
  const tasks = [
    providers.length > 0 &&
      `The workflow has no login for ${codeList(providers.sort(), 12)}. Where a provider reads a token from the environment, give it under \`env\`, as in \`CLOUDFLARE_API_TOKEN: '{secrets.CLOUDFLARE_API_TOKEN}'\`. Store a token that only reads as the repository’s secret, and one that writes as the environment’s.`,
    onHcp.length > 0 &&
      `HCP Terraform keeps the state of ${codeList(unique(onHcp))}. A remote run gives no plan file, so set each workspace’s execution mode to Local.`,
  ];
  return joinDrafts(
    { ...draft, stacks },
    { environments: new Map([['', pins.defaults]]), choices: pins.choices },
    { environments: draftLogins(survey), tasks: tasks.filter((it) => it !== false) },
  );
}

interface Pins {
  /** For a program that no stack has a version of. */
  defaults: Keys;
  listOwn: (stack: SurveyedStack) => Keys;
  choices: string[];
}

function choosePins({ stacks }: Survey, workflows: Workflow[]): Pins {
  // A unit that has a version of only OpenTofu runs that. So where the workflows install only OpenTofu, that is what gets pinned.
  const toKey = ({ stackCode }: SurveyedStack, key: VersionKey): VersionKey =>
    stackCode.unit && key === 'terraform-version' && installsOnlyOpenTofu(workflows)
      ? 'opentofu-version'
      : key;
  const listUnpinned = (stack: SurveyedStack): VersionKey[] =>
    VERSION_KEYS.filter((key) => stack.versions[key] === LATEST).map((key) => toKey(stack, key));
  const pin = (keys: VersionKey[]): Keys =>
    Object.fromEntries(
      keys.map((key) => [key, findInstalledVersion(workflows, key) ?? PROGRAMS[key].tested]),
    );

  const needed = VERSION_KEYS.filter((key) => stacks.some((it) => listUnpinned(it).includes(key)));
  // A key under `defaults` would win over another stack's version file, and would choose a unit's program.
  const forAll = needed.filter((key) =>
    stacks.every(
      (it) =>
        listUnpinned(it).includes(key) ||
        (!it.versions[key] && (!it.stackCode.unit || key === 'terragrunt-version')),
    ),
  );
  return {
    defaults: pin(forAll),
    listOwn: (stack) => pin(listUnpinned(stack).filter((key) => !forAll.includes(key))),
    choices: needed.map((key) => {
      const { title, tested } = PROGRAMS[key];
      const installed = findInstalledVersion(workflows, key);
      const directories = stacks
        .filter((it) => listUnpinned(it).includes(key))
        .map(({ listed }) => listed.directory);
      const lead = `No version of ${title} is named for ${codeList(unique(directories))}, so it is pinned to`;
      return installed
        ? `${lead} ${code(installed)}, which your workflows install.`
        : `${lead} ${code(tested)}. If you use another, change ${code(key)}.`;
    }),
  };
}

/** Returns a function that gives a stack's `env`: a secret for each secret variable that has no value. */
function findSecrets({ tree, stacks }: Survey): (stack: SurveyedStack) => Record<string, string> {
  const listVariables = (stack: SurveyedStack): string[] =>
    listUnsetVariables(tree, stack)
      .filter(({ name, sensitive, ephemeral }) => sensitive || ephemeral || isSecretName(name))
      .map(({ name }) => name);
  const uses = groupBy(
    stacks.flatMap((stack) => listVariables(stack).map((name) => ({ name, place: stack.listed }))),
    ({ name }) => name,
  );

  return (stack) => {
    const { directory, environment } = stack.listed;
    // Two stacks whose variables share a name need not share a value.
    const variables = listVariables(stack).map((name) => {
      const places = (uses.get(name) ?? []).map(({ place }) => place);
      const others = places.filter(
        (it) => it.directory !== directory && it.environment === environment,
      );
      const prefix = others.some((it) => basename(it.directory) === basename(directory))
        ? directory
        : basename(directory);
      const parts = [
        others.length > 0 ? prefix : '',
        name.toUpperCase(),
        places.some((it) => it.environment !== environment) ? environment : '',
      ];
      const secret = parts.filter(Boolean).join('_').replace(/\W/g, '_');
      // GitHub keeps names that start with `GITHUB_` for itself, and takes none that starts with a digit.
      return [`TF_VAR_${name}`, `{secrets.${secret.replace(/^(?=github_|\d)/i, 'TF_')}}`] as const;
    });
    const host = stack.stackCode.backendSettings.get('hostname');
    const token = `TF_TOKEN_${(host?.kind === 'literal' ? host.text : 'app.terraform.io').replaceAll('-', '__').replace(/\W/g, '_')}`;
    return {
      ...(usesHcpTerraform(stack) && { [token]: '{secrets.TF_API_TOKEN}' }),
      ...Object.fromEntries(variables),
    };
  };
}

function usesHcpTerraform({ stackCode }: SurveyedStack): boolean {
  return stackCode.backend === 'remote';
}

/** All stacks of an environment get the same values, so that they can share a job. */
function draftLogins({ tree, stacks }: Survey): Map<string, Keys> {
  const logins = [...groupBy(stacks, ({ listed }) => listed.environment)].flatMap(
    ([name, group]) => {
      const clouds = CLOUD_NAMES.filter((cloud) => group.some((it) => it.clouds.includes(cloud)));
      const regions = group.flatMap(
        ({ stackCode, spec }) =>
          findAwsRegion(stackCode, readBackendSettings(tree, stackCode, spec.args.backendConfig)) ??
          [],
      );
      const [[region] = []] = [...groupBy(regions, String).values()].sort(
        (a, b) => b.length - a.length,
      );
      const matrix = Object.fromEntries([
        ...clouds.flatMap((cloud) => Object.entries(draftLogin(cloud, group[0].gitHubEnvironment))),
        ...(region && clouds.includes('aws') ? [['region', region] as const] : []),
      ]);
      return clouds.length > 0 ? [[name, { matrix }] as const] : [];
    },
  );
  return new Map(logins);
}
