// Random histories, played through the built action and real Terraform. The model keeps its own
// account of plans and approvals, and checks each apply against it.
import { existsSync, readFileSync } from 'node:fs';
import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { meanwhile } from '../support/scenario.ts';
import { backend, data, variable } from '../support/stacks.ts';
import { World } from '../support/world.ts';

const HISTORIES = Number(process.env.MODEL_HISTORIES ?? 6);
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
        heads: [],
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
    const plan = {
      run,
      code: this.codeOf(run),
      head: run.event.head ?? pull.head,
      base: run.event.payload.pull_request?.base.ref ?? pull.base,
    };
    const number = this.plans.push(plan) - 1;
    const job = await run.plan({ var: broken ? '' : `number=${number}\nsize=${size}` });
    const published = job.outcome !== 'skipped' && !(pull.mergedAt && job.reason === 'base-moved');
    // Jobs overlap, so the records tell which plan came last.
    const { statuses, now } = this.world.github;
    const own = statuses.findLast(({ target_url }) =>
      new RegExp(`/${run.id}\\b.*state=(planned|failed)`).test(target_url),
    );
    Object.assign(plan, { pull: published && pull, id: job.id, at: now, order: own?.id });
    pull.heads.push(plan.head);
    return job;
  }

  latestPlan(pull) {
    const own = this.plans.filter((plan) => plan.pull === pull && plan.head === pull.head);
    return own.sort((a, b) => a.order - b.order).at(-1);
  }

  /** Runs an apply job, and holds whatever it applied to the promises. */
  async apply(pull, run, inputs) {
    const before = this.witnessed;
    const shown = pull.comments.map(({ body }) => body).join();
    expect(pull.comments.length).toBeLessThan(2);
    const job = await run.apply(inputs);
    const applied = this.witnessed.slice(before.length);
    pull.lastApply = [run, inputs];
    expect(applied).toHaveLength(job.outcome === 'applied' ? 1 : 0);
    if (job.outcome === 'already-applied') {
      const ofThisPull = before
        .map((number) => this.plans[number])
        .filter((it) => it.pull === pull);
      expect(ofThisPull.at(-1).code).toBe(this.codeOf(run));
    }
    for (const number of applied) {
      const plan = this.plans[number];
      const comments = this.world.github.comments.filter(
        (it) => it.number === pull.number && it.login === 'reviewer',
      );
      const named = comments.some(({ body }) => body.includes(plan.id.slice(0, 12)));
      const review = pull.reviews.at(-1);
      expect({
        latest: plan === this.latestPlan(pull) && plan.base === pull.base,
        shown: shown.includes(plan.id.slice(0, 12)),
        sameCode: plan.code === this.codeOf(run),
        approvedAfter:
          named || (review?.state === 'APPROVED' && Date.parse(review.submitted_at) > plan.at),
        firstTime: !before.includes(number),
        fresh: this.world.github.now - plan.at <= 3 * DAY * 1000,
        unedited: !plan.edited,
      }).toEqual({
        latest: true,
        shown: true,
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

/** Plans, and does something else just before that job makes the named request. */
async function overlap(model, pull, request, act) {
  const other = meanwhile(model.world, request, act);
  const job = model.plan(pull);
  // The job may end without making the request.
  await Promise.race([other, job]);
  await job;
  model.world.github.intercept = () => undefined;
}

const ACTIONS = {
  push: (model, pull) =>
    pull.mergedAt ||
    pull.push({ [`app/pull${pull.index}.tf`]: data(`pull${pull.index}`, ++model.edits) }),
  forcePushBack: (_, pull) => pull.mergedAt || pull.forcePush(pull.heads[0] ?? pull.head),
  revert: (_, pull) => pull.mergedAt || pull.push({ [`app/pull${pull.index}.tf`]: null }),
  async planOnOtherBase(model, pull) {
    if (pull.mergedAt) return;
    model.world.repository.setBranch('feature', model.world.tip);
    model.world.push({ 'app/unmerged.tf': data('unmerged', 0) }, 'feature');
    await ACTIONS.planAndApprove(model, pull.retarget('feature'));
    pull.retarget('main');
  },
  planTwiceAtOnce: (model, pull) =>
    overlap(model, pull, 'repos/create-commit-status', () => ACTIONS.planOtherwise(model, pull)),
  pushWhilePlanning: (model, pull) =>
    overlap(model, pull, 'issues/update-comment', () => {
      ACTIONS.push(model, pull);
      return model.plan(pull);
    }),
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
