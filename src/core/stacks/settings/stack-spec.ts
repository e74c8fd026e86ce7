import type { Environment } from '../../environment.ts';
import { code } from '../../markdown.ts';
import { VERSION_KEYS, type VersionKey } from '../versions/ranges.ts';
import { type ApprovalPolicy, readApprovalPolicy } from './approval.ts';
import { readToolArguments, type ToolArguments, type ToolCommand } from './arguments.ts';
import type { StackEnv } from './env.ts';
import type { Inputs } from './inputs.ts';
import type { StackIdentity } from './stack-identity.ts';
import { type ListedStack, pickPlanSettings } from './stack-list.ts';

/** The conditions that a stack's plans must meet before they are applied. */
export interface Rules {
  approval: ApprovalPolicy;
  protect: string[];
  /** A program and its arguments. Empty when there is no policy. */
  policyCommand: string[];
  /** Undefined stands for `auto`. */
  verifyLive: boolean | undefined;
  timing: Timing;
  /** Shell commands that verify an apply. Empty when there are none. */
  afterApply: string;
}

/** The values of the key `apply`, from the one that applies soonest. */
const TIMINGS = ['before-merge', 'on-merge', 'on-command'] as const;
export type Timing = (typeof TIMINGS)[number];

/** Several sets of rules can apply to a plan, and the one that waits longest holds. */
export function findTiming(rules: Pick<Rules, 'timing'>[]): Timing {
  return TIMINGS.findLast((timing) => rules.some((it) => it.timing === timing)) ?? 'on-merge';
}

/** One stack: which it is, how the tool is run for it, and what its plans must pass. */
export interface StackSpec extends StackIdentity, StackSettings {
  /** The files in its directory that only other stacks name. */
  filesOfOthers: string[];
  /** Whether the job comes from a round's matrix. Its workflow then listens for every command. */
  hasRoundInputs: boolean;
  /** Whether the step itself says where the state is, so that the settings file alone does not tell. */
  choosesOwnState: boolean;
}

export interface StackSettings {
  /** The environment that the settings file puts the stack in. Empty when there is none. */
  environment: string;
  /** What that file says about how to plan the stack. */
  fileSettings: Record<string, string>;
  /** Undefined means `terraform`, or in apply the plan's own tool. */
  tool: string | undefined;
  /** The programs whose version the settings file states. */
  versionKeys: VersionKey[];
  args: ToolArguments;
  env: StackEnv;
  /** Shell commands that build what the plan needs. Empty when there are none. */
  beforePlan: string;
  /** In seconds. */
  lockTimeout: number;
  maxAge: number | undefined;
  retentionDays: number;
  include: string[];
  watch: string[];
  /** Undefined stands for `auto` in both. */
  showValues: boolean | undefined;
  backupState: boolean | undefined;
  rules: Rules;
}

/** `commands` are those that this mode runs. The job's `TF_CLI_ARGS` for any other are not read. */
export function readStackSettings(
  inputs: Inputs,
  environment: Environment,
  commands: ToolCommand[],
  listed: ListedStack | undefined,
): StackSettings {
  const timing = inputs.keyword('apply', TIMINGS) ?? 'on-merge';
  // A held plan keeps its approval only for as long as it is stored.
  const usualDays = timing === 'on-command' ? 30 : 3;
  return {
    environment: listed?.environment ?? '',
    fileSettings: listed ? pickPlanSettings(listed) : {},
    tool: readTool(inputs),
    versionKeys: VERSION_KEYS.filter((key) => listed?.inputs[key]),
    args: readToolArguments(inputs, environment, commands),
    env: listed?.env ?? {},
    beforePlan: inputs.text('before-plan') ?? '',
    lockTimeout: inputs.duration('lock-timeout') ?? 300,
    maxAge: inputs.duration('max-age'),
    retentionDays: inputs.integer('retention-days', 1, 400) ?? usualDays,
    include: inputs.globs('include'),
    watch: inputs.globs('watch'),
    showValues: inputs.booleanOrAuto('show-values'),
    backupState: inputs.booleanOrAuto('backup-state'),
    rules: {
      approval: readApprovalPolicy(inputs, listed?.environment ?? ''),
      protect: readProtect(inputs),
      policyCommand: inputs.words('policy-command'),
      verifyLive: inputs.booleanOrAuto('verify-live'),
      timing,
      afterApply: inputs.text('after-apply') ?? '',
    },
  };
}

/** The three names ignore letter case. Anything else is a path, and is kept as it is. */
function readTool(inputs: Inputs): string | undefined {
  const given = inputs.text('tool');
  return ['terraform', 'tofu', 'terragrunt'].find((name) => name === given?.toLowerCase()) ?? given;
}

function readProtect(inputs: Inputs): string[] {
  const patterns = inputs
    .list('protect')
    .map((pattern) => (/^(@\w+|none)$/i.test(pattern) ? pattern.toLowerCase() : pattern));
  if (patterns.join() === 'none') return [];
  for (const pattern of patterns) {
    if (pattern === '@stateful' || couldMatchAnAddress(pattern)) continue;
    inputs.complain(
      'protect',
      `takes \`none\` alone, or one address pattern or \`@stateful\` a line, not ${code(pattern)}`,
    );
  }
  return patterns.length > 0 ? patterns : ['@stateful'];
}

/** A pattern that can match nothing would protect nothing, in silence. */
function couldMatchAnAddress(pattern: string): boolean {
  const outsideInstanceKeys = pattern.replace(/"(?:[^"\\]|\\.)*"/g, '');
  return /[.*]/.test(outsideInstanceKeys) && !/[@,\s]/.test(outsideInstanceKeys);
}
