// What a round costs on a busy branch. Thousands of pull requests are too many for real git, so this
// runs the real commands on the fakes, and counts their requests.

import { FakeWorld } from '../../__tests__/support/fakes/world.ts';
import { forgeEvents } from '../../__tests__/support/ledger.ts';
import { service } from '../../__tests__/support/stacks.ts';
import { nextStep, overviewRows, Team } from '../../__tests__/support/team.ts';
import { describeRequests, report } from './measure.ts';

const UNFINISHED = 10;
const OPEN = 50;

export async function branch() {
  for (const merged of [200, 5000]) {
    const world = new FakeWorld();
    const { github } = world;
    const names = Array.from({ length: UNFINISHED + OPEN + 1 }, (_, index) => `s${index}`);
    const team = new Team(world).given(
      Object.assign({}, ...names.map((name) => service(0, name))),
      ...names,
    );

    // The unfinished ones were merged without their approval, before all the others.
    for (const name of names.slice(0, UNFINISHED)) {
      await team.play((await team.open(service(1, name))).merge());
    }
    for (let count = 1; count <= merged; count++) {
      const pull = world.openPull({ 'notes.md': String(count) });
      forgeEvents(
        pull,
        '',
        [{ kind: 'round', plan: [], apply: [], touched: [], reach: null, isAsked: true }],
        { isDone: true },
      );
      const run = pull.merge();
      if (count % 90 === 0 || count === merged) await team.play(run);
    }
    for (const name of names.slice(UNFINISHED, -1)) await team.open(service(1, name));

    const pull = world.openPull(service(1, names.at(-1)));
    const steps = {
      push: () => pull.run(),
      review: () => pull.approve() && pull.run('pull_request_review'),
      merge: () => pull.merge(),
    };
    for (const [name, start] of Object.entries(steps)) {
      const first = github.requests.length;
      await team.play(start());
      report(
        `After ${merged} merges, a ${name}`,
        describeRequests({ requests: github.requests.slice(first) }),
      );
    }
    report(
      `After ${merged} merges, the overview`,
      `${Object.keys(overviewRows(world)).length} rows; ${nextStep(pull)}`,
    );
  }
}
