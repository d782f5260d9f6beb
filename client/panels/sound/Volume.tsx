import type { VNode } from "preact";
import { Field, Toggle } from "../kit/fields.tsx";
import { Icon } from "../kit/Icon.tsx";
import { YOUR_TURN } from "./sounds.ts";
import { DEFAULT_VOLUME, setAmbience, setVolume, sound, volume, wantsAmbience } from "./synth.ts";

export function Volume(): VNode {
  return (
    <>
      <Field label="Volume on this device">
        <input
          type="range"
          step={5}
          value={volume.value}
          onInput={(event) => setVolume(event.currentTarget.valueAsNumber)}
          onChange={() => sound(YOUR_TURN)}
        />
      </Field>
      <Toggle label="Ambience: the sound of the place" value={wantsAmbience.value} onChange={setAmbience} />
    </>
  );
}

let beforeMuting = DEFAULT_VOLUME;

export function Mute(): VNode {
  const muted = volume.value === 0;
  const name = muted ? "Turn sound on" : "Turn sound off";
  const toggle = (): void => {
    if (!muted) beforeMuting = volume.value;
    setVolume(muted ? beforeMuting : 0);
  };
  return (
    <button type="button" class="quiet" aria-label={name} title={name} onClick={toggle}>
      <Icon name={muted ? "gi:speaker-off" : "gi:speaker"} />
    </button>
  );
}
