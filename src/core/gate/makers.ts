// A plan's makers are the people whose will it carries out. Each of them needs the required approvals
// from other people, so two makers can approve for each other, and nobody can for themselves.
import { unique } from '../collections.ts';
import { editsSettingsOf, type StackPlace } from '../config/stack-list.ts';
import { isAttempt, isDeferred, type PlanRequest, type Recorded } from '../lifecycle/events.ts';
import { touches, type ChangedFiles } from '../stacks/changed-files.ts';
import { splitGlobs, type Scope, type ScopeSpec } from '../stacks/scope.ts';
import { SourceTree } from '../stacks/source-tree.ts';

/** Logins are in lower case. */
export type Maker = { login: string } & (
  | { why: 'author' | 'pushed' | 'asked' | 'direct-push' }
  /** They made another pull request, which was merged without its approval. */
  | { why: 'unapproved-merge'; pull: number }
  /** GitHub does not say who pushed to the pull request, or who had a workflow ask for the plan. */
  | { why: 'unknown-pusher' | 'unknown-asker' }
);

/** Work that is on the base branch, that touches the stack, and that no apply has covered. */
export interface CarriedWork {
  /** Undefined for a direct push. */
  pull: number | undefined;
  by: string[];
  /** Those with write access who approved it. */
  approvedBy: string[];
}

export interface MakerFacts {
  /** The people who have approved. No other maker can make a difference, so no other is looked for. */
  logins: string[];
  author: string;
  /** Those who pushed a change of their own to the pull request. Undefined when GitHub cannot tell. */
  pushers: string[] | undefined;
  request: PlanRequest | undefined;
  /** Whether the stack is a part of the pull request's own work. */
  touchesStack: boolean;
  carried: CarriedWork[];
  /** How many approvals a plan needs. */
  required: number;
}

export function listMakers(facts: MakerFacts): Maker[] {
  const { logins, author, pushers, request, touchesStack, carried, required } = facts;
  const named = (why: Exclude<Maker['why'], 'unapproved-merge'>, some: string[]): Maker[] =>
    some.map((login) => ({ login, why }));
  const makers: Maker[] = [];

  const onlyHosts = request !== undefined && !touchesStack;
  if (!onlyHosts) {
    makers.push(...named('author', [author]));
    makers.push(...(pushers ? named('pushed', pushers) : named('unknown-pusher', logins)));
  }
  if (request && (request.isCustom || onlyHosts)) {
    makers.push(...named('asked', request.by));
    // Any writer can have a workflow of their own ask, with its token.
    if (request.by.some(isBot)) makers.push(...named('unknown-asker', logins));
  }
  for (const { pull, by, approvedBy } of carried) {
    if (pull === undefined) makers.push(...named('direct-push', by));
    else if (countFromOthers(approvedBy, by) < required) {
      makers.push(...by.map((login) => ({ login, why: 'unapproved-merge' as const, pull })));
    }
  }
  return makers;
}

export function isBot(login: string): boolean {
  return login.endsWith('[bot]');
}

/** How many of these people's approvals each maker has from others, at the least. */
export function countFromOthers(approvers: string[], makers: string[]): number {
  const distinct = unique(approvers);
  return distinct.length - Number(distinct.some((login) => makers.includes(login)));
}

/** Whether a change edits what goes into a stack's plan. A plan job seals its own list of files, so that list may add and not exclude. */
export function editsStack(
  changes: ChangedFiles | undefined,
  checkout: { tree: SourceTree; buildScope(spec: ScopeSpec): Scope },
  scope: ScopeSpec,
  place: StackPlace,
): boolean {
  const whole = { ...scope, watch: splitGlobs(scope.watch).wanted, others: [] };
  return (
    touches(changes, checkout.buildScope(whole), checkout.tree) ||
    (changes?.settingsEdit !== undefined && editsSettingsOf(changes.settingsEdit, place))
  );
}

/**
 * A pull request can also change a plan without editing the stack: through a workflow's variables, or
 * an output that the stack reads. Then a plan with changes was made on it that nobody asked for.
 */
export function mayAffectUnseen(changes: ChangedFiles | undefined, history: Recorded[]): boolean {
  return (
    changes?.files.some(({ path }) => path.startsWith('.github/workflows/')) === true ||
    history.filter(isAttempt).some((it) => !it.request && (it.kind === 'planned' || isDeferred(it)))
  );
}
