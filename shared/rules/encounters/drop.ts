import * as z from "zod";
import { command } from "../../engine/command.ts";
import type { View } from "../../engine/game.ts";
import { refuse } from "../../engine/refusal.ts";
import { type Cell, whole } from "../../engine/values.ts";
import type { Sender } from "../../engine/viewer.ts";
import { centreOf } from "../../map/cells.ts";
import { SIGNS } from "../../map/generator/legend.ts";
import { drawPlan } from "../../map/generator/plan.ts";
import type { Blueprint } from "../../map/model.ts";
import { MAX_TABLE_ABILITIES } from "../abilities/records.ts";
import { checkTerms } from "../abilities/repertoire.ts";
import { findKind } from "../creatures/bestiary.ts";
import { MAX_BROUGHT } from "../effects/effect.ts";
import { placeGround } from "../ground/laying.ts";
import { MAX_ZONE_CELLS } from "../ground/records.ts";
import { placeBlueprint } from "../lair/blueprints.ts";
import { putObjective } from "../objectives/objective.ts";
import { findPerson, tokenOf } from "../people/people.ts";
import { addScene, checkRoomForScene } from "../scenes/scenes.ts";
import { addClock } from "../thresholds/clocks.ts";
import { castRole, cellsAt, direct, headcount, sized } from "./casting.ts";
import { MAX_PARTY, OWN_CLOCK, type Script, script as scriptShape, USUAL_PARTY } from "./script.ts";

function blueprintFor(script: Script): Blueprint {
  const { floor, second, ...plan } = script.map;
  const places = [SIGNS.entrance, SIGNS.monarch].map((letter) => cellsAt(script.map, letter)[0]);
  const marks = script.advice.map((text, index) => {
    const { x, y } = places[index] as Cell;
    return { kind: "note" as const, text, ...centreOf({ x, y: y + 1 }) };
  });
  try {
    return { ...drawPlan({ ...plan, name: script.name, floors: [floor, second], marks: {} }), marks };
  } catch (error) {
    return refuse(`${(error as Error).message}.`);
  }
}

function checkScript(view: View, sender: Sender, script: Script, party: number): void {
  const { cast, zones, goal } = script;
  checkRoomForScene(view);
  for (const { kind } of cast) findKind(view, kind);
  for (const { person, count } of cast) {
    const one = person && findPerson(view, person);
    if (one && (count || tokenOf(view, one.id))) refuse(`${one.name} cannot be in two places at once.`);
  }
  for (const at of [goal.at, ...cast.flatMap((it) => [it.at, it.order?.to])]) if (at) cellsAt(script.map, at);
  const large = zones.find(({ at }) => cellsAt(script.map, at).length > MAX_ZONE_CELLS);
  if (large) refuse(`${large.name} is more than ${MAX_ZONE_CELLS} cells.`);
  for (const ability of cast.flatMap(({ abilities }) => abilities)) checkTerms(ability);
  const abilities = cast.reduce((sum, it) => sum + it.abilities.length * headcount(it, party), 0);
  if (Object.keys(view.abilities).length + abilities > MAX_TABLE_ABILITIES)
    refuse(`A table holds at most ${MAX_TABLE_ABILITIES} abilities.`);
  if (goal.clock) addClock.plan(view, { ...goal.clock, open: false }, sender);
  const lacks = {
    holdOut: goal.rounds === null && "its rounds",
    reach: !goal.at && "a place",
    stop: !goal.clock && "a clock",
    capture: !goal.creature && "a creature",
    protect: !goal.creature && "a creature",
  }[goal.kind];
  if (lacks) refuse(`The objective needs ${lacks}.`);
  if (goal.creature && !cast.some(({ id }) => id === goal.creature))
    refuse("The objective's creature is not in the cast.");
}

/** With the table's ids in place of the script's, and those who are brought sized to the party. */
function fitted<Part>(part: Part, ids: ReadonlyMap<string, string | null>, party: number): Part {
  return JSON.parse(JSON.stringify(part), (field, value) => {
    if (value?.kind === "bring") return { ...value, count: sized(value.count, party, MAX_BROUGHT) };
    return (field === "creature" || field === "clock") && ids.has(value) ? ids.get(value) : value;
  });
}

/** Makes a new scene of an encounter, which only the GM gets until it is cut to or someone is sent there. */
export const dropEncounter = command({
  shape: z.object({ script: scriptShape, party: whole(1, MAX_PARTY).default(USUAL_PARTY) }),
  by: "gm",
  plan(view, { script, party }, sender) {
    checkScript(view, sender, script, party);
    return { script, party, blueprint: blueprintFor(script) };
  },
  apply(play, { script, party, blueprint }) {
    const scene = addScene(play, script.name);
    placeBlueprint(play, scene, blueprint);
    // A set piece is played with all of its ground in view.
    play.patch("maps", scene, { fog: false });
    const cast = script.cast.map((role) => ({ role, players: castRole(play, scene, script.map, role, party) }));
    const ids = new Map<string, string | null>();
    for (const { role, players } of cast) if (role.id) ids.set(role.id, players[0] ?? null);

    const { at, clock, ...goal } = fitted(script.goal, ids, party);
    const cell = at ? cellsAt(script.map, at)[0] : null;
    ids.set(OWN_CLOCK, putObjective(play, scene, { ...goal, cell, clock: null }, clock).goal.clock);
    const { zones, triggers } = fitted(script, ids, party);
    placeGround(play, scene, { zones: zones.map((it) => ({ ...it, cells: cellsAt(script.map, it.at) })), triggers });
    for (const { role, players } of cast) direct(play, script.map, fitted(role, ids, party), players);
  },
  label: ({ script }) => `dropping ${script.name}`,
});
