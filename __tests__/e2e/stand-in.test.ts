// The stand-in is GitHub's shape, and as strict.
import { expect } from '@jest/globals';
import Ajv from 'ajv';
import addFormats from 'ajv-formats';
import { jsonSchema, operationNamed } from '../support/github/description.ts';
import { ROUTES } from '../support/github/rest.ts';
import { jobEnvironment, PERMISSIONS } from '../support/runner.ts';
import { planned, scenario } from '../support/scenario.ts';

function clientOf({ github }, run, options) {
  const { token } = jobEnvironment(github, run, options);
  return (request, body) => {
    const [method, path] = request.split(' ');
    const url = `${github.url}${/^\/(user$|orgs\/)/.test(path) ? '' : `/repos/${github.name}`}${path ?? ''}`;
    return fetch(url, {
      method,
      redirect: 'manual',
      headers: { authorization: `token ${token}` },
      body: body && JSON.stringify(body),
    });
  };
}

scenario('every route answers as GitHub’s OpenAPI description says', async (world) => {
  const { pull, run } = await planned(world);
  const call = clientOf(world, run.approve(), {
    login: 'reviewer',
    permissions: { ...PERMISSIONS, issues: 'write', members: 'read' },
  });
  world.github.teams['example/network'] = { reviewer: 'active' };
  const [{ head }, [comment], [artifact]] = [pull, pull.comments, world.github.artifacts];
  pull.approve();
  await call('POST /issues', { title: 'Title', body: 'Body' });
  const reads = [
    '',
    '/user',
    '/collaborators/author/permission',
    '/orgs/example/teams/network/memberships/reviewer',
    `/git/trees/${head}`,
    `/git/commits/${head}`,
    `/git/blobs/${world.github.repository.ask('rev-parse', `${head}:app/main.tf`).trim()}`,
    '/git/ref/heads%2Fmain',
    '/activity',
    '/environments/production',
    `/contents/app%2Fmain.tf?ref=${head}`,
    '/pulls',
    `/commits/${head}/pulls`,
    '/pulls/1',
    '/pulls/1/reviews',
    `/compare/main...${head}`,
    `/actions/runs/${run.id}/artifacts`,
    '/issues',
  ];
  reads.push(
    '/issues/1/comments',
    `/commits/${head}/statuses`,
    `/actions/runs/${run.id}`,
    `/actions/runs/${run.id}/approvals`,
    `/actions/runs/${run.id}/jobs`,
  );
  reads.push(
    '/actions/artifacts',
    `/actions/artifacts/${artifact.id}`,
    `/actions/artifacts/${artifact.id}/zip`,
  );
  for (const path of reads) await call(`GET ${path}`);
  await call('PATCH /issues/2', { body: 'Other', state: 'closed' });
  await call(`PATCH /issues/comments/${comment.id}`, { body: 'Other' });
  await call(`POST /issues/comments/${comment.id}/reactions`, { content: 'eyes' });
  await call(`DELETE /issues/comments/${comment.id}`);
  await call('POST /actions/workflows/infra.yml/dispatches', { ref: 'main' });
  await call(`DELETE /actions/artifacts/${artifact.id}`);

  const ajv = addFormats(new Ajv({ strict: false, logger: false, code: { optimize: false } }));
  const answers = new Map(
    world.github.requests
      .filter(({ name }) => ROUTES[name])
      .map(({ name, answer }) => [name, answer]),
  );
  expect([world.github.violations, [...answers.keys()].sort()]).toEqual([
    [],
    Object.keys(ROUTES).sort(),
  ]);
  for (const [name, { status, body }] of answers) {
    const schema = operationNamed(name).schemaOf(status);
    expect([name, !schema || ajv.validate(jsonSchema(schema), body) || ajv.errorsText()]).toEqual([
      name,
      true,
    ]);
  }
});

scenario('it refuses what GitHub refuses', async (world) => {
  const pull = world.openPull({ file: '' });
  const run = pull.run();
  const call = clientOf(world, run, {});
  const status = async (...args) => (await call(...args)).status;
  expect(
    (
      await clientOf(world, run, { permissions: { 'pull-requests': 'read' } })(
        'POST /issues/1/comments',
        { body: 'x' },
      )
    ).status,
  ).toBe(403);
  expect(await status('GET /user')).toBe(403);
  expect(await status('POST /issues/1/comments', { body: 'x'.repeat(65_537) })).toBe(422);
  expect(
    await status(`POST /statuses/${pull.head}`, {
      state: 'success',
      context: 'c',
      description: 'x'.repeat(141),
    }),
  ).toBe(422);
  expect(await status(`POST /statuses/${pull.head}`, { state: 'green' })).toBe(400);

  for (let count = 0; count < 101; count++) pull.say('outsider', 'x');
  const page = await call('GET /issues/1/comments?per_page=500');
  const comments = await page.json();
  expect([comments.length, page.headers.get('link')]).toEqual([
    100,
    expect.stringContaining('page=2>; rel="next"'),
  ]);
  expect(comments[0].created_at).toMatch(/:\d\dZ$/);

  const headers = {
    authorization: `Bearer ${jobEnvironment(world.github, run, {}).env.ACTIONS_RUNTIME_TOKEN}`,
  };
  const body = JSON.stringify({ workflow_run_backend_id: `run-${run.id}`, name: 'twice' });
  const create = async () =>
    (
      await fetch(`${world.github.url}/twirp/service/CreateArtifact`, {
        method: 'POST',
        headers,
        body,
      })
    ).status;
  expect([await create(), await create()]).toEqual([200, 409]);
});
