// The sealed part of the summary comment, which is one comment for all of a pull request's stacks.
import { groupBy, unique } from '../collections.ts';
import { sumCounts } from '../counts.ts';
import { shortId } from '../digest.ts';
import type { Brief } from '../ledger/brief.ts';
import { type Page, REVIEW_LIMIT, STATUS_CELL } from '../ledger/comment.ts';
import {
  alert,
  andMore,
  blocks,
  code,
  codeList,
  counted,
  tableHead,
  tableRow,
} from '../markdown.ts';
import type { StackStatus } from '../rounds/stack-status.ts';
import { describeCounts, lossCells } from './changes.ts';
import { fitSections, paragraphs, type Section } from './layout.ts';
import { provisionerSection, renderProvisioner } from './provisioners.ts';
import { riskCells, riskSection } from './risks.ts';
import { sharedChangeSections } from './summary-changes.ts';

/** `brief` is undefined when the stack has no plan, has a comment of its own, or its brief has expired. */
export type SummaryRow = StackStatus & { brief?: Brief };

const ELSEWHERE = 'Each stack’s full review is in its run’s summary.';

const NONE = sumCounts([]);

/** The table keeps this much room for saying where its stacks stand. */
export function roomPerStatusCell(rows: number): number {
  return Math.min(200, Math.floor(12_000 / rows));
}

export function hasRow({ kind }: StackStatus): boolean {
  return kind !== 'empty';
}

function destroysProtected({ brief }: SummaryRow): boolean {
  return brief?.losses.some((loss) => loss.protected) ?? false;
}

/** Numbers to sort by, the weightiest first. A stack that should have a plan to show, and has none, outranks all. */
function riskRank(row: SummaryRow): number[] {
  const { destroy, forget, other, change, add } = row.brief?.counts ?? NONE;
  const isUnknown = !row.brief && !['provisional', 'needs-plan-later', 'gone'].includes(row.kind);
  const risks = row.brief?.risks?.resources ?? 0;
  return [
    Number(isUnknown),
    Number(destroysProtected(row)),
    destroy,
    risks,
    row.brief?.causes?.unexplained.length ?? 0,
    forget + other,
    change,
    add,
  ];
}

function riskiestFirst(a: SummaryRow, b: SummaryRow): number {
  const rankOfA = riskRank(a);
  const differences = riskRank(b).map((value, index) => value - (rankOfA[index] ?? 0));
  return differences.find((difference) => difference !== 0) ?? (a.stack < b.stack ? -1 : 1);
}

/** It depends on the plans alone. What has become of them is filled in afterwards. */
export function renderSummaryReview(
  all: SummaryRow[],
  notes: string[],
  limit: number,
): Omit<Page, 'status'> {
  const rows = all.filter(hasRow).sort(riskiestFirst);
  const empty = all.filter((row) => !hasRow(row)).map(({ stack }) => stack);
  const total = sumCounts(rows.flatMap(({ brief }) => brief?.counts ?? []));

  const noChanges = empty.length > 0 && `**No changes:** ${codeList(empty, 20)}.`;
  const overview = [paragraphs(1, 'note', notes), stackSection(rows)];
  const room = limit - rows.length * roomPerStatusCell(rows.length);

  // A plan that has the comment to itself is shown as its own comment would show it.
  const [only, another] = rows.filter(({ attempt }) => attempt?.kind === 'planned');
  const whole = another ? undefined : only?.brief?.review;
  const alone =
    whole !== undefined &&
    blocks(fitSections([...overview, paragraphs(2, 'note', [noChanges])], room, ELSEWHERE), whole);

  const withoutCounts = rows.length > 0 ? 'see below' : 'no changes';
  return {
    heading: `### ${counted(all.length, 'stack')}: ${describeCounts(total) || withoutCounts}`,
    review:
      alone && alone.length <= room
        ? alone
        : fitSections([...overview, ...detailSections(rows, noChanges)], room, ELSEWHERE),
  };
}

type BriefedStack = Pick<SummaryRow, 'stack' | 'brief' | 'attempt'>;

function detailSections(rows: BriefedStack[], lastNote: string | false): Section[] {
  return [
    sharedLossSection(rows),
    sharedRiskSection(rows),
    sharedProvisionerSection(rows),
    paragraphs(2, 'note', [...sharedCautions(rows), lastNote]),
    ...sharedChangeSections(
      rows.flatMap(({ stack, brief, attempt }) =>
        brief
          ? {
              stack,
              brief,
              digest: attempt?.kind === 'planned' ? attempt.changesDigest : undefined,
            }
          : [],
      ),
    ),
  ];
}

