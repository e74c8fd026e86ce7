// Plan, review, approve, apply: the README's workflow, through the built action.
import { createHash } from 'node:crypto';
import { readdirSync, writeFileSync } from 'node:fs';
import { expect } from '@jest/globals';
import {
  fileIn,
  planned,
  ranInit,
  scenario,
  storedPlans,
  withEachTool,
} from '../support/scenario.ts';
import { data, service, stack, variable } from '../support/stacks.ts';

withEachTool(
  'a plan is stored, refused without approval, and applied with it',
  async (world, tool) => {
    const { pull, run, plan } = await planned(
      world,
      stack(data('service', 2) + 'output "replicas" { value = terraform_data.service.output }'),
    );
    const [artifact] = storedPlans(world);
    expect(plan).toMatchObject({
      'has-changes': 'true',
      'replan-required': 'false',
      reason: '',
      'to-add': '1',
      'to-change': '0',
      'to-destroy': '0',
    });
    expect(plan.id).toBe(createHash('sha256').update(fileIn(artifact)).digest('hex'));
    expect(plan['comment-url']).toContain(`#issuecomment-${pull.comments[0].id}`);
    expect(artifact.days).toBe(3);
    expect(pull.comment).toContain('### `app`: 1 to add');
    expect(pull.comment).toContain(
      `**Waiting for approval**, not applied · plan \`${plan.short}\``,
    );
    expect(pull.comment).toContain(tool === 'tofu' ? 'OpenTofu 1.11.5' : 'Terraform 1.15.5');
    expect(plan.summary).toContain('+ terraform_data.service');
    expect(pull.check('planseal/app')).toMatchObject({
      state: 'success',
      description: `Planned: 1 to add - ${plan.id}`,
    });

    const refused = await run.deploy();
    expect(refused).toEnd('refused/unapproved');
    expect(ranInit(refused)).toBe(false);
    expect(pull.comment).toMatch(
      /Refused.*no approval for the environment `production`\. Nothing was applied/,
    );
    expect(world.state()).toEqual({});

    // Apply repeats none of the plan's arguments.
    world.inputs = {};
    const applied = await run.rerun().approve().deploy();
    expect(applied).toEnd('applied');
    expect(JSON.parse(applied.outputs)).toEqual({ replicas: 2 });
    expect(world.state()).toEqual({ service: 2 });
    expect(pull.comment).toMatch(
      /\*\*Applied\*\* · approved by `reviewer`[^]*\+ terraform_data.service/,
    );
    expect(pull.check('planseal/app')).toMatchObject({
      state: 'success',
      description: `Applied - ${plan.id}`,
    });
    expect(storedPlans(world)).toEqual([]);
    for (const job of [plan, applied]) {
      expect(
        readdirSync(job.workspace, { recursive: true }).filter((path) => /tfplan/.test(path)),
      ).toEqual([]);
    }
  },
);

withEachTool(
  'a plan that another apply overtakes is stale, and its next step works',
  async (world) => {
    const terminal = world.given(service(1));
    const { pull, run } = await planned(world);
    terminal('apply', '-auto-approve', '-replace=terraform_data.service');

    const stale = await run.approve().deploy();
    expect(stale).toEnd('stale/state-changed');
    expect(stale['replan-required']).toBe('true');
    expect(pull.comment).toContain(
      '**Stale: re-plan needed.** The state changed after this plan was made. Nothing was applied. To get a new plan, re-run all jobs',
    );
    expect(pull.check('planseal/app').state).toBe('failure');
    expect(storedPlans(world)).toEqual([]);
    expect(world.state()).toEqual({ service: 1 });
    expect(await run.rerun().approve().deploy()).toEnd('stale/state-changed');

    expect(await run.rerun({ all: true }).plan()).toEnd('planned');
    expect(await run.approve().deploy()).toEnd('applied');
  },
);

withEachTool('a state of another lineage is told apart from one that moved on', async (world) => {
  world.given(service(1));
  const { pull, run } = await planned(world);
  world.changeLineage();
  expect(await run.approve().deploy()).toEnd('stale/state-lineage');
  expect(pull.comment).toContain('First check that the backend and the workspace');
});

