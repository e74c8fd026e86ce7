// What plan and drift learn about a Terragrunt unit by asking Terragrunt. Plan seals it, so that apply
// can judge the unit without running any of its code before the approval.
import { basename, dirname, join } from 'node:path';
import { unique } from '../../../core/collections.ts';
import type { JsonObject } from '../../../core/json.ts';
import { code } from '../../../core/markdown.ts';
import { Failure } from '../../../core/outcome.ts';
import { digestOutputs, type Upstream } from '../../../core/review/plan/upstream.ts';
import { findBlocks } from '../../../core/stacks/expression.ts';
import type { Knowledge } from '../../../core/stacks/knowledge.ts';
import { TERRAGRUNT_FILE } from '../../../core/stacks/paths.ts';
import type { StackCode } from '../../../core/stacks/stack.ts';
import type { RenderedConfiguration } from '../../../core/stacks/terragrunt/answers.ts';
import { fetchesOutputs, usesMocks } from '../../../core/stacks/terragrunt/mocks.ts';
import { findGeneratingStackFile } from '../../../core/stacks/terragrunt/stack-file.ts';
import { findUsedOutputs } from '../../../core/stacks/used-outputs.ts';
import type { Checkout } from '../../git/checkout.ts';
import { isInside, portablePath } from '../../runner/machine.ts';
import type { Scratch } from '../../runner/scratch.ts';
import { digestGeneratedUnit } from '../layout.ts';
import {
  findLocalSource,
  findUnits,
  generateUnits,
  listDependencies,
  renderUnit,
} from '../terragrunt.ts';
import type { Tool } from '../tool.ts';
import { readUnitOutputs } from '../upstreams.ts';

export interface InspectedUnit extends Knowledge {
  rendered: RenderedConfiguration;
  /** The files that it includes or reads, from the repository's root. */
  paths: string[];
  includes: string[];
  /** For a generated unit, a digest of its files. Empty for any other. */
  generatedFiles: Record<string, string>;
}

/** A unit of a stack file exists only once that has been generated. So does an upstream of that kind. */
export async function generateIfNeeded(
  tool: Tool,
  { root, tree }: Checkout,
  directories: string[],
): Promise<void> {
  const stackFiles = directories.flatMap(
    (directory) => findGeneratingStackFile(tree.index, directory) ?? [],
  );
  for (const stackFile of unique(stackFiles)) await generateUnits(tool, root, stackFile);
}

export async function inspectUnit(
  scratch: Scratch,
  tool: Tool,
  { root, tree }: Checkout,
  directory: string,
): Promise<InspectedUnit> {
  const generated = findGeneratingStackFile(tree.index, directory) !== undefined;
  const generatedFiles = generated ? await digestGeneratedUnit(tool.setup.directory) : {};
  const rendered = await renderUnit(tool, scratch);
  const found = (await findUnits(tool, root)).find((unit) => unit.directory === directory);
  return {
    rendered,
    paths: found?.files ?? [],
    includes: found?.includes ?? [],
    modules: findLocalSource(rendered, root, tool.setup.directory),
    generated,
    generatedFiles,
  };
}

/**
 * The outputs that the unit is about to read, and the dependencies whose mocks it will get instead.
 * This comes before the plan. Should an upstream apply come in between, the plan is then taken for
 * stale, and never wrongly for good.
 */
export async function readUnitDependencies(
  scratch: Scratch,
  tool: Tool,
  { root, tree }: Checkout,
  stack: StackCode,
  unit: InspectedUnit,
): Promise<{ upstreams: Upstream[]; mocked: string[] }> {
  const paths = unique([join(stack.directory, TERRAGRUNT_FILE), ...unit.paths]).filter((path) =>
    path.endsWith('.hcl'),
  );
  const files = paths.map(tree.file);
  const readFiles = files
    .slice(1)
    .filter(
      ({ path, body, valid }) =>
        !unit.includes.includes(path) &&
        (!valid || ['dependency', 'include'].some((type) => findBlocks([body], type).length > 0)),
    )
    .map(({ path }) => join(root, path));

  const upstreams: Upstream[] = [];
  const mocked: string[] = [];
  for (const { name, block, path } of await listDependencies(
    tool,
    scratch,
    unit.rendered,
    readFiles,
  )) {
    const directory = portablePath(root, path.endsWith('.hcl') ? dirname(path) : path);
    const used = findUsedOutputs(files, ['dependency', name]);
    let real: JsonObject | undefined;
    if (fetchesOutputs(block)) {
      if (!isInside(root, path)) throw outsideCheckout(name, path);
      const source = {
        kind: 'unit',
        directory,
        file: path.endsWith('.hcl') ? basename(path) : undefined,
      } as const;
      real = await readUnitOutputs(tool, root, source);
      upstreams.push({ name: directory, source, used, outputs: digestOutputs(real) });
    }
    if (usesMocks({ name, block, real, used }, { files, rendered: unit.rendered })) {
      mocked.push(directory);
    }
  }
  return { upstreams, mocked: unique(mocked) };
}

function outsideCheckout(name: string, path: string): Failure {
  return new Failure({
    reason: 'unsupported',
    cause: `The dependency ${code(name)} lies outside the checkout, at ${code(path)}, so apply could not check its outputs.`,
    next: 'Read that state with a `terraform_remote_state` data source instead, in an open pull request.',
  });
}
