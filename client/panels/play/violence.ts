import { computed } from "@preact/signals";
import { type Entry, struckIn } from "../../../shared/engine/chronicle.ts";
import { chronicle, scene, view } from "../../net/state.ts";
import { turn } from "./actor.ts";

const CALMING: readonly Entry["kind"][] = ["fightEnded", "sceneOpened", "timeAdvanced"];

/** Whether the scene on screen has a fight, or has seen a blow since the story last moved on. */
export const isViolent = computed((): boolean => {
  if (turn.value) return true;
  const struck = struckIn(chronicle.value);
  const isBlow = (entry: Entry): boolean =>
    (entry.kind === "harmed" || entry.kind === "missed") &&
    entry.target.id !== null &&
    view.value.creatures[entry.target.id]?.scene === scene.value;
  const last = chronicle.value.findLast((it) => !struck.has(it.id) && (isBlow(it) || CALMING.includes(it.kind)));
  return last !== undefined && isBlow(last);
});
