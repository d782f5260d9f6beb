import { isGm } from "../../net/state.ts";
import { lazy } from "../kit/lazy.tsx";
import type { Feature } from "../kit/slots.tsx";
import { isEditingKinds, openConditions } from "./state.ts";
import "./conditions.css";

const KindsDialog = lazy(
  async () => (await import("./KindsDialog.tsx")).KindsDialog,
  () => isEditingKinds.value,
);

export const feature: Feature = {
  slots: { layer: [KindsDialog] },
  findings: () =>
    isGm.value
      ? [{ kind: "Open", label: "Conditions", note: "change them, or make your own", run: openConditions }]
      : [],
};
