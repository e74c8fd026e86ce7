// The repository that the team works on. Every value in it is written once, by one person, so a value
// in a plan or a state tells whose work it is.
//
// `app` reads an output of `network`. `site` is deployed to several environments, in order. `extra` can be renamed or deleted.

import { checkOutInMemory } from '../support/fakes/git.ts';
import { siteSettings } from '../support/site.ts';
import { backend, data, stack, variable } from '../support/stacks.ts';
import { reader } from '../support/team.ts';

const SITE =
  variable('own') + data('own', 'var.own') + 'module "service" { source = "../service" }\n';

export class Estate {
  constructor(random, world) {
    this.world = world;
    this.keepsApprovals = random.chance(0.3);
    this.environments = {
      ...(random.chance(0.25) && { dev: { apply: 'before-merge' } }),
      staging: random.chance(0.25) ? { 'after-apply': 'true' } : {},
      production: { after: 'staging', ...(random.chance(0.25) && { apply: 'on-command' }) },
    };
    if (this.environments.dev) this.environments.staging.after = 'dev';
    this.sites = Object.keys(this.environments).map((name) => `site:${name}`);

    /** Each gives the files that it writes. */
    this.edits = {
      output: (value) => ({
        files: {
          'network/main.tf': `${data('network', `"${value}"`)}output "id" { value = "${value}" }\n`,
        },
      }),
      module: (value) => ({ files: { 'service/main.tf': data('service', `"${value}"`) } }),
      ...Object.fromEntries(
        ['network', 'app'].map((name) => [
          name,
          (value) => ({ files: { [`${name}/${value}.tf`]: data(value, `"${value}"`) } }),
        ]),
      ),
      ...Object.fromEntries(
        ['staging', 'production'].map((name) => [
          name,
          (value) => ({ files: { [`site/${name}.tfvars`]: `own = "${value}"\n` } }),
        ]),
      ),
      readme: (value) => ({ files: { [`${value}.md`]: value } }),
      revert: () => this.edits[random.pick(['output', 'module'])]('first'),
      extra: (value, commit) =>
        this.#editExtra(commit, random.pick(['edit', 'edit', 'rename', 'delete']), value),
    };
  }

  #findExtra(commit) {
    return ['extra', 'renamed'].find(
      (directory) => this.world.repository.readFile(commit, `${directory}/main.tf`) !== undefined,
    );
  }

  #editExtra(commit, how, value) {
    const directory = this.#findExtra(commit);
    if (!directory) return this.edits.readme(value);
    const files = { [`${directory}/main.tf`]: backend('extra') + data('extra', `"${value}"`) };
    if (how === 'edit') return { files, text: `extra ${value}` };
    if (how === 'delete' || directory === 'renamed') {
      return { files: { [`${directory}/main.tf`]: null }, text: 'the deletion of extra' };
    }
    return {
      files: { 'extra/main.tf': null, 'renamed/main.tf': files['extra/main.tf'] },
      text: `the renaming of extra, with ${value}`,
    };
  }

  /** Commits the first files, and applies them by hand. */
  create() {
    const { world, environments, edits } = this;
    const names = Object.keys(environments);
    world.push({
      ...stack('', 'network'),
      ...reader('app', 'app'),
      ...stack(SITE, 'site'),
      ...Object.fromEntries(names.map((name) => [`site/${name}.tfvars`, 'own = "first"\n'])),
      ...edits.output('first').files,
      ...edits.module('first').files,
      'extra/main.tf': backend('extra') + data('extra', '"first"'),
      ...siteSettings(environments, {
        defaults: {
          'keep-approvals': this.keepsApprovals,
          'emergency-approvers': 'second-reviewer',
        },
      }),
    });
    for (const name of this.listStacks(world.tip)) world.engine.apply(this.#plan(name, world.tip));
  }

  listStacks(commit) {
    return ['network', 'app', ...this.sites, ...[this.#findExtra(commit) ?? []].flat()];
  }

  #plan(name, commit) {
    const { tree } = checkOutInMemory(this.world.repository, commit);
    const [directory, workspace] = name.split(':');
    const variables = workspace && {
      own: tree.file(`site/${workspace}.tfvars`).body.attributes.get('own').text,
    };
    return this.world.engine.plan(tree, directory, { workspace, variables });
  }

  matches(name, commit) {
    return !this.#plan(name, commit).hasChanges;
  }

  /** The states that are not as the commit says. A stack that has been deleted must have none of its resources left. */
  listDiffering(commit) {
    const differing = this.listStacks(commit).filter((name) => !this.matches(name, commit));
    const isLeftOver =
      !this.#findExtra(commit) && Object.keys(this.world.state('extra')).length > 0;
    return [...differing, ...(isLeftOver ? ['extra'] : [])].map(nameState);
  }

  /** The environment that must have a change before this stack gets it. */
  findEarlier(name) {
    const after = this.environments[name.split(':')[1]]?.after;
    return after && `site:${after}`;
  }

  /** The files that go into a stack's plan, as one text. */
  describeCode(name, commit) {
    const [directory, environment] = name.split(':');
    const isOwn = (path) =>
      environment
        ? /^(site\/.*\.tf|service\/.*)$/.test(path) || path === `site/${environment}.tfvars`
        : path.startsWith(`${directory}/`);
    return JSON.stringify(
      [...this.world.repository.get(commit).tree].filter(([path]) => isOwn(path)),
    );
  }
}

/** A stack that is renamed keeps its state. */
export function nameState(stack) {
  return stack === 'renamed' ? 'extra' : stack;
}

/** The values that people have written, and that a plan puts into the state. */
export function listNewValues({ changes }) {
  return changes
    .filter(({ before, after }) => before?.input !== after?.input)
    .flatMap(({ after }) => after?.input.match(/v\d+x/g) ?? []);
}
