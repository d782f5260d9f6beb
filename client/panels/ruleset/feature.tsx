import type { Feature } from "../kit/slots.tsx";
import { RulesetButton, RulesetEditor } from "./Editor.tsx";

export const feature: Feature = { slots: { settings: [RulesetButton], layer: [RulesetEditor] } };
