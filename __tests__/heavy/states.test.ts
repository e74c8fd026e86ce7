// Discovery against Terraform itself. In layouts made at random, the state that discovery says a stack
// uses or reads must be the one that Terraform then opens, unless discovery has said that it cannot tell.
import { readFileSync } from 'node:fs';
import { expect } from '@jest/globals';
import { stringify } from 'yaml';
import { discoverStacks } from '../../src/core/stacks/discovery.ts';
import { parseSettingsFile } from '../../src/core/stacks/settings/settings-file.ts';
import { locateState } from '../../src/core/stacks/states/address.ts';
import { Random } from '../simulator/random.ts';
import { treeOf } from '../support/documents.ts';
import { scenario } from '../support/scenario.ts';
import { variable } from '../support/stacks.ts';

const SEEDS = Number(process.env.LAYOUTS ?? 8);
const ENVIRONMENTS = ['a', 'b'];
const NAMES = ['one', 'two', 'three'];
const SOURCES = 6;

const local = (settings) => `terraform {\n backend "local" {\n ${settings}\n }\n}\n`;

/** `net` has a state for each environment. `read` gives the attributes that open one, from an expression for its name. */
function layOutUpstream(random, root) {
  const keeps = random.pick(['workspaces', 'arguments', 'files']);
  const real = local(keeps === 'workspaces' ? `workspace_dir = "${root}/net"` : '');
  const files = {
    'net/main.tf': `${variable('name')}output "name" { value = var.name }\n`,
    ...(random.chance(0.5)
      ? { 'net/backend.tf': real }
      : { 'net/backend.tf': local(`path = "${root}/old"`), 'net/backend_override.tf': real }),
    ...Object.fromEntries(ENVIRONMENTS.map((it) => [`net/${it}.hcl`, `path = "${root}/${it}"`])),
  };
  const keys = {
    workspaces: { workspace: '{environment}' },
    arguments: { 'backend-config': `path=${root}/{environment}` },
    files: { 'backend-config': '{environment}.hcl' },
  }[keeps];
  const byPath = (path) =>
    random.pick([
      `config = { path = "${path}" }`,
      `config = merge({ path = "unused" }, { path = "${path}" })`,
    ]);
  const read = (name) => {
    if (keeps !== 'workspaces') return byPath(`${root}/\${${name}}`);
    return random.chance(0.5)
      ? `workspace = ${name}\n config = { workspace_dir = "${root}/net" }`
      : byPath(`${root}/net/\${${name}}/terraform.tfstate`);
  };
  return { files, keys: { ...keys, var: 'name=net:{environment}' }, read };
}

/** Always `a` or `b`. */
function makeExpression(random, depth) {
  const inner = () => makeExpression(random, depth - 1);
  const leaves = [
    () => `var.${random.pick(NAMES)}`,
    () => `var.${random.pick(NAMES)}`,
    () => 'terraform.workspace',
    () => 'local.chosen',
    () => `"${random.pick(ENVIRONMENTS)}"`,
  ];
  const branches = [
    () => `(${inner()} ${random.pick(['==', '!='])} ${inner()} ? ${inner()} : ${inner()})`,
    () => `local.other[${inner()}]`,
    () => `lookup({ a = ${inner()} }, ${inner()}, ${inner()})`,
    () => `merge({ it = ${inner()} }, { it = ${inner()} }).it`,
    () => `lower(upper(format("%s", ${inner()})))`,
    () => `coalesce("", ${inner()})`,
  ];
  return random.pick(depth > 0 && random.chance(0.7) ? branches : leaves)();
}

