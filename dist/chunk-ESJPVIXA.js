import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  CODE_OWNERS_FILES,
  COMMENT_MODES,
  EXACT_VERSION,
  Inputs,
  MODES,
  READY_CONTEXT,
  ROLES_FOLDER,
  SETTINGS_FILE,
  VERSION_KEYS,
  asList,
  blockSettings,
  cleanGlob,
  code,
  codeChoices,
  codeList,
  discoverStacks,
  findBlocks,
  findNearest,
  findStateClaim,
  findTwinInSettings,
  findVersions,
  getChild,
  globMatcher,
  groupBy,
  idleRuleNote,
  isAutomaticVarFile,
  isBackendFile,
  isObject,
  isVarFile,
  leafValues,
  listMissingSecrets,
  listNamedFiles,
  listTeams,
  memoized,
  namesCodeOwners,
  needsDeploymentApproval,
  objectKeys,
  parentDirectories,
  parseCodeOwners,
  parsedBodies,
  readBackendItem,
  readStackIdentity,
  readStackSettings,
  require_dist,
  require_mod,
  require_picomatch,
  resolveFrom,
  resolveOwners,
  sha256,
  splitGlobs,
  unique,
  writeSecretLine
} from "./chunk-J6HYBO6D.js";
import {
  __toESM
} from "./chunk-NV5WPINZ.js";

// src/core/setup/clouds.ts
var CLOUDS = {
  aws: {
    title: "AWS",
    backend: "s3",
    providers: ["aws", "awscc"],
    planKey: "plan-role",
    applyKey: "apply-role"
  },
  azure: {
    title: "Azure",
    backend: "azurerm",
    providers: ["azurerm", "azuread", "azapi"],
    planKey: "azure-plan-client",
    applyKey: "azure-apply-client"
  },
  google: {
    title: "Google Cloud",
    backend: "gcs",
    providers: ["google", "google-beta"],
    planKey: "google-plan-account",
    applyKey: "google-apply-account"
  }
};
var CLOUD_NAMES = Object.keys(CLOUDS);
var NEEDS_NO_LOGIN = "terraform null random local time tls archive external template cloudinit http dns kubernetes kubectl helm";
function listClouds(stackCode) {
  const providers = listProviders(stackCode);
  const isElsewhere = ["endpoint", "endpoints"].some((key) => stackCode.backendSettings.has(key));
  const backend = isElsewhere ? void 0 : findBackendType(stackCode);
  return CLOUD_NAMES.filter(
    (name) => CLOUDS[name].backend === backend || CLOUDS[name].providers.some((it) => providers.includes(it))
  );
}
function findBackendType({ unit, backend }) {
  const [remoteState] = findBlocks(parsedBodies(unit?.files ?? []), "remote_state");
  return literalText(remoteState?.attributes.get("backend")) ?? backend;
}
function listOtherProviders(stackCode) {
  const known = [
    ...NEEDS_NO_LOGIN.split(" "),
    ...CLOUD_NAMES.flatMap((it) => CLOUDS[it].providers)
  ];
  return listProviders(stackCode).filter((name) => !known.includes(name));
}
function listProviders({ files, remoteModules }) {
  const bodies = parsedBodies(files);
  const blocks = ["provider", "resource", "data"].flatMap((type) => findBlocks(bodies, type));
  const required = findBlocks(findBlocks(bodies, "terraform"), "required_providers");
  return unique([
    ...blocks.map(({ labels: [name = ""] }) => name.split("_")[0] ?? ""),
    ...required.flatMap((block) => [...blockSettings(block).keys()]),
    // A registry's module is `NAMESPACE/NAME/PROVIDER`.
    ...remoteModules.flatMap(
      ({ source }) => /^[\w-]+\/[\w-]+\/(\w+)(\/\/|$)/.exec(source)?.[1] ?? []
    )
  ]);
}
function findAwsRegion({ files, backend }, backendSettings) {
  const provider = findBlocks(parsedBodies(files), "provider").find(
    ({ labels, attributes }) => labels[0] === "aws" && !attributes.has("alias")
  );
  return literalText(provider?.attributes.get("region")) ?? (backend === "s3" ? literalText(backendSettings.get("region")) : void 0);
}
function choosesOwnAwsLogin({ files, unit, backendSettings }) {
  const providers = findBlocks(parsedBodies(files), "provider").filter(
    ({ labels }) => labels[0] === "aws"
  );
  const configs = findBlocks(parsedBodies(unit?.files ?? []), "remote_state").flatMap((block) => {
    const config = block.attributes.get("config");
    return config?.kind === "object" ? [config.entries] : [];
  });
  return [backendSettings, ...configs, ...providers.map(blockSettings)].some(
    (settings) => ["profile", "role_arn", "assume_role"].some((key) => settings.has(key))
  );
}
function literalText(expression) {
  return expression?.kind === "literal" ? expression.text : void 0;
}
var MAX_SLUG = 15;
function nameRoles(environment) {
  const slug = environment.toLowerCase().replace(/[^a-z\d]+/g, "-");
  const isWhole = slug === environment && slug.length <= MAX_SLUG;
  return `planseal-${isWhole ? slug : `${slug.slice(0, MAX_SLUG - 5)}-${sha256(environment).slice(0, 4)}`}`;
}
function draftLogin(cloud, environment) {
  const name = nameRoles(environment);
  const { planKey, applyKey } = CLOUDS[cloud];
  switch (cloud) {
    case "aws":
      return {
        [planKey]: `arn:aws:iam::ACCOUNT_ID:role/${name}-plan`,
        [applyKey]: `arn:aws:iam::ACCOUNT_ID:role/${name}-apply`
      };
    case "azure":
      return {
        [planKey]: "PLAN_CLIENT_ID",
        [applyKey]: "APPLY_CLIENT_ID",
        "azure-tenant": "TENANT_ID",
        "azure-subscription": "SUBSCRIPTION_ID"
      };
    case "google":
      return {
        [planKey]: `${name}-plan@PROJECT_ID.iam.gserviceaccount.com`,
        [applyKey]: `${name}-apply@PROJECT_ID.iam.gserviceaccount.com`,
        "google-provider": "projects/PROJECT_NUMBER/locations/global/workloadIdentityPools/planseal/providers/github"
      };
  }
}

// src/core/setup/programs.ts
var PROGRAMS = {
  "terraform-version": {
    title: "Terraform",
    command: "terraform",
    action: "hashicorp/setup-terraform",
    input: "terraform_version",
    tested: "1.15.5"
  },
  "opentofu-version": {
    title: "OpenTofu",
    command: "tofu",
    action: "opentofu/setup-opentofu",
    input: "tofu_version",
    tested: "1.11.5"
  },
  "terragrunt-version": {
    title: "Terragrunt",
    command: "terragrunt",
    action: "gruntwork-io/terragrunt-action",
    input: "tg_version",
    tested: "1.0.6"
  }
};

