import { isGm, lookingAt, view } from "../../net/state.ts";
import { lazy } from "../kit/lazy.tsx";
import type { Feature, Finding } from "../kit/slots.tsx";
import { adventureDialog, opening } from "./state.ts";

const ImportDialog = lazy(
  async () => (await import("./ImportDialog.tsx")).ImportDialog,
  () => adventureDialog.value === "import",
);
const SaveDialog = lazy(
  async () => (await import("./SaveDialog.tsx")).SaveDialog,
  () => adventureDialog.value === "save",
);

function findings(): Finding[] {
  const scene = lookingAt.value ?? view.value.spotlight.the.scene;
  if (!isGm.value || !scene) return [];
  return [
    { kind: "Action", label: "Import an adventure", run: opening("import") },
    { kind: "Action", label: "Save as an adventure", text: "export share", run: opening("save") },
    {
      kind: "Action",
      label: "Put the scene back as prepared",
      text: "reset rehearsal",
      intent: { type: "putSceneBack", scene },
    },
  ];
}

export const feature: Feature = { slots: { layer: [ImportDialog, SaveDialog] }, findings };
