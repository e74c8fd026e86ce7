// A contract test plays one history twice: on the real adapters, and on the fakes. Both must see the same.
import { expect, test } from '@jest/globals';
import { FakeWorld } from '../support/fakes/world.ts';
import { World } from '../support/world.ts';

/** Ids differ between the two worlds, so each is replaced by the order in which it first appears. */
function withoutIds(value, { directory }) {
  const seen = new Map();
  const plain = (_, it) => {
    if (it instanceof Map) return Object.fromEntries(it);
    if (it?.type === 'Buffer' || it instanceof Uint8Array) return Buffer.from(it).toString();
    return it?.constructor?.name === 'Object' ? Object.fromEntries(Object.entries(it).sort()) : it;
  };
  const text = JSON.stringify(value, plain)
    .replaceAll(directory, '')
    .replace(/\b[\da-f]{7,64}\b|\b1\d{3}\b/g, (id) => {
      if (/^\d{13}$/.test(id)) return id;
      const start = id.slice(0, 7);
      seen.set(start, seen.get(start) ?? seen.size);
      return /^\d{4}$/.test(id) ? '0' : `id${seen.get(start)}`;
    });
  return JSON.parse(text);
}

/** `play` gets a world and `see`, which notes a value or what a promise comes to. */
export function contract(name, play) {
  test(name, async () => {
    const views = [];
    for (const Kind of [World, FakeWorld]) {
      const world = await Kind.create();
      world.github.now = Date.UTC(2030, 0, 1);
      const seen = [];
      const see = async (label, answer) => {
        const value = await Promise.resolve(answer).catch((error) => ({
          throws: error.explanation?.reason ?? error.stack,
          missingPermission: error.missingPermission,
        }));
        seen.push([label, value ?? null]);
        return value;
      };
      try {
        await play(world, see, Kind === World);
        views.push(withoutIds(seen, world));
      } finally {
        await world.close();
      }
    }
    const [real, fake] = views;
    expect(real.length).toBeGreaterThan(0);
    expect(fake).toEqual(real);
  });
}