/** `hidden` is what a workflow gives the stack, and the settings file does not show. */
function layOutReader(random, root, read) {
  const some = () =>
    NAMES.filter(() => random.chance(0.3)).map((it) => [it, random.pick(ENVIRONMENTS)]);
  const values = () =>
    some()
      .map(([name, value]) => `${name} = "${value}"\n`)
      .join('');
  const declare = (name) => variable(name, `default = "${random.pick(ENVIRONMENTS)}"`);
  const source = (name, from) =>
    `data "terraform_remote_state" "${name}" {\n backend = "local"\n ${read(from)}\n}\n` +
    `output "${name}" { value = data.terraform_remote_state.${name}.outputs.name }\n`;
  const hidden = random.chance(0.25) ? { TF_VAR_one: random.pick(ENVIRONMENTS) } : {};
  const files = {
    'app/main.tf': [
      local(`workspace_dir = "${root}/app"`),
      ...NAMES.map(declare),
      'locals {\n chosen = var.one\n other = { a = "b", b = "a" }\n}\n',
      ...Array.from({ length: SOURCES }, (_, at) => source(`r${at}`, makeExpression(random, 2))),
      `module "m" {\n source = "../module"\n it = ${makeExpression(random, 1)}\n}\n`,
      'output "inner" { value = module.m.inner }\n',
    ].join(''),
    'module/main.tf': variable('it') + source('inner', 'var.it'),
    'app/override.tf': random.pick(['', declare('two'), 'locals { chosen = var.three }']),
    'app/terraform.tfvars': values(),
    'app/terraform.tfvars.json': JSON.stringify(Object.fromEntries(some())),
    'app/0.auto.tfvars': values(),
    ...Object.fromEntries(ENVIRONMENTS.map((it) => [`app/${it}.tfvars`, values()])),
    '.github/workflows/infra.yml': stringify({ env: hidden }),
  };
  const keys = {
    workspace: '{environment}',
    'var-file': '{environment}.tfvars',
    var: some().map((pair) => pair.join('=')),
  };
  return { files, keys, hidden };
}

function applyByHand(world, { directory, inputs }, env) {
  const flags = (key) =>
    (inputs[key]?.text.split('\n') ?? []).filter(Boolean).map((it) => `-${key}=${it}`);
  const terminal = world.terminal({ directory, env, init: flags('backend-config') });
  if (inputs.workspace) terminal('workspace', 'new', inputs.workspace.text);
  terminal('apply', '-auto-approve', ...flags('var-file'), ...flags('var'));
  return JSON.parse(terminal('state', 'pull'));
}

for (let seed = 1; seed <= SEEDS; seed++) {
  scenario(`layout ${seed} is read as Terraform reads it`, async (world) => {
    const random = new Random(seed);
    const root = world.outside('states');
    const net = layOutUpstream(random, root);
    const app = layOutReader(random, root, net.read);
    const files = { ...net.files, ...app.files };
    const stacks = Object.entries({ net, app }).map(([dirs, { keys }]) => ({
      dirs,
      environments: ENVIRONMENTS,
      ...keys,
    }));
    world.push(files);
    const { affected, all, predecessors, notes } = discoverStacks(
      await treeOf(files),
      { within: '.', globs: [], watch: [] },
      { changes: undefined, file: parseSettingsFile(stringify({ stacks })) },
    );
    expect(affected.length).toBe(4);

    for (const { listed, states } of all.toReversed()) {
      const { lineage, outputs } = applyByHand(world, listed, app.hidden);
      const own = locateState({
        ...states.getOwn(),
        workspace: listed.inputs.workspace?.text ?? 'default',
      });
      expect(JSON.parse(readFileSync(own, 'utf8')).lineage).toBe(lineage);

      const { outputReads } = predecessors.get(listed.name);
      expect(outputReads.length).toBe(listed.directory === 'app' ? SOURCES + 1 : 0);
      const others = outputReads.filter(({ source, stack }) => stack !== outputs[source].value);
      expect(notes.length > 0 ? [] : others).toEqual([]);
    }
    // With nothing hidden, there is no reason to be unsure.
    expect(app.hidden.TF_VAR_one ? [] : notes).toEqual([]);
  });
}
