import { withFreshIds } from "../adventures/lay.ts";
import type { Play } from "../engine/play.ts";
import type { Cell, CreatureId, SceneId } from "../engine/values.ts";
import { plus } from "../map/cells.ts";
import { drawPlan } from "../map/generator/plan.ts";
import { DROWNED_CRYPT } from "../map/lairs/drowned-crypt.ts";
import { placeBundle } from "../rules/adventures/lay.ts";
import { openName } from "../rules/creatures/secrecy.ts";
import { beginCult } from "../rules/cult/found.ts";
import { placeBlueprint } from "../rules/lair/blueprints.ts";
import { startSession } from "../rules/memory/sessions.ts";
import { putReadyMadeParty } from "../rules/necromancer/ready-made.ts";
import { fillDens } from "../rules/pack/dens.ts";
import { addScene } from "../rules/scenes/scenes.ts";
import { DEMO_STORY } from "./adventures/drowned-crypt/index.ts";
import { PARIS } from "./settings.ts";

/** Where the party stands, from the entrance. */
const FORMATION: readonly Cell[] = [
  { x: 1, y: -1 },
  { x: 0, y: 0 },
  { x: 2, y: 1 },
  { x: -1, y: -1 },
];

const PROLOGUE =
  "Paris, 1349. You have come down to the Drowned Crypt with nothing to offer, and the Ghouls can smell it.";

/** Lays the story as an import would, but with the crypt in place of its first scene. */
function layStory(play: Play, crypt: SceneId): void {
  const story = withFreshIds(DEMO_STORY.make(), (prefix) => play.newId(prefix), crypt);
  placeBundle(play, { ...story.records, scenes: story.records.scenes?.filter(({ id }) => id !== crypt) });
}

export function setUpDemo(play: Play): void {
  const crypt = drawPlan(DROWNED_CRYPT);
  const scene = addScene(play, crypt.name);
  play.patch("spotlight", "the", { scene });
  placeBlueprint(play, scene, crypt);
  const [pontiff] = putReadyMadeParty(
    play,
    scene,
    FORMATION.map((place) => plus(crypt.entrance, place)),
  );
  const ghouls = fillDens(play, scene, crypt.dens);
  // The den furthest from the Monarch is in the cistern.
  play.patch("creatures", ghouls.at(-1) as CreatureId, { hidden: true });
  play.patch("clock", "the", { start: PARIS.start });
  play.patch("cult", "the", { ...PARIS.charter, pontiff, starving: true });
  beginCult(play, ghouls);
  play.patch("stock", "the", { remains: 3 });
  play.patch("autopilot", "the", { soloOffered: true });
  startSession.apply(play, 1);
  play.tell({ kind: "prologue", text: PROLOGUE });
  play.tell({ kind: "weekMissed", pontiff: openName(play.game, pontiff as CreatureId) });
  layStory(play, scene);
}
