import { readdirSync } from 'node:fs';
import type { GivenVariables } from '../../../core/review/causes/explanation.ts';
import { isAutomaticVarFile } from '../../../core/stacks/paths.ts';
import { namesSecret } from '../../../core/stacks/settings/env.ts';
import type { StackSpec } from '../../../core/stacks/settings/stack-spec.ts';
import type { Checkout } from '../../git/checkout.ts';
import { portablePath, readText } from '../../runner/machine.ts';
import type { ToolSetup } from '../cli.ts';
import { listEnvironmentVariables, locateFile } from '../variables.ts';

/** Where the tool has taken the root module's variables from, in its own order. */
export function listGivenVariables(
  { root, tree }: Checkout,
  spec: StackSpec,
  setup: ToolSetup,
): GivenVariables[] {
  const fromFile = (given: string): GivenVariables => {
    const file = locateFile(setup.directory, given);
    const path = portablePath(root, file);
    const text = readText(file) ?? '';
    if (tree.index.hasFile(path) && tree.file(path).text === text) return path;
    return { kind: 'outside', names: [...tree.parse(given, text).body.attributes.keys()] };
  };
  const named = (name: string, isOfSettings: boolean): GivenVariables => ({
    kind: isOfSettings ? 'settings' : 'outside',
    names: [name],
  });

  const automatic = readdirSync(setup.directory).filter(isAutomaticVarFile).sort();
  const isAuto = (name: string): boolean => name.includes('.auto.');
  const ofSettings = spec.fileSettings.var?.split('\n') ?? [];
  return [
    ...listEnvironmentVariables(setup).map(({ name }) => {
      const text = spec.env[`TF_VAR_${name}`];
      return named(name, text !== undefined && !namesSecret(text));
    }),
    ...[...automatic.filter((name) => !isAuto(name)), ...automatic.filter(isAuto)].map(fromFile),
    ...spec.args.variables.map((it) =>
      it.kind === 'file'
        ? fromFile(it.file)
        : named(it.name, ofSettings.includes(`${it.name}=${it.value}`)),
    ),
  ];
}
