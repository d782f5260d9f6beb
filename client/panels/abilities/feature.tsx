import { isGm } from "../../net/state.ts";
import { lazy } from "../kit/lazy.tsx";
import type { Feature } from "../kit/slots.tsx";
import { Abilities, AbilityTiles } from "./Abilities.tsx";
import { Aiming } from "./Aiming.tsx";
import { editing } from "./state.ts";
import { WindUps } from "./WindUps.tsx";
import "./abilities.css";

const Orders = lazy(
  async () => (await import("./Orders.tsx")).Orders,
  () => isGm.value,
);
const AbilityForm = lazy(
  async () => (await import("./AbilityForm.tsx")).AbilityForm,
  () => editing.value,
);

export const feature: Feature = {
  slots: { creature: [Abilities, Orders], actions: [AbilityTiles], top: [WindUps], layer: [AbilityForm] },
  prompts: [{ urgency: "tool", Content: Aiming }],
};
