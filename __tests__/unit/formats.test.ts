// What a release stored opens whole in every later one.
import { readdirSync, readFileSync } from 'node:fs';
import { text } from 'node:stream/consumers';
import { describe, expect, test } from '@jest/globals';
import { zipSync } from 'fflate';
import { sha256 } from '../../src/core/digest.ts';
import { decryptStream } from '../../src/core/envelope/cipher.ts';
import { parseBrief } from '../../src/core/ledger/brief.ts';
import { parseComment, sealVisiblePage } from '../../src/core/ledger/comment.ts';
import { latestAttempt, planState } from '../../src/core/ledger/state.ts';
import { parsePreviousPlan } from '../../src/core/render/difference.ts';
import { parseState } from '../../src/core/review/plan/state.ts';
import { open } from '../support/envelopes.ts';

const FIXTURES = new URL('../fixtures/', import.meta.url);
const KEY = { kind: 'passphrase', passphrase: 'the passphrase of the fixtures' };
const NONE = { kind: 'none' };

describe.each(readdirSync(FIXTURES))('format %s', (version) => {
  const read = (name) => readFileSync(new URL(`${version}/${name}`, FIXTURES));
  const statuses = JSON.parse(read('statuses.json'));
  const history = statuses
    .filter(({ context }) => isRecordContext(context))
    .map((status) => decodeRecord(status, status.sha));
  const planned = latestAttempt(history);
  const opening = open(read('envelope.age'), KEY, planned.planId);

  test('the record, the envelope and the comment open, and agree', async () => {
    expect(planned).toMatchObject({
      stack: 'app',
      pull: 1,
      scope: { directory: 'app', watch: ['policy/**'] },
    });
    expect(planState(history, planned).kind).toBe('applied');
    const { manifest, plan, carried } = (await opening).contents;
    expect(manifest).toMatchObject({
      stack: 'app',
      commit: planned.commit,
      plaintext: { secrets: ['not-a-real-one'] },
      counts: { add: 1 },
    });
    expect([plan.length > 1000, carried]).toMatchObject([
      true,
      [{ path: 'build/run.sh', mode: 0o755 }],
    ]);

    const comment = parseComment(read('comment.md').toString());
    expect([comment.marker.plan, sealVisiblePage(comment)]).toEqual([
      planned.planId,
      manifest.review,
    ]);
    expect(parsePreviousPlan(comment.review, planned.planId)).toMatchObject({
      digest: planned.changesDigest,
      signatures: { 'terraform_data.service': expect.any(String) },
    });
  });

  test('the brief and the state backup open', async () => {
    expect(parseBrief(read('brief.json').toString()).summary).toBe('1 to add');
    expect(
      parseState(
        await text(await decryptStream(new Blob([read('terraform.tfstate.age')]).stream(), KEY)),
      ).lineage,
    ).toBe('fixture');
  });

  test.each([
    '../outside',
    '/etc/outside',
    'C:/outside',
    'a\\..\\..\\outside',
    '.git/hooks/post-checkout',
  ])('an envelope that carries %s does not open', async (path) => {
    const { contents } = await opening;
    const manifest = {
      ...contents.manifest,
      carried: [{ path, mode: 0o644, digest: sha256('text') }],
    };
    const bytes = zipSync({
      'manifest.json': Buffer.from(JSON.stringify(manifest)),
      'plan.tfplan': contents.plan,
      [`files/${path}`]: Buffer.from('text'),
    });
    expect(await open(bytes, NONE)).toEqual({ kind: 'altered' });
  });

  test('a later format is named, not skipped', async () => {
    const bytes = zipSync({ 'manifest.json': Buffer.from('{"version":999}') });
    await expect(open(bytes, NONE)).rejects.toThrow('later release');
    expect(() =>
      decodeRecord({ ...statuses[0], target_url: 'run#planseal=999' }, 'commit'),
    ).toThrow('cannot read');
  });
});

describe('records', () => {
  const planId = 'ab'.repeat(32);
  const scope = { directory: 'app', paths: ['a b.tfvars', 'c&d'], modules: ['m'], watch: [] };
  const plan = {
    scope,
    codeDigest: 'code',
    changesDigest: 'changes',
    stateVersion: 'serial',
    afterMerge: false,
    flags: [],
  };
  const stored = {
    ...plan,
    kind: 'planned',
    planId,
    envelopeArtifact: 5,
    changedOutputs: [],
    destroysProtected: false,
    usesMocks: false,
  };

  test.each([
    [
      'success',
      {
        ...stored,
        briefArtifact: 6,
        changedOutputs: ['a', 'b'],
        lifetime: 60,
        destroysProtected: true,
        usesMocks: true,
        proof: 'a-proof',
        seal: 'seal',
        foundSeal: 'found',
      },
    ],
    [
      'success',
      {
        ...stored,
        changedOutputs: null,
        settingsDigest: 'd',
        afterMerge: true,
        flags: ['-replace=a.b["c d"]', '-destroy'],
      },
    ],
    [
      'pending',
      {
        kind: 'failed',
        reason: 'upstream-pending',
        scope,
        afterMerge: false,
        flags: [],
        deferredTo: 'net',
      },
    ],
    ['failure', { kind: 'failure', reason: 'locked', messageArtifact: 4 }],
    ['success', { kind: 'summary', startsRound: true }],
    ['success', { kind: 'summary', origin: { kind: 'comment', id: 4, digest: 'ab' } }],
    ['success', { kind: 'summary', origin: { kind: 'stack', name: 'a b:c' } }],
    ['success', { ...stored, statePlace: 'p', request: { by: ['a', 'b[bot]'], isCustom: true } }],
    ['success', { kind: 'empty', ...plan, editsStack: true }],
    ['success', { kind: 'empty', ...plan, editsStack: false }],
    [
      'success',
      {
        kind: 'empty',
        ...plan,
        editsStack: false,
        base: 'a#b',
        follows: 'c',
        job: { attempt: 2, inputs: 'd' },
      },
    ],
    ['failure', { kind: 'stale', planId, reason: 'state-changed', undone: true }],
    ['pending', { kind: 'withdrawn', planId, cancelsStart: 3, pending: true }],
    ['failure', { kind: 'failed', reason: 'init', scope, afterMerge: true, flags: [] }],
    ['failure', { kind: 'stale', planId, reason: 'state-changed', byPull: 0, cancelsStart: 3 }],
    ['failure', { kind: 'stale', reason: 'no-plan' }],
    ['pending', { kind: 'started', planId }],
    ['success', { kind: 'withdrawn', planId, cancelsStart: 3 }],
    ['failure', { kind: 'withdrawn', planId, cancelsStart: 3, reason: 'no-plan' }],
    ['success', { kind: 'applied', planId, approvers: ['a', 'b'] }],
    ['failure', { kind: 'incomplete', planId, reason: 'partial' }],
    ['success', { kind: 'queued', directory: 'app' }],
    ['success', { kind: 'summary', newestAttempt: 0, seal: 'seal' }],
    ['failure', { kind: 'summary', reason: 'incomplete' }],
  ])('a %s status holds %j', (state, event) => {
    const status = encodeRecord(
      { event, description: 'Words. '.repeat(50) },
      { stack: 'a/b', pull: 7 },
      'run',
      '12345678',
    );
    expect([status.state, status.description.length]).toEqual([state, 140]);
    expect(decodeRecord({ ...status, id: 9, created_at: '1970-01-01T00:00:01Z' }, 'head')).toEqual({
      ...event,
      ...{ id: 9, version: 3, stack: 'a/b', commit: 'head', pull: 7, at: 1000, runUrl: 'run' },
    });
  });
});
