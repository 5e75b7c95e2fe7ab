import { shuffled } from "../../random.ts";
import type { Doing } from "./choices.ts";
import type { Effect, Who } from "./effect.ts";
import { illegal, type Place } from "./events.ts";
import { forbidding, protector } from "./precedence.ts";
import { amount, counterKey, counterOf, holds } from "./queries.ts";
import { around, type Counters, type InForce, playerOf, type Step, thingOf } from "./table.ts";
import { clearSeat, draw, moveCards, placeOf } from "./zones.ts";

export const MAX_COUNTERS = 20;
export const MAX_IN_FORCE = 500;
const MAX_REPEATS = 200;

function changeCounter(
  { events }: Step,
  on: string | number,
  holder: { counters: Counters },
  name: string,
  n: number,
): void {
  const [key, total] = [
    counterKey(holder.counters, name),
    Math.max(-1e9, Math.min(1e9, counterOf(holder.counters, name) + n)),
  ];
  const others = Object.entries(holder.counters).filter(([known]) => known !== key);
  if (others.length >= MAX_COUNTERS) illegal({ reason: "too-many-counters" });
  holder.counters = Object.fromEntries(total === 0 ? others : [...others, [key, total]]);
  events.push({ type: "counter", on, name: key, n, total });
}

export function win({ table, events }: Step, player: string): void {
  const by = forbidding(table, "no-win", player);
  if (!by) table.winner = player;
  events.push(by ? { type: "blocked", player, by, what: "win" } : { type: "won", player });
}

/** The last one left wins, unless a table tool did it: then a win has to be voted. */
export function eliminate(step: Step, player: string, byHand = false): void {
  clearSeat(step, player);
  playerOf(step.table, player).eliminated = true;
  step.events.push({ type: "eliminated", player });
  const [survivor, another] = around(step.table, player);
  if (survivor && !another && !byHand) win(step, survivor.id);
}

/** A rule follows "you" and the groups as they change. Anyone else is settled when the card is played. */
function bind(doing: Doing, who: Who): InForce["who"] {
  if (who === "you" || who === "each-player" || who === "each-opponent" || (typeof who === "object" && "among" in who))
    return who;
  return { ids: doing.players(who) };
}

/** A loop over one plain number is that number multiplied, so that it is announced once. */
function repeated(effects: Effect[], times: number): Effect[] {
  const [only] = effects;
  if (times <= 0) return [];
  if (effects.length === 1 && only) {
    if (only.do === "draw" || only.do === "counter") return [{ ...only, n: only.n * times }];
    if (
      only.do === "move" &&
      typeof only.cards === "object" &&
      "zone" in only.cards &&
      only.cards.owner === "self" &&
      only.cards.count !== "all"
    ) {
      return [{ ...only, cards: { ...only.cards, count: only.cards.count * times } }];
    }
  }
  return Array.from({ length: Math.min(times, MAX_REPEATS) }, () => effects).flat();
}

function show(doing: Doing, effect: Extract<Effect, { do: "look" | "reveal" | "choose" }>): void {
  const {
    step: { table, events },
    actor: player,
  } = doing;
  const cards = doing.cards(effect.cards);
  doing.speakOf(cards);
  for (const look of doing.looks) events.push({ type: "looked", ...look });
  if (effect.do === "choose") return;
  if (effect.do === "look") playerOf(table, player).seen = cards;
  const how = typeof effect.cards === "object" && "zone" in effect.cards ? effect.cards.how : undefined;
  const places = cards.map((card) => JSON.stringify(placeOf(table, card)));
  for (const key of new Set(places)) {
    if (!key) continue;
    const place: Place = JSON.parse(key);
    const at = place.zone === "draw" && (how === "top" || how === "bottom") ? { zone: how } : place;
    const there = cards.filter((_, index) => places[index] === key);
    events.push(
      effect.do === "look"
        ? { type: "looked", player, at, n: there.length }
        : { type: "revealed", player, at, cards: there },
    );
  }
}

type Operations = { [Do in Effect["do"]]: (doing: Doing, effect: Effect & { do: Do }) => void };

