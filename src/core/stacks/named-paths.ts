// Finds the files that a configuration names. Every string in it is tried as a path, and as a command
// line with paths in it. Where a string stands decides how much benefit of the doubt it gets.
import { unique } from '../collections.ts';
import {
  childExpressions,
  descendants,
  literal,
  type Body,
  type Expression,
} from './expression.ts';
import { anythingAround, surrounds, toPatterns, type PathPattern } from './path-pattern.ts';
import { PathIndex, resolveFrom } from './paths.ts';
import {
  FROM_DATA,
  isKnown,
  NO_NAMES,
  possibleTexts,
  REPOSITORY_ROOT,
  UNKNOWN,
  type Names,
} from './values.ts';
import { pathsInWord, splitWords } from './words.ts';

/** Where a file's paths are seen from. */
export interface Viewpoint {
  names: Names;
  /** The directories that a relative path may start at. */
  bases: string[];
  /** The directories of the stack and of this file. Naming one of those, or one above, does not take in all of it. */
  own: string[];
}

/**
 * `text` may be anything, such as a tag or an ARN, so it counts only if it looks like a path.
 * `file` is read as a file, `folder` is packed whole, and `command` is run.
 */
type Use = 'text' | 'file' | 'folder' | 'command';

const ATTRIBUTE_USES: Partial<Record<string, Use>> = {
  command: 'command',
  program: 'command',
  interpreter: 'command',
  execute: 'command',
  script: 'command',
  scripts: 'command',
  source_dir: 'folder',
  context: 'folder',
  chart: 'folder',
};
const PROSE = new Set(['description', 'error_message']);
export const READS_FILE = /^(file\w*|templatefile|read_\w+|sops_decrypt_file|mark_as_read)$/;

/** Attributes that lead to other modules or units, which are followed elsewhere, and not as plain files. */
const LINKS: Partial<Record<string, string[]>> = {
  module: ['source'],
  terraform: ['source'],
  unit: ['source', 'path'],
  stack: ['source', 'path'],
  dependency: ['config_path', 'mock_outputs'],
  dependencies: ['paths'],
};

export function findNamedPaths(body: Body, viewpoint: Viewpoint, blockType = ''): PathPattern[] {
  const workingDirectory = body.attributes.get('working_dir');
  const moved = workingDirectory ? possibleTexts(workingDirectory, viewpoint.names) : [];
  const inBlock = { ...withBases(viewpoint, moved), names: withEach(viewpoint.names, body) };

  const patterns: PathPattern[] = [];
  for (const [name, expression] of body.attributes) {
    if (PROSE.has(name)) continue;
    if (LINKS[blockType]?.includes(name)) {
      // The link itself is not a file, but it may be computed from one.
      const reads = [...descendants(expression)].filter(
        (part) => part.kind === 'call' && READS_FILE.test(part.name),
      );
      patterns.push(...reads.flatMap((call) => inExpression(call, 'text', viewpoint)));
    } else {
      const from = name === 'working_dir' ? viewpoint : inBlock;
      patterns.push(...inExpression(expression, ATTRIBUTE_USES[name] ?? 'text', from));
    }
  }
  for (const block of body.blocks) {
    if (block.type !== 'backend') patterns.push(...findNamedPaths(block, inBlock, block.type));
  }
  return patterns;
}

/** The tracked files and folders that shell commands name, when they run in this directory. */
export function listCommandPaths(index: PathIndex, directory: string, commands: string): string[] {
  const viewpoint = { names: NO_NAMES, bases: [directory], own: [directory] };
  const paths = inText(commands, 'command', viewpoint).flatMap((pattern) => {
    if (pattern.kind === 'exact') return index.under(pattern.path).length > 0 ? pattern.path : [];
    // A glob is taken by its folder, so that a file which is added there later counts too.
    return surrounds(pattern.directory, [directory]) ? [] : pattern.directory;
  });
  // A bare word is taken for a name above, though it can be a script such as `check`.
  const bare = splitWords(commands).flatMap((word) => resolveFrom(directory, word) ?? []);
  return unique([...paths, ...bare.filter((path) => index.hasFile(path))]);
}

/** Within a block that has `for_each`, `each.value` is one of that collection's values. */
function withEach(names: Names, body: Body): Names {
  const expression = body.attributes.get('for_each');
  if (!expression) return names;
  return {
    ...names,
    resolve(reference) {
      const [root, name, ...steps] = reference;
      if (root !== 'each' || name !== 'value') return names.resolve(reference);
      return [{ expression, names, steps: [undefined, ...steps] }];
    },
  };
}

