// Many stacks, where that needs the real tool or GitHub’s limits.

import { expect } from '@jest/globals';
import { parseComment, sealPage } from '../../src/core/ledger/comment.ts';
import { expectGolden } from '../support/golden.ts';
import { ranInit, scenario, withEachTool } from '../support/scenario.ts';
import { data, service, stack, variable } from '../support/stacks.ts';
import { stackStatuses } from '../support/team.ts';

async function discover(run, inputs, options) {
  const job = await run.job(
    { mode: 'discover', ...inputs },
    { permissions: { contents: 'read', 'pull-requests': 'read' }, ...options },
  );
  const { include } = JSON.parse(job.matrix);
  return {
    ...job,
    include,
    waves: Object.fromEntries(include.map(({ stack, wave }) => [stack, wave])),
  };
}

const leg = (directory) => ({ 'working-directory': directory, comment: 'summary' });

const caller = (directory, size) =>
  stack(`module "app" {\n source = "../../modules/app"\n size = "${size}"\n}`, directory);

const MODULE = {
  'modules/app/main.tf':
    variable('size') +
    data('app', 'templatefile("${path.module}/../templates/app.tpl", { size = var.size })'),
  'modules/templates/app.tpl': 'v1 ${size}',
};

const ENVIRONMENTS = {
  ...MODULE,
  ...caller('envs/dev', 'small'),
  ...caller('envs/staging', 'small'),
  ...caller('envs/prod', 'large'),
  ...service(1, 'dns'),
};

scenario(
  'a template edit plans every caller, in one comment that one `/approve` answers',
  async (world) => {
    world.push({ ...ENVIRONMENTS, 'envs/prod/legacy.tf': data('legacy', 1) });
    for (const directory of ['envs/dev', 'envs/staging', 'envs/prod']) {
      world.terminal({ directory })('apply', '-auto-approve');
    }
    const pull = world.openPull({
      'modules/templates/app.tpl': 'v2 ${size}',
      'envs/prod/legacy.tf': null,
    });
    const run = pull.run();
    const found = await discover(run);
    expect(found).toMatchObject({ outcome: 'discovered', 'has-changes': 'true' });
    expect(found.include).toEqual(
      ['envs/dev', 'envs/prod', 'envs/staging'].map((it) => ({
        job: it,
        stack: it,
        'working-directory': it,
        environment: '',
        'pr-number': pull.number,
        ref: run.event.sha,
        'terraform-version': 'latest',
        'opentofu-version': '',
        'terragrunt-version': '',
        wave: 0,
      })),
    );

    const plans = [await run.plan(leg('envs/dev')), await run.plan(leg('envs/prod'))];
    expect(await run.job({ mode: 'summary' })).toEnd('failed/incomplete');
    expect(stackStatuses(pull)['envs/staging']).toBe('❌ **never reported**');
    expect(pull.check('planseal').state).toBe('failure');

    plans.push(await run.plan(leg('envs/staging')));
    pull.approve();
    expect((await run.apply(leg('envs/staging'))).error).toContain('does not show this plan yet');
    expect(await run.job({ mode: 'summary' })).toEnd('summarized');
    expectGolden('summary', pull.comment);
    expect(await run.apply(leg('envs/staging'))).toEnd('refused/unapproved');

    pull.say('reviewer', `/approve ${plans.map(({ short }) => short).join(' ')}`);
    const [comment] = pull.comments;
    const sealed = comment.body;
    const push = pull.merge();
    pull.edit(comment, (body) => body.replace(/^.*legacy.*\n/m, ''));
    expect(await push.apply(leg('envs/prod'))).toEnd('refused/tampered');
    comment.body = sealed;

    const { include } = await discover(push);
    for (const [index, { stack: name }] of include.entries()) {
      expect(await push.apply(leg(name))).toEnd('applied');
      // The refusal of envs/prod keeps the summary red until that stack is applied.
      expect(await push.job({ mode: 'summary' })).toEnd(
        name === 'envs/dev' ? 'failed/incomplete' : 'summarized',
      );
      expect(pull.comment).toContain(`**Applied ${index + 1} of 3**`);
    }
    expect(sealPage(parseComment(pull.comment))).toBe(sealPage(parseComment(sealed)));
  },
);

