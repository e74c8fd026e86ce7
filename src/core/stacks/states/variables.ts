// The values that one stack's root variables have, as far as the repository shows them.
import { basename, join } from 'node:path/posix';
import { type Block, descendants, type Expression, literal } from '../expression.ts';
import { listCommandPaths } from '../named-paths.ts';
import { isAutomaticVarFile, isVarFile, resolveFrom } from '../paths.ts';
import type { VariableSource } from '../settings/arguments.ts';
import { namesSecret } from '../settings/env.ts';
import type { ListedStack } from '../settings/stack-list.ts';
import type { SourceFile, SourceTree } from '../source-tree.ts';
import type { StackCode } from '../stack.ts';
import { NO_MEANINGS, type Value, valueOf } from './exact.ts';

export interface VariableFacts {
  tree: SourceTree;
  listed: ListedStack;
  stackCode: StackCode;
  /** What the settings file gives on the command line. A later one wins. */
  given: VariableSource[];
  /** The files in its directory that only other stacks name. */
  filesOfOthers: string[];
}

/** Stands for a value that is set, and that only the job knows. */
const UNKNOWN: Expression = { kind: 'other', items: [] };

/** Goes through the tool's sources from the one that wins. A default is the value only when none of them can set it. */
export function readRootVariable(declared: Block, facts: VariableFacts): Value {
  const { tree, listed, stackCode, given } = facts;
  const [name = ''] = declared.labels;
  const inFile = ({ valid, body }: SourceFile): Expression | undefined =>
    valid ? body.attributes.get(name) : UNKNOWN;
  const inSource = (source: VariableSource): Expression | undefined => {
    if (source.kind === 'value') {
      return source.name === name ? parseArgument(tree, declared, source.value) : undefined;
    }
    // An earlier step of the job may write the file.
    const path = resolveFrom(stackCode.directory, source.file);
    return path !== undefined && tree.index.hasFile(path) ? inFile(tree.file(path)) : UNKNOWN;
  };

  const inEnv = (text: string | undefined): Expression | undefined => {
    if (text === undefined) return undefined;
    return namesSecret(text) ? UNKNOWN : parseArgument(tree, declared, text);
  };

  const set =
    given.map(inSource).findLast(Boolean) ??
    (mayBuildVarFile(facts) ? UNKNOWN : undefined) ??
    (listStrayFiles(facts).map(tree.file).some(inFile) ? UNKNOWN : undefined) ??
    listAutomaticFiles(facts).map(tree.file).map(inFile).findLast(Boolean) ??
    inEnv(listed.env[`TF_VAR_${name}`]) ??
    (mayComeFromEnvironment(name, facts) ? UNKNOWN : declared.attributes.get('default'));
  return withType(valueOf(set, NO_MEANINGS), declared);
}

/** On the command line, a value is plain text unless the variable's type is a list, a map or an object. */
function parseArgument(tree: SourceTree, { attributes }: Block, text: string): Expression {
  const type = attributes.get('type');
  const [word] = type?.kind === 'reference' ? type.steps : [type?.kind === 'literal' && type.text];
  if (!type || ['string', 'number', 'bool'].includes(String(word))) return literal(text);
  const { valid, body } = tree.parse('', `value = ${text}\n`);
  return (valid ? body.attributes.get('value') : undefined) ?? UNKNOWN;
}

/** A var file that no stack names is there for some step of a workflow to pass, unless this stack has its own. */
function listStrayFiles({ tree, stackCode, given, filesOfOthers }: VariableFacts): string[] {
  if (given.some(({ kind }) => kind === 'file')) return [];
  return tree.index
    .ownedBy(stackCode.directory)
    .filter(
      (path) => isVarFile(path) && !isAutomaticVarFile(path) && !filesOfOthers.includes(path),
    );
}

/** `before-plan` can write a var file that the tool loads by itself. Its commands, or the scripts that they run, then name one. */
function mayBuildVarFile({ tree, listed: { directory, inputs } }: VariableFacts): boolean {
  const commands = inputs['before-plan']?.text;
  if (commands === undefined) return false;
  const scripts = [
    ...listCommandPaths(tree.index, directory, commands),
    join(directory, 'Makefile'),
  ]
    .filter((path) => tree.index.hasFile(path))
    .map((path) => tree.readText(path) ?? '');
  return [commands, ...scripts].some((text) => text.includes('tfvars'));
}

/** In the order in which the tool loads them. Terragrunt copies a unit's own files over those of its source. */
function listAutomaticFiles({ tree, stackCode }: VariableFacts): string[] {
  const paths = [stackCode.sourceDirectory, stackCode.directory]
    .flatMap((directory) => tree.index.filesIn(directory))
    .filter(isAutomaticVarFile);
  const order = (path: string): string => basename(path).replace(/^terraform\.tfvars/, '\0');
  return [...new Map(paths.map((path) => [order(path), path]))]
    .sort(([a], [b]) => (a < b ? -1 : 1))
    .map(([, path]) => path);
}

/** Terragrunt passes its `inputs` as `TF_VAR_NAME`, and a workflow may set that too. */
function mayComeFromEnvironment(name: string, { tree, stackCode }: VariableFacts): boolean {
  const variable = new RegExp(`TF_VAR_${name.replace(/[^\w-]/g, '.')}(?![\\w-])`);
  return (
    stackCode.unit?.files.some(({ text }) => /\b(inputs|extra_arguments)\b/.test(text)) === true ||
    tree.index.filesIn('.github/workflows').some((path) => variable.test(tree.readText(path) ?? ''))
  );
}

/** A type with `optional` fills in keys that the value lacks. */
export function withType(value: Value, { attributes }: Block): Value {
  const type = attributes.get('type');
  const isOptional = (it: Expression): boolean =>
    it.kind === 'call'
      ? it.name === 'optional'
      : it.kind === 'literal' && it.text.includes('optional(');
  return type && [...descendants(type)].some(isOptional) ? open(value) : value;
}

function open(value: Value): Value {
  if (typeof value !== 'object') return value;
  if (Array.isArray(value)) return value.map(open);
  const entries = [...value.entries].map(([key, item]) => [key, open(item)] as const);
  return { entries: new Map(entries), isOpen: true };
}
