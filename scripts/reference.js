// Writes the tables of docs/reference.md from action.yml.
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
