import { useSignalEffect } from "@preact/signals";
import { useEffect } from "preact/hooks";
import type { Entry } from "../../../shared/engine/chronicle.ts";
import { BOUNCES, STRIKE_MS, TUMBLE_MS, timed } from "../../board/timing.ts";
import { isGm, onNews } from "../../net/state.ts";
import { board } from "../kit/pointer.ts";
import { wanted } from "../play/awaited.ts";
import { ABILITY_VOICES, WINDING } from "./abilities.ts";
import { standVoices } from "./stand.ts";
import { SACRIFICE, STING_VOICES } from "./stings.ts";
import { sound } from "./synth.ts";
import { bell, later, thud, type Voice } from "./voices.ts";

const SWISH: Voice[] = [{ wave: "noise", pitch: [500, 3200], length: 0.28, attack: 0.12, gain: 0.5 }];
const LATCH: Voice[] = [0, 0.09].map((wait) => ({
  wave: "noise",
  pitch: [2600 - wait * 9000],
  length: 0.06,
  gain: 0.8,
  wait,
}));
const CREAK: Voice[] = [
  ...LATCH,
  { wave: "sawtooth", pitch: [62, 118], length: 0.7, attack: 0.25, gain: 0.07 },
  { wave: "noise", pitch: [420, 760], length: 0.7, attack: 0.25, gain: 0.2 },
];
const TOLL = bell(98, 3, 0.45);
const SHIMMER: Voice[] = [220, 261.6, 329.6, 415.3, 659.3].map((pitch, i) => ({
  wave: "triangle",
  pitch: [pitch, pitch * 1.02],
  length: 1.3,
  attack: 0.15,
  wait: i * 0.06,
  gain: 0.12,
}));

/** Close notes that beat against each other, under a rising wind. */
const veil = (length: number, gain: number): Voice[] => [
  ...[55, 58.3, 82.4, 1244, 1318].map(
    (pitch): Voice => ({
      wave: "sine",
      pitch: [pitch, pitch * 0.94],
      length,
      attack: length / 3,
      gain: pitch > 99 ? gain / 9 : gain,
    }),
  ),
  { wave: "noise", pitch: [180, 4200], length, attack: length / 2.5, gain },
];

export const YOUR_TURN = [...bell(523.3, 1.1, 0.2), ...later(bell(784, 1.5, 0.2), 0.14)];

function voicesOf(entry: Entry): Voice[] {
  const landing = (voices: readonly Voice[]): Voice[] => [...SWISH, ...later(voices, STRIKE_MS / 1000)];
  switch (entry.kind) {
    case "harmed":
      if (entry.result !== "hit") return landing(bell(entry.result === "armor" ? 880 : 622, 0.6, 0.3));
      return landing([...thud(150, 0.9), ...(entry.fell === "dead" ? later(TOLL, 0.15) : [])]);
    case "abilityUsed":
      return entry.stage === "wound" ? WINDING : ABILITY_VOICES[entry.sound];
    case "ambushed":
      return STING_VOICES.shock;
    case "missed":
      return SWISH;
    case "died":
      return TOLL;
    case "mishap":
      return [...thud(70, 0.9), ...bell(233, 1.4, 0.25), ...bell(247, 1.4, 0.25)];
    case "spellCast":
    case "willFocused":
    case "healed":
    case "warded":
      return SHIMMER;
    case "fightBegan":
      return [0, 0.24, 0.48].flatMap((wait) => later(thud(85, 0.6 + wait), wait));
    case "pushed":
      return [...SWISH, ...later(thud(entry.feet > 0 ? 95 : 70, 0.8), 0.1)];
    case "conditionGiven":
    case "modifierLaid":
      return [...bell(311, 0.7, 0.16), ...later(bell(293.7, 0.9, 0.16), 0.1)];
    case "brought":
      return [...thud(60, 0.7), { wave: "noise", pitch: [140, 600], length: 0.7, attack: 0.3, gain: 0.6 }];
    case "vanished":
    case "sentAway":
    case "lightsWorked":
      return [{ wave: "noise", pitch: [2400, 300], length: 0.55, attack: 0.05, gain: 0.45 }];
    case "doorUsed":
    case "doorWorked":
      return {
        open: CREAK,
        shut: [...thud(110, 0.7), ...later(LATCH, 0.05)],
        lock: LATCH,
        unlock: LATCH,
        tried: LATCH,
      }[entry.deed];
    case "triggerFired":
      return entry.cells.length > 0 ? LATCH : [];
    case "zoneFound":
    case "secretDoorFound":
      return [{ wave: "noise", pitch: [110, 190], length: 1.2, attack: 0.3, gain: 1.4 }];
    case "stingPlayed":
      return STING_VOICES[entry.sting];
    case "sacrificed":
      return SACRIFICE;
    case "omen":
      return veil(3, 0.14);
    case "veilTorn":
      return [...veil(7, 0.4), ...bell(65, 6, 0.6)];
    case "jailersCome":
    case "fateMet":
      return [...veil(2.4, 0.28), ...later(TOLL, 1.5)];
    default:
      return [];
  }
}

/** At most so many entries of one command are heard, or a horde would be a roar. */
const MOST_HEARD = 8;

/** Dice that no board has thrown are heard as their result shows, so their rattle is short. */
const UNTHROWN_SPEED = 3;

function soundNews(entries: readonly Entry[]): void {
  if (!board.peek()) soundDice(entries.flatMap((entry) => entry.dice ?? []).length, UNTHROWN_SPEED);
  const heard = timed(entries).map(({ entry, delay }) => ({ voices: standVoices(entry) ?? voicesOf(entry), delay }));
  for (const { voices, delay } of heard.filter((it) => it.voices.length > 0).slice(0, MOST_HEARD)) sound(voices, delay);
}

/** A click of bone on stone for each bounce of the first few dice, which may be `from` so far into their tumble. */
export function soundDice(count: number, speed: number, from = 0): void {
  for (let die = 0; die < Math.min(count, 5); die++) {
    const clicks = BOUNCES.filter((time) => time > from).map((time, i): Voice => {
      const wait = ((time - from) * (0.88 + Math.random() * 0.12) * TUMBLE_MS) / speed / 1000;
      return { wave: "noise", pitch: [1700 + Math.random() * 1600, 1100], length: 0.07, gain: 1.5 / (i + 1), wait };
    });
    sound(clicks);
  }
}

/** Sounds what happens at the table, and a player's turn as it comes. */
export function useSounds(): void {
  useEffect(() => onNews(soundNews), []);
  useSignalEffect(() => {
    if (wanted.value && !isGm.value) sound(YOUR_TURN);
  });
}
