// A path as the code writes it, which may have globs and unknown parts, and the files that it could mean.
import picomatch from 'picomatch';
import {
  isConfiguration,
  isNote,
  parentDirectories,
  resolveFrom,
  type PathIndex,
} from './paths.ts';
import { FROM_DATA, REPOSITORY_ROOT, UNKNOWN } from './values.ts';

export type PathPattern =
  /** One file, or all beneath one folder. It need not exist: a change may have just removed it. */
  | { kind: 'exact'; path: string }
  /** What matches beneath `directory`. */
  | { kind: 'glob'; directory: string; glob: string; reach: Reach };

/**
 * How much a glob takes in. `spelled` is a glob as it was written. In `folder`, a `*` stands for an
 * unknown part, which may have slashes in it. `surroundings` has an unknown part in or above the
 * stack's own directory, where taking all that matches would tie the stack to the whole repository.
 */
type Reach = 'spelled' | 'folder' | 'surroundings';

/** `text` as seen from `base`. `own` are the directories of the code that names it. */
export function toPatterns(text: string, base: string, own: string[]): PathPattern[] {
  const written = text.replaceAll(FROM_DATA, UNKNOWN);
  if (written.startsWith(UNKNOWN)) {
    // The path could start anywhere, so it is known only by its end.
    const ending = written.replace(/^.(\/\.\.?(?=\/))*/, '').replaceAll(UNKNOWN, '*');
    const glob = `**/${ending.startsWith('/') ? ending.slice(1) : `*${ending}`}`.replaceAll(
      '//',
      '/',
    );
    return [
      {
        kind: 'glob',
        directory: '.',
        glob,
        reach: ending.includes('*') ? 'surroundings' : 'spelled',
      },
    ];
  }

  const path = written.startsWith(REPOSITORY_ROOT)
    ? resolveFrom('.', `.${written.slice(1)}`)
    : resolveFrom(base, written);
  if (path === undefined) return [];
  const glob = path.replaceAll(UNKNOWN, '*');
  const scanned = picomatch.scan(glob);
  const directory = scanned.base || '.';
  if (path.includes(UNKNOWN)) {
    return [
      {
        kind: 'glob',
        directory,
        glob,
        reach: surrounds(directory, own) ? 'surroundings' : 'folder',
      },
    ];
  }
  // A name with brackets or a star in it may be a glob, or just that name.
  const exact: PathPattern = { kind: 'exact', path };
  return scanned.isGlob ? [exact, { kind: 'glob', directory, glob, reach: 'spelled' }] : [exact];
}

/** Any file in or beneath a directory that could be data of a stack's. */
export function anythingAround(directory: string): PathPattern {
  return {
    kind: 'glob',
    directory,
    glob: directory === '.' ? '*' : `${directory}/*`,
    reach: 'surroundings',
  };
}

/** Whether a directory is one of `own`, or lies above one. */
export function surrounds(directory: string, own: string[]): boolean {
  return own.some((path) => path === directory || parentDirectories(path).includes(directory));
}

export function matchPattern(pattern: PathPattern, index: PathIndex): string[] {
  if (pattern.kind === 'exact') return index.under(pattern.path);
  const { directory, glob, reach } = pattern;
  const candidates = index.under(directory);
  if (candidates.length === 0) return [];
  const matches = picomatch([glob, `${glob}/**`], { dot: true, bash: reach === 'folder' });
  if (reach !== 'surroundings') return candidates.filter((path) => matches(path));

  // Other modules' files, notes and dotfiles count only where the pattern spells out more than "anything here".
  const isOpenEnded = glob.endsWith('*');
  const couldBeData = (path: string): boolean =>
    !isConfiguration(path) &&
    !isNote(path) &&
    !/(^|\/)\./.test(path) &&
    !index.isInModuleBeneath(path, directory);
  return candidates.filter((path) => matches(path) && (!isOpenEnded || couldBeData(path)));
}
