import { signal } from "@preact/signals";
import type { VNode } from "preact";
import { playerSeats } from "../../../shared/rules/table/control.ts";
import { isGm, scene, view } from "../../net/state.ts";
import { Heading } from "../kit/Dialog.tsx";
import { heldTool } from "../kit/pointer.ts";
import { openDrawer } from "../kit/slots.tsx";
import { foundingStep, openFounding } from "./state.ts";

const isPutOff = signal(false);

export function FoundingPrompt(): VNode | null {
  const { founded, locus } = view.value.cult.the;
  const hasPlayBegun =
    Object.keys(view.value.turns).length > 0 || (scene.value !== null && scene.value in view.value.maps && !locus);
  if (!isGm.value || founded || isPutOff.value || foundingStep.value !== null || hasPlayBegun) return null;
  if (openDrawer.value || heldTool.value) return null;
  const invite = (): void => {
    openDrawer.value = "invite";
  };
  const putOff = (): void => {
    isPutOff.value = true;
  };
  return (
    <section class="panel stack" aria-label="Founding">
      <Heading title="A campaign begins with a cult" onClose={putOff} />
      <p class="muted">Choose a place and a Lair together while the players make their Necromancers.</p>
      <div class="row wrap">
        {playerSeats(view.value).length === 0 && (
          <button type="button" onClick={invite}>
            Bring in the players
          </button>
        )}
        <button type="button" class="primary grow" onClick={openFounding}>
          {locus ? "Go on with the founding" : "Found the cult"}
        </button>
      </div>
    </section>
  );
}
