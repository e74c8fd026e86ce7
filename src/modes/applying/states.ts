// Encrypted copies of state: the backup before an apply, and the state that a backend refused.
import { existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { armored, encrypt } from '../../envelope/cipher.ts';
import { allowedRetention, uploadArtifact } from '../../github/artifacts.ts';
import { parseState, secretsInState, type State } from '../../plan/state.ts';
import type { SavedState } from '../../report/faults.ts';
import type { Tool } from '../../terraform/tool.ts';
import { bestEffort, type Job } from '../job.ts';
import { stateName } from '../storage.ts';

const BACKUP_DAYS = 30;
const AS_LONG_AS_ALLOWED = 0;
const MAX_LOGGED_BYTES = 8 * 1024 * 1024;

function sealedName({ settings }: Job, file: string): Pick<SavedState, 'file' | 'encrypted'> {
  const encrypted = settings.key.kind !== 'none';
  return { file: encrypted ? `${file}.age` : file, encrypted };
}

/** Throws when it cannot be stored: an apply that was promised a backup does not go on without one. */
export async function backUpState(
  job: Job,
  tool: Tool,
  planId: string,
): Promise<SavedState | undefined> {
  const { text, state } = await tool.pullState();
  if (state.serial === 0) return undefined;
  const sealed = sealedName(job, 'terraform.tfstate');
  const retentionDays = allowedRetention(BACKUP_DAYS);
  const upload = {
    name: stateName('backup', planId, job.run.attempt),
    file: sealed.file,
    retentionDays,
  };
  const bytes = await encrypt(Buffer.from(text), job.settings.key);
  const { name } = await job.log.group('Back up the state', () =>
    uploadArtifact(job.scratch, { ...upload, bytes }),
  );
  return { ...sealed, artifact: name, runId: job.run.id };
}

/** Moves `errored.tfstate` to safety. The plaintext goes only once an encrypted copy exists. */
export async function rescueState(
  job: Job,
  directory: string,
  planId: string,
): Promise<{ saved: SavedState; state: State | undefined } | undefined> {
  const path = join(directory, 'errored.tfstate');
  if (!existsSync(path)) return undefined;
  const plain = readFileSync(path);
  const state = parseState(plain.toString());
  if (state) job.log.hide(secretsInState(state));

  const sealed = sealedName(job, 'errored.tfstate');
  const bytes = await encrypt(plain, job.settings.key);
  const keptAt = join(directory, sealed.file);
  writeFileSync(keptAt, bytes);
  if (sealed.encrypted) rmSync(path);

  let saved: SavedState = { ...sealed, keptAt };
  const upload = {
    name: stateName('errored', planId, job.run.attempt),
    file: sealed.file,
    bytes,
    retentionDays: AS_LONG_AS_ALLOWED,
  };
  const uploaded = await bestEffort(job, 'The state could not be uploaded.', async () => {
    saved = {
      ...sealed,
      artifact: (await uploadArtifact(job.scratch, upload)).name,
      runId: job.run.id,
    };
    rmSync(keptAt);
  });
  // A hosted runner's disk is about to go, and the log is all that is left.
  if (!uploaded && sealed.encrypted && bytes.length <= MAX_LOGGED_BYTES) {
    job.log.info(armored(bytes));
  }
  return { saved, state };
}
