import { plain, type Text } from "../text/rich.ts";
import type { Call } from "./calls.ts";
import type { Card, Gappy } from "./outcome.ts";

/** A user's mistake, or a move that is not allowed. Throwing one takes back all that the action did. */
export class Refusal extends Error {
  readonly card: Card;

  constructor(cause: string, wayForward?: Text, buttons?: Gappy<Call>) {
    super(wayForward ? `${cause} ${plain(wayForward)}` : cause);
    this.card = { tone: "warning", headline: cause, body: [wayForward], buttons };
  }
}

/** Ends the action with a private message. For a rule that the GM may waive, use `ctx.forbid`. */
export function refuse(cause: string, wayForward?: Text, buttons?: Gappy<Call>): never {
  throw new Refusal(cause, wayForward, buttons);
}

export function refuseStale(): never {
  refuse(
    "That button is out of date, so nothing was rolled or changed.",
    "Play has moved on since it was posted. Use the latest card, or type the command.",
  );
}
