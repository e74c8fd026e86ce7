// What one job that runs Planseal must give its stacks. Only what is sure to go wrong is a mistake.
import { unique } from '../../collections.ts';
import { getChild, leafValues } from '../../json.ts';
import { code, codeChoices, codeList } from '../../markdown.ts';
import { cleanGlob } from '../../stacks/paths.ts';
import { listTeams } from '../../stacks/settings/approval.ts';
import { writeSecretLine } from '../../stacks/settings/env.ts';
import { findNearest } from '../../stacks/settings/problems.ts';
import { COMMENT_MODES, MODES } from '../../stacks/settings/settings.ts';
import { EXACT_VERSION, VERSION_KEYS, type VersionKey } from '../../stacks/versions/ranges.ts';
import { CLOUD_NAMES, CLOUDS } from '../clouds.ts';
import { PROGRAMS } from '../programs.ts';
import { nameStacks, type Survey, type SurveyedStack } from '../survey.ts';
import { PRIVATE_KEY_SECRET } from '../workflow-text.ts';
import {
  listPlansealSteps,
  listReferences,
  type PlansealStep,
  readKeyInput,
  runsRounds,
} from '../workflows.ts';
import { type Findings, joinFindings, OR_WRITE_ANEW } from './finding.ts';
import { resolveApproval } from './settings.ts';

const RUNS_THE_TOOL = ['plan', 'apply', 'drift'];

/** Without these a job fails. docs/security.md also lists those that it can do without. */
const NEEDED_IN_ROUNDS: Partial<Record<string, string[]>> = {
  discover: ['contents: read', 'pull-requests: read', 'statuses: write'],
  plan: ['contents: read'],
  apply: ['contents: read', 'actions: read', 'pull-requests: read', 'statuses: write'],
  summary: ['contents: read', 'actions: write', 'pull-requests: write', 'statuses: write'],
  drift: ['contents: read'],
};
const ON_ITS_OWN = ['contents: read', 'actions: read', 'pull-requests: read', 'statuses: write'];

/** `inputs` are the names of the action's inputs. */
export function checkJob(survey: Survey, step: PlansealStep, inputs: string[]): Findings {
  const { mode, job, workflow } = step;
  const stacks = listServed(survey.stacks, step);
  const runsTheTool = RUNS_THE_TOOL.includes(mode);
  const teams = listTeams(stacks.map((stack) => resolveApproval(survey.tree, stack)));
  const problems = [
    ...checkInputs(step, inputs),
    checkKey(stacks, step),
    sharesApplyEnvironment(survey, step) &&
      'runs unreviewed code in an environment that applies, and so gets its key and its role. Remove its `environment`.',
    findMissingPermissions(step),
    // Any earlier step may be the one that fetches the code.
    job.steps[0]?.inputs === step.inputs &&
      'has no checkout. Add `actions/checkout` before its Planseal step.',
    ['apply', 'summary'].includes(mode) &&
      teams.length > 0 &&
      !step.inputs['members-token'] &&
      `cannot ask who is in ${codeList(teams)}. Give its Planseal step \`members-token\`.`,
    mode === 'apply' &&
      [job.definition, workflow.definition].some(
        (it) => getChild(getChild(it, 'concurrency'), 'cancel-in-progress') === 'true',
      ) &&
      'would be cancelled in the middle of an apply by the next run. Remove `concurrency`.',
    runsTheTool && findMissingSecrets(stacks, step),
    ...VERSION_KEYS.map((key) => runsTheTool && findMissingProgram(stacks, step, key)),
  ];
  return joinFindings(
    { mistakes: problems.map((problem) => problem && `${nameJob(step)} ${problem}`) },
    runsTheTool && runsRounds(workflow) ? checkLogins(stacks, step) : {},
  );
}

function nameJob({ job, workflow }: PlansealStep): string {
  return `The job ${code(job.id)} of ${code(workflow.path)}`;
}