/** Each does as much as it can. Adding a verb means one entry here, and a line in each language’s verbs and reading. */
export const OPERATIONS: Omit<Operations, "end-turn"> = {
  draw(doing, { n, upTo }) {
    const [wanted = n] = upTo
      ? doing.ask(
          "options",
          Array.from({ length: Math.min(n, 24) + 1 }, (_, fewer) => n - fewer),
          1,
        )
      : [];
    doing.speakOf(draw(doing.step, doing.actor, wanted));
  },

  "draw-to": (doing, { n }) =>
    doing.speakOf(draw(doing.step, doing.actor, n - playerOf(doing.step.table, doing.actor).hand.length)),

  "discard-to"(doing, { n }) {
    const count = playerOf(doing.step.table, doing.actor).hand.length - n;
    if (count > 0)
      doing.next([{ do: "move", cards: { zone: "hand", owner: "self", filter: {}, count }, to: { zone: "discards" } }]);
  },

  move(doing, { cards: which, to, onlyFromPlay }) {
    const { step, frame, actor } = doing;
    const cards = doing.cards(which).filter((card) => !onlyFromPlay || thingOf(step.table, card));
    const [player] = "owner" in to && to.owner !== "controller" && cards.length > 0 ? doing.players(to.owner) : [];
    const place = (from: Place): Place | undefined => {
      if (!("owner" in to)) return to;
      const owner = to.owner === "controller" ? ("player" in from ? from.player : frame.controller) : player;
      return owner && !playerOf(step.table, owner).eliminated ? { zone: to.zone, player: owner } : undefined;
    };
    for (const look of doing.looks) step.events.push({ type: "looked", ...look });
    doing.speakOf(cards);
    const moved = moveCards(step, actor, cards, place);
    const asked =
      typeof which === "object" && "zone" in which && !which.upTo && which.count !== "all" ? which.count : 1;
    Object.assign(frame, {
      done: moved.length >= asked,
      number: moved.length,
      that: player && player !== frame.you ? player : frame.that,
    });
    // A search ends with a shuffle, but must not lose a card that it has just put on top.
    if (doing.looks.some(({ at }) => at.zone === "draw") && to.zone !== "top" && to.zone !== "bottom")
      step.table.draw = shuffled(step.table.draw, step.random);
  },

  look: show,
  reveal: show,
  choose: show,

  attach(doing, effect) {
    const { step, actor: player } = doing;
    const [[card], [to]] = [doing.cards(effect.cards), doing.cards(effect.to)];
    const host = thingOf(step.table, to);
    if (!card || !host || card === host.card) return;
    if (!thingOf(step.table, card)) moveCards(step, player, [card], { zone: "play", player });
    Object.assign(thingOf(step.table, card) ?? {}, { attachedTo: host.card });
    doing.speakOf([host.card]);
    step.events.push({ type: "attached", player, card, to: host.card });
  },

  "swap-hands"(doing, effect) {
    const {
      step: { table, events },
      actor,
    } = doing;
    const [other] = doing.players(effect.with);
    if (!other || other === actor) return;
    const [mine, theirs] = [playerOf(table, actor), playerOf(table, other)];
    [mine.hand, theirs.hand] = [theirs.hand, mine.hand];
    events.push({ type: "swapped", player: actor, with: other });
  },

  "swap-things"(doing, effect) {
    const { step, actor: player } = doing;
    const [mine, theirs] = [doing.cards(effect.mine), doing.cards(effect.theirs)].map(([card]) =>
      thingOf(step.table, card),
    );
    if (!mine || !theirs) return;
    const by = protector(step.table, "no-take", theirs.card);
    if (by) return void step.events.push({ type: "blocked", player, by, what: "take" });
    moveCards(step, player, [mine.card], { zone: "play", player: theirs.controller });
    moveCards(step, player, [theirs.card], { zone: "play", player });
  },

  counter(doing, { name, n, on }) {
    const { step, frame, actor } = doing;
    const things = on && doing.cards(on).flatMap((card) => thingOf(step.table, card) ?? []);
    const holders = things?.map((thing) => [thing.card, thing] as const) ?? [
      [actor, playerOf(step.table, actor)] as const,
    ];
    frame.done = holders.some(([, { counters }]) => n > 0 || counterOf(counters, name) >= -n);
    for (const [id, holder] of holders) {
      // A player's score can go below zero. A card cannot lose counters that it does not have.
      const change = on ? Math.max(n, -counterOf(holder.counters, name)) : n;
      if (change !== 0) changeCounter(step, id, holder, name, change);
    }
  },

  transfer(doing, effect) {
    const { step, actor } = doing;
    for (const other of doing.players(effect.with).filter((id) => id !== actor)) {
      const [giver, taker] = (effect.n > 0 ? [actor, other] : [other, actor]) as [string, string];
      const n = Math.min(Math.abs(effect.n), counterOf(playerOf(step.table, giver).counters, effect.name));
      doing.frame.done = n === Math.abs(effect.n);
      if (n <= 0) continue;
      changeCounter(step, giver, playerOf(step.table, giver), effect.name, -n);
      changeCounter(step, taker, playerOf(step.table, taker), effect.name, n);
    }
  },

  roll({ step, frame, actor: player }, { sides }) {
    const result = 1 + step.random(sides);
    Object.assign(frame, { roll: result, number: result });
    step.events.push({ type: "rolled", player, sides, result });
  },

  flip({ step, frame, actor: player }) {
    frame.coin = step.random(2) === 0 ? "heads" : "tails";
    step.events.push({ type: "flipped", player, side: frame.coin });
  },

  shuffle({ step, actor: player }) {
    step.table.draw = shuffled(step.table.draw, step.random);
    step.events.push({ type: "shuffled", player });
  },

  rearrange(doing) {
    const { step, frame, actor } = doing;
    const left = (frame.it ?? []).filter((card) => step.table.draw.includes(card));
    const chosen = doing.ask("cards", left, 1);
    moveCards(step, actor, chosen, { zone: "top" });
    frame.it = left.filter((card) => !chosen.includes(card));
    if (frame.it.length > 0) doing.next([{ do: "rearrange" }]);
  },

  "extra-play"({ step: { table, events }, actor: player }, { filter, n }) {
    table.turn?.extra.push(...Array.from({ length: n }, () => ({ player, filter })));
    events.push({ type: "extra-play", player, filter, n });
  },

  skip({ step: { table, events }, actor: player }, { n }) {
    playerOf(table, player).skips += n;
    events.push({ type: "will-skip", player, n });
  },

  "extra-turn"({ step: { table, events }, actor: player }, { n }) {
    playerOf(table, player).extraTurns += n;
    events.push({ type: "extra-turn", player, n });
  },

  reverse({ step: { table, events }, actor: player }) {
    table.direction = table.direction === 1 ? -1 : 1;
    events.push({ type: "reversed", player });
  },

  win: ({ step, actor }) => win(step, actor),
  lose: ({ step, actor, frame }) => eliminate(step, actor, frame.byHand),

  rule(doing, { who: meant, rule, lasts }) {
    const {
      step: { table, events },
      frame: { card = 0, you, byHand },
    } = doing;
    const who = lasts === "their-next-turn" ? { ids: doing.players(meant) } : bind(doing, meant);
    if (table.inForce.length >= MAX_IN_FORCE)
      return byHand ? illegal({ reason: "too-many-rules" }) : void events.push({ type: "chain-stopped" });
    const entry = { rule, card, who, lasts, by: table.specialRules.includes(card) ? null : you };
    // An Action that comes round again is played anew, and does not pile up on itself unless it adds.
    const twin = (old: InForce): boolean =>
      !("add" in rule) &&
      rule.is !== "trigger" &&
      JSON.stringify([old.rule, old.card, old.who, old.by, old.lasts]) ===
        JSON.stringify([rule, card, who, entry.by, lasts]);
    table.inForce = [
      ...table.inForce.filter((old) => !twin(old)),
      { ...entry, whileInPlay: !lasts && thingOf(table, card) !== undefined, since: table.turn?.number ?? 0 },
    ];
    if (byHand || typeof who === "object") events.push({ type: "in-force", ...entry });
  },

  as: (doing, { who, effects }) => doing.next(effects, doing.players(who)),

  may(doing, { effects }) {
    doing.frame.done = doing.ask("options", [0, 1], 1)[0] === 0;
    if (doing.frame.done) doing.next(effects);
    else doing.step.events.push({ type: "declined", player: doing.actor });
  },

  either(doing, { options }) {
    const [chosen = 0] = doing.ask("options", [...options.keys()], 1);
    doing.next(options[chosen] ?? []);
  },

  "for-each": (doing, { what, effects }) =>
    doing.next(repeated(effects, amount(doing.step.table, what, doing.context))),

  if: (doing, effect) =>
    doing.next(holds(doing.step.table, effect.if, doing.context) ? effect.effects : (effect.otherwise ?? [])),
};
