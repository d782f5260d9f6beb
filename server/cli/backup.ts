import { existsSync } from "node:fs";
import { type FileHandle, open, rename, rm } from "node:fs/promises";
import { join } from "node:path";
import { PlainError } from "../problem.ts";
import { DATABASE_FILE, lock, openDatabase } from "../store/database.ts";
import { readBackup, writeBackup } from "../transfer/backup.ts";
import { unpack } from "../transfer/lines.ts";
import { locationOf, type StoreOptions } from "./location.ts";

/** A row holds at most a whole game, and a string in Node at most 512 MB. */
const MAX_ROW_MB = 500;

const tablesIn = (count: number): string => `${count} ${count === 1 ? "table" : "tables"}`;

function opened(path: string, flags: "r" | "w"): Promise<FileHandle> {
  return open(path, flags, 0o600).catch(({ code }: NodeJS.ErrnoException) => {
    throw new PlainError("input", `${path} cannot be ${flags === "r" ? "read" : "written"} (${code}).`);
  });
}

function failed(error: unknown, outcome: string): never {
  throw error instanceof PlainError ? error : new PlainError("store", `${outcome} (${(error as Error).message}).`);
}

export async function backup(given: string | undefined, options: StoreOptions): Promise<void> {
  const location = locationOf(options);
  const path = given ?? `ossuary-${new Date().toISOString().slice(0, 19).replaceAll(":", "")}.backup`;
  if (location.kind === "sqlite" && !existsSync(join(location.folder, DATABASE_FILE))) {
    throw new PlainError("input", `There are no tables in ${location.folder}: name the data folder with --data.`);
  }
  if (existsSync(path)) throw new PlainError("input", `${path} is there already: choose another name.`);
  const db = await openDatabase(location, "read");
  // A backup that fails halfway must not pass for a whole one.
  const partial = `${path}.partial`;
  const file = await opened(partial, "w");
  try {
    const count = await writeBackup(db, location.kind, file.createWriteStream({ flush: true }));
    await rename(partial, path);
    console.log(`Saved ${tablesIn(count)} in ${path}. It holds every link and secret, so keep it private.`);
  } catch (error) {
    await rm(partial, { force: true });
    failed(error, "No backup was made");
  }
  await db.destroy();
}

export async function restore(path: string, options: StoreOptions & { replace?: true }): Promise<void> {
  const location = locationOf(options);
  const file = await opened(path, "r");
  const unlock = lock(location);
  const db = await openDatabase(location);
  const lines = unpack(file.createReadStream(), "a whole backup", MAX_ROW_MB);
  const count = await readBackup(db, location.kind, lines, options.replace ?? false).catch((error) =>
    failed(error, "Nothing was restored"),
  );
  await db.destroy();
  unlock();
  console.log(`Restored ${tablesIn(count)}. Their links work as they did.`);
}
