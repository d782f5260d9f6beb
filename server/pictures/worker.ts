import { parentPort } from "node:worker_threads";
import type { ResizeOptions } from "sharp";
import { Refusal } from "../../shared/engine/refusal.ts";
import type { Layout } from "../../shared/map/model.ts";
import { layoutOf } from "../../shared/map/terrain.ts";
import type { PictureUse } from "../../shared/rules/scenes/pictures.ts";
import { buffersIn } from "./buffers.ts";
import { exportMap } from "./export-map.ts";
import { type Imported, importMap } from "./import-map.ts";
import { open, unlessDamaged } from "./pixels.ts";
import { maskTile } from "./tiles.ts";

const SIZES: Record<PictureUse["use"], ResizeOptions> = {
  portrait: { width: 512, height: 512, fit: "cover", position: "top" },
  backdrop: { width: 2560, height: 2560, fit: "inside", withoutEnlargement: true },
  handout: { width: 2400, height: 4800, fit: "inside", withoutEnlargement: true },
};

/** Always encoded anew, which also drops where and when a photograph was taken. */
async function fitPicture(bytes: Uint8Array, use: PictureUse["use"]): Promise<Uint8Array> {
  const { image } = await open(bytes);
  return unlessDamaged(image.resize(SIZES[use]).webp({ quality: 85, effort: 2 }).toBuffer());
}

/** The map is cut into chunks here, so that the tables' thread has only to store them. */
async function importLayout(
  ...args: Parameters<typeof importMap>
): Promise<Omit<Imported, "blueprint"> & { name: string; layout: Layout }> {
  const { blueprint, ...rest } = await importMap(...args);
  return { ...rest, name: blueprint.name, layout: layoutOf(blueprint) };
}

const JOBS = { importLayout, exportMap, maskTile, fitPicture };
export type Jobs = typeof JOBS;

export type Answer = { id: number } & ({ value: unknown } | { refusal: string } | { error: unknown });

parentPort?.on("message", async ({ id, job, args }: { id: number; job: keyof Jobs; args: unknown[] }) => {
  const answer: Answer = await (JOBS[job] as (...given: unknown[]) => Promise<unknown>)(...args).then(
    (value) => ({ id, value }),
    (error: unknown) => (error instanceof Refusal ? { id, refusal: error.reason } : { id, error }),
  );
  parentPort?.postMessage(answer, buffersIn(answer));
});
