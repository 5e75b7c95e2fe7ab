import type { Random } from "../../random.ts";
import { type BoardSet, HIDDEN, shuffleBoards } from "./boards.ts";
import { kickOff } from "./match.ts";
import { play } from "./play.ts";
import { randomMove } from "./view.ts";

export interface Forecast {
  /** Calls a match, at the 10th, 50th and 90th percentile. */
  calls: [number, number, number];
  /** The share of matches that use up the Chasers board. */
  usedUp: number;
}

/** Plays matches at random, with one call in `lapseEvery` lapsing (0 for none). */
export function forecast(set: BoardSet, matches: number, lapseEvery: number, random: Random): Forecast {
  let usedUp = 0;
  const lengths = Array.from({ length: matches }, () => {
    let match = kickOff(shuffleBoards(set, random), "home");
    let calls = 0;
    for (; !match.result; calls++) {
      const played = play(
        match,
        lapseEvery > 0 && random(lapseEvery) === 0 ? { do: "timeout" } : randomMove(match, random),
      );
      if ("reason" in played) throw new Error(`A random move was refused: ${played.reason}`);
      match = played.match;
    }
    if (!match.uncovered.chasers.cells.includes(HIDDEN) && (match.duel || match.result.how === "board")) usedUp++;
    return calls;
  }).sort((a, b) => a - b);
  const at = (share: number): number => lengths[Math.floor(share * matches)] ?? 0;
  return { calls: [at(0.1), at(0.5), at(0.9)], usedUp: usedUp / matches };
}
