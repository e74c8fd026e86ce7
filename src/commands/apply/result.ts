// Reads what the tool's `apply` has left behind: its messages, the new state, and a state that it could not save.
import type { Step } from '../../adapters/runner/step.ts';
import { Tool, type StreamedRun } from '../../adapters/terraform/tool.ts';
import { jsonText } from '../../core/json.ts';
import type { ApplyFacts, StartedResult } from '../../core/lifecycle/apply-result.ts';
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
import { rescueState, type StateStorage } from './state-copies.ts';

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
  const readNewState = (): Promise<Effort<{ state: State }>> =>
    bestEffort(
      log,
      'The new state could not be read, so the receipt lacks its serial, and `outputs` may not be set.',
      () => tool.pullState(),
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
      const pulled = await readNewState();
      const knowsSecrets = !showsNewText || pulled.kind === 'done';
      reportErrors();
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
        ...describeRun(
          running,
          pulled.kind === 'done' ? pulled.value.state : undefined,
          log.secrets,
        ),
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
      const pulled =
        reason === 'state-not-saved' || step.cancelled.aborted ? undefined : await readNewState();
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
        ...describeRun(running, backendState, log.secrets),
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
): ApplyFacts {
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
