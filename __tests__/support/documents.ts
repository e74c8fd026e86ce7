// Plan documents and source trees made by hand, for the pure code.
import { readFileSync } from 'node:fs';
import { parsePlanDocument } from '../../src/plan/document.ts';
import { secretsInPlan } from '../../src/plan/harvest.ts';
import { reviewOf } from '../../src/plan/review.ts';
import { Secrets } from '../../src/plan/secrets.ts';
import { REVIEW_LIMIT } from '../../src/report/comment.ts';
import { renderReview } from '../../src/report/review.ts';
import { createHclParser } from '../../src/stacks/hcl.ts';
import { SourceTree } from '../../src/stacks/source-tree.ts';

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

export function dossierOf(document, { showValues = true, protect = ['@stateful'] } = {}) {
  const lists = [
    'providerChanges',
    'unpinnedModules',
    'missingFromState',
    'planArgs',
    'frozenCredentials',
    'mockedDependencies',
    'strayFiles',
    'carriedFiles',
  ];
  const review = reviewOf(document, { secrets: new Secrets(secretsInPlan(document)), showValues });
  return {
    review,
    protect,
    showValues,
    warnings: [],
    circumstances: {
      ...Object.fromEntries(lists.map((name) => [name, []])),
      stateInCheckout: false,
      lockFileMissing: false,
    },
  };
}

export function reviewOfChanges(...parts) {
  return dossierOf(documentOf(...parts)).review;
}

export function render(document) {
  return renderReview(dossierOf(document), REVIEW_LIMIT, 'See elsewhere.');
}

const wasm = (name) => readFileSync(new URL(`../../dist/${name}.wasm`, import.meta.url));
let parser;

export async function treeOf(files) {
  parser ??= await createHclParser(wasm('web-tree-sitter'), wasm('tree-sitter-hcl'));
  const links = Object.entries(files).flatMap(([path, content]) =>
    content.target ? [[path, content.target]] : [],
  );
  return new SourceTree(
    Object.keys(files),
    new Map(links),
    (path) => (typeof files[path] === 'string' ? files[path] : ''),
    parser,
  );
}