// src/core/setup/survey.ts
var USUAL_ENVIRONMENT = "production";
function surveyStacks(tree, file, defaultBranch) {
  const discovery = discoverStacks(
    tree,
    { within: ".", globs: [], watch: [] },
    {
      changes: void 0,
      file,
      terragrunt: { kind: "unavailable", why: "that would run the repository\u2019s code" }
    }
  );
  const found = new Map(discovery.all.map((stack) => [stack.listed.name, stack]));
  const stacks = discovery.affected.flatMap(({ name, wave }) => {
    const stack = found.get(name);
    if (!stack) return [];
    const { listed, stackCode } = stack;
    const inputs = new Inputs({}, listed.inputs);
    const spec = readStackSettings(inputs, {}, [], listed);
    readStackIdentity(inputs, {}, (path) => ({ path, exists: true }), {
      name,
      workingDirectory: listed.directory
    });
    const { reads = [], after = [] } = discovery.predecessors.get(name) ?? {};
    return {
      ...stack,
      spec,
      problems: inputs.problems,
      wave,
      upstreams: unique([...reads, ...after].map((it) => it.name)),
      versions: findVersions(tree, stack),
      clouds: listClouds(stackCode),
      secrets: listMissingSecrets(Object.values(listed.env), {}),
      gitHubEnvironment: spec.rules.approval.environment || USUAL_ENVIRONMENT,
      branch: inputs.text("branch") ?? defaultBranch
    };
  });
  return { tree, file, defaultBranch, discovery, stacks };
}
function listPrograms(stacks) {
  return VERSION_KEYS.filter((key) => stacks.some(({ versions }) => versions[key]));
}
function listBranches({ defaultBranch }, stacks) {
  return unique([defaultBranch, ...stacks.map(({ branch }) => branch)]);
}
function logsInTo({ clouds, listed }, cloud) {
  return clouds.includes(cloud) || CLOUDS[cloud].planKey in listed.matrix;
}
function nameStacks(stacks) {
  return stacks.map(({ listed }) => listed.name);
}

// src/core/setup/workflow-text.ts
var import_yaml2 = __toESM(require_dist(), 1);

// src/core/setup/settings-text.ts
var import_picomatch = __toESM(require_picomatch(), 1);
var import_yaml = __toESM(require_dist(), 1);
import { basename } from "node:path/posix";

// src/core/setup/stages.ts
var STAGES = [
  ["dev", "develop", "development"],
  ["test", "testing", "qa", "integration"],
  ["staging", "stage", "stg", "uat", "preprod", "nonprod"],
  ["production", "prod", "prd"]
];
var SANDBOXES = ["sandbox", "sbx"];
var PRODUCTION = STAGES.length - 1;
var WORD = /(?:(?:pre|non)[-_](?=prod))?[a-z]+/gi;
function rankWord(word) {
  const plain = word.toLowerCase().replace(/[-_]|(?<=^(pre|non).?prod)uction$/g, "");
  const rank = STAGES.findIndex((words) => words.includes(plain));
  return rank < 0 ? void 0 : rank;
}
function isStageWord(word) {
  return rankWord(word) !== void 0 || SANDBOXES.includes(word.toLowerCase());
}
function findStageWord(text) {
  return text.match(WORD)?.findLast(isStageWord);
}
function rankStage(text) {
  return rankWord(findStageWord(text) ?? "");
}
function isProduction(text) {
  return rankStage(text) === PRODUCTION;
}
function maskStage(text) {
  return text.replace(WORD, (word) => isStageWord(word) ? "*" : word);
}
function listTwinsBefore(path, twins) {
  const listWords = (it) => it.match(WORD) ?? [];
  const at = listWords(path).findLastIndex(
    (word, index) => twins.some((it) => listWords(it)[index] !== word)
  );
  const wordOf = (it) => listWords(it)[at] ?? "";
  const before = listStagesBefore(wordOf(path), twins.map(wordOf));
  return twins.filter((it) => before.includes(wordOf(it)));
}
function listStagesBefore(text, others) {
  const own = rankStage(text) ?? -1;
  const ranks = others.map((other) => rankStage(other) ?? Infinity);
  const nearest = Math.max(...ranks.filter((rank) => rank < own));
  return others.filter((_, at) => ranks[at] === nearest);
}
function toEnvironmentName(text) {
  return text.replace(/[^\w.-]+/g, "-").replace(/^[-.]+|-+$/g, "");
}

// src/core/setup/settings-text.ts
var YAML_STYLE = { lineWidth: 0, singleQuote: true, flowCollectionPadding: false };
var OFTEN_SHARED = ["tool", ...VERSION_KEYS, "var", "backend-config", "init-args", "plan-args"];
var OFTEN_ALIKE = ["name", "workspace", "var-file", "backend-config", "var", "env", "after"];
function writeSettings(draft, roots) {
  const all = draft.stacks.map((stack) => ({ ...stack, keys: dropEmpty(stack.keys) }));
  const isMany = unique(all.map(({ directory }) => directory)).length > 1;
  const shared = pick(
    findCommon(all.map(({ keys }) => keys)),
    (key) => isMany && OFTEN_SHARED.includes(key)
  );
  const directories = [...groupBy(all, ({ directory }) => directory).values()].map(
    (stacks) => splitOffVersions(stacks, Object.keys(shared))
  );
  const names = sortEnvironments(all.map(({ environment }) => environment).filter(Boolean));
  const alike = groupBy(directories, ({ stacks }) => JSON.stringify(describeEntry(stacks, true)));
  const entries = [...alike.values()].flatMap((group) => {
    const own = group.map(({ directory }) => directory);
    const entry = describeEntry(group[0].stacks, own.length > 1);
    const listed = Object.keys(entry).length > 0 ? own : own.filter((it) => !roots.includes(it));
    return listed.length > 0 ? { dirs: toGlobs(listed, roots), ...entry } : [];
  });
  const pinned = directories.filter(({ versions }) => Object.keys(versions).length > 0);
  const pins = [...groupBy(pinned, ({ versions }) => JSON.stringify(versions)).values()].map(
    (group) => ({
      dirs: toGlobs(
        group.map(({ directory }) => directory),
        roots
      ),
      ...group[0].versions
    })
  );
  const ignored = draft.ignored.length > 0 ? [{ dirs: draft.ignored.map(escapeGlob), ignore: true }] : [];
  const sections = {
    defaults: { ...shared, ...draft.environments.get("") },
    environments: Object.fromEntries(
      names.map((name) => [name, draft.environments.get(name) ?? {}])
    ),
    stacks: [...entries, ...pins, ...ignored]
  };
  const filled = Object.entries(sections).filter(([, section]) => Object.keys(section).length > 0);
  return toYaml(Object.fromEntries(filled));
}
function splitOffVersions(stacks, sharedKeys) {
  const isVersion = (key) => key.endsWith("-version") && !sharedKeys.includes(key);
  const versions = pick(findCommon(stacks.map(({ keys }) => keys)), isVersion);
  const isOwn = (key) => !(key in versions) && !sharedKeys.includes(key);
  return {
    directory: stacks[0].directory,
    versions,
    stacks: stacks.map((stack) => ({ ...stack, keys: pick(stack.keys, isOwn) }))
  };
}
function describeEntry(stacks, isShared) {
  const isSingle = stacks.length === 1;
  const names = sortEnvironments(stacks.map(({ environment }) => environment));
  const templates = new Map(
    stacks.map(({ directory, environment, keys }) => [
      environment,
      toTemplates(keys, {
        ...isShared && { dir: directory },
        ...!isSingle && { environment },
        ...isShared && { basename: basename(directory) }
      })
    ])
  );
  const common = findCommon([...templates.values()]);
  const own = names.map((name) => {
    const keys = stacks.find(({ environment }) => environment === name)?.keys ?? {};
    return [name, pick(keys, (key) => !(key in common))];
  });
  const differs = own.some(([, keys]) => Object.keys(keys).length > 0);
  const environments = differs ? Object.fromEntries(own) : names;
  return names.includes("") ? common : { environments, ...common };
}
function toTemplates(keys, words) {
  const replace = (text) => Object.entries(words).filter(([, word]) => /^\w[\w./-]*$/.test(word)).reduce((sofar, [name, word]) => {
    const whole = new RegExp(
      `(?<![a-zA-Z\\d{])${word.replaceAll(".", "\\.")}(?![a-zA-Z\\d])`,
      "g"
    );
    return sofar.replace(whole, `{${name}}`);
  }, text);
  const alike = pick(keys, (key) => OFTEN_ALIKE.includes(key));
  const replaced = JSON.parse(
    JSON.stringify(alike),
    (_, value) => typeof value === "string" ? replace(value) : value
  );
  return { ...keys, ...replaced };
}
function toGlobs(directories, roots) {
  const wanted = new Set(directories);
  const listMatches = memoized((glob) => {
    const matches = (0, import_picomatch.default)(glob, { dot: true });
    const found = roots.filter((root) => matches(root));
    return found.every((root) => wanted.has(root)) ? found : [];
  });
  const covered = /* @__PURE__ */ new Set();
  return directories.flatMap((directory) => {
    if (covered.has(directory)) return [];
    const segments = escapeGlob(directory).split("/");
    const candidates = [
      ...segments.map((_, at) => segments.with(at, "*").join("/")).reverse(),
      ...parentDirectories(escapeGlob(directory)).map((it) => it === "." ? "**" : `${it}/**`)
    ];
    const [best = ""] = wanted.size < 2 ? [] : candidates.toSorted((a, b) => listMatches(b).length - listMatches(a).length);
    const matches = best ? listMatches(best) : [];
    if (matches.length < 2 || !matches.includes(directory)) return escapeGlob(directory);
    for (const match of matches) covered.add(match);
    return best;
  });
}
function escapeGlob(directory) {
  return directory.replace(/[*?[\]{}()|\\]|^!/g, "?");
}
function sortEnvironments(names) {
  return unique(names).sort(
    (a, b) => (rankStage(a) ?? -1) - (rankStage(b) ?? -1) || (a < b ? -1 : 1)
  );
}
function findCommon([first = {}, ...others]) {
  return pick(first, (key) => others.every((keys) => isEqual(keys[key], first[key])));
}
function dropEmpty(keys) {
  return pick(keys, (key) => Object.keys(keys[key] ?? "").length > 0);
}
function pick(record, keeps) {
  return Object.fromEntries(Object.entries(record).filter(([key]) => keeps(key)));
}
function isEqual(a, b) {
  return JSON.stringify(a) === JSON.stringify(b);
}
function toYaml(sections) {
  const plain = JSON.parse(
    JSON.stringify(sections),
    (_, value) => Array.isArray(value) && value.length === 1 && typeof value[0] === "string" ? value[0] : value
  );
  const document = new import_yaml.Document(plain);
  document.commentBefore = " The stacks that Planseal plans and applies. `planseal check` shows what this file means.";
  (0, import_yaml.visit)(document, {
    Seq(_, node) {
      node.flow = node.items.every(import_yaml.isScalar) && JSON.stringify(node).length < 50;
    }
  });
  if ((0, import_yaml.isMap)(document.contents)) {
    for (const { key } of document.contents.items.slice(1)) {
      if ((0, import_yaml.isScalar)(key)) key.spaceBefore = true;
    }
  }
  return document.toString(YAML_STYLE);
}

