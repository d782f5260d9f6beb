import { MAX_MAP_CELLS } from "../../../shared/engine/values.ts";
import { at } from "../../support/lairs.ts";
import { Party } from "./party.ts";

const END = MAX_MAP_CELLS - 1;

/** Changes to every creature at once, in a scene that holds nearly as many as it can. */
export function hurtFullestScene(seed: number) {
  const party = new Party(seed, true);
  const { table } = party;
  const { scene } = table;
  const at = table.game.maps[scene]!.entrance;
  for (let batch = 0; batch < 19; batch++) table.gm({ type: "placeCreatures", kind: "feral", scene, at, count: 20 });
  const creatures = party.on("ghouls");
  table.gm({ type: "startFight", scene, initiative: "roll" });
  table.gm({ type: "editCreatures", creatures, fields: { side: "outsiders" } });
  for (const damage of [1, -1, 99]) table.gm({ type: "hurtCreatures", creatures, damage });
}

/** The widest strokes there are, on a map of the largest size whose first corner is vast catacombs. */
export function editLargestMap(seed: number) {
  const party = new Party(seed, true);
  const { table, members } = party;
  const { scene } = table;
  const all = [{ from: at(0, 0), to: at(END, END) }];
  table.gm({ type: "setMap", scene, width: MAX_MAP_CELLS, height: MAX_MAP_CELLS });
  for (const reveal of [true, false]) table.gm({ type: "brushFog", scene, areas: all, reveal });
  table.gm({ type: "digFloor", scene, areas: all, floor: "earth" });
  table.gm({ type: "brushFog", scene, areas: all, reveal: true });
  table.gm({ type: "paintFloor", scene, areas: all, floor: "water" });
  table.gm({ type: "buildWall", scene, from: at(120, 0), to: at(END, 200) });
  table.gm({ type: "brushFog", scene, areas: all, reveal: false });
  party.befriend();
  table.gm({ type: "walk", creature: members[0]!, to: at(END - 1, END - 1) });
  for (const fog of [false, true]) table.gm({ type: "setMap", scene, fog });
  const others = Object.values(table.game.creatures).flatMap(({ id }) => (id === members[0] ? [] : id));
  table.gm({ type: "removeCreatures", creatures: others });
  // The walk may have been halted on its way.
  table.arrange((play) => play.patch("creatures", members[0]!, at(END - 1, END - 1)));
  table.gm({ type: "fillRock", scene, areas: [{ from: at(0, 0), to: at(END, END - 10) }] });
}
