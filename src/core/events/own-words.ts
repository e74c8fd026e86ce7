// A comment can hold much that its writer did not say: code, quotes, HTML, and the whole of the
// comment that it replies to. This picks out the rest, with a Markdown parser.
import { Lexer, type MarkedToken, type Token } from 'marked';

/**
 * Planseal puts one of these ahead of every command that it suggests. A reply by email can carry its
 * text along with no quote marks and no markup, so all from such a phrase on is not the writer's.
 */
export const OWN_PHRASES = {
  approveByComment: 'Approve by comment',
  toAllowThat: 'To allow that, approve with',
  waiting: 'Waiting for approval**, not applied',
  nothingApplied: 'Nothing was applied.',
};

/** The first line of each comment that Planseal keeps up to date. */
export const OWN_MARKER = /^<!-- planseal:v1 (\S*) -->\r?\n/;

const CARRIED_TEXT = new RegExp(
  [
    ...Object.values(OWN_PHRASES).map((phrase) =>
      phrase.replace('**', '\\**').replaceAll(' ', '\\s+'),
    ),
    '·\\s+(plan|commit)\\s',
    // How mail programs begin what they quote.
    '^On\\s.+(\\n.*)?\\swrote:$',
    '^-+\\s*(Original|Forwarded) [Mm]essage',
    '^From:\\s.*\\n(Sent|Date):\\s',
  ].join('|'),
  'm',
);

/** Stands where something that is not the writer's own has been taken out. */
const GAP = '\uFFFC';
const ENCLOSING_TAG =
  /<(\/?)(a|blockquote|code|del|details|div|kbd|p|pre|q|s|samp|span|strike|su[bp]|summary|table|tt)\b[^>]*>/gi;

/** The writer's own lines. Inline code stays, between backticks, and a list's items start with `- `. */
export function ownLines(body: string): string[] {
  // Markdown takes an indented line for code only after an empty one. People mean it as code either way.
  const markdown = body.replace(/\r\n?/g, '\n').replace(/^( {4}| {0,3}\t).*\S.*/gm, `$1${GAP}`);
  const text = new WordCollector().read(Lexer.lex(markdown));
  const carried = text.search(CARRIED_TEXT);
  const own = carried < 0 ? text : text.slice(0, text.lastIndexOf('\n', carried) + 1);
  return own
    .split('\n')
    .map((line) => line.trim())
    .filter(Boolean);
}

/** Of a reply by email only this much counts, since mail programs add text in ways that cannot all be known. */
export function openingParagraph(body: string): string {
  return body.trimStart().split(/\r?\n\s*\n/)[0] ?? '';
}

class WordCollector {
  /** How many HTML elements are open. Markdown goes on inside them, but that is HTML's content. */
  private depth = 0;
  /** Whether one of Planseal's markers has been seen. All that follows is a copy of its comment. */
  private inCopy = false;

  read(tokens: Token[]): string {
    return tokens.map((token) => this.readToken(token as MarkedToken)).join('');
  }

  private readToken(token: MarkedToken): string {
    if (token.type === 'html') return this.readHtml(token.raw);
    if (token.type === 'paragraph' || token.type === 'heading') {
      return `${this.read(token.tokens)}\n`;
    }
    if (token.type === 'list') {
      return token.items
        .map((item) => `${this.read(item.tokens).replace(/^(?=.)/gm, '- ')}\n`)
        .join('');
    }
    if (token.type === 'text' && token.tokens) return `${this.read(token.tokens)}\n`;
    if (this.depth > 0 || this.inCopy) return GAP;

    switch (token.type) {
      case 'text':
        return token.raw;
      case 'escape':
        return token.text;
      case 'codespan':
        return `\`${token.text}\``;
      case 'em':
      case 'strong': {
        const mark = token.raw.slice(0, token.type === 'em' ? 1 : 2);
        return mark + this.read(token.tokens) + mark;
      }
      case 'link':
        return token.raw.startsWith('[') ? GAP : token.raw;
      case 'del':
      case 'image':
        return GAP;
      default:
        return '\n';
    }
  }

  private readHtml(html: string): string {
    this.inCopy ||= html.includes('<!-- planseal');
    for (const [, closing] of html.matchAll(ENCLOSING_TAG)) {
      this.depth = Math.max(0, this.depth + (closing ? -1 : 1));
    }
    return html.endsWith('\n') ? '\n' : GAP;
  }
}
