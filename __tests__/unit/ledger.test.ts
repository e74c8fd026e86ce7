// The ledger's stored form, and that putting two copies together loses nothing.
import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import {
  decodePages,
  decodeSignpost,
  encodeSignpost,
  mergeRecords,
} from '../../src/core/ledger/pages.ts';
import { cutIntoPages } from '../../src/core/ledger/paging.ts';

const RUN = `https://github.com/${'o'.repeat(39)}/${'r'.repeat(100)}/actions/runs/12345678901`;
const PLACE = { pull: 7, commit: 'f'.repeat(40) };
const SEED = { seed: 22, numRuns: 100 };

const text = fc.string({ unit: 'grapheme', maxLength: 200 });
const texts = fc.array(text, { maxLength: 60 });
const event = fc.oneof(
  fc.record({ kind: fc.constant('applied'), planId: text, approvers: texts }),
  fc.record({
    kind: fc.constant('failed'),
    scope: fc.record({ directory: text, paths: texts, modules: texts, watch: texts }),
    seen: fc.nat(),
    shownIn: fc.constant('summary'),
    afterMerge: fc.boolean(),
    flags: texts,
    reason: fc.constant('init'),
  }),
);
const batches = fc.uniqueArray(
  fc.record({
    key: fc.uuid(),
    commit: fc.constant(PLACE.commit),
    run: fc.constant(12345678901),
    runAttempt: fc.constant(1),
    events: fc.uniqueArray(fc.tuple(text, event), {
      selector: ([stack]) => stack,
      minLength: 1,
      maxLength: 3,
    }),
  }),
  { selector: ({ key }) => key, minLength: 1, maxLength: 3 },
);

/** As long as a signpost can get. */
const SIGNPOST = {
  homes: Array.from({ length: 8 }, (_, at) => String(at).repeat(40)),
  stacks: Array(20).fill('abcd'),
  isDone: true,
  hasApplies: true,
  until: Date.UTC(2030, 0, 1),
};

const toPages = (batch) => cutIntoPages([batch], encodeSignpost(SIGNPOST, PLACE, RUN));
const read = (pages) =>
  mergeRecords(
    decodePages(
      pages.map((page, id) => ({ ...page, id, at: 0 })),
      PLACE.pull,
    ),
  );
const listEvents = (some) =>
  some.flatMap(({ events }) => events.map(([stack, own]) => ({ ...own, stack })));

test('any events come back whole, from links that GitHub does not cut, and each page leads to the ledger', () => {
  fc.assert(
    fc.property(batches, (all) => {
      const pages = all.flatMap(toPages);
      expect(read(pages)).toMatchObject(listEvents(all));
      expect(Math.max(...pages.map(({ link }) => link.length))).toBeLessThan(1000);
      expect(decodeSignpost(pages.at(-1), PLACE)).toEqual(SIGNPOST);
    }),
    SEED,
  );
});

test('jobs that write at once, and that send a page twice, neither lose nor double an event', () => {
  fc.assert(
    fc.property(batches, fc.infiniteStream(fc.nat()), (all, choices) => {
      const queues = all.map(toPages);
      const written = [];
      for (const choice of choices) {
        const left = queues.filter(({ length }) => length > 0);
        if (left.length === 0) break;
        const page = left[choice % left.length].shift();
        written.push(page, ...(choice % 5 === 0 ? [page] : []));
      }
      const records = read(written);
      expect(records).toHaveLength(listEvents(all).length);
      expect(mergeRecords([...records.slice(1), ...records.slice(0, 2)])).toEqual(
        expect.arrayContaining(records),
      );
    }),
    SEED,
  );
});

test('an addition whose job died before its last page was never made', () => {
  fc.assert(
    fc.property(batches, ([dead, ...others]) => {
      expect(read([...toPages(dead).slice(0, -1), ...others.flatMap(toPages)])).toMatchObject(
        listEvents(others),
      );
    }),
    SEED,
  );
});

test('another pull request with the same commit has a ledger of its own', () => {
  const [[batch]] = fc.sample(batches, { ...SEED, numRuns: 1 });
  expect(decodePages(toPages(batch), 8)).toEqual([]);
});
