// The summary comment: one comment for all of a pull request's stacks.
import { groupBy, unique } from '../collections.ts';
import { shortId } from '../digest.ts';
import type { Brief } from '../formats/brief.ts';
import type { Page } from '../formats/comment.ts';
import {
  findTrouble,
  getLatestReport,
  getStoredPlan,
  isInState,
  type StackStatus,
} from '../lifecycle/stack-status.ts';
import {
  alert,
  blocks,
  code,
  codeList,
  commitCode,
  counted,
  fence,
  folded,
  tableHead,
  tableRow,
} from '../markdown.ts';
import type { Counts } from '../plan/counts.ts';
import { OWN_PHRASES } from '../trigger/own-words.ts';
import { describeCounts, lossCells } from './changes.ts';
import { fitSections, paragraphs, type Section } from './layout.ts';

/** `brief` is undefined when the stack has no plan, has a comment of its own, or its brief has expired. */
export type SummaryRow = StackStatus & { brief?: Brief };

const NONE: Counts = {
  add: 0,
  change: 0,
  destroy: 0,
  replace: 0,
  import: 0,
  move: 0,
  forget: 0,
  other: 0,
};

function describeTrouble(status: StackStatus): string | undefined {
  const trouble = findTrouble(status);
  switch (trouble?.kind) {
    case undefined:
      return undefined;
    case 'unreported':
      return 'never reported';
    case 'no-result':
      return 'started, with no result';
    case 'failed':
      return `failed: ${code(trouble.reason)}`;
    case 'incomplete':
      return `partly applied: ${code(trouble.reason)}`;
    case 'stale':
      return `stale, re-plan needed: ${code(trouble.reason)}`;
  }
}

function hasNothingToShow(status: StackStatus): boolean {
  const report = getLatestReport(status);
  return report?.kind === 'empty' || (report?.kind === 'queued' && report.reason === undefined);
}

function destroysProtected({ brief }: SummaryRow): boolean {
  return brief?.losses.some((loss) => loss.protected) ?? false;
}

/** Numbers to sort by, the weightiest first. A stack that nothing is known about outranks all. */
function riskRank(row: SummaryRow): number[] {
  const { destroy, forget, other, change, add } = row.brief?.counts ?? NONE;
  return [Number(!row.brief), Number(destroysProtected(row)), destroy, forget + other, change, add];
}

function riskiestFirst(a: SummaryRow, b: SummaryRow): number {
  const rankOfA = riskRank(a);
  const differences = riskRank(b).map((value, index) => value - (rankOfA[index] ?? 0));
  return differences.find((difference) => difference !== 0) ?? (a.stack < b.stack ? -1 : 1);
}

/** The part that is sealed. It depends on the plans alone, and not on what has become of them. */
export function renderSummaryReview(
  all: SummaryRow[],
  notes: string[],
  limit: number,
): Omit<Page, 'status'> {
  const rows = all.filter((row) => !hasNothingToShow(row)).sort(riskiestFirst);
  const empty = all.filter(hasNothingToShow).map(({ stack }) => stack);
  const total = { ...NONE };
  for (const { brief } of rows) {
    for (const key of Object.keys(NONE) as (keyof Counts)[]) total[key] += brief?.counts[key] ?? 0;
  }

  const sections = [
    paragraphs(1, 'note', notes),
    stackSection(rows),
    sharedLossSection(rows),
    paragraphs(2, 'note', [
      ...sharedCautions(rows),
      empty.length > 0 && `**No changes:** ${codeList(empty, 20)}.`,
    ]),
    approvalSection(rows),
    paragraphs(4, 'group', changeGroups(rows)),
  ];
  const withoutCounts = rows.length > 0 ? 'see below' : 'no changes';
  return {
    heading: `### ${counted(all.length, 'stack')}: ${describeCounts(total) || withoutCounts}`,
    review: fitSections(sections, limit, 'Each stack’s full review is in its run’s summary.'),
  };
}

function stackSection(rows: SummaryRow[]): Section {
  // Most rows share one run. To save room its URL is written once, as a link reference.
  const runs = unique(rows.flatMap((row) => getLatestReport(row)?.runUrl ?? []));
  const renderRow = (row: SummaryRow): string => {
    const { stack, brief } = row;
    const report = getLatestReport(row);
    const link = (text: string): string =>
      report ? `[${text}][${runs.indexOf(report.runUrl)}]` : '';
    if (report?.kind !== 'planned') {
      return tableRow(code(stack), `❌ **${describeTrouble(row) ?? ''}**`, link('run'));
    }
    const changes = brief?.summary ?? 'see its review';
    return tableRow(
      code(stack),
      brief?.counts.destroy ? `**${changes}**` : changes,
      link(code(shortId(report.planId))),
    );
  };
  return {
    priority: 0,
    noun: 'stack',
    items: rows.map(renderRow),
    wrap: (lines) =>
      blocks(
        [tableHead('Stack', 'Changes', 'Full review'), ...lines].join('\n'),
        runs.map((url, index) => `[${index}]: ${url}`).join('\n'),
      ),
  };
}

