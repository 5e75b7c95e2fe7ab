import type { Channels } from "../discord/channels.ts";
import type { GameFilter, GameRow, ServerRow } from "../store/store.ts";
import { bold } from "../text/escape.ts";
import { t } from "../text/lang.ts";
import { alert } from "./notices.ts";
import type { Referee } from "./referee.ts";
import { isPerson, languageOf, settingsOf } from "./server.ts";

/** Pauses the games that can no longer post, and tells a referee where it can. Nothing is tried again. */
export async function block(referee: Referee, channels: Channels, filter: GameFilter, tell = true): Promise<void> {
  const where = { ...filter, over: false, blocked: false };
  const blocked = await referee.transact(async (desk) => {
    const found: { row: GameRow; settings: ServerRow }[] = [];
    for (const game of (await desk.all(where)).filter(({ kind }) => kind.exclusive)) {
      game.pause();
      game.row.blocked = true;
      found.push({ row: game.row, settings: await settingsOf(desk.db, game.row.guildId) });
    }
    return found;
  });
  for (const { row, settings } of blocked) {
    referee.log.warn({ gameId: row.id }, "paused: its channel is out of reach");
    if (!tell) continue;
    const content = t(
      `⏸️ I can no longer post in <#${row.channelId}>, so ${bold(row.title)} is paused and nobody loses time. Unlock it or restore my permissions, then use \`/referee resume\`; or use \`/referee move\` in another channel.`,
      `⏸️ Je ne peux plus écrire dans <#${row.channelId}> : ${bold(row.title)} est en pause, et personne ne perd de temps. Déverrouillez le salon ou rendez-moi mes permissions, puis utilisez \`/arbitre reprendre\` ; ou utilisez \`/arbitre déplacer\` dans un autre salon.`,
    )[languageOf(settings)];
    const host = isPerson(row.hostId) ? row.hostId : null;
    const channelId = [settings.noticeChannelId, channels.systemChannel(row.guildId)].find(
      (id) => id && id !== row.channelId,
    );
    const posted =
      channelId &&
      (await channels.send(channelId, alert(content, host, settings.refereeRoleId)).catch(() => undefined));
    if (!posted && host) await channels.direct(host, content).catch(() => {});
  }
}
