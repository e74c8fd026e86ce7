// A plan job runs code that nobody has reviewed, so what it said of its plan may be false. Apply reads
// the plan file itself, and holds it against two things: what the plan job sealed, and the text that
// the approvers could read. Secrets are hidden in that text, and the two jobs need not know the same
// ones, so a hidden part stands for anything.
import { groupBy } from '../collections.ts';
import { digestReviewed, listPlannedSteps } from '../envelope/build-manifest.ts';
import type { Manifest } from '../envelope/manifest.ts';
import type { ReviewFlaw } from '../gate/refusal.ts';
import type { Brief } from '../ledger/brief.ts';
import type { Page } from '../ledger/comment.ts';
import { visible, visibleLines } from '../markdown.ts';
import type { AttributeChange } from '../review/plan/diff.ts';
import type { PlanDocument } from '../review/plan/document.ts';
import type { Provisioner } from '../review/plan/provisioners.ts';
import { buildReview, type Review } from '../review/plan/review.ts';
import { HIDDEN, Secrets } from '../review/secrets/secrets.ts';
import { addressSign } from './addresses.ts';
import { actionVerb } from './attributes.ts';
import { describeCounts, isLoss, listLosses, summarizePlan } from './changes.ts';
import { MAX_PROVISIONER_LENGTH, PROVISIONER_NOUN } from './provisioners.ts';
import { stackHeading } from './review.ts';
import { WHY_IT_MATTERS } from './risks.ts';
import { renderBriefAmongOthers } from './summary-comment.ts';
import {
  couldShow,
  readVisibleReview,
  ShownAddresses,
  type VisibleReview,
} from './visible-review.ts';

/** What apply has worked out from the plan file. Its addresses and provisioners are not redacted. */
interface ActualPlan {
  review: Review;
  provisioners: Provisioner[];
  /** False for a plan of an earlier release, whose rows may name another of a resource's attributes. */
  isCurrent: boolean;
}

/** Where people could read the plan: in a comment of its own, or in the summary comment, which is made from its brief. */
export type ShownReview = { kind: 'comment'; page: Page } | { kind: 'brief'; brief: Brief };

export interface PlanFileFacts {
  document: PlanDocument;
  provisioners: Provisioner[];
  /** The provisioners that the plan would run, were its code the checkout's. */
  readCheckedOutProvisioners: () => Provisioner[];
}

export function findReviewFlaw(
  manifest: Manifest,
  shown: ShownReview[],
  { document, provisioners, readCheckedOutProvisioners }: PlanFileFacts,
): ReviewFlaw | undefined {
  // Before version 3 a review showed no provisioners, so all that people could read of them was the code.
  const showedProvisioners = manifest.version >= 3;
  if (!showedProvisioners && provisioners.length > 0) {
    const inCode = readCheckedOutProvisioners().map((it) => JSON.stringify(it));
    const unseen = provisioners.find((it) => !inCode.includes(JSON.stringify(it)));
    if (unseen) return { part: 'provisioner', address: unseen.resource };
  }
  const review = buildReview(document, { secrets: new Secrets([]), showValues: false });
  const actual: ActualPlan = {
    // Nor did it have the rows of the rules that came with that version.
    review: showedProvisioners
      ? review
      : { ...review, risks: review.risks.filter(({ isRecent }) => !isRecent) },
    isCurrent: showedProvisioners,
    provisioners: showedProvisioners ? provisioners : [],
  };
  return (
    shown.map((it) => findShownFlaw(it, manifest.stack, actual)).find(Boolean) ??
    findSealedFlaw(manifest, document)
  );
}

/** The gate has judged the protected destroys by the manifest, and the receipt is made from it. */
function findSealedFlaw(manifest: Manifest, document: PlanDocument): ReviewFlaw | undefined {
  const describe = (changes: Manifest['changes']): string =>
    changes
      // Before version 3, a manifest did not say what kind of thing a generic resource is.
      .map(({ address, type, steps, movedFrom, kind }) =>
        JSON.stringify([address, type, steps, movedFrom, manifest.version < 3 || kind]),
      )
      .sort()
      .join();
  const isSame =
    describe(manifest.changes) === describe(listPlannedSteps(document)) &&
    (manifest.version < 3 || manifest.reviewed === digestReviewed(document));
  return isSame ? undefined : { part: 'sealed' };
}

function findShownFlaw(
  shown: ShownReview,
  stack: string,
  plan: ActualPlan,
): ReviewFlaw | undefined {
  const summary = summarizePlan(plan.review, true);
  if (shown.kind === 'comment') {
    const { heading, review } = shown.page;
    return heading === stackHeading(stack, summary)
      ? findTextFlaw(review, plan)
      : { part: 'counts' };
  }
  const { brief } = shown;
  if (
    brief.summary !== summary ||
    describeCounts(brief.counts) !== describeCounts(plan.review.counts)
  ) {
    return { part: 'counts' };
  }
  // The summary shows one form or the other, by how many stacks have a plan.
  return (
    findTextFlaw(renderBriefAmongOthers(stack, brief), plan) ??
    (brief.review === undefined ? undefined : findTextFlaw(brief.review, plan))
  );
}

