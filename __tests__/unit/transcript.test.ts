import { expect, test } from '@jest/globals';
import { classifyApply } from '../../src/core/review/plan/ending.ts';
import { buildReceipt } from '../../src/core/review/plan/receipt.ts';
import { diagnosticsInText, Transcript } from '../../src/core/review/plan/transcript.ts';
import { Secrets } from '../../src/core/review/secrets/secrets.ts';
import { findUsedOutputs } from '../../src/core/stacks/used-outputs.ts';
import { treeOf } from '../support/documents.ts';

const line = (message) => JSON.stringify({ '@level': 'info', ...message });
const step = (stage, addr, action) => ({
  type: `apply_${stage}`,
  hook: { resource: { addr }, action },
});
const error = (summary, address) => ({
  type: 'diagnostic',
  diagnostic: { severity: 'error', summary, address },
});
const VERSION = { type: 'version', terraform: '1.15.5' };
const SUMMARY = { type: 'change_summary', changes: { operation: 'apply' } };

function transcriptOf(...messages) {
  const transcript = new Transcript();
  for (const message of messages) transcript.read(line(message));
  return transcript;
}

test.each([
  [
    line({ type: 'from_the_future', '@message': 'Something new', payload: 'secret' }),
    ['Something new'],
  ],
  [
    line({
      ...step('complete', 'a.b', 'create'),
      '@message': 'a.b: Creation complete after 1s [id=secret]',
    }),
    ['a.b: Creation complete after 1s'],
  ],
  [
    line({
      type: 'outputs',
      '@message': 'Outputs: 1',
      outputs: { o: { sensitive: false, value: 'secret' } },
    }),
    ['Outputs: 1'],
  ],
  [`a hook${line({ '@message': 'No type' })}`, ['a hook', 'No type']],
  [line(error('Held back until secrets are known')), []],
  ['{"format_version":"1.2","variables":"secret"', []],
])('%s is shown as %j', (text, shown) => {
  expect(new Transcript().read(text)).toEqual(shown);
});

test.each([
  ['applied', 0, [VERSION, SUMMARY]],
  ['applied', null, [VERSION, step('complete', 'a.b', 'create'), SUMMARY]],
  ['untouched apply', 0, [VERSION, error('An error with exit code 0')]],
  ['untouched apply', 1, [VERSION, step('start', 'data.a.b', 'read'), error('Cannot read')]],
  ['untouched locked', 1, [VERSION, error('Error acquiring the state lock')]],
  [
    'untouched unsupported',
    1,
    [VERSION, error('Applying a saved plan is currently not supported')],
  ],
  ['rejected providers-changed', 1, [VERSION, error('Inconsistent dependency lock file')]],
  ['incomplete partial', 1, [VERSION, step('start', 'a.b', 'create'), error('Refused')]],
  ['incomplete partial', 1, [VERSION, { type: 'action_start' }, error('Action failed')]],
  ['incomplete partial', 2, [VERSION]],
  ['incomplete interrupted', null, [VERSION]],
  ['incomplete state-not-saved', 1, [VERSION, error('Failed to persist state to backend')]],
])('an apply ends %s with exit code %s (%#)', (expected, code, messages) => {
  expect(
    Object.values(classifyApply(transcriptOf(...messages), { code, interrupted: false })).join(' '),
  ).toBe(expected);
});

test('a receipt tells a half-done replacement, and an error with no step of its own', () => {
  const planned = [
    ['a.half', 'delete', 'create'],
    ['a.blamed', 'update'],
    ['a.busy', 'create'],
    ['a.moved', 'no-op'],
  ].map(([address, ...steps]) => ({ address, steps }));
  const transcript = transcriptOf(
    step('complete', 'a.half', 'delete'),
    step('errored', 'a.half', 'create'),
    step('start', 'a.busy', 'create'),
    error('Bad function', 'a.blamed'),
  );
  expect(
    buildReceipt(planned, transcript, [], new Secrets()).map(
      ({ status, steps }) => `${status} ${steps}`,
    ),
  ).toEqual(['half delete', 'failed update', 'unfinished create']);
});

test('a plain diagnostic loses the source line that it quotes', () => {
  const text =
    '\nError: Missing newline\n\n  on prod.tfvars line 3:\n   3: a = 1\rpassword = "secret" x\n\nAn argument must end with a newline.\n';
  expect(diagnosticsInText(text)).toEqual([
    {
      severity: 'error',
      summary: 'Missing newline',
      detail: 'An argument must end with a newline.',
      file: 'prod.tfvars',
      line: 3,
    },
  ]);
});

test.each([
  [
    'dependency.vpc.outputs.id, dependency.vpc.outputs["cidr"], dependency.vpc2.outputs.other',
    ['id', 'cidr'],
  ],
  ['dependency.vpc.outputs.id, merge(dependency.vpc.outputs)', null],
  ['dependency.vpc.outputs[local.name]', null],
])('the outputs that %s reads', async (code, names) => {
  const tree = await treeOf({ 'terragrunt.hcl': `inputs = [${code}]` });
  expect(findUsedOutputs([tree.file('terragrunt.hcl')], ['dependency', 'vpc'])).toEqual(names);
});
