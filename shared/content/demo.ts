import type { Play } from "../engine/play.ts";
import type { Cell } from "../engine/values.ts";
import { drawPlan } from "../map/generator/plan.ts";
import { plus } from "../map/generator/sheet.ts";
import { placeBlueprint } from "../rules/lair/blueprints.ts";
import { startSession } from "../rules/memory/sessions.ts";
import { putReadyMadeParty } from "../rules/necromancer/ready-made.ts";
import { addScene } from "../rules/scenes/scenes.ts";
import { DROWNED_CRYPT } from "./lairs/drowned-crypt.ts";

/** Where the party stands, from the entrance. */
const FORMATION: readonly Cell[] = [
  { x: 1, y: -1 },
  { x: 0, y: 0 },
  { x: 2, y: 1 },
  { x: -1, y: -1 },
];

export function setUpDemo(play: Play): void {
  const crypt = drawPlan(DROWNED_CRYPT);
  const scene = addScene(play, crypt.name);
  play.patch("spotlight", "the", { scene });
  placeBlueprint(play, scene, crypt);
  putReadyMadeParty(
    play,
    scene,
    FORMATION.map((place) => plus(crypt.entrance, place)),
  );
  play.patch("stock", "the", { remains: 3 });
  startSession.apply(play, 1);
}
