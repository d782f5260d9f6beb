import type { Feature } from "../kit/slots.tsx";
import { RollPrompts } from "./RollPrompt.tsx";
import "./rolls.css";

export const feature: Feature = {
  prompts: [{ urgency: "now", Content: RollPrompts }],
};
