/** Discord allows 1,000 logins a day, and resets the token of a bot that uses them all. */
import { type APIGatewayBotInfo, type IIdentifyThrottler, SimpleIdentifyThrottler } from "discord.js";

/** Never spent, so that whoever mends a crashing bot does not do it with a dead token. */
const RESERVE = 20;

/**
 * How long to wait before logging in. Once half of the day's logins are gone, the rest are spread
 * over the time until they are renewed. The count is Discord's own, so it outlives any restart.
 */
export function pauseBeforeLogin({ shards, session_start_limit: limit }: APIGatewayBotInfo): number {
  if (limit.remaining - shards >= limit.total / 2) return 0;
  const startsLeft = Math.floor((limit.remaining - RESERVE) / shards);
  return Math.ceil(limit.reset_after / Math.max(1, startsLeft));
}

/** The client's own throttle, except that a shard which loses its session gets no new one once logins are scarce. */
export function guardedThrottler(
  atStart: APIGatewayBotInfo,
  fetchInfo: () => Promise<APIGatewayBotInfo>,
  onScarce: () => void,
): IIdentifyThrottler {
  const throttler = new SimpleIdentifyThrottler(atStart.session_start_limit.max_concurrency);
  const started = new Set<number>();
  return {
    async waitForIdentify(shard, signal) {
      await throttler.waitForIdentify(shard, signal);
      // If Discord cannot say, the login is tried, and the watch for deafness bounds how often.
      if (started.has(shard) && (await fetchInfo().then(pauseBeforeLogin, () => 0)) > 0) {
        onScarce();
        // Throwing would not do: the client logs in all the same.
        await new Promise(() => {});
      }
      started.add(shard);
    },
  };
}
