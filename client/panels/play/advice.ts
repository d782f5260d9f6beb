import { computed, signal } from "@preact/signals";
import { FEET_PER_CELL } from "../../../shared/map/model.ts";
import { actingIn } from "../../../shared/rules/combat/order.ts";
import type { Creature } from "../../../shared/rules/creatures/records.ts";
import { caughtIn, cellsOf } from "../../../shared/rules/effects/area.ts";
import { isPiloted } from "../../../shared/rules/pack/autopilot.ts";
import type { Move } from "../../../shared/rules/pack/moves.ts";
import { heeds, suggestTurn } from "../../../shared/rules/pack/tactics.ts";
import { choosesForItself, thrownRollOf } from "../../../shared/rules/rolls/roll.ts";
import { playerOf } from "../../../shared/rules/table/control.ts";
import type { Shape } from "../../board/contract.ts";
import { desk, isGm, scene, view } from "../../net/state.ts";
import { heldTool } from "../kit/pointer.ts";
import { isFlown } from "./awaited.ts";

/** The GM's own creatures whose turn it is, unless the autopilot is about to play them. */
export const advised = computed((): Creature[] => {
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
  return acting;
});

const picked = signal<{ readonly turn: string | undefined; readonly ability: string } | null>(null);
const turnKey = computed(() => (scene.value ? view.value.turns[scene.value]?.key : undefined));

export function pickAbility(ability: string): void {
  picked.value = { turn: turnKey.value, ability };
}

/** The GM's pick holds for this turn, and for as long as someone can use it. */
export const suggested = computed((): { ability: string | null; moves: Move[] } => {
  const ability = picked.value?.turn === turnKey.value ? (picked.value?.ability ?? null) : null;
  const moves = suggestTurn(view.value, advised.value, ability);
  return heeds(moves, ability) ? { ability, moves } : { ability: null, moves: suggestTurn(view.value, advised.value) };
});

function areaShapes({ deed }: Move): Shape[] {
  if (deed.kind !== "ability" || deed.ability.area.shape === "self") return [];
  const { area } = deed.ability;
  const caught = caughtIn(view.value, area, deed.aim).map(
    ({ id }): Shape => ({ kind: "target", creature: id, tone: "harm" }),
  );
  return area.shape === "one"
    ? caught
    : [{ kind: "cells", cells: cellsOf(view.value, area, deed.aim), tone: "magick" }, ...caught];
}

export function shapesOf(moves: readonly Move[]): Shape[] {
  const walks = moves.filter(({ steps }) => steps.length > 0);
  const targets = new Set(moves.flatMap(({ deed }) => (deed.kind === "attack" ? deed.target.id : [])));
  return [
    ...walks.map(({ actor, steps, deed }): Shape => {
      const label = walks.length === 1 ? `${steps.length * FEET_PER_CELL} ft` : "";
      return {
        kind: "path",
        from: actor,
        steps,
        label,
        tone: deed.kind === "attack" || deed.kind === "ability" ? "harm" : "plain",
      };
    }),
    ...(walks.length > 1 ? walks : []).map(
      ({ actor, steps }): Shape => ({ kind: "ghost", at: steps.at(-1) ?? actor, icon: actor.icon }),
    ),
    ...moves.flatMap(areaShapes),
    ...[...targets].map((creature): Shape => ({ kind: "target", creature, tone: "harm" })),
  ];
}

/** Drawn on the board beside the preview of moving and attacking by hand. */
export const advice = computed((): readonly Shape[] => (heldTool.value ? [] : shapesOf(suggested.value.moves)));
