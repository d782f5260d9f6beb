import { effect, signal } from "@preact/signals";
import { overlay } from "../../net/state.ts";
import { buildRig, type Rig, sing, type Voice } from "./voices.ts";

const VOLUME_KEY = "ossuary.volume";
export const DEFAULT_VOLUME = 50;

function rememberedVolume(): number {
  const stored = Number(localStorage.getItem(VOLUME_KEY) ?? DEFAULT_VOLUME);
  return stored >= 0 && stored <= 100 ? stored : DEFAULT_VOLUME;
}

/** From 0 to 100. */
export const volume = signal(rememberedVolume());

export function setVolume(to: number): void {
  volume.value = to;
  localStorage.setItem(VOLUME_KEY, String(to));
}

const AMBIENCE_KEY = "ossuary.ambience";
export const wantsAmbience = signal(localStorage.getItem(AMBIENCE_KEY) !== "off");

export function setAmbience(isOn: boolean): void {
  wantsAmbience.value = isOn;
  localStorage.setItem(AMBIENCE_KEY, isOn ? "on" : "off");
}

let built: { audio: AudioContext; rig: Rig } | undefined;

function build(): typeof built {
  const audio = new AudioContext();
  const rig = buildRig(audio);
  effect(() => {
    for (const { gain } of [rig.input, rig.dry]) gain.value = (volume.value / 100) ** 2;
  });
  return { audio, rig };
}

/** A browser keeps a page silent until it has been touched, and would then play all that had piled up at once. */
export function liveRig(): Rig | null {
  if (volume.peek() === 0 || overlay === "board") return null;
  const touched = navigator.userActivation.hasBeenActive;
  // Streaming software plays an untouched page. Of its two overlays only one sounds, or all would be doubled.
  if (touched || overlay) built ??= build();
  if (!built || (!touched && built.audio.state !== "running")) return null;
  void built.audio.resume();
  return built.rig;
}

export function sound(voices: readonly Voice[], delayMs = 0): void {
  const rig = voices.length > 0 && liveRig();
  if (rig) for (const voice of voices) sing(rig, voice, delayMs / 1000);
}
