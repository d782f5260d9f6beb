import type { Play } from "../engine/play.ts";
import type { Cell } from "../engine/values.ts";
import { plus } from "../map/cells.ts";
import { drawPlan } from "../map/generator/plan.ts";
import { DROWNED_CRYPT } from "../map/lairs/drowned-crypt.ts";
import { spawn } from "../rules/creatures/spawn.ts";
import { beginCult } from "../rules/cult/found.ts";
import { placeBlueprint } from "../rules/lair/blueprints.ts";
import { editArt } from "../rules/magick/essence.ts";
import { newlyReturned } from "../rules/magick/returned.ts";
import { startSession } from "../rules/memory/sessions.ts";
import { thresholdsOf } from "../rules/necromancer/goals.ts";
import { putReadyMadeParty } from "../rules/necromancer/ready-made.ts";
import { addScene } from "../rules/scenes/scenes.ts";
import { USUAL_STAND_ROUNDS } from "../rules/thresholds/records.ts";
import { PARIS } from "./settings.ts";

/**
 * Where each stands from the entrance, what they know, and how much their Stone or their Essence is `short` of its
 * Threshold. Nobody can get out alone, and together they know enough for one.
 */
const PARTY: readonly { at: Cell; knowledge: number; goal: "stone" | "essence"; short: number }[] = [
  { at: { x: 1, y: -2 }, knowledge: 8, goal: "essence", short: 3 },
  { at: { x: 0, y: 1 }, knowledge: 5, goal: "stone", short: 10 },
  { at: { x: 6, y: 1 }, knowledge: 5, goal: "stone", short: 10 },
  { at: { x: 6, y: -2 }, knowledge: 8, goal: "essence", short: 3 },
];

const PROLOGUE =
  "Paris, 1349. The Ghouls went down their tunnels at dusk and pulled the earth in after them. " +
  "Every candle in the crypt is leaning the same way. You needed one more week.";

/** A game of ten minutes, which begins where a campaign ends. */
export function setUpLastStand(play: Play): void {
  const crypt = drawPlan(DROWNED_CRYPT);
  const scene = addScene(play, crypt.name);
  const near = (offset: Cell): Cell => plus(crypt.entrance, offset);
  const { liche, transcendence } = thresholdsOf(play.game);
  play.patch("spotlight", "the", { scene });
  placeBlueprint(play, scene, { ...crypt, marks: crypt.marks.filter(({ kind }) => kind === "label") });
  const party = putReadyMadeParty(
    play,
    scene,
    PARTY.map(({ at }) => near(at)),
  );
  party.forEach((id, index) => {
    const { knowledge, goal, short } = PARTY[index] as (typeof PARTY)[number];
    play.patch("sheets", id, {
      knowledge,

      ...(goal === "essence" && { maxEssence: transcendence - short }),
    });
    if (goal === "stone") editArt(play, id, (art) => Object.assign(art, { laboratory: true, stone: liche - short }));
  });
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
