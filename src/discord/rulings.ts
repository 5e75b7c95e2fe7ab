import type { Desk } from "../referee/desk.ts";
import { type Game, Unreadable } from "../referee/game.ts";
import { refuse } from "../referee/refusal.ts";
import { abandon, extend, move, pause, resume, type Warrant } from "../referee/rulings.ts";
import { REFUSALS } from "../referee/text.ts";
import { type Text, t } from "../text/lang.ts";
import { type Reply, type Subcommand, subcommand } from "./command.ts";
import { matching, type Option, optional, type Suggest, text, time } from "./options.ts";
import type { Request } from "./request.ts";
import { DONE } from "./text.ts";

const games: Suggest = async (request, typed) => {
  const where = { guildId: request.guildId, over: false, OR: [{ occupies: { not: null } }, { blocked: true }] };
  const rows = await request.read((db) =>
    db.game.findMany({ where, select: { id: true, title: true, blocked: true }, orderBy: { blocked: "desc" } }),
  );
  return matching(
    rows.map(({ id, title, blocked }) => ({ name: `${blocked ? "⏸️ " : ""}${id} · ${title}`, value: id })),
    typed,
  );
};

export const REASON = text(
  t("reason", "motif"),
  t("Why. It is announced with your name", "Pourquoi. Le motif est annoncé avec votre nom"),
  300,
);
export const GAME = text(
  t("game", "partie"),
  t("The game, if it is not this channel’s", "La partie, si ce n’est pas celle de ce salon"),
  100,
  games,
);

/** The host of a casual game may rule on it. A referee may rule on any game that they do not play in. */
async function mustHaveAuthority(request: Request, game: Game, desk: Desk, hostMay: boolean): Promise<void> {
  if (hostMay && game.row.hostId === request.user.id) return;
  if (!(await request.isReferee(desk.db))) refuse(hostMay ? REFUSALS.notHost : REFUSALS.notReferee);
  if (game.kind.players(game.state).includes(request.user.id)) refuse(REFUSALS.ownGame);
}

type Act = (game: Game, warrant: Warrant, desk: Desk) => void | Promise<void>;

/** Makes a ruling on the game named, or on this channel's. */
export function rule(
  request: Request,
  given: { game?: string; reason?: string },
  hostMay: boolean,
  act: Act,
): Promise<Reply> {
  return request.transact(async (desk) => {
    const where = given.game
      ? { id: given.game, OR: [{ occupies: { not: null } }, { blocked: true }] }
      : { occupies: request.channelId };
    const game = (await desk.any({ ...where, guildId: request.guildId, over: false })) ?? refuse(REFUSALS.noGame);
    await mustHaveAuthority(request, game, desk, hostMay);
    await request.introduce(desk.db);
    await act(game, { by: request.user.id, reason: given.reason }, desk);
    return DONE;
  });
}

/** A game that cannot be read must still be able to give up its channel. */
const abandonEvenUnreadable = (request: Request, given: { game?: string; reason?: string }): Promise<Reply> =>
  rule(request, given, true, abandon).catch((error: unknown) => {
    if (!(error instanceof Unreadable)) throw error;
    return request.transact(async ({ db }) => {
      await request.mustBeReferee(db);
      const where = {
        guildId: request.guildId,
        ...(given.game ? { id: given.game } : { occupies: request.channelId }),
      };
      await db.deadline.deleteMany({ where: { game: where } });
      await db.game.updateMany({ where, data: { over: true, occupies: null } });
      return DONE;
    });
  });

function trio(options: Record<string, Option<string | undefined>>, who: Text): Subcommand[] {
  const described = (en: string, fr: string): Text => t(`${en}${who.en}`, `${fr}${who.fr}`);
  return [
    subcommand(
      t("pause", "pause"),
      described("Pause the game and its clock", "Mettre la partie et son chrono en pause"),
      options,
      (request, given) => rule(request, given, true, pause),
    ),
    subcommand(
      t("resume", "reprendre"),
      described("Resume a paused game", "Relancer une partie en pause"),
      options,
      (request, given) => rule(request, given, true, resume),
    ),
    subcommand(
      t("abandon", "abandonner"),
      described("End the game with no winner", "Arrêter la partie sans vainqueur"),
      options,
      abandonEvenUnreadable,
    ),
  ];
}

/** For a game's own command. */
export const HOST_RULINGS = trio({ reason: optional(REASON) }, t(" (host or referee)", " (hôte ou arbitre)"));

/** For `/referee`, on any kind of game. */
export const REFEREE_RULINGS: Subcommand[] = [
  ...trio({ reason: REASON, game: optional(GAME) }, t("", "")),
  subcommand(
    t("extend", "prolonger"),
    t("Give the current call more time", "Prolonger le délai en cours"),
    {
      by: time(t("by", "durée"), t("How much more, as in 12h", "De combien, par exemple 12h")),
      reason: REASON,
      game: optional(GAME),
    },
    (request, given) => rule(request, given, false, (game, warrant) => extend(game, warrant, given.by)),
  ),
  subcommand(
    t("move", "déplacer"),
    t("Bring a game to this channel", "Déplacer une partie dans ce salon"),
    { game: { ...GAME, description: t("The game to bring here", "La partie à déplacer ici") }, reason: REASON },
    (request, given) =>
      rule(request, given, false, (game, warrant, desk) => {
        request.mustBeAbleToPost("AddReactions");
        return move(game, warrant, request.channelId, desk);
      }),
  ),
];
