// Which stack comes after which, under the names that a pull request's records use.
import { groupBy, memoized, reachable } from '../collections.ts';
import { changesAnyOutput } from '../review/plan/upstream.ts';
import type { UnorderedDiscovery } from '../stacks/discovery.ts';
import type { Predecessors } from '../stacks/order.ts';
import type { ListedStack, StackPlace } from '../stacks/settings/stack-list.ts';
import type { OutputRead } from '../stacks/upstreams.ts';
import { type Effect, isAttempt, type Planned, type Recorded } from './events.ts';

export interface StackNode extends StackPlace {
  name: string;
  upstreams: UpstreamLink[];
  /** The stacks that it reads and that read it. Neither waits for the other, yet each must follow the other's outputs. */
  peers?: UpstreamLink[];
}

export interface UpstreamLink {
  name: string;
  /** Whether `after` names it. */
  isOrdered: boolean;
  /** False when the workflow plans its directory for several states, and only one of them is read. */
  isCertain: boolean;
  /** Where the stack reads that upstream's outputs. Empty when it only comes after it. */
  reads: OutputRead[];
}

export type StackGraph = Map<string, StackNode>;

export interface PullGraph {
  graph: StackGraph;
  /** The stacks that the pull request's change affects. */
  touched: string[];
}

export function buildGraph(
  { all, affected, predecessors }: Pick<UnorderedDiscovery, 'all' | 'affected' | 'predecessors'>,
  records: Recorded[],
): PullGraph {
  const listed = new Map(all.map((stack) => [stack.listed.name, stack.listed]));
  const planned = new Map(
    records.flatMap((record) => {
      if (record.kind === 'queued') return [[record.stack, record.directory] as const];
      return isAttempt(record) ? [[record.stack, record.scope.directory] as const] : [];
    }),
  );
  const retired = new Set(
    records.flatMap((it) => (isAttempt(it) && it.retiresFrom !== undefined ? it.stack : [])),
  );
  const plannedIn = groupBy(
    [...planned].filter(([name]) => !retired.has(name)),
    ([, directory]) => directory,
  );

  // A workflow may plan a directory under names of its own, unless the settings file names its stacks.
  const listNames = ({ name, directory }: ListedStack): string[] =>
    (name === directory ? plannedIn.get(directory)?.map(([own]) => own) : undefined) ?? [name];

  const graph: StackGraph = new Map();
  for (const stack of listed.values()) {
    const upstreams = linkUpstreams(stack, predecessors.get(stack.name), listNames);
    for (const name of listNames(stack)) {
      graph.set(name, {
        name,
        directory: stack.directory,
        environment: stack.environment,
        upstreams,
      });
    }
  }
  for (const [name, directory] of planned) {
    if (!graph.has(name)) graph.set(name, { name, directory, environment: '', upstreams: [] });
  }
  return { graph: withoutMutualReads(graph), touched: affected.flatMap(listNames) };
}

function linkUpstreams(
  stack: ListedStack,
  predecessors: Predecessors | undefined,
  listNames: (stack: ListedStack) => string[],
): UpstreamLink[] {
  const { reads = [], after = [], outputReads = [] } = predecessors ?? {};
  const upstreams = new Map([...reads, ...after].map((upstream) => [upstream.name, upstream]));
  return [...upstreams.values()].flatMap((upstream) => {
    // A state that the code does not identify is taken to be that of a stack which only `after` names.
    const identified = outputReads.filter(
      (read) =>
        read.directory === upstream.directory && (read.stack ?? upstream.name) === upstream.name,
    );
    const isRead = identified.length > 0 || upstream.directory !== stack.directory;
    const possible =
      identified.length > 0
        ? identified
        : outputReads.filter(({ directory }) => directory === undefined);
    const names = listNames(upstream);
    const isCertain = names.length === 1;
    return names.map((name) => ({
      name,
      isOrdered: after.some((it) => it.name === upstream.name),
      isCertain,
      reads: isCertain && isRead ? possible : [],
    }));
  });
}

/** Stacks can read each other's outputs. Then neither can wait for the other. */
function withoutMutualReads(graph: StackGraph): StackGraph {
  const before = memoized((name) => listAllUpstreams(graph, name));
  return new Map(
    [...graph].map(([name, node]) => {
      const isPeer = (link: UpstreamLink): boolean =>
        !link.isOrdered && before(link.name).has(name);
      return [
        name,
        {
          ...node,
          upstreams: node.upstreams.filter((link) => !isPeer(link)),
          peers: node.upstreams.filter(isPeer),
        },
      ];
    }),
  );
}

/** The graph with the stacks that a change retires. They are destroyed once the rest of that change has been applied, and those that depended on them first. */
export function withRetired(graph: StackGraph, { touched, retired = [] }: Effect): StackGraph {
  const nodes = retired.map(({ name, directory, environment, after }): [string, StackNode] => {
    const first = [
      ...after,
      ...touched.filter((other) => !retired.some((it) => it.name === other)),
    ];
    const upstreams = first.map((other) => ({
      name: other,
      isOrdered: true,
      isCertain: true,
      reads: [],
    }));
    return [name, { name, directory, environment, upstreams }];
  });
  return nodes.length > 0 ? new Map([...graph, ...nodes]) : graph;
}

/** The graph with a place for stacks that the checkout lacks, being gone or newer, so that the work which edited them still speaks of them. */
export function withAbsent(graph: StackGraph, stacks: string[]): StackGraph {
  const nodes = stacks
    .filter((name) => !graph.has(name))
    .map((name): [string, StackNode] => [
      name,
      { name, directory: name, environment: '', upstreams: [] },
    ]);
  return nodes.length > 0 ? new Map([...graph, ...nodes]) : graph;
}

/** All the links through which a stack may read outputs. */
export function listReadLinks(graph: StackGraph, stack: string): UpstreamLink[] {
  const { upstreams = [], peers = [] } = graph.get(stack) ?? {};
  return [...upstreams, ...peers].filter(({ reads }) => reads.length > 0);
}

/** `changed` are digests of outputs' names, and null stands for all. */
export function readsAnyOf({ reads }: UpstreamLink, changed: string[] | null): boolean {
  return reads.some(({ outputs }) => changesAnyOutput(changed, outputs));
}

/** Through any number of steps. */
export function listAllUpstreams(graph: StackGraph, stack: string): Set<string> {
  const direct = (name: string): string[] =>
    graph.get(name)?.upstreams.map((link) => link.name) ?? [];
  return reachable(direct(stack), direct);
}

/** Whether one stack certainly reads an output which another's plan changes. */
export function readsChangeOf(
  graph: StackGraph,
  reader: string,
  { stack, changedOutputs }: Recorded<Planned>,
): boolean {
  return listReadLinks(graph, reader).some(
    (link) => link.name === stack && readsAnyOf(link, changedOutputs),
  );
}
