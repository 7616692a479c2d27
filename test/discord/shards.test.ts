import { WebSocketManager, WebSocketShardEvents, WebSocketShardStatus } from "@discordjs/ws";
import { REST } from "discord.js";
import { expect, it, onTestFinished } from "vitest";
import { shardingStrategy } from "../../src/discord/shards.ts";
import { serverNumber, TOKEN } from "../support/discord/payloads.ts";
import { until } from "../support/discord/process.ts";
import { StandIn } from "../support/discord/stand-in.ts";

async function connectTwoShards() {
  const discord = await StandIn.start({ shards: 2, servers: 2 });
  const [interactions, events] = [[], []];
  const manager = new WebSocketManager({
    token: TOKEN,
    intents: 0,
    rest: new REST({ api: discord.apiUrl }).setToken(TOKEN),
    buildStrategy: (own) => shardingStrategy(own, ({ id }, shard) => interactions.push([id, shard])),
  });
  manager.on(WebSocketShardEvents.Dispatch, ({ data, shardId }) => events.push([data.t, shardId]));
  onTestFinished(async () => {
    await manager.destroy();
    discord.close();
  });
  await manager.connect();
  return { gateway: discord.gateway, manager, interactions, events };
}

it("gives interactions to Sexton and every other event to the client, each with its shard", async () => {
  const { gateway, interactions, events } = await connectTwoShards();
  for (const n of [0, 1]) {
    gateway.dispatch("INTERACTION_CREATE", { id: `sent ${n}` }, serverNumber(n).server);
    gateway.dispatch("GUILD_DELETE", {}, serverNumber(n).server);
  }
  await until(() => events.length === 4);
  expect(interactions.sort()).toEqual([
    ["sent 0", 0],
    ["sent 1", 1],
  ]);
  expect(events.map(String).sort()).toEqual(["GUILD_DELETE,0", "GUILD_DELETE,1", "READY,0", "READY,1"]);
});

it("reports each shard's status, sends through one shard, and closes them all", async () => {
  const { gateway, manager } = await connectTwoShards();
  const { Ready } = WebSocketShardStatus;
  expect([...(await manager.fetchStatus()).values()]).toEqual([Ready, Ready]);

  const acknowledged = new Promise((resolve) =>
    manager.once(WebSocketShardEvents.HeartbeatComplete, resolve),
  );
  await manager.send(1, { op: 1, d: null });
  expect(await acknowledged).toMatchObject({ shardId: 1 });

  await manager.destroy();
  await until(() => gateway.sockets.clients.size === 0);
  expect((await manager.fetchStatus()).size).toBe(0);
});
