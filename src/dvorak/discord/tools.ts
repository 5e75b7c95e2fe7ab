import { type Command, type Reply, subcommand } from "../../discord/command.ts";
import { choice, integer, optional, person, text } from "../../discord/options.ts";
import type { Request } from "../../discord/request.ts";
import { refuse } from "../../referee/refusal.ts";
import type { Person } from "../../referee/server.ts";
import { t } from "../../text/lang.ts";
import type { Cards, Destination, Effect, Rule, Selection, Who } from "../rules/effect.ts";
import { liftRules, playCard, useTool } from "../rules/play.ts";
import { seatOf, type Table, thingOf } from "../rules/table.ts";
import { TABLE } from "../text/refusals.ts";
import { TYPE } from "../text/words.ts";
import { type Among, act, cardNamed, cardOption, inHand, inPlay, inSight } from "./acting.ts";

/** What a tool's options are turned into an effect with. */
interface Kit {
  table: Table;
  who(player: Person | undefined): { id: string };
  card(typed: string, among: Among): { numbers: [number] };
}

/** Each tool is an effect, the same as a card's own, and its use is announced. */
const tool = (request: Request, build: (kit: Kit) => Effect, tiedTo?: string): Promise<Reply> =>
  act(
    request,
    [],
    (step, me) => {
      const { table } = step;
      const who: Kit["who"] = ({ id } = request.user) =>
        seatOf(table, id)?.eliminated === false || id === me ? { id } : refuse(TABLE.notPlaying);
      const card: Kit["card"] = (typed, among) => ({ numbers: [cardNamed(table, typed, among(table, me))] });
      useTool(step, me, [build({ table, who, card })], tiedTo ? card(tiedTo, lawful).numbers[0] : undefined);
    },
    { announced: true },
  );

const as = (who: Who, effect: Effect): Effect => ({ do: "as", who, effects: [effect] });
const handOf = (owner: Who, count: Selection["count"] = "all", how?: Selection["how"]): Selection => ({
  zone: "hand",
  owner,
  filter: {},
  count,
  how,
});
const topOf = (count: number): Selection => ({ zone: "draw", filter: {}, count, how: "top" });
const move = (cards: Cards, to: Destination): Effect => ({ do: "move", cards, to });

/** Cards whose text can be in force: Things, special rules, and Actions that have been played. */
const lawful: Among = (table) => [
  ...new Set([
    ...inPlay(table, ""),
    ...table.specialRules,
    ...table.discards.toReversed(),
    ...table.inForce.map(({ card }) => card),
  ]),
];

const PLAYER = person(t("player", "membre"), t("Who", "Qui"));
const OR_ME = optional({ ...PLAYER, description: t("Who. By default, you", "Qui. Par défaut, vous") });
const COUNT = optional(integer(t("count", "nombre"), t("How many. By default, one", "Combien. Par défaut, 1"), 1, 100));
const THING = cardOption(t("A Thing in play", "Une Chose en jeu"), inPlay);
const SEEN = cardOption(
  t("A card in your hand, in play or in the discard pile", "Une carte de votre main, en jeu ou de la défausse"),
  inSight,
);

const ZONES = {
  hand: t("A hand", "Une main"),
  play: t("In play", "En jeu"),
  discards: t("The discard pile", "La défausse"),
  top: t("The top of the draw pile", "Le dessus de la pioche"),
  bottom: t("The bottom of the draw pile", "Le dessous de la pioche"),
  draw: t("Anywhere in the draw pile", "N’importe où dans la pioche"),
};
const TO = choice(t("to", "vers"), t("Where it goes", "Où elle va"), ZONES);
const toZone = (zone: keyof typeof ZONES, owner: Who): Destination =>
  zone === "hand" || zone === "play" ? { zone, owner } : { zone };

const SETTINGS = {
  draw: t("Cards drawn each turn", "Cartes piochées par tour"),
  "hand-limit": t("Hand limit", "Limite de main"),
  "must-have": t("Cards that must be in hand", "Cartes à avoir en main"),
  "hand-bonus": t("Add to the hand limit", "Ajouter à la limite de main"),
  actions: t("Actions a turn", "Actions par tour"),
  things: t("Things a turn", "Choses par tour"),
  "no-draw": t("Forbid drawing", "Interdire de piocher"),
  "no-actions": t("Forbid Actions", "Interdire les Actions"),
  "no-things": t("Forbid Things", "Interdire les Choses"),
};
const VALUE = t("value", "valeur");

