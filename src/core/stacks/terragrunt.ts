import { basename, dirname, join } from 'node:path/posix';
import {
  allExpressions,
  descendants,
  evaluate,
  findBlocks,
  isLiteral,
  type Bindings,
  type Body,
  type Expression,
} from './expression.ts';
import { resolveNamedPath, type NamedPath } from './named-paths.ts';
import { isConfiguration, resolveWithin, TERRAGRUNT_FILE } from './paths.ts';
import type { SourceFile, SourceTree } from './source-tree.ts';
import { configuredAddress, type StateAddress } from './state-address.ts';
import { unitBindings } from './terragrunt-bindings.ts';

export interface Dependency {
  name: string;
  directory: string;
  /** False when Terragrunt only orders the units, and fetches no outputs. */
  readsOutputs: boolean;
}

export interface Unit {
  /** The unit's own file, and those that it includes or reads as configuration. */
  files: SourceFile[];
  includes: string[];
  /** Other paths that it reads, or would read if they existed. */
  references: string[];
  source: { kind: 'local'; directory: string } | { kind: 'remote' } | undefined;
  dependencies: Dependency[];
  state: StateAddress | undefined;
  /** What could not be worked out without running Terragrunt. */
  uncertainties: string[];
}

const REMOTE_SOURCE = /^(\w+::|\w+:\/\/|git@|github\.com\/|bitbucket\.org\/)|\?(ref|version)=/;

export function readUnit(tree: SourceTree, directory: string): Unit {
  const own = join(directory, TERRAGRUNT_FILE);
  const unit: Unit = {
    files: [tree.file(own)],
    includes: [],
    references: [],
    source: undefined,
    dependencies: [],
    state: undefined,
    uncertainties: [],
  };

  // The list grows as files name further files.
  for (const { path, body } of unit.files) {
    if (!body) continue;
    const bindings = unitBindings({ tree, directory, searched: unit.references }, path, body);
    const evaluatePath = (expression: Expression | undefined, what: string): string[] => {
      const value = evaluate(expression, bindings);
      if (value === undefined) unit.uncertainties.push(`${path} computes ${what}`);
      return value === undefined ? [] : [resolveWithin(directory, value)];
    };
    unit.includes.push(
      ...findBlocks([body], 'include').flatMap((it) =>
        evaluatePath(it.attributes.get('path'), 'the path of an include'),
      ),
    );
    // Another unit's file that is merely read says nothing about this one's source or state.
    if (path === own || unit.includes.includes(path)) {
      readSettings(unit, body, directory, bindings, evaluatePath);
    }
    if (path === own || unit.includes.includes(path) || basename(path) !== TERRAGRUNT_FILE) {
      unit.dependencies.push(...findDependencies(body, bindings, evaluatePath));
    }

    for (const named of findNamedFiles(body, bindings, directory, tree)) {
      unit.references.push(named);
      const isNew =
        named.endsWith('.hcl') &&
        tree.index.hasFile(named) &&
        !unit.files.some((file) => file.path === named);
      if (isNew) unit.files.push(tree.file(named));
    }
  }
  return unit;
}

type EvaluatePath = (expression: Expression | undefined, what: string) => string[];

function readSettings(
  unit: Unit,
  body: Body,
  directory: string,
  bindings: Bindings,
  evaluatePath: EvaluatePath,
): void {
  const source = findBlocks([body], 'terraform')[0]?.attributes.get('source');
  if (source && !unit.source) {
    const remote = [...descendants(source)].some((part) =>
      REMOTE_SOURCE.test(evaluate(part, bindings) ?? ''),
    );
    const [local] = remote ? [] : evaluatePath(source, 'its source');
    unit.source = local === undefined ? { kind: 'remote' } : { kind: 'local', directory: local };
  }
  const [remoteState] = findBlocks([body], 'remote_state');
  if (remoteState) unit.state ??= configuredAddress(remoteState, directory, bindings);
}

function findDependencies(
  body: Body,
  bindings: Bindings,
  evaluatePath: EvaluatePath,
): Dependency[] {
  const unitsAt = (path: Expression | undefined): string[] =>
    evaluatePath(path, 'the path of a dependency').map((it) =>
      basename(it) === TERRAGRUNT_FILE ? dirname(it) : it,
    );
  const read = findBlocks([body], 'dependency')
    .filter(({ attributes }) => !isLiteral(attributes.get('enabled'), 'false'))
    .flatMap(({ labels: [name = ''], attributes }) => {
      const readsOutputs = !isLiteral(attributes.get('skip_outputs'), 'true');
      return unitsAt(attributes.get('config_path')).map((directory) => ({
        name,
        directory,
        readsOutputs,
      }));
    });
  const ordered = findBlocks([body], 'dependencies').flatMap(({ attributes }) => {
    const given = attributes.get('paths');
    const list = given?.kind === 'reference' ? bindings.reference(given.name) : given;
    return (list?.kind === 'other' ? list.items : [list]).flatMap(unitsAt);
  });
  return [...read, ...ordered.map((directory) => ({ name: '', directory, readsOutputs: false }))];
}

/** Any string that is a tracked file, and any that is plainly a path, short of other units and modules. */
function findNamedFiles(
  body: Body,
  bindings: Bindings,
  directory: string,
  { index }: SourceTree,
): string[] {
  const blocks = body.blocks.filter(({ type }) => type !== 'dependency' && type !== 'dependencies');
  const expressions = [...allExpressions({ ...body, blocks })];
  const fragments = new Set(
    expressions.flatMap((it) =>
      it.kind === 'template' ? it.items.filter(({ kind }) => kind !== 'other') : [],
    ),
  );

  return expressions
    .filter((expression) => !fragments.has(expression))
    .flatMap((expression) => {
      const { fixed, computed } = writtenPart(expression, bindings);
      const written = fixed.replace(/^-(var-file|backend-config)=/, '');
      const path = resolveWithin(directory, written);
      if (!computed && index.hasFile(path)) return [path];
      if (!/^(\.\.)?\//.test(written)) return [];
      const absolute = written.startsWith('/') ? written : `/${directory}/${written}`;
      return resolveNamedPath({ fixed: absolute, computed }, [directory], index).filter(
        (it) => !index.under(it).some(isConfiguration),
      );
    });
}

function writtenPart(expression: Expression, bindings: Bindings): NamedPath {
  const values = (expression.kind === 'template' ? expression.items : [expression]).map((it) =>
    evaluate(it, bindings),
  );
  const end = values.indexOf(undefined);
  return { fixed: (end < 0 ? values : values.slice(0, end)).join(''), computed: end >= 0 };
}
