// A plan's life: its state, which plan a trigger means, and what follows from an outcome.
import { describe, expect, test } from '@jest/globals';
import { parseCommands } from '../../src/core/events/commands.ts';
import { findOverlookedDirectory } from '../../src/core/gate/record.ts';
import { planState } from '../../src/core/ledger/state.ts';
import { decideConsequences } from '../../src/core/rounds/consequences.ts';
import {
  concernsStack,
  interpretComment,
  selectApprovedPlan,
  selectAttempt,
  selectPushedPull,
} from '../../src/core/rounds/selection.ts';
import { emptyRecord, historyOf, ID, plannedRecord, set, SHORT } from '../support/records.ts';

const STARTED = { kind: 'started' };
const MOVED = { kind: 'stale', reason: 'state-changed' };

describe('a plan’s state', () => {
  test.each([
    ['waiting', []],
    ['applying', [STARTED]],
    ['applied', [STARTED, { kind: 'applied' }]],
    ['applied', [STARTED, STARTED, { kind: 'applied' }, { kind: 'withdrawn', cancelsStart: 12 }]],
    ['applied', [STARTED, { kind: 'applied' }, MOVED]],
    ['incomplete', [STARTED, { kind: 'incomplete', reason: 'partial' }]],
    ['waiting', [STARTED, { kind: 'withdrawn', cancelsStart: 11 }]],
    ['applying', [STARTED, STARTED, { kind: 'withdrawn', cancelsStart: 12 }]],
    ['outdated', [MOVED]],
    [
      'outdated',
      [
        { kind: 'stale', reason: 'state-lineage' },
        { kind: 'stale', reason: 'expired' },
      ],
    ],
    ['outdated', [STARTED, { ...MOVED, cancelsStart: 11 }]],
    ['applying', [STARTED, MOVED]],
    ['waiting', [{ kind: 'stale', reason: 'tool-version' }]],
    ['waiting', [{ kind: 'applied', planId: 'another' }]],
  ])('is %s after %j', (expected, events) => {
    const plan = plannedRecord();
    expect(planState(historyOf(plan, ...events), plan).kind).toBe(expected);
  });

  test('an empty plan owns the events without an id that follow it, and none before', () => {
    const history = historyOf(emptyRecord(), MOVED);
    expect(planState(history, history[0]).kind).toBe('outdated');
    expect(planState(history, emptyRecord({ id: 12 })).kind).toBe('waiting');
  });
});

test.each([
  ['it is older than the apply', true, [plannedRecord({ stateVersion: 'older' })]],
  ['it is newer, and of the old state', true, [plannedRecord({ id: 30 })]],
  ['it is newer, and of the new state', false, [plannedRecord({ id: 30, stateVersion: 'new' })]],
  ['it is empty, and edits the stack', true, [emptyRecord()]],
  ['it is empty, and leaves the stack alone', false, [emptyRecord({ editsStack: false })]],
  ['it has been applied', false, historyOf(plannedRecord(), { kind: 'applied' })],
  ['it is known to be outdated', false, historyOf(plannedRecord(), MOVED)],
  ['a later attempt failed', false, historyOf(plannedRecord(), { kind: 'failed' })],
])('an apply outdates another pull request’s plan when %s: %s', (_, expected, history) => {
  expect(findOutdatedPlan(history, { startId: 20, stateVersionBefore: 'old' }) !== undefined).toBe(
    expected,
  );
});

