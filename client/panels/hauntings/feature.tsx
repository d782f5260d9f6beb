import type { VNode } from "preact";
import { isByTheBook } from "../../../shared/rules/effects/house.ts";
import { hauntingsOf } from "../../../shared/rules/hauntings/offers.ts";
import { isGm, scene, view } from "../../net/state.ts";
import { SCENT_WORDS } from "../../words/scent.ts";
import { lazy } from "../kit/lazy.tsx";
import type { Feature } from "../kit/slots.tsx";
import { editing, preview, shown } from "./state.ts";

const Apparition = lazy(
  async () => (await import("./Apparition.tsx")).Apparition,
  () => shown.value,
);
const Telling = lazy(
  async () => (await import("./Telling.tsx")).Telling,
  () => shown.value,
);
const ReadOn = lazy(
  async () => (await import("./Telling.tsx")).ReadOn,
  () => shown.value,
);
const PreviewCard = lazy(
  async () => (await import("./Telling.tsx")).PreviewCard,
  () => preview.value,
);
const Offer = lazy(
  async () => (await import("./Offers.tsx")).Offer,
  () => view.value.hauntingOffers.the?.offered[0] && !shown.value && !isByTheBook(view.value),
);
// It makes way for a preview of its draft, and comes back after.
const Editor = lazy(
  async () => (await import("./Editor.tsx")).Editor,
  () => editing.value && !preview.value,
);
const Shelf = lazy(async () => (await import("./Shelf.tsx")).Shelf);
const ScentOnSheet = lazy(async () => (await import("./Scent.tsx")).ScentOnSheet);

/** A player's view holds their own hints only. */
function ScentLine(): VNode | null {
  const { scentHints, profiles, veil } = view.value;
  const strength = Object.values(scentHints).find(({ id }) => profiles[id]?.standing === "living")?.strength;
  if (!strength || isGm.value || veil.the.omen === 0 || isByTheBook(view.value)) return null;
  return (
    <p class="veil-portent" title={SCENT_WORDS[strength].sign}>
      Your Scent was {SCENT_WORDS[strength].name}
    </p>
  );
}

export const feature: Feature = {
  slots: {
    board: [Apparition],
    top: [Telling],
    overlay: [Telling],
    status: [ScentLine],
    sheet: [ScentOnSheet],
    dooms: [Shelf],
    layer: [Editor],
  },
  prompts: [
    { urgency: "tool", Content: PreviewCard },
    { urgency: "asked", Content: Offer },
    { urgency: "now", Content: ReadOn },
  ],
  findings: () =>
    hauntingsOf(view.value).map(({ id, name }) => ({
      kind: "Action",
      label: `Start the haunting ${name}`,
      intent: { type: "startHaunting", haunting: id, scene: scene.value },
    })),
};
