// Where the workflows do not give the stacks what they need. Only what is sure to go wrong is a mistake.
import { basename } from 'node:path/posix';
import picomatch from 'picomatch';
import { groupBy, unique } from '../../collections.ts';
import { getChild, isObject, leafValues, objectKeys } from '../../json.ts';
import { code, codeList } from '../../markdown.ts';
import { cleanGlob } from '../../stacks/paths.ts';
import { listTeams } from '../../stacks/settings/approval.ts';
import { writeSecretLine } from '../../stacks/settings/env.ts';
import { findNearest } from '../../stacks/settings/problems.ts';
import { EXACT_VERSION, VERSION_KEYS, type VersionKey } from '../../stacks/versions/ranges.ts';
import { CLOUD_NAMES, CLOUDS } from '../clouds.ts';
import { PROGRAMS } from '../programs.ts';
import { nameStacks, type Survey, type SurveyedStack } from '../survey.ts';
import {
  listPlansealSteps,
  listReferences,
  type PlansealStep,
  runsRounds,
  type Workflow,
} from '../workflows.ts';
import { type Findings, joinFindings } from './finding.ts';
import { resolveApproval } from './settings.ts';

const RUNS_THE_TOOL = ['plan', 'apply', 'drift'];
/** Said wherever `init` would write the missing lines. */
const OR_WRITE_ANEW = 'Or delete the workflow, and `planseal init` writes it anew.';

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
export function checkWorkflows(survey: Survey, workflows: Workflow[], inputs: string[]): Findings {
  const steps = listPlansealSteps(workflows);
  const unreadable = workflows.flatMap(({ mistake }) => mistake ?? []);
  const lacksAll = steps.length === 0 && unreadable.length === 0;
  const unhosted = unique(
    steps.filter((it) => it.action === 'owner/planseal').map((it) => it.workflow.path),
  );
  return joinFindings(
    {
      mistakes: [
        ...unreadable,
        lacksAll && 'No workflow runs Planseal. `planseal init` writes one.',
        ...steps.flatMap((step) => checkStep(survey, step, inputs)),
        ...unique(steps.map(({ workflow }) => workflow))
          .filter(runsRounds)
          .flatMap((workflow) => checkRounds(survey, workflow, steps, workflows)),
      ],
      notes: unhosted.map(
        (path) => `In ${code(path)}, replace \`OWNER\` with the account that hosts Planseal.`,
      ),
    },
    ...steps
      .filter(({ mode, workflow }) => RUNS_THE_TOOL.includes(mode) && runsRounds(workflow))
      .map((step) => checkLogins(survey.stacks, step)),
  );
}

function nameJob({ job, workflow }: PlansealStep): string {
  return `The job ${code(job.id)} of ${code(workflow.path)}`;
}

function checkStep(survey: Survey, step: PlansealStep, inputs: string[]): string[] {
  const { mode } = step;
  const stacks = listServed(survey.stacks, step);
  const unknown = Object.keys(step.inputs).filter((name) => !inputs.includes(name.toLowerCase()));
  const teams = listTeams(stacks.map((stack) => resolveApproval(survey.tree, stack)));
  const lacksKey =
    !step.inputs['encryption-key'] &&
    (mode === 'apply' || (mode === 'plan' && stacks.some((it) => !it.listed.inputs['public-key'])));
  const problems = [
    ...unknown.map(
      (name) =>
        `gives ${code(name)}, which is no input. The nearest is ${code(findNearest(name, inputs))}.`,
    ),
    lacksKey && 'has no `encryption-key`. Give its Planseal step one.',
    findMissingPermissions(step),
    ['apply', 'summary'].includes(mode) &&
      teams.length > 0 &&
      !step.inputs['members-token'] &&
      `cannot ask who is in ${codeList(teams)}. Give its Planseal step \`members-token\`.`,
    ...(RUNS_THE_TOOL.includes(mode)
      ? [
          findMissingSecrets(stacks, step),
          ...VERSION_KEYS.map((key) => findMissingProgram(stacks, step, key)),
        ]
      : []),
  ];
  return problems.flatMap((problem) => (problem ? `${nameJob(step)} ${problem}` : []));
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

/** What the team workflow needs as a whole. */
function checkRounds(
  { stacks }: Survey,
  workflow: Workflow,
  all: PlansealStep[],
  workflows: Workflow[],
): string[] {
  const { path, triggers } = workflow;
  const steps = groupBy(
    all.filter((step) => step.workflow === workflow),
    ({ mode }) => mode,
  );
  const modes = ['discover', 'plan', 'apply', 'summary'].filter((mode) => !steps.has(mode));
  // A workflow that is called has its caller's events.
  const isCalled = triggers.has('workflow_call');
  const events = [
    'pull_request',
    'pull_request_review',
    'issue_comment',
    'push',
    'workflow_dispatch',
  ];
  const unheard = isCalled ? [] : events.filter((event) => !triggers.has(event));
  const branches = unique(stacks.map(({ branch }) => branch)).filter(
    (branch) => triggers.has('push') && !runsOnPush(workflow, branch),
  );

  const [summary] = steps.get('summary') ?? [];
  const next = basename(summary?.inputs['replan-workflow'] ?? '');
  const dispatch = workflows
    .find((it) => basename(it.path) === next)
    ?.triggers.get('workflow_dispatch');
  const startsRounds =
    next.includes('${{') || objectKeys(getChild(dispatch, 'inputs')).includes('pr-number');
  const [apply] = steps.get('apply') ?? [];
  const environments = unique(stacks.map((it) => it.gitHubEnvironment));
  const fixed = apply?.job.environment?.includes('${{') ? undefined : apply?.job.environment;

  const problems = [
    modes.length > 0 && `has no step with \`mode\` ${codeList(modes)}. Add one. ${OR_WRITE_ANEW}`,
    unheard.length > 0 && `does not run on ${codeList(unheard)}. Add that under \`on\`.`,
    branches.length > 0 &&
      `does not run on a push to ${codeList(branches)}, so a merge there applies nothing. Add that to its \`branches\`.`,
    summary &&
      !startsRounds &&
      `cannot start the next round. Give \`summary\` ${code(`replan-workflow: ${basename(path)}`)}, and \`workflow_dispatch\` the input \`pr-number\`.`,
    fixed !== undefined &&
      environments.length > 1 &&
      `applies every stack in the environment ${code(fixed)}. Give its apply job \`environment: \${{ matrix.environment }}\`.`,
  ];
  return problems.flatMap((problem) => (problem ? `${code(path)} ${problem}` : []));
}

/** A later pattern wins, and one that starts with `!` takes away. */
function runsOnPush({ triggers }: Workflow, branch: string): boolean {
  const push = triggers.get('push');
  if (!isObject(push)) return true;
  const list = (key: string): string[] => [...leafValues(getChild(push, key))];
  const matches = (pattern: string): boolean =>
    picomatch.isMatch(branch, pattern.replace(/^!/, '') || '/', { dot: true });
  if (list('branches').length === 0) {
    return list('tags').length === 0 && !list('branches-ignore').some(matches);
  }
  return list('branches').findLast(matches)?.startsWith('!') === false;
}
