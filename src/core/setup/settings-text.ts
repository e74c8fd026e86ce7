// Writes a draft as the shortest settings file that says the same: stacks that are alike share an entry.
import { basename } from 'node:path/posix';
import picomatch from 'picomatch';
import { Document, isMap, isScalar, visit } from 'yaml';
import { groupBy, memoized, unique } from '../collections.ts';
import { parentDirectories } from '../stacks/paths.ts';
import { VERSION_KEYS } from '../stacks/versions/ranges.ts';
import type { Draft, DraftStack, Keys } from './draft.ts';
import { rankStage } from './stages.ts';

export const YAML_STYLE = { lineWidth: 0, singleQuote: true, flowCollectionPadding: false };

/** Keys that go under `defaults` when every stack has the same value. */
const OFTEN_SHARED = ['tool', ...VERSION_KEYS, 'var', 'backend-config', 'init-args', 'plan-args'];
/** Keys whose values tend to hold the stack's environment or directory. */
const OFTEN_ALIKE = ['name', 'workspace', 'var-file', 'backend-config', 'var', 'env', 'after'];

/** `roots` are the directories that are found without being named. Only those can be left to a glob. */
export function writeSettings(draft: Draft, roots: string[]): string {
  const all = draft.stacks.map((stack) => ({ ...stack, keys: dropEmpty(stack.keys) }));
  // What a single directory has is its own, and not meant for the next one.
  const isMany = unique(all.map(({ directory }) => directory)).length > 1;
  const shared = pick(
    findCommon(all.map(({ keys }) => keys)),
    (key) => isMany && OFTEN_SHARED.includes(key),
  );
  const directories = [...groupBy(all, ({ directory }) => directory).values()].map((stacks) =>
    splitOffVersions(stacks, Object.keys(shared)),
  );
  const names = sortEnvironments(all.map(({ environment }) => environment).filter(Boolean));

  const alike = groupBy(directories, ({ stacks }) => JSON.stringify(describeEntry(stacks, true)));
  const entries = [...alike.values()].flatMap((group) => {
    const own = group.map(({ directory }) => directory);
    const entry = describeEntry(group[0].stacks, own.length > 1);
    const listed = Object.keys(entry).length > 0 ? own : own.filter((it) => !roots.includes(it));
    return listed.length > 0 ? { dirs: toGlobs(listed, roots), ...entry } : [];
  });
  const pinned = directories.filter(({ versions }) => Object.keys(versions).length > 0);
  const pins = [...groupBy(pinned, ({ versions }) => JSON.stringify(versions)).values()].map(
    (group) => ({
      dirs: toGlobs(
        group.map(({ directory }) => directory),
        roots,
      ),
      ...group[0].versions,
    }),
  );
  const ignored =
    draft.ignored.length > 0 ? [{ dirs: draft.ignored.map(escapeGlob), ignore: true }] : [];

  const sections = {
    defaults: { ...shared, ...draft.environments.get('') },
    environments: Object.fromEntries(
      names.map((name) => [name, draft.environments.get(name) ?? {}]),
    ),
    stacks: [...entries, ...pins, ...ignored],
  };
  const filled = Object.entries(sections).filter(([, section]) => Object.keys(section).length > 0);
  return toYaml(Object.fromEntries(filled));
}

/** Versions cut across directories that are otherwise alike, so they get entries of their own. */
function splitOffVersions(
  stacks: [DraftStack, ...DraftStack[]],
  sharedKeys: string[],
): { directory: string; versions: Keys; stacks: DraftStack[] } {
  const isVersion = (key: string): boolean => key.endsWith('-version') && !sharedKeys.includes(key);
  const versions = pick(findCommon(stacks.map(({ keys }) => keys)), isVersion);
  const isOwn = (key: string): boolean => !(key in versions) && !sharedKeys.includes(key);
  return {
    directory: stacks[0].directory,
    versions,
    stacks: stacks.map((stack) => ({ ...stack, keys: pick(stack.keys, isOwn) })),
  };
}

