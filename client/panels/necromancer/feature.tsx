import type { Feature } from "../kit/slots.tsx";
import { Chooser } from "./Chooser.tsx";
import { Maker } from "./Maker.tsx";
import { Claims, MarkPrompt } from "./Prompts.tsx";
import { SheetLink, SheetTab } from "./SheetTab.tsx";
import { needsCharacter } from "./state.ts";
import "./making.css";
import "./sheet.css";
import "./print.css";

export const feature: Feature = {
  slots: { prompts: [Chooser, Claims, MarkPrompt], layer: [Maker], creature: [SheetLink] },
  tabs: [
    {
      id: "sheet",
      label: "Sheet",
      icon: "gi:scroll-quill",
      order: 10,
      Content: SheetTab,
      calls: () => needsCharacter.value,
    },
  ],
};
