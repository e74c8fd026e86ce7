// Finds what looks like a secret in a text, and in each text inside it. No value has to be known.
import { findAssignedSecrets, type IsInString } from './assignments.ts';
import { readDocument } from './documents.ts';
import { listDecoded } from './encodings.ts';
import { BACKSLASHES, cutLayer, DOUBLINGS, FORM, XML_ENTITIES, type Escaping } from './escapes.ts';
import {
  findLastAtMost,
  listMatches,
  mergeSpans,
  searchLayers,
  type Layer,
  type Reading,
  type Span,
} from './layers.ts';
import { findShapes, readLoginPassword } from './shapes.ts';

const MIN_LENGTH = 6;

/** The ways in which one text quotes another. An unclosed one matches too, so that no stretch is read twice. */
const STRING = new RegExp(
  [
    /<<[-~]?[ \t]?["']?(?<end>[A-Za-z_]\w{0,40})\b.{0,200}\n(?<heredoc>[^]*?)(?:\n[ \t]*\k<end>\b|(?<open>$))/,
    /<!\[CDATA\[(?<data>[^]*?)(?:\]\]>|(?<unended>$))/,
    />(?<=<[\w:-]{1,60}(?: [^<>]{0,200})?>)(?<element>[^<]+)(?=<\/)/,
    /(?<!\\)"(?<double>[^"\\\n]*(?:\\.[^"\\\n]*)*)(?<closed>")?/,
    /(?<![\w\\])'(?<single>[^'\n]*(?:(?:'\\''|'"'"'|'')[^'\n]*)*)(?<ended>')?/,
  ]
    .map(({ source }) => source)
    .join('|'),
  'gd',
);
const ESCAPING_OF: [group: string, escaping: Escaping | undefined][] = [
  ['heredoc', undefined],
  ['data', undefined],
  ['element', XML_ENTITIES],
  ['double', BACKSLASHES],
  ['single', DOUBLINGS],
];

/** The stretches of the text that look like secrets. */
export function findLikelySecrets(text: string): Span[] {
  return text.length < MIN_LENGTH ? [] : searchLayers(text, read);
}

function read(text: string): Reading {
  const document = readDocument(text);
  // What stands in a string is judged there, where its escapes no longer cut it up.
  const isParsed = testInside(document.layers);
  const strings = document.layers.concat(listStrings(text).filter(({ span }) => !isParsed(span)));
  const isInString = testInside(strings);
  const assigned = findAssignedSecrets(text, document.isDocument, isInString);
  const inner = strings.concat(listEscaped(text).filter(({ span }) => !isInString(span)));
  const isInner = testInside(inner);
  const encoded = listDecoded(text, (span) => !isInner(span));
  const logins = encoded.filter(isLogin).map(({ span }) => span);
  return {
    spans: [findShapes(text), logins, document.spans, assigned].flat(),
    layers: inner.concat(encoded).filter((layer) => (layer.text?.length ?? Infinity) >= MIN_LENGTH),
  };
}

/** Whether all of some base64 stands for `user:password`. A stretch of random bytes can look so too. */
function isLogin({ span: [start, end], text = '' }: Layer): boolean {
  const isWhole = Buffer.byteLength(text) >= Math.floor(((end - start) * 3) / 4) - 2;
  return isWhole && /^[!-~]{12,}\n?$/.test(text) && readLoginPassword(text) !== undefined;
}

function listStrings(text: string): Layer[] {
  if (!/["'<]/.test(text)) return [];
  const isXml = /<\/\w|["'] ?\/>/.test(text);
  return listMatches(text, STRING).flatMap(({ index, 0: match, groups = {}, indices }) => {
    const isQuoted = (groups.double ?? groups.single) !== undefined;
    if (isQuoted && !(groups.closed ?? groups.ended)) return [];
    if ((groups.open ?? groups.unended) !== undefined) return [];
    const isAttribute = isXml && text[index - 1] === '=' && match.search(XML_ENTITIES.pattern) >= 0;
    return ESCAPING_OF.flatMap(([group, usual]) => {
      const escaping = isQuoted && isAttribute ? XML_ENTITIES : usual;
      const span = indices?.groups?.[group];
      // One plain word has no name in it, and its shape shows in the outer text as well.
      return span && /[^\w./-]/.test(groups[group] ?? '') ? cutLayer(text, span, escaping) : [];
    });
  });
}

/** The parts of a URL that are escaped, and a text that is escaped for XML as a whole. */
function listEscaped(text: string): Layer[] {
  const words = text.includes('%') ? [...text.matchAll(/[\w.~*!'()%+-]+/g)] : [];
  const layers = words
    .filter(([word]) => /%[\da-f]{2}/i.test(word))
    .map(({ index, 0: word }) => cutLayer(text, [index, index + word.length], FORM));
  const isXmlText = !text.includes('<') && text.search(XML_ENTITIES.pattern) >= 0;
  return isXmlText ? [...layers, cutLayer(text, [0, text.length], XML_ENTITIES)] : layers;
}

function testInside(strings: Layer[]): IsInString {
  const spans = mergeSpans(strings.map(({ span }) => span));
  const starts = spans.map(([start]) => start);
  return ([start, end]) => end <= (spans[findLastAtMost(starts, start)]?.[1] ?? -1);
}
