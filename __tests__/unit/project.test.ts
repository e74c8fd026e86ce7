// The project's own files agree with each other.
import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from '@jest/globals';
import { parse } from 'yaml';
import { ROOT } from '../../scripts/tools.js';
import { RED_OUTCOMES } from '../../src/core/outcome.ts';
import { STATEFUL_TYPES } from '../../src/core/review/plan/stateful-types.ts';
import { filesIn, read, WORKFLOWS } from '../support/project.ts';
import { ACTION } from '../support/runner.ts';

test('the workflows use only inputs that exist, and the README’s is the one in docs', () => {
  const steps = WORKFLOWS.flatMap((path) =>
    Object.values(parse(read(path)).jobs).flatMap((job) => job.steps ?? []),
  );
  const used = steps
    .filter(({ uses }) => /planseal|^\.\/$/.test(uses))
    .flatMap((step) => Object.keys(step.with));
  expect(Object.keys(ACTION.inputs)).toEqual(expect.arrayContaining(used));
  expect(read('README.md')).toContain(read('docs/workflows/approve-deployment.yml'));
});

test('no example skips a job when GitHub has dropped the output that it tests', () => {
  expect(WORKFLOWS.filter((path) => /needs\.\S+\.outputs\.\S+ == 'true'/.test(read(path)))).toEqual(
    [],
  );
});

test('the docs have a heading for each reason, and name each provider that `@stateful` knows', () => {
  expect(
    [...read('docs/troubleshooting.md').matchAll(/^### `(.*)`$/gm)]
      .map(([, reason]) => reason)
      .sort(),
  ).toEqual(Object.keys(RED_OUTCOMES).sort());
  const [, providers] = /covers these providers: (.*)\./.exec(read('docs/reference.md'));
  expect(providers.replaceAll('`', '').split(', ')).toEqual([
    ...new Set([...STATEFUL_TYPES].map((type) => type.split('_')[0])),
  ]);
});

test('the pages for users leave the contributors’ words out', () => {
  const pages = ['README.md', 'action.yml', ...filesIn('docs', '.md')].filter(
    (it) => !/contributing|formats/.test(it),
  );
  expect(
    pages.filter((page) => /(?<![/\w])(envelope|ledger|gate|seal(ed)?)s?\b/i.test(read(page))),
  ).toEqual([]);
});

test('every link between the docs leads to a file', () => {
  const links = ['README.md', 'CHANGELOG.md', ...filesIn('docs', '.md')].flatMap((page) =>
    [
      ...read(page)
        .replace(/^```[^]*?^```/gm, '')
        .matchAll(/\]\((?!http|#)([^)#]+)/g),
    ].map(([, target]) => join(dirname(page), target)),
  );
  expect(links.length).toBeGreaterThan(10);
  expect(links.filter((path) => !existsSync(join(ROOT, path)))).toEqual([]);
});

test('every link to a section leads to a heading', () => {
  const anchors = (page) =>
    [...read(page).matchAll(/^#+ (.*)/gm)].map(([, title]) =>
      title
        .toLowerCase()
        .replace(/[^\w -]/g, '')
        .replaceAll(' ', '-'),
    );
  const broken = ['README.md', 'CHANGELOG.md', ...filesIn('docs', '.md')].flatMap((page) =>
    [...read(page).matchAll(/\]\((?!http)([^)#]*)#([^)]+)\)/g)]
      .filter(
        ([, target, anchor]) =>
          !anchors(target ? join(dirname(page), target) : page).includes(anchor),
      )
      .map(([link]) => `${page}: ${link}`),
  );
  expect(broken).toEqual([]);
});
