import { computed } from "@preact/signals";
import { FEET_PER_CELL } from "../../../shared/map/model.ts";
import { actingIn } from "../../../shared/rules/combat/order.ts";
import { isPiloted } from "../../../shared/rules/pack/autopilot.ts";
import type { Move } from "../../../shared/rules/pack/moves.ts";
import { inSuccession } from "../../../shared/rules/pack/succession.ts";
import { suggestMove } from "../../../shared/rules/pack/tactics.ts";
import { choosesForItself, thrownRollOf } from "../../../shared/rules/rolls/roll.ts";
import { playerOf } from "../../../shared/rules/table/control.ts";
import type { Shape } from "../../board/contract.ts";
import { desk, isGm, scene, view } from "../../net/state.ts";
import { heldTool } from "../kit/pointer.ts";
import { isFlown } from "./awaited.ts";

/** For the GM's own creatures whose turn it is, unless the autopilot is about to play them. */
export const suggestions = computed((): Move[] => {
  const now = view.value;
  if (!isGm.value || desk.value.through) return [];
  const acting = actingIn(now, scene.value);
  const isOthers = acting.some(
    ({ id, nature }) =>
      nature === "jailer" ||
      thrownRollOf(now, id) ||
      ((playerOf(now, id) || choosesForItself(now, id)) && !isPiloted(now, { id })),
  );
  if (isOthers || acting.every(({ id }) => isFlown(id))) return [];
  return inSuccession(now, acting, suggestMove);
});

export function shapesOf(moves: readonly Move[]): Shape[] {
  const walks = moves.filter(({ steps }) => steps.length > 0);
  const targets = new Set(moves.flatMap(({ deed }) => (deed.kind === "attack" ? deed.target.id : [])));
  return [
    ...walks.map(({ actor, steps, deed }): Shape => {
      const label = walks.length === 1 ? `${steps.length * FEET_PER_CELL} ft` : "";
      return { kind: "path", from: actor, steps, label, tone: deed.kind === "attack" ? "harm" : "plain" };
    }),
    ...(walks.length > 1 ? walks : []).map(
      ({ actor, steps }): Shape => ({ kind: "ghost", at: steps.at(-1) ?? actor, icon: actor.icon }),
    ),
    ...[...targets].map((creature): Shape => ({ kind: "target", creature, tone: "harm" })),
  ];
}

/** Drawn on the board beside the preview of moving and attacking by hand. */
export const advice = computed((): readonly Shape[] => (heldTool.value ? [] : shapesOf(suggestions.value)));
