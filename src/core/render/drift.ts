import { groupBy } from '../collections.ts';
import { andMore, blocks, code, codeList, counted, folded } from '../markdown.ts';
import type { Drift } from '../review/plan/drift.ts';
import { collapseRanges, inlineAttribute } from './attributes.ts';
import type { Section } from './layout.ts';
import { listRiskRows } from './risks.ts';

const MAX_ATTRIBUTES = 4;
const MIN_SHARING = 5;

export function driftLine(drift: Drift): string {
  return `- ${code(drift.address)}${describeDifference(drift)}`;
}

/** What follows the address. */
function describeDifference({
  deleted,
  existsAgain,
  alters,
  attributes,
  risks,
  effect,
}: Drift): string {
  if (alters) return ` has another answer, which alters ${codeList(alters, 3)}.`;
  if (existsAgain) return ' exists again, and the plan would create it.';
  const rows = listRiskRows(risks ?? []);
  const danger = rows.length > 0 ? ` (**${rows.map(({ why }) => why).join('; ')}**)` : '';
  if (deleted) return ` was deleted${danger}.`;
  if (risks && effect === 'none') {
    return `: ${rows.map(({ change }) => change.replaceAll('<br>', ', ')).join('; ')}${danger}.`;
  }
  const more = andMore(attributes.length - MAX_ATTRIBUTES);
  return `: ${attributes.slice(0, MAX_ATTRIBUTES).map(inlineAttribute).join(', ')}${more}${danger}.`;
}

/** The dangerous and the rare come first, and what is the same for many is said once. */
function listLines(drift: Drift[], describe: (drift: Drift) => string): string[] {
  const rank = ([{ risks }, ...others]: [Drift, ...Drift[]]): number =>
    risks ? -1 : others.length;
  return [...groupBy(drift, describe)]
    .sort(([, a], [, b]) => rank(a) - rank(b))
    .flatMap(([text, same]) => {
      const addresses = same.map(({ address }) => address);
      return same.length < MIN_SHARING
        ? addresses.map((it) => `- ${code(it)}${text}`)
        : `- Each of ${codeList(collapseRanges(addresses), 3)}${text}`;
    });
}

/** For the summary comment, which has no list of drift. */
export function listDangerousDrift(drift: Drift[]): string[] {
  return drift.flatMap((it) =>
    it.risks
      ? `**Changed outside Terraform:** ${code(it.address)}${describeDifference(it)} ${describeEffect(it, 'This plan')}`
      : [],
  );
}

function describeEffect({ effect, deleted, risks }: Drift, plan: string): string {
  if (effect === 'none' && risks) return `**${plan} leaves that as it is.**`;
  if (effect === 'undone') return `**${plan} ${deleted ? 'creates it again' : 'undoes that'}.**`;
  if (effect === 'overwritten') return `**${plan} overwrites that.**`;
  return effect === 'used'
    ? `${plan} keeps that, and passes it on.`
    : `${plan} records that in the state.`;
}

/** `plan` is how the text refers to the plan. A refresh-only plan is about all of its drift. */
export function driftSections(
  drift: Drift[],
  { plan, all, advice }: { plan: string; all: boolean; advice: boolean },
): [main: Section, noise: Section] {
  const matters = (it: Drift): boolean => all || it.effect !== 'none' || it.risks !== undefined;
  const choices =
    advice &&
    drift.some(({ effect }) => effect === 'undone' || effect === 'overwritten') &&
    'To keep such a change, put it in the code. To drop it, apply. If something else manages the attribute, add it to `ignore_changes`.';
  return [
    {
      priority: 3,
      noun: 'outside change',
      items: listLines(
        drift.filter(matters),
        (it) => `${describeDifference(it)} ${describeEffect(it, plan)}`,
      ),
      wrap: (lines) => blocks('**Changed outside Terraform**', lines.join('\n'), choices),
    },
    {
      priority: 8,
      noun: 'unused outside change',
      items: drift.filter((it) => !matters(it)).map(driftLine),
      wrap: (lines) =>
        folded(
          `${counted(lines.length, 'resource')} changed outside Terraform in ways that nothing uses`,
          lines.join('\n'),
        ),
    },
  ];
}
