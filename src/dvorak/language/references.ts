import type { Condition, Effect } from "../rules/effect.ts";
import { isGroup, THEIR, THIS_PLAYER } from "./meanings.ts";

/** What the words so far have given later ones to refer back to. */
export type Scope = Set<"player" | "controller" | "cards" | "number" | "roll" | "coin" | "done" | "seen-hand">;

const NESTED = ["effects", "otherwise", "options"];
const PLAYER_KEYS = ["who", "owner", "with"];

/** Settles "their", "your" and "this player", so that one meaning has one tree. `third` is inside "each player…". */
export function settle<T>(value: T, third: boolean, known: { player: boolean }, key = ""): T {
  const text = JSON.stringify(value);
  if (PLAYER_KEYS.includes(key) && text === JSON.stringify(THIS_PLAYER)) {
    const who = known.player ? "that" : "chosen-player";
    known.player = true;
    return who as T;
  }
  if (PLAYER_KEYS.includes(key) && text === JSON.stringify(THEIR))
    return (third && key !== "who" ? "self" : "that") as T;
  if (key !== "who" && PLAYER_KEYS.includes(key) && value === "you" && !third) return "self" as T;
  if (Array.isArray(value)) return value.map((item) => settle(item, third, known)) as T;
  if (typeof value !== "object" || value === null) return value;
  const node = value as Record<string, unknown>;
  if (node.is === "trigger") known.player = true;
  // The actor changes inside "as", in a condition about someone, and in a way to win. A trigger speaks to "you" again.
  const inside = (field: string): boolean =>
    (field === "effects" && node.do === "as") ||
    (field === "if" && ("among" in node || node.is === "wins" || node.is === "loses")) ||
    (third && node.is !== "trigger");
  const entries = Object.entries(node).filter(
    ([field, inner]) => inner !== undefined && !(field === "how" && inner === "you-choose" && !third),
  );
  return Object.fromEntries(entries.map(([field, inner]) => [field, settle(inner, inside(field), known, field)])) as T;
}

const NEEDS: [RegExp, Scope extends Set<infer Need> ? Need : never][] = [
  [/"(who|owner|with)":"that"/, "player"],
  [/"(who|with)":"controller"/, "controller"],
  [/"(cards|on|to|mine|theirs)":"(it|rest)"|"zone":"them"|"is":"it"|"do":"rearrange"/, "cards"],
  [/"of":"that-many"/, "number"],
  [/"is":"(roll|parity)"/, "roll"],
  [/"is":"coin"/, "coin"],
  [/"is":"done"/, "done"],
];

const own = (effect: Effect | Condition): string =>
  JSON.stringify(effect, (key, value) => (NESTED.includes(key) ? undefined : value));

export const refersBack = (effects: Effect[]): boolean =>
  NEEDS.some(([pattern]) => pattern.test(JSON.stringify(effects)));

export const isSelfContained = (condition: Condition): boolean =>
  !NEEDS.some(([pattern]) => pattern.test(own(condition)));

function provide(effect: Effect, scope: Scope): void {
  const text = own(effect);
  const cards =
    "cards" in effect && typeof effect.cards === "object" && "zone" in effect.cards ? effect.cards : undefined;
  if (/"(who|owner|with)":"(chosen|random|next|previous)/.test(text)) scope.add("player");
  if (effect.do === "roll") scope.add("roll").add("number");
  if (effect.do === "flip") scope.add("coin");
  if (["may", "move", "transfer"].includes(effect.do)) scope.add("done");
  if (["draw", "draw-to", "move", "look", "reveal", "choose"].includes(effect.do)) scope.add("cards").add("number");
  if (cards?.zone === "play" && cards.count === 1) scope.add("controller");
  if (cards?.zone === "hand" && (effect.do === "look" || effect.do === "reveal")) scope.add("seen-hand");
  if (effect.do === "counter" && effect.on) scope.delete("cards");
}

/** What only makes sense for one player at a time, or needs everyone to act at once. */
const NOT_FOR_A_GROUP = /"do":"(win|swap-hands|reverse|end-turn|shuffle|rule)"|"owner":"(next|previous)"/;

/** Whether every "it", "that player" and "on a 6" has something to refer to. It adds to `scope` as it goes. */
export function isCoherent(effects: Effect[], scope: Scope): boolean {
  return effects.every((effect) => {
    if (NEEDS.some(([pattern, need]) => pattern.test(own(effect)) && !scope.has(need))) return false;
    provide(effect, scope);
    switch (effect.do) {
      case "rule": {
        const { rule } = effect;
        return rule.is !== "trigger" || isCoherent(rule.effects, triggerScope(rule.when));
      }
      case "as": {
        if (!isGroup(effect.who))
          return isCoherent(effect.effects, scope) && !effect.effects.some((inner) => inner.do === "end-turn");
        // Each player has their own roll and their own cards, which the next sentence cannot speak of.
        const coherent =
          !NOT_FOR_A_GROUP.test(JSON.stringify(effect.effects)) && isCoherent(effect.effects, new Set(scope));
        scope.clear();
        return coherent;
      }
      case "either":
        return effect.options.every((option) => isCoherent(option, new Set(scope)));
      case "if":
        return isCoherent(effect.otherwise ?? [], new Set(scope)) && isCoherent(effect.effects, scope);
      default:
        return !("effects" in effect) || isCoherent(effect.effects, scope);
    }
  });
}

export const triggerScope = (when: string): Scope =>
  new Set(when.startsWith("turn") ? ["player"] : ["player", "controller", "cards"]);
