// The files that a configuration names, beyond its own directory.
import { dirname } from 'node:path/posix';
import { isConfiguration, parentDirectories, resolveWithin, type PathIndex } from './paths.ts';

/** A path as far as it is written out. `computed` when an expression supplies the rest. */
export interface NamedPath {
  /** From "/", which stands for the repository's root. */
  fixed: string;
  computed: boolean;
}

/**
 * What such a path can refer to. A computed name counts its directory. A directory that holds the
 * stack itself would count everything, so of that only the plain files count, for a computed name.
 */
export function resolveNamedPath(
  { fixed, computed }: NamedPath,
  own: string[],
  index: PathIndex,
): string[] {
  const path = resolveWithin('.', computed ? dirname(`${fixed}x`) : fixed);
  if (own.includes(path)) return [];
  if (!own.some((directory) => parentDirectories(directory).includes(path))) return [path];
  return computed
    ? index
        .filesIn(path)
        .filter((file) => !isConfiguration(file) && !/\.md$|(^|\/)\.[^/]*$/.test(file))
    : [];
}

const TAIL = String.raw`(?<tail>[^"'\s$*%]*)(?<next>.?)`;
const WRITTEN = [
  String.raw`\$\{(?<anchor>(?:path|local)\.[\w-]+)\}/${TAIL}`,
  String.raw`"%s/${TAIL}(?=[^\n,]*, *(?<anchor>(?:path|local)\.[\w-]+))`,
  String.raw`"(?=\.\.?/)${TAIL}`,
].map((source) => new RegExp(source, 'g'));

/**
 * The paths in a module's text that start with `${path.module}/`, a local that holds a path, `./`
 * or `../`. The text is searched, since the parser skips the bodies of resources.
 */
export function findNamedPaths(
  text: string,
  resolveAnchor: (reference: string) => string | undefined,
  except: Set<string>,
): NamedPath[] {
  return WRITTEN.flatMap((pattern) => [...text.matchAll(pattern)]).flatMap(
    ({ groups: { anchor, tail = '', next = '' } = {} }) => {
      const start = resolveAnchor(anchor ?? 'path.root');
      if (!start?.startsWith('/') || (anchor === undefined && except.has(tail))) return [];
      return { fixed: `${start}/${tail}`, computed: /[$*%]/.test(next) };
    },
  );
}
