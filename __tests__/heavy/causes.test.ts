// Against the real tool: in code and edits that are made at random, a change is called unexplained only
// if a plan of the base has it too.
import { expect } from '@jest/globals';
import { createPatch } from 'diff';
import { explainChanges } from '../../src/core/review/causes/explanation.ts';
import { parsePlanDocument } from '../../src/core/review/plan/document.ts';
import { readStackCode } from '../../src/core/stacks/stack.ts';
import { Random } from '../simulator/random.ts';
import { reviewInputFor, treeOf } from '../support/documents.ts';
import { writeFiles } from '../support/repository.ts';
import { scenario } from '../support/scenario.ts';
import { data, stack } from '../support/stacks.ts';
import { Team } from '../support/team.ts';

const SEEDS = Number(process.env.LAYOUTS ?? 12);
const KNOBS = 40;

/** Returns a function from the values of some knobs to a stack's files. Each knob stands in one place. */
function layOut(seed) {
  return (values) => {
    const random = new Random(`causes ${seed}`);
    let used = 0;
    const knob = () => values[used++ % KNOBS];
    const text = () => `"v${knob()}"`;
    const names = ['var.plain', 'var.given', 'var.map.a', 'var.map["b"]'];
    const value = (depth = 0) =>
      random.pick([
        text,
        () => random.pick(names),
        () => random.pick(names),
        ...(depth > 1
          ? []
          : [
              () => `"\${${value(depth + 1)}}-\${${value(depth + 1)}}"`,
              () => `${knob()} > 0 ? ${value(depth + 1)} : "none"`.replace(/.*/, '($&)'),
              () => `join(",", [for it in [${value(depth + 1)}] : upper(it)])`,
              () => `"%{ for it in [${value(depth + 1)}] }\${it}%{ endfor }"`,
              () => `{ a = ${value(depth + 1)}, b = ${text()} }["a"]`,
            ]),
      ])();

    const files = {
      'variables.tf': `variable "plain" { default = ${text()} }\nvariable "given" { default = ${text()} }\nvariable "map" {}\n`,
      'terraform.tfvars': `${knob() === 2 ? '' : `given = ${text()}`}\nmap = {\n a = ${text()}\n b = ${text()}\n}\n`,
      'm/main.tf': `variable "in" { default = ${text()} }\n${data('inner', `"\${var.in}-${knob()}"`)}output "out" { value = terraform_data.inner.output }\noutput "fixed" { value = ${text()} }\n`,
    };
    for (let at = 0; at < 7; at++) {
      const [input, more] = [value(), value()];
      const kind = random.pick([
        'local',
        'plain',
        'plain',
        'replaced',
        'count',
        'each',
        'module',
        'ignored',
        'optional',
      ]);
      const turn = knob();
      const [code, ...gives] = {
        local: [
          `locals {\n l${at} = { a = ${input}, b = ${more} }\n}\n`,
          `local.l${at}.a`,
          `local.l${at}.b`,
        ],
        plain: [data(`r${at}`, input), `terraform_data.r${at}.output`, `terraform_data.r${at}.id`],
        replaced: [data(`r${at}`, input, `triggers_replace = ${more}`), `terraform_data.r${at}.id`],
        count: [
          data(`r${at}`, input, `count = ${turn}`),
          `join("", terraform_data.r${at}[*].input)`,
        ],
        each: [
          data(`r${at}`, 'each.value', `for_each = { k${turn} = ${input}, other = ${more} }`),
          `terraform_data.r${at}["other"].output`,
        ],
        module: [
          `module "m${at}" {\n source = "./m"\n ${turn === 1 ? '' : `in = ${input}`}\n}\n`,
          `module.m${at}.out`,
          `module.m${at}.fixed`,
        ],
        ignored: [
          data(`r${at}`, input, turn === 1 ? '' : 'lifecycle { ignore_changes = [input] }'),
        ],
        optional: [turn === 1 ? '' : data(`r${at}`, input)],
      }[kind];
      files[`part${at}.tf`] = code;
      names.push(...gives);
    }
    return files;
  };
}

