// The issue "Infrastructure status".

import { unique } from '../collections.ts';
import { type Page, REVIEW_LIMIT } from '../ledger/comment.ts';
import { clip, code, codeList, counted, formatTime, tableHead, tableRow } from '../markdown.ts';
import type { OverviewRow } from '../rounds/overview.ts';
import { fitSections, type Section } from './layout.ts';
import { nameWorks } from './other-work.ts';

const MAX_ROWS = 200;

const STATE_WORDS: Record<OverviewRow['state'], string> = {
  behind: 'behind',
  held: 'held',
  failed: '❌ **failed**',
  drifted: '⚠️ drifted',
  unmerged: 'applied from an unmerged pull request',
};

/** `branch` is undefined for the default branch. */
export function overviewTitle(branch: string | undefined): string {
  return `Infrastructure status${branch === undefined ? '' : ` (${clip(branch, 200)})`}`;
}

export function renderOverview(rows: OverviewRow[], branch: string): Page {
  const count = unique(rows.map(({ stack }) => stack)).length;
  if (count === 0) {
    return {
      heading: `### ✅ All stacks match ${code(branch)}`,
      status: 'Nothing that has merged is waiting to be applied, and no drift is known.',
      review: '',
    };
  }
  const table: Section = {
    priority: 0,
    noun: 'stack',
    items: rows.slice(0, MAX_ROWS).map(renderRow),
    beyond: Math.max(0, rows.length - MAX_ROWS),
    wrap: (lines) => [tableHead('Stack', 'State', 'Since', 'By', 'Next'), ...lines].join('\n'),
  };
  return {
    heading: `### ${counted(count, 'stack')} ${count === 1 ? 'does' : 'do'} not match ${code(branch)}`,
    status:
      'Type a command as a comment where its row says. Where it names no place, type it here or on any merged pull request.',
    review: fitSections([table], REVIEW_LIMIT, 'They appear as these are finished.'),
  };
}

function renderRow({ stack, state, reason, since, by, step }: OverviewRow): string {
  const who = typeof by === 'number' ? `#${by}` : nameWorks(by);
  return tableRow(
    code(stack),
    STATE_WORDS[state] + (reason ? `: ${code(reason)}` : ''),
    formatTime(since),
    who,
    describeStep(step),
  );
}

function describeStep(step: OverviewRow['step']): string {
  switch (step.kind) {
    case 'running':
      return 'A run is at work on it';
    case 'waits':
      return `Waits for ${codeList(step.stacks, 3)}`;
    case 'merge':
      return `Merge #${step.pull}, or close it and plan again`;
    case 'command':
      return code(step.command) + (step.on === undefined ? '' : ` on #${step.on}`);
  }
}
