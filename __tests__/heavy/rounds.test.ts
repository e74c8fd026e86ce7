// The team workflow, through the built action.

import { writeFileSync } from 'node:fs';
import { expect } from '@jest/globals';
import { read } from '../support/project.ts';
import { planned, scenario, surfaces, withEachTool } from '../support/scenario.ts';
import { command, data, service, variable } from '../support/stacks.ts';
import { network, reader, ready, settings, stackStatuses, Team } from '../support/team.ts';

scenario(
  'one approval takes a module through staging and production, and a failure holds back only what follows it',
  async (world) => {
    const app = (directory) => ({
      [`${directory}/main.tf`]: `terraform {\n backend "local" {}\n}\n${variable('name')}module "m" {\n source = "../modules/app"\n name = var.name\n}\n`,
    });
    const team = new Team(world).given({
      ...app('a'),
      ...app('b'),
      'modules/app/main.tf': variable('name'),
      ...settings({
        environments: { staging: { matrix: { role: 'one' } }, production: { after: 'staging' } },
        defaults: {
          environments: ['staging', 'production'],
          var: 'name={dir}-{environment}',
          'backend-config': 'path=$OUTSIDE/{dir}-{environment}.tfstate',
        },
      }),
    });
    const pull = await team.open({
      'modules/app/main.tf':
        variable('name') + command('it', 'test ${var.name} != b-staging || test -e $OUTSIDE/fixed'),
    });
    expect(JSON.parse(team.last.discover['plan-matrix']).include[0]).toEqual({
      job: 'a:staging',
      stack: 'a:staging',
      'working-directory': 'a',
      environment: 'staging',
      'pr-number': pull.number,
      ref: expect.stringMatching(/^[\da-f]{40}$/),
      'terraform-version': 'latest',
      'opentofu-version': '',
      'terragrunt-version': '',
      wave: 0,
      role: 'one',
    });
    expect(team.last.discover['apply-matrix']).toBe('');
    expect(stackStatuses(pull)['a:production']).toBe('waits for approval; waits for `a:staging`');
    pull.approve();

    expect(await team.play(pull.merge())).toEqual([
      ['apply a:staging: applied', 'apply b:staging: failed/partial', 'red'],
      ['apply a:production: applied', 'red'],
    ]);
    expect(pull.comment).toMatch(
      /❌ \*\*Applied 2 of 4\*\*[^]*# Failed: 1\n- module\.m\.terraform_data\.it/,
    );
    expect(pull.comment).not.toContain('/approve');
    expect(stackStatuses(pull)['b:production']).toBe('approved; waits for `b:staging`');

    writeFileSync(world.outside('fixed'), '');
    expect(await team.follow(pull)).toEqual([['plan b:staging: planned']]);
    expect(await team.follow(pull)).toEqual([
      ['apply b:staging: applied'],
      ['apply b:production: applied'],
    ]);
    expect(pull.comment).toContain('✅ **Applied 4 of 4**');
  },
);

withEachTool(
  'a new output and its reader take two approvals and no red run',
  async (world, tool) => {
    const team = new Team(world).given(settings({ defaults: { tool } }));
    world.given(network({ id: '"old"' }), { directory: 'network', tool });
    const pull = await team.open({
      ...network({ id: '"old"', zone: '"z"' }),
      ...network({ id: '"d"' }, '', 'dns'),
      ...reader('a', 'v1', 'zone'),
      ...reader('b', 'v1', 'id', 'dns'),
    });
    expect(pull.firstRound).toEqual([
      'plan dns: planned',
      'plan network: planned',
      'plan a: deferred',
      'plan b: deferred',
    ]);
    expect([team.last.jobs.a['has-changes'], pull.check('planseal/a').state]).toEqual([
      'true',
      'pending',
    ]);
    expect(await pull.run().apply({ stack: 'a' })).toEnd('stale/no-plan');
    await team.play(pull.run());
    pull.approve();

    const { runs, land } = world.queue(pull);
    expect((await team.play(runs[0])).flat()).not.toContain('red');
    expect(await team.play(land())).toEqual([
      ['apply dns: applied', 'apply network: applied'],
      ['plan a: planned', 'plan b: planned'],
    ]);
    await team.follow(pull);
    expect([world.state('a'), world.state('b')]).toEqual([
      { service: 'v1-z' },
      { service: 'v1-d' },
    ]);
  },
);

scenario('any other error in such a reader is red', async (world) => {
  const team = new Team(world).given(network({ id: '"old"' }), 'network');
  const pull = await team.open({
    ...network({ id: '"old"', zone: '"z"' }),
    ...reader('misspelt', 'v1', 'zoen'),
    ...reader('twice', 'v1', 'zone'),
    'twice/more.tf': data('other', '{ a = 1 }.b'),
    ...reader('indexed', 'v1'),
    'indexed/more.tf': data('other', 'data.terraform_remote_state.up.outputs["zone"]'),
  });
  expect(pull.firstRound.slice(1)).toEqual([
    'plan indexed: deferred',
    'plan misspelt: failed/plan',
    'plan twice: failed/plan',
    'red',
  ]);
  expect(pull.comment).toContain('does not have an attribute named "zoen"');
});

