// The settings that a plan is applied with, and the rules that it must pass.
import type { Checkout } from '../../adapters/git/checkout.ts';
import type { GitHub } from '../../adapters/github/client.ts';
import { badInputs } from '../../core/config/problems.ts';
import type { RuleHistory } from '../../core/config/rule-history.ts';
import type { Settings } from '../../core/config/settings.ts';
import { asksForOtherPlan, describeStack, type ListedStack } from '../../core/config/stack-list.ts';
import type { Rules, StackSpec } from '../../core/config/stack-spec.ts';
import type { Manifest } from '../../core/formats/manifest.ts';
import { createPreviewFinder, type Preview } from '../../core/gate/branch.ts';
import type { Target } from '../../core/lifecycle/target.ts';
import type { ChangedFiles } from '../../core/stacks/changed-files.ts';
import { readRuleHistory, readStackRules } from '../shared/rules.ts';

export interface PlanRules {
  /** The job's stack, with the present settings of the plan's directory and environment. */
  stack: StackSpec;
  /** The stack as the checkout's settings file lists it. */
  listed: ListedStack;
  history: RuleHistory;
  /** The rules of the default branch and of the base, where those differ from the checkout's. */
  baseRules: Rules[];
  /** Set when the plan is a preview that this run may not apply. */
  preview: Preview | undefined;
  /** Whether the settings file now asks for another plan than the one that was made. */
  settingsChanged: boolean;
}

/** A job that has only a `plan-id` learns its directory and environment from the plan. */
export async function readPlanRules(
  github: GitHub,
  checkout: Checkout,
  settings: Pick<Settings, 'stack' | 'file' | 'readSpecOf'>,
  manifest: Manifest,
  target: Target,
  changes: ChangedFiles | undefined,
): Promise<PlanRules> {
  const { stack: job, file, readSpecOf } = settings;
  const { directory } = manifest;
  const place = {
    directory,
    environment: (job.directory === directory && job.environment) || manifest.settings.environment,
  };
  const listed = describeStack(file, place);
  const { spec, problems } = readSpecOf(listed);
  if (problems.length > 0) throw badInputs(problems);

  const history = await readRuleHistory(github, target, changes);
  const getRules = await readStackRules(github, checkout, settings, history, [listed]);
  const { own, others } = getRules(listed);
  return {
    stack: { ...job, ...spec, rules: own },
    listed,
    history,
    baseRules: others,
    preview: createPreviewFinder(settings, history, target, github.run)(place),
    settingsChanged:
      place.environment !== manifest.settings.environment ||
      asksForOtherPlan(file, place, manifest.settings.inputs),
  };
}
