import { pino } from "pino";

/**
 * What others' errors quote: a remote call's arguments, unreadable JSON, a URL's password, a seat, a token.
 * Lower-case words joined by underscores are the name of a setting, however long.
 */
const QUOTED =
  / with args .*|".*"(?:\.\.\.)?(?= is not valid JSON)|(?<=:\/\/)[^/\s]+(?=@)|\bs_\w+|\b(?![a-z]+(?:_[a-z]+)+\b)\w{32,}/gs;

export const scrubbed = (text: string): string => text.replace(QUOTED, "…");

/** Named fields only, since a database's errors carry the row that failed. */
function err(error: unknown): object {
  if (!(error instanceof Error)) return { message: scrubbed(String(error)) };
  const frames = error.stack?.split("\n").filter((line) => line.startsWith("    at ")) ?? [];
  const { name, message, code, cause } = error as NodeJS.ErrnoException;
  return { name, code, message: scrubbed(message), frames: frames.map((it) => it.trim()), cause: cause && err(cause) };
}

/** JSON lines on stderr. Nothing logs a link, a message's contents or who sent it. */
export const log = pino(
  { level: process.env.OSSUARY_LOG ?? "info", base: null, serializers: { err } },
  pino.destination(2),
);
