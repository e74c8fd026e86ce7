// What the summary job says of approvals outside its own comment.
import type { Checkout } from '../../adapters/git/checkout.ts';
import type { GitHub } from '../../adapters/github/client.ts';
import type { Log } from '../../adapters/runner/log.ts';
import type { Settings } from '../../core/config/settings.ts';
import { pullTarget } from '../../core/lifecycle/target.ts';
import { explainIdle } from '../../core/report/answers.ts';
import { assessOutlook } from '../../core/rounds/outlook.ts';
import {
  judgeQueueReadiness,
  judgeReadiness,
  type Readiness,
} from '../../core/rounds/readiness.ts';
import type { Pull } from '../../core/trigger/pull.ts';
import { noteApproval } from '../shared/approval-note.ts';
import { bestEffort } from '../shared/best-effort.ts';
import {
  readPullSources,
  readPullState,
  type PullOptions,
  type PullSources,
} from '../shared/pull-state.ts';
import { publishReadiness } from '../shared/ready.ts';
import type { SummaryContent } from './publish.ts';

export async function reportApprovals(
  github: GitHub,
  log: Log,
  checkout: Checkout,
  sources: PullSources,
  { state, outlook, answer }: Pick<SummaryContent, 'state' | 'outlook' | 'answer'>,
  options: PullOptions & Pick<Settings, 'comment'> & { queued: Pull | undefined },
): Promise<void> {
  const { target, conversation } = sources;
  const { stacks } = outlook;
  const readiness = judgeReadiness({
    ...outlook,
    findExpiry: state.findExpiry,
    mistake: answer.idle.map(explainIdle)[0],
  });

  if (options.queued) {
    await publishReadiness(
      github,
      sources,
      judgeQueueReadiness(
        readiness,
        await readPullReadiness(github, checkout, options.queued, options),
      ),
    );
  } else if (target.pull?.state === 'open') {
    await publishReadiness(github, sources, readiness);
  }

  if (options.comment === 'never') return;
  await bestEffort(
    log,
    'A stack’s own comment could not say how its approval stands.',
    async () => {
      for (const stack of stacks) {
        if (stack.kind === 'planned' && stack.consent) {
          await noteApproval(github, target, conversation, stack.plan, stack.consent);
        }
      }
    },
  );
}

async function readPullReadiness(
  github: GitHub,
  checkout: Checkout,
  pull: Pull,
  options: PullOptions,
): Promise<Readiness> {
  const state = await readPullState(
    github,
    checkout,
    await readPullSources(github, pullTarget(pull)),
    { ...options, isSummary: false },
  );
  const outlook = assessOutlook(state, {
    pull,
    runUrl: github.run.url,
    hasRounds: false,
    reach: () => false,
    wasCancelled: false,
  });
  return judgeReadiness({ ...outlook, findExpiry: state.findExpiry });
}
