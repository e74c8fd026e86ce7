// The status of a plan: the lines under the heading, which change as the plan moves on.
import { shortId } from '../digest.ts';
import { OWN_PHRASES } from '../events/own-words.ts';
import type { Pull } from '../events/pull.ts';
import { STATUS_LIMIT } from '../ledger/comment.ts';
import { type Attempt, getPlanId, type Recorded } from '../ledger/events.ts';
import type { PlanState } from '../ledger/state.ts';
import { alert, blocks, code, commitCode, counted, formatTime } from '../markdown.ts';
import { type Message, type Reason, RED_OUTCOMES } from '../outcome.ts';
import type { ToolVersion } from '../review/plan/transcript.ts';
import type { FullApply } from '../rounds/apply-result.ts';
import { describeConsent } from './consent.ts';
import { renderLocalState } from './saved-state.ts';

export function toolName({ engine, version }: ToolVersion): string {
  return `${engine === 'tofu' ? 'OpenTofu' : 'Terraform'} ${/^[\w.+-]+$/.test(version) ? version : code(version)}`;
}

function joinWithDots(...parts: (string | false | undefined)[]): string {
  return parts.filter(Boolean).join(' · ');
}

function planLink(planId: string | undefined, runUrl: string): string {
  return joinWithDots(planId && `plan ${code(shortId(planId))}`, `[run](${runUrl})`);
}

interface PlanOrigin {
  commit: string;
  tool: ToolVersion;
  runUrl: string;
}

interface WaitingPlan extends PlanOrigin {
  planId: string;
  expiresAt: number;
  protectedCount: number;
  pullState: Pull['state'] | undefined;
  /** Whether the same commit had an earlier plan with other changes. */
  replacesOtherChanges: boolean;
}

export function waitingStatus({
  planId,
  commit,
  tool,
  expiresAt,
  runUrl,
  protectedCount,
  pullState,
  replacesOtherChanges,
}: WaitingPlan): string {
  const id = shortId(planId);
  const what =
    protectedCount === 1 ? 'a protected resource' : counted(protectedCount, 'protected resource');
  return blocks(
    joinWithDots(
      `**${OWN_PHRASES.waiting}`,
      `plan ${code(id)}`,
      `commit ${commitCode(commit)}`,
      toolName(tool),
      `expires ${formatTime(expiresAt)}`,
      `[run](${runUrl})`,
    ),
    protectedCount > 0 &&
      alert(
        'CAUTION',
        `This plan destroys ${what}. ${OWN_PHRASES.toAllowThat} \`allow-destroy ${id}\`.`,
      ),
    pullState === 'open' &&
      replacesOtherChanges &&
      `It replaces a different plan of the same commit, so an approval by review must name it: \`/approve ${id}\`.`,
    pullState === 'merged' &&
      `The pull request has merged. Approve the deployment or, where reviews approve, comment \`/approve ${id}\`.`,
  );
}

export function emptyStatus(
  { commit, tool, runUrl }: PlanOrigin,
  appliedPlan: string | undefined,
): string {
  const applied = appliedPlan && `plan ${code(shortId(appliedPlan))} was applied earlier`;
  return joinWithDots(
    '**Nothing to apply**',
    applied,
    `commit ${commitCode(commit)}`,
    toolName(tool),
    `[run](${runUrl})`,
  );
}

function applyingStatus(planId: string, runUrl: string): string {
  return blocks(
    joinWithDots('**Applying**', planLink(planId, runUrl)),
    'If that run has ended and this text is still here, its runner was lost: part of the plan may have been applied, and the state may be locked. Check the run, then plan again.',
  );
}

export function appliedStatus(
  { planId, consent, backup, localState, program }: FullApply,
  runUrl: string,
): string {
  return blocks(
    joinWithDots('✅ **Applied**', describeConsent(consent), planLink(planId, runUrl)),
    localState && renderLocalState(localState, program),
    backup?.kind === 'artifact' &&
      `The state from before this apply is in the artifact ${code(backup.name)}.`,
  );
}

const HEADLINES: Partial<Record<Reason, string>> = {
  partial: '❌ **Partly applied.**',
  interrupted: '❌ **Interrupted.**',
  'state-not-saved': '❌ **The state was not saved.**',
};
const GENERAL_HEADLINES = {
  stale: '⚠️ **Stale: re-plan needed.**',
  refused: '⚠️ **Refused.**',
  failed: '❌ **Failed.**',
};

/** One paragraph: what happened, why, and what to do. */
export function messageText({ reason, cause, next }: Message): string {
  const nothingApplied = RED_OUTCOMES[reason] !== 'failed' && reason !== 'already-started';
  return nothingApplied ? `${cause} ${OWN_PHRASES.nothingApplied} ${next}` : `${cause} ${next}`;
}

/** The status of a plan whose job is red. It never exceeds the room that a comment keeps for its status. */
export function redStatus(message: Message, planId: string | undefined, runUrl: string): string {
  const { reason, detail } = message;
  const start = `${HEADLINES[reason] ?? GENERAL_HEADLINES[RED_OUTCOMES[reason]]} ${messageText(message)}`;
  const end = joinWithDots(code(reason), planLink(planId, runUrl));
  // A rule sets long details apart from the plan's review, which follows.
  const whole = blocks(start, detail, end, detail && planId && '---');
  return whole.length <= STATUS_LIMIT
    ? whole
    : blocks(start, 'The details are in the run’s log.', end);
}

/** A status made from the ledger alone, for an event that came with no words, or whose report is gone. */
export function recordedStatus(attempt: Recorded<Attempt>, state: PlanState): string {
  const planId = getPlanId(attempt);
  const seeRun = (headline: string, runUrl: string): string =>
    joinWithDots(headline, planLink(planId, runUrl));
  if (attempt.kind === 'failed' && attempt.deferredTo !== undefined) {
    return seeRun(`**Deferred** until ${code(attempt.deferredTo)} is applied`, attempt.runUrl);
  }
  if (attempt.kind === 'failed') {
    return seeRun(`❌ **Failed.** Planning ended in ${code(attempt.reason)}`, attempt.runUrl);
  }
  switch (state.kind) {
    case 'waiting':
      if (state.lastStale) return seeRun(GENERAL_HEADLINES.stale, state.lastStale.runUrl);
      return seeRun(planId ? `**${OWN_PHRASES.waiting}` : '**Nothing to apply**', attempt.runUrl);
    case 'applying':
      return applyingStatus(state.start.planId, state.start.runUrl);
    case 'applied':
      return seeRun('✅ **Applied**', attempt.runUrl);
    case 'partly-applied':
      return seeRun(
        '❌ **Partly applied.** The run has the receipt and the next step',
        state.end.runUrl,
      );
    case 'outdated':
      return seeRun('⚠️ **Stale: re-plan needed.** The state has changed', state.by.runUrl);
  }
}
