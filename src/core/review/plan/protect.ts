import { sha256 } from '../../digest.ts';
import { matchesWildcards } from '../../wildcards.ts';
import { type Change, destroys } from './changes.ts';
import { holdsData } from './held-kinds.ts';

export type Destroyable = Pick<Change, 'address' | 'type' | 'kind' | 'steps' | 'movedFrom'>;

/** Whether the change destroys something that the patterns protect. */
export function isProtected(change: Destroyable, patterns: string[]): boolean {
  if (!destroys(change)) return false;
  const addresses = [change.address, change.movedFrom ?? change.address];
  return patterns.some((pattern) =>
    pattern === '@stateful'
      ? holdsData(change)
      : // A resource covers its instances, and a module its contents.
        [pattern, `${pattern}[*`, `${pattern}.*`].some((it) =>
          addresses.some((address) => matchesWildcards(it, address)),
        ),
  );
}

/** The patterns that protect every resource. */
export const EVERYTHING = ['*'];

const MAX_RECORDED_PATTERNS = 30;

/** For a record, which has little room. Undefined when there are too many. */
export function digestPatterns(patterns: string[]): string[] | undefined {
  return patterns.length > MAX_RECORDED_PATTERNS ? undefined : patterns.map(digestPattern);
}

/** Whether one of the patterns is not among those that `digestPatterns` was given. */
export function hasNewPattern(patterns: string[], digests: string[]): boolean {
  return patterns.some((pattern) => !digests.includes(digestPattern(pattern)));
}

function digestPattern(pattern: string): string {
  return sha256(pattern).slice(0, 4);
}
