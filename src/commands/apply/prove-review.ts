// Gathers what `gate/review-proof.ts` compares: the reviews that people could read, and the plan file's own content.
import type { Checkout } from '../../adapters/git/checkout.ts';
import { downloadFile } from '../../adapters/github/artifacts.ts';
import { GitHub } from '../../adapters/github/client.ts';
import { listStackComments, type Conversation } from '../../adapters/github/comments.ts';
import { ignoreMissing } from '../../adapters/github/errors.ts';
import { Log } from '../../adapters/runner/log.ts';
import type { ModuleCode } from '../../core/findings/module-code.ts';
import { BRIEF_FILE } from '../../core/formats/artifact-names.ts';
import { parseBrief } from '../../core/formats/brief.ts';
import type { EnvelopeContents } from '../../core/formats/envelope.ts';
import type { Refusal } from '../../core/gate/refusal.ts';
import { findReviewFlaw, type ShownReview } from '../../core/gate/review-proof.ts';
import type { Planned, Recorded } from '../../core/lifecycle/events.ts';
import type { PlanDocument } from '../../core/plan/document.ts';
import { findProvisioners, readPlannedCode } from '../../core/plan/provisioners.ts';

/** Returns undefined when the plan's brief is gone, so that nobody can tell what the summary comment showed. */
export async function readShownReviews(
  github: GitHub,
  plan: Recorded<Planned>,
  conversation: Conversation,
): Promise<ShownReview[] | undefined> {
  // The comment that names the plan counts, even if the envelope says that there is none.
  const shown = listStackComments(conversation, plan.stack)
    .filter(({ marker }) => marker.plan === plan.planId)
    .map((page): ShownReview => ({ kind: 'comment', page }));
  if (plan.briefArtifact === undefined) return shown;

  const bytes = await downloadFile(github, plan.briefArtifact, BRIEF_FILE).catch(ignoreMissing);
  const brief = bytes && parseBrief(new TextDecoder().decode(bytes));
  return brief && [...shown, { kind: 'brief', brief }];
}

export interface PlanOnDisk {
  contents: EnvelopeContents;
  /** What this job's own tool says of the plan file. */
  document: PlanDocument;
  /** The code that `init` has installed. */
  readCode: () => ModuleCode;
}

export function proveReview(
  { secrets }: Log,
  { tree }: Checkout,
  shown: ShownReview[],
  { contents: { manifest, plan }, document, readCode }: PlanOnDisk,
): Refusal | undefined {
  const provisioners = findProvisioners(document, readPlannedCode(plan, tree.parse) ?? readCode());
  const flaw = findReviewFlaw(manifest, shown, {
    document,
    provisioners,
    readCheckedOutProvisioners: () => findProvisioners(document, readCode()),
  });
  if (!flaw) return undefined;
  const hidden =
    'address' in flaw ? { ...flaw, address: secrets.scrubAddress(flaw.address) } : flaw;
  return { reason: 'tampered', what: 'review', flaw: hidden };
}
