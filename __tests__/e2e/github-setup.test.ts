// `init --github` and `check --github`, against the stand-in.
import { readFileSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from '@jest/globals';
import { identityToRecipient } from 'age-encryption';
import { parse } from 'yaml';
import { ADMINISTRATION_ROUTES } from '../support/github/administration.ts';
import { isWrite } from '../support/github/state.ts';
import { read } from '../support/project.ts';
import { scenario } from '../support/scenario.ts';
import { service } from '../support/stacks.ts';
import { Clone } from '../support/workstation.ts';

const SETTINGS = '.github/planseal.yml';
const TWO = { ...service(1, 'envs/staging'), ...service(1, 'envs/production') };
const keyFile = (world, name) =>
  join(world.directory, '.config/planseal/example/infra', `${name}.txt`);
const writes = ({ github }) => github.requests.filter(isWrite).length;

/** Each environment's secret opens what its public key encrypts, and is also in its file. */
async function expectPairs(world, clone, pick = (file, name) => file.environments[name]) {
  const file = parse(clone.read(SETTINGS), { merge: true });
  for (const { name, secrets } of world.github.settings.environments) {
    const own = name.toLowerCase();
    expect(await identityToRecipient(secrets.PLAN_PRIVATE_KEY)).toBe(pick(file, own)['public-key']);
    expect(readFileSync(keyFile(world, own), 'utf8')).toContain(secrets.PLAN_PRIVATE_KEY);
    expect(statSync(keyFile(world, own)).mode & 0o777).toBe(0o600);
  }
}

scenario(
  'it makes environments, keys and rules, says so first, and can be run twice',
  async (world) => {
    const clone = new Clone(world, TWO);
    const { settings } = world.github;
    const dry = await clone.planseal('init', '--github', '--dry-run');
    expect([dry.status, writes(world), clone.changes]).toEqual([0, 0, {}]);
    expect(dry.stdout).toMatch(
      /Create the environment `staging`[^]*Add the ruleset[^]*Make a key pair/,
    );

    const first = await clone.planseal('init', '--github');
    expect(first).toMatchObject({ status: 0, stderr: '' });
    expect(settings.environments.map(({ name, branches }) => [name, branches])).toEqual(
      ['staging', 'production'].map((name) => [name, [{ name: 'main', type: 'branch' }]]),
    );
    await expectPairs(world, clone);
    expect(new Set(settings.environments.map((it) => it.secrets.PLAN_PRIVATE_KEY)).size).toBe(2);
    const sent = world.github.requests.map(({ body }) => body.toString());
    expect(JSON.stringify([first, clone.changes, sent])).not.toContain('AGE-SECRET-KEY');

    const before = [writes(world), clone.changes];
    expect((await clone.planseal('init', '--github')).stdout).toContain('Nothing needs to change');
    expect([writes(world), clone.changes]).toEqual(before);
    expect(await clone.check('--github')).toMatchObject({ status: 0, mistakes: [] });
    const asked = world.github.requests.map(({ name }) => name);
    expect([world.github.violations, asked]).toEqual([
      [],
      expect.arrayContaining(Object.keys(ADMINISTRATION_ROUTES)),
    ]);
  },
);

scenario('what exists keeps its reviewers, its secret, and its comments', async (world) => {
  const own = `# ours
environments:
  staging: &usual
    retention-days: 5 # a week's work
  production: *usual
stacks:
  - { dirs: envs/staging, environments: staging }
  - { dirs: envs/production, environments: production }
`;
  const clone = new Clone(world, { ...TWO, [SETTINGS]: own });
  const kept = { reviewers: [{ type: 'User', id: 7 }], preventsSelfReview: true, waitMinutes: 5 };
  const production = world.github.settings.addEnvironment('Production', {
    ...kept,
    secrets: { PLAN_PRIVATE_KEY: 'old' },
  });
  const { stdout } = await clone.planseal('init', '--github');
  expect(stdout).toMatch(
    /Change the existing environment `production`[^]*already has `PLAN_PRIVATE_KEY`/,
  );
  expect(production).toMatchObject({
    ...kept,
    secrets: { PLAN_PRIVATE_KEY: 'old' },
    branches: [{ name: 'main' }],
  });
  // Staging's key must not reach production through the anchor.
  expect(parse(clone.read(SETTINGS), { merge: true }).environments.production).toEqual({
    'retention-days': 5,
  });

  delete production.secrets.PLAN_PRIVATE_KEY;
  await clone.planseal('init', '--github');
  await expectPairs(world, clone);
  expect(clone.read(SETTINGS)).toMatch(/^# ours[^]*# a week's work/);
});

scenario('a run that stops at any write is finished by the next', async (world) => {
  const clone = new Clone(world, service(1));
  const names = [
    'repos/create-or-update-environment',
    'repos/create-deployment-branch-policy',
    'repos/create-repo-ruleset',
    'actions/create-or-update-environment-secret',
  ];
  for (const name of names) {
    world.github.intercept = (request) =>
      request.name === name && { status: 403, message: 'Upgrade' };
    expect(await clone.planseal('init', '--github')).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('needs a paid plan'),
    });
  }
  world.github.intercept = () => undefined;
  await clone.planseal('init', '--github');
  await expectPairs(world, clone, (file) => file.defaults);

  // `--force` writes the settings anew, and the same key goes back in.
  await clone.planseal('init', '--github', '--force');
  await expectPairs(world, clone, (file) => file.defaults);
  rmSync(keyFile(world, 'production'));
  expect((await clone.planseal('init', '--github')).stdout).toContain('Nothing needs to change');
});

