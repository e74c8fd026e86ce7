// The routes for a repository's settings, which `init --github` and `check --github` use.
import sodium from 'libsodium-wrappers';
import { found, Refusal } from './state.ts';

await sodium.ready;

/** What an administrator can see and change. A test that needs it sets `github.settings`. */
export class RepositorySettings {
  /** Each has `name`, `policy`, `branches`, `reviewers`, `preventsSelfReview`, `waitMinutes` and `secrets`. */
  environments = [];
  /** As they are posted, with an `id`. One with `isHidden` belongs to the organisation. */
  rulesets = [];
  /** By branch, as GitHub gives it. */
  protection = {};
  secrets = [];
  variables = [];
  organisationSecrets = [];
  dependabotSecrets = [];
  workflowsCanApprove = false;
  keys = sodium.crypto_box_keypair();

  /** Letter case does not count. */
  environment(name) {
    return this.environments.find((it) => it.name.toLowerCase() === name.toLowerCase());
  }

  addEnvironment(name, settings = {}) {
    const usual = { policy: null, branches: [], reviewers: [], waitMinutes: 0, secrets: {} };
    this.environments.push({ name, ...usual, preventsSelfReview: false, ...settings });
    return this.environments.at(-1);
  }
}

export function environmentOf({ name, policy, reviewers, preventsSelfReview, waitMinutes }) {
  const rules = [
    waitMinutes > 0 && { type: 'wait_timer', wait_timer: waitMinutes },
    reviewers.length > 0 && {
      type: 'required_reviewers',
      prevent_self_review: preventsSelfReview,
      reviewers: reviewers.map(({ type, id }) => ({ type, reviewer: { id } })),
    },
  ];
  return { name, deployment_branch_policy: policy, protection_rules: rules.filter(Boolean) };
}

const named = (key, names) => ({
  list: names.map((name) => ({ name })),
  wrap: (page) => ({ total_count: names.length, [key]: page }),
});
const listing = (key, pick) => [
  'administration:read',
  ({ settings }) => named(key, pick(settings)),
];
const environmentIn = ({ settings }, { environment_name: name }) =>
  found(settings.environment(name));

/** An environment that does not choose its branches by name has no such list. */
function withOwnBranches(github, request) {
  const environment = environmentIn(github, request);
  return found(environment.policy?.custom_branch_policies ? environment : undefined);
}

export const ADMINISTRATION_ROUTES = {
  'repos/create-or-update-environment': [
    'administration:write',
    ({ settings }, { environment_name: name, body }) => {
      const environment = settings.environment(name) ?? settings.addEnvironment(name);
      // The strictest reading: what the request leaves out is reset.
      Object.assign(environment, {
        policy: body.deployment_branch_policy ?? null,
        reviewers: body.reviewers ?? [],
        preventsSelfReview: body.prevent_self_review ?? false,
        waitMinutes: body.wait_timer ?? 0,
      });
      return { body: environmentOf(environment) };
    },
  ],
  'repos/list-deployment-branch-policies': [
    'administration:read',
    (github, request) => {
      const list = withOwnBranches(github, request).branches;
      return { list, wrap: (page) => ({ total_count: list.length, branch_policies: page }) };
    },
  ],
  'repos/create-deployment-branch-policy': [
    'administration:write',
    (github, request) => {
      const { branches } = withOwnBranches(github, request);
      if (branches.some(({ name }) => name === request.body.name)) {
        throw new Refusal(422, 'Name has already been taken');
      }
      branches.push(request.body);
      return { body: request.body };
    },
  ],
  'actions/list-environment-secrets': [
    'administration:read',
    (github, request) => named('secrets', Object.keys(environmentIn(github, request).secrets)),
  ],
  'actions/get-environment-public-key': [
    'administration:read',
    (github, request) => {
      environmentIn(github, request);
      const key = Buffer.from(github.settings.keys.publicKey).toString('base64');
      return { body: { key_id: '1', key } };
    },
  ],
  'actions/create-or-update-environment-secret': [
    'administration:write',
    (github, request) => {
      const { publicKey, privateKey } = github.settings.keys;
      const sealed = new Uint8Array(Buffer.from(request.body.encrypted_value, 'base64'));
      const value = sodium.crypto_box_seal_open(sealed, publicKey, privateKey, 'text');
      environmentIn(github, request).secrets[request.secret_name] = value;
      return { status: 204 };
    },
  ],
  'actions/list-repo-secrets': listing('secrets', (it) => it.secrets),
  'actions/list-repo-organization-secrets': listing('secrets', (it) => it.organisationSecrets),
  'dependabot/list-repo-secrets': listing('secrets', (it) => it.dependabotSecrets),
  'actions/list-repo-variables': listing('variables', (it) => it.variables),
  'actions/list-repo-organization-variables': listing('variables', () => []),
  'actions/get-github-actions-default-workflow-permissions-repository': [
    'administration:read',
    ({ settings }) => ({
      body: { can_approve_pull_request_reviews: settings.workflowsCanApprove },
    }),
  ],
  'repos/get-branch-protection': [
    'administration:read',
    ({ settings }, { branch }) => ({ body: found(settings.protection[branch]) }),
  ],
  'repos/get-branch-rules': [
    'metadata',
    ({ settings }, { branch }) => ({
      list: settings.rulesets
        .filter(({ enforcement }) => enforcement === 'active')
        .filter(({ conditions }) => conditions.ref_name.include.includes(`refs/heads/${branch}`))
        .flatMap(({ id, rules }) => rules.map((rule) => ({ ...rule, ruleset_id: id }))),
    }),
  ],
  'repos/get-repo-rulesets': [
    'metadata',
    ({ settings }) => ({ list: settings.rulesets.map(({ id, name }) => ({ id, name })) }),
  ],
  'repos/get-repo-ruleset': [
    'metadata',
    ({ settings }, { ruleset_id }) => {
      const ruleset = found(settings.rulesets.find(({ id }) => id === Number(ruleset_id)));
      const { id, name, isHidden, bypass_actors } = ruleset;
      return { body: { id, name, bypass_actors: isHidden ? undefined : bypass_actors } };
    },
  ],
  'repos/create-repo-ruleset': [
    'administration:write',
    (github, { body }) => {
      const { rulesets } = github.settings;
      if (rulesets.some(({ name }) => name === body.name)) {
        throw new Refusal(422, 'Name must be unique');
      }
      rulesets.push({ ...body, id: github.nextId() });
      return { status: 201, body: { id: rulesets.at(-1).id, name: body.name } };
    },
  ],
};