function checkInputs({ inputs }: PlansealStep, known: string[]): string[] {
  const unknown = Object.keys(inputs).filter((name) => !known.includes(name.toLowerCase()));
  const keywords: [string, readonly string[]][] = [
    ['mode', MODES],
    ['comment', COMMENT_MODES],
  ];
  return [
    ...unknown.map(
      (name) =>
        `gives ${code(name)}, which is no input. The nearest is ${code(findNearest(name, known))}.`,
    ),
    ...keywords.flatMap(([name, choices]) => {
      const given = inputs[name];
      const isWrong =
        given !== undefined && !given.includes('${{') && !choices.includes(given.toLowerCase());
      return isWrong
        ? `gives ${code(`${name}: ${given}`)}. That input takes ${codeChoices(choices)}.`
        : [];
    }),
  ];
}

function sharesApplyEnvironment(
  { stacks }: Survey,
  { mode, job, workflow }: PlansealStep,
): boolean {
  const applying = listPlansealSteps([workflow])
    .filter((it) => it.mode === 'apply')
    .map((it) => it.job);
  const names = [
    ...applying.map(({ environment }) => environment),
    ...(runsRounds(workflow)
      ? ['${{ matrix.environment }}', ...stacks.map((it) => it.gitHubEnvironment)]
      : []),
  ];
  return (
    mode === 'plan' &&
    !applying.includes(job) &&
    job.environment !== undefined &&
    names.includes(job.environment)
  );
}

function checkKey(stacks: SurveyedStack[], step: PlansealStep): string | false {
  const { mode } = step;
  const key = readKeyInput(step);
  const needsKey =
    mode === 'apply' || (mode === 'plan' && stacks.some((it) => !it.listed.inputs['public-key']));
  if (needsKey && key === '') return 'has no `encryption-key`. Give its Planseal step one.';
  const secrets = listReferences(key, 'secrets');
  if (mode === 'plan' && secrets.includes(PRIVATE_KEY_SECRET)) {
    return 'runs unreviewed code, and is given the private key. Give it the public one.';
  }
  return (
    mode === 'apply' &&
    secrets.length === 0 &&
    listReferences(key, 'vars').length > 0 &&
    'takes its key from a variable. Apply needs the private key, from a secret.'
  );
}

/** The stacks that a step may be run for. One whose stack is a matrix's may be run for any. */
export function listServed(
  stacks: SurveyedStack[],
  { inputs, job }: PlansealStep,
): SurveyedStack[] {
  const { stack, 'working-directory': directory } = inputs;
  if (['discover', 'summary'].includes(inputs.mode ?? '')) return stacks;
  const matrix = getChild(getChild(job.definition, 'strategy'), 'matrix');
  if ((stack ?? directory)?.includes('${{')) return typeof matrix === 'string' ? stacks : [];
  return stacks.filter(({ listed }) =>
    stack
      ? listed.name === stack
      : listed.directory === cleanGlob(directory ?? '.') && !inputs['plan-id'],
  );
}

/** Without `permissions`, a job has the repository's default, which the files do not show. */
function findMissingPermissions(step: PlansealStep): string | false {
  const { mode, job, workflow } = step;
  const { permissions } = job;
  if (permissions === undefined) return false;
  const alone = ['plan', 'apply'].includes(mode) ? ON_ITS_OWN : ['contents: read'];
  const logsIn = job.steps.some(({ inputs }) =>
    ['role-to-assume', 'client-id', 'workload_identity_provider'].some(
      (it) => inputs[it] && !inputs['aws-access-key-id'],
    ),
  );
  const needed = [
    // Another token has permissions of its own.
    ...(step.inputs.token ? [] : ((runsRounds(workflow) ? NEEDED_IN_ROUNDS[mode] : alone) ?? [])),
    ...(logsIn ? ['id-token: write'] : []),
  ];
  const missing = needed.filter((need) => {
    const [scope = '', level] = need.split(': ');
    const given =
      typeof permissions === 'string'
        ? permissions.replace('-all', '')
        : getChild(permissions, scope);
    return given !== 'write' && given !== level;
  });
  return missing.length > 0 && `lacks ${codeList(missing)}. Add that to its \`permissions\`.`;
}

