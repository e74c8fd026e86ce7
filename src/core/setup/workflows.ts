// Reads a repository's workflows, as far as it matters what they install and how they run Planseal.
import { LineCounter, parseDocument } from 'yaml';
import { asList, getChild, isObject, type Json, leafValues, objectKeys } from '../json.ts';
import { code } from '../markdown.ts';
import type { SourceTree } from '../stacks/source-tree.ts';

export interface Step {
  /** The action, without its version. Empty for a script. */
  action: string;
  inputs: Partial<Record<string, string>>;
  /** With the variables of its job and its workflow. */
  env: Partial<Record<string, string>>;
  /** All its values, for finding what it refers to. */
  text: string;
}

export interface WorkflowJob {
  id: string;
  /** The job as it is written. */
  definition: Json;
  /** The job's own, or else the workflow's. */
  permissions: Json | undefined;
  environment: string | undefined;
  needs: string[];
  steps: Step[];
}

export interface Workflow {
  path: string;
  definition: Json;
  /** By event, the settings under `on`. */
  triggers: Map<string, Json | undefined>;
  jobs: WorkflowJob[];
  /** Set when the file mentions Planseal, and cannot be read. */
  mistake: string | undefined;
}

/** One step that runs Planseal. */
export interface PlansealStep extends Step {
  mode: string;
  job: WorkflowJob;
  workflow: Workflow;
}

export function readWorkflows(tree: SourceTree): Workflow[] {
  return tree.index
    .filesIn('.github/workflows')
    .filter((path) => /\.ya?ml$/.test(path))
    .map((path) => parseWorkflow(path, tree.readText(path) ?? ''));
}

function parseWorkflow(path: string, text: string): Workflow {
  const lines = new LineCounter();
  const document = parseDocument(text.replace(/\r\n?/g, '\n'), {
    schema: 'failsafe',
    lineCounter: lines,
    prettyErrors: false,
  });
  const unreadable = (problem: string): Workflow => ({
    path,
    definition: null,
    triggers: new Map(),
    jobs: [],
    mistake: /planseal/i.test(text.replaceAll('\0', '')) ? `${code(path)}${problem}` : undefined,
  });
  const [error] = document.errors;
  if (text.includes('\0')) return unreadable(' is not UTF-8 text. Save it as UTF-8.');
  if (error) {
    const { line } = lines.linePos(error.pos[0]);
    return unreadable(`, line ${line}: this is not valid YAML: ${code(error.message)}.`);
  }

  let top: Json;
  try {
    top = document.toJS() as Json;
  } catch (thrown) {
    return unreadable(` has an alias that cannot be resolved: ${code(String(thrown))}.`);
  }
  const on = getChild(top, 'on');
  const events = isObject(on) ? objectKeys(on) : [...leafValues(on)];
  const jobs = getChild(top, 'jobs');
  return {
    path,
    definition: top,
    triggers: new Map(events.map((event) => [event, getChild(on, event)])),
    jobs: objectKeys(jobs).map((id) => readJob(id, getChild(jobs, id) ?? null, top)),
    mistake: undefined,
  };
}

function readJob(id: string, definition: Json, top: Json): WorkflowJob {
  const environment = getChild(definition, 'environment');
  const steps = asList(getChild(definition, 'steps')).map((step) => ({
    action: (readText(getChild(step, 'uses')) ?? '').replace(/@.*/, '').toLowerCase(),
    inputs: readTexts(getChild(step, 'with')),
    env: Object.assign(
      {},
      ...[top, definition, step].map((it) => readTexts(getChild(it, 'env'))),
    ) as Step['env'],
    text: [...leafValues(step)].join('\n'),
  }));
  return {
    id,
    definition,
    permissions: getChild(definition, 'permissions') ?? getChild(top, 'permissions'),
    environment: readText(environment) ?? readText(getChild(environment, 'name')),
    needs: [...leafValues(getChild(definition, 'needs'))],
    steps,
  };
}

function readText(value: Json | undefined): string | undefined {
  return typeof value === 'string' && value !== '' ? value : undefined;
}

function readTexts(mapping: Json | undefined): Partial<Record<string, string>> {
  return Object.fromEntries(
    objectKeys(mapping).map((key) => [key, readText(getChild(mapping, key))]),
  );
}

/** A fork or a local copy of the action may have any name, so one is also known by its inputs. */
export function listPlansealSteps(workflows: Workflow[]): PlansealStep[] {
  return workflows.flatMap((workflow) =>
    workflow.jobs.flatMap((job) => {
      const isPlanseal = ({ action }: Step): boolean =>
        action.includes('planseal') || copies.includes(action);
      const copies = workflow.jobs
        .flatMap(({ steps }) => steps)
        .filter(({ inputs }) => inputs.mode && inputs['encryption-key'])
        .map(({ action }) => action);
      return job.steps
        .filter(isPlanseal)
        .map((step) => ({ ...step, mode: step.inputs.mode?.toLowerCase() ?? '', job, workflow }));
    }),
  );
}

/** Whether the workflow takes its jobs from the rounds that `discover` begins, as the team workflow does. */
export function runsRounds({ jobs }: Workflow): boolean {
  return jobs.some(({ definition }) =>
    [...leafValues(definition)].some((text) => /\b(plan|apply)-matrix\b/.test(text)),
  );
}

/** The names after `matrix.`, `secrets.` or `vars.` in a text's expressions, in upper case as GitHub compares them. */
export function listReferences(text: string, context: 'matrix' | 'secrets' | 'vars'): string[] {
  const reference = new RegExp(`\\b${context}(?:\\.([\\w-]+)|\\[\\s*'([^']+)'\\s*\\])`, 'g');
  return [...text.matchAll(reference)].map(([, plain, quoted]) =>
    (plain ?? quoted ?? '').toUpperCase(),
  );
}

/** A step's `encryption-key`, with the variables that it takes from `env` written out. */
export function readKeyInput({ inputs, env }: Step): string {
  return (inputs['encryption-key'] ?? '').replace(
    /\benv\.(\w+)/g,
    (whole, name: string) => env[name] ?? whole,
  );
}
