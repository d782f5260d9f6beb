import type { Die } from "../../engine/dice.ts";
import type { View } from "../../engine/game.ts";
import type { Play } from "../../engine/play.ts";
import { refuse } from "../../engine/refusal.ts";
import type { CreatureId } from "../../engine/values.ts";
import type { Sender } from "../../engine/viewer.ts";
import type { Creature } from "../creatures/records.ts";
import { streamFor } from "../creatures/secrecy.ts";
import { findPapers } from "../necromancer/papers.ts";
import { ATTRIBUTES, type Attribute, type Will } from "./records.ts";

export function willOf(view: View, id: CreatureId): Will {
  const { bestAttribute, middleAttribute, worstAttribute, sagacity } = view.ruleset.the.will;
  return (
    view.wills[id] ?? {
      ...{ id, force: bestAttribute, finesse: middleAttribute, fortitude: worstAttribute, sagacity, tried: false },
      ...{ circle: 1, rituals: [], sceneWill: 0, sessionWill: 0, bankedWill: 0 },
      ...{ focuses: 0, strain: 0, lastFocus: null, flurry: null, taboo: null },
    }
  );
}

export function patchWill(play: Play, id: CreatureId, fields: Partial<Will>): void {
  if (!play.game.wills[id]) play.put("wills", willOf(play.game, id));
  play.patch("wills", id, fields);
}

export function findSorcerer(view: View, sender: Sender, id: CreatureId): { sorcerer: Creature; will: Will } {
  if (!view.ruleset.the.will.enabled) refuse("This table does not use Will casting.");
  return { sorcerer: findPapers(view, sender, id).creature, will: willOf(view, id) };
}

export const totalWill = ({ sceneWill, sessionWill, bankedWill }: Will): number => sceneWill + sessionWill + bankedWill;

/** W7. Will that expires sooner goes first. */
export function spendWill(play: Play, id: CreatureId, cost: number): void {
  let owed = cost;
  for (const pool of ["sceneWill", "sessionWill", "bankedWill"] as const) {
    const held = willOf(play.game, id)[pool];
    patchWill(play, id, { [pool]: Math.max(0, held - owed) });
    owed = Math.max(0, owed - held);
  }
}

export const bestAttribute = (will: Will): Attribute => ATTRIBUTES.reduce((a, b) => (will[b] > will[a] ? b : a));

/** W1. A 7 or more is a success, and a 10 is two. */
const successesOn = (face: number): number => (face === 10 ? 2 : Number(face >= 7));

export function rollPool(play: Play, id: CreatureId, size: number): { dice: Die[]; successes: number } {
  const dice = play.roll(size, 10, streamFor(play.game, play.get("creatures", id)));
  patchWill(play, id, { tried: true });
  return { dice, successes: dice.reduce((sum, { face }) => sum + successesOn(face), 0) };
}

/** The chance, from 0 to 1, that a pool shows at least that many successes. */
export function chanceOfSuccesses(size: number, least: number): number {
  let chances = [1];
  for (let die = 0; die < size; die++) {
    const before = chances;
    const next = Array.from({ length: before.length + 2 }, () => 0);
    before.forEach((chance, count) => {
      for (let face = 1; face <= 10; face++) (next[count + successesOn(face)] as number) += chance / 10;
    });
    chances = next;
  }
  return chances.slice(Math.max(0, least)).reduce((a, b) => a + b, 0);
}
