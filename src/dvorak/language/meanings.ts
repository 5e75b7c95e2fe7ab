import { stem } from "../rules/cards.ts";
import type {
  Cards,
  Condition,
  Destination,
  Duration,
  Effect,
  Filter,
  Moment,
  Quantity,
  Rule,
  Selection,
  Who,
} from "../rules/effect.ts";
import { oneOf, type Part, reading, type Speech, upTo } from "./kit.ts";
import type { Noun } from "./tokens.ts";

/** What phrases mean, in either language. Each gives `undefined` where the words could mean two things. */

/** "their", "sa": whoever is acting, or else the last player spoken of. It is settled once the sentence is whole. */
export const THEIR: Who = { id: "their" };

/** "This player": the one just spoken of if there is one, or else one chosen when the card is played. */
export const THIS_PLAYER: Who = { id: "this" };

/** "Adverse": of one opponent for a single card, and of them all for all cards. */
export const OPPOSING: Who = { id: "opposing" };

/** What the words around a noun say about which cards are meant. */
export interface Qualifier {
  zone?: Selection["zone"];
  owner?: Who;
  how?: Selection["how"] | "chosen";
  /** "Except this one". */
  other?: true;
}

export interface Phrase extends Qualifier, Noun {
  count: Selection["count"];
  upTo?: true;
}

export type Target = Phrase | "this" | "it" | "rest";

export interface DeckNoun extends Noun {
  /** It was typed just as the card is named, so not in the plural. */
  exact: boolean;
}

export const deckNoun: Part<DeckNoun> = reading((word) =>
  word.lexicon.at(word).map(({ noun, typed, next }) => {
    const { name, subtype, type } = noun.filter;
    return [
      {
        ...noun,
        exact:
          (name ?? subtype ?? type ?? "").slice(-1).toLowerCase() === typed.slice(-1).toLowerCase() ||
          stem(typed) === typed,
      },
      next,
    ];
  }),
);

export const ANY_CARD: Noun = { filter: {} };
export const THING: Noun = { filter: { type: "thing" } };
export const ACTION: Noun = { filter: { type: "action" }, action: true };

export const another = <N extends Noun>(noun: N): N => ({ ...noun, filter: { ...noun.filter, other: true } });

export const isAny = ({ filter: { name, subtype, type } }: Noun): boolean => !name && !subtype && !type;
const isChosen = (who: Who | undefined): boolean => who === "chosen-opponent" || who === "chosen-player";
const isOwn = (who: Who | undefined): boolean => who === "you" || who === "self" || who === THEIR;
export const isGroup = (who: Who | undefined): boolean =>
  who === "each-player" || who === "each-opponent" || (typeof who === "object" && "among" in who);

/** One player, with nothing left to choose. */
export const isSettled = (who: Who): boolean => !isGroup(who) && !/^(chosen|random)/.test(String(who));

export const unless = <A, B>(value: A | undefined, then: (value: A) => B | undefined): B | undefined =>
  value === undefined ? undefined : then(value);

export const all = (effects: (Effect | undefined)[]): Effect[] | undefined =>
  effects.includes(undefined) ? undefined : (effects as Effect[]);

export function qualified<P extends Qualifier>(phrase: P, qualifiers: Qualifier[]): P | undefined {
  const merged = { ...phrase };
  for (const qualifier of qualifiers) {
    // In "an opponent of your choice", the choice is of the opponent.
    if (qualifier.how && qualifier.how !== "random" && isChosen(merged.owner)) return undefined;
    for (const key of ["zone", "owner", "how", "other"] as const) {
      if (qualifier[key] && merged[key] && qualifier[key] !== merged[key]) return undefined;
      if (qualifier[key]) Object.assign(merged, { [key]: qualifier[key] });
    }
  }
  return merged.owner === OPPOSING
    ? { ...merged, owner: "count" in merged && merged.count === "all" ? "each-opponent" : "chosen-opponent" }
    : merged;
}

