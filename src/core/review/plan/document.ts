import * as v from 'valibot';
import { type Json, type JsonObject, leafValues, parseJson } from '../../json.ts';
import { Failure } from '../../outcome.ts';
import { anyJson, dictionary, parseAs } from '../../schema.ts';

export const MAX_PLAN_JSON_BYTES = 256 * 1024 * 1024;

/** The tool leaves out a list that is empty. */
function optionalList<Item>(
  item: v.GenericSchema<unknown, Item>,
): v.OptionalSchema<v.GenericSchema<unknown, Item[]>, never[]> {
  return v.optional(v.array(item), []);
}

const steps = v.array(v.union([v.string(), v.number()]));

const change = v.object({
  actions: v.array(v.string()),
  before: anyJson,
  after: anyJson,
  after_unknown: anyJson,
  before_sensitive: anyJson,
  after_sensitive: anyJson,
  replace_paths: v.optional(v.array(steps)),
  importing: anyJson,
});

const resourceChange = v.object({
  address: v.string(),
  previous_address: v.optional(v.string()),
  mode: v.string(),
  type: v.string(),
  deposed: v.optional(v.string()),
  action_reason: v.optional(v.string()),
  change,
});

const stateResource = v.object({
  address: v.string(),
  mode: v.string(),
  type: v.string(),
  name: v.string(),
  deposed_key: v.optional(v.string()),
  values: anyJson,
  sensitive_values: anyJson,
});

interface StateModule {
  resources: StateResource[];
  child_modules: StateModule[];
}

const stateModule: v.GenericSchema<unknown, StateModule> = v.object({
  resources: optionalList(stateResource),
  child_modules: optionalList(v.lazy(() => stateModule)),
});

export interface ConfiguredModule {
  variables: Record<string, { sensitive?: boolean; default?: Json }>;
  module_calls: Record<string, { module?: ConfiguredModule; expressions?: Json }>;
  /** By their addresses within the module. */
  resources: Map<string, { expressions?: Json; provisioners?: Json }>;
}

const configuredModule: v.GenericSchema<unknown, ConfiguredModule> = v.object({
  variables: v.optional(
    dictionary(v.object({ sensitive: v.optional(v.boolean()), default: anyJson })),
    {},
  ),
  module_calls: v.optional(
    dictionary(
      v.object({ module: v.optional(v.lazy(() => configuredModule)), expressions: anyJson }),
    ),
    {},
  ),
  resources: v.pipe(
    optionalList(v.object({ address: v.string(), expressions: anyJson, provisioners: anyJson })),
    v.transform((resources) => new Map(resources.map((it) => [it.address, it]))),
  ),
});

const planDocument = v.object({
  format_version: v.pipe(v.string(), v.startsWith('1.')),
  timestamp: v.optional(v.string()),
  variables: v.optional(dictionary(v.object({ value: anyJson })), {}),
  resource_changes: optionalList(resourceChange),
  resource_drift: optionalList(resourceChange),
  relevant_attributes: optionalList(
    v.object({ resource: v.string(), attribute: v.nullish(steps) }),
  ),
  output_changes: v.optional(dictionary(change), {}),
  action_invocations: optionalList(
    v.object({
      address: v.string(),
      config_values: anyJson,
      config_sensitive: anyJson,
      config_unknown: anyJson,
      lifecycle_action_trigger: v.optional(
        v.object({ triggering_resource_address: v.string(), action_trigger_event: v.string() }),
      ),
    }),
  ),
  checks: optionalList(
    v.object({
      address: v.object({ to_display: v.string() }),
      status: v.string(),
      instances: optionalList(
        v.object({ problems: optionalList(v.object({ message: v.string() })) }),
      ),
    }),
  ),
  prior_state: v.optional(v.object({ values: v.optional(v.object({ root_module: stateModule })) })),
  configuration: v.optional(v.object({ root_module: v.optional(configuredModule) })),
});

/** The parts of `show -json` that Planseal reads. It holds secrets in the clear. */
export type PlanDocument = v.InferOutput<typeof planDocument>;
export type ResourceChange = v.InferOutput<typeof resourceChange>;
export type RawChange = v.InferOutput<typeof change>;
export type StateResource = v.InferOutput<typeof stateResource>;

/** Throws a `Failure` that quotes nothing from the text. */
export function parsePlanDocument(text: string): PlanDocument {
  const document = parseAs(planDocument, parseJson(text));
  if (document) return document;
  throw new Failure({
    reason: 'unsupported',
    cause: 'The output of `show -json` is not a plan in format 1.x.',
    next: 'Use a supported version of Terraform or OpenTofu, with no wrapper that alters its output.',
  });
}

/** Every resource in the state that the plan started from, as refreshed. */
export function priorResources(document: PlanDocument): StateResource[] {
  const within = (module: StateModule): StateResource[] => [
    ...module.resources,
    ...module.child_modules.flatMap(within),
  ];
  const root = document.prior_state?.values?.root_module;
  return root ? within(root) : [];
}

/** The plan's variables, less those named, in the form of a `.tfvars.json` file. */
export function plannedVariables(document: PlanDocument, without: string[]): JsonObject {
  return Object.fromEntries(
    Object.entries(document.variables)
      .filter(([name]) => !without.includes(name))
      .map(([name, { value }]) => [name, value ?? null]),
  );
}

/** Every string and number in the resources that the plan creates, updates or replaces. */
export function listWrittenTexts(document: PlanDocument): { address: string; text: string }[] {
  return document.resource_changes
    .filter(({ change }) => change.actions.includes('create') || change.actions.includes('update'))
    .flatMap(({ address, change }) =>
      [...leafValues(change.after)].map((text) => ({ address, text })),
    );
}

/** A `check` block reads its data source in every apply, so the tool never calls a plan with one empty. */
export function onlyRepeatsChecks(document: PlanDocument): boolean {
  const { resource_changes: resources, resource_drift: drift } = document;
  const isOfCheck = (it: ResourceChange): boolean =>
    it.action_reason === 'read_because_check_nested';
  const isIdle = ({ actions, importing }: RawChange): boolean =>
    actions.join() === 'no-op' && !importing;
  // A plan with `-refresh-only` lists no resources, and its changes are the drift.
  const recordsDrift = drift.length > 0 && !resources.some(({ mode }) => mode === 'managed');
  return (
    resources.some(isOfCheck) &&
    resources.every(
      (it) => isOfCheck(it) || (isIdle(it.change) && it.previous_address === undefined),
    ) &&
    Object.values(document.output_changes).every(isIdle) &&
    document.action_invocations.length === 0 &&
    !recordsDrift
  );
}
