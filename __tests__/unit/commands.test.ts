import { expect, test } from '@jest/globals';
import { allowsDestroy, approves, parseCommands } from '../../src/core/events/commands.ts';
import { ID, SHORT } from '../support/records.ts';

const withId = (text) => text.replaceAll('ID', SHORT);

test.each([
  [true, '/approve ID'],
  [true, '  /APPROVE ID\r\n'],
  [true, '`/approve ID`'],
  [true, 'Looks right.\n\n/approve ID\n\nThanks!'],
  [true, '> Is this safe?\n\n/approve ID'],
  [true, '/approve 0123456789ab, ID'],
  [true, '/approve ID\n\nOn Monday, a bot wrote:\n> /approve 0123456789ab'],
  [false, 'Not yet. Someone should type:\n\n    /approve ID'],
  [false, 'Someone should type:\n    /approve ID'],
  [false, 'Someone should type:\n\n\t/approve ID'],
  [false, 'Someone should type:\n`/approve ID`'],
  [false, '```\n/approve ID\n```'],
  [false, '~~~~\n~~~\n/approve ID'],
  [false, '> /approve ID'],
  [false, '> They said\n/approve ID'],
  [false, '<!--\n/approve ID\n-->'],
  [false, '<details>\n\n/approve ID\n\n</details>'],
  [false, '<pre>\n/approve ID\n</pre>'],
  [false, '~~/approve ID~~'],
  [false, '/approve ID?'],
  [false, '/approve 0123456789ab but not ID'],
  [false, 'Why?\n\n-----Original Message-----\n/approve ID'],
])('approves is %s for %j', (expected, text) => {
  expect(approves(withId(text), ID)).toBe(expected);
});

test.each([
  [true, 'allow-destroy ID'],
  [true, '`allow-destroy ID`'],
  [true, '/approve ID allow-destroy ID'],
  [true, '/approve ID\nallow-destroy ID'],
  [true, 'LGTM, allow-destroy ID'],
  [true, 'The backup is done. allow-destroy ID.'],
  [true, 'allow-destroy 0123456789ab, ID'],
  [false, 'I do NOT allow-destroy ID'],
  [false, 'Don’t: allow-destroy ID'],
  [false, 'allow-destroy ID?'],
  [false, 'I do not\nallow-destroy ID'],
  [false, 'Reply with: `allow-destroy ID`'],
  [false, 'Someone should type this:\n\n`allow-destroy ID`'],
  [true, 'No objections\n\nallow-destroy ID'],
  [true, 'Approved:\nallow-destroy ID'],
  [false, 'If the backup is done, allow-destroy ID'],
  [false, 'The bot wants allow-destroy ID from us'],
  [false, 'no-allow-destroy ID'],
  [false, '> allow-destroy ID'],
  [false, '```\nallow-destroy ID\n```'],
  [false, '<!-- allow-destroy ID -->'],
  [false, '~~allow-destroy ID~~'],
])('allow-destroy is said: %s, in %j', (expected, text) => {
  expect(allowsDestroy(withId(text), ID)).toBe(expected);
});

test('each line of a comment can be a command', () => {
  expect(parseCommands('/replan a\n/replan my_stack_b\n/apply')).toEqual([
    { name: 'replan', stack: 'a', flags: [] },
    { name: 'replan', stack: 'my_stack_b', flags: [] },
    { name: 'apply', stack: undefined },
  ]);
});

test.each([
  ['a b', 'a b', []],
  ['a -destroy', 'a', ['-destroy']],
  ['a --target=module.b -replace=c.d["e f"]', 'a', ['-target=module.b', '-replace=c.d["e f"]']],
  [`a -replace='c.d["e f"]'`, 'a', ['-replace=c.d["e f"]']],
  ['a —destroy', 'a', ['—destroy']],
  ['-destroy', undefined, ['-destroy']],
])('`/replan %s` is split into its stacks and its flags', (words, stack, flags) => {
  expect(parseCommands(`/replan ${words}`)).toEqual([{ name: 'replan', stack, flags }]);
});
