// What a review shows without a click: the rare before the common, each thing by a name that people know, and no noise.
import { expect, test } from '@jest/globals';
import { buildBrief } from '../../src/core/render/brief.ts';
import { classifyDrift } from '../../src/core/render/drift-issue.ts';
import { fitSections } from '../../src/core/render/layout.ts';
import { sharedChangeSections } from '../../src/core/render/summary-changes.ts';
import { change, documentOf, render, reviewInputFor } from '../support/documents.ts';

const unfolded = (markdown) => markdown.replace(/<details>[^]*<\/details>/, '');
const open = (...parts) => unfolded(render(documentOf(...parts)));
const tagged = (address, before = {}, after = {}) =>
  change(
    address,
    'update',
    { tags_all: { team: 'shop' }, ...before },
    { tags_all: { team: 'platform' }, ...after },
  );
const QUEUES = Array.from({ length: 69 }, (_, at) => tagged(`queue.q${at}`));
const RECORD = tagged('thing.api', { target: 'blue' }, { target: 'green' });

test('the one different change comes first, and the tags take one line', () => {
  expect(open([...QUEUES, RECORD]).trim()).toBe(
    '```diff\n! thing.api\n!   target = "blue" → "green"\n```\n\n**The same in 70 resources:** `tags_all.team` `"shop"` → `"platform"`',
  );
});

test('it does so too when the others differ in their values', () => {
  const others = Array.from({ length: 200 }, (_, at) =>
    change(`queue.q${at}`, 'update', { note: at }, { note: -at - 1 }),
  );
  expect(open([...others, RECORD])).toMatch(/^```diff\n! thing.api\n/);
});

test('a change that several stacks share is said once, after what only one has', () => {
  const plan = (stack, changes) => ({
    stack,
    digest: stack,
    brief: buildBrief(reviewInputFor(documentOf(changes))),
  });
  const shared = change('app.web', 'update', { image: 'one' }, { image: 'two' });
  const sections = sharedChangeSections([
    plan('a', [shared, ...QUEUES]),
    plan('b', [shared, ...QUEUES, change('thing.api', 'update', { n: 1 }, { n: 2 })]),
  ]);
  const text = unfolded(fitSections(sections, 60_000, ''));
  expect(text).toMatch(
    /^\*\*Only in `b`\*\*\n\n```diff\n! thing.api\n.*\n```\n\n\*\*The same in 2 stacks:\*\*[^]*app.web[^]*The same in 69 resources/,
  );
  expect(text.match(/app\.web|tags_all/g)).toHaveLength(2);
});

test('an import shows its id, unless that is a secret or values are not shown', () => {
  const imported = (id, values = {}) =>
    documentOf([change('vm.a', 'no-op', values, values, { importing: { id } })]);
  expect(render(imported('vm-0123abcd'))).toContain('# imported from "vm-0123abcd"');
  expect(render(imported('name/hunter2-is-long', { password: 'hunter2-is-long' }))).toContain(
    '# imported from (hidden)',
  );
  expect(
    JSON.stringify(reviewInputFor(imported('vm-0123abcd'), { showValues: false }).review),
  ).not.toContain('vm-0123');
});

test('of the values that become unknown, those that the code sets are shown', () => {
  const before = { ami: 'a', arn: 'x', a: 1, b: 1, c: 1, d: 1, user_data: 'old' };
  const unknown = Object.fromEntries(
    Object.keys(before)
      .slice(1)
      .map((name) => [name, true]),
  );
  const expressions = { user_data: { references: ['random_id.a'] } };
  const text = open(
    [change('vm.a', 'delete,create', before, { ami: 'b' }, { after_unknown: unknown })],
    {
      configuration: { root_module: { resources: [{ address: 'vm.a', expressions }] } },
    },
  );
  expect(text).toMatch(/user_data = "old" → \(known after apply\)\n# +known after apply: a, arn/);
});

const policy = (...Statement) => ({ policy: JSON.stringify({ Statement }) });
const allow = (Action, Resource = 'orders') => ({ Effect: 'Allow', Action, Resource });
const route = (cidr_block, gateway_id) => ({ cidr_block, gateway_id });
const rule = (name, size) => ({ name, size });

test.each([
  [
    'a statement by its effect and resource',
    policy(allow('read')),
    policy({ ...allow('delete', 'logs'), Effect: 'Deny' }, allow('write')),
    [
      '+ policy(json).Statement[Deny "logs"].Action = "delete"',
      '! policy(json).Statement[Allow "orders"].Action = "read" → "write"',
    ],
  ],
  [
    'a statement whose resource is edited',
    policy(allow('a', 'logs'), allow('read')),
    policy(allow('a', 'logs'), allow('read', 'all')),
    ['! policy(json).Statement[1].Resource = "orders" → "all"'],
  ],
  [
    'a route by its destination',
    { route: [route('10.1.0.0/16', 'a'), route('0.0.0.0/0', 'b')] },
    { route: [route('0.0.0.0/0', 'c'), route('10.1.0.0/16', 'a')] },
    ['! route[cidr_block="0.0.0.0/0"].gateway_id = "b" → "c"'],
  ],
  ['no name twice', { rule: [] }, { rule: [rule('x', 1)] }, ['+ rule[name="x"].size = 1']],
  [
    'no `tags_all` after `tags`',
    { tags: { a: 1 }, tags_all: { a: 1, b: 1 } },
    { tags: { a: 2 }, tags_all: { a: 2, b: 2 } },
    ['! tags.a = 1 → 2', '! tags_all.b = 1 → 2'],
  ],
  [
    'no move of a set’s edited element',
    { rule: [rule('a', 1), rule('b', 1), rule('c', 1)] },
    { rule: [rule('b', 1), rule('c', 1), rule('a', 2)] },
    ['! rule[name="a"].size = 1 → 2'],
  ],
])('attributes: %s', (_, before, after, lines) => {
  const shown = open([change('t.a', 'update', before, after)])
    .split('\n')
    .slice(2, -1);
  expect(shown.map((line) => line.replace(/ +/, ' '))).toEqual(lines);
});

test.each([
  [
    { id: 'sgrule-1', protocol: 'tcp', from_port: 22, to_port: 22, cidr_blocks: ['10.0.0.0/8'] },
    '`tcp 22` `10.0.0.0/8`',
  ],
  [{ id: 'i-1', tags: { Name: 'bastion' } }, '`bastion`'],
])('a destroyed resource is named in the table by what people know', (values, name) => {
  const document = documentOf([change('t.a', 'delete', values, null)]);
  expect(unfolded(render(document))).toContain(`\`t.a\`<br>${name} |`);
  expect(JSON.stringify(buildBrief(reviewInputFor(document, { showValues: false })))).not.toMatch(
    /bastion|10\.0/,
  );
});

