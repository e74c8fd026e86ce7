// The part of the summary comment that says what the stacks' plans change. What several stacks have in
// common is said once, so that the odd one out stands alone.
import { groupBy, unique } from '../collections.ts';
import type { Brief } from '../ledger/brief.ts';
import { blocks, codeList, fence, folded } from '../markdown.ts';
import { editedSection, unexplainedSection } from './causes.ts';
import { paragraphs, type Section } from './layout.ts';

export interface StackChanges {
  stack: string;
  brief: Brief;
  /** Equal for plans whose reviews read the same. */
  digest: string | undefined;
}

const MAX_EDITED_LINES = 10;

export function sharedChangeSections(plans: StackChanges[]): Section[] {
  const share = (pick: (brief: Brief) => string[] | undefined): string[] => {
    const all = plans.flatMap(({ stack, brief }) =>
      (pick(brief) ?? []).map((text) => ({ stack, text })),
    );
    return [...groupBy(all, ({ text }) => text)]
      .sort(([, a], [, b]) => a.length - b.length)
      .map(
        ([text, same]) =>
          `In ${codeList(
            same.map(({ stack }) => stack),
            3,
          )}: ${text}`,
      );
  };
  const waiting = unique(
    plans.flatMap(({ brief: { causes } }) => (causes?.unexplained.length ? causes.waiting : [])),
  );
  const edited = share(({ causes }) => causes?.edited);
  const rest = edited.length > MAX_EDITED_LINES ? ['Each stack’s full review has more.'] : [];
  return [
    unexplainedSection(
      share(({ causes }) => causes?.unexplained),
      waiting,
    ),
    editedSection([...edited.slice(0, MAX_EDITED_LINES), ...rest]),
    paragraphs(3, 'group', listGroups(plans)),
  ];
}

/** One thing that a stack's plan shows. */
interface Piece {
  plan: StackChanges;
  /** Equal for pieces that may be said once. */
  key: string;
  kind: 'diff' | 'text' | 'addresses' | 'attributes';
  text: string;
}

function listPieces(plan: StackChanges): Piece[] {
  const { entries = [], common, addresses, attributes } = plan.brief;
  const whole = (kind: Piece['kind'], text: string): Piece => ({
    plan,
    kind,
    text,
    key: `${kind} ${text}`,
  });
  // These leave values out, so they are the same only where the whole plans are.
  const partial = (kind: Piece['kind'], text: string): Piece => ({
    plan,
    kind,
    text,
    key: `${kind} ${plan.digest ?? plan.stack}`,
  });
  return [
    ...entries.map((text) => whole('diff', text)),
    partial('diff', addresses),
    ...(common?.texts ?? []).map((text) => whole('text', text)),
    whole('addresses', common?.addresses ?? ''),
    partial('attributes', attributes),
  ].filter(({ text }) => text !== '');
}

/** Those of the fewest stacks come first. */
function listGroups(plans: StackChanges[]): string[] {
  const shared = [...groupBy(plans.flatMap(listPieces), ({ key }) => key).values()].map((same) => ({
    ...same[0],
    owners: unique(same.map(({ plan }) => plan)),
  }));
  const groups = [
    ...groupBy(shared, ({ owners }) => JSON.stringify(owners.map(({ stack }) => stack))).values(),
  ];
  const inOne = groups.some(([{ owners }]) => owners.length > 1) ? 'Only in' : 'In';

  return groups
    .sort(([a], [b]) => a.owners.length - b.owners.length)
    .map((pieces) => {
      const [{ owners }] = pieces;
      const names = codeList(
        owners.map(({ stack }) => stack),
        8,
      );
      const caveat = owners.some(({ brief }) => brief.conceals)
        ? '. Hidden and unknown values were not compared.'
        : '';
      const pick = (kind: Piece['kind']): string[] =>
        pieces.filter((it) => it.kind === kind).map(({ text }) => text);
      const diff = pick('diff').join('\n\n');
      return blocks(
        owners.length > 1
          ? `**The same in ${owners.length} stacks:** ${names}${caveat}`
          : `**${inOne} ${names}**`,
        diff && fence(diff, 'diff'),
        ...pick('text'),
        ...pick('addresses').map((text) =>
          folded('The resources that have the same changes', fence(text, 'diff')),
        ),
        ...pick('attributes').map((text) => folded('Attribute changes', fence(text, 'diff'))),
      );
    });
}
