// Attribute changes as the lines of a `diff` block. Only Planseal's own sign is ever in the first
// column, so that nothing in a value can look like a deletion.
import { groupBy, unique } from '../collections.ts';
import {
  andMore,
  blocks,
  clip,
  code,
  codeList,
  counted,
  fence,
  folded,
  htmlCode,
} from '../markdown.ts';
import type { Change } from '../review/plan/changes.ts';
import type { AttributeChange } from '../review/plan/diff.ts';
import { describePorts } from '../review/plan/elements.ts';
import { splitInstance } from '../review/plan/instances.ts';
import { NAMING_ATTRIBUTES } from '../review/plan/renames.ts';
import { HIDDEN } from '../review/secrets/secrets.ts';
import type { Section } from './layout.ts';

const SIGNS = { add: '+', remove: '-', change: '!' };
const UNKNOWN = '(known after apply)';
/** Fewer consecutive instances than this are listed one by one. */
const MIN_RUN = 4;
/** When deciding how many folds to render, each counts as at most this long. A large one may not fit, and smaller ones then take its room. */
const SMALL_FOLD = 300;

function renderAttribute({ path, action, detail, forcesReplacement }: AttributeChange): string[] {
  const start = `${SIGNS[action]} ${path}`;
  const note = forcesReplacement ? '  # forces replacement' : '';
  switch (detail.kind) {
    case 'withheld':
      return [start + note];
    case 'hidden':
      return [`${start} = ${HIDDEN}${note}`];
    case 'formatting':
      return [`${start}: the same ${detail.language.toUpperCase()}, written differently${note}`];
    case 'too-large':
      return [`${start}: too large to compare here${note}`];
    case 'moved':
      return [`${start}: moves from index ${detail.from} to ${detail.to}${note}`];
    case 'lines':
      return [
        `${start}${detail.base64 ? '(base64)' : ''}:${note}`,
        ...detail.notes.map((text) => `#   ${text}`),
        ...detail.lines.map((line) => `${line.charAt(0)}   │ ${line.slice(1)}`),
      ];
    case 'unknown':
      return [`${start} = ${transition(detail.before, UNKNOWN)}${note}`];
    case 'values':
      return [`${start} = ${transition(detail.before, detail.after)}${note}`];
  }
}

function transition(before: string | undefined, after: string | undefined): string {
  return before === undefined || after === undefined
    ? (before ?? after ?? '')
    : `${before} → ${after}`;
}

/** At most `limit` characters of lines. Attributes that do not fit are counted. */
export function attributeLines(attributes: AttributeChange[], limit: number): string[] {
  const lines: string[] = [];
  let room = limit;
  let begun = 0;
  for (const attribute of attributes) {
    const first = lines.length;
    for (const line of renderAttribute(attribute)) {
      room -= line.length + 1;
      if (room < 0) {
        return [
          ...lines,
          `# cut for size, with ${counted(attributes.length - begun, 'more attribute')}`,
        ];
      }
      if (lines.length === first) begun++;
      lines.push(line);
    }
  }
  return lines;
}

/** What a person would know a resource by, as a firewall rule's port and source, or a record's name and type. */
const KNOWN_BY = new RegExp(
  `^(${NAMING_ATTRIBUTES.join('|')}|tags(_all)?\\.Name|display_name|metadata\\[.*\\]\\.name(space)?|(ip_)?protocol|(from|to)_port|destination_port_range|(destination_|ipv6_)?cidr_(blocks?|ipv[46])|(source|referenced)_security_group_id|source_(ranges|address_prefix)|dest_range|role|members?|policy_arn)(\\[\\d+\\])?$`,
);

/** "`tags.Name` `"web"`", for the row of a resource that goes away. Empty when only its id could be given. */
export function describeKnownBy({ attributes }: Change): string {
  const values = attributes.flatMap(({ path, detail }) =>
    KNOWN_BY.test(path) &&
    detail.kind === 'values' &&
    detail.before !== undefined &&
    detail.before !== '""'
      ? [[path, detail.before] as const]
      : [],
  );
  const [protocol, from, to] = [/protocol$/, /^from_port$/, /^to_port$/].map(
    (name) => values.find(([path]) => name.test(path))?.[1],
  );
  const ports =
    protocol !== undefined && from !== undefined
      ? [describePorts(protocol.replaceAll('"', ''), Number(from), Number(to))]
      : [];
  const rest = values
    .filter(([path]) => ports.length === 0 || !/(protocol|_port)$/.test(path))
    .map(([, value]) => value.replace(/^"(.*)"$/, '$1'));
  return unique([...ports, ...rest])
    .slice(0, 3)
    .map((text) => code(clip(text, 60)))
    .join(' ');
}
const MAX_UNKNOWN = 4;

