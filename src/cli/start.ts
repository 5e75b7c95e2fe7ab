import { loadConfig, TOKEN_HELP } from "../config.ts";
import { run } from "./run.ts";

/** What `npm start` does. `serpy run` never falls back like this, so a server cannot do it unnoticed. */
export async function start(): Promise<void> {
  if (loadConfig().token) return run();
  console.log(
    `DISCORD_TOKEN is not set, so Serpy is not connecting to Discord.\n${TOKEN_HELP}\n\nMeanwhile, starting the playground, which needs no token.`,
  );
  return (await import("./playground.ts")).playground({});
}
