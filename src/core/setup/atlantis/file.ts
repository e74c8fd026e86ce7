// Reads `atlantis.yaml`. Keys that are not listed here are kept, so that `init` can say that it left them out.
import * as v from 'valibot';
import { LineCounter, parseDocument } from 'yaml';
import { code } from '../../markdown.ts';
import { Failure } from '../../outcome.ts';
import { dictionary } from '../../schema.ts';
import type { SourceTree } from '../../stacks/source-tree.ts';

const text = v.optional(v.string('takes one value'));
const list = v.optional(v.array(v.string('takes one value'), 'takes a list'), []);
const SETTINGS = 'takes settings, each written as `key: value`';

export const projectSchema = v.looseObject(
  {
    dir: v.string('takes a directory'),
    name: text,
    workspace: v.optional(v.string('takes one value'), 'default'),
    branch: text,
    workflow: text,
    terraform_version: text,
    terraform_distribution: text,
    execution_order_group: v.optional(
      v.pipe(v.string('takes a number'), v.transform(Number), v.integer('takes a whole number')),
      '0',
    ),
    depends_on: list,
    apply_requirements: v.optional(v.array(v.string('takes one value'), 'takes a list')),
    autoplan: v.optional(v.looseObject({ enabled: text, when_modified: list }, SETTINGS), {}),
  },
  'needs `dir`',
);

const extraArgs = v.optional(v.object({ extra_args: list }, SETTINGS));
const stepSchema = v.union(
  [
    v.string(),
    v.looseObject({
      init: extraArgs,
      plan: extraArgs,
      apply: extraArgs,
      run: v.optional(v.union([v.string(), v.object({ command: v.string() })])),
      env: v.optional(v.object({ name: v.string(), value: text, command: text })),
    }),
  ],
  'is no step that Atlantis knows',
);
const stage = v.optional(
  v.object({ steps: v.optional(v.array(stepSchema, 'takes a list')) }, SETTINGS),
);
const workflowSchema = v.looseObject({ plan: stage, apply: stage }, SETTINGS);

export const fileSchema = v.looseObject(
  {
    version: text,
    projects: v.optional(v.array(projectSchema, 'takes a list'), []),
    workflows: v.optional(dictionary(v.optional(workflowSchema, {})), {}),
    autodiscover: v.optional(v.object({ mode: text, ignore_paths: list }, SETTINGS), {}),
  },
  SETTINGS,
);

export type Project = v.InferOutput<typeof projectSchema>;
export type AtlantisStep = v.InferOutput<typeof stepSchema>;
export type AtlantisWorkflow = v.InferOutput<typeof workflowSchema>;
export interface AtlantisFile {
  path: string;
  content: v.InferOutput<typeof fileSchema>;
}

export function findAtlantisFile(tree: SourceTree): string | undefined {
  return ['atlantis.yaml', 'atlantis.yml'].find((path) => tree.index.hasFile(path));
}

/** Undefined when the repository has none. Throws for one that cannot be read, since its projects would be lost. */
export function readAtlantisFile(tree: SourceTree): AtlantisFile | undefined {
  const path = findAtlantisFile(tree);
  if (path === undefined) return undefined;
  const refuse = (problem: string): Failure =>
    new Failure({
      reason: 'bad-input',
      cause: `${code(path)}${problem}.`,
      next: 'Correct the file, or move it away to set up without it. Then run this again.',
    });

  const source = tree.readText(path);
  if (source === undefined) throw refuse(' is missing from the checkout');
  if (/[\0\uFFFD]/.test(source)) throw refuse(' is not UTF-8 text');
  const lines = new LineCounter();
  // Every value is read as text, or else the version 1.10 would become the number 1.1.
  const document = parseDocument(source.replace(/\r\n?/g, '\n'), {
    schema: 'failsafe',
    merge: true,
    lineCounter: lines,
    prettyErrors: false,
  });
  const [error] = document.errors;
  if (error) {
    const { line } = lines.linePos(error.pos[0]);
    throw refuse(`, line ${line}: this is not valid YAML: ${code(error.message)}`);
  }

  let content: unknown;
  try {
    // A key without a value is as good as none. Many projects may share one anchor.
    const reviver = (key: unknown, value: unknown): unknown =>
      key !== 'value' && typeof value === 'string' && /^(|~|null)$/.test(value) ? undefined : value;
    content = document.toJS({ reviver, maxAliasCount: 10_000 });
  } catch (thrown) {
    throw refuse(` has an alias that cannot be resolved: ${code(String(thrown))}`);
  }
  const parsed = v.safeParse(fileSchema, content ?? {}, { abortEarly: true });
  if (parsed.success) return { path, content: parsed.output };
  const [issue] = parsed.issues;
  const place = (issue.path ?? []).map(({ key }) => String(key)).join('.');
  throw refuse(`${place && `: ${code(place)}`} ${issue.message}`);
}
