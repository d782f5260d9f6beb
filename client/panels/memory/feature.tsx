import { lazy } from "../kit/lazy.tsx";
import type { Feature } from "../kit/slots.tsx";
import { Recaps } from "./Recap.tsx";
import { RollCall } from "./RollCall.tsx";
import { SessionLine } from "./Session.tsx";
import { ShownCard } from "./ShownCard.tsx";
import "./memory.css";

const Memory = lazy(async () => (await import("./Memory.tsx")).Memory);

export const feature: Feature = {
  slots: { status: [SessionLine], layer: [Recaps] },
  prompts: [
    { urgency: "now", Content: RollCall },
    { urgency: "soon", Content: ShownCard },
  ],
  sections: [
    { id: "notes", place: "notes", label: "Notes", about: "people, places, search, recap", order: 30, Content: Memory },
  ],
  findings: () => [
    { kind: "Action", label: "Start a session", intent: { type: "startSession" } },
    { kind: "Action", label: "End the session", intent: { type: "endSession" } },
  ],
};
