// Reads what the tool's `apply` has left behind: its messages, the new state, and a state that it could not save.
import type { Consent } from '../../../core/approval/consent.ts';
import { jsonText } from '../../../core/json.ts';
import { codeList } from '../../../core/markdown.ts';
import { explainUntouched } from '../../../core/render/tool-errors.ts';
import { classifySteps } from '../../../core/review/plan/changes.ts';
import { classifyApply } from '../../../core/review/plan/ending.ts';
import { publicOutputs } from '../../../core/review/plan/outputs.ts';
import { buildReceipt } from '../../../core/review/plan/receipt.ts';
import {
  digestStateVersion,
  type State,
  taintedAddresses,
} from '../../../core/review/plan/state.ts';
import { type Diagnostic, onlyErrors } from '../../../core/review/plan/transcript.ts';
import type { Secrets } from '../../../core/review/secrets/secrets.ts';
import type { ApplyFacts, SavedState, ToolResult } from '../../../core/rounds/apply-result.ts';
import { bestEffort, type Effort } from '../../runner/best-effort.ts';
import type { Step } from '../../runner/step.ts';
import type { StreamedRun, Tool } from '../tool.ts';
import type { PreparedApply } from './prepare.ts';
import { keepLocalState, rescueState, type StateStorage } from './state-copies.ts';

export async function readApplyResult(
  step: Step,
  tool: Tool,
  running: ApprovedApply,
  toolRun: StreamedRun,
  storage: StateStorage,
): Promise<ToolResult> {
  const { log } = step;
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

  const keepState = async (pulled: string | undefined): Promise<SavedState | undefined> =>
    running.stateOnRunner === undefined
      ? undefined
      : keepLocalState(step, running.stateOnRunner, pulled, storage);

  switch (ending.kind) {
    case 'rejected':
      reportErrors();
      return {
        kind: 'rejected',
        refusal: { reason: ending.reason },
        backup: running.backup,
      };

    case 'untouched':
      return {
        kind: 'untouched',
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
          kind: 'partly-applied',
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
          ? await rescueState(step, running.toolDirectory, storage)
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
        kind: 'partly-applied',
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
  { planId, consent, changes, serialBefore, backup }: ApprovedApply,
  after: State | undefined,
  secrets: Secrets,
): Omit<ApplyFacts, 'localState' | 'program'> {
  const { emergency } = consent;
  return {
    planId,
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

/** An apply that has passed every check. It is plain data, so that the post step can be handed it. */
export interface ApprovedApply extends PreparedApply {
  consent: Consent;
}
