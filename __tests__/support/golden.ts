import { expect } from '@jest/globals';
import { readFileSync, writeFileSync } from 'node:fs';

const VARYING = [
  [/<!-- planseal:(v1|changes) .* -->\n?/g, ''],
  [/\/[\w/.-]*planseal-test-\w+/g, '/tmp'],
  [/\b[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}\b/g, '00000000-0000-0000-0000-000000000000'],
  [/(?<=[` ])(?!123456789012)[\da-f]{12}(?=[`\s])/g, '3f9a1c07be52'],
  [/commit `[\da-f]{7}`/g, 'commit `a41c9e2`'],
  [/deposed object `[\da-f]{8}`/g, 'deposed object `44e37270`'],
  [/expires [^·]*UTC/g, 'expires 28 Dec 10:00 UTC'],
  [/runs\/\d+/g, 'runs/1'],
  [/blob\/[\da-f]{40}/g, 'blob/a41c9e2'],
  [/127\.0\.0\.1:\d+/g, '127.0.0.1'],
];

/** Compares a comment with `golden/NAME.md`. Run with UPDATE_GOLDEN=1 to write that file instead. */
export function expectGolden(name, comment, ...varying) {
  const file = new URL(`../golden/${name}.md`, import.meta.url);
  const text = `${[...varying, ...VARYING].reduce((all, [pattern, fixed]) => all.replace(pattern, fixed), comment).trim()}\n`;
  if (process.env.UPDATE_GOLDEN) writeFileSync(file, text);
  expect(text).toBe(readFileSync(file, 'utf8'));
}
