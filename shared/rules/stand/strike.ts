import * as z from "zod";
import { type Cue, command } from "../../engine/command.ts";
import type { Game, View } from "../../engine/game.ts";
import type { GameEvent } from "../../engine/news.ts";
import type { Play } from "../../engine/play.ts";
import { refuse } from "../../engine/refusal.ts";
import { creatureId } from "../../engine/values.ts";
import { checkAction, checkTurnKey, spendAction, turnArgument } from "../combat/actions.ts";
import { exposureOf } from "../combat/attack.ts";
import { spendWard } from "../combat/harm.ts";
import { actingIn, turnOf } from "../combat/order.ts";
import { nextTurn } from "../combat/turns.ts";
import { findCreature } from "../creatures/find.ts";
import type { Creature } from "../creatures/records.ts";
import { who } from "../creatures/witnesses.ts";
import type { Bonus } from "../rolls/records.ts";
import { rollPurpose } from "../rolls/roll.ts";
import { glideAlong, isJailer } from "../thresholds/beats.ts";
import { isRunning, seize } from "../thresholds/jailers.ts";
import { grip } from "./holds.ts";
import { isAskedAbout } from "./naming.ts";
import { ruleOf, workOffice } from "./offices.ts";
import { pursuitOf, scenesAtBay } from "./quarry.ts";
import type { Jailer } from "./records.ts";

const PAUSE_MS = 2500;
/** The stand's title card is on the screens for most of this. */
const OPENING_MS = 7000;

const seizure = rollPurpose("seizure", z.object({}));

export const actingJailers = (view: View): Creature[] =>
  scenesAtBay(view)
    .flatMap((scene) => actingIn(view, scene))
    .filter((it) => isJailer(it) && view.combatants[it.id]?.major !== 0);

export function gripBonuses(view: View, { office }: Jailer, quarry: Creature): Bonus[] {
  const value = view.ruleset.the.stand.gripBonus + ruleOf(view, office).grips;
  return [...(value === 0 ? [] : [{ source: "effect", name: "irons", value } as const]), ...exposureOf(quarry)];
}

function playOut(play: Play, pursuit: Jailer): void {
  const { id, office, next, works, path, away } = pursuit;
  const quarry = pursuit.quarry && play.get("creatures", pursuit.quarry);
  if (away > 0) play.patch("jailers", id, { away: away - 1 });
  if (next === "return") play.tell({ kind: "jailerReturned", actor: who(play.get("creatures", id)) });
  if (!quarry || away > 0) return;
  if (next === "take") return void seize(play, quarry);
  glideAlong(play, play.get("creatures", id), path);
  if (works) workOffice(play, play.get("creatures", id), office, quarry);
  if (next !== "grip") return;
  const bonuses = gripBonuses(play.game, pursuit, quarry);
  seizure.start(play, { actor: id, target: quarry.id, kind: "combat", deed: "seize", bonuses }, {});
}

/** J3, J4. A Jailer's whole turn, as it was shown. */
export const jailerStrikes = command({
  shape: z.object({ creature: creatureId, turn: turnArgument }),
  by: "gm",
  plan(view, { creature, turn }) {
    const jailer = findCreature(view, creature);
    if (!isJailer(jailer) || !view.combatants[creature]) refuse(`${jailer.name} is no Jailer in a fight.`);
    checkTurnKey(view, creature, turn);
    checkAction(view, jailer, "major");
    return jailer;
  },
  apply(play, jailer) {
    const { scene } = play.get("combatants", jailer.id);
    const pursuit = pursuitOf(play.game, jailer);
    spendAction(play, jailer.id, "major");
    if (pursuit) playOut(play, pursuit);
    const others = actingIn(play.game, scene).filter(({ id }) => play.game.combatants[id]?.major !== 0);
    if (play.game.turns[scene] && others.length === 0) nextTurn(play, scene);
  },
  label: ({ name }) => `${name}'s turn`,
});

/** A Ward blocks a grip, and armor does not. */
export function layHands(play: Play, event: GameEvent): void {
  const reached = seizure.resolved(event);
  if (!reached?.roll.target) return;
  const [jailer, target] = [play.get("creatures", reached.roll.actor), play.get("creatures", reached.roll.target)];
  const pair = { actor: who(jailer), target: who(target) };
  if (!reached.success) play.tell({ kind: "missed", ...pair, source: "melee" });
  else if (target.wards === 0) {
    grip(play, jailer.id, target.id);
    play.tell({ kind: "gripped", ...pair });
  } else {
    const unhurt = { cause: null, because: "", damage: 0, left: target.endurance, fell: null };
    play.tell({ kind: "harmed", ...pair, source: "melee", result: "ward", ...unhurt });
    spendWard(play, target.id);
  }
}

/** It waits for the audience, and for anyone in its scene who has a result to choose. */
const isHeldUp = (game: Game, { id, scene }: Creature): boolean =>
  isAskedAbout(game, id) ||
  Object.values(game.rolls).some(
    ({ actor, faces }) => faces.length > 0 && actor in game.combatants && game.creatures[actor]?.scene === scene,
  );

/** One for each scene in which it is a Jailer's turn. */
export function nextStrikes(game: Game): Cue[] {
  if (!isRunning(game)) return [];
  return actingJailers(game)
    .filter((it, index, all) => it.scene !== all[index - 1]?.scene && !isHeldUp(game, it))
    .map(({ id, scene }) => {
      const { key, round } = turnOf(game, id) ?? {};
      const isOpening = round === 1 && scene && game.encounters[scene]?.slots[0]?.members[0] === id;
      return { afterMs: isOpening ? OPENING_MS : PAUSE_MS, intent: { type: "jailerStrikes", creature: id, turn: key } };
    });
}
