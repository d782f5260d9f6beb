import * as z from "zod";
import { command } from "../../engine/command.ts";
import type { View } from "../../engine/game.ts";
import { refuse } from "../../engine/refusal.ts";
import { sceneId } from "../../engine/values.ts";
import { addCombatants } from "../combat/encounter.ts";
import { checkRoomForCreatures, spawnAll } from "../creatures/spawn.ts";
import { livingNecromancers } from "../necromancer/roster.ts";
import { findScene } from "../scenes/scenes.ts";
import { arrivalCells } from "../scenes/travel.ts";

/** The bestiary kinds of those who come. */
export function raidOf(view: View): string[] {
  const { raiders, constablesEach } = view.ruleset.the.thresholds;
  const constables = constablesEach * livingNecromancers(view).length;
  return [...Array<string>(raiders).fill("raider"), ...Array<string>(constables).fill("constable")];
}

export const placeRaid = command({
  shape: z.object({ scene: sceneId }),
  by: "gm",
  plan(view, { scene }) {
    if (!view.law.the.raidOffered) refuse("The Law has not been roused.");
    const kinds = raidOf(view);
    checkRoomForCreatures(view, findScene(view, scene).id, kinds.length);
    return { scene, kinds };
  },
  apply(play, { scene, kinds }) {
    play.patch("law", "the", { raidOffered: false });
    play.tell({ kind: "raidBegun" });
    const raiders = arrivalCells(play.game, scene, kinds.length).map((at, index) => ({
      kind: kinds[index] as string,
      at,
    }));
    addCombatants(play, scene, spawnAll(play, scene, raiders));
  },
  label: () => "the raid",
});

export const waiveRaid = command({
  shape: z.object({}),
  by: "gm",
  plan: (view) => view.law.the.raidOffered || refuse("The Law has not been roused."),
  apply: (play) => void play.patch("law", "the", { raidOffered: false }),
  label: () => "doing without the raid",
});
