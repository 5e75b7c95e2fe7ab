import { createHash } from "node:crypto";
import { type Boards, rowsOf } from "./boards.ts";
import { POSITIONS } from "./seats.ts";

export function sealOf(salt: string, boards: Boards): string {
  const lines = [salt, ...POSITIONS.map((position) => rowsOf(boards[position]).join("/"))];
  return createHash("sha256")
    .update(`${lines.join("\n")}\n`)
    .digest("hex");
}
