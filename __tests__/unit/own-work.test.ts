// When a pull request's work on a stack is over, and whether it ever had its approval.
import { expect, test } from '@jest/globals';
import {
  findOutputCauses,
  hasPassedGate,
  isUnfinished,
  listPlanApprovers,
} from '../../src/core/approval/own-work.ts';
import {
  emptyRecord,
  historyOf,
  plannedRecord,
  PUBLISHED,
  review,
  SHORT,
} from '../support/records.ts';

const GRAPH = new Map([['app', { upstreams: [{ name: 'network', reads: [{ outputs: null }] }] }]]);
const workOf = (records) => ({ records, graph: GRAPH });

const applied = historyOf(plannedRecord(), { kind: 'started' }, { kind: 'applied' });
const empty = historyOf(emptyRecord());
const staleEmpty = historyOf(emptyRecord(), { kind: 'stale', reason: 'base-moved' });
const MERGED = PUBLISHED + 60_000;
const later = (id, attempt, more) => ({
  ...plannedRecord(),
  id,
  planId: `plan ${id}`,
  at: MERGED + id,
  runAttempt: attempt,
  seen: id - 1,
  ...more,
});
const asked = { request: { by: ['b'], isCustom: false } };

const failed = { kind: 'failed', id: 20, stack: 'app', at: MERGED, flags: [] };
const upstream = (more) => {
  const plan = later(15, 1, { stack: 'network', changedOutputs: ['id'], ...more });
  return [plan, { kind: 'applied', id: 16, stack: 'network', planId: plan.planId }];
};

test.each([
  ['a waiting plan', [plannedRecord()], true],
  ['an apply', applied, false],
  ['a plan after an apply', [...applied, later(20, 1)], false],
  ['a round’s plan after an empty one', [...empty, later(20, 1)], true],
  ['a re-run after an empty plan', [...empty, later(20, 2)], false],
  ['a round’s plan after such a re-run', [...empty, later(20, 2), later(21, 1)], false],
  ['a `/replan` after such a re-run', [...empty, later(20, 2), later(21, 1, asked)], false],
  ['a re-run after an empty plan went stale', [...staleEmpty, later(20, 2)], true],
  ['a failed re-run after an apply', [...applied, failed, later(21, 1, asked)], false],
  ['a failed re-run after an empty plan', [...empty, failed, later(21, 1, asked)], false],
  ['a re-run of a round that failed', [...empty, ...upstream(), failed, later(21, 2)], true],
  [
    'a re-run after an apply that changed no output',
    [...empty, ...upstream({ changedOutputs: [] }), later(21, 2)],
    false,
  ],
  ['a re-run before the merge', [...empty, later(20, 2, { at: MERGED - 1 })], true],
  ['a re-run of a waiting plan', [plannedRecord(), later(20, 2)], true],
])('whether work is left after %s', (_, history, expected) => {
  expect(isUnfinished(workOf(history), 'app', MERGED)).toBe(expected);
});

test.each([
  ['an empty plan', empty, true],
  ['an empty plan that went stale', [...staleEmpty, later(20, 1, asked)], false],
  ['an apply', applied, true],
  ['a claim', historyOf(plannedRecord(), { kind: 'started' }), false],
  [
    'a part of an apply',
    historyOf(plannedRecord(), { kind: 'started' }, { kind: 'partly-applied' }),
    true,
  ],
])('whether %s has passed the gate', (_, history, expected) => {
  expect(hasPassedGate(history)).toBe(expected);
});

const ownPlan = later(12, 1, { stack: 'network' });
const ownApply = { kind: 'applied', id: 13, stack: 'network', planId: ownPlan.planId };
const withFlags = { request: { by: ['b'], isCustom: true } };
const [hostedPlan, hostedApply] = upstream(asked);
test.each([
  ['the pull request’s own', upstream(), [], true],
  ['a hosted one', upstream(asked), ['b'], false],
  [
    'a hosted one that was applied in part',
    [hostedPlan, { ...hostedApply, kind: 'partly-applied' }],
    ['b'],
    false,
  ],
  ['a hosted one that changed no output', upstream({ ...asked, changedOutputs: [] }), [], false],
  ['its own, made again', [ownPlan, ...upstream(asked)], [], true],
  [
    'its own, after a failure',
    [{ ...failed, id: 12, stack: 'network' }, ...upstream(asked)],
    [],
    true,
  ],
  ['its own, with flags', [ownPlan, ...upstream(withFlags)], ['b'], true],
  [
    'asked for once its own was applied',
    [{ ...ownPlan, changedOutputs: [] }, ownApply, ...upstream(asked)],
    ['b'],
    false,
  ],
])('who is behind a plan when the upstream’s was %s', (_, records, askers, hasOwnWork) => {
  for (const plan of [later(20, 1), later(20, 1, asked)]) {
    expect(findOutputCauses(workOf([...records, plan]), plan, MERGED)).toEqual({
      askers,
      hasOwnWork,
    });
  }
});

const shown = (more) => ({
  kind: 'shown',
  id: 11,
  upTo: 10,
  stack: 'app',
  commit: 'head',
  at: PUBLISHED,
  ...more,
});
const next = (kind, more) => review(kind, { at: PUBLISHED + 9000, ...more });
const comment = review('comment', { body: `/approve ${SHORT}` });
test.each([
  ['a review', [review('approval')], ['reviewer']],
  ['a comment', [comment], ['reviewer']],
  ['a review that was taken back', [review('approval'), next('change-request')], []],
  ['a comment before a dismissal', [comment, next('dismissed')], []],
  ['another writer’s objection', [review('approval'), next('change-request', { login: 'b' })], []],
  [
    'an outsider’s objection',
    [review('approval'), next('change-request', { login: 'c' })],
    ['reviewer'],
  ],
  ['an objection that was given up', [review('change-request'), next('approval')], ['reviewer']],
])('who approves a merged plan after %s', (_, events, expected) => {
  expect(
    listPlanApprovers([plannedRecord(), shown()], 'app', { events, writers: ['reviewer', 'b'] }),
  ).toEqual(expected);
});

test.each([
  ['was never shown', [plannedRecord()]],
  ['was shown only later', [plannedRecord(), shown({ at: PUBLISHED + 9000 })]],
  [
    'replaced another of the same commit',
    [plannedRecord({ id: 1, changesDigest: 'other' }), plannedRecord(), shown()],
  ],
])('a review does not approve a merged plan that %s', (_, records) => {
  expect(
    listPlanApprovers(records, 'app', { events: [review('approval')], writers: ['reviewer'] }),
  ).toEqual([]);
});
