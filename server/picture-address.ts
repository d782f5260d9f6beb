import { hash } from "node:crypto";

/** A tile is this many cells a side, or fewer at the map's edge. It divides `CHUNK`, and a row of it fits a byte. */
export const TILE_CELLS = 8;

/** Which cells of a tile may be seen: a byte for each row, with the leftmost cell in the lowest bit. */
export interface Mask {
  readonly columns: number;
  readonly rows: readonly number[];
}

/** The blobs of one upload share a prefix, its batch, so that they can be removed together. It holds their time. */
export const BATCH = /^pic(\w{9})\w{6}/;

/**
 * A picture is stored under the hash of its token. The token fetches all of it; the hash, which is all that a player
 * learns of a tile, fetches nothing without a signature.
 */
export const keyOf = (token: string): string => `${BATCH.exec(token)?.[0]}-${hash("sha256", token).slice(0, 32)}`;

export const addressOf = (table: string, token: string): string => `/api/tables/${table}/pictures/${token}`;

export const signedText = (key: string, mask: string): string => `tile/${key}/${mask}`;

export const writeMask = ({ columns, rows }: Mask): string => Buffer.from([columns, ...rows]).toString("hex");

export function readMask(text: string): Mask {
  const [columns = 0, ...rows] = Buffer.from(text, "hex");
  return { columns, rows };
}

/** From the address of a whole tile, the address of just the given cells. */
export function maskedAddress(address: string, mask: string, sign: (text: string) => string): string {
  const [table, token = ""] = address.split("/pictures/");
  const key = keyOf(token);
  return `${table}/tiles/${key}/${mask}/${encodeURIComponent(sign(signedText(key, mask)))}`;
}
