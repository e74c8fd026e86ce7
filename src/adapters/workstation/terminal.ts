import { createInterface } from 'node:readline/promises';
import { styleText } from 'node:util';

export interface Terminal {
  /** Text exactly as it is. */
  write: (text: string) => void;
  /** A title with its lines, or nothing if there are none. */
  section: (title: string, lines: string[]) => void;
  /** The same, for sentences of Markdown. */
  list: (title: string, items: string[], options?: { numbered: boolean }) => void;
  /** Where nobody is there to answer, it does not ask, and the answer is yes. */
  confirm: (question: string) => Promise<boolean>;
}

export function openTerminal(): Terminal {
  const { stdin, stdout } = process;
  const write = (text: string): void => void stdout.write(`${text}\n`);
  const section: Terminal['section'] = (title, lines) => {
    if (lines.length === 0) return;
    const heading = stdout.isTTY && stdout.hasColors() ? styleText('bold', title) : title;
    write([heading, ...lines.map((line) => `  ${line}`), ''].join('\n'));
  };
  return {
    write,
    section,
    list: (title, items, options) =>
      section(
        title,
        items.map((item, at) => `${options?.numbered ? `${at + 1}.` : '-'} ${toPlainText(item)}`),
      ),
    async confirm(question) {
      if (!stdin.isTTY || !stdout.isTTY) return true;
      const lines = createInterface({ input: stdin, output: stdout });
      const answer = await lines.question(`${question} [y/N] `).catch(() => '');
      lines.close();
      return /^y(es)?$/i.test(answer.trim());
    },
  };
}

/** Backticks read well in a terminal. The stars around a first sentence do not. */
export function toPlainText(markdown: string): string {
  return markdown.replace(/^\*\*(.*?\.)\*\*/, '$1');
}
