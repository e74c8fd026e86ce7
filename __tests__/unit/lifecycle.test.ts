// A plan's life: its state, which plan a trigger means, and what follows from an outcome.
import { describe, expect, test } from '@jest/globals';
import { parseCommands } from '../../src/core/events/commands.ts';
import { findOverlookedDirectory } from '../../src/core/gate/record.ts';
import { planState } from '../../src/core/ledger/state.ts';
import { decideConsequences } from '../../src/core/rounds/consequences.ts';
import { findOutdatedPlans } from '../../src/core/rounds/outdated.ts';
import { dropOvertaken } from '../../src/core/rounds/publishing.ts';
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
    ['applied', [STARTED, STARTED, { kind: 'applied' }, { kind: 'withdrawn', claim: 12 }]],
    ['applied', [STARTED, { kind: 'applied' }, MOVED]],
    ['partly-applied', [STARTED, { kind: 'partly-applied', reason: 'partial' }]],
    ['waiting', [STARTED, { kind: 'withdrawn', claim: 11 }]],
    ['applying', [STARTED, STARTED, { kind: 'withdrawn', claim: 12 }]],
    ['outdated', [MOVED]],
    [
      'outdated',
      [
        { kind: 'stale', reason: 'state-lineage' },
        { kind: 'stale', reason: 'expired' },
      ],
    ],
    ['outdated', [STARTED, { kind: 'withdrawn', claim: 11 }, MOVED]],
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
  const apply = {
    start: { id: 20, stack: 'app', stateVersion: 'old' },
    end: { id: 21, kind: 'applied' },
    pull: 1,
  };
  expect(findOutdatedPlans(history, [apply], new Map())).toHaveLength(Number(expected));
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
  const refused = (reason, more) => ({ kind: 'refused', refusal: { reason, ...more } });
  const partly = (reason, stateVersion) => ({ kind: 'partly-applied', reason, stateVersion });
  const MERGED = { 'situation.pull.state': 'merged' };

  /** Such as `stale job-failed delete`: the events, and then each other thing that is done. */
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
    const { events, deleteEnvelope, requestNewPlan } = decideConsequences(
      result,
      result.message ?? result.refusal,
      context,
    );
    return [
      ...events.flatMap(({ kind, movedState, isEarly }) => [
        kind,
        movedState && 'moved',
        isEarly && 'early',
      ]),
      deleteEnvelope && 'delete',
      requestNewPlan && 'replan',
    ]
      .filter(Boolean)
      .join(' ');
  }

  test.each(
    [
      ['applied delete', { kind: 'applied', consent: { approvers: [] } }],
      ['', { kind: 'already-applied' }],
      ['', { kind: 'no-changes' }],
      ['job-failed', { kind: 'failed', message: { reason: 'init' } }],
      ['job-failed', { kind: 'untouched', message: { reason: 'locked' } }],
      ['partly-applied moved delete', partly('partial', 'new')],
      ['partly-applied delete', partly('partial', 'old')],
      ['partly-applied delete', partly('partial', undefined)],
      ['partly-applied delete', partly('interrupted', 'new')],
      ['stale job-failed delete replan', { ...refused('state-changed'), kind: 'rejected' }],
      ['stale job-failed delete', { ...refused('state-lineage'), kind: 'rejected' }],

      ['job-failed early', refused('unapproved')],
      ['job-failed', refused('unapproved'), MERGED],
      ['job-failed', refused('policy')],
      ['', refused('superseded')],
      ['', refused('wrong-stack')],
      ['', refused('already-started')],
      ['', refused('no-plan', { why: 'failed' })],
      ['stale job-failed', refused('tool-version')],
      ['stale job-failed replan', refused('expired')],
      ['stale job-failed', refused('expired'), { trigger: 'other' }],
      ['stale job-failed', refused('expired'), { 'situation.pull': undefined }],
      ['job-failed replan', refused('state-changed', { by: { pull: 2 } })],
      ['stale job-failed replan', refused('code-changed')],
      ['', refused('code-changed'), { 'situation.hasLaterPlan': true }],
      ['stale job-failed', refused('base-moved')],
      ['stale job-failed replan', refused('base-moved'), MERGED],
      ['job-failed replan', refused('no-plan', { why: 'unplanned' }), { attempt: undefined }],
      ['replan', refused('no-plan', { why: 'unplanned' }), { askedById: true }],
      [
        'job-failed',
        refused('no-plan', { why: 'unplanned', otherWriter: 'app[bot]' }),
        { attempt: undefined },
      ],
      ['stale job-failed', refused('upstream-changed', { why: 'mocked' })],
      ['stale job-failed replan', refused('upstream-changed', { why: 'mocked' }), MERGED],
      ['stale job-failed replan', refused('upstream-changed', { why: 'outputs' })],
    ].map(([expected, result, changes]) => [expected, result, changes]),
  )('%j after %j, %j', (expected, result, changes) => {
    expect(describeConsequences(result, changes)).toBe(expected);
  });
});

test.each([
  ['nothing has happened meanwhile', 'head', [], []],
  ['an attempt that began earlier has been recorded', 'head', [plannedRecord({ seen: 1 })], []],
  ['one that began later has', 'head', [plannedRecord({ seen: 3 })], [5]],
  ['the pull request has moved on', 'newer', [], [5]],
])('whether a new plan is overtaken when %s', (_, head, records, overtaken) => {
  const batch = { commit: 'head', events: [['app', plannedRecord({ seen: 2 })]] };
  const result = dropOvertaken({ pull: { head }, records }, [batch]);
  expect([result.overtaken, result.taken[0].events.length]).toEqual([
    overtaken,
    1 - overtaken.length,
  ]);
});
