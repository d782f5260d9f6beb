import type { Die } from "../../../shared/engine/dice.ts";
import { type Chance, easeOut, phase, smooth } from "../maths.ts";
import { BOUNCES } from "../timing.ts";
import { type Face, type Solid, solidOf } from "./solids.ts";
import {
  about,
  cross,
  dot,
  followedBy,
  lengthOf,
  minus,
  partOf,
  plus,
  scaled,
  type Turn,
  turnBetween,
  turned,
  UP,
  type Vector,
} from "./vectors.ts";

/** The distance between dice at rest, where a d6 is 1 wide. */
export const SPACING = 1.62;
/** How far the dice roll. */
export const RUN = 4.2;

export interface Pose {
  readonly position: Vector;
  readonly turn: Turn;
}

/** Dice that were in the air before their faces were known, and how far their tumble had come. */
export interface Handover {
  readonly t: number;
  readonly poses: readonly Pose[];
}

export interface Tumble {
  readonly die: Die;
  readonly solid: Solid;
  /** Its place and turn at a time from 0 to 1, and after spinning on in the air for so many radians. */
  at(t: number, spun?: number): Pose;
}

/** The turn that lays a face uppermost, with its number reading upright but for `skew`. */
function restingTurn({ normal, upright }: Face, skew: number): Turn {
  const axis = cross(normal, UP);
  const level = about(lengthOf(axis) < 1e-6 ? [1, 0, 0] : axis, Math.atan2(lengthOf(axis), dot(normal, UP)));
  const [x, , z] = turned(upright, level);
  return followedBy(level, about(UP, Math.atan2(x, -z) + skew));
}

function heightAt(t: number): number {
  const next = BOUNCES.findIndex((time) => t < time);
  if (next < 0) return 0;
  const to = BOUNCES[next] as number;
  const flight = phase(t, BOUNCES[next - 1] ?? -to, to);
  return 4 * flight * (1 - flight) * 2.4 * 0.36 ** next;
}

export const columnsFor = (count: number): number => (count <= 4 ? count : Math.ceil(Math.sqrt(count * 1.25)));

/** By then a die that was in the air has come round to its script. */
const EASED_BY = 0.7;

/** Starts from a pose, and comes round to the script while the die is still spinning fast. */
function eased(script: Tumble["at"], pose: Pose, start: number): Tumble["at"] {
  const scripted = script(start);
  const [shift, swing] = [minus(pose.position, scripted.position), turnBetween(scripted.turn, pose.turn)];
  return (t) => {
    const { position, turn } = script(t);
    const left = 1 - smooth(phase(t, start, EASED_BY));
    return { position: plus(position, scaled(shift, left)), turn: followedBy(turn, partOf(swing, left)) };
  };
}

/** Scripts each die's fall backward from its result, so that it can only end on the server's face. */
export function tumblesOf(dice: readonly Die[], chance: Chance, from?: Handover): Tumble[] {
  const columns = columnsFor(dice.length);
  const rows = Math.ceil(dice.length / columns);
  return dice.map((die, i) => {
    const solid = solidOf(die);
    const face = solid.faces[solid.numbers.indexOf(die.face)] as Face;
    const row = Math.floor(i / columns);
    const inRow = Math.min(columns, dice.length - row * columns);
    const stagger = rows > 1 && inRow === columns ? (row % 2) * 0.4 - 0.2 : 0;
    const x = ((i % columns) - (inRow - 1) / 2 + stagger) * SPACING + chance(-0.08, 0.08);
    const z = (row - (rows - 1) / 2) * SPACING + chance(-1, 1) * (rows > 1 ? 0.08 : 0.35);
    const rest = restingTurn(face, chance(-0.45, 0.45));
    const [drift, spin, twist, end] = [chance(0.4, 1.2), chance(9, 13), chance(-3, 3), chance(0.88, 1)];
    const script = (time: number, spun = 0): Pose => {
      const t = phase(time, 0, end);
      const [toGo, toTurn] = [1 - easeOut(t), (1 - t) ** 2];
      const rolled = about([drift, 0, RUN], spin * toTurn - spun);
      const turn = followedBy(followedBy(rest, about(UP, twist * toTurn)), rolled);
      const lowest = Math.min(...solid.faces.flatMap(({ corners }) => corners.map((it) => turned(it, turn)[1])));
      return { position: [x - RUN * toGo, heightAt(t) - lowest, z + drift * toGo], turn };
    };
    if (!from) return { die, solid, at: script };
    const pose = from.poses[i];
    // A die that was not foreseen, such as one for Trauma, is thrown in after the others.
    return { die, solid, at: pose ? eased(script, pose, from.t) : (t) => script(phase(t, from.t, 1)) };
  });
}
