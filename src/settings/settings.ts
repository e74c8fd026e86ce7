import { parseKey, type Key } from '../envelope/key.ts';
import { code } from '../markdown.ts';
import type { Search } from '../stacks/discovery.ts';
import { readApproval, type ApprovalPolicy } from './approval.ts';
import { readToolArguments, type ToolArguments } from './arguments.ts';
import { Inputs, type Environment } from './inputs.ts';
import { badInputs, missingProgram } from './problems.ts';
import { readStackChoice, type Locate, type StackChoice } from './stack-choice.ts';

export const MODES = ['plan', 'apply', 'drift', 'discover', 'summary'] as const;
export type Mode = (typeof MODES)[number];

export interface Settings {
  mode: Mode;
  token: string;
  stack: StackChoice;
  tool: string | undefined;
  args: ToolArguments;
  lockTimeout: number;
  key: Key;
  retentionDays: number;
  maxAge: number | undefined;
  include: string[];
  watch: string[];
  protect: string[];
  policyCommand: string[];
  comment: 'always' | 'changes' | 'summary' | 'never';
  showValues: boolean | undefined;
  redact: string[];
  /** A whole id or a short one, in lower case. */
  planId: string | undefined;
  approval: ApprovalPolicy;
  verifyLive: boolean;
  backupState: boolean | undefined;
  replanWorkflow: string | undefined;
  search: Search;
  prNumber: number | undefined;
}

/** What only the runner can tell. */
export interface Machine {
  locate: Locate;
  hasProgram(command: string): boolean;
}

/** These travel in the record's URL. */
const MAX_WATCH_LENGTH = 1000;

/** Throws one `Failure` that lists every bad input. */
export function readSettings(environment: Environment, machine: Machine): Settings {
  const inputs = new Inputs(environment);
  if (inputs.text('mode') === undefined) {
    inputs.complain('mode', `is required: ${MODES.map(code).join(', ')}`);
  }
  const mode = inputs.keyword('mode', MODES);
  const plans = mode === 'plan' || mode === 'drift';
  const stack = readStackChoice(inputs, environment, machine.locate);
  const watch = inputs.globs('watch');
  const settings: Settings = {
    mode: mode ?? 'plan',
    token: inputs.text('token') ?? '',
    stack,
    tool: inputs
      .text('tool')
      ?.replace(/^(terraform|tofu|terragrunt)$/i, (name) => name.toLowerCase()),
    args: readToolArguments(
      inputs,
      environment,
      mode === 'apply' ? ['init', 'apply'] : plans ? ['init', 'plan'] : [],
    ),
    lockTimeout: inputs.duration('lock-timeout') ?? 300,
    key: mode === 'plan' || mode === 'apply' ? readKey(inputs, mode) : { kind: 'none' },
    retentionDays: inputs.integer('retention-days', 1, 400) ?? 3,
    maxAge: inputs.duration('max-age'),
    include: inputs.globs('include'),
    watch,
    protect: readProtect(inputs),
    policyCommand: inputs.words('policy-command'),
    comment: inputs.keyword('comment', ['always', 'changes', 'summary', 'never']) ?? 'always',
    showValues: inputs.automatic('show-values'),
    redact: inputs.list('redact'),
    planId: inputs.parsed(
      'plan-id',
      'the plan job’s `plan-id` output, or its first 12 characters',
      (text) => (/^[\da-f]{12,64}$/i.test(text) ? text.toLowerCase() : undefined),
    ),
    approval: readApproval(inputs),
    verifyLive: inputs.boolean('verify-live'),
    backupState: inputs.automatic('backup-state'),
    replanWorkflow: inputs.parsed(
      'replan-workflow',
      'the name of a workflow file, such as `plan.yml`',
      (text) => /^(?:(?:\.\/)?\.github\/workflows\/)?([^/\\]+\.ya?ml)$/.exec(text)?.[1],
    ),
    search: { within: stack.directory, globs: inputs.globs('stacks'), watch },
    prNumber: inputs.parsed('pr-number', 'the number of a pull request', (text) =>
      /^#?[1-9]\d{0,9}$/.test(text) ? Number(text.replace('#', '')) : undefined,
    ),
  };

  if (settings.token === '') {
    inputs.complain('token', 'is empty. Leave it out to use the workflow’s token');
  }
  if (watch.join().length > MAX_WATCH_LENGTH) {
    inputs.complain(
      'watch',
      `is longer than ${MAX_WATCH_LENGTH} characters. Use fewer, wider globs`,
    );
  }
  const programs = {
    tool: settings.tool ?? (plans ? 'terraform' : undefined),
    'policy-command': settings.policyCommand[0],
  };
  for (const [name, program] of plans || mode === 'apply' ? Object.entries(programs) : []) {
    if (program !== undefined && !machine.hasProgram(program)) {
      inputs.complain(name, missingProgram(program));
    }
  }
  const afterMerge =
    mode === 'apply' && environment.GITHUB_EVENT_NAME === 'push' && !settings.planId;
  if (inputs.problems.length > 0) throw badInputs(inputs.problems, { afterMerge });
  return settings;
}

const KEYS_TAKEN = {
  plan: 'age public keys (`age1…`)',
  apply: 'age private keys (`AGE-SECRET-KEY-…`)',
};
/** Taken for a passphrase, one of these would encrypt plans with words that stand in the workflow. */
const NAMES_A_KEY = /^(\$?\{+\s*)?(vars|secrets|env)\.[\w-]+[\s}]*$|^[\w./\\:~-]+\.(txt|key|pub)$/;

function readKey(inputs: Inputs, mode: 'plan' | 'apply'): Key {
  const complain = (problem: string): void => inputs.complain('encryption-key', problem);
  const key = parseKey(inputs.text('encryption-key') ?? '');
  if ('problem' in key) {
    complain(
      `${key.problem}. In ${mode} it takes ${KEYS_TAKEN[mode]}, a passphrase, or the word \`none\``,
    );
    return { kind: 'none' };
  }
  if (mode === 'plan' && key.kind === 'passphrase' && NAMES_A_KEY.test(key.passphrase)) {
    complain(
      'holds the name of a variable, secret or file, and not the key in it. Write it as `${{ vars.NAME }}`',
    );
  }
  if (mode === 'apply' && key.kind === 'age' && key.identities.length === 0) {
    complain(
      'holds only a public key. Apply needs the private one, which starts with `AGE-SECRET-KEY-`. If the two were swapped, make a new pair',
    );
  }
  return key;
}

function readProtect(inputs: Inputs): string[] {
  const patterns = inputs
    .list('protect')
    .map((it) => (/^(@\w+|none)$/i.test(it) ? it.toLowerCase() : it));
  if (patterns.join() === 'none') return [];
  for (const pattern of patterns) {
    // A comma or space outside an instance key would match nothing, and so protect nothing.
    const bare = pattern.replace(/"(?:[^"\\]|\\.)*"/g, '');
    if (
      pattern !== '@stateful' &&
      (pattern === 'none' || /[@,\s]/.test(bare) || !/[.*]/.test(bare))
    ) {
      inputs.complain(
        'protect',
        `takes \`none\` alone, or one address pattern or \`@stateful\` a line, not ${code(pattern)}`,
      );
    }
  }
  return patterns.length > 0 ? patterns : ['@stateful'];
}
