// A ledger stays on the commit where it began, its home, however often the pull request is pushed to.
// Each later head gets a signpost that leads there. One query can give the signposts of a hundred pull
// requests, so a signpost also says enough to tell whether its ledger is worth reading.

import { unique } from '../collections.ts';
import { sha256 } from '../digest.ts';
import { isAttempt, type Recorded } from './events.ts';
import { isFinished, latestAttempts, listClaims, selectRecords } from './state.ts';
import { findRecordedEffect, holdsEveryPlan } from './work.ts';

export interface Signpost {
  /** The commits that hold the ledger. There are several only after a race, an upgrade, or when one is full. */
  homes: string[];
  /** Digests of the names of the stacks that it touches, or that have been planned. Null when there are too many to list. */
  stacks: string[] | null;
  /** Whether the pull request leaves nothing to do on its branch. */
  isDone: boolean;
  hasApplies: boolean;
  /** No event is later than this, in milliseconds. It is a whole hour, so that it seldom has to be written again. */
  until: number;
}

const MAX_LISTED_STACKS = 20;
const HOUR_MS = 3_600_000;

/** Stands in for a signpost that cannot be read. */
export function unknownSignpost(homes: string[]): Signpost {
  return { homes, stacks: null, isDone: false, hasApplies: true, until: Infinity };
}

export function digestStackNames(names: string[]): string[] | null {
  return names.length > MAX_LISTED_STACKS ? null : names.map(digestStackName).sort();
}

function digestStackName(name: string): string {
  return sha256(name).slice(0, 4);
}

export function mayHaveStack({ stacks }: Signpost, name: string): boolean {
  return stacks?.includes(digestStackName(name)) ?? true;
}

export function describeLedger(
  ledger: Recorded[],
  { homes, head, now }: { homes: string[]; head: string; now: number },
): Signpost {
  const records = selectRecords(ledger, head);

  // Only a summary can tell that the work of rounds is finished, since that depends on the code and on other ledgers.
  const effect = findRecordedEffect(records);
  const hasNoWork = effect
    ? !records.some(isAttempt) && effect.touched.length + (effect.removed?.length ?? 0) === 0
    : holdsEveryPlan(records);
  return {
    homes,
    stacks: digestStackNames(
      unique([
        ...latestAttempts(ledger).keys(),
        ...(effect?.touched ?? []),
        ...(effect?.removed ?? []),
      ]),
    ),
    isDone: hasNoWork || isFinished(records),
    hasApplies: listClaims(ledger).length > 0,
    // Writing takes a while, so the last minutes of an hour count to the next.
    until: Math.ceil(now / HOUR_MS + 0.1) * HOUR_MS,
  };
}

/** One for all of a pull request's commits. Only the head's can say that its work is done. */
export function joinSignposts(all: Signpost[], ofHead: Signpost | undefined): Signpost {
  return {
    homes: unique(all.flatMap(({ homes }) => homes)),
    stacks: all.some(({ stacks }) => !stacks) ? null : all.flatMap(({ stacks }) => stacks ?? []),
    isDone: ofHead?.isDone ?? false,
    hasApplies: all.some(({ hasApplies }) => hasApplies),
    until: Math.max(0, ...all.map(({ until }) => until)),
  };
}

/** Whether a signpost that is there already can stay. */
export function saysAsMuch(found: Signpost, wanted: Signpost): boolean {
  const describe = ({ homes, stacks, isDone, hasApplies }: Signpost): string =>
    JSON.stringify([homes.toSorted(), stacks, isDone, hasApplies]);
  return found.until >= wanted.until && describe(found) === describe(wanted);
}
