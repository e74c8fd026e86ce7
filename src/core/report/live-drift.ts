import type { RefusalFor } from '../gate/refusal.ts';
import type { Situation } from '../lifecycle/situation.ts';
import { driftLine } from './drift.ts';
import { thenReplan, type Words } from './next-steps.ts';
export function explainLiveDrift({ drift }: RefusalFor<'live-drift'>, situation: Situation): Words {
  const lines = drift.slice(0, 10).map(driftLine);
  if (drift.length > lines.length) lines.push(`- And ${drift.length - lines.length} more.`);
  return {
    cause: 'Resources that this plan touches have changed outside Terraform since it was made.',
    next: `If those changes must stay, put them in the code. ${thenReplan(situation)}`,
    detail: lines.join('\n'),
  };
}
