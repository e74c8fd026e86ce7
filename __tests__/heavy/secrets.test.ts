// No secret reaches a comment, summary, log, annotation, output or readable artifact.
import { expect } from '@jest/globals';
import { planned, scenario, surfaces, withEachTool } from '../support/scenario.ts';
import { command, data, encryptedStack, stack, variable } from '../support/stacks.ts';

const SENSITIVE = variable('pw', 'sensitive = true');

function expectHidden(world, jobs, ...secrets) {
  const text = surfaces(world, ...jobs);
  expect(secrets.filter((secret) => text.includes(secret))).toEqual([]);
}

withEachTool('rotating a password shows neither the old one nor the new', async (world) => {
  const code = (name) => `${SENSITIVE}${data('db', `{ name = "${name}", login = var.pw }`)}
    ${data('url', '"db://${terraform_data.db.output.login}/${base64encode("x:${terraform_data.db.output.login}")}"')}
    output "laundered" { value = terraform_data.db.output }
    output "marked" {
      value     = var.pw
      sensitive = true
    }
    output "name" { value = "${name}" }`;
  world.given(stack(code('orders')), {}, '-var=pw=OLDSECRET111');
  const { pull, run, plan } = await planned(world, stack(code('orders-2')), {
    var: 'pw=NEWSECRET222',
    'encryption-key': 'a passphrase that is long enough',
  });
  expect(pull.comment).toContain('!   input.name = "orders" → "orders-2"');
  expect(pull.comment).toContain('!   input.login = (hidden)');
  const applied = await run
    .approve()
    .deploy({ 'encryption-key': 'a passphrase that is long enough' });
  expect(JSON.parse(applied.outputs)).toEqual({ name: 'orders-2' });
  expect(applied.masks).toContain('NEWSECRET222');
  expect(applied.log).toMatch(/::notice::Left out of `outputs`.*: `laundered`\./);

  // With the variable gone, only the state knows that the value was a secret.
  const removal = await pull.push(stack('')).run().plan();
  const encoded = ['OLDSECRET111', 'NEWSECRET222'].map((secret) =>
    btoa(`x:${secret}`).slice(4, -4),
  );
  expectHidden(
    world,
    [plan, applied, removal],
    'OLDSECRET111',
    'NEWSECRET222',
    'long enough',
    ...encoded,
  );
});

scenario(
  'a secret that is born during the apply stays out of its outputs and errors',
  async (world) => {
    const born = `resource "random_password" "p" {\n length = 24\n special = false\n}\n${data('copy', 'random_password.p.result')}output "o" { value = terraform_data.copy.output }\n`;
    const { pull, run, plan } = await planned(world, stack(born));
    const applied = await run.approve().deploy();
    expect(applied.outputs).toBe('{}');
    const first = world.state().p.result;

    const failing = pull
      .push(
        stack(
          `${born.replace('24', '25')}data "local_file" "f" { filename = terraform_data.copy.output }`,
        ),
      )
      .run();
    const second = await failing.plan();
    const failed = await failing.approve().deploy();
    expect(failed).toEnd('failed/partial');
    expect(failed.error).toContain('(hidden)');
    expectHidden(world, [plan, applied, second, failed], first, world.state().p.result);
  },
);

withEachTool('errors that quote a secret are scrubbed, however it was given', async (world) => {
  const pull = world.openPull({
    ...stack(`${SENSITIVE}data "local_file" "f" { filename = var.pw }`),
    'app/good.tfvars': 'pw = "from-a-var-file"',
    'app/broken.tfvars': 'pw = "in-a-broken-file" oops',
  });
  const jobs = [
    await pull.run().plan({ var: 'pw=from-the-input' }),
    await pull.run().plan({}, { env: { TF_VAR_pw: 'from-the-environment' } }),
    await pull.run().plan({ 'var-file': 'good.tfvars' }),
    await pull.run().plan({ 'var-file': 'broken.tfvars' }),
  ];
  expect(jobs.map(({ outcome }) => outcome)).toEqual(Array(4).fill('failed'));
  expect(jobs[0].error).toContain('(hidden)');
  expectHidden(
    world,
    jobs,
    'from-the-input',
    'from-the-environment',
    'from-a-var-file',
    'in-a-broken-file',
  );
});

