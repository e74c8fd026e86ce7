// Attribute changes as the lines of a `diff` block. Only Planseal's own sign is ever in the first
// column, so that nothing in a value can look like a deletion.
import { groupBy, memoized } from '../collections.ts';
import { blocks, code, codeList, counted, fence, folded, htmlCode } from '../markdown.ts';
import { splitInstance, type Change } from '../plan/changes.ts';
import type { AttributeChange } from '../plan/diff.ts';
import { IDENTITY } from '../plan/renames.ts';
import { HIDDEN } from '../plan/secrets.ts';
import type { Section } from './layout.ts';

const SIGNS = { add: '+', remove: '-', change: '!' };
const UNKNOWN = '(known after apply)';
const MIN_RUN = 4;

function linesOf({ path, action, detail, forcesReplacement }: AttributeChange): string[] {
  const start = `${SIGNS[action]} ${path}`;
  const note = forcesReplacement ? '  # forces replacement' : '';
  switch (detail.kind) {
    case 'withheld':
      return [start + note];
    case 'hidden':
      return [`${start} = ${HIDDEN}${note}`];
    case 'formatting':
      return [`${start}: the same JSON, written differently${note}`];
    case 'lines':
      return [
        `${start}${detail.base64 ? '(base64)' : ''}:${note}`,
        ...detail.lines.map((line) => `${line.charAt(0)}   │ ${line.slice(1)}`),
      ];
    case 'unknown':
    case 'values': {
      const sides = [detail.before, detail.kind === 'unknown' ? UNKNOWN : detail.after];
      return [`${start} = ${sides.filter((side) => side !== undefined).join(' → ')}${note}`];
    }
  }
}

/** At most `limit` characters of lines. Attributes that do not fit are counted. */
export function attributeLines(attributes: AttributeChange[], limit: number): string[] {
  const lines: string[] = [];
  let room = limit;
  for (const [index, attribute] of attributes.entries()) {
    for (const [position, line] of linesOf(attribute).entries()) {
      room -= line.length + 1;
      if (room >= 0) {
        lines.push(line);
        continue;
      }
      const left = attributes.length - index - (position > 0 ? 1 : 0);
      return [...lines, `# cut for size, with ${counted(left, 'more attribute')}`];
    }
  }
  return lines;
}

/** A change's lines. What would only be noise for its kind of action is counted, not listed. */
export function changeLines(
  { action, attributes }: Pick<Change, 'action' | 'attributes'>,
  limit: number,
): string[] {
  const leaves = action === 'delete' || action === 'forget';
  const onlyNoise = action === 'update' && attributes.every(({ noise }) => noise);
  const kindOf = ({
    path,
    detail,
    noise,
    forcesReplacement,
  }: AttributeChange): 'shown' | 'unknown' | 'quiet' => {
    if (leaves) return !noise && ['id', 'arn', ...IDENTITY].includes(path) ? 'shown' : 'quiet';
    if (forcesReplacement) return 'shown';
    if (noise && !onlyNoise) return 'quiet';
    return detail.kind === 'unknown' && action !== 'update' ? 'unknown' : 'shown';
  };
  const kinds = groupBy(attributes, kindOf);
  const [unknown = [], quiet = []] = [kinds.get('unknown'), kinds.get('quiet')];
  const shown = (kinds.get('shown') ?? []).toSorted(
    (a, b) => Number(b.forcesReplacement) - Number(a.forcesReplacement),
  );
  const named = unknown
    .slice(0, 4)
    .map(({ path }) => path)
    .join(', ');
  return [
    ...attributeLines(shown, limit),
    ...(unknown.length > 0
      ? [
          `# known after apply: ${named}${unknown.length > 4 ? ` and ${unknown.length - 4} more` : ''}`,
        ]
      : []),
    ...(quiet.length > 0
      ? [`# and ${counted(quiet.length, leaves ? 'more attribute' : 'empty attribute')}`]
      : []),
  ];
}

/** The changes in groups that are alike but for their addresses. A review is rendered at two lengths, so they are kept. */
const groupsOf = memoized((changes: Change[]) => {
  const detailed = changes.filter(
    ({ action, attributes }) => attributes.length > 0 || action === 'update',
  );
  return [
    ...groupBy(
      detailed,
      (it) => `${it.steps.join()} ${it.type}\n${changeLines(it, Infinity).join('\n')}`,
    ).values(),
  ];
});

/** A fold takes at least this much room. */
const MIN_FOLD = 100;

/** One fold for each distinct change, however many objects it is made to, as far as `limit` could hold them. */
export function attributeFolds(
  changes: Change[],
  limit: number,
  each: number,
): Pick<Section, 'items' | 'beyond'> {
  const groups = groupsOf(changes);
  const items = groups.slice(0, limit / MIN_FOLD).map((group) => {
    const [first = '', ...others] = collapsed(group.map(({ address }) => address));
    const title = `${htmlCode(first)}${others.length > 0 ? ` and ${others.length} more` : ''}`;
    const same =
      group.length > 1 &&
      `The same change to ${counted(group.length, 'object')}: ${codeList([first, ...others])}.`;
    const text =
      changeLines(group[0], each).join('\n') || '# no value changes, only whether one is sensitive';
    return folded(
      `${verbOf(group[0])} ${title}`,
      blocks(same, fence(text, 'diff')),
      groups.length <= 5,
    );
  });
  return { items, beyond: groups.length - items.length };
}

export function verbOf({ action, imported }: Change): string {
  const verbs = {
    delete: 'destroy',
    create: 'add',
    update: 'change',
    replace: 'replace',
    forget: 'forget',
    read: 'read',
    other: 'other',
  };
  return action === 'none' ? (imported ? 'import' : 'move') : verbs[action];
}

/** `web[0]`, `web[1]`, … `web[9]` become `web[0…9]`. */
export function collapsed(addresses: string[]): string[] {
  const indexed = addresses.map((address) => {
    const [resource, key] = splitInstance(address);
    return /^\[\d/.test(key)
      ? { address, resource, index: Number(key.slice(1, -1)) }
      : { address, resource: address, index: 0 };
  });
  return [...groupBy(indexed, ({ resource }) => resource)].flatMap(([resource, instances]) => {
    const sorted = instances
      .toSorted((a, b) => a.index - b.index)
      .map((it, position) => ({ ...it, run: it.index - position }));
    return [...groupBy(sorted, ({ run }) => run).values()].flatMap((run) =>
      run.length < MIN_RUN
        ? run.map(({ address }) => address)
        : `${resource}[${run[0].index}…${run[0].index + run.length - 1}]`,
    );
  });
}

/** "`timeout` `30` → `900`", for running text. */
export function inline({ path, detail }: AttributeChange): string {
  if (detail.kind !== 'values') return code(path);
  const side = (value: string | undefined): string =>
    value === undefined ? 'unset' : code(value.length > 60 ? `${value.slice(0, 59)}…` : value);
  return `${code(path)} ${side(detail.before)} → ${side(detail.after)}`;
}
