// A bot with no dependencies, which races until it is stopped: node examples/bot.mjs LINK
// Node 20 needs `node --experimental-websocket`.

/** @typedef {{ race: number, seq: number, status: string, piles: Record<string, string[]>, legal: string[] }} Board */
/** @typedef {{ race: number, phase: string, players: { player: string, ready: boolean, status: string }[] }} Room */

/** @type {{ argv: string[], exit(status: number): never }} */
const process = Reflect.get(globalThis, "process");
const link = process.argv[2];
const hello = { type: "hello", name: "Node bot", kind: "bot", token: null };

/** Only moves that cannot be repeated for ever, so that the race always ends. @param {Board} board */
function choose({ piles, legal }) {
  /** @param {string} move */
  function gains(move) {
    const [source, target] = move.split(/[-x]/);
    const under = piles[source].at(-2);
    return source === "r" || source === "w" || under === "??" || (!under && piles[target].length > 0);
  }
  return (
    legal.find((move) => move.endsWith("-f")) ??
    legal.find((move) => move.includes("-") && gains(move)) ??
    legal.find((move) => move === "draw" || move === "redeal")
  );
}

/** The next request, if there is anything to do. @param {string} player @param {Room} [room] @param {Board} [board] */
function decide(player, room, board) {
  if (!room) return { type: "join", code: link };
  const me = room.players.find((entry) => entry.player === player);
  if (room.phase === "lobby") return me?.ready ? undefined : { type: "ready" };
  if (board?.race !== room.race || board.status !== "racing" || me?.status !== "racing") return undefined;
  const move = choose(board);
  return move ? { type: "move", race: board.race, seq: board.seq + 1, move } : { type: "resign" };
}

/** @param {string} reason */
function stop(reason) {
  console.error(reason);
  process.exit(1);
}

function connect() {
  const socket = new WebSocket(link.replace(/^http/, "ws").replace(/\/r\/[^/]+\/?$/, "/ws"));
  let player = "";
  let waiting = false;
  /** @type {Room | undefined} */
  let room;
  /** @type {Board | undefined} */
  let board;

  /** @param {object} [request] */
  function send(request) {
    waiting = Boolean(request);
    if (request) socket.send(JSON.stringify(request));
  }

  socket.onopen = () => send(hello);
  socket.onmessage = ({ data }) => {
    const message = JSON.parse(data);
    switch (message.type) {
      case "welcome":
        player = message.player;
        hello.token = message.token;
        break;
      case "room":
        room = message;
        break;
      case "board":
        board = message;
        break;
      case "moved":
        board = { ...board, ...message, piles: { ...board?.piles, ...message.piles } };
        break;
      case "results":
        for (const row of message.standings)
          console.log(`${row.place} ${row.name} ${row.status} ${row.score}`);
        break;
      case "error":
        if (!["unavailable", "bad_seq", "wrong_phase"].includes(message.code) && !message.retry_ms) {
          stop(message.message);
        }
        board = undefined;
        setTimeout(() => send(room ? { type: "sync" } : decide(player)), message.retry_ms ?? 250);
        return;
    }
    if (message.re || !waiting) send(decide(player, room, board));
  };
  // A failed attempt brings `error`, `close` or both, depending on the version of Node.
  socket.onerror = socket.onclose = (/** @type {Event} */ event) => {
    socket.onerror = socket.onclose = null;
    const { code, reason } = /** @type {CloseEvent} */ (event);
    if (code === 4001 || code === 4002) stop(reason);
    if (!hello.token) stop(`Cannot connect to ${socket.url}.`);
    setTimeout(connect, 250 + 500 * Math.random());
  };
}

if (link?.includes("/r/")) connect();
else stop("Give an invitation link, such as http://127.0.0.1:8765/r/K7M4QX.");
