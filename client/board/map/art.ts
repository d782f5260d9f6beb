import { type LairMap, ROCK, type Tile } from "../../../shared/map/model.ts";
import { fill } from "../brush.ts";
import type { Frame } from "../contract.ts";
import { type Box, grown, holds, overlap } from "../maths.ts";
import { NIGHT } from "../palette.ts";
import type { Textures } from "../textures.ts";
import { eachCell, paintGround, paintOverhangs } from "./ground.ts";
import { stains } from "./patterns.ts";
import { paintPortal } from "./portals.ts";
import { paintProps, reachOf } from "./props/index.ts";
import type { Design } from "./quilt.ts";
import { chunksIn, crosses, inScene, isVoid, lettersOf, wallsIn } from "./survey.ts";
import { paintBedrock, paintWallShadows, paintWalls } from "./walls.ts";

/** No prop, door or shadow reaches farther than this from its own place. */
const REACH = 3;

const boxOf = ({ x, y, width, height }: Tile): Box => ({ left: x, top: y, right: x + width, bottom: y + height });

/** A patch of the map as it would look in plain daylight. */
export function designArt({ view }: Frame, map: LairMap, textures: Textures, box: Box): Design {
  const [near, far] = [grown(box, 1), grown(box, REACH)];
  const terrain = chunksIn(view.terrain, map.id, far);
  const floorAt = lettersOf(terrain, (chunk) => chunk.floor, ROCK);
  const walls = wallsIn(terrain, grown(box, 1.5));
  const props = terrain.flatMap((chunk) => chunk.props.filter((prop) => holds(grown(box, reachOf(prop)), prop)));
  const portals = inScene(view.portals, map.id).filter(({ line }) => crosses(line, far));
  const tiles = inScene(view.tiles, map.id)
    .filter((tile) => overlap(boxOf(tile), grown(box, 0.25)))
    .map((tile) => ({ tile, picture: textures.picture(tile.url, tile.id) }));
  let floors = "";
  eachCell(grown(box, 2), (x, y) => {
    floors += floorAt(x, y);
  });
  const empty = [...floors].every(isVoid) && walls.length + portals.length + props.length + tiles.length === 0;

  const paint: Design["paint"] = (brush, detail) => {
    brush.fillStyle = NIGHT;
    brush.fillRect(near.left, near.top, near.right - near.left, near.bottom - near.top);
    for (const { tile, picture } of tiles) {
      // Half a pixel more each way, or the seams between tiles would show.
      const lap = 0.5 / detail;
      if (picture) brush.drawImage(picture, tile.x - lap, tile.y - lap, tile.width + lap * 2, tile.height + lap * 2);
    }
    if (map.wallStyle !== "none" && tiles.length === 0) paintBedrock(brush, walls, detail);
    const floor = paintGround(brush, floorAt, walls, near, detail);

    paintProps(brush, props, detail);
    // Over the props too, which would otherwise look new.
    fill(brush, floor, stains(brush));
    paintOverhangs(brush, floorAt, walls);
    if (map.wallStyle !== "none") paintWallShadows(brush, walls, detail);
    paintWalls(brush, walls, map.wallStyle, near, detail);
    for (const portal of portals) paintPortal(brush, portal, map.wallStyle);
  };
  // A chunk changes whenever any of it is explored, so a patch goes by what it shows and not by the chunk.
  const content = JSON.stringify([floors, walls, props]);
  const pictures = tiles.flatMap(({ tile, picture }) => [tile, picture]);
  return { inputs: [map.wallStyle, content, ...portals, ...pictures], paint: empty ? null : paint };
}
