import { type Response, Router } from "express";
import type { Context } from "../http/access.ts";
import { keyOf, readMask, signedText } from "../picture-address.ts";
import { PlainError } from "../problem.ts";
import { sameSecret, signerOf } from "../table/links.ts";
import { Workshop } from "./workshop.ts";

const NO_PICTURE = "There is no such picture.";

/** A party and its audience all ask for the same tiles after each move. This many come to some 25 MB. */
const KEPT_TILES = 200;

function sendPicture(response: Response, bytes: Uint8Array): void {
  // What an address serves never changes.
  response.set("cache-control", "private, max-age=31536000, immutable");
  response.type(bytes[0] === 0xff ? "jpeg" : "webp").end(bytes);
}

/** These routes take no link, since an `<img>` cannot send one. The address itself is the permission. */
export function servingRoutes({ store }: Context): Router {
  const painter = new Workshop();
  const kept = new Map<string, Promise<Uint8Array>>();

  async function stored(table: string, key: string): Promise<Uint8Array> {
    const bytes = /^[\w-]+$/.test(table) && (await store.blobs.get(table, key));
    if (!bytes) throw new PlainError("missing", NO_PICTURE);
    return bytes;
  }

  async function paint(table: string, key: string, text: string): Promise<Uint8Array> {
    const [bytes, mask] = [await stored(table, key), readMask(text)];
    const isWhole = mask.divided.size === 0 && mask.rows.every((row) => row === 2 ** mask.columns - 1);
    return isWhole ? bytes : painter.run("maskTile", bytes, mask);
  }

  return Router()
    .get("/tables/:table/pictures/:token", async ({ params }, response) => {
      sendPicture(response, await stored(params.table, keyOf(params.token)));
    })
    .get(
      "/tables/:table/tiles/:key/:mask/:signature",
      async ({ params: { key, mask, signature, ...params } }, response) => {
        const table = /^[\w-]+$/.test(params.table) && (await store.find(params.table));
        if (!table || !sameSecret(signature, signerOf(table)(signedText(key, mask)))) {
          throw new PlainError("missing", NO_PICTURE);
        }
        const tile = kept.get(signature) ?? paint(table.id, key, mask);
        kept.set(signature, tile);
        tile.catch(() => kept.delete(signature));
        if (kept.size > KEPT_TILES) kept.delete(kept.keys().next().value as string);
        sendPicture(response, await tile);
      },
    );
}
