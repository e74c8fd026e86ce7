// As much of Terraform as the flows and the simulator need: `terraform_data`, variables, local modules,
// outputs, `terraform_remote_state` and `local-exec`, on the local backend. It throws for anything else,
// so a test that needs more cannot pass by mistake.

import { spawnSync } from 'node:child_process';
import { posix } from 'node:path';
import { unique } from '../../../src/core/collections.ts';
import { parsedBodies } from '../../../src/core/stacks/source-tree.ts';
import { findBackend } from '../../../src/core/stacks/stack.ts';
import { change, documentOf } from '../documents.ts';

/** What the tool would report as an error. */
export class ToolError extends Error {
  constructor(command, summary, detail = '', more = {}) {
    super(summary);
    this.command = command;
    this.diagnostic = { severity: 'error', summary, detail, ...more };
  }
}

const NO_STATE = { serial: 0, lineage: '', resources: {}, outputs: {} };
const isSame = (a, b) => JSON.stringify(a) === JSON.stringify(b);

function evaluate(expression, names) {
  const { kind, text, items, entries, steps } = expression;
  if (kind === 'literal') return /^\d+$/.test(text) ? Number(text) : text;
  if (kind === 'template') return items.map((item) => evaluate(item, names)).join('');
  if (kind === 'object') {
    return Object.fromEntries([...entries].map(([key, value]) => [key, evaluate(value, names)]));
  }
  if (kind !== 'reference') throw new Error(`The fake tool cannot evaluate a ${kind}.`);
  return steps.reduce((value, step) => {
    if (Object.hasOwn(value, step)) return value[step];
    if (value === names) throw new Error(`The fake tool does not know ${step}.`);
    throw new ToolError(
      'plan',
      'Unsupported attribute',
      `This object does not have an attribute named "${step}".`,
    );
  }, names);
}

export class Engine {
  /** By the path that the file would have. */
  states = new Map();

  readState(path) {
    return this.states.get(path) ?? NO_STATE;
  }

  /** `init`: where the state is. */
  locateState(tree, directory, { workspace = 'default', backendConfig = [] }) {
    const files = tree.moduleFiles(directory);
    if (files.some(({ valid }) => !valid)) {
      throw new ToolError('init', 'Argument or block definition required');
    }
    const backend = findBackend(parsedBodies(files));
    if (backend?.type !== 'local') throw new Error('The fake tool has only the local backend.');
    const settings = {
      ...evaluate({ kind: 'object', entries: backend.body.attributes }, {}),
      ...Object.fromEntries(backendConfig.map((setting) => setting.split('='))),
    };
    return workspace === 'default'
      ? settings.path
      : `${settings.workspace_dir}/${workspace}/terraform.tfstate`;
  }

  /** `reads` is filled with the remote states as they are read, also if the plan then fails. */
  plan(tree, directory, { variables = {}, flags = [], ...place }, reads = []) {
    const path = this.locateState(tree, directory, place);
    const state = this.readState(path);
    const named = (flag) =>
      flags.flatMap((it) => (it.startsWith(`-${flag}=`) ? it.slice(flag.length + 2) : []));
    const wanted = { resources: {}, outputs: {} };
    if (!flags.includes('-destroy')) {
      wanted.outputs = this.#readModule(tree, directory, '', variables, wanted.resources, reads);
    }

    const targets = named('target');
    const changes = unique([...Object.keys(wanted.resources), ...Object.keys(state.resources)])
      .filter((address) => targets.length === 0 || targets.includes(address))
      .map((address) => {
        const [before, after] = [state.resources[address], wanted.resources[address]];
        const isReplaced =
          before?.tainted ||
          named('replace').includes(address) ||
          !isSame(before?.triggers, after?.triggers);
        let actions = isSame(before?.input, after?.input) ? 'no-op' : 'update';
        if (!before || !after) actions = before ? 'delete' : 'create';
        else if (isReplaced) actions = 'delete,create';
        return { address, actions, before, after };
      });
    const outputs = targets.length > 0 ? state.outputs : wanted.outputs;
    const hasChanges =
      changes.some(({ actions }) => actions !== 'no-op') || !isSame(outputs, state.outputs);
    return { path, state, changes, outputs, reads, hasChanges };
  }

