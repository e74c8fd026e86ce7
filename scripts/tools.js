// The pinned programs that the demo, the tests and the benchmark run, and where each comes from.
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('..', import.meta.url));
export const TOOLS = join(ROOT, '.tools');
export const MIRROR = join(TOOLS, 'providers');

const os = process.platform;
const arch = process.arch === 'x64' ? 'amd64' : process.arch;
export const PLATFORM = `${os}_${arch}`;

const hashicorp = (name, version) => ({
  base: `https://releases.hashicorp.com/${name}/${version}`,
  file: `${name}_${version}_${PLATFORM}.zip`,
  sums: `${name}_${version}_SHA256SUMS`,
});
const github = (repository, tag, file, sums) => ({
  base: `https://github.com/${repository}/releases/download/${tag}`,
  file,
  sums,
});
const titled = `${os === 'darwin' ? 'Darwin' : 'Linux'}_${arch === 'amd64' ? 'x86_64' : arch}`;

/** The makers' own archives. A program without a checksummed one always comes from conda-forge. */
const RELEASES = {
  terraform: (v) => hashicorp('terraform', v),
  opentofu: (v) =>
    github('opentofu/opentofu', `v${v}`, `tofu_${v}_${PLATFORM}.zip`, `tofu_${v}_SHA256SUMS`),
  terragrunt: (v) => ({
    ...github('gruntwork-io/terragrunt', `v${v}`, `terragrunt_${PLATFORM}`, 'SHA256SUMS'),
    as: 'terragrunt',
  }),
  nodejs: (v) => ({
    base: `https://nodejs.org/dist/v${v}`,
    file: `node-v${v}-${os}-${process.arch}.tar.gz`,
    sums: 'SHASUMS256.txt',
    nested: true,
  }),
  act: (v) => github('nektos/act', `v${v}`, `act_${titled}.tar.gz`, 'checksums.txt'),
  actionlint: (v) =>
    github(
      'rhysd/actionlint',
      `v${v}`,
      `actionlint_${v}_${PLATFORM}.tar.gz`,
      `actionlint_${v}_checksums.txt`,
    ),
  conftest: (v) =>
    github(
      'open-policy-agent/conftest',
      `v${v}`,
      `conftest_${v}_${titled}.tar.gz`,
      'checksums.txt',
    ),
};

export function releaseOf(name, version) {
  return name.startsWith('terraform-provider-')
    ? hashicorp(name, version)
    : RELEASES[name]?.(version);
}

const condaPlatform = `${os === 'darwin' ? 'osx' : os}-${arch === 'amd64' ? '64' : os === 'darwin' ? 'arm64' : 'aarch64'}`;
export const MICROMAMBA = {
  ...github(
    'mamba-org/micromamba-releases',
    '2.3.2-0',
    `micromamba-${condaPlatform}`,
    `micromamba-${condaPlatform}.sha256`,
  ),
  as: 'micromamba',
};

const demo = ['nodejs=24.16.0', 'terraform=1.15.5'];
const test = [
  ...demo,
  'opentofu=1.11.5',
  'terragrunt=1.0.6',
  'terraform-provider-archive=2.8.0',
  'terraform-provider-local=2.9.0',
  'terraform-provider-random=3.9.0',
  'terraform-provider-tls=4.3.0',
  'actionlint=1.7.12',
  'age=1.3.1',
  'cmark-gfm=0.29.0.gfm.8',
  'conftest=0.68.0',
  'git-lfs=3.7.1',
  'zizmor=1.23.1',
];
const heavy = [
  ...test,
  'terraform=1.5.7',
  'terraform=1.9.8',
  'terraform=1.14.9',
  'opentofu=1.9.1',
  'terraform-provider-aws=6.46.0',
  'terraform-provider-azurerm=4.74.0',
  'terraform-provider-google=7.33.0',
  'act=0.2.87',
  'minio-server=2025.01.20.14.49.07',
  'moto=5.1.22',
];
export const SETS = { packages: [], demo, test, heavy };

export function homeOf(tool) {
  return join(TOOLS, tool.replace('=', '-'));
}

/** The directory of a tool's programs. Without a version, it is the one listed first. */
export function binOf(tool) {
  return join(homeOf(heavy.find((it) => it === tool || it.startsWith(`${tool}=`))), 'bin');
}