// src/core/setup/workflow-text.ts
var WORKFLOW_FILE = ".github/workflows/infra.yml";
var UNKNOWN_ACTION = "OWNER/planseal@v1";
var PRIVATE_KEY_SECRET = "PLAN_PRIVATE_KEY";
var PUBLIC_KEY_VARIABLE = "PLAN_PUBLIC_KEY";
var LONGEST_JOB_SECONDS = 21600;
function writeWorkflow(survey, action) {
  const { stacks } = survey;
  const clouds = listLogins(survey);
  const setUp = [checkOut(survey), ...listPrograms(stacks).map((key) => INSTALLS[key])];
  const forPlans = [...setUp, ...PROVIDER_CACHE, ...clouds.flatMap((it) => logIn(it, "plan"))];
  const secrets = unique(stacks.flatMap((stack) => stack.secrets)).sort();
  const define = ({ anchor, text }) => `      - &${anchor}
${indent(text, 8)}`;
  const reuse = ({ anchor }) => `      - *${anchor}`;
  const writeOut = ({ text }) => `      - ${indent(text, 8).trimStart()}`;
  const forApplies = [
    ...setUp.includes(INSTALLS["terragrunt-version"]) ? [writeOut(WITHOUT_TERRAGRUNT_CACHE)] : [],
    ...setUp.map(reuse),
    ...clouds.flatMap((it) => logIn(it, "apply")).map(writeOut)
  ];
  const idToken = clouds.length > 0 ? "\n      id-token: write" : "";
  const sameSecrets = secrets.length > 0 ? "\n        env: *secrets" : "";
  const secretLines = secrets.map(
    (name) => `
          ${writeSecretLine(name)} # zizmor: ignore[secrets-outside-env]`
  );
  const ownSecrets = secrets.length > 0 ? `
        env: &secrets # one line for each {secrets.NAME} in the settings file${secretLines.join("")}` : "";
  const branches = listBranches(survey, stacks).map((it) => it.replace(/[+!]/g, "\\$&"));
  return `# Plans the stacks of ${SETTINGS_FILE} on each pull request, and applies them after the merge.
# \`planseal init\` wrote it. After an edit, \`planseal check\` says whether it still gives them all they need.
name: Infrastructure

on:
  pull_request:
    types: [opened, synchronize, reopened, edited] # edited: a new base needs new plans
  pull_request_review:
  issue_comment:
  merge_group:
  push:
    branches: ${(0, import_yaml2.stringify)(branches, { ...YAML_STYLE, collectionStyle: "flow" }).trim()}
  schedule: # looks for drift
    - cron: '17 5 * * 1-5'
  workflow_dispatch:
    inputs:
      pr-number:
        description: Pull request
      stack:
        description: Stack

permissions: {}

jobs:
  # Works out what to plan and apply. Give it no secrets: GitHub drops an output that holds a secret's text.
  discover:
    if: >-
      !github.event.issue || github.event.issue.pull_request ||
      startsWith(github.event.issue.body, '<!-- planseal')
    runs-on: ubuntu-latest
    permissions:
      contents: read
      issues: write
      pull-requests: write
      statuses: write
    outputs:
      plan: \${{ steps.planseal.outputs.plan-matrix }}
      apply: \${{ steps.planseal.outputs.apply-matrix }}
      all: \${{ steps.planseal.outputs.matrix }}
    steps:
      - &checkout-event
        id: checkout
        uses: actions/checkout@v6
        continue-on-error: \${{ github.event.issue.pull_request != null && github.event.issue.state == 'open' }}
        with:
          ref: >-
            \${{ github.event.issue.pull_request && github.event.issue.state == 'open' &&
            format('refs/pull/{0}/merge', github.event.issue.number) || '' }}
          persist-credentials: false
      - &checkout-head # a pull request with a conflict has no merge to check out
        if: steps.checkout.outcome == 'failure'
        uses: actions/checkout@v6
        with:
          ref: refs/pull/\${{ github.event.issue.number }}/head
          persist-credentials: false
      - id: planseal
        uses: ${action}
        with:
          mode: discover
          pr-number: \${{ inputs.pr-number }}
          stack: \${{ inputs.stack }}
          max-jobs: 8 # beyond that, stacks share a job

  # It runs unreviewed code, so it may write nothing.
  plan:
    needs: discover
    if: needs.discover.outputs.plan != ''
    name: plan \${{ matrix.job }}
    runs-on: \${{ matrix.runner || 'ubuntu-latest' }}
    permissions:
      contents: read${idToken}
    strategy:
      fail-fast: false
      max-parallel: 12
      matrix: \${{ fromJSON(needs.discover.outputs.plan) }}
    steps:
${forPlans.map(define).join("\n")}
      - uses: ${action}${ownSecrets}
        with:
          mode: plan
          stack: \${{ matrix.stack }}
          pr-number: \${{ matrix.pr-number }}
          comment: summary
          encryption-key: \${{ vars.${PUBLIC_KEY_VARIABLE} }} # for a stack without public-key

  # It takes nothing from the cache, since unreviewed code can write to that.
  apply:
    needs: discover
    if: needs.discover.outputs.apply != ''
    name: apply \${{ matrix.job }}
    runs-on: \${{ matrix.runner || 'ubuntu-latest' }}
    environment: \${{ matrix.environment || '${USUAL_ENVIRONMENT}' }} # holds the private key
    permissions:
      actions: write
      contents: read${idToken}
      issues: write
      pull-requests: read
      statuses: write
    strategy:
      fail-fast: false
      max-parallel: 8
      matrix: \${{ fromJSON(needs.discover.outputs.apply) }}
    steps:
${forApplies.join("\n")}
      - uses: ${action}${sameSecrets}
        with:
          mode: apply
          stack: \${{ matrix.stack }}
          pr-number: \${{ matrix.pr-number }}
          comment: summary
          encryption-key: \${{ secrets.${PRIVATE_KEY_SECRET} }}
          freeze: \${{ vars.FREEZE }}
          members-token: \${{ secrets.MEMBERS_TOKEN }} # needed only where a team approves

  drift:
    needs: discover
    if: github.event.schedule
    name: drift \${{ matrix.job }}
    runs-on: \${{ matrix.runner || 'ubuntu-latest' }}
    permissions:
      contents: read${idToken}
      issues: write
    strategy:
      fail-fast: false
      max-parallel: 12
      matrix: \${{ fromJSON(needs.discover.outputs.all) }}
    steps:
${forPlans.map(reuse).join("\n")}
      - uses: ${action}${sameSecrets}
        with:
          mode: drift
          stack: \${{ matrix.stack }}

  # Records what the other jobs did, writes the comment, and starts the next round.
  summary:
    needs: [discover, plan, apply, drift]
    if: always() && needs.discover.result != 'skipped'
    runs-on: ubuntu-latest
    permissions:
      actions: write
      contents: read
      issues: write
      pull-requests: write
      statuses: write
    steps:
      - *checkout-event
      - *checkout-head
      - uses: ${action}
        with:
          mode: summary
          pr-number: \${{ inputs.pr-number }}
          stack: \${{ inputs.stack }}
          replan-workflow: infra.yml
          members-token: \${{ secrets.MEMBERS_TOKEN }} # zizmor: ignore[secrets-outside-env] it can only list members
`;
}
function listLogins({ stacks }) {
  return CLOUD_NAMES.filter((cloud) => stacks.some((stack) => logsInTo(stack, cloud)));
}
function indent(text, spaces) {
  return text.replace(/^/gm, " ".repeat(spaces));
}
function checkOut({ tree }) {
  const usesLfs = tree.index.paths.some(
    (path) => /(^|\/)\.gitattributes$/.test(path) && tree.readText(path)?.includes("filter=lfs")
  );
  const lines = [
    "uses: actions/checkout@v6",
    "with:",
    "  ref: ${{ matrix.ref }}",
    "  persist-credentials: false",
    usesLfs && "  lfs: true",
    tree.index.hasFile(".gitmodules") && "  submodules: recursive"
  ];
  return { anchor: "checkout", text: lines.filter(Boolean).join("\n") };
}
var INSTALLS = {
  "terraform-version": {
    anchor: "terraform",
    text: `if: matrix.terraform-version
uses: hashicorp/setup-terraform@v4
with:
  terraform_version: \${{ matrix.terraform-version }}
  terraform_wrapper: false`
  },
  "opentofu-version": {
    anchor: "opentofu",
    text: `if: matrix.opentofu-version
uses: opentofu/setup-opentofu@v2
with:
  tofu_version: \${{ matrix.opentofu-version }}
  tofu_wrapper: false`
  },
  "terragrunt-version": {
    anchor: "terragrunt",
    text: `if: matrix.terragrunt-version
uses: gruntwork-io/terragrunt-action@v3
with:
  tg_version: \${{ matrix.terragrunt-version }}
  tf_path: \${{ matrix.opentofu-version && 'tofu' || 'terraform' }}`
  }
};
var WITHOUT_TERRAGRUNT_CACHE = {
  text: `if: matrix.terragrunt-version
name: Give Terragrunt's action a cache key that nobody could have filled
run: echo "MISE_ENV=$(openssl rand -hex 16)" >> "$GITHUB_ENV"
shell: bash`
};
var PROVIDER_CACHE = [
  {
    anchor: "provider-folder",
    text: `name: Make a folder for the providers
run: |
  mkdir -p "$RUNNER_TEMP/providers"
  echo "TF_PLUGIN_CACHE_DIR=$RUNNER_TEMP/providers" >> "$GITHUB_ENV"
shell: bash`
  },
  {
    anchor: "provider-cache",
    text: `uses: actions/cache@v5
with:
  path: \${{ runner.temp }}/providers
  key: >-
    providers-\${{ runner.os }}-\${{ runner.arch }}-\${{
    hashFiles(format('{0}/**/.terraform.lock.hcl', matrix.working-directory || '.')) }}`
  }
];
function logIn(cloud, job) {
  const role = `matrix.${job === "plan" ? CLOUDS[cloud].planKey : CLOUDS[cloud].applyKey}`;
  const texts = {
    aws: `uses: aws-actions/configure-aws-credentials@v6
with:
  role-to-assume: \${{ ${role} }}
  aws-region: \${{ matrix.region || 'us-east-1' }}
  role-duration-seconds: ${LONGEST_JOB_SECONDS} # the login is never renewed, so it must outlast the job`,
    azure: `uses: azure/login@v2
with:
  client-id: \${{ ${role} }}
  tenant-id: \${{ matrix.azure-tenant }}
  subscription-id: \${{ matrix.azure-subscription }}`,
    google: `uses: google-github-actions/auth@v3
with:
  workload_identity_provider: \${{ matrix.google-provider }}
  service_account: \${{ ${role} }}`
  };
  const login = { anchor: `${cloud}-login`, text: `if: ${role}
${texts[cloud]}` };
  const azureVariables = {
    anchor: "azure-variables",
    text: `if: ${role}
name: Let the providers and the backend renew their own Azure login
run: printenv | grep -E '^ARM_(CLIENT_ID|TENANT_ID|SUBSCRIPTION_ID|USE_OIDC|USE_AZUREAD)=' >> "$GITHUB_ENV"
shell: bash
env:
  ARM_CLIENT_ID: \${{ ${role} }}
  ARM_TENANT_ID: \${{ matrix.azure-tenant }}
  ARM_SUBSCRIPTION_ID: \${{ matrix.azure-subscription }}
  ARM_USE_OIDC: 'true'
  ARM_USE_AZUREAD: 'true'`
  };
  return cloud === "azure" ? [login, azureVariables] : [login];
}

