import type { Feature } from "../kit/slots.tsx";
import { findRules, RulesetButton, RulesetEditor } from "./Editor.tsx";

export const feature: Feature = { slots: { settings: [RulesetButton], layer: [RulesetEditor] }, findings: findRules };
