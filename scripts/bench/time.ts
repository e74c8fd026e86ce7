// The time of a plan and an apply, beside the commands that any tool has to run.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { startMoto } from '../../__tests__/support/services.ts';
import { service, stack } from '../../__tests__/support/stacks.ts';
import { forgetState, median, report, timedBare, timedJob } from './measure.ts';

const ROUNDS = 5;

/** Each way plans in one fresh checkout and applies in another, and returns the seconds of each. */
function listWays(world, pull) {
  const file = world.outside('plan');
  const byHand = (show) => [
    timedBare(world, pull, ['init'], ['plan', `-out=${file}`], show),
    timedBare(world, pull, ['init'], show, ['apply', file]),
  ];
  return {
    bare: () => byHand(['show', '-json', file]),
    async action() {
      const run = pull.run();
      return [
        await timedJob((options) => run.plan({}, options), 'planned'),
        await timedJob((options) => run.approve().deploy({}, options), 'applied'),
      ];
    },
    showAsText: () => byHand(['show', file]),
  };
}

/** A machine's speed drifts, so the ways take turns, and are compared only within a round. */
async function playRounds(ways, reset) {
  const rounds = [];
  while (rounds.length < ROUNDS) {
    const round = {};
    for (const [name, play] of Object.entries(ways)) {
      await reset();
      round[name] = await play();
    }
    rounds.push(round);
  }
  return rounds;
}

export async function small(world) {
  const { bare, action } = listWays(world, world.openPull(service(1)));
  const rounds = await playRounds({ bare, action }, () => forgetState(world));
  const own = (job) =>
    median(rounds.map((round) => round.action[job] - round.bare[job])).toFixed(1);
  report('Own time for one resource', `${own(0)} s in plan, ${own(1)} s in apply`);
}

export async function aws(world) {
  const { provider, reset } = await startMoto(world);
  const resources = `resource "aws_s3_bucket" "data" {\n count = 10\n bucket = "data-\${count.index}"\n}
resource "aws_cloudwatch_log_group" "logs" {\n count = 10\n name = "/logs/\${count.index}"\n}\n`;
  const pull = world.openPull(stack(provider + resources));
  // With a lock file, `init` checks the provider against it, which takes seconds. The action always
  // applies with one, so it is committed, as in a real repository, and every way pays for that check.
  const { cwd } = world.terminal({ ref: pull.head }).options;
  pull.push({ 'app/.terraform.lock.hcl': readFileSync(join(cwd, '.terraform.lock.hcl'), 'utf8') });
  const ways = listWays(world, pull);
  const rounds = await playRounds(ways, () => {
    forgetState(world);
    return reset();
  });
  const total = ([plan, apply]) => plan + apply;
  const ratio = (way) =>
    median(rounds.map((round) => total(round[way]) / total(round.bare))).toFixed(2);
  report(
    'Plan and apply with the AWS provider',
    `${ratio('action')} times the bare commands' ${median(rounds.map(({ bare }) => total(bare))).toFixed(1)} s; with show as text, ${ratio('showAsText')} times`,
  );
}
