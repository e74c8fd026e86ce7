// The `planseal` command, as a person runs it. `github-setup.test.ts` has `--github`.
import { mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from '@jest/globals';
import { buildSync } from 'esbuild';
import { ROOT } from '../../scripts/tools.js';
import { EXAMPLE, s3 } from '../support/example.ts';
import { read } from '../support/project.ts';
import { git, writeFiles } from '../support/repository.ts';
import { program } from '../support/runner.ts';
import { scenario } from '../support/scenario.ts';
import { Clone, run } from '../support/workstation.ts';

const [SETTINGS, WORKFLOW] = ['.github/planseal.yml', '.github/workflows/infra.yml'];
const APP = { 'app/main.tf': s3('app') };

scenario(
  'the manual’s settings, workflow and roles are what `init` writes for its example',
  async (world) => {
    const clone = new Clone(world, EXAMPLE);
    expect(await clone.planseal('init')).toMatchObject({ status: 0, stderr: '' });
    const copies = {
      [WORKFLOW]: 'docs/workflows/team.yml',
      '.github/planseal/aws/roles.tf': 'docs/workflows/aws-roles.tf',
    };
    for (const [path, copy] of Object.entries(copies)) {
      if (process.env.UPDATE_GOLDEN) writeFileSync(join(ROOT, copy), clone.read(path));
      expect(read(copy)).toBe(clone.read(path));
    }
    expect(read('README.md')).toContain(clone.read(SETTINGS).replace(/^#.*\n\n/, ''));

    const { status, stacks, notes } = await clone.check();
    expect([status, stacks.map(({ name, wave, tool }) => `${wave} ${name} ${tool}`)]).toEqual([
      0,
      [
        '0 apps/billing:staging terraform',
        '0 apps/orders:staging terraform',
        '0 database tofu',
        '0 network terragrunt',
        '1 apps/billing:production terraform',
        '1 apps/orders:production terraform',
      ],
    ]);
    expect(notes).toContain('Fill in `ACCOUNT_ID` in `.github/planseal.yml`.');
    expect(world.github.requests).toEqual([]);
  },
);

scenario(
  'a workflow has only what its repository uses, and passes three checkers',
  async (world) => {
    const provider = (name) => `terraform {\n backend "local" {}\n}\nprovider "${name}" {}\n`;
    const clone = new Clone(world, {});
    const variants = {
      plain: [{ 'a/main.tf': provider('random') }, []],
      azure: [
        { 'a/main.tofu': provider('azurerm'), '.gitmodules': '' },
        ['azure/login', 'id-token', 'opentofu', 'submodules'],
      ],
      all: [
        {
          ...EXAMPLE,
          'a/main.tf': provider('azurerm'),
          'g/main.tf': provider('google'),
          '.gitattributes': '*.zip filter=lfs',
        },
        [
          'aws-actions',
          'azure/login',
          'google-github-actions',
          'id-token',
          'opentofu',
          'terragrunt',
          'PLANSEAL_SECRET',
          'lfs',
        ],
      ],
    };
    const parts = [...new Set(Object.values(variants).flatMap(([, used]) => used))];
    const paths = [];
    for (const [name, [files, used]] of Object.entries(variants)) {
      clone.git('clean', '-dfq');
      clone.write(files);
      await clone.planseal('init', '--default-branch', "it's+1");
      const text = clone.read(WORKFLOW);
      expect(parts.filter((part) => text.includes(part)).sort()).toEqual(used.toSorted());
      expect(text).toContain("branches: [it's\\+1]");
      expect((await clone.check('--default-branch', "it's+1")).mistakes).toEqual([]);
      paths.push(world.outside(`${name}.yml`));
      writeFileSync(paths.at(-1), text);
    }

    // GitHub's parser imports JSON in a way that only a bundler takes.
    const parser = world.outside('parse.cjs');
    const contents = `import { parseWorkflow, convertWorkflowTemplate, NoOperationTraceWriter } from '@actions/workflow-parser';
    for (const name of process.argv.slice(2)) {
      const { context, value } = parseWorkflow({ name, content: require('fs').readFileSync(name, 'utf8') }, new NoOperationTraceWriter());
      convertWorkflowTemplate(context, value).then(() => console.log(context.errors.getErrors().join() || 'valid'));
    }`;
    buildSync({
      stdin: { contents, resolveDir: ROOT },
      bundle: true,
      platform: 'node',
      outfile: parser,
    });
    expect((await run(process.execPath, [parser, ...paths])).stdout).toBe('valid\n'.repeat(3));
    expect(await run(program('actionlint'), paths)).toMatchObject({ status: 0 });
    const config = `--config=${join(ROOT, '.github/zizmor.yml')}`;
    expect(await run(program('zizmor'), ['--offline', config, ...paths])).toMatchObject({
      status: 0,
    });
  },
);

scenario('nothing is overwritten without `--force`, and `--dry-run` only prints', async (world) => {
  const clone = new Clone(world, { ...APP, [WORKFLOW]: 'name: Another\n' });
  expect(await clone.planseal('init')).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('`--force`'),
  });
  const dry = await clone.planseal('init', '--force', '--dry-run');
  expect([dry.status, dry.stdout, clone.changes]).toEqual([
    0,
    expect.stringContaining('mode: discover'),
    {},
  ]);

  await clone.planseal('init', '--force');
  const own = "# ours\ndefaults: { env: { A: '{secrets.A}' } }\n";
  clone.write({ [SETTINGS]: own });
  const before = clone.changes;
  const again = await clone.planseal('init');
  expect([again.status, clone.changes]).toEqual([0, before]);
  expect(again.stdout).toContain('lacks a secret that the settings file names');
  expect((await clone.planseal('check')).status).toBe(1);

  // The advice in that message works.
  clone.write({ [WORKFLOW]: null });
  await clone.planseal('init');
  expect([(await clone.planseal('check')).status, clone.read(SETTINGS)]).toEqual([0, own]);
});

scenario('it reads what is not committed, from any folder, and runs none of it', async (world) => {
  const clone = new Clone(world, { ...APP, 'gone/main.tf': s3('gone'), '.gitignore': 'ignored/' });
  clone.git('branch', '--move', 'trunk');
  clone.git('symbolic-ref', 'refs/remotes/origin/HEAD', 'refs/remotes/origin/trunk');
  clone.git('update-ref', 'refs/remotes/origin/trunk', 'HEAD');
  clone.git('switch', '--quiet', '--create', 'feature');
  clone.write({
    gone: null,
    'ignored/main.tf': s3('ignored'),
    'app/.terraform/modules/a/main.tf': s3('cached'),
    'new/terragrunt.hcl': `locals { a = run_cmd("touch", "${world.outside('ran')}") }`,
  });
  clone.directory = join(clone.directory, 'app');
  await clone.planseal('init');
  const { stacks } = await clone.check();
  expect(stacks.map(({ name, branch }) => `${name} ${branch}`)).toEqual(['app trunk', 'new trunk']);
  expect(readdirSync(world.outside())).toEqual([]);
});

scenario('it behaves as a command-line tool does', async (world) => {
  const clone = new Clone(world, { ...APP, [SETTINGS]: 'defaults:\n  tol: tofu\n' });
  const ends = async (args, status, stream, words) => {
    const result = await clone.planseal(...args);
    expect(result).toMatchObject({ status, [stream]: expect.stringContaining(words) });
    expect(result.stdout + result.stderr).not.toContain('\u001b');
  };
  await ends(['--help'], 0, 'stdout', 'Commands:');
  await ends(['init', '-h'], 0, 'stdout', '--dry-run');
  await ends(['--version'], 0, 'stdout', JSON.parse(read('package.json')).version);
  await ends([], 2, 'stderr', 'Usage:');
  await ends(['chekc'], 2, 'stderr', 'The nearest is `check`');
  await ends(['check', '--force'], 2, 'stderr', '--force');
  await ends(['init', '--action', 'a b'], 2, 'stderr', 'OWNER/NAME@REF');
  await ends(['check'], 1, 'stderr', 'line 2: `tol` is no key here');
  await ends(['init'], 1, 'stderr', 'line 2: `tol` is no key here');
  expect(await clone.check()).toMatchObject({
    status: 1,
    stacks: [],
    mistakes: [expect.stringContaining('`tol`')],
  });
  clone.write({ [SETTINGS]: null, '.github/planseal.yaml': '' });
  await ends(['init'], 1, 'stderr', 'Rename it');
  clone.write({
    '.github/planseal.yaml': null,
    '.github/workflows/old.yml': 'jobs: { a: { steps: [run: terraform apply] } }',
  });
  await ends(['init'], 0, 'stdout', 'An apply also runs in `.github/workflows/old.yml`');
  clone.directory = world.outside();
  await ends(['check'], 1, 'stderr', 'is not in a git repository');
});

scenario('it installs alone, from a tarball and from a git URL', async (world) => {
  const clone = new Clone(world, APP);
  // With no registry to reach, an install that needed any package would fail.
  const env = {
    ...clone.env,
    npm_config_registry: 'http://127.0.0.1:9',
    npm_config_update_notifier: 'false',
    npm_config_fetch_retries: '0',
  };
  const npm = (cwd, ...args) => run('npm', args, { cwd, env });
  const packed = await npm(ROOT, 'pack', '--silent', '--pack-destination', world.outside());
  const tarball = world.outside(packed.stdout.trim());
  const source = world.outside('package');
  await run('tar', ['-xzf', tarball, '-C', world.outside()]);
  for (const args of [['init'], ['add', '.'], ['commit', '-m', 'Release']]) git(source, ...args);

  for (const from of [tarball, `git+file://${source}`]) {
    const prefix = world.outside(`installed-${world.github.nextId()}`);
    mkdirSync(prefix);
    expect(await npm(prefix, 'install', '--no-audit', '--prefix', prefix, from)).toMatchObject({
      status: 0,
    });
    expect(readdirSync(join(prefix, 'node_modules')).filter((it) => !it.startsWith('.'))).toEqual([
      'planseal',
    ]);

    // This is what npm notes after `npx github:example/planseal`.
    const resolved = `git+ssh://git@github.com/example/planseal.git#${'a'.repeat(40)}`;
    writeFiles(prefix, {
      'node_modules/.package-lock.json': JSON.stringify({
        packages: { 'node_modules/planseal': { resolved } },
      }),
    });
    const { stdout } = await run(
      join(prefix, 'node_modules/.bin/planseal'),
      ['init', '--dry-run'],
      { cwd: clone.directory, env },
    );
    expect(stdout).toContain(`uses: example/planseal@${'a'.repeat(40)}`);
  }
});
