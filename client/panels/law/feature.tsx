import { lazy } from "../kit/lazy.tsx";
import type { Feature } from "../kit/slots.tsx";
import { LawPrompts, LawStatus } from "./Prompts.tsx";

const Count = lazy(async () => (await import("./Count.tsx")).Count);

export const feature: Feature = {
  slots: { status: [LawStatus], dooms: [Count] },
  prompts: [{ urgency: "asked", Content: LawPrompts }],
  findings: () => [
    { kind: "Action", label: "Record a crime", intent: { type: "recordCrime", what: "", secret: false } },
  ],
};
