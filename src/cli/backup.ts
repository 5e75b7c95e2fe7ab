import { loadConfig } from "../config.ts";
import { backUp, restoreFrom } from "../store/backup.ts";

export async function backup(path: string): Promise<void> {
  await backUp(loadConfig().databaseUrl, path);
  console.log(`Backed up to ${path}. It holds hidden boards and hands, so keep it private.`);
}

export async function restore(path: string): Promise<void> {
  const { games, replaced } = await restoreFrom(path, loadConfig().databaseUrl);
  console.log(
    `Restored from ${path}. Games: ${games}.${replaced ? ` What the database held before is in ${replaced}.` : ""}`,
  );
}
