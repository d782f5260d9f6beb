import { ofScene } from "../../../shared/engine/collection.ts";
import type { View } from "../../../shared/engine/game.ts";
import { memo } from "../../../shared/engine/memo.ts";
import { FLOORS, type Terrain } from "../../../shared/map/model.ts";
import { BACKDROPS, type Backdrop, type Scene } from "../../../shared/rules/scenes/records.ts";
import { bell, later, type Voice } from "./voices.ts";

/** The sound of one kind of place. */
export interface Place {
  /** Moving air or water: the middle of a band of noise in hertz, how far it wanders, how narrow it is, and its gain. */
  readonly air: readonly [pitch: number, wander: number, narrowness: number, gain: number];
  /** Two held notes, in hertz. */
  readonly drone: readonly [number, number];
  /** The mean number of seconds between incidents. */
  readonly lull: number;
  /** Something small that is heard now and then, from a number between 0 and 1. */
  incident(chance: number): Voice[];
}

const drip = (chance: number): Voice[] => [
  { wave: "sine", pitch: [700 + chance * 900, 1900 + chance * 900], length: 0.09, gain: 0.05 },
];

const repeated = (count: number, gap: number, voice: Voice): Voice[] =>
  Array.from({ length: count }, (_, index) => later([voice], index * gap)).flat();

const owl: Voice[] = repeated(2, 0.55, { wave: "sine", pitch: [392, 350], length: 0.6, attack: 0.08, gain: 0.04 });
const cricket = (chance: number): Voice[] =>
  repeated(4, 0.07, { wave: "sine", pitch: [4100 + chance * 500], length: 0.06, attack: 0.015, gain: 0.012 });

export const PLACES: Record<Backdrop, Place> = {
  crypt: { air: [170, 50, 1.2, 0.42], drone: [55, 82.6], lull: 7, incident: drip },
  sewer: { air: [760, 120, 0.6, 0.13], drone: [49, 73.7], lull: 3, incident: drip },
  cemetery: {
    air: [430, 170, 2.4, 0.36],
    drone: [65.4, 98.2],
    lull: 5,
    incident: (chance) => (chance < 0.2 ? owl : cricket(chance)),
  },
  street: {
    ...{ air: [280, 70, 0.7, 0.24], drone: [58.3, 87.5], lull: 12 },
    incident: (chance) =>
      chance < 0.3
        ? bell(293.7, 3, 0.03)
        : repeated(6, 0.5, { wave: "noise", pitch: [900, 500], length: 0.09, gain: 0.16 }),
  },
  parlour: {
    ...{ air: [130, 25, 0.8, 0.38], drone: [65.4, 130.5], lull: 3 },
    incident: (chance) =>
      repeated(3, 0.04 + chance * 0.2, { wave: "noise", pitch: [1800 + chance * 2400], length: 0.03, gain: 0.12 }),
  },
  chapel: {
    ...{ air: [240, 40, 2, 0.36], drone: [110, 164.6], lull: 11 },
    incident: (chance) =>
      [220, chance < 0.5 ? 261.6 : 293.7, 329.6].map((pitch) => ({
        wave: "triangle",
        pitch: [pitch],
        length: 7,
        attack: 2.5,
        gain: 0.016,
      })),
  },
  desert: {
    ...{ air: [640, 260, 1.6, 0.22], drone: [73.4, 110.3], lull: 9 },
    incident: (chance) => [{ wave: "noise", pitch: [1800, 3000 + chance * 2000], length: 4, attack: 1.8, gain: 0.05 }],
  },
  astral: {
    ...{ air: [1300, 600, 9, 0.3], drone: [92.5, 139.6], lull: 5 },
    incident: (chance) => [
      { wave: "sine", pitch: [740 * 2 ** (Math.floor(chance * 6) / 6)], length: 4, attack: 1, gain: 0.018 },
    ],
  },
};

const BY_FLOOR: Partial<Record<string, Backdrop>> = {
  [FLOORS.grass]: "cemetery",
  [FLOORS.cobble]: "street",
  [FLOORS.wood]: "parlour",
  [FLOORS.tile]: "chapel",
  [FLOORS.sand]: "desert",
};
/** A map with this share of its floor under water sounds wet. */
const WET = 0.12;

const LETTERS = Object.values(FLOORS);
const floorsIn = memo(({ floor }: Terrain) => LETTERS.map((letter) => floor.split(letter).length - 1));

/** A map goes by the commonest floor that the viewer knows of. A picture could show anywhere, so it gets the plainest. */
export function placeOf({ maps, terrain }: Pick<View, "maps" | "terrain">, { id, backdrop }: Scene): Backdrop {
  if (!maps[id]) return BACKDROPS.find((it) => it === backdrop) ?? "crypt";
  const chunks = ofScene(terrain, id).map(floorsIn);
  const counts = LETTERS.map((_, index) => chunks.reduce((sum, chunk) => sum + (chunk[index] ?? 0), 0));
  const water = counts[LETTERS.indexOf(FLOORS.water)] ?? 0;
  if (water > WET * counts.reduce((sum, count) => sum + count)) return "sewer";
  return BY_FLOOR[LETTERS[counts.indexOf(Math.max(...counts))] ?? ""] ?? "crypt";
}
