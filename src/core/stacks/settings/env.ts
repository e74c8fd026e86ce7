// The key `env` gives a stack's tool and commands their variables. A value can name a secret, which the
// workflow hands to the step. Only the name is ever stored, and the value is filled in when a program starts.
import { unique } from '../../collections.ts';
import type { Environment } from '../../environment.ts';
import { code, codeList } from '../../markdown.ts';
import { Failure } from '../../outcome.ts';

/** By name. A value may still hold `{secrets.NAME}`. */
export type StackEnv = Record<string, string>;

const PREFIX = 'PLANSEAL_SECRET_';
const SECRET = /\{secrets\.([\w./-]+)\}/g;
/** Anything that was probably meant as one, such as `{secret.A}` or GitHub's own `${{ secrets.A }}`. */
const LIKE_A_SECRET = /\{\s*secrets?\s*[.[:]/i;
const GITHUB_EXPRESSION = /\$\{\{\s*(secrets|vars|env|github|matrix|inputs)\b/;

const SET_BY_PLANSEAL = 'Planseal or the runner sets it. Choose another name';
const REFUSED_NAMES: [RegExp, string][] = [
  [/^TF_WORKSPACE$/, 'Use the key `workspace`'],
  [/^TF_CLI_ARGS/, 'Use the keys `init-args`, `plan-args` and `apply-args`'],
  [/^PATH$/i, 'Add to `GITHUB_PATH` in a step of the workflow'],
  [/^(TF_DATA_DIR|TG_DOWNLOAD_DIR)$/, 'Set it in the workflow, for the whole job'],
  [/^(INPUT|PLANSEAL|ACTIONS)_|^GITHUB_(OUTPUT|ENV|PATH|STATE|STEP_SUMMARY)$/i, SET_BY_PLANSEAL],
];

/** A sentence without its full stop, which never quotes the value. Undefined for a good entry. */
export function findEnvMistake(name: string, value: string): string | undefined {
  if (!/^[\p{L}_][\p{L}\p{N}_.-]*$/u.test(name)) {
    return `${code(name)} is no name for a variable. Write each as \`NAME: value\``;
  }
  const [, advice] = REFUSED_NAMES.find(([pattern]) => pattern.test(name)) ?? [];
  if (advice !== undefined) return `\`env\` cannot set ${code(name)}. ${advice}`;
  if (value.includes('\0')) return `${code(name)} holds a null character. Remove it`;
  if (GITHUB_EXPRESSION.test(value)) {
    return `${code(name)} holds an expression, which GitHub evaluates only in a workflow. Write the value itself, or \`{secrets.NAME}\``;
  }
  const rest = value.replace(/\{(environment|dir|basename)\}/g, 'X').replace(SECRET, '');
  return LIKE_A_SECRET.test(rest)
    ? `${code(name)} seems to name a secret. Write that as \`{secrets.NAME}\`, with no spaces`
    : undefined;
}

export function namesSecret(value: string): boolean {
  return value.search(SECRET) >= 0;
}

/** The name of the secret on GitHub that a step's variable is usually given. */
export function toSecretName(variable: string): string {
  return variable.slice(PREFIX.length);
}

/** The line of a step's `env` that gives it this variable. */
export function writeSecretLine(variable: string): string {
  return `${variable}: \${{ secrets.${toSecretName(variable)} }}`;
}

/** As in GitHub, letter case does not matter. That and the `_` let a name be made from `{environment}`. */
function toVariableName(secret: string): string {
  return PREFIX + secret.toUpperCase().replace(/\W/g, '_');
}

/** All the secrets that the step was given, by the name of their variable. */
export function readGivenSecrets(environment: Environment): Map<string, string> {
  return new Map(
    Object.entries(environment).flatMap(([name, value = '']) =>
      name.toUpperCase().startsWith(PREFIX) && value.trim() !== ''
        ? [[name.toUpperCase(), value]]
        : [],
    ),
  );
}

/** The variables that the values name, and that the step lacks. GitHub gives an empty text for a secret that a job may not read. */
export function listMissingSecrets(values: string[], environment: Environment): string[] {
  const given = readGivenSecrets(environment);
  const named = values.flatMap((value) => [...value.matchAll(SECRET)]);
  return unique(named.map(([, name = '']) => toVariableName(name))).filter((it) => !given.has(it));
}

/** The variables with their secrets filled in. Throws when one is missing. */
export function fillSecrets(env: StackEnv, environment: Environment): StackEnv {
  const missing = listMissingSecrets(Object.values(env), environment);
  const [first] = missing;
  if (first !== undefined) {
    const line = writeSecretLine(first);
    throw new Failure({
      reason: 'bad-input',
      cause: `The stack’s \`env\` needs ${codeList(missing)}, which this step lacks or has empty.`,
      next: `Add ${code(line)} to the \`env\` of the plan, apply and drift steps. If it is there, check the secret’s name and re-run this job. An environment’s secret reaches only the apply job, so the repository needs one of that name too.`,
    });
  }
  const given = readGivenSecrets(environment);
  const fill = (value: string): string =>
    value.replace(SECRET, (_, name: string) => given.get(toVariableName(name)) ?? '');
  return Object.fromEntries(Object.entries(env).map(([name, value]) => [name, fill(value)]));
}