/** A review always has room for this many characters of destroys, risks and provisioners. */
const ALWAYS_FITS = 10_000;
const ROOM_FOR_RISK = 400;

function findTextFlaw(markdown: string, plan: ActualPlan): ReviewFlaw | undefined {
  const shown = readVisibleReview(markdown);
  const { review, provisioners } = plan;
  // The rows of "Check these" were worked out here without their values, which take room too.
  const gravest =
    JSON.stringify([listLosses(review.changes, []), provisioners]).length +
    review.risks.length * ROOM_FOR_RISK;
  const omitted = shown.paragraphs.filter((text) => text.startsWith('Left out for size:')).join();
  const mayOmit = (noun: string): boolean => gravest > ALWAYS_FITS && omitted.includes(noun);

  const diff = shown.blocks
    .filter(({ language }) => language === 'diff')
    .flatMap(({ text }) => text.split('\n'));
  const omitsAddresses =
    /further change|of changes|group/.test(omitted) ||
    diff.some((line) => /^# and \d+ more$/.test(line));
  const omitsAttributes =
    omitsAddresses ||
    omitted.includes('attribute diff') ||
    diff.some((line) => /^#\s+(cut for size|the full review has more)/.test(line));

  return (
    (mayOmit('destructive change') ? undefined : findMissingLoss(shown, review)) ??
    (mayOmit('risky change') ? undefined : findMissingRisk(shown, plan)) ??
    (mayOmit(PROVISIONER_NOUN) ? undefined : findMissingProvisioner(shown, provisioners)) ??
    (omitsAddresses ? undefined : findMissingAddress(diff, review)) ??
    (omitsAttributes ? undefined : findMissingAttribute(diff, review))
  );
}

function findMissingLoss({ rows }: VisibleReview, { changes }: Review): ReviewFlaw | undefined {
  const listed = new ShownAddresses(
    rows.map(([verb, address]) => ({ shown: address?.code ?? '', entry: verb?.text ?? '' })),
  );
  const missing = changes
    .filter(isLoss)
    .find((change) => !listed.has(change.address, (verb) => verb.endsWith(actionVerb(change))));
  return missing && { part: 'destroy', address: missing.address };
}

function findMissingRisk(
  { rows }: VisibleReview,
  { review: { risks }, isCurrent }: ActualPlan,
): ReviewFlaw | undefined {
  const listed = new ShownAddresses(
    rows.map(([address, change, why]) => ({
      shown: address?.code ?? '',
      entry: { change: change?.text ?? '', why: why?.text },
    })),
  );
  // A row names only the first few attributes of its kind, and of a long name only the end.
  const missing = [...groupBy(risks, ({ address, kind }) => `${kind} ${address}`).values()].find(
    ([{ address, kind, attribute }]) =>
      !listed.has(
        address,
        ({ change, why }) =>
          why === WHY_IT_MATTERS[kind] &&
          (!isCurrent ||
            change.includes(visible(attribute).split('.').at(-1) ?? '') ||
            change.includes(HIDDEN)),
      ),
  );
  return missing && { part: 'risk', address: missing[0].address };
}

function findMissingProvisioner(
  { blocks: shown }: VisibleReview,
  provisioners: Provisioner[],
): ReviewFlaw | undefined {
  const missing = provisioners.find(
    ({ resource, when, text }) =>
      !shown.some(
        (block) =>
          block.intro.startsWith(`When ${resource} is ${when}`) &&
          couldShow(block.text, visibleLines(text), MAX_PROVISIONER_LENGTH / 2),
      ),
  );
  return missing && { part: 'provisioner', address: missing.resource };
}

function findMissingAddress(
  diff: string[],
  { changes, invocations }: Review,
): ReviewFlaw | undefined {
  // A note may follow the address, and a key may hold what looks like the start of one.
  const listed = new ShownAddresses(
    diff.flatMap((line) =>
      [...[...line.matchAll(/ {2}# /g)].map(({ index }) => index), line.length].map((end) => ({
        shown: line.slice(2, end),
        entry: line.charAt(0),
      })),
    ),
  );
  const expected = [
    ...changes
      .filter((it) => !isLoss(it))
      .map(({ address, action }) => ({ address, sign: addressSign(action) })),
    ...invocations.map(({ address }) => ({ address, sign: addressSign('update') })),
  ];
  const missing = expected.find(({ address, sign }) => !listed.has(address, (it) => it === sign));
  return missing && { part: 'change', address: missing.address };
}

function findMissingAttribute(diff: string[], { changes }: Review): ReviewFlaw | undefined {
  // A name that is also a secret is hidden.
  if (diff.some((line) => /^.\s+\["[^"]*\(hidden\)/.test(line))) return undefined;
  const words = new Set(diff.flatMap((line) => line.match(/[\w-]+/g) ?? []));
  const isUnnamed = ({ path, noise, detail }: AttributeChange): boolean =>
    !noise && detail.kind !== 'unknown' && !words.has(/[\w-]+/.exec(path)?.[0] ?? '');
  const missing = changes.find(
    ({ action, attributes }) =>
      (action === 'update' || action === 'replace') && attributes.some(isUnnamed),
  );
  return missing && { part: 'attribute', address: missing.address };
}
