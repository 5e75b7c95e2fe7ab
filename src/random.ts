import { randomInt } from "node:crypto";
import { sure } from "./fault.ts";

/** A whole number from 0 up to, but not including, `below`. */
export type Random = (below: number) => number;

export const secureRandom: Random = (below) => randomInt(below);

/** Repeatable, for commentary and simulations. Never for anything hidden. */
export function seeded(seed: string | number): Random {
  let state = 0;
  for (const letter of String(seed)) state = Math.imul(state ^ letter.charCodeAt(0), 0x01000193) + 0x9e3779b9;
  return (below) => {
    state = (state + 0x9e3779b9) | 0;
    let mixed = Math.imul(state ^ (state >>> 16), 0x85ebca6b);
    mixed = Math.imul(mixed ^ (mixed >>> 13), 0xc2b2ae35);
    return Math.floor((((mixed ^ (mixed >>> 16)) >>> 0) / 2 ** 32) * below);
  };
}

export const pick = <T>(items: readonly T[], random: Random): T => sure(items[random(items.length)]);

export function shuffled<T>(items: readonly T[], random: Random): T[] {
  const result = [...items];
  for (let last = result.length - 1; last > 0; last--) {
    const other = random(last + 1);
    [result[last], result[other]] = [result[other] as T, result[last] as T];
  }
  return result;
}

export const token = (length: number, random: Random, letters = "abcdefghjkmnpqrstuvwxyz23456789"): string =>
  Array.from({ length }, () => letters.charAt(random(letters.length))).join("");
