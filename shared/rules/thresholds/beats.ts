import type { View } from "../../engine/game.ts";
import type { Play } from "../../engine/play.ts";
import type { Cell, SceneId } from "../../engine/values.ts";
import { cellDistance, cellKey, cellsAround } from "../../map/cells.ts";
import { byName, creaturesAtLarge, creaturesIn } from "../creatures/condition.ts";
import type { Creature } from "../creatures/records.ts";
import { removeCreature, spawnAll } from "../creatures/spawn.ts";
import { who, witnessesOf } from "../creatures/witnesses.ts";
import { escapedDead } from "../magick/returned.ts";
import { livingNecromancers } from "../necromancer/roster.ts";
import type { Phase, Veil } from "./records.ts";
import { scentOf } from "./scent.ts";

export const JAILER_NAMES = ["The Turnkey", "The Warden", "The Tallyman", "The Bailiff"];
const FEWEST = 2;
/** In cells. Far enough to be seen coming, and near enough to share the screen with their quarry. */
const STANDOFF = 5;

export function turnVeil(play: Play, phase: Phase, fields: Partial<Veil> = {}): void {
  play.patch("veil", "the", { phase, step: play.game.veil.the.step + 1, quarry: null, ...fields });
}

/** T5. The escaped dead, then the Necromancers. Within each, the strongest Scent (J2), then those in the spotlight. */
export function quarryOf(view: View): Creature[] {
  const isAway = ({ scene }: Creature): number => Number(scene !== view.spotlight.the.scene);
  const groups = [escapedDead(view), livingNecromancers(view)];
  return [
    ...new Set(
      groups.flatMap((group) =>
        group.toSorted((a, b) => scentOf(view, b.id) - scentOf(view, a.id) || isAway(a) - isAway(b)),
      ),
    ),
  ];
}

export const isJailer = ({ nature }: Creature): boolean => nature === "jailer";

export const jailersIn = (view: View, scene: SceneId): Creature[] =>
  creaturesIn(view, scene).filter(isJailer).sort(byName);

export function withdrawJailers(play: Play): void {
  const jailers = creaturesAtLarge(play.game).filter(isJailer);
  removeCreature(play, ...jailers.map(({ id }) => id));
}

const squared = (a: Cell, b: Cell): number => (a.x - b.x) ** 2 + (a.y - b.y) ** 2;

export const nearest = <T extends Cell>(to: Cell, among: readonly T[]): T | undefined =>
  among.reduce<T | undefined>((best, it) => (best && squared(to, best) <= squared(to, it) ? best : it), undefined);

/** The cells of the map around a place on which nobody stands. Rock will do for a Jailer. */
function emptyAround(view: View, scene: SceneId, centre: Cell, reach: number): Cell[] {
  const { width = 0, height = 0 } = view.maps[scene] ?? {};
  const present = creaturesIn(view, scene).filter(({ hidden }) => !hidden);
  const taken = new Set(present.map(cellKey));
  return cellsAround(centre, reach).filter((cell) => cell.x < width && cell.y < height && !taken.has(cellKey(cell)));
}

/** Brings Jailers into a quarry's scene, in a ring around it: `count` in all, or else one for each if none is there. */
export function enterJailers(play: Play, quarry: Creature, count?: number): void {
  const { scene } = quarry;
  const present = scene ? jailersIn(play.game, scene).length : 0;
  if (scene === null || (present > 0 && !count)) return;
  const wanted = count ?? Math.max(FEWEST, quarryOf(play.game).filter((it) => it.scene === scene).length);
  const names = JAILER_NAMES.slice(0, wanted);
  let empty = emptyAround(play.game, scene, quarry, STANDOFF);
  const jailers = names.map((name, index) => {
    const angle = 2 * Math.PI * (index / names.length - 0.08);
    const ideal = { x: quarry.x + STANDOFF * Math.cos(angle), y: quarry.y + STANDOFF * Math.sin(angle) };
    const at = nearest(ideal, empty) ?? quarry;
    empty = empty.filter((cell) => cell !== at);
    return { kind: "jailer", at, overrides: { name, face: `${index} jailer`, nature: "jailer" as const } };
  });
  if (present < jailers.length) spawnAll(play, scene, jailers.slice(present));
}

interface Glide {
  readonly steps: Cell[];
  /** It ends within reach. */
  readonly arrives: boolean;
}

/** A Jailer's way of at most so many cells, straight at its quarry through whatever lies between. */
export function glideOf(view: View, jailer: Creature, quarry: Creature, most = Number.POSITIVE_INFINITY): Glide {
  const { scene } = jailer;
  if (scene === null || !view.maps[scene] || cellDistance(jailer, quarry) <= 1) return { steps: [], arrives: true };
  const beside = emptyAround(view, scene, quarry, 1);
  const open = (beside.length > 0 ? beside : [quarry]).filter((cell) => cellDistance(jailer, cell) <= most);
  // It stands three cells tall, with its name below, so it takes a cell that leaves the others in plain view.
  const others = creaturesIn(view, scene).filter((it) => !it.hidden && it.id !== jailer.id);
  const hides = ({ x, y }: Cell): number => others.filter((it) => it.x === x && it.y >= y - 2 && it.y <= y + 1).length;
  const fewest = Math.min(...open.map(hides));
  const arrival = nearest(
    jailer,
    open.filter((cell) => hides(cell) === fewest),
  );
  const end = arrival ?? nearest(quarry, emptyAround(view, scene, jailer, most)) ?? jailer;
  const length = cellDistance(jailer, end);
  const steps = Array.from({ length }, (_, index) => ({
    x: Math.round(jailer.x + ((end.x - jailer.x) * (index + 1)) / length),
    y: Math.round(jailer.y + ((end.y - jailer.y) * (index + 1)) / length),
  }));
  return { steps, arrives: arrival !== undefined };
}

export function glideAlong(play: Play, jailer: Creature, path: readonly Cell[]): void {
  if (path.length === 0) return;
  const steps = [{ x: jailer.x, y: jailer.y }, ...path];
  play.patch("creatures", jailer.id, { ...path.at(-1) });
  play.tell({ kind: "walked", quiet: true, actor: who(jailer), steps }, witnessesOf(play.game, jailer.scene));
}

export const glide = (play: Play, jailer: Creature, quarry: Creature): void =>
  glideAlong(play, jailer, glideOf(play.game, jailer, quarry).steps);
