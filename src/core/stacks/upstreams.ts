import { groupBy, reachable, unique } from '../collections.ts';
import type { StackCode } from './stack.ts';
import { mayShareStore, type StateAddress } from './state-address.ts';

export interface Upstreams {
  directories: string[];
  /** Whether it also depends on a stack that the code alone cannot identify. */
  uncertain: boolean;
}

/** For each stack's directory, the stacks that it depends on. `found` has what Terragrunt said of that. */
export function findUpstreams(
  stacks: StackCode[],
  found: Map<string, string[]>,
): Map<string, Upstreams> {
  const stateKey = (state: StateAddress | undefined): string =>
    JSON.stringify([state?.backend, state?.name]);
  const byState = groupBy(stacks, (stack) => stateKey(stack.state));
  /** Undefined when several could be meant, as when each gets its bucket from `backend-config`. */
  const findOwner = (read: StateAddress | undefined): StackCode[] | undefined => {
    if (!read) return undefined;
    const possible = (byState.get(stateKey(read)) ?? []).filter(
      ({ state }) => state && mayShareStore(read, state),
    );
    const exact = possible.filter(
      ({ state }) => JSON.stringify(state?.store) === JSON.stringify(read.store),
    );
    return (
      [possible, exact].find(({ length }) => length === 1) ??
      (possible.length === 0 ? [] : undefined)
    );
  };

  const upstreams = new Map<string, Upstreams>();
  for (const { directory, reads, unit } of stacks) {
    const owners = reads.map(findOwner);
    // `find` leaves out a dependency inside a read configuration, so the certain ones of our own reading are added.
    const directories = [
      ...owners.flatMap((owner) => owner ?? []).map((stack) => stack.directory),
      ...(unit?.dependencies ?? []).filter(({ isCertain }) => isCertain).map((it) => it.directory),
      ...(found.get(directory) ?? []),
    ];
    upstreams.set(directory, {
      directories: unique(directories).filter((upstream) => upstream !== directory),
      uncertain:
        owners.includes(undefined) ||
        (!found.has(directory) && unit?.hasUnknownDependency === true),
    });
  }

  // A dependency that may be switched off is taken to be on, unless that would make a cycle.
  for (const { directory, unit } of stacks.filter((stack) => !found.has(stack.directory))) {
    for (const possible of (unit?.dependencies ?? []).filter(({ isCertain }) => !isCertain)) {
      if (!dependsOn(upstreams, possible.directory, directory)) {
        upstreams.get(directory)?.directories.push(possible.directory);
      }
    }
  }
  return upstreams;
}

/** Whether `from` is `on`, or comes after it through any number of stacks. */
function dependsOn(upstreams: Map<string, Upstreams>, from: string, on: string): boolean {
  return reachable([from], (directory) => upstreams.get(directory)?.directories ?? []).has(on);
}
