import { RESTJSONErrorCodes } from "discord.js";
import { type Channels, hasCode, isRefused, isUnreachable, unlessUnreachable } from "../discord/channels.ts";
import { type Draft, mentions } from "../discord/draft.ts";
import { type Db, isStoreError } from "../store/store.ts";
import { bold } from "../text/escape.ts";
import { clip, t } from "../text/lang.ts";
import { awaitedBy, startClocks } from "./deadlines.ts";
import { Unreadable } from "./game.ts";
import { renderNotice } from "./notices.ts";
import type { Envelope, Placement } from "./post.ts";
import type { Referee } from "./referee.ts";
import { Scene } from "./scene.ts";
import { isPerson, languageOf, settingsOf } from "./server.ts";
import { block } from "./unreachable.ts";

const LOST = t(
  "A post could not be shown here. The game goes on: `/quidditch board` or `/dvorak table` shows where it stands.",
  "Un message n’a pas pu être affiché. La partie continue : `/quidditch tableau` ou `/dvorak table` indique où elle en est.",
);

interface Parcel {
  scene: Scene;
  seq: number;
  envelope: Envelope;
  refereeRoleId: string | null;
  /** An earlier try may have reached Discord without our knowing. */
  inDoubt: boolean;
}

/** What to record, with the post's removal from the outbox, once Discord has it. */
type Receipt = ((db: Db) => Promise<unknown>) | undefined;

/** Takes one post from the outbox to Discord, exactly once. */
export class Courier {
  readonly #referee: Referee;
  readonly #channels: Channels;

  constructor(referee: Referee, channels: Channels) {
    this.#referee = referee;
    this.#channels = channels;
  }

