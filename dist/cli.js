#!/usr/bin/env node
import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  MISNAMED,
  isSecretName,
  loadHclParser,
  misnamedSettings,
  readText,
  runGit
} from "./chunk-XRKANMI6.js";
import {
  getExecOutput
} from "./chunk-FJ2QFBOB.js";
import {
  CLOUDS,
  CLOUD_NAMES,
  LONGEST_JOB_SECONDS,
  OR_WRITE_ANEW,
  PROGRAMS,
  PUBLIC_KEY_VARIABLE,
  UNKNOWN_ACTION,
  USUAL_ENVIRONMENT,
  WORKFLOW_FILE,
  YAML_STYLE,
  checkJob,
  checkSettings,
  choosesOwnAwsLogin,
  describeChange,
  describeWanted,
  draftLogin,
  explainAbsentBranch,
  findAwsRegion,
  findBackendType,
  findStageWord,
  isGuardedByReviewers,
  isProduction,
  joinDrafts,
  joinFindings,
  listBranches,
  listChanges,
  listLogins,
  listMissingBackendKeys,
  listOtherPatterns,
  listOtherProviders,
  listPlansealSteps,
  listReferences,
  listReviewRules,
  listStagesBefore,
  listTwinsBefore,
  listUnsetVariables,
  logsInTo,
  maskStage,
  nameRoles,
  nameStacks,
  rankStage,
  readBackendSettings,
  readWorkflows,
  resolveApproval,
  runsRounds,
  surveyStacks,
  toEnvironmentName,
  writeSettings,
  writeWorkflow
} from "./chunk-ESJPVIXA.js";
import {
  Failure,
  Inputs,
  LATEST,
  LOCK_FILE,
  NO_MEANINGS,
  NO_SETTINGS_FILE,
  READY_CONTEXT,
  ROLES_FOLDER,
  SETTINGS_FILE,
  STATE_SETTINGS,
  SourceTree,
  VERSION_KEYS,
  allExpressions,
  array,
  asText,
  childExpressions,
  cleanGlob,
  clip,
  code,
  codeList,
  counted,
  descendants,
  dictionary,
  findBlocks,
  findEnvMistake,
  findLocal,
  findNearest,
  findPin,
  findStacks,
  generateX25519Identity,
  getChild,
  globMatcher,
  groupBy,
  identityToRecipient,
  integer,
  isAutomaticVarFile,
  isConfiguration,
  isEmpty,
  isLiteral,
  isModuleFile,
  isNote,
  isObject,
  isStateOrCache,
  isVarFile,
  join,
  keepsApprovals,
  leafValues,
  listMissingSecrets,
  listNamedFiles,
  listTeams,
  looseObject,
  missingFiles,
  object,
  objectKeys,
  optional,
  parentDirectories,
  parse,
  parseEarlierSettings,
  parseJson,
  parseKey,
  parseSettingsFile,
  parseVersion,
  parsedBodies,
  pipe,
  readPublicKey,
  readStackCode,
  readToolArguments,
  require_dist,
  require_picomatch,
  resolveFrom,
  safeParse,
  split,
  string,
  toSecretName,
  transform,
  union,
  unique,
  valueOf,
  visible
} from "./chunk-J6HYBO6D.js";
import {
  __toESM
} from "./chunk-NV5WPINZ.js";

// src/adapters/workstation/package.ts
var import_yaml = __toESM(require_dist(), 1);
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
var locate = (path) => fileURLToPath(new URL(`../${path}`, import.meta.url));
function readVersion() {
  const [version = ""] = leafValues(
    getChild(parseJson(readFileSync(locate("package.json"), "utf8")), "version")
  );
  return version;
}
function listActionInputs() {
  return objectKeys(getChild((0, import_yaml.parse)(readFileSync(locate("action.yml"), "utf8")), "inputs"));
}
function findOwnAction() {
  const installed = parseJson(readText(locate("../.package-lock.json")) ?? "");
  const entry = getChild(getChild(installed, "packages"), "node_modules/planseal");
  const [source = ""] = leafValues(getChild(entry, "resolved"));
  const [, repository, commit] = /[@/]github\.com[:/]([\w.-]+\/[\w.-]+?)(?:\.git)?#([\da-f]{40})$/.exec(source) ?? [];
  return repository && `${repository}@${commit ?? ""}`;
}

// src/adapters/workstation/terminal.ts
import { createInterface } from "node:readline/promises";
import { styleText } from "node:util";
function openTerminal() {
  const { stdin, stdout, stderr } = process;
  const write = (text2) => void stdout.write(`${text2.replace(/[^\P{Cc}\n\t]/gu, visible)}
`);
  const section = (title, lines) => {
    if (lines.length === 0) return;
    const heading = stdout.isTTY && stdout.hasColors() ? styleText("bold", title) : title;
    stdout.write(`${heading}
`);
    write(lines.map((line) => `  ${line}
`).join(""));
  };
  return {
    write,
    section,
    list: (title, items, options) => section(
      title,
      items.filter((item) => item !== false).map((item, at) => `${options?.numbered ? `${at + 1}.` : "-"} ${toPlainText(item)}`)
    ),
    async confirm(question) {
      if (!stdin.isTTY) return true;
      const lines = createInterface({ input: stdin, output: stderr });
      const answer = await lines.question(`${question} [y/N] `).catch(() => "");
      lines.close();
      return /^y(es)?$/i.test(answer.trim());
    }
  };
}
function toPlainText(markdown) {
  return markdown.replace(/^\*\*(.*?\.)\*\*/, "$1");
}

