import { type APIApplicationCommand, ChannelType } from "discord-api-types/v10";
import type { Gateway } from "./gateway.ts";
import { Commands, checked, Thread } from "./limits.ts";
import { edit, finish, messageIn, need, post, respond, type Sent } from "./messages.ts";
import { type Channel, fail, type World } from "./world.ts";

export interface ApiCall extends Sent {
  method: string;
  path: string;
  query: URLSearchParams;
}

/** `parts` are what stood in the pattern's stars. Nothing returned means 204. */
type Route = (parts: string[], call: ApiCall) => unknown;

function mustBeAwake({ thread_metadata: thread }: Channel): void {
  if (thread?.archived) fail(400, 50083, "Thread is archived");
}

export function addThread(world: World, gateway: Gateway, parent: Channel, name: string, minutes = 1440): Channel {
  const thread_metadata = {
    archived: false,
    locked: false,
    auto_archive_duration: minutes,
    archive_timestamp: new Date(world.clock()).toISOString(),
  };
  const thread: Channel = {
    id: world.id(),
    type: ChannelType.PublicThread,
    name,
    guild_id: parent.guild_id,
    parent_id: parent.id,
    thread_metadata,
    denied: [...parent.denied],
    messages: [],
  };
  world.channels.set(thread.id, thread);
  gateway.dispatch(parent.guild_id, "THREAD_CREATE", world.channelJson(thread));
  return thread;
}

/** The part of Discord's HTTP API that Serpy uses. */
export const routes = (world: World, gateway: Gateway): Record<string, Route> => ({
  "GET /gateway/bot": () => ({
    url: gateway.url,
    shards: 1,
    session_start_limit: {
      total: 1000,
      remaining: 1000 - gateway.identifies,
      reset_after: 86_400_000,
      max_concurrency: 16,
    },
  }),
  "GET /users/@me": () => world.bot,
  "GET /users/@me/guilds": (_, { query }) =>
    [...world.guilds.values()]
      .filter(({ id }) => BigInt(id) > BigInt(query.get("after") ?? 0))
      .slice(0, 200)
      .map((guild) => world.guildJson(guild)),
  "GET /applications/*/commands": () => world.commands,
  "PUT /applications/*/commands": ([application_id], { body }) => {
    world.commands = checked(Commands, body).map((command) => ({
      ...command,
      id: world.id(),
      application_id,
      version: "1",
    })) as unknown as APIApplicationCommand[];
    return world.commands;
  },

  "POST /interactions/*/*/callback": ([, token = ""], call) => respond(world, world.interactions.get(token), call),
  "PATCH /webhooks/*/*/messages/@original": ([, token = ""], call) =>
    world.messageJson(finish(world, world.interactions.get(token), call)),

  "GET /channels/*": ([id]) => world.channelJson(world.channel(id)),
  "PATCH /channels/*": ([id], { body }) => {
    const channel = world.channel(id);
    const thread = channel.thread_metadata;
    if (!thread || thread.locked) fail(403, 50013, "Missing Permissions");
    thread.archived = (body as { archived?: boolean }).archived ?? thread.archived;
    gateway.dispatch(channel.guild_id, "THREAD_UPDATE", world.channelJson(channel));
    return world.channelJson(channel);
  },
  "GET /channels/*/messages": ([id], { query }) => {
    const channel = world.channel(id);
    const limit = Number(query.get("limit") ?? 50);
    if (limit > 100) fail(400, 50035, "Invalid Form Body: limit");
    const visible = channel.denied.includes("ReadMessageHistory")
      ? []
      : channel.messages.filter(({ privateTo }) => !privateTo);
    return visible
      .slice(-limit)
      .reverse()
      .map((message) => world.messageJson(message));
  },
  "POST /channels/*/messages": ([id], call) => {
    const channel = world.channel(id);
    const blocked =
      channel.recipient &&
      [...world.guilds.values()].some(({ members }) => members.get(channel.recipient ?? "")?.blocksDirectMessages);
    return blocked
      ? fail(403, 50007, "Cannot send messages to this user")
      : world.messageJson(post(world, channel, call));
  },
  "PATCH /channels/*/messages/*": ([id, messageId], call) => {
    mustBeAwake(world.channel(id));
    return world.messageJson(edit(world, messageIn(world.channel(id), messageId), call));
  },

  "PUT /channels/*/messages/*/reactions/*/@me": ([id, messageId, emoji = ""]) => {
    const channel = world.channel(id);
    mustBeAwake(channel);
    need(channel, "AddReactions");
    const { reactions } = messageIn(channel, messageId);
    reactions[emoji] = [...new Set([...(reactions[emoji] ?? []), world.bot.id])];
    gateway.dispatch(channel.guild_id, "MESSAGE_REACTION_ADD", {
      user_id: world.bot.id,
      channel_id: id,
      message_id: messageId,
      guild_id: channel.guild_id,
      emoji: { id: null, name: emoji },
      burst: false,
      type: 0,
    });
  },
  "GET /channels/*/messages/*/reactions/*": ([id, messageId, emoji], { query }) => {
    const ids =
      messageIn(world.channel(id), messageId).reactions[`${query.get("type") === "1" ? "burst:" : ""}${emoji}`] ?? [];
    const later = ids
      .map(BigInt)
      .filter((user) => user > BigInt(query.get("after") ?? 0))
      .sort((a, b) => (a < b ? -1 : 1));
    return later
      .slice(0, Math.min(100, Number(query.get("limit") ?? 25)))
      .map((user) => ({ ...world.bot, id: String(user), bot: String(user) === world.bot.id }));
  },

  "POST /channels/*/threads": ([id], { body, files }) => {
    const parent = world.channel(id);
    const { name, auto_archive_duration, message } = checked(Thread, body);
    const inForum = parent.type === ChannelType.GuildForum;
    if (parent.thread_metadata) fail(400, 50024, "Cannot execute action on this channel type");
    if (inForum && !message) fail(400, 50035, "Invalid Form Body: a forum post needs a message");
    need(parent, inForum ? "SendMessages" : "CreatePublicThreads");
    const thread = addThread(world, gateway, parent, name, auto_archive_duration);
    if (inForum) post(world, thread, { body: message, files });
    return world.channelJson(thread);
  },
  "GET /guilds/*/threads/active": ([id]) => ({
    threads: [...world.channels.values()]
      .filter(({ guild_id, thread_metadata: thread }) => guild_id === id && thread && !thread.archived)
      .map((thread) => world.channelJson(thread)),
    members: [],
  }),
  "GET /guilds/*/members/*": ([id, userId = ""]) =>
    world.memberJson(world.guild(id).members.get(userId) ?? fail(404, 10007, "Unknown Member"), world.guild(id)),
  "POST /users/@me/channels": (_, { body }) => {
    const recipient = (body as { recipient_id: string }).recipient_id;
    const channel = [...world.channels.values()].find((known) => known.recipient === recipient) ?? {
      id: world.id(),
      type: ChannelType.DM,
      name: "Serpy",
      recipient,
      denied: [],
      messages: [],
    };
    world.channels.set(channel.id, channel);
    return world.channelJson(channel);
  },
});
