import { computed } from "@preact/signals";
import { view } from "../../net/state.ts";
import { turn } from "./actor.ts";

/** While this holds, nothing that can wait opens by itself. */
export const isFightOn = computed(() => turn.value !== undefined || view.value.veil.the.phase === "stand");
