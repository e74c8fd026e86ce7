// What must hold for any plan.
import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import {
  COMMENT_LIMIT,
  REVIEW_LIMIT,
  SUMMARY_REVIEW_LIMIT,
} from '../../src/core/ledger/comment.ts';
import { buildBrief } from '../../src/core/render/brief.ts';
import { renderDrift } from '../../src/core/render/drift-issue.ts';
import { renderReview } from '../../src/core/render/review.ts';
import { redStatus } from '../../src/core/render/status.ts';
import { change, commentOf, documentOf, hostile, reviewInputFor } from '../support/documents.ts';
import { chainOf, CONTAINERS, ENCODINGS, HOLDERS, SPLICES } from '../support/wrappers.ts';

const check = (property, numRuns) => fc.assert(property, { seed: 1, numRuns });
const key = fc.stringMatching(/^[a-f]{1,2}$/);
const { value } = fc.letrec((tie) => ({
  value: fc.oneof(
    { maxDepth: 3 },
    fc.integer({ min: 1, max: 9 }),
    fc.constantFrom('x', 'y', true, false),
    fc.array(tie('value'), { minLength: 1, maxLength: 3 }),
    fc.dictionary(key, tie('value'), { minKeys: 1, maxKeys: 3 }),
  ),
}));

test('a secret reaches no surface, wherever it is marked and however it is passed on', () => {
  const secret = fc.tuple(
    fc.stringMatching(/^[G-Z]{12}$/),
    fc.constantFrom('', '"\\<', '\nSECONDLINEOFIT', ' é&='),
  );
  const holders = fc.constantFrom(...Object.values(HOLDERS), (text) => ({ [text]: 1 }));
  const carriers = fc.tuple(chainOf([CONTAINERS, ENCODINGS, SPLICES], 2), holders).map(
    ([chain, hold]) =>
      (text) =>
        hold(chain.apply(text)),
  );
  const sources = [
    (text) => ({
      variables: { v: { value: { a: [text] } } },
      configuration: { root_module: { variables: { v: { sensitive: true } } } },
    }),
    (text) => ({
      prior_state: {
        values: {
          root_module: {
            child_modules: [
              {
                resources: [
                  {
                    address: 's.s',
                    mode: 'managed',
                    type: 's',
                    name: 's',
                    values: { a: text },
                    sensitive_values: { a: true },
                  },
                ],
              },
            ],
          },
        },
      },
    }),
    (text) => ({
      action_invocations: [
        { address: 'action.a.b', config_values: { a: text }, config_sensitive: { a: true } },
      ],
    }),
  ];
  check(
    fc.property(
      secret,
      carriers,
      fc.constantFrom(...sources),
      fc.constantFrom('update', 'delete,create'),
      value,
      ([core, rest], carry, source, actions, other) => {
        const text = core + rest;
        const [was, is] = [
          { a: carry(text), b: other, name: text },
          { a: other, b: carry(text) },
        ];
        const address = `t.a[${JSON.stringify(text)}]`;
        const document = documentOf(
          [
            change(address, actions, was, is, { replace_paths: [['a', text]] }),
            change('t.gone', 'delete', was, null),
          ],
          {
            ...source(text),
            resource_drift: [change(address, 'update', is, was)],
            output_changes: { o: { actions: ['update'], before: was, after: is } },
            checks: [
              {
                address: { to_display: 'check.c' },
                status: 'fail',
                instances: [{ problems: [{ message: `bad: ${text}` }] }],
              },
            ],
          },
        );
        const input = reviewInputFor(document);
        const shown = [
          JSON.stringify([input, buildBrief(input)]),
          commentOf(input).text,
          renderDrift('drifted', input, REVIEW_LIMIT, ''),
        ].join();
        const encoded = [0, 1, 2].map((skip) => btoa(core.slice(skip, skip + 9)));
        expect([core, 'SECONDLINEOFIT', ...encoded].filter((form) => shown.includes(form))).toEqual(
          [],
        );
      },
    ),
    400,
  );
});

test('every changed attribute is shown or counted, and no other', () => {
  const object = fc.dictionary(key, value, { maxKeys: 6 });
  check(
    fc.property(object, object, fc.boolean(), (before, after, showValues) => {
      const input = reviewInputFor(documentOf([change('t.a', 'update', before, after)]), {
        showValues,
      });
      const canonical = (it) =>
        JSON.stringify(it, (_, part) =>
          part && typeof part === 'object' && !Array.isArray(part)
            ? Object.fromEntries(Object.entries(part).sort(([a], [b]) => a.localeCompare(b)))
            : part,
        );
      const changed = Object.keys({ ...before, ...after }).filter(
        (name) => canonical(before[name]) !== canonical(after[name]),
      );
      const named = (text) => [...text.matchAll(/^[-+!] +([a-f]+)\b/gm)].map(([, name]) => name);
      expect([...new Set(named(renderReview(input, REVIEW_LIMIT, '')))].sort()).toEqual(
        changed.sort(),
      );

      const tight = renderReview(input, 2000, '');
      const counted = Number(/with (\d+) more attribute/.exec(tight)?.[1] ?? 0);
      expect(named(tight).length + counted).toBe(input.review.changes[0].attributes.length);
    }),
    400,
  );
});

test('the comment and the summary fit, whatever the plan', () => {
  const text = fc
    .tuple(hostile, fc.integer({ min: 1, max: 400 }))
    .map(([piece, times]) => piece.repeat(times));
  check(
    fc.property(
      text,
      fc.integer({ min: 1, max: 600 }),
      fc.constantFrom('create', 'update', 'delete', 'delete,create'),
      (long, count, actions) => {
        const changes = Array.from({ length: count }, (_, index) =>
          change(
            `t.a${index}[${JSON.stringify(long.slice(0, 900))}]`,
            actions,
            { a: 'x' },
            { a: `${index}${long}`, [long.slice(0, 300)]: 1 },
          ),
        );
        const input = {
          ...reviewInputFor(documentOf(changes, { resource_drift: changes })),
          warnings: [{ severity: 'warning', summary: long, detail: long }],
          policyOutput: long,
        };
        const status = redStatus(
          { reason: 'plan', cause: 'Cause.', next: 'Next.', detail: long.repeat(50) },
          'f'.repeat(64),
          'url',
        );
        expect(commentOf(input, 'ü'.repeat(200), status).text.length).toBeLessThanOrEqual(
          COMMENT_LIMIT,
        );
        expect(renderReview(input, SUMMARY_REVIEW_LIMIT, '').length).toBeLessThanOrEqual(
          SUMMARY_REVIEW_LIMIT,
        );
      },
    ),
    20,
  );
});
