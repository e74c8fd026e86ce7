import { groupBy, unique } from '../collections.ts';
import { code } from '../markdown.ts';
import { Failure } from '../outcome.ts';
import type { StackCode } from './stack.ts';
import { mayShareStore, type StateAddress } from './state-address.ts';
import type { FoundUnit } from './terragrunt/answers.ts';

export interface Upstreams {
  directories: string[];
  /** Whether it also depends on a stack that the code alone cannot identify. */
  uncertain: boolean;
}

/** For each stack's directory, the stacks that it depends on. */
export function findUpstreams(
  stacks: StackCode[],
  foundUnits: FoundUnit[],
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

  const found = new Map(foundUnits.map((unit) => [unit.directory, unit.dependencies]));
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
  const reached = new Set([from]);
  // The set grows while it is walked.
  for (const directory of reached) {
    for (const upstream of upstreams.get(directory)?.directories ?? []) reached.add(upstream);
  }
  return reached.has(on);
}

/**
 * Each affected stack's wave: 0, or one more than its deepest affected upstream, however many
 * unaffected stacks lie between. Throws when an affected stack depends on a cycle.
 */
export function assignWaves(
  affected: Set<string>,
  upstreams: Map<string, Upstreams>,
): Map<string, number> {
  const waves = new Map<string, number>();
  const trail: string[] = [];

  const computeWave = (directory: string): number => {
    const known = waves.get(directory);
    if (known !== undefined) return known;
    if (trail.includes(directory)) {
      throw cycle([...trail.slice(trail.indexOf(directory)), directory]);
    }
    trail.push(directory);
    const after = (upstreams.get(directory)?.directories ?? []).map(
      (upstream) => computeWave(upstream) + (affected.has(upstream) ? 1 : 0),
    );
    trail.pop();
    waves.set(directory, Math.max(0, ...after));
    return computeWave(directory);
  };
  return new Map([...affected].map((directory) => [directory, computeWave(directory)]));
}

function cycle(directories: string[]): Failure {
  return new Failure({
    reason: 'bad-input',
    cause: `These stacks depend on each other in a cycle: ${directories.map(code).join(' → ')}.`,
    next: 'Remove one of those dependencies, for example by moving what they share into a stack of its own.',
  });
}
