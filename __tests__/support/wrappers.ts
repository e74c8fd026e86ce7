// The ways in which one text gets into another, for tests that compose them at random.
// These use Node's encoders and the YAML library, and none of the code that undoes them.
import { gzipSync } from 'node:zlib';
import fc from 'fast-check';
import { stringify } from 'yaml';

const base64 = (data) => Buffer.from(data).toString('base64');
const hex = (text) => Buffer.from(text).toString('hex');
const wrap = (text, width) => text.match(new RegExp(`.{1,${width}}`, 'g')).join('\n');
const xml = (text) =>
  text.replace(/[&<>"]/g, (it) => `&${{ '&': 'amp', '<': 'lt', '>': 'gt', '"': 'quot' }[it]};`);
const goJson = (value) =>
  JSON.stringify(value).replace(/[<>&]/g, (it) => `\\u00${it.charCodeAt(0).toString(16)}`);
const singleQuoted = (text) => `'${text.replaceAll("'", "'\\''")}'`;
/** As Terraform's `urlencode` does it. */
const form = (text) => new URLSearchParams({ q: text }).toString().slice(2);

/** Each turns a whole text into another, from which it can be had back. */
export const ENCODINGS = {
  base64,
  'URL-safe base64': (text) => Buffer.from(text).toString('base64url'),
  'base64 in lines of 64': (text) => wrap(base64(text), 64),
  'base64 in lines of 76': (text) => `${wrap(base64(text), 76)}\n`,
  'gzip and base64': (text) => base64(gzipSync(text)),
  hex,
  'upper-case hex': (text) => hex(text).toUpperCase(),
};

/** Each leaves most of the text readable. */
export const CONTAINERS = {
  JSON: (text) => JSON.stringify({ note: text, size: 2 }),
  'indented JSON': (text) => JSON.stringify({ notes: [text] }, null, 2),
  jsonencode: (text) => goJson({ note: text }),
  YAML: (text) => stringify({ app: { note: text }, size: 2 }),
  'YAML in double quotes': (text) =>
    stringify({ note: text }, { defaultStringType: 'QUOTE_DOUBLE' }),
  'two YAML documents': (text) => `size: 2\n---\n${stringify({ notes: [text] })}`,
  HCL: (text) => `block {\n  note = ${JSON.stringify(text)}\n}\n`,
  TOML: (text) => `[app]\nnote = ${JSON.stringify(text)}\n`,
  'an XML element': (text) => `<app><note>${xml(text)}</note></app>`,
  'an XML attribute': (text) => `<app note="${xml(text).replaceAll('\n', '&#10;')}"/>`,
  'a here document': (text) => {
    const end = `END${text.split('<<').length}`;
    return `#!/bin/sh\ncat > notes <<'${end}'\n${text}\n${end}\n`;
  },
  'a query': (text) => `https://example.com/?note=${encodeURIComponent(text)}&size=2`,
  'a form': (text) => `size=2&note=${form(text)}`,
};

/** These blur where the text starts and ends, so only a secret that is known can be found in them. */
export const SPLICES = {
  'one byte off': (text) => `a${text}z`,
  'two bytes off': (text) => `a-${text}-z`,
  'basic authentication': (text) => base64(`deploy:${text}`),
  'bare JSON escapes': (text) => JSON.stringify(text).slice(1, -1),
  'HTML escapes': (text) =>
    text.replace(/[^\w\s]/gu, (it) => `&#x${it.codePointAt(0).toString(16)};`),
  'a path': (text) => `/notes/${encodeURI(text)}`,
  'a shell word': (text) => `echo ${singleQuoted(text)} > notes`,
  'UTF-16 in base64': (text) => base64(Buffer.from(text, 'utf16le')),
};

const pairs = (settings) => Object.entries(settings).map(([name, value]) => ({ name, value }));
const each = (write, between) => (settings) =>
  Object.entries(settings)
    .map(([name, value]) => write(name, value))
    .join(between);
const lines = (write) => (settings) => `${each(write, '\n')(settings)}\n`;

/** Each writes a map of names and values. */
export const FORMATS = {
  YAML: (settings) => stringify({ app: settings }),
  'flow YAML': (settings) => stringify({ app: settings }, { collectionStyle: 'flow' }),
  'YAML blocks': lines((name, value) => `${name}: >-\n  ${value}`),
  'YAML pairs': (settings) => stringify({ env: pairs(settings) }),
  'YAML pairs, value first': lines((name, value) => `- value: ${value}\n  name: ${name}`),
  JSON: (settings) => JSON.stringify(settings),
  'JSON pairs': (settings) => JSON.stringify(pairs(settings), null, 2),
  '.env': lines((name, value) => `${name}=${value}`),
  INI: (settings) => `[app]\n${lines((name, value) => `${name} = ${value}`)(settings)}`,
  '.properties': lines((name, value) => `app.${name}: ${value}`),
  TOML: lines((name, value) => `${name} = """\n${value}"""`),
  HCL: lines((name, value) => `${name} = ${JSON.stringify(value)}`),
  'HCL pairs': lines((name, value) => `set {\n  name  = "${name}"\n  value = "${value}"\n}`),
  'XML elements': (settings) =>
    `<app>${each((name, value) => `<${name}>${xml(value)}</${name}>`, '')(settings)}</app>`,
  'XML attributes': (settings) =>
    `<app ${each((name, value) => `${name}="${xml(value)}"`, ' ')(settings)}/>`,
  'XML pairs': lines((name, value) => `<add key="${name}" value="${xml(value)}"/>`),
  exports: lines((name, value) => `export ${name}=${singleQuoted(value)}`),
  flags: (settings) => `run ${each((name, value) => `--${name} "${value}"`, ' ')(settings)}`,
  'a connection string': (settings) =>
    `Server=db;${each((name, value) => `${name}=${value}`, ';')(settings)}`,
};

/** Each puts a text into an attribute's value. */
export const HOLDERS = {
  attribute: (text) => text,
  list: (text) => ['first', text],
  block: (text) => [{ inner: { text } }],
};

/** The name of one entry of a table. A failure is then told in words. */
export function nameIn(table) {
  return fc.constantFrom(...Object.keys(table));
}

/** Up to `depth` entries of the tables, in any order. Its text is the list of their names. */
export function chainOf(tables, depth) {
  const steps = tables.flatMap((table) => Object.entries(table));
  return fc.array(fc.constantFrom(...steps), { maxLength: depth }).map((chain) => ({
    apply: (text) => chain.reduce((inner, [, step]) => step(inner), text),
    [fc.toStringMethod]: () => JSON.stringify(chain.map(([name]) => name)),
  }));
}