function inExpression(expression: Expression, use: Use, viewpoint: Viewpoint): PathPattern[] {
  const inAll = (items: Expression[], as: Use): PathPattern[] =>
    items.flatMap((item) => inExpression(item, as, viewpoint));
  const asText = (whole: Expression, as: Use): PathPattern[] =>
    possibleTexts(whole, viewpoint.names).flatMap((text) => inText(text, as, viewpoint));

  switch (expression.kind) {
    case 'literal':
      return inText(expression.text, use, viewpoint);
    case 'reference':
      // As plain text, its value has been tried where it is written.
      return [
        ...(use === 'text' ? [] : asText(expression, use)),
        ...inAll(expression.items, 'text'),
      ];
    case 'template':
      return [
        ...asText(expression, use),
        ...inAll(
          expression.items.filter(({ kind }) => kind !== 'literal'),
          'text',
        ),
      ];
    case 'call': {
      const [first, ...rest] = expression.items;
      if (expression.name === 'run_cmd') return inAll(expression.items, 'command');
      if (expression.name === 'fileset' && first) {
        return asText({ kind: 'template', items: [first, literal('/'), ...rest] }, 'file');
      }
      if (READS_FILE.test(expression.name) && first) {
        return [...inAll([first], 'file'), ...inAll(rest, 'text')];
      }
      return [...asText(expression, use), ...inAll(expression.items, 'text')];
    }
    default:
      return inAll(childExpressions(expression), use);
  }
}

function inText(text: string, use: Use, viewpoint: Viewpoint): PathPattern[] {
  if (use === 'text' && !/[./\\]/.test(text)) return [];
  // The path stands in a data file, which is not read here, so it could be that of any other.
  if (text === FROM_DATA) return [anythingAround('.')];
  if (use === 'file' || use === 'folder') return asPath(text.replaceAll('\\', '/'), use, viewpoint);

  const patterns = text.includes('\n') ? [] : asPath(text, 'text', viewpoint);
  let current = viewpoint;
  let previous = '';
  for (const word of splitWords(text)) {
    const changesDirectory = previous === 'cd' || previous === 'pushd';
    patterns.push(
      ...pathsInWord(word).flatMap((path) =>
        asPath(path, changesDirectory ? 'text' : use, current),
      ),
    );
    if (changesDirectory) current = withBases(current, [word]);
    previous = word;
  }
  return patterns;
}

/** After a `cd`, a relative path may start at the new directory or, once a subshell has ended, at an earlier one. */
function withBases(viewpoint: Viewpoint, directories: string[]): Viewpoint {
  const { bases, own } = viewpoint;
  const moved = directories
    .flatMap((directory) => bases.flatMap((base) => toPatterns(directory, base, own)))
    .flatMap((pattern) => (pattern.kind === 'exact' ? pattern.path : []));
  return moved.length === 0
    ? viewpoint
    : { ...viewpoint, bases: unique([...bases, ...moved]).slice(0, MAX_BASES) };
}

const MAX_BASES = 16;
const MAX_PATH_LENGTH = 500;

function asPath(text: string, use: Use, { bases, own }: Viewpoint): PathPattern[] {
  if (text === '' || text.length > MAX_PATH_LENGTH) return [];
  const isAnchored = text.startsWith(REPOSITORY_ROOT) || /^\.\.?(\/|$)/.test(text);
  const hasName = /[^/*.]/.test(text.replaceAll(UNKNOWN, '').replaceAll(FROM_DATA, ''));
  // Without a start or a name, as in `file(var.path)`, there is nothing to go by.
  if (!isKnown(text.charAt(0)) && (use === 'text' || !hasName || !/[./]/.test(text))) return [];
  if (use === 'text' && !isAnchored && (!isKnown(text) || text.includes('*'))) return [];

  // A bare word such as `app` is far more often a name than the folder of a nested stack.
  const isBareWord = !isAnchored && !/[./]/.test(text) && (use === 'text' || use === 'command');
  return bases
    .filter((base) => !isBareWord || (use === 'command' && !own.includes(base)))
    .flatMap((base) => toPatterns(text, base, own))
    .flatMap((pattern) => {
      if (pattern.kind !== 'exact' || !surrounds(pattern.path, own) || use === 'folder') {
        return pattern;
      }
      // Such a directory is mostly the start of a longer path. A command, like `docker build ..`, may read all of it.
      return use === 'command' && !own.includes(pattern.path) ? anythingAround(pattern.path) : [];
    });
}
