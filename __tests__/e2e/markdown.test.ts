import { execFileSync } from 'node:child_process';
import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { parseComment, sealPage, sealVisiblePage } from '../../src/core/ledger/comment.ts';
import { visible } from '../../src/core/markdown.ts';
import { diagnosticsBlock } from '../../src/core/render/diagnostics.ts';
import { redStatus } from '../../src/core/render/status.ts';
import { change, commentOf, documentOf, hostile, reviewInputFor } from '../support/documents.ts';
import { program } from '../support/runner.ts';

const check = (property, numRuns) => fc.assert(property, { seed: 1, numRuns });

test('under GitHub’s own parser, users’ strings stay text', () => {
  const html = (text) =>
    execFileSync(
      program('cmark-gfm'),
      ['--unsafe', '-e', 'table', '-e', 'autolink', '-e', 'strikethrough'],
      { input: text, encoding: 'utf8' },
    );
  const commentWith = (text) => {
    const address = (name) => `t.${name}["${text}"]`;
    const update = change(
      address('a'),
      'update',
      { a: text, b: `${text}\n` },
      { a: `${text}!`, [text]: 1, b: '' },
    );
    const document = documentOf(
      [
        update,
        change(
          address('b'),
          'delete,create',
          { [text]: 1 },
          { [text]: 2 },
          { replace_paths: [[text]] },
        ),
        change(address('c'), 'delete', { n: 1 }, null),
        change(address('d'), 'create', null, { n: 1 }),
      ],
      {
        resource_drift: [
          {
            ...update,
            change: {
              actions: ['update'],
              before: { a: 'x' },
              after: { a: text.replaceAll('\n', '') },
            },
          },
        ],
        checks: [
          {
            address: { to_display: text },
            status: 'fail',
            instances: [{ problems: [{ message: text }] }],
          },
        ],
      },
    );
    const warnings = [{ severity: 'warning', summary: text, detail: text }];
    const status = redStatus(
      { reason: 'plan', cause: 'Cause.', next: 'Next.', detail: diagnosticsBlock(warnings) },
      undefined,
      'url',
    );
    return commentOf({ ...reviewInputFor(document), warnings, policyOutput: text }, text, status);
  };
  const skeleton = (rendered) =>
    rendered
      .replace(/<code[^>]*>[^<]*<\/code>/g, '<code/>')
      .replace(/<!-- planseal:\w+ .*?-->/g, '');
  const harmless = skeleton(html(commentWith('§').text));
  check(
    fc.property(hostile, (text) => {
      const { page, text: comment } = commentWith(text);
      const rendered = html(comment);
      expect(skeleton(rendered)).toBe(harmless);
      const [, heading] = /<h3><code>([^<]*)/.exec(rendered);
      expect(
        heading
          .replaceAll('&lt;', '<')
          .replaceAll('&gt;', '>')
          .replaceAll('&quot;', '"')
          .replaceAll('&amp;', '&'),
      ).toBe(visible(text));
      expect(sealVisiblePage(parseComment(comment))).toBe(sealPage(page));
    }),
    300,
  );
});
