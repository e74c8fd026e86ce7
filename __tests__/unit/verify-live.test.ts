// When a saved plan is checked against the real world, and which differences make it stale.
import { describe, expect, test } from '@jest/globals';
import { needsLiveCheck } from '../../src/core/gate/after-init.ts';
import { driftLine } from '../../src/core/render/drift.ts';
import { findDataDifferences, findStaleAnswers } from '../../src/core/review/plan/live-data.ts';
import {
  findOverwrittenChanges,
  listDifferingResources,
} from '../../src/core/review/plan/live-resources.ts';
import { listRepeatFlags } from '../../src/core/review/plan/repeat-flags.ts';
import { Secrets } from '../../src/core/review/secrets/secrets.ts';
import { change, documentOf, treeOf } from '../support/documents.ts';

const HOUR = 3_600_000;

test.each([
  [[undefined], HOUR, false, false],
  [[undefined], HOUR + 1, false, true],
  [[undefined], 0, true, true],
  [[false], 99 * HOUR, true, false],
  [[false, undefined], 2 * HOUR, false, true],
  [[false, undefined, true], 0, false, true],
])(
  'the settings %j, at %i ms, after another apply: %s',
  (values, planAge, followsLaterApply, checks) => {
    const rules = values.map((verifyLive) => ({ verifyLive }));
    expect(needsLiveCheck(rules, { planAge, followsLaterApply })).toBe(checks);
  },
);

function configured(address, expressions) {
  return { configuration: { root_module: { resources: [{ address, expressions }] } } };
}

describe('a resource that the plan touches', () => {
  const block = {
    attributes: {
      size: { optional: true },
      note: { optional: true },
      modified: { computed: true },
    },
    block_types: {
      metadata: {
        nesting_mode: 'list',
        block: { attributes: { label: { optional: true }, revision: { computed: true } } },
      },
    },
  };
  const schemas = { provider_schemas: { p: { resource_schemas: { q: { block } } } } };
  const metadata = (label, revision) => ({ metadata: [{ label, revision }] });
  const FOUND = { size: 1, note: 'a', modified: 'friday', ...metadata('x', 1) };

  /** `live` is what has changed since. Both plans set `sets`, and the fresh one `resets` too. */
  async function check(
    actions,
    live,
    { sets = { size: 2 }, resets, unknown = {}, ignores, ...rest } = {},
  ) {
    const plan = (before, values) => {
      const after = actions === 'delete' ? null : { ...before, ...values };
      for (const name of Object.keys(unknown)) delete after[name];
      const changes = [change('q.a', actions, before, after, { after_unknown: unknown, ...rest })];
      return documentOf(changes, configured('q.a', { size: { constant_value: 2 } }));
    };
    const saved = plan(actions === 'create' ? null : FOUND, sets);
    const fresh = plan(live && { ...FOUND, ...live }, { ...sets, ...resets });
    const tree = await treeOf({
      'main.tf': `resource "q" "a" {\n lifecycle {\n ignore_changes = ${ignores ?? '[]'}\n }\n}\n`,
    });
    const knowledge = { schemas, code: new Map([['', [tree.file('main.tf').body]]]) };
    const redaction = { secrets: new Secrets(), showValues: true };
    const differing = listDifferingResources(saved, fresh);
    return findOverwrittenChanges(saved, differing, knowledge, redaction).map(driftLine).join();
  }

  const SIZE = '- `q.a`: `size` `1` → `9`.';
  const NOTE = '- `q.a`: `note` `"a"` → `"b"`.';
  test.each([
    ['what it updates was changed', 'update', { size: 9, modified: 'monday' }, {}, SIZE],
    ['what the code would now put back', 'update', { note: 'b' }, { resets: { note: 'a' } }, NOTE],
    ['what it sets to an unknown value', 'update', { size: 9 }, { unknown: { size: true } }, SIZE],
    ['it is gone', 'update', null, {}, '- `q.a` was deleted.'],
    ['it is back', 'create', {}, {}, '- `q.a` exists again, and the plan would create it.'],
    ['a setting of what it destroys', 'delete', { note: 'b' }, {}, NOTE],
    ['what a replacement resets', 'delete,create', { size: 9 }, {}, SIZE],
    ['an import that it updates', 'update', { size: 9 }, { importing: { id: 'a' } }, SIZE],
    ['nothing', 'update', {}, {}, ''],
    ['null became empty', 'update', { tags: {} }, {}, ''],
    ['what neither plan sets', 'update', { note: 'b' }, {}, ''],
    ['a time', 'update', { modified: 'monday' }, {}, ''],
    [
      'a time that it recomputes',
      'update',
      { modified: 'monday' },
      { unknown: { modified: true } },
      '',
    ],
    ['a counter in a block', 'update', metadata('x', 2), {}, ''],
    [
      'a counter in what it destroys',
      'delete',
      { ...metadata('x', 2), modified: 'monday' },
      {},
      '',
    ],
    ['what a replacement ignores', 'delete,create', { size: 9 }, { ignores: '[size]' }, ''],
    ['a destroy that ignores all', 'delete', { size: 9 }, { ignores: 'all' }, ''],
    ['what it only moves', 'no-op', { size: 9 }, { previous_address: 'q.old' }, ''],
    ['what it forgets', 'forget', { size: 9 }, {}, ''],
  ])('%s', async (_, actions, live, options, line) => {
    expect(await check(actions, live, options)).toBe(line);
  });
});