export const hand = (owner: Who): Phrase => ({ ...ANY_CARD, count: "all", zone: "hand", owner });
export const top = (count: number, zone: "draw" | "discards" = "draw", how: "top" | "bottom" = "top"): Phrase => ({
  ...ANY_CARD,
  count,
  zone,
  how,
});
export const pile = (zone: "draw" | "discards"): Phrase => ({ ...ANY_CARD, count: "all", zone });

/** Fills in what the verb leaves unsaid. */
function cardsOf(target: Target, assumed: Qualifier = {}): Cards | undefined {
  if (typeof target === "string") return target;
  const { count, upTo, action } = target;
  const { filter } = target.other ? another(target) : target;
  const zone = target.zone ?? assumed.zone;
  const owner = zone === "hand" || zone === "play" ? (target.owner ?? assumed.owner) : undefined;
  if (!zone || count === 0 || (zone === "play" && action) || (zone === "hand" && !owner) || (target.owner && !owner))
    return undefined;
  let how = target.how === "chosen" ? undefined : target.how;
  // Nobody sees into another hand or the draw pile unless the card says so.
  if (!target.how && count !== "all" && zone === "hand" && !isOwn(owner)) how = isAny(target) ? "random" : undefined;
  if (!target.how && count !== "all" && zone === "draw") how = isAny(target) ? "top" : undefined;
  if (!target.how && !how && count !== "all" && zone === "hand" && !isOwn(owner)) return undefined;
  if ((how === "top" || how === "random") && upTo) return undefined;
  return { zone, ...(owner && { owner }), filter, count, ...(upTo && { upTo }), ...(how && { how }) };
}

const zoneOf = (target: Target): Selection["zone"] | undefined =>
  typeof target === "string" ? undefined : target.zone;
/** "A Thing" or "a Lighthouse" is on the table. "A card" could be anywhere. */
const isThing = (target: Target): boolean => typeof target !== "string" && !isAny(target) && !target.action;

function move(target: Target, to: Destination, assumed?: Qualifier): Effect | undefined {
  const cards = cardsOf(target, assumed);
  if (!cards || ("owner" in to && isGroup(to.owner))) return undefined;
  const from = typeof cards === "object" && "zone" in cards ? cards : undefined;
  if (to.zone === "play" && typeof target === "object" && from?.zone !== "play" && !isThing(target)) return undefined;
  if (from?.zone === to.zone && (!("owner" in to) || (isOwn(from.owner) && from.owner === to.owner))) return undefined;
  if ("owner" in to && to.owner === "controller" && from && from.zone !== "play") return undefined;
  return { do: "move", cards, to };
}

export const DISCARDS: Destination = { zone: "discards" };
export const MY_HAND: Destination = { zone: "hand", owner: "self" };
export const MY_SIDE: Destination = { zone: "play", owner: "self" };

/** "Discard a Thing" could be from the hand or the table, so it has to say which. */
export const discard = (target: Target): Effect | undefined =>
  move(target, DISCARDS, isThing(target) ? {} : { zone: "hand", owner: "self" });

/** "It" could be anywhere by then, and only a card in play can be destroyed or controlled. */
const fromPlay = (effect: Effect | undefined): Effect | undefined =>
  effect?.do === "move" && (effect.cards === "it" || effect.cards === "rest")
    ? { ...effect, onlyFromPlay: true }
    : effect;

export const destroy = (target: Target, owner?: Who): Effect | undefined =>
  (zoneOf(target) ?? "play") === "play" ? fromPlay(move(target, DISCARDS, { zone: "play", owner })) : undefined;

export function takeControl(target: Target): Effect | undefined {
  if ((zoneOf(target) ?? "play") !== "play") return undefined;
  const owner = typeof target === "object" && target.count === "all" ? "each-opponent" : "chosen-opponent";
  return fromPlay(move(target, MY_SIDE, { zone: "play", owner }));
}

