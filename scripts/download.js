import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { mkdirSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';

async function get(url) {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`${url} answered ${response.status}.`);
  return Buffer.from(await response.arrayBuffer());
}

/** Puts a release's programs in `home`/bin. Nothing is written unless it matches its published checksum. */
export async function installRelease({ base, file, sums, as, nested }, home) {
  const [archive, published] = await Promise.all([get(`${base}/${file}`), get(`${base}/${sums}`)]);
  const lines = published
    .toString()
    .trim()
    .split('\n')
    .map((line) => line.trim().split(/\s+\*?/));
  const [expected] = lines.find(([, name = file]) => name === file) ?? [];
  if (createHash('sha256').update(archive).digest('hex') !== expected) {
    throw new Error(`${file} does not match its checksum in ${sums}. Nothing was installed.`);
  }

  const bin = join(home, 'bin');
  const write = (name, content) =>
    writeFileSync(join(bin, basename(name)), content, { mode: 0o755 });
  mkdirSync(bin, { recursive: true });
  if (as) {
    write(as, archive);
  } else if (file.endsWith('.zip')) {
    const { unzipSync } = await import('fflate');
    for (const [name, content] of Object.entries(unzipSync(archive))) write(name, content);
  } else {
    execFileSync('tar', ['-xzf', '-', '-C', ...(nested ? [home, '--strip-components=1'] : [bin])], {
      input: archive,
    });
  }
}
