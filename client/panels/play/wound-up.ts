import { computed } from "@preact/signals";
import type { Shape } from "../../board/contract.ts";
import { scene, view } from "../../net/state.ts";

const known = computed(() => view.value.windUps);

/** E3. Those of the scene on screen. */
export const windUps = computed(() => Object.values(known.value).filter((it) => it.scene === scene.value));

export const windUpShapes = computed((): Shape[] =>
  windUps.value.flatMap(({ cells, caught }) => [
    { kind: "cells", cells, tone: "harm" },
    ...caught.map((creature): Shape => ({ kind: "target", creature, tone: "harm" })),
  ]),
);
