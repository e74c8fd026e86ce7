import type { Checkout } from '../../adapters/git/checkout.ts';
import type { GitHub } from '../../adapters/github/client.ts';
import type { Comparison } from '../../adapters/github/commits.ts';
import type { Settings } from '../../core/config/settings.ts';
import { describeStack } from '../../core/config/stack-list.ts';
import { latestAttempt, stackHistory } from '../../core/lifecycle/state.ts';
import type { Target } from '../../core/lifecycle/target.ts';
import { noteApproval } from '../shared/approval-note.ts';
import { readForesights } from '../shared/foresight.ts';
import { readPullSources } from '../shared/pull-state.ts';
import { readRuleHistory } from '../shared/rules.ts';

/** A workflow may have no summary job. So the plan job itself says in its comment whose approval is kept, or why none is. */
export async function noteKeptApproval(
  github: GitHub,
  checkout: Checkout,
  settings: Settings,
  target: Target,
  changes: Comparison | undefined,
): Promise<void> {
  const { stack, file } = settings;
  const sources = await readPullSources(github, target);
  const plan = latestAttempt(stackHistory(sources.records, stack.name));
  if (plan?.kind !== 'planned') return;

  const { foresee } = await readForesights(github, checkout, {
    ...settings,
    ...sources,
    plans: [plan],
    describe: () => describeStack(file, stack),
    changes,
    history: await readRuleHistory(github, target, changes),
    isSummary: false,
  });
  await noteApproval(github, target, sources.conversation, plan, foresee(plan));
}
