import type { Place } from "./places.ts";
import { type Rig, sing } from "./voices.ts";

/** Every change of level takes about three times this many seconds. */
const EASE = 0.7;
/** Well under the dice and the blows, and under people talking. */
const LEVEL = 0.6;
const HUSH_SECONDS = 9;
const BEATS_PER_SECOND = 1.7;

/** The sound of a place: one band of noise and a few held notes, which the browser plays with no help from the page. */
export class Ambience {
  readonly #rig: Rig;
  readonly #place: Place;
  readonly #level: GainNode;
  readonly #tension: GainNode;
  readonly #band: BiquadFilterNode;
  readonly #sources: AudioScheduledSourceNode[] = [];
  #hushedUntil: number;

  /** It stays silent until a time by the rig's clock, and then fades in. */
  constructor(rig: Rig, place: Place, hushedUntil = 0) {
    const { audio, dry, hiss } = rig;
    const [frequency, wander, Q, loudness] = place.air;
    const gain = (value: number): GainNode => new GainNode(audio, { gain: value });
    const tone = (pitch: number, value: number, type: OscillatorType = "sine"): GainNode => {
      const source = new OscillatorNode(audio, { frequency: pitch, type });
      this.#sources.push(source);
      return source.connect(gain(value)) as GainNode;
    };
    this.#rig = rig;
    this.#place = place;
    this.#hushedUntil = hushedUntil;
    this.#level = gain(0);
    this.#tension = gain(0);
    this.#band = new BiquadFilterNode(audio, { type: "bandpass", frequency, Q });
    // Or the filter is worked out afresh for every sample.
    for (const moving of [this.#band.frequency, this.#band.detune]) moving.automationRate = "k-rate";

    const noise = new AudioBufferSourceNode(audio, { buffer: hiss, loop: true, playbackRate: 0.61 });
    this.#sources.push(noise);
    noise.connect(this.#band).connect(gain(loudness)).connect(this.#level);
    for (const gust of [0.071, 0.113]) tone(gust, wander / 2).connect(this.#band.frequency);
    for (const pitch of place.drone) tone(pitch, 0.014).connect(this.#level);

    // In a fight a low note throbs, under a tritone.
    const [root] = place.drone;
    const throb = tone(root * 2, 0.028, "triangle");
    tone(BEATS_PER_SECOND, 0.028).connect(throb.gain);
    for (const part of [throb, tone(root * 4 * Math.SQRT2, 0.008, "triangle")]) part.connect(this.#tension);
    this.#tension.connect(this.#level).connect(dry);

    for (const source of this.#sources) source.start();
    this.#level.gain.setTargetAtTime(LEVEL, Math.max(audio.currentTime, hushedUntil), EASE);
  }

  tighten(isFight: boolean): void {
    const now = this.#rig.audio.currentTime;
    this.#tension.gain.setTargetAtTime(Number(isFight), now, EASE);
    this.#band.detune.setTargetAtTime(isFight ? 500 : 0, now, EASE);
  }

  /** Falls silent, and comes back slowly. Returns when it will start to. */
  hush(): number {
    this.#hushedUntil = this.#fade() + HUSH_SECONDS;
    this.#level.gain.setTargetAtTime(LEVEL, this.#hushedUntil, EASE * 2);
    return this.#hushedUntil;
  }

  /** Call it once a second, for the chance of a drip, an owl or a footstep. */
  tick(): void {
    const { lull, incident } = this.#place;
    if (this.#rig.audio.currentTime < this.#hushedUntil || Math.random() * lull > 1) return;
    const delay = Math.random();
    for (const voice of incident(Math.random())) sing(this.#rig, voice, delay);
  }

  stop(): void {
    const end = this.#fade() + EASE * 6;
    for (const source of this.#sources) source.stop(end);
    this.#sources[0]?.addEventListener("ended", () => this.#level.disconnect());
  }

  #fade(): number {
    const now = this.#rig.audio.currentTime;
    this.#level.gain.cancelScheduledValues(now + 0.001).setTargetAtTime(0, now, EASE);
    return now;
  }
}
