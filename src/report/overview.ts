// The one comment for all stacks.
import { groupBy, unique } from '../collections.ts';
import { shortId } from '../digest.ts';
import type { Progress } from '../gate/history.ts';
import type { Recorded } from '../gate/record.ts';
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
import type { Counts } from '../plan/changes.ts';
import type { Brief } from './brief.ts';
import { lossCells, tally } from './changes.ts';
import type { Page } from './comment.ts';
import { fit, paragraphs, type Section } from './layout.ts';

export interface Leg {
  stack: string;
  /** Undefined for a stack that the change affects and that has no record. */
  attempt: Recorded | undefined;
  progress: Progress;
  /** Undefined when the plan has its own comment, or its report has expired. */
  brief?: Brief;
}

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

/** What is wrong with a leg, if anything. */
export function troubleOf({ attempt, progress }: Leg): string | undefined {
  if (!attempt) return 'never reported';
  if (attempt.state === 'failed') return `failed: ${code(attempt.reason ?? 'plan')}`;
  if (progress.kind === 'applied') return undefined;
  if (progress.kind === 'started') {
    return progress.ending
      ? `partly applied: ${code(progress.ending.reason ?? 'partial')}`
      : 'started, with no result';
  }
  const stale = progress.kind === 'waiting' ? progress.stale : progress.record;
  return stale && `stale, re-plan needed: ${code(stale.reason ?? 'stale')}`;
}

function riskOf({ attempt, brief }: Leg): number[] {
  const { destroy, forget, other, change, add } = brief?.counts ?? NONE;
  const unknown = attempt?.state !== 'planned' || !brief;
  return [
    Number(unknown),
    Number(brief?.losses.some((loss) => loss.protected) ?? 0),
    destroy,
    forget + other,
    change,
    add,
  ];
}

function riskiestFirst(legs: Leg[]): Leg[] {
  const ranked = legs.map((leg) => ({ leg, risk: riskOf(leg) }));
  ranked.sort(
    (a, b) =>
      b.risk.map((value, index) => value - (a.risk[index] ?? 0)).find(Boolean) ??
      (a.leg.stack < b.leg.stack ? -1 : 1),
  );
  return ranked.map(({ leg }) => leg);
}

/** The part that is sealed: it depends on the plans alone, and not on what became of them. */
export function renderOverview(all: Leg[], notes: string[], limit: number): Omit<Page, 'status'> {
  const legs = riskiestFirst(all.filter(({ attempt }) => attempt?.state !== 'empty'));
  const empty = all.filter(({ attempt }) => attempt?.state === 'empty').map(({ stack }) => stack);
  const total = { ...NONE };
  for (const { brief } of legs) {
    for (const key of Object.keys(NONE) as (keyof Counts)[]) total[key] += brief?.counts[key] ?? 0;
  }

  const sections = [
    paragraphs(1, 'note', notes),
    stackSection(legs),
    sharedLossSection(legs),
    paragraphs(2, 'note', [
      ...cautionsOf(legs),
      empty.length > 0 && `**No changes:** ${codeList(empty, 20)}.`,
    ]),
    approvalSection(legs),
    paragraphs(4, 'group', changeGroups(legs)),
  ];
  return {
    heading: `### ${counted(all.length, 'stack')}: ${tally(total) || (legs.length > 0 ? 'see below' : 'no changes')}`,
    review: fit(sections, limit, 'Each stack’s full review is in its run’s summary.'),
  };
}

function stackSection(legs: Leg[]): Section {
  // Most rows share one run, so its address is written once.
  const runs = unique(legs.flatMap(({ attempt }) => attempt?.runUrl ?? []));
  const row = (leg: Leg): string => {
    const { stack, attempt, brief } = leg;
    const link =
      attempt &&
      `[${attempt.plan ? code(shortId(attempt.plan)) : 'run'}][${runs.indexOf(attempt.runUrl)}]`;
    const changes =
      attempt?.state === 'planned'
        ? (brief?.summary ?? 'see its review')
        : `❌ **${troubleOf(leg) ?? ''}**`;
    return tableRow(code(stack), brief?.counts.destroy ? `**${changes}**` : changes, link ?? '');
  };
  return {
    priority: 0,
    noun: 'stack',
    items: legs.map(row),
    wrap: (rows) =>
      blocks(
        [tableHead('Stack', 'Changes', 'Full review'), ...rows].join('\n'),
        runs.map((url, index) => `[${index}]: ${url}`).join('\n'),
      ),
  };
}

