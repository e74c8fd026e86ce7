import { groupBy } from '../collections.ts';
import {
  blocks,
  code,
  counted,
  fence,
  folded,
  htmlCode,
  visible,
  visibleLines,
} from '../markdown.ts';
import type { ReviewInput } from '../review/findings/findings.ts';
import type { Change } from '../review/plan/changes.ts';
import type { Rename } from '../review/plan/renames.ts';
import type { Review } from '../review/plan/review.ts';
import { hasFlag } from '../stacks/settings/arguments.ts';
import { addressSections, listChanges } from './addresses.ts';
import { attributeFolds, attributeLines } from './attributes.ts';
import { editedSection, listCauseLines, unexplainedSection } from './causes.ts';
import { blindSpotAlert, supplyNotes } from './cautions.ts';
import { isLoss, listLosses, lossSection } from './changes.ts';
import { diagnosticText } from './diagnostics.ts';
import { driftSections } from './drift.ts';
import { fitSections, paragraphs, type Section } from './layout.ts';
import { provisionerSection, renderProvisioner } from './provisioners.ts';
import { listRiskRows, riskCells, riskSection } from './risks.ts';

/** The part of that which a drift issue has too. */
export type ChangesInput = Omit<ReviewInput, 'findings' | 'provisioners'>;

export function stackHeading(stack: string, summary: string): string {
  return `### ${code(stack)}: ${summary}`;
}

/** The review within `limit` characters. Detail is left out first, and destroys last. */
export function renderReview(input: ReviewInput, limit: number, elsewhere: string): string {
  const { review, findings, policyOutput } = input;
  const refreshOnly = hasFlag(findings.planArgs, 'refresh-only');
  const [drift, noise] = driftSections(review.drift, {
    plan: 'This plan',
    all: refreshOnly,
    advice: true,
  });
  const causes = listCauseLines(review, input.explanation);
  const { addresses, folds } = changeSections(
    input,
    limit,
    causes.edited.length + causes.unexplained.length > 0,
  );
  return fitSections(
    [
      paragraphs(1, 'note', [input.difference, blindSpotAlert(findings)]),
      lossSection(listLosses(review.changes, input.protect)),
      riskSection(listRiskRows(review.risks).map(riskCells), 1),
      provisionerSection(input.provisioners.map((it) => renderProvisioner(it))),
      renameSection(review.renames),
      unexplainedSection(causes.unexplained, causes.waiting),
      editedSection(causes.edited),
      ...addresses,
      drift,
      paragraphs(2, 'note', [...review.failedChecks.map(checkNote), ...supplyNotes(findings)]),
      ...folds,
      paragraphs(5, 'policy report', [
        policyOutput && folded('Policy passed', fence(policyOutput, 'text', 4000)),
      ]),
      noise,
    ],
    limit,
    elsewhere,
  );
}

function checkNote({ address, messages }: Review['failedChecks'][number]): string {
  return `**Check failed:** ${code(address)} ${messages.slice(0, 3).map(code).join(' ')}`.trim();
}

function renameSection(renames: Rename[]): Section {
  return {
    priority: 2,
    noun: 'suggested `moved` block',
    items: renames.map(
      ({ from, to }) => `moved {\n  from = ${visible(from)}\n  to   = ${visible(to)}\n}`,
    ),
    wrap: (moved) =>
      blocks(
        moved.length === 1
          ? '**This looks like a rename.** To keep the resource, add this to the root module:'
          : '**These look like renames.** To keep the resources, add this to the root module:',
        fence(moved.join('\n\n'), 'hcl'),
      ),
  };
}

const MAX_OPEN_LINES = 60;

/** The list of addresses, and the folds with whatever that list leaves out. */
export function changeSections(
  input: ChangesInput,
  limit: number,
  followsCauses = false,
): { addresses: Section[]; folds: Section[] } {
  const { review, showValues } = input;
  const listing = listChanges(input, { lines: MAX_OPEN_LINES, characters: limit / 8 });
  const repeats =
    followsCauses ||
    review.risks.length > 0 ||
    review.changes.some(({ action }) => action === 'replace');
  const title = repeats ? '**Changes**' : review.changes.some(isLoss) && '**Other changes**';
  return {
    addresses: addressSections(listing, title, showValues),
    folds: foldSections(input, listing.toFold, limit),
  };
}

/** The folds: attributes, outputs and warnings. */
function foldSections(
  { review, warnings, showValues }: ChangesInput,
  changes: Change[],
  limit: number,
): Section[] {
  const each = Math.floor(limit / 8);
  const { items, beyond } = attributeFolds(changes, limit, each);
  const actions = review.invocations
    .filter(({ attributes }) => attributes.length > 0)
    .map(({ address, attributes }) =>
      folded(
        `run ${htmlCode(address)}`,
        fence(attributeLines(attributes, each).join('\n'), 'diff'),
      ),
    );
  const outputs = review.outputs.map(
    ({ name, attributes }) => attributeLines(attributes, each).join('\n') || `! ${name}`,
  );
  const distinct = [...groupBy(warnings, ({ summary, detail }) => summary + detail).values()];
  return [
    {
      priority: 7,
      noun: 'attribute diff',
      items: [...items, ...actions],
      beyond,
      wrap: (folds) =>
        folded(
          `Attribute changes${showValues ? '' : ' (names only: <code>show-values</code> is off)'}`,
          blocks(...folds),
        ),
    },
    {
      priority: 6,
      noun: 'output',
      items: outputs.map(visibleLines),
      wrap: (lines) =>
        folded(
          `Outputs (${lines.length})`,
          fence(lines.join('\n'), 'diff'),
          review.changes.length === 0,
        ),
    },
    {
      priority: 5,
      noun: 'warning',
      items: distinct.map((same) =>
        fence(
          diagnosticText(same[0]) +
            (same.length > 1 ? `\n(and ${counted(same.length - 1, 'more place')})` : ''),
          'text',
          each,
        ),
      ),
      wrap: (texts) => folded(`Warnings (${texts.length})`, blocks(...texts)),
    },
  ];
}
