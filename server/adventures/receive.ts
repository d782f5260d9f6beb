import type { Request } from "express";
import type { Adventure } from "../../shared/adventures/adventure.ts";
import type { Plural } from "../../shared/engine/game.ts";
import { type AdventureReport, MAX_ADVENTURE_BYTES } from "../../shared/protocol/adventures.ts";
import type { Piece } from "../../shared/rules/adventures/way.ts";
import type { Stored } from "../../shared/rules/scenes/records.ts";
import { receivePieces } from "../http/receive.ts";
import { nextSlice } from "../pace.ts";
import type { Batch } from "../pictures/batch.ts";
import { inTurn, Workshop } from "../pictures/workshop.ts";
import { withFiles } from "../transfer/adventure-lines.ts";

export interface Arrived {
  /** Checked, under fresh ids, and with this table's addresses. */
  readonly adventure: Adventure;
  readonly report: AdventureReport;
}

/** Its file may have been cut into other pieces than this server's. */
const recounted = (value: Piece, stored: ReadonlyMap<unknown, Stored>): Piece => {
  const { loop } = value as { loop?: Stored | null };
  return { ...value, ...stored.get(value.batch), ...(loop && { loop: { ...loop, ...stored.get(loop.batch) } }) };
};

/** Has an uploaded adventure read in a thread of its own. Its files go into the batch, which `use` must write. */
export async function receiveAdventure(
  request: Request,
  batch: Batch,
  use: (it: Arrived) => Promise<void>,
): Promise<void> {
  const workshop = new Workshop();
  try {
    const length = await receivePieces(request, MAX_ADVENTURE_BYTES, (...piece) => workshop.run("takePiece", ...piece));
    const { head, report, files, lots } = await inTurn(() => workshop.run("importAdventure", length));
    const [names, stored] = [new Map<string, string>(), new Map<unknown, Stored>()];
    for (const [index, { name, kind, length: size }] of files.entries()) {
      if (index % 100 === 0) await nextSlice();
      const read = (from?: number, to?: number): Promise<Uint8Array> => workshop.run("giveFile", name, from, to);
      const kept = kind === "stored" && batch.addOriginal(size, read);
      if (kept) stored.set(kept.batch, kept);
      names.set(name, kept ? kept.batch : batch.addLater(size, read));
    }
    const records: Partial<Record<Plural, Piece[]>> = {};
    for (let lot = 0; lot < lots; lot++) {
      const [collection, pieces] = await workshop.run("giveLot", lot);
      const readdressed = (it: Piece): Piece =>
        recounted(
          withFiles(collection, it, (name) => names.get(name) as string),
          stored,
        );
      records[collection] ??= [];
      records[collection].push(...(files.length > 0 ? pieces.map(readdressed) : pieces));
    }
    await use({ adventure: { ...head, records: records as never, isFresh: true }, report });
  } finally {
    await workshop.close();
  }
}
