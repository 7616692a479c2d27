/** Never alive but deaf: what the client cannot mend by reconnecting ends the process, for its supervisor to restart. */
import { type Client, Events, GatewayCloseCodes, Status } from "discord.js";
import { HostError } from "../host/host-error.ts";
import type { Log } from "../host/log.ts";
import { WRONG_TOKEN } from "./start-failure.ts";

const LONGEST_SILENCE_MS = 5 * 60_000;
/** Shards may have to log in one at a time. */
const LOGIN_MS = 7000;

interface Watch {
  readonly log: Log;
  readonly longestSilenceMs?: number;
  fail(error: HostError): void;
}

/** Gives the way to stop watching. `client.isReady()` is no guide, since it stays true through an outage. */
export function watchHealth(client: Client, { log, fail, longestSilenceMs }: Watch): () => void {
  client.on(Events.Error, (err) => log.error({ err }, "The Discord client failed"));
  client.on(Events.ShardError, (err, shard) => log.warn({ err, shard }, "The connection to Discord failed"));
  client.on(Events.ShardDisconnect, ({ code }) => {
    const closed = `Discord closed the connection for good (${code} ${GatewayCloseCodes[code]}). Start Sexton again.`;
    fail(new HostError(code === GatewayCloseCodes.AuthenticationFailed ? WRONG_TOKEN : closed));
  });

  let lastHeard = performance.now();
  let wasHearing = false;
  const timer = setInterval(() => {
    const { shards } = client.ws;
    const isHearing = shards.size > 0 && shards.every(({ status }) => status === Status.Ready);
    if (isHearing && !wasHearing) log.info({ shards: shards.size }, "Connected to Discord");
    if (wasHearing && !isHearing) log.warn("Reconnecting to Discord");
    wasHearing = isHearing;
    if (isHearing) lastHeard = performance.now();
    if (performance.now() - lastHeard > (longestSilenceMs ?? LONGEST_SILENCE_MS + shards.size * LOGIN_MS)) {
      fail(
        new HostError(
          "Sexton has been unable to hear Discord for too long. Check the network, and start it again.",
        ),
      );
    }
  }, 1000);
  return () => clearInterval(timer);
}
