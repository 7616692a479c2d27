import { type APIInteraction, InteractionType } from "discord.js";
import { bareMessage, messageReply } from "../engine/messages.ts";
import type { Reply, Run } from "../engine/protocol.ts";
import type { Log } from "../host/log.ts";
import { deliver } from "./delivery.ts";
import { type Connections, Exchange } from "./exchange.ts";
import { requestOf } from "./requests.ts";

/** The engine knows every id in the history. These cover the rest, such as a refusal delivered twice. */
const REMEMBERED_IDS = 5000;

interface Wiring extends Connections {
  readonly apiUrl: string;
  readonly run: Run;
  readonly log: Log;
}

/** Takes each interaction once, from the gateway to its last message. */
export class Interactions {
  readonly #wiring: Wiring;
  readonly #inFlight = new Set<Promise<void>>();
  #recent = new Set<string>();
  #older = new Set<string>();

  constructor(wiring: Wiring) {
    this.#wiring = wiring;
  }

  take(interaction: APIInteraction): void {
    if (this.#isRepeat(interaction.id)) return;
    const work = this.#handle(interaction)
      .catch((err: unknown) => this.#wiring.log.error({ err }, "An interaction could not be read"))
      .then(() => void this.#inFlight.delete(work));
    this.#inFlight.add(work);
  }

  /** Settles once all that has been taken so far is answered. */
  async finished(): Promise<void> {
    await Promise.all(this.#inFlight);
  }

  #isRepeat(id: string): boolean {
    if (this.#recent.has(id) || this.#older.has(id)) return true;
    if (this.#recent.size === REMEMBERED_IDS) [this.#older, this.#recent] = [this.#recent, new Set()];
    this.#recent.add(id);
    return false;
  }

  async #handle(interaction: APIInteraction): Promise<void> {
    const { apiUrl, run, log } = this.#wiring;
    const request = requestOf(interaction, apiUrl);
    const reply = request ? await run(request) : outOfPlace(interaction);
    await deliver(reply, new Exchange(interaction, this.#wiring), (err) =>
      log.warn({ err, request }, "Discord did not take a reply"),
    );
    log.debug({ request, reply: reply.kind }, "Answered");
  }
}

const outOfPlace = ({ type }: APIInteraction): Reply =>
  type === InteractionType.ApplicationCommandAutocomplete
    ? { kind: "choices", choices: [] }
    : messageReply(
        bareMessage(
          { tone: "warning", headline: "Sexton takes slash commands in a server’s channels." },
          true,
        ),
      );