// src/core/setup/workflows.ts
var import_yaml3 = __toESM(require_dist(), 1);
function readWorkflows(tree) {
  return tree.index.filesIn(".github/workflows").filter((path) => /\.ya?ml$/.test(path)).map((path) => parseWorkflow(path, tree.readText(path) ?? ""));
}
function parseWorkflow(path, text) {
  const lines = new import_yaml3.LineCounter();
  const document = (0, import_yaml3.parseDocument)(text.replace(/\r\n?/g, "\n"), {
    schema: "failsafe",
    lineCounter: lines,
    prettyErrors: false
  });
  const unreadable = (problem) => ({
    path,
    definition: null,
    triggers: /* @__PURE__ */ new Map(),
    jobs: [],
    mistake: /planseal/i.test(text.replaceAll("\0", "")) ? `${code(path)}${problem}` : void 0
  });
  const [error] = document.errors;
  if (text.includes("\0")) return unreadable(" is not UTF-8 text. Save it as UTF-8.");
  if (error) {
    const { line } = lines.linePos(error.pos[0]);
    return unreadable(`, line ${line}: this is not valid YAML: ${code(error.message)}.`);
  }
  let top;
  try {
    top = document.toJS();
  } catch (thrown) {
    return unreadable(` has an alias that cannot be resolved: ${code(String(thrown))}.`);
  }
  const on = getChild(top, "on");
  const events = isObject(on) ? objectKeys(on) : [...leafValues(on)];
  const jobs = getChild(top, "jobs");
  return {
    path,
    definition: top,
    triggers: new Map(events.map((event) => [event, getChild(on, event)])),
    jobs: objectKeys(jobs).map((id) => readJob(id, getChild(jobs, id) ?? null, top)),
    mistake: void 0
  };
}
function readJob(id, definition, top) {
  const environment = getChild(definition, "environment");
  const steps = asList(getChild(definition, "steps")).map((step) => ({
    action: (readText(getChild(step, "uses")) ?? "").replace(/@.*/, "").toLowerCase(),
    inputs: readTexts(getChild(step, "with")),
    env: Object.assign(
      {},
      ...[top, definition, step].map((it) => readTexts(getChild(it, "env")))
    ),
    text: [...leafValues(step)].join("\n")
  }));
  return {
    id,
    definition,
    permissions: getChild(definition, "permissions") ?? getChild(top, "permissions"),
    environment: readText(environment) ?? readText(getChild(environment, "name")),
    needs: [...leafValues(getChild(definition, "needs"))],
    steps
  };
}
function readText(value) {
  return typeof value === "string" && value !== "" ? value : void 0;
}
function readTexts(mapping) {
  return Object.fromEntries(
    objectKeys(mapping).map((key) => [key, readText(getChild(mapping, key))])
  );
}
function listPlansealSteps(workflows) {
  return workflows.flatMap(
    (workflow) => workflow.jobs.flatMap((job) => {
      const isPlanseal = ({ action }) => action.includes("planseal") || copies.includes(action);
      const copies = workflow.jobs.flatMap(({ steps }) => steps).filter(({ inputs }) => inputs.mode && inputs["encryption-key"]).map(({ action }) => action);
      return job.steps.filter(isPlanseal).map((step) => ({ ...step, mode: step.inputs.mode?.toLowerCase() ?? "", job, workflow }));
    })
  );
}
function runsRounds({ jobs }) {
  return jobs.some(
    ({ definition }) => [...leafValues(definition)].some((text) => /\b(plan|apply)-matrix\b/.test(text))
  );
}
function listReferences(text, context) {
  const reference = new RegExp(`\\b${context}(?:\\.([\\w-]+)|\\[\\s*'([^']+)'\\s*\\])`, "g");
  return [...text.matchAll(reference)].map(
    ([, plain, quoted]) => (plain ?? quoted ?? "").toUpperCase()
  );
}
function readKeyInput({ inputs, env }) {
  return (inputs["encryption-key"] ?? "").replace(
    /\benv\.(\w+)/g,
    (whole, name) => env[name] ?? whole
  );
}

