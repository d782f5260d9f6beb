import type { Play } from "../../engine/play.ts";
import { refuse } from "../../engine/refusal.ts";
import type { Cell, CreatureId, SceneId } from "../../engine/values.ts";
import { sameCell } from "../../map/cells.ts";
import { freeCellsNear } from "../../map/paths.ts";
import { giveAbilities } from "../abilities/repertoire.ts";
import { findKind } from "../creatures/bestiary.ts";
import { spawn } from "../creatures/spawn.ts";
import { MAX_AMOUNT } from "../effects/effect.ts";
import { giveOrder } from "../pack/orders.ts";
import { placePerson } from "../people/people.ts";
import { type Role, USUAL_PARTY } from "./script.ts";

/** A map in letters. */
interface Lettered {
  readonly rows: string;
}

export const sized = (amount: number, party: number, most: number): number =>
  Math.min(most, Math.max(1, Math.round((amount * party) / USUAL_PARTY)));

export const headcount = ({ count }: Role, party: number): number => (count ? sized(count, party, 2 * count) : 1);

export function cellsAt({ rows }: Lettered, letters: string): [Cell, ...Cell[]] {
  const [first, ...rest] = rows
    .split("\n")
    .flatMap((row, y) => [...row].flatMap((letter, x) => (letter !== " " && letters.includes(letter) ? { x, y } : [])));
  return first ? [first, ...rest] : refuse(`The map has no cell marked ${letters}.`);
}

/** A band takes its marked cells in turn, and then the free ones beside them. One alone takes the middle one. */
export function castRole(play: Play, scene: SceneId, map: Lettered, role: Role, party: number): CreatureId[] {
  const marked = cellsAt(map, role.at);
  const middle = marked[Math.floor(marked.length / 2)] as Cell;
  if (role.person) {
    const at =
      [middle, ...marked].find((it) => freeCellsNear(play.game, scene, it, 1).some((free) => sameCell(free, it))) ??
      middle;
    const as = { ...role.as, endurance: role.as.maxEndurance };
    return [placePerson(play, role.person, scene, { at, kind: role.kind, as })];
  }
  const usual = role.as.maxEndurance ?? findKind(play.game, role.kind).maxEndurance;
  const isFoe = (role.as.side ?? findKind(play.game, role.kind).side) !== "cult";
  const maxEndurance = role.count || !isFoe ? usual : sized(usual, party, MAX_AMOUNT);
  return Array.from({ length: headcount(role, party) }, (_, index) => {
    const near = role.count ? (marked[index % marked.length] as Cell) : middle;
    const [at = near] = freeCellsNear(play.game, scene, near, 1);
    return spawn(play, role.kind, scene, at, { ...role.as, maxEndurance });
  });
}

/** Gives those who play a role its abilities and its order. */
export function direct(play: Play, map: Lettered, { abilities, order }: Role, players: readonly CreatureId[]): void {
  for (const id of players) {
    giveAbilities(play, id, ...abilities);
    if (order) giveOrder(play, id, { ...order, cells: order.to ? [cellsAt(map, order.to)[0]] : [] });
  }
}
