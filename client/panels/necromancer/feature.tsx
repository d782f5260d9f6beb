import { roster } from "../../../shared/rules/necromancer/roster.ts";
import { view } from "../../net/state.ts";
import { lazy } from "../kit/lazy.tsx";
import type { Feature } from "../kit/slots.tsx";
import { BeginAgain, Chooser } from "./Chooser.tsx";
import { Claims, MarkPrompt } from "./Prompts.tsx";
import { SheetLink } from "./SheetLink.tsx";
import { isMaking, needsCharacter, openSheet } from "./state.ts";
import "./making.css";
import "./sheet.css";
import "./print.css";

const Maker = lazy(
  async () => (await import("./Maker.tsx")).Maker,
  () => isMaking.value,
);
const SheetTab = lazy(async () => (await import("./SheetTab.tsx")).SheetTab);

export const feature: Feature = {
  slots: { layer: [Maker], creature: [SheetLink] },
  prompts: [
    { urgency: "now", Content: Chooser },
    { urgency: "asked", Content: Claims },
    { urgency: "later", Content: MarkPrompt },
    { urgency: "later", Content: BeginAgain },
  ],
  sections: [
    {
      id: "sheet",
      place: "sheet",
      label: "Sheet",
      about: "Necromancers, face and portrait, spells, Alchemy",
      order: 10,
      Content: SheetTab,
      calls: () => needsCharacter.value,
    },
  ],
  findings: () =>
    roster(view.value).map(({ id, name }) => ({ kind: "Open", label: `Sheet of ${name}`, run: () => openSheet(id) })),
};
