import { type APIApplicationCommand, type APIEmbed, ChannelType, PermissionFlagsBits } from "discord-api-types/v10";

export interface User {
  id: string;
  username: string;
  global_name: string;
  discriminator: "0";
  avatar: null;
  bot?: boolean;
}

export interface Membership {
  user: User;
  locale: string;
  roles: string[];
  manager: boolean;
  blocksDirectMessages?: boolean;
}

export interface Guild {
  id: string;
  name: string;
  locale: string;
  members: Map<string, Membership>;
  roles: { id: string; name: string }[];
  systemChannelId?: string;
}

export interface Channel {
  id: string;
  type: ChannelType;
  name: string;
  guild_id?: string;
  parent_id?: string;
  recipient?: string;
  thread_metadata?: { archived: boolean; locked: boolean; auto_archive_duration: number; archive_timestamp: string };
  /** Permissions that the bot lacks here. */
  denied: (keyof typeof PermissionFlagsBits)[];
  messages: Message[];
}

export interface Attachment {
  id: string;
  filename: string;
  size: number;
  url: string;
  proxy_url: string;
  description?: string;
}

export interface Component {
  type: number;
  custom_id?: string;
  label?: string;
  value?: string;
  style?: number;
  disabled?: boolean;
  required?: boolean;
  max_length?: number;
  placeholder?: string;
  min_values?: number;
  max_values?: number;
  options?: { label: string; value: string; description?: string }[];
  components?: Component[];
}

export interface Message {
  id: string;
  channel_id: string;
  author: User;
  content: string;
  embeds: APIEmbed[];
  components: Component[];
  attachments: Attachment[];
  flags: number;
  timestamp: string;
  /** Who was really pinged: mentioned in the content, and allowed. */
  pinged: string[];
  /** Only this member sees it. */
  privateTo?: string;
  /** Users by emoji. A super reaction's emoji has "burst:" before it. */
  reactions: Record<string, string[]>;
}

export interface Answer {
  type: number;
  message?: Message;
  form?: { custom_id: string; title: string; components: Component[] };
  choices?: { name: string; value: string }[];
}

export interface Interaction {
  id: string;
  token: string;
  userId: string;
  channel: Channel;
  clicked?: Message;
  /** By the machine's clock for the three seconds, and by the world's for the token. */
  sentAt: number;
  createdAt: number;
  answer?: Answer;
  settle(answer: Answer): void;
}

export class ApiError extends Error {
  readonly status: number;
  readonly code: number;

  constructor(status: number, code: number, message: string) {
    super(message);
    this.status = status;
    this.code = code;
  }
}

export function fail(status: number, code: number, message: string): never {
  throw new ApiError(status, code, message);
}

const EVERYTHING = Object.entries(PermissionFlagsBits).filter(([name]) => name !== "Administrator");

/** All that the loopback Discord knows. It is plain data, so the playground can save it. */
export class World {
  readonly clock: () => number;
  readonly bot: User = {
    id: "1000000000000000001",
    username: "serpy",
    global_name: "Serpy",
    discriminator: "0",
    avatar: null,
    bot: true,
  };
  guilds = new Map<string, Guild>();
  channels = new Map<string, Channel>();
  files = new Map<string, Uint8Array>();
  commands: APIApplicationCommand[] = [];
  readonly interactions = new Map<string, Interaction>();
  readonly nonces = new Map<string, { message: Message; at: number }>();
  origin = "";
  #lastId = 0n;

  constructor(clock: () => number) {
    this.clock = clock;
  }

  /** Each id has its own millisecond, so that servers spread over shards. */
  id(): string {
    const now = BigInt(Date.now() - 1_420_070_400_000) << 22n;
    this.#lastId = now > this.#lastId ? now : this.#lastId + (1n << 22n);
    return String(this.#lastId);
  }

  channel(id: string | undefined): Channel {
    const channel = this.channels.get(id ?? "") ?? fail(404, 10003, "Unknown Channel");
    const seen = !channel.guild_id || (this.guilds.has(channel.guild_id) && !channel.denied.includes("ViewChannel"));
    return seen ? channel : fail(403, 50001, "Missing Access");
  }

  guild(id: string | undefined): Guild {
    return this.guilds.get(id ?? "") ?? fail(404, 10004, "Unknown Guild");
  }

  store(filename: string, bytes: Uint8Array, description?: string): Attachment {
    const id = this.id();
    const url = `${this.origin}/attachments/${id}/${encodeURIComponent(filename)}`;
    this.files.set(id, bytes);
    return { id, filename, size: bytes.length, url, proxy_url: url, description };
  }

  permissions({ denied }: Pick<Channel, "denied">): string {
    return String(
      EVERYTHING.reduce((bits, [name, bit]) => (denied.some((lacking) => lacking === name) ? bits : bits | bit), 0n),
    );
  }

  channelJson({ messages: _, denied: __, ...channel }: Channel): object {
    return { ...channel, permission_overwrites: [], position: 0, available_tags: [], flags: 0 };
  }

  memberJson({ user, roles, manager }: Membership, guild: Guild): object {
    const permissions = this.permissions({ denied: manager ? [] : ["ManageGuild"] });
    return {
      user,
      roles: manager ? [...roles, `${guild.id}1`] : roles,
      permissions,
      nick: null,
      flags: 0,
      joined_at: new Date(0).toISOString(),
    };
  }

  guildJson(guild: Guild): object {
    const all = [...this.channels.values()].filter((channel) => channel.guild_id === guild.id);
    const role = (id: string, name: string, permissions: string): object => ({
      id,
      name,
      permissions,
      position: 0,
      color: 0,
      colors: { primary_color: 0 },
      flags: 0,
    });
    const everyone = this.permissions({
      denied: ["ManageGuild", ...(this.channels.get(guild.systemChannelId ?? "")?.denied ?? [])],
    });
    return {
      ...{
        id: guild.id,
        name: guild.name,
        preferred_locale: guild.locale,
        system_channel_id: guild.systemChannelId,
        owner_id: "1",
        unavailable: false,
      },
      roles: [
        role(guild.id, "@everyone", everyone),
        role(`${guild.id}1`, "Managers", String(PermissionFlagsBits.ManageGuild)),
        ...guild.roles.map(({ id, name }) => role(id, name, "0")),
      ],
      channels: all.filter(({ type }) => type !== ChannelType.PublicThread).map((channel) => this.channelJson(channel)),
      threads: all
        .filter(({ thread_metadata: thread }) => thread && !thread.archived)
        .map((channel) => this.channelJson(channel)),
      members: [this.memberJson({ user: this.bot, roles: [], manager: false, locale: "" }, guild)],
      permissions: everyone,
    };
  }

  messageJson({ pinged: _, privateTo: __, reactions: ___, ...message }: Message): object {
    return {
      ...message,
      type: 0,
      mentions: [],
      mention_roles: [],
      mention_everyone: false,
      tts: false,
      pinned: false,
      edited_timestamp: null,
    };
  }
}
