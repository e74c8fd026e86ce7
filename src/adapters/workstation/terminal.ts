import { createInterface } from 'node:readline/promises';
import { styleText } from 'node:util';
import { visible } from '../../core/markdown.ts';

export interface Terminal {
  /** Text as it is, but for control characters, which a terminal would act on. */
  write: (text: string) => void;
  /** A title with its lines, or nothing if there are none. */
  section: (title: string, lines: string[]) => void;
  /** The same, for sentences of Markdown. */
  list: (title: string, items: (string | false)[], options?: { numbered: boolean }) => void;
  /** Where nobody is there to answer, it does not ask, and the answer is yes. */
  confirm: (question: string) => Promise<boolean>;
}

export function openTerminal(): Terminal {
  const { stdin, stdout, stderr } = process;
  const write = (text: string): void =>
    void stdout.write(`${text.replace(/[^\P{Cc}\n\t]/gu, visible)}\n`);
  const section: Terminal['section'] = (title, lines) => {
    if (lines.length === 0) return;
    const heading = stdout.isTTY && stdout.hasColors() ? styleText('bold', title) : title;
    stdout.write(`${heading}\n`);
    write(lines.map((line) => `  ${line}\n`).join(''));
  };
  return {
    write,
    section,
    list: (title, items, options) =>
      section(
        title,
        items
          .filter((item) => item !== false)
          .map((item, at) => `${options?.numbered ? `${at + 1}.` : '-'} ${toPlainText(item)}`),
      ),
    async confirm(question) {
      if (!stdin.isTTY) return true;
      const lines = createInterface({ input: stdin, output: stderr });
      const answer = await lines.question(`${question} [y/N] `).catch(() => '');
      lines.close();
      return /^y(es)?$/i.test(answer.trim());
    },
  };
}

/** Backticks read well in a terminal. The stars around a first sentence do not. */
function toPlainText(markdown: string): string {
  return markdown.replace(/^\*\*(.*?\.)\*\*/, '$1');
}
