import sharp, { type Sharp } from "sharp";
import { refuse } from "../../shared/engine/refusal.ts";
import { checkPixels } from "../../shared/map/uvtt/limits.ts";

/** Red, green and blue, row by row. */
export interface Pixels {
  readonly data: Uint8Array;
  readonly width: number;
  readonly height: number;
}

/** What stands in for the unexplored, the transparent and whatever lies past a picture's edge. */
export const NIGHT = { r: 8, g: 9, b: 11 } as const;

// No picture is read twice, and the cache would hold on to each.
sharp.cache(false);

/** How a PNG, a JPEG, a WebP, an AVIF or HEIC, a GIF and a TIFF begin. */
const PICTURE = /^(\x89PNG|\xff\xd8\xff|RIFF.{4}WEBP|\0\0..ftyp|GIF8[79]a|II[*+]\0|MM\0[*+])/s;

/** Going by the first bytes keeps sharp's decoder for SVG away from uploads. */
export function isPicture(bytes: Uint8Array): boolean {
  return PICTURE.test(Buffer.from(bytes.subarray(0, 12)).toString("latin1"));
}

export const unlessDamaged = <T>(work: Promise<T>): Promise<T> =>
  work.catch((error: Error) => refuse(`The picture is damaged or cut short (${error.message.split("\n")[0]}).`));

/** Reads only the header, so a picture that is too large is refused at once. The size is the upright one. */
export async function open(bytes: Uint8Array): Promise<{ image: Sharp; width: number; height: number }> {
  if (!isPicture(bytes)) refuse("The picture is not a PNG, JPEG, WebP, AVIF, GIF or TIFF.");
  const image = sharp(bytes, { limitInputPixels: false, autoOrient: true, failOn: "error" });
  const { autoOrient, compression } = await unlessDamaged(image.metadata());
  if (compression === "hevc") refuse("The picture is a HEIC, which cannot be read here. Save it as a JPEG.");
  const { width, height } = autoOrient;
  checkPixels(width, height);
  return { image, width, height };
}

export async function decode(image: Sharp): Promise<Pixels> {
  const raw = image.flatten({ background: NIGHT }).toColourspace("srgb").raw();
  const { data, info } = await unlessDamaged(raw.toBuffer({ resolveWithObject: true }));
  return { data, width: info.width, height: info.height };
}

/**
 * With no chroma subsampling, JPEG codes each block of 8×8 pixels apart from the rest. So where a cell is a whole
 * number of blocks, nothing of one cell can bleed into another.
 */
export const encode = ({ data, width, height }: Pixels): Promise<Uint8Array> =>
  sharp(data, { raw: { width, height, channels: 3 }, limitInputPixels: false })
    .jpeg({ quality: 84, chromaSubsampling: "4:4:4" })
    .toBuffer();
