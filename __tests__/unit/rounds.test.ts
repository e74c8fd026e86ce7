// The rounds' decisions on random graphs of stacks. The simulator runs the real commands, but on one graph.
import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { judgeApproval } from '../../src/core/approval/consent.ts';
import { latestAttempt, stackHistory } from '../../src/core/ledger/state.ts';
import { buildWork } from '../../src/core/ledger/work.ts';
import { describeNextStep } from '../../src/core/render/summary-next-step.ts';
import { digestOutputNames } from '../../src/core/review/plan/upstream.ts';
import { assessBranch } from '../../src/core/rounds/branch.ts';
import { findPendingUpstreams } from '../../src/core/rounds/order.ts';
import { isSettled } from '../../src/core/rounds/position.ts';
import { summarizePull } from '../../src/core/rounds/pull-summary.ts';
import { decideRound } from '../../src/core/rounds/round.ts';
import { assessStacks } from '../../src/core/rounds/stack-status.ts';

const stacks = fc.array(
  fc.record({
    /** What it does with each earlier stack. */
    links: fc.array(fc.constantFrom('none', 'none', 'reads', 'after'), {
      minLength: 6,
      maxLength: 6,
    }),
    edit: fc.constantFrom('none', 'comment', 'resource', 'output'),
    /** Whether its output depends on what it reads. */
    passesOn: fc.boolean(),
  }),
  { minLength: 1, maxLength: 6 },
);
const mishaps = fc.array(
  fc.constantFrom(
    '',
    '',
    '',
    'fails',
    'partial',
    'cancelled',
    'other-pull',
    'unapproved',
    'frozen',
    'expired',
    'emergency',
  ),
  { maxLength: 25 },
);

class Model {
  records = [];
  comments = [];
  /** The proofs of the plans that a person has approved, or declared an emergency for. */
  approved = new Set();
  shown = new Set();
  approvals = 0;
  runs = 0;
  merged = false;

  constructor(specs, luck, keep = false) {
    this.keep = keep;
    this.luck = [...luck];
    this.stacks = specs.map((spec, index) => {
      const linked = (kind) =>
        spec.links.flatMap((link, at) => (link === kind && at < index ? `s${at}` : []));
      return {
        ...spec,
        name: `s${index}`,
        reads: linked('reads'),
        after: linked('after'),
        serial: 0,
      };
    });
    for (const stack of this.stacks) stack.live = this.wanted({ ...stack, edit: 'none' });
    const link = (isOrdered) => (name) => ({
      name,
      isOrdered,
      isCertain: true,
      reads: isOrdered ? [] : [{ outputs: ['id'] }],
    });
    this.graph = new Map(
      this.stacks.map(({ name, reads, after }) => [
        name,
        { name, directory: name, upstreams: [...reads.map(link(false)), ...after.map(link(true))] },
      ]),
    );
    this.touched = this.stacks.filter(({ edit }) => edit !== 'none').map(({ name }) => name);
  }

  find = (name) => this.stacks.find((stack) => stack.name === name);

  /** What a plan made now would bring the stack to. */
  wanted({ edit, reads, passesOn }) {
    const inputs = reads.map((name) => this.find(name).live.output).join();
    return {
      inputs,
      edited: edit === 'resource',
      output: `${edit === 'output'}(${passesOn ? inputs : ''})`,
    };
  }

  write(stack, event) {
    this.records.push({
      ...event,
      stack,
      commit: 'head',
      id: this.records.length + 1,
      at: 0,
      runUrl: `run ${this.runs}`,
    });
  }

  get policy() {
    return {
      kind: 'review',
      required: 1,
      approvers: ['org/owners'],
      emergencyApprovers: ['author'],
      keep: this.keep,
    };
  }

  get people() {
    return {
      events: this.comments,
      writers: ['author', 'owner'],
      teams: { 'org/owners': ['owner'] },
    };
  }

