import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { hauntedIn } from "../../../shared/rules/hauntings/course.ts";
import type { Look } from "../../../shared/rules/hauntings/records.ts";
import { overlay, scene, view } from "../../net/state.ts";
import { sound } from "../sound/synth.ts";
import { Motes } from "../thresholds/art/Rift.tsx";
import { Bell } from "./art/Bell.tsx";
import { Candles } from "./art/Candles.tsx";
import { Hands } from "./art/Hands.tsx";
import { Keyhole } from "./art/Keyhole.tsx";
import { Inks, type LookProps } from "./art/parts.tsx";
import { Shadows } from "./art/Shadows.tsx";
import { Tally } from "./art/Tally.tsx";
import { Water } from "./art/Water.tsx";
import { voicesOf } from "./sounds.ts";
import { preview, type Shown, shown } from "./state.ts";
import "../thresholds/art/art.css";
import "./apparition.css";

const PICTURES: Record<Look, (props: LookProps) => VNode> = {
  ...{ tally: Tally, candles: Candles, shadows: Shadows, hands: Hands },
  ...{ water: Water, bell: Bell, keyhole: Keyhole },
};

const stageOf = ({ step, beats }: Shown): number =>
  Math.min(3, Math.round((3 * (step + Number(beats === 1))) / Math.max(1, beats - 1)));

function Drawn({ haunt }: { haunt: Shown }): VNode {
  const here = scene.value;
  const stage = stageOf(haunt);
  const Picture = PICTURES[haunt.look];
  const isAside = !preview.value && here && view.value.turns[here];
  useEffect(() => sound(voicesOf(haunt.sound, haunt.phase, stage)), [haunt.step]);
  return (
    <div class="haunt" data-look={haunt.look} data-phase={haunt.phase} data-aside={Boolean(isAside)} aria-hidden="true">
      {overlay !== "hud" && (
        <>
          <svg viewBox="-400 -450 800 900" aria-hidden="true">
            <Inks />
            <Picture stage={stage} party={Math.max(1, here ? hauntedIn(view.value, here).length : 0)} />
          </svg>
          <Motes />
        </>
      )}
    </div>
  );
}

/** J1. It lies over the map or the stage and under the panels, and thins while there is a fight or a throw to watch. */
export const Apparition = (): VNode | null => shown.value && <Drawn key={shown.value.id} haunt={shown.value} />;
