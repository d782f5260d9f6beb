import type { Icon } from "../../engine/values.ts";
import type { Work } from "./records.ts";

export const WORK_NAMES: Readonly<Record<Work, { name: string; deed: string; icon: Icon }>> = {
  laboratory: { name: "Laboratory", deed: "Build a Laboratory", icon: "gi:bubbling-flask" },
  stone: { name: "Malefic Stone", deed: "Work the Malefic Stone", icon: "gi:floating-crystal" },
  potion: { name: "Potion", deed: "Brew a Potion", icon: "gi:potion-ball" },
  homunculus: { name: "Homunculus", deed: "Grow a Homunculus", icon: "gi:imp-laugh" },
};