scenario(
  'discover lists all on a schedule, reports deletions, and errs toward planning more',
  async (world) => {
    world.push(ENVIRONMENTS);
    const everything = ['dns', 'envs/dev', 'envs/prod', 'envs/staging'];
    const listed = async (...args) => Object.keys((await discover(...args)).waves);
    expect(await listed(world.schedule())).toEqual(everything);
    expect(await listed(world.schedule(), { stacks: 'envs/*\n!envs/dev' })).toEqual(
      everything.slice(2),
    );
    const docs = world.openPull({ 'README.md': '', 'versions.txt': '' });
    expect(await discover(docs.run())).toMatchObject({ 'has-changes': 'false', include: [] });
    expect(await listed(docs.run(), { watch: '*.txt' })).toEqual(everything);
    expect(await docs.run().job({ mode: 'summary' })).toEnd('summarized');
    expect(docs.comments).toEqual([]);

    const deleting = await discover(world.openPull({ dns: null }).run());
    expect([deleting.include, deleting.warnings]).toEqual([
      [],
      expect.stringContaining('The code of `dns` is deleted, and that destroys nothing'),
    ]);

    world.github.maxTreeEntries = 100;
    const vast = await discover(
      world
        .openPull(
          Object.fromEntries(
            Array.from({ length: 300 }, (_, index) => [`data/${index}`, `${index}`]),
          ),
        )
        .run(),
    );
    expect([Object.keys(vast.waves), vast.warnings]).toEqual([
      everything,
      expect.stringContaining('could not list every changed file'),
    ]);
  },
);

withEachTool(
  'a plan that read an output which has since changed is never applied',
  async (world) => {
    const network = (id, other) =>
      stack(`output "id" { value = "${id}" }\noutput "other" { value = "${other}" }`, 'network');
    const reader = (n) =>
      stack(
        `data "terraform_remote_state" "net" {\n backend = "local"\n config = { path = "$OUTSIDE/network.tfstate" }\n}\n` +
          data('service', `"\${data.terraform_remote_state.net.outputs.id}-${n}"`),
      );
    world.given(network('old', 1), { directory: 'network' });
    const applyBoth = async (files) => {
      const pull = world.openPull(files);
      const run = pull.run();
      const { waves } = await discover(run);
      expect(Object.entries(waves)).toEqual([
        ['network', 0],
        ['app', 1],
      ]);
      for (const directory of Object.keys(waves)) {
        await run.plan({ 'working-directory': directory });
      }
      const push = pull.merge();
      expect(await push.apply({ 'working-directory': 'network', approval: 'none' })).toEnd(
        'applied',
      );
      return push.apply({ approval: 'none' });
    };
    expect(await applyBoth({ ...network('old', 2), ...reader(1) })).toEnd('applied');

    const stale = await applyBoth({ ...network('new', 2), ...reader(2) });
    expect(stale).toEnd('stale/upstream-changed');
    expect([stale.error, ranInit(stale)]).toEqual([
      expect.stringContaining('read `id` from `data.terraform_remote_state.net`'),
      true,
    ]);
    expect(stale.log).not.toContain('cannot be read alone');
    expect(world.state()).toEqual({ service: 'old-1' });
    const dispatched = world.dispatch({ 'pr-number': 2 });
    await dispatched.plan();
    expect(await dispatched.approve().deploy()).toEnd('applied');
    expect(world.state()).toEqual({ service: 'new-2' });
  },
);

const network = ({ id = 'old', other = 'old', more = '' }) =>
  stack(
    `output "id" { value = "${id}" }\noutput "other" { value = "${other}" }\n${more}`,
    'network',
  );

const app = (version) =>
  stack(
    'data "terraform_remote_state" "net" {\n backend = "local"\n config = { path = "$OUTSIDE/network.tfstate" }\n}\n' +
      data('service', `"${version}-\${data.terraform_remote_state.net.outputs.id}"`),
  );

const NETWORK = { 'working-directory': 'network' };

async function planBoth(world, changes) {
  world.inputs.approval = 'none';
  world.given({ ...network({}), ...app('v1') }, { directory: 'network' });
  const pull = world.openPull({ ...network(changes), ...app('v2') });
  const run = pull.run();
  await run.plan();
  await run.plan(NETWORK);
  return { pull, run };
}

scenario('it does not wait for another state of the upstream’s directory', async (world) => {
  const { run } = await planBoth(world, { id: 'new' });
  const laptop = world.terminal({ directory: 'network' });
  laptop('workspace', 'new', 'production');
  laptop('apply', '-auto-approve');
  await run.plan({ ...NETWORK, workspace: 'production' });
  await run.apply(NETWORK);
  await run.rerun().plan();
  expect(await run.apply()).toEnd('applied');
});
