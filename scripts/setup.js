// Installs what a command needs: `node scripts/setup.js packages|demo|test|heavy`.
import { execFileSync, spawnSync } from 'node:child_process';
import {
  existsSync,
  linkSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { installRelease } from './download.js';
import { homeOf, MICROMAMBA, MIRROR, PLATFORM, releaseOf, ROOT, SETS, TOOLS } from './tools.js';

function installPackages() {
  const lock = readFileSync(join(ROOT, 'package-lock.json'), 'utf8');
  const stamp = join(ROOT, 'node_modules', '.installed-lock');
  if (existsSync(stamp) && readFileSync(stamp, 'utf8') === lock) return;
  execFileSync('npm', ['ci', '--no-audit', '--no-fund', '--loglevel=error'], {
    cwd: ROOT,
    stdio: 'inherit',
  });
  writeFileSync(stamp, lock);
}

async function ownMicromamba() {
  const program = join(TOOLS, 'micromamba', 'bin', 'micromamba');
  if (!existsSync(program)) await installRelease(MICROMAMBA, join(TOOLS, 'micromamba'));
  return program;
}

async function installTool(tool) {
  const [name, version] = tool.split('=');
  const home = homeOf(tool);
  if (existsSync(join(home, '.installed'))) return;
  console.log(`Installing ${name} ${version}`);
  rmSync(home, { recursive: true, force: true });
  const conda = ['micromamba', 'mamba', 'conda'].find(
    (program) => spawnSync(program, ['--version']).status === 0,
  );
  const release = releaseOf(name, version);
  if (conda || !release) {
    const args = [
      'create',
      '--quiet',
      '--yes',
      '--prefix',
      home,
      '--override-channels',
      '--channel',
      'conda-forge',
      tool,
    ];
    execFileSync(conda ?? (await ownMicromamba()), args, {
      stdio: ['ignore', 'ignore', 'inherit'],
    });
  } else {
    await installRelease(release, home);
  }
  if (name.startsWith('terraform-provider-')) addToMirror(name, version, home);
  writeFileSync(join(home, '.installed'), '');
}

/** Both tools install providers from this mirror, so that no test reaches a registry. */
function addToMirror(name, version, home) {
  const program = readdirSync(home, { recursive: true }).find((path) =>
    new RegExp(`/${name}_v[^/]*$`).test(path),
  );
  for (const host of ['registry.terraform.io', 'registry.opentofu.org']) {
    const directory = join(
      MIRROR,
      host,
      'hashicorp',
      name.replace('terraform-provider-', ''),
      version,
      PLATFORM,
    );
    rmSync(directory, { recursive: true, force: true });
    mkdirSync(directory, { recursive: true });
    linkSync(join(home, program), join(directory, `${name}_v${version}`));
  }
}

const tools = SETS[process.argv[2]];
if (!tools) throw new Error(`Name one of: ${Object.keys(SETS).join(', ')}.`);
if (process.platform === 'win32') {
  throw new Error('The demo and the tests need Linux or macOS. On Windows, use WSL.');
}
installPackages();
mkdirSync(MIRROR, { recursive: true });
for (const tool of tools) await installTool(tool);
