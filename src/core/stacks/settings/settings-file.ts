// Reads `.github/planseal.yml`. What it means for each stack is worked out in `stack-list.ts`.
import * as v from 'valibot';
import {
  type Document,
  isAlias,
  isMap,
  isNode,
  isScalar,
  isSeq,
  LineCounter,
  parseDocument,
  visit,
} from 'yaml';
import { groupBy, memoized, unique } from '../../collections.ts';
import { getChild, isObject, type Json, type JsonObject } from '../../json.ts';
import { code } from '../../markdown.ts';
import { Failure } from '../../outcome.ts';
import { anyJson, dictionary } from '../../schema.ts';
import { cleanGlob } from '../paths.ts';
import { findEnvMistake, type StackEnv } from './env.ts';
import { COMMAND_LINES, SECRET_KEYS, STACK_KEYS } from './keys.ts';
import { findNearest } from './problems.ts';
import { findValueMistake } from './values.ts';

export const SETTINGS_FILE = '.github/planseal.yml';

/** A value as an input would hold it, and the line that it stands on. */
export interface Setting {
  text: string;
  line: number;
}

/** `defaults`, one environment, or one entry of `stacks`. */
export interface Layer {
  line: number;
  inputs: Record<string, Setting>;
  env: StackEnv;
  matrix: JsonObject;
  after: Setting[];
  dirs: Setting[];
  environments: Setting[] | undefined;
  /** Set when it holds for only some of its directories' environments. */
  only?: string[];
  name: Setting | undefined;
  ignore: boolean | undefined;
}

export interface SettingsFile {
  /** Tells two versions of the file apart. */
  text: string;
  defaults: Layer;
  environments: Map<string, Layer>;
  stacks: Layer[];
}

const scalar = v.pipe(
  v.union([v.string(), v.number(), v.boolean()], 'takes one value'),
  v.transform(String),
);
const list = v.union(
  [
    v.array(scalar),
    v.pipe(
      scalar,
      v.transform((text) => [text]),
    ),
  ],
  'takes a value or a list of values. Quote one that starts with `{`, and write a variable as `name=value`',
);
const SETTINGS = 'takes settings, each written as `key: value`';
const shared = {
  ...Object.fromEntries(STACK_KEYS.map((key) => [key, v.optional(list)])),
  after: v.optional(list),
  env: v.optional(dictionary(anyJson)),
  matrix: v.optional(dictionary(anyJson)),
};
const choosing = {
  environments: v.optional(list),
  name: v.optional(scalar),
  ignore: v.optional(v.boolean('takes `true` or `false`')),
};
const KEYS = {
  top: ['defaults', 'environments', 'stacks'],
  defaults: Object.keys({ ...shared, ...choosing }),
  environments: Object.keys(shared),
  environmentOfEntry: [...Object.keys(shared), 'name'],
  stacks: Object.keys({ ...shared, ...choosing, dirs: list }),
};
const entrySchema = v.object({ ...shared, ...choosing, dirs: v.optional(list) }, SETTINGS);
/** Planseal's own keys in a matrix entry. */
const RESERVED = ['stack', 'working-directory', 'environment', 'pr-number', 'ref', 'wave'];

type Path = (string | number)[];

/** Throws one `Failure` that lists every mistake. An empty text gives the settings of a repository without the file. */
export function parseSettingsFile(text: string): SettingsFile {
  if (/[\0\uFFFD]/.test(text)) {
    throw badSettings([{ line: 1, text: 'The file is not UTF-8 text. Save it as UTF-8' }]);
  }
  const lines = new LineCounter();
  const document = parseDocument(text.replace(/\r\n?/g, '\n'), {
    lineCounter: lines,
    merge: true,
    prettyErrors: false,
  });
  const [error] = [...document.errors, ...document.warnings];
  if (error) {
    const hint =
      error.code === 'DUPLICATE_KEY'
        ? 'Join the two into one'
        : 'A value that starts with `*`, `!`, `@` or `{` needs quotes';
    throw badSettings([
      {
        line: lines.linePos(error.pos[0]).line,
        text: `This is not valid YAML: ${code(error.message)}. ${hint}`,
      },
    ]);
  }
  const reader = new SettingsReader((path) => lines.linePos(findOffset(document, path)).line);
  const file = { text, ...reader.readFile(toValue(document, lines)) };
  if (reader.mistakes.length > 0) throw badSettings(reader.mistakes);
  return file;
}

