// The settings that a plan is applied with, and the rules that it must pass.
import type { Checkout } from '../../adapters/git/checkout.ts';
import type { GitHub } from '../../adapters/github/client.ts';
import { resolveOwners } from '../../core/config/code-owners.ts';
import { badInputs } from '../../core/config/problems.ts';
import type { Settings } from '../../core/config/settings.ts';
import {
  asksForOtherPlan,
  describeStack,
  listBaseSelves,
  type ListedStack,
} from '../../core/config/stack-list.ts';
import type { Rules, StackSpec } from '../../core/config/stack-spec.ts';
import type { Manifest } from '../../core/formats/manifest.ts';
import type { Target } from '../../core/lifecycle/target.ts';
import { readRuleHistory, type SettingsHistory } from '../shared/earlier-settings.ts';
import { readCodeOwners } from '../shared/people.ts';

export interface PlanRules {
  /** The job's stack, with the present settings of the plan's directory and environment. */
  stack: StackSpec;
  /** The rules of the base branch without this pull request, where those may differ. */
  baseRules: Rules[];
  /** Whether the settings file now asks for another plan than the one that was made. */
  settingsChanged: boolean;
}

/** A job that has only a `plan-id` learns its directory and environment from the plan. */
export async function readPlanRules(
  github: GitHub,
  { tree }: Checkout,
  { stack: job, file, readSpecOf }: Pick<Settings, 'stack' | 'file' | 'readSpecOf'>,
  manifest: Manifest,
  target: Target,
  history: Omit<SettingsHistory, 'pull'>,
): Promise<PlanRules> {
  const { directory } = manifest;
  const place = {
    directory,
    environment: (job.directory === directory && job.environment) || manifest.settings.environment,
  };
  const present = describeStack(file, place);
  const ruleHistory = await readRuleHistory(github, tree, { ...history, pull: target.pull });

  const { spec, problems } = readSpecOf(present);
  if (problems.length > 0) throw badInputs(problems);

  // A rule with a wrong value reads as its default, so the others still hold.
  const baseSelves = listBaseSelves(file, ruleHistory, place);
  const readRules = (self: ListedStack): Rules => readSpecOf(self).spec.rules;
  const owners = await readCodeOwners(
    github,
    [present, ...baseSelves].map((self) => readRules(self).approval),
    target,
    history.changes,
  );
  const withOwners = (self: ListedStack): Rules => ({
    ...readRules(self),
    approval: resolveOwners(readRules(self).approval, self.directory, owners, tree.index),
  });

  return {
    stack: { ...job, ...spec, rules: withOwners(present) },
    baseRules: baseSelves.map(withOwners),
    settingsChanged:
      place.environment !== manifest.settings.environment ||
      asksForOtherPlan(file, place, manifest.settings.inputs),
  };
}
