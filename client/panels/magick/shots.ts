import { attempt } from "../../../shared/engine/refusal.ts";
import type { Cell, CreatureId } from "../../../shared/engine/values.ts";
import type { Intent } from "../../../shared/game.ts";
import { DIRECTIONS, plus } from "../../../shared/map/cells.ts";
import { foreseeHarm } from "../../../shared/rules/combat/harm.ts";
import { creaturesIn, isInPlay } from "../../../shared/rules/creatures/condition.ts";
import type { Creature } from "../../../shared/rules/creatures/records.ts";
import { aimOf, caughtIn, cellsOf, isAimed } from "../../../shared/rules/effects/area.ts";
import { checkTarget } from "../../../shared/rules/magick/aim.ts";
import { amountOf, EFFECT_RULES } from "../../../shared/rules/magick/effects.ts";
import type { BookSpell, Effect, Item } from "../../../shared/rules/magick/records.ts";
import { view, whyNot } from "../../net/state.ts";
import { listed } from "../../words/line.ts";
import { effectOf } from "../combat/AimCard.tsx";
import { turnKeyOf } from "../play/aim.ts";
import { likeliestFirst } from "../play/targets.ts";

/** A spell or an item that lacks only its target. */
export interface Shot {
  readonly caster: CreatureId;
  /** A listed effect, or a spell of the caster's book. */
  readonly effect: Effect | BookSpell;
  readonly strength: number;
  /** Only a spell of the book can be aimed `at` a cell. */
  intentAt(target: CreatureId | null, at?: Cell | null): Intent;
}

export const nameOfShot = ({ effect }: Shot): string =>
  (typeof effect === "string" ? EFFECT_RULES[effect] : effect).name;

/** E9. The cells that a spell of the book would cover, and who is in them, as far as its caster knows. */
export function spreadOf(
  { caster: id, effect }: Shot,
  to: Creature | Cell,
): { cells: Cell[]; caught: Creature[] } | null {
  const caster = view.value.creatures[id];
  if (typeof effect === "string" || !caster?.scene) return null;
  const aim = aimOf(caster, to);
  return { cells: cellsOf(view.value, effect.area, aim), caught: caughtIn(view.value, effect.area, aim) };
}

/** Whoever suits the effect: the likeliest first, and then the nearest. */
export function targetsOf({ caster: id, effect }: Shot): Creature[] {
  const caster = view.value.creatures[id];
  if (!caster) return [];
  if (typeof effect !== "string") {
    const helps = effect.effects.some(({ kind, on }) => on === "targets" && (kind === "heal" || kind === "ward"));
    const present = creaturesIn(view.value, caster.scene).filter(isInPlay);
    return isAimed(effect.area) ? present.sort(likeliestFirst(caster, helps ? "help" : "harm")) : [caster];
  }
  const { aim } = EFFECT_RULES[effect];
  const purpose = effect === "mend" ? "heal" : aim === "foe" ? "harm" : "help";
  return creaturesIn(view.value, caster.scene)
    .filter((it) => attempt(() => checkTarget(view.value, { effect, target: it.id, text: "" })).ok)
    .filter((it) => it.id !== id || aim !== "foe")
    .sort(likeliestFirst(caster, purpose));
}

export function caughtText(shot: Shot, to: Creature | Cell): string {
  const side = view.value.creatures[shot.caster]?.side;
  const names = spreadOf(shot, to)?.caught.map((it) => (it.side === side ? `${it.name} (your side)` : it.name)) ?? [];
  return `catches ${listed(names) || "nobody that you can see"}`;
}

export function noteOn(shot: Shot, target: Creature): string {
  const { effect, strength } = shot;
  if (typeof effect !== "string") return caughtText(shot, target);
  const damage = effect === "wither" && amountOf(view.value.ruleset.the.magick, effect, strength);
  const fall = damage && effectOf(foreseeHarm(target, { damage, source: "spell" }));
  return fall || (target.state === "dead" ? "a corpse" : `${target.endurance} of ${target.maxEndurance} Endurance`);
}

/** A burst round its caster needs no aiming, but is shown on the board before it is cast. */
export const needsAim = ({ effect }: Shot): boolean =>
  typeof effect === "string"
    ? ["foe", "friend", "corpse"].includes(EFFECT_RULES[effect].aim)
    : effect.area.shape !== "self";

export function whyNoShot(shot: Shot): string | null {
  if (!needsAim(shot)) return whyNot(shot.intentAt(null));
  const targets = targetsOf(shot);
  if (targets.some(({ id }) => !whyNot(shot.intentAt(id)))) return null;
  const caster = view.value.creatures[shot.caster];
  // A burst, a cone or a line can be aimed at the floor, with nobody in reach.
  if (
    caster &&
    DIRECTIONS.some((step) => typeof shot.effect !== "string" && !whyNot(shot.intentAt(null, plus(caster, step))))
  )
    return null;
  if (targets[0]) return whyNot(shot.intentAt(targets[0].id));
  return `There is ${typeof shot.effect === "string" && EFFECT_RULES[shot.effect].aim === "corpse" ? "no corpse" : "nobody else"} in sight.`;
}

export const shotOf = (caster: Creature, { id: item, effect, strength }: Item, text = ""): Shot => ({
  caster: caster.id,
  effect,
  strength,
  intentAt: (target) => ({ type: "useItem", creature: caster.id, item, text, target, turn: turnKeyOf(caster) }),
});
