import { isGm } from "../../net/state.ts";
import type { Feature } from "../kit/slots.tsx";
import { Conditions } from "./Conditions.tsx";
import { KindsDialog, openConditions } from "./KindsDialog.tsx";
import "./conditions.css";

export const feature: Feature = {
  slots: { creature: [Conditions], layer: [KindsDialog] },
  findings: () =>
    isGm.value
      ? [{ kind: "Open", label: "Conditions", note: "change them, or make your own", run: openConditions }]
      : [],
};