describe('choosing the plan', () => {
  const OTHER = 'cd'.repeat(32);
  const NEWER = 'ef'.repeat(32);
  const RECORDS = [
    plannedRecord(),
    plannedRecord({ id: 11, planId: OTHER, stack: 'app:blue' }),
    plannedRecord({ id: 12, planId: NEWER }),
    emptyRecord({ id: 13, stack: 'dns', 'scope.directory': 'dns' }),
  ];

  test.each([
    [{ stack: 'app' }, 12],
    [{ stack: 'app:blue' }, 11],
    [{ stack: 'dns' }, 13],
    [{ stack: 'db' }, undefined],
    [{ stack: 'app', planId: SHORT }, 10],
    [{ stack: '.', planId: OTHER }, 11],
    [{ stack: 'app', planId: '0'.repeat(12) }, undefined],
  ])('a job for %j gets the record %s', (query, id) => {
    expect(selectAttempt(RECORDS, query)?.id).toBe(id);
  });

  test.each([
    ['/apply', true, false, 'apply'],
    ['/apply app', false, false, 'apply'],
    [`/approve ${SHORT}`, false, false, 'apply-approved'],
    [`/approve ${SHORT}`, true, true, 'apply-approved'],
    [`/approve ${SHORT}`, true, false, 'nothing'],
    [`/approve ${SHORT}\n/apply dns`, true, true, 'nothing'],
  ])('%j (open: %s, checked out: %s) asks for %s', (body, isOpen, isCheckedOut, expected) => {
    expect(
      interpretComment(
        parseCommands(body),
        { name: 'app', directory: 'app', environment: '' },
        { isOpen, isCheckedOut },
      ).kind,
    ).toBe(expected);
  });

  test.each([
    ['app', [ID], { kind: 'selected', attempt: { id: 10 } }],
    ['app', [OTHER, NEWER], { kind: 'selected', attempt: { id: 12 } }],
    ['app', [OTHER], { kind: 'other-stacks' }],
    ['app', ['0'.repeat(12)], { kind: 'unknown-ids', currentPlanId: NEWER }],
    ['dns', ['0'.repeat(12)], { kind: 'selected', attempt: { id: 13 } }],
  ])('for %s, approving %j gives %j', (stack, ids, expected) => {
    expect(selectApprovedPlan(RECORDS, ids, { stack })).toMatchObject(expected);
  });

  test.each([
    [{}, {}, 'app'],
    [{}, { directoryHasCode: true }, undefined],
    [{}, { planId: ID }, undefined],
    [{ directory: true }, {}, undefined],
    [{ name: true }, {}, undefined],
  ])('a job for the root that states %j, with %j, has overlooked %s', (stated, job, expected) => {
    expect(findOverlookedDirectory(RECORDS, { directory: '.', stated }, job)).toBe(expected);
  });

  test.each([
    [{ attempt: plannedRecord() }, true],
    [{ attempt: emptyRecord() }, false],
    [{ attempt: emptyRecord(), touchesStack: true }, true],
    [{ touchesStack: true }, true],
    [{ overlookedDirectory: 'app' }, true],
    [{}, false],
  ])('a merged change concerns the stack (%#)', (change, expected) => {
    expect(concernsStack({ touchesStack: false, ...change })).toBe(expected);
  });

  test('a push is about the pull request that it merged, or else the one that it updated', () => {
    const open = { state: 'open', base: 'main', head: 'tip', headBranch: 'next', fork: false };
    const merged = { state: 'merged', base: 'next' };
    const select = (...pulls) => selectPushedPull(pulls, 'next', 'tip');
    expect([select(open, merged), select(open)]).toEqual([merged, open]);
    expect(
      select({ ...open, fork: true }, { ...open, head: 'later' }, { ...merged, base: 'main' }),
    ).toBeUndefined();
  });
});

