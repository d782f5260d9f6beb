import type { VNode } from "preact";
import { isGm, send, view } from "../../net/state.ts";
import { Toggle } from "../kit/fields.tsx";
import { lazy } from "../kit/lazy.tsx";
import type { Feature } from "../kit/slots.tsx";
import { FocusCard, FocusTile } from "./Focus.tsx";
import { Trials } from "./Trials.tsx";
import "./will.css";

const WillSheet = lazy(async () => (await import("./WillSheet.tsx")).WillSheet);

function WillOption(): VNode | null {
  if (!isGm.value) return null;
  return (
    <Toggle
      label="Will casting, a second way to cast"
      value={view.value.ruleset.the.will.enabled}
      onChange={(value) => send({ type: "setRule", path: ["will", "enabled"], value })}
    />
  );
}

export const feature: Feature = {
  slots: { actions: [FocusTile], sheet: [WillSheet], settings: [WillOption] },
  prompts: [
    { urgency: "now", Content: Trials },
    { urgency: "tool", Content: FocusCard },
  ],
};