test('a port that was opened by hand is in view although the plan leaves it alone, and is drift', () => {
  const ssh = { protocol: 'tcp', from_port: 22, to_port: 22, cidr_blocks: ['0.0.0.0/0'] };
  const resource_drift = [
    change('aws_security_group.web', 'update', { ingress: [] }, { ingress: [ssh] }),
  ];
  const input = reviewInputFor(documentOf([], { resource_drift }));
  const said =
    /`aws_security_group.web`: `ingress` tcp 22: from `0.0.0.0\/0` \(\*\*open to the internet\*\*\). \*\*This plan leaves that as it is/;
  expect(open([], { resource_drift })).toMatch(said);
  expect(buildBrief(input).cautions.join()).toMatch(said);
  expect(classifyDrift(input.review, false).state).toBe('drifted');
});

test('an edit of the default tags is neither drift nor a change of the resource’s own tags', () => {
  const tags = (own, all) => ({ tags: own ? { team: own } : {}, tags_all: { team: all } });
  const resource_drift = [change('t.a', 'update', tags(null, 'shop'), tags('shop', 'shop'))];
  const changes = [change('t.a', 'update', tags('shop', 'shop'), tags(null, 'platform'))];
  expect(render(documentOf(changes, { resource_drift }))).toBe(
    '```diff\n! t.a\n!   tags_all.team = "shop" → "platform"\n```',
  );
});

test('a danger made by hand is not called undone because something else is', () => {
  const group = (note, retention_in_days) => ({ note, retention_in_days });
  const resource_drift = [
    change('aws_cloudwatch_log_group.a', 'update', group('a', 90), group('b', 1)),
  ];
  const text = open(
    [change('aws_cloudwatch_log_group.a', 'update', group('b', 1), group('a', 1))],
    { resource_drift },
  );
  expect(text).toMatch(
    /`retention_in_days` 90 → 1 .*leaves that as it is.*\n- .*`note` .*undoes that/,
  );
});
