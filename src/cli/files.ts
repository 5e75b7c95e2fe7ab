import { closeSync, openSync, readSync } from "node:fs";
import { Fault, messageOf } from "../fault.ts";

const MAX_FILE_BYTES = 10 * 2 ** 20;

const CAUSES: Record<string, string> = {
  ENOENT: "there is no such file",
  EISDIR: "it is a folder",
  EACCES: "permission is denied",
};

/** Reads no further than the limit, so a huge file or an endless pipe is refused quickly. */
export function readInput(path: string): Buffer {
  const bytes = Buffer.allocUnsafeSlow(MAX_FILE_BYTES + 1);
  let length = 0;
  try {
    const file = openSync(path, "r");
    try {
      for (let read = -1; read !== 0 && length < bytes.length; length += read)
        read = readSync(file, bytes, length, bytes.length - length, null);
    } finally {
      closeSync(file);
    }
  } catch (error) {
    throw new Fault(`${CAUSES[(error as NodeJS.ErrnoException).code ?? ""] ?? messageOf(error)}. Check the path.`);
  }
  if (length > MAX_FILE_BYTES)
    throw new Fault("it is over the limit of 10 MiB. Check that it is the right file, or split it.");
  return bytes.subarray(0, length);
}

/** Users' text must not steer the terminal. */
export const printable = (text: string): string => text.replace(/[^\P{Cc}\n]/gu, " ");
