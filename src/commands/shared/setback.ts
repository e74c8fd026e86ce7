import { randomUUID } from 'node:crypto';
import { allowedRetention, uploadArtifact } from '../../adapters/github/artifacts.ts';
import type { GitHub } from '../../adapters/github/client.ts';
import { writeRecord } from '../../adapters/github/statuses.ts';
import type { Step } from '../../adapters/runner/step.ts';
import { MESSAGE_FILE, messageArtifactName } from '../../core/formats/artifact-names.ts';
import type { Target } from '../../core/lifecycle/target.ts';
import { RED_OUTCOMES, type Message, type Reason } from '../../core/outcome.ts';
import { bestEffort } from './best-effort.ts';

const MESSAGE_DAYS = 30;

/** Tells the summary job why this job is red. `status` is what the stack's own comment would have said. */
export async function recordSetback(
  github: GitHub,
  { log, scratch }: Pick<Step, 'log' | 'scratch'>,
  { target, stack }: { target: Target; stack: string },
  { reason, planSpent }: Message,
  status: string,
): Promise<void> {
  const upload = await bestEffort(
    log,
    'The message could not be stored for the summary comment.',
    () =>
      uploadArtifact(scratch, {
        name: messageArtifactName(randomUUID()),
        files: { [MESSAGE_FILE]: status },
        retentionDays: allowedRetention(MESSAGE_DAYS),
      }),
  );
  const messageArtifact = upload.kind === 'done' ? upload.value.id : undefined;
  await bestEffort(log, 'The commit status could not be written.', () =>
    writeRecord(github, target, stack, {
      event: { kind: 'setback', reason, messageArtifact, planSpent },
      description: describeSetback(reason),
    }),
  );
}

function describeSetback(reason: Reason): string {
  return `${{ stale: 'Stale, re-plan needed', refused: 'Refused', failed: 'Failed' }[RED_OUTCOMES[reason]]}: ${reason}`;
}
