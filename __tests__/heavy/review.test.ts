// The comment, from real plans.
import { readFileSync, writeFileSync } from 'node:fs';
import { expect } from '@jest/globals';
import { expectGolden } from '../support/golden.ts';
import { writeFiles } from '../support/repository.ts';
import { planned, scenario, storedPlans, withEachTool } from '../support/scenario.ts';
import { command, data, localFile, service, stack, variable } from '../support/stacks.ts';

const DATABASE = '{ name = "orders", size = 100 }';

scenario('a rename shows what would be lost, and the suggested block avoids it', async (world) => {
  const worker = (image) => data('worker', '"worker"', `triggers_replace = "${image}"`);
  world.given(
    stack(data('orders', DATABASE) + worker('image-1') + data('queue', '{ retention = 4 }')),
  );
  const code =
    data('orders_main', DATABASE) + worker('image-2') + data('queue', '{ retention = 14 }');
  const { pull } = await planned(world, stack(code), { protect: 'terraform_data.orders' });
  expectGolden('rename', pull.comment);

  const [, moved] = /```hcl\n([^]*?)```/.exec(pull.comment);
  expect(
    await pull
      .push(stack(code + moved))
      .run()
      .plan(),
  ).toMatchObject({ 'to-destroy': '1', 'to-replace': '1', 'to-move': '1' });
  expect(pull.comment).toMatch(
    /Differs from plan `\w+`:\*\* dropped `terraform_data.orders`; altered `terraform_data.orders_main`\. Hidden values, and those known only after apply, were not compared/,
  );
});

withEachTool(
  'moves into a module, and from `count` to `for_each`, get blocks that work',
  async (world) => {
    world.given(
      stack(
        data('db', DATABASE) +
          data('web', '["a", "b"][count.index]', 'count = 2') +
          data('pool', '"same"', 'count = 3'),
      ),
    );
    const code =
      'module "store" { source = "./store" }\n' +
      data('web', 'each.key', 'for_each = toset(["a", "b"])') +
      data('fleet', '"same"', 'count = 3');
    const { pull } = await planned(world, {
      ...stack(code),
      'app/store/main.tf': data('db', DATABASE),
    });
    const [, moved] = /```hcl\n([^]*?)```/.exec(pull.comment);
    expect(moved.match(/moved/g)).toHaveLength(4);
    expect(
      await pull
        .push(stack(code + moved))
        .run()
        .plan(),
    ).toMatchObject({ 'to-destroy': '0', 'to-add': '0', 'to-move': '6', 'has-changes': 'true' });
  },
);

