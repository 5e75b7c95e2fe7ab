import { type DestinationStream, type Logger, pino } from "pino";

/** An error's request, query or input could hold a hand, a board or the token. Only its origin is kept. */
function safe(error: unknown): object {
  if (!(error instanceof Error)) return { message: "not an Error" };
  const quotesData = error.name.startsWith("Prisma") || error instanceof SyntaxError;
  const stack = error.stack?.split("\n").filter((line) => line.startsWith("    at "));
  return {
    type: error.name,
    code: "code" in error ? error.code : undefined,
    message: quotesData ? undefined : error.message,
    stack,
  };
}

export const createLog = (level: string, destination?: DestinationStream): Logger =>
  pino({ level, serializers: { err: safe } }, destination);
