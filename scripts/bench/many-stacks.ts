// What a repository of many stacks costs.
import { isWrite } from '../../__tests__/support/github/state.ts';
import { backend, data, service, variable } from '../../__tests__/support/stacks.ts';
import { Team } from '../../__tests__/support/team.ts';
import { describeRequests, measured, report } from './measure.ts';

export async function discover(world) {
  const resources = Array.from({ length: 6 }, (_, index) =>
    data(`r${index}`, '{ name = var.name, tags = { team = "core" } }', 'count = 2'),
  ).join('');
  const settings = "defaults: { environments: [a, b, c], var-file: '{environment}.tfvars' }";
  for (const count of [500, 5000]) {
    const files = { 'modules/shared/main.tf': resources, '.github/planseal.yml': settings };
    for (let index = 0; index < count; index++) {
      files[`stacks/s${index}/main.tf`] =
        backend(`s${index}`) +
        variable('name') +
        (index < 80 ? 'module "m" { source = "../../modules/shared" }' : '');
      for (let part = 1; part < 10; part++) {
        files[`stacks/s${index}/part${part}.tf`] = `# ${index} ${part}\n${resources}`;
      }
    }
    world.push(files);
    const pull = world.openPull({ 'modules/shared/main.tf': '' });
    const { seconds, megabytes } = await measured(
      world,
      (options) => pull.run().job({ mode: 'discover' }, options),
      'discovered',
    );
    report(
      `Discover, ${count} directories, 3 environments`,
      `${seconds.toFixed(2)} s, ${megabytes.toFixed(0)} MB`,
    );
  }
}

/** The team workflow with `max-jobs: 8`, on the workflow's token, if each matrix takes 20 s of GitHub's time. */
async function playTeam(world, count, { pushesTwice }) {
  const names = Array.from({ length: count }, (_, index) => `s${index}`);
  const files = (replicas) => Object.assign({}, ...names.map((name) => service(replicas, name)));
  const pull = world.openPull(files(1));
  const team = new Team(world);
  const { github } = world;
  team.inputs.discover = { 'max-jobs': 8 };
  const seconds = (_, index) => (index === 0 ? 20 : 0);
  const steps = {
    'first push': () => pull.run(),
    ...(pushesTwice && { 'second push': () => pull.push(files(2)).run() }),
    review: () => pull.approve() && pull.run('pull_request_review'),
    merge: () => pull.merge(),
  };
  for (const [name, start] of Object.entries(steps)) {
    const first = github.requests.length;
    const story = (await team.play(start(), { seconds })).flat();
    if (story.includes('red')) throw new Error(`${story}\n${team.last.summary.log}`);
    report(
      `${count} stacks, ${name}`,
      `${describeRequests({ requests: github.requests.slice(first) })}, ${story.length + 2} jobs`,
    );
  }

  const writes = github.requests.filter(isWrite).length;
  const points = github.requests.reduce(
    (sum, { name, points = 1 }) => sum + (name === 'graphql' ? points : 0),
    0,
  );
  report(
    `${count} stacks, in all`,
    `${describeRequests(github)}, ${points} GraphQL points, ${writes} writes`,
  );
  report(
    `${count} stacks, the comment`,
    `${pull.comment.length} characters; ${/Applied \d+ of \d+/.exec(pull.comment)}`,
  );
}

export const team1 = (world) => playTeam(world, 1, { pushesTwice: true });
export const team40 = (world) => playTeam(world, 40, { pushesTwice: true });
export const team250 = (world) => playTeam(world, 250, { pushesTwice: false });
