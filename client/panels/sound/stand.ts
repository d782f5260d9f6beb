import type { Entry } from "../../../shared/engine/chronicle.ts";
import type { Office } from "../../../shared/rules/stand/records.ts";
import { bell, later, thud, type Voice } from "./voices.ts";

/** Links of iron, one after another. */
const clinks = (count: number, gap: number, from: number, by: number): Voice[] =>
  Array.from({ length: count }, (_, i) =>
    later(bell(from + by * i + (i % 2) * 170, 0.16, 0.11).slice(0, 2), i * gap),
  ).flat();

const notes = (pitches: readonly number[], gap: number): Voice[] =>
  pitches.map((pitch, i) => ({
    wave: "triangle",
    pitch: [pitch],
    length: 0.8,
    attack: 0.03,
    wait: i * gap,
    gain: 0.14,
  }));

const wind = (from: number, to: number, length: number, gain: number): Voice => ({
  ...{ wave: "noise", pitch: [from, to], length, gain },
  attack: length / 2,
});

const OFFICES: Record<Office, Voice[]> = {
  turnkey: [...clinks(4, 0.05, 2300, 90), ...later(thud(240, 0.7), 0.35)],
  warden: [wind(90, 900, 0.5, 1), ...later([...thud(70, 0.9), ...bell(164, 1.6, 0.35)], 0.45)],
  tallyman: [0, 0.22, 0.44, 0.66, 0.95].map((wait) => ({
    wave: "noise",
    pitch: [1500, 700],
    length: 0.09,
    gain: 1.2,
    wait,
  })),
  bailiff: clinks(6, 0.08, 900, 20),
};

const CHORD = [293.7, 370, 440, 587.3];

/** Null for an entry that is not of the last stand. */
export function standVoices(entry: Entry): Voice[] | null {
  switch (entry.kind) {
    case "jailerWorked":
      return OFFICES[entry.office];
    case "gripped":
      return [...clinks(7, 0.045, 1900, -110), ...later([...thud(62, 1), ...bell(110, 1.8, 0.3)], 0.32)];
    case "gripBroken":
      return [...thud(320, 0.8), ...clinks(8, 0.06, 1500, 160), ...later(notes(CHORD.slice(2), 0.1), 0.2)];
    case "thrown":
      return entry.resisted
        ? thud(110, 0.8)
        : [...thud(95, 0.9), wind(3600, 120, 1.3, 0.9), ...later(bell(73, 2.6, 0.4), 0.8)];
    case "jailerReturned":
      return [wind(120, 3000, 1.4, 0.5), ...later(bell(73, 2, 0.3), 0.7)];
    case "knowledgePassed":
      return notes(entry.taken ? [587.3, 415.3, 349.2, 277.2] : CHORD, 0.09);
    case "veilWhispered":
      return [0, 0.3, 0.5, 0.9].flatMap((wait, i) => later([wind(5200 - i * 700, 3000, 0.45, 0.4)], wait));
    case "fateMet":
      return entry.ending === "liche" || entry.ending === "transcended"
        ? [wind(300, 6000, 1.6, 0.3), ...notes([...CHORD, 740, 880], 0.14), ...later(bell(587.3, 3, 0.25), 0.9)]
        : null;
    default:
      return null;
  }
}
