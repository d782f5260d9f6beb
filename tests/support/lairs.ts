import type { Blueprint } from "../../shared/map/model.ts";
import { outlineWalls } from "../../shared/map/outline.ts";
import { mergeWalls, withoutGaps } from "../../shared/map/walls.ts";
import type { Creature } from "../../shared/rules/creatures/records.ts";
import { placeBlueprint } from "../../shared/rules/lair/blueprints.ts";
import { LocalTable } from "./local-table.ts";

/** A lit map from rows of floor letters, walled along its outline and wherever `walls` says, but for its portals. */
export function sketch(floor: string[], given: Partial<Blueprint> = {}): Blueprint {
  const gaps = (given.portals ?? []).map((portal) => portal.line);
  return {
    ...{ name: "Sketch", width: floor[0]!.length, height: floor.length, floor, wallStyle: "stone", ambient: "bright" },
    ...{ entrance: { x: 0, y: 0 }, props: [], portals: [], lights: [], marks: [], dens: [] },
    ...given,
    walls: withoutGaps([...mergeWalls(outlineWalls(floor)), ...(given.walls ?? [])], gaps),
  } as Blueprint;
}

export const hall = (width: number, height: number) => Array.from({ length: height }, () => "s".repeat(width));

export function tableWith(blueprint: Blueprint) {
  const table = new LocalTable();
  table.arrange((play) => placeBlueprint(play, table.scene, blueprint));
  return table;
}

export const at = (x: number, y: number) => ({ x, y });

/** A Necromancer with no lantern, and the seat that plays them. */
export function explorer(table: LocalTable, given: Partial<Creature>) {
  const id = table.creature("Isaut", { kind: "necromancer", nature: "necromancer", side: "cult", ...given });
  return { id, seat: table.player("Ann", id) };
}
