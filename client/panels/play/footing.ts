import type { Cell, SceneId } from "../../../shared/engine/values.ts";
import { windUpsOver } from "../../../shared/rules/abilities/wind-ups.ts";
import { untilHalted } from "../../../shared/rules/combat/movement.ts";
import type { Creature } from "../../../shared/rules/creatures/records.ts";
import { crossingsOf, setsOff } from "../../../shared/rules/ground/footing.ts";
import { isArmed, treads, zonesAt } from "../../../shared/rules/ground/zones.ts";
import { isGm, view } from "../../net/state.ts";
import { footingText, type Place, triggerText } from "../../words/ground.ts";

export const placeOf = (scene: SceneId): Place => ({ view: view.value, scene, isGm: isGm.value });

/** The steps that a walk would get to take, and a line for each known zone or wound-up area that would bear on it. */
export function groundAlong(actor: Creature, planned: readonly Cell[]): { steps: readonly Cell[]; notes: string[] } {
  const now = view.value;
  const steps = untilHalted(now, actor, planned, "walk");
  const end = steps.at(-1);
  const warnings = windUpsOver(now, actor, end ?? actor).map(
    ({ name }) =>
      `${actor.name} would ${end ? "end" : "stay"} inside ${name || "a wound-up area"}, which is about to land.`,
  );
  if (!end || !actor.scene || !treads(actor)) return { steps, notes: warnings };
  const place = placeOf(actor.scene);
  const crossed = crossingsOf(now, actor, actor, steps).filter((it) => setsOff(actor, it));
  const last = zonesAt(now, actor.scene, end);
  const notes = [
    ...new Set([...steps.flatMap((it) => zonesAt(now, actor.scene, it)), ...crossed.map(({ zone }) => zone)]),
  ].flatMap((zone) => {
    const whens = [
      ...crossed.flatMap((it) => (it.zone === zone ? it.when : [])),
      ...(last.includes(zone) ? ["turn" as const] : []),
    ];
    const lines = [
      ...footingText({ slow: zone.slow, cover: zone.cover && last.includes(zone) }, now),
      ...zone.triggers
        .filter((it) => whens.some((when) => isArmed(it, when, actor.side)))
        .map((it) => triggerText(it, place)),
    ];
    return lines.length > 0 ? `${zone.name}. ${lines.join(" ")}` : [];
  });
  return { steps, notes: [...notes, ...(steps.length < planned.length ? ["The walk stops there."] : []), ...warnings] };
}