/** `steals` is for a verb that can only mean from another player. */
export function take(target: Target, steals: boolean): Effect | undefined {
  if (typeof target === "string") return undefined;
  if (target.zone === "play" || (!target.zone && isThing(target) && (steals || target.owner)))
    return takeControl(target);
  return move(target, MY_HAND, target.owner || steals ? { zone: "hand", owner: "chosen-opponent" } : {});
}

export function give(target: Target, to: Who): Effect | undefined {
  if (target === "it" || target === "rest") return undefined;
  const inPlay = target === "this" || target.zone === "play" || (!target.zone && isThing(target));
  return move(target, { zone: inPlay ? "play" : "hand", owner: to }, { zone: inPlay ? "play" : "hand", owner: "self" });
}

/** "Take a card from the discard pile and put it in your hand" is one move, said twice. */
export const restates = (effect: Effect, previous: Effect | undefined): boolean =>
  effect.do === "move" &&
  effect.cards === "it" &&
  previous?.do === "move" &&
  [effect.to, previous.to].every((to) => to.zone === "hand" && isOwn(to.owner));

export const put = (target: Target, to: Destination): Effect | undefined =>
  move(target, to, isThing(target) && to.zone !== "play" ? { zone: "play" } : {});

export function search(zone: "draw" | "discards", target: Target, to: Destination): Effect | undefined {
  return typeof target === "string" || target.zone || target.how === "random"
    ? undefined
    : move({ ...target, zone, how: "chosen" }, to);
}

export function show(what: "look" | "reveal" | "choose", target: Target): Effect | undefined {
  const cards = cardsOf(target, what === "choose" ? { zone: isThing(target) ? "play" : "them" } : {});
  return cards && { do: what, cards };
}

const inPlay = (target: Target, owner?: Who): Cards | undefined =>
  (zoneOf(target) ?? "play") === "play" ? cardsOf(target, { zone: "play", owner }) : undefined;
const isSingle = (target: Target): boolean => typeof target === "string" || target.count === 1;

export function attach(target: Target, host: Target): Effect | undefined {
  const [cards, to] = [inPlay(target), inPlay(typeof host === "object" && target === "this" ? another(host) : host)];
  return cards && to && isSingle(target) && isSingle(host) ? { do: "attach", cards, to } : undefined;
}

export function swapThings(first: Target, second: Target): Effect | undefined {
  const [mine, theirs] = [inPlay(first, "self"), inPlay(second, "chosen-opponent")];
  const own = first === "this" || (typeof first === "object" && isOwn(first.owner ?? "self"));
  return mine && theirs && own && isSingle(first) && isSingle(second) ? { do: "swap-things", mine, theirs } : undefined;
}

export const swapHands = (who: Who): Effect | undefined =>
  isGroup(who) ? undefined : { do: "swap-hands", with: who === "chosen-player" ? "chosen-opponent" : who };

export function counter(name: string, n: number, target?: Target): Effect | undefined {
  const on = target && inPlay(target);
  return n === 0 || (target && !on) ? undefined : { do: "counter", name, n, ...(on && { on }) };
}

export const transfer = (name: string, n: number, who: Who): Effect | undefined =>
  n === 0 ? undefined : { do: "transfer", name, n, with: who };

export const draw = (n: number, upTo?: true): Effect | undefined =>
  n > 0 ? { do: "draw", n, ...(upTo && { upTo }) } : undefined;

/** Draws that say "extra" or "more". At the start of a turn, they add to its draw and do not replace it. */
const EXTRA_DRAWS = new WeakSet<Effect>();

export function drawExtra(n: number): Effect | undefined {
  const effect = draw(n);
  if (effect) EXTRA_DRAWS.add(effect);
  return effect;
}

/** "Discard a card to draw three": the second only if the first could be done in full. */
export const atTheCostOf = (cost: Effect, effects: Effect[]): Effect[] | undefined =>
  cost.do === "move" && cost.to.zone === "discards" ? [cost, { do: "if", if: { is: "done" }, effects }] : undefined;

