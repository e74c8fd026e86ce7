// The repository that the team works on. Every value in it is written once, by one person, so a value
// in a plan or a state tells whose work it is.

import { data, stack } from '../support/stacks.ts';
import { reader, settings } from '../support/team.ts';

export const STACKS = ['network', 'app', 'staging', 'production'];

/** The stacks that must have a change before this one gets it. */
export const COMES_AFTER = { app: ['network'], production: ['staging'] };

const callsModule = (directory) => stack('module "service" { source = "../service" }\n', directory);

/** Each gives the files that it writes, and the stacks that those belong to. */
export const EDITS = {
  output: (value) => ({
    stacks: ['network'],
    files: {
      'network/main.tf': `${data('network', `"${value}"`)}output "id" { value = "${value}" }\n`,
    },
  }),
  module: (value) => ({
    stacks: ['staging', 'production'],
    files: { 'service/main.tf': data('service', `"${value}"`) },
  }),
  ...Object.fromEntries(
    STACKS.map((name) => [
      name,
      (value) => ({
        stacks: [name],
        files: { [`${name}/${value}.tf`]: data(value, `"${value}"`) },
      }),
    ]),
  ),
  readme: (value) => ({ stacks: [], files: { [`${value}.md`]: value } }),
};

export function firstFiles({ keepsApprovals }) {
  return {
    ...stack('', 'network'),
    ...reader('app', 'app'),
    ...callsModule('staging'),
    ...callsModule('production'),
    ...EDITS.output('first').files,
    ...EDITS.module('first').files,
    ...settings({
      defaults: { 'keep-approvals': keepsApprovals },
      stacks: [{ dirs: 'production', after: 'staging' }],
    }),
  };
}

/** The values that people have written, and that a plan puts into the state. */
export function listNewValues({ changes }) {
  return changes
    .filter(({ before, after }) => before?.input !== after?.input)
    .flatMap(({ after }) => after?.input.match(/v\d+x/g) ?? []);
}
