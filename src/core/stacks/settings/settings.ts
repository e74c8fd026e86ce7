import { join } from 'node:path/posix';
import { remember, unique } from '../../collections.ts';
import type { Environment } from '../../environment.ts';
import { type Key, parseKey } from '../../key.ts';
import { code } from '../../markdown.ts';
import type { Search } from '../discovery.ts';
import type { PathIndex } from '../paths.ts';
import type { ToolCommand } from './arguments.ts';
import { chooseStack } from './choose-stack.ts';
import { Inputs } from './inputs.ts';
import { STATE_KEYS } from './keys.ts';
import { badInputs, missingProgram } from './problems.ts';
import { NO_SETTINGS_FILE, type SettingsFile } from './settings-file.ts';
import { type Locate, readStackIdentity } from './stack-identity.ts';
import { findFilesOfOthers, type ListedStack, readPublicKey } from './stack-list.ts';
import { readStackSettings, type StackSettings, type StackSpec } from './stack-spec.ts';

export const MODES = ['plan', 'apply', 'drift', 'discover', 'summary'] as const;
export type Mode = (typeof MODES)[number];

export const COMMENT_MODES = ['always', 'changes', 'summary', 'never'] as const;
export type CommentMode = (typeof COMMENT_MODES)[number];

/** The step's inputs, checked and typed. */
export interface Settings {
  mode: Mode;
  token: string;
  /** Used only to ask who is in a team. */
  membersToken: string | undefined;
  /** While this has a text, nothing is applied. */
  freeze: string | undefined;
  key: Key;
  stack: StackSpec;
  comment: CommentMode;
  redact: string[];
  /** A whole id or a short one, in lower case. */
  planId: string | undefined;
  prNumber: number | undefined;
  replanWorkflow: string | undefined;
  search: Search;
  maxJobs: number;
  file: SettingsFile;
  /** The settings of any stack of any version of that file, with this step's own inputs laid over them. */
  readSpecOf: (stack: ListedStack) => { spec: StackSettings; problems: string[] };
}

/** What the checkout says about its stacks. */
export interface RepositorySettings {
  file: SettingsFile;
  /** Undefined when the step's own inputs say all there is to know about its stack. */
  listing?: {
    stacks: ListedStack[];
    index: PathIndex;
    /** The checkout's path from the workspace. */
    path: string;
  };
}

/** The questions about inputs that only the runner's disk can answer. */
export interface Machine {
  locate: Locate;
  hasProgram(command: string): boolean;
}

const TOOL_COMMANDS: Record<Mode, ToolCommand[]> = {
  plan: ['init', 'plan'],
  drift: ['init', 'plan'],
  apply: ['init', 'apply'],
  discover: [],
  summary: [],
};

/** The names in the input `stack`, if the step is to work on several in turn. Otherwise it is empty. */
export function listSharingStacks(environment: Environment): string[] {
  const inputs = new Inputs(environment);
  const names = unique(inputs.list('stack'));
  const takesList = inputs.keyword('mode', ['plan', 'apply', 'drift']) !== undefined;
  // These inputs are about one stack. With a list, the check of the name then reports the mistake.
  const isForOne = ['working-directory', 'plan-id'].some((name) => inputs.text(name) !== undefined);
  return takesList && !isForOne && inputs.list('stack').length > 1 ? names : [];
}

