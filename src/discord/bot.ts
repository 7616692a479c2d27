import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { Client, Events, type REST } from "discord.js";
import {
  type APIGatewayBotInfo,
  GatewayDispatchEvents,
  type GatewayReadyDispatchData,
  Routes,
} from "discord-api-types/v10";
import type { SlashCommand } from "../engine/command.ts";
import type { Run } from "../engine/protocol.ts";
import { HostError } from "../host/host-error.ts";
import type { Log } from "../host/log.ts";
import { CommandSync } from "./command-sync.ts";
import { watchHealth } from "./health.ts";
import { Http, RateLimited } from "./http.ts";
import { Interactions } from "./interactions.ts";
import { resumingShards } from "./lateness.ts";
import { guardedThrottler, pauseBeforeLogin } from "./logins.ts";
import { inviteLink, registrationOf } from "./registration.ts";
import { createRest, restOptions } from "./rest.ts";
import { shardingStrategy } from "./shards.ts";
import { startFailure } from "./start-failure.ts";

/** Docker kills a process ten seconds after asking it to stop. */
const SHUTDOWN_MS = 8000;
const REGISTRATION_RETRY_MS = 60_000;

export interface BotSettings {
  readonly token: string;
  readonly apiUrl: string;
  readonly commands: readonly SlashCommand[];
  readonly run: Run;
  readonly log: Log;
  readonly stop: AbortSignal;
  readonly longestSilenceMs?: number;
  readonly registrationRetryMs?: number;
  /** Returns the name under which a user last acted in a server. */
  findUserName(server: string, user: string): string | undefined;
  /** Prints a line for the person who started the bot. */
  say(line: string): void;
  onOnline?(): void;
}

/** Serves until `stop`, or rejects once it cannot. Either way it first answers what is in flight. */
export async function serve(settings: BotSettings): Promise<void> {
  const http = new Http(settings.apiUrl);
  // The client's own REST forgets the token as the gateway closes, before the last replies are out.
  const rest = createRest(http, settings.token);
  try {
    const info = await Promise.race([waitForLogin(rest, settings), aborted(settings.stop)]);
    if (info && !settings.stop.aborted) await serveGateway(http, rest, info, settings);
  } finally {
    await http.close();
  }
}

async function serveGateway(
  http: Http,
  rest: REST,
  info: APIGatewayBotInfo,
  settings: BotSettings,
): Promise<void> {
  const { token, commands, run, log, stop, say, findUserName, longestSilenceMs } = settings;
  const failure = new AbortController();
  const fail = (error: unknown) => failure.abort(error);
  const ended = AbortSignal.any([stop, failure.signal]);
  const onScarce = () =>
    fail(
      new HostError(
        "Discord keeps ending Sexton's session, and today's logins are running low. Start it again.",
      ),
    );
  const registration = new CommandSync(rest, registrationOf(commands), log);
  const interactions = new Interactions({ http, rest, run, log, findUserName, commandIds: registration.ids });
  const client = new Client({
    intents: [],
    shards: "auto",
    rest: restOptions(http),
    ws: {
      buildIdentifyThrottler: () => guardedThrottler(info, () => fetchGatewayInfo(rest), onScarce),
      buildStrategy: (manager) =>
        shardingStrategy(manager, (interaction, shard) =>
          interactions.receive(interaction, resuming.has(shard)),
        ),
    },
  });
  const resuming: ReadonlySet<number> = resumingShards(client);
  // The client lists every server at login, and Sexton reads none of them.
  client.on(Events.ShardReady, () => client.guilds.cache.clear());
  const stopWatching = watchHealth(client, { log, fail, longestSilenceMs });

  async function register({ application, user }: GatewayReadyDispatchData): Promise<void> {
    let isDone = await registration.sync(application.id);
    settings.onOnline?.();
    say(`Online as ${user.username}. Invite it to a server: ${inviteLink(application.id)}`);
    for (let waitMs = settings.registrationRetryMs ?? REGISTRATION_RETRY_MS; !isDone; waitMs *= 1.5) {
      await sleep(waitMs, undefined, { signal: ended });
      isDone = await registration.sync(application.id);
    }
  }
  client.ws.once(GatewayDispatchEvents.Ready, (ready: GatewayReadyDispatchData) =>
    register(ready).catch(fail),
  );

  client.login(token).catch((error) => fail(startFailure(error, "log in to Discord")));

  await aborted(ended);
  stopWatching();
  const shutdown = client.destroy().then(() => interactions.finished());
  await Promise.race([shutdown, sleep(SHUTDOWN_MS, undefined, { ref: false })]);
  if (!stop.aborted) throw failure.signal.reason;
}

const aborted = async (signal: AbortSignal): Promise<undefined> =>
  void (signal.aborted || (await once(signal, "abort")));

// The library leaves the type of a response to its caller.
const fetchGatewayInfo = (rest: REST) => rest.get(Routes.gatewayBot()) as Promise<APIGatewayBotInfo>;

/** Waits out a ban or a shortage of logins, since exiting would only make a supervisor try again at once. */
async function waitForLogin(rest: REST, { say, stop }: BotSettings): Promise<APIGatewayBotInfo | undefined> {
  function wait(ms: number, reason: string): Promise<void> {
    say(`${reason}, so Sexton waits ${Math.ceil(ms / 1000)} s first.`);
    return sleep(ms, undefined, { signal: stop });
  }

  while (!stop.aborted) {
    try {
      const info = await fetchGatewayInfo(rest);
      const pause = pauseBeforeLogin(info);
      if (pause)
        await wait(pause, `Only ${info.session_start_limit.remaining} of today's logins to Discord are left`);
      return info;
    } catch (error) {
      if (stop.aborted) break;
      if (!(error instanceof RateLimited)) throw startFailure(error, "reach Discord");
      await wait(error.waitMs, "Discord has rate limited or banned this address").catch(() => undefined);
    }
  }
  return undefined;
}
