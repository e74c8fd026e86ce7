// What Terragrunt itself says about units, through `find --json` and `render --json`.
import * as v from 'valibot';
import { anyJson, dictionary } from '../../schema.ts';

const exclude = v.nullish(
  v.object({
    if: v.nullish(v.boolean()),
    no_run: v.nullish(v.boolean()),
    actions: v.nullish(v.array(v.string())),
  }),
);

export const foundUnitsSchema = v.array(
  v.object({
    type: v.string(),
    path: v.string(),
    include: v.nullish(dictionary(v.string())),
    dependencies: v.nullish(v.array(v.string())),
    reading: v.nullish(v.array(v.string())),
    exclude,
  }),
);

const dependency = v.object({
  config_path: v.string(),
  enabled: v.nullish(v.boolean()),
  /** `skip_outputs` */
  skip: v.nullish(v.boolean()),
  mock_outputs: anyJson,
  mock_outputs_allowed_terraform_commands: v.nullish(v.array(v.string())),
  mock_outputs_merge_strategy_with_state: v.nullish(v.string()),
  mock_outputs_merge_with_state: v.nullish(v.boolean()),
});

export const configurationSchema = v.object({
  terraform: v.nullish(v.object({ source: v.nullish(v.string()) })),
  dependency: v.nullish(dictionary(dependency)),
  exclude,
  inputs: anyJson,
  generate: anyJson,
  locals: anyJson,
});

export type RenderedConfiguration = v.InferOutput<typeof configurationSchema>;
export type RenderedDependency = v.InferOutput<typeof dependency>;

/** One unit, according to `find`. Its paths start at the repository's root. */
export interface FoundUnit {
  directory: string;
  /** What it includes, and the configurations that it reads. */
  files: string[];
  includes: string[];
  dependencies: string[];
  isExcluded: boolean;
  /** Its local source, in a list that is empty for a remote one. Undefined when Terragrunt was not asked. */
  sources?: string[];
}

/** What a discover or summary job could learn from Terragrunt. `why` completes "Terragrunt was not asked, because". */
export type TerragruntAnswer =
  { kind: 'answered'; units: FoundUnit[] } | { kind: 'unavailable'; why: string };

/** Whether an `exclude` block keeps Terragrunt from planning the unit at all. */
export function isExcludedFromPlan(block: v.InferOutput<typeof exclude>): boolean {
  const actions = block?.actions ?? [];
  const coversPlan = ['all', 'all_except_output', 'plan'].some((action) =>
    actions.includes(action),
  );
  return block?.if === true && block.no_run === true && coversPlan;
}
