// A provisioner runs a command with the apply job's credentials, and a plan's changes say nothing of it.
// The plan's JSON has the command only when that is a constant, so it is taken from the code.
import { dirname } from 'node:path/posix';
import { unzip } from '../../archive.ts';
import { groupBy } from '../../collections.ts';
import { getChild, type Json, jsonText, leafValues, objectKeys } from '../../json.ts';
import { type Block, type Expression, findBlocks, isLiteral } from '../../stacks/expression.ts';
import type { SourceTree } from '../../stacks/source-tree.ts';
import { type ModuleCode, orderModuleFiles } from '../findings/module-code.ts';
import { HIDDEN } from '../secrets/secrets.ts';
import { findListedProvisioners } from './configuration.ts';
import type { Redaction } from './diff.ts';
import { MAX_PLAN_JSON_BYTES, type PlanDocument } from './document.ts';

/** A provisioner that a plan runs. */
export interface Provisioner {
  /** The resource's address, without any instance keys. */
  resource: string;
  when: 'created' | 'destroyed';
  type: string;
  /** The block as it is written. */
  text: string;
}

/**
 * A plan file has its own copy of the code, and that is what runs. This parses those of its files that
 * could have a provisioner. Returns undefined for a plan that OpenTofu has encrypted.
 */
export function readPlannedCode(
  planFile: Uint8Array,
  parse: SourceTree['parse'],
): ModuleCode | undefined {
  const prefix = 'tfconfig/m-';
  const files = unzip(planFile, MAX_PLAN_JSON_BYTES, (name) => name.startsWith(prefix));
  if (!files) return undefined;
  const parsed = orderModuleFiles(Object.keys(files))
    .map((name) => ({ name, text: new TextDecoder().decode(files[name]) }))
    .filter(({ name, text }) => name.endsWith('.json') || text.includes('provisioner'))
    .map(({ name, text }) => ({
      key: dirname(name).slice(prefix.length),
      body: parse(name, text).body,
    }));
  return new Map(
    [...groupBy(parsed, ({ key }) => key)].map(([key, some]) => [
      key,
      some.map(({ body }) => body),
    ]),
  );
}

/** They are not yet redacted. */
export function findProvisioners(document: PlanDocument, code: ModuleCode): Provisioner[] {
  const changes = document.resource_changes.filter(({ mode }) => mode === 'managed');
  return [...groupBy(changes, ({ address }) => withoutKeys(address))].flatMap(
    ([resource, instances]) => {
      const has = (step: string): boolean =>
        instances.some(({ change }) => change.actions.includes(step));
      const happens = { created: has('create'), destroyed: has('delete') };
      if (!happens.created && !happens.destroyed) return [];
      return listDeclared(document, resource, code, happens.destroyed)
        .filter(({ when }) => happens[when])
        .map((it) => ({ ...it, resource }));
    },
  );
}

type Declared = Omit<Provisioner, 'resource'>;

function listDeclared(
  document: PlanDocument,
  resource: string,
  code: ModuleCode,
  mayBeRemoved: boolean,
): Declared[] {
  const listed = findListedProvisioners(document, resource);
  // The JSON leaves out a `removed` block, whose provisioners run when the resource is destroyed.
  if (listed.length === 0 && !mayBeRemoved) return [];

  const written = findWritten(resource, code);
  if (written.length >= listed.length) {
    return written.map(({ labels: [type = ''], attributes, text }) => ({
      type,
      text: text.replaceAll('\r\n', '\n'),
      when: namesDestroy(attributes.get('when')) ? 'destroyed' : 'created',
    }));
  }
  // The code could not be read, and the JSON does not say when a provisioner runs.
  return listed.flatMap((it) =>
    (['created', 'destroyed'] as const).map((when) => ({ ...describeListed(it), when })),
  );
}

function namesDestroy(when: Expression | undefined): boolean {
  return isLiteral(when, 'destroy') || (when?.kind === 'reference' && when.steps[0] === 'destroy');
}

/** The provisioner blocks of a resource. Those of an override file replace all others. */
function findWritten(resource: string, code: ModuleCode): Block[] {
  const steps = resource.split('.');
  const modules = steps.slice(0, -2).filter((_, at) => at % 2 === 1);

  // A `removed` block stands in the resource's own module, or in any module above it.
  for (let depth = modules.length; depth >= 0; depth--) {
    const name = steps.slice(depth * 2).join('.');
    const isOwner = ({ type, labels, attributes }: Block): boolean => {
      const from = attributes.get('from');
      if (type !== 'removed') return type === 'resource' && labels.join('.') === name;
      return isLiteral(from, name) || (from?.kind === 'reference' && from.steps.join('.') === name);
    };
    const found = (code.get(modules.slice(0, depth).join('.')) ?? [])
      .flatMap((body) => body.blocks.filter(isOwner))
      .map((owner) => findBlocks([owner], 'provisioner'))
      .findLast(({ length }) => length > 0);
    if (found) return found;
  }
  return [];
}

function describeListed(provisioner: Json): Pick<Provisioner, 'type' | 'text'> {
  const [type = ''] = leafValues(getChild(provisioner, 'type'));
  const expressions = getChild(provisioner, 'expressions');
  const lines = objectKeys(expressions).map((name) => {
    const expression = getChild(expressions, name);
    const constant = getChild(expression, 'constant_value');
    const references = [...leafValues(getChild(expression, 'references'))].join(', ');
    return `  ${name} = ${constant === undefined ? `(made from ${references})` : jsonText(constant)}`;
  });
  return { type, text: [`provisioner "${type}" {`, ...lines, '}'].join('\n') };
}

/** As a reviewer may see it. */
export function redactProvisioner(
  it: Provisioner,
  { secrets, showValues }: Redaction,
): Provisioner {
  return {
    ...it,
    text: showValues ? secrets.scrub(it.text) : `provisioner "${it.type}" ${HIDDEN}`,
  };
}

/** `module.app["eu"].aws_instance.web[0]` is `module.app.aws_instance.web`. */
export function withoutKeys(address: string): string {
  return address.replace(/\[(\d+|"(?:[^"\\]|\\.)*")\]/g, '');
}