withEachTool(
  'a failed precondition stores nothing, and replaces the comment with the error',
  async (world) => {
    const code =
      variable('n', 'default = 1') +
      data(
        'service',
        'var.n',
        'lifecycle {\n precondition {\n condition = var.n < 5\n error_message = "Too many replicas."\n}\n}',
      );
    const { pull, run, plan } = await planned(world, stack(code));
    const failed = await pull.run().plan({ var: 'n=9' });
    expect(failed).toEnd('failed/plan');
    expect(failed.id).toBeUndefined();
    expect(pull.comment).toContain('Too many replicas.');
    expect(pull.comment).not.toContain(plan.short);
    expect(storedPlans(world)).toEqual([]);
    expect(await run.approve().deploy()).toEnd('stale/no-plan');
    expect(pull.comment).toContain('Too many replicas.');
  },
);

scenario('a missing var file fails the plan and replaces the comment', async (world) => {
  const { pull } = await planned(world);
  expect(await pull.run().plan({ 'var-file': 'prod.tfvars' })).toEnd('failed/plan');
  expect(pull.comment).toContain('`prod.tfvars` does not exist');
  expect(storedPlans(world)).toEqual([]);
});

scenario('an error diagnostic is a failure even when the exit code is not', async (world) => {
  const tool = world.outside('terraform-that-hides-errors');
  const error = JSON.stringify({
    '@level': 'error',
    type: 'diagnostic',
    diagnostic: { severity: 'error', summary: 'Quiet failure' },
  });
  writeFileSync(tool, `#!/bin/sh\n[ "$1" = plan ] && echo '${error}'\nexec terraform "$@"\n`, {
    mode: 0o755,
  });
  const job = await world.openPull(service(2)).run().plan({ tool });
  expect(job).toEnd('failed/plan');
  expect(job.error).toContain('Quiet failure');
  expect(storedPlans(world)).toEqual([]);
});

scenario('all bad inputs are reported together, before any work', async (world) => {
  const job = await world.openPull(service(2)).run().plan({
    'working-directory': 'nowhere',
    tool: 'terrafrom',
    'encryption-key': '',
    'plan-args': '-out=plan.bin',
    'apply-args': '--auto-approve',
    destroy: 'yes',
  });
  expect(job).toEnd('failed/bad-input');
  for (const name of [
    'working-directory',
    'tool',
    'encryption-key',
    'plan-args',
    'apply-args',
    'destroy',
  ]) {
    expect(job.error).toContain(`- \`${name}\``);
  }
  expect(job.requests).toEqual([]);
  expect(await world.schedule().job({ mode: 'destroy' })).toEnd('failed/bad-input');
});

withEachTool('the kinds of plan, and their arguments, reach the tool', async (world) => {
  const code =
    variable('a', 'default = 0') +
    variable('b', 'default = 0') +
    data('one', 'var.a') +
    data('two', 'var.b');
  world.given({ ...stack(code), 'app/b.tfvars': 'b = 7\n' });
  const pull = world.openPull({ 'README.md': 'Words.' });
  const counts = async (inputs) => {
    const job = await pull.run().plan(inputs);
    return ['to-add', 'to-change', 'to-destroy', 'to-replace'].map((name) => Number(job[name]));
  };
  expect(await counts({ var: 'a=1', 'var-file': 'b.tfvars' })).toEqual([0, 2, 0, 0]);
  expect(
    await counts({
      'plan-args': "-var 'a=1' -var-file b.tfvars -parallelism=2",
      target: 'terraform_data.two',
    }),
  ).toEqual([0, 1, 0, 0]);
  expect(await counts({ replace: 'terraform_data.one' })).toEqual([1, 0, 1, 1]);
  expect(await counts({ var: 'a=1', 'refresh-only': 'TRUE' })).toEqual([0, 0, 0, 0]);
  expect(await counts({ destroy: true })).toEqual([0, 0, 2, 0]);
  expect(await pull.run().apply({ approval: 'none', 'apply-args': '-parallelism 1' })).toEnd(
    'applied',
  );
  expect(world.state()).toEqual({});
});

withEachTool('`backend-config` and `workspace` travel with the plan', async (world) => {
  const files = {
    'app/main.tf': 'terraform {\n backend "local" {}\n}\n' + data('service', 'terraform.workspace'),
  };
  const prepare = (workspace) =>
    writeFileSync(`${workspace}/app/generated.hcl`, `workspace_dir = "${world.outside()}"\n`);
  for (const workspace of ['blue', 'green']) {
    const inputs = {
      workspace,
      'backend-config': `generated.hcl\npath=${world.outside('default.tfstate')}`,
    };
    const { pull, run } = await planned(world, files, inputs, { prepare });
    expect(pull.comment).toContain(`### \`app:${workspace}\``);
    expect(await run.approve().deploy()).toEnd('applied');
    expect(world.state(`${workspace}/terraform`)).toEqual({ service: workspace });
  }
});
