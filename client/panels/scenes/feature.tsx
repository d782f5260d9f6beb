import { isGm, view } from "../../net/state.ts";
import { lazy } from "../kit/lazy.tsx";
import type { Feature } from "../kit/slots.tsx";
import { asking } from "../pictures/uploads.ts";
import { hasMap } from "../play/frame.ts";
import { Drop } from "./Drop.tsx";
import { findScenes } from "./findings.ts";
import { Handouts, Reader, Unread } from "./Handouts.tsx";
import { LoopPlayer } from "./Loop.tsx";
import { Offstage, Unseen } from "./Offstage.tsx";
import { Progress } from "./Progress.tsx";
import { SendAway } from "./SendAway.tsx";
import { isAddingScene, isTypingHandout } from "./state.ts";
import "./stage.css";
import "./figure.css";
import "./scenes.css";

const Stage = lazy(
  async () => (await import("./Stage.tsx")).Stage,
  () => !hasMap.value,
);
const Scenes = lazy(async () => (await import("./Scenes.tsx")).Scenes);
const PictureDialog = lazy(
  async () => (await import("./PictureDialog.tsx")).PictureDialog,
  () => asking.value,
);
const NewScene = lazy(
  async () => (await import("./NewScene.tsx")).NewScene,
  () => isAddingScene.value,
);

const HandoutForm = lazy(
  async () => (await import("./HandoutForm.tsx")).HandoutForm,
  () => isTypingHandout.value,
);

const holdsHandouts = (): boolean => !isGm.value && Object.keys(view.value.handouts).length > 0;

export const feature: Feature = {
  slots: {
    backdrop: [Stage],
    status: [Offstage],
    creature: [SendAway],

    layer: [NewScene, Drop, PictureDialog, Reader, HandoutForm, LoopPlayer],
  },
  prompts: [
    { urgency: "asked", Content: Unread },
    { urgency: "soon", Content: Progress },
    { urgency: "soon", Content: Unseen },
  ],
  sections: [
    {
      id: "scenes",
      place: "scenes",
      label: "Scenes",
      about: "new scene, import a map, handouts, sound and music",
      order: 10,
      Content: Scenes,
      when: () => isGm.value,
    },
    { id: "handouts", place: "notes", label: "Handouts", order: 40, Content: Handouts, when: holdsHandouts },
  ],
  findings: findScenes,
};
