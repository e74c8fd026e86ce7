// The table "Check these".
import { groupBy } from '../collections.ts';
import { andMore, blocks, code, tableHead, tableRow } from '../markdown.ts';
import type { Risk, RiskKind } from '../review/risks/risk.ts';
import { collapseRanges } from './attributes.ts';
import type { Section } from './layout.ts';

export const WHY_IT_MATTERS: Record<RiskKind, string> = {
  internet: 'open to the internet',
  public: 'made public',
  administrator: 'administrator rights',
  permissions: 'wider permissions',
  privilege: 'more privilege',
  traffic: 'traffic goes elsewhere, or stops',
  lockout: 'someone loses access',
  expiry: 'data expires, or cannot be read',
  authentication: 'weaker authentication',
  guard: 'a safeguard is weakened',
  deletable: 'can now be deleted',
  recovery: 'less can be recovered',
  encryption: 'weaker encryption',
  logging: 'less is logged',
  interruption: 'likely interruption',
  unreviewable: 'cannot be reviewed here',
};

const MAX_CHANGES_IN_ROW = 4;
const MAX_ATTRIBUTE_LENGTH = 40;
/** Above this, runs of instances with the same row are written as ranges. */
const MAX_SINGLE_ROWS = 20;

/** `change` and `why` are Markdown. */
export interface RiskRow {
  address: string;
  change: string;
  why: string;
}

/** One row for each resource and kind of risk. */
export function listRiskRows(risks: Risk[]): RiskRow[] {
  const rows = [...groupBy(risks, ({ address, kind }) => `${kind} ${address}`).values()].map(
    (same) => ({
      address: same[0].address,
      change:
        same.slice(0, MAX_CHANGES_IN_ROW).map(describeRisk).join('<br>') +
        andMore(same.length - MAX_CHANGES_IN_ROW),
      why: WHY_IT_MATTERS[same[0].kind],
    }),
  );
  if (rows.length <= MAX_SINGLE_ROWS) return rows;

  // In a long table the end may be cut or go unread, so the gravest kinds come first.
  const order = Object.values(WHY_IT_MATTERS);
  return [...groupBy(rows, ({ change, why }) => change + why).values()]
    .flatMap((alike) =>
      collapseRanges(alike.map(({ address }) => address)).map((address) => ({
        ...alike[0],
        address,
      })),
    )
    .sort((a, b) => order.indexOf(a.why) - order.indexOf(b.why));
}

function describeRisk({ attribute, change }: Risk): string {
  const name = code(shortenAttribute(attribute));
  switch (change.kind) {
    case 'values': {
      const part = change.ports ?? change.setting;
      const subject = part === undefined ? name : `${name} ${showValue(part)}:`;
      if (change.before === undefined) {
        return `${subject} ${change.ports ? 'from' : 'set to'} ${showValue(change.after)}`;
      }
      return `${subject} ${showValue(change.before)} → ${showValue(change.after)}`;
    }
    case 'gains': {
      const on = change.on === undefined ? '' : ` on ${code(change.on)}`;
      const to = change.to === undefined ? '' : ` for ${code(change.to)}`;
      const as = change.as === undefined ? '' : ` as ${code(change.as)}`;
      return `${name} gains ${code(change.what)}${on}${to}${as}`;
    }
    case 'drops':
      return `${name} loses ${code(change.what)}`;
    case 'denies':
      return `${name} gains a Deny of ${code(change.what)}`;
    case 'loses':
      return `${name} loses ${change.part === 'Deny' ? 'a Deny of' : 'its Condition on'} ${code(change.what)}`;
    case 'unknown':
      return `${name} is known only after apply`;
    case 'destroyed':
      return 'is destroyed';
    case 'withheld':
      return name;
  }
}

/** A long name cannot wrap, and would push the last column out of sight. So it loses the blocks that it lies in, outermost first. */
function shortenAttribute(attribute: string): string {
  const names = attribute.split('.');
  // A word such as `enabled` says nothing without its block.
  const fewest = names.at(-1)?.includes('_') ? 1 : 2;
  while (names.length > fewest && names.join('.').length > MAX_ATTRIBUTE_LENGTH) names.shift();
  return names.join('.');
}

/** Booleans, numbers and ports cannot be markup, and read better plain. */
function showValue(text: string | undefined): string {
  if (text === undefined) return 'unset';
  return /^(true|false|-?\d+|all traffic|(tcp|udp) [\d-]+)$/.test(text) ? text : code(text);
}

export function riskCells({ address, change, why }: RiskRow): string[] {
  return [code(address), change, why];
}

/** `rows` are the cells of each row, and `more` the titles of any columns after the usual three. */
export function riskSection(rows: string[][], priority: number, ...more: string[]): Section {
  const head = tableHead('Resource', 'Change', 'Why it matters', ...more);
  return {
    priority,
    noun: 'risky change',
    items: rows.map((cells) => tableRow(...cells)),
    wrap: (lines) => blocks('**Check these**', [head, ...lines].join('\n')),
  };
}
