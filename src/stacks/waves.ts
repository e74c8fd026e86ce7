import { groupBy, unique } from '../collections.ts';
import { code } from '../markdown.ts';
import { Failure } from '../outcome.ts';
import type { Stack } from './stack.ts';
import { mayShareStore, type StateAddress } from './state-address.ts';

/** For each stack's directory, the directories of the stacks that it depends on. */
export function upstreamsOf(stacks: Stack[]): Map<string, string[]> {
  const keyOf = (state: StateAddress | undefined): string =>
    JSON.stringify([state?.backend, state?.name]);
  const byState = groupBy(stacks, (stack) => keyOf(stack.state));
  const ownersOf = (read: StateAddress | undefined, reader: Stack): string[] =>
    (byState.get(keyOf(read)) ?? [])
      .filter(({ state }) => read && state && mayShareStore(read, state))
      .filter((owner) => owner !== reader)
      .map((owner) => owner.directory);

  return new Map(
    stacks.map((stack) => [
      stack.directory,
      unique([
        ...stack.reads.flatMap((read) => ownersOf(read, stack)),
        ...(stack.unit?.dependencies ?? []).map((dependency) => dependency.directory),
      ]),
    ]),
  );
}

/**
 * Each affected stack's wave: 0, or one more than its deepest affected upstream, however many
 * unaffected stacks lie between. Throws when an affected stack depends on a cycle.
 */
export function wavesOf(
  affected: Set<string>,
  upstreams: Map<string, string[]>,
): Map<string, number> {
  const waves = new Map<string, number>();
  const trail: string[] = [];

  const waveOf = (directory: string): number => {
    const known = waves.get(directory);
    if (known !== undefined) return known;
    if (trail.includes(directory))
      throw cycle([...trail.slice(trail.indexOf(directory)), directory]);
    trail.push(directory);
    const after = (upstreams.get(directory) ?? []).map(
      (upstream) => waveOf(upstream) + (affected.has(upstream) ? 1 : 0),
    );
    trail.pop();
    waves.set(directory, Math.max(0, ...after));
    return waveOf(directory);
  };
  return new Map([...affected].map((directory) => [directory, waveOf(directory)]));
}

function cycle(directories: string[]): Failure {
  return new Failure({
    reason: 'bad-input',
    cause: `These stacks depend on each other in a cycle: ${directories.map(code).join(' → ')}.`,
    next: 'Remove one of those dependencies, for example by moving what they share into a stack of its own.',
  });
}
