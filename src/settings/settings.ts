import { parseKey, type Key } from '../envelope/key.ts';
import { code } from '../markdown.ts';
import { readToolArguments, type ToolArguments } from './arguments.ts';
import { Inputs, type Environment } from './inputs.ts';
import { badInputs, missingDirectory, missingProgram } from './problems.ts';

export const MODES = ['plan', 'apply', 'drift', 'discover', 'summary'] as const;
export type Mode = (typeof MODES)[number];

export interface ApprovalPolicy {
  kind: 'environment' | 'review' | 'both' | 'none';
  environment: string;
  required: number;
  /** In lower case. Empty means anyone with write access. */
  approvers: string[];
  allowSelf: boolean;
}

/** The stack as this job names it. With a `plan-id`, apply takes what is not stated from the plan. */
export interface StackChoice {
  name: string;
  /** From the repository's root, and as it was typed. */
  directory: string;
  given: string;
  workspace: string;
  stated: { name: boolean; directory: boolean; workspace: boolean };
}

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
  stacks: string[];
  prNumber: number | undefined;
}

/** What only the runner can tell. */
export interface Machine {
  /** `path` is from the repository's root, and undefined outside any checkout. */
  locate(directory: string): { path: string | undefined; exists: boolean };
  hasProgram(command: string): boolean;
}

const MAX_STACK_NAME = 200;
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
  const settings: Settings = {
    mode: mode ?? 'plan',
    token: inputs.text('token') ?? '',
    stack: readStackChoice(inputs, environment, machine),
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
    watch: inputs.globs('watch'),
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
    stacks: inputs.globs('stacks'),
    prNumber: inputs.parsed('pr-number', 'the number of a pull request', (text) =>
      /^#?[1-9]\d{0,9}$/.test(text) ? Number(text.replace('#', '')) : undefined,
    ),
  };

  if (settings.token === '') {
    inputs.complain('token', 'is empty. Leave it out to use the workflow’s token');
  }
  if (settings.watch.join().length > MAX_WATCH_LENGTH) {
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
  if (inputs.problems.length > 0) throw badInputs(inputs.problems);
  return settings;
}

function readStackChoice(inputs: Inputs, environment: Environment, machine: Machine): StackChoice {
  const [given, name] = [inputs.text('working-directory'), inputs.text('stack')];
  const located = machine.locate(given ?? '.');
  // A comment's run checks out the default branch, which lacks a stack that its pull request adds.
  if (!located.exists && environment.GITHUB_EVENT_NAME !== 'issue_comment') {
    inputs.complain('working-directory', missingDirectory(given ?? '.'));
  } else if (located.path === undefined) {
    inputs.complain(
      'working-directory',
      `names ${code(given ?? '.')}, which is not in a git checkout in the workspace. Run \`actions/checkout\` first, with git installed`,
    );
  }
  const directory = located.path ?? '.';
  const chosen = inputs.text('workspace') ?? (environment.TF_WORKSPACE?.trim() || undefined);
  const workspace = chosen ?? 'default';
  if (!/^[\w.~$&+=:@][\w.~$&+=:@-]*$/.test(workspace)) {
    inputs.complain(
      'workspace',
      `takes a name of letters, digits, \`-\` and \`_\`, not ${code(workspace)}`,
    );
  }
  const stack = name ?? (workspace === 'default' ? directory : `${directory}:${workspace}`);
  // GitHub refuses longer contexts, and characters beyond U+FFFF.
  if (stack.length > MAX_STACK_NAME || /[\p{Cc}\u{10000}-\u{10ffff}]/u.test(stack)) {
    inputs.complain(
      'stack',
      `takes one line of up to ${MAX_STACK_NAME} characters without emoji, not ${code(stack)}`,
    );
  }
  const stated = {
    name: name !== undefined,
    directory: given !== undefined,
    workspace: chosen !== undefined,
  };
  return { name: stack, directory, given: given ?? '.', workspace, stated };
}

function readKey(inputs: Inputs, mode: 'plan' | 'apply'): Key {
  const key = parseKey(inputs.text('encryption-key') ?? '');
  if ('problem' in key) {
    inputs.complain(
      'encryption-key',
      `${key.problem}. It takes age keys, a passphrase, or the word \`none\``,
    );
    return { kind: 'none' };
  }
  if (mode === 'apply' && key.kind === 'age' && key.identities.length === 0) {
    inputs.complain(
      'encryption-key',
      'holds only a public key. Apply needs the private one, which starts with `AGE-SECRET-KEY-`',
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

function readApproval(inputs: Inputs): ApprovalPolicy {
  const environment = inputs.text('environment');
  const kind =
    inputs.keyword('approval', ['environment', 'review', 'both', 'none']) ??
    (environment === undefined ? 'review' : 'environment');
  if (environment === undefined && (kind === 'environment' || kind === 'both')) {
    inputs.complain(
      'environment',
      `is required under \`approval: ${kind}\`. Give the name of the job’s environment`,
    );
  }
  const approvers = inputs.list('approvers').map((login) => login.replace(/^@/, '').toLowerCase());
  for (const login of approvers.filter((it) => !/^[\w-]+$/.test(it))) {
    inputs.complain('approvers', `takes one person’s login a line, not ${code(login)}`);
  }
  const required = inputs.integer('required-approvals', 1, 100) ?? 1;
  if (approvers.length > 0 && required > approvers.length) {
    inputs.complain(
      'required-approvals',
      'is more than the number of `approvers`. Lower it, or name more people',
    );
  }
  return {
    kind,
    environment: environment ?? '',
    required,
    approvers,
    allowSelf: inputs.boolean('allow-self-approval'),
  };
}
