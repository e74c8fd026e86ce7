// The evidence of a job that only judges a plan. It has no key, so it goes by the ledger and its own checkout.

import { findCommentOf, hasLostReview, locateShownPlan } from '../approval/publication.ts';
import type { Pull } from '../events/pull.ts';
import { sealFoundPage } from '../ledger/comment.ts';
import type { Empty, Planned, Recorded } from '../ledger/events.ts';
import { countsFewerFiles } from '../ledger/migrations/plans.ts';
import type { Conversation, Snapshot } from '../ledger/snapshot.ts';
import { stackHistory } from '../ledger/state.ts';
import { findTwinInRecords, type TwinFacts } from '../ledger/twins.ts';
import { mayEdit } from '../stacks/changed-files.ts';
import { SETTINGS_FILE } from '../stacks/settings/settings-file.ts';
import { digestPlanSettings } from '../stacks/settings/stack-list.ts';
import type { StackSettings } from '../stacks/settings/stack-spec.ts';
import type { BaseDiff } from './base.ts';
import {
  type CodeEvidence,
  type CommittedCode,
  describeCode,
  type Evidence,
  type ReviewEvidence,
} from './evidence.ts';

export interface KeylessFacts extends Pick<Evidence, 'now' | 'isStored'>, TwinFacts {
  spec: Pick<StackSettings, 'maxAge' | 'fileSettings' | 'rules'>;
  /** Undefined when the job has other code than the plan is for. */
  code: { checkout: CommittedCode; baseDiff: BaseDiff | undefined } | undefined;
}

export function foreseeEvidence(
  attempt: Recorded<Planned | Empty>,
  snapshot: Pick<Snapshot, 'pull' | 'records' | 'ledger' | 'conversation'>,
  facts: KeylessFacts,
): Evidence {
  const { pull, records, ledger, conversation } = snapshot;
  const { now, isStored, spec } = facts;
  // The summary comment is put right by the job that renders it, so only a comment of the stack's own is looked at.
  const hasOwnReview =
    attempt.kind === 'planned' && attempt.seal !== undefined && pull?.state === 'open';
  return {
    attempt,
    history: stackHistory(records, attempt.stack),
    pull: pull?.state === 'closed' ? undefined : pull,
    now,
    maxAge: spec.maxAge,
    isStored: hasLostReview(attempt, ledger) ? false : isStored,
    // A preview has a status of its own, and is not called stale.
    place: { preview: undefined, twin: findTwinInRecords(facts, records, attempt) },
    review: hasOwnReview ? describeReview(attempt, ledger, conversation) : undefined,
    code: describeCheckout(attempt, pull, facts),
  };
}

export function describeReview(
  plan: Recorded<Planned>,
  ledger: Recorded[],
  conversation: Conversation,
): ReviewEvidence {
  return {
    shownPlan: locateShownPlan(plan, ledger),
    foundSeal: sealFoundPage(findCommentOf(conversation, plan)),
  };
}

function describeCheckout(
  attempt: Recorded<Planned | Empty>,
  pull: Pull | undefined,
  { code, spec }: KeylessFacts,
): CodeEvidence | undefined {
  // The checkout lacks the code of a stack that is being retired.
  if (!code || attempt.retiresFrom !== undefined || countsFewerFiles(attempt)) return undefined;

  const { checkout, baseDiff } = code;
  const isFileOld =
    pull?.state === 'merged' && baseDiff !== undefined && mayEdit(baseDiff, [SETTINGS_FILE]);
  return {
    ...describeCode(checkout, attempt.scope, baseDiff),
    settingsDigest: isFileOld ? undefined : digestPlanSettings(spec.fileSettings),
    protect: pull?.state === 'open' ? spec.rules.protect : undefined,
  };
}
