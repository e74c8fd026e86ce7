// The flags that a `/replan` comment may give a plan.
import { unique } from '../collections.ts';
import { code } from '../markdown.ts';
import { Failure } from '../outcome.ts';

/** The flags go into the plan's record, which has little room. */
const MAX_FLAGS_LENGTH = 400;
const ALLOWED = /^-(destroy|refresh-only|(target|replace)=.+)$/;

/** What follows `/replan`. `stack` is as it was typed, and may name several. */
export interface ReplanWords {
  stack: string | undefined;
  flags: string[];
}

export function splitOffFlags(text: string): ReplanWords {
  // A phone may turn a hyphen into a dash. Such a word is a wrong flag, and not a stack's name.
  const [, names = text, rest = ''] = /^(.*?)(?:^|\s)([-–—]+[a-z].*)$/i.exec(text) ?? [];
  // An address can hold a key in quotes, with spaces in it.
  const words = rest.match(/(?:"(?:[^"\\]|\\.)*"|'[^']*'|\S)+/g) ?? [];
  return { stack: names.trim() || undefined, flags: words.map(cleanFlag) };
}

/** People quote an address as they would in a shell, or not at all. */
function cleanFlag(word: string): string {
  return word.replace(/^--/, '-').replace(/=(['"])(.*)\1$/, '=$2');
}

/** Returns the flags of these commands. Throws for any that a comment may not give. */
export function checkReplanFlags(commands: ReplanWords[]): string[] {
  const flags = unique(commands.flatMap((command) => command.flags));
  const wrong = flags.find((flag) => !ALLOWED.test(flag));
  if (wrong !== undefined) throw badFlags(`\`/replan\` does not take ${code(wrong)}.`);
  if (commands.some((command) => command.flags.length > 0 && command.stack === undefined)) {
    throw badFlags('`/replan` takes flags only after the name of a stack.');
  }
  if (flags.includes('-destroy') && flags.includes('-refresh-only')) {
    throw badFlags('`-destroy` and `-refresh-only` are two kinds of plan.');
  }
  if (flags.join(' ').length > MAX_FLAGS_LENGTH) {
    throw badFlags(
      `The flags are longer than ${MAX_FLAGS_LENGTH} characters. A module’s address stands for all that is in it.`,
    );
  }
  return flags;
}

function badFlags(cause: string): Failure {
  return new Failure({
    reason: 'bad-input',
    cause,
    next: 'Write a new comment: `/replan STACK`, followed by `-target=ADDRESS`, `-replace=ADDRESS`, `-destroy` or `-refresh-only`.',
  });
}

/** Such a plan leaves out some of what the code asks for, so it cannot settle its stack. */
export function limitsPlan(flags: string[]): boolean {
  return flags.some((flag) => flag === '-refresh-only' || flag.startsWith('-target='));
}

export function writeReplanCommand(stacks: string[], flags: string[] = []): string {
  return ['/replan', ...stacks, ...flags].join(' ');
}