function toValue(document: Document, lines: LineCounter): unknown {
  visit(document, {
    // YAML would read the version 1.10 as the number 1.1.
    Scalar(_, node) {
      if (typeof node.value === 'number' && String(node.value) !== node.source) {
        node.value = node.source;
      }
    },
    Alias(_, node) {
      if (node.resolve(document)) return;
      const { line } = lines.linePos(node.range?.[0] ?? 0);
      throw badSettings([
        { line, text: `YAML takes ${code(`*${node.source}`)} for an alias. Put it in quotes` },
      ]);
    },
  });
  try {
    return document.toJS();
  } catch (error) {
    throw badSettings([
      { line: 1, text: `Its aliases cannot be resolved: ${code(String(error))}` },
    ]);
  }
}

/** Where the last key or item of a path stands in the text, or else the nearest one above it. */
function findOffset(document: Document, path: Path): number {
  let node: unknown = document.contents;
  let offset = 0;
  for (const step of path) {
    if (isAlias(node)) node = node.resolve(document);
    const pair = isMap(node)
      ? node.items.find(({ key }) => isScalar(key) && String(key.value) === step)
      : undefined;
    node = isSeq(node) ? node.items[Number(step)] : pair?.value;
    const start = pair?.key ?? node;
    offset = (isNode(start) ? start.range?.[0] : undefined) ?? offset;
  }
  return offset;
}

/** Gathers every mistake, so that all are reported at once. */
class SettingsReader {
  readonly mistakes: Setting[] = [];
  private readonly lineOf: (path: Path) => number;

  constructor(lineOf: (path: Path) => number) {
    this.lineOf = lineOf;
  }

  readFile(value: unknown): Omit<SettingsFile, 'text'> {
    const top = this.readMapping(value, [], KEYS.top);
    const entries = top.stacks ?? [];
    if (!Array.isArray(entries)) {
      this.complain(['stacks'], '`stacks` takes a list, whose entries start with `- dirs:`');
    }
    const file = {
      defaults: this.readLayer(top.defaults, ['defaults'], KEYS.defaults),
      environments: new Map(
        Object.entries(this.readMapping(top.environments, ['environments'])).map(
          ([name, layer]) => [
            name,
            this.readLayer(layer, ['environments', name], KEYS.environments),
          ],
        ),
      ),
      stacks: joinTwinEntries(
        (Array.isArray(entries) ? entries : []).flatMap((entry, index) =>
          this.readEntry(entry, ['stacks', index]),
        ),
      ),
    };
    this.checkEnvironmentNames(file);
    return file;
  }

  /** Where `environments` is a map, each of its values is a further layer. */
  private readEntry(value: Json, path: Path): Layer[] {
    if (getChild(value, 'dirs') === undefined) {
      this.complain(path, 'An entry of `stacks` needs `dirs`');
    }
    const map = getChild(value, 'environments');
    if (!isObject(value) || !isObject(map)) return [this.readLayer(value, path, KEYS.stacks)];
    const entry = this.readLayer({ ...value, environments: Object.keys(map) }, path, KEYS.stacks);
    const own = Object.entries(map).map(([name, keys]) => ({
      ...this.readLayer(keys, [...path, 'environments', name], KEYS.environmentOfEntry),
      dirs: entry.dirs,
      only: [name],
    }));
    return [entry, ...own];
  }

  /** A misspelt environment would escape that environment's rules. */
  private checkEnvironmentNames({
    defaults,
    environments,
    stacks,
  }: Omit<SettingsFile, 'text'>): void {
    const named = [
      ...[defaults, ...stacks].flatMap((layer) => layer.environments ?? []),
      ...[...environments.values()].flatMap((layer) => layer.after),
    ];
    for (const { text, line } of named.filter((name) => !environments.has(name.text))) {
      const words = text.split(/[\s,;]+/).filter(Boolean);
      if (words.length > 1) {
        this.mistakes.push({
          line,
          text: `${code(text)} would be one environment of that name. For several, write ${code(`[${words.join(', ')}]`)}. For one, list it under \`environments\``,
        });
      } else if (environments.size > 0) {
        this.mistakes.push({
          line,
          text: `${code(text)} is not listed under \`environments\`. Add it there, or write ${code(findNearest(text, [...environments.keys()]))}`,
        });
      }
    }
  }

