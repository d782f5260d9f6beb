import type { VNode } from "preact";
import { FEET_PER_CELL } from "../../../shared/map/model.ts";
import { type AttackPlan, attackOptions } from "../../../shared/rules/combat/attack.ts";
import type { Harm } from "../../../shared/rules/combat/news.ts";
import type { Roll } from "../../../shared/rules/rolls/records.ts";
import { choosesForItself, usualOption } from "../../../shared/rules/rolls/roll.ts";
import { view } from "../../net/state.ts";
import { disasterChance, hitChances } from "../../words/odds.ts";
import { termsOf } from "../../words/rolls.ts";
import type { Aim } from "../play/aim.ts";
import { OddsBar } from "../rolls/OddsBar.tsx";

const FALLS = { dead: "would kill", subdued: "would knock out", trauma: "would fell" } as const;

export function effectOf({ result, fell }: Harm): string | null {
  if (result === "armor" || result === "ward") return `${result === "armor" ? "armor" : "a Ward"} would block it`;
  return fell && FALLS[fell];
}

/** What a Success would do, where there is more to say than its damage. */
export function successOf({ shove, shoved, target, harm }: AttackPlan): string | null {
  if (!shove) return effectOf(harm);
  if (target.wards > 0) return effectOf({ ...harm, result: "ward" });
  if (!target.scene || !view.value.maps[target.scene]) return "would break a hold";
  return shoved.length > 0 ? `would go ${shoved.length * FEET_PER_CELL} ft` : "no room";
}

/** Whether a Complication can hit. A player chooses after the dice, and for an NPC the choice is made beforehand. */
export function mayHitAtAPrice({ actor, arm, prefer }: AttackPlan): boolean {
  if (choosesForItself(view.value, actor.id)) return true;
  const complication: Roll = {
    ...{ id: "", actor: actor.id, target: null, kind: "combat", stakes: "", purpose: "", payload: {} },
    ...{ deed: "strike", about: "", onSelf: false },
    ...{ faces: [2, 2], bonuses: [], options: attackOptions(arm), facet: null, narratable: false, secret: false },
  };
  return usualOption(view.value, complication, prefer)?.succeeds ?? false;
}

const chancesOf = (attack: AttackPlan): string =>
  [hitChances(attack.odds, !attack.shove && mayHitAtAPrice(attack)), disasterChance(attack.odds), successOf(attack)]
    .filter(Boolean)
    .join(" · ");

/** What stands beside the pointer before a click. */
export function AimCard({ aim, touch }: { aim: Aim; touch: boolean }): VNode {
  const { title, attack, reason, intent } = aim;
  return (
    <div class="combat-aim">
      {title && (
        <p class="row">
          <b class="grow">{title}</b>
          {attack && !attack.shove && <span class="combat-damage">{attack.arm.damage} damage</span>}
        </p>
      )}
      {attack && <OddsBar odds={attack.odds} />}
      {attack && <p class="muted">{chancesOf(attack)}</p>}
      {attack && attack.bonuses.length > 0 && <p class="muted">{termsOf(attack.bonuses).join(" ")}</p>}
      {aim.ground?.map((note) => (
        <p key={note} class="ground-hint">
          {note}
        </p>
      ))}
      {reason && <p class={intent ? "muted" : "error"}>{reason}</p>}
      {touch && intent && <p class="combat-damage">Tap again to {intent.type === "walk" ? "move" : "do it"}</p>}
    </div>
  );
}
