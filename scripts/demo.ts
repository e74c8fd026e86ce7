// The built action, as separate jobs in fresh checkouts, with real Terraform and a stand-in for GitHub.
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { givenSite, land, siteCode } from '../__tests__/support/site.ts';
import { data, stack, variable } from '../__tests__/support/stacks.ts';
import { network, reader, Team } from '../__tests__/support/team.ts';
import { World } from '../__tests__/support/world.ts';
import { pageOf } from './page.ts';
import { ROOT } from './tools.js';

function code({ replicas, database = 'orders', image = 'orders-1.4' }) {
  return stack(
    variable('password', 'sensitive = true') +
      data('service', `{ name = "orders-api", replicas = ${replicas} }`) +
      data('worker', '{ name = "orders-worker" }', `triggers_replace = "${image}"`) +
      data(database, '{ name = "orders", engine = "postgres", password = var.password }'),
  );
}

const world = await World.create();
const entries = [];

/** `pull` is whatever has a `comment` to show. */
function show(title, job, expected, pull, withReview = expected === 'planned') {
  const ending = [job.outcome, job.reason].filter(Boolean).join(', ');
  if (ending !== expected) {
    throw new Error(`Expected "${expected}" and got "${ending}".\n${job.log}`);
  }
  entries.push({ title: `${entries.length + 1}. ${title} (${ending})`, comment: pull.comment });
  // The terminal gets each review once, and without its folds' tags.
  const [status, review] = pull.comment.split('<!-- planseal:review -->');
  const text = (withReview ? status + review : status)
    .replace(/^<!-- planseal.*\n*|<!-- planseal:now -->|<\/?(details|summary|code)( open)?>/gm, '')
    .replace(/\n{3,}/g, '\n\n')
    .trim();
  console.log(`\n━━ ${entries.at(-1).title}\n\n${text.replace(/^/gm, '   ')}`);
}

try {
  world.env.TF_VAR_password = 'correct-horse-battery';
  world.inputs.protect = 'terraform_data.orders*';
  const terminal = world.given(code({ replicas: 2 }));

  const scaling = world.openPull(code({ replicas: 4 }));
  const first = scaling.run();
  world.env.TF_VAR_password = 'a-brand-new-password';
  show(
    'A pull request scales the service and rotates the password',
    await first.plan(),
    'planned',
    scaling,
  );
  show('Apply runs without an approval', await first.deploy(), 'refused, unapproved', scaling);
  show('The deployment is approved', await first.rerun().approve().deploy(), 'applied', scaling);
  scaling.merge();

  const renamed = code({ replicas: 6, database: 'orders_main', image: 'orders-1.5' });
  const rename = world.openPull(renamed);
  show('Another pull request renames the database', await rename.run().plan(), 'planned', rename);
  const [, moved] = /```hcl\n([^]*?)```/.exec(rename.comment);
  const second = rename.push({ 'app/moved.tf': moved }).run();
  show('Its author pastes the suggested block', await second.plan(), 'planned', rename);

  terminal(
    'apply',
    '-auto-approve',
    '-replace=terraform_data.worker',
    '-target=terraform_data.worker',
  );
  show(
    'Someone applies from a laptop, and then this plan is approved',
    await second.approve().deploy(),
    'stale, state-changed',
    rename,
  );
  const third = rename.command('author', '/replan');
  const checkout = { ref: rename.testMerge() };
  show('The author comments /replan', await third.plan({}, checkout), 'planned', rename);
  show(
    'A reviewer comments /approve and /apply',
    await rename
      .command('reviewer', `/approve ${third.planId.slice(0, 12)}\n/apply`)
      .apply({}, checkout),
    'applied',
    rename,
  );

  rename.merge();

  // The rest goes through the team workflow: a site in two environments, and a network with the apps that read it.
  await givenSite(world, { staging: {}, production: { after: 'staging', apply: 'on-command' } });
  const apps = (version) => ({ ...reader('orders', version), ...reader('billing', version) });
  const team = new Team(world).given(
    { ...network({ id: '"vpc-old"' }), ...apps('v1') },
    'network',
    'orders',
    'billing',
  );
  const both = await team.open({ ...network({ id: '"vpc-new"' }), ...apps('v2') });
  show(
    'A pull request changes the network and two apps that read it',
    team.last.summary,
    'summarized',
    both,
    true,
  );
  both.approve();
  await team.play(both.merge());
  show(
    'It is approved and merged. One round applies the network, and the next plans the apps',
    team.last.summary,
    'summarized',
    both,
    true,
  );
  await team.follow(both);
  show('A reviewer approves those two plans', team.last.summary, 'summarized', both);

  // Production waits for a command, and the overview says so.
  const soaking = await land(team, siteCode('v2'));
  show(
    'A change to a site is merged. Staging is applied, and production is held',
    team.last.summary,
    'summarized',
    soaking,
    true,
  );
  const overview = world.issue('overview');
  show(
    'The issue "Infrastructure status" lists what is outstanding',
    team.last.summary,
    'summarized',
    { comment: overview.text },
    true,
  );
  await team.play(soaking.command('author', '/apply production'));
  show(
    'After the soak, someone comments /apply production',
    team.last.summary,
    'summarized',
    { comment: overview.text },
    true,
  );
} finally {
  await world.close();
}

const page = join(ROOT, '.demo', 'index.html');
mkdirSync(join(ROOT, '.demo'), { recursive: true });
writeFileSync(page, pageOf(entries));
console.log(`\nThe same comments, as GitHub would show them: ${page}`);