scenario('attribute changes of every shape', async (world) => {
  const settings = (n, ports, action, line) => `{
    big     = 1234567890123456789${n}
    ports   = toset(${ports})
    rules   = [{ name = "web", port = 80 }, { name = "admin", port = 808${n} }]
    tags    = { team = "core", "cost centre" = "c${n}" }
    policy  = jsonencode({ Version = "2012", Statement = [{ Effect = "Allow", Action = ${action} }] })
    config  = "packages:\\n- curl\\n- ${line}\\n- git\\n"
    hostile = "${n === 1 ? '' : '``` </details> | @reviewer #1'}"
  }`;
  const code = (n, ...rest) =>
    data('app', settings(n, ...rest)) +
    data('replica', `"size-${n}"`, 'count = 6') +
    `output "size" { value = ${n} }\n`;
  world.given(stack(code(1, '[22, 443]', '["s3:Get"]', 'vim')));
  const { pull } = await planned(
    world,
    stack(
      code(2, '[22, 80, 443]', '["s3:Get", "s3:Put"]', 'jq') +
        data('late', 'terraform_data.app.output'),
    ),
  );
  expectGolden('attributes', pull.comment);

  world.github.private = false;
  await pull.run().plan();
  expect(pull.comment).toContain('!   input.rules[1].port\n');
  expect(pull.comment).not.toMatch(/8082|s3:Put|size-2|jq/);
  await pull.run().plan({ 'show-values': true });
  expect(pull.comment).toContain('8081 → 8082');
});

scenario('every other kind of change is shown for what it is', async (world) => {
  const swap = (version, script) =>
    command(
      'swapped',
      script,
      `triggers_replace = ${version}\n lifecycle { create_before_destroy = true }`,
    );
  const terminal = world.given(
    stack(data('old_name', 1) + data('handed_over', 2) + data('broken', 3) + swap(1, 'true')),
  );
  terminal('taint', 'terraform_data.broken');
  writeFileSync(
    `${terminal.options.cwd}/main.tf`,
    data('old_name', 1) + data('handed_over', 2) + data('broken', 3) + swap(2, 'false'),
  );
  expect(() => terminal('apply', '-auto-approve', '-target=terraform_data.swapped')).toThrow();

  const { pull, plan } = await planned(
    world,
    stack(`
    ${data('new_name', 1)}
    moved {
      from = terraform_data.old_name
      to   = terraform_data.new_name
    }
    removed {
      from = terraform_data.handed_over
      lifecycle { destroy = false }
    }
    resource "terraform_data" "adopted" {}
    import {
      to = terraform_data.adopted
      id = "existing"
    }
    action "local_command" "notify" {
      config { command = "true" }
    }
    ${data('broken', 3, 'lifecycle {\n action_trigger {\n events = [after_create]\n actions = [action.local_command.notify]\n }\n }')}
    ${swap(2, 'true')}
    data "local_file" "later" { filename = terraform_data.broken.id }
    check "budget" {
      assert {
        condition     = terraform_data.new_name.input > 5
        error_message = "The budget is too small."
      }
    }`),
  );
  expectGolden('kinds', pull.comment);
  expect(plan).toMatchObject({ 'to-import': '1', 'to-move': '1', 'to-forget': '1' });
  expect(plan.commands).toContainEqual(
    expect.objectContaining({
      name: 'warning',
      file: 'app/main.tf',
      title: 'Check block assertion failed',
    }),
  );
});

const QUIET_CHANGES = {
  '1 output to change': data('service', 1) + 'output "new" { value = 1 }',
  '1 to move':
    data('renamed', 1) + 'moved {\n from = terraform_data.service\n to = terraform_data.renamed\n}',
  '1 to import':
    data('service', 1) +
    'resource "terraform_data" "x" {}\nimport {\n to = terraform_data.x\n id = "x"\n}',
  '1 to forget': 'removed {\n from = terraform_data.service\n lifecycle { destroy = false }\n}',
};
for (const [summary, code] of Object.entries(QUIET_CHANGES)) {
  scenario(`a plan with only ${summary} is a change, and is applied`, async (world) => {
    const terminal = world.given(service(1));
    const before = terminal('state', 'pull');
    const { pull, run, plan } = await planned(world, stack(code));
    expect([plan['has-changes'], plan['to-add'], plan['to-destroy']]).toEqual(['true', '0', '0']);
    expect(pull.comment).toContain(`### \`app\`: ${summary}\n`);
    expect(await run.approve().deploy()).toEnd('applied');
    expect(terminal('state', 'pull')).not.toBe(before);
  });
}

scenario('one destroy that sorts last stands above 2,000 creates', async (world) => {
  world.given(stack(data('zzz', '"keep me"')));
  const { pull, plan } = await planned(
    world,
    stack(data('aaa', '"number ${count.index} ${sha256(count.index)}"', 'count = 2000')),
  );
  expect(pull.comment.indexOf('terraform_data.zzz')).toBeLessThan(
    pull.comment.indexOf('terraform_data.aaa'),
  );
  expect(pull.comment).toMatch(/\+ terraform_data\.aaa\[\d+…1999\]/);
  expect(pull.comment).toMatch(/Left out for size: [\d,]+ attribute diffs\. \[The job summary\]/);
  expect(plan.summary.length).toBeGreaterThan(pull.comment.length);
  expect(plan['to-add']).toBe('2000');
});

withEachTool('drift stands apart, and is never counted as a change', async (world) => {
  world.given(stack(localFile('config', '"original"') + data('service', 1)));
  writeFileSync(world.outside('config.txt'), 'hotfix');
  const { pull, plan } = await planned(
    world,
    stack(localFile('config', '"original"') + data('service', 2)),
  );
  expect(plan).toMatchObject({ drifted: '1', 'to-add': '1', 'to-change': '1', 'to-destroy': '0' });
  expect(pull.comment).toContain(
    '**Changed outside Terraform**\n\n- `local_file.config` was deleted. **This plan creates it again.**',
  );
  expect(pull.comment).toContain('`ignore_changes`');
});

