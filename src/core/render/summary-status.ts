// The top of the summary comment, which is not sealed: how far the pull request is, and what to do now.
import { groupBy } from '../collections.ts';
import { OWN_PHRASES } from '../events/own-words.ts';
import { sealVisiblePage, STATUS_LIMIT } from '../ledger/comment.ts';
import type { Recorded, Stale } from '../ledger/events.ts';
import { stateHasMoved } from '../ledger/state.ts';
import { alert, blocks, code, codeList, commitCode, fence } from '../markdown.ts';
import { isSettled } from '../rounds/position.ts';
import type { PullSummary } from '../rounds/pull-summary.ts';
import { describeApproval } from './consent.ts';
import { listCarriedNotes } from './other-work.ts';
import {
  approveCommand,
  describeNextStep,
  listIds,
  listOffered,
  needsCommandBlock,
} from './summary-next-step.ts';

/** The characters that the notes on approvals may take. */
const ROOM_FOR_NOTES = 2500;

export interface StatusDetails {
  commit: string;
  runUrl: string;
  /** What red jobs said, by stack. */
  messages: Map<string, string>;
  /** What to say of the comment that started this run. */
  answer: string | undefined;
}

export function renderSummaryStatus(
  summary: PullSummary,
  { commit, runUrl, messages, answer }: StatusDetails,
): string {
  const offered = listOffered(summary);
  const guarded = offered.filter(({ plan }) => plan.destroysProtected);
  let status = blocks(
    `${chooseHeadline(summary)} · commit ${commitCode(commit)} · [run](${runUrl})`,
    answer,
    `**Next:** ${describeNextStep(summary)}`,
    [listApprovalNotes(summary), listCarriedNotes(summary.stacks)].filter(Boolean).join('\n'),
    ...listKeptStates(summary).slice(0, 10),
    needsCommandBlock(summary) &&
      blocks(`${OWN_PHRASES.approveByComment}:`, fence(approveCommand(offered))),
    guarded.length > 0 &&
      blocks(
        alert(
          'CAUTION',
          `Protected resources are destroyed in ${codeList(guarded.map(({ stack }) => stack))}. ${OWN_PHRASES.toAllowThat}:`,
        ),
        fence(`allow-destroy ${listIds(guarded)}`),
      ),
  );
  for (const [stack, message] of messages) {
    const longer = blocks(status, `${code(stack)}: ${message}`);
    // The message comes from an artifact, and must not be able to hide the review below it.
    const isHarmless =
      sealVisiblePage({ heading: '', status: message, review: '' }) !== undefined &&
      !message.includes('<!-- planseal');
    if (longer.length <= STATUS_LIMIT && isHarmless) status = longer;
  }
  return status;
}

function listKeptStates({ stacks }: PullSummary): string[] {
  return stacks.flatMap((status) =>
    status.kind === 'applied' && status.keptState
      ? `⚠️ **The state of ${code(status.stack)} was only a file on the runner.** It is kept in the artifact ${code(status.keptState.artifact)} of [its run](${status.keptState.runUrl}), whose summary says how to move it to a backend.`
      : [],
  );
}

/** Who must still approve what, which approvals did not count, and which are kept. */
function listApprovalNotes({ stacks }: PullSummary): string {
  const notes = stacks.flatMap(({ stack, consent }) => {
    const text = consent && describeApproval(consent);
    return text === undefined ? [] : { stack, text };
  });
  const lines = [...groupBy(notes, ({ text }) => text)].map(
    ([text, same]) =>
      `- ${codeList(
        same.map(({ stack }) => stack),
        8,
      )}: ${text}`,
  );

  let room = ROOM_FOR_NOTES;
  const fitting = lines.filter(({ length }) => (room -= length) > 0);
  return [
    ...fitting,
    ...(fitting.length < lines.length ? [`- And ${lines.length - fitting.length} more.`] : []),
  ].join('\n');
}

function chooseHeadline({ stacks }: PullSummary): string {
  const withWork = stacks.filter(({ kind }) => !['empty', 'preview', 'gone'].includes(kind));
  const applied = withWork.filter(isSettled).length;
  const hasTrouble = stacks.some(({ isTrouble }) => isTrouble);
  const count = `**Applied ${applied} of ${withWork.length}**`;
  if (withWork.length === 0) {
    return stacks.some(({ kind }) => kind === 'preview')
      ? '**Preview only**, not applied'
      : '**Nothing to apply**';
  }
  if (applied === withWork.length) return `✅ ${count}`;
  if (stacks.some(({ kind }) => kind === 'partly-applied')) {
    return `❌ ${count}, and some only partly`;
  }
  if (applied > 0 || stacks.some(({ kind }) => kind === 'unverified')) {
    return hasTrouble ? `❌ ${count}` : count;
  }
  if (hasTrouble) return '❌ **Not ready**, not applied';
  if (stacks.some(({ kind }) => kind === 'applying')) return '**Applying**';
  const consents = stacks.flatMap(({ consent }) => consent?.kind ?? []);
  if (consents.some((kind) => kind !== 'approved')) return `**${OWN_PHRASES.waiting}`;
  if (consents.length === 0 && stacks.some(({ kind }) => kind === 'carried')) {
    return '**Merged**, not applied';
  }
  return consents.length > 0 ? '**Approved**, not applied' : '**Waiting for a plan**, not applied';
}

/** In place of the whole status, when an apply or a merge elsewhere has ended some plans. `isMerged` is about the pull request that was applied. */
export function renderOutdatedStatus(
  [first, ...others]: [Recorded<Stale>, ...Recorded<Stale>[]],
  isMerged: boolean,
): string {
  const which = codeList([first, ...others].map(({ stack }) => stack));
  const applier = first.byPull ? `#${first.byPull}` : 'an apply';
  if (first.reason === 'base-moved') {
    return blocks(
      `⚠️ **Stale: re-plan needed.** ${first.byPull ? `The merge of ${applier}` : 'A push to the base'} has changed ${which} since it was planned.`,
      `**Next:** Update this branch from its base, which plans ${which} again.`,
    );
  }
  const cause = stateHasMoved(first.reason)
    ? `The state of ${which} has changed: ${applier} moved it`
    : `An output that ${which} reads has changed: ${applier} changed it`;
  const start = isMerged || !first.byPull ? 'Update' : `Once ${applier} has merged, update`;
  return blocks(
    `⚠️ **Stale: re-plan needed.** ${cause}, in [this run](${first.runUrl}).`,
    `**Next:** ${start} this branch from its base, which plans ${which} again. If it is up to date already, push a commit, even an empty one.`,
  );
}
