import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { MEGABYTE } from "../../../shared/map/uvtt/limits.ts";
import { MAX_LOOP_BYTES } from "../../../shared/rules/scenes/loops.ts";
import type { Scene } from "../../../shared/rules/scenes/records.ts";
import { isGm, notify, overlay, scene, view } from "../../net/state.ts";
import { isCurtained } from "../broadcast/Interval.tsx";
import { Act } from "../kit/Act.tsx";
import { chooseFile } from "../kit/files.ts";
import { Icon } from "../kit/Icon.tsx";
import { uploadLoop } from "../pictures/uploads.ts";
import { MAX_LOOP_MINUTES, playLoop } from "../sound/play-loop.ts";
import { volume } from "../sound/synth.ts";

/** Plays the loop of the scene on screen. A muted page does not even fetch it, and of two overlays one sounds. */
export function LoopPlayer(): null {
  const isHeard = volume.value > 0 && overlay !== "board" && !isCurtained.value;
  const loop = scene.value && isHeard ? view.value.scenes[scene.value]?.loop : null;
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

export function LoopControl({ of: { id, loop } }: { of: Scene }): VNode {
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
