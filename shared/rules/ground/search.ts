import * as z from "zod";
import { command } from "../../engine/command.ts";
import type { GameEvent } from "../../engine/news.ts";
import type { Play } from "../../engine/play.ts";
import { refuse } from "../../engine/refusal.ts";
import { type Cell, creatureId } from "../../engine/values.ts";
import { cellDistance } from "../../map/cells.ts";
import { hasClearLine } from "../../map/lines.ts";
import { FEET_PER_CELL, FOG } from "../../map/model.ts";
import { checkAction, checkTurnKey, spendAction, turnArgument } from "../combat/actions.ts";
import { findControlled } from "../creatures/find.ts";
import { fogAt, isOfParty } from "../creatures/seen.ts";
import { who } from "../creatures/witnesses.ts";
import { facetArgument } from "../rolls/influence.ts";
import { checkRoll, rollPurpose } from "../rolls/roll.ts";
import { findZone } from "./firing.ts";
import { isFindable, zonesIn } from "./zones.ts";

const searchRoll = rollPurpose("search", z.object({}));

/** E5. A Major Action and a Mundane roll. */
export const searchGround = command({
  shape: z.object({ creature: creatureId, facet: facetArgument, turn: turnArgument }),
  by: "seated",
  plan(view, { creature, facet, turn }, sender) {
    const actor = findControlled(view, sender, creature);
    checkTurnKey(view, creature, turn);
    checkAction(view, actor, "major");
    checkRoll(view, creature, facet);
    if (!actor.scene || !view.maps[actor.scene]) refuse("This scene has no map to search.");
    if (!isOfParty(view, actor)) refuse("Only one of the party searches the ground.");
    return { actor, facet };
  },
  apply(play, { actor, facet }) {
    spendAction(play, actor.id, "major");
    searchRoll.start(play, { actor: actor.id, kind: "mundane", deed: "search", facet }, {});
  },
  label: ({ actor }) => `${actor.name}'s search`,
});

/** A search that fails reads like one with nothing to find. */
export function finishSearch(play: Play, event: GameEvent): void {
  const resolved = searchRoll.resolved(event);
  const { game } = play;
  const seeker = resolved && game.creatures[resolved.roll.actor];
  const scene = seeker?.scene;
  if (!resolved || !seeker || !scene) return;
  const isNear = (at: Cell): boolean =>
    cellDistance(at, seeker) * FEET_PER_CELL <= game.ruleset.the.ground.searchFeet &&
    fogAt(game, scene, at) === FOG.inSight &&
    hasClearLine(game, scene, seeker, at, "sight");
  const found = resolved.success ? zonesIn(game, scene).filter((it) => isFindable(it) && it.cells.some(isNear)) : [];
  for (const zone of found) findZone(play, zone, seeker);
  if (found.length === 0) play.tell({ kind: "nothingFound", actor: who(seeker) });
}
