import type { Play } from "../../engine/play.ts";
import type { Cell, CreatureId, SceneId } from "../../engine/values.ts";
import { removeCreature } from "../creatures/spawn.ts";
import { setFate } from "./fates.ts";
import { placePerson, tokenOf } from "./people.ts";

/** They are bound, and brought to stand `beside` someone. With no scene they are kept out of everyone's sight. */
export function takeCaptive(play: Play, id: string, scene: SceneId | null, beside?: Cell): CreatureId {
  setFate(play, id, "captive");
  return placePerson(play, id, scene, { at: beside, as: { bound: true } });
}

/** A death in the telling, which leaves no token. */
export function killPerson(play: Play, id: string): void {
  const token = tokenOf(play.game, id);
  if (token) removeCreature(play, token.id);
  setFate(play, id, "dead");
}