// src/core/setup/findings/finding.ts
function joinFindings(...all) {
  const collect = (kind) => [
    ...new Set(all.flatMap((it) => it[kind] ?? []).flatMap((text) => text || []))
  ];
  return { mistakes: collect("mistakes"), notes: collect("notes") };
}
var OR_WRITE_ANEW = "Or delete the workflow, and `planseal init` writes it anew.";

// src/core/setup/draft.ts
function joinDrafts(...drafts) {
  return {
    stacks: drafts.flatMap(({ stacks = [] }) => stacks),
    environments: drafts.flatMap(({ environments = [] }) => [...environments]).reduce(
      (all, [name, keys]) => all.set(name, { ...all.get(name), ...keys }),
      /* @__PURE__ */ new Map()
    ),
    ignored: drafts.flatMap(({ ignored = [] }) => ignored),
    choices: drafts.flatMap(({ choices = [] }) => choices),
    tasks: drafts.flatMap(({ tasks = [] }) => tasks)
  };
}
var BLANKS = [
  "ACCOUNT_ID",
  "PLAN_CLIENT_ID",
  "APPLY_CLIENT_ID",
  "TENANT_ID",
  "SUBSCRIPTION_ID",
  "PROJECT_NUMBER",
  "PROJECT_ID",
  "STATE_BUCKET",
  "STATE_ACCOUNT",
  "STATE_CONTAINER"
];

// src/core/setup/findings/doubts.ts
var import_fastest_levenshtein = __toESM(require_mod(), 1);

// src/core/setup/backends.ts
var REQUIRED = {
  s3: ["bucket", "key"],
  gcs: ["bucket"],
  azurerm: ["storage_account_name", "container_name", "key"]
};
function readBackendSettings(tree, { directory, backendSettings }, backendConfig) {
  const given = backendConfig.flatMap((item) => [
    ...readBackendItem(tree, directory, item) ?? []
  ]);
  return new Map([...backendSettings, ...given]);
}
function listMissingBackendKeys(tree, root, backendConfig) {
  const settings = readBackendSettings(tree, root, backendConfig);
  return (REQUIRED[root.backend ?? ""] ?? []).filter((key) => !settings.has(key));
}

// src/core/setup/unset-variables.ts
function listUnsetVariables(tree, { listed, stackCode, spec }) {
  const given = spec.args.variables;
  const paths = [
    ...tree.index.filesIn(listed.directory).filter(isAutomaticVarFile),
    ...given.flatMap(
      (it) => it.kind === "file" ? resolveFrom(listed.directory, it.file) ?? "" : []
    )
  ];
  const isReadable = (path) => tree.index.hasFile(path) && tree.file(path).valid;
  if (stackCode.unit || spec.beforePlan || !paths.every(isReadable)) return [];
  const set = /* @__PURE__ */ new Set([
    ...paths.flatMap((path) => [...tree.file(path).body.attributes.keys()]),
    ...given.flatMap((it) => it.kind === "value" ? it.name : []),
    // An override file can give a variable its default.
    ...stackCode.variables.filter((it) => it.default).map(({ name }) => name)
  ]);
  return stackCode.variables.filter(
    ({ name }) => !set.has(name) && !(`TF_VAR_${name}` in listed.env)
  );
}

