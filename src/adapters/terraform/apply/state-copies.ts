// Encrypted copies of the state: a backup before an apply, a state that the backend would not take,
// and one that is only a file on the runner.
import { existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { stateArtifactName } from '../../../core/envelope/artifact-names.ts';
import { encrypt, toArmoredText } from '../../../core/envelope/cipher.ts';
import type { Run } from '../../../core/events/event.ts';
import type { Key } from '../../../core/key.ts';
import { parseState, secretsInState, type State } from '../../../core/review/plan/state.ts';
import type { SavedState } from '../../../core/rounds/apply-result.ts';
import { bestEffort } from '../../runner/best-effort.ts';
import { readText } from '../../runner/machine.ts';
import type { Step } from '../../runner/step.ts';
import { allowedRetention, uploadArtifact } from '../../store/artifacts.ts';
import { AS_LONG_AS_ALLOWED } from '../../store/store.ts';
import type { Tool } from '../tool.ts';

const BACKUP_DAYS = 30;
const MAX_LOGGED_BYTES = 8 * 1024 * 1024;

/** What names a copy's artifact, and encrypts it. */
export interface StateStorage {
  run: Pick<Run, 'id' | 'attempt'>;
  planId: string;
  key: Key;
}

function nameCopy(file: string, key: Key): Pick<SavedState, 'file' | 'encrypted'> {
  return key.kind === 'none'
    ? { file, encrypted: false }
    : { file: `${file}.age`, encrypted: true };
}

/** Returns undefined when there is no state yet. Throws when the copy cannot be stored, and then nothing is applied. */
export async function backUpState(
  { log, scratch }: Step,
  tool: Tool,
  { run, planId, key }: StateStorage,
): Promise<SavedState | undefined> {
  const { text, state } = await tool.pullState();
  if (state.serial === 0) return undefined;
  const copy = nameCopy('terraform.tfstate', key);
  const upload = {
    name: stateArtifactName('backup', planId, run.attempt),
    files: { [copy.file]: await encrypt(Buffer.from(text), key) },
    retentionDays: allowedRetention(BACKUP_DAYS),
  };
  const { name } = await log.group('Back up the state', () => uploadArtifact(scratch, upload));
  return { kind: 'artifact', ...copy, name, runId: run.id };
}

/**
 * When the backend refuses the new state, the tool writes it to `errored.tfstate`, which is lost with
 * the runner. This moves it to an artifact. Returns undefined when the tool left no such file.
 */
export async function rescueState(
  step: Step,
  directory: string,
  { run, planId, key }: StateStorage,
): Promise<{ saved: SavedState; state: State | undefined } | undefined> {
  const plainPath = join(directory, 'errored.tfstate');
  if (!existsSync(plainPath)) return undefined;
  const plain = readFileSync(plainPath);
  const state = parseState(plain.toString());
  if (state) step.log.hide(secretsInState(state));

  // The plaintext is removed only once an encrypted copy exists, and that copy only once it is uploaded.
  const copy = nameCopy('errored.tfstate', key);
  const bytes = await encrypt(plain, key);
  const path = join(directory, copy.file);
  writeFileSync(path, bytes);
  if (copy.encrypted) rmSync(plainPath);

  const name = stateArtifactName('errored', planId, run.attempt);
  return { saved: await uploadOnlyCopy(step, { ...copy, path, bytes }, name, run.id), state };
}

/**
 * Keeps a state whose file is deleted with the runner. The file stays, since a later step may store it
 * too. `pulled` is what `state pull` printed, if that worked. Returns undefined when there is no state.
 */
export async function keepLocalState(
  step: Step,
  file: string,
  pulled: string | undefined,
  { run, planId, key }: StateStorage,
): Promise<SavedState | undefined> {
  // OpenTofu may have encrypted the file, and `state push` takes a state as `state pull` prints it.
  const text = pulled ?? readText(file) ?? '';
  if (text.trim() === '') return undefined;

  const copy = nameCopy('terraform.tfstate', key);
  const bytes = await encrypt(Buffer.from(text), key);
  const path = `${file}.kept${copy.encrypted ? '.age' : ''}`;
  writeFileSync(path, bytes);
  const name = stateArtifactName('local', planId, run.attempt);
  return uploadOnlyCopy(step, { ...copy, path, bytes }, name, run.id);
}

/** Moves the file at `path` to an artifact. Never throws: if the upload fails, the file stays. */
async function uploadOnlyCopy(
  { log, scratch }: Step,
  { path, bytes, ...copy }: ReturnType<typeof nameCopy> & { path: string; bytes: Uint8Array },
  name: string,
  runId: number,
): Promise<SavedState> {
  const upload = await bestEffort(log, 'The state could not be uploaded.', () =>
    uploadArtifact(scratch, {
      name,
      files: { [copy.file]: bytes },
      retentionDays: AS_LONG_AS_ALLOWED,
    }),
  );
  if (upload.kind === 'done') {
    rmSync(path);
    return { kind: 'artifact', ...copy, name: upload.value.name, runId };
  }
  // A hosted runner's disk is about to go, so the log is the last place to keep it.
  const isInLog = copy.encrypted && bytes.length <= MAX_LOGGED_BYTES;
  if (isInLog) log.info(toArmoredText(bytes));
  return { kind: 'on-runner', ...copy, path, isInLog };
}
