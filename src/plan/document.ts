import * as z from 'zod';
import { Failure } from '../outcome.ts';
import { anyJson, parseJson, type JsonObject } from './json.ts';

export const MAX_PLAN_JSON_BYTES = 256 * 1024 * 1024;

const steps = z.array(z.union([z.string(), z.number()]));

const change = z.object({
  actions: z.array(z.string()),
  before: anyJson,
  after: anyJson,
  after_unknown: anyJson,
  before_sensitive: anyJson,
  after_sensitive: anyJson,
  replace_paths: z.array(steps).optional(),
  importing: anyJson,
});

const resourceChange = z.object({
  address: z.string(),
  previous_address: z.string().optional(),
  mode: z.string(),
  type: z.string(),
  deposed: z.string().optional(),
  action_reason: z.string().optional(),
  change,
});

const stateResource = z.object({
  address: z.string(),
  mode: z.string(),
  type: z.string(),
  name: z.string(),
  deposed_key: z.string().optional(),
  values: anyJson,
  sensitive_values: anyJson,
});

const stateModule = z.object({
  resources: z.array(stateResource).default([]),
  get child_modules() {
    return z.array(stateModule).optional();
  },
});

const configuredModule = z.object({
  variables: z
    .record(z.string(), z.object({ sensitive: z.boolean().optional(), default: anyJson }))
    .default({}),
  get module_calls() {
    return z.record(z.string(), z.object({ module: configuredModule.optional() })).optional();
  },
});

const planDocument = z.object({
  format_version: z.string().startsWith('1.'),
  variables: z.record(z.string(), z.object({ value: anyJson })).default({}),
  resource_changes: z.array(resourceChange).default([]),
  resource_drift: z.array(resourceChange).default([]),
  relevant_attributes: z
    .array(z.object({ resource: z.string(), attribute: steps.nullish() }))
    .default([]),
  output_changes: z.record(z.string(), change).default({}),
  action_invocations: z
    .array(
      z.object({
        address: z.string(),
        config_values: anyJson,
        config_sensitive: anyJson,
        config_unknown: anyJson,
        lifecycle_action_trigger: z
          .object({ triggering_resource_address: z.string(), action_trigger_event: z.string() })
          .optional(),
      }),
    )
    .default([]),
  checks: z
    .array(
      z.object({
        address: z.object({ to_display: z.string() }),
        status: z.string(),
        instances: z
          .array(z.object({ problems: z.array(z.object({ message: z.string() })).default([]) }))
          .default([]),
      }),
    )
    .default([]),
  prior_state: z.object({ values: z.object({ root_module: stateModule }).optional() }).optional(),
  configuration: z.object({ root_module: configuredModule.optional() }).optional(),
});

/** The parts of `show -json` that Planseal reads. It holds secrets in the clear. */
export type PlanDocument = z.infer<typeof planDocument>;
export type ResourceChange = z.infer<typeof resourceChange>;
export type RawChange = z.infer<typeof change>;
export type StateResource = z.infer<typeof stateResource>;
export type ConfiguredModule = z.infer<typeof configuredModule>;

/** Throws a `Failure` that quotes nothing from the text. */
export function parsePlanDocument(text: string): PlanDocument {
  const parsed = planDocument.safeParse(parseJson(text));
  if (parsed.success) return parsed.data;
  throw new Failure({
    reason: 'unsupported',
    cause: 'The output of `show -json` is not a plan in format 1.x.',
    next: 'Use a supported version of Terraform or OpenTofu, with no wrapper that alters its output.',
  });
}

/** Every object in the state that the plan started from, as refreshed. */
export function priorResources(document: PlanDocument): StateResource[] {
  const within = (module: z.infer<typeof stateModule>): StateResource[] => [
    ...module.resources,
    ...(module.child_modules ?? []).flatMap(within),
  ];
  const root = document.prior_state?.values?.root_module;
  return root ? within(root) : [];
}

/** The plan's variables, less those named, in the form of a `.tfvars.json` file. */
export function variablesOf(document: PlanDocument, without: string[]): JsonObject {
  return Object.fromEntries(
    Object.entries(document.variables)
      .filter(([name]) => !without.includes(name))
      .map(([name, { value }]) => [name, value ?? null]),
  );
}