// src/adapters/git/working-copy.ts
import { lstatSync, mkdirSync, readlinkSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join as join2 } from "node:path";
async function openWorkingCopy(directory) {
  const root = await findRoot(directory);
  const list2 = async (...flags) => (await runGit(root, ["ls-files", "-z", ...flags])).split("\0").filter(Boolean);
  const deleted = new Set(await list2("--deleted"));
  const paths = unique(await list2("--cached", "--others", "--exclude-standard")).filter((path) => !deleted.has(path) && !isStateOrCache(path) && !path.endsWith("/")).sort();
  const links = new Map(
    paths.filter((path) => lstatSync(join2(root, path), { throwIfNoEntry: false })?.isSymbolicLink()).map((path) => [path, readlinkSync(join2(root, path))])
  );
  const read = (path) => readText(join2(root, path));
  const listed = new Set(paths);
  const readListed = (path) => read(path) ?? (listed.has(path) && !links.has(path) ? void 0 : "");
  return {
    root,
    tree: new SourceTree(paths, links, readListed, await loadHclParser()),
    defaultBranch: await findDefaultBranch(root),
    remote: (await runGit(root, ["config", "--default=", "--get", "remote.origin.url"])).trim() || void 0,
    read,
    write: (path, text2) => writeFile(join2(root, path), text2),
    readSettings() {
      const text2 = read(SETTINGS_FILE);
      if (text2 !== void 0) return parseSettingsFile(text2);
      if (listed.has(SETTINGS_FILE)) throw missingFiles([SETTINGS_FILE]);
      if (listed.has(MISNAMED)) throw misnamedSettings();
      return void 0;
    }
  };
}
async function findRoot(directory) {
  const options = { cwd: directory, silent: true, ignoreReturnCode: true };
  const { exitCode, stdout, stderr } = await getExecOutput(
    "git",
    ["rev-parse", "--show-toplevel"],
    options
  ).catch((error) => {
    throw new Failure({
      reason: "unsupported",
      cause: `git could not be started: ${code(error.message)}.`,
      next: "Install git, and run this again."
    });
  });
  if (exitCode === 0) return stdout.replace(/\r?\n$/, "");
  throw new Failure({
    reason: "bad-input",
    cause: `${code(directory)} is not in a git repository that can be read. git says ${code(stderr.trim().split("\n")[0] ?? "")}.`,
    next: "Run this in a clone of the repository that holds your Terraform code."
  });
}
async function findDefaultBranch(root) {
  const usual = ["refs/remotes/origin/", "refs/heads/"].flatMap((at) => [
    `${at}main`,
    `${at}master`
  ]);
  const format = "--format=%(refname) %(symref)";
  const lines = await runGit(root, ["for-each-ref", format, "refs/remotes/origin/HEAD", ...usual]);
  const refs = new Map(lines.split("\n").map((line) => line.split(" ")));
  const found = refs.get("refs/remotes/origin/HEAD") || usual.find((ref) => refs.has(ref));
  const current = (await runGit(root, ["branch", "--show-current"])).trim();
  return found?.replace(/^refs\/(remotes\/origin|heads)\//, "") ?? (current || "main");
}
function writeFile(file, text2) {
  try {
    mkdirSync(dirname(file), { recursive: true });
    if (lstatSync(file, { throwIfNoEntry: false })?.isSymbolicLink()) rmSync(file);
    writeFileSync(file, text2);
  } catch (error) {
    throw new Failure({
      reason: "unsupported",
      cause: `${code(file)} could not be written: ${code(error.message)}.`,
      next: "Correct that, and run this again."
    });
  }
}

// src/adapters/workstation/key-files.ts
import { existsSync, mkdirSync as mkdirSync2, readFileSync as readFileSync2, writeFileSync as writeFileSync2 } from "node:fs";
import { homedir } from "node:os";
import { isAbsolute, join as join3, relative } from "node:path";
function openKeyFiles(repository, root, variables) {
  const folder = join3(
    variables.XDG_CONFIG_HOME || join3(homedir(), ".config"),
    "planseal",
    repository.toLowerCase()
  );
  const fromRoot = relative(root, folder);
  if (!fromRoot.startsWith("..") && !isAbsolute(fromRoot)) {
    throw new Failure({
      reason: "bad-input",
      cause: `The private keys would be kept in ${code(folder)}, which lies in the repository. They could be committed from there, or cleaned away.`,
      next: "Set `XDG_CONFIG_HOME` to a folder outside it, and run this again."
    });
  }
  const locate2 = (environment) => join3(folder, `${encodeURIComponent(environment)}.txt`);
  const unusable = (file, problem) => new Failure({
    reason: "bad-input",
    cause: `The key file ${code(file)} ${problem}.`,
    next: "Correct that, or set `XDG_CONFIG_HOME` to another folder. Then run this again."
  });
  return {
    folder,
    async read(environment) {
      const file = locate2(environment);
      if (!existsSync(file)) return void 0;
      const key = parseKey(readFileSync2(file, "utf8"));
      const [privateKey] = key.kind === "age" ? key.identities : [];
      if (privateKey === void 0) throw unusable(file, "holds no private key");
      return { privateKey, publicKey: await identityToRecipient(privateKey) };
    },
    async create(environment) {
      const privateKey = await generateX25519Identity();
      const publicKey = await identityToRecipient(privateKey);
      const file = locate2(environment);
      try {
        mkdirSync2(folder, { recursive: true, mode: 448 });
        writeFileSync2(file, `# public key: ${publicKey}
${privateKey}
`, {
          flag: "wx",
          mode: 384,
          flush: true
        });
      } catch (error) {
        throw unusable(file, `could not be written: ${code(error.message)}`);
      }
      return { privateKey, publicKey };
    }
  };
}

// src/adapters/workstation/login.ts
async function logIn(given, remote, environment) {
  const apiUrl = environment.GITHUB_API_URL || void 0;
  const [, host, path] = /^(?:\w+:\/\/)?(?:[^@/]+@)?([\w.-]+)(?::\d+)?[:/]([\w.-]+\/[\w.-]+?)(?:\.git)?\/?$/.exec(
    remote ?? ""
  ) ?? [];
  const ofRemote = apiUrl !== void 0 || host === "github.com" ? path : void 0;
  const repository = given ?? ofRemote ?? environment.GITHUB_REPOSITORY;
  if (!repository) {
    throw new Failure({
      reason: "bad-input",
      cause: host ? `The remote \`origin\` is on ${code(host)}, and not on github.com.` : "This repository has no remote `origin` on GitHub.",
      next: "Name the repository with `--repo OWNER/NAME`. For another host, also set `GITHUB_API_URL`."
    });
  }
  const token = environment.GH_TOKEN || environment.GITHUB_TOKEN || (apiUrl ? void 0 : await askGitHubCli());
  if (!token) {
    throw new Failure({
      reason: "bad-input",
      cause: "`--github` needs a token, and found none.",
      next: "Put an administrator\u2019s token in `GH_TOKEN`. For github.com, `gh auth login` serves too."
    });
  }
  const { openAdministration } = await import("./administration-N7P6FETN.js");
  return openAdministration(token, repository, apiUrl ?? "https://api.github.com");
}
function askGitHubCli() {
  return getExecOutput("gh", ["auth", "token", "--hostname", "github.com"], { silent: true }).then(
    ({ stdout }) => stdout.trim(),
    () => void 0
  );
}

// src/adapters/workstation/workstation.ts
async function openWorkstation() {
  const copy = await openWorkingCopy(process.cwd());
  return {
    terminal: openTerminal(),
    copy,
    actionInputs: listActionInputs(),
    ownAction: findOwnAction(),
    logIn: (repository) => logIn(repository, copy.remote, process.env),
    openKeyFiles: (repository) => openKeyFiles(repository, copy.root, process.env)
  };
}

// src/core/setup/findings/rounds.ts
var import_picomatch = __toESM(require_picomatch(), 1);
import { basename } from "node:path/posix";
var MODES = ["discover", "plan", "apply", "summary"];
var EVENTS = [
  "pull_request",
  "pull_request_review",
  "issue_comment",
  "push",
  "workflow_dispatch"
];
function checkRounds(survey, workflow, own, workflows) {
  const steps = groupBy(own, ({ mode }) => mode);
  const absent = MODES.filter((mode) => !steps.has(mode));
  const [apply] = steps.get("apply") ?? [];
  const environments = unique(survey.stacks.map((it) => it.gitHubEnvironment));
  const fixed = apply?.job.environment?.includes("${{") ? void 0 : apply?.job.environment;
  const say = (problem) => problem ? `${code(workflow.path)} ${problem}` : false;
  const mistakes = [
    absent.length > 0 && `has no step with \`mode\` ${codeList(absent)}. Add one. ${OR_WRITE_ANEW}`,
    // A workflow that is called has its caller's events.
    ...workflow.triggers.has("workflow_call") ? [] : checkEvents(survey, workflow),
    ...own.filter(({ mode }) => mode === "plan" || mode === "apply").flatMap(checkMatrixJob),
    ...(steps.get("summary") ?? []).flatMap((summary) => checkSummary(summary, own, workflows)),
    fixed !== void 0 && environments.length > 1 && `applies every stack in the environment ${code(fixed)}. Give its apply job \`environment: \${{ matrix.environment }}\`.`
  ];
  const unguarded = apply && apply.job.environment === void 0 && "applies in no environment, so any writer can get the key and the role. Unless your GitHub plan has none, give its apply job `environment`.";
  return joinFindings({ mistakes: mistakes.map(say), notes: [say(unguarded)] });
}
function checkEvents({ stacks }, workflow) {
  const { triggers } = workflow;
  const unheard = EVENTS.filter((event) => !triggers.has(event));
  const branches = unique(stacks.map(({ branch }) => branch)).filter(
    (branch) => triggers.has("push") && !runsOnPush(workflow, branch)
  );
  const types = [...leafValues(getChild(triggers.get("pull_request"), "types"))];
  const missingTypes = ["opened", "synchronize"].filter(
    (it) => types.length > 0 && !types.includes(it)
  );
  const isFiltered = objectKeys(triggers.get("pull_request")).some(
    (key) => key.startsWith("paths")
  );
  return [
    unheard.length > 0 && `does not run on ${codeList(unheard)}. Add that under \`on\`.`,
    branches.length > 0 && `does not run on a push to ${codeList(branches)}, so a merge there applies nothing. Add that to its \`branches\`.`,
    missingTypes.length > 0 && `does not plan every commit. Add ${codeList(missingTypes)} to the \`types\` of \`pull_request\`.`,
    isFiltered && "filters pull requests by their paths, so the others never get `planseal-ready`. Remove the filter: they cost two short jobs."
  ];
}
function checkMatrixJob({ job, inputs }) {
  const missing = [
    !inputs.stack && "stack: ${{ matrix.stack }}",
    !inputs["pr-number"] && "pr-number: ${{ matrix.pr-number }}",
    !inputs.comment && "comment: summary"
  ].filter((line) => line !== false);
  const checksOutRef = job.steps.some(({ text: text2 }) => listReferences(text2, "matrix").includes("REF"));
  return [
    missing.length > 0 && `lacks ${codeList(missing)} in the Planseal step of its job ${code(job.id)}. Add that.`,
    !checksOutRef && `checks out the wrong commit in its job ${code(job.id)}. Give \`actions/checkout\` \`ref: \${{ matrix.ref }}\`.`
  ];
}
function checkSummary({ job, inputs, workflow }, own, workflows) {
  const next = basename(inputs["replan-workflow"] ?? "");
  const dispatch = workflows.find((it) => basename(it.path) === next)?.triggers.get("workflow_dispatch");
  const startsRounds = next.includes("${{") || objectKeys(getChild(dispatch, "inputs")).includes("pr-number");
  const unawaited = own.filter(({ mode }) => mode === "plan" || mode === "apply").map((step) => step.job.id).filter((id) => !job.needs.includes(id));
  const [condition = ""] = leafValues(getChild(job.definition, "if"));
  return [
    !startsRounds && `cannot start the next round. Give \`summary\` ${code(`replan-workflow: ${basename(workflow.path)}`)}, and \`workflow_dispatch\` the input \`pr-number\`.`,
    unawaited.length > 0 && `writes its summary before the jobs have ended. Add ${codeList(unawaited)} to the \`needs\` of ${code(job.id)}.`,
    !/always\(\)|!\s*cancelled\(\)/.test(condition) && `skips its summary whenever another job is skipped or fails. Start the \`if\` of ${code(job.id)} with \`always()\`.`
  ];
}
function runsOnPush({ triggers }, branch) {
  const push = triggers.get("push");
  if (!isObject(push)) return true;
  const list2 = (key) => [...leafValues(getChild(push, key))];
  const matches = (pattern) => import_picomatch.default.isMatch(branch, pattern.replace(/^!/, "") || "/", { dot: true });
  if (list2("branches").length === 0) {
    return list2("tags").length === 0 && !list2("branches-ignore").some(matches);
  }
  return list2("branches").findLast(matches)?.startsWith("!") === false;
}

// src/core/setup/findings/workflow.ts
function checkWorkflows(survey, workflows, inputs) {
  const steps = listPlansealSteps(workflows);
  const own = groupBy(steps, ({ workflow }) => workflow);
  const unreadable = workflows.flatMap(({ mistake }) => mistake ?? []);
  const rivals = workflows.filter((it) => !own.has(it) && appliesByItself(it)).map(({ path }) => path);
  return joinFindings(
    {
      mistakes: [
        ...unreadable,
        steps.length + unreadable.length === 0 && "No workflow runs Planseal. `planseal init` writes one.",
        ...[...own.keys()].flatMap(listUnknownNeeds)
      ],
      notes: [
        ...steps.filter(({ action }) => action === "owner/planseal").map(
          ({ workflow }) => `In ${code(workflow.path)}, replace \`OWNER\` with the account that hosts Planseal.`
        ),
        rivals.length > 0 && `An apply also runs in ${codeList(rivals)}, with none of Planseal\u2019s checks. If that is for the same stacks, remove it in the pull request that adds Planseal.`
      ]
    },
    ...steps.map((step) => checkJob(survey, step, inputs)),
    ...[...own].filter(([workflow]) => runsRounds(workflow)).map(([workflow, itsSteps]) => checkRounds(survey, workflow, itsSteps, workflows))
  );
}
function listUnknownNeeds({ path, jobs }) {
  return jobs.flatMap(({ needs }) => needs).filter((id) => !jobs.some((job) => job.id === id)).map(
    (id) => `In ${code(path)}, \`needs\` names ${code(id)}, which is no job. Correct the name.`
  );
}
function appliesByItself({ jobs }) {
  return jobs.some(
    ({ steps }) => steps.some(({ text: text2 }) => /\b(terraform|tofu|terragrunt)\b.*\bapply\b|\/tf-via-pr@/i.test(text2))
  );
}

// src/core/setup/github/gaps.ts
var import_picomatch2 = __toESM(require_picomatch(), 1);
var BY_INIT = "`planseal init --github`";
var LAST_PUSH = "\u201CRequire approval of the most recent reviewable push\u201D";
function findGaps(survey, workflows, wanted, settings) {
  const keySecrets = unique(wanted.environments.flatMap(({ keySecret }) => keySecret ?? []));
  const leaked = (names) => keySecrets.filter((it) => names.includes(it));
  const waived = survey.stacks.filter(
    ({ spec: { rules } }) => rules.approval.kind === "none" || rules.approval.allowSelf
  );
  const inEmergency = survey.stacks.filter(
    ({ spec }) => spec.rules.approval.emergencyApprovers.length > 0
  );
  return joinFindings(
    ...wanted.branches.map(
      (branch) => checkBranch(survey, wanted, branch, settings.branches.get(branch) ?? [])
    ),
    ...wanted.environments.map((it) => ({
      mistakes: checkEnvironment(it, settings.environments.get(it.name), wanted.branches)
    })),
    {
      mistakes: [
        ...wanted.unguardedJobs.map(
          (job) => `The job ${code(job)} applies in no environment, so any writer\u2019s workflow can have its key and its role. Give it an \`environment\` that holds them.`
        ),
        ...wanted.unknownJobs.map(
          (job) => `Only a run can tell which environment the job ${code(job)} applies in, so that was not checked. Write the name out, or give its stacks \`environments\` in the settings file.`
        ),
        ...settings.absentBranches.map(
          (branch) => Object.values(explainAbsentBranch(branch)).join(" ")
        ),
        ...leaked(settings.secrets).map(
          (name) => `${code(name)} is a secret of the repository or its organisation, so any writer\u2019s workflow can read it. Delete it there, keep it only in the environments, and make a new pair.`
        ),
        ...leaked(settings.dependabotSecrets).map(
          (name) => `${code(name)} is a Dependabot secret, which its runs get with no approval. Delete it there.`
        ),
        settings.workflowsCanApprove === true && "A workflow may approve pull requests, so a writer can have one approve their own. Under Settings, Actions, General, turn off \u201CAllow GitHub Actions to create and approve pull requests\u201D.",
        ...findMissingValues(survey, workflows, settings)
      ],
      notes: [
        ...wanted.environments.map((it) => findSharedTokens(it, settings)),
        settings.workflowsCanApprove === void 0 && "GitHub did not say whether a workflow may approve pull requests. See that it may not, under Settings, Actions, General.",
        waived.length > 0 && `The settings file lets one person apply ${codeList(nameStacks(waived))}, by \`approval: none\` or \`allow-self-approval\`.`,
        inEmergency.length > 0 && `In an emergency, one of the \`emergency-approvers\` can apply ${codeList(nameStacks(inEmergency))} alone.`
      ]
    }
  );
}
function checkBranch({ stacks, defaultBranch }, { hasRounds }, branch, rules) {
  const name = code(branch);
  const reviewing = listReviewRules(rules);
  const sources = reviewing.map(({ source }) => source).join(" and ");
  const isFirm = reviewing.some(({ canBeBypassed }) => canBeBypassed === false);
  const mayBeFirm = reviewing.some(({ canBeBypassed }) => canBeBypassed === void 0);
  const needsReview = rules.some(({ approvals }) => approvals > 0);
  const losesApprovals = rules.some((it) => it.dismissesStaleReviews) && stacks.some((it) => it.branch === branch && keepsApprovals(it.spec.rules.approval));
  return joinFindings({
    mistakes: [
      !needsReview && `${name} takes changes without a review, so one person can edit the workflow that holds the keys. Require a pull request with an approval, and ${LAST_PUSH}. ${BY_INIT} does that.`,
      needsReview && reviewing.length === 0 && `On ${name}, the last push needs no review. So someone can push to an approved pull request, or to a colleague\u2019s and approve that, and then merge. Turn on ${LAST_PUSH}. ${BY_INIT} does that.`,
      reviewing.length > 0 && !isFirm && !mayBeFirm && `Some people can bypass ${sources}, and change ${name} alone. Empty its bypass list, and let it hold for administrators too.`,
      !isFirm && mayBeFirm && `GitHub does not show this token who can bypass ${sources}. Have an owner of those rules run this check, or add rules of the repository\u2019s own. ${BY_INIT} does that.`,
      branch !== defaultBranch && !rules.some((it) => it.blocksDeletion) && `${name} can be deleted, and made anew with any code. Turn on \u201CRestrict deletions\u201D. ${BY_INIT} does that.`,
      hasRounds && !rules.some(({ checks }) => checks.includes(READY_CONTEXT)) && `${name} does not require the status ${code(READY_CONTEXT)}, so a pull request can merge with plans that nobody approved. Require it. ${BY_INIT} does that.`
    ],
    notes: [
      losesApprovals && `${name} dismisses stale approvals, and \`keep-approvals\` cannot keep a dismissed one. Turn that off only while ${LAST_PUSH} is on.`
    ]
  });
}
function checkEnvironment(wanted, found, guarded) {
  const lead = `The environment ${code(wanted.name)}`;
  if (!found) {
    return [
      `${lead} does not exist, and its first job would create it with no protection. ${BY_INIT} makes it.`
    ];
  }
  const { limit } = found;
  const branches = codeList(wanted.branches);
  const patterns = Array.isArray(limit) ? limit : [];
  const others = listOtherPatterns(found, guarded);
  const barred = wanted.branches.filter(
    (branch) => Array.isArray(limit) && !patterns.some(({ name, type }) => type === "branch" && import_picomatch2.default.isMatch(branch, name))
  );
  const isOpen = !isGuardedByReviewers(found);
  return [
    isOpen && limit === "none" && `${lead} can be used from any branch, so any writer can get its key and its role. Limit it to ${branches}. ${BY_INIT} does that.`,
    isOpen && limit === "protected" && `${lead} can be used from any protected branch, and from every branch while the repository has rulesets and no branch protection rule. Limit it to ${branches} by name. ${BY_INIT} does that.`,
    isOpen && others.length > 0 && `${lead} can also be used from ${codeList(others)}, where one person may get its key and its role. Remove that from its deployment branches and tags.`,
    isOpen && wanted.approves && `${lead} is what approves its plans. Give it required reviewers, and turn on \u201CPrevent self-review\u201D.`,
    barred.length > 0 && `${lead} cannot be used from ${codeList(barred)}, so nothing is applied there. Add that to its deployment branches.`,
    wanted.keySecret !== void 0 && !found.secrets.includes(wanted.keySecret) && `${lead} has no secret ${code(wanted.keySecret)}, so apply cannot open a plan. ${BY_INIT} makes a key pair.`
  ];
}
function findSharedTokens({ name, stacks }, settings) {
  const values = stacks.flatMap(
    ({ listed }) => Object.entries(listed.env).flatMap(
      ([variable, value]) => variable.startsWith("TF_VAR_") ? [] : value
    )
  );
  const shared = listMissingSecrets(values, {}).map(toSecretName).filter((secret) => !settings.environments.get(name)?.secrets.includes(secret));
  return shared.length > 0 && `Applies in ${code(name)} use the repository\u2019s ${codeList(shared)}, which any writer\u2019s plan can read. If such a token can change anything, one person can act alone with it. Keep one that only reads there, and store the one that writes in the environment, under the same name.`;
}
function findMissingValues({ tree, stacks }, workflows, settings) {
  const steps = listPlansealSteps(workflows);
  const needed = new Set(stacks.flatMap(({ secrets: secrets2 }) => secrets2));
  const hasTeams = listTeams(stacks.map((stack) => resolveApproval(tree, stack))).length > 0;
  const secrets = unique(
    steps.flatMap(({ mode, env, inputs }) => [
      ...Object.entries(env).flatMap(
        ([name, value]) => mode === "plan" && needed.has(name) ? value ?? [] : []
      ),
      ...mode === "summary" && hasTeams ? [inputs["members-token"] ?? ""] : []
    ])
  ).flatMap((text2) => listReferences(text2, "secrets")).filter((name) => name !== "GITHUB_TOKEN" && !settings.secrets.includes(name));
  const keyless = stacks.filter(({ listed }) => !listed.inputs["public-key"]);
  const variables = steps.flatMap(
    ({ mode, inputs }) => mode === "plan" ? listReferences(inputs["encryption-key"] ?? "", "vars") : []
  ).filter((name) => keyless.length > 0 && !settings.variables.includes(name));
  return [
    ...secrets.map(
      (name) => `The repository has no secret ${code(name)}. Store it with ${code(`gh secret set ${name}`)}.`
    ),
    ...variables.map(
      (name) => `There is no key to encrypt the plans of ${codeList(nameStacks(keyless))} for: neither \`public-key\` nor the variable ${code(name)}. ${BY_INIT} makes a key pair.`
    )
  ];
}

// src/core/setup/report.ts
var MAX_UPSTREAMS = 3;
function tabulateStacks({ tree, stacks }) {
  const head = ["Order", "Stack", "Tools", "Applied", "Approval", "After"];
  const rows = stacks.map((stack) => {
    const { wave, listed, versions, upstreams, branch, spec } = stack;
    const more = upstreams.length > MAX_UPSTREAMS ? [`${upstreams.length - MAX_UPSTREAMS} more`] : [];
    return [
      String(wave + 1),
      listed.name,
      VERSION_KEYS.flatMap(
        (key) => versions[key] ? `${PROGRAMS[key].command} ${versions[key]}` : []
      ).join(", "),
      `${spec.rules.timing} (${branch})`,
      clip(describeApproval(resolveApproval(tree, stack)), 80),
      [...upstreams.slice(0, MAX_UPSTREAMS), ...more].join(", ")
    ].map(visible);
  });
  const widths = head.map(
    (title, at) => Math.max(title.length, ...rows.map((row) => row[at]?.length ?? 0))
  );
  return [head, ...rows].map(
    (row) => row.map((cell, at) => cell.padEnd(widths[at] ?? 0)).join("  ").trimEnd()
  );
}
function describeApproval({ kind, required, approvers, environment }) {
  const byReview = approvers.length > 0 ? `${required} of ${approvers.join(", ")}` : counted(required, "writer");
  const byEnvironment = `reviewers of ${environment}`;
  return {
    none: "none",
    review: byReview,
    environment: byEnvironment,
    both: `${byReview}, and ${byEnvironment}`
  }[kind];
}
function listStacksAsData({ tree, stacks }) {
  return stacks.map((stack) => {
    const { listed, wave, upstreams, versions, branch, spec } = stack;
    const { kind, required, approvers } = resolveApproval(tree, stack);
    return {
      name: listed.name,
      directory: listed.directory,
      environment: listed.environment,
      wave,
      after: upstreams,
      tool: spec.tool ?? "terraform",
      ...versions,
      branch,
      apply: spec.rules.timing,
      approval: kind,
      "required-approvals": required,
      approvers
    };
  });
}

// src/commands/check.ts
async function check(workstation, options) {
  const { terminal, copy } = workstation;
  const file = copy.readSettings() ?? NO_SETTINGS_FILE;
  const github = options.github ? await workstation.logIn(options.repo) : void 0;
  const defaultBranch = options["default-branch"] ?? github?.defaultBranch ?? copy.defaultBranch;
  const survey = surveyStacks(copy.tree, file, defaultBranch);
  const { mistakes, notes } = await examine(workstation, survey, github);
  if (options.json) {
    terminal.write(JSON.stringify({ stacks: listStacksAsData(survey), mistakes, notes }, null, 2));
  } else {
    terminal.section(counted(survey.stacks.length, "stack"), tabulateStacks(survey));
    terminal.list("Worth a look", notes);
    terminal.list(counted(mistakes.length, "mistake"), mistakes);
    const unread = github ? "" : " `--github` checks GitHub\u2019s settings too.";
    if (mistakes.length === 0) terminal.write(`No mistakes.${unread}`);
  }
  return mistakes.length === 0;
}
async function examine({ actionInputs }, survey, github) {
  const workflows = readWorkflows(survey.tree);
  const wanted = describeWanted(survey, workflows);
  return joinFindings(
    checkWorkflows(survey, workflows, actionInputs),
    checkSettings(survey),
    github ? findGaps(survey, workflows, wanted, await github.readSettings(wanted)) : {}
  );
}

// src/core/setup/propose.ts
import { dirname as dirname3 } from "node:path/posix";

// src/core/setup/atlantis/file.ts
var import_yaml2 = __toESM(require_dist(), 1);
var text = optional(string("takes one value"));
var list = optional(array(string("takes one value"), "takes a list"), []);
var SETTINGS = "takes settings, each written as `key: value`";
var projectSchema = looseObject(
  {
    dir: string("takes a directory"),
    name: text,
    workspace: optional(string("takes one value"), "default"),
    branch: text,
    workflow: text,
    terraform_version: text,
    terraform_distribution: text,
    execution_order_group: optional(
      pipe(string("takes a number"), transform(Number), integer("takes a whole number")),
      "0"
    ),
    depends_on: list,
    apply_requirements: optional(array(string("takes one value"), "takes a list")),
    autoplan: optional(looseObject({ enabled: text, when_modified: list }, SETTINGS), {})
  },
  "needs `dir`"
);
var extraArgs = optional(object({ extra_args: list }, SETTINGS));
var stepSchema = union(
  [
    string(),
    looseObject({
      init: extraArgs,
      plan: extraArgs,
      apply: extraArgs,
      run: optional(union([string(), object({ command: string() })])),
      env: optional(object({ name: string(), value: text, command: text }))
    })
  ],
  "is no step that Atlantis knows"
);
var stage = optional(
  object({ steps: optional(array(stepSchema, "takes a list")) }, SETTINGS)
);
var workflowSchema = looseObject({ plan: stage, apply: stage }, SETTINGS);
var fileSchema = looseObject(
  {
    version: text,
    projects: optional(array(projectSchema, "takes a list"), []),
    workflows: optional(dictionary(optional(workflowSchema, {})), {}),
    autodiscover: optional(object({ mode: text, ignore_paths: list }, SETTINGS), {})
  },
  SETTINGS
);
function findAtlantisFile(tree) {
  return ["atlantis.yaml", "atlantis.yml"].find((path) => tree.index.hasFile(path));
}
function readAtlantisFile(tree) {
  const path = findAtlantisFile(tree);
  if (path === void 0) return void 0;
  const refuse = (problem) => new Failure({
    reason: "bad-input",
    cause: `${code(path)}${problem}.`,
    next: "Correct the file, or move it away to set up without it. Then run this again."
  });
  const source = tree.readText(path);
  if (source === void 0) throw refuse(" is missing from the checkout");
  if (/[\0\uFFFD]/.test(source)) throw refuse(" is not UTF-8 text");
  const lines = new import_yaml2.LineCounter();
  const document = (0, import_yaml2.parseDocument)(source.replace(/\r\n?/g, "\n"), {
    schema: "failsafe",
    merge: true,
    lineCounter: lines,
    prettyErrors: false
  });
  const [error] = document.errors;
  if (error) {
    const { line } = lines.linePos(error.pos[0]);
    throw refuse(`, line ${line}: this is not valid YAML: ${code(error.message)}`);
  }
  let content;
  try {
    const reviver = (key, value) => key !== "value" && typeof value === "string" && /^(|~|null)$/.test(value) ? void 0 : value;
    content = document.toJS({ reviver, maxAliasCount: 1e4 });
  } catch (thrown) {
    throw refuse(` has an alias that cannot be resolved: ${code(String(thrown))}`);
  }
  const parsed = safeParse(fileSchema, content ?? {}, { abortEarly: true });
  if (parsed.success) return { path, content: parsed.output };
  const [issue] = parsed.issues;
  const place = (issue.path ?? []).map(({ key }) => String(key)).join(".");
  throw refuse(`${place && `: ${code(place)}`} ${issue.message}`);
}

// src/core/setup/atlantis/projects.ts
var import_picomatch3 = __toESM(require_picomatch(), 1);
import { join as join5 } from "node:path/posix";

// src/core/setup/layouts/directories.ts
var ENVIRONMENT_FOLDER = /^(envs?|environments?|accounts|stages)$/i;
function readDirectoryLayout(roots) {
  const twins = groupBy(roots, maskStage);
  const segments = new Set(roots.flatMap((root) => root.split("/")));
  const segmentTwins = groupBy([...segments], maskStage);
  const namesStage = (segment) => findStageWord(segment) !== void 0 && (isProduction(segment) || (segmentTwins.get(maskStage(segment))?.length ?? 0) > 1);
  const stages = [...segments].filter((segment) => findStageWord(segment) === segment);
  const isStage = (segment) => stages.includes(segment) && (stages.length > 1 || !/^(integration|test|testing)$/i.test(segment));
  return (directory) => {
    const path = directory.split("/");
    const name = path.find((_, at) => ENVIRONMENT_FOLDER.test(path[at - 1] ?? "")) ?? path.findLast(isStage) ?? path.findLast(namesStage);
    return {
      environment: toEnvironmentName(name ?? ""),
      after: listTwinsBefore(directory, twins.get(maskStage(directory)) ?? [])
    };
  };
}

// src/core/setup/layouts/layouts.ts
import { basename as basename3, join as join4 } from "node:path/posix";

// src/core/setup/layouts/files.ts
import { basename as basename2, dirname as dirname2, extname, relative as relative2 } from "node:path/posix";

// src/core/setup/layouts/file-names.ts
var PLAIN_WORDS = /^(envs?|environments?|(tf)?vars?|variables|values|inputs|params|settings|conf(ig)?s?|(tf)?backends?|(tf)?state|terraform|auto|s3|gcs|azurerm|json|hcl|common|shared|global|defaults?|base|all)$/i;
function listNames(path) {
  return path.split(/[/.]/).map((part) => part.replace(/[a-z\d]+/gi, (word) => PLAIN_WORDS.test(word) ? "" : word)).map((rest) => toEnvironmentName(rest.replace(/^[_-]+|[_-]+$/g, ""))).filter(Boolean);
}
function assignEnvironments(files) {
  const named = files.map((file) => {
    const names = listNames(file.inner);
    const first = names.find((name) => findStageWord(name)) ?? names[0] ?? "";
    return { ...file, first, rest: names.filter((name) => name !== first).join("-") };
  });
  const hasAlternative = (file, among, part) => file[part] !== "" && among.some(
    (other) => other.key === file.key && ![file[part], ""].includes(other[part]) && other.sets.some((name) => file.sets.includes(name))
  );
  const isEnvironment = (file) => findStageWord(file.first) !== void 0 || ENVIRONMENT_FOLDER.test(file.inner.split("/")[0] ?? "") || hasAlternative(file, named, "first");
  const assigned = [...groupBy(named, ({ first }) => first)].flatMap(([first, group]) => {
    const name = group.some(isEnvironment) ? first : "";
    const parts = unique(
      group.filter((it) => name && hasAlternative(it, group, "rest")).map((it) => it.rest)
    );
    return group.toSorted((a, b) => a.rest.length - b.rest.length).flatMap(({ path, key, rest }) => {
      const own = parts.includes(rest) ? [rest] : parts;
      const environments = parts.length > 0 ? own.map((part) => `${name}-${part}`) : [name];
      return environments.map((environment) => ({ path, key, environment }));
    });
  });
  return assigned.map((file) => ({ ...file, environment: findVarFilesName(file, assigned) }));
}
function findVarFilesName({ key, environment }, all) {
  const listOf = (kind) => all.filter((it) => it.key === kind).map((it) => it.environment);
  if (key === "var-file" || listOf("var-file").includes(environment)) return environment;
  const synonym = listOf("var-file").find(
    (name) => !listOf("backend-config").includes(name) && maskStage(name) === maskStage(environment) && rankStage(name) === rankStage(environment)
  );
  return synonym ?? environment;
}

// src/core/setup/layouts/files.ts
var SAMPLE_FILE = /(^|[/._-])(examples?|samples?|templates?|fixtures?|testdata|tests)([/._-]|$)/i;
function readFileLayout(tree, roots) {
  const owned = new Set(
    roots.flatMap(({ modules }) => modules.flatMap((it) => tree.index.ownedBy(it)))
  );
  const outside = tree.index.paths.filter((path) => !owned.has(path) && !isAutomaticVarFile(path));
  const outsideByName = groupBy(outside.filter(isVarFile), (path) => basename2(path).split(".")[0]);
  const namesakes = groupBy(roots, ({ directory }) => basename2(directory));
  return (root) => {
    const { directory } = root;
    const describe = (paths, from) => paths.flatMap((path) => {
      const inner = relative2(from, path);
      const key = SAMPLE_FILE.test(inner) ? void 0 : findKey(tree, root, path, inner);
      return key ? { path, key, inner, sets: [...tree.file(path).body.attributes.keys()] } : [];
    });
    const own = describe(
      tree.index.ownedBy(directory).filter((path) => !(dirname2(path) === directory && isAutomaticVarFile(path))),
      directory
    );
    const isUnique = namesakes.get(basename2(directory))?.length === 1;
    const central = listCentralFiles(
      tree,
      isUnique ? outsideByName.get(basename2(directory)) ?? [] : []
    );
    const lacksBackend = listMissingBackendKeys(tree, root, []).length > 0 && !own.some(({ key }) => key === "backend-config");
    const above = parentDirectories(directory).flatMap(
      (it) => lacksBackend ? tree.index.filesIn(it) : []
    );
    const others = roots.length === 1 && central.length === 0 ? describe(outside, ".") : describe(above, ".").filter(
      ({ key, sets }) => key === "backend-config" && !sets.includes("key")
    );
    return [...central, ...assignEnvironments([...others, ...own])].map((file) => ({ ...file, path: relative2(directory, file.path) })).toSorted((a, b) => Number(a.environment !== "") - Number(b.environment !== ""));
  };
}
function findKey(tree, root, path, inner) {
  if (extname(path) === ".tfbackend") return "backend-config";
  const mayBeBackend = /\.(hcl|conf|config|backend|tfvars)$/.test(path);
  if (mayBeBackend && (/backend|state/i.test(inner) || !isVarFile(path))) {
    const { attributes } = tree.file(path).body;
    if (STATE_SETTINGS[root.backend ?? ""]?.some((key) => attributes.has(key))) {
      return "backend-config";
    }
  }
  return isVarFile(path) ? "var-file" : void 0;
}
function listCentralFiles(tree, named) {
  return named.flatMap((path) => {
    const folder = dirname2(path);
    const isInEnvironment = findStageWord(basename2(folder)) !== void 0 || ENVIRONMENT_FOLDER.test(basename2(dirname2(folder)));
    if (!isInEnvironment) return [];
    const common = tree.index.filesIn(folder).filter((it) => isVarFile(it) && listNames(basename2(it)).length === 0);
    return unique([...common, path]).map((it) => ({
      path: it,
      key: "var-file",
      environment: toEnvironmentName(basename2(folder))
    }));
  });
}

// src/core/setup/layouts/workspaces.ts
function listWorkspaces(tree, directory) {
  const bodies = parsedBodies(tree.moduleFiles(directory));
  const expressions = bodies.flatMap((body) => [...allExpressions(body)]);
  const isWorkspace = (expression) => refersToWorkspace(expression) || refersToWorkspace(lookUp(bodies, expression));
  if (!expressions.some(refersToWorkspace)) return void 0;
  const listNamed = (expression) => {
    const items = childExpressions(expression);
    if (!items.some(isWorkspace)) return [];
    if (expression.kind === "other" && expression.comparison) return items.flatMap(listNames2);
    if (expression.kind === "reference") return listNames2(lookUp(bodies, expression, true));
    const [first] = items;
    const takesCollection = expression.kind === "call" && /^(lookup|contains)$/.test(expression.name);
    return takesCollection && first ? listNames2(lookUp(bodies, first) ?? first) : [];
  };
  return unique(expressions.flatMap(listNamed)).filter((name) => /^\w[\w.-]*$/.test(name));
}
function refersToWorkspace(expression) {
  return expression?.kind === "reference" && expression.steps.join(".") === "terraform.workspace";
}
function lookUp(bodies, reference, toIndex = false) {
  if (reference.kind !== "reference") return void 0;
  const { steps } = reference;
  const [kind, name = "", ...keys] = toIndex ? steps.slice(0, steps.indexOf(void 0)) : steps;
  const declared = findBlocks(bodies, "variable").find(({ labels }) => labels[0] === name);
  const starts = {
    local: findLocal(bodies, name),
    var: declared?.attributes.get("default")
  };
  return keys.reduce(
    (outer, key) => outer?.kind === "object" ? outer.entries.get(key ?? "") : void 0,
    starts[kind ?? ""]
  );
}
function listNames2(expression) {
  if (expression?.kind === "literal") return [expression.text];
  if (expression?.kind === "object") return [...expression.entries.keys()];
  return expression?.kind === "tuple" ? expression.items.flatMap(listNames2) : [];
}

// src/core/setup/layouts/layouts.ts
var SAMPLE_FOLDER = /(^|\/)(_?examples?|samples?|_?templates?|fixtures|testdata)(\/|$)/i;
var OBSERVATIONS = {
  files: ["choices", "Var files or backend files give the environments of DIRS."],
  workspaces: ["choices", "The workspaces that the code names are the environments of DIRS."],
  directories: ["choices", "The path gives the environment of DIRS."],
  commonFiles: ["choices", "A file that names no environment is passed to every stack of DIRS."],
  addedWorkspaces: [
    "tasks",
    "Nothing in the repository gives each environment of DIRS a state of its own, so each got a workspace of its name. If yours are kept apart in another way, correct `workspace` or `backend-config`."
  ],
  guessedWorkspaces: [
    "tasks",
    "The `cloud` block of DIRS chooses its workspaces by tags, so their names are a guess. Correct `workspace`: in a new one, the first plan would create everything anew."
  ],
  guessedState: [
    "tasks",
    "Nothing was found that says where the state of DIRS is. Correct `backend-config`: with a wrong key, the first plan would create everything anew."
  ],
  unnamedWorkspaces: [
    "tasks",
    "The code of DIRS reads `terraform.workspace`, and may have workspaces that it does not name. List each under `environments`, with `workspace: '{environment}'`."
  ]
};
var STORE_BLANKS = {
  bucket: "STATE_BUCKET",
  storage_account_name: "STATE_ACCOUNT",
  container_name: "STATE_CONTAINER"
};
function draftFromLayout(tree, all) {
  const samples = all.filter(({ directory }) => SAMPLE_FOLDER.test(directory));
  const roots = all.filter((root) => !samples.includes(root));
  const placeOf = readDirectoryLayout(roots.map(({ directory }) => directory));
  const listFiles = readFileLayout(tree, roots);
  const drafted = roots.map(
    (root) => (
      // Terragrunt passes a unit's files itself.
      root.unit ? draftUnit(root, placeOf(root.directory)) : draftRoot(tree, root, placeOf(root.directory), listFiles(root))
    )
  );
  const stacks = drafted.flatMap((it) => it.stacks);
  const remarks = Object.entries(OBSERVATIONS).map(([name, [kind, text2]]) => {
    const directories = roots.filter((_, at) => drafted[at]?.observed.includes(name)).map(({ directory }) => directory);
    return directories.length > 0 ? { [kind]: [text2.replace("DIRS", () => codeList(directories))] } : {};
  });
  const ignored = samples.map(({ directory }) => directory);
  const choices = ignored.length > 0 ? [`Examples are no stacks: ${codeList(ignored)} got \`ignore\`.`] : [];
  return joinDrafts({ stacks, ignored }, ...remarks, orderEnvironments(stacks), { choices });
}
function draftUnit({ directory }, { environment, after }) {
  return {
    stacks: [{ directory, environment, keys: { after } }],
    observed: environment ? ["directories"] : []
  };
}
function draftRoot(tree, root, place, files) {
  const workspaces = listWorkspaces(tree, root.directory);
  const ofFiles = unique(files.map((file) => file.environment)).filter(Boolean);
  const ofCode = place.environment ? [] : (workspaces ?? []).filter((it) => it !== "default");
  const named = ofFiles.length > 0 ? ofFiles : ofCode;
  const listFiles = (key, environment) => files.filter((file) => file.key === key && [environment, ""].includes(file.environment)).map(({ path }) => path);
  const environments = named.length > 0 ? named : [place.environment];
  const listMissing = (environment) => listMissingBackendKeys(tree, root, listFiles("backend-config", environment));
  const missing = environments.flatMap(listMissing);
  const hasOwnBackendFiles = files.some((it) => it.key === "backend-config" && it.environment);
  const usesWorkspaces = named.length > 0 && workspaces !== void 0;
  const sharesState = named.length > 1 && !hasOwnBackendFiles && !missing.includes("key") && !computesBackend(root);
  const stacks = environments.map((environment) => {
    const guessedKey = join4(usesWorkspaces ? "" : environment, root.directory, "terraform.tfstate");
    const keys = {
      workspace: guessHcpWorkspace(root, environment) ?? (usesWorkspaces || sharesState ? environment : ""),
      "var-file": listFiles("var-file", environment),
      "backend-config": [
        ...listFiles("backend-config", environment),
        ...listMissing(environment).map((key) => `${key}=${STORE_BLANKS[key] ?? guessedKey}`)
      ],
      after: place.after
    };
    return { directory: root.directory, environment, keys };
  });
  const observed = {
    files: ofFiles.length > 0,
    workspaces: ofFiles.length === 0 && ofCode.length > 0,
    directories: named.length === 0 && place.environment !== "",
    commonFiles: files.some(({ environment }) => environment === ""),
    addedWorkspaces: sharesState && !usesWorkspaces && !choosesByTags(root),
    guessedWorkspaces: choosesByTags(root),
    guessedState: missing.length > 0,
    unnamedWorkspaces: workspaces !== void 0 && ofFiles.length === 0 && ofCode.length < 2
  };
  return {
    stacks,
    observed: Object.keys(observed).filter((it) => observed[it])
  };
}
function choosesByTags({ backend, backendSettings }) {
  const workspaces = backendSettings.get("workspaces");
  return backend === "remote" && workspaces?.kind === "object" && workspaces.entries.has("tags");
}
function guessHcpWorkspace(root, environment) {
  const parts = [toEnvironmentName(basename3(root.directory)), environment];
  return choosesByTags(root) ? unique(parts.filter(Boolean)).join("-") : void 0;
}
function computesBackend({ backend = "", backendSettings }) {
  return (STATE_SETTINGS[backend] ?? []).some((key) => {
    const value = backendSettings.get(key);
    return value && [...descendants(value)].some(({ kind }) => kind === "reference");
  });
}
function orderEnvironments(stacks) {
  const shared = [...groupBy(stacks, ({ directory }) => directory).values()].filter(
    (group) => group.length > 1
  );
  const names = unique(shared.flat().map(({ environment }) => environment));
  const ordered = names.map((name) => [name, { after: listStagesBefore(name, names) }]).filter(([, { after }]) => after.length > 0);
  const waiting = stacks.filter(({ keys }) => Array.isArray(keys.after) && keys.after.length > 0);
  const choices = [
    ...ordered.map(([name, { after }]) => `${code(name)} comes after ${codeList(after)}.`),
    waiting.length > 0 && `The same directory in an earlier environment comes before ${codeList(unique(waiting.map((it) => it.directory)))}.`
  ];
  return { environments: new Map(ordered), choices: choices.filter((it) => it !== false) };
}

// src/core/setup/atlantis/steps.ts
import { basename as basename4 } from "node:path/posix";
var UNAVAILABLE = /\$\{?(PLANFILE|SHOWFILE|POLICYCHECKFILE|PULL_\w+|(BASE|HEAD)_(REPO|BRANCH|COMMIT)\w*|USER_NAME|COMMENT_ARGS|ATLANTIS_\w+)\b/;
var NEEDLESS_COMMAND = /^rm -\w+ (\.\/)?\.(terraform|terragrunt-cache)\/?$/;
var NEEDLESS_VARIABLE = /^(TF_IN_AUTOMATION|TF_INPUT)$/;
var TIDIES_OUTPUT = /^(tfmask|grep|sed|awk|tee|cat|head|tail)$/;
var TOOL = /^(terraform|tofu|terragrunt)([\d.]*|\$\{?ATLANTIS_TERRAFORM_VERSION\}?)$/;
function readStep(step, given) {
  if (typeof step === "string") return readStep({ [step]: { extra_args: [] } }, given);
  const { run, env } = step;
  const fill = (text2) => text2.replace(/\$(?:\{(\w+)\}|(\w+))/g, (whole, braced, bare) => {
    const name2 = braced ?? bare ?? "";
    return name2 === "DIR" ? "." : new Map(Object.entries(given)).get(name2) ?? whole;
  });
  const command = ["init", "plan", "apply"].find((name2) => name2 in step);
  if (command) return readFlags(command, fill(step[command]?.extra_args.join(" ") ?? ""));
  if (env) return readVariable(env.name, env.value, env.command && fill(env.command));
  if (run !== void 0) {
    return readCommand((typeof run === "string" ? run : run.command).trim(), fill);
  }
  const [name = ""] = Object.keys(step);
  return name === "show" ? [] : [{ kind: "left", what: `the step ${code(name)}` }];
}
function readVariable(name, value, command) {
  if (NEEDLESS_VARIABLE.test(name)) return [];
  if (name === "TERRAGRUNT_TFPATH" || name === "TG_TF_PATH") {
    const isTofu = (value ?? command ?? "").includes("tofu");
    return isTofu ? [{ kind: "variable", name: "TG_TF_PATH", value: "tofu" }] : [];
  }
  const [first, echoed, ...rest] = splitWords(command ?? "") ?? [];
  const isPlainEcho = first === "echo" && rest.length === 0 && !/[$`]/.test(command ?? "");
  const text2 = value ?? (isPlainEcho ? echoed : void 0);
  if (text2 === void 0) {
    return [
      {
        kind: "left",
        what: `the variable ${code(name)}, which a command works out. \`env\` takes a value or a secret`
      }
    ];
  }
  if (name === "TF_WORKSPACE") return [{ kind: "workspace", name: text2 }];
  const [, ofCommand] = /^TF_CLI_ARGS_(init|plan|apply)$/.exec(name) ?? [];
  if (ofCommand) return readFlags(ofCommand, text2);
  const mistake = findEnvMistake(name, text2);
  return [
    mistake ? { kind: "left", what: `a variable. ${mistake}` } : { kind: "variable", name, value: text2 }
  ];
}
function readToolCommand(text2) {
  if (NEEDLESS_COMMAND.test(text2)) return [];
  const words = splitWords(text2) ?? [];
  const piped = words.filter((_, at) => words[at - 1] === "|");
  const end = words.findIndex((word) => /^(\||\d?>)/.test(word));
  const [program = "", command = "", ...rest] = end < 0 ? words : words.slice(0, end);
  const [, tool] = TOOL.exec(basename4(program)) ?? [];
  if (!tool || !piped.every((it) => TIDIES_OUTPUT.test(it))) return void 0;
  if (command === "show") return [];
  if (command === "workspace") {
    const [verb = "", name = "$"] = rest.filter((word) => !word.startsWith("-"));
    return /^(select|new)$/.test(verb) && !/[$`]/.test(name) ? [{ kind: "workspace", name }] : void 0;
  }
  if (command !== "init" && command !== "plan" && command !== "apply") return void 0;
  const flags = rest.filter(
    (word, at) => rest[at - 1] !== "-out" && !/^-(out|auto-approve)\b|\$\{?(PLANFILE|COMMENT_ARGS)/.test(word)
  );
  return readFlags(command, join(flags)).map((part) => ({ ...part, tool }));
}
function readCommand(text2, fill) {
  const commands = fill(text2).replace(/\\\n/g, " ").split(/&&|\|\||[;\n]/).filter((it) => it.trim() !== "").map((it) => readToolCommand(it.trim()));
  if (commands.every((parts) => parts !== void 0)) return commands.flat();
  const left = (why) => [{ kind: "left", what: `${code(text2)}, ${why}` }];
  if (/\b(terraform|tofu|terragrunt)\S* +(?!fmt\b|version\b|output\b)[a-z]/.test(text2)) {
    return left(
      "which runs the tool itself. Give its flags as keys, judge the plan with `policy-command`, or keep it in another workflow"
    );
  }
  const [unavailable] = UNAVAILABLE.exec(text2) ?? /\$\{(environment|dir|basename)\}/.exec(text2) ?? [];
  if (unavailable) {
    return left(
      `which needs ${code(unavailable.replace(/[{}]/g, ""))}. Only \`policy-command\` can read a plan: it gets the path of its JSON, and its output is shown`
    );
  }
  return [{ kind: "command", text: text2.replace(/\$(\{DIR\}|DIR\b)/g, "${PWD}") }];
}
function readFlags(command, line) {
  const words = splitWords(line);
  if (!words) {
    return [
      { kind: "flags", command, words: [] },
      { kind: "left", what: `the flags ${code(line)}, whose quote is not closed` }
    ];
  }
  const flags = words.reduce((all, word) => {
    const last = all.at(-1) ?? "=";
    return word.startsWith("-") || last.includes("=") ? [...all, word] : all.with(-1, `${last}=${word}`);
  }, []);
  const computed = flags.filter((flag) => /\$[\w{(]|`/.test(flag));
  return [
    { kind: "flags", command, words: flags.filter((flag) => !computed.includes(flag)) },
    ...computed.map((flag) => ({
      kind: "left",
      what: `the flag ${code(flag)}, whose value a shell works out`
    }))
  ];
}
function splitWords(line) {
  try {
    return split(line);
  } catch {
    return void 0;
  }
}

// src/core/setup/atlantis/workflow.ts
function translateWorkflow({ plan, apply, ...others }, project) {
  const given = {
    WORKSPACE: project.workspace,
    PROJECT_NAME: project.name ?? "",
    REPO_REL_DIR: project.dir
  };
  const read = (steps) => steps.reduce(
    (before, step) => [...before, ...readStep(step, { ...given, ...listVariables(before) })],
    []
  );
  const planning = read(plan?.steps ?? ["init", "plan"]);
  const applying = read(apply?.steps ?? ["apply"]);
  const [beforePlan, afterPlan] = splitAt(planning, "plan");
  const [beforeApply, afterApply] = splitAt(applying, "apply");
  const parts = [...planning, ...applying];
  const env = { ...listVariables(applying), ...listVariables(planning) };
  const workspace = planning.findLast((part) => part.kind === "workspace")?.name;
  const twoValued = Object.entries(listVariables(applying)).filter(
    ([name, value]) => env[name] !== value
  );
  const flags = sortFlags(parts);
  const [tool = ""] = parts.flatMap((it) => it.kind === "flags" ? it.tool ?? [] : []);
  const plans = planning.some((part) => runs(part, "plan"));
  const builds = plans ? beforePlan : [];
  return {
    keys: {
      ...tool && tool !== "terraform" && { tool },
      ...workspace && workspace !== "default" && { workspace },
      ...flags.keys,
      // A script may read Atlantis's variables without the step showing it.
      env: { ...builds.length + afterApply.length > 0 && given, ...env },
      "before-plan": isolate(builds),
      "after-apply": isolate(afterApply)
    },
    left: [
      ...parts.flatMap((it) => it.kind === "left" ? it.what : []),
      ...flags.left,
      ...(plans ? [] : beforePlan).map(
        (it) => `${code(it)}, which plans in a way of its own. Give its flags with \`var-file\` and \`backend-config\``
      ),
      ...afterPlan.map(
        (it) => `${code(it)}, which runs after the plan. \`policy-command\` can judge a plan`
      ),
      ...beforeApply.map(
        (it) => `${code(it)}, which runs before or in place of the apply. Only the saved plan runs there`
      ),
      ...twoValued.map(
        ([name]) => `the apply\u2019s own value of ${code(name)}. A stack has one \`env\``
      ),
      ...Object.keys(others).map((stage2) => `the stage ${code(stage2)}`)
    ]
  };
}
function listVariables(parts) {
  return Object.fromEntries(
    parts.flatMap((it) => it.kind === "variable" ? [[it.name, it.value]] : [])
  );
}
function runs(part, command) {
  return part.kind === "flags" && part.command === command;
}
function splitAt(parts, command) {
  const found = parts.findLastIndex((part) => runs(part, command));
  const at = found < 0 ? parts.length : found;
  const texts = (some) => some.flatMap((it) => it.kind === "command" ? it.text : []);
  return [texts(parts.slice(0, at)), texts(parts.slice(at))];
}
function isolate(commands) {
  return commands.map(
    (text2, at) => at < commands.length - 1 && /\b(cd|exit|exec|export|set)\b/.test(text2) ? `(
${text2}
)` : text2
  );
}
function sortFlags(parts) {
  const flags = parts.flatMap(
    (part) => part.kind === "flags" ? part.words.map((word) => ({ command: part.command, word })) : []
  );
  const read = flags.map(({ command, word }) => {
    const inputs = new Inputs({ [`INPUT_${command.toUpperCase()}-ARGS`]: join([word]) });
    return { command, args: readToolArguments(inputs, {}, []), problems: inputs.problems };
  });
  const variables = read.filter(({ command }) => command !== "apply").flatMap(({ args }) => args.variables);
  const listOthers = (command) => join(read.flatMap(({ args }) => args[command]));
  return {
    keys: {
      "var-file": variables.flatMap((it) => it.kind === "file" ? it.file : []),
      var: variables.flatMap((it) => it.kind === "value" ? `${it.name}=${it.value}` : []),
      "backend-config": [...new Set(read.flatMap(({ args }) => args.backendConfig))],
      "init-args": listOthers("init"),
      "plan-args": listOthers("plan"),
      "apply-args": listOthers("apply")
    },
    left: read.flatMap(
      ({ problems }) => problems.map((it) => `a flag, since ${it.replace(/\.$/, "")}`)
    )
  };
}