/** Throws one `Failure` that lists every bad input. */
export function readSettings(
  environment: Environment,
  machine: Machine,
  repository: RepositorySettings = { file: NO_SETTINGS_FILE },
): Settings {
  const { listed, problem } = findListedStack(environment, machine, repository);
  const inputs = new Inputs(environment, listed?.inputs);
  if (problem) inputs.complain('stack', problem);
  if (inputs.text('mode') === undefined) {
    inputs.complain('mode', `is required: ${MODES.map(code).join(', ')}`);
  }
  const mode = inputs.keyword('mode', MODES);
  const commands = mode ? TOOL_COMMANDS[mode] : [];
  const { file, listing } = repository;
  const comment = inputs.keyword('comment', COMMENT_MODES) ?? 'always';
  const stack: StackSpec = {
    ...readStackIdentity(
      inputs,
      environment,
      machine.locate,
      listed &&
        listing && {
          // A name that is only the directory's still takes the suffix of a workspace that the step gives.
          name: listed.name === listed.directory ? undefined : listed.name,
          workingDirectory: join(listing.path, listed.directory),
        },
    ),
    ...readStackSettings(inputs, environment, commands, listed),
    filesOfOthers:
      listed && listing ? findFilesOfOthers(listing.stacks, listing.index)(listed) : [],
    choosesOwnState:
      STATE_KEYS.some((name) => inputs.ownText(name) !== undefined) ||
      ['TF_WORKSPACE', 'TF_CLI_ARGS', 'TF_CLI_ARGS_init'].some((name) => environment[name]),
    hasRoundInputs:
      comment === 'summary' &&
      ['stack', 'pr-number'].every((name) => inputs.text(name) !== undefined),
  };
  const specs = new Map<ListedStack, ReturnType<Settings['readSpecOf']>>();
  const readSpecOf: Settings['readSpecOf'] = (other) =>
    remember(specs, other, () => {
      const ofOther = new Inputs(environment, other.inputs);
      return {
        spec: readStackSettings(ofOther, environment, commands, other),
        problems: ofOther.problems,
      };
    });
  const settings = {
    token: inputs.text('token') ?? '',
    membersToken: inputs.text('members-token'),
    freeze: inputs.text('freeze'),
    key: readKey(inputs, mode, listed && readPublicKey(listed)),
    stack,
    comment,
    redact: inputs.list('redact'),
    planId: inputs.parsed(
      'plan-id',
      'the plan job’s `plan-id` output, or its first 12 characters',
      parsePlanId,
    ),
    prNumber: inputs.parsed('pr-number', 'the number of a pull request', parsePullNumber),
    replanWorkflow: inputs.parsed(
      'replan-workflow',
      'the name of a workflow file, such as `plan.yml`',
      parseWorkflowName,
    ),
    maxJobs: inputs.integer('max-jobs', 1, MAX_MATRIX) ?? MAX_MATRIX,
    search: { within: stack.directory, globs: inputs.globs('stacks'), watch: stack.watch },
  };
  if (settings.token === '') {
    inputs.complain('token', 'is empty. Leave it out to use the workflow’s token');
  }

  const requireProgram = (input: string, program: string | undefined): void => {
    if (program !== undefined && !machine.hasProgram(program)) {
      inputs.complain(input, missingProgram(program));
    }
  };
  if (commands.length > 0) {
    // Without the input, apply learns its tool from the plan, later.
    requireProgram('tool', mode === 'apply' ? stack.tool : (stack.tool ?? 'terraform'));
    requireProgram('policy-command', stack.rules.policyCommand[0]);
  }

  if (mode === undefined || inputs.problems.length > 0) {
    const afterMerge =
      mode === 'apply' && environment.GITHUB_EVENT_NAME === 'push' && !settings.planId;
    throw badInputs(inputs.problems, { afterMerge });
  }
  return { mode, ...settings, file, readSpecOf };
}

function findListedStack(
  environment: Environment,
  machine: Machine,
  { file, listing }: RepositorySettings,
): { listed?: ListedStack; problem?: string } {
  if (!listing) return {};
  const own = new Inputs(environment);
  const given = own.text('working-directory');
  const choice = chooseStack(file, listing.stacks, {
    name: own.text('stack'),
    directory: given === undefined ? undefined : machine.locate(given).path,
    environment: own.text('environment'),
  });
  if (choice.kind === 'chosen') return { listed: choice.stack };
  // With a plan's id, the stack is that plan's. And a comment's run may have checked out a branch that lacks the stack.
  const isInRound = own.text('comment') === 'summary' && own.text('pr-number') !== undefined;
  const mayBeElsewhere =
    !isInRound && (file === NO_SETTINGS_FILE || environment.GITHUB_EVENT_NAME === 'issue_comment');
  const isExcused =
    own.text('plan-id') !== undefined || (choice.kind === 'unknown-name' && mayBeElsewhere);
  return isExcused ? {} : { problem: choice.problem };
}

function parsePlanId(text: string): string | undefined {
  return /^[\da-f]{12,64}$/i.test(text) ? text.toLowerCase() : undefined;
}

function parsePullNumber(text: string): number | undefined {
  return /^#?[1-9]\d{0,9}$/.test(text) ? Number(text.replace('#', '')) : undefined;
}

/** The file's name alone, with or without `.github/workflows/` in front. */
function parseWorkflowName(text: string): string | undefined {
  return /^(?:(?:\.\/)?\.github\/workflows\/)?([^/\\]+\.ya?ml)$/.exec(text)?.[1];
}

const ACCEPTED_KEYS = {
  plan: 'age public keys (`age1…`)',
  apply: 'age private keys (`AGE-SECRET-KEY-…`)',
};

/** Such as `vars.KEY` or `key.txt`. Taken for a passphrase, it would encrypt plans with words that anyone can read. */
const NAMES_A_KEY = /^(\$?\{+\s*)?(vars|secrets|env)\.[\w-]+[\s}]*$|^[\w./\\:~-]+\.(txt|key|pub)$/;

function readKey(inputs: Inputs, mode: Mode | undefined, publicKey: Key | undefined): Key {
  if (mode !== 'plan' && mode !== 'apply') return { kind: 'none' };
  const given = inputs.text('encryption-key') ?? '';
  if (mode === 'plan' && publicKey && ['', 'none'].includes(given.toLowerCase())) return publicKey;
  const complain = (problem: string): void => inputs.complain('encryption-key', problem);
  const key = parseKey(given);
  if (key.kind === 'invalid') {
    complain(
      `${key.problem}. In ${mode} it takes ${ACCEPTED_KEYS[mode]}, a passphrase, or the word \`none\``,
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

/** GitHub's limit for one matrix. */
export const MAX_MATRIX = 256;
/** A job may upload 500 artifacts, and a plan or an apply makes two. */
export const MAX_STACKS_THAT_STORE = 250;
