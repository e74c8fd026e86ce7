// The versions that a matrix entry tells the workflow to install.
import { expect } from '@jest/globals';
import { flow } from '../support/scenario.ts';
import { service } from '../support/stacks.ts';
import { entriesOf, settings, Team } from '../support/team.ts';

const versionsIn = ({ last }, mode) =>
  entriesOf(last.discover[`${mode}-matrix`]).map((it) => [
    it.stack,
    it['terraform-version'],
    it['opentofu-version'],
    it['terragrunt-version'],
    it.version,
  ]);

flow(
  'stacks share a job only with equal versions, and an apply gets that of its plan',
  async (world) => {
    const team = new Team(world);
    team.inputs.discover = { 'max-jobs': 1 };
    const pull = await team.open({
      ...settings({
        stacks: [
          { dirs: 'b', 'terraform-version': '~> 1.14' },
          { dirs: 'd', tool: 'tofu' },
        ],
      }),
      ...Object.assign({}, ...[...'abcd'].map((name) => service(1, name))),
    });
    // The released team.yml reads `version`, which stays the settings' own.
    expect(versionsIn(team, 'plan')).toEqual([
      ['a\nc', 'latest', '', '', undefined],
      ['b', '>=1.14.0 <2.0.0', '', '', undefined],
      ['d', '', 'latest', '', undefined],
    ]);
    pull.approve();
    await team.play(pull.merge());
    expect(versionsIn(team, 'apply')).toEqual([
      ['a\nb\nc', '1.15.5', '', '', undefined],
      ['d', '', '1.11.5', '', undefined],
    ]);
  },
);

flow(
  'a version that is raised while a plan waits does not cost that plan its approval',
  async (world) => {
    const team = new Team(world).given({ ...service(1), '.terraform-version': '1.15.5\n' }, 'app');
    const pull = await team.open(service(2));
    pull.approve();
    const raise = await team.open({ '.terraform-version': '1.16.0\n' });
    expect(versionsIn(team, 'plan')).toEqual([['app', '1.16.0', '', '', undefined]]);
    await team.play(raise.merge());
    await team.round(pull.merge());
    expect(world.state()).toEqual({ service: 2 });
  },
);

flow(
  'a retired stack is planned with the version that its deleted files asked for',
  async (world) => {
    const team = new Team(world).given(
      { ...service(1), 'app/.terraform-version': '1.15\n' },
      'app',
    );
    await team.open({ app: null });
    expect(versionsIn(team, 'plan')).toEqual([['app', '1.15', '', '', undefined]]);
  },
);