// src/core/setup/atlantis/projects.ts
var NEEDLESS = /* @__PURE__ */ new Map([
  ["automerge", "the merge comes first here"],
  ["parallel_plan", "stacks are always planned side by side"],
  ["parallel_apply", "stacks are applied side by side unless one comes after another"],
  ["import_requirements", "an `import` block is reviewed like any change"],
  ["repo_locks", "an apply makes other plans stale instead"],
  ["repo_locking", "an apply makes other plans stale instead"]
]);
function draftFromAtlantis(tree, roots, { path, content }, defaultBranch) {
  const directories = unique(tree.index.paths.filter(isConfiguration).map((it) => join5(it, "..")));
  const listed = content.projects.flatMap((project) => expandProject(project, directories, roots));
  const named = listed.filter(({ dir }) => directories.includes(dir));
  const { mode = "auto", ignore_paths: ignoredPaths } = content.autodiscover;
  const discovers = mode === "enabled" || mode === "auto" && listed.length === 0;
  const isLeftOut = globMatcher(ignoredPaths);
  const unlisted = roots.filter(({ directory }) => !named.some(({ dir }) => dir === directory));
  const discovered = unlisted.filter(({ directory }) => discovers && !isLeftOut(directory));
  const ignored = unlisted.filter((root) => !discovered.includes(root)).map((it) => it.directory);
  const [byWorkflow, byLayout] = "default" in content.workflows ? [discovered, []] : [[], discovered];
  const projects = [
    ...named,
    ...byWorkflow.map(({ directory }) => parse(projectSchema, { dir: directory }))
  ];
  const environments = chooseEnvironments(projects);
  const translated = projects.map(
    (project, at) => translateProject(tree, content, project, environments[at] ?? "", defaultBranch)
  );
  const isOrdered = projects.some(
    (it) => it.execution_order_group !== 0 || it.depends_on.length > 0
  );
  const left = [
    ...listUnknownKeys(content, Object.keys(fileSchema.entries)).map((what) => ({ what, of: "" })),
    ...listed.filter((project) => !projects.includes(project)).map(({ dir }) => ({ what: "a project whose directory has no configuration", of: dir })),
    ...translated.flatMap(
      ({ project, left: all }) => all.map((what) => ({ what, of: project.name ?? project.dir }))
    ),
    ...listUnknownDependencies(projects)
  ];
  const waivesApproval = projects.some(
    (it) => it.apply_requirements?.includes("approved") === false
  );
  const choices = [
    `The stacks are the projects of ${code(path)}.`,
    "Atlantis applies before the merge, and Planseal by the merge. To go on applying first, put `apply: before-merge` under `defaults` in the settings file.",
    `Every plan needs an approval${waivesApproval ? ", also where `apply_requirements` asks for none" : ""}, and a branch that is up to date for its stack.`,
    ...[...NEEDLESS].filter(([key]) => [content, ...projects].some((it) => isSet(it, key))).map(([key, why]) => `${code(key)} is not translated, since ${why}.`),
    !isOrdered && unique(environments.filter(Boolean)).length > 1 && "The file gives no order, so the environments are applied side by side. To have one wait for another, use `after`.",
    ignored.length > 0 && `Atlantis does not plan ${codeList(ignored)}, so each got \`ignore\`.`
  ];
  return joinDrafts(
    {
      stacks: translated.map((it) => withOrder(it, translated)),
      ignored,
      choices: choices.filter((it) => it !== false),
      tasks: [...groupBy(left, ({ what }) => what)].map(([what, all]) => {
        const owners = unique(all.map(({ of }) => of)).filter(Boolean);
        return `Not translated${owners.length > 0 ? `, for ${codeList(owners, 3)}` : ""}: ${what}.`;
      })
    },
    draftFromLayout(tree, byLayout)
  );
}
function expandProject(project, directories, roots) {
  const dir = resolveFrom(".", cleanGlob(project.dir)) ?? project.dir;
  const units = roots.filter(
    ({ directory, unit }) => unit && parentDirectories(directory).includes(dir)
  );
  const isRoot = roots.some(({ directory }) => directory === dir);
  if (!isRoot && units.length > 0) {
    return units.map(({ directory }) => ({ ...project, dir: directory, name: void 0 }));
  }
  if (directories.includes(dir) || !import_picomatch3.default.scan(dir).isGlob) return [{ ...project, dir }];
  const matches = (0, import_picomatch3.default)(dir);
  return directories.filter((it) => matches(it)).map((it) => ({ ...project, dir: it, name: void 0 }));
}
function chooseEnvironments(projects) {
  const placeOf = readDirectoryLayout(unique(projects.map(({ dir }) => dir)));
  const inDirectory = groupBy(projects, ({ dir }) => dir);
  const ways = [
    ({ workspace }) => findStageWord(workspace) && workspace,
    ({ workflow = "" }) => findStageWord(workflow),
    ({ name = "" }) => findStageWord(name),
    ({ workspace }) => workspace,
    ({ workflow }) => workflow,
    ({ name }) => name
  ];
  return projects.map((project) => {
    const group = inDirectory.get(project.dir) ?? [project];
    if (group.length === 1) {
      return toEnvironmentName(ways[0]?.(project) ?? "") || placeOf(project.dir).environment;
    }
    const names = ways.map((way) => group.map((it) => toEnvironmentName(way(it) ?? ""))).find((all) => all.every(Boolean) && unique(all).length === all.length);
    return names?.[group.indexOf(project)] ?? `project-${group.indexOf(project) + 1}`;
  });
}
function translateProject(tree, { workflows }, project, environment, defaultBranch) {
  const { dir, name, workspace, autoplan } = project;
  const workflow = new Map(Object.entries(workflows)).get(project.workflow ?? "default");
  const steps = translateWorkflow(workflow ?? {}, project);
  const env = steps.keys.env;
  const usesTofu = project.terraform_distribution === "opentofu" || [steps.keys.tool, env.TG_TF_PATH].includes("tofu");
  const isUnit = tree.index.hasFile(join5(dir, "terragrunt.hcl"));
  const version = project.terraform_version && parseVersion(project.terraform_version);
  const [, branch] = /^\/\^?((?:[\w-]|\\?[./])+)\$?\/$/.exec(project.branch ?? "") ?? [];
  const branchName = branch?.replaceAll("\\", "") ?? defaultBranch;
  const ownFile = `env/${workspace}.tfvars`;
  const keys = {
    ...name && { name },
    // A version of Terraform's must not be taken for one of OpenTofu's.
    ...(usesTofu || version) && !isUnit && { tool: usesTofu ? "tofu" : "terraform" },
    ...version && { [usesTofu ? "opentofu-version" : "terraform-version"]: version },
    workspace: workspace === "default" ? "" : workspace,
    ...steps.keys,
    ...usesTofu && isUnit && !version && { env: { ...env, TG_TF_PATH: "tofu" } },
    "var-file": unique([
      ...steps.keys["var-file"],
      ...tree.index.hasFile(join5(dir, ownFile)) ? [ownFile] : []
    ]),
    watch: autoplan.when_modified.flatMap((glob) => translateGlob(tree, dir, glob)),
    branch: branchName === defaultBranch ? "" : branchName
  };
  const left = [
    project.workflow && !workflow && `the workflow ${code(project.workflow)}, which only the server\u2019s \`repos.yaml\` has. Copy it under \`workflows\`, delete the settings file, and run this again`,
    project.terraform_version && !version && `the version ${code(project.terraform_version)}`,
    project.branch && !branch && !/^\/\^?\.[*+]\$?\/$/.test(project.branch) && `the pattern ${code(project.branch)}. \`branch\` takes one name`,
    /^(false|no|off)$/i.test(autoplan.enabled ?? "") && "`autoplan.enabled: false`. A stack that a change touches is planned, and `apply: on-command` holds its apply"
  ];
  return {
    project,
    stack: { directory: dir, environment, keys },
    left: [
      ...left.flatMap((it) => it || []),
      ...steps.left,
      ...listUnknownKeys(project, Object.keys(projectSchema.entries))
    ]
  };
}
function translateGlob(tree, directory, glob) {
  const sign = glob.startsWith("!") ? "!" : "";
  const fromRoot = resolveFrom(directory, glob.slice(sign.length).trim());
  if (fromRoot === void 0) return [];
  const translated = fromRoot.replace(/\*\*(?=[^/])/g, "**/*");
  if (sign || glob.includes("../")) return [sign + translated];
  const own = new Set(tree.index.ownedBy(directory).filter((path) => !isNote(path)));
  const matches = globMatcher([translated]);
  return tree.index.under(directory).some((path) => matches(path) && !own.has(path)) ? [translated] : [];
}
function withOrder({ project, stack }, all) {
  const own = project.execution_order_group;
  const groupBefore = Math.max(
    ...all.map((it) => it.project.execution_order_group).filter((it) => it < own)
  );
  const upstreams = all.filter(
    ({ project: other }) => other.execution_order_group === groupBefore || project.depends_on.includes(other.name ?? "")
  );
  const after = upstreams.map(({ project: { name, dir }, stack: { environment } }) => {
    const isAlone = all.filter((it) => it.project.dir === dir).length === 1;
    return name ?? (isAlone ? dir : `${dir}:${environment}`);
  });
  return { ...stack, keys: { ...stack.keys, after } };
}
function listUnknownDependencies(projects) {
  const names = new Set(projects.map(({ name }) => name));
  return projects.flatMap(
    ({ name, dir, depends_on: wanted }) => wanted.filter((it) => !names.has(it)).map((it) => ({
      what: `the dependency on ${code(it)}, which is no project`,
      of: name ?? dir
    }))
  );
}
function listUnknownKeys(settings, known) {
  return Object.keys(settings).filter((key) => !known.includes(key) && !NEEDLESS.has(key) && isSet(settings, key)).map((key) => `the key ${code(key)}, which Planseal has nothing for`);
}
function isSet(settings, key) {
  return ![void 0, "false"].includes(settings[key]);
}

