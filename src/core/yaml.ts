// YAML inside a string, such as a Helm release's values.
import { Lexer, parseAllDocuments, visit, type Document } from 'yaml';
import { embeddedJson, isContainer, isTooDeep, type Json } from './json.ts';

/** The parser needs much memory, so a longer text is taken as plain text. */
const MAX_YAML_LENGTH = 200_000;
/** YAML 1.1, which Helm reads, takes these for booleans unless they are quoted. */
const OLD_BOOLEAN = /^(y|n|yes|no|on|off)$/i;

export interface EmbeddedYaml {
  /** Several documents make a list. */
  value: Json;
  comments: string[];
  /** What `value` does not show, and another parser might read differently: tags, `yes`, `0755`, `1.10`. */
  spellings: string[];
}

/** The mapping or list that a string holds. Undefined for other text, and for YAML with aliases. */
export function embeddedYaml(text: Json | undefined): EmbeddedYaml | undefined {
  if (typeof text !== 'string' || text.length > MAX_YAML_LENGTH) return undefined;
  // Much prose, and many a script, would parse as YAML too.
  if (!/^[\s-]*["']?[\w./-]+["']?:\s/m.test(text.slice(0, 4000)) || !text.includes('\n')) {
    return undefined;
  }
  try {
    const documents = parseAllDocuments(text, { logLevel: 'silent' });
    if (documents.some(({ errors }) => errors.length > 0)) return undefined;
    const values = documents.map((document) => document.toJS({ maxAliasCount: 0 }) as Json);
    const value = values.length === 1 ? values[0] : values;
    if (!isContainer(value) || !values.some(isContainer) || isTooDeep(value)) return undefined;
    return {
      value,
      comments: [...new Lexer().lex(text)].filter((token) => /^#.*$/.test(token)),
      spellings: documents.flatMap(listOddSpellings).sort(),
    };
  } catch {
    return undefined;
  }
}

function listOddSpellings(document: Document): string[] {
  const spellings: string[] = [];
  visit(document, {
    Collection(_, { tag }) {
      if (tag) spellings.push(tag);
    },
    Scalar(_, { tag = '', type, source = '', value }) {
      const isRewritten = typeof value !== 'string' && JSON.stringify(value) !== source;
      const isOdd = type === 'PLAIN' && value !== null && (isRewritten || OLD_BOOLEAN.test(source));
      if (tag || isOdd) spellings.push(tag + source);
    },
  });
  return spellings;
}

/** The JSON or YAML document that a string holds, if it holds one. */
export function embeddedDocument(text: Json | undefined): Json | undefined {
  return embeddedJson(text) ?? embeddedYaml(text)?.value;
}