function ruleFor(setting: keyof typeof SETTINGS, value: number | undefined): Rule {
  if (setting === "no-draw") return { is: setting };
  if (setting === "no-actions" || setting === "no-things")
    return { is: "no-play", filter: { type: setting.slice(3, -1) } };
  const n = value ?? refuse(TABLE.needsMore(VALUE));
  if (setting === "actions" || setting === "things") return { is: "plays", filter: { type: setting.slice(0, -1) }, n };
  if (setting === "hand-bonus") return { is: "hand-limit", n, add: true };
  return setting === "must-have" ? { is: "hand-limit", n, must: true } : { is: setting, n };
}

const BECAUSE = cardOption(
  t("The card or rule that says so", "La carte ou la règle qui le dit"),
  lawful,
  t("because", "selon"),
);
const LASTS = {
  "this-turn": t("This turn", "Ce tour-ci"),
  "until-your-turn": t("Until your next turn", "Jusqu’à votre prochain tour"),
  "their-next-turn": t("Their next turn", "Son prochain tour"),
};

export const tools: Command = {
  name: t("table", "table"),
  description: t("Dvorak: do by hand what a card says", "Dvorak : appliquer une carte à la main"),
  subcommands: [
    subcommand(
      t("draw", "piocher"),
      t("Draw cards", "Piocher des cartes"),
      { n: COUNT, player: OR_ME },
      (request, { n = 1, player }) => tool(request, ({ who }) => as(who(player), { do: "draw", n })),
    ),
    subcommand(
      t("discard", "défausser"),
      t("Have someone discard, by choice or at random", "Faire défausser, au choix ou au hasard"),
      {
        n: COUNT,
        player: OR_ME,
        how: optional(
          choice(t("how", "comment"), t("By default, they choose", "Par défaut, la personne choisit"), {
            chosen: t("They choose", "À son choix"),
            random: t("At random", "Au hasard"),
            "you-choose": t("You look and choose", "Vous regardez et choisissez"),
          }),
        ),
      },
      (request, { n = 1, player, how }) =>
        tool(request, ({ who }) =>
          as(who(player), move(handOf("self", n, how === "chosen" ? undefined : how), { zone: "discards" })),
        ),
    ),
    subcommand(
      t("destroy", "détruire"),
      t("Destroy a Thing", "Détruire une Chose"),
      { typed: THING },
      (request, { typed }) => tool(request, ({ card }) => move(card(typed, inPlay), { zone: "discards" })),
    ),
    subcommand(
      t("give", "donner"),
      t("Give a card from your hand, or a Thing", "Donner une carte de votre main, ou une Chose"),
      {
        typed: cardOption(t("The card", "La carte"), (table, me) => [...inHand(table, me), ...inPlay(table, me)]),
        player: PLAYER,
      },
      (request, { typed, player }) =>
        tool(request, ({ table, card, who }) => {
          const given = card(typed, (_, me) => [...inHand(table, me), ...inPlay(table, me)]);
          return move(given, { zone: thingOf(table, given.numbers[0]) ? "play" : "hand", owner: who(player) });
        }),
    ),
    subcommand(
      t("take", "prendre"),
      t("Take a Thing, or cards at random from a hand", "Prendre une Chose, ou des cartes au hasard dans une main"),
      {
        typed: optional(THING),
        player: optional({ ...PLAYER, description: t("Whose hand", "Dans la main de qui") }),
        n: COUNT,
      },
      (request, { typed, player, n = 1 }) =>
        tool(request, ({ card, who }) =>
          typed
            ? move(card(typed, inPlay), { zone: "play", owner: "self" })
            : move(handOf(who(player ?? refuse(TABLE.needsMore(PLAYER.name))), n, "random"), {
                zone: "hand",
                owner: "self",
              }),
        ),
    ),
    subcommand(
      t("swap-hands", "échanger-mains"),
      t("Swap two hands", "Échanger deux mains"),
      { other: { ...PLAYER, name: t("with", "avec") }, player: OR_ME },
      (request, { other, player }) =>
        tool(request, ({ who }) => as(who(player), { do: "swap-hands", with: who(other) })),
    ),
    subcommand(
      t("move", "déplacer"),
      t(
        "Move a card that you can see, or else the top of the draw pile",
        "Déplacer une carte visible, ou sinon le dessus de la pioche",
      ),
      {
        to: TO,
        typed: optional(SEEN),
        n: COUNT,
        player: optional({
          ...PLAYER,
          description: t("Whose hand or Things it joins. By default, yours", "Chez qui elle va. Par défaut, chez vous"),
        }),
      },
      (request, { to, typed, n = 1, player }) =>
        tool(request, ({ card, who }) => move(typed ? card(typed, inSight) : topOf(n), toZone(to, who(player)))),
    ),
    subcommand(
      t("attach", "attacher"),
      t("Attach a card to a Thing", "Attacher une carte à une Chose"),
      { typed: SEEN, host: { ...THING, name: t("to", "à") } },
      (request, { typed, host }) =>
        tool(request, ({ card }) => ({ do: "attach", cards: card(typed, inSight), to: card(host, inPlay) })),
    ),
    subcommand(
      t("look", "regarder"),
      t("Look at a hand, or else the top of the draw pile", "Regarder une main, ou sinon le dessus de la pioche"),
      { player: optional({ ...PLAYER, description: t("Whose hand", "La main de qui") }), n: COUNT },
      (request, { player, n = 1 }) =>
        tool(request, ({ who }) => ({ do: "look", cards: player ? handOf(who(player)) : topOf(n) })),
    ),
    subcommand(
      t("search", "chercher"),
      t(
        "Look through a pile or a hand, and pick cards from it",
        "Fouiller une pile ou une main, et y choisir des cartes",
      ),
      {
        zone: choice(t("in", "dans"), t("Where to look", "Où chercher"), {
          draw: t("The draw pile", "La pioche"),
          discards: ZONES.discards,
          hand: ZONES.hand,
        }),
        n: COUNT,
        to: optional({
          ...TO,
          description: t("Where they go. By default, your hand", "Où elles vont. Par défaut, dans votre main"),
        }),
        depth: optional(
          integer(
            t("top", "dessus"),
            t("Only among this many cards from the top", "Seulement parmi ce nombre de cartes du dessus"),
            1,
            100,
          ),
        ),
        player: optional({ ...PLAYER, description: t("Whose hand", "La main de qui") }),
      },
      (request, { zone, n = 1, to = "hand", depth, player }) =>
        tool(request, ({ who }) =>
          move(
            {
              zone,
              filter: {},
              count: n,
              upTo: true,
              ...(zone === "hand" ? { owner: who(player ?? refuse(TABLE.needsMore(PLAYER.name))) } : { depth }),
            },
            toZone(to, "self"),
          ),
        ),
    ),
    subcommand(
      t("reveal", "révéler"),
      t(
        "Show everyone a card of yours, the top cards, or else your hand",
        "Montrer à tous une de vos cartes, le dessus de la pioche, ou sinon votre main",
      ),
      {
        typed: optional(cardOption(t("A card in your hand", "Une carte de votre main"), inHand)),
        n: optional(
          integer(
            t("top", "dessus"),
            t("This many cards from the draw pile", "Ce nombre de cartes de la pioche"),
            1,
            12,
          ),
        ),
      },
      (request, { typed, n }) =>
        tool(request, ({ card }) => ({
          do: "reveal",
          cards: typed ? card(typed, inHand) : n ? topOf(n) : handOf("self"),
        })),
    ),
    subcommand(
      t("shuffle", "mélanger"),
      t("Shuffle the draw pile", "Mélanger la pioche"),
      {
        also: optional(
          choice(t("with", "avec"), t("What to shuffle into it", "Ce qu’on y ajoute"), {
            discards: ZONES.discards,
            hand: t("Your hand", "Votre main"),
          }),
        ),
      },
      (request, { also }) =>
        tool(request, () => ({
          do: "as",
          who: "you",
          effects: [
            ...(also
              ? [move(also === "hand" ? handOf("self") : { zone: also, filter: {}, count: "all" }, { zone: "draw" })]
              : []),
            { do: "shuffle" },
          ],
        })),
    ),
    subcommand(
      t("counter", "compteur"),
      t("Change a named counter on a player or a Thing", "Modifier un compteur sur quelqu’un ou sur une Chose"),
      {
        name: text(t("name", "nom"), t("The counter, as in gold", "Le compteur, par exemple or"), 32),
        n: integer(
          t("by", "de"),
          t("How many to add, or to remove if negative", "Combien en ajouter, ou en retirer si négatif"),
          -1_000_000,
          1_000_000,
        ),
        player: OR_ME,
        typed: optional(THING),
      },
      (request, { name, n, player, typed }) =>
        tool(request, ({ who, card }) =>
          as(who(player), { do: "counter", name, n, on: typed ? card(typed, inPlay) : undefined }),
        ),
    ),
    subcommand(
      t("roll", "dé"),
      t("Roll dice", "Lancer des dés"),
      {
        sides: optional(integer(t("sides", "faces"), t("By default, six", "Par défaut, six"), 2, 1000)),
        n: optional(integer(t("count", "nombre"), t("How many dice", "Combien de dés"), 1, 20)),
      },
      (request, { sides = 6, n = 1 }) =>
        tool(request, () => ({ do: "as", who: "you", effects: Array(n).fill({ do: "roll", sides }) })),
    ),
    subcommand(t("flip", "pile-ou-face"), t("Flip a coin", "Lancer une pièce"), {}, (request) =>
      tool(request, () => ({ do: "flip" })),
    ),
    subcommand(
      t("extra-play", "jeu-bonus"),
      t("Allow one more play this turn", "Accorder une carte de plus à jouer ce tour-ci"),
      {
        type: optional(
          choice(t("type", "type"), t("By default, any card", "Par défaut, n’importe quelle carte"), {
            action: TYPE.action,
            thing: TYPE.thing,
          }),
        ),
        player: OR_ME,
      },
      (request, { type, player }) =>
        tool(request, ({ who }) => as(who(player), { do: "extra-play", filter: type ? { type } : {}, n: 1 })),
    ),
    subcommand(
      t("play", "jouer"),
      t("Play a card out of turn", "Jouer une carte hors de votre tour"),
      { typed: cardOption(t("A card in your hand", "Une carte de votre main"), inHand) },
      (request, { typed }) =>
        act(
          request,
          [],
          (step, me) => {
            step.events.push({ type: "tool", player: me });
            playCard(step, me, cardNamed(step.table, typed, inHand(step.table, me)), true);
          },
          { announced: true },
        ),
    ),
    subcommand(
      t("skip", "sauter"),
      t("Make someone skip their next turn", "Faire sauter son prochain tour à quelqu’un"),
      { player: PLAYER },
      (request, { player }) => tool(request, ({ who }) => as(who(player), { do: "skip", n: 1 })),
    ),
    subcommand(
      t("extra-turn", "tour-bonus"),
      t("Give an extra turn", "Accorder un tour de plus"),
      { player: OR_ME },
      (request, { player }) => tool(request, ({ who }) => as(who(player), { do: "extra-turn", n: 1 })),
    ),
    subcommand(t("reverse", "inverser"), t("Reverse the order of play", "Inverser le sens du jeu"), {}, (request) =>
      tool(request, () => ({ do: "reverse" })),
    ),
    subcommand(
      t("eliminate", "éliminer"),
      t("Put someone out of the game", "Éliminer quelqu’un"),
      { player: PLAYER },
      (request, { player }) => tool(request, ({ who }) => as(who(player), { do: "lose" })),
    ),
    subcommand(
      t("set", "imposer"),
      t(
        "Change a basic rule, because a card or rule says so",
        "Modifier une règle de base, parce qu’une carte ou une règle le dit",
      ),
      {
        setting: choice(t("rule", "règle"), t("What changes", "Ce qui change"), SETTINGS),
        because: BECAUSE,
        value: optional(integer(VALUE, t("The number", "Le nombre"), -100, 1000)),
        player: optional({
          ...PLAYER,
          description: t("For whom. By default, everyone", "Pour qui. Par défaut, tout le monde"),
        }),
        lasts: optional(
          choice(
            t("lasts", "durée"),
            t(
              "By default, while a Thing is in play, or else for good",
              "Par défaut, tant que la Chose est en jeu, ou sinon pour de bon",
            ),
            LASTS,
          ),
        ),
      },
      (request, { setting, because, value, player, lasts }) =>
        tool(
          request,
          ({ who }) => ({
            do: "rule",
            who: player ? who(player) : "each-player",
            rule: ruleFor(setting, value),
            lasts,
          }),
          because,
        ),
    ),
    subcommand(
      t("block", "bloquer"),
      t("Make a card or special rule have no effect", "Rendre une carte ou une règle spéciale sans effet"),
      {
        typed: { ...BECAUSE, name: t("card", "carte"), description: t("What is blocked", "Ce qui est bloqué") },
        because: BECAUSE,
      },
      (request, { typed, because }) =>
        tool(
          request,
          ({ card }) => ({
            do: "rule",
            who: "each-player",
            rule: { is: "block", card: card(typed, lawful).numbers[0] },
          }),
          because,
        ),
    ),
    subcommand(
      t("lift", "lever"),
      t("End the rules that a card has put in force", "Lever les règles qu’une carte impose"),
      { typed: { ...BECAUSE, name: t("card", "carte") } },
      (request, { typed }) =>
        act(
          request,
          [],
          (step, me) => {
            const card = cardNamed(step.table, typed, lawful(step.table, me));
            liftRules(
              step,
              me,
              step.table.inForce.some((entry) => entry.card === card) ? card : refuse(TABLE.notInForce),
            );
          },
          { announced: true },
        ),
    ),
  ],
};