function findMissingSecrets(stacks: SurveyedStack[], { env, job }: PlansealStep): string | false {
  const given = Object.keys(env)
    .filter((name) => env[name])
    .map((name) => name.toUpperCase());
  // An earlier step may set the variable.
  const isGiven = (name: string): boolean =>
    given.includes(name) || job.steps.some(({ text }) => new RegExp(`\\b${name}\\b`).test(text));
  const missing = unique(stacks.flatMap(({ secrets }) => secrets)).filter((it) => !isGiven(it));
  const lines = missing.map(writeSecretLine);
  return (
    missing.length > 0 &&
    `lacks a secret that the settings file names. Add ${codeList(lines)} to the \`env\` of its Planseal step. ${OR_WRITE_ANEW}`
  );
}

function findMissingProgram(
  stacks: SurveyedStack[],
  step: PlansealStep,
  key: VersionKey,
): string | false {
  const { title, command, action, input } = PROGRAMS[key];
  const { definition, steps } = step.job;
  const users = step.inputs.tool ? [] : stacks.filter(({ versions }) => versions[key]);
  const line = code(`${input}: \${{ matrix.${key} }}`);
  const setUp = steps.find((it) => it.action === action);
  if (setUp) {
    const fixed = setUp.inputs[input] ?? '';
    const others = users.filter(
      ({ versions: { [key]: wanted = '' } }) =>
        [fixed, wanted].every((it) => EXACT_VERSION.test(it)) && wanted !== fixed,
    );
    return (
      others.length > 0 &&
      `installs ${title} ${fixed}, and ${codeList(nameStacks(others))} should have another version. Give that step ${line}.`
    );
  }

  // A container, a runner of one's own, a script or another action may bring the program.
  const runner = [...leafValues(getChild(definition, 'runs-on'))].join();
  const installs = new RegExp(
    `\\b(${command}|${title}|mise|asdf|tenv|tfenv|aqua|devbox|nix)\\b`,
    'i',
  );
  const isKnown = ({ action: other }: { action: string }): boolean =>
    /^actions\/|planseal/.test(other) || Object.values(PROGRAMS).some((it) => it.action === other);
  const mayHaveIt =
    getChild(definition, 'container') !== undefined ||
    !/(ubuntu|windows|macos)-/.test(runner) ||
    steps.some((it) => it.action.startsWith('./') || (!isKnown(it) && installs.test(it.text)));
  const hosted = users.filter(({ listed }) => !('runner' in listed.matrix));
  return (
    hosted.length > 0 &&
    !mayHaveIt &&
    `does not install ${title} for ${codeList(nameStacks(hosted))}. Add a step that uses ${code(action)} with ${line}. ${OR_WRITE_ANEW}`
  );
}

function checkLogins(stacks: SurveyedStack[], step: PlansealStep): Findings {
  const used = listReferences([...leafValues(step.job.definition)].join('\n'), 'matrix');
  return joinFindings(
    ...CLOUD_NAMES.map((cloud) => {
      const { title, planKey, applyKey } = CLOUDS[cloud];
      const key = step.mode === 'apply' ? applyKey : planKey;
      const isRead = used.includes(key.toUpperCase());
      const given = stacks.filter(({ listed }) => key in listed.matrix);
      const lacking = stacks.filter((it) => it.clouds.includes(cloud) && !given.includes(it));
      const halfGiven = lacking.filter(
        ({ listed }) => planKey in listed.matrix || applyKey in listed.matrix,
      );
      const give = (some: SurveyedStack[]): string =>
        `No ${code(key)} is given for ${codeList(nameStacks(some))}, so that job does not log in to ${title}. Add it under \`matrix\``;
      return {
        mistakes: [
          given.length > 0 &&
            !isRead &&
            `${nameJob(step)} does not log in to ${title}, since no step reads ${code(`matrix.${key}`)}. Add one. ${OR_WRITE_ANEW}`,
          step.mode !== 'apply' &&
            used.includes(applyKey.toUpperCase()) &&
            `${nameJob(step)} reads ${code(`matrix.${applyKey}`)}, which would give unreviewed code the role that writes. Use ${code(`matrix.${planKey}`)}.`,
          halfGiven.length > 0 && `${give(halfGiven)}.`,
        ],
        notes: [
          lacking.length > halfGiven.length &&
            `${give(lacking)}, unless the jobs log in by other means.`,
        ],
      };
    }),
  );
}
