import { choice, matching, optional, type Suggest, text, time } from "../../discord/options.ts";
import type { Request } from "../../discord/request.ts";
import type { Desk } from "../../referee/desk.ts";
import { t } from "../../text/lang.ts";
import { type BoardSet, PRESETS } from "../rules/boards.ts";
import { boardSetNamed, setReferees } from "../service/board-sets.ts";
import { emptyLeague, type League, type LeagueGame, leagueKind, leagueOf } from "../service/league.ts";
import { ROLE, setName } from "../text/words.ts";

export const readLeague = async (request: Request): Promise<League> =>
  (await request.scene(leagueKind, {}))?.state ?? emptyLeague();

/** A transaction on the server's league, by someone whose name may appear in it. */
export function inLeague<T>(
  request: Request,
  work: (league: LeagueGame, desk: Desk, windowMs: number) => T | Promise<T>,
): Promise<T> {
  return request.transact(async (desk) => {
    const { windowMs } = await request.introduce(desk.db);
    return work(await leagueOf(desk, request.here), desk, windowMs);
  });
}

/** The same, for a referee, who is noted as one of those who vote on special cells. */
export function asReferee<T>(
  request: Request,
  work: (league: LeagueGame, desk: Desk, windowMs: number) => T | Promise<T>,
): Promise<T> {
  return inLeague(request, async (league, desk, windowMs) => {
    await request.mustBeReferee(desk.db);
    setReferees(league, [...new Set([...league.state.referees, request.user.id])].slice(0, 50));
    return work(league, desk, windowMs);
  });
}

export const boardSets: Suggest = async (request, typed) => {
  const sets = [...Object.values(PRESETS), ...(await readLeague(request)).boardSets];
  return matching(
    sets.map((set) => ({ name: setName(set)[request.lang], value: set.name })),
    typed,
  );
};

const teams: Suggest = async (request, typed) =>
  matching(
    (await readLeague(request)).teams.map(({ name }) => ({ name, value: name })),
    typed,
  );

export const PRESET_OPTION = optional(
  text(
    t("preset", "format"),
    t(
      "The boards: quick, classic, marathon or one of this server’s",
      "Les tableaux : rapide, classique, marathon ou ceux du serveur",
    ),
    40,
    boardSets,
  ),
);
export const WINDOW = optional(
  time(
    t("window", "délai"),
    t("Time to answer each call, as in 24h", "Délai pour répondre à chaque appel, par exemple 24h"),
  ),
);
export const TEAM_OPTION = text(t("team", "équipe"), t("The team", "L’équipe"), 40, teams);
export const SEAT = choice(t("seat", "place"), t("The seat", "La place"), ROLE);

export const chosenBoards = async (request: Request, desk: Desk, typed: string): Promise<BoardSet> =>
  boardSetNamed((await desk.find(leagueKind, { guildId: request.guildId }))?.state, typed);