describe('a data source', () => {
  const SOURCE = 'data.d.x';

  /** A plan in which the data source answers `answer`, and `q.a` is created with `input`. */
  function plan([answer, input], { type = 'd', listed = ['id'], unknown, role = 'plan' }) {
    const resources = [
      { address: SOURCE, mode: 'data', type, name: 'x', values: answer },
      {
        address: 'data.me.x',
        mode: 'data',
        type: 'aws_caller_identity',
        name: 'x',
        values: { role },
      },
    ];
    const expressions = {
      [SOURCE]: { query: {} },
      'q.a': { input: { references: [`${SOURCE}.id`, SOURCE] } },
    };
    const created = change('q.a', 'create', null, { input }, { after_unknown: unknown });
    return documentOf(input === 'no instance' ? [] : [created], {
      prior_state: { values: { root_module: { resources } } },
      relevant_attributes: [
        ...listed.map((name) => ({ resource: SOURCE, attribute: [name] })),
        { resource: 'data.me.x', attribute: ['role'] },
      ],
      configuration: {
        root_module: {
          resources: Object.entries(expressions).map(([address, it]) => ({
            address,
            expressions: it,
          })),
        },
      },
    });
  }

  const NEW = [{ id: 2 }, 2];
  test.each([
    ['flows into a change', true, NEW, NEW, {}],
    ['does so in a way that the tool does not list', true, NEW, NEW, { listed: [] }],
    ['now gives no such instance', true, [{ id: 2 }, 'no instance'], undefined, { listed: [] }],
    ['has a steady part that flows', true, [{ id: '2 noon' }, 2], [{ id: '2 later' }, 2], {}],
    ['flows, beside the plan’s time', true, NEW, NEW, { usesPlanTime: true }],
    ['flows into an unknown value', true, [{ id: 2 }, 1], undefined, { unknown: { input: true } }],
    ['changes, and the change does not', false, [{ id: 2 }, 1], undefined, {}],
    ['answers differently each time', false, NEW, [{ id: 3 }, 3], {}],
    ['is the same, and the date is not', false, [{ id: 1 }, 2], undefined, { usesPlanTime: true }],
    [
      'changes elsewhere, and so does the date',
      false,
      [{ id: 1, other: 1 }, 2],
      undefined,
      { usesPlanTime: true },
    ],
    [
      'changes elsewhere, and so does the role',
      false,
      [{ id: 1, other: 1 }, 2],
      undefined,
      { role: 'apply' },
    ],
    ['was asked another question', false, [{ id: 2, query: 'monday' }, 2], undefined, {}],
    ['describes the job', false, NEW, NEW, { type: 'aws_iam_session_context' }],
  ])('that %s makes the plan stale: %s', (_, isStale, now, later, options) => {
    const saved = plan([{ id: 1 }, 1], { ...options, role: 'plan' });
    const [fresh, again] = [plan(now, options), plan(later ?? now, options)];
    const differences = findDataDifferences(saved, fresh);
    const context = { usesPlanTime: options.usesPlanTime ?? false, secrets: new Secrets() };
    const stale = differences
      ? findStaleAnswers({ saved, fresh, again }, differences, context)
      : [];
    expect(stale).toMatchObject(isStale ? [{ address: SOURCE, alters: ['q.a'] }] : []);
  });
});

test.each([
  ['delete', {}, [['-destroy'], ['-destroy', '-target=q.a']]],
  ['delete', { action_reason: 'delete_because_each_key' }, [[], ['-target=q.a']]],
  [
    'delete,create',
    { action_reason: 'replace_by_request' },
    [['-replace=q.a'], ['-replace=q.a', '-target=q.a']],
  ],
  ['update', { previous_address: 'q.old' }, [[], ['-target=q.a', '-target=q.old']]],
  ['no-op', {}, [[]]],
])('a plan to %s with %j is made again with %j', (actions, marks, flags) => {
  const after = actions === 'delete' ? null : {};
  expect(listRepeatFlags(documentOf([change('q.a', actions, {}, after, marks)]))).toEqual(flags);
});
