import { type Command, type Controls, subcommand } from "../../discord/command.ts";
import type { Draft } from "../../discord/draft.ts";
import { choice, optional, person } from "../../discord/options.ts";
import { paged } from "../../discord/pages.ts";
import type { Request } from "../../discord/request.ts";
import { stateOf } from "../../referee/game.ts";
import { isPerson } from "../../referee/server.ts";
import { duration } from "../../text/duration.ts";
import { bold } from "../../text/escape.ts";
import { both, capital, count, t } from "../../text/lang.ts";
import { each } from "../rules/seats.ts";
import { FEATS } from "../rules/statistics.ts";
import { cupKind } from "../service/cup.ts";
import { FEAT, feats } from "../text/words.ts";

const RANKED = ["won", ...FEATS] as const;
const SUMS = {
  won: true,
  passes: true,
  goals: true,
  saves: true,
  hits: true,
  catches: true,
  lapses: true,
  answers: true,
  answerMs: true,
} as const;
const NOTHING_YET = t(
  "Nothing yet. Finished friendlies, challenges and cup matches count; practice does not.",
  "Rien pour l’instant. Les matchs amicaux, les défis et les matchs de coupe terminés comptent ; pas l’entraînement.",
);

async function pastCups(request: Request, page: number): Promise<Draft> {
  const { guildId, lang } = request;
  const rows = await request.read((db) =>
    db.game.findMany({ where: { guildId, kind: cupKind.name, over: true }, orderBy: { createdAt: "desc" } }),
  );
  const lines = rows.flatMap((row) => {
    const { name, entrants, champion } = stateOf(cupKind, row);
    const team = entrants.find(({ id }) => id === champion?.id);
    return team
      ? `<t:${Math.floor(row.createdAt / 1000)}:D> · ${bold(name)} · 🏆 ${bold(team.name)} (${count(entrants.length, t("team", "équipe"))[lang]})`
      : [];
  });
  return lines.length > 0
    ? paged(t("Past cups", "Palmarès")[lang], lines, "cups", page)
    : { content: t("No cup has been won yet.", "Aucune coupe n’a encore été remportée.")[lang] };
}

export const stats: Command = {
  name: t("stats", "stats"),
  description: t("Quidditch careers and honours", "Carrières et palmarès de Quidditch"),
  subcommands: [
    subcommand(
      t("career", "carrière"),
      t("See a player’s career", "Voir la carrière de quelqu’un"),
      {
        player: optional(person(t("player", "membre"), t("Whose. By default, yours", "De qui. Par défaut, la vôtre"))),
      },
      async (request, { player = request.user }) => {
        const { _count, _sum } = await request.read((db) =>
          db.appearance.aggregate({ where: { guildId: request.guildId, userId: player.id }, _count: true, _sum: SUMS }),
        );
        if (_count === 0) return NOTHING_YET;
        const pace = _sum.answers ? duration((_sum.answerMs ?? 0) / _sum.answers) : t("—", "—");
        const matches = count(_count, t("match", "match"), t("matches", "matchs"));
        return both(
          (lang) =>
            `${bold(player.name)} · ${matches[lang]}\n${feats(_sum)[lang] || "—"}\n${t("Average answer time:", "Temps de réponse moyen :")[lang]} ${pace[lang]}`,
        );
      },
    ),
    subcommand(
      t("leaderboard", "classement"),
      t("See this server’s best", "Voir les meilleurs du serveur"),
      {
        feat: optional(
          choice(
            t("by", "selon"),
            t(
              "One ranking, in full. By default, the top three of each",
              "Un seul classement, en détail. Par défaut, les trois premiers de chacun",
            ),
            each(RANKED, (feat) => both((lang) => capital(FEAT[feat][1][lang]))),
          ),
        ),
      },
      async (request, { feat }) => {
        const { guildId, lang } = request;
        const careers = (
          await request.read((db) => db.appearance.groupBy({ by: ["userId"], where: { guildId }, _sum: SUMS }))
        ).filter(({ userId }) => isPerson(userId));
        const tops = (feat ? [feat] : RANKED).map((by) => ({
          by,
          best: careers
            .map(({ userId, _sum }) => ({ userId, total: _sum[by] ?? 0 }))
            .filter(({ total }) => total > 0)
            .sort((a, b) => b.total - a.total)
            .slice(0, feat ? 20 : 3),
        }));
        const name = await request.names(tops);
        const lines = tops.flatMap(({ by, best }) =>
          best.length > 0
            ? [
                `__${capital(FEAT[by][1][lang])}__`,
                ...best.map(({ userId, total }) => `${total} · ${bold(name(userId))}`),
              ]
            : [],
        );
        return lines.length > 0 ? paged(t("Leaderboard", "Classement")[lang], lines, "", 0) : NOTHING_YET;
      },
    ),
    subcommand(t("cups", "palmarès"), t("See the past cups", "Voir les coupes passées"), {}, (request) =>
      pastCups(request, 0),
    ),
  ],
};

export const statsControls: Controls = {
  cups: async (request, { args }) => ({ update: await pastCups(request, Number(args[0])) }),
};