const MAX_TIMES = 20;

export const turns = (what: "skip" | "extra-turn", n = 1): Effect | undefined =>
  n > 0 && n <= MAX_TIMES ? { do: what, n } : undefined;

export const extraPlay = ({ filter }: Noun, n = 1): Effect | undefined =>
  n > 0 && n <= MAX_TIMES ? { do: "extra-play", filter, n } : undefined;

export const roll = (sides = 6): Effect | undefined => (sides >= 2 ? { do: "roll", sides } : undefined);

export const by = (who: Who, ...effects: Effect[]): Effect => ({ do: "as", who, effects });

export const forEach = (what: Quantity, effect: Effect | undefined): Effect | undefined =>
  effect && { do: "for-each", what, effects: [effect] };

/** An extra play is already the player's to use or not. */
export const may = (effects: Effect[]): Effect[] =>
  effects.every((effect) => effect.do === "extra-play") ? effects : [{ do: "may", effects }];

export function cardsCounted(noun: (Noun & Qualifier) | undefined): Quantity | undefined {
  if (!noun) return undefined;
  const { filter, owner, how } = noun;
  const zone = noun.zone ?? (isThing({ ...noun, count: 1 }) ? "play" : undefined);
  // A choice of player has to be made before anything can be counted.
  if (
    !zone ||
    zone === "them" ||
    how ||
    isChosen(owner) ||
    String(owner).startsWith("random") ||
    (zone === "hand" && !owner)
  )
    return undefined;
  return { of: "cards", zone, ...(owner && { owner }), filter };
}

export interface Bounds {
  min?: number;
  max?: number;
  /** A number with no "at least" or "exactly". */
  bare?: true;
}

/** "3 cards or more". */
export function widened(bounds: Bounds, or: "more" | "fewer" | undefined): Bounds | undefined {
  if (!or) return bounds;
  return bounds.bare ? { [or === "more" ? "min" : "max"]: bounds.min } : undefined;
}

export function has(what: Quantity | undefined, given: Bounds | undefined): Condition | undefined {
  if (!given) return undefined;
  const { min, max, bare } = given;
  // "If you have one card in hand" may well mean no more than one.
  if (
    !what ||
    (bare && what.of === "cards" && what.zone === "hand" && Object.keys(what.filter).length === 0 && (min ?? 0) < 5)
  )
    return undefined;
  const bounds =
    bare && min === 0
      ? { max: 0 }
      : { ...(min !== undefined && (min > 0 || max === undefined) && { min }), ...(max !== undefined && { max }) };
  return { is: "count", what, ...bounds };
}

export function joined(is: "all" | "any", parts: (Condition | undefined)[]): Condition | undefined {
  const of = parts.flatMap((part) => (part?.is === is ? part.of : (part ?? [])));
  // "A and B or C" has two meanings.
  if (parts.includes(undefined) || (of.length > 1 && of.some((part) => part.is === "all" || part.is === "any")))
    return undefined;
  return of.length === 1 ? of[0] : { is, of };
}

/** One condition, or several joined by "and" or by "or". */
export function listOf(say: Speech["say"], item: Part<Condition>, and: string, or: string): Part<Condition> {
  const items = upTo(7, item);
  return oneOf<Condition>(
    item,
    say`${item} ${items} ${and} ${item} ${upTo(
      6,
      say`${and} ${item}`((next) => next),
    )}`((first, middle, last, more) => joined("all", [first, ...middle, last, ...more])),
    say`${item} ${items} ${or} ${item} ${upTo(
      6,
      say`${or} ${item}`((next) => next),
    )}`((first, middle, last, more) => joined("any", [first, ...middle, last, ...more])),
  );
}

export const notArticle: Part<null> = reading((word) => (/^une?$/.test(word.text) ? [] : [[null, word]]));

