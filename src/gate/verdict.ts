import { differingKeys } from '../collections.ts';
import { isProtected } from '../plan/protect.ts';
import type { ToolVersion } from '../plan/transcript.ts';
import { approvalOf } from './approval.ts';
import type { Facts, Full, Known, Past } from './facts.ts';
import { latestAttempt, mustBeNamed, progressOf } from './history.ts';
import { madeForThisStack, recordedForThisStack, unplanned } from './identity.ts';
import type { Objection } from './objection.ts';
import { isTrusted } from './origin.ts';

export type Verdict =
  | { kind: 'apply'; approvers: string[] }
  | { kind: 'already-applied' | 'no-changes' }
  | { kind: 'object'; objection: Objection };

/** May this plan be applied? Terraform's own check of the state comes after this one. */
export function verdictOf(facts: Facts): Verdict {
  const { subject, envelope } = facts;
  if (!subject) return object(unplanned(facts));
  const known = { ...facts, subject };

  const otherStack = recordedForThisStack(known);
  if (otherStack) return object(otherStack);
  const done = nothingToDo(known);
  if (done) return done;
  const early = objectionInRecord(known) ?? notSettledForOtherCode(known);
  if (early) return object(early);
  if (envelope.status !== 'open') return object(unopened(envelope));

  const full = { ...known, ...envelope };
  const objection =
    youngEnough(full) ??
    reviewIntact(full) ??
    madeForThisStack(full) ??
    madeByTrustedRun(full) ??
    pullRequestUnmoved(full) ??
    sameCode(full) ??
    baseIncluded(full) ??
    sameTool(full);
  return objection ? object(objection) : approved(full);
}

function object(objection: Objection): Verdict {
  return { kind: 'object', objection };
}

function isSettled({ subject, history }: Past): boolean {
  const { kind } = progressOf(history, subject);
  return kind === 'applied' || (subject.state === 'empty' && kind !== 'dead');
}

function nothingToDo(facts: Known): Verdict | undefined {
  const { subject, code, pull } = facts;
  const current = subject.plan !== undefined || subject.commit === (pull?.head ?? subject.commit);
  if (!isSettled(facts) || subject.code !== code || !current) return undefined;
  return { kind: subject.state === 'empty' ? 'no-changes' : 'already-applied' };
}

function notSettledForOtherCode(facts: Known): Objection | undefined {
  if (!isSettled(facts)) return undefined;
  return pullRequestUnmoved(facts) ?? { reason: 'code-changed', what: 'files', names: [] };
}

function notStarted({ history, subject }: Past): Objection | undefined {
  const progress = progressOf(history, subject);
  return progress.kind === 'started'
    ? { reason: 'already-started', start: progress.record, ending: progress.ending }
    : undefined;
}

function notReplaced({ history, subject }: Past): Objection | undefined {
  const latest = latestAttempt(history) ?? subject;
  return latest.id !== subject.id && latest.state !== 'failed'
    ? { reason: 'superseded', by: latest }
    : undefined;
}

function latestAttemptSucceeded({ history, subject }: Past): Objection | undefined {
  const attempt = latestAttempt(history) ?? subject;
  return attempt.state === 'failed' ? { reason: 'no-plan', why: 'failed', attempt } : undefined;
}

function stateNotKnownToHaveMoved({ history, subject }: Past): Objection | undefined {
  const progress = progressOf(history, subject);
  if (progress.kind !== 'dead') return undefined;
  const { record } = progress;
  if (record.reason === 'state-lineage') return { reason: 'state-lineage' };
  return { reason: 'state-changed', by: record.by === undefined ? undefined : record };
}

export function unopened(envelope: Exclude<Facts['envelope'], { status: 'open' }>): Objection {
  switch (envelope.status) {
    case 'missing':
      return { reason: 'no-plan', why: 'deleted' };
    case 'expired':
      return { reason: 'expired' };
    case 'altered':
      return { reason: 'tampered', what: 'envelope' };
    case 'wrong-key':
      return { reason: 'wrong-key', keys: envelope.keys };
  }
}

function youngEnough({ now, subject, manifest, request }: Full): Objection | undefined {
  const lifetime = Math.min(manifest.lifetime, request.maxAge ?? Infinity);
  return now - subject.at <= lifetime * 1000 ? undefined : { reason: 'expired' };
}

function reviewIntact({ review }: Full): Objection | undefined {
  return review && review.shown !== review.sealed
    ? { reason: 'tampered', what: 'comment' }
    : undefined;
}

function madeByTrustedRun({ origin, manifest, subject }: Full): Objection | undefined {
  return isTrusted(origin, manifest.run.id, subject.commit)
    ? undefined
    : { reason: 'untrusted-origin', origin };
}

export function pullRequestUnmoved({
  pull,
  subject,
}: Pick<Known, 'pull' | 'subject'>): Objection | undefined {
  if (pull?.state === 'closed') return { reason: 'pr-closed' };
  return pull && pull.head !== subject.commit
    ? { reason: 'new-commit', head: pull.head }
    : undefined;
}

function sameCode({ manifest: { code }, files }: Full): Objection | undefined {
  // When one job both plans and applies, it finds the files as the plan left them.
  const names = differingKeys(code.files, files).filter(
    (path) => !(Object.hasOwn(code.rewritten, path) && code.rewritten[path] === files[path]),
  );
  return names.length > 0 ? { reason: 'code-changed', what: 'files', names } : undefined;
}

function baseIncluded({ lacking }: Full): Objection | undefined {
  return lacking && { reason: 'base-moved', lacking };
}

function sameTool({ manifest, tool }: Full): Objection | undefined {
  return tool && otherTool(manifest.tool, tool);
}

export function otherTool(planned: ToolVersion, found: ToolVersion): Objection | undefined {
  const same = found.engine === planned.engine && found.version === planned.version;
  return same ? undefined : { reason: 'tool-version', planned, found };
}

function approved({ manifest, subject, history, request, publishedAt, people }: Full): Verdict {
  const plan = {
    id: subject.plan ?? '',
    publishedAt,
    mustBeNamed: mustBeNamed(history, subject),
    run: manifest.run,
  };
  const { shortfall, approvers, allowsDestroy } = approvalOf({ ...people, plan });
  const patterns = [...manifest.protect, ...request.protect];
  const addresses = manifest.changes
    .filter((change) => isProtected(change, patterns))
    .map(({ address }) => address);
  const destroysProtected = addresses.length > 0;

  if (shortfall) {
    return object({
      reason: 'unapproved',
      shortfall,
      mustBeNamed: plan.mustBeNamed,
      destroysProtected,
    });
  }
  if (destroysProtected && !allowsDestroy) return object({ reason: 'protected', addresses });
  return { kind: 'apply', approvers };
}

/**
 * The checks on the record alone. Apply asks again once it has recorded its own start, because
 * `init` leaves time for a newer plan, or for another job to start first.
 */
export function objectionInRecord(past: Past): Objection | undefined {
  return (
    notStarted(past) ??
    notReplaced(past) ??
    latestAttemptSucceeded(past) ??
    stateNotKnownToHaveMoved(past)
  );
}
