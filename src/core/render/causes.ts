// Says why the resources change: first those that nothing in the pull request explains, and then its own.
import { basename } from 'node:path/posix';
import { groupBy, unique } from '../collections.ts';
import { andMore, blocks, code, codeList, counted } from '../markdown.ts';
import type { Cause } from '../review/causes/causes.ts';
import type { Edit } from '../review/causes/definitions.ts';
import type { Explanation } from '../review/causes/explanation.ts';
import { type Change, nameOfAttribute } from '../review/plan/changes.ts';
import { withoutKeys } from '../review/plan/provisioners.ts';
import type { Review } from '../review/plan/review.ts';
import { collapseRanges, inlineAttribute } from './attributes.ts';
import type { Section } from './layout.ts';

/** Items of a list, in Markdown, the rarest first. */
export interface CauseLines {
  unexplained: string[];
  /** The merged pull requests that may be behind those. */
  waiting: number[];
  edited: string[];
}

const MAX_LINES = { unexplained: 15, edited: 6 };
const MAX_ATTRIBUTES = 3;
const VERBS: Partial<Record<Change['action'], string>> = {
  create: 'added',
  delete: 'destroyed',
  replace: 'replaced',
};

/** Changes of which the same is said. */
interface Entry {
  change: Change;
  /** What follows the addresses. */
  text: string;
}

export function listCauseLines(review: Review, explanation: Explanation | undefined): CauseLines {
  if (!explanation) return { unexplained: [], waiting: [], edited: [] };
  const all = [...explanation.causes];
  const drifted = new Map(
    review.drift
      .filter(({ effect }) => effect === 'undone' || effect === 'overwritten')
      .map(({ address, attributes }) => [address, attributes.map(nameOfAttribute)]),
  );
  const unexplained = all.flatMap(([change, { unexplained: names }]): Entry[] => {
    const byHand = drifted.get(change.address);
    const outside =
      byHand && (names?.length === 0 || names?.some((name) => byHand.includes(name)))
        ? ' It was changed outside Terraform.'
        : '';
    return names ? [{ change, text: describeUnexplained(change, names) + outside }] : [];
  });
  const edited = all.flatMap(([change, { edits }]) =>
    edits.map((edit): Entry => ({
      change,
      text: describeEdit(change, edit, explanation.filesUrl),
    })),
  );

  // Each follower is named once, under the first line about its cause.
  const followers = groupFollowers(explanation.causes);
  const takeFollowers = (entries: Entry[]): string[] =>
    unique(entries.map(({ change }) => withoutKeys(change.address))).flatMap((resource) => {
      const found = followers.get(resource) ?? [];
      followers.delete(resource);
      return found;
    });
  const render = (entries: Entry[], limit: number): string[] => {
    const groups = [...groupBy(entries, ({ text }) => text).values()].sort(
      (a, b) => a.length - b.length,
    );
    const lines = groups.slice(0, limit).map((same) => describeGroup(same, takeFollowers(same)));
    const rest = new Set(groups.slice(limit).flatMap((same) => same.map(({ change }) => change)))
      .size;
    return rest > 0 ? [...lines, `And ${counted(rest, 'more resource')}.`] : lines;
  };
  return {
    edited: render(edited, MAX_LINES.edited),
    unexplained: render(unexplained, MAX_LINES.unexplained),
    waiting: explanation.waiting,
  };
}

/** For each resource, the addresses of the changes that only follow from it, at any remove. */
function groupFollowers(causes: Map<Change, Cause>): Map<string, string[]> {
  const byResource = groupBy([...causes], ([{ address }]) => withoutKeys(address));
  const roots = new Map<string, string>();
  const findRoot = (start: string): string => {
    const chain = new Set([start]);
    let root = start;
    for (const resource of chain) {
      const instances = byResource.get(resource) ?? [];
      const next = instances.every(([, { follows }]) => follows)
        ? instances[0]?.[1].follows
        : undefined;
      root = roots.get(resource) ?? resource;
      if (next !== undefined && !roots.has(resource)) chain.add(next);
    }
    for (const resource of chain) roots.set(resource, root);
    return root;
  };
  const followers = [...causes].flatMap(([{ address }, { follows }]) =>
    follows === undefined ? [] : { address, root: findRoot(follows) },
  );
  return new Map(
    [...groupBy(followers, ({ root }) => root)].map(([root, same]) => [
      root,
      same.map(({ address }) => address),
    ]),
  );
}

