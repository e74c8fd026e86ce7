// Which stack of the settings file a plan, apply or drift step is for.
import { code, codeChoices } from '../../markdown.ts';
import { Failure } from '../../outcome.ts';
import { findNearest } from './problems.ts';
import { NO_SETTINGS_FILE, SETTINGS_FILE, type SettingsFile } from './settings-file.ts';
import { isIgnored, type ListedStack, listStacksIn } from './stack-list.ts';

/** The step's own inputs. `directory` is from the repository's root. */
export interface StackRequest {
  name: string | undefined;
  directory: string | undefined;
  environment: string | undefined;
}

export type StackChoice =
  | { kind: 'chosen'; stack: ListedStack }
  /** `problem` completes a sentence that starts with the input `stack`. */
  | { kind: 'unknown-name' | 'no-single-stack'; problem: string };

/** `all` has the stacks of every directory that could be one. */
export function chooseStack(
  file: SettingsFile,
  all: ListedStack[],
  request: StackRequest,
): StackChoice {
  const { name, directory = '.' } = request;
  const hasRootModule = all.some((stack) => stack.directory === '.');
  const inDirectory = listStacksIn(file, directory);
  // Without the file, a name is only a name wherever the repository's root has a module that it could be for.
  const namesAnyDirectory =
    request.directory === undefined && (file !== NO_SETTINGS_FILE || !hasRootModule);
  const [named, namesake] = (namesAnyDirectory ? all : inDirectory).filter(
    (stack) => stack.name === name,
  );
  if (named && namesake) throw sharedName(named, namesake);
  if (named) return { kind: 'chosen', stack: named };

  if (name !== undefined && request.directory === undefined && !hasRootModule && all.length > 0) {
    const nearest = findNearest(
      name,
      all.map((stack) => stack.name),
    );
    return {
      kind: 'unknown-name',
      problem: `is ${code(name)}, and there is no such stack. The nearest name is ${code(nearest)}`,
    };
  }
  if (isIgnored(file, directory)) {
    return {
      kind: 'no-single-stack',
      problem: `names nothing in ${code(directory)}, which ${code(SETTINGS_FILE)} ignores`,
    };
  }
  const stack = inDirectory.find(
    ({ environment }) => environment === '' || environment === request.environment,
  );
  if (stack) return { kind: 'chosen', stack };
  const names = codeChoices(inDirectory.map((it) => it.name));
  return {
    kind: 'no-single-stack',
    problem: `must be ${names}, since ${code(SETTINGS_FILE)} gives ${code(directory)} environments`,
  };
}

export function sharedName(one: ListedStack, other: ListedStack): Failure {
  const describe = ({ directory, environment }: ListedStack): string =>
    code(directory) + (environment && ` in ${code(environment)}`);
  return new Failure({
    reason: 'bad-input',
    cause: `${code(SETTINGS_FILE)} gives ${describe(one)} and ${describe(other)} the same name, ${code(one.name)}.`,
    next: 'Put `{dir}` or `{environment}` into their `name`, and commit that.',
  });
}