function listStacks(entries: { stack: string }[], limit: number): string {
  return codeList(
    entries.map(({ stack }) => stack),
    limit,
  );
}

function sharedLossSection(rows: SummaryRow[]): Section {
  const losses = rows.flatMap(({ stack, brief }) =>
    (brief?.losses ?? []).map((loss) => ({ stack, cells: lossCells(loss) })),
  );
  return {
    priority: 1,
    noun: 'destructive change',
    items: [...groupBy(losses, ({ cells }) => cells.join()).values()].map((same) =>
      tableRow(...same[0].cells, listStacks(same, 256)),
    ),
    wrap: (lines) => [tableHead('Action', 'Resource', 'Why', 'In'), ...lines].join('\n'),
  };
}

function sharedCautions(rows: SummaryRow[]): string[] {
  const cautions = rows.flatMap(({ stack, brief }) =>
    (brief?.cautions ?? []).map((text) => ({ stack, text })),
  );
  return [...groupBy(cautions, ({ text }) => text)].map(([text, same]) =>
    alert('WARNING', `${listStacks(same, 5)}: ${text}`),
  );
}

function approvalSection(rows: SummaryRow[]): Section {
  const ids = (which: SummaryRow[]): string[] =>
    which.flatMap((row) => getStoredPlan(row) ?? []).map(({ planId }) => shortId(planId));
  const guarded = rows.filter(destroysProtected);
  const allow = ids(guarded)
    .map((id) => `allow-destroy ${id}`)
    .join('\n');
  return paragraphs(0, 'command', [
    guarded.length > 0 &&
      alert(
        'CAUTION',
        blocks(
          `Protected resources are destroyed in ${listStacks(guarded, 5)}. ${OWN_PHRASES.toAllowThat}:`,
          fence(allow),
        ),
      ),
    ids(rows).length > 0 &&
      folded(OWN_PHRASES.approveByComment, fence(`/approve ${ids(rows).join(' ')}`)),
  ]);
}

/** Stacks with identical changes share one block, so that the odd one out stands alone. */
function changeGroups(rows: SummaryRow[]): string[] {
  const briefed = rows.flatMap((row) =>
    row.brief
      ? { stack: row.stack, brief: row.brief, digest: getStoredPlan(row)?.changesDigest }
      : [],
  );
  const groups = [...groupBy(briefed, ({ digest }) => digest).values()];
  const inOne = groups.some((group) => group.length > 1) ? 'Only in' : 'In';
  return groups.map((group) => {
    const [{ brief }] = group;
    const caveat = brief.conceals ? '. Hidden values were not compared.' : '';
    const title =
      group.length > 1
        ? `**The same in ${group.length} stacks:** ${listStacks(group, 8)}${caveat}`
        : `**${inOne} ${listStacks(group, 1)}**`;
    return blocks(
      title,
      brief.addresses && fence(brief.addresses, 'diff'),
      brief.attributes && folded('Attribute changes', fence(brief.attributes, 'diff')),
    );
  });
}

/** The part that is not sealed: what has become of the plans. */
export function renderSummaryStatus(
  statuses: StackStatus[],
  commit: string,
  runUrl: string,
): string {
  const plans = statuses.filter(getStoredPlan);
  const applied = plans.filter((status) => isInState(status, 'applied'));
  const waiting = plans.filter((status) => isInState(status, 'waiting') && !findTrouble(status));
  const troubles = [...groupBy(statuses.filter(findTrouble), describeTrouble)];
  const lines = [
    ...troubles
      .slice(0, 8)
      .map(([trouble = '', same]) => `- ❌ ${listStacks(same, 4)}: ${trouble}`),
    applied.length > 0 && waiting.length > 0 && `- Not applied: ${listStacks(waiting, 4)}`,
    applied.length > 0 && `- Applied: ${listStacks(applied, 4)}`,
  ];
  const headline = chooseHeadline(plans.length, applied.length, troubles.length > 0);
  return blocks(
    `${headline} · commit ${commitCode(commit)} · [run](${runUrl})`,
    lines.filter(Boolean).join('\n'),
  );
}

function chooseHeadline(plans: number, applied: number, hasTrouble: boolean): string {
  if (applied > 0) return `${applied === plans ? '✅ ' : ''}**Applied ${applied} of ${plans}**`;
  if (hasTrouble) return '❌ **Not ready**, not applied';
  return plans > 0 ? `**${OWN_PHRASES.waiting}` : '**Nothing to apply**';
}
