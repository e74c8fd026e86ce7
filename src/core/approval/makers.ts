// A plan's makers are the people whose will it carries out. Each of them needs the required approvals
// from other people, so two makers can approve for each other, and nobody can for themselves.
import { unique } from '../collections.ts';
import { isBot } from '../events/pull.ts';
import type { PlanRequest } from '../ledger/events.ts';
import { type ChangedFiles, touches } from '../stacks/changed-files.ts';
import { type Scope, type ScopeSpec, splitGlobs } from '../stacks/scope.ts';
import { type ApprovalPolicy, isTeam } from '../stacks/settings/approval.ts';
import { editsSettingsOf, type StackPlace } from '../stacks/settings/stack-list.ts';
import type { SourceTree } from '../stacks/source-tree.ts';
import type { Maker } from './approval.ts';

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
  /** Those who asked for an earlier apply, from whose outputs this plan follows. */
  upstreamAskers: string[];
  /** Whether the stack is a part of the pull request's own work. */
  touchesStack: boolean;
  /** Whether it edits a workflow, which can give any stack other variables, or has changed another stack's outputs. */
  mayAffectStack: boolean;
  /** False once it has merged and that work is over. A plan on it then holds only what has happened since. */
  awaitsApply: boolean;
  carried: CarriedWork[];
  /** The rules for reviews that the stack's plans must pass. */
  policies: Pick<ApprovalPolicy, 'required' | 'approvers'>[];
}

export function listMakers(facts: MakerFacts): Maker[] {
  const { logins, author, pushers, request, touchesStack, awaitsApply, carried, policies } = facts;
  const named = (why: Exclude<Maker['why'], 'unapproved-merge'>, some: string[]): Maker[] =>
    some.map((login) => ({ login, why }));
  const makers: Maker[] = [];

  const onlyHosts = request !== undefined && !touchesStack;
  if (!onlyHosts || facts.mayAffectStack) {
    makers.push(...named('author', [author]));
    makers.push(...(pushers ? named('pushed', pushers) : named('unknown-pusher', logins)));
  }
  if (request && (request.isCustom || onlyHosts || !awaitsApply)) {
    makers.push(...named('asked', request.by));
    // Any writer can have a workflow of their own ask, with its token.
    if (request.by.some(isBot)) makers.push(...named('unknown-asker', logins));
  }
  makers.push(...named('asked-upstream', facts.upstreamAskers));
  // Nothing plans finished work again by itself, so someone set this off, as by a re-run.
  if (!request && !awaitsApply) makers.push(...named('unknown-asker', logins));
  for (const { pull, by, approvedBy } of carried) {
    if (pull === undefined) makers.push(...named('direct-push', by));
    else if (!policies.every((policy) => wasApproved(policy, approvedBy, by))) {
      makers.push(...by.map((login) => ({ login, why: 'unapproved-merge' as const, pull })));
    }
  }
  return makers;
}

/** Who was in a team at the time is not known, so anyone may have been. */
function wasApproved(
  { required, approvers }: MakerFacts['policies'][number],
  approvedBy: string[],
  makers: string[],
): boolean {
  const mayBeAnyone = approvers.length === 0 || approvers.some(isTeam);
  const listed = approvedBy.filter((login) => mayBeAnyone || approvers.includes(login));
  return countFromOthers(listed, makers) >= required;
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

export function editsWorkflow(changes: ChangedFiles | undefined): boolean {
  return changes?.files.some(({ path }) => path.startsWith('.github/workflows/')) === true;
}