/** A change's lines. What would only be noise for its kind of action is counted, not listed. */
export function changeLines({ action, attributes }: Change, limit: number): string[] {
  const goesAway = action === 'delete' || action === 'forget';
  const onlyNoise = action === 'update' && attributes.every(({ noise }) => noise);
  const isQuiet = (attribute: AttributeChange): boolean => {
    const { path, noise, forcesReplacement } = attribute;
    // Of a resource that goes away, only the attributes that say which one it is are listed.
    if (goesAway) return noise || !(path === 'id' || path === 'arn' || KNOWN_BY.test(path));
    // In an update, `null` that becomes `""` may matter. An empty attribute of a new block does not.
    const isMeant = action === 'update' && (onlyNoise || attribute.action === 'change');
    return noise && !isMeant && !forcesReplacement;
  };
  const isUnknown = ({ detail, forcesReplacement, isConfigured }: AttributeChange): boolean =>
    detail.kind === 'unknown' &&
    !goesAway &&
    action !== 'update' &&
    !forcesReplacement &&
    !isConfigured;

  const listed = attributes.filter((it) => !isQuiet(it));
  const forcing = listed.filter((it) => it.forcesReplacement);
  const known = listed.filter((it) => !it.forcesReplacement && !isUnknown(it));
  const unknown = listed.filter(isUnknown).map(({ path }) => path);
  const quiet = attributes.length - listed.length;

  const lines = attributeLines(forcing.concat(known), limit);
  if (unknown.length > 0) {
    lines.push(
      `# known after apply: ${unknown.slice(0, MAX_UNKNOWN).join(', ')}${andMore(unknown.length - MAX_UNKNOWN)}`,
    );
  }
  if (quiet > 0) {
    lines.push(`# and ${counted(quiet, goesAway ? 'more attribute' : 'empty attribute')}`);
  }
  return lines;
}

/** Groups the changes that are alike but for their addresses. */
export function groupAlikeChanges(changes: Change[]): [Detailed, ...Detailed[]][] {
  const detailed = changes.map((change) => ({
    change,
    text: changeLines(change, Infinity).join('\n'),
  }));
  const groups = groupBy(detailed, ({ change, text }) => `${change.steps.join()}\n${text}`);
  return [...groups.values()];
}

export interface Detailed {
  change: Change;
  text: string;
}

/** One fold for each distinct change, however many resources it is made to, as far as `limit` could hold them. */
export function attributeFolds(
  changes: Change[],
  limit: number,
  each: number,
): Pick<Section, 'items' | 'beyond'> {
  const groups = groupAlikeChanges(
    changes.filter(({ action, attributes }) => attributes.length > 0 || action === 'update'),
  );
  const items: string[] = [];
  let room = limit;
  for (const group of groups) {
    if (room <= 0) break;
    const fold = renderFold(group, each, groups.length <= 5);
    items.push(fold);
    room -= Math.min(fold.length, SMALL_FOLD);
  }
  return { items, beyond: groups.length - items.length };
}

function renderFold(group: [Detailed, ...Detailed[]], limit: number, open: boolean): string {
  const { change, text } = group[0];
  const addresses = collapseRanges(group.map((it) => it.change.address));
  const title = `${actionVerb(change)} ${htmlCode(addresses[0] ?? '')}${andMore(addresses.length - 1)}`;
  const same = group.length > 1 && `${describeSharing(group)}: ${codeList(addresses)}.`;
  const shown = text.length < limit ? text : changeLines(change, limit).join('\n');
  const body = fence(shown || ONLY_MARKS, 'diff');
  return folded(title, blocks(same, body), open);
}

export const ONLY_MARKS = '# no value changes, only whether one is sensitive';

/** Values that are not shown may differ, so then only the attributes are said to be the same. */
export function describeSharing(group: [Detailed, ...Detailed[]]): string {
  const resources = counted(group.length, 'resource');
  return group[0].change.attributes.some(concealsValue)
    ? `The same attributes in ${resources}`
    : `The same change to ${resources}`;
}

/** Whether some of the value is not shown, or not known yet where there was one before. */
export function concealsValue({ path, action, detail }: AttributeChange): boolean {
  if (detail.kind === 'unknown') return action === 'change';
  return (
    ['hidden', 'withheld', 'too-large'].includes(detail.kind) ||
    JSON.stringify([path, detail]).includes(HIDDEN)
  );
}

const VERBS = {
  delete: 'destroy',
  create: 'add',
  update: 'change',
  replace: 'replace',
  forget: 'forget',
  read: 'read',
  other: 'other',
};

export function actionVerb({ action, imported }: Change): string {
  if (action !== 'none') return VERBS[action];
  return imported ? 'import' : 'move';
}

/** `web[0]`, `web[1]`, … `web[9]` become `web[0…9]`. */
export function collapseRanges(addresses: string[]): string[] {
  if (addresses.length < 2) return addresses;
  const instances = addresses.map((address) => {
    const [resource, key] = splitInstance(address);
    return /^\[\d/.test(key)
      ? { address, resource, index: Number(key.slice(1, -1)) }
      : { address, resource: address, index: 0 };
  });
  return [...groupBy(instances, ({ resource }) => resource)].flatMap(([resource, siblings]) => {
    const sorted = siblings.toSorted((a, b) => a.index - b.index);
    // Consecutive instances all have the same difference between their index and their position.
    const runs = groupBy(sorted, ({ index }, position) => index - position);
    return [...runs.values()].flatMap((run) =>
      run.length < MIN_RUN
        ? run.map(({ address }) => address)
        : `${resource}[${run[0].index}…${run[0].index + run.length - 1}]`,
    );
  });
}

/** "`timeout` `30` → `900`", for running text. */
export function inlineAttribute({ path, detail }: AttributeChange): string {
  if (detail.kind === 'unknown') return `${code(path)} becomes known only after apply`;
  if (detail.kind !== 'values') return code(path);
  const side = (value: string | undefined): string =>
    value === undefined ? 'unset' : code(clip(value, 60));
  return `${code(path)} ${side(detail.before)} → ${side(detail.after)}`;
}
