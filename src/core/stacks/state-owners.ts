// Whose state a `terraform_remote_state` data source reads.
import { groupBy, unique } from '../collections.ts';
import { type Expression, literal } from './expression.ts';
import { isBackendFile, resolveFrom } from './paths.ts';
import type { FoundStack } from './roots.ts';
import { Inputs } from './settings/inputs.ts';
import type { ListedStack } from './settings/stack-list.ts';
import type { SourceTree } from './source-tree.ts';
import { mayShareStore, type StateAddress, toStateAddress } from './state-address.ts';
import { NO_NAMES } from './values.ts';

/** The directory that owns a state, or none if it is not this repository's. Undefined when that cannot be told. */
export type FindOwner = (read: StateAddress | undefined) => string[] | undefined;

export function indexStateOwners(tree: SourceTree, stacks: FoundStack[]): FindOwner {
  // Backend files are read only for a stack that could be meant, so most repositories never read them.
  const readBackends = new Set(
    stacks.flatMap(({ stackCode }) => stackCode.reads.map(({ address }) => address?.backend)),
  );
  const described = stacks.map((stack) => {
    const { directory, backend, state } = stack.stackCode;
    const configured = readBackends.has(backend) ? findConfiguredState(tree, stack) : undefined;
    return { directory, backend, states: [state, configured].filter((it) => it !== undefined) };
  });
  const keyOf = ({ backend, name }: StateAddress): string => JSON.stringify([backend, name]);
  const byState = groupBy(
    described.flatMap(({ directory, states }) => states.map((state) => ({ directory, state }))),
    ({ state }) => keyOf(state),
  );
  const unnamed = described.filter(({ states }) => states.length === 0);

  return (read) => {
    if (!read) return undefined;
    const possible = (byState.get(keyOf(read)) ?? []).filter(({ state }) =>
      mayShareStore(read, state),
    );
    if (possible.length === 0) {
      // It may still belong to a stack that gets its state's name from the workflow.
      return unnamed.some(({ backend }) => backend === read.backend) ? undefined : [];
    }
    const exact = possible.filter(
      ({ state }) => JSON.stringify(state.store) === JSON.stringify(read.store),
    );
    return [possible, exact]
      .map((owners) => unique(owners.map(({ directory }) => directory)))
      .find(({ length }) => length === 1);
  };
}

/** Where a stack keeps its state, as far as its code and its settings show. */
export interface StateClaim extends StateAddress {
  workspace: string;
}

export function findStateClaim(tree: SourceTree, stack: FoundStack): StateClaim | undefined {
  const address = findConfiguredState(tree, stack) ?? stack.stackCode.state;
  return address && { ...address, workspace: stack.listed.inputs.workspace?.text ?? 'default' };
}

/** The stack that uses this state, if the code shows one. */
export function findUserOfState(
  tree: SourceTree,
  stacks: FoundStack[],
  state: StateClaim | undefined,
): FoundStack | undefined {
  return (
    state &&
    stacks.find((stack) => {
      const own = findStateClaim(tree, stack);
      return own?.workspace === state.workspace && isSameAddress(own, state);
    })
  );
}

export function isSameAddress(
  one: StateAddress | undefined,
  other: StateAddress | undefined,
): boolean {
  return (
    one !== undefined &&
    one.backend === other?.backend &&
    one.name === other.name &&
    mayShareStore(one, other)
  );
}

/** The state that the `backend` block names once the settings file's `backend-config` is laid over it. */
function findConfiguredState(
  tree: SourceTree,
  { listed, stackCode }: FoundStack,
): StateAddress | undefined {
  const given = readBackendConfig(tree, listed);
  if (given.length === 0) return undefined;
  const settings = new Map([...stackCode.backendSettings, ...given]);
  return toStateAddress(stackCode.backend, settings, listed.directory, NO_NAMES);
}

function readBackendConfig(
  tree: SourceTree,
  { directory, inputs }: ListedStack,
): [key: string, value: Expression][] {
  return new Inputs({}, inputs).list('backend-config').flatMap((item): [string, Expression][] => {
    if (!isBackendFile(item)) {
      const [key = '', ...value] = item.split('=');
      return [[key, literal(value.join('='))]];
    }
    // An earlier step of the job may write the file, so git need not have it.
    const path = resolveFrom(directory, item);
    return path !== undefined && tree.index.hasFile(path)
      ? [...tree.file(path).body.attributes]
      : [];
  });
}
