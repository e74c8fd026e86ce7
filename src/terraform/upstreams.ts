// Reads the outputs of other stacks.
import { dirname, join, resolve } from 'node:path';
import { Failure } from '../outcome.ts';
import { priorResources } from '../plan/document.ts';
import {
  childOf,
  isObject,
  jsonText,
  parseJson,
  type Json,
  type JsonObject,
} from '../plan/json.ts';
import { outputsOf } from '../plan/state.ts';
import { digestsOf, outputsNamedIn, type Upstream } from '../plan/upstream.ts';
import type { Step } from '../runner/step.ts';
import type { Unit } from '../stacks/terragrunt.ts';
import { isTerragrunt } from './cli.ts';
import { engineDirectory } from './layout.ts';
import { refresh } from './refresh.ts';
import type { Tool } from './tool.ts';

type Digests = Record<string, string>;

async function outputsOfUnit(tool: Tool, root: string, directory: string): Promise<Digests> {
  const upstream = tool.with({
    directory: join(root, directory),
    sourceDirectory: directory,
    variables: [],
  });
  return digestsOf(outputsOf((await upstream.pullState()).state));
}

/** Read before planning: should an apply come between, the plan is then stale and never wrong. */
export async function readDependencies(
  tool: Tool,
  root: string,
  unit: Unit | undefined,
): Promise<Upstream[]> {
  const code = unit?.files.map(({ text }) => text) ?? [];
  const upstreams: Upstream[] = [];
  for (const { name, directory } of unit?.dependencies.filter(({ readsOutputs }) => readsOutputs) ??
    []) {
    const outputs = await outputsOfUnit(tool, root, directory);
    upstreams.push({
      name: directory,
      source: { kind: 'unit', directory },
      used: outputsNamedIn(code, `dependency.${name}`),
      outputs,
    });
  }
  return upstreams;
}

/** Each upstream's outputs now, by name. */
export async function currentOutputs(
  step: Step,
  tool: Tool,
  root: string,
  upstreams: Upstream[],
): Promise<Map<string, Digests>> {
  const outputs = new Map<string, Digests>();
  const states: [name: string, settings: string][] = [];
  for (const { name, source } of upstreams) {
    if (source.kind === 'unit') {
      outputs.set(name, await outputsOfUnit(tool, root, source.directory));
    } else states.push([name, source.settings]);
  }
  if (states.length === 0) return outputs;

  const read = await readAlone(step, tool, states).catch(async (error: unknown) => {
    if (!(error instanceof Failure)) throw error;
    // An encrypted state, for one, opens only with the stack's own configuration.
    step.log.info(
      'The remote states cannot be read alone, so the stack is refreshed to read them.',
    );
    const resources = priorResources((await refresh(tool, 'Read upstream outputs')).document);
    return new Map(resources.map(({ address, values }) => [address, values]));
  });
  for (const [name] of states) outputs.set(name, digestsOf(childOf(read.get(name), 'outputs')));
  return outputs;
}

/** Plans a module of nothing but these data sources, which starts no provider. */
async function readAlone(
  step: Step,
  tool: Tool,
  states: [string, string][],
): Promise<Map<string, Json | undefined>> {
  const directory = await engineDirectory(tool);
  const blocks = Object.fromEntries(
    states.map(([, settings], index) => [
      `s${index}`,
      withAbsolutePaths(parseJson(settings), directory),
    ]),
  );
  const text = jsonText({ data: { terraform_remote_state: blocks } }).replace(
    /[$%]\{/g,
    (start) => start.charAt(0) + start,
  );
  const { command } = tool.setup;
  const probe = tool.with({
    command: isTerragrunt(command)
      ? (process.env.TG_TF_PATH ?? (await tool.version()).engine)
      : command,
    directory: dirname(step.scratch.write('main.tf.json', text)),
    workspace: 'default',
    variables: [],
  });
  const resources = priorResources(
    (await refresh(probe, 'Read upstream outputs', { quietly: true })).document,
  );
  return new Map(
    states.map(([name], index) => [name, resources.find((it) => it.name === `s${index}`)?.values]),
  );
}

/** The local backend's paths start at the stack, and the probe runs elsewhere. */
function withAbsolutePaths(settings: Json | undefined, directory: string): JsonObject {
  const block = Object.fromEntries(
    Object.entries(isObject(settings) ? settings : {}).filter(([, value]) => value !== null),
  );
  if (block.backend !== 'local') return block;
  const paths = Object.entries({
    path: 'terraform.tfstate',
    workspace_dir: 'terraform.tfstate.d',
  }).map(([key, fallback]) => {
    const given = childOf(block.config, key);
    return [key, resolve(directory, typeof given === 'string' ? given : fallback)] as const;
  });
  return { ...block, config: Object.fromEntries(paths) };
}
