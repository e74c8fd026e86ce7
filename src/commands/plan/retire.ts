// A stack that a pull request takes away has no code left to plan. So its job checks out a commit of the
// base branch that still has it, and plans a destroy there.

import { UNKNOWN_COMPARISON } from '../../adapters/github/commits.ts';
import { EVERYTHING } from '../../core/review/plan/protect.ts';
import type { Settings } from '../../core/stacks/settings/settings.ts';
import type { PlanFacts } from './facts.ts';

/** The job's settings and facts for that. Whatever the destroy removes is protected, so it always needs `allow-destroy`. */
export function asRetirement(
  settings: Settings,
  facts: PlanFacts,
): { settings: Settings; facts: PlanFacts } {
  const { stack } = settings;
  const plan = [
    ...stack.args.plan.filter(
      (flag) => !/^-(target|replace|exclude|refresh-only|destroy)/.test(flag),
    ),
    '-destroy',
  ];
  return {
    settings: {
      ...settings,
      stack: {
        ...stack,
        args: { ...stack.args, plan },
        rules: { ...stack.rules, protect: EVERYTHING, afterApply: '' },
      },
    },
    facts: {
      ...facts,
      changes: { ...UNKNOWN_COMPARISON, complete: true },
      baseDiff: undefined,
      policyBases: [],
    },
  };
}
