import { type Client, Events, GatewayDispatchEvents, type GatewayMessageReactionRemoveDispatchData } from "discord.js";
import type { Ballots } from "../referee/ballots.ts";
import { shardOf } from "../referee/desk.ts";
import type { Presence } from "../referee/presence.ts";
import { block } from "../referee/unreachable.ts";
import { NO, YES } from "../referee/vote.ts";
import type { Services } from "./request.ts";
import type { Router } from "./router.ts";

interface Listeners extends Services {
  router: Router;
  presence: Presence;
  ballots: Ballots;
  /** Runs work in the background, so that stopping can wait for it. */
  spawn(work: () => Promise<unknown>, context?: object): void;
}

/** Ties the gateway's events to the referee. Raw events are used wherever a cache could hide one. */
export function listen(client: Client, { referee, channels, router, presence, ballots, spawn }: Listeners): void {
  client.on(Events.InteractionCreate, (interaction) =>
    spawn(() => router.handle(interaction), { interactionId: interaction.id }),
  );
  client.on(Events.Error, (err) => referee.log.error({ err }, "gateway error"));

  /** Nobody can react or use a command in an archived thread, so one that is waiting for someone is reopened. */
  const keepOpen = (threadId: string): Promise<void> =>
    referee.transact(async (desk) => {
      const game = await desk.any({ channelId: threadId, pausedAt: null, deadlines: { some: {} } });
      game?.queue({ type: "reopen-thread" });
    });

  const back = (shard: number): void => {
    presence.connected(shard);
    spawn(() => presence.settle().then(() => ballots.recountAll(shard)));
  };
  client.on(Events.ShardResume, back);
  client.on(Events.ShardReady, (shard, unavailable) => {
    back(shard);
    // Archived and deleted channels are missing from what Discord sends at login.
    spawn(async () => {
      const where = { ...referee.within([shard]), deadlines: { some: {} }, pausedAt: null };
      for (const { guildId, channelId } of await referee.store.read((db) =>
        db.game.findMany({ where, select: { guildId: true, channelId: true } }),
      )) {
        if (!client.channels.cache.has(channelId) && !unavailable?.has(guildId))
          await keepOpen(channelId).catch(() => {});
      }
    });
  });
  client.on(Events.ShardReconnecting, (shard) => presence.disconnected(shard));
  client.on(Events.ShardDisconnect, (_, shard) => presence.disconnected(shard));

  const reaction =
    (type: "added" | "removed") =>
    ({ emoji, user_id: userId, message_id, guild_id }: GatewayMessageReactionRemoveDispatchData): void => {
      if (!guild_id || userId === client.user?.id || (emoji.name !== YES && emoji.name !== NO)) return;
      presence.connected(shardOf(guild_id, referee.shards.count));
      spawn(() =>
        presence.settle().then(() => ballots.count(message_id, { type, userId, approves: emoji.name === YES })),
      );
    };
  const { ws } = client;
  ws.on(GatewayDispatchEvents.MessageReactionAdd, reaction("added"));
  ws.on(GatewayDispatchEvents.MessageReactionRemove, reaction("removed"));
  for (const event of [
    GatewayDispatchEvents.MessageReactionRemoveAll,
    GatewayDispatchEvents.MessageReactionRemoveEmoji,
  ]) {
    ws.on(event, ({ message_id }: { message_id: string }) => spawn(() => ballots.cleared(message_id)));
  }
  ws.on(GatewayDispatchEvents.MessageDelete, ({ id }: { id: string }) => spawn(() => ballots.deleted(id)));
  for (const event of [GatewayDispatchEvents.ChannelDelete, GatewayDispatchEvents.ThreadDelete]) {
    ws.on(event, ({ id }: { id: string }) => spawn(() => block(referee, channels, { occupies: id })));
  }
  ws.on(
    GatewayDispatchEvents.ThreadUpdate,
    ({ id, thread_metadata: thread }: { id: string; thread_metadata?: { archived: boolean; locked?: boolean } }) => {
      if (thread?.locked) spawn(() => block(referee, channels, { occupies: id }));
      else if (thread?.archived) spawn(() => keepOpen(id));
    },
  );
  ws.on(GatewayDispatchEvents.GuildDelete, ({ id, unavailable }: { id: string; unavailable?: boolean }) => {
    if (!unavailable) spawn(() => block(referee, channels, { guildId: id }, false));
  });
}
