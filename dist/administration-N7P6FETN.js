import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  Client,
  GitHubFailure,
  ignoreMissing
} from "./chunk-LCQA7UHA.js";
import {
  RULESET
} from "./chunk-ESJPVIXA.js";
import {
  Failure,
  code,
  groupBy
} from "./chunk-J6HYBO6D.js";
import "./chunk-3ENLBBT5.js";
import "./chunk-NV5WPINZ.js";

// src/adapters/github/administration.ts
async function openAdministration(token, repository, apiUrl) {
  const api = new Client(token, { repository, apiUrl });
  const { data } = await api.rest.repos.get(api.repo).catch(explain);
  if (data.permissions?.admin === false) {
    throw new Failure({
      reason: "github",
      cause: `Only an administrator of ${code(repository)} can read its environments\u2019 secrets and its branches\u2019 protection.`,
      next: "Run this with an administrator\u2019s token in `GH_TOKEN`, or have one run it."
    });
  }
  const isOrganisation = data.owner.type === "Organization";
  return {
    repository,
    defaultBranch: data.default_branch,
    readSettings: (wanted) => readSettings(api, wanted, isOrganisation).catch(explain),
    makeChange: (change) => makeChange(api, change).catch(explain),
    storeSecret: (...args) => storeSecret(api, ...args).catch(explain)
  };
}
function explain(error) {
  if (!(error instanceof GitHubFailure)) throw error;
  const steps = {
    401: "Log in with `gh auth login`, or put a valid token in `GH_TOKEN`.",
    403: "Use an administrator\u2019s token that may read and write the repository\u2019s administration, environments, secrets and variables. A private repository also needs a paid plan for environments and rules.",
    404: "See that the repository\u2019s name is right, and that the token may administer it. A private repository also needs a paid plan for environments and rules.",
    422: "A private repository needs a paid plan for environments and rules. Correct what GitHub names, and run this again."
  };
  const isLimit = error.status === 403 && !error.isDenied;
  const next = (isLimit ? void 0 : steps[error.status ?? 0]) ?? "Run this again later. It goes on where it stopped.";
  throw new Failure({ ...error.explanation, next });
}
var names = (items) => (items ?? []).map(({ name }) => name);
async function readSettings(api, wanted, isOrganisation) {
  const { rest, paginate, repo } = api;
  const all = { ...repo, per_page: 100 };
  const branches = /* @__PURE__ */ new Map();
  for (const branch of wanted.branches) {
    branches.set(branch, [
      ...await readRulesets(api, branch),
      ...await readProtection(api, branch)
    ]);
  }
  const absentBranches = [];
  for (const branch of wanted.branches.slice(1)) {
    const found = await rest.git.getRef({ ...repo, ref: `heads/${branch}` }).catch(ignoreMissing);
    if (!found) absentBranches.push(branch);
  }
  const environments = /* @__PURE__ */ new Map();
  for (const { name } of wanted.environments) {
    const found = await readEnvironment(api, name);
    if (found) environments.set(name, found);
  }
  const shared = isOrganisation && {
    secrets: await paginate(rest.actions.listRepoOrganizationSecrets, all),
    variables: await paginate(rest.actions.listRepoOrganizationVariables, {
      ...repo,
      per_page: 30
    })
  };
  const permissions = await rest.actions.getGithubActionsDefaultWorkflowPermissionsRepository(repo).catch(ignoreMissing);
  return {
    branches,
    absentBranches,
    environments,
    rulesets: names(await paginate(rest.repos.getRepoRulesets, all)),
    secrets: names([
      ...await paginate(rest.actions.listRepoSecrets, all),
      ...shared ? shared.secrets : []
    ]),
    variables: names([
      ...await paginate(rest.actions.listRepoVariables, { ...repo, per_page: 30 }),
      ...shared ? shared.variables : []
    ]),
    dependabotSecrets: names(
      await paginate(rest.dependabot.listRepoSecrets, all).catch(ignoreMissing)
    ),
    workflowsCanApprove: permissions?.data.can_approve_pull_request_reviews
  };
}
async function readRulesets({ rest, paginate, repo }, branch) {
  const rules = await paginate(rest.repos.getBranchRules, { ...repo, branch, per_page: 100 });
  const byRuleset = [...groupBy(rules, (rule) => rule.ruleset_id ?? 0)];
  return Promise.all(
    byRuleset.map(async ([id, own]) => {
      const ruleset = await rest.repos.getRepoRuleset({ ...repo, ruleset_id: id }).catch(ignoreMissing);
      const [review] = own.flatMap(
        (rule) => rule.type === "pull_request" ? rule.parameters ?? [] : []
      );
      const checks = own.flatMap(
        (rule) => rule.type === "required_status_checks" ? rule.parameters?.required_status_checks ?? [] : []
      );
      const bypassers = ruleset?.data.bypass_actors;
      return {
        source: `the ruleset ${code(ruleset?.data.name ?? String(id))}`,
        approvals: review?.required_approving_review_count ?? 0,
        reviewsLastPush: review?.require_last_push_approval ?? false,
        dismissesStaleReviews: review?.dismiss_stale_reviews_on_push ?? false,
        checks: checks.map(({ context }) => context),
        blocksDeletion: own.some(({ type }) => type === "deletion"),
        canBeBypassed: bypassers && bypassers.length > 0
      };
    })
  );
}
async function readProtection({ rest, repo }, branch) {
  const found = await rest.repos.getBranchProtection({ ...repo, branch }).catch(ignoreMissing);
  if (!found) return [];
  const { required_pull_request_reviews: review, ...protection } = found.data;
  const bypassers = Object.values(review?.bypass_pull_request_allowances ?? {}).flat();
  return [
    {
      source: "the branch protection rule",
      approvals: review?.required_approving_review_count ?? 0,
      reviewsLastPush: review?.require_last_push_approval ?? false,
      dismissesStaleReviews: review?.dismiss_stale_reviews ?? false,
      checks: protection.required_status_checks?.contexts ?? [],
      blocksDeletion: !protection.allow_deletions?.enabled,
      canBeBypassed: !protection.enforce_admins?.enabled || bypassers.length > 0
    }
  ];
}
async function readEnvironment({ rest, paginate, repo }, name) {
  const place = { ...repo, environment_name: name };
  const found = await rest.repos.getEnvironment(place).catch(ignoreMissing);
  if (!found) return void 0;
  const { deployment_branch_policy: policy, protection_rules: rules = [] } = found.data;
  const all = { ...place, per_page: 100 };
  const patterns = policy?.custom_branch_policies && await paginate(rest.repos.listDeploymentBranchPolicies, all);
  const withoutPatterns = policy?.protected_branches ? "protected" : "none";
  return {
    name: found.data.name,
    limit: patterns ? patterns.map((it) => ({ name: it.name ?? "", type: it.type ?? "branch" })) : withoutPatterns,
    reviewers: rules.flatMap((rule) => "reviewers" in rule ? rule.reviewers ?? [] : []).map(({ type = "User", reviewer }) => ({ type, id: reviewer?.id ?? 0 })),
    preventsSelfReview: rules.some(
      (rule) => "prevent_self_review" in rule && rule.prevent_self_review
    ),
    waitMinutes: Math.max(
      0,
      ...rules.map((rule) => "wait_timer" in rule ? rule.wait_timer ?? 0 : 0)
    ),
    administratorsCanBypass: found.data.can_admins_bypass,
    secrets: names(await paginate(rest.actions.listEnvironmentSecrets, all))
  };
}
async function makeChange({ rest, repo }, change) {
  switch (change.kind) {
    case "environment": {
      const { name, existing } = change;
      await rest.repos.createOrUpdateEnvironment({
        ...repo,
        environment_name: name,
        deployment_branch_policy: { protected_branches: false, custom_branch_policies: true },
        // What the request leaves out may be reset. A plan without these features refuses even their empty values.
        ...existing?.administratorsCanBypass === false && { can_admins_bypass: false },
        ...existing?.waitMinutes && { wait_timer: existing.waitMinutes },
        ...existing?.reviewers.length && {
          reviewers: existing.reviewers,
          prevent_self_review: existing.preventsSelfReview
        }
      });
      return;
    }
    case "deployment-branch":
      await rest.repos.createDeploymentBranchPolicy({
        ...repo,
        environment_name: change.environment,
        name: change.branch,
        type: "branch"
      });
      return;
    case "ruleset":
      await rest.repos.createRepoRuleset({
        ...repo,
        name: change.name,
        ...RULESET,
        conditions: { ref_name: { include: [`refs/heads/${change.branch}`], exclude: [] } }
      });
  }
}
async function storeSecret({ rest, repo }, environment, name, value) {
  const place = { ...repo, environment_name: environment };
  const { data } = await rest.actions.getEnvironmentPublicKey(place);
  const { default: sodium } = await import("./libsodium-wrappers-E63J2GE2.js");
  await sodium.ready;
  const sealed = sodium.crypto_box_seal(Buffer.from(value), Buffer.from(data.key, "base64"));
  await rest.actions.createOrUpdateEnvironmentSecret({
    ...place,
    secret_name: name,
    key_id: data.key_id,
    encrypted_value: Buffer.from(sealed).toString("base64")
  });
}
export {
  openAdministration
};
