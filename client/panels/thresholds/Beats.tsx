import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { centreOf } from "../../../shared/map/cells.ts";
import type { Likeness } from "../../../shared/rules/thresholds/records.ts";
import { scene, view } from "../../net/state.ts";
import { COME, FATE_WORDS, huntWords, TORN, taleOf } from "../../words/doom.ts";
import { board } from "../kit/pointer.ts";
import { Grasp, Procession } from "./art/Figures.tsx";
import { Motes, Rift } from "./art/Rift.tsx";
import { Caption, Sitter } from "./Caption.tsx";

export function Torn(): VNode {
  return (
    <div class="doom-card doom-torn">
      <div class="doom-picture">
        <Rift />
      </div>
      <Motes />
      <div class="doom-verses">
        {TORN.map((verse) => (
          <p key={verse}>{verse}</p>
        ))}
      </div>
      <Caption title="The Veil tears" />
    </div>
  );
}

export function Come(): VNode {
  return (
    <div class="doom-card doom-come">
      <div class="doom-picture">
        <Rift />
        <Procession />
      </div>
      <Motes />
      <Caption title="The Jailers">{COME.join(" ")}</Caption>
    </div>
  );
}

const CELLS_IN_SHOT = 10;

/** Puts the camera on a quarry, and says whether this viewer has it on a map. */
function useCamera({ id }: Likeness): boolean {
  const { creatures, maps } = view.value;
  const camera = board.value;
  const token = creatures[id];
  const isOnMap = Boolean(camera && token?.scene && token.scene === scene.value && maps[token.scene]);
  useEffect(() => {
    if (!isOnMap || !token || !camera) return;
    const cellWidth = camera.toScreen({ x: 1, y: 0 }).x - camera.toScreen({ x: 0, y: 0 }).x;
    camera.zoom(Math.min(innerWidth / 7, innerHeight / CELLS_IN_SHOT) / cellWidth);
    camera.focus(centreOf(token));
  }, [camera, isOnMap, id]);
  return isOnMap;
}

/** Played out on the map for those who have it, and as a picture for those who are elsewhere or on a stage. */
export function Hunt({ quarry }: { quarry: Likeness }): VNode {
  const isOnMap = useCamera(quarry);
  return (
    <div class="doom-card doom-hunt" data-on-map={isOnMap || undefined}>
      {!isOnMap && (
        <div class="doom-picture">
          <Sitter of={quarry} />
          <Grasp />
        </div>
      )}
      <Motes />
      <Caption over="They have come for" title={quarry.name}>
        {huntWords(view.value.veil.the.step)}
      </Caption>
    </div>
  );
}

/** `waits` leaves the map in sight for a moment first, while the token is taken. */
export function Seizure({ quarry, waits }: { quarry: Likeness; waits: boolean }): VNode {
  const fate = view.value.fates[quarry.id];
  return (
    <div class="doom-card doom-seized" data-waits={waits || undefined}>
      <div class="doom-picture">
        <Rift />
        <Sitter of={quarry} />
        <Grasp />
      </div>
      <Motes />
      <Caption over={quarry.name} title={FATE_WORDS[fate?.fate ?? "taken"].title}>
        {fate && (fate.lastWords ? `“${fate.lastWords}”` : taleOf(fate))}
      </Caption>
    </div>
  );
}
