// Only a person's own words approve a plan.
import { expect } from '@jest/globals';
import { marked } from 'marked';
import { allowsDestroy, parseCommands } from '../../src/core/events/commands.ts';
import { discovered, flow, planned } from '../support/scenario.ts';
import { data, service, stack } from '../support/stacks.ts';

/** Plans the destruction of a protected resource. */
function plannedDestroy(world, inputs = {}) {
  world.given(stack(data('database', 1)));
  Object.assign(world.inputs, { protect: 'terraform_data.database', ...inputs });
  return planned(world, stack(''));
}

/** A comment as mail programs carry it along: as its source, or as plain text with the markup gone. */
function copiesOf(comment) {
  const plain = marked.parse(comment).replace(/<!--[^]*?-->|<[^>]+>/g, '');
  const wrapped = (width) => plain.replace(new RegExp(`(.{1,${width}}) `, 'g'), '$1\n');
  return [comment, comment.replace(/<!--[^]*?-->/g, ''), plain, ...[20, 40, 72].map(wrapped)];
}

flow('a command that is only shown to others approves nothing', async (world) => {
  const { pull, run, plan } = await planned(world);
  pull.say('reviewer', `Not yet. Someone should type:\n\n    /approve ${plan.short}`);
  pull.say('reviewer', `<details>\n\n/approve ${plan.short}\n\n</details>`);
  expect(await run.apply()).toEnd('refused/unapproved');
  pull.say('reviewer', `> Is it safe?\n\nIt is.\n/approve ${plan.short}`);
  expect(await run.apply()).toEnd('applied');
});

for (const comment of ['always', 'summary']) {
  flow(`a reply that carries Planseal’s comment along says nothing (${comment})`, async (world) => {
    const { pull, run, plan } = await plannedDestroy(world, { comment });
    if (comment === 'summary') await run.job({ mode: 'summary' });
    const copies = copiesOf(pull.comment);
    expect(pull.comment).toContain(`allow-destroy ${plan.short}`);
    for (const copy of copies) pull.say('reviewer', `Is this safe?\n\n${copy}`);
    expect(await run.apply()).toEnd('refused/unapproved');

    pull.approve();
    expect(await run.apply()).toEnd('refused/protected');
    for (const copy of [...copies, ...copiesOf(pull.comment)]) {
      expect([copy, parseCommands(copy), allowsDestroy(copy, plan.id)]).toEqual([copy, [], false]);
    }
  });
}

flow('of a reply by email, only the first paragraph counts', async (world) => {
  const { pull, run, plan } = await planned(world);
  const mail = (body) => Object.assign(pull.say('reviewer', body), { viaEmail: true });
  mail(`Is this safe?\n\nLe lundi, quelqu’un a écrit :\n/approve ${plan.short}`);
  expect(await run.apply()).toEnd('refused/unapproved');
  mail(`/approve ${plan.short}\n\nSent from a phone`);
  expect(await run.apply()).toEnd('applied');
});

flow('`allow-destroy` must be said, not mentioned', async (world) => {
  const { pull, run, plan } = await plannedDestroy(world);
  pull.approve('reviewer', `I do NOT allow-destroy ${plan.short}`);
  expect(await run.apply()).toEnd('refused/protected');
  pull.approve('reviewer', `The backup is done. allow-destroy ${plan.short}`);
  expect(await run.apply()).toEnd('applied');
});

flow('two `/replan` lines plan both stacks', async (world) => {
  const pull = world.openPull({ ...service(1, 'a'), ...service(1, 'b'), ...service(1, 'c') });
  const job = await pull
    .command('reviewer', '/replan a\n/replan b')
    .job({ mode: 'discover' }, { ref: pull.head });
  expect(discovered(job)).toEqual(['a', 'b']);
});

flow('a comment counts unless GitHub says that it was edited', async (world) => {
  const { pull, run, plan } = await planned(world);
  for (let count = 0; count < 100; count++) pull.say('outsider', 'A remark.');
  pull.edit(pull.say('reviewer', 'Hello'), () => `/approve ${plan.short}`);
  expect(await run.apply()).toEnd('refused/unapproved');

  const comment = pull.say('reviewer', `/approve ${plan.short}`);
  world.github.advance(1);
  comment.updatedAt = world.github.time;
  expect(await run.apply()).toEnd('applied');
});

flow('a workflow for one stack replies to a command that it turns down', async (world) => {
  world.push(service(1, 'other'));
  const { pull } = await planned(world);
  const replyTo = async (mode, text, login = 'reviewer') => {
    const run = pull.command(login, text);
    const before = world.github.comments.length;
    await run[mode]({}, { ref: pull.testMerge() });
    return world.github.comments
      .slice(before)
      .map(({ body }) => body)
      .join();
  };
  expect(await replyTo('apply', '/apply please')).toMatch(
    /did nothing.*`please` is no stack.*`\/apply app`/,
  );
  expect(await replyTo('apply', '/approve deadbeefdead')).toMatch(/did nothing.*names no plan/);
  expect(await replyTo('plan', '/replan app -var=a=1')).toMatch(/did nothing.*does not take/);
  expect(await replyTo('plan', '/replan other')).toBe('');
  expect(await replyTo('apply', '/apply please', 'outsider')).toBe('');
  expect(world.state()).toEqual({});
});
