// Writes the tables of docs/reference.md, and the settings file's schema, from action.yml.
import { readFileSync, writeFileSync } from 'node:fs';
import { format } from 'prettier';
import { parse } from 'yaml';

const PAGE = 'docs/reference.md';
const action = parse(readFileSync('action.yml', 'utf8'));

function table(head, entries, cellsOf) {
  const rows = Object.entries(entries).map(([name, { description }]) => [
    `\`${name}\``,
    ...cellsOf(description),
  ]);
  return [head, head.map(() => '---'), ...rows]
    .map((cells) => `| ${cells.join(' | ')} |`)
    .join('\n');
}

const tables = {
  inputs: table(['Input', 'Meaning', 'Default'], action.inputs, (text) => {
    const [meaning, fallback = ''] = text.split(' Default ');
    return [meaning, fallback.replace(/\.$/, '')];
  }),
  outputs: table(['Output', 'Meaning'], action.outputs, (text) => [text]),
};
const page = readFileSync(PAGE, 'utf8').replace(
  /(<!-- (inputs|outputs), generated from action\.yml -->)[^]*?(<!-- end -->)/g,
  (_, start, name, end) => `${start}\n\n${tables[name]}\n\n${end}`,
);
writeFileSync(PAGE, await format(page, { parser: 'markdown' }));

// The settings file takes the inputs that describe a stack.
const STEP_ONLY =
  'mode working-directory stack encryption-key comment redact plan-id replan-workflow stacks max-jobs pr-number token members-token freeze';
const value = { type: ['string', 'number', 'boolean'] };
const list = (description) => ({ description, $ref: '#/definitions/list' });
const shared = {
  ...Object.fromEntries(
    Object.entries(action.inputs)
      .filter(([name]) => !STEP_ONLY.split(' ').includes(name))
      .map(([name, { description }]) => [name, list(description)]),
  ),
  after: list(
    'Stacks, or directories in the same environment. Under `environments`: an environment.',
  ),
  branch: {
    description: 'The branch whose merges apply the stack. Default the default branch.',
    ...value,
  },
  apply: {
    description: 'When the stack is applied. Default on-merge.',
    enum: ['before-merge', 'on-merge', 'on-command'],
  },
  'after-apply': list('Shell commands that verify an apply, with the outputs in PLANSEAL_OUTPUTS.'),
  'before-plan': list('Shell commands that build what the plan needs, run before init.'),
  env: {
    description:
      'Variables for the tool and the commands. {secrets.NAME} is the step’s variable PLANSEAL_SECRET_NAME.',
    type: 'object',
    additionalProperties: value,
  },
  ...Object.fromEntries(
    ['Terraform', 'OpenTofu', 'Terragrunt'].map((name) => [
      `${name.toLowerCase()}-version`,
      {
        description: `The version of ${name}. Default that of the nearest version file, else of the code.`,
        ...value,
      },
    ]),
  ),
  'public-key': list('age public keys, in place of the plan step’s encryption-key.'),
  matrix: { description: 'Passed unread into the matrix entry.', type: 'object' },
};
const choosing = {
  environments: list('One stack for each, named DIRECTORY:ENVIRONMENT.'),
  name: { description: 'Another name for the stack.', ...value },
  ignore: { description: 'Not a stack.', type: 'boolean' },
};
const mapping = (properties, more) => ({
  type: ['object', 'null'],
  properties,
  additionalProperties: false,
  ...more,
});
const dirs = list(
  'Globs that choose among the discovered directories. A plain path is always a stack.',
);
const environmentsOfEntry = {
  description: 'One stack for each. As a map, it also gives each of them its own keys.',
  anyOf: [
    { $ref: '#/definitions/list' },
    { type: 'object', additionalProperties: mapping({ ...shared, name: choosing.name }) },
  ],
};
const schema = {
  $schema: 'http://json-schema.org/draft-07/schema#',
  title: '.github/planseal.yml',
  ...mapping({
    defaults: mapping({ ...shared, ...choosing }),
    environments: { type: ['object', 'null'], additionalProperties: mapping(shared) },
    stacks: {
      type: ['array', 'null'],
      items: mapping(
        { dirs, ...shared, ...choosing, environments: environmentsOfEntry },
        { type: 'object', required: ['dirs'] },
      ),
    },
  }),
  definitions: { list: { anyOf: [value, { type: 'array', items: value }] } },
};
writeFileSync(
  'docs/planseal.schema.json',
  await format(JSON.stringify(schema), { parser: 'json', printWidth: 100 }),
);
