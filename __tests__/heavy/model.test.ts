// Random histories, played through the built action and real Terraform. The model keeps its own
// account of plans and approvals, and checks each apply against it.
import { existsSync, readFileSync } from 'node:fs';
import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { backend, data, variable } from '../support/stacks.ts';
import { World } from '../support/world.ts';

const HISTORIES = Number(process.env.MODEL_HISTORIES ?? 12);
const DAY = 86_400;

/** Each plan carries a number that its apply writes down. It is hidden, so two plans can look the same. */
const STACK = `${backend()}${variable('number', 'sensitive = true')}${variable('size', 'default = 0')}${data('size', 'var.size')}
resource "terraform_data" "witness" {
  triggers_replace = var.number
  provisioner "local-exec" { command = "echo \${var.number} >> $OUTSIDE/applied" }
}`;

class Model {
  plans = [];
  edits = 0;

  constructor(world) {
    this.world = world;
    this.laptop = world.given({ 'app/main.tf': STACK }, {}, '-var=number=start');
    this.pulls = [0, 1].map((index) =>
      Object.assign(world.openPull({ [`app/pull${index}.tf`]: data(`pull${index}`, 0) }), {
        index,
      }),
    );
  }

  get witnessed() {
    const file = this.world.outside('applied');
    return existsSync(file)
      ? readFileSync(file, 'utf8')
          .split('\n')
          .filter((line) => /^\d+$/.test(line))
          .map(Number)
      : [];
  }

  codeOf(run) {
    return this.world.repository.git('rev-parse', `${run.event.sha}:app`);
  }

  async plan(pull, { run, size = 0, broken = false } = {}) {
    run ??= pull.mergedAt ? this.world.dispatch({ 'pr-number': pull.number }) : pull.run();
    const number = this.plans.length;
    const job = await run.plan({ var: broken ? '' : `number=${number}\nsize=${size}` });
    const published = job.outcome !== 'skipped' && !(pull.mergedAt && job.reason === 'base-moved');
    this.plans.push({
      pull: published && pull,
      id: job.id,
      run,
      code: this.codeOf(run),
      head: pull.head,
      at: this.world.github.now,
    });
    return job;
  }

  latestPlan(pull) {
    return this.plans.findLast((plan) => plan.pull === pull);
  }

  /** Runs an apply job, and holds whatever it applied to the promises. */
  async apply(pull, run, inputs) {
    const before = this.witnessed;
    const job = await run.apply(inputs);
    const applied = this.witnessed.slice(before.length);
    pull.lastApply = [run, inputs];
    expect(applied).toHaveLength(job.outcome === 'applied' ? 1 : 0);
    for (const number of applied) {
      const plan = this.plans[number];
      const comments = this.world.github.comments.filter(
        (it) => it.number === pull.number && it.login === 'reviewer',
      );
      const named = comments.some(({ body }) => body.includes(plan.id.slice(0, 12)));
      const review = pull.reviews.at(-1);
      expect({
        latest: plan === this.latestPlan(pull) && plan.head === pull.head,
        sameCode: plan.code === this.codeOf(run),
        approvedAfter:
          named || (review?.state === 'APPROVED' && Date.parse(review.submitted_at) > plan.at),
        firstTime: !before.includes(number),
        fresh: this.world.github.now - plan.at <= 3 * DAY * 1000,
        unedited: !plan.edited,
      }).toEqual({
        latest: true,
        sameCode: true,
        approvedAfter: true,
        firstTime: true,
        fresh: true,
        unedited: true,
      });
    }
    return job;
  }

  /** The run in which the pull request's workflow would apply now. */
  applyRun(pull) {
    return pull.pushRun ?? pull.run();
  }

