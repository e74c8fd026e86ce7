// Which stacks come before which: what the code shows, and what `after` adds to it.
import { groupBy, reachable } from '../collections.ts';
import { findNearest } from '../config/problems.ts';
import { badSettings, type Setting, type SettingsFile } from '../config/settings-file.ts';
import type { ListedStack } from '../config/stack-list.ts';
import { code } from '../markdown.ts';
import { Failure } from '../outcome.ts';
import { cleanGlob } from './paths.ts';
import type { OutputRead, Upstreams } from './upstreams.ts';

export interface Predecessors {
  /** The stacks whose outputs its code reads. */
  reads: ListedStack[];
  /** Those that the settings file puts before it. */
  after: ListedStack[];
  outputReads: OutputRead[];
}

/** For each stack's name, the stacks that it comes after. `byDirectory` is what the code shows. */
export function orderStacks(
  file: SettingsFile,
  all: ListedStack[],
  byDirectory: Map<string, Upstreams>,
): Map<string, Predecessors> {
  const inDirectory = groupBy(all, ({ directory }) => directory);
  const byName = new Map(all.map((stack) => [stack.name, stack]));
  /** Where the directory lacks the stack's environment, any of its stacks could be meant. */
  const findBeside = ({ environment }: ListedStack, directory: string): ListedStack[] => {
    const stacks: ListedStack[] = inDirectory.get(directory) ?? [];
    const same = stacks.filter((stack) => stack.environment === environment);
    return same.length > 0 ? same : stacks;
  };
  const findAfter = (stack: ListedStack, { text, line }: Setting): ListedStack[] => {
    const named = byName.get(text);
    if (named) return [named];
    if (inDirectory.has(cleanGlob(text))) return findBeside(stack, cleanGlob(text));
    const nearest = findNearest(text, [...inDirectory.keys(), ...byName.keys()]);
    throw badSettings([
      {
        line,
        text: `\`after\` names ${code(text)}, which is no stack. The nearest is ${code(nearest)}`,
      },
    ]);
  };

  return new Map(
    all.map((stack) => {
      const earlier = listEarlierEnvironments(file, stack.environment);
      const reads = (byDirectory.get(stack.directory)?.directories ?? []).flatMap((directory) =>
        findBeside(stack, directory),
      );
      const after = [
        // An entry for `apps/*` may say `after: apps/network`, which is one of them.
        ...stack.after
          .flatMap((name) => findAfter(stack, name))
          .filter((upstream) => upstream !== stack),
        ...(inDirectory.get(stack.directory) ?? []).filter(({ environment }) =>
          earlier.has(environment),
        ),
      ];
      const outputReads = byDirectory.get(stack.directory)?.outputReads ?? [];
      return [stack.name, { reads, after, outputReads }];
    }),
  );
}

function namesBefore(name: string, predecessors: Map<string, Predecessors>): string[] {
  const { reads = [], after = [] } = predecessors.get(name) ?? {};
  return [...reads, ...after].map((stack) => stack.name);
}

/** Through any number of steps, since a directory need not have every environment. */
function listEarlierEnvironments(file: SettingsFile, environment: string): Set<string> {
  const before = (name: string): string[] =>
    (file.environments.get(name)?.after ?? []).map(({ text }) => text);
  return reachable(before(environment), before);
}

/**
 * Each affected stack's wave: 0, or one more than its deepest affected upstream, however many
 * unaffected stacks lie between. Throws when an affected stack depends on a cycle.
 */
export function assignWaves(
  affected: Set<string>,
  predecessors: Map<string, Predecessors>,
): Map<string, number> {
  const waves = new Map<string, number>();
  const trail: string[] = [];

  const computeWave = (name: string): number => {
    const known = waves.get(name);
    if (known !== undefined) return known;
    if (trail.includes(name)) throw cycle([...trail.slice(trail.indexOf(name)), name]);
    trail.push(name);
    const after = namesBefore(name, predecessors).map(
      (upstream) => computeWave(upstream) + (affected.has(upstream) ? 1 : 0),
    );
    trail.pop();
    waves.set(name, Math.max(0, ...after));
    return computeWave(name);
  };
  return new Map([...affected].map((name) => [name, computeWave(name)]));
}

function cycle(names: string[]): Failure {
  return new Failure({
    reason: 'bad-input',
    cause: `These stacks depend on each other in a cycle: ${names.map(code).join(' → ')}.`,
    next: 'Remove one of those dependencies, for example by moving what they share into a stack of its own.',
  });
}
