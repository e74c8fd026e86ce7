// Which stacks come before which: what the code shows, and what `after` adds to it.
import { groupBy, memoized, reachable } from '../collections.ts';
import { code } from '../markdown.ts';
import { Failure } from '../outcome.ts';
import { cleanGlob } from './paths.ts';
import { findNearest } from './settings/problems.ts';
import { listStackVersions, type RuleHistory } from './settings/rule-history.ts';
import {
  badSettings,
  type Setting,
  SETTINGS_FILE,
  type SettingsFile,
} from './settings/settings-file.ts';
import { describeStack, type ListedStack } from './settings/stack-list.ts';
import { findBeside, type OutputRead, type Upstreams } from './upstreams.ts';

export interface Predecessors {
  /** The stacks whose outputs its code reads. */
  reads: ListedStack[];
  /** Those that the settings file puts before it. */
  after: ListedStack[];
  outputReads: OutputRead[];
}

/** For each stack's name, the stacks that it comes after. `upstreams` is what the code shows. */
export function orderStacks(
  file: SettingsFile,
  all: ListedStack[],
  upstreams: Map<string, Upstreams>,
  history?: RuleHistory,
): Map<string, Predecessors> {
  const inDirectory = groupBy(all, ({ directory }) => directory);
  const listAfter = createAfterReader(file, all, inDirectory, (name, known) => {
    throw badSettings([
      {
        line: name.line,
        text: `\`after\` names ${code(name.text)}, which is no stack. The nearest is ${code(findNearest(name.text, known))}`,
      },
    ]);
  });
  const present = new Map(
    all.map((stack): [string, Predecessors] => {
      const { stacks: reads = [], outputReads = [] } = upstreams.get(stack.name) ?? {};
      return [stack.name, { reads, after: listAfter(stack, stack), outputReads }];
    }),
  );

  const earlier = (history?.versions ?? [])
    .filter((version) => version.file.text !== file.text)
    .flatMap((version): Step[] => {
      // What another version names may be gone by now, and then there is nothing to wait for.
      const listEarlier = createAfterReader(version.file, all, inDirectory, () => []);
      const only = { versions: [version], moved: history?.moved ?? [] };
      return all.flatMap((stack) =>
        listStackVersions(file, only, stack)
          .flatMap((described) => listEarlier(stack, described.stack))
          .map((upstream): Step => [stack.name, upstream]),
      );
    });
  return addEarlierOrder(present, earlier);
}

/** Returns a function that gives the stacks which one version of the file, where it is `described`, puts before a stack. */
function createAfterReader(
  file: SettingsFile,
  all: ListedStack[],
  inDirectory: Map<string, ListedStack[]>,
  onUnknown: (name: Setting, known: string[]) => ListedStack[],
): (stack: ListedStack, described: ListedStack) => ListedStack[] {
  const byName = new Map(all.map((stack) => [describeStack(file, stack).name, stack]));
  return (stack, described) => {
    const named = described.after.flatMap((name) => {
      const directory = inDirectory.get(cleanGlob(name.text));
      return (
        byName.get(name.text) ??
        (directory && findBeside(stack, directory)) ??
        onUnknown(name, [...inDirectory.keys(), ...byName.keys()])
      );
    });
    const earlier = listEarlierEnvironments(file, described.environment);
    return [
      // An entry for `apps/*` may say `after: apps/network`, which is one of them.
      ...named.filter((upstream) => upstream !== stack),
      ...(inDirectory.get(stack.directory) ?? []).filter(({ environment }) =>
        earlier.has(environment),
      ),
    ];
  };
}

/** A stack's name, and a stack that it comes after. */
type Step = [name: string, upstream: ListedStack];

/** A pull request cannot free itself of an `after`. Where it turns one round, both cannot hold, and the earlier one does. */
function addEarlierOrder(
  present: Map<string, Predecessors>,
  earlier: Step[],
): Map<string, Predecessors> {
  const isDropped = ([name, upstream]: Step): boolean =>
    !present.get(name)?.after.includes(upstream);
  if (!earlier.some(isDropped)) return present;

  const merged = new Map<string, Predecessors>(
    [...present].map(([name, it]) => [name, { ...it, after: [] }]),
  );
  const now = [...present].flatMap(([name, { after }]) => after.map((it): Step => [name, it]));
  for (const [name, upstream] of [...earlier, ...now]) {
    const before = reachable([upstream.name], (it) => namesBefore(it, merged));
    if (!before.has(name)) merged.get(name)?.after.push(upstream);
  }
  return merged;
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
 * unaffected stacks lie between. Throws when `after` puts an affected stack behind a cycle.
 */
export function assignWaves(
  affected: Set<string>,
  predecessors: Map<string, Predecessors>,
): Map<string, number> {
  const waves = new Map<string, number>();
  const trail: string[] = [];
  const before = memoized((name) => reachable([name], (it) => namesBefore(it, predecessors)));
  // Stacks that read each other do not wait for each other.
  const listAwaited = (name: string): string[] => {
    const { reads = [], after = [] } = predecessors.get(name) ?? {};
    return [...reads.filter((it) => !before(it.name).has(name)), ...after].map((it) => it.name);
  };

  const computeWave = (name: string): number => {
    const known = waves.get(name);
    if (known !== undefined) return known;
    if (trail.includes(name)) throw cycle([...trail.slice(trail.indexOf(name)), name]);
    trail.push(name);
    const after = listAwaited(name).map(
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
    cause: `\`after\` puts these stacks in a cycle: ${names.map(code).join(' → ')}.`,
    next: `Remove one of those \`after\`s from ${code(SETTINGS_FILE)}, and commit that.`,
  });
}
