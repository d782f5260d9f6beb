import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { MEGABYTE } from "../../../shared/map/uvtt/limits.ts";
import { MAX_LOOP_BYTES } from "../../../shared/rules/scenes/loops.ts";
import { STINGS } from "../../../shared/rules/scenes/news.ts";
import type { Scene } from "../../../shared/rules/scenes/records.ts";
import { isGm, notify, overlay, scene, view } from "../../net/state.ts";
import { STING_NAMES } from "../../words/scenes.ts";
import { isCurtained } from "../broadcast/Interval.tsx";
import { Act } from "../kit/Act.tsx";
import { chooseFile } from "../kit/files.ts";
import { Icon } from "../kit/Icon.tsx";
import { uploadLoop } from "../pictures/uploads.ts";
import { placeOf } from "../sound/places.ts";
import { MAX_LOOP_MINUTES, playLoop } from "../sound/play-loop.ts";
import { volume } from "../sound/synth.ts";
import { useAmbience } from "../sound/use-ambience.ts";

/** Plays the loop of the scene on screen, or else its ambience. A muted page fetches nothing, and one overlay sounds. */
export function LoopPlayer(): null {
  const isHeard = volume.value > 0 && overlay !== "board" && !isCurtained.value;
  const here = scene.value && isHeard ? view.value.scenes[scene.value] : null;
  const loop = here?.loop;
  const isCalm = view.value.veil.the.phase === "whole" || view.value.veil.the.phase === "epilogue";
  useAmbience(here && !loop && isCalm ? placeOf(view.value, here) : null, !!here && here.id in view.value.encounters);
  useEffect(() => {
    if (!loop) return;
    const leaving = new AbortController();
    playLoop(loop.batch, leaving.signal).catch(() => {
      if (isGm.value && !leaving.signal.aborted) notify(`The sound loop ${loop.name} could not be played.`);
    });
    return () => leaving.abort();
  }, [loop?.batch]);
  return null;
}

export function LoopControl({ of }: { of: Scene }): VNode {
  return (
    <>
      <fieldset class="row wrap" aria-label="Play a sound for everyone in the scene">
        <Icon name="gi:speaker" />
        {STINGS.map((sting) => (
          <Act key={sting} class="small grow" intent={{ type: "playSting", scene: of.id, sting }}>
            {STING_NAMES[sting]}
          </Act>
        ))}
      </fieldset>
      <OwnLoop of={of} />
    </>
  );
}

function OwnLoop({ of: { id, loop } }: { of: Scene }): VNode {
  const choose = async (): Promise<void> => {
    const file = await chooseFile(".mp3,.ogg,.oga,.opus,.wav,.flac,.m4a");
    if (file) await uploadLoop(file, id);
  };
  return loop ? (
    <div class="row scenes-loop">
      <Icon name="gi:musical-notes" />
      <span class="grow">{loop.name}</span>
      <Act class="quiet small" label="Remove the sound loop" intent={{ type: "removeLoop", scene: id }}>
        Remove
      </Act>
    </div>
  ) : (
    <button type="button" class="small" onClick={choose}>
      <Icon name="gi:musical-notes" /> Add a sound loop
      <small class="muted">
        up to {MAX_LOOP_MINUTES} min, {MAX_LOOP_BYTES / MEGABYTE} MB
      </small>
    </button>
  );
}
