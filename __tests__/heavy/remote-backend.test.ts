// The real `remote` and `cloud` backends, against the little of HCP Terraform's API that stores state.
import { once } from 'node:events';
import { appendFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';
import { expect } from '@jest/globals';
import { writeFiles } from '../support/repository.ts';
import { planned, scenario } from '../support/scenario.ts';
import { data, service } from '../support/stacks.ts';

const SETTINGS =
  'hostname = "hcp.localhost"\n organization = "example"\n workspaces { name = "app" }';

async function startStateStore(world, mode) {
  const store = { state: undefined };
  const attributes = {
    name: 'app',
    'execution-mode': mode,
    operations: mode === 'remote',
    'terraform-version': 'latest',
    permissions: { 'can-queue-run': true },
  };
  const workspace = { type: 'workspaces', id: 'ws-1', attributes };
  const version = () => ({
    type: 'state-versions',
    id: 'sv-1',
    attributes: { 'hosted-state-download-url': `${url}/state` },
  });
  const answer = (path, body) => {
    if (path.endsWith('/entitlement-set')) {
      return [
        200,
        { data: { type: 'entitlement-sets', id: 'org-1', attributes: { operations: true } } },
      ];
    }
    if (path.endsWith('/workspaces')) {
      return [
        200,
        { data: [workspace], meta: { pagination: { 'current-page': 1, 'total-pages': 1 } } },
      ];
    }
    if (/\/workspaces\/(app|ws-1)(\/actions\/\w+)?$/.test(path)) return [200, { data: workspace }];
    if (path.endsWith('/current-state-version')) {
      return store.state ? [200, { data: version() }] : [404, {}];
    }
    if (path.endsWith('/state')) return [200, store.state];
    if (!path.endsWith('/state-versions')) return [path.endsWith('/ping') ? 200 : 404, {}];
    const { state } = JSON.parse(body).data.attributes;
    if (!state) {
      return [400, { errors: [{ title: 'param is missing or the value is empty: state' }] }];
    }
    store.state = JSON.parse(atob(state));
    return [201, { data: version() }];
  };
  const server = createServer(async (request, response) => {
    const [status, body] = answer(request.url.split('?')[0], await text(request));
    response
      .writeHead(status, { 'content-type': 'application/vnd.api+json', 'tfp-api-version': '2.6' })
      .end(JSON.stringify(body));
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  world.cleanUps.push(() => server.close());
  const url = `http://127.0.0.1:${server.address().port}/api/v2`;
  const services = ['tfe.v2', 'tfe.v2.1', 'state.v2']
    .map((name) => `"${name}" = "${url}/"`)
    .join('\n');
  appendFileSync(
    world.environment().TF_CLI_CONFIG_FILE,
    `host "hcp.localhost" {\n services = {\n${services}\n}\n}\ncredentials "hcp.localhost" { token = "x" }\n`,
  );
  return store;
}

for (const block of ['backend "remote"', 'cloud']) {
  scenario(`${block} works when it only stores state`, async (world) => {
    const store = await startStateStore(world, 'local');
    const code = (n) => ({
      'app/main.tf': `terraform {\n ${block} {\n ${SETTINGS}\n }\n}\n${data('service', n)}`,
    });
    for (const n of [1, 2]) {
      const { pull, run } = await planned(world, code(n));
      expect(await run.approve().deploy()).toEnd('applied');
      pull.merge();
      expect(store.state.resources[0].instances[0].attributes.input.value).toBe(n);
    }
  });
}

scenario(
  'a `remote` backend that runs plans itself is unsupported, with the cause',
  async (world) => {
    await startStateStore(world, 'remote');
    const job = await world
      .openPull({
        'app/main.tf': `terraform {\n backend "remote" {\n ${SETTINGS}\n }\n}\n${data('service', 1)}`,
      })
      .run()
      .plan();
    expect(job).toEnd('failed/unsupported');
    expect(job.error).toContain('execution mode to Local');
  },
);

scenario('so is the bookmark that a `cloud` block saves in place of a plan', async (world) => {
  const bookmark = '{"remote_plan_format":1,"run_id":"run-1","hostname":"hcp.localhost"}';
  writeFiles(world.outside(), {
    cloudy: `#!/bin/sh\nterraform "$@"\nfor flag; do case $flag in -out=*) echo '${bookmark}' > "\${flag#-out=}";; esac; done\n`,
  });
  expect(
    await world
      .openPull(service(1))
      .run()
      .plan({ tool: world.outside('cloudy') }),
  ).toEnd('failed/unsupported');
});
