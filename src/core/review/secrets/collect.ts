// Finds the values that `Secrets` must hide, in a plan and in the variables given to it.
import type { Environment } from '../../environment.ts';
import { embeddedJson, getChild, isContainer, type Json } from '../../json.ts';
import { type Body, descendants, type Expression } from '../../stacks/expression.ts';
import type { Variable } from '../../stacks/stack.ts';
import { type ConfiguredModule, type PlanDocument, priorResources } from '../plan/document.ts';
import { FoundSecrets, holdsPrivateKey, narrowNamedSecret } from './found.ts';
import {
  isHarmless,
  isKubernetesSecretData,
  isNamedSecret,
  isSecretName,
  listMarked,
  MENTIONS_SECRET,
} from './heuristics.ts';
import { isPublicSetting } from './neighbours.ts';
import { listNamedValues } from './parts.ts';
import { MIN_SUBSTRING_SECRET } from './spellings.ts';

export function secretsInPlan(document: PlanDocument): string[] {
  const found = new FoundSecrets();
  const root = document.configuration?.root_module;
  for (const [name, { value }] of Object.entries(document.variables)) {
    const marks = { [name]: root?.variables[name]?.sensitive ?? false };
    collectSecrets({ [name]: value ?? null }, marks, found, 'declared');
  }
  if (root) collectDefaults(root, found);

  for (const { type, change } of [...document.resource_changes, ...document.resource_drift]) {
    if (!isPlainParameter(type, change.before)) {
      collectSecrets(change.before, change.before_sensitive, found);
    }
    if (!isPlainParameter(type, change.after)) {
      collectSecrets(change.after, change.after_sensitive, found);
    }
  }
  for (const [name, change] of Object.entries(document.output_changes)) {
    collectSecrets(
      { [name]: change.before ?? null },
      { [name]: change.before_sensitive ?? null },
      found,
    );
    collectSecrets(
      { [name]: change.after ?? null },
      { [name]: change.after_sensitive ?? null },
      found,
    );
  }
  for (const { mode, type, values, sensitive_values } of priorResources(document)) {
    if (isPlainParameter(type, values)) continue;
    collectSecrets(values, sensitive_values, found, mode === 'data' ? 'declared' : 'marked');
  }
  for (const { config_values, config_sensitive } of document.action_invocations) {
    collectSecrets(config_values, config_sensitive, found);
  }
  return found.list();
}

/**
 * The AWS provider marks every parameter's value, be it a region or an image id. One that AWS itself
 * stores in the clear is hidden where it is marked, and not wherever else that word stands.
 */
export function isPlainParameter(type: string, values: Json | undefined): boolean {
  const kind = getChild(values, 'type');
  return (
    type === 'aws_ssm_parameter' &&
    (kind === 'String' || kind === 'StringList') &&
    !isNamedSecret(values, 'value')
  );
}

/** Adds what `marks` marks in a value, and what is named like a secret. */
export function collectSecrets(
  value: Json | undefined,
  marks: Json | undefined,
  found: FoundSecrets,
  origin: 'declared' | 'marked' = 'marked',
): void {
  if (marks === true) {
    // One secret in an object marks all of it, and what is read from it.
    const isOwnSecret = origin === 'declared' && !isContainer(value);
    for (const setting of listMarked(value, true)) {
      if (isOwnSecret || !isPublicSetting(setting)) found[origin].add(setting.text);
    }
    return;
  }
  const container = embeddedJson(value) ?? value;
  if (typeof container === 'string' && couldHoldCredential(container)) found.texts.add(container);
  if (!isContainer(container)) return;
  for (const key of Object.keys(container)) {
    const item = getChild(container, key);
    // A name is only a hint, so a short value is hidden where it stands and not everywhere.
    const isNamed = typeof item === 'string' || isKubernetesSecretData(container, key);
    for (const text of isNamed ? listNamedValues(container, key) : []) {
      if (text.length >= MIN_SUBSTRING_SECRET) found.named.add(text);
    }
    collectSecrets(item, getChild(marks, key), found, origin);
  }
}

/** A credential in a longer text is hidden there, and not looked for elsewhere. */
const MAX_SEARCHED_LENGTH = 100_000;

/** Most strings of a large plan are ids, and are not worth a search. */
function couldHoldCredential(text: string): boolean {
  if (text.length > MAX_SEARCHED_LENGTH) return false;
  return (
    (/[\s=]/.test(text) && MENTIONS_SECRET.test(text)) ||
    (text.includes('://') && text.includes('@'))
  );
}

function collectDefaults(module: ConfiguredModule, found: FoundSecrets): void {
  for (const variable of Object.values(module.variables)) {
    collectSecrets(variable.default, variable.sensitive, found, 'declared');
  }
  for (const call of Object.values(module.module_calls)) {
    if (call.module) collectDefaults(call.module, found);
  }
}

/**
 * The secrets among variables as they were given. A failed plan leaves no JSON to read them from,
 * and an ephemeral variable is never in it.
 */
export function secretsInVariables(
  declared: Variable[],
  given: { name: string; value: string }[],
  files: Body[],
): string[] {
  const marked = new Set(
    declared.filter((it) => it.sensitive || it.ephemeral).map((it) => it.name),
  );
  const pickSecrets = (name: string, value: string, parts: string[] = []): string[] => {
    const isNamed =
      isSecretName(name) && value.length >= MIN_SUBSTRING_SECRET && !isHarmless(name, value);
    if (!marked.has(name) && !isNamed) return [];
    const isNarrowed =
      embeddedJson(value) !== undefined && (!marked.has(name) || holdsPrivateKey(value));
    return isNarrowed ? narrowNamedSecret(value) : [value, ...parts];
  };
  const written: [string, Expression | undefined][] = [
    ...declared.map((variable): [string, Expression | undefined] => [
      variable.name,
      variable.default,
    ]),
    ...files.flatMap((body) => [...body.attributes]),
  ];
  return [
    ...given.flatMap(({ name, value }) => pickSecrets(name, value, quotedStrings(value))),
    ...written.flatMap(([name, value]) =>
      stringLiterals(value).flatMap((text) => pickSecrets(name, text)),
    ),
  ];
}

function stringLiterals(expression: Expression | undefined): string[] {
  const parts = expression ? [...descendants(expression)] : [];
  return parts.flatMap((part) => (part.kind === 'literal' ? part.text : []));
}

/** The strings in a list or object that is written as HCL. */
function quotedStrings(value: string): string[] {
  if (!/^\s*[[{]/.test(value)) return [];
  return [...value.matchAll(/"((?:[^"\\]|\\.)*)"(\s*[:=])?/g)].flatMap(([, text = '', isKey]) =>
    isKey ? [] : text,
  );
}

/** The job's environment variables that are named like secrets. `PWD` only sounds like a password. */
export function secretsInEnvironment(environment: Environment): string[] {
  return Object.entries(environment)
    .filter(([name]) => isSecretName(name) && name !== 'PWD' && name !== 'OLDPWD')
    .filter(([name, value = '']) => !isHarmless(name, value))
    .flatMap(([, value = '']) => narrowNamedSecret(value))
    .filter((value) => value.length >= MIN_SUBSTRING_SECRET);
}
