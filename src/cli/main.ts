#!/usr/bin/env node
import { readFileSync } from "node:fs";
import { Command, InvalidArgumentError, Option } from "commander";
import { Fault } from "../fault.ts";
import { LANGS } from "../text/lang.ts";

// Each subcommand is loaded only when it runs, so that --help and --version start nothing heavy.

const { version }: { version: string } = JSON.parse(
  readFileSync(new URL("../../package.json", import.meta.url), "utf8"),
);

const _between =
  (min: number, max: number) =>
  (typed: string): number => {
    if (/^\d+$/.test(typed) && Number(typed) >= min && Number(typed) <= max) return Number(typed);
    throw new InvalidArgumentError(`Give a whole number from ${min} to ${max}.`);
  };

const lang = (): Option => new Option("--lang <lang>", "the language of the output").choices(LANGS).default("en");

const serpy = new Command("serpy")
  .description("A Discord referee for play-by-post Quidditch and Dvorak")
  .version(version)
  .configureHelp({ showGlobalOptions: true })
  .showHelpAfterError("Add --help to see how it is used.");

serpy
  .command("run")
  .description("run the bot on Discord (needs DISCORD_TOKEN)")
  .action(async () => (await import("./run.ts")).run());

serpy
  .command("start")
  .description("run the bot (what npm start does)")
  .action(async () => (await import("./run.ts")).run());

serpy
  .command("replay")
  .description("play match records back, and check their seals")
  .argument("<file...>", "records in the serpy.match/1 format")
  .addOption(new Option("--json", "print one line of JSON for each file").conflicts("narrate"))
  .option("--narrate", "print the commentary alone, one line for each accepted move")
  .addOption(lang())
  .action(async (files, options) => (await import("./replay.ts")).replayFiles(files, options));

// A closed pipe, as in `serpy replay … | head`, is no error.
process.stdout.on("error", (error: NodeJS.ErrnoException) => process.exit(error.code === "EPIPE" ? 0 : 1));

await serpy.parseAsync().catch((error: unknown) => {
  if (!(error instanceof Fault)) throw error;
  console.error(error.message);
  process.exit(1);
});
