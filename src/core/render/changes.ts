// The start of a review: the counts, and what will be lost.
import { groupBy } from '../collections.ts';
import type { Counts } from '../counts.ts';
import { code, codeList, counted, tableHead, tableRow } from '../markdown.ts';
import { type Change, destroys } from '../review/plan/changes.ts';
import { isProtected } from '../review/plan/protect.ts';
import type { Review } from '../review/plan/review.ts';
import { actionVerb, collapseRanges, describeKnownBy } from './attributes.ts';
import type { Section } from './layout.ts';

const REASONS: Record<string, string | undefined> = {
  delete_because_no_resource_config: 'no longer in the configuration',
  delete_because_no_module: 'its module is no longer in the configuration',
  delete_because_count_index: '`count` no longer reaches this index',
  delete_because_each_key: '`for_each` no longer has this key',
  delete_because_wrong_repetition: 'its `count` or `for_each` was added, removed or swapped',
  delete_because_no_move_target: 'it was moved to an address that is not in the configuration',
  replace_because_tainted: 'tainted by an earlier failure',
  replace_by_request: 'requested with `replace`',
  replace_by_triggers: 'its `replace_triggered_by` fired',
};

/** Above this, runs of instances are written as ranges. */
const MAX_SINGLE_LOSSES = 100;

/** "1 to destroy, 2 to add". Unlike Terraform's, these count a replacement only once. */
export function describeCounts(counts: Counts): string {
  const parts = [
    [counts.destroy - counts.replace, 'to destroy'],
    [counts.replace, 'to replace'],
    [counts.forget, 'to forget'],
    [counts.other, 'with another action'],
    [counts.change, 'to change'],
    [counts.add - counts.replace, 'to add'],
    [counts.import, 'to import'],
    [counts.move, 'to move'],
  ] as const;
  return parts
    .flatMap(([count, words]) => (count > 0 ? counted(count, words, words) : []))
    .join(', ');
}

export function summarizePlan(review: Review, hasChanges: boolean): string {
  const { counts, invocations, outputs, drift } = review;
  if (!hasChanges) return 'no changes';
  const main = [
    describeCounts(counts),
    invocations.length > 0 && `${counted(invocations.length, 'action')} to run`,
  ]
    .filter(Boolean)
    .join(', ');
  if (main !== '') return main;
  if (outputs.length > 0) return `${counted(outputs.length, 'output')} to change`;
  return drift.length > 0
    ? `${counted(drift.length, 'outside change')} to record`
    : 'the state to refresh';
}

/** A change by which something is lost, as a row of the table. */
export interface Loss {
  verb: string;
  address: string;
  /** What a person would know the resource by, in Markdown. */
  knownBy?: string;
  why: string;
  protected: boolean;
}

export function isLoss(change: Change): boolean {
  return destroys(change) || change.action === 'forget' || change.action === 'other';
}

function explainLoss({ action, steps, reason, deposed, forcedBy, movedFrom }: Change): string {
  if (action === 'other') return `an action that Planseal does not know: ${code(steps.join(', '))}`;
  if (action === 'forget') return 'leaves the state; the real resource stays, unmanaged';
  if (deposed !== undefined) {
    return `deposed object ${code(deposed)}, left by an earlier replacement`;
  }
  const known = REASONS[reason ?? ''];
  const forced = forcedBy.length > 0 && `${codeList(forcedBy)} cannot be changed in place`;
  const other = reason === undefined ? 'the plan destroys it on request' : code(reason);
  return [
    known ?? (forced || other),
    steps[0] === 'create' && 'the new one is created first',
    movedFrom !== undefined && `moved from ${code(movedFrom)}`,
  ]
    .filter(Boolean)
    .join('; ');
}

/** Every destroy, replacement, forget and unknown action. Protected ones come first. */
export function listLosses(changes: Change[], protect: string[]): Loss[] {
  const losses = changes
    .filter(isLoss)
    .map((change) => ({
      verb: actionVerb(change),
      address: change.address,
      knownBy: change.action === 'replace' ? undefined : describeKnownBy(change) || undefined,
      why: explainLoss(change),
      protected: isProtected(change, protect),
    }))
    .sort((a, b) => Number(b.protected) - Number(a.protected));
  if (losses.length <= MAX_SINGLE_LOSSES) return losses;
  return [
    ...groupBy(losses, (loss) => `${loss.verb} ${String(loss.protected)} ${loss.why}`).values(),
  ].flatMap((alike) =>
    collapseRanges(alike.map(({ address }) => address)).map((address) => ({
      ...alike[0],
      address,
      knownBy: undefined,
    })),
  );
}

const ICONS: Record<string, string | undefined> = { destroy: '🔴', replace: '🟠' };

export function lossCells(loss: Loss): string[] {
  const icon = ICONS[loss.verb] ?? '🟡';
  return [
    `${icon}&nbsp;**${loss.verb}**`,
    `${code(loss.address)}${loss.protected ? ' **protected**' : ''}${loss.knownBy === undefined ? '' : `<br>${loss.knownBy}`}`,
    loss.why,
  ];
}

export function lossSection(losses: Loss[]): Section {
  return {
    priority: 0,
    noun: 'destructive change',
    items: losses.map((loss) => tableRow(...lossCells(loss))),
    wrap: (rows) => [tableHead('Action', 'Resource', 'Why'), ...rows].join('\n'),
  };
}
