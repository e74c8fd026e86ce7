// Looks into ledgers, and forges them.

import { deflateRawSync, inflateRawSync } from 'node:zlib';
import { groupBy } from '../../src/core/collections.ts';
import { sha256 } from '../../src/core/digest.ts';
import { buildBatch } from '../../src/core/ledger/events.ts';
import { decodePages, encodeSignpost, mergeRecords } from '../../src/core/ledger/pages.ts';
import { cutIntoPages } from '../../src/core/ledger/paging.ts';

const fieldsOf = (link) => new URLSearchParams(link?.split('#')[1]);
const unpack = (data) => JSON.parse(inflateRawSync(Buffer.from(data, 'base64url')));

/** A pull request's events, oldest first. */
export function ledgerOf({ world: { github }, number }) {
  const statuses = github.statuses.map(({ target_url: link, createdAt, ...status }) => ({
    ...status,
    link: link ?? '',
    at: Date.parse(createdAt),
  }));
  return mergeRecords(decodePages(statuses, number));
}

/** Whether a request adds an event of this kind to a ledger. It sees only additions that fit into one status. */
export function adds(kind, { name, body }) {
  const fields = fieldsOf(
    name === 'repos/create-commit-status' ? JSON.parse(body).target_url : undefined,
  );
  if (!fields.get('page')?.endsWith('.0.1')) return false;
  return unpack(fields.get('data')).some(({ events }) =>
    events.some(([, event]) => event.kind === kind),
  );
}

/** Adds events as any workflow's token could. */
export function forgeEvents(
  pull,
  stack,
  events,
  { login = 'github-actions[bot]', run = pull.world.github.runs.at(-1), isDone = false } = {},
) {
  const { github } = pull.world;
  const signpost = {
    homes: [pull.head],
    stacks: isDone ? [] : null,
    isDone,
    hasApplies: !isDone,
    until: github.now,
  };
  const runUrl = `https://github.com/${github.name}/actions/runs/${run.id}`;
  const batch = buildBatch(
    run,
    pull.head,
    events.map((event) => [stack, event]),
  );
  for (const { link, ...page } of cutIntoPages(
    [batch],
    encodeSignpost(signpost, { pull: pull.number, commit: pull.head }, runUrl),
  )) {
    github.addStatus(pull.head, login, { ...page, target_url: link });
  }
}

/** Does what hostile code in a plan job could have done from the start: changes what the ledger says of a plan. */
export function rewritePlan({ github }, planId, changes) {
  const pages = github.statuses.filter(({ target_url: link }) => fieldsOf(link).has('data'));
  for (const parts of groupBy(
    pages,
    ({ target_url: link }) => fieldsOf(link).get('page').split('.')[0],
  ).values()) {
    const batches = unpack(
      parts.map(({ target_url: link }) => fieldsOf(link).get('data')).join(''),
    );
    const [, plan] =
      batches
        .flatMap(({ events }) => events)
        .find(([, event]) => event.kind === 'planned' && event.planId === planId) ?? [];
    if (!plan) continue;
    Object.assign(plan, changes);
    const data = deflateRawSync(JSON.stringify(batches)).toString('base64url');
    for (const part of parts) part.target_url = part.target_url.replace(/&page=.*/, '');
    parts.at(-1).target_url += `&page=${sha256(data).slice(0, 12)}.0.1&data=${data}`;
  }
}
