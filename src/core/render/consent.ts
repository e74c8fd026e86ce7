// A plan's approval in a line or two, for the comment and for the status `planseal-ready`.
import type { Approver } from '../approval/approval.ts';
import { type ApprovalVerdict, type Consent, usesKeptApproval } from '../approval/consent.ts';
import { groupBy, unique } from '../collections.ts';
import { shortId } from '../digest.ts';
import { OWN_PHRASES } from '../events/own-words.ts';
import { blocks, code, codeList, counted } from '../markdown.ts';
import { canBeEnough, explainNoOwner, explainUncounted } from './approval.ts';
import { capitalize } from './next-steps.ts';

const NOTE = '**Approval:** ';
const APPROVED = '**Approved**, not applied';

/** Such as "approved by `a`, and by `b` for plan `123`, which is provably the same". Empty when nobody had to approve. */
export function describeConsent({ approvers, emergency }: Consent): string {
  const names = (some: Approver[]): string => codeList(unique(some.map(({ login }) => login)));
  const groups = groupBy(
    approvers.filter(({ kind }) => kind !== 'emergency'),
    ({ keptFrom }) => keptFrom,
  );

  return [
    ...[...groups].map(([keptFrom, some]) =>
      keptFrom === undefined
        ? `approved by ${names(some)}`
        : `the approval of plan ${code(shortId(keptFrom))} by ${names(some)} is kept, since this plan is provably the same`,
    ),
    emergency && `**emergency** declared by ${code(emergency.login)}: ${code(emergency.reason)}`,
  ]
    .filter(Boolean)
    .join('; ');
}

/** What the plan waits for, as it would follow those words. */
export function describeAwaited({
  refusal,
  policy,
}: Extract<ApprovalVerdict, { kind: 'missing' }>): string {
  if (refusal.reason === 'protected') return '`allow-destroy`';

  if (refusal.reason === 'frozen') return 'the freeze to end';
  const { missing } = refusal;
  if (missing.kind === 'changes-requested') {
    return `${codeList(missing.by, 2)}, who asked for changes`;
  }
  if (missing.kind !== 'reviews') return 'approval';

  const needed = policy.required - missing.have.length;
  const who = missing.candidates ?? [];
  if (missing.candidates && !canBeEnough(who, needed)) {
    const makers = missing.makers.some(({ why }) => why !== 'author') ? 'its makers' : 'the author';
    return `more \`approvers\`: too few besides ${makers} can approve`;
  }
  const what =
    policy.required === 1
      ? 'approval'
      : counted(needed, missing.have.length > 0 ? 'more approval' : 'approval');
  return who.length > 0 ? `${what} by ${codeList(who, 5, 'disjunction')}` : what;
}

/** Sentences that say which approvals did not count. */
export function listUncounted({
  refusal,
}: Extract<ApprovalVerdict, { kind: 'missing' }>): string[] {
  return refusal.reason === 'unapproved' && refusal.missing.kind === 'reviews'
    ? explainUncounted(refusal.missing)
    : [];
}

/** Undefined when there is no more to say than that the plan is approved, or that it waits for anyone's approval. */
export function describeApproval(approval: ApprovalVerdict): string | undefined {
  switch (approval.kind) {
    case 'approved':
    case 'deployment': {
      const { consent } = approval;
      return usesKeptApproval(consent) || consent.emergency
        ? `${capitalize(describeConsent(consent))}.`
        : undefined;
    }
    case 'missing': {
      const sentences = [`Waits for ${describeAwaited(approval)}.`, ...listUncounted(approval)];
      return sentences.length > 1 || describeAwaited(approval) !== 'approval'
        ? sentences.join(' ')
        : undefined;
    }
    case 'undecided':
      return `Only a job with \`members-token\` can tell who is in ${codeList(approval.teams)}.`;
    case 'ownerless':
      return explainNoOwner(approval.directory).cause;
  }
}

/** The status of a plan's own comment, with what is now known of its approval. Only a waiting plan's is changed. */
export function withApprovalNote(status: string, approval: ApprovalVerdict): string {
  const waiting = `**${OWN_PHRASES.waiting}`;
  const [first = '', ...rest] = status
    .split('\n\n')
    .filter((paragraph) => !paragraph.startsWith(NOTE));
  const headline = [waiting, APPROVED].find((words) => first.startsWith(words));
  if (headline === undefined) return status;

  const note = describeApproval(approval);
  return blocks(
    (approval.kind === 'approved' ? APPROVED : waiting) + first.slice(headline.length),
    note && NOTE + note,
    ...rest,
  );
}
