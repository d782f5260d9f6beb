import type { Terms } from "../../../shared/rules/abilities/records.ts";
import { STING_VOICES } from "./stings.ts";
import { bell, later, thud, type Voice } from "./voices.ts";

export const ABILITY_VOICES: Record<Terms["sound"], Voice[]> = {
  thud: [...thud(90, 0.9), ...later(thud(60, 0.6), 0.12)],
  snarl: [
    { wave: "sawtooth", pitch: [120, 62], length: 0.55, attack: 0.06, gain: 0.14 },
    { wave: "sawtooth", pitch: [131, 70], length: 0.55, attack: 0.06, gain: 0.1 },
    { wave: "noise", pitch: [900, 300], length: 0.5, attack: 0.08, gain: 0.5 },
  ],
  howl: STING_VOICES.howl,
  whisper: [0, 0.3, 0.5, 0.9].map((wait) => ({
    ...{ wave: "noise", pitch: [3800 - wait * 1500, 2200] },
    ...{ length: 0.35, attack: 0.12, gain: 0.35, wait },
  })),
  bell: [...bell(196, 3, 0.4), ...later(bell(196, 3, 0.25), 0.7)],
  blast: [...thud(55, 1), { wave: "noise", pitch: [1800, 90], length: 1.1, gain: 1 }],
  steel: [...bell(1174, 0.5, 0.2), ...later(bell(1480, 0.7, 0.16), 0.09)],
  wind: [{ wave: "noise", pitch: [250, 1400], length: 1.5, attack: 0.6, gain: 0.7 }],
  chime: [659, 831, 988].flatMap((pitch, index) => later(bell(pitch, 1.3, 0.12), index * 0.13)),
  none: [],
};

export const WINDING: Voice[] = [{ wave: "triangle", pitch: [98, 196], length: 1.1, attack: 0.8, gain: 0.25 }];
