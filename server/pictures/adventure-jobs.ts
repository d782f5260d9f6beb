import { Readable } from "node:stream";
import type { Adventure } from "../../shared/adventures/adventure.ts";
import type { Plural } from "../../shared/engine/game.ts";
import { refuse } from "../../shared/engine/refusal.ts";
import type { AdventureReport } from "../../shared/protocol/adventures.ts";
import type { Piece } from "../../shared/rules/adventures/way.ts";
import { PlainError } from "../problem.ts";
import type { AdventureFile, Opened } from "./adventure-files.ts";

/** So much is copied between threads in about a millisecond. */
const LOT_BYTES = 64 * 1024;

/** This thread's one adventure, which the tables' thread takes in small lots. */
let held: { files: Opened["files"]; lots: [Plural, Piece[]][] } = { files: new Map(), lots: [] };

export interface Manifest {
  readonly head: Omit<Adventure, "records">;
  readonly report: AdventureReport;
  readonly files: readonly AdventureFile[];
  readonly lots: number;
}

export async function holdAdventure(file: Uint8Array): Promise<Manifest> {
  // It brings the whole game with it, which no other job should wait for.
  const { openAdventure } = await import("./adventure-files.ts");
  const { adventure, report, files } = await openAdventure(Readable.from([file])).catch((error: unknown) =>
    error instanceof PlainError ? refuse(error.message) : Promise.reject(error),
  );
  const { records, ...head } = adventure;
  held = { files, lots: [] };
  for (const [collection, pieces] of Object.entries(records) as unknown as [Plural, Piece[]][]) {
    let size = LOT_BYTES;
    for (const piece of pieces) {
      if (size >= LOT_BYTES) {
        held.lots.push([collection, []]);
        size = 0;
      }
      held.lots.at(-1)?.[1].push(piece);
      size += JSON.stringify(piece).length;
    }
  }
  return { head, report, files: [...files.values()].map(({ bytes: _, ...it }) => it), lots: held.lots.length };
}

export const giveLot = async (index: number): Promise<[Plural, Piece[]]> => held.lots[index] as [Plural, Piece[]];

export const giveFile = async (name: string, from = 0, to?: number): Promise<Uint8Array> =>
  new Uint8Array(held.files.get(name)?.bytes.subarray(from, to) ?? []);