scenario('without the right to, nothing is written or judged', async (world) => {
  const clone = new Clone(world, service(1));
  world.github.tokens.set('writer', { login: 'reviewer', permissions: {} });
  const cases = [
    [{ GH_TOKEN: '' }, 'needs a token'],
    [{ GH_TOKEN: 'wrong' }, 'put a valid token'],
    [{ GH_TOKEN: 'writer' }, 'Only an administrator'],
    [{ XDG_CONFIG_HOME: join(clone.directory, 'keys') }, 'which lies in the repository'],
  ];
  const { env } = clone;
  for (const [variables, words] of cases) {
    clone.env = { ...env, ...variables };
    expect(await clone.planseal('init', '--github', '--dry-run')).toMatchObject({
      status: 1,
      stderr: expect.stringContaining(words),
    });
  }
  expect([writes(world), clone.changes]).toEqual([0, {}]);
});

scenario('`check --github` names each way to act alone', async (world) => {
  const clone = new Clone(world, service(1));
  await clone.planseal('init', '--github');
  const { settings } = world.github;
  const good = structuredClone({
    environments: settings.environments,
    rulesets: settings.rulesets,
  });
  const review = () =>
    settings.rulesets[0].rules.find(({ type }) => type === 'pull_request').parameters;
  const protect = (more) => {
    settings.rulesets = [];
    settings.protection.main = {
      required_status_checks: { contexts: ['planseal-ready'] },
      required_pull_request_reviews: {
        required_approving_review_count: 1,
        require_last_push_approval: true,
      },
      enforce_admins: { enabled: true },
      ...more,
    };
  };
  const environment = (changes) => Object.assign(settings.environments[0], changes);
  const cases = [
    [() => (review().required_approving_review_count = 0), '`main` takes changes without a review'],
    [
      () =>
        Object.assign(review(), {
          require_last_push_approval: false,
          dismiss_stale_reviews_on_push: true,
        }),
      'the last push needs no review',
    ],
    [
      () => settings.rulesets[0].bypass_actors.push({ actor_type: 'OrganizationAdmin' }),
      'can bypass the ruleset',
    ],
    [() => (settings.rulesets[0].isHidden = true), 'does not show this token who can bypass'],
    [() => settings.rulesets[0].rules.pop(), 'does not require the status `planseal-ready`'],
    [
      () => protect({ enforce_admins: { enabled: false } }),
      'can bypass the branch protection rule',
    ],
    [() => protect({}), undefined],
    [() => (settings.environments = []), 'does not exist'],
    [() => environment({ policy: null }), 'can be used from any branch'],
    [
      () => environment({ policy: null, reviewers: [{ type: 'User', id: 1 }] }),
      'can be used from any branch',
    ],
    [
      () =>
        environment({
          policy: null,
          reviewers: [{ type: 'User', id: 1 }],
          preventsSelfReview: true,
        }),
      undefined,
    ],
    [
      () => environment({ policy: { protected_branches: true, custom_branch_policies: false } }),
      'any protected branch',
    ],
    [
      () => environment({ branches: [{ name: 'm*', type: 'branch' }] }),
      'can also be used from `m*`',
    ],
    [() => environment({ branches: [] }), 'cannot be used from `main`'],
    [() => environment({ secrets: {} }), 'has no secret `PLAN_PRIVATE_KEY`'],
    [() => settings.secrets.push('PLAN_PRIVATE_KEY'), 'any writer’s workflow can read it'],
    [
      () => settings.organisationSecrets.push('PLAN_PRIVATE_KEY'),
      'any writer’s workflow can read it',
    ],
    [() => settings.dependabotSecrets.push('PLAN_PRIVATE_KEY'), 'is a Dependabot secret'],
    [() => (settings.workflowsCanApprove = true), 'A workflow may approve pull requests'],
  ];
  for (const [change, words] of cases) {
    const empty = {
      protection: {},
      secrets: [],
      organisationSecrets: [],
      dependabotSecrets: [],
      workflowsCanApprove: false,
    };
    Object.assign(settings, structuredClone(good), empty);
    change();
    const mistakes = words ? [expect.stringContaining(words)] : [];
    expect(await clone.check('--github')).toMatchObject({ status: mistakes.length, mistakes });
  }
  expect(world.github.violations).toEqual([]);
});

