import { existsSync, readdirSync } from 'node:fs';
import { basename, resolve } from 'node:path';
import type { Manifest } from '../envelope/manifest.ts';
import { code } from '../markdown.ts';
import { Failure } from '../outcome.ts';
import { secretsInVariables } from '../plan/harvest.ts';
import { isSecretName } from '../plan/telltales.ts';
import { readText } from '../runner/machine.ts';
import type { Scratch } from '../runner/scratch.ts';
import type { VariableSource } from '../settings/arguments.ts';
import type { SourceTree } from '../stacks/source-tree.ts';
import type { Stack } from '../stacks/stack.ts';

export type BackendConfig = Manifest['backendConfig'];

export function variableFlags(sources: VariableSource[]): string[] {
  return sources.map((it) =>
    'file' in it ? `-var-file=${it.file}` : `-var=${it.name}=${it.value}`,
  );
}

/** Paths typed on Windows work everywhere, and an absolute one still works in Terragrunt's cache. */
export function locateFile(directory: string, given: string): string {
  return resolve(directory, given.replaceAll('\\', '/'));
}

export function locateVariables(
  directory: string,
  sources: VariableSource[],
  reason: 'plan' | 'bad-input',
): VariableSource[] {
  return sources.map((it) =>
    'file' in it ? { file: readable(directory, it.file, 'var-file', reason) } : it,
  );
}

/** The tools report these faults in ways that hide the cause, or plan on without the file. */
function readable(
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
      `Correct the path, which starts at \`working-directory\`. ${list}`,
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

/** The secrets among all the variables that the tool is about to be given. */
export function givenSecrets(
  directory: string,
  sources: VariableSource[],
  stack: Stack,
  tree: SourceTree,
): string[] {
  const automatic = existsSync(directory)
    ? readdirSync(directory).filter((name) => /(^terraform|\.auto)\.tfvars(\.json)?$/.test(name))
    : [];
  const files = [...automatic, ...sources.flatMap((it) => ('file' in it ? it.file : []))];
  const fromEnvironment = Object.entries(process.env).flatMap(([name, value = '']) =>
    name.startsWith('TF_VAR_') ? { name: name.slice('TF_VAR_'.length), value } : [],
  );
  return secretsInVariables(
    stack.variables,
    [...fromEnvironment, ...sources.flatMap((it) => ('file' in it ? [] : it))],
    files.flatMap((file) => tree.parse(file, readText(locateFile(directory, file)) ?? '') ?? []),
  );
}

/** Files are read now, so that apply has them even if only the plan job made them. */
export function readBackendConfig(directory: string, items: string[]): BackendConfig {
  return items.map((item) =>
    item.includes('=')
      ? { setting: item }
      : {
          name: basename(item),
          content: readText(readable(directory, item, 'backend-config', 'init')) ?? '',
        },
  );
}

export function backendFlags(config: BackendConfig, scratch: Scratch): string[] {
  return config.map(
    (it) =>
      `-backend-config=${'setting' in it ? it.setting : scratch.write(basename(it.name), it.content)}`,
  );
}

/** The settings that look like credentials, by name. */
export function backendCredentials(config: BackendConfig): Map<string, string> {
  const settings = config.flatMap((it) =>
    'setting' in it
      ? [/^([^=]*?)\s*=([^]*)$/.exec(it.setting) ?? []]
      : [...it.content.matchAll(/"?([\w-]+)"?\s*[=:]\s*"([^"]*)"/g)],
  );
  return new Map(
    settings.flatMap(([, name = '', value = '']) =>
      value && (isSecretName(name) || name === 'conn_str') ? [[name, value]] : [],
    ),
  );
}
