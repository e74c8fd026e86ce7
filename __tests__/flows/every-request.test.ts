// Every request of a plan and of an apply fails in turn.
import { existsSync, readFileSync } from 'node:fs';
import { expect } from '@jest/globals';
import { ledgerOf } from '../support/ledger.ts';
import { flow } from '../support/scenario.ts';
import { command, stack } from '../support/stacks.ts';

const FAULTS = {
  'is refused for good': (seen, nth) =>
    seen >= nth ? { status: 422, message: 'Refused' } : undefined,
  'is carried out, and its answer lost': (seen, nth) =>
    seen === nth ? { drop: true, after: true } : undefined,
};

/** One pull request with a stack of its own, planned, approved, merged and applied. */
async function roundTrip(world, failing, intercept) {
  const { github } = world;
  const directory = `stack-${github.nextId()}`;
  world.inputs = { 'working-directory': directory };
  github.advance(3600);
  const pull = world.openPull(stack(command('count', `echo >> $OUTSIDE/${directory}`), directory));
  const during = (mode) => (github.intercept = mode === failing ? intercept : () => undefined);

  during('plan');
  const plan = await pull.run().plan();
  const stored = github.artifacts.filter(({ name }) => name.startsWith(`planseal-${plan.id}`));
  pull.approve();
  const push = pull.merge();
  during('apply');
  const apply = await push.apply();
  const applies = () =>
    existsSync(world.outside(directory))
      ? readFileSync(world.outside(directory), 'utf8').length
      : 0;
  const first = applies();
  during('nothing');
  const again =
    apply.outcome === 'applied' || plan.outcome === 'planned'
      ? await push.rerun().apply()
      : undefined;
  return { pull, plan, stored, apply, again, first, total: applies() };
}

for (const mode of ['plan', 'apply']) {
  for (const [how, fault] of Object.entries(FAULTS)) {
    flow(`each request of ${mode} ${how}`, async (world) => {
      const clean = await roundTrip(world);
      const names = clean[mode].requests.map(({ name }) => name);
      expect(names.length).toBeGreaterThan(10);

      for (const [index, target] of names.entries()) {
        const nth = names.slice(0, index + 1).filter((name) => name === target).length;
        let seen = 0;
        const { pull, plan, stored, apply, again, first, total } = await roundTrip(
          world,
          mode,
          ({ name }) => (name === target ? fault(++seen, nth) : undefined),
        );
        const results = ledgerOf(pull).filter(
          ({ kind }) => kind === 'planned' || kind === 'applied',
        );
        const published = plan.outcome === 'planned';

        expect({
          request: `${target} ${nth}`,
          failed: seen >= nth,
          greenPlanIsWhole:
            !published || (stored.length === 1 && pull.comment.includes(plan.short)),
          greenApplyApplied:
            (apply.outcome === 'applied') === (first === 1) &&
            ['applied', 'failed', 'stale'].includes(apply.outcome),
          onlyPublishedPlans: published || total === 0,
          atMostOnce: total <= 1,
          noDuplicates: pull.comments.length <= 1 && results.length <= 2,
          secondTryIsHonest: !again || again.reason === 'already-started' || total === 1,
          retriesHeal: how.includes('refused') || apply.outcome === 'applied',
        }).toEqual({
          request: `${target} ${nth}`,
          failed: true,
          greenPlanIsWhole: true,
          greenApplyApplied: true,
          onlyPublishedPlans: true,
          atMostOnce: true,
          noDuplicates: true,
          secondTryIsHonest: true,
          retriesHeal: true,
        });
      }
    });
  }
}
