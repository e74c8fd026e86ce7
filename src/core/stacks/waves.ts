import { groupBy, unique } from '../collections.ts';
import { code } from '../markdown.ts';
import { Failure } from '../outcome.ts';
import type { StackCode } from './stack.ts';
import { mayShareStore, type StateAddress } from './state-address.ts';

export interface Upstreams {
  directories: string[];
  /** Whether it reads a state that code alone cannot tie to one stack. */
  uncertain: boolean;
}

/** For each stack's directory, the stacks that it depends on. */
export function findUpstreams(stacks: StackCode[]): Map<string, Upstreams> {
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

  return new Map(
    stacks.map((stack) => {
      const owners = stack.reads.map(findOwner);
      const upstream = [
        ...owners.flatMap((it) => it ?? []).filter((it) => it !== stack),
        ...(stack.unit?.dependencies ?? []),
      ];
      return [
        stack.directory,
        {
          directories: unique(upstream.map(({ directory }) => directory)),
          uncertain: owners.includes(undefined),
        },
      ];
    }),
  );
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
