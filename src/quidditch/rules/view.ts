import { pick, type Random, shuffled } from "../../random.ts";
import { cellsMarked, HIDDEN, hiddenCells, indexOf, type Mark, type Mix, outcomeOf } from "./boards.ts";
import type { Match, Move } from "./match.ts";
import { each, POSITIONS, type Position } from "./seats.ts";

/** A match as the public knows it. Its type has no hidden cell. */
export interface View extends Omit<Match, "boards"> {
  /** How many cells of each kind are still hidden, which anyone could count. */
  left: Record<Position, Mix>;
}

export function viewOf({ boards, ...rest }: Match): View {
  const left = each(POSITIONS, (position) => {
    const hidden = [...boards[position].cells].filter((_, index) => rest.uncovered[position].cells[index] === HIDDEN);
    const mix: Mix = {};
    // Sorted, or the order of the keys would tell where they lie.
    for (const mark of hidden.sort() as Mark[]) mix[mark] = (mix[mark] ?? 0) + 1;
    return mix;
  });
  return { ...rest, left };
}

/** Every hidden cell is as good as any other, so chance is the best that public knowledge can do. */
export const randomMove = (
  { phase, uncovered }: Pick<View, "phase" | "uncovered">,
  random: Random,
): Extract<Move, { do: "reveal" }> => ({
  do: "reveal",
  seat: pick(phase.called, random),
  cell: pick(hiddenCells(uncovered[phase.position]), random),
});

/** Up to two empty Seeker cells that a team does not know of yet. */
export function omnioculars({ boards, uncovered }: Match, known: string[], random: Random): string[] {
  const empty = cellsMarked(boards.seeker, (mark) => outcomeOf(mark) === "E");
  const news = empty.filter(
    (cell) => uncovered.seeker.cells[indexOf(boards.seeker, cell)] === HIDDEN && !known.includes(cell),
  );
  return shuffled(news, random).slice(0, 2);
}
