// A module's code, cut into the pieces that a reference can lead to, so that two versions of it can be compared.
import { diffLines } from 'diff';
import { remember } from '../../collections.ts';
import {
  type Block,
  type Body,
  descendants,
  type Expression,
  type Span,
} from '../../stacks/expression.ts';
import { isOverride } from '../../stacks/overrides.ts';

/** A downloaded module's file has no path. */
export interface CodeFile {
  path: string | undefined;
  text: string;
  body: Body;
}

/** One argument, nested block or value. */
export interface Piece {
  file: CodeFile;
  span: Span | undefined;
  /** An argument's value, or all those in a block. */
  expressions: Expression[];
  isBlock: boolean;
}

/** A block's pieces, by name. The name `HEADER` stands for the block's being there. */
export type Definition = Map<string, Piece[]>;
export const HEADER = '';

/** By the name that code refers to them with, such as `aws_vpc.main`, `var.size` or `local.tags`. */
export type Definitions = Map<string, Definition>;

/** A line that the pull request edits. It has no number where something was only taken away. */
export interface Edit {
  path: string;
  line: number | undefined;
}

const PREFIXES: Partial<Record<string, string[]>> = { resource: [], variable: ['var'] };

export function listDefinitions(files: CodeFile[]): Definitions {
  const definitions: Definitions = new Map();
  const overrides = ({ path }: CodeFile): boolean => path !== undefined && isOverride({ path });
  for (const file of [...files.filter((it) => !overrides(it)), ...files.filter(overrides)]) {
    for (const [name, parts] of file.body.blocks.flatMap((block) => readBlock(file, block))) {
      const definition = remember(definitions, name, (): Definition => new Map());
      for (const [part, pieces] of parts) {
        // The tool merges an override's `lifecycle` with the original.
        const replaces = overrides(file) && part !== HEADER && part !== 'lifecycle';
        definition.set(part, [...(replaces ? [] : (definition.get(part) ?? [])), ...pieces]);
      }
    }
  }
  return definitions;
}

function readBlock(file: CodeFile, block: Block): [string, Definition][] {
  const parts: Definition = new Map(
    [...block.attributes.keys()].map((name) => [name, readArgument(file, block, name)]),
  );
  if (block.type === 'locals') {
    return [...parts].map(([name, pieces]) => [`local.${name}`, new Map([['value', pieces]])]);
  }
  for (const nested of block.blocks) {
    const name = nested.type === 'dynamic' ? (nested.labels[0] ?? '') : nested.type;
    const span: Span | undefined =
      nested.start === undefined ? undefined : [nested.start, nested.start + nested.text.length];
    remember(parts, name, (): Piece[] => []).push({
      file,
      span,
      expressions: listValues(nested),
      isBlock: true,
    });
  }
  const start = block.start ?? 0;
  parts.set(HEADER, [{ file, span: [start, start], expressions: [], isBlock: false }]);
  return [[[...(PREFIXES[block.type] ?? [block.type]), ...block.labels].join('.'), parts]];
}

export function readArgument(file: CodeFile, body: Body, name: string): Piece[] {
  const value = body.attributes.get(name);
  return value ? [{ file, span: body.spans?.get(name), expressions: [value], isBlock: false }] : [];
}

function listValues({ attributes, blocks }: Body): Expression[] {
  return [...attributes.values(), ...blocks.flatMap(listValues)];
}

/** The two versions of something. */
export interface Versions {
  before: Piece[];
  now: Piece[];
}

/** Takes the steps of a reference into a value, as far as both versions are plain objects that have them. */
export function narrow(versions: Versions, [step, ...rest]: (string | undefined)[]): Versions {
  const enter = ([piece, other]: Piece[]): Piece[] | undefined => {
    const [value] = piece?.expressions ?? [];
    if (!piece || other || piece.isBlock || value?.kind !== 'object' || step === undefined) {
      return undefined;
    }
    const entry = value.entries.get(step);
    const hasComputedKey = [...value.entries.keys()].some((key) => key.startsWith('#'));
    return entry && !hasComputedKey
      ? [{ ...piece, span: value.spans?.get(step), expressions: [entry] }]
      : undefined;
  };
  const [before, now] = [enter(versions.before), enter(versions.now)];
  return before && now ? narrow({ before, now }, rest) : versions;
}

/** Undefined when the two are written alike. Moving a block to another file is no edit. */
export function findEdit({ before, now }: Versions): Edit | undefined {
  const [was, is] = [before.map(readText), now.map(readText)];
  if (was.length === is.length && was.every((text, at) => text === is[at])) return undefined;

  const known = new Set(was);
  const fresh = now.find((piece) => !known.has(readText(piece)));
  const path = (fresh ?? before[0] ?? now[0])?.file.path ?? '';
  if (!fresh?.span) return { path, line: undefined };
  const kept = new Set(is);
  const [first] =
    diffLines(was.find((text) => !kept.has(text)) ?? '', readText(fresh), { maxEditLength: 200 }) ??
    [];
  const sameLines = first && !first.added && !first.removed ? first.count : 0;
  return { path, line: findLine(fresh.file, fresh.span[0]) + sameLines };
}

function readText({ file, span, expressions }: Piece): string {
  if (span) return file.text.slice(...span).replaceAll('\r\n', '\n');
  return JSON.stringify(expressions, (_, value: unknown) =>
    value instanceof Map ? [...value] : value,
  );
}

const lineStarts = new WeakMap<CodeFile, number[]>();

function findLine(file: CodeFile, offset: number): number {
  const starts = remember(lineStarts, file, () => [
    0,
    ...[...file.text.matchAll(/\n/g)].map(({ index }) => index + 1),
  ]);
  return starts.findLastIndex((start) => start <= offset) + 1;
}

export function listInnerExpressions(pieces: Piece[]): Expression[] {
  return pieces.flatMap(({ expressions }) => expressions.flatMap((it) => [...descendants(it)]));
}
