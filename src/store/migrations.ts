import { createHash, randomUUID } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { Fault } from "../fault.ts";

const FOLDER = new URL("../../prisma/migrations/", import.meta.url);

export interface Migration {
  name: string;
  sql: string;
}

export const migrations = (): Migration[] =>
  readdirSync(FOLDER)
    .sort()
    .map((name) => ({ name, sql: readFileSync(new URL(`${name}/migration.sql`, FOLDER), "utf8") }));

export const APPLIED = `SELECT migration_name FROM "_prisma_migrations"`;

export function pending(applied: string[], known: Migration[] = migrations()): Migration[] {
  const unknown = applied.find((name) => !known.some((migration) => migration.name === name));
  if (unknown) {
    throw new Fault(
      `This database comes from a newer Serpy (it has the migration ${unknown}). It was left untouched. Upgrade Serpy, or restore an older backup to another DATABASE_URL.`,
    );
  }
  return known.filter(({ name }) => !applied.includes(name));
}

/** A migration, and its line in Prisma's own ledger. The caller runs both in one transaction. */
export function script({ name, sql }: Migration): string {
  const checksum = createHash("sha256").update(sql).digest("hex");
  return `${sql};
    CREATE TABLE IF NOT EXISTS "_prisma_migrations" (
      id TEXT NOT NULL PRIMARY KEY, checksum TEXT NOT NULL, finished_at TIMESTAMP, migration_name TEXT NOT NULL,
      logs TEXT, rolled_back_at TIMESTAMP, started_at TIMESTAMP NOT NULL DEFAULT CURRENT_TIMESTAMP,
      applied_steps_count INTEGER NOT NULL DEFAULT 0
    );
    INSERT INTO "_prisma_migrations" (id, checksum, finished_at, migration_name, applied_steps_count)
    VALUES ('${randomUUID()}', '${checksum}', CURRENT_TIMESTAMP, '${name}', 1);`;
}
