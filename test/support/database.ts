import { randomUUID } from "node:crypto";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import pg from "pg";
import { onTestFinished } from "vitest";

/** A server where the tests may create databases. */
export const POSTGRES = process.env.TEST_POSTGRES_URL;

export function scratch() {
  const folder = mkdtempSync(join(tmpdir(), "serpy-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

export async function sql(url, text) {
  const client = new pg.Client({ connectionString: url });
  await client.connect();
  return client.query(text).finally(() => client.end());
}

export async function postgresUrl() {
  const name = `serpy_${randomUUID().replaceAll("-", "")}`;
  await sql(POSTGRES, `CREATE DATABASE ${name}`);
  onTestFinished(async () => void (await sql(POSTGRES, `DROP DATABASE ${name} WITH (FORCE)`)));
  return Object.assign(new URL(POSTGRES), { pathname: name }).href;
}

export const sqliteUrl = () => `file:${join(scratch(), "serpy.db")}`;

/** An empty database, of the kind that this run is testing. */
export const databaseUrl = async () => (process.env.TEST_DATABASE === "postgresql" ? postgresUrl() : sqliteUrl());