function turnSome(random, values, count) {
  const turned = [...values];
  for (let left = count; left > 0; left--) turned[random.below(KNOBS)] = random.below(3);
  return turned;
}

const counts = { unexplained: 0, edited: 0, seeds: 0 };

for (let seed = 1; seed <= SEEDS; seed++) {
  scenario(
    `layout ${seed}: what is called unexplained is in the base’s plan too`,
    async (world) => {
      const random = new Random(`edits ${seed}`);
      const applied = Array.from({ length: KNOBS }, () => 0);
      const unapplied = turnSome(random, applied, 14);
      const [first, base, head] = [applied, unapplied, turnSome(random, unapplied, 6)].map(
        layOut(seed),
      );
      const inApp = (files) =>
        Object.fromEntries(Object.entries(files).map(([name, text]) => [`app/${name}`, text]));
      const terminal = world.given({ ...stack(''), ...inApp(first) });
      const planOf = (files) => {
        writeFiles(terminal.options.cwd, files);
        terminal('plan', '-out=plan');
        return parsePlanDocument(terminal('show', '-json', 'plan'));
      };
      const [ofBase, document] = [planOf(base), planOf(head)];

      const tree = await treeOf(inApp(head));
      const files = Object.keys(head)
        .filter((name) => base[name] !== head[name])
        .map((name) => ({
          path: `app/${name}`,
          blob: 'blob',
          added: false,
          patch: createPatch(name, base[name], head[name]).replace(/^[^]*?(?=@@)/, ''),
        }));
      const { causes } = explainChanges(reviewInputFor(document).review.changes, {
        pull: { filesUrl: '', isMerged: false, waiting: [] },
        changes: { files, complete: true },
        tree,
        stack: { ...readStackCode(tree, 'app'), environment: '' },
        engine: 'terraform',
        document,
        variables: ['app/terraform.tfvars'],
        backendFiles: [],
        unpinned: [],
        hasBuild: false,
        readDownloaded: () => undefined,
      });

      for (const [{ address }, { unexplained, edits }] of causes) {
        counts.edited += edits.length;
        if (!unexplained) continue;
        counts.unexplained++;
        const [theirs, own] = [ofBase, document].map(({ resource_changes: all }) => {
          const {
            actions,
            after,
            after_unknown: unknown,
          } = all.find((it) => it.address === address)?.change ?? {};
          return unexplained.length === 0
            ? [actions, after]
            : unexplained.map((name) => [
                actions?.join() !== 'no-op',
                after?.[name],
                unknown?.[name],
              ]);
        });
        expect([address, theirs]).toEqual([address, own]);
      }
      // Saying nothing would pass the check above.
      if (++counts.seeds === SEEDS) {
        expect(Math.min(counts.unexplained, counts.edited)).toBeGreaterThan(SEEDS / 3);
      }
    },
  );
}

scenario('the summary names the merged pull request that may explain a change', async (world) => {
  const team = new Team(world).given(
    { ...stack(data('orders', '"large"')), ...stack(data('web', 1), 'web') },
    'app',
    'web',
  );
  const resize = await team.open(stack(data('orders', '"small"')));
  await team.play(resize.merge());
  const pull = await team.open({ 'app/more.tf': data('more', 1), ...stack(data('web', 2), 'web') });
  expect(pull.comment).toContain(
    `edited here. #${resize.number} is merged and not applied.\n\n- In \`app\`: \`terraform_data.orders\`: \`input\` \`"large"\` → \`"small"\`.`,
  );
  expect(pull.comment).toMatch(
    /In `web`: `terraform_data.web`: `input` depends on \[`main.tf:2`\]\(https:\/\/github.com\/example\/infra\/blob\/\w{40}\/web\/main.tf#L2\)/,
  );

  pull.approve();
  expect((await team.play(pull.merge())).flat().sort()).toEqual([
    'apply app: applied',
    'apply web: applied',
  ]);
});
