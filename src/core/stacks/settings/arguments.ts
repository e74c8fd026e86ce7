import type { Environment } from '../../environment.ts';
import { code } from '../../markdown.ts';
import type { Inputs } from './inputs.ts';

export type VariableSource =
  { kind: 'value'; name: string; value: string } | { kind: 'file'; file: string };

/** What the tool is told, from the inputs, the `*-args` and the job's `TF_CLI_ARGS*` alike. */
export interface ToolArguments {
  /** In the order of the command line: a later one wins. */
  variables: VariableSource[];
  /** Each is `key=value`, or the path of a file. */
  backendConfig: string[];
  init: string[];
  plan: string[];
  apply: string[];
}

export type ToolCommand = 'init' | 'plan' | 'apply';

const SET_BY_PLANSEAL = 'Planseal sets it, so remove it';
const OTHER_STATE = 'it would use a state other than the backend’s, so remove it';
const REWRITES_STATE = 'it rewrites state without a reviewed plan, so run that by hand';

const REFUSED = new Map([
  ['out', SET_BY_PLANSEAL],
  ['json', SET_BY_PLANSEAL],
  ['json-into', 'it would leave secrets on the runner, so remove it'],
  ['show-sensitive', 'it would print secrets, so remove it'],
  ['auto-approve', 'approval comes from the `approval` input, so remove it'],
  ['chdir', 'use `working-directory`'],
  ['state', OTHER_STATE],
  ['state-out', OTHER_STATE],
  ['backend', OTHER_STATE],
  ['backup', 'it would leave state on the runner, so use `backup-state`'],
  ['migrate-state', REWRITES_STATE],
  ['force-copy', REWRITES_STATE],
  ['from-module', 'it would plan code that is not in the repository, so remove it'],
  ['generate-config-out', 'it would plan code that is not in the repository, so run that by hand'],
  ['help', 'the command would do nothing, so remove it'],
  ['h', 'the command would do nothing, so remove it'],
  ['version', 'the command would do nothing, so remove it'],
  ['v', 'the command would do nothing, so remove it'],
]);

/** Flags that Planseal passes anyway, and that jobs often carry in `TF_CLI_ARGS`. */
const REDUNDANT = new Set(['no-color', 'input', 'detailed-exitcode']);
/** Flags that shape a plan. The tool accepts them beside a saved plan, and ignores them. */
const PLAN_ONLY = new Set([
  'target',
  'exclude',
  'replace',
  'destroy',
  'refresh',
  'refresh-only',
  'invoke',
]);
/** Flags whose value may be the next word, as in `-var a=1`. */
const TAKES_VALUE = new Set(
  `var var-file backend-config target target-file exclude exclude-file replace invoke parallelism
  lock-timeout lockfile plugin-dir test-directory out state state-out backup chdir from-module
  generate-config-out`.split(/\s+/),
);

export function readToolArguments(
  inputs: Inputs,
  environment: Environment,
  commands: ToolCommand[],
): ToolArguments {
  const args: ToolArguments = { variables: [], backendConfig: [], init: [], plan: [], apply: [] };
  const addVariable = (source: string, assignment: string, position: string): void => {
    const [, name, value] = /^([\p{L}_][\p{L}\p{N}_-]*)\s*=([^]*)$/u.exec(assignment) ?? [];
    if (name === undefined || value === undefined || !assignment.startsWith(`${name}=`)) {
      inputs.complain(
        source,
        `takes \`name=value\` with no space before the \`=\`, and ${position} is not that`,
      );
    } else {
      args.variables.push({ kind: 'value', name, value });
    }
  };
  const addFlags = (
    source: string,
    command: ToolCommand,
    words: string[],
    fromJob = false,
  ): void => {
    for (const { name, value, word } of parseFlags(words)) {
      const refusal = explainForbiddenFlag(name, value, command, fromJob);
      if (refusal !== undefined) inputs.complain(source, refusal);
      else if (name === 'var') addVariable(source, value ?? '', 'one of its `-var` flags');
      else if (name === 'var-file') args.variables.push({ kind: 'file', file: value ?? '' });
      else if (name === 'backend-config') args.backendConfig.push(value ?? '');
      else if (!REDUNDANT.has(name) && !(command === 'apply' && name === 'auto-approve')) {
        args[command].push(word);
      }
    }
  };

  for (const command of commands) {
    for (const source of ['TF_CLI_ARGS', `TF_CLI_ARGS_${command}`]) {
      addFlags(source, command, inputs.words(source, environment[source] ?? ''), true);
    }
  }
  args.backendConfig.push(...inputs.list('backend-config'));
  for (const file of inputs.list('var-file')) args.variables.push({ kind: 'file', file });
  inputs.list('var').forEach((line, index) => addVariable('var', line, `item ${index + 1}`));
  for (const name of ['target', 'replace']) {
    args.plan.push(...inputs.list(name).map((address) => `-${name}=${address}`));
  }
  for (const name of ['destroy', 'refresh-only']) {
    if (inputs.boolean(name)) args.plan.push(`-${name}`);
  }
  for (const command of ['init', 'plan', 'apply'] as const) {
    addFlags(`${command}-args`, command, inputs.words(`${command}-args`));
  }

  if (hasFlag(args.plan, 'destroy') && hasFlag(args.plan, 'refresh-only')) {
    inputs.complain('destroy', 'and `refresh-only` are two kinds of plan. Set only one');
  }
  return args;
}

/** Whether the flag is there, with this value. A flag without a value is `true`. */
export function hasFlag(args: string[], name: string, value = 'true'): boolean {
  return args.includes(`-${name}=${value}`) || (value === 'true' && args.includes(`-${name}`));
}

/** OpenTofu can read the addresses for `-target` and `-exclude` from files. */
export function listTargetFiles(planArgs: string[]): string[] {
  return planArgs.flatMap((arg) => /^-(?:target|exclude)-file=(.+)/.exec(arg)?.[1] ?? []);
}

interface Flag {
  /** Empty for a word that is no flag. */
  name: string;
  value: string | undefined;
  /** The flag as one word, with one dash. */
  word: string;
}

function* parseFlags(words: string[]): Generator<Flag> {
  for (let at = 0; at < words.length; at++) {
    const [, name = '', attached] = /^--?([a-z][\w-]*)(?:=([^]*))?$/i.exec(words[at] ?? '') ?? [];
    let value = attached;
    if (value === undefined && TAKES_VALUE.has(name)) value = words[++at] ?? '';
    yield { name, value, word: value === undefined ? `-${name}` : `-${name}=${value}` };
  }
}

function explainForbiddenFlag(
  name: string,
  value: string | undefined,
  command: ToolCommand,
  fromJob: boolean,
): string | undefined {
  if (name === '') {
    return 'takes only flags, and holds another word. Write each as `-flag` or `-flag=value`';
  }
  const forbid = (why: string): string => `may not hold ${code(`-${name}`)}: ${why}`;
  if (command === 'apply') {
    // Many jobs set `-auto-approve` for their other steps. Beside a saved plan it has no effect.
    if (fromJob && name === 'auto-approve') return undefined;
    if (PLAN_ONLY.has(name)) {
      return forbid('a saved plan is applied whole, so give it to the plan job');
    }
    if (name === 'lock' && !['1', 't', 'true'].includes(value?.toLowerCase() ?? 'true')) {
      return forbid('without the lock two applies can overwrite each other, so remove it');
    }
  }
  const why = REFUSED.get(name);
  return why && forbid(why);
}
