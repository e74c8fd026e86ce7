import { reachable, unique } from '../collections.ts';
import { findBlocks } from './expression.ts';
import { parsedBodies } from './source-tree.ts';
import type { StackCode } from './stack.ts';
import type { FindOwner } from './state-owners.ts';
import { findUsedOutputs } from './used-outputs.ts';

export interface Upstreams {
  directories: string[];
  /** Whether it also depends on a stack that the code alone cannot identify. */
  uncertain: boolean;
  outputReads: OutputRead[];
}

/** One place where a stack reads another's outputs: a data source, or a Terragrunt `dependency`. */
export interface OutputRead {
  /** The name of that block. */
  source: string;
  /** The other stack's directory. Undefined when the code does not show it. */
  directory: string | undefined;
  /** Null when it may read them all. */
  outputs: string[] | null;
}

/** For each stack's directory, the stacks that it depends on. `found` has what Terragrunt said of that. */
export function findUpstreams(
  stacks: StackCode[],
  found: Map<string, string[]>,
  findOwner: FindOwner,
): Map<string, Upstreams> {
  const upstreams = new Map<string, Upstreams>();
  for (const stackCode of stacks) {
    const { directory, reads, unit } = stackCode;
    const owners = reads.map(({ address }) => findOwner(address));
    // `find` leaves out a dependency inside a read configuration, so the certain ones of our own reading are added.
    const directories = [
      ...owners.flatMap((owner) => owner ?? []),
      ...(unit?.dependencies ?? []).filter(({ isCertain }) => isCertain).map((it) => it.directory),
      ...(found.get(directory) ?? []),
    ];
    upstreams.set(directory, {
      directories: unique(directories).filter((upstream) => upstream !== directory),
      uncertain:
        owners.includes(undefined) ||
        (!found.has(directory) && unit?.hasUnknownDependency === true),
      outputReads: [
        ...reads.map(({ type, name }, index) => ({
          source: name,
          directory: owners[index]?.[0],
          outputs: type === 'tfe_outputs' ? null : findUsedOutputs(stackCode.files, [type, name]),
        })),
        ...listDependencyReads(stackCode),
      ],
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
  return reachable([from], (directory) => upstreams.get(directory)?.directories ?? []).has(on);
}
