import { mkdirSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path/posix';
import { GitHubState } from '../github/state.ts';
import { World } from '../world.ts';
import { Engine } from './engine.ts';
import { checkOutInMemory } from './git.ts';
import { MemoryRepository } from './repository.ts';
import { runInProcess } from './runner.ts';

/** The same world, with GitHub, git and the tool in memory. Only what provisioners write is on the disk. */
export class FakeWorld extends World {
  repository = new MemoryRepository();
  github = new GitHubState(this.repository);
  engine = new Engine();
  /** The applies that have been prepared, for a post step to find. */
  executions = new Map();
  directory = '/world';

  static async create() {
    const world = new FakeWorld();
    world.directory = mkdtempSync(join(tmpdir(), 'planseal-test-'));
    mkdirSync(world.outside());
    return world;
  }

  runJob(run, inputs, options) {
    return runInProcess(this, run, inputs, options);
  }

  async close() {
    rmSync(this.directory, { recursive: true, force: true });
  }

  changeLineage() {
    const path = this.outside('app.tfstate');
    this.engine.states.set(path, { ...this.engine.readState(path), lineage: 'another' });
  }

  /** It knows `apply` and `destroy`. */
  terminal({ directory = this.inputs['working-directory'], ref = this.tip } = {}) {
    const { tree } = checkOutInMemory(this.repository, ref);
    return (command, ...flags) => {
      if (command !== 'apply' && command !== 'destroy') {
        throw new Error(`The fake terminal has no ${command}.`);
      }
      const variables = Object.fromEntries(
        flags.filter((it) => it.startsWith('-var=')).map((it) => it.split('=').slice(1)),
      );
      const plan = this.engine.plan(tree, directory, {
        variables,
        flags: command === 'destroy' ? ['-destroy'] : flags,
      });
      if (plan.hasChanges || plan.state.serial === 0) this.engine.apply(plan);
    };
  }

  applyByHand(directory, workspace, variables) {
    const { tree } = checkOutInMemory(this.repository, this.tip);
    this.engine.apply(this.engine.plan(tree, directory, { workspace, variables }));
  }

  state(name = 'app') {
    const { resources } = this.engine.readState(this.outside(`${name}.tfstate`));
    return Object.fromEntries(
      Object.entries(resources).map(([address, { input }]) => [address.split('.').at(-1), input]),
    );
  }
}