function stacksOf(entries: { stack: string }[], limit: number): string {
  return codeList(
    entries.map(({ stack }) => stack),
    limit,
  );
}

function sharedLossSection(legs: Leg[]): Section {
  const losses = legs.flatMap(({ stack, brief }) =>
    (brief?.losses ?? []).map((loss) => ({ stack, cells: lossCells(loss) })),
  );
  return {
    priority: 1,
    noun: 'destructive change',
    items: [...groupBy(losses, ({ cells }) => cells.join()).values()].map((same) =>
      tableRow(...same[0].cells, stacksOf(same, 256)),
    ),
    wrap: (rows) => [tableHead('Action', 'Resource', 'Why', 'In'), ...rows].join('\n'),
  };
}

function cautionsOf(legs: Leg[]): string[] {
  const cautions = legs.flatMap(({ stack, brief }) =>
    (brief?.cautions ?? []).map((text) => ({ stack, text })),
  );
  return [...groupBy(cautions, ({ text }) => text)].map(([text, same]) =>
    alert('WARNING', `${stacksOf(same, 5)}: ${text}`),
  );
}

function approvalSection(legs: Leg[]): Section {
  const ids = (which: Leg[]): string[] =>
    which.flatMap(({ attempt }) => (attempt?.plan ? shortId(attempt.plan) : []));
  const guarded = legs.filter(({ brief }) => brief?.losses.some((loss) => loss.protected));
  const allow = ids(guarded)
    .map((id) => `allow-destroy ${id}`)
    .join('\n');
  return paragraphs(0, 'command', [
    guarded.length > 0 &&
      alert(
        'CAUTION',
        blocks(
          `Protected resources are destroyed in ${stacksOf(guarded, 5)}. To allow that, approve with:`,
          fence(allow),
        ),
      ),
    ids(legs).length > 0 && folded('Approve by comment', fence(`/approve ${ids(legs).join(' ')}`)),
  ]);
}

/** Stacks with identical changes share one block, so that the odd one out stands alone. */
function changeGroups(legs: Leg[]): string[] {
  const briefed = legs.flatMap(({ stack, attempt, brief }) =>
    brief ? { stack, brief, digest: attempt?.changes } : [],
  );
  const groups = [...groupBy(briefed, ({ digest }) => digest).values()];
  const hasCrowd = groups.some((group) => group.length > 1);
  return groups.map((group) => {
    const [{ brief }] = group;
    const title =
      group.length > 1
        ? `**The same in ${group.length} stacks:** ${stacksOf(group, 8)}${brief.conceals ? '. Hidden values were not compared.' : ''}`
        : `**${hasCrowd ? 'Only in ' : 'In '}${stacksOf(group, 1)}**`;
    return blocks(
      title,
      brief.addresses && fence(brief.addresses, 'diff'),
      brief.attributes && folded('Attribute changes', fence(brief.attributes, 'diff')),
    );
  });
}

/** What has become of the plans. */
export function overviewStatus(legs: Leg[], commit: string, runUrl: string): string {
  const plans = legs.filter(({ attempt }) => attempt?.state === 'planned');
  const applied = plans.filter(({ progress }) => progress.kind === 'applied');
  const waiting = plans.filter((leg) => leg.progress.kind === 'waiting' && !troubleOf(leg));
  const troubles = [...groupBy(legs.filter(troubleOf), troubleOf)];
  const headline =
    applied.length > 0
      ? `${applied.length === plans.length ? '✅ ' : ''}**Applied ${applied.length} of ${plans.length}**`
      : troubles.length > 0
        ? '❌ **Not ready**, not applied'
        : plans.length > 0
          ? '**Waiting for approval**, not applied'
          : '**Nothing to apply**';
  const lines = [
    ...troubles.slice(0, 8).map(([trouble, same]) => `- ❌ ${stacksOf(same, 4)}: ${trouble ?? ''}`),
    applied.length > 0 && waiting.length > 0 && `- Not applied: ${stacksOf(waiting, 4)}`,
    applied.length > 0 && `- Applied: ${stacksOf(applied, 4)}`,
  ];
  return blocks(
    `${headline} · commit ${commitCode(commit)} · [run](${runUrl})`,
    lines.filter(Boolean).join('\n'),
  );
}
