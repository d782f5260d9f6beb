import { view } from "../../net/state.ts";
import { lazy } from "../kit/lazy.tsx";
import type { Feature } from "../kit/slots.tsx";
import { actor } from "../play/actor.ts";

const isOn = (): boolean => view.value.veil.the.phase === "stand";
const isPromised = (): boolean => view.value.veil.the.phase === "whole" && view.value.veil.the.promised > 0;
const parts = (): Promise<typeof import("./parts.ts")> => import("./parts.ts");
const Banner = lazy(async () => (await parts()).Banner, isOn);

export const feature: Feature = {
  slots: {
    top: [Banner],
    overlay: [Banner],
    actions: [
      lazy(
        async () => (await parts()).Tiles,
        () => isOn() || actor.value?.nature === "jailer",
      ),
    ],
    mark: [lazy(async () => (await parts()).Mark, isOn)],
    board: [lazy(async () => (await parts()).Threads, isOn)],
  },
  prompts: [
    { urgency: "tool", Content: lazy(async () => (await parts()).Cards, isOn) },
    { urgency: "turn", Content: lazy(async () => (await parts()).Whispers, isOn) },
    { urgency: "now", Content: lazy(async () => (await parts()).Begin, isPromised) },
  ],
};
