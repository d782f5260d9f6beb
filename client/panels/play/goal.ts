import { computed } from "@preact/signals";
import { cellsAround, centreOf } from "../../../shared/map/cells.ts";
import { hasArrived } from "../../../shared/rules/objectives/progress.ts";
import { ARRIVAL_STEPS } from "../../../shared/rules/objectives/records.ts";
import type { Shape } from "../../board/contract.ts";
import { scene, view } from "../../net/state.ts";

const objective = computed(() => (scene.value ? view.value.objectives[scene.value] : undefined));

/** The place that the cult must reach, on the board. */
export const goalShapes = computed((): Shape[] => {
  const now = objective.value;
  if (!now?.goal.cell) return [];
  const at = centreOf(now.goal.cell);
  const cells = cellsAround(at, ARRIVAL_STEPS).filter((it) => hasArrived(view.value, now, it));
  return [
    { kind: "cells", cells, tone: "you" },
    { kind: "ghost", at: now.goal.cell, icon: "gi:eye-target" },
  ];
});
