// The private keys that `init --github` makes, in files that only their owner can read.
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { isAbsolute, join, relative } from 'node:path';
import { generateX25519Identity, identityToRecipient } from 'age-encryption';
import type { Environment } from '../../core/environment.ts';
import { parseKey } from '../../core/key.ts';
import { code } from '../../core/markdown.ts';
import { Failure } from '../../core/outcome.ts';

export interface KeyPair {
  privateKey: string;
  publicKey: string;
}

export interface KeyFiles {
  folder: string;
  read: (environment: string) => Promise<KeyPair | undefined>;
  /** The pair is on the disk before this returns. It never replaces a file. */
  create: (environment: string) => Promise<KeyPair>;
}

export function openKeyFiles(repository: string, root: string, variables: Environment): KeyFiles {
  const folder = join(
    variables.XDG_CONFIG_HOME || join(homedir(), '.config'),
    'planseal',
    repository.toLowerCase(),
  );
  const fromRoot = relative(root, folder);
  if (!fromRoot.startsWith('..') && !isAbsolute(fromRoot)) {
    throw new Failure({
      reason: 'bad-input',
      cause: `The private keys would be kept in ${code(folder)}, which lies in the repository. They could be committed from there, or cleaned away.`,
      next: 'Set `XDG_CONFIG_HOME` to a folder outside it, and run this again.',
    });
  }
  const locate = (environment: string): string =>
    join(folder, `${encodeURIComponent(environment)}.txt`);
  const unusable = (file: string, problem: string): Failure =>
    new Failure({
      reason: 'bad-input',
      cause: `The key file ${code(file)} ${problem}.`,
      next: 'Correct that, or set `XDG_CONFIG_HOME` to another folder. Then run this again.',
    });

  return {
    folder,
    async read(environment) {
      const file = locate(environment);
      if (!existsSync(file)) return undefined;
      const key = parseKey(readFileSync(file, 'utf8'));
      const [privateKey] = key.kind === 'age' ? key.identities : [];
      if (privateKey === undefined) throw unusable(file, 'holds no private key');
      return { privateKey, publicKey: await identityToRecipient(privateKey) };
    },
    async create(environment) {
      const privateKey = await generateX25519Identity();
      const publicKey = await identityToRecipient(privateKey);
      const file = locate(environment);
      try {
        mkdirSync(folder, { recursive: true, mode: 0o700 });
        writeFileSync(file, `# public key: ${publicKey}\n${privateKey}\n`, {
          flag: 'wx',
          mode: 0o600,
          flush: true,
        });
      } catch (error) {
        throw unusable(file, `could not be written: ${code((error as Error).message)}`);
      }
      return { privateKey, publicKey };
    },
  };
}
