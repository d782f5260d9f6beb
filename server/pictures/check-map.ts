import { readFile, stat } from "node:fs/promises";
import { basename } from "node:path";
import { Refusal } from "../../shared/engine/refusal.ts";
import { checkBytes, MAX_FILE_BYTES } from "../../shared/map/uvtt/limits.ts";
import { PlainError } from "../problem.ts";
import { importMap } from "./import-map.ts";

const UNREADABLE: Record<string, string> = {
  ENOENT: "There is no such file.",
  EISDIR: "That is a folder, not a file.",
  EACCES: "You may not read that file.",
};

/** Reads a file that was named on the command line, and says which one any refusal is about. */
export async function fromFile<T>(file: string, limit: number, use: (bytes: Buffer) => Promise<T>): Promise<T> {
  try {
    const stats = await stat(file);
    if (stats.isFile()) checkBytes(stats.size, limit);
    return await use(await readFile(file));
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    const reason = error instanceof Refusal ? error.reason : code && (UNREADABLE[code] ?? message);
    throw reason ? new PlainError("input", `${file}: ${reason}`) : error;
  }
}

/** Imports a file as a table would, and prints what is in it. */
export async function checkMap(file: string): Promise<void> {
  const { blueprint, picture } = await fromFile(file, MAX_FILE_BYTES, (bytes) =>
    importMap(bytes, basename(file), null),
  );
  const { width, height, walls, portals } = blueprint;
  const windows = portals.filter(({ kind }) => kind === "window").length;
  const doors = portals.length - windows;
  console.log(JSON.stringify({ width, height, walls: walls.length, doors, windows, picture: picture !== null }));
}
