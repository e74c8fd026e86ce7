// The diff names what changed, and says so where it cannot.
import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { stringify } from 'yaml';
import { changeLines } from '../../src/core/render/attributes.ts';
import { findEdits } from '../../src/core/review/plan/edits.ts';
import { change, documentOf, render, reviewInputFor } from '../support/documents.ts';

function diff(before, after, marks, options) {
  const document = documentOf([change('a.b', 'update', before, after, marks)]);
  return changeLines(reviewInputFor(document, options).review.changes[0], Infinity);
}

const rule = (port, cidr) => ({
  protocol: 'tcp',
  from_port: port,
  to_port: port,
  cidr_blocks: [cidr],
});
const env = (...pairs) => ({ env: pairs.map(([name, value]) => ({ name, value })) });
const text = (value) => ({ s: value });
const statements = (...Statement) => text(JSON.stringify({ Statement }));

test.each([
  [
    'a rule is named by its ports, wherever the set puts it',
    { ingress: [rule(443, '0.0.0.0/0'), rule(22, '10.0.0.0/8')] },
    { ingress: [rule(22, '0.0.0.0/0'), rule(443, '0.0.0.0/0')] },
    ['! ingress[tcp 22].cidr_blocks[0] = "10.0.0.0/8" → "0.0.0.0/0"'],
  ],
  [
    'an element is named by its name',
    env(['MODE', 'a'], ['REQUIRE_AUTH', 'true']),
    env(['MODE', 'a'], ['REQUIRE_AUTH', 'false']),
    ['! env[name="REQUIRE_AUTH"].value = "true" → "false"'],
  ],
  [
    'a statement is named by its Sid',
    statements({ Sid: 'A', Effect: 'Deny' }, { Sid: 'B', Effect: 'Deny' }),
    statements({ Sid: 'B', Effect: 'Allow' }),
    [
      '- s(json).Statement[Sid="A"].Effect = "Deny"',
      '! s(json).Statement[Sid="B"].Effect = "Deny" → "Allow"',
    ],
  ],
  [
    'a new order is a change',
    env(['A', '1'], ['B', '2']),
    env(['B', '2'], ['A', '1']),
    [expect.stringMatching(/^! env\[name="."\]: moves from index/)],
  ],
  ['null becomes ""', { a: null, n: 1 }, { a: '', n: 2 }, ['! a = null → ""', '! n = 1 → 2']],
  [
    'null becomes "" in an element',
    env(['A', null], ['B', '1']),
    env(['A', ''], ['B', '1']),
    ['! env[name="A"].value = null → ""'],
  ],
  [
    'LF becomes CRLF',
    text('a\nb\n'),
    text('a\r\nb\r\n'),
    ['! s:', '#   line endings change from LF to CRLF'],
  ],
  [
    'the last newline goes',
    text('a\nb\n'),
    text('a\nb'),
    ['! s:', '#   the newline at the end is removed'],
  ],
  ['a line gains a space', text('a\n'), text('a \n'), ['! s:', '-   │ "a"', '+   │ "a "']],
  [
    'YAML is compared by structure',
    text('image: { tag: v1 }\nauth:\n  required: true\n'),
    text('auth:\n    required: false\nimage:\n    tag: "v1"\n'),
    ['! s(yaml).auth.required = true → false'],
  ],
  [
    'YAML that is only laid out anew',
    text('a: 1\nb: 2\n'),
    text('b: 2\na: 1\n'),
    ['! s: the same YAML, written differently'],
  ],
  [
    'a comment in YAML counts',
    text('#cloud-config\na: 1\n'),
    text('a: 1\n'),
    ['! s(comments):', '-   │ #cloud-config'],
  ],
  [
    'YAML that parsers read differently',
    text('v: 1.10\n'),
    text('v: 1.1\n'),
    ['! s:', '-   │ v: 1.10', '+   │ v: 1.1'],
  ],
  [
    'a huge value',
    text('a'.repeat(2e6)),
    text('b'.repeat(2e6)),
    ['! s: too large to compare here'],
  ],
])('%s', (_, before, after, lines) => {
  expect(diff(before, after)).toEqual(lines);
});

