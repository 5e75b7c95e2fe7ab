import { awaitedAt, type Counters, isAway, type Table, type Thing } from "./table.ts";

/** The table as the public sees it. Its type has no hand and no draw pile. */
export interface View {
  players: { id: string; hand: number; counters: Counters; away: boolean; eliminated: boolean; skips: number }[];
  things: Thing[];
  draw: number;
  discards: number;
  topDiscard?: number;
  specialRules: number[];
  direction: 1 | -1;
  turn?: { number: number; player: string };
  awaited?: string;
  /** The card that asks for a choice, or 0 if the rules or a tool do. */
  choiceFor?: number;
  winner: string | null;
}

export const viewOf = (table: Table): View => ({
  players: table.players.map((player) => ({
    id: player.id,
    hand: player.hand.length,
    counters: { ...player.counters },
    away: isAway(player),
    eliminated: player.eliminated,
    skips: player.skips,
  })),
  things: structuredClone(table.things),
  draw: table.draw.length,
  discards: table.discards.length,
  topDiscard: table.discards.at(-1),
  specialRules: [...table.specialRules],
  direction: table.direction,
  turn: table.turn ? { number: table.turn.number, player: table.turn.player } : undefined,
  awaited: awaitedAt(table),
  choiceFor: table.choice ? (table.choice.card ?? 0) : undefined,
  winner: table.winner,
});