  consentFacts(plan) {
    const history = stackHistory(this.records, plan.stack);
    return {
      plan,
      ledger: history,
      approvals: { ...this.people, policy: this.policy },
      basePolicies: [],
      pull: { author: 'author' },
      makers: [{ login: 'author', why: 'author' }],
      shownPlan: { kind: 'in-job-summary', publishedAt: 0 },
    };
  }

  get facts() {
    const { graph, touched, records } = this;
    const getApproval = (plan) => judgeApproval(this.consentFacts(plan));
    const lacksApproval = (plan) => getApproval(plan).kind === 'missing';
    const pull = { number: 1, head: 'head', state: this.merged ? 'merged' : 'open', mergedAt: 0 };
    const work = buildWork(pull, records, { touched });
    const branch = assessBranch({
      works: [work],
      graph,
      fits: () => true,
      findStaleReason: () => undefined,
      findPlace: () => 'here',
      lag: { mayLack: () => false, cannotRead: () => false, isCurrent: () => true },
      hasAfterApply: () => false,
    });
    return {
      graph,
      records,
      work,
      branch,
      stackStatuses: assessStacks({ graph, touched, records, branch, work }),
      lacksApproval,
      getApproval,
      getTiming: () => 'on-merge',
      isEmergency: () => false,
      approvable: [],
      brokenReads: [],
      discovery: { idleRules: [] },
      names: { all: this.stacks, affected: touched },
    };
  }

  plan(stack, mishap) {
    const attempt = {
      afterMerge: this.merged,
      flags: [],
      seen: this.records.length,
      shownIn: 'job',
      at: 0,
    };
    if (mishap === 'fails') {
      return this.write(stack.name, { kind: 'failed', reason: 'plan', ...attempt });
    }
    const result = this.wanted(stack);
    if (JSON.stringify(result) === JSON.stringify(stack.live) && !stack.isDamaged) {
      return this.write(stack.name, { kind: 'empty', ...attempt });
    }
    const changedOutputs = digestOutputNames(result.output === stack.live.output ? [] : ['id']);
    this.write(stack.name, {
      kind: 'planned',
      planId: String(this.records.length).padStart(12, 'a'),
      changedOutputs,
      result,
      serial: stack.serial,
      stateVersion: String(stack.serial),
      proof: JSON.stringify([stack.name, result, stack.serial]),
      ...attempt,
    });
  }

  apply(stack, mishap) {
    const { name } = stack;
    const plan = latestAttempt(stackHistory(this.records, name));
    const { planId, result, serial } = plan;
    const failure = (reason) => this.write(name, { kind: 'job-failed', reason });
    // Order holds: the gate has nothing to refuse, and the plan read what its upstreams have now.
    expect(findPendingUpstreams(name, this.graph.get(name), this.facts.stackStatuses)).toEqual([]);
    expect(result.inputs).toBe(this.wanted(stack).inputs);

    if (mishap === 'expired') return this.write(name, { kind: 'stale', planId, reason: 'expired' });

    const freeze = mishap === 'frozen' ? 'Closed' : undefined;
    const { refusal, consent } = judgeApproval({ ...this.consentFacts(plan), freeze });
    if (refusal) return failure(refusal.reason);

    // Nothing is applied that nobody approved, and only an emergency passes a freeze.
    expect(this.approved).toContain(this.keep ? plan.proof : planId);
    expect(freeze === undefined || consent.emergency !== undefined).toBe(true);
    if (mishap === 'fails') return failure('locked');
    if (mishap === 'other-pull') stack.serial++;
    if (serial !== stack.serial) {
      return this.write(name, { kind: 'stale', planId, reason: 'state-changed' });
    }
    expect(this.shown).toContain(planId);
    this.write(name, { kind: 'started', planId });
    Object.assign(stack, { serial: serial + 1, isDamaged: mishap === 'partial' });
    if (mishap === 'partial') {
      return this.write(name, { kind: 'partly-applied', planId, reason: 'partial' });
    }
    stack.live = result;
    this.write(name, { kind: 'applied', planId, approvers: [] });
  }

