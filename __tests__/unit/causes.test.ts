// Why each resource changes, for plans that are made by hand. heavy/causes.test.ts asks the real tool.
import { describe, expect, test } from '@jest/globals';
import { createPatch } from 'diff';
import { listCauseLines } from '../../src/core/render/causes.ts';
import { explainChanges } from '../../src/core/review/causes/explanation.ts';
import { readStackCode } from '../../src/core/stacks/stack.ts';
import { change, documentOf, reviewInputFor, treeOf } from '../support/documents.ts';

const RESIZE = change('db.orders', 'update', { size: 'large' }, { size: 'small' });
const db = (size, more = '') => `resource "db" "orders" {\n  size = ${size}\n${more}}\n`;
const UNEXPLAINED = 'not explained: db.orders: size "large" → "small".';
const dependsOn = (place) => `db.orders: size depends on ${place}, edited here.`;

/** `edits` has each file's text after the pull request. Returns the review's lines, without their markup. */
async function explain(base, edits, changes = [RESIZE], { showValues = true, ...more } = {}) {
  const inApp = (files) =>
    Object.entries(files).map(([name, text]) => [
      name.startsWith('/') ? name.slice(1) : `app/${name}`,
      text,
    ]);
  const before = Object.fromEntries(inApp(base));
  const tree = await treeOf(
    Object.fromEntries(
      Object.entries({ ...before, ...Object.fromEntries(inApp(edits)) }).filter(
        ([, text]) => text !== null,
      ),
    ),
  );
  const files = inApp(edits).map(([path, text]) => ({
    path,
    blob: text === null ? undefined : 'blob',
    added: !(path in before),
    patch: createPatch(path, before[path] ?? '', text ?? '').replace(/^[^]*?(?=@@)/, ''),
  }));
  const document = documentOf(changes);
  const { review } = reviewInputFor(document, { showValues });
  const explanation = explainChanges(review.changes, {
    pull: { filesUrl: 'URL', isMerged: false, waiting: [] },
    changes: { files, complete: true },
    tree,
    stack: { ...readStackCode(tree, 'app'), environment: '' },
    engine: 'terraform',
    document,
    variables: tree.index.paths.filter((path) => path.endsWith('.tfvars')),
    backendFiles: [],
    unpinned: [],
    hasBuild: false,
    readDownloaded: () => undefined,
    ...more,
  });
  const { unexplained, edited } = listCauseLines(review, explanation);
  return [...unexplained.map((line) => `not explained: ${line}`), ...edited].map((line) =>
    line.replace(/\]\(URL.*?\)|\[(?=`)|`/g, ''),
  );
}

describe('an attribute is followed to the line that is edited', () => {
  // Each `V` is "large" before the pull request and "small" in it.
  test.each([
    ['itself', { 'main.tf': db('V') }, 'main.tf:2'],
    [
      'a local',
      { 'main.tf': db('local.a'), 'l.tf': 'locals {\n a = local.b\n b = V\n}\n' },
      'l.tf:3',
    ],
    [
      'a key of a map',
      {
        'main.tf': db('local.a.orders'),
        'l.tf': 'locals {\n a = {\n web = 1\n orders = V\n }\n}\n',
      },
      'l.tf:4',
    ],
    ['a default', { 'main.tf': `${db('var.a')}variable "a" {\n default = V\n}\n` }, 'main.tf:5'],
    [
      'a var file',
      { 'main.tf': `${db('var.a')}variable "a" {}\n`, 'live.tfvars': '\na = V\n' },
      'live.tfvars:2',
    ],
    [
      'a module’s output',
      {
        'main.tf': `${db('module.m.a')}module "m" {\n source = "./m"\n b = V\n}\n`,
        'm/main.tf': 'variable "b" {}\noutput "a" { value = var.b }\n',
      },
      'main.tf:6',
    ],
    ['`for_each`', { 'main.tf': db('each.value', '  for_each = {\n a = V\n }\n') }, 'main.tf:4'],
    [
      'a dynamic block',
      {
        'main.tf':
          'resource "db" "orders" {\n dynamic "size" {\n for_each = local.a\n content { is = size.value }\n }\n}\nlocals { a = [V] }\n',
      },
      'main.tf:7',
    ],
    [
      'a template’s loop',
      { 'main.tf': `${db('"%{ for it in local.a }${it}%{ endfor }"')}locals { a = [V] }\n` },
      'main.tf:4',
    ],
    [
      'a template’s condition',
      { 'main.tf': `${db('"%{ if local.a == "" }a%{ endif }"')}locals { a = V }\n` },
      'main.tf:4',
    ],
    [
      'a `for` expression',
      { 'main.tf': `${db('[for it in [1] : it if local.a != ""]')}locals { a = V }\n` },
      'main.tf:4',
    ],
    [
      'an index after a splat',
      { 'main.tf': `${db('local.b[*].c[local.a]')}locals {\n a = V\n b = []\n}\n` },
      'main.tf:5',
    ],
    [
      'a data source’s argument',
      { 'main.tf': `${db('data.size.a.name')}data "size" "a" {\n like = V\n}\n` },
      'main.tf:5',
    ],
    ['an override file', { 'main.tf': db('"tiny"'), 'override.tf': db('V') }, 'override.tf:2'],
    [
      'a file with CRLF',
      { 'main.tf': `# A note\n${db('V')}`.replaceAll('\n', '\r\n') },
      'main.tf:3',
    ],
    ['a file with a byte order mark', { 'main.tf': `\uFEFF# é😀\n${db('V')}` }, 'main.tf:3'],
  ])('through %s', async (_, files, place) => {
    const write = (value) =>
      Object.fromEntries(
        Object.entries(files).map(([name, text]) => [name, text.replace(/\bV\b/, value)]),
      );
    const edits = Object.entries(write('"small"')).filter(([name]) => /\bV\b/.test(files[name]));
    expect(await explain(write('"large"'), Object.fromEntries(edits))).toEqual([dependsOn(place)]);
    // The same change is no doing of a pull request that edits something else.
    expect(await explain(write('"small"'), { 'other.tf': 'locals { other = 1 }\n' })).toEqual([
      UNEXPLAINED,
    ]);
  });
});

test.each([
  ['a comment above it', db('"small"'), `# A note\n${db('"small"')}`],
  [
    'another key of its map',
    `${db('local.a.orders')}locals { a = { orders = "small", web = 1 + 1 } }\n`,
    `${db('local.a.orders')}locals { a = { orders = "small", web = 1 - 1 } }\n`,
  ],
  ['another argument', db('"small"', 'note = 1\n'), db('"small"', 'note = 2\n')],
  [
    'the provider’s default tags',
    `${db('"small"')}provider "db" {\n default_tags { tags = 1 }\n}\n`,
    `${db('"small"')}provider "db" {\n default_tags { tags = 2 }\n}\n`,
  ],
])('an edit of %s does not explain it', async (_, before, after) => {
  expect(await explain({ 'main.tf': before }, { 'main.tf': after })).toEqual([UNEXPLAINED]);
});

const SMALL = db('"small"');
const WITH_VARIABLE = { 'main.tf': `${db('var.a')}variable "a" { default = "large" }\n` };
const OTHER = { 'other.tf': '# A note\n' };
test.each([
  ['a provider’s version', { 'main.tf': SMALL }, { '.terraform.lock.hcl': 'new' }],
  [
    'its constraint',
    { 'main.tf': SMALL },
    { 'v.tf': 'terraform {\n required_providers { db = "2" }\n}\n' },
  ],
  ['its settings', { 'main.tf': SMALL }, { 'p.tf': 'provider "db" { region = "b" }\n' }],
  ['the tool’s version', { 'main.tf': SMALL }, { '/.terraform-version': '1.9.8' }],
  ['the workflow', { 'main.tf': SMALL }, { '/.github/workflows/infra.yml': '' }],
  [
    '`ignore_changes`',
    { 'main.tf': db('"small"', 'lifecycle { ignore_changes = [size] }\n') },
    { 'main.tf': SMALL },
  ],
  ['a `moved` block', { 'main.tf': SMALL }, { 'm.tf': 'moved {\n from = db.a\n to = db.b\n}\n' }],
  ['a file', { 'main.tf': db('file("size.txt")') }, OTHER],
  ['a file that a provider reads', { 'main.tf': SMALL }, { 'small/chart.yaml': '' }],
  ['a program', { 'main.tf': `${db('data.external.a.result')}data "external" "a" {}\n` }, OTHER],
  [
    'another stack',
    {
      'main.tf': `${db('data.terraform_remote_state.a.outputs.b')}data "terraform_remote_state" "a" {}\n`,
    },
    OTHER,
  ],
  [
    'a variable from outside',
    WITH_VARIABLE,
    OTHER,
    { variables: [{ kind: 'outside', names: ['a'] }] },
  ],
  [
    'a downloaded module',
    { 'main.tf': `${db('module.m.a')}module "m" { source = "a/b/c" }\n` },
    OTHER,
  ],
  ['generated code', { 'main.tf': db('local.generated') }, OTHER],
  ['a file that does not parse', { 'main.tf': SMALL }, { 'other.tf': 'locals { a = 1e3 } }' }],
  [
    'a list of files that is cut short',
    { 'main.tf': SMALL },
    OTHER,
    { changes: { files: [], complete: false } },
  ],
  [
    'a patch that GitHub leaves out',
    { 'main.tf': SMALL },
    {},
    { changes: { files: [{ path: 'app/main.tf', blob: 'b', added: false }], complete: true } },
  ],
])('nothing is claimed where %s may be the cause', async (...[, base, edits, more]) => {
  expect(await explain(base, edits, [RESIZE], more)).toEqual([]);
});

test('what only follows from a replacement is listed under it', async () => {
  const code = (keeper) =>
    `resource "random_id" "suffix" {\n keepers = ${keeper}\n}\nresource "db" "a" { name = random_id.suffix.hex }\nresource "db" "b" { of = db.a.id }\n` +
    'resource "db" "c" {\n lifecycle { replace_triggered_by = [db.b] }\n}\n';
  const replace = (address, name, marks) =>
    change(
      address,
      'delete,create',
      { [name]: 1, id: 1 },
      {},
      { after_unknown: { [name]: true, id: true }, replace_paths: [[name]], ...marks },
    );
  const changes = [
    replace('db.c', 'id', { replace_paths: [], action_reason: 'replace_by_triggers' }),
    replace('db.a', 'name'),
    change('db.b', 'update', { of: 1 }, {}, { after_unknown: { of: true } }),
    change(
      'random_id.suffix',
      'delete,create',
      { keepers: 1 },
      { keepers: 2 },
      { replace_paths: [['keepers']] },
    ),
  ];
  expect(await explain({ 'main.tf': code(1) }, { 'main.tf': code(2) }, changes)).toEqual([
    'random_id.suffix is replaced: keepers depends on main.tf:2, edited here. 3 more only follow from it: db.c, db.a and db.b.',
  ]);
});

test('a resource that comes or goes is the pull request’s only if its block is', async () => {
  const block = (name) => `resource "db" "${name}" {}\n`;
  const changes = [
    ...['old', 'older'].map((name) => change(`db.${name}`, 'delete', {}, null)),
    ...['new', 'merged'].map((name) => change(`db.${name}`, 'create', null, {})),
  ];
  expect(
    await explain(
      { 'main.tf': block('merged') + block('old') },
      { 'main.tf': block('merged') + block('new') },
      changes,
    ),
  ).toEqual([
    'not explained: db.older is destroyed.',
    'not explained: db.merged is added.',
    'db.old is destroyed: see what is removed from main.tf.',
    'db.new is added: see main.tf:2, edited here.',
  ]);
});

test('without `show-values`, no value is given away', async () => {
  expect(await explain({ 'main.tf': SMALL }, OTHER, [RESIZE], { showValues: false })).toEqual([
    'not explained: db.orders: size.',
  ]);
});

test('a chain of 5,000 resources is followed as far as is safe', async () => {
  const names = Array.from({ length: 5000 }, (_, at) => `r${at}`);
  const code = (first) =>
    names
      .map(
        (name, at) => `resource "db" "${name}" { of = ${at === 0 ? first : `db.r${at - 1}.of`} }\n`,
      )
      .join('');
  const changes = names
    .map((name) => change(`db.${name}`, 'update', { of: 1 }, { of: 2 }))
    .reverse();
  const lines = await explain({ 'main.tf': code(1) }, { 'main.tf': code(2) }, changes);
  expect(lines).toEqual([
    expect.stringMatching(/^db.r0: of depends on main.tf:1, edited here. \d+ more only follow/),
  ]);
});

test('only the attribute that forces a replacement is said beside it', async () => {
  const replaced = change(
    'db.orders',
    'delete,create',
    { size: 1, name: 'a' },
    { size: 2, name: 'b' },
    { replace_paths: [['name']] },
  );
  const code = (size, name) => ({ 'main.tf': db(size, `  name = "${name}"\n`) });
  expect((await explain(code(1, 'a'), code(2, 'b'), [replaced])).sort()).toEqual([
    'db.orders is replaced: name depends on main.tf:3, edited here.',
    'db.orders: size depends on main.tf:2, edited here.',
  ]);
});