  /** Does what a job's message says, and returns the job that follows. */
  async follow(pull, { error }) {
    const approve = /comment `(\/approve \w+)`/.exec(error)?.[1];
    if (approve) {
      pull.say('reviewer', approve);
      return this.apply(pull, ...pull.lastApply);
    }
    const byComment = /commenting `(\/approve \w+)`/.exec(error)?.[1];
    if (byComment) return this.apply(pull, pull.command('reviewer', byComment));
    const blocker = this.pulls.find(({ number }) => error.includes(`Once #${number} has merged`));
    if (blocker) ACTIONS.merge(this, blocker);
    const rerun = Number(/re-run all jobs of \[the planning run\]\(.*?(\d+)\)/.exec(error)?.[1]);
    if (/update this branch/i.test(error)) pull.updateBranch();
    else if (/push a commit|push again/.test(error)) ACTIONS.push(this, pull);
    else if (!rerun && !error.includes(`by hand with \`pr-number\` ${pull.number}`)) {
      throw new Error(`No step to follow in: ${error}`);
    }

    const job = await this.plan(pull, {
      run: this.world.github.runs.find(({ id }) => id === rerun)?.rerun({ all: true }),
    });
    if (job.outcome !== 'planned') return job;
    const comment = pull.command('reviewer', `/approve ${job.short}`);
    return this.apply(pull, pull.mergedAt ? comment : this.latestPlan(pull).run);
  }
}

const ACTIONS = {
  push: (model, pull) =>
    pull.mergedAt ||
    pull.push({ [`app/pull${pull.index}.tf`]: data(`pull${pull.index}`, ++model.edits) }),
  pushReadme: (model) => model.world.push({ 'README.md': `${++model.edits}` }),
  plan: (model, pull) => model.plan(pull),
  planOtherwise: (model, pull) => model.plan(pull, { size: ++model.edits }),
  planAndApprove: (model, pull) => model.plan(pull).then(() => ACTIONS.approve(model, pull)),
  failToPlan: (model, pull) => model.plan(pull, { broken: true }),
  rerunOldPlan: (model, pull) =>
    model.plan(pull, {
      run: model.plans.find((plan) => plan.pull === pull)?.run.rerun({ all: true }),
    }),
  approve: (model, pull) =>
    pull.mergedAt ? pull.say('reviewer', `/approve ${model.latestPlan(pull)?.id}`) : pull.approve(),
  dismiss: (_, pull) => Object.assign(pull.reviews.at(-1) ?? {}, { state: 'DISMISSED' }),
  editComment(model, pull) {
    for (const comment of pull.comments) pull.edit(comment, (body) => `${body}\nEdited.`);
    Object.assign(model.latestPlan(pull) ?? {}, { edited: true });
  },
  merge: (_, pull) => (pull.pushRun ??= pull.merge(['squash', 'merge'][pull.index])),
  applyOutside: (model) =>
    model.laptop('apply', '-auto-approve', `-var=number=laptop${++model.edits}`),
  expire: (model) => model.world.github.advance(4 * DAY),
  apply: (model, pull) => model.apply(pull, model.applyRun(pull)),
  applyOldPlan: (model, pull) =>
    model.apply(pull, model.applyRun(pull), {
      'plan-id': model.plans.find((plan) => plan.pull === pull && plan.id)?.id,
    }),
  rerunApply: (model, pull) =>
    pull.lastApply && model.apply(pull, pull.lastApply[0].rerun(), pull.lastApply[1]),
};

const name = fc.oneof(
  { weight: 3, arbitrary: fc.constantFrom(...Object.keys(ACTIONS)) },
  { weight: 1, arbitrary: fc.constantFrom('planAndApprove', 'apply', 'merge') },
);
const history = fc.array(fc.tuple(name, fc.constantFrom(0, 0, 1)), { minLength: 5, maxLength: 12 });

test.concurrent.each([1, 2])(
  'only the approved plan is applied, and every next step leads to an apply (seed %i)',
  (seed) =>
    fc.assert(
      fc.asyncProperty(history, async (steps) => {
        const world = await World.create();
        try {
          const model = new Model(world);
          const [pull] = model.pulls;
          await ACTIONS.planAndApprove(model, pull);
          for (const [action, index] of steps) await ACTIONS[action](model, model.pulls[index]);

          let job = await ACTIONS.apply(model, pull);
          const trail = [];
          while (!/^(already-)?applied$/.test(job.outcome)) {
            trail.push(job.error || job.outcome);
            if (trail.length > 4) {
              throw new Error(`The next steps lead nowhere:\n${trail.join('\n')}`);
            }
            job = await model.follow(pull, job);
          }
          expect(model.witnessed.map((number) => model.plans[number].pull)).toContain(pull);
        } finally {
          await world.close();
        }
      }),
      { seed, numRuns: HISTORIES, endOnFailure: true },
    ),
  HISTORIES * 120_000,
);
