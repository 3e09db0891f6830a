// The page's requests from outside any room. Each call has a connection of its own, and takes no seat.

import type { Answers, AnyRequest, Welcome } from "../protocol.js";
import { Client, Refusal } from "../sdk.js";
import { SOCKET } from "../ui/address.ts";
import { orRefusal } from "../ui/hooks.ts";
import { recall } from "../ui/saved.ts";

/** It rejects with a `Refusal`. */
export type Ask = <Request extends AnyRequest>(request: Request) => Promise<Answers[Request["type"]]>;

type AnswersTo<Requests extends AnyRequest[], Or = never> = {
  [Index in keyof Requests]: Answers[Requests[Index]["type"]] | Or;
};

/** The token that a newcomer was given while looking around. With it, entering a room takes less time. */
let visitorsToken = "";

export const ownToken = () => recall("token") || visitorsToken;

/** Whether it shows that the room has no place for us. */
export function isFinal({ code }: Refusal) {
  return ["kicked", "banned", "no_such_room"].includes(code);
}

export const ask: Ask = async (request) => (await lookUp(request))[0];

/** Gives each request's answer, or rejects with the first refusal. */
export async function lookUp<const Requests extends AnyRequest[]>(...requests: Requests) {
  const answers = await lookUpEach(...requests);
  for (const answer of answers) if (answer instanceof Refusal) throw answer;
  return answers as AnswersTo<Requests>;
}

/** Gives each request's answer or refusal. */
export async function lookUpEach<const Requests extends AnyRequest[]>(...requests: Requests) {
  return (await visit(requests)).answers;
}

/** Like `lookUpEach`, but gives the server's welcome too, if it came. `name` is for a request that shows it. */
export async function visit<const Requests extends AnyRequest[]>(
  requests: Requests,
  { name = "Visitor", token = recall("token") } = {},
): Promise<{ welcome: Welcome | undefined; answers: AnswersTo<Requests, Refusal> }> {
  const client = new Client(SOCKET, { name, token });
  const greeting = orRefusal(client.until(() => true));
  client.on("offline", () => client.close());
  const answers = await Promise.all(requests.map((request) => orRefusal(client.ask(request))));
  const greeted = await greeting;
  client.close();
  const isTokenBad = greeted instanceof Refusal && ["bad_message", "token_revoked"].includes(greeted.code);
  if (isTokenBad && token && token === recall("token") && requests.every(({ type }) => !OWN.includes(type)))
    return visit(requests, { name, token: "" });
  if (!token) visitorsToken = client.welcome?.token ?? "";
  return { welcome: client.welcome, answers: answers as never };
}

/** These mean nothing from a stranger. */
const OWN = ["replace_token", "my_data", "erase"];

export const unlessRefused = <Answer>(answer: Answer | Refusal) =>
  answer instanceof Refusal ? undefined : answer;