test('an element’s name is a value, and is hidden like one', () => {
  const parts = [env(['A', '1'], ['hush-hush', '1']), env(['A', '1'], ['hush-hush', '2'])];
  const marks = { env: [{}, { name: true }] };
  expect(diff(...parts, {}, { showValues: false })).toEqual(['! env[1].value']);
  expect(diff(...parts, { after_sensitive: marks })).toEqual(['! env[1].value = "1" → "2"']);
});

test('many edited lines are shown truly, and too many moved ones are said to be', () => {
  const lines = Array.from({ length: 1000 }, (_, n) => `line ${n}`);
  const edited = lines.map((line, n) => (n % 3 === 0 ? `${line} edited` : line));
  const removed = diff(text(lines.join('\n')), text(edited.join('\n'))).filter((line) =>
    line.startsWith('-'),
  );
  expect(removed).toEqual(lines.filter((_, n) => n % 3 === 0).map((line) => `-   │ ${line}`));
  expect(diff(text(lines.join('\n')), text(lines.toReversed().join('\n')))).toEqual([
    '! s:',
    '#   too many changes to compare here: 1,000 lines → 1,000 lines',
  ]);
});

test('JSON that is nested 3,000 deep is shown as text', () => {
  const deep = (value) => text(`${'['.repeat(3000)}${value}${']'.repeat(3000)}`);
  expect(diff(deep(1), deep(2))).toEqual([expect.stringMatching(/^! s = …\[+1\]+… → …\[+2\]+…$/)]);
});

test('a default tag is shown once for eight types', () => {
  const tagged = (team) => ({ tags_all: { team } });
  const changes = [...'abcdefgh'].map((type) =>
    change(`${type}.x`, 'update', tagged('old'), tagged('new')),
  );
  expect(
    render(documentOf(changes))
      .split('<details>')[0]
      .match(/tags_all\.team/g),
  ).toHaveLength(1);
});

test('a small plan needs no click, and a larger one names the attributes beside each address', () => {
  const plan = (count) =>
    render(
      documentOf(
        Array.from({ length: count }, (_, n) =>
          change(`a.r${n}`, 'update', { size: n, tags: { a: 1 } }, { size: 99, tags: { a: 2 } }),
        ),
      ),
    );
  expect(plan(1)).toBe('```diff\n! a.r0\n!   size = 0 → 99\n!   tags.a = 1 → 2\n```');
  expect(plan(25).split('<details>')[0]).toContain('! a.r24  # size\n');
});

test('the edits of a list lead from the old to the new', () => {
  const list = fc.array(fc.constantFrom(...'abcdefg'), { maxLength: 12 });
  const holds = fc.property(list, list, (before, after) => {
    const result = [...before];
    for (const { from, to, removed, added } of findEdits(before, after).toReversed()) {
      result.splice(from, removed, ...after.slice(to, to + added));
    }
    expect(result).toEqual(after);
  });
  fc.assert(holds, { seed: 1, numRuns: 500 });
});

test('a named element’s change stands under its own name, as a list and as YAML', () => {
  const pairs = fc.uniqueArray(fc.tuple(fc.constantFrom(...'ABCDE'), fc.constantFrom('p', 'q')), {
    selector: ([name]) => name,
    minLength: 2,
  });
  const holds = fc.property(pairs, pairs, fc.boolean(), (before, after, asYaml) => {
    const wrap = (side) => (asYaml ? text(stringify(env(...side))) : env(...side));
    const [was, is] = [Object.fromEntries(before), Object.fromEntries(after)];
    const named = diff(wrap(before), wrap(after)).flatMap(
      (line) => /name="(.)"\]\.value/.exec(line)?.[1] ?? [],
    );
    expect(named.sort()).toEqual([...'ABCDE'].filter((name) => was[name] !== is[name]));
  });
  fc.assert(holds, { seed: 1, numRuns: 300 });
});
