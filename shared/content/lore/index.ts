import { readyPlace } from "../../rules/encounters/places.ts";
import { otherReadyMade } from "../../rules/necromancer/parties.ts";
import { type Lore, readyLore, type SettingKey } from "../../rules/people/lore.ts";
import { OTHER_READY_MADE } from "../parties/index.ts";
import { anywhere } from "./anywhere.ts";
import { cairo } from "./cairo.ts";
import { canterbury } from "./canterbury.ts";
import { paris } from "./paris.ts";
import { placeIn } from "./places.ts";
import { toronto } from "./toronto.ts";

export const LORE: Readonly<Record<SettingKey, Lore>> = { paris, canterbury, cairo, toronto, anywhere };

/** Hands the rules their lists. Whatever makes or runs a table calls it, and the page does not. */
export function stockLore(): void {
  readyLore.answer((setting) => LORE[setting]).register();
  otherReadyMade.answer((key) => OTHER_READY_MADE.find((it) => it.key === key) ?? null).register();
  readyPlace.answer(placeIn).register();
}
