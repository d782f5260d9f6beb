import type { Floor, LairMap, Portal, Segment, Tile } from "../../../shared/map/model.ts";
import { type Brush, fill } from "../brush.ts";
import type { Download } from "../downloads.ts";
import type { Box } from "../maths.ts";
import { NIGHT } from "../palette.ts";
import { type Grid, readerOf } from "./grid.ts";
import { paintGround, paintOverhangs } from "./ground.ts";
import { stains } from "./patterns.ts";
import { paintPortal } from "./portals.ts";
import { paintProps, type SizedProp } from "./props/index.ts";
import { paintBedrock, paintWallShadows, paintWalls } from "./walls.ts";
import { paintZones, type ZoneCell } from "./zones.ts";

/** Enough for a row of patches, whose neighbours need the same tiles. */
const KEPT_PICTURES = 16;

/** A patch of the map as it would look in plain daylight. */
export interface Art {
  readonly layer: "art";
  /** The patch and one cell around it. */
  readonly near: Box;
  readonly wallStyle: LairMap["wallStyle"];
  readonly floors: Grid<Floor | null>;
  readonly walls: readonly Segment[];
  readonly props: readonly SizedProp[];
  readonly zones: readonly ZoneCell[];
  readonly portals: readonly Portal[];
  readonly tiles: readonly { readonly tile: Tile; readonly file: Download | null }[];
}

/** The latest used is last. */
const pictures = new Map<string, Promise<ImageBitmap>>();

function decoded({ url, blob }: Download): Promise<ImageBitmap> {
  const picture = pictures.get(url) ?? createImageBitmap(blob);
  pictures.delete(url);
  pictures.set(url, picture);
  if (pictures.size > KEPT_PICTURES) pictures.delete(pictures.keys().next().value as string);
  return picture;
}

export async function paintArt(brush: Brush, art: Art, detail: number): Promise<void> {
  const { near, wallStyle, walls, props, portals, tiles } = art;
  const floorAt = readerOf(art.floors, null);
  brush.fillStyle = NIGHT;
  brush.fillRect(near.left, near.top, near.right - near.left, near.bottom - near.top);
  const shown = await Promise.all(tiles.map(({ file }) => file && decoded(file)));
  for (const [i, { tile }] of tiles.entries()) {
    // Half a pixel more each way, or the seams between tiles would show.
    const [picture, lap] = [shown[i], 0.5 / detail];
    if (picture) brush.drawImage(picture, tile.x - lap, tile.y - lap, tile.width + lap * 2, tile.height + lap * 2);
  }
  if (wallStyle !== "none" && tiles.length === 0) paintBedrock(brush, walls, detail);
  const floor = paintGround(brush, floorAt, walls, near, detail);

  paintZones(brush, art.zones, "under");
  paintProps(brush, props, detail);
  paintZones(brush, art.zones, "over");
  // Over the props too, which would otherwise look new.
  fill(brush, floor, stains(brush));
  paintOverhangs(brush, floorAt, walls);
  if (wallStyle !== "none") paintWallShadows(brush, walls, detail);
  paintWalls(brush, walls, wallStyle, near, detail);
  for (const portal of portals) paintPortal(brush, portal, wallStyle);
}