// src/core/setup/needs.ts
import { basename as basename5 } from "node:path/posix";

// src/core/setup/tools.ts
import { join as join6 } from "node:path/posix";
function chooseTool(tree, root, workflows) {
  if (root.unit) return "terragrunt";
  const files = tree.moduleFiles(root.directory);
  const settings = findBlocks(parsedBodies(files), "terraform");
  const hasTofuCode = files.some(({ path }) => /\.tofu(\.json)?$/.test(path)) || findBlocks(settings, "encryption").length > 0;
  if (hasTofuCode) return "tofu";
  const lockPath = join6(root.directory, LOCK_FILE);
  const lockFile = tree.index.hasFile(lockPath) ? [tree.file(lockPath).body] : [];
  const [locked] = findBlocks(lockFile, "provider").flatMap(({ labels }) => labels);
  if (locked) return locked.startsWith("registry.opentofu.org/") ? "tofu" : "terraform";
  const tofu = findPin(tree, root.directory, "opentofu-version");
  const terraform = findPin(tree, root.directory, "terraform-version");
  if (tofu && terraform) {
    const requires = ({ text: text2 }) => settings.some(({ attributes }) => isLiteral(attributes.get("required_version"), text2));
    const isNearer = tofu.path.split("/").length > terraform.path.split("/").length;
    return isNearer || requires(tofu) && !requires(terraform) ? "tofu" : "terraform";
  }
  if (tofu ?? terraform) return tofu ? "tofu" : "terraform";
  return installsOnlyOpenTofu(workflows) ? "tofu" : "terraform";
}
function installsOnlyOpenTofu(workflows) {
  return listSetupSteps(workflows, "opentofu-version").length > 0 && listSetupSteps(workflows, "terraform-version").length === 0;
}
function findInstalledVersion(workflows, key) {
  return listSetupSteps(workflows, key).map(({ inputs }) => parseVersion(inputs[PROGRAMS[key].input] ?? LATEST)).find((version) => version !== void 0 && version !== LATEST);
}
function listSetupSteps(workflows, key) {
  return workflows.flatMap(({ jobs }) => jobs).flatMap(({ steps }) => steps).filter(({ action }) => action === PROGRAMS[key].action);
}

