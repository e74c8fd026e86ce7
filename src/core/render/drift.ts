import { andMore, blocks, code, codeList, counted, folded } from '../markdown.ts';
import type { Drift } from '../review/plan/drift.ts';
import { inlineAttribute } from './attributes.ts';
import type { Section } from './layout.ts';

const MAX_ATTRIBUTES = 4;

export function driftLine({ address, deleted, existsAgain, alters, attributes }: Drift): string {
  if (alters) return `- ${code(address)} has another answer, which alters ${codeList(alters, 3)}.`;
  if (existsAgain) return `- ${code(address)} exists again, and the plan would create it.`;
  if (deleted) return `- ${code(address)} was deleted.`;
  const more = andMore(attributes.length - MAX_ATTRIBUTES);
  return `- ${code(address)}: ${attributes.slice(0, MAX_ATTRIBUTES).map(inlineAttribute).join(', ')}${more}.`;
}

function describeEffect({ effect, deleted }: Drift, plan: string): string {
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
  const matters = (it: Drift): boolean => all || it.effect !== 'none';
  const choices =
    advice &&
    drift.some(({ effect }) => effect === 'undone' || effect === 'overwritten') &&
    'To keep such a change, put it in the code. To drop it, apply. If something else manages the attribute, add it to `ignore_changes`.';
  return [
    {
      priority: 3,
      noun: 'outside change',
      items: drift.filter(matters).map((it) => `${driftLine(it)} ${describeEffect(it, plan)}`),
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