scenario(
  'a second branch is guarded too, and a workflow for one stack needs reviewers',
  async (world) => {
    const clone = new Clone(world, {
      ...service(1, 'infra'),
      [SETTINGS]: 'defaults: { branch: live }',
    });
    expect((await clone.planseal('init', '--github')).stderr).toContain(
      '`live` applies stacks, and does not exist',
    );
    world.push({}, 'live');
    await clone.planseal('init', '--github');
    const { environments, rulesets } = world.github.settings;
    expect([
      environments[0].branches.map(({ name }) => name),
      rulesets.map(({ name }) => name),
    ]).toEqual([
      ['main', 'live'],
      ['Planseal: main', 'Planseal: live'],
    ]);

    clone.write({ '.github/workflows/infra.yml': read('docs/workflows/approve-deployment.yml') });
    expect((await clone.check('--github')).mistakes).toEqual([
      expect.stringContaining('Give it required reviewers'),
    ]);
  },
);

scenario(
  'a key goes only where it is safe, is never shared, and is never guessed',
  async (world) => {
    const clone = new Clone(world, service(1));
    const { settings } = world.github;
    const production = settings.addEnvironment('production', {
      policy: { protected_branches: false, custom_branch_policies: true },
      branches: [{ name: '*', type: 'branch' }],
    });
    expect((await clone.planseal('init', '--github')).stdout).toContain(
      'gets no key while other branches can use it',
    );
    expect(production.secrets).toEqual({});
    production.branches.shift();
    await clone.planseal('init', '--github');

    // A new environment inherits the key under `defaults`, and gets its own all the same.
    const more = "stacks: [{ dirs: dev, environments: dev, env: { TOKEN: '{secrets.TOKEN}' } }]\n";
    clone.write({ ...service(1, 'dev'), [SETTINGS]: clone.read(SETTINGS) + more });
    const { stdout } = await clone.planseal('init', '--github');
    await expectPairs(world, clone, (file, name) => file.environments[name] ?? file.defaults);
    expect(stdout).toContain('Applies in `dev` use the repository’s `TOKEN`');

    // The file on this disk may be older than the secret.
    clone.write({ [SETTINGS]: more });
    expect((await clone.planseal('init', '--github')).stdout).toContain(
      'already has `PLAN_PRIVATE_KEY`',
    );
    expect(clone.read(SETTINGS)).toBe(more);

    const path = '.github/workflows/infra.yml';
    clone.write({
      [path]: clone
        .read(path)
        .replace('${{ fromJSON(needs.discover.outputs.apply) }}', '{ stack: [app] }'),
    });
    expect((await clone.check('--github')).mistakes).toContainEqual(
      expect.stringContaining('so that was not checked'),
    );
  },
);
