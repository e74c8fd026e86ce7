// What apply checks after `init`, and once it has claimed the plan.
import { describe, expect, test } from '@jest/globals';
import {
  checkLiveResources,
  checkNoMocks,
  checkPolicy,
  checkProviders,
  checkRemoteModules,
  checkUpstreams,
} from '../../src/core/gate/after-init.ts';
import { findRefusal, requireEveryCheck } from '../../src/core/gate/checks.ts';
import { withoutOwnClaim } from '../../src/core/ledger/state.ts';
import { Secrets } from '../../src/core/review/secrets/secrets.ts';
import { approvedFacts, historyOf, plannedRecord } from '../support/records.ts';
import { judge } from '../support/verdicts.ts';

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

describe('after the claim', () => {
  const STARTED = { kind: 'started' };
  const OPEN = { state: 'open', head: 'head', base: 'main', number: 7 };

  test.each([
    ['pass', 11, [STARTED], OPEN],
    ['pass', 11, [STARTED, STARTED], OPEN],
    ['already-started', 12, [STARTED, STARTED], OPEN],
    ['pass', 13, [STARTED, { kind: 'withdrawn', claim: 11 }, STARTED], OPEN],
    ['already-applied', 13, [STARTED, { kind: 'applied' }, STARTED], OPEN],
    ['superseded', 12, [{ kind: 'planned', planId: 'newer' }, STARTED], OPEN],
    ['no-plan', 11, [STARTED, { kind: 'failed' }], OPEN],
    ['state-changed', 12, [{ kind: 'stale', reason: 'state-changed' }, STARTED], OPEN],
    ['new-commit', 11, [STARTED], { ...OPEN, head: 'newer' }],
    ['pr-closed', 11, [STARTED], { ...OPEN, state: 'closed' }],
    ['base-moved', 11, [STARTED], { ...OPEN, base: 'release' }],
  ])('%s for the claim %i in %j', (expected, claim, events, pull) => {
    const history = withoutOwnClaim(historyOf(plannedRecord(), ...events), claim);
    expect(describeVerdict(judge({ ...approvedFacts(), pull, history }))).toBe(expected);
  });
});

describe('a job without the key, as in a merge queue', () => {
  const stored = {
    attempt: plannedRecord(),
    history: [plannedRecord()],
    now: plannedRecord().at + 60_000,
  };

  test.each([
    [undefined, {}],
    [undefined, { isStored: true, stateVersion: 'old', code: { digest: 'code' } }],
    ['already-started', { history: historyOf(plannedRecord(), { kind: 'started' }) }],
    ['code-changed', { code: { digest: 'other' } }],
    ['no-plan', { isStored: false }],
    ['expired', { maxAge: 59 }],
    ['state-changed', { stateVersion: 'new' }],
  ])('finds %s in %j', (expected, evidence) => {
    expect(findRefusal({ ...stored, ...evidence })?.reason).toBe(expected);
  });

  test('leaves open what it cannot tell, where apply would stop', () => {
    expect(() => requireEveryCheck(stored)).toThrow('could not be made');
  });
});
