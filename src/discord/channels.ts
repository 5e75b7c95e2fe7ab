import {
  type APIChannel,
  type APIMessage,
  type APIThreadList,
  type APIUser,
  ChannelFlags,
  ChannelType,
  type Client,
  DiscordAPIError,
  type GuildMember,
  RESTJSONErrorCodes,
  Routes,
  ThreadAutoArchiveDuration,
} from "discord.js";
import { clip } from "../text/lang.ts";
import { type Draft, wire } from "./draft.ts";

export const hasCode = (error: unknown, code: RESTJSONErrorCodes): boolean =>
  error instanceof DiscordAPIError && error.code === code;

/** Discord said no, and would say it again. */
export const isRefused = (error: unknown): error is DiscordAPIError =>
  error instanceof DiscordAPIError && error.status !== 429 && error.status !== 401;

const OUT_OF_REACH = [
  RESTJSONErrorCodes.UnknownChannel,
  RESTJSONErrorCodes.UnknownGuild,
  RESTJSONErrorCodes.InvalidActionOnArchivedThread,
  RESTJSONErrorCodes.ThreadLocked,
];

/** The channel is gone, locked or forbidden, as opposed to one request being turned down. */
export const isUnreachable = (error: unknown): boolean =>
  isRefused(error) && (error.status === 403 || OUT_OF_REACH.some((code) => hasCode(error, code)));

/** For a request that the game can do without. */
export function unlessUnreachable(error: unknown): undefined {
  if (!isRefused(error) || isUnreachable(error)) throw error;
  return undefined;
}

/** The few things that the referee does in Discord's channels. Nothing here relies on a cache. */
export class Channels {
  readonly #client: Client;

  constructor(client: Client) {
    this.#client = client;
  }

  async send(channelId: string, draft: Draft, nonce?: string): Promise<string> {
    const request = wire(draft, nonce ? { nonce, enforce_nonce: true } : {});
    return ((await this.#client.rest.post(Routes.channelMessages(channelId), request)) as APIMessage).id;
  }

  /** False if the message has been deleted. */
  async edit(channelId: string, messageId: string, draft: Draft): Promise<boolean> {
    const patch = (): Promise<unknown> =>
      this.#client.rest.patch(Routes.channelMessage(channelId, messageId), wire(draft));
    try {
      await patch().catch(async (error: unknown) => {
        if (!hasCode(error, RESTJSONErrorCodes.InvalidActionOnArchivedThread)) throw error;
        await this.reopen(channelId);
        await patch();
      });
      return true;
    } catch (error) {
      if (hasCode(error, RESTJSONErrorCodes.UnknownMessage)) return false;
      throw error;
    }
  }

  /** The bot's own recent message that ends with this signature. */
  async find(channelId: string, signature: string): Promise<string | undefined> {
    const query = new URLSearchParams({ limit: "100" });
    const recent = (await this.#client.rest.get(Routes.channelMessages(channelId), { query })) as APIMessage[];
    return recent.find(({ author, content }) => author.id === this.#client.user?.id && content.endsWith(signature))?.id;
  }

  async react(channelId: string, messageId: string, emoji: string): Promise<void> {
    await this.#client.rest.put(Routes.channelMessageOwnReaction(channelId, messageId, emoji));
  }

  /** Everyone who reacted with `emoji`, normal and super reactions alike. */
  async reactors(channelId: string, messageId: string, emoji: string): Promise<string[]> {
    const ids: string[] = [];
    for (const type of ["0", "1"]) {
      for (let after = "0", more = true; more; ) {
        const query = new URLSearchParams({ type, limit: "100", after });
        const users = (await this.#client.rest.get(Routes.channelMessageReaction(channelId, messageId, emoji), {
          query,
        })) as APIUser[];
        ids.push(...users.filter((user) => !user.bot).map((user) => user.id));
        after = users.at(-1)?.id ?? after;
        more = users.length === 100;
      }
    }
    return ids;
  }

  async findThread(guildId: string, parentId: string, name: string): Promise<string | undefined> {
    const { threads } = (await this.#client.rest.get(Routes.guildActiveThreads(guildId))) as APIThreadList;
    return threads.find((thread) => "parent_id" in thread && thread.parent_id === parentId && thread.name === name)?.id;
  }

  /** A public thread in a text channel, or a post in a forum. */
  async startThread(parentId: string, name: string): Promise<string> {
    const parent = (await this.#client.rest.get(Routes.channel(parentId))) as APIChannel;
    const forum = parent.type === ChannelType.GuildForum ? parent : undefined;
    const tags =
      (forum?.flags ?? 0) & ChannelFlags.RequireTag
        ? forum?.available_tags.filter(({ moderated }) => !moderated)
        : undefined;
    const rest = forum
      ? {
          message: { content: "🏆", allowed_mentions: { parse: [] } },
          applied_tags: tags?.slice(0, 1).map(({ id }) => id),
        }
      : { type: ChannelType.PublicThread };
    const body = { name: clip(name, 100), auto_archive_duration: ThreadAutoArchiveDuration.OneWeek, ...rest };
    return ((await this.#client.rest.post(Routes.threads(parentId), { body })) as APIChannel).id;
  }

  async reopen(threadId: string): Promise<void> {
    await this.#client.rest.patch(Routes.channel(threadId), { body: { archived: false } });
  }

  async direct(userId: string, content: string): Promise<void> {
    const channel = (await this.#client.rest.post(Routes.userChannels(), {
      body: { recipient_id: userId },
    })) as APIChannel;
    await this.send(channel.id, { content });
  }

  /** Nothing if they have left the server. */
  async member(guildId: string, userId: string): Promise<GuildMember | undefined> {
    try {
      return await (await this.#client.guilds.fetch(guildId)).members.fetch({ user: userId, force: true });
    } catch (error) {
      if (hasCode(error, RESTJSONErrorCodes.UnknownMember) || hasCode(error, RESTJSONErrorCodes.UnknownUser))
        return undefined;
      throw error;
    }
  }

  systemChannel(guildId: string): string | null | undefined {
    return this.#client.guilds.cache.get(guildId)?.systemChannelId;
  }
}
