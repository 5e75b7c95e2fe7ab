/** Something that the host can mend. The command line prints its message alone, with no stack. */
export class Fault extends Error {}

export const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));

/** For a value that the surrounding code has already made sure of. */
export function sure<T>(value: T | undefined | null): T {
  if (value === undefined || value === null) throw new Error("A value that must exist is missing");
  return value;
}
