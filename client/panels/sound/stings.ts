import type { Sting } from "../../../shared/rules/scenes/news.ts";
import { bell, later, thud, type Voice } from "./voices.ts";

const heartbeats = (gain: number, ...waits: number[]): Voice[] =>
  waits.flatMap((wait) => [...later(thud(78, gain), wait), ...later(thud(66, gain * 0.7), wait + 0.22)]);

const howl = (pitch: number, wait: number, gain: number): Voice[] => [
  { wave: "triangle", pitch: [pitch * 0.6, pitch * 1.25], length: 1.3, attack: 0.8, wait, gain },
  { wave: "triangle", pitch: [pitch, pitch * 0.62], length: 3.6, attack: 0.35, wait: wait + 0.65, gain },
];

export const STING_VOICES: Record<Sting, Voice[]> = {
  bell: [0, 1.7, 3.4].flatMap((wait) => later(bell(146.8, 4, 0.3), wait)),
  thunder: [
    { wave: "noise", pitch: [2400, 200], length: 0.9, attack: 0.02, gain: 0.7 },
    ...[0.1, 0.7, 1.6].map(
      (wait): Voice => ({ wave: "noise", pitch: [170, 50], length: 4.5, attack: 0.25, wait, gain: 2.4 }),
    ),
  ],
  knock: [0, 0.42, 0.84].flatMap((wait) => later(thud(190, 0.6), wait)),
  heartbeat: heartbeats(0.6, 0, 0.95, 1.8, 2.55, 3.2),
  howl: [...howl(440, 0, 0.18), ...howl(349, 0.9, 0.1)],
  shock: [
    ...thud(70, 0.5),
    ...[110, 155.6, 622, 659, 932, 988].map(
      (pitch): Voice => ({ wave: "sawtooth", pitch: [pitch, pitch * 0.97], length: 2.6, attack: 0.02, gain: 0.06 }),
    ),
  ],
};

/** A heart that quickens while the Ghouls gather, and stops as the light goes. Then a bell. */
export const SACRIFICE: Voice[] = [...heartbeats(0.45, 0.3, 1.2, 1.95, 2.55, 3.05), ...later(bell(73.4, 4, 0.4), 4.6)];
