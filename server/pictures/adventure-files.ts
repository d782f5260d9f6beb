import type { Adventure } from "../../shared/adventures/adventure.ts";
import { described, reportOn } from "../../shared/adventures/problems.ts";
import type { Plural } from "../../shared/engine/game.ts";
import { Refusal, refuse } from "../../shared/engine/refusal.ts";
import type { Tile } from "../../shared/map/model.ts";
import { checkBytes, MAX_FILE_BYTES, MEGABYTE } from "../../shared/map/uvtt/limits.ts";
import type { AdventureReport } from "../../shared/protocol/adventures.ts";
import { listsOf } from "../../shared/rules/adventures/gather.ts";
import type { Piece } from "../../shared/rules/adventures/way.ts";
import { checkSound, MAX_LOOP_BYTES } from "../../shared/rules/scenes/loops.ts";
import { addressOf, PATCHES, TILE_CELLS } from "../picture-address.ts";
import { type FileKind, NO_TABLE, withFiles } from "../transfer/adventure-lines.ts";
import { flawed, unpack } from "../transfer/lines.ts";
import { readAdventure } from "../transfer/read-adventure.ts";
import { open } from "./pixels.ts";

/** No picture that a table keeps is larger. */
const MOST = { bytes: 12 * MEGABYTE, side: 4800, tileSide: 1024 };
const MAX_LINE_MB = 2;

export interface AdventureFile {
  /** As the records have it. */
  readonly name: string;
  readonly kind: FileKind;
  readonly length: number;
}

export interface Opened {
  readonly adventure: Adventure;
  readonly report: AdventureReport;
  /** Only those that a record names. */
  readonly files: ReadonlyMap<string, AdventureFile & { readonly bytes: Uint8Array }>;
}

function isTile({ x, y, width, height }: Tile, pixels: { width: number; height: number }): boolean {
  const cell = pixels.width / width;
  const fits = (at: number, size: number): boolean =>
    at % TILE_CELLS === 0 && Number.isInteger(size) && size > 0 && size <= TILE_CELLS;
  return (
    fits(x, width) &&
    fits(y, height) &&
    cell % PATCHES === 0 &&
    pixels.height === cell * height &&
    cell * TILE_CELLS <= MOST.tileSide
  );
}

async function checkFile(collection: Plural, piece: Piece, kind: FileKind, bytes: Uint8Array): Promise<void> {
  if (kind === "stored" && collection !== "originals") {
    checkBytes(bytes.length, MAX_LOOP_BYTES);
    return checkSound(bytes);
  }
  checkBytes(bytes.length, kind === "stored" ? MAX_FILE_BYTES : MOST.bytes);
  const { image, ...pixels } = await open(bytes);
  if (kind === "stored") return;
  const { format } = await image.metadata();
  if (!["jpeg", "webp"].includes(format) || Math.max(pixels.width, pixels.height) > MOST.side)
    refuse(`The picture is not a JPEG or a WebP of at most ${MOST.side} pixels a side.`);
  if (collection === "tiles" && !isTile(piece as Tile, pixels)) refuse("The picture does not fit its cells.");
}

/** Reads an adventure's file and checks all of it. Every picture and sound that it names must be in it. */
export async function openAdventure(file: AsyncIterable<Uint8Array>): Promise<Opened> {
  const { adventure, files: given } = await readAdventure(unpack(file, "an adventure", MAX_LINE_MB));
  const files = new Map<string, AdventureFile & { bytes: Uint8Array }>();
  const prefix = addressOf(NO_TABLE, "");
  for (const [collection, pieces] of listsOf(adventure.records)) {
    for (const piece of pieces) {
      const named: [string, FileKind][] = [];
      withFiles(collection, piece, (name, kind) => {
        named.push([name, kind]);
        return name;
      });
      for (const [name, kind] of named) {
        const bytes = given.get(kind === "stored" ? name : name.startsWith(prefix) ? name.slice(prefix.length) : "");
        const whose = described(collection, piece);
        if (!bytes) throw flawed(`${whose} names a picture or a sound that is not in the file`);
        await checkFile(collection, piece, kind, bytes).catch((error: unknown) => {
          throw error instanceof Refusal ? flawed(`in ${whose}: ${error.reason.replace(/\.$/, "")}`) : error;
        });
        files.set(name, { name, kind, length: bytes.length, bytes });
      }
    }
  }
  return { adventure, report: reportOn(adventure), files };
}
