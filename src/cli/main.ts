// The wiring: from the command line to `init` or `check`, and from their result to an exit code.
import { readVersion } from '../adapters/workstation/package.ts';
import { openTerminal } from '../adapters/workstation/terminal.ts';
import { openWorkstation } from '../adapters/workstation/workstation.ts';
import { check } from '../commands/check.ts';
import { init } from '../commands/init.ts';
import { Failure } from '../core/outcome.ts';
import { readRequest } from './usage.ts';

/** Resolves to the exit code. */
export async function runCommand(args: string[]): Promise<number> {
  const request = readRequest(args);
  const { write } = openTerminal();
  try {
    switch (request.kind) {
      case 'wrong':
        console.error(request.text);
        return 2;
      case 'help':
        write(request.text);
        return 0;
      case 'version':
        write(readVersion());
        return 0;
      case 'init':
        await init(await openWorkstation(), request.options);
        return 0;
      case 'check':
        return (await check(await openWorkstation(), request.options)) ? 0 : 1;
    }
  } catch (error) {
    if (!(error instanceof Failure)) throw error;
    const { cause, detail, next } = error.explanation;
    const text = [cause, detail, next].filter(Boolean).join('\n');
    if (request.kind === 'check' && request.options.json) {
      write(JSON.stringify({ stacks: [], mistakes: [text], notes: [] }, null, 2));
    }
    console.error(text);
    return 1;
  }
}
