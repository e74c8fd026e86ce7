// What one step of a custom workflow comes to.
import { basename } from 'node:path/posix';
import { join as joinWords, split } from 'shlex';
import { code } from '../../markdown.ts';
import type { ToolCommand } from '../../stacks/settings/arguments.ts';
import { findEnvMistake } from '../../stacks/settings/env.ts';
import type { AtlantisStep } from './file.ts';

export type Part =
  | { kind: 'flags'; command: ToolCommand; words: string[]; tool?: string }
  | { kind: 'variable'; name: string; value: string }
  | { kind: 'workspace'; name: string }
  | { kind: 'command'; text: string }
  /** `what` says which step, and why. */
  | { kind: 'left'; what: string };

/** Atlantis gives these to its commands, and Planseal has nothing in their place. */
const UNAVAILABLE =
  /\$\{?(PLANFILE|SHOWFILE|POLICYCHECKFILE|PULL_\w+|(BASE|HEAD)_(REPO|BRANCH|COMMIT)\w*|USER_NAME|COMMENT_ARGS|ATLANTIS_\w+)\b/;
/** Atlantis reuses its checkouts, and has to find the tool's version. A job needs neither. */
const NEEDLESS_COMMAND = /^rm -\w+ (\.\/)?\.(terraform|terragrunt-cache)\/?$/;
const NEEDLESS_VARIABLE = /^(TF_IN_AUTOMATION|TF_INPUT)$/;
/** After a pipe, these only tidy what is printed. */
const TIDIES_OUTPUT = /^(tfmask|grep|sed|awk|tee|cat|head|tail)$/;
const TOOL = /^(terraform|tofu|terragrunt)([\d.]*|\$\{?ATLANTIS_TERRAFORM_VERSION\}?)$/;

export function readStep(step: AtlantisStep, given: Record<string, string>): Part[] {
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
  // The path is the server's. Only which of the two tools it names carries over.
  if (name === 'TERRAGRUNT_TFPATH' || name === 'TG_TF_PATH') {
    const isTofu = (value ?? command ?? '').includes('tofu');
    return isTofu ? [{ kind: 'variable', name: 'TG_TF_PATH', value: 'tofu' }] : [];
  }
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
  if (name === 'TF_WORKSPACE') return [{ kind: 'workspace', name: text }];
  const [, ofCommand] = /^TF_CLI_ARGS_(init|plan|apply)$/.exec(name) ?? [];
  if (ofCommand) return readFlags(ofCommand as ToolCommand, text);
  const mistake = findEnvMistake(name, text);
  return [
    mistake
      ? { kind: 'left', what: `a variable. ${mistake}` }
      : { kind: 'variable', name, value: text },
  ];
}

/** Undefined unless it is one run of the tool that Planseal makes itself. */
function readToolCommand(text: string): Part[] | undefined {
  if (NEEDLESS_COMMAND.test(text)) return [];
  const words = splitWords(text) ?? [];
  const piped = words.filter((_, at) => words[at - 1] === '|');
  const end = words.findIndex((word) => /^(\||\d?>)/.test(word));
  const [program = '', command = '', ...rest] = end < 0 ? words : words.slice(0, end);
  const [, tool] = TOOL.exec(basename(program)) ?? [];
  if (!tool || !piped.every((it) => TIDIES_OUTPUT.test(it))) return undefined;

  if (command === 'show') return [];
  if (command === 'workspace') {
    const [verb = '', name = '$'] = rest.filter((word) => !word.startsWith('-'));
    return /^(select|new)$/.test(verb) && !/[$`]/.test(name)
      ? [{ kind: 'workspace', name }]
      : undefined;
  }
  if (command !== 'init' && command !== 'plan' && command !== 'apply') return undefined;
  const flags = rest.filter(
    (word, at) =>
      rest[at - 1] !== '-out' && !/^-(out|auto-approve)\b|\$\{?(PLANFILE|COMMENT_ARGS)/.test(word),
  );
  return readFlags(command, joinWords(flags)).map((part) => ({ ...part, tool }));
}

function readCommand(text: string, fill: (text: string) => string): Part[] {
  const commands = fill(text)
    .replace(/\\\n/g, ' ')
    .split(/&&|\|\||[;\n]/)
    .filter((it) => it.trim() !== '')
    .map((it) => readToolCommand(it.trim()));
  if (commands.every((parts) => parts !== undefined)) return commands.flat();

  const left = (why: string): Part[] => [{ kind: 'left', what: `${code(text)}, ${why}` }];
  if (/\b(terraform|tofu|terragrunt)\S* +(?!fmt\b|version\b|output\b)[a-z]/.test(text)) {
    return left(
      'which runs the tool itself. Give its flags as keys, judge the plan with `policy-command`, or keep it in another workflow',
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

/** Undefined when a quote is not closed. */
function splitWords(line: string): string[] | undefined {
  try {
    return split(line);
  } catch {
    return undefined;
  }
}