scenario('what a provisioner prints is scrubbed, line by line', async (world) => {
  const code = `${SENSITIVE}resource "local_file" "key" {\n filename = "$OUTSIDE/key"\n content = var.pw\n}\n`;
  const env = { TF_VAR_pw: 'first line of it\n{\nsecond line of it' };
  const { run, plan } = await planned(
    world,
    stack(
      code +
        command(
          'leak',
          'cat $OUTSIDE/key; echo; echo "{ $CLOUD_SECRET_KEY internal-name }"',
          'depends_on = [local_file.key]',
        ),
    ),
    { redact: 'internal-name' },
    { env },
  );
  const applied = await run
    .approve()
    .deploy({}, { env: { CLOUD_SECRET_KEY: 'from-the-cloud-login' } });
  expect(applied.log).toContain('{ (hidden) (hidden) }');
  expect(applied.masks).not.toContain('{');
  expectHidden(world, [plan, applied], 'line of it', 'internal-name', 'from-the-cloud-login');
});

scenario(
  'credentials that nothing marks are hidden by name and by shape, also in a destroy',
  async (world) => {
    const token = ['ghp', 'a1B2'.repeat(9)].join('_');
    const input = `{ api_key = "named-like-a-secret", note = "use ${token}", url = "https://user:in-the-url@example.com", env = [{ name = "DB_PASSWORD", value = "beside-a-name" }] }`;
    const { pull, run, plan } = await planned(world, stack(data('client', input)));
    expect(pull.comment).toContain('"https://user:(hidden)@example.com"');
    const applied = await run.approve().deploy();
    const removal = await pull.push(stack('')).run().plan();
    expect(removal['to-destroy']).toBe('1');
    expectHidden(
      world,
      [plan, applied, removal],
      token,
      'named-like-a-secret',
      'in-the-url',
      'beside-a-name',
    );
  },
);

scenario(
  'secrets in documents and encodings are hidden, and the settings beside them are not',
  async (world) => {
    const code = (flag) =>
      SENSITIVE +
      variable('document', 'sensitive = true') +
      data('source', '{ login = var.pw, document = var.document }') +
      data(
        'app',
        `{
        zone     = "eu-west-1a"
        env      = { REQUIRE_TOKEN = "${flag}", PASSWORD_MIN_CHARS = "${flag ? 12 : 4}" }
        cors     = "<cors allow-credentials=\\"${flag}\\"/>"
        values   = "user: app${flag}\\npassword: three plain words ${flag}\\n"
        manifest = { kind = "Secret", stringData = { greeting = "made up greeting ${flag}" } }
        boot     = base64gzip(yamlencode({ debug = ${flag}, note = urlencode(nonsensitive(var.pw)) }))
        decoded  = nonsensitive(jsondecode(base64decode(var.document)).password)
      }`,
      );
    const document = btoa(JSON.stringify({ region: 'eu-west-1', password: 'made-up-inside' }));
    const env = { TF_VAR_pw: 'made up & given', TF_VAR_document: document };
    const { pull, run, plan } = await planned(world, stack(code(false)), {}, { env });
    expect(pull.comment).toContain('input.zone = "eu-west-1a"');
    expect(pull.comment).toContain('input.decoded = (hidden)');
    const applied = await run.approve().deploy();

    const update = await pull
      .push(stack(code(true)))
      .run()
      .plan({}, { env });
    for (const shown of [
      'input.env.REQUIRE_TOKEN = "false" → "true"',
      'input.env.PASSWORD_MIN_CHARS = "4" → "12"',
      'allow-credentials=\\"true\\"',
      'input.manifest.stringData.greeting = (hidden)',
      '│ "debug": true',
      '│ "note": "(hidden)"',
    ]) {
      expect(pull.comment).toContain(shown);
    }
    const secrets = ['plain words', 'made up', 'made+up', 'made-up-inside', 'H4sI', document];
    expectHidden(world, [plan, applied, update], ...secrets);
  },
);

