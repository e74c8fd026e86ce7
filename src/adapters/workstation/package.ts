// What the installed package says about itself.
import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { parse } from 'yaml';
import { getChild, leafValues, objectKeys, parseJson, type Json } from '../../core/json.ts';
import { readText } from '../runner/machine.ts';

/** The bundle lies in the package's folder `dist`. */
const locate = (path: string): string => fileURLToPath(new URL(`../${path}`, import.meta.url));

export function readVersion(): string {
  const [version = ''] = leafValues(
    getChild(parseJson(readFileSync(locate('package.json'), 'utf8')), 'version'),
  );
  return version;
}

export function listActionInputs(): string[] {
  return objectKeys(getChild(parse(readFileSync(locate('action.yml'), 'utf8')) as Json, 'inputs'));
}

/** After `npx github:OWNER/planseal`, npm has noted that repository and its commit. The same commit is the action. */
export function findOwnAction(): string | undefined {
  const installed = parseJson(readText(locate('../.package-lock.json')) ?? '');
  const entry = getChild(getChild(installed, 'packages'), 'node_modules/planseal');
  const [source = ''] = leafValues(getChild(entry, 'resolved'));
  const [, repository, commit] =
    /[@/]github\.com[:/]([\w.-]+\/[\w.-]+?)(?:\.git)?#([\da-f]{40})$/.exec(source) ?? [];
  return repository && `${repository}@${commit ?? ''}`;
}
