import { loadConfig, TOKEN_HELP } from "../config.ts";
import { Fault } from "../fault.ts";
import { runLean } from "../lean.ts";

/** Stops cleanly on SIGTERM and Ctrl-C, even if the signal comes while `running` is still starting. */
export function stopOnSignal(running: () => { stop(): Promise<void> } | undefined): void {
  let _stopping: Promise<never> | undefined;
  const stop = async (): Promise<never> => {
    await running()?.stop();
    process.exit(0);
  };
  for (const signal of ["SIGTERM", "SIGINT"]) {
    process.on(signal, () => {
      _stopping ??= stop();
    });
  }
}

export async function run(): Promise<void> {
  const { token, ...config } = loadConfig();
  if (!token)
    throw new Fault(`DISCORD_TOKEN is not set.\n${TOKEN_HELP}\nTo try Serpy without one, use \`serpy playground\`.`);
  runLean();
  let bot: { stop(): Promise<void>; invite: string } | undefined;
  stopOnSignal(() => bot);
  const onFatal = (why: string): never => {
    console.error(why);
    process.exit(1);
  };
  bot = await (await import("../app.ts")).startBot({ ...config, token }, { onFatal });
  console.log(`Serpy is running. Invite it to a server with this link:\n${bot.invite}`);
}
