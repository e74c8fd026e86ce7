// What the team workflow needs as a whole, in order to hear every event and to go from round to round.
import { basename } from 'node:path/posix';
import picomatch from 'picomatch';
import { groupBy, unique } from '../../collections.ts';
import { getChild, isObject, leafValues, objectKeys } from '../../json.ts';
import { code, codeList } from '../../markdown.ts';
import type { Survey } from '../survey.ts';
import { listReferences, type PlansealStep, type Workflow } from '../workflows.ts';
import { type Findings, joinFindings, OR_WRITE_ANEW } from './finding.ts';

const MODES = ['discover', 'plan', 'apply', 'summary'];
const EVENTS = [
  'pull_request',
  'pull_request_review',
  'issue_comment',
  'push',
  'workflow_dispatch',
];

/** `own` are its steps that run Planseal. */
export function checkRounds(
  survey: Survey,
  workflow: Workflow,
  own: PlansealStep[],
  workflows: Workflow[],
): Findings {
  const steps = groupBy(own, ({ mode }) => mode);
  const absent = MODES.filter((mode) => !steps.has(mode));
  const [apply] = steps.get('apply') ?? [];
  const environments = unique(survey.stacks.map((it) => it.gitHubEnvironment));
  const fixed = apply?.job.environment?.includes('${{') ? undefined : apply?.job.environment;
  const say = (problem: string | false | undefined): string | false =>
    problem ? `${code(workflow.path)} ${problem}` : false;

  const mistakes = [
    absent.length > 0 && `has no step with \`mode\` ${codeList(absent)}. Add one. ${OR_WRITE_ANEW}`,
    // A workflow that is called has its caller's events.
    ...(workflow.triggers.has('workflow_call') ? [] : checkEvents(survey, workflow)),
    ...own.filter(({ mode }) => mode === 'plan' || mode === 'apply').flatMap(checkMatrixJob),
    ...(steps.get('summary') ?? []).flatMap((summary) => checkSummary(summary, own, workflows)),
    fixed !== undefined &&
      environments.length > 1 &&
      `applies every stack in the environment ${code(fixed)}. Give its apply job \`environment: \${{ matrix.environment }}\`.`,
  ];
  const unguarded =
    apply &&
    apply.job.environment === undefined &&
    'applies in no environment, so any writer can get the key and the role. Unless your GitHub plan has none, give its apply job `environment`.';
  return joinFindings({ mistakes: mistakes.map(say), notes: [say(unguarded)] });
}

function checkEvents({ stacks }: Survey, workflow: Workflow): (string | false)[] {
  const { triggers } = workflow;
  const unheard = EVENTS.filter((event) => !triggers.has(event));
  const branches = unique(stacks.map(({ branch }) => branch)).filter(
    (branch) => triggers.has('push') && !runsOnPush(workflow, branch),
  );
  const types = [...leafValues(getChild(triggers.get('pull_request'), 'types'))];
  const missingTypes = ['opened', 'synchronize'].filter(
    (it) => types.length > 0 && !types.includes(it),
  );
  const isFiltered = objectKeys(triggers.get('pull_request')).some((key) =>
    key.startsWith('paths'),
  );
  return [
    unheard.length > 0 && `does not run on ${codeList(unheard)}. Add that under \`on\`.`,
    branches.length > 0 &&
      `does not run on a push to ${codeList(branches)}, so a merge there applies nothing. Add that to its \`branches\`.`,
    missingTypes.length > 0 &&
      `does not plan every commit. Add ${codeList(missingTypes)} to the \`types\` of \`pull_request\`.`,
    isFiltered &&
      'filters pull requests by their paths, so the others never get `planseal-ready`. Remove the filter: they cost two short jobs.',
  ];
}

function checkMatrixJob({ job, inputs }: PlansealStep): (string | false)[] {
  const missing = [
    !inputs.stack && 'stack: ${{ matrix.stack }}',
    !inputs['pr-number'] && 'pr-number: ${{ matrix.pr-number }}',
    !inputs.comment && 'comment: summary',
  ].filter((line) => line !== false);
  const checksOutRef = job.steps.some(({ text }) => listReferences(text, 'matrix').includes('REF'));
  return [
    missing.length > 0 &&
      `lacks ${codeList(missing)} in the Planseal step of its job ${code(job.id)}. Add that.`,
    !checksOutRef &&
      `checks out the wrong commit in its job ${code(job.id)}. Give \`actions/checkout\` \`ref: \${{ matrix.ref }}\`.`,
  ];
}

function checkSummary(
  { job, inputs, workflow }: PlansealStep,
  own: PlansealStep[],
  workflows: Workflow[],
): (string | false)[] {
  const next = basename(inputs['replan-workflow'] ?? '');
  const dispatch = workflows
    .find((it) => basename(it.path) === next)
    ?.triggers.get('workflow_dispatch');
  const startsRounds =
    next.includes('${{') || objectKeys(getChild(dispatch, 'inputs')).includes('pr-number');
  const unawaited = own
    .filter(({ mode }) => mode === 'plan' || mode === 'apply')
    .map((step) => step.job.id)
    .filter((id) => !job.needs.includes(id));
  const [condition = ''] = leafValues(getChild(job.definition, 'if'));
  return [
    !startsRounds &&
      `cannot start the next round. Give \`summary\` ${code(`replan-workflow: ${basename(workflow.path)}`)}, and \`workflow_dispatch\` the input \`pr-number\`.`,
    unawaited.length > 0 &&
      `writes its summary before the jobs have ended. Add ${codeList(unawaited)} to the \`needs\` of ${code(job.id)}.`,
    !/always\(\)|!\s*cancelled\(\)/.test(condition) &&
      `skips its summary whenever another job is skipped or fails. Start the \`if\` of ${code(job.id)} with \`always()\`.`,
  ];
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