describe('what follows from an apply', () => {
  const start = { planId: ID, startId: 11, stateVersionBefore: 'old' };
  const refused = (reason, more) => ({ kind: 'refused', refusal: { reason, ...more } });
  const yielded = (verdict) => ({ kind: 'yielded', start, verdict });
  const incomplete = (reason, stateVersion) => ({
    kind: 'incomplete',
    start,
    reason,
    stateVersion,
  });
  const MERGED = { 'situation.pull.state': 'merged' };
  const after = (...events) => ({ history: historyOf(plannedRecord(), ...events) });
  const STARTED = { kind: 'started' };
  const PARTIAL = { kind: 'incomplete', reason: 'partial' };

  /** Such as `stale comment delete`: the record, and then each other thing that is done. */
  function describeConsequences(result, changes = {}) {
    const context = set(changes)({
      situation: {
        pull: { state: 'open' },
        plan: { id: ID },
        hasLaterPlan: false,
        policy: { kind: 'review' },
      },
      trigger: 'pull',
      attempt: plannedRecord(),
      history: historyOf(plannedRecord()),
      askedById: false,
    });
    const { record, ...rest } = decideConsequences(result, context);
    return [
      record?.event.kind,
      record?.event.cancelsStart && 'cancels-start',
      record?.event.kind === 'withdrawn' && record.event.reason && 'red',
      rest.updateComment && 'comment',
      rest.deleteEnvelope && 'delete',
      rest.requestNewPlan && 'replan',
      rest.invalidateOtherPlans && 'others',
    ]
      .filter(Boolean)
      .join(' ');
  }

  test.each(
    [
      ['applied comment delete others', { kind: 'applied', consent: { approvers: [] }, start }],
      [
        'applied comment delete',
        { kind: 'applied', consent: { approvers: [] }, start, cancelled: true },
      ],
      ['', { kind: 'already-applied' }],
      ['', { kind: 'no-changes' }],
      ['comment', { kind: 'failed', message: { reason: 'init' } }],
      [
        'withdrawn cancels-start comment',
        { kind: 'untouched', start, message: { reason: 'locked' } },
      ],
      ['incomplete comment delete others', incomplete('partial', 'new')],
      ['incomplete comment delete', incomplete('partial', 'old')],
      ['incomplete comment delete', incomplete('partial', undefined)],
      ['incomplete comment delete', incomplete('interrupted', 'new')],
      [
        'stale cancels-start comment delete replan',
        { ...refused('state-changed'), kind: 'rejected', start },
      ],
      [
        'stale cancels-start comment delete',
        { ...refused('state-lineage'), kind: 'rejected', start },
      ],
      ['withdrawn cancels-start', yielded({ kind: 'already-applied' })],
      ['withdrawn cancels-start', yielded(refused('superseded'))],
      [
        'withdrawn cancels-start red',
        yielded(refused('state-changed')),
        after(STARTED, { kind: 'stale', reason: 'state-changed' }),
      ],
      [
        'withdrawn cancels-start red',
        yielded(refused('no-plan')),
        after(STARTED, { kind: 'failed', reason: 'init' }),
      ],
      [
        'withdrawn cancels-start red',
        yielded(refused('already-started')),
        after(STARTED, STARTED, PARTIAL),
      ],
      ['withdrawn cancels-start comment', yielded(refused('unapproved')), after(STARTED)],

      ['comment', refused('unapproved')],
      ['comment', refused('policy')],
      ['', refused('superseded')],
      ['', refused('wrong-stack')],
      ['', refused('already-started')],
      ['', refused('no-plan', { why: 'failed' })],
      ['', refused('new-commit'), after(STARTED, { kind: 'applied' })],
      ['', { kind: 'failed', message: { reason: 'init' } }, after(STARTED, PARTIAL)],
      ['stale comment', refused('tool-version')],
      ['stale comment replan', refused('expired')],
      ['stale comment', refused('expired'), { trigger: 'other' }],
      ['stale comment', refused('expired'), { 'situation.pull': undefined }],
      ['comment replan', refused('state-changed', { by: { pull: 2 } })],
      ['stale comment replan', refused('code-changed')],
      ['', refused('code-changed'), { 'situation.hasLaterPlan': true }],
      ['stale comment', refused('base-moved')],
      ['stale comment replan', refused('base-moved'), MERGED],
      ['stale comment replan', refused('no-plan', { why: 'unplanned' })],
      ['replan', refused('no-plan', { why: 'unplanned' }), { askedById: true }],
      ['stale comment', refused('no-plan', { why: 'unplanned', otherWriter: 'app[bot]' })],
      ['stale comment', refused('upstream-changed', { why: 'mocked' })],
      ['stale comment replan', refused('upstream-changed', { why: 'mocked' }), MERGED],
      ['stale comment replan', refused('upstream-changed', { why: 'outputs' })],
    ].map(([expected, result, changes]) => [expected, result, changes]),
  )('%j after %j, %j', (expected, result, changes) => {
    expect(describeConsequences(result, changes)).toBe(expected);
  });
});

describe('what a planning job publishes', () => {
  const made = (result) => ({ kind: 'made', result: { hasChanges: true, ...result } });
  const OPEN = { state: 'open', head: 'head' };

  test.each([
    ['publish-plan', made(), OPEN],
    ['publish-plan', made({ policy: { exitCode: 0 } }), undefined],
    ['publish-empty', made({ hasChanges: false }), OPEN],
    ['publish-refusal', made({ policy: { exitCode: 1 } }), OPEN],
    ['publish-failure', { kind: 'failed' }, OPEN],
    ['publish-refusal', { kind: 'behind-base' }, OPEN],
    ['refuse', { kind: 'behind-base' }, { ...OPEN, state: 'merged' }],
    ['refuse', made(), { ...OPEN, state: 'closed' }],
    ['overtaken', made(), { ...OPEN, head: 'newer' }],
    ['overtaken', { kind: 'failed' }, { ...OPEN, head: 'newer' }],
  ])('%s for %j on %j', (expected, planning, pull) => {
    expect(decidePublication(planning, { pull, commit: 'head' }).kind).toBe(expected);
  });
});