scenario('`after` stands in for a state that the code does not identify', async (world) => {
  const hidden = (version) => ({
    ...reader('a', version),
    'a/main.tf': reader('a', version)['a/main.tf'].replace(
      '"$OUTSIDE/network.tfstate"',
      'lower("$OUTSIDE") == "" ? "" : "$OUTSIDE/network.tfstate"',
    ),
  });
  const team = new Team(world).given(
    {
      ...network({ id: '"old"' }),
      ...hidden('v1'),
      ...settings({ stacks: [{ dirs: 'a', after: 'network' }] }),
    },
    'network',
    'a',
  );
  const pull = await team.open({ ...network({ id: '"new"' }), ...hidden('v2') });
  expect(stackStatuses(pull).a).toBe('provisional: planned after `network` is applied');
});

scenario(
  'an apply that fails in `init` shows its error and next step in the summary',
  async (world) => {
    const team = new Team(world);

    const pull = await team.open(service(1));
    pull.approve();
    team.inputs.apply = { 'init-args': '-no-such-flag' };
    expect(await team.play(pull.merge())).toEqual([['apply app: failed/init', 'red']]);
    expect([pull.check('planseal').state, pull.comment]).toEqual([
      'failure',
      expect.stringMatching(/❌ \*\*Not ready[^]*`terraform init` failed/),
    ]);
    team.inputs = {};
    expect(await team.follow(pull)).toEqual([['apply app: applied']]);
  },
);

scenario('the stacks of the project’s own self-test take two rounds', async (world) => {
  const paths = [
    '.github/planseal.yml',
    '.github/rounds/first/main.tf',
    '.github/rounds/second/main.tf',
  ];
  const team = new Team(world).given({
    ...Object.fromEntries(paths.map((path) => [path, read(path)])),
    CODEOWNERS: '/.github/rounds/ @author\n',
  });
  const pull = await team.open(
    Object.fromEntries(paths.slice(1).map((path) => [path, `${read(path)}# Edited\n`])),
  );
  await team.follow(pull, 'author');
  expect(await team.play(pull.merge())).toEqual(
    ['first', 'second'].map((name) => [`apply .github/rounds/${name}:self-test-rounds: applied`]),
  );
});

const reviewed = (team, pull, ...review) =>
  pull.approve(...review) && team.play(pull.run('pull_request_review'));

scenario('two teams’ stacks show who must still approve which', async (world) => {
  const { github } = world;
  github.tokens.set('the-members-token', {
    login: 'members[bot]',
    permissions: { members: 'read' },
  });
  github.teams['example/network'] = { 'second-reviewer': 'active', reviewer: 'pending' };
  const team = new Team(world).given({
    ...settings({ defaults: { approvers: 'CODEOWNERS' } }),
    '.github/CODEOWNERS': '/app/ @Reviewer\n/network/ @example/network\n',
  });

  // The pull request's own edit of the file does not replace the base's, before its merge or after.
  const pull = await team.open({
    ...service(1),
    ...service(1, 'network'),
    '.github/CODEOWNERS': '* @reviewer\n',
  });
  expect(pull.comment).toContain(
    '- `app`: Waits for approval by `reviewer`.\n- `network`: Waits for approval by `example/network`.',
  );
  await reviewed(team, pull);
  expect(ready(pull)).toBe(
    'pending: network: The summary job needs members-token to judge its approval.',
  );
  expect(await team.play(pull.merge())).toEqual([
    ['apply app: applied', 'apply network: failed/bad-input', 'red'],
  ]);

  team.inputs.apply = { 'members-token': 'no-such-token' };
  await team.play(pull.command('reviewer', '/apply'));
  expect(team.last.jobs.network.log).toContain(
    '`members-token` cannot read the team `example/network`',
  );

  team.inputs.apply = team.inputs.summary = { 'members-token': 'the-members-token' };
  expect(await team.play(pull.command('reviewer', '/apply'))).toEqual([
    ['apply network: refused/unapproved', 'red'],
  ]);
  expect(pull.comment).toContain('`reviewer` is not among the `approvers`');
  expect(await team.follow(pull, 'second-reviewer')).toEqual([['apply network: applied']]);

  const withToken = github.requests.filter(({ headers }) =>
    headers.authorization?.includes('the-members-token'),
  );
  expect(new Set(withToken.map(({ name }) => name))).toEqual(
    new Set(['teams/get-membership-for-user-in-org']),
  );
});

scenario(
  'after the merge an emergency applies its plan, but not a stale or an altered one',
  async (world) => {
    const terminal = world.given(service(0));
    const inputs = { 'emergency-approvers': 'author', redact: 'the-root-password' };
    const permissions = {
      contents: 'read',
      actions: 'write',
      'pull-requests': 'write',
      statuses: 'write',
      issues: 'write',
    };
    const { pull, plan } = await planned(world);
    pull.merge();
    const declare = ({ short }) =>
      pull
        .command('author', `/emergency ${short} the-root-password leaked`)
        .apply(inputs, { permissions });
    const replan = () => world.dispatch({ 'pr-number': pull.number }).plan();

    pull.edit(pull.comments[0], (body) => body.replace('1 to change', 'nothing much'));
    expect(await declare(plan)).toEnd('refused/tampered');
    const second = await replan();
    terminal('apply', '-auto-approve', '-replace=terraform_data.service');
    expect(await declare(second)).toEnd('stale/state-changed');
    expect(world.github.issues).toEqual([]);

    const job = await declare(await replan());
    expect(job).toEnd('applied');
    expect(pull.comment).toContain('**emergency** declared by `author`: `(hidden) leaked`');
    expect(surfaces(world, job).replaceAll('::add-mask::the-root-password', '')).not.toContain(
      'the-root-password',
    );
  },
);
