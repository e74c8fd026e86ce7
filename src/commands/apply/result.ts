// Reads what the tool's `apply` has left behind: its messages, the new state, and a state that it could not save.
import type { Step } from '../../adapters/runner/step.ts';
import type { StreamedRun, Tool } from '../../adapters/terraform/tool.ts';
import { jsonText } from '../../core/json.ts';
import type { StartedResult } from '../../core/lifecycle/apply-result.ts';
import { classifyApply } from '../../core/plan/ending.ts';
import { publicOutputs } from '../../core/plan/outputs.ts';
import { buildReceipt } from '../../core/plan/receipt.ts';
import { digestStateVersion, taintedAddresses, type State } from '../../core/plan/state.ts';
import { onlyErrors, type Diagnostic } from '../../core/plan/transcript.ts';
import { explainUntouched } from '../../core/report/tool-errors.ts';
import { bestEffort, type Effort } from '../shared/best-effort.ts';
import type { RunningApply } from './journal.ts';
import { rescueState, type StateStorage } from './state-copies.ts';

export async function readApplyResult(
  step: Step,
  tool: Tool,
  running: RunningApply,
  toolRun: StreamedRun,
  storage: Omit<StateStorage, 'planId'>,
): Promise<StartedResult> {
  const { log } = step;
  const { start, approvers, backup } = running;
  const { transcript } = toolRun;
  const ending = classifyApply(transcript, toolRun);
  const reportErrors = (): Diagnostic[] =>
    onlyErrors(tool.reportDiagnostics(transcript.diagnostics));
  // The apply may have created secrets. Reading the new state teaches the log to hide them, so it comes first.
  const readNewState = (): Promise<Effort<{ state: State }>> =>
    bestEffort(log, 'The new state could not be read, so `outputs` is not set.', () =>
      tool.pullState(),
    );

  switch (ending.kind) {
    case 'rejected':
      reportErrors();
      return { kind: 'rejected', start, refusal: { reason: ending.reason } };

    case 'untouched':
      return {
        kind: 'untouched',
        start,
        message: explainUntouched(ending.reason, reportErrors(), tool.name, Date.now()),
      };

    case 'applied': {
      const showsNewText = running.computesOutputs || transcript.diagnostics.length > 0;
      const knowsSecrets = !showsNewText || (await readNewState()).kind === 'done';
      reportErrors();
      const rootOutputs = knowsSecrets
        ? jsonText(publicOutputs(transcript, log.secrets))
        : undefined;
      return {
        kind: 'applied',
        start,
        approvers,
        backup,
        rootOutputs,
        cancelled: toolRun.interrupted,
      };
    }

    case 'incomplete': {
      const { reason } = ending;
      const rescued =
        reason === 'state-not-saved'
          ? await rescueState(step, running.toolDirectory, { ...storage, planId: start.planId })
          : undefined;
      const pulled = reason === 'partial' ? await readNewState() : undefined;
      const backendState = pulled?.kind === 'done' ? pulled.value.state : undefined;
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
        start,
        reason,
        receipt,
        errors,
        killed: toolRun.code === null && errors.length === 0,
        program: tool.name,
        stateVersion: backendState && digestStateVersion(backendState),
        errored: rescued?.saved,
        backup,
      };
    }
  }
}
