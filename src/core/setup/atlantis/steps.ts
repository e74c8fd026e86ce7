// Translates the steps of a custom workflow into keys. Planseal runs `init`, `plan` and `apply` itself,
// so it keeps their flags, and the commands that come before the plan or after the apply.
import { basename } from 'node:path/posix';
import { join as joinWords, split } from 'shlex';
import { code } from '../../markdown.ts';
import { readToolArguments, type ToolCommand } from '../../stacks/settings/arguments.ts';
import { findEnvMistake } from '../../stacks/settings/env.ts';
import { Inputs } from '../../stacks/settings/inputs.ts';
import type { Keys } from '../draft.ts';
import type { AtlantisStep, AtlantisWorkflow, Project } from './file.ts';

/** What one step comes to. */
type Part =
  | { kind: 'flags'; command: ToolCommand; words: string[]; tool?: string }
  | { kind: 'variable'; name: string; value: string }
  | { kind: 'command'; text: string }
  /** `what` says which step, and why. */
  | { kind: 'left'; what: string };

/** Atlantis gives these to its commands, and Planseal has nothing in their place. */
const UNAVAILABLE =
  /\$\{?(PLANFILE|SHOWFILE|POLICYCHECKFILE|PULL_\w+|(BASE|HEAD)_(REPO|BRANCH|COMMIT)\w*|USER_NAME|COMMENT_ARGS|ATLANTIS_\w+)\b/;
/** Atlantis reuses its checkouts, and has to find the tool's version. A job needs neither. */
const NEEDLESS_COMMAND = /^rm -\w+ (\.\/)?\.(terraform|terragrunt-cache)\/?$/;
const NEEDLESS_VARIABLE = /^(TERRAGRUNT_TFPATH|TG_TF_PATH|TF_IN_AUTOMATION|TF_INPUT)$/;
const TOOL = /^(terraform|tofu|terragrunt)([\d.]*|\$\{?ATLANTIS_TERRAFORM_VERSION\}?)$/;

export function translateWorkflow(
  { plan, apply, ...others }: AtlantisWorkflow,
  project: Project,
): { keys: Keys; left: string[] } {
  const given = {
    WORKSPACE: project.workspace,
    PROJECT_NAME: project.name ?? '',
    REPO_REL_DIR: project.dir,
  };
  const read = (steps: AtlantisStep[]): Part[] => steps.flatMap((step) => readStep(step, given));
  const planning = read(plan?.steps ?? ['init', 'plan']);
  const applying = read(apply?.steps ?? ['apply']);
  const [beforePlan, afterPlan] = splitAt(planning, 'plan');
  const [beforeApply, afterApply] = splitAt(applying, 'apply');
  const parts = [...planning, ...applying];

  const variables = (from: Part[]): Record<string, string> =>
    Object.fromEntries(from.flatMap((it) => (it.kind === 'variable' ? [[it.name, it.value]] : [])));
  const env = { ...variables(applying), ...variables(planning) };
  const twoValued = Object.entries(variables(applying)).filter(
    ([name, value]) => env[name] !== value,
  );

  const flags = sortFlags(parts);
  const [tool = ''] = parts.flatMap((it) => (it.kind === 'flags' ? (it.tool ?? []) : []));
  // Without the tool's own command, one of the others stands in for it, and must not run as well.
  const plans = planning.some((part) => runs(part, 'plan'));
  const builds = plans ? beforePlan : [];
  return {
    keys: {
      ...(tool && tool !== 'terraform' && { tool }),
      ...flags.keys,
      // A script may read Atlantis's variables without the step showing it.
      env: { ...(builds.length + afterApply.length > 0 && given), ...env },
      'before-plan': isolate(builds),
      'after-apply': isolate(afterApply),
    },
    left: [
      ...parts.flatMap((it) => (it.kind === 'left' ? it.what : [])),
      ...flags.left,
      ...(plans ? [] : beforePlan).map(
        (it) =>
          `${code(it)}, which plans in a way of its own. Give its flags with \`var-file\` and \`backend-config\``,
      ),
      ...afterPlan.map(
        (it) => `${code(it)}, which runs after the plan. \`policy-command\` can judge a plan`,
      ),
      ...beforeApply.map(
        (it) =>
          `${code(it)}, which runs before or in place of the apply. Only the saved plan runs there`,
      ),
      ...twoValued.map(
        ([name]) => `the apply’s own value of ${code(name)}. A stack has one \`env\``,
      ),
      ...Object.keys(others).map((stage) => `the stage ${code(stage)}`),
    ],
  };
}

function runs(part: Part, command: ToolCommand): boolean {
  return part.kind === 'flags' && part.command === command;
}

/** The commands before the tool's own, and those after it. */
function splitAt(parts: Part[], command: ToolCommand): [string[], string[]] {
  const found = parts.findLastIndex((part) => runs(part, command));
  const at = found < 0 ? parts.length : found;
  const texts = (some: Part[]): string[] =>
    some.flatMap((it) => (it.kind === 'command' ? it.text : []));
  return [texts(parts.slice(0, at)), texts(parts.slice(at))];
}

/** Atlantis starts a shell for each command, and Planseal one for all. */
function isolate(commands: string[]): string[] {
  return commands.map((text, at) =>
    at < commands.length - 1 && /\b(cd|exit|exec|export|set)\b/.test(text) ? `(\n${text}\n)` : text,
  );
}

function readStep(step: AtlantisStep, given: Record<string, string>): Part[] {
  if (typeof step === 'string') return readStep({ [step]: { extra_args: [] } }, given);
  const { run, env } = step;
  const fill = (text: string): string =>
    text.replace(/\$(?:\{(\w+)\}|(\w+))/g, (whole, braced?: string, bare?: string) => {
      const name = braced ?? bare ?? '';
      return name === 'DIR' ? '.' : (new Map(Object.entries(given)).get(name) ?? whole);
    });

  // Atlantis hands a built-in step's arguments to a shell as one line.
  const command = (['init', 'plan', 'apply'] as const).find((name) => name in step);
  if (command) return readFlags(command, fill(step[command]?.extra_args.join(' ') ?? ''));
  if (env) return readVariable(env.name, env.value, env.command && fill(env.command));
  if (run !== undefined) {
    return readCommand((typeof run === 'string' ? run : run.command).trim(), fill);
  }
  const [name = ''] = Object.keys(step);
  return name === 'show' ? [] : [{ kind: 'left', what: `the step ${code(name)}` }];
}

function readVariable(
  name: string,
  value: string | undefined,
  command: string | undefined,
): Part[] {
  if (NEEDLESS_VARIABLE.test(name)) return [];
  const [first, echoed, ...rest] = splitWords(command ?? '') ?? [];
  const isPlainEcho = first === 'echo' && rest.length === 0 && !/[$`]/.test(command ?? '');
  const text = value ?? (isPlainEcho ? echoed : undefined);
  if (text === undefined) {
    return [
      {
        kind: 'left',
        what: `the variable ${code(name)}, which a command works out. \`env\` takes a value or a secret`,
      },
    ];
  }
  const [, ofCommand] = /^TF_CLI_ARGS_(init|plan|apply)$/.exec(name) ?? [];
  if (ofCommand) return readFlags(ofCommand as ToolCommand, text);
  const mistake = findEnvMistake(name, text);
  return [
    mistake
      ? { kind: 'left', what: `a variable. ${mistake}` }
      : { kind: 'variable', name, value: text },
  ];
}

