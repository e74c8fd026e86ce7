// Follows a value's references through locals, variables, var files and modules, and says what it finds
// on the way: a line that the pull request edits, a resource that the plan changes, or something that
// the code does not show.
import { remember, unique } from '../../collections.ts';
import type { Expression, Reference } from '../../stacks/expression.ts';
import { READS_FILE } from '../../stacks/named-paths.ts';
import { DEFAULTED } from '../plan/changes.ts';
import {
  type Edit,
  findEdit,
  HEADER,
  listInnerExpressions,
  narrow,
  type Versions,
} from './definitions.ts';
import { listParts, type Module, readPart, readSource } from './modules.ts';

export interface Dependence {
  /** An edited line that it refers to, with no other resource in between. */
  edit?: Edit;
  /** A resource whose change it takes up, by its address without instance keys. */
  follows?: string;
  /** Whether any edited line can be reached from it, also through other resources. */
  reachesEdit?: boolean;
  /** Whether it takes in something that may have changed unseen, such as a file or a variable from outside. */
  isOpaque?: boolean;
}

/** Where a root variable can get its value, other than its default. */
export type VariableOrigin =
  | { kind: 'file'; read: (name: string) => Versions }
  /** The settings file is known to be as it was. What comes from outside is not. */
  | { kind: 'settings' | 'outside'; names: string[] };

export interface TraceFacts {
  readModule: (key: string) => Module;
  /** The one that wins comes first. */
  origins: VariableOrigin[];
  /** Terragrunt can give any variable a value. */
  isUnit: boolean;
  /** The names of the calls of downloaded modules that have no exact version. */
  unpinned: string[];
  /** Whether a data source may read what this pull request has applied in another stack. */
  mayReadOwnWork: boolean;
  /** Whether the plan changes this attribute of a resource, or without one any. */
  changes: (resource: string, attribute: string | undefined) => boolean;
  /** Whether the tool knows a resource, which it may from generated code. */
  isPlanned: (resource: string) => boolean;
}

type Steps = Reference['steps'];

const OPAQUE: Dependence = { isOpaque: true };
const READS_OUTSIDE =
  /^(external|local_\w+|archive_file|template_\w+|sops_\w+|helm_template|kubectl_\w+|kustomization\w*|terraform_remote_state|tfe_outputs)$/;
/** These have no say in what a plan holds. */
const IDLE_PARTS = ['provisioner', 'connection', 'description', 'validation', 'precondition'];
const REPETITION = ['count', 'for_each'];
/** A longer chain of references is not followed. */
const MAX_DEPTH = 150;

export function isUntouched({ reachesEdit, isOpaque }: Dependence): boolean {
  return !reachesEdit && !isOpaque;
}

export function joinAll(all: Dependence[]): Dependence {
  return {
    edit: all.find(({ edit }) => edit)?.edit,
    follows: all.find(({ follows }) => follows)?.follows,
    reachesEdit: all.some(({ reachesEdit }) => reachesEdit),
    isOpaque: all.some(({ isOpaque }) => isOpaque),
  };
}

/** For what may matter, though nothing says that it does. */
export function asDoubt(dependence: Dependence): Dependence {
  return { isOpaque: !isUntouched(dependence) };
}

export class Tracer {
  private readonly facts: TraceFacts;
  private readonly known = new Map<string, Dependence>();
  private depth = 0;

  constructor(facts: TraceFacts) {
    this.facts = facts;
  }

  /** One argument or nested block of a definition. `steps` lead further into its value. */
  tracePart(module: Module, name: string, part: string, steps: Steps = []): Dependence {
    return this.once([module.key, name, part, ...steps], () =>
      this.traceVersions(narrow(readPart(module, name, part), steps), module, name),
    );
  }

  /** All of a resource's arguments, and whether it is there at all. */
  traceWhole(module: Module, name: string): Dependence {
    return this.once([module.key, name], () => {
      // Only a data source is planned otherwise because of `depends_on`: it is then read later.
      const isData = name.startsWith('data.');
      const parts = listParts(module, name).filter(
        (part) => !IDLE_PARTS.includes(part) && (isData || part !== 'depends_on'),
      );
      return joinAll([
        ...parts.map((part) => this.tracePart(module, name, part)),
        this.traceCalls(module, isData ? ['depends_on'] : []),
      ]);
    });
  }

