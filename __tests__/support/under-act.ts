// Plays one of the documented workflows under act, and prints what came of it as JSON.
import { readFileSync, writeFileSync } from 'node:fs';
import { stringify } from 'yaml';
import { binOf } from '../../scripts/tools.js';
import { act, listSaid, world } from './act.ts';
import { read } from './project.ts';
import { command, data, service, stack, variable } from './stacks.ts';
import { network, nextCommand, reader, settings } from './team.ts';
import { Clone } from './workstation.ts';

const PLAYS = {
  async readme() {
    world.push({ '.github/workflows/infra.yml': read('docs/workflows/approve-deployment.yml') });
    const pull = world.openPull(service(2, 'infra'));
    const run = pull.run();
    // act never waits for an environment, so the reviewer approves as soon as the plan is recorded.
    world.github.intercept = ({ body }) => void (body.includes('Planned: ') && run.approve());
    await act(run);
    return { comment: pull.comment, states: [world.state('infra')] };
  },

  async post() {
    const step = (name, inputs) => ({
      name,
      uses: 'OWNER/planseal@v1',
      with: { mode: 'plan', 'working-directory': 'app', 'encryption-key': 'none', ...inputs },
      'continue-on-error': true,
    });
    const job = (...steps) => ({
      'runs-on': 'ubuntu-latest',
      steps: [{ uses: 'actions/checkout@v6' }, ...steps],
    });
    const jobs = {
      done: job(step('done')),
      killed: job(step('killed', { tool: './kill' }), step('later')),
      failed: job(step('earlier'), { run: 'exit 1' }),
    };
    world.push({
      '.github/workflows/infra.yml': stringify({ on: 'pull_request', jobs }),
      kill: '#!/bin/sh\nkill -9 $PPID\n',
    });
    const log = await act(world.openPull(service(2)).run(), { mayFail: true });
    return { posts: [...log.matchAll(/Success - Post (\w+)/g)].map(([, name]) => name).sort() };
  },

  async team() {
    world.given(
      {
        '.github/workflows/infra.yml': read('docs/workflows/team.yml'),
        ...settings({
          defaults: { matrix: { 'plan-role': 'read-{dir}', 'apply-role': 'write-{dir}' } },
        }),
        ...network({ id: '"old"' }),
      },
      { directory: 'network' },
    );
    const pull = world.openPull({ ...network({ id: '"new"' }), ...reader('app', 'v1') });
    const logs = [await act(pull.run())];
    pull.approve();
    logs.push(await act(pull.merge()));
    logs.push(await act(world.dispatch(world.github.dispatches.shift().inputs)));
    logs.push(await act(pull.command('reviewer', nextCommand(pull))));
    const roles = logs.map((log) => listSaid(log, 'assumed'));
    return { roles, comment: pull.comment, states: [world.state()] };
  },

  async init() {
    const projects = ['staging', 'production'].map((workspace, at) => ({
      dir: 'app',
      workspace,
      execution_order_group: at,
    }));
    const clone = new Clone(world, {
      ...stack(
        variable('size') +
          command('log', 'echo ${terraform.workspace} ${var.size} >> $OUTSIDE/applied.txt'),
      ),
      'app/env/staging.tfvars': 'size = 1',
      'app/env/production.tfvars': 'size = 3',
      'atlantis.yaml': stringify({ version: 3, projects }),
    });
    await clone.planseal('init', '--github');
    // act knows no environments, so each run is given the secret of the one that it applies.
    const keysOf = (name) => ({
      keys: {
        public: '',
        private: world.github.settings.environment(name)?.secrets.PLAN_PRIVATE_KEY ?? '',
      },
    });
    const pull = world.openPull(clone.changes);
    await act(pull.run(), keysOf('none'));
    pull.approve();
    await act(pull.merge(), keysOf('staging'));
    await act(world.dispatch(world.github.dispatches.shift().inputs), keysOf('production'));
    return { comment: pull.comment, applied: readFileSync(world.outside('applied.txt'), 'utf8') };
  },

  async tools() {
    world.push({
      '.github/workflows/infra.yml': read('docs/workflows/team.yml'),
      '.terragrunt-version': '1.0.6\n',
      '.opentofu-version': '1.11.5\n',
    });
    const pull = world.openPull({
      ...settings({
        stacks: [
          {
            dirs: 'orders',
            env: { TF_VAR_password: '{secrets.DB_PASSWORD}' },
            matrix: { 'plan-role': 'read', region: 'eu-west-1', runner: 'large' },
          },
          {
            dirs: 'site',
            tool: 'tofu',
            'opentofu-version': '1.9.1',
            'before-plan': 'echo built > page.txt',
          },
          { dirs: 'unit', tool: 'terragrunt' },
        ],
      }),
      ...stack(
        'terraform { required_version = ">= 1.5" }\n' +
          variable('password') +
          data('service', 'var.password'),
        'orders',
      ),
      ...stack(command('ship', 'cp ./page.txt $OUTSIDE/'), 'site'),
      ...service(3, 'unit'),
      'unit/terragrunt.hcl': '',
    });
    writeFileSync(world.outside('latest-terraform'), binOf('terraform=1.14.9'));
    const logs = [await act(pull.run())];
    // A newer Terraform comes out between the plan and the merge.
    writeFileSync(world.outside('latest-terraform'), binOf('terraform=1.15.5'));
    await act(pull.command('reviewer', nextCommand(pull)));
    const { state: ready } = pull.check('planseal-ready');
    logs.push(await act(pull.merge()));
    return {
      ready,
      installed: logs.map((log) => listSaid(log, 'installed')),
      caches: logs.map((log) => listSaid(log, 'cached').length),
      roles: listSaid(logs[0], 'assumed'),
      comment: pull.comment,
      states: [
        world.state('orders'),
        readFileSync(world.outside('page.txt'), 'utf8'),
        world.state('unit'),
      ],
    };
  },
};

try {
  console.log(
    JSON.stringify({ ...(await PLAYS[process.argv[2]]()), violations: world.github.violations }),
  );
} finally {
  await world.close();
}
