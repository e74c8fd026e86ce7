// What the summary job says of approvals outside its own comment.
import type { Checkout } from '../../adapters/git/checkout.ts';
import type { GitHub } from '../../adapters/github/client.ts';
import type { Log } from '../../adapters/runner/log.ts';
import type { Settings } from '../../core/config/settings.ts';
import { pullTarget } from '../../core/lifecycle/target.ts';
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
  type PullOptions,
  type PullSources,
  readPullSources,
  readPullState,
} from '../shared/pull-state.ts';
import { publishReadiness } from '../shared/ready.ts';
import type { SummaryContent } from './publish.ts';

export async function reportApprovals(
  github: GitHub,
  log: Log,
  checkout: Checkout,
  sources: PullSources,
  { state, outlook: { stacks }, mistake }: Omit<SummaryContent, 'comment'>,
  options: PullOptions & Pick<Settings, 'comment'> & { queued: Pull | undefined },
): Promise<void> {
  const { target, conversation } = sources;
  const readiness = judgeReadiness({
    stacks,
    findExpiry: state.findExpiry,
    mistake: mistake?.cause,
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
  const { stacks } = assessOutlook(state, { pull, runUrl: github.run.url, hasRounds: false });
  return judgeReadiness({ stacks, findExpiry: state.findExpiry });
}