  #readModule(tree, directory, prefix, given, resources, reads) {
    const blocks = tree.moduleFiles(directory).flatMap(({ body }) => body.blocks);
    const names = { var: {}, data: { terraform_remote_state: {} } };
    const ofType = (type) => blocks.filter((block) => block.type === type);
    const read = ({ attributes }, name) =>
      attributes.get(name) && evaluate(attributes.get(name), names);
    const unknown = blocks.find(({ type, labels, attributes }) =>
      type === 'resource'
        ? labels[0] !== 'terraform_data' || attributes.has('count') || attributes.has('for_each')
        : !['terraform', 'variable', 'data', 'module', 'output'].includes(type),
    );
    if (unknown) throw new Error(`The fake tool does not know ${unknown.text}`);

    for (const block of ofType('variable')) {
      const [name] = block.labels;
      names.var[name] = given[name] ?? read(block, 'default');
      if (names.var[name] === undefined) {
        throw new ToolError(
          'plan',
          'No value for required variable',
          `The variable "${name}" is not set.`,
        );
      }
    }
    for (const block of ofType('data')) {
      const [type, name] = block.labels;
      if (type !== 'terraform_remote_state') {
        throw new Error(`The fake tool does not know ${type}.`);
      }
      const config = read(block, 'config');
      const address = `data.${type}.${name}`;
      if (!this.states.has(config.path)) {
        throw new ToolError('plan', 'Unable to find remote state', '', { address });
      }
      const values = { backend: 'local', config, outputs: this.readState(config.path).outputs };
      names.data[type][name] = values;
      reads.push({ address, mode: 'data', type, name, values });
    }
    for (const block of ofType('resource')) {
      const provisioner = block.blocks.find(({ type }) => type === 'provisioner');
      resources[prefix + block.labels.join('.')] = {
        input: read(block, 'input'),
        triggers: read(block, 'triggers_replace'),
        command: provisioner && read(provisioner, 'command'),
      };
    }
    for (const block of ofType('module')) {
      const values = evaluate({ kind: 'object', entries: block.attributes }, names);
      if (!values.source.startsWith('.')) throw new Error('The fake tool has only local modules.');
      this.#readModule(
        tree,
        posix.join(directory, values.source),
        `${prefix}module.${block.labels[0]}.`,
        values,
        resources,
        reads,
      );
    }
    return Object.fromEntries(
      ofType('output').map((block) => [block.labels[0], read(block, 'value')]),
    );
  }

  /** Returns `stale` or `other-lineage` if it refuses the plan, and otherwise the address that failed, if one did. */
  apply({ path, state: planned, changes, outputs }, fails = () => false) {
    const state = this.readState(path);
    if (state.serial !== planned.serial) return { refused: 'stale' };
    if (state.lineage !== planned.lineage) return { refused: 'other-lineage' };

    const resources = { ...state.resources };
    const done = [];
    let failed;
    for (const { address, actions, after } of changes.filter((it) => it.actions !== 'no-op')) {
      const command = actions.includes('create') && after.command;
      const isBroken = fails(address) || (command && spawnSync('sh', ['-c', command]).status !== 0);
      if (after) resources[address] = { ...after, tainted: Boolean(isBroken) };
      else if (!isBroken) delete resources[address];
      if (isBroken) {
        failed = address;
        break;
      }
      done.push(address);
    }
    this.states.set(path, {
      serial: state.serial + 1,
      lineage: state.lineage || path,
      resources,
      outputs: failed ? state.outputs : outputs,
    });
    return { done, failed };
  }
}

/** What `show -json` prints, as far as Planseal reads it. */
export function showPlan({ state, changes = [], outputs = {}, reads }) {
  const values = (resource) =>
    resource ? { input: resource.input, triggers_replace: resource.triggers ?? null } : null;
  const describeOutput = (name) => {
    const [before = null, after = null] = [state.outputs[name], outputs[name]];
    let action = isSame(before, after) ? 'no-op' : 'update';
    if (before === null || after === null) action = before === null ? 'create' : 'delete';
    return [name, { actions: [action], before, after }];
  };
  const managed = Object.keys(state.resources).map((address) => ({
    address,
    mode: 'managed',
    type: 'terraform_data',
    name: address,
  }));
  return documentOf(
    changes.map(({ address, actions, before, after }) => {
      const was = before ? { ...values(before), id: 'id', output: before.input } : null;
      if (actions === 'no-op' || !after) return change(address, actions, was, after ? was : null);
      const isNew = actions !== 'update';
      const after_unknown = { output: true, ...(isNew && { id: true }) };
      return change(
        address,
        actions,
        was,
        { ...values(after), ...(!isNew && { id: 'id' }) },
        { after_unknown },
      );
    }),
    {
      output_changes: Object.fromEntries(
        unique([...Object.keys(state.outputs), ...Object.keys(outputs)]).map(describeOutput),
      ),
      prior_state: { values: { root_module: { resources: [...reads, ...managed] } } },
    },
  );
}
