// Comments as an HTML page that looks as it would on GitHub.
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { Marked } from 'marked';

const CSS = readFileSync(
  createRequire(import.meta.url).resolve('github-markdown-css/github-markdown-light.css'),
  'utf8',
);
const FRAME = `
body { max-width: 860px; margin: 16px auto; padding: 0 16px; font-family: -apple-system, "Segoe UI", "Noto Sans", Helvetica, Arial, sans-serif; color: #1f2328; }
h2.step { font-size: 16px; margin: 32px 0 8px; }
.comment { border: 1px solid #d1d9e0; border-radius: 6px; }
.comment > header { padding: 8px 16px; background: #f6f8fa; border-bottom: 1px solid #d1d9e0; border-radius: 6px 6px 0 0; font-size: 14px; color: #59636e; }
.comment > header b { color: #1f2328; }
.comment .markdown-body { padding: 16px; font-size: 14px; border-radius: 6px; }`;
const DIFF_CLASSES = { '+': 'pl-mi1', '-': 'pl-md', '!': 'pl-mc', '#': 'pl-c', '@': 'pl-mdr' };

const escaped = (text) => text.replace(/[&<>]/g, (character) => `&#${character.charCodeAt(0)};`);

const markdown = new Marked({ gfm: true, breaks: true }).use({
  renderer: {
    code({ text, lang }) {
      if (lang !== 'diff') return false;
      const lines = text
        .split('\n')
        .map((line) => `<span class="${DIFF_CLASSES[line[0]] ?? ''}">${escaped(line)}</span>`);
      return `<div class="highlight"><pre>${lines.join('\n')}</pre></div>`;
    },
    blockquote({ text }) {
      const [, kind, rest] = /^\[!(\w+)\]\n([^]*)/.exec(text) ?? [];
      if (!kind) return false;
      const title = `<p class="markdown-alert-title">${kind[0]}${kind.slice(1).toLowerCase()}</p>`;
      return `<div class="markdown-alert markdown-alert-${kind.toLowerCase()}">${title}${markdown.parse(rest)}</div>`;
    },
  },
});

/** `entries` are `{ title, comment }`. */
export function pageOf(entries) {
  const sections = entries.map(
    ({ title, comment }) => `${title ? `<h2 class="step">${escaped(title)}</h2>` : ''}
<article class="comment"><header><b>github-actions</b> bot commented</header><div class="markdown-body">${markdown.parse(comment)}</div></article>`,
  );
  return `<!doctype html><meta charset="utf-8"><title>Planseal</title><style>${CSS}${FRAME}</style>${sections.join('\n')}`;
}
