import { isGm, view } from "../../net/state.ts";
import type { Feature } from "../kit/slots.tsx";
import { Drop } from "./Drop.tsx";
import { findScenes } from "./findings.ts";
import { Handouts, Reader, Unread } from "./Handouts.tsx";
import { LoopPlayer } from "./Loop.tsx";
import { NewScene } from "./NewScene.tsx";
import { Offstage, Unseen } from "./Offstage.tsx";
import { PictureDialog } from "./PictureDialog.tsx";
import { Progress } from "./Progress.tsx";
import { Scenes } from "./Scenes.tsx";
import { SendAway } from "./SendAway.tsx";
import { Stage } from "./Stage.tsx";
import "./scenes.css";

const holdsHandouts = (): boolean => !isGm.value && Object.keys(view.value.handouts).length > 0;

export const feature: Feature = {
  slots: {
    backdrop: [Stage],
    status: [Offstage],
    creature: [SendAway],

    layer: [NewScene, Drop, PictureDialog, Reader, LoopPlayer],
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
