import type { Brief } from '../ledger/brief.ts';
import { REVIEW_LIMIT } from '../ledger/comment.ts';
import { clip, code } from '../markdown.ts';
import type { ReviewInput } from '../review/findings/findings.ts';
import type { Review } from '../review/plan/review.ts';
import { countRiskyResources } from '../review/risks/risk.ts';
import { listChanges, listCommonLines } from './addresses.ts';
import { actionVerb, attributeLines, changeLines, concealsValue } from './attributes.ts';
import { listCauseLines } from './causes.ts';
import { afterApplyNote, blindSpots, providerNote } from './cautions.ts';
import { listLosses, summarizePlan } from './changes.ts';
import { listDangerousDrift } from './drift.ts';
import { describeCommon } from './rarity.ts';
import { renderReview } from './review.ts';
import { listRiskRows } from './risks.ts';

const MAX_LOSSES = 2000;
const MAX_RISKS = 500;
const MAX_DETAILED = 50;
/** The summary comment shows many stacks, so each has less room there. */
const ROOM = { lines: 20, characters: 2000 };
const MAX_COMMON_LINES = 100;
const ROOM_FOR_OTHER_STACKS = 5000;

/** A short form of the review, for the summary comment. */
export function buildBrief(input: ReviewInput): Brief {
  const { review, protect, findings, showValues } = input;
  const { entries, lines, common, toFold } = listChanges(input, ROOM);
  const commonLines = listCommonLines(common);
  const attributes = toFold
    .slice(0, MAX_DETAILED)
    .flatMap((change) => [
      `@@ ${actionVerb(change)} ${change.address} @@`,
      ...changeLines(change, 1000),
    ]);
  const text = [
    ...attributes,
    ...review.outputs.flatMap((it) => [
      `@@ output ${it.name} @@`,
      ...attributeLines(it.attributes, 300),
    ]),
  ].join('\n');
  const drifted = review.drift.some(
    ({ effect }) => effect === 'undone' || effect === 'overwritten',
  );
  const losses = listLosses(review.changes, protect);
  const riskRows = listRiskRows(review.risks);
  return {
    version: 3,
    provisioners: input.provisioners,
    review: renderReview(
      input,
      REVIEW_LIMIT - ROOM_FOR_OTHER_STACKS,
      'Its run’s summary has more.',
    ),
    summary: summarizePlan(review, true),
    counts: review.counts,
    losses: losses.slice(0, MAX_LOSSES),
    risks: {
      resources: countRiskyResources(review.risks),
      rows: riskRows.slice(0, MAX_RISKS),
    },
    leftOut: {
      losses: Math.max(0, losses.length - MAX_LOSSES),
      risks: Math.max(0, riskRows.length - MAX_RISKS),
    },
    causes: listCauseLines(review, input.explanation),
    entries,
    common: {
      texts: common.map(describeCommon),
      addresses: cutLines(commonLines, MAX_COMMON_LINES),
    },
    addresses: cutLines(lines, 15),
    attributes:
      text.length > 3000 || toFold.length > MAX_DETAILED
        ? `${clip(text, 3000)}\n# the full review has more`
        : text,
    conceals: !showValues || hidesValues(review),
    cautions: [
      ...blindSpots(findings),
      providerNote(findings),
      afterApplyNote(findings),
      ...review.failedChecks.slice(0, 5).map(({ address }) => `**Check failed:** ${code(address)}`),
      review.renames.length > 0 &&
        '**This looks like a rename.** The full review has the `moved` block.',
      drifted && '**It overwrites a change made outside Terraform.**',
      ...listDangerousDrift(review.drift).slice(0, 5),
    ].filter((text) => text !== false),
  };
}

function cutLines(lines: string[], limit: number): string {
  const rest = lines.length > limit ? [`# and ${lines.length - limit} more`] : [];
  return [...lines.slice(0, limit), ...rest].join('\n');
}

/** Whether any attribute's value is hidden or unknown, in whole or in part. */
function hidesValues({ changes, outputs, invocations, drift }: Review): boolean {
  return [...changes, ...outputs, ...invocations, ...drift]
    .flatMap(({ attributes }) => attributes)
    .some(concealsValue);
}
