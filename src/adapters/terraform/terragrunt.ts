// Asks Terragrunt about its units. Every one of these commands evaluates the checkout's configuration,
// `run_cmd` included, so each counts as running its code.
import { rmSync, writeFileSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import type * as v from 'valibot';
import { unique } from '../../core/collections.ts';
import { getChild, jsonText, parseJson } from '../../core/json.ts';
import { code } from '../../core/markdown.ts';
import { Failure } from '../../core/outcome.ts';
import { parseAs } from '../../core/schema.ts';
import {
  configurationSchema,
  foundUnitsSchema,
  isExcludedFromPlan,
  type FoundUnit,
  type RenderedConfiguration,
  type RenderedDependency,
} from '../../core/stacks/terragrunt/answers.ts';
import { isRemoteSource } from '../../core/stacks/terragrunt/names.ts';
import { toUnitDirectory } from '../../core/stacks/terragrunt/unit.ts';
import { pathsInside, portablePath, readText } from '../runner/machine.ts';
import type { Scratch } from '../runner/scratch.ts';
import type { Tool } from './tool.ts';

function parseResponse<Schema extends v.GenericSchema>(
  schema: Schema,
  text: string,
  command: string,
): v.InferOutput<Schema> {
  const parsed = parseAs(schema, parseJson(text));
  if (parsed !== undefined) return parsed;
  throw new Failure({
    reason: 'unsupported',
    cause: `${code(`terragrunt ${command}`)} printed nothing that Planseal can read.`,
    next: 'Use a supported version of Terragrunt.',
  });
}

/** Writes out the units of a stack file. */
export async function generateUnits(tool: Tool, root: string, stackFile: string): Promise<void> {
  await tool
    .with({ directory: join(root, dirname(stackFile)), unitFile: undefined })
    .askTerragrunt(['stack', 'generate']);
}

/** The units in and beneath the tool's directory. */
export async function findUnits(tool: Tool, root: string): Promise<FoundUnit[]> {
  const printed = await tool.askTerragrunt([
    'find',
    '--json',
    '--dependencies',
    '--include',
    '--reading',
    '--exclude',
  ]);
  // `run_cmd` may have printed first. The list starts at its only `[` that is followed by a new line and two spaces.
  const start = Math.max(
    printed.lastIndexOf('[\n  {'),
    printed.trimEnd().endsWith('[]') ? printed.lastIndexOf('[]') : 0,
  );
  const inRepository = (paths: string[]): string[] =>
    pathsInside(
      root,
      paths.map((path) => resolve(tool.setup.directory, path)),
    );
  return parseResponse(foundUnitsSchema, printed.slice(start), 'find')
    .filter(({ type }) => type === 'unit')
    .map((unit) => {
      const includes = inRepository(Object.values(unit.include ?? {}));
      return {
        directory: portablePath(root, resolve(tool.setup.directory, unit.path)),
        files: unique([...includes, ...inRepository(unit.reading ?? [])]),
        includes,
        dependencies: inRepository(unit.dependencies ?? []).map(toUnitDirectory),
        isExcluded: isExcludedFromPlan(unit.exclude),
      };
    });
}

/** A unit's whole configuration. Terragrunt reads the states of its dependencies for this. It holds secrets in the clear. */
export async function renderUnit(tool: Tool, scratch: Scratch): Promise<RenderedConfiguration> {
  const file = join(scratch.folder('render'), 'unit.json');
  await tool.askTerragrunt(['render', '--json', '--write', `--out=${file}`]);
  return parseResponse(configurationSchema, readText(file) ?? '', 'render');
}

/** The unit's source as a directory of the repository, in a list that is empty when the source lies elsewhere. */
export function findLocalSource(
  rendered: RenderedConfiguration,
  root: string,
  unitDirectory: string,
): string[] {
  const source = rendered.terraform?.source;
  if (!source) return [];
  const path = source.replace(/^file:\/\//, '');
  return isRemoteSource(path) ? [] : pathsInside(root, [resolve(unitDirectory, path)]);
}

/** A `dependency` block, with its `config_path` made absolute. */
export interface NamedDependency {
  name: string;
  block: RenderedDependency;
  path: string;
}

/**
 * A unit also gets outputs from the dependencies of the configurations that it reads, which `render`
 * leaves out. So Terragrunt is given a configuration that reads those files, and renders that.
 */
export async function listDependencies(
  tool: Tool,
  scratch: Scratch,
  rendered: RenderedConfiguration,
  readFiles: string[],
): Promise<NamedDependency[]> {
  const { directory } = tool.setup;
  const listDeclared = (configuration: RenderedConfiguration, base: string): NamedDependency[] =>
    Object.entries(configuration.dependency ?? {}).map(([name, block]) => ({
      name,
      block,
      path: resolve(base, block.config_path),
    }));
  if (readFiles.length === 0) return listDeclared(rendered, directory);

  // It lies in the unit's directory, so that paths which start there mean the same as in the unit.
  const probe = join(directory, '.planseal-probe.hcl');
  const reads = readFiles.map(
    (file, index) => `  file${index} = read_terragrunt_config(${JSON.stringify(file)})\n`,
  );
  writeFileSync(probe, `locals {\n${reads.join('')}}\n`, { flag: 'wx' });
  try {
    const { locals } = await renderUnit(tool.with({ unitFile: basename(probe) }), scratch);
    const read = readFiles.flatMap((file, index) =>
      listDeclared(
        parseResponse(
          configurationSchema,
          jsonText(getChild(locals, `file${index}`) ?? null),
          'render',
        ),
        dirname(file),
      ),
    );
    return [...listDeclared(rendered, directory), ...read];
  } finally {
    rmSync(probe);
  }
}
