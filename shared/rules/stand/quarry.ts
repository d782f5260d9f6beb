import type { View } from "../../engine/game.ts";
import type { SceneId } from "../../engine/values.ts";
import { FEET_PER_CELL } from "../../map/model.ts";
import { isActing, slotsOf, takesTurns, turnOf } from "../combat/order.ts";
import type { Creature } from "../creatures/records.ts";
import { formOf } from "../magick/returned.ts";
import { glideOf, jailersIn, nearest, quarryOf } from "../thresholds/beats.ts";
import { strongestOf } from "../thresholds/scent.ts";
import { gripBy, gripOn } from "./holds.ts";
import { officeOf, ruleOf } from "./offices.ts";
import { type Jailer, OFFICES } from "./records.ts";

export const quarryIn = (view: View, scene: SceneId | null): Creature[] =>
  quarryOf(view).filter((it) => it.scene === scene && !it.hidden);

/** The scenes in which a Jailer is in the fight. */
export const scenesAtBay = (view: View): SceneId[] =>
  Object.values(view.turns).flatMap(({ id }) => (jailersIn(view, id).some((it) => it.id in view.combatants) ? id : []));

/** J2, J3. Of those whom its office wants, the ones with fewest Jailers after them. Scent picks among these. */
export function candidatesFor(view: View, jailer: Creature, others: readonly Jailer[]): Creature[] {
  const all = quarryIn(view, jailer.scene);
  const wantsDead = ruleOf(view, officeOf(view, jailer)).hunts === "dead";
  const wanted = all.filter(({ id }) => (wantsDead ? formOf(view, id) : view.profiles[id]));
  const among = wanted.length > 0 ? wanted : all;
  const hunters = ({ id }: Creature): number => others.filter(({ quarry }) => quarry === id).length;
  const fewest = Math.min(...among.map(hunters));
  return among.filter((it) => hunters(it) === fewest);
}

function roundOfNextTurn(view: View, { id }: Creature): number {
  const { actedIn = 0, major = 0 } = view.combatants[id] ?? {};
  return isActing(view, id) && major > 0 ? actedIn : Math.max(actedIn + 1, turnOf(view, id)?.round ?? 0);
}

/** J4. Whether a Necromancer's first turn comes after the Jailer's next. */
function isTooSoon(view: View, jailer: Creature, scene: SceneId): boolean {
  if (roundOfNextTurn(view, jailer) > 1) return false;
  const slots = slotsOf(view, scene);
  return slots
    .slice(slots.findIndex(({ members }) => members.includes(jailer.id)))
    .some(({ members }) =>
      members.some((id) => id in view.profiles && takesTurns(view, id) && view.combatants[id]?.actedIn === 0),
    );
}

function nextTurnOf(view: View, jailer: Creature, { scene, office, quarry: id, grip, away }: Jailer): Partial<Jailer> {
  const quarry = id && view.creatures[id];
  if (away > 0) return { next: away === 1 ? "return" : "wait" };
  if (!quarry) return { next: "wait" };
  if (grip) return { next: "take" };
  const isMoving = isActing(view, jailer.id) && view.combatants[jailer.id]?.major;
  const feet = isMoving ? (view.combatants[jailer.id]?.feet ?? 0) : view.ruleset.the.combat.jailerFeet;
  const { steps, arrives } = glideOf(view, jailer, quarry, Math.floor(feet / FEET_PER_CELL));
  const { every, effects } = ruleOf(view, office);
  return {
    path: steps,
    next: arrives && !gripOn(view, quarry.id) && !isTooSoon(view, jailer, scene) ? "grip" : "close",
    works: arrives && effects.length > 0 && (roundOfNextTurn(view, jailer) - 1) % every === 0,
  };
}

/**
 * J3. What each Jailer of a scene's fight is about to do. It needs the whole game, since Scent is secret.
 * A Jailer keeps its quarry while that is in the scene, unless all are to choose `afresh`.
 */
export function pursuitsIn(view: View, scene: SceneId, afresh = false): Jailer[] {
  const present = quarryIn(view, scene);
  const rank = (it: Creature): number => OFFICES.indexOf(officeOf(view, it));
  const jailers = jailersIn(view, scene)
    .filter(({ id }) => id in view.combatants)
    .sort((a, b) => rank(a) - rank(b));
  const pursuits = jailers.map((it): Jailer => {
    const { quarry: last = null, named = false, away = 0 } = view.jailers[it.id] ?? {};
    const held = gripBy(view, it.id)?.creature;
    const grip = present.find(({ id }) => id === held)?.id ?? null;
    const kept = (named || !afresh) && present.some(({ id }) => id === last) ? last : null;
    const office = officeOf(view, it);
    const quarry = grip ?? kept;
    const isNamed = named && quarry === last;
    return { id: it.id, scene, office, quarry, named: isNamed, grip, away, next: "wait", works: false, path: [] };
  });
  return pursuits.map((it, index) => {
    const jailer = jailers[index] as Creature;
    if (it.away === 0)
      it.quarry ??= nearest(jailer, strongestOf(view, candidatesFor(view, jailer, pursuits)))?.id ?? null;
    return { ...it, ...nextTurnOf(view, jailer, it) };
  });
}

export const pursuitOf = (view: View, { id, scene }: Creature): Jailer | undefined =>
  scene ? pursuitsIn(view, scene).find((it) => it.id === id) : undefined;
