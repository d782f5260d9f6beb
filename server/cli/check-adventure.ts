import { Readable } from "node:stream";
import { MAX_ADVENTURE_BYTES } from "../../shared/protocol/adventures.ts";
import { openAdventure } from "../pictures/adventure-files.ts";
import { fromFile } from "../pictures/check-map.ts";

/** Reads a file as an import would, and prints what is in it. Problems do not stop an import, and so are no failure. */
export async function checkAdventure(file: string): Promise<void> {
  const { report } = await fromFile(file, MAX_ADVENTURE_BYTES, (bytes) => openAdventure(Readable.from([bytes])));
  console.log(JSON.stringify(report));
}