  /** Delivers a game's oldest post, and says whether more wait. It throws if a later try might do better. */
  async deliver(gameId: string, inDoubt: boolean): Promise<boolean> {
    const { store, clock } = this.#referee;
    const parcel = await store.read((db) => this.#collect(db, gameId, inDoubt));
    if (!parcel) return false;
    let receipt: Receipt;
    try {
      receipt = await this.#carry(parcel);
    } catch (err) {
      if (!isRefused(err)) throw err;
      this.#referee.log.warn({ gameId, code: err.code }, "Discord refused a post");
      if (this.#referee.kindOf(parcel.scene.row).exclusive && !parcel.scene.row.over) {
        await block(this.#referee, this.#channels, { id: gameId, channelId: parcel.scene.row.channelId });
        return false;
      }
    }
    return store.write(async (db) => {
      await db.post.deleteMany({ where: { gameId, seq: parcel.seq } });
      this.#referee.leaving.delete(gameId);
      await receipt?.(db);
      await startClocks(db, gameId, parcel.seq, clock());
      return parcel.seq < parcel.scene.row.posted;
    });
  }

  async #collect(db: Db, gameId: string, inDoubt: boolean): Promise<Parcel | undefined> {
    const post = await db.post.findFirst({ where: { gameId }, orderBy: { seq: "asc" } });
    const row = post && (await db.game.findUnique({ where: { id: gameId }, include: { deadlines: true } }));
    if (!post || !row || row.blocked) return undefined;
    const settings = await settingsOf(db, row.guildId);
    const { store, clock, log } = this.#referee;
    try {
      const scene = new Scene(store, this.#referee.kindOf(row), row, languageOf(settings), clock());
      return { scene, seq: post.seq, envelope: JSON.parse(post.data), refereeRoleId: settings.refereeRoleId, inDoubt };
    } catch (err) {
      if (!(err instanceof Unreadable)) throw err;
      log.error({ gameId }, "a game cannot be read, so its posts wait");
      return undefined;
    }
  }

  async #carry(parcel: Parcel): Promise<Receipt> {
    const { scene, envelope } = parcel;
    const { id, guildId, channelId } = scene.row;
    if (envelope.type === "reopen-thread")
      return void (await this.#channels.reopen(channelId).catch(unlessUnreachable));
    if (envelope.type === "new-thread") {
      const existing = parcel.inDoubt ? await this.#channels.findThread(guildId, channelId, envelope.name) : undefined;
      const thread = existing ?? (await this.#channels.startThread(channelId, envelope.name));
      return async (db) => {
        await db.game.updateMany({ where: { id }, data: { channelId: thread } });
        await db.game.updateMany({ where: { id, over: false }, data: { occupies: thread } });
      };
    }
    const placement = envelope.type === "game" ? envelope : {};
    const lost = (err: unknown): Draft => {
      this.#referee.log.error({ err, gameId: id }, "a post could not be shown");
      const pings = [...new Set(scene.row.deadlines.flatMap(awaitedBy))].slice(0, 50);
      return { content: `${LOST[scene.lang]} ${mentions(pings)}`, pings };
    };
    const rendering =
      envelope.type === "game"
        ? this.#referee.kindOf(scene.row).render(envelope.post, scene)
        : renderNotice(envelope.notice, scene, parcel.refereeRoleId);
    const draft = await rendering.catch((error: unknown) =>
      isStoreError(error) ? Promise.reject(error) : lost(error),
    );
    if (!draft) return undefined;
    await this.#show(parcel, draft, placement).catch((error: unknown) => {
      // Discord answers a repeated nonce like this when the first message has since been deleted.
      if (hasCode(error, RESTJSONErrorCodes.UnknownMessage)) return undefined;
      // One message that AutoMod turns down must not hold up the game.
      if (isRefused(error) && !isUnreachable(error)) return this.#show(parcel, lost(error), placement);
      throw error;
    });
    return undefined;
  }

  async #show(
    { scene, seq, inDoubt }: Parcel,
    unsigned: Draft,
    { slot, fresh, ...placement }: Placement,
  ): Promise<void> {
    const gameId = scene.row.id;
    // Discord's history has no nonces, so the signature is how a post is recognised after a long gap.
    const reference = `${gameId}-${seq}`;
    const signature = `-# Serpy Team · ${reference}`;
    const draft = {
      ...unsigned,
      content: `${clip(unsigned.content ?? "", 1999 - signature.length)}\n${signature}`.trimStart(),
    };

    const old = slot ? await scene.store.read((db) => db.message.findFirst({ where: { gameId, slot } })) : null;
    if (old && !fresh && (await this.#channels.edit(old.channelId, old.messageId, draft))) {
      return inDoubt ? this.#offer(old, draft) : undefined;
    }

    const channelId = placement.channelId ?? draft.channelId ?? old?.channelId ?? scene.row.channelId;
    const found = inDoubt ? await this.#channels.find(channelId, signature).catch(unlessUnreachable) : undefined;
    this.#referee.leaving.set(gameId, seq);
    const messageId = found ?? (await this.#channels.send(channelId, draft, reference));
    if (!found) await this.#tellDirectly(scene, draft, channelId);
    if (!slot) return;

    const data = { channelId, messageId };
    // Stored before the bot adds its own reactions, so that a quick voter's counts.
    await scene.store.write((db) =>
      db.message.upsert({ where: { gameId_slot: { gameId, slot } }, create: { gameId, slot, ...data }, update: data }),
    );
    await this.#offer(data, draft);
  }

  async #offer(
    { channelId, messageId }: { channelId: string; messageId: string },
    { reactions = [] }: Draft,
  ): Promise<void> {
    for (const emoji of reactions) {
      await this.#channels.react(channelId, messageId, emoji).catch((error: unknown) => {
        if (!hasCode(error, RESTJSONErrorCodes.UnknownMessage)) throw error;
      });
    }
  }

  /** A direct message is only ever an extra: nothing waits for it, and its failure changes nothing. */
  async #tellDirectly({ store, row, lang }: Scene, { pings = [] }: Draft, channelId: string): Promise<void> {
    if (pings.length === 0) return;
    const where = { guildId: row.guildId, userId: { in: pings.filter(isPerson) }, direct: true };
    const text = t(
      `You are awaited in <#${channelId}>: ${bold(row.title)}`,
      `On vous attend dans <#${channelId}> : ${bold(row.title)}`,
    );
    for (const { userId } of await store.read((db) => db.member.findMany({ where }))) {
      void this.#channels.direct(userId, text[lang]).catch(async (error: unknown) => {
        // Refusals count against the host at Discord, so someone who blocks them is not asked again.
        if (isRefused(error))
          await store
            .write((db) => db.member.updateMany({ where: { guildId: row.guildId, userId }, data: { direct: false } }))
            .catch(() => {});
      });
    }
  }
}
