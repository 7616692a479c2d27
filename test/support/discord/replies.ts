import { choicesPayload, formPayload, messagePayload } from "../../../src/discord/payloads.ts";
import { choicesBreaches, formBreaches, messageBreaches } from "./limits.ts";

/** The limits that one of the engine's replies would break, once rendered for Discord. */
export function replyBreaches(reply) {
  if (reply.kind === "form") return formBreaches(formPayload(reply.form));
  if (reply.kind === "choices") return choicesBreaches(choicesPayload(reply.choices));
  if (reply.kind !== "message") return [];
  return [reply.message, ...reply.followUps].flatMap((message) => messageBreaches(messagePayload(message)));
}
