import { parentPort } from "node:worker_threads";
import type { ResizeOptions } from "sharp";
import { Refusal } from "../../shared/engine/refusal.ts";
import type { Layout } from "../../shared/map/model.ts";
import { layoutOf } from "../../shared/map/terrain.ts";
import type { Frame, Grid } from "../../shared/map/uvtt/grid.ts";
import type { PictureUse } from "../../shared/rules/scenes/pictures.ts";
import { giveFile, giveLot, holdAdventure, type Manifest } from "./adventure-jobs.ts";
import { buffersIn } from "./buffers.ts";
import { exportMap } from "./export-map.ts";
import { type Imported, importMap } from "./import-map.ts";
import { open, unlessDamaged } from "./pixels.ts";
import { maskTile } from "./tiles.ts";

const SIZES: Record<PictureUse["use"], ResizeOptions> = {
  portrait: { width: 512, height: 512, fit: "cover", position: "top" },
  backdrop: { width: 2560, height: 2560, fit: "inside", withoutEnlargement: true },
  card: { width: 1200, height: 1200, fit: "inside", withoutEnlargement: true },
  handout: { width: 2400, height: 4800, fit: "inside", withoutEnlargement: true },
};

/** Always encoded anew, which also drops where and when a photograph was taken. */
async function fitPicture(bytes: Uint8Array, use: PictureUse["use"]): Promise<Uint8Array> {
  const { image } = await open(bytes);
  return unlessDamaged(image.resize(SIZES[use]).webp({ quality: 85, effort: 2 }).toBuffer());
}

/**
 * The file of this thread's one import, and afterwards its picture. Both go between the threads in small pieces, since
 * V8 answers the coming of a large buffer with a full collection, which every table would wait for.
 */
let held: Uint8Array = new Uint8Array();

async function takePiece(piece: Uint8Array, at: number, most: number): Promise<void> {
  if (at === 0) held = new Uint8Array(most);
  held.set(piece, at);
}

const givePiece = async (from: number, to: number): Promise<Uint8Array> => new Uint8Array(held.subarray(from, to));

export interface ImportedLayout extends Pick<Imported, "tiles" | "fog"> {
  readonly name: string;
  readonly layout: Layout;
  readonly picture: { readonly length: number; readonly frame: Frame } | null;
}

/** The map is cut into chunks here, so that the tables' thread has only to store them. */
async function importLayout(length: number, file: string, grid: Grid | null): Promise<ImportedLayout> {
  const { blueprint, picture, tiles, fog } = await importMap(held.subarray(0, length), file, grid);
  if (picture) held = picture.bytes;
  return {
    name: blueprint.name,
    layout: layoutOf(blueprint),
    tiles,
    fog,
    picture: picture && { length: held.length, frame: picture.frame },
  };
}

const importAdventure = (length: number): Promise<Manifest> => holdAdventure(held.subarray(0, length));

const JOBS = {
  takePiece,
  importAdventure,
  giveLot,
  giveFile,
  importLayout,
  givePiece,
  exportMap,
  maskTile,
  fitPicture,
};
export type Jobs = typeof JOBS;

export type Answer = { id: number } & ({ value: unknown } | { refusal: string } | { error: unknown });

parentPort?.on("message", async ({ id, job, args }: { id: number; job: keyof Jobs; args: unknown[] }) => {
  const answer: Answer = await (JOBS[job] as (...given: unknown[]) => Promise<unknown>)(...args).then(
    (value) => ({ id, value }),
    (error: unknown) => (error instanceof Refusal ? { id, refusal: error.reason } : { id, error }),
  );
  parentPort?.postMessage(answer, buffersIn(answer));
});
