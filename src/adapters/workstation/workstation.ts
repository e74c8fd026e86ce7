import { openWorkingCopy, type WorkingCopy } from '../git/working-copy.ts';
import type { Administration } from '../github/administration.ts';
import { type KeyFiles, openKeyFiles } from './key-files.ts';
import { logIn } from './login.ts';
import { findOwnAction, listActionInputs } from './package.ts';
import { openTerminal, type Terminal } from './terminal.ts';

/** What `init` and `check` see of the machine that a person runs them on. */
export interface Workstation {
  terminal: Terminal;
  copy: WorkingCopy;
  actionInputs: string[];
  /** Undefined when the package was not installed from GitHub. */
  ownAction: string | undefined;
  logIn: (repository: string | undefined) => Promise<Administration>;
  openKeyFiles: (repository: string) => KeyFiles;
}

export async function openWorkstation(): Promise<Workstation> {
  const copy = await openWorkingCopy(process.cwd());
  return {
    terminal: openTerminal(),
    copy,
    actionInputs: listActionInputs(),
    ownAction: findOwnAction(),
    logIn: (repository) => logIn(repository, copy.remote, process.env),
    openKeyFiles: (repository) => openKeyFiles(repository, copy.root, process.env),
  };
}
