import type { View } from "../../engine/game.ts";
import { question } from "../../engine/question.ts";
import { type SettingKey, settingKeyOf } from "../people/lore.ts";
import { ownerOf } from "../table/control.ts";
import { READY_MADE, type ReadyMade } from "./ready-made-party.ts";
import { roster } from "./roster.ts";

/** Each key is its Necromancer's name in small letters, and is valid at every table. */
export const PARTIES: Readonly<Record<SettingKey, readonly string[]>> = {
  paris: READY_MADE.map(({ key }) => key),
  canterbury: ["septimus", "lavinia", "enoch", "moll"],
  cairo: ["farid", "nazli", "gamila", "zakaria"],
  toronto: ["miriam", "desmond", "jo", "tibor"],
  anywhere: ["orsolya", "lazar", "wren", "cosimo"],
};

/** `shared/content/parties` answers for all but those of Paris. */
export const otherReadyMade = question<[key: string], ReadyMade>();

/** Never for a `plan`, which runs in the page too. */
export function readyMadeOf(key: string): ReadyMade {
  const made = READY_MADE.find((it) => it.key === key) ?? otherReadyMade.ask(key);
  if (!made) throw new Error(`The ready-made ${key} is not loaded: call stockLore() first.`);
  return made;
}

/** The setting's four, or those of Paris until there is a setting, and any other who waits at the table for a player. */
export function readyMadeOffered(view: View): string[] {
  const own = PARTIES[view.cult.the.locus && view.clock.the.start ? settingKeyOf(view) : "paris"];
  const waiting = roster(view).filter(({ id, standing }) => standing === "living" && !ownerOf(view, id));
  return [...new Set([...own, ...waiting.flatMap(({ readyMade }) => readyMade ?? [])])];
}
