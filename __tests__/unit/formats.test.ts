// What a release stored opens whole in every later one.
import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, test } from '@jest/globals';
import { zipSync } from 'fflate';
import { sha256 } from '../../src/digest.ts';
import { decrypt } from '../../src/envelope/cipher.ts';
import { open, seal } from '../../src/envelope/envelope.ts';
import { latestAttempt, progressOf } from '../../src/gate/history.ts';
import { fromStatus } from '../../src/gate/record.ts';
import { parseState } from '../../src/plan/state.ts';
import { parseBrief } from '../../src/report/brief.ts';
import { parseComment, sealShownIn } from '../../src/report/comment.ts';
import { predecessorIn } from '../../src/report/difference.ts';

const FIXTURES = new URL('../fixtures/', import.meta.url);
const KEY = { kind: 'passphrase', passphrase: 'the passphrase of the fixtures' };
const NONE = { kind: 'none' };

describe.each(readdirSync(FIXTURES))('format %s', (version) => {
  const read = (name) => readFileSync(new URL(`${version}/${name}`, FIXTURES));
  const statuses = JSON.parse(read('statuses.json'));
  const history = statuses.map((status) => fromStatus(status, status.sha));
  const planned = latestAttempt(history);
  const opening = open({ id: planned.plan, bytes: read('envelope.age') }, KEY);

  test('the record, the envelope and the comment open, and agree', async () => {
    expect(planned).toMatchObject({ stack: 'app', pr: 1, dir: 'app', watch: ['policy/**'] });
    expect(progressOf(history, planned).kind).toBe('applied');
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
    expect([comment.marker.plan, sealShownIn(comment)]).toEqual([planned.plan, manifest.review]);
    expect(predecessorIn(comment.review, planned.plan)).toMatchObject({
      digest: planned.changes,
      signatures: { 'terraform_data.service': expect.any(String) },
    });
  });

  test('the brief and the state backup open', async () => {
    expect(parseBrief(read('brief.json').toString()).summary).toBe('1 to add');
    expect(
      parseState(Buffer.from(await decrypt(read('terraform.tfstate.age'), KEY)).toString()).lineage,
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
    expect(
      await open(
        await seal({ ...contents, carried: [{ ...contents.carried[0], path }] }, NONE),
        NONE,
      ),
    ).toEqual({ status: 'altered' });
  });

  test('a later format is named, not skipped', async () => {
    const bytes = zipSync({ 'manifest.json': Buffer.from('{"version":999}') });
    await expect(open({ id: sha256(bytes), bytes }, NONE)).rejects.toThrow('later release');
    expect(() => fromStatus({ ...statuses[0], target_url: 'run#planseal=999' }, 'commit')).toThrow(
      'cannot read',
    );
  });
});
