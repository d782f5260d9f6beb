import { useSignalEffect } from "@preact/signals";
import type { VNode } from "preact";
import { chronicle, desk } from "../../net/state.ts";
import { Initiative } from "../combat/Initiative.tsx";
import { Flag } from "../kit/Flag.tsx";
import { Slot } from "../kit/slots.tsx";
import { ObjectiveLine } from "../objectives/ObjectiveLine.tsx";
import { Result } from "../objectives/Result.tsx";
import { Caption } from "./Caption.tsx";
import "./overlay.css";

/** A page for an OBS browser source: the board alone, or dice, initiative and captions on nothing. */
export function Overlay({ part }: { part: "board" | "hud" }): VNode {
  // An overlay has no delay, so it already holds whatever the GM may drop behind the curtain.
  useSignalEffect(() => {
    if (desk.value.curtain && chronicle.value.length > 0) chronicle.value = [];
  });
  return (
    <main class="table overlay" data-part={part}>
      <Flag name={`${part}-overlay`} />
      <div class="table-map">
        {part === "board" && <Slot name="backdrop" />}
        <Slot name="board" />
      </div>
      <div class="hud-free" />
      {part === "hud" && !desk.value.curtain && (
        <div class="overlay-hud">
          <Initiative />
          <ObjectiveLine />
          <Slot name="overlay" />
          <Caption />
        </div>
      )}
      {part === "hud" && <Result />}
      <div class="table-layer">
        <Slot name="layer" />
      </div>
    </main>
  );
}
