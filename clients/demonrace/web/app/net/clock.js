// The server's time, told from a monotonic clock so that a wrong local one does not matter.

export class Clock {
  #offset = 0;
  #roundTrip = Infinity;

  now() {
    return performance.now() + this.#offset;
  }

  /** @param {number} serverTime From an answer that has just come. @param {number} askedAt */
  measure(serverTime, askedAt) {
    const roundTrip = performance.now() - askedAt;
    const offset = serverTime - (askedAt + roundTrip / 2);
    // The monotonic clock stops while a phone sleeps, so even a slow answer can prove the estimate wrong.
    if (roundTrip <= this.#roundTrip || Math.abs(offset - this.#offset) > roundTrip) {
      this.#offset = offset;
      this.#roundTrip = roundTrip;
    }
  }
}
