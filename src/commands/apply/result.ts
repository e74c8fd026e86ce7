// Reads what the tool's `apply` has left behind: its messages, the new state, and a state that it could not save.
import type { Step } from '../../adapters/runner/step.ts';
import { Tool, type StreamedRun } from '../../adapters/terraform/tool.ts';
import { jsonText } from '../../core/json.ts';
import type { ApplyFacts, SavedState, StartedResult } from '../../core/lifecycle/apply-result.ts';
import { codeList } from '../../core/markdown.ts';
import { classifySteps } from '../../core/plan/changes.ts';
import { classifyApply } from '../../core/plan/ending.ts';
import { publicOutputs } from '../../core/plan/outputs.ts';
import { buildReceipt } from '../../core/plan/receipt.ts';
import { digestStateVersion, taintedAddresses, type State } from '../../core/plan/state.ts';
import { onlyErrors, type Diagnostic } from '../../core/plan/transcript.ts';
import { explainUntouched } from '../../core/report/tool-errors.ts';
import { Secrets } from '../../core/secrets/secrets.ts';
import { bestEffort, type Effort } from '../shared/best-effort.ts';
import type { RunningApply } from './journal.ts';
import { keepLocalState, rescueState, type StateStorage } from './state-copies.ts';

export async function readApplyResult(
  step: Step,
  tool: Tool,
  running: RunningApply,
  toolRun: StreamedRun,
  storage: Omit<StateStorage, 'planId'>,
): Promise<StartedResult> {
  const { log } = step;
  const { start } = running;
  const { transcript } = toolRun;
  const ending = classifyApply(transcript, toolRun);
  const reportErrors = (): Diagnostic[] =>
    onlyErrors(tool.reportDiagnostics(transcript.diagnostics));
  // The apply may have created secrets. Reading the new state teaches the log to hide them, so it comes first.
  const readNewState = (): Promise<Effort<{ state: State; text: string }>> =>
    bestEffort(
      log,
      'The new state could not be read, so the receipt lacks its serial, and `outputs` may not be set.',
      () => tool.pullState(),
    );
  const stateStorage = { ...storage, planId: start.planId };
  const keepState = async (pulled: string | undefined): Promise<SavedState | undefined> =>
    running.stateOnRunner === undefined
      ? undefined
      : keepLocalState(step, running.stateOnRunner, pulled, stateStorage);

  switch (ending.kind) {
    case 'rejected':
      reportErrors();
      return {
        kind: 'rejected',
        start,
        refusal: { reason: ending.reason },
        backup: running.backup,
      };

    case 'untouched':
      return {
        kind: 'untouched',
        start,
        message: explainUntouched(ending.reason, reportErrors(), tool.name, Date.now()),
      };

    case 'applied': {
      const showsNewText = running.computesOutputs || transcript.diagnostics.length > 0;
      const pulled = await readNewState();
      const after = pulled.kind === 'done' ? pulled.value : undefined;
      const localState = await keepState(after?.text);
      const facts = {
        ...describeRun(running, after?.state, log.secrets),
        localState,
        program: tool.name,
      };
      reportErrors();
      // Every change was made, yet someone has to fetch the state before the runner or the log is gone.
      if (localState?.kind === 'on-runner') {
        return {
          kind: 'incomplete',
          ...facts,
          reason: 'state-not-saved',
          receipt: buildReceipt(running.changes, transcript, [], log.secrets),
          errors: [],
          killed: false,
          stateVersion: undefined,
          errored: undefined,
        };
      }

      const knowsSecrets = !showsNewText || after !== undefined;
      const { values, withheld } = publicOutputs(transcript, log.secrets);
      if (withheld.length > 0) {
        log.annotate(
          'notice',
          `Left out of \`outputs\`, for holding a value that is hidden as a secret: ${codeList(withheld, 20)}. A later step can read ${withheld.length === 1 ? 'it' : 'them'} with \`${tool.name} output\`.`,
        );
      }
      const rootOutputs = knowsSecrets ? jsonText(values) : undefined;
      return {
        kind: 'applied',
        ...facts,
        rootOutputs,
        cancelled: toolRun.interrupted,
      };
    }

    case 'incomplete': {
      const { reason } = ending;
      const rescued =
        reason === 'state-not-saved'
          ? await rescueState(step, running.toolDirectory, stateStorage)
          : undefined;
      const pulled =
        reason === 'state-not-saved' || step.cancelled.aborted ? undefined : await readNewState();
      const after = pulled?.kind === 'done' ? pulled.value : undefined;
      // A rescued state is newer than the file that the tool failed to write.
      const localState = rescued ? undefined : await keepState(after?.text);
      const backendState = after?.state;
      const state = rescued?.state ?? backendState;

      const errors = reportErrors();
      const receipt = buildReceipt(
        running.changes,
        transcript,
        state ? taintedAddresses(state) : [],
        log.secrets,
      );
      log.fold('Receipt', receipt.map(({ status, address }) => `${status}: ${address}`).join('\n'));
      return {
        kind: 'incomplete',
        ...describeRun(running, backendState, log.secrets),
        localState,
        reason,
        receipt,
        errors,
        killed: toolRun.code === null && errors.length === 0,
        program: tool.name,
        stateVersion: backendState && digestStateVersion(backendState),
        errored: rescued?.saved,
      };
    }
  }
}

function describeRun(
  { start, consent, changes, serialBefore, backup }: RunningApply,
  after: State | undefined,
  secrets: Secrets,
): Omit<ApplyFacts, 'localState' | 'program'> {
  const { emergency } = consent;
  return {
    start,
    consent: {
      ...consent,
      emergency: emergency && { ...emergency, reason: secrets.scrub(emergency.reason) },
    },
    changes: changes.map(({ address, steps }) => ({
      address: secrets.scrubAddress(address),
      action: classifySteps(steps),
    })),
    serialBefore,
    serialAfter: after?.serial,
    backup,
  };
}
