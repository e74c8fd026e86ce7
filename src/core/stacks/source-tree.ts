import { dirname } from 'node:path/posix';
import { memoized, unique } from '../collections.ts';
import type { Body } from './expression.ts';
import type { HclParser, ParsedFile } from './hcl.ts';
import { parseJsonSyntax } from './json-syntax.ts';
import { isModuleFile, parentDirectories, PathIndex, resolveFrom } from './paths.ts';

export interface SourceFile extends ParsedFile {
  path: string;
  text: string;
}

/** The tracked files of a checkout, each read and parsed at most once. */
export class SourceTree {
  readonly index: PathIndex;
  /** Each symbolic link, with the text of its target. */
  readonly links: ReadonlyMap<string, string>;
  readonly file: (path: string) => SourceFile;
  /** For a file that is no configuration. Undefined when the checkout lacks it. */
  readonly readText: (path: string) => string | undefined;
  readonly parse: (path: string, text: string) => ParsedFile;
  /** The files that were asked for and could not be read, as in a sparse checkout. They were taken to be empty. */
  readonly unreadable = new Set<string>();

  constructor(
    paths: readonly string[],
    links: ReadonlyMap<string, string>,
    read: (path: string) => string | undefined,
    parseHcl: HclParser,
  ) {
    this.index = new PathIndex(paths);
    this.links = links;
    this.parse = (path, text) =>
      path.endsWith('.json')
        ? parseJsonSyntax(text, isModuleFile(path) ? 'file' : 'variables', parseHcl)
        : parseHcl(text);
    // Windows may have checked a link out as a plain file, so links are followed here.
    this.readText = memoized((path) => read(this.followLinks(path).at(-1) ?? path));
    this.file = memoized((path) => {
      const text = this.readText(path);
      if (text === undefined) this.unreadable.add(path);
      return { path, text: text ?? '', ...this.parse(path, text ?? '') };
    });
  }

  /** The same tree with other texts at some paths. An undefined text takes the file away. `links` are all that it has then. */
  withFiles(texts: Map<string, string | undefined>, links = this.links): SourceTree {
    const paths = unique([...this.index.paths, ...texts.keys()]).filter(
      (path) => !texts.has(path) || texts.get(path) !== undefined,
    );
    const read = (path: string): string =>
      texts.get(path) ??
      (this.index.hasFile(path) ? (this.readText(path) ?? this.file(path).text) : '');
    return new SourceTree(paths.sort(), links, read, (text) => this.parse('', text));
  }

  moduleFiles(directory: string): SourceFile[] {
    return this.index
      .ownedBy(directory)
      .filter((path) => dirname(path) === directory && isModuleFile(path))
      .map(this.file);
  }

  /** `path`, then each path that following its symbolic links leads through. */
  followLinks(path: string): string[] {
    const chain = [path];
    for (let at: string | undefined = path; at !== undefined && chain.length < MAX_LINKS;) {
      at = this.followOneLink(at);
      if (at !== undefined) chain.push(at);
    }
    return chain;
  }

  /** Undefined when no part of the path is a link, or when the link leads out of the repository. */
  private followOneLink(path: string): string | undefined {
    if (this.links.size === 0) return undefined;
    const link = [path, ...parentDirectories(path)].findLast((candidate) =>
      this.links.has(candidate),
    );
    if (link === undefined) return undefined;
    return resolveFrom(dirname(link), `${this.links.get(link) ?? ''}${path.slice(link.length)}`);
  }
}

const MAX_LINKS = 16;

export function parsedBodies(files: ParsedFile[]): Body[] {
  return files.map(({ body }) => body);
}
