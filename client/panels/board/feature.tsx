import { isSeated } from "../../net/state.ts";
import { board } from "../kit/pointer.ts";
import type { Feature } from "../kit/slots.tsx";
import { hasMap } from "../play/frame.ts";
import { Volume } from "../sound/Volume.tsx";
import { BoardView } from "./BoardView.tsx";
import { Marks } from "./Marks.tsx";
import { ViewControls } from "./ViewControls.tsx";
import "./board.css";

export const feature: Feature = {
  slots: { board: [BoardView, ViewControls], settings: [Volume] },
  sections: [
    {
      id: "sound",
      place: "table",
      label: "Sound",
      about: "the volume",
      order: 95,
      Content: Volume,
      when: () => !isSeated.value,
    },
    {
      id: "marks",
      place: "map",
      label: "Measure",
      about: "ruler, ping, draw",
      order: 80,
      Content: Marks,
      when: () => isSeated.value && hasMap.value && board.value !== null,
    },
  ],
};