  /** What decides which instances a resource has. */
  traceExistence(module: Module, name: string): Dependence {
    return joinAll([
      this.traceCalls(module),
      ...[HEADER, ...REPETITION].map((part) => this.tracePart(module, name, part)),
    ]);
  }

  /** The same for the calls that lead to a module. Another source or version can change anything in it. */
  private traceCalls({ caller }: Module, more: string[] = []): Dependence {
    if (!caller) return {};
    const { module, name } = caller;
    const own = [HEADER, ...REPETITION, ...more].map((part) => this.tracePart(module, name, part));
    const isUnknown = readSource(module, name) === undefined && listParts(module, name).length > 0;
    return joinAll([
      this.traceCalls(module, more),
      ...own,
      ...['source', 'version', 'providers'].map((part) =>
        asDoubt(this.tracePart(module, name, part)),
      ),
      { isOpaque: isUnknown || this.facts.unpinned.includes(name.slice('module.'.length)) },
    ]);
  }

  private once(key: Steps, trace: () => Dependence): Dependence {
    const id = JSON.stringify(key);
    const known = this.known.get(id);
    if (known) return known;
    if (this.depth > MAX_DEPTH) return OPAQUE;
    // This first entry ends a circle.
    this.known.set(id, OPAQUE);
    this.depth++;
    const dependence = trace();
    this.depth--;
    this.known.set(id, dependence);
    return dependence;
  }

  private traceVersions(versions: Versions, module: Module, owner: string): Dependence {
    const edit = findEdit(versions);
    if (edit) return { edit, reachesEdit: true };
    return joinAll(
      listInnerExpressions(versions.now).map((it) => this.traceExpression(it, module, owner)),
    );
  }

  private traceExpression(expression: Expression, module: Module, owner: string): Dependence {
    if (expression.kind === 'call') return { isOpaque: READS_FILE.test(expression.name) };
    if (expression.kind !== 'reference') return {};
    const [root = '', name = '', ...steps] = expression.steps;
    switch (root) {
      case 'each':
      case 'count':
        return joinAll(REPETITION.map((part) => this.tracePart(module, owner, part)));
      case 'var':
        return this.traceVariable(module, name, steps);
      case 'local':
        return module.now.has(`local.${name}`)
          ? this.tracePart(module, `local.${name}`, 'value', steps)
          : OPAQUE;
      case 'module':
        return this.traceOutputs(module, name, steps);
      case 'data':
      case 'ephemeral':
        return this.traceDataSource(module, `${root}.${name}.${steps[0] ?? ''}`, name);
      default:
        return this.traceResource(module, `${root}.${name}`, steps);
    }
  }

  private traceVariable(module: Module, name: string, steps: Steps): Dependence {
    const declared = `var.${name}`;
    if (!module.now.has(declared)) return OPAQUE;
    const fallback = this.tracePart(module, declared, 'default', steps);
    const given = module.caller
      ? this.traceArgument(module.caller, name, steps)
      : this.traceRootVariable(module, name, steps);
    const settings = ['type', 'sensitive', 'nullable', 'ephemeral'].map((part) =>
      this.tracePart(module, declared, part),
    );
    // A variable that is not nullable takes its default in place of null.
    const mayFallBack = listParts(module, declared).includes('nullable');
    return joinAll([given ?? fallback, ...settings, mayFallBack ? asDoubt(fallback) : {}]);
  }

  /** Undefined when the call leaves it out. */
  private traceArgument(
    { module, name }: NonNullable<Module['caller']>,
    argument: string,
    steps: Steps,
  ): Dependence | undefined {
    return listParts(module, name).includes(argument)
      ? this.tracePart(module, name, argument, steps)
      : undefined;
  }

