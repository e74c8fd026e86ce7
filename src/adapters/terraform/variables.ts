import { existsSync, readdirSync } from 'node:fs';
import { basename, resolve } from 'node:path';
import type { BackendConfig } from '../../core/envelope/manifest.ts';
import { code } from '../../core/markdown.ts';
import { Failure } from '../../core/outcome.ts';
import { secretsInEnvironment, secretsInVariables } from '../../core/review/secrets/collect.ts';
import { isSecretName } from '../../core/review/secrets/heuristics.ts';
import { isAutomaticVarFile, isBackendFile } from '../../core/stacks/paths.ts';
import type { VariableSource } from '../../core/stacks/settings/arguments.ts';
import type { SourceTree } from '../../core/stacks/source-tree.ts';
import type { StackCode } from '../../core/stacks/stack.ts';
import { readText } from '../runner/machine.ts';
import type { Scratch } from '../runner/scratch.ts';
import { toolEnvironment, type ToolSetup } from './cli.ts';

export function variableFlags(sources: VariableSource[]): string[] {
  return sources.map((it) =>
    it.kind === 'file' ? `-var-file=${it.file}` : `-var=${it.name}=${it.value}`,
  );
}

/** The absolute path, which also works from Terragrunt's cache. Backslashes are accepted on every system. */
export function locateFile(directory: string, given: string): string {
  return resolve(directory, given.replaceAll('\\', '/'));
}

export function locateVariables(
  directory: string,
  sources: VariableSource[],
  reason: 'plan' | 'bad-input',
): VariableSource[] {
  return sources.map((it) =>
    it.kind === 'file'
      ? { kind: 'file', file: checkTextFile(directory, it.file, 'var-file', reason) }
      : it,
  );
}

/** Returns the file's path, or throws. The tools hide the cause of these faults, or plan on without the file. */
function checkTextFile(
  directory: string,
  given: string,
  input: string,
  reason: 'plan' | 'init' | 'bad-input',
): string {
  const file = locateFile(directory, given);
  const text = readText(file);
  const fault = (what: string, next: string): Failure =>
    new Failure({ reason, cause: `The \`${input}\` ${code(given)} ${what}.`, next });
  if (text === undefined) {
    const list = `List one file a line${given.includes(',') ? ', without commas' : ''}.`;
    throw fault(
      'does not exist',
      `Correct the path, which starts at the stack’s directory. ${list}`,
    );
  }
  if (text.includes('\0')) throw fault('is saved as UTF-16, or is not text', 'Save it as UTF-8.');
  if (/\r(?!\n)/.test(text)) {
    throw fault(
      'has lines that end in a bare carriage return',
      'Save it with LF or CRLF line ends.',
    );
  }
  return file;
}

/** The variables that the job and the stack set with `TF_VAR_`. */
export function listEnvironmentVariables(setup: ToolSetup): { name: string; value: string }[] {
  return Object.entries(toolEnvironment(setup)).flatMap(([name, value = '']) =>
    name.startsWith('TF_VAR_') ? { name: name.slice('TF_VAR_'.length), value } : [],
  );
}

/** The secrets among all the variables that the tool is about to be given. */
export function findGivenSecrets(
  setup: ToolSetup,
  sources: VariableSource[],
  stack: StackCode,
  tree: SourceTree,
): string[] {
  const { directory, env = {} } = setup;
  const automatic = existsSync(directory) ? readdirSync(directory).filter(isAutomaticVarFile) : [];
  const files = [...automatic, ...sources.flatMap((it) => (it.kind === 'file' ? it.file : []))];
  const inVariables = secretsInVariables(
    stack.variables,
    [
      ...listEnvironmentVariables(setup),
      ...sources.flatMap((it) => (it.kind === 'file' ? [] : it)),
    ],
    files.map((file) => tree.parse(file, readText(locateFile(directory, file)) ?? '').body),
  );
  return [...inVariables, ...secretsInEnvironment(env)];
}

/** Files are read now, so that apply has them even if only the plan job made them. */
export function readBackendConfig(directory: string, items: string[]): BackendConfig {
  return items.map((item) =>
    !isBackendFile(item)
      ? { kind: 'setting', setting: item }
      : {
          kind: 'file',
          name: basename(item),
          content: readText(checkTextFile(directory, item, 'backend-config', 'init')) ?? '',
        },
  );
}

export function backendFlags(config: BackendConfig, scratch: Scratch): string[] {
  return config.map(
    (it) =>
      `-backend-config=${it.kind === 'setting' ? it.setting : scratch.write(basename(it.name), it.content)}`,
  );
}

/** The settings that look like credentials, by name. */
export function backendCredentials(config: BackendConfig): Map<string, string> {
  const settings = config.flatMap((it) =>
    it.kind === 'setting'
      ? [/^([^=]*?)\s*=([^]*)$/.exec(it.setting) ?? []]
      : [...it.content.matchAll(/"?([\w-]+)"?\s*[=:]\s*"([^"]*)"/g)],
  );
  return new Map(
    settings.flatMap(([, name = '', value = '']) =>
      value && (isSecretName(name) || name === 'conn_str') ? [[name, value]] : [],
    ),
  );
}
