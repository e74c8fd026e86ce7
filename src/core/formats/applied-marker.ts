// The commit status `planseal-applied/STACK` says that a pull request was applied before its merge.
// It has a context of its own because one query can give only the newest status of each context.
import * as v from 'valibot';
import { numericString, parseAs } from '../schema.ts';
import { type CommitStatus, splitLink } from './record.ts';

/** A commit status as GraphQL gives it. */
export interface LinkedStatus {
  targetUrl: string | null;
  createdAt: string;
}

/** What a status says of its pull request's last apply. Times are in milliseconds. */
export interface ApplyStatement {
  pull: number;
  /** Undefined once another apply has followed. */
  apply: { commit: string; at: number } | undefined;
  saidAt: number;
}

const markerFields = v.object({
  applied: v.literal('1'),
  pr: numericString,
  commit: v.optional(v.string()),
  at: v.optional(numericString, '0'),
});

export function appliedMarkerContext(stack: string): string {
  return `planseal-applied/${stack}`;
}

export function encodeAppliedMarker(
  stack: string,
  { pull, apply }: Omit<ApplyStatement, 'saidAt'>,
  runUrl: string,
): CommitStatus {
  const fields = new URLSearchParams({
    applied: '1',
    pr: String(pull),
    ...(apply && { commit: apply.commit, at: String(apply.at) }),
  });
  return {
    context: appliedMarkerContext(stack),
    state: 'success',
    description: apply
      ? 'Applied before the merge. Other pull requests wait until this one is merged or closed'
      : 'Another apply has followed this one',
    target_url: `${runUrl}#${fields.toString()}`,
  };
}

export function decodeAppliedMarker({
  targetUrl,
  createdAt,
}: LinkedStatus): ApplyStatement | undefined {
  const fields = parseAs(markerFields, splitLink(targetUrl).values);
  if (!fields) return undefined;

  const { pr: pull, commit, at } = fields;
  return {
    pull,
    apply: commit === undefined ? undefined : { commit, at },
    saidAt: Date.parse(createdAt),
  };
}

/** Undefined unless the record is of an apply that has begun or ended. */
export function decodeApplyRecord(
  { targetUrl, createdAt }: LinkedStatus,
  commit: string,
): ApplyStatement | undefined {
  const { state = '', pr } = splitLink(targetUrl).values;
  const at = Date.parse(createdAt);
  return ['started', 'applied', 'incomplete'].includes(state)
    ? { pull: Number(pr), apply: { commit, at }, saidAt: at }
    : undefined;
}
