import { endingOf, type Ending } from '../../gate/ending.ts';
import type { State } from '../../plan/state.ts';
import { errorsAmong, type Diagnostic, type Transcript } from '../../plan/transcript.ts';
import type { SavedState } from '../../report/faults.ts';
import type { Streamed, Tool } from '../../terraform/tool.ts';
import { bestEffort, type Job } from '../job.ts';
import type { Started } from './conclusion.ts';
import { rescueState } from './states.ts';

/** What the tool's apply has left behind. */
export interface Aftermath {
  ending: Ending;
  transcript: Transcript;
  /** Scrubbed. */
  errors: Diagnostic[];
  /** Whether the tool ended without a word. */
  killed: boolean;
  program: string;
  /** The new state, where it was needed and could be read. */
  state: State | undefined;
  /** False when the new state may hold secrets that are not known. */
  knowsSecrets: boolean;
  /** The state that the backend did not take. */
  errored: SavedState | undefined;
}

export async function readAftermath(
  job: Job,
  { where, planId, computesOutputs }: Started,
  tool: Tool,
  run: Streamed,
): Promise<Aftermath> {
  const { transcript } = run;
  const ending = endingOf(transcript, run);
  const reason = ending.kind === 'incomplete' ? ending.reason : undefined;
  const rescued = reason === 'state-not-saved' ? await rescueState(job, where, planId) : undefined;

  // The apply may have made new secrets. They are learned from the state before anything is shown.
  const showsNewText = computesOutputs || transcript.diagnostics.length > 0;
  const needsState = ending.kind === 'applied' ? showsNewText : reason === 'partial';
  let state = rescued?.state;
  const knowsSecrets =
    !needsState ||
    (await bestEffort(
      job,
      'The new state could not be read, so `outputs` is not set.',
      async () => {
        ({ state } = await tool.pullState());
      },
    ));

  const errors = errorsAmong(tool.disclose(transcript.diagnostics));
  const killed = run.code === null && errors.length === 0;
  return {
    ending,
    transcript,
    errors,
    killed,
    program: tool.name,
    state,
    knowsSecrets,
    errored: rescued?.saved,
  };
}