// src/core/setup/findings/doubts.ts
function listDoubts({ tree, stacks }) {
  const matchesNothing = memoized((glob) => !tree.index.paths.some(globMatcher([glob])));
  const doubts = stacks.flatMap(
    (stack) => [
      ...doubtState(tree, stack),
      ...doubtValues(tree, stack),
      ...splitGlobs(stack.spec.watch).wanted.filter(matchesNothing).map(
        (glob) => `${code(glob)} in \`watch\` matches no file. It starts at the repository\u2019s root.`
      )
    ].flatMap((text) => text ? { stack, text } : [])
  );
  return [...groupBy(doubts, ({ text }) => text)].map(
    ([text, same]) => `For ${codeList(nameStacks(same.map(({ stack }) => stack)))}: ${text}`
  );
}
function doubtState(tree, { stackCode, spec }) {
  if (stackCode.unit || spec.beforePlan) return [];
  const { backendConfig } = spec.args;
  const path = readBackendSettings(tree, stackCode, backendConfig).get("path");
  const isOutside = path?.kind === "literal" && resolveFrom(stackCode.directory, path.text) === void 0;
  const missing = listMissingBackendKeys(tree, stackCode, backendConfig);
  return [
    (stackCode.backend ?? "local") === "local" && !isOutside && "the state would be a file on the runner, which is gone after the job. Add a remote backend.",
    missing.length > 0 && `the backend lacks ${codeList(missing)}. Unless the workflow gives that, add it to \`backend-config\`.`
  ];
}
function doubtValues(tree, stack) {
  const { listed, spec } = stack;
  const unset = listUnsetVariables(tree, stack).map(({ name }) => name);
  const outside = [
    ...spec.args.variables.flatMap((it) => it.kind === "file" ? it.file : []),
    ...spec.args.backendConfig.filter(isBackendFile)
  ].filter((path) => resolveFrom(listed.directory, path) === void 0);
  const { tool = "" } = spec;
  const meant = Object.values(PROGRAMS).find(
    ({ command }) => [1, 2].includes((0, import_fastest_levenshtein.distance)(tool, command))
  );
  return [
    unset.length > 0 && `nothing in the repository sets ${codeList(unset)}. Unless the workflow does, use \`var\`, \`var-file\` or \`env\`.`,
    outside.length > 0 && `a job will lack ${codeList(outside)}, outside the repository. Commit such a file, or give its values with \`env\`.`,
    meant !== void 0 && `${code(`tool: ${tool}`)} is no program that the workflow installs. The nearest is ${code(meant.command)}.`,
    ...Object.values(CLOUDS).map(
      ({ planKey, applyKey }) => planKey in listed.matrix && listed.matrix[planKey] === listed.matrix[applyKey] && `${code(planKey)} is the same as ${code(applyKey)}, so unreviewed code can change your cloud. Give plans a role that only reads.`
    )
  ];
}

// src/core/setup/findings/settings.ts
function checkSettings(survey) {
  const { tree, stacks, discovery } = survey;
  const units = stacks.filter(
    ({ stackCode, spec }) => stackCode.unit && !/terragrunt/i.test(spec.tool ?? "")
  );
  const ownerless = stacks.filter((stack) => namesCodeOwners(resolveApproval(tree, stack)));
  return joinFindings(
    {
      mistakes: [
        stacks.length === 0 && "There is no stack. Give a root module a `backend` block, or name its directory in `dirs`.",
        ...stacks.flatMap(({ problems }) => problems),
        ...discovery.idleRules.map(idleRuleNote),
        ...findSharedStates(survey),
        units.length > 0 && `Terraform alone cannot plan the Terragrunt units ${codeList(nameStacks(units))}. Give them \`tool: terragrunt\`.`,
        ownerless.length > 0 && `\`CODEOWNERS\` names no owner for ${codeList(nameStacks(ownerless))}, so nobody could approve. Add a line for each directory to that file.`
      ]
    },
    ...stacks.map((stack) => findMissingFiles(tree, stack)),
    {
      notes: [...findBlanks(survey), ...listDoubts(survey), ...discovery.notes]
    }
  );
}
function resolveApproval(tree, { spec, listed }) {
  const { approval } = spec.rules;
  if (!namesCodeOwners(approval)) return approval;
  const path = CODE_OWNERS_FILES.find((it) => tree.index.hasFile(it));
  const rules = parseCodeOwners((path && tree.readText(path)) ?? "");
  return resolveOwners(approval, listed.directory, rules, tree.index);
}
function findSharedStates({ file, stacks }) {
  const twins = stacks.flatMap(({ listed, stackCode }) => {
    const twin = findTwinInSettings(file, listed, stackCode);
    return twin === void 0 ? [] : [[listed.name, twin]];
  });
  const placed = stacks.filter((stack) => {
    const own = stack.states.getOwn();
    const isWhole = own && !own.isGuess && Object.values(own.store).every(Boolean);
    return isWhole && !stack.spec.beforePlan && stack.spec.args.init.length === 0;
  });
  const sameClaim = groupBy(
    placed,
    (stack) => JSON.stringify([
      findStateClaim(stack),
      stack.states.getOwn()?.workspaces,
      Object.entries(stack.listed.env).filter(([name]) => name.includes("ENDPOINT"))
    ])
  );
  const shared = [...sameClaim.values()].filter((group) => group.length > 1).map(nameStacks);
  return [...shared, ...twins.filter(([name = ""]) => !shared.flat().includes(name))].map(
    (names) => `${codeList(names.toSorted())} use one state, and would overwrite each other. Give each its own \`workspace\` or \`backend-config\`.`
  );
}
function findMissingFiles(tree, { listed, spec }) {
  if (spec.beforePlan) return {};
  const missing = listNamedFiles(listed).filter(
    (path) => !tree.index.hasFile(tree.followLinks(path).at(-1) ?? path)
  );
  const mistakes = missing.map((path) => {
    const others = tree.index.paths.filter((it) => isVarFile(it) || it.endsWith(".tfbackend"));
    const nearest = others.length > 0 ? ` The nearest file is ${code(findNearest(path, others))}.` : "";
    return `${code(listed.name)} needs ${code(path)}, which is missing or ignored by git.${nearest} Correct the path, which starts at the stack\u2019s directory, or have \`before-plan\` write the file.`;
  });
  return { mistakes };
}
function findBlanks({ tree, file }) {
  const roles = tree.index.under(ROLES_FOLDER).filter((path) => path.endsWith(".tf"));
  const texts = [[SETTINGS_FILE, file.text], ...roles.map((path) => [path, tree.readText(path)])];
  return texts.flatMap(([path = "", text = ""]) => {
    const left = unique(text.match(/\b[A-Z_]+\b/g) ?? []).filter((word) => BLANKS.includes(word));
    return left.length > 0 ? `Fill in ${codeList(left, 10)} in ${code(path)}.` : [];
  });
}

