import { effect, signal } from "@preact/signals";
import { overlay } from "../../net/state.ts";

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

/** One voice: a tone, or a band of noise, that glides between two pitches in hertz as it dies away. */
export interface Voice {
  readonly wave: OscillatorType | "noise";
  readonly pitch: readonly [from: number, to?: number];
  /** In seconds, like `wait` and `attack`. */
  readonly length: number;
  readonly gain: number;
  readonly wait?: number;
  readonly attack?: number;
}

interface Rig {
  readonly audio: AudioContext;
  readonly input: AudioNode;
  readonly hiss: AudioBuffer;
}

let rig: Rig | undefined;

function noise(audio: AudioContext, seconds: number, loudnessAt: (t: number) => number): AudioBuffer {
  const buffer = audio.createBuffer(1, audio.sampleRate * seconds, audio.sampleRate);
  buffer.copyToChannel(
    Float32Array.from({ length: buffer.length }, (_, i) => (Math.random() * 2 - 1) * loudnessAt(i / buffer.length)),
    0,
  );
  return buffer;
}

/** Everything sounds as if in a stone vault. */
function buildRig(): Rig {
  const audio = new AudioContext();
  const input = new GainNode(audio);
  const output = new DynamicsCompressorNode(audio);
  const vault = new ConvolverNode(audio, { buffer: noise(audio, 1.4, (t) => (1 - t) ** 4) });
  input
    .connect(vault)
    .connect(new GainNode(audio, { gain: 0.35 }))
    .connect(output);
  input.connect(output).connect(audio.destination);
  effect(() => {
    input.gain.value = (volume.value / 100) ** 2;
  });
  return { audio, input, hiss: noise(audio, 1, () => 1) };
}

function sing({ audio, input, hiss }: Rig, voice: Voice, delay: number): void {
  const { wave, pitch, length, gain, wait = 0, attack = 0.004 } = voice;
  const start = audio.currentTime + delay + wait;
  const envelope = new GainNode(audio, { gain: 0 });
  envelope.gain
    .setValueAtTime(0, start)
    .linearRampToValueAtTime(gain, start + attack)
    .exponentialRampToValueAtTime(0.0005, start + length);
  const source =
    wave === "noise"
      ? new AudioBufferSourceNode(audio, { buffer: hiss, loop: true })
      : new OscillatorNode(audio, { type: wave });
  const tuned =
    source instanceof OscillatorNode
      ? source
      : source.connect(new BiquadFilterNode(audio, { type: "bandpass", Q: 2.5 }));
  const { frequency } = tuned as OscillatorNode | BiquadFilterNode;
  frequency.setValueAtTime(pitch[0], start).exponentialRampToValueAtTime(pitch[1] ?? pitch[0], start + length);
  tuned.connect(envelope).connect(input);
  source.onended = () => envelope.disconnect();
  source.start(start);
  source.stop(start + length);
}

/** A browser keeps a page silent until it has been touched, and would then play all that had piled up at once. */
export function sound(voices: readonly Voice[], delayMs = 0): void {
  if (voices.length === 0 || volume.peek() === 0 || overlay === "board") return;
  const touched = navigator.userActivation.hasBeenActive;
  // Streaming software plays an untouched page. Of its two overlays only one sounds, or all would be doubled.
  if (touched || overlay) rig ??= buildRig();
  if (!rig || (!touched && rig.audio.state !== "running")) return;
  void rig.audio.resume();
  for (const voice of voices) sing(rig, voice, delayMs / 1000);
}
