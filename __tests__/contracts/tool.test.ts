// The fakes of the tool and of git, against the built action with real Terraform and git. A job gets at
// them only through a checkout, so these play whole jobs, and compare all that people and states get of them.
import { command, data, service, stack, variable } from '../support/stacks.ts';
import { network, reader, Team } from '../support/team.ts';
import { contract } from './compare.ts';

/** The fake knows no attributes but `input` and `triggers_replace`, so only the changes' addresses are compared. */
function describe(job, pull) {
  const { outcome, reason, add, change, destroy, 'has-changes': hasChanges } = job;
  return {
    outcome,
    reason,
    add,
    change,
    destroy,
    hasChanges,
    // The fake's plans have no references, so its reviews do not say why a resource changes.
    changes: pull?.comment.match(/^(### .*|[-+!] [\w.]*terraform_data\S+)/gm),
  };
}

contract(
  'creating, changing, replacing and destroying, with variables and a module',
  async (world, see) => {
    const code = (size) =>
      variable('name') +
      data('kept', 1) +
      data('changed', `"\${var.name}-${size}"`) +
      data('replaced', 1, `triggers_replace = ${size}`) +
      'module "m" { source = "../module" }\n';
    world.inputs.var = 'name=given';
    world.given(
      { ...stack(code(1) + data('gone', 1)), 'module/main.tf': data('inner', 1) },
      {},
      '-var=name=given',
    );
    const pull = world.openPull({
      ...stack(code(2) + data('added', 1)),
      'module/main.tf': data('inner', 2),
    });
    await see('plan', describe(await pull.run().plan(), pull));
    pull.approve();
    await see('apply', [describe(await pull.merge().apply()), world.state()]);
    await see('no changes', describe(await pull.command('author', '/replan').plan()));
    await see('no variable', describe(await pull.command('author', '/replan').plan({ var: '' })));
    await see(
      'destroy',
      describe(await pull.command('author', '/replan app -destroy').plan(), pull),
    );
    await see(
      'drift',
      describe(await world.schedule().job({ ...world.inputs, mode: 'drift', comment: 'never' })),
    );
  },
);

contract('a moved state, another lineage, and an apply that fails half way', async (world, see) => {
  const terminal = world.given(service(1));
  const pull = world.openPull(
    stack(data('service', 2) + command('then', 'false', 'depends_on = [terraform_data.service]')),
  );
  const spoilers = [
    () => terminal('apply', '-auto-approve', '-replace=terraform_data.service'),
    () => world.changeLineage(),
    () => undefined,
  ];
  for (const spoil of spoilers) {
    const run = pull.run();
    await run.plan();
    spoil();
    await see('apply', [describe(await run.approve().deploy()), world.state()]);
  }
  await see('tainted', describe(await pull.run().plan(), pull));
});

contract('a reader of an output that changes, and of one that is new', async (world, see) => {
  const team = new Team(world).given(
    { ...network({ id: '"old"' }), ...reader('a', 'v1') },
    'network',
    'a',
  );
  const pull = await team.open({
    ...network({ id: '"new"', more: '"more"' }),
    ...reader('b', 'v1', 'more'),
  });
  pull.approve();
  await see('rounds', [pull.firstRound, await team.play(pull.merge()), await team.follow(pull)]);
  await see('states', [world.state('a'), world.state('b')]);
});

contract('merges, conflicts and the files of a checkout', async (world, see) => {
  const lines = (first, last) => ({ 'notes.md': `${first}\n${'same\n'.repeat(9)}${last}\n` });
  world.push({
    ...lines('a', 'z'),
    ...service(1),
    ...service(1, 'other'),
    'other/link.tf': { target: '../shared.tf' },
    'shared.tf': '',
  });
  const pulls = [
    lines('b', 'z'),
    lines('a', 'y'),
    lines('c', 'z'),
    { 'shared.tf': data('shared', 1) },
  ].map((files) => world.openPull(files));
  pulls[0].merge('merge');
  await see(
    'conflicts',
    pulls.slice(1).map(({ hasConflict }) => hasConflict),
  );
  for (const method of ['merge', 'rebase']) {
    await see(method, pulls[1].updateBranch('author', method).listCommits().length);
  }
  pulls[1].merge();
  const { matrix } = await pulls[3].run().job({ mode: 'discover' });
  await see(
    'affected',
    JSON.parse(matrix).include.map(({ stack }) => stack),
  );
});
