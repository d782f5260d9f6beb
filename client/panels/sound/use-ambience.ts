import { useEffect, useRef } from "preact/hooks";
import type { Backdrop } from "../../../shared/rules/scenes/records.ts";
import { onNews } from "../../net/state.ts";
import { Ambience } from "./ambience.ts";
import { PLACES } from "./places.ts";
import { liveRig, wantsAmbience } from "./synth.ts";

/** Plays a place from the first moment that the browser allows it. An omen or a sacrifice silences it for a while. */
export function useAmbience(wanted: Backdrop | null, isFight: boolean): void {
  const place = wantsAmbience.value ? wanted : null;
  const now = useRef({ playing: null as Ambience | null, isFight, hushedUntil: 0 }).current;
  useEffect(() => {
    now.isFight = isFight;
    now.playing?.tighten(isFight);
  }, [isFight]);
  useEffect(() => {
    if (!place) return;
    const ticks = setInterval(() => {
      if (now.playing) return now.playing.tick();
      const rig = liveRig();
      now.playing = rig && new Ambience(rig, PLACES[place], now.hushedUntil);
      now.playing?.tighten(now.isFight);
    }, 1000);
    const stopHearing = onNews((entries) => {
      if (now.playing && entries.some(({ kind }) => kind === "omen" || kind === "sacrificed"))
        now.hushedUntil = now.playing.hush();
    });
    return () => {
      clearInterval(ticks);
      stopHearing();
      now.playing?.stop();
      now.playing = null;
    };
  }, [place]);
}
