import { createRequire } from "node:module";
import type Sqlite from "libsql";
import { PlainError } from "../problem.ts";

function remedy(): string {
  if (process.platform !== "win32") return "Install Ossuary again on this computer";
  if (process.arch !== "x64") return "Install the x64 build of Node, which Windows on ARM runs too, and start again";
  return "Install Microsoft's Visual C++ runtime from https://aka.ms/vs/17/release/vc_redist.x64.exe and start again";
}

/** It is native code that not every computer can run, so a server on PostgreSQL never loads it. */
export function loadSqlite(): typeof Sqlite {
  try {
    return createRequire(import.meta.url)("libsql");
  } catch (error) {
    const [cause] = (error as Error).message.split(/\r?\n/);
    throw new PlainError(
      "store",
      `SQLite cannot be loaded (${cause}). ${remedy()}, or set DATABASE_URL to use PostgreSQL.`,
    );
  }
}
