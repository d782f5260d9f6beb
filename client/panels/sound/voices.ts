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

export interface Rig {
  readonly audio: BaseAudioContext;
  readonly input: GainNode;
  /** Past the vault, which costs the processor for as long as anything sounds in it. */
  readonly dry: GainNode;
  readonly hiss: AudioBuffer;
}

function noise(audio: BaseAudioContext, seconds: number, loudnessAt: (t: number) => number): AudioBuffer {
  const buffer = audio.createBuffer(1, audio.sampleRate * seconds, audio.sampleRate);
  buffer.copyToChannel(
    Float32Array.from({ length: buffer.length }, (_, i) => (Math.random() * 2 - 1) * loudnessAt(i / buffer.length)),
    0,
  );
  return buffer;
}

/** Everything sounds as if in a stone vault. */
export function buildRig(audio: BaseAudioContext): Rig {
  const input = new GainNode(audio);
  const output = new DynamicsCompressorNode(audio);
  const vault = new ConvolverNode(audio, { buffer: noise(audio, 1.4, (t) => (1 - t) ** 4) });
  input
    .connect(vault)
    .connect(new GainNode(audio, { gain: 0.35 }))
    .connect(output);
  input.connect(output).connect(audio.destination);
  const dry = new GainNode(audio);
  dry.connect(output);
  return { audio, input, dry, hiss: noise(audio, 4, () => 1) };
}

export function sing({ audio, input, hiss }: Rig, voice: Voice, delay: number): void {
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

export const later = (voices: readonly Voice[], wait: number): Voice[] =>
  voices.map((voice) => ({ ...voice, wait: wait + (voice.wait ?? 0) }));

/** Struck metal: its overtones are out of tune with its note, and the higher die sooner. */
export const bell = (pitch: number, length: number, gain: number): Voice[] =>
  [1, 2.01, 2.76, 5.4].map((ratio, i) => ({
    wave: "sine",
    pitch: [pitch * ratio],
    length: length / (i + 1),
    gain: gain / (i + 1),
  }));

export const thud = (pitch: number, gain: number): Voice[] => [
  { wave: "sine", pitch: [pitch, pitch / 3], length: 0.26, gain },
  { wave: "noise", pitch: [pitch * 9, pitch * 2], length: 0.16, gain },
];
