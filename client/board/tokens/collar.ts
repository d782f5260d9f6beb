import { fill, medallion, stroke } from "../brush.ts";
import { BONE, black, TONES, tone } from "../palette.ts";
import { oval } from "../paths.ts";
import type { Texture, Textures } from "../textures.ts";

/** A collar's texture is this many cells wide. */
export const COLLAR_CELLS = 1.3;

export interface Standing {
  readonly acting: boolean;
  readonly selected: boolean;
  readonly pointed: boolean;
  readonly warded: boolean;
}

/** The rings around a token. */
export function collarOf(textures: Textures, { acting, selected, pointed, warded }: Standing, size: number): Texture {
  return textures.get(`collar ${size} ${acting} ${selected} ${pointed} ${warded}`, () => {
    const brush = medallion(size);
    brush.scale(2 / COLLAR_CELLS, 2 / COLLAR_CELLS);
    if (acting) {
      fill(brush, oval(0, 0, 0.59), black(0.3));
      stroke(brush, oval(0, 0, 0.53), TONES.you, 0.04);
    }
    if (selected) stroke(brush, oval(0, 0, acting ? 0.6 : 0.52), "#ffffff", 0.045);
    else if (pointed) stroke(brush, oval(0, 0, 0.5), tone(BONE, 1, 0.6), 0.03);
    if (warded) stroke(brush, oval(0, 0, 0.49), TONES.magick, 0.035);
    return brush;
  });
}