// src/core/setup/findings/jobs.ts
var RUNS_THE_TOOL = ["plan", "apply", "drift"];
var NEEDED_IN_ROUNDS = {
  discover: ["contents: read", "pull-requests: read", "statuses: write"],
  plan: ["contents: read"],
  apply: ["contents: read", "actions: read", "pull-requests: read", "statuses: write"],
  summary: ["contents: read", "actions: write", "pull-requests: write", "statuses: write"],
  drift: ["contents: read"]
};
var ON_ITS_OWN = ["contents: read", "actions: read", "pull-requests: read", "statuses: write"];
function checkJob(survey, step, inputs) {
  const { mode, job, workflow } = step;
  const stacks = listServed(survey.stacks, step);
  const runsTheTool = RUNS_THE_TOOL.includes(mode);
  const teams = listTeams(stacks.map((stack) => resolveApproval(survey.tree, stack)));
  const problems = [
    ...checkInputs(step, inputs),
    checkKey(stacks, step),
    sharesApplyEnvironment(survey, step) && "runs unreviewed code in an environment that applies, and so gets its key and its role. Remove its `environment`.",
    findMissingPermissions(step),
    // Any earlier step may be the one that fetches the code.
    job.steps[0]?.inputs === step.inputs && "has no checkout. Add `actions/checkout` before its Planseal step.",
    ["apply", "summary"].includes(mode) && teams.length > 0 && !step.inputs["members-token"] && `cannot ask who is in ${codeList(teams)}. Give its Planseal step \`members-token\`.`,
    mode === "apply" && [job.definition, workflow.definition].some(
      (it) => getChild(getChild(it, "concurrency"), "cancel-in-progress") === "true"
    ) && "would be cancelled in the middle of an apply by the next run. Remove `concurrency`.",
    runsTheTool && findMissingSecrets(stacks, step),
    ...VERSION_KEYS.map((key) => runsTheTool && findMissingProgram(stacks, step, key))
  ];
  return joinFindings(
    { mistakes: problems.map((problem) => problem && `${nameJob(step)} ${problem}`) },
    runsTheTool && runsRounds(workflow) ? checkLogins(stacks, step) : {}
  );
}
function nameJob({ job, workflow }) {
  return `The job ${code(job.id)} of ${code(workflow.path)}`;
}
function checkInputs({ inputs }, known) {
  const unknown = Object.keys(inputs).filter((name) => !known.includes(name.toLowerCase()));
  const keywords = [
    ["mode", MODES],
    ["comment", COMMENT_MODES]
  ];
  return [
    ...unknown.map(
      (name) => `gives ${code(name)}, which is no input. The nearest is ${code(findNearest(name, known))}.`
    ),
    ...keywords.flatMap(([name, choices]) => {
      const given = inputs[name];
      const isWrong = given !== void 0 && !given.includes("${{") && !choices.includes(given.toLowerCase());
      return isWrong ? `gives ${code(`${name}: ${given}`)}. That input takes ${codeChoices(choices)}.` : [];
    })
  ];
}
function sharesApplyEnvironment({ stacks }, { mode, job, workflow }) {
  const applying = listPlansealSteps([workflow]).filter((it) => it.mode === "apply").map((it) => it.job);
  const names = [
    ...applying.map(({ environment }) => environment),
    ...runsRounds(workflow) ? ["${{ matrix.environment }}", ...stacks.map((it) => it.gitHubEnvironment)] : []
  ];
  return mode === "plan" && !applying.includes(job) && job.environment !== void 0 && names.includes(job.environment);
}
function checkKey(stacks, step) {
  const { mode } = step;
  const key = readKeyInput(step);
  const needsKey = mode === "apply" || mode === "plan" && stacks.some((it) => !it.listed.inputs["public-key"]);
  if (needsKey && key === "") return "has no `encryption-key`. Give its Planseal step one.";
  const secrets = listReferences(key, "secrets");
  if (mode === "plan" && secrets.includes(PRIVATE_KEY_SECRET)) {
    return "runs unreviewed code, and is given the private key. Give it the public one.";
  }
  return mode === "apply" && secrets.length === 0 && listReferences(key, "vars").length > 0 && "takes its key from a variable. Apply needs the private key, from a secret.";
}
function listServed(stacks, { inputs, job }) {
  const { stack, "working-directory": directory } = inputs;
  if (["discover", "summary"].includes(inputs.mode ?? "")) return stacks;
  const matrix = getChild(getChild(job.definition, "strategy"), "matrix");
  if ((stack ?? directory)?.includes("${{")) return typeof matrix === "string" ? stacks : [];
  return stacks.filter(
    ({ listed }) => stack ? listed.name === stack : listed.directory === cleanGlob(directory ?? ".") && !inputs["plan-id"]
  );
}
function findMissingPermissions(step) {
  const { mode, job, workflow } = step;
  const { permissions } = job;
  if (permissions === void 0) return false;
  const alone = ["plan", "apply"].includes(mode) ? ON_ITS_OWN : ["contents: read"];
  const logsIn = job.steps.some(
    ({ inputs }) => ["role-to-assume", "client-id", "workload_identity_provider"].some(
      (it) => inputs[it] && !inputs["aws-access-key-id"]
    )
  );
  const needed = [
    // Another token has permissions of its own.
    ...step.inputs.token ? [] : (runsRounds(workflow) ? NEEDED_IN_ROUNDS[mode] : alone) ?? [],
    ...logsIn ? ["id-token: write"] : []
  ];
  const missing = needed.filter((need) => {
    const [scope = "", level] = need.split(": ");
    const given = typeof permissions === "string" ? permissions.replace("-all", "") : getChild(permissions, scope);
    return given !== "write" && given !== level;
  });
  return missing.length > 0 && `lacks ${codeList(missing)}. Add that to its \`permissions\`.`;
}
function findMissingSecrets(stacks, { env, job }) {
  const given = Object.keys(env).filter((name) => env[name]).map((name) => name.toUpperCase());
  const isGiven = (name) => given.includes(name) || job.steps.some(({ text }) => new RegExp(`\\b${name}\\b`).test(text));
  const missing = unique(stacks.flatMap(({ secrets }) => secrets)).filter((it) => !isGiven(it));
  const lines = missing.map(writeSecretLine);
  return missing.length > 0 && `lacks a secret that the settings file names. Add ${codeList(lines)} to the \`env\` of its Planseal step. ${OR_WRITE_ANEW}`;
}
function findMissingProgram(stacks, step, key) {
  const { title, command, action, input } = PROGRAMS[key];
  const { definition, steps } = step.job;
  const users = step.inputs.tool ? [] : stacks.filter(({ versions }) => versions[key]);
  const line = code(`${input}: \${{ matrix.${key} }}`);
  const setUp = steps.find((it) => it.action === action);
  if (setUp) {
    const fixed = setUp.inputs[input] ?? "";
    const others = users.filter(
      ({ versions: { [key]: wanted = "" } }) => [fixed, wanted].every((it) => EXACT_VERSION.test(it)) && wanted !== fixed
    );
    return others.length > 0 && `installs ${title} ${fixed}, and ${codeList(nameStacks(others))} should have another version. Give that step ${line}.`;
  }
  const runner = [...leafValues(getChild(definition, "runs-on"))].join();
  const installs = new RegExp(
    `\\b(${command}|${title}|mise|asdf|tenv|tfenv|aqua|devbox|nix)\\b`,
    "i"
  );
  const isKnown = ({ action: other }) => /^actions\/|planseal/.test(other) || Object.values(PROGRAMS).some((it) => it.action === other);
  const mayHaveIt = getChild(definition, "container") !== void 0 || !/(ubuntu|windows|macos)-/.test(runner) || steps.some((it) => it.action.startsWith("./") || !isKnown(it) && installs.test(it.text));
  const hosted = users.filter(({ listed }) => !("runner" in listed.matrix));
  return hosted.length > 0 && !mayHaveIt && `does not install ${title} for ${codeList(nameStacks(hosted))}. Add a step that uses ${code(action)} with ${line}. ${OR_WRITE_ANEW}`;
}
function checkLogins(stacks, step) {
  const used = listReferences([...leafValues(step.job.definition)].join("\n"), "matrix");
  return joinFindings(
    ...CLOUD_NAMES.map((cloud) => {
      const { title, planKey, applyKey } = CLOUDS[cloud];
      const key = step.mode === "apply" ? applyKey : planKey;
      const isRead = used.includes(key.toUpperCase());
      const given = stacks.filter(({ listed }) => key in listed.matrix);
      const lacking = stacks.filter((it) => it.clouds.includes(cloud) && !given.includes(it));
      const halfGiven = lacking.filter(
        ({ listed }) => planKey in listed.matrix || applyKey in listed.matrix
      );
      const give = (some) => `No ${code(key)} is given for ${codeList(nameStacks(some))}, so that job does not log in to ${title}. Add it under \`matrix\``;
      return {
        mistakes: [
          given.length > 0 && !isRead && `${nameJob(step)} does not log in to ${title}, since no step reads ${code(`matrix.${key}`)}. Add one. ${OR_WRITE_ANEW}`,
          step.mode !== "apply" && used.includes(applyKey.toUpperCase()) && `${nameJob(step)} reads ${code(`matrix.${applyKey}`)}, which would give unreviewed code the role that writes. Use ${code(`matrix.${planKey}`)}.`,
          halfGiven.length > 0 && `${give(halfGiven)}.`
        ],
        notes: [
          lacking.length > halfGiven.length && `${give(lacking)}, unless the jobs log in by other means.`
        ]
      };
    })
  );
}