/** The keys of one directory's entry, less `dirs`. `isShared` says that other directories may use it too. */
function describeEntry(stacks: DraftStack[], isShared: boolean): object {
  const isSingle = stacks.length === 1;
  const names = sortEnvironments(stacks.map(({ environment }) => environment));
  const templates = new Map(
    stacks.map(({ directory, environment, keys }) => [
      environment,
      toTemplates(keys, {
        ...(isShared && { dir: directory }),
        ...(!isSingle && { environment }),
        ...(isShared && { basename: basename(directory) }),
      }),
    ]),
  );
  const common = findCommon([...templates.values()]);
  const own = names.map((name) => {
    const keys = stacks.find(({ environment }) => environment === name)?.keys ?? {};
    return [name, pick(keys, (key) => !(key in common))] as const;
  });
  const differs = own.some(([, keys]) => Object.keys(keys).length > 0);
  const environments = differs ? Object.fromEntries(own) : names;
  return names.includes('') ? common : { environments, ...common };
}

/** Puts `{environment}` and its kin in place of those words. */
function toTemplates(keys: Keys, words: Record<string, string>): Keys {
  const replace = (text: string): string =>
    Object.entries(words)
      .filter(([, word]) => /^\w[\w./-]*$/.test(word))
      .reduce((sofar, [name, word]) => {
        // Not within a longer word, nor within a `{…}` that is already there.
        const whole = new RegExp(
          `(?<![a-zA-Z\\d{])${word.replaceAll('.', '\\.')}(?![a-zA-Z\\d])`,
          'g',
        );
        return sofar.replace(whole, `{${name}}`);
      }, text);
  const alike = pick(keys, (key) => OFTEN_ALIKE.includes(key));
  const replaced = JSON.parse(JSON.stringify(alike), (_, value: unknown) =>
    typeof value === 'string' ? replace(value) : value,
  ) as Keys;
  return { ...keys, ...replaced };
}

/** As few globs as name exactly these among the roots. */
function toGlobs(directories: string[], roots: string[]): string[] {
  const wanted = new Set(directories);
  const listMatches = memoized((glob) => {
    const matches = picomatch(glob, { dot: true });
    const found = roots.filter((root) => matches(root));
    return found.every((root) => wanted.has(root)) ? found : [];
  });
  const covered = new Set<string>();
  return directories.flatMap((directory) => {
    if (covered.has(directory)) return [];
    const segments = escapeGlob(directory).split('/');
    const candidates = [
      ...segments.map((_, at) => segments.with(at, '*').join('/')).reverse(),
      ...parentDirectories(escapeGlob(directory)).map((it) => (it === '.' ? '**' : `${it}/**`)),
    ];
    const [best = ''] =
      wanted.size < 2
        ? []
        : candidates.toSorted((a, b) => listMatches(b).length - listMatches(a).length);
    const matches = best ? listMatches(best) : [];
    if (matches.length < 2 || !matches.includes(directory)) return escapeGlob(directory);
    for (const match of matches) covered.add(match);
    return best;
  });
}

/** The settings file takes `\` for a slash, so a sign that is special in a glob is stood in for by `?`. */
function escapeGlob(directory: string): string {
  return directory.replace(/[*?[\]{}()|\\]|^!/g, '?');
}

function sortEnvironments(names: string[]): string[] {
  return unique(names).sort(
    (a, b) => (rankStage(a) ?? -1) - (rankStage(b) ?? -1) || (a < b ? -1 : 1),
  );
}

function findCommon([first = {}, ...others]: Keys[]): Keys {
  return pick(first, (key) => others.every((keys) => isEqual(keys[key], first[key])));
}

function dropEmpty(keys: Keys): Keys {
  return pick(keys, (key) => Object.keys(keys[key] ?? '').length > 0);
}

function pick<T>(record: Record<string, T>, keeps: (key: string) => boolean): Record<string, T> {
  return Object.fromEntries(Object.entries(record).filter(([key]) => keeps(key)));
}

function isEqual(a: unknown, b: unknown): boolean {
  return JSON.stringify(a) === JSON.stringify(b);
}

function toYaml(sections: object): string {
  // A list may be one string.
  const plain: unknown = JSON.parse(JSON.stringify(sections), (_, value: unknown) =>
    Array.isArray(value) && value.length === 1 && typeof value[0] === 'string' ? value[0] : value,
  );
  const document = new Document(plain);
  document.commentBefore =
    ' The stacks that Planseal plans and applies. `planseal check` shows what this file means.';
  visit(document, {
    Seq(_, node) {
      node.flow = node.items.every(isScalar) && JSON.stringify(node).length < 50;
    },
  });
  if (isMap(document.contents)) {
    for (const { key } of document.contents.items.slice(1)) {
      if (isScalar(key)) key.spaceBefore = true;
    }
  }
  return document.toString(YAML_STYLE);
}