/** The word that a special rule makes into a card type, in the singular. */
export const newType: Part<string> = reading((word) => {
  if (word.kind === "quoted") return [[word.raw.toLowerCase(), word.next]];
  const singular =
    word.lexicon.find(word.raw, "type")?.filter.type ??
    word.raw
      .toLowerCase()
      .replace(/ies$/, "y")
      .replace(/(?<=[^s])s$/, "");
  return /^\p{L}{3,}$/u.test(word.text) &&
    !/^(card|carte|thing|chose|action|this|they|all|you|rule|regle)s?$/.test(word.text)
    ? [[singular, word.next]]
    : [];
});

export function playsLike(name: string, { filter: { type: like } }: Noun): Effect | undefined {
  return like === "action" || like === "thing" ? rule("each-player", { is: "new-type", name, like }) : undefined;
}

export function whenDestroyed(target: Target): Cue | undefined {
  if (typeof target === "string" || target.count !== 1 || target.how || (target.zone ?? "play") !== "play")
    return undefined;
  return { when: "destroyed", who: anyOf(target.owner ?? "each-player"), filter: target.filter };
}

/** A condition said of "them", now said of `who`. */
export function about(who: Who, condition: Condition): Condition | undefined {
  if (isChosen(who))
    return { is: "someone", among: who === "chosen-player" ? "each-player" : "each-opponent", if: condition };
  if (isGroup(who) || String(who).startsWith("random")) return undefined;
  return JSON.parse(JSON.stringify(condition).replaceAll(JSON.stringify(THEIR), JSON.stringify(who)));
}

export function rolled(numbers: number[]): Condition | undefined {
  const [min, max] = [Math.min(...numbers), Math.max(...numbers)];
  return max - min === numbers.length - 1
    ? { is: "roll", min, max }
    : joined(
        "any",
        numbers.map((n) => ({ is: "roll", min: n, max: n })),
      );
}

export const HIGHEST_ROLL = 1000;

export const rule = (who: Who, what: Rule): Effect => ({ do: "rule", who, rule: what });

export function protect(is: "no-destroy" | "no-take", target: Target): Effect | undefined {
  if (target === "this") return rule("each-player", { is, filter: "this" });
  if (typeof target === "string" || target.count !== "all" || (target.zone ?? "play") !== "play" || target.action)
    return undefined;
  return rule(target.owner ?? "each-player", { is, filter: target.filter });
}

export interface Cue {
  when: Moment;
  who: Who;
  filter?: Filter;
  lasts?: Duration;
}

/** As the subject of a trigger, "an opponent" is any of them. */
export const anyOf = (who: Who): Who =>
  who === "chosen-opponent" ? "each-opponent" : who === "chosen-player" ? "each-player" : who;

export function trigger({ when, who, filter, lasts }: Cue, effects: Effect[]): Effect | undefined {
  const [only] = effects;
  const drawer =
    only?.do === "as" && (only.who === "that" || only.who === THEIR) && only.effects.length === 1
      ? only.effects[0]
      : who === "you"
        ? only
        : undefined;
  // The rulebook's own example: a number of cards to draw at the start of the turn replaces the basic draw.
  if (when === "turn-start" && !lasts && effects.length === 1 && drawer?.do === "draw" && !drawer.upTo) {
    if (EXTRA_DRAWS.has(drawer)) return rule(who, { is: "draw", n: drawer.n, add: true });
    if (drawer.n > 1) return rule(who, { is: "draw", n: drawer.n });
  }
  return effects.some((effect) => effect.do === "rule" && !effect.lasts)
    ? undefined
    : { do: "rule", who, rule: { is: "trigger", when, ...(filter && { filter }), effects }, ...(lasts && { lasts }) };
}

export function lasting(effects: Effect[], lasts: Duration | undefined): Effect[] | undefined {
  if (!lasts) return effects;
  return effects.every((effect) => effect.do === "rule" && !effect.lasts)
    ? effects.map((effect) => ({ ...effect, lasts }))
    : undefined;
}
