import { lazy } from "../kit/lazy.tsx";
import type { Feature } from "../kit/slots.tsx";
import { findRules, isOpen, RulesetButton } from "./opening.tsx";

const RulesetEditor = lazy(
  async () => (await import("./Editor.tsx")).RulesetEditor,
  () => isOpen.value,
);

export const feature: Feature = { slots: { settings: [RulesetButton], layer: [RulesetEditor] }, findings: findRules };
