import { isGm } from "../../net/state.ts";
import { lazy } from "../kit/lazy.tsx";
import type { Feature } from "../kit/slots.tsx";

const ReadyEncounters = lazy(async () => (await import("./ReadyEncounters.tsx")).ReadyEncounters);

export const feature: Feature = {
  sections: [
    {
      id: "ready",
      place: "fight",
      label: "Ready fights",
      about: "six encounters to drop in, a boss",
      order: 30,
      Content: ReadyEncounters,
      when: () => isGm.value,
    },
  ],
};
