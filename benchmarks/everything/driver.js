// Asks, through the JavaScript SDK, each request that it reads as a line of JSON, and prints the answers.
import { createInterface } from "node:readline";
import { Client } from "../../clients/demonrace/web/sdk.js";

let client;
for await (const line of createInterface({ input: process.stdin })) {
  const request = JSON.parse(line);
  if (request.type === "hello") {
    client?.close();
    client = new Client(process.argv[2], request);
    await client.until(() => client.welcome);
  }
  console.log(JSON.stringify(request.type === "hello" ? client.welcome : await client.ask(request)));
}
client?.close();
