import { effect } from "@preact/signals";
import { callApi } from "../../net/api.ts";
import { table } from "../../net/state.ts";
import { volume } from "./synth.ts";

/** A loop is held decoded, which is what lets it repeat with no gap. A minute of stereo takes 15 MB. */
export const MAX_LOOP_MINUTES = 5;
const SAMPLE_RATE = 32_000;
const FADE_SECONDS = 0.8;

const decode = async (file: Blob): Promise<AudioBuffer> =>
  new OfflineAudioContext(1, 1, SAMPLE_RATE).decodeAudioData(await file.arrayBuffer());

/** Why a file will not do as a loop, or null. */
export async function faultOfLoop(file: Blob): Promise<string | null> {
  const sound = await decode(file).catch(() => null);
  if (!sound) return "The sound is damaged, or is not one that this browser can play.";
  const minutes = Math.ceil(sound.duration / 6) / 10;
  return minutes > MAX_LOOP_MINUTES
    ? `The sound lasts ${minutes} minutes, and the limit is ${MAX_LOOP_MINUTES}.`
    : null;
}

/** Fades a loop in, and out again once `signal` aborts. */
export async function playLoop(batch: string, signal: AbortSignal): Promise<void> {
  const buffer = await decode(await (await callApi(`/api/loops/${batch}`, table.value.token, { signal })).blob());
  if (signal.aborted) return;
  const audio = new AudioContext();
  const source = new AudioBufferSourceNode(audio, { buffer, loop: true });
  const level = new GainNode(audio, { gain: 0 });
  const fadeTo = (gain: number): void => void level.gain.setTargetAtTime(gain, audio.currentTime, FADE_SECONDS / 4);
  source.connect(level).connect(audio.destination);
  source.start();
  const stopFollowing = effect(() => fadeTo((volume.value / 100) ** 2));
  // A browser keeps a page silent until it has been touched.
  for (const touch of ["pointerup", "keydown"]) addEventListener(touch, () => audio.resume(), { signal });
  signal.addEventListener("abort", () => {
    stopFollowing();
    fadeTo(0);
    setTimeout(() => audio.close(), FADE_SECONDS * 1000);
  });
}
