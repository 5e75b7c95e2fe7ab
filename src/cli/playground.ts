import { Fault, messageOf } from "../fault.ts";
import { Sandbox } from "../playground/sandbox.ts";
import { openSite } from "../playground/site.ts";
import { stopOnSignal } from "./run.ts";

const USUAL_PORT = 7377;

export async function playground({ port }: { port?: number }): Promise<void> {
  const sandbox = new Sandbox();
  stopOnSignal(() => sandbox);
  await sandbox.start().catch((error: unknown) => {
    throw error instanceof Fault && error.message.startsWith("Another")
      ? new Fault("A playground is already running in this folder. Use that one, or stop it first.")
      : error;
  });
  const { url } = await openSite(sandbox, port ?? USUAL_PORT).catch(async (error: unknown) => {
    if (port === undefined) return openSite(sandbox, 0);
    await sandbox.stop();
    throw new Fault(`Cannot listen on port ${port}: ${messageOf(error)}. Choose another with --port.`);
  });
  console.log(
    `The playground is ready: ${url}\nOpen it in a browser. Ctrl-C stops it, and your games are kept in this folder.`,
  );
}