// src/core/setup/needs.ts
function addNeeds(draft, survey, workflows) {
  const pins = choosePins(survey, workflows);
  const listSecrets = findSecrets(survey);
  const surveyed = groupBy(
    survey.stacks,
    ({ listed }) => `${listed.directory}
${listed.environment}`
  );
  const stacks = draft.stacks.map((stack) => {
    const [found] = surveyed.get(`${stack.directory}
${stack.environment}`) ?? [];
    if (!found) return stack;
    const env = { ...listSecrets(found), ...found.listed.env };
    return { ...stack, keys: { ...stack.keys, ...pins.listOwn(found), env } };
  });
  const providers = unique(survey.stacks.flatMap(({ stackCode }) => listOtherProviders(stackCode)));
  const onHcp = survey.stacks.filter(usesHcpTerraform).map(({ listed }) => listed.directory);
  const tasks = [
    providers.length > 0 && `The workflow has no login for ${codeList(providers.sort(), 12)}. Where a provider reads a token from the environment, give it under \`env\`, as in \`CLOUDFLARE_API_TOKEN: '{secrets.CLOUDFLARE_API_TOKEN}'\`. Store a token that only reads as the repository\u2019s secret, and one that writes as the environment\u2019s.`,
    onHcp.length > 0 && `HCP Terraform keeps the state of ${codeList(unique(onHcp))}. A remote run gives no plan file, so set each workspace\u2019s execution mode to Local.`
  ];
  return joinDrafts(
    { ...draft, stacks },
    { environments: /* @__PURE__ */ new Map([["", pins.defaults]]), choices: pins.choices },
    { environments: draftLogins(survey), tasks: tasks.filter((it) => it !== false) }
  );
}
function choosePins({ stacks }, workflows) {
  const toKey = ({ stackCode }, key) => stackCode.unit && key === "terraform-version" && installsOnlyOpenTofu(workflows) ? "opentofu-version" : key;
  const listUnpinned = (stack) => VERSION_KEYS.filter((key) => stack.versions[key] === LATEST).map((key) => toKey(stack, key));
  const pin = (keys) => Object.fromEntries(
    keys.map((key) => [key, findInstalledVersion(workflows, key) ?? PROGRAMS[key].tested])
  );
  const needed = VERSION_KEYS.filter((key) => stacks.some((it) => listUnpinned(it).includes(key)));
  const forAll = needed.filter(
    (key) => stacks.every(
      (it) => listUnpinned(it).includes(key) || !it.versions[key] && (!it.stackCode.unit || key === "terragrunt-version")
    )
  );
  return {
    defaults: pin(forAll),
    listOwn: (stack) => pin(listUnpinned(stack).filter((key) => !forAll.includes(key))),
    choices: needed.map((key) => {
      const { title, tested } = PROGRAMS[key];
      const installed = findInstalledVersion(workflows, key);
      const directories = stacks.filter((it) => listUnpinned(it).includes(key)).map(({ listed }) => listed.directory);
      const lead = `No version of ${title} is named for ${codeList(unique(directories))}, so it is pinned to`;
      return installed ? `${lead} ${code(installed)}, which your workflows install.` : `${lead} ${code(tested)}. If you use another, change ${code(key)}.`;
    })
  };
}
function findSecrets({ tree, stacks }) {
  const listVariables2 = (stack) => listUnsetVariables(tree, stack).filter(({ name, sensitive, ephemeral }) => sensitive || ephemeral || isSecretName(name)).map(({ name }) => name);
  const uses = groupBy(
    stacks.flatMap((stack) => listVariables2(stack).map((name) => ({ name, place: stack.listed }))),
    ({ name }) => name
  );
  return (stack) => {
    const { directory, environment } = stack.listed;
    const variables = listVariables2(stack).map((name) => {
      const places = (uses.get(name) ?? []).map(({ place }) => place);
      const others = places.filter(
        (it) => it.directory !== directory && it.environment === environment
      );
      const prefix = others.some((it) => basename5(it.directory) === basename5(directory)) ? directory : basename5(directory);
      const parts = [
        others.length > 0 ? prefix : "",
        name.toUpperCase(),
        places.some((it) => it.environment !== environment) ? environment : ""
      ];
      const secret = parts.filter(Boolean).join("_").replace(/\W/g, "_");
      return [`TF_VAR_${name}`, `{secrets.${secret.replace(/^(?=github_|\d)/i, "TF_")}}`];
    });
    const host = stack.stackCode.backendSettings.get("hostname");
    const token = `TF_TOKEN_${(host?.kind === "literal" ? host.text : "app.terraform.io").replaceAll("-", "__").replace(/\W/g, "_")}`;
    return {
      ...usesHcpTerraform(stack) && { [token]: "{secrets.TF_API_TOKEN}" },
      ...Object.fromEntries(variables)
    };
  };
}
function usesHcpTerraform({ stackCode }) {
  return stackCode.backend === "remote";
}
function draftLogins({ tree, stacks }) {
  const logins = [...groupBy(stacks, ({ listed }) => listed.environment)].flatMap(
    ([name, group]) => {
      const clouds = CLOUD_NAMES.filter((cloud) => group.some((it) => it.clouds.includes(cloud)));
      const regions = group.flatMap(
        ({ stackCode, spec }) => findAwsRegion(stackCode, readBackendSettings(tree, stackCode, spec.args.backendConfig)) ?? []
      );
      const [[region] = []] = [...groupBy(regions, String).values()].sort(
        (a, b) => b.length - a.length
      );
      const matrix = Object.fromEntries([
        ...clouds.flatMap((cloud) => Object.entries(draftLogin(cloud, group[0].gitHubEnvironment))),
        ...region && clouds.includes("aws") ? [["region", region]] : []
      ]);
      return clouds.length > 0 ? [[name, { matrix }]] : [];
    }
  );
  return new Map(logins);
}

