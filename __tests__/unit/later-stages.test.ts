// Stages 3 and 4 of the gate, and the merge queue's check.
import { describe, expect, test } from '@jest/globals';
import {
  checkLiveResources,
  checkNoMocks,
  checkPolicy,
  checkProviders,
  checkRemoteModules,
  checkUpstreams,
} from '../../src/core/gate/after-init.ts';
import { Secrets } from '../../src/core/review/secrets/secrets.ts';
import { approvedFacts, emptyRecord, historyOf, plannedRecord, set } from '../support/records.ts';

const describeVerdict = ({ kind, refusal }) => refusal?.reason ?? kind;

describe('after init', () => {
  const unit = (outputs) => ({ name: 'network', source: { kind: 'unit' }, used: ['id'], outputs });
  const reading = (current, used = ['id']) => [
    { upstream: { ...unit({ id: 'a', cidr: 'b' }), used }, current },
  ];
  const error = (summary, detail = '') => [{ summary, detail }];
  const live = (drift, current) =>
    checkLiveResources({ drift, stateVersion: { planned: 'old', current } });

  test.each([
    ['a dependency has outputs', undefined, checkNoMocks({ upstreams: [unit({ id: 'a' })] })],
    ['a dependency has none', { why: 'mocked' }, checkNoMocks({ upstreams: [unit({})] })],
    [
      'init fails for the backend',
      undefined,
      checkProviders(error('Failed to get existing workspaces')),
    ],
    [
      'a checksum differs',
      { reason: 'providers-changed' },
      checkProviders(
        error('Failed to install provider', 'it does not match any of\nthe checksums'),
      ),
    ],
    ['the modules are the same', undefined, checkRemoteModules({ a: '1' }, { a: '1' })],
    [
      'a module differs, and one is new',
      { names: ['a', 'b'] },
      checkRemoteModules({ a: '1' }, { a: '2', b: '1' }),
    ],
    ['an unused output changed', undefined, checkUpstreams(reading({ id: 'a' }), new Secrets())],
    [
      'a used output changed',
      { outputs: ['id'] },
      checkUpstreams(reading({ id: 'x' }), new Secrets()),
    ],
    [
      'all outputs are used',
      { outputs: ['cidr'] },
      checkUpstreams(reading({ id: 'a' }, null), new Secrets()),
    ],
    ['the policy passes', undefined, checkPolicy({ exitCode: 0 })],
    ['the policy was killed', { reason: 'policy' }, checkPolicy({ exitCode: null })],
    ['nothing has drifted', undefined, live([], 'old')],
    ['someone changed a resource', { reason: 'live-drift' }, live([{}], 'old')],
    ['another apply changed it', { reason: 'state-changed' }, live([{}], 'new')],
  ])('%s: %j', (_, expected, refusal) => {
    expect(refusal).toEqual(expected && expect.objectContaining(expected));
  });
});

describe('after the start', () => {
  const STARTED = { kind: 'started' };
  const OPEN = { state: 'open', head: 'head', base: 'main' };

  test.each([
    ['pass', 11, [STARTED], OPEN],
    ['pass', 11, [STARTED, STARTED], OPEN],
    ['already-started', 12, [STARTED, STARTED], OPEN],
    ['pass', 13, [STARTED, { kind: 'withdrawn', cancelsStart: 11 }, STARTED], OPEN],
    ['already-applied', 13, [STARTED, { kind: 'applied' }, STARTED], OPEN],
    ['superseded', 12, [{ kind: 'planned', planId: 'newer' }, STARTED], OPEN],
    ['no-plan', 11, [STARTED, { kind: 'failed' }], OPEN],
    ['state-changed', 12, [{ kind: 'stale', reason: 'state-changed' }, STARTED], OPEN],
    ['new-commit', 11, [STARTED], { ...OPEN, head: 'newer' }],
    ['pr-closed', 11, [STARTED], { ...OPEN, state: 'closed' }],
    ['base-moved', 11, [STARTED], { ...OPEN, base: 'release' }],
  ])('%s for the start %i in %j', (expected, startId, events, pull) => {
    const plan = plannedRecord();
    const facts = { ...approvedFacts(), plan, startId, pull, history: historyOf(plan, ...events) };
    expect(describeVerdict(checkAfterStart(facts))).toBe(expected);
  });
});

describe('in a merge queue', () => {
  const EMPTY = { 'latest.attempt': emptyRecord(), history: [emptyRecord()] };

  test.each([
    ['pass', {}],
    ['pass', { touchesStack: false }],
    ['skipped', { touchesStack: false, latest: undefined }],
    ['no-plan', { latest: undefined }],
    ['no-changes', EMPTY],
    ['no-changes', { ...EMPTY, touchesStack: false, 'latest.codeDigest': 'other' }],
    ['no-changes', { history: historyOf(plannedRecord(), { kind: 'applied' }) }],
    ['already-started', { history: historyOf(plannedRecord(), { kind: 'started' }) }],
    ['code-changed', { 'latest.codeDigest': 'other' }],
    ['no-plan', { 'latest.artifact': undefined }],
    ['expired', { 'latest.artifact.expired': true }],
    ['expired', { maxAge: 59 }],
  ])('%s (%#)', (expected, changes) => {
    const attempt = plannedRecord();
    const facts = set(changes)({
      history: [attempt],
      touchesStack: true,
      latest: { attempt, codeDigest: 'code', artifact: { expired: false } },
      now: attempt.at + 60_000,
      maxAge: undefined,
    });
    expect(describeVerdict(checkQueuedRecord(facts))).toBe(expected);
  });

  test('the state must be the one that was planned', () => {
    const verdicts = ['old', 'new'].map((version) => checkQueuedState(plannedRecord(), version));
    expect(verdicts.map(describeVerdict)).toEqual(['pass', 'state-changed']);
  });
});