  /** A person's event, and every round that follows from it. */
  play(first) {
    const failed = new Set();
    for (let call = first, count = 0; call; count++) {
      expect(count).toBeLessThan(40);
      this.runs++;
      const mandate = { reach: null, released: [], isAsked: !call.continues, taken: new Set() };
      const round = decideRound({ commands: [], ...call }, mandate, this.facts);
      const jobs = [
        ...round.plan.map((name) => ['plan', name]),
        ...round.apply.map((name) => ['apply', name]),
      ];
      for (const [mode, name] of jobs) {
        const mishap = this.luck.shift();
        if (mishap === 'cancelled') break;
        expect(failed).not.toContain(`${mode} ${name}`);
        this[mode](this.find(name), mishap);
        if (
          ['failed', 'job-failed', 'partly-applied'].includes(this.records.at(-1).kind) &&
          this.merged
        ) {
          failed.add(`${mode} ${name}`);
        }
        if (mode === 'plan') failed.delete(`apply ${name}`);
      }
      for (const { planId } of this.records) this.shown.add(planId);
      this.summary = summarizePull(this.facts, {
        pull: { number: 1, state: this.merged ? 'merged' : 'open' },
        runUrls: [`run ${this.runs}`],
        hasRounds: true,
        reach: null,
        released: [],
        dueElsewhere: [],
      });
      call = this.summary.nextRound.length > 0 && { action: 'advance', continues: { reach: null } };
    }
  }

  get offered() {
    return this.summary.stacks.flatMap(({ consent, plan }) =>
      consent?.kind === 'missing' ? plan.planId : [],
    );
  }

  approve() {
    this.approvals += Math.sign(this.offered.length);
    const [login, command] =
      this.luck[0] === 'emergency' ? ['author', '/emergency ID Down'] : ['owner', '/approve ID'];
    for (const plan of this.records.filter(
      ({ kind, planId }) => kind === 'planned' && this.offered.includes(planId),
    )) {
      this.approved.add(this.keep ? plan.proof : plan.planId);
      this.comments.push({
        kind: 'comment',
        login,
        at: 1,
        body: command.replace('ID', plan.planId),
      });
    }
  }

  /** From the first plans to the end, with people who do only what the comment says. */
  run() {
    this.play({ action: 'plan' });
    if (this.luck.shift() !== 'unapproved') this.approve();
    this.merged = true;
    this.play({ action: 'advance' });
    for (let step = 0; !this.facts.stackStatuses.every(isSettled); step++) {
      const next = describeNextStep(this.summary);
      const [, name = 'approve', names] = /`\/(\w+) ?(.*?)`/.exec(next) ?? [];
      // No state is a dead end.
      expect([next, step < 60]).toEqual([expect.stringMatching(/`\/|the line below/), true]);
      if (name === 'approve') this.approve();
      this.play(name === 'replan' ? { action: 'plan', stack: names } : { action: 'advance' });
    }
    return this;
  }
}

test('whatever goes wrong, the rounds end, keep the order, and lead to every stack being as its code says', () => {
  fc.assert(
    fc.property(stacks, mishaps, fc.boolean(), (specs, luck, keep) => {
      const model = new Model(specs, luck, keep).run();
      for (const stack of model.stacks) expect(stack.live).toEqual(model.wanted(stack));
    }),
    { seed: 15, numRuns: 600 },
  );
});

test('when nothing goes wrong, nothing is red, and a change costs one approval and one more for each wave whose inputs change', () => {
  fc.assert(
    fc.property(stacks, (specs) => {
      const model = new Model(specs, []);
      const before = model.stacks.map(({ live }) => live.inputs);
      model.run();
      const wave = ({ reads, after }) =>
        Math.max(0, ...[...reads, ...after].map((name) => wave(model.find(name)) + 1));
      const waves = new Set(
        model.stacks.filter(({ live }, index) => live.inputs !== before[index]).map(wave),
      );
      expect(model.records.filter(({ reason }) => reason)).toEqual([]);
      expect(model.approvals).toBeLessThanOrEqual(1 + waves.size);
    }),
    { seed: 15, numRuns: 400 },
  );
});