function readCommand(text: string, fill: (text: string) => string): Part[] {
  if (NEEDLESS_COMMAND.test(text)) return [];
  // What follows a pipe or a redirection only tidies the output.
  const words = splitWords(fill(text).replace(/\\\n/g, ' ')) ?? [];
  const end = words.findIndex((word) => /^(\||\d?>)/.test(word));
  const [program = '', command = '', ...rest] = end < 0 ? words : words.slice(0, end);
  const [, tool] = TOOL.exec(basename(program)) ?? [];
  const isOneCommand = !/&&|\|\||;|(?<!\\)\n/.test(text);

  if (tool && isOneCommand) {
    if (command === 'show' || command === 'workspace') return [];
    if (command === 'init' || command === 'plan' || command === 'apply') {
      const flags = rest.filter(
        (word) => !/^-(out|auto-approve)\b|\$\{?(PLANFILE|COMMENT_ARGS)/.test(word),
      );
      return readFlags(command, joinWords(flags)).map((part) => ({ ...part, tool }));
    }
  }
  const left = (why: string): Part[] => [{ kind: 'left', what: `${code(text)}, ${why}` }];
  if (/\b(terraform|tofu|terragrunt)\S* +(?!fmt\b|version\b|output\b)[a-z]/.test(text)) {
    return left(
      'which runs the tool itself. Keep it as a step of another workflow, or give its flags as keys',
    );
  }
  const [unavailable] =
    UNAVAILABLE.exec(text) ?? /\$\{(environment|dir|basename)\}/.exec(text) ?? [];
  if (unavailable) {
    return left(
      `which needs ${code(unavailable.replace(/[{}]/g, ''))}. Only \`policy-command\` can read a plan: it gets the path of its JSON, and its output is shown`,
    );
  }
  return [{ kind: 'command', text: text.replace(/\$(\{DIR\}|DIR\b)/g, '${PWD}') }];
}

function readFlags(command: ToolCommand, line: string): Part[] {
  const words = splitWords(line);
  if (!words) {
    return [
      { kind: 'flags', command, words: [] },
      { kind: 'left', what: `the flags ${code(line)}, whose quote is not closed` },
    ];
  }
  // A value can stand after its flag, as in `-var-file staging.tfvars` or `-lock false`.
  const flags = words.reduce<string[]>((all, word) => {
    const last = all.at(-1) ?? '=';
    return word.startsWith('-') || last.includes('=')
      ? [...all, word]
      : all.with(-1, `${last}=${word}`);
  }, []);
  const computed = flags.filter((flag) => /\$[\w{(]|`/.test(flag));
  return [
    { kind: 'flags', command, words: flags.filter((flag) => !computed.includes(flag)) },
    ...computed.map((flag): Part => ({
      kind: 'left',
      what: `the flag ${code(flag)}, whose value a shell works out`,
    })),
  ];
}

/** Gives each flag to the key that is meant for it. */
function sortFlags(parts: Part[]): { keys: Keys; left: string[] } {
  const flags = parts.flatMap((part) =>
    part.kind === 'flags' ? part.words.map((word) => ({ command: part.command, word })) : [],
  );
  const read = flags.map(({ command, word }) => {
    const inputs = new Inputs({ [`INPUT_${command.toUpperCase()}-ARGS`]: joinWords([word]) });
    return { command, args: readToolArguments(inputs, {}, []), problems: inputs.problems };
  });
  // A saved plan keeps its variables, so those that only the apply was given have no effect.
  const variables = read
    .filter(({ command }) => command !== 'apply')
    .flatMap(({ args }) => args.variables);
  const listOthers = (command: ToolCommand): string =>
    joinWords(read.flatMap(({ args }) => args[command]));
  return {
    keys: {
      'var-file': variables.flatMap((it) => (it.kind === 'file' ? it.file : [])),
      var: variables.flatMap((it) => (it.kind === 'value' ? `${it.name}=${it.value}` : [])),
      'backend-config': [...new Set(read.flatMap(({ args }) => args.backendConfig))],
      'init-args': listOthers('init'),
      'plan-args': listOthers('plan'),
      'apply-args': listOthers('apply'),
    },
    left: read.flatMap(({ problems }) =>
      problems.map((it) => `a flag, since ${it.replace(/\.$/, '')}`),
    ),
  };
}

/** Undefined when a quote is not closed. */
function splitWords(line: string): string[] | undefined {
  try {
    return split(line);
  } catch {
    return undefined;
  }
}