scenario(
  'a secret such as 1 or true is hidden where it stands, and shreds nothing',
  async (world) => {
    const code = (n) =>
      variable('flag', 'sensitive = true', 'default = true') +
      variable('pin', 'sensitive = true', 'default = 1') +
      data('a1', `{ flag = var.flag, pin = var.pin, on = true, n = ${n} }`);
    const { pull } = await planned(world, stack(code(1)));
    expect(pull.comment).toContain('### `app`: 1 to add');
    expect(pull.comment).toContain(
      '+   input.flag = (hidden)\n+   input.n = 1\n+   input.on = true\n+   input.pin = (hidden)',
    );
  },
);

const READER =
  'data "terraform_remote_state" "db" {\n backend = "local"\n config = { path = "$OUTSIDE/db.tfstate" }\n}\n' +
  data(
    'client',
    '[data.terraform_remote_state.db.outputs.login, data.terraform_remote_state.db.outputs.host]',
  ) +
  'output "copy" { value = terraform_data.client.output[0] }\n';

const upstreamOutputs = (login, host) =>
  `output "login" {\n value = "${login}"\n sensitive = true\n}\noutput "host" { value = "${host}" }\n`;

withEachTool(
  'another stack’s sensitive output stays hidden, the old value and the new',
  async (world) => {
    world.given(stack(upstreamOutputs('OLDSECRET111', 'db-one'), 'db'), { directory: 'db' });
    // OpenTofu keeps the mark, and wants the output declared sensitive. Terraform drops it.
    const reader = world.inputs.tool === 'tofu' ? READER.replace(/^output.*/m, '') : READER;
    world.given(stack(reader));
    world.given(stack(upstreamOutputs('NEWSECRET222', 'db-two'), 'db'), { directory: 'db' });

    const { pull, run, plan } = await planned(world, stack(`${reader}\n`));
    expect(pull.comment).toContain('!   input[0] = (hidden)\n!   input[1] = "db-one" → "db-two"');
    const applied = await run.approve().deploy();
    expect(applied).toEnd('applied');
    expectHidden(world, [plan, applied], 'OLDSECRET111', 'NEWSECRET222');
  },
);

scenario(
  'when that stack’s state cannot be asked, all its outputs are hidden, and the log says so',
  async (world) => {
    world.inputs.tool = 'tofu';
    world.env.TF_VAR_phrase = 'a passphrase that is long enough';
    const [upstream, reader] = [
      upstreamOutputs('OLDSECRET111', 'db-one'),
      READER.replace(/^output.*/m, ''),
    ].map((code) => encryptedStack(code)['app/main.tf']);
    world.given(stack(upstream, 'db'), { directory: 'db' });
    const { plan } = await planned(
      world,
      stack(
        reader.replace(
          'state {',
          'remote_state_data_sources {\n default { method = method.aes_gcm.main }\n}\nstate {',
        ),
      ),
    );
    expect(plan.warnings).toContain('could not be asked which of its outputs are sensitive');
    expectHidden(world, [plan], 'OLDSECRET111', 'db-one');
  },
);

scenario('a token in a module’s URL stays out of the errors of `init`', async (world) => {
  const pull = world.openPull(
    stack('module "m" { source = "git::http://a1b2c3d4e5f6a7b8@127.0.0.1:9/m.git" }'),
  );
  const job = await pull.run().plan();
  expect(job).toEnd('failed/init');
  expect(job.error).toContain('(hidden)@127.0.0.1');
  expectHidden(world, [job], 'a1b2c3d4e5f6a7b8');
});
