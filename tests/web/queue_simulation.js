// Plays lines through the queue of moves, over a link that delays and cuts. Time is simulated, and chance seeded.
// A line comes from the engine: the opening, and for each step what is asked for and the answers that it gets.

/** A linear congruential generator, giving numbers from 0 to 1. */
function seeded(seed) {
  let state = Math.imul(seed + 1, 2654435761);
  return () => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return state / 2 ** 32;
  };
}

/** Takes only the next number, as the real one does. Its log may leave the line, which ends the trial. */
class Server {
  log = [];
  astray = false;

  constructor({ opening, steps }) {
    this.board = opening;
    this.line = steps.flatMap((step) => step.moves);
  }

  /** Stores a request's moves, or at most `most` of them. */
  take(request, most) {
    if (request.seq !== this.log.length + 1) return null;
    const next = () => request.move ?? this.board.legal.find((move) => move.endsWith("-f"));
    const moves = [];
    do {
      const moved = this.line[this.log.length];
      this.log.push(next() ?? "bank");
      this.astray ||= this.log.at(-1) !== moved?.move;
      if (this.astray) break;
      this.board = { ...this.board, ...moved, piles: { ...this.board.piles, ...moved.piles } };
      moves.push(moved);
    } while (request.type === "bank" && next() && moves.length < most);
    return moves;
  }
}

/**
 * Gives the moves stored and when, the number of misses and of cuts, the most requests under way at once, when each move
 * took effect, and the piles at the end.
 * `roundTrip` is the least and the most; `cuts` is the chance that a request or an answer breaks the link.
 * A `fastest` player asks for each thing the instant that it shows, and is back from a cut as soon as can be.
 */
export function simulate(Queue, line, { seed, roundTrip: [least, most], cuts, fastest }) {
  const [byPlayer, byLink] = [seeded(seed), seeded(-seed - 2)];
  const server = new Server(line);
  const queue = new Queue(line.opening);
  const result = { stored: server.log, times: [], misses: 0, cuts: 0, together: 0, effects: [] };
  const agenda = [];
  const at = (time, act) =>
    agenda.splice(agenda.findLastIndex(([other]) => other <= time) + 1, 0, [time, act]);
  let now = 0;
  const connect = () => ({ up: now, down: now, open: 0 });
  let link = connect();

  /** Frames keep their order, and die with their link. */
  function carry(way, arrive) {
    const used = link;
    used[way] = Math.max(used[way], now + (least + byLink() * (most - least)) / 2);
    at(used[way], () => link === used && (byLink() < cuts ? cut() : arrive()));
  }

  function cut() {
    link = null;
    result.cuts += 1;
    at(now + byLink() ** (fastest ? 8 : 1) * 3000, () => {
      link = connect();
      queue.resume(server.board);
    });
  }

  function send(request) {
    result.together = Math.max(result.together, ++link.open);
    carry("up", () => {
      const isShort = request.type === "bank" && byLink() < cuts * 5;
      const moves = server.take(request, isShort ? 1 + byLink() * 3 : Infinity);
      while (result.times.length < server.log.length) result.times.push(now);
      if (!moves || isShort) return cut();
      carry("down", () => {
        link.open -= 1;
        queue.answer(moves, now);
      });
    });
  }

  /** The player asks for a card once it shows, and for a run or a redeal once the last one is over. */
  function canAsk(ask, last) {
    const { piles, waiting } = queue.forecast();
    if (typeof ask === "string") return queue.idle || ask !== last || ["draw", "undo"].includes(ask);
    const isWaiting = waiting.some(({ pile, index }) => pile === ask.pile && index === ask.index);
    return piles[ask.pile][ask.index] === ask.card && !isWaiting;
  }

  /** Now and then the player asks twice, for a thing that has yet to happen. */
  function askAgain(ask) {
    if (queue.forecast().waiting.includes(ask) || ask === "redeal" || ask === "bank")
      queue.ask(structuredClone(ask), now);
  }

  function advance() {
    for (const event of queue.advance(now, false)) {
      if (event.type === "send" && link) send(event.request);
      if (event.type === "miss") result.misses += 1;
      if (event.type === "effect") result.effects.push(now);
    }
  }

  function playFrom(index, lastCommand) {
    const ask = line.steps[index]?.ask;
    if (!ask) return;
    if (!canAsk(ask, lastCommand)) return at(now + (fastest ? 5 : 50), () => playFrom(index, lastCommand));
    queue.ask(ask, now);
    advance();
    if (byPlayer() < 0.3 && !queue.idle) askAgain(ask);
    const thought = fastest ? 0 : byPlayer() ** 3 * 900;
    at(now + thought, () => playFrom(index + 1, typeof ask === "string" ? ask : lastCommand));
  }

  playFrom(0);
  while ((agenda.length || queue.dueAt) && !server.astray && now < 3_600_000) {
    const isDue = (queue.dueAt ?? Infinity) < (agenda[0]?.[0] ?? Infinity);
    const [time, act] = isDue ? [queue.dueAt] : agenda.shift();
    now = time;
    act?.();
    advance();
  }
  return { ...result, piles: queue.forecast().piles };
}