  private readLayer(value: unknown, path: Path, keys: string[]): Layer {
    const parsed = v.safeParse(entrySchema, this.readMapping(value, path, keys));
    for (const { path: [step] = [], message, input } of parsed.issues ?? []) {
      const key = String(step?.key);
      const problem = key === 'matrix' || key === 'env' ? SETTINGS : message;
      this.complain([...path, key], `${code(key)} ${input === null ? 'has no value' : problem}`);
    }
    const entry: Partial<v.InferOutput<typeof entrySchema>> = parsed.success ? parsed.output : {};
    const {
      after = [],
      env = {},
      matrix = {},
      dirs = [],
      environments,
      name,
      ignore,
      ...rest
    } = entry;
    const at = (key: string, text: string): Setting => ({
      text,
      line: this.lineOf([...path, key]),
    });
    const inputs = Object.entries(rest as Record<string, string[]>).map(
      ([key, items]) =>
        [key, at(key, items.join(COMMAND_LINES.includes(key) ? ' ' : '\n'))] as const,
    );
    for (const [key, { text }] of inputs) {
      this.complain([...path, key], findValueMistake(key, text));
    }
    for (const [key, item] of Object.entries(matrix)) {
      const taken = `Planseal sets ${code(key)} in the matrix itself. Choose another name`;
      const mistake = RESERVED.includes(key)
        ? taken
        : findValueMistake('matrix', JSON.stringify(item));
      this.complain([...path, 'matrix', key], mistake);
    }
    return {
      line: this.lineOf(path),
      inputs: Object.fromEntries(inputs),
      env: this.readEnv(env as JsonObject, [...path, 'env']),
      matrix: matrix as JsonObject,
      after: after.map((text) => at('after', text)),
      dirs: dirs.map((text) => at('dirs', cleanGlob(text))),
      environments: environments?.map((text) => at('environments', text)),
      name: name === undefined ? undefined : at('name', name),
      ignore,
    };
  }

  private readEnv(given: JsonObject, path: Path): StackEnv {
    const entries = Object.entries(given).map(([name, value]) => {
      const parsed = v.safeParse(scalar, value);
      const notText = `${code(name)} takes one text. Put it in quotes, as in \`'{secrets.NAME}'\`, or write \`''\` for an empty one`;
      this.complain(
        [...path, name],
        parsed.success ? findEnvMistake(name, parsed.output) : notText,
      );
      return [name, parsed.success ? parsed.output : ''] as const;
    });
    return Object.fromEntries(entries);
  }

  /** With `keys`, any other key is a mistake. */
  private readMapping(value: unknown, path: Path, keys?: string[]): JsonObject {
    const mapping = (value ?? {}) as Json;
    if (!isObject(mapping)) {
      this.complain(path, `This place ${SETTINGS}`);
      return {};
    }
    for (const key of Object.keys(mapping)) {
      if (!keys || keys.includes(key)) continue;
      const advice = SECRET_KEYS.includes(key)
        ? 'Secrets have no place in this file. Give it to the step, or a public key to `public-key`'
        : `The nearest one is ${code(findNearest(key, keys))}`;
      this.complain([...path, key], `${code(key)} is no key here. ${advice}`);
    }
    return mapping;
  }

  /** Without a text, there is no mistake. */
  private complain(path: Path, text: string | undefined): void {
    if (text !== undefined) this.mistakes.push({ line: this.lineOf(path), text });
  }
}

/** A later entry's `environments` replace an earlier one's. But entries with the same `dirs` are each about their own. */
function joinTwinEntries(entries: Layer[]): Layer[] {
  const identify = ({ dirs }: Layer): string => JSON.stringify(dirs.map(({ text }) => text).sort());
  const twins = groupBy(
    entries.filter(({ environments }) => environments?.length),
    identify,
  );
  return entries.map((entry) => {
    const same: Layer[] = twins.get(identify(entry)) ?? [];
    if (same.length < 2 || !same.includes(entry)) return entry;
    return {
      ...entry,
      environments: same.flatMap(({ environments = [] }) => environments),
      only: entry.environments?.map(({ text }) => text),
    };
  });
}

export const NO_SETTINGS_FILE = parseSettingsFile('');

/** Each mistake is a sentence without its full stop. */
export function badSettings(mistakes: Setting[]): Failure {
  const sentences = unique(
    mistakes.toSorted((a, b) => a.line - b.line).map(({ line, text }) => `line ${line}: ${text}.`),
  );
  return new Failure({
    reason: 'bad-input',
    cause: `${code(SETTINGS_FILE)}, ${sentences[0] ?? ''}`,
    next: 'Correct the file, and commit that.',
    detail: sentences
      .slice(1, 20)
      .map((sentence) => `- Also ${sentence}`)
      .join('\n'),
  });
}

/** For a version of the file that this job has no way to correct. Undefined when it has a mistake. */
export const parseEarlierSettings = memoized((text): SettingsFile | undefined => {
  try {
    return parseSettingsFile(text);
  } catch (error) {
    if (error instanceof Failure) return undefined;
    throw error;
  }
});
