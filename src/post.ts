// Reports what the main step left unreported, and removes what it left behind. Most often there is
// nothing to do, so the rest of Planseal is loaded only on need.
import { Journal } from './runner/journal.ts';
import { Scratch } from './runner/scratch.ts';

async function tidy(scratch: Scratch): Promise<void> {
  const journal = new Journal(scratch);
  if (journal.exists()) await (await import('./main.ts')).finish(scratch);
  journal.clear();
  scratch.remove();
}

const scratch = Scratch.inherited();
if (scratch) void tidy(scratch);
