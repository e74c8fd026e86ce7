// Plan documents and source trees made by hand, for the pure code.
import fc from 'fast-check';
import { readFileSync } from 'node:fs';
import { composeComment, REVIEW_LIMIT } from '../../src/core/ledger/comment.ts';
import { changeDigestBlock } from '../../src/core/render/difference.ts';
import { renderReview, stackHeading } from '../../src/core/render/review.ts';
import { parsePlanDocument } from '../../src/core/review/plan/document.ts';
import { buildReview, digestEachChange } from '../../src/core/review/plan/review.ts';
import { secretsInPlan } from '../../src/core/review/secrets/collect.ts';
import { Secrets } from '../../src/core/review/secrets/secrets.ts';
import { createHclParser } from '../../src/core/stacks/hcl.ts';
import { SourceTree } from '../../src/core/stacks/source-tree.ts';

/** One entry of `resource_changes`. `actions` is such as `delete,create`. */
export function change(
  address,
  actions,
  before,
  after,
  { action_reason, deposed, previous_address, ...marks } = {},
) {
  const [type] = address.replace(/^(module\.\w+\.)*/, '').split('.');
  return {
    address,
    type,
    mode: 'managed',
    action_reason,
    deposed,
    previous_address,
    change: { actions: actions.split(','), before, after, ...marks },
  };
}

export function documentOf(resource_changes, rest = {}) {
  return parsePlanDocument(JSON.stringify({ format_version: '1.2', resource_changes, ...rest }));
}

export function reviewInputFor(document, { showValues = true, protect = ['@stateful'] } = {}) {
  const lists = [
    'providerChanges',
    'unpinnedModules',
    'missingFromState',
    'planArgs',
    'frozenCredentials',
    'mockedDependencies',
    'strayFiles',
    'carriedFiles',
    'emptySecrets',
    'changedRules',
    'idleRules',
  ];
  const review = buildReview(document, {
    secrets: new Secrets(secretsInPlan(document)),
    showValues,
  });
  return {
    review,
    protect,
    showValues,
    warnings: [],
    provisioners: [],
    findings: {
      afterApply: '',
      onlyVerifies: false,
      onlyEncrypts: false,
      leftBehind: [],
      ...Object.fromEntries(lists.map((name) => [name, []])),
      stateOnRunner: false,
      lockFileMissing: false,
    },
  };
}

export function reviewOfChanges(...parts) {
  return reviewInputFor(documentOf(...parts)).review;
}

export function render(document) {
  return renderReview(reviewInputFor(document), REVIEW_LIMIT, 'See elsewhere.');
}

const wasm = (path) => readFileSync(new URL(`../../node_modules/${path}.wasm`, import.meta.url));

let parser;

export function loadHclParser() {
  return (parser ??= createHclParser(
    wasm('web-tree-sitter/web-tree-sitter'),
    wasm('@tree-sitter-grammars/tree-sitter-hcl/tree-sitter-hcl'),
  ));
}

export async function treeOf(files) {
  const links = Object.entries(files).flatMap(([path, content]) =>
    content.target ? [[path, content.target]] : [],
  );
  return new SourceTree(
    Object.keys(files),
    new Map(links),
    (path) => (typeof files[path] === 'string' ? files[path] : ''),
    await loadHclParser(),
  );
}

const PIECES = [
  '`',
  '```',
  '~~~',
  '|',
  '\\',
  '\\|',
  '\n',
  '\r',
  '\n\n',
  '</details>',
  '<img src=x>',
  '<!--',
  '-->',
  '<!-- planseal:review -->',
  '@team',
  '#1',
  '[a](b)',
  '**',
  '- ',
  '&amp;',
  '\u202e',
  '\0',
  '😀',
  ' ',
  '"',
];
/** Text that would be markup, were it not escaped. */
export const hostile = fc
  .array(fc.constantFrom(...PIECES), { maxLength: 8 })
  .map((pieces) => `§${pieces.join('§')}§`);

export function commentOf(input, stack = 'app', status = 'Status.') {
  const index = changeDigestBlock(digestEachChange(input.review));
  const page = {
    heading: stackHeading(stack, 'changes'),
    status,
    review:
      `${renderReview(input, REVIEW_LIMIT - index.length, 'See elsewhere.')}\n\n${index}`.trim(),
  };
  return { page, text: composeComment({ ...page, marker: { kind: 'plan', stack } }) };
}