// src/core/setup/github/settings.ts
function describeWanted(survey, workflows) {
  const applies = listPlansealSteps(workflows).filter(({ mode }) => mode === "apply");
  const guarded = applies.filter(({ job }) => job.environment !== void 0);
  const uses = guarded.flatMap((step) => listUses(survey, step));
  const environments = [...groupBy(uses, ({ name }) => name)].map(([name, group]) => {
    const stacks = unique(group.flatMap((it) => it.stacks));
    return {
      name,
      stacks,
      branches: listBranches(survey, stacks),
      approves: group.some((it) => it.approves) || stacks.some(({ spec }) => needsDeploymentApproval(spec.rules.approval)),
      keySecret: group[0].keySecret
    };
  });
  const nameJobs = (steps) => steps.map(({ job }) => job.id);
  return {
    branches: listBranches(survey, survey.stacks),
    environments,
    hasRounds: applies.some(({ workflow }) => runsRounds(workflow)),
    unguardedJobs: nameJobs(applies.filter((step) => !guarded.includes(step))),
    unknownJobs: nameJobs(guarded.filter((step) => listUses(survey, step).length === 0))
  };
}
function listUses(survey, step) {
  const { inputs, job } = step;
  const { environment = "" } = job;
  const [keySecret] = listReferences(readKeyInput(step), "secrets");
  const approves = inputs.approval ? /environment|both/.test(inputs.approval) : Boolean(inputs.environment);
  const stacks = listServed(survey.stacks, step);
  return environment.includes("${{") ? stacks.map((stack) => ({
    name: stack.gitHubEnvironment,
    stacks: [stack],
    keySecret,
    approves
  })) : [{ name: environment, stacks, keySecret, approves }];
}
function listOtherPatterns({ limit }, branches) {
  return (Array.isArray(limit) ? limit : []).filter(({ name, type }) => type !== "branch" || !branches.includes(name)).map(({ name }) => name);
}
function explainAbsentBranch(branch) {
  return {
    cause: `${code(branch)} applies stacks, and does not exist. Whoever makes it chooses its code alone.`,
    next: "Create it from the default branch, and then run `planseal init --github`."
  };
}
function listReviewRules(rules) {
  return rules.filter(({ approvals, reviewsLastPush }) => approvals > 0 && reviewsLastPush);
}
function isGuardedByReviewers({
  reviewers,
  preventsSelfReview
}) {
  return reviewers.length > 0 && preventsSelfReview;
}

// src/core/setup/github/changes.ts
var RULESET = {
  target: "branch",
  enforcement: "active",
  bypass_actors: [],
  rules: [
    { type: "deletion" },
    { type: "non_fast_forward" },
    {
      type: "pull_request",
      parameters: {
        required_approving_review_count: 1,
        require_last_push_approval: true,
        // The review of the last push closes the same gap, and `keep-approvals` cannot keep a dismissed one.
        dismiss_stale_reviews_on_push: false,
        require_code_owner_review: false,
        required_review_thread_resolution: false
      }
    },
    {
      type: "required_status_checks",
      parameters: {
        required_status_checks: [{ context: READY_CONTEXT }],
        strict_required_status_checks_policy: false
      }
    }
  ]
};
function listChanges(wanted, settings) {
  const rulesets = wanted.branches.filter(
    (branch) => !isGuarded(settings.branches.get(branch) ?? [], branch === wanted.branches[0])
  ).map((branch) => ({ kind: "ruleset", name: `Planseal: ${branch}`, branch })).filter(({ name }) => !settings.rulesets.includes(name));
  return [
    ...wanted.environments.flatMap(
      (it) => limitEnvironment(it, settings.environments.get(it.name))
    ),
    ...rulesets
  ];
}
function isGuarded(rules, isDefault) {
  return listReviewRules(rules).some(({ canBeBypassed }) => canBeBypassed !== void 0) && rules.some(({ checks }) => checks.includes(READY_CONTEXT)) && (isDefault || rules.some((it) => it.blocksDeletion));
}
function limitEnvironment({ name, branches }, existing) {
  const patterns = Array.isArray(existing?.limit) ? existing.limit : void 0;
  const missing = branches.filter(
    (branch) => !patterns?.some((it) => it.type === "branch" && it.name === branch)
  );
  return [
    ...patterns ? [] : [{ kind: "environment", name, existing }],
    ...missing.map((branch) => ({ kind: "deployment-branch", environment: name, branch }))
  ];
}
function describeChange(change) {
  switch (change.kind) {
    case "environment":
      return change.existing ? `Change the existing environment ${code(change.name)}: only named branches may use it, which also holds for other workflows. Its reviewers and secrets stay.` : `Create the environment ${code(change.name)}, which only named branches may use.`;
    case "deployment-branch":
      return `Let ${code(change.branch)} use the environment ${code(change.environment)}.`;
    case "ruleset":
      return `Add the ruleset ${code(change.name)}. Every change to ${code(change.branch)} then needs a pull request, someone else\u2019s approval of its last push, and ${code(READY_CONTEXT)}. The branch cannot be deleted or force-pushed. That holds for administrators too, and pull requests that are open now cannot merge until Planseal\u2019s workflow has run for them.`;
  }
}

export {
  CLOUDS,
  CLOUD_NAMES,
  findBackendType,
  listOtherProviders,
  findAwsRegion,
  choosesOwnAwsLogin,
  nameRoles,
  draftLogin,
  PROGRAMS,
  USUAL_ENVIRONMENT,
  surveyStacks,
  listBranches,
  logsInTo,
  nameStacks,
  findStageWord,
  rankStage,
  isProduction,
  maskStage,
  listTwinsBefore,
  listStagesBefore,
  toEnvironmentName,
  YAML_STYLE,
  writeSettings,
  WORKFLOW_FILE,
  UNKNOWN_ACTION,
  PUBLIC_KEY_VARIABLE,
  LONGEST_JOB_SECONDS,
  writeWorkflow,
  listLogins,
  readWorkflows,
  listPlansealSteps,
  runsRounds,
  listReferences,
  joinFindings,
  OR_WRITE_ANEW,
  joinDrafts,
  readBackendSettings,
  listMissingBackendKeys,
  listUnsetVariables,
  checkSettings,
  resolveApproval,
  checkJob,
  describeWanted,
  listOtherPatterns,
  explainAbsentBranch,
  listReviewRules,
  isGuardedByReviewers,
  RULESET,
  listChanges,
  describeChange
};
