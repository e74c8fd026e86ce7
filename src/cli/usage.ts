// The command line: its flags, and the help that describes them.
import { parseArgs } from 'node:util';
import type { CheckOptions } from '../commands/check.ts';
import type { InitOptions } from '../commands/init.ts';
import { code } from '../core/markdown.ts';
import { findNearest } from '../core/stacks/settings/problems.ts';

const GITHUB_HELP = `--github takes an administrator's token from GH_TOKEN, GITHUB_TOKEN or "gh auth token".`;

const HELP = {
  planseal: `Usage: planseal COMMAND [OPTIONS]

Sets a repository up for Planseal, the GitHub Action that applies the Terraform plan that was reviewed.

Commands:
  init    Write the settings file, the workflow and the Terraform for the cloud roles
  check   List the stacks, and find mistakes before they are pushed

Options:
  -h, --help      Show this help, or a command's
  -v, --version   Show the version

Exit codes: 0 when all is well, 1 for a mistake or a failure, 2 for a wrong command line.`,

  init: `Usage: planseal init [OPTIONS]

Reads the repository, and writes .github/planseal.yml, .github/workflows/infra.yml and the Terraform
for each cloud's roles. It translates an atlantis.yaml, and runs none of the repository's code.
A file that exists is kept, and the others are fitted to it.

Options:
  --dry-run                Only print what it would write and change
  --force                  Replace the files that exist
  --github                 Also make the environments, their key pairs and the branch's rules
  -y, --yes                With --github, do not ask first. Without a terminal it never asks
  --repo OWNER/NAME        The repository on GitHub. By default that of the remote "origin"
  --default-branch NAME    By default the one that GitHub or git names
  --action OWNER/NAME@REF  Where the workflow gets Planseal. By default the commit that npx fetched

${GITHUB_HELP}`,

  check: `Usage: planseal check [OPTIONS]

Lists the stacks, with their order, tools and approvers. It exits with 1 for a mistake in the settings
file, or where the workflow does not give the stacks what they need. It needs no network.

Options:
  --json                  Print "stacks", "mistakes" and "notes" as JSON
  --github                Also name each of GitHub's settings that lets one person act alone
  --repo OWNER/NAME       The repository on GitHub. By default that of the remote "origin"
  --default-branch NAME   By default the one that GitHub or git names

${GITHUB_HELP}`,
};

const COMMON = {
  help: { type: 'boolean', short: 'h' },
  version: { type: 'boolean', short: 'v' },
} as const;
const ABOUT_THE_REPOSITORY = {
  ...COMMON,
  github: { type: 'boolean' },
  repo: { type: 'string' },
  'default-branch': { type: 'string' },
} as const;
const FLAGS = {
  planseal: COMMON,
  init: {
    ...ABOUT_THE_REPOSITORY,
    force: { type: 'boolean' },
    'dry-run': { type: 'boolean' },
    yes: { type: 'boolean', short: 'y' },
    action: { type: 'string' },
  },
  check: { ...ABOUT_THE_REPOSITORY, json: { type: 'boolean' } },
} as const;

/** These values end up in files and in URLs. */
const FORMS: Partial<Record<string, [RegExp, string]>> = {
  repo: [/^\w[\w.-]*\/(?!\.+$)[\w.-]+$/, 'OWNER/NAME'],
  action: [/^\w[\w.-]*\/[\w./-]+@[\w./-]+$/, 'OWNER/NAME@REF'],
  'default-branch': [/^[^\s~^:?*[\\]+$/, 'the name of a branch'],
};

export type Request =
  | { kind: 'init'; options: InitOptions }
  | { kind: 'check'; options: CheckOptions }
  | { kind: 'version' }
  | { kind: 'help' | 'wrong'; text: string };

export function readRequest(args: string[]): Request {
  const [first = '', ...rest] = args;
  if (first === 'help') return readRequest([...rest, '--help']);
  const command = first === 'init' || first === 'check' ? first : 'planseal';
  const wrong = (problem: string): Request => ({
    kind: 'wrong',
    text: `${problem}\nSee ${code(`planseal ${command === 'planseal' ? '' : `${command} `}--help`)}.`,
  });
  if (args.length === 0) return { kind: 'wrong', text: HELP.planseal };
  if (command === 'planseal' && !first.startsWith('-')) {
    return wrong(
      `${code(first)} is no command. The nearest is ${code(findNearest(first, ['init', 'check']))}.`,
    );
  }

  let options: InitOptions & CheckOptions & { help?: boolean; version?: boolean };
  try {
    options = parseArgs({
      args: command === 'planseal' ? args : rest,
      options: FLAGS[command],
    }).values as typeof options;
  } catch (error) {
    return wrong((error as Error).message);
  }
  if (options.version) return { kind: 'version' };
  if (options.help || command === 'planseal') return { kind: 'help', text: HELP[command] };
  for (const [name, value] of Object.entries(options)) {
    const [form, meaning] = FORMS[name] ?? [];
    if (form?.test(String(value)) === false) {
      return wrong(`${code(`--${name}`)} takes ${meaning ?? ''}, not ${code(String(value))}.`);
    }
  }
  return { kind: command, options };
}
