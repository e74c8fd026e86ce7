import { dirname } from 'node:path/posix';
import { memoized } from '../collections.ts';
import type { Body } from './expression.ts';
import type { HclParser } from './hcl.ts';
import { parseJsonSyntax } from './json-syntax.ts';
import { isModuleFile, parentDirectories, PathIndex, resolveFrom } from './paths.ts';

export interface SourceFile {
  path: string;
  text: string;
  /** Undefined when the file does not parse. */
  body: Body | undefined;
}

/** The tracked files of a checkout, each read and parsed at most once. */
export class SourceTree {
  readonly index: PathIndex;
  readonly file: (path: string) => SourceFile;
  readonly parse: (path: string, text: string) => Body | undefined;
  private readonly links: ReadonlyMap<string, string>;

  /** `links` maps each symbolic link to the text of its target. */
  constructor(
    paths: readonly string[],
    links: ReadonlyMap<string, string>,
    read: (path: string) => string,
    parseHcl: HclParser,
  ) {
    this.index = new PathIndex(paths);
    this.links = links;
    this.parse = (path, text) =>
      path.endsWith('.json')
        ? parseJsonSyntax(text, isModuleFile(path) ? 'file' : 'variables')
        : parseHcl(text);
    this.file = memoized((path) => {
      const text = read(path);
      return { path, text, body: this.parse(path, text) };
    });
  }

  moduleFiles(directory: string): SourceFile[] {
    return this.index
      .ownedBy(directory)
      .filter((path) => dirname(path) === directory && isModuleFile(path))
      .map(this.file);
  }

  /** `path`, then each path that following its symbolic links leads through. */
  followLinks(path: string): [string, ...string[]] {
    const chain: [string, ...string[]] = [path];
    for (let at: string | undefined = path; at && this.links.size > 0 && chain.length < 16;) {
      const from: string = at;
      const link = [from, ...parentDirectories(from)].findLast((candidate) =>
        this.links.has(candidate),
      );
      if (link === undefined) break;
      at = resolveFrom(dirname(link), `${this.links.get(link) ?? ''}${from.slice(link.length)}`);
      if (at) chain.push(at);
    }
    return chain;
  }
}

export function parsedBodies(files: SourceFile[]): Body[] {
  return files.flatMap((file) => file.body ?? []);
}
