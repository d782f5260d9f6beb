import { hash } from "node:crypto";

/** A tile is this many cells a side, or fewer at the map's edge. It divides `CHUNK`, and a row of it fits a byte. */
export const TILE_CELLS = 8;

/** A cell that a wall runs through is masked in this many patches a side. */
export const PATCHES = 4;

/** Which cells of a tile may be seen: a byte for each row, with the leftmost cell in the lowest bit. */
export interface Mask {
  readonly columns: number;
  readonly rows: readonly number[];
  /** Those of them that a wall divides, by `row * TILE_CELLS + column`: a bit for each patch that shows, row by row. */
  readonly divided: ReadonlyMap<number, number>;
}

/** The blobs of one upload share a prefix, its batch, so that they can be removed together. It holds their time. */
export const BATCH = /^pic(\w{9})\w{6}/;
const ANYWHERE = new RegExp(`(?=(${BATCH.source.slice(1)}))`, "g");

/** The batches that some records name. */
export const batchesIn = (records: object): string[] =>
  Array.from(JSON.stringify(records).matchAll(ANYWHERE), ([, batch = ""]) => batch);

/**
 * A picture is stored under the hash of its token. The token fetches all of it; the hash, which is all that a player
 * learns of a tile, fetches nothing without a signature.
 */
export const keyOf = (token: string): string => `${BATCH.exec(token)?.[0]}-${hash("sha256", token).slice(0, 32)}`;

export const addressOf = (table: string, token: string): string => `/api/tables/${table}/pictures/${token}`;

export const signedText = (key: string, mask: string): string => `tile/${key}/${mask}`;

export function writeMask({ columns, rows, divided }: Mask): string {
  const patches = [...divided].flatMap(([place, bits]) => [place, bits >> 8, bits & 0xff]);
  const parts = divided.size > 0 ? [[columns, ...rows], patches] : [[columns, ...rows]];
  return parts.map((bytes) => Buffer.from(bytes).toString("hex")).join("-");
}

export function readMask(text: string): Mask {
  const [cells = "", rest = ""] = text.split("-");
  const [columns = 0, ...rows] = Buffer.from(cells, "hex");
  const patches = Buffer.from(rest, "hex");
  const divided = new Map<number, number>();
  for (let at = 0; at < patches.length; at += 3) divided.set(patches.readUInt8(at), patches.readUInt16BE(at + 1));
  return { columns, rows, divided };
}

/** From the address of a whole tile, the address of just the given cells. */
export function maskedAddress(address: string, mask: string, sign: (text: string) => string): string {
  const [table, token = ""] = address.split("/pictures/");
  const key = keyOf(token);
  return `${table}/tiles/${key}/${mask}/${encodeURIComponent(sign(signedText(key, mask)))}`;
}
