import { describe, expect, test } from '@jest/globals';
import { COMMENT_LIMIT, composeComment, REVIEW_LIMIT } from '../../src/core/ledger/comment.ts';
import { buildBrief } from '../../src/core/render/brief.ts';
import { summarizePlan } from '../../src/core/render/changes.ts';
import {
  changeDigestBlock,
  describeDifference,
  parsePreviousPlan,
} from '../../src/core/render/difference.ts';
import { renderSummaryReview } from '../../src/core/render/summary-comment.ts';
import { fillStatusCells } from '../../src/core/render/summary-status-cells.ts';
import { renderSummaryStatus } from '../../src/core/render/summary-status.ts';
import { isProtected } from '../../src/core/review/plan/protect.ts';
import { digestEachChange } from '../../src/core/review/plan/review.ts';
import {
  change,
  documentOf,
  render,
  reviewInputFor,
  reviewOfChanges,
} from '../support/documents.ts';

test('an action word that the code has never seen is shown by name, and counted', () => {
  const document = documentOf([
    change('a.b', 'transmute', { x: 1 }, { x: 2 }),
    change('aws_s3_bucket.c', 'delete,transmute', {}, {}),
  ]);
  expect(summarizePlan(reviewInputFor(document).review, true)).toBe(
    '1 to destroy, 2 with another action',
  );
  expect(render(document)).toContain('`a.b` | an action that Planseal does not know: `transmute`');
  expect(render(document)).toContain('`aws_s3_bucket.c` **protected**');
});

test('marks that do not fit their value’s shape do no harm', () => {
  const odd = change('a.b', 'update', { n: 1 }, { n: 2 }, { after_unknown: { n: { deep: true } } });
  expect(render(documentOf([odd]))).toContain('!   n = 1 → 2');
});

test('a list’s dashes never stand where a deletion’s sign does', () => {
  const text = render(
    documentOf([change('a.b', 'update', { yaml: '- a\n- b\n' }, { yaml: '- a\n- b\n- c\n' })]),
  );
  expect(text).toContain('+     │ - c');
  expect(text).not.toMatch(/^-/m);
});

test('thousands of destroys outlast every detail, and what is left out is said', () => {
  const destroys = Array.from({ length: 3000 }, (_, index) =>
    change(`a.named_${index}`, 'delete', { id: index }, null),
  );
  const text = render(
    documentOf([
      change('a.new', 'create', null, { x: 'detail' }),
      ...destroys,
      change('aws_kms_key.last', 'delete', {}, null),
    ]),
  );
  expect(text.split('\n')[2]).toContain('`aws_kms_key.last` **protected**');
  expect(text).toMatch(/Left out for size: [\d,]+ destructive changes\. See elsewhere\./);
  expect(text).not.toContain('detail');
});

