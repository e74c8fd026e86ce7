// Reads the outputs of other stacks.
import { dirname, join, resolve } from 'node:path';
import {
  getChild,
  isObject,
  type Json,
  type JsonObject,
  jsonText,
  parseJson,
} from '../../core/json.ts';
import { Failure } from '../../core/outcome.ts';
import { priorResources } from '../../core/review/plan/document.ts';
import { stateOutputs } from '../../core/review/plan/state.ts';
import {
  digestOutputs,
  type Upstream,
  type UpstreamReading,
} from '../../core/review/plan/upstream.ts';
import type { Step } from '../runner/step.ts';
import { isTerragrunt, toolEnvironment } from './cli.ts';
import { findToolDirectory } from './layout.ts';
import { planWithoutApplying } from './refresh.ts';
import type { Tool } from './tool.ts';

/** A Terragrunt unit's outputs, from its state. */
export async function readUnitOutputs(
  tool: Tool,
  root: string,
  { directory, file }: { directory: string; file?: string },
): Promise<JsonObject> {
  const upstream = tool.with({
    directory: join(root, directory),
    sourceDirectory: directory,
    unitFile: file,
    variables: [],
  });
  return stateOutputs((await upstream.pullState()).state);
}

/** Reads each upstream's outputs as they are now. */
export async function readUpstreams(
  step: Step,
  tool: Tool,
  root: string,
  upstreams: Upstream[],
): Promise<UpstreamReading[]> {
  const states = upstreams.flatMap(({ name, source }): RemoteState[] =>
    source.kind === 'state' ? [{ address: name, settings: source.settings }] : [],
  );
  const values = states.length > 0 ? await readRemoteStates(step, tool, states) : undefined;
  const readings: UpstreamReading[] = [];
  for (const upstream of upstreams) {
    const { name, source } = upstream;
    const current =
      source.kind === 'unit'
        ? digestOutputs(await readUnitOutputs(tool, root, source))
        : digestOutputs(getChild(values?.get(name), 'outputs'));
    readings.push({ upstream, current });
  }
  return readings;
}

/** A `terraform_remote_state` data source, with its configuration as JSON. */
interface RemoteState {
  address: string;
  settings: string;
}

/** Each data source's values, by its address. */
async function readRemoteStates(
  step: Step,
  tool: Tool,
  states: RemoteState[],
): Promise<Map<string, Json | undefined>> {
  try {
    return await readAlone(step, tool, states);
  } catch (error) {
    if (!(error instanceof Failure)) throw error;
    // An encrypted state, for one, opens only with the stack's own configuration.
    step.log.info(
      'The remote states cannot be read alone, so the stack is refreshed to read them.',
    );
    // OpenTofu rejects `-refresh-only` where there is an ephemeral resource, so other plans follow.
    const targets = states.map(({ address }) => `-target=${address}`);
    const resources = priorResources(
      await planWithoutApplying(tool, 'Read upstream outputs', [['-refresh-only'], targets, []]),
    );
    return new Map(resources.map(({ address, values }) => [address, values]));
  }
}

/** Plans a module of nothing but these data sources, which starts no provider. */
async function readAlone(
  step: Step,
  tool: Tool,
  states: RemoteState[],
): Promise<Map<string, Json | undefined>> {
  const directory = await findToolDirectory(tool.setup);
  const blocks = Object.fromEntries(
    states.map(({ settings }, index) => [
      `s${index}`,
      withAbsolutePaths(parseJson(settings), directory),
    ]),
  );
  const probe = await createProbe(step, tool, { data: { terraform_remote_state: blocks } });
  const resources = priorResources(
    await planWithoutApplying(probe, 'Read upstream outputs', [['-refresh-only']], {
      quietly: true,
    }),
  );
  return new Map(
    states.map(({ address }, index) => [
      address,
      resources.find((it) => it.name === `s${index}`)?.values,
    ]),
  );
}

/** The tool in a directory of its own, with nothing but this configuration. */
export async function createProbe(
  step: Step,
  tool: Tool,
  configuration: JsonObject,
  workspace = 'default',
): Promise<Tool> {
  // Terraform would read `${` and `%{` in these values as templates, unless they are doubled.
  const text = jsonText(configuration).replace(/[$%]\{/g, (start) => start.charAt(0) + start);
  const directory = dirname(step.scratch.write('main.tf.json', text));
  const { command } = tool.setup;
  return tool.with({
    command: isTerragrunt(command)
      ? (toolEnvironment(tool.setup).TG_TF_PATH ?? (await tool.version()).engine)
      : command,
    directory,
    dataDirectory: join(directory, '.terraform'),
    workspace,
    variables: [],
  });
}

/** The local backend's paths start at the stack, and the probe runs elsewhere. */
export function withAbsolutePaths(settings: Json | undefined, directory: string): JsonObject {
  const block = Object.fromEntries(
    Object.entries(isObject(settings) ? settings : {}).filter(([, value]) => value !== null),
  );
  if (block.backend !== 'local') return block;
  const paths = Object.entries({
    path: 'terraform.tfstate',
    workspace_dir: 'terraform.tfstate.d',
  }).map(([key, fallback]) => {
    const given = getChild(block.config, key);
    return [key, resolve(directory, typeof given === 'string' ? given : fallback)] as const;
  });
  return { ...block, config: Object.fromEntries(paths) };
}
