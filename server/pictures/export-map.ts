import sharp from "sharp";
import { type Blueprint, FLOORS, type Floor, PROPS } from "../../shared/map/model.ts";
import { MAX_FILE_BYTES } from "../../shared/map/uvtt/limits.ts";
import { writeUvtt } from "../../shared/map/uvtt/write.ts";
import type { Picture } from "./import-map.ts";
import { decode, encode, open } from "./pixels.ts";
import { resample } from "./resample.ts";
import { cellPixels } from "./tiles.ts";

/** Base64 adds a third, and the walls need room too, in a file that can be imported again. */
const MAX_EMBEDDED_BYTES = MAX_FILE_BYTES * 0.7;
/** All that other programs expect. */
const EMBEDDED_FORMATS = ["png", "jpeg", "webp"];

const PAINTS: Record<Floor, string> = {
  stone: "#55534e",
  earth: "#54432f",
  wood: "#684a2c",
  tile: "#6f7270",
  cobble: "#4c4c50",
  grass: "#39492e",
  sand: "#8a7650",
  water: "#1f4650",
  bare: "#08090b",
};

/** A plain drawing of a map that has no picture, since other programs expect one. Secret doors look like wall. */
function planOf({ width, height, floor, walls, portals, props }: Blueprint, size: number): string {
  const floors = Object.entries(FLOORS).map(([name, letter]) => {
    const cells = floor.flatMap((row, y) => [...row].flatMap((it, x) => (it === letter ? `M${x} ${y}h1v1h-1z` : [])));
    return `<path d="${cells.join("")}" fill="${PAINTS[name as Floor]}" stroke="#0004" stroke-width=".03"/>`;
  });
  const furniture = props.map(({ kind, x, y, turn }) => {
    const [across, down] = PROPS[kind].size.map((cells) => cells - 0.3) as [number, number];
    const box = `x="${-across / 2}" y="${-down / 2}" width="${across}" height="${down}" rx=".15"`;
    return `<rect ${box} transform="translate(${x} ${y}) rotate(${turn})" fill="${PROPS[kind].solid ? "#000a" : "#0003"}"/>`;
  });
  const of = (kind: string): Blueprint["walls"] => portals.filter((it) => it.kind === kind).map((it) => it.line);
  const strokes = (
    [
      [[...walls, ...of("secret")], "#a39e94"],
      [of("door"), "#9a6430"],
      [of("window"), "#8fb8d8"],
    ] as const
  ).map(([lines, color]) => {
    const path = lines.map(([x1, y1, x2, y2]) => `M${x1} ${y1}L${x2} ${y2}`).join("");
    return `<path d="${path}" stroke="${color}" stroke-width=".2" stroke-linecap="round"/>`;
  });
  const box = `width="${width * size}" height="${height * size}" viewBox="0 0 ${width} ${height}"`;
  return `<svg xmlns="http://www.w3.org/2000/svg" ${box}>${[...floors, ...furniture, ...strokes].join("")}</svg>`;
}

/** The picture as it was uploaded where the map covers it exactly, and otherwise the part that the map covers. */
async function imageOf(map: Blueprint, picture: Picture | null): Promise<[bytes: Uint8Array, size: number]> {
  if (!picture) {
    const size = cellPixels(map, 64);
    return [await encode(await decode(sharp(Buffer.from(planOf(map, size))))), size];
  }
  const { bytes, frame } = picture;
  const { image, width, height } = await open(bytes);
  const size = frame.cellWidth;
  const fits = frame.left + frame.top === 0 && size * map.width === width && size * map.height === height;
  const isUsual = EMBEDDED_FORMATS.includes((await image.metadata()).format);
  if (fits && isUsual && Number.isInteger(size) && bytes.length <= MAX_EMBEDDED_BYTES) return [bytes, size];
  const redrawn = cellPixels(map, size);
  return [await encode(resample(await decode(image), frame, { ...map, x: 0, y: 0 }, redrawn)), redrawn];
}

/** The bytes of a Universal VTT file. */
export async function exportMap(map: Blueprint, picture: Picture | null, fog: boolean): Promise<Uint8Array> {
  const [bytes, size] = await imageOf(map, picture);
  return new TextEncoder().encode(
    writeUvtt(map, Buffer.from(bytes).toString("base64"), size, { fog, isPlan: !picture }),
  );
}
