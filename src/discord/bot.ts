import {
  Client,
  DefaultUserAgent,
  DiscordjsErrorCodes,
  Events,
  GatewayDispatchEvents,
  Options,
  Routes,
} from "discord.js";
import type { SlashCommand } from "../engine/command.ts";
import type { Run } from "../engine/protocol.ts";
import { HostError } from "../host-error.ts";
import type { Log } from "../log.ts";
import { HOW_TO_GET_A_TOKEN } from "../settings.ts";
import { Callbacks } from "./callbacks.ts";
import { Interactions } from "./interactions.ts";
import { inviteLink, registrationOf } from "./registration.ts";

export interface BotSettings {
  readonly token: string;
  readonly apiUrl: string;
  readonly commands: readonly SlashCommand[];
  readonly run: Run;
  readonly log: Log;
  /** Tells whoever started the bot. */
  say(line: string): void;
}

/** Serves until the process is told to stop. */
export async function serve({ token, apiUrl, commands, run, log, say }: BotSettings): Promise<void> {
  const client = new Client({
    intents: [],
    shards: "auto",
    rest: { api: apiUrl },
    makeCache: Options.cacheWithLimits({ UserManager: 0, GuildMemberManager: 0, MessageManager: 0 }),
  });
  const callbacks = new Callbacks(apiUrl, DefaultUserAgent);
  const interactions = new Interactions({ callbacks, rest: client.rest, apiUrl, run, log });
  client.ws.on(GatewayDispatchEvents.InteractionCreate, (interaction) => interactions.take(interaction));
  client.on(Events.Error, (err) => log.error({ err }, "The Discord client failed"));

  await client.login(token).catch((error) => {
    if (error.code !== DiscordjsErrorCodes.TokenInvalid) throw error;
    throw new HostError(`Discord does not accept this DISCORD_TOKEN. ${HOW_TO_GET_A_TOKEN}`);
  });
  const application = Buffer.from(token.slice(0, token.indexOf(".")), "base64url").toString();
  await client.rest.put(Routes.applicationCommands(application), { body: registrationOf(commands) });
  say(`Invite Sexton to a server: ${inviteLink(application)}`);

  await new Promise((resolve) => process.once("SIGTERM", resolve).once("SIGINT", resolve));
  await client.destroy();
  await interactions.finished();
  await callbacks.close();
}
