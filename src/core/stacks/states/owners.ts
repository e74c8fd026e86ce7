// Whose state a `terraform_remote_state` data source reads.
import { groupBy, unique } from '../../collections.ts';
import type { FoundStack } from '../roots.ts';
import type { ListedStack } from '../settings/stack-list.ts';
import { locateState, mayShareStore, type StateAddress, type StatePlace } from './address.ts';

export interface Owners {
  /** All are of one directory. There is none for a state that is not this repository's. */
  stacks: ListedStack[];
  /** False when it may be the state of only some of these, or of some other stack. */
  isCertain: boolean;
}

export type FindOwners = (read: StatePlace | undefined) => Owners;

export function indexStateOwners(stacks: FoundStack[]): FindOwners {
  // Backend files are read only for a stack that could be meant, so most repositories never read them.
  const readBackends = new Set(
    stacks.flatMap(({ states }) => states.getReads().flatMap(({ place }) => place?.backend ?? [])),
  );
  const mayUse = ({ stackCode: { backend, unit } }: FoundStack, wanted: string): boolean =>
    (unit?.state?.backend ?? backend ?? (unit ? wanted : 'local')) === wanted;
  const possible = stacks.filter((stack) => [...readBackends].some((it) => mayUse(stack, it)));
  const unnamed = possible.filter(({ states }) => states.getOwn()?.isGuess ?? true);
  const owners = possible.flatMap(({ listed, states }) => {
    const own = states.getOwn();
    return own ? { listed, own } : [];
  });
  const byName = groupBy(owners, ({ own }) => own.name);
  const byLocation = groupBy(owners, ({ own }) => locateOwn(own));

  return (read) => {
    if (!read) return { stacks: [], isCertain: false };
    const location = locateState(read);
    const located = (location === undefined ? [] : (byLocation.get(location) ?? [])).filter(
      ({ own }) => isInSameStore(read, own),
    );
    const found =
      located.length > 0
        ? located
        : (byName.get(read.name) ?? []).filter(({ own }) => mayRead(read, own));
    if (found.length === 0) {
      // It may still belong to a stack that gets its state's name from the workflow.
      return { stacks: [], isCertain: !unnamed.some((stack) => mayUse(stack, read.backend)) };
    }

    const exact = found.filter(
      ({ own }) => JSON.stringify(own.store) === JSON.stringify(read.store),
    );
    const chosen = exact.length > 0 ? exact : found;
    const isOneDirectory = unique(chosen.map(({ listed }) => listed.directory)).length === 1;
    const isOfItsWorkspace =
      located.length > 0 || chosen.every(({ own }) => own.workspace === read.workspace);
    return {
      stacks: isOneDirectory ? chosen.map(({ listed }) => listed) : [],
      isCertain: chosen.length === 1 && isOfItsWorkspace && !chosen[0]?.own.isGuess,
    };
  };
}

function locateOwn(own: StatePlace): string | undefined {
  return locateState({ ...own, workspace: own.workspace ?? 'default' });
}

function isInSameStore(one: StateAddress, other: StateAddress): boolean {
  return one.backend === other.backend && mayShareStore(one, other);
}

/** A stack to which the settings file gives no workspace may get any from a workflow's step. */
export function mayRead(read: StatePlace | undefined, own: StatePlace | undefined): boolean {
  if (!read || !own || !isInSameStore(read, own)) return false;
  const [wanted, found] = [locateState(read), locateState(own)];
  if (wanted !== undefined && wanted === locateOwn(own)) return true;
  const mayShareWorkspace = (read.workspace ?? own.workspace) === (own.workspace ?? read.workspace);
  return (
    (wanted === undefined || found === undefined) && read.name === own.name && mayShareWorkspace
  );
}

/** Where a stack keeps its state, as far as its code and its settings show. */
export interface StateClaim extends StateAddress {
  workspace: string;
}

export function findStateClaim({ states }: FoundStack): StateClaim | undefined {
  const own = states.getOwn();
  return (
    own && {
      backend: own.backend,
      name: own.name,
      store: own.store,
      workspace: own.workspace ?? 'default',
    }
  );
}

/** The stack that uses this state, if the code shows one. */
export function findUserOfState(
  stacks: FoundStack[],
  state: StateClaim | undefined,
): FoundStack | undefined {
  return (
    state &&
    stacks.find((stack) => {
      const own = findStateClaim(stack);
      return (
        own?.workspace === state.workspace && own.name === state.name && isInSameStore(own, state)
      );
    })
  );
}
