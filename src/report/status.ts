// The status of a plan: the lines under the heading, which change as the plan moves on.
import { shortId } from '../digest.ts';
import { alert, blocks, code, codeList, commitCode, counted } from '../markdown.ts';
import { OUTCOME_OF, type Stop } from '../outcome.ts';
import type { ToolVersion } from '../plan/transcript.ts';
import { STATUS_LIMIT } from './comment.ts';

export function toolName({ engine, version }: ToolVersion): string {
  return `${engine === 'tofu' ? 'OpenTofu' : 'Terraform'} ${/^[\w.+-]+$/.test(version) ? version : code(version)}`;
}

function line(...parts: (string | false | undefined)[]): string {
  return parts.filter(Boolean).join(' · ');
}

function planLink(planId: string | undefined, runUrl: string): string {
  return line(planId && `plan ${code(shortId(planId))}`, `[run](${runUrl})`);
}

/** "28 Dec 10:00 UTC" */
function dateText(time: number): string {
  const [, day = '', month = '', , clock = ''] = new Date(time).toUTCString().split(' ');
  return `${Number(day)} ${month} ${clock.slice(0, 5)} UTC`;
}

export interface Planning {
  commit: string;
  tool: ToolVersion;
  runUrl: string;
}

export interface Waiting extends Planning {
  planId: string;
  expiresAt: number;
  protectedCount: number;
  /** Why an approval of the pull request is not enough by itself. */
  naming: 'replaces' | 'merged' | undefined;
}

export function waitingStatus({
  planId,
  commit,
  tool,
  expiresAt,
  runUrl,
  protectedCount,
  naming,
}: Waiting): string {
  const id = shortId(planId);
  const what =
    protectedCount === 1 ? 'a protected resource' : counted(protectedCount, 'protected resource');
  return blocks(
    line(
      '**Waiting for approval**, not applied',
      `plan ${code(id)}`,
      `commit ${commitCode(commit)}`,
      toolName(tool),
      `expires ${dateText(expiresAt)}`,
      `[run](${runUrl})`,
    ),
    protectedCount > 0 &&
      alert(
        'CAUTION',
        `This plan destroys ${what}. To allow that, approve with \`allow-destroy ${id}\`.`,
      ),
    naming === 'replaces' &&
      `It replaces a different plan of the same commit, so an approval by review must name it: \`/approve ${id}\`.`,
    naming === 'merged' &&
      `The pull request has merged. Approve the deployment or, where reviews approve, comment \`/approve ${id}\`.`,
  );
}

export function emptyStatus(
  { commit, tool, runUrl }: Planning,
  appliedPlan: string | undefined,
): string {
  const applied = appliedPlan && `plan ${code(shortId(appliedPlan))} was applied earlier`;
  return line(
    '**Nothing to apply**',
    applied,
    `commit ${commitCode(commit)}`,
    toolName(tool),
    `[run](${runUrl})`,
  );
}

export function applyingStatus(planId: string, runUrl: string): string {
  return blocks(
    line('**Applying**', planLink(planId, runUrl)),
    'If that run has ended and this still stands, its runner was lost: part of the plan may have been applied, and the state may be locked. Check the run, then plan again.',
  );
}

export function appliedStatus(
  planId: string,
  runUrl: string,
  approvers: string[],
  notes: string[],
): string {
  return blocks(
    line(
      '✅ **Applied**',
      approvers.length > 0 && `approved by ${codeList(approvers)}`,
      planLink(planId, runUrl),
    ),
    ...notes,
  );
}

function headlineOf({ reason }: Stop): string {
  if (reason === 'partial') return 'Partly applied.';
  if (reason === 'interrupted') return 'Interrupted.';
  if (reason === 'state-not-saved') return 'The state was not saved.';
  return { stale: 'Stale: re-plan needed.', refused: 'Refused.', failed: 'Failed.' }[
    OUTCOME_OF[reason]
  ];
}

/** One paragraph: what happened, why, and what to do. */
export function stopText(stop: Stop): string {
  const untouched = OUTCOME_OF[stop.reason] !== 'failed' && stop.reason !== 'already-started';
  return `${stop.cause}${untouched ? ' Nothing was applied.' : ''} ${stop.next}`;
}

export function stopStatus(stop: Stop, planId: string | undefined, runUrl: string): string {
  const start = `${OUTCOME_OF[stop.reason] === 'failed' ? '❌' : '⚠️'} **${headlineOf(stop)}** ${stopText(stop)}`;
  const end = line(code(stop.reason), planLink(planId, runUrl));
  const whole = blocks(start, stop.detail, end, stop.detail && planId && '---');
  return whole.length <= STATUS_LIMIT
    ? whole
    : blocks(start, 'The details are in the run’s log.', end);
}
