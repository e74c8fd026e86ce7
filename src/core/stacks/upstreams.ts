import { groupBy, reachable, unique } from '../collections.ts';
import { findBlocks } from './expression.ts';
import type { FoundStack } from './roots.ts';
import type { ListedStack } from './settings/stack-list.ts';
import { parsedBodies } from './source-tree.ts';
import type { StackCode } from './stack.ts';
import { indexStateOwners } from './states/owners.ts';
import { findUsedOutputs } from './used-outputs.ts';

export interface Upstreams {
  stacks: ListedStack[];
  outputReads: OutputRead[];
  /** The outputs that it uses from stacks which the code alone cannot identify. Null stands for any, and undefined for no such stack. */
  unplaced: string[] | null | undefined;
}

/** One place where a stack reads another's outputs: a data source, or a Terragrunt `dependency`. */
export interface OutputRead {
  /** The name of that block. */
  source: string;
  /** The other stack's directory. Undefined when the code does not show it. */
  directory: string | undefined;
  /** Which of that directory's stacks it is, if the code shows that. */
  stack?: string;
  /** Null when it may read them all. */
  outputs: string[] | null;
}

/** Where a directory's stacks lack this one's environment, any of them could be meant. */
export function findBeside({ environment }: ListedStack, stacks: ListedStack[]): ListedStack[] {
  const same = stacks.filter((stack) => stack.environment === environment);
  return same.length > 0 ? same : stacks;
}

/** For each stack's name, the stacks that it depends on. `all` has those outside the search too, and `found` what Terragrunt said of each directory. */
export function findUpstreams(
  stacks: FoundStack[],
  all: ListedStack[],
  found: Map<string, string[]>,
): Map<string, Upstreams> {
  const findOwners = indexStateOwners(stacks);
  const inDirectory = groupBy(all, ({ directory }) => directory);
  const listIn = (stack: ListedStack, directory: string): ListedStack[] =>
    directory === stack.directory ? [] : findBeside(stack, inDirectory.get(directory) ?? []);

  const upstreams = new Map<string, Upstreams>();
  for (const { listed, stackCode, states } of stacks) {
    const { directory, unit, files } = stackCode;
    const reads = states.getReads().map(({ type, name, place }) => {
      const { stacks: possible, isCertain } = findOwners(place);
      const owners = findBeside(listed, possible);
      const read: OutputRead = {
        source: name,
        directory: owners[0]?.directory,
        stack: owners.length === 1 ? owners[0]?.name : undefined,
        outputs: type === 'tfe_outputs' ? null : findUsedOutputs(files, [type, name]),
      };
      return { read, owners, isCertain };
    });
    // `find` leaves out a dependency inside a read configuration, so the certain ones of our own reading are added.
    const units = [
      ...(unit?.dependencies ?? []).filter(({ isCertain }) => isCertain).map((it) => it.directory),
      ...(found.get(directory) ?? []),
    ];
    const unplaced = [
      ...reads.filter(({ isCertain }) => !isCertain).map(({ read }) => read.outputs),
      ...(!found.has(directory) && unit?.hasUnknownDependency ? [null] : []),
    ];
    upstreams.set(listed.name, {
      stacks: unique([
        ...reads.flatMap(({ owners }) => owners),
        ...units.flatMap((it) => listIn(listed, it)),
      ]).filter((upstream) => upstream !== listed),
      outputReads: [...reads.map(({ read }) => read), ...listDependencyReads(stackCode)],
      unplaced: joinOutputs(unplaced),
    });
  }

  // A dependency that may be switched off is taken to be on, unless that would make a cycle.
  for (const { listed, stackCode } of stacks.filter((it) => !found.has(it.listed.directory))) {
    const possible = (stackCode.unit?.dependencies ?? []).filter(({ isCertain }) => !isCertain);
    for (const upstream of possible.flatMap(({ directory }) => listIn(listed, directory))) {
      if (!dependsOn(upstreams, upstream.name, listed.name)) {
        upstreams.get(listed.name)?.stacks.push(upstream);
      }
    }
  }
  return upstreams;
}

function joinOutputs(lists: (string[] | null)[]): Upstreams['unplaced'] {
  if (lists.length === 0) return undefined;
  return lists.every((list) => list !== null) ? lists.flat() : null;
}

function listDependencyReads({ unit }: StackCode): OutputRead[] {
  if (!unit) return [];
  const blocks = findBlocks(parsedBodies(unit.files), 'dependency');
  return unique(blocks.map(({ labels }) => labels[0] ?? '')).map((source) => {
    const [only, another] = unit.dependencies.filter(({ name }) => name === source);
    return {
      source,
      directory: another ? undefined : only?.directory,
      outputs: findUsedOutputs(unit.files, ['dependency', source]),
    };
  });
}

/** Whether `from` is `on`, or comes after it through any number of stacks. */
function dependsOn(upstreams: Map<string, Upstreams>, from: string, on: string): boolean {
  const step = (name: string): string[] => upstreams.get(name)?.stacks.map((it) => it.name) ?? [];
  return reachable([from], step).has(on);
}
