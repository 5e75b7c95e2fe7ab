import { PrismaPg } from "@prisma/adapter-pg";
import pg from "pg";
import type { Shards } from "../config.ts";
import { Fault, messageOf } from "../fault.ts";
import { PrismaClient } from "./generated/postgresql/client.ts";
import { APPLIED, pending, script } from "./migrations.ts";
import type { Claim, Connection } from "./store.ts";

/** The first key of each kind of advisory lock. */
const LOCKS = { startUp: 7301, shard: 7302, shardCount: 7303 };

export async function session(url: string): Promise<pg.Client> {
  try {
    const client = new pg.Client({ connectionString: url, connectionTimeoutMillis: 10_000, keepAlive: true });
    await client.connect();
    return client;
  } catch (error) {
    throw new Fault(`Cannot reach PostgreSQL: ${messageOf(error)}. Check DATABASE_URL, and that the server is up.`);
  }
}

export async function appliedOn(client: pg.Client): Promise<string[]> {
  const { rows } = await client.query<{ found: string | null }>("SELECT to_regclass('_prisma_migrations') AS found");
  if (!rows[0]?.found) return [];
  return (await client.query<{ migration_name: string }>(APPLIED)).rows.map((row) => row.migration_name);
}

/** A shard's games belong to the process that holds its lock. PostgreSQL frees it when that process dies. */
async function claimShards(client: pg.Client, { ids, count }: Shards): Promise<void> {
  const others = await client.query(
    `SELECT 1 FROM pg_locks JOIN pg_database ON pg_database.oid = database
     WHERE locktype = 'advisory' AND datname = current_database() AND classid = $1 AND objid <> $2`,
    [LOCKS.shardCount, count],
  );
  if (others.rowCount)
    throw new Fault(
      count === 0
        ? "A Serpy is running on this database. Stop it first."
        : "A Serpy with another SHARD_COUNT, or a restore, is running on this database. Stop it first.",
    );
  await client.query("SELECT pg_advisory_lock_shared($1, $2)", [LOCKS.shardCount, count]);
  for (const id of ids) {
    const { rows } = await client.query<{ won: boolean }>("SELECT pg_try_advisory_lock($1, $2) AS won", [
      LOCKS.shard,
      id,
    ]);
    if (!rows[0]?.won) throw new Fault(`Another Serpy is already running shard ${id}. Stop it, or change SHARD_IDS.`);
  }
}

export async function connectPostgres(url: string, claim?: Claim): Promise<Connection> {
  const holder = await session(url);
  holder.on("error", () => claim?.onLost?.());
  try {
    await holder.query("SELECT pg_advisory_lock($1, 0)", [LOCKS.startUp]);
    if (claim) await claimShards(holder, claim.shards);
    for (const migration of pending(await appliedOn(holder))) {
      await holder.query(`BEGIN; ${script(migration).replace(/\bBLOB\b/g, "BYTEA")} COMMIT`);
    }
    await holder.query("SELECT pg_advisory_unlock($1, 0)", [LOCKS.startUp]);
  } catch (error) {
    await holder.end();
    throw error;
  }
  const client = new PrismaClient({ adapter: new PrismaPg({ connectionString: url, max: 1 }) });
  // Both clients come from one schema, so they have the same models.
  return { client: client as unknown as Connection["client"], release: () => holder.end() };
}
