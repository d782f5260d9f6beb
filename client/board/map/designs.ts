import { memo } from "../../../shared/engine/memo.ts";
import { cellKey, centreOf, plus, SIDEWAYS } from "../../../shared/map/cells.ts";
import { FLOORS, FOG, type LairMap, PROPS, type Prop, ROCK, type Tile } from "../../../shared/map/model.ts";
import type { Creature } from "../../../shared/rules/creatures/records.ts";
import type { Zone } from "../../../shared/rules/ground/records.ts";
import { isOpen, zonesIn } from "../../../shared/rules/ground/zones.ts";
import type { Frame } from "../contract.ts";
import { around, type Box, grown, holds, overlap } from "../maths.ts";
import type { Textures } from "../textures.ts";
import type { Art } from "./art.ts";
import { gridOf } from "./grid.ts";
import type { Lamp } from "./lamps.ts";
import { crosses } from "./segments.ts";
import type { Shade } from "./shade.ts";
import { chunksIn, inScene, lettersOf, wallsIn } from "./survey.ts";
import type { Design } from "./tile-cache.ts";
import type { ZoneCell } from "./zones.ts";

/** No prop, door or shadow reaches farther than this from its own place. */
const REACH = 3;
/** The fog is worked out this far past a patch's edge, so that neighbouring patches agree. */
const FOG_MARGIN = 3;
/** Dimmer than a fixed light, since a party carries several side by side. */
const LANTERN = "#b07c46";

const lanternOf = memo((bearer: Creature): Lamp => ({ ...centreOf(bearer), radius: bearer.light, color: LANTERN }));

export const lampsOf = ({ view }: Frame, map: LairMap): Lamp[] => [
  ...inScene(view.lights, map.id),
  ...inScene(view.creatures, map.id)
    .filter((creature) => creature.light > 0 && creature.state !== "gone")
    .map(lanternOf),
];

const namesOf = <Name extends string>(letters: Record<Name, string>): Map<string, Name> =>
  new Map((Object.keys(letters) as Name[]).map((name) => [letters[name], name]));
const [FLOOR_NAMES, FOG_NAMES] = [namesOf(FLOORS), namesOf(FOG)];

/** How far from its centre a prop can show, turned any way, with its shadow or its glow. */
const reachOf = ({ kind }: Prop): number => Math.max(...PROPS[kind].size) / 2 + 1;

const boxOf = ({ x, y, width, height }: Tile): Box => ({ left: x, top: y, right: x + width, bottom: y + height });

const cellsOfZone = memo((zone: Zone): ZoneCell[] => {
  const { look, slow, cover, cells, triggers } = zone;
  const inside = new Set(cells.map(cellKey));
  const common = {
    look,
    slow,
    cover,
    secret: !isOpen(zone),
    spent: triggers.length > 0 && triggers.every((it) => it.spent),
  };
  return cells.map(({ x, y }) => ({
    ...common,
    x,
    y,
    rim: SIDEWAYS.map((side) => !inside.has(cellKey(plus({ x, y }, side)))),
  }));
});

export function designArt({ view }: Frame, { id, wallStyle }: LairMap, textures: Textures, box: Box): Design {
  const far = grown(box, REACH);
  const terrain = chunksIn(view.terrain, id, far);
  const letterAt = lettersOf(terrain, (chunk) => chunk.floor, ROCK);
  const floors = gridOf(far, (x, y) => FLOOR_NAMES.get(letterAt(x, y)) ?? null);
  const walls = wallsIn(terrain, grown(box, 1.5));
  const props = terrain.flatMap((chunk) => chunk.props.filter((prop) => holds(grown(box, reachOf(prop)), prop)));
  const portals = inScene(view.portals, id).filter(({ line }) => crosses(line, far));
  const near = grown(box, 2);
  const zones = zonesIn(view, id).flatMap((zone) => cellsOfZone(zone).filter((it) => holds(near, it)));
  const tiles = inScene(view.tiles, id)
    .filter((tile) => overlap(boxOf(tile), grown(box, 0.25)))
    .map((tile) => ({ tile, file: textures.file(tile.url, tile.id) }));
  const isEmpty = !floors.cells.some(Boolean) && walls.length + portals.length + props.length + tiles.length === 0;
  const subject = (): Art => {
    const sized = props.map((prop) => ({ ...prop, ...PROPS[prop.kind] }));
    return { layer: "art", near: grown(box, 1), wallStyle, floors, walls, props: sized, zones, portals, tiles };
  };
  // A chunk changes whenever any of it is explored, so a patch goes by what it shows and not by the chunk.
  const content = JSON.stringify([floors.cells, walls, props, zones]);
  const pictures = tiles.flatMap(({ tile, file }) => [tile, file]);
  return { inputs: [wallStyle, content, ...portals, ...pictures], subject: isEmpty ? null : subject };
}

export function designShade({ view, omniscient }: Frame, map: LairMap, allLamps: readonly Lamp[], box: Box): Design {
  const misty = grown(box, FOG_MARGIN);
  const lamps = allLamps.filter((lamp) => overlap(around(lamp, lamp.radius + 1), box));
  const lit = grown(box, Math.max(FOG_MARGIN, ...lamps.map((lamp) => lamp.radius + 1)));
  const terrain = chunksIn(view.terrain, map.id, lit);
  const doors = inScene(view.portals, map.id).filter((it) => !it.open && it.kind !== "window" && crosses(it.line, lit));
  const sight = map.fog ? chunksIn(view.sight, map.id, misty) : [];
  const subject = (): Shade => {
    const blocks = [...wallsIn(terrain, lit), ...doors.map((door) => door.line)];
    const columns = terrain.flatMap(({ props }) => props.filter(({ kind }) => kind === "pillar" || kind === "statue"));
    const letterAt = lettersOf(sight, (chunk) => chunk.cells, FOG.unexplored);
    const fog = map.fog ? gridOf(misty, (x, y) => FOG_NAMES.get(letterAt(x, y)) ?? "unexplored") : null;
    return { layer: "shade", map, omniscient, misty, lamps, blocks, columns, fog };
  };
  const inputs = [map, omniscient, ...lamps, ...terrain, ...doors, ...sight];
  return { inputs, subject: chunksIn(view.terrain, map.id, misty).length > 0 ? subject : null };
}
