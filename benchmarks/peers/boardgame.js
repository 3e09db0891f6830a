// A minimal boardgame.io game. Four private boards are played at once, under a trivial rule and in memory.
// Undo is off, since it keeps a copy of the state for each move.
import { ActivePlayers, INVALID_MOVE } from "boardgame.io/dist/cjs/core.js";
import { Server } from "boardgame.io/dist/cjs/server.js";

const piles = { t2: ["??", "2S"], f1: ["AC", "2C", "3C", "4C"] };

const race = {
  name: "race",
  disableUndo: true,
  setup: ({ ctx }) => ({ boards: ctx.playOrder.map(() => ({ piles, seq: 0, score: 0 })) }),
  turn: { activePlayers: ActivePlayers.ALL },
  playerView: ({ G, playerID }) => ({
    board: G.boards[playerID],
    scores: G.boards.map(({ score }) => score),
  }),
  moves: {
    play: {
      client: false,
      ignoreStaleStateID: true,
      move({ G, playerID }, seq, move) {
        const board = G.boards[playerID];
        if (seq !== 1 && seq !== board.seq + 1) return INVALID_MOVE;
        board.seq = seq;
        board.score += Number(move.endsWith("-f"));
      },
    },
  },
};

Server({ games: [race], origins: [] }).app.listen(Number(process.argv[2]), "127.0.0.1", 2048);
