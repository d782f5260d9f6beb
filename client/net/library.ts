import { readToken, writeToken } from "../../shared/protocol/links.ts";
import { takeSeat } from "./api.ts";
import { Table } from "./table.ts";

export type { Entry } from "../../shared/engine/chronicle.ts";
export type { View } from "../../shared/engine/game.ts";
export { type Intent, preview } from "../../shared/game.ts";
export type { Desk } from "../../shared/protocol/desk.ts";
export type { Order, Result } from "../../shared/protocol/messages.ts";
export type { RoomState } from "../../shared/protocol/state-type.ts";
export { sentenceOf } from "../words/index.ts";
export { type Status, Table, type Update } from "./table.ts";

/** Joins a table by any of its links. The players' link makes a new seat, and so needs a name. */
export async function join(link: string, { name }: { name?: string } = {}): Promise<Table> {
  const token = readToken(link);
  const origin = URL.parse(link.trim())?.origin;
  if (!token || !origin)
    throw new Error("That is not a whole Ossuary link. Copy all of it, with the part after the #.");
  const secret = writeToken(token);
  return new Table(origin, token.holder === "invite" && name ? await takeSeat(origin, secret, name) : secret).ready;
}
