import cron from "node-cron";
import type { Logger } from "pino";
import { COMMANDS, CONTROLS, KINDS } from "./catalogue.ts";
import type { Config } from "./config.ts";
import { Channels } from "./discord/channels.ts";
import { createClient, explain, logIn } from "./discord/client.ts";
import { listen } from "./discord/listen.ts";
import { inviteLink } from "./discord/permissions.ts";
import { register } from "./discord/register.ts";
import { Router } from "./discord/router.ts";
import { Fault, sure } from "./fault.ts";
import { createLog } from "./log.ts";
import { type Random, secureRandom } from "./random.ts";
import { Ballots } from "./referee/ballots.ts";
import { Courier } from "./referee/courier.ts";
import { DeadlineJob } from "./referee/job.ts";
import { Outbox } from "./referee/outbox.ts";
import { Presence } from "./referee/presence.ts";
import { type Clock, Referee } from "./referee/referee.ts";
import { Store } from "./store/store.ts";

export interface Surroundings {
  clock?: Clock;
  random?: Random;
  log?: Logger;
  /** The bot cannot go on, and its supervisor should start it again. */
  onFatal?(why: string): void;
}

export interface Bot {
  referee: Referee;
  invite: string;
  /** Runs the deadline job now. */
  tick(): Promise<void>;
  /** Resolves once everything heard so far is dealt with and posted. */
  idle(): Promise<void>;
  stop(): Promise<void>;
}

/** The one place where the parts are put together. */
export async function startBot(config: Config & { token: string }, surroundings: Surroundings = {}): Promise<Bot> {
  const { clock = Date.now, random = secureRandom, log = createLog(config.logLevel) } = surroundings;
  const onLost = (): void =>
    surroundings.onFatal?.("PostgreSQL dropped the connection that holds this process's shards. Start Serpy again.");
  const store = await Store.open(config.databaseUrl, { shards: config.shards, onLost });
  const referee = new Referee({ store, kinds: KINDS, clock, random, shards: config.shards, log });
  const client = createClient(config);
  const channels = new Channels(client);
  const services = { referee, channels, apiUrl: config.apiUrl };
  const presence = new Presence(referee);
  const ballots = new Ballots(referee, channels);
  const outbox = new Outbox(referee, new Courier(referee, channels));
  const job = new DeadlineJob(referee, presence, (gameId, slot) => ballots.recount(gameId, slot));
  const schedule = cron.createTask("*/2 * * * * *", () => (job.busy ? undefined : job.tick()), {
    suppressMissedWarning: true,
  });

  const working = new Set<Promise<unknown>>();
  let stopping = false;
  const spawn = (work: () => Promise<unknown>, context: object = {}): void => {
    if (stopping) return;
    const task = work()
      .catch((err: unknown) => log.error({ err, ...context }, "an event could not be handled"))
      .finally(() => working.delete(task));
    working.add(task);
  };
  referee.on("saved", (gameId) => outbox.wake(gameId));
  listen(client, { ...services, presence, ballots, spawn, router: new Router(services, presence, COMMANDS, CONTROLS) });

  let stopMetrics = (): void => {};
  const stop = async (): Promise<void> => {
    stopping = true;
    stopMetrics();
    await schedule.destroy();
    await Promise.all([...working, job.idle()]);
    await outbox.stop();
    await presence.beat().catch(() => {});
    await client.destroy();
    await store.close();
  };

  try {
    await presence.reshard();
    if (config.metrics)
      stopMetrics = await (await import("./metrics.ts")).serveMetrics(config.metrics, { referee, presence, outbox });
    await logIn(client, config.token, log);
    await register(client.rest, sure(client.application).id, COMMANDS);
  } catch (error) {
    await stop();
    throw error instanceof Fault ? error : explain(error, config.apiUrl);
  }
  client.on("shardDisconnect", ({ code }) => {
    if (!stopping)
      surroundings.onFatal?.(
        `Discord closed the gateway for good (code ${code}). Run \`serpy doctor\`: the token may have been reset.`,
      );
  });
  await outbox.start();
  await schedule.start();

  const idle = async (): Promise<void> => {
    do {
      await Promise.all([...working, job.idle()]);
      await outbox.idle();
    } while (working.size > 0);
  };
  return { referee, invite: inviteLink(sure(client.application).id), tick: () => job.tick(), idle, stop };
}
