import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { isRevealed } from "../../../shared/rules/pages/clues.ts";
import { isGm, scene, view } from "../../net/state.ts";
import { Icon } from "../kit/Icon.tsx";
import { lazy } from "../kit/lazy.tsx";
import { type Feature, isPhone, openSection, openTab } from "../kit/slots.tsx";
import { findOnPages } from "./findings.ts";
import { hasPage } from "./state.ts";
import { Told } from "./Told.tsx";
import "./told.css";

const Page = lazy(async () => (await import("./Page.tsx")).Page);
const Learned = lazy(async () => (await import("./Learned.tsx")).Learned);

/** A stage's page opens by itself, unless the GM has picked a tab. */
function PageButton(): VNode | null {
  const here = scene.value;
  const isWritten = isGm.value && hasPage(here);
  useEffect(() => {
    if (here && isWritten && !view.peek().maps[here] && !openTab.peek() && !isPhone()) openSection("page");
  }, [here]);
  if (!isWritten || openTab.value === "page") return null;
  return (
    <button type="button" class="small page-open" onClick={() => openSection("page")}>
      <Icon name="gi:scroll-quill" />
      Open the page
    </button>
  );
}

export const feature: Feature = {
  slots: { status: [PageButton] },
  prompts: [{ urgency: "soon", Content: Told }],
  sections: [
    {
      id: "page",
      place: "notes",
      label: "Page",
      about: "this scene's notes, passages, clues, choices",
      order: 32,
      Content: Page,
      when: () => isGm.value,
    },
    {
      id: "clues",
      place: "notes",
      label: "Clues",
      order: 35,
      Content: Learned,
      when: () => Object.values(view.value.clues).some((it) => !isGm.value || isRevealed(it)),
    },
  ],
  findings: findOnPages,
};
