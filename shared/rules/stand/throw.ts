import * as z from "zod";
import { command } from "../../engine/command.ts";
import type { View } from "../../engine/game.ts";
import type { GameEvent } from "../../engine/news.ts";
import type { Play } from "../../engine/play.ts";
import { refuse } from "../../engine/refusal.ts";
import { type CreatureId, creatureId } from "../../engine/values.ts";
import { spendAction } from "../combat/actions.ts";
import { closeIn } from "../combat/reach.ts";
import { isHelpless, isInPlay } from "../creatures/condition.ts";
import { findCreature } from "../creatures/find.ts";
import type { Creature } from "../creatures/records.ts";
import { removeCreature } from "../creatures/spawn.ts";
import { who } from "../creatures/witnesses.ts";
import { isCaptive } from "../cult/sacrifice.ts";
import { formOf } from "../magick/returned.ts";
import { failing, succeeding } from "../rolls/records.ts";
import { checkRoll, rollPurpose } from "../rolls/roll.ts";
import { isUnattended } from "../table/control.ts";
import { jailersIn, nearest } from "../thresholds/beats.ts";
import { recordDeed } from "../thresholds/deeds.ts";
import { seize } from "../thresholds/jailers.ts";
import { atBay, findAtBay } from "./at-bay.ts";
import { gripBy, gripOn, planReach, release } from "./holds.ts";
import { pursuitOf } from "./quarry.ts";

const resistance = rollPurpose("resistThrow", z.object({ by: creatureId, jailer: creatureId }));

/** J5. A captive, one of the escaped dead, or a Necromancer who is helpless or gripped. */
export function canBeThrown(view: View, one: Creature): boolean {
  const isAtMercy = one.id in view.profiles && (isHelpless(one) || gripOn(view, one.id) !== undefined);
  const isReturned = one.nature === "spirit" || formOf(view, one.id) !== null;
  return isInPlay(one) && (isCaptive(one) || isReturned || isAtMercy);
}

export const resists = (view: View, { id, state, entranced }: Creature): boolean =>
  id in view.profiles && state === "up" && !entranced;

/** The one that holds the thrower, or else one that hunts them, or else the nearest. */
function findJailer(view: View, actor: Creature, id: CreatureId | null): Creature {
  const here = jailersIn(view, actor.scene ?? refuse("No Jailer is here.")).filter(
    (it) => it.id in view.combatants && !view.jailers[it.id]?.away,
  );
  if (id) return here.find((it) => it.id === id) ?? refuse("That Jailer is not here.");
  const holder = here.find((it) => it.id === gripOn(view, actor.id)?.by);
  const hunters = here.filter((it) => view.jailers[it.id]?.quarry === actor.id);
  return holder ?? nearest(actor, hunters) ?? nearest(actor, here) ?? refuse("No Jailer is here.");
}

function handOver(play: Play, by: CreatureId, id: CreatureId, jailerId: CreatureId, resisted: boolean): void {
  const [actor, target, jailer] = [by, id, jailerId].map((it) => play.game.creatures[it]);
  const pursuit = jailer && pursuitOf(play.game, jailer);
  if (!actor || !target || !jailer || !pursuit || !isInPlay(target)) return;
  play.tell({ kind: "thrown", actor: who(actor), target: who(target), jailer: jailer.name, resisted });
  if (resisted) return;
  recordDeed(play, { by, kind: "threw", whom: target });
  release(play, gripBy(play.game, jailer.id));
  play.put("jailers", { ...pursuit, quarry: null, away: play.game.ruleset.the.stand.awayTurns });
  if (play.game.profiles[id] || formOf(play.game, id)) seize(play, target);
  else removeCreature(play, id);
}

export const throwToJailer = command({
  shape: atBay.extend({ target: creatureId, jailer: creatureId.nullable().default(null) }),
  by: "seated",
  plan(view, { target: id, jailer, ...args }, sender) {
    const actor = findAtBay(view, sender, args);
    const target = findCreature(view, id);
    if (!canBeThrown(view, target))
      refuse("The Jailers take only a captive, the escaped dead, or a Necromancer who is helpless or gripped.");
    checkRoll(view, id);
    return { actor, target, steps: planReach(view, actor, target), jailer: findJailer(view, actor, jailer) };
  },
  apply(play, { actor, target, steps, jailer }) {
    if (!closeIn(play, actor.id, target.id, steps)) return;
    spendAction(play, actor.id, "major");
    if (!resists(play.game, target)) return handOver(play, actor.id, target.id, jailer.id, false);
    const options = { complication: [failing("failure")], triumph: [succeeding("insight")] };
    const auto = isUnattended(play.game, target.id);
    resistance.start(
      play,
      { actor: target.id, target: actor.id, kind: "mundane", deed: "resist", options, auto },
      { by: actor.id, jailer: jailer.id },
    );
  },
  label: ({ target }) => `throwing ${target.name} to the Jailers`,
});

export function finishThrow(play: Play, event: GameEvent): void {
  const resolved = resistance.resolved(event);
  if (resolved) handOver(play, resolved.payload.by, resolved.roll.actor, resolved.payload.jailer, resolved.success);
}
