import type { Haunt, Sound } from "../../../shared/rules/hauntings/records.ts";
import { bell, later, thud, type Voice } from "../sound/voices.ts";
import { scatter, times } from "../thresholds/art/scatter.ts";

const hiss = (from: number, to: number, length: number, gain: number, wait: number, attack = 0.01): Voice => ({
  ...{ wave: "noise", pitch: [from, to] },
  ...{ length, gain, wait, attack },
});

/** Each grows nearer or more insistent with the stage, from 0 to 3. */
const SOUNDS: Record<Sound, (stage: number) => Voice[]> = {
  scratching: (stage) =>
    times(10 + 5 * stage, (stroke) => {
      const wait = (stroke + Math.floor(stroke / 5)) * (0.42 - 0.06 * stage);
      return stroke % 5 === 4 ? hiss(1800, 4200, 0.7, 0.5, wait, 0.1) : hiss(3600, 2100, 0.3, 0.45, wait, 0.04);
    }),
  breath: (stage) => [
    hiss(320, 1300, 4.5 + stage, 0.5, 0, 2.6 + 0.7 * stage),
    hiss(900, 180, 1.4, 0.9, 3.4 + 0.8 * stage, 0.06),
  ],
  footsteps: (stage) =>
    times(6, (step) => [
      ...later(thud(74, 0.1 + 0.04 * step + 0.08 * stage), 1.05 * step),
      hiss(500, 260, 0.6, 0.2, 1.05 * step + 0.3, 0.2),
    ]).flat(),
  ice: (stage) => [
    ...times(14, (crack) => hiss(7000, 2400, 0.07, 0.4, 4 * scatter(crack, stage))),
    { wave: "sine", pitch: [2300, 240], length: 1.1, gain: 0.1, wait: 0.5 },
    ...times(1 + 3 * (stage % 3), (palm) => later(thud(130, 0.32), 1.2 + 3 * scatter(palm, 5))).flat(),
  ],
  dripping: (stage) => [
    hiss(140, 260, 6, 0.5 + 0.4 * stage, 0, 2),
    ...times(7 + 2 * stage, (drop): Voice => {
      const pitch = 520 + 700 * scatter(drop, 1) - 100 * stage;
      return {
        wave: "sine",
        pitch: [pitch, 2.4 * pitch],
        length: 0.2,
        attack: 0.13,
        gain: 0.16,
        wait: 5.5 * scatter(drop, stage),
      };
    }),
  ],
  tolling: (stage) =>
    times(stage === 3 ? 1 : stage + 1, (stroke) =>
      later([...bell(87.3, 7, 0.4), ...bell(92.5, 5, 0.12)], 3 * stroke),
    ).flat(),
  keys: (stage) => [
    ...times(9, (key) => later(bell(1250 + 1500 * scatter(key, stage), 0.5, 0.06), 1.7 * scatter(key, 2))).flat(),
    hiss(700, 2600, 1, 0.4, 2.2, 0.5),
    ...times(1 + stage, (turn) => later(thud(240 - 30 * stage, 0.4), 3.2 + 0.45 * turn)).flat(),
  ],
};

/** Two low notes that beat against each other. */
const drone = (from: number, to: number): Voice[] =>
  [1, 1.03, 2.83].map((ratio) => ({
    wave: "sine",
    pitch: [from * ratio, to * ratio],
    length: 8,
    attack: 2,
    gain: 0.14 / ratio,
  }));

export const voicesOf = (sound: Sound, phase: Haunt["phase"], stage: number): Voice[] =>
  phase === "telling"
    ? [...drone(55, 58), ...SOUNDS[sound](stage)]
    : drone(phase === "choosing" ? 58 : 82, phase === "choosing" ? 82 : 41);
