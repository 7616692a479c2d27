/**
 * The client's sharding strategy. It hands interactions straight to Sexton, which reads the raw payload: the client
 * would build an object for each one that nothing uses. The client gets every other event.
 */
import { Collection } from "@discordjs/collection";
import {
  type IShardingStrategy,
  managerToFetchingStrategyOptions,
  SimpleContextFetchingStrategy,
  type WebSocketManager,
  WebSocketShard,
  WebSocketShardEvents,
} from "@discordjs/ws";
import { type APIInteraction, GatewayDispatchEvents } from "discord-api-types/v10";

export function shardingStrategy(
  manager: WebSocketManager,
  onInteraction: (interaction: APIInteraction, shard: number) => void,
): IShardingStrategy {
  const shards = new Collection<number, WebSocketShard>();

  function relayEvents(shard: WebSocketShard, shardId: number): void {
    const { Dispatch, ...others } = WebSocketShardEvents;
    shard.on(Dispatch, ({ data }) => {
      if (data.t === GatewayDispatchEvents.InteractionCreate) onInteraction(data.d, shardId);
      else manager.emit(Dispatch, { data, shardId });
    });
    for (const event of Object.values(others))
      shard.on(event, (payload?: object) => manager.emit(event, { ...payload, shardId }));
  }

  return {
    async spawn(ids) {
      const options = await managerToFetchingStrategyOptions(manager);
      for (const id of ids) {
        const shard = new WebSocketShard(new SimpleContextFetchingStrategy(manager, options), id);
        relayEvents(shard, id);
        shards.set(id, shard);
      }
    },
    connect: async () => void (await Promise.all(shards.map((shard) => shard.connect()))),
    async destroy(options) {
      await Promise.all(shards.map((shard) => shard.destroy(options)));
      shards.clear();
    },
    send: (id, payload) => shards.get(id)?.send(payload),
    fetchStatus: () => shards.mapValues(({ status }) => status),
  };
}