// src/core/setup/propose.ts
function proposeSettings(tree, defaultBranch, earlier = NO_SETTINGS_FILE) {
  const roots = findStacks(tree, { isWanted: () => true, isListed: false, foundUnits: [] });
  const directories = roots.map(({ directory }) => directory);
  const workflows = readWorkflows(tree);
  const atlantis = readAtlantisFile(tree);
  const found = atlantis ? draftFromAtlantis(tree, roots, atlantis, defaultBranch) : draftFromLayout(tree, roots);
  const stateless = listStatelessRoots(tree, roots, found);
  if (found.stacks.length === 0) {
    throw atlantis && roots.length > 0 ? noProjects(atlantis.path) : noStacks(stateless);
  }
  const placed = addTools(tree, giveEveryStackAnEnvironment(found), workflows);
  const survey = surveyDraft(
    tree,
    writeSettings(placed, directories),
    defaultBranch,
    atlantis?.path
  );
  const draft = joinDrafts(addNeeds(placed, survey, workflows), keepIdentities(earlier));
  const unused = listUnusedFiles(survey, draft.ignored);
  const tasks = [
    unused.length > 0 && `No stack is given ${codeList(unused)}. Where one needs such a file, name it in \`var-file\` or \`backend-config\`.`,
    stateless.length > 0 && `No \`backend\` block keeps the state of ${codeList(stateless)}, so no stack was made. Add one where Planseal is to apply it.`,
    tree.index.paths.some((path) => path.endsWith(".tm.hcl")) && "Terramate\u2019s files were not read. Where they put one stack after another, say that with `after`."
  ];
  return {
    text: writeSettings(draft, directories),
    choices: draft.choices,
    tasks: [...draft.tasks, ...tasks.filter((it) => it !== false)]
  };
}
function keepIdentities({ text: text2, defaults, environments }) {
  const kept = [["", defaults], ...environments].map(([name, { inputs, matrix }]) => {
    const key = inputs["public-key"]?.text;
    const keys = { ...key && { "public-key": key }, ...!isEmpty(matrix) && { matrix } };
    return [name, keys];
  });
  const choice = "Of the earlier settings file, only the `public-key` and `matrix` of `defaults` and of each environment are kept. Its rules, such as `approvers`, are gone.";
  return { environments: new Map(kept), choices: text2 === "" ? [] : [choice] };
}
function surveyDraft(tree, text2, defaultBranch, source) {
  try {
    return surveyStacks(tree, parseSettingsFile(text2), defaultBranch);
  } catch (error) {
    const isAboutSettings = error instanceof Failure && (error.message + error.explanation.next).includes(SETTINGS_FILE);
    if (!isAboutSettings || !source) throw error;
    const problem = error.message.replace(code(SETTINGS_FILE), "It").replace(/^It, line \d+: /, "");
    throw new Failure({
      reason: "bad-input",
      cause: `The projects of ${code(source)} cannot be translated. ${problem}`,
      next: "Correct their names or their order there, and run this again."
    });
  }
}
function listUnusedFiles({ tree, stacks }, ignored) {
  if (stacks.some(({ stackCode }) => stackCode.unit)) return [];
  const used = /* @__PURE__ */ new Set([
    ...stacks.flatMap(({ listed }) => listNamedFiles(listed)),
    ...ignored.flatMap((directory) => tree.index.ownedBy(directory))
  ]);
  return tree.index.paths.filter((path) => isVarFile(path) && !isAutomaticVarFile(path) || path.endsWith(".tfbackend")).filter((path) => !used.has(path) && !SAMPLE_FILE.test(path) && !tree.links.has(path));
}
function noProjects(path) {
  return new Failure({
    reason: "bad-input",
    cause: `No project of ${code(path)} is a directory with Terraform code.`,
    next: "Correct each `dir`, or move the file away to set up without it. Then run this again."
  });
}
function giveEveryStackAnEnvironment(draft) {
  const names = unique(draft.stacks.map(({ environment: environment2 }) => environment2));
  if (names.length < 2 || !names.includes("")) return draft;
  const environment = names.find((name) => isProduction(name) && findStageWord(name) === name) ?? USUAL_ENVIRONMENT;
  const without = draft.stacks.filter((stack) => stack.environment === "");
  return {
    ...draft,
    stacks: draft.stacks.map(
      (stack) => without.includes(stack) ? { ...stack, environment, keys: { ...stack.keys, name: stack.keys.name ?? "{dir}" } } : stack
    ),
    choices: [
      ...draft.choices,
      `Nothing names an environment for ${codeList(without.map(({ directory }) => directory))}, so it is ${code(environment)}.`
    ]
  };
}
function addTools(tree, draft, workflows) {
  const stacks = draft.stacks.map((stack) => {
    const tool = stack.keys.tool ?? chooseTool(tree, readStackCode(tree, stack.directory), workflows);
    return { ...stack, keys: { ...stack.keys, tool: tool === "terraform" ? "" : tool } };
  });
  const withTofu = unique(
    stacks.filter(({ keys }) => keys.tool === "tofu").map((it) => it.directory)
  );
  const choices = withTofu.length > 0 ? [`OpenTofu is the tool of ${codeList(withTofu)}.`] : [];
  return joinDrafts({ ...draft, stacks }, { choices });
}
function listStatelessRoots(tree, roots, { stacks }) {
  const used = /* @__PURE__ */ new Set([
    ...roots.flatMap(({ modules }) => modules),
    ...stacks.map((it) => it.directory)
  ]);
  const looksLikeRoot = (directory) => {
    const bodies = parsedBodies(tree.moduleFiles(directory));
    const has = (type) => findBlocks(bodies, type).length > 0;
    return (has("resource") || has("module")) && (has("provider") || roots.length === 0);
  };
  return unique(tree.index.paths.filter(isModuleFile).map(dirname3)).filter((it) => !used.has(it) && !/(^|\/)(_?modules?|examples?|tests?|\.github)(\/|$)/.test(it)).filter(looksLikeRoot);
}
function noStacks(stateless) {
  return new Failure({
    reason: "bad-input",
    cause: stateless.length > 0 ? `This repository has no stack: no \`backend\` block keeps the state of ${codeList(stateless)}.` : "This repository has no stack: no directory has a `backend` or `cloud` block, or a `terragrunt.hcl`.",
    next: "A runner\u2019s disk is gone after each job, so give each root module a remote backend. Then run this again."
  });
}

