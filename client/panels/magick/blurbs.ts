import { amountOf } from "../../../shared/rules/magick/effects.ts";
import type { Feature } from "../../../shared/rules/magick/features.ts";
import type { House } from "../../../shared/rules/magick/house.ts";
import type { Effect } from "../../../shared/rules/magick/records.ts";
import { counted } from "../../words/line.ts";

/** What an effect is, at any strength. */
export const BLURBS: Record<Effect, string> = {
  wither: "Years pass through one body in a breath. Neither armor nor a Ward is any help.",
  mend: "Flesh remembers its shape. It wakes the fallen and saves the dying.",
  dread: "A glimpse of what waits beyond the Veil. A new Dread takes the place of an old one.",
  ward: "Cold hands turn blows aside, once any armor has failed.",
  servant: "A corpse stands and obeys, and acts right after you. It is dust when the spell ends.",
  divination: "One question for the dead. Only you and the GM hear it, and its answer.",
  enchant: "An item keeps a spell for one later use, with no roll and no more Depravity.",
  astral: "Pass through walls, unseen by the living, while your body lies helpless.",
  summon: "A Spirit trades Knowledge for each day that it is kept here. The Jailers take notice.",
  resurrect: "One of the dead returns in body, with Knowledge to barter. Nothing draws the Jailers more.",
};

/** What an effect does at one strength. */
export function gistOf(house: House, effect: Effect, strength: number): string {
  const amount = amountOf(house, effect, strength) ?? 0;
  return {
    wither: `${amount} damage`,
    mend: `Heals ${amount}`,
    dread: `−${house.dreadPenalty} on ${counted(amount, "roll")}`,
    ward: `Stops ${counted(amount, "attack")}`,
    servant: `${amount} Endurance`,
    divination: "One question",
    enchant: "One later use",
    astral: "Until you return",
    summon: `Fades in ${counted(strength, "day")}`,
    resurrect: `Back at ${house.resurrectPercent}% Endurance`,
  }[effect];
}

export const gistOfFeature = ({ effect, amount, text }: Feature): string =>
  ({
    "more Endurance": `+${amount} Endurance`,
    "more damage": `+${amount} damage`,
    armor: amount > 1 ? "Heavy armor" : "Light armor",
    "ranged attack": `${amount} damage at range`,
    light: "Sheds light",
    "story only": text,
  })[effect];