function describeGroup(same: [Entry, ...Entry[]], followers: string[]): string {
  const all = same.map(({ change }) => change.address);
  const addresses = collapseRanges(all);
  const subject =
    addresses.length > 2 ? `${code(all[0] ?? '')}${andMore(all.length - 1)}` : codeList(addresses);
  const text = same.length > 1 ? same[0].text.replace(/^ is /, ' are ') : same[0].text;
  const follow = followers.length === 1 ? 'follows' : 'follow';
  const more = `${counted(followers.length, 'more', 'more')} only ${follow} from ${same.length > 1 ? 'them' : 'it'}: ${codeList(collapseRanges(followers), 4)}.`;
  return `${subject}${text}${followers.length > 0 ? ` ${more}` : ''}`;
}

function describeUnexplained({ action, attributes }: Change, names: string[]): string {
  const shown = attributes.filter((it) => !it.noise && names.includes(nameOfAttribute(it)));
  const values =
    shown.slice(0, MAX_ATTRIBUTES).map(inlineAttribute).join(', ') +
    andMore(shown.length - MAX_ATTRIBUTES);
  const verb = VERBS[action];
  if (shown.length === 0) return verb === undefined ? ' changes.' : ` is ${verb}.`;
  return `${verb === undefined ? '' : ` is ${verb}`}: ${values}.`;
}

function describeEdit(
  { action, attributes: changed }: Change,
  edit: Edit & { attributes: string[] },
  filesUrl: string,
): string {
  const { attributes, path, line } = edit;
  // "Is replaced" beside an attribute that forces nothing would read as the cause.
  const forcing = changed.filter((it) => it.forcesReplacement).map(nameOfAttribute);
  const isBesideThePoint =
    forcing.length > 0 && attributes.length > 0 && !attributes.some((it) => forcing.includes(it));
  const verb = isBesideThePoint ? undefined : VERBS[action];
  const start = verb === undefined ? '' : ` is ${verb}`;
  const url = `${filesUrl}/${path.split('/').map(encodePathPart).join('/')}`;
  const place =
    line === undefined
      ? `what is removed from ${code(basename(path))}`
      : `[${code(`${basename(path)}:${line}`)}](${url}#L${line}), edited here`;
  if (attributes.length === 0) return `${start}: see ${place}.`;
  return `${start}: ${codeList(attributes, MAX_ATTRIBUTES)} ${attributes.length === 1 ? 'depends' : 'depend'} on ${place}.`;
}

/** Nothing in the result can end a link or start markup. */
function encodePathPart(part: string): string {
  return encodeURIComponent(part).replace(
    /[()*_~!']/g,
    (sign) => `%${sign.charCodeAt(0).toString(16).toUpperCase()}`,
  );
}

export function unexplainedSection(lines: string[], waiting: number[]): Section {
  const numbers =
    waiting
      .slice(0, 5)
      .map((number) => `#${number}`)
      .join(', ') + andMore(waiting.length - 5);
  const merged =
    waiting.length > 0
      ? ` ${numbers} ${waiting.length === 1 ? 'is' : 'are'} merged and not applied.`
      : '';
  return listSection(
    `**Not explained by this pull request.** Nothing that these refer to is edited here.${merged}`,
    lines,
    2,
  );
}

export function editedSection(lines: string[]): Section {
  return listSection('**From this pull request**', lines, 4);
}

function listSection(title: string, lines: string[], priority: number): Section {
  return {
    priority,
    noun: 'explanation',
    items: lines.map((line) => `- ${line}`),
    wrap: (items) => blocks(title, items.join('\n')),
  };
}
