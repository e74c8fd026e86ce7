// What a release stored opens whole in every later one.
import { readdirSync, readFileSync } from 'node:fs';
import { text } from 'node:stream/consumers';
import { describe, expect, test } from '@jest/globals';
import { zipSync } from 'fflate';
import { sha256 } from '../../src/core/digest.ts';
import { decryptStream } from '../../src/core/envelope/cipher.ts';
import { parseComment, sealVisiblePage } from '../../src/core/ledger/comment.ts';
import { decodeHome } from '../../src/core/ledger/locate.ts';
import { migrateText } from '../../src/core/ledger/migrations/reports.ts';
import { mergeRecords } from '../../src/core/ledger/pages.ts';
import { parseReport } from '../../src/core/ledger/report.ts';
import { latestAttempt, planState, stackHistory } from '../../src/core/ledger/state.ts';
import { parsePreviousPlan } from '../../src/core/render/difference.ts';
import { parseState } from '../../src/core/review/plan/state.ts';
import { open } from '../support/envelopes.ts';

const FIXTURES = new URL('../fixtures/', import.meta.url);
const KEY = { kind: 'passphrase', passphrase: 'the passphrase of the fixtures' };
const NONE = { kind: 'none' };

describe.each(readdirSync(FIXTURES))('format %s', (version) => {
  const read = (name) => readFileSync(new URL(`${version}/${name}`, FIXTURES));
  const statuses = JSON.parse(read('statuses.json'));
  const place = { pull: 1, commit: statuses[0].sha };
  const listed = statuses.map(({ target_url: link, created_at: at, ...status }) => ({
    ...status,
    link,
    at: Date.parse(at),
  }));
  const history = stackHistory(mergeRecords(decodeHome(listed, place)), 'app');
  const planned = latestAttempt(history);
  const opening = open(read('envelope.age'), KEY, planned.planId);

  test('the record, the envelope and the comment open, and agree', async () => {
    expect(planned).toMatchObject({
      stack: 'app',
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
    const { brief } = ['v1', 'v2'].includes(version)
      ? migrateText({ 'brief.json': read('brief.json') })
      : parseReport(read('report.json').toString()).texts['planned app'];
    expect(brief.summary).toBe('1 to add');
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
    const later = listed.map((it) => ({
      ...it,
      link: it.link.replace(/(planseal|ledger)=\d/, '$1=999'),
    }));
    expect(() => decodeHome(later, place)).toThrow('cannot read');
  });
});
