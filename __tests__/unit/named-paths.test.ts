// The ways in which code can name a file. Each must tie that file to the stack, and nothing unrelated.
import { expect, test } from '@jest/globals';
import { buildScope } from '../../src/core/stacks/scope.ts';
import { readStackCode } from '../../src/core/stacks/stack.ts';
import { treeOf } from '../support/documents.ts';

const RUN = 'scripts/run.sh';
const SPACED = 'scripts/read me.json';
const PAGE = 'pages/a.md';
const runs = (line) => `provisioner "local-exec" {\n command = ${line}\n}`;

test.each([
  [runs('"bash ../scripts/run.sh"'), [RUN]],
  [runs('"${path.module}/../scripts/run.sh; true"'), [RUN]],
  [runs('"true&&../scripts/run.sh|tee"'), [RUN]],
  [runs('"sh -c \'sh ../scripts/run.sh now\'"'), [RUN]],
  [runs('"cat \\"../scripts/read me.json\\""'), [SPACED]],
  [runs('"cat ../scripts/read\\\\ me.json"'), [SPACED]],
  [runs('"tool --config=../scripts/run.sh"'), [RUN]],
  [runs('"curl -d @../scripts/run.sh x"'), [RUN]],
  [runs('"sh $PWD/../scripts/run.sh"'), [RUN]],
  [runs('"sh $(git rev-parse --show-toplevel)/scripts/run.sh"'), [RUN]],
  [runs('"pwsh ..\\\\scripts\\\\run.sh"'), [RUN]],
  [runs('"for f in ../scripts/*.sh; do $f; done"'), [RUN]],
  [runs('"make -C ../scripts"'), [SPACED, RUN]],
  [runs('<<-EOT\n echo ${var.x}\n bash ../scripts/run.sh\n EOT'), [RUN]],
  [runs('"%{ if var.x }sh ../scripts/run.sh%{ endif }"'), [RUN]],
  [runs('join(" ", ["sh", "../scripts/run.sh"])'), [RUN]],
  [runs('"echo done"'), []],
  [
    'provisioner "local-exec" {\n working_dir = "../scripts"\n command = "sh run.sh"\n}',
    [SPACED, RUN],
  ],
  ['program = ["bash", "${path.root}/../scripts/run.sh"]', [RUN]],
  ['x = file("../scripts/read me.json")', [SPACED]],
  ['x = file("../scripts/${var.name}.sh")', [RUN]],
  ['x = file(var.x ? "../pages/a.md" : "../scripts/run.sh")', [PAGE, RUN]],
  ['x = [for name in ["a"] : file("../pages/${name}.md")]', [PAGE]],
  ['x = { for name in fileset("../pages", "*.md") : name => 1 }', [PAGE]],
  ['x = fileset(path.module, "../{pages,none}/**")', [PAGE]],
  ['x = jsondecode(file("../scripts/read me.json"))["a"].b', [SPACED]],
  ['x = "arn:aws:s3:::${var.bucket}/*"', []],
  ['x = "/"', []],
  ['description = "See ../pages/a.md"', []],
])('%j names %j', async (code, paths) => {
  const others = Object.fromEntries([RUN, SPACED, PAGE, 'src/index.js'].map((path) => [path, '']));
  const tree = await treeOf({ ...others, 'app/main.tf': `resource "a" "b" {\n${code}\n}\n` });
  const stack = readStackCode(tree, 'app');
  expect(stack.uncertainties).toEqual([]);
  expect(buildScope(tree, stack, { paths: [], watch: [] })(tree.index)).toEqual([
    'app/main.tf',
    ...paths,
  ]);
});