// src/core/setup/roles/hcl.ts
function quote(text2) {
  return JSON.stringify(text2).replace(/([$%])\{/g, "$1$1{");
}
function quoteAll(texts) {
  return `[${texts.map(quote).join(", ")}]`;
}
function writeEnvironments(environments, place, describe) {
  const names = quoteAll(environments.map(({ name }) => name));
  const entries = environments.map((environment) => {
    const values = Object.entries({ name: quote(environment.roles), ...describe(environment) });
    const width = Math.max(...values.map(([key]) => key.length));
    const lines = values.map(([key, value]) => `      ${key.padEnd(width)} = ${value}
`);
    return `    ${quote(environment.name)} = {
${lines.join("")}    }
`;
  });
  const fallback = environments.length === 1 ? `
  default     = ${names}` : "";
  return `variable "environments" {
  description = ${quote(`The environments that live in this ${place}, out of ${names}`)}
  type        = set(string)${fallback}
}

locals {
  # Where each environment keeps its states. Add to this when a stack uses another place.
  known = {
${entries.join("")}  }
  environments = { for name in var.environments : name => local.known[name] }
  roles = {
    for pair in setproduct(var.environments, ["plan", "apply"]) :
    "\${pair[0]}-\${pair[1]}" => { environment = pair[0], job = pair[1] }
  }
}`;
}
var SUBJECT_PREFIX = `variable "subject_prefix" {
  # It changes when the repository is renamed or transferred. Apply this again then.
  description = "The answer of: gh api 'repos/{owner}/{repo}/actions/oidc/customization/sub' --jq .sub_claim_prefix"
  type        = string
}`;
function writeHeader(place) {
  return `# The two roles that Planseal's jobs log in to. A plan runs code that nobody has reviewed, so its role
# changes no resource. The role that does is open only to the jobs of one GitHub environment.
# Apply this by hand, as an administrator. For each further ${place}, first run \`terraform workspace new NAME\`.`;
}

// src/core/setup/roles/aws.ts
function writeAwsRoles(environments) {
  const known = writeEnvironments(environments, "account", ({ stores, lockTables }) => ({
    state_buckets: quoteAll(stores),
    lock_tables: quoteAll(lockTables)
  }));
  return `${writeHeader("account")}

${SUBJECT_PREFIX}

${known}

variable "has_github_provider" {
  description = "Whether the account already has an OIDC provider for GitHub. It can have only one"
  type        = bool
  default     = false
}

variable "readable_data" {
  description = "ARNs of objects and tables that plans may read, because a stack manages or reads their content"
  type        = list(string)
  default     = []
}

variable "new_states" {
  # The first plan in a new workspace writes an empty state, and IAM cannot allow that without allowing
  # it to be overwritten. So name the state here until that plan has run, or make the workspace by hand.
  description = "States that plans may write, each as BUCKET/env:/WORKSPACE/KEY"
  type        = list(string)
  default     = []
}

resource "aws_iam_openid_connect_provider" "github" {
  count          = var.has_github_provider ? 0 : 1
  url            = "https://token.actions.githubusercontent.com"
  client_id_list = ["sts.amazonaws.com"]
}

data "aws_iam_openid_connect_provider" "github" {
  count = var.has_github_provider ? 1 : 0
  url   = "https://token.actions.githubusercontent.com"
}

locals {
  provider_arn = one(concat(aws_iam_openid_connect_provider.github[*].arn, data.aws_iam_openid_connect_provider.github[*].arn))
  # Comments, merge queues, later rounds and drift checks run on branches.
  plan_subjects = ["\${var.subject_prefix}:pull_request", "\${var.subject_prefix}:ref:refs/heads/*"]
}

resource "aws_iam_role" "job" {
  for_each = local.roles
  name     = "\${local.known[each.value.environment].name}-\${each.value.job}"
  # The usual hour would leave a longer apply unable to save its state.
  max_session_duration = ${LONGEST_JOB_SECONDS}
  assume_role_policy = jsonencode({
    Version = "2012-10-17"
    Statement = [{
      Effect    = "Allow"
      Action    = "sts:AssumeRoleWithWebIdentity"
      Principal = { Federated = local.provider_arn }
      Condition = {
        StringEquals = { "token.actions.githubusercontent.com:aud" = "sts.amazonaws.com" }
        StringLike = {
          "token.actions.githubusercontent.com:sub" = each.value.job == "plan" ? local.plan_subjects : ["\${var.subject_prefix}:environment:\${replace(each.value.environment, ":", "%3A")}"]
        }
      }
    }]
  })
}

# Narrow the apply role to the services that your stacks manage.
resource "aws_iam_role_policy_attachment" "job" {
  for_each   = local.roles
  role       = aws_iam_role.job[each.key].name
  policy_arn = "arn:aws:iam::aws:policy/\${each.value.job == "plan" ? "ReadOnlyAccess" : "AdministratorAccess"}"
}

# ReadOnlyAccess reads data as well as configuration, and cannot lock a state. This mends both.
data "aws_iam_policy_document" "plan" {
  for_each = local.environments

  statement {
    sid    = "NoData"
    effect = "Deny"
    actions = [
      "s3:GetObject", "s3:GetObjectVersion", "s3:GetObjectTorrent", "s3:GetObjectVersionTorrent",
      "dynamodb:GetItem", "dynamodb:BatchGetItem", "dynamodb:Query", "dynamodb:Scan", "dynamodb:PartiQLSelect", "dynamodb:GetRecords",
      "athena:GetQueryResults", "cassandra:Select", "es:ESHttpGet", "kinesis:GetRecords", "sdb:Select", "sqs:ReceiveMessage",
      "logs:GetLogEvents", "logs:FilterLogEvents", "logs:StartQuery", "logs:StartLiveTail", "rds:Download*",
    ]
    not_resources = concat(
      # This matches nothing. It keeps the list from being empty.
      ["arn:aws:s3:::-"],
      formatlist("arn:aws:s3:::%s/*", each.value.state_buckets),
      formatlist("arn:aws:dynamodb:*:*:table/%s", each.value.lock_tables),
      var.readable_data,
    )
  }

  dynamic "statement" {
    for_each = {
      for name, grant in {
        LockFiles  = { actions = ["s3:PutObject", "s3:DeleteObject"], on = formatlist("arn:aws:s3:::%s/*.tflock", each.value.state_buckets) }
        LockTables = { actions = ["dynamodb:PutItem", "dynamodb:DeleteItem"], on = formatlist("arn:aws:dynamodb:*:*:table/%s", each.value.lock_tables) }
        NewStates  = { actions = ["s3:PutObject"], on = formatlist("arn:aws:s3:::%s", var.new_states) }
      } : name => grant if length(grant.on) > 0
    }
    content {
      sid       = statement.key
      actions   = statement.value.actions
      resources = statement.value.on
    }
  }
}

resource "aws_iam_role_policy" "plan" {
  for_each = local.environments
  role     = aws_iam_role.job["\${each.key}-plan"].name
  policy   = data.aws_iam_policy_document.plan[each.key].json
}

output "matrix" {
  description = "Each environment's values for the settings file"
  value = {
    for name in var.environments : name => {
      plan-role  = aws_iam_role.job["\${name}-plan"].arn
      apply-role = aws_iam_role.job["\${name}-apply"].arn
    }
  }
}
`;
}

// src/core/setup/roles/azure.ts
function writeAzureRoles(environments, branches) {
  const known = writeEnvironments(environments, "subscription", ({ stores }) => ({
    state_containers: quoteAll(stores)
  }));
  return `${writeHeader("subscription")}

${SUBJECT_PREFIX}

variable "subscription_id" {
  type = string
}

variable "location" {
  description = "The region of the identities, such as westeurope"
  type        = string
}

${known}

provider "azurerm" {
  subscription_id = var.subscription_id
  features {}
}

data "azurerm_subscription" "this" {}

resource "azurerm_resource_group" "planseal" {
  name     = "planseal"
  location = var.location
}

resource "azurerm_user_assigned_identity" "job" {
  for_each            = local.roles
  name                = "\${local.known[each.value.environment].name}-\${each.value.job}"
  resource_group_name = azurerm_resource_group.planseal.name
  location            = var.location
}

locals {
  # A subject takes no pattern here, and an identity at most 20. A merge queue's changes each time, so it cannot log in.
  plan_subjects = concat(["pull_request"], formatlist("ref:refs/heads/%s", ${quoteAll(branches)}))
  subjects = merge([
    for key, role in local.roles : {
      for subject in role.job == "plan" ? local.plan_subjects : ["environment:\${replace(role.environment, ":", "%3A")}"] :
      "\${key} \${subject}" => { role = key, subject = subject }
    }
  ]...)
  containers = merge([
    for key, role in local.roles : {
      for container in local.known[role.environment].state_containers :
      "\${key} \${container}" => { role = key, account = dirname(container), name = basename(container) }
    }
  ]...)
}

resource "azurerm_federated_identity_credential" "github" {
  for_each                  = local.subjects
  name                      = "github-\${substr(sha256(each.value.subject), 0, 8)}"
  user_assigned_identity_id = azurerm_user_assigned_identity.job[each.value.role].id
  issuer                    = "https://token.actions.githubusercontent.com"
  audience                  = ["api://AzureADTokenExchange"]
  subject                   = "\${var.subject_prefix}:\${each.value.subject}"
}

# Reader sees configuration, and no data or keys. Narrow the apply role to what your stacks manage.
resource "azurerm_role_assignment" "job" {
  for_each             = local.roles
  scope                = data.azurerm_subscription.this.id
  role_definition_name = each.value.job == "plan" ? "Reader" : "Owner"
  principal_id         = azurerm_user_assigned_identity.job[each.key].principal_id
  principal_type       = "ServicePrincipal"
}

# This looks in the one subscription. For an account elsewhere, write its id into the scope below.
data "azurerm_resources" "state" {
  for_each = toset([for container in local.containers : container.account])
  type     = "Microsoft.Storage/storageAccounts"
  name     = each.key
}

# The lock is a lease on the state itself, which takes the right to write it. So a plan can write a state
# too. Turn on versioning for the storage account.
resource "azurerm_role_assignment" "state" {
  for_each             = local.containers
  scope                = "\${one(data.azurerm_resources.state[each.value.account].resources).id}/blobServices/default/containers/\${each.value.name}"
  role_definition_name = "Storage Blob Data Contributor"
  principal_id         = azurerm_user_assigned_identity.job[each.value.role].principal_id
  principal_type       = "ServicePrincipal"
}

output "matrix" {
  description = "Each environment's values for the settings file"
  value = {
    for name in var.environments : name => {
      azure-plan-client  = azurerm_user_assigned_identity.job["\${name}-plan"].client_id
      azure-apply-client = azurerm_user_assigned_identity.job["\${name}-apply"].client_id
      azure-tenant       = data.azurerm_subscription.this.tenant_id
      azure-subscription = var.subscription_id
    }
  }
}
`;
}

// src/core/setup/roles/google.ts
function writeGoogleRoles(environments) {
  const known = writeEnvironments(environments, "project", ({ stores }) => ({
    state_buckets: quoteAll(stores)
  }));
  return `${writeHeader("project")}

variable "repository_id" {
  # Unlike the name, it survives a rename, and nobody else can ever have it.
  description = "The answer of: gh api 'repos/{owner}/{repo}' --jq .id"
  type        = number
}

variable "project" {
  type = string
}

${known}

variable "plan_roles" {
  # roles/viewer would read the data in buckets and tables too.
  description = "What a plan may read. Add the viewer role of any other service that your stacks manage"
  type        = list(string)
  default = [
    "browser", "iam.securityReviewer", "iam.workloadIdentityPoolViewer", "serviceusage.serviceUsageViewer",
    "artifactregistry.reader", "bigquery.metadataViewer", "bigtable.viewer", "cloudfunctions.viewer", "cloudkms.viewer",
    "cloudscheduler.viewer", "cloudsql.viewer", "compute.viewer", "container.clusterViewer", "dns.reader", "monitoring.viewer",
    "pubsub.viewer", "redis.viewer", "run.viewer", "secretmanager.viewer", "spanner.viewer", "storage.bucketViewer",
  ]
}

provider "google" {
  project = var.project
}

resource "google_project_service" "login" {
  for_each           = toset(["iam", "iamcredentials", "sts", "cloudresourcemanager"])
  service            = "\${each.key}.googleapis.com"
  disable_on_destroy = false
}

resource "google_iam_workload_identity_pool" "planseal" {
  workload_identity_pool_id = "planseal"
  depends_on                = [google_project_service.login]
}

resource "google_iam_workload_identity_pool_provider" "github" {
  workload_identity_pool_id          = google_iam_workload_identity_pool.planseal.workload_identity_pool_id
  workload_identity_pool_provider_id = "github"
  attribute_condition                = "assertion.repository_id == '\${var.repository_id}'"
  attribute_mapping = {
    # Google takes a subject of up to 127 bytes, and a merge queue's can be longer.
    "google.subject"          = "assertion.repository_id + '/' + assertion.run_id"
    "attribute.repository_id" = "assertion.repository_id"
    "attribute.job"           = "has(assertion.environment) ? 'apply-' + assertion.environment : 'plan'"
  }
  oidc {
    issuer_uri = "https://token.actions.githubusercontent.com"
  }
}

resource "google_service_account" "job" {
  for_each   = local.roles
  account_id = "\${local.known[each.value.environment].name}-\${each.value.job}"
  depends_on = [google_project_service.login]
}

resource "google_service_account_iam_member" "github" {
  for_each           = local.roles
  service_account_id = google_service_account.job[each.key].name
  role               = "roles/iam.workloadIdentityUser"
  member             = "principalSet://iam.googleapis.com/\${google_iam_workload_identity_pool.planseal.name}/attribute.job/\${each.value.job == "plan" ? "plan" : "apply-\${each.value.environment}"}"
}

locals {
  # Narrow the apply role to the services that your stacks manage.
  project_roles = merge([
    for key, role in local.roles : {
      for name in role.job == "plan" ? var.plan_roles : ["editor", "resourcemanager.projectIamAdmin"] :
      "\${key} \${name}" => { role = key, name = name }
    }
  ]...)
  # A plan reads a state, and creates the first, empty one. It can overwrite or delete only a lock.
  bucket_roles = merge([
    for key, role in local.roles : {
      for pair in setproduct(local.known[role.environment].state_buckets, role.job == "plan" ? ["objectViewer", "objectCreator", "objectUser"] : ["objectAdmin"]) :
      "\${key} \${pair[0]} \${pair[1]}" => { role = key, bucket = pair[0], name = pair[1] }
    }
  ]...)
}

resource "google_project_iam_member" "job" {
  for_each = local.project_roles
  project  = var.project
  role     = "roles/\${each.value.name}"
  member   = google_service_account.job[each.value.role].member
}

# A condition needs a bucket with uniform access.
resource "google_storage_bucket_iam_member" "state" {
  for_each = local.bucket_roles
  bucket   = each.value.bucket
  role     = "roles/storage.\${each.value.name}"
  member   = google_service_account.job[each.value.role].member

  dynamic "condition" {
    for_each = each.value.name == "objectUser" ? ["locks"] : []
    content {
      title      = "Only locks"
      expression = "resource.name.endsWith('.tflock')"
    }
  }
}

output "matrix" {
  description = "Each environment's values for the settings file"
  value = {
    for name in var.environments : name => {
      google-plan-account  = google_service_account.job["\${name}-plan"].email
      google-apply-account = google_service_account.job["\${name}-apply"].email
      google-provider      = google_iam_workload_identity_pool_provider.github.name
    }
  }
}
`;
}

// src/core/setup/roles/roles.ts
var ROLES_IGNORE_FILE = {
  path: `${ROLES_FOLDER}/.gitignore`,
  text: ".terraform/\n*.tfstate*\n"
};
function writeRoles(survey, cloud) {
  const stacks = survey.stacks.filter((stack) => logsInTo(stack, cloud));
  const environments = [...groupBy(stacks, (it) => it.gitHubEnvironment)].map(
    ([name, group]) => describeEnvironment(cloud, name, group)
  );
  const writers = {
    aws: () => writeAwsRoles(environments),
    azure: () => writeAzureRoles(environments, listBranches(survey, stacks)),
    google: () => writeGoogleRoles(environments)
  };
  const folder = `${ROLES_FOLDER}/${cloud}`;
  return {
    path: `${folder}/roles.tf`,
    text: writers[cloud](),
    tasks: [
      `Make the roles in ${CLOUDS[cloud].title}: as an administrator, run \`terraform init\` and \`terraform apply\` in ${code(folder)}. It prints each environment\u2019s \`matrix\` values for the settings file. git ignores its state, so give it a backend, or keep that file safe.`,
      ...cloud === "aws" ? listAwsTasks(stacks) : []
    ]
  };
}
function describeEnvironment(cloud, name, stacks) {
  const { backend } = CLOUDS[cloud];
  const nameStore = (store = {}) => cloud === "azure" ? `${store.storage_account_name ?? "STATE_ACCOUNT"}/${store.container_name ?? "STATE_CONTAINER"}` : store.bucket ?? "STATE_BUCKET";
  const own = stacks.filter(({ stackCode }) => findBackendType(stackCode) === backend).map(({ states, stackCode }) => states.getOwn() ?? readStoreAlone(stackCode));
  const read = stacks.flatMap(({ states }) => states.getReads()).filter(({ place }) => place?.backend === backend && Object.values(place.store).every(Boolean));
  return {
    name,
    roles: nameRoles(name),
    stores: unique(
      [...own, ...read.map(({ place }) => place)].map((it) => nameStore(it?.store))
    ).sort(),
    lockTables: unique(own.flatMap((state) => state.lockTable?.split("/").at(-1) ?? [])).sort()
  };
}
function readStoreAlone({ backendSettings }) {
  const texts = [...backendSettings].map(
    ([key, value]) => [key, asText(valueOf(value, NO_MEANINGS))]
  );
  const store = Object.fromEntries(texts);
  return { store, lockTable: store.dynamodb_table };
}
function listAwsTasks(stacks) {
  const listDirectories = (holds) => unique(stacks.filter(holds).map(({ listed }) => listed.directory));
  const ownLogins = listDirectories(
    ({ stackCode, spec }) => choosesOwnAwsLogin(stackCode) || spec.args.backendConfig.some((it) => /^(profile|role_arn|assume_role)=/.test(it))
  );
  const readData = listDirectories(
    ({ stackCode }) => ["resource", "data"].flatMap((type) => findBlocks(parsedBodies(stackCode.files), type)).some(
      ({ labels: [type = ""] }) => /^aws_(s3_(bucket_)?object|dynamodb_table_item)$/.test(type)
    )
  );
  return [
    ownLogins.length > 0 && `An AWS profile or role is named for ${codeList(ownLogins)}. A job has no profiles, and its plan role may assume no other, since unreviewed code would get that one\u2019s rights. Take those settings out, so that the job\u2019s own role is used.`,
    readData.length > 0 && `The plan role reads no data in buckets or tables, and ${codeList(readData)} would need some. Name those objects in the roles\u2019 variable \`readable_data\`.`
  ].filter((it) => it !== false);
}

// src/core/setup/tasks.ts
function listLastTasks({ tree, stacks }, isGitHubSetUp) {
  const secrets = unique(stacks.flatMap((stack) => stack.secrets)).map(toSecretName);
  const atlantis = findAtlantisFile(tree);
  return [
    !isGitHubSetUp && secrets.length > 0 && `Store ${codeList(secrets, 20)} with \`gh secret set NAME\`. \`env\` in ${code(SETTINGS_FILE)} says which variable each is for.`,
    !isGitHubSetUp && "Run this command again with `--github`, which makes the environments, their keys and the branch\u2019s rules.",
    "Commit these files on a branch, and open a pull request. For stacks that are already deployed, its plans should have no changes. If you edit them first, run `planseal check`.",
    atlantis !== void 0 && `Before you merge that, turn off Atlantis\u2019s webhook and its required checks, so that only one of the two applies. ${code(atlantis)} can then be deleted.`
  ].filter((task) => task !== false);
}

// src/core/setup/github/keys.ts
var import_yaml3 = __toESM(require_dist(), 1);
function chooseKeyStep(survey, wanted, settings, saved) {
  const { name, stacks, keySecret } = wanted;
  if (keySecret === void 0) return { kind: "done" };
  const existing = settings.environments.get(name);
  const task = (text2) => ({ kind: "task", text: text2 });
  const setSecret = code(`gh secret set ${keySecret} --env ${name} < KEY_FILE`);
  if (existing?.secrets.includes(keySecret)) {
    const hasPublicKey = stacks.every(({ listed }) => readPublicKey(listed)) || settings.variables.includes(PUBLIC_KEY_VARIABLE);
    return hasPublicKey ? { kind: "done" } : task(
      `${code(name)} already has ${code(keySecret)}, which is left as it is. Put its public half in the settings file as \`public-key\`. Or delete that secret, and run this again.`
    );
  }
  if (existing && !isGuardedByReviewers(existing) && listOtherPatterns(existing, wanted.branches).length > 0) {
    return task(
      `${code(name)} gets no key while other branches can use it. Once they cannot, run this again.`
    );
  }
  const recipients = stacks.flatMap((stack) => listOwnRecipients(survey, stack));
  if (saved !== void 0 && recipients.includes(saved)) return { kind: "upload" };
  if (recipients.length > 0) {
    return task(
      `The settings file already has a \`public-key\` for ${code(name)}. Store its private half with ${setSecret}. Or take it out, and run this again.`
    );
  }
  const sections = listSections(stacks);
  if (survey.stacks.some((it) => !stacks.includes(it) && sections.includes(it.listed.environment))) {
    return task(
      `The key \`environment\` puts only some stacks of an environment in ${code(name)}. Make a pair with \`age-keygen\`, give those stacks its \`public-key\`, and run ${setSecret}.`
    );
  }
  return { kind: "add" };
}
function listOwnRecipients({ file }, { listed }) {
  const isInherited = listed.environment !== "" && listed.inputs["public-key"]?.line === file.defaults.inputs["public-key"]?.line;
  const key = readPublicKey(listed);
  return key?.kind === "age" && !isInherited ? key.recipients : [];
}
function listSections(stacks) {
  return unique(stacks.map(({ listed }) => listed.environment));
}
function addPublicKeys({ file, stacks }, keys) {
  const document = (0, import_yaml3.parseDocument)(file.text.replace(/\r\n?/g, "\n"), { merge: true });
  if (!(0, import_yaml3.isMap)(document.contents)) Object.assign(document, { contents: new import_yaml3.YAMLMap() });
  (0, import_yaml3.visit)(document, {
    Scalar(place, node) {
      if (place === "key" && typeof node.value === "number") node.value = node.source;
    }
  });
  (0, import_yaml3.visit)(document, {
    Alias(_, alias) {
      const target = alias.resolve(document);
      if (!(0, import_yaml3.isMap)(target)) return void 0;
      const copy = new import_yaml3.YAMLMap();
      copy.items = target.items.map((pair) => pair.clone());
      return copy;
    }
  });
  const makeMap = (path) => {
    const node = document.getIn(path, true);
    if (!(0, import_yaml3.isMap)(node) || node.items.length === 0) document.setIn(path, new import_yaml3.YAMLMap());
  };
  for (const name of listSections(stacks).filter(Boolean)) {
    makeMap(["environments"]);
    makeMap(["environments", name]);
  }
  for (const { environment, publicKey } of keys) {
    for (const name of listSections(environment.stacks)) {
      const path = name ? ["environments", name] : ["defaults"];
      makeMap(path);
      document.setIn([...path, "public-key"], publicKey);
    }
  }
  return document.toString(YAML_STYLE);
}

// src/commands/init/github.ts
async function setUpGitHub({ terminal, copy, openKeyFiles: openKeyFiles2 }, github, survey, options) {
  const wanted = describeWanted(survey, readWorkflows(survey.tree));
  if (!wanted.hasRounds) throw notTheTeamWorkflow();
  const settings = await github.readSettings(wanted);
  const [absent] = settings.absentBranches;
  if (absent !== void 0) {
    throw new Failure({ reason: "bad-input", ...explainAbsentBranch(absent) });
  }
  const keyFiles = openKeyFiles2(github.repository);
  const changes = listChanges(wanted, settings);
  const keys = [];
  const tasks = [];
  for (const environment of wanted.environments) {
    const saved = await keyFiles.read(environment.name);
    const step = chooseKeyStep(survey, environment, settings, saved?.publicKey);
    if (step.kind === "task") tasks.push(step.text);
    else if (step.kind !== "done") keys.push({ kind: step.kind, environment, saved });
  }
  const steps = [
    ...changes.map(describeChange),
    ...keys.map((key) => describeKey(key, keyFiles.folder))
  ];
  const unchanged = { settingsText: survey.file.text, tasks };
  terminal.list(
    `What this command ${options["dry-run"] ? "would do" : "will do"} on GitHub, in ${github.repository}`,
    steps.length > 0 ? steps : ["Nothing needs to change."]
  );
  if (options["dry-run"]) return { ...unchanged, isDone: false };
  if (steps.length === 0) return { ...unchanged, isDone: true };
  if (!options.yes && !await terminal.confirm("Make these changes?")) {
    return { ...unchanged, isDone: false };
  }
  const pairs = await Promise.all(
    keys.map(async (key) => ({
      ...key,
      ...key.saved ?? await keyFiles.create(key.environment.name)
    }))
  );
  const added = pairs.filter(({ kind }) => kind === "add");
  const settingsText = added.length > 0 ? addPublicKeys(survey, added) : survey.file.text;
  if (added.length > 0) copy.write(SETTINGS_FILE, settingsText);
  for (const change of changes) await github.makeChange(change);
  for (const { environment, privateKey } of pairs) {
    await github.storeSecret(environment.name, environment.keySecret ?? "", privateKey);
  }
  terminal.write("Those changes are made.\n");
  const hadKey = settings.variables.includes(PUBLIC_KEY_VARIABLE) || survey.file.defaults.inputs["public-key"] !== void 0;
  const later = [
    keys.length > 0 && `Copy the private keys in ${code(keyFiles.folder)} to your team\u2019s password manager. GitHub never gives a secret back, and you need them to open a state that an apply could not save.`,
    added.length > 0 && hadKey && "Until the new `public-key` is merged, plans are encrypted for the earlier key. If an apply then ends in `wrong-key`, comment `/replan`."
  ];
  return { isDone: true, settingsText, tasks: [...tasks, ...later.filter((it) => it !== false)] };
}
function describeKey({ kind, environment, saved }, folder) {
  const name = code(environment.name);
  const source = saved ? `Take the key pair for ${name} from ${code(folder)}.` : `Make a key pair for ${name}, and keep it in ${code(folder)}.`;
  const publishing = kind === "add" ? ` Add its public half to ${code(SETTINGS_FILE)}.` : "";
  return `${source} Store its private half as that environment\u2019s secret ${code(environment.keySecret ?? "")}.${publishing}`;
}
function notTheTeamWorkflow() {
  return new Failure({
    reason: "bad-input",
    cause: "`init --github` sets GitHub up for the workflow that `init` writes, and this repository runs Planseal in another way.",
    next: "`planseal check --github` names the settings that yours needs. Or delete that workflow, and run this again."
  });
}

// src/commands/init.ts
var MAX_NOTES = 8;
async function init(workstation, options) {
  const { terminal, copy } = workstation;
  const { force = false, "dry-run": isDryRun = false } = options;
  const github = options.github ? await workstation.logIn(options.repo) : void 0;
  const statedBranch = options["default-branch"] ?? github?.defaultBranch;
  const defaultBranch = statedBranch ?? copy.defaultBranch;
  const proposal = chooseSettings(workstation, defaultBranch, force);
  const drafted = surveyStacks(copy.tree, parseSettingsFile(proposal.text), defaultBranch);
  const roles = listLogins(drafted).map((cloud) => writeRoles(drafted, cloud));
  const otherWorkflows = findOwnWorkflows(workstation, force).filter((it) => it !== WORKFLOW_FILE);
  const workflow = writeWorkflow(
    drafted,
    options.action ?? workstation.ownAction ?? UNKNOWN_ACTION
  );
  const files = [
    { path: SETTINGS_FILE, text: proposal.text },
    (otherWorkflows.length === 0 || force) && { path: WORKFLOW_FILE, text: workflow },
    ...roles,
    roles.length > 0 && ROLES_IGNORE_FILE
  ].filter((file) => file !== false).map(({ path, text: text2 }) => ({ path, text: text2, step: chooseStep(copy.read(path), text2, force) }));
  const written = files.filter(({ step }) => step === "write" || step === "replace");
  terminal.section(`Found ${counted(drafted.stacks.length, "stack")}`, tabulateStacks(drafted));
  terminal.list("Chosen", [
    statedBranch === void 0 && `The default branch is ${code(defaultBranch)}. \`--default-branch\` names another.`,
    ...proposal.choices,
    roles.length === 0 && "No stack uses AWS, Azure or Google Cloud, so the workflow has no login, and there are no roles."
  ]);
  for (const { path, text: text2 } of written) {
    if (isDryRun) terminal.section(path, text2.trimEnd().split("\n"));
    else copy.write(path, text2);
  }
  terminal.list(
    "Files",
    files.map((file) => describeFile(file, isDryRun))
  );
  const tree = copy.tree.withFiles(new Map(written.map(({ path, text: text2 }) => [path, text2])));
  const setUp = github && await setUpGitHub(workstation, github, { ...drafted, tree }, options);
  const isGitHubSetUp = setUp?.isDone ?? false;
  const survey = setUp ? surveyStacks(tree, parseSettingsFile(setUp.settingsText), defaultBranch) : { ...drafted, tree };
  const { mistakes, notes } = await examine(
    workstation,
    survey,
    isGitHubSetUp ? github : void 0
  );
  const tasks = [
    ...proposal.tasks,
    otherWorkflows.length > 0 && (force ? `Planseal also runs in ${codeList(otherWorkflows)}. Delete what ${code(WORKFLOW_FILE)} replaces.` : `Planseal already runs in ${codeList(otherWorkflows)}, so no workflow was written. For a new one, delete that, and run this again.`),
    ...roles.filter(({ path }) => written.some((it) => it.path === path)).flatMap((it) => it.tasks),
    ...mistakes,
    ...notes.slice(0, MAX_NOTES),
    notes.length > MAX_NOTES && `\`planseal check\` has ${notes.length - MAX_NOTES} more such notes.`,
    ...setUp?.tasks ?? [],
    ...listLastTasks(survey, isGitHubSetUp)
  ];
  terminal.list("Left to do", tasks, { numbered: true });
}
function chooseSettings({ copy }, defaultBranch, force) {
  const file = force ? void 0 : copy.readSettings();
  return file ? { text: file.text, choices: [], tasks: [] } : proposeSettings(
    copy.tree,
    defaultBranch,
    parseEarlierSettings(copy.read(SETTINGS_FILE) ?? "")
  );
}
function findOwnWorkflows({ copy }, force) {
  const workflows = readWorkflows(copy.tree);
  const own = unique([
    ...listPlansealSteps(workflows).map(({ workflow }) => workflow.path),
    ...workflows.filter(({ mistake }) => mistake).map(({ path }) => path)
  ]);
  if (force || own.length > 0 || copy.read(WORKFLOW_FILE) === void 0) return own;
  throw new Failure({
    reason: "bad-input",
    cause: `${code(WORKFLOW_FILE)} already exists, and does not run Planseal. Nothing was written.`,
    next: "Rename it, or replace it with `--force`."
  });
}
function chooseStep(present, text2, force) {
  if (present === void 0) return "write";
  if (present === text2) return "same";
  return force ? "replace" : "keep";
}
function describeFile({ path, step }, isDryRun) {
  const texts = {
    write: isDryRun ? "would be written." : "was written.",
    replace: isDryRun ? "would be replaced." : "was replaced.",
    same: "already exists, and stays as it is.",
    keep: "already exists, and stays as it is. To have it written anew, delete it and run this again. `--force` replaces every file, with your edits."
  };
  return `${code(path)} ${texts[step]}`;
}

// src/cli/usage.ts
import { parseArgs } from "node:util";
var GITHUB_HELP = `--github takes an administrator's token from GH_TOKEN, GITHUB_TOKEN or "gh auth token".`;
var HELP = {
  planseal: `Usage: planseal COMMAND [OPTIONS]

Sets a repository up for Planseal, the GitHub Action that applies the Terraform plan that was reviewed.

Commands:
  init    Write the settings file, the workflow and the Terraform for the cloud roles
  check   List the stacks, and find mistakes before they are pushed

Options:
  -h, --help      Show this help, or a command's
  -v, --version   Show the version

Exit codes: 0 when all is well, 1 for a mistake or a failure, 2 for a wrong command line.`,
  init: `Usage: planseal init [OPTIONS]

Reads the repository, and writes .github/planseal.yml, .github/workflows/infra.yml and the Terraform
for each cloud's roles. It translates an atlantis.yaml, and runs none of the repository's code.
A file that exists is kept, and the others are fitted to it.

Options:
  --dry-run                Only print what it would write and change
  --force                  Replace the files that exist
  --github                 Also make the environments, their key pairs and the branch's rules
  -y, --yes                With --github, do not ask first. Without a terminal it never asks
  --repo OWNER/NAME        The repository on GitHub. By default that of the remote "origin"
  --default-branch NAME    By default the one that GitHub or git names
  --action OWNER/NAME@REF  Where the workflow gets Planseal. By default the commit that npx fetched

${GITHUB_HELP}`,
  check: `Usage: planseal check [OPTIONS]

Lists the stacks, with their order, tools and approvers. It exits with 1 for a mistake in the settings
file, or where the workflow does not give the stacks what they need. It needs no network.

Options:
  --json                  Print "stacks", "mistakes" and "notes" as JSON
  --github                Also name each of GitHub's settings that lets one person act alone
  --repo OWNER/NAME       The repository on GitHub. By default that of the remote "origin"
  --default-branch NAME   By default the one that GitHub or git names

${GITHUB_HELP}`
};
var COMMON = {
  help: { type: "boolean", short: "h" },
  version: { type: "boolean", short: "v" }
};
var ABOUT_THE_REPOSITORY = {
  ...COMMON,
  github: { type: "boolean" },
  repo: { type: "string" },
  "default-branch": { type: "string" }
};
var FLAGS = {
  planseal: COMMON,
  init: {
    ...ABOUT_THE_REPOSITORY,
    force: { type: "boolean" },
    "dry-run": { type: "boolean" },
    yes: { type: "boolean", short: "y" },
    action: { type: "string" }
  },
  check: { ...ABOUT_THE_REPOSITORY, json: { type: "boolean" } }
};
var FORMS = {
  repo: [/^\w[\w.-]*\/(?!\.+$)[\w.-]+$/, "OWNER/NAME"],
  action: [/^\w[\w.-]*\/[\w./-]+@[\w./-]+$/, "OWNER/NAME@REF"],
  "default-branch": [/^[^\s~^:?*[\\]+$/, "the name of a branch"]
};
function readRequest(args) {
  const [first = "", ...rest] = args;
  if (first === "help") return readRequest([...rest, "--help"]);
  const command = first === "init" || first === "check" ? first : "planseal";
  const wrong = (problem) => ({
    kind: "wrong",
    text: `${problem}
See ${code(`planseal ${command === "planseal" ? "" : `${command} `}--help`)}.`
  });
  if (args.length === 0) return { kind: "wrong", text: HELP.planseal };
  if (command === "planseal" && !first.startsWith("-")) {
    return wrong(
      `${code(first)} is no command. The nearest is ${code(findNearest(first, ["init", "check"]))}.`
    );
  }
  let options;
  try {
    options = parseArgs({
      args: command === "planseal" ? args : rest,
      options: FLAGS[command]
    }).values;
  } catch (error) {
    return wrong(error.message);
  }
  if (options.version) return { kind: "version" };
  if (options.help || command === "planseal") return { kind: "help", text: HELP[command] };
  for (const [name, value] of Object.entries(options)) {
    const [form, meaning] = FORMS[name] ?? [];
    if (form?.test(String(value)) === false) {
      return wrong(`${code(`--${name}`)} takes ${meaning ?? ""}, not ${code(String(value))}.`);
    }
  }
  return { kind: command, options };
}

// src/cli/main.ts
async function runCommand(args) {
  const request = readRequest(args);
  const { write } = openTerminal();
  try {
    switch (request.kind) {
      case "wrong":
        console.error(request.text);
        return 2;
      case "help":
        write(request.text);
        return 0;
      case "version":
        write(readVersion());
        return 0;
      case "init":
        await init(await openWorkstation(), request.options);
        return 0;
      case "check":
        return await check(await openWorkstation(), request.options) ? 0 : 1;
    }
  } catch (error) {
    if (!(error instanceof Failure)) throw error;
    const { cause, detail, next } = error.explanation;
    const text2 = [cause, detail, next].filter(Boolean).join("\n");
    if (request.kind === "check" && request.options.json) {
      write(JSON.stringify({ stacks: [], mistakes: [text2], notes: [] }, null, 2));
    }
    console.error(text2);
    return 1;
  }
}

// src/cli.ts
process.stdout.on("error", () => void 0);
process.exitCode = await runCommand(process.argv.slice(2));