scenario('blind spots are called out', async (world) => {
  world.push(service(1));
  const inputs = { 'plan-args': '-refresh=false -lock=false', target: 'terraform_data.service' };
  const { pull } = await planned(world, stack(data('service', 2) + data('added', 1)), inputs);
  expectGolden('blind-spots', pull.comment);
  world.terminal()('apply', '-auto-approve');
  await pull.run().plan({ destroy: true });
  expect(pull.comment).toContain('**This is a destroy plan.**');
  expect(pull.comment).not.toContain('The state is empty');
});

scenario('a provider’s change is named, with a note when resources change too', async (world) => {
  const terminal = world.given(stack(localFile('config', '"one"')));
  const lock = readFileSync(`${terminal.options.cwd}/.terraform.lock.hcl`, 'utf8');
  const { pull: unlocked } = await planned(world, stack(localFile('config', '"two"')));
  expect(unlocked.comment).toContain('**No lock file is committed.**');

  world.push({ 'app/.terraform.lock.hcl': lock.replace('2.9.0', '2.5.0') });
  const pull = world.openPull({ 'app/.terraform.lock.hcl': lock });
  await pull.run().plan();
  expect(pull.comment).toContain('**Providers:** `hashicorp/local` `2.5.0` → `2.9.0`.\n');
  await pull
    .push(stack(localFile('config', '"two"')))
    .run()
    .plan();
  expect(pull.comment).toContain('`2.9.0`. The code changes too');
});

scenario(
  'conftest blocks a plan, in either job, and its words reach the comment',
  async (world) => {
    const policy = `package main
deny contains message if {
  some resource in input.resource_changes
  resource.change.after.input.replicas > 5
  message := sprintf("%s has too many replicas: %v", [resource.address, resource.change.after.input])
}`;
    const code =
      variable('n', 'type = number') +
      variable('password', 'sensitive = true') +
      data('service', '{ replicas = var.n, login = var.password }');
    const inputs = (n) => ({
      'policy-command': 'conftest test --policy policy',
      var: `n=${n}\npassword=hunter2-hunter2`,
    });
    const { pull } = await planned(
      world,
      { ...stack(code), 'policy/main.rego': policy },
      inputs(2),
    );
    expect(pull.comment).toMatch(/Policy passed[^]*1 passed/);

    expect(await pull.run().plan(inputs(9))).toEnd('refused/policy');
    expect(pull.comment).toMatch(
      /terraform_data.service has too many replicas.*\(hidden\)[^]*\+ terraform_data.service/,
    );
    expect(storedPlans(world)).toEqual([]);

    const run = pull.run();
    await run.plan({ ...inputs(9), 'policy-command': '' });
    expect(await run.approve().deploy(inputs(9))).toEnd('refused/policy');
    expect(world.state()).toEqual({});
  },
);

scenario('names that JavaScript also uses count like any others', async (world) => {
  const names = ['constructor', 'prototype', '__proto__'];
  const code = names.map(
    (name, index) =>
      variable(name, 'sensitive = true', `default = "a-secret-${index}"`) +
      `output "${name}" { value = ${index} }\n` +
      data(`copy_${index}`, `nonsensitive(var.${name})`),
  );
  const files = Object.fromEntries(names.map((name) => [name, 'watched']));
  const { pull, run } = await planned(
    world,
    { ...stack(code.join('')), ...files },
    { watch: names.join('\n') },
  );
  expect(pull.comment).toContain('+ __proto__ = 2\n+ constructor = 0\n+ prototype = 1');
  expect(pull.comment).not.toContain('a-secret');

  const prepare = (workspace) => writeFiles(workspace, { constructor: null });
  expect(await run.approve().deploy({}, { prepare })).toEnd('stale/code-changed');
  const applied = await run.deploy();
  expect(applied).toEnd('applied');
  expect(applied.outputs).toBe('{"__proto__":2,"constructor":0,"prototype":1}');
});

scenario(
  'huge values are planned beside numbers that a double cannot tell apart',
  async (world) => {
    const code = (n, more = '') => stack(data('exact', n) + more);
    world.given(code('9007199254740992'));
    const huge =
      'resource "terraform_data" "huge" {\n count = 3\n triggers_replace = format("%10000000s", count.index)\n}\n';
    const { pull, plan } = await planned(
      world,
      code('9007199254740993', huge),
      {},
      { env: { NODE_OPTIONS: '--max-old-space-size=600' } },
    );
    expect(pull.comment).toContain('9007199254740992 → 9007199254740993');
    expect(pull.comment).toContain('triggers_replace: too large to compare here');
    expect(plan.risks).toBe('0');
  },
);
