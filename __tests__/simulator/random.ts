import { hash } from 'node:crypto';

/** Choices that depend only on a seed. */
export class Random {
  #bytes = Buffer.alloc(0);
  #blocks = 0;

  constructor(seed) {
    this.seed = seed;
  }

  #take(length) {
    if (this.#bytes.length < length) {
      this.#bytes = hash('sha512', `${this.seed} ${this.#blocks++}`, 'buffer');
    }
    const taken = this.#bytes.subarray(0, length);
    this.#bytes = this.#bytes.subarray(length);
    return taken;
  }

  /** From 0 up to, and without, `limit`. */
  below(limit) {
    return this.#take(4).readUInt32BE() % limit;
  }

  chance(probability) {
    return this.below(1_000_000) < probability * 1_000_000;
  }

  pick(choices) {
    return choices.length > 0 ? choices[this.below(choices.length)] : undefined;
  }

  /** One of the keys, each as often as its value says. */
  weighted(weights) {
    return this.pick(Object.entries(weights).flatMap(([name, weight]) => Array(weight).fill(name)));
  }

  uuid() {
    return this.#take(16)
      .toString('hex')
      .replace(/(.{8})(.{4})(.{4})(.{4})/, '$1-$2-$3-$4-');
  }
}
