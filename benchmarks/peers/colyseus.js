// A minimal Colyseus room. It stores each move before it answers, and keeps scores in its state. It has no rules.
// Like a Demonrace node, it sends scores five times a second at most, and pings no client that is playing.
import { Room, Server } from "@colyseus/core";
import { schema } from "@colyseus/schema";
import { WebSocketTransport } from "@colyseus/ws-transport";
import { Redis } from "ioredis";

const [redisPort, port] = process.argv.slice(2).map(Number);
const redis = new Redis(redisPort, "127.0.0.1", { enableAutoPipelining: true });
const State = schema({ scores: { map: "uint32" } });
const piles = { t2: ["??", "2S"], f1: ["AC", "2C", "3C", "4C"] };
const legal = ["t1-t7", "t10-t8", "t12-t13", "t14-t15", "t16-t5", "t3-f"];

class Race extends Room {
  onCreate() {
    this.state = new State();
    this.patchRate = 200;
    this.onMessage("move", async (client, { seq, move, race }) => {
      await redis.append(`log:${this.roomId}:${client.sessionId}`, `${race} ${seq} ${move}\n`);
      const score = (this.state.scores.get(client.sessionId) ?? 0) + Number(move.endsWith("-f"));
      this.state.scores.set(client.sessionId, score);
      client.send("moved", { race, seq, move, piles, legal, score, redeals: 6, status: "racing" });
    });
  }
}

const server = new Server({ transport: new WebSocketTransport({ pingInterval: 0 }), greet: false });
server.define("race", Race);
await server.listen(port, "127.0.0.1", 2048);