  /** Undefined when nothing sets it. */
  private traceRootVariable(root: Module, name: string, steps: Steps): Dependence | undefined {
    const { origins, isUnit } = this.facts;
    for (const origin of origins) {
      if (origin.kind !== 'file') {
        if (origin.names.includes(name)) return { isOpaque: isUnit || origin.kind === 'outside' };
        continue;
      }
      const versions = origin.read(name);
      if (versions.before.length + versions.now.length === 0) continue;
      const edit = this.once([root.key, `var.${name}`, 'given', ...steps], () => {
        const found = findEdit(narrow(versions, steps));
        return { edit: found, reachesEdit: found !== undefined };
      });
      return { ...edit, isOpaque: isUnit };
    }
    return isUnit ? OPAQUE : undefined;
  }

  private traceOutputs(caller: Module, call: string, steps: Steps): Dependence {
    const module = this.facts.readModule(caller.key === '' ? call : `${caller.key}.${call}`);
    if (module.now.size === 0) return OPAQUE;
    const isRepeated = listParts(caller, `module.${call}`).some((part) =>
      REPETITION.includes(part),
    );
    const [output, ...rest] = steps.slice(isRepeated ? 1 : 0);
    const all = (): string[] =>
      unique([...module.now.keys(), ...module.before.keys()]).filter((it) =>
        it.startsWith('output.'),
      );
    const outputs = (output === undefined ? all() : [`output.${output}`]).flatMap((name) => [
      this.tracePart(module, name, 'value', output === undefined ? [] : rest),
      ...['sensitive', 'type'].map((part) => this.tracePart(module, name, part)),
    ]);
    return joinAll([...outputs, this.traceCalls(module)]);
  }

  private traceDataSource(module: Module, name: string, type: string): Dependence {
    const isOpaque = !module.now.has(name) || READS_OUTSIDE.test(type) || this.facts.mayReadOwnWork;
    return joinAll([this.traceWhole(module, name), this.traceProvider(module, name), { isOpaque }]);
  }

  /** A name that is no resource's belongs to a `for` expression or a dynamic block, whose collection is traced too. */
  private traceResource(module: Module, name: string, steps: Steps): Dependence {
    const address = toAddress(module, name);
    if (!module.now.has(name)) return { isOpaque: this.facts.isPlanned(address) };
    const whole = joinAll([this.traceWhole(module, name), this.traceProvider(module, name)]);
    const isRepeated = listParts(module, name).some((part) => REPETITION.includes(part));
    const attribute = steps[isRepeated ? 1 : 0];
    // The provider's default tags are in no argument of the resource's.
    const tags = asDoubt(
      attribute === undefined || DEFAULTED.has(attribute) ? this.traceDefaultTags() : {},
    );
    return joinAll([
      this.facts.changes(address, attribute)
        ? { ...whole, edit: undefined, follows: address }
        : asDoubt(whole),
      tags,
    ]);
  }

  /** An edit of a provider's settings, such as its region, can change any of its resources. */
  traceProvider(module: Module, name: string): Dependence {
    const [type = ''] = name.replace(/^(data|ephemeral)\./, '').split(/[._]/);
    const isChosen = listParts(module, name).includes('provider');
    const edited = (at: Module | undefined): boolean =>
      at !== undefined &&
      (listProviders(at).some(
        (provider) =>
          (isChosen || provider === `provider.${type}`) &&
          listParts(at, provider).some(
            (part) =>
              !DEFAULT_TAGS.includes(part) && this.tracePart(at, provider, part).reachesEdit,
          ),
      ) ||
        edited(at.caller?.module));
    return { isOpaque: edited(module) };
  }

  traceDefaultTags(): Dependence {
    const root = this.facts.readModule('');
    return joinAll(
      listProviders(root).flatMap((provider) =>
        DEFAULT_TAGS.map((part) => this.tracePart(root, provider, part)),
      ),
    );
  }
}

const DEFAULT_TAGS = ['default_tags', 'default_labels'];

const providers = new WeakMap<Module, string[]>();

function listProviders(module: Module): string[] {
  return remember(providers, module, () =>
    unique([...module.now.keys(), ...module.before.keys()]).filter((name) =>
      name.startsWith('provider.'),
    ),
  );
}

function toAddress({ key }: Module, name: string): string {
  return key === '' ? name : `${key.replace(/^|\./g, '$&module.')}.${name}`;
}
