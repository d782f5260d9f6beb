import type { View } from "../../engine/game.ts";
import type { Play } from "../../engine/play.ts";
import { attempt, refuse } from "../../engine/refusal.ts";
import type { CreatureId } from "../../engine/values.ts";
import { spendAction } from "../combat/actions.ts";
import { addCombatant } from "../combat/encounter.ts";
import type { Creature } from "../creatures/records.ts";
import { keepersOf, who } from "../creatures/witnesses.ts";
import { changeScore } from "../necromancer/scores.ts";
import { checkSight } from "./aim.ts";
import { EFFECT_RULES } from "./effects.ts";
import { investEssence } from "./essence.ts";
import { planAim, workBookSpell } from "./invented.ts";
import type { Material } from "./records.ts";
import type { Spell } from "./spell.ts";
import { type Upkeep, workEffect } from "./work.ts";

type Declared = Pick<Spell, "effect" | "target"> & Partial<Pick<Spell, "known" | "at">>;

/** Tells a Necromancer's keepers why their Magick came to nothing. */
export function tellThwarted(play: Play, id: CreatureId, reason: string): void {
  play.tell({ kind: "magickThwarted", actor: who(play.get("creatures", id)), reason }, keepersOf(play.game, id));
}

/** E9. Refuses a spell of the book that has gone, or can no longer reach where it was aimed. */
export function checkKnown(view: View, caster: Creature, { known, target, at = null }: Declared): void {
  if (known) planAim(view, caster, view.spells[known] ?? refuse("That spell is gone."), { target, at });
}

/** Spends the Action and the material, unless a wall that the caster did not know of is in the way. */
export function beginMagick(play: Play, caster: Creature, declared: Declared, material: Material | null): boolean {
  const { effect, target: id } = declared;
  const aim = effect === "invented" ? null : EFFECT_RULES[effect].aim;
  const target = id && aim && aim !== "departed" ? play.get("creatures", id) : null;
  const sight = attempt(() =>
    target ? checkSight(play.game, caster, target) : checkKnown(play.game, caster, declared),
  );
  if (!sight.ok) {
    tellThwarted(play, caster.id, sight.reason);
    return false;
  }
  spendAction(play, caster.id, "major");
  if (material) play.patch("stock", "the", { [material]: play.game.stock.the[material] - 1 });
  if (target && aim === "foe") for (const fighter of [caster, target]) addCombatant(play, fighter.id);
  if (declared.known) addCombatant(play, caster.id);
  return true;
}

function workInvented(play: Play, caster: CreatureId, spell: Spell, by: "spell" | "will"): Upkeep {
  const target = spell.target && play.game.creatures[spell.target];
  const cast = { actor: who(play.get("creatures", caster)), ...(target && { target: who(target) }) };
  play.tell({ kind: "spellCast", ...cast, effect: "invented", amount: null, by, name: spell.text });
  if (spell.petition) play.remove("petitions", spell.petition);
  const known = spell.known && play.game.spells[spell.known];
  if (known) workBookSpell(play, play.get("creatures", caster), known, spell);
  return {};
}

/** A spell that has succeeded, by either way of casting: its effect, the Essence that it holds, and M2. */
export function completeSpell(
  play: Play,
  caster: CreatureId,
  spell: Spell,
  { by, essence, depravity }: { by: "spell" | "will"; essence: number; depravity: number },
): void {
  const { effect } = spell;
  const upkeep =
    effect === "invented" ? workInvented(play, caster, spell, by) : workEffect(play, caster, { ...spell, effect }, by);
  investEssence(play, caster, {
    source: "spell",
    name: effect === "invented" ? spell.text : "",
    essence,
    until: spell.sustained ? "ended" : "rest",
    effect: effect === "invented" ? null : effect,
    ...upkeep,
  });
  changeScore(play, caster, "depravity", depravity, "spell");
  play.announce({ type: "magickWorked", caster });
}
