// A string in the code may be a path, or a command line or script with paths in it. Which shell or
// program will read it is not known, so this errs toward finding too many words.
import { unique } from '../collections.ts';
import { REPOSITORY_ROOT, UNKNOWN } from './values.ts';

/** Quoted parts, escaped characters and plain ones, up to the next space or operator of a shell. */
const WORD = /(?:"[^"\n]*"|'[^'\n]*'|\\[ ()]|[^\s"';|&<>()`])+/g;
const WORKING_DIRECTORY = /\$\(pwd\)|`pwd`|\$PWD\b|\$\{PWD\}/g;
const SHELL_VALUE = /\$\w+|\$\{[^}\n]*\}|\$\([^()\n]*\)(?="?\/)|%\w+%/g;

/** The words of a text, without their quotes. A quoted word may be a command of its own, so its words follow it. */
export function splitWords(text: string): string[] {
  const plain = text.replace(WORKING_DIRECTORY, '.').replace(SHELL_VALUE, UNKNOWN);
  return (plain.match(WORD) ?? []).flatMap((quoted) => {
    const word = quoted.replace(/"([^"]*)"|'([^']*)'|\\([ ()])/g, '$1$2$3');
    return word !== quoted && word !== text && /[\s"'(]/.test(word)
      ? [word, ...splitWords(word)]
      : word;
  });
}

/** The word, and the paths that could be inside it, as in `--file=../a`, `@../a`, `-f../a` or `../a:/mnt`. */
export function pathsInWord(word: string): string[] {
  const parts = word.replace(/fileb?:\/\//g, '=').split(/[=,:@[\]{}]|(?<=^-\w)(?=\.)/);
  return unique([word, ...parts])
    .map((part) => part.slice(Math.max(0, part.indexOf(REPOSITORY_ROOT))).replaceAll('\\', '/'))
    .filter(Boolean);
}
