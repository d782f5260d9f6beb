import type { Play } from "../engine/play.ts";
import type { Cell, CreatureId } from "../engine/values.ts";
import { plus } from "../map/cells.ts";
import { drawPlan } from "../map/generator/plan.ts";
import { DROWNED_CRYPT } from "../map/lairs/drowned-crypt.ts";
import { spawn } from "../rules/creatures/spawn.ts";
import { beginCult } from "../rules/cult/found.ts";
import { placeBlueprint } from "../rules/lair/blueprints.ts";
import { newlyReturned } from "../rules/magick/returned.ts";
import { startSession } from "../rules/memory/sessions.ts";
import { putReadyMadeParty } from "../rules/necromancer/ready-made.ts";
import { addScene } from "../rules/scenes/scenes.ts";
import { type Brink, BY_ESSENCE, BY_STONE, putOnBrink } from "../rules/stand/brink.ts";
import { USUAL_STAND_ROUNDS } from "../rules/thresholds/records.ts";
import { PARIS } from "./settings.ts";

/** Where each stands from the entrance. Nobody can get out alone, and together they know too little for all. */
const PARTY: readonly { at: Cell; brink: Brink }[] = [
  { at: { x: 1, y: -2 }, brink: BY_ESSENCE },
  { at: { x: 0, y: 1 }, brink: BY_STONE },
  { at: { x: 6, y: 1 }, brink: BY_STONE },
  { at: { x: 6, y: -2 }, brink: BY_ESSENCE },
];

const PROLOGUE =
  "Paris, 1349. The Ghouls went down their tunnels at dusk and pulled the earth in after them. " +
  "Every candle in the crypt is leaning the same way. You needed one more week.";

/** A game of ten minutes, which begins where a campaign ends. */
export function setUpLastStand(play: Play): void {
  const crypt = drawPlan(DROWNED_CRYPT);
  const scene = addScene(play, crypt.name);
  const near = (offset: Cell): Cell => plus(crypt.entrance, offset);
  play.patch("spotlight", "the", { scene });
  placeBlueprint(play, scene, { ...crypt, marks: crypt.marks.filter(({ kind }) => kind === "label") });
  const party = putReadyMadeParty(
    play,
    scene,
    PARTY.map(({ at }) => near(at)),
  );
  for (const [index, { brink }] of PARTY.entries()) putOnBrink(play, party[index] as CreatureId, brink);
  spawn(play, "victim", scene, near({ x: 3, y: -1 }), { name: "A tithe clerk", bound: true });
  const spirit = spawn(play, "spirit", scene, near({ x: 3, y: 2 }), { name: "A plague ghost", side: "cult" });
  play.put("returned", { ...newlyReturned(spirit, "spirit"), essence: 2 });
  play.patch("clock", "the", { start: PARIS.start });
  play.patch("cult", "the", { ...PARIS.charter, pontiff: party[0] });
  beginCult(play, [spawn(play, "monarch", null, crypt.entrance)]);
  play.patch("veil", "the", { promised: USUAL_STAND_ROUNDS });
  startSession.apply(play, 1);
  play.tell({ kind: "prologue", text: PROLOGUE });
}