test('a change far into a long value is shown, and tells two plans apart', () => {
  const document = (ending) =>
    documentOf([
      change(
        'a.b',
        'update',
        { s: `${'x'.repeat(900)}old` },
        { s: `${'x'.repeat(900)}new${'y'.repeat(900)}${ending}` },
      ),
    ]);
  expect(render(document(''))).toMatch(/= …x+old" → …x+newy+…/);
  expect(digestEachChange(reviewInputFor(document('a')).review)).not.toEqual(
    digestEachChange(reviewInputFor(document('b')).review),
  );
});

test('a script in base64 is shown as its lines, without its secrets', () => {
  const script = (step) => ({
    user_data: btoa(`#!/bin/sh\nexport DB_PASSWORD=unmarked\n${step}\n`),
  });
  expect(
    render(documentOf([change('a.b', 'update', script('true'), script('rm -rf /data'))])),
  ).toContain(
    '!   user_data(base64):\n      │ #!/bin/sh\n      │ export DB_PASSWORD=(hidden)\n-     │ true\n+     │ rm -rf /data',
  );
});

test('a set’s items are paired by what they say, whatever the provider does with empty values', () => {
  const before = {
    rules: [
      { port: 443, note: '' },
      { port: 80, note: '' },
    ],
  };
  const text = render(
    documentOf([
      change('a.b', 'update', before, {
        rules: [
          { port: 22, note: '' },
          { port: 443, note: null },
        ],
      }),
    ]),
  );
  expect(text.match(/^[-+!] +rules.*port.*/gm)).toEqual([
    '+   rules[0].port = 22',
    '-   rules[1].port = 80',
  ]);
});

test('an empty block that comes or goes is a change, and drift', () => {
  const [blocking, allowing] = [
    { action: [{ allow: [], block: [{ response: [] }] }] },
    { action: [{ allow: [{}], block: [] }] },
  ];
  const document = documentOf([change('a.b', 'update', allowing, blocking)], {
    resource_drift: [change('a.b', 'update', blocking, allowing)],
  });
  expect(render(document)).toContain('-   action[0].allow[0] = {}\n+   action[0].block[0] = {}');
  expect(reviewInputFor(document).review.drift).toMatchObject([{ effect: 'undone' }]);
});

describe('renames', () => {
  const gone = (address, values) => change(address, 'delete', { id: address, ...values }, null);
  const fresh = (address, values) =>
    change(address, 'create', null, values, { after_unknown: { id: true } });
  test.each([
    [
      'one twin',
      [gone('t.a', { size: 1, tags: {} }), fresh('t.b', { size: 1, tags: null })],
      ['t.a t.b'],
    ],
    [
      'the same name, and one setting changed',
      [
        gone('t.a', { name: 'db', size: 1, zone: 'a' }),
        fresh('t.b', { name: 'db', size: 2, zone: 'a' }),
      ],
      ['t.a t.b'],
    ],
    ['a first instance', [gone('t.a', { size: 1 }), fresh('t.a[0]', { size: 1 })], ['t.a t.a[0]']],
    ['another type', [gone('t.a', { size: 1 }), fresh('u.b', { size: 1 })], []],
    [
      'other values',
      [gone('t.a', { name: 'x', size: 1 }), fresh('t.b', { name: 'y', size: 1 })],
      [],
    ],
    [
      'two possible origins',
      [gone('t.a', { size: 1 }), gone('t.b', { size: 1 }), fresh('t.c', { size: 1 })],
      [],
    ],
    [
      'two possible heirs',
      [gone('t.a', { size: 1 }), fresh('t.b', { size: 1 }), fresh('t.c', { size: 1 })],
      [],
    ],
    [
      'twins from count to for_each',
      [gone('t.a[0]', {}), gone('t.a[1]', {}), fresh('t.a["x"]', {}), fresh('t.a["y"]', {})],
      [],
    ],
  ])('%s', (_, changes, expected) => {
    expect(reviewOfChanges(changes).renames.map(({ from, to }) => `${from} ${to}`)).toEqual(
      expected,
    );
  });
});

describe('drift', () => {
  const effect = (recorded, live, planned, rest) => {
    const plan = change('q.a', planned ? 'update' : 'no-op', live, planned ?? live);
    return reviewOfChanges([plan], {
      resource_drift: [change('q.a', 'update', recorded, live)],
      ...rest,
    }).drift[0]?.effect;
  };
  test.each([
    ['undone', { t: 30 }, { t: 900 }, { t: 30 }],
    ['overwritten', { t: 30 }, { t: 900 }, { t: 60 }],
    ['none', { etag: 'a', t: 1 }, { etag: 'b', t: 1 }, { etag: 'b', t: 2 }],
    ['none', { tags: { a: 1, ab: 1 } }, { tags: { a: 2, ab: 1 } }, { tags: { a: 2, ab: 2 } }],
    [undefined, { tags: null, policy: '{"a":1}' }, { tags: {}, policy: '{ "a": 1 }' }, undefined],
  ])('%s: %j became %j', (expected, recorded, live, planned) => {
    expect(effect(recorded, live, planned)).toBe(expected);
  });

  test('a value that other resources read is used', () => {
    expect(
      effect({ ip: 1 }, { ip: 2 }, undefined, {
        relevant_attributes: [{ resource: 'q.a', attribute: ['ip'] }],
      }),
    ).toBe('used');
  });
});

test.each([
  ['web.a[0]', 'web.a[0]', true],
  ['web.a[0]', 'web.a0', false],
  ['web.a', 'web.a["x"]', true],
  ['web.a', 'web.ab', false],
  ['module.db', 'module.db.web.a', true],
  ['*.web.*', 'module.db["x"].web.a', true],
  ['web.?', 'web.a', false],
  ['a*a*a', 'aa', false],
])('the pattern %s covers %s: %s', (pattern, address, covers) => {
  expect(isProtected({ address, type: 'web', steps: ['delete'] }, [pattern])).toBe(covers);
  expect(isProtected({ address, type: 'web', steps: ['forget'] }, [pattern])).toBe(false);
});

test('a plan is compared with its predecessor, however large', () => {
  const difference = (before, now) =>
    describeDifference(
      parsePreviousPlan(`text\n\n${changeDigestBlock(before)}`, 'f'.repeat(64)),
      now,
    );
  expect(difference({ a: '1', b: '1' }, { b: '2', c: '1' })).toContain(
    'added `c`; dropped `a`; altered `b`.',
  );
  const large = Object.fromEntries(
    Array.from({ length: 5000 }, (_, index) => [`a${index}`, `${index}`]),
  );
  expect(difference(large, large)).toContain('plan `ffffffffffff`, whose review read the same');
  expect(difference(large, {})).toContain('Read it afresh');
});

const WAITING = {
  kind: 'planned',
  consent: {
    kind: 'missing',
    policy: { allowSelf: false },
    refusal: { reason: 'unapproved', missing: { kind: 'unpublished' } },
  },
  waitsFor: ['an/upstream/with/a/long/name'],
  heldBy: [],
  carries: [],
};

function summaryOf(stacks) {
  const summary = {
    stacks,
    pull: { state: 'open' },
    hasRounds: true,
    newIdleRules: [],
    brokenReads: [],
    busy: [],
  };
  const { heading, review } = renderSummaryReview(stacks, [], REVIEW_LIMIT);
  const status = renderSummaryStatus(summary, {
    commit: 'commit',
    runUrl: 'url',
    messages: new Map(),
  });
  return composeComment({
    marker: { kind: 'summary' },
    heading,
    status,
    review: fillStatusCells(review, summary),
  });
}

test.each([
  [['network', 'app:staging'], 'planned after `network` is applied'],
  [['app:staging'], 'needs a new plan: `network` came first; waits for `app:staging`'],
  [[], 'needs a new plan: `network` came first'],
])('a provisional stack that waits for %j says: %s', (waitsFor, text) => {
  const stacks = [{ stack: 'app', kind: 'provisional', upstream: 'network', waitsFor }];
  const row = '| `app` | no plan | <!-- planseal:now -->';
  expect(fillStatusCells(`${row} |`, { stacks })).toBe(`${row}${text} |`);
});

test('250 stacks fit in one comment, with every id and every destroy, the riskiest first', () => {
  const rows = Array.from({ length: 250 }, (_, index) => {
    const changes = [
      change('app.config', 'update', { n: 0 }, { n: index }),
      ...(index % 5 === 4 ? [change(`db.old_${index}`, 'delete', {}, null)] : []),
    ];
    const attempt = {
      kind: 'planned',
      planId: `${index}`.padStart(12, 'a').padEnd(64, '0'),
      changesDigest: `${index}`,
      runUrl: 'https://github.com/example/infra/actions/runs/12345678901',
    };
    return {
      stack: `environments/production/eu-west-1/service-${index}`,
      attempt,
      plan: attempt,
      ...WAITING,
      brief: buildBrief(reviewInputFor(documentOf(changes))),
    };
  });
  const text = summaryOf(rows);
  expect(text.match(/waits for approval; waits for 1 stack/g)).toHaveLength(250);
  expect(text.length).toBeLessThanOrEqual(COMMENT_LIMIT);
  expect(text.match(/\[`\w{12}`\]\[0\]/g)).toHaveLength(250);
  expect(text.match(/\| `db\.old_\d+` \|/g)).toHaveLength(50);
  expect(/^\| `environments.*/m.exec(text)[0]).toContain('1 to destroy');
});

test('many destroys never push the short ids out of the summary comment', () => {
  const rows = Array.from({ length: 60 }, (_, index) => {
    const changes = Array.from({ length: 20 }, (_, n) =>
      change(`aws_s3_bucket.stack_${index}_bucket_${n}`, 'delete', {}, null),
    );
    const brief = buildBrief(reviewInputFor(documentOf(changes), { showValues: false }));
    return {
      stack: `s${index}`,
      attempt: {
        kind: 'planned',
        planId: `${index}`.padStart(12, 'a'),
        changesDigest: 'same',
        runUrl: 'url',
      },
      plan: { planId: `${index}`.padStart(12, 'b'), destroysProtected: true },
      ...WAITING,
      brief,
    };
  });
  const review = summaryOf(rows);
  expect([
    review.match(/\]\[0\]/g).length,
    /^allow-destroy (.*)/m.exec(review)[1].split(' ').length,
  ]).toEqual([60, 60]);
  expect(review).toMatch(/Left out for size: [\d,]+ destructive changes/);
  expect(renderSummaryReview(rows.slice(0, 2), [], REVIEW_LIMIT).review).toContain(
    '`s0` and `s1`. Hidden and unknown values were not compared.',
  );
});
