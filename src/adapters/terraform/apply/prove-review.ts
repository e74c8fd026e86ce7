// Reads the plan file's own content, for `render/review-proof.ts` to hold against the reviews that people could read.
import type { EnvelopeContents } from '../../../core/envelope/envelope.ts';
import type { Refusal } from '../../../core/gate/refusal.ts';
import { findReviewFlaw, type ShownReview } from '../../../core/render/review-proof.ts';
import type { ModuleCode } from '../../../core/review/findings/module-code.ts';
import type { PlanDocument } from '../../../core/review/plan/document.ts';
import { findProvisioners, readPlannedCode } from '../../../core/review/plan/provisioners.ts';
import type { Checkout } from '../../git/checkout.ts';
import type { Log } from '../../runner/log.ts';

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
