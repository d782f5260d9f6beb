import { isGm, view } from "../../net/state.ts";
import type { Feature } from "../kit/slots.tsx";
import { Drop } from "./Drop.tsx";
import { Handouts, Reader } from "./Handouts.tsx";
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
    prompts: [Progress, Unseen],
    creature: [SendAway],

    layer: [NewScene, Drop, PictureDialog, Reader, LoopPlayer],
  },
  drawers: [
    { id: "scenes", label: "Scenes", icon: "gi:theater-curtains", order: 10, Content: Scenes, when: () => isGm.value },
    { id: "handouts", label: "Handouts", icon: "gi:wax-seal", order: 10, Content: Handouts, when: holdsHandouts },
  ],
};
