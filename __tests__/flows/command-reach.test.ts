// A command does what it says and no more, and a round that was cancelled starts no other.
import { expect } from '@jest/globals';
import { flow } from '../support/scenario.ts';
import { service } from '../support/stacks.ts';
import { nextCommand, nextStep, settings, Team } from '../support/team.ts';

const ENVIRONMENTS = ['dev', 'staging', 'production'];

/** An approved pull request that changes every environment of these directories. */
async function approved(world, directories, environments = ENVIRONMENTS) {
  const code = (n) => Object.assign({}, ...directories.map((it) => service(n, it)));
  const team = new Team(world).given({
    ...code(1),
    ...settings({
      environments: Object.fromEntries(
        environments.map((name, at) => [name, at > 0 ? { after: environments[at - 1] } : {}]),
      ),
      stacks: [{ dirs: directories, environments, workspace: '{environment}' }],
    }),
  });
  const pull = await team.open(code(2));
  const [, ...ids] = nextCommand(pull).split(' ');
  pull.approve();
  return { team, pull, ids, say: (text, login = 'author') => team.play(pull.command(login, text)) };
}

const answer = (pull) => /^⚠️ \*\*(.*)\*\* (.*)/m.exec(pull.comment)?.slice(1).join(' ');

flow('`/apply` goes as far as it names, over several rounds', async (world) => {
  const { pull, say } = await approved(world, ['site']);
  pull.merge();

  expect(await say('/apply production')).toEqual([[]]);
  expect(answer(pull)).toMatch(/^That command did nothing. `site:production` waits for/);

  expect(await say('/apply dev site:staging')).toEqual([
    ['apply site:dev: applied'],
    ['apply site:staging: applied'],
  ]);
  expect([answer(pull), nextCommand(pull)]).toEqual([undefined, '/apply']);

  expect(await say('/apply staging')).toEqual([[]]);
  expect(answer(pull)).toContain('nothing left to apply');
  expect(await say('/apply site')).toEqual([['apply site:production: applied']]);
});

flow('a command that is turned down moves nothing, and is answered', async (world) => {
  const { pull, ids, say } = await approved(world, ['site'], ['staging', 'production']);
  const turnedDown = async (text, words, login) => {
    expect((await say(text, login)).flat().filter((it) => it !== 'red')).toEqual([]);
    expect(answer(pull)).toMatch(/^That command did nothing/);
    expect(answer(pull)).toContain(words);
    expect(pull.comment).not.toContain('without a report');
  };
  await turnedDown('/apply', 'nothing before the merge');

  pull.merge();
  await turnedDown('/approve deadbeefdead', '`deadbeefdead` names no plan');
  await turnedDown('/emergency deadbeefdead It is down', '`deadbeefdead` names no plan');
  await turnedDown('/approve', 'needs a plan’s short id');
  await turnedDown(
    `/approve ${ids.join(' ')}\n/apply please`,
    '`please` is no stack or environment',
  );
  await turnedDown('/apply', 'has no write access', 'outsider');

  expect(await say('/approve deadbeefdead\n/apply staging')).toEqual([
    ['apply site:staging: applied'],
  ]);
  expect(answer(pull)).toMatch(/^Part of that comment did nothing/);
  const staging = /`site:staging` \|.*?`([\da-f]{12})`/.exec(pull.comment)[1];
  await turnedDown(`/approve ${staging}`, 'has been applied already');
});

flow('a new plan of one stack does not release another', async (world) => {
  const { pull, say } = await approved(world, ['a', 'b'], ['staging']);
  pull.merge();
  expect(await say('/replan b\n/apply a')).toEqual([['plan b:staging: planned']]);
  expect(answer(pull)).toContain('a comment of its own');
});

flow('the next round stays within the command, whatever is said in between', async (world) => {
  const { team, pull } = await approved(world, ['site']);
  pull.merge();
  await team.round(pull.command('author', '/apply dev staging'));
  const { inputs } = world.github.dispatches.shift();
  await team.round(pull.run('pull_request_review'));
  expect(await team.play(world.dispatch(inputs))).toEqual([['apply site:staging: applied']]);
});

flow('a cancelled round starts no other, and `/apply` goes on', async (world) => {
  const { team, pull } = await approved(world, ['a', 'b'], ['staging', 'production']);
  team.cancelled = ['b:staging'];
  expect(await team.play(pull.merge())).toEqual([
    ['apply a:staging: applied', 'apply b:staging: cancelled', 'red'],
  ]);
  expect(nextStep(pull)).toMatch(/cancelled.*`\/apply`/);

  team.cancelled = [];
  expect(await team.follow(pull)).toEqual([
    ['apply b:staging: applied', 'apply a:production: applied'],
    ['apply b:production: applied'],
  ]);
});