/** What the comment shows of one stack when it shares the comment, as far as there is room. */
export function renderBriefAmongOthers(stack: string, brief: Brief): string {
  return fitSections(
    detailSections([{ stack, brief, attempt: undefined }], false),
    REVIEW_LIMIT,
    ELSEWHERE,
  );
}

function stackSection(rows: SummaryRow[]): Section {
  // Most rows share one run. To save room its URL is written once, as a link reference.
  const runs = unique(rows.flatMap((row) => row.attempt?.runUrl ?? []));
  const renderRow = (row: SummaryRow): string => {
    const { stack, brief, attempt: report } = row;
    const link = (text: string): string =>
      report ? `[${text}][${runs.indexOf(report.runUrl)}]` : '';
    if (report?.kind !== 'planned') {
      return tableRow(
        code(stack),
        report?.kind === 'empty' ? 'none so far' : 'no plan',
        link('run'),
        STATUS_CELL,
      );
    }
    const changes = brief?.summary ?? 'see its review';
    const risks = brief?.risks?.resources ? `; **${brief.risks.resources} to check**` : '';
    const unexplained = brief?.causes?.unexplained.length ? '; **not all explained**' : '';
    return tableRow(
      code(stack),
      (brief?.counts.destroy ? `**${changes}**` : changes) + risks + unexplained,
      link(code(shortId(report.planId))),
      STATUS_CELL,
    );
  };
  return {
    priority: 0,
    noun: 'stack',
    items: rows.map(renderRow),
    wrap: (lines) =>
      blocks(
        [tableHead('Stack', 'Changes', 'Full review', 'Now'), ...lines].join('\n'),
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

function sharedLossSection(rows: BriefedStack[]): Section {
  const losses = rows.flatMap(({ stack, brief }) =>
    (brief?.losses ?? []).map((loss) => ({ stack, loss })),
  );
  return {
    priority: 1,
    noun: 'destructive change',
    beyond: countLeftOut(rows, 'losses'),
    items: [
      ...groupBy(losses, ({ loss }) => lossCells({ ...loss, knownBy: undefined }).join()).values(),
    ].map((same) => {
      // Each environment's copy of a resource may have a name of its own.
      const names = unique(same.flatMap(({ loss }) => loss.knownBy ?? []));
      const knownBy = names.slice(0, 3).join('<br>') + andMore(names.length - 3) || undefined;
      return tableRow(...lossCells({ ...same[0].loss, knownBy }), listStacks(same, 256));
    }),
    wrap: (lines) => [tableHead('Action', 'Resource', 'Why', 'In'), ...lines].join('\n'),
  };
}

function sharedRiskSection(rows: BriefedStack[]): Section {
  const risks = rows.flatMap(({ stack, brief }) =>
    (brief?.risks?.rows ?? []).map((row) => ({ stack, cells: riskCells(row) })),
  );
  const groups = [...groupBy(risks, ({ cells }) => cells.join()).values()];
  const cells = groups.map((same) => [...same[0].cells, listStacks(same, 8)]);
  return { ...riskSection(cells, 1, 'In'), beyond: countLeftOut(rows, 'risks') };
}

function countLeftOut(rows: BriefedStack[], table: 'losses' | 'risks'): number {
  return rows.reduce((sum, { brief }) => sum + (brief?.leftOut?.[table] ?? 0), 0);
}

function sharedProvisionerSection(rows: BriefedStack[]): Section {
  const all = rows.flatMap(({ stack, brief }) =>
    (brief?.provisioners ?? []).map((provisioner) => ({ stack, provisioner })),
  );
  return provisionerSection(
    [...groupBy(all, ({ provisioner }) => JSON.stringify(provisioner)).values()].map((same) =>
      renderProvisioner(same[0].provisioner, ` in ${listStacks(same, 8)}`),
    ),
  );
}

function sharedCautions(rows: BriefedStack[]): string[] {
  const cautions = rows.flatMap(({ stack, brief }) =>
    (brief?.cautions ?? []).map((text) => ({ stack, text })),
  );
  return [...groupBy(cautions, ({ text }) => text)].map(([text, same]) =>
    alert('WARNING', `${listStacks(same, 5)}: ${text}`),
  );
}
